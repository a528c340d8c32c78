"""Runs torch programs, and writes them for the command."""

import functools
import os
import tempfile
import threading
from pathlib import Path
from typing import Any

import torch
from torch.utils import _pytree as pytree

from .. import _native
from .._errors import InvalidError
from .lowering import Arguments, Lowered, lower
from .tensors import from_array, tensors_in, to_array, with_tensors


def unpack(program: Any, positional: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[Any, Arguments]:
    """The function and its arguments. An exported program knows the shapes that it was made for."""
    if isinstance(program, torch.export.ExportedProgram):
        if not positional and not keywords and program.example_inputs:
            positional, keywords = pytree.tree_map_only(torch.Tensor, lambda x: x.to("meta"), program.example_inputs)
        program = program.module()
    return program, with_tensors((positional, keywords))


class Executable:
    """Lowers its program again when the shapes, the types, the other arguments or a module's attributes change."""

    def __init__(self, program: Any, settings: _native.Options) -> None:
        self._function, self._arguments = unpack(program, (), {})
        self._settings, self._lock = settings, threading.Lock()
        self._load_for = functools.lru_cache(16)(self._lower)

    def _lower(self, _key: str) -> tuple[Lowered, _native.Executable]:
        lowered = lower(self._function, self._arguments)
        return lowered, _native.Executable(_native.Program.parse(lowered.text.encode(), self._settings), self._settings)

    def _load(self) -> tuple[Lowered, _native.Executable]:
        arguments = pytree.tree_map_only(torch.Tensor, lambda x: (x.shape, x.dtype), self._arguments)
        return self._load_for(repr((arguments, _attributes(self._function))))

    def run(self, positional: tuple[Any, ...], keywords: dict[str, Any]) -> list[Any]:
        arguments = with_tensors((positional, keywords))
        if any(tensor.is_meta for tensor in tensors_in(arguments)):
            raise InvalidError("a meta tensor has no values to run on")
        with self._lock:
            self._arguments = pytree.tree_map_only(torch.Tensor, lambda x: x.to("meta"), arguments)
            lowered, executable = self._load()
        inputs = tuple(map(to_array, [*tensors_in(arguments), *lowered.state.values()]))
        return [from_array(result) for result in executable.run(inputs)]

    def types(self) -> tuple[list[Any], list[Any]]:
        """Of the last call's tensors, and of its results."""
        if not tensors_in(self._arguments):
            raise InvalidError("a torch function or module has no types before its first call")
        lowered, executable = self._load()
        return executable.argument_types()[: len(lowered.names)], executable.result_types()


def _attributes(function: Any) -> list[Any]:
    """What tells that a module has changed, other than in the values of its weights, which are read at each call."""
    modules = function.modules() if isinstance(function, torch.nn.Module) else []
    return [
        value if isinstance(value, (int, float, str)) else id(value)
        for module in modules
        for part in (vars(module), module._parameters, module._buffers)
        for value in part.values()
    ]


def export(program: Any, folder: Path, positional: tuple[Any, ...], keywords: dict[str, Any]) -> None:
    from safetensors.torch import save_file

    function, arguments = unpack(program, positional, keywords)
    lowered = lower(function, arguments)
    inputs = {name: x for name, x in zip(lowered.names, tensors_in(arguments), strict=True) if not x.is_meta}
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        Path(scratch, "program.mlir").write_text(lowered.text, "utf-8")
        for file, tensors in ("weights", lowered.state), ("inputs", inputs):
            # safetensors refuses tensors that share memory, as tied weights do.
            own = {name: from_array(to_array(tensor)) for name, tensor in tensors.items()}
            last = {tensor.data_ptr(): name for name, tensor in own.items()}
            own = {name: x if last[x.data_ptr()] == name else x.clone() for name, x in own.items()}
            save_file(own, Path(scratch, f"{file}.safetensors"))
        for written in Path(scratch).iterdir():
            os.replace(written, folder / written.name)
