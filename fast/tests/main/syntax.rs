//! Reading and printing MLIR text.

use proptest::prelude::*;
use rstest::rstest;
use shlo_interpreter::syntax::{PrintOptions, parse, parse_literal, parse_type, print, print_with};
use shlo_ops::ir::{Attribute, Elements, Module, Source, dictionary};
use shlo_ops::{Error, ErrorKind, Tensor};

use crate::support::{awkward, seeded, tensor_type};

fn read(text: &str) -> Result<Module, Error> {
    parse(&Source::new("test.mlir", text))
}

#[track_caller]
fn module(text: &str) -> Module {
    read(text).unwrap_or_else(|error| panic!("{error}"))
}

/// A function with `op` in it. A backtick before T or S stands for the type of `%a` or `%s`.
fn around(op: &str) -> String {
    format!("func.func @main(%a: `T, %s: `S) {{\n  {op}\n  return\n}}")
        .replace("`T", "tensor<2x2xf32>")
        .replace("`S", "tensor<f32>")
}

fn constant(text: &str) -> Elements {
    let module = module(&around(&format!("%0 = stablehlo.constant {text}")));
    module.functions[0].body.operations[0].constant_value().unwrap().clone()
}

#[rstest]
#[case("stablehlo.add %arg0, %arg0 : `T", r#""stablehlo.add"(%a, %a) : (`T, `T) -> `T"#)]
#[case(
    "stablehlo.compare LT, %arg0, %arg0, FLOAT : (`T, `T) -> tensor<2x2xi1>",
    r#""stablehlo.compare"(%a, %a) <{compare_type = #stablehlo<comparison_type FLOAT>}>
       {comparison_direction = #stablehlo<"comparison_direction LT">} : (`T, `T) -> tensor<2x2xi1>"#
)]
#[case(
    "stablehlo.slice %arg0 [0:2, 0:2:2] : (`T) -> tensor<2x1xf32>",
    r#""stablehlo.slice"(%a) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 2, 2>,
       strides = array<i64: 1, 2>} : (`T) -> tensor<2x1xf32>"#
)]
#[case(
    "stablehlo.dot_general %arg0, %arg0, contracting_dims = [1] x [0], precision = [DEFAULT, HIGH] : (`T, `T) -> `T",
    r#""stablehlo.dot_general"(%a, %a) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1],
       rhs_contracting_dimensions = [0]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision HIGH>]}
       : (`T, `T) -> `T"#
)]
#[case(
    "stablehlo.reduce_precision %arg0, format = e5m10 : `T",
    r#""stablehlo.reduce_precision"(%a) {exponent_bits = 5 : i32, mantissa_bits = 10 : i32} : (`T) -> `T"#
)]
#[case(
    r#"stablehlo.custom_call @"a b"(%arg0) {note = "\0A\22"} : (`T) -> `T"#,
    r#""stablehlo.custom_call"(%a) {call_target_name = "a b", note = "\n\""} : (`T) -> `T"#
)]
#[case(
    "chlo.top_k(%arg0, k = 2) : `T -> (`T, tensor<2x2xi32>)",
    r#""chlo.top_k"(%a) {k = 2} : (`T) -> (`T, tensor<2x2xi32>)"#
)]
#[case(
    "stablehlo.reduce(%arg0 init: %arg1) applies stablehlo.add across dimensions = [0, 1] : (`T, `S) -> `S",
    r#""stablehlo.reduce"(%a, %s) ({ ^bb0(%x: `S, %y: `S): %z = stablehlo.add %x, %y : `S
       "stablehlo.return"(%z) : (`S) -> () }) {dimensions = array<i64: 0, 1>} : (`T, `S) -> `S"#
)]
#[case(
    "stablehlo.convolution(%arg0, %arg0) dim_numbers = [f, b]x[i, o]->[b, f], window = {stride = []} : (`T, `T) -> `T",
    r#""stablehlo.convolution"(%a, %a) {window_strides = array<i64>, dimension_numbers = #stablehlo.conv<raw
       input_batch_dimension = 1, input_feature_dimension = 0, input_spatial_dimensions = [],
       kernel_input_feature_dimension = 0, kernel_output_feature_dimension = 1, kernel_spatial_dimensions = [],
       output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = []>} : (`T, `T) -> `T"#
)]
#[case(
    r#"sdy.sharding_constraint %arg0 <@mesh, [{"x"}, {}]> : `T"#,
    r#""sdy.sharding_constraint"(%a) {sharding = #sdy.sharding<@mesh, [{"x"}, {}]>} : (`T) -> `T"#
)]
#[case(
    "sdy.propagation_barrier %arg0 allowed_direction = BACKWARD : `T",
    r#""sdy.propagation_barrier"(%a) {allowed_direction = 2} : (`T) -> `T"#
)]
#[case(
    "sdy.sharding_group %arg0 group_id = 3 : `T",
    r#""sdy.sharding_group"(%a) {group_id = 3} : (`T) -> ()"#
)]
fn a_custom_form_is_its_generic_form(#[case] custom: &str, #[case] generic: &str) {
    let from_custom = module(&around(&custom.replace("%arg0", "%a").replace("%arg1", "%s")));
    let from_generic = module(&around(generic));
    let attributes = |module: &Module| module.functions[0].body.operations[0].attributes.clone();
    assert_eq!(attributes(&from_custom), attributes(&from_generic));
    let printed = print(&from_generic);
    assert!(
        printed.contains(&custom.replace("`T", "tensor<2x2xf32>").replace("`S", "tensor<f32>")),
        "{printed}"
    );
}

