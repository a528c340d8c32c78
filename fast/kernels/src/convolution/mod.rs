//! Convolution as a contraction whose rows are overlapping windows of the input.
//!
//! No window is ever copied out; at most the input is, once, to pad it. Each output is one chain
//! through the kernel's spatial dimensions, outermost first, and then the input features. Padding
//! and the holes of a dilated input are zeros that take part in it.

mod geometry;
mod padding;
mod panels;
mod plan;

use crate::taken;
pub use geometry::{Geometry, Window};
pub use panels::Panels;
use plan::{Holes, Plan};

use crate::Isa;
use crate::gemm::{Element, Epilogue, Operand, RHS};

/// A planned convolution.
pub struct Convolution {
    exact: Option<Plan>,
    /// Only for a dilated input, as in a transposed convolution, where most products are zeros.
    without_holes: Option<Plan>,
    kernel_length: usize,
}

impl Convolution {
    /// For a kernel that will come in `panels`, or else as the geometry has it.
    pub fn new(geometry: &Geometry, panels: Option<Panels>) -> Self {
        if geometry.shapes.iter().any(|shape| shape.contains(&0)) {
            return Self { exact: None, without_holes: None, kernel_length: 0 };
        }
        let has_holes = geometry.windows.iter().any(|window| window.lhs_dilation > 1);
        Self {
            exact: Plan::new(geometry, panels, Holes::Multiplied),
            without_holes: has_holes.then(|| Plan::new(geometry, panels, Holes::Skipped)).flatten(),
            kernel_length: geometry.shapes[RHS].iter().product(),
        }
    }

    /// Returns whether it has computed `out`. It declines empty arrays, and an input that padding
    /// would make far larger than the arrays themselves.
    #[must_use]
    pub fn run<T: Element>(
        &self,
        isa: Isa,
        lhs: Operand<T>,
        rhs: Operand<T>,
        out: &mut [T],
    ) -> bool {
        // A zero times a finite weight can change a sum in one way only: from -0 to +0.
        if let Some(plan) = &self.without_holes
            && rhs.with_whole(self.kernel_length, &mut |kernel| all(kernel, T::is_finite))
        {
            plan.run(isa, lhs, rhs, out);
            taken("convolution.without_holes");
            if all(out, |sum| !sum.is_negative_zero()) {
                return true;
            }
        }
        self.exact.as_ref().map(|plan| plan.run(isa, lhs, rhs, out)).is_some()
    }

    /// The length of a row of the output, if its sums can have an epilogue.
    pub fn epilogue_row(&self) -> Option<usize> {
        // A plan that multiplies its holes has one phase.
        self.exact.as_ref().filter(|_| self.without_holes.is_none())?.phases[0].epilogue_row()
    }

    /// [`Self::run`], and then `epilogue` on each sum.
    ///
    /// # Panics
    /// If there is no [`Self::epilogue_row`].
    pub fn run_then(
        &self,
        isa: Isa,
        [lhs, rhs]: [Operand<f32>; 2],
        epilogue: Epilogue,
        out: &mut [f32],
    ) {
        let plan = self.exact.as_ref().expect("an epilogue needs a plan");
        plan.with_padded(isa, lhs, &mut |lhs| {
            plan.phases[0].run_then(isa, [lhs, rhs], epilogue, out)
        });
    }
}

/// Does not stop early, and so is vectorised.
fn all<T: Copy>(elements: &[T], holds: impl Fn(T) -> bool) -> bool {
    elements.iter().fold(true, |all, &element| all & holds(element))
}
