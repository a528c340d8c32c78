"""The exact value of each elementary and special function, from mpmath."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

import mpmath as mp

INF, NAN, PI = math.inf, math.nan, math.pi
# bessel_i1e of a bf16 subnormal comes within 2^-133 of a tie.
PRECISION = 160


@dataclass(frozen=True)
class Unary:
    """A function, with the values at -inf, -0, +0 and +inf, which mpmath cannot tell apart or lacks."""

    exact: Callable[[Any], Any]
    limits: tuple[float, float, float, float]
    domain: tuple[float, float] = (-INF, INF)
    odd: bool = False
    # Zeros, poles and thresholds; samples cluster around each, and around its negation.
    hard: tuple[float, ...] = ()


def erf_inv(y: Any) -> Any:
    """Newton's method; mpmath's own `erfinv` is a hundred times slower."""
    if y == 1:
        return mp.inf
    slope = mp.sqrt(mp.pi) / 2
    x = y * slope if y < 1e-5 else mp.mpf(-NormalDist().inv_cdf(float((1 - y) / 2)) / math.sqrt(2))
    for _ in range(2):
        x -= (mp.erf(x) - y) * slope * mp.exp(x * x)
    return x


def is_pole(x: Any) -> bool:
    return bool(x <= 0 and mp.isint(x))


def lgamma(x: Any) -> Any:
    return mp.inf if is_pole(x) else mp.re(mp.loggamma(x))


def digamma(x: Any) -> Any:
    if is_pole(x):
        return mp.nan
    # mpmath's series is slow for small arguments.
    return -1 / x - mp.euler + mp.zeta(2) * x if abs(x) < 1e-12 else mp.digamma(x)


def bounded(x: Any) -> Any:
    """Beyond this, exponentials are out of the range of every type."""
    return max(-2000, min(x, 2000))


def rounding(to_integer: Callable[[Any], Any]) -> Unary:
    """A zero that rounding gives has the operand's sign."""
    return Unary(lambda x: math.copysign(to_integer(x), x), (-INF, -0.0, 0.0, INF), hard=(0.5, 2.5, 2**23, 2**52))


def away_from_zero(x: Any) -> Any:
    return mp.floor(abs(x) + 0.5)


ODD = (NAN, -0.0, 0.0, NAN)
OVERFLOW = (87.33654, 88.72284, 103.97208, 708.3964185322641, 709.782712893384, 710.4758600739439, 745.1332191019411)
# The f32 and the f64 that are closest to a multiple of pi / 2.
QUADRANTS = (PI / 2, PI, 3 * PI / 2, 100 * PI, 16367173 * 2.0**72, 6381956970095103 * 2.0**797)

UNARY = {
    "stablehlo.abs": Unary(abs, (INF, 0.0, 0.0, INF)),
    "stablehlo.cbrt": Unary(mp.cbrt, (-INF, -0.0, 0.0, INF), odd=True, hard=(27,)),
    "stablehlo.ceil": rounding(mp.ceil),
    "stablehlo.cosine": Unary(mp.cos, (NAN, 1, 1, NAN), hard=QUADRANTS),
    "stablehlo.exp2": Unary(lambda x: mp.power(2, bounded(x)), (0, 1, 1, INF), hard=(25, 126, 128, 150, 1024, 1075)),
    "stablehlo.exponential": Unary(lambda x: mp.exp(bounded(x)), (0, 1, 1, INF), hard=(*OVERFLOW, 2**-24, 2**-53)),
    "stablehlo.exponential_minus_one": Unary(lambda x: mp.expm1(bounded(x)), (-1, -0.0, 0.0, INF), hard=OVERFLOW),
    "stablehlo.floor": rounding(mp.floor),
    "stablehlo.log": Unary(mp.log, (NAN, -INF, -INF, INF), (0, INF)),
    "stablehlo.log2": Unary(lambda x: mp.log(x, 2), (NAN, -INF, -INF, INF), (0, INF)),
    "stablehlo.log_plus_one": Unary(mp.log1p, (NAN, -0.0, 0.0, INF), (-1, INF)),
    "stablehlo.logistic": Unary(lambda x: mp.sigmoid(bounded(x)), (0, 0.5, 0.5, 1), hard=(*OVERFLOW, 2**-23, 2**-24)),
    "stablehlo.negate": Unary(lambda x: -x, (INF, 0.0, -0.0, -INF)),
    "stablehlo.round_nearest_afz": rounding(away_from_zero),
    "stablehlo.round_nearest_even": rounding(mp.nint),
    "stablehlo.rsqrt": Unary(lambda x: 1 / mp.sqrt(x), (NAN, -INF, INF, 0), (0, INF), hard=(4,)),
    "stablehlo.sign": Unary(mp.sign, (-1, -0.0, 0.0, 1)),
    "stablehlo.sine": Unary(mp.sin, ODD, odd=True, hard=QUADRANTS),
    "stablehlo.sqrt": Unary(mp.sqrt, (NAN, -0.0, 0.0, INF), (0, INF), hard=(4,)),
    "stablehlo.tan": Unary(mp.tan, ODD, odd=True, hard=QUADRANTS),
    "stablehlo.tanh": Unary(lambda x: mp.tanh(bounded(x)), (-1, -0.0, 0.0, 1), odd=True, hard=(9.010913, 19.061547)),
    "chlo.acos": Unary(mp.acos, (NAN, PI / 2, PI / 2, NAN), (-1, 1)),
    "chlo.acosh": Unary(mp.acosh, (NAN, NAN, NAN, INF), (1, INF)),
    "chlo.asin": Unary(mp.asin, ODD, (-1, 1), odd=True),
    "chlo.asinh": Unary(mp.asinh, (-INF, -0.0, 0.0, INF), odd=True),
    "chlo.atan": Unary(mp.atan, (-PI / 2, -0.0, 0.0, PI / 2), odd=True),
    "chlo.atanh": Unary(mp.atanh, ODD, (-1, 1), odd=True),
    "chlo.bessel_i1e": Unary(lambda x: mp.besseli(1, x) * mp.exp(-x), (-0.0, -0.0, 0.0, 0.0), odd=True, hard=(40,)),
    "chlo.cosh": Unary(lambda x: mp.cosh(bounded(x)), (INF, 1, 1, INF), hard=OVERFLOW),
    "chlo.digamma": Unary(digamma, (NAN, NAN, NAN, INF), hard=(1.4616321449683622, 0.5040830082644554, 20)),
    "chlo.erf": Unary(lambda x: mp.erf(bounded(x)), (-1, -0.0, 0.0, 1), odd=True, hard=(3.919206, 5.921587)),
    "chlo.erf_inv": Unary(erf_inv, ODD, (-1, 1), odd=True),
    "chlo.erfc": Unary(lambda x: mp.erfc(bounded(x)), (2, 1, 1, 0), hard=(9.194549, 10.054195, 26.543258, 27.226017)),
    "chlo.lgamma": Unary(lgamma, (INF, INF, INF, INF), hard=(2, 20, 2.4570247382208006, 2.747682646727413, 1.5e300)),
    "chlo.sinh": Unary(lambda x: mp.sinh(bounded(x)), (-INF, -0.0, 0.0, INF), odd=True, hard=OVERFLOW),
    "chlo.square": Unary(lambda x: x * x, (INF, 0.0, 0.0, INF)),
    "chlo.tan": Unary(mp.tan, ODD, odd=True, hard=QUADRANTS),
}


