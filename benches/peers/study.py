"""Judges PyTorch's and ONNX Runtime's CPU kernels, honest and with planted bugs, through bundles with default settings.

It needs jax, torch, onnx and onnxruntime, and for references in torch, `shlo[torch]`.
"""

import argparse
import json
import re
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import onnx
import onnxruntime
import torch
from torch.fx.experimental.proxy_tensor import make_fx
from torch.nn.attention import SDPBackend, sdpa_kernel

import fused
import held_out
import tuning
from cases import Case, Function

TYPES = ["float32", "bfloat16", "float16"]
HALVES = {"tuning": tuning.CASES, "held-out": held_out.CASES + fused.CASES}


def several(results: Any) -> tuple[Any, ...]:
    return tuple(results) if isinstance(results, tuple | list) else (results,)


def write_from_jax(case: Case, dtype: str, folder: Path) -> None:
    def main(*arguments: Any) -> Any:
        wide = [x.astype(jnp.float32) if x.dtype == dtype else x for x in arguments]
        return [result.astype(dtype) for result in several(case.reference(*wide))]

    arguments = [jax.ShapeDtypeStruct(shape, case.types.get(at, dtype)) for at, shape in enumerate(case.shapes)]
    (folder / "program.mlir").write_text(jax.jit(main, keep_unused=True).lower(*arguments).as_text())


def write_from_torch(case: Case, dtype: str, folder: Path) -> None:
    import shlo
    from shlo._torch.decompositions import of_gradients

    def main(*arguments: Any) -> Any:
        wide = [x.float() if x.dtype == narrow else x for x in arguments]
        return [result.to(narrow) for result in several((case.in_torch or case.stock)(*wide))]

    narrow = getattr(torch, dtype)
    arguments = [
        torch.empty(shape, dtype=getattr(torch, case.types.get(at, dtype))) for at, shape in enumerate(case.shapes)
    ]
    with sdpa_kernel(SDPBackend.MATH):
        # `torch.export` does not follow autograd.
        traced = (
            make_fx(main, of_gradients(), tracing_mode="fake")(*arguments) if case.name.endswith("backward") else main
        )
    shlo.export(traced, folder, *(x.to("meta") for x in arguments))


def in_onnx_runtime(case: Case, operator: str, attributes: dict[str, Any]) -> Function:
    def declared(name: str, dtype: str) -> Any:
        return onnx.helper.make_tensor_value_info(name, onnx.helper.np_dtype_to_tensor_dtype(np.dtype(dtype)), None)

    names = [f"x{at}" for at in range(len(case.shapes))]
    inputs = [declared(name, case.types.get(at, "float32")) for at, name in enumerate(names)]
    domain, _, operator = operator.rpartition(".")
    node = onnx.helper.make_node(operator, names, ["y"], domain=domain, **attributes)
    graph = onnx.helper.make_graph([node], "g", inputs, [declared("y", "float32")])
    opsets = [onnx.helper.make_opsetid("", 23), onnx.helper.make_opsetid("com.microsoft", 1)]
    model = onnx.helper.make_model(graph, opset_imports=opsets, ir_version=11)
    runtime = onnxruntime.InferenceSession(model.SerializeToString(), providers=["CPUExecutionProvider"])
    return lambda *xs: torch.from_numpy(runtime.run(None, {n: x.numpy() for n, x in zip(names, xs, strict=True)})[0])


def compiled(kernel: Function, has_gradients: bool) -> Function:
    """What TorchInductor generates for it."""

    def call(*xs: Any) -> Any:
        if not made:
            torch.compiler.reset()
            made.append(torch.compile(make_fx(kernel)(*xs) if has_gradients else kernel))
        with torch.no_grad():
            return made[0](*xs)

    made: list[Function] = []
    return call


def kernels(case: Case, dtype: Any) -> Iterator[tuple[str, bool, Function]]:
    """Each one's name, whether it is honest, and the kernel."""

    def truncated(x: Any) -> Any:
        near = x.to(dtype)
        return torch.where(near.abs() > x.abs(), torch.nextafter(near, torch.zeros_like(near)), near)

    def widened(kernel: Function, store: Function = lambda x: x.to(dtype)) -> Function:
        return lambda *xs: [store(y) for y in several(kernel(*(x.float() if x.dtype == dtype else x for x in xs)))]

    yield "PyTorch", True, case.stock
    yield "torch.compile", True, compiled(widened(case.in_torch or case.stock), case.name.endswith("backward"))
    if case.onnx:
        yield "ONNX Runtime in f32", True, widened(in_onnx_runtime(case, *case.onnx))
    if dtype != torch.float32:
        yield "PyTorch in f32", True, widened(case.stock)
        yield "truncated store", False, widened(case.stock, truncated)
    scale = 1 + max(1e-4, torch.finfo(dtype).eps)
    yield f"scale of {scale:.4f}", False, widened(case.stock, lambda x: (x * scale).to(dtype))
    for name, kernel in case.bugs.items():
        yield name, False, widened(kernel)


