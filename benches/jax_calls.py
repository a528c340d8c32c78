"""What a jitted call on small arrays costs on the platform `shlo`, as a ratio to JAX's CPU."""

import time
from statistics import median
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

ROUNDS, CALLS = 15, 1000
CASES: dict[str, tuple[Any, list[tuple[int, ...]]]] = {
    "add": (jnp.add, [(8,)] * 2),
    "softmax": (jax.nn.softmax, [(4, 16)]),
    "dense layer": (lambda x, w, b: jnp.tanh(x @ w + b), [(8, 16), (16, 16), (16,)]),
    "twelve results": (lambda *xs: [x * 2 for x in xs], [(4,)] * 12),
}


def seconds(function: Any, arrays: list[Any]) -> float:
    start = time.perf_counter()
    for _ in range(CALLS):
        jax.block_until_ready(function(*arrays))
    return (time.perf_counter() - start) / CALLS


def main() -> None:
    print(f"{'median µs':<16}{'shlo':>8}{'CPU':>8}{'ratio':>8}")
    devices = [jax.devices(platform)[0] for platform in ("shlo", "cpu")]
    for name, (function, shapes) in CASES.items():
        jitted = jax.jit(function)
        placed = [[jax.device_put(np.ones(shape, np.float32), device) for shape in shapes] for device in devices]
        rounds = [[seconds(jitted, arrays) for arrays in placed] for _ in range(ROUNDS)]
        own, cpu = (1e6 * median(side) for side in zip(*rounds, strict=True))
        print(f"{name:<16}{own:8.1f}{cpu:8.1f}{own / cpu:8.2f}")


if __name__ == "__main__":
    main()
