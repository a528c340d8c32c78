"""`uniform_quantize` and `uniform_dequantize`."""

from ..draw import Draw
from ..elements import (
    BF16,
    F8E8M0FNU,
    F16,
    F32,
    F64,
    FLOATS,
    I4,
    I16,
    INTEGERS,
    QI8,
    UI8,
    Quantized,
    per_axis,
    quantized,
)
from ..points import INF, representable
from ..quantization import dequantize, quantize
from ..tensor import Tensor, tensor
from ..vector import Breaker, Vector, Vectors, generator


def to_quantized(name: str, operand: Tensor, element: Quantized) -> Vector:
    return Vector("uniform_quantize", name, [operand], [quantize(element, dequantize(operand))], source="formula")


def to_float(name: str, operand: Tensor) -> Vector:
    assert isinstance(operand.element, Quantized)
    result = tensor(operand.element.expressed, dequantize(operand))
    return Vector("uniform_dequantize", name, [operand], [result], source="formula")


def both_ways(name: str, operand: Tensor) -> Vectors:
    assert isinstance(operand.element, Quantized)
    yield to_float(name, operand)
    yield to_quantized(name, tensor(operand.element.expressed, dequantize(operand)), operand.element)


@generator
def conversions() -> Vectors:
    for expressed in FLOATS:
        stored = [1, 2, 4] if expressed == F8E8M0FNU else [-4, -1, 0, 1, 2, 3]
        element = quantized(1.0 if expressed.bits <= 6 else 0.5, storage=I4, expressed=expressed, limits=(-4, 4))
        yield to_float(f"expressed_{expressed}", tensor(element, stored))
        if expressed != F8E8M0FNU:  # It cannot hold the zero point, which `quantize` converts to it.
            yield to_quantized(
                f"expressed_{expressed}", tensor(expressed, dequantize(tensor(element, stored))), element
            )
    powers = quantized(1.0, 2, storage=I4, expressed=F8E8M0FNU, limits=(1, 4))
    yield to_quantized("expressed_f8E8M0FNU", tensor(F8E8M0FNU, [2, 64]), powers)
    for storage in INTEGERS:
        if storage.bits <= 32:
            element = quantized(0.25, 1, storage=storage, expressed=F64 if storage.bits == 32 else F32)
            # The spec subtracts the zero point in the storage type, so these stay clear of an overflow there.
            yield from both_ways(
                f"storage_{storage}",
                tensor(element, [1, storage.max, (storage.max + 1) // 2, 0 if storage.signed else 2]),
            )
            reals = tensor(element.expressed, [-(2.0**40), -0.75, 0, 0.25, 2.0**40])
            yield to_quantized(f"saturates_{storage}", reals, element).tagged("special")
    yield from both_ways("below_zero_point", tensor(quantized(0.5, 128, storage=UI8), [0, 1, 127, 128, 255]))
    yield from both_ways("far_from_zero_point", tensor(quantized(2.0, -100), [-128, -100, 100, 127]))
    yield from both_ways("inexact_scale", tensor(quantized(0.1, 7), [-120, -3, 7, 8, 50, 127]))
    for axis, size in enumerate([2, 3, 4]):
        yield from both_ways(f"per_axis_{axis}", Draw().distinct(per_axis(axis, size), [2, 3, 4], first=-9))
    for name, shape in {"scalar": [], "empty": [2, 0], "long": [67]}.items():
        yield from both_ways(name, Draw().distinct(QI8, shape, first=-20))
    for vector in both_ways("matrix", Draw().distinct(QI8, [2, 3])):
        yield vector.dynamic()

    halves = [v / 4 for v in range(-7, 8)]
    for expressed in BF16, F16, F32, F64:
        for name, zero_point in ("even", 2), ("odd", 3):
            element = quantized(0.5, zero_point, expressed=expressed)
            yield to_quantized(f"ties_{name}_zero_point_{expressed}", tensor(expressed, halves), element).tagged(
                "special"
            )
    reals = tensor(F32, representable(F32, [-INF, -51, -50, -49.3, -0.0, 0.3, 19.6, 20, 20.5, INF]))
    yield to_quantized("narrowed_range", reals, quantized(0.5, limits=(-100, 40))).tagged("special")
    stored_values = Draw().among(QI8, [2, 5], range(-60, 60))
    targets = {"finer": quantized(0.125, 5), "coarser": quantized(2.0, 1), "wider": quantized(0.125, 9, storage=I16)}
    for name, target in (targets | {"per_axis": per_axis(0, 2)}).items():
        yield to_quantized(f"requantized_{name}", stored_values, target)
    yield to_quantized("requantized_from_per_axis", Draw().distinct(per_axis(1, 3), [2, 3]), quantized(0.25, 3))


@generator
def invalid() -> Vectors:
    broken = Breaker("uniform_quantize", f"2xf32 -> 2x{QI8}")
    yield broken("I1 C2", "integer_operand", "2xi32 -> _")
    yield broken("C1", "shape", "3xf32 -> _")
    yield broken("C2", "operand_type", "2xf64 -> _")
    yield broken("C2", "operand_expressed_type", f"2x{quantized(0.5, expressed=F64)} -> _")
    yield broken("", "result_not_quantized", "_ -> 2xi8")
    yield broken("", "scale_count", f"_ -> 2x{per_axis(0, 3)}")
    yield broken("", "axis_past_rank", f"_ -> 2x{per_axis(1, 2)}")

    broken = Breaker("uniform_dequantize", f"2x{QI8} -> 2xf32")
    yield broken("I1 C2", "operand_not_quantized", "2xi8 -> _")
    yield broken("C1", "shape", "_ -> 3xf32")
    yield broken("C2", "result_type", "_ -> 2xf64")
