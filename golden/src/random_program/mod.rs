//! Random valid programs with their inputs.

mod choices;
mod control;
mod elementwise;
mod indexing;
mod linear_algebra;
mod menu;
mod operands;
mod patterns;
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
use shlo_ops::{ElementType, Error, ErrorKind, Result, Tensor, TensorType, Type, Value};

pub use self::choices::Choices;
pub use self::menu::Menu;
pub(crate) use self::menu::{element_types, short_name};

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
pub fn generate(choices: Choices, style: Style) -> Result<Sample> {
    generate_within(choices, style, &Menu::default(), &|_| true)?.ok_or_else(off_the_menu)
}

/// [`generate`], with only the ops of `menu` that the backend `runs`. `None` if it finds no such op.
pub fn generate_within<'a>(
    mut choices: Choices<'a>,
    style: Style,
    menu: &'a Menu,
    runs: &'a dyn Fn(&Operation) -> bool,
) -> Result<Option<Sample>> {
    for _ in 0..MOST_STARTS {
        let largest = if style == Style::Wild { (1, 70_000) } else { (5, menu.max_size) };
        let mut usual = |types: &[(usize, ElementType)]| {
            let listed: Vec<_> =
                types.iter().copied().filter(|(_, element)| menu.has_type(*element)).collect();
            choices.weighted(if listed.is_empty() { types } else { &listed })
        };
        let mut generator = Generator {
            usual_float: usual(values::FLOATS),
            usual_integer: usual(values::INTEGERS),
            max_elements: choices.weighted(&[(7, 60), (6, 500), (3, 3000), largest]).min(largest.1),
            constants: choices.weighted(&[(12, 0), (3, 3), (2, 8)]),
            choices,
            style,
            menu,
            runs,
            depth: 0,
            is_in_body: false,
            operations: Vec::new(),
            visible: Vec::new(),
            arguments: Vec::new(),
            functions: Vec::new(),
        };
        let mut left = generator.choices.within(1..=if generator.is_large() { 4 } else { 10 });
        while left > 0 && generator.allowed_step()? {
            left -= 1;
        }
        if !generator.visible.is_empty() {
            let (module, inputs) = generator.finish();
            // Read back, so that each op has a line to report.
            let text = print(&module);
            return Ok(Some(Sample { program: Program::parse(&text)?, text, inputs }));
        }
        choices = generator.choices;
    }
    Ok(None)
}

/// How many steps are tried for one place in a program, and how many usual types for a program.
const MOST_TRIES: usize = 200;
const MOST_STARTS: usize = 20;

/// Adds a few ops, and gives the values that later ones may use.
type Step = fn(&mut Generator) -> Result<Vec<Var>>;

const STEPS: &[(usize, Step)] = &[
    (4, patterns::dense),
    (2, patterns::softmax),
    (2, patterns::normalization),
    (1, patterns::attention),
    (6, patterns::moved_twice),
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
    menu: &'a Menu,
    /// Whether the backend may run an op.
    runs: &'a dyn Fn(&Operation) -> bool,
    /// Of 8 new operands, how many are constants in place of arguments.
    constants: usize,
    /// Whether the innermost open region is a body on scalars.
    is_in_body: bool,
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
    /// Adds one step, if any of those that it tries is on the menu. Each try has choices of its own, so
    /// that a seed's program does not depend on which op of a try was the first to be refused.
    fn allowed_step(&mut self) -> Result<bool> {
        let lengths =
            (self.operations.len(), self.visible.len(), self.arguments.len(), self.functions.len());
        for _ in 0..MOST_TRIES {
            let later = self.choices.fork();
            let outcome = self.steps(1);
            self.choices.resume(later);
            match outcome {
                Err(error) if error.kind() == ErrorKind::Unsupported => {}
                outcome => return outcome.map(|()| true),
            }
            self.operations.truncate(lengths.0);
            self.visible.truncate(lengths.1);
            self.arguments.truncate(lengths.2);
            self.functions.truncate(lengths.3);
        }
        Ok(false)
    }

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
        builder.operations.into_iter().try_for_each(|op| self.push(op))?;
        Ok(built)
    }

    fn push(&mut self, op: Operation) -> Result<()> {
        // A backend may have an op in a body, and not alone.
        if !self.menu.has(&op, self.is_in_body) || !self.is_in_body && !(self.runs)(&op) {
            return Err(off_the_menu());
        }
        self.operations.push(op);
        Ok(())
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
        is_body: bool,
        body: impl FnOnce(&mut Self, &[Var]) -> Result<Vec<Var>>,
    ) -> Result<Region> {
        let arguments: Vec<_> = arguments.into_iter().map(Var::new).collect();
        let (outer, visible) = (std::mem::take(&mut self.operations), self.visible.len());
        self.depth += 1;
        let was_in_body = std::mem::replace(&mut self.is_in_body, is_body);
        let returns = body(self, &arguments);
        (self.depth, self.is_in_body) = (self.depth - 1, was_in_body);
        self.visible.truncate(visible);
        let operations = std::mem::replace(&mut self.operations, outer);
        Ok(Region { arguments, operations, returns: returns?, ..Region::default() })
    }

    /// A region on scalars of the types `elements`.
    fn body(
        &mut self,
        elements: &[ElementType],
        body: impl FnOnce(&mut Self, &[Var]) -> Result<Vec<Var>>,
    ) -> Result<Region> {
        self.region(
            elements.iter().map(|&element| TensorType::scalar(element)),
            !elements.is_empty(),
            body,
        )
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

fn off_the_menu() -> Error {
    Error::unsupported("an op or a type that is not to be used")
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
