//! Tensor files, golden bundles and verdicts on a backend's StableHLO results.
