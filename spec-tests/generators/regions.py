"""Region bodies on scalars, each as MLIR text and as the Python function that models it."""

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from .elements import F8E8M0FNU, I1, I32, Complex, Element, Quantized, Scalar
from .tensor import Tensor, tensor
from .vector import value_types


@dataclass(frozen=True)
class Body:
    text: str
    function: Callable[..., tuple[Scalar, ...]]
    results: Sequence[Element]

    def __str__(self) -> str:
        return self.text


def region(arguments: dict[str, object], ops: Sequence[str], results: dict[str, object]) -> str:
    """`arguments` and `results` map a value's name to what stands inside its `tensor<>`."""
    parameters = ", ".join(f"%{name}: tensor<{inside}>" for name, inside in arguments.items())
    names = ", ".join(f"%{name}" for name in results)
    types = ", ".join(f"tensor<{inside}>" for inside in results.values())
    return "\n  ".join([f"^bb0({parameters}):", *ops, f"stablehlo.return {names} : {types}"])


def typed(signature: str) -> str:
    """Any region of the type `f32; f32 -> f32`, for invalid vectors. Each result is an argument or a zero."""
    arguments, results = map(value_types, signature.split("->"))
    lines = [f"^bb0({', '.join(f'%a{i}: {type}' for i, type in enumerate(arguments))}):" if arguments else "^bb0:"]
    names = []
    for i, type in enumerate(results):
        if type in arguments:
            names.append(f"%a{arguments.index(type)}")
        else:
            zero = "false" if type.endswith("i1>") else "0.0" if "f" in type else "0"
            lines.append(f"%r{i} = stablehlo.constant dense<{zero}> : {type}")
            names.append(f"%r{i}")
    returned = f" {', '.join(names)} : {', '.join(results)}" if results else ""
    return "\n  ".join([*lines, f"stablehlo.return{returned}"])


def order(value: Scalar) -> tuple[Scalar, ...]:
    """Sorts -0 before +0, and complex numbers by their parts."""
    return (value.real, value.imag) if isinstance(value, complex) else (value, math.copysign(1, value))


def maximum(a: Scalar, b: Scalar) -> Scalar:
    return math.nan if math.isnan(abs(a)) or math.isnan(abs(b)) else max(a, b, key=order)


def minimum(a: Scalar, b: Scalar) -> Scalar:
    return math.nan if math.isnan(abs(a)) or math.isnan(abs(b)) else min(a, b, key=order)


BINARY: dict[str, Callable[[Scalar, Scalar], Scalar]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "maximum": maximum,
    "minimum": minimum,
    "and": operator.and_,
    "or": operator.or_,
    "xor": operator.xor,
}
DIRECTIONS: dict[str, Callable[[Scalar, Scalar], bool]] = {
    "EQ": operator.eq,
    "NE": operator.ne,
    "GE": operator.ge,
    "GT": operator.gt,
    "LE": operator.le,
    "LT": operator.lt,
}


def compare_op(direction: str, a: str, b: str, element: Element, kind: str = "") -> str:
    operands = f"%{a}, %{b}, {kind}" if kind else f"%{a}, %{b}"
    return f"stablehlo.compare {direction}, {operands} : (tensor<{element}>, tensor<{element}>) -> tensor<i1>"


def select_op(pred: str, a: str, b: str, element: Element) -> str:
    return f"stablehlo.select %{pred}, %{a}, %{b} : tensor<i1>, tensor<{element}>"


def binary(op: str, element: Element, swapped: bool = False) -> Body:
    operands = "%b, %a" if swapped else "%a, %b"
    ops = [f"%r = stablehlo.{op} {operands} : tensor<{element}>"]
    function = BINARY["or" if (op, element) == ("add", I1) else op]
    text = region({"a": element, "b": element}, ops, {"r": element})
    return Body(text, lambda a, b: (function(b, a) if swapped else function(a, b),), [element])


def keep(which: str, element: Element) -> Body:
    """Returns its argument `a` or `b`."""
    text = region({"a": element, "b": element}, [], {which: element})
    return Body(text, lambda a, b: (a if which == "a" else b,), [element])