#[rstest]
#[case("dense<[255, -128]> : tensor<2xi8>", &[0xff, 0x80])]
#[case("dense<[-1, 7]> : tensor<2xi4>", &[0xff, 7])]
#[case(r#"dense<"0x0F07"> : tensor<2xi4>"#, &[0xff, 7])]
#[case("dense<[1.0, 0xFFC1]> : tensor<2xbf16>", &[0x80, 0x3f, 0xc1, 0xff])]
#[case("dense<0x3FC00> : tensor<tf32>", &[0, 0, 0x80, 0x7f])]
#[case("dense<(1.0, -2.0)> : tensor<complex<f32>>", &[0, 0, 0x80, 0x3f, 0, 0, 0, 0xc0])]
#[case(r#"dense<"0x0501"> : tensor<9xi1>"#, &[1, 0, 1, 0, 0, 0, 0, 0, 1])]
#[case(r#"dense<"0x010001"> : tensor<3xi1>"#, &[1, 0, 1])]
#[case(r#"dense<"0xFF"> : tensor<9xi1>"#, &[1; 9])]
#[case(r#"dense<"0x01"> : tensor<4xi1>"#, &[1; 4])]
#[case("dense<[0.0, 0.0, 1.0]> : tensor<3xf8E8M0FNU>", &[0, 0, 127])]
#[case("dense<[-1.0e9, 1.0e9, -1.0e9]> : tensor<3xf8E4M3FN>", &[0xff, 0x7f, 0xff])]
#[case(r#"dense<"0x0102"> : tensor<2xi16>"#, &[1, 2, 1, 2])]
#[case("dense<[ // a -> b\n 1, 2]> : tensor<2xui8>", &[1, 2])]
#[case("dense<> : tensor<0x3xf32>", &[])]
fn constants_have_the_bits_that_they_spell(#[case] text: &str, #[case] bytes: &[u8]) {
    assert_eq!(constant(text).to_tensor().unwrap().bytes(), bytes);
}

/// A list and a string of a thousand sevens.
fn long_constants() -> [String; 2] {
    [format!("[{}]", ["7"; 1000].join(", ")), format!("\"0x{}\"", "07".repeat(1000))]
}

#[rstest]
fn long_constants_are_read_whole(
    #[values("", "// dense<LONG>", "loc(fused<dense<LONG>>[])", "// dense<[ \"0x")] after: &str,
) {
    for long in long_constants() {
        let text = format!("dense<LONG> : tensor<1000xi8> {after}").replace("LONG", &long);
        assert_eq!(constant(&text).to_tensor().unwrap().bytes(), [7; 1000]);
    }
}

#[test]
fn what_only_looks_like_a_long_constant_is_kept() {
    for long in long_constants() {
        let opaque = format!("#other.data<dense<{long}>>");
        assert!(
            print(&module(&format!("module attributes {{a.b = {opaque}}} {{}}"))).contains(&opaque)
        );
    }
}

#[rstest]
#[case::in_a_list("[7, 7, ", "x7, ", "7]> : tensor<1002xi8>")]
#[case::in_a_later_type("[7]> : tensor<1xi8>, c = ", "f7", "")]
#[case::in_the_later_syntax("[7]> : tensor<1xi8> ", ";", "")]
fn a_fault_keeps_its_place_among_long_constants(
    #[case] before: &str,
    #[case] fault: &str,
    #[case] after: &str,
) {
    let [list, string] = long_constants();
    let first = format!("module attributes {{a = dense<{string}> : tensor<1000xi8>, b = dense<");
    let before = before.replace("7, 7", &list[1..list.len() - 1]);
    let error = read(&format!("{first}{before}{fault}{after}}} {{}}")).unwrap_err();
    assert_eq!(error.location().unwrap().column(), first.len() + before.len() + 1, "{error}");
}

