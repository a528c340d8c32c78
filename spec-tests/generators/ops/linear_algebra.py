"""`cholesky`, `triangular_solve` and `fft`. A solver's operands are built from its exact answer."""

import itertools
import math
from typing import Any

import numpy as np
from mpmath import mp

from ..attributes import enum
from ..draw import Draw
from ..elements import C32, C64, COMPLEXES, F32, F64, FLOATS, Complex, Element, Float, Quantized, quantized
from ..points import NAN
from ..quantization import quantize
from ..scalar_models import rational
from ..tensor import Array, Shape, Tensor, array, each, tensor
from ..vector import Attributes, Breaker, Vector, Vectors, generator

QUARTERS = quantized(0.25, -3)


def holding(element: Element, values: Array) -> Tensor:
    return quantize(element, values) if isinstance(element, Quantized) else tensor(element, values)


def tolerance(element: Element, values: Array, steps: int) -> float:
    """`steps` roundings of the largest value, as a short number. The narrow types get easy problems, and one."""
    part = element.part if isinstance(element, Complex) else element
    if not isinstance(part, Float):
        return 1
    if not part.holds(0):
        return math.inf  # Even a step on the way may be no value of this type.
    largest = float(max(map(abs, values.flat), default=0))
    return float(f"{steps * part.epsilon * largest:.1g}") if part.bits > 16 else part.epsilon * largest


def adjoint(matrices: Array) -> Array:
    return each(lambda v: v.conjugate(), matrices.swapaxes(-1, -2))


