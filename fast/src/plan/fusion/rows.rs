//! Keeps a few rows in the cache from their reduction to their last use, as in a softmax or a norm.

use std::ops::Range;

use rustc_hash::FxHashMap;
use shlo_kernels::cache::CACHE_LINE;
use shlo_kernels::scratch::with_scratch;
use shlo_kernels::threads;
use shlo_ops::ir::{Module, Operation};
use smallvec::SmallVec;

use super::kernel::{self, Fusion, Load, Sources};
use super::{as_group, enclose, is_fusion, use_counts};
use crate::lanes::Outputs;
use crate::prelude::*;

/// The most groups in a chain.
const MOST_STAGES: usize = 12;

attributes! {
    /// Its region holds fused groups, of which the first reduces rows. Each row of a group's results
    /// depends only on the same row of the earlier ones'.
    pub(crate) struct FusedRows;
}

super::fused_op!(FusedRows, "shlo.fusion.rows");

/// The groups that are held back until an op which cannot join them needs one of their values.
#[derive(Default)]
struct Chain {
    rows: usize,
    /// Each op as it is, and as a group.
    stages: Vec<(Operation, Operation)>,
}

/// Fuses in `region` and in the regions inside it.
pub(super) fn fuse(region: &mut Region, module: &Module) {
    for inner in
        region.operations.iter_mut().filter(|op| !is_fusion(op)).flat_map(|op| &mut op.regions)
    {
        fuse(inner, module);
    }
    if region.operations.iter().all(|op| reduced_rows(op, module).is_none()) {
        return;
    }
    let (uses, mut chain) = (use_counts(region), Chain::default());
    for op in std::mem::take(&mut region.operations) {
        let follows = op.uses().any(|var| chain.computes(&var));
        if let Some(group) = follows.then(|| chain.admitted(&op, module)).flatten() {
            chain.stages.push((op, group));
            continue;
        }
        let start = reduced_rows(&op, module);
        if follows || start.is_some() {
            region.operations.extend(std::mem::take(&mut chain).close(&uses));
        }
        match start {
            Some((rows, group)) => chain = Chain { rows, stages: vec![(op, group)] },
            None => region.operations.push(op),
        }
    }
    region.operations.extend(chain.close(&uses));
}

/// The operand that `op` overwrites if nothing else needs it.
pub(crate) fn reusable_operand<'a>(op: &'a Operation, module: &Module) -> Option<&'a Var> {
    (op.name == FusedRows::NAME).then_some(())?;
    let plan = FusedRows.plan(&Signature::of(op, module), Isa::baseline()).ok()??;
    Some(&op.operands[plan.reusable?.0])
}

/// The rows that `op` reduces, and `op` as a group, if they would not stay in the cache together.
fn reduced_rows(op: &Operation, module: &Module) -> Option<(usize, Operation)> {
    let reduce = if op.name == Fusion::NAME { op.regions[0].operations.last()? } else { op };
    let count = reduce
        .operands
        .first()
        .filter(|_| reduce.name == "stablehlo.reduce")?
        .tensor()
        .shape
        .element_count();
    let group = (count >= Some(tuning().chained_rows)).then(|| as_group(op, module))??;
    let plan = kernel::Plan::new(&group.regions[0], module, Isa::baseline(), None).ok()?;
    Some((plan.reduce?.0.whole_rows().filter(|&rows| rows > 1)?, group))
}

impl Chain {
    fn computes(&self, var: &Var) -> bool {
        self.stages.iter().any(|(op, _)| op.results.contains(var))
    }

    /// `op` as a group, if it can join.
    fn admitted(&self, op: &Operation, module: &Module) -> Option<Operation> {
        let group = as_group(op, module).filter(|_| self.stages.len() < MOST_STAGES)?;
        let plan = kernel::Plan::new(&group.regions[0], module, Isa::baseline(), None).ok()?;
        let reads_own_row = |Load { operand, layout, .. }: &Load| {
            let var = &group.operands[*operand];
            !self.computes(var)
                || keeps_to_rows(layout, self.rows, var.tensor().element_count() / self.rows)
        };
        let reduces_own_row =
            plan.reduce.as_ref().is_none_or(|(reduce, _)| reduce.whole_rows() == Some(self.rows));
        let has_rows =
            plan.len.is_multiple_of(self.rows) && plan.len / self.rows <= tuning().reduced_piece;
        (has_rows && reduces_own_row && plan.loads.iter().all(reads_own_row)).then_some(group)
    }

