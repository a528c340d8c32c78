"""The package as a backend: built-in cases of every element type cross to NumPy and back, twice."""

from typing import Any

import pytest

import shlo
from shlo.testing import Case


@pytest.mark.shlo_cases(
    op=["add", "tuple", "uniform_quantize", "dynamic_reshape"], invalid=True, optional=True, strict=True
)
def test_shlo_passes_through_python(shlo_case: Case) -> None:
    def backend(program: str, arrays: list[Any]) -> Any:
        return shlo.run(program, *arrays)

    shlo_case.check(backend)
