"""Runs the examples of the pages on Python, JAX and PyTorch.

A Python block whose first line is a comment with a file's name is saved as that file, for the shell block after it.
"""

import importlib.util
import os
import re
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

PAGES = [(Path(__file__).parents[2] / f"docs/{name}.md").read_text("utf-8") for name in ("python", "pytorch", "jax")]
PAGE = "".join(PAGES)
EXAMPLES = re.findall(r"```python\n(?:# (\S+\.py)\n)?(.*?)```(?:\s*```sh\n(.*?)```)?", PAGE, re.DOTALL)


def test_no_block_is_left_out() -> None:
    assert PAGE.count("```") == 2 + 2 * sum(1 + bool(commands) for _, _, commands in EXAMPLES)


def test_the_first_command_for_jax() -> None:
    pytest.importorskip("jax")
    command = PAGES[2].split("```sh\n")[1].split("\n")[0].replace("python", shlex.quote(sys.executable), 1)
    assert "shlo" in subprocess.check_output(command, shell=True, text=True).lower()


@pytest.mark.parametrize(("name", "code", "commands"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_runs(name: str, code: str, commands: str, tmp_path: Path) -> None:
    for library in re.findall(r"(?m)^(?:import|from) (jax|torch|transformers|triton)\b", code):
        if not importlib.util.find_spec(library):
            pytest.skip(f"{library} is not installed")
    if not name:
        exec(code, {})  # noqa: S102
        return
    assert commands
    (tmp_path / name).write_text(code)
    environment = {**os.environ, "PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    for line in commands.splitlines():
        subprocess.run(shlex.split(line), cwd=tmp_path, env=environment, check=True)
