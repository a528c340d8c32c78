//! Every op, on the reference backend and on the fast one.

use std::cell::LazyCell;

use criterion::{Criterion, Throughput};
use shlo_backends::Backend;
use shlo_benches::{Workload, cost, rows};
use shlo_ops::op::Cost;

pub fn bench(criterion: &mut Criterion) {
    for row in rows() {
        let name = format!("{}/{}", row.op.trim_start_matches("stablehlo."), row.label);
        let Cost { flops, bytes } =
            cost(&row.program).unwrap_or_else(|error| panic!("{name}: {error}"));
        // An op is measured by whichever it has more of.
        let throughput = if flops > bytes {
            Throughput::Elements(flops as u64)
        } else {
            Throughput::Bytes(bytes as u64)
        };
        on_both_backends(criterion, &name, &row.program, (bytes > 0.0).then_some(throughput));
    }
}

pub fn on_both_backends(
    criterion: &mut Criterion,
    name: &str,
    program: &str,
    throughput: Option<Throughput>,
) {
    // Only a benchmark that the filter selects is prepared and checked.
    let workload =
        LazyCell::new(|| Workload::new(program).unwrap_or_else(|error| panic!("{name}: {error}")));
    let mut group = criterion.benchmark_group(name);
    if let Some(throughput) = throughput {
        group.throughput(throughput);
    }
    for (id, backend) in [("reference", Backend::Reference), ("fast", Backend::Fast)] {
        group.bench_function(id, |bencher| {
            let workload = &*workload;
            bencher.iter(|| workload.run(backend).expect("it ran once"));
        });
    }
    group.finish();
}
