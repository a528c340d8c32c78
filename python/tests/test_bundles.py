"""The NumPy reader in docs/bundles.md gives the verdicts of `shlo validate`."""

import json
import re
import subprocess
from pathlib import Path
from typing import Any

import numpy as np

ROOT = Path(__file__).parents[2]
BUNDLE = ROOT / "cli/tests/data/bundle-v1"


def documented_reader() -> dict[str, Any]:
    (snippet,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bundles.md").read_text(), re.DOTALL)
    reader: dict[str, Any] = {}
    exec(snippet, reader)  # noqa: S102
    return reader


def test_the_documented_reader_agrees_with_validate(command: list[str], tmp_path: Path) -> None:
    reader = documented_reader()
    expected = np.load(BUNDLE / "results.npz")
    seen = []
    # One bit is flipped in every element. In a single byte it is one that an i4 has.
    for byte, mask in [(0, 0), (0, 1), (0, 8), (1, 4), (1, 64), (-1, 8)]:
        actual = {key: expected[key].copy() for key in expected}
        for array in actual.values():
            elements = array.view(np.uint8).reshape(-1, array.itemsize)
            if array.itemsize > 1:
                elements[:, byte] ^= mask
            elif array.dtype != bool:
                elements ^= mask & 15
        np.savez(tmp_path / "actual.npz", **actual)
        words = ["validate", str(BUNDLE), "--trial", "0", "--results", str(tmp_path / "actual.npz"), "--json"]
        report = json.loads(subprocess.run(command + words, capture_output=True, check=False).stdout)
        verdicts = [finding["outcome"] == "pass" for finding in report["trials"][0]["results"]]
        assert [reader["passes"](BUNDLE, index, array) for index, array in enumerate(actual.values())] == verdicts
        seen += verdicts
    assert seen.count(True) > 20
    assert seen.count(False) > 20


def test_the_documented_reader_holds_undecided_elements_to_their_ranges(command, tmp_path):
    (tmp_path / "p.mlir").write_text("""func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
      %three = stablehlo.constant dense<3.0> : tensor<4xf32>
      %third = stablehlo.divide %x, %three : tensor<4xf32>
      %whole = stablehlo.floor %third : tensor<4xf32>
      return %whole : tensor<4xf32>
    }""")
    subprocess.run([*command, "golden", "p.mlir", "[1, 2, 4, 6]", "-o", "b"], cwd=tmp_path, check=True)
    passes = documented_reader()["passes"]
    verdicts = [passes(tmp_path / "b", 0, np.float32([0, 0, 1, last])) for last in (1, 2, np.nan, np.inf, 1e6)]
    assert verdicts == [True, True, False, False, False]


def test_the_documented_reader_sees_a_store_that_truncates(command, tmp_path):
    (tmp_path / "p.mlir").write_text("""func.func @main(%x: tensor<4096xf32>) -> tensor<4096xbf16> {
      %square = stablehlo.multiply %x, %x : tensor<4096xf32>
      %cube = stablehlo.multiply %square, %x : tensor<4096xf32>
      %stored = stablehlo.convert %cube : (tensor<4096xf32>) -> tensor<4096xbf16>
      return %stored : tensor<4096xbf16>
    }""")
    subprocess.run([*command, "golden", "p.mlir", "-o", "b"], cwd=tmp_path, check=True)
    passes = documented_reader()["passes"]
    for trial, name in enumerate(["inputs.npz", "inputs.1.npz"]):
        bits = (np.load(tmp_path / "b" / name)["arg0"] ** 3).view(np.uint32)
        stored = [((bits + half) >> 16).astype(np.uint16).view("V2") for half in (0x8000, 0)]
        assert [passes(tmp_path / "b", 0, actual, trial) for actual in stored] == [True, False]


def test_the_documented_reader_takes_a_later_trial_that_judges_little(command, tmp_path):
    (tmp_path / "p.mlir").write_text("""func.func @main(%x: tensor<256xf32>) -> tensor<256xf32> {
      %square = stablehlo.multiply %x, %x : tensor<256xf32>
      %fourth = stablehlo.multiply %square, %square : tensor<256xf32>
      %sine = stablehlo.sine %fourth : tensor<256xf32>
      return %sine : tensor<256xf32>
    }""")
    subprocess.run([*command, "golden", "p.mlir", "--trials", "random,large", "-o", "b"], cwd=tmp_path, check=True)
    passes = documented_reader()["passes"]
    right = np.sin(np.load(tmp_path / "b" / "inputs.1.npz")["arg0"] ** 4)
    assert [passes(tmp_path / "b", 0, actual, 1) for actual in (right, right * np.nan)] == [True, False]
