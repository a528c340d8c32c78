"""What each elementwise op gives for one element: exact arithmetic, or mpmath rounded once."""

import math
import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np
from mpmath import mp

from .elements import I1, Complex, Element, Float, Integer, Scalar, Unrepresentable
from .regions import maximum, minimum

mp.prec = 300

Function = Callable[..., Scalar]
Points = Callable[[Float], Sequence[tuple[Scalar, ...]]]


def no_points(_: Float) -> list[tuple[Scalar, ...]]:
    return []


@dataclass(frozen=True)
class Model:
    """An op's function for each kind of type that it takes. `integer` gets the type, then the operands."""

    op: str
    arity: int
    boolean: Function | None = None
    integer: Function | None = None
    real: Function | None = None
    complex: Function | None = None
    unsigned: bool = True
    inexact: bool = False
    points: Points = no_points
    complex_points: Points = no_points

    @property
    def quantized(self) -> bool:
        return self.real is not None and self.op not in ("real", "imag", "fma")

    def accepts(self, element: Element) -> bool:
        if element == I1:
            return self.boolean is not None
        if isinstance(element, Integer):
            return self.integer is not None and (element.signed or self.unsigned)
        return (self.real if isinstance(element, Float) else self.complex) is not None

    def is_inexact(self, element: Element) -> bool:
        if isinstance(element, Complex):
            return self.inexact or self.op in ("abs", "sign")
        return self.inexact and isinstance(element, Float)

    def result_element(self, element: Element) -> Element:
        if isinstance(element, Complex) and self.op in ("abs", "real", "imag"):
            return element.part
        return I1 if self.op == "is_finite" else element

    def evaluate(self, element: Element, row: Sequence[Scalar]) -> Scalar:
        """An integer result is not wrapped. Raises `Unrepresentable` where the spec leaves the result open."""
        if element == I1 and self.boolean:
            return int(self.boolean(*row))
        if isinstance(element, Integer) and self.integer:
            return self.integer(element, *row)
        function = self.complex if isinstance(element, Complex) else self.real
        assert function
        if self.op == "logistic" and isinstance(element, Float) and -row[0] > mp.log(element.max):
            # The spec's formula overflows on the way, which does no harm only if the answer is its 0.
            return 0.0 if element.specials == "ieee" and element.round(rational(function(*row))) == 0 else undecided()
        value, result = function(*row), self.result_element(element)
        if isinstance(result, Complex):
            return result.round(rational(value.real), rational(value.imag))
        return result.round(rational(value)) if isinstance(result, Float) else int(value)


def rational(value: Any) -> Scalar:
    if not isinstance(value, mp.mpf):
        return value
    return int(mp.sign(value)) * Fraction(int(value.man)) * Fraction(2) ** int(value.exp)


def undecided() -> Scalar:
    raise Unrepresentable("the spec leaves this result open")


def ieee(special: Function, precise: Function, number: Function = mp.mpf) -> Function:
    """`precise` on exact numbers; NumPy's `special` where a zero, an infinity or NaN goes in or comes out."""

    def function(*operands: float) -> Scalar:
        rough = float(special(*map(np.float64, operands)))
        if all(math.isfinite(value) and value != 0 for value in (*operands, rough)):
            return precise(*map(number, operands))
        # The sign of NumPy's NaN depends on the processor.
        return math.nan if math.isnan(rough) else rough

    return function


def on_complex(function: Function) -> Function:
    return lambda *operands: function(*map(mp.mpc, operands))


def on_integers(function: Function) -> Function:
    return lambda _, *operands: function(*operands)


def quotient(element: Integer, a: int, b: int) -> int:
    return undecided() if b == 0 or (a, b) == (element.min, -1) else math.trunc(Fraction(a, b))


def integer_power(element: Integer, base: int, exponent: int) -> int:
    if abs(base) == 1:
        return base if exponent % 2 else 1
    if exponent < 0:
        return int(undecided())
    if base == 0 or exponent <= element.bits:
        return int(base**exponent)
    # Only the low bits are of use; the high one marks the overflow.
    return pow(base, exponent, 1 << element.bits) + (1 << element.bits + 1)


def shift(function: Callable[[Integer, int, int], int]) -> Function:
    return lambda t, value, amount: t.decode(function(t, value, amount)) if 0 <= amount < t.bits else undecided()


def sign_extended(element: Integer, value: int) -> int:
    return Integer("", element.bits, signed=True).decode(value)


def float_remainder(a: float, b: float) -> float:
    # The spec's `lhs - d * rhs` and C's fmod part ways for an infinite divisor and for an inexact `d`.
    if math.isfinite(a) and b != 0 and (math.isinf(b) or abs(a / b) > 200):
        return float(undecided())
    return math.fmod(a, b) if math.isfinite(a) and b != 0 and not math.isnan(b) else math.nan


def round_away(x: float) -> float:
    return math.copysign(math.floor(abs(Fraction(x)) + Fraction(1, 2)), x) if math.isfinite(x) else x


def complex_atan2(y: Any, x: Any) -> Any:
    return -1j * mp.log((x + 1j * y) / mp.sqrt(x * x + y * y))


