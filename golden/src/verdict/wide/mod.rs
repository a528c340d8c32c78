//! A program evaluated in f64: for the truth, and with its ops taken to their limits or perturbed.

mod depth;
mod limits;
mod noise;
mod numbers;
mod open_choice;
mod rule;
mod session;
mod shapes;
mod sums;
mod visit;
mod widen;

use shlo_ops::op::Kind;
use shlo_ops::registry::kind;
use std::collections::HashSet;

use shlo_interpreter::{Executable, Program};
use shlo_ops::ir::{Module, Operation, Var};
use shlo_ops::op::{Constants, Environment, Signature};
use shlo_ops::{Result, Tensor};

pub(super) use self::depth::Depth;
pub(super) use self::numbers::{float_of, flushed, narrowed, parts, wide_element, widened};
use self::open_choice::OpenChoice;
use self::rule::{Rule, result_float};
pub(super) use self::session::{Evaluation, Mode, Session};
use super::Settings;
use crate::inputs::Summation;
use crate::normal_form::constants;
use shlo_files::tensor_types;

/// The attribute that numbers the ops which have a [`Site`].
const SITE: &str = "shlo.site";

/// A program in its wide form.
pub(super) struct Wide {
    program: Program,
    executable: Executable,
    sites: Vec<Site>,
    /// One for each result, with tuples flattened.
    depths: Vec<Depth>,
    /// The ops that do more than move or convert data.
    computing: Vec<Kind>,
    converts: bool,
    longest_dimension: usize,
    settings: Settings,
    environment: Environment,
}

/// An op that rounds, decides, or has a case that the spec leaves open.
struct Site {
    /// With its declared types.
    op: Operation,
    is_static: bool,
    rule: Option<Rule>,
    open_choice: Option<OpenChoice>,
    /// Whether a small change in an operand can change the result by much.
    decides: bool,
    /// Whether it adds a product, which a compiler may leave unrounded.
    may_fuse: bool,
    /// Whether its operands are constants, so that a compiler folds it and gets an exact case right.
    is_foldable: bool,
    /// Whether it is outside all loops and calls.
    runs_once: bool,
    /// Whether its result is at [`Depth::Once`].
    rounds_first: bool,
}

/// A program in normal form, and what its analyses share.
struct Context<'a> {
    module: &'a Module,
    constants: Constants,
    /// The results of `multiply`.
    products: HashSet<Var>,
    /// The values that follow from constants and sizes alone.
    foldable: HashSet<Var>,
    settings: &'a Settings,
    environment: Environment,
}

impl Context<'_> {
    fn signature<'a>(&'a self, op: &'a Operation) -> Signature<'a> {
        let signature = Signature::with_constants(op, self.module, &self.constants);
        Signature { environment: &self.environment, ..signature }
    }

    fn rule(&self, op: &Operation) -> Option<Rule> {
        Rule::of(op, &self.signature(op), self.settings)
    }

    fn computes(&self, op: &Operation) -> bool {
        let is_passed = |(index, var): (usize, &Var)| {
            var.ty().as_tensor().is_none_or(|ty| float_of(ty.element).is_none())
                || depth::passes_on(self, op, index)
        };
        !op.operands.iter().enumerate().all(is_passed)
    }
}

impl Wide {
    /// `module` is in normal form.
    pub fn new(module: &Module, settings: &Settings) -> Result<Self> {
        let mut options = settings.options.clone();
        let entry = &module.functions[0];
        (options.entry, options.literal) = (Some(entry.name.clone()), true);

        let (mut products, mut converts) = (HashSet::new(), false);
        for function in &module.functions {
            function.body.walk(&mut |op| match kind(op) {
                Kind::Multiplication | Kind::Square => products.extend(op.results.iter().cloned()),
                Kind::Conversion | Kind::Negation | Kind::ReducePrecision => converts = true,
                _ => {}
            });
        }
        let (mut foldable, mut longest_dimension) = (HashSet::new(), 0);
        for function in &module.functions {
            function.body.walk(&mut |op| {
                let is_source = matches!(kind(op), Kind::Constant | Kind::Size);
                let follows =
                    !op.operands.is_empty() && op.uses().all(|var| foldable.contains(&var));
                if is_source || follows && kind(op) != Kind::Iota {
                    foldable.extend(op.results.iter().cloned());
                }
                let shapes = op.operands.iter().flat_map(|var| var.ty().tensors());
                let sizes = shapes.flat_map(|ty| ty.shape.iter().filter_map(|dim| dim.size()));
                longest_dimension = sizes.fold(longest_dimension, usize::max);
            });
        }
        let environment = options.environment.clone();
        let context = Context {
            module,
            constants: constants(module),
            products,
            foldable,
            settings,
            environment,
        };

        let depths = depth::depths(&context);
        let (wide, sites) = widen::widen(&context, &depths)?;
        let program = Program::from_module(wide)?;
        let flattened = |var: &Var| {
            let count = tensor_types(std::slice::from_ref(var.ty())).len();
            std::iter::repeat_n(depths.get(var).copied().unwrap_or_default(), count)
        };
        let computing = entry
            .body
            .operations
            .iter()
            .filter(|op| context.computes(op) || !op.regions.is_empty());
        Ok(Self {
            executable: program.prepare(&options)?,
            program,
            sites,
            depths: entry.body.returns.iter().flat_map(flattened).collect(),
            computing: computing.map(kind).collect(),
            converts,
            longest_dimension,
            settings: settings.clone(),
            environment: context.environment,
        })
    }

    pub fn depths(&self) -> &[Depth] {
        &self.depths
    }

    pub fn longest_dimension(&self) -> usize {
        self.longest_dimension
    }

    /// Whether the program does anything but move data.
    pub fn computes(&self) -> bool {
        self.converts || !self.computing.is_empty()
    }

    /// Whether it is one op whose results are defined for infinities and NaN, in whatever wrapping.
    pub fn is_single_op(&self) -> bool {
        self.depths.iter().all(|&depth| depth <= Depth::Once)
            && match &self.computing[..] {
                [] => true,
                // With NaN, a comparison is no order, and a loop may not end.
                [only] => !matches!(only, Kind::Sort | Kind::SelectAndScatter | Kind::Loop),
                _ => false,
            }
    }

    /// Whether some op rounds to 16 bits or fewer.
    pub fn is_narrow(&self) -> bool {
        let mut rounding = self.sites.iter().filter(|site| site.rule.is_some());
        rounding.any(|site| result_float(&site.op).is_some_and(|float| float.bits() <= 16))
    }

    /// The longest sum that a result has as its only rounding op, for exact probes to aim at.
    pub fn only_sum(&self) -> Option<Summation> {
        let summation = |site: &Site| match &site.rule {
            Some(Rule::Sum(sum)) if site.rounds_first => Some(Summation {
                terms: sum.terms,
                results: site.op.results[0].tensor().shape.element_count().unwrap_or(1),
                accumulator: sum.accumulator,
                result: result_float(&site.op)?,
                is_bilinear: sum.is_bilinear,
            }),
            _ => None,
        };
        let is_judged = self.depths.contains(&Depth::Once);
        self.sites.iter().filter_map(summation).max_by_key(|sum| sum.terms).filter(|_| is_judged)
    }

    /// Starts on one set of inputs, which have the declared types.
    pub fn session(&self, inputs: &[Tensor]) -> Result<Session<'_>> {
        Session::new(self, inputs)
    }
}
