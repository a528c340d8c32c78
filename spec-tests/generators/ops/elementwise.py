"""Elementwise ops that need no attribute: which operands they get. Their models are in `scalar_models`."""

import itertools
import math
from collections.abc import Iterator, Sequence

import numpy as np

from ..draw import Draw
from ..elements import (
    C32,
    COMPLEXES,
    F8E4M3FN,
    F8E4M3FNUZ,
    F8E5M2,
    F16,
    F32,
    F64,
    I1,
    I8,
    I16,
    I32,
    PLAIN,
    UI8,
    UI32,
    WIDE_FLOATS,
    Complex,
    Element,
    Float,
    Integer,
    Quantized,
    Scalar,
    Unrepresentable,
    per_axis,
    quantized,
)
from ..points import ordinary_values, representable, special_values, subnormal_values
from ..quantization import computed, dequantize
from ..scalar_models import MODELS, Model
from ..tensor import Shape, array, tensor
from ..vector import TOKEN, Breaker, Vector, Vectors, generator

Row = tuple[Scalar, ...]


def outcomes(model: Model, element: Element, rows: Sequence[Row]) -> Iterator[tuple[str, Row]]:
    """Each row that the spec decides, followed by its result, and the reason if the result is only optional."""
    for row in rows:
        try:
            result = model.evaluate(element, row)
        except Unrepresentable:
            continue
        if isinstance(element, Integer) and not element.holds(result):
            yield "overflow", (*row, element.decode(result))
        elif isinstance(element, Float) and any(map(element.may_flush, [*row, result])):
            yield "subnormal", (*row, result)
        else:
            yield "", (*row, result)


def decided(model: Model, element: Element, rows: Sequence[Row], reason: str = "") -> list[Row]:
    return [row for why, row in outcomes(model, element, rows) if why == reason]


def vector(model: Model, name: str, element: Element, rows: Sequence[Row], shape: Shape = (-1,)) -> Vector:
    *operands, values = (array([row[i] for row in rows]).reshape(shape) for i in range(model.arity + 1))
    result = tensor(model.result_element(element), values)
    inexact = model.is_inexact(element)
    if inexact:
        result = result.inexact()
    elif isinstance(element, Complex) and model.op == "multiply":
        result = result.either_zero()
    ordered = isinstance(element, Complex) and model.op in ("maximum", "minimum")
    return Vector(
        model.op,
        name,
        [tensor(element, operand) for operand in operands],
        [result],
        source="mpmath" if inexact else "formula",
        tags=["deprecated"] * ordered,
    )


def ordinary_rows(model: Model, element: Element, count: int = 16) -> list[Row]:
    values = ordinary_values(element)
    seconds = values
    if model.op.startswith("shift") or (model.op == "power" and isinstance(element, Integer)):
        seconds = representable(element, range(8))
    others = [seconds] * (model.arity - 1)
    rows = Draw().shuffled(itertools.product(values, *others)) if others else [(v,) for v in values]
    kept = (row for why, row in outcomes(model, element, rows) if not why)
    finite = (row for row in kept if math.isfinite(abs(row[-1])))
    return list(itertools.islice(finite, count))


