//! The gradient of `einsum` and of `unary_einsum`.

use super::dot_dimensions::same_type;
use super::equation::Equation;
use crate::prelude::*;

/// An operand's cotangent sums the result's, times the other operand, over the loops that it lacks.
pub(super) fn gradient(config: &str, b: &mut Builder, op: &Backward) -> Result<Gradients> {
    let equation = Equation::new(config, &Signature::of(op.forward, b.module))?;
    let extents: Vec<_> =
        equation.result.iter().chain(equation.summed.iter()).filter_map(|dim| dim.size()).collect();
    let sizes = |loops: &[usize]| loops.iter().map(|&l| extents[l]).collect::<Vec<_>>();
    // The dimensions of an operand that are not broadcast, and the loop along each.
    let indexed = |side: usize| -> (Vec<usize>, Vec<usize>) {
        let shape = op.operand(side).tensor().sizes();
        let loops = equation.operands[side].iter().copied().enumerate();
        loops.filter(|&(d, l)| shape[d] == extents[l]).unzip()
    };
    let gradient = |b: &mut Builder, side: usize| {
        let (operand, (dimensions, own)) = (op.operand(side).tensor(), indexed(side));
        let (mut sum, mut loops) =
            (op.cotangent().clone(), Vec::from_iter(0..equation.result.rank()));
        if let Some(other) = op.forward.operands.get(1 - side) {
            let (_, theirs) = indexed(1 - side);
            let other = b.reshape(other, &sizes(&theirs))?;
            let is_kept = |l: &usize| own.contains(l) && (loops.contains(l) || theirs.contains(l));
            let kept: Vec<_> = (0..extents.len()).filter(is_kept).collect();
            let config = format!("{},{}->{}", spell(&loops)?, spell(&theirs)?, spell(&kept)?);
            let [lhs, rhs] = same_type(b, [&sum, &other])?;
            let ty = lhs.tensor().with_shape(&sizes(&kept)[..]);
            sum = b.typed(
                "einsum",
                &[&lhs, &rhs],
                [("einsum_config", Attribute::String(config))],
                ty,
            )?;
            loops = kept;
        }
        let first = |l: &usize| {
            dimensions[own.iter().position(|own| own == l).expect("the operand has the loop")]
        };
        let placed: Vec<_> = loops.iter().map(first).collect();
        let mut gradient = b.broadcast_in_dim(&sum, &placed, &operand.sizes())?;
        for (&dimension, l) in dimensions.iter().zip(&own).filter(|&(&d, l)| d != first(l)) {
            gradient = diagonal(b, &gradient, [first(l), dimension])?;
        }
        b.convert(&gradient, operand.element)
    };
    let sides = 0..op.forward.operands.len();
    sides.map(|side| op.wanted[side].then(|| gradient(b, side)).transpose()).collect()
}

/// A term with a letter for each loop.
fn spell(loops: &[usize]) -> Result<String> {
    let letters = loops.iter().map(|&l| ('a'..='z').chain('A'..='Z').nth(l));
    letters.collect::<Option<_>>().ok_or_else(|| {
        Error::unsupported("stablehlo.einsum has no gradient rule for more than 52 indices")
    })
}

/// The elements whose indices along two dimensions are equal, and zeros elsewhere.
fn diagonal(b: &mut Builder, operand: &Var, dimensions: [usize; 2]) -> Result<Var> {
    let [rows, columns] = dimensions.map(|dimension| {
        let attributes = [("iota_dimension", Attribute::integer(dimension as i64))];
        b.typed("iota", &[], attributes, operand.tensor().with_element(ElementType::I64))
    });
    let (kept, zeros) = (b.compare(&rows?, "EQ", &columns?)?, b.splat_like(operand, 0.0)?);
    b.op("select", &[&kept, operand, &zeros])
}
