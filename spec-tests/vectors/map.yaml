version: 1
op: map
vectors:
  - name: second_input
    source: formula
    tags: [deprecated]
    types: [i2]
    operands:
      - tensor<2x3xi2> = [[0, 0, 1], [-1, -1, -2]]
      - tensor<2x3xi2> = [[-1, 1, -1], [0, -2, 0]]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<i2>, %b: tensor<i2>):
          stablehlo.return %b : tensor<i2>
    results:
      - tensor<2x3xi2> = [[-1, 1, -1], [0, -2, 0]]

  - name: second_input
    source: formula
    tags: [deprecated]
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x3x$T> = [[0, 2, 3], [6, 1, 4]]
      - tensor<2x3x$T> = [[6, 3, 1], [2, 4, 0]]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          stablehlo.return %b : tensor<$T>
    results:
      - tensor<2x3x$T> = [[6, 3, 1], [2, 4, 0]]

  - name: second_input
    source: formula
    tags: [deprecated]
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<2x3x$T> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3x$T> = [[5, 3, 1], [2, 4, 6]]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          stablehlo.return %b : tensor<$T>
    results:
      - tensor<2x3x$T> = [[5, 3, 1], [2, 4, 6]]

  - name: second_input
    source: formula
    tags: [deprecated]
    types: [ui2]
    operands:
      - tensor<2x3xui2> = [[2, 2, 3], [1, 1, 0]]
      - tensor<2x3xui2> = [[1, 3, 1], [2, 0, 2]]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<ui2>, %b: tensor<ui2>):
          stablehlo.return %b : tensor<ui2>
    results:
      - tensor<2x3xui2> = [[1, 3, 1], [2, 0, 2]]

  - name: second_input
    source: formula
    tags: [deprecated]
    types: [f8E8M0FNU]
    operands:
      - tensor<2x3xf8E8M0FNU> = [[2, 4, 8], [1, 2, 16]]
      - tensor<2x3xf8E8M0FNU> = [[1, 8, 2], [4, 16, 2]]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f8E8M0FNU>, %b: tensor<f8E8M0FNU>):
          stablehlo.return %b : tensor<f8E8M0FNU>
    results:
      - tensor<2x3xf8E8M0FNU> = [[1, 8, 2], [4, 16, 2]]

  - name: second_input
    source: formula
    tags: [deprecated]
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<2x3x$T> = [[(6, -6.5), (2, -2.5), (3, -3.5)], [(5, -5.5), (1, -1.5), (4, -4.5)]]
      - tensor<2x3x$T> = [[(5, -5.5), (3, -3.5), (1, -1.5)], [(2, -2.5), (4, -4.5), (6, -6.5)]]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          stablehlo.return %b : tensor<$T>
    results:
      - tensor<2x3x$T> = [[(5, -5.5), (3, -3.5), (1, -1.5)], [(2, -2.5), (4, -4.5), (6, -6.5)]]

  - name: second_input
    source: formula
    tags: [deprecated]
    types: [i1]
    operands:
      - tensor<2x3xi1> = [[0, 0, 1], [1, 1, 0]]
      - tensor<2x3xi1> = [[1, 1, 1], [0, 0, 0]]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          stablehlo.return %b : tensor<i1>
    results:
      - tensor<2x3xi1> = [[1, 1, 1], [0, 0, 0]]

  - name: second_input
    source: formula
    tags: [optional, dialect, deprecated]
    types: [tf32]
    operands:
      - tensor<2x3xtf32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xtf32> = [[5, 3, 1], [2, 4, 6]]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<tf32>, %b: tensor<tf32>):
          stablehlo.return %b : tensor<tf32>
    results:
      - tensor<2x3xtf32> = [[5, 3, 1], [2, 4, 6]]

  - name: second_input_quantized
    source: formula
    tags: [quantized, deprecated]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[5, 3, 1], [2, 4, 6]]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          stablehlo.return %b : tensor<!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[5, 3, 1], [2, 4, 6]]

  - name: subtract_matrix
    source: formula
    tags: [deprecated]
    types: [i32, f32]
    operands:
      - tensor<2x3x$T> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3x$T> = [[5, 3, 1], [2, 4, 6]]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.subtract %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<2x3x$T> = [[1, -1, 2], [3, -3, -2]]

  - name: subtract_scalar
    source: formula
    tags: [scalar, deprecated]
    types: [i32, f32]
    operands:
      - tensor<$T> = 3
      - tensor<$T> = 6
    attributes:
      dimensions: 'array<i64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.subtract %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<$T> = -3

  - name: subtract_empty
    source: formula
    tags: [empty, deprecated]
    types: [i32, f32]
    operands:
      - tensor<0x2x$T> = []
      - tensor<0x2x$T> = []
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.subtract %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<0x2x$T> = []

  - name: subtract_long
    source: formula
    tags: [long, deprecated]
    types: [i32, f32]
    operands:
      - tensor<67x$T> = [7, 6, 48, 2, 57, 28, 29, 13, 34, 3, 35, 60, 38, 44, 8, 65, 59, 42, 33, 5, 16, 37, 41, 47, 51, 26, 22, 62, 30, 20, 53, 1, 15, 21, 39, 10, 14, 52, 25, 36, 58, 61, 43, 50, 55, 19, 11, 66, 12, 49, 27, 32, 24, 18, 40, 56, 17, 23, 54, 4, 45, 31, 67, 64, 63, 46, 9]
      - tensor<67x$T> = [40, 57, 36, 22, 17, 33, 55, 15, 32, 5, 42, 29, 63, 56, 44, 10, 3, 65, 26, 21, 8, 27, 43, 23, 47, 62, 19, 14, 39, 37, 16, 1, 34, 12, 24, 64, 2, 30, 9, 11, 4, 50, 66, 35, 38, 51, 58, 52, 25, 20, 59, 48, 18, 6, 28, 46, 54, 31, 53, 7, 67, 41, 60, 13, 45, 49, 61]
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.subtract %b, %a : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<67x$T> = [33, 51, -12, 20, -40, 5, 26, 2, -2, 2, 7, -31, 25, 12, 36, -55, -56, 23, -7, 16, -8, -10, 2, -24, -4, 36, -3, -48, 9, 17, -37, 0, 19, -9, -15, 54, -12, -22, -16, -25, -54, -11, 23, -15, -17, 32, 47, -14, 13, -29, 32, 16, -6, -12, -12, -10, 37, 8, -1, 3, 22, 10, -7, -51, -18, 3, 52]

  - name: other_result_type
    source: formula
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xf32> = [[5, 3, 1], [2, 4, 6]]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x3xi1> = [[0, 1, 0], [0, 1, 1]]

  - name: three_types
    source: formula
    tags: [deprecated]
    types: [i1]
    operands:
      - tensor<3xi1> = [1, 0, 1]
      - tensor<3xi32> = [4, 5, -6]
      - tensor<3xf32> = [0.5, 1.5, 2.5]
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%p: tensor<i1>, %n: tensor<i32>, %v: tensor<f32>):
          %x = stablehlo.convert %n : (tensor<i32>) -> tensor<f32>
          %r = stablehlo.select %p, %x, %v : tensor<i1>, tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3xf32> = [4, 1.5, -6]

  - name: body_with_tensors
    source: formula
    tags: [deprecated]
    types: [i32]
    operands:
      - tensor<4xi32> = [2, 3, 1, 4]
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>):
          %row = stablehlo.broadcast_in_dim %a, dims = [] : (tensor<i32>) -> tensor<3xi32>
          %r = stablehlo.dot_general %row, %row, contracting_dims = [0] x [0] : (tensor<3xi32>, tensor<3xi32>) -> tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4xi32> = [12, 27, 3, 48]

  - name: matrix_dynamic
    source: formula
    tags: [dynamic, deprecated]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xf32> as tensor<?x?xf32> = [[5, 3, 1], [2, 4, 6]]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.subtract %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[1, -1, 2], [3, -3, -2]]

  - name: i1_per_axis
    breaks: map.I1
    also: [map.C4]
    tags: [deprecated]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a0: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<2xf32>]

  - name: c1_input_shapes
    breaks: map.C1
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<2x4xf32>]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x3xf32>]

  - name: c1_result_shape
    breaks: map.C1
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c2_no_inputs
    breaks: map.C2
    tags: [deprecated]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<2x3xf32>]

  - name: c3_too_few
    breaks: map.C3
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x3xf32>]

  - name: c3_too_many
    breaks: map.C3
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 0, 1, 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x3xf32>]

  - name: c3_reordered
    breaks: map.C3
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 1, 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x3xf32>]

  - name: c4_body_one_argument
    breaks: map.C4
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<2x3xf32>]

  - name: c4_body_three_arguments
    breaks: map.C4
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<2x3xf32>]

  - name: c4_body_no_result
    breaks: map.C4
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return
    results: [tensor<2x3xf32>]

  - name: c4_body_two_results
    breaks: map.C4
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return %a0, %a0 : tensor<f32>, tensor<f32>
    results: [tensor<2x3xf32>]

  - name: c4_body_first_argument_differs
    breaks: map.C4
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f32>):
          stablehlo.return %a1 : tensor<f32>
    results: [tensor<2x3xf32>]

  - name: c4_body_second_argument_differs
    breaks: map.C4
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f64>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<2x3xf32>]

  - name: c4_body_result_differs
    breaks: map.C4
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f64>):
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<2x3xf32>]

  - name: c4_body_not_scalar
    breaks: map.C4
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a0: tensor<2xf32>, %a1: tensor<2xf32>):
          stablehlo.return %a0 : tensor<2xf32>
    results: [tensor<2x3xf32>]

  - name: c4_result_type
    breaks: map.C4
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x3xf64>]

  # Add vectors below this line. The generators rewrite everything above it.
