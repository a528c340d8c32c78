//! Seeded values for the arguments that a user did not give, fit for what each one feeds.

mod course;
mod elided;
mod guards;
mod needs;
mod origins;
mod probes;
mod random;
mod rows;
mod sizes;
mod style;
#[cfg(test)]
mod tests;
mod trial;
mod uses;
mod values;

use shlo_interpreter::{Program, with_large_stack};
use shlo_ops::ir::Module;
use shlo_ops::types::IntegerType;
use shlo_ops::{ElementType, Error, Result, Tensor, TensorType, require};

pub use self::elided::fill_elided;
use self::needs::Need;
pub use self::sizes::Sizes;

pub(crate) use self::probes::Summation;
pub(crate) use self::random::Random;
pub use self::random::mix;
pub(crate) use self::style::Style;
pub use self::trial::Trial;
use self::trial::{Kind, Nonfinite};
use self::uses::Uses;
use self::values::Argument;
use crate::normal_form::normal_form;
use shlo_files::tensor_types;

/// Makes inputs for one function.
pub struct Generator {
    /// With tuples flattened.
    arguments: Vec<(TensorType, Need, Uses)>,
    sum: Option<Summation>,
}

impl Generator {
    /// `entry` is as in [`Options`](shlo_backends::Options).
    pub fn new(program: &Program, entry: Option<&str>) -> Result<Self> {
        with_large_stack(|| Ok(Self::of(&normal_form(program, entry)?)))
    }

    /// For a module in normal form.
    pub(crate) fn of(module: &Module) -> Self {
        let types = module.functions[0].body.argument_types();
        let analyses = needs::of_arguments(module).into_iter().zip(uses::of_arguments(module));
        let flattened =
            |(ty, (need, uses))| tensor_types(&[ty]).into_iter().map(move |ty| (ty, need, uses));
        Self { arguments: types.into_iter().zip(analyses).flat_map(flattened).collect(), sum: None }
    }

    /// Aims probes at `sum`.
    pub(crate) fn probing(self, sum: Option<Summation>) -> Self {
        Self { sum, ..self }
    }

    /// Keeps the generated elements of an argument between two ends, in every trial.
    pub(crate) fn confine(&mut self, position: usize, [low, high]: [f64; 2]) -> Result<()> {
        let count = self.arguments.len();
        require!(
            _,
            position < count,
            "there is no argument {position} to give a range; the program has {count}"
        );
        let (ty, need, _) = &mut self.arguments[position];
        let holds = match (ty.element.real(), ty.element.stored_integer()) {
            (ElementType::Float(float), _) => {
                low <= high && low.abs().max(high.abs()) <= float.max_finite()
            }
            (ElementType::Quantized(_), _) => false,
            (_, integer) => {
                let integer = integer.unwrap_or(IntegerType::unsigned(1));
                low.ceil() <= high.floor()
                    && integer.min_value() as f64 <= low
                    && high <= integer.max_value() as f64
            }
        };
        require!(
            _,
            holds,
            "{low} to {high} is no range of the elements of argument {position}, {ty}"
        );
        *need = Need {
            range: Some((low, high)),
            is_chosen: true,
            is_distinct: need.is_distinct,
            is_sorted: need.is_sorted,
            ..Need::default()
        };
        Ok(())
    }

    /// A program `is_coarse` if it has several ops, and some round to 16 bits or fewer.
    pub(crate) fn trials(&self, is_coarse: bool, with_special_values: bool) -> Vec<Trial> {
        let seeks_extremes =
            self.arguments.iter().any(|(.., uses)| uses.sought.is_some() || uses.ranked.is_some());
        let is_suited = |kind: &Kind| {
            self.arguments.iter().any(|(ty, need, uses)| {
                let Some(shape) = ty.shape.sizes() else { return false };
                let argument = Argument {
                    element: ty.element,
                    shape: &shape,
                    need,
                    uses,
                    ordinal: 0,
                    sum: None,
                };
                argument.suits(*kind)
            })
        };
        let probes = self.sum.iter().flat_map(Summation::probes);
        let probes = probes.map(|(probe, round)| Kind::Probe(probe, round));
        let aimed = [Kind::Shifted, Kind::Masked, Kind::Ties].into_iter();
        let aimed = aimed.chain((is_coarse || seeks_extremes).then_some(Kind::Edges));
        let aimed = aimed.chain(is_coarse.then_some(Kind::Spikes));
        let aimed = aimed.chain([Kind::Limits, Kind::Zeros]);
        let aimed = aimed.chain(Nonfinite::ALL.map(Kind::Nonfinite)).filter(is_suited);
        let kinds =
            [Kind::Ordinary, Kind::Small, Kind::Large].into_iter().chain(probes).chain(aimed);
        kinds.chain(with_special_values.then_some(Kind::Special)).map(Trial).collect()
    }

