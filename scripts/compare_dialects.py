"""Fails if the installed jaxlib has an op that shlo lacks, or stores an op's attributes in an unknown way.

python scripts/compare_dialects.py
"""

import inspect
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from jaxlib.mlir import ir

ROOT = Path(__file__).parent.parent
TERMINATORS = {"stablehlo.return", "sdy.return"}


def definitions() -> Iterator[tuple[str, list[str]]]:
    """Each op, with its attributes as `properties.txt` spells them."""
    for dialect in "stablehlo", "chlo", "sdy":
        for op in vars(import_module(f"jaxlib.mlir.dialects._{dialect}_ops_gen")).values():
            if inspect.isclass(op) and issubclass(op, ir.OpView) and hasattr(op, "OPERATION_NAME"):
                source = inspect.getsource(op.__init__)
                names = sorted(set(re.findall(r'attributes\["(\w+)"\]', source)))
                yield (
                    op.OPERATION_NAME,
                    [
                        name + "?" * (f"if {name} is not None" in source or f"if bool({name})" in source)
                        for name in names
                    ],
                )


def main() -> None:
    # A test holds this page to the registry.
    known = {
        name if "." in name else f"stablehlo.{name}"
        for name in re.findall(r"(?m)^\| \[?`([\w.-]+)`", (ROOT / "docs/ops.md").read_text())
    }
    layouts: set[tuple[str, ...]] = set()
    for line in (ROOT / "interpreter/src/binary/properties.txt").read_text().splitlines():
        ops, _, layout = line.partition(": ")
        layouts |= {(op, *(name for name in layout.split() if not name.endswith("SegmentSizes"))) for op in ops.split()}
    ops_of_jaxlib = list(definitions())
    faults = [f"unknown op {op}" for op, _ in ops_of_jaxlib if op not in known | TERMINATORS]
    faults += [
        f"unknown layout {op}: {' '.join(names)}"
        for op, names in ops_of_jaxlib
        if names and (op, *names) not in layouts
    ]
    print(*faults, f"{len(ops_of_jaxlib)} ops, {len(faults)} faults", sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
