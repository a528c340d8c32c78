//! Works back from the ops' domains to what each argument must be for the program to make sense.

use shlo_ops::op::Kind;
use shlo_ops::reduction::Operator;
use shlo_ops::registry::kind;
use std::collections::{HashMap, HashSet};

use shlo_ops::Tensor;
use shlo_ops::elementwise::compare::{Compare, Direction};
use shlo_ops::ir::{Elements, Module, Operation, Region, Var};
use shlo_ops::op::{Accuracy, Attributes, Constants, Domain, Signature};
use shlo_ops::registry;
use shlo_ops::shape::concatenate::Concatenate;
use shlo_ops::shape::iota::Iota;
use shlo_ops::tensor::Scalar;

use super::course::{self, wraps};
use crate::normal_form::{combiner, constants, splats};

/// In loops nested deeper than this, needs are not followed from one turn to the one before.
const DEEPEST_REVISITED: usize = 4;
/// How many times an index that is taken modulo a number may go round.
const ROUNDS: f64 = 3.0;
/// The share of its range by which an index may pass a bound that the program holds it to.
const BEYOND: f64 = 0.25;

/// What the users of a value need of it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Need {
    pub range: Option<(f64, f64)>,
    /// Whether the ends of the range are outside it, as 0 is for `log`.
    pub is_open: bool,
    pub is_nonzero: bool,
    pub is_distinct: bool,
    pub is_sorted: bool,
    pub matrix: Option<Matrix>,
    /// Something of a limited range is computed from it.
    pub is_small: bool,
    /// That is an index or a size, and not just a float that is converted to an integer.
    pub indexes: bool,
    /// Whether the program itself keeps that index from falling below its range, and from rising above it.
    pub is_held: [bool; 2],
    /// It decides when a loop ends.
    pub steers: bool,
    /// As a weight, how many products it adds into one result.
    pub fan_in: Option<usize>,
    /// The user chose the range.
    pub is_chosen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Matrix {
    Pivoted,
    Invertible,
    PositiveDefinite,
}

impl Need {
    fn within(low: f64, high: f64) -> Self {
        Self { range: Some((low, high)), ..Self::default() }
    }

    fn index(low: f64, high: f64) -> Self {
        Self { indexes: true, ..Self::within(low, high) }
    }

    /// Both needs. Of two ranges that do not meet, this one's holds.
    fn and(self, other: Self) -> Self {
        let is_open = self.is_open || other.is_open;
        let common = self.range.zip(other.range).map(|(a, b)| (a.0.max(b.0), a.1.min(b.1)));
        let common = common.filter(|(low, high)| low < high || low == high && !is_open);
        Self {
            range: common.or(self.range).or(other.range),
            is_open,
            is_nonzero: self.is_nonzero || other.is_nonzero,
            is_distinct: self.is_distinct || other.is_distinct,
            is_sorted: self.is_sorted || other.is_sorted,
            matrix: self.matrix.max(other.matrix),
            is_small: self.is_small || other.is_small,
            indexes: self.indexes || other.indexes,
            is_held: [0, 1].map(|end| {
                [self, other].iter().all(|it| it.is_held[end] || !it.indexes)
                    && (self.indexes || other.indexes)
            }),
            steers: self.steers || other.steers,
            fan_in: self.fan_in.max(other.fan_in),
            is_chosen: false,
        }
    }

    /// What is left of this need behind an op that cannot be inverted.
    fn faded(self) -> Self {
        let is_small = self.is_small || self.range.is_some() && !self.is_open;
        let indexes = self.indexes && self.is_held != [true; 2];
        Self { is_small, indexes, steers: self.steers, ..Self::default() }
    }

