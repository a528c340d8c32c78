//! The gradient of each op that is not elementwise agrees with a finite difference.

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use rstest::rstest;
use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_ops::{ErrorKind, Tensor};

use crate::support::{assert_gives, awkward, run_on, seeded};

const STEP: f64 = 1e-6;

/// `<2x3>` stands for `tensor<2x3xf64>`, `C64` for the type of complex f64s, and `ADD`, `MAX` and
/// `MIN` for a body.
fn expand(text: &str) -> String {
    let mut text = text.replace(" <>", " tensor<f64>").replace("(<>", "(tensor<f64>");
    for opening in [" <", "(<"] {
        while let Some(start) = text.find(opening) {
            let end = start + text[start..].find('>').unwrap();
            text.insert_str(end, "xf64");
            text.insert_str(start + 1, "tensor");
        }
    }
    let text = text.replace("xC64xf64", "xcomplex<f64>");
    [("ADD", "add"), ("MAX", "maximum"), ("MIN", "minimum")].iter().fold(
        text,
        |text, (word, op)| {
            let body = format!(
                "%z = stablehlo.{op} %x, %y : tensor<f64>\n stablehlo.return %z : tensor<f64>"
            );
            text.replace(word, &format!("({{ ^bb0(%x: tensor<f64>, %y: tensor<f64>):\n{body} }})"))
        },
    )
}

/// A program of the arguments `%a`, `%b`, … that returns `%r`, whose type ends `body`.
fn program(shapes: &[&str], body: &str) -> String {
    let arguments: Vec<_> =
        shapes.iter().zip('a'..).map(|(shape, name)| format!("%{name}: <{shape}>")).collect();
    let (arguments, result) = (arguments.join(", "), body.rsplit(' ').next().unwrap());
    expand(&format!(
        "func.func @main({arguments}) -> {result} {{
            %zero = stablehlo.constant dense<0.0> : <>
            %lowest = stablehlo.constant dense<0xFFF0000000000000> : <>
            %highest = stablehlo.constant dense<0x7FF0000000000000> : <>
            %one = stablehlo.constant dense<1> : tensor<i32>
            %far = stablehlo.constant dense<9> : tensor<i32>
            %rows = stablehlo.constant dense<[[2], [0], [2], [7], [-1]]> : tensor<5x1xi32>
            {body}
            return %r : {result}
        }}
        func.func private @square(%x: <3>) -> <3> attributes {{no_inline}} {{
            %y = stablehlo.multiply %x, %x : <3>
            return %y : <3>
        }}"
    ))
}

fn dot(a: &Tensor, b: &Tensor) -> f64 {
    a.data::<f64>().iter().zip(b.data::<f64>()).map(|(a, b)| a * b).sum()
}

#[rstest]
#[case::transpose(&["2x3x4"], "%r = stablehlo.transpose %a, dims = [1, 2, 0] : (<2x3x4>) -> <3x4x2>")]
#[case::reshape(&["2x3"], "%r = stablehlo.reshape %a : (<2x3>) -> <3x2>")]
#[case::broadcast(&["3"], "%r = stablehlo.broadcast %a, sizes = [2] : (<3>) -> <2x3>")]
#[case::broadcast_in_dim(&["2x1x3"], "%r = stablehlo.broadcast_in_dim %a, dims = [3, 2, 0] : (<2x1x3>) -> <3x5x4x2>")]
#[case::reverse(&["2x3"], "%r = stablehlo.reverse %a, dims = [1] : <2x3>")]
#[case::slice(&["7x3"], "%r = stablehlo.slice %a [1:6:3, 1:3] : (<7x3>) -> <2x2>")]
#[case::concatenate(&["2x3", "2x1"], "%r = stablehlo.concatenate %a, %b, %a, dim = 1 : (<2x3>, <2x1>, <2x3>) -> <2x7>")]
#[case::pad(&["3x4", ""], "%r = stablehlo.pad %a, %b, low = [1, -3], high = [-1, 2], interior = [2, 1] : (<3x4>, <>) -> <7x6>")]
#[case::dynamic_slice(&["4x5"], "%r = stablehlo.dynamic_slice %a, %one, %far, sizes = [2, 3] : (<4x5>, tensor<i32>, tensor<i32>) -> <2x3>")]
#[case::dynamic_update_slice(&["4x5", "2x3"], "%r = stablehlo.dynamic_update_slice %a, %b, %one, %far : (<4x5>, <2x3>, tensor<i32>, tensor<i32>) -> <4x5>")]
#[case::dynamic_reshape(&["2x3"], "%half = stablehlo.constant dense<[3]> : tensor<1xi32>
    %s = stablehlo.add %half, %half : tensor<1xi32>
    %r = stablehlo.dynamic_reshape %a, %s : (<2x3>, tensor<1xi32>) -> <6>")]
