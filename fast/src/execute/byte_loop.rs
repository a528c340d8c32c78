//! Runs a [`ByteLoop`].

use std::mem::replace;

use shlo_ops::{ElementType, Result, Tensor, Value};
use smallvec::SmallVec;

use crate::plan::byte_loop::{ALIGNMENT, Buffer, ByteLoop, Call};

enum Bytes<'a> {
    Shared(&'a [u8]),
    Own(&'a mut [u8]),
}

/// Runs the loop from its `inputs`, and gives them back with the state at its end.
pub(super) fn run(
    plan: &ByteLoop,
    inputs: impl Iterator<Item = Value>,
    check_interrupt: impl Fn() -> Result<()>,
) -> Result<Vec<Tensor>> {
    let prepare = |(value, buffer): (Value, &Buffer)| {
        let tensor = value.into_tensor().expect("the inputs are tensors");
        if matches!(buffer, Buffer::WrittenInput) { tensor.into_writable() } else { Ok(tensor) }
    };
    let mut inputs: Vec<_> = inputs.zip(&plan.buffers).map(prepare).collect::<Result<_>>()?;
    let mut memory = Tensor::allocate(ElementType::U8, &[plan.temporary_bytes])?;
    let mut buffers = lay_out(&plan.buffers, &mut inputs, memory.bytes_mut());
    let mut is_swapped = false;
    loop {
        plan.cond.iter().for_each(|call| make(call, &mut buffers));
        if buffers[plan.pred].read()[0] == 0 {
            break;
        }
        plan.body.iter().for_each(|call| make(call, &mut buffers));
        plan.swaps.iter().for_each(|&(state, next)| buffers.swap(state, next));
        is_swapped = !is_swapped;
        check_interrupt()?;
    }
    for &(state, own) in plan.swaps.iter().filter(|_| is_swapped) {
        buffers[own].take().copy_from_slice(buffers[state].read());
    }
    Ok(inputs)
}

fn lay_out<'a>(
    buffers: &'a [Buffer],
    inputs: &'a mut [Tensor],
    mut memory: &'a mut [u8],
) -> Vec<Bytes<'a>> {
    let mut inputs = inputs.iter_mut();
    let mut input = move || inputs.next().expect("each input has a buffer");
    let bytes = |buffer: &'a Buffer| match *buffer {
        Buffer::Input => Bytes::Shared(input().bytes()),
        Buffer::WrittenInput => Bytes::Own(input().bytes_mut()),
        Buffer::Constant(ref tensor) => Bytes::Shared(tensor.bytes()),
        Buffer::Temporary(size) => {
            let room = memory.split_off_mut(..size.next_multiple_of(ALIGNMENT));
            Bytes::Own(&mut room.expect("the plan has counted it")[..size])
        }
    };
    buffers.iter().map(bytes).collect()
}

#[inline]
fn make(Call { function, operands, results }: &Call, buffers: &mut [Bytes]) {
    // The usual call needs no lists that grow.
    const FEW: usize = 4;
    if let (&[place], ..=FEW) = (&results[..], operands.len()) {
        let (written, mut read) = (buffers[place].take(), [&[][..]; FEW]);
        read.iter_mut().zip(operands).for_each(|(read, &place)| *read = buffers[place].read());
        function(&read[..operands.len()], &mut [&mut *written]);
        buffers[place] = Bytes::Own(written);
        return;
    }
    let mut written = SmallVec::<[&mut [u8]; 4]>::new();
    results.iter().for_each(|&place| written.push(buffers[place].take()));
    let mut read = SmallVec::<[&[u8]; 8]>::new();
    operands.iter().for_each(|&place| read.push(buffers[place].read()));
    function(&read, &mut written);
    drop(read);
    for (&place, bytes) in results.iter().zip(&mut written) {
        buffers[place] = Bytes::Own(std::mem::take(bytes));
    }
}

impl<'a> Bytes<'a> {
    #[inline]
    fn read(&self) -> &[u8] {
        match self {
            Self::Shared(bytes) => bytes,
            Self::Own(bytes) => bytes,
        }
    }

    #[inline]
    fn take(&mut self) -> &'a mut [u8] {
        match replace(self, Self::Shared(&[])) {
            Self::Own(bytes) => bytes,
            Self::Shared(_) => unreachable!("the plan writes only to its own buffers"),
        }
    }
}
