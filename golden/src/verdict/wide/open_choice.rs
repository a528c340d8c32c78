//! The cases in which the spec lets an implementation choose, so that no verdict may depend on them.

use num_complex::Complex64;
use shlo_ops::ir::{Attribute, Builder, Module, Operation};
use shlo_ops::op::Kind;
use shlo_ops::reduction::Operator;
use shlo_ops::registry::kind;
use shlo_ops::tensor::{Scalar, row_major_strides};
use shlo_ops::{ElementType, ErrorKind, Result, Tensor, Value};

use super::numbers::float_of;
use super::rule::lapack_routine;
use super::visit::Visit;
use crate::inputs::{Random, mix};
use crate::normal_form::combiner;

#[derive(Clone, Copy, PartialEq)]
pub enum OpenChoice {
    /// An integer divided by zero, or the least one by -1.
    Division,
    /// A negative shift, or one beyond the width. JAX's seeding needs 0 of one by just the width.
    Shift,
    /// An integer to a negative power.
    Power,
    /// A float that the integer type cannot hold.
    Conversion,
    /// Several updates that replace one element.
    Collision,
    /// The order of ties in a sort that is not stable.
    Ties,
    /// How often a reduction uses an init value that is not this identity.
    Init(f64),
    /// The sign or phase of each eigenvector.
    Eigenvectors,
    /// That of each pair of singular vectors, and the vectors that only complete a basis.
    SingularVectors,
}

impl OpenChoice {
    pub fn of(op: &Operation, module: &Module) -> Option<Self> {
        let element = op.results.first()?.ty().as_tensor()?.element;
        let is_integer = element.is_integer();
        let is_stable = op.attributes.get("is_stable") == Some(&Attribute::Bool(true));
        Some(match (kind(op), combiner(op, module)) {
            (Kind::Division | Kind::Remainder, _) if is_integer => Self::Division,
            (Kind::Shift, _) => Self::Shift,
            (Kind::Power, _) if is_integer => Self::Power,
            (Kind::Conversion, _)
                if is_integer && float_of(op.operands[0].tensor().element).is_some() =>
            {
                Self::Conversion
            }
            // One index vector cannot collide, and counting would cost a pass over the whole input.
            (Kind::Scatter, _) if op.operands[1].tensor().shape.element_count() == Some(1) => {
                return None;
            }
            (Kind::Scatter, _) if op.results.len() == 1 && op.regions[0].operations.is_empty() => {
                Self::Collision
            }
            (Kind::Sort, _) if !is_stable && op.operands.len() > 1 => Self::Ties,
            (Kind::Reduce | Kind::ReduceWindow, Some(Operator::Add)) if !element.is_quantized() => {
                Self::Init(0.0)
            }
            (Kind::Reduce | Kind::ReduceWindow, Some(Operator::Multiply))
                if !element.is_quantized() =>
            {
                Self::Init(1.0)
            }
            _ => match lapack_routine(op)? {
                "syevd" | "heevd" => Self::Eigenvectors,
                "gesdd" | "gesvd" => Self::SingularVectors,
                _ => return None,
            },
        })
    }

    /// What the op does when it meets the choice.
    pub fn why(self) -> &'static str {
        match self {
            Self::Division => "divides an integer by zero, or overflows",
            Self::Shift => "shifts beyond the width",
            Self::Power => "raises an integer to a negative power",
            Self::Conversion => "gets a float that its integer type cannot hold",
            Self::Collision => "has several updates for one element",
            Self::Ties => "may put ties in any order",
            Self::Init(_) => "has an init value that is no identity",
            Self::Eigenvectors | Self::SingularVectors => "may give each vector any sign",
        }
    }

    pub fn is_met(self, visit: &Visit, results: &[Value]) -> Result<bool> {
        let is_always_met = matches!(self, Self::Ties | Self::Eigenvectors | Self::SingularVectors);
        Ok(is_always_met || !self.open_positions(visit, results)?.is_empty())
    }

    /// Changes the results to what another implementation might give. `run` tells which. Tells
    /// whether it made up a value.
    pub fn choose_otherwise(self, visit: &Visit, run: u64, results: &mut [Value]) -> Result<bool> {
        let seed = mix(run) ^ visit.key;
        match self {
            Self::Ties => return sort_otherwise(visit, run, results).map(|()| false),
            Self::Eigenvectors => {
                return turn_vectors(&mut results[0], false, usize::MAX, run, seed).map(|()| false);
            }
            Self::SingularVectors => {
                let shape = visit.operand(0).shape();
                let paired = shape.iter().rev().take(2).copied().min().unwrap_or(0);
                turn_vectors(&mut results[2], false, paired, run, seed)?;
                return turn_vectors(&mut results[3], true, paired, run, seed).map(|()| false);
            }
            _ => {}
        }
        let positions = self.open_positions(visit, results)?;
        let Some(result) = results[0].as_tensor().filter(|_| !positions.is_empty()) else {
            return Ok(false);
        };
        let (element, mut result) = (result.element_type(), result.clone().into_writable()?);
        let mut random = Random::new(seed);
        for at in positions {
            let other = match result.scalar(at) {
                Scalar::Bool(value) => Scalar::Bool(!value),
                Scalar::Integer(value) if run == 0 => Scalar::Integer(!value),
                Scalar::Integer(_) => Scalar::Integer((random.bits() as i64 >> (8 * run)).into()),
                value => Scalar::Float((value.to_f64().abs() + 1.0) * 4.0 * random.real()),
            };
            result.set_word(at, other.encode(element));
        }
        results[0] = result.into();
        Ok(true)
    }

    /// The elements of the first result that are open.
    fn open_positions(self, visit: &Visit, results: &[Value]) -> Result<Vec<usize>> {
        let result = results[0].as_tensor().expect("the result is a tensor");
        let those =
            |is_open: &dyn Fn(usize) -> bool| (0..result.len()).filter(|&at| is_open(at)).collect();
        let value = |operand: usize, at: usize| visit.operand(operand).scalar(at);
        let (least, most, width) = result
            .element_type()
            .stored_integer()
            .map_or((0, 0, 0), |integer| (integer.min_value(), integer.max_value(), integer.bits));
        let is_in_range = |amount: i128| (0..=width.into()).contains(&amount);
        let only_value = || repeated_value(visit.operand(1)).map(Scalar::to_i128);
        Ok(match self {
            // A divisor or an amount is mostly one number, which spares a look at each element.
            Self::Division if only_value().is_some_and(|divisor| divisor > 0) => Vec::new(),
            Self::Shift if only_value().is_some_and(is_in_range) => Vec::new(),
            Self::Division => those(&|at| match value(1, at).to_i128() {
                -1 => value(0, at).to_i128() == least,
                divisor => divisor == 0,
            }),
            Self::Shift => those(&|at| !is_in_range(value(1, at).to_i128())),
            Self::Power => {
                those(&|at| value(1, at).to_i128() < 0 && value(0, at).to_i128().abs() != 1)
            }
            Self::Conversion => those(&|at| {
                value(0, at).to_f64().is_nan() || !(least..=most).contains(&value(0, at).to_i128())
            }),
            Self::Collision => {
                let updates = count_updates(visit, result)?;
                those(&|at| updates.data::<f64>()[at] > 1.0)
            }
            Self::Init(identity) if value(1, 0).to_complex() != identity.into() => those(&|_| true),
            _ => Vec::new(),
        })
    }
}

