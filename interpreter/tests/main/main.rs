//! Tests that run programs, one module for each family of ops or part of the interpreter.

mod control;
mod convolution;
mod cost;
mod custom_call;
mod dot;
mod fusion;
mod gradient;
mod indexing;
mod mixins;
mod random;
mod shape;
mod solvers;
mod support;
