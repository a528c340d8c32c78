"""Compares `shlo grad` with JAX's own gradients, on an attention block and a small CNN.

pip install jax
compare_gradients.py target/release/shlo
"""

import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

TOLERANCE = 1e-5  # of a gradient's largest magnitude
NHWC = ("NHWC", "HWIO", "NHWC")


def attention(x: jax.Array, qkv: jax.Array, out: jax.Array) -> jax.Array:
    normed = (x - x.mean(-1, keepdims=True)) * jax.lax.rsqrt(x.var(-1, keepdims=True) + 1e-5)
    q, k, v = (part.reshape(9, 2, 6) for part in jnp.split(normed @ qkv, 3, -1))
    scores = jnp.where(jnp.tri(9, dtype=bool), jnp.einsum("qhd,khd->hqk", q, k) / 6, -1e9)
    mixed = jnp.einsum("hqk,khd->qhd", jax.nn.softmax(scores), v).reshape(9, 12)
    return jnp.square(x + jax.nn.gelu(mixed @ out)).mean()


def cnn(images: jax.Array, first: jax.Array, depthwise: jax.Array, dense: jax.Array) -> jax.Array:
    x = jax.nn.relu(jax.lax.conv_general_dilated(images, first, (2, 1), "SAME", dimension_numbers=NHWC))
    x = jax.lax.reduce_window(x, -jnp.inf, jax.lax.max, (1, 2, 3, 1), (1, 2, 2, 1), "SAME")
    x = jax.lax.conv_general_dilated(x, depthwise, (1, 1), "VALID", dimension_numbers=NHWC, feature_group_count=4)
    logits = jnp.tanh(x / 8).mean((1, 2)) @ dense
    return -jax.nn.log_softmax(logits)[jnp.arange(2), jnp.array([4, 1])].sum()


MODELS: dict[Callable[..., jax.Array], list[tuple[int, ...]]] = {
    attention: [(9, 12), (12, 36), (12, 12)],
    cnn: [(2, 11, 9, 3), (3, 3, 3, 4), (2, 2, 1, 8), (8, 5)],
}


def worst_error(shlo: str, loss: Callable[..., jax.Array], arguments: list[Any], folder: Path) -> float:
    forward, backward, inputs, results = (folder / name for name in ("f.mlir", "b.mlir", "in.npz", "out.npz"))
    forward.write_text(jax.jit(loss).lower(*arguments).as_text())
    np.savez(inputs, *arguments, np.float32(1))
    subprocess.run([shlo, "grad", forward, "-o", backward], check=True)
    subprocess.run([shlo, "run", backward, inputs, "-o", results], check=True)
    expected = jax.jit(jax.grad(loss, range(len(arguments))))(*arguments)
    with np.load(results) as actual:
        errors = [np.abs(actual[f"result{i}"] - want).max() / np.abs(want).max() for i, want in enumerate(expected)]
    return float(np.max(errors))


def main() -> int:
    generator = np.random.default_rng(0)
    failed = 0
    for loss, shapes in MODELS.items():
        arguments = [generator.standard_normal(shape, np.float32) for shape in shapes]
        with tempfile.TemporaryDirectory() as folder:
            error = worst_error(sys.argv[1], loss, arguments, Path(folder))
        print(f"{loss.__name__}: worst error {error:.1e} of the largest magnitude")
        failed += not error <= TOLERANCE
    print(f"{len(MODELS) - failed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
