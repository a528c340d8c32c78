//! The copy that an op makes of an operand which it changes, and which is still needed.

use shlo_kernels::cache::CACHE_LINE;
use shlo_kernels::threads;

use crate::prelude::*;

/// [`Tensor::into_writable`], on several threads if the tensor is large.
pub(super) fn writable(tensor: Tensor) -> Result<Tensor> {
    if tensor.is_writable() {
        return Ok(tensor);
    }
    let (mut copy, bytes) =
        (Tensor::allocate(tensor.element_type(), tensor.shape())?, tensor.bytes());
    threads::for_each_chunk(copy.bytes_mut(), CACHE_LINE, bytes.len() / 16, |start, chunk| {
        chunk.copy_from_slice(&bytes[start..][..chunk.len()]);
    });
    Ok(copy)
}
