"""Spells a graph out in the few ops that torch-mlir lowers rightly.

Left to itself, it gives `fmod` for `remainder`, clamps an index that counts from the end, and adds bf16 in bf16, with no
error. So an op is first decomposed, by PyTorch or by a rule here, and what is then not in `TRUSTED` is refused.
`test_torch_ops.py` holds each rule and each trusted op to PyTorch's own results.
"""

import functools
from typing import Any

import torch
from torch._decomp import decomposition_table, get_decompositions

from . import elementwise, indexing, reductions, windows  # noqa: F401
from .rules import RULES, aten

_TRUSTED = """
    abs acos acosh add asin asinh atan atan2 atanh bitwise_and bitwise_left_shift bitwise_not bitwise_or bitwise_right_shift
    bitwise_xor ceil copysign cos cosh div eq erf exp exp2 expm1 floor ge gt isinf isnan le log log10 log1p log2
    logical_and logical_not logical_or logical_xor lt maximum minimum mul ne neg pow reciprocal relu remainder round rsqrt
    sigmoid sign signbit sin sinh sqrt sub tan tanh trunc where
    amax amin any argmax argmin cumsum mean prod sort sum bmm convolution convolution_backward mm _int_mm
    alias as_strided cat clone constant_pad_nd copy expand flip permute repeat select slice slice_scatter split_with_sizes
    unsqueeze view _to_copy embedding gather index index_put index_select scatter scatter_add
    arange full full_like lift_fresh_copy scalar_tensor rand randn native_dropout _assert_tensor_metadata
"""
TRUSTED = frozenset(getattr(aten, name) for name in _TRUSTED.split())

# PyTorch's decompositions compute 16-bit ops in f32 and round once, as its kernels do.
_BY_PYTORCH = """
    _log_softmax _native_batch_norm_legit _native_batch_norm_legit_functional _native_batch_norm_legit_no_training
    _softmax addmm addmv elu gelu hardtanh leaky_relu native_group_norm native_layer_norm
    _adaptive_avg_pool2d grid_sampler_2d upsample_bicubic2d upsample_bilinear2d upsample_nearest2d upsample_trilinear3d
    bucketize dist native_batch_norm narrow_copy permute_copy unbind_copy view_copy
"""


def of_gradients() -> dict[Any, Any]:
    return {op: rule for op, rule in decomposition_table.items() if "_backward" in str(op) and "conv" not in str(op)}


@functools.cache
def decompositions() -> dict[Any, Any]:
    chosen = get_decompositions([getattr(aten, name) for name in _BY_PYTORCH.split()])
    return dict(torch.export.default_decompositions().materialize() | of_gradients() | chosen | RULES)
