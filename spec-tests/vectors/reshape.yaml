version: 2
op: reshape
vectors:
  - name: matrix
    source: numpy
    types: [i2]
    operands:
      - tensor<2x3xi2> = [[0, -1, -1], [1, 0, -2]]
    results:
      - tensor<3x2xi2> = [[0, -1], [-1, 1], [0, -2]]

  - name: matrix
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x3x$T> = [[0, 6, 1], [3, 2, 4]]
    results:
      - tensor<3x2x$T> = [[0, 6], [1, 3], [2, 4]]

  - name: matrix
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<2x3x$T> = [[6, 5, 1], [3, 2, 4]]
    results:
      - tensor<3x2x$T> = [[6, 5], [1, 3], [2, 4]]

  - name: matrix
    source: numpy
    types: [ui2]
    operands:
      - tensor<2x3xui2> = [[2, 1, 1], [3, 2, 0]]
    results:
      - tensor<3x2xui2> = [[2, 1], [1, 3], [2, 0]]

  - name: matrix
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<2x3xf8E8M0FNU> = [[2, 1, 2], [8, 4, 16]]
    results:
      - tensor<3x2xf8E8M0FNU> = [[2, 1], [2, 8], [4, 16]]

  - name: matrix
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<2x3x$T> = [[(6, -6.5), (5, -5.5), (1, -1.5)], [(3, -3.5), (2, -2.5), (4, -4.5)]]
    results:
      - tensor<3x2x$T> = [[(6, -6.5), (5, -5.5)], [(1, -1.5), (3, -3.5)], [(2, -2.5), (4, -4.5)]]

  - name: matrix
    source: numpy
    types: [i1]
    operands:
      - tensor<2x3xi1> = [[0, 1, 1], [1, 0, 0]]
    results:
      - tensor<3x2xi1> = [[0, 1], [1, 1], [0, 0]]

  - name: matrix
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x3xtf32> = [[6, 5, 1], [3, 2, 4]]
    results:
      - tensor<3x2xtf32> = [[6, 5], [1, 3], [2, 4]]

  - name: matrix_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5, 1], [3, 2, 4]]
    results:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5], [1, 3], [2, 4]]

  - name: flatten
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x2xf32> = [[[6, 5], [7, 9], [11, 1]], [[3, 8], [10, 12], [2, 4]]]
    results:
      - tensor<12xf32> = [6, 5, 7, 9, 11, 1, 3, 8, 10, 12, 2, 4]

  - name: split
    source: numpy
    types: [f32]
    operands:
      - tensor<12xf32> = [6, 5, 7, 9, 11, 1, 3, 8, 10, 12, 2, 4]
    results:
      - tensor<2x1x6xf32> = [[[6, 5, 7, 9, 11, 1]], [[3, 8, 10, 12, 2, 4]]]

  - name: to_scalar
    source: numpy
    types: [f32]
    operands:
      - tensor<1x1xf32> = [[1]]
    results:
      - tensor<f32> = 1

  - name: from_scalar
    source: numpy
    types: [f32]
    operands:
      - tensor<f32> = 1
    results:
      - tensor<1x1xf32> = [[1]]

  - name: empty
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x3xf32> = []
    results:
      - tensor<5x0x2xf32> = []

  - name: special_values
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<2x6xf32> = [[0, -0.0, 1, -1, inf, -inf], [nan, 3.402823466e+38, -3.402823466e+38, 1.4e-45, -4.2e-45, 1.1754942e-38]]
    results:
      - tensor<4x3xf32> = [[0, -0.0, 1], [-1, inf, -inf], [nan, 3.402823466e+38, -3.402823466e+38], [1.4e-45, -4.2e-45, 1.1754942e-38]]

  - name: per_axis_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x2x3x4x!quant.uniform<i8:f32:2, {0.25:-1, 0.5:0, 1.0:1}>> = [[[[37, 28, 22, 6], [27, 17, 5, 31], [24, 16, 26, 29]], [[7, 40, 9, 41], [15, 19, 44, 11], [36, 1, 3, 8]]], [[[10, 39, 18, 42], [34, 25, 38, 43], [30, 21, 32, 47]], [[33, 13, 45, 35], [23, 12, 14, 20], [48, 2, 4, 46]]]]
    results:
      - tensor<4x3x2x2x!quant.uniform<i8:f32:1, {0.25:-1, 0.5:0, 1.0:1}>> = [[[[37, 28], [22, 6]], [[27, 17], [5, 31]], [[24, 16], [26, 29]]], [[[7, 40], [9, 41]], [[15, 19], [44, 11]], [[36, 1], [3, 8]]], [[[10, 39], [18, 42]], [[34, 25], [38, 43]], [[30, 21], [32, 47]]], [[[33, 13], [45, 35]], [[23, 12], [14, 20]], [[48, 2], [4, 46]]]]

  - name: matrix_dynamic_operands
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]
    results:
      - tensor<6xf32> = [6, 5, 1, 3, 2, 4]

  - name: reversing_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = shuffled(2701)
    results:
      - tensor<65539x1xf32> = digest(015f7f12cd7f6499)

  - name: reversing_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x259xf32> = shuffled(801)
    results:
      - tensor<259x257x1xf32> = digest(1e3ae236cecab601)

  - name: reversing_257x259
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<257x259xi8> = integers(801, -99, 99)
    results:
      - tensor<259x257x1xi8> = digest(781fedea52408502)

  - name: reversing_257x259
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<257x259xbf16> = integers(801, -99, 99)
    results:
      - tensor<259x257x1xbf16> = digest(71eb454e4f6602c0)

  - name: reversing_257x259
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<257x259xi32> = shuffled(801)
    results:
      - tensor<259x257x1xi32> = digest(6563a36db8776cc8)

  - name: reversing_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = shuffled(301)
    results:
      - tensor<65x31x33x1xf32> = digest(6b6a64b01eaefe8c)

  - name: reversing_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x15x17x19xf32> = shuffled(2401)
    results:
      - tensor<19x17x15x17x1xf32> = digest(179a05a039116a54)

  - name: reversing_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9x17x5x7x13xf32> = shuffled(5401)
    results:
      - tensor<13x7x5x17x9x1xf32> = digest(c424744bd8f6d027)

  - name: reversing_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<7x5x9x6x5x7xf32> = shuffled(4301)
    results:
      - tensor<7x5x6x9x5x7x1xf32> = digest(0d1783c272aff04a)

  - name: reversing_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = shuffled(4201)
    results:
      - tensor<4097x17x1xf32> = digest(2ce4544072500be4)

  - name: reversing_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x65xf32> = shuffled(8401)
    results:
      - tensor<65x1025x1xf32> = digest(6da2cfb05ffcab17)

  - name: matrix
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x3xf8E5M3FNU> = [[0, 6, 1], [3, 2, 4]]
    results:
      - tensor<3x2xf8E5M3FNU> = [[0, 6], [1, 3], [2, 4]]

  - name: matrix
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<2x3x$T> = [[(6, -6.5), (5, -5.5), (1, -1.5)], [(3, -3.5), (2, -2.5), (4, -4.5)]]
    results:
      - tensor<3x2x$T> = [[(6, -6.5), (5, -5.5)], [(1, -1.5), (3, -3.5)], [(2, -2.5), (4, -4.5)]]

  - name: flatten
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x3x2xf8E5M3FNU> = [[[6, 5], [7, 9], [11, 1]], [[3, 8], [10, 12], [2, 4]]]
    results:
      - tensor<12xf8E5M3FNU> = [6, 5, 7, 9, 11, 1, 3, 8, 10, 12, 2, 4]

  - name: c1_element_type
    breaks: reshape.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<3x2xi32>]

  - name: c1_zero_point
    breaks: reshape.C1
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:0>>

  - name: c1_per_axis_scales
    breaks: reshape.C1
    operands:
      - tensor<2x3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x3x!quant.uniform<i8:f32:0, {4.0:0, 8.0:0}>>

  - name: c2_more_elements
    breaks: reshape.C2
    operands: [tensor<2x3xf32>]
    results: [tensor<7x1xf32>]

  - name: c2_fewer_elements
    breaks: reshape.C2
    operands: [tensor<2x3xf32>]
    results: [tensor<5x1xf32>]

  - name: c3_axis_moves_across_elements
    breaks: reshape.C3
    operands:
      - tensor<2x3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<3x2x!quant.uniform<i8:f32:1, {0.25:-1, 0.5:0}>>

  - name: c3_axis_size
    breaks: reshape.C3
    also: [reshape.C1]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<3x2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>

  - name: dynamic_result
    breaks: reshape
    operands: [tensor<2x3xf32>]
    results:
      - tensor<?xf32>

  # Add vectors below this line. The generators rewrite everything above it.
