//! The constraints of `convolution`, which `dynamic_conv` shares label for label.

use super::Convolution;
use super::sliding::Sliding;
use crate::linear_algebra::algorithm::check_precision_config;
use crate::linear_algebra::quantized;
use crate::prelude::*;

impl Convolution {
    pub(in crate::linear_algebra) fn check_padding(
        padding: &TensorType,
        rank: usize,
    ) -> Result<()> {
        let expected = Shape::from([rank.saturating_sub(2), 2]);
        require!(
            C4,
            padding.shape.compatible(&expected),
            "the padding must have the shape {expected}, not {}",
            padding.shape
        );
        require!(_, padding.element.is_integer(), "the padding must be integers, not {padding}");
        Ok(())
    }

    /// Checks all but the padding's type. `padding` is `None` if it is not known yet.
    pub(in crate::linear_algebra) fn result_type(
        &self,
        op: &Signature,
        padding: Option<&[i64]>,
    ) -> Result<Vec<Inferred>> {
        let (lhs, rhs) = (op.tensor(0)?, op.tensor(1)?);
        let rank = lhs.rank();
        require!(C1, rank == rhs.rank(), "the operands must have one rank, not {lhs} and {rhs}");
        self.check_dimensions(rank)?;
        self.check_windows(rank - 2, padding.is_some())?;
        let (input, kernel) = (self.dimensions.input(), self.dimensions.kernel());
        let (input, kernel) = (lhs.shape.select(&input), rhs.shape.select(&kernel));
        self.check_groups(&input, &kernel)?;
        check_precision_config("C24", &self.precision_config)?;
        if let Ok(result) = op.result(0) {
            require!(C26, result.rank() == rank, "the result must have rank {rank}, not {result}");
        }
        let element = op.result_element_or(0, lhs.element);
        self.check_elements([lhs.element, rhs.element, element])?;

        let mut sizes =
            vec![input[0].map(|size| size / i128::from(self.batch_group_count)), Some(kernel[1])];
        for (index, (size, taps)) in input[2..].iter().zip(&kernel[2..]).enumerate() {
            let taps = taps.size();
            require!(
                _,
                taps != Some(0),
                "the kernel {rhs} must not be empty in a spatial dimension"
            );
            sizes.push(match padding.zip(taps) {
                Some((padding, taps)) => {
                    let sliding = self.sliding(index, padding);
                    size.map(|size| sliding.num_windows(size, taps as i128))
                }
                None => Some(Dim::DYNAMIC),
            });
        }
        let sizes: Option<Shape> = sizes.into_iter().collect();
        let sizes =
            sizes.ok_or_else(|| Error::constraint("C25", "a size of the result overflows"))?;
        let shape = sizes.select(&self.dimensions.output().inverse());
        Ok(vec![Inferred::new("C25", TensorType { shape, element })])
    }

    /// The attributes of spatial dimension `index`.
    pub fn sliding(&self, index: usize, padding: &[i64]) -> Sliding {
        let factor = |list: &[i64]| list.get(index).map_or(1, |&factor| factor.into());
        Sliding {
            stride: factor(&self.window_strides),
            padding: [0, 1]
                .map(|end| padding.get(2 * index + end).map_or(0, |&amount| amount.into())),
            lhs_dilation: factor(&self.lhs_dilation),
            rhs_dilation: factor(&self.rhs_dilation),
            reversal: self.window_reversal.get(index) == Some(&true),
        }
    }

    fn check_dimensions(&self, rank: usize) -> Result<()> {
        for (name, layout, [count_label, label]) in [
            ("input", self.dimensions.input(), ["C12", "C13"]),
            ("kernel", self.dimensions.kernel(), ["C17", "C18"]),
            ("output", self.dimensions.output(), ["C19", "C20"]),
        ] {
            require!(
                (count_label),
                layout.len() == rank,
                "the {name} has {} spatial dimensions and 2 others, but the operands have rank {rank}",
                layout.len() - 2
            );
            require!(
                (label),
                layout.permutes(rank),
                "the {name} dimensions {layout} must reorder 0..{rank}"
            );
        }
        Ok(())
    }

