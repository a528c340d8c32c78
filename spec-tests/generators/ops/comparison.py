"""`compare`, `select` and `clamp`."""

import itertools
import math

from ..attributes import enum
from ..draw import Draw
from ..elements import (
    BF16,
    C32,
    COMPLEXES,
    EVERY,
    F8E4M3FN,
    F8E5M2,
    F32,
    F64,
    I1,
    I8,
    I16,
    I32,
    I64,
    PLAIN,
    UI8,
    UI32,
    UI64,
    WIDE_FLOATS,
    Complex,
    Element,
    Float,
    Integer,
    Scalar,
    per_axis,
    quantized,
)
from ..points import INF, NAN, special_values, subnormal_values
from ..quantization import computed, dequantize
from ..regions import DIRECTIONS, maximum, minimum
from ..tensor import Shape, Tensor, each, tensor
from ..vector import Breaker, Vector, Vectors, generator


def total_order(value: float) -> tuple[float, float]:
    return (math.copysign(1, value), 0) if math.isnan(value) else (0, value)


def compare_type(element: Element) -> str:
    return ("SIGNED" if element.signed else "UNSIGNED") if isinstance(element, Integer) else "FLOAT"


def compare_attributes(direction: str, kind: str | None) -> dict[str, str | None]:
    return {
        "comparison_direction": enum("comparison_direction", direction),
        "compare_type": kind and enum("comparison_type", kind),
    }


def compared(name: str, lhs: Tensor, rhs: Tensor, direction: str, kind: str | None) -> Vector:
    def key(value: Scalar) -> Scalar:
        if isinstance(value, complex):
            return value.real, value.imag
        return total_order(value) if kind == "TOTALORDER" else value

    result = each(lambda a, b: DIRECTIONS[direction](key(a), key(b)), dequantize(lhs), dequantize(rhs))
    tags = ["deprecated"] * (isinstance(lhs.element, Complex) and direction not in ("EQ", "NE"))
    name = f"{direction.lower()}_{name}"
    return Vector(
        "compare", name, [lhs, rhs], [tensor(I1, result)], compare_attributes(direction, kind), (), "formula", tags
    )


def paired(element: Element, pairs: list[tuple[Scalar, Scalar]]) -> tuple[Tensor, Tensor]:
    return tensor(element, [a for a, _ in pairs]), tensor(element, [b for _, b in pairs])


def all_pairs(element: Element, values: list[Scalar]) -> tuple[Tensor, Tensor]:
    return paired(element, list(itertools.product(values, values)))


