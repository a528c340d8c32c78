"""Products of matrices."""

from typing import Any

import torch

from .rules import aten, rule


@rule(aten.addbmm.default)
def _sum_of_products(_: Any, x: Any, lhs: Any, rhs: Any, **factors: Any) -> Any:
    return torch.addmm(x, lhs.transpose(0, 1).flatten(1), rhs.flatten(0, 1), **factors)


@rule(aten._scaled_mm.default)
def _scaled_product(
    _: Any,
    lhs: Any,
    rhs: Any,
    lhs_scale: Any,
    rhs_scale: Any,
    bias: Any = None,
    scale_result: Any = None,
    out_dtype: Any = None,
    use_fast_accum: bool = False,
) -> Any:
    by_tensor = lhs_scale.numel() == rhs_scale.numel() == 1
    by_row = (lhs_scale.shape, rhs_scale.shape) == ((len(lhs), 1), (1, rhs.shape[1]))
    if not (by_tensor or by_row) or scale_result is not None or (out_dtype or lhs.dtype).itemsize < 2:
        raise NotImplementedError("aten._scaled_mm takes scales for tensors or rows, and a result of 16 bits or more")
    product = lhs.float() @ rhs.float() * lhs_scale.float() * rhs_scale.float()
    return (product if bias is None else product + bias).to(out_dtype or lhs.dtype)
