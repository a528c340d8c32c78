"""The time and the memory of a `shlo run` command."""

import json
import subprocess


def best_seconds(run: list[str], evaluations: int) -> float:
    report = subprocess.check_output([*run, "--repeat", str(evaluations), "--json"])
    return float(min(json.loads(report)["run_seconds"]))


def peak_bytes(run: list[str]) -> int:
    """By GNU time: a direct child would inherit this process's own peak."""
    finished = subprocess.run(["time", "--format", "%M", *run], check=True, capture_output=True, text=True)
    return int(finished.stderr.split()[-1]) * 1024
