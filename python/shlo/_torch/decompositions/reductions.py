"""Sums, products, extremes, scans and sorts."""

import functools
from typing import Any

import torch

from .rules import aten, overloads, positions, rule, signed, widened, without_rule


def _accumulated(x: Any, dtype: Any) -> tuple[Any, Any]:
    """In the type that PyTorch accumulates in, and the result's type."""
    dtype = dtype or (x.dtype if x.is_floating_point() or x.is_complex() else torch.int64)
    return widened(x.to(dtype)), dtype


@rule(aten.sum.dim_IntList, aten.mean.default, aten.mean.dim, aten.prod.default, aten.prod.dim_int)
def _total(op: Any, x: Any, *rest: Any, dtype: Any = None) -> Any:
    x, dtype = _accumulated(x, dtype)
    return (op(x, *rest) if x.ndim else x.clone()).to(dtype)


@rule(aten.var_mean.correction, aten.var.correction)
def _variance(op: Any, x: Any, dim: Any = None, *, correction: Any = None, keepdim: bool = False) -> Any:
    wide, dim = widened(x), dim or list(range(x.ndim))
    mean = wide.mean(dim, keepdim=True)
    count = x.numel() // max(mean.numel(), 1) - (1 if correction is None else correction)
    variance = (((wide - mean) * (wide - mean)).sum(dim, keepdim=keepdim) / max(count, 0)).to(x.dtype)
    return variance if op == aten.var.correction else (variance, mean.reshape(variance.shape).to(x.dtype))


@rule(aten.any.default, aten.any.dim, aten.any.dims)
def _any(_: Any, x: Any, dim: Any = None, keepdim: bool = False) -> Any:
    dims = range(x.ndim) if dim is None or not x.ndim else [dim] if isinstance(dim, int) else dim
    found = x.bool()
    for own in sorted((own % x.ndim for own in dims), reverse=True):
        found = aten.any.dim(found, own, keepdim)
    return found.to(torch.uint8 if x.dtype == torch.uint8 else torch.bool, copy=True)


@rule(aten.amax.default, aten.amin.default)
def _extreme(op: Any, x: Any, dim: Any = (), keepdim: bool = False) -> Any:
    return op(signed(x), list(dim or range(x.ndim)), keepdim).to(x.dtype) if x.ndim else x.clone()


@rule(aten.max.default, aten.min.default)
def _extreme_of_all(op: Any, x: Any) -> Any:
    return x.amax() if op == aten.max.default else x.amin()


@rule(aten.argmax.default, aten.argmin.default)
def _place_of_extreme(op: Any, x: Any, dim: int | None = None, keepdim: bool = False) -> Any:
    if dim is None or not x.ndim:
        return _place_of_extreme(op, x.flatten(), 0).reshape([1] * x.ndim * keepdim)
    if not x.is_floating_point():
        return op(signed(x), dim, keepdim)
    # The first NaN wins. With `isnan`, validation would take this for the user's own test, and try NaN on the kernel.
    is_nan = ~(x <= x.abs())
    return torch.where(is_nan.any(dim, keepdim), is_nan.int().argmax(dim, keepdim), op(x, dim, keepdim))


@rule(aten.max.dim, aten.min.dim)
def _extreme_and_place(op: Any, x: Any, dim: int, keepdim: bool = False) -> tuple[Any, Any]:
    value, place = (torch.amax, torch.argmax) if op == aten.max.dim else (torch.amin, torch.argmin)
    return value(x, dim, keepdim), place(x, dim, keepdim)


@rule(aten.cumsum.default)
def _running_sum(op: Any, x: Any, dim: int, *, dtype: Any = None) -> Any:
    x, dtype = _accumulated(x, dtype)
    return (op(x, dim) if x.numel() > 1 else x.clone()).to(dtype)


def _scanned(combine: Any, dim: int, *tensors: Any) -> list[Any]:
    """By doubling the reach. `combine` gets the earlier elements of each tensor, and the later."""
    rows, reach = [torch.atleast_1d(x).movedim(dim, -1) for x in tensors], 1
    while reach < rows[0].shape[-1]:
        combined = combine([x[..., :-reach] for x in rows], [x[..., reach:] for x in rows])
        rows = [torch.cat([x[..., :reach], rest], -1) for x, rest in zip(rows, combined, strict=True)]
        reach *= 2
    return [x.movedim(-1, dim).reshape(tensors[0].shape).clone() for x in rows]


@rule(aten.cumprod.default)
def _running_product(_: Any, x: Any, dim: int, *, dtype: Any = None) -> Any:
    x, dtype = _accumulated(x, dtype)
    return _scanned(lambda earlier, later: [earlier[0] * later[0]], dim, x)[0].to(dtype)


@rule(aten.logcumsumexp.default)
def _running_log_sum(_: Any, x: Any, dim: int) -> Any:
    return _scanned(lambda earlier, later: [earlier[0].logaddexp(later[0])], dim, widened(x))[0].to(x.dtype)


@rule(aten.cummax.default, aten.cummin.default)
def _running_extreme(op: Any, x: Any, dim: int) -> tuple[Any, ...]:
    def combine(earlier: list[Any], later: list[Any]) -> list[Any]:
        stays = (torch.ge if op == aten.cummax.default else torch.le)(later[0], earlier[0]) | later[0].isnan()
        return list(map(functools.partial(torch.where, stays), later, earlier))

    rows = torch.atleast_1d(x).movedim(dim, -1)
    places = positions(x, rows.shape[-1]).expand(rows.shape).movedim(-1, dim).reshape(x.shape)
    return tuple(_scanned(combine, dim, x, places))


def _sort_keys(x: Any) -> Any:
    """Integers in the same order, with NaN last. torch-mlir's comparison of floats is no order once there is a NaN."""
    if not x.is_floating_point():
        return signed(x)
    x = widened(x)
    integer, infinity = (torch.int32, 0xFF << 23) if x.itemsize == 4 else (torch.int64, 0x7FF << 52)
    bits, most = x.view(integer), torch.iinfo(integer).max
    magnitude = bits & most
    return torch.where(magnitude > infinity, most, torch.where(bits < 0, -magnitude, magnitude))


def _order(keys: Any, dim: int, descending: bool = False) -> Any:
    return without_rule(aten.sort.default, keys, dim, descending)[1]


def _stable_order(keys: Any, dim: int) -> Any:
    """torch-mlir's sort leaves ties open, so each 32 bits of a key, from the lowest, get their position appended."""
    keys = keys.movedim(dim, -1)
    places = positions(keys, keys.shape[-1])
    order = places.expand(keys.shape)
    for half in [keys] if keys.itemsize < 8 else [(keys & 2**32 - 1) - 2**31, keys >> 32]:
        order = order.gather(-1, _order(half.long().gather(-1, order) * 2**32 + places, -1))
    return order.movedim(-1, dim)


@rule(*overloads("sort"))
def _sort(_: Any, x: Any, dim: int = -1, descending: bool = False, *, stable: bool | None = None) -> tuple[Any, Any]:
    if x.numel() < 2:
        return x.clone(), torch.zeros_like(x, dtype=torch.int64)
    keys = _sort_keys(x)
    order = _stable_order(~keys if descending else keys, dim) if stable else _order(keys, dim, descending)
    return x.gather(dim, order), order


@rule(aten.topk.default)
def _top(_: Any, x: Any, k: int, dim: int = -1, largest: bool = True, is_sorted: bool = True) -> tuple[Any, ...]:
    return tuple(own.narrow(dim, 0, k) if x.ndim else own for own in x.sort(dim, largest))
