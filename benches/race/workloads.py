"""Ops at awkward sizes, in other layouts and in other types."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from arguments import Function, Workload, doubles, indices

CHANNELS_LAST = ("NHWC", "HWIO", "NHWC")
CHANNELS_FIRST = ("NCHW", "OIHW", "NCHW")
ODD = (997, 1201)


def in_type(dtype: Any, function: Function) -> Function:
    return lambda *xs: function(*(x.astype(dtype) for x in xs)).astype("f4")


def wide_product(narrow: Any, wide: Any) -> Function:
    return lambda a, b: jnp.dot(a.astype(narrow), b.astype(narrow), preferred_element_type=wide)


def convolve(layout: tuple[str, str, str], stride: int = 1, **options: Any) -> Function:
    strides = (stride,) * (len(layout[0]) - 2)
    return lambda x, w: lax.conv_general_dilated(x, w, strides, "SAME", dimension_numbers=layout, **options)


def gradient(function: Function, argument: int = 0) -> Function:
    return jax.grad(lambda *xs: (function(*xs) ** 2).sum(), argument)


def pool(body: Function, initial: float, window: tuple[int, ...], strides: tuple[int, ...]) -> Function:
    return lambda x: lax.reduce_window(x, initial, body, window, strides, "SAME")


def normalize(axis: int | tuple[int, ...]) -> Function:
    return lambda x: (x - x.mean(axis, keepdims=True)) * lax.rsqrt(x.var(axis, keepdims=True) + 1e-5)


def attention(q: jax.Array, k: jax.Array, v: jax.Array) -> jax.Array:
    weights = jax.nn.softmax(jnp.einsum("bqhd,bkhd->bhqk", q, k) * q.shape[-1] ** -0.5)
    return jnp.einsum("bhqk,bkhd->bqhd", weights, v)


def recurrent(weights: jax.Array, inputs: jax.Array) -> jax.Array:
    def step(state: jax.Array, x: jax.Array) -> tuple[jax.Array, jax.Array]:
        state = jnp.tanh(x + state @ weights * 0.05)
        return state, state

    return lax.scan(step, jnp.zeros_like(inputs[0]), inputs)[1]


def gated_recurrent(weights: jax.Array, inputs: jax.Array) -> jax.Array:
    def step(state: jax.Array, x: jax.Array) -> tuple[jax.Array, jax.Array]:
        update, proposal = jnp.split(jnp.hstack([state, x]) @ weights * 0.05, 2, 1)
        state += jax.nn.sigmoid(update) * (jnp.tanh(proposal) - state)
        return state, state

    return lax.scan(step, jnp.zeros((inputs.shape[1], weights.shape[1] // 2), "f4"), inputs)[1]


def training_step(first: jax.Array, second: jax.Array, x: jax.Array) -> jax.Array:
    def loss(w: jax.Array) -> jax.Array:
        return jax.nn.logsumexp(jax.nn.gelu(x @ w * 0.03) @ second * 0.03, 1).sum()

    result: jax.Array = first - jax.grad(loss)(first)
    return result


KEY = np.array([3, 4], "u4")
IMAGES_LAST, IMAGES_FIRST = (3, 53, 61, 48), (3, 48, 53, 61)

WORKLOADS: dict[str, Workload] = {
    "matmul_odd": (jnp.dot, [(771, 1013), (1013, 907)]),
    "matmul_lhs_transposed": (lambda a, b: a.T @ b, [(900, 700), (900, 800)]),
    "matmul_rhs_transposed": (lambda a, b: a @ b.T, [(700, 900), (800, 900)]),
    "matmul_few_rows": (jnp.dot, [(5, 2000), (2000, 3000)]),
    "matmul_few_columns": (jnp.dot, [(3000, 2000), (2000, 5)]),
    "matmul_deep": (jnp.dot, [(48, 40000), (40000, 48)]),
    "matmul_shallow": (jnp.dot, [(1500, 12), (12, 1500)]),
    "matmul_f64": (jnp.dot, [doubles(601, 703), doubles(703, 509)]),
    "matmul_f16": (wide_product("f2", "f4"), [(601, 703), (703, 509)]),
    "matmul_bf16": (wide_product(jnp.bfloat16, "f4"), [(601, 703), (703, 509)]),
    "matmul_i8": (wide_product("i1", "i4"), [indices(99, 601, 703, dtype="i1"), indices(98, 703, 509, dtype="i1")]),
    "matmul_i8_few_rows": (
        wide_product("i1", "i4"),
        [indices(99, 17, 1023, dtype="i1"), indices(98, 1023, 2047, dtype="i1")],
    ),
    "matvec_odd": (jnp.dot, [(3001, 4099), (4099,)]),
    "matvec_short_rows": (jnp.dot, [(120_001, 9), (9,)]),
    "vecmat_narrow": (jnp.dot, [(10_007,), (10_007, 101)]),
    "vecmat": (jnp.dot, [(3001,), (3001, 4099)]),
    "batch_matmul_odd": (jnp.matmul, [(37, 101, 53), (37, 53, 99)]),
    "batch_matmul_tiny": (jnp.matmul, [(20000, 4, 4), (20000, 4, 4)]),
    "batch_matmul_tiny_transposed": (lambda a, b: a @ b.mT, [(50_000, 3, 3)] * 2),
    "attention": (attention, [(2, 197, 6, 64)] * 3),
    "conv_odd": (convolve(CHANNELS_LAST), [IMAGES_LAST, (3, 3, 48, 72)]),
    "conv_channels_first": (convolve(CHANNELS_FIRST), [IMAGES_FIRST, (72, 48, 3, 3)]),
    "conv_1x1": (convolve(CHANNELS_LAST), [(4, 28, 28, 256), (1, 1, 256, 200)]),
    "conv_strided": (convolve(CHANNELS_LAST, 2), [(2, 225, 225, 3), (7, 7, 3, 40)]),
    "conv_dilated": (convolve(CHANNELS_LAST, rhs_dilation=(2, 2)), [IMAGES_LAST, (3, 3, 48, 48)]),
    "conv_grouped": (convolve(CHANNELS_LAST, feature_group_count=4), [IMAGES_LAST, (3, 3, 12, 64)]),
    "conv_depthwise_first": (convolve(CHANNELS_FIRST, feature_group_count=48), [IMAGES_FIRST, (48, 1, 5, 5)]),
    "conv_1d": (convolve(("NCH", "OIH", "NCH")), [(2, 80, 1500), (128, 80, 3)]),
    "conv_input_gradient": (gradient(convolve(CHANNELS_LAST, 2)), [IMAGES_LAST, (3, 3, 48, 64)]),
    "conv_kernel_gradient": (gradient(convolve(CHANNELS_LAST), 1), [IMAGES_LAST, (3, 3, 48, 64)]),
    "add_column": (jnp.add, [ODD, (ODD[0], 1)]),
    "add_short_rows": (jnp.add, [(400_000, 3), (400_000, 1)]),
    "add_transposed": (lambda a, b: a + b.T, [ODD, ODD[::-1]]),
    "relu_channels_first": (lambda x, b: jax.nn.relu(x + b), [(8, 256, 23, 23), (256, 1, 1)]),
    "where": (lambda a, b: jnp.where(a > b, a, 0.1 * b), [ODD, ODD]),
    "arithmetic_bf16": (in_type(jnp.bfloat16, lambda a, b: a * b + a), [ODD, ODD]),
    "arithmetic_f16": (in_type("f2", lambda a, b: a * b + a), [ODD, ODD]),
    "round_to_f8": (in_type(jnp.float8_e4m3fn, lambda x: x), [ODD]),
    "integer_to_bf16": (in_type(jnp.bfloat16, lambda x: x), [indices(99, *ODD)]),
    "quantize": (lambda x: jnp.clip(jnp.round(x * 30), -127, 127).astype("i1"), [ODD]),
    "exp_odd": (jnp.exp, [ODD]),
    "exp_f64": (jnp.exp, [doubles(*ODD)]),
    "tanh_f64": (jnp.tanh, [doubles(*ODD)]),
    "asinh_f64": (jnp.arcsinh, [doubles(*ODD)]),
    "complex_log": (lambda x, y: jnp.log(lax.complex(x, y)), [ODD, ODD]),
    "divide_i16": (lambda x, y: x // (y + 1), [indices(9_999, *ODD, dtype="i2"), indices(99, *ODD, dtype="i2")]),
    "log": (lambda x: jnp.log(jnp.abs(x)), [ODD]),
    "sin": (jnp.sin, [ODD]),
    "tanh": (jnp.tanh, [ODD]),
    "power": (lambda x, y: jnp.abs(x) ** (y / 4), [ODD, ODD]),
    "silu": (jax.nn.silu, [ODD]),
    "gelu_odd": (jax.nn.gelu, [ODD]),
    "gelu_exact": (lambda x: jax.nn.gelu(x, approximate=False), [ODD]),
    "softmax_odd": (jax.nn.softmax, [ODD]),
    "softmax_short_rows": (jax.nn.softmax, [(30_000, 37)]),
    "softmax_columns": (lambda x: jax.nn.softmax(x, 0), [ODD]),
    "softmax_bf16": (in_type(jnp.bfloat16, jax.nn.softmax), [ODD]),
    "layer_norm_odd": (normalize(-1), [(7, 197, 771)]),
    "layer_norm_short_rows": (normalize(-1), [(12_000, 96)]),
    "batch_norm": (normalize((0, 2, 3)), [(8, 64, 47, 47)]),
    "sum_rows_odd": (lambda x: x.sum(1), [(1999, 2101)]),
    "sum_short_rows": (lambda x: x.sum(1), [(300_000, 13)]),
    "sum_columns_odd": (lambda x: x.sum(0), [(1999, 2101)]),
    "sum_few_columns": (lambda x: x.sum(0), [(300_000, 13)]),
    "sum_middle": (lambda x: x.sum(1), [(61, 301, 203)]),
    "sum_of_squares": (lambda x: (x * x).sum(), [(1999, 2101)]),
    "max_rows": (lambda x: x.max(1), [(1999, 2101)]),
    "max_short_rows": (lambda x: x.max(1), [(120_001, 9)]),
    "argmax_odd": (lambda x: x.argmax(1), [ODD]),
    "argmax_short_rows": (lambda x: x.argmax(1), [(100_000, 10)]),
    "argmax_columns": (lambda x: x.argmax(0), [ODD]),
    "argmax_few_rows": (lambda x: x.argmax(0), [(9, 120_001)]),
    "cumsum_columns": (lambda x: x.cumsum(0), [ODD]),
    "cumsum_flat": (lambda x: jnp.abs(x).cumsum(), [(100_003,)]),
    "max_pool_odd": (pool(lax.max, -np.inf, (1, 3, 3, 1), (1, 2, 2, 1)), [(3, 107, 109, 48)]),
    "max_pool_channels_first": (pool(lax.max, -np.inf, (1, 1, 3, 3), (1, 1, 2, 2)), [(3, 48, 107, 109)]),
    "max_pool_small_planes": (pool(lax.max, -np.inf, (1, 1, 3, 3), (1, 1, 2, 2)), [(36, 200, 7, 7)]),
    "average_pool": (pool(lax.add, 0.0, (1, 2, 2, 1), (1, 2, 2, 1)), [(3, 108, 110, 48)]),
    "max_pool_gradient": (gradient(pool(lax.max, -np.inf, (1, 2, 2, 1), (1, 2, 2, 1))), [IMAGES_LAST]),
    "transpose_odd": (jnp.transpose, [(1999, 2101)]),
    "transpose_heads": (lambda x: x.transpose(0, 2, 1, 3), [(8, 501, 12, 64)]),
    "transpose_image": (lambda x: x.transpose(0, 3, 1, 2), [(16, 225, 225, 3)]),
    "concatenate": (lambda a, b: jnp.concatenate([a, b], 1), [ODD, ODD]),
    "interleave": (lambda a, b: jnp.stack([a, b], -1), [ODD, ODD]),
    "strided_slice": (lambda x: x[::2, ::2], [(2001, 2003)]),
    "pad": (lambda x: jnp.pad(x, ((3, 4), (5, 6))), [ODD]),
    "reverse": (lambda x: x[:, ::-1], [ODD]),
    "gather_short_rows": (lambda x, at: x[at], [(50_000, 17), indices(50_000, 60_000)]),
    "gather_columns": (lambda x, at: x[:, at], [ODD, indices(ODD[1], 900)]),
    "gather_few_columns": (lambda x, at: x[:, at], [(18_361, 59), indices(59, 29)]),
    "gather_elements": (lambda x, at: jnp.take_along_axis(x, at, 1), [ODD, indices(ODD[1], ODD[0], 500)]),
    "scatter_elements": (lambda x, at, y: x.at[at].add(y), [(9_999,), indices(9_999, 500_000), (500_000,)]),
    "scatter_maximum": (lambda x, at, y: x.at[at].max(y), [(9_999,), indices(9_999, 500_000), (500_000,)]),
    "scatter_f64": (lambda x, at, y: x.at[at].min(y), [doubles(9_999), indices(9_999, 500_000), doubles(500_000)]),
    "scatter_short_rows": (lambda x, at, y: x.at[at].add(y), [(9_999, 3), indices(9_999, 200_000), (200_000, 3)]),
    "scatter_rows": (lambda x, at, y: x.at[at].add(y), [(3001, 77), indices(3001, 20_000), (20_000, 77)]),
    "sort_flat": (jnp.sort, [(200_003,)]),
    "sort_columns": (lambda x: jnp.sort(x, 0), [(1001, 201)]),
    "argsort": (jnp.argsort, [(201, 1001)]),
    "top_k": (lambda x: lax.top_k(x, 10)[0], [(64, 30_001)]),
    "fft_odd": (jnp.fft.rfft, [(700, 1500)]),
    "fft_prime": (jnp.fft.rfft, [(300, 1009)]),
    "fft_long": (jnp.fft.rfft, [(16, 65_536)]),
    "fft_long_odd": (jnp.fft.rfft, [(9, 120_001)]),
    "fft_2d": (jnp.fft.fft2, [(4, 384, 512)]),
    "random_bits": (lambda key: jax.random.bits(key, ODD, "u4"), [KEY]),
    "random_normal": (lambda key: jax.random.normal(key, ODD, "f4"), [KEY]),
    "training_step": (training_step, [(701, 1103), (1103, 301), (299, 701)]),
    "recurrence": (gated_recurrent, [(330, 402), (400, 7, 129)]),
    "small_recurrence": (recurrent, [(50, 50), (2000, 3, 50)]),
}
