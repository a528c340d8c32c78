//! The groups of ops that models are made of, and that compilers look for and rewrite.

use shlo_ops::ir::{Attribute, Var};
use shlo_ops::tensor::Scalar;
use shlo_ops::{Result, TensorType};

use super::values::{FLOAT, ORDERED};
use super::{Generator, element, sizes};

/// A product with weights that may be transposed or scaled, a bias, and an activation.
pub(super) fn dense(g: &mut Generator) -> Result<Vec<Var>> {
    let x = g.ranked(ORDERED, 2)?;
    let shape = sizes(&x);
    let depth = shape[shape.len() - 1];
    let width = if g.choices.one_in(3) && depth <= 300 {
        depth
    } else {
        g.size(g.widest_product(depth, &shape))
    };
    let weights = match g.choices.one_in(2) {
        true => g.like(&x.tensor().with_shape(&[depth, width][..]))?,
        false => {
            let turned = g.like(&x.tensor().with_shape(&[width, depth][..]))?;
            g.build(|b| b.transpose(&turned, &[1, 0]))?
        }
    };
    let mut y = g.product(&x, &weights, 0)?;
    for _ in 0..g.choices.within(1..=2) {
        let name = g.choices.pick(&["add", "add", "multiply", "subtract"]);
        let (shape, along) = (sizes(&y), shape.len() - g.choices.pick(&[1, 1, 1, 2]));
        let bias = g.fresh(&y.tensor().with_shape(&[shape[along]][..]))?;
        let bias = g.build(|b| b.broadcast_in_dim(&bias, &[along], &shape))?;
        y = g.op(name, &[&y, &bias])?;
    }
    let zero = g.splat(y.tensor(), Scalar::Float(0.0))?;
    Ok(vec![if g.choices.one_in(3) { g.unary(&y)? } else { g.op("maximum", &[&y, &zero])? }])
}

pub(super) fn softmax(g: &mut Generator) -> Result<Vec<Var>> {
    let x = g.ranked(FLOAT, 1)?;
    let dimension = g.choices.below(sizes(&x).len());
    Ok(vec![g.softmax(&x, dimension)?])
}

/// A layer norm or an RMS norm.
pub(super) fn normalization(g: &mut Generator) -> Result<Vec<Var>> {
    let mut x = g.ranked(FLOAT, 1)?;
    let dimension = g.choices.below(sizes(&x).len());
    let count = g.splat(x.tensor(), Scalar::Float(sizes(&x)[dimension].clamp(1, 256) as f64))?;
    let mean = |g: &mut Generator, terms: &Var| {
        let total = g.spread_reduction(terms, "add", 0.0, dimension)?;
        g.op("divide", &[&total, &count])
    };
    if g.choices.one_in(2) {
        let center = mean(g, &x)?;
        x = g.op("subtract", &[&x, &center])?;
    }
    let squares = g.op("multiply", &[&x, &x])?;
    let (variance, epsilon) = (mean(g, &squares)?, g.splat(x.tensor(), Scalar::Float(0.125))?);
    let padded = g.op("add", &[&variance, &epsilon])?;
    let scale = g.op("rsqrt", &[&padded])?;
    Ok(vec![g.op("multiply", &[&x, &scale])?])
}

pub(super) fn attention(g: &mut Generator) -> Result<Vec<Var>> {
    let (own, heads) = (g.element(FLOAT)?, g.choices.within(1..=3));
    let [queries, keys, depth] = [(); 3].map(|()| g.size((g.max_elements / heads).isqrt()).max(1));
    let mut operand =
        |shape: [usize; 3]| g.fresh_between(&TensorType::new(&shape[..], own), -1.0, 1.0);
    let (q, k, v) = (
        operand([heads, queries, depth])?,
        operand([heads, keys, depth])?,
        operand([heads, keys, depth])?,
    );
    let turned = g.build(|b| b.transpose(&k, &[0, 2, 1]))?;
    let scores = g.product(&q, &turned, 1)?;
    let scale = g.splat(scores.tensor(), Scalar::Float(0.25))?;
    let scaled = g.op("multiply", &[&scores, &scale])?;
    let probabilities = g.softmax(&scaled, 2)?;
    Ok(vec![g.product(&probabilities, &v, 1)?])
}

/// One op that moves data straight into another, which compilers merge.
pub(super) fn moved_twice(g: &mut Generator) -> Result<Vec<Var>> {
    use super::shape::{broadcast_in_dim, concatenate, pad, reshape, reverse, slice, transpose};
    let steps = [transpose, slice, pad, reverse, concatenate, reshape, broadcast_in_dim];
    let first = g.choices.pick(&steps);
    let second = if g.choices.one_in(2) { first } else { g.choices.pick(&steps) };
    let moved = first(g)?;
    g.visible.extend(moved);
    second(g)
}

impl Generator<'_> {
    /// Contracts the last dimension of `lhs` with the first of `rhs` after the `batching` ones.
    fn product(&mut self, lhs: &Var, rhs: &Var, batching: usize) -> Result<Var> {
        let (mut shape, batch) = (sizes(lhs), Vec::from_iter(0..batching));
        let last = shape.len() - 1;
        shape[last] = sizes(rhs)[batching + 1];
        let fields = [
            ("lhs_batching_dimensions", &batch[..]),
            ("rhs_batching_dimensions", &batch),
            ("lhs_contracting_dimensions", &[last]),
            ("rhs_contracting_dimensions", &[batching]),
        ];
        let numbers = Attribute::structure(
            "stablehlo.dot",
            fields.map(|(name, list)| (name, Attribute::list(list))),
        );
        let ty = lhs.tensor().with_shape(&shape[..]);
        self.build(|b| {
            b.typed("dot_general", &[lhs, rhs], [("dot_dimension_numbers", numbers)], ty)
        })
    }

    fn softmax(&mut self, x: &Var, dimension: usize) -> Result<Var> {
        let least = super::reduction::reachable(element(x), f64::NEG_INFINITY);
        let top = self.spread_reduction(x, "maximum", least, dimension)?;
        let below = self.op("subtract", &[x, &top])?;
        let powers = self.op("exponential", &[&below])?;
        let total = self.spread_reduction(&powers, "add", 0.0, dimension)?;
        self.op("divide", &[&powers, &total])
    }

    /// A reduction along `dimension`, broadcast back along it.
    fn spread_reduction(
        &mut self,
        x: &Var,
        name: &str,
        identity: f64,
        dimension: usize,
    ) -> Result<Var> {
        let init = self.splat(&TensorType::scalar(element(x)), Scalar::Float(identity))?;
        let body =
            self.body(&[element(x); 2], |g, pair| Ok(vec![g.op(name, &[&pair[0], &pair[1]])?]))?;
        let reduced = self.emit(
            "reduce",
            &[x.clone(), init],
            [("dimensions", Attribute::dimensions(&[dimension]))],
            vec![body],
        )?;
        let kept: Vec<_> = (0..sizes(x).len()).filter(|&own| own != dimension).collect();
        self.build(|b| b.broadcast_in_dim(&reduced[0], &kept, &sizes(x)))
    }
}
