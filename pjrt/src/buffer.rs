//! Buffers: tensors that a client holds.

use std::sync::{Mutex, MutexGuard, PoisonError};

use shlo_backends::pjrt::abi::{self, Handle, Layout, Slice, kind};
use shlo_backends::pjrt::calls::*;
use shlo_ops::tensor::IndexSpace;
use shlo_ops::{Error, Result, Tensor, Value, require};

use crate::objects::{Kind, destroy, get, give, items, items_at, optional};
use crate::table::{DONE, Table, answers};

pub struct Buffer {
    /// `None` once it is deleted or donated.
    value: Mutex<Option<Value>>,
    code: i32,
    dims: Vec<i64>,
    memory: Handle<kind::Memory>,
}

impl Kind for kind::Buffer {
    type Object = Buffer;
}

/// The minor-to-major order of any rank is the end of this.
static ROW_MAJOR: [i64; 128] = {
    let (mut order, mut position) = ([0; 128], 0);
    while position < order.len() {
        order[position] = (order.len() - 1 - position) as i64;
        position += 1;
    }
    order
};

/// A client may write to a buffer through its address, so no two share their memory.
pub fn unshared(value: Value) -> Result<Value> {
    match value {
        Value::Tensor(tensor) => tensor.into_writable().map(Value::from),
        other => Ok(other),
    }
}

impl Buffer {
    /// `value` is a token, or a tensor of a type that PJRT has.
    pub fn create(value: Value, memory: Handle<kind::Memory>) -> Handle<kind::Buffer> {
        let (code, dims) = value.as_tensor().map_or((abi::TOKEN, Vec::new()), |tensor| {
            (
                abi::code_of(tensor.element_type().storage()).unwrap_or(0),
                tensor.shape().iter().map(|&size| size as i64).collect(),
            )
        });
        give(Self { value: Mutex::new(Some(value)), code, dims, memory })
    }

    fn slot(&self) -> MutexGuard<'_, Option<Value>> {
        self.value.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn value(&self) -> Result<Value> {
        self.slot().clone().ok_or_else(|| Error::invalid("Buffer has been deleted or donated."))
    }

    pub fn delete(&self) {
        *self.slot() = None;
    }

    fn address_and_size(&self) -> Result<(usize, usize)> {
        self.value()?;
        // A small tensor holds its elements itself, so a clone has them elsewhere.
        Ok(self
            .slot()
            .as_ref()
            .and_then(Value::as_tensor)
            .map_or((0, 0), |tensor| (tensor.bytes().as_ptr().addr(), tensor.bytes().len())))
    }
}

/// The steps in bytes of a dense array whose dimensions are in `minor_to_major` order.
fn dense_strides(shape: &[usize], element_size: usize, minor_to_major: &[i64]) -> Vec<i64> {
    let (mut strides, mut step) = (vec![0; shape.len()], element_size as i64);
    for &dimension in minor_to_major {
        strides[dimension as usize] = step;
        step *= shape[dimension as usize] as i64;
    }
    strides
}

fn row_major(rank: usize) -> &'static [i64] {
    &ROW_MAJOR[ROW_MAJOR.len() - rank..]
}

/// Where each element is in the host's memory, in row-major order.
fn offsets<'a>(shape: &'a [usize], strides: &'a [i64]) -> impl Iterator<Item = isize> + 'a {
    IndexSpace::new(shape).map(move |index| {
        index.iter().zip(strides).map(|(&at, &stride)| at as isize * stride as isize).sum()
    })
}

fn from_host(a: &Client_BufferFromHostBuffer) -> Result<Value> {
    if a.r#type == abi::TOKEN {
        return Ok(Value::Token);
    }
    let element = abi::element_of(a.r#type).ok_or_else(|| {
        Error::unsupported(format!("shlo does not know PJRT's type {}", a.r#type))
    })?;
    let (shape, strides) =
        (Vec::from_iter(items(&a.dims).iter().map(|&size| size as usize)), items(&a.byte_strides));
    require!(_, shape.len() <= ROW_MAJOR.len(), "the rank is above {}", ROW_MAJOR.len());
    let (mut tensor, size) = (Tensor::allocate(element, &shape)?, element.size());
    let bytes = tensor.bytes_mut();
    if strides.is_empty() || strides == dense_strides(&shape, size, row_major(shape.len())) {
        bytes.copy_from_slice(items_at(a.data, bytes.len()));
    } else {
        for (own, offset) in bytes.chunks_mut(size).zip(offsets(&shape, strides)) {
            own.copy_from_slice(items_at(a.data.wrapping_offset(offset), size));
        }
    }
    tensor.normalize();
    Ok(tensor.into())
}

