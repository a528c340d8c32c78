"""A runner for XLA:CPU, through `jax`."""

import jax
import numpy as np
from jax.extend import backend
from jaxlib.cpu import _lapack

from .. import UnsupportedError, serve
from .._arrays import Array
from ._mlir import parse, type_of
from ._refusal import refusal

DEVICES = 8


def static(program: str, arrays: list[Array]) -> str:
    """Resolves dynamic shapes from the arguments, with the passes that JAX runs before it calls XLA."""
    types = ",".join(map(type_of, arrays))
    passes = [f"stablehlo-refine-arguments{{types='{types}'}}"] if "?" in program and arrays else []
    if passes or "dynamic_" in program:
        passes += ["stablehlo-refine-shapes", "func.func(stablehlo-canonicalize-dynamism)"]
    return str(parse(program, ",".join(passes)).operation.get_asm(print_generic_op_form=True))


def run(program: str, arrays: list[Array], replicas: int = 1, partitions: int = 1) -> list[Array]:
    if partitions > 1 or replicas > DEVICES:
        raise UnsupportedError(f"this runner has one partition and at most {DEVICES} replicas")
    if "!quant" in program:  # Many of these would abort the process.
        raise UnsupportedError("XLA has no quantized types")
    if "#stablehlo.bounds" in program:
        raise UnsupportedError("JAX's arrays have no bounded shapes")
    if "lapack_" in program:  # JAX loads the routines while it lowers; without them a call crashes.
        _lapack.initialize()
    client, count = backend.get_backend("cpu"), len(arrays) // replicas
    devices = client.devices()[:replicas]
    options = backend.get_compile_options(replicas, 1)
    try:
        executable = client.compile_and_load(static(program, arrays[:count]), devices, options)
    except jax.errors.JaxRuntimeError as error:
        raise refusal(str(error)) from None
    sharding = jax.NamedSharding(jax.sharding.Mesh(np.array(devices), "replica"), jax.P())
    arguments = [
        jax.make_array_from_single_device_arrays(arrays[i].shape, sharding, jax.device_put(arrays[i::count], devices))
        for i in range(count)
    ]
    results = executable.execute_sharded(arguments).disassemble_into_single_device_arrays()
    return [np.asarray(result[replica]) for replica in range(replicas) for result in results]


if __name__ == "__main__":
    jax.config.update("jax_enable_x64", True)
    jax.config.update("jax_num_cpu_devices", DEVICES)
    serve(run, f"XLA:CPU (jax {jax.__version__})")
