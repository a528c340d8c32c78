//! `dot_general` and the ops that are one.

use super::loops::{Loops, PlannedLoops};
use super::product::{Input, Product, require_addressable};
use shlo_ops::linear_algebra::dot::{self, Dot};
use shlo_ops::linear_algebra::dot_dimensions::DotDimensions;
use shlo_ops::linear_algebra::dot_general::DotGeneral;
use shlo_ops::linear_algebra::einsum::Einsum;
use shlo_ops::linear_algebra::equation::Equation;
use shlo_ops::linear_algebra::unary_einsum::UnaryEinsum;

use crate::prelude::*;

impl FastPath for DotGeneral {
    type Plan = (Product, PlannedLoops);

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        Ok(Some((Product::of(op, self.algorithm.as_ref())?, loops(&self.dimensions, op)?)))
    }

    fn run(&self, (product, loops): &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        product.output(self, loops, isa, io)
    }

    fn byte_kernel(&self, op: &Signature, isa: Isa) -> Option<ByteKernel> {
        let (product, loops) = self.plan(op, isa).ok()??;
        product.byte_kernel(loops, [0, 1], isa)
    }
}

impl FastPath for Dot {
    type Plan = (Product, PlannedLoops);

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        Ok(Some((Product::of(op, None)?, loops(&dot::dimensions(&op.operands[0]), op)?)))
    }

    fn run(&self, (product, loops): &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        product.output(self, loops, isa, io)
    }
}

impl FastPath for Einsum {
    type Plan = (Product, PlannedLoops);

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        let (product, equation) = (Product::of(op, None)?, Equation::new(&self.einsum_config, op)?);
        let loops = Loops::new(
            (&op.tensor(0)?.sizes(), &equation.operands[0]),
            (&op.tensor(1)?.sizes(), &equation.operands[1]),
            &op.result(0)?.sizes(),
            equation.summed.rank(),
        );
        Ok(Some((product, PlannedLoops::new(loops))))
    }

    fn run(&self, (product, loops): &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        product.output(self, loops, isa, io)
    }
}

impl FastPath for UnaryEinsum {
    type Plan = (Product, PlannedLoops);

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        require_addressable(op)?;
        let (operand, result) = (op.tensor(0)?, op.result(0)?);
        let equation = Equation::new(&self.einsum_config, op)?;
        let indexed = (&operand.sizes()[..], &equation.operands[0][..]);
        let loops = Loops::new(indexed, (&[], &[]), &result.sizes(), equation.summed.rank());
        let product = Product::new([operand.element, operand.element.real()], result.element);
        Ok(Some((product, PlannedLoops::new(loops))))
    }

    fn run(&self, (product, loops): &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        // The op is `einsum` with a scalar one as its other operand.
        let one = Tensor::from_scalar(io.operand(0).element_type().real(), Scalar::Integer(1));
        let result = product.compute(
            loops,
            isa,
            [io.operand(0), &one].map(Input::Stored),
            io.result_type(0)?.1,
        )?;
        io.output(result.expect("a dot never declines"))
    }
}

fn loops(dimensions: &DotDimensions, op: &Signature) -> Result<PlannedLoops> {
    let (lhs, rhs) = (op.tensor(0)?.sizes(), op.tensor(1)?.sizes());
    let [lhs_loops, rhs_loops] = dimensions.loop_numbers([lhs.len(), rhs.len()]);
    let (result, summed) = (op.result(0)?.sizes(), dimensions.lhs_contracting_dimensions.len());
    Ok(PlannedLoops::new(Loops::new((&lhs, &lhs_loops), (&rhs, &rhs_loops), &result, summed)))
}
