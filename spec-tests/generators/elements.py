"""The spec's element types: which values each holds, how it rounds, and how its values are spelled.

A value is a Python `int`, `float` or `complex`; a `float` holds every value of every floating-point type exactly.
"""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal

Scalar = Any


class Unrepresentable(ValueError):
    """A type has no such value."""


@dataclass(frozen=True)
class Element:
    name: str

    def __str__(self) -> str:
        return self.name

    def exact(self, value: Scalar) -> Scalar:
        """`value` as this type keeps it. Raises `Unrepresentable` if that would change it."""
        raise NotImplementedError

    def spell(self, value: Scalar) -> str:
        return str(value)

    def holds(self, value: Scalar) -> bool:
        try:
            self.exact(value)
        except Unrepresentable:
            return False
        return True


@dataclass(frozen=True)
class Integer(Element):
    """An integer type, or `i1` as the unsigned one of one bit."""

    bits: int
    signed: bool

    @property
    def min(self) -> int:
        return -(1 << self.bits - 1) if self.signed else 0

    @property
    def max(self) -> int:
        return self.min + (1 << self.bits) - 1

    def exact(self, value: Scalar) -> int:
        if not self.min <= value <= self.max or value != int(value):
            raise Unrepresentable(f"{value} is no {self}")
        return int(value)

    def encode(self, value: int) -> int:
        return value % (1 << self.bits)

    def decode(self, bits: int) -> int:
        """The value of the low bits, which is also how an overflow wraps."""
        return self.encode(bits - self.min) + self.min


def exponent_of(magnitude: Fraction) -> int:
    """floor(log2(magnitude))."""
    estimate = magnitude.numerator.bit_length() - magnitude.denominator.bit_length()
    return estimate - (Fraction(2) ** estimate > magnitude)


@dataclass(frozen=True)
class Float(Element):
    exponent_bits: int
    mantissa_bits: int
    bias: int
    specials: Literal["ieee", "nan", "nan_for_negative_zero", "none", "powers_of_two", "unsigned"] = "ieee"

    @property
    def bits(self) -> int:
        return (self.specials not in ("powers_of_two", "unsigned")) + self.exponent_bits + self.mantissa_bits

    @property
    def min_normal(self) -> float:
        return math.ldexp(1, 1 - self.bias)

    @property
    def epsilon(self) -> float:
        return math.ldexp(1, -self.mantissa_bits)

    @cached_property
    def max(self) -> float:
        reserved = {"ieee": 1 << self.mantissa_bits, "nan": 1, "powers_of_two": 1, "unsigned": 1}.get(self.specials, 0)
        return self.decode((1 << self.exponent_bits + self.mantissa_bits) - 1 - reserved)

    def decode(self, bits: int) -> float:
        """The finite value that `bits` stand for."""
        if self.specials == "powers_of_two":
            return math.ldexp(1, bits - self.bias)
        rest, mantissa = divmod(bits, 1 << self.mantissa_bits)
        sign, exponent = divmod(rest, 1 << self.exponent_bits)
        significand = mantissa + ((exponent > 0) << self.mantissa_bits)
        return math.ldexp(significand, max(exponent, 1) - self.bias - self.mantissa_bits) * (-1 if sign else 1)

    def encode(self, value: float) -> int:
        """The bits of a finite value, or of an IEEE type's infinity or quiet NaN."""
        sign = (math.copysign(1, value) < 0) << self.exponent_bits + self.mantissa_bits
        if not math.isfinite(value):
            top_exponent = (1 << self.exponent_bits) - 1 << self.mantissa_bits
            return sign | top_exponent | math.isnan(value) << self.mantissa_bits - 1
        exponent = exponent_of(Fraction(max(abs(value), self.min_normal)))
        significand = int(math.ldexp(abs(value), self.mantissa_bits - exponent))
        return sign | (exponent + self.bias - 1 << self.mantissa_bits) + significand

    def round(self, value: Scalar) -> float:
        """The nearest value, ties to even. Raises `Unrepresentable` where IEEE 754 does not say what that is."""
        if isinstance(value, float) and not math.isfinite(value):
            if self.specials == "ieee" or (math.isnan(value) and self.specials != "none"):
                return value
            raise Unrepresentable(f"{value} is no {self}")
        negative = value < 0 or (value == 0 and math.copysign(1, value) < 0)
        if negative and self.specials == "unsigned":
            raise Unrepresentable(f"{value} is no {self}")
        magnitude = abs(Fraction(value))
        step = Fraction(2) ** (exponent_of(max(magnitude, Fraction(self.min_normal))) - self.mantissa_bits)
        if self.specials == "powers_of_two" and (value < self.min_normal or magnitude / step == 1.5):
            raise Unrepresentable(f"{self} has no agreed rounding for {value}")
        rounded = round(magnitude / step) * step
        if rounded > self.max:
            return self.round(-math.inf if negative else math.inf)
        if rounded == 0 and self.specials == "nan_for_negative_zero":
            return 0.0
        return -float(rounded) if negative else float(rounded)

    def exact(self, value: Scalar) -> float:
        rounded = self.round(value)
        if rounded != value and not math.isnan(rounded):
            raise Unrepresentable(f"{value} is no {self}")
        return rounded

    def may_flush(self, value: float) -> bool:
        """Whether this is a subnormal of a type that processors compute in."""
        return self.bits >= 16 and 0 < abs(value) < self.min_normal

    def spell(self, value: float) -> str:
        if math.isnan(value):
            return "-nan" if math.copysign(1, value) < 0 else "nan"
        text = repr(value)
        if len(text) > 12:
            shorter = (repr(float(f"{value:.{digits}e}")) for digits in range(2, 17))
            text = next(s for s in shorter if abs(float(s)) <= self.max and self.round(float(s)) == value)
        if "e" in text and "." not in text:
            return text.replace("e", ".0e")
        return text if text == "-0.0" or abs(value) > 1e15 else text.removesuffix(".0")


