//! How an op rounds, in the terms that bounds and perturbations need.

use shlo_ops::ir::{Attribute, Operation};
use shlo_ops::op::Kind;
use shlo_ops::op::{Accuracy, Environment, Signature};
use shlo_ops::reduction::Operator;
use shlo_ops::registry::kind;
use shlo_ops::types::FloatType;
use shlo_ops::{ElementType, Type, registry};

use super::numbers::float_of;
use crate::normal_form::{combiner, with_some_sizes};
use crate::verdict::{Profile, Settings};

/// The roundings that an op in the body of a fold may be worth.
const ROUNDINGS_PER_BODY_OP: usize = 4;
/// The growth of error assumed of a function that a user registered.
const REGISTERED_GROWTH: f64 = 16.0;

#[derive(Clone, Debug)]
pub enum Rule {
    /// Each element is within the profile's ULPs.
    Elementwise(Accuracy),
    /// A `convert` that loses bits. Unlike other ops, it rounds in the truth too.
    Narrowing,
    Sum(Sum),
    /// A reduction other than a sum.
    Fold {
        roundings: usize,
        is_product: bool,
    },
    /// An algorithm whose result is right for operands that are about `growth` roundings off.
    Stable {
        growth: f64,
    },
}

/// Each element adds terms in any order.
#[derive(Clone, Debug)]
pub struct Sum {
    pub terms: usize,
    pub accumulator: FloatType,
    /// The operands that give the terms.
    pub data: [usize; 2],
    /// Whether a term is a product of those two, or else an element of either.
    pub is_bilinear: bool,
    pub cut: Option<Cut>,
}

/// The factors of a product may be rounded first, each to a sum of `components` values of its type.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub types: [FloatType; 2],
    pub components: u32,
}

impl Cut {
    /// The most by which the factor `x` on `side` may change.
    pub fn error(self, side: usize, x: f64) -> f64 {
        let float = self.types[side];
        if float.round(x) == x || !x.is_finite() {
            return 0.0;
        }
        // The products of the small components are left out, which costs as much again.
        (1..self.components).fold(float.ulp(x), |error, _| 2.0 * error * float.epsilon())
    }
}

impl Rule {
    /// `None` for an op that rounds nothing, or only through the ops in its regions.
    pub fn of(op: &Operation, signature: &Signature, settings: &Settings) -> Option<Self> {
        let result = result_float(op)?;
        let kind = kind(op);
        if kind == Kind::Conversion {
            let from = float_of(op.operands[0].tensor().element)?;
            return (!holds(result, from) && result.bits() > 8).then_some(Self::Narrowing);
        }
        if kind == Kind::Dequantize || !op.regions.is_empty() && !kind.has_scalar_bodies() {
            return None;
        }
        let is_complex = || op.operands.iter().any(|var| var.tensor().element.is_complex());
        Some(match accuracy(op, signature) {
            Accuracy::Exact if matches!(kind, Kind::Absolute | Kind::Sign) && is_complex() => {
                Self::Elementwise(Accuracy::Division)
            }
            Accuracy::Exact => return None,
            Accuracy::Accumulation { terms, accumulator } => Self::accumulation(
                op,
                combiner(op, signature.module),
                terms,
                float_of(accumulator)?,
                settings,
            ),
            Accuracy::Normwise { growth } => Self::Stable { growth },
            Accuracy::Open if lapack_routine(op).is_some() => {
                let shape = &op.operands[0].tensor().shape;
                let order = shape.last().and_then(|dim| dim.size()).unwrap_or(1);
                Self::Stable { growth: 4.0 * order as f64 }
            }
            Accuracy::Open if is_registered(op, signature) => {
                Self::Stable { growth: REGISTERED_GROWTH }
            }
            Accuracy::Open => return None,
            accuracy => Self::Elementwise(accuracy),
        })
    }

