"""Races models and ops at shapes drawn at random, so that nobody chooses the ones that suit.

python benches/race/sweep.py target/release/shlo [PATTERN…] [--seed N] [--shapes N]
"""

import math
import random
import sys
from collections.abc import Callable, Iterator

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

import models
from arguments import Function, Workload, indices
from laps import command_line, race
from workloads import CHANNELS_FIRST, CHANNELS_LAST, KEY, convolve, normalize, pool, wide_product

MILLION = 2**20
Family = Callable[[random.Random], Workload]


def size(draw: random.Random, least: float, most: float) -> int:
    """Each order of magnitude is as likely as another."""
    return round(math.exp(draw.uniform(math.log(least), math.log(most))))


def matrix(draw: random.Random, elements: int = MILLION) -> tuple[int, int]:
    columns = size(draw, 8, elements / 8)
    return elements // columns, columns


def on_matrix(function: Function, elements: int = MILLION) -> Family:
    return lambda draw: (function, [matrix(draw, elements)])


def along_an_axis(function: Function, elements: int = MILLION) -> Family:
    def family(draw: random.Random) -> Workload:
        axis = draw.randrange(2)
        return lambda x: function(x, axis), [matrix(draw, elements)]

    return family


def product(function: Function) -> Family:
    def family(draw: random.Random) -> Workload:
        rows, depth, columns = (size(draw, 16, 2000) for _ in range(3))
        return function, [(rows, depth), (depth, columns)]

    return family


def integer_product(draw: random.Random) -> Workload:
    rows, depth, columns = (size(draw, 16, 2000) for _ in range(3))
    return wide_product("i1", "i4"), [indices(99, rows, depth, dtype="i1"), indices(98, depth, columns, dtype="i1")]


def matvec(draw: random.Random) -> Workload:
    shape = matrix(draw, 8 * MILLION)
    return jnp.dot, [shape, shape[1:]]


def batch_matmul(draw: random.Random) -> Workload:
    rows, depth, columns = (size(draw, 4, 300) for _ in range(3))
    batch = MILLION // max(rows * depth, depth * columns, rows * columns)
    return jnp.matmul, [(batch, rows, depth), (batch, depth, columns)]


def images(draw: random.Random) -> tuple[int, int, int, int]:
    side, channels = size(draw, 7, 150), size(draw, 3, 300)
    return max(1, MILLION // (side * side * channels)), side, side + 1, channels


def convolution(draw: random.Random) -> Workload:
    shape, window = images(draw), draw.choice([1, 3, 3, 5])
    return convolve(CHANNELS_LAST, draw.choice([1, 2])), [shape, (window, window, shape[3], size(draw, 8, 200))]


def depthwise(draw: random.Random) -> Workload:
    shape = images(draw)
    return convolve(CHANNELS_LAST, feature_group_count=shape[3]), [shape, (3, 3, 1, shape[3])]


def max_pool(draw: random.Random) -> Workload:
    window, stride = draw.choice([2, 3]), draw.choice([1, 2])
    return pool(lax.max, -np.inf, (1, window, window, 1), (1, stride, stride, 1)), [images(draw)]


def gather(draw: random.Random) -> Workload:
    rows, columns = matrix(draw, 4 * MILLION)
    return lambda x, at: x[at], [(rows, columns), indices(rows, rows // 2)]


def scatter_add(draw: random.Random) -> Workload:
    rows, columns = matrix(draw)
    return lambda x, at, y: x.at[at].add(y), [(rows, columns), indices(rows, 2 * rows), (2 * rows, columns)]


def random_uniform(draw: random.Random) -> Workload:
    shape = matrix(draw)
    return lambda key: jax.random.uniform(key, shape), [KEY]


def transformer(draw: random.Random) -> Workload:
    batch, tokens, heads = size(draw, 1, 3), size(draw, 8, 300), size(draw, 2, 12)
    return models.transformer(batch, tokens, 64 * heads, 2, transposed=draw.random() < 0.5)


def resnet(draw: random.Random) -> Workload:
    layout = draw.choice([CHANNELS_FIRST, CHANNELS_LAST])
    return models.residual_network(layout, size(draw, 1, 4), size(draw, 32, 230), size(draw, 16, 64))


def training(draw: random.Random) -> Workload:
    return models.training_step(size(draw, 16, 600), *(size(draw, 100, 1500) for _ in range(3)), size(draw, 5, 100))


def lstm(draw: random.Random) -> Workload:
    return models.lstm(200, size(draw, 1, 40), size(draw, 32, 300), size(draw, 32, 300))


MODELS: dict[str, Family] = {"transformer": transformer, "resnet": resnet, "training": training, "lstm": lstm}
OPS: dict[str, Family] = {
    "matmul_f32": product(jnp.dot),
    "matmul_bf16": product(wide_product(jnp.bfloat16, "f4")),
    "matmul_i8": integer_product,
    "matvec": matvec,
    "batch_matmul": batch_matmul,
    "convolution": convolution,
    "depthwise": depthwise,
    "add": lambda draw: (jnp.add, [matrix(draw)] * 2),
    "exp": on_matrix(jnp.exp),
    "gelu": on_matrix(jax.nn.gelu),
    "softmax": along_an_axis(jax.nn.softmax),
    "layer_norm": along_an_axis(lambda x, axis: normalize(axis)(x)),
    "sum": along_an_axis(jnp.sum, 4 * MILLION),
    "argmax": along_an_axis(jnp.argmax),
    "cumsum": along_an_axis(jnp.cumsum, MILLION // 4),
    "max_pool": max_pool,
    "transpose": on_matrix(jnp.transpose, 4 * MILLION),
    "gather": gather,
    "scatter_add": scatter_add,
    "sort": along_an_axis(jnp.sort, MILLION // 4),
    "fft": on_matrix(jnp.fft.rfft),
    "random_uniform": random_uniform,
}


def describe(workload: Workload) -> str:
    """The shapes of the first arguments."""
    shapes = (argument if isinstance(argument, tuple) else argument.shape for argument in workload[1][:4])
    return "_".join("x".join(map(str, shape)) for shape in shapes)


def drawn(families: dict[str, Family], seed: int, count: int) -> Iterator[tuple[str, Workload]]:
    for name, family in families.items():
        draw = random.Random(f"{seed} {name}")
        for index in range(count):
            workload = family(draw)
            yield f"{name}_{index}_{describe(workload)}", workload


def main() -> int:
    parser = command_line(__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--shapes", type=int, default=10, help="how many to draw for each model and op")
    options = parser.parse_args()
    groups = {"models": MODELS, "ops": OPS}.items()
    agreed = [race(options, group, drawn(families, options.seed, options.shapes)) for group, families in groups]
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
