//! What a plugin's kernel stands for, and which ops of a program those are.

use std::fmt;

use serde::{Deserialize, Serialize};
use shlo_ops::ir::{Attribute, Operation};
use shlo_ops::{Error, Result, registry, require};

/// The families of ops that stay with the interpreter.
const RESERVED: [&str; 5] = ["control", "distributed", "custom_call", "sdy", "checks"];

/// The name under which a plugin supplies a kernel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kernel {
    /// With its dialect.
    Op(String),
    CustomCall(String),
    Composite(String),
    Function(String),
}

impl Kernel {
    /// The kernel of a `shlo_kernel`'s `kind` and `name`.
    pub(super) fn new(kind: i32, name: String) -> Result<Self> {
        match kind {
            0 if name.contains('.') => Self::op(name),
            0 => Self::op(format!("stablehlo.{name}")),
            1 => Ok(Self::CustomCall(name)),
            2 => Ok(Self::Composite(name)),
            3 => Ok(Self::Function(name)),
            _ => Err(Error::invalid(format!("the kernel `{name}` has the unknown kind {kind}"))),
        }
    }

    fn op(name: String) -> Result<Self> {
        let reserved = registry::FAMILIES.iter().filter(|(family, _)| RESERVED.contains(family));
        require!(
            _,
            !reserved.flat_map(|(_, ops)| *ops).any(|op| op.name == name),
            "shlo runs {name} itself; for one custom call, composite or function, give its name \
             with SHLO_CUSTOM_CALL, SHLO_COMPOSITE or SHLO_FUNCTION"
        );
        let is_foreign = !name.starts_with("stablehlo.") && !name.starts_with("chlo.");
        require!(_, is_foreign || registry::find(&name).is_some(), "there is no op {name}");
        Ok(Self::Op(name))
    }

    /// The name of the ops that this kernel may stand for.
    pub(super) fn op_name(&self) -> &str {
        match self {
            Self::Op(name) => name,
            Self::CustomCall(_) => "stablehlo.custom_call",
            Self::Composite(_) => "stablehlo.composite",
            Self::Function(_) => "func.call",
        }
    }

    pub(super) fn stands_for(&self, op: &Operation) -> bool {
        let is = |key: &str, name: &String| match op.attributes.get(key) {
            Some(Attribute::String(own) | Attribute::Symbol(own)) => own == name,
            _ => false,
        };
        op.name == self.op_name()
            && match self {
                Self::Op(_) => true,
                Self::CustomCall(name) => is("call_target_name", name),
                Self::Composite(name) => is("name", name),
                Self::Function(name) => is("callee", name),
            }
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Op(name) => f.write_str(name),
            Self::CustomCall(name) => write!(f, "custom_call @{name}"),
            Self::Composite(name) => write!(f, "composite {name}"),
            Self::Function(name) => write!(f, "function @{name}"),
        }
    }
}
