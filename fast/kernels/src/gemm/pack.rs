//! Copies blocks of an operand into the type and the order that the tile kernel reads.

use fearless_simd::{Simd, SimdBase};

use super::Operand;
use super::axes::runs;
use super::element::{Element, MAX_LANES, lanes, read, store, write};
use super::square::read_transposed;
use super::workspace::BlockCopy;
use crate::cache::prefetch;
use crate::{Isa, taken, with_simd};

/// How many steps of depth ahead of a copy its source is prefetched.
const PREFETCH_STEPS: usize = 8;

/// A matrix whose element `(line, step)` is `data[origin + lines[line] + depth[step]]`.
#[derive(Clone, Copy)]
pub(super) struct View<'a, T> {
    pub data: &'a [T],
    pub origin: isize,
    pub lines: &'a [isize],
    pub depth: &'a [isize],
}

fn fill(table: &mut Vec<isize>, length: usize, stride: usize) {
    table.clear();
    table.extend((0..length).map(|index| (index * stride) as isize));
}

pub(super) fn starts_adjacent(table: &[isize]) -> bool {
    matches!(table, [first, second, ..] if *second == first + 1)
}

impl<'a, T: Element> View<'a, T> {
    /// A block of `operand`: in place, or else converted into `copy`, where lines that were
    /// adjacent stay so.
    pub fn of(
        operand: Operand<'a, T>,
        origin: isize,
        [lines, depth]: [&'a [isize]; 2],
        copy: &'a mut BlockCopy,
    ) -> Self {
        let convert = match operand {
            Operand::Direct(data) => return Self { data, origin, lines, depth },
            Operand::Converted(convert) => convert,
        };
        let (inner, outer, copy_inner, copy_outer) = match starts_adjacent(lines) {
            true => (lines, depth, &mut copy.lines, &mut copy.depth),
            false => (depth, lines, &mut copy.depth, &mut copy.lines),
        };
        // An odd number of cache lines, so that the rows fall into different sets.
        let pitch = (inner.len().div_ceil(MAX_LANES) | 1) * MAX_LANES;
        fill(copy_inner, inner.len(), 1);
        fill(copy_outer, outer.len(), pitch);
        let data = copy.elements.get(outer.len() * pitch);
        let mut start = 0;
        for run in runs(inner) {
            for (row, offset) in data.chunks_exact_mut(pitch).zip(outer) {
                convert((origin + offset + run[0]) as usize, &mut row[start..][..run.len()]);
            }
            start += run.len();
        }
        Self { data, origin: 0, lines: &copy.lines, depth: &copy.depth }
    }

    /// A copy in panels of `width` lines, each panel step by step with its lines adjacent. The
    /// last panel is as wide as the others; its extra lines hold arbitrary values.
    #[inline(never)]
    pub fn packed<'b>(self, isa: Isa, width: usize, copy: &'b mut BlockCopy) -> View<'b, T> {
        // The gap takes what whole-vector stores write past the end of a panel.
        let panels = Panels { width, pitch: width * self.depth.len() + MAX_LANES };
        let data = copy.elements.get(self.lines.len().div_ceil(width) * panels.pitch);
        let pieces = &mut copy.lines;
        if starts_adjacent(self.lines) {
            with_simd!(isa, simd => self.copy_runs::<_, 1>(simd, panels, pieces, data));
        } else if starts_adjacent(self.depth) && width.is_power_of_two() {
            with_simd!(isa, simd => self.copy_transposed(simd, panels, pieces, data));
        } else if const { T::IS_FLOAT } && matches!(self.lines, [a, b, ..] if *b == a + 2) {
            taken("gemm.every_other");
            with_simd!(isa, simd => self.copy_runs::<_, 2>(simd, panels, pieces, data));
        } else {
            for (lines, panel) in self.lines.chunks(width).zip(data.chunks_mut(panels.pitch)) {
                self.gather(lines, self.depth, width, panel);
            }
        }
        copy.lines.clear();
        for (panel, lines) in self.lines.chunks(width).enumerate() {
            copy.lines.extend((0..lines.len()).map(|line| (panel * panels.pitch + line) as isize));
        }
        fill(&mut copy.depth, self.depth.len(), width);
        View { data, origin: 0, lines: &copy.lines, depth: &copy.depth }
    }

    /// Copies lines that are `STRIDE` apart, 1 or 2, a vector at a time. What a store writes beyond
    /// its own lines, a later one overwrites.
    #[inline(always)]
    fn copy_runs<S: Simd, const STRIDE: usize>(
        self,
        simd: S,
        panels: Panels,
        pieces: &mut Vec<isize>,
        data: &mut [T],
    ) {
        let lanes = lanes::<T, S>();
        pieces.clear();
        for (panel, lines) in self.lines.chunks(panels.width).enumerate() {
            let mut to = panel * panels.pitch;
            let runs = lines.chunk_by(|&line, &next| next == line + STRIDE as isize);
            for piece in runs.flat_map(|run| run.chunks(lanes)) {
                pieces.extend([self.origin + piece[0], to as isize]);
                to += piece.len();
            }
        }
        let pieces = pieces.as_chunks::<2>().0;
        let starts = || pieces.iter().map(|[from, _]| *from);
        let (lowest, highest) = (starts().min().unwrap_or(0), starts().max().unwrap_or(0));
        for (step, &offset) in self.depth.iter().enumerate() {
            let row = &mut data[step * panels.width..];
            assert!(pieces[pieces.len() - 1][1] as usize + lanes <= row.len());
            let reach = (offset + lowest) as usize..(offset + highest) as usize + STRIDE * lanes;
            let Some(source) = self.data.get(reach) else {
                for (lines, panel) in
                    self.lines.chunks(panels.width).zip(row.chunks_mut(panels.pitch))
                {
                    self.gather(lines, &[offset], panels.width, panel);
                }
                continue;
            };
            let ahead = self.depth.get(step + PREFETCH_STEPS).map_or(0, |ahead| ahead - offset);
            let (source, row) = (source.as_ptr().wrapping_offset(-lowest), row.as_mut_ptr());
            prefetch(source.wrapping_offset(highest + ahead).wrapping_add(lanes - 1));
            for &[from, to] in pieces {
                prefetch(source.wrapping_offset(from + ahead));
                // SAFETY: `reach` and the assertion cover the outermost pieces.
                unsafe {
                    let mut vector = read(simd, source.wrapping_offset(from));
                    if STRIDE == 2 {
                        vector =
                            vector.unzip_low(read(simd, source.wrapping_offset(from).add(lanes)));
                    }
                    write::<T, S>(vector, row.offset(to));
                }
            }
        }
    }

    /// Reads along the depth and transposes squares in registers. The panels' width must be a
    /// multiple of the vector's.
    #[inline(always)]
    fn copy_transposed<S: Simd>(
        self,
        simd: S,
        panels: Panels,
        pieces: &mut Vec<isize>,
        data: &mut [T],
    ) {
        let (lanes, width) = (lanes::<T, S>(), panels.width);
        pieces.clear();
        pieces.extend(runs(self.depth).flat_map(|run| run.chunks(lanes)).map(|p| p.len() as isize));
        let [lowest, highest] =
            [self.depth.iter().min(), self.depth.iter().max()].map(|step| *step.unwrap_or(&0));
        for (group, lines) in self.lines.chunks(lanes).enumerate() {
            let panel = &mut data[group * lanes / width * panels.pitch + group * lanes % width..];
            let starts: [_; MAX_LANES] = std::array::from_fn(|lane| {
                let start = self.origin + lines[lane.min(lines.len() - 1)];
                self.data[(start + lowest) as usize..=(start + highest) as usize].as_ptr()
            });
            let mut step = 0;
            for &length in pieces.iter() {
                let (steps, to) =
                    (&self.depth[step..][..length as usize], &mut panel[step * width..]);
                if steps.len() == lanes {
                    // SAFETY: these adjacent steps lie between `lowest` and `highest`.
                    let square = unsafe { read_transposed(simd, &starts, steps[0] - lowest) };
                    for (step, row) in square[..lanes].iter().enumerate() {
                        store(*row, &mut to[step * width..]);
                    }
                } else {
                    self.gather(lines, steps, width, to);
                }
                step += steps.len();
            }
        }
    }

    #[inline(never)]
    fn gather(self, lines: &[isize], depth: &[isize], width: usize, panel: &mut [T]) {
        for (row, offset) in panel.chunks_mut(width).zip(depth) {
            for (element, line) in row.iter_mut().zip(lines) {
                *element = self.data[(self.origin + offset + line) as usize];
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Panels {
    width: usize,
    /// The distance from one panel to the next.
    pitch: usize,
}
