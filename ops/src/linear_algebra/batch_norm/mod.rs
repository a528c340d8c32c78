//! The three batch normalisation ops. Each runs as the decomposition that the spec gives for it.

pub mod grad;
pub mod inference;
pub mod training;

use crate::prelude::*;

const TYPES: TypeSet = TypeSet::FLOAT.or(TypeSet::PER_TENSOR);

/// Checks C1 and C2, which the three ops share, and gives the number of features.
fn features(op: &Signature, feature_index: i64) -> Result<Dim> {
    let operand = op.tensor(0)?;
    let rank = operand.rank();
    require!(I1, TYPES.contains(operand.element), "the operand must be {TYPES}, not {operand}");
    require!(
        C1,
        (0..rank as i64).contains(&feature_index),
        "feature_index {feature_index} must lie in 0..{rank}"
    );
    for other in op.all_tensors()? {
        require!(
            C2,
            other.element.same_baseline(operand.element),
            "all operands must have one element type, not {} and {}",
            operand.element,
            other.element
        );
    }
    Ok(operand.shape[feature_index as usize])
}

/// Checks that `vector` has one element for each feature, and gives their number more exactly.
fn per_feature(
    [input, label]: [&str; 2],
    name: &str,
    vector: &TensorType,
    features: Dim,
) -> Result<Dim> {
    require!((input), vector.rank() == 1, "{name} must be a vector, not {vector}");
    let message =
        || format!("{name} must have an element for each of {features} features, but is {vector}");
    vector.shape[0].meet(features).ok_or_else(|| Error::constraint(label, message()))
}

/// A result of the operand's baseline element type.
fn result(
    label: &'static str,
    shape: impl IntoIterator<Item = Dim>,
    operand: &TensorType,
) -> Inferred {
    Inferred::tensor((label, shape.into_iter().collect()), ("C2", operand.element)).baseline()
}

/// For `evaluate`, in whose place the decomposition runs.
fn only_lowered() -> Result<()> {
    Err(Error::runtime("batch normalisation runs only as its decomposition"))
}

/// The cost of `steps` arithmetic operations for each element of the operand.
fn cost(op: &Signature, steps: f64) -> Cost {
    Cost::streaming(op).with_flops(steps * op.tensor(0).map_or(0, TensorType::element_count) as f64)
}

/// The accuracy of an op that sums over all but the features.
fn summing_accuracy(op: &Signature, feature_index: i64) -> Accuracy {
    let terms =
        |operand: &TensorType| operand.shape.without(&[feature_index as usize]).element_count();
    Accuracy::Normwise { growth: 8.0 + op.tensor(0).ok().and_then(terms).unwrap_or(1) as f64 }
}

/// Emits the steps that the decompositions are made of. Whatever depends on the feature alone is
/// computed before it is broadcast.
struct Steps<'a, 'm> {
    b: &'a mut Builder<'m>,
    operand: &'a Var,
    feature_index: usize,
    epsilon: f64,
}

impl<'a, 'm> Steps<'a, 'm> {
    fn new(b: &'a mut Builder<'m>, operand: &'a Var, feature_index: i64, epsilon: f64) -> Self {
        Self { b, operand, feature_index: feature_index as usize, epsilon }
    }

    /// The elementwise op `name` on `lhs` and `rhs`, broadcast to the shape of `lhs`. `rhs` may be
    /// a scalar or have one element for each feature.
    fn apply(&mut self, name: &str, lhs: &Var, rhs: &Var) -> Result<Var> {
        let dimensions = match rhs.tensor().rank() {
            rank if rank == lhs.tensor().rank() => return self.b.op(name, &[lhs, rhs]),
            0 => &[][..],
            _ => &[self.feature_index][..],
        };
        let rhs = match lhs.tensor().shape.sizes().filter(|_| rhs.ty().is_static()) {
            Some(shape) => self.b.broadcast_in_dim(rhs, dimensions, &shape)?,
            None => {
                let dimensions = [("broadcast_dimensions", Attribute::dimensions(dimensions))];
                let shape = self.shape_of(lhs)?;
                self.b.typed(
                    "dynamic_broadcast_in_dim",
                    &[rhs, &shape],
                    dimensions,
                    lhs.ty().clone(),
                )?
            }
        };
        self.b.op(name, &[lhs, &rhs])
    }

    fn size_of(&mut self, of: &Var, dimension: usize) -> Result<Var> {
        let dimension = [("dimension", Attribute::integer(dimension as i64))];
        let size = self.b.op_with("get_dimension_size", &[of], dimension)?;
        self.b.convert(&size, ElementType::I64)
    }

    fn shape_of(&mut self, of: &Var) -> Result<Var> {
        let mut sizes = Vec::new();
        for dimension in 0..of.tensor().rank() {
            let size = self.size_of(of, dimension)?;
            sizes.push(self.b.reshape(&size, &[1])?);
        }
        let sizes: Vec<_> = sizes.iter().collect();
        self.b.op_with("concatenate", &sizes, [("dimension", Attribute::integer(0))])
    }

    fn scalar(&mut self, value: f64) -> Result<Var> {
        self.b.splat(&TensorType::scalar(self.operand.tensor().element), value)
    }

    fn other_dimensions(&self) -> Dimensions {
        Dimensions(vec![self.feature_index]).complement(self.operand.tensor().rank())
    }

    fn elements_per_feature(&mut self) -> Result<Var> {
        let (operand, others) = (self.operand, self.other_dimensions());
        if let Some(count) = operand.tensor().shape.select(&others).element_count() {
            return self.scalar(count as f64);
        }
        let mut count = self.b.splat(&TensorType::scalar(ElementType::I64), 1.0)?;
        for &dimension in others.iter() {
            let size = self.size_of(operand, dimension)?;
            count = self.b.op("multiply", &[&count, &size])?;
        }
        self.b.convert(&count, operand.tensor().element)
    }

    fn sum(&mut self, terms: &Var) -> Result<Var> {
        let dimensions = self.other_dimensions();
        self.b.sum(terms, &dimensions)
    }

    fn mean(&mut self, terms: &Var) -> Result<Var> {
        let (sum, divisor) = (self.sum(terms)?, self.elements_per_feature()?);
        self.apply("divide", &sum, &divisor)
    }

    fn normalize(&mut self, mean: &Var, variance: &Var) -> Result<Normalized> {
        let epsilon = self.scalar(self.epsilon)?;
        let centered = self.apply("subtract", self.operand, mean)?;
        let padded_variance = self.apply("add", variance, &epsilon)?;
        let stddev = self.b.op("sqrt", &[&padded_variance])?;
        let normalized = self.apply("divide", &centered, &stddev)?;
        Ok(Normalized { centered, padded_variance, stddev, normalized })
    }

    /// The spec's `batch_norm_inference`.
    fn inference(&mut self, [scale, offset, mean, variance]: [&Var; 4]) -> Result<Var> {
        let Normalized { normalized, .. } = self.normalize(mean, variance)?;
        let scaled = self.apply("multiply", &normalized, scale)?;
        self.apply("add", &scaled, offset)
    }
}

struct Normalized {
    centered: Var,
    /// The variance plus epsilon.
    padded_variance: Var,
    stddev: Var,
    normalized: Var,
}

/// Quantized ops are lowered once they have been dequantized.
fn is_quantized(operands: &[Var]) -> bool {
    operands[0].tensor().element.is_quantized()
}
