"""The pytest plugin: a test that takes `shlo_case` runs once for each case of the conformance suite."""

import os
from typing import Any

import pytest

from . import _native
from .testing import Case

_LISTS = ("op", "type", "tag", "skip_tag", "case", "suite")


def pytest_configure(config: pytest.Config) -> None:
    keywords = f"{', '.join(_LISTS)}, invalid, builtin, profile, strict, optional, xfail"
    config.addinivalue_line("markers", f"shlo_cases({keywords}): choose and judge cases as `shlo conform` does")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "shlo_case" not in metafunc.fixturenames:
        return
    keywords: dict[str, Any] = {}
    # From the module's marker to the function's, which wins.
    for marker in reversed(list(metafunc.definition.iter_markers("shlo_cases"))):
        if marker.args:
            raise pytest.UsageError("the marker shlo_cases takes only keywords, such as op='add'")
        keywords |= marker.kwargs
    for name in keywords.keys() & _LISTS:
        keywords[name] = [keywords[name]] if isinstance(keywords[name], (str, os.PathLike)) else list(keywords[name])
    cases = _native.Cases(**keywords)
    names = cases.names()
    metafunc.parametrize("shlo_case", [Case(name, cases, index) for index, name in enumerate(names)], ids=names)
