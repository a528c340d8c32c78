"""Pools, one dimension at a time, and convolutions."""

import functools
import math
from collections.abc import Iterator, Sequence
from typing import Any

import torch

from .rules import aten, positions, rule, taken, widened

_FEW_TAPS = 8


def _each(option: int | Sequence[int], count: int) -> list[int]:
    given = [option] if isinstance(option, int) else list(option)
    return given * (count // len(given))


def _taps(
    x: Any, count: int, window: Any, stride: Any, padding: Any, dilation: Any, ceil_mode: bool
) -> Iterator[tuple[int, Any]]:
    """Each of the last `count` dimensions, from the last, with a row of positions for each of its windows."""
    options = zip(*(_each(own, count) for own in (window, stride or window, padding, dilation)), strict=True)
    for dim, (size, step, pad, gap) in reversed(list(enumerate(options, x.ndim - count))):
        last = x.shape[dim] + pad - (size - 1) * gap - 1
        # A window may hang over the end, but it does not start in the padding there.
        last = min(last + step - 1, x.shape[dim] - 1) if ceil_mode else last
        yield dim, positions(x, -pad, last + 1, step)[:, None] + positions(x, size) * gap


def _places(x: Any, count: int) -> Any:
    """Each element's flat index in the last `count` dimensions."""
    pooled = x.shape[-count:]
    return positions(x, pooled.numel()).reshape(pooled).expand(x.shape)


def _largest(x: Any, places: Any, dim: int, taps: Any) -> tuple[Any, Any]:
    x, winners = taken(x, dim, taps).max(dim + 1)
    return x, taken(places, dim, taps).gather(dim + 1, winners.unsqueeze(dim + 1)).squeeze(dim + 1)


@rule(aten.max_pool2d_with_indices.default, aten.max_pool3d_with_indices.default)
def _max_pool(
    op: Any, x: Any, window: Any, stride: Any = (), padding: Any = 0, dilation: Any = 1, ceil_mode: bool = False
) -> tuple[Any, Any]:
    count = 2 if op == aten.max_pool2d_with_indices.default else 3
    places = _places(x, count)
    steps, pads, gaps = (_each(own, count) for own in (stride or window, padding, dilation))
    for dim, taps in _taps(x, count, window, stride, padding, dilation, ceil_mode):
        # The nearest tap inside stands in for one in the padding.
        first = torch.where(taps < 0, x.shape[dim], taps).amin(1, keepdim=True)
        last = torch.where(taps < x.shape[dim], taps, 0).amax(1, keepdim=True)
        largest, places = _largest(x, places, dim, taps.clamp(first, last))
        if x.is_floating_point() and taps.shape[1] <= _FEW_TAPS:
            largest = _largest_of_slices(x, dim, taps.shape, *(own[dim - x.ndim] for own in (steps, pads, gaps)))
        x = largest
    return x, places


def _largest_of_slices(x: Any, dim: int, shape: Sequence[int], step: int, pad: int, gap: int) -> Any:
    """The maxima of `shape[0]` windows of `shape[1]` taps. It needs no gather, and so fuses into one pass."""
    span, reach = (shape[0] - 1) * step + 1, (shape[1] - 1) * gap
    ends = [0, 0] * (x.ndim - 1 - dim) + [pad, max(0, span + reach - pad - x.shape[dim])]
    x = aten.constant_pad_nd(x, ends, -math.inf)
    return functools.reduce(torch.maximum, (aten.slice(x, dim, at, at + span, step) for at in range(0, reach + 1, gap)))


@rule(aten.avg_pool2d.default, aten.avg_pool3d.default)
def _average_pool(
    op: Any,
    x: Any,
    window: Any,
    stride: Any = (),
    padding: Any = 0,
    ceil_mode: bool = False,
    count_include_pad: bool = True,
    divisor_override: int | None = None,
) -> Any:
    count, sums, divisor = 2 if op == aten.avg_pool2d.default else 3, widened(x), 1
    for dim, taps in _taps(x, count, window, stride, padding, 1, ceil_mode):
        size, pad, after = x.shape[dim], _each(padding, count)[dim - x.ndim], [1] * (x.ndim - dim - 1)
        is_inside = (taps >= 0) & (taps < size)
        terms = taken(sums, dim, taps.clamp(0, size - 1))
        sums = torch.where(is_inside.reshape(*taps.shape, *after), terms, 0).sum(dim + 1)
        divisor = divisor * (taps < size + pad if count_include_pad else is_inside).sum(1).reshape(-1, *after)
    mode = None if x.is_floating_point() else "trunc"
    return sums.div(divisor_override or divisor, rounding_mode=mode).to(x.dtype)


def _adaptive_taps(x: Any, dim: int, count: int) -> tuple[Any, Any]:
    """A row of positions for each window, and the end of each."""
    size, windows = x.shape[dim], positions(x, count)[:, None]
    longest = max(-(-(at + 1) * size // count) - at * size // count for at in range(count))
    return windows * size // count + positions(x, longest), ((windows + 1) * size + count - 1) // count


@rule(aten.adaptive_max_pool2d.default, aten.adaptive_max_pool3d.default)
def _adaptive_max_pool(_: Any, x: Any, shape: Sequence[int]) -> tuple[Any, Any]:
    places = _places(x, len(shape))
    for dim, count in reversed(list(enumerate(shape, x.ndim - len(shape)))):
        taps, ends = _adaptive_taps(x, dim, count)
        x, places = _largest(x, places, dim, taps.minimum(ends - 1))
    return x, places


@rule(aten._adaptive_avg_pool3d.default)
def _adaptive_average_pool(_: Any, x: Any, shape: Sequence[int]) -> Any:
    pool = aten._adaptive_avg_pool2d.default
    planes = pool(widened(x).flatten(0, -3), shape[1:]).unflatten(0, x.shape[:-2]).flatten(-2)
    return pool(planes, (shape[0], planes.shape[-1])).unflatten(-1, shape[1:]).to(x.dtype)


@rule(aten.convolution.default)
def _convolution(
    op: Any,
    x: Any,
    w: Any,
    bias: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    transposed: bool,
    more: Any,
    groups: int,
) -> Any:
    count, dtype = w.ndim - 2, x.dtype
    stride, padding, dilation, more = (_each(own, count) for own in (stride, padding, dilation, more))
    x, w, none = *((x, w) if bias is None else (widened(x), widened(w))), [0] * count
    y = op(x, w, None, stride, none if transposed else padding, dilation, transposed, none, groups)
    if transposed:
        ends = [end for pad, extra in zip(padding[::-1], more[::-1], strict=True) for end in (-pad, extra - pad)]
        y = aten.constant_pad_nd(y, ends)
    return y if bias is None else (y + bias.reshape(-1, *[1] * count)).to(dtype)


@rule(aten.convolution_backward.default)
def _convolution_backward(_: Any, dy: Any, x: Any, w: Any, bias_shape: Any, *options: Any) -> tuple[Any, ...]:
    *geometry, transposed, _, groups, wanted = options
    stride, padding, dilation = (_each(own, w.ndim - 2) for own in geometry)

    def convolved(lhs: Any, rhs: Any, stride: Any, dilation: Any, transposed: bool, like: Any) -> Any:
        """With as much more at the end as a stride can have left out, and then cut."""
        more = [step - 1 if transposed else 0 for step in stride]
        whole = aten.convolution(lhs, rhs, None, stride, padding, dilation, transposed, more, groups)
        return whole[..., *map(slice, like.shape[2:])]

    dx = convolved(dy, w, stride, dilation, not transposed, x)
    image, taps = (dy, x) if transposed else (x, dy)
    image = image.unflatten(1, (groups, -1)).transpose(0, 2).flatten(1, 2)
    dw = convolved(image, taps.transpose(0, 1), dilation, stride, False, w).transpose(0, 1)
    gradients = dx, dw, dy.sum([0, *range(2, dy.ndim)])
    return tuple(gradient if is_wanted else None for gradient, is_wanted in zip(gradients, wanted, strict=True))
