"""More cases that verdicts are not tuned on: the fused and quantized kernels that models run."""

from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import torch
import torch.nn.functional as F

from cases import (
    Case,
    Function,
    attention,
    backward,
    causal_attention,
    convolution,
    cut,
    in_f32,
    layer_norm,
    masked,
    narrow_sum,
    normalized,
    one_pass,
    pulled_back,
    rms_norm,
    sdpa,
    softmax,
    unbiased,
    with_variance,
)

TOKENS, HIDDEN, MLP = (2, 48, 1024), (1024,), (2, 24, 2816)


def by_heads(kernel: Function, heads: int) -> Function:
    """For queries, keys and values that have their heads side by side in the last dimension."""

    def joined(*qkv: Any) -> Any:
        return (
            kernel(*(x.reshape(*x.shape[:2], heads, -1).swapaxes(1, 2) for x in qkv))
            .swapaxes(1, 2)
            .reshape(qkv[0].shape)
        )

    return joined


def projected(kernel: Function, x: Any, w: Any, b: Any) -> Any:
    qkv, width = x @ w + b, x.shape[-1]
    return by_heads(kernel, 4)(*(qkv[..., at * width : (at + 1) * width] for at in range(3)))


def capped(library: Any, normalize: Function, q: Any, k: Any, v: Any, cap: float = 50.0) -> Any:
    return normalize(cap * library.tanh(q @ k.swapaxes(2, 3) / 16 / cap), -1) @ v


def turned_in_pairs(library: Any, x: Any, cosine: Any, sine: Any, sign: int = 1) -> Any:
    even, odd, cosine, sine = x[..., ::2], x[..., 1::2], cosine[:, None], sign * sine[:, None]
    return library.stack([even * cosine - odd * sine, even * sine + odd * cosine], -1).reshape(x.shape)


def integer_product(a: Any, b: Any, row: Any, column: Any) -> Any:
    return (torch._int_mm(a, b).float() * row.float() * column.float()).to(row.dtype)


def in_bf16_parts(a: Any, b: Any) -> Any:
    total = torch.tensor(0, dtype=torch.bfloat16)
    for x, y in zip(a.chunk(4, 1), b.chunk(4), strict=True):
        total = total + (x @ y).bfloat16()
    return total.float()


def in_chunks(kernel: Function, x: Any, size: int) -> Any:
    return torch.cat([kernel(part) for part in x.split(size, -1)], -1)


def decayed(library: Any, gates: Any, x: Any) -> Any:
    """Each term, times the gates from there to the end of its row."""
    logarithms = library.cumsum(gates, -1)
    return (library.exp((logarithms[..., -1:] - logarithms) / 64) * x).sum(-1)


def rms(x: Any, w: Any, eps: float = 1e-6) -> Any:
    return F.rms_norm(x, w.shape, w, eps)


