"""Prints the coefficients in fast/kernels/src/math/, lowest degree first, with each fit's relative error."""

from collections.abc import Callable
from typing import Any

import mpmath as mp
import numpy as np
from numpy.polynomial import Chebyshev, Polynomial

Function = Callable[[Any], Any]


def fit(name: str, f: Function, low: float, high: float, numerator: int, denominator: int = 0) -> None:
    """Approaches the minimax ratio of polynomials of these degrees by Lawson's reweighted least squares."""
    unit = np.cos(np.pi * (np.arange(2000) + 0.5) / 2000)
    x = low + (unit + 1) * (high - low) / 2
    y = np.array([float(f(mp.mpf(point))) for point in x])
    p_basis, q_basis = (np.polynomial.chebyshev.chebvander(unit, n) for n in (numerator, denominator))
    system = np.hstack([p_basis / y[:, None], -q_basis[:, 1:]])
    weights, q_values = np.ones_like(x), np.ones_like(x)
    fits = []
    for step in range(200):
        scale = np.sqrt(weights) / np.abs(q_values)
        solution = np.linalg.lstsq(system * scale[:, None], scale, rcond=1e-18)[0]
        p = Chebyshev(solution[: numerator + 1], [low, high]).convert(kind=Polynomial)
        q = Chebyshev(np.append(1, solution[numerator + 1 :]), [low, high]).convert(kind=Polynomial)
        p, q, q_values = p / q.coef[0], q / q.coef[0], q(x)
        error = np.abs(p(x) / q(x) / y - 1)
        fits.append((error.max(), p.coef.tolist(), q.coef.tolist()))
        if step > 10:
            weights *= error + 1e-17
            weights /= weights.max()
    worst, best_p, best_q = min(fits)
    print(f"{name}: error {worst:.2e}\n  {best_p}\n  {best_q}")


def over_x(f: Function) -> Function:
    """For an odd `f`, the function of x squared that gives f(x) / x."""
    return lambda square: f(mp.sqrt(square)) / mp.sqrt(square)


def fit_scaled_erfc(center: float, high: float, terms: int, split_terms: int) -> None:
    """`(x + center) erfc(x) exp(x²)` as a polynomial in `(x - center) / (x + center)`, to more digits than an f64 has.

    Each of the first `split_terms` coefficients is a sum of two f64.
    """

    def f(t: Any) -> Any:
        x = center * (1 + t) / (1 - t)
        return (x + center) * mp.erfc(x) * mp.exp(x * x)

    with mp.workdps(60):
        last = mp.mpf(high - center) / (high + center)
        exact = mp.chebyfit(f, [-1, last], terms)[::-1]
        split = [[float(c), float(c - float(c))] for c in exact[:split_terms]]
        rest = [float(c) for c in exact[split_terms:]]
        rounded = [mp.mpf(large) + small for large, small in split] + rest
        worst = max(abs(mp.polyval(rounded[::-1], t) / f(t) - 1) for t in mp.linspace(-1, last, 500))
    print(f"erfc in f64: error {float(worst):.2e}\n  {split}\n  {rest}")


if __name__ == "__main__":
    mp.mp.dps = 30
    fit("2^r", lambda r: 2**r, -0.5, 0.5, 7)
    fit("(2^r - 1) / (2^r + 1)", over_x(lambda r: (2**r - 1) / (2**r + 1)), 0, 0.25, 1, 2)
    fit("tanh", over_x(mp.tanh), 0, 9.1**2, 5, 5)
    fit("2 atan", over_x(lambda t: 2 * mp.atan(t)), 0, 1, 4, 4)
    fit("erf", over_x(mp.erf), 0, 3.92**2, 7, 7)
    fit("erfc(x) exp(x²)", lambda x: mp.erfc(x) * mp.exp(x * x), 0, 10.1, 6, 7)
    fit("erf_inv(x) / x, of -log(1 - x²)", lambda w: over_x(mp.erfinv)(-mp.expm1(-w)), 0, 16, 9, 9)
    fit("log((1 + s) / (1 - s))", over_x(lambda s: 2 * mp.atanh(s)), 0, 0.02944, 4)
    fit("sin", over_x(mp.sin), 0, 2.468, 6)
    fit_scaled_erfc(4, 24, 26, 10)
