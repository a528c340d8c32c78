//! Parses, verifies, plans and executes StableHLO programs.
