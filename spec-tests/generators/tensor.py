"""Tensors of exact values, and their text in a vector."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .elements import I1, I64, Complex, Element, Float, Scalar

Array = NDArray[Any]
Shape = Sequence[int]


def array(values: Any) -> Array:
    """An array of Python numbers, which neither overflow nor round."""
    return np.array(values, dtype=object)


def each(function: Callable[..., Scalar], *arrays: Any) -> Array:
    """Applies `function` to corresponding elements, with broadcasting."""
    with np.errstate(all="ignore"):
        return array(np.frompyfunc(function, len(arrays), 1)(*map(array, arrays)))


def tensor_type(shape: Sequence[int | str], element: Element | str, encoding: str = "") -> str:
    return f"tensor<{''.join(f'{size}x' for size in shape)}{element}{encoding}>"


def nested(data: Array, spell: Callable[[Scalar], str]) -> str:
    if data.ndim == 0:
        return spell(data.item())
    return f"[{', '.join(nested(array(row), spell) for row in data)}]"


@dataclass(frozen=True)
class Tensor:
    element: Element
    data: Array
    relation: str | None = "="
    bound: Array | None = None
    declared: str | None = None
    is_constant: bool = False

    @property
    def shape(self) -> tuple[int, ...]:
        return self.data.shape

    @property
    def type(self) -> str:
        return tensor_type(self.shape, self.element)

    def holding(self, values: Any) -> "Tensor":
        """Other values of the same element type."""
        return tensor(self.element, values)

    def inexact(self) -> "Tensor":
        return replace(self, relation="~")

    def within(self, bound: Any) -> "Tensor":
        return replace(self, bound=array(bound))

    def either_zero(self) -> "Tensor":
        """Accepts both signs of zero, which in a sum depend on the order of its terms."""
        if isinstance(self.element, Complex) or (isinstance(self.element, Float) and 0 in self.data):
            return self.within(0)
        return self

    def unspecified(self) -> "Tensor":
        return replace(self, relation=None)

    def constant(self) -> "Tensor":
        return replace(self, is_constant=True)

    def dynamic(self, axes: Sequence[int] | None = None, bounds: Sequence[int | str] = ()) -> "Tensor":
        """Declared with `?` for `axes`, by default all of them."""
        if not self.shape:
            return self
        sizes = ["?" if axes is None or axis in axes else str(size) for axis, size in enumerate(self.shape)]
        encoding = f", #stablehlo.bounds<{', '.join(map(str, bounds))}>" if bounds else ""
        return replace(self, declared=tensor_type(sizes, self.element, encoding))

    def __str__(self) -> str:
        text = "const " * self.is_constant + self.type + (f" as {self.declared}" if self.declared else "")
        if self.relation:
            nothing = "" if self.is_constant else "[]"
            text += f" {self.relation} {nested(self.data, self.element.spell) if self.data.size else nothing}"
        if self.bound is not None:
            text += f" +- {nested(self.bound, str)}"
        return text


def tensor(element: Element, values: Any) -> Tensor:
    """Raises `Unrepresentable` unless `element` holds all of `values` exactly."""
    return Tensor(element, each(element.exact, values))


def sums(element: Element, values: Any) -> Tensor:
    """The result of adding and multiplying exactly; on `i1` those are OR and AND."""
    return tensor(element, each(bool, values) if element == I1 else values).either_zero()


def sizes(values: Any, element: Element = I64) -> Tensor:
    """An operand that gives sizes or positions."""
    return tensor(element, values)
