//! Turns a convolution's geometry into a padded copy of the input and contractions over it.

use super::padding::{Padding, Place};
use super::{Geometry, Panels, Window};
use crate::Isa;
use crate::copy::dense_strides;
use crate::gemm::{Axis, Contraction, Element, LHS, OUT, Operand, RHS};

/// How many times larger than the input and the output together the padded input may be.
const MAX_GROWTH: i128 = 16;
const MAX_PHASES: usize = 4096;

/// What becomes of the zeros between the elements of a dilated input.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holes {
    Multiplied,
    Skipped,
}

pub(super) struct Plan {
    padding: Option<Padding>,
    /// Each computes the outputs that meet the input with the same taps of the kernel.
    pub phases: Vec<Contraction>,
}

/// One spatial dimension of the array that the windows slide over.
struct Span {
    window: Window,
    /// The sizes of the input, the kernel and the output.
    sizes: [usize; 3],
    /// The array holds every `period`-th position of the dilated input.
    period: usize,
    /// The array's first position, counted in periods.
    first: i128,
    length: i128,
}

/// Outputs that recur with a period along one dimension, and the taps that they all use.
#[derive(Clone, Copy)]
struct Phase {
    outputs: Axis,
    taps: Axis,
    origins: [usize; 3],
}

impl Plan {
    /// No array may be empty.
    pub fn new(geometry: &Geometry, panels: Option<Panels>, holes: Holes) -> Option<Self> {
        let shapes = &geometry.shapes;
        let mut spans: Vec<_> =
            geometry.windows.iter().map(|&window| Span::new(window, shapes, holes)).collect();
        let mut shape = shapes[LHS].clone();
        let padding = if spans.iter().all(Span::is_within_input) {
            spans.iter_mut().for_each(|span| span.first = 0);
            None
        } else {
            for span in &spans {
                shape[span.window.dimensions[LHS]] = span.length.try_into().ok()?;
            }
            Some(padding(&spans, &shape, shapes)?)
        };
        let strides = [&shape, &shapes[RHS], &shapes[OUT]].map(|shape| dense_strides(shape));
        let (kernel_strides, pitch) = panels.map(|panels| panels.strides(geometry)).unzip();
        let strides =
            [&strides[LHS], kernel_strides.as_deref().unwrap_or(&strides[RHS]), &strides[OUT]];

        let mut combinations: Vec<Vec<Phase>> = vec![Vec::new()];
        for span in &spans {
            let phases = span.phases(strides, MAX_PHASES / combinations.len())?;
            combinations = (combinations.iter())
                .flat_map(|outer| phases.iter().map(|&phase| [outer, &[phase][..]].concat()))
                .collect();
        }
        let (others, features) =
            other_axes(geometry, strides, panels.map(|panels| panels.width).zip(pitch));
        let phases = combinations.iter().map(|phases| {
            let output: Vec<_> = phases.iter().map(|phase| phase.outputs).chain(others).collect();
            let depth: Vec<_> = phases.iter().map(|phase| phase.taps).chain([features]).collect();
            let origin = |array: usize| phases.iter().map(|phase| phase.origins[array]).sum();
            Contraction::new(&output, &depth, [LHS, RHS, OUT].map(origin))
        });
        Some(Self { padding, phases: phases.collect() })
    }

    pub fn run<T: Element>(&self, isa: Isa, lhs: Operand<T>, rhs: Operand<T>, out: &mut [T]) {
        self.with_padded(isa, lhs, &mut |lhs| {
            self.phases.iter().for_each(|phase| phase.run(isa, lhs, rhs, out));
        });
    }

    pub fn with_padded<T: Element>(
        &self,
        isa: Isa,
        lhs: Operand<T>,
        body: &mut dyn FnMut(Operand<T>),
    ) {
        match &self.padding {
            Some(padding) => padding.lend(isa, lhs, body),
            None => body(lhs),
        }
    }
}

/// The loops over batches, groups and a group's output features, which come in `panels` of a width and
/// a stride; and the loop over a group's input features.
fn other_axes(
    geometry: &Geometry,
    [lhs, rhs, out]: [&[isize]; 3],
    panels: Option<(usize, isize)>,
) -> ([Axis; 4], Axis) {
    let [inputs, outputs] = geometry.kernel_features().map(|d| geometry.shapes[RHS][d]);
    let (groups, outputs) = (geometry.groups(), outputs / geometry.groups());
    let batches = geometry.shapes[OUT][geometry.output_batch_dimension];
    let batch = [lhs[geometry.input_batch_dimension], 0, out[geometry.output_batch_dimension]];
    let input =
        [lhs[geometry.input_feature_dimension], rhs[geometry.kernel_input_feature_dimension], 0];
    let output =
        [0, rhs[geometry.kernel_output_feature_dimension], out[geometry.output_feature_dimension]];
    // A panel that is wider than a group holds all the groups.
    let (width, pitch) = (panels.filter(|&(width, _)| width <= outputs))
        .unwrap_or((outputs, output[RHS] * outputs as isize));
    let panel = [0, pitch, output[OUT] * width as isize];
    let mut group = panel.map(|stride| stride * (outputs / width) as isize);
    group[LHS] = match geometry.batch_group_count {
        1 => input[LHS] * inputs as isize,
        _ => batch[LHS] * batches as isize,
    };
    let axis = |size, strides| Axis { size, strides };
    (
        [
            axis(batches, batch),
            axis(groups, group),
            axis(outputs / width, panel),
            axis(width, output),
        ],
        axis(inputs, input),
    )
}

