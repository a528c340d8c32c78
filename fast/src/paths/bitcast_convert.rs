//! `bitcast_convert` between types that fill their bytes, which moves no bit.

use crate::elementwise::fills_its_bytes;
use shlo_ops::elementwise::bitcast_convert::BitcastConvert;

use crate::prelude::*;

impl FastPath for BitcastConvert {
    type Plan = ();

    fn plan(&self, op: &Signature, _: Isa) -> Result<Option<Self::Plan>> {
        Ok([op.tensor(0)?, op.result(0)?]
            .iter()
            .all(|ty| fills_its_bytes(ty.element))
            .then_some(()))
    }

    fn run(&self, (): &Self::Plan, _: Isa, io: &mut Io) -> Result<()> {
        let (from, (to, shape)) = (io.operand(0).element_type(), io.result_type(0)?);

        let operand = io.take(0);
        if from.size() == to.size() {
            return io.output(operand.reinterpreted(to, shape));
        }
        let mut result = io.new_result(0)?;
        result.bytes_mut().copy_from_slice(operand.bytes());
        io.output(result)
    }
}
