//! The built-in targets. Each stands for an op, whose sizes may come from operands of the call.

use std::sync::Arc;

use super::annotations::Annotation;
use super::approx_top_k::ApproxTopK;
use super::buffers::Allocate;
use super::csr::SparseProduct;
use super::lapack::Lapack;
use super::shape_assertion::ShapeAssertion;
use super::sinks::Sink;
use super::tpu::TpuSolver;
use crate::distributed::Process;
use crate::op::{AnyOp, Executor, Fork, Prepared, Scope, field};
use crate::prelude::*;
use crate::registry;

/// An operand that gives the shape of the last result, where others give attributes.
const RESULT_SHAPE: &str = "output_shape";

#[derive(Clone, Copy)]
pub(super) struct Target {
    definition: Definition,
    /// The attributes that the last operands give.
    trailing: &'static [&'static str],
    /// Whether the first called computation is the op's region.
    pub has_body: bool,
}

/// An op, with a signature whose results are inferred.
pub(super) struct Resolved<'a> {
    pub op: Arc<dyn AnyOp>,
    pub signature: Signature<'a>,
}

impl<'a> Resolved<'a> {
    pub fn new(
        definition: &Definition,
        attributes: &Dictionary,
        signature: Signature<'a>,
    ) -> Result<Self> {
        let op = (definition.create)(attributes)?;
        let results = Some(op.infer(&signature)?);
        Ok(Self { op, signature: Signature { results, ..signature } })
    }

    pub fn prepare(&self, io: &Io) -> Result<Prepared> {
        io.executor.prepare(&self.op, &self.signature)
    }
}

impl Target {
    pub fn find(name: &str) -> Option<Self> {
        let of = |name| registry::find(name).copied();
        let (definition, trailing, has_body): (_, &[_], _) = match name {
            ShapeAssertion::NAME => (Definition::of::<ShapeAssertion>(), &[], false),
            "CreateBuffer" | "AllocateBuffer" => (Definition::of::<Allocate>(), &[], false),
            "cpu_digamma_ffi" => (of("chlo.digamma")?, &[], false),
            "cpu_lgamma_ffi" => (of("chlo.lgamma")?, &[], false),
            "mhlo.erf" => (of("chlo.erf")?, &[], false),
            "mhlo.tan" => (of("stablehlo.tan")?, &[], false),
            "mhlo.topk" => (of("chlo.top_k")?, &[], false),
            "stablehlo.dynamic_top_k" => (of("chlo.top_k")?, &["k"], false),
            ApproxTopK::NAME => (Definition::of::<ApproxTopK>(), &[], true),
            "stablehlo.dynamic_approx_top_k" => (Definition::of::<ApproxTopK>(), &["top_k"], true),
            "stablehlo.dynamic_rng_bit_generator" => {
                (of("stablehlo.rng_bit_generator")?, &[RESULT_SHAPE], false)
            }
            "stablehlo.dynamic_reduce_window" => (
                of("stablehlo.reduce_window")?,
                &[
                    "window_dimensions",
                    "window_strides",
                    "base_dilations",
                    "window_dilations",
                    "padding",
                ],
                true,
            ),
            SparseProduct::NAME => (Definition::of::<SparseProduct>(), &[], false),
            "LuDecomposition" | "Eigh" | "Qr" => (Definition::of::<TpuSolver>(), &[], false),
            _ if Sink::is_target(name) => (Definition::of::<Sink>(), &[], false),
            _ if Annotation::is_target(name) => (Definition::of::<Annotation>(), &[], false),
            _ if Lapack::is_target(name) => (Definition::of::<Lapack>(), &[], false),
            _ => (*Self::chlo(name)?, &[], false),
        };
        Some(Self { definition, trailing, has_body })
    }

