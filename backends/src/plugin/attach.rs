//! A program whose ops are offered to a plugin, and the record of what the plugin took.

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Options;
use serde::Serialize;
use shlo_interpreter::{Executable, Program, with_large_stack};
use shlo_ops::ir::{Elements, Operation};
use shlo_ops::op::Signature;
use shlo_ops::tensor::Scalar;
use shlo_ops::types::joined;
use shlo_ops::{ElementType, Error, Result, Tensor, TensorType, Type, Value, registry};

use super::messages::{Bytes, Call, Layout};
use super::splice::{Site, splice};
use super::{Kernel, Plugin, attributes};
use crate::runner::one_line;
use shlo_files::{assemble, flatten, tensor_types};

/// One call that a kernel took.
pub struct Taken<'a> {
    /// Tells the op from the program's others.
    pub site: &'a str,
    pub kernel: &'a Kernel,
    /// As it is in the program that was attached.
    pub op: &'a Operation,
    /// The values of `op.uses()`.
    pub used: &'a [Value],
    pub results: &'a [Tensor],
}

/// Sees each call that a kernel takes. Its error ends the run.
pub type Watcher = Arc<dyn Fn(Taken) -> Result<()> + Send + Sync>;

/// A program that is ready to run with a plugin's kernels.
pub struct Attached {
    pub executable: Executable,
    session: Arc<Session>,
}

/// How often one kernel was called.
#[derive(Clone, Debug, Serialize)]
pub struct Tally {
    pub kernel: String,
    pub taken: usize,
    pub declined: usize,
    /// Why it first declined.
    pub reason: Option<String>,
}

struct Session {
    plugin: Plugin,
    program: Program,
    watcher: Option<Watcher>,
    record: Mutex<Record>,
}

#[derive(Default)]
struct Record {
    tallies: Vec<Tally>,
    /// What ended the run, free of the name of the `custom_call` that it passed through.
    fault: Option<Error>,
}

impl Attached {
    /// Prepares `program` to run with all of the plugin's kernels.
    pub fn new(plugin: &Plugin, program: &Program, options: &Options) -> Result<Self> {
        Self::with(plugin, plugin.kernels(), program, options, None)
    }

    pub fn with(
        plugin: &Plugin,
        kernels: &[Kernel],
        program: &Program,
        options: &Options,
        watcher: Option<Watcher>,
    ) -> Result<Self> {
        let (spliced, sites) = with_large_stack(|| {
            let (module, sites) = splice(program.module(), kernels, &options.environment);
            Ok((Program::from_module(module)?, sites))
        })?;
        if sites.is_empty() {
            return Err(Error::unsupported(format!(
                "the plugin {} has no kernel for any op of this program; it has {}",
                plugin.name(),
                joined(plugin.kernels())
            )));
        }
        let (plugin, program) = (plugin.clone(), program.clone());
        let session = Arc::new(Session { plugin, program, watcher, record: Mutex::default() });
        let mut options = options.clone();
        for site in sites {
            let session = session.clone();
            options.register_custom_call(site.target.clone(), move |call| {
                session.evaluate(&site, call.operands()).inspect_err(|error| {
                    session.record().fault.get_or_insert_with(|| error.clone());
                })
            });
        }
        Ok(Self { executable: spliced.prepare(&options)?, session })
    }

    /// The outcome of runs of the executable. Those in which no kernel took a call tested nothing,
    /// and are unsupported.
    pub fn conclude<T>(&self, outcome: Result<T>) -> Result<T> {
        let mut record = self.session.record();
        let value = outcome.map_err(|error| record.fault.take().unwrap_or(error))?;
        if record.tallies.iter().any(|tally| tally.taken > 0) {
            return Ok(value);
        }
        let why = match &record.tallies[..] {
            [] => "the run reached none of its ops".to_owned(),
            tallies => tallies.iter().map(Tally::to_string).collect::<Vec<_>>().join("; "),
        };
        let name = self.session.plugin.name();
        Err(Error::unsupported(format!("the plugin {name} took no call: {why}")))
    }

    /// Each kernel that has been called, in the order of first calls.
    pub fn tallies(&self) -> Vec<Tally> {
        self.session.record().tallies.clone()
    }
}

