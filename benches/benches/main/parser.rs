//! Reading, verifying and planning programs. `large_programs.py` measures them at full size.

use criterion::{Criterion, Throughput};
use shlo_backends::Options;
use shlo_interpreter::Program;
use shlo_ops::types::joined;

use crate::executor::{OPS, chain};

const ELEMENTS: usize = 1 << 16;

pub fn bench(criterion: &mut Criterion) {
    let weights = || (0..ELEMENTS).map(|n| (n * 7919 % 10007) as f32 / 10007.0 - 0.5);
    let digits: String =
        weights().map(|weight| format!("{:08X}", weight.to_bits().swap_bytes())).collect();
    let literals = [
        ("hexadecimal", format!("\"0x{digits}\"")),
        ("decimal", format!("[{}]", joined(weights().map(|weight| format!("{weight:.8E}"))))),
    ];
    let mut group = criterion.benchmark_group("parser");
    for (name, literal) in literals {
        let text = format!(
            "func.func @main() {{\n%0 = stablehlo.constant dense<{literal}> : tensor<{ELEMENTS}xf32>\nreturn\n}}"
        );
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(name, |bencher| {
            bencher.iter(|| Program::parse(&text).expect("it is valid"))
        });
    }
    let custom = chain("stablehlo.add X, %0 : tensor<2x2xf32>");
    let generic =
        chain("\"stablehlo.add\"(X, %0) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>");
    group.throughput(Throughput::Elements(OPS as u64));
    for (name, text) in [("custom ops", &custom), ("generic ops", &generic)] {
        group.bench_function(name, |bencher| {
            bencher.iter(|| Program::parse(text).expect("it is valid"))
        });
    }
    let program = Program::parse(&custom).expect("it is valid");
    group.bench_function("planning", |bencher| {
        bencher.iter(|| program.prepare(&Options::default()).expect("it is supported"))
    });
    group.finish();
}
