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

from arguments import Function, Workload, materialize
from measure import best_seconds
from models import MODELS
from workloads import WORKLOADS

EVALUATIONS = 9
Arrays = list[NDArray[Any]]


def time_xla(function: Function, arrays: Arrays, folder: Path) -> tuple[float, Arrays]:
    with jax.enable_x64(any(array.dtype == "f8" for array in arrays)):
        lowered = jax.jit(function).lower(*arrays)
        (folder / "program.mlir").write_text(lowered.as_text())
        compiled, inputs = lowered.compile(), jax.device_put(arrays)
        seconds = []
        for _ in range(EVALUATIONS):
            start = time.perf_counter()
            results = jax.block_until_ready(compiled(*inputs))
            seconds.append(time.perf_counter() - start)
    return min(seconds), [np.asarray(result) for result in jax.tree.leaves(results)]


def time_shlo(shlo: str, arrays: Arrays, folder: Path) -> tuple[float, Arrays]:
    inputs, results = folder / "inputs.npz", folder / "results.npz"
    np.savez(inputs, *arrays)
    seconds = best_seconds([shlo, "run", str(folder / "program.mlir"), str(inputs), "-o", str(results)], EVALUATIONS)
    with np.load(results) as stored:
        return seconds, [stored[f"result{index}"] for index in range(len(stored))]


def agree(name: str, ours: NDArray[Any], theirs: NDArray[Any]) -> bool:
    # XLA keeps excess precision between narrow ops.
    tolerance = 1e-2 if name.endswith("f16") else 1e-4 if theirs.dtype.kind in "fc" else 0
    return ours.shape == theirs.shape and np.allclose(ours, theirs, rtol=0, atol=tolerance * np.abs(theirs).max())


def race(shlo: str, name: str, workload: Workload, keep: Path | None) -> tuple[float, bool]:
    """Prints a row, and gives the ratio and whether the results agree."""
    function, arguments = workload
    arrays = [materialize(*argument) for argument in enumerate(arguments)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = (keep or Path(scratch)) / name
        folder.mkdir(parents=True, exist_ok=True)
        theirs, expected = time_xla(function, arrays, folder)
        ours, results = time_shlo(shlo, arrays, folder)
    agrees = all(agree(name, *pair) for pair in zip(results, expected, strict=True))
    row = f"{name:30}{ours * 1e3:9.3f} ms /{theirs * 1e3:9.3f} ms = {ours / theirs:6.2f}"
    print(row if agrees else f"{row}  DIFFERS", flush=True)
    return ours / theirs, agrees


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shlo")
    parser.add_argument("patterns", nargs="*", default=[""])
    parser.add_argument("--keep", type=Path, help="leave each program and its inputs in this folder")
    options = parser.parse_args()
    all_agree = True
    for group, workloads in {"models": MODELS, "ops": WORKLOADS}.items():
        names = [name for name in workloads if any(re.search(pattern, name) for pattern in options.patterns)]
        laps = [race(options.shlo, name, workloads[name], options.keep) for name in names]
        all_agree &= all(agrees for _, agrees in laps)
        if ratios := [ratio for ratio, _ in laps]:
            mean = statistics.geometric_mean(ratios)
            print(f"{group}: geometric mean of {len(ratios)}: {mean:.2f}; worst: {max(ratios):.2f}")
    return 0 if all_agree else 1


if __name__ == "__main__":
    sys.exit(main())
