//! Random reductions, windows and sorts, whose results do not depend on the order of the work.

use shlo_ops::ir::{Attribute, Region, Var};
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Result, TensorType};

use super::elementwise::extremes;
use super::values::{ANY, INEXACT, NUMBER, ORDERED};
use super::{Generator, Style, element, padding, sizes};

pub(super) fn reduce(g: &mut Generator) -> Result<Vec<Var>> {
    let input = g.ranked(ANY, 1)?;
    let shape = sizes(&input);
    let count = if g.choices.one_in(3) { g.choices.within(0..=shape.len()) } else { 1 };
    let dimensions = g.choices.some(count, shape.len());
    let terms = dimensions.iter().map(|&dimension| shape[dimension]).product();
    let (body, init) = g.monoid(element(&input), terms)?;
    let init = g.init_value(element(&input), init)?;
    let attributes = [("dimensions", Attribute::dimensions(&dimensions))];
    let reduced = g.emit("reduce", &[input.clone(), init], attributes, vec![body])?;
    if !g.choices.one_in(3) {
        return Ok(reduced);
    }
    // The shape of a softmax or a normalization.
    let kept: Vec<_> =
        (0..shape.len()).filter(|dimension| !dimensions.contains(dimension)).collect();
    let spread = g.build(|b| b.broadcast_in_dim(&reduced[0], &kept, &shape))?;
    Ok(vec![g.binary(&input, &spread)?])
}

/// An argmax or an argmin, which gives the first of equal elements.
pub(super) fn arg_extreme(g: &mut Generator) -> Result<Vec<Var>> {
    let input = g.ranked(ORDERED, 1)?;
    let (own, dimension) = (element(&input), g.choices.below(sizes(&input).len()));
    let positions = g.iota(&input.tensor().with_element(ElementType::I32), dimension)?;
    let (direction, bound) = g.choices.pick(&[("GT", f64::NEG_INFINITY), ("LT", f64::INFINITY)]);
    let init = g.init_value(own, reachable(own, bound))?;
    let last = g.init_value(ElementType::I32, i32::MAX.into())?;
    let body = g.body(&[own, ElementType::I32, own, ElementType::I32], |g, arguments| {
        let [x, i, y, j] = [0, 1, 2, 3].map(|index| &arguments[index]);
        g.build(|b| {
            let (beats, ties, is_first) =
                (b.compare(x, direction, y)?, b.compare(x, "EQ", y)?, b.compare(i, "LT", j)?);
            let wins_tie = b.op("and", &[&ties, &is_first])?;
            let wins = b.op("or", &[&beats, &wins_tie])?;
            Ok(vec![b.op("select", &[&wins, x, y])?, b.op("select", &[&wins, i, j])?])
        })
    })?;
    g.emit(
        "reduce",
        &[input, positions, init, last],
        [("dimensions", Attribute::dimensions(&[dimension]))],
        vec![body],
    )
}

pub(super) fn reduce_window(g: &mut Generator) -> Result<Vec<Var>> {
    let input = g.ranked(ANY, 1)?;
    let rank = sizes(&input).len();
    let [mut window, mut strides, mut base_dilations, mut window_dilations] =
        [(); 4].map(|()| vec![1; rank]);
    let mut pairs = vec![[0, 0]; rank];
    let count = g.choices.within(1..=rank.min(2));
    for dimension in g.choices.some(count, rank) {
        window[dimension] = g.choices.within(1..=sizes(&input)[dimension].clamp(1, 4));
        strides[dimension] = g.choices.stride();
        base_dilations[dimension] = g.choices.pick(&[1, 1, 1, 1, 2]);
        window_dilations[dimension] = g.choices.pick(&[1, 1, 1, 2]);
        pairs[dimension] = [g.choices.pick(&[0, 0, 1, 2]), g.choices.pick(&[0, 0, 1, 2])];
    }
    let (body, init) = g.monoid(element(&input), window.iter().product())?;
    let init = g.init_value(element(&input), init)?;
    let attributes = [
        ("window_dimensions", Attribute::dimensions(&window)),
        ("window_strides", Attribute::dimensions(&strides)),
        ("base_dilations", Attribute::dimensions(&base_dilations)),
        ("window_dilations", Attribute::dimensions(&window_dilations)),
        ("padding", padding(&pairs)?),
    ];
    g.emit("reduce_window", &[input, init], attributes, vec![body])
}

/// A running sum, product or extreme, as JAX writes it.
pub(super) fn cumulative(g: &mut Generator) -> Result<Vec<Var>> {
    let input = g.filled_operand()?;
    let shape = sizes(&input);
    let dimension = g.choices.below(shape.len());
    let (mut window, mut pairs) = (vec![1; shape.len()], vec![[0, 0]; shape.len()]);
    window[dimension] =
        shape[dimension].min(if g.is_large() { 1025.min(64 * g.room(&shape)).max(40) } else { 40 });
    pairs[dimension][g.choices.below(2)] = window[dimension] as i64 - 1;
    let (body, init) = g.monoid(element(&input), window[dimension])?;
    let init = g.init_value(element(&input), init)?;
    let attributes =
        [("window_dimensions", Attribute::dimensions(&window)), ("padding", padding(&pairs)?)];
    g.emit("reduce_window", &[input, init], attributes, vec![body])
}

