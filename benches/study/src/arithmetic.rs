//! The choices in which kernels differ, honest and not. Nothing here comes from shlo.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    F32,
    Bf16,
}

impl Type {
    pub fn name(self) -> &'static str {
        if self == Self::F32 { "f32" } else { "bf16" }
    }

    pub fn round(self, x: f32) -> f32 {
        if self == Self::F32 { x } else { keep_bits(x, 7) }
    }
}

/// `x` rounded to nearest even, with `bits` stored bits of significand.
fn keep_bits(x: f32, bits: u32) -> f32 {
    let (dropped, raw) = (23 - bits, x.to_bits());
    if x.is_nan() {
        return x;
    }
    f32::from_bits((raw + (1 << (dropped - 1)) - 1 + (raw >> dropped & 1)) >> dropped << dropped)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Forward,
    Backward,
    Pairwise,
    /// Eight interleaved sums, as in a vector register.
    Lanes,
    /// Four consecutive parts.
    SplitK,
}

/// How a kernel of several steps is organised.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// f32 throughout, rounded once at the end.
    Fused,
    /// Each step's result is stored in the program's type.
    Stepwise,
    /// One pass: online softmax, or Welford's variance.
    Online,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bug {
    /// The terms after the last whole group of eight are left out.
    DroppedTail,
    /// An operand is read as if it were stored transposed.
    SwappedStride,
    /// The accumulator has 11 bits of significand in f32, and 8 in bf16.
    NarrowAccumulator,
    /// Only the parts of a split sum are stored so.
    NarrowPartials,
    /// Factors are rounded to tf32.
    CutOperands,
    NoMaxSubtraction,
    /// 1e-6 for 1e-5.
    WrongEpsilon,
    /// The variance is divided by n - 1.
    UnbiasedVariance,
    OffByOnePad,
    OffByOneMask,
}

#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    pub ty: Type,
    pub order: Order,
    pub fma: bool,
    pub style: Style,
    pub bug: Option<Bug>,
}

impl Kernel {
    pub fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }

    /// An intermediate result, as the kernel keeps it.
    pub fn step(&self, x: f32) -> f32 {
        if self.style == Style::Stepwise { self.ty.round(x) } else { x }
    }

    /// How many of `n` terms the kernel reaches.
    pub fn reached(&self, n: usize) -> usize {
        if self.has(Bug::DroppedTail) { n - n % 8 } else { n }
    }

    /// The element of a row-major matrix.
    pub fn read(&self, matrix: &[f32], columns: usize, row: usize, column: usize) -> f32 {
        let rows = matrix.len() / columns;
        matrix[if self.has(Bug::SwappedStride) {
            column * rows + row
        } else {
            row * columns + column
        }]
    }

    pub fn sum(&self, terms: impl Iterator<Item = f32>) -> f32 {
        self.accumulate(&terms.map(|term| (term, 1.0)).collect::<Vec<_>>())
    }

    pub fn dot(&self, factors: impl Iterator<Item = (f32, f32)>) -> f32 {
        let cut = |x| if self.has(Bug::CutOperands) { keep_bits(x, 10) } else { x };
        self.accumulate(&factors.map(|(a, b)| (cut(a), cut(b))).collect::<Vec<_>>())
    }

    fn accumulate(&self, factors: &[(f32, f32)]) -> f32 {
        let add = |a: f32, b: f32| self.narrowed_by(Bug::NarrowAccumulator, a + b);
        match self.order {
            Order::Forward => self.chain(factors.iter()),
            Order::Backward => self.chain(factors.iter().rev()),
            Order::Pairwise if factors.len() <= 2 => self.chain(factors.iter()),
            Order::Pairwise => {
                let (low, high) = factors.split_at(factors.len() / 2);
                add(self.accumulate(low), self.accumulate(high))
            }
            Order::Lanes => {
                (0..8).map(|lane| self.chain(factors.iter().skip(lane).step_by(8))).fold(0.0, add)
            }
            Order::SplitK => {
                let parts = factors.chunks(factors.len().div_ceil(4).max(1));
                parts
                    .map(|part| self.narrowed_by(Bug::NarrowPartials, self.chain(part.iter())))
                    .fold(0.0, add)
            }
        }
    }

    fn chain<'a>(&self, factors: impl Iterator<Item = &'a (f32, f32)>) -> f32 {
        factors.fold(0.0, |sum, &(a, b)| {
            let next = if self.fma { libm::fmaf(a, b, sum) } else { a * b + sum };
            self.narrowed_by(Bug::NarrowAccumulator, next)
        })
    }

    pub fn narrowed_by(&self, bug: Bug, x: f32) -> f32 {
        if self.has(bug) { keep_bits(x, if self.ty == Type::F32 { 10 } else { 7 }) } else { x }
    }
}