/// The value of all elements, if there are some and they have one.
fn repeated_value(tensor: &Tensor) -> Option<Scalar> {
    let (bytes, size) = (tensor.bytes(), tensor.element_type().size());
    (bytes.get(size..)? == &bytes[..bytes.len() - size]).then(|| tensor.scalar(0))
}

/// How many updates of a scatter reach each element.
fn count_updates(visit: &Visit, result: &Tensor) -> Result<Tensor> {
    let filled = |like: &Tensor, value: f64| {
        Tensor::filled(
            ElementType::F64,
            like.shape(),
            Scalar::Float(value).encode(ElementType::F64),
        )
        .map(Value::from)
    };
    let body = Builder::new(&visit.wide.module).combiner("add", ElementType::F64)?;
    let mut adding = Operation { regions: vec![body], ..visit.op.clone() };
    adding.attributes.remove("unique_indices");
    let zeros = filled(result, 0.0)?;
    let operands = vec![zeros.clone(), visit.operands[1].clone(), filled(visit.operand(2), 1.0)?];
    let counts = visit.evaluate(&adding, operands, &[zeros])?.remove(0);
    Ok(counts.into_tensor().expect("the result is a tensor"))
}

/// Sorts the operands after reversing or shuffling them, which moves only ties.
fn sort_otherwise(visit: &Visit, run: u64, results: &mut [Value]) -> Result<()> {
    let shape = visit.operand(0).shape();
    let dimension = match visit.op.attributes.get("dimension") {
        Some(Attribute::Integer(dimension, _)) => *dimension,
        _ => -1,
    };
    let dimension = dimension.rem_euclid(shape.len() as i128) as usize;
    let (size, stride) = (shape[dimension], row_major_strides(shape)[dimension]);
    let order =
        if run == 0 { (0..size).rev().collect() } else { Random::new(run).permutation(size) };
    let reorder = |index: usize| {
        let operand = visit.operand(index);
        let source =
            |at: usize| at - at / stride % size * stride + order[at / stride % size] * stride;
        let mut reordered = Tensor::allocate(operand.element_type(), shape)?;
        (0..operand.len()).for_each(|at| reordered.set_word(at, operand.word(source(at))));
        Ok(reordered.into())
    };
    let operands = (0..results.len()).map(reorder).collect::<Result<_>>()?;
    match visit.again(operands, results) {
        Ok(sorted) => results.clone_from_slice(&sorted),
        Err(error) if error.kind() == ErrorKind::Unsupported => {}
        Err(error) => return Err(error),
    }
    Ok(())
}

/// Multiplies each column by a sign or a phase, or each row by its conjugate. The first run turns
/// them all. Those from the index `paired` on are scrambled.
fn turn_vectors(
    value: &mut Value,
    are_rows: bool,
    paired: usize,
    run: u64,
    seed: u64,
) -> Result<()> {
    let vectors = value.as_tensor().expect("the result is a tensor");
    let [.., rows, columns] = *vectors.shape() else { return Ok(()) };
    let (element, mut random) = (vectors.element_type(), Random::new(seed));
    let turn = if element.is_complex() { Complex64::new(-0.6, 0.8) } else { (-1.0).into() };
    let turned = |at: usize| {
        let (batch, index) =
            (at / (rows * columns), if are_rows { at / columns % rows } else { at % columns });
        let is_turned = run == 0 || mix(seed ^ mix(batch as u64) ^ index as u64) & 1 == 1;
        let x = vectors.scalar(at).to_complex();
        Scalar::Complex(match (is_turned, are_rows) {
            _ if index >= paired => random.real().into(),
            (false, _) => x,
            (true, false) => x * turn,
            (true, true) => x * turn.conj(),
        })
    };
    *value = Tensor::from_fn(element, vectors.shape(), turned)?.into();
    Ok(())
}