def at(*values: float) -> Points:
    return lambda _: [(value,) for value in values]


def rounding_points(t: Float) -> list[tuple[Scalar, ...]]:
    """Ties, their neighbours, and the odd integers where adding a half would round."""
    values = [0.5, 1.5, 2.5, 3.5, 0.5 - t.epsilon / 4, 0.5 + t.epsilon / 2, 1 / t.epsilon - 0.5, 1 / t.epsilon + 1]
    return [(sign * value,) for value in [*values, 0.25, 3e9] for sign in (1, -1)]


def arithmetic_points(t: Float) -> list[tuple[Scalar, ...]]:
    """Ties in both directions, cancellation, overflow and underflow."""
    e = t.epsilon
    ties = [(1, e / 2), (1 + e, e / 2), (1 + e, -e / 2), (1 + e, 1.5), (1 + 3 * e, 1.5), (1 + e, 1 + e), (1 + e, 1)]
    return [*ties, (t.max, t.max), (t.max, -t.max), (-t.max, 2), (t.max, 0.5), (t.min_normal, -t.min_normal)]


def power_points(t: Float) -> list[tuple[Scalar, ...]]:
    bases = [-2, -0.5, 0.5, 2, -0.0, 0.0, -math.inf]
    return [(base, y) for base in bases for y in (-3, 2, 0.5, math.inf, -math.inf)] + [(2, t.max), (-1, t.max)]


def extreme_complex(t: Float) -> list[tuple[Scalar, ...]]:
    """The square of a part overflows or underflows, though the answer is ordinary."""
    large, small = 2.0 ** (t.bias - 27), 2.0 ** (27 - t.bias)
    return [(complex(3 * large, 4 * large),), (complex(-3 * large, large),), (complex(3 * small, -4 * small),)]


def on_the_axes(_: Float) -> list[tuple[Scalar, ...]]:
    return [(2 + 0j,), (complex(0, 0.5),), (complex(0, -1.25),), (0.25 + 0j,)]


def near_zero(_: Float) -> list[tuple[Scalar, ...]]:
    return [(complex(2**-30, 2**-31),), (complex(-(2**-12), 2**-14),)]


def far_along_reals(_: Float) -> list[tuple[Scalar, ...]]:
    return [(12 + 0.5j,), (-12 + 1j,)]


def joined(*sets: Points) -> Points:
    return lambda t: [row for points in sets for row in points(t)]


def elementary(op: str, special: Function, precise: Function, points: Points, complex_points: Points) -> Model:
    real = ieee(special, precise)
    return Model(op, 1, None, None, real, on_complex(precise), True, True, points, joined(on_the_axes, complex_points))


def arithmetic(op: str, function: Function, boolean: Function | None) -> Model:
    real = ieee(function, function, Fraction)
    return Model(op, 2, boolean, on_integers(function), real, function, points=arithmetic_points)


def fused_multiply_add(a: float, b: float, c: float) -> Scalar:
    if not (math.isfinite(a) and math.isfinite(b)):
        rough = a * b + c
        return math.nan if math.isnan(rough) else rough
    if not math.isfinite(c):
        return c
    # Floats give an exact zero its sign.
    return Fraction(a) * Fraction(b) + Fraction(c) or a * b + c


def single_rounding(t: Float) -> list[tuple[Scalar, ...]]:
    """Rounding the product first would lose the result, or overflow."""
    above = 1 + t.epsilon
    return [(above, above, -(1 + 2 * t.epsilon)), (above, 1 - t.epsilon, -1), (t.max, 2, -t.max), (3, -2, 6)]


def extremum(op: str, function: Function) -> Model:
    return Model(op, 2, function, on_integers(function), function, function)


def rounding(op: str, function: Function) -> Model:
    return Model(op, 1, real=lambda x: float(function(x)), points=rounding_points)


TINY = at(1e-3, -1e-3, 1e-10, -1e-10, 1e-30)
SATURATING = at(8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000)
ANGLES = at(1e-3, 1e-10, 0.785, 1.5, 3.0, -4.5, 6.0, 25.5, -100, 1000)
POSITIVE = at(1e-30, 1e-3, 0.9, 1.1, 27, 64, -27, 1000, 1e10, 1e30)