#[test]
fn a_huge_splat_is_not_expanded() {
    assert!(matches!(
        constant("dense<1.0> : tensor<1000000000x1000000000xf32>"),
        Elements::Splat(..)
    ));
}

#[test]
fn resources_and_aliases_may_follow_their_use() {
    let text = "func.func @main() {
          %0 = stablehlo.constant {tag = #tag} dense_resource<weights> : !pair loc(#op)
          %1 = stablehlo.constant dense_resource<__elided__> : !pair
          return
        }
        !pair = tensor<2xi8>
        #tag = [1]
        #file = loc(\"model.py\":3:4)
        #op = loc(\"add\"(#file))
        {-# dialect_resources: { builtin: { weights: \"0x040000000709\" } } #-}";
    let module = module(text);
    let [weights, elided] = &module.functions[0].body.operations[..] else { panic!() };
    let value = Attribute::Elements(Elements::Dense(Tensor::from_slice(&[2], &[7i8, 9]).unwrap()));
    assert_eq!(weights.attributes, dictionary([("tag", Attribute::list(&[1])), ("value", value)]));
    assert_eq!(weights.location.origin(), Some("\"add\"(\"model.py\":3:4)"));
    assert!(matches!(elided.constant_value(), Some(Elements::Elided(_))));
}

#[test]
fn printing_keeps_locations_and_can_elide_constants() {
    let text = r#"module @m attributes {a.b} {
  func.func public @main(%arg0: tensor<i1> {c = "d"} loc(#loc0)) -> tensor<3xi8> {
    %0 = stablehlo.constant dense<[1, 2, 3]> : tensor<3xi8> loc(#loc1)
    %1:2 = stablehlo.while(%arg1 = %arg0, %arg2 = %0) : tensor<i1>, tensor<3xi8>
    cond {
      stablehlo.return %arg1 : tensor<i1>
    } do {
      stablehlo.return %arg1, %0 : tensor<i1>, tensor<3xi8>
    } loc(#loc1)
    return %1#1 : tensor<3xi8>
  }
}
#loc0 = loc("x")
#loc1 = loc("f.py":1:2)
"#;
    assert_eq!(print(&module(text)), text);
    let elided = |limit| {
        print_with(
            &module(text),
            PrintOptions { elide_constants: Some(limit), ..PrintOptions::default() },
        )
    };
    assert_eq!(elided(3), text);
    assert_eq!(elided(2), text.replace("dense<[1, 2, 3]>", "dense_resource<__elided__>"));
}

#[rstest]
#[case("%0 = stablehlo.abs %b : `T", 22, "`%b` is not defined at this point")]
#[case("%a = stablehlo.abs %a : `T", 8, "`%a` is already defined")]
#[case(
    "%0 = stablehlo.abs %a : `S",
    8,
    "`%a` has type tensor<2x2xf32>, but is used as tensor<f32>"
)]
#[case("%0 = stablehlo.abs %a#1 : `T", 22, "`%a#1` does not exist: the last is `%a#0`")]
#[case("%0:2 = stablehlo.abs %a : `T", 10, "there are more names than the op's 1 results")]
#[case("%0 = stablehlo.transpose %a : (`T) -> `T", 8, "expected `, dims = …`")]
#[case("%0 = stablehlo.abs %a : (`T) `T", 45, "expected `->`, found `tensor`")]
#[case(
    "%0 = stablehlo.constant dense<[1]> : tensor<2xi8>",
    35,
    "this list has 1 items, but dimension 0 has size 2"
)]
#[case(
    "%0 = stablehlo.constant dense<256> : tensor<ui8>",
    33,
    "expected an integer from 0 to 255, found `256`"
)]
#[case(
    "%0 = stablehlo.constant dense<1.5> : tensor<i8>",
    33,
    "expected an integer from -128 to 127, found `1.5`"
)]
#[case(
    r#"%0 = stablehlo.constant dense<"0x010203"> : tensor<2xi16>"#,
    33,
    "tensor<2xi16> takes 4 bytes, but the hexadecimal string has 3"
)]
#[case("%0 = stablehlo.abs %a {x = 1, x = 2} : `T", 33, "`x` is given twice")]
#[case(
    "%0 = stablehlo.abs %a {x = #stablehlo.dot<a = [1] b = [2]>} : `T",
    53,
    "expected `,`, `>` or `x`, found `b`"
)]
#[case(
    "%0 = stablehlo.constant dense<[1, 2, 300, 4]> : tensor<4xui8>",
    40,
    "expected an integer from 0 to 255, found `300`"
)]
#[case(
    "%0 = stablehlo.constant dense<[1.0, 2e+-1, 4.0]> : tensor<3xf32>",
    39,
    "expected a number of type f32, found `2e+-1`"
)]
#[case(
    "%0 = stablehlo.constant dense<[1, 2]> : tensor<3xi8>",
    38,
    "this list has 2 items, but dimension 0 has size 3"
)]
fn a_fault_is_named_with_its_place(#[case] op: &str, #[case] column: usize, #[case] message: &str) {
    let error = read(&around(op)).unwrap_err();
    let place = error.location().unwrap();
    assert_eq!(
        (error.kind(), error.message(), place.line(), place.column()),
        (ErrorKind::Invalid, message, 2, column)
    );
}

