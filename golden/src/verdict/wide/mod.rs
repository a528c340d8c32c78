//! A program evaluated in f64: for the truth, and with its ops taken to their limits or perturbed.

mod depth;
mod flow;
mod limits;
mod noise;
mod numbers;
mod open_choice;
mod orders;
mod perturbations;
mod rearranged;
mod rule;
mod session;
mod shapes;
mod sums;
pub(super) mod terms;
mod visit;
mod widen;

use shlo_ops::op::Kind;
use shlo_ops::registry::kind;

use std::collections::HashMap;
use std::sync::OnceLock;

use shlo_interpreter::{Executable, Program, with_large_stack};
use shlo_ops::ir::{Module, Operation, Var};
use shlo_ops::op::{Constants, Environment, Signature};
use shlo_ops::types::FloatType;
use shlo_ops::{Result, Tensor};

pub(super) use self::depth::Depth;
use self::flow::{Flow, Reformulation};
pub(super) use self::limits::Limit;
pub(super) use self::numbers::{Reader, float_of, flushed, narrowed, parts, wide_element, widened};
use self::open_choice::OpenChoice;
use self::rule::{Rule, result_float};
pub(super) use self::session::{Attempt, Evaluation, Mode, Session};
use self::widen::{Form, Marks};
use super::{Profile, Settings};
use crate::inputs::Summation;
use crate::normal_form::constants;
use shlo_files::tensor_types;

/// The attribute that numbers the ops which have a [`Site`].
const SITE: &str = "shlo.site";
/// The attribute that numbers the branches and loop bodies, on the last op of each.
const REGION: &str = "shlo.region";
/// The attribute that numbers the op at the start of each region that gives its perturbations their key.
const KEY: &str = "shlo.key";
/// With so many ops that round to 16 bits or fewer, no single one's way of rounding matters.
const DEEP: usize = 64;
/// How many ops of each kind are suspected, at one evaluation each.
const SUSPECTED_SITES: usize = 3;

/// An op on fewer elements gains little from threads.
const SMALL_OP: usize = 1 << 14;
/// With no result larger than this, several evaluations at once take little memory.
const SMALL_RESULT: usize = 1 << 21;
const MOST_SIDE_BY_SIDE: usize = 4;

/// A program in its wide form.
pub(super) struct Wide {
    module: Module,
    /// Each [`Form`], the rarer ones from their first use.
    exact: Executable,
    watched: OnceLock<Executable>,
    perturbed: OnceLock<Executable>,
    sites: Vec<Site>,
    /// What rounds in the region of each key.
    keys: Vec<Work>,
    /// The ops of each branch and loop body, in words.
    regions: Vec<String>,
    /// One for each result, with tuples flattened.
    depths: Vec<Depth>,
    /// The ops that do more than move or convert data.
    computing: Vec<Kind>,
    converts: bool,
    selects: bool,
    repeats_data: bool,
    longest_dimension: usize,
    /// The most elements that an op gives.
    largest_result: usize,
    settings: Settings,
    environment: Environment,
}

/// How many ops round, and how many elements they give together.
#[derive(Clone, Copy, Default)]
pub(super) struct Work {
    pub ops: usize,
    pub elements: usize,
}

/// A usual bug: the result of a site is scaled.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Fault {
    /// From 1.
    pub number: u8,
    site: usize,
    scale: f64,
}

/// An op that rounds, decides, or has a case that the spec leaves open.
struct Site {
    /// With its declared types.
    op: Operation,
    is_static: bool,
    rule: Option<Rule>,
    /// Whether ops of the perturbed program give it the error of its rule.
    has_perturbations: bool,
    open_choice: Option<OpenChoice>,
    /// Whether a small change in an operand can change the result by much.
    decides: bool,
    reformulations: Vec<Reformulation>,
    /// The 16-bit type in which a kernel may keep its values.
    storage: Option<FloatType>,
    /// Whether it multiplies or divides by one number.
    scales: bool,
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
    flow: Flow,
    settings: &'a Settings,
    environment: Environment,
    /// The 16-bit type of the arguments, if the profile lets a kernel keep values in it.
    storage: Option<FloatType>,
}

