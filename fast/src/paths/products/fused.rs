//! The op that a `dot_general` becomes, together with what makes its operands and a transpose of its result.

use shlo_kernels::gemm::{Epilogue, Operand};
use shlo_ops::linear_algebra::arithmetic::accumulator;
use shlo_ops::linear_algebra::dot_general::DotGeneral;
use shlo_ops::op::{Attributes, field};

use super::bilinear::Bilinear;
use super::loops::{Loops, PlannedLoops};
use super::product::{Input, Product, require_addressable};
use crate::plan::fusion::kernel::{self, Sources};
use crate::plan::fusion::{fused_op, trace};
use crate::prelude::*;

attributes! {
    /// In its region, each operand of the dot comes from an argument or a fused group, by views and by
    /// conversions that the dot would make itself. The dot has no algorithm.
    pub(crate) struct FusedDot;
}

fused_op!(FusedDot, "shlo.fusion.dot");

pub(crate) struct Plan {
    product: Product,
    loops: PlannedLoops,
    factors: [Origin; 2],
}

/// Where the elements of a factor come from. The numbers are those of the op's operands.
enum Origin {
    Operand(usize),
    Group(Box<kernel::Plan>, Vec<usize>),
}

impl Plan {
    pub(super) fn new(op: &Signature, isa: Isa) -> Result<Self> {
        require_addressable(op)?;
        let region = &op.regions[0];
        let dot = region
            .operations
            .iter()
            .find(|op| op.name == DotGeneral::NAME)
            .expect("there is a dot");
        let (DotGeneral { dimensions, .. }, result) =
            (DotGeneral::create(&dot.attributes)?, op.result(0)?);
        let summed_in = accumulator(
            [0, 1].map(|side| dot.operands[side].tensor().element),
            result.element,
            None,
        );
        let position = |var: &Var| {
            region.arguments.iter().position(|own| own == var).expect("it is an argument")
        };
        let factor = |var: &Var| -> Result<_> {
            let (source, layout) = trace(var, op).expect("the planner has checked the views");
            let Some(group) = region.definition(source) else {
                return Ok((Origin::Operand(position(source)), source.tensor().element, layout));
            };
            let plan = kernel::Plan::new(&group.regions[0], op.module, isa, Some(summed_in))?;
            Ok((
                Origin::Group(Box::new(plan), group.operands.iter().map(position).collect()),
                summed_in,
                layout,
            ))
        };
        let (lhs, rhs) = (factor(&dot.operands[0])?, factor(&dot.operands[1])?);

        let mut written = Layout::dense(&result.sizes());
        if let Some(transpose) = region.operations.last().filter(|last| last.name != dot.name) {
            written = written.permuted(
                &field::<Dimensions>(&transpose.attributes, "permutation", None)?.inverse(),
            );
        }
        let [left, right] = dimensions.loop_numbers([lhs.2.shape.len(), rhs.2.shape.len()]);
        let loops = Loops::strided(
            [&lhs.2, &rhs.2, &written],
            [&left, &right],
            dimensions.lhs_contracting_dimensions.len(),
        );
        Ok(Self {
            product: Product::new([lhs.1, rhs.1], result.element),
            loops: PlannedLoops::new(loops),
            factors: [lhs.0, rhs.0],
        })
    }

    pub(super) fn epilogue_row(&self) -> Option<usize> {
        self.loops.contraction()?.epilogue_row()
    }

    /// For operands and a result in f32, and no groups.
    pub(super) fn run_then(
        &self,
        isa: Isa,
        operands: &[&Tensor],
        epilogue: Epilogue,
        result: &mut [f32],
    ) {
        let factors = self.factors.each_ref().map(|factor| match factor {
            Origin::Operand(index) => Operand::Direct(operands[*index].data()),
            Origin::Group(..) => {
                unreachable!("a dot takes in its epilogue before any group is made")
            }
        });
        self.loops.contraction().expect("a dot is one").run_then(isa, factors, epilogue, result);
    }
}

impl FastPath for FusedDot {
    type Plan = Plan;

    fn plan(&self, op: &Signature, isa: Isa) -> Result<Option<Plan>> {
        Plan::new(op, isa).map(Some)
    }

    fn run(&self, Plan { product, loops, factors }: &Plan, isa: Isa, io: &mut Io) -> Result<()> {
        let mut sources = [Sources::new(), Sources::new()];
        for (factor, sources) in factors.iter().zip(&mut sources) {
            if let Origin::Group(group, operands) = factor {
                group.load(|operand| io.operand(operands[operand]).bytes(), sources);
            }
        }
        let inputs = [0, 1].map(|side| match &factors[side] {
            Origin::Operand(index) => Input::Stored(io.operand(*index)),
            Origin::Group(group, _) => Input::Computed(&group.program, &sources[side]),
        });
        let result = product.compute(loops, isa, inputs, io.result_type(0)?.1)?;
        drop(sources);
        io.output(result.expect("a dot never declines"))
    }

    fn byte_kernel(&self, op: &Signature, isa: Isa) -> Option<ByteKernel> {
        let Plan { product, loops, factors: [Origin::Operand(lhs), Origin::Operand(rhs)] } =
            self.plan(op, isa).ok()??
        else {
            return None;
        };
        product.byte_kernel(loops, [lhs, rhs], isa)
    }
}