    fn check_windows(&self, spatial: usize, knows_padding: bool) -> Result<()> {
        // The dialect counts a dynamic_conv's strides only once the padding is known, and some
        // exports have too many.
        let strides = &self.window_strides[..];
        let strides = if knows_padding { strides } else { &strides[..strides.len().min(spatial)] };
        for (name, factors, [count_label, label]) in [
            ("window_strides", strides, ["C2", "C3"]),
            ("lhs_dilation", &self.lhs_dilation, ["C5", "C6"]),
            ("rhs_dilation", &self.rhs_dilation, ["C7", "C8"]),
        ] {
            require!(
                (count_label),
                factors.is_empty() || factors.len() == spatial,
                "{name} {factors:?} must have one entry for each of {spatial} spatial dimensions"
            );
            require!(
                (label),
                factors.iter().all(|&factor| factor > 0),
                "{name} {factors:?} must be positive"
            );
        }
        let reversal = &self.window_reversal;
        require!(
            C9,
            reversal.is_empty() || reversal.len() == spatial,
            "window_reversal {reversal:?} must have one entry for each of {spatial} spatial dimensions"
        );
        Ok(())
    }

    /// The shapes start with the two dimensions that are not spatial.
    fn check_groups(&self, input: &Shape, kernel: &Shape) -> Result<()> {
        let (feature_groups, batch_groups) = (self.feature_group_count, self.batch_group_count);
        require!(
            C21,
            feature_groups > 0,
            "feature_group_count must be positive, not {feature_groups}"
        );
        require!(C22, batch_groups > 0, "batch_group_count must be positive, not {batch_groups}");
        require!(
            C23,
            feature_groups == 1 || batch_groups == 1,
            "feature_group_count is {feature_groups} and batch_group_count is {batch_groups}, but \
             one of them must be 1"
        );
        let by_batch = ("batch_group_count", batch_groups);
        let by_feature = ("feature_group_count", feature_groups);
        for (label, what, size, (name, groups)) in [
            ("C10", "input batches", input[0], by_batch),
            ("C11", "input features", input[1], by_feature),
            ("C15", "output features", kernel[1], by_batch),
            ("C16", "output features", kernel[1], by_feature),
        ] {
            require!(
                (label),
                size.allows(|size| size.is_multiple_of(groups as usize)),
                "the {size} {what} must be a multiple of {name}, {groups}"
            );
        }
        let in_group =
            input[1].map(|size| size / i128::from(feature_groups)).unwrap_or(Dim::DYNAMIC);
        require!(
            C14,
            kernel[0].compatible(in_group),
            "the kernel has {} input features, but each of the input's {feature_groups} groups has {in_group}",
            kernel[0]
        );
        Ok(())
    }

    fn check_elements(&self, elements @ [lhs, rhs, result]: [ElementType; 3]) -> Result<()> {
        let labels = quantized::Labels {
            all_or_weights: "C28",
            storage: "C31",
            expressed: "C32",
            per_tensor: "C33",
            hybrid: "C34",
        };
        quantized::check_per_tensor("I1", lhs)?;
        quantized::check(&labels, elements)?;
        // The result may have a type of its own: exporters ask for wider sums that way.
        require!(
            C27,
            lhs == rhs || rhs.is_quantized(),
            "the operands must have one element type, not {lhs} and {rhs}"
        );
        for (label, name, element, feature) in [
            ("C29", "rhs", rhs, self.dimensions.kernel()[1]),
            ("C30", "the result", result, self.dimensions.output()[1]),
        ] {
            let dimension = element.quantization_dimension().unwrap_or(feature);
            require!(
                (label),
                dimension == feature,
                "{name} must be quantized along its output feature dimension {feature}, not {dimension}"
            );
        }
        Ok(())
    }
}
