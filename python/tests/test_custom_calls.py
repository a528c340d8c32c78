"""Custom calls that are written in Python."""

from typing import Any

import numpy as np
import pytest
from programs import custom_call, unary

import shlo

TYPE = "tensor<8xf32>"
X = np.arange(8, dtype="f4")


def test_a_call_has_its_operands_attributes_and_result_types() -> None:
    calls: list[shlo.Call] = []

    def scale(call: shlo.Call) -> Any:
        calls.append(call)
        call.operands[0] *= call.attributes["factor"]
        return call.operands[0]

    config = 'factor = 2.0, name = "a", on = true, list = [1, {b = 2}], axes = array<i64: 3, 4>'
    program = custom_call("scale", "tensor<?xf32>", f"api_version = 4 : i32, backend_config = {{{config}}}")
    assert shlo.run(program, X, custom_calls={"scale": scale})[0].tolist() == list(range(0, 16, 2))
    assert X.tolist() == list(range(8))
    ((_, attributes, types),) = calls
    assert [attributes[name] for name in ("name", "on", "list")] == ["a", True, [1, {"b": 2}]]
    assert (attributes["axes"].tolist(), types) == ([3, 4], [shlo.TensorType((None,), X.dtype)])


def test_a_call_may_use_shlo_and_reuse_its_buffer() -> None:
    buffer, negate = np.empty(8, "f4"), shlo.load(unary("negate", TYPE))

    def target(call: shlo.Call) -> Any:
        buffer[:] = negate(*call.operands)[0]
        return [buffer]

    program = f"""func.func @main(%x: {TYPE}) -> ({TYPE}, {TYPE}) {{
      %0 = stablehlo.custom_call @f(%x) : ({TYPE}) -> {TYPE}
      %1 = stablehlo.custom_call @f(%0) : ({TYPE}) -> {TYPE}
      return %0, %1 : {TYPE}, {TYPE}
    }}"""
    np.testing.assert_array_equal(shlo.run(program, X, custom_calls={"f": target}), [-X, X])


@pytest.mark.parametrize(
    ("target", "message"),
    [
        (lambda call: np.zeros(8), f"custom_call @f: result 0: expected {TYPE}, but got tensor<8xf64>\n"),
        (lambda call: None, "custom_call @f: expected 1 result, but 0 came"),
    ],
)
def test_wrong_results_are_refused(target: Any, message: str) -> None:
    with pytest.raises(shlo.RunError, match=message):
        shlo.run(custom_call("f", TYPE), X, custom_calls={"f": target})


def test_an_exception_is_the_cause_of_an_error_at_the_call() -> None:
    with pytest.raises(shlo.RunError, match="custom_call @f: KeyError: 'missing'") as caught:
        shlo.run(custom_call("f", TYPE), X, custom_calls={"f": lambda call: call.attributes["missing"]})
    assert isinstance(caught.value.__cause__, KeyError)
    assert caught.value.location and caught.value.location.line == 2


def test_an_exit_goes_through_and_the_executable_lives_on() -> None:
    def target(call: shlo.Call) -> Any:
        if not call.operands[0].any():
            raise SystemExit(3)
        return call.operands

    function = shlo.load(custom_call("f", TYPE), custom_calls={"f": target})
    with pytest.raises(SystemExit):
        function(0 * X)
    np.testing.assert_array_equal(function(X), [X])
