//! Stable sorting by unsigned keys, which yields a permutation.

use crate::scratch::with_scratch;
use crate::{Isa, tuning};

/// A key, and the position that it came from.
type Item = [u64; 2];

/// Reorders `order`, a list of positions in `keys`, so that their keys ascend. Equal keys keep
/// their order, so sorting by each of several keys, the last first, sorts by them all.
pub fn sort_by_keys(keys: &[u64], order: &mut [usize]) {
    if order.len() < tuning().radix_length {
        return order.sort_by_key(|&position| keys[position]);
    }
    with_scratch(2 * order.len(), |items: &mut [Item]| {
        let (mut items, mut spare) = items.split_at_mut(order.len());
        let mut varying = 0;
        for (item, &position) in items.iter_mut().zip(&*order) {
            *item = [keys[position], position as u64];
            varying |= keys[position] ^ keys[order[0]];
        }
        while varying != 0 {
            let shift = varying.trailing_zeros();
            sort_by_digit(items, shift, spare);
            (items, spare) = (spare, items);
            varying &= !(0xff << shift);
        }
        order.iter_mut().zip(items).for_each(|(position, item)| *position = item[1] as usize);
    });
}

/// A counting sort by the eight bits of the key from `shift` up.
fn sort_by_digit(items: &[Item], shift: u32, sorted: &mut [Item]) {
    let digit = |item: &Item| usize::from((item[0] >> shift) as u8);
    let mut next = [0; 256];
    items.iter().for_each(|item| next[digit(item)] += 1);
    let mut start = 0;
    for count in &mut next {
        (*count, start) = (start, start + *count);
    }
    for item in items {
        let slot = &mut next[digit(item)];
        sorted[*slot] = *item;
        *slot += 1;
    }
}

/// Fills `order` with the start of the stable ascending order of the keys of `elements`, which are no fewer.
pub fn smallest_keys<T: Copy, K: Copy + Ord + Into<u64>>(
    isa: Isa,
    elements: &[T],
    key: impl Fn(T) -> K,
    order: &mut [usize],
) {
    /// So many keys are held to the bar together. Once that is low, most such runs have none below it.
    const RUN: usize = 32;
    let wanted = order.len();
    if wanted == 0 {
        return;
    }
    // Candidates gather until there is no room. The best stay, and set the bar for the rest.
    with_scratch((2 * wanted + 16).min(elements.len() + 1), |candidates: &mut [Item]| {
        let (mut count, mut bar, mut start) = (0, None, 0);
        while start < elements.len() {
            if let Some(bar) = bar {
                // The fold does not stop early, and so is vectorised.
                let is_above =
                    |run: &&[T; RUN]| run.iter().fold(true, |all, &x| all & (key(x) >= bar));
                let runs = elements[start..].as_chunks().0.iter();
                start += RUN
                    * isa.vectorize(
                        #[inline(always)]
                        || runs.take_while(is_above).count(),
                    );
            }
            for (position, &element) in (start..).zip(elements[start..].iter().take(RUN)) {
                if bar.is_none_or(|bar| key(element) < bar) {
                    candidates[count] = [key(element).into(), position as u64];
                    count += 1;
                    if count == candidates.len() {
                        let [_, last] = *candidates.select_nth_unstable(wanted - 1).1;
                        (bar, count) = (Some(key(elements[last as usize])), wanted);
                    }
                }
            }
            start += RUN;
        }
        candidates[..count].sort_unstable();
        order.iter_mut().zip(candidates).for_each(|(position, item)| *position = item[1] as usize);
    });
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    fn the_order_is_that_of_a_stable_sort(
        #[values(0, 1, 127, 128, 1000)] length: usize,
        #[values(0, 0x7, 0xf0_0f00_0000, u64::MAX)] mask: u64,
    ) {
        let key = |index| (index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(23) & mask;
        let keys: Vec<u64> = (0..length).map(key).collect();
        let mut expected: Vec<usize> = (0..length).collect();
        let mut order = expected.clone();
        expected.sort_by_key(|&position| keys[position]);
        sort_by_keys(&keys, &mut order);
        assert_eq!(order, expected);
        for wanted in [0, 1, 5, length / 2, length].map(|wanted| wanted.min(length)) {
            let mut order = vec![0; wanted];
            smallest_keys(Isa::detect(), &keys, |key| key, &mut order);
            assert_eq!(order, expected[..wanted]);
        }
    }
}
