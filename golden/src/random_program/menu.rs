//! What the user lets a random program be made of.

use shlo_ops::ir::Operation;
use shlo_ops::{ElementType, Error, Result, registry};

/// The ops, types and sizes to use.
#[derive(Clone, Debug)]
pub struct Menu {
    /// If there are any, no others but constants.
    ops: Vec<String>,
    types: Vec<ElementType>,
    excluded_ops: Vec<String>,
    excluded_types: Vec<ElementType>,
    /// The most elements that an argument aims to have.
    pub(super) max_size: usize,
}

impl Default for Menu {
    fn default() -> Self {
        Self::new(&[], &[], &[], 8192).expect("it names nothing")
    }
}

impl Menu {
    /// `excluded` has both ops and types.
    pub fn new(
        ops: &[String],
        types: &[String],
        excluded: &[String],
        max_size: usize,
    ) -> Result<Self> {
        let op = |name: &String| {
            let name = name.trim_start_matches("stablehlo.").trim_start_matches("func.");
            let is_known = name == "call" || registry::find(&format!("stablehlo.{name}")).is_some();
            is_known
                .then(|| name.to_owned())
                .ok_or_else(|| Error::invalid(format!("`{name}` is no op of StableHLO")))
        };
        let element = |name: &String| {
            ElementType::from_name(name)
                .ok_or_else(|| Error::invalid(format!("`{name}` is no element type")))
        };
        if let Some(name) = excluded.iter().find(|name| op(name).is_err() && element(name).is_err())
        {
            return Err(Error::invalid(format!("`{name}` is neither an op nor an element type")));
        }
        Ok(Self {
            ops: ops.iter().map(op).collect::<Result<_>>()?,
            types: types.iter().map(element).collect::<Result<_>>()?,
            excluded_ops: excluded.iter().flat_map(op).collect(),
            excluded_types: excluded.iter().flat_map(element).collect(),
            max_size,
        })
    }

    pub(super) fn has_type(&self, element: ElementType) -> bool {
        (self.types.is_empty() || self.types.contains(&element))
            && !self.excluded_types.contains(&element)
    }

    /// An op in a body on scalars belongs to the op around it, and so needs no place in the list.
    pub(super) fn has(&self, op: &Operation, is_in_body: bool) -> bool {
        let name = short_name(op);
        let is_listed = self.ops.is_empty()
            || is_in_body
            || name == "constant"
            || self.ops.iter().any(|own| own == name);
        is_listed
            && !self.excluded_ops.iter().any(|own| own == name)
            && element_types(op).all(|element| self.has_type(element))
    }
}

pub(crate) fn short_name(op: &Operation) -> &str {
    op.short_name().trim_start_matches("func.")
}

/// Of the operands and the results, less those that repeat the one before.
pub(crate) fn element_types(op: &Operation) -> impl Iterator<Item = ElementType> {
    let types = op.operands.iter().chain(&op.results).flat_map(|var| var.ty().tensors());
    let mut elements: Vec<_> = types.map(|ty| ty.element).collect();
    elements.dedup();
    elements.into_iter()
}
