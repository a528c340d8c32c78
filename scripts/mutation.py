"""Compiles a sample of the mutants that `cargo mutants` lists into one build, where `SHLO_MUTANT` switches one on."""

import hashlib
import json
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LISTED = "cargo mutants"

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


def boxing(return_type: str) -> tuple[str, str]:
    """What goes around a function's body. Two closures have one type only once they are boxed."""
    closure = re.search(r"impl (Fn\(.*\) ?-> \w+)", return_type)
    if not closure:
        return "", ""
    box = f"Box<dyn {closure[1]} + Send + Sync>"
    if return_type.startswith("-> Option"):
        return "(", f").map(|f| Box::new(f) as {box})"
    return f"{{ let f: {box} = Box::new(", "); f }"


def listed_mutants(selection: list[str], in_scope: Callable[[str, str], bool]) -> Iterator[Mutant]:
    """Each is a changed copy of a function's body, which returns before the real one starts."""
    listing = subprocess.check_output(["cargo", "mutants", "--list", "--json", *selection], cwd=ROOT)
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
        key = f"{file.partition('src/')[2]} {name}: `{old}` to `{entry['replacement']}`"
        seen[key] += 1
        body = text[opening:start] + entry["replacement"] + text[end:closing]
        before, after = boxing(function["return_type"])
        if "impl " in function["return_type"] and not before:
            # Two bodies would give two hidden types, so one build cannot hold both.
            continue
        early = f"\nif crate::mutant($ID) {{ return {before}{{{body}}}{after}; }}\n"
        insertions = [(opening, f"{early}{before}{{"), (closing, f"}}{after}")] if before else [(opening, early)]
        yield Mutant(LISTED, f"{key} {seen[key]}", file, span["start"]["line"], insertions)


def sample(mutants: Iterator[Mutant], seed: int, count: int) -> list[Mutant]:
    population = sorted(mutants, key=lambda mutant: hashlib.sha256(f"{seed} {mutant.key}".encode()).digest())
    print(f"{population[0].kind}: {min(count, len(population))} of {len(population)} sampled", flush=True)
    return population[:count]


def write_tree(scratch: Path, mutants: dict[int, Mutant]) -> dict[tuple[str, int], int]:
    """Copies the workspace with `mutants` in it, and gives the one that owns each added line."""
    owners: dict[tuple[str, int], int] = {}
    roots = {mutant.file.partition("src/")[0] + "src/lib.rs" for mutant in mutants.values()}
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
        data += SWITCH.encode() * (file in roots)
        copy = scratch / "tree" / file
        # Unchanged files keep their times, so cargo does not build them again. The vectors are read from `ROOT`.
        if not copy.exists() or (copy.read_bytes() != data and copy.suffix != ".yaml"):
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(data)
    return owners


def places(span: dict[str, Any]) -> Iterator[tuple[str, int]]:
    yield span["file_name"], span["line_start"]
    if span["expansion"]:
        yield from places(span["expansion"]["span"])


def build(scratch: Path, arguments: list[str], mutants: dict[int, Mutant]) -> dict[int, Mutant]:
    """Runs cargo with `arguments` on a copy that has those of `mutants` that compile, and gives them."""
    known = scratch / "unviable.json"
    unviable = set(json.loads(known.read_text())) if known.exists() else set()
    while True:
        viable = {id: mutant for id, mutant in mutants.items() if mutant.digest not in unviable}
        owners = write_tree(scratch, viable)
        command = ["cargo", *arguments, "--message-format=json"]
        built = subprocess.run(
            [*command, f"--target-dir={scratch / 'target'}"],
            cwd=scratch / "tree",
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