    /// This need of `x · factor + offset`, as a need of `x`.
    fn before_affine(self, factor: f64, offset: f64) -> Self {
        if factor == 0.0 || !(factor + offset).is_finite() {
            return self.faded();
        }
        let range = self.range.map(|(low, high)| {
            let (a, b) = ((low - offset) / factor, (high - offset) / factor);
            (a.min(b), a.max(b))
        });
        // `x + 1e-5` is sure not to be zero if `x` is positive.
        let beyond_pole = (self.is_nonzero && offset != 0.0 && range.is_none()).then_some(
            if offset / factor > 0.0 { (0.0, f64::INFINITY) } else { (f64::NEG_INFINITY, 0.0) },
        );
        Self {
            range: range.or(beyond_pole),
            is_nonzero: self.is_nonzero && beyond_pole.is_none(),
            ..self
        }
    }

    /// The part of this need that is met if all terms or factors are positive.
    fn as_positive(self) -> Self {
        let is_wanted =
            self.range.is_some_and(|(low, high)| low > f64::NEG_INFINITY && high == f64::INFINITY);
        let range = is_wanted.then_some((0.0, f64::INFINITY));
        Self { range, is_open: is_wanted && self.is_open, ..self.faded() }
    }
}

/// One for each argument of the entry function of a module in normal form.
pub(super) fn of_arguments(module: &Module) -> Vec<Need> {
    let body = &module.functions[0].body;
    let mut search = Search {
        module,
        constants: constants(module),
        splats: splats(body),
        wrapped: wraps(&course::steps(body)).map(|select| select.operands[1].clone()).collect(),
        positions: HashMap::new(),
        index_vectors: HashMap::new(),
        needs: HashMap::new(),
    };
    body.walk(&mut |op| search.note_positions(op));
    search.region(body, 0);
    body.arguments.iter().map(|argument| search.need(argument)).collect()
}

struct Search<'a> {
    module: &'a Module,
    constants: Constants,
    splats: HashMap<Var, f64>,
    /// The sums in `select(i < 0, i + n, i)`.
    wrapped: HashSet<Var>,
    /// The values that count along a dimension, or are distances along it, and a number that they stay below.
    positions: HashMap<Var, usize>,
    /// The values that hold index vectors: along which dimension, and the most of each component.
    index_vectors: HashMap<Var, (usize, Vec<usize>)>,
    needs: HashMap<Var, Need>,
}

