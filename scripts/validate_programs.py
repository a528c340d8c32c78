"""Holds another backend's stored results to `shlo validate`, as they are and with one spoiled.

Each folder has `program.mlir`, `inputs.npz` and `expected.npz`; `manifest.json` gives their tags.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

LEAST_ACCEPTED = 0.95
OTHER_FLOATS = re.compile(r"[<x](bf16|f16|f64|f8E|f6E|f4E)")


def validate(shlo: str, folder: Path, results: Path) -> dict[str, Any]:
    command = [shlo, "validate", str(folder / "program.mlir"), str(folder / "inputs.npz")]
    command += ["--results", str(results), "--json"]
    finished = subprocess.run(command, check=False, capture_output=True)
    report: dict[str, Any] = json.loads(finished.stdout)
    return report


def explain(report: dict[str, Any]) -> str:
    """Why a report is no pass."""
    if "errors" in report:
        return str(report["errors"][0]["message"])
    keys = ("outcome", "method", "wrong", "undecided", "loose", "total", "worst", "rms_error", "rms_limit")
    return "".join(
        f"\n    result {position}: " + ", ".join(f"{key} {result[key]}" for key in keys if result[key])
        for position, result in enumerate(report["trials"][0]["results"])
        if result["outcome"] != "pass"
    )


def spoiled(folder: Path, rng: np.random.Generator) -> Iterator[tuple[str, dict[str, NDArray[Any]]]]:
    """The results once for each f32 one, with a random element off by a tenth of the largest."""
    results = dict(np.load(folder / "expected.npz"))
    for key, result in results.items():
        if result.dtype != np.float32:
            continue
        finite = np.flatnonzero(np.isfinite(result))
        if len(finite) and (largest := np.abs(result.flat[finite]).max()) > 0:
            changed = result.copy()
            changed.flat[rng.choice(finite)] += largest / 10
            yield key, results | {key: changed}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="?", type=Path, default=Path("../shared/programs"))
    parser.add_argument("--shlo", default="target/release/shlo")
    parser.add_argument("--tag", default="core", help="the programs to take, or `all`")
    parser.add_argument("--seed", type=int, default=0, help="chooses the spoiled elements")
    options = parser.parse_args()
    cases = json.loads((options.programs / "manifest.json").read_text())["cases"]
    names = [name for name, case in cases.items() if options.tag in [*case["tags"], "all"]]
    rng = np.random.default_rng(options.seed)
    accepted = programs = tried = missed = 0
    with tempfile.TemporaryDirectory() as scratch:
        for name in names:
            folder = options.programs / name
            report = validate(options.shlo, folder, folder / "expected.npz")
            accepted += report["status"] == 0
            if report["status"] != 0:
                print(f"not accepted: {name}: {explain(report)}")
                continue
            if OTHER_FLOATS.search((folder / "program.mlir").read_text()):
                continue
            before = tried
            for key, results in spoiled(folder, rng):
                path = Path(scratch) / "spoiled.npz"
                np.savez(path, allow_pickle=False, **results)
                tried += 1
                if validate(options.shlo, folder, path).get("outcome") != "fail":
                    missed += 1
                    print(f"not rejected: {name} with {key} spoiled")
            programs += tried > before
    print(f"accepted: {accepted} of {len(names)} programs")
    print(f"rejected: {tried - missed} of {tried} spoiled results, in {programs} f32 programs")
    return int(accepted < LEAST_ACCEPTED * len(names) or missed > 0)


if __name__ == "__main__":
    sys.exit(main())