def unary(function: Unary, x: float) -> Any:
    if math.isinf(x) or x == 0:
        return function.limits[{-INF: 0, 0: 1 if math.copysign(1, x) < 0 else 2, INF: 3}[x]]
    if not function.domain[0] <= x <= function.domain[1]:
        return NAN
    return function.exact(mp.mpf(x))


def zeta(s: Any, q: Any) -> Any:
    """mpmath's error is absolute, so a small result needs more bits."""
    with mp.extraprec(int(s * max(0, mp.mag(q)))):
        return mp.re(mp.zeta(s, q))


# These take finite operands other than zero.
BINARY: dict[str, Callable[[Any, Any], Any]] = {
    "stablehlo.atan2": mp.atan2,
    "stablehlo.power": lambda x, y: mp.nan if x < 0 and not mp.isint(y) else mp.re(mp.power(x, y)),
    "chlo.polygamma": lambda n, x: (-1) ** (n + 1) * mp.factorial(n) * zeta(n + 1, x),
    "chlo.zeta": zeta,
}

# These take operands that are off both axes, and so off every branch cut.
COMPLEX: dict[str, Callable[..., Any]] = {
    "stablehlo.cbrt": mp.cbrt,
    "stablehlo.cosine": mp.cos,
    "stablehlo.exp2": lambda z: mp.power(2, z),
    "stablehlo.exponential": mp.exp,
    "stablehlo.exponential_minus_one": lambda z: mp.exp(z) - 1,
    "stablehlo.log": mp.log,
    "stablehlo.log2": lambda z: mp.log(z, 2),
    "stablehlo.log_plus_one": lambda z: mp.log(1 + z),
    "stablehlo.logistic": lambda z: 1 / (1 + mp.exp(-z)),
    "stablehlo.rsqrt": lambda z: 1 / mp.sqrt(z),
    "stablehlo.sign": lambda z: z / abs(z),
    "stablehlo.sine": mp.sin,
    "stablehlo.sqrt": mp.sqrt,
    "stablehlo.tan": mp.tan,
    "stablehlo.tanh": mp.tanh,
    "chlo.acos": mp.acos,
    "chlo.acosh": mp.acosh,
    "chlo.asin": mp.asin,
    "chlo.asinh": mp.asinh,
    "chlo.atan": mp.atan,
    "chlo.atanh": mp.atanh,
    "chlo.cosh": mp.cosh,
    "chlo.sinh": mp.sinh,
    "chlo.square": lambda z: z * z,
}
COMPLEX_BINARY: dict[str, Callable[..., Any]] = {
    "stablehlo.atan2": lambda y, x: -1j * mp.log((x + 1j * y) / mp.sqrt(x * x + y * y)),
    "stablehlo.divide": lambda z, w: z / w,
    "stablehlo.power": mp.power,
}
