"""Programs in the forms that users have them, without importing the libraries that made them."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from . import _native
from ._errors import InvalidError

# Text, a path, a JAX `Lowered` or `Exported`, or an MLIR module.
ProgramLike = str | bytes | os.PathLike[str] | object


@dataclass(frozen=True)
class Convention:
    """How the arguments of a JAX function become those of its program."""

    tree: Any
    kept: Sequence[int]
    """The leaves that the program takes: JAX drops those that it does not use."""
    prefix: tuple[int, ...] = ()

    def flatten(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[Any, ...]:
        """Takes the function's arguments, or their leaves, or the program's own."""
        try:
            leaves = self.tree.flatten_up_to((arguments, keywords))
        except (TypeError, ValueError) as error:
            if keywords or any(isinstance(argument, dict) for argument in arguments):
                raise InvalidError(f"the arguments are not those that the function was traced with: {error}") from None
            if len(arguments) != self.tree.num_leaves:
                return arguments
            leaves = arguments
        return (*self.prefix, *(leaves[position] for position in self.kept))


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
    if isinstance(program, (str, bytes)):
        return program, None
    if hasattr(program, "operation"):
        return program.operation.get_asm(enable_debug_info=True), None
    jax = sys.modules.get("jax")
    if jax and isinstance(program, jax.stages.Lowered):
        everything = range(program.in_tree.num_leaves)
        kept = getattr(getattr(program, "_lowering", None), "compile_args", {}).get("kept_var_idx", everything)
        return program.as_text(debug_info=True), Convention(program.in_tree, sorted(kept))
    if jax and isinstance(program, jax.export.Exported):
        platforms = program.platforms
        platform = (platforms.index("cpu") if "cpu" in platforms else 0,) if len(platforms) > 1 else ()
        return program.mlir_module(), Convention(program.in_tree, program.module_kept_var_idx, platform)
    advice = "; lower a function with `jax.jit(function).lower(*arrays)`" if callable(program) else ""
    forms = "text, a path, a JAX Lowered or Exported, or an MLIR module"
    raise InvalidError(f"a program is {forms}, not {type(program).__name__}{advice}")