pub(super) fn select_and_scatter(g: &mut Generator) -> Result<Vec<Var>> {
    let own = g.choices.pick(&[ElementType::F32, ElementType::F64, ElementType::I32]);
    let rank = g.choices.within(1..=3);
    let shape: Vec<_> = g.shape(rank, g.max_elements).into_iter().map(|size| size.max(1)).collect();
    let ty = TensorType::new(&shape[..], own);
    // The spec does not say which of equal elements is selected.
    let operand = if g.style == Style::Wild {
        g.like(&ty)?
    } else {
        g.distinct_data(&ty).and_then(|data| g.argument(data))?
    };
    let (mut window, mut strides, mut pairs, mut counts) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for size in shape {
        let (length, stride) = (g.choices.within(1..=size.min(3)), g.choices.stride());
        let (low, high) = (g.choices.below(length), g.choices.below(length));
        window.push(length);
        strides.push(stride);
        pairs.push([low as i64, high as i64]);
        counts.push((size + low + high - length) / stride + 1);
    }
    let (source, init) = (g.like(&ty.with_shape(&counts[..]))?, g.init_value(own, 0.0)?);
    let direction = g.choices.pick(&["GE", "LE", "GT"]);
    let select = g.body(&[own; 2], |g, pair| {
        Ok(vec![g.build(|b| b.compare(&pair[0], direction, &pair[1]))?])
    })?;
    let scatter = g.build(|b| b.combiner("add", own))?;
    let attributes = [
        ("window_dimensions", Attribute::dimensions(&window)),
        ("window_strides", Attribute::dimensions(&strides)),
        ("padding", padding(&pairs)?),
    ];
    g.emit("select_and_scatter", &[operand, source, init], attributes, vec![select, scatter])
}

pub(super) fn sort(g: &mut Generator) -> Result<Vec<Var>> {
    let mut inputs = vec![g.ranked(ORDERED, 1)?];
    let ty = inputs[0].tensor().clone();
    for _ in 0..g.choices.pick(&[0, 1, 1, 2]) {
        let carried = ty.with_element(g.element(ANY)?);
        inputs.push(g.like(&carried)?);
    }
    let elements: Vec<_> = inputs.iter().flat_map(|input| [element(input); 2]).collect();
    let direction = g.choices.pick(&["LT", "GT"]);
    let comparator = g.body(&elements, |g, pairs| {
        Ok(vec![g.build(|b| b.compare(&pairs[0], direction, &pairs[1]))?])
    })?;
    // Equal floats can be told apart: -0 and +0.
    let ties_show = inputs.len() > 1 || ty.element.is_float();
    let rank = ty.rank() as i64;
    let attributes = [
        ("dimension", Attribute::integer(g.choices.signed(-1..=rank - 1))),
        ("is_stable", Attribute::Bool(ties_show || g.choices.one_in(2))),
    ];
    g.emit("sort", &inputs, attributes, vec![comparator])
}

pub(super) fn map(g: &mut Generator) -> Result<Vec<Var>> {
    let lhs = g.operand(NUMBER)?;
    let rhs = g.like(lhs.tensor())?;
    let computation = g.body(&[element(&lhs); 2], |g, pair| {
        let combined = g.binary(&pair[0], &pair[1])?;
        Ok(vec![g.unary(&combined)?])
    })?;
    let dimensions: Vec<_> = (0..sizes(&lhs).len()).collect();
    g.emit(
        "map",
        &[lhs, rhs],
        [("dimensions", Attribute::dimensions(&dimensions))],
        vec![computation],
    )
}

impl Generator<'_> {
    /// A commutative and associative body for `terms` terms, and its identity.
    pub(super) fn monoid(&mut self, element: ElementType, terms: usize) -> Result<(Region, f64)> {
        let [least, greatest] =
            [f64::NEG_INFINITY, f64::INFINITY].map(|bound| reachable(element, bound));
        let (is_wild, is_exact) = (self.style == Style::Wild, !INEXACT(element));
        let all_ones = if least < 0.0 { -1.0 } else { greatest };
        let options = [
            (true, "add", 0.0),
            (true, "add", 0.0),
            (is_exact || is_wild || terms <= 4, "multiply", 1.0),
            (!element.is_complex(), "maximum", least),
            (!element.is_complex(), "minimum", greatest),
            (is_exact, "and", all_ones),
            (is_exact, "or", 0.0),
            (is_exact, "xor", 0.0),
            (is_wild && NUMBER(element), "subtract", 0.0),
        ];
        let options: Vec<_> = options.into_iter().filter(|(is_allowed, ..)| *is_allowed).collect();
        let ((_, name, identity), first) =
            (self.choices.pick(&options), usize::from(self.choices.one_in(4)));
        let body = self.body(&[element; 2], |g, pair| {
            Ok(vec![g.op(name, &[&pair[first], &pair[1 - first]])?])
        })?;
        Ok((body, identity))
    }

    /// A backend may use the init value any number of times, so only an identity is portable.
    fn init_value(&mut self, element: ElementType, identity: f64) -> Result<Var> {
        let ty = TensorType::scalar(element);
        if self.style == Style::Wild && self.choices.one_in(4) {
            self.like(&ty)
        } else {
            self.splat(&ty, Scalar::Float(identity))
        }
    }
}

/// The nearest value to an infinity that `element` has.
pub(super) fn reachable(element: ElementType, infinity: f64) -> f64 {
    let [least, greatest] = extremes(element);
    match element {
        ElementType::Float(float) if float.has_infinity() => infinity,
        _ => infinity.clamp(least, greatest),
    }
}
