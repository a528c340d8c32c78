"""Real programs give the same bits through Python as through the command."""

import subprocess
from pathlib import Path

import numpy as np
import pytest

import shlo


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    folders = sorted(path.parent for path in metafunc.config.getoption("programs").glob("*/program.mlir"))
    metafunc.parametrize("folder", folders, ids=[folder.name for folder in folders])


def test_python_and_the_command_agree(folder: Path, command: list[str], tmp_path: Path) -> None:
    program, inputs, output = folder / "program.mlir", folder / "inputs.npz", tmp_path / "results.npz"
    subprocess.run([*command, "run", program, inputs, "-o", output], check=True)
    function = shlo.load(program)
    with np.load(inputs) as given, np.load(output) as written:
        # The files hold the types of `ml_dtypes` as raw bytes.
        results = function(*(given[f"arg{i}"].view(ty.dtype) for i, ty in enumerate(function.argument_types)))
        expected = [written[f"result{i}"] for i in range(len(written.files))]
    assert [(array.shape, array.tobytes()) for array in results] == [
        (array.shape, array.tobytes()) for array in expected
    ]
    assert all(
        ours.dtype == theirs.dtype or theirs.dtype.kind == "V" for ours, theirs in zip(results, expected, strict=True)
    )