CASES = [
    Case(
        "fused causal attention",
        [(1, 6, 200, 96)] * 3,
        causal_attention,
        partial(sdpa, is_causal=True),
        {"sees one ahead": partial(masked, ahead=1), "scale of 128": partial(sdpa, is_causal=True, scale=128**-0.5)},
        ("Attention", {"is_causal": 1}),
    ),
    Case(
        "fused grouped attention",
        [(1, 14, 96, 64), (1, 2, 96, 64), (1, 2, 96, 64)],
        attention,
        partial(sdpa, enable_gqa=True),
        {"groups interleaved": lambda q, k, v: sdpa(q, k.repeat(1, 7, 1, 1), v.repeat(1, 7, 1, 1))},
        ("Attention", {}),
    ),
    Case(
        "fused decoding",
        [(2, 8, 1, 128), (2, 2, 1500, 128), (2, 2, 1500, 128)],
        attention,
        partial(sdpa, enable_gqa=True),
        {
            "dropped key": lambda q, k, v: sdpa(q, k[:, :, :-1], v[:, :, :-1], enable_gqa=True),
            "whole blocks only": lambda q, k, v: sdpa(q, k[:, :, :1472], v[:, :, :1472], enable_gqa=True),
        },
        ("Attention", {}),
    ),
    Case(
        "fused attention with a cap",
        [(1, 2, 120, 256)] * 3,
        partial(capped, jnp, jax.nn.softmax),
        in_f32(partial(capped, torch, torch.softmax)),
        {"no cap": sdpa, "cap of 30": partial(capped, torch, torch.softmax, cap=30.0)},
        ("Attention", {"softcap": 50.0}),
    ),
    Case(
        "attention of joined heads",
        [(2, 100, 512), (2, 77, 512), (2, 77, 512)],
        by_heads(attention, 8),
        by_heads(sdpa, 8),
        {"four heads": by_heads(sdpa, 4), "dropped key": lambda q, k, v: by_heads(sdpa, 8)(q, k[:, :-1], v[:, :-1])},
        ("com.microsoft.MultiHeadAttention", {"num_heads": 8}),
    ),
    Case(
        "causal attention of joined heads",
        [(1, 150, 384)] * 3,
        by_heads(causal_attention, 6),
        by_heads(partial(sdpa, is_causal=True), 6),
        {"sees one ahead": by_heads(partial(masked, ahead=1), 6)},
        ("com.microsoft.MultiHeadAttention", {"num_heads": 6, "unidirectional": 1}),
    ),
    Case(
        "projections and attention",
        [(1, 64, 256), (256, 768), (768,)],
        partial(projected, attention),
        in_f32(partial(projected, sdpa)),
        {
            "no bias": lambda x, w, b: projected(sdpa, x, w, 0 * b),
            "maximum from 0": partial(projected, lambda q, k, v: softmax(q @ k.mT / 8, shift=torch.relu) @ v),
        },
        ("com.microsoft.Attention", {"num_heads": 4}),
    ),
    Case(
        "rotation of pairs",
        [(2, 4, 60, 128), (2, 60, 64), (2, 60, 64)],
        partial(turned_in_pairs, jnp),
        in_f32(partial(turned_in_pairs, torch)),
        {"backwards": partial(turned_in_pairs, torch, sign=-1)},
        ("RotaryEmbedding", {"interleaved": 1}),
    ),
    Case(
        "skip layer norm",
        [TOKENS, TOKENS, HIDDEN, HIDDEN, HIDDEN],
        lambda x, skip, w, b, bias: normalized(x + skip + bias) * w + b,
        in_f32(lambda x, skip, w, b, bias: layer_norm(x + skip + bias, w, b)),
        {
            "epsilon 1e-12": lambda x, skip, w, b, bias: layer_norm(x + skip + bias, w, b, 1e-12),
            "bias last": lambda x, skip, w, b, bias: layer_norm(x + skip, w, b) + bias,
        },
        ("com.microsoft.SkipLayerNormalization", {"epsilon": 1e-5}),
    ),
    Case(
        "skip RMS norm",
        [TOKENS, TOKENS, HIDDEN],
        lambda x, skip, w: rms_norm(x + skip, w),
        in_f32(lambda x, skip, w: rms(x + skip, w)),
        {"epsilon 1e-5": lambda x, skip, w: rms(x + skip, w, 1e-5), "skip last": lambda x, skip, w: rms(x, w) + skip},
        ("com.microsoft.SkipSimplifiedLayerNormalization", {"epsilon": 1e-6}),
    ),
    Case(
        "fused RMS norm",
        [(20, 3584), (3584,)],
        rms_norm,
        rms,
        {
            "bf16 sum": lambda x, w: x * (narrow_sum(x * x) / len(w) + 1e-6).rsqrt() * w,
            "dropped tail": lambda x, w: x * ((cut(x) ** 2).mean(-1, keepdim=True) + 1e-6).rsqrt() * w,
        },
        ("RMSNormalization", {"epsilon": 1e-6}),
    ),
    Case(
        "layer norm of an encoder",
        [(70, 1280), (1280,), (1280,)],
        lambda x, w, b: normalized(x) * w + b,
        layer_norm,
        {"one pass": lambda x, w, b: with_variance(x, -1, one_pass) * w + b, "RMS": lambda x, w, b: rms(x, w) + b},
        ("LayerNormalization", {}),
    ),
    Case(
        "instance norm of styles",
        [(2, 24, 20, 20), (24,), (24,)],
        lambda x, w, b: normalized(x, (2, 3)) * w[:, None, None] + b[:, None, None],
        lambda x, w, b: F.instance_norm(x, weight=w, bias=b),
        {
            "epsilon 1e-3": lambda x, w, b: F.instance_norm(x, weight=w, bias=b, eps=1e-3),
            "n - 1": lambda x, w, b: with_variance(x, (2, 3), unbiased) * w[:, None, None] + b[:, None, None],
        },
        ("InstanceNormalization", {}),
    ),
    Case(
        "fused bias and GELU",
        [MLP, MLP[-1:]],
        lambda x, b: jax.nn.gelu(x + b, approximate=False),
        in_f32(lambda x, b: F.gelu(x + b)),
        {"by sigmoid": lambda x, b: (x + b) * torch.sigmoid(1.702 * (x + b))},
        ("com.microsoft.BiasGelu", {}),
    ),
    Case(
        "fused bias and GELU by tanh",
        [MLP, MLP[-1:]],
        lambda x, b: jax.nn.gelu(x + b),
        in_f32(lambda x, b: F.gelu(x + b, approximate="tanh")),
        {"bias last": lambda x, b: F.gelu(x, approximate="tanh") + b},
        ("com.microsoft.FastGelu", {}),
    ),
    Case(
        "fused SiLU",
        [MLP],
        jax.nn.silu,
        F.silu,
        {"overflow": lambda x: x * x.exp() / (1 + x.exp()), "hard": F.hardswish},
        ("com.microsoft.QuickGelu", {"alpha": 1.0}),
    ),
    Case(
        "softmax of many classes",
        [(3, 128256)],
        jax.nn.softmax,
        partial(F.softmax, dim=-1),
        {
            "maximum from 0": partial(softmax, shift=torch.relu),
            "each block alone": lambda x: in_chunks(partial(F.softmax, dim=-1), x, 65536),
        },
        ("Softmax", {}),
    ),
    Case(
        "log softmax of characters",
        [(2, 300, 29)],
        jax.nn.log_softmax,
        partial(F.log_softmax, dim=-1),
        {"no maximum": lambda x: x - x.exp().sum(-1, keepdim=True).log()},
        ("LogSoftmax", {}),
    ),
    Case(
        "cross entropy of tokens",
        [(96, 4099), (96,)],
        lambda x, y: jax.nn.logsumexp(x, -1) - jnp.take_along_axis(x, y[:, None], -1)[:, 0],
        lambda x, y: F.cross_entropy(x, y.long(), reduction="none"),
        {
            "dropped tail": lambda x, y: x[:, :4096].logsumexp(-1) - x.gather(-1, y.long().clamp(0)[:, None])[:, 0],
            "smoothed": lambda x, y: F.cross_entropy(x, y.long(), reduction="none", label_smoothing=0.1),
        },
        types={1: "int32"},
    ),
    Case(
        "projection and cross entropy",
        [(40, 256), (2000, 256)],
        lambda x, w: -jax.nn.log_softmax(x @ w.T)[:, 7],
        in_f32(lambda x, w: F.cross_entropy(x @ w.T, torch.full((40,), 7), reduction="none")),
        {"dropped class": lambda x, w: -(x @ w[:-1].T).log_softmax(-1)[:, 7]},
    ),
    Case(
        "distillation loss",
        [(48, 1500)] * 2,
        lambda x, y: -4 * (jax.nn.softmax(y / 2) * jax.nn.log_softmax(x / 2)).sum(-1),
        in_f32(lambda x, y: 4 * F.cross_entropy(x / 2, (y / 2).softmax(-1), reduction="none")),
        {"cold teacher": lambda x, y: 4 * F.cross_entropy(x / 2, y.softmax(-1), reduction="none")},
    ),
    Case(
        "fused convolution and ReLU",
        [(1, 96, 14, 14), (80, 96, 3, 3), (80,)],
        lambda x, w, b: jax.nn.relu(convolution(x, w) + b[:, None, None]),
        lambda x, w, b: F.conv2d(x, w, b, padding=1).relu(),
        {"edge padding": lambda x, w, b: F.conv2d(F.pad(x, [1] * 4, "replicate"), w, b).relu()},
        ("com.microsoft.FusedConv", {"pads": [1] * 4, "activation": "Relu"}),
    ),
    Case(
        "depthwise convolution of speech",
        [(2, 144, 250), (144, 1, 31)],
        lambda x, w: jax.lax.conv_general_dilated(x, w, (1,), "SAME", feature_group_count=144),
        partial(F.conv1d, padding=15, groups=144),
        {"dropped tap": lambda x, w: F.conv1d(x, cut(w), padding=15, groups=144)},
        ("Conv", {"pads": [15, 15], "group": 144}),
    ),
    Case(
        "fused transposed and scaled matmul",
        [(6, 90, 80), (6, 130, 80)],
        lambda a, b: a @ b.mT * 0.125,
        lambda a, b: torch.baddbmm(a.new_zeros(()), a, b.mT, beta=0, alpha=0.125),
        {"dropped term": lambda a, b: cut(a) @ b.mT * 0.125},
        ("com.microsoft.FusedMatMul", {"transB": 1, "alpha": 0.125}),
    ),
    Case(
        "fused linear and tanh",
        [(44, 768), (300, 768), (300,)],
        lambda x, w, b: jnp.tanh(x @ w.T + b),
        lambda x, w, b: F.linear(x, w, b).tanh(),
        {"bias last": lambda x, w, b: F.linear(x, w).tanh() + b},
        ("com.microsoft.FusedGemm", {"transB": 1, "activation": "Tanh"}),
    ),
    Case(
        "down projection",
        [(12, 11008), (11008, 96)],
        jnp.matmul,
        torch.matmul,
        {
            "dropped term": lambda a, b: cut(a) @ b,
            "bf16 partial sums": in_bf16_parts,
        },
        ("MatMul", {}),
    ),
    Case(
        "int8 matmul with scales",
        [(40, 2048), (2048, 96), (40, 1), (96,)],
        lambda a, b, row, column: jnp.matmul(a, b, preferred_element_type="int32") * row * column,
        integer_product,
        {
            "16-bit sums": lambda a, b, row, column: torch._int_mm(a, b).short() * row * column,
            "dropped term": lambda a, b, row, column: integer_product(cut(a), b, row, column),
        },
        types={0: "int8", 1: "int8"},
    ),
    Case(
        "fp8 matmul by columns",
        [(24, 2048), (80, 2048), (80,)],
        lambda a, b, scale: jnp.matmul(a, b.T, preferred_element_type="float32") * scale,
        lambda a, b, scale: torch._scaled_mm(a, b.T, torch.ones(24, 1), scale.float()[None], out_dtype=scale.dtype),
        {"dropped term": lambda a, b, scale: cut(a.float()) @ b.float().T * scale},
        types={0: "float8_e4m3fn", 1: "float8_e4m3fn"},
        in_torch=lambda a, b, scale: a.float() @ b.float().T * scale,
    ),
    Case(
        "cumulative sum of sorted probabilities",
        [(6, 5000)],
        lambda x: jnp.sort(jax.nn.softmax(x)).cumsum(-1),
        in_f32(lambda x: x.softmax(-1).sort().values.cumsum(-1)),
        {"carry lost": lambda x: in_chunks(partial(torch.cumsum, dim=-1), x.softmax(-1).sort().values, 4096)},
    ),
    Case(
        "state of a gated chunk",
        [(96, 128)] * 2,
        lambda gates, x: decayed(jnp, jax.nn.log_sigmoid(gates), x),
        in_f32(lambda gates, x: decayed(torch, F.logsigmoid(gates), x)),
        {"own gate too": lambda gates, x: decayed(torch, F.logsigmoid(gates).roll(1, -1), x)},
    ),
    Case(
        "attention of joined heads backward",
        [(1, 80, 256)] * 4,
        pulled_back(by_heads(causal_attention, 4)),
        backward(by_heads(partial(sdpa, is_causal=True), 4)),
        {"no mask": backward(by_heads(sdpa, 4))},
    ),
    Case(
        "skip RMS norm backward",
        [TOKENS] * 3,
        pulled_back(lambda x, skip: rms_norm(x + skip, 1.0)),
        in_f32(backward(lambda x, skip: F.rms_norm(x + skip, HIDDEN, eps=1e-6))),
        {"fixed scale": backward(lambda x, s: (x + s) * (((x + s) ** 2).mean(-1, True) + 1e-6).rsqrt().detach())},
    ),
    Case(
        "bias and GELU backward",
        [MLP, MLP[-1:], MLP],
        pulled_back(lambda x, b: jax.nn.gelu(x + b)),
        in_f32(backward(lambda x, b: F.gelu(x + b, approximate="tanh"))),
        {"of SiLU": backward(lambda x, b: F.silu(x + b))},
    ),
    Case(
        "cross entropy backward",
        [(48, 2000), (48,)],
        pulled_back(lambda x: -jax.nn.log_softmax(x)[:, 7]),
        backward(lambda x: F.cross_entropy(x, torch.full((48,), 7), reduction="none")),
        {"no label": backward(lambda x: x.logsumexp(-1))},
    ),
    Case(
        "causal depthwise convolution backward",
        [(2, 96, 130), (96, 1, 4), (2, 96, 130)],
        pulled_back(lambda x, w: jax.lax.conv_general_dilated(x, w, (1,), [(3, 0)], feature_group_count=96)),
        backward(lambda x, w: F.conv1d(F.pad(x, (3, 0)), w, groups=96)),
        {"centred": backward(lambda x, w: F.conv1d(F.pad(x, (2, 1)), w, groups=96))},
    ),
    Case(
        "projection backward",
        [(300, 192), (112, 192), (300, 112)],
        pulled_back(lambda x, w: x @ w.T),
        backward(F.linear),
        {"dropped token": backward(lambda x, w: F.linear(cut(x.T).T, w))},
    ),
    Case(
        "reversed cumulative sum backward",
        [(40, 700)] * 2,
        pulled_back(lambda x: jax.lax.cumsum(x, 1, reverse=True)),
        backward(lambda x: x.flip(1).cumsum(1).flip(1)),
        {"forwards": backward(partial(torch.cumsum, dim=1))},
    ),
]
