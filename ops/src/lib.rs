//! StableHLO's types, tensors, IR and ops.