#[rstest]
#[case("i8<-129:0>:f32, 1.0", "C1")]
#[case("u8<0:256>:f32, 1.0", "C2")]
#[case("i8<3:3>:f32, 1.0:3", "C3")]
#[case("i8:f16, 1.0e9", "C4")]
#[case("i8:f16, 5.0e-8", "C4")]
#[case("i8:f32, -1.0", "C5")]
#[case("i8:f32, 0x7FF0000000000000", "C6")]
#[case("i8<0:9>:f32, 1.0:10", "C7")]
#[case("i8:f32, 1.0:128", "C8")]
#[case("i8:f32, {1.0, 2.0}", "C10")]
#[case("i8:f32:-1, {1.0, 2.0}", "C11")]
#[case("i8:f32:1, {1.0, 2.0}", "C12")]
#[case("i8:f32:0, {1.0}", "C13")]
fn a_malformed_quantized_type_has_its_label(#[case] parameters: &str, #[case] label: &str) {
    let error = parse_type(&format!("tensor<2x!quant.uniform<{parameters}>>")).unwrap_err();
    assert_eq!(error.label(), Some(&*format!("quantized_type.{label}")));
}

#[rstest]
#[case(
    "%0 = stablehlo.abs %a {x = #stablehlo.gather<offsets = [1]>} : `T",
    Some("has no field `offsets`")
)]
#[case(
    "%0 = stablehlo.uniform_quantize %s : (`S) -> tensor<!quant.uniform<si8:f32, 1.0>>",
    Some("written `i8`")
)]
#[case(&quantized_constant("ui8", "i8"), Some("must be tensor<ui8>"))]
#[case(&quantized_constant("ui8", "u8"), None)]
#[case(&quantized_constant("i8", "u8"), None)]
#[case(
    "%0 = stablehlo.reshape %a : (`T) -> tensor<?x?xf32, #stablehlo.bounds<2, 2>>",
    Some("one bounded dimension")
)]
#[case(r#"stablehlo.composite "f00._.$" %a, %s {decomposition = @main} : (`T, `S) -> ()"#, None)]
#[case(
    r#"stablehlo.composite "_a.b" %a, %s {decomposition = @main} : (`T, `S) -> ()"#,
    Some("namespace")
)]
fn the_dialect_s_own_rules_hold(#[case] op: &str, #[case] fault: Option<&str>) {
    match (shlo_interpreter::Program::parse(&around(op)), fault) {
        (Ok(_), None) => {}
        (Err(error), Some(fault)) => assert!(error.message().contains(fault), "{error}"),
        (outcome, _) => panic!("{:?}", outcome.err()),
    }
}

fn quantized_constant(written: &str, storage: &str) -> String {
    format!(
        r#"%0 = "stablehlo.constant"() {{value = dense<0xC8> : tensor<{written}>}} : () -> tensor<!quant.uniform<{storage}:f32, 1.0>>"#
    )
}

#[test]
fn a_quantized_constant_is_printed_with_signless_integers() {
    let printed = print(&module(&around(&quantized_constant("ui8", "ui8"))));
    assert!(
        printed.contains("dense<-56> : tensor<i8>") && printed.contains("uniform<u8:"),
        "{printed}"
    );
}

#[rstest]
#[case("HloModule jit_f, entry_computation_layout={()->f32[]}".to_owned(), "hlo-translate")]
#[case(around("%0 = mhlo.add %a, %a : `T"), "--hlo-legalize-to-stablehlo")]
#[case(around("%0 = linalg.fill ins(%s : `S) outs(%a : `T) -> `T"), "unknown op linalg.fill")]
#[case(
    around("%0 = one.op %a, axis = 1 : `T\n %1 = other.op %0, axis = 1 : `T"),
    "unknown op other.op"
)]
fn other_languages_are_unsupported(#[case] text: String, #[case] way_out: &str) {
    let error = read(&text).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Unsupported, "{error}");
    assert!(error.to_string().contains(way_out), "{error}");
}

