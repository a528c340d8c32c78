"""Counts the false passes of `shlo validate` among programs that have one op changed.

Each folder has `program.mlir` and `inputs.npz`. A mutant is wrong if it fails on those inputs, which are the author's.
It is a false pass if it then passes on the inputs that shlo generates.
"""

import argparse
import json
import random
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

SWAPS = {
    "add": "subtract",
    "subtract": "add",
    "maximum": "minimum",
    "minimum": "maximum",
    "and": "or",
    "or": "xor",
    "xor": "or",
    "floor": "ceil",
    "ceil": "floor",
    "round_nearest_even": "round_nearest_afz",
    "round_nearest_afz": "round_nearest_even",
    "shift_right_logical": "shift_right_arithmetic",
    "shift_right_arithmetic": "shift_right_logical",
    "compare LT,": "compare LE,",
    "compare LE,": "compare LT,",
    "compare GT,": "compare GE,",
    "compare GE,": "compare GT,",
    "compare EQ,": "compare GE,",
    "compare NE,": "compare LT,",
}
# The operands that may stand in for an op's result.
STAND_INS = {
    **dict.fromkeys(["add", "multiply", "maximum", "minimum", "and", "or"], (0, 1)),
    **dict.fromkeys(["subtract", "divide", "remainder", "abs", "negate", "not", "floor", "sign"], (0,)),
    "select": (1, 2),
    "clamp": (1,),
}
TIMEOUT = "10"


def mutations(line: str) -> Iterator[str]:
    for old, new in SWAPS.items():
        if f"= stablehlo.{old} " in line:
            yield line.replace(old, new, 1)
    if (op := re.fullmatch(r"(\s*%\w+ = stablehlo\.)(\w+) ([^:]+) : .*(tensor<.*>)", line)) and op[2] in STAND_INS:
        operands = op[3].split(", ")
        yield from (f"{op[1]}optimization_barrier {operands[at]} : {op[4]}" for at in STAND_INS[op[2]])
    if constant := re.fullmatch(r"(.*constant dense<)(-?\d+(\.\d+)?([eE][-+]\d+)?)(> : tensor<\w+>)", line):
        changed = f"{2 * float(constant[2]) or 1.0:e}" if constant[3] else int(constant[2]) + 1
        yield f"{constant[1]}{changed}{constant[5]}"


class Judge:
    def __init__(self, shlo: str, folder: Path, scratch: Path, seed: int) -> None:
        self.shlo, self.scratch = shlo, scratch
        program = folder / "program.mlir"
        self.own = self.trials_of("own", program, folder / "inputs.npz")
        self.generated = self.trials_of("generated", program, f"--seed={seed}")

    def call(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run([self.shlo, *arguments], check=False, capture_output=True, text=True)

    def trials_of(self, bundle: str, *arguments: str | Path) -> int:
        written = self.call("golden", *arguments, "-o", self.scratch / bundle, "--json")
        return 0 if written.returncode else len(json.loads(written.stdout)["trials"])

    def status(self, mutant: Path, bundle: str, trials: int) -> int:
        """0 or 1 as `validate` gives it, or more if the mutant does not run."""
        for trial in range(trials):
            suffix = f".{trial}.npz" if trial else ".npz"
            inputs, results = self.scratch / bundle / f"inputs{suffix}", self.scratch / f"results{suffix}"
            if self.call("run", mutant, inputs, "--output", results, "--timeout", TIMEOUT).returncode:
                return 2
            if trial == 0 and "FAIL" in self.call("validate", self.scratch / bundle, "--results", results).stdout:
                return 1
        return self.call("validate", self.scratch / bundle, "--results", self.scratch).returncode


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs="+", type=Path)
    parser.add_argument("--shlo", default="target/release/shlo")
    parser.add_argument("--mutants", type=int, default=20, help="of each program, at most")
    parser.add_argument("--seed", type=int, default=0, help="chooses the mutants and the inputs")
    options = parser.parse_args()
    counts: Counter[str] = Counter()
    for folder in (folder for folder in options.programs if folder.is_dir()):
        lines = (folder / "program.mlir").read_text().splitlines()
        mutants = [(at, new) for at, line in enumerate(lines) for new in mutations(line)]
        random.Random(options.seed).shuffle(mutants)
        with tempfile.TemporaryDirectory() as scratch:
            judge, mutant = Judge(options.shlo, folder, Path(scratch), options.seed), Path(scratch) / "mutant.mlir"
            if not (judge.own and judge.generated):
                print(f"no bundle: {folder.name}", flush=True)
                continue
            counts["programs"] += 1
            for at, new in mutants[: options.mutants]:
                mutant.write_text("\n".join([*lines[:at], new, *lines[at + 1 :]]))
                if judge.status(mutant, "own", judge.own) != 1:
                    continue
                counts["wrong mutants"] += 1
                if judge.status(mutant, "generated", judge.generated) == 0:
                    counts["false passes"] += 1
                    print(f"passes: {folder.name}:{at + 1}\n  - {lines[at].strip()}\n  + {new.strip()}", flush=True)
    print(", ".join(f"{counts[name]} {name}" for name in ["programs", "wrong mutants", "false passes"]))


if __name__ == "__main__":
    main()
