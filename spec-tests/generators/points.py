"""The values of each element type that are worth trying."""

import math
from collections.abc import Iterable

from .elements import Complex, Element, Float, Integer, Scalar, Unrepresentable

INF, NAN = math.inf, math.nan


def representable(element: Element, values: Iterable[Scalar]) -> list[Scalar]:
    """`values`, rounded for a float type, without those that the type lacks."""
    kept = []
    for value in values:
        try:
            kept.append(element.round(value) if isinstance(element, Float) else element.exact(value))
        except Unrepresentable:
            continue
    return kept


def unique(values: Iterable[Scalar]) -> list[Scalar]:
    """Without repeats; the two zeros are different."""
    return list({repr(value): value for value in values}.values())


def ordinary_values(element: Element) -> list[Scalar]:
    if isinstance(element, Complex):
        return [1.5 + 2j, -0.75 + 0.5j, 0.25 - 1.25j, -2 - 0.375j, 1.5 - 1j, 3 + 0.125j, -0.125 + 2.5j]
    if isinstance(element, Float):
        values = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
        return unique(v for v in representable(element, values) if v != 0)
    return representable(element, [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85])


def special_values(element: Element) -> list[Scalar]:
    """For a float type, the first seven are enough to pair with each other."""
    if isinstance(element, Integer):
        alternating = element.decode(0xA5A5_A5A5_A5A5_A5A5)
        return unique(representable(element, [0, 1, -1, element.min, element.max, element.max // 2 + 1, alternating]))
    assert isinstance(element, Float)
    extremes = [element.max, -element.max, element.min_normal, -element.min_normal]
    return unique(representable(element, [0.0, -0.0, 1.0, -1.0, INF, -INF, NAN, *extremes]))


def subnormal_values(element: Float) -> list[float]:
    least = element.min_normal * element.epsilon
    return [least, -3 * least, element.min_normal - least, element.min_normal]
