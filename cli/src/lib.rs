//! A StableHLO interpreter, conformance suite and kernel validator.
