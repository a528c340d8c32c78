//! Random numbers that are the same on every machine.

/// SplitMix64's scrambling of 64 bits.
#[inline]
pub fn mix(bits: u64) -> u64 {
    let mixed = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

/// The SplitMix64 generator.
pub(crate) struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(mix(seed))
    }

    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        mix(self.0)
    }

    /// In [-1, 1).
    #[inline]
    pub fn real(&mut self) -> f64 {
        (self.bits() >> 11) as f64 * f64::EPSILON - 1.0
    }

    /// In [0, 1).
    pub fn fraction(&mut self) -> f64 {
        self.real() / 2.0 + 0.5
    }

    /// -1 or 1.
    pub fn sign(&mut self) -> f64 {
        1f64.copysign(self.real())
    }

    /// From `low` to `high`, both included.
    pub fn integer(&mut self, low: i128, high: i128) -> i128 {
        low + i128::from(self.bits()) % (high - low + 1)
    }

    pub fn choose<'a, T>(&mut self, options: &'a [T]) -> &'a T {
        &options[self.integer(0, options.len() as i128 - 1) as usize]
    }

    pub fn permutation(&mut self, size: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..size).collect();
        (1..size).rev().for_each(|last| order.swap(last, self.integer(0, last as i128) as usize));
        order
    }
}
