"""The spec's `quantize` and `dequantize`."""

from fractions import Fraction
from typing import Any

from .elements import Element, Quantized, Scalar
from .tensor import Array, Tensor, array, each, tensor


def parameters(element: Quantized, rank: int) -> tuple[Array, Array]:
    """The scales and zero points, shaped to broadcast over a tensor."""
    shape = [-1 if axis == element.axis else 1 for axis in range(rank)]
    scales = [element.expressed.round(scale) for scale in element.scales]
    return array(scales).reshape(shape), array(element.zero_points).reshape(shape)


def dequantize(value: Tensor) -> Array:
    """The numbers that a tensor stands for, whether it is quantized or not."""
    element = value.element
    if not isinstance(element, Quantized):
        return value.data
    rounded = element.expressed.round

    def one(stored: int, scale: float, zero_point: int) -> float:
        return rounded(Fraction(rounded(stored - zero_point)) * Fraction(scale))

    return each(one, value.data, *parameters(element, value.data.ndim))


def quantize(element: Quantized, values: Any) -> Tensor:
    rounded = element.expressed.round
    low, high = element.limits

    def one(value: Scalar, scale: float, zero_point: int) -> int:
        return round(min(max(rounded(rounded(value / scale) + rounded(zero_point)), low), high))

    return tensor(element, each(one, values, *parameters(element, array(values).ndim)))


def computed(element: Element, values: Any) -> Tensor:
    """An op's result. A backend may compute a quantized one in integers, so a rounded one may be a step off."""
    if not isinstance(element, Quantized):
        return tensor(element, values)
    result = quantize(element, values)
    return result if (dequantize(result) == array(values)).all() else result.within(1)
