//! Random valid programs with their inputs.

mod choices;
mod control;
mod elementwise;
mod indexing;
mod linear_algebra;
mod operands;
mod reduction;
mod shape;
#[cfg(test)]
mod tests;
mod values;

use std::collections::HashSet;

use shlo_backends::Backend;
use shlo_backends::Options;
use shlo_fast::{Isa, Tuning};
use shlo_interpreter::Program;
use shlo_interpreter::syntax::print;
use shlo_ops::ir::{Attribute, Builder, Function, Module, Operation, Region, Var};
use shlo_ops::{ElementType, Error, Result, Tensor, TensorType, Type, Value};

pub use self::choices::Choices;

/// Which programs to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// For any backend: finite inputs, and nothing that the spec leaves open.
    Portable,
    /// For shlo's own backends: also NaN, extremes, division by zero, rare types and large tensors.
    Wild,
}

/// A program whose entry is `@main`, and its arguments.
#[derive(Clone, Debug)]
pub struct Sample {
    pub text: String,
    pub program: Program,
    pub inputs: Vec<Tensor>,
}

impl Sample {
    /// Fails unless the fast backend gives the reference backend's bits on every instruction set,
    /// with the standard thresholds and with shrunken ones.
    pub fn check_backends_agree(&self, threads: usize) -> Result<()> {
        let run = |backend, isa, tuning| {
            let mut options = Options::default();
            (options.backend, options.isa, options.threads) = (backend, isa, Some(threads));
            options.tuning = tuning;
            self.program
                .prepare(&options)?
                .run(self.inputs.iter().cloned().map(Value::from).collect())
        };
        let expected = run(Backend::Reference, None, &Tuning::STANDARD)?;
        let tunings = [&Tuning::STANDARD, &Tuning::SHRUNKEN];
        for (isa, tuning) in
            Isa::available().into_iter().flat_map(|isa| tunings.map(|tuning| (isa, tuning)))
        {
            let actual = run(Backend::Fast, Some(isa), tuning)?;
            if let Some(index) = (0..expected.len()).find(|&index| actual[index] != expected[index])
            {
                let (actual, expected) = (&actual[index], &expected[index]);
                return Err(Error::mismatch(format!(
                    "with {}, result {index} is {actual:#}, but the reference backend gives {expected:#}",
                    isa.name()
                )));
            }
        }
        Ok(())
    }
}

/// Makes a program. The same choices give the same one on any machine. An error is a bug in shlo.
pub fn generate(mut choices: Choices, style: Style) -> Result<Sample> {
    let largest = if style == Style::Wild { 70_000 } else { 8192 };
    let mut generator = Generator {
        max_elements: choices.weighted(&[(8, 60), (8, 500), (3, 3000), (1, largest)]),
        usual_float: choices.weighted(values::FLOATS),
        usual_integer: choices.weighted(values::INTEGERS),
        choices,
        style,
        depth: 0,
        operations: Vec::new(),
        visible: Vec::new(),
        arguments: Vec::new(),
        functions: Vec::new(),
    };
    let steps = generator.choices.within(1..=10);
    generator.steps(steps)?;
    let (module, inputs) = generator.finish();
    // Read back, so that each op has a line to report.
    let text = print(&module);
    Ok(Sample { program: Program::parse(&text)?, text, inputs })
}

/// Adds a few ops, and gives the values that later ones may use.
type Step = fn(&mut Generator) -> Result<Vec<Var>>;

const STEPS: &[(usize, Step)] = &[
    (16, elementwise::binary),
    (12, elementwise::unary),
    (6, elementwise::chain),
    (4, elementwise::select),
    (2, elementwise::clamp),
    (4, elementwise::convert),
    (1, elementwise::bitcast_convert),
    (1, elementwise::reduce_precision),
    (2, elementwise::complex_parts),
    (3, shape::broadcast_in_dim),
    (3, shape::transpose),
    (3, shape::reshape),
    (3, shape::slice),
    (2, shape::reverse),
    (3, shape::pad),
    (3, shape::concatenate),
    (2, indexing::dynamic_slice),
    (2, indexing::dynamic_update_slice),
    (4, indexing::gather),
    (4, indexing::scatter),
    (6, reduction::reduce),
    (2, reduction::arg_extreme),
    (4, reduction::reduce_window),
    (1, reduction::cumulative),
    (1, reduction::select_and_scatter),
    (3, reduction::sort),
    (1, reduction::map),
    (7, linear_algebra::dot_general),
    (4, linear_algebra::convolution),
    (1, linear_algebra::fft),
    (1, linear_algebra::triangular_solve),
    (3, control::while_loop),
    (2, control::branch),
    (2, control::call),
    (1, control::pass_through),
];

