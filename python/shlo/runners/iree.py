"""A runner for IREE's CPU backend, through `iree-base-compiler` and `iree-base-runtime`."""

import os
import re
import tempfile
from collections.abc import Callable
from importlib.metadata import version

from iree import runtime
from iree.compiler import api

from .. import InvalidError, UnsupportedError, serve
from .._arrays import Array
from ._refusal import refusal

FLAGS = [
    "--iree-input-type=stablehlo",
    "--iree-input-demote-f64-to-f32=false",
    "--iree-hal-target-device=local",
    "--iree-hal-local-target-device-backends=llvm-cpu",
    "--iree-llvmcpu-target-cpu=host",
]


def failure_of(step: Callable[[], bool]) -> str | None:
    """The first error of a step that fails. IREE's Python API only writes it to standard error."""
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        console = os.dup(2)
        os.dup2(log.fileno(), 2)
        try:
            if step():
                return None
        finally:
            os.dup2(console, 2)
            os.close(console)
        log.seek(0)
        errors = (line.partition("error: ")[2].strip() for line in log if "error: " in line)
        return next(errors, "IREE does not compile the program")


def compiled(session: api.Session, program: str) -> bytes:
    with session.invocation() as invocation, api.Output.open_membuffer() as output:
        invocation.enable_console_diagnostics()
        if not invocation.parse_source(api.Source.wrap_buffer(session, program.encode())):
            raise InvalidError("IREE's parser rejects the program")
        if (complaint := failure_of(invocation.execute)) is not None:
            raise refusal(complaint)
        invocation.output_vm_bytecode(output)
        return bytes(output.map_memory())


def main() -> None:
    session, config = api.Session(), runtime.Config("local-sync")
    session.set_flags(*FLAGS)

    def run(program: str, arrays: list[Array]) -> list[Array]:
        if packed := re.search(r"[<x](u?i[24]|f[46]E\w+)>", program):
            raise UnsupportedError(f"IREE's Python runtime has no arrays of {packed[1]}")
        module = runtime.VmModule.copy_buffer(config.vm_instance, compiled(session, program))
        results = runtime.load_vm_module(module, config).main(*arrays)
        return [result.to_host().copy() for result in (results if isinstance(results, tuple) else [results])]

    serve(run, f"IREE {version('iree-base-compiler')}")


if __name__ == "__main__":
    main()
