//! The values that are visible at a point of the text.

use rustc_hash::FxHashMap;
use shlo_ops::ir::Var;
use shlo_ops::{Error, Result, Type, require};
use smallvec::SmallVec;

#[derive(Default)]
pub(super) struct Scope<'s> {
    /// `%0:2` names two values.
    values: FxHashMap<&'s str, SmallVec<[Var; 1]>>,
    /// The names in the order of their definition.
    names: Vec<&'s str>,
}

impl<'s> Scope<'s> {
    /// Makes a value of each type, all called `name`.
    pub fn define(
        &mut self,
        name: &'s str,
        types: impl ExactSizeIterator<Item = Type>,
    ) -> Result<&[Var]> {
        require!(_, !self.values.contains_key(name), "`{name}` is already defined");
        let is_single = types.len() == 1;
        let var = |(index, ty)| {
            if is_single {
                Var::named(ty, name)
            } else {
                Var::named(ty, &format!("{name}#{index}"))
            }
        };
        self.names.push(name);
        Ok(self.values.entry(name).or_insert(types.enumerate().map(var).collect()))
    }

    /// The value that `%name` or `%name#index` refers to.
    pub fn get(&self, reference: &str) -> Result<Var> {
        let (name, index) = reference.split_once('#').unwrap_or((reference, "0"));
        let values = self
            .values
            .get(name)
            .ok_or_else(|| Error::invalid(format!("`{name}` is not defined at this point")))?;
        let value = index.parse().ok().and_then(|index: usize| values.get(index));
        value.cloned().ok_or_else(|| {
            Error::invalid(format!(
                "`{reference}` does not exist: the last is `{name}#{}`",
                values.len() - 1
            ))
        })
    }

    /// A mark to come back to at the end of a region.
    pub fn enter(&self) -> usize {
        self.names.len()
    }

    pub fn leave(&mut self, mark: usize) {
        for name in self.names.drain(mark..) {
            self.values.remove(name);
        }
    }
}
