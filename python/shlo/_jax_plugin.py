"""Makes shlo a platform of JAX, which finds this module by its entry point."""

import ctypes
import dataclasses
import os
import re
import traceback
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Any

PLATFORM = "shlo"


def pjrt_library() -> Path:
    """The PJRT plugin in this package, for any PJRT client."""
    found = sorted(Path(__file__).parent.glob("libshlo_pjrt.*"))
    if not found:
        raise FileNotFoundError("this build of shlo has no PJRT plugin; install it with pip")
    return found[0]


class _Array(ctypes.Structure):
    _fields_ = tuple(
        (name + part, ctypes.c_size_t) for name in ("element", "shape", "data") for part in ("", "_length")
    )


class _Callbacks:
    """Stands for the list in which JAX collects a module's callbacks, and numbers those of all modules."""

    def __init__(self) -> None:
        self.count = 0
        self.functions: weakref.WeakValueDictionary[int, Callable[..., Any]] = weakref.WeakValueDictionary()

    def add(self, function: Callable[..., Any]) -> None:
        self.functions[self.count] = function
        self.count += 1

    def __len__(self) -> int:
        return self.count


_CALLBACKS = _Callbacks()


def _host(index: int, arrays: Any, operands: int, results: int) -> int:
    import numpy as np

    from ._arrays import DTYPES

    def view(array: _Array) -> Any:
        if not array.element_length:
            return None
        shape = np.frombuffer(ctypes.string_at(array.shape, array.shape_length * 8), np.uintp)
        data = (ctypes.c_char * array.data_length).from_address(array.data)
        return np.ndarray(tuple(shape), DTYPES[ctypes.string_at(array.element, array.element_length).decode()], data)

    try:
        given = [None if (own := view(arrays[at])) is None else own.copy() for at in range(operands)]
        for at, value in zip(range(results), _CALLBACKS.functions[index](*given), strict=True):
            if (room := view(arrays[operands + at])) is not None:
                room[...] = value
    except BaseException:  # noqa: BLE001
        message = traceback.format_exc().encode()[-arrays[operands + results].data_length :]
        ctypes.memmove(arrays[operands + results].data, message, len(message))
        return len(message)
    return 0


_HOST = ctypes.CFUNCTYPE(ctypes.c_size_t, ctypes.c_uint64, ctypes.POINTER(_Array), ctypes.c_size_t, ctypes.c_size_t)(
    _host
)


class _OnCpu:
    """A module's lowering context, as the CPU's rules want to see it."""

    platforms, host_callbacks = ("cpu",), _CALLBACKS

    def __init__(self, own: Any) -> None:
        self._own = own

    def __getattr__(self, name: str) -> Any:
        return getattr(self._own, name)

    def get_backend(self, optional: bool = False) -> None:
        return None

    def add_host_callback(self, function: Callable[..., Any]) -> None:
        _CALLBACKS.add(function)
        self._own.add_keepalive(function)


def _as_on_cpu(rule: Callable[..., Any]) -> Callable[..., Any]:
    """A lowering rule that gives what it does for the CPU, whose custom calls shlo has."""

    def lower(context: Any, *operands: Any, **parameters: Any) -> Any:
        if parameters.get("branches_platforms", ()) is None:
            return rule(context, *operands, **parameters)
        inner = dataclasses.replace(context, module_context=_OnCpu(context.module_context), platforms=None)
        results = rule(inner, *operands, **parameters)
        context.tokens_out = inner.tokens_out
        return results

    return lower


class _Rules(dict[Any, Any]):
    """The platform's own rules. Behind them are the CPU's, those that JAX registers later too."""

    def _entry(self, primitive: Any) -> Any:
        from jax._src.interpreters import mlir

        entry = mlir._platform_specific_lowerings["cpu"].get(primitive)
        # These have one rule, which asks for the platform.
        asks = primitive.name.endswith("_callback") or primitive.name in ("platform_index", "cond")
        return entry or (mlir._lowerings.get(primitive) if asks else None)

    def __contains__(self, primitive: object) -> bool:
        return super().__contains__(primitive) or self._entry(primitive) is not None

    def get(self, primitive: Any, default: Any = None) -> Any:
        return self[primitive] if primitive in self else default  # noqa: SIM401

    def __missing__(self, primitive: Any) -> Any:
        entry = self._entry(primitive)
        return self.setdefault(primitive, dataclasses.replace(entry, rule=_as_on_cpu(entry.rule)))


def _client_options() -> dict[str, Any]:
    """There are as many devices as JAX would simulate on the CPU."""
    import jax
    from jax._src import xla_bridge

    # JAX gives a callback its arguments on the CPU, so that must start too, even if it was not asked for.
    if "cpu" not in (jax.config.values["jax_platforms"] or "cpu").split(","):
        xla_bridge._backends["cpu"] = xla_bridge._init_backend("cpu")
    flag = re.search(r"--xla_force_host_platform_device_count=(\d+)", os.environ.get("XLA_FLAGS", ""))
    count = jax.config.values["jax_num_cpu_devices"]
    return {"device_count": count if count > 0 else int(flag[1]) if flag else 1}


def initialize() -> None:
    from jax._src import xla_bridge
    from jax._src.interpreters import mlir

    library = str(pjrt_library())
    # Below the CPU's priority, so that it is the default only if it is asked for.
    xla_bridge.register_plugin(PLATFORM, priority=-100, library_path=library, options=_client_options)
    xla_bridge._backend_factories[PLATFORM].experimental = False
    ctypes.CDLL(library).shlo_set_callback_host(_HOST)
    mlir._platform_specific_lowerings[PLATFORM] = _Rules(mlir._platform_specific_lowerings.get(PLATFORM, {}))
    mlir._platforms_with_donation.append(PLATFORM)
