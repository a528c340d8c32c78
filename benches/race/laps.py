"""Times shlo and XLA:CPU in turn on workloads, and prints shlo's time over XLA's."""

import argparse
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import jax
import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

from arguments import Function, Workload, materialize
from measure import best_seconds

EVALUATIONS = 9
Arrays = list[NDArray[Any]]


class Lap(NamedTuple):
    warm: float
    cold: float
    results: Arrays


def write_inputs(arrays: Arrays, folder: Path) -> Path:
    path = folder / "inputs.safetensors"
    save_file({f"arg{at}": np.asarray(array, order="C") for at, array in enumerate(arrays)}, path)
    return path


def time_xla(function: Function, inputs: Path, folder: Path) -> Lap:
    """Also writes the program. Tracing it is not timed."""
    start = time.perf_counter()
    stored = load_file(inputs)
    with jax.enable_x64(any(array.dtype == "f8" for array in stored.values())):
        arrays = jax.block_until_ready(jax.device_put([stored[f"arg{at}"] for at in range(len(stored))]))
        loading = time.perf_counter() - start
        lowered = jax.jit(function).lower(*arrays)
        (folder / "program.mlir").write_text(lowered.as_text())
        times = [time.perf_counter()]
        compiled = lowered.compile()
        for _ in range(1 + EVALUATIONS):
            results = jax.block_until_ready(compiled(*arrays))
            times.append(time.perf_counter())
    first, *later = np.diff(times)
    return Lap(min(later), loading + first, [np.asarray(result) for result in jax.tree.leaves(results)])


def time_shlo(shlo: str, inputs: Path, folder: Path) -> Lap:
    run = [shlo, "run", str(folder / "program.mlir"), str(inputs), "-o", str(folder / "results.npz")]
    start = time.perf_counter()
    subprocess.run(run, check=True, stdout=subprocess.DEVNULL)
    cold = time.perf_counter() - start
    with np.load(folder / "results.npz") as stored:
        results = [stored[f"result{index}"] for index in range(len(stored))]
    return Lap(best_seconds(run, EVALUATIONS), cold, results)


def agree(name: str, ours: NDArray[Any], theirs: NDArray[Any]) -> bool:
    # XLA keeps excess precision between narrow ops.
    tolerance = 1e-2 if re.search(r"f16(_|$)", name) else 1e-4 if theirs.dtype.kind in "fc" else 0
    return ours.shape == theirs.shape and np.allclose(ours, theirs, rtol=0, atol=tolerance * np.abs(theirs).max())


def lap(shlo: str, name: str, workload: Workload, keep: Path | None) -> tuple[float, float, bool]:
    """Prints a row, and gives the warm and the cold ratio, and whether the results agree."""
    function, arguments = workload
    arrays = [materialize(*argument) for argument in enumerate(arguments)]
    with tempfile.TemporaryDirectory() as scratch:
        folder = (keep or Path(scratch)) / name
        folder.mkdir(parents=True, exist_ok=True)
        inputs = write_inputs(arrays, folder)
        theirs, ours = time_xla(function, inputs, folder), time_shlo(shlo, inputs, folder)
    agrees = all(agree(name, *pair) for pair in zip(ours.results, theirs.results, strict=True))
    warm, cold = ours.warm / theirs.warm, ours.cold / theirs.cold
    row = f"{name:30}{ours.warm * 1e3:9.3f} ms /{theirs.warm * 1e3:9.3f} ms = {warm:6.2f}, cold {cold:5.2f}"
    print(row if agrees else f"{row}  DIFFERS", flush=True)
    return warm, cold, agrees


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
    for kind, ratios in zip(("warm", "cold"), zip(*laps, strict=True), strict=False):
        mean, median = statistics.geometric_mean(ratios), statistics.median(ratios)
        print(f"{len(ratios)} {group}, {kind}: geometric mean {mean:.2f}, median {median:.2f}, worst {max(ratios):.2f}")
    return all(agrees for *_, agrees in laps)
