"""Runs shape-polymorphic programs at several sizes on shlo and, after shape refinement, on XLA:CPU.

    pip install jax
    compare_dynamic_shapes.py target/release/shlo stablehlo/testdata/dynamic

A program's leading `tensor<i64>` arguments are the sizes of its `?` dimensions. Exits 0 only if no run disagrees.
"""

import argparse
import itertools
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jax
import ml_dtypes
import numpy as np
from jax._src.interpreters import mlir
from jax.extend.backend import get_backend, get_compile_options
from jaxlib.mlir import ir

DTYPES: dict[str, Any] = {
    "i1": np.bool_,
    "bf16": ml_dtypes.bfloat16,
    "complex<f32>": np.complex64,
    **{f"f{bits}": f"float{bits}" for bits in (16, 32, 64)},
    **{f"i{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"ui{bits}": f"uint{bits}" for bits in (8, 16, 32, 64)},
}
TOLERANCE_IN_EPSILONS = 16  # relative to each element, plus as much of 1


def signature(text: str) -> tuple[list[str], list[str]]:
    """The argument and result types of @main."""
    with mlir.make_ir_context():
        module = ir.Module.parse(text)
        function = ir.FunctionType(ir.SymbolTable(module.operation)["main"].attributes["function_type"].value)
        return [str(ty) for ty in function.inputs], [str(ty) for ty in function.results]


def bindings(arguments: list[str], size: int) -> Iterator[tuple[list[int], list[str]]]:
    """Values for the size arguments, and static types for the others, the likeliest first.

    The text does not say which size argument each `?` stands for, nor whether it is a multiple or a neighbour of one.
    """
    count = len(list(itertools.takewhile(lambda ty: ty == "tensor<i64>", arguments)))
    sizes = [size + i for i in range(count)]
    rest = ";".join(arguments[count:])
    for choices in (sizes, [size, 2 * size, size + 1, size + 2, size + 4]):
        for dims in itertools.product(choices, repeat=rest.count("?")):
            yield sizes, rest.replace("?", "{}").format(*dims).split(";")


def refine(text: str, sizes: list[int], static: list[str]) -> ir.Module:
    """Calls @main from a function of static types, and lets XLA's refinement make every shape static."""
    arguments, results = signature(text)
    lines = [f"%v{i} = stablehlo.constant dense<{size}> : tensor<i64>" for i, size in enumerate(sizes)]
    typed = list(enumerate(static, len(sizes)))
    lines += [f"%v{i} = stablehlo.convert %a{i} : ({ty}) -> {arguments[i]}" for i, ty in typed]
    types = ", ".join(results)
    values = ", ".join(f"%v{i}" for i in range(len(arguments)))
    lines.append(f"%r:{len(results)} = call @polymorphic({values}) : ({', '.join(arguments)}) -> ({types})")
    lines.append(f"return {', '.join(f'%r#{i}' for i in range(len(results)))} : {types}")
    header = f"func.func public @main({', '.join(f'%a{i}: {ty}' for i, ty in typed)}) -> ({types})"
    wrapped = text.replace("func.func public @main", f"{header} {{ {' '.join(lines)} }} func.func private @polymorphic")
    with mlir.make_ir_context():
        return mlir.refine_polymorphic_shapes(ir.Module.parse(wrapped))


def random_input(ty: str, rng: np.random.Generator) -> np.ndarray:
    dims, element = re.findall(r"tensor<((?:\d+x)*)(.*)>", ty)[0]
    shape, dtype = [int(dim) for dim in dims.split("x")[:-1]], np.dtype(DTYPES[element])
    if dtype.kind in "biu":
        return np.asarray(rng.integers(0, 2 if dtype.kind == "b" else 4, shape), dtype)
    parts = rng.standard_normal([2, *shape])
    return np.asarray(parts[0] + 1j * parts[1] if dtype.kind == "c" else parts[0], dtype)


def run_xla(text: str, size: int) -> tuple[list[np.ndarray], list[np.ndarray]] | None:
    """Inputs and XLA's results, under the first binding that it accepts."""
    backend = get_backend("cpu")
    for sizes, static in itertools.islice(bindings(signature(text)[0], size), 200):
        try:
            executable = backend.compile_and_load(
                str(refine(text, sizes, static)), backend.devices()[:1], get_compile_options(1, 1)
            )
        except (ValueError, RuntimeError):
            continue
        rng = np.random.default_rng(size)
        inputs = [random_input(ty, rng) for ty in static]
        results = executable.execute([jax.device_put(x) for x in inputs])
        return [np.array(size, np.int64) for size in sizes] + inputs, [np.asarray(x) for x in results]
    return None


def difference(got: np.ndarray, want: np.ndarray) -> str | None:
    if got.shape != want.shape:
        return f"shape {got.shape}, not {want.shape}"
    got = got.view(want.dtype)
    if want.dtype.kind in "biu":
        wrong = got != want
    else:
        tolerance = TOLERANCE_IN_EPSILONS * float(ml_dtypes.finfo(want.dtype).eps)
        wide = np.complex128 if want.dtype.kind == "c" else np.float64
        wrong = ~np.isclose(got.astype(wide), want.astype(wide), tolerance, tolerance, equal_nan=True)
    return f"{wrong.sum()} of {wrong.size} differ, first {got[wrong][0]} for {want[wrong][0]}" if wrong.any() else None


def compare(shlo: str, program: Path, size: int, scratch: Path) -> tuple[str, str]:
    """The outcome of one run, and its details."""
    xla = run_xla(program.read_text(), size)
    if xla is None:
        return "XLA refuses", ""
    inputs, expected = xla
    np.savez(scratch / "in.npz", *inputs)
    command = [shlo, "run", str(program), str(scratch / "in.npz"), "-o", str(scratch / "out.npz")]
    done = subprocess.run(command, check=False, capture_output=True)
    if done.returncode:
        return "disagree", " ".join(done.stderr.decode().split())[:300]
    with np.load(scratch / "out.npz") as results:
        faults = [fault for i, want in enumerate(expected) if (fault := difference(results[f"result{i}"], want))]
    return ("disagree", faults[0]) if faults else ("agree", "")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shlo")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", type=int, nargs="+", default=[4, 7])
    parser.add_argument("--only", default="", help="only the programs whose name matches this regex")
    options = parser.parse_args()
    jax.config.update("jax_enable_x64", True)
    outcomes: Counter[str] = Counter()
    programs = [path for path in sorted(options.folder.glob("*.mlir")) if re.search(options.only, path.stem)]
    with tempfile.TemporaryDirectory() as scratch:
        for program, size in itertools.product(programs, options.sizes):
            outcome, details = compare(options.shlo, program, size, Path(scratch))
            outcomes[outcome] += 1
            if outcome != "agree":
                print(f"{program.stem} at {size}: {outcome} {details}", flush=True)
    print(f"{len(programs)} programs; runs: {dict(outcomes)}")
    return 1 if outcomes["disagree"] or not outcomes["agree"] else 0


if __name__ == "__main__":
    sys.exit(main())
