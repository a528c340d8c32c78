//! The argmax or argmin of many short rows of f32, whose search is too brief to vectorise.

use std::hint::select_unpredictable;

use shlo_kernels::threads;

use crate::prelude::*;

/// Each row's extreme value and its index, which stand for the whole row under the body of an
/// argmax (`sign` is 1) or an argmin (-1). The value is NaN where no one pair does.
pub(super) fn candidates(inputs: &[Tensor], length: usize, sign: f32) -> Result<[Tensor; 2]> {
    let (values, indices) = (inputs[0].data::<f32>(), inputs[1].data::<i32>());
    let rows = values.len() / length;
    let mut pairs = Tensor::allocate(ElementType::I32, &[rows, 2])?;
    threads::for_each_chunk(pairs.data_mut::<[i32; 2]>(), 1, values.len(), |first, pairs| {
        let values = values[first * length..].chunks_exact(length);
        let indices = indices[first * length..].chunks_exact(length);
        for (pair, (values, indices)) in pairs.iter_mut().zip(values.zip(indices)) {
            *pair = candidate(values, indices, sign);
        }
    });
    let mut parts = [
        Tensor::allocate(ElementType::F32, &[rows])?,
        Tensor::allocate(ElementType::I32, &[rows])?,
    ];
    for (side, part) in parts.iter_mut().enumerate() {
        let elements = part.data_mut::<i32>().iter_mut();
        elements.zip(pairs.data::<[i32; 2]>()).for_each(|(element, pair)| *element = pair[side]);
    }
    Ok(parts)
}

#[inline]
fn candidate(values: &[f32], indices: &[i32], sign: f32) -> [i32; 2] {
    let (mut best, mut best_index) = (sign * values[0], indices[0]);
    for (&value, &index) in values[1..].iter().zip(&indices[1..]) {
        let value = sign * value;
        // Equal, or unordered.
        if !((value < best) | (value > best))
            && (value.to_bits() != best.to_bits() || index < best_index)
        {
            return [f32::NAN.to_bits() as i32, 0];
        }
        best_index = select_unpredictable(value > best, index, best_index);
        best = if value > best { value } else { best };
    }
    [(sign * best).to_bits() as i32, best_index]
}
