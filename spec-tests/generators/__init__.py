"""Generates the conformance vectors from exact arithmetic, mpmath and NumPy models of the spec."""