    fn close(self, uses: &FxHashMap<Var, usize>) -> Vec<Operation> {
        let (ops, groups): (Vec<_>, Vec<_>) = self.stages.into_iter().unzip();
        let is_needed = |var: &&Var| {
            let inside = ops.iter().flat_map(Operation::uses).filter(|used| used == *var).count();
            uses.get(var).is_some_and(|&uses| uses > inside)
        };
        let results: Vec<_> =
            ops.iter().flat_map(|op| &op.results).filter(is_needed).cloned().collect();
        if ops.len() < 2 { ops } else { vec![enclose(FusedRows::NAME, groups, results)] }
    }
}

/// Whether each of so many `rows` of a coalesced view lies in that row of a tensor whose rows have `length`.
fn keeps_to_rows(layout: &Layout, rows: usize, length: usize) -> bool {
    let inner = layout.shape.iter().zip(&layout.strides).skip(1);
    let reach = inner
        .map(|(&size, &stride)| Some((size - 1) * usize::try_from(stride).ok()?))
        .sum::<Option<usize>>();
    *layout == Layout::dense(&[rows * length])
        || layout.shape.first() == Some(&rows)
            && layout.strides[0] == length as isize
            && reach.is_some_and(|reach| layout.offset + reach < length)
}

pub(crate) struct Plan {
    rows: usize,
    rows_per_piece: usize,
    stages: Vec<Stage>,
    /// For each value that a stage computes: the bytes of a row, and which result of the op it is.
    values: Vec<(usize, Option<usize>)>,
    /// An operand that is read only in order, and the value that may take its place as a result.
    reusable: Option<(usize, usize)>,
}

struct Stage {
    group: kernel::Plan,
    operands: Vec<Origin>,
    results: usize,
}

