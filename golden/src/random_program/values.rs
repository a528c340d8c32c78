//! The element types and shapes of a random program, and the data of its arguments and constants.

use num_complex::Complex64;
use shlo_ops::tensor::Scalar;
use shlo_ops::types::{FloatType, IntegerType};
use shlo_ops::{ElementType, Result, Tensor, TensorType};

use super::{Choices, Generator, Style, off_the_menu};

pub(super) const FLOATS: &[(usize, ElementType)] = &[
    (24, ElementType::F32),
    (5, ElementType::F64),
    (5, ElementType::BF16),
    (4, ElementType::F16),
    (1, ElementType::Float(FloatType::F8E4M3FN)),
    (1, ElementType::Float(FloatType::F8E5M2)),
];

pub(super) const INTEGERS: &[(usize, ElementType)] = &[
    (12, ElementType::I32),
    (4, ElementType::I64),
    (3, ElementType::I8),
    (2, ElementType::I16),
    (3, ElementType::U8),
    (2, ElementType::U16),
    (3, ElementType::U32),
    (2, ElementType::U64),
    (1, ElementType::Integer(IntegerType::signed(4))),
    (1, ElementType::Integer(IntegerType::unsigned(4))),
];

/// Small sizes, and those on either side of a vector's or a tile's.
const SIZES: &[usize] =
    &[2, 3, 4, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 16, 17, 31, 32, 33, 64, 67, 129, 300, 1025];

const LARGE_SIZES: &[usize] =
    &[16, 17, 31, 33, 63, 64, 65, 127, 129, 255, 256, 257, 1023, 1025, 4095, 4097, 65_537];

/// The element types that an op takes.
pub(super) type Kinds = fn(ElementType) -> bool;

pub(super) const ANY: Kinds = |_| true;
pub(super) const NUMBER: Kinds = |element| element != ElementType::Bool;
pub(super) const ORDERED: Kinds = |element| element.is_float() || element.is_integer();
pub(super) const FLOAT: Kinds = ElementType::is_float;
pub(super) const INTEGER: Kinds = ElementType::is_integer;
pub(super) const INEXACT: Kinds = |element| element.is_float() || element.is_complex();
pub(super) const LOGICAL: Kinds = |element| !INEXACT(element);
pub(super) const SIGNED: Kinds =
    |element| INEXACT(element) || element.stored_integer().is_some_and(IntegerType::is_signed);