def special_rows(model: Model, element: Element) -> list[Row]:
    if isinstance(element, Complex):
        return list(model.complex_points(element.part))
    values = special_values(element)
    if model.op.startswith("shift"):
        assert isinstance(element, Integer)
        return list(itertools.product(values, sorted({0, 1, element.bits // 2, element.bits - 1})))
    if isinstance(element, Integer):
        return list(itertools.product(values, repeat=model.arity))
    assert isinstance(element, Float)
    points = [tuple(representable(element, row)) for row in model.points(element)]
    crossed = itertools.product(values if model.arity == 1 else values[:7], repeat=model.arity)
    return [*crossed, *(row for row in points if len(row) == model.arity)]


def subnormal_rows(model: Model, element: Float) -> list[Row]:
    values = subnormal_values(element)
    if model.arity == 1:
        return [(v,) for v in values]
    return list(itertools.product(values, *[[*values[:2], 0.5, 4.0]] * (model.arity - 1)))


def undecided_vector(model: Model, element: Element) -> Vector:
    """For a type that the op takes, though the spec decides none of its results: it need only run."""
    operand = tensor(element, [1, 2])
    return Vector(model.op, "runs", [operand] * model.arity, [operand.unspecified()], source="formula")


def value_vectors(model: Model, element: Element) -> Vectors:
    if rows := ordinary_rows(model, element):
        yield vector(model, "ordinary", element, rows)
    elif not isinstance(element, Complex):  # The spec has yet to say what a complex remainder is.
        yield undecided_vector(model, element)
    if element == I1 or (isinstance(element, Float) and element not in [*WIDE_FLOATS, F8E5M2, F8E4M3FN, F8E4M3FNUZ]):
        return
    special = special_rows(model, element)
    if rows := decided(model, element, special):
        yield vector(model, "special_values", element, rows).tagged("special")
    if rows := decided(model, element, special, "overflow"):
        yield vector(model, "overflow_wraps", element, rows).optional("overflow")
    if element in (F16, F32, F64):
        assert isinstance(element, Float)
        if rows := decided(model, element, subnormal_rows(model, element), "subnormal"):
            yield vector(model, "subnormals", element, rows).optional("subnormal")


def shape_vectors(model: Model) -> Vectors:
    def filled(name: str, element: Element, shape: Shape) -> Vector:
        rows, draw = ordinary_rows(model, element, 67), Draw(name)
        return vector(model, name, element, [draw.choice(rows) for _ in range(math.prod(shape))], shape)

    elements = [element for element in (F32, I32, I8, F16) if model.accepts(element)]
    for element in elements:
        yield filled("long", element, [67])
    main = elements[0]
    if model.op in ("real", "imag"):
        yield from (filled("long", element, [67]) for element in COMPLEXES)
    yield filled("scalar", main, [])
    yield filled("empty", main, [2, 0, 3])
    yield filled("rank_three", main, [2, 1, 3])
    yield filled("matrix", main, [2, 3]).dynamic()
    yield filled("matrix", main, [2, 3]).dynamic([0], results=False)


def quantized_vector(model: Model, name: str, elements: Sequence[Quantized], stored: Sequence[int]) -> Vector:
    """`elements` are the types of the left operand, the right one and the result."""
    types = [*elements[: model.arity]]
    candidates = Draw().shuffled(itertools.product(stored, repeat=model.arity))
    rows: list[Row] = []
    values = []
    for row in candidates:
        real = tuple(dequantize(tensor(t, v)).item() for t, v in zip(types, row, strict=True))
        for *_, value in decided(model, elements[0].expressed, [real]):
            if math.isfinite(value) and len(rows) < 12:
                rows.append(row)
                values.append(value)
    operands = [tensor(t, column) for t, column in zip(types, zip(*rows, strict=True), strict=True)]
    result = computed(I1 if model.op == "is_finite" else elements[2], values)
    return Vector(model.op, name, operands, [result], source="mpmath" if model.is_inexact(F32) else "formula")


def quantized_vectors(model: Model) -> Vectors:
    signed = [quantized(0.25, -3), quantized(0.5, 2), quantized(0.0625, 5)]
    yield quantized_vector(model, "quantized_i8", signed, [-128, -13, -9, -4, -3, -1, 0, 3, 4, 7, 12, 127])
    unsigned = [quantized(scale, zero, storage=UI8) for scale, zero in [(0.125, 128), (0.25, 120), (0.03125, 130)]]
    yield quantized_vector(model, "quantized_u8", unsigned, [0, 108, 117, 125, 128, 132, 139, 148, 255])
    wide = [quantized(scale, 0, storage=I16, expressed=F64) for scale in (0.01, 0.02, 0.001)]
    yield quantized_vector(model, "quantized_i16", wide, [-333, -71, 13, 47, 171, 263])


def rejected_operands(model: Model) -> dict[str, str]:
    kinds: dict[str, Element] = {"boolean": I1, "signed": I32, "unsigned": UI32, "float": F32, "complex": C32}
    rejected = {name: f"2x{element}" for name, element in kinds.items() if not model.accepts(element)}
    if not model.quantized:
        rejected["quantized"] = f"2x{quantized(0.5)}"
    if model.op != "add":
        rejected["per_axis"] = f"2x{per_axis(0, 2)}"
    return rejected | {"token": TOKEN}


def invalid_vectors(model: Model) -> Vectors:
    main, other = ("f32", "f64") if model.accepts(F32) else ("i32", "i64")
    out = "i1" if model.op == "is_finite" else main
    broken = Breaker(model.op, f"{'; '.join([f'2x3x{main}'] * model.arity)} -> 2x3x{out}")
    element_rule = {"abs": "C2", "real": "C2", "imag": "C2", "is_finite": ""}.get(model.op, "C1")

    yield broken("C1", "result_shape", f"_ -> 2x4x{out}")
    yield broken("C1", "result_rank", f"_ -> 2x3x1x{out}")
    yield broken(element_rule, "result_element_type", f"_ -> 2x3x{other}")
    if model.arity == 2:
        yield broken("C1", "lhs_shape", f"3x3x{main}; 2x3x{main} -> _")
        yield broken("C1", "rhs_is_not_broadcast", f"2x3x{main}; 1x3x{main} -> _")
        yield broken("C1", "rhs_is_scalar", f"2x3x{main}; {main} -> _")
        yield broken("C1", "rhs_element_type", f"2x3x{main}; 2x3x{other} -> _")
        yield broken("C1", "static_sizes_beside_dynamic", f"?x3x{main}; 2x4x{main} -> ?x?x{main}")
    if model.arity == 3:
        yield broken("C1", "addend_is_scalar", f"2x3x{main}; 2x3x{main}; {main} -> _")
        yield broken("C1", "addend_element_type", f"2x3x{main}; 2x3x{main}; 2x3x{other} -> _")
    if element_rule == "C2":
        yield broken("C2", "complex_result", "2xcomplex<f32> -> 2xcomplex<f32>")
        yield broken("C2", "other_part_type", "2xcomplex<f32> -> 2xf64")
    for name, type in rejected_operands(model).items():
        labels = "" if type == TOKEN else " ".join(f"I{i + 1}" for i in range(model.arity))
        yield broken(labels, name, f"{'; '.join([type] * model.arity)} -> {type if out == main else '2xi1'}")
    if model.quantized and model.op not in ("add", "is_finite"):
        operands = "; ".join([f"2x{quantized(0.5)}"] * model.arity)
        for name, result in {
            "storage_type": quantized(0.5, storage=I16),
            "storage_range": quantized(0.5, limits=(-127, 127)),
            "expressed_type": quantized(0.5, expressed=F64),
            "result_not_quantized": F32,
        }.items():
            yield broken(element_rule, name, f"{operands} -> 2x{result}")


@generator
def elementwise() -> Vectors:
    with np.errstate(all="ignore"):
        for model in MODELS:
            for element in filter(model.accepts, PLAIN):
                yield from value_vectors(model, element)
            yield from shape_vectors(model)
            if model.quantized:
                yield from quantized_vectors(model)
            yield from invalid_vectors(model)


@generator
def quantized_add() -> Vectors:
    rows, columns, whole = per_axis(0, 2), per_axis(1, 2), quantized(0.5, 1)
    fine = quantized([0.125, 0.25], [2, -4], axis=0)
    for name, types in {"both": (rows, fine), "lhs": (rows, whole), "rhs": (whole, rows)}.items():
        lhs, rhs = (Draw(i).small(type, [2, 3]) for i, type in enumerate(types))
        total = computed(fine, dequantize(lhs) + dequantize(rhs))
        vector = Vector("add", f"quantized_per_axis_{name}", [lhs, rhs], [total], source="formula")
        yield vector.optional("dialect") if name == "rhs" else vector

    def broken(labels: str, name: str, *types: Element) -> Vector:
        return Breaker("add", "2x2x{}; 2x2x{} -> 2x2x{}".format(*types))(labels, name)

    odd_ones = {"C2": F32, "C3": quantized(0.5, storage=I16), "C4": quantized(0.5, expressed=F64)}
    for (label, odd), (position, name) in itertools.product(odd_ones.items(), enumerate(["lhs", "rhs", "result"])):
        yield broken(label, f"{name}_differs", *(odd if i == position else whole for i in range(3)))
    yield broken("C5 C6", "only_lhs_per_axis", rows, whole, whole)
    yield broken("C5 C7", "only_rhs_per_axis", whole, rows, whole)
    yield broken("C5", "only_result_per_axis", whole, whole, rows)
    yield broken("C6", "lhs_axis", columns, rows, rows)
    yield broken("C7", "rhs_axis", rows, columns, rows)