impl Stage {
    /// Whether each row of the group needs only that row of `operand`, which has `count` elements.
    fn reads_in_order(&self, operand: usize, count: usize) -> bool {
        let mut loads = self
            .group
            .loads
            .iter()
            .filter(|load| self.operands[load.operand] == Origin::Operand(operand));
        count > 1 && loads.all(|load| load.layout == Layout::dense(&[count]))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Origin {
    Operand(usize),
    Value(usize),
}

impl FastPath for FusedRows {
    type Plan = Plan;

    fn plan(&self, op: &Signature, isa: Isa) -> Result<Option<Plan>> {
        let Region { arguments, operations, returns, .. } = &op.regions[0];
        let computed: Vec<_> = operations.iter().flat_map(|group| &group.results).collect();
        let origin = |var: &Var| match computed.iter().position(|own| *own == var) {
            Some(value) => Origin::Value(value),
            None => Origin::Operand(
                arguments.iter().position(|own| own == var).expect("it is captured"),
            ),
        };
        let stage = |group: &Operation| {
            let (operands, results) =
                (group.operands.iter().map(origin).collect(), group.results.len());
            Ok(Stage {
                group: kernel::Plan::new(&group.regions[0], op.module, isa, None)?,
                operands,
                results,
            })
        };
        let stages: Vec<_> = operations.iter().map(stage).collect::<Result<_>>()?;
        let rows = computed[stages[0].results - 1].tensor().element_count();
        let value = |var: &&Var| {
            let ty = var.tensor();
            (
                ty.element_count() / rows * ty.element.size(),
                returns.iter().position(|result| result == *var),
            )
        };
        let longest = stages.iter().map(|stage| stage.group.len / rows).max().unwrap_or(1);
        let rows_per_piece = (tuning().reduced_piece / longest).max(1);
        let values: Vec<_> = computed.iter().map(value).collect();
        let reusable = arguments.iter().enumerate().find_map(|(operand, var)| {
            let (count, size) = (var.tensor().element_count(), var.tensor().element.size());
            let is_alike = |&(bytes, result): &(usize, Option<usize>)| {
                result.is_some() && bytes * rows == count * size
            };
            let value = values.iter().position(is_alike)?;
            stages
                .iter()
                .all(|stage| stage.reads_in_order(operand, count))
                .then_some((operand, value))
        });
        Ok(Some(Plan { rows, rows_per_piece, stages, values, reusable }))
    }

    fn run(&self, plan: &Plan, isa: Isa, io: &mut Io) -> Result<()> {
        let result_count = io.result_count();
        let reused = plan.reusable.filter(|&(operand, _)| io.operand(operand).is_writable());
        let result = |index: usize| match reused {
            Some((operand, value)) if plan.values[value].1 == Some(index) => {
                taken("fusion.rows_in_place");
                let tensor = io.take(operand);
                io.result_type(index).map(|(element, shape)| tensor.reinterpreted(element, shape))
            }
            _ => io.new_result(index),
        };
        let mut results = (0..result_count).map(result).collect::<Result<Vec<_>>>()?;
        let operands: Vec<_> = io
            .operands
            .iter()
            .map(|value| value.as_tensor().map_or(&[][..], Tensor::bytes))
            .collect();
        let threads = threads::worth(
            plan.stages.iter().map(|stage| stage.group.program.nanos(stage.group.len)).sum(),
        );
        let share =
            plan.rows.div_ceil(threads::tasks_for(threads)).next_multiple_of(plan.rows_per_piece);
        let mut rest: Outputs = results.iter_mut().map(Tensor::bytes_mut).collect();
        let shares = (0..plan.rows).step_by(share).map(|first| {
            let (left, mut parts) = (plan.rows - first, Outputs::new());
            for rest in &mut rest {
                parts.extend(rest.split_off_mut(..rest.len() / left * share.min(left)));
            }
            (first, parts)
        });
        let room = plan
            .values
            .iter()
            .map(|value| (value.0 * plan.rows_per_piece).next_multiple_of(CACHE_LINE))
            .sum();
        threads::for_each_part(threads, shares, &|(first, mut parts)| {
            with_scratch(room, |scratch: &mut [u8]| {
                let end = plan.rows.min(first + share);
                for row in (first..end).step_by(plan.rows_per_piece) {
                    let (count, mut scratch) = (plan.rows_per_piece.min(end - row), &mut *scratch);
                    let piece = |&(bytes, result): &(usize, Option<usize>)| match result {
                        Some(result) => {
                            parts[result].split_off_mut(..bytes * count).map(|part| &mut *part)
                        }
                        None => Some(
                            &mut scratch
                                .split_off_mut(..(bytes * count).next_multiple_of(CACHE_LINE))?
                                [..bytes * count],
                        ),
                    };
                    let mut values: SmallVec<[_; 16]> =
                        plan.values.iter().filter_map(piece).collect();
                    // The room of a value that is a result is free for the operand's rows.
                    let saved = reused.map(|(operand, value)| {
                        let copy = &mut scratch[..values[value].len()];
                        copy.copy_from_slice(values[value]);
                        (operand, value, &*copy)
                    });
                    plan.run_piece(isa, &operands, saved, row..row + count, &mut values);
                }
            });
        });
        drop(rest);
        io.output_all(results)
    }
}

impl Plan {
    /// Computes `rows` of each of `values`. Those of an operand that a value overwrites are `saved`.
    fn run_piece(
        &self,
        isa: Isa,
        operands: &[&[u8]],
        saved: Option<(usize, usize, &[u8])>,
        rows: Range<usize>,
        values: &mut [&mut [u8]],
    ) {
        let (row, count, mut done) = (rows.start, rows.len(), 0);
        for Stage { group, operands: origins, results } in &self.stages {
            let (earlier, later) = values.split_at_mut(done);
            let mut sources = Sources::new();
            for Load { operand, size, walk, .. } in &group.loads {
                let piece = |bytes, value: usize| {
                    Source::Strided(bytes, walk, row * self.values[value].0 / size)
                };
                sources.push(match (origins[*operand], saved) {
                    (Origin::Operand(index), Some((operand, value, bytes))) if index == operand => {
                        piece(bytes, value)
                    }
                    (Origin::Operand(index), _) => {
                        walk.source_in(operands[index], *size, group.len)
                    }
                    (Origin::Value(value), _) => piece(earlier[value], value),
                });
            }
            match (&group.reduce, &mut later[..*results]) {
                (Some((reduce, init)), [outputs @ .., result]) => {
                    let Origin::Operand(init) = origins[*init] else {
                        unreachable!("a value has several rows")
                    };
                    reduce.reduce_piece(
                        (&group.program, isa),
                        row,
                        &sources,
                        outputs,
                        Word::from_bytes(operands[init]),
                        result,
                    );
                }
                (_, outputs) => {
                    let length = group.len / self.rows;
                    group.program.run_range(isa, row * length, count * length, &sources, outputs);
                }
            }
            done += results;
        }
    }
}
