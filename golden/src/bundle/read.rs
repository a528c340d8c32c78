//! Opens a bundle, and holds each of its files to the checksums, the manifest and the program.

use shlo_ops::setting;
use std::collections::HashMap;
use std::path::Path;

use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_ops::ir::Source;
use shlo_ops::{ElementType, Error, ErrorKind, Result, Tensor, TensorType, require};

use super::manifest::{Manifest, ResultEntry, TensorEntry, TrialEntry};
use super::{CHECKSUMS, MANIFEST, PROGRAM, checksums, trial_files};
use crate::verdict::{Allowance, Expectation, Expected, Settings, Validation};
use shlo_backends::runner::printable;
use shlo_files::{self as files, Binding, Format, Role};

/// The contents of a bundle.
pub struct Bundle {
    pub program: Program,
    /// Each trial's name, inputs and expected results. There is at least one.
    pub trials: Vec<(String, Expectation)>,
    manifest: Manifest,
}

impl Bundle {
    /// Reads the bundle in `folder`. A damaged one, or one of a newer version, is invalid.
    pub fn open(folder: &Path, max_nesting: usize) -> Result<Self> {
        let open = || {
            Manifest::check_version(&checksums::read(folder, MANIFEST)?)?;
            let verified = checksums::verify(folder)?;
            let read = |name: &str| {
                let is_listed = verified.iter().any(|listed| listed == name);
                require!(_, is_listed, "{CHECKSUMS} is damaged: it does not list {name}");
                checksums::read(folder, name)
            };
            Self::decode(&folder.join(PROGRAM).display().to_string(), &read, max_nesting)
        };
        open().map_err(|error| {
            error.context(format_args!("cannot open the bundle {}", folder.display()))
        })
    }

    /// The bundle whose files `read` gives by name, with no look at checksums. `program_name` is
    /// what errors call the program's file.
    pub fn decode(
        program_name: &str,
        read: &dyn Fn(&str) -> Result<Vec<u8>>,
        max_nesting: usize,
    ) -> Result<Self> {
        let manifest = Manifest::parse(&read(MANIFEST)?)?;
        let text = files::decode_text(read(PROGRAM)?)
            .map_err(|error| error.context(PROGRAM).with_kind(ErrorKind::Invalid))?;
        let program = Program::from_source(&Source::new(program_name, text), max_nesting)?;
        let entry = program.entry(Some(&manifest.entry))?;
        let reader = Reader {
            read,
            arguments: files::tensor_types(&entry.body.argument_types()),
            results: files::tensor_types(&entry.result_types),
        };
        let trial = |(index, trial): (usize, &TrialEntry)| {
            Ok((printable(&trial.name, 100), reader.trial(index, trial)?))
        };
        let trials = manifest.trials.iter().enumerate().map(trial).collect::<Result<_>>()?;
        Ok(Self { program, trials, manifest })
    }

    /// The settings that it was made with, and `options` for all that does not bear on results.
    pub fn settings(&self, mut options: Options) -> Settings {
        let Manifest { ref entry, seed, profile, tolerance, narrow_accumulator, .. } =
            self.manifest;
        (options.entry, options.seed) = (Some(entry.clone()), seed);
        Settings { profile, tolerance, narrow_accumulator, options, ..Settings::default() }
    }

    /// Leaves the results at these positions out of every trial's verdict.
    pub fn skip(&mut self, positions: &[usize]) -> Result<()> {
        self.trials.iter_mut().try_for_each(|(_, expectation)| expectation.skip(positions))
    }

    /// Drops the other trials.
    pub fn keep_only(&mut self, trial: usize) -> Result<()> {
        let last = self.trials.len() - 1;
        require!(_, trial <= last, "the bundle has no trial {trial}; its last is {last}");
        self.trials = vec![self.trials.swap_remove(trial)];
        Ok(())
    }

    /// Judges the results in a file, which are those of the only trial. Evaluates nothing.
    pub fn validate_file(mut self, results: &Path) -> Result<Validation> {
        let count = self.trials.len();
        require!(
            _,
            count == 1,
            "the bundle has {count} trials; {} says which the results are for",
            setting("trial")
        );
        let types = &self.program.entry(Some(&self.manifest.entry))?.result_types;
        let results = Binding::read(Role::Result, types, &[results], false)?.complete()?;
        let (name, expectation) = self.trials.remove(0);
        Ok(Validation::of(&name, expectation, results))
    }
}

