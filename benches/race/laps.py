"""Times shlo and XLA:CPU in turn on workloads, and prints shlo's time over XLA's."""

import argparse
import re
import statistics
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import jax
import numpy as np
from numpy.typing import NDArray

from arguments import Function, Workload, materialize
from measure import best_seconds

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
    tolerance = 1e-2 if re.search(r"f16(_|$)", name) else 1e-4 if theirs.dtype.kind in "fc" else 0
    return ours.shape == theirs.shape and np.allclose(ours, theirs, rtol=0, atol=tolerance * np.abs(theirs).max())


def lap(shlo: str, name: str, workload: Workload, keep: Path | None) -> tuple[float, bool]:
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


def command_line(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("shlo")
    parser.add_argument("patterns", nargs="*", default=[""])
    parser.add_argument("--keep", type=Path, help="leave each program and its inputs in this folder")
    return parser


def race(options: argparse.Namespace, group: str, workloads: Iterable[tuple[str, Workload]]) -> bool:
    """Prints a row for each workload that the options select, and a summary. True if all results agree."""
    chosen = (named for named in workloads if any(re.search(pattern, named[0]) for pattern in options.patterns))
    laps = [lap(options.shlo, name, workload, options.keep) for name, workload in chosen]
    if ratios := [ratio for ratio, _ in laps]:
        mean, median = statistics.geometric_mean(ratios), statistics.median(ratios)
        print(f"{group}: geometric mean of {len(ratios)}: {mean:.2f}; median: {median:.2f}; worst: {max(ratios):.2f}")
    return all(agrees for _, agrees in laps)
