//! The rules that stand beside an op's meaning: cost, accuracy, domain and gradient.

use super::{Op, Signature, no_gradient};
use crate::Result;
use crate::ir::{Builder, Operation, Region, Var};
use crate::types::{ElementType, Type};

/// What an op costs.
pub trait Costed: Op {
    /// The work of one evaluation. Types are static.
    fn cost(&self, op: &Signature) -> Cost {
        Cost::streaming(op)
    }
}

/// What a verdict on an op needs to know.
pub trait Accurate: Op {
    /// How far a right implementation may be from the true result. Types are static.
    fn accuracy(&self, _op: &Signature) -> Accuracy {
        Accuracy::Exact
    }

    /// The values of an operand for which the result is defined and well behaved. Types are static.
    fn domain(&self, _op: &Signature, _operand: usize) -> Domain {
        Domain::Any
    }
}

/// The gradient of an op.
pub trait Differentiable: Op {
    /// Emits the cotangent of each operand, given those of the results. Types are static.
    fn gradient(&self, _b: &mut Builder, _op: &Backward) -> Result<Gradients> {
        Err(no_gradient(Self::NAME))
    }
}

/// The work of one evaluation of an op.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cost {
    /// Arithmetic operations. A multiply-add counts as two.
    pub flops: f64,
    /// Bytes read and written.
    pub bytes: f64,
}

impl Cost {
    /// Reads each operand and writes each result once, and computes nothing.
    pub fn streaming(op: &Signature) -> Self {
        Self { flops: 0.0, bytes: Self::bytes_of(&op.operands) + Self::bytes_of(op.result_types()) }
    }

    /// Reads only as much as it writes.
    pub fn copying_results(op: &Signature) -> Self {
        Self { flops: 0.0, bytes: 2.0 * Self::bytes_of(op.result_types()) }
    }

    pub fn with_flops(self, flops: f64) -> Self {
        Self { flops, ..self }
    }

    /// The size of values of these static types.
    pub fn bytes_of(types: &[Type]) -> f64 {
        types
            .iter()
            .flat_map(Type::tensors)
            .map(|ty| ty.element_count() as f64 * ty.element.size() as f64)
            .sum()
    }
}

/// How far from the true value a right implementation's floating-point results may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accuracy {
    /// Not at all: data movement, comparisons, rounding to an integer.
    Exact,
    /// One correct rounding: `+`, `−`, `×`, `convert`.
    Rounded,
    /// `÷` and `sqrt`, which compilers may approximate.
    Division,
    /// An elementary function. A production compiler stays within `ulps` of the result, or of
    /// `floor` where the result is smaller than that: near a zero away from the origin.
    Elementary { ulps: f64, floor: f64 },
    /// What the op's `result_accuracy` asks for: to be within any one of these.
    Tolerance { atol: f64, rtol: f64, ulps: f64 },
    /// Each result sums or multiplies `terms` terms, in any order, in this type or a wider one.
    Accumulation { terms: usize, accumulator: ElementType },
    /// A stable algorithm, whose error is about `growth` roundings of the largest result.
    Normwise { growth: f64 },
    /// The spec leaves the values open.
    Open,
}

/// The values of an operand for which an op's result is defined and well behaved.
#[derive(Clone, Debug, PartialEq)]
pub enum Domain {
    Any,
    /// The operand's elements pass into the result, so it needs whatever the result's users need.
    AsResult,
    NonZero,
    /// Between `low` and `high`, either of which may be infinite. Indices and shift amounts too.
    Range {
        low: f64,
        high: f64,
    },
    /// Index vectors along `index_vector_dim`, whose components go from 0 to their `last_starts`.
    Indices {
        index_vector_dim: usize,
        last_starts: Vec<usize>,
        /// Whether no two may name the same place.
        are_distinct: bool,
        are_sorted: bool,
    },
    /// Well conditioned matrices, with their rows in any order.
    Pivoted,
    /// Matrices whose either triangle is well conditioned too.
    Invertible,
    /// Symmetric or Hermitian, positive definite matrices.
    PositiveDefinite,
}

impl Domain {
    pub const POSITIVE: Self = Self::Range { low: 0.0, high: f64::INFINITY };
}

/// An op of the forward program, and the cotangents that reach it.
pub struct Backward<'a> {
    /// Its operands and results are values that the rule may use.
    pub forward: &'a Operation,
    /// One for each result; `None` where it is zero. At least one is there.
    pub cotangents: &'a [Option<Var>],
    /// Which operands need a cotangent. Only floating-point ones do.
    pub wanted: &'a [bool],
    /// Turns one of the op's branches into one that returns the cotangents of the values that the
    /// branches capture. The rule gives those after the cotangents of the operands.
    pub pull_back: &'a dyn Fn(&Region) -> Result<Region>,
}

impl Backward<'_> {
    pub fn operand(&self, index: usize) -> &Var {
        &self.forward.operands[index]
    }

    /// The result of an op that has one.
    pub fn result(&self) -> &Var {
        &self.forward.results[0]
    }

    /// The cotangent of an op's only result.
    pub fn cotangent(&self) -> &Var {
        self.cotangents[0].as_ref().expect("the only result has a cotangent")
    }
}

/// The cotangent of each operand, of that operand's type; `None`, or left off the end, for zero.
pub type Gradients = Vec<Option<Var>>;