    /// All inputs: those that are `given`, by position, and generated ones for the rest. An
    /// argument's value does not depend on which others are given.
    pub fn fill(&self, trial: Trial, seed: u64, given: &[Option<Tensor>]) -> Result<Vec<Tensor>> {
        let (wanted, came) = (self.arguments.len(), given.len());
        require!(_, came <= wanted, "the program has {wanted} arguments, but {came} came");
        let fill = |position: usize| match given.get(position) {
            Some(Some(tensor)) => Ok(tensor.clone()),
            _ => self
                .generate(trial, seed, position)
                .map_err(|error| error.context(format_args!("argument {position}"))),
        };
        (0..wanted).map(fill).collect()
    }

    /// Ordinary inputs for as many processes as `given` has places for, each with a seed of its own.
    pub fn fill_for_processes(&self, seed: u64, given: &[Option<Tensor>]) -> Result<Vec<Tensor>> {
        let processes = (0..).zip(given.chunks(self.arguments.len().max(1)));
        let inputs = processes
            .map(|(process, given)| self.fill(Trial::ORDINARY, seed ^ process << 32, given));
        Ok(inputs.collect::<Result<Vec<_>>>()?.concat())
    }

    /// The positions of the arguments that are not `given`, and can have more than one value.
    pub(crate) fn free(&self, given: &[Option<Tensor>]) -> Vec<usize> {
        let is_free = |&at: &usize| {
            let (ty, need, _) = &self.arguments[at];
            given.get(at).is_none_or(Option::is_none)
                && ty.shape.element_count() != Some(0)
                && need.range.is_none_or(|(low, high)| low < high)
        };
        (0..self.arguments.len()).filter(is_free).collect()
    }

    /// In all inputs together.
    pub(crate) fn elements(&self, given: &[Option<Tensor>]) -> usize {
        let count = |(at, (ty, ..)): (usize, &(TensorType, Need, Uses))| match given.get(at) {
            Some(Some(tensor)) => tensor.len(),
            _ => ty.shape.element_count().unwrap_or(usize::MAX),
        };
        self.arguments.iter().enumerate().map(count).fold(0, usize::saturating_add)
    }

    /// Fills one of the `inputs` again in a style, if its needs allow that.
    pub(crate) fn restyle(
        &self,
        inputs: &mut [Tensor],
        position: usize,
        style: Style,
        random: &mut Random,
    ) -> Result<()> {
        let ((ty, need, uses), own) = (&self.arguments[position], &inputs[position]);
        let argument =
            Argument { element: ty.element, shape: own.shape(), need, uses, ordinal: 0, sum: None };
        // A copy must not break a need.
        let is_twin = |&at: &usize| {
            let has_its_range = need.range.is_none() || self.arguments[at].1.range == need.range;
            at != position && inputs[at].ty() == own.ty() && has_its_range && !need.is_nonzero
        };
        let twins = Vec::from_iter((0..inputs.len()).filter(is_twin));
        let twin = (!twins.is_empty()).then(|| &inputs[*random.choose(&twins)]);
        if let Some(tensor) = style.fill(&argument, twin, random)? {
            inputs[position] = tensor;
        }
        Ok(())
    }

    fn generate(&self, Trial(kind): Trial, seed: u64, position: usize) -> Result<Tensor> {
        let (ty, need, uses) = &self.arguments[position];
        let shape = ty.shape.sizes().ok_or_else(|| {
            Error::invalid(format!(
                "{ty} has no fixed shape to fill; give this argument as an input"
            ))
        })?;
        let is_data =
            |(ty, need, _): &&(TensorType, Need, Uses)| values::is_free_float(ty.element, need);
        let argument = Argument {
            element: ty.element,
            shape: &shape,
            need,
            uses,
            ordinal: self.arguments[..position].iter().filter(is_data).count(),
            sum: self.sum.as_ref(),
        };
        let round = match kind {
            Kind::Probe(_, round) => round,
            // A length or a predicate takes other values in other trials.
            Kind::Large | Kind::Shifted if !ty.element.real().is_float() => {
                1 + usize::from(kind == Kind::Large)
            }
            _ => 0,
        };
        argument
            .generate(kind, &mut Random::new(mix(seed) ^ position as u64 ^ (round as u64) << 32))
    }
}

/// Ordinary values for an argument that feeds nothing in particular.
pub fn random(ty: &TensorType, seed: u64, position: usize) -> Result<Tensor> {
    let generator =
        Generator { arguments: vec![(ty.clone(), Need::default(), Uses::default())], sum: None };
    generator.generate(Trial::ORDINARY, mix(seed) ^ position as u64, 0)
}
