//! `convolution`, `dynamic_conv` and the batch normalisations.

use proptest::prelude::*;
use rstest::rstest;
use shlo_ops::Tensor;

use crate::dot::{element_types, one_op, spelt};
use crate::support::*;

#[derive(Clone, Debug)]
pub struct Spatial {
    pub size: i64,
    pub taps: i64,
    pub stride: i64,
    pub padding: [i64; 2],
    pub dilations: [i64; 2],
    pub reversal: bool,
}

impl Spatial {
    /// Counts the windows that fit, one by one.
    pub fn windows(&self) -> i64 {
        let padded = (self.size - 1) * self.dilations[0] + 1 + self.padding[0] + self.padding[1];
        (0..)
            .find(|window| window * self.stride + (self.taps - 1) * self.dilations[1] >= padded)
            .unwrap()
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub spatial: Vec<Spatial>,
    /// The batches, input features and output features of one group.
    pub sizes: [usize; 3],
    /// Of features and of batches.
    pub groups: [usize; 2],
    /// For each tensor, which of its two other dimensions or its spatial ones comes where.
    pub orders: [Vec<usize>; 3],
}

impl Case {
    pub fn program(&self, (from, to): (&str, &str)) -> String {
        let ([batch, input, output], [by_feature, by_batch]) = (self.sizes, self.groups);
        let outputs = output * by_feature * by_batch;
        let each = |field: fn(&Spatial) -> String| {
            self.spatial.iter().map(field).collect::<Vec<_>>().join(", ")
        };
        let tensor = |index: usize,
                      names: [&str; 2],
                      sizes: [usize; 2],
                      extent: fn(&Spatial) -> i64,
                      element| {
            let order = &self.orders[index];
            let name =
                |&role: &usize| if role < 2 { names[role].into() } else { (role - 2).to_string() };
            let size = |&role: &usize| {
                if role < 2 { sizes[role] } else { extent(&self.spatial[role - 2]) as usize }
            };
            let layout = order.iter().map(name).collect::<Vec<String>>().join(", ");
            (layout, spelt(&order.iter().map(size).collect::<Vec<_>>(), element))
        };
        let lhs = tensor(0, ["b", "f"], [batch * by_batch, input * by_feature], |s| s.size, from);
        let rhs = tensor(1, ["i", "o"], [input, outputs], |s| s.taps, from);
        let result = tensor(2, ["b", "f"], [batch, outputs], Spatial::windows, to);
        let attributes =
            format!(
            "dimension_numbers = #stablehlo.conv<[{}]x[{}]->[{}]>, window_strides = array<i64: {}>,
             padding = dense<[{}]> : tensor<{}x2xi64>, lhs_dilation = array<i64: {}>,
             rhs_dilation = array<i64: {}>, window_reversal = array<i1: {}>,
             feature_group_count = {by_feature}, batch_group_count = {by_batch}",
            lhs.0, rhs.0, result.0,
            each(|s| s.stride.to_string()),
            each(|s| format!("{:?}", s.padding)),
            self.spatial.len(),
            each(|s| s.dilations[0].to_string()),
            each(|s| s.dilations[1].to_string()),
            each(|s| s.reversal.to_string()),
        );
        one_op(
            "stablehlo.convolution",
            &attributes,
            &format!("{}, {} -> {}", lhs.1, rhs.1, result.1),
        )
    }
}

fn cases(features: &'static [usize], groups: &'static [usize]) -> impl Strategy<Value = Case> {
    let factor = || prop_oneof![Just(1), 1..5i64];
    let edge = || prop_oneof![Just(0), -2..4i64];
    // A shift may move every window off the input.
    let padding = prop_oneof![3 => [edge(), edge()], 1 => (-9..10i64).prop_map(|by| [by, -by])];
    let spatial = (1..7i64, 1..4i64, factor(), padding, [factor(), factor()], any::<bool>())
        .prop_map(|(size, taps, stride, padding, dilations, reversal)| Spatial {
            size,
            taps,
            stride,
            padding,
            dilations,
            reversal,
        });
    prop::collection::vec(spatial, 1..3).prop_flat_map(move |spatial| {
        let rank = spatial.len() + 2;
        let order =
            |usual: Vec<usize>| prop_oneof![Just(usual.clone()), Just(usual).prop_shuffle()];
        let features_last = || order([0].into_iter().chain(2..rank).chain([1]).collect());
        let orders = (features_last(), order((2..rank).chain([0, 1]).collect()), features_last());
        let sizes = (1..3usize, prop::sample::select(features), prop::sample::select(features));
        (Just(spatial), sizes, prop::sample::select(groups), any::<bool>(), orders).prop_map(
            |(spatial, sizes, groups, by_batch, orders)| Case {
                spatial,
                sizes: sizes.into(),
                groups: if by_batch { [1, groups] } else { [groups, 1] },
                orders: orders.into(),
            },
        )
    })
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn backends_agree_on_any_window_layout_and_type(
        case in cases(&[1, 2, 3, 9], &[1, 1, 2]),
        elements in element_types(),
        seed: u64,
    ) {
        assert_backends_agree(&case.program(elements), seed);
    }

    #[test]
    fn backends_agree_on_depthwise_convolutions(case in cases(&[1], &[16, 19]), seed: u64) {
        assert_backends_agree(&case.program(("f32", "f32")), seed);
    }
}

/// A convolution of one feature along one dimension.
fn line(name: &str, window: &str, types: &str) -> String {
    let attributes = format!(
        "{window}, dimension_numbers = #stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>,
         feature_group_count = 1, batch_group_count = 1"
    );
    one_op(name, &attributes, types)
}

const HOLES: &str = "lhs_dilation = array<i64: 2>";

#[rstest]
#[case::padding_meets_infinity(
    "padding = dense<[[1, 0]]> : tensor<1x2xi64>",
    "1, 2",
    "inf, 1",
    "nan, inf"
)]
#[case::a_hole_meets_infinity(HOLES, "1, 2", "inf, 1", "inf, nan")]
#[case::a_hole_follows_an_underflow(HOLES, "-1e-30, 0", "1e-30, 1", "0, 0")]
#[case::reversal("window_reversal = array<i1: true>", "1, 2, 3", "10, 1", "21, 32")]
#[case::cropping("padding = dense<[[-1, 1]]> : tensor<1x2xi64>", "1, 2, 3", "10, 1", "23, 30")]
#[case::only_padding("padding = dense<[[-5, 5]]> : tensor<1x2xi64>", "1, 2", "10, 1", "0")]
#[case::vast_padding(
    "padding = dense<[[4000000000000000000, 0]]> : tensor<1x2xi64>, window_strides = array<i64: 4000000000000000000>",
    "1, 2",
    "10, 1",
    "0, 12"
)]
#[case::vast_dilation(
    "lhs_dilation = array<i64: 4000000000000000000>, rhs_dilation = array<i64: 4000000000000000000>",
    "1, 2",
    "10, 1",
    "12"
)]
fn windows_slide_over_the_input_padded_with_zeros(
    #[case] window: &str,
    #[case] lhs: &str,
    #[case] rhs: &str,
    #[case] expected: &str,
) {
    let [a, b, c] = [lhs, rhs, expected].map(|list| spelt(&[1, 1, list.split(',').count()], "f32"));
    let [lhs, rhs, expected] = [lhs, rhs, expected].map(|list| format!("[[[{list}]]]"));
    let program = line("stablehlo.convolution", window, &format!("{a}, {b} -> {c}"));
    assert_gives(&program, &[&lhs, &rhs], &[&expected]);
}