impl<'a> Context<'a> {
    fn new(module: &'a Module, settings: &'a Settings) -> Self {
        let arguments = tensor_types(&module.functions[0].body.argument_types());
        let floats = arguments.iter().filter_map(|ty| float_of(ty.element));
        let storage =
            floats.filter(|float| float.bits() == 16).min_by_key(|float| float.mantissa_bits());
        Self {
            module,
            constants: constants(module),
            flow: Flow::of(module),
            settings,
            environment: settings.options.environment.clone(),
            storage: storage.filter(|_| settings.profile != Profile::Precise),
        }
    }

    fn prepare(&self, depths: &HashMap<Var, Depth>, form: Form) -> Result<(Executable, Marks)> {
        let mut options = self.settings.options.clone();
        options.entry = Some(self.module.functions[0].name.clone());
        let (wide, marks) = widen::widen(self, depths, form)?;
        Ok((Program::from_module(wide)?.prepare(&options)?, marks))
    }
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
        let entry = &module.functions[0];

        let (mut converts, mut selects, mut longest_dimension) = (false, false, 0);
        let mut largest_result = 0;
        for function in &module.functions {
            function.body.walk(&mut |op| {
                let results = op.results.iter().flat_map(|var| var.ty().tensors());
                let counts = results.map(|ty| ty.shape.element_count().unwrap_or(usize::MAX));
                largest_result = counts.fold(largest_result, usize::max);
                converts |=
                    matches!(kind(op), Kind::Conversion | Kind::Negation | Kind::ReducePrecision);
                selects |= kind(op) == Kind::Select && result_float(op).is_some();
                let shapes = op.operands.iter().flat_map(|var| var.ty().tensors());
                let sizes = shapes.flat_map(|ty| ty.shape.iter().filter_map(|dim| dim.size()));
                longest_dimension = sizes.fold(longest_dimension, usize::max);
            });
        }
        let context = Context::new(module, settings);

