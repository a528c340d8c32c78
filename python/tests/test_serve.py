"""Runners: `shlo.serve`, and the three that are built on it."""

import base64
import json
import shlex
import signal
import subprocess
import sys
from typing import Any

import pytest

NOISY = """
import os, sys, shlo

def backend(program, arrays):
    print("chatter", sys.stdin.read())
    os.write(1, b"native chatter")
    return eval(program)

def throw(exception):
    raise exception

shlo.serve(backend, "noisy")
"""
COMPLETE = """
import shlo

def backend(program, arrays, replicas=1, partitions=1, infeed=(), outfeed=None):
    outfeed.extend(array + array for array in infeed)
    return [arrays[0] * replicas + partitions]

shlo.serve(backend)
"""


def tensor(type: str, *data: int) -> dict[str, str]:
    return {"type": type, "data": base64.b64encode(bytes(data)).decode()}


def talk(runner: str, *requests: dict[str, Any]) -> tuple[list[Any], subprocess.CompletedProcess[str]]:
    lines = "".join(json.dumps({"id": id, **request}) + "\n" for id, request in enumerate(requests))
    done = subprocess.run([sys.executable, "-c", runner], input=lines, capture_output=True, text=True, check=False)
    return [json.loads(line) for line in done.stdout.splitlines()], done


def test_each_outcome_has_its_reply_and_prints_stay_out() -> None:
    exchanges: list[tuple[dict[str, Any], dict[str, Any]]] = [
        (
            {"program": "arrays[0][::-1]", "inputs": [tensor("tensor<2xi4>", 15, 2)]},
            {"results": [tensor("tensor<2xi4>", 2, 15)]},
        ),
        ({"program": "throw(shlo.UnsupportedError('no'))"}, {"unsupported": "no"}),
        ({"program": "throw(NotImplementedError)"}, {"unsupported": "NotImplementedError"}),
        ({"program": "throw(shlo.InvalidError('bad'))"}, {"invalid": "bad"}),
        ({"program": "throw(KeyError(1))"}, {"error": "KeyError: 1"}),
        (
            {"program": "[object()]"},
            {"error": "result 0: expected an array of numbers, but got object of dtype object"},
        ),
        ({"program": "[]", "replicas": 2}, {"unsupported": "the backend takes no `replicas` and `partitions`"}),
        ({"program": "[]", "padding": "x" * 100_000}, {"results": []}),
    ]
    (greeting, *replies), done = talk(NOISY, *(request for request, _ in exchanges))
    assert greeting == {"protocol": 1, "name": "noisy", "features": []}
    assert replies == [{"id": id, **reply} for id, (_, reply) in enumerate(exchanges)]
    assert done.returncode == 0 and "native chatter" in done.stderr


def test_a_backend_gets_the_features_that_it_has_parameters_for() -> None:
    one, four = tensor("tensor<i8>", 1), tensor("tensor<i8>", 4)
    request = {"program": "", "inputs": [four], "replicas": 2, "partitions": 3, "infeed": [one, four]}
    (greeting, reply), _ = talk(COMPLETE, request)
    assert greeting["features"] == ["grid", "feeds"]
    assert reply["results"] == [tensor("tensor<i8>", 11)]
    assert reply["outfeed"] == [tensor("tensor<i8>", 2), tensor("tensor<i8>", 8)]


def test_an_exit_in_the_backend_ends_the_runner() -> None:
    lines, done = talk(NOISY, {"program": "sys.exit(7)"}, {"program": "[]"})
    assert (len(lines), done.returncode) == (1, 7)


@pytest.mark.skipif(sys.platform == "win32", reason="no signals")
def test_ctrl_c_ends_a_waiting_runner() -> None:
    runner = f"import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n{NOISY}"
    with subprocess.Popen([sys.executable, "-c", runner], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout and b"protocol" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == -signal.SIGINT


@pytest.mark.parametrize(
    ("runner", "needs", "cases"),
    [
        ("xla", "jax", ["--op", "negate,replica_id", "--type", "i4,ui32,bf16,complex<f32>"]),
        ("reference", "jaxlib", ["--op", "negate,replica_id", "--type", "i4,ui32,bf16,complex<f32>"]),
        ("iree", "iree.compiler", ["--op", "negate", "--type", "i32"]),
    ],
)
def test_the_real_runners_pass_simple_cases(command: list[str], runner: str, needs: str, cases: list[str]) -> None:
    pytest.importorskip(needs)
    start = shlex.join([sys.executable, "-m", f"shlo.runners.{runner}"])
    done = subprocess.run([*command, "conform", "--runner", start, *cases], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