#[test]
fn dynamic_padding_decides_the_size_of_the_result() {
    let types = "1x1x2xi32, 1x1x1xi32, 1x2xi32 -> 1x1x?xi32";
    let program = line("stablehlo.dynamic_conv", "window_strides = array<i64: 1>", types);
    let tensor = |shape: &[usize], elements: &[i32]| Tensor::from_slice(shape, elements).unwrap();
    let arguments =
        [tensor(&[1, 1, 2], &[1, 2]), tensor(&[1, 1, 1], &[3]), tensor(&[1, 2], &[2, 1])];
    assert_eq!(
        assert_backends_agree_on(&program, &arguments),
        [tensor(&[1, 1, 5], &[0, 0, 3, 6, 0])]
    );
}

/// The columns have the means 2 and 10, and with epsilon the standard deviations 2 and 2.
#[rstest]
#[case("inference", "2xf32, 2xf32, 2xf32, 2xf32 -> Nx2xf32", &["[4, 6]", "[0, 1]", "[2, 10]", "[1, 1]"], &["[[-2, -2], [2, 4]]"])]
#[case("training", "2xf32, 2xf32 -> Nx2xf32, 2xf32, 2xf32", &["[4, 6]", "[0, 1]"], &["[[-2, -2], [2, 4]]", "[2, 10]", "[1, 1]"])]
#[case(
    "grad", "2xf32, 2xf32, 2xf32, Nx2xf32 -> Nx2xf32, 2xf32, 2xf32",
    &["[4, 6]", "[2, 10]", "[1, 1]", "[[8, 0], [0, 0]]"], &["[[6, 0], [-6, 0]]", "[-4, 0]", "[8, 0]"])]
fn batch_normalisation_works_on_static_and_dynamic_batches(
    #[case] form: &str,
    #[case] types: &str,
    #[case] others: &[&str],
    #[case] expected: &[&str],
    #[values("2", "?")] batch: &str,
) {
    let (name, types) = (format!("stablehlo.batch_norm_{form}"), format!("Nx2xf32, {types}"));
    let program =
        one_op(&name, "epsilon = 3.0 : f32, feature_index = 1", &types.replace('N', batch));
    assert_gives(&program, &[&["[[1, 9], [3, 11]]"], others].concat(), expected);
}

#[test]
fn a_result_with_its_features_first_may_stand_beside_a_token() {
    let (image, kernel) = ("tensor<1x16x3x3xf32>", "tensor<16x16x1x1xf32>");
    let text = format!(
        "func.func @main(%x: {image}, %w: {kernel}) -> tuple<{image}> {{
          %y = stablehlo.convolution(%x, %w) dim_numbers = [b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1], window = {{}}
            {{batch_group_count = 1 : i64, feature_group_count = 1 : i64}} : ({image}, {kernel}) -> {image}
          %token = stablehlo.after_all : !stablehlo.token
          %z = func.call @first(%y, %token) : ({image}, !stablehlo.token) -> {image}
          %r = stablehlo.tuple %z : tuple<{image}>
          return %r : tuple<{image}>
        }}
        func.func @first(%y: {image}, %token: !stablehlo.token) -> {image} {{
          %stop = stablehlo.constant dense<true> : tensor<i1>
          %r = \"stablehlo.if\"(%stop) ({{ stablehlo.return %y : {image} }}, {{
            %again = func.call @first(%y, %token) : ({image}, !stablehlo.token) -> {image}
            stablehlo.return %again : {image}
          }}) : (tensor<i1>) -> {image}
          return %r : {image}
        }}"
    );
    assert_backends_agree(&text, 0);
}