struct Generator<'a> {
    choices: Choices<'a>,
    style: Style,
    /// The size that shapes aim to stay under.
    max_elements: usize,
    /// Most values have these types, so that ops can feed each other.
    usual_float: ElementType,
    usual_integer: ElementType,
    /// How many regions are open.
    depth: usize,
    /// Of the innermost open region.
    operations: Vec<Operation>,
    /// What the next op may use, oldest first.
    visible: Vec<Var>,
    arguments: Vec<(Var, Tensor)>,
    functions: Vec<Function>,
}

impl Generator<'_> {
    fn steps(&mut self, count: usize) -> Result<()> {
        for _ in 0..count {
            let results = self.choices.weighted(STEPS)(self)?;
            self.visible.extend(results);
        }
        Ok(())
    }

    /// Emits ops through a builder, which checks them and infers their types.
    fn build<T>(&mut self, emit: impl FnOnce(&mut Builder) -> Result<T>) -> Result<T> {
        let module = Module::default();
        let mut builder = Builder::new(&module);
        let built = emit(&mut builder)?;
        self.operations.append(&mut builder.operations);
        Ok(built)
    }

    fn op(&mut self, name: &str, operands: &[&Var]) -> Result<Var> {
        self.build(|b| b.op(name, operands))
    }

    /// Emits an op whose result types are inferred.
    fn emit<'k>(
        &mut self,
        name: &str,
        operands: &[Var],
        attributes: impl IntoIterator<Item = (&'k str, Attribute)>,
        regions: Vec<Region>,
    ) -> Result<Vec<Var>> {
        self.build(|b| {
            b.emit(name, &operands.iter().collect::<Vec<_>>(), attributes, regions, None)
        })
    }

    fn region(
        &mut self,
        arguments: impl IntoIterator<Item = impl Into<Type>>,
        body: impl FnOnce(&mut Self, &[Var]) -> Result<Vec<Var>>,
    ) -> Result<Region> {
        let arguments: Vec<_> = arguments.into_iter().map(Var::new).collect();
        let (outer, visible) = (std::mem::take(&mut self.operations), self.visible.len());
        self.depth += 1;
        let returns = body(self, &arguments)?;
        self.depth -= 1;
        self.visible.truncate(visible);
        let operations = std::mem::replace(&mut self.operations, outer);
        Ok(Region { arguments, operations, returns, ..Region::default() })
    }

    /// A region on scalars of the types `elements`.
    fn body(
        &mut self,
        elements: &[ElementType],
        body: impl FnOnce(&mut Self, &[Var]) -> Result<Vec<Var>>,
    ) -> Result<Region> {
        self.region(elements.iter().map(|&element| TensorType::scalar(element)), body)
    }

    /// Returns what nothing uses, and a few values more.
    fn finish(mut self) -> (Module, Vec<Tensor>) {
        let used: HashSet<Var> = self.operations.iter().flat_map(Operation::uses).collect();
        self.visible.retain(|var| !used.contains(var) || self.choices.one_in(10));
        let (arguments, inputs) = self.arguments.into_iter().unzip();
        let body = Region {
            arguments,
            operations: self.operations,
            returns: self.visible,
            ..Region::default()
        };
        self.functions.insert(0, Function { is_public: true, ..function("main".to_owned(), body) });
        (Module { functions: self.functions, ..Module::default() }, inputs)
    }
}

fn function(name: String, body: Region) -> Function {
    Function { name, result_types: body.return_types(), body, ..Function::default() }
}

fn sizes(var: &Var) -> Vec<usize> {
    var.tensor().sizes()
}

fn element(var: &Var) -> ElementType {
    var.tensor().element
}

/// A `padding` attribute.
fn padding(pairs: &[[i64; 2]]) -> Result<Attribute> {
    let pairs = Tensor::from_slice(&[pairs.len(), 2], pairs.as_flattened())?;
    Ok(Attribute::Elements(shlo_ops::ir::Elements::Dense(pairs)))
}
