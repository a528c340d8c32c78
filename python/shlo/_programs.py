"""Programs in the forms that users have them, without importing the libraries that made them."""

import os
import sys
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from . import _native
from ._errors import InvalidError

# Text, a path, a JAX `Lowered` or `Exported`, an MLIR module, or a torch function, module or `ExportedProgram`.
ProgramLike = str | bytes | os.PathLike[str] | object


class Convention(NamedTuple):
    """How the arguments of a JAX function become those of its program."""

    tree: Any
    types: Sequence[Any]
    """Of the leaves."""
    kept: Sequence[int]
    """The leaves that the program takes: JAX drops those that it does not use."""
    prefix: tuple[int, ...] = ()
    """What the program takes before them."""
    constants: tuple[Any, ...] = ()
    """The arrays that the function closes over, which the program takes first of all."""

    def flatten(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[Any, ...]:
        """Takes the function's arguments, or their leaves, or the program's own."""
        try:
            leaves = self.tree.flatten_up_to((arguments, keywords))
        except (TypeError, ValueError) as error:
            if keywords or any(isinstance(argument, dict) for argument in arguments):
                raise InvalidError(f"the arguments are not those that the function was traced with: {error}") from None
            if len(arguments) != len(self.types):
                return (*self.constants, *arguments)
            leaves = arguments
        return (*self.constants, *self.prefix, *(leaves[position] for position in self.kept))

    def flatten_some(self, arguments: tuple[Any, ...]) -> list[Any]:
        """`flatten`, where `None`, a bare type or the end of `arguments` leaves an argument open."""
        if not any(isinstance(argument, (dict, list, tuple)) for argument in arguments):
            arguments += (None,) * (len(self.types) - len(arguments))
        bare_type = sys.modules["jax"].ShapeDtypeStruct
        return [None if isinstance(leaf, bare_type) else leaf for leaf in self.flatten(arguments, {})]

    def call(self, function: Callable[..., Any], *arrays: Any) -> Any:
        """Gives the program's `arrays` to a function like the original, with zeros for what the program drops."""
        kept = dict(zip(self.kept, arrays[len(self.constants) + len(self.prefix) :], strict=True))
        leaves = [_leaf(type, kept.get(position)) for position, type in enumerate(self.types)]
        arguments, keywords = self.tree.unflatten(leaves)
        return function(*arguments, **keywords)


def _leaf(type: Any, array: Any) -> Any:
    jax = sys.modules["jax"]
    if array is None:
        return jax.numpy.zeros([size if isinstance(size, int) else 1 for size in type.shape], type.dtype)
    if jax.dtypes.issubdtype(type.dtype, jax.dtypes.prng_key):
        return jax.random.wrap_key_data(array, impl=jax.random.key_impl(jax.numpy.zeros((), type.dtype)))
    return array


def callbacks(program: ProgramLike) -> dict[str, Callable[[Any], Any]]:
    """The custom calls by which a JAX `Lowered` reaches its Python callbacks."""
    functions: Any = getattr(getattr(program, "_lowering", None), "compile_args", {}).get("host_callbacks")

    def call(op: Any) -> Any:
        # An ordered callback takes and gives a token first.
        tokens = len(op.attributes["operand_layouts"]) - len(op.operands)
        return functions[op.attributes["index"]](*[None] * tokens, *op.operands)[tokens:]

    return {f"xla_ffi_{kind}python_cpu_callback": call for kind in ("", "partitioned_")} if functions else {}


def settings(program: ProgramLike, options: Any) -> _native.Options:
    return _native.Options(**options | {"custom_calls": callbacks(program) | options.get("custom_calls", {})})


def is_torch(program: ProgramLike, arguments: Sequence[Any] | None = None) -> bool:
    """A plain function is PyTorch's if it gets a tensor, or if its arguments are yet to come."""
    if not (torch := sys.modules.get("torch")):
        return False
    if isinstance(program, (torch.nn.Module, torch.export.ExportedProgram)):
        return True
    if not callable(program) or hasattr(program, "lower"):
        return False
    from ._torch.tensors import tensors_in

    return arguments is None or bool(tensors_in(arguments))


def traced(program: ProgramLike, arguments: Sequence[Any]) -> ProgramLike:
    """Lowers a `jax.jit` function for `arguments`. Any other program is as it was."""
    return program.lower(*arguments) if callable(program) and hasattr(program, "lower") else program


def parse(program: Any, options: _native.Options) -> tuple[_native.Program, Convention | None]:
    if isinstance(program, os.PathLike) or (isinstance(program, str) and _is_path(program)):
        return _native.Program.read(program, options), None
    text, convention = _text(program)
    return _native.Program.parse(text if isinstance(text, bytes) else text.encode(), options), convention


def _is_path(text: str) -> bool:
    """Any program has a brace."""
    return bool(text) and "\n" not in text and ("{" not in text or os.path.isfile(text))


def _text(program: Any) -> tuple[str | bytes, Convention | None]:
    if isinstance(program, (str, bytes, bytearray)):
        return program if isinstance(program, str) else bytes(program), None
    if hasattr(program, "operation"):
        return program.operation.get_asm(enable_debug_info=True), None
    jax = sys.modules.get("jax")
    if jax and isinstance(program, jax.stages.Lowered):
        types, lowering = jax.tree.leaves(program.args_info), program._lowering
        constants = tuple(getattr(lowering, "const_args", ()))
        # These positions count the constants too.
        kept = getattr(lowering, "compile_args", {}).get("kept_var_idx", range(len(constants) + len(types)))
        kept = sorted(position - len(constants) for position in kept if position >= len(constants))
        return program.as_text(debug_info=True), Convention(program.in_tree, types, kept, constants=constants)
    if jax and isinstance(program, jax.export.Exported):
        platforms = program.platforms
        platform = (platforms.index("cpu") if "cpu" in platforms else 0,) if len(platforms) > 1 else ()
        return program.mlir_module(), Convention(
            program.in_tree, program.in_avals, program.module_kept_var_idx, platform
        )
    advice = "; lower a function with `jax.jit(function).lower(*arrays)`, or give a torch one its tensors"
    advice = advice if callable(program) else ""
    forms = "text, a path, a JAX Lowered or Exported, a torch module, or an MLIR module"
    raise InvalidError(f"a program is {forms}, not {type(program).__name__}{advice}")
