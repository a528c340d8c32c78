//! An argmax or an argmin: a `reduce` of values and their positions, with a body that
//! [`extreme_of`] recognises.

use bytemuck::cast_slice_mut;
use shlo_kernels::reduce::{Axis, UNDECIDED};
use shlo_kernels::scratch::with_scratch;
use shlo_kernels::threads;

use super::kernels::{self, Kernels};
use super::meaning::extreme_of;
use crate::prelude::*;
use shlo_ops::ir::{Module, Operation};
use shlo_ops::op::field;
use shlo_ops::reduction::combiner::same_bits;
use shlo_ops::reduction::reduce::Reduce;

/// The plan of one whose positions are an iota, which it never stores.
pub struct ArgExtreme {
    body: LaneProgram,
    kernels: Box<dyn Kernels>,
    axis: Axis,
    index_type: ElementType,
}

impl ArgExtreme {
    /// The plan for `reduce`, whose second input counts along the dimension that it reduces.
    pub fn of(reduce: &Operation, module: &Module, isa: Isa) -> Option<Self> {
        let ([values, indices, ..], [value, index], Reduce::NAME) =
            (&reduce.operands[..], &reduce.results[..], &*reduce.name)
        else {
            return None;
        };
        let dimensions: Dimensions = field(&reduce.attributes, "dimensions", None).ok()?;
        let [dimension] = dimensions[..] else { return None };
        let layout = Layout::allocatable(values.tensor()).ok()?;
        let axis = Axis::new(&layout.shape, dimension..dimension + 1);
        let (element, index_type) = (value.tensor().element, index.tensor().element);
        let fits = layout.element_count() > 0
            && axis.length <= i32::MAX as usize
            && [values, indices].map(|input| input.tensor().element) == [element, index_type]
            && index_type.bits() >= 32
            && value.ty().is_static()
            && index.ty().is_static();
        let body = fits.then(|| LaneProgram::from_region(&reduce.regions[0], module))??;
        let kernels = kernels::find(isa, extreme_of(&reduce.regions[0], &body)?, element)?;
        Some(Self { body, kernels, axis, index_type })
    }

    /// Writes the position of each line's extreme to `indices`, and the extreme to `extremes`.
    pub fn run(
        &self,
        values: &Tensor,
        init: [Word; 2],
        indices: &mut Tensor,
        mut extremes: Option<&mut Tensor>,
    ) {
        let Axis { length, inner, .. } = self.axis;
        let (element, size) = (values.element_type(), values.element_type().size());
        let at = |line: usize, step: usize| (line / inner * length + step) * inner + line % inner;
        with_scratch(indices.len(), |found: &mut [u32]| {
            self.kernels.locate(values.bytes(), self.axis, init[0], found);
            match self.index_type.size() {
                4 => indices.data_mut().copy_from_slice(found),
                _ => (indices.data_mut::<u64>().iter_mut().zip(&*found))
                    .for_each(|(index, &found)| *index = found.into()),
            }
            if let Some(extremes) = &mut extremes {
                let (found, nanos) = (&*found, 4 * found.len());
                threads::for_each_chunk(extremes.bytes_mut(), size, nanos, |start, bytes| {
                    for (line, bytes) in (start / size..).zip(bytes.chunks_exact_mut(size)) {
                        let step = (found[line] as usize).min(length - 1);
                        values.word(at(line, step)).fill(size, bytes);
                    }
                });
            }
            if !found.contains(&UNDECIDED) {
                return;
            }
            with_scratch(length * size.div_ceil(8), |room: &mut [u64]| {
                let row = &mut cast_slice_mut(room)[..length * size];
                for line in (0..found.len()).filter(|&line| found[line] == UNDECIDED) {
                    for (step, bytes) in row.chunks_exact_mut(size).enumerate() {
                        values.word(at(line, step)).fill(size, bytes);
                    }
                    let types = [element, self.index_type];
                    let index = |step| Scalar::Integer(step as i128).encode(self.index_type);
                    let [extreme, index] =
                        fold_extremes(&self.body, &*self.kernels, types, row, &index, init);
                    indices.set_word(line, index);
                    extremes.iter_mut().for_each(|extremes| extremes.set_word(line, extreme));
                }
            });
        });
    }
}

/// Folds from `init` the values in `row`, each with its `index`, skipping the pairs that
/// [`extreme_of`] has shown to change nothing.
pub(super) fn fold_extremes(
    body: &LaneProgram,
    kernels: &dyn Kernels,
    [element, index_type]: [ElementType; 2],
    row: &[u8],
    index: &dyn Fn(usize) -> Word,
    init: [Word; 2],
) -> [Word; 2] {
    let size = element.size();
    let value = |step: usize| Word::from_bytes(&row[step * size..][..size]);
    let fold = |mut total: [Word; 2], step| {
        body.call(&[total[0], total[1], value(step), index(step)], &mut total);
        total
    };
    let is_nan = |value: Word| value.decode(element).to_f64().is_nan();
    let order = |index: Word| index.decode(index_type).to_i128();
    let (mut total, mut has_nan) = (init, is_nan(init[0]));
    kernels.for_each_extreme(row, &mut |step| {
        if !(same_bits(element, value(step), total[0]) && order(total[1]) <= order(index(step))) {
            has_nan |= is_nan(value(step));
            total = fold(total, step);
        }
    });
    if has_nan { (0..row.len() / size).fold(init, fold) } else { total }
}
