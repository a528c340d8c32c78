"""Parses programs with the MLIR bindings that ship in `jaxlib`."""

import re
from typing import Any

import numpy as np
from jaxlib.mlir import ir
from jaxlib.mlir._mlir_libs import _jax_mlir_ext
from jaxlib.mlir.dialects import chlo, sdy, stablehlo
from jaxlib.mlir.passmanager import PassManager

from .. import InvalidError, UnsupportedError
from .._arrays import DTYPES, NAMES, Array
from ._refusal import refusal


def _context() -> ir.Context:
    registry = ir.DialectRegistry()
    _jax_mlir_ext.register_dialects(registry)
    context = ir.Context()
    context.append_dialect_registry(registry)
    context.enable_multithreading(False)
    chlo.register_dialect(context)
    sdy.register_dialect(context)
    stablehlo.register_dialect(context)
    stablehlo.register_interpreter_dialect(context)
    stablehlo.register_stablehlo_passes()
    # jaxlib has no call that loads the `quant` dialect, but a pass that depends on it does.
    loader = PassManager.parse("builtin.module(vhlo-legalize-to-stablehlo)", context)
    loader.run(ir.Module.parse("", context).operation)
    return context


CONTEXT = _context()


def parse(program: str, passes: str = "") -> ir.Module:
    try:
        module = ir.Module.parse(program, CONTEXT)
    except ir.MLIRError as error:
        raise InvalidError(str(error)) from None
    try:
        PassManager.parse(f"builtin.module({passes})", CONTEXT).run(module.operation)
    except ir.MLIRError as error:
        raise refusal(str(error)) from None
    return module


def parse_type(text: str) -> tuple[list[int], np.dtype[Any]]:
    """The shape of a static tensor type, and the dtype that its elements travel as."""
    match = re.fullmatch(r"tensor<((?:\d+x)*)(?:!quant\.uniform<(\w+).*|(.+))>", text)
    name = match and (match[3] or match[2].replace("u", "ui"))
    if not match or name not in (*DTYPES, "tf32"):
        raise UnsupportedError(f"NumPy has no array for {text}")
    return [int(size) for size in match[1].split("x")[:-1]], DTYPES.get(name, DTYPES["f32"])


def type_of(array: Array) -> str:
    return f"tensor<{''.join(f'{size}x' for size in array.shape)}{NAMES[array.dtype]}>"
