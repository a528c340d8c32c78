//! Each kernel against a scalar loop, around the edges of its vectors, tiles and blocks.

use rstest::rstest;

use super::*;
use crate::Isa;

const BODIES: [Body; 4] = [Body::Add, Body::Multiply, Body::Maximum, Body::Minimum];

/// Values whose sums round, with a special one every `period` or so.
fn values(count: usize, period: u64) -> Vec<f32> {
    const SPECIAL: [f32; 6] = [0.0, -0.0, -f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 1e-40];
    let mut state = count as u64 + period;
    let next = |_| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        let bits = state >> 33;
        match bits % period {
            0 => SPECIAL[(bits / period % 6) as usize],
            _ => (bits % 20011) as f32 / 5003.0 - 2.0,
        }
    };
    (0..count).map(next).collect()
}

fn scalar(body: Body, a: f32, b: f32) -> f32 {
    let result = match body {
        Body::Add => a + b,
        Body::Multiply => a * b,
        _ if a.is_nan() || b.is_nan() => f32::NAN,
        Body::Maximum => std::cmp::max_by(a, b, f32::total_cmp),
        Body::Minimum => std::cmp::min_by(a, b, f32::total_cmp),
    };
    if result.is_nan() { f32::NAN } else { result }
}

fn tree<T: Copy>(mut level: Vec<T>, combine: impl Fn(T, T) -> T) -> T {
    while level.len() > 1 {
        level =
            level.chunks(2).map(|pair| pair.iter().copied().reduce(&combine).unwrap()).collect();
    }
    level[0]
}

fn reduce_by_tree<T: Copy>(
    input: &[T],
    axis: Axis,
    init: T,
    combine: impl Fn(T, T) -> T,
) -> Vec<T> {
    let total = |index: usize| {
        let first = index / axis.inner * axis.length * axis.inner + index % axis.inner;
        let leaves = (0..axis.length).map(|step| input[first + step * axis.inner]).collect();
        combine(init, tree(leaves, &combine))
    };
    (0..axis.outer * axis.inner).map(total).collect()
}

/// Runs `kernel` on each instruction set, with threads, and compares its output's bits.
fn check<T: Reducible>(body: Body, expected: &[T], kernel: impl Fn(Reducer<T>, &mut [T]) + Sync) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for isa in Isa::available() {
        let mut output = vec![T::zeroed(); expected.len()];
        pool.install(|| kernel(T::reducer(isa, body).unwrap(), &mut output));
        let bytes = bytemuck::cast_slice::<T, u8>;
        assert!(bytes(&output) == bytes(expected), "{body:?} differs on {isa:?}");
    }
}

#[rstest]
fn a_reduction_is_init_and_the_tree_of_adjacent_pairs(
    #[values(
        [3, 1, 1], [17, 7, 1], [131, 17, 1], [70, 31, 1], [9, 32, 1],
        [9, 8, 1], [9, 63, 1], [8, 64, 1], [11, 65, 1], [9, 512, 1],
        [9, 513, 1], [2, 4096, 1], [2, 4097, 1], [1, 200_001, 1], [2, 8192, 1], [2, 1, 5],
        [2, 3, 9], [1, 15, 33], [2, 255, 3], [1, 257, 2], [1, 9, 2049], [1, 300, 700]
    )]
    shape: [usize; 3],
) {
    let axis = Axis::new(&shape, 1..2);
    for period in [u64::MAX / 2, 2 * axis.length as u64] {
        let input = values(shape.iter().product(), period);
        for body in [Body::Add, Body::Maximum, Body::Minimum] {
            let expected = reduce_by_tree(&input, axis, 0.3, |a, b| scalar(body, a, b));
            check(body, &expected, |reducer, output| reducer.reduce(&input, axis, 0.3, output));
        }
    }
    let wide: Vec<f64> =
        values(shape.iter().product(), u64::MAX / 2).iter().map(|&x| f64::from(x) / 3.0).collect();
    let expected = reduce_by_tree(&wide, axis, 0.3, |a, b| a + b);
    check(Body::Add, &expected, |reducer, output| reducer.reduce(&wide, axis, 0.3, output));
    let integers: Vec<i32> = wide.iter().map(|x| x.to_bits() as i32).collect();
    let expected = reduce_by_tree(&integers, axis, 5, i32::wrapping_add);
    check(Body::Add, &expected, |reducer, output| reducer.reduce(&integers, axis, 5, output));
}

#[rstest]
#[case(Body::Add, -0.0, -0.0, -0.0)]
#[case(Body::Maximum, -0.0, 0.0, 0.0)]
#[case(Body::Minimum, 0.0, -0.0, -0.0)]
fn zeros_keep_their_sign(
    #[case] body: Body,
    #[case] most: f32,
    #[case] one: f32,
    #[case] expected: f32,
) {
    for position in 0..70 {
        let mut input = [most; 70];
        input[position] = one;
        let axis = Axis::new(&[70], 0..1);
        check(body, &[expected], |reducer, output| reducer.reduce(&input, axis, most, output));
    }
}

