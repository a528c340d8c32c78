//! `select_and_scatter` as the gradient of pooling in f32, which has a kernel.

use super::meaning::only_compares;
use super::reduce_window::axes;
use shlo_kernels::reduce::{Keeps, WindowAxis, select_and_add};
use shlo_ops::ir::Module;
use shlo_ops::reduction::Operator;
use shlo_ops::reduction::select_and_scatter::SelectAndScatter;

use crate::prelude::*;

impl FastPath for SelectAndScatter {
    type Plan = (Vec<WindowAxis>, Keeps);

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        let ([operand, source, _], [select, scatter]) = (op.tensors()?, op.regions()?);
        let adds_f32 = [operand.element, op.result(0)?.element] == [ElementType::F32; 2]
            && Operator::of(scatter, op.module) == Some(Operator::Add)
            && LaneProgram::from_region(scatter, op.module).is_some();
        let keeps = adds_f32.then(|| keeps_of(select, op.module)).flatten();
        Ok(axes(&self.window(operand.rank())?, &operand.sizes(), &source.sizes()).zip(keeps))
    }

    fn run(&self, (axes, keeps): &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        let mut result = io.new_result(0)?;
        let [operand, source, init_value] = [0, 1, 2].map(|index| io.operand(index).data::<f32>());
        select_and_add(isa, operand, source, axes, *keeps, init_value[0], result.data_mut());
        io.output(result)
    }
}

/// When `select` keeps its first argument, if that depends only on how two f32 values compare.
fn keeps_of(region: &Region, module: &Module) -> Option<Keeps> {
    let program = LaneProgram::from_region(region, module).filter(|_| only_compares(region))?;
    let always = |pairs: &[[f32; 2]]| {
        let mut answers = pairs.iter().map(|pair| {
            let mut keep = [Word::default()];
            program.call(&pair.map(Word::new), &mut keep);
            keep[0].is_true()
        });
        let first = answers.next()?;
        answers.all(|answer| answer == first).then_some(first)
    };
    let nan = f32::NAN;
    Some(Keeps {
        less: always(&[[0.0, 1.0]])?,
        equal: always(&[[0.0, 0.0], [0.0, -0.0], [-0.0, 0.0]])?,
        greater: always(&[[1.0, 0.0]])?,
        unordered: always(&[
            [nan, 0.0],
            [0.0, nan],
            [-nan, 0.0],
            [0.0, -nan],
            [nan, nan],
            [nan, -nan],
            [-nan, nan],
        ])?,
    })
}
