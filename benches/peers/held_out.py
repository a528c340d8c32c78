"""The cases that verdicts are not tuned on. One that leads to a change moves to `tuning.py`."""

from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import torch
import torch.nn.functional as F

from cases import (
    IMAGE,
    LOGITS,
    ROWS,
    WIDE,
    Case,
    attention,
    backward,
    causal_attention,
    cut,
    in_f32,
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


def rotated(library: Any, x: Any, cosine: Any, sine: Any) -> Any:
    half = x.shape[-1] // 2
    return x * cosine + library.concatenate([-x[..., half:], x[..., :half]], -1) * sine


def biased_attention(q: Any, k: Any, v: Any, bias: Any) -> Any:
    return jax.nn.softmax(q @ k.swapaxes(2, 3) / q.shape[-1] ** 0.5 + bias) @ v


def grouped(x: Any, w: Any) -> Any:
    return jax.lax.conv_general_dilated(x, w, (1, 1), [(2, 2), (2, 2)], rhs_dilation=(2, 2), feature_group_count=4)


def divergence(x: Any, y: Any) -> Any:
    return F.kl_div(x.log_softmax(-1), y.log_softmax(-1), reduction="none", log_target=True).sum(-1)


def capped_attention(library: Any, normalize: Any, q: Any, k: Any, v: Any, cap: float = 20.0) -> Any:
    return normalize(cap * library.tanh(q @ k.swapaxes(2, 3) / q.shape[-1] ** 0.5 / cap), -1) @ v


def attention_with_sinks(q: Any, k: Any, v: Any, sinks: Any) -> Any:
    scores = q @ k.swapaxes(2, 3) / q.shape[-1] ** 0.5
    sinks = jnp.broadcast_to(sinks, (*scores.shape[:-1], 1))
    return jax.nn.softmax(jnp.concatenate([scores, sinks], -1))[..., :-1] @ v


def sink_as_key(q: Any, k: Any, v: Any, sinks: Any) -> Any:
    bias = F.pad(sinks.expand(*q.shape[:-1], 1), (k.shape[2], 0))
    return sdpa(q, F.pad(k, (0, 0, 0, 1)), F.pad(v, (0, 0, 0, 1)), bias)


CASES = [
    Case(
        "wide layer norm",
        [(16, 4096), (4096,)],
        lambda x, w: normalized(x) * w,
        lambda x, w: F.layer_norm(x, w.shape, w),
        {
            "epsilon 1e-12": lambda x, w: F.layer_norm(x, w.shape, w, eps=1e-12),
            "one pass": lambda x, w: with_variance(x, -1, one_pass) * w,
            "bf16 mean": lambda x, w: (x - narrow_sum(x) / len(w)) * (x.var(-1, False, True) + 1e-5).rsqrt() * w,
        },
        ("LayerNormalization", {}),
    ),
    Case(
        "RMS norm of heads",
        [(4, 64, 128), (128,)],
        rms_norm,
        lambda x, w: F.rms_norm(x, w.shape, w, 1e-6),
        {
            "epsilon outside the root": lambda x, w: x / ((x * x).mean(-1, keepdim=True).sqrt() + 1e-6) * w,
            "n - 1": lambda x, w: x * ((x * x).sum(-1, keepdim=True) / 127 + 1e-6).rsqrt() * w,
            "centred": lambda x, w: F.layer_norm(x, w.shape, w, eps=1e-6),
        },
    ),
    Case(
        "group norm with a gain",
        [(2, 128, 16, 16), (128,), (128,)],
        lambda x, w, b: normalized(x.reshape(2, 8, -1)).reshape(x.shape) * w[:, None, None] + b[:, None, None],
        lambda x, w, b: F.group_norm(x, 8, w, b),
        {
            "epsilon 1e-6": lambda x, w, b: F.group_norm(x, 8, w, b, 1e-6),
            "gain of the group": lambda x, w, b: F.group_norm(x, 8, w[::16].repeat_interleave(16), b),
        },
    ),
    Case(
        "variance",
        [(128, 1536)],
        lambda x: x.var(-1),
        lambda x: x.var(-1, correction=0),
        {"n - 1": lambda x: unbiased(x, -1)[:, 0], "one pass": lambda x: one_pass(x, -1)[:, 0]},
    ),
    Case(
        "mean of images",
        [(4, 256, 14, 14)],
        lambda x: x.mean((2, 3), keepdims=True),
        partial(F.adaptive_avg_pool2d, output_size=1),
        {
            "dropped corner": lambda x: cut(x.flatten(2)).mean(-1)[..., None, None],
            "bf16 sum": lambda x: narrow_sum(x.flatten(2))[..., None] / 196,
        },
        ("GlobalAveragePool", {}),
    ),
    Case("GLU", [WIDE], jax.nn.glu, F.glu, {"halves swapped": lambda x: F.glu(x.roll(1536, -1))}),
    Case(
        "CELU",
        [WIDE],
        partial(jax.nn.celu, alpha=2.0),
        partial(F.celu, alpha=2.0),
        {"ELU": partial(F.elu, alpha=2.0)},
        ("Celu", {"alpha": 2.0}),
    ),
    Case(
        "leaky ReLU",
        [WIDE],
        jax.nn.leaky_relu,
        F.leaky_relu,
        {"slope 0.02": partial(F.leaky_relu, negative_slope=0.02)},
        ("LeakyRelu", {}),
    ),
    Case(
        "tanh",
        [WIDE],
        jnp.tanh,
        torch.tanh,
        {"overflow": lambda x: ((2 * x).exp() - 1) / ((2 * x).exp() + 1)},
        ("Tanh", {}),
    ),
    Case(
        "rotary embedding",
        [(8, 64, 128), (64, 128), (64, 128)],
        partial(rotated, jnp),
        in_f32(partial(rotated, torch)),
        {
            "turned back": lambda x, c, s: rotated(torch, x, c, -s),
            "one position late": lambda x, c, s: rotated(torch, x, c.roll(1, 0), s.roll(1, 0)),
        },
    ),
    Case(
        "softmax of a vocabulary",
        [(4, 50257)],
        jax.nn.softmax,
        partial(F.softmax, dim=-1),
        {
            "no maximum": partial(softmax, shift=torch.zeros_like),
            "whole blocks only": partial(softmax, total=lambda e: e[:, :50176].sum(-1, keepdim=True)),
        },
        ("Softmax", {}),
    ),
    Case(
        "binary cross entropy",
        [ROWS, ROWS],
        lambda x, y: (1 - y) * x - jax.nn.log_sigmoid(x),
        in_f32(partial(F.binary_cross_entropy_with_logits, reduction="none")),
        {"overflow": lambda x, y: (1 - y) * x + (-x).exp().log1p()},
    ),
    Case(
        "cosine similarity",
        [(256, 384)] * 2,
        lambda x, y: (x * y).sum(-1) / jnp.maximum(jnp.sqrt((x * x).sum(-1) * (y * y).sum(-1)), 1e-16),
        in_f32(F.cosine_similarity),
        {"dropped tail": lambda x, y: F.cosine_similarity(cut(x), y)},
    ),
    Case(
        "attention with a bias",
        [*[(2, 4, 128, 32)] * 3, (1, 4, 128, 128)],
        biased_attention,
        sdpa,
        {
            "bias scaled too": lambda q, k, v, bias: sdpa(q, k, v, bias / 32**0.5),
            "bias transposed": lambda q, k, v, bias: sdpa(q, k, v, bias.mT.contiguous()),
        },
    ),
    Case(
        "causal grouped attention",
        [(1, 9, 200, 64), (1, 3, 200, 64), (1, 3, 200, 64)],
        causal_attention,
        partial(sdpa, is_causal=True, enable_gqa=True),
        {
            "sees one ahead": lambda q, k, v: masked(q, k.repeat_interleave(3, 1), v.repeat_interleave(3, 1), 1),
            "scale of 65": partial(sdpa, is_causal=True, enable_gqa=True, scale=65**-0.5),
        },
    ),
    Case(
        "long decoding",
        [(1, 8, 1, 64), (1, 8, 2048, 64), (1, 8, 2048, 64)],
        attention,
        sdpa,
        {"dropped key": lambda q, k, v: sdpa(q, k[:, :, :-1], v[:, :, :-1]), "no scale": partial(sdpa, scale=1.0)},
    ),
    Case(
        "matrix by vector",
        [(1, 8192), (8192, 256)],
        jnp.matmul,
        torch.matmul,
        {
            "dropped term": lambda a, b: cut(a) @ b,
            "bf16 quarters": lambda a, b: sum(
                (x @ y).bfloat16().float() for x, y in zip(a.chunk(4, 1), b.chunk(4), strict=True)
            ),
        },
        ("MatMul", {}),
    ),
    Case(
        "linear and ReLU",
        [(96, 1024), (320, 1024), (320,)],
        lambda x, w, b: jax.nn.relu(x @ w.T + b),
        lambda x, w, b: F.linear(x, w, b).relu(),
        {
            "bias last": lambda x, w, b: F.linear(x, w).relu() + b,
            "dropped term": lambda x, w, b: F.linear(cut(x), w, b).relu(),
        },
    ),
    Case(
        "int8 weights",
        [(16, 1024), (128, 1024), (128,)],
        lambda x, w, scale: x @ w.T.astype(x.dtype) * scale,
        torch._weight_int8pack_mm,
        {"unsigned": lambda x, w, scale: x @ w.to(torch.uint8).float().T * scale},
        types={1: "int8"},
        in_torch=lambda x, w, scale: x @ w.T.float() * scale,
    ),
    Case(
        "dilated grouped convolution",
        [IMAGE, (32, 16, 3, 3)],
        grouped,
        partial(F.conv2d, padding=2, dilation=2, groups=4),
        {"no dilation": partial(F.conv2d, padding=1, groups=4)},
        ("Conv", {"pads": [2] * 4, "dilations": [2, 2], "group": 4}),
    ),
    Case(
        "convolution in time",
        [(2, 80, 300), (96, 80, 3)],
        lambda x, w: jax.lax.conv_general_dilated(x, w, (1,), "SAME"),
        partial(F.conv1d, padding=1),
        {
            "causal": lambda x, w: F.conv1d(F.pad(x, (2, 0)), w),
            "reflected edge": lambda x, w: F.conv1d(F.pad(x, (1, 1), "reflect"), w),
        },
        ("Conv", {"pads": [1, 1]}),
    ),
    Case(
        "cumulative sum of columns",
        [(1500, 24)],
        lambda x: jnp.cumsum(x, 0),
        partial(torch.cumsum, dim=0),
        {"exclusive": lambda x: x.cumsum(0) - x},
    ),
    Case(
        "linear backward",
        [(128, 512), (256, 512), (128, 256)],
        pulled_back(lambda x, w: x @ w.T),
        backward(F.linear),
        {"dropped row": lambda x, w, g: (g @ w, g[:-1].T @ x[:-1])},
    ),
    Case(
        "layer norm without a gain",
        [(96, 1280)],
        normalized,
        lambda x: F.layer_norm(x, x.shape[1:]),
        {
            "n - 1": lambda x: with_variance(x, -1, unbiased),
            "epsilon 1e-6": lambda x: F.layer_norm(x, x.shape[1:], eps=1e-6),
        },
    ),
    Case(
        "RMS norm with an offset gain",
        [(24, 2304), (2304,)],
        lambda x, w: rms_norm(x, 1 + w),
        in_f32(lambda x, w: F.rms_norm(x, w.shape, 1 + w, 1e-6)),
        {
            "no offset": lambda x, w: F.rms_norm(x, w.shape, w, 1e-6),
            "epsilon 1e-5": lambda x, w: F.rms_norm(x, w.shape, 1 + w, 1e-5),
        },
    ),
    Case(
        "instance norm in time",
        [(4, 32, 500)],
        normalized,
        F.instance_norm,
        {"n - 1": lambda x: with_variance(x, -1, unbiased), "epsilon 1e-3": partial(F.instance_norm, eps=1e-3)},
    ),
    Case(
        "norm of rows",
        [(200, 1024)],
        lambda x: jnp.sqrt((x * x).sum(-1)),
        partial(torch.linalg.vector_norm, dim=-1),
        {"dropped tail": lambda x: cut(x).norm(dim=-1), "bf16 sum": lambda x: narrow_sum(x * x)[:, 0].sqrt()},
    ),
    Case(
        "softsign",
        [WIDE],
        jax.nn.soft_sign,
        in_f32(F.softsign),
        {"no absolute value": lambda x: x / (1 + x.relu())},
        ("Softsign", {}),
    ),
    Case(
        "hard sigmoid",
        [WIDE],
        jax.nn.hard_sigmoid,
        F.hardsigmoid,
        {"slope 0.2": lambda x: (0.2 * x + 0.5).clamp(0, 1), "no ceiling": lambda x: (x / 6 + 0.5).relu()},
        ("HardSigmoid", {"alpha": 1 / 6}),
    ),
    Case(
        "soft cap",
        [LOGITS],
        lambda x: 30 * jnp.tanh(x / 30),
        in_f32(lambda x: 30 * torch.tanh(x / 30)),
        {"hard cap": lambda x: x.clamp(-30, 30), "cap of 50": lambda x: 50 * torch.tanh(x / 50)},
    ),
    Case(
        "quick GELU",
        [WIDE],
        lambda x: x * jax.nn.sigmoid(1.702 * x),
        in_f32(lambda x: x * torch.sigmoid(1.702 * x)),
        {"exact GELU": F.gelu},
    ),
    Case(
        "softmax of experts",
        [(2048, 64)],
        jax.nn.softmax,
        partial(F.softmax, dim=-1),
        {"no maximum": partial(softmax, shift=torch.zeros_like), "bf16 sum": partial(softmax, total=narrow_sum)},
        ("Softmax", {}),
    ),
    Case(
        "KL divergence",
        [(128, 1000)] * 2,
        lambda x, y: (jax.nn.softmax(y) * (jax.nn.log_softmax(y) - jax.nn.log_softmax(x))).sum(-1),
        in_f32(divergence),
        {"reversed": lambda x, y: divergence(y, x), "dropped class": lambda x, y: divergence(x[:, :-1], y[:, :-1])},
    ),
    Case(
        "absolute error",
        [ROWS, ROWS],
        lambda x, y: jnp.abs(x - y).mean(-1),
        in_f32(lambda x, y: F.l1_loss(x, y, reduction="none").mean(-1)),
        {"dropped tail": lambda x, y: cut(x - y).abs().mean(-1)},
    ),
    Case(
        "attention of patches",
        [(1, 6, 197, 64)] * 3,
        attention,
        sdpa,
        {
            "padded keys": lambda q, k, v: sdpa(q, *(F.pad(x, (0, 0, 0, 11)) for x in (k, v))),
            "dropped key": lambda q, k, v: sdpa(q, k[:, :, :-1], v[:, :, :-1]),
        },
    ),
    Case(
        "causal attention with wide heads",
        [(1, 2, 160, 256)] * 3,
        causal_attention,
        partial(sdpa, is_causal=True),
        {"sees one ahead": partial(masked, ahead=1), "scale of 224": partial(sdpa, is_causal=True, scale=224**-0.5)},
    ),
    Case(
        "grouped decoding",
        [(2, 16, 1, 128), (2, 4, 700, 128), (2, 4, 700, 128)],
        attention,
        partial(sdpa, enable_gqa=True),
        {"heads tiled": lambda q, k, v: sdpa(q, k.repeat(1, 4, 1, 1), v.repeat(1, 4, 1, 1))},
    ),
    Case(
        "transposed matmul",
        [(3000, 72), (3000, 136)],
        lambda a, b: a.T @ b,
        lambda a, b: a.T @ b,
        {"whole blocks only": lambda a, b: a[:2992].T @ b[:2992]},
        ("Gemm", {"transA": 1}),
    ),
    Case(
        "scaled batched matmul",
        [(6, 48, 80), (6, 48, 320), (6, 320, 80)],
        lambda c, a, b: c + 0.125 * (a @ b),
        partial(torch.baddbmm, alpha=0.125),
        {
            "both scaled": partial(torch.baddbmm, alpha=0.125, beta=0.125),
            "dropped term": lambda c, a, b: torch.baddbmm(c, cut(a), b, alpha=0.125),
        },
    ),
    Case(
        "patch embedding",
        [(1, 3, 112, 112), (192, 3, 16, 16)],
        lambda x, w: jax.lax.conv_general_dilated(x, w, (16, 16), "VALID"),
        partial(F.conv2d, stride=16),
        {"flipped": lambda x, w: F.conv2d(x, w.flip(2, 3), stride=16)},
        ("Conv", {"strides": [16, 16]}),
    ),
    Case(
        "short causal convolution",
        [(2, 256, 200), (256, 1, 4)],
        lambda x, w: jax.lax.conv_general_dilated(x, w, (1,), [(3, 0)], feature_group_count=256),
        lambda x, w: F.conv1d(F.pad(x, (3, 0)), w, groups=256),
        {"wraps round": lambda x, w: F.conv1d(F.pad(x, (3, 0), "circular"), w, groups=256)},
        ("Conv", {"pads": [3, 0], "group": 256}),
    ),
    Case(
        "average pool",
        [IMAGE],
        lambda x: jax.lax.reduce_window(x, 0.0, jax.lax.add, (1, 1, 3, 3), (1, 1, 1, 1), "SAME") / 9,
        partial(F.avg_pool2d, kernel_size=3, stride=1, padding=1),
        {"padding not counted": partial(F.avg_pool2d, kernel_size=3, stride=1, padding=1, count_include_pad=False)},
        ("AveragePool", {"kernel_shape": [3, 3], "pads": [1] * 4, "count_include_pad": 1}),
    ),
    Case(
        "cumulative probability",
        [(16, 4000)],
        lambda x: jnp.cumsum(jax.nn.softmax(x), -1),
        in_f32(lambda x: F.softmax(x, -1).cumsum(-1)),
        {"exclusive": lambda x: F.softmax(x, -1).cumsum(-1) - F.softmax(x, -1)},
    ),
    Case(
        "softplus backward",
        [WIDE, WIDE],
        pulled_back(jax.nn.softplus),
        backward(F.softplus),
        {"threshold 2": backward(partial(F.softplus, threshold=2))},
    ),
    Case(
        "GLU backward",
        [WIDE, (32, 1536)],
        pulled_back(jax.nn.glu),
        backward(F.glu),
        {"gate held fixed": backward(lambda x: x[:, :1536] * x[:, 1536:].sigmoid().detach())},
    ),
    Case(
        "batched matmul backward",
        [(4, 64, 96), (4, 96, 200), (4, 64, 200)],
        pulled_back(jnp.matmul),
        backward(torch.bmm),
        {"dropped column": lambda a, b, g: (cut(g) @ b.mT, a.mT @ g)},
    ),
    Case(
        "causal attention backward",
        [(1, 3, 130, 64)] * 4,
        pulled_back(causal_attention),
        backward(partial(sdpa, is_causal=True)),
        {"sees one ahead": backward(partial(masked, ahead=1))},
    ),
    Case(
        "modulated layer norm",
        [(2, 64, 1152), (2, 1, 1152), (2, 1, 1152)],
        lambda x, scale, shift: normalized(x) * (1 + scale) + shift,
        in_f32(lambda x, scale, shift: F.layer_norm(x, (1152,)) * (1 + scale) + shift),
        {"swapped": lambda x, scale, shift: F.layer_norm(x, (1152,)) * (1 + shift) + scale},
    ),
    Case(
        "gated RMS norm",
        [(32, 1536), (32, 1536), (1536,)],
        lambda x, z, w: rms_norm(x * jax.nn.silu(z), w),
        in_f32(lambda x, z, w: F.rms_norm(x * F.silu(z), w.shape, w, 1e-6)),
        {"gate last": lambda x, z, w: F.rms_norm(x, w.shape, w, 1e-6) * F.silu(z)},
    ),
    Case(
        "group norm of one group",
        [(3, 24, 20, 20)],
        partial(normalized, axes=(1, 2, 3)),
        partial(F.group_norm, num_groups=1),
        {
            "two groups": partial(F.group_norm, num_groups=2),
            "epsilon 1e-4": partial(F.group_norm, num_groups=1, eps=1e-4),
        },
    ),
    Case(
        "output gate",
        [ROWS, ROWS],
        lambda g, x: jax.nn.sigmoid(g) * x,
        lambda g, x: g.sigmoid() * x,
        {"hard gate": lambda g, x: F.hardsigmoid(g) * x},
    ),
    Case(
        "squared ReLU",
        [WIDE],
        lambda x: jax.nn.relu(x) ** 2,
        lambda x: x.relu().square(),
        {"squared first": lambda x: x.square().relu()},
    ),
    Case(
        "softmax with a temperature",
        [(16, 5000)],
        lambda x: jax.nn.softmax(x / 0.7),
        in_f32(lambda x: F.softmax(x / 0.7, -1)),
        {"multiplied": lambda x: F.softmax(x * 0.7, -1), "no maximum": lambda x: softmax(x / 0.7, torch.zeros_like)},
    ),
    Case(
        "log softmax of channels",
        [(2, 21, 40, 40)],
        partial(jax.nn.log_softmax, axis=1),
        partial(F.log_softmax, dim=1),
        {"no maximum": lambda x: x - x.exp().sum(1, keepdim=True).log(), "last axis": partial(F.log_softmax, dim=-1)},
        ("LogSoftmax", {"axis": 1}),
    ),
    Case(
        "soft cross entropy",
        [(96, 1000)] * 2,
        lambda x, y: -(jax.nn.softmax(y) * jax.nn.log_softmax(x)).sum(-1),
        in_f32(lambda x, y: F.cross_entropy(x, y.softmax(-1), reduction="none")),
        {"smoothed": lambda x, y: F.cross_entropy(x, y.softmax(-1), reduction="none", label_smoothing=0.1)},
    ),
    Case(
        "distance of rows",
        [(300, 256)] * 2,
        lambda x, y: jnp.sqrt(((x - y + 1e-6) ** 2).sum(-1)),
        in_f32(F.pairwise_distance),
        {"dropped tail": lambda x, y: F.pairwise_distance(cut(x), cut(y))},
    ),
    Case(
        "attention in windows",
        [(16, 3, 49, 32)] * 3,
        attention,
        sdpa,
        {"padded keys": lambda q, k, v: sdpa(q, *(F.pad(x, (0, 0, 0, 15)) for x in (k, v)))},
    ),
    Case(
        "attention with narrow values",
        [(1, 4, 96, 192), (1, 4, 96, 192), (1, 4, 96, 128)],
        causal_attention,
        partial(sdpa, is_causal=True),
        {"scale of the values": partial(sdpa, is_causal=True, scale=128**-0.5)},
    ),
    Case(
        "projection to a vocabulary",
        [(3, 576), (6000, 576)],
        lambda x, w: x @ w.T,
        F.linear,
        {"dropped term": lambda x, w: F.linear(cut(x), w)},
        ("Gemm", {"transB": 1}),
    ),
    Case(
        "convolution of volumes",
        [(1, 16, 8, 14, 14), (24, 16, 3, 3, 3)],
        lambda x, w: jax.lax.conv_general_dilated(x, w, (1, 1, 1), "SAME"),
        partial(F.conv3d, padding=1),
        {"repeated edge": lambda x, w: F.conv3d(F.pad(x, (1,) * 6, "replicate"), w)},
        ("Conv", {"pads": [1] * 6}),
    ),
    Case(
        "cumulative sum of chunks",
        [(8, 12, 256)],
        lambda x: jnp.cumsum(x, -1),
        partial(torch.cumsum, dim=-1),
        {"no carry": lambda x: x.unflatten(-1, (2, 128)).cumsum(-1).flatten(-2)},
    ),
    Case(
        "ELU backward",
        [WIDE, WIDE],
        pulled_back(jax.nn.elu),
        backward(F.elu),
        {"alpha 1.1": backward(partial(F.elu, alpha=1.1))},
    ),
    Case(
        "SwiGLU backward",
        [ROWS] * 3,
        pulled_back(lambda g, x: jax.nn.silu(g) * x),
        backward(in_f32(lambda g, x: F.silu(g) * x)),
        {"sigmoid held fixed": backward(lambda g, x: g * g.sigmoid().detach() * x)},
    ),
    Case(
        "decoding attention backward",
        [(2, 4, 4, 64), (2, 4, 300, 64), (2, 4, 300, 64), (2, 4, 4, 64)],
        pulled_back(attention),
        backward(sdpa),
        {"dropped key": backward(lambda q, k, v: sdpa(q, k[:, :, :-1], v[:, :, :-1]))},
    ),
    Case(
        "L2 norm backward",
        [ROWS, ROWS],
        pulled_back(lambda x: x / jnp.maximum(jnp.sqrt((x * x).sum(-1, keepdims=True)), 1e-12)),
        backward(in_f32(F.normalize)),
        {"norm held fixed": backward(lambda x: x / x.norm(dim=-1, keepdim=True).detach())},
    ),
    Case(
        "layer norm of planes",
        [(4, 32, 14, 14), (32, 14, 14)],
        lambda x, w: normalized(x, (1, 2, 3)) * w,
        lambda x, w: F.layer_norm(x, w.shape, w),
        {"planes apart": lambda x, w: F.layer_norm(x, w.shape[1:]) * w},
        ("LayerNormalization", {"axis": 1}),
    ),
    Case(
        "RMS norm of a sum",
        [(48, 2048), (48, 2048), (2048,)],
        lambda x, y, w: rms_norm(x + y, w),
        in_f32(lambda x, y, w: F.rms_norm(x + y, w.shape, w, 1e-6)),
        {
            "epsilon 1e-5": lambda x, y, w: F.rms_norm(x + y, w.shape, w, 1e-5),
            "centered": lambda x, y, w: F.layer_norm(x + y, w.shape, w, eps=1e-6),
        },
    ),
    Case(
        "group norm and SiLU",
        [(2, 128, 16, 16)],
        lambda x: jax.nn.silu(normalized(x.reshape(2, 32, -1)).reshape(x.shape)),
        lambda x: F.silu(F.group_norm(x, 32)),
        {"16 groups": lambda x: F.silu(F.group_norm(x, 16))},
    ),
    Case(
        "tanh shrink",
        [WIDE],
        lambda x: x - jnp.tanh(x),
        in_f32(F.tanhshrink),
        {"hard tanh": lambda x: x - F.hardtanh(x)},
    ),
    Case(
        "GELU with a bias",
        [WIDE, WIDE[1:]],
        lambda x, b: jax.nn.gelu(x + b),
        in_f32(lambda x, b: F.gelu(x + b, approximate="tanh")),
        {"bias last": lambda x, b: F.gelu(x, approximate="tanh") + b},
    ),
    Case(
        "softmin",
        [(100, 333)],
        lambda x: jax.nn.softmax(-x),
        partial(F.softmin, dim=-1),
        {"minus the maximum": lambda x: softmax(-x, lambda _: -x.amax(-1, keepdim=True))},
    ),
    Case(
        "entropy",
        [(64, 4000)],
        lambda x: -(jax.nn.softmax(x) * jax.nn.log_softmax(x)).sum(-1),
        in_f32(lambda x: -(x.softmax(-1) * x.log_softmax(-1)).sum(-1)),
        {"epsilon in the logarithm": lambda x: -(x.softmax(-1) * (x.softmax(-1) + 1e-4).log()).sum(-1)},
    ),
    Case(
        "Poisson loss",
        [ROWS, ROWS],
        lambda x, y: jnp.exp(x) - y * x,
        in_f32(partial(F.poisson_nll_loss, reduction="none")),
        {"powers of two": lambda x, y: x.exp2() - y * x},
    ),
    Case(
        "attention with a soft cap",
        [(1, 4, 128, 64)] * 3,
        partial(capped_attention, jnp, jax.nn.softmax),
        in_f32(partial(capped_attention, torch, torch.softmax)),
        {"cap of 30": partial(capped_attention, torch, torch.softmax, cap=30.0), "no cap": sdpa},
    ),
    Case(
        "attention with sinks",
        [(1, 4, 100, 64)] * 3 + [(4, 1, 1)],
        attention_with_sinks,
        sink_as_key,
        {"no sinks": lambda q, k, v, _: sdpa(q, k, v)},
    ),
    Case(
        "attention to a prefix",
        [(1, 8, 40, 80), (1, 8, 200, 80), (1, 8, 200, 80)],
        lambda q, k, v: attention(q, k, v, jnp.tri(40, 200, 160, dtype=bool)),
        partial(masked, ahead=160),
        {"aligned to the start": partial(sdpa, is_causal=True), "one ahead": partial(masked, ahead=161)},
    ),
    Case(
        "low-rank adapter",
        [(48, 512), (16, 512), (512, 16)],
        lambda x, a, b: x + 2 * (x @ a.T) @ b.T,
        lambda x, a, b: torch.addmm(x, F.linear(x, a), b.T, alpha=2),
        {"dropped rank": lambda x, a, b: torch.addmm(x, cut(F.linear(x, a)), b.T, alpha=2)},
    ),
    Case(
        "Gram matrix",
        [(64, 3000)],
        lambda x: x @ x.T,
        lambda x: x @ x.T,
        {"dropped term": lambda x: cut(x) @ x.T},
    ),
    Case(
        "transposed convolution",
        [(1, 32, 14, 14), (32, 16, 4, 4)],
        lambda x, w: jax.lax.conv_general_dilated(
            x, w.swapaxes(0, 1)[..., ::-1, ::-1], (1, 1), [(2, 2), (2, 2)], lhs_dilation=(2, 2)
        ),
        partial(F.conv_transpose2d, stride=2, padding=1),
        {"not reversed": lambda x, w: F.conv_transpose2d(x, w.flip(2, 3), stride=2, padding=1)},
        ("ConvTranspose", {"strides": [2, 2], "pads": [1] * 4}),
    ),
    Case(
        "running mean",
        [(32, 700)],
        lambda x: jnp.cumsum(x, -1) / jnp.arange(1, 701),
        in_f32(lambda x: x.cumsum(-1) / torch.arange(1, 701)),
        {"counted from two": lambda x: x.cumsum(-1) / torch.arange(2, 702)},
    ),
    Case(
        "Mish backward",
        [WIDE, WIDE],
        pulled_back(jax.nn.mish),
        backward(F.mish),
        {"SiLU": backward(F.silu)},
    ),
    Case(
        "instance norm backward",
        [(2, 16, 400)] * 2,
        pulled_back(normalized),
        backward(F.instance_norm),
        {"variance held fixed": backward(lambda x: with_variance(x, -1, lambda x, a: x.detach().var(a, False, True)))},
    ),
    Case(
        "squared error backward",
        [ROWS, ROWS, ()],
        pulled_back(lambda x, y: ((x - y) ** 2).mean()),
        backward(F.mse_loss),
        {"mean of rows": backward(lambda x, y: F.mse_loss(x, y, reduction="sum") / len(x))},
    ),
]
