//! `func.call`: runs another function of the module.

use crate::prelude::*;

attributes! {
    pub struct Call {
        callee: Symbol,
        _no_inline as "no_inline": bool = false,
        _argument_attributes as "arg_attrs": Option<Vec<Dictionary>>,
        _result_attributes as "res_attrs": Option<Vec<Dictionary>>,
    }
}

impl Op for Call {
    const NAME: &'static str = "func.call";
    const SYNTAX: Syntax =
        Syntax::new(&[Piece::Bare("callee", Form::Any), Piece::ARGUMENTS], Types::Function);
    const TYPES: TypeSet = TypeSet::ANY;
    const CONSTRAINTS: &'static [&'static str] = &[];
    const CALLS: bool = true;

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        infer_call(op, &self.callee, ["", "", ""])
    }

    fn callees(&self) -> Vec<&str> {
        vec![&self.callee.0]
    }

    fn inlines_to(&self) -> Option<&str> {
        Some(&self.callee.0)
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        io.executor.call_function(&self.callee.0, io.operands)?;
        io.forward_operands()
    }
}

impl Costed for Call {
    fn cost(&self, _: &Signature) -> Cost {
        Cost::default()
    }
}

impl Accurate for Call {}

impl Differentiable for Call {}

/// Checks that `callee` exists, takes the operands and gives the results, each under its label.
pub(super) fn infer_call(
    op: &Signature,
    Symbol(name): &Symbol,
    [exists, takes, gives]: [&'static str; 3],
) -> Result<Vec<Inferred>> {
    let callee = op
        .function(name)
        .ok_or_else(|| Error::constraint(exists, format!("there is no function @{name}")))?;
    let arguments = callee.body.argument_types();
    // The types must be equal, not just compatible, as the callee's body may stand in for the op.
    // Only at run time are the operands more exact.
    let fits = |operand: &Type, argument: &Type| operand.meet(argument).as_ref() == Some(operand);
    let all_fit = arguments.len() == op.operands.len()
        && op.operands.iter().zip(&arguments).all(|(a, b)| fits(a, b));
    require!(
        (takes),
        all_fit,
        "@{name} takes ({}), not ({})",
        joined(&arguments),
        joined(&op.operands)
    );
    if let Some(declared) = &op.results {
        require!(
            (gives),
            *declared == callee.result_types,
            "@{name} gives ({}), not ({})",
            joined(&callee.result_types),
            joined(declared)
        );
    }
    Ok(Inferred::all(gives, callee.result_types.clone()))
}
