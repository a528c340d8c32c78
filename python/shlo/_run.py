"""Loads and runs programs."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypedDict, Unpack

from . import _native, _programs
from ._errors import InvalidError

if TYPE_CHECKING:
    import numpy as np

    from ._arrays import Array
    from ._programs import ProgramLike


class TensorType(NamedTuple):
    """The type of an array that a program takes or gives. A dynamic size is `None`."""

    shape: tuple[int | None, ...]
    dtype: np.dtype[Any]


class Call(NamedTuple):
    """One evaluation of a `custom_call`."""

    operands: list[Array]
    attributes: dict[str, Any]
    """The op's attributes, and the entries of its `backend_config` dictionary."""
    result_types: list[TensorType]


class Options(TypedDict, total=False):
    """The keywords of `load` and `run`."""

    entry: str | None
    """The function to run; by default `main`, or the only public one."""
    backend: Literal["fast", "reference"]
    """Which implementation runs the ops. Both give the same bits."""
    threads: int | None
    """By default, one for each core."""
    seed: int
    """Seeds the `rng` op, and generated inputs."""
    cast: bool
    """Whether arguments of another element type are converted, such as f64 for f32."""
    custom_calls: dict[str, Callable[[Call], Any]]
    """Functions for the targets of `custom_call`, by name. Each returns the call's results."""
    timeout: float | None
    """The seconds that one run may take."""
    max_nesting: int
    """How deep brackets may nest in the program."""
    max_call_depth: int
    """How many calls and regions may be under way at once."""


class Executable:
    """A program that is ready to run, any number of times and from any thread. `load` makes one."""

    def __init__(self, program: ProgramLike, /, **options: Unpack[Options]) -> None:
        settings = _programs.settings(program, options)
        parsed, self._convention = _programs.parse(program, settings)
        self._native = _native.Executable(parsed, settings)

    def __call__(self, /, *arrays: Any, **keywords: Any) -> list[Array]:
        """The results for `arrays`. A program from JAX also takes its function's pytrees and keywords."""
        if self._convention:
            arrays = self._convention.flatten(arrays, keywords)
        elif keywords:
            raise InvalidError(f"the program takes no keyword `{next(iter(keywords))}`; options belong to `shlo.load`")
        return self._native.run(arrays)

    @property
    def argument_types(self) -> list[TensorType]:
        """With tuples flattened and tokens left out."""
        return self._native.argument_types()[len(self._convention.constants) if self._convention else 0 :]

    @property
    def result_types(self) -> list[TensorType]:
        """With tuples flattened and tokens left out."""
        return self._native.result_types()


class _TorchExecutable(Executable):
    def __init__(self, program: ProgramLike, /, **options: Unpack[Options]) -> None:
        from ._torch import programs

        self._torch = programs.Executable(program, _programs.settings(program, options))

    def __call__(self, /, *arrays: Any, **keywords: Any) -> list[Any]:
        return self._torch.run(arrays, keywords)

    @property
    def argument_types(self) -> list[TensorType]:
        return self._torch.types()[0]

    @property
    def result_types(self) -> list[TensorType]:
        return self._torch.types()[1]


def load(program: ProgramLike, /, **options: Unpack[Options]) -> Executable:
    """Parses, verifies and plans `program`: text, a path, a JAX `Lowered` or `Exported`, or an MLIR module.

    A torch function, module or `ExportedProgram` is lowered when it is called, and gives torch tensors.
    """
    return (_TorchExecutable if _programs.is_torch(program) else Executable)(program, **options)


def run(program: ProgramLike, /, *arrays: Any, **options: Unpack[Options]) -> list[Array]:
    """The results of `program` for `arrays`. It is whatever `load` takes, or a `jax.jit` function."""
    kind = _TorchExecutable if _programs.is_torch(program, arrays) else Executable
    return kind(_programs.traced(program, arrays), **options)(*arrays)
