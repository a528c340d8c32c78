//! `shlo run`: executes a program.

use std::mem::ManuallyDrop;
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use serde_json::{Value as Json, json};
use shlo_backends::plugin::{Attached, Plugin};
use shlo_backends::trace::{self, Tracer};
use shlo_fast::profile::Profiler;
use shlo_files::{self as files, Paths, Role, Staged};
use shlo_interpreter::{Executable, Observer};
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Result, Tensor, Value};

use crate::console::{self, Report};
use crate::flags::{Common, Inputs};
use crate::grid::{Launch, Processes};
use crate::profile;

/// `--json` lists the elements of results up to this size.
const LISTED_ELEMENTS: usize = 1 << 16;

/// Run a program, and print its results or write them to a file
#[derive(Args)]
#[command(after_help = "\
Examples:
  shlo run add.mlir '[1, 2]' '[10, 20]'
  shlo run model.mlir weights.safetensors tokens.npy -o results.npz
  shlo run model.mlir --random --seed 7 --trace
  shlo run model.mlir inputs.npz --plugin kernels.so
  shlo run model.mlir inputs.npz --repeat 10 --json
  shlo run all_reduce.mlir '[1, 2]' '[10, 20]' --replicas 2")]
pub(super) struct Run {
    /// StableHLO text or bytecode, a jax.export file, or - for standard input
    program: PathBuf,
    #[command(flatten)]
    inputs: Inputs,
    /// Write the results to this .npy, .npz or .safetensors file
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Use the kernels of this shared library for the ops that it takes
    #[arg(long, value_name = "LIB")]
    plugin: Option<PathBuf>,
    /// Show each op's line, time and results on standard error
    #[arg(long)]
    trace: bool,
    /// Save every op's results in this folder
    #[arg(long, value_name = "DIR")]
    dump: Option<PathBuf>,
    /// Show the time by op and by source line on standard error
    #[arg(long, conflicts_with_all = ["trace", "dump"])]
    profile: bool,
    /// Write a timeline of the ops that Chrome and Perfetto open
    #[arg(long, value_name = "FILE", conflicts_with_all = ["trace", "dump"])]
    chrome_trace: Option<PathBuf>,
    /// Save what interpreter.probe records in this folder
    #[arg(long, value_name = "DIR")]
    probe_dir: Option<PathBuf>,
    /// Evaluate the loaded program N times, and report each time
    #[arg(long, value_name = "N")]
    repeat: Option<NonZero<usize>>,
    #[command(flatten)]
    processes: Processes,
}

/// What the last evaluation gave, and the time that each took.
struct Evaluations {
    results: Vec<Value>,
    outfeed: Vec<Tensor>,
    seconds: Vec<f64>,
}

impl Run {
    pub(super) fn execute(self, common: &Common) -> Result<Report> {
        self.check_paths()?;
        let start = Instant::now();
        let mut options = common.options();
        options.literal = self.trace || self.dump.is_some();
        // Freeing a large program op by op takes long, and the process is about to end.
        let program = ManuallyDrop::new(self.inputs.load(&self.program, common)?);
        let attach = |path: &PathBuf| {
            Attached::new(&Plugin::load(path, common.reply_time())?, &program, &options)
        };
        let attached = self.plugin.as_ref().map(attach).transpose()?;
        let executable = match &attached {
            Some(attached) => &attached.executable,
            None => &*ManuallyDrop::new(program.prepare(&options)?),
        };
        let launch = self.processes.launch()?;
        let [argument_types, result_types] =
            [executable.argument_types(), executable.result_types()].map(|types| {
                launch.as_ref().map_or_else(|| types.to_vec(), |launch| launch.for_each(types))
            });
        if let Some(output) = &self.output {
            files::check_writable(output, &files::tensor_types(&result_types))?;
        }
        let arguments = self.inputs.values(&program, &argument_types, common)?;
        let load_seconds = start.elapsed().as_secs_f64();

        let print = |line: &str| console::note(line);
        let tracer = Tracer::new(self.trace.then_some(&print), self.dump.clone())?;
        let profiler = (self.profile || self.chrome_trace.is_some()).then(Profiler::default);
        let observer = profiler.as_ref().map(|profiler| profiler as &dyn Observer);
        let observer = observer.or(options.literal.then_some(&tracer));
        let outcome = self.evaluate(executable, launch.as_ref(), arguments, observer);
        let dump = tracer.finish();
        let outcome = match &attached {
            Some(attached) => attached.conclude(outcome),
            None => outcome,
        };
        let (Evaluations { results, outfeed, seconds: run_seconds }, mut staged) = match outcome {
            Ok(evaluations) => (evaluations, dump?),
            Err(error) => {
                // The run's own error says more than one in saving what led up to it.
                dump.and_then(Staged::commit).ok();
                return Err(error);
            }
        };

        let results = Role::Result.keyed(files::flatten(&results));
        let profile = profiler.map(Profiler::finish);
        staged.extend(self.processes.stage_outfeed(outfeed)?);
        if let Some(folder) = &self.probe_dir {
            staged.extend(trace::stage_probes(folder, &options.environment.probes)?);
        }
        if let Some(output) = &self.output {
            staged.push(files::stage(output, &results)?);
        }
        if let Some((path, profile)) = self.chrome_trace.as_ref().zip(profile.as_ref()) {
            staged.push(files::stage_text(path, &profile::chrome_trace(profile))?);
        }
        Staged::commit(staged)?;

        let described: Vec<_> =
            results.iter().map(|(key, tensor)| self.describe(key, tensor)).collect();
        let mut json = json!({ "results": described, "load_seconds": load_seconds, "run_seconds": run_seconds });
        if let Some(tallies) = attached.as_ref().map(Attached::tallies) {
            tallies.iter().for_each(|tally| console::note(format_args!("plugin: {tally}")));
            json["kernels"] = json!(tallies);
        }
        if let Some(profile) = &profile {
            if self.profile {
                console::note(profile::tables(profile));
            }
            json["profile"] = profile::to_json(profile);
        }
        Ok(Report { text: self.text(&results, &run_seconds), json, failure: None })
    }