    fn accumulation(
        op: &Operation,
        operator: Option<Operator>,
        terms: usize,
        accumulator: FloatType,
        settings: &Settings,
    ) -> Self {
        let sum = |data| Self::Sum(Sum { terms, accumulator, data, is_bilinear: false, cut: None });
        match (kind(op), operator) {
            (Kind::Reduce | Kind::ReduceWindow, Some(Operator::Add)) => sum([0, 1]),
            (Kind::Scatter, Some(Operator::Add)) => sum([0, 2]),
            (Kind::SelectAndScatter, Some(Operator::Add)) => sum([1, 2]),
            (kind, _)
                if op.regions.is_empty() && kind != Kind::CustomCall && op.operands.len() > 1 =>
            {
                let narrow = result_float(op).filter(|result| {
                    settings.narrow_accumulator && result.epsilon() > accumulator.epsilon()
                });
                let (accumulator, cut) = (narrow.unwrap_or(accumulator), cut(op, settings.profile));
                Self::Sum(Sum { terms, accumulator, data: [0, 1], is_bilinear: true, cut })
            }
            (_, Some(Operator::Multiply)) => Self::Fold { roundings: terms, is_product: true },
            _ => {
                let steps = op.regions.last().map_or(1, |body| body.operations.len());
                let roundings = terms.saturating_mul(steps * ROUNDINGS_PER_BODY_OP);
                Self::Fold { roundings, is_product: false }
            }
        }
    }

    /// Whether a worst case is known that is worth using.
    pub fn is_bounded(&self) -> bool {
        matches!(self, Self::Elementwise(_) | Self::Narrowing | Self::Sum(_))
    }
}

/// Whether right implementations may differ without limit in the result at `index`.
pub fn is_open(op: &Operation, signature: &Signature, index: usize) -> bool {
    if !op.regions.is_empty() || accuracy(op, signature) != Accuracy::Open {
        return false;
    }
    let is_status = || op.results[index].tensor().element.is_integer();
    match lapack_routine(op) {
        Some("gesdd" | "gesvd") => index == 0,
        Some("geev" | "gees") => !is_status(),
        Some(_) => false,
        None => !is_registered(op, signature),
    }
}

/// The floating-point type of the first result that has one.
pub fn result_float(op: &Operation) -> Option<FloatType> {
    op.results.iter().find_map(|var| float_of(var.ty().as_tensor()?.element))
}

pub fn target(op: &Operation) -> Option<&str> {
    match op.attributes.get("call_target_name") {
        Some(Attribute::String(name) | Attribute::Symbol(name)) => Some(name),
        _ => None,
    }
}

/// The name of a LAPACK routine, without the letter for its type.
pub fn lapack_routine(op: &Operation) -> Option<&str> {
    match target(op)? {
        "Qr" | "ProductOfElementaryHouseholderReflectors" => Some("geqrf"),
        name => name.strip_prefix("lapack_")?.strip_suffix("_ffi")?.get(1..),
    }
}

/// Whether the op is a custom call that only a user's function can run.
pub fn is_registered(op: &Operation, signature: &Signature) -> bool {
    let unaided = || Signature { environment: Environment::plain(), ..signature.clone() };
    target(op).is_some()
        && registry::create(op).is_ok_and(|call| call.supported(&unaided()).is_err())
}

/// Whether every value of `narrow` is one of `wide`.
pub fn holds(wide: FloatType, narrow: FloatType) -> bool {
    wide.mantissa_bits() >= narrow.mantissa_bits()
        && wide.max_finite() >= narrow.max_finite()
        && wide.ulp(0.0) <= narrow.ulp(0.0)
        && wide.has_sign() >= narrow.has_sign()
}

pub fn accuracy(op: &Operation, signature: &Signature) -> Accuracy {
    let signature = with_some_sizes(signature.clone());
    registry::create(op).map_or(Accuracy::Exact, |instance| instance.accuracy(&signature))
}

/// What the op's `algorithm` allows, or else the profile.
fn cut(op: &Operation, profile: Profile) -> Option<Cut> {
    if let Some(Attribute::Struct { fields, .. }) = op.attributes.get("algorithm") {
        let precision = |name| match fields.get(name)? {
            Attribute::Type(Type::Scalar(ElementType::Float(float))) => Some(*float),
            _ => None,
        };
        let components = match fields.get("num_primitive_operations") {
            Some(Attribute::Integer(6.., _)) => 3,
            Some(Attribute::Integer(3.., _)) => 2,
            _ => 1,
        };
        let types = [precision("lhs_precision_type")?, precision("rhs_precision_type")?];
        return Some(Cut { types, components });
    }
    let is_single =
        |side: usize| float_of(op.operands[side].tensor().element) == Some(FloatType::F32);
    (profile == Profile::Fast && (is_single(0) || is_single(1)))
        .then_some(Cut { types: [FloatType::BF16; 2], components: 1 })
}
