//! What sorting ops share: elements as unsigned keys, and reordering along a dimension.

use bytemuck::Pod;
use shlo_kernels::reduce::Axis;
use shlo_kernels::threads;

use crate::prelude::*;

/// An unsigned integer that is ordered like `word`, where floats have IEEE 754's total order.
/// `element` is not complex.
#[inline(always)]
pub(super) fn ordinal(element: ElementType, word: Word) -> u64 {
    fn sign_magnitude(bits: u64, width: u32) -> u64 {
        let sign = 1 << (width - 1);
        // A negative value has all its bits flipped, and any other only its sign.
        bits ^ (sign | (sign - 1) & 0u64.wrapping_sub(bits >> (width - 1)))
    }
    match element {
        ElementType::F32 => sign_magnitude(word.get::<u32>().into(), 32),
        ElementType::F64 => sign_magnitude(word.get(), 64),
        ElementType::BF16 | ElementType::F16 => sign_magnitude(word.get::<u16>().into(), 16),
        ElementType::I32 => (word.get::<u32>() ^ 1 << 31).into(),
        ElementType::U32 => word.get::<u32>().into(),
        ElementType::Float(float) if float.size() == 1 && float.has_negative_zero() => {
            sign_magnitude(word.get::<u8>().into(), float.bits())
        }
        ElementType::Float(_) => sign_magnitude(word.decode(element).to_f64().to_bits(), 64),
        _ => {
            let least = element.stored_integer().map_or(0, |integer| integer.min_value());
            (word.decode(element).to_i128() - least) as u64
        }
    }
}

/// Sets `ordinals` to those of line `line` along `axis` of `tensor`, inverted if `descending`.
pub(super) fn line_ordinals(
    tensor: &Tensor,
    axis: Axis,
    line: usize,
    descending: bool,
    ordinals: &mut Vec<u64>,
) {
    let first = line / axis.inner * axis.length * axis.inner + line % axis.inner;
    let positions = (0..axis.length).map(|index| first + index * axis.inner);
    let flip = if descending { u64::MAX } else { 0 };
    ordinals.clear();
    match tensor.element_type() {
        // The commonest type gets a loop that does not ask for the type each time.
        ElementType::F32 => {
            let elements = tensor.data::<u32>();
            ordinals.extend(
                positions.map(|at| ordinal(ElementType::F32, Word::new(elements[at])) ^ flip),
            );
        }
        element => ordinals.extend(positions.map(|at| ordinal(element, tensor.word(at)) ^ flip)),
    }
}

/// For each line along an axis, the indices in that line of the elements to take, in order.
pub(super) struct Orders {
    axis: Axis,
    /// Has the shape `[lines, taken]`.
    indices: Tensor,
}

impl Orders {
    /// Room for `taken` indices from each line. Neither the tensor nor the orders are empty.
    pub fn allocate(axis: Axis, taken: usize) -> Result<Self> {
        let bytes = [axis.outer * axis.inner, taken, size_of::<usize>()];
        Ok(Self { axis, indices: Tensor::allocate(ElementType::U8, &bytes)? })
    }

    /// The orders of all lines, one after another.
    pub fn indices_mut(&mut self) -> &mut [usize] {
        self.indices.data_mut()
    }

    /// Fills `result` with the elements of `input` that the orders name.
    pub fn apply(&self, input: &Tensor, result: &mut Tensor) {
        match input.element_type().size() {
            1 => self.pick::<u8>(input, result),
            2 => self.pick::<u16>(input, result),
            4 => self.pick::<u32>(input, result),
            8 => self.pick::<u64>(input, result),
            _ => self.pick::<[u64; 2]>(input, result),
        }
    }

    fn pick<T: Pod + Send + Sync>(&self, input: &Tensor, result: &mut Tensor) {
        let Axis { length, inner, .. } = self.axis;
        let (taken, input, indices) =
            (self.indices.shape()[1], input.data::<T>(), self.indices.data::<usize>());
        let nanos = result.len();
        threads::for_each_chunk(result.data_mut::<T>(), taken * inner, nanos, |start, result| {
            let inputs = input[start / taken * length..].chunks_exact(length * inner);
            let orders = indices[start..].chunks_exact(taken * inner);
            for ((result, input), orders) in
                result.chunks_exact_mut(taken * inner).zip(inputs).zip(orders)
            {
                for (column, order) in orders.chunks_exact(taken).enumerate() {
                    for (to, &from) in order.iter().enumerate() {
                        result[to * inner + column] = input[from * inner + column];
                    }
                }
            }
        });
    }
}