fn nested_regions(depth: usize) -> String {
    around(&format!("{}{}", "\"a.b\"() ({ ".repeat(depth), "}) : () -> () ".repeat(depth)))
}

#[rstest]
#[case(nested_regions(100_000), "nests more than 512 deep")]
#[case(format!("#a = {}", "[".repeat(100_000)), "nests more than 512 deep")]
#[case(format!("!a = {}", "tuple<".repeat(100_000)), "nests more than 512 deep")]
#[case(format!("func.func private @f(tensor<{}f32>)", "1x".repeat(5000)), "rank 5000, and the limit is 128")]
#[case("#a = [#a] module attributes {a = #a} {}".to_owned(), "refers to itself")]
#[case(
    (1..9).fold(format!("#a0 = \"{}\"", "x".repeat(1000)), |text, n| format!("{text} #a{n} = [{}]", vec![format!("#a{}", n - 1); 10].join(",")))
        + "module attributes {a = #a8} {}",
    "the aliases expand"
)]
fn limits_are_refused(#[case] text: String, #[case] cause: &str) {
    let error = read(&text).unwrap_err();
    assert!(error.message().contains(cause), "{error}");
}

#[test]
fn nesting_up_to_the_limit_needs_no_large_stack() {
    let mut count = 0;
    module(&nested_regions(250)).functions[0].body.walk(&mut |_| count += 1);
    assert_eq!(count, 250);
}

#[rstest]
#[case("[[1, 2], [3, 4], [5, 6]]", "tensor<?x?xi8>", Some(vec![3, 2]))]
#[case("[(1, 2), (3, 4)]", "tensor<?xcomplex<f32>>", Some(vec![2]))]
#[case("[]", "tensor<2x0xi8>", Some(vec![2, 0]))]
#[case("-inf", "tensor<3xf16>", Some(vec![3]))]
#[case("[[1, 2], [3]]", "tensor<?x?xi8>", None)]
#[case("[1, 2, 3]", "tensor<?xi8, #stablehlo.bounds<2>>", None)]
#[case("200", "tensor<i8>", None)]
fn a_literal_fits_its_type(
    #[case] text: &str,
    #[case] ty: &str,
    #[case] shape: Option<Vec<usize>>,
) {
    let tensor = parse_literal(text, parse_type(ty).unwrap().as_tensor().unwrap());
    assert_eq!(tensor.ok().map(|tensor| tensor.shape().to_vec()), shape);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn decimals_in_a_list_are_the_nearest_values(
        numbers in prop::collection::vec(("-?", "[0-9]{1,12}", "([.][0-9]{0,12})?", "([eE][-+]?[0-3]?[0-9])?"), 2..9),
    ) {
        let numbers: Vec<_> = numbers.into_iter().map(|parts| <[String; 4]>::from(parts).concat()).collect();
        let read = |element| parse_literal(&format!("[{}]", numbers.join(", ")), &tensor_type(&[numbers.len()], element));
        let doubles: Vec<f64> = numbers.iter().map(|number| number.parse().unwrap()).collect();
        let singles: Vec<_> = doubles.iter().map(|&double| double as f32).collect();
        prop_assert_eq!(read("f64").unwrap(), Tensor::from_slice(&[doubles.len()], &doubles).unwrap());
        prop_assert_eq!(read("f32").unwrap(), Tensor::from_slice(&[singles.len()], &singles).unwrap());
    }

    #[test]
    fn a_printed_constant_reads_back_with_the_same_bits(
        element in prop::sample::select(&[
            "i1", "i2", "ui4", "i8", "ui64", "f4E2M1FN", "f6E3M2FN", "f8E4M3FNUZ", "f8E8M0FNU", "bf16", "f16", "tf32",
            "f32", "f64", "complex<f32>", "complex<f64>",
        ][..]),
        shape in prop::collection::vec(0usize..14, 0..3),
        seed: u64,
    ) {
        let ty = tensor_type(&shape, element);
        let tensor = awkward(&ty, seed, true);
        let mut program = module(&around(&format!("%0 = stablehlo.constant dense_resource<__elided__> : {ty}")));
        program.functions[0].body.operations[0].attributes = dictionary([("value", Attribute::Elements(Elements::Dense(tensor.clone())))]);
        let again = module(&print(&program));
        prop_assert_eq!(again.functions[0].body.operations[0].constant_value().unwrap().to_tensor().unwrap(), tensor);
    }
}
