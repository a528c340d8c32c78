//! `cholesky`: factors Hermitian positive-definite matrices.

use shlo_numerics::linalg::{Field, Orientation, Plain, Processor, cholesky};

use super::batch::{Problem, Solver, flops, solve_each};
use super::triangular_solve::{Transpose, TriangularSolve, contract, triangle};
use crate::prelude::*;

attributes! {
    pub struct Cholesky { lower: bool = false }
}

impl Op for Cholesky {
    const NAME: &'static str = "stablehlo.cholesky";
    const SYNTAX: Syntax = Syntax::new(
        &[Piece::Operands, Piece::Optional(&Piece::Named("lower", "lower", Form::Any))],
        Types::Same,
    );
    const TYPES: TypeSet = TypeSet::INEXACT.or(TypeSet::PER_TENSOR);
    const CONSTRAINTS: &'static [&'static str] = &["I1", "C1", "C2", "C3"];
    const DEQUANTIZES: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [a] = op.tensors()?;
        require!(I1, Self::TYPES.contains(a.element), "`a` must be {}, not {a}", Self::TYPES);
        let [.., rows, columns] = a.shape[..] else {
            return Err(Error::constraint("C2", format!("`a` must have rank 2 or more, not {a}")));
        };
        require!(C3, rows.compatible(columns), "the matrices of `a` must be square, not {a}");
        Ok(vec![Inferred::new("C1", a.clone()).baseline()])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        self.evaluate_on(Plain, io)
    }
}

impl Cholesky {
    pub fn evaluate_on(&self, p: impl Processor<f64>, io: &mut Io) -> Result<()> {
        solve_each(self, p, io.operand(0).rank() - 2, 1, io)
    }
}

impl Costed for Cholesky {
    fn cost(&self, op: &Signature) -> Cost {
        let (a, order) = order(op);
        Cost::streaming(op).with_flops(flops(a, a.rank() - 2, order * order * order / 6.0))
    }
}

impl Accurate for Cholesky {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        Accuracy::Normwise { growth: 4.0 * order(op).1 }
    }

    fn domain(&self, _: &Signature, _: usize) -> Domain {
        Domain::PositiveDefinite
    }
}

impl Differentiable for Cholesky {
    /// Murray's rule: `S = L⁻ᵀ Φ(Lᵀ L̄) L⁻¹`, where `Φ` keeps the lower triangle and halves the
    /// diagonal. Only one triangle of `a` is read, so its cotangent is `Φ(S + Sᵀ)`.
    fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let TensorType { shape, element } = op.result().tensor();
        if element.is_complex() {
            return Err(Error::unsupported("a complex cholesky has no gradient rule"));
        }
        let rank = shape.rank();
        let swap: Vec<_> = (0..rank - 2).chain([rank - 1, rank - 2]).collect();
        let orient = |b: &mut Builder, x: &Var| {
            if self.lower { Ok(x.clone()) } else { b.transpose(x, &swap) }
        };
        let phi = |b: &mut Builder, x: &Var| {
            let (with_diagonal, without) = (triangle(b, x, "GE")?, triangle(b, x, "GT")?);
            let (sum, half) = (b.op("add", &[&with_diagonal, &without])?, b.splat_like(x, 0.5)?);
            b.op("multiply", &[&sum, &half])
        };
        let solve = |left_side, transpose_a| TriangularSolve {
            left_side,
            lower: true,
            unit_diagonal: false,
            transpose_a,
        };
        let (l, l_bar) = (orient(b, op.result())?, orient(b, op.cotangent())?);
        let product = contract(b, &l, &l_bar, rank - 2)?;
        let s = phi(b, &product)?;
        let s = solve(true, Transpose::Plain).emit(b, &l, &s)?;
        let s = solve(false, Transpose::None).emit(b, &l, &s)?;
        let transposed = b.transpose(&s, &swap)?;
        let symmetric = b.op("add", &[&s, &transposed])?;
        let a_bar = phi(b, &symmetric)?;
        Ok(vec![Some(orient(b, &a_bar)?)])
    }
}

impl Solver for Cholesky {
    fn solve<T: Field>(&self, p: impl Processor<T>, problem: &mut Problem) {
        let mut a = problem.strips(p, 0, Orientation::of_triangle(self.lower));
        if cholesky(p, &mut a).is_some() {
            return problem.fail();
        }
        a.keep_lower_triangle();
        problem.give_strips(p, &a);
    }
}

/// The first operand, and the order of its square matrices.
pub(super) fn order<'a>(op: &'a Signature) -> (&'a TensorType, f64) {
    let a = op.tensor(0).expect("the operand is a tensor");
    (a, a.sizes()[a.rank() - 1] as f64)
}
