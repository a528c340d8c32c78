//! Which dimensions of a dot are batched and contracted; constraints C1 to C10 of `dot_general`.

use crate::prelude::*;

attributes! {
    #[derive(Clone, Default)]
    pub struct DotDimensions as "dot" {
        lhs_batching_dimensions: Dimensions = Dimensions::default(),
        rhs_batching_dimensions: Dimensions = Dimensions::default(),
        lhs_contracting_dimensions: Dimensions = Dimensions::default(),
        rhs_contracting_dimensions: Dimensions = Dimensions::default(),
    }
}

/// The roles of one operand's dimensions.
pub struct Roles<'a> {
    pub batching: &'a Dimensions,
    pub contracting: &'a Dimensions,
    /// The spec's `lhs_result_dimensions` or `rhs_result_dimensions`.
    pub result: Dimensions,
}

impl DotDimensions {
    pub fn roles(&self, ranks: [usize; 2]) -> [Roles<'_>; 2] {
        [
            (&self.lhs_batching_dimensions, &self.lhs_contracting_dimensions, ranks[0]),
            (&self.rhs_batching_dimensions, &self.rhs_contracting_dimensions, ranks[1]),
        ]
        .map(|(batching, contracting, rank)| {
            let result = Dimensions([&batching[..], contracting].concat()).complement(rank);
            Roles { batching, contracting, result }
        })
    }

    /// Checks the dimensions against the operands' shapes, and gives the result's.
    pub fn result_shape(&self, lhs: &Shape, rhs: &Shape) -> Result<Shape> {
        let [left, right] = self.roles([lhs.rank(), rhs.rank()]);
        let pairs = [
            ("batching", left.batching, right.batching, ["C1", "C9"]),
            ("contracting", left.contracting, right.contracting, ["C2", "C10"]),
        ];
        for (role, left, right, [label, _]) in pairs {
            require!(
                (label),
                left.len() == right.len(),
                "the {role} dimensions {left} of lhs and {right} of rhs must be equally many"
            );
        }
        for (name, roles, rank, labels) in [
            ("lhs", &left, lhs.rank(), ["C3", "C5", "C6"]),
            ("rhs", &right, rhs.rank(), ["C4", "C7", "C8"]),
        ] {
            let Roles { batching, contracting, .. } = roles;
            require!(
                (labels[0]),
                Dimensions([&batching[..], contracting].concat()).are_unique(),
                "the batching dimensions {batching} and contracting dimensions {contracting} of \
                 {name} must all differ"
            );
            require!(
                (labels[1]),
                batching.are_below(rank),
                "{name}_batching_dimensions {batching} must lie in 0..{rank}"
            );
            require!(
                (labels[2]),
                contracting.are_below(rank),
                "{name}_contracting_dimensions {contracting} must lie in 0..{rank}"
            );
        }
        let [batch, depth] = pairs.map(|(role, left, right, [_, label])| {
            let (left, right) = (lhs.select(left), rhs.select(right));
            left.meet(&right).ok_or_else(|| {
                let message =
                    format!("the {role} sizes {left} of lhs and {right} of rhs must be equal");
                Error::constraint(label, message)
            })
        });
        let (batch, _) = (batch?, depth?);
        Ok([batch, lhs.select(&left.result), rhs.select(&right.result)]
            .iter()
            .flat_map(|shape| shape.iter().copied())
            .collect())
    }

    /// For each operand, the loop along each dimension: one for each dimension of the result, then
    /// one for each contracting dimension.
    pub fn loop_numbers(&self, ranks: [usize; 2]) -> [Vec<usize>; 2] {
        let [left, right] = self.roles(ranks);
        let batch = left.batching.len();
        let rank = batch + left.result.len() + right.result.len();
        [(&left, batch, ranks[0]), (&right, batch + left.result.len(), ranks[1])].map(
            |(roles, first_own, operand_rank)| {
                let mut loops = vec![0; operand_rank];
                for (dimensions, first) in
                    [(roles.batching, 0), (&roles.result, first_own), (roles.contracting, rank)]
                {
                    dimensions.iter().zip(first..).for_each(|(&d, index)| loops[d] = index);
                }
                loops
            },
        )
    }

