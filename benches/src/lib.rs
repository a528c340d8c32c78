//! The programs that `cargo bench` times: one or more for every op, from the table `ops.txt`.

mod table;
mod workload;

pub use self::table::{Row, rows};
pub use self::workload::{Workload, cost};
