//! `rng`: uniform or normal random numbers, from the run's seed.

use shlo_numerics::random::Stream;
use shlo_numerics::real::erf_inv_f64;

use crate::prelude::*;

enumeration! {
    pub enum Distribution as "rng_distribution" { Uniform = "UNIFORM", Normal = "NORMAL" }
}

attributes! {
    pub struct Rng { rng_distribution: Distribution }
}

impl Op for Rng {
    const NAME: &'static str = "stablehlo.rng";
    const KIND: Kind = Kind::Random;
    const SYNTAX: Syntax = Syntax::new(
        &[
            Piece::Operands,
            Piece::Named(
                "distribution",
                "rng_distribution",
                Form::Enum("stablehlo.rng_distribution"),
            ),
        ],
        Types::Function,
    );
    const TYPES: TypeSet = TypeSet::BOOLEAN.or(TypeSet::INTEGER).or(TypeSet::FLOAT);
    const CONSTRAINTS: &'static [&'static str] = &["I1", "I2", "I3", "C1", "C2", "C3"];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [a, b, shape] = op.tensors()?;
        for (label, name, bound) in [("I1", "a", a), ("I2", "b", b)] {
            require!(
                (label),
                bound.rank() == 0 && Self::TYPES.contains(bound.element),
                "`{name}` must have rank 0 and be {}, not {bound}",
                Self::TYPES
            );
        }
        require!(C1, a.element == b.element, "`a` and `b` must have one type, not {a} and {b}");
        require!(
            C2,
            self.rng_distribution == Distribution::Uniform || a.element.is_float(),
            "a normal distribution must be floating-point, not {}",
            a.element
        );
        require!(
            I3,
            shape.rank() == 1
                && shape.shape.is_static()
                && shape.element.stored_integer().is_some(),
            "`shape` must be a list of integers of static length, not {shape}"
        );
        let rank = op.result(0)?.rank();
        require!(C3, shape.sizes() == [rank], "`shape` must have {rank} sizes, but is a {shape}");
        let shape = match op.constant(2).map(|sizes| sizes.integers()) {
            Some(sizes) => {
                require!(C3, sizes.iter().all(|&size| size >= 0), "shape {sizes:?} is negative");
                sizes.iter().map(|&size| size as usize).collect()
            }
            None => std::iter::repeat_n(Dim::DYNAMIC, rank).collect(),
        };
        Ok(vec![Inferred::tensor(("C3", shape), ("C1", a.element))])
    }

    fn shape_operands(&self) -> &[usize] {
        &[2]
    }

    /// Each evaluation moves the hidden state on.
    fn has_effects(&self) -> bool {
        true
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (element, shape) = io.result_type(0)?;
        let (a, b) = (io.operand(0).scalar(0), io.operand(1).scalar(0));
        // Each evaluation in each process has a stream of its own.
        let process = io.executor.process();
        process.random_draws = process.random_draws.wrapping_add(1);
        let id = process.id as u64;
        let key = io.scope.environment.seed ^ id.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let stream = Stream::Philox { key, counter: u128::from(process.random_draws) << 64 };
        io.output(Tensor::from_fn(element, shape, |position| {
            let mut words = [0; 2];
            stream.after(4 * position).fill(&mut words);
            self.sample(bytemuck::cast(words), element, a, b)
        })?)
    }
}

impl Costed for Rng {
    fn cost(&self, op: &Signature) -> Cost {
        let count = op.result(0).map_or(0, TensorType::element_count);
        Cost::streaming(op).with_flops(100.0 * count as f64)
    }
}

impl Accurate for Rng {
    fn accuracy(&self, _: &Signature) -> Accuracy {
        Accuracy::Open
    }

    fn domain(&self, _: &Signature, operand: usize) -> Domain {
        match operand {
            0 => Domain::Range { low: 0.0, high: 0.5 },
            1 => Domain::Range { low: 1.0, high: f64::INFINITY },
            _ => Domain::Any,
        }
    }
}

impl Differentiable for Rng {}

impl Rng {
    fn sample(&self, bits: u64, element: ElementType, a: Scalar, b: Scalar) -> Scalar {
        let ElementType::Float(ty) = element else {
            let span = (b.to_i128() - a.to_i128()).max(0) as u128;
            return Scalar::Integer(a.to_i128() + ((span * u128::from(bits)) >> 64) as i128);
        };
        // Strictly between 0 and 1.
        let unit = ((bits >> 12) as f64 + 0.5) * f64::EPSILON;
        let (a, b) = (a.to_f64(), b.to_f64());
        let value = match self.rng_distribution {
            Distribution::Normal => {
                a + b * std::f64::consts::SQRT_2 * erf_inv_f64(2.0 * unit - 1.0)
            }
            // Rounding may reach `b`, which the interval excludes.
            Distribution::Uniform => Some(ty.round(a * (1.0 - unit) + b * unit))
                .filter(|value| (a..b).contains(value))
                .unwrap_or(a),
        };
        Scalar::Float(if value.is_nan() { f64::NAN } else { value })
    }
}
