version: 1
op: dynamic_conv
vectors:
  - name: pairs
    source: numpy
    types: [i1, i2]
    operands:
      - tensor<1x1x6x$T> = [[[1, 1, 1, 1, 0, 0]]]
      - tensor<1x1x2x$T> = [[[0, 1]]]
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3x$T> = [[[1, 1, 0]]]

  - name: pairs
    source: numpy
    types: [i4, ui2, ui4, ui8, ui16, ui32, ui64]
    operands:
      - tensor<1x1x6x$T> = [[[1, 2, 1, 2, 0, 0]]]
      - tensor<1x1x2x$T> = [[[0, 1]]]
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3x$T> = [[[2, 2, 0]]]

  - name: pairs
    source: numpy
    types: [i8, i16, i32, i64, bf16, f16, f32, f64]
    operands:
      - tensor<1x1x6x$T> = [[[-1, 4, -1, 4, -3, -3]]]
      - tensor<1x1x2x$T> = [[[-2, -1]]]
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3x$T> = [[[-2, -2, 9]]]

  - name: pairs
    source: numpy
    types: [f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<1x1x6x$T> = [[[1, 2, 1, 2, 0, 0]]]
      - tensor<1x1x2x$T> = [[[0, 1]]]
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3x$T> = [[[2, 2, 0]]] +- 0

  - name: pairs
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<1x1x6xf8E8M0FNU> = [[[2, 2, 1, 1, 2, 2]]]
      - tensor<1x1x2xf8E8M0FNU> = [[[1, 1]]]
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3xf8E8M0FNU> = [[[4, 2, 4]]]

  - name: pairs
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<1x1x6x$T> = [[[(-1, 0), (3, -1), (-1, 0), (3, 1), (-3, 1), (-3, -2)]]]
      - tensor<1x1x2x$T> = [[[(-2, 1), (-1, 1)]]]
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3x$T> = [[[(0, 3), (-2, 1), (10, -6)]]] +- 0

  - name: pairs
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<1x1x6xtf32> = [[[-1, 4, -1, 4, -3, -3]]]
      - tensor<1x1x2xtf32> = [[[-2, -1]]]
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3xtf32> = [[[-2, -2, 9]]]

  - name: pairs_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<1x1x6x!quant.uniform<i8:f32, 0.5:-3>> = [[[-1, 4, -1, 4, -3, -3]]]
      - tensor<1x1x2x!quant.uniform<i8:f32, 0.25:0>> = [[[-2, -1]]]
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3x!quant.uniform<i8:f32, 0.5:-3>> = [[[-6, -6, -3]]] +- 1

  - name: defaults
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x5x2xf32> = [[[[3, 2], [3, 4], [-3, -3], [1, -3], [4, 3]], [[3, 4], [4, 1], [-1, 3], [3, -2], [-2, -1]], [[1, 4], [1, -1], [-3, 2], [1, 1], [-2, 1]], [[-1, -2], [-1, -1], [-3, -3], [-2, -3], [3, 2]]]]
      - tensor<2x3x2x2xf32> = [[[[2, 4], [-3, 3]], [[-3, -2], [-2, 3]], [[4, 3], [1, 1]]], [[[2, 3], [4, -2]], [[-3, 1], [-3, -1]], [[-2, 2], [1, -2]]]]
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<1x3x3x2xf32> = [[[[-20, 8], [8, 37], [35, -23]], [[5, 6], [12, 37], [-24, -33]], [[-22, 5], [28, 18], [-31, -10]]]]

  - name: strides
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x5x2xf32> = [[[[2, 4], [-3, 3], [3, -3], [4, -1], [-1, 2]], [[1, 1], [4, 4], [4, 2], [-1, -2], [2, -3]], [[2, -2], [3, -1], [-1, 4], [-1, -1], [2, -2]], [[-1, -1], [3, -3], [-1, 3], [2, 1], [3, 2]]]]
      - tensor<2x3x2x2xf32> = [[[[-1, 2], [3, -3]], [[-1, 1], [1, 4]], [[-2, 3], [3, 2]]], [[[2, -3], [4, 2]], [[4, -2], [-2, 1]], [[2, 4], [-1, -3]]]]
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2, 3>'
    results:
      - tensor<1x2x1x2xf32> = [[[[21, 9]], [[9, -7]]]]

  - name: padding
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x5x2xf32> = [[[[4, 4], [-1, -3], [-2, 2], [-1, -1], [-1, 3]], [[4, 4], [3, -1], [4, 2], [3, 1], [1, 3]], [[4, 3], [2, 4], [-3, 1], [-2, 2], [-1, 1]], [[2, 4], [2, -1], [2, 4], [-1, -2], [2, -1]]]]
      - tensor<2x3x2x2xf32> = [[[[1, 2], [2, -3]], [[-3, 3], [-1, 4]], [[2, 1], [-2, 2]]], [[[-2, 4], [-1, -3]], [[2, -1], [4, 1]], [[-3, 2], [-2, 3]]]]
      - const tensor<2x2xi64> = [[1, 0], [0, 2]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<1x4x5x2xf32> = [[[[-24, 4], [14, 4], [-7, -7], [13, 3], [-1, -13]], [[-16, -3], [-3, 28], [-11, 7], [4, 21], [0, -16]], [[24, 15], [-17, 36], [4, 12], [3, 6], [8, -14]], [[-30, 29], [34, -6], [-23, -10], [8, -10], [-2, 6]]]] +- 0

  - name: padding_wider_than_the_kernel
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x5x2xf32> = [[[[-2, 2], [-3, -1], [-3, -2], [-3, 4], [-2, -3]], [[2, -3], [3, -1], [1, -3], [1, -3], [-1, -2]], [[-1, -1], [-3, -3], [3, -3], [-2, 2], [1, -1]], [[4, -1], [-3, -1], [3, -3], [-2, -2], [2, 4]]]]
      - tensor<2x3x2x2xf32> = [[[[4, 2], [4, 2]], [[-3, 4], [-2, 2]], [[1, -2], [-1, 1]]], [[[2, 3], [-1, -2]], [[-2, -3], [1, -1]], [[4, -2], [3, 2]]]]
      - const tensor<2x2xi64> = [[3, 0], [0, 4]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 3, 3>'
    results:
      - tensor<1x2x3x2xf32> = [[[[0, 0], [0, 0], [0, 0]], [[5, -14], [21, 2], [0, 0]]]] +- 0

  - name: negative_padding
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x5x2xf32> = [[[[1, 4], [4, -2], [3, 3], [-1, 2], [1, -2]], [[-1, -2], [-2, -2], [-3, 4], [-1, -1], [-1, 4]], [[-2, -2], [-2, 2], [-2, 1], [3, -2], [2, -1]], [[1, 4], [3, 4], [1, 3], [-3, -3], [3, 3]]]]
      - tensor<2x3x2x2xf32> = [[[[-1, -2], [3, 4]], [[-2, 4], [-3, -3]], [[-3, 1], [2, 4]]], [[[1, -3], [-3, 1]], [[-2, -3], [-2, 3]], [[3, 1], [-1, 1]]]]
      - const tensor<2x2xi64> = [[-1, 1], [1, -2]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<1x3x2x2xf32> = [[[[10, -8], [19, 20]], [[15, 20], [-23, -8]], [[-15, 11], [-4, 27]]]]

  - name: lhs_dilation
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x5x2xf32> = [[[[3, -1], [-3, -2], [3, -2], [1, -3], [-2, -3]], [[-2, -2], [-3, -1], [-1, -1], [4, 4], [2, 1]], [[-3, -3], [-3, 2], [1, 4], [-3, -3], [1, 2]], [[4, 1], [-3, 2], [4, 4], [-3, -2], [3, -2]]]]
      - tensor<2x3x2x2xf32> = [[[[4, -3], [-1, 3]], [[-1, -3], [1, 3]], [[-1, 3], [1, 3]]], [[[-2, 4], [-1, 2]], [[-1, 2], [4, -2]], [[3, 4], [2, -1]]]]
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      lhs_dilation: 'array<i64: 2, 1>'
    results:
      - tensor<1x6x3x2xf32> = [[[[9, -6], [-19, -18], [9, -42]], [[0, -19], [24, -2], [23, 1]], [[-4, 0], [-11, 30], [-4, 9]], [[31, -28], [4, -23], [-8, 14]], [[-1, 30], [-11, 6], [1, 18]], [[22, 20], [3, -18], [-12, 36]]]] +- 0

  - name: transposed
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x5x2xf32> = [[[[4, -2], [3, -1], [-1, 4], [4, -2], [3, -3]], [[1, 2], [1, 2], [-2, 4], [2, 3], [2, 4]], [[-3, -1], [1, -2], [2, -2], [4, 2], [-1, -1]], [[-3, 2], [-1, 3], [2, 2], [-1, -3], [-1, 1]]]]
      - tensor<2x3x2x2xf32> = [[[[1, 4], [2, -2]], [[2, -2], [3, 3]], [[-2, -1], [2, 4]]], [[[-2, -1], [-3, 3]], [[4, 3], [2, -3]], [[2, -1], [3, 3]]]]
      - const tensor<2x2xi64> = [[1, 1], [2, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      lhs_dilation: 'array<i64: 2, 3>'
      window_strides: 'array<i64: 1, 2>'
    results:
      - tensor<1x8x7x2xf32> = [[[[2, -10], [-2, -10], [10, 12], [10, 13], [-10, 13], [12, 18], [-3, -12]], [[-12, -12], [0, 20], [3, -9], [10, 17], [7, -12], [2, -14], [-12, -15]], [[8, 5], [-8, 5], [8, -3], [8, 14], [-8, 14], [14, -3], [16, 10]], [[2, 7], [5, 0], [8, 4], [12, 18], [6, -16], [13, 5], [4, 14]], [[-9, 0], [9, 0], [0, 9], [-2, -8], [2, -8], [20, 6], [-5, -2]], [[4, -1], [-5, -10], [-4, -8], [-8, -10], [-2, 12], [14, -2], [0, -3]], [[0, 9], [0, 9], [2, -12], [10, 4], [-10, 4], [-10, 6], [1, 4]], [[10, 11], [1, -16], [7, 11], [0, 6], [6, 4], [-11, -7], [4, 5]]]] +- 0

  - name: dilates_before_padding
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x5x2xf32> = [[[[2, 2], [-1, 2], [1, -1], [3, 2], [4, 3]], [[2, 2], [-1, -1], [-2, -1], [2, 4], [4, 4]], [[1, 4], [1, 2], [1, 2], [-3, 3], [-1, 1]], [[1, 1], [-2, 1], [3, 2], [-3, 1], [1, 4]]]]
      - tensor<2x3x2x2xf32> = [[[[2, 4], [1, 2]], [[4, -1], [4, 2]], [[3, 1], [-2, -2]]], [[[1, 4], [2, 3]], [[3, 2], [-3, 4]], [[2, 2], [-1, 2]]]]
      - const tensor<2x2xi64> = [[0, 0], [-1, -3]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      lhs_dilation: 'array<i64: 1, 2>'
    results:
      - tensor<1x3x3x2xf32> = [[[[4, -1], [-1, -10], [-3, -11]], [[-11, 9], [-2, 10], [-15, 10]], [[3, 3], [7, 10], [15, 17]]]]

  - name: rhs_dilation
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x5x2xf32> = [[[[1, 2], [3, 2], [-3, -1], [2, 4], [3, 1]], [[-1, -2], [2, -1], [-3, 2], [3, -1], [4, -2]], [[3, 2], [-1, -2], [-1, -2], [-2, 4], [3, 1]], [[4, 2], [-1, 3], [3, -1], [2, 3], [2, -2]]]]
      - tensor<2x3x2x2xf32> = [[[[3, 3], [2, 3]], [[1, -2], [-1, 2]], [[-2, -2], [4, 2]]], [[[1, 3], [-1, 3]], [[3, 4], [1, -1]], [[4, 3], [-1, -3]]]]
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      rhs_dilation: 'array<i64: 3, 2>'
    results:
      - tensor<1x1x1x2xf32> = [[[[23, 52]]]]

  - name: dilated_kernel_too_large
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<1x4x5x2xf32> = [[[[1, -3], [-2, 3], [3, 2], [3, -2], [-1, 1]], [[-3, 2], [2, 2], [2, 4], [4, -3], [-2, 3]], [[4, 3], [-2, -1], [-2, 2], [-1, 2], [-2, 2]], [[2, 3], [4, 1], [-1, 2], [-1, -3], [2, 3]]]]
      - tensor<2x3x2x2xf32> = [[[[-1, -1], [-1, 2]], [[2, -2], [-1, 4]], [[-3, 1], [1, 3]]], [[[-3, 4], [-3, -2]], [[4, 2], [4, 3]], [[-3, -2], [2, -3]]]]
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      rhs_dilation: 'array<i64: 1, 3>'
    results:
      - tensor<1x3x0x2xf32> = []

  - name: reverses_rows
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x5x2xf32> = [[[[1, -1], [1, -2], [-2, 3], [-2, -1], [4, -2]], [[2, 2], [2, -1], [2, -2], [4, -3], [-3, -1]], [[-2, 1], [-1, -1], [-3, 2], [-1, 4], [-2, -3]], [[-1, 3], [4, 1], [4, 2], [-2, 1], [4, -1]]]]
      - tensor<2x3x2x2xf32> = [[[[-2, -3], [4, 3]], [[-3, -1], [2, 4]], [[4, 3], [3, 3]]], [[[4, 4], [1, 4]], [[-2, -2], [4, 1]], [[-2, 1], [4, -2]]]]
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_reversal: 'array<i1: true, false>'
    results:
      - tensor<1x3x3x2xf32> = [[[[7, -18], [7, -13], [-66, -25]], [[-7, 20], [-6, 28], [-4, 5]], [[31, 20], [10, -17], [21, 15]]]]

  - name: reverses_columns
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x5x2xf32> = [[[[2, 3], [-1, 4], [-1, 4], [4, 1], [-3, 4]], [[-2, -1], [4, 2], [1, -2], [-3, -1], [-1, 2]], [[3, -3], [2, 2], [1, -2], [3, -1], [2, 4]], [[3, -3], [-2, -2], [4, -1], [2, 1], [-3, 4]]]]
      - tensor<2x3x2x2xf32> = [[[[4, -3], [1, 2]], [[-1, 4], [2, 1]], [[-1, -2], [1, 2]]], [[[4, -2], [-2, -1]], [[-1, 4], [1, 2]], [[-1, 2], [2, 2]]]]
      - const tensor<2x2xi64> = [[0, 0], [1, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_reversal: 'array<i1: false, true>'
      rhs_dilation: 'array<i64: 1, 2>'
    results:
      - tensor<1x3x2x2xf32> = [[[[14, 17], [-9, 13]], [[1, 32], [-18, 3]], [[19, -18], [-33, 8]]]]

  - name: precision_config
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x5x2xf32> = [[[[2, -1], [1, -2], [-1, 3], [1, 4], [-3, 1]], [[1, -2], [-2, 2], [2, 3], [2, 3], [-2, 2]], [[2, 3], [3, -2], [-2, -2], [-2, 2], [-3, 4]], [[4, 2], [4, -3], [2, 1], [3, -1], [-2, 4]]]]
      - tensor<2x3x2x2xf32> = [[[[2, 1], [-2, -3]], [[-1, -1], [2, 2]], [[-2, 3], [-3, -3]]], [[[4, 3], [3, 3]], [[3, -3], [-3, -3]], [[-3, 4], [1, 4]]]]
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      precision_config: '[#stablehlo<precision HIGHEST>, #stablehlo<precision HIGH>]'
    results:
      - tensor<1x3x3x2xf32> = [[[[-23, 5], [-9, 10], [24, -15]], [[35, 6], [-3, 8], [-13, -23]], [[39, 13], [6, -3], [33, 0]]]] +- 0

  - name: padding_argument
    source: numpy
    types: [f32]
    operands:
      - tensor<2x2x4xf32> = [[[2, 2, 4, -1], [1, -1, -2, 2]], [[1, -1, 4, 1], [4, 2, 4, 3]]]
      - tensor<3x2x2xf32> = [[[4, -1], [1, -3]], [[-2, -3], [1, -2]], [[-2, 4], [-2, -3]]]
      - tensor<1x2xi32> = [[2, -1]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<2x3x4xf32> = [[[0, -5, 10, 9], [0, -8, -7, -13], [0, 5, 5, 20]], [[0, -13, 3, -18], [0, -11, 1, -16], [0, -8, -20, 2]]] +- 0

  - name: constant_data
    source: numpy
    types: [i32]
    operands:
      - const tensor<2x2x4xi32> = [[[2, 2, 4, -1], [1, -1, -2, 2]], [[1, -1, 4, 1], [4, 2, 4, 3]]]
      - const tensor<3x2x2xi32> = [[[4, -1], [1, -3]], [[-2, -3], [1, -2]], [[-2, 4], [-2, -3]]]
      - tensor<1x2xi32> = [[2, -1]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<2x3x4xi32> = [[[0, -5, 10, 9], [0, -8, -7, -13], [0, 5, 5, 20]], [[0, -13, 3, -18], [0, -11, 1, -16], [0, -8, -20, 2]]]

  - name: padded_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x2x4xf32> as tensor<?x?x?xf32> = [[[2, 2, 4, -1], [1, -1, -2, 2]], [[1, -1, 4, 1], [4, 2, 4, 3]]]
      - tensor<3x2x2xf32> = [[[4, -1], [1, -3]], [[-2, -3], [1, -2]], [[-2, 4], [-2, -3]]]
      - tensor<1x2xi8> = [[2, -1]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<2x3x4xf32> as tensor<?x?x?xf32> = [[[0, -5, 10, 9], [0, -8, -7, -13], [0, 5, 5, 20]], [[0, -13, 3, -18], [0, -11, 1, -16], [0, -8, -20, 2]]] +- 0

  - name: quantized_pads_with_real_zero
    source: numpy
    tags: [quantized]
    operands:
      - tensor<1x2x4x!quant.uniform<i8:f32, 0.5:-3>> = [[[-1, 4, -1, 4], [-3, -3, -2, -1]]]
      - tensor<3x2x2x!quant.uniform<i8:f32, 0.25:0>> = [[[1, -3], [-3, 3]], [[-1, -3], [-3, -2]], [[4, 1], [2, 2]]]
      - const tensor<1x2xi64> = [[1, 1]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<1x3x5x!quant.uniform<i32:f32, 0.125:7>> = [[[1, -12, 11, -9, 8], [1, -16, -8, -23, -6], [9, 22, 39, 28, 39]]]

  - name: quantized_rhs_zero_point
    source: numpy
    tags: [quantized]
    operands:
      - tensor<1x2x4x!quant.uniform<i8:f32, 0.5:-3>> = [[[-1, 4, -1, 4], [-3, -3, -2, -1]]]
      - tensor<3x2x2x!quant.uniform<i8:f32, 0.25:2>> = [[[1, -3], [-3, 3]], [[-1, -3], [-3, -2]], [[4, 1], [2, 2]]]
      - const tensor<1x2xi64> = [[1, 1]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<1x3x5x!quant.uniform<i32:f32, 0.125:7>> = [[[-3, -30, -9, -33, -10], [-3, -34, -28, -47, -24], [5, 4, 19, 4, 21]]]

  - name: quantized_per_axis
    source: numpy
    tags: [optional, dialect, quantized]
    operands:
      - tensor<1x2x4x!quant.uniform<i8:f32, 0.5:-3>> = [[[-1, 4, -1, 4], [-3, -3, -2, -1]]]
      - tensor<3x2x2x!quant.uniform<i8:f32:0, {0.25:0, 0.5:0, 1.0:0}>> = [[[1, -3], [-3, 3]], [[-1, -3], [-3, -2]], [[4, 1], [2, 2]]]
      - const tensor<1x2xi64> = [[1, 1]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<1x3x5x!quant.uniform<i32:f32, 0.125:7>> = [[[1, -12, 11, -9, 8], [-5, -39, -23, -53, -19], [15, 67, 135, 91, 135]]]

  - name: quantized_per_axis_result
    source: numpy
    tags: [optional, dialect, quantized]
    operands:
      - tensor<1x2x4x!quant.uniform<i8:f32, 0.5:-3>> = [[[-1, 4, -1, 4], [-3, -3, -2, -1]]]
      - tensor<3x2x2x!quant.uniform<i8:f32:0, {0.25:0, 0.5:0, 1.0:0}>> = [[[1, -3], [-3, 3]], [[-1, -3], [-3, -2]], [[4, 1], [2, 2]]]
      - const tensor<1x2xi64> = [[1, 1]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<1x3x5x!quant.uniform<i8:f32:1, {0.125:1, 0.25:1, 0.5:1}>> = [[[-5, -18, 5, -15, 2], [-5, -22, -14, -29, -12], [3, 16, 33, 22, 33]]]

  - name: quantized_hybrid
    source: numpy
    tags: [quantized]
    operands:
      - tensor<1x2x4xf32> = [[[-1, 4, -1, 4], [-3, -3, -2, -1]]]
      - tensor<3x2x2x!quant.uniform<i8:f32, 0.25:0>> = [[[1, -3], [-3, 3]], [[-1, -3], [-3, -2]], [[4, 1], [2, 2]]]
      - const tensor<1x2xi64> = [[1, 1]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<1x3x5xf32> = [[[-1.5, -3.25, 2.5, -2.5, 1.75], [2.25, 1, 3, -0.75, -0.25], [-1.75, -3, 1.25, -1.5, 3.5]]]

  - name: quantized_hybrid_per_axis
    source: numpy
    tags: [optional, dialect, quantized]
    operands:
      - tensor<1x2x4xf32> = [[[-1, 4, -1, 4], [-3, -3, -2, -1]]]
      - tensor<3x2x2x!quant.uniform<i8:f32:0, {0.25:0, 0.5:0, 1.0:0}>> = [[[1, -3], [-3, 3]], [[-1, -3], [-3, -2]], [[4, 1], [2, 2]]]
      - const tensor<1x2xi64> = [[1, 1]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<1x3x5xf32> = [[[-1.5, -3.25, 2.5, -2.5, 1.75], [4.5, 2, 6, -1.5, -0.5], [-7, -12, 5, -6, 14]]]

  - name: pairs
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<1x1x6xf8E5M3FNU> = [[[1, 2, 1, 2, 0, 0]]]
      - tensor<1x1x2xf8E5M3FNU> = [[[0, 1]]]
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3xf8E5M3FNU> = [[[2, 2, 0]]] +- 0

  - name: pairs
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<1x1x6x$T> = [[[(-1, 0), (3, -1), (-1, 0), (3, 1), (-3, 1), (-3, -2)]]]
      - tensor<1x1x2x$T> = [[[(-2, 1), (-1, 1)]]]
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3x$T> = [[[(0, 3), (-2, 1), (10, -6)]]] +- 0

  - name: c1_ranks_differ
    breaks: dynamic_conv.C1
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2x1xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: empty_kernel
    breaks: dynamic_conv
    tags: [optional, convention]
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x0x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<2x4x?x2xf32>

  - name: padding_of_floats
    breaks: dynamic_conv
    operands: [tensor<2x2x3x3xf32>, tensor<4x2x2x2xf32>, tensor<2x2xf32>]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c2_window_strides_too_short
    breaks: dynamic_conv.C2
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 1>'
    results: [tensor<2x4x2x2xf32>]

  - name: c2_window_strides_too_long
    breaks: dynamic_conv.C2
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 1, 1, 1>'
    results: [tensor<2x4x2x2xf32>]

  - name: c3_window_strides_zero
    breaks: dynamic_conv.C3
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 1, 0>'
    results: [tensor<2x4x2x2xf32>]

  - name: c3_window_strides_negative
    breaks: dynamic_conv.C3
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: -1, 1>'
    results: [tensor<2x4x2x2xf32>]

  - name: c4_too_few_rows
    breaks: dynamic_conv.C4
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c4_too_many_rows
    breaks: dynamic_conv.C4
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<3x2xi64> = [[0, 0], [0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c4_three_columns
    breaks: dynamic_conv.C4
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x3xi64> = [[0, 0, 0], [0, 0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c4_flat
    breaks: dynamic_conv.C4
    also: [dynamic_conv.I3]
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<4xi64> = [0, 0, 0, 0]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c5_lhs_dilation_too_short
    breaks: dynamic_conv.C5
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      lhs_dilation: 'array<i64: 1>'
    results: [tensor<2x4x2x2xf32>]

  - name: c5_lhs_dilation_too_long
    breaks: dynamic_conv.C5
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      lhs_dilation: 'array<i64: 1, 1, 1>'
    results: [tensor<2x4x2x2xf32>]

  - name: c6_lhs_dilation_zero
    breaks: dynamic_conv.C6
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      lhs_dilation: 'array<i64: 1, 0>'
    results: [tensor<2x4x2x2xf32>]

  - name: c6_lhs_dilation_negative
    breaks: dynamic_conv.C6
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      lhs_dilation: 'array<i64: -1, 1>'
    results: [tensor<2x4x2x2xf32>]

  - name: c7_rhs_dilation_too_short
    breaks: dynamic_conv.C7
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      rhs_dilation: 'array<i64: 1>'
    results: [tensor<2x4x2x2xf32>]

  - name: c7_rhs_dilation_too_long
    breaks: dynamic_conv.C7
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      rhs_dilation: 'array<i64: 1, 1, 1>'
    results: [tensor<2x4x2x2xf32>]

  - name: c8_rhs_dilation_zero
    breaks: dynamic_conv.C8
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      rhs_dilation: 'array<i64: 1, 0>'
    results: [tensor<2x4x2x2xf32>]

  - name: c8_rhs_dilation_negative
    breaks: dynamic_conv.C8
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      rhs_dilation: 'array<i64: -1, 1>'
    results: [tensor<2x4x2x2xf32>]

  - name: c9_too_short
    breaks: dynamic_conv.C9
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_reversal: 'array<i1: false>'
    results: [tensor<2x4x2x2xf32>]

  - name: c9_too_long
    breaks: dynamic_conv.C9
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_reversal: 'array<i1: false, false, false>'
    results: [tensor<2x4x2x2xf32>]

  - name: c10_batch_not_divisible
    breaks: dynamic_conv.C10
    operands:
      - tensor<3x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '2 : i64'
    results: [tensor<1x4x2x2xf32>]

  - name: c11_features_not_divisible
    breaks: dynamic_conv.C11
    also: [dynamic_conv.C14]
    operands:
      - tensor<2x5x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '2 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c12_too_few_input_spatial_dimensions
    breaks: dynamic_conv.C12
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 3], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2, 3]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c12_too_many_input_spatial_dimensions
    breaks: dynamic_conv.C12
    also: [dynamic_conv.C13]
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2, 3, 4], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 3], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2, 3]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c13_repeated
    breaks: dynamic_conv.C13
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2, 2], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 3], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2, 3]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c13_feature_is_spatial
    breaks: dynamic_conv.C13
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 2, input_spatial_dimensions = [2, 3], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 3], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2, 3]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c13_negative
    breaks: dynamic_conv.C13
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = -1, input_spatial_dimensions = [2, 3], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 3], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2, 3]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c13_past_rank
    breaks: dynamic_conv.C13
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2, 4], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 3], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2, 3]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c17_too_few_kernel_spatial_dimensions
    breaks: dynamic_conv.C17
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2, 3], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2, 3]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c17_too_many_kernel_spatial_dimensions
    breaks: dynamic_conv.C17
    also: [dynamic_conv.C18]
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2, 3], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 3, 4], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2, 3]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c18_repeated
    breaks: dynamic_conv.C18
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2, 3], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 2], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2, 3]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c18_feature_is_spatial
    breaks: dynamic_conv.C18
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2, 3], kernel_input_feature_dimension = 2, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 3], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2, 3]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c18_negative
    breaks: dynamic_conv.C18
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2, 3], kernel_input_feature_dimension = -1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 3], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2, 3]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c18_past_rank
    breaks: dynamic_conv.C18
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2, 3], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 4], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2, 3]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c19_too_few_output_spatial_dimensions
    breaks: dynamic_conv.C19
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2, 3], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 3], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c19_too_many_output_spatial_dimensions
    breaks: dynamic_conv.C19
    also: [dynamic_conv.C20]
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2, 3], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 3], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2, 3, 4]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c20_repeated
    breaks: dynamic_conv.C20
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2, 3], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 3], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2, 2]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c20_feature_is_spatial
    breaks: dynamic_conv.C20
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2, 3], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 3], output_batch_dimension = 0, output_feature_dimension = 2, output_spatial_dimensions = [2, 3]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c20_negative
    breaks: dynamic_conv.C20
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2, 3], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 3], output_batch_dimension = 0, output_feature_dimension = -1, output_spatial_dimensions = [2, 3]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c20_past_rank
    breaks: dynamic_conv.C20
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<raw input_batch_dimension = 0, input_feature_dimension = 1, input_spatial_dimensions = [2, 3], kernel_input_feature_dimension = 1, kernel_output_feature_dimension = 0, kernel_spatial_dimensions = [2, 3], output_batch_dimension = 0, output_feature_dimension = 1, output_spatial_dimensions = [2, 4]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c14_kernel_features
    breaks: dynamic_conv.C14
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x3x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c14_kernel_features_not_divided
    breaks: dynamic_conv.C14
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '2 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c15_outputs_not_divisible
    breaks: dynamic_conv.C15
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<3x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '2 : i64'
    results: [tensor<1x3x2x2xf32>]

  - name: c16_outputs_not_divisible
    breaks: dynamic_conv.C16
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<3x1x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '2 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x3x2x2xf32>]

  - name: c21_zero
    breaks: dynamic_conv.C21
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '0 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c22_zero
    breaks: dynamic_conv.C22
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '0 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c21_negative
    breaks: dynamic_conv.C21
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '-1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c22_negative
    breaks: dynamic_conv.C22
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '-1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c23_both_groups
    breaks: dynamic_conv.C23
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x1x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '2 : i64'
      batch_group_count: '2 : i64'
    results: [tensor<1x4x2x2xf32>]

  - name: c24_three_precisions
    breaks: dynamic_conv.C24
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      precision_config: '[#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]'
    results: [tensor<2x4x2x2xf32>]

  - name: c25_batch
    breaks: dynamic_conv.C25
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<1x4x2x2xf32>]

  - name: c25_features
    breaks: dynamic_conv.C25
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x2x2x2xf32>]

  - name: c25_windows
    breaks: dynamic_conv.C25
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x3xf32>]

  - name: c26_rank
    breaks: dynamic_conv.C26
    also: [dynamic_conv.C25]
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2x1xf32>]

  - name: c28_rhs_not_quantized
    breaks: dynamic_conv.C28
    operands:
      - tensor<2x2x3x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<2x4x2x2x!quant.uniform<i8:f32, 0.25:0>>

  - name: c28_result_not_quantized
    breaks: dynamic_conv.C28
    operands:
      - tensor<2x2x3x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<4x2x2x2x!quant.uniform<i8:f32, 0.25:0>>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c28_lhs_not_quantized
    breaks: dynamic_conv.C28
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2x!quant.uniform<i8:f32, 0.25:0>>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<2x4x2x2x!quant.uniform<i8:f32, 0.25:0>>

  - name: c28_only_result_quantized
    breaks: dynamic_conv.C28
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xf32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<2x4x2x2x!quant.uniform<i8:f32, 0.25:0>>

  - name: c31_storage_types
    breaks: dynamic_conv.C31
    operands:
      - tensor<2x2x3x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<4x2x2x2x!quant.uniform<i16:f32, 0.25:0>>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<2x4x2x2x!quant.uniform<i8:f32, 0.25:0>>

  - name: c32_rhs_expressed_type
    breaks: dynamic_conv.C32
    operands:
      - tensor<2x2x3x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<4x2x2x2x!quant.uniform<i8:f64, 0.25:0>>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<2x4x2x2x!quant.uniform<i8:f32, 0.25:0>>

  - name: c32_result_expressed_type
    breaks: dynamic_conv.C32
    operands:
      - tensor<2x2x3x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<4x2x2x2x!quant.uniform<i8:f32, 0.25:0>>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<2x4x2x2x!quant.uniform<i8:f64, 0.25:0>>

  - name: c33_only_result_per_axis
    breaks: dynamic_conv.C33
    operands:
      - tensor<2x2x3x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<4x2x2x2x!quant.uniform<i8:f32, 0.25:0>>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<2x4x2x2x!quant.uniform<i8:f32:1, {0.5:0, 0.5:0, 0.5:0, 0.5:0}>>

  - name: c34_hybrid_expressed_type
    breaks: dynamic_conv.C34
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2x!quant.uniform<i8:f64, 0.25:0>>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c34_hybrid_result_type
    breaks: dynamic_conv.C34
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2x!quant.uniform<i8:f32, 0.25:0>>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf64>]

  - name: i1_lhs_per_axis
    breaks: dynamic_conv.I1
    operands:
      - tensor<2x2x3x3x!quant.uniform<i8:f32:0, {0.5:0, 0.5:0}>>
      - tensor<4x2x2x2x!quant.uniform<i8:f32, 0.25:0>>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<2x4x2x2x!quant.uniform<i8:f32, 0.25:0>>

  - name: c27_element_types
    breaks: dynamic_conv.C27
    operands:
      - tensor<2x2x3x3xf32>
      - tensor<4x2x2x2xi32>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results: [tensor<2x4x2x2xf32>]

  - name: c29_rhs_axis
    breaks: dynamic_conv.C29
    operands:
      - tensor<2x2x3x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<4x2x2x2x!quant.uniform<i8:f32:1, {0.5:0, 0.5:0}>>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<2x4x2x2x!quant.uniform<i8:f32, 0.25:0>>

  - name: c30_result_axis
    breaks: dynamic_conv.C30
    operands:
      - tensor<2x2x3x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<4x2x2x2x!quant.uniform<i8:f32:0, {0.5:0, 0.5:0, 0.5:0, 0.5:0}>>
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<2x4x2x2x!quant.uniform<i8:f32:0, {0.5:0, 0.5:0}>>

  # Add vectors below this line. The generators rewrite everything above it.
