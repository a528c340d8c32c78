//! Random words, with one block of the stream in each SIMD lane and ranges of it on threads.

use shlo_numerics::random::Stream;

use crate::{Isa, threads};

/// [`Stream::fill`], with the same bits.
pub fn fill(isa: Isa, stream: Stream, words: &mut [u32]) {
    const WHOLE_VECTORS_OF_BLOCKS: usize = 64;
    threads::for_each_chunk(words, WHOLE_VECTORS_OF_BLOCKS, words.len(), |start, words| {
        isa.vectorize(
            #[inline(always)]
            || stream.after(start).fill(words),
        );
    });
}

#[cfg(test)]
mod tests {
    use rstest::rstest;
    use shlo_numerics::random::Stream::{Philox, ThreeFry};

    use super::*;

    #[rstest]
    fn every_instruction_set_gives_the_scalar_words(
        #[values(ThreeFry { key: 7, counter: !9 }, Philox { key: !7, counter: (1 << 64) - 9 })]
        stream: Stream,
        #[values(0, 1, 63, 64, 65, 50_001)] length: usize,
    ) {
        let (mut expected, mut got) = (vec![0; length], vec![1; length]);
        stream.fill(&mut expected);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
        for isa in Isa::available() {
            pool.install(|| fill(isa, stream, &mut got));
            assert_eq!(got, expected, "{isa:?}");
        }
    }
}
