//! `cpu_csr_sparse_dense_ffi`: JAX's product of a matrix in compressed rows with a matrix or a vector.

use crate::linear_algebra::arithmetic::Arithmetic;
use crate::prelude::*;

attributes! { pub(super) struct SparseProduct; }

impl Op for SparseProduct {
    const NAME: &'static str = "cpu_csr_sparse_dense_ffi";
    const TYPES: TypeSet = TypeSet::INTEGER.or(TypeSet::INEXACT);
    const CONSTRAINTS: &'static [&'static str] = &[];

    fn infer(&self, op: &Signature) -> Result<Vec<Inferred>> {
        let [data, row_starts, columns, rhs] = op.tensors()?;
        let is_list = |ty: &TensorType| ty.rank() == 1 && ty.element.is_integer();
        require!(
            _,
            is_list(row_starts) && is_list(columns),
            "the indices must be vectors of integers"
        );
        require!(
            _,
            data.shape.compatible(&columns.shape),
            "each number needs a column, but they are a {data} and a {columns}"
        );
        let fits = matches!(rhs.rank(), 1 | 2)
            && rhs.element == data.element
            && Self::TYPES.contains(rhs.element);
        require!(_, fits, "a {rhs} is no matrix or vector of {}", data.element);
        let mut result = rhs.clone();
        result.shape[0] = row_starts.shape[0]
            .map(|count| count - 1)
            .ok_or_else(|| Error::invalid("the first row has no start"))?;
        Ok(vec![Inferred::new("", result)])
    }

    fn evaluate(&self, io: &mut Io) -> Result<()> {
        let [data, row_starts, columns, rhs] = io.tensors();
        let (row_starts, columns) = (row_starts.integers(), columns.integers());
        let is_within =
            |index: &i64, limit: usize| usize::try_from(*index).is_ok_and(|index| index < limit);
        let used = row_starts[0] as usize..row_starts[row_starts.len() - 1] as usize;
        if !row_starts.is_sorted()
            || !row_starts.iter().all(|start| is_within(start, data.len() + 1))
            || !columns[used].iter().all(|column| is_within(column, rhs.shape()[0]))
        {
            return Err(Error::runtime("an index of the sparse matrix is out of range"));
        }
        let arithmetic = Arithmetic::new([data.element_type(); 2], data.element_type(), None);
        io.output_with(|index| {
            let factors =
                (row_starts[index[0]] as usize..row_starts[index[0] + 1] as usize).map(|at| {
                    [data.scalar(at), rhs.value(&[&[columns[at] as usize], &index[1..]].concat())]
                });
            arithmetic.dot_product(&factors.collect::<Vec<_>>())
        })
    }
}

impl Costed for SparseProduct {}

impl Accurate for SparseProduct {
    fn accuracy(&self, op: &Signature) -> Accuracy {
        Accuracy::Normwise { growth: op.tensor(3).map_or(1, |rhs| rhs.sizes()[0]) as f64 }
    }
}

impl Differentiable for SparseProduct {}
