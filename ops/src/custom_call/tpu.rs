//! `LuDecomposition`, `Eigh` and `Qr`, which JAX emits for TPUs. LAPACK's routines do their work.

use super::lapack::Lapack;
use super::target::Resolved;
use crate::ir::dictionary;
use crate::prelude::*;

attributes! { pub(super) struct TpuSolver { call_target_name: String, backend_config: String = String::new() } }

impl TpuSolver {
    fn is_lu(&self) -> bool {
        self.call_target_name == "LuDecomposition"
    }

    /// The configuration of `Eigh` starts with whether the lower triangle is read.
    fn routine<'a>(&self, op: &Signature<'a>) -> Result<Resolved<'a>> {
        let uplo = if self.backend_config.starts_with('0') { b'U' } else { b'L' };
        let attributes = [
            ("call_target_name", Attribute::String(self.call_target_name.clone())),
            ("uplo", Attribute::integer(uplo.into())),
        ];
        Resolved::new(
            &Definition::of::<Lapack>(),
            &dictionary(attributes),
            Signature { results: None, ..op.clone() },
        )
    }
}

/// Older exports give the results as one tuple.
fn is_tupled(op: &Signature) -> bool {
    matches!(op.result_types(), [Type::Tuple(_)])
}

impl Op for TpuSolver {
    const NAME: &'static str = "a TPU solver";
    const TYPES: TypeSet = TypeSet::INEXACT;
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let mut types = self.routine(op)?.signature.result_types()[..2].to_vec();
        let matrix = op.tensor(0)?;
        let rows = Shape::from_iter(matrix.shape[..matrix.rank() - 1].iter().copied());
        types.extend(self.is_lu().then(|| TensorType::new(rows, ElementType::I32).into()));
        Ok(Inferred::all("", if is_tupled(op) { vec![Type::Tuple(types)] } else { types }))
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let (op, mut results, shape) = (io.signature(), Vec::new(), io.operand(0).shape().to_vec());
        self.routine(&op)?.prepare(io)?.run(io.operands, &mut results, io.scope, io.executor)?;
        results.truncate(2);
        if let (true, Some(pivots)) = (self.is_lu(), results[1].as_tensor()) {
            let from_zero = Vec::from_iter(pivots.data::<i32>().iter().map(|pivot| pivot - 1));
            let (rows, count) = (shape[shape.len() - 2], pivots.shape()[pivots.rank() - 1]);
            let mut permutation = Tensor::allocate(ElementType::I32, &shape[..shape.len() - 1])?;
            for (matrix, order) in permutation.data_mut::<i32>().chunks_mut(rows.max(1)).enumerate()
            {
                order.iter_mut().zip(0..).for_each(|(own, row)| *own = row);
                (0..count)
                    .for_each(|row| order.swap(row, from_zero[matrix * count + row] as usize));
            }
            results[1] = Tensor::from_slice(pivots.shape(), &from_zero)?.into();
            results.push(permutation.into());
        }
        if is_tupled(&op) { io.output(Value::Tuple(results)) } else { io.output_all(results) }
    }
}

impl Costed for TpuSolver {}

impl Accurate for TpuSolver {
    fn accuracy(&self, _: &Signature) -> Accuracy {
        Accuracy::Open
    }
}

impl Differentiable for TpuSolver {}
