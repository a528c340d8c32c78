"""Runners for other backends. Start one with `python -m shlo.runners.NAME`."""