impl Session {
    fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The results of the `custom_call` that stands at `site`.
    fn evaluate(&self, site: &Site, used: &[Value]) -> Result<Vec<Value>> {
        let Site { kernel, op, .. } = site;
        let blame = |error: Error| {
            error.context(format_args!("plugin {}, {kernel}", self.plugin.name())).at(&op.location)
        };
        let declared: Vec<_> = op.results.iter().map(|var| var.ty().clone()).collect();
        let answer = self.offer(site, &used[..op.operands.len()], &declared).map_err(blame)?;
        self.record().count(kernel, answer.as_ref().err());
        let is_taken = Tensor::from_scalar(ElementType::Bool, Scalar::Bool(answer.is_ok()));
        let results = match answer {
            Ok(results) => {
                if let Some(watcher) = &self.watcher {
                    watcher(Taken { site: &site.target, kernel, op, used, results: &results })?;
                }
                results
            }
            Err(_) if site.has_fallback => {
                tensor_types(&declared).iter().map(placeholder).collect::<Result<_>>()?
            }
            Err(reason) => {
                let reason =
                    if reason.is_empty() { reason } else { format!(" ({})", one_line(&reason)) };
                let message = format!("declined{reason}, and shlo cannot run it either");
                return Err(blame(Error::unsupported(message)));
            }
        };
        Ok([vec![is_taken.into()], assemble(&declared, results)?].concat())
    }

    /// The kernel's results, or the reason why it does not run.
    fn offer(
        &self,
        Site { kernel, op, .. }: &Site,
        operands: &[Value],
        declared: &[Type],
    ) -> Result<Result<Vec<Tensor>, String>> {
        let Some(types) = self.static_results(op, operands, declared) else {
            return Ok(Err("the shapes of its results are not known beforehand".to_owned()));
        };
        let operand = |tensor: &Tensor| {
            (Layout::new(tensor.element_type(), tensor.shape()), Bytes(tensor.to_bytes().into()))
        };
        let results = self.plugin.call(&Call {
            kernel: kernel.clone(),
            attributes: attributes::flatten(op)?,
            operands: flatten(operands).iter().map(operand).collect(),
            results: types.iter().map(|ty| Layout::new(ty.element, &ty.sizes())).collect(),
        })?;
        let tensor = |(ty, bytes): (&TensorType, Vec<u8>)| {
            Tensor::from_bytes(ty.element, &ty.sizes(), &bytes)
        };
        match results {
            Ok(results) => types.iter().zip(results).map(tensor).collect::<Result<_>>().map(Ok),
            Err(reason) => Ok(Err(reason)),
        }
    }

    /// The types of the results for these operands, if all their sizes follow.
    fn static_results(
        &self,
        op: &Operation,
        operands: &[Value],
        declared: &[Type],
    ) -> Option<Vec<TensorType>> {
        if declared.iter().all(Type::is_static) {
            return Some(tensor_types(declared));
        }
        let constant = |value: &Value| value.as_tensor().cloned().map(Elements::Dense);
        let signature = Signature {
            operands: operands.iter().map(Value::ty).collect(),
            values: operands.iter().map(constant).collect(),
            ..Signature::of(op, self.program.module())
        };
        let types = registry::create(op).ok()?.infer(&signature).ok()?;
        types.iter().all(Type::is_static).then(|| tensor_types(&types))
    }
}

impl Record {
    fn count(&mut self, kernel: &Kernel, reason_to_decline: Option<&String>) {
        let kernel = kernel.to_string();
        let known = self.tallies.iter().position(|tally| tally.kernel == kernel);
        let index = known.unwrap_or_else(|| {
            self.tallies.push(Tally { kernel, taken: 0, declined: 0, reason: None });
            self.tallies.len() - 1
        });
        let tally = &mut self.tallies[index];
        match reason_to_decline {
            None => tally.taken += 1,
            Some(reason) => {
                tally.declined += 1;
                if tally.reason.is_none() && !reason.is_empty() {
                    tally.reason = Some(reason.clone());
                }
            }
        }
    }
}

/// A value of `ty` that nothing reads.
fn placeholder(ty: &TensorType) -> Result<Tensor> {
    let shape: Vec<_> = ty.shape.iter().map(|dim| dim.size().unwrap_or(0)).collect();
    Tensor::allocate(ty.element, &shape)
}

/// `stablehlo.add: 2 taken, 1 declined (only f32)`.
impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {} taken", self.kernel, self.taken)?;
        if self.declined > 0 {
            write!(f, ", {} declined", self.declined)?;
        }
        self.reason.iter().try_for_each(|reason| write!(f, " ({})", one_line(reason)))
    }
}
