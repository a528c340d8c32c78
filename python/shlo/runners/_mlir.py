"""Parses programs with the MLIR bindings that ship in `jaxlib`."""

from jaxlib.mlir import ir
from jaxlib.mlir._mlir_libs import _jax_mlir_ext
from jaxlib.mlir.dialects import stablehlo
from jaxlib.mlir.passmanager import PassManager

from .._serve import Invalid, Unsupported


def _context() -> ir.Context:
    registry = ir.DialectRegistry()
    _jax_mlir_ext.register_dialects(registry)
    context = ir.Context()
    context.append_dialect_registry(registry)
    context.enable_multithreading(False)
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
        raise Invalid(str(error)) from None
    try:
        PassManager.parse(f"builtin.module({passes})", CONTEXT).run(module.operation)
    except ir.MLIRError as error:
        raise Unsupported(str(error)) from None
    return module
