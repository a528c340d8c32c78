version: 2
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

  - name: matrices_15x15x15
    source: numpy
    types: [f32]
    operands:
      - tensor<15x15xf32> = integers(201, -7, 7)
      - tensor<15x15xf32> = integers(202, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<15x15xf32> = digest(0dfc7c44fd37bfd2) +- 0

  - name: matrices_16x16x16
    source: numpy
    types: [f32]
    operands:
      - tensor<16x16xf32> = integers(6701, -7, 7)
      - tensor<16x16xf32> = integers(6702, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<16x16xf32> = digest(7c76cd03d97f7e1e) +- 0

  - name: matrices_17x17x17
    source: numpy
    types: [f32]
    operands:
      - tensor<17x17xf32> = integers(6801, -7, 7)
      - tensor<17x17xf32> = integers(6802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<17x17xf32> = digest(78985af0604abc98) +- 0

  - name: matrices_31x31x31
    source: numpy
    types: [f32]
    operands:
      - tensor<31x31xf32> = integers(8801, -7, 7)
      - tensor<31x31xf32> = integers(8802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<31x31xf32> = digest(6f1ae1ca2d1053fd) +- 0

  - name: matrices_32x32x32
    source: numpy
    types: [f32]
    operands:
      - tensor<32x32xf32> = integers(2101, -7, 7)
      - tensor<32x32xf32> = integers(2102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<32x32xf32> = digest(2dc246481cdb76f4) +- 0

  - name: matrices_33x33x33
    source: numpy
    types: [f32]
    operands:
      - tensor<33x33xf32> = integers(1001, -7, 7)
      - tensor<33x33xf32> = integers(1002, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<33x33xf32> = digest(516aaa0bf7c08609) +- 0

  - name: matrices_63x63x63
    source: numpy
    types: [f32]
    operands:
      - tensor<63x63xf32> = integers(6701, -7, 7)
      - tensor<63x63xf32> = integers(6702, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<63x63xf32> = digest(37a1652d67dcbe35) +- 0

  - name: matrices_64x64x64
    source: numpy
    tags: [large]
    types: [f32, f64]
    operands:
      - tensor<64x64x$T> = integers(3101, -7, 7)
      - tensor<64x64x$T> = integers(3102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<64x64x$T> = digest(54ed1370e0bcc533) +- 0

  - name: matrices_64x64x64
    source: numpy
    tags: [large]
    types: [bf16, f16]
    operands:
      - tensor<64x64x$T> = integers(3101, -1, 1)
      - tensor<64x64x$T> = integers(3102, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<64x64x$T> = digest(4c8ae86c4233038e) +- 0

  - name: matrices_64x64x64
    source: numpy
    tags: [large]
    types: [complex<f32>]
    operands:
      - tensor<64x64xcomplex<f32>> = integers(3101, -7, 7)
      - tensor<64x64xcomplex<f32>> = integers(3102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<64x64xcomplex<f32>> = digest(ff4144209134d416) +- 0

  - name: matrices_64x64x64
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<64x64xi8> = integers(3101, -1, 1, 2)
      - tensor<64x64xi8> = integers(3102, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<64x64xi8> = digest(8bc0ee1c1b3adc50) +- 0

  - name: matrices_64x64x64
    source: numpy
    tags: [large]
    types: [i64]
    operands:
      - tensor<64x64xi64> = integers(3101, -7, 7)
      - tensor<64x64xi64> = integers(3102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<64x64xi64> = digest(52eb40c441551a68) +- 0

  - name: matrices_65x65x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65x65xf32> = integers(9601, -7, 7)
      - tensor<65x65xf32> = integers(9602, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<65x65xf32> = digest(a92c469dc0278967) +- 0

  - name: matrices_127x127x127
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<127x127xf32> = integers(4401, -7, 7)
      - tensor<127x127xf32> = integers(4402, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<127x127xf32> = digest(82ff513195620d4d) +- 0

  - name: matrices_128x128x128
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<128x128xf32> = integers(5301, -7, 7)
      - tensor<128x128xf32> = integers(5302, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<128x128xf32> = digest(fae0b84272979bd6) +- 0

  - name: matrices_129x129x129
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x129xf32> = integers(801, -7, 7)
      - tensor<129x129xf32> = integers(802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<129x129xf32> = digest(3e42c8e24fac2b79) +- 0

  - name: matrices_255x255x255
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<255x255xf32> = integers(7301, -7, 7)
      - tensor<255x255xf32> = integers(7302, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<255x255xf32> = digest(06b2f46753d9bc84) +- 0

  - name: matrices_256x256x256
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<256x256xf32> = integers(7001, -7, 7)
      - tensor<256x256xf32> = integers(7002, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<256x256xf32> = digest(f2e606718af09396) +- 0

  - name: matrices_257x257x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x257xf32> = integers(8301, -7, 7)
      - tensor<257x257xf32> = integers(8302, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<257x257xf32> = digest(471907be8fe344d5) +- 0

  - name: matrices_1023x1023x1023
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1023x1023xf32> = integers(1601, -7, 7)
      - tensor<1023x1023xf32> = integers(1602, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1023x1023xf32> = digest(9c8c5e7a8285279b) +- 0

  - name: matrices_1025x1025x1025
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x1025xf32> = integers(3501, -7, 7)
      - tensor<1025x1025xf32> = integers(3502, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1025x1025xf32> = digest(8496ce34c4007447) +- 0

  - name: matrices_4097x4097x4097
    source: numpy
    tags: [large, huge]
    types: [f32]
    operands:
      - tensor<4097x4097xf32> = integers(4601, -7, 7)
      - tensor<4097x4097xf32> = integers(4602, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<4097x4097xf32> = digest(bae9aa595a2e1fcd) +- 0

  - name: matrices_31x65x129
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<31x65xf32> = integers(101, -7, 7)
      - tensor<65x129xf32> = integers(102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<31x129xf32> = digest(2e88bcd6ab49b315) +- 0

  - name: matrices_31x65x129
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<31x65xi32> = integers(101, -7, 7)
      - tensor<65x129xi32> = integers(102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<31x129xi32> = digest(70d801aa705a7f64) +- 0

  - name: matrices_257x127x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x127xf32> = integers(3401, -7, 7)
      - tensor<127x65xf32> = integers(3402, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<257x65xf32> = digest(dedab3032e0b89b1) +- 0

  - name: matrices_257x127x65
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<257x127xi32> = integers(3401, -7, 7)
      - tensor<127x65xi32> = integers(3402, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<257x65xi32> = digest(f20a951537947216) +- 0

  - name: matrices_130x1026x258
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<130x1026xf32> = integers(3801, -7, 7)
      - tensor<1026x258xf32> = integers(3802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<130x258xf32> = digest(a408486b0a5c60bd) +- 0

  - name: matrices_130x1026x258
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<130x1026xi32> = integers(3801, -7, 7)
      - tensor<1026x258xi32> = integers(3802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<130x258xi32> = digest(07bd420881ebe15f) +- 0

  - name: matrices_1x4097x1025
    source: numpy
    tags: [large, huge]
    types: [f32]
    operands:
      - tensor<1x4097xf32> = integers(5601, -7, 7)
      - tensor<4097x1025xf32> = integers(5602, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1x1025xf32> = digest(81b127052cff334a) +- 0

  - name: matrices_1x4097x1025
    source: numpy
    tags: [large, huge]
    types: [i32]
    operands:
      - tensor<1x4097xi32> = integers(5601, -7, 7)
      - tensor<4097x1025xi32> = integers(5602, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1x1025xi32> = digest(06c9859487b12f1a) +- 0

  - name: matrices_1025x4095x1
    source: numpy
    tags: [large, huge]
    types: [f32]
    operands:
      - tensor<1025x4095xf32> = integers(7501, -7, 7)
      - tensor<4095x1xf32> = integers(7502, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1025x1xf32> = digest(626e3f767cbf84c2) +- 0

  - name: matrices_1025x4095x1
    source: numpy
    tags: [large, huge]
    types: [i32]
    operands:
      - tensor<1025x4095xi32> = integers(7501, -7, 7)
      - tensor<4095x1xi32> = integers(7502, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1025x1xi32> = digest(b0ca4e2e7e111206) +- 0

  - name: matrices_4097x17x33
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<4097x17xf32> = integers(6801, -7, 7)
      - tensor<17x33xf32> = integers(6802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<4097x33xf32> = digest(3447115c73591d14) +- 0

  - name: matrices_4097x17x33
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<4097x17xi32> = integers(6801, -7, 7)
      - tensor<17x33xi32> = integers(6802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<4097x33xi32> = digest(2b652550355b652b) +- 0

  - name: matrices_17x33x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x33xf32> = integers(701, -7, 7)
      - tensor<33x4097xf32> = integers(702, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<17x4097xf32> = digest(94b53f16fc599b5b) +- 0

  - name: matrices_17x33x4097
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<17x33xi32> = integers(701, -7, 7)
      - tensor<33x4097xi32> = integers(702, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<17x4097xi32> = digest(cf204b1588563706) +- 0

  - name: matrices_33x4097x31
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x4097xf32> = integers(4201, -7, 7)
      - tensor<4097x31xf32> = integers(4202, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<33x31xf32> = digest(ddc36b9a9eaaba81) +- 0

  - name: matrices_33x4097x31
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<33x4097xi32> = integers(4201, -7, 7)
      - tensor<4097x31xi32> = integers(4202, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<33x31xi32> = digest(f4b6fb070d6d083c) +- 0

  - name: matrices_3x65539x2
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<3x65539xf32> = integers(7801, -7, 7)
      - tensor<65539x2xf32> = integers(7802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<3x2xf32> = digest(eed06156f766b89a) +- 0

  - name: matrices_3x65539x2
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<3x65539xi32> = integers(7801, -7, 7)
      - tensor<65539x2xi32> = integers(7802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<3x2xi32> = digest(81344e07a13f58c6) +- 0

  - name: matrices_4095x1x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<4095x1xf32> = integers(7401, -7, 7)
      - tensor<1x65xf32> = integers(7402, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<4095x65xf32> = digest(dc3df2bf16885178) +- 0

  - name: matrices_4095x1x65
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<4095x1xi32> = integers(7401, -7, 7)
      - tensor<1x65xi32> = integers(7402, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<4095x65xi32> = digest(a6b4d2bd1da53d3e) +- 0

  - name: matrices_17x33x31
    source: numpy
    types: [bf16]
    operands:
      - tensor<17x33xbf16> = integers(4001, -1, 1)
      - tensor<33x31xbf16> = integers(4002, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<17x31xbf16> = digest(1f1f81910a95a9fd) +- 0

  - name: matrices_17x33x31
    source: numpy
    types: [f16, f64]
    operands:
      - tensor<17x33x$T> = integers(4001, -7, 7)
      - tensor<33x31x$T> = integers(4002, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<17x31x$T> = digest(d93d372daef4a468) +- 0

  - name: matrices_17x33x31
    source: numpy
    types: [complex<f32>]
    operands:
      - tensor<17x33xcomplex<f32>> = integers(4001, -7, 7)
      - tensor<33x31xcomplex<f32>> = integers(4002, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<17x31xcomplex<f32>> = digest(37313500d8ad45ba) +- 0

  - name: matrices_17x33x31
    source: numpy
    types: [i8]
    operands:
      - tensor<17x33xi8> = integers(4001, -1, 1)
      - tensor<33x31xi8> = integers(4002, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<17x31xi8> = digest(e83330fa09c17aa6) +- 0

  - name: matrices_17x33x31
    source: numpy
    types: [i64]
    operands:
      - tensor<17x33xi64> = integers(4001, -7, 7)
      - tensor<33x31xi64> = integers(4002, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<17x31xi64> = digest(84ac04f0eebc0d40) +- 0

  - name: matrices_129x259x257
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<129x259xbf16> = integers(401, -1, 1, 3)
      - tensor<259x257xbf16> = integers(402, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<129x257xbf16> = digest(95beb3560fa55689) +- 0

  - name: matrices_129x259x257
    source: numpy
    tags: [large]
    types: [f16]
    operands:
      - tensor<129x259xf16> = integers(401, -1, 1)
      - tensor<259x257xf16> = integers(402, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<129x257xf16> = digest(715b1ce9dad7a982) +- 0

  - name: matrices_129x259x257
    source: numpy
    tags: [large]
    types: [f64]
    operands:
      - tensor<129x259xf64> = integers(401, -7, 7)
      - tensor<259x257xf64> = integers(402, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<129x257xf64> = digest(2fcc8781e084bfde) +- 0

  - name: matrices_129x259x257
    source: numpy
    tags: [large]
    types: [complex<f32>]
    operands:
      - tensor<129x259xcomplex<f32>> = integers(401, -7, 7)
      - tensor<259x257xcomplex<f32>> = integers(402, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<129x257xcomplex<f32>> = digest(a2a0a65c8a1f8788) +- 0

  - name: matrices_129x259x257
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<129x259xi8> = integers(401, -1, 1, 5)
      - tensor<259x257xi8> = integers(402, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<129x257xi8> = digest(6e9ca4ba78c25513) +- 0

  - name: matrices_129x259x257
    source: numpy
    tags: [large]
    types: [i64]
    operands:
      - tensor<129x259xi64> = integers(401, -7, 7)
      - tensor<259x257xi64> = integers(402, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<129x257xi64> = digest(4ca8f27dfb2867c7) +- 0

  - name: matrices_1x4099x65
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<1x4099xbf16> = integers(9201, -1, 1, 33)
      - tensor<4099x65xbf16> = integers(9202, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1x65xbf16> = digest(b95209a9ee3f5ae5) +- 0

  - name: matrices_1x4099x65
    source: numpy
    tags: [large]
    types: [f16]
    operands:
      - tensor<1x4099xf16> = integers(9201, -1, 1, 5)
      - tensor<4099x65xf16> = integers(9202, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1x65xf16> = digest(a04cbc9e4b4fed87) +- 0

  - name: matrices_1x4099x65
    source: numpy
    tags: [large]
    types: [f64]
    operands:
      - tensor<1x4099xf64> = integers(9201, -7, 7)
      - tensor<4099x65xf64> = integers(9202, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1x65xf64> = digest(3ff44d63a92c93ce) +- 0

  - name: matrices_1x4099x65
    source: numpy
    tags: [large]
    types: [complex<f32>]
    operands:
      - tensor<1x4099xcomplex<f32>> = integers(9201, -7, 7)
      - tensor<4099x65xcomplex<f32>> = integers(9202, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1x65xcomplex<f32>> = digest(407e2522a45446b9) +- 0

  - name: matrices_1x4099x65
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<1x4099xi8> = integers(9201, -1, 1, 65)
      - tensor<4099x65xi8> = integers(9202, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1x65xi8> = digest(ba2d6f198cc25901) +- 0

  - name: matrices_1x4099x65
    source: numpy
    tags: [large]
    types: [i64]
    operands:
      - tensor<1x4099xi64> = integers(9201, -7, 7)
      - tensor<4099x65xi64> = integers(9202, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1x65xi64> = digest(89520b44ec923b95) +- 0

  - name: matrices_17x33x31_to_f32
    source: numpy
    types: [f8E4M3FN, f8E5M2, bf16, f16]
    operands:
      - tensor<17x33x$T> = integers(6401, -7, 7)
      - tensor<33x31x$T> = integers(6402, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<17x31xf32> = digest(3c656707584f78c8) +- 0

  - name: matrices_64x64x64_to_f32
    source: numpy
    tags: [large]
    types: [f8E4M3FN, f8E5M2, bf16, f16]
    operands:
      - tensor<64x64x$T> = integers(6101, -7, 7)
      - tensor<64x64x$T> = integers(6102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<64x64xf32> = digest(d4bb67fbf755ac31) +- 0

  - name: matrices_129x259x257_to_f32
    source: numpy
    tags: [large]
    types: [f8E4M3FN, f8E5M2, bf16, f16]
    operands:
      - tensor<129x259x$T> = integers(8801, -7, 7)
      - tensor<259x257x$T> = integers(8802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<129x257xf32> = digest(b66407d3f4a44835) +- 0

  - name: matrices_1x4099x65_to_f32
    source: numpy
    tags: [large]
    types: [f8E4M3FN, f8E5M2, bf16, f16]
    operands:
      - tensor<1x4099x$T> = integers(8301, -7, 7)
      - tensor<4099x65x$T> = integers(8302, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1x65xf32> = digest(6b8336b62a96672f) +- 0

  - name: matrices_17x33x31_to_i32
    source: numpy
    types: [i8]
    operands:
      - tensor<17x33xi8> = integers(5701, -128, 127)
      - tensor<33x31xi8> = integers(5702, -128, 127)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<17x31xi32> = digest(d7893fb19410e076) +- 0

  - name: matrices_17x33x31_to_i32
    source: numpy
    types: [ui8]
    operands:
      - tensor<17x33xui8> = integers(5701, 0, 255)
      - tensor<33x31xui8> = integers(5702, 0, 255)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<17x31xi32> = digest(838e1510cb28893a) +- 0

  - name: matrices_64x64x64_to_i32
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<64x64xi8> = integers(3601, -128, 127)
      - tensor<64x64xi8> = integers(3602, -128, 127)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<64x64xi32> = digest(865907bd20612934) +- 0

  - name: matrices_64x64x64_to_i32
    source: numpy
    tags: [large]
    types: [ui8]
    operands:
      - tensor<64x64xui8> = integers(3601, 0, 255)
      - tensor<64x64xui8> = integers(3602, 0, 255)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<64x64xi32> = digest(0e7d791e429e3f9f) +- 0

  - name: matrices_129x259x257_to_i32
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<129x259xi8> = integers(501, -128, 127)
      - tensor<259x257xi8> = integers(502, -128, 127)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<129x257xi32> = digest(5763560d60901b5b) +- 0

  - name: matrices_129x259x257_to_i32
    source: numpy
    tags: [large]
    types: [ui8]
    operands:
      - tensor<129x259xui8> = integers(501, 0, 255)
      - tensor<259x257xui8> = integers(502, 0, 255)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<129x257xi32> = digest(311db260aafb7d92) +- 0

  - name: matrices_1x4099x65_to_i32
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<1x4099xi8> = integers(3801, -128, 127)
      - tensor<4099x65xi8> = integers(3802, -128, 127)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1x65xi32> = digest(427bb2b87db2aafe) +- 0

  - name: matrices_1x4099x65_to_i32
    source: numpy
    tags: [large]
    types: [ui8]
    operands:
      - tensor<1x4099xui8> = integers(3801, 0, 255)
      - tensor<4099x65xui8> = integers(3802, 0, 255)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1x65xi32> = digest(5b4fd5ac0f217601) +- 0

  - name: matrices_17x33x31_to_i64
    source: numpy
    types: [i16]
    operands:
      - tensor<17x33xi16> = integers(7301, -32768, 32767)
      - tensor<33x31xi16> = integers(7302, -32768, 32767)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<17x31xi64> = digest(c791cbf1939e350c) +- 0

  - name: matrices_64x64x64_to_i64
    source: numpy
    tags: [large]
    types: [i16]
    operands:
      - tensor<64x64xi16> = integers(2801, -32768, 32767)
      - tensor<64x64xi16> = integers(2802, -32768, 32767)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<64x64xi64> = digest(906ac1bd6f8bf7b3) +- 0

  - name: matrices_129x259x257_to_i64
    source: numpy
    tags: [large]
    types: [i16]
    operands:
      - tensor<129x259xi16> = integers(4501, -32768, 32767)
      - tensor<259x257xi16> = integers(4502, -32768, 32767)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<129x257xi64> = digest(48f717ad1a4c3e36) +- 0

  - name: matrices_1x4099x65_to_i64
    source: numpy
    tags: [large]
    types: [i16]
    operands:
      - tensor<1x4099xi16> = integers(8601, -32768, 32767)
      - tensor<4099x65xi16> = integers(8602, -32768, 32767)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1x65xi64> = digest(73de27606691c37e) +- 0

  - name: matrices_1025x1025x1025_to_f32
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<1025x1025xbf16> = integers(4101, -7, 7)
      - tensor<1025x1025xbf16> = integers(4102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1025x1025xf32> = digest(8a1b47d7781ad125) +- 0

  - name: matrices_1025x1025x1025_to_i32
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<1025x1025xi8> = integers(4001, -128, 127)
      - tensor<1025x1025xi8> = integers(4002, -128, 127)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<1025x1025xi32> = digest(c57d3515e9db76f0) +- 0

  - name: large_lhs_transposed
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x65xf32> = integers(8101, -7, 7)
      - tensor<129x67xf32> = integers(8102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<65x67xf32> = digest(b4c51fc558d289ec) +- 0

  - name: large_lhs_transposed
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x65xi32> = integers(8101, -7, 7)
      - tensor<129x67xi32> = integers(8102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<65x67xi32> = digest(92db32e6e29a06ad) +- 0

  - name: lhs_transposed_of_equal_sizes
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3xf32> = integers(3801, -7, 7)
      - tensor<3x3xf32> = integers(3802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<3x3xf32> = digest(7b164313ad6065f3) +- 0

  - name: lhs_transposed_of_equal_sizes
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3xi32> = integers(3801, -7, 7)
      - tensor<3x3xi32> = integers(3802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<3x3xi32> = digest(a3daf4ebf4b43673) +- 0

  - name: large_lhs_transposed_to_f32
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<129x65xbf16> = integers(3901, -7, 7)
      - tensor<129x67xbf16> = integers(3902, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<65x67xf32> = digest(4b5cc61b2b6f8cc7) +- 0

  - name: large_rhs_transposed
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65x129xf32> = integers(4101, -7, 7)
      - tensor<67x129xf32> = integers(4102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<65x67xf32> = digest(f99b0a5cf78570b5) +- 0

  - name: large_rhs_transposed
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<65x129xi32> = integers(4101, -7, 7)
      - tensor<67x129xi32> = integers(4102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<65x67xi32> = digest(8a9cb5a710863eee) +- 0

  - name: rhs_transposed_of_equal_sizes
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3xf32> = integers(9201, -7, 7)
      - tensor<3x3xf32> = integers(9202, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<3x3xf32> = digest(7e0646198e55c98a) +- 0

  - name: rhs_transposed_of_equal_sizes
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3xi32> = integers(9201, -7, 7)
      - tensor<3x3xi32> = integers(9202, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<3x3xi32> = digest(125819ca2f16f70f) +- 0

  - name: large_rhs_transposed_to_f32
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<65x129xbf16> = integers(1101, -7, 7)
      - tensor<67x129xbf16> = integers(1102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<65x67xf32> = digest(efcc3f1350c41032) +- 0

  - name: large_both_transposed
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x65xf32> = integers(1101, -7, 7)
      - tensor<67x129xf32> = integers(1102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<65x67xf32> = digest(29ccf79b0c6f9fb5) +- 0

  - name: large_both_transposed
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x65xi32> = integers(1101, -7, 7)
      - tensor<67x129xi32> = integers(1102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<65x67xi32> = digest(d848fc4be32f9df6) +- 0

  - name: both_transposed_of_equal_sizes
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3xf32> = integers(7201, -7, 7)
      - tensor<3x3xf32> = integers(7202, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<3x3xf32> = digest(27432880ce546ce8) +- 0

  - name: both_transposed_of_equal_sizes
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3xi32> = integers(7201, -7, 7)
      - tensor<3x3xi32> = integers(7202, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<3x3xi32> = digest(fa1cb12621145c60) +- 0

  - name: large_both_transposed_to_f32
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<129x65xbf16> = integers(5301, -7, 7)
      - tensor<67x129xbf16> = integers(5302, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<65x67xf32> = digest(27450812f59db3dd) +- 0

  - name: large_batched
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<5x65x129xf32> = integers(801, -7, 7)
      - tensor<5x129x67xf32> = integers(802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<5x65x67xf32> = digest(3ed16cab710bc156) +- 0

  - name: large_batched
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<5x65x129xi32> = integers(801, -7, 7)
      - tensor<5x129x67xi32> = integers(802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<5x65x67xi32> = digest(1961224ff8100c45) +- 0

  - name: batched_of_equal_sizes
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3x3xf32> = integers(3101, -7, 7)
      - tensor<3x3x3xf32> = integers(3102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<3x3x3xf32> = digest(c5ac42e1420c4fd1) +- 0

  - name: batched_of_equal_sizes
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3x3xi32> = integers(3101, -7, 7)
      - tensor<3x3x3xi32> = integers(3102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<3x3x3xi32> = digest(84d31c69fc178aa6) +- 0

  - name: large_batched_to_f32
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<5x65x129xbf16> = integers(5101, -7, 7)
      - tensor<5x129x67xbf16> = integers(5102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<5x65x67xf32> = digest(903081f493e01263) +- 0

  - name: large_heads
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<5x65x3x129xf32> = integers(4301, -7, 7)
      - tensor<5x67x3x129xf32> = integers(4302, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0, 2], rhs_batching_dimensions = [0, 2], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [3]>'
    results:
      - tensor<5x3x65x67xf32> = digest(d8df0d40ac23b6aa) +- 0

  - name: large_heads
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<5x65x3x129xi32> = integers(4301, -7, 7)
      - tensor<5x67x3x129xi32> = integers(4302, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0, 2], rhs_batching_dimensions = [0, 2], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [3]>'
    results:
      - tensor<5x3x65x67xi32> = digest(94ddff277056a23d) +- 0

  - name: heads_of_equal_sizes
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3x3x3xf32> = integers(7701, -7, 7)
      - tensor<3x3x3x3xf32> = integers(7702, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0, 2], rhs_batching_dimensions = [0, 2], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [3]>'
    results:
      - tensor<3x3x3x3xf32> = digest(29da85eea4985115) +- 0

  - name: heads_of_equal_sizes
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3x3x3xi32> = integers(7701, -7, 7)
      - tensor<3x3x3x3xi32> = integers(7702, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0, 2], rhs_batching_dimensions = [0, 2], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [3]>'
    results:
      - tensor<3x3x3x3xi32> = digest(7f5535946caead9d) +- 0

  - name: large_heads_to_f32
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<5x65x3x129xbf16> = integers(1501, -7, 7)
      - tensor<5x67x3x129xbf16> = integers(1502, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0, 2], rhs_batching_dimensions = [0, 2], lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [3]>'
    results:
      - tensor<5x3x65x67xf32> = digest(1298d7f3d476ec42) +- 0

  - name: large_two_sums
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65x129x3xf32> = integers(2801, -7, 7)
      - tensor<3x129x67xf32> = integers(2802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1, 2], rhs_contracting_dimensions = [1, 0]>'
    results:
      - tensor<65x67xf32> = digest(3011dcb2ea6706e3) +- 0

  - name: large_two_sums
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<65x129x3xi32> = integers(2801, -7, 7)
      - tensor<3x129x67xi32> = integers(2802, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1, 2], rhs_contracting_dimensions = [1, 0]>'
    results:
      - tensor<65x67xi32> = digest(a714816bc1b54fb1) +- 0

  - name: two_sums_of_equal_sizes
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3x3xf32> = integers(8601, -7, 7)
      - tensor<3x3x3xf32> = integers(8602, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1, 2], rhs_contracting_dimensions = [1, 0]>'
    results:
      - tensor<3x3xf32> = digest(0b57e523ddb0aa2b) +- 0

  - name: two_sums_of_equal_sizes
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3x3xi32> = integers(8601, -7, 7)
      - tensor<3x3x3xi32> = integers(8602, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1, 2], rhs_contracting_dimensions = [1, 0]>'
    results:
      - tensor<3x3xi32> = digest(49f1f20a545ea9f9) +- 0

  - name: large_two_sums_to_f32
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<65x129x3xbf16> = integers(3001, -7, 7)
      - tensor<3x129x67xbf16> = integers(3002, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1, 2], rhs_contracting_dimensions = [1, 0]>'
    results:
      - tensor<65x67xf32> = digest(883403dfa9bb1bb6) +- 0

  - name: large_rank_six
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<2x5x65x2x3x129xf32> = integers(1201, -7, 7)
      - tensor<129x5x3x2x67xf32> = integers(1202, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [1, 0], rhs_batching_dimensions = [1, 3], lhs_contracting_dimensions = [4, 5], rhs_contracting_dimensions = [2, 0]>'
    results:
      - tensor<5x2x65x2x67xf32> = digest(7c763307d008717b) +- 0

  - name: large_rank_six
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<2x5x65x2x3x129xi32> = integers(1201, -7, 7)
      - tensor<129x5x3x2x67xi32> = integers(1202, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [1, 0], rhs_batching_dimensions = [1, 3], lhs_contracting_dimensions = [4, 5], rhs_contracting_dimensions = [2, 0]>'
    results:
      - tensor<5x2x65x2x67xi32> = digest(5bfd595894af6d78) +- 0

  - name: rank_six_of_equal_sizes
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3x3x3x3x3xf32> = integers(8401, -7, 7)
      - tensor<3x3x3x3x3xf32> = integers(8402, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [1, 0], rhs_batching_dimensions = [1, 3], lhs_contracting_dimensions = [4, 5], rhs_contracting_dimensions = [2, 0]>'
    results:
      - tensor<3x3x3x3x3xf32> = digest(83e40fa747a5ab17) +- 0

  - name: rank_six_of_equal_sizes
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3x3x3x3x3xi32> = integers(8401, -7, 7)
      - tensor<3x3x3x3x3xi32> = integers(8402, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [1, 0], rhs_batching_dimensions = [1, 3], lhs_contracting_dimensions = [4, 5], rhs_contracting_dimensions = [2, 0]>'
    results:
      - tensor<3x3x3x3x3xi32> = digest(bf3a145b26e20c98) +- 0

  - name: large_rank_six_to_f32
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<2x5x65x2x3x129xbf16> = integers(101, -7, 7)
      - tensor<129x5x3x2x67xbf16> = integers(102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [1, 0], rhs_batching_dimensions = [1, 3], lhs_contracting_dimensions = [4, 5], rhs_contracting_dimensions = [2, 0]>'
    results:
      - tensor<5x2x65x2x67xf32> = digest(492da08143608a44) +- 0

  - name: large_vectors
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<517x129xf32> = integers(5501, -7, 7)
      - tensor<517x129xf32> = integers(5502, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<517xf32> = digest(b6b79c5fb3b4e28b) +- 0

  - name: large_vectors
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<517x129xi32> = integers(5501, -7, 7)
      - tensor<517x129xi32> = integers(5502, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<517xi32> = digest(9495cd6f8c0babf6) +- 0

  - name: vectors_of_equal_sizes
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3xf32> = integers(3101, -7, 7)
      - tensor<3x3xf32> = integers(3102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<3xf32> = digest(1bd2297a71342fc5) +- 0

  - name: vectors_of_equal_sizes
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3xi32> = integers(3101, -7, 7)
      - tensor<3x3xi32> = integers(3102, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<3xi32> = digest(fcb50a7b093011cb) +- 0

  - name: large_vectors_to_f32
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<517x129xbf16> = integers(1001, -7, 7)
      - tensor<517x129xbf16> = integers(1002, -7, 7)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>'
    results:
      - tensor<517xf32> = digest(a8ef20c63985f8db) +- 0

  - name: inexact_33x257x35
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x257xf32> = reals(6401, -1, 1)
      - tensor<257x35xf32> = reals(6402, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<33x35xf32> ~ checksum(-96.7362188)

  - name: inexact_33x257x35
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<33x257xbf16> = reals(6401, -1, 1)
      - tensor<257x35xbf16> = reals(6402, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<33x35xbf16> ~ checksum(-96.6372739)

  - name: inexact_33x257x35
    source: numpy
    tags: [large]
    types: [f16]
    operands:
      - tensor<33x257xf16> = reals(6401, -1, 1)
      - tensor<257x35xf16> = reals(6402, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<33x35xf16> ~ checksum(-96.7678193)

  - name: inexact_5x8195x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<5x8195xf32> = reals(5401, -1, 1)
      - tensor<8195x7xf32> = reals(5402, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<5x7xf32> ~ checksum(84.0933823)

  - name: inexact_5x8195x7
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<5x8195xbf16> = reals(5401, -1, 1)
      - tensor<8195x7xbf16> = reals(5402, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<5x7xbf16> ~ checksum(83.7608586)

  - name: inexact_5x8195x7
    source: numpy
    tags: [large]
    types: [f16]
    operands:
      - tensor<5x8195xf16> = reals(5401, -1, 1)
      - tensor<8195x7xf16> = reals(5402, -1, 1)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<5x7xf16> ~ checksum(84.0621102)

  - name: extremes_side_by_side
    source: numpy
    tags: [special]
    types: [i8]
    operands:
      - tensor<5x66xi8> = choices(6801, -128, 127)
      - tensor<66x7xi8> = choices(6802, -128, 127)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<5x7xi32> = digest(0a6ea3e47d881819) +- 0

  - name: extremes_side_by_side
    source: numpy
    tags: [special]
    types: [ui8]
    operands:
      - tensor<5x66xui8> = choices(6801, 0, 255)
      - tensor<66x7xui8> = choices(6802, 0, 255)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<5x7xi32> = digest(6b0e79fb08fc2c1c) +- 0

  - name: extremes_side_by_side
    source: numpy
    tags: [special]
    types: [i16]
    operands:
      - tensor<5x66xi16> = choices(6801, -32768, 32767)
      - tensor<66x7xi16> = choices(6802, -32768, 32767)
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<5x7xi64> = digest(d43502920813fb15) +- 0

  - name: matrices
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x2xf8E5M3FNU> = [[1, 2], [1, 2]]
      - tensor<2x2xf8E5M3FNU> = [[0, 0], [0, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2xf8E5M3FNU> = [[0, 2], [0, 2]] +- 0

  - name: matrices
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<2x2x$T> = [[(-1, 0), (3, -1)], [(-1, 0), (3, 1)]]
      - tensor<2x2x$T> = [[(-3, 1), (-3, -2)], [(-2, 1), (-1, 1)]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2x$T> = [[(-2, 4), (1, 6)], [(-4, 0), (-1, 4)]] +- 0

  - name: widens_to_f32
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x3xf8E5M3FNU> = [[448, 1, 1], [1, 448, 448]]
      - tensor<3xf8E5M3FNU> = [1, 2, 1]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2xf32> = [451, 1345]

  - name: past_a_tile
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<7x5x$T> = [[(1, 1), (-1, -1), (3, -3), (1, -1), (1, 0)], [(-2, -3), (1, 0), (-3, -1), (-3, -3), (-3, -2)], [(0, 3), (-2, 1), (0, 1), (3, -3), (1, 1)], [(1, 0), (0, 1), (-3, -1), (2, 0), (-1, 1)], [(-1, 1), (2, -1), (0, 2), (1, 0), (0, 3)], [(-1, -3), (-2, 3), (3, -2), (-3, -1), (-2, -3)], [(-3, -2), (2, 3), (3, 2), (1, -3), (1, 0)]]
      - tensor<5x19x$T> = [[(-3, 3), (0, -1), (-3, 3), (-2, -1), (0, -3), (-3, -1), (3, 2), (0, 0), (-2, -2), (-1, 2), (-1, 2), (2, 3), (-1, -3), (1, -2), (1, 3), (-2, -2), (-1, 3), (1, 3), (-2, -2)], [(3, 0), (-3, -1), (2, 3), (0, 0), (3, -3), (-3, 0), (-2, -2), (1, -2), (-2, 1), (-2, 1), (0, -2), (1, 2), (1, -3), (1, -1), (0, 1), (-2, 1), (3, 2), (3, 3), (-2, -2)], [(0, 2), (-2, -1), (3, -1), (0, 1), (2, 0), (0, 0), (1, -2), (-3, 0), (2, -1), (-3, 1), (1, -1), (-3, 0), (1, 3), (-1, -2), (3, 2), (1, -2), (3, 1), (1, 3), (-3, -3)], [(1, 2), (-3, -3), (2, 1), (2, 1), (-2, 1), (2, 2), (-2, -2), (-2, -3), (3, -1), (-1, 1), (1, -3), (-1, 0), (3, 0), (2, -1), (3, 3), (-1, -1), (0, 3), (2, -2), (2, 1)], [(0, -2), (-1, 3), (0, 3), (1, -2), (-3, -2), (0, 0), (3, -3), (-2, 1), (-2, 1), (1, 0), (3, 3), (0, 2), (2, 0), (2, -3), (0, -1), (2, 3), (-1, 1), (-2, 2), (0, -2)]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<7x19x$T> = [[(0, 2), (-13, 9), (4, -15), (6, -3), (-1, -8), (5, -1), (-3, -3), (-19, 10), (6, -15), (-5, 16), (-4, -4), (-10, 14), (15, 1), (-5, -10), (20, -1), (0, -9), (9, -5), (8, 2), (-15, -3)], [(19, -6), (8, 17), (10, -12), (-8, 0), (2, 16), (0, -1), (-22, 5), (15, 17), (-15, 7), (19, -2), (-11, -10), (22, -10), (-21, -17), (-27, 9), (-2, -32), (-9, 9), (20, -17), (8, -18), (-5, 17)], [(-6, -5), (-11, -1), (-9, -10), (14, -10), (2, 15), (21, -12), (-4, 12), (-18, -2), (13, -21), (-3, -3), (-9, -4), (-18, 5), (18, -2), (15, -5), (7, 3), (4, -4), (-11, 8), (-25, -11), (26, -12)], [(3, 6), (-2, -9), (-15, 4), (4, 1), (-2, -1), (1, 0), (-4, 7), (8, -5), (-3, -8), (5, 3), (-7, -2), (5, 5), (6, -10), (8, 9), (0, 1), (-15, -2), (-11, 4), (2, -12), (12, 12)], [(9, -7), (-16, -8), (2, 5), (9, 3), (10, -10), (0, 3), (0, 8), (-5, -20), (3, 1), (-7, -1), (-9, 1), (-8, -4), (0, 3), (17, 3), (-1, 9), (-5, 11), (1, 3), (-5, -5), (12, -7)], [(3, 18), (15, 4), (10, -14), (-12, 6), (7, 26), (2, -7), (1, -16), (5, 28), (-2, -3), (3, -3), (11, -7), (-1, -7), (-5, 13), (-33, 1), (9, -18), (3, -16), (17, -6), (4, 10), (-20, 2)], [(24, 9), (-22, -6), (26, 10), (8, 3), (13, 21), (9, -4), (-1, -25), (-14, -3), (1, -2), (-8, -7), (13, -12), (-14, -7), (10, 10), (0, -13), (17, -4), (0, 7), (24, 19), (-9, 9), (6, -22)]] +- 0

  - name: block_scaled_adjacent
    source: numpy
    tags: [optional, newer]
    types: [f8E4M3FN]
    operands:
      - tensor<3x16xf8E4M3FN> = [[1, -4, -1, -1, 3, -1, 1, -2, 0, 3, 2, 4, 4, -3, 2, 3], [3, 4, -3, 1, 4, 0, -1, -4, -1, 1, -4, -2, -1, 4, -3, -1], [-1, -1, 3, -4, -3, -4, 0, 3, -1, -2, 3, -2, -4, -4, 0, 1]]
      - tensor<16x2xf8E4M3FN> = [[1, 2], [4, 0], [-3, 0], [4, -3], [-3, 3], [-1, 2], [3, -2], [-4, -1], [1, 0], [0, 2], [0, 0], [-1, 0], [0, 4], [0, -1], [3, 1], [1, -4]]
      - tensor<3x4xf8E8M0FNU> = [[1, 0.25, 0.5, 0.25], [1, 1, 2, 1], [2, 1, 0.5, 1]]
      - tensor<3x4xf8E4M3FN> = [[-1, -1, 1, -2], [-2, -1, 0, 2], [0, -2, 1, 0]]
      - tensor<4x2xf8E8M0FNU> = [[2, 2], [2, 1], [2, 4], [0.5, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      block_scaling_config: '#stablehlo.block_scaling_config<lhs = <scale_idx = 2, zero_idx = 3>, rhs = <scale_idx = 4>>'
    results:
      - tensor<3x2xf32> = [[-22.875, 20.5], [75, 31], [-136.5, -4]]

  - name: block_scaled_adjacent
    source: numpy
    tags: [optional, newer]
    types: [i8]
    operands:
      - tensor<3x16xi8> = [[-3, 0, 2, 4, -2, -1, -4, -4, 2, -4, 2, -1, -1, 4, 4, 4], [-2, -1, -2, -4, 4, 4, -1, 4, -2, 4, 0, -1, -4, 0, -1, 2], [4, -4, 4, 1, -4, 2, 1, -1, -3, 4, -4, 0, 2, 1, 3, 4]]
      - tensor<16x2xi8> = [[4, -2], [4, 2], [2, -3], [2, 4], [4, -1], [-2, -1], [2, -1], [2, 1], [3, -4], [4, 0], [2, 1], [4, -2], [-1, 3], [1, -1], [0, 1], [-1, -1]]
      - tensor<3x4xf32> = [[4, 1, 1, 0.25], [0.5, 0.25, 4, 0.25], [2, 1, 0.25, 0.25]]
      - tensor<3x4xi8> = [[-1, -1, -1, 1], [0, 0, 2, 1], [-1, 0, 1, -1]]
      - tensor<4x2xf32> = [[0.5, 0.5], [0.25, 2], [0.25, 2], [0.25, 4]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      block_scaling_config: '#stablehlo.block_scaling_config<lhs = <scale_idx = 2, zero_idx = 3>, rhs = <scale_idx = 4>>'
    results:
      - tensor<3x2xf32> = [[20.875, 9], [-24.9375, 139.5], [15.75, -10.5]]

  - name: block_scaled_interleaved
    source: numpy
    tags: [optional, newer]
    types: [f8E4M3FN]
    operands:
      - tensor<3x16xf8E4M3FN> = [[0, -4, -1, 3, -1, -2, -3, -3, -2, -3, 0, -2, 1, 1, 1, -2], [1, 3, 3, 2, -3, 2, 3, -2, -1, -3, 1, -2, -4, -3, -4, 2], [-4, 0, 4, 0, -1, -1, 4, 4, 3, -4, -1, 4, 3, 3, -3, 4]]
      - tensor<16x2xf8E4M3FN> = [[0, 3], [-4, 0], [-4, 2], [0, -2], [0, 2], [-1, -1], [3, 4], [1, -4], [4, 1], [0, 3], [0, -3], [-1, -1], [-2, 1], [-2, -1], [1, 3], [-2, 3]]
      - tensor<3x4xf8E8M0FNU> = [[4, 0.5, 0.25, 0.25], [0.25, 0.25, 0.25, 0.5], [0.25, 2, 0.5, 4]]
      - tensor<3x4xf8E4M3FN> = [[-1, 0, -2, 1], [-2, 0, 2, 1], [0, -1, 0, -1]]
      - tensor<4x2xf8E8M0FNU> = [[0.5, 1], [4, 0.25], [0.25, 1], [0.25, 4]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      block_scaling_config: '#stablehlo.block_scaling_config<lhs = <scale_idx = 2, zero_idx = 3, strides = [4], steps = [2]>, rhs = <scale_idx = 4, strides = [4], steps = [2]>>'
    results:
      - tensor<3x2xf32> = [[9.8125, 11.25], [-7.875, -20.625], [-16.875, 60.25]]

  - name: block_scaled_interleaved
    source: numpy
    tags: [optional, newer]
    types: [i8]
    operands:
      - tensor<3x16xi8> = [[0, -3, 3, 2, 0, -3, 1, 3, -3, -1, 1, 3, -1, 2, 2, 3], [-3, 2, -4, -1, 4, 0, -3, 0, 1, -4, -1, -3, 0, 0, 0, -4], [-4, 4, 0, 2, -1, -1, -2, -3, -2, -3, -1, 0, -3, -3, -4, 3]]
      - tensor<16x2xi8> = [[4, 0], [-1, 1], [2, -1], [-2, 4], [-3, 0], [-4, 4], [-1, 1], [1, -3], [3, 4], [2, 0], [3, -1], [1, -1], [2, 0], [3, -1], [-4, 1], [-1, 3]]
      - tensor<3x4xf32> = [[2, 1, 0.25, 2], [0.5, 4, 2, 0.5], [1, 0.5, 4, 0.5]]
      - tensor<3x4xi8> = [[2, -2, 1, -2], [-2, 1, -1, 0], [1, 0, 1, -2]]
      - tensor<4x2xf32> = [[2, 0.5], [2, 1], [4, 0.5], [4, 0.5]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      block_scaling_config: '#stablehlo.block_scaling_config<lhs = <scale_idx = 2, zero_idx = 3, strides = [4], steps = [2]>, rhs = <scale_idx = 4, strides = [4], steps = [2]>>'
    results:
      - tensor<3x2xf32> = [[27, -17.125], [-22, -8], [-599, -8.5]]

  - name: block_scaled_padded
    source: numpy
    tags: [optional, newer]
    types: [f8E4M3FN]
    operands:
      - tensor<3x16xf8E4M3FN> = [[0, -3, -2, 3, -2, -1, 3, 2, 2, -2, -1, 2, -4, 4, -4, 3], [2, 1, 2, 1, -2, 3, -3, -2, -2, 1, 2, 0, -2, -2, -3, -4], [-4, -2, 4, -1, -4, 4, 4, -3, -4, 1, 4, -2, -1, 1, -1, 4]]
      - tensor<16x2xf8E4M3FN> = [[2, 0], [2, -1], [2, -2], [2, 1], [1, 0], [2, 1], [-3, -1], [-1, 4], [1, 1], [2, -4], [3, 1], [-3, 1], [2, 2], [4, 3], [1, -1], [-2, -1]]
      - tensor<3x4xf8E8M0FNU> = [[1, 0.5, 0.5, 2], [0.25, 4, 0.5, 0.5], [4, 0.25, 1, 2]]
      - tensor<3x4xf8E4M3FN> = [[0, 0, 2, -1], [-2, 1, -2, 2], [0, -1, -2, -1]]
      - tensor<4x2xf8E8M0FNU> = [[4, 0.5], [1, 2], [4, 0.5], [0.25, 4]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      block_scaling_config: '#stablehlo.block_scaling_config<lhs = <scale_idx = 2, zero_idx = 3, block_sizes = [6]>, rhs = <scale_idx = 4, block_sizes = [6]>>'
    results:
      - tensor<3x2xf32> = [[-67, 20.25], [116, -87.625], [-18.5, -14]]

  - name: block_scaled_padded
    source: numpy
    tags: [optional, newer]
    types: [i8]
    operands:
      - tensor<3x16xi8> = [[2, -2, 0, 3, -1, -4, 1, 0, -4, -2, -1, -3, 3, -3, -1, 0], [-3, 3, 0, -4, -2, 3, 0, -4, -2, 2, -2, 0, 1, 0, 0, 4], [-3, 1, 3, -4, -3, -1, -2, 4, -2, 0, 4, -2, 4, 3, 4, -2]]
      - tensor<16x2xi8> = [[-1, -1], [2, -4], [-1, 2], [-1, 2], [-1, -2], [-2, -2], [2, 0], [2, -4], [0, -2], [-3, 2], [-3, 3], [1, 2], [-3, 2], [2, 2], [2, -2], [1, -2]]
      - tensor<3x4xf32> = [[4, 0.25, 1, 0.5], [4, 4, 0.5, 4], [0.25, 0.25, 1, 2]]
      - tensor<3x4xi8> = [[0, 1, 0, 2], [-1, 1, -2, 2], [1, -1, 1, 2]]
      - tensor<4x2xf32> = [[0.5, 0.25], [0.25, 0.25], [0.25, 1], [4, 0.25]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      block_scaling_config: '#stablehlo.block_scaling_config<lhs = <scale_idx = 2, zero_idx = 3, block_sizes = [6]>, rhs = <scale_idx = 4, block_sizes = [6]>>'
    results:
      - tensor<3x2xf32> = [[-3.6875, 23.625], [3.625, -10], [0.6875, 10.4375]]

  - name: sparse_lhs_stride_1
    source: numpy
    tags: [optional, newer]
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 3, 8, 7], [4, 6, 5, 4], [8, 5, 6, 5]]
      - tensor<16x2xf32> = [[-1, -1], [-4, -4], [0, 0], [1, 4], [4, -4], [-3, 1], [2, -3], [0, -4], [0, 3], [3, 3], [2, -2], [2, -4], [-2, 3], [3, -2], [2, -3], [-1, 3]]
      - tensor<3x4xi32> = [[0, 2, 1, 3], [0, 2, 3, 0], [0, 1, 0, 3]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      sparsity_config: '#stablehlo.sparsity_config<lhs = <num_non_zero = 1, block_size = 4, stride = 1, idx = 2, dimension = 1>>'
    results:
      - tensor<3x2xf32> = [[17, 30], [10, -30], [-28, 30]]

  - name: sparse_rhs_stride_1
    source: numpy
    tags: [optional, newer]
    types: [f32]
    operands:
      - tensor<2x16xf32> = [[-1, -4, 0, 1, 4, -3, 2, 0, 0, 3, 2, 2, -2, 3, 2, -1], [-1, -4, 0, 4, -4, 1, -3, -4, 3, 3, -2, -4, 3, -2, -3, 3]]
      - tensor<4x3xf32> = [[6, 4, 8], [3, 6, 5], [8, 5, 6], [7, 4, 5]]
      - tensor<4x3xi32> = [[0, 0, 0], [2, 2, 1], [1, 3, 0], [3, 0, 3]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      sparsity_config: '#stablehlo.sparsity_config<rhs = <num_non_zero = 1, block_size = 4, stride = 1, idx = 2, dimension = 0>>'
    results:
      - tensor<2x3xf32> = [[17, 10, -28], [30, -30, 30]]

  - name: sparse_and_scaled_stride_1
    source: numpy
    tags: [optional, newer]
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 3, 8, 7], [4, 6, 5, 4], [8, 5, 6, 5]]
      - tensor<16x2xf32> = [[-1, -1], [-4, -4], [0, 0], [1, 4], [4, -4], [-3, 1], [2, -3], [0, -4], [0, 3], [3, 3], [2, -2], [2, -4], [-2, 3], [3, -2], [2, -3], [-1, 3]]
      - tensor<3x4xi32> = [[0, 2, 1, 3], [0, 2, 3, 0], [0, 1, 0, 3]]
      - tensor<3x2xf32> = [[2, 0.25], [4, 2], [2, 0.25]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      sparsity_config: '#stablehlo.sparsity_config<lhs = <num_non_zero = 1, block_size = 4, stride = 1, idx = 2, dimension = 1>>'
      block_scaling_config: '#stablehlo.block_scaling_config<lhs = <scale_idx = 3>>'
    results:
      - tensor<3x2xf32> = [[4.25, -18.75], [36, -104], [-47.25, 2.25]]

  - name: sparse_lhs_stride_2
    source: numpy
    tags: [optional, newer]
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[1, 2, 6, 5], [5, 2, 6, 6], [6, 1, 7, 1]]
      - tensor<16x2xf32> = [[1, 4], [-3, -1], [4, -3], [1, 4], [-4, -1], [3, -3], [3, 4], [-4, 3], [1, 2], [4, 3], [1, -3], [-4, -4], [1, 2], [-1, 2], [-3, 3], [3, -4]]
      - tensor<3x4xi32> = [[0, 2, 2, 3], [3, 0, 0, 2], [2, 3, 3, 2]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      sparsity_config: '#stablehlo.sparsity_config<lhs = <num_non_zero = 1, block_size = 4, stride = 2, idx = 2, dimension = 1>>'
    results:
      - tensor<3x2xf32> = [[28, -10], [9, 42], [-50, 20]]

  - name: sparse_rhs_stride_2
    source: numpy
    tags: [optional, newer]
    types: [f32]
    operands:
      - tensor<2x16xf32> = [[1, -3, 4, 1, -4, 3, 3, -4, 1, 4, 1, -4, 1, -1, -3, 3], [4, -1, -3, 4, -1, -3, 4, 3, 2, 3, -3, -4, 2, 2, 3, -4]]
      - tensor<4x3xf32> = [[1, 5, 6], [2, 2, 1], [6, 6, 7], [5, 6, 1]]
      - tensor<4x3xi32> = [[0, 3, 2], [2, 0, 3], [2, 0, 3], [3, 2, 2]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      sparsity_config: '#stablehlo.sparsity_config<rhs = <num_non_zero = 1, block_size = 4, stride = 2, idx = 2, dimension = 0>>'
    results:
      - tensor<2x3xf32> = [[28, 9, -50], [-10, 42, 20]]

  - name: sparse_and_scaled_stride_2
    source: numpy
    tags: [optional, newer]
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[1, 2, 6, 5], [5, 2, 6, 6], [6, 1, 7, 1]]
      - tensor<16x2xf32> = [[1, 4], [-3, -1], [4, -3], [1, 4], [-4, -1], [3, -3], [3, 4], [-4, 3], [1, 2], [4, 3], [1, -3], [-4, -4], [1, 2], [-1, 2], [-3, 3], [3, -4]]
      - tensor<3x4xi32> = [[0, 2, 2, 3], [3, 0, 0, 2], [2, 3, 3, 2]]
      - tensor<3x2xf32> = [[0.25, 4], [1, 1], [0.25, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
      sparsity_config: '#stablehlo.sparsity_config<lhs = <num_non_zero = 1, block_size = 4, stride = 2, idx = 2, dimension = 1>>'
      block_scaling_config: '#stablehlo.block_scaling_config<lhs = <scale_idx = 3>>'
    results:
      - tensor<3x2xf32> = [[85.75, -32.5], [9, 42], [-29, 22.25]]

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
