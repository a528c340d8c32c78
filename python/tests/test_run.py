"""Loading and running: forms of programs, options, errors, threads and signals."""

import ctypes
import ctypes.util
import multiprocessing
import pickle
import platform
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from programs import FOREVER, binary, identity, unary

import shlo

ADD = binary("add", "tensor<2xf32>")
UPWARD = {"x86_64": 0x800, "aarch64": 0x400000, "arm64": 0x400000}
RECURSIVE = "func.func @main() -> tensor<i1> { %0 = call @main() : () -> tensor<i1> return %0 : tensor<i1> }"


def test_a_program_is_text_bytes_or_a_path(tmp_path: Path) -> None:
    path = tmp_path / "{add}.mlir"
    path.write_text(ADD, "utf-16")
    for program in ADD, ADD.replace("\n", " "), "\ufeff" + ADD.replace("\n", "\r\n"), ADD.encode(), path, str(path):
        assert shlo.run(program, [1, 2], [10, 20])[0].tolist() == [11, 22]


def test_tuples_are_flattened_and_tokens_left_out() -> None:
    function = shlo.load(identity("tuple<tensor<?x2xf32>, !stablehlo.token, tuple<tensor<i1>>>"))
    types = [shlo.TensorType((None, 2), np.dtype("f4")), shlo.TensorType((), np.dtype(bool))]
    assert function.argument_types == function.result_types == types
    assert [result.tolist() for result in function([[1, 2]], True)] == [[[1, 2]], True]


def test_entry_and_backend_are_options() -> None:
    program = ADD + unary("negate", "tensor<i32>").replace("@main", "@other")
    assert shlo.run(program, 5, entry="other", backend="reference", threads=1) == [-5]


def test_an_invalid_program_has_its_label_and_place(tmp_path: Path) -> None:
    path = tmp_path / "model.mlir"
    path.write_text(unary("transpose", "tensor<2x2xf32>").replace("%x :", "%x, dims = [0, 0] :"))
    with pytest.raises(shlo.InvalidError, match=r"transpose.C2(?s:.*)dims = \[0, 0\]") as caught:
        shlo.load(path)
    for error in caught.value, pickle.loads(pickle.dumps(caught.value)):
        assert (type(error), str(error), error.label) == (shlo.InvalidError, str(caught.value), "transpose.C2")
        assert error.location and error.location[:2] == (str(path), 2)
        assert error.message.startswith("permutation")


def test_all_that_is_unsupported_is_listed_at_once() -> None:
    calls = "".join(f"stablehlo.custom_call @{name}() {{has_side_effect = true}} : () -> ()\n" for name in "ab")
    with pytest.raises(shlo.UnsupportedError, match="@a(?s:.*)@b") as caught:
        shlo.load(f"func.func @main() {{ {calls} return }}")
    assert ["@b" in error.message for error in caught.value.related] == [True]


@pytest.mark.parametrize(
    ("program", "options", "kind", "message"),
    [
        ("missing.mlir", {}, shlo.InvalidError, "cannot read missing.mlir"),
        (b"ML\xefR\0", {}, shlo.InvalidError, "bytecode is cut short"),
        (np.add, {}, shlo.InvalidError, "not ufunc; lower a function"),
        (ADD, {"entry": "other"}, shlo.InvalidError, "choose one of @main with `entry`"),
        (ADD, {"backend": "gpu"}, shlo.InvalidError, "backend must be"),
        (ADD, {"threads": 0}, shlo.InvalidError, "threads must be"),
        (ADD, {"timeout": -1}, shlo.InvalidError, "timeout must be"),
        (ADD, {"sede": 1}, TypeError, "sede"),
        (FOREVER, {"max_nesting": 1}, shlo.Error, "`max_nesting`"),
        (FOREVER, {"timeout": 0.01}, shlo.RunError, "`timeout` raises the limit"),
        (RECURSIVE, {"max_call_depth": 9}, shlo.RunError, "9 deep"),
        (
            """func.func @main() {
                 %0 = stablehlo.constant dense<1> : tensor<i32>
                 check.expect_eq_const %0, dense<2> : tensor<i32>
                 return
               }""",
            {},
            shlo.MismatchError,
            "<program>:3",
        ),
    ],
)
def test_each_failure_has_its_exception(program: Any, options: Any, kind: type[Exception], message: str) -> None:
    with pytest.raises(kind, match=message):
        shlo.run(program, **options)


def test_threads_share_an_executable() -> None:
    add = shlo.load(ADD)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda i: add([i, 0], [1, 0])[0][0], range(200))) == list(range(1, 201))


@pytest.mark.filterwarnings("ignore:.*fork")
@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork")
def test_a_forked_child_can_run() -> None:
    assert shlo.run(ADD, [1, 2], [3, 4])
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(shlo.run, (ADD, [1, 2], [3, 4])).get(60)[0].tolist() == [4, 6]


def passes(program):
    return bool(shlo.validate(program, lambda x: (np.exp(x) + x, x @ x)))


@pytest.mark.filterwarnings("ignore:.*fork", "ignore:overflow")
@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="no fork")
def test_a_forked_child_can_validate() -> None:
    program = """func.func @main(%x: T) -> (T, T) {
      %0 = stablehlo.exponential %x : T
      %1 = stablehlo.add %0, %x : T
      %2 = stablehlo.dot_general %x, %x, contracting_dims = [1] x [0] : (T, T) -> T
      return %1, %2 : T, T
    }""".replace("T", "tensor<64x64xf32>")
    assert passes(program)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(passes, (program,)).get(60)


@pytest.mark.skipif(platform.machine() not in UPWARD, reason="an unknown processor")
@pytest.mark.parametrize("backend", ["fast", "reference"])
@pytest.mark.parametrize("count", [2, 100_000])
def test_the_callers_rounding_mode_changes_no_result(backend, count):
    libm, program = ctypes.CDLL(ctypes.util.find_library("m")), binary("add", f"tensor<{count}xf32>")
    ones, little = np.full(count, 1 + 2**-40), np.full(count, 2**-30, "f4")

    def upward():
        libm.fesetround(UPWARD[platform.machine()])
        return shlo.run(program, ones, little, backend=backend, cast=True)[0], ones.astype("f4") + little

    # A new thread has no workers yet, so they start from this mode.
    with ThreadPoolExecutor(1) as pool:
        ours, numpys = pool.submit(upward).result()
    assert (ours == 1).all()
    assert (numpys > 1).all()


def test_other_threads_run_and_ctrl_c_stops_an_endless_loop() -> None:
    forever = shlo.load(FOREVER, timeout=60)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        # Were the GIL held, or the signal not heeded, the run would end in a `RunError` first.
        with pytest.raises(KeyboardInterrupt) as caught:
            threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
            forever()
    finally:
        signal.signal(signal.SIGINT, previous)
    assert caught.value.__context__ is None
    assert shlo.run(ADD, [1, 2], [3, 4])[0].tolist() == [4, 6]
