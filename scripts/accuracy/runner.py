"""Runs ops through the `shlo` binary."""

import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

# An op, its operands' element type, the operands, and the result's element type and dtype.
Call = tuple[str, str, list[NDArray[Any]], str, Any]


def program(calls: list[Call]) -> str:
    arguments: list[str] = []
    lines, results = [], []
    for index, (op, element, operands, result_element, _) in enumerate(calls):
        ty, result = (f"tensor<{len(operands[0])}x{name}>" for name in (element, result_element))
        names = [f"%x{index}_{position}" for position in range(len(operands))]
        arguments += (f"{name}: {ty}" for name in names)
        lines.append(f'%{index} = "{op}"({", ".join(names)}) : ({", ".join([ty] * len(names))}) -> {result}')
        results.append(result)
    lines.append(f"return {', '.join(f'%{index}' for index in range(len(calls)))} : {', '.join(results)}")
    return "\n".join([f"func.func @main({', '.join(arguments)}) -> ({', '.join(results)}) {{", *lines, "}"])


@dataclass(frozen=True)
class Shlo:
    binary: Path

    def run(self, calls: list[Call]) -> list[NDArray[Any]]:
        """The result of each call, on which the two backends must agree bit for bit."""
        fast, reference = (self.run_on(backend, calls) for backend in ("fast", "reference"))
        for (op, element, *_), a, b in zip(calls, fast, reference, strict=True):
            if a.tobytes() != b.tobytes():
                raise SystemExit(f"the backends disagree on {op} of {element}")
        return fast

    def run_on(self, backend: str, calls: list[Call]) -> list[NDArray[Any]]:
        with tempfile.TemporaryDirectory() as folder:
            source, inputs, outputs = (Path(folder, name) for name in ("program.mlir", "in.npz", "out.npz"))
            source.write_text(program(calls))
            np.savez(inputs, *(operand for _, _, operands, *_ in calls for operand in operands))
            subprocess.run([self.binary, "run", source, inputs, "-o", outputs, "--backend", backend], check=True)
            with np.load(outputs) as results:
                return [results[f"result{index}"].view(dtype) for index, (*_, dtype) in enumerate(calls)]
