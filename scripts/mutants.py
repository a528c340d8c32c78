"""Measures how many mutants of the ops' `infer` and `evaluate` code the conformance vectors kill.

`cargo mutants` lists the mutants. It does not look inside macros, so each `require!` is one more, which skips that
check. A seeded sample is compiled into one scratch build, where `SHLO_MUTANT` switches one on.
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
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SCRATCH = ROOT / "target" / "mutants"
SHLO = SCRATCH / "target" / "debug" / "shlo"
SURVIVORS = ROOT / "spec-tests" / "surviving-mutants.txt"

LISTED, SKIPPED = "cargo mutants", "skipped checks"
FAMILIES = "control distributed elementwise indexing linear_algebra quantization random reduction shape solvers"
# Gradients, costs, fast paths, the threads of a grid, and ops outside StableHLO.
OTHER_FILES = re.compile(
    r"gradient|formula|rows|kernels|lane_folds|meaning|sort_keys|ragged_dot|scan|top_k|control/call"
    r"|solvers/batch|result_accuracy|launch|scheduler|run_parallel|process\.rs|mesh"
)
OTHER_FUNCTIONS = re.compile(
    r"gradient|derivative|share_among_ties|emit|attributes?$|same_type|contract|triangle|Builder::"
    r"|cost|flops|terms$|stages|^order$|accuracy|domain|has_effects|supported|decompose|widened_formula|Definition::"
    r"|fast|forwarded_operand|_lanes$|scalar_turn|choose|fold_extremes|keeps_of|ordinal|axes$"
)

SWITCH = """
pub(crate) fn mutant(id: usize) -> bool {
    use std::sync::{LazyLock, atomic::{AtomicBool, Ordering}};
    static ACTIVE: LazyLock<Option<usize>> = LazyLock::new(|| std::env::var("SHLO_MUTANT").ok()?.parse().ok());
    static REACHED: [AtomicBool; 1 << 14] = [const { AtomicBool::new(false) }; 1 << 14];
    if ACTIVE.is_none() && !REACHED[id].swap(true, Ordering::Relaxed) {
        eprintln!("reached {id}");
    }
    *ACTIVE == Some(id)
}
"""


@dataclass(frozen=True)
class Mutant:
    kind: str
    key: str
    """Names it without a line number, so that the sample outlives edits."""
    file: str
    line: int
    insertions: list[tuple[int, str]]
    """Offsets into the file, and the code that goes there, with the mutant's number in place of `$ID`."""

    @property
    def digest(self) -> str:
        return hashlib.sha256(f"{self.key} {self.insertions[0][1]}".encode()).hexdigest()


def offset_of(text: str, place: dict[str, int]) -> int:
    return sum(map(len, text.splitlines(keepends=True)[: place["line"] - 1])) + place["column"] - 1


def in_scope(file: str, function: str) -> bool:
    return not OTHER_FILES.search(file) and not OTHER_FUNCTIONS.search(function.rpartition(">::")[2])


def boxing(return_type: str) -> tuple[str, str]:
    """What goes around a function's body. Two closures have one type only once they are boxed."""
    closure = re.search(r"impl (Fn\(.*\) ?-> \w+)", return_type)
    if not closure:
        return "", ""
    box = f"Box<dyn {closure[1]} + Send + Sync>"
    if return_type.startswith("-> Option"):
        return "(", f").map(|f| Box::new(f) as {box})"
    return f"{{ let f: {box} = Box::new(", "); f }"


def listed_mutants() -> Iterator[Mutant]:
    """Each is a changed copy of a function's body, which returns before the real one starts."""
    files = [f"--file=ops/src/{family}/**" for family in FAMILIES.split()]
    listing = subprocess.check_output(["cargo", "mutants", "--list", "--json", "-p", "shlo-ops", *files], cwd=ROOT)
    seen: Counter[str] = Counter()
    for entry in json.loads(listing):
        file, function, span = entry["file"], entry["function"], entry["span"]
        if not function or not in_scope(file, function["function_name"]):
            continue
        text = (ROOT / file).read_text()
        start, end = offset_of(text, span["start"]), offset_of(text, span["end"])
        opening = text.index("{\n", offset_of(text, function["span"]["start"])) + 1
        closing = offset_of(text, function["span"]["end"]) - 1
        old = "body" if entry["genre"] == "FnValue" else " ".join(text[start:end].split())[:40]
        name = re.sub(r"<impl .* for (\w+).*>::", r"\1::", function["function_name"])
        key = f"{file.removeprefix('ops/src/')} {name}: `{old}` to `{entry['replacement']}`"
        seen[key] += 1
        body = text[opening:start] + entry["replacement"] + text[end:closing]
        before, after = boxing(function["return_type"])
        early = f"\nif crate::mutant($ID) {{ return {before}{{{body}}}{after}; }}\n"
        insertions = [(opening, f"{early}{before}{{"), (closing, f"}}{after}")] if before else [(opening, early)]
        yield Mutant(LISTED, f"{key} {seen[key]}", file, span["start"]["line"], insertions)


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


