"""Runs the examples of the Python page.

A Python block whose first line is a comment with a file's name is saved as that file, for the shell block after it.
"""

import os
import re
import shlex
import subprocess
import sysconfig
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/python.md").read_text("utf-8")
EXAMPLES = re.findall(r"```python\n(?:# (\S+\.py)\n)?(.*?)```(?:\s*```sh\n(.*?)```)?", PAGE, re.DOTALL)


def test_no_block_is_left_out() -> None:
    assert PAGE.count("```") == 2 * sum(1 + bool(commands) for _, _, commands in EXAMPLES) > 0


@pytest.mark.parametrize(("name", "code", "commands"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_runs(name: str, code: str, commands: str, tmp_path: Path) -> None:
    if "import jax" in code:
        pytest.importorskip("jax")
    if not name:
        exec(code, {})  # noqa: S102
        return
    assert commands
    (tmp_path / name).write_text(code)
    environment = {**os.environ, "PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    for line in commands.splitlines():
        subprocess.run(shlex.split(line), cwd=tmp_path, env=environment, check=True)