def lower_triangles(draw: Draw, element: Element, batch: Shape, n: int, diagonal: list[Any]) -> Array:
    """Diagonally dominant enough to be well conditioned."""
    entries = [1, -1, 1j, -1 + 1j] if isinstance(element, Complex) else [1, -1] + [0] * (n // 2)
    matrices = np.tril(draw.among(element, [*batch, n, n], entries).data, -1)
    matrices[..., range(n), range(n)] = draw.among(element, [*batch, n], diagonal).data
    return matrices


@generator
def cholesky() -> Vectors:
    def factored(name: str, element: Element, factor: Array, lower: bool | None) -> Vector:
        expected = factor if lower else adjoint(factor)
        in_triangle = np.tri(factor.shape[-1], dtype=bool)
        decided = np.broadcast_to(in_triangle if lower else in_triangle.T, factor.shape)
        bound = np.where(decided, array(tolerance(element, factor, 16)), math.inf)
        result = holding(element, np.where(decided, expected, 1))
        results = [result.within(bound) if bound.size else result]
        return Vector(
            "cholesky", name, [holding(element, factor @ adjoint(factor))], results, {"lower": lower}, source="formula"
        )

    elements: list[Element] = [*FLOATS, *COMPLEXES, QUARTERS]
    for element in elements:
        yield factored("small", element, array([[2, 0], [1, 1]]), True)
    for element, lower in itertools.product([F32, F64, C32, C64], [True, False]):
        name = "lower" if lower else "upper"
        yield factored(name, element, lower_triangles(Draw(1), element, [], 4, [2, 3, 4]), lower)
        yield factored(f"{name}_batched", element, lower_triangles(Draw(2), element, [2, 1], 3, [2, 3, 4]), lower)
    yield factored("upper_by_default", F32, array([[2, 0], [1, 3]]), None)
    yield factored("larger", F32, lower_triangles(Draw(), F32, [], 9, [4, 5]), True)
    yield factored("one_element", F32, array([[1.5]]), True)
    yield factored("empty_batch", F32, lower_triangles(Draw(), F32, [0], 2, [1]), True)
    yield factored("empty_matrix", F32, lower_triangles(Draw(), F32, [2], 0, [1]), True)
    yield factored("matrix", F32, array([[2, 0], [1, 3]]), True).dynamic()

    broken = Breaker("cholesky", "3x3xf32 -> 3x3xf32", lower=True)
    yield broken("I1", "integers", "3x3xi32 -> 3x3xi32")
    yield broken("C1", "shape", "_ -> 2x2xf32")
    yield broken("C1", "element_type", "_ -> 3x3xf64")
    yield broken("C2", "vector", "3xf32 -> 3xf32")
    yield broken("C3", "wide", "2x3xf32 -> 2x3xf32")
    yield broken("C3", "tall_in_a_batch", "3x3x2xf32 -> 3x3x2xf32")


def pack_solve(
    left_side: bool = True, lower: bool = True, unit_diagonal: bool = False, op: str = "NO_TRANSPOSE"
) -> Attributes:
    return {
        "left_side": left_side,
        "lower": lower,
        "unit_diagonal": unit_diagonal,
        "transpose_a": enum("transpose", op),
    }


def solved(name: str, element: Element, triangles: Array, x: Array, unread: float = 4, **flags: Any) -> Vector:
    """`triangles` are lower ones; `unread` fills the other half of `a`."""
    a = triangles if flags.get("lower", True) else triangles.swapaxes(-1, -2)
    applied = {"NO_TRANSPOSE": a, "TRANSPOSE": a.swapaxes(-1, -2), "ADJOINT": adjoint(a)}[
        flags.get("op", "NO_TRANSPOSE")
    ]
    b = applied @ x if flags.get("left_side", True) else x @ applied
    read = np.tri(a.shape[-1], dtype=bool)
    operands = [
        holding(element, np.where(read if flags.get("lower", True) else read.T, a, unread)),
        holding(element, b),
    ]
    results = [holding(element, x).within(tolerance(element, x, 32))]
    return Vector("triangular_solve", name, operands, results, pack_solve(**flags), source="formula")


@generator
def triangular_solve() -> Vectors:
    def drawn(
        name: str, element: Element, batch: Shape, n: int, columns: int, unread: float = 4, **flags: Any
    ) -> Vector:
        draw = Draw(name)
        diagonal = (
            [1] if flags.get("unit_diagonal") else [2 + 2j, -4, 2j] if isinstance(element, Complex) else [2, -4, 3]
        )
        x = draw.small(element, [*batch, n, columns] if flags.get("left_side", True) else [*batch, columns, n]).data
        return solved(name, element, lower_triangles(draw, element, batch, n, diagonal), x, unread, **flags)

    elements: list[Element] = [*FLOATS, *COMPLEXES, QUARTERS]
    for element in elements:
        vector = solved("small", element, array([[2, 0], [1, 2]]), array([[2], [1]]))
        yield vector.optional("dialect") if element == QUARTERS else vector
    for left, lower, unit, op in itertools.product(
        [True, False], [True, False], [False, True], ["NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"]
    ):
        name = f"{'left' if left else 'right'}_{'lower' if lower else 'upper'}_{'unit_' * unit}{op.lower()}"
        for element in F32, C64:
            yield drawn(name, element, [], 3, 2, left_side=left, lower=lower, unit_diagonal=unit, op=op)
    yield drawn("batched", F32, [2, 2], 3, 2)
    yield drawn("batched_right", F64, [3], 2, 3, left_side=False, lower=False)
    yield drawn("other_triangle_is_not_read", F32, [], 3, 1, NAN).tagged("special")
    yield drawn("larger", F64, [], 9, 5)
    yield drawn("no_columns", F32, [], 2, 0)
    yield drawn("empty_matrix", F32, [], 0, 2)
    yield drawn("batched", F32, [2], 3, 2).dynamic()

    broken = Breaker("triangular_solve", "3x3xf32; 3x2xf32 -> 3x2xf32", pack=pack_solve)
    yield broken("I1 I2", "integers", "3x3xi32; 3x2xi32 -> 3x2xi32")
    yield broken("C1", "element_types", "3x3xf64; 3x2xf32 -> _")
    yield broken("C2", "vectors", "3xf32; 3xf32 -> 3xf32")
    yield broken("C2", "ranks_differ", "1x3x3xf32; 3x2xf32 -> _")
    yield broken("C3", "a_not_square", "3x2xf32; 3x2xf32 -> _")
    yield broken("C3", "rows_on_the_left", "2x2xf32; 3x2xf32 -> _")
    yield broken("C3", "columns_on_the_right", left_side=False)
    yield broken("C3", "batch_sizes", "2x1x3x3xf32; 4x1x3x2xf32 -> 4x1x3x2xf32")
    yield broken("C4", "shape", "_ -> 2x3xf32")
    yield broken("C4", "element_type", "_ -> 3x2xf64")


def dft(data: Array, axis: int, inverse: bool) -> Array:
    n = data.shape[axis]
    turns = [mp.expjpi(mp.mpf(2 * k if inverse else -2 * k) / n) / (n if inverse else 1) for k in range(n)]
    matrix = array([[turns[j * k % n] for k in range(n)] for j in range(n)]).reshape(n, n)
    return np.moveaxis(np.moveaxis(data, axis, -1) @ matrix, -1, axis)


def pack_fft(kind: str, length: list[int]) -> Attributes:
    return {"fft_type": enum("fft_type", kind), "fft_length": length}


def transformed(name: str, kind: str, element: Complex, shape: Shape, rank: int) -> Vector:
    """IRFFT gets the rounded RFFT of a real signal, since the spec defines it for no other spectrum."""
    signal = Draw(name).small(element.part if "R" in kind else element, shape)
    values = signal.data
    for axis in range(-rank, 0):
        values = dft(values, axis, inverse=kind == "IFFT")
    if "R" in kind:
        values = values[..., : shape[-1] // 2 + 1]
    spectrum = tensor(
        element, each(lambda z: element.round(*(rational(mp.chop(p, 1e-60)) for p in (z.real, z.imag))), values)
    )
    operand, result = (spectrum, signal) if kind == "IRFFT" else (signal, spectrum)
    results = [result.within(tolerance(element, result.data, 32))]
    return Vector(
        "fft", f"{kind.lower()}_{name}", [operand], results, pack_fft(kind, list(shape[-rank:])), source="mpmath"
    )


@generator
def fft() -> Vectors:
    shapes: dict[str, tuple[Shape, int]] = {
        **{f"of_{n}": ([n], 1) for n in (1, 2, 3, 8, 12, 17)},
        "batched": ([2, 3, 5], 1),
        "two_dimensions": ([2, 3, 4], 2),
        "three_dimensions": ([3, 2, 5], 3),
        "empty_batch": ([0, 4], 1),
    }
    for kind in "FFT", "IFFT", "RFFT", "IRFFT":
        for (name, (shape, rank)), element in itertools.product(shapes.items(), COMPLEXES):
            yield transformed(name, kind, element, shape, rank)
        for n in 0, 37, 64:
            yield transformed(f"of_{n}", kind, C32, [n], 1)
        yield transformed("rows", kind, C32, [2, 4], 1).dynamic()

    c, z = "complex<f32>", "complex<f64>"
    broken = Breaker("fft", f"2x6x{c} -> 2x6x{c}", pack=pack_fft, kind="FFT", length=[6])
    yield broken("I1 C2", "integers", "2x6xi32 -> _")
    yield broken("C1", "more_lengths_than_dimensions", length=[1, 2, 6])
    yield broken("C2", "fft_of_reals", "2x6xf32 -> _")
    yield broken("C2", "ifft_changes_precision", f"_ -> 2x6x{z}", kind="IFFT")
    yield broken("C2", "rfft_of_complex", f"_ -> 2x4x{c}", kind="RFFT")
    yield broken("C2", "rfft_changes_precision", f"2x6xf32 -> 2x4x{z}", kind="RFFT")
    yield broken("C2", "irfft_of_reals", "2x4xf32 -> 2x6xf32", kind="IRFFT")
    yield broken("C2", "irfft_changes_precision", f"2x4x{c} -> 2x6xf64", kind="IRFFT")
    yield broken("C3", "no_lengths", length=[])
    yield broken("C3", "four_lengths", f"2x2x2x2x{c} -> 2x2x2x2x{c}", length=[2] * 4)
    yield broken("C4", "rfft_length", f"2x6xf32 -> 2x4x{c}", kind="RFFT", length=[7])
    yield broken("C4", "rfft_leading_length", f"2x6xf32 -> 2x4x{c}", kind="RFFT", length=[3, 6])
    yield broken("C4", "irfft_length", f"2x4x{c} -> 2x7xf32", kind="IRFFT")
    yield broken("C4", "irfft_leading_length", f"2x4x{c} -> 2x6xf32", kind="IRFFT", length=[3, 6])
    yield broken("C5", "irfft_batch", f"2x4x{c} -> 3x6xf32", kind="IRFFT")
    yield broken("C5", "fft_shape", f"_ -> 3x6x{c}")
    yield broken("C5", "rfft_not_halved", f"2x6xf32 -> 2x6x{c}", kind="RFFT")
    yield broken("C5", "irfft_not_halved", "_ -> 2x6xf32", kind="IRFFT")
