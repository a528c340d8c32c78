//! The kernels on trial, on plain row-major slices. Nothing here comes from shlo.

use libm::expf;

use crate::arithmetic::{Bug, Kernel, Style};
use crate::problems::Problem;

/// The keys that an online softmax takes at a time.
const BLOCK: usize = 16;

impl Kernel {
    pub fn run(&self, problem: Problem, inputs: &[Vec<f32>]) -> Vec<f32> {
        let results = match problem {
            Problem::Matmul { m, k, n } => self.matmul(&inputs[0], &inputs[1], [m, k, n]),
            Problem::Convolution { size, window, from, to } => {
                self.convolution(&inputs[0], &inputs[1], size, window, [from, to])
            }
            Problem::Sum { rows, n } => self.each_row(&inputs[0], rows, n, |row| {
                vec![self.sum(row[..self.reached(n)].iter().copied())]
            }),
            Problem::Softmax { rows, n } => {
                self.each_row(&inputs[0], rows, n, |row| self.softmax(row, self.reached(n)))
            }
            Problem::LayerNorm { rows, n } => self
                .each_row(&inputs[0], rows, n, |row| self.layer_norm(row, &inputs[1], &inputs[2])),
            Problem::Attention { length, depth } => {
                (0..length).flat_map(|row| self.attention(inputs, row, length, depth)).collect()
            }
        };
        results.into_iter().map(|x| self.ty.round(x)).collect()
    }

    fn each_row(
        &self,
        x: &[f32],
        rows: usize,
        n: usize,
        work: impl Fn(&[f32]) -> Vec<f32>,
    ) -> Vec<f32> {
        (0..rows)
            .flat_map(|row| work(&(0..n).map(|i| self.read(x, n, row, i)).collect::<Vec<_>>()))
            .collect()
    }

    fn matmul(&self, a: &[f32], b: &[f32], [m, k, n]: [usize; 3]) -> Vec<f32> {
        let element = |at: usize| {
            self.dot((0..self.reached(k)).map(|i| (a[at / n * k + i], self.read(b, n, i, at % n))))
        };
        (0..m * n).map(element).collect()
    }

    /// One square image with its channels last, padded to keep its size.
    fn convolution(
        &self,
        image: &[f32],
        weights: &[f32],
        size: usize,
        window: usize,
        [from, to]: [usize; 2],
    ) -> Vec<f32> {
        let pixel = |y: usize, x: usize, channel: usize| {
            let [y, x] = [y, x].map(|padded| padded.wrapping_sub(window / 2));
            // The faulty test for the right edge lets in the first pixel of the next row.
            let width = size + usize::from(self.has(Bug::OffByOnePad));
            let is_inside = y < size && x < width;
            image
                .get(if is_inside { (y * size + x) * from + channel } else { usize::MAX })
                .copied()
                .unwrap_or(0.0)
        };
        let element = |at: usize| {
            let (y, x, feature) = (at / to / size, at / to % size, at % to);
            self.dot((0..self.reached(window * window * from)).map(|i| {
                (
                    pixel(y + i / from / window, x + i / from % window, i % from),
                    self.read(weights, to, i, feature),
                )
            }))
        };
        (0..size * size * to).map(element).collect()
    }

    fn shift(&self, scores: &[f32]) -> f32 {
        if self.has(Bug::NoMaxSubtraction) {
            0.0
        } else {
            scores.iter().copied().fold(f32::MIN, f32::max)
        }
    }

    /// Only the first `summed` elements go into the denominator.
    fn softmax(&self, row: &[f32], summed: usize) -> Vec<f32> {
        if self.style == Style::Online {
            let (shift, total, _) = self.online(&row[..summed], 0, |_, _| 0.0);
            return row.iter().map(|x| expf(x - shift) * (1.0 / total)).collect();
        }
        let shift = self.shift(row);
        let powers: Vec<_> = row.iter().map(|x| self.step(expf(self.step(x - shift)))).collect();
        let total = self.step(self.sum(powers[..summed].iter().copied()));
        powers.iter().map(|power| self.step(power / total)).collect()
    }

