"""The `shlo` command that comes with the package."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from programs import FOREVER, binary, custom_call

import shlo

SHLO = str(Path(sysconfig.get_path("scripts"), "shlo"))
ADD = binary("add", "tensor<i32>")


def command(*arguments: str, input: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([SHLO, *arguments], input=input, capture_output=True, encoding="utf-8", check=False)


@pytest.mark.parametrize(
    ("arguments", "program", "status", "text"),
    [
        (["--version"], "", 0, f"shlo {shlo.__version__}"),
        (["run", "-", "1", "2"], ADD, 0, "result0: tensor<i32>\n3"),
        (["run", "-", "1"], ADD, 2, "argument 1"),
        (["run", "-", "1"], custom_call("f", "tensor<i32>"), 3, "@f"),
        (["run", "-", "--timeout", "0.1"], FOREVER, 4, "--timeout"),
        (["conform", "--op", "not", "--runner", shlex.join([SHLO, "serve"])], "", 0, " 0 failed"),
    ],
)
def test_the_command_has_its_output_and_status(arguments: list[str], program: str, status: int, text: str) -> None:
    done = command(*arguments, input=program)
    assert (done.returncode, text in done.stdout + done.stderr) == (status, True), done


@pytest.mark.skipif(not shutil.which("cc"), reason="no C compiler")
def test_the_command_hosts_a_plugin(tmp_path: Path) -> None:
    root, library = Path(__file__).parents[2], str(tmp_path / "kernels.so")
    source = root / "examples/plugin/kernels.c"
    subprocess.run(
        ["cc", "-shared", "-fPIC", "-I", root / "backends/include", source, "-o", library, "-lm"], check=True
    )
    done = command("conform", "--plugin", library, "--op", "dot_general", "--type", "f32", "--skip-tag", "huge")
    assert done.returncode == 0, done


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has such names")
def test_a_file_name_need_not_be_utf8(tmp_path: Path) -> None:
    path = tmp_path / os.fsdecode(b"\xff.mlir")
    path.write_text(ADD)
    assert command("verify", str(path)).returncode == 0


@pytest.mark.skipif(sys.platform == "win32", reason="no signals")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_command_without_a_traceback(number: signal.Signals) -> None:
    pipe = subprocess.PIPE
    with subprocess.Popen([SHLO, "serve"], stdin=pipe, stdout=pipe, stderr=pipe) as process:
        assert process.stdout and process.stderr and json.loads(process.stdout.readline())["name"] == "shlo"
        process.send_signal(number)
        assert (process.wait(60), process.stderr.read()) == (-number, b"")


def test_the_command_starts_without_numpy() -> None:
    subprocess.run([sys.executable, "-c", "import sys, shlo.__main__; assert 'numpy' not in sys.modules"], check=True)
