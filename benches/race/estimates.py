"""Compares `shlo cost` with a run, for the folders that a race leaves with `--keep`.

python benches/race/estimates.py target/release/shlo FOLDER…
"""

import argparse
import json
import subprocess
from pathlib import Path

from measure import best_seconds, peak_bytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shlo")
    parser.add_argument("folders", nargs="+", type=Path)
    options = parser.parse_args()
    for folder in options.folders:
        program = str(folder / "program.mlir")
        run = [options.shlo, "run", program, str(folder / "inputs.safetensors")]
        estimate = json.loads(subprocess.check_output([options.shlo, "cost", program, "--json"]))
        seconds, peak = best_seconds(run, 7), peak_bytes(run)
        print(
            f"{folder.name:16} {estimate['execution_seconds'] * 1e3:7.1f} ms estimated, {seconds * 1e3:7.1f} measured;"
            f" {estimate['peak_memory_bytes'] / 1e6:6.1f} MB of tensors and"
            f" {estimate['resident_memory_bytes'] / 1e6:6.1f} resident estimated, {peak / 1e6:6.1f} measured"
        )


if __name__ == "__main__":
    main()
