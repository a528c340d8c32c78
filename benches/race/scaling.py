"""Times each op on inputs beyond the caches, and on ten times as many rows.

python benches/race/scaling.py target/release/shlo
"""

import argparse
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax

from measure import best_seconds, peak_bytes

COLUMNS = 1000
# 80 MB of f32.
ROWS = 20_000

OPS: dict[str, Callable[[jax.Array], jax.Array]] = {
    "gelu": jax.nn.gelu,
    "softmax": jax.nn.softmax,
    "sum_rows": lambda x: x.sum(1),
    "sum_columns": lambda x: x.sum(0),
    "argmax": lambda x: x.argmax(1),
    "cumsum": lambda x: x.cumsum(1),
    "max_pool": lambda x: lax.reduce_window(x, -np.inf, lax.max, (3, 3), (2, 2), "SAME"),
    "transpose": jnp.transpose,
    "gather": lambda x: x[jnp.arange(len(x)) * 7919 % len(x)],
    "sort": jnp.sort,
    "fft": jnp.fft.rfft,
    "matmul": lambda x: x @ x[:COLUMNS, :200],
    "convolution": lambda x: lax.conv_general_dilated(
        x.reshape(-1, 50, 50, 20),
        x[:9, :640].reshape(3, 3, 20, 32),
        (1, 1),
        "SAME",
        dimension_numbers=("NHWC", "HWIO", "NHWC"),
    ),
    "scan": lambda x: lax.scan(lambda state, row: (jnp.tanh(state + row),) * 2, x[0], x)[1],
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shlo")
    parser.add_argument("names", nargs="*", default=list(OPS))
    options = parser.parse_args()
    block = np.random.default_rng(0).normal(size=(ROWS, COLUMNS)).astype("f4")
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(scratch, "program.mlir")
        for factor in (1, 10):
            np.save(Path(scratch, f"{factor}.npy"), np.tile(block, (factor, 1)))
        for name in options.names:
            figures = []
            for factor in (1, 10):
                argument = jax.ShapeDtypeStruct((factor * ROWS, COLUMNS), np.float32)
                program.write_text(jax.jit(OPS[name]).lower(argument).as_text())
                run = [options.shlo, "run", str(program), str(Path(scratch, f"{factor}.npy"))]
                figures.append((best_seconds(run, 3), peak_bytes(run)))
            (small_time, small_peak), (large_time, large_peak) = figures
            print(
                f"{name:12} time {large_time / small_time:5.1f}x   memory {large_peak / small_peak:5.1f}x", flush=True
            )
    return 0


if __name__ == "__main__":
    sys.exit(main())