#[case::dynamic_broadcast_in_dim(&["3"], "%negated = stablehlo.constant dense<[-3, -2]> : tensor<2xi32>
    %s = stablehlo.negate %negated : tensor<2xi32>
    %r = stablehlo.dynamic_broadcast_in_dim %a, %s, dims = [0] : (<3>, tensor<2xi32>) -> <3x2>")]
#[case::optimization_barrier(&["3", "2"], "%s, %r = stablehlo.optimization_barrier %a, %b : <3>, <2>")]
#[case::gather_clamps(&["4x3"], r#"%r = "stablehlo.gather"(%a, %rows) {dimension_numbers = #stablehlo.gather<offset_dims = [0, 2],
    start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 2, 3>} : (<4x3>, tensor<5x1xi32>) -> <2x5x3>"#)]
#[case::gather_batched(&["5x4"], r#"%r = "stablehlo.gather"(%a, %rows) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1],
    operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>,
    slice_sizes = array<i64: 1, 1>} : (<5x4>, tensor<5x1xi32>) -> <5>"#)]
#[case::dynamic_gather(&["4x3"], r#"%negated = stablehlo.constant dense<[-1, -2]> : tensor<2xi32>
    %s = stablehlo.negate %negated : tensor<2xi32>
    %r = "stablehlo.dynamic_gather"(%a, %rows, %s) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0],
    start_index_map = [0], index_vector_dim = 1>} : (<4x3>, tensor<5x1xi32>, tensor<2xi32>) -> <5x2>"#)]
#[case::torch_index_select(&["2x3"], r#"%s = stablehlo.constant dense<[2, 0, 2, 1]> : tensor<4xi32>
    %r = "stablehlo.torch_index_select"(%a, %s) {dim = 1, batch_dims = 0} : (<2x3>, tensor<4xi32>) -> <2x4>"#)]
#[case::scatter_drops(&["4x3", "5x3"], r#"%r = "stablehlo.scatter"(%a, %rows, %b) ADD {scatter_dimension_numbers = #stablehlo.scatter<
    update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
    : (<4x3>, tensor<5x1xi32>, <5x3>) -> <4x3>"#)]
#[case::scatter_window_partly_outside(&["4", "5x3"], r#"%r = "stablehlo.scatter"(%a, %rows, %b) ADD {scatter_dimension_numbers =
    #stablehlo.scatter<update_window_dims = [1], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
    : (<4>, tensor<5x1xi32>, <5x3>) -> <4>"#)]
#[case::sum(&["2x3x4", ""], r#"%r = "stablehlo.reduce"(%a, %b) ADD {dimensions = array<i64: 2, 0>} : (<2x3x4>, <>) -> <3>"#)]
#[case::max(&["6x2", ""], r#"%r = "stablehlo.reduce"(%a, %b) MAX {dimensions = array<i64: 1>} : (<6x2>, <>) -> <6>"#)]
#[case::min(&["3x4"], r#"%r = "stablehlo.reduce"(%a, %highest) MIN {dimensions = array<i64: 0>} : (<3x4>, <>) -> <4>"#)]
#[case::window_sum(&["5x4"], r#"%r = "stablehlo.reduce_window"(%a, %zero) ADD {window_dimensions = array<i64: 2, 3>,
    window_strides = array<i64: 3, 1>, base_dilations = array<i64: 2, 1>, window_dilations = array<i64: 1, 2>,
    padding = dense<[[1, -1], [2, 0]]> : tensor<2x2xi64>} : (<5x4>, <>) -> <3x2>"#)]
