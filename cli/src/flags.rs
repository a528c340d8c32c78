//! The flags that several commands share.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Args, ValueEnum, value_parser};
use shlo_backends::Backend;
use shlo_backends::Options;
use shlo_backends::pjrt::Pjrt;
use shlo_backends::plugin::{Plugin, PluginBackend};
use shlo_backends::programs;
use shlo_backends::runner::{self, Runner};
use shlo_fast::Isa;
use shlo_files::{self as files, Binding, Role};
use shlo_golden::inputs::{Generator, Sizes, Trial, fill_elided};
use shlo_interpreter::Program;
use shlo_interpreter::syntax::{HIGHEST_MAX_NESTING, MAX_NESTING};
use shlo_ops::ir::Function;
use shlo_ops::{Error, Result, Tensor, Type, Value};

use crate::{console, machine};

const COMMON: &str = "Common options";
const LIMITS: &str = "Limits";
/// What the process may hold beyond `--max-memory`: the program, its plan and scratch space.
const WORKING_MEMORY: usize = 256 << 20;

/// The flags of every command.
#[derive(Args)]
pub(crate) struct Common {
    /// The function to run [default: main, or the only public one]
    #[arg(long, global = true, value_name = "NAME", help_heading = COMMON)]
    pub entry: Option<String>,
    /// Which implementation runs the ops; both give the same bits
    #[arg(long, global = true, default_value = "fast", help_heading = COMMON)]
    pub backend: BackendName,
    /// Threads of the fast backend [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024), help_heading = COMMON)]
    pub threads: Option<u16>,
    /// Seeds generated inputs and the rng op
    #[arg(long, global = true, value_name = "N", default_value_t = 0, help_heading = COMMON)]
    pub seed: u64,
    /// Print one JSON object on standard output, and nothing else there
    #[arg(long, global = true, help_heading = COMMON)]
    pub json: bool,

    /// Memory for tensors, such as 512M or 8G [default: what the machine or its container has]
    #[arg(long, global = true, value_name = "SIZE", value_parser = size, help_heading = LIMITS)]
    max_memory: Option<usize>,
    /// Time for the command, such as 90, 0.5s or 10m; for each case or request where there are such
    #[arg(long, global = true, value_name = "SECONDS", value_parser = duration, help_heading = LIMITS)]
    pub timeout: Option<Duration>,
    /// How deep brackets may nest in a program
    #[arg(long, global = true, value_name = "N", default_value_t = MAX_NESTING, value_parser = RangedU64ValueParser::<usize>::new().range(1..=HIGHEST_MAX_NESTING as u64), help_heading = LIMITS)]
    pub max_nesting: usize,
    /// How many calls and regions may be under way at once
    #[arg(long, global = true, value_name = "N", default_value_t = Options::default().max_call_depth, help_heading = LIMITS)]
    max_call_depth: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum BackendName {
    Fast,
    Reference,
}

impl Common {
    /// Applies the settings that hold for the whole process.
    pub(crate) fn apply(&self) -> Result<()> {
        Isa::from_environment().map_err(Error::invalid)?;
        shlo_ops::tensor::memory::set_limit(
            self.max_memory.or_else(machine::memory).unwrap_or(usize::MAX),
        );
        Ok(())
    }

    /// The memory of the whole process. By default it ends just before the system would end it.
    pub(crate) fn process_memory(&self) -> Option<usize> {
        let given = self.max_memory.map(|bytes| bytes.saturating_add(WORKING_MEMORY));
        given.or_else(|| machine::memory().map(|bytes| bytes - bytes / 16))
    }

    pub(crate) fn load(&self, program: &Path) -> Result<Program> {
        programs::load(program, self.max_nesting)
    }

    /// How long a runner has for a reply, and a plugin's kernel for a call.
    pub(crate) fn reply_time(&self) -> Duration {
        self.timeout.unwrap_or(Runner::DEFAULT_TIMEOUT)
    }

    pub(crate) fn options(&self) -> Options {
        let mut options = Options::default();
        options.entry.clone_from(&self.entry);
        options.backend = match self.backend {
            BackendName::Fast => Backend::Fast,
            BackendName::Reference => Backend::Reference,
        };
        options.threads = self.threads.map(usize::from);
        options.seed = self.seed;
        options.timeout = self.timeout;
        options.max_call_depth = self.max_call_depth;
        options.environment.print = Some(Arc::new(|line| console::note(line)));
        options
    }
}

/// The values of a program's arguments.
#[derive(Args)]
pub(crate) struct Inputs {
    /// A .npy, .npz, .safetensors or .index.json file, or a literal such as '[[1, 2], [3, 4]]'
    #[arg(value_name = "INPUT", allow_negative_numbers = true)]
    inputs: Vec<OsString>,
    /// Fill the arguments that no INPUT gives, and elided constants, from --seed
    #[arg(long)]
    random: bool,
    /// The size of the dynamic dimensions of arguments that are filled
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The whole shape of argument N, counted from 0, if it is filled: 0=8x128
    #[arg(long, value_name = "N=SHAPE", value_parser = shape)]
    shape: Vec<(usize, Vec<usize>)>,
    /// Convert inputs of another element type, such as f64 for f32
    #[arg(long)]
    cast: bool,
}

impl Inputs {
    /// Whether the user gave any values, or asked for random ones.
    pub(crate) fn are_given(&self) -> bool {
        self.random || !self.inputs.is_empty() || self.size.is_some() || !self.shape.is_empty()
    }

