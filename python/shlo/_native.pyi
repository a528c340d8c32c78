"""The types of the native module, whose source is in `python/src`."""

import os
from collections.abc import Callable, Sequence
from typing import Any, BinaryIO, Unpack, final

from . import _run
from ._arrays import Array

VERSION: str

def command_line(python: str, arguments: Sequence[str]) -> int: ...
def set_max_memory(size: int | None) -> None:
    """Limits the bytes that shlo's tensors hold together; `None` is what the machine or its container has."""

@final
class Options:
    def __new__(cls, **options: Unpack[_run.Options]) -> Options: ...

@final
class Program:
    @staticmethod
    def parse(text: bytes, options: Options) -> Program: ...
    @staticmethod
    def read(path: str | os.PathLike[str], options: Options) -> Program: ...

@final
class Executable:
    def __new__(cls, program: Program, options: Options) -> Executable: ...
    def argument_types(self) -> list[_run.TensorType]: ...
    def result_types(self) -> list[_run.TensorType]: ...
    def run(self, arguments: tuple[Any, ...]) -> list[Array]: ...

@final
class Backend:
    def __new__(cls, function: Callable[..., Any], name: str, takes_grids: bool, takes_feeds: bool) -> Backend: ...

def serve(backend: Backend, requests: BinaryIO, replies: BinaryIO) -> None: ...

@final
class Cases:
    def __new__(cls, **flags: Any) -> Cases: ...
    def names(self) -> list[str]: ...
    def check(self, index: int, backend: Backend) -> tuple[str, bool, list[tuple[str, str]], BaseException | None]: ...

@final
class Validation:
    def __new__(
        cls,
        program: Program,
        options: Options,
        kernel: Callable[..., Any],
        given: Sequence[Any],
        weights: int = 0,
        **flags: Any,
    ) -> Validation: ...
    def is_pass(self) -> bool: ...
    def text(self) -> str: ...
    def json(self) -> str: ...
    def html(self) -> str: ...
