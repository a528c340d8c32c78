"""Elementwise ops, on operands of one type."""

from typing import Any

import torch
from torch._prims_common import ELEMENTWISE_TYPE_PROMOTION_KIND as Promotion
from torch._prims_common import elementwise_dtypes

from .rules import aten, overloads, rule, signed, widened, without_rule


def _common(*operands: Any, to_float: bool = False) -> list[Any]:
    """As tensors of the type that PyTorch promotes them to."""
    kind = Promotion.INT_TO_FLOAT if to_float else Promotion.DEFAULT
    dtype = elementwise_dtypes(*operands, type_promotion_kind=kind)[1]
    device = next(x.device for x in operands if torch.is_tensor(x))
    return [_tensor(x, dtype, device) for x in operands]


def _tensor(x: Any, dtype: Any, device: Any) -> Any:
    if torch.is_tensor(x):
        return x.to(dtype)
    # An integer that the type cannot hold wraps.
    own = torch.int64 if isinstance(x, int) and not dtype.is_floating_point else dtype
    return torch.full((), x, dtype=own, device=device).to(dtype)


def _on_tensors(op: Any) -> Any:
    return op.overloadpacket.Tensor


@rule(*overloads("acos acosh asin asinh atan atan2 atanh cos cosh erf exp expm1 log log1p reciprocal rsqrt"))
@rule(*overloads("sigmoid sin sinh sqrt tan tanh"))
def _of_floats(op: Any, *operands: Any) -> Any:
    return op(*_common(*operands, to_float=True))


@rule(*overloads("exp2 log10 log2"))
def _of_several_steps(op: Any, x: Any) -> Any:
    (x,) = _common(x, to_float=True)
    return op(widened(x)).to(x.dtype)


@rule(*overloads("ceil floor trunc"), aten.round.default)
def _rounded(op: Any, x: Any) -> Any:
    return op(x) if x.is_floating_point() else x.clone()


@rule(*overloads("isinf isnan"))
def _is_special(op: Any, x: Any) -> Any:
    return op(x) if x.is_floating_point() or x.is_complex() else torch.zeros_like(x, dtype=torch.bool)


@rule(aten.abs.default)
def _abs(op: Any, x: Any) -> Any:
    return op(x) if x.dtype.is_signed else x.clone()


@rule(aten.sign.default)
def _sign(op: Any, x: Any) -> Any:
    return op(x) if x.dtype.is_signed else (x != 0).to(x.dtype)


@rule(*overloads("maximum minimum"))
def _extreme(op: Any, x: Any, y: Any) -> Any:
    return op(*_common(x, y))


@rule(*overloads("fmax fmin"))
def _extreme_number(op: Any, x: Any, y: Any) -> Any:
    x, y = _common(x, y)
    return torch.where(y.isnan() | (x >= y if op == aten.fmax.default else x <= y), x, y)


@rule(*overloads("clamp"))
def _clamp(_: Any, x: Any, low: Any = None, high: Any = None) -> Any:
    x, *bounds = _common(x, *(bound for bound in (low, high) if bound is not None))
    x = x if low is None else x.maximum(bounds[0])
    return x if high is None else x.minimum(bounds[-1])


@rule(aten.where.self)
def _where(op: Any, condition: Any, x: Any, y: Any) -> Any:
    return op(condition.bool(), *_common(x, y))


@rule(*overloads("eq ne lt le gt ge"))
def _compare(op: Any, x: Any, y: Any) -> Any:
    x, y = map(signed, _common(x, y))
    if op.overloadpacket == aten.eq and x.is_floating_point():
        # torch-mlir takes `x == x` for true.
        return ~(x != y)
    return _on_tensors(op)(x, y)


@rule(*overloads("bitwise_and bitwise_or bitwise_xor"))
def _bitwise(op: Any, x: Any, y: Any) -> Any:
    return _on_tensors(op)(*_common(x, y))


@rule(*overloads("bitwise_left_shift __lshift__"))
def _shift_left(_: Any, x: Any, y: Any) -> Any:
    return aten.bitwise_left_shift.Tensor(*torch.broadcast_tensors(*_common(x, y)))


@rule(*overloads("bitwise_right_shift __rshift__"))
def _shift_right(_: Any, x: Any, y: Any) -> Any:
    x, y = torch.broadcast_tensors(*_common(x, y))
    return aten.bitwise_right_shift.Tensor(signed(x), signed(y)).to(x.dtype)


@rule(*overloads("add sub"))
def _add(op: Any, x: Any, y: Any, alpha: Any = 1) -> Any:
    x, y = _common(x, y)
    return _on_tensors(op)(x, y) if alpha == 1 else _on_tensors(op)(widened(x), widened(y) * alpha).to(x.dtype)


@rule(aten.mul.Tensor, aten.mul.Scalar, aten.div.Tensor, aten.div.Scalar)
def _scale(op: Any, x: Any, y: Any) -> Any:
    lhs, rhs = _common(x, y, to_float=op.overloadpacket == aten.div)
    if lhs.is_floating_point() and lhs.itemsize < 4 and not (torch.is_tensor(y) and (y.ndim or y.dtype == lhs.dtype)):
        # PyTorch holds a number in f32, where 1e5 is finite.
        return _on_tensors(op)(lhs.float(), _tensor(y, torch.float32, lhs.device)).to(lhs.dtype)
    return _on_tensors(op)(lhs, rhs)


@rule(*overloads("pow"))
def _power(_: Any, x: Any, y: Any) -> Any:
    if not torch.is_tensor(y) and y in (0.5, -0.5):
        return x.sqrt() if y > 0 else x.rsqrt()
    return aten.pow.Tensor_Tensor(*_common(x, y))


def _quotient(x: Any, y: Any) -> Any:
    """Of integers, towards zero."""
    return aten.div.Tensor_mode(x, y, rounding_mode="trunc")


@rule(*overloads("fmod"))
def _fmod(_: Any, x: Any, y: Any) -> Any:
    x, y = torch.broadcast_tensors(*_common(x, y))
    if not x.is_floating_point():
        return x - _quotient(x, y) * y
    # The two remainders agree on magnitudes, and only this one is lowered exactly.
    return without_rule(aten.remainder.Tensor, x.abs(), y.abs()).copysign(x)


def _has_other_sign(rest: Any, y: Any) -> Any:
    return (rest != 0) & ((rest < 0) != (y < 0))


@rule(*overloads("remainder"))
def _remainder(_: Any, x: Any, y: Any) -> Any:
    x, y = _common(x, y)
    rest = x.fmod(y)
    return torch.where(_has_other_sign(rest, y), rest + y, rest)


@rule(aten.div.Tensor_mode, aten.div.Scalar_mode)
def _divide(_: Any, x: Any, y: Any, *, rounding_mode: str | None) -> Any:
    if rounding_mode is None:
        return x / y
    x, y = _common(x, y)
    if rounding_mode == "trunc":
        return (x / y).trunc() if x.is_floating_point() else _quotient(x, y)
    if not x.is_floating_point():
        quotient = _quotient(x, y)
        return quotient - _has_other_sign(x - quotient * y, y).to(x.dtype)
    rest = widened(x).fmod(y)
    quotient = ((x - rest) / y).round() - _has_other_sign(rest, y).to(rest.dtype)
    return torch.where(y == 0, x / y, quotient.copysign(x / y)).to(x.dtype)
