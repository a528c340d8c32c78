//! A right operand whose columns each lie in one run, but in another order than the depth takes them,
//! as the kernels of PyTorch's convolutions do.
//!
//! A stretch of the depth would use a little of every cache line. So a panel is packed whole, in the
//! order in which it lies, and the blocked method then follows the depth within that copy.

use super::axes::{Axes, Axis, OUT, RHS};
use super::blocked::{Blocking, compute};
use super::element::Element;
use super::pack::View;
use super::shape::Shape;
use super::tasks::{Block, Cut, for_each_block};
use super::tile::{TILE_ROWS, tile_columns};
use super::upcoming::list_pieces;
use super::workspace::with_workspace;
use super::{Job, Operand};
use crate::{taken, tuning};

pub(super) fn suits(shape: &Shape) -> bool {
    let is_one_run = || {
        let mut steps = shape.depth.as_slice().to_vec();
        steps.sort_unstable_by_key(|step| -step.strides[RHS]);
        Axes::new(steps).is_contiguous(RHS)
    };
    shape.depth.innermost().strides[RHS] > 1
        && shape.columns.single().is_some_and(|columns| columns.size > 1)
        && shape.depth.single().is_none()
        && is_one_run()
}

pub(super) fn run<T: Element>(job: &Job<T>) {
    taken("gemm.panelwise");
    let ([batch, rows, columns, _], width) = (job.shape.counts(), tile_columns::<T>(job.isa));
    let cuts = [
        Cut::whole(batch, 1),
        Cut::new(rows, TILE_ROWS, tuning().task_rows),
        Cut::whole(columns, width),
    ];
    for_each_block(cuts, job.nanos(), &|block| compute_panels(job, block, width));
}

fn compute_panels<T: Element>(job: &Job<T>, block: Block, width: usize) {
    let (shape, columns) = (job.shape, job.shape.columns.innermost());
    let steps = shape.depth.as_slice().iter();
    let mut packed = Shape {
        batch: Axes::default(),
        columns: Axes::new([Axis { size: width, ..columns.with_rhs_stride(1) }]),
        depth: Axes::new(
            steps.map(|step| step.with_rhs_stride(step.strides[RHS] as usize * width)),
        ),
        ..shape.clone()
    };
    let depth: Vec<_> = (0..shape.depth.count() as isize).collect();
    let blocking = Blocking::of_panel::<T>(depth.len(), width);
    let (mut lines, mut later) = (Vec::new(), Vec::new());
    with_workspace(|lhs, rhs| {
        let mut copy = std::mem::take(&mut rhs.panel);
        for batch in block.batch.clone() {
            let origins = shape.origins_at(batch);
            shape.columns.tabulate(RHS, block.columns.clone(), &mut lines);
            for (index, panel) in lines.chunks(width).enumerate() {
                let whole = View::of(job.rhs, origins[RHS], [panel, &depth], &mut rhs.converted);
                let data = whole.packed(job.isa, width, &mut copy).data;
                later.clear();
                if let (Operand::Direct(data), Some(lines)) =
                    (job.rhs, lines.chunks(width).nth(index + 1))
                {
                    list_pieces(
                        View { data, origin: origins[RHS], lines, depth: &depth },
                        &mut later,
                    );
                }
                let first = (block.columns.start + index * width) as isize;
                packed.origins = origins;
                packed.origins[RHS] = 0;
                packed.origins[OUT] += first * columns.strides[OUT];
                let job = Job { shape: &packed, rhs: Operand::Direct(data), ..*job };
                let block =
                    Block { batch: 0..1, rows: block.rows.clone(), columns: 0..panel.len() };
                compute(&job, block, blocking, [lhs, rhs], &later);
            }
        }
        rhs.panel = copy;
    });
}
