"""Backends that are Python functions."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from . import _native

Backend = Callable[..., Any]


def native_backend(function: Backend, name: str = "python") -> _native.Backend:
    import inspect  # Late, since the command starts sooner without it.

    keywords: set[str] = set()
    with suppress(ValueError):  # A compiled function may have no signature.
        keywords.update(inspect.signature(function).parameters)
    return _native.Backend(function, name, {"replicas", "partitions"} <= keywords, {"infeed", "outfeed"} <= keywords)


def serve(backend: Backend, name: str = "python") -> None:
    """Makes this process a runner, which answers requests on standard input until that ends.

    `backend(program_text, arrays)` runs `@main` and returns its results. It may raise `UnsupportedError`,
    `NotImplementedError` or `InvalidError`; any other exception fails that one case. From this call on, whatever the
    process prints, even from native code, goes to standard error.

    If `backend` has the optional parameters `replicas` and `partitions`, it also gets programs for several processes;
    its arrays and its results then hold each process's in turn. If it has `infeed` and `outfeed`, it also gets
    programs with feeds: it reads arrays from the one list and appends to the other.
    """
    with open(os.dup(0), "rb") as requests, open(os.dup(1), "wb", buffering=0) as replies:
        with open(os.devnull, "rb") as nothing:
            os.dup2(nothing.fileno(), 0)
        os.dup2(2, 1)
        # What was printed before and still waits in the buffer goes to standard error too.
        sys.stdout.flush()
        _native.serve(native_backend(backend, name), requests, replies)