impl Search<'_> {
    fn note_positions(&mut self, op: &Operation) {
        let count = match kind(op) {
            Kind::Iota => Iota::create(&op.attributes)
                .ok()
                .and_then(|iota| op.results[0].tensor().shape[iota.iota_dimension as usize].size()),
            Kind::Broadcast | Kind::Conversion | Kind::Absolute => {
                self.positions.get(&op.operands[0]).copied()
            }
            // torch-mlir writes even `arange(n)` as `iota · 1 + 0`.
            kind @ (Kind::Multiplication | Kind::Addition | Kind::Subtraction)
                if op.operands.iter().any(|var| self.positions.contains_key(var)) =>
            {
                let last = |var: &Var| {
                    let position = self.positions.get(var).map(|&count| count as f64 - 1.0);
                    position.or_else(|| self.splats.get(var).copied())
                };
                let is_distance = self.positions.contains_key(&op.operands[1]);
                let last =
                    last(&op.operands[0]).zip(last(&op.operands[1])).map(|(a, b)| match kind {
                        Kind::Multiplication => a * b,
                        Kind::Addition => a + b,
                        _ if is_distance => a,
                        _ => a - b,
                    });
                last.filter(|last| (0.0..=f64::from(i32::MAX)).contains(last))
                    .map(|last| last as usize + 1)
            }
            _ => None,
        };
        self.positions.extend(count.map(|count| (op.results[0].clone(), count)));
    }

    /// An integer that is compared with positions is one itself, or else a length.
    fn beside_positions(&self, op: &Operation, index: usize) -> Option<Need> {
        let count = *self.positions.get(op.operands.get(index ^ 1)?)? as f64;
        let direction = Compare::create(&op.attributes).ok()?.comparison_direction;
        let need = match (direction, index) {
            (Direction::Gt, 0) | (Direction::Lt, 1) => Need::index(1.0, count),
            // This masks either what is past a length or what is before a start. Neither may be all.
            (Direction::Le, 0) | (Direction::Ge, 1) => Need::index(1.0, count - 1.0),
            _ => Need::index(0.0, count - 1.0),
        };
        (count > 1.0 && op.operands[index].tensor().element.is_integer()).then_some(need)
    }

    /// The need of an integer that moves positions into the range of `result`, as an offset or a window does.
    fn beside_offset(&self, op: &Operation, index: usize, result: Need) -> Option<Need> {
        let last = *self.positions.get(op.operands.get(index ^ 1)?)? as f64 - 1.0;
        let (_, high) = result.range.filter(|_| result.indexes)?;
        let range = match (kind(op), index) {
            (Kind::Addition, _) if high > last => Need::index(0.0, high - last),
            (Kind::Addition, _) => Need::index(1.0, high),
            (Kind::Subtraction, 1) => Need::index(1.0, last),
            _ => return None,
        };
        let is_integer = op.operands[index].tensor().element.is_integer();
        (is_integer && last > 0.0).then_some(Need { steers: result.steers, ..range })
    }

    fn need(&self, var: &Var) -> Need {
        self.needs.get(var).copied().unwrap_or_default()
    }

    fn require(&mut self, var: &Var, need: Need) {
        if need != Need::default() {
            self.needs.insert(var.clone(), self.need(var).and(need));
        }
    }

    fn pass(&mut self, from: &[Var], to: &[Var]) {
        from.iter().zip(to).for_each(|(from, to)| self.require(to, self.need(from)));
    }

    fn region(&mut self, region: &Region, depth: usize) {
        for op in region.operations.iter().rev() {
            match (kind(op), &op.regions[..]) {
                (Kind::Loop, [cond, body]) => {
                    self.require(&cond.returns[0], Need { steers: true, ..Need::default() });
                    self.region(cond, depth + 1);
                    self.pass(&op.results, &body.arguments);
                    self.pass(&cond.arguments, &body.arguments);
                    for _ in 0..1 + usize::from(depth < DEEPEST_REVISITED) {
                        // A range would move with each turn of a counter, so only the rest goes round.
                        for (argument, returned) in body.arguments.iter().zip(&body.returns) {
                            self.require(returned, self.need(argument).faded());
                        }
                        self.region(body, depth + 1);
                    }
                    self.pass(&body.arguments, &op.operands);
                }
                (Kind::Case | Kind::Nested, regions) => {
                    for branch in regions {
                        self.pass(&op.results, &branch.returns);
                        self.region(branch, depth);
                        self.pass(&branch.arguments, &op.operands);
                    }
                    if kind(op) == Kind::Case {
                        self.require(&op.operands[0], Need::index(0.0, (regions.len() - 1) as f64));
                    }
                }
                _ => self.operation(op),
            }
        }
    }

    /// A number that is converted and broadcast is known too, as torch-mlir writes the 2 of `x ** 2`.
    fn add_splats(&self, op: &Operation, signature: &mut Signature) {
        let splat = |var: &Var| {
            let ty = var.ty().as_tensor().filter(|ty| ty.element.is_float())?;
            let number = Tensor::from_scalar(ty.element, Scalar::Float(*self.splats.get(var)?));
            Some(Elements::Splat(number, ty.shape.sizes()?))
        };
        signature.values.resize(op.operands.len(), None);
        for (value, var) in signature.values.iter_mut().zip(&op.operands) {
            *value = value.take().or_else(|| splat(var));
        }
    }

    fn operation(&mut self, op: &Operation) {
        let Ok(instance) = registry::create(op) else { return };
        let mut signature = Signature::with_constants(op, self.module, &self.constants);
        self.add_splats(op, &mut signature);
        for (index, operand) in op.operands.iter().enumerate() {
            let result = op.results.get(index).or(op.results.first());
            let result = result.map(|result| self.need(result)).unwrap_or_default();
            let is_float =
                operand.ty().as_tensor().is_some_and(|ty| ty.element.stored_integer().is_none());
            let domain = if signature.is_static() {
                instance.domain(&signature, index)
            } else {
                Domain::Any
            };
            let own = match domain {
                Domain::Any => Need::default(),
                Domain::AsResult => {
                    let joined =
                        instance.downcast().and_then(|it| self.of_components(op, it, index));
                    self.through_move(op, index, Need { range: joined.or(result.range), ..result })
                }
                Domain::NonZero => Need { is_nonzero: true, ..Need::default() },
                Domain::Range { low, high } => {
                    Need { is_open: is_float, indexes: !is_float, ..Need::within(low, high) }
                }
                Domain::Indices { index_vector_dim, last_starts, are_distinct, are_sorted } => {
                    let high = last_starts.iter().copied().min().unwrap_or(0);
                    self.index_vectors.insert(operand.clone(), (index_vector_dim, last_starts));
                    Need {
                        is_distinct: are_distinct,
                        is_sorted: are_sorted,
                        ..Need::index(0.0, high as f64)
                    }
                }
                Domain::Pivoted => Need { matrix: Some(Matrix::Pivoted), ..Need::default() },
                Domain::Invertible => Need { matrix: Some(Matrix::Invertible), ..Need::default() },
                Domain::PositiveDefinite => {
                    Need { matrix: Some(Matrix::PositiveDefinite), ..Need::default() }
                }
            };
            if matches!(kind(op), Kind::Conversion | Kind::Clamp | Kind::Extreme | Kind::Select)
                && let Some(vectors) = self.index_vectors.get(&op.results[0]).cloned()
            {
                self.index_vectors.insert(operand.clone(), vectors);
            }
            let is_weight = index == 1 && op.regions.is_empty() && signature.is_static();
            let fan_in = match is_weight.then(|| instance.accuracy(&signature)) {
                Some(Accuracy::Accumulation { terms, .. }) => Some(terms),
                _ => None,
            };
            let is_small = instance.shape_operands().contains(&index) || !signature.is_static();
            self.require(
                operand,
                own.and(Need { fan_in, is_small, indexes: is_small, ..Need::default() }),
            );
            self.require(operand, self.through_arithmetic(op, index, result));
        }
    }

    /// The range of an operand that gives some components of index vectors, as `labels` does in `x[rows, labels]`.
    fn of_components(
        &self,
        op: &Operation,
        joining: &Concatenate,
        index: usize,
    ) -> Option<(f64, f64)> {
        let vectors = self.index_vectors.get(&op.results[0]);
        let (dimension, last_starts) =
            vectors.filter(|(dimension, _)| *dimension == joining.dimension as usize)?;
        let width = |var: &Var| var.tensor().sizes()[*dimension];
        let first: usize = op.operands[..index].iter().map(width).sum();
        let high = last_starts.iter().skip(first).take(width(&op.operands[index])).min()?;
        Some((0.0, *high as f64))
    }

    /// For an operand whose elements pass into the result.
    fn through_move(&self, op: &Operation, index: usize, result: Need) -> Need {
        let integer = || op.results[0].tensor().element.stored_integer();
        match (kind(op), combiner(op, self.module), index) {
            // How often the init value is used is open, so it must be the identity.
            (
                Kind::Reduce | Kind::ReduceWindow,
                Some(Operator::Add | Operator::Or | Operator::Xor),
                1,
            )
            | (Kind::SelectAndScatter, _, 2) => Need::within(0.0, 0.0),
            (Kind::Reduce | Kind::ReduceWindow, Some(Operator::And), 1) if integer().is_none() => {
                Need::within(1.0, 1.0)
            }
            (Kind::Reduce | Kind::ReduceWindow, Some(Operator::Multiply), 1) => {
                Need::within(1.0, 1.0)
            }
            (Kind::Reduce | Kind::ReduceWindow, Some(Operator::Multiply), 0)
                if integer().is_none() =>
            {
                Need { is_open: true, ..Need::within(0.5, 1.6) }
            }
            (Kind::Reduce | Kind::ReduceWindow, Some(Operator::Add), _) if result.is_nonzero => {
                Need { is_open: true, ..Need::within(0.0, f64::INFINITY) }
            }
            (Kind::Reduce | Kind::ReduceWindow, Some(Operator::Add), _) => result.as_positive(),
            (Kind::Conversion, ..) if op.operands[0].tensor().element.is_float() => match integer()
            {
                Some(to) => result.and(Need::within(to.min_value() as f64, to.max_value() as f64)),
                None => result,
            },
            _ => result,
        }
    }

    /// An index that the program itself keeps in range may be beyond it. `other` is that of a maximum or a minimum.
    fn before_bounds(&self, op: &Operation, other: Option<f64>, result: Need) -> Need {
        let is_index = result.indexes && !result.steers && !result.is_distinct;
        let Some((low, high)) = result.range.filter(|_| is_index) else { return result };
        let bounds = match Operator::named(op) {
            Some(Operator::Maximum) => [other, None],
            Some(_) => [None, other],
            None => [0, 2].map(|index| self.splats.get(&op.operands[index]).copied()),
        };
        let beyond = ((high - low) * BEYOND).ceil();
        let holds = bounds.map(|bound| bound.is_some_and(|bound| (low..=high).contains(&bound)));
        let [below, above] =
            holds.map(|holds| if holds && beyond.is_finite() { beyond } else { 0.0 });
        let is_held = [0, 1].map(|end| holds[end] || result.is_held[end]);
        Need { range: Some((low - below, high + above)), is_held, ..result }
    }

    fn through_arithmetic(&self, op: &Operation, index: usize, result: Need) -> Need {
        let is_square = op.operands.len() == 2 && op.operands[0] == op.operands[1];
        let other = op.operands.get(index ^ 1).and_then(|other| self.splats.get(other)).copied();
        let result = Need { fan_in: None, ..result };
        let nonzero = Need { is_nonzero: result.is_nonzero, ..result.faded() };
        if let Some(need) = self.beside_offset(op, index, result) {
            return need;
        }
        match (kind(op), other, index) {
            // It is for negative indices, which are not generated.
            (Kind::Addition, ..) if self.wrapped.contains(&op.results[0]) => result.faded(),
            // An index goes round more than once.
            (Kind::Remainder, Some(divisor), 0)
                if result.indexes
                    && !result.steers
                    && divisor > 0.0
                    && op.operands[0].tensor().element.is_integer() =>
            {
                Need::index(0.0, ROUNDS * divisor - 1.0)
            }
            (Kind::Comparison, ..) => {
                result.faded().and(self.beside_positions(op, index).unwrap_or_default())
            }
            (Kind::Negation, ..) => result.before_affine(-1.0, 0.0),
            (Kind::Addition, Some(offset), _) => result.before_affine(1.0, offset),
            (Kind::Subtraction, Some(offset), 0) => result.before_affine(1.0, -offset),
            (Kind::Subtraction, Some(offset), _) => result.before_affine(-1.0, offset),
            (Kind::Multiplication, Some(factor), _) => result.before_affine(factor, 0.0),
            (Kind::Division, Some(divisor), 0) => result.before_affine(1.0 / divisor, 0.0),
            (Kind::Multiplication, ..) if is_square => nonzero,
            (Kind::Power, Some(exponent), 0) if exponent % 2.0 == 0.0 => nonzero,
            (Kind::Absolute | Kind::Square | Kind::SquareRoot, ..) => nonzero,
            (Kind::Multiplication | Kind::Division, ..) => result.as_positive().and(nonzero),
            (Kind::Addition, ..) => Need { matrix: result.matrix, ..result.as_positive() },
            (Kind::Contraction, ..) if !is_square => result.as_positive(),
            (Kind::ComplexPart | Kind::Conjugate, ..) => {
                Need { matrix: result.matrix, ..result.faded() }
            }
            (Kind::Clamp, _, 1) | (Kind::Extreme, Some(_), _) if !result.is_open => {
                self.before_bounds(op, other, result)
            }
            _ => result.faded(),
        }
    }
}
