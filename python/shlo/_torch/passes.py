"""A script that lowers torch-mlir's own dialect to StableHLO, from standard input to standard output.

It is a process of its own since the passes abort on some programs.
"""

import sys

from torch_mlir import ir
from torch_mlir._mlir_libs._torchMlir import register_dialect
from torch_mlir.passmanager import PassManager

PIPELINE = """builtin.module(
    func.func(torch-match-quantized-custom-ops),
    torchdynamo-export-to-torch-backend-pipeline,
    torch-backend-to-stablehlo-backend-pipeline
)"""

if __name__ == "__main__":
    with ir.Context() as context:
        register_dialect(context)
        context.emit_error_diagnostics = True
        module = ir.Module.parse(sys.stdin.buffer.read())
        PassManager.parse("".join(PIPELINE.split())).run(module.operation)
        sys.stdout.buffer.write(module.operation.get_asm(binary=True, enable_debug_info=True))
