//! A StableHLO interpreter, conformance suite and kernel validator.
//!
//! ```
//! use shlo::{Options, Program, Tensor};
//!
//! let program = Program::parse(
//!     "func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
//!        %0 = stablehlo.add %x, %x : tensor<2xf32>
//!        return %0 : tensor<2xf32>
//!      }",
//! )?;
//! let executable = program.prepare(&Options::default())?;
//! let results = executable.run(vec![Tensor::from_slice(&[2], &[1.5f32, 2.0])?.into()])?;
//! assert_eq!(results[0].as_tensor().and_then(Tensor::as_slice), Some(&[3.0f32, 4.0][..]));
//! # Ok::<(), shlo::Error>(())
//! ```

#[cfg(feature = "cli")]
mod commands;
#[cfg(feature = "cli")]
mod console;
#[cfg(feature = "cli")]
mod flags;
#[cfg(feature = "cli")]
mod grid;
#[cfg(feature = "cli")]
mod judging;
mod machine;
#[cfg(feature = "cli")]
mod profile;
#[cfg(feature = "cli")]
mod signals;
#[cfg(feature = "cli")]
mod supervisor;
#[cfg(feature = "cli")]
mod units;

#[cfg(feature = "cli")]
pub use commands::command_line;
#[doc(hidden)]
pub use machine::memory as machine_memory;
pub use shlo_backends::Backend;
pub use shlo_backends::Options;
pub use shlo_interpreter::{Executable, Program};
pub use shlo_ops::custom_call::Call;
pub use shlo_ops::ir::Location;
pub use shlo_ops::tensor::Element;
pub use shlo_ops::{ElementType, Error, ErrorKind, Result, Tensor, TensorType, Type, Value};

/// Tensor files: `.npy`, `.npz` and `.safetensors`.
pub mod files {
    pub use shlo_files::{StoredTensor, read, write};
}

/// The conformance suite, for a backend that is written in Rust and needs no runner.
pub mod conformance {
    pub use shlo_backends::runner::{Backend, Feeds, Grid, Outputs, Reply, Request, Runner};
    pub use shlo_golden::verdict::Profile;
    pub use shlo_spec_tests::{
        Case, ExpectedFailures, Outcome, Report, Selection, Settings, Shard, Status, Suite, conform,
    };
}

/// Verdicts on somebody else's results, with the allowed error derived from the program.
///
/// ```
/// use shlo::validation::{Settings, validate_with};
/// use shlo::{Program, Tensor};
///
/// let program = Program::parse(
///     "func.func @main(%x: tensor<99xf32>, %y: tensor<99xf32>) -> tensor<f32> {
///        %0 = stablehlo.dot %x, %y : (tensor<99xf32>, tensor<99xf32>) -> tensor<f32>
///        return %0 : tensor<f32>
///      }",
/// )?;
/// let dot = |terms: usize| {
///     move |inputs: &[Tensor]| {
///         let [x, y] = [0, 1].map(|i| inputs[i].as_slice::<f32>().unwrap());
///         let sum: f32 = x.iter().zip(y).take(terms).map(|(x, y)| x * y).sum();
///         Ok(vec![Tensor::from_slice(&[], &[sum])?])
///     }
/// };
/// assert!(validate_with(&program, &[], dot(99), &Settings::default())?.is_pass());
/// assert!(!validate_with(&program, &[], dot(96), &Settings::default())?.is_pass());
/// # Ok::<(), shlo::Error>(())
/// ```
pub mod validation {
    pub use shlo_golden::verdict::{
        Allowance, Difference, Evidence, Expectation, Expected, Finding, Method, Outcome, Profile,
        Settings, Suspect, Tolerance, Validation, Verdict, validate, validate_with,
    };
}
