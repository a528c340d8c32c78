"""What the tests share. They test the installed package."""

import sys
from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--programs",
        type=Path,
        default=Path(__file__).parents[2] / "../shared/programs",
        help="folders with a program.mlir and an inputs.npz each, to run through both Python and the command",
    )
    parser.addoption("--command", help="the shlo command to compare with; by default the package's own")


@pytest.fixture(scope="session")
def command(pytestconfig: pytest.Config) -> list[str]:
    given = pytestconfig.getoption("command")
    return [str(Path(given).resolve())] if given else [sys.executable, "-m", "shlo"]