    /// The products in each sum.
    pub fn terms(&self, op: &Signature) -> usize {
        let count =
            |lhs: &TensorType| lhs.shape.select(&self.lhs_contracting_dimensions).element_count();
        op.tensor(0).ok().and_then(count).unwrap_or(1)
    }

    pub fn attribute(&self) -> Attribute {
        let fields = [
            ("lhs_batching_dimensions", &self.lhs_batching_dimensions),
            ("rhs_batching_dimensions", &self.rhs_batching_dimensions),
            ("lhs_contracting_dimensions", &self.lhs_contracting_dimensions),
            ("rhs_contracting_dimensions", &self.rhs_contracting_dimensions),
        ];
        let fields = fields.into_iter().filter(|(_, dimensions)| !dimensions.is_empty());
        Attribute::structure("stablehlo.dot", fields.map(|(name, d)| (name, Attribute::list(d))))
    }

    /// Emits a `dot_general` with these dimensions.
    pub fn emit(
        &self,
        b: &mut Builder,
        [lhs, rhs]: [&Var; 2],
        element: ElementType,
    ) -> Result<Var> {
        let shape = self.result_shape(&lhs.tensor().shape, &rhs.tensor().shape)?;
        b.typed(
            "dot_general",
            &[lhs, rhs],
            [("dot_dimension_numbers", self.attribute())],
            TensorType { shape, element },
        )
    }

    /// Each operand's cotangent contracts the result's with the other operand, over the result
    /// dimensions that came from that one.
    pub fn gradient(&self, b: &mut Builder, op: &Backward) -> Result<Gradients> {
        let roles = self.roles([0, 1].map(|side| op.operand(side).tensor().rank()));
        let (cotangent, batch) = (op.cotangent(), roles[0].batching.len());
        let gradient = |b: &mut Builder, side: usize| {
            let (own, other) = (&roles[side], &roles[1 - side]);
            let first = if side == 0 { batch + own.result.len() } else { batch };
            let dimensions = Self {
                lhs_batching_dimensions: (0..batch).collect(),
                rhs_batching_dimensions: other.batching.clone(),
                lhs_contracting_dimensions: (first..first + other.result.len()).collect(),
                rhs_contracting_dimensions: other.result.clone(),
            };
            let factors = same_type(b, [cotangent, op.operand(1 - side)])?;
            let product =
                dimensions.emit(b, factors.each_ref(), op.operand(side).tensor().element)?;
            // The contracted dimensions come out in the order that the other operand has them.
            let mut contracted: Vec<_> =
                other.contracting.iter().zip(own.contracting.iter()).collect();
            contracted.sort_unstable();
            let order = own
                .batching
                .iter()
                .chain(own.result.iter())
                .chain(contracted.iter().map(|pair| pair.1));
            b.transpose(&product, &order.copied().collect::<Dimensions>().inverse())
        };
        (0..2).map(|side| op.wanted[side].then(|| gradient(b, side)).transpose()).collect()
    }
}

/// Two factors in one floating-point or complex type that holds both.
pub fn same_type(b: &mut Builder, [lhs, rhs]: [&Var; 2]) -> Result<[Var; 2]> {
    let elements = [lhs, rhs].map(|factor| factor.tensor().element);
    let is_double = elements.map(ElementType::real).contains(&ElementType::F64);
    let part = if is_double { FloatType::F64 } else { FloatType::F32 };
    let element = match elements {
        [lhs, rhs] if lhs == rhs => lhs,
        [lhs, rhs] if lhs.is_complex() || rhs.is_complex() => ElementType::Complex(part),
        _ => ElementType::Float(part),
    };
    Ok([b.convert(lhs, element)?, b.convert(rhs, element)?])
}
