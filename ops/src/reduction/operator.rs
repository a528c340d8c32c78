//! Which op a body is, however it is wrapped.

use rustc_hash::FxHashMap;

use crate::ir::{Module, Operation};
use crate::prelude::*;
use crate::registry;

/// The most ops that are looked at, which bounds the search in a function that calls itself.
const MOST_STEPS: usize = 256;

/// The one op that a body applies to its two arguments. On booleans, a sum or a maximum is `Or`,
/// and a product or a minimum is `And`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Multiply,
    Maximum,
    Minimum,
    And,
    Or,
    Xor,
    /// The body returns its second argument.
    Replace,
}

impl Operator {
    /// Looks through calls and through ops that stand for others, so that inlining and lowering do
    /// not change the answer.
    pub fn of(body: &Region, module: &Module) -> Option<Self> {
        let ([_, _], [returned]) = (&body.arguments[..], &body.returns[..]) else { return None };
        let known = body.arguments.iter().zip([Term::First, Term::Second]).collect();
        match (Search { module, steps: 0 }).term(&body.operations, &known, returned)? {
            Term::First => None,
            Term::Second => Some(Self::Replace),
            Term::Combined(operator) => Some(operator),
        }
    }

    /// What an elementwise op does to its two operands.
    pub fn named(op: &Operation) -> Option<Self> {
        let is_boolean = op.results.first()?.ty().as_tensor()?.element == ElementType::Bool;
        Some(match op.short_name() {
            "add" | "maximum" if is_boolean => Self::Or,
            "multiply" | "minimum" if is_boolean => Self::And,
            "add" => Self::Add,
            "multiply" => Self::Multiply,
            "maximum" => Self::Maximum,
            "minimum" => Self::Minimum,
            "and" => Self::And,
            "or" => Self::Or,
            "xor" => Self::Xor,
            _ => return None,
        })
    }

    /// Whether a reduction with this body is a floating-point sum, which has a tree of its own.
    pub fn is_float_sum(self, element: ElementType) -> bool {
        self == Self::Add && TypeSet::INEXACT.contains(element)
    }

    /// Whether every grouping of the elements gives the same bits.
    pub fn is_associative(self, element: ElementType) -> bool {
        match element {
            ElementType::Bool | ElementType::Integer(_) => self != Self::Replace,
            ElementType::Float(_) => matches!(self, Self::Maximum | Self::Minimum),
            _ => false,
        }
    }
}

/// What a value of a body is.
#[derive(Clone, Copy)]
enum Term {
    First,
    Second,
    Combined(Operator),
}

struct Search<'a> {
    module: &'a Module,
    steps: usize,
}

impl Search<'_> {
    /// What `var` is, if it is `known` or one of `operations` computes it.
    fn term(
        &mut self,
        operations: &[Operation],
        known: &FxHashMap<&Var, Term>,
        var: &Var,
    ) -> Option<Term> {
        if let Some(&term) = known.get(var) {
            return Some(term);
        }
        self.steps += 1;
        let op = operations
            .iter()
            .find(|op| op.results.contains(var))
            .filter(|_| self.steps <= MOST_STEPS)?;
        let operands: Vec<_> =
            op.operands.iter().map(|var| self.term(operations, known, var)).collect();
        if let Some(operator) = Operator::named(op) {
            let combines = matches!(
                operands[..],
                [Some(Term::First), Some(Term::Second)] | [Some(Term::Second), Some(Term::First)]
            );
            return combines.then_some(Term::Combined(operator));
        }
        let (result, expansion) =
            (op.results.iter().position(|result| result == var)?, self.expansion(op)?);
        let arguments = expansion.arguments.iter().zip(operands);
        let known = arguments.filter_map(|(var, term)| Some((var, term?))).collect();
        self.term(&expansion.operations, &known, &expansion.returns[result])
    }

    /// The function that `op` calls or the ops that it stands for, with its operands as arguments.
    fn expansion(&self, op: &Operation) -> Option<Region> {
        if let Some(callee) = registry::create(op).ok()?.inlines_to() {
            return Some(
                self.module.function(callee).filter(|callee| !callee.is_external)?.body.clone(),
            );
        }
        let mut b = Builder::new(self.module);
        let returns =
            crate::lowering::lower(op, &Signature::of(op, self.module), &mut b).ok()??;
        Some(Region {
            arguments: op.operands.clone(),
            operations: b.operations,
            returns,
            ..Region::default()
        })
    }
}