def load(path: Path) -> list[Any]:
    """NumPy has bf16 and fp8 as raw bytes."""
    raw = {1: torch.float8_e4m3fn, 2: torch.bfloat16}
    return [
        torch.from_numpy(x.view(f"i{x.itemsize}")).view(raw[x.itemsize]) if x.dtype.kind == "V" else torch.from_numpy(x)
        for x in np.load(path).values()
    ]


def save(path: Path, tensors: tuple[Any, ...]) -> None:
    tensors = tuple(x.contiguous() for x in tensors)
    arrays = [x.view(torch.int16).numpy().view("V2") if x.dtype == torch.bfloat16 else x.numpy() for x in tensors]
    np.savez(path, *arrays)


def is_close(actual: tuple[Any, ...], expected: list[Any]) -> bool:
    try:
        torch.testing.assert_close(list(actual), expected)
    except AssertionError:
        return False
    return True


def judge(shlo: str, case: Case, dtype: str, seed: int, folder: Path) -> Iterator[tuple[bool, bool, bool]]:
    """For each kernel: whether it is honest, whether shlo passes it, and whether `assert_close` does."""
    source, bundle, results = folder / "program.mlir", folder / "bundle", folder / "results"
    results.mkdir()
    written = subprocess.check_output([shlo, "golden", source, "-o", bundle, f"--seed={seed}", "--json"])
    suffixes = [f".{trial}.npz" if trial else ".npz" for trial in range(len(json.loads(written)["trials"]))]
    trials = [load(bundle / f"inputs{suffix}") for suffix in suffixes]
    for name, is_honest, kernel in kernels(case, getattr(torch, dtype)):
        # Some kernels need the alignment that PyTorch gives its own tensors.
        outputs = [several(kernel(*(x.clone() for x in inputs))) for inputs in trials]
        for suffix, tensors in zip(suffixes, outputs, strict=True):
            save(results / f"results{suffix}", tensors)
        run = subprocess.run(
            [shlo, "validate", bundle, "--results", results], check=False, capture_output=True, text=True
        )
        if run.returncode > 1:
            raise RuntimeError(run.stderr)
        if (run.returncode == 0) != is_honest:
            print(f"{'false alarm' if is_honest else 'miss'}: {case.name}, {dtype}, {name}", flush=True)
            print(*re.findall(r"(?m)^(?:FAIL|UNDECIDED).*\n(?:  .*\n)+", run.stdout), sep="", end="")
        yield is_honest, run.returncode == 0, is_close(outputs[0], load(bundle / "results.npz"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shlo")
    parser.add_argument("half", choices=HALVES)
    parser.add_argument("--only", default="", help="a regular expression for a case's name and type")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--references", choices=["jax", "torch"], default="jax")
    arguments = parser.parse_args()
    write = write_from_jax if arguments.references == "jax" else write_from_torch

    counts: Counter[tuple[bool, str]] = Counter()
    for case in HALVES[arguments.half]:
        for dtype in (dtype for dtype in TYPES if re.search(arguments.only, f"{case.name} {dtype}")):
            with tempfile.TemporaryDirectory() as folder:
                write(case, dtype, Path(folder))
                for is_honest, *passes in judge(arguments.shlo, case, dtype, arguments.seed, Path(folder)):
                    counts[is_honest, "all"] += 1
                    for name, is_passed in zip(["shlo", "assert_close"], passes, strict=True):
                        counts[is_honest, name] += is_passed != is_honest
    for is_honest, kind, error in (True, "honest", "false alarms"), (False, "faulty", "misses"):
        ours, theirs = counts[is_honest, "shlo"], counts[is_honest, "assert_close"]
        print(f"{counts[is_honest, 'all']} {kind} kernels: {ours} {error}, and {theirs} by assert_close")


if __name__ == "__main__":
    main()
