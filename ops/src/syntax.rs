//! The pieces from which an op declares its custom form.

/// How an op is written.
#[derive(Clone, Copy, Debug)]
pub struct Syntax;

impl Syntax {
    /// Operands, an attribute dictionary, then types.
    pub const USUAL: Self = Self;
}
