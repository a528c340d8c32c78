"""Views of DLPack tensors. NumPy's own reader refuses bf16 and the f8 types."""

import ctypes
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._errors import UnsupportedError

_CPU = 1
# The processor can also read CUDA's and ROCm's pinned memory.
_HOST_DEVICES = (_CPU, 3, 11)
_FLOAT8 = ["e3m4", "e4m3", "e4m3b11fnuz", "e4m3fn", "e4m3fnuz", "e5m2", "e5m2fnuz", "e8m0fnu"]
_DTYPES = {
    **{(code, bits): f"{kind}{bits}" for code, kind in enumerate(("int", "uint")) for bits in (8, 16, 32, 64)},
    **{(2, bits): f"float{bits}" for bits in (16, 32, 64)},
    (4, 16): "bfloat16",
    **{(5, bits): f"complex{bits}" for bits in (64, 128)},
    (6, 8): "bool",
    **{(code, 8): f"float8_{name}" for code, name in enumerate(_FLOAT8, 7)},
}


class _Tensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_size_t),
        ("device_type", ctypes.c_int32),
        ("device_id", ctypes.c_int32),
        ("rank", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
    )


class _Versioned(ctypes.Structure):
    _fields_ = (
        ("major", ctypes.c_uint32),
        ("minor", ctypes.c_uint32),
        ("context", ctypes.c_void_p),
        ("deleter", ctypes.c_void_p),
        ("flags", ctypes.c_uint64),
        ("tensor", _Tensor),
    )


_name_of = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_address_in = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


def view(value: Any) -> NDArray[Any]:
    """A read-only view of `value`, or of a copy on the host if it is on another device."""
    on_host = value.__dlpack_device__()[0] in _HOST_DEVICES
    try:
        capsule = value.__dlpack__(max_version=(1, 1), **({} if on_host else {"dl_device": (_CPU, 0)}))
    except TypeError:
        capsule = value.__dlpack__()
    tensor = _tensor_in(capsule)
    if tensor.device_type not in _HOST_DEVICES:
        raise UnsupportedError(f"this {type(value).__name__} is on another device; copy it to the CPU")
    name = _DTYPES.get((tensor.code, tensor.bits))
    if name is None or tensor.lanes != 1:
        packed = f"DLPack's type {tensor.code}, of {tensor.lanes} × {tensor.bits} bits,"
        raise UnsupportedError(f"{packed} has no dtype; pass a NumPy array with a type of ml_dtypes")
    dtype, shape = np.dtype(name), tuple(tensor.shape[: tensor.rank])
    if 0 in shape:
        return np.empty(shape, dtype)
    interface = {
        "version": 3,
        "data": (tensor.data + tensor.byte_offset, True),
        "typestr": f"|V{dtype.itemsize}",
        "shape": shape,
        "strides": tuple(step * dtype.itemsize for step in tensor.strides[: tensor.rank]) if tensor.strides else None,
    }
    # The array keeps the capsule, which frees the tensor when it goes, as it was never marked as used.
    return np.asarray(SimpleNamespace(__array_interface__=interface, capsule=capsule)).view(dtype)


def _tensor_in(capsule: object) -> Any:
    if _name_of(capsule) != b"dltensor_versioned":
        return _Tensor.from_address(_address_in(capsule, b"dltensor"))
    versioned = _Versioned.from_address(_address_in(capsule, b"dltensor_versioned"))
    if versioned.major != 1:
        raise UnsupportedError(f"shlo reads version 1 of DLPack, not {versioned.major}")
    return versioned.tensor
