"""Ops that make a tensor from attributes or from a shape: `constant`, the iotas, and dimension sizes."""

import math

import numpy as np

from ..draw import Draw
from ..elements import (
    BF16,
    EVERY,
    F8E4M3FN,
    F8E8M0FNU,
    F16,
    F32,
    I1,
    I4,
    I8,
    I32,
    INTEGERS,
    QI8,
    UI4,
    UI8,
    WIDE_FLOATS,
    Complex,
    Element,
    Float,
    Scalar,
    per_axis,
    quantized,
)
from ..points import special_values
from ..quantization import computed
from ..tensor import Shape, Tensor, array, each, nested, sizes, tensor, tensor_type
from ..vector import Breaker, Vector, Vectors, generator
from .shape import run_time_shapes, with_dynamic_twin


def mlir_element(element: Element, value: Scalar) -> str:
    """MLIR's own spelling, which is stricter than a vector's."""
    if isinstance(element, Complex):
        return f"({mlir_element(element.part, value.real)}, {mlir_element(element.part, value.imag)})"
    if not isinstance(element, Float):
        return str(bool(value)).lower() if element == I1 else str(value)
    if not math.isfinite(value):
        return f"0x{element.encode(value):X}"
    text = element.spell(value)
    return text if "." in text else f"{text}.0"


@generator
def constant() -> Vectors:
    def made(name: str, value: Tensor, literal: str | None = None, stored: Element | None = None) -> Vector:
        literal = nested(value.data, lambda v: mlir_element(value.element, v)) if literal is None else literal
        attributes = {"value": f"dense<{literal}> : {tensor_type(value.shape, stored or value.element)}"}
        return Vector("constant", name, [], [value], attributes, source="formula")

    for element in EVERY:
        yield made("matrix", Draw().distinct(element, [2, 3]), stored=I8 if element == QI8 else None)
    for element in *INTEGERS, *WIDE_FLOATS:
        yield made("special_values", tensor(element, special_values(element))).tagged("special")
    yield made("scalar", tensor(F32, -2.5))
    yield made("empty", Draw().distinct(F32, [0, 2]), "")
    yield made("splat", tensor(I32, [[7] * 35] * 2), "7")
    yield made("hexadecimal_string", tensor(I32, [1, -2]), '"0x01000000FEFFFFFF"')
    yield made("per_axis", Draw().distinct(per_axis(1, 3), [2, 3]), stored=I8)

    broken = Breaker("constant", " -> 2xf32", value="dense<1.0> : tensor<2xf32>")
    yield broken("C1", "shape", "_ -> 3xf32")
    yield broken("C1", "element_type", "_ -> 2xf64")
    yield broken("C1", "storage_type", f"_ -> 2x{QI8}", value="dense<1> : tensor<2xi16>")


def counted(name: str, element: Element, shape: Shape, dimension: int) -> Vector:
    values = array(np.indices(shape)[dimension])
    return Vector("iota", name, [], [computed(element, values)], {"iota_dimension": dimension}, source="formula")


@generator
def iota() -> Vectors:
    for element in EVERY:
        if element == F8E8M0FNU:  # It has no zero to start from.
            known = tensor(element, [1, 1, 2]).within([math.inf, 0, 0])
            yield from with_dynamic_twin(
                Vector("iota", "columns", [], [known], {"iota_dimension": 0}, source="formula")
            )
        elif element != I1:
            yield from with_dynamic_twin(counted("columns", element, [3, 2], 1))
    for dimension in range(3):
        for element in I32, F32:
            yield from with_dynamic_twin(counted(f"along_{dimension}", element, [2, 3, 4], dimension))
    for element, size in (I4, 8), (UI4, 16), (I8, 128), (UI8, 256), (F8E4M3FN, 17), (BF16, 257), (F16, 67), (F32, 67):
        yield counted("as_far_as_exact", element, [size], 0)
    yield from with_dynamic_twin(counted("empty", F32, [2, 0], 0))
    yield counted("quantized_saturates", quantized(0.5, 120), [6], 0)
    wrapped = tensor(I4, each(I4.decode, range(18)))
    yield Vector("iota", "overflow_wraps", [], [wrapped], {"iota_dimension": 0}, source="formula").optional("overflow")
    yield from run_time_shapes(counted("rows", F32, [3, 2], 0))

    for op, shape in ("iota", ""), ("dynamic_iota", "2xi32"):
        broken = Breaker(op, f"{shape} -> 2x3xf32", iota_dimension=0)
        yield broken("C1", "negative", iota_dimension=-1)
        yield broken("C1", "past_rank", iota_dimension=2)
    yield broken("C2", "shape_too_short", "1xi32 -> _")
    yield broken("C2", "shape_too_long", "3xi32 -> _")
    yield broken("I1", "shape_of_floats", "2xf32 -> _")
    broken = Breaker("iota", " -> f32", iota_dimension=0)
    yield broken("C1", "scalar")
    yield broken("", "boolean", "_ -> 2xi1")
    yield broken("", "dynamic_result", "_ -> ?xf32")


@generator
def get_dimension_size() -> Vectors:
    def measured(name: str, operand: Tensor, dimension: int) -> Vector:
        results = [tensor(I32, operand.shape[dimension])]
        return Vector("get_dimension_size", name, [operand], results, {"dimension": dimension}, source="formula")

    for element in EVERY:
        yield measured("columns", tensor(element, [[1] * 3] * 2), 1)
    for dimension in range(3):
        yield measured(f"empty_along_{dimension}", Draw().distinct(F32, [5, 0, 7]), dimension)
    yield measured("rows", Draw().distinct(F32, [2, 3]), 0).dynamic()
    yield measured("bounded", Draw().distinct(F32, [3]).dynamic([0], [5]), 0)
    yield measured("per_axis", Draw().distinct(per_axis(0, 2), [2, 3]), 0)

    broken = Breaker("get_dimension_size", "2x3xf32 -> i32", dimension=0)
    yield broken("C1", "negative", dimension=-1)
    yield broken("C1", "past_rank", dimension=2)
    yield broken("", "result_not_i32", "_ -> i64")


@generator
def set_dimension_size() -> Vectors:
    def resized(name: str, operand: Tensor, dimension: int, size: int) -> Vector:
        bounds = [n if d == dimension else "?" for d, n in enumerate(operand.shape)]
        result = operand.holding(operand.data.take(range(size), dimension)).dynamic([dimension], bounds)
        return Vector("set_dimension_size", name, [operand, sizes(size, I32)], [result], {"dimension": dimension})

    for element in EVERY:
        yield resized("fewer_columns", Draw().distinct(element, [2, 3]), 1, 2)
    for name, size in {"fewer_rows": 1, "all_rows": 3, "no_rows": 0}.items():
        yield resized(name, Draw().distinct(F32, [3, 2]), 0, size)

    broken = Breaker("set_dimension_size", "2x3xf32; i32 -> 2x3xf32", dimension=0)
    yield broken("", "negative", dimension=-1)
    yield broken("", "past_rank", dimension=2)
    yield broken("", "size_not_scalar", "2x3xf32; 1xi32 -> _")
    yield broken("", "size_not_i32", "2x3xf32; i64 -> _")
