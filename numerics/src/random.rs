//! The counter-based generators ThreeFry and Philox (Salmon et al., SC 2011).

/// A key and a starting counter, which define an endless stream of 32-bit words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// ThreeFry-2x32 with 20 rounds.
    ThreeFry { key: u64, counter: u64 },
    /// Philox-4x32 with 10 rounds.
    Philox { key: u64, counter: u128 },
}

impl Stream {
    /// The stream that is left after `words` words; a block that was begun is used up.
    pub fn after(self, words: usize) -> Self {
        match self {
            Self::ThreeFry { key, counter } => {
                Self::ThreeFry { key, counter: counter.wrapping_add(words.div_ceil(2) as u64) }
            }
            Self::Philox { key, counter } => {
                Self::Philox { key, counter: counter.wrapping_add(words.div_ceil(4) as u128) }
            }
        }
    }

    /// Writes the first words of the stream. Inlined, so that a caller's instruction set applies.
    #[inline(always)]
    pub fn fill(self, words: &mut [u32]) {
        match self {
            Self::ThreeFry { key, counter } => fill_blocks(
                words,
                #[inline(always)]
                |block| threefry2x32(halves(key), halves(counter.wrapping_add(block))),
            ),
            Self::Philox { key, counter } => fill_blocks(
                words,
                #[inline(always)]
                |block| {
                    // Two 64-bit halves vectorise; a 128-bit sum does not.
                    let low = (counter as u64).wrapping_add(block);
                    let high = ((counter >> 64) as u64).wrapping_add(u64::from(low < block));
                    let ([a, b], [c, d]) = (halves(low), halves(high));
                    philox4x32(halves(key), [a, b, c, d])
                },
            ),
        }
    }
}

#[inline(always)]
fn fill_blocks<const N: usize>(words: &mut [u32], generate: impl Fn(u64) -> [u32; N]) {
    let (blocks, rest) = words.as_chunks_mut::<N>();
    for (index, block) in blocks.iter_mut().enumerate() {
        *block = generate(index as u64);
    }
    if !rest.is_empty() {
        rest.copy_from_slice(&generate(blocks.len() as u64)[..rest.len()]);
    }
}

/// The low word, then the high one.
#[inline(always)]
fn halves(value: u64) -> [u32; 2] {
    [value as u32, (value >> 32) as u32]
}

#[inline(always)]
pub(crate) fn threefry2x32(key: [u32; 2], counter: [u32; 2]) -> [u32; 2] {
    const EVEN: [u32; 4] = [13, 15, 26, 6];
    const ODD: [u32; 4] = [17, 29, 16, 24];
    let [a, b, c] = [key[0], key[1], key[0] ^ key[1] ^ 0x1BD1_1BDA];
    // Written out, because as a loop it keeps the loop over the blocks from being vectorised.
    let x = [counter[0].wrapping_add(a), counter[1].wrapping_add(b)];
    let x = four_rounds(x, EVEN, [b, c.wrapping_add(1)]);
    let x = four_rounds(x, ODD, [c, a.wrapping_add(2)]);
    let x = four_rounds(x, EVEN, [a, b.wrapping_add(3)]);
    let x = four_rounds(x, ODD, [b, c.wrapping_add(4)]);
    four_rounds(x, EVEN, [c, a.wrapping_add(5)])
}

#[inline(always)]
fn four_rounds([mut x, mut y]: [u32; 2], rotations: [u32; 4], key: [u32; 2]) -> [u32; 2] {
    for rotation in rotations {
        x = x.wrapping_add(y);
        y = y.rotate_left(rotation) ^ x;
    }
    [x.wrapping_add(key[0]), y.wrapping_add(key[1])]
}

#[inline(always)]
fn philox4x32(mut key: [u32; 2], mut x: [u32; 4]) -> [u32; 4] {
    for _ in 0..10 {
        let [low0, high0] = halves(u64::from(x[0]) * 0xD251_1F53);
        let [low1, high1] = halves(u64::from(x[2]) * 0xCD9E_8D57);
        x = [high1 ^ x[1] ^ key[0], low1, high0 ^ x[3] ^ key[1], low0];
        key = [key[0].wrapping_add(0x9E37_79B9), key[1].wrapping_add(0xBB67_AE85)];
    }
    x
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Stream::{self, Philox, ThreeFry};

    /// The known-answer vectors that the generators' authors publish.
    #[rstest]
    #[case(ThreeFry { key: 0, counter: 0 }, &[0x6b200159, 0x99ba4efe])]
    #[case(ThreeFry { key: u64::MAX, counter: u64::MAX }, &[0x1cb996fc, 0xbb002be7])]
    #[case(Philox { key: 0, counter: 0 }, &[0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8])]
    #[case(Philox { key: u64::MAX, counter: u128::MAX }, &[0x408f276d, 0x41c83b0e, 0xa20bc7c6])]
    fn streams_begin_with_the_published_words(#[case] stream: Stream, #[case] expected: &[u32]) {
        let mut words = vec![0; expected.len()];
        stream.fill(&mut words);
        assert_eq!(words, expected);
    }

    #[rstest]
    fn counters_carry(
        #[values(ThreeFry { key: 1, counter: u64::MAX }, Philox { key: 1, counter: u64::MAX.into() })]
        stream: Stream,
    ) {
        let (mut whole, mut rest) = ([0; 8], [0; 4]);
        stream.fill(&mut whole);
        stream.after(4).fill(&mut rest);
        assert_eq!(whole[4..], rest);
    }
}
