"""Whole models with random weights, at other sizes and in other layouts than the usual ones."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax

from arguments import Argument, Weights, Workload, indices
from workloads import CHANNELS_FIRST, CHANNELS_LAST, attention, convolve, normalize, pool

Layout = tuple[str, str, str]


def transformer(batch: int, tokens: int, width: int, layers: int, *, transposed: bool = False) -> Workload:
    """A pre-norm encoder. `transposed` stores each matrix as PyTorch does, outputs first."""

    def forward(x: jax.Array, *flat: jax.Array) -> jax.Array:
        weights = iter(flat)

        def dense(x: jax.Array) -> jax.Array:
            matrix = next(weights)
            return x @ (matrix.T if transposed else matrix) + next(weights)

        def norm(x: jax.Array) -> Any:
            return normalize(-1)(x) * next(weights) + next(weights)

        for _ in range(layers):
            heads = [part.reshape(batch, tokens, -1, 64) for part in jnp.split(dense(norm(x)), 3, -1)]
            x += dense(attention(*heads).reshape(x.shape))
            x += dense(jax.nn.gelu(dense(norm(x))))
        return x

    def linear(inputs: int, outputs: int) -> list[Argument]:
        return [Weights((outputs, inputs) if transposed else (inputs, outputs), inputs), (outputs,)]

    affine: list[Argument] = [(width,), (width,)]
    mixing = affine + linear(width, 3 * width) + linear(width, width)
    feeding = affine + linear(width, 4 * width) + linear(4 * width, width)
    return forward, [(batch, tokens, width), *(mixing + feeding) * layers]


def residual_network(layout: Layout, batch: int, size: int, width: int) -> Workload:
    """A stem and four stages of two bottleneck blocks, with the batch norms folded to a scale and a shift."""
    is_first = layout == CHANNELS_FIRST

    def convolution(window: int, inputs: int, outputs: int) -> list[Argument]:
        kernel = (outputs, inputs, window, window) if is_first else (window, window, inputs, outputs)
        channels = (outputs, 1, 1) if is_first else (outputs,)
        return [Weights(kernel, window * window * inputs), channels, channels]

    def forward(x: jax.Array, *flat: jax.Array) -> jax.Array:
        weights: Iterator[jax.Array] = iter(flat)

        def unit(x: jax.Array, stride: int = 1) -> Any:
            return convolve(layout, stride)(x, next(weights)) * next(weights) + next(weights)

        spatial = (lambda n: (1, 1, n, n)) if is_first else (lambda n: (1, n, n, 1))
        x = pool(lax.max, -jnp.inf, spatial(3), spatial(2))(jax.nn.relu(unit(x, 2)))
        for stride in (1, 2, 2, 2):
            x = jax.nn.relu(unit(jax.nn.relu(unit(jax.nn.relu(unit(x)), stride))) + unit(x, stride))
            x = jax.nn.relu(unit(jax.nn.relu(unit(jax.nn.relu(unit(x))))) + x)
        return x.mean((2, 3) if is_first else (1, 2))

    arguments: list[Argument] = [(batch, 3, size, size) if is_first else (batch, size, size, 3)]
    arguments += convolution(7, 3, width)
    inputs = width
    for narrow in (width << stage for stage in range(4)):
        rest = convolution(3, narrow, narrow) + convolution(1, narrow, 4 * narrow)
        arguments += convolution(1, inputs, narrow) + rest + convolution(1, inputs, 4 * narrow)
        arguments += convolution(1, 4 * narrow, narrow) + rest
        inputs = 4 * narrow
    return forward, arguments


def training_step(batch: int, *widths: int) -> Workload:
    """One step of gradient descent on a classifier with tanh units."""

    def loss(matrices: tuple[jax.Array, ...], x: jax.Array, labels: jax.Array) -> jax.Array:
        *hidden, last = matrices
        for matrix in hidden:
            x = jnp.tanh(x @ matrix)
        return -jnp.mean(jnp.sum(jax.nn.one_hot(labels, widths[-1]) * jax.nn.log_softmax(x @ last), 1))

    def step(x: jax.Array, labels: jax.Array, *matrices: jax.Array) -> Any:
        return jax.tree.map(jnp.subtract, matrices, jax.grad(loss)(matrices, x, labels))

    matrices = [Weights(shape, shape[0]) for shape in pairwise(widths)]
    return step, [(batch, widths[0]), indices(widths[-1], batch), *matrices]


def lstm(steps: int, batch: int, inputs: int, width: int) -> Workload:
    def run(sequence: jax.Array, matrix: jax.Array) -> jax.Array:
        def step(state: tuple[jax.Array, jax.Array], x: jax.Array) -> Any:
            *gates, proposal = jnp.split(jnp.hstack([x, state[0]]) @ matrix, 4, 1)
            admit, keep, show = map(jax.nn.sigmoid, gates)
            cell = keep * state[1] + admit * jnp.tanh(proposal)
            hidden = show * jnp.tanh(cell)
            return (hidden, cell), hidden

        start = jnp.zeros((batch, width), "f4")
        outputs: jax.Array = lax.scan(step, (start, start), sequence)[1]
        return outputs

    return run, [(steps, batch, inputs), Weights((inputs + width, 4 * width), inputs + width)]


MODELS: dict[str, Workload] = {
    "transformer_77_tokens": transformer(1, 77, 768, 4),
    "transformer_one_token": transformer(1, 1, 768, 6),
    "transformer_batched": transformer(3, 197, 384, 4),
    "transformer_transposed": transformer(1, 50, 640, 4, transposed=True),
    "transformer_long": transformer(1, 701, 256, 2),
    "resnet_odd": residual_network(CHANNELS_LAST, 2, 161, 56),
    "resnet_channels_first": residual_network(CHANNELS_FIRST, 1, 224, 64),
    "resnet_small_images": residual_network(CHANNELS_LAST, 16, 33, 24),
    "training_odd": training_step(201, 601, 1001, 777, 13),
    "training_small_batch": training_step(19, 784, 900, 500, 10),
    "training_narrow": training_step(1500, 50, 120, 84, 7),
    "lstm_odd": lstm(333, 7, 100, 150),
    "lstm_narrow": lstm(700, 5, 96, 96),
    "lstm_one_sequence": lstm(500, 1, 80, 200),
    "lstm_wide": lstm(100, 33, 257, 257),
    "lstm_large_weights": lstm(100, 5, 400, 400),
    "lstm_tiny": lstm(1000, 4, 32, 32),
}
