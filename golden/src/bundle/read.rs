//! Opens a bundle, and holds each of its files to the checksums, the manifest and the program.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_ops::ir::Source;
use shlo_ops::{ElementType, Error, ErrorKind, Result, Tensor, TensorType, require};

use super::manifest::{Manifest, ResultEntry, SuspectEntry, TensorEntry, TrialEntry};
use super::{CHECKSUMS, MANIFEST, PROGRAM, checksums, trial_files};
use crate::verdict::{Allowance, Expectation, Expected, Settings, Suspect, Validation};
use shlo_backends::runner::printable;
use shlo_files::{self as files, Binding, Format, Role};

/// The contents of a bundle.
pub struct Bundle {
    pub program: Program,
    /// Each trial's name, inputs and expected results. There is at least one.
    pub trials: Vec<(String, Expectation)>,
    /// The number that the first of `trials` has in the folder.
    first_number: usize,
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
        let mut trials: Vec<(String, Expectation)> = Vec::new();
        for (index, trial) in manifest.trials.iter().enumerate() {
            let first = trials.first().map_or(&[][..], |(_, first)| &first.inputs);
            trials.push((printable(&trial.name, 100), reader.trial(index, trial, first)?));
        }
        Ok(Self { program, trials, first_number: 0, manifest })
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
        self.first_number += trial;
        Ok(())
    }

    /// Judges the results in a file, which are the first trial's, or in a folder that has a file for
    /// each trial. Evaluates nothing.
    pub fn validate_file(self, results: &Path) -> Result<Validation> {
        let numbers = self.first_number..self.first_number + self.trials.len();
        let paths = match results.is_dir() {
            true => numbers.map(|number| results_in(results, number)).collect::<Result<_>>()?,
            false => vec![results.to_owned()],
        };
        let types = &self.program.entry(Some(&self.manifest.entry))?.result_types;
        let mut validation = Validation::new();
        validation.has_unseen_trials = paths.len() < self.trials.len();
        for ((name, expectation), path) in self.trials.into_iter().zip(paths) {
            let results = Binding::read(Role::Result, types, &[path], false)?.complete()?;
            validation.add(name, expectation.judge(&results), expectation, results);
        }
        Ok(validation)
    }
}

/// The one file in `folder` that is named as a trial's results are, in any format.
fn results_in(folder: &Path, trial: usize) -> Result<PathBuf> {
    let [_, name, ..] = trial_files(trial);
    let (path, shown) = (folder.join(&name), folder.display());
    require!(
        _,
        !folder.join(CHECKSUMS).exists() || !folder.join(PROGRAM).exists(),
        "{shown} is a bundle, whose results are the expected ones; give the folder of those to judge"
    );
    let paths = ["npz", "npy", "safetensors"].map(|extension| path.with_extension(extension));
    let mut found: Vec<_> = paths.into_iter().filter(|path| path.exists()).collect();
    require!(_, found.len() < 2, "{shown} has the results of trial {trial} in several formats");
    found.pop().ok_or_else(|| {
        Error::invalid(format!(
            "{shown} has no {name} (or .npy, or .safetensors) for trial {trial}"
        ))
    })
}

/// The shape of the f64 array that a file has for a result of some shape, if it has one.
type ShapeOfArray = fn(&[usize], &ResultEntry) -> Option<Vec<usize>>;

struct Reader<'a> {
    read: &'a dyn Fn(&str) -> Result<Vec<u8>>,
    arguments: Vec<TensorType>,
    results: Vec<TensorType>,
}

