//! The custom form of each op.

use shlo_ops::syntax::Piece::*;
use shlo_ops::syntax::{Form, Piece, Syntax, Types};
use shlo_ops::{ElementType, Type};

const TOLERANCE: Piece = Optional(&Named("tolerance", "tolerance", Form::Number(ElementType::F64)));

const GENERIC: &[&str] = &[
    "infeed",
    "outfeed",
    "send",
    "recv",
    "if",
    "case",
    "while",
    "all_gather",
    "all_reduce",
    "reduce_scatter",
    "all_to_all",
    "reduce",
    "async_start",
    "async_done",
    "batch_norm_grad",
    "batch_norm_inference",
    "batch_norm_training",
    "collective_broadcast",
    "collective_reduce",
    "collective_permute",
    "convolution",
    "cross-replica-sum",
    "gather",
    "map",
    "scatter",
    "select_and_scatter",
    "sort",
    "triangular_solve",
    "reduce_window",
    "torch_index_select",
    "dynamic_gather",
    "dynamic_conv",
    "interpreter.run_parallel",
];

pub(super) fn syntax_of(name: &str) -> Syntax {
    if let Some(op) = shlo_ops::registry::find(name).filter(|_| name.starts_with("arith.")) {
        return op.syntax;
    }
    match name {
        "stablehlo.constant" | "chlo.constant" | "arith.constant" | "sdy.constant" => {
            Syntax::CONSTANT
        }
        "stablehlo.iota" => {
            Syntax::new(&[Named("dim", "iota_dimension", Form::I64)], Types::Result)
        }
        "stablehlo.dynamic_iota" => {
            Syntax::new(&[Operands, Named("dim", "iota_dimension", Form::I64)], Types::Function)
        }
        "stablehlo.create_token"
        | "stablehlo.replica_id"
        | "stablehlo.partition_id"
        | "tensor.from_elements" => Syntax::operands(Types::Result),
        "stablehlo.complex" => Syntax::operands(Types::Complex),
        "stablehlo.select" | "arith.select" => Syntax::operands(Types::Select),
        "stablehlo.tuple" => Syntax::operands(Types::Tuple),
        "stablehlo.optimization_barrier" => Syntax::operands(Types::Pairwise),
        "stablehlo.get_tuple_element" => Syntax::new(&[Operands, Index("index")], Types::Function),
        "stablehlo.compare" => Syntax::new(
            &[
                Bare("comparison_direction", Form::Enum("stablehlo.comparison_direction")),
                Operands,
                Optional(&Bare("compare_type", Form::Enum("stablehlo.comparison_type"))),
            ],
            Types::Function,
        ),
        "stablehlo.slice" => Syntax::new(&[Operands, SliceRanges], Types::Function),
        "stablehlo.dynamic_slice" => {
            Syntax::new(&[Operands, Named("sizes", "slice_sizes", Form::Integers)], Types::Function)
        }
        "stablehlo.broadcast" => Syntax::new(
            &[Operands, Named("sizes", "broadcast_sizes", Form::Integers)],
            Types::Function,
        ),
        "stablehlo.broadcast_in_dim" | "stablehlo.dynamic_broadcast_in_dim" => Syntax::new(
            &[Operands, Named("dims", "broadcast_dimensions", Form::Integers)],
            Types::Function,
        ),
        "stablehlo.cholesky" => {
            Syntax::new(&[Operands, Optional(&Named("lower", "lower", Form::Any))], Types::Same)
        }
        "stablehlo.concatenate"
        | "stablehlo.get_dimension_size"
        | "stablehlo.set_dimension_size" => {
            Syntax::new(&[Operands, Named("dim", "dimension", Form::I64)], Types::Function)
        }
        "stablehlo.composite" => {
            Syntax::new(&[Bare("name", Form::Any), Joined(&Operands), Regions], Types::Function)
        }
        "stablehlo.custom_call" => {
            Syntax::new(&[Bare("call_target_name", Form::Name), Piece::ARGUMENTS], Types::Function)
        }
        "func.call" => Syntax::new(&[Bare("callee", Form::Any), Piece::ARGUMENTS], Types::Function),
        "stablehlo.dot" => Syntax::new(&[Operands, Piece::PRECISION], Types::Function),
        "stablehlo.dot_general" => Syntax::new(
            &[
                Operands,
                DotDimensions,
                Piece::PRECISION,
                Optional(&Named("algorithm", "algorithm", Form::Struct("stablehlo.dot_algorithm"))),
            ],
            Types::Function,
        ),
        "stablehlo.einsum" | "stablehlo.unary_einsum" => {
            Syntax::new(&[Operands, Named("config", "einsum_config", Form::Any)], Types::Function)
        }
        "stablehlo.fft" => Syntax::new(
            &[
                Operands,
                Named("type", "fft_type", Form::Enum("stablehlo.fft_type")),
                Named("length", "fft_length", Form::Integers),
            ],
            Types::Function,
        ),
        "stablehlo.reverse" => {
            Syntax::new(&[Operands, Named("dims", "dimensions", Form::Integers)], Types::Same)
        }
        "stablehlo.transpose" => {
            Syntax::new(&[Operands, Named("dims", "permutation", Form::Integers)], Types::Function)
        }
        "stablehlo.pad" => Syntax::new(
            &[
                Operands,
                Named("low", "edge_padding_low", Form::Integers),
                Named("high", "edge_padding_high", Form::Integers),
                Named("interior", "interior_padding", Form::Integers),
            ],
            Types::Function,
        ),
        "stablehlo.rng" => Syntax::new(
            &[
                Operands,
                Named("distribution", "rng_distribution", Form::Enum("stablehlo.rng_distribution")),
            ],
            Types::Function,
        ),
        "stablehlo.rng_bit_generator" => Syntax::new(
            &[Operands, Named("algorithm", "rng_algorithm", Form::Enum("stablehlo.rng_algorithm"))],
            Types::Function,
        ),
        "stablehlo.reduce_precision" => Syntax::new(&[Operands, FloatFormat], Types::Same),
        "chlo.top_k" => Syntax::new(
            &[Group(&[
                Operands,
                Named("k", "k", Form::I64),
                Optional(&Named("is_stable", "is_stable", Form::Any)),
            ])],
            Types::Arrow,
        ),
        "check.expect_eq" => Syntax::operands(Types::SameOperands),
        "interpreter.print" => Syntax::operands(Types::SameOperands),
        "check.expect_eq_const" => {
            Syntax::new(&[Operands, Bare("value", Form::Any)], Types::OfValue)
        }
        "check.expect_almost_eq" => Syntax::new(&[Operands, TOLERANCE], Types::SameOperands),
        "check.expect_almost_eq_const" => {
            Syntax::new(&[Operands, Bare("value", Form::Any), TOLERANCE], Types::OfValue)
        }
        "check.expect_close" => Syntax::new(
            &[
                Operands,
                Named("max_ulp_difference", "max_ulp_difference", Form::Number(ElementType::U64)),
                Optional(&Named(
                    "min_ulp_difference",
                    "min_ulp_difference",
                    Form::Number(ElementType::U64),
                )),
            ],
            Types::Operands,
        ),
        "check.expect_serialized_eq" => Syntax::new(
            &[
                Operands,
                Named("probe_id", "probe_id", Form::Any),
                Optional(&Named("iter", "iteration", Form::Number(ElementType::U32))),
            ],
            Types::SameOperands,
        ),
        "interpreter.probe" => {
            Syntax::new(&[Operands, Named("probe_id", "probe_id", Form::Any)], Types::Same)
        }
        "sdy.sharding_constraint" | "sdy.reshard" => Syntax::new(
            &[Operands, Joined(&Bare("sharding", Form::Opaque("sdy.sharding")))],
            Types::Same,
        ),
        "sdy.sharding_group" => Syntax::new(
            &[Operands, Joined(&Named("group_id", "group_id", Form::I64))],
            Types::SameOperands,
        ),
        "shape.const_shape" => Syntax::new(&[Bare("shape", Form::Extents)], Types::Result),
        "tensor.dim" => Syntax::operands(Types::Implied(|_| Type::Scalar(ElementType::Index))),
        "tensor.extract" => Syntax::new(
            &[Operand, Indices],
            Types::Implied(|ty| {
                ty.as_tensor().map_or(ty.clone(), |tensor| Type::Scalar(tensor.element))
            }),
        ),
        "tensor.insert" => {
            Syntax::new(&[Operand, Word("into"), Joined(&Operand), Indices], Types::Result)
        }
        "arith.cmpi" => Syntax::new(
            &[
                Bare(
                    "predicate",
                    Form::Numbered(&[
                        "eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge",
                    ]),
                ),
                Operands,
            ],
            Types::Implied(|ty| {
                ty.as_tensor().map_or(Type::Scalar(ElementType::Bool), |tensor| {
                    tensor.with_element(ElementType::Bool).into()
                })
            }),
        ),
        "arith.index_cast" | "arith.index_castui" | "arith.extsi" | "arith.extui"
        | "arith.trunci" | "arith.sitofp" | "tensor.cast" => Syntax::operands(Types::Cast),
        "stablehlo.is_finite"
        | "stablehlo.dynamic_update_slice"
        | "stablehlo.bitcast_convert"
        | "stablehlo.reshape"
        | "stablehlo.dynamic_reshape"
        | "stablehlo.real_dynamic_slice"
        | "stablehlo.dynamic_pad" => Syntax::FUNCTIONAL,
        "chlo.constant_like" | "chlo.ragged_dot" => Syntax::GENERIC,
        _ if name.starts_with("chlo.broadcast_") => Syntax::FUNCTIONAL,
        _ if name.starts_with("chlo.") || name.starts_with("shape.") => Syntax::ARROW,
        _ if GENERIC.contains(&name.trim_start_matches("stablehlo.")) => Syntax::GENERIC,
        _ => Syntax::USUAL,
    }
}
