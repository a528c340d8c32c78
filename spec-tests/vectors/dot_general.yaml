version: 1
op: dot_general
vectors:
  - name: matrices
    source: numpy
    types: [i1, i2]
    operands:
      - tensor<2x2x$T> = [[1, 1], [1, 1]]
      - tensor<2x2x$T> = [[0, 0], [0, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2x$T> = [[0, 1], [0, 1]]

  - name: matrices
    source: numpy
    types: [i4, ui2, ui4, ui8, ui16, ui32, ui64]
    operands:
      - tensor<2x2x$T> = [[1, 2], [1, 2]]
      - tensor<2x2x$T> = [[0, 0], [0, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2x$T> = [[0, 2], [0, 2]]

  - name: matrices
    source: numpy
    types: [i8, i16, i32, i64, bf16, f16, f32, f64]
    operands:
      - tensor<2x2x$T> = [[-1, 4], [-1, 4]]
      - tensor<2x2x$T> = [[-3, -3], [-2, -1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2x$T> = [[-5, -1], [-5, -1]]

  - name: matrices
    source: numpy
    types: [f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x2x$T> = [[1, 2], [1, 2]]
      - tensor<2x2x$T> = [[0, 0], [0, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2x$T> = [[0, 2], [0, 2]] +- 0

  - name: matrices
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<2x2xf8E8M0FNU> = [[1, 1], [1, 1]]
      - tensor<2x2xf8E8M0FNU> = [[1, 2], [1, 2]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2xf8E8M0FNU> = [[2, 4], [2, 4]]

  - name: matrices
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<2x2x$T> = [[(-1, 0), (3, -1)], [(-1, 0), (3, 1)]]
      - tensor<2x2x$T> = [[(-3, 1), (-3, -2)], [(-2, 1), (-1, 1)]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2x$T> = [[(-2, 4), (1, 6)], [(-4, 0), (-1, 4)]] +- 0

  - name: matrices
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x2xtf32> = [[-1, 4], [-1, 4]]
      - tensor<2x2xtf32> = [[-3, -3], [-2, -1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2xtf32> = [[-5, -1], [-5, -1]]

  - name: matrices_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[-1, 4], [-1, 4]]
      - tensor<2x2x!quant.uniform<i8:f32, 0.25:0>> = [[-3, -3], [-2, -1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[-8, -6], [-8, -6]] +- 1

  - name: oblong
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<2x3x$T> = [[3, 4, 4], [1, 2, 1]]
      - tensor<3x4x$T> = [[1, -1, 4, 3], [-3, 1, 1, 1], [2, 2, 4, 4]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x$T> = [[-1, 9, 32, 29], [-3, 3, 10, 9]]

  - name: lhs_transposed
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x2x$T> = [[-2, -3], [-2, -2], [-3, 4]]
      - tensor<3x4x$T> = [[4, 2, -1, 4], [3, 3, -3, -1], [-2, 4, 4, 4]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x$T> = [[-8, -22, -4, -18], [-26, 4, 25, 6]]

  - name: rhs_transposed
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<2x3x$T> = [[-2, -3, -3], [-1, 4, -1]]
      - tensor<4x3x$T> = [[3, -2, -1], [4, -2, 4], [4, -2, 2], [2, -2, -3]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<2x4x$T> = [[3, -14, -8, 11], [-10, -16, -14, -7]]

  - name: both_transposed
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x2x$T> = [[3, 3], [3, -1], [3, -1]]
      - tensor<4x3x$T> = [[3, 4, 1], [2, -2, 2], [-2, 2, 2], [-2, -3, 4]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<2x4x$T> = [[24, 6, 6, -3], [4, 6, -10, -7]]

  - name: inner
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x$T> = [-2, 2, 1]
      - tensor<3x$T> = [1, -3, 4]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<$T> = -4

  - name: outer
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<2x$T> = [2, 2]
      - tensor<4x$T> = [-1, -3, 3, -3]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<>'
    results:
      - tensor<2x4x$T> = [[-2, -6, 6, -6], [-2, -6, 6, -6]]

  - name: scalars
    source: numpy
    tags: [scalar]
    types: [i32, f32]
    operands:
      - tensor<$T> = -3
      - tensor<$T> = -1
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<>'
    results:
      - tensor<$T> = 3

  - name: scalar_times_matrix
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<$T> = -2
      - tensor<2x4x$T> = [[-3, 2, 3, -1], [3, 2, 3, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<>'
    results:
      - tensor<2x4x$T> = [[6, -4, -6, 2], [-6, -4, -6, -2]]

  - name: matrix_vector
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<2x3x$T> = [[-3, -1, 2], [3, 4, 4]]
      - tensor<3x$T> = [4, -3, -1]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x$T> = [-11, -4]

  - name: vector_matrix
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x$T> = [3, -2, 2]
      - tensor<3x4x$T> = [[1, 2, -2, 4], [-1, -1, 2, -1], [3, -1, -1, -3]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<4x$T> = [11, 6, -12, 8]

  - name: batched
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x3xf32> = [[[-2, 2, 2], [-2, 1, -3]], [[4, -1, 2], [1, -2, 4]], [[-3, -2, 2], [3, 4, 4]]]
      - tensor<3x3x4xf32> = [[[-2, 3, 2, 1], [1, 2, 4, -3], [2, 1, -2, 2]], [[4, -2, 3, 3], [2, -1, 2, 4], [-1, 3, -1, 2]], [[-1, 2, 2, -2], [1, -1, 4, 4], [4, 2, -2, 3]]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<3x2x4xf32> = [[[10, 0, 0, -4], [-1, -7, 6, -11]], [[12, -1, 8, 12], [-4, 12, -5, 3]], [[9, 0, -18, 4], [17, 10, 14, 22]]] +- 0

  - name: batched
    source: numpy
    types: [i32]
    operands:
      - tensor<3x2x3xi32> = [[[-2, 2, 2], [-2, 1, -3]], [[4, -1, 2], [1, -2, 4]], [[-3, -2, 2], [3, 4, 4]]]
      - tensor<3x3x4xi32> = [[[-2, 3, 2, 1], [1, 2, 4, -3], [2, 1, -2, 2]], [[4, -2, 3, 3], [2, -1, 2, 4], [-1, 3, -1, 2]], [[-1, 2, 2, -2], [1, -1, 4, 4], [4, 2, -2, 3]]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<3x2x4xi32> = [[[10, 0, 0, -4], [-1, -7, 6, -11]], [[12, -1, 8, 12], [-4, 12, -5, 3]], [[9, 0, -18, 4], [17, 10, 14, 22]]]

  - name: batch_in_the_middle
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x3xf32> = [[[-3, -1, -2], [-3, -2, 4], [1, 3, 2]], [[-1, -2, 2], [1, 1, 1], [-2, 2, 4]]]
      - tensor<3x4x3xf32> = [[[1, 3, -3], [-2, -2, 1], [3, 2, -1], [-3, 4, 2]], [[1, 2, 3], [-2, -3, 2], [3, 2, -3], [1, 2, 4]], [[-3, 1, -3], [-3, 1, -3], [-3, 2, 1], [4, -2, -1]]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [1], rhs_batching_dimensions = [2], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<3x2x4xf32> = [[[2, 14, -6, 0], [-9, 0, -15, 9]], [[-9, 16, -2, -24], [6, -4, 6, 4]], [[0, 1, -8, 12], [0, -10, 0, 0]]] +- 0

  - name: batch_in_the_middle
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x3xi32> = [[[-3, -1, -2], [-3, -2, 4], [1, 3, 2]], [[-1, -2, 2], [1, 1, 1], [-2, 2, 4]]]
      - tensor<3x4x3xi32> = [[[1, 3, -3], [-2, -2, 1], [3, 2, -1], [-3, 4, 2]], [[1, 2, 3], [-2, -3, 2], [3, 2, -3], [1, 2, 4]], [[-3, 1, -3], [-3, 1, -3], [-3, 2, 1], [4, -2, -1]]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [1], rhs_batching_dimensions = [2], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<3x2x4xi32> = [[[2, 14, -6, 0], [-9, 0, -15, 9]], [[-9, 16, -2, -24], [6, -4, 6, 4]], [[0, 1, -8, 12], [0, -10, 0, 0]]]

  - name: only_batch
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<2x3x$T> = [[1, -1, -1], [-2, 3, 3]]
      - tensor<3x2x$T> = [[-1, 3], [-1, 4], [-3, 2]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [1, 0]>'
    results:
      - tensor<2x3x$T> = [[-1, 1, 3], [-6, 12, 6]]

  - name: two_batches_out_of_order
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x2x3xf32> = [[[[-1, -3, 3], [-1, 4, 1]], [[-2, -1, 1], [4, -3, -2]]], [[[-3, 2, 1], [3, -1, -3]], [[-3, 1, -1], [-2, -2, 3]]], [[[-3, 4, -1], [3, -2, -3]], [[-1, -2, 3], [-2, -2, 3]]]]
      - tensor<2x3x3x4xf32> = [[[[-1, 2, 2, -2], [-2, 2, 1, 3], [2, 2, 3, 3]], [[2, 1, 2, 3], [3, 2, -1, -1], [2, -1, 3, 1]], [[1, 1, 3, -3], [2, 4, -2, -3], [3, 3, 2, 1]]], [[[4, -1, 3, -3], [-2, 1, 4, -3], [4, 1, 3, -2]], [[-3, -3, -1, -2], [-3, -3, 1, -3], [2, 4, 4, -1]], [[-3, 3, 3, -2], [-1, 2, 2, 2], [-1, -2, 1, -2]]]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [1, 0], rhs_batching_dimensions = [0, 2], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<2x3x2x4xf32> = [[[[-2, -2, 1, -16], [10, 3, 9, 11]], [[14, 2, -7, -14], [-15, -8, 10, 19]], [[-1, -13, 1, -6], [-7, -1, -3, 4]]], [[[-8, 8, -2, 6], [31, -1, 9, -2]], [[4, -8, -13, 4], [7, 10, -4, 18]], [[-11, -15, -8, -2], [-15, -16, -11, 0]]]] +- 0

  - name: two_batches_out_of_order
    source: numpy
    types: [i32]
    operands:
      - tensor<3x2x2x3xi32> = [[[[-1, -3, 3], [-1, 4, 1]], [[-2, -1, 1], [4, -3, -2]]], [[[-3, 2, 1], [3, -1, -3]], [[-3, 1, -1], [-2, -2, 3]]], [[[-3, 4, -1], [3, -2, -3]], [[-1, -2, 3], [-2, -2, 3]]]]
      - tensor<2x3x3x4xi32> = [[[[-1, 2, 2, -2], [-2, 2, 1, 3], [2, 2, 3, 3]], [[2, 1, 2, 3], [3, 2, -1, -1], [2, -1, 3, 1]], [[1, 1, 3, -3], [2, 4, -2, -3], [3, 3, 2, 1]]], [[[4, -1, 3, -3], [-2, 1, 4, -3], [4, 1, 3, -2]], [[-3, -3, -1, -2], [-3, -3, 1, -3], [2, 4, 4, -1]], [[-3, 3, 3, -2], [-1, 2, 2, 2], [-1, -2, 1, -2]]]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [1, 0], rhs_batching_dimensions = [0, 2], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<2x3x2x4xi32> = [[[[-2, -2, 1, -16], [10, 3, 9, 11]], [[14, 2, -7, -14], [-15, -8, 10, 19]], [[-1, -13, 1, -6], [-7, -1, -3, 4]]], [[[-8, 8, -2, 6], [31, -1, 9, -2]], [[4, -8, -13, 4], [7, 10, -4, 18]], [[-11, -15, -8, -2], [-15, -16, -11, 0]]]]

  - name: two_contractions
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<2x3x2x$T> = [[[-1, 2], [2, 3], [-2, -3]], [[1, -2], [4, -1], [3, 3]]]
      - tensor<3x2x4x$T> = [[[2, -1, 4, -1], [3, -3, 1, 3]], [[4, -3, 1, 1], [4, -1, 2, -2]], [[3, 3, -2, 3], [4, 3, -3, 1]]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1, 2], rhs_contracting_dimensions = [0, 1]>'
    results:
      - tensor<2x4x$T> = [[6, -29, 19, -6], [29, 12, -11, 11]]

  - name: two_contractions_crossed
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<2x2x3x$T> = [[[-2, -2, -1], [-1, -2, -3]], [[1, -1, 2], [-3, -3, 1]]]
      - tensor<3x4x2x$T> = [[[4, 4], [3, -3], [3, 3], [3, 2]], [[2, -1], [-2, 4], [3, -2], [4, -3]], [[1, -2], [-3, 2], [3, 2], [-1, 1]]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [2, 0], rhs_contracting_dimensions = [0, 2]>'
    results:
      - tensor<2x4x$T> = [[-12, -2, -6, -6], [-22, 9, -19, -4]]

  - name: two_free_dimensions
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x2xf32> = [[[1, 3], [1, 3], [-2, 4]], [[-1, -3], [-1, 1], [4, -1]]]
      - tensor<2x3x4xf32> = [[[4, 4, -2, 2], [-2, -1, -1, 4], [-1, 4, 4, 3]], [[-1, 1, 1, 3], [3, 1, 3, 2], [-1, 3, -3, 1]]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<2x2x2x4xf32> = [[[[4, -5, -11, 0], [4, -4, 10, 3]], [[2, 25, 7, 30], [2, 18, 0, 19]]], [[[-6, 13, 19, 6], [-6, 10, -16, -1]], [[-13, -17, 1, -5], [7, -5, 3, -8]]]] +- 0

  - name: two_free_dimensions
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x2xi32> = [[[1, 3], [1, 3], [-2, 4]], [[-1, -3], [-1, 1], [4, -1]]]
      - tensor<2x3x4xi32> = [[[4, 4, -2, 2], [-2, -1, -1, 4], [-1, 4, 4, 3]], [[-1, 1, 1, 3], [3, 1, 3, 2], [-1, 3, -3, 1]]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<2x2x2x4xi32> = [[[[4, -5, -11, 0], [4, -4, 10, 3]], [[2, 25, 7, 30], [2, 18, 0, 19]]], [[[-6, 13, 19, 6], [-6, 10, -16, -1]], [[-13, -17, 1, -5], [7, -5, 3, -8]]]]

  - name: everything
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<2x3x2x3x2x$T> = [[[[[1, 4], [2, 1], [2, 4]], [[2, -3], [2, 2], [-3, -1]]], [[[-3, -3], [4, 1], [-1, -2]], [[-1, -1], [-2, -3], [3, 4]]], [[[-3, -2], [1, -1], [-2, 1]], [[-1, -1], [3, -3], [1, 1]]]], [[[[4, 1], [-1, -3], [3, 1]], [[1, 1], [-1, -2], [2, -2]]], [[[1, -1], [1, 3], [-3, 1]], [[-3, 1], [-1, -3], [1, -1]]], [[[3, -2], [-3, 3], [2, 4]], [[-2, 2], [2, 1], [1, -3]]]]]
      - tensor<3x2x4x2x3x$T> = [[[[[-1, -1, 3], [-3, -2, 4]], [[2, -3, 1], [2, 3, -3]], [[-2, 4, -3], [2, -1, 2]], [[-2, 1, -3], [1, -2, -2]]], [[[-3, 1, 2], [-3, 2, -1]], [[-2, 3, 3], [1, -1, 1]], [[-2, -3, 1], [-3, 1, 3]], [[-2, 1, 3], [3, -1, 3]]]], [[[[-2, 3, 3], [4, -2, -3]], [[-3, 3, -2], [3, -3, 4]], [[2, 4, -2], [-3, 2, -1]], [[4, 3, 3], [-2, 2, 1]]], [[[2, -3, 3], [1, 1, -2]], [[1, 1, 4], [3, -2, 2]], [[-1, -1, -2], [3, -3, -1]], [[2, -1, 1], [-1, -2, 2]]]], [[[[4, 2, -3], [2, -2, -3]], [[3, -1, 1], [-3, 2, -3]], [[4, -1, 2], [-2, 3, 4]], [[4, 1, 1], [-2, 1, 1]]], [[[-1, 4, 3], [1, -3, -2]], [[-1, -3, 1], [-2, -1, -3]], [[-1, 2, -3], [-1, -2, 1]], [[3, -3, -3], [1, -1, -3]]]]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [4, 1], rhs_batching_dimensions = [1, 4], lhs_contracting_dimensions = [3, 0], rhs_contracting_dimensions = [0, 3]>'
    results:
      - tensor<2x3x2x4x$T> = [[[[-7, -2, 15, 14], [-21, -18, -11, -9]], [[15, 16, -3, 5], [7, -10, -11, 1]], [[15, -34, 20, 3], [-14, 5, -3, 20]]], [[[-19, -21, -26, 13], [7, 8, -2, 10]], [[-16, -8, -8, -4], [26, -12, 26, -4]], [[-16, -17, -8, -22], [-6, -1, 4, 8]]]]

  - name: past_a_tile
    source: numpy
    types: [f32, f64]
    operands:
      - tensor<7x5x$T> = [[2, -1, 4, 2, 2], [-2, 2, -3, -3, -3], [1, -2, 1, 4, 2], [2, 1, -3, 3, -1], [-1, 3, 1, 2, 1], [-1, -2, 4, -3, -2], [-3, 3, 4, 2, 2]]
      - tensor<5x19x$T> = [[-3, 1, -3, -2, 1, -3, 4, 1, -2, -1, -1, 3, -1, 2, 2, -2, -1, 2, -2], [4, -3, 3, 1, 4, -3, -2, 2, -2, -2, 1, 2, 2, 2, 1, -2, 4, 4, -2], [1, -2, 4, 1, 3, 1, 2, -3, 3, -3, 2, -3, 2, -1, 4, 2, 4, 2, -3], [2, -3, 3, 3, -2, 3, -2, -2, 4, -1, 2, -1, 4, 3, 4, -1, 1, 3, 3], [1, -1, 1, 2, -3, 1, 4, -2, -2, 2, 4, 1, 3, 3, 1, 3, -1, -2, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<7x19x$T> = [[0, -11, 15, 9, 0, 9, 22, -20, 14, -10, 17, -8, 18, 10, 29, 10, 10, 10, -6], [2, 10, -12, -12, 12, -15, -24, 23, -15, 4, -20, 7, -21, -15, -29, -12, -2, -5, -3], [0, -9, 9, 13, -18, 18, 10, -18, 17, 0, 15, -6, 19, 15, 22, 6, -3, 4, 13], [0, -3, -7, 1, -6, -4, -10, 9, -1, 0, -5, 13, 3, 15, 4, -18, -6, 13, 11], [21, -19, 23, 14, 7, 2, -8, -4, 5, -8, 14, -1, 20, 12, 14, -1, 18, 16, 0], [-9, 8, 2, -9, 15, 2, 6, -7, 10, -8, -7, -18, -13, -25, -2, 11, 8, -7, -17], [31, -28, 42, 23, 11, 12, -6, -17, 16, -13, 26, -15, 31, 8, 23, 12, 31, 16, -4]] +- 0

  - name: past_a_tile
    source: numpy
    types: [complex<f32>]
    operands:
      - tensor<7x5xcomplex<f32>> = [[(1, 1), (-1, -1), (3, -3), (1, -1), (1, 0)], [(-2, -3), (1, 0), (-3, -1), (-3, -3), (-3, -2)], [(0, 3), (-2, 1), (0, 1), (3, -3), (1, 1)], [(1, 0), (0, 1), (-3, -1), (2, 0), (-1, 1)], [(-1, 1), (2, -1), (0, 2), (1, 0), (0, 3)], [(-1, -3), (-2, 3), (3, -2), (-3, -1), (-2, -3)], [(-3, -2), (2, 3), (3, 2), (1, -3), (1, 0)]]
      - tensor<5x19xcomplex<f32>> = [[(-3, 3), (0, -1), (-3, 3), (-2, -1), (0, -3), (-3, -1), (3, 2), (0, 0), (-2, -2), (-1, 2), (-1, 2), (2, 3), (-1, -3), (1, -2), (1, 3), (-2, -2), (-1, 3), (1, 3), (-2, -2)], [(3, 0), (-3, -1), (2, 3), (0, 0), (3, -3), (-3, 0), (-2, -2), (1, -2), (-2, 1), (-2, 1), (0, -2), (1, 2), (1, -3), (1, -1), (0, 1), (-2, 1), (3, 2), (3, 3), (-2, -2)], [(0, 2), (-2, -1), (3, -1), (0, 1), (2, 0), (0, 0), (1, -2), (-3, 0), (2, -1), (-3, 1), (1, -1), (-3, 0), (1, 3), (-1, -2), (3, 2), (1, -2), (3, 1), (1, 3), (-3, -3)], [(1, 2), (-3, -3), (2, 1), (2, 1), (-2, 1), (2, 2), (-2, -2), (-2, -3), (3, -1), (-1, 1), (1, -3), (-1, 0), (3, 0), (2, -1), (3, 3), (-1, -1), (0, 3), (2, -2), (2, 1)], [(0, -2), (-1, 3), (0, 3), (1, -2), (-3, -2), (0, 0), (3, -3), (-2, 1), (-2, 1), (1, 0), (3, 3), (0, 2), (2, 0), (2, -3), (0, -1), (2, 3), (-1, 1), (-2, 2), (0, -2)]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<7x19xcomplex<f32>> = [[(0, 2), (-13, 9), (4, -15), (6, -3), (-1, -8), (5, -1), (-3, -3), (-19, 10), (6, -15), (-5, 16), (-4, -4), (-10, 14), (15, 1), (-5, -10), (20, -1), (0, -9), (9, -5), (8, 2), (-15, -3)], [(19, -6), (8, 17), (10, -12), (-8, 0), (2, 16), (0, -1), (-22, 5), (15, 17), (-15, 7), (19, -2), (-11, -10), (22, -10), (-21, -17), (-27, 9), (-2, -32), (-9, 9), (20, -17), (8, -18), (-5, 17)], [(-6, -5), (-11, -1), (-9, -10), (14, -10), (2, 15), (21, -12), (-4, 12), (-18, -2), (13, -21), (-3, -3), (-9, -4), (-18, 5), (18, -2), (15, -5), (7, 3), (4, -4), (-11, 8), (-25, -11), (26, -12)], [(3, 6), (-2, -9), (-15, 4), (4, 1), (-2, -1), (1, 0), (-4, 7), (8, -5), (-3, -8), (5, 3), (-7, -2), (5, 5), (6, -10), (8, 9), (0, 1), (-15, -2), (-11, 4), (2, -12), (12, 12)], [(9, -7), (-16, -8), (2, 5), (9, 3), (10, -10), (0, 3), (0, 8), (-5, -20), (3, 1), (-7, -1), (-9, 1), (-8, -4), (0, 3), (17, 3), (-1, 9), (-5, 11), (1, 3), (-5, -5), (12, -7)], [(3, 18), (15, 4), (10, -14), (-12, 6), (7, 26), (2, -7), (1, -16), (5, 28), (-2, -3), (3, -3), (11, -7), (-1, -7), (-5, 13), (-33, 1), (9, -18), (3, -16), (17, -6), (4, 10), (-20, 2)], [(24, 9), (-22, -6), (26, 10), (8, 3), (13, 21), (9, -4), (-1, -25), (-14, -3), (1, -2), (-8, -7), (13, -12), (-14, -7), (10, 10), (0, -13), (17, -4), (0, 7), (24, 19), (-9, 9), (6, -22)]] +- 0

  - name: past_a_tile
    source: numpy
    types: [i32]
    operands:
      - tensor<7x5xi32> = [[2, -1, 4, 2, 2], [-2, 2, -3, -3, -3], [1, -2, 1, 4, 2], [2, 1, -3, 3, -1], [-1, 3, 1, 2, 1], [-1, -2, 4, -3, -2], [-3, 3, 4, 2, 2]]
      - tensor<5x19xi32> = [[-3, 1, -3, -2, 1, -3, 4, 1, -2, -1, -1, 3, -1, 2, 2, -2, -1, 2, -2], [4, -3, 3, 1, 4, -3, -2, 2, -2, -2, 1, 2, 2, 2, 1, -2, 4, 4, -2], [1, -2, 4, 1, 3, 1, 2, -3, 3, -3, 2, -3, 2, -1, 4, 2, 4, 2, -3], [2, -3, 3, 3, -2, 3, -2, -2, 4, -1, 2, -1, 4, 3, 4, -1, 1, 3, 3], [1, -1, 1, 2, -3, 1, 4, -2, -2, 2, 4, 1, 3, 3, 1, 3, -1, -2, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<7x19xi32> = [[0, -11, 15, 9, 0, 9, 22, -20, 14, -10, 17, -8, 18, 10, 29, 10, 10, 10, -6], [2, 10, -12, -12, 12, -15, -24, 23, -15, 4, -20, 7, -21, -15, -29, -12, -2, -5, -3], [0, -9, 9, 13, -18, 18, 10, -18, 17, 0, 15, -6, 19, 15, 22, 6, -3, 4, 13], [0, -3, -7, 1, -6, -4, -10, 9, -1, 0, -5, 13, 3, 15, 4, -18, -6, 13, 11], [21, -19, 23, 14, 7, 2, -8, -4, 5, -8, 14, -1, 20, 12, 14, -1, 18, 16, 0], [-9, 8, 2, -9, 15, 2, 6, -7, 10, -8, -7, -18, -13, -25, -2, 11, 8, -7, -17], [31, -28, 42, 23, 11, 12, -6, -17, 16, -13, 26, -15, 31, 8, 23, 12, 31, 16, -4]]

  - name: long_contraction
    source: numpy
    tags: [long]
    types: [i32, f32, f64]
    operands:
      - tensor<3x67x$T> = [[1, 1, -2, -2, -1, 2, 4, 1, 3, -1, -1, 1, 1, -2, -1, 3, -2, -2, 2, 4, 1, 2, -3, 3, -3, -1, 4, -1, -3, 1, -1, -1, 2, -2, 2, -3, 2, -2, 3, 4, -3, -2, 2, 2, -1, -1, 4, -2, 3, 4, -1, 4, 1, 1, 1, -2, 2, 2, -1, -2, -3, -2, -2, -2, 1, -1, -3], [3, 1, 2, 1, -2, 2, 4, -3, 3, 2, -1, -1, -3, 4, -3, -3, 1, 1, -3, -1, -3, 1, -2, 1, 3, 2, -3, 3, 4, 4, 3, -2, 2, 1, -3, 4, -1, 3, 4, 3, 2, -1, -3, -3, 3, -2, 4, -3, -3, 4, 4, 3, -2, 2, -1, -3, -3, -2, 1, 1, 4, 3, 3, 2, -1, -2, 4], [-1, -3, -1, 4, 1, 2, 3, -3, -1, 4, -3, -1, -2, 3, -2, 4, 2, 1, -2, 3, 3, -2, 2, 3, 1, -2, -2, 3, -3, -3, 2, -1, -3, 4, -2, -2, 3, 2, 4, 2, -1, -2, -1, -1, -3, -1, 4, 3, -1, 3, -2, 3, 1, 3, 1, 4, -1, -2, 3, 1, 2, -2, -2, -3, 2, -2, 4]]
      - tensor<67x$T> = [4, -2, 4, 1, 3, 2, -1, -1, 1, 1, 4, -3, -2, 2, -2, 1, 4, 3, 3, -3, 1, 3, 1, -1, -2, -3, -3, -2, -1, 1, -1, -1, -2, 3, 3, -1, 1, 3, 3, -2, -3, -3, 1, -1, -3, 4, -2, -3, -1, 3, -1, 1, -2, -3, -2, -3, -3, -3, -2, 2, -2, -1, -2, -2, -3, 3, 3]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<3x$T> = [-24, 32, 47]

  - name: long_contraction
    source: numpy
    tags: [long]
    types: [complex<f32>]
    operands:
      - tensor<3x67xcomplex<f32>> = [[(0, 1), (0, 2), (-2, -3), (-2, 0), (-1, 1), (1, -2), (3, -2), (0, -3), (2, 2), (-1, -3), (-1, 0), (0, -2), (0, 3), (-2, -2), (-1, -1), (2, 1), (-2, 0), (-2, -2), (1, 2), (3, 2), (0, -2), (1, 2), (-3, 1), (2, 2), (-3, 3), (-1, 0), (3, -3), (-1, -1), (-3, 0), (0, 1), (-1, -2), (-1, 1), (1, -1), (-2, -3), (1, 2), (-3, 2), (1, -1), (-2, -3), (2, 3), (3, 3), (-3, 3), (-2, -3), (1, -3), (1, 0), (-1, -1), (-1, 3), (3, 1), (-2, -2), (2, -2), (3, -1), (-1, -3), (3, 3), (0, 2), (0, 3), (0, 0), (-2, 2), (1, 0), (1, 2), (-1, 1), (-2, -2), (-3, -1), (-2, -1), (-2, -2), (-2, -1), (0, 0), (-1, -1), (-3, 3)], [(2, 0), (0, 2), (1, -3), (0, -3), (-2, 3), (1, -3), (3, 1), (-3, -1), (2, 2), (1, 3), (-1, 2), (-1, -1), (-3, 2), (3, 1), (-3, -1), (-3, -3), (0, 2), (0, 3), (-3, -3), (-1, -2), (-3, 0), (0, -3), (-2, 0), (0, -2), (2, 2), (1, 3), (-3, -3), (2, -1), (3, -2), (3, -3), (2, -1), (-2, 2), (1, 0), (0, 0), (-3, -2), (3, 2), (-1, 2), (2, 2), (3, -1), (2, 1), (1, 2), (-1, 3), (-3, 3), (-3, 3), (2, 2), (-2, 0), (3, -2), (-3, 2), (-3, 1), (3, 0), (3, 1), (2, -1), (-2, -1), (1, 0), (-1, -2), (-3, 0), (-3, -2), (-2, -3), (0, 0), (0, 2), (3, 1), (2, -1), (2, 2), (1, 3), (-1, -3), (-2, 1), (3, 3)], [(-1, 3), (-3, 1), (-1, -2), (3, 2), (0, 2), (1, 1), (2, 2), (-3, -2), (-1, -1), (3, -2), (-3, 0), (-1, -1), (-2, 2), (2, -2), (-2, -3), (3, 3), (1, 0), (0, 2), (-2, 0), (2, 2), (2, 0), (-2, -1), (1, 2), (2, -3), (0, 0), (-2, -3), (-2, 0), (2, -2), (-3, -1), (-3, 3), (1, 2), (-1, 3), (-3, 3), (3, 2), (-2, 3), (-2, -3), (2, -3), (1, -2), (3, 0), (1, -1), (-1, 2), (-2, -1), (-1, 2), (-1, 3), (-3, 2), (-1, -3), (3, 0), (2, 1), (-1, 1), (2, 0), (-2, 3), (2, -2), (0, 0), (2, -1), (0, -1), (3, -2), (-1, -1), (-2, 3), (2, 1), (0, -3), (1, -2), (-2, -3), (-2, -1), (-3, -3), (1, 3), (-2, -1), (3, 3)]]
      - tensor<67xcomplex<f32>> = [(3, 2), (-2, -2), (3, 0), (0, -1), (2, -3), (1, 0), (-1, 3), (-1, -1), (0, 1), (0, 1), (3, 0), (-3, 3), (-2, 2), (1, -3), (-2, 1), (0, 0), (3, 0), (2, 0), (2, -2), (-3, 2), (0, 2), (2, 0), (0, -2), (-1, -3), (-2, -3), (-3, 3), (-3, -3), (-2, 1), (-1, 1), (0, 2), (-1, 0), (-1, 2), (-2, -2), (2, 0), (2, 0), (-1, -2), (0, 1), (2, 3), (2, 2), (-2, 0), (-3, 3), (-3, -2), (0, 3), (-1, -1), (-3, 0), (3, -1), (-2, 1), (-3, 2), (-1, 3), (2, -2), (-1, 0), (0, 1), (-2, 3), (-3, -1), (-2, -2), (-3, 0), (-3, -2), (-3, -2), (-2, 1), (1, -2), (-2, -2), (-1, 0), (-2, 3), (-2, 2), (-3, -3), (2, 1), (2, -1)]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<3xcomplex<f32>> = [(23, 7), (-21, 12), (20, 3)] +- 0

  - name: many_rows
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<35x9xf32> = [[3, 1, 1, 2, 1, 2, 2, 2, -2], [1, 1, -3, 3, -2, -1, -1, 2, 1], [-3, -2, 4, -2, 1, 2, -1, 3, -3], [1, -1, -1, -1, -1, 1, -2, -2, 1], [4, 4, 4, 2, 1, 2, -2, -3, -2], [-1, 1, 1, 4, 4, -3, 3, -1, -3], [-2, -2, -3, -3, 3, 4, -1, -2, 2], [1, -1, -2, 4, 2, -2, -2, -1, 4], [2, 1, 4, -1, 3, 2, -1, 3, -2], [-1, 3, -2, 1, -3, 3, 3, 1, 2], [-3, 2, 2, 3, -2, -2, 4, -2, -2], [-1, -1, 2, 4, -3, 1, -2, -1, 1], [4, 3, 3, 4, 3, 3, 1, 1, -2], [1, -3, 4, 1, 3, 3, 2, 2, -2], [-1, 2, 4, -2, -3, 4, -2, -3, 2], [3, -2, -2, 2, 2, -1, 3, 4, 2], [3, 1, 2, -3, -1, -2, -2, 3, 1], [1, -1, -3, 1, 3, 4, 2, -3, 4], [-3, 3, -1, -2, 4, 3, 2, 3, -1], [2, 1, 3, -2, -3, 3, 2, 3, 3], [-3, 3, 3, -1, -1, -1, 2, 1, -2], [-1, 4, 4, 4, 4, -3, 4, 2, 1], [2, 3, 3, -1, 3, -2, 4, 1, 2], [-1, -2, -3, 1, -1, -1, -2, 3, 4], [2, -2, 3, -1, 1, -1, 1, -1, 2], [1, -1, 3, -3, -1, -3, 3, 4, 4], [-1, 3, -1, 3, 2, -3, -1, -2, 3], [-3, 3, 3, 3, 3, -2, -2, -1, 3], [3, 1, 1, 2, 4, 1, -3, 3, 3], [4, -3, 2, 3, 2, 4, -2, 2, 1], [-1, 3, 2, 1, 1, 2, -3, 1, 1], [2, -2, -2, 1, -1, 2, 1, 4, 2], [-2, 1, -1, -3, -3, 3, 4, 1, 1], [-3, -1, -2, -3, 4, 4, -1, 3, 4], [-2, 4, 4, -1, -3, 4, 2, 2, 4]]
      - tensor<9xf32> = [1, 4, -1, -1, 2, 4, -3, 1, 1]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<35xf32> = [8, 3, 0, 6, 25, -19, 21, 0, 21, 12, -28, -7, 23, -4, 20, -8, 8, 16, 28, 11, -6, -6, 1, 0, -12, -18, 5, 9, 31, 16, 29, 4, 2, 32, 21] +- 0

  - name: many_columns
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<3xf32> = [4, -2, -3]
      - tensor<3x67xf32> = [[-3, 2, -3, 1, 3, 1, -2, -3, -3, -2, -2, 4, -1, 4, 1, -1, 2, 4, 3, 4, 1, 3, 1, -3, -1, 4, -3, -1, -1, 4, -2, -3, -2, 3, 3, -2, 4, -1, 4, -3, 2, 1, -2, -1, 1, 4, -3, -3, 2, 2, 3, 1, -2, -2, -1, 2, -3, -1, 1, -3, 3, -3, -3, -2, -1, 2, 4], [-3, -2, -3, -1, -1, -1, 4, 1, -3, 3, -3, -2, 1, 3, 2, -3, 2, 1, 3, -1, 2, 4, -2, -3, -1, 3, 1, 4, 1, -3, 4, -1, 1, 1, -3, 3, 2, 4, -1, -1, 4, 3, -3, 1, -3, -2, -1, 4, -1, -3, 3, -1, 1, 1, 4, 1, 1, -2, 2, 4, 2, 1, 1, -1, 2, -1, -2], [1, -2, 3, -3, 2, 4, -3, -1, 1, 1, 2, 3, 2, 4, -3, -1, -1, -3, 3, -3, 1, -3, -1, 1, -2, 3, -2, 1, -1, -3, 4, 2, 3, 1, 2, -1, 1, -2, 1, -2, -1, 1, -3, -3, 2, 3, -3, 3, 1, 1, 3, -1, -1, -1, 4, -1, 2, -2, 2, -3, -2, 3, 3, -2, -2, -1, 4]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<67xf32> = [-9, 18, -15, 15, 8, -6, -7, -11, -9, -17, -8, 11, -12, -2, 9, 5, 7, 23, -3, 27, -3, 13, 11, -9, 4, 1, -8, -15, -3, 31, -28, -16, -19, 7, 12, -11, 9, -6, 15, -4, 3, -5, 7, 3, 4, 11, -1, -29, 7, 11, -3, 9, -7, -7, -24, 9, -20, 6, -6, -11, 14, -23, -23, 0, -2, 13, 8] +- 0

  - name: very_long_contraction
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<531xf32> = [3, -2, 2, 2, -3, -3, 1, -3, 1, -1, -2, 3, -2, -1, 4, 2, -1, 1, 4, 2, 1, 2, -2, 4, 3, -2, 4, 2, 3, -2, 3, 4, -3, 3, 2, 2, -2, -2, 1, 2, 1, -3, -3, 3, 3, 3, 4, 1, 4, -3, 4, -1, -3, 2, 3, -1, 4, 3, 2, -2, 3, -2, 1, 3, -2, -3, 2, 2, 1, 2, 3, 3, 2, 1, 2, 3, -1, 4, 2, 3, 4, 2, 2, -2, -2, -1, -1, -3, -3, -3, -3, -2, 3, 1, 2, -1, -3, -3, -2, 4, 4, 2, -3, -3, -2, 4, -2, -1, -1, 3, 3, 1, 3, -1, 4, 4, 3, 2, -3, -2, 2, 4, 3, 2, 3, 4, -1, 2, -3, -1, 1, -1, 1, 4, -3, -2, 2, 1, 3, -3, 2, 4, 3, 4, 4, 3, 1, -1, -3, -1, -3, 2, 4, -2, -1, -2, 2, 2, 1, -3, -1, -3, -3, -1, -1, -2, 3, -1, 2, -3, -2, 2, -1, 3, 1, -1, -1, -2, 3, 4, 2, 4, 4, -1, -3, -2, 2, 2, -3, 3, -2, -3, -3, -1, 3, -3, 4, -1, 2, 2, -1, 4, 1, 2, 3, 4, -3, 1, -3, 2, -2, 4, 1, 4, 4, -3, 1, 4, -3, -3, -2, -2, -3, -1, 2, 4, -2, -2, -2, -1, 4, -2, -3, -2, -2, -3, 2, -3, -1, -2, -2, -1, -2, -3, 1, 1, 3, 4, -3, -3, 2, 4, -2, 3, 3, 1, -3, 3, 1, 1, 2, 2, 3, -1, 4, 2, 3, -3, 2, -3, 1, 2, 3, 4, 4, 4, -2, -1, 3, -1, 3, 2, 2, -2, 2, 4, -3, 3, -2, 3, -1, 1, 4, 3, 3, 4, -3, 1, 3, 1, -3, 3, 1, 3, 3, -3, -1, -3, -3, 4, 3, 3, -1, 1, -3, -3, 3, 3, -3, 3, 2, 3, 1, -1, 4, 2, 1, 3, 2, -1, -1, -1, 2, 1, 3, -2, 3, 4, -3, 2, -2, -2, 4, 2, -1, 2, -3, -1, -1, 4, 4, -3, 3, 4, 4, -1, 1, 4, -1, 4, 2, -1, -2, -2, 4, -2, -1, -2, 1, -1, 2, 3, 3, 3, -2, 4, 4, 4, 4, 1, -2, -1, -3, -2, 4, 1, -1, -1, 4, -1, 2, 1, -3, 2, 3, -2, -3, 3, 3, -1, 3, 2, 4, 2, 3, 4, 1, -1, 2, 4, 4, 3, -3, 2, 4, -2, -2, -1, -3, -1, -1, -3, -1, -1, 4, 4, -2, 4, 3, -1, -2, -3, 2, 4, -1, 2, 3, -3, -3, -2, -3, -1, 4, 4, 3, 2, 4, -2, 2, 1, 2, 3, 1, 3, -1, -2, 3, 4, -2, -2, -3, -1, 1, -2, 4, 4, -3, -2, 3, -3, 2, 4, 3, 2, -3, -2, 4, -3, 2, 1, -3, 3, 4, 4, 2, 3, 1, 4, -3, 1, 4, -1, 1, -1, 3, 2, -2, 4, -1, 4, -2, 4, -3, 4, -2, -1, -3, -2, 3, -1, 3, -1, 1, 3, 1, 2, 4, 3, 2, 4, 3, 2, 2, 4, -2, 2, -3, 4, 2, 4, -3]
      - tensor<531xf32> = [1, 1, 2, 3, -1, 2, 4, 1, 1, 1, -1, 3, 3, 3, -3, -1, 2, 3, -1, -2, 2, -2, -3, -3, -1, -1, 3, -1, 2, -1, -1, -1, -1, 2, 1, 1, 3, 2, 3, -1, 4, -2, -3, -1, -2, -2, -1, 2, -1, 2, 4, -1, -2, -2, 1, 2, -1, -3, 4, -2, 3, 4, -3, -1, 2, 1, 2, -2, 4, 2, -3, 1, -3, 1, 1, 2, -3, 1, 1, 4, -3, 2, -1, 1, -1, -3, -3, -3, -3, -3, -2, -3, 1, 4, 4, -3, 2, 4, 2, -1, 3, 3, 4, -3, 2, 4, 2, 1, 2, 1, -2, -2, 4, -3, 4, -1, -1, -2, -1, -1, 3, -1, 4, -3, 4, -2, -3, -2, 1, 1, 1, -1, -2, 4, 2, 1, 2, -2, 2, -2, 2, 1, 3, 2, -2, 1, 1, 3, -2, 3, -2, 3, -1, 1, 3, 4, -1, -2, 1, 1, 2, -3, -1, -3, -1, -3, -3, -1, 1, 4, 3, -2, 3, -3, 1, 3, -2, 2, 4, 3, -2, 3, -3, 2, 4, -1, -2, -1, -2, 2, -2, 4, -2, 4, 3, -3, 1, 4, 1, -3, -1, -3, -3, 4, -1, -3, -2, 3, -1, -3, -3, -1, 4, 4, -1, 4, 2, 2, -1, -2, 3, -2, 1, 4, 1, -2, -3, -3, 3, 1, -2, -1, -3, 1, 1, -1, -2, 3, -3, 1, -1, -2, -1, 2, -2, -1, 2, 2, 4, 1, -1, 2, 4, 2, 2, -1, -3, 4, -2, 3, 1, -1, -1, -2, -3, 3, -3, -2, 4, -2, 3, -3, -2, 1, 4, 3, -2, -1, 3, -2, -1, -2, -2, 1, -1, 4, -1, 4, -3, 1, 1, -1, 3, 3, -1, 1, 1, -3, 3, 1, -2, 4, 1, 4, 1, 4, 3, -1, 1, 1, -3, -3, 4, -3, 4, -2, -3, 1, 1, 3, -2, 4, -3, 4, -3, -1, 1, 2, 3, 4, 3, 1, 1, 1, 4, -2, -3, -2, 3, -3, -3, -2, 3, 3, -3, -2, 2, 3, 3, -1, -3, 3, 3, -1, 2, 3, 1, -3, -3, -3, 2, 1, -3, -3, 1, -3, 1, -3, 4, 1, 1, 4, -2, 2, 2, 4, 3, 3, -1, -2, 1, 2, 1, 4, 4, -1, 4, 4, 1, 3, -1, 1, 3, 1, 4, -1, 4, 4, 3, -1, -3, -3, 2, -2, -2, -3, 2, -3, -1, -1, -1, 2, -3, 1, -3, -1, 4, 4, -2, -3, -3, -1, 1, 1, 3, 4, 3, 3, -1, -1, 1, 1, 2, 3, -3, 3, 1, -2, 2, -3, 2, 3, -2, -3, 3, -3, -2, -2, 2, 4, -2, 1, -1, -2, -3, 1, 2, 3, -2, 4, -3, -2, 4, -2, -3, 4, -3, 2, -3, -1, -2, 1, 2, 4, -3, -1, -2, -3, 2, 2, 3, 1, 4, -2, -3, -1, -2, 4, -1, 3, 1, -2, -1, 2, 4, 3, 1, 1, 3, -3, -2, -1, -3, 1, 3, 1, 4, 2, 4, 1, -1, 1, 1, -3, 3, 4, 4, 4, -3, 3, -1, 4, -1, -1, -1, -2, 1, 1, -2, -2, -3]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<f32> = 393

  - name: empty_b
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x2x3xf32> = []
      - tensor<0x3x4xf32> = []
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<0x2x4xf32> = []

  - name: empty_i
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<3x0x3xf32> = []
      - tensor<3x3x4xf32> = [[[3, -2, 4, 4], [-3, 2, -1, 1], [2, 3, -1, 3]], [[-3, 3, -1, -2], [-1, 1, 1, 3], [-3, -3, 4, 3]], [[3, -2, 2, 2], [-3, 3, -2, -2], [1, 3, 3, 3]]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<3x0x4xf32> = []

  - name: empty_k
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<3x2x0xf32> = []
      - tensor<3x0x4xf32> = []
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<3x2x4xf32> = [[[0, 0, 0, 0], [0, 0, 0, 0]], [[0, 0, 0, 0], [0, 0, 0, 0]], [[0, 0, 0, 0], [0, 0, 0, 0]]] +- 0

  - name: batched_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<3x2x3xf32> as tensor<?x?x?xf32> = [[[-2, 2, 2], [-2, 1, -3]], [[4, -1, 2], [1, -2, 4]], [[-3, -2, 2], [3, 4, 4]]]
      - tensor<3x3x4xf32> as tensor<?x?x?xf32> = [[[-2, 3, 2, 1], [1, 2, 4, -3], [2, 1, -2, 2]], [[4, -2, 3, 3], [2, -1, 2, 4], [-1, 3, -1, 2]], [[-1, 2, 2, -2], [1, -1, 4, 4], [4, 2, -2, 3]]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<3x2x4xf32> as tensor<?x?x?xf32> = [[[10, 0, 0, -4], [-1, -7, 6, -11]], [[12, -1, 8, 12], [-4, 12, -5, 3]], [[9, 0, -18, 4], [17, 10, 14, 22]]] +- 0

  - name: lhs_dynamic_operands
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<3x2x3xf32> as tensor<?x?x?xf32> = [[[-3, 1, -3], [2, 2, 3]], [[-3, -1, -2], [-1, 4, -1]], [[-3, 3, 3], [-1, -2, -1]]]
      - tensor<3x3x4xf32> = [[[2, 1, -1, -3], [2, 1, -1, 2], [-2, 3, -1, 2]], [[-1, -1, 2, -1], [-2, -2, -2, 4], [4, 2, -3, 3]], [[-1, -3, 4, 3], [4, 1, -1, 4], [2, -1, 1, 2]]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<3x2x4xf32> = [[[2, -11, 5, 5], [2, 13, -7, 4]], [[-3, 1, 2, -7], [-11, -9, -7, 14]], [[21, 9, -12, 9], [-9, 2, -3, -13]]]

  - name: rhs_dynamic_operands
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<3x2x3xf32> = [[[-1, -1, -2], [-1, 2, 2]], [[2, 1, -3], [3, -2, -3]], [[1, -3, -1], [1, 3, 1]]]
      - tensor<3x3x4xf32> as tensor<?x?x?xf32> = [[[-1, 4, 2, -1], [2, 3, -1, 1], [1, 1, -2, -2]], [[-2, 3, 4, 2], [-2, 3, -2, 3], [-1, -2, -1, 2]], [[-1, -2, 1, 4], [4, -3, -3, 4], [2, 4, 3, 1]]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<3x2x4xf32> = [[[-3, -9, 3, 4], [7, 4, -8, -1]], [[-3, 15, 9, 1], [1, 9, 19, -6]], [[-15, 3, 7, -9], [13, -7, -5, 17]]]

  - name: special_values
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<4x2xf32> = [[inf, 1], [nan, 1], [inf, -inf], [0, 2]]
      - tensor<2x3xf32> = [[1, 0, inf], [1, 1, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<4x3xf32> = [[inf, -nan, inf], [nan, nan, nan], [-nan, -nan, -nan], [2, 2, -nan]]

  - name: widens_to_i32
    source: numpy
    types: [i4]
    operands:
      - tensor<2x2xi4> = [[-8, 7], [7, 7]]
      - tensor<2x2xi4> = [[-8, 7], [7, 7]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2xi32> = [[113, -7], [-7, 98]]

  - name: widens_to_i32
    source: numpy
    types: [i8]
    operands:
      - tensor<2x2xi8> = [[-128, 127], [127, 127]]
      - tensor<2x2xi8> = [[-128, 127], [127, 127]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2xi32> = [[32513, -127], [-127, 32258]]

  - name: widens_to_i32
    source: numpy
    types: [ui8]
    operands:
      - tensor<2x2xui8> = [[0, 255], [255, 255]]
      - tensor<2x2xui8> = [[0, 255], [255, 255]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2xi32> = [[65025, 65025], [65025, 130050]]

  - name: widens_to_i32
    source: numpy
    types: [i16]
    operands:
      - tensor<2x2xi16> = [[-32768, 32767], [32767, 32767]]
      - tensor<2x2xi16> = [[-32768, 32767], [32767, 32767]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2xi32> = [[2147418113, -32767], [-32767, 2147352578]]

  - name: widens_to_i16
    source: numpy
    types: [i8]
    operands:
      - tensor<2x2xi8> = [[-128, 127], [127, 127]]
      - tensor<2x2xi8> = [[-128, 127], [127, 127]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2xi16> = [[32513, -127], [-127, 32258]]

  - name: widens_to_ui32
    source: numpy
    types: [ui8]
    operands:
      - tensor<2x2xui8> = [[0, 255], [255, 255]]
      - tensor<2x2xui8> = [[0, 255], [255, 255]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2xui32> = [[65025, 65025], [65025, 130050]]

  - name: widens_to_i64
    source: numpy
    types: [i32]
    operands:
      - tensor<2x2xi32> = [[-2147483648, 2147483647], [2147483647, 2147483647]]
      - tensor<2x2xi32> = [[-2147483648, 2147483647], [2147483647, 2147483647]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2xi64> = [[9223372032559808513, -2147483647], [-2147483647, 9223372028264841218]]

  - name: widens_to_f32
    source: numpy
    types: [f8E4M3FN]
    operands:
      - tensor<2x3xf8E4M3FN> = [[448, 1, 1], [1, 448, 448]]
      - tensor<3xf8E4M3FN> = [1, 2, 1]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2xf32> = [451, 1345]

  - name: widens_to_f32
    source: numpy
    types: [bf16]
    operands:
      - tensor<2x3xbf16> = [[256, 1, 1], [1, 256, 256]]
      - tensor<3xbf16> = [1, 2, 1]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2xf32> = [259, 769]

  - name: widens_to_f32
    source: numpy
    types: [f16]
    operands:
      - tensor<2x3xf16> = [[2048, 1, 1], [1, 2048, 2048]]
      - tensor<3xf16> = [1, 2, 1]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2xf32> = [2051, 6145]

  - name: widens_to_f64
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[16777216, 1, 1], [1, 16777216, 16777216]]
      - tensor<3xf32> = [1, 2, 1]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2xf64> = [16777219, 50331649]

  - name: overflow_wraps
    source: numpy
    tags: [optional, overflow]
    types: [i8]
    operands:
      - tensor<2xi8> = [100, 100]
      - tensor<2xi8> = [3, 2]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<i8> = -12

  - name: precision_config
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x4xf32> = [[-2, -1, -2, 1], [-1, 3, 3, 4], [-1, -2, -3, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      precision_config: '[#stablehlo<precision HIGH>, #stablehlo<precision DEFAULT>]'
    results:
      - tensor<2x4xf32> = [[-1, 15, 17, 14], [-2, -7, -8, -11]]

  - name: highest_precision_keeps_every_bit
    source: numpy
    types: [f32]
    operands:
      - tensor<2x2xf32> = [[1.0000001, 0], [0, 3]]
      - tensor<2x2xf32> = [[1, 0], [0, 1.0000005]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      precision_config: '[#stablehlo<precision HIGHEST>, #stablehlo<precision HIGHEST>]'
    results:
      - tensor<2x2xf32> = [[1.0000001, 0], [0, 3.0000014]] +- 0

  - name: algorithm_f32
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x4xf32> = [[-2, -1, -2, 1], [-1, 3, 3, 4], [-1, -2, -3, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      precision_config: '[#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>'
    results:
      - tensor<2x4xf32> = [[-1, 15, 17, 14], [-2, -7, -8, -11]]

  - name: algorithm_bf16
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x4xf32> = [[-2, -1, -2, 1], [-1, 3, 3, 4], [-1, -2, -3, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      precision_config: '[#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>'
    results:
      - tensor<2x4xf32> = [[-1, 15, 17, 14], [-2, -7, -8, -11]]

  - name: algorithm_bf16_x6
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x4xf32> = [[-2, -1, -2, 1], [-1, 3, 3, 4], [-1, -2, -3, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      precision_config: '[#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 6, allow_imprecise_accumulation = false>'
    results:
      - tensor<2x4xf32> = [[-1, 15, 17, 14], [-2, -7, -8, -11]]

  - name: algorithm_bf16_x3_keeps_low_bits
    source: numpy
    types: [f32]
    operands:
      - tensor<2xf32> = [1.0009765625, 3]
      - tensor<2xf32> = [1, 1.0004883]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>'
    results:
      - tensor<f32> = 4.0024414

  - name: algorithm_bf16_x6_keeps_low_bits
    source: numpy
    types: [f32]
    operands:
      - tensor<2xf32> = [1.001955, 1]
      - tensor<2xf32> = [1, 1.0009775]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 6, allow_imprecise_accumulation = false>'
    results:
      - tensor<f32> = 2.0029325

  - name: algorithm_bf16_x9_keeps_low_bits
    source: numpy
    types: [f32]
    operands:
      - tensor<2xf32> = [1.001955, 1]
      - tensor<2xf32> = [1, 1.0009775]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = bf16, rhs_precision_type = bf16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 9, allow_imprecise_accumulation = false>'
    results:
      - tensor<f32> = 2.0029325

  - name: algorithm_tf32_x3_keeps_low_bits
    source: numpy
    types: [f32]
    operands:
      - tensor<2xf32> = [1.0001221, 3]
      - tensor<2xf32> = [1, 1.000061]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>'
    results:
      - tensor<f32> = 4.000305

  - name: algorithm_f16
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x4xf32> = [[-2, -1, -2, 1], [-1, 3, 3, 4], [-1, -2, -3, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f16, rhs_precision_type = f16, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>'
    results:
      - tensor<2x4xf32> = [[-1, 15, 17, 14], [-2, -7, -8, -11]]

  - name: algorithm_f64
    source: numpy
    types: [f64]
    operands:
      - tensor<2x3xf64> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x4xf64> = [[-2, -1, -2, 1], [-1, 3, 3, 4], [-1, -2, -3, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f64, rhs_precision_type = f64, accumulation_type = f64, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>'
    results:
      - tensor<2x4xf64> = [[-1, 15, 17, 14], [-2, -7, -8, -11]]

  - name: algorithm_f8
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x4xf32> = [[-2, -1, -2, 1], [-1, 3, 3, 4], [-1, -2, -3, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f8E4M3FN, rhs_precision_type = f8E5M2, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = true>'
    results:
      - tensor<2x4xf32> = [[-1, 15, 17, 14], [-2, -7, -8, -11]]

  - name: quantized_to_i32
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x4x!quant.uniform<i8:f32, 0.25:0>> = [[1, -3, -3, 3], [-1, -3, -3, -2], [4, 1, 2, 2]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x!quant.uniform<i32:f32, 0.125:7>> = [[10, -18, -16, 3], [14, -14, -14, 28]]

  - name: quantized_saturates
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x4x!quant.uniform<i8:f32, 0.25:0>> = [[1, -3, -3, 3], [-1, -3, -3, -2], [4, 1, 2, 2]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x!quant.uniform<i8:f32, 0.015625:0>> = [[24, -128, -128, -32], [56, -128, -128, 127]] +- 1

  - name: quantized_per_axis
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x4x!quant.uniform<i8:f32:1, {0.25:0, 0.5:0, 1.0:0, 2.0:0}>> = [[1, -3, -3, 3], [-1, -3, -3, -2], [4, 1, 2, 2]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x!quant.uniform<i32:f32, 0.125:7>> = [[10, -43, -85, -25], [14, -35, -77, 175]]

  - name: quantized_per_axis_result
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x4x!quant.uniform<i8:f32:1, {0.25:0, 0.5:0, 1.0:0, 2.0:0}>> = [[1, -3, -3, 3], [-1, -3, -3, -2], [4, 1, 2, 2]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x!quant.uniform<i8:f32:1, {0.125:1, 0.25:1, 0.5:1, 1.0:1}>> = [[4, -24, -22, -3], [8, -20, -20, 22]]

  - name: quantized_hybrid
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x3xf32> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x4x!quant.uniform<i8:f32, 0.25:0>> = [[1, -3, -3, 3], [-1, -3, -3, -2], [4, 1, 2, 2]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4xf32> = [[-2.25, -2.5, -2.75, -3.25], [-1.25, -1.5, -2.25, 3]]

  - name: quantized_hybrid_per_axis
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x3xf32> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x4x!quant.uniform<i8:f32:1, {0.25:0, 0.5:0, 1.0:0, 2.0:0}>> = [[1, -3, -3, 3], [-1, -3, -3, -2], [4, 1, 2, 2]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4xf32> = [[-2.25, -5, -11, -26], [-1.25, -3, -9, 24]]

  - name: quantized_hybrid_i4
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x3xf32> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x4x!quant.uniform<i4:f32, 0.5:0>> = [[-1, 4, -1, 4], [-3, -3, -2, -1], [-2, 1, -1, 3]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4xf32> = [[-4.5, -8.5, -3, -5.5], [5.5, 11, 2.5, 5]]

  - name: c1_more_on_the_left
    breaks: dot_general.C1
    also: [dot_general.C9]
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xf32>]

  - name: c1_more_on_the_right
    breaks: dot_general.C1
    also: [dot_general.C9]
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0, 2], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xf32>]

  - name: c2_more_on_the_left
    breaks: dot_general.C2
    also: [dot_general.C10]
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [1, 2], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xf32>]

  - name: c2_more_on_the_right
    breaks: dot_general.C2
    also: [dot_general.C10]
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1, 2]>'
    results: [tensor<2x2x2xf32>]

  - name: c3_batching_and_contracting
    breaks: dot_general.C3
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xf32>]

  - name: c3_contracted_twice
    breaks: dot_general.C3
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2, 2], rhs_contracting_dimensions = [1, 2]>'
    results: [tensor<2x2x2xf32>]

  - name: c4_batching_and_contracting
    breaks: dot_general.C4
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>'
    results: [tensor<2x2x2xf32>]

  - name: c4_batched_twice
    breaks: dot_general.C4
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0, 1], rhs_batching_dimensions = [0, 0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xf32>]

  - name: c5_negative
    breaks: dot_general.C5
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [-1], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xf32>]

  - name: c5_past_rank
    breaks: dot_general.C5
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [3], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xf32>]

  - name: c6_negative
    breaks: dot_general.C6
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [-1], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xf32>]

  - name: c6_past_rank
    breaks: dot_general.C6
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xf32>]

  - name: c7_negative
    breaks: dot_general.C7
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [-1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xf32>]

  - name: c7_past_rank
    breaks: dot_general.C7
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [3], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xf32>]

  - name: c8_negative
    breaks: dot_general.C8
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [-1]>'
    results: [tensor<2x2x2xf32>]

  - name: c8_past_rank
    breaks: dot_general.C8
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [3]>'
    results: [tensor<2x2x2xf32>]

  - name: c9_batch_sizes
    breaks: dot_general.C9
    operands: [tensor<2x2x2xf32>, tensor<3x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xf32>]

  - name: c9_batch_of_one_is_not_broadcast
    breaks: dot_general.C9
    operands: [tensor<2x2x2xf32>, tensor<1x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xf32>]

  - name: c10_contracted_sizes
    breaks: dot_general.C10
    operands: [tensor<2x2x2xf32>, tensor<2x3x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xf32>]

  - name: c11_three_precisions
    breaks: dot_general.C11
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
      precision_config: '[#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]'
    results: [tensor<2x2x2xf32>]

  - name: c12_free_dimensions_swapped
    breaks: dot_general.C12
    operands: [tensor<2x3x2xf32>, tensor<2x2x4xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x4x3xf32>]

  - name: c12_batch_size
    breaks: dot_general.C12
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results: [tensor<3x2x2xf32>]

  - name: c12_rank
    breaks: dot_general.C12
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2xf32>]

  - name: c13_real_and_complex
    breaks: dot_general.C13
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xcomplex<f32>>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xf32>]

  - name: c13_boolean_and_integer
    breaks: dot_general.C13
    operands: [tensor<2x2x2xi1>, tensor<2x2x2xi32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results: [tensor<2x2x2xi32>]

  - name: c21_lhs_precision_with_algorithm
    breaks: dot_general.C21
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
      precision_config: '[#stablehlo<precision HIGH>, #stablehlo<precision DEFAULT>]'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>'
    results: [tensor<2x2x2xf32>]

  - name: c21_rhs_precision_with_algorithm
    breaks: dot_general.C21
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
      precision_config: '[#stablehlo<precision DEFAULT>, #stablehlo<precision HIGHEST>]'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>'
    results: [tensor<2x2x2xf32>]

  - name: c22_zero
    breaks: dot_general.C22
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 0, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>'
    results: [tensor<2x2x2xf32>]

  - name: c22_negative
    breaks: dot_general.C22
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = -1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>'
    results: [tensor<2x2x2xf32>]

  - name: c23_zero
    breaks: dot_general.C23
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 0, num_primitive_operations = 1, allow_imprecise_accumulation = false>'
    results: [tensor<2x2x2xf32>]

  - name: c23_negative
    breaks: dot_general.C23
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = -1, num_primitive_operations = 1, allow_imprecise_accumulation = false>'
    results: [tensor<2x2x2xf32>]

  - name: c24_zero
    breaks: dot_general.C24
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 0, allow_imprecise_accumulation = false>'
    results: [tensor<2x2x2xf32>]

  - name: c24_negative
    breaks: dot_general.C24
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = -1, allow_imprecise_accumulation = false>'
    results: [tensor<2x2x2xf32>]

  - name: unknown_algorithm_f8_by_f32
    breaks: dot_general
    tags: [optional, convention]
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f8E5M2, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>'
    results: [tensor<2x2x2xf32>]

  - name: unknown_algorithm_f32_by_f8
    breaks: dot_general
    tags: [optional, convention]
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f32, rhs_precision_type = f8E5M2, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>'
    results: [tensor<2x2x2xf32>]

  - name: unknown_algorithm_f16_by_f32
    breaks: dot_general
    tags: [optional, convention]
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f16, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false>'
    results: [tensor<2x2x2xf32>]

  - name: unknown_algorithm_f32_in_two_operations
    breaks: dot_general
    tags: [optional, convention]
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 2, allow_imprecise_accumulation = false>'
    results: [tensor<2x2x2xf32>]

  - name: unknown_algorithm_imprecise_f32
    breaks: dot_general
    tags: [optional, convention]
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
      algorithm: '#stablehlo.dot_algorithm<lhs_precision_type = f32, rhs_precision_type = f32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = true>'
    results: [tensor<2x2x2xf32>]

  - name: c14_rhs_not_quantized
    breaks: dot_general.C14
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<3x4xf32>
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x!quant.uniform<i8:f32, 0.25:0>>

  - name: c14_result_not_quantized
    breaks: dot_general.C14
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<3x4x!quant.uniform<i8:f32, 0.25:0>>
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results: [tensor<2x4xf32>]

  - name: c14_lhs_not_quantized
    breaks: dot_general.C14
    operands:
      - tensor<2x3xf32>
      - tensor<3x4x!quant.uniform<i8:f32, 0.25:0>>
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x!quant.uniform<i8:f32, 0.25:0>>

  - name: c14_only_result_quantized
    breaks: dot_general.C14
    operands: [tensor<2x3xf32>, tensor<3x4xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x!quant.uniform<i8:f32, 0.25:0>>

  - name: c17_storage_types
    breaks: dot_general.C17
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<3x4x!quant.uniform<i16:f32, 0.25:0>>
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x!quant.uniform<i8:f32, 0.25:0>>

  - name: c18_rhs_expressed_type
    breaks: dot_general.C18
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<3x4x!quant.uniform<i8:f64, 0.25:0>>
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x!quant.uniform<i8:f32, 0.25:0>>

  - name: c18_result_expressed_type
    breaks: dot_general.C18
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<3x4x!quant.uniform<i8:f32, 0.25:0>>
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x!quant.uniform<i8:f64, 0.25:0>>

  - name: c19_only_result_per_axis
    breaks: dot_general.C19
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<3x4x!quant.uniform<i8:f32, 0.25:0>>
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x!quant.uniform<i8:f32:1, {0.5:0, 0.5:0, 0.5:0, 0.5:0}>>

  - name: c20_hybrid_expressed_type
    breaks: dot_general.C20
    operands:
      - tensor<2x3xf32>
      - tensor<3x4x!quant.uniform<i8:f64, 0.25:0>>
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results: [tensor<2x4xf32>]

  - name: c20_hybrid_result_type
    breaks: dot_general.C20
    operands:
      - tensor<2x3xf32>
      - tensor<3x4x!quant.uniform<i8:f32, 0.25:0>>
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results: [tensor<2x4xf64>]

  - name: i1_lhs_per_axis
    breaks: dot_general.I1
    operands:
      - tensor<2x3x!quant.uniform<i8:f32:0, {0.5:0, 0.5:0}>>
      - tensor<3x4x!quant.uniform<i8:f32, 0.25:0>>
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x!quant.uniform<i8:f32, 0.25:0>>

  - name: c15_rhs_zero_point
    breaks: dot_general.C15
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<3x4x!quant.uniform<i8:f32, 0.25:1>>
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x!quant.uniform<i8:f32, 0.25:0>>

  - name: c15_one_rhs_zero_point
    breaks: dot_general.C15
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<3x4x!quant.uniform<i8:f32:1, {0.25:0, 0.25:0, 0.25:-1, 0.25:0}>>
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x!quant.uniform<i8:f32, 0.25:0>>

  - name: c16_axis_contracted
    breaks: dot_general.C16
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.25:0>>
      - tensor<3x4x!quant.uniform<i8:f32:0, {0.25:0, 0.25:0, 0.25:0}>>
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x!quant.uniform<i8:f32, 0.25:0>>

  - name: c2_lhs_has_more
    breaks: dot_general.C2
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1, 2], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<?x?x?xf32>

  - name: c1_lhs_has_more
    breaks: dot_general.C1
    operands: [tensor<2x2x2xf32>, tensor<2x2x2xf32>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], lhs_contracting_dimensions = [1, 2], rhs_contracting_dimensions = [1, 2]>'
    results:
      - tensor<?x?x?xf32>

  - name: c13_integer_and_boolean
    breaks: dot_general.C13
    operands: [tensor<2xi32>, tensor<2xi1>]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
    results: [tensor<i32>]

  # Add vectors below this line. The generators rewrite everything above it.
