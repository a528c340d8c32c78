version: 2
op: broadcast_in_dim
vectors:
  - name: columns
    source: numpy
    types: [i2]
    operands:
      - tensor<3xi2> = [-1, 1, 0]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2xi2> = [[-1, -1], [1, 1], [0, 0]]

  - name: columns
    source: numpy
    types: [i4, i8, i16, i32, i64, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, bf16, f16, f32, f64]
    operands:
      - tensor<3x$T> = [1, 3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2x$T> = [[1, 1], [3, 3], [2, 2]]

  - name: columns
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2xf8E8M0FNU> = [[2, 2], [8, 8], [4, 4]]

  - name: columns
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2x$T> = [[(1, -1.5), (1, -1.5)], [(3, -3.5), (3, -3.5)], [(2, -2.5), (2, -2.5)]]

  - name: columns
    source: numpy
    types: [i1]
    operands:
      - tensor<3xi1> = [1, 1, 0]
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
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2xtf32> = [[1, 1], [3, 3], [2, 2]]

  - name: columns_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:-3>> = [[1, 1], [3, 3], [2, 2]]

  - name: rows
    source: numpy
    types: [f32]
    operands:
      - tensor<3xf32> = [1, 3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3xf32> = [[1, 3, 2], [1, 3, 2]]

  - name: from_scalar
    source: numpy
    types: [f32]
    operands:
      - tensor<f32> = 1
    attributes:
      broadcast_dimensions: 'array<i64>'
    results:
      - tensor<2x3xf32> = [[1, 1, 1], [1, 1, 1]]

  - name: scalar
    source: numpy
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 1
    attributes:
      broadcast_dimensions: 'array<i64>'
    results:
      - tensor<f32> = 1

  - name: expands_ones
    source: numpy
    types: [f32]
    operands:
      - tensor<1x3x1xf32> = [[[1], [3], [2]]]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1, 2>'
    results:
      - tensor<2x3x2xf32> = [[[1, 1], [3, 3], [2, 2]], [[1, 1], [3, 3], [2, 2]]]

  - name: new_middle_dimension
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 5, 1], [3, 2, 4]]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 2>'
    results:
      - tensor<2x2x3xf32> = [[[6, 5, 1], [6, 5, 1]], [[3, 2, 4], [3, 2, 4]]]

  - name: transposes
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 5, 1], [3, 2, 4]]
    attributes:
      broadcast_dimensions: 'array<i64: 1, 0>'
    results:
      - tensor<3x2xf32> = [[6, 3], [5, 2], [1, 4]]

  - name: transposes_and_expands
    source: numpy
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[6, 5, 1]], [[3, 2, 4]]]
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
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<2x35xf32> = [[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]]

  - name: per_axis_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3x!quant.uniform<i8:f32:1, {0.25:-1, 0.5:0, 1.0:1}>> = [[1, 3, 2], [1, 3, 2]]

  - name: per_axis_expands_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<1x3x!quant.uniform<i8:f32:0, {0.5:3}>> = [[1, 3, 2]]
    attributes:
      broadcast_dimensions: 'array<i64: 1, 0>'
    results:
      - tensor<3x2x!quant.uniform<i8:f32:1, {0.5:3, 0.5:3}>> = [[1, 1], [3, 3], [2, 2]]

  - name: expanding_dynamic_operands
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<1x3xf32> as tensor<?x?xf32> = [[1, 3, 2]]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 2>'
    results:
      - tensor<2x2x3xf32> = [[[1, 3, 2], [1, 3, 2]], [[1, 3, 2], [1, 3, 2]]]

  - name: from_0_to_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257xf32> = shuffled(1801)
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<257x259xf32> = digest(524cf28ab63a0219)

  - name: from_1_to_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<259xf32> = shuffled(8101)
    attributes:
      broadcast_dimensions: 'array<i64: 1>'
    results:
      - tensor<257x259xf32> = digest(e93067a14d9812ba)

  - name: from_10_to_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<259x257xf32> = shuffled(4801)
    attributes:
      broadcast_dimensions: 'array<i64: 1, 0>'
    results:
      - tensor<257x259xf32> = digest(e01705e9f23a5b65)

  - name: from_0_to_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33xf32> = shuffled(2101)
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<33x31x65xf32> = digest(63933ada6b97d7a3)

  - name: from_2_to_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65xf32> = shuffled(5001)
    attributes:
      broadcast_dimensions: 'array<i64: 2>'
    results:
      - tensor<33x31x65xf32> = digest(75cdca1b2199e3ab)

  - name: from_20_to_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65x33xf32> = shuffled(4801)
    attributes:
      broadcast_dimensions: 'array<i64: 2, 0>'
    results:
      - tensor<33x31x65xf32> = digest(264d80d960b78cc6)

  - name: from_0_to_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17xf32> = shuffled(1501)
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<17x15x17x19xf32> = digest(1fe19bc741419016)

  - name: from_3_to_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<19xf32> = shuffled(1301)
    attributes:
      broadcast_dimensions: 'array<i64: 3>'
    results:
      - tensor<17x15x17x19xf32> = digest(76c9ab2dbe895710)

  - name: from_30_to_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<19x17xf32> = shuffled(1801)
    attributes:
      broadcast_dimensions: 'array<i64: 3, 0>'
    results:
      - tensor<17x15x17x19xf32> = digest(6b919a0ad0e607b1)

  - name: from_0_to_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9xf32> = shuffled(7701)
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<9x17x5x7x13xf32> = digest(f1fd3427b85fbc61)

  - name: from_4_to_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<13xf32> = shuffled(9001)
    attributes:
      broadcast_dimensions: 'array<i64: 4>'
    results:
      - tensor<9x17x5x7x13xf32> = digest(43d36c403b4cce96)

  - name: from_40_to_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<13x9xf32> = shuffled(5501)
    attributes:
      broadcast_dimensions: 'array<i64: 4, 0>'
    results:
      - tensor<9x17x5x7x13xf32> = digest(27146e29d11b3048)

  - name: from_0_to_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<7xf32> = shuffled(1201)
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<7x5x9x6x5x7xf32> = digest(2e56c4856a211269)

  - name: from_5_to_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<7xf32> = shuffled(4601)
    attributes:
      broadcast_dimensions: 'array<i64: 5>'
    results:
      - tensor<7x5x9x6x5x7xf32> = digest(8e57fd12880bd939)

  - name: from_50_to_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<7x7xf32> = shuffled(501)
    attributes:
      broadcast_dimensions: 'array<i64: 5, 0>'
    results:
      - tensor<7x5x9x6x5x7xf32> = digest(6273f6e8521ba59f)

  - name: from_0_to_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17xf32> = shuffled(2001)
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<17x4097xf32> = digest(e17367d5f186e672)

  - name: from_1_to_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<4097xf32> = shuffled(9101)
    attributes:
      broadcast_dimensions: 'array<i64: 1>'
    results:
      - tensor<17x4097xf32> = digest(f85e50a5ab051a14)

  - name: from_10_to_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<4097x17xf32> = shuffled(3801)
    attributes:
      broadcast_dimensions: 'array<i64: 1, 0>'
    results:
      - tensor<17x4097xf32> = digest(75838350e8c185df)

  - name: from_0_to_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025xf32> = shuffled(2201)
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<1025x65xf32> = digest(d39fdbd4b3ee46d3)

  - name: from_1_to_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65xf32> = shuffled(5301)
    attributes:
      broadcast_dimensions: 'array<i64: 1>'
    results:
      - tensor<1025x65xf32> = digest(6cea1b5bd6683f5d)

  - name: from_10_to_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65x1025xf32> = shuffled(7601)
    attributes:
      broadcast_dimensions: 'array<i64: 1, 0>'
    results:
      - tensor<1025x65xf32> = digest(eccb2c8347e6906f)

  - name: from_0_to_3x3x3
    source: numpy
    types: [f32]
    operands:
      - tensor<3xf32> = shuffled(3401)
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x3x3xf32> = digest(eeea9974d03e397b)

  - name: from_2_to_3x3x3
    source: numpy
    types: [f32]
    operands:
      - tensor<3xf32> = shuffled(2301)
    attributes:
      broadcast_dimensions: 'array<i64: 2>'
    results:
      - tensor<3x3x3xf32> = digest(79229916fce4cd15)

  - name: from_20_to_3x3x3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3xf32> = shuffled(9501)
    attributes:
      broadcast_dimensions: 'array<i64: 2, 0>'
    results:
      - tensor<3x3x3xf32> = digest(da6a64dec8e221ca)

  - name: columns
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<3xf8E5M3FNU> = [1, 3, 2]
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
    attributes:
      broadcast_dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3xf8E5M3FNU> = [[1, 3, 2], [1, 3, 2]]

  - name: c1_element_type
    breaks: broadcast_in_dim.C1
    operands: [tensor<1x2xf32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results: [tensor<2x2x2xi32>]

  - name: c1_scale
    breaks: broadcast_in_dim.C1
    operands:
      - tensor<1x2x!quant.uniform<i8:f32, 0.5:-3>>
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<2x2x2x!quant.uniform<i8:f32, 0.25:-3>>

  - name: c1_per_axis_storage_type
    breaks: broadcast_in_dim.C1
    operands:
      - tensor<1x2x!quant.uniform<i8:f32:1, {0.25:-1, 0.5:0}>>
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<2x2x2x!quant.uniform<i16:f32:1, {0.25:-1, 0.5:0}>>

  - name: c2_too_few_dimensions
    breaks: broadcast_in_dim.C2
    operands: [tensor<1x2xf32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results: [tensor<2x2x2xf32>]

  - name: c2_too_many_dimensions
    breaks: broadcast_in_dim.C2
    operands: [tensor<1x2xf32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1, 2>'
    results: [tensor<2x2x2xf32>]

  - name: c3_negative
    breaks: broadcast_in_dim.C3
    operands: [tensor<1x2xf32>]
    attributes:
      broadcast_dimensions: 'array<i64: -1, 1>'
    results: [tensor<2x2x2xf32>]

  - name: c3_past_rank
    breaks: broadcast_in_dim.C3
    operands: [tensor<1x2xf32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 3>'
    results: [tensor<2x2x2xf32>]

  - name: c4_repeated
    breaks: broadcast_in_dim.C4
    operands: [tensor<1x2xf32>]
    attributes:
      broadcast_dimensions: 'array<i64: 1, 1>'
    results: [tensor<2x2x2xf32>]

  - name: c5_grows
    breaks: broadcast_in_dim.C5
    operands: [tensor<1x2xf32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results: [tensor<2x4x2xf32>]

  - name: c5_shrinks
    breaks: broadcast_in_dim.C5
    operands: [tensor<1x2xf32>]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results: [tensor<2x1x2xf32>]

  - name: c6_axis
    breaks: broadcast_in_dim.C6
    operands:
      - tensor<1x2x!quant.uniform<i8:f32:1, {0.25:-1, 0.5:0}>>
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<2x2x2x!quant.uniform<i8:f32:2, {0.25:-1, 0.5:0}>>

  - name: c6_expanded_scales
    breaks: broadcast_in_dim.C6
    operands:
      - tensor<1x2x!quant.uniform<i8:f32:0, {0.5:3}>>
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<2x2x2x!quant.uniform<i8:f32:0, {0.5:3, 1.0:3}>>

  - name: c6_expanded_zero_points
    breaks: broadcast_in_dim.C6
    operands:
      - tensor<1x2x!quant.uniform<i8:f32:0, {0.5:3}>>
    attributes:
      broadcast_dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<2x2x2x!quant.uniform<i8:f32:0, {0.5:3, 0.5:4}>>

  - name: dynamic_result
    breaks: broadcast_in_dim
    tags: [optional, convention]
    operands: [tensor<2xf32>]
    attributes:
      broadcast_dimensions: 'array<i64: 1>'
    results:
      - tensor<?x2xf32>

  # Add vectors below this line. The generators rewrite everything above it.
