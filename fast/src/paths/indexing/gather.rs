//! `gather` and the ops that are one, as copies of whole rows.

use super::rows::{Indices, PREFETCHED_BYTES, ROWS_AHEAD, Rows, machine_sized};
use shlo_kernels::cache::prefetch_run;
use shlo_kernels::threads;
use shlo_ops::indexing::dynamic_gather::DynamicGather;
use shlo_ops::indexing::gather::{Gather, Gathering};
use shlo_ops::indexing::torch_index_select::TorchIndexSelect;

use crate::prelude::*;

impl FastPath for Gather {
    type Plan = Rows;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        plan(&self.gathering, op)
    }

    fn run(&self, rows: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        gather(rows, isa, io)
    }

    fn byte_kernel(&self, op: &Signature, isa: Isa) -> Option<ByteKernel> {
        let (rows, indices) = (self.plan(op, isa).ok()??, Indices::reader(op.tensor(1).ok()?)?);
        let size = op.tensor(0).ok()?.element.size();
        Some(ByteKernel::compute(move |from, to| {
            taken("while.gathered_rows");
            copy_all(&rows, isa, (from[0], size), indices(from[1]), to[0]);
        }))
    }
}

impl FastPath for DynamicGather {
    type Plan = Rows;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        plan(&self.0, op)
    }

    fn run(&self, rows: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        gather(rows, isa, io)
    }
}

impl FastPath for TorchIndexSelect {
    type Plan = Rows;

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        plan(&self.as_gather(op.tensor(0)?, op.tensor(1)?), op)
    }

    fn run(&self, rows: &Self::Plan, isa: Isa, io: &mut Io) -> Result<()> {
        gather(rows, isa, io)
    }
}

fn plan(gathering: &Gathering, op: &Signature) -> Result<Option<Rows>> {
    let rows = Rows::new(&gathering.numbers, [op.tensor(0)?, op.tensor(1)?, op.result(0)?])?;
    Ok(Some(rows).filter(|rows| rows.count > 0))
}

fn gather(rows: &Rows, isa: Isa, io: &mut Io) -> Result<()> {
    let (mut result, indices) = (io.new_result(0)?, machine_sized(io.operand(1))?);
    let operand = (io.operand(0).bytes(), result.element_type().size());
    copy_all(rows, isa, operand, Indices::of(&indices), result.bytes_mut());
    io.output(result)
}

/// The elements of `operand` have `size` bytes.
fn copy_all(
    rows: &Rows,
    isa: Isa,
    (operand, size): (&[u8], usize),
    indices: Indices,
    result: &mut [u8],
) {
    /// What a row costs beyond its bytes: its index, and often a cache miss.
    const NANOS_PER_ROW: usize = 2;

    let row_bytes = rows.len * size;
    let nanos = rows.count * (NANOS_PER_ROW + row_bytes / 8);
    threads::for_each_chunk(result, row_bytes, nanos, |start, chunk| {
        let range = start / row_bytes..(start + chunk.len()) / row_bytes;
        rows.for_each_batch(isa, indices, true, range, &mut |first, starts| {
            let batch = &mut chunk[first * row_bytes - start..][..starts.len() * row_bytes];
            match (rows.len, size) {
                (1, 1) => copy_elements::<1>(operand, starts, batch),
                (1, 2) => copy_elements::<2>(operand, starts, batch),
                (1, 4) => copy_elements::<4>(operand, starts, batch),
                (1, 8) => copy_elements::<8>(operand, starts, batch),
                _ => copy_rows(operand, size, starts, row_bytes, batch),
            }
        });
    });
}

fn copy_elements<const SIZE: usize>(operand: &[u8], starts: &[usize], result: &mut [u8]) {
    let (operand, result) = (operand.as_chunks::<SIZE>().0, result.as_chunks_mut::<SIZE>().0);
    result.iter_mut().zip(starts).for_each(|(element, &start)| *element = operand[start]);
}

fn copy_rows(operand: &[u8], size: usize, starts: &[usize], row_bytes: usize, result: &mut [u8]) {
    // The processor cannot guess where the next rows are.
    for (index, (row, start)) in result.chunks_exact_mut(row_bytes).zip(starts).enumerate() {
        if let Some(upcoming) = starts.get(index + ROWS_AHEAD) {
            prefetch_run(operand[upcoming * size..].as_ptr(), row_bytes.min(PREFETCHED_BYTES));
        }
        row.copy_from_slice(&operand[start * size..][..row_bytes]);
    }
}
