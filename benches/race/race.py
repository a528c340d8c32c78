"""Times shlo and XLA:CPU in turn on each workload, and prints shlo's time over XLA's.

python benches/race/race.py target/release/shlo [PATTERN…]
"""

import argparse
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import jax
import numpy as np
from numpy.typing import NDArray

from measure import best_seconds
from workloads import WORKLOADS, Argument, Function

EVALUATIONS = 9


def materialize(position: int, argument: Argument) -> NDArray[Any]:
    if isinstance(argument, tuple):
        return np.asarray(np.random.default_rng(position).normal(size=argument), "f4")
    return argument


def time_xla(function: Function, arrays: list[NDArray[Any]], folder: Path) -> tuple[float, NDArray[Any]]:
    with jax.enable_x64(any(array.dtype == "f8" for array in arrays)):
        lowered = jax.jit(function).lower(*arrays)
        (folder / "program.mlir").write_text(lowered.as_text())
        compiled, inputs = lowered.compile(), jax.device_put(arrays)
        seconds = []
        for _ in range(EVALUATIONS):
            start = time.perf_counter()
            result = compiled(*inputs).block_until_ready()
            seconds.append(time.perf_counter() - start)
    return min(seconds), np.asarray(result)


def time_shlo(shlo: str, arrays: list[NDArray[Any]], folder: Path) -> tuple[float, NDArray[Any]]:
    np.savez(folder / "inputs.npz", *arrays)
    command = [shlo, "run", str(folder / "program.mlir"), str(folder / "inputs.npz"), "-o", str(folder / "result.npy")]
    return best_seconds(command, EVALUATIONS), np.load(folder / "result.npy")


def agree(name: str, ours: NDArray[Any], theirs: NDArray[Any]) -> bool:
    # XLA keeps excess precision between narrow ops.
    tolerance = 1e-2 if name.endswith("f16") else 1e-4 if theirs.dtype.kind in "fc" else 0
    return ours.shape == theirs.shape and np.allclose(ours, theirs, rtol=0, atol=tolerance * np.abs(theirs).max())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shlo")
    parser.add_argument("patterns", nargs="*", default=[""])
    parser.add_argument("--keep", type=Path, help="leave each program and its inputs in this folder")
    options = parser.parse_args()
    ratios, all_agree = [], True
    for name, (function, arguments) in WORKLOADS.items():
        if not any(re.search(pattern, name) for pattern in options.patterns):
            continue
        arrays = [materialize(*argument) for argument in enumerate(arguments)]
        with tempfile.TemporaryDirectory() as scratch:
            folder = (options.keep or Path(scratch)) / name
            folder.mkdir(parents=True, exist_ok=True)
            theirs, expected = time_xla(function, arrays, folder)
            ours, result = time_shlo(options.shlo, arrays, folder)
        ratios.append(ours / theirs)
        agrees = agree(name, result, expected)
        all_agree &= agrees
        print(
            f"{name:26}{ours * 1e3:9.3f} ms /{theirs * 1e3:9.3f} ms = {ratios[-1]:6.2f}{'' if agrees else '  DIFFERS'}"
        )
    print(f"geometric mean of {len(ratios)}: {statistics.geometric_mean(ratios):.2f}; worst: {max(ratios):.2f}")
    return 0 if all_agree else 1


if __name__ == "__main__":
    sys.exit(main())
