"""The pytest plugin, as a user's test module meets it."""

import pytest

VECTORS = """
version: 1
op: negate
vectors:
  - name: own
    source: formula
    types: [i4, i8, i16, i32, i64]
    operands: ['tensor<2x$T> = [1, -2]']
    results: ['tensor<2x$T> = [-1, 2]']
"""
MODULE = """
import pytest
from shlo.testing import test_conformance

pytestmark = pytest.mark.shlo_cases(suite="vectors", builtin=False, {keywords})

def backend(program, arrays):
    if "xi8" in program:
        raise NotImplementedError("no bytes")
    if "xi16" in program:
        return {{}}["oops"]
    return arrays if "xi32" in program else -arrays[0]

@pytest.fixture
def shlo_backend():
    return backend
"""


def run(pytester: pytest.Pytester, keywords: str, *flags: str) -> pytest.RunResult:
    pytester.mkdir("vectors").joinpath("negate.yaml").write_text(VECTORS)
    pytester.makepyfile(MODULE.format(keywords=keywords))
    return pytester.runpytest_subprocess("--strict-markers", *flags)


def test_each_case_is_a_test_and_failures_explain_themselves(pytester: pytest.Pytester) -> None:
    result = run(pytester, "")
    result.assert_outcomes(passed=2, skipped=1, failed=2)
    result.stdout.fnmatch_lines(["*KeyError: 'oops'", "*negate/own/i32: result 0: 2 of 2 elements wrong*", "*Program:"])


def test_the_marker_chooses_and_judges_as_the_command_does(pytester: pytest.Pytester) -> None:
    pytester.makefile(".txt", known="negate/own/i32  # forgets\nnegate/own/i64\n")
    result = run(pytester, "type=['i8', 'i32', 'i64'], strict=True, xfail='known.txt'")
    result.assert_outcomes(xfailed=1, failed=2)
    result.stdout.fnmatch_lines(["*i8: no bytes*", "*i64: passed, but is listed as an expected failure*"])


def test_cases_spread_over_workers(pytester: pytest.Pytester) -> None:
    pytest.importorskip("xdist")
    run(pytester, "", "-n", "2").assert_outcomes(passed=2, skipped=1, failed=2)


def test_a_filter_that_matches_nothing_is_an_error(pytester: pytest.Pytester) -> None:
    result = run(pytester, "op='ad'")
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["*`op` ad matches no case*"])
