//! The values of a program's text, such as `%3`.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::Substitution;
use crate::types::{TensorType, Type};

/// An SSA value. Clones are the same value; two values are never equal, whatever their names.
#[derive(Clone)]
pub struct Var(Arc<(Type, Option<Box<str>>)>);

impl Var {
    pub fn new(ty: impl Into<Type>) -> Self {
        Self(Arc::new((ty.into(), None)))
    }

    /// A value that the text calls `name`, such as `%3` or `%4#1`.
    pub fn named(ty: impl Into<Type>, name: &str) -> Self {
        Self(Arc::new((ty.into(), Some(name.into()))))
    }

    pub fn ty(&self) -> &Type {
        &self.0.0
    }

    /// The type of a value that is known to be a tensor.
    ///
    /// # Panics
    /// If it is not one.
    pub fn tensor(&self) -> &TensorType {
        self.ty().as_tensor().expect("the value is a tensor")
    }

    pub fn name(&self) -> Option<&str> {
        self.0.1.as_deref()
    }

    /// Another value with this one's name.
    pub fn with_type(&self, ty: Type) -> Self {
        Self(Arc::new((ty, self.0.1.clone())))
    }

    /// What `substitution` puts for this value; itself by default.
    pub fn substituted(&self, substitution: &Substitution) -> Self {
        substitution.get(self).unwrap_or(self).clone()
    }

    pub(super) fn duplicate(&self, substitution: &mut Substitution) -> Self {
        let copy = self.with_type(self.ty().clone());
        substitution.insert(self.clone(), copy.clone());
        copy
    }
}

impl PartialEq for Var {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Var {}

impl Hash for Var {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl fmt::Debug for Var {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.name().unwrap_or("%_"), self.ty())
    }
}
