//! Seeded values for the arguments that a user did not give, fit for what each one feeds.

mod needs;
mod probes;
mod random;
#[cfg(test)]
mod tests;
mod values;

use std::fmt;

use shlo_interpreter::{Program, with_large_stack};
use shlo_ops::ir::Module;
use shlo_ops::{Error, Result, Tensor, TensorType, require};

use self::needs::Need;
use self::probes::Probe;
pub(crate) use self::probes::Summation;
pub(crate) use self::random::{Random, mix};
use self::values::Argument;
use crate::normal_form::normal_form;
use shlo_files::tensor_types;

/// A kind of inputs, each of which brings out other bugs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Ordinary,
    /// Variances fall below an epsilon.
    Small,
    /// `exp` overflows unless the maximum is subtracted, and integers wrap.
    Large,
    /// The last elements of each row outweigh the rest, so that coarse rounding cannot hide their loss.
    Edges,
    Special,
    /// With the number of its round.
    Probe(Probe, usize),
}

impl Trial {
    /// Floats between -1 and 1 and small integers, where the program allows them.
    pub const ORDINARY: Self = Self(Kind::Ordinary);
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self.0 {
            Kind::Ordinary => "random inputs",
            Kind::Small => "small random inputs",
            Kind::Large => "large random inputs",
            Kind::Special => "special values",
            Kind::Edges => "random inputs with large edges",
            Kind::Probe(probe, _) => probe.name(),
        })
    }
}

/// Makes inputs for one function.
pub struct Generator {
    /// With tuples flattened.
    arguments: Vec<(TensorType, Need)>,
    sum: Option<Summation>,
}

impl Generator {
    /// `entry` is as in [`Options`](shlo_backends::Options).
    pub fn new(program: &Program, entry: Option<&str>) -> Result<Self> {
        with_large_stack(|| Ok(Self::of(&normal_form(program, entry)?)))
    }

    /// For a module in normal form.
    pub(crate) fn of(module: &Module) -> Self {
        let (types, needs) =
            (module.functions[0].body.argument_types(), needs::of_arguments(module));
        let flattened = |(ty, need)| tensor_types(&[ty]).into_iter().map(move |ty| (ty, need));
        Self { arguments: types.into_iter().zip(needs).flat_map(flattened).collect(), sum: None }
    }

    /// Aims probes at `sum`.
    pub(crate) fn probing(self, sum: Option<Summation>) -> Self {
        Self { sum, ..self }
    }

    pub(crate) fn trials(&self, with_edges: bool, with_special_values: bool) -> Vec<Trial> {
        let probes = self.sum.iter().flat_map(Summation::probes);
        let probes = probes.map(|(probe, round)| Kind::Probe(probe, round));
        let kinds = [Kind::Ordinary, Kind::Small, Kind::Large].into_iter();
        let kinds = kinds.chain(with_edges.then_some(Kind::Edges)).chain(probes);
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

    fn generate(&self, Trial(kind): Trial, seed: u64, position: usize) -> Result<Tensor> {
        let (ty, need) = &self.arguments[position];
        let shape = ty.shape.sizes().ok_or_else(|| {
            Error::invalid(format!(
                "{ty} has no fixed shape to fill; give this argument as an input"
            ))
        })?;
        let is_data = |(ty, need): &&(TensorType, Need)| values::is_free_float(ty.element, need);
        let argument = Argument {
            element: ty.element,
            shape: &shape,
            need,
            ordinal: self.arguments[..position].iter().filter(is_data).count(),
            sum: self.sum.as_ref(),
        };
        let round = if let Kind::Probe(_, round) = kind { round } else { 0 };
        argument
            .generate(kind, &mut Random::new(mix(seed) ^ position as u64 ^ (round as u64) << 32))
    }
}

/// Ordinary values for an argument that feeds nothing in particular.
pub fn random(ty: &TensorType, seed: u64, position: usize) -> Result<Tensor> {
    let generator = Generator { arguments: vec![(ty.clone(), Need::default())], sum: None };
    generator.generate(Trial::ORDINARY, mix(seed) ^ position as u64, 0)
}