struct Reader<'a> {
    read: &'a dyn Fn(&str) -> Result<Vec<u8>>,
    arguments: Vec<TensorType>,
    results: Vec<TensorType>,
}

impl Reader<'_> {
    fn trial(&self, index: usize, trial: &TrialEntry) -> Result<Expectation> {
        let [inputs, results, allowed, ranges] = trial_files(index);
        let input_types = exact_types(&self.arguments, trial.inputs.iter())?;
        let types = exact_types(&self.results, trial.results.iter().map(|result| &result.tensor))?;
        let bound_types: Vec<_> =
            types.iter().map(|ty| ty.with_element(ElementType::F64)).collect();

        let pairs = |ty: &TensorType| {
            TensorType::new(&[&ty.sizes()[..], &[2]].concat()[..], ElementType::F64)
        };
        let ranged =
            types.iter().map(pairs).enumerate().filter(|(at, _)| trial.results[*at].has_ranges);
        let ranged: Vec<_> = ranged.collect();

        let inputs = self.tensors(&inputs, Role::Argument, input_types.into_iter().enumerate())?;
        let tensors = self.tensors(&results, Role::Result, types.into_iter().enumerate())?;
        let bounds = self.tensors(&allowed, Role::Result, bound_types.into_iter().enumerate())?;
        let mut ranges = match ranged.is_empty() {
            true => Vec::new().into_iter(),
            false => self.tensors(&ranges, Role::Result, ranged.into_iter())?.into_iter(),
        };
        let expected = |((tensor, bounds), entry): ((Tensor, Tensor), &ResultEntry)| {
            let &ResultEntry { method, signed_zeros, rms_limit, has_ranges, .. } = entry;
            let ranges = has_ranges.then(|| ranges.next()).flatten();
            let ranges = ranges.map(|pairs| pairs.data::<[f64; 2]>().to_vec()).unwrap_or_default();
            let bounds = bounds.data::<f64>().to_vec();
            let are_sizes = bounds.iter().chain(&rms_limit).all(|&bound| bound >= 0.0);
            require!(_, are_sizes, "an allowed error of trial {index} is negative or NaN");
            let allowance = match signed_zeros && bounds.iter().all(|&bound| bound == 0.0) {
                true => Allowance::Exact,
                false => Allowance::Within { bounds, signed_zeros },
            };
            Ok(Expected { tensor, allowance, rms_limit, method, ranges })
        };
        let results = tensors.into_iter().zip(bounds).zip(&trial.results).map(expected);
        Ok(Expectation { inputs, results: results.collect::<Result<_>>()? })
    }

    /// The file must hold just one tensor for each position and type.
    fn tensors(
        &self,
        name: &str,
        role: Role,
        types: impl ExactSizeIterator<Item = (usize, TensorType)>,
    ) -> Result<Vec<Tensor>> {
        let bytes = (self.read)(name)?;
        let decode = || {
            let stored = Format::Npz.decode(bytes)?;
            let (wanted, came) = (types.len(), stored.len());
            require!(_, wanted == came, "expected {wanted} tensors, but there are {came}");
            let stored: HashMap<_, _> =
                stored.iter().map(|tensor| (tensor.key.as_deref(), tensor)).collect();
            let typed = |(position, ty): (usize, TensorType)| {
                let key = role.key(position);
                let found = stored.get(&Some(&*key)).copied();
                let found = found.ok_or_else(|| Error::invalid(format!("{key} is missing")))?;
                found.typed(&ty, false).map_err(|error| error.context(&key))
            };
            types.map(typed).collect::<Result<_>>()
        };
        decode().map_err(|error| error.context(name))
    }
}

/// The program's types with the manifest's shapes, if they agree.
fn exact_types<'a>(
    declared: &[TensorType],
    entries: impl ExactSizeIterator<Item = &'a TensorEntry>,
) -> Result<Vec<TensorType>> {
    let (wanted, came) = (declared.len(), entries.len());
    require!(_, wanted == came, "{MANIFEST} lists {came} tensors where the program has {wanted}");
    let exact = |(ty, TensorEntry { shape, .. }): (&TensorType, &TensorEntry)| {
        let fits = ty.shape.compatible(&shape[..].into());
        require!(_, fits, "{MANIFEST} gives the shape {shape:?} where the program has {ty}");
        Ok(ty.with_shape(&shape[..]))
    };
    declared.iter().zip(entries).map(exact).collect()
}
