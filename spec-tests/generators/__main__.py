"""Rewrites `spec-tests/vectors`. Run `python -m generators` in `spec-tests`."""

import argparse
import importlib
import pkgutil
import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np

from . import ops
from .document import document
from .draw import Draw
from .folded import folded
from .newer import newer
from .vector import GENERATORS, Vector, Vectors
from .weakness import full_name, is_unintended

MOST_TRIES = 12
FOLDER = Path(__file__).parent.parent / "vectors"
KEEP = "  # Add vectors below this line. The generators rewrite everything above it.\n"


def strong(generate: Callable[[], Vectors]) -> list[Vector]:
    """What `generate` gives, with each weak vector drawn again until it is not."""
    vectors = list(generate())
    weak = list(range(len(vectors)))
    for salt in range(MOST_TRIES):
        if not (weak := [at for at in weak if is_unintended(vectors[at])]):
            return vectors
        Draw.salt = f"/{salt}"
        others = {full_name(vector): vector for vector in generate()}
        Draw.salt = ""
        for at in weak:
            vectors[at] = others[full_name(vectors[at])]
    raise ValueError(f"zeros or the operand would pass {[full_name(vectors[at]) for at in weak]}")


def vectors_by_op() -> dict[str, list[Vector]]:
    for module in pkgutil.iter_modules(ops.__path__):
        importlib.import_module(f"{ops.__name__}.{module.name}")
    with np.errstate(all="ignore"):
        vectors = [vector for generate in GENERATORS for vector in strong(generate)]
        vectors += [*folded(vectors), *newer(vectors)]
    by_op = defaultdict(list)
    for vector in vectors:
        by_op[vector.op].append(vector)
    return by_op


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m generators", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if a file is out of date")
    check = parser.parse_args().check

    by_op = vectors_by_op()
    stale = []
    for op, vectors in sorted(by_op.items()):
        path = FOLDER / f"{op}.yaml"
        old = path.read_text() if path.exists() else ""
        new = document(op, vectors) + "\n" + KEEP + old.partition(KEEP)[2]
        if new != old:
            stale.append(path.name)
            if not check:
                path.write_text(new)
    if check and stale:
        print(f"out of date: {', '.join(stale)}; run `python -m generators`", file=sys.stderr)
        return 1
    print(f"{sum(map(len, by_op.values()))} cases for {len(by_op)} ops; {len(stale)} files written")
    return 0


if __name__ == "__main__":
    sys.exit(main())