        let depths = depth::depths(&context);
        let (exact, Marks { sites, regions, keys }) = context.prepare(&depths, Form::Exact)?;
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
            module: module.clone(),
            exact,
            watched: OnceLock::new(),
            perturbed: OnceLock::new(),
            sites,
            keys,
            regions,
            depths: entry.body.returns.iter().flat_map(flattened).collect(),
            computing: computing.map(kind).collect(),
            converts,
            selects,
            repeats_data: context.flow.repeats_data(),
            longest_dimension,
            largest_result,
            settings: settings.clone(),
            environment: context.environment,
        })
    }

    /// The form that evaluates `mode`.
    fn executable(&self, mode: Mode) -> Result<&Executable> {
        let form = match mode {
            Mode::Truth | Mode::Limit(_) | Mode::Alternative(_) => return Ok(&self.exact),
            Mode::Overflows => &self.watched,
            _ => &self.perturbed,
        };
        if let Some(executable) = form.get() {
            return Ok(executable);
        }
        let faults: Vec<_> = self.usual_faults().into_iter().map(|(fault, _)| fault).collect();
        let (executable, _) = with_large_stack(|| {
            let context = Context::new(&self.module, &self.settings);
            context.prepare(
                &depth::depths(&context),
                if mode == Mode::Overflows { Form::Watched } else { Form::Perturbed(&faults) },
            )
        })?;
        Ok(form.get_or_init(|| executable))
    }

    /// As it is declared, in normal form.
    pub fn module(&self) -> &Module {
        &self.module
    }

    pub fn depths(&self) -> &[Depth] {
        &self.depths
    }

    pub fn longest_dimension(&self) -> usize {
        self.longest_dimension
    }

    /// How many evaluations should run at once.
    pub fn side_by_side(&self) -> Result<usize> {
        let is_small = |work: &Work| work.elements <= SMALL_OP * work.ops;
        if self.largest_result > SMALL_RESULT || !self.keys.iter().all(is_small) {
            return Ok(1);
        }
        let threads = self.settings.options.threads.filter(|&threads| threads > 0);
        Ok(threads
            .unwrap_or(shlo_fast::thread_pool()?.current_num_threads())
            .min(MOST_SIDE_BY_SIDE))
    }

    /// Whether the program does anything but move data.
    pub fn computes(&self) -> bool {
        self.converts || !self.computing.is_empty()
    }

    /// Whether a kernel may multiply by a mask where the program selects, or take the other of two
    /// pieces where they meet. Either can give the other zero, or let a NaN through.
    pub fn is_piecewise(&self) -> bool {
        self.selects && !self.computing.is_empty() && self.settings.profile != Profile::Precise
    }

    /// Whether a kernel may lose the sign of a zero though nothing is selected. It may add the shares of a
    /// mean's gradient to zeros, or clamp with comparisons where the program takes a maximum and more.
    pub fn loses_signed_zeros(&self) -> bool {
        let loses = match &self.computing[..] {
            [_] => self.repeats_data && self.sites.iter().any(|site| site.scales),
            several => several.contains(&Kind::Extreme),
        };
        loses && self.settings.profile != Profile::Precise
    }

    /// Whether it is one op whose results are defined for infinities and NaN, in whatever wrapping.
    pub fn is_single_op(&self) -> bool {
        self.depths.iter().all(|&depth| depth <= Depth::Once)
            && !self.is_piecewise()
            && match &self.computing[..] {
                [] => true,
                // With NaN, a comparison is no order, and a loop may not end.
                [only] => !matches!(only, Kind::Sort | Kind::SelectAndScatter | Kind::Loop),
                _ => false,
            }
    }

    /// Whether some op rounds to 16 bits or fewer.
    pub fn is_narrow(&self) -> bool {
        self.narrowest().is_some_and(|float| float.bits() <= 16)
    }

    /// Whether very many ops round to 16 bits or fewer, as in a whole model.
    pub fn is_deep(&self) -> bool {
        let is_narrow = |site: &&Site| {
            site.rule.is_some() && result_float(&site.op).is_some_and(|float| float.bits() <= 16)
        };
        self.sites.iter().filter(is_narrow).count() >= DEEP
    }

    /// Whether a kernel may hold some constant more exactly than the program does.
    pub fn has_rounded_constants(&self) -> bool {
        let mut ways = self.sites.iter().flat_map(|site| &site.reformulations);
        ways.any(|way| matches!(way, Reformulation::ExactConstant(_)))
    }

    /// The ops that did not run in `evaluation`.
    pub fn unreached(&self, evaluation: &Evaluation) -> Vec<String> {
        let regions = self.regions.iter().zip(&evaluation.reached);
        regions.filter(|(_, is_reached)| !**is_reached).map(|(ops, _)| ops.clone()).collect()
    }

    /// The type with the fewest digits that an op rounds to.
    fn narrowest(&self) -> Option<FloatType> {
        let rounding = self.sites.iter().filter(|site| site.rule.is_some());
        rounding.filter_map(|site| result_float(&site.op)).min_by_key(|float| float.mantissa_bits())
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

    /// The last few sums and scalings, each with the fault that is usual there, and its description.
    pub fn usual_faults(&self) -> Vec<(Fault, String)> {
        let sites = || {
            self.sites
                .iter()
                .enumerate()
                .rev()
                .map(|(at, site)| (at, site, site.op.location.line()))
        };
        let sums = sites().filter_map(|(at, site, line)| match &site.rule {
            Some(Rule::Sum(sum)) if kind(&site.op) == Kind::Reduce => Some((
                Fault { number: 0, site: at, scale: 1.0 + 1.0 / sum.terms.max(1) as f64 },
                format!(
                    "the sum at line {line} is off by one term, or is divided by a count that is"
                ),
            )),
            _ => None,
        });
        // Half of this is more than rounding the constant to the narrowest type changes it.
        let scale = 1.0 + 1.25 * self.narrowest().map_or(0.0, FloatType::epsilon);
        let scalings = sites().filter(|(_, site, _)| site.scales && site.rule.is_some());
        let scalings = scalings.map(|(site, _, line)| {
            (
                Fault { number: 0, site, scale },
                format!("the constant at line {line} is slightly off"),
            )
        });
        let suspected = if self.is_narrow() { SUSPECTED_SITES } else { 0 };
        let faults = sums.take(suspected).chain(scalings.take(suspected));
        faults.zip(1..).map(|((fault, bug), number)| (Fault { number, ..fault }, bug)).collect()
    }

    /// The op of a site and its line.
    pub fn describe(&self, site: usize) -> String {
        let op = &self.sites[site].op;
        format!("{} at line {}", op.name, op.location.line())
    }

    /// The line of the last op that rounds, if it is a conversion.
    pub fn last_narrowing(&self) -> Option<usize> {
        let last = self.sites.iter().rfind(|site| site.rule.is_some())?;
        matches!(last.rule, Some(Rule::Narrowing)).then(|| last.op.location.line())
    }

    /// Starts on one set of inputs, which have the declared types.
    pub fn session(&self, inputs: &[Tensor]) -> Result<Session<'_>> {
        Session::new(self, inputs)
    }
}
