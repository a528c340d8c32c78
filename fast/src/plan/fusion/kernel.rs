//! The op that a fused group becomes. Only the planner makes it, so it is not in the registry.

use crate::elementwise;
use crate::lanes::Walk;
use crate::paths::reduction::PiecewiseReduce;
use crate::prelude::*;
use rustc_hash::FxHashMap;
use shlo_interpreter::passes::view;
use shlo_ops::ir::Module;
use shlo_ops::registry;
use smallvec::{SmallVec, smallvec};

attributes! {
    /// Its region holds the group's ops, on whole tensors that all have the same number of elements,
    /// and then perhaps a `reduce`.
    pub(crate) struct Fusion;
}

pub(crate) struct Plan {
    pub program: LaneProgram,
    /// One for each input of the program.
    pub loads: Vec<Load>,
    pub len: usize,
    /// With the operand that is its init value.
    pub reduce: Option<(PiecewiseReduce, usize)>,
}

/// How a program reads an operand.
pub(crate) struct Load {
    pub operand: usize,
    /// Of an element.
    pub size: usize,
    pub layout: Layout,
    pub walk: Walk,
}

pub(crate) type Sources<'a> = SmallVec<[Source<'a>; 8]>;

impl Plan {
    /// For the region of a [`Fusion`], whose results may then be `converted_to` another type.
    pub fn new(
        region: &Region,
        module: &Module,
        isa: Isa,
        converted_to: Option<ElementType>,
    ) -> Result<Self> {
        let whole = |(operand, var): (usize, &Var)| Form::View {
            operand,
            layout: Layout::dense(&var.tensor().sizes()),
        };
        let mut forms: FxHashMap<_, _> =
            region.arguments.iter().zip(region.arguments.iter().enumerate().map(whole)).collect();
        let mut lanes = LaneBuilder::default();
        let mut inputs: Vec<(usize, Layout, Lane)> = Vec::new();
        let mut lane_of = |lanes: &mut LaneBuilder, form: &Form, var: &Var| match form {
            Form::Lane(lane) => lane.reinterpreted(var.tensor().element),
            Form::View { operand, layout } => {
                let layout = layout.coalesced();
                let known = inputs
                    .iter()
                    .find(|input| (input.0, &input.1) == (*operand, &layout))
                    .map(|input| input.2);
                let is_splat = layout.strides.iter().all(|&stride| stride == 0);
                let input = if is_splat { LaneBuilder::uniform_input } else { LaneBuilder::input };
                let lane = known.unwrap_or_else(|| input(lanes, var.tensor().element));
                inputs.extend(known.is_none().then_some((*operand, layout, lane)));
                lane.reinterpreted(var.tensor().element)
            }
        };
        let (members, reduce) = match region.operations.split_last() {
            Some((last, members)) if !last.regions.is_empty() => (members, Some(last)),
            _ => (&region.operations[..], None),
        };
        for inner in members {
            let (instance, signature) = (registry::create(inner)?, Signature::of(inner, module));
            let viewed = match &inner.operands[..] {
                [operand] => match &forms[operand] {
                    Form::View { operand, layout } => view(&*instance, &signature, layout)
                        .map(|layout| Form::View { operand: *operand, layout }),
                    // A view of a computed value is in the group only if it keeps the order.
                    lane => view(&*instance, &signature, &Layout::dense(&operand.tensor().sizes()))
                        .map(|_| lane.clone()),
                },
                _ => None,
            };
            let form = viewed.unwrap_or_else(|| {
                let operands: Vec<_> = inner
                    .operands
                    .iter()
                    .map(|var| lane_of(&mut lanes, &forms[var], var))
                    .collect();
                Form::Lane(
                    elementwise::lanes(&*instance, &signature, &mut lanes, &operands)
                        .expect("only ops with lanes are grouped"),
                )
            });
            forms.insert(&inner.results[0], form);
        }
        let mut computed: Vec<_> = region.returns.iter().collect();
        if let Some(reduce) = reduce {
            computed.pop();
            computed.push(&reduce.operands[0]);
            computed.dedup();
        }
        let output = |var: &&Var| {
            let lane = lane_of(&mut lanes, &forms[*var], var);
            converted_to.map_or(lane, |element| lanes.convert(lane, element))
        };
        let outputs: Vec<_> = computed.iter().map(output).collect();
        let reduce = reduce.map(|reduce| {
            let init = region.arguments.iter().position(|var| *var == reduce.operands[1]);
            let plan = PiecewiseReduce::of(reduce, module, isa);
            plan.zip(init).ok_or_else(|| Error::runtime("no room for the input of a reduction"))
        });
        let loads = inputs
            .into_iter()
            .map(|(operand, layout, lane)| Load {
                operand,
                size: lane.element.size(),
                walk: Walk::new(&layout),
                layout,
            })
            .collect();
        let len = computed[0].tensor().element_count();
        Ok(Self { program: lanes.finish(&outputs), loads, len, reduce: reduce.transpose()? })
    }

    /// Adds the inputs of the program, given the bytes of each operand.
    #[inline]
    pub fn load<'a>(&'a self, bytes: impl Fn(usize) -> &'a [u8], sources: &mut Sources<'a>) {
        for Load { operand, size, walk, .. } in &self.loads {
            sources.push(walk.source_in(bytes(*operand), *size, self.len));
        }
    }
}

/// What a value of the region is while the program is built.
#[derive(Clone)]
enum Form {
    View { operand: usize, layout: Layout },
    Lane(Lane),
}

super::fused_op!(Fusion, "shlo.fusion");

impl FastPath for Fusion {
    type Plan = Plan;

    fn plan(&self, op: &Signature, isa: Isa) -> Result<Option<Plan>> {
        Plan::new(&op.regions[0], op.module, isa, None).map(Some)
    }

    fn run(&self, plan: &Plan, isa: Isa, io: &mut Io) -> Result<()> {
        let mut sources = Sources::new();
        plan.load(|operand| io.operand(operand).bytes(), &mut sources);
        let mut results: SmallVec<[Tensor; 2]> = smallvec![];
        for index in 0..io.result_count() {
            results.push(io.new_result(index)?);
        }
        let mut outputs: SmallVec<[_; 4]> = results.iter_mut().map(Tensor::bytes_mut).collect();
        match (&plan.reduce, &mut outputs[..]) {
            (Some((reduce, init)), [outputs @ .., result]) => {
                let init = io.operand(*init).word(0);
                reduce.run((&plan.program, isa), &sources, outputs, init, result)?;
            }
            (_, outputs) => plan.program.run(isa, plan.len, &sources, outputs),
        }
        drop((sources, outputs));
        io.output_all(results)
    }

    fn byte_kernel(&self, op: &Signature, isa: Isa) -> Option<ByteKernel> {
        let plan = self.plan(op, isa).ok()?.filter(|plan| plan.reduce.is_none())?;
        Some(ByteKernel::compute(move |operands, results| {
            let mut sources = Sources::new();
            plan.load(|operand| operands[operand], &mut sources);
            plan.program.run(isa, plan.len, &sources, results);
        }))
    }
}
