"""Seeded operands for the types that are too wide to test exhaustively."""

import numpy as np
from formats import Floats, Format
from oracle import Unary


def spread(ty: Format, count: int, random: np.random.Generator, low: float, high: float) -> Floats:
    """Values of either sign, with exponents uniform from `low` to `high`."""
    values = ty.round(np.exp2(random.uniform(low, high, count)) * random.uniform(0.75, 1, count))
    return np.asarray(values * random.choice([-1, 1], count))


def anywhere(ty: Format, count: int, random: np.random.Generator) -> Floats:
    return spread(ty, count, random, ty.info.minexp - ty.info.nmant + 1, ty.info.maxexp - 0.01)


def around(ty: Format, points: list[float]) -> Floats:
    """Each point and its negation, and values 1, 4, 16, … ULP to each side."""
    centres = ty.round(np.array(points, dtype=np.float64))[:, None]
    steps = np.exp2(np.arange(0, ty.info.nmant, 2))
    values = ty.round(centres + ty.ulp(centres) * np.concatenate([[0], steps, -steps])).ravel()
    return np.concatenate([values, -values])


def unary(ty: Format, function: Unary, count: int) -> Floats:
    random = np.random.default_rng(0)
    edges = around(ty, [0, float(ty.info.tiny), 1, float(ty.info.max), *function.hard])
    return np.concatenate([edges, anywhere(ty, count // 4, random), spread(ty, count - count // 4, random, -10, 7)])


def binary(ty: Format, op: str, count: int) -> list[Floats]:
    random = np.random.default_rng(0)
    first, second = (spread(ty, count, random, -6, 5) for _ in range(2))
    half = np.arange(count) % 2 == 0
    if op == "stablehlo.atan2":
        first = np.where(half, anywhere(ty, count, random), first)
    elif op == "stablehlo.power":
        second = np.where(first < 0, np.ceil(np.abs(second)) * np.sign(second), second)
    else:
        # An order, and a point that is no pole. A negative point needs a whole order.
        order = np.ceil(np.abs(first))
        first = order if op == "chlo.polygamma" else np.where(second < 0, order + 1, ty.round(1.01 + np.abs(first)))
        second = np.where(second == np.floor(second), 0.5, second)
        return [first[: count // 8], second[: count // 8]]
    return [first, second]


def complex_parts(ty: Format, count: int, seed: int, extreme: bool) -> tuple[Floats, Floats]:
    """Ordinary points, points by the unit circle and, if `extreme`, huge and tiny parts."""
    random = np.random.default_rng(seed)
    kind = np.arange(count) % 4
    re, im = (spread(ty, count, random, -8, 6) for _ in range(2))
    angle = np.arctan2(im, re)
    re, im = np.where(kind == 0, ty.round(np.cos(angle)), re), np.where(kind == 0, ty.round(np.sin(angle)), im)
    if extreme:
        re, im = (
            np.where((kind == 1) | (kind == 2) & (random.random(count) < 0.5), anywhere(ty, count, random), part)
            for part in (re, im)
        )
    return re, im
