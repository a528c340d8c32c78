//! The StableHLO conformance suite: vectors, their loader and reports.
