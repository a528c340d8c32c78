//! `gather` and `scatter`, a row at a time.

mod gather;
mod rows;
mod scatter;
