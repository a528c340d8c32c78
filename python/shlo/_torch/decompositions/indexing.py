"""Views, new tensors, and reads and writes by index."""

from collections.abc import Sequence
from typing import Any

import torch

from .rules import aten, positions, rule, taken


@rule(aten.squeeze.dim, aten.squeeze.dims)
def _squeeze(_: Any, x: Any, dims: int | Sequence[int]) -> Any:
    named = {dims} if isinstance(dims, int) else set(dims)
    return x.reshape([size for at, size in enumerate(x.shape) if size != 1 or not {at, at - x.ndim} & named])


@rule(torch.ops.prims.broadcast_in_dim.default)
def _broadcast_in_dim(_: Any, x: Any, shape: Sequence[int], dims: Sequence[int]) -> Any:
    sizes = dict(zip(dims, x.shape, strict=True))
    return x.reshape([sizes.get(at, 1) for at in range(len(shape))]).expand(shape)


@rule(aten.empty.memory_format, aten.empty_permuted.default, aten.empty_strided.default)
def _empty(_: Any, shape: Sequence[int], *order: Any, dtype: Any = None, device: Any = None, **__: Any) -> Any:
    return torch.zeros(shape, dtype=dtype, device=device)


@rule(aten.randint.low)
def _random_integers(
    _: Any, low: int, high: int, shape: Any, *, dtype: Any = None, device: Any = None, **__: Any
) -> Any:
    uniform = torch.rand(shape, dtype=torch.float64, device=device)
    return ((uniform * (high - low)).long() + low).to(dtype or torch.int64)


@rule(aten.slice.Tensor)
def _slice(op: Any, x: Any, dim: int = 0, start: int | None = None, end: int | None = None, step: int = 1) -> Any:
    start, end, step = slice(start, end, step).indices(x.shape[dim])
    return op(x, dim, start, end, step) if start < end else x.new_zeros(op(x, dim, 0, 0).shape)


@rule(aten.diagonal.default)
def _diagonal(_: Any, x: Any, offset: int = 0, rows: int = 0, columns: int = 1) -> Any:
    x = x.movedim((rows, columns), (-2, -1))[..., max(-offset, 0) :, max(offset, 0) :]
    count, step = min(x.shape[-2:]), x.shape[-1] + 1
    return x.flatten(-2)[..., : count * step : step]


@rule(aten.unfold.default)
def _unfold(_: Any, x: Any, dim: int, size: int, step: int) -> Any:
    if not x.ndim:
        return x[None][:size]
    taps = positions(x, 0, x.shape[dim] - size + 1, step)[:, None] + positions(x, size)
    return taken(x, dim, taps).movedim(dim % x.ndim + 1, -1)


@rule(aten.masked_scatter.default)
def _masked_scatter(_: Any, x: Any, mask: Any, source: Any) -> Any:
    x, mask = torch.broadcast_tensors(x, mask)
    if not source.numel():
        return x.clone()
    places = (mask.flatten().cumsum(0) - 1).clamp(0, source.numel() - 1)
    return torch.where(mask, source.flatten().index_select(0, places).reshape(x.shape), x)


def _is_mask(index: Any) -> bool:
    return index is not None and index.dtype in (torch.bool, torch.uint8)


def _in_front(x: Any, indices: Sequence[Any]) -> tuple[list[int], list[Any], int]:
    """The indexed dimensions, their indices from the start, and where the shape of those goes in the result."""
    dims = [dim for dim, index in enumerate(indices) if index is not None]
    wide = [indices[dim].long() for dim in dims]
    wrapped = [torch.where(index < 0, index + x.shape[dim], index) for dim, index in zip(dims, wide, strict=True)]
    return dims, list(torch.broadcast_tensors(*wrapped)), dims[0] if dims[-1] - dims[0] < len(dims) else 0


def _moved(x: Any, count: int, source: int, target: int) -> Any:
    return x.movedim(list(range(source, source + count)), list(range(target, target + count)))


@rule(aten.index.Tensor)
def _index(op: Any, x: Any, indices: Sequence[Any]) -> Any:
    if any(map(_is_mask, indices)):
        return NotImplemented
    dims, indices, place = _in_front(x, indices)
    return _moved(op(x.movedim(dims, list(range(len(dims)))), indices), indices[0].ndim, 0, place)


@rule(aten.index_put.default)
def _index_put(op: Any, x: Any, indices: Sequence[Any], values: Any, accumulate: bool = False) -> Any:
    if any(map(_is_mask, indices)):
        return _put_under_mask(x, indices, values, accumulate)
    dims, indices, place = _in_front(x, indices)
    front, shape = list(range(len(dims))), indices[0].shape
    x = x.movedim(dims, front)
    rest = x.shape[len(dims) :]
    wanted = (*rest[:place], *shape, *rest[place:])
    values = values.reshape(values.shape[max(values.ndim - len(wanted), 0) :]).expand(wanted)
    values = _moved(values.to(x.dtype), len(shape), place, 0).reshape(shape.numel(), *rest)
    return op(x, [index.flatten() for index in indices], values, accumulate).movedim(front, dims)


def _put_under_mask(x: Any, indices: Sequence[Any], values: Any, accumulate: bool) -> Any:
    first, *others = (dim for dim, index in enumerate(indices) if index is not None)
    mask = indices[first].bool()
    after = x.ndim - first - mask.ndim
    if others or any(size != 1 for size in values.shape[: max(values.ndim - after, 0)]):
        raise NotImplementedError("aten.index_put takes one mask, and the same values wherever that is true")
    values = values.reshape(values.shape[max(values.ndim - after, 0) :]).to(x.dtype)
    return torch.where(mask.reshape(*mask.shape, *[1] * after), x + values if accumulate else values, x)
