"""Padding and sliding windows, as the spec's `pad` and `reduce_window` define them."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from .elements import Scalar
from .tensor import Array, Shape


def pad_model(data: Array, fill: Scalar, low: Shape, high: Shape, interior: Shape) -> Array:
    shape = [a + n + max(n - 1, 0) * i + b for n, a, b, i in zip(data.shape, low, high, interior, strict=True)]
    result = np.full([max(n, 0) for n in shape], fill, object)
    for index in np.ndindex(data.shape):
        target = tuple(a + k * (i + 1) for k, a, i in zip(index, low, interior, strict=True))
        if all(0 <= k < n for k, n in zip(target, shape, strict=True)):
            result[target] = data[index]
    return result


def windows(
    data: Array,
    fill: Scalar,
    window_dimensions: Shape,
    window_strides: Shape | None = None,
    base_dilations: Shape | None = None,
    window_dilations: Shape | None = None,
    padding: Sequence[Shape] | None = None,
) -> Array:
    """An array of the shape `num_windows`, each of whose elements lists one window's values in index order."""
    ones = [1] * data.ndim
    strides, dilations, edges = window_strides or ones, window_dilations or ones, padding or [[0, 0]] * data.ndim
    holes = [dilation - 1 for dilation in base_dilations or ones]
    padded = pad_model(data, fill, [low for low, _ in edges], [high for _, high in edges], holes)
    spans = [(n - 1) * dilation + 1 if n else 0 for n, dilation in zip(window_dimensions, dilations, strict=True)]
    starts = [
        range(0, n - span + 1 if n else 0, step) for n, span, step in zip(padded.shape, spans, strides, strict=True)
    ]
    result = np.empty([len(positions) for positions in starts], object)
    for index in np.ndindex(result.shape):
        box: list[Any] = [slice(starts[d][k], starts[d][k] + spans[d], dilations[d]) for d, k in enumerate(index)]
        result[index] = padded[(*box, ...)].ravel().tolist()
    return result