    /// MHLO's other functions of one operand travel under these names.
    fn chlo(name: &str) -> Option<&'static Definition> {
        let function = name.strip_prefix("mhlo.")?;
        let known = ["acos", "acosh", "asin", "asinh", "atanh", "cosh", "sinh"].contains(&function);
        registry::find(&format!("chlo.{function}")).filter(|_| known)
    }

    /// The op that a call stands for; `None` while an operand that gives sizes is unknown.
    pub fn resolve<'a>(
        &self,
        attributes: &Dictionary,
        body: Option<&Symbol>,
        call: &Signature<'a>,
    ) -> Result<Option<Resolved<'a>>> {
        let mut attributes = attributes.clone();
        require!(
            _,
            attributes.get("largest") != Some(&Attribute::Bool(false)),
            "only the largest elements can be asked for"
        );
        let mut results = call.result_types().to_vec();
        let (data, shapes) = self.split(&attributes, call.operands.len())?;
        require!(_, shapes == 0 || shapes == results.len(), "each result needs one shape operand");
        let Some(sizes) =
            (data..call.operands.len()).map(|i| call.constant(i)).collect::<Option<Vec<_>>>()
        else {
            return Ok(None);
        };
        for (result, shape) in results.iter_mut().zip(&sizes[self.trailing.len()..]) {
            refine(result, shape)?;
        }
        for (&name, value) in self.trailing.iter().zip(&sizes) {
            match results.last_mut() {
                Some(result) if name == RESULT_SHAPE => refine(result, value)?,
                _ => drop(attributes.insert(name.to_owned(), as_attribute(value)?)),
            }
        }
        let mut signature = Signature { results: Some(results), ..call.clone() };
        signature.operands.truncate(data);
        signature.values.truncate(data);
        if self.has_body {
            let function = body.and_then(|name| call.function(&name.0)).filter(|f| !f.is_external);
            let missing =
                || Error::invalid("called_computations must name a function of the module");
            signature.regions = std::slice::from_ref(&function.ok_or_else(missing)?.body);
        }
        Resolved::new(&self.definition, &attributes, signature).map(Some)
    }

    /// Runs what [`Self::resolve`] gave on the operands of the call.
    pub fn run(
        &self,
        resolved: &Resolved,
        attributes: &Dictionary,
        body: Option<&Symbol>,
        io: &mut Io,
    ) -> Result<()> {
        io.operands.truncate(self.split(attributes, io.operands.len())?.0);
        let (prepared, scope) =
            (resolved.prepare(io)?, Scope { regions: resolved.signature.regions, ..io.scope });
        let mut executor =
            CalledBody { executor: io.executor, name: body.map_or("", |name| &name.0) };
        prepared.run(io.operands, io.results, scope, &mut executor)
    }

    /// How many operands at the start are data, and how many at the end are shapes of results.
    fn split(&self, attributes: &Dictionary, operands: usize) -> Result<(usize, usize)> {
        let shapes: Dimensions =
            field(attributes, "indices_of_shape_operands", Some(Dimensions::default()))?;
        let sizes = self.trailing.len() + shapes.len();
        require!(
            _,
            sizes <= operands,
            "needs {sizes} operands that give sizes, but has {operands}"
        );
        require!(
            _,
            shapes.iter().copied().eq(operands - shapes.len()..operands),
            "indices_of_shape_operands must name the last operands, not {shapes}"
        );
        Ok((operands - sizes, shapes.len()))
    }
}

fn integers(sizes: &Tensor) -> Result<Vec<i64>> {
    let is_integer = sizes.element_type().stored_integer().is_some();
    require!(_, is_integer, "sizes must be integers, not {}", sizes.ty());
    Ok(sizes.integers())
}

fn as_attribute(sizes: &Tensor) -> Result<Attribute> {
    let values = integers(sizes)?;
    Ok(match sizes.rank() {
        0 => Attribute::integer(values[0]),
        1 => Attribute::array(&values),
        _ => Attribute::Elements(Elements::Dense(Tensor::from_slice(sizes.shape(), &values)?)),
    })
}

/// Gives a result the shape that an operand holds.
fn refine(result: &mut Type, shape: &Tensor) -> Result<()> {
    let sizes = integers(shape)?;
    let shape = sizes.iter().map(|&size| usize::try_from(size).ok()).collect::<Option<Shape>>();
    let refined =
        result.as_tensor().zip(shape).and_then(|(ty, shape)| ty.meet(&ty.with_shape(shape)));
    let misfit = || Error::invalid(format!("shape {sizes:?} does not fit the result {result}"));
    *result = refined.ok_or_else(misfit)?.into();
    Ok(())
}

/// Runs a called computation where the op asks for its region.
struct CalledBody<'a> {
    executor: &'a mut dyn Executor,
    name: &'a str,
}

impl Executor for CalledBody<'_> {
    fn call_region(&mut self, _: usize, values: &mut Vec<Value>) -> Result<()> {
        self.executor.call_function(self.name, values)
    }

    fn call_function(&mut self, name: &str, values: &mut Vec<Value>) -> Result<()> {
        self.executor.call_function(name, values)
    }

    fn process(&mut self) -> &mut Process {
        self.executor.process()
    }

    fn fork(&self, process: Process) -> Fork<'_> {
        self.executor.fork(process)
    }

    fn prepare(&self, instance: &Arc<dyn AnyOp>, op: &Signature) -> Result<Prepared> {
        self.executor.prepare(instance, op)
    }

    fn check_interrupt(&self) -> Result<()> {
        self.executor.check_interrupt()
    }
}