def comparison(direction: str, element: Element) -> Body:
    """Complex numbers are compared by their real parts."""
    ops = [f"%r = {compare_op(direction, 'a', 'b', element)}"]
    if isinstance(element, Complex):
        ops = [f"%{v}r = stablehlo.real %{v} : (tensor<{element}>) -> tensor<{element.part}>" for v in "ab"]
        ops.append(f"%r = {compare_op(direction, 'ar', 'br', element.part)}")
    text = region({"a": element, "b": element}, ops, {"r": I1})
    return Body(text, lambda a, b: (DIRECTIONS[direction](a.real, b.real),), [I1])


def monoid(element: Element) -> tuple[Body, Tensor]:
    """Addition and zero; or where that cannot be exact, the maximum and a value below all operands."""
    if isinstance(element, Quantized):
        return binary("maximum", element), tensor(element, element.limits[0])
    if element == F8E8M0FNU:
        return binary("maximum", element), tensor(element, 0.25)
    return binary("add", element), tensor(element, 0)


def last_nonzero() -> Body:
    """With 0, a monoid on i32 that does not commute."""
    ops = [
        "%zero = stablehlo.constant dense<0> : tensor<i32>",
        f"%skip = {compare_op('EQ', 'b', 'zero', I32)}",
        f"%r = {select_op('skip', 'a', 'b', I32)}",
    ]
    return Body(region({"a": I32, "b": I32}, ops, {"r": I32}), lambda a, b: (b or a,), [I32])


def affine(element: Element) -> Body:
    """Composes the maps x -> m x + c. With (1, 0), a monoid on pairs that does not commute."""
    ops = [
        f"%m = stablehlo.multiply %m0, %m1 : tensor<{element}>",
        f"%scaled = stablehlo.multiply %c0, %m1 : tensor<{element}>",
        f"%c = stablehlo.add %scaled, %c1 : tensor<{element}>",
    ]
    text = region(dict.fromkeys(["m0", "c0", "m1", "c1"], element), ops, {"m": element, "c": element})
    return Body(text, lambda m0, c0, m1, c1: (m0 * m1, c0 * m1 + c1), [element, element])


def argmax(element: Element, direction: str = "GT") -> Body:
    """The greatest value (with `LT`, the least), and the least index that has it."""
    ops = [
        f"%better = {compare_op(direction, 'a', 'b', element)}",
        f"%tie = {compare_op('EQ', 'a', 'b', element)}",
        f"%earlier = {compare_op('LT', 'i', 'j', I32)}",
        "%first = stablehlo.and %tie, %earlier : tensor<i1>",
        "%left = stablehlo.or %better, %first : tensor<i1>",
        f"%value = {select_op('left', 'a', 'b', element)}",
        f"%index = {select_op('left', 'i', 'j', I32)}",
    ]
    text = region({"a": element, "i": I32, "b": element, "j": I32}, ops, {"value": element, "index": I32})
    better = DIRECTIONS[direction]
    return Body(text, lambda a, i, b, j: (a, i) if better(a, b) or (a == b and i < j) else (b, j), [element, I32])


def wrong_reducers() -> dict[str, list[str]]:
    """Regions that are not `(E, E) -> E` for the `E` of an op on f32."""
    signatures = {
        "one_argument": "E -> E",
        "three_arguments": "E; E; E -> E",
        "no_result": "E; E ->",
        "two_results": "E; E -> E; E",
        "first_argument_differs": "f64; E -> E",
        "second_argument_differs": "E; f64 -> E",
        "result_differs": "f64; f64 -> E",
        "not_scalar": "2xE; 2xE -> 2xE",
    }
    return {f"body_{name}": [typed(signature.replace("E", "f32"))] for name, signature in signatures.items()}


def wrong_predicates() -> dict[str, str]:
    """Regions that are not `(f32, f32) -> i1`."""
    signatures = {
        "one_argument": "f32 -> i1",
        "three_arguments": "f32; f32; f32 -> i1",
        "first_argument_type": "f64; f32 -> i1",
        "second_argument_type": "f32; f64 -> i1",
        "arguments_not_scalar": "1xf32; 1xf32 -> i1",
        "result_not_boolean": "f32; f32 -> f32",
        "result_not_scalar": "f32; f32 -> 1xi1",
        "two_results": "f32; f32 -> i1; i1",
    }
    return {name: typed(signature) for name, signature in signatures.items()}
