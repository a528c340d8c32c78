//! Lets JAX's Python callbacks run, through a function that shlo's Python package hands over.

use std::sync::OnceLock;

use shlo_backends::Options;
use shlo_backends::pjrt::abi::Slice;
use shlo_numerics::mode::in_callers;
use shlo_ops::custom_call::Call;
use shlo_ops::{Error, Result, Tensor, Value};

/// A tensor as the host sees it. A token has no element type.
#[repr(C)]
#[derive(Default)]
pub struct Array {
    element: Slice<u8>,
    shape: Slice<usize>,
    data: Slice<u8>,
}

/// Calls the callback of that index on the operands, and fills the results. Gives the length of a
/// message that it has left in the last array, or 0.
type Host =
    extern "C" fn(index: u64, arrays: *const Array, operands: usize, results: usize) -> usize;

static HOST: OnceLock<Host> = OnceLock::new();

#[unsafe(no_mangle)]
pub extern "C" fn shlo_set_callback_host(host: Host) {
    HOST.get_or_init(|| host);
}

pub fn added_to(options: &Options) -> Options {
    let mut options = options.clone();
    if let Some(&host) = HOST.get() {
        for target in ["xla_ffi_python_cpu_callback", "xla_ffi_partitioned_python_cpu_callback"] {
            options.register_custom_call(target, move |call| evaluate(host, call));
        }
    }
    options
}

fn evaluate(host: Host, call: &Call) -> Result<Vec<Value>> {
    let room = |ty: &shlo_ops::Type| {
        ty.as_tensor().map_or(Ok(Value::Token), |ty| {
            Tensor::allocate(ty.element, &ty.sizes()).map(Value::from)
        })
    };
    let (mut results, mut message) =
        (call.result_types().iter().map(room).collect::<Result<Vec<_>>>()?, vec![0u8; 8192]);
    let name = |value: &Value| {
        value.as_tensor().map_or(String::new(), |tensor| tensor.element_type().to_string())
    };
    let names = Vec::from_iter(call.operands().iter().chain(&results).map(name));
    let writable =
        |bytes: &mut [u8]| Slice { start: bytes.as_mut_ptr().cast_const(), len: bytes.len() };
    let given = call.operands().iter().map(|value| {
        value.as_tensor().map(|tensor| (Slice::of(tensor.bytes()), Slice::of(tensor.shape())))
    });
    let wanted = results.iter_mut().map(|value| match value {
        Value::Tensor(tensor) => Some((writable(tensor.bytes_mut()), Slice::of(tensor.shape()))),
        _ => None,
    });
    let array = |(parts, name): (Option<_>, &String)| {
        parts.map_or_else(Array::default, |(data, shape)| Array {
            element: Slice::of(name.as_bytes()),
            shape,
            data,
        })
    };
    let mut arrays = Vec::from_iter(given.chain(wanted).zip(&names).map(array));
    arrays.push(Array { data: writable(&mut message), ..Array::default() });
    let index = call.attribute::<i64>("index")? as u64;
    let length = in_callers(|| {
        host(index, arrays.as_ptr(), call.operands().len(), call.result_types().len())
    });
    if length > 0 {
        return Err(Error::runtime(String::from_utf8_lossy(&message[..length.min(message.len())])));
    }
    for result in &mut results {
        if let Value::Tensor(tensor) = result {
            tensor.normalize();
        }
    }
    Ok(results)
}
