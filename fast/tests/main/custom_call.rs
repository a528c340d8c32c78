//! `custom_call`: its constraints, the built-in targets, and the user's own.

use rstest::rstest;
use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_ops::{ErrorKind, Tensor};

use crate::support::{assert_backends_agree_on, assert_gives, failure, run_on};

/// A program of one call, on its arguments.
fn call(target: &str, attributes: &str, operands: &[&str], results: &[&str]) -> String {
    let list =
        |count, item: &dyn Fn(usize) -> String| (0..count).map(item).collect::<Vec<_>>().join(", ");
    let arguments = list(operands.len(), &|i| format!("%a{i}: {}", operands[i]));
    let (uses, returns) =
        (list(operands.len(), &|i| format!("%a{i}")), list(results.len(), &|i| format!("%r{i}")));
    let (operands, results) = (operands.join(", "), results.join(", "));
    let (define, give) = match results.as_str() {
        "" => (String::new(), String::new()),
        _ => (format!("{returns} ="), format!("{returns} : {results}")),
    };
    format!(
        "func.func @main({arguments}) -> ({results}) {{
           {define} stablehlo.custom_call @{target}({uses}) {{{attributes}}} : ({operands}) -> ({results})
           return {give}
         }}
         func.func private @sum(%x: tensor<f32>, %y: tensor<f32>) -> tensor<f32> {{
           %sum = stablehlo.add %x, %y : tensor<f32>
           return %sum : tensor<f32>
         }}
         func.func private @less(%x: tensor<f32>, %y: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>) -> tensor<i1> {{
           %less = stablehlo.compare LT, %x, %y : (tensor<f32>, tensor<f32>) -> tensor<i1>
           return %less : tensor<i1>
         }}"
    )
}

const VECTOR: &str = "tensor<4xf32>";
const MATRIX: &str = "tensor<2x2xf32>";
const LU_RESULTS: &[&str] = &[MATRIX, "tensor<2xi32>", "tensor<i32>"];
const LU_LAYOUTS: &str = "operand_layouts = [dense<[0, 1]> : tensor<2xindex>], result_layouts = \
    [dense<[0, 1]> : tensor<2xindex>, dense<0> : tensor<1xindex>, dense<> : tensor<0xindex>]";

#[rstest]
#[case(
    "f",
    "api_version = 4 : i32, backend_config = \"\"",
    VECTOR,
    "backend_config must be a dictionary"
)]
#[case("f", "operand_layouts = []", VECTOR, "must be given together")]
#[case("f", LU_LAYOUTS, VECTOR, "must reorder 0..1, but is [0, 1]")]
#[case(
    "f",
    "output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]",
    MATRIX,
    "aliased parts must have one type"
)]
#[case("f", "", "memref<4xf32>", "must be in output_operand_aliases")]
#[case("Pin", "", "memref<5xf32>", "Pin cannot turn")]
#[case("Unpin", "", VECTOR, "Unpin must take one memref")]
fn a_malformed_call_is_invalid(
    #[case] target: &str,
    #[case] attributes: &str,
    #[case] result: &str,
    #[case] message: &str,
) {
    let error = Program::parse(&call(target, attributes, &[VECTOR], &[result])).err().unwrap();
    assert!(error.kind() == ErrorKind::Invalid && error.message().contains(message), "{error}");
}

#[rstest]
#[case("mystery", LU_LAYOUTS, "unknown custom_call target @mystery")]
#[case("lapack_dgetrf_ffi", LU_LAYOUTS, "operand 0 must be tensor<2x2xf64>, not tensor<2x2xf32>")]
#[case("lapack_sgetrf_ffi", "", "the layout of tensor<2x2xf32> must be [0, 1], not [1, 0]")]
fn a_call_that_cannot_run_verifies_but_is_unsupported(
    #[case] target: &str,
    #[case] attributes: &str,
    #[case] message: &str,
) {
    let program = Program::parse(&call(target, attributes, &[MATRIX], LU_RESULTS)).unwrap();
    let error = program.prepare(&Options::default()).err().unwrap();
    assert!(error.kind() == ErrorKind::Unsupported && error.message().contains(message), "{error}");
}

#[rstest]
#[case::regular("[[1, 2], [4, 4]]", &["[[4, 4], [0.25, 1]]", "[2, 2]", "0"])]
#[case::singular("[[2, 4], [1, 2]]", &["[[2, 4], [0.5, 0]]", "[1, 2]", "2"])]
fn lapack_counts_pivots_and_failures_from_one(#[case] a: &str, #[case] expected: &[&str]) {
    assert_gives(&call("lapack_sgetrf_ffi", LU_LAYOUTS, &[MATRIX], LU_RESULTS), &[a], expected);
}

#[test]
fn annotations_and_buffers_keep_their_value() {
    let text = "func.func @main(%a: tensor<2xf32>) -> tensor<2xf32> {
      %b = stablehlo.custom_call @Sharding(%a) : (tensor<2xf32>) -> tensor<2xf32>
      %c = stablehlo.custom_call @Pin(%b) : (tensor<2xf32>) -> memref<2xf32>
      %d = stablehlo.custom_call @Unpin(%c) : (memref<2xf32>) -> tensor<2xf32>
      return %d : tensor<2xf32>
    }";
    assert_gives(text, &["[1, 2]"], &["[1, 2]"]);
}