@generator
def compare() -> Vectors:
    for element in PLAIN:
        values = [v for v in (1, 2, -1, 0) if element.holds(v)][:3]
        for direction in "EQ", "LT":
            yield compared("ordinary", *all_pairs(element, values), direction, compare_type(element))
    # The spec's wording of TOTALORDER can be read two ways for two zeros and for two NaNs.
    ordered = [-NAN, -INF, -1.0, 0.0, 1.0, INF, NAN]
    total = [(a, b) for a in ordered for b in ordered if not (math.isnan(a) and math.isnan(b))]
    for direction in DIRECTIONS:
        for element in I1, I8, I32, I64, UI8, UI32, UI64, *WIDE_FLOATS, F8E5M2, F8E4M3FN:
            operands = all_pairs(element, special_values(element)[:7])
            yield compared("special_values", *operands, direction, compare_type(element)).tagged("special")
        for element in *WIDE_FLOATS, F8E5M2:
            yield compared("total_order", *paired(element, total), direction, "TOTALORDER").tagged("special")
        for element in COMPLEXES:
            yield compared("by_parts", *all_pairs(element, [1 + 2j, 1 + 3j, 2 - 1j]), direction, "FLOAT")
        for element in I32, UI32, F32:
            operands = all_pairs(element, special_values(element)[1:5])
            yield compared("without_compare_type", *operands, direction, None)
        stored = tensor(quantized(0.5, 2), [4, 4, 4, -128]), tensor(quantized(0.25, -1), [2, 3, 4, 127])
        yield compared("quantized", *stored, direction, "FLOAT")
    for direction in "EQ", "NE":
        yield compared("complex_nan", *all_pairs(C32, [complex(NAN, 1), 1 + 1j, 1 + 2j]), direction, "FLOAT").tagged(
            "special"
        )
    yield compared("subnormals", *all_pairs(F32, [0.0, *subnormal_values(F32)]), "GT", "FLOAT").optional("subnormal")
    for name, shape in {"scalar": [], "empty": [0, 2], "long": [67], "matrix": [2, 3]}.items():
        for element in I8, F32:
            vector = compared(name, Draw(1).small(element, shape), Draw(2).small(element, shape), "GE", None)
            yield vector.dynamic() if name == "matrix" else vector

    broken = Breaker("compare", "2x3xf32; 2x3xf32 -> 2x3xi1", pack=compare_attributes, direction="LT", kind=None)
    yield broken("C1", "element_types", "2x3xf32; 2x3xf64 -> _")
    yield broken("C1", "signedness", "2x3xi32; 2x3xui32 -> _")
    yield broken("C1", "storage_types", f"2x3x{quantized(0.5)}; 2x3x{quantized(0.5, storage=I16)} -> _")
    yield broken("C2", "rhs_shape", "2x3xf32; 3x2xf32 -> _")
    yield broken("C2", "result_shape", "_ -> 2x4xi1")
    yield broken("", "result_not_boolean", "_ -> 2x3xf32")
    yield broken("I1 I2", "per_axis", f"2x3x{per_axis(0, 2)}; 2x3x{per_axis(0, 2)} -> _")
    for element in I1, I32, UI32, F32, C32:
        # The dialect's own tests ask for the total order of integers, so a verifier may let that pass.
        allowed = {compare_type(element), *["TOTALORDER"] * (element != C32)}
        for kind in sorted({"SIGNED", "UNSIGNED", "FLOAT", "TOTALORDER"} - allowed):
            name = f"{kind.lower()}_on_{element.name.partition('<')[0]}"
            yield broken("C3", name, f"2x3x{element}; 2x3x{element} -> _", kind=kind)


def selected(name: str, pred: Tensor, on_true: Tensor, on_false: Tensor, result: Element | None = None) -> Vector:
    values = each(lambda p, a, b: a if p else b, pred.data, dequantize(on_true), dequantize(on_false))
    results = [computed(result or on_true.element, values)]
    return Vector("select", name, [pred, on_true, on_false], results, source="formula", type=on_true.element)


@generator
def select() -> Vectors:
    def drawn(name: str, element: Element, pred: Tensor, shape: Shape) -> Vector:
        return selected(name, pred, Draw(1).distinct(element, shape), Draw(2).distinct(element, shape, first=20))

    mask = tensor(I1, [[1, 0, 0], [1, 1, 0]])
    for element in EVERY:
        yield drawn("ordinary", element, mask, [2, 3])
    for element in I8, BF16, F32, I64:
        yield drawn("scalar_true", element, tensor(I1, 1), [2, 3])
        yield drawn("scalar_false", element, tensor(I1, 0), [2, 3])
        yield drawn("long", element, Draw().among(I1, [67], [0, 1]), [67])
    yield drawn("scalar", F32, tensor(I1, 0), [])
    yield drawn("empty", F32, Draw().among(I1, [0, 2], [0]), [0, 2])
    yield drawn("matrix", F32, mask, [2, 3]).dynamic()
    yield drawn("scalar_pred", F32, tensor(I1, 1), [2, 3]).dynamic([1], results=False)
    special = tensor(F32, [[-0.0, NAN, INF], [NAN, 1, -INF]]), tensor(F32, [[NAN, -0.0, 2], [INF, NAN, 0]])
    yield selected("unselected_nan_stays_out", mask, *special).tagged("special")
    branches = (Draw(i).small(quantized(2.0**-i, i), [2, 3]) for i in (1, 2))
    yield selected("requantized", mask, next(branches), next(branches), quantized(0.125, -5)).optional("dialect")

    broken = Breaker("select", "2x3xi1; 2x3xf32; 2x3xf32 -> 2x3xf32")
    yield broken("I1", "pred_not_boolean", "2x3xi32; 2x3xf32; 2x3xf32 -> _")
    yield broken("C1", "pred_shape", "2x4xi1; 2x3xf32; 2x3xf32 -> _")
    yield broken("C1", "pred_of_one_element", "1xi1; 2x3xf32; 2x3xf32 -> _")
    yield broken("C2", "on_false_shape", "i1; 2x3xf32; 3x2xf32 -> _")
    yield broken("C2", "on_false_element_type", "i1; 2x3xf32; 2x3xf64 -> _")
    yield broken("C2", "result_shape", "_ -> 2x4xf32")
    yield broken("C2", "result_element_type", "_ -> 2x3xf64")


