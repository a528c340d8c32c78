"""References in JAX, beside PyTorch's and ONNX Runtime's kernels for them, and bugs planted in those."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import torch
import torch.nn.functional as F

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
    """The operator that does the same, and its attributes."""
    types: dict[int, str] = field(default_factory=dict)
    """Of the arguments that keep one type."""


def normalized(x: Any, axes: Any = -1) -> Any:
    centered = x - x.mean(axes, keepdims=True)
    return centered * jax.lax.rsqrt((centered * centered).mean(axes, keepdims=True) + 1e-5)


def attention(q: Any, k: Any, v: Any, seen: Any = True) -> Any:
    k, v = (jnp.repeat(x, q.shape[1] // x.shape[1], 1) for x in (k, v))
    scores = jnp.einsum("bhqd,bhkd->bhqk", q, k) / q.shape[-1] ** 0.5
    return jnp.einsum("bhqk,bhkd->bhqd", jax.nn.softmax(jnp.where(seen, scores, -1e30)), v)


def causal_attention(q: Any, k: Any, v: Any) -> Any:
    return attention(q, k, v, jnp.tri(q.shape[2], dtype=bool))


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


sdpa = F.scaled_dot_product_attention
ROWS, WIDTH, IMAGE, HEADS = (64, 768), (768,), (2, 64, 28, 28), (1, 4, 256, 64)
WIDE, LOGITS = (32, 3072), (8, 32000)

# Each is beside one of its kind, and every other one is held out.
CASES = [
    Case(
        "layer norm",
        [ROWS, WIDTH, WIDTH],
        lambda x, w, b: normalized(x) * w + b,
        layer_norm,
        {
            "epsilon 1e-6": partial(layer_norm, eps=1e-6),
            "n - 1": lambda x, w, b: with_variance(x, -1, unbiased) * w + b,
            "one pass": lambda x, w, b: with_variance(x, -1, one_pass) * w + b,
        },
        ("LayerNormalization", {}),
    ),
    Case(
        "RMS norm",
        [(32, 2048), (2048,)],
        lambda x, w: x * jax.lax.rsqrt((x * x).mean(-1, keepdims=True) + 1e-6) * w,
        lambda x, w: F.rms_norm(x, w.shape, w, 1e-6),
        {
            "epsilon 1e-5": lambda x, w: F.rms_norm(x, w.shape, w, 1e-5),
            "dropped tail": lambda x, w: x * torch.rsqrt((cut(x) ** 2).mean(-1, keepdim=True) + 1e-6) * w,
            "bf16 sum": lambda x, w: x * torch.rsqrt(narrow_sum(x * x) / len(w) + 1e-6) * w,
        },
    ),
    Case(
        "batch norm",
        [IMAGE, (64,), (64,), (64,), (64,)],
        lambda x, m, v, w, b: ((x.T.swapaxes(2, 3) - m) * jax.lax.rsqrt(v + 1e-5) * w + b).swapaxes(2, 3).T,
        F.batch_norm,
        {"epsilon 1e-3": partial(F.batch_norm, eps=1e-3), "no bias": lambda x, m, v, w, b: F.batch_norm(x, m, v, w)},
    ),
    Case(
        "group norm",
        [IMAGE],
        lambda x: normalized(x.reshape(2, 32, -1)).reshape(x.shape),
        lambda x: F.group_norm(x, 32),
        {
            "16 groups": lambda x: F.group_norm(x, 16),
            "n - 1": lambda x: with_variance(x.reshape(2, 32, -1), -1, unbiased).reshape(x.shape),
        },
    ),
    Case(
        "GELU",
        [WIDE],
        partial(jax.nn.gelu, approximate=False),
        F.gelu,
        {"by tanh": partial(F.gelu, approximate="tanh"), "by sigmoid": lambda x: x * torch.sigmoid(1.702 * x)},
        ("Gelu", {}),
    ),
    Case(
        "GELU by tanh",
        [WIDE],
        jax.nn.gelu,
        partial(F.gelu, approximate="tanh"),
        {"no cube": lambda x: x / 2 * (1 + torch.tanh(0.7978845608 * x))},
        ("Gelu", {"approximate": "tanh"}),
    ),
    Case(
        "sigmoid",
        [WIDE],
        jax.lax.logistic,
        torch.sigmoid,
        {"overflow": lambda x: x.exp() / (1 + x.exp())},
        ("Sigmoid", {}),
    ),
    Case(
        "SwiGLU",
        [WIDE, WIDE],
        lambda g, x: jax.nn.silu(g) * x,
        lambda g, x: F.silu(g) * x,
        {"GELU": lambda g, x: F.gelu(g) * x, "swapped": lambda g, x: F.silu(x) * g},
    ),
    Case("ELU", [WIDE], jax.nn.elu, F.elu, {"alpha 1.02": partial(F.elu, alpha=1.02)}, ("Elu", {})),
    Case(
        "softplus",
        [WIDE],
        jax.nn.softplus,
        F.softplus,
        {"overflow": lambda x: x.exp().log1p(), "threshold 2": partial(F.softplus, threshold=2)},
        ("Softplus", {}),
    ),
    Case(
        "softmax",
        [(64, 1000)],
        jax.nn.softmax,
        partial(F.softmax, dim=-1),
        {
            "no maximum": partial(softmax, shift=torch.zeros_like),
            "maximum from 0": partial(softmax, shift=torch.relu),
            "dropped tail": partial(softmax, total=lambda e: cut(e).sum(-1, keepdim=True)),
            "bf16 sum": partial(softmax, total=narrow_sum),
        },
        ("Softmax", {}),
    ),
    Case(
        "log softmax",
        [LOGITS],
        jax.nn.log_softmax,
        partial(F.log_softmax, dim=-1),
        {
            "log of softmax": lambda x: F.softmax(x, -1).log(),
            "dropped tail": lambda x: x - x[..., :-1].logsumexp(-1, keepdim=True),
        },
        ("LogSoftmax", {}),
    ),
    Case(
        "cross entropy",
        [LOGITS, (8,)],
        lambda x, y: -jnp.where(jnp.arange(x.shape[1]) == y[:, None], jax.nn.log_softmax(x), 0).sum(-1),
        lambda x, y: F.cross_entropy(x, y.long(), reduction="none"),
        {
            "ignores label 0": lambda x, y: F.cross_entropy(x, y.long(), reduction="none", ignore_index=0),
            "14-bit labels": lambda x, y: F.cross_entropy(x, y.long() % 16384, reduction="none"),
        },
        types={1: "int32"},
    ),
    Case(
        "squared error",
        [ROWS, ROWS],
        lambda x, y: ((x - y) ** 2).mean(-1),
        lambda x, y: F.mse_loss(x, y, reduction="none").mean(-1),
        {
            "expanded square": lambda x, y: (x * x).mean(-1) - 2 * (x * y).mean(-1) + (y * y).mean(-1),
            "dropped tail": lambda x, y: cut((x - y) ** 2).mean(-1),
        },
    ),
    Case(
        "causal attention",
        [HEADS] * 3,
        causal_attention,
        partial(sdpa, is_causal=True),
        {"sees one ahead": partial(masked, ahead=1), "scale of 63": partial(sdpa, is_causal=True, scale=63**-0.5)},
    ),
    Case(
        "grouped attention",
        [(1, 8, 128, 128), (1, 2, 128, 128), (1, 2, 128, 128)],
        attention,
        partial(sdpa, enable_gqa=True),
        {
            "groups interleaved": lambda q, k, v: sdpa(q, k.repeat(1, 4, 1, 1), v.repeat(1, 4, 1, 1)),
            "dropped key": lambda q, k, v: sdpa(q, k[:, :, :-1], v[:, :, :-1], enable_gqa=True),
        },
    ),
    Case(
        "matmul",
        [(64, 4096), (4096, 128)],
        jnp.matmul,
        torch.matmul,
        {
            "dropped term": lambda a, b: cut(a) @ b,
            "bf16 halves": lambda a, b: sum(
                (x @ y).bfloat16().float() for x, y in zip(a.chunk(2, 1), b.chunk(2), strict=True)
            ),
        },
        ("MatMul", {}),
    ),
    Case(
        "decoding attention",
        [(1, 4, 1, 64), (1, 4, 1024, 64), (1, 4, 1024, 64), ()],
        lambda q, k, v, length: attention(q, k, v, jnp.arange(k.shape[2]) < length),
        decode,
        {
            "one past the length": lambda q, k, v, length: decode(q, k, v, length + 1),
            "at most 512 keys": lambda q, k, v, length: decode(q, k, v, min(length, 512)),
        },
        types={3: "int32"},
    ),
    Case(
        "convolution",
        [(1, 64, 28, 28), (64, 64, 3, 3)],
        convolution,
        partial(F.conv2d, padding=1),
        {"replicated edge": lambda x, w: F.conv2d(F.pad(x, (1,) * 4, "replicate"), w)},
        ("Conv", {"pads": [1] * 4}),
    ),
    Case(
        "depthwise convolution",
        [IMAGE, (64, 1, 3, 3)],
        convolution,
        partial(F.conv2d, padding=1, groups=64),
        {"flipped": lambda x, w: F.conv2d(x, w.flip(3), padding=1, groups=64)},
        ("Conv", {"pads": [1] * 4, "group": 64}),
    ),
    Case(
        "cumulative sum",
        [(16, 2048)],
        lambda x: jnp.cumsum(x, -1),
        partial(torch.cumsum, dim=-1),
        {"carry lost": lambda x: x.reshape(16, 2, -1).cumsum(-1).reshape(x.shape)},
    ),
    Case(
        "linear",
        [ROWS, (768, 768), WIDTH],
        lambda x, w, b: x @ w.T + b,
        F.linear,
        {"dropped term": lambda x, w, b: F.linear(cut(x), w, b), "short bias": lambda x, w, b: F.linear(x, w, cut(b))},
        ("Gemm", {"transB": 1}),
    ),
    Case(
        "attention backward",
        [(1, 2, 128, 64)] * 4,
        pulled_back(causal_attention),
        backward(partial(sdpa, is_causal=True)),
        {"sees one ahead": backward(partial(masked, ahead=1))},
    ),
    Case(
        "layer norm backward",
        [ROWS, WIDTH, WIDTH, ROWS],
        pulled_back(lambda x, w, b: normalized(x) * w + b),
        backward(layer_norm),
        {
            "constant variance": backward(
                lambda x, w, b: with_variance(x, -1, lambda x, axes: one_pass(x, axes).detach()) * w + b
            )
        },
    ),
    Case(
        "GELU backward",
        [WIDE, WIDE],
        pulled_back(partial(jax.nn.gelu, approximate=False)),
        backward(F.gelu),
        {"no density": lambda x, g: g * (1 + torch.erf(x / 2**0.5)) / 2},
    ),
    Case(
        "softmax backward",
        [(64, 1000)] * 2,
        pulled_back(jax.nn.softmax),
        backward(partial(F.softmax, dim=-1)),
        {"diagonal only": lambda x, g: g * F.softmax(x, -1) * (1 - F.softmax(x, -1))},
    ),
]
