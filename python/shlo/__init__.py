"""A StableHLO interpreter, conformance suite and kernel validator."""

from ._errors import Error, InvalidError, Location, MismatchError, RunError, UnsupportedError
from ._native import VERSION, set_max_memory
from ._run import Call, Executable, Options, TensorType, load, run
from ._serve import serve

__version__: str = VERSION

__all__ = [
    "Call",
    "Error",
    "Executable",
    "InvalidError",
    "Location",
    "MismatchError",
    "Options",
    "RunError",
    "TensorType",
    "UnsupportedError",
    "load",
    "run",
    "serve",
    "set_max_memory",
]
