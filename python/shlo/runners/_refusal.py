"""Tells a feature that a compiler lacks from a compilation that went wrong."""

import re

from .. import UnsupportedError

ADMISSION = re.compile(r"unimplemented|unsupported|not (yet |currently )?(implemented|support)", re.IGNORECASE)


def refusal(message: str) -> Exception:
    """A failed compilation is an error, unless the compiler itself says that it lacks the feature."""
    return UnsupportedError(message) if ADMISSION.search(message) else RuntimeError(message)