@dataclass(frozen=True)
class Complex(Element):
    part: Float

    def round(self, real: Scalar, imaginary: Scalar) -> complex:
        return complex(self.part.round(real), self.part.round(imaginary))

    def exact(self, value: Scalar) -> complex:
        return complex(self.part.exact(value.real), self.part.exact(value.imag))

    def spell(self, value: complex) -> str:
        return f"({self.part.spell(value.real)}, {self.part.spell(value.imag)})"


@dataclass(frozen=True)
class Quantized(Element):
    """Its values are the storage integers."""

    limits: tuple[int, int]
    expressed: Float
    scales: tuple[float, ...]
    zero_points: tuple[int, ...]
    axis: int | None

    def exact(self, value: Scalar) -> int:
        if not self.limits[0] <= value <= self.limits[1]:
            raise Unrepresentable(f"{value} is no {self}")
        return int(value)


I1 = Integer("i1", 1, False)
SIGNED = I2, I4, I8, I16, I32, I64 = [Integer(f"i{bits}", bits, True) for bits in (2, 4, 8, 16, 32, 64)]
UNSIGNED = UI2, UI4, UI8, UI16, UI32, UI64 = [Integer(f"ui{bits}", bits, False) for bits in (2, 4, 8, 16, 32, 64)]
INTEGERS = [*SIGNED, *UNSIGNED]

F4E2M1FN = Float("f4E2M1FN", 2, 1, 1, "none")
F8E4M3FN = Float("f8E4M3FN", 4, 3, 7, "nan")
F8E4M3FNUZ = Float("f8E4M3FNUZ", 4, 3, 8, "nan_for_negative_zero")
F8E5M2 = Float("f8E5M2", 5, 2, 15)
F8E8M0FNU = Float("f8E8M0FNU", 8, 0, 127, "powers_of_two")
BF16 = Float("bf16", 8, 7, 127)
F16 = Float("f16", 5, 10, 15)
TF32 = Float("tf32", 8, 10, 127)
F32 = Float("f32", 8, 23, 127)
F64 = Float("f64", 11, 52, 1023)
WIDE_FLOATS = [BF16, F16, F32, F64]
FLOATS = [
    F4E2M1FN,
    Float("f6E2M3FN", 2, 3, 1, "none"),
    Float("f6E3M2FN", 3, 2, 3, "none"),
    Float("f8E3M4", 3, 4, 3),
    Float("f8E4M3", 4, 3, 7),
    F8E4M3FN,
    F8E4M3FNUZ,
    Float("f8E4M3B11FNUZ", 4, 3, 11, "nan_for_negative_zero"),
    F8E5M2,
    Float("f8E5M2FNUZ", 5, 2, 16, "nan_for_negative_zero"),
    F8E8M0FNU,
    *WIDE_FLOATS,
    TF32,
]
COMPLEXES = C32, C64 = [Complex("complex<f32>", F32), Complex("complex<f64>", F64)]
PLAIN: list[Element] = [I1, *INTEGERS, *FLOATS, *COMPLEXES]


# StableHLO has these too, but its spec does not.
F8E5M3FNU = Float("f8E5M3FNU", 5, 3, 15, "unsigned")
NARROW_COMPLEXES = [Complex(f"complex<{part}>", part) for part in (F16, BF16)]


def quantized(
    scale: float | list[float],
    zero_point: int | list[int] = 0,
    *,
    axis: int | None = None,
    storage: Integer = I8,
    expressed: Float = F32,
    limits: tuple[int, int] | None = None,
) -> Quantized:
    """A per-tensor type, or with `axis` and a list of scales a per-axis one."""
    scales = scale if isinstance(scale, list) else [scale]
    zero_points = zero_point if isinstance(zero_point, list) else [zero_point] * len(scales)
    pairs = ", ".join(f"{float(s)}:{z}" for s, z in zip(scales, zero_points, strict=True))
    stored = storage.name.replace("ui", "u") + (f"<{limits[0]}:{limits[1]}>" if limits else "")
    parameters = f", {pairs}" if axis is None else f":{axis}, {{{pairs}}}"
    name = f"!quant.uniform<{stored}:{expressed}{parameters}>"
    return Quantized(name, limits or (storage.min, storage.max), expressed, tuple(scales), tuple(zero_points), axis)


def per_axis(axis: int, size: int) -> Quantized:
    """A per-axis type whose slices all have different parameters."""
    return quantized([0.25 * 2**i for i in range(size)], [i - 1 for i in range(size)], axis=axis)


QI8 = quantized(0.5, -3)
EVERY: list[Element] = [*PLAIN, QI8]
