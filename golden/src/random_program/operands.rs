//! Finds operands for a random op: earlier values, new arguments, and views that invite fusion.

use shlo_ops::ir::{Attribute, Elements, Var};
use shlo_ops::tensor::Scalar;
use shlo_ops::{ElementType, Result, Tensor, TensorType};

use super::values::{Kinds, NUMBER};
use super::{Generator, Style, element, off_the_menu, sizes};

impl Generator<'_> {
    /// Or a constant, which a compiler may fold.
    pub(super) fn argument(&mut self, value: Tensor) -> Result<Var> {
        if !self.menu.has_type(value.element_type()) {
            return Err(off_the_menu());
        }
        if value.len() <= 4096 && self.choices.below(8) >= 8 - self.constants {
            return self.build(|b| b.constant(Elements::Dense(value)));
        }
        let var = Var::new(value.ty());
        self.arguments.push((var.clone(), value));
        Ok(var)
    }

    pub(super) fn fresh(&mut self, ty: &TensorType) -> Result<Var> {
        self.data(ty).and_then(|value| self.argument(value))
    }

    pub(super) fn fresh_between(&mut self, ty: &TensorType, low: f64, high: f64) -> Result<Var> {
        self.data_between(ty, low, high).and_then(|value| self.argument(value))
    }

    pub(super) fn splat(&mut self, ty: &TensorType, value: Scalar) -> Result<Var> {
        self.build(|b| b.constant(Elements::splat(ty.element, &ty.sizes(), value)))
    }

    /// A visible value that `fits`, most often a recent one.
    pub(super) fn earlier(&mut self, fits: impl Fn(&TensorType) -> bool) -> Option<Var> {
        let found: Vec<_> = self.visible.iter().rev().filter(|var| fits(var.tensor())).collect();
        let reach = if self.choices.one_in(3) { found.len() } else { 1 };
        found.get(self.choices.below(reach)).copied().cloned()
    }

    pub(super) fn operand(&mut self, kinds: Kinds) -> Result<Var> {
        self.ranked(kinds, 0)
    }

    /// An operand of at least `min_rank` dimensions.
    pub(super) fn ranked(&mut self, kinds: Kinds, min_rank: usize) -> Result<Var> {
        let limit = 4 * self.max_elements;
        let fits = |ty: &TensorType| {
            let bulk: usize = ty.sizes().iter().map(|&size| size.max(1)).product();
            kinds(ty.element) && (min_rank..=6).contains(&ty.rank()) && bulk <= limit
        };
        if let Some(var) = self.earlier(fits).filter(|_| !self.choices.one_in(8)) {
            return Ok(var);
        }
        let rank =
            self.choices.pick(&[1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 0, 5, 6]).max(min_rank);
        let ty = TensorType::new(&self.shape(rank, self.max_elements)[..], self.element(kinds)?);
        self.like(&ty)
    }

    /// A value of exactly this type.
    pub(super) fn like(&mut self, ty: &TensorType) -> Result<Var> {
        let shape = ty.sizes();
        match self.choices.below(16) {
            0..4 => self.fresh(ty),
            4..8 => self.earlier(|own| own == ty).map_or_else(|| self.fresh(ty), Ok),
            8 => match self.earlier(|own| own.shape == ty.shape) {
                Some(var) => self.converted(&var, ty.element),
                None => self.fresh(ty),
            },
            9..12 => {
                let rank = self.choices.within(0..=shape.len());
                let mut dimensions = self.choices.some(rank, shape.len());
                if !self.choices.one_in(4) {
                    dimensions.sort_unstable();
                }
                let size =
                    |&dimension: &usize| if self.choices.one_in(5) { 1 } else { shape[dimension] };
                let small = ty.with_shape(&dimensions.iter().map(size).collect::<Vec<_>>()[..]);
                let operand =
                    self.earlier(|own| *own == small).map_or_else(|| self.fresh(&small), Ok)?;
                self.build(|b| b.broadcast_in_dim(&operand, &dimensions, &shape))
            }
            12 | 13 => {
                let (permutation, mut turned) =
                    (self.choices.permutation(shape.len()), shape.clone());
                permutation.iter().zip(&shape).for_each(|(&from, &size)| turned[from] = size);
                let turned = ty.with_shape(&turned[..]);
                let operand =
                    self.earlier(|own| *own == turned).map_or_else(|| self.fresh(&turned), Ok)?;
                self.build(|b| b.transpose(&operand, &permutation))
            }
            14 if !shape.is_empty() && NUMBER(ty.element) && self.counts_to(ty.element, &shape) => {
                let dimension = self.choices.below(shape.len());
                self.iota(ty, dimension)
            }
            _ if ty.element_count() <= 16 && self.choices.one_in(2) => {
                let value = self.data(ty)?;
                self.build(|b| b.constant(Elements::Dense(value)))
            }
            _ if self.choices.one_in(2) => {
                // The constants that compilers simplify.
                let value = self.choices.pick(&[1.0, 0.0, 2.0, -1.0, 0.5, 3.0]);
                self.splat(ty, Scalar::Float(value))
            }
            _ => {
                let value = self.data(&TensorType::scalar(ty.element))?;
                self.splat(ty, value.scalar(0))
            }
        }
    }

    pub(super) fn iota(&mut self, ty: &TensorType, dimension: usize) -> Result<Var> {
        let attributes = [("iota_dimension", Attribute::integer(dimension as i64))];
        self.build(|b| b.typed("iota", &[], attributes, ty.clone()))
    }

    /// Whether an `iota` of this shape is safe.
    fn counts_to(&self, element: ElementType, shape: &[usize]) -> bool {
        self.style == Style::Wild
            || shape.iter().all(|&size| size <= if element.bits() > 8 { 256 } else { 8 })
    }

    /// Any value as one of type `ty`, cut short or padded.
    pub(super) fn fitted(&mut self, value: &Var, ty: &TensorType) -> Result<Var> {
        let value = self.converted(value, ty.element)?;
        let (count, wanted) = (value.tensor().element_count(), ty.element_count());
        let mut flat = value;
        if count != wanted {
            flat = self.build(|b| b.reshape(&flat, &[count]))?;
            let filler = self.like(&TensorType::scalar(element(&flat)))?;
            let attributes = [
                ("edge_padding_low", Attribute::array(&[0])),
                ("edge_padding_high", Attribute::array(&[wanted as i64 - sizes(&flat)[0] as i64])),
                ("interior_padding", Attribute::array(&[0])),
            ];
            flat = self.emit("pad", &[flat, filler], attributes, Vec::new())?.remove(0);
        }
        self.build(|b| b.reshape(&flat, &ty.sizes()))
    }
}
