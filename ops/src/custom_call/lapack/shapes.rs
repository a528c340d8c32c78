//! The types that each routine takes and gives, after the batch dimensions.

use std::collections::BTreeMap;

use shlo_numerics::linalg::SingularVectors;

use self::Part::{Complex, Data, Integer, Real};
use super::Routine;
use crate::prelude::*;

/// A kind of element, and a letter for each dimension. The operands define their letters; in a
/// result, `k` is the smaller of `m` and `n`, and `e` is `n - 1`.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Data(&'static str),
    Real(&'static str),
    Complex(&'static str),
    Integer(&'static str),
}

const INFO: Part = Integer("");

impl Part {
    fn letters(self) -> &'static str {
        let (Data(letters) | Real(letters) | Complex(letters) | Integer(letters)) = self;
        letters
    }

    pub fn rank(self) -> usize {
        self.letters().len()
    }

    fn element(self, data: ElementType) -> ElementType {
        match (self, data) {
            (Real(_), _) => data.real(),
            (Complex(_), ElementType::Float(part)) => ElementType::Complex(part),
            (Integer(_), _) => ElementType::I32,
            _ => data,
        }
    }
}

impl Routine {
    pub fn operands(&self) -> &'static [Part] {
        match self {
            Self::Getrf | Self::Geqrf | Self::Gesdd(_) => &[Data("mn")],
            Self::Geqp3 => &[Data("mn"), Integer("n")],
            Self::Orgqr => &[Data("mn"), Data("t")],
            Self::Ormqr { left: true, .. } => &[Data("mn"), Data("t"), Data("mr")],
            Self::Ormqr { left: false, .. } => &[Data("mn"), Data("t"), Data("rm")],
            Self::Trsm(system) if system.left_side => &[Data("nn"), Data("nr")],
            Self::Trsm(_) => &[Data("nn"), Data("rn")],
            Self::Gtsv | Self::Perturbed => &[Data("n"), Data("n"), Data("n"), Data("nr")],
            _ => &[Data("nn")],
        }
    }

    fn results(&self, op: &Signature, is_complex: bool) -> Vec<Part> {
        let eigenvalues = vec![Data("n"); if is_complex { 1 } else { 2 }];
        match self {
            Self::Potrf { .. } => vec![Data("nn"), INFO],
            Self::Getrf => vec![Data("mn"), Integer("k"), INFO],
            Self::Geqrf => vec![Data("mn"), Data("k")],
            Self::Geqp3 => vec![Data("mn"), Integer("n"), Data("k")],
            Self::Orgqr => vec![Data("mn")],
            Self::Trsm(_) | Self::Ormqr { .. } | Self::Perturbed => {
                self.operands().last().copied().into_iter().collect()
            }
            Self::Gesdd(vectors) => {
                // Vectors that are not computed may be declared with either shape.
                let is_square = |index| {
                    op.result(index).is_ok_and(|ty| matches!(ty.shape[..], [.., a, b] if a == b))
                };
                let full = match vectors {
                    SingularVectors::None => is_square(2) && is_square(3),
                    vectors => *vectors == SingularVectors::Full,
                };
                let (u, vt) = if full { ("mm", "nn") } else { ("mk", "kn") };
                vec![Data("mn"), Real("k"), Data(u), Data(vt), INFO]
            }
            Self::Syevd { .. } => vec![Data("nn"), Real("n"), INFO],
            Self::Sytrd { .. } => vec![Data("nn"), Real("n"), Real("e"), Data("e"), INFO],
            Self::Gehrd { .. } => vec![Data("nn"), Data("e"), INFO],
            Self::Geev { .. } => [eigenvalues, vec![Complex("nn"), Complex("nn"), INFO]].concat(),
            Self::Gees => [vec![Data("nn"), Data("nn")], eigenvalues, vec![INFO, INFO]].concat(),
            Self::Gtsv => [self.operands(), &[INFO]].concat(),
        }
    }

    /// Checks the operands, and gives the result types.
    pub fn infer(&self, op: &Signature, data: ElementType) -> Result<Vec<Type>> {
        let (operands, parts) = (op.all_tensors()?, self.operands());
        let count = operands.len();
        require!(_, count == parts.len(), "takes {} operands, but has {count}", parts.len());
        let batch = &operands[0].shape[..operands[0].rank().saturating_sub(parts[0].rank())];
        let mut sizes = BTreeMap::new();
        let ty = |part: Part, sizes: &BTreeMap<char, Dim>| {
            let own =
                part.letters().chars().map(|letter| *sizes.get(&letter).unwrap_or(&Dim::DYNAMIC));
            TensorType::new(batch.iter().copied().chain(own).collect::<Shape>(), part.element(data))
        };
        for (index, (operand, &part)) in operands.iter().zip(parts).enumerate() {
            for (letter, &dim) in part.letters().chars().zip(operand.shape.iter().skip(batch.len()))
            {
                let known = sizes.entry(letter).or_insert(dim);
                *known = known.meet(dim).unwrap_or(*known);
            }
            let needed = ty(part, &sizes);
            require!(
                _,
                operand.compatible(&needed),
                "operand {index} must be {needed}, not {operand}"
            );
        }
        let [m, n, reflectors] =
            ['m', 'n', 't'].map(|letter| sizes.get(&letter).and_then(|dim| dim.size()));
        if let Some((m, n)) = m.zip(n) {
            let k = m.min(n);
            require!(
                _,
                reflectors.is_none_or(|t| t <= k),
                "a {m}x{n} matrix holds at most {k} reflectors"
            );
            require!(
                _,
                !matches!(self, Self::Orgqr) || n <= m,
                "Q cannot be wider than it is tall"
            );
            sizes.insert('k', k.into());
        }
        if let Some(n) = n {
            if let Self::Gehrd { low, high } = *self {
                let fits = 1 <= low && low - 1 <= high && high as usize <= n;
                require!(
                    _,
                    fits,
                    "low {low} and high {high} must be rows of the matrix, from 1 to {n}"
                );
            }
            sizes.insert('e', n.saturating_sub(1).into());
        }
        Ok(self
            .results(op, data.is_complex())
            .iter()
            .map(|&part| ty(part, &sizes).into())
            .collect())
    }
}
