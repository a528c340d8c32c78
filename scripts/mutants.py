"""Measures how many mutants of the ops' `infer` and `evaluate` code the conformance vectors kill.

`cargo mutants` lists the mutants. It does not look inside macros, so each `require!` is one more, which skips that
check.
"""

import argparse
import hashlib
import json
import math
import re
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from mutation import LISTED, ROOT, Mutant, build, listed_mutants, sample

SCRATCH = ROOT / "target" / "mutants"
SHLO = SCRATCH / "target" / "debug" / "shlo"
SURVIVORS = ROOT / "spec-tests" / "surviving-mutants.txt"

SKIPPED = "skipped checks"
FAMILIES = "control distributed elementwise indexing linear_algebra quantization random reduction shape solvers"
# Gradients, costs, the threads of a grid, and ops outside StableHLO.
OTHER_FILES = re.compile(
    r"gradient|formula|ragged_dot|scan|top_k|control/call"
    r"|solvers/batch|result_accuracy|launch|scheduler|run_parallel|process\.rs|mesh"
)
OTHER_FUNCTIONS = re.compile(
    r"gradient|derivative|share_among_ties|emit|attributes?$|same_type|contract|triangle|Builder::"
    r"|cost|flops|terms$|stages|^order$|accuracy|domain|has_effects|supported|decompose|widened_formula|Definition::"
)


def in_scope(file: str, function: str) -> bool:
    return not OTHER_FILES.search(file) and not OTHER_FUNCTIONS.search(function.rpartition(">::")[2])


def skipped_checks() -> Iterator[Mutant]:
    seen: Counter[str] = Counter()
    for path in sorted(path for family in FAMILIES.split() for path in (ROOT / "ops/src" / family).rglob("*.rs")):
        file, text = str(path.relative_to(ROOT)), path.read_text()
        for check in re.finditer(r"require!\(\s*(.+?),\s*", text):
            function = re.findall(r"\bfn (\w+)", text[: check.start()])[-1]
            if in_scope(file, function):
                key = f"{file.removeprefix('ops/src/')} {function}: skip check {check[1]}"
                seen[key] += 1
                line = text.count("\n", 0, check.start()) + 1
                insertions = [(check.end(), "crate::mutant($ID) || ")]
                yield Mutant(SKIPPED, f"{key} {seen[key]}", file, line, insertions)


@dataclass(frozen=True)
class Batch:
    """A few vectors of one op, so that a mutant is not run on the rest once it is dead."""

    op: str
    is_invalid: bool
    path: Path


def batches() -> Iterator[Batch]:
    for file in sorted((ROOT / "spec-tests/vectors").glob("*.yaml")):
        head, *vectors = re.split(r"(?m)^(?=  - name:)", file.read_text())
        for is_invalid in False, True:
            kind = [vector for vector in vectors if ("breaks:" in vector) == is_invalid]
            count = math.ceil(len(kind) / 12)
            for first in range(count):
                text = head + "".join(kind[first::count])
                path = SCRATCH / "batches" / f"{hashlib.sha256(text.encode()).hexdigest()[:16]}.yaml"
                if not path.exists():
                    path.parent.mkdir(exist_ok=True)
                    path.write_text(text)
                yield Batch(file.stem, is_invalid, path)


def conform(batch: Batch, id: int | None = None) -> tuple[bool, str]:
    """Whether the batch passes, and what is printed. A mutant that hangs or allocates without end meets a limit."""
    # What one build has said of one batch is kept, so that a run after adding vectors is quick.
    kept = SCRATCH / "outcomes" / str(SHLO.stat().st_mtime_ns) / f"{batch.path.stem}-{id}.json"
    if not kept.exists():
        limits = ["sh", "-c", 'ulimit -t 3 && ulimit -v 4000000 && exec timeout 60 "$@"', "sh"]
        flags = ["--no-builtin", "--jobs=1", "--backend=reference", "--strict", "--profile=precise"]
        run = subprocess.run(
            [*limits, str(SHLO), "conform", f"--suite={batch.path}", *flags],
            env={"SHLO_MUTANT": str(id)},
            check=False,
            capture_output=True,
            text=True,
        )
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps([run.returncode == 0, run.stdout + run.stderr]))
    passes, output = json.loads(kept.read_text())
    return passes, output


def reaching() -> dict[int, list[Batch]]:
    """For each mutant, the batches that run its function. No other can kill it."""
    found = defaultdict(list)
    for batch in batches():
        passes, output = conform(batch)
        if not passes:
            sys.exit(f"{batch.op} fails without a mutant:\n{output}")
        for id in re.findall(r"reached (\d+)", output):
            found[int(id)].append(batch)
    return found


def survives(id: int, mutant: Mutant, candidates: list[Batch]) -> bool:
    """Tries one batch of each op, its own first, then a second one of each, and so on."""
    turns: Counter[tuple[str, bool]] = Counter()

    def turn(batch: Batch) -> tuple[bool, int]:
        group = batch.op, batch.is_invalid
        turns[group] += 1
        return f"/{batch.op}" not in mutant.file, turns[group]

    useful = [batch for batch in candidates if batch.is_invalid or mutant.kind != SKIPPED]
    return all(conform(batch, id)[0] for batch in sorted(useful, key=turn))


def report(viable: list[Mutant], alive: list[Mutant]) -> bool:
    """Prints the survivors that `SURVIVORS` does not list, and the counts. Says whether 95% of `LISTED` died."""
    listed = dict(re.findall(r"(?m)^(.+)  # (same|open): ", SURVIVORS.read_text()))
    for mutant in sorted(alive, key=lambda mutant: (mutant.file, mutant.line)):
        if mutant.key not in listed:
            print(f"{mutant.file}:{mutant.line}: missed: {mutant.key}")
    shares = {}
    for kind, built in Counter(mutant.kind for mutant in viable).items():
        fates = Counter(listed.get(mutant.key, "missed") for mutant in alive if mutant.kind == kind)
        killed = built - fates.total()
        shares[kind] = killed / (built - fates["same"])
        print(
            f"{kind}: {built} compile, {killed} killed, {fates['same']} change nothing, {fates['open']} change what"
            f" the spec leaves open, {fates['missed']} missed; {shares[kind]:.1%} of those that change anything"
        )
    return shares[LISTED] >= 0.95


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=400, help="how many mutants of each kind to sample")
    arguments = parser.parse_args()

    selection = ["-p", "shlo-ops", *(f"--file=ops/src/{family}/**" for family in FAMILIES.split())]
    kinds = listed_mutants(selection, in_scope), skipped_checks()
    chosen = [mutant for kind in kinds for mutant in sample(kind, arguments.seed, arguments.count)]
    viable = build(SCRATCH, ["test", "-p", "shlo", "--test", "main", "--no-run"], dict(enumerate(chosen)))
    candidates = reaching()
    alive = [mutant for id, mutant in viable.items() if survives(id, mutant, candidates[id])]
    return 0 if report(list(viable.values()), alive) else 1


if __name__ == "__main__":
    sys.exit(main())
