"""Verdicts on kernels that are Python functions."""

import signal
import threading
from typing import Any

import ml_dtypes
import numpy as np
import pytest
from programs import FOREVER, binary, unary

import shlo

SUBTRACT = binary("subtract", "tensor<8x16xf32>")
DOT = """func.func @main(%x: tensor<8x64xf32>, %y: tensor<64x8xf32>) -> tensor<8x8xf32> {
  %0 = stablehlo.dot_general %x, %y, contracting_dims = [1] x [0]
    : (tensor<8x64xf32>, tensor<64x8xf32>) -> tensor<8x8xf32>
  return %0 : tensor<8x8xf32>
}"""

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


@pytest.mark.parametrize(
    ("program", "kernel", "passes"),
    [
        (SUBTRACT, np.subtract, True),
        (SUBTRACT, lambda x, y: [np.subtract(x, y, out=x)], True),
        (SUBTRACT, lambda x, y: np.asfortranarray(x - y), True),
        (SUBTRACT, lambda x, y: y - x, False),
        (SUBTRACT, lambda x, y: (x - y, x), False),
        (SUBTRACT, lambda x, y: (x - y).astype("f8"), False),
        (SUBTRACT, lambda x, y: None, False),
        (DOT, np.matmul, True),
        (DOT, lambda x, y: x[:, 1:] @ y[1:], False),
        (DOT, lambda x, y: x.astype(ml_dtypes.bfloat16).astype("f4") @ y, False),
    ],
)
def test_a_report_is_true_only_for_a_right_kernel(program: str, kernel: Any, passes: bool) -> None:
    report = shlo.validate(program, kernel)
    assert bool(report) == passes, report


def test_a_failure_explains_itself_as_text_html_and_data() -> None:
    def kernel(x: Any, y: Any) -> Any:
        return np.concatenate([(x - y)[:-1], x[-1:]])

    report = shlo.validate(SUBTRACT, kernel)
    assert "[7, " in str(report) and "[7, " in report._repr_html_()
    assert report.to_dict()["outcome"] == "fail"
    with pytest.raises(AssertionError) as caught:
        shlo.testing.assert_matches(SUBTRACT, kernel)
    assert str(caught.value) == str(report)


@pytest.mark.parametrize("kind", [KeyError, KeyboardInterrupt])
def test_an_exception_of_the_kernel_passes_through(kind: type[BaseException]) -> None:
    def kernel(x: Any, y: Any) -> Any:
        raise kind

    with pytest.raises(kind):
        shlo.validate(SUBTRACT, kernel)


def test_a_signal_handler_can_stop_a_validation() -> None:
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
            shlo.validate(FOREVER, lambda: True, timeout=60)
    finally:
        signal.signal(signal.SIGINT, previous)


def test_given_inputs_are_kept_and_the_seed_chooses_the_rest() -> None:
    def first_inputs(seed: int) -> Any:
        seen = []

        def kernel(x: Any, y: Any) -> Any:
            seen.append(x.tolist())
            assert (y == 3).all()
            return x - y

        shlo.testing.assert_matches(SUBTRACT, kernel, None, np.full((8, 16), 3, "f4"), seed=seed)
        return seen[0]

    assert first_inputs(1) == first_inputs(1) != first_inputs(2)


def test_the_profile_or_a_tolerance_sets_the_allowed_error() -> None:
    program, x = unary("exponential", "tensor<64xf32>"), np.linspace(-3, 3, 64, dtype="f4")

    def passes(**options: Any) -> bool:
        return bool(shlo.validate(program, lambda x: np.exp(x) * np.float32(1 + 1e-5), x, **options))

    assert [passes(), passes(profile="fast"), passes(rtol=1e-4), passes(rtol=1e-6)] == [False, True, True, False]
    for options in {"profile": "loose"}, {"atol": -1}:
        with pytest.raises(shlo.InvalidError):
            passes(**options)


def test_a_kernel_for_a_jax_program_takes_the_arguments_of_its_function() -> None:
    jax = pytest.importorskip("jax")
    function = jax.jit(lambda unused, p, key: {"y": p["w"] - p["b"], "bits": jax.random.bits(key, (2,))})
    x = np.ones(4, "f4")
    arguments = x, {"w": x, "b": x}, jax.random.key(0)
    for program in function.lower(*arguments), jax.export.export(function, platforms=["tpu", "cpu"])(*arguments):
        shlo.testing.assert_matches(program, function)
        assert not shlo.validate(program, lambda unused, p, key: function(unused, {"w": p["b"], "b": p["w"]}, key))
    assert shlo.validate(jax.jit(jax.numpy.abs), lambda x: x, x)
    assert not shlo.validate(jax.jit(jax.numpy.abs), lambda x: x, jax.ShapeDtypeStruct((4,), "f4"))
