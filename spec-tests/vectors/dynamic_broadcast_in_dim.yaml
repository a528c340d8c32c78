version: 1
op: dynamic_broadcast_in_dim
vectors:
  - name: columns
    source: numpy
    types: [i2]
    operands:
      - tensor<3xi2> = [-1, 1, 0]
      - const tensor<2xi32> = [3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2xi2> = [[-1, -1], [1, 1], [0, 0]]

  - name: columns
    source: numpy
    types: [i4, i8, i16, i32, i64, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, bf16, f16, f32, f64]
    operands:
      - tensor<3x$T> = [1, 3, 2]
      - const tensor<2xi32> = [3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2x$T> = [[1, 1], [3, 3], [2, 2]]

  - name: columns
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
      - const tensor<2xi32> = [3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2xf8E8M0FNU> = [[2, 2], [8, 8], [4, 4]]

  - name: columns
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
      - const tensor<2xi32> = [3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2x$T> = [[(1, -1.5), (1, -1.5)], [(3, -3.5), (3, -3.5)], [(2, -2.5), (2, -2.5)]]

  - name: columns
    source: numpy
    types: [i1]
    operands:
      - tensor<3xi1> = [1, 1, 0]
      - const tensor<2xi32> = [3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2xi1> = [[1, 1], [1, 1], [0, 0]]

  - name: columns
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<3xtf32> = [1, 3, 2]
      - const tensor<2xi32> = [3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2xtf32> = [[1, 1], [3, 3], [2, 2]]

  - name: columns_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
      - const tensor<2xi32> = [3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:-3>> = [[1, 1], [3, 3], [2, 2]]

  - name: rows
    source: numpy
    types: [f32]
    operands:
      - tensor<3xf32> = [1, 3, 2]
      - const tensor<2xi32> = [2, 3]
    attributes:
      broadcast_dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3xf32> = [[1, 3, 2], [1, 3, 2]]

  - name: from_scalar
    source: numpy
    types: [f32]
    operands:
      - tensor<f32> = 1
      - const tensor<2xi32> = [2, 3]
    attributes:
      broadcast_dimensions: 'array<i64>'
    results:
      - tensor<2x3xf32> = [[1, 1, 1], [1, 1, 1]]

  - name: scalar
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<f32> = 1
      - const tensor<0xi32> = 
    attributes:
      broadcast_dimensions: 'array<i64>'
    results:
      - tensor<f32> = 1

  - name: expands_ones
    source: numpy
    types: [f32]
    operands:
      - tensor<1x3x1xf32> = [[[1], [3], [2]]]
      - const tensor<3xi32> = [2, 3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1, 2>'
    results:
      - tensor<2x3x2xf32> = [[[1, 1], [3, 3], [2, 2]], [[1, 1], [3, 3], [2, 2]]]

  - name: new_middle_dimension
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 5, 1], [3, 2, 4]]
      - const tensor<3xi32> = [2, 2, 3]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 2>'
    results:
      - tensor<2x2x3xf32> = [[[6, 5, 1], [6, 5, 1]], [[3, 2, 4], [3, 2, 4]]]

  - name: transposes
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 5, 1], [3, 2, 4]]
      - const tensor<2xi32> = [3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 1, 0>'
    results:
      - tensor<3x2xf32> = [[6, 3], [5, 2], [1, 4]]

  - name: transposes_and_expands
    source: numpy
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[6, 5, 1]], [[3, 2, 4]]]
      - const tensor<4xi32> = [2, 3, 2, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 3, 0, 1>'
    results:
      - tensor<2x3x2x2xf32> = [[[[6, 3], [6, 3]], [[5, 2], [5, 2]], [[1, 4], [1, 4]]], [[[6, 3], [6, 3]], [[5, 2], [5, 2]], [[1, 4], [1, 4]]]]

  - name: one_to_none
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<1x2xf32> = [[1, 2]]
      - const tensor<2xi32> = [0, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<0x2xf32> = []

  - name: from_empty
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0xf32> = []
      - const tensor<2xi32> = [2, 0]
    attributes:
      broadcast_dimensions: 'array<i64: 1>'
    results:
      - tensor<2x0xf32> = []

  - name: long
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<2xf32> = [1, 2]
      - const tensor<2xi32> = [2, 35]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<2x35xf32> = [[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]]

  - name: per_axis_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]
      - const tensor<2xi32> = [2, 3]
    attributes:
      broadcast_dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3x!quant.uniform<i8:f32:1, {0.25:-1, 0.5:0, 1.0:1}>> = [[1, 3, 2], [1, 3, 2]]

  - name: per_axis_expands_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<1x3x!quant.uniform<i8:f32:0, {0.5:3}>> = [[1, 3, 2]]
      - const tensor<2xi32> = [3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 1, 0>'
    results:
      - tensor<3x2x!quant.uniform<i8:f32:1, {0.5:3, 0.5:3}>> = [[1, 1], [3, 3], [2, 2]]

  - name: shape_of_i32_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<1x3xf32> as tensor<?x?xf32> = [[1, 3, 2]]
      - tensor<3xi32> = [2, 2, 3]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 2>'
    results:
      - tensor<2x2x3xf32> as tensor<?x?x?xf32> = [[[1, 3, 2], [1, 3, 2]], [[1, 3, 2], [1, 3, 2]]]

  - name: shape_of_ui8_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<1x3xf32> as tensor<?x?xf32> = [[1, 3, 2]]
      - tensor<3xui8> = [2, 2, 3]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 2>'
    results:
      - tensor<2x2x3xf32> as tensor<?x?x?xf32> = [[[1, 3, 2], [1, 3, 2]], [[1, 3, 2], [1, 3, 2]]]

  - name: shape_of_ui64_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<1x3xf32> as tensor<?x?xf32> = [[1, 3, 2]]
      - tensor<3xui64> = [2, 2, 3]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 2>'
    results:
      - tensor<2x2x3xf32> as tensor<?x?x?xf32> = [[[1, 3, 2], [1, 3, 2]], [[1, 3, 2], [1, 3, 2]]]

  - name: shape_argument
    source: numpy
    types: [f32]
    operands:
      - tensor<1x3xf32> = [[1, 3, 2]]
      - tensor<3xi32> = [2, 2, 3]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 2>'
    results:
      - tensor<2x2x3xf32> = [[[1, 3, 2], [1, 3, 2]], [[1, 3, 2], [1, 3, 2]]]

  - name: constant_data
    source: numpy
    types: [i32]
    operands:
      - const tensor<1x3xi32> = [[1, 3, 2]]
      - tensor<3xi32> = [2, 2, 3]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 2>'
    results:
      - tensor<2x2x3xi32> = [[[1, 3, 2], [1, 3, 2]], [[1, 3, 2], [1, 3, 2]]]

  - name: known_dimensions
    source: numpy
    types: [f32]
    operands:
      - tensor<1x3xf32> = [[1, 3, 2]]
      - tensor<3xi32> = [2, 2, 3]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 2>'
      known_expanding_dimensions: 'array<i64: 0>'
      known_nonexpanding_dimensions: 'array<i64: 1>'
    results:
      - tensor<2x2x3xf32> = [[[1, 3, 2], [1, 3, 2]], [[1, 3, 2], [1, 3, 2]]]

  - name: columns
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<3xf8E5M3FNU> = [1, 3, 2]
      - const tensor<2xi32> = [3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2xf8E5M3FNU> = [[1, 1], [3, 3], [2, 2]]

  - name: columns
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
      - const tensor<2xi32> = [3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2x$T> = [[(1, -1.5), (1, -1.5)], [(3, -3.5), (3, -3.5)], [(2, -2.5), (2, -2.5)]]

  - name: rows
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<3xf8E5M3FNU> = [1, 3, 2]
      - const tensor<2xi32> = [2, 3]
    attributes:
      broadcast_dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3xf8E5M3FNU> = [[1, 3, 2], [1, 3, 2]]

  - name: c1_element_type
    breaks: dynamic_broadcast_in_dim.C1
    operands: [tensor<1x2xf32>, tensor<3xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results: [tensor<2x2x2xi32>]

  - name: c1_scale
    breaks: dynamic_broadcast_in_dim.C1
    operands:
      - tensor<1x2x!quant.uniform<i8:f32, 0.5:-3>>
      - tensor<3xi32>
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<2x2x2x!quant.uniform<i8:f32, 0.25:-3>>

  - name: c1_per_axis_storage_type
    breaks: dynamic_broadcast_in_dim.C1
    operands:
      - tensor<1x2x!quant.uniform<i8:f32:1, {0.25:-1, 0.5:0}>>
      - tensor<3xi32>
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<2x2x2x!quant.uniform<i16:f32:1, {0.25:-1, 0.5:0}>>

  - name: c2_too_few_dimensions
    breaks: dynamic_broadcast_in_dim.C2
    operands: [tensor<1x2xf32>, tensor<3xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results: [tensor<2x2x2xf32>]

  - name: c2_too_many_dimensions
    breaks: dynamic_broadcast_in_dim.C2
    operands: [tensor<1x2xf32>, tensor<3xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1, 2>'
    results: [tensor<2x2x2xf32>]

  - name: c3_negative
    breaks: dynamic_broadcast_in_dim.C3
    operands: [tensor<1x2xf32>, tensor<3xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: -1, 1>'
    results: [tensor<2x2x2xf32>]

  - name: c3_past_rank
    breaks: dynamic_broadcast_in_dim.C3
    operands: [tensor<1x2xf32>, tensor<3xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 3>'
    results: [tensor<2x2x2xf32>]

  - name: c4_repeated
    breaks: dynamic_broadcast_in_dim.C4
    operands: [tensor<1x2xf32>, tensor<3xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: 1, 1>'
    results: [tensor<2x2x2xf32>]

  - name: c5_grows
    breaks: dynamic_broadcast_in_dim.C5
    operands: [tensor<1x2xf32>, tensor<3xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results: [tensor<2x4x2xf32>]

  - name: c5_shrinks
    breaks: dynamic_broadcast_in_dim.C5
    operands: [tensor<1x2xf32>, tensor<3xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results: [tensor<2x1x2xf32>]

  - name: c6_axis
    breaks: dynamic_broadcast_in_dim.C6
    operands:
      - tensor<1x2x!quant.uniform<i8:f32:1, {0.25:-1, 0.5:0}>>
      - tensor<3xi32>
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<2x2x2x!quant.uniform<i8:f32:2, {0.25:-1, 0.5:0}>>

  - name: c6_expanded_scales
    breaks: dynamic_broadcast_in_dim.C6
    operands:
      - tensor<1x2x!quant.uniform<i8:f32:0, {0.5:3}>>
      - tensor<3xi32>
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<2x2x2x!quant.uniform<i8:f32:0, {0.5:3, 1.0:3}>>

  - name: c6_expanded_zero_points
    breaks: dynamic_broadcast_in_dim.C6
    operands:
      - tensor<1x2x!quant.uniform<i8:f32:0, {0.5:3}>>
      - tensor<3xi32>
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<2x2x2x!quant.uniform<i8:f32:0, {0.5:3, 0.5:4}>>

  - name: c7_shape_too_short
    breaks: dynamic_broadcast_in_dim.C7
    operands: [tensor<1x2xf32>, tensor<2xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results: [tensor<2x2x2xf32>]

  - name: c7_shape_too_long
    breaks: dynamic_broadcast_in_dim.C7
    operands: [tensor<1x2xf32>, tensor<4xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results: [tensor<2x2x2xf32>]

  - name: i2_shape_of_floats
    breaks: dynamic_broadcast_in_dim.I2
    operands: [tensor<1x2xf32>, tensor<3xf32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results: [tensor<2x2x2xf32>]

  - name: c8_known_both_ways
    breaks: dynamic_broadcast_in_dim.C8
    operands: [tensor<1x2xf32>, tensor<3xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
      known_expanding_dimensions: 'array<i64: 0>'
      known_nonexpanding_dimensions: 'array<i64: 0>'
    results: [tensor<2x2x2xf32>]

  - name: c8_known_twice
    breaks: dynamic_broadcast_in_dim.C8
    operands: [tensor<1x2xf32>, tensor<3xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
      known_expanding_dimensions: 'array<i64: 0, 0>'
    results: [tensor<2x2x2xf32>]

  - name: c9_negative
    breaks: dynamic_broadcast_in_dim.C9
    operands: [tensor<1x2xf32>, tensor<3xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
      known_expanding_dimensions: 'array<i64: -1>'
    results: [tensor<2x2x2xf32>]

  - name: c10_negative
    breaks: dynamic_broadcast_in_dim.C10
    operands: [tensor<1x2xf32>, tensor<3xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
      known_nonexpanding_dimensions: 'array<i64: -1>'
    results: [tensor<2x2x2xf32>]

  - name: c9_past_rank
    breaks: dynamic_broadcast_in_dim.C9
    operands: [tensor<1x2xf32>, tensor<3xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
      known_expanding_dimensions: 'array<i64: 2>'
    results: [tensor<2x2x2xf32>]

  - name: c10_past_rank
    breaks: dynamic_broadcast_in_dim.C10
    operands: [tensor<1x2xf32>, tensor<3xi32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
      known_nonexpanding_dimensions: 'array<i64: 2>'
    results: [tensor<2x2x2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
