"""The runner's side of the runner protocol, for a backend that is a Python function."""

import base64
import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from typing import Any, TextIO

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Backend = Callable[[str, list[Array]], Sequence[Any]]
GridBackend = Callable[[str, list[Array], int, int], Sequence[Any]]

PROTOCOL = 1

_SMALL_FLOATS = "f4E2M1FN f6E2M3FN f6E3M2FN f8E3M4 f8E4M3 f8E4M3FN f8E4M3FNUZ f8E4M3B11FNUZ f8E5M2 f8E5M2FNUZ f8E8M0FNU"
DTYPES: dict[str, np.dtype[Any]] = {
    "i1": np.dtype(np.bool_),
    **{f"{u}i{bits}": np.dtype(f"{u}int{bits}") for u in ("", "u") for bits in (2, 4, 8, 16, 32, 64)},
    **{name: np.dtype(f"float{name[1]}_{name[2:].lower()}") for name in _SMALL_FLOATS.split()},
    "bf16": np.dtype(ml_dtypes.bfloat16),
    **{f"f{bits}": np.dtype(f"float{bits}") for bits in (16, 32, 64)},
    **{f"complex<f{bits}>": np.dtype(f"complex{2 * bits}") for bits in (32, 64)},
}
_NAMES = {dtype: name for name, dtype in DTYPES.items()}


class Unsupported(Exception):
    """Raised by a backend that does not implement something in the program."""


class Invalid(Exception):
    """Raised by a backend that finds the program to break the spec."""


def parse_type(text: str) -> tuple[list[int], np.dtype[Any]]:
    """The shape of a static tensor type, and the dtype that its elements travel as."""
    match = re.fullmatch(r"tensor<((?:\d+x)*)(?:!quant\.uniform<(\w+).*|(.+))>", text)
    name = match and (match[3] or match[2].replace("u", "ui"))
    if not match or name not in (*DTYPES, "tf32"):
        raise Unsupported(f"NumPy has no array for {text}")
    return [int(size) for size in match[1].split("x")[:-1]], DTYPES.get(name, DTYPES["f32"])


def type_of(array: Array) -> str:
    return f"tensor<{''.join(f'{size}x' for size in array.shape)}{_NAMES[array.dtype]}>"


def _decode(tensor: dict[str, str]) -> Array:
    shape, dtype = parse_type(tensor["type"])
    return np.frombuffer(bytearray(base64.b64decode(tensor["data"])), dtype).reshape(shape)


def _encode(result: Any) -> dict[str, str]:
    array = np.asarray(result)
    return {"type": type_of(array), "data": base64.b64encode(array.tobytes()).decode()}


def _answer(request: dict[str, Any], backend: Backend, grid: GridBackend | None) -> dict[str, Any]:
    try:
        program, inputs = request["program"], [_decode(tensor) for tensor in request["inputs"]]
        if grid and "replicas" in request:
            results = grid(program, inputs, request["replicas"], request["partitions"])
        else:
            results = backend(program, inputs)
        return {"results": [_encode(result) for result in results]}
    except Unsupported as error:
        return {"unsupported": str(error)}
    except Invalid as error:
        return {"invalid": str(error)}
    except Exception as error:  # noqa: BLE001 (one case's failure must not end the run)
        return {"error": f"{type(error).__name__}: {error}"}


def _claim_standard_output() -> TextIO:
    """From here on, whatever the backend prints, even from native code, goes to standard error."""
    sys.stdout.flush()
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return replies


def serve(backend: Backend, name: str = "python", *, grid: GridBackend | None = None) -> None:
    """Answers requests on standard input until it ends.

    `backend(program_text, arrays)` runs `@main` and returns its results, as anything that `numpy.asarray` takes.
    It may raise `Unsupported` or `Invalid`; any other exception fails that one case.
    `grid(program_text, arrays, replicas, partitions)`, if given, runs a program on several processes; both its
    arrays and its results hold each process's tensors in turn.
    """
    with _claim_standard_output() as replies:
        greeting = {"protocol": PROTOCOL, "name": name, "features": ["grid"] if grid else []}
        print(json.dumps(greeting), file=replies, flush=True)
        for line in filter(str.strip, sys.stdin):
            request = json.loads(line)
            print(json.dumps({"id": request["id"], **_answer(request, backend, grid)}), file=replies, flush=True)