impl Reader<'_> {
    /// `first` has the inputs of the first trial.
    fn trial(&self, index: usize, trial: &TrialEntry, first: &[Tensor]) -> Result<Expectation> {
        let [inputs, results, allowed, ranges, suspects] = trial_files(index);
        let types = exact_types(&self.results, trial.results.iter().map(|result| &result.tensor))?;

        let arrays = |name: &str, shape: ShapeOfArray| {
            let ty = |at: usize| {
                Some((
                    at,
                    TensorType::new(
                        &shape(&types[at].sizes(), &trial.results[at])?[..],
                        ElementType::F64,
                    ),
                ))
            };
            let wanted: Vec<_> = (0..types.len()).filter_map(ty).collect();
            if wanted.is_empty() {
                Ok(BTreeMap::new())
            } else {
                self.tensors(name, Role::Result, wanted)
            }
        };
        let tensors =
            self.tensors(&results, Role::Result, types.iter().cloned().enumerate().collect())?;
        let bounds = arrays(&allowed, |shape, _| Some(shape.to_vec()))?;
        let ranges =
            arrays(&ranges, |shape, entry| entry.has_ranges.then(|| [shape, &[2]].concat()))?;
        let weights = arrays(&suspects, |shape, entry| {
            (!entry.suspects.is_empty()).then(|| [&[entry.suspects.len()], shape].concat())
        })?;
        let expected = |(at, tensor): (usize, Tensor)| {
            let ResultEntry {
                method, signed_zeros, rms_limit, roughness_limit, ref suspects, ..
            } = trial.results[at];
            let ranges =
                ranges.get(&at).map(|pairs| pairs.data::<[f64; 2]>().to_vec()).unwrap_or_default();
            let suspect = |(number, entry): (usize, &SuspectEntry)| Suspect {
                looks_like: printable(&entry.looks_like, 200),
                weights: weights[&at].data::<f64>()[number * tensor.len()..][..tensor.len()]
                    .to_vec(),
                limits: entry.limits,
                windows: entry.windows.clone(),
            };
            let suspects = suspects.iter().enumerate().map(suspect).collect();
            let bounds = bounds[&at].data::<f64>().to_vec();
            let are_sizes =
                bounds.iter().chain(&rms_limit).chain(&roughness_limit).all(|&bound| bound >= 0.0);
            require!(_, are_sizes, "an allowed error of trial {index} is negative or NaN");
            let allowance = match signed_zeros && bounds.iter().all(|&bound| bound == 0.0) {
                true => Allowance::Exact,
                false => Allowance::Within { bounds, signed_zeros },
            };
            let causes =
                trial.results[at].causes.iter().map(|cause| printable(cause, 200)).collect();
            Ok(Expected {
                tensor,
                allowance,
                rms_limit,
                roughness_limit,
                method,
                ranges,
                suspects,
                causes,
            })
        };
        let results = tensors.into_iter().map(expected).collect::<Result<_>>()?;
        let unreached = trial.unreached.iter().map(|ops| printable(ops, 200)).collect();
        Ok(Expectation { inputs: self.inputs(&inputs, trial, first)?, results, unreached })
    }

    fn inputs(&self, name: &str, trial: &TrialEntry, first: &[Tensor]) -> Result<Vec<Tensor>> {
        let types = exact_types(&self.arguments, trial.inputs.iter())?;
        let mut inputs = BTreeMap::new();
        for &position in &trial.shared {
            let input = first.get(position).filter(|input| input.ty() == types[position]);
            let unfit = || {
                Error::invalid(format!("{MANIFEST} is damaged: input {position} cannot be shared"))
            };
            inputs.insert(position, input.ok_or_else(unfit)?.clone());
        }
        let own =
            types.into_iter().enumerate().filter(|(at, _)| !inputs.contains_key(at)).collect();
        inputs.extend(self.tensors(name, Role::Argument, own)?);
        Ok(inputs.into_values().collect())
    }

    /// The file must hold just one tensor for each position and type.
    fn tensors(
        &self,
        name: &str,
        role: Role,
        types: Vec<(usize, TensorType)>,
    ) -> Result<BTreeMap<usize, Tensor>> {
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
                Ok((position, found.typed(&ty, false).map_err(|error| error.context(&key))?))
            };
            types.into_iter().map(typed).collect::<Result<_>>()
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
