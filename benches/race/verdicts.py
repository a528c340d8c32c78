"""What `shlo validate --results` costs beside a run, for the folders that a race leaves with `--keep`.

python benches/race/verdicts.py target/release/shlo FOLDER…
"""

import argparse
import statistics
import time
from pathlib import Path

from measure import best_seconds, peak_bytes

ROUNDS = 5


def cost(shlo: str, folder: Path) -> tuple[float, float]:
    """The whole command's time in warm runs, and its peak memory in that of a run."""
    files = [str(folder / "program.mlir"), str(folder / "inputs.safetensors")]
    run = [shlo, "run", *files]
    start = time.perf_counter()
    peak = peak_bytes([shlo, "validate", *files, "--results", str(folder / "results.npz")])
    return (time.perf_counter() - start) / best_seconds(run, 7), peak / peak_bytes(run)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shlo")
    parser.add_argument("folders", nargs="+", type=Path)
    options = parser.parse_args()
    for folder in options.folders:
        runs, memory = map(statistics.median, zip(*(cost(options.shlo, folder) for _ in range(ROUNDS)), strict=True))
        print(f"{folder.name:30}{runs:5.0f} runs, {memory:4.1f} times the memory", flush=True)


if __name__ == "__main__":
    main()
