"""A StableHLO interpreter, conformance suite and kernel validator."""

from . import testing
from ._errors import Error, InvalidError, Location, MismatchError, RunError, UnsupportedError
from ._jax_plugin import pjrt_library
from ._models import bisect, export, record
from ._native import VERSION, set_max_memory
from ._run import Call, Executable, Options, TensorType, load, run
from ._serve import serve
from ._validate import Report, ValidateOptions, validate

__version__: str = VERSION

__all__ = [
    "Call",
    "Error",
    "Executable",
    "InvalidError",
    "Location",
    "MismatchError",
    "Options",
    "Report",
    "RunError",
    "TensorType",
    "UnsupportedError",
    "ValidateOptions",
    "bisect",
    "export",
    "load",
    "pjrt_library",
    "record",
    "run",
    "serve",
    "set_max_memory",
    "testing",
    "validate",
]
