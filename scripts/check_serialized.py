"""Holds the bytecode reader to other people's files, and to what the installed jaxlib writes.

python scripts/check_serialized.py SHLO [--programs FOLDER] [--vhlo stablehlo/tests/vhlo]
"""

import argparse
import io
import pkgutil
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from jax._src.internal_test_util import export_back_compat_test_data
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

from shlo.runners._mlir import CONTEXT, parse

Checks = Iterator[tuple[str, str]]
"""Each thing's name, and what is wrong with it, if anything."""

# Vectors have signs and an order of their own, so a decomposition is compared by the matrix that it stands for.
PRODUCTS: dict[str, Callable[..., list[Any]]] = {
    "_eig_": lambda values, _, right: [values, (right * values) @ np.linalg.inv(right)],
    "eigh": lambda vectors, values: [values, (vectors * values) @ vectors.conj().T],
    "schur": lambda form, vectors: [vectors @ form @ vectors.conj().T],
    "svd": lambda u, values, vh: [values, (u * values[..., None, :]) @ vh],
}


# Its init values are no identities, so the spec allows many results.
LEFT_OPEN = "tpu_stablehlo_dynamic_reduce_window[data_variadic"


def forms(text: str) -> Iterator[tuple[str, bytes]]:
    """Plain bytecode in each format, VHLO text, and portable artifacts of the oldest possible and newest version."""
    for version in range(7):
        written = io.BytesIO()
        parse(text).operation.write_bytecode(written, version)
        yield f"format {version}", written.getvalue()
    major, minor, _ = map(int, stablehlo.get_current_version().split("."))
    versions = [*(f"0.{old}.0" for old in range(9, 21)), *(f"{major}.{old}.0" for old in range(minor + 1))]
    for candidates in versions, versions[-1:]:
        for target in candidates:
            try:
                with CONTEXT.attach_diagnostic_handler(lambda _: True):
                    artifact = stablehlo.serialize_portable_artifact(parse(text), target, True)
            except (ValueError, ir.MLIRError):
                continue
            yield f"StableHLO {target}", artifact
            yield f"StableHLO {target} as text", str(ir.Module.parse(artifact, CONTEXT)).encode()
            break
        else:
            raise ValueError("jaxlib cannot serialize the program")


def run(shlo: str, *arguments: Any, given: bytes = b"") -> tuple[bytes, str]:
    done = subprocess.run([shlo, *arguments], input=given, capture_output=True, check=False)
    return done.stdout, done.stderr.decode(errors="replace")[:400] if done.returncode else ""


def programs(shlo: str, folder: Path, results: Path) -> Checks:
    for program in sorted(folder.glob("*/program.mlir")):
        arguments = ["run", "-", *program.parent.glob("inputs.npz"), "-o", results]
        _, error = run(shlo, *arguments, given=program.read_bytes())
        expected = error or results.read_bytes()
        for form, written in forms(program.read_text()):
            _, error = run(shlo, *arguments, given=written)
            yield f"{program.parent.name}, {form}", error or ("" if results.read_bytes() == expected else "other bits")


def twins(folder: Path) -> Checks:
    """A twin is compared after a trip through VHLO, which drops the defaults that it spells out.

    Many of these functions break a constraint of the spec, so they are read and printed, but not verified.
    """

    def printed(given: bytes) -> tuple[bytes, str]:
        text, error = run("cargo", "run", "-q", "-p", "shlo-interpreter", "--example", "print", given=given)
        return re.sub(rb"%[\w#]+", b"%", text), error

    for file in sorted(folder.glob("*.[01]_*.mlir.bc")):
        twin = parse(file.with_suffix("").read_text(), "stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo")
        (ours, error), (theirs, other) = printed(file.read_bytes()), printed(str(twin).encode())
        differing = [
            f"{a!r}, not {b!r}" for a, b in zip(ours.splitlines(), theirs.splitlines(), strict=False) if a != b
        ]
        yield file.name, error or other or ("" if ours == theirs else "\n".join(differing[:3]) or "another length")


def recorded(data: Any, name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    if isinstance(data, dict) and "mlir_module_serialized" in data:
        yield name, data
    elif isinstance(data, dict):
        for key, item in data.items():
            yield from recorded(item, f"{name}[{key}]")


def exports(shlo: str, folder: Path) -> Checks:
    """JAX's own old modules. One that needs a custom call that shlo lacks is listed, and is no fault."""
    for module in pkgutil.iter_modules(export_back_compat_test_data.__path__):
        found = vars(import_module(f"{export_back_compat_test_data.__name__}.{module.name}"))
        for name, data in recorded({key: value for key, value in found.items() if key.startswith("data")}, module.name):
            if data["platform"] in ("cpu", "tpu") and not name.startswith(LEFT_OPEN):
                np.savez(folder / "inputs.npz", *data["inputs"])
                _, error = run(
                    shlo,
                    "run",
                    "-",
                    folder / "inputs.npz",
                    "--cast",
                    "-o",
                    folder / "results.npz",
                    given=data["mlir_module_serialized"],
                )
                if lacking := sorted(set(re.findall(r"unknown custom_call target (@[\w.]+)", error))):
                    print(f"{name} needs {', '.join(lacking)}")
                else:
                    yield (
                        name,
                        error
                        or difference(name, list(np.load(folder / "results.npz").values()), data["expected_outputs"]),
                    )


def difference(name: str, results: list[Any], expected: Any) -> str:
    product = next((product for key, product in PRODUCTS.items() if key in name.lower()), lambda *arrays: arrays)
    for position, (ours, theirs) in enumerate(zip(product(*results), product(*map(np.asarray, expected)), strict=True)):
        tolerance = 1e-4 * max(1, np.nanmax(abs(theirs), initial=0))
        if ours.shape != theirs.shape or not np.allclose(ours, theirs, 1e-4, tolerance, True):
            return f"result {position} differs"
    return ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shlo")
    parser.add_argument("--programs", type=Path, help="has folders of a program.mlir and its inputs.npz")
    parser.add_argument("--vhlo", type=Path, help="has portable artifacts and their text twins")
    arguments, failed = parser.parse_args(), 0
    with tempfile.TemporaryDirectory() as scratch:
        suites = {"JAX's exports": exports(arguments.shlo, Path(scratch))}
        if arguments.vhlo:
            suites["twins"] = twins(arguments.vhlo)
        if arguments.programs:
            suites["serialized programs"] = programs(arguments.shlo, arguments.programs, Path(scratch, "results.npz"))
        for title, checks in suites.items():
            outcomes = list(checks)
            faults = [f"{name}: {fault}" for name, fault in outcomes if fault]
            print(*faults, f"{title}: {len(outcomes) - len(faults)} of {len(outcomes)}", sep="\n")
            failed += len(faults) or not outcomes
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
