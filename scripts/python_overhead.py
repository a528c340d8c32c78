"""Measures what a call to a loaded small program costs in Python, over the Rust call.

    python scripts/python_overhead.py

It needs a release build of the package. The Rust call is `Executable::run` in that same build, as
`shlo run --repeat` times it. Exits with status 1 if the difference of the medians reaches the limit.
"""

import json
import subprocess
import sys
import time
from statistics import median

import numpy as np

import shlo

LIMIT_MICROSECONDS = 20
ROUNDS, CALLS = 9, 2000
# The element type, the number of arguments, and the elements of each.
CASES = [("f32", 2, 4), ("bf16", 2, 4), ("f32", 2, 1024), ("f32", 8, 4)]


def sum_of(count: int, type: str) -> str:
    arguments = ", ".join(f"%{'x' if i else 's'}{i}: {type}" for i in range(count))
    adds = "\n".join(f"%s{i} = stablehlo.add %s{i - 1}, %x{i} : {type}" for i in range(1, count))
    return f"func.func @main({arguments}) -> {type} {{\n{adds}\nreturn %s{count - 1} : {type}\n}}"


def rust_seconds(program: str) -> list[float]:
    command = [sys.executable, "-m", "shlo", "run", "-", "--random", "--repeat", str(CALLS), "--json"]
    done = subprocess.run(command, input=program, capture_output=True, text=True, check=True)
    return list(json.loads(done.stdout)["run_seconds"])


def python_seconds(program: str, size: int) -> list[float]:
    function, seconds = shlo.load(program), []
    arrays = [np.ones(size, type.dtype) for type in function.argument_types]
    for _ in range(CALLS):
        start = time.perf_counter()
        function(*arrays)
        seconds.append(time.perf_counter() - start)
    return seconds


def main() -> int:
    worst = 0.0
    print(f"{'median µs':<28}{'Rust':>8}{'Python':>8}{'more':>8}")
    for element, count, size in CASES:
        type = f"tensor<{size}x{element}>"
        program, rust, python = sum_of(count, type), [], []
        # In turns, so that both meet the same load on the machine.
        for _ in range(ROUNDS):
            rust += rust_seconds(program)
            python += python_seconds(program, size)
        below, above = 1e6 * median(rust), 1e6 * median(python)
        worst = max(worst, above - below)
        print(f"{f'sum of {count} {type}':<28}{below:8.1f}{above:8.1f}{above - below:8.1f}")
    return int(worst >= LIMIT_MICROSECONDS)


if __name__ == "__main__":
    sys.exit(main())