impl Generator<'_> {
    pub(super) fn element(&mut self, kinds: Kinds) -> Result<ElementType> {
        let mut options = vec![
            (48, self.usual_float),
            (18, self.usual_integer),
            (6, self.choices.weighted(FLOATS)),
            (6, self.choices.weighted(INTEGERS)),
            (3, ElementType::Bool),
            (3, ElementType::C64),
            (1, ElementType::C128),
            (1, ElementType::I32),
            (1, ElementType::F32),
        ];
        if self.style == Style::Wild {
            options.push((3, ElementType::Float(self.choices.pick(&FloatType::ALL))));
            options.push((1, ElementType::Integer(IntegerType::signed(2))));
            options.push((
                1,
                ElementType::Complex(self.choices.pick(&[FloatType::F16, FloatType::BF16])),
            ));
        }
        options.retain(|&(_, element)| kinds(element) && self.menu.has_type(element));
        if options.is_empty() { Err(off_the_menu()) } else { Ok(self.choices.weighted(&options)) }
    }

    /// Whether the tensors are to cross the tiles of a backend, in every dimension at once.
    pub(super) fn is_large(&self) -> bool {
        self.style == Style::Portable && self.max_elements > 8192
    }

    /// The most columns for a product of `depth` terms whose other operand has `shape`.
    pub(super) fn widest_product(&self, depth: usize, shape: &[usize]) -> usize {
        let rows = shape.iter().product::<usize>() / depth.max(1);
        (4 * self.room(&[depth]).min(self.room(&[rows])))
            .clamp(3, if self.is_large() { 300 } else { 130 })
    }

    /// A size of at most `room`, or 1.
    pub(super) fn size(&mut self, room: usize) -> usize {
        let sizes = if self.is_large() && room >= 16 && !self.choices.one_in(8) {
            LARGE_SIZES
        } else {
            SIZES
        };
        let mut fitting: Vec<_> =
            sizes.iter().copied().filter(|&size| size <= room.max(1)).collect();
        if sizes == LARGE_SIZES {
            fitting.drain(..fitting.len().saturating_sub(self.choices.pick(&[2, 5, 10])));
        }
        if self.choices.one_in(60) { 0 } else { self.choices.pick(&fitting) }
    }

    /// Sizes whose product is at most `room`.
    pub(super) fn shape(&mut self, rank: usize, mut room: usize) -> Vec<usize> {
        let mut shape = vec![1; rank];
        let is_even = rank > 4 || self.is_large() && !self.choices.one_in(3);
        for (done, dimension) in self.choices.permutation(rank).into_iter().enumerate() {
            let is_share = |size: &usize| size.saturating_pow((rank - done) as u32) >= room;
            let share = if is_even { (1..).find(is_share).unwrap_or(room) } else { room };
            shape[dimension] = self.size(share);
            room /= shape[dimension].max(1);
        }
        shape
    }

    /// The factor by which a tensor of this shape may grow.
    pub(super) fn room(&self, shape: &[usize]) -> usize {
        self.max_elements / shape.iter().map(|&size| size.max(1)).product::<usize>()
    }

    /// Ordinary values; in the wild style, sometimes with special ones among them.
    pub(super) fn data(&mut self, ty: &TensorType) -> Result<Tensor> {
        let has_specials = self.style == Style::Wild && self.choices.one_in(2);
        // Whole numbers make ties, and sums that are exact.
        let (is_whole, is_wide) = (self.choices.one_in(4), self.choices.one_in(4));
        let scale = self.choices.pick(&[2.0, 2.0, 0.25, 8.0]);
        self.filled(ty, |draw| match ty.element.real() {
            ElementType::Float(float) if has_specials && draw.one_in(8) => {
                let sizes = [
                    f64::NAN,
                    f64::INFINITY,
                    0.0,
                    float.ulp(0.0),
                    float.min_normal(),
                    float.max_finite(),
                ];
                Scalar::Float(draw.pick(&sizes).copysign(draw.pick(&[1.0, -1.0])))
            }
            ElementType::Float(_) if is_whole => Scalar::Float(draw.signed(-3..=3) as f64),
            ElementType::Float(_) => Scalar::Float(scale * (2.0 * fraction(draw) - 1.0)),
            ElementType::Integer(integer) if is_wide => {
                let bits = (draw.below(1 << 31) as i128) << 33 | draw.below(1 << 31) as i128;
                Scalar::Integer(draw.pick(&[
                    bits,
                    bits,
                    bits,
                    integer.min_value(),
                    integer.max_value(),
                ]))
            }
            ElementType::Integer(integer) => Scalar::Integer(
                draw.signed(if integer.is_signed() { -9..=9 } else { 0..=18 }).into(),
            ),
            _ => Scalar::Bool(draw.one_in(2)),
        })
    }

    /// Values from `low` to `high`.
    pub(super) fn data_between(&mut self, ty: &TensorType, low: f64, high: f64) -> Result<Tensor> {
        self.filled(ty, |draw| match INEXACT(ty.element) {
            true => Scalar::Float(low + (high - low) * fraction(draw)),
            false => Scalar::Integer(draw.signed(low as i64..=high as i64).into()),
        })
    }

    /// The numbers from 0, each once.
    pub(super) fn distinct_data(&mut self, ty: &TensorType) -> Result<Tensor> {
        let order = self.stream().permutation(ty.element_count());
        Tensor::from_fn(ty.element, &ty.sizes(), |position| {
            Scalar::Integer(order[position] as i128)
        })
    }

    fn filled(
        &mut self,
        ty: &TensorType,
        mut part: impl FnMut(&mut Choices) -> Scalar,
    ) -> Result<Tensor> {
        let draw = &mut self.stream();
        Tensor::from_fn(ty.element, &ty.sizes(), |_| match ty.element.is_complex() {
            true => Scalar::Complex(Complex64::new(part(draw).to_f64(), part(draw).to_f64())),
            false => part(draw),
        })
    }

    /// Elements have a stream of their own, so that they take few of a fuzzer's bytes.
    fn stream(&mut self) -> Choices<'static> {
        Choices::from_seed((self.choices.below(1 << 16) + (self.arguments.len() << 16)) as u64)
    }
}

/// In [0, 1), with all the bits of an f64.
fn fraction(draw: &mut Choices) -> f64 {
    const HALF: usize = 1 << 26;
    (draw.below(HALF) as f64 + draw.below(HALF) as f64 / HALF as f64) / HALF as f64
}
