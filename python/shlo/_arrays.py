"""Brings whatever users call an array into the one form that the native module reads."""

import sys
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from . import _dlpack

Array = NDArray[Any]

_SMALL_FLOATS = "f4E2M1FN f6E2M3FN f6E3M2FN f8E3M4 f8E4M3 f8E4M3FN f8E4M3FNUZ f8E4M3B11FNUZ f8E5M2 f8E5M2FNUZ f8E8M0FNU"
_NEWER = {"f8E5M3FNU": "float8_e5m3fnu", "complex<f16>": "complex32", "complex<bf16>": "bcomplex32"}
# By MLIR's name. `V1` and `V2` are how NumPy's files hold the types that it lacks.
DTYPES: dict[str, np.dtype[Any]] = {
    "i1": np.dtype(np.bool_),
    **{f"{u}i{bits}": np.dtype(f"{u}int{bits}") for u in ("", "u") for bits in (2, 4, 8, 16, 32, 64)},
    **{name: np.dtype(f"float{name[1]}_{name[2:].lower()}") for name in _SMALL_FLOATS.split()},
    "bf16": np.dtype(ml_dtypes.bfloat16),
    **{f"f{bits}": np.dtype(f"float{bits}") for bits in (16, 32, 64)},
    **{f"complex<f{bits}>": np.dtype(f"complex{2 * bits}") for bits in (32, 64)},
    **{name: np.dtype(getattr(ml_dtypes, own)) for name, own in _NEWER.items() if hasattr(ml_dtypes, own)},
    **{name: np.dtype(name) for name in ("V1", "V2")},
}
NAMES = {dtype: name for name, dtype in DTYPES.items()}


def plain(value: Any) -> tuple[Array, bool]:
    """A row-major array in this machine's byte order, and whether it is Python's numbers, which have no type yet."""
    is_literal = type(value) in (bool, int, float, complex, list, tuple)
    array = _as_array(value)
    if not array.dtype.isnative:
        native = array.dtype.newbyteorder("=")
        # `ml_dtypes` casts without swapping.
        array = array.view(">u2").astype("=u2").view(native) if native == DTYPES["bf16"] else array.astype(native)
    return np.asarray(array, order="C"), is_literal


def _as_array(value: Any) -> Array:
    if (jax := sys.modules.get("jax")) and isinstance(value, jax.Array):
        is_key = jax.dtypes.issubdtype(value.dtype, jax.dtypes.prng_key)
        return np.asarray(jax.random.key_data(value) if is_key else value)
    if not hasattr(value, "__dlpack__"):
        try:
            return np.asarray(value)
        except ValueError:
            return np.asarray(value, object)  # Ragged lists, which are refused with the other non-arrays.
    if hasattr(value, "__array__"):
        # It goes first since it knows more: DLPack would drop PyTorch's lazy negation.
        try:
            return np.asarray(value)
        except TypeError:
            pass
    return _dlpack.view(value)


def leaves(value: Any) -> list[Any]:
    """The arrays in nested tuples, lists and dicts, in the order in which JAX flattens them."""
    if isinstance(value, Mapping):
        value = [value[key] for key in (value if isinstance(value, OrderedDict) else sorted(value))]
    if isinstance(value, (list, tuple)):
        return [leaf for item in value for leaf in leaves(item)]
    return [] if value is None else [value]