fn tensor<T: shlo_ops::tensor::Element>(shape: &[usize], elements: &[T]) -> Tensor {
    Tensor::from_slice(shape, elements).unwrap()
}

#[test]
fn operands_give_the_sizes_of_dynamic_calls() {
    let (x, dynamic) = (tensor(&[4], &[3f32, 1.0, 4.0, 2.0]), ["tensor<?xf32>", "tensor<?xi32>"]);
    let (k, init) = (tensor(&[], &[2]), tensor(&[], &[0f32]));

    let text = call("stablehlo.dynamic_top_k", "", &[VECTOR, "tensor<i32>"], &dynamic);
    let largest = assert_backends_agree_on(&text, &[x.clone(), k.clone()]);
    assert_eq!(largest, [tensor(&[2], &[4f32, 3.0]), tensor(&[2], &[2, 0])]);
    assert!(failure(&text, &[x.clone(), tensor(&[], &[5])]).message().contains("dynamic_top_k"));

    let attributes = "called_computations = [@less], mhlo.backend_config = {reduction_dim = 0}";
    let types = [VECTOR, "tensor<4xi32>", "tensor<f32>", "tensor<i32>", "tensor<i32>"];
    let text = call("stablehlo.dynamic_approx_top_k", attributes, &types, &dynamic);
    let arguments = [x.clone(), tensor(&[4], &[0, 1, 2, 3]), init.clone(), k.clone(), k];
    let smallest = assert_backends_agree_on(&text, &arguments);
    assert_eq!(smallest, [tensor(&[2], &[1f32, 2.0]), tensor(&[2], &[1, 3])]);

    let list = "tensor<1xi32>";
    let types = [VECTOR, "tensor<f32>", list, list, list, list, "tensor<1x2xi32>"];
    let text = call(
        "stablehlo.dynamic_reduce_window",
        "called_computations = [@sum]",
        &types,
        &dynamic[..1],
    );
    let [window, stride, base, dilation] = [3, 2, 1, 1].map(|size| tensor(&[1], &[size]));
    let arguments = [x, init, window, stride, base, dilation, tensor(&[1, 2], &[1, 0])];
    assert_eq!(assert_backends_agree_on(&text, &arguments), [tensor(&[2], &[4f32, 7.0])]);
}

#[test]
fn a_failed_shape_assertion_fills_in_its_message() {
    let attributes = r#"error_message = "'n' = {0}, not {1} or {0}""#;
    let text =
        call("shape_assertion", attributes, &["tensor<i1>", "tensor<i32>", "tensor<i64>"], &[]);
    let truth = Tensor::from_bytes(shlo_ops::ElementType::Bool, &[], &[0]).unwrap();
    let error = failure(&text, &[truth, tensor(&[], &[7]), tensor(&[], &[-1i64])]);
    assert_eq!((error.kind(), error.message()), (ErrorKind::Invalid, "'n' = 7, not -1 or 7"));
}

#[test]
fn a_registered_target_runs_and_is_held_to_its_declared_types() {
    let mut options = Options::default();
    options.register_custom_call("scale", |call| {
        let (factor, x): (f64, _) = (call.attribute("factor")?, call.tensor(0)?);
        let scaled: Vec<_> =
            x.as_slice::<f32>().unwrap().iter().map(|x| x * factor as f32).collect();
        Ok(vec![Tensor::from_slice(x.shape(), &scaled)?.into()])
    });
    let run = |result| {
        let attributes = "api_version = 4 : i32, backend_config = {factor = 2.0}";
        let program = Program::parse(&call("scale", attributes, &["tensor<2xf32>"], &[result]))?;
        run_on(&program, &options, &[tensor(&[2], &[1f32, 3.0])])
    };
    assert_eq!(run("tensor<?xf32>").unwrap(), [tensor(&[2], &[2f32, 6.0])]);
    assert_eq!(
        run(VECTOR).unwrap_err().message(),
        "custom_call @scale returned (tensor<2xf32>), but declares (tensor<4xf32>)"
    );
}

/// The expected values are those of `math.lgamma` and of ψ(n) = Hₙ₋₁ − γ, rounded to f32.
#[rstest]
#[case("cpu_lgamma_ffi", "[0.0, 1.7917595]")]
#[case("cpu_digamma_ffi", "[-0.5772157, 1.2561177]")]
fn jax_calls_its_gamma_functions_by_name(#[case] target: &str, #[case] expected: &str) {
    let text = format!(
        "func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {{
           %r = stablehlo.custom_call @{target}(%x) {{mhlo.backend_config = {{}}}} : (tensor<2xf32>) -> tensor<2xf32>
           return %r : tensor<2xf32>
         }}"
    );
    crate::support::assert_gives(&text, &["[1, 4]"], &[expected]);
}
