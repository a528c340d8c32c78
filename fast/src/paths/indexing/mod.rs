//! `gather` and `scatter`, a row at a time.

mod gather;
mod rows;
mod scatter;
mod short_rows;
