"""Seeded operands. Types that hold the same values get the same ones, so that their vectors merge."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from .elements import F8E8M0FNU, I1, I2, UI2, Complex, Element, Quantized, Scalar, Unrepresentable
from .tensor import Shape, Tensor, array, tensor
from .vector import Vector

T = TypeVar("T")


class Draw:
    """Uses `random.random` alone, the one method whose sequence Python promises to keep."""

    salt = ""
    """Changes every seed, for another try at the vectors that came out weak."""

    def __init__(self, seed: object = 0) -> None:
        self._random = random.Random(f"{seed}{self.salt}").random

    def integer(self, low: int, high: int) -> int:
        """From `low` to `high`, both included."""
        return low + int(self._random() * (high - low + 1))

    def integers(self, count: int, low: int, high: int) -> list[int]:
        return [self.integer(low, high) for _ in range(count)]

    def choice(self, options: Sequence[T]) -> T:
        return options[self.integer(0, len(options) - 1)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())

    def among(self, element: Element, shape: Shape, options: Sequence[Scalar]) -> Tensor:
        return tensor(element, array([self.choice(options) for _ in range(math.prod(shape))]).reshape(shape))

    def distinct(self, element: Element, shape: Shape, first: int = 1) -> Tensor:
        """Values that tell the positions apart, as far as the type has enough of them."""
        count = math.prod(shape)
        values: list[Scalar] = self.shuffled(range(first, first + count))
        if isinstance(element, Complex):
            values = [complex(v, -v - 0.5) for v in values]
        elif not all(map(element.holds, [101, *values])):
            few = few_values(element)
            values = [few[v % len(few)] for v in values]
        return tensor(element, array(values).reshape(shape))

    def small(self, element: Element, shape: Shape) -> Tensor:
        """Integers whose sums of products are exact in any order."""
        if isinstance(element, Complex):
            return self.among(element, shape, [complex(a, b) for a in range(-3, 4) for b in range(-3, 4)])
        if isinstance(element, Quantized) or (element.holds(101) and element.holds(-101)):
            return self.among(element, shape, [-3, -2, -1, 1, 2, 3, 4])
        return self.among(element, shape, [v for v in (0, 1, 1, 2) if element.holds(v)])


def few_values(element: Element) -> list[int]:
    narrowest: dict[Element, list[int]] = {
        I1: [0, 1],
        I2: [-2, -1, 0, 1],
        UI2: [0, 1, 2, 3],
        F8E8M0FNU: [1, 2, 4, 8, 16],
    }
    if element.holds(101):
        return list(range(1, 102))
    return narrowest.get(element, [0, 1, 2, 3, 4, 6])


def fitting(make: Callable[..., Vector], *arguments: object) -> Vector:
    """The first `make(draw, *arguments)` whose results fit their types and are not all alike."""
    for seed in range(10_000):
        try:
            vector = make(Draw(seed), *arguments)
        except Unrepresentable:
            continue
        values = [v for result in vector.results if isinstance(result, Tensor) for v in result.data.flat]
        if len(values) < 2 or len(set(values)) > 1:
            return vector
    raise Unrepresentable(f"no operands fit {arguments}")
