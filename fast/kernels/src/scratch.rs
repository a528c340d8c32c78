//! Working memory that a thread keeps between calls, so that kernels stop allocating.

use std::cell::RefCell;

use bytemuck::Pod;

use shlo_ir::tensor::Tensor;
use shlo_ir::tensor::pages::Pages;
use shlo_ir::types::ElementType;

use crate::tuning;

thread_local! {
    /// A stack, because calls nest, and a thread that waits for others runs unrelated tasks.
    static SPARE: RefCell<Vec<Pages>> = const { RefCell::new(Vec::new()) };
}

/// Lends `body` a slice of `length` elements with arbitrary values.
pub fn with_scratch<T: Pod, R>(length: usize, body: impl FnOnce(&mut [T]) -> R) -> R {
    let bytes = length * size_of::<T>();
    // The tensors' pool serves all threads, and has other uses for a large block between calls.
    if bytes >= tuning().pooled_scratch_bytes
        && let Ok(mut block) = Tensor::allocate(ElementType::U8, &[bytes])
    {
        return body(bytemuck::cast_slice_mut(block.bytes_mut()));
    }
    let spare = SPARE.with_borrow_mut(Vec::pop).filter(|buffer| buffer.len() >= bytes);
    let mut buffer = spare.or_else(|| Pages::new(bytes)).expect("there is memory to work in");
    let result = body(bytemuck::cast_slice_mut(&mut buffer[..bytes]));
    SPARE.with_borrow_mut(|spare| spare.push(buffer));
    result
}