impl Span {
    fn new(window: Window, shapes: &[Vec<usize>; 3], holes: Holes) -> Self {
        let sizes = [LHS, RHS, OUT].map(|array| shapes[array][window.dimensions[array]]);
        let period = if holes == Holes::Skipped { window.lhs_dilation } else { 1 };
        let forwards = Window { reversal: false, ..window };
        let first = divide_up(forwards.position(0, 0, sizes[RHS]), period as i128);
        let end = forwards.position(sizes[OUT] - 1, sizes[RHS] - 1, sizes[RHS]) + 1;
        Self { window, sizes, period, first, length: divide_up(end, period as i128) - first }
    }

    /// The distance in the array between neighbours of the input.
    fn spread(&self) -> i128 {
        (self.window.lhs_dilation / self.period) as i128
    }

    fn is_within_input(&self) -> bool {
        self.spread() == 1 && self.first >= 0 && self.first + self.length <= self.sizes[LHS] as i128
    }

    /// `None` if there are more than `limit`.
    fn phases(&self, strides: [&[isize]; 3], limit: usize) -> Option<Vec<Phase>> {
        let (window, period, [_, taps, outputs]) = (self.window, self.period, self.sizes);
        let strides = [LHS, RHS, OUT].map(|array| strides[array][window.dimensions[array]]);
        // A step that is never taken may be too large to scale.
        let axis = |size: usize, steps: [i128; 3]| Axis {
            size,
            strides: [LHS, RHS, OUT]
                .map(|i| if size > 1 { steps[i] as isize * strides[i] } else { 0 }),
        };
        let [(output_period, output_step), (tap_period, tap_step)] =
            [window.stride, window.rhs_dilation].map(|step| {
                let common = gcd(step, period);
                (period / common, (step / common) as i128)
            });
        let tap_step = if window.reversal { -tap_step } else { tap_step };
        let phase = |output: usize| {
            let position = |tap| window.position(output, tap, taps);
            let tap = (0..taps.min(tap_period)).find(|&tap| position(tap) % period as i128 == 0);
            let at = tap.map_or(0, |tap| (position(tap) / period as i128 - self.first) as usize);
            let origins = [at, tap.unwrap_or(0), output];
            let output_step = tap.map_or(0, |_| output_step);
            Phase {
                outputs: axis(
                    (outputs - output).div_ceil(output_period),
                    [output_step, 0, output_period as i128],
                ),
                taps: axis(
                    tap.map_or(0, |tap| (taps - tap).div_ceil(tap_period)),
                    [tap_step, tap_period as i128, 0],
                ),
                origins: [LHS, RHS, OUT].map(|array| origins[array] * strides[array] as usize),
            }
        };
        let count = outputs.min(output_period);
        (count <= limit).then(|| (0..count).map(phase).collect())
    }
}

/// Places the input among zeros, in an array of `shape`. `None` if that would be too large.
fn padding(spans: &[Span], shape: &[usize], shapes: &[Vec<usize>; 3]) -> Option<Padding> {
    let [input_length, output_length] =
        [LHS, OUT].map(|array| shapes[array].iter().product::<usize>());
    let limit = MAX_GROWTH * (input_length as i128 + output_length as i128 + 1024);
    let padded_length = (shape.iter())
        .try_fold(1usize, |length, &size| length.checked_mul(size))
        .filter(|&length| length > 0 && length as i128 <= limit)?;

    let (source, mut destination) = (dense_strides(&shapes[LHS]), dense_strides(shape));
    let (mut kept, mut from, mut to) = (shapes[LHS].clone(), 0, 0);
    for span in spans {
        let dimension = span.window.dimensions[LHS];
        let [start, end] = [span.first, span.first + span.length]
            .map(|edge| divide_up(edge, span.spread()).clamp(0, kept[dimension] as i128));
        kept[dimension] = (end - start) as usize;
        if end > start {
            from += start as usize * source[dimension] as usize;
            to += (start * span.spread() - span.first) as usize * destination[dimension] as usize;
        }
        destination[dimension] *= span.spread().min(span.length) as isize;
    }
    let source = Place { length: input_length, origin: from, strides: &source };
    Some(Padding::new(
        &kept,
        source,
        Place { length: padded_length, origin: to, strides: &destination },
    ))
}

fn divide_up(dividend: i128, divisor: i128) -> i128 {
    -(-dividend).div_euclid(divisor)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