#[rstest]
fn a_cumulative_fold_holds_each_running_total(
    #[values([1, 1, 1], [9, 33, 1], [300, 300, 1], [2, 5, 19], [2, 0, 3])] shape: [usize; 3],
    #[values(false, true)] reverse: bool,
) {
    let axis = Axis::new(&shape, 1..2);
    let input = values(shape.iter().product(), 100);
    for body in BODIES {
        let mut expected = input.clone();
        for line in 0..axis.outer * axis.inner {
            let mut total = 0.5;
            for step in 0..axis.length {
                let position = if reverse { axis.length - 1 - step } else { step };
                let at =
                    (line / axis.inner * axis.length + position) * axis.inner + line % axis.inner;
                total = scalar(body, total, input[at]);
                expected[at] = total;
            }
        }
        check(body, &expected, |reducer, output| {
            reducer.cumulative(&input, axis, 0.5, reverse, output)
        });
    }
}

/// Each axis is its input size, window, stride, dilation, and padding at both ends.
#[rstest]
#[case(&[[9, 3, 2, 1, 1], [9, 3, 2, 1, 1], [19, 1, 1, 1, 0]])]
#[case(&[[3, 1, 1, 1, 0], [7, 2, 2, 1, 0], [70, 3, 2, 1, 1]])]
#[case(&[[9, 2, 1, 3, -1], [40, 3, 3, 2, 7]])]
#[case(&[[11, 1, 1, 1, 0], [3, 1, 1, 1, 0], [7, 3, 2, 1, 1], [9, 2, 1, 2, 2]])]
#[case(&[[2000, 1, 1, 1, 0], [13, 3, 2, 1, 1]])]
#[case(&[[30_000, 4, 1, 1, 2]])]
#[case(&[[0, 2, 1, 1, 2], [3, 1, 1, 1, 0]])]
#[case(&[[5, 1, 1, 1, 0]])]
fn a_window_is_folded_from_the_left(#[case] axes: &[[isize; 5]]) {
    let axis = |&[input, window, stride, dilation, low]: &[isize; 5]| WindowAxis {
        input: input as usize,
        output: ((input + 2 * low - (window - 1) * dilation - 1) / stride + 1) as usize,
        window: window as usize,
        stride: stride as usize,
        dilation: dilation as usize,
        low,
    };
    let axes: Vec<_> = axes.iter().map(axis).collect();
    let input = values(axes.iter().map(|axis| axis.input).product(), 50);
    // For each window, the index in the input of each of its elements.
    let mut windows = vec![vec![Some(0)]];
    for axis in &axes {
        let extend = |window: &Vec<Option<usize>>, index: usize| {
            let positions = (0..axis.window).map(|tap| {
                (index * axis.stride + tap * axis.dilation)
                    .checked_add_signed(-axis.low)
                    .filter(|&at| at < axis.input)
            });
            window
                .iter()
                .flat_map(|&line| positions.clone().map(move |at| Some(line? * axis.input + at?)))
                .collect()
        };
        windows = windows
            .iter()
            .flat_map(|window| (0..axis.output).map(|index| extend(window, index)))
            .collect();
    }
    for body in BODIES {
        let fold = |window: &Vec<Option<usize>>| {
            window.iter().fold(0.3, |total, at| scalar(body, total, at.map_or(0.3, |at| input[at])))
        };
        let expected: Vec<f32> = windows.iter().map(fold).collect();
        check(body, &expected, |reducer, output| reducer.windows(&input, &axes, 0.3, output));
    }
}

#[rstest]
#[case(&[(3, 2.0), (64, 2.0), (199, 2.0)], &[3, 64, 199])]
#[case(&[(3, 2.0), (70, f32::NAN), (195, f32::NAN)], &[70, 195])]
#[case(&[(130, -0.0), (131, 0.0)], &[130, 131])]
fn every_extreme_is_found_in_order(#[case] peaks: &[(usize, f32)], #[case] expected: &[usize]) {
    let mut row = [-1.0; 200];
    peaks.iter().for_each(|&(position, value)| row[position] = value);
    for isa in Isa::available() {
        let mut found = Vec::new();
        for_each_extreme(&f32::reducer(isa, Body::Maximum).unwrap(), &row, &mut |at| {
            found.push(at)
        });
        assert_eq!(found, expected);
    }
}

#[rstest]
fn the_first_extreme_is_located_unless_ties_could_matter(
    #[values([1, 1, 1], [131, 10, 1], [9, 63, 1], [300, 130, 1], [1, 9, 9001], [7, 40, 3])]
    shape: [usize; 3],
    #[values((Body::Maximum, 1.0), (Body::Minimum, -1.0))] direction: (Body, f32),
    #[values(f32::NEG_INFINITY, 1.0, f32::NAN)] init: f32,
) {
    let ((body, sign), axis) = (direction, Axis::new(&shape, 1..2));
    let input = values(shape.iter().product(), 3 * axis.length as u64);
    let input: Vec<f32> = input.iter().map(|x| (x * 2.0).round()).collect();
    let locate = |index: usize| {
        let first = index / axis.inner * axis.length * axis.inner + index % axis.inner;
        let line = (0..axis.length).map(|step| sign * input[first + step * axis.inner]);
        let largest = line.clone().fold(f32::NEG_INFINITY, |a, b| scalar(Body::Maximum, a, b));
        let position = line.clone().position(|x| x == largest && x != 0.0 && x > init);
        position.map_or(UNDECIDED, |position| position as u32)
    };
    let expected: Vec<_> = (0..axis.outer * axis.inner).map(locate).collect();
    for isa in Isa::available() {
        let (reducer, mut found) = (f32::reducer(isa, body).unwrap(), vec![7; expected.len()]);
        locate_extremes(&reducer, &input, axis, sign * init, &mut found);
        assert_eq!(found, expected, "{isa:?}");
    }
}
