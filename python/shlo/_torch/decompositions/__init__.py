"""Spells a graph out in the few ops that torch-mlir lowers rightly.

Left to itself, it gives `fmod` for `remainder`, clamps an index that counts from the end, and adds bf16 in bf16, with
no error. So an op is first decomposed, by PyTorch or by a rule here, and what is then not in `TRUSTED` is refused.
"""

import functools
from typing import Any

import torch
from torch._decomp import decomposition_table, get_decompositions

from . import elementwise, indexing, products, reductions, windows  # noqa: F401
from .rules import RULES, aten

_TRUSTED = """
    _assert_scalar _assert_tensor_metadata _int_mm _local_scalar_dense _to_copy abs acos acosh add alias amax amin any
    arange argmax argmin as_strided asin asinh atan atan2 atanh bitwise_and bitwise_left_shift bitwise_not bitwise_or
    bitwise_right_shift bitwise_xor bmm cat ceil clone constant_pad_nd convolution copy copysign cos cosh cumsum div
    embedding eq erf exp exp2 expand expm1 fake_quantize_per_tensor_affine_cachemask flip floor full full_like gather ge
    gt index index_put index_select isinf isnan le lift_fresh_copy log log10 log1p log2 logical_and logical_not
    logical_or logical_xor lt maximum mean minimum mm mul native_dropout ne neg permute polar pow prod rand randn
    reciprocal relu remainder repeat round rsqrt scalar_tensor scatter scatter_add select sigmoid sign signbit sin sinh
    slice slice_scatter sort split_with_sizes sqrt sub sum tan tanh tril_indices triu_indices trunc unsqueeze view where
"""
TRUSTED = {f"aten.{name}" for name in _TRUSTED.split()}
TRUSTED |= {"quantized_decomposed.quantize_per_tensor", "quantized_decomposed.dequantize_per_tensor"}

# PyTorch's decompositions compute 16-bit ops in f32 and round once, as its kernels do.
_BY_PYTORCH = """
    _log_softmax _native_batch_norm_legit _native_batch_norm_legit_functional _native_batch_norm_legit_no_training
    _softmax addmm addmv elu gelu hardtanh leaky_relu native_group_norm native_layer_norm
    _adaptive_avg_pool2d grid_sampler_2d upsample_bicubic2d upsample_bilinear2d upsample_nearest2d upsample_trilinear3d
    bucketize dist ldexp native_batch_norm narrow_copy permute_copy unbind_copy view_copy
"""


def of_gradients() -> dict[Any, Any]:
    return {op: rule for op, rule in decomposition_table.items() if "_backward" in str(op) and "conv" not in str(op)}


@functools.cache
def decompositions() -> dict[Any, Any]:
    chosen = get_decompositions([getattr(aten, name) for name in _BY_PYTORCH.split()])
    return dict(torch.export.default_decompositions().materialize() | of_gradients() | chosen | RULES)
