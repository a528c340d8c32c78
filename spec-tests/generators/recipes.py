"""Seeded tensors and the fingerprints of results, as docs/vectors.md defines them, on NumPy's own types."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from .elements import I1, Complex, Element, Float, Integer, Scalar
from .tensor import Array, Shape, tensor_type


def mix(bits: Array) -> Array:
    """SplitMix64's scrambling."""
    bits = bits + np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.asarray(bits ^ bits >> np.uint64(31))


def stream(seed: int, count: int) -> Array:
    return mix(np.arange(count, dtype=np.uint64) + np.uint64(seed << 32))


def fractions(bits: Array) -> Array:
    return np.asarray((bits >> np.uint64(11)) / 2**53)


def held(element: Element, values: Array) -> Array:
    """`values` rounded or wrapped to `element`, as booleans, int64, float64 or complex128."""
    if isinstance(element, Complex):
        return np.asarray(held(element.part, values.real) + 1j * held(element.part, values.imag))
    if isinstance(element, Float):
        values = np.asarray(values, float)
        if element.bits >= 32:
            return values.astype(f"float{element.bits}").astype(float)
        exponent = np.frexp(np.maximum(abs(values), element.min_normal))[1]
        step = np.ldexp(1.0, exponent - 1 - element.mantissa_bits)
        rounded = np.round(values / step) * step
        return np.asarray(np.where(abs(rounded) > element.max, rounded * math.inf, rounded))
    if element == I1:
        return np.asarray(values != 0)
    assert isinstance(element, Integer)
    values = values.astype(np.int64)
    return values if element.bits == 64 else np.asarray((values - element.min) % (1 << element.bits) + element.min)


@dataclass(frozen=True)
class Recipe:
    kind: str
    arguments: Sequence[Scalar] = ()

    def text(self, seed: int) -> str:
        return f"{self.kind}({', '.join(map(str, [seed, *self.arguments]))})"

    def values(self, seed: int, element: Element, shape: Shape) -> Array:
        bits = stream(seed, math.prod(shape) * (1 + isinstance(element, Complex)))
        if self.kind == "integers":
            low, high, *sparsity = self.arguments
            numbers = (bits % np.uint64(high - low + 1)).astype(np.int64) + low
            numbers = numbers * (mix(bits) % np.uint64(sparsity[0]) == 0) if sparsity else numbers
        elif self.kind == "reals":
            low, high = self.arguments
            numbers = low + (high - low) * fractions(bits)
        elif self.kind == "choices":
            numbers = np.array(self.arguments)[bits % np.uint64(len(self.arguments))]
        else:
            numbers = np.argsort(bits)
        if isinstance(element, Complex):
            numbers = numbers[0::2] + 1j * numbers[1::2]
        return held(element, numbers).reshape(shape)


def integers(low: int, high: int, one_in: int = 1) -> Recipe:
    return Recipe("integers", [low, high, one_in] if one_in > 1 else [low, high])


def reals(low: float = -1, high: float = 1) -> Recipe:
    return Recipe("reals", [low, high])


def choices(*options: Scalar) -> Recipe:
    return Recipe("choices", options)


SHUFFLED = Recipe("shuffled")


def numbers_of(values: Array) -> Array:
    return np.stack([values.real, values.imag], -1).ravel() if np.iscomplexobj(values) else values.ravel()


def digest(values: Array, signed_zeros: bool) -> str:
    numbers = numbers_of(values)
    if numbers.dtype == float:
        numbers = np.where(np.isnan(numbers), math.nan, numbers if signed_zeros else numbers + 0.0)
    bits = numbers.astype(np.int64).view(np.uint64) if numbers.dtype != float else numbers.view(np.uint64)
    total = mix(bits ^ stream(0, bits.size)).sum(dtype=np.uint64)
    return f"= digest({total:016x})" + " +- 0" * (not signed_zeros)


def checksum(values: Array) -> str:
    numbers = numbers_of(values)
    return f"~ checksum({math.fsum(numbers * (2 * fractions(stream(0, numbers.size)) - 1)):.9g})"


@dataclass(frozen=True)
class Described:
    """An operand or a result that is given by its recipe or its fingerprint."""

    element: Element
    shape: tuple[int, ...]
    description: str

    def __str__(self) -> str:
        return f"{tensor_type(self.shape, self.element)} {self.description}"
