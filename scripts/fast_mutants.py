"""Measures how many mutants of `fast/` its own tests kill. Most of those tests hold it to the reference backend.

A mutant meets the tests that reach its function, the quickest first. A failure, a crash or a hang kills it.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from mutation import ROOT, Mutant, build, listed_mutants, sample

SCRATCH = ROOT / "target" / "fast-mutants"
SURVIVORS = ROOT / "fast" / "surviving-mutants.txt"
PACKAGES = ["-p", "shlo-fast", "-p", "shlo-kernels"]
BUILD = ["test", *PACKAGES, "--no-run", "--config=profile.dev.opt-level=1", "--config=profile.dev.incremental=false"]


@dataclass(frozen=True)
class Test:
    """All the cases of one test function."""

    binary: str
    names: tuple[str, ...]

    def run(self, mutant: int | None, seconds: float) -> subprocess.CompletedProcess[str]:
        limits = ["sh", "-c", f'ulimit -v 8000000 && exec timeout {seconds:.0f} "$@"', "sh"]
        return subprocess.run(
            [*limits, self.binary, "--exact", "--nocapture", "--test-threads=1", *self.names],
            cwd=SCRATCH / "tree" / "fast",
            env={"SHLO_MUTANT": str(mutant)},
            check=False,
            capture_output=True,
            text=True,
            errors="replace",
        )


def in_scope(file: str, _function: str) -> bool:
    """Estimates and profiles compute no result."""
    return not re.search(r"/cost/|profile\.rs|tests\.rs", file)


def tests() -> list[Test]:
    command = ["cargo", *BUILD, "--message-format=json", f"--target-dir={SCRATCH / 'target'}"]
    messages = map(json.loads, subprocess.check_output(command, cwd=SCRATCH / "tree", text=True).splitlines())
    groups = defaultdict(list)
    for binary in filter(None, (message.get("executable") for message in messages)):
        for name in re.findall(r"(?m)^(\S+): test$", subprocess.check_output([binary, "--list"], text=True)):
            # Each case of `paths` is long enough to stand alone.
            groups[binary, name if name.startswith("paths::") else re.split(r"::(case_|\w+?_\d+_)", name)[0]].append(
                name
            )
    return [Test(binary, tuple(names)) for (binary, _), names in groups.items()]


def reaching(pool: ThreadPoolExecutor) -> dict[int, list[tuple[float, Test]]]:
    """For each mutant, the tests that run its function, and how long each takes."""

    def timed(test: Test) -> tuple[float, Test, str]:
        start, run = time.monotonic(), test.run(None, 600)
        if run.returncode:
            sys.exit(f"a test fails without a mutant:\n{run.stdout}{run.stderr}")
        return time.monotonic() - start, test, run.stderr

    found = defaultdict(list)
    for seconds, test, output in sorted(pool.map(timed, tests()), key=lambda outcome: outcome[0]):
        for id in re.findall(r"reached (\d+)", output):
            found[int(id)].append((seconds, test))
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200, help="how many mutants to sample")
    arguments = parser.parse_args()

    chosen = dict(enumerate(sample(listed_mutants(PACKAGES, in_scope), arguments.seed, arguments.count)))
    viable = build(SCRATCH, BUILD, build(SCRATCH, ["check", *PACKAGES], chosen))
    same = set(re.findall(r"(?m)^(.+)  # ", SURVIVORS.read_text()))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        candidates = reaching(pool)

        def fate(item: tuple[int, Mutant]) -> str:
            id, mutant = item
            if any(test.run(id, 5 + 5 * seconds).returncode for seconds, test in candidates[id]):
                return "killed"
            if mutant.key in same:
                return "same"
            print(f"{mutant.file}:{mutant.line}: survives {len(candidates[id])} tests: {mutant.key}", flush=True)
            return "missed"

        fates = list(pool.map(fate, viable.items()))
    killed, missed = fates.count("killed"), fates.count("missed")
    share = killed / (killed + missed)
    print(
        f"{len(fates)} compile, {killed} killed, {fates.count('same')} change no result, {missed} missed;"
        f" {share:.1%} of those that change a result"
    )
    return 0 if share >= 0.9 else 1


if __name__ == "__main__":
    sys.exit(main())
