"""shlo, the StableHLO interpreter and conformance suite."""
