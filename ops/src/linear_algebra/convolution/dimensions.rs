//! The role of each dimension of a convolution's input, kernel and output.

use crate::prelude::*;

attributes! {
    pub struct ConvolutionDimensions as "conv" {
        input_batch_dimension: i64 = 0,
        input_feature_dimension: i64 = 0,
        input_spatial_dimensions: Dimensions = Dimensions::default(),
        kernel_input_feature_dimension: i64 = 0,
        kernel_output_feature_dimension: i64 = 0,
        kernel_spatial_dimensions: Dimensions = Dimensions::default(),
        output_batch_dimension: i64 = 0,
        output_feature_dimension: i64 = 0,
        output_spatial_dimensions: Dimensions = Dimensions::default(),
    }
}

fn layout(first: i64, second: i64, spatial: &[usize]) -> Dimensions {
    [first as usize, second as usize].into_iter().chain(spatial.iter().copied()).collect()
}

impl ConvolutionDimensions {
    /// The batch dimension, the feature dimension, then the spatial ones.
    pub fn input(&self) -> Dimensions {
        layout(
            self.input_batch_dimension,
            self.input_feature_dimension,
            &self.input_spatial_dimensions,
        )
    }

    /// The input feature dimension, the output feature dimension, then the spatial ones.
    pub fn kernel(&self) -> Dimensions {
        let (input, output) =
            (self.kernel_input_feature_dimension, self.kernel_output_feature_dimension);
        layout(input, output, &self.kernel_spatial_dimensions)
    }

    /// The batch dimension, the feature dimension, then the spatial ones.
    pub fn output(&self) -> Dimensions {
        layout(
            self.output_batch_dimension,
            self.output_feature_dimension,
            &self.output_spatial_dimensions,
        )
    }

    /// The attribute for an input, a kernel and an output laid out as the methods above give them.
    pub fn attribute([input, kernel, output]: [&Dimensions; 3]) -> Attribute {
        let one = |dimension: usize| Attribute::integer(dimension as i64);
        let fields = [
            ("input_batch_dimension", one(input[0])),
            ("input_feature_dimension", one(input[1])),
            ("input_spatial_dimensions", Attribute::list(&input[2..])),
            ("kernel_input_feature_dimension", one(kernel[0])),
            ("kernel_output_feature_dimension", one(kernel[1])),
            ("kernel_spatial_dimensions", Attribute::list(&kernel[2..])),
            ("output_batch_dimension", one(output[0])),
            ("output_feature_dimension", one(output[1])),
            ("output_spatial_dimensions", Attribute::list(&output[2..])),
        ];
        Attribute::structure("stablehlo.conv", fields)
    }
}