def sample(mutants: Iterator[Mutant], seed: int, count: int) -> list[Mutant]:
    population = sorted(mutants, key=lambda mutant: hashlib.sha256(f"{seed} {mutant.key}".encode()).digest())
    print(f"{population[0].kind}: {min(count, len(population))} of {len(population)} sampled", flush=True)
    return population[:count]


def write_tree(mutants: dict[int, Mutant]) -> dict[tuple[str, int], int]:
    """Copies the workspace with `mutants` in it, and gives the one that owns each added line."""
    owners: dict[tuple[str, int], int] = {}
    for file in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
        data = (ROOT / file).read_bytes()
        if own := sorted((*edit, id) for id, m in mutants.items() if m.file == file for edit in m.insertions):
            original, text, copied = data.decode(), "", 0
            for offset, template, id in own:
                text, copied = text + original[copied:offset], offset
                code, first = template.replace("$ID", str(id)), text.count("\n") + 1
                owners |= {(file, first + line): id for line in range(code.count("\n"))}
                text += code
            data = (text + original[copied:]).encode()
        data += SWITCH.encode() * (file == "ops/src/lib.rs")
        copy = SCRATCH / "tree" / file
        # Unchanged files keep their times, so cargo does not build them again. The vectors are read from `ROOT`.
        if not copy.exists() or (copy.read_bytes() != data and copy.suffix != ".yaml"):
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(data)
    return owners


def places(span: dict[str, Any]) -> Iterator[tuple[str, int]]:
    yield span["file_name"], span["line_start"]
    if span["expansion"]:
        yield from places(span["expansion"]["span"])


def build(mutants: dict[int, Mutant]) -> dict[int, Mutant]:
    """Builds `shlo` with those of `mutants` that compile, and gives them."""
    known = SCRATCH / "unviable.json"
    unviable = set(json.loads(known.read_text())) if known.exists() else set()
    while True:
        viable = {id: mutant for id, mutant in mutants.items() if mutant.digest not in unviable}
        owners = write_tree(viable)
        command = ["cargo", "test", "-p", "shlo", "--test", "main", "--no-run", "--message-format=json"]
        built = subprocess.run(
            [*command, f"--target-dir={SCRATCH / 'target'}"],
            cwd=SCRATCH / "tree",
            check=False,
            capture_output=True,
            text=True,
        )
        if built.returncode == 0:
            return viable
        messages = [json.loads(line).get("message") for line in built.stdout.splitlines()]
        errors = [message for message in messages if message and message["level"] == "error"]
        spans = [span for error in errors for span in error["spans"] if span["is_primary"]]
        broken = {owners[place] for span in spans for place in places(span) if place in owners}
        if not broken:
            sys.exit("".join(error["rendered"] for error in errors) + built.stderr)
        unviable |= {viable[id].digest for id in broken}
        known.write_text(json.dumps(sorted(unviable)))


@dataclass(frozen=True)
class Batch:
    """A few vectors of one op, so that a mutant is not run on the rest once it is dead."""

    op: str
    is_invalid: bool
    path: Path
    backend: str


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
                # The backends share the verifier, but not all of `prepare`.
                for backend in ["reference"] if is_invalid else ["reference", "fast"]:
                    yield Batch(file.stem, is_invalid, path, backend)


def conform(batch: Batch, id: int | None = None) -> tuple[bool, str]:
    """Whether the batch passes, and what is printed. A mutant that hangs or allocates without end meets a limit."""
    # What one build has said of one batch is kept, so that a run after adding vectors is quick.
    kept = (
        SCRATCH
        / "outcomes"
        / str(SHLO.stat().st_mtime_ns)
        / f"{batch.path.stem}-{id}{'-fast' * (batch.backend == 'fast')}.json"
    )
    if not kept.exists():
        limits = ["sh", "-c", 'ulimit -t 3 && ulimit -v 4000000 && exec timeout 60 "$@"', "sh"]
        flags = ["--no-builtin", "--jobs=1", f"--backend={batch.backend}", "--strict", "--profile=precise"]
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
    turns: Counter[tuple[str, bool, str]] = Counter()

    def turn(batch: Batch) -> tuple[bool, bool, int]:
        group = batch.op, batch.is_invalid, batch.backend
        turns[group] += 1
        return batch.backend == "fast", f"/{batch.op}" not in mutant.file, turns[group]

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

    chosen = [m for kind in (listed_mutants, skipped_checks) for m in sample(kind(), arguments.seed, arguments.count)]
    viable = build(dict(enumerate(chosen)))
    candidates = reaching()
    alive = [mutant for id, mutant in viable.items() if survives(id, mutant, candidates[id])]
    return 0 if report(list(viable.values()), alive) else 1


if __name__ == "__main__":
    sys.exit(main())
