"""Checks that printing and `shlo opt` keep programs intact.

    python scripts/check_transforms.py target/release/shlo PROGRAMS TESTDATA

Each path is a `.mlir` file or a folder to search. For every program:

- printing is a fixed point after one round;
- the official parser (in jaxlib) accepts the printed and the optimised program if it accepts the original;
- the optimised program gives the same bits, on the `inputs.npz` beside the program if there is one.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from jax.interpreters import mlir
from jaxlib.mlir import ir

CHECK_FAILED = 1
CHECK = re.compile(r"^ *stablehlo\.custom_call @check\.expect.*$", re.MULTILINE)


class FaultError(Exception):
    """What is wrong with the transformation of one program."""


@dataclass
class Checker:
    shlo: str
    passes: str | None

    def call(self, *arguments: str | Path, text: str | None = None) -> str:
        """What the command prints; if a check in the program fails, the message."""
        done = subprocess.run([self.shlo, *arguments], input=text, capture_output=True, text=True, check=False)
        if done.returncode == CHECK_FAILED and arguments[0] == "run":
            return done.stderr.splitlines()[0]
        if done.returncode:
            raise FaultError(f"shlo {arguments[0]} gave status {done.returncode}: {done.stderr.strip()[:300]}")
        return done.stdout

    def results(self, text: str, inputs: Path) -> bytes:
        """A check that fails must fail alike. Its results are then those of the program without it."""
        with tempfile.TemporaryDirectory() as scratch:
            out = Path(scratch, "results.npz")
            arguments: list[str | Path] = [
                "run",
                "-",
                *([inputs] if inputs.exists() else []),
                "-o",
                out,
                "--threads",
                "1",
            ]
            if failure := self.call(*arguments, text=text):
                self.call(*arguments, text=CHECK.sub("", text))
            return failure.encode() + out.read_bytes()

    def transform(self, program: Path) -> list[str] | FaultError:
        """The original, the printed and the optimised text, once shlo's own checks have passed."""
        original, inputs = program.read_text(), program.with_name("inputs.npz")
        try:
            printed = self.call("opt", program, "--passes", "none")
            if self.call("opt", "-", "--passes", "none", text=printed) != printed:
                raise FaultError("printing is not a fixed point")
            optimised = self.call("opt", program, *(["--passes", self.passes] if self.passes else []))
            if self.results(optimised, inputs) != self.results(original, inputs):
                raise FaultError("the optimised program gives other bits")
        except FaultError as fault:
            return fault
        return [original, printed, optimised]


def refusal(text: str, context: ir.Context) -> str | None:
    """Why the official parser refuses `text`, if it does."""
    try:
        ir.Module.parse(text, context)
    except ir.MLIRError as error:
        return " ".join(str(error).split())[:300]
    return None


def programs(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        yield from sorted(path.rglob("*.mlir")) if path.is_dir() else [path]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shlo")
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--passes", help="as for `shlo opt`")
    options = parser.parse_args()
    found = list(programs(options.paths))
    context = mlir.make_ir_context()
    failed = official = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = pool.map(Checker(options.shlo, options.passes).transform, found)
        for program, outcome in zip(found, outcomes, strict=True):
            fault = str(outcome) if isinstance(outcome, FaultError) else None
            if isinstance(outcome, list) and refusal(outcome[0], context) is None:
                official += 1
                fault = refusal(outcome[1], context) or refusal(outcome[2], context)
            if fault:
                failed += 1
                print(f"FAIL {program}: {fault}", flush=True)
    print(f"{len(found) - failed} of {len(found)} pass; {official} were also put to the official parser")
    return 0 if found and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
