//! What an op is, for analyses that treat whole kinds of ops alike.

/// The role that an op plays in the arithmetic of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// None that an analysis asks about.
    Other,
    Constant,
    Iota,
    /// Reads the shape of its operand, and none of the elements.
    Size,
    Random,
    /// Repeats the elements of its operand, or gives them another shape.
    Broadcast,
    /// Builds a tuple or takes an element of one.
    Tuple,
    /// Builds a complex number or takes a part of one.
    ComplexPart,
    Conjugate,
    Conversion,
    ReducePrecision,
    Quantize,
    Dequantize,
    /// Depends on how its type stores a value.
    Representation,
    Negation,
    Absolute,
    Sign,
    /// Is constant or smooth between the points at which it jumps.
    Step,
    Addition,
    Subtraction,
    Multiplication,
    Square,
    SquareRoot,
    Division,
    Remainder,
    Power,
    /// A constant to the power of its operand.
    Exponential,
    ExponentialMinusOne,
    Logarithm,
    /// Rises smoothly from one constant to another.
    Sigmoid,
    Shift,
    Comparison,
    Select,
    /// A maximum or a minimum of two elements.
    Extreme,
    Clamp,
    /// Sums products of its two operands.
    Contraction,
    Fourier,
    Reduce,
    ReduceWindow,
    /// Reduces over the processes of a grid.
    ReduceAcrossProcesses,
    Scatter,
    SelectAndScatter,
    Sort,
    TopK,
    Loop,
    /// Runs the one of its regions whose number its operand gives.
    Case,
    /// Passes its operands to one of its regions, and gives what that returns.
    Nested,
    CustomCall,
}

impl Kind {
    /// Whether the op's regions are functions of scalars, which are steps of the op itself.
    pub fn has_scalar_bodies(self) -> bool {
        matches!(
            self,
            Self::Reduce
                | Self::ReduceWindow
                | Self::ReduceAcrossProcesses
                | Self::Scatter
                | Self::SelectAndScatter
                | Self::Sort
        )
    }

    /// Whether the op would mean something else in a wider floating-point type.
    pub fn depends_on_its_types(self) -> bool {
        matches!(
            self,
            Self::Constant
                | Self::Iota
                | Self::Random
                | Self::ReducePrecision
                | Self::Representation
        )
    }

    /// Whether floating-point results can jump as the operands change.
    pub fn is_discontinuous(self) -> bool {
        matches!(
            self,
            Self::Step | Self::Sign | Self::Remainder | Self::SelectAndScatter | Self::Sort
        )
    }
}
