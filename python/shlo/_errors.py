"""The exceptions, one for each exit status of the command."""

import re
from typing import NamedTuple


class Location(NamedTuple):
    """A place in a program's text. Lines and columns count from 1."""

    file: str
    line: int
    column: int
    origin: str | None = None
    """What the exporter wrote in the op's `loc(…)`, such as a line of a Python file."""


class Error(Exception):
    """Anything that shlo reports."""

    message: str
    """The cause, without the label and the place."""
    label: str | None = None
    """The spec's label of the broken constraint, such as `reduce.C4`."""
    location: Location | None = None
    related: tuple["Error", ...] = ()
    """Further errors found together with this one, such as the other unsupported ops."""

    def __init__(self, message: object = "") -> None:
        super().__init__(str(message))
        self.message = str(message)


class MismatchError(Error):
    """A check in the program failed."""


class InvalidError(Error):
    """A malformed or invalid program, or a bad argument."""


class UnsupportedError(Error):
    """A valid program uses something that is not implemented."""


class RunError(Error):
    """A failure at run time, or a limit."""


class KernelFault(Exception):
    """Fails the trial in which it is raised, with this message."""


_BY_STATUS: dict[int, type[Error]] = {1: MismatchError, 2: InvalidError, 3: UnsupportedError, 4: RunError}
for _class in (Error, Location, *_BY_STATUS.values()):
    _class.__module__ = "shlo"

_SETTING = re.compile(r"`(\w+)`")
_SPELLINGS = {
    "cast": "cast=True",
    "max_memory": "shlo.set_max_memory",
    "list": "`shlo conform --list`",
    "invalid": "invalid=True",
    "skip_result": "`skip_results`",
}


def with_keywords(text: str) -> str:
    """Spells the settings that a message names as Python has them."""
    return _SETTING.sub(lambda setting: _SPELLINGS.get(setting[1], setting[0]), text)


def from_rust(
    status: int,
    text: str,
    message: str,
    label: str | None,
    place: tuple[str, int, int, str | None] | None,
    related: list[Error],
) -> Error:
    error = _BY_STATUS[status](with_keywords(text.removeprefix("error: ")))
    error.message, error.label, error.related = with_keywords(message), label, tuple(related)
    error.location = Location(*place) if place else None
    return error


def to_rust(exception: BaseException) -> tuple[int, str]:
    """The exit status and the message that stand for an exception of a backend, a kernel or a custom call."""
    kinds: list[tuple[int, type[Exception]]] = [*_BY_STATUS.items(), (3, NotImplementedError)]
    for status, kind in kinds:
        if isinstance(exception, kind):
            return status, str(exception) or kind.__name__
    return 4, f"{type(exception).__name__}: {exception}".removesuffix(": ")
