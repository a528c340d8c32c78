"""Builds the package with maturin, after putting the PJRT plugin into it. As a script, it does only the latter.

The plugin is a library of its own, since a client that is not Python could not load the Python module.
"""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

PACKAGE = Path(__file__).parent / "shlo"


def add_plugin() -> None:
    # With `shlo`, the dependencies get the features that they have in the Python module, and are built once.
    command = [
        "cargo",
        "build",
        "--release",
        "--lib",
        "-p",
        "shlo-pjrt",
        "-p",
        "shlo",
        "--message-format=json-render-diagnostics",
    ]
    for message in map(json.loads, subprocess.check_output(command, cwd=PACKAGE).splitlines()):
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