    pub(crate) fn sizes(&self) -> Sizes {
        Sizes { usual: self.size, shapes: self.shape.clone() }
    }

    /// The program in a file. With `--random`, its elided constants are made up.
    pub(crate) fn load(&self, program: &Path, common: &Common) -> Result<Program> {
        self.filled(common.load(program)?, common)
    }

    pub(crate) fn filled(&self, program: Program, common: &Common) -> Result<Program> {
        if !self.random {
            return Ok(program);
        }
        let (program, count) = fill_elided(&program, common.seed)?;
        if count > 0 {
            let constants = console::counted(count, "elided constant");
            console::note(format_args!("note: made up the values of {constants}"));
        }
        Ok(program)
    }

    pub(crate) fn are_cast(&self) -> bool {
        self.cast
    }

    pub(crate) fn paths(&self) -> Vec<PathBuf> {
        self.inputs.iter().flat_map(|input| files::with_shards(Path::new(input))).collect()
    }

    fn binding(&self, function: &Function, types: &[Type]) -> Result<Binding> {
        let binding = Binding::read_for(Role::Argument, function, types, &self.inputs, self.cast)?;
        if let Some(first) = binding.spare_keys.first() {
            let keys = console::counted(binding.spare_keys.len(), "key");
            console::note(format_args!(
                "note: the program has no argument for {keys}, such as {first:?}"
            ));
        }
        Ok(binding)
    }

    /// The tensors that the user gave, by position. Some but not all is a mistake without `--random`.
    pub(crate) fn given(&self, function: &Function) -> Result<Vec<Option<Tensor>>> {
        let binding = self.binding(function, &function.body.argument_types())?;
        if self.random || self.inputs.is_empty() {
            return Ok(binding.partial());
        }
        Ok(binding.complete()?.into_iter().map(Some).collect())
    }

    /// Asks for random values if the user gave none.
    pub(crate) fn or_random(self) -> Self {
        Self { random: self.random || self.inputs.is_empty(), ..self }
    }

    /// Values of `types`: the entry function's arguments, once for each process.
    pub(crate) fn values(
        &self,
        program: &Program,
        types: &[Type],
        common: &Common,
    ) -> Result<Vec<Value>> {
        let binding = self.binding(program.entry(common.entry.as_deref())?, types)?;
        if !self.random {
            return files::assemble(types, binding.complete()?);
        }
        let (given, entry) = (binding.partial(), common.entry.as_deref());
        let own = files::tensor_types(&program.entry(entry)?.body.argument_types());
        let first = &given[..own.len().min(given.len())];
        let sized = self.sizes().apply(program, entry, Trial::ORDINARY, first)?;
        let generator = Generator::new(sized.as_ref().unwrap_or(program), entry)?;
        let tensors = generator.fill_for_processes(common.seed, &given)?;
        for (position, (ty, tensor)) in own.iter().zip(&tensors).enumerate() {
            if !ty.shape.is_static() && given[position].is_none() {
                console::note(format_args!(
                    "note: made up argument {position} as a {}",
                    tensor.ty()
                ));
            }
        }
        files::assemble(types, tensors)
    }
}

/// Somebody else's backend.
#[derive(Args)]
pub(crate) struct Target {
    /// A command that speaks the runner protocol; it is split like a shell's words
    #[arg(long, value_name = "CMD", conflicts_with = "pjrt")]
    runner: Option<String>,
    /// A shared library that supplies kernels for some ops; shlo runs the others
    #[arg(long, value_name = "LIB", conflicts_with_all = ["runner", "pjrt"])]
    plugin: Option<PathBuf>,
    #[command(flatten)]
    pjrt: PjrtFlags,
}

#[derive(Args)]
pub(crate) struct PjrtFlags {
    /// A PJRT plugin
    #[arg(long, value_name = "LIB")]
    pjrt: Option<PathBuf>,
    /// An option for its client, such as cpu_device_count=4
    #[arg(long, value_name = "NAME=VALUE", requires = "pjrt")]
    pjrt_option: Vec<String>,
    /// The device to use, counted from 0; a grid also takes those after it
    #[arg(long, value_name = "N", requires = "pjrt")]
    pjrt_device: Option<usize>,
}

impl PjrtFlags {
    pub(crate) fn chosen(&self) -> Option<Pjrt> {
        Some(Pjrt {
            library: self.pjrt.clone()?,
            options: self.pjrt_option.clone(),
            device: self.pjrt_device.unwrap_or(0),
        })
    }
}

impl Target {
    pub(crate) fn is_given(&self) -> bool {
        self.runner.is_some() || self.plugin.is_some() || self.pjrt.pjrt.is_some()
    }