def clamped(name: str, low: Tensor, operand: Tensor, high: Tensor, result: Element | None = None) -> Vector:
    values = each(lambda a, x, b: minimum(maximum(x, a), b), *map(dequantize, (low, operand, high)))
    tags = ["deprecated"] * isinstance(operand.element, Complex)
    results = [computed(result or operand.element, values)]
    return Vector("clamp", name, [low, operand, high], results, source="formula", tags=tags)


@generator
def clamp() -> Vectors:
    for element in EVERY:
        low, operand, high = (Draw(i).distinct(element, [8]) for i in range(3))
        yield clamped("ordinary", low, operand, high)
    for element in I32, F32:
        operand = Draw().distinct(element, [2, 4])
        lows, highs = Draw(1).among(element, [2, 4], [2, 3, 4]), Draw(2).among(element, [2, 4], [5, 6])
        low, high = tensor(element, 3), tensor(element, 6)
        yield clamped("scalar_bounds", low, operand, high)
        yield clamped("scalar_min", low, operand, highs)
        yield clamped("scalar_max", lows, operand, high)
        yield clamped("max_below_min_wins", high, operand, low)
        yield clamped("scalar", low, tensor(element, 9), high)
        yield clamped("empty", low, Draw().distinct(element, [3, 0]), high)
        yield clamped("long", tensor(element, 20), Draw().distinct(element, [67]), tensor(element, 50))
        yield clamped("matrix", lows, operand, high).dynamic()
    for element in I8, UI8, I64, UI64, BF16, F32, F64:
        values = [-0.0, 0.0, INF, NAN] if isinstance(element, Float) else special_values(element)[1:5]
        columns = zip(*itertools.product(values, repeat=3), strict=True)
        low, operand, high = (tensor(element, column) for column in columns)
        yield clamped("special_values", low, operand, high).tagged("special")
    bounds = tensor(quantized(1.0, 1), 0), tensor(quantized(0.5), 3)
    yield clamped("requantized", bounds[0], tensor(quantized(0.25, 2), [-9, -1, 5, 40]), bounds[1], quantized(0.125, 7))

    broken = Breaker("clamp", "f32; 2x3xf32; f32 -> 2x3xf32")
    yield broken("C1", "min_shape", "2x4xf32; 2x3xf32; f32 -> _")
    yield broken("C1", "min_of_one_element", "1xf32; 2x3xf32; f32 -> _")
    yield broken("C2", "max_shape", "f32; 2x3xf32; 3x3xf32 -> _")
    yield broken("C2", "max_of_one_element", "f32; 2x3xf32; 1xf32 -> _")
    yield broken("C3", "min_element_type", "f64; 2x3xf32; f32 -> _")
    yield broken("C3", "max_element_type", "f32; 2x3xf32; f64 -> _")
    yield broken("C4", "result_shape", "_ -> 3x2xf32")
    yield broken("C4", "result_element_type", "_ -> 2x3xf64")