#[case::cumulative_sum(&["4"], r#"%r = "stablehlo.reduce_window"(%a, %zero) ADD {window_dimensions = array<i64: 4>,
    padding = dense<[[3, 0]]> : tensor<1x2xi64>} : (<4>, <>) -> <4>"#)]
#[case::window_max(&["5x4"], r#"%r = "stablehlo.reduce_window"(%a, %lowest) MAX {window_dimensions = array<i64: 3, 2>,
    window_strides = array<i64: 2, 1>, padding = dense<[[1, 1], [0, 1]]> : tensor<2x2xi64>} : (<5x4>, <>) -> <3x4>"#)]
#[case::window_min_dilated(&["7"], r#"%r = "stablehlo.reduce_window"(%a, %highest) MIN {window_dimensions = array<i64: 2>,
    window_dilations = array<i64: 3>} : (<7>, <>) -> <4>"#)]
#[case::dot_general(&["3x2x4x5", "5x6x2x3"], "%r = stablehlo.dot_general %a, %b, batching_dims = [1] x [2], contracting_dims = [3, 0] x [0, 3]
    : (<3x2x4x5>, <5x6x2x3>) -> <2x4x6>")]
#[case::dot(&["2x3", "3"], "%r = stablehlo.dot %a, %b : (<2x3>, <3>) -> <2>")]
#[case::convolution_strided_dilated(&["2x3x6x5", "2x3x3x4"], "%r = stablehlo.convolution(%a, %b) dim_numbers = [b, f, 0, 1]x[0, 1, i, o]->[b, 1, 0, f],
    window = {stride = [2, 3], pad = [[1, -1], [2, 1]], lhs_dilate = [1, 2], rhs_dilate = [2, 1], reverse = [true, false]}
    {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (<2x3x6x5>, <2x3x3x4>) -> <2x4x2x4>")]
#[case::convolution_feature_groups(&["2x5x4", "2x2x6"], "%r = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f],
    window = {stride = [2]} {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (<2x5x4>, <2x2x6>) -> <2x2x6>")]
#[case::convolution_batch_groups(&["4x5x3", "2x3x6"], "%r = stablehlo.convolution(%a, %b) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f],
    window = {pad = [[1, 0]]} {batch_group_count = 2 : i64, feature_group_count = 1 : i64} : (<4x5x3>, <2x3x6>) -> <2x5x6>")]
#[case::batch_norm_inference(&["2x3", "3", "3", "3", "3"], r#"%v = stablehlo.exponential %e : <3>
    %r = "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %v) {epsilon = 0.1 : f32, feature_index = 1} : (<2x3>, <3>, <3>, <3>, <3>) -> <2x3>"#)]
#[case::batch_norm_training(&["4x3", "3", "3"], r#"%t:3 = "stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 0.1 : f32, feature_index = 1}
    : (<4x3>, <3>, <3>) -> (<4x3>, <3>, <3>)
    %flat = stablehlo.reshape %t#0 : (<4x3>) -> <12>
    %r = stablehlo.concatenate %flat, %t#1, %t#2, dim = 0 : (<12>, <3>, <3>) -> <18>"#)]
#[case::cholesky(&["3x3"], "%shift = stablehlo.constant dense<[[9.0, 0.0, 0.0], [0.0, 9.0, 0.0], [0.0, 0.0, 9.0]]> : <3x3>
    %definite = stablehlo.add %a, %shift : <3x3>
    %r = stablehlo.cholesky %definite, lower = false : <3x3>")]
#[case::triangular_solve(&["2x2", "3x2"], r#"%shift = stablehlo.constant dense<5.0> : <2x2>
    %m = stablehlo.add %a, %shift : <2x2>
    %r = "stablehlo.triangular_solve"(%m, %b) {left_side = false, lower = true, unit_diagonal = false,
    transpose_a = #stablehlo<transpose TRANSPOSE>} : (<2x2>, <3x2>) -> <3x2>"#)]
#[case::einsum(&["2x3x4", "4x5x2"], r#"%r = stablehlo.einsum %a, %b, config = "bij,jkb->kbi" : (<2x3x4>, <4x5x2>) -> <5x2x3>"#)]
#[case::einsum_diagonal_and_lone_sum(&["3x2x3x4", "2x2"], r#"%r = stablehlo.einsum %a, %b, config = "ijil,jj->i" : (<3x2x3x4>, <2x2>) -> <3>"#)]
#[case::einsum_broadcast(&["2x1x3", "4x3"], r#"%r = stablehlo.einsum %a, %b, config = "...i,...i->..." : (<2x1x3>, <4x3>) -> <2x4>"#)]
#[case::unary_einsum(&["3x2x3x4"], r#"%r = stablehlo.unary_einsum %a, config = "ijik->ki" : (<3x2x3x4>) -> <4x3>"#)]
#[case::fft(&["2x3", "2x3"], "%z = stablehlo.complex %a, %b : <2x3xC64>
    %f = stablehlo.fft %z, type = FFT, length = [2, 3] : (<2x3xC64>) -> <2x3xC64>
    %p = stablehlo.multiply %f, %z : <2x3xC64>
    %i = stablehlo.fft %p, type = IFFT, length = [3] : (<2x3xC64>) -> <2x3xC64>
    %r = stablehlo.abs %i : (<2x3xC64>) -> <2x3>")]
#[case::rfft(&["3x6"], "%f = stablehlo.fft %a, type = RFFT, length = [3, 6] : (<3x6>) -> <3x4xC64>
    %r = stablehlo.abs %f : (<3x4xC64>) -> <3x4>")]
#[case::irfft(&["3x3", "3x3"], "%z = stablehlo.complex %a, %b : <3x3xC64>
    %even = stablehlo.fft %z, type = IRFFT, length = [3, 4] : (<3x3xC64>) -> <3x4>
    %odd = stablehlo.fft %z, type = IRFFT, length = [5] : (<3x3xC64>) -> <3x5>
    %r = stablehlo.concatenate %even, %odd, dim = 1 : (<3x4>, <3x5>) -> <3x9>")]
#[case::complex_dot_and_solve(&["2x2", "2x2"], r#"%z = stablehlo.complex %a, %b : <2x2xC64>
    %shift = stablehlo.constant dense<(5.0, 1.0)> : <2x2xC64>
    %m = stablehlo.add %z, %shift : <2x2xC64>
    %d = stablehlo.dot %z, %m : (<2x2xC64>, <2x2xC64>) -> <2x2xC64>
    %x = "stablehlo.triangular_solve"(%m, %d) {left_side = true, lower = false, unit_diagonal = false,
    transpose_a = #stablehlo<transpose ADJOINT>} : (<2x2xC64>, <2x2xC64>) -> <2x2xC64>
    %r = stablehlo.imag %x : (<2x2xC64>) -> <2x2>"#)]
#[case::dynamic_pad_and_slice(&["3", ""], "%s = stablehlo.constant dense<1> : tensor<1xi32>
    %t = stablehlo.constant dense<5> : tensor<1xi32>
    %p = stablehlo.dynamic_pad %a, %b, %s, %s, %s : (<3>, <>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> <7>
    %r = stablehlo.real_dynamic_slice %p, %s, %t, %s : (<7>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> <4>")]
#[case::scatter_replaces(&["4x3", "5x3"], r#"%r = "stablehlo.scatter"(%a, %rows, %b) ({ ^bb0(%x: <>, %y: <>): stablehlo.return %y : <> })
    {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0],
    scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (<4x3>, tensor<5x1xi32>, <5x3>) -> <4x3>"#)]
#[case::clamp_by_scalars(&["", "9", ""], "%r = stablehlo.clamp %a, %b, %c : (<>, <9>, <>) -> <9>")]
#[case::reduce_precision(&["3"], "%r = stablehlo.reduce_precision %a, format = e11m48 : <3>")]
#[case::bitcast_convert(&["3"], "%r = stablehlo.bitcast_convert %a : (<3>) -> <3>")]
#[case::chlo_broadcast(&["2x3", "3"], "%r = chlo.broadcast_multiply %a, %b : (<2x3>, <3>) -> <2x3>")]
#[case::sharding(&["3"], "%r = sdy.propagation_barrier %a allowed_direction=NONE : <3>")]
#[case::annotation(&["3"], "%r = stablehlo.custom_call @Sharding(%a) : (<3>) -> <3>")]
#[case::call(&["3"], "%r = func.call @square(%a) : (<3>) -> <3>")]
#[case::composite(&["3"], r#"%r = stablehlo.composite "my.square" %a {decomposition = @square} : (<3>) -> <3>"#)]
#[case::if_else(&["3", "3", ""], r#"%p = stablehlo.compare GT, %c, %zero : (<>, <>) -> tensor<i1>
    %r = "stablehlo.if"(%p) ({ %m = stablehlo.multiply %a, %b : <3>
        stablehlo.return %m : <3> }, { stablehlo.return %a : <3> }) : (tensor<i1>) -> <3>"#)]
#[case::nested_case(&["3", "3"], r#"%r = "stablehlo.case"(%one) ({ stablehlo.return %a : <3> }, {
    %s = stablehlo.sine %a : <3>
    %n = "stablehlo.case"(%far) ({ stablehlo.return %b : <3> }, { %m = stablehlo.multiply %s, %b : <3>
        stablehlo.return %m : <3> }) : (tensor<i32>) -> <3>
    stablehlo.return %n : <3> }) : (tensor<i32>) -> <3>"#)]
#[case::unused_argument(&["3", "2"], "%r = stablehlo.add %a, %a : <3>")]
fn agrees_with_a_finite_difference(#[case] shapes: &[&str], #[case] body: &str) {
    let forward = Program::parse(&program(shapes, body)).unwrap_or_else(|error| panic!("{error}"));
    let backward = forward.gradient(None).unwrap_or_else(|error| panic!("{error}"));
    let run =
        |program, arguments: &[Tensor]| run_on(program, &Options::default(), arguments).unwrap();
    let types = backward.entry(None).unwrap().body.argument_types();
    let property = |seed: u64| {
        let draw = |index: usize, salt: u64| {
            awkward(types[index].as_tensor().unwrap(), seed ^ ((index as u64) << 8) ^ salt, false)
        };
        let arguments: Vec<_> = (0..types.len()).map(|index| draw(index, 0)).collect();
        let (cotangent, point) = arguments.split_last().unwrap();
        let gradients = run(&backward, &arguments);
        prop_assert_eq!(gradients.len(), shapes.len());
        for (index, gradient) in gradients.iter().enumerate() {
            let direction = draw(index, 1);
            let [ahead, behind] = [STEP, -STEP].map(|step| {
                let mut moved = point.to_vec();
                moved[index] = point[index].clone().into_writable().unwrap();
                moved[index]
                    .data_mut::<f64>()
                    .iter_mut()
                    .zip(direction.data::<f64>())
                    .for_each(|(x, dx)| *x += step * dx);
                dot(&run(&forward, &moved)[0], cotangent)
            });
            let (actual, expected) = (dot(gradient, &direction), (ahead - behind) / (2.0 * STEP));
            prop_assert_eq!(gradient.shape(), direction.shape());
            prop_assert!(
                (actual - expected).abs() <= 1e-6 * (1.0 + expected.abs()),
                "argument {index}: {actual}, not {expected}"
            );
        }
        Ok(())
    };
    TestRunner::new(seeded(4)).run(&any::<u64>(), property).unwrap();
}

#[test]
fn only_floats_get_cotangents_and_gradients() {
    let text = "func.func @f(%n: tensor<i32>, %x: tensor<f32>) -> (tensor<i32>, tensor<f32>) {
        %scale = stablehlo.convert %n : (tensor<i32>) -> tensor<f32>
        %y = stablehlo.multiply %scale, %x : tensor<f32>
        return %n, %y : tensor<i32>, tensor<f32>
    }";
    let backward = Program::parse(text).unwrap().gradient(None).unwrap();
    assert_gives(
        &shlo_interpreter::syntax::print(backward.module()),
        &["3", "100", "0.5"],
        &["1.5"],
    );
}

#[test]
fn every_op_without_a_rule_on_a_differentiated_path_is_named() {
    let body = r#"%ignored = stablehlo.custom_call @off_the_path(%b) : (<2x2>) -> <2x2>
        %l = stablehlo.while(%s = %a) : <2x2> cond { %no = stablehlo.constant dense<false> : tensor<i1>
            stablehlo.return %no : tensor<i1> } do { stablehlo.return %s : <2x2> }
        %r = "my.op"(%l) : (<2x2>) -> <2x2>"#;
    let error =
        Program::parse(&program(&["2x2", "2x2"], body)).unwrap().gradient(None).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported);
    let messages: Vec<_> =
        [&error].into_iter().chain(error.related()).map(|error| error.message()).collect();
    assert_eq!(messages, ["unknown op my.op", "stablehlo.while has no gradient rule"]);
}

fn gradient_text(text: &str) -> String {
    shlo_interpreter::syntax::print(Program::parse(text).unwrap().gradient(None).unwrap().module())
}

#[rstest]
#[case("%low, %x, %x")]
#[case("%x, %x, %high")]
#[case("%x, %x, %x")]
fn a_clamp_that_is_the_identity_has_the_derivative_one(#[case] operands: &str) {
    let text = format!(
        "func.func @main(%x: tensor<3xf32>) -> tensor<3xf32> {{
           %low = stablehlo.constant dense<0.0> : tensor<3xf32>
           %high = stablehlo.constant dense<9.0> : tensor<3xf32>
           %r = stablehlo.clamp {operands} : tensor<3xf32>
           return %r : tensor<3xf32>
         }}"
    );
    assert_gives(&gradient_text(&text), &["[-1, 0, 2]", "1"], &["[1, 1, 1]"]);
}

/// `@main` calls `@f0`, which calls `@f1`, and so on; the last calls `last` or else squares.
fn chain_of_calls(depth: usize, last: Option<&str>) -> String {
    let function = |name: &str, op: String| {
        format!(
            "func.func @{name}(%x: tensor<f32>) -> tensor<f32> {{\n %r = {op}\n return %r : tensor<f32> }}\n"
        )
    };
    let call = |name: &str| format!("call @{name}(%x) : (tensor<f32>) -> tensor<f32>");
    let links =
        (0..depth).map(|level| function(&format!("f{level}"), call(&format!("f{}", level + 1))));
    let end = last.map_or("stablehlo.multiply %x, %x : tensor<f32>".to_owned(), call);
    function("main", call("f0")) + &links.collect::<String>() + &function(&format!("f{depth}"), end)
}

#[test]
fn calls_may_go_to_any_depth_but_not_in_a_circle() {
    assert_gives(&gradient_text(&chain_of_calls(1000, None)), &["3", "1"], &["6"]);
    let error = Program::parse(&chain_of_calls(2, Some("f0"))).unwrap().gradient(None).unwrap_err();
    assert!(error.message().contains("@f0, which cannot be inlined: it is recursive"), "{error}");
}
