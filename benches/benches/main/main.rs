//! `cargo bench -p shlo-benches -- FILTER` times ops, the parser and the executor.

mod executor;
mod ops;
mod parser;

use std::time::Duration;

use criterion::Criterion;

fn main() {
    // Criterion's own times would make a whole run take over an hour.
    let mut criterion = Criterion::default()
        .sample_size(20)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500))
        .configure_from_args();
    ops::bench(&mut criterion);
    parser::bench(&mut criterion);
    executor::bench(&mut criterion);
    criterion.final_summary();
}