    /// One pass over `scores`: the last shift, the sum of the powers, and their weighted `value`s.
    fn online(
        &self,
        scores: &[f32],
        depth: usize,
        value: impl Fn(usize, usize) -> f32,
    ) -> (f32, f32, Vec<f32>) {
        let (mut shift, mut total, mut weighted) = (f32::MIN, 0.0, vec![0.0; depth]);
        for (index, block) in scores.chunks(BLOCK).enumerate() {
            let next = shift.max(self.shift(block));
            let rescale = expf(shift - next);
            let powers: Vec<_> = block.iter().map(|score| expf(score - next)).collect();
            let carry =
                |old: f32, new: f32| self.narrowed_by(Bug::NarrowAccumulator, old * rescale + new);
            total = carry(total, self.sum(powers.iter().copied()));
            for (d, sum) in weighted.iter_mut().enumerate() {
                let factors = powers
                    .iter()
                    .zip(index * BLOCK..)
                    .map(|(&power, key)| (self.ty.round(power), value(key, d)));
                *sum = carry(*sum, self.dot(factors));
            }
            shift = next;
        }
        (shift, total, weighted)
    }

    fn layer_norm(&self, row: &[f32], gain: &[f32], bias: &[f32]) -> Vec<f32> {
        let (n, reached) = (row.len() as f32, &row[..self.reached(row.len())]);
        let (mean, squares) = if self.style == Style::Online {
            reached.iter().zip(1u16..).fold((0.0, 0.0), |(mean, squares), (&x, count)| {
                let next =
                    self.narrowed_by(Bug::NarrowAccumulator, mean + (x - mean) / f32::from(count));
                (next, self.narrowed_by(Bug::NarrowAccumulator, squares + (x - mean) * (x - next)))
            })
        } else {
            let mean = self.step(self.sum(reached.iter().copied()) / n);
            (mean, self.sum(reached.iter().map(|x| self.step(x - mean)).map(|x| self.step(x * x))))
        };
        let variance =
            self.step(squares / if self.has(Bug::UnbiasedVariance) { n - 1.0 } else { n });
        let epsilon = self.step(if self.has(Bug::WrongEpsilon) { 1e-6 } else { 1e-5 });
        let scale = self.step(1.0 / self.step(variance + epsilon).sqrt());
        let normalize = |((x, &gain), &bias): ((&f32, &f32), &f32)| {
            let normal = self.step(self.step(x - mean) * scale);
            if self.fma { libm::fmaf(normal, gain, bias) } else { self.step(normal * gain) + bias }
        };
        row.iter().zip(gain).zip(bias).map(normalize).collect()
    }

    /// One row of causal attention.
    fn attention(&self, inputs: &[Vec<f32>], row: usize, length: usize, depth: usize) -> Vec<f32> {
        let [queries, keys, values] = inputs else { unreachable!("attention has three inputs") };
        let seen = (row + 1 + usize::from(self.has(Bug::OffByOneMask))).min(self.reached(length));
        let scale = 1.0 / (depth as f32).sqrt();
        let score = |key| {
            let product = self.dot(
                (0..depth).map(|d| (queries[row * depth + d], self.read(keys, depth, key, d))),
            );
            self.step(self.step(product) * scale)
        };
        let scores: Vec<_> = (0..seen).map(score).collect();
        let value = |key: usize, d: usize| values[key * depth + d];
        if self.style == Style::Online {
            let (_, total, weighted) = self.online(&scores, depth, value);
            return weighted.into_iter().map(|sum| sum / total).collect();
        }
        let weights = self.softmax(&scores, seen);
        (0..depth).map(|d| self.dot((0..seen).map(|key| (weights[key], value(key, d))))).collect()
    }
}
