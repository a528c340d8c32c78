"""Measures how fast, and in how much memory, shlo loads very large programs.

    python benches/large_programs.py target/release/shlo

It writes 200 MB of constants in each spelling, and programs of 100,000 ops, to a temporary folder.
Times are the best CPU time (user and system) of the whole command. Needs Linux.
"""

import argparse
import os
import random
import struct
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

MB = 10**6
CONSTANT_BYTES, LEAST_MB_PER_SECOND, MOST_MEMORY_RATIO = 200 * MB, 200, 2
OPS, MOST_SECONDS = 100_000, 3
ROWS, COLUMNS = 256, 1024


def weights() -> list[list[float]]:
    generator = random.Random(0)
    return [[generator.gauss(0, 0.02) for _ in range(COLUMNS)] for _ in range(ROWS)]


def hexadecimal() -> str:
    return '"0x' + "".join(struct.pack(f"<{COLUMNS}f", *row).hex().upper() for row in weights()) + '"'


def lists(spell: Callable[[float], str]) -> str:
    return "[" + ", ".join("[" + ", ".join(map(spell, row)) + "]" for row in weights()) + "]"


def constants(literal: str, element: str) -> Iterator[str]:
    yield "func.func @main() {\n"
    for index in range(-(-CONSTANT_BYTES // len(literal))):
        yield f"  %{index} = stablehlo.constant dense<{literal}> : tensor<{ROWS}x{COLUMNS}x{element}>\n"
    yield "  return\n}\n"


def chain(forms: list[str]) -> Iterator[str]:
    """Each op uses the result of the one before, `{x}`, so that none is dead or repeated."""
    ty = "tensor<4x4xf32>"
    yield f"func.func @main(%0: {ty}, %s: tensor<f32>) -> {ty} {{\n"
    for index in range(OPS):
        yield f"  %{index + 1} = {forms[index % len(forms)].format(x=f'%{index}', ty=ty)}\n"
    yield f"  return %{OPS} : {ty}\n}}\n"


ELEMENTWISE = ["stablehlo.add {x}, %0 : {ty}", "stablehlo.tanh {x} : {ty}", "stablehlo.multiply {x}, {x} : {ty}"]
MIXED = [
    *ELEMENTWISE,
    "stablehlo.dot_general {x}, %0, contracting_dims = [1] x [0] : ({ty}, {ty}) -> {ty}",
    "stablehlo.transpose {x}, dims = [1, 0] : ({ty}) -> {ty}",
    (
        "stablehlo.reduce({x} init: %s) applies stablehlo.add across dimensions = [1]"
        " : ({ty}, tensor<f32>) -> tensor<4xf32>"
    ),
    "stablehlo.broadcast_in_dim {x}, dims = [0] : (tensor<4xf32>) -> {ty}",
    '"stablehlo.subtract"({x}, %0) : ({ty}, {ty}) -> {ty} loc("model.py":1:2)',
]


def measure(command: list[str | Path], repeats: int) -> tuple[float, int]:
    """The least CPU seconds, and the most bytes resident."""
    usages = []
    for _ in range(repeats):
        _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
        if status:
            raise SystemExit(f"{command} failed")
        usages.append(usage)
    return min(usage.ru_utime + usage.ru_stime for usage in usages), max(usage.ru_maxrss for usage in usages) * 1024


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shlo")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    spellings = {
        "hexadecimal f32": (hexadecimal(), "f32"),
        "decimal f32": (lists("{:.8E}".format), "f32"),
        "decimal bf16": (lists("{:.6e}".format), "bf16"),
        "decimal i8": (lists(lambda weight: str(round(weight * 1000))), "i8"),
    }
    verdicts = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "program.mlir")
        for name, spelling in spellings.items():
            with path.open("w") as file:
                file.writelines(constants(*spelling))
            size = path.stat().st_size
            seconds, memory = measure([options.shlo, "verify", path], options.repeats)
            speed = size / MB / seconds
            print(f"{name}: {size / MB:.0f} MB at {speed:.0f} MB/s, in {memory / size:.2f} times its size")
            verdicts.append(speed >= LEAST_MB_PER_SECOND and memory <= MOST_MEMORY_RATIO * size)
        for name, forms in {"elementwise": ELEMENTWISE, "mixed": MIXED}.items():
            path.write_text("".join(chain(forms)))
            seconds, memory = measure([options.shlo, "run", path, "0.5", "0", "--threads", "1"], options.repeats)
            print(f"{OPS:,} {name} ops: read, planned and run in {seconds:.2f} s and {memory / MB:.0f} MB")
            verdicts.append(seconds < MOST_SECONDS)
    print(f"{sum(verdicts)} passed, {verdicts.count(False)} failed")
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
