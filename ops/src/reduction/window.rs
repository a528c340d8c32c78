//! The windows of `reduce_window` and `select_and_scatter`: their constraints and their elements.

use crate::prelude::*;
use crate::shape::pad::unpadded;

/// An attribute with one positive number for each dimension; all ones if it is left out. `labels`
/// are those of its length and of its values.
pub(super) fn factors(
    name: &str,
    values: Option<&[i64]>,
    rank: usize,
    labels: [&str; 2],
) -> Result<Vec<usize>> {
    let Some(values) = values else { return Ok(vec![1; rank]) };
    require!(
        (labels[0]),
        values.len() == rank,
        "{name} {values:?} must have one item for each of the {rank} dimensions"
    );
    require!(
        (labels[1]),
        values.iter().all(|&value| value > 0),
        "{name} {values:?} must be positive"
    );
    Ok(values.iter().map(|&value| value as usize).collect())
}

/// The low and the high padding of each dimension; none if the attribute is left out.
pub(super) fn edges(label: &str, padding: Option<&Tensor>, rank: usize) -> Result<Vec<[i64; 2]>> {
    let Some(padding) = padding else { return Ok(vec![[0; 2]; rank]) };
    require!(
        (label),
        padding.shape() == [rank, 2] && padding.element_type().is_integer(),
        "padding must be a tensor<{rank}x2xi64>, not a {}",
        padding.ty()
    );
    Ok(padding.integers().as_chunks().0.to_vec())
}

/// Checked window attributes, one item for each dimension.
pub struct Window {
    pub dimensions: Vec<usize>,
    pub strides: Vec<usize>,
    pub base_dilations: Vec<usize>,
    pub window_dilations: Vec<usize>,
    pub padding: Vec<[i64; 2]>,
}

/// Windows that each reach one end of a dimension, and stop at their own position in it.
#[derive(Clone, Copy)]
pub struct Cumulative {
    pub dimension: usize,
    /// The end that they share is the last element.
    pub reverse: bool,
}

impl Window {
    /// The spec's `dilated_input_shape`, in dimension `d`.
    pub fn dilated_input(&self, d: usize, size: i128) -> i128 {
        if size == 0 { 0 } else { (size - 1) * self.base_dilations[d] as i128 + 1 }
    }

    /// The spec's `padded_input_shape`, in dimension `d`.
    pub fn padded_input(&self, d: usize, size: i128) -> i128 {
        i128::from(self.padding[d][0])
            + self.dilated_input(d, size)
            + i128::from(self.padding[d][1])
    }

    /// The spec's `dilated_window_shape`, in dimension `d`.
    pub fn dilated_window(&self, d: usize) -> i128 {
        (self.dimensions[d] as i128 - 1) * self.window_dilations[d] as i128 + 1
    }

    /// The spec's `num_windows`.
    pub fn num_windows(&self, label: &str, input: &Shape) -> Result<Shape> {
        let count = |(d, dim): (usize, &Dim)| {
            let count = dim.map(|size| match self.padded_input(d, size) - self.dilated_window(d) {
                ..0 => 0,
                spare => spare / self.strides[d] as i128 + 1,
            });
            let message = || format!("dimension {d} has more windows than a 64-bit size can count");
            count.ok_or_else(|| Error::constraint(label, message()))
        };
        input.iter().enumerate().map(count).collect()
    }

    /// The number of elements in a window, saturating.
    pub fn size(&self) -> usize {
        self.dimensions.iter().fold(1, |size, &next| next.saturating_mul(size))
    }

    /// The index, in an input of `shape`, of the element at `window_index` in the window at
    /// `result_index`; `None` if that is padding or a hole of the base dilation.
    pub fn input_index(
        &self,
        shape: &[usize],
        result_index: &[usize],
        window_index: &[usize],
    ) -> Option<Index> {
        let coordinate = |d: usize| {
            let window_start = result_index[d] as i128 * self.strides[d] as i128;
            let padded = window_start + window_index[d] as i128 * self.window_dilations[d] as i128;
            unpadded(padded, self.padding[d][0].into(), self.base_dilations[d] as i128, shape[d])
        };
        (0..shape.len()).map(coordinate).collect()
    }

    /// Whether these are the windows of a cumulative sum, or of a reversed one.
    pub fn cumulative(&self, shape: &[usize]) -> Option<Cumulative> {
        let factors = [&self.strides, &self.base_dilations, &self.window_dilations];
        let mut sliding =
            (0..shape.len()).filter(|&d| self.dimensions[d] > 1 || self.padding[d] != [0, 0]);
        let (dimension, None) = (sliding.next()?, sliding.next()) else { return None };
        let reach = self.dimensions[dimension] as i64 - 1;
        let reverse = self.padding[dimension] == [0, reach];
        let is_cumulative = (reverse || self.padding[dimension] == [reach, 0])
            && self.dimensions[dimension] >= shape[dimension]
            && factors.into_iter().flatten().all(|&factor| factor == 1);
        is_cumulative.then_some(Cumulative { dimension, reverse })
    }

    /// The attributes of a `reduce_window` with these windows.
    pub fn attributes(&self) -> Result<[(&'static str, Attribute); 5]> {
        let padding = Tensor::from_slice(&[self.padding.len(), 2], self.padding.as_flattened())?;
        Ok([
            ("window_dimensions", Attribute::dimensions(&self.dimensions)),
            ("window_strides", Attribute::dimensions(&self.strides)),
            ("base_dilations", Attribute::dimensions(&self.base_dilations)),
            ("window_dilations", Attribute::dimensions(&self.window_dilations)),
            ("padding", Attribute::Elements(Elements::Dense(padding))),
        ])
    }
}
