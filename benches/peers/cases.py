"""A reference in JAX beside other people's kernels for it, and the pieces that cases are made of."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import jax
import jax.numpy as jnp
import torch
import torch.nn.functional as F
from torch.utils._pytree import tree_map

Function = Callable[..., Any]


@dataclass(frozen=True)
class Case:
    name: str
    shapes: list[tuple[int, ...]]
    reference: Function
    """On f32 arguments. A narrower program widens its arguments first, and rounds its results last."""
    stock: Function
    bugs: dict[str, Function]
    onnx: tuple[str, dict[str, Any]] | None = None
    """The operator that does the same, after its domain if it has one, and its attributes."""
    types: dict[int, str] = field(default_factory=dict)
    """Of the arguments that keep one type."""
    in_torch: Function | None = None
    """The reference in PyTorch, where `stock` cannot be exported."""


def normalized(x: Any, axes: Any = -1) -> Any:
    centered = x - x.mean(axes, keepdims=True)
    return centered * jax.lax.rsqrt((centered * centered).mean(axes, keepdims=True) + 1e-5)


def attention(q: Any, k: Any, v: Any, seen: Any = True) -> Any:
    k, v = (jnp.repeat(x, q.shape[1] // x.shape[1], 1) for x in (k, v))
    scores = jnp.einsum("bhqd,bhkd->bhqk", q, k) / q.shape[-1] ** 0.5
    return jnp.einsum("bhqk,bhkd->bhqd", jax.nn.softmax(jnp.where(seen, scores, -1e30)), v)


def causal_attention(q: Any, k: Any, v: Any) -> Any:
    return attention(q, k, v, jnp.tri(q.shape[2], dtype=bool))


def biased_attention(q: Any, k: Any, v: Any, bias: Any) -> Any:
    return jax.nn.softmax(q @ k.swapaxes(2, 3) / q.shape[-1] ** 0.5 + bias) @ v


def convolution(x: Any, w: Any) -> Any:
    return jax.lax.conv_general_dilated(x, w, (1, 1), "SAME", feature_group_count=x.shape[1] // w.shape[1])


def pulled_back(function: Function) -> Function:
    """The gradients of a JAX function's arguments, with the cotangent as a last argument."""
    return lambda *xs: jax.vjp(function, *xs[:-1])[1](xs[-1])


def backward(kernel: Function) -> Function:
    """The same for a torch function."""

    def gradients(*xs: Any) -> Any:
        leaves = [x.clone().requires_grad_() for x in xs[:-1]]
        return torch.autograd.grad(kernel(*leaves), leaves, xs[-1])

    return gradients


def in_f32(kernel: Function) -> Function:
    """A kernel of several PyTorch calls, as a fused one would work."""
    return lambda *xs: tree_map(lambda y: y.to(xs[0].dtype), kernel(*(x.float() for x in xs)))


def with_variance(x: Any, axes: Any, variance: Function) -> Any:
    return (x - x.mean(axes, keepdim=True)) * torch.rsqrt(variance(x, axes) + 1e-5)


def one_pass(x: Any, axes: Any) -> Any:
    return (x * x).mean(axes, keepdim=True) - x.mean(axes, keepdim=True) ** 2


def unbiased(x: Any, axes: Any) -> Any:
    return x.var(axes, keepdim=True)


def narrow_sum(x: Any) -> Any:
    """Adds along rows in bf16."""
    total = torch.zeros_like(x[..., :1], dtype=torch.bfloat16)
    for column in x.split(1, -1):
        total = (total + column).bfloat16()
    return total.float()


def softmax(x: Any, shift: Function = lambda top: top, total: Function = lambda e: e.sum(-1, keepdim=True)) -> Any:
    powers = (x - shift(x.amax(-1, keepdim=True))).exp()
    return powers / total(powers)


def masked(q: Any, k: Any, v: Any, ahead: int) -> Any:
    return sdpa(q, k, v, torch.ones(q.shape[2], k.shape[2], dtype=torch.bool).tril(ahead))


def decode(q: Any, k: Any, v: Any, length: Any) -> Any:
    return sdpa(q, k[:, :, : int(length)], v[:, :, : int(length)])


def cut(x: Any) -> Any:
    """Without the last element of each row."""
    return F.pad(x[..., :-1], (0, 1))


def layer_norm(x: Any, w: Any, b: Any, eps: float = 1e-5) -> Any:
    return F.layer_norm(x, w.shape, w, b, eps)


def band(library: Any, length: int, width: int) -> Any:
    distance = library.arange(length)[:, None] - library.arange(length)
    return (distance >= 0) & (distance < width)


def strided(x: Any, w: Any) -> Any:
    return jax.lax.conv_general_dilated(x, w, (2, 2), [(3, 3), (3, 3)])


def scaled(a: Any, b: Any, like: Any) -> Any:
    one = torch.tensor(1.0)
    return torch._scaled_mm(a, b.T, one, one, bias=like, out_dtype=like.dtype)


def rms_norm(x: Any, w: Any) -> Any:
    return x * jax.lax.rsqrt((x * x).mean(-1, keepdims=True) + 1e-6) * w


sdpa = F.scaled_dot_product_attention
ROWS, WIDTH, IMAGE, HEADS = (64, 768), (768,), (2, 64, 28, 28), (1, 4, 256, 64)
WIDE, LOGITS = (32, 3072), (8, 32000)
