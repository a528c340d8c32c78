//! What the executor costs for each op, on tensors too small for their arithmetic to matter.

use criterion::{Criterion, Throughput};

use crate::ops::on_both_backends;

pub const OPS: usize = 1000;

pub fn bench(criterion: &mut Criterion) {
    let forms = [
        ("elementwise", "stablehlo.multiply X, %0 : tensor<2x2xf32>"),
        // These are never fused, and so each is a step of its own.
        ("barrier", "stablehlo.optimization_barrier X : tensor<2x2xf32>"),
        ("dot", "stablehlo.dot X, %0 : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>"),
    ];
    for (name, form) in forms {
        let throughput = Some(Throughput::Elements(OPS as u64));
        on_both_backends(criterion, &format!("executor/{name}"), &chain(form), throughput);
    }
}

/// A program that applies `form` again and again, with `X` standing for the last result.
pub fn chain(form: &str) -> String {
    let ops: String = (0..OPS)
        .map(|n| format!("%{} = {}\n", n + 1, form.replace('X', &format!("%{n}"))))
        .collect();
    format!(
        "func.func @main(%0: tensor<2x2xf32>) -> tensor<2x2xf32> {{\n{ops}return %{OPS} : tensor<2x2xf32>\n}}"
    )
}
