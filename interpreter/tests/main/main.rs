//! Tests that run programs, one module for each family of ops or part of the interpreter.

mod control;
mod fusion;
mod indexing;
mod mixins;
mod shape;
mod support;
