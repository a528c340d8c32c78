//! Tests that run programs, one module for each family of ops or part of the interpreter.

mod attributes;
mod control;
mod convolution;
mod cost;
mod custom_call;
mod distributed;
mod dot;
mod elementwise;
mod fusion;
mod gradient;
mod indexing;

mod loops;
mod mixins;
mod op_page;
mod passes;
mod paths;
mod random;
mod random_groups;
mod random_ops;
mod reduction;
mod shape;
mod solvers;
mod support;
mod syntax;
