"""For tests: of one kernel against a program, and of a whole backend against the conformance suite."""

from collections.abc import Callable
from typing import Any, Unpack

from . import _native
from ._programs import ProgramLike
from ._serve import Backend, native_backend
from ._validate import ValidateOptions, validate

__all__ = ["Case", "assert_matches", "test_conformance"]


def assert_matches(
    program: ProgramLike, kernel: Callable[..., Any], /, *arrays: Any, **options: Unpack[ValidateOptions]
) -> None:
    """Raises `AssertionError`, with the explanation, unless `kernel` passes `shlo.validate`."""
    __tracebackhide__ = True
    if not (report := validate(program, kernel, *arrays, **options)):
        raise AssertionError(str(report))


class Case:
    """One case of the conformance suite. The pytest plugin gives each to any test that takes `shlo_case`."""

    def __init__(self, name: str, cases: _native.Cases, index: int) -> None:
        self.name = name
        """`OP/VECTOR/TYPE`."""
        self._cases, self._index = cases, index

    def __repr__(self) -> str:
        return f"<case {self.name}>"

    def check(self, backend: Backend) -> None:
        """Fails the running test unless `backend`, a function as for `shlo.serve`, gives the right answer.

        An unsupported case is skipped. A listed failure, or one in an optional case, is an expected failure.
        """
        import pytest

        __tracebackhide__ = True
        status, fails, sections, cause = self._cases.check(self._index, native_backend(backend))
        details = {heading: text for heading, text in sections if heading != "Rerun"}
        message = details.pop("Message", "")
        if fails:
            shown = (f"{heading}:\n{text}" for heading, text in details.items())
            raise AssertionError("\n\n".join([f"{self.name}: {message}", *shown])) from cause
        if status == "unsupported":
            pytest.skip(message)
        if status != "passed":
            pytest.xfail(details.get("Listed because", message))


def test_conformance(shlo_case: Case, shlo_backend: Backend) -> None:
    """Import this into a test module that has a fixture `shlo_backend`, for one test for each case."""
    __tracebackhide__ = True
    shlo_case.check(shlo_backend)