    fn check_paths(&self) -> Result<()> {
        let paths = Paths::default().reads([&self.program]).reads(self.inputs.paths());
        let paths = paths.reads(&self.plugin).writes(&self.output).writes(&self.chrome_trace);
        let mut paths = self.processes.add_to(paths);
        for (kind, folder) in [(trace::DUMP, &self.dump), (trace::PROBES, &self.probe_dir)] {
            if let Some(folder) = folder {
                paths = paths.fills(folder, kind.claim(folder)?)?;
            }
        }
        paths.check()
    }

    fn evaluate(
        &self,
        executable: &Executable,
        launch: Option<&Launch>,
        arguments: Vec<Value>,
        observer: Option<&dyn Observer>,
    ) -> Result<Evaluations> {
        let (mut results, mut outfeed, mut seconds) = (Vec::new(), Vec::new(), Vec::new());
        console::with_progress(!self.trace, |progress| {
            for arguments in std::iter::repeat_n(arguments, self.repeat.map_or(1, NonZero::get)) {
                results.clear();
                let run = shlo_interpreter::Run { observer, progress, ..Default::default() };
                let start = Instant::now();
                match launch {
                    Some(launch) => (results, outfeed) = launch.run(executable, &arguments)?,
                    None => results = executable.run_with(arguments, run)?,
                }
                seconds.push(start.elapsed().as_secs_f64());
            }
            Ok(Evaluations { results, outfeed, seconds })
        })
    }

    fn text(&self, results: &[(String, Tensor)], seconds: &[f64]) -> String {
        let mut text = String::new();
        if self.output.is_none() {
            text.extend(
                results.iter().map(|(key, tensor)| format!("{key}: {}\n{tensor}\n", tensor.ty())),
            );
        }
        if self.repeat.is_some() {
            let mut sorted: Vec<_> = seconds.iter().map(|seconds| seconds * 1e3).collect();
            sorted.sort_by(f64::total_cmp);
            let (runs, best, median) =
                (console::counted(sorted.len(), "run"), sorted[0], sorted[sorted.len() / 2]);
            text += &format!("{runs}: best {best:.3} ms, median {median:.3} ms\n");
        }
        text
    }

    fn describe(&self, key: &str, tensor: &Tensor) -> Json {
        let mut described =
            json!({ "name": key, "type": tensor.ty().to_string(), "shape": tensor.shape() });
        if self.output.is_none() && tensor.len() <= LISTED_ELEMENTS {
            described["values"] =
                tensor.scalars().map(|value| element_json(value, tensor.element_type())).collect();
        }
        described
    }
}

/// A number where JSON has one; else `"nan"`, `"inf"` or `"-inf"`. A complex number is a pair.
fn element_json(value: Scalar, element: ElementType) -> Json {
    match value {
        Scalar::Complex(value) => {
            [value.re, value.im].map(|part| element_json(Scalar::Float(part), element)).into()
        }
        Scalar::Float(value) if value.is_finite() => value.into(),
        _ => {
            let text = value.display(element).to_string();
            serde_json::from_str(&text).unwrap_or(Json::String(text))
        }
    }
}