fn to_host(a: &mut Buffer_ToHostBuffer) -> Result<()> {
    a.event = DONE;
    let Value::Tensor(tensor) = get(a.src).value()? else { return Ok(()) };
    let (shape, element, needed) = (tensor.shape(), tensor.element_type(), tensor.bytes().len());
    if a.dst.is_null() {
        a.dst_size = needed;
        return Ok(());
    }
    require!(
        _,
        a.dst_size >= needed,
        "the host's buffer has {} bytes, and needs {needed}",
        a.dst_size
    );
    let usual = dense_strides(shape, element.size(), row_major(shape.len()));
    let strides = match items_at(a.host_layout, usize::from(!a.host_layout.is_null())) {
        [Layout { has_strides: 0, num_tiles: 0, minor_to_major, .. }] => {
            dense_strides(shape, element.size(), items(minor_to_major))
        }
        [] => usual.clone(),
        _ => return Err(Error::unsupported("a layout with tiles or strides")),
    };
    // The host keeps the spare bits of a narrow element clear.
    let masked = (element.bits() < 8).then(|| {
        Vec::from_iter(tensor.bytes().iter().map(|byte| byte & ((1 << element.bits()) - 1)))
    });
    let bytes = masked.as_deref().unwrap_or(tensor.bytes());
    // SAFETY: the client has made room for `dst_size` bytes, which were found to be enough.
    let host = unsafe { std::slice::from_raw_parts_mut(a.dst, needed) };
    if strides == usual {
        host.copy_from_slice(bytes);
    } else {
        for (own, offset) in bytes.chunks(element.size()).zip(offsets(shape, &strides)) {
            host[offset as usize..][..own.len()].copy_from_slice(own);
        }
    }
    Ok(())
}

pub fn answer(table: &mut Table) {
    table.set(to_host);
    answers! { table,
        Client_BufferFromHostBuffer => |a| {
            let memory = optional(a.memory).map_or_else(|| get(a.device).memories()[0], |_| a.memory);
            (a.buffer, a.done_with_host_buffer) = (Buffer::create(from_host(a)?, memory), DONE)
        },
        Buffer_Destroy => |a| destroy(a.buffer),
        Buffer_ElementType => |a| a.r#type = get(a.buffer).code,
        Buffer_Dimensions => |a| a.dims = Slice::of(&get(a.buffer).dims),
        Buffer_UnpaddedDimensions => |a| a.unpadded_dims = Slice::of(&get(a.buffer).dims),
        Buffer_DynamicDimensionIndices => |a| a.dynamic_dim_indices = Slice::default(),
        Buffer_GetMemoryLayout => |a| a.layout = Layout { minor_to_major: Slice::of(row_major(get(a.buffer).dims.len())), ..Layout::default() },
        Buffer_OnDeviceSizeInBytes => |a| a.on_device_size_in_bytes = get(a.buffer).address_and_size()?.1,
        Buffer_UnsafePointer => |a| a.buffer_pointer = get(a.buffer).address_and_size()?.0,
        Buffer_Device => |a| a.device = get(get(a.buffer).memory).device[0],
        Buffer_Memory => |a| a.memory = get(a.buffer).memory,
        Buffer_Delete => |a| get(a.buffer).delete(),
        Buffer_IsDeleted => |a| a.is_deleted = get(a.buffer).slot().is_none(),
        Buffer_CopyToDevice => |a| a.dst_buffer = Buffer::create(unshared(get(a.buffer).value()?)?, get(a.dst_device).memories()[0]),
        Buffer_CopyToMemory => |a| a.dst_buffer = Buffer::create(unshared(get(a.buffer).value()?)?, a.dst_memory),
        // A client would otherwise read the tensor's memory itself, which a later run may take over.
        Buffer_IsOnCpu => |a| a.is_on_cpu = false,
        Buffer_ReadyEvent => |a| a.event = DONE,
    }
}
