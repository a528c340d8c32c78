"""The ops that are spelled out before torch-mlir sees them.

PyTorch's own decompositions compute 16-bit ops in f32 and round once, as its kernels do. Those of torch-mlir round
after every step, which would excuse much in a kernel. The functions here are for what neither has.
"""

import functools
from collections.abc import Sequence
from typing import Any

import torch
from torch._decomp import decomposition_table, get_decompositions

aten = torch.ops.aten
_BY_PYTORCH = """
    _log_softmax _native_batch_norm_legit _native_batch_norm_legit_functional _native_batch_norm_legit_no_training
    _softmax addmm elu gelu hardtanh leaky_relu native_group_norm native_layer_norm
    _adaptive_avg_pool2d upsample_bilinear2d upsample_nearest2d
"""


def _var_mean(x: Any, dim: Any = None, *, correction: Any = None, keepdim: bool = False) -> tuple[Any, Any]:
    wide, dim = x.to(torch.promote_types(x.dtype, torch.float32)), dim or list(range(x.ndim))
    mean = wide.mean(dim, keepdim=True)
    count = x.numel() // max(mean.numel(), 1) - (1 if correction is None else correction)
    variance = ((wide - mean) * (wide - mean)).sum(dim, keepdim=keepdim) / max(count, 0)
    return variance.to(x.dtype), mean.reshape(variance.shape).to(x.dtype)


def _squeeze(x: Any, dims: Sequence[int]) -> Any:
    return x.reshape([size for at, size in enumerate(x.shape) if size != 1 or not {at, at - x.ndim} & set(dims)])


def _broadcast_in_dim(x: Any, shape: Sequence[int], dims: Sequence[int]) -> Any:
    sizes = dict(zip(dims, x.shape, strict=True))
    return x.reshape([sizes.get(at, 1) for at in range(len(shape))]).expand(shape)


def _running(beats: Any, x: Any, dim: int) -> tuple[Any, Any]:
    """`cummax` or `cummin`, by doubling the reach."""
    x, reach = x.movedim(dim, -1), 1
    indices = torch.arange(x.shape[-1], device=x.device).expand(x.shape)
    while reach < x.shape[-1]:
        stays = beats(x[..., reach:], x[..., :-reach]) | x[..., reach:].isnan()
        x, indices = (
            torch.cat([own[..., :reach], torch.where(stays, own[..., reach:], own[..., :-reach])], -1)
            for own in (x, indices)
        )
        reach *= 2
    return x.movedim(-1, dim), indices.movedim(-1, dim)


def _max_pool_with_indices(x: Any, window: Sequence[int], stride: Sequence[int] = (), *rest: Any) -> Any:
    """torch-mlir takes a missing stride for 1."""
    return NotImplemented if stride else aten.max_pool2d_with_indices.default(x, window, window, *rest)


def of_gradients() -> dict[Any, Any]:
    return {op: rule for op, rule in decomposition_table.items() if "_backward" in str(op) and "conv" not in str(op)}


@functools.cache
def decompositions() -> dict[Any, Any]:
    own = {
        aten.var_mean.correction: _var_mean,
        aten.var.correction: lambda *operands, **keywords: _var_mean(*operands, **keywords)[0],
        aten.squeeze.dims: _squeeze,
        aten.squeeze.dim: lambda x, dim: _squeeze(x, [dim]),
        aten.cummax.default: functools.partial(_running, torch.ge),
        aten.cummin.default: functools.partial(_running, torch.le),
        aten.max_pool2d_with_indices.default: _max_pool_with_indices,
        torch.ops.prims.broadcast_in_dim.default: _broadcast_in_dim,
    }
    chosen = get_decompositions([getattr(aten, name) for name in _BY_PYTORCH.split()])
    return dict(torch.export.default_decompositions().materialize() | of_gradients() | chosen | own)