    /// The words that may name the backend's own files.
    pub(crate) fn paths(&self) -> Vec<PathBuf> {
        let words = self.runner.iter().filter_map(|command| shlex::split(command)).flatten();
        words.map(PathBuf::from).chain(self.plugin.clone()).chain(self.pjrt.pjrt.clone()).collect()
    }

    pub(crate) fn is_plugin(&self) -> bool {
        self.plugin.is_some()
    }

    /// A new instance of the plugin, if one is given.
    pub(crate) fn plugin(&self, common: &Common) -> Result<Option<Plugin>> {
        self.plugin.as_ref().map(|path| Plugin::load(path, common.reply_time())).transpose()
    }

    /// A new instance of the backend, if one is given.
    pub(crate) fn start(&self, common: &Common) -> Result<Option<Box<dyn runner::Backend>>> {
        if let Some(plugin) = self.plugin(common)? {
            return Ok(Some(Box::new(PluginBackend::new(plugin, common.options()))));
        }
        if let Some(pjrt) = self.pjrt.chosen() {
            return Ok(Some(Box::new(pjrt.start(common.reply_time())?)));
        }
        let Some(command) = &self.runner else { return Ok(None) };
        Ok(Some(Box::new(Runner::start(command, common.reply_time())?)))
    }

    /// [`Target::start`], for a command that is nothing without a backend.
    pub(crate) fn required(&self, common: &Common) -> Result<Box<dyn runner::Backend>> {
        self.start(common)?
            .ok_or_else(|| Error::invalid("name a backend with --runner, --pjrt or --plugin"))
    }

    /// The flags that name it.
    pub(crate) fn words(&self) -> Vec<String> {
        let runner = self.runner.iter().map(|command| ["--runner".to_owned(), command.clone()]);
        let plugin = self.plugin.iter().map(|path| ["--plugin".into(), path.display().to_string()]);
        runner
            .chain(plugin)
            .flatten()
            .chain(self.pjrt.chosen().iter().flat_map(Pjrt::words))
            .collect()
    }
}

/// A positive number, and the unit after it in lower case.
fn quantity(text: &str) -> Option<(f64, String)> {
    let number = text.trim_end_matches(char::is_alphabetic);
    let value = number.trim().parse().ok().filter(|&value| value > 0.0)?;
    Some((value, text[number.len()..].to_ascii_lowercase()))
}

fn shape(text: &str) -> Result<(usize, Vec<usize>), &'static str> {
    let parse = || {
        let (position, sizes) = text.split_once('=')?;
        let sizes = sizes.split(['x', ',']).map(|size| size.trim().parse().ok());
        Some((position.parse().ok()?, sizes.collect::<Option<_>>()?))
    };
    parse().ok_or("expected a position and a shape, as in 0=8x128")
}

fn size(text: &str) -> Result<usize, &'static str> {
    let bytes = quantity(text).and_then(|(value, unit)| {
        let prefix = unit.trim_end_matches("ib").trim_end_matches('b');
        let power = ["", "k", "m", "g", "t"].iter().position(|known| *known == prefix)?;
        Some((value * (1u64 << (10 * power)) as f64) as usize)
    });
    bytes.ok_or("expected a size such as 512M or 8G")
}

pub(crate) fn duration(text: &str) -> Result<Duration, &'static str> {
    let time = quantity(text).and_then(|(value, unit)| {
        let units = [("", 1.0), ("ms", 1e-3), ("s", 1.0), ("m", 60.0), ("h", 3600.0)];
        let (_, seconds) = units.into_iter().find(|(known, _)| *known == unit)?;
        Duration::try_from_secs_f64(value * seconds).ok()
    });
    time.ok_or("expected a time above zero, such as 90, 0.5s or 10m")
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("1000", Some(1000))]
    #[case("1.5K", Some(1536))]
    #[case("2GiB", Some(2 << 30))]
    #[case("512mb", Some(512 << 20))]
    #[case("-1", None)]
    #[case("3 apples", None)]
    fn sizes_have_binary_units(#[case] text: &str, #[case] bytes: Option<usize>) {
        assert_eq!(super::size(text).ok(), bytes);
    }

    #[rstest]
    #[case("90", Some(90_000))]
    #[case("250ms", Some(250))]
    #[case("1.5m", Some(90_000))]
    #[case("0", None)]
    #[case("1e300", None)]
    fn times_are_seconds_by_default(#[case] text: &str, #[case] milliseconds: Option<u128>) {
        assert_eq!(super::duration(text).ok().map(|time| time.as_millis()), milliseconds);
    }
}
