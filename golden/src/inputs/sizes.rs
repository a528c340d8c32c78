//! Chooses sizes for the dynamic dimensions of arguments, such that the program accepts them.

use std::cell::Cell;
use std::collections::BTreeSet;

use shlo_files::tensor_types;
use shlo_interpreter::Program;
use shlo_interpreter::passes::{Argument, Pass, Pipeline};
use shlo_ops::ir::Attribute;
use shlo_ops::op::Constants;
use shlo_ops::types::Dim;
use shlo_ops::{Error, Result, Tensor, TensorType, require, setting};

use super::{Kind, Trial};

/// Sizes that are not the user's shrink until no argument has more elements than this.
const MOST_ELEMENTS: usize = 1 << 18;
/// How many sets of sizes are put to the program.
const MOST_ATTEMPTS: usize = 300;

/// What the user says about the sizes of generated arguments.
#[derive(Clone, Debug, Default)]
pub struct Sizes {
    /// For each dynamic dimension that the program lets have it.
    pub usual: Option<usize>,
    /// Arguments by position, each with its whole shape.
    pub shapes: Vec<(usize, Vec<usize>)>,
}

impl Sizes {
    /// The program with static arguments, if one that is not `given` is dynamic.
    pub fn apply(
        &self,
        program: &Program,
        entry: Option<&str>,
        trial: Trial,
        given: &[Option<Tensor>],
    ) -> Result<Option<Program>> {
        let mut types = tensor_types(&program.entry(entry)?.body.argument_types());
        let is_open = |(at, ty): (usize, &TensorType)| {
            !ty.shape.is_static() && given.get(at).is_none_or(Option::is_none)
        };
        let has_choice = types.iter().enumerate().any(is_open);

        let mut known = BTreeSet::new();
        let given = given
            .iter()
            .enumerate()
            .filter_map(|(at, tensor)| Some((at, tensor.as_ref()?.shape())));
        for (at, shape) in self.shapes.iter().map(|(at, shape)| (*at, &shape[..])).chain(given) {
            let count = types.len();
            require!(_, at < count, "there is no argument {at}; the program has {count}");
            let ty = &mut types[at];
            require!(
                _,
                ty.shape.compatible(&shape.into()),
                "argument {at} is {ty}, and cannot have the shape {shape:?}"
            );
            known.extend(
                ty.shape
                    .iter()
                    .zip(shape)
                    .filter(|(dim, _)| dim.size().is_none())
                    .map(|(_, size)| size),
            );
            *ty = ty.with_shape(shape);
        }
        if !has_choice {
            return Ok(None);
        }
        let search = Search { program, entry, types };
        let usual = self.usual.or(known.first().copied()).unwrap_or_else(|| search.usual(trial));
        search.run(usual, known).map(Some).map_err(|error| {
            error.context(format_args!(
                "found no sizes that the program accepts, so give them with {}; for the last that were tried",
                setting("shape")
            ))
        })
    }
}

struct Search<'a> {
    program: &'a Program,
    entry: Option<&'a str>,
    /// Of the arguments, with tuples flattened.
    types: Vec<TensorType>,
}

impl Search<'_> {
    /// The trials have sizes below, within and beyond the usual tiles, none a multiple of one.
    fn usual(&self, Trial(kind): Trial) -> usize {
        let wanted = match kind {
            Kind::Ordinary => 19,
            Kind::Small => 1,
            Kind::Large => 131,
            _ => 67,
        };
        let fits = |&size: &usize| {
            let count = |ty: &TensorType| {
                ty.shape
                    .iter()
                    .fold(1, |count: usize, dim| count.saturating_mul(dim.size().unwrap_or(size)))
            };
            self.types.iter().all(|ty| ty.shape.is_static() || count(ty) <= MOST_ELEMENTS)
        };
        [wanted, 35, 19, 7]
            .into_iter()
            .filter(|&size| size <= wanted)
            .find(fits)
            .unwrap_or(wanted.min(3))
    }

    /// Starts with every size `usual`, and makes any change that moves the first error further on.
    fn run(&self, usual: usize, mut others: BTreeSet<usize>) -> Result<Program> {
        let dims = || self.types.iter().flat_map(|ty| ty.shape.iter());
        let count = dims().filter(|dim| dim.size().is_none()).count();
        others.extend(dims().filter_map(|dim| dim.size()));
        others.extend([2, 8, 64].map(|multiple| usual.next_multiple_of(multiple)));
        others.extend([
            usual.saturating_sub(1).max(1),
            usual.saturating_add(1),
            usual.saturating_mul(2),
            1,
            256,
        ]);
        let mut others = Vec::from_iter(others);
        others.sort_by_key(|size| size.abs_diff(usual));

        let progress = |outcome: &Result<Program>| match outcome {
            Ok(_) => usize::MAX,
            Err(error) => error.location().map_or(0, |location| location.line()),
        };
        let mut sizes = vec![usual; count];
        let (mut best, mut attempts) = (self.refined(&sizes), 0..MOST_ATTEMPTS);
        while best.is_err() {
            let one =
                (0..count).rev().flat_map(|at| others.iter().map(move |&size| (Some(at), size)));
            let changed = |(only, size): (Option<usize>, usize)| -> Vec<usize> {
                (0..count)
                    .map(|at| if only.is_none_or(|only| only == at) { size } else { sizes[at] })
                    .collect()
            };
            let candidates = one.chain(others.iter().map(|&size| (None, size))).map(changed);
            let mut outcomes =
                candidates.zip(attempts.by_ref()).map(|(sizes, _)| (self.refined(&sizes), sizes));
            let Some(better) = outcomes.find(|(outcome, _)| progress(outcome) > progress(&best))
            else {
                break;
            };
            (best, sizes) = better;
        }
        best
    }

    /// The program with `sizes` for its dynamic dimensions in turn, or their bounds if those are less.
    fn refined(&self, sizes: &[usize]) -> Result<Program> {
        let mut sizes = sizes.iter();
        let mut size = |dim: &Dim| {
            dim.size().unwrap_or_else(|| {
                sizes.next().map_or(1, |&size| size.min(dim.bound().unwrap_or(size)))
            })
        };
        let types: Vec<_> = self
            .types
            .iter()
            .map(|ty| ty.with_shape(&Vec::from_iter(ty.shape.iter().map(&mut size))[..]))
            .collect();
        let next = Cell::new(0);
        let argument = |ty: &shlo_ops::Type| {
            let first = next.get();
            let sized = ty.map_tensors(&|_| types[next.replace(next.get() + 1)].clone());
            next.set(first + tensor_types(std::slice::from_ref(ty)).len());
            Argument::Type(sized)
        };
        let arguments =
            self.program.entry(self.entry)?.body.argument_types().iter().map(argument).collect();
        let pipeline = Pipeline {
            passes: vec![Pass::Refine],
            entry: self.entry.map(str::to_owned),
            arguments,
        };
        let program = pipeline.run(self.program)?;

        let mut constants = Constants::default();
        let assertion = Attribute::String("shape_assertion".to_owned());
        for op in &program.entry(self.entry)?.body.operations {
            constants.record(op);
            if op.attributes.get("call_target_name") == Some(&assertion)
                && constants
                    .get(&op.operands[0])
                    .and_then(|holds| holds.as_splat())
                    .is_some_and(|holds| !holds.is_true())
            {
                return Err(Error::invalid("an assertion about the shapes fails").at(&op.location));
            }
        }
        Ok(program)
    }
}