MODELS = [
    arithmetic("add", operator.add, operator.or_),
    arithmetic("subtract", operator.sub, None),
    arithmetic("multiply", operator.mul, operator.and_),
    Model(
        "divide",
        2,
        integer=quotient,
        real=ieee(np.divide, operator.truediv, Fraction),
        complex=on_complex(operator.truediv),
        inexact=True,
        points=lambda t: [(1, 3), (t.max, 0.5), (t.max, 4), (t.min_normal, t.min_normal), (6, -3)],
        complex_points=lambda t: [(z, z.conjugate() * 2) for (z,) in extreme_complex(t)] + [(1 + 2j, 2), (1 + 2j, 2j)],
    ),
    Model(
        "remainder",
        2,
        integer=lambda t, a, b: a - quotient(t, a, b) * b,
        real=float_remainder,
        complex=lambda *_: undecided(),
        points=lambda _: [(a, b) for a in (5.5, -5.5, 6, -6, 100) for b in (2, -2, 0.75)],
    ),
    Model(
        "power",
        2,
        integer=integer_power,
        real=ieee(np.float_power, mp.power),
        complex=on_complex(mp.power),
        inexact=True,
        points=power_points,
        complex_points=lambda _: [(1 + 2j, 0j), (1 + 2j, 2 + 0j), (2 + 0j, 1j), (1 + 0j, 2 - 1j)],
    ),
    Model(
        "atan2",
        2,
        real=ieee(np.arctan2, mp.atan2),
        complex=on_complex(complex_atan2),
        inexact=True,
        points=lambda t: [(t.max, t.max), (t.max, -1), (-1e-3, -10), (1e-3, 10)],
    ),
    Model("fma", 3, real=fused_multiply_add, points=single_rounding),
    extremum("maximum", maximum),
    extremum("minimum", minimum),
    Model("abs", 1, None, on_integers(abs), abs, on_complex(abs), unsigned=False, complex_points=extreme_complex),
    Model("negate", 1, None, lambda t, x: -x if t.signed else t.decode(-x), operator.neg, operator.neg),
    Model(
        "sign",
        1,
        integer=lambda _, x: (x > 0) - (x < 0),
        real=lambda x: x if x == 0 or math.isnan(x) else math.copysign(1, x),
        complex=lambda z: complex(math.nan, math.nan) if math.isnan(abs(z)) else mp.sign(z),
        unsigned=False,
        complex_points=joined(on_the_axes, lambda _: [(0j,), (complex(math.nan, 1),), (complex(1, math.nan),)]),
    ),
    Model("real", 1, real=lambda x: x, complex=lambda z: z.real, complex_points=lambda _: [(complex(-0.0, math.nan),)]),
    Model(
        "imag", 1, real=lambda _: 0.0, complex=lambda z: z.imag, complex_points=lambda _: [(complex(math.inf, -0.0),)]
    ),
    Model("is_finite", 1, real=math.isfinite),
    rounding("ceil", np.ceil),
    rounding("floor", np.floor),
    rounding("round_nearest_even", np.rint),
    rounding("round_nearest_afz", round_away),
    elementary("sqrt", np.sqrt, mp.sqrt, POSITIVE, joined(extreme_complex, lambda _: [(-4 + 0j,), (0j,)])),
    elementary("rsqrt", lambda x: 1 / np.sqrt(x), lambda x: 1 / mp.sqrt(x), POSITIVE, extreme_complex),
    elementary(
        "cbrt", np.cbrt, lambda x: -mp.cbrt(-x) if x.imag == 0 and x.real < 0 else mp.cbrt(x), POSITIVE, no_points
    ),
    elementary("exp2", np.exp2, lambda x: mp.power(2, x), joined(TINY, SATURATING, at(127, 1023)), far_along_reals),
    elementary("exponential", np.exp, mp.exp, joined(TINY, SATURATING), far_along_reals),
    elementary("exponential_minus_one", np.expm1, mp.expm1, joined(TINY, SATURATING), near_zero),
    elementary("log", np.log, mp.log, POSITIVE, joined(extreme_complex, lambda _: [(-2 + 0j,)])),
    elementary("log2", np.log2, lambda x: mp.log(x, 2), POSITIVE, joined(extreme_complex, lambda _: [(-2 + 0j,)])),
    elementary("log_plus_one", np.log1p, mp.log1p, joined(TINY, at(-0.999, 1e30)), joined(near_zero, extreme_complex)),
    elementary("logistic", lambda x: 1 / (1 + np.exp(-x)), lambda x: 1 / (1 + mp.exp(-x)), SATURATING, far_along_reals),
    elementary("sine", np.sin, mp.sin, ANGLES, near_zero),
    elementary("cosine", np.cos, mp.cos, ANGLES, far_along_reals),
    elementary("tan", np.tan, mp.tan, ANGLES, joined(near_zero, lambda _: [(0.5 + 12j,), (1 - 12j,)])),
    elementary("tanh", np.tanh, mp.tanh, joined(TINY, SATURATING), joined(near_zero, far_along_reals)),
    Model("and", 2, operator.and_, on_integers(operator.and_)),
    Model("or", 2, operator.or_, on_integers(operator.or_)),
    Model("xor", 2, operator.xor, on_integers(operator.xor)),
    Model("not", 1, operator.not_, lambda t, x: t.decode(~x)),
    Model("popcnt", 1, integer=lambda t, x: t.encode(x).bit_count()),
    Model("count_leading_zeros", 1, integer=lambda t, x: t.bits - t.encode(x).bit_length()),
    Model("shift_left", 2, integer=shift(lambda _, x, n: x << n)),
    Model("shift_right_logical", 2, integer=shift(lambda t, x, n: t.encode(x) >> n)),
    Model("shift_right_arithmetic", 2, integer=shift(lambda t, x, n: sign_extended(t, x) >> n)),
]
