version: 1
op: dynamic_reshape
vectors:
  - name: matrix
    source: numpy
    types: [i2]
    operands:
      - tensor<2x3xi2> = [[0, -1, -1], [1, 0, -2]]
      - const tensor<2xi32> = [3, 2]
    results:
      - tensor<3x2xi2> = [[0, -1], [-1, 1], [0, -2]]

  - name: matrix
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x3x$T> = [[0, 6, 1], [3, 2, 4]]
      - const tensor<2xi32> = [3, 2]
    results:
      - tensor<3x2x$T> = [[0, 6], [1, 3], [2, 4]]

  - name: matrix
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<2x3x$T> = [[6, 5, 1], [3, 2, 4]]
      - const tensor<2xi32> = [3, 2]
    results:
      - tensor<3x2x$T> = [[6, 5], [1, 3], [2, 4]]

  - name: matrix
    source: numpy
    types: [ui2]
    operands:
      - tensor<2x3xui2> = [[2, 1, 1], [3, 2, 0]]
      - const tensor<2xi32> = [3, 2]
    results:
      - tensor<3x2xui2> = [[2, 1], [1, 3], [2, 0]]

  - name: matrix
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<2x3xf8E8M0FNU> = [[2, 1, 2], [8, 4, 16]]
      - const tensor<2xi32> = [3, 2]
    results:
      - tensor<3x2xf8E8M0FNU> = [[2, 1], [2, 8], [4, 16]]

  - name: matrix
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<2x3x$T> = [[(6, -6.5), (5, -5.5), (1, -1.5)], [(3, -3.5), (2, -2.5), (4, -4.5)]]
      - const tensor<2xi32> = [3, 2]
    results:
      - tensor<3x2x$T> = [[(6, -6.5), (5, -5.5)], [(1, -1.5), (3, -3.5)], [(2, -2.5), (4, -4.5)]]

  - name: matrix
    source: numpy
    types: [i1]
    operands:
      - tensor<2x3xi1> = [[0, 1, 1], [1, 0, 0]]
      - const tensor<2xi32> = [3, 2]
    results:
      - tensor<3x2xi1> = [[0, 1], [1, 1], [0, 0]]

  - name: matrix
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x3xtf32> = [[6, 5, 1], [3, 2, 4]]
      - const tensor<2xi32> = [3, 2]
    results:
      - tensor<3x2xtf32> = [[6, 5], [1, 3], [2, 4]]

  - name: matrix_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5, 1], [3, 2, 4]]
      - const tensor<2xi32> = [3, 2]
    results:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5], [1, 3], [2, 4]]

  - name: flatten
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x2xf32> = [[[6, 5], [7, 9], [11, 1]], [[3, 8], [10, 12], [2, 4]]]
      - const tensor<1xi32> = [12]
    results:
      - tensor<12xf32> = [6, 5, 7, 9, 11, 1, 3, 8, 10, 12, 2, 4]

  - name: split
    source: numpy
    types: [f32]
    operands:
      - tensor<12xf32> = [6, 5, 7, 9, 11, 1, 3, 8, 10, 12, 2, 4]
      - const tensor<3xi32> = [2, 1, 6]
    results:
      - tensor<2x1x6xf32> = [[[6, 5, 7, 9, 11, 1]], [[3, 8, 10, 12, 2, 4]]]

  - name: to_scalar
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<1x1xf32> = [[1]]
      - const tensor<0xi32> = 
    results:
      - tensor<f32> = 1

  - name: from_scalar
    source: numpy
    types: [f32]
    operands:
      - tensor<f32> = 1
      - const tensor<2xi32> = [1, 1]
    results:
      - tensor<1x1xf32> = [[1]]

  - name: empty
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x3xf32> = []
      - const tensor<3xi32> = [5, 0, 2]
    results:
      - tensor<5x0x2xf32> = []

  - name: special_values
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<2x6xf32> = [[0, -0.0, 1, -1, inf, -inf], [nan, 3.402823466e+38, -3.402823466e+38, 1.4e-45, -4.2e-45, 1.1754942e-38]]
      - const tensor<2xi32> = [4, 3]
    results:
      - tensor<4x3xf32> = [[0, -0.0, 1], [-1, inf, -inf], [nan, 3.402823466e+38, -3.402823466e+38], [1.4e-45, -4.2e-45, 1.1754942e-38]]

  - name: per_axis_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x2x3x4x!quant.uniform<i8:f32:2, {0.25:-1, 0.5:0, 1.0:1}>> = [[[[37, 28, 22, 6], [27, 17, 5, 31], [24, 16, 26, 29]], [[7, 40, 9, 41], [15, 19, 44, 11], [36, 1, 3, 8]]], [[[10, 39, 18, 42], [34, 25, 38, 43], [30, 21, 32, 47]], [[33, 13, 45, 35], [23, 12, 14, 20], [48, 2, 4, 46]]]]
      - const tensor<4xi32> = [4, 3, 2, 2]
    results:
      - tensor<4x3x2x2x!quant.uniform<i8:f32:1, {0.25:-1, 0.5:0, 1.0:1}>> = [[[[37, 28], [22, 6]], [[27, 17], [5, 31]], [[24, 16], [26, 29]]], [[[7, 40], [9, 41]], [[15, 19], [44, 11]], [[36, 1], [3, 8]]], [[[10, 39], [18, 42]], [[34, 25], [38, 43]], [[30, 21], [32, 47]]], [[[33, 13], [45, 35]], [[23, 12], [14, 20]], [[48, 2], [4, 46]]]]

  - name: shape_of_i32_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<3xi32> = [3, 1, 2]
    results:
      - tensor<3x1x2xf32> as tensor<?x?x?xf32> = [[[6, 5]], [[1, 3]], [[2, 4]]]

  - name: shape_of_ui8_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<3xui8> = [3, 1, 2]
    results:
      - tensor<3x1x2xf32> as tensor<?x?x?xf32> = [[[6, 5]], [[1, 3]], [[2, 4]]]

  - name: shape_of_ui64_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<3xui64> = [3, 1, 2]
    results:
      - tensor<3x1x2xf32> as tensor<?x?x?xf32> = [[[6, 5]], [[1, 3]], [[2, 4]]]

  - name: shape_argument
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<3xi32> = [3, 1, 2]
    results:
      - tensor<3x1x2xf32> = [[[6, 5]], [[1, 3]], [[2, 4]]]

  - name: constant_data
    source: numpy
    types: [i32]
    operands:
      - const tensor<2x3xi32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<3xi32> = [3, 1, 2]
    results:
      - tensor<3x1x2xi32> = [[[6, 5]], [[1, 3]], [[2, 4]]]

  - name: matrix
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x3xf8E5M3FNU> = [[0, 6, 1], [3, 2, 4]]
      - const tensor<2xi32> = [3, 2]
    results:
      - tensor<3x2xf8E5M3FNU> = [[0, 6], [1, 3], [2, 4]]

  - name: matrix
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<2x3x$T> = [[(6, -6.5), (5, -5.5), (1, -1.5)], [(3, -3.5), (2, -2.5), (4, -4.5)]]
      - const tensor<2xi32> = [3, 2]
    results:
      - tensor<3x2x$T> = [[(6, -6.5), (5, -5.5)], [(1, -1.5), (3, -3.5)], [(2, -2.5), (4, -4.5)]]

  - name: flatten
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x3x2xf8E5M3FNU> = [[[6, 5], [7, 9], [11, 1]], [[3, 8], [10, 12], [2, 4]]]
      - const tensor<1xi32> = [12]
    results:
      - tensor<12xf8E5M3FNU> = [6, 5, 7, 9, 11, 1, 3, 8, 10, 12, 2, 4]

  - name: c1_element_type
    breaks: dynamic_reshape.C1
    operands: [tensor<2x3xf32>, tensor<2xi32>]
    results: [tensor<3x2xi32>]

  - name: c1_zero_point
    breaks: dynamic_reshape.C1
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>>
      - tensor<2xi32>
    results:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:0>>

  - name: c1_per_axis_scales
    breaks: dynamic_reshape.C1
    operands:
      - tensor<2x3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<2xi32>
    results:
      - tensor<2x3x!quant.uniform<i8:f32:0, {4.0:0, 8.0:0}>>

  - name: c2_more_elements
    breaks: dynamic_reshape.C2
    operands: [tensor<2x3xf32>, tensor<2xi32>]
    results: [tensor<7x1xf32>]

  - name: c2_fewer_elements
    breaks: dynamic_reshape.C2
    operands: [tensor<2x3xf32>, tensor<2xi32>]
    results: [tensor<5x1xf32>]

  - name: c3_axis_moves_across_elements
    breaks: dynamic_reshape.C3
    operands:
      - tensor<2x3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<2xi32>
    results:
      - tensor<3x2x!quant.uniform<i8:f32:1, {0.25:-1, 0.5:0}>>

  - name: c3_axis_size
    breaks: dynamic_reshape.C3
    also: [dynamic_reshape.C1]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<2xi32>
    results:
      - tensor<3x2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>

  - name: c4_shape_too_short
    breaks: dynamic_reshape.C4
    operands: [tensor<2x3xf32>, tensor<1xi32>]
    results: [tensor<3x2xf32>]

  - name: c4_shape_too_long
    breaks: dynamic_reshape.C4
    operands: [tensor<2x3xf32>, tensor<3xi32>]
    results: [tensor<3x2xf32>]

  - name: i2_shape_of_floats
    breaks: dynamic_reshape.I2
    operands: [tensor<2x3xf32>, tensor<2xf32>]
    results: [tensor<3x2xf32>]

  - name: i2_shape_is_a_matrix
    breaks: dynamic_reshape.I2
    also: [dynamic_reshape.C4]
    operands: [tensor<2x3xf32>, tensor<2x1xi32>]
    results: [tensor<3x2xf32>]

  - name: negative_size
    breaks: dynamic_reshape
    operands:
      - tensor<?xf32>
      - const tensor<1xi64> = [-1]
    results:
      - tensor<?xf32>

  # Add vectors below this line. The generators rewrite everything above it.
