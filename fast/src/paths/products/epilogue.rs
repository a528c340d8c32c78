//! The op that a dot or a convolution in f32 becomes, together with the arithmetic on its result.

use shlo_kernels::chain::Operator;
use shlo_kernels::gemm::{Epilogue, Term};
use shlo_ops::ir::Operation;
use shlo_ops::linear_algebra::convolution::Convolution;
use shlo_ops::op::Attributes;
use smallvec::SmallVec;

use super::convolution::Windows;
use super::fused;
use crate::elementwise;
use crate::plan::fusion::{fused_op, is_fusion, trace};
use crate::prelude::*;

attributes! {
    /// Its region starts with a convolution or a fused dot. Each later op with two operands takes the
    /// running value one step further; the others are reshapes of it, or make the other operands.
    pub(crate) struct FusedEpilogue;
}

fused_op!(FusedEpilogue, "shlo.fusion.epilogue");

pub(crate) struct Plan {
    sums: Sums,
    /// Which operands of the op are those of the product.
    factors: Vec<usize>,
    links: Vec<(Operator, Origin)>,
}

enum Sums {
    Convolution(Box<Windows>),
    Dot(Box<fused::Plan>),
}

/// Where a link finds its other operand. All but a constant have the number of an operand of the op,
/// and an offset in it.
enum Origin {
    Constant(f32),
    Uniform(usize, usize),
    Row(usize, std::ops::Range<usize>),
    Whole(usize, usize),
}

impl Plan {
    /// `None` if the kernels have no such epilogue, which is the same for every instruction set.
    pub fn new(op: &Signature, isa: Isa) -> Option<Self> {
        let region = &op.regions[0];
        let (product, later) = region.operations.split_first()?;
        let position = |var: &Var| region.arguments.iter().position(|own| own == var);
        let factors: Vec<_> = product.operands.iter().map(position).collect::<Option<_>>()?;
        let values = factors.iter().map(|&factor| op.values.get(factor).cloned().flatten());
        let signature = Signature { values: values.collect(), ..Signature::of(product, op.module) };
        let (row_length, sums) = if is_fusion(product) {
            let dot = fused::Plan::new(&signature, isa).ok()?;
            (dot.epilogue_row()?, Sums::Dot(Box::new(dot)))
        } else {
            let instance = Convolution::create(&product.attributes).ok()?;
            let windows = Windows::new(&instance, &signature, &instance.padding(), isa).ok()?;
            (windows.epilogue_row()?, Sums::Convolution(Box::new(windows)))
        };

        let origin = |var: &Var| {
            let (source, layout) = trace(var, op)?;
            let Some(operand) = position(source) else {
                let word = region.definition(source)?.constant_value()?.as_splat()?;
                return Some(Origin::Constant(word.get()));
            };
            let Layout { shape, strides, offset } = layout.coalesced();
            match (&shape[..], &strides[..]) {
                (_, [] | [0]) => Some(Origin::Uniform(operand, offset)),
                (_, [1]) => Some(Origin::Whole(operand, offset)),
                (&[_, length], [0, 1]) if length == row_length => {
                    Some(Origin::Row(operand, offset..offset + length))
                }
                _ => None,
            }
        };
        let (mut running, mut links) = (&product.results[0], Vec::new());
        for step in later {
            match &step.operands[..] {
                [x] if x == running => {}
                [x, y] if x == running => links.push((operator(step, op)?, origin(y)?)),
                [x, y] if y == running => links.push((operator(step, op)?.swapped(), origin(x)?)),
                _ => continue,
            }
            running = &step.results[0];
        }
        Some(Self { sums, factors, links })
    }
}

fn operator(step: &Operation, fused: &Signature) -> Option<Operator> {
    let instance = shlo_ops::registry::create(step).ok()?;
    elementwise::program(&*instance, &Signature::of(step, fused.module))?.operator()
}

impl FastPath for FusedEpilogue {
    type Plan = Plan;

    fn plan(&self, op: &Signature, isa: Isa) -> Result<Option<Plan>> {
        Ok(Plan::new(op, isa))
    }

    fn run(&self, Plan { sums, factors, links }: &Plan, isa: Isa, io: &mut Io) -> Result<()> {
        let mut result = io.new_result(0)?;
        let data = |operand: &usize| io.operand(*operand).data::<f32>();
        let term = |origin: &Origin| match origin {
            Origin::Constant(value) => Term::Uniform(*value),
            Origin::Uniform(operand, offset) => Term::Uniform(data(operand)[*offset]),
            Origin::Row(operand, range) => Term::Row(&data(operand)[range.clone()]),
            Origin::Whole(operand, offset) => Term::Whole(&data(operand)[*offset..]),
        };
        let links: SmallVec<[_; 8]> =
            links.iter().map(|(operator, origin)| (*operator, term(origin))).collect();
        let factors: SmallVec<[_; 2]> = factors.iter().map(|&factor| io.operand(factor)).collect();
        let epilogue: Epilogue = &links;
        match sums {
            Sums::Convolution(windows) => {
                windows.run_then(isa, &factors, epilogue, result.data_mut())?
            }
            Sums::Dot(dot) => dot.run_then(isa, &factors, epilogue, result.data_mut()),
        }
        drop((links, factors));
        io.output(result)
    }
}
