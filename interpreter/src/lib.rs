//! Parses, verifies, plans and executes StableHLO programs.

pub mod syntax;
