"""Errors in ULP, of shlo's results against the oracle's."""

import functools
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import mpmath as mp
import numpy as np
import oracle
import samples
from formats import BF16, F16, F32, F64, SMALL, Floats, Format, identical
from runner import Shlo

# Enough for the smaller part of a complex result, when the operand's parts are 2^2100 apart.
COMPLEX_PRECISION = 4400

# f8E8M0FNU has no zero, so a result that underflows even in f64 is NaN there, not its smallest value.
SIGNED_SMALL = [ty for ty in SMALL if ty.name != "f8E8M0FNU"]


@dataclass(frozen=True)
class Worst:
    """The largest error of a set of results, and whether all of them are correctly rounded."""

    ulp: float
    operands: tuple[Any, ...]
    correctly_rounded: bool


def split(exact: Any) -> tuple[float, float]:
    """An f64 near `exact`, and how many of its ULP are missing."""
    near = float(exact)
    if isinstance(exact, float | int) or not math.isfinite(near):
        return near, 0.0
    return near, float((exact - near) / math.ulp(near))


def judge(ty: Format, got: Floats, exact: Iterable[tuple[float, float]], operands: list[Any]) -> Worst:
    near, missing = np.array(list(exact)).T
    if ty == F64:
        expected = np.where(np.abs(missing) > 0.5, np.nextafter(near, missing * np.inf), near)
    else:
        # Rounding to odd first keeps the second rounding from seeing a false tie.
        is_even = near.view(np.uint64) % 2 == 0
        expected = ty.round(np.where(is_even & (missing != 0), np.nextafter(near, missing * np.inf), near))
    right = identical(got, expected)
    error = np.abs((got - near) / ty.ulp(near) - missing * (F64.ulp(near) / ty.ulp(near)))
    in_range = np.abs(near) <= float(ty.info.max)
    error = np.where(np.isfinite(error) & in_range, error, np.where(right, 0, np.inf))
    at = int(np.argmax(np.where(right, error, error + 1)))
    return Worst(float(error[at]), tuple(operand[at].item() for operand in operands), bool(right.all()))


def unary(shlo: Shlo, op: str, count: int) -> dict[Format, Worst]:
    function = oracle.UNARY[op]
    cached = functools.cache(lambda x: split(oracle.unary(function, x)))

    def exact(x: float) -> tuple[float, float]:
        if x == 0 or math.isnan(x):
            return split(oracle.unary(function, x))
        near, missing = cached(abs(x) if function.odd else x)
        return (-near, -missing) if function.odd and x < 0 else (near, missing)

    inputs = {ty: ty.values() for ty in [*SIGNED_SMALL, F16, BF16]}
    inputs |= {ty: samples.unary(ty, function, count).astype(ty.dtype) for ty in (F32, F64)}
    results = shlo.run([(op, ty.name, [x], ty.name, ty.dtype) for ty, x in inputs.items()])
    wide = {ty: x.astype(np.float64) for ty, x in inputs.items()}
    with mp.workprec(oracle.PRECISION):
        return {
            ty: judge(ty, got.astype(np.float64), map(exact, x.tolist()), [x])
            for (ty, x), got in zip(wide.items(), results, strict=True)
        }


def binary(shlo: Shlo, op: str, count: int) -> dict[Format, Worst]:
    worst = {}
    for ty in (F16, BF16, F32, F64):
        operands = samples.binary(ty, op, count)
        [got] = shlo.run([(op, ty.name, [x.astype(ty.dtype) for x in operands], ty.name, ty.dtype)])
        with mp.workprec(oracle.PRECISION):
            exact = [split(oracle.BINARY[op](mp.mpf(x), mp.mpf(y))) for x, y in zip(*operands, strict=True)]
        worst[ty] = judge(ty, got.astype(np.float64), exact, operands)
    return worst


def complex_function(shlo: Shlo, op: str, count: int) -> dict[Format, Worst]:
    """The larger error of the two parts, each in its own ULP."""
    worst = {}
    function = (oracle.COMPLEX | oracle.COMPLEX_BINARY)[op]
    for ty, dtype in ((F32, np.complex64), (F64, np.complex128)):
        seeds = range(2 if op in oracle.COMPLEX_BINARY else 1)
        parts = [samples.complex_parts(ty, count, seed, extreme=op != "stablehlo.power") for seed in seeds]
        operands = [re + 1j * im for re, im in parts]
        name = f"complex<{ty.name}>"
        [got] = shlo.run([(op, name, [z.astype(dtype) for z in operands], name, dtype)])
        with mp.workprec(COMPLEX_PRECISION):
            exact = [function(*map(mp.mpc, point)) for point in zip(*operands, strict=True)]
            re = judge(ty, got.real.astype(np.float64), (split(z.real) for z in exact), operands)
            im = judge(ty, got.imag.astype(np.float64), (split(z.imag) for z in exact), operands)
        worst[ty] = max(re, im, key=lambda part: part.ulp)
    return worst


def conversions(shlo: Shlo, target: Format) -> tuple[int, list[str]]:
    """How many conversions to `target` were checked, and the wrong ones.

    The sources are every value of 16 bits or fewer, and each f32 and f64 at or beside a tie.
    """
    inputs = {ty: ty.values() for ty in [*SMALL, F16, BF16]}
    if target in inputs:
        values = target.values().astype(np.float64)
        ties = values + np.copysign(target.ulp(values) / 2, values)
        for ty in (F32, F64):
            tie = ties.astype(ty.dtype)
            inputs[ty] = np.concatenate([tie, np.nextafter(tie, -np.inf), np.nextafter(tie, np.inf)])
    results = shlo.run([("stablehlo.convert", ty.name, [x], target.name, target.dtype) for ty, x in inputs.items()])
    wrong = []
    for (ty, x), got in zip(inputs.items(), results, strict=True):
        right = identical(got.astype(np.float64), target.round(x.astype(np.float64)))
        wrong += [f"convert of {ty.name} {value} to {target.name}" for value in x[~right][:1]]
    return sum(map(len, results)), wrong
