"""A runner for the official StableHLO interpreter, which ships in `jaxlib`."""

import json
import os
import re
from typing import Any

import numpy as np
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

from .. import UnsupportedError, serve
from .._arrays import Array
from ._mlir import CONTEXT, parse, parse_type, type_of

# The interpreter aborts the process when it meets one of these.
MISSING = re.compile(
    r"(?<!#)stablehlo\.(async_start|batch_norm_\w+|broadcast|cholesky|create_token|cross-replica-sum|custom_call|dot"
    r"|einsum|real_dynamic_slice|rng|rng_bit_generator|set_dimension_size|torch_index_select|unary_einsum)\b"
)
NEEDS_GRID = re.compile(r"stablehlo\.(all_|collective_|reduce_scatter|replica_id|partition_id|send)")


def to_attribute(array: Array) -> ir.Attribute:
    literal = str(array.tolist()).lower() if array.dtype == bool else f'"0x{array.tobytes().hex()}"'
    return ir.Attribute.parse(f"dense<{literal if array.size else ''}> : {type_of(array)}", CONTEXT)


def to_array(attribute: ir.Attribute) -> Array:
    """Reads the attribute's text, since its buffer is not to be had for the types that NumPy lacks."""
    literal, type = str(attribute).removeprefix("dense<").split("> : ")
    shape, dtype = parse_type(type)
    if literal.startswith('"'):
        return np.frombuffer(bytes.fromhex(literal[3:-1]), dtype).reshape(shape)

    def number(text: str) -> bytes:
        if text.startswith("0x"):
            return int(text, 16).to_bytes(dtype.itemsize, "little")
        return np.array(json.loads(text), dtype).tobytes()

    values = np.frombuffer(b"".join(map(number, re.findall(r"[^][, ]+", literal))), dtype)
    return np.resize(values, shape)


def joined(real: Array, imaginary: Array) -> Array:
    return np.stack([real, imaginary], -1).view(np.result_type(real, np.complex64))[..., 0]


def parts(name: str, type: str) -> dict[str, str]:
    """The values that stand for one at the boundary, by name: the bindings pass no complex tensor."""
    part = re.sub(r"complex<(\w+)>", r"\1", type)
    return {name: type} if part == type else {f"%{name[1:].replace('#', '')}_{p}": part for p in ("real", "imag")}


def launcher(inputs: list[str], outputs: list[str], grid: list[list[str]] | None) -> str:
    """A `@main` that runs `@process`, alone or on a grid."""
    arguments: dict[str, str] = {}
    returned: dict[str, str] = {}
    before, after = [], []
    for i, type in enumerate(inputs):
        arguments |= parts(f"%a{i}", type)
        if "complex" in type:
            before.append(f"%a{i} = stablehlo.complex %a{i}_real, %a{i}_imag : {type}")
    for i, type in enumerate(outputs):
        returned |= parts(f"%r#{i}", type)
        if "complex" in type:
            after += [f"{v} = stablehlo.{v[-4:]} %r#{i} : ({type}) -> {t}" for v, t in parts(f"%r#{i}", type).items()]
    names = ", ".join(f"%a{i}" for i in range(len(inputs)))
    parallel = f'"interpreter.run_parallel"({names}) {{programs = {grid}}}'.replace("'", "")
    return f"""
      func.func @main({", ".join(map(": ".join, arguments.items()))}) -> ({", ".join(returned.values())}) {{
        {" ".join(before)}
        %r:{len(outputs)} = {parallel if grid else f"call @process({names})"}
          : ({", ".join(inputs)}) -> ({", ".join(outputs)})
        {" ".join(after)}
        return {", ".join(returned)} : {", ".join(returned.values())}
      }}"""


def run(program: str, arrays: list[Array], replicas: int = 1, partitions: int = 1) -> list[Array]:
    module: Any = parse(program)
    if missing := MISSING.search(program):
        raise UnsupportedError(f"the interpreter has no {missing[1]}")
    main = next(function for function in module.body if function.name.value == "main")
    processes = replicas * partitions
    inputs, outputs = ([str(type) for type in side] * processes for side in (main.type.inputs, main.type.results))
    if processes > (os.cpu_count() or 1):
        raise UnsupportedError("the interpreter needs a core for each process")
    grid = [["@process"] * partitions] * replicas if NEEDS_GRID.search(program) else None
    if grid or "complex" in str(main.type):
        main.attributes["sym_name"] = ir.StringAttr.get("process", CONTEXT)
        module = parse("\n".join(map(str, module.body)) + launcher(inputs, outputs, grid))
    arguments = [to_attribute(part) for a in arrays for part in ([a.real, a.imag] if np.iscomplexobj(a) else [a])]
    try:
        results = map(to_array, stablehlo.eval_module(module, arguments))
    except ValueError as error:
        raise (
            UnsupportedError("the interpreter cannot lower these quantized types") if "!quant" in program else error
        ) from None
    return [joined(next(results), next(results)) if "complex" in type else next(results) for type in outputs]


if __name__ == "__main__":
    serve(run, f"StableHLO interpreter {stablehlo.get_current_version()}")
