"""Builds the package with maturin, after putting the PJRT plugin into it. As a script, it does only the latter.

The plugin is a library of its own, since a client that is not Python could not load the Python module.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parent / "shlo"


def add_plugin() -> None:
    # Built beside the Python module, it has the same features in every dependency, so each is compiled once.
    command = ["cargo", "build", "--release", "--message-format=json-render-diagnostics"]
    command += ["-p", "shlo-pjrt", "-p", "shlo-python"]
    messages = subprocess.check_output(command, cwd=PACKAGE, env=os.environ | {"PYO3_PYTHON": sys.executable})
    for message in map(json.loads, messages.splitlines()):
        if message["reason"] == "compiler-artifact" and message["target"]["name"] == "shlo_pjrt":
            shutil.copy(message["filenames"][0], PACKAGE)


def __getattr__(name: str) -> Any:
    import maturin

    hook = getattr(maturin, name)

    def build(*arguments: Any, **keywords: Any) -> Any:
        add_plugin()
        return hook(*arguments, **keywords)

    return build if name in ("build_wheel", "build_editable") else hook


if __name__ == "__main__":
    add_plugin()
