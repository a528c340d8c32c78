"""Times commands on inputs that tempt a quadratic algorithm, and on ten times as much.

python benches/growth.py target/release/shlo
"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

# The most that ten times the work may take, as a multiple.
LIMIT = 15
RUNS = 5

# Writes its inputs of the given size into a folder, and gives the arguments of a command.
Case = Callable[[Path, int], list[str]]


def main_of(body: str, arguments: str = "", result: str = "") -> str:
    returned = f"%r : {result}" if result else ""
    return f"func.func @main({arguments}) -> ({result}) {{\n{body}\nreturn {returned}\n}}\n"


def write_scan(folder: Path, turns: int) -> None:
    """What `lax.scan` lowers to: each turn writes a row of the stacked result."""
    stacked, row, index = f"tensor<{turns}x64xf32>", "tensor<1x64xf32>", "tensor<i32>"
    body = f"""
    %zero = stablehlo.constant dense<0> : {index}
    %one = stablehlo.constant dense<1> : {index}
    %turns = stablehlo.constant dense<{turns}> : {index}
    %empty = stablehlo.constant dense<0.0> : {stacked}
    %0:3 = stablehlo.while(%i = %zero, %h = %x, %ys = %empty) : {index}, {row}, {stacked} cond {{
      %more = stablehlo.compare LT, %i, %turns : ({index}, {index}) -> tensor<i1>
      stablehlo.return %more : tensor<i1>
    }} do {{
      %sum = stablehlo.add %h, %x : {row}
      %y = stablehlo.tanh %sum : {row}
      %all = stablehlo.dynamic_update_slice %ys, %y, %i, %zero : ({stacked}, {row}, {index}, {index}) -> {stacked}
      %next = stablehlo.add %i, %one : {index}
      stablehlo.return %next, %y, %all : {index}, {row}, {stacked}
    }}
    %r = stablehlo.optimization_barrier %0#2 : {stacked}"""
    (folder / "p.mlir").write_text(main_of(body, f"%x: {row}", stacked))


def golden_scan(folder: Path, turns: int) -> list[str]:
    write_scan(folder, turns)
    return ["golden", "p.mlir", "-o", "bundle"]


def validate_scan(folder: Path, turns: int) -> list[str]:
    write_scan(folder, turns)
    return ["validate", "p.mlir", "--runner", "SHLO serve"]


def similar_constants(folder: Path, count: int) -> list[str]:
    ty = "tensor<128xi32>"
    lines = [f'%s0 = stablehlo.constant dense<"0x{"00" * 512}"> : {ty}']
    for i in range(1, count + 1):
        lines.append(f'%c{i} = stablehlo.constant dense<"0x{"00" * 508}{i:08x}"> : {ty}')
        lines.append(f"%s{i} = stablehlo.add %s{i - 1}, %c{i} : {ty}")
    lines.append(f"%r = stablehlo.negate %s{count} : {ty}")
    (folder / "p.mlir").write_text(main_of("\n".join(lines), result=ty))
    return ["run", "p.mlir"]


def many_attributes(folder: Path, count: int) -> list[str]:
    names = random.Random(0).sample(range(count), count)
    attributes = ", ".join(f"note.a{name} = {name}" for name in names)
    body = f"%r = stablehlo.negate %x {{{attributes}}} : tensor<f32>"
    (folder / "p.mlir").write_text(main_of(body, "%x: tensor<f32>", "tensor<f32>"))
    return ["run", "p.mlir", "1"]


def many_tensors(folder: Path, count: int) -> list[str]:
    names = [f"layer{i}" for i in range(count)]
    for file, order in (("a.npz", names), ("b.npz", names[::-1])):
        np.savez(folder / file, allow_pickle=False, **dict.fromkeys(order, np.zeros(4, np.float32)))
    return ["compare", "a.npz", "b.npz"]


def deep_calls(folder: Path, depth: int) -> list[str]:
    ty = "tensor<f32>"
    calls = [f"%y = call @f{i + 1}(%x) : ({ty}) -> {ty}\n%r = stablehlo.sine %y : {ty}" for i in range(depth)]
    texts = [main_of(body, f"%x: {ty}", ty) for body in [*calls, f"%r = stablehlo.sine %x : {ty}"]]
    named = (text.replace("@main", f"private @f{i}") for i, text in enumerate(texts[1:], 1))
    (folder / "p.mlir").write_text(texts[0] + "".join(named))
    return ["grad", "p.mlir"]


CASES: list[tuple[Case, int]] = [
    (golden_scan, 2_000),
    (validate_scan, 2_000),
    (similar_constants, 3_000),
    (many_attributes, 30_000),
    (many_tensors, 6_000),
    (deep_calls, 1_000),
]


def seconds(shlo: Path, case: Case, size: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        command = [str(shlo), *(word.replace("SHLO", str(shlo)) for word in case(Path(folder), size))]
        times = []
        for _ in range(RUNS):
            start = time.perf_counter()
            subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
            times.append(time.perf_counter() - start)
    return min(times)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shlo", type=Path)
    shlo, worst = parser.parse_args().shlo.resolve(), 0.0
    print(f"{'case':<20}{'size':>8}{'seconds':>10}{'× 10':>10}{'ratio':>8}")
    for case, size in CASES:
        small, large = seconds(shlo, case, size), seconds(shlo, case, 10 * size)
        print(f"{case.__name__:<20}{size:>8}{small:>10.3f}{large:>10.3f}{large / small:>8.1f}", flush=True)
        worst = max(worst, large / small)
    return int(worst > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
