"""The `shlo` command."""

import os
import signal
import sys
from typing import NoReturn

from . import _native


def main() -> NoReturn:
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # After a timeout, threads are still at work, and Python must not be torn down around them.
    os._exit(_native.command_line(sys.executable, ["shlo", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
