"""Holds shlo's functions and conversions to an independent oracle, and prints docs/accuracy.md's tables.

python scripts/accuracy/check.py target/release/shlo
"""

import argparse
import re
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import errors
import numpy as np
import oracle
from errors import Worst
from formats import BF16, F16, F32, F64, SMALL, Format
from runner import Shlo

# Only f64 and the complex types may miss the nearest value.
F64_ULP = 1.0
COMPLEX_ULP = {F32: 1.0, F64: 3.0}


@dataclass(frozen=True)
class Table:
    ops: Iterable[str]
    measure: Callable[[Shlo, str, int], dict[Format, Worst]]
    samples: int
    columns: dict[str, list[Format]]
    passes: Callable[[Format, Worst], bool]


def real_passes(ty: Format, worst: Worst) -> bool:
    return worst.ulp <= F64_ULP if ty == F64 else worst.correctly_rounded


def complex_passes(ty: Format, worst: Worst) -> bool:
    return worst.ulp <= COMPLEX_ULP[ty]


WIDE = {ty.name: [ty] for ty in (F16, BF16, F32, F64)}
COMPLEX = {f"`complex<{ty.name}>`": [ty] for ty in (F32, F64)}
TABLES = [
    Table(oracle.UNARY, errors.unary, 4000, {"f4, f6, f8": errors.SIGNED_SMALL, **WIDE}, real_passes),
    Table(oracle.BINARY, errors.binary, 1000, WIDE, real_passes),
    Table(oracle.COMPLEX | oracle.COMPLEX_BINARY, errors.complex_function, 100, COMPLEX, complex_passes),
]


def ignore_float_warnings() -> None:
    np.seterr(all="ignore")


def check_table(pool: Executor, shlo: Shlo, table: Table, only: str, scale: int) -> list[str]:
    """Prints the worst errors, and returns those that are too large."""
    ops = [op for op in table.ops if re.search(only, op)]
    print(f"| Op | {' | '.join(table.columns)} |\n|{'---|' * (len(table.columns) + 1)}")
    failures = []
    results = pool.map(table.measure, [shlo] * len(ops), ops, [table.samples * scale] * len(ops))
    for op, worst in zip(ops, results, strict=True):
        cells = (f"{max(worst[ty].ulp for ty in types):.3f}" for types in table.columns.values())
        print(f"| `{op.removeprefix('stablehlo.')}` | {' | '.join(cells)} |", flush=True)
        failures += [
            f"{op} of {ty.name} {error.operands} is off by {error.ulp:.6g} ULP"
            for ty, error in worst.items()
            if not table.passes(ty, error)
        ]
    print()
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shlo", type=Path, help="the binary to check")
    parser.add_argument("--only", default="", metavar="REGEX", help="check only the ops that match")
    parser.add_argument("--scale", type=int, default=1, help="take this many times more random samples")
    parser.add_argument("--jobs", type=int, help="processes to use; by default one for each core")
    arguments = parser.parse_args()
    shlo = Shlo(arguments.shlo)
    with ProcessPoolExecutor(arguments.jobs, initializer=ignore_float_warnings) as pool:
        failures = [
            line for table in TABLES for line in check_table(pool, shlo, table, arguments.only, arguments.scale)
        ]
        if re.search(arguments.only, "stablehlo.convert"):
            conversions = list(pool.map(partial(errors.conversions, shlo), [*SMALL, F16, BF16, F32, F64]))
            print(f"{sum(count for count, _ in conversions):,} conversions checked")
            failures += [line for _, wrong in conversions for line in wrong]
    for failure in failures:
        print(f"error: {failure}", file=sys.stderr)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
