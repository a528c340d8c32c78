"""The table of rules, and the pieces that they share."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from typing import Any

import torch

aten = torch.ops.aten
Rule = Callable[..., Any]

RULES: dict[Any, Rule] = {}
_ENTERED: ContextVar[tuple[Any, ...]] = ContextVar("entered", default=())


def _inside(op: Any, function: Rule, *operands: Any, **keywords: Any) -> Any:
    token = _ENTERED.set((*_ENTERED.get(), op))
    try:
        return function(*operands, **keywords)
    finally:
        _ENTERED.reset(token)


def without_rule(op: Any, *operands: Any) -> Any:
    return _inside(op, op, *operands)


def rule(*ops: Any) -> Callable[[Rule], Rule]:
    """The function gets the op and then its operands. Where it calls that op, the call stays in the graph."""

    def enter(function: Rule, op: Any, *operands: Any, **keywords: Any) -> Any:
        return NotImplemented if op in _ENTERED.get() else _inside(op, function, op, *operands, **keywords)

    def register(function: Rule) -> Rule:
        RULES.update({op: partial(enter, function, op) for op in ops})
        return function

    return register


def overloads(names: str) -> list[Any]:
    """Those of the named ops that give a tensor and write to none."""
    packets = (getattr(aten, name) for name in names.split())
    ops = (getattr(packet, overload) for packet in packets for overload in packet.overloads())
    return [op for op in ops if not op._schema.is_mutable and str(op._schema.returns[0].type) == "Tensor"]


def widened(x: Any) -> Any:
    """In f32, if it is a narrower float."""
    return x.float() if x.is_floating_point() and x.itemsize < 4 else x


def signed(x: Any) -> Any:
    """With the same values, since torch-mlir compares every integer as signed."""
    if x.dtype == torch.uint64:
        raise NotImplementedError("uint64 values cannot be compared or shifted right")
    return x if x.dtype.is_signed else x.long()


def positions(x: Any, *bounds: int) -> Any:
    return torch.arange(*bounds, device=x.device)


def taken(x: Any, dim: int, taps: Any) -> Any:
    """With the dimensions of `taps` in place of `dim`."""
    return x.index_select(dim, taps.flatten()).unflatten(dim, taps.shape)
