version: 2
op: scatter
vectors:
  - name: replaces_rows
    source: numpy
    types: [i2]
    operands:
      - tensor<3x2xi2> = [[0, 0], [1, -1], [-1, -2]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2xi2> = [[-2, 0], [1, -1]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i2>, %b: tensor<i2>):
          stablehlo.return %b : tensor<i2>
    results:
      - tensor<3x2xi2> = [[1, -1], [1, -1], [-2, 0]]

  - name: replaces_rows
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<3x2x$T> = [[0, 2], [3, 6], [1, 4]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2x$T> = [[2, 0], [1, 3]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          stablehlo.return %b : tensor<$T>
    results:
      - tensor<3x2x$T> = [[1, 3], [3, 6], [2, 0]]

  - name: replaces_rows
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<3x2x$T> = [[6, 2], [3, 5], [1, 4]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2x$T> = [[32, 30], [31, 33]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          stablehlo.return %b : tensor<$T>
    results:
      - tensor<3x2x$T> = [[31, 33], [3, 5], [32, 30]]

  - name: replaces_rows
    source: numpy
    types: [ui2]
    operands:
      - tensor<3x2xui2> = [[2, 2], [3, 1], [1, 0]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2xui2> = [[0, 2], [3, 1]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<ui2>, %b: tensor<ui2>):
          stablehlo.return %b : tensor<ui2>
    results:
      - tensor<3x2xui2> = [[3, 1], [3, 1], [0, 2]]

  - name: replaces_rows
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<3x2xf8E8M0FNU> = [[2, 4], [8, 1], [2, 16]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2xf8E8M0FNU> = [[4, 1], [2, 8]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f8E8M0FNU>, %b: tensor<f8E8M0FNU>):
          stablehlo.return %b : tensor<f8E8M0FNU>
    results:
      - tensor<3x2xf8E8M0FNU> = [[2, 8], [8, 1], [4, 1]]

  - name: replaces_rows
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x2x$T> = [[(6, -6.5), (2, -2.5)], [(3, -3.5), (5, -5.5)], [(1, -1.5), (4, -4.5)]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2x$T> = [[(32, -32.5), (30, -30.5)], [(31, -31.5), (33, -33.5)]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          stablehlo.return %b : tensor<$T>
    results:
      - tensor<3x2x$T> = [[(31, -31.5), (33, -33.5)], [(3, -3.5), (5, -5.5)], [(32, -32.5), (30, -30.5)]]

  - name: replaces_rows
    source: numpy
    types: [i1]
    operands:
      - tensor<3x2xi1> = [[0, 0], [1, 1], [1, 0]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2xi1> = [[0, 0], [1, 1]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          stablehlo.return %b : tensor<i1>
    results:
      - tensor<3x2xi1> = [[1, 1], [1, 1], [0, 0]]

  - name: accumulates
    source: numpy
    types: [i2]
    operands:
      - tensor<3x2xi2> = [[0, 0], [1, 0], [0, 0]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2xi2> = [[0, 1], [0, 1]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i2>, %b: tensor<i2>):
          %r = stablehlo.add %a, %b : tensor<i2>
          stablehlo.return %r : tensor<i2>
    results:
      - tensor<3x2xi2> = [[0, 1], [1, 0], [0, 1]]

  - name: accumulates
    source: numpy
    types: [i4, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<3x2x$T> = [[1, 2], [1, 2], [0, 0]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2x$T> = [[0, 1], [1, 1]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x2x$T> = [[2, 3], [1, 2], [0, 1]]

  - name: accumulates
    source: numpy
    types: [i8, i16, i32, i64, bf16, f16, f32, f64]
    operands:
      - tensor<3x2x$T> = [[-1, 4], [-1, 4], [-3, -3]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2x$T> = [[-2, -1], [-2, 1]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x2x$T> = [[-3, 5], [-1, 4], [-5, -4]]

  - name: accumulates
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<3x2xf8E8M0FNU> = [[1, 2], [1, 2], [1, 1]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2xf8E8M0FNU> = [[1, 1], [1, 1]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f8E8M0FNU>, %b: tensor<f8E8M0FNU>):
          %r = stablehlo.maximum %a, %b : tensor<f8E8M0FNU>
          stablehlo.return %r : tensor<f8E8M0FNU>
    results:
      - tensor<3x2xf8E8M0FNU> = [[1, 2], [1, 2], [1, 1]]

  - name: accumulates
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x2x$T> = [[(-1, 0), (3, -1)], [(-1, 0), (3, 1)], [(-3, 1), (-3, -2)]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2x$T> = [[(-2, 1), (-1, 1)], [(-2, 2), (0, -3)]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x2x$T> = [[(-3, 2), (3, -4)], [(-1, 0), (3, 1)], [(-5, 2), (-4, -1)]]

  - name: accumulates
    source: numpy
    types: [i1]
    operands:
      - tensor<3x2xi1> = [[1, 1], [1, 1], [0, 0]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2xi1> = [[0, 1], [0, 1]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.add %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2xi1> = [[1, 1], [1, 1], [0, 1]]

  - name: replaces_rows
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<3x2xtf32> = [[6, 2], [3, 5], [1, 4]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2xtf32> = [[32, 30], [31, 33]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<tf32>, %b: tensor<tf32>):
          stablehlo.return %b : tensor<tf32>
    results:
      - tensor<3x2xtf32> = [[31, 33], [3, 5], [32, 30]]

  - name: accumulates
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<3x2xtf32> = [[-1, 4], [-1, 4], [-3, -3]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2xtf32> = [[-2, -1], [-2, 1]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<tf32>, %b: tensor<tf32>):
          %r = stablehlo.add %a, %b : tensor<tf32>
          stablehlo.return %r : tensor<tf32>
    results:
      - tensor<3x2xtf32> = [[-3, 5], [-1, 4], [-5, -4]]

  - name: replaces_rows_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 2], [3, 5], [1, 4]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[32, 30], [31, 33]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          stablehlo.return %b : tensor<!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:-3>> = [[31, 33], [3, 5], [32, 30]]

  - name: accumulates_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:-3>> = [[-1, 4], [-1, 4], [-3, -3]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[-2, -1], [-2, 1]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.maximum %a, %b : tensor<!quant.uniform<i8:f32, 0.5:-3>>
          stablehlo.return %r : tensor<!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:-3>> = [[-1, 4], [-1, 4], [-2, -1]]

  - name: elements
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xi32> = [3, 0, 4]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [-28, 3, 5, -31, -27]

  - name: windows
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[7, 6, 2, 13, 3], [8, 5, 16, 20, 1], [15, 10, 14, 19, 11], [12, 18, 17, 4, 9]]
      - tensor<2x2xi32> = [[0, 2], [2, 0]]
      - tensor<2x2x3xi32> = [[[34, 39, 32], [37, 30, 41]], [[31, 38, 40], [33, 35, 36]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[7, 6, -32, -26, -29], [8, 5, -21, -10, -40], [-16, -28, -26, 19, 11], [-21, -17, -19, 4, 9]]

  - name: columns
    source: numpy
    types: [i32]
    operands:
      - tensor<2x4xi32> = [[7, 6, 2, 3], [8, 5, 1, 4]]
      - tensor<3x1xi32> = [[3], [0], [2]]
      - tensor<2x3xi32> = [[34, 32, 30], [31, 33, 35]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x4xi32> = [[-25, 6, -28, -31], [-25, 5, -34, -27]]

  - name: points
    source: numpy
    types: [i32]
    operands:
      - tensor<3x4xi32> = [[7, 6, 2, 3], [8, 5, 1, 10], [11, 12, 4, 9]]
      - tensor<3x2xi32> = [[2, 1], [0, 3], [1, 0]]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x4xi32> = [[7, 6, 2, -27], [-23, 5, 1, 10], [11, -20, 4, 9]]

  - name: index_map_swapped
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[7, 6, 2, 13, 3], [8, 5, 16, 20, 1], [15, 10, 14, 19, 11], [12, 18, 17, 4, 9]]
      - tensor<2x2xi32> = [[1, 2], [2, 0]]
      - tensor<2x2x3xi32> = [[[34, 39, 32], [37, 30, 41]], [[31, 38, 40], [33, 35, 36]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], scatter_dims_to_operand_dims = [1, 0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[7, 6, -29, -25, -37], [8, 5, -17, -15, -35], [15, -24, -25, -13, 11], [12, -19, -13, -37, 9]]

  - name: index_vector_first
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[7, 6, 2, 13, 3], [8, 5, 16, 20, 1], [15, 10, 14, 19, 11], [12, 18, 17, 4, 9]]
      - tensor<2x3xi32> = [[0, 2, 1], [1, 0, 2]]
      - tensor<3x2x3xi32> = [[[46, 44, 34], [39, 32, 37]], [[43, 45, 30], [41, 31, 38]], [[40, 33, 47], [35, 36, 42]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[7, -40, -42, -21, 3], [8, -34, -56, -50, -46], [-28, -35, -51, -17, -31], [-29, -13, -21, 4, 9]]

  - name: batch_between_offsets
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[7, 6, 2, 13, 3], [8, 5, 16, 20, 1], [15, 10, 14, 19, 11], [12, 18, 17, 4, 9]]
      - tensor<2x2xi32> = [[0, 2], [2, 0]]
      - tensor<2x2x3xi32> = [[[34, 39, 32], [37, 30, 41]], [[31, 38, 40], [33, 35, 36]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0, 2], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[7, 6, -32, -26, -29], [8, 5, -15, -18, -39], [-22, -20, -27, 19, 11], [-21, -17, -19, 4, 9]]

  - name: unmapped_dimension_starts_at_zero
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[7, 6, 2, 13, 3], [8, 5, 16, 20, 1], [15, 10, 14, 19, 11], [12, 18, 17, 4, 9]]
      - tensor<2x1xi32> = [[2], [1]]
      - tensor<2x2x3xi32> = [[[34, 39, 32], [37, 30, 41]], [[31, 38, 40], [33, 35, 36]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[7, -25, -70, -66, -29], [8, -28, -56, -46, -40], [15, 10, 14, 19, 11], [12, 18, 17, 4, 9]]

  - name: one_index_vector
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[7, 6, 2, 13, 3], [8, 5, 16, 20, 1], [15, 10, 14, 19, 11], [12, 18, 17, 4, 9]]
      - tensor<2xi32> = [1, 2]
      - tensor<2x3xi32> = [[34, 32, 30], [31, 33, 35]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[7, 6, 2, 13, 3], [8, 5, -18, -12, -29], [15, 10, -17, -14, -24], [12, 18, 17, 4, 9]]

  - name: scalar_index
    source: numpy
    types: [i32]
    operands:
      - tensor<3x2xi32> = [[6, 2], [3, 5], [1, 4]]
      - tensor<i32> = 1
      - tensor<2xi32> = [30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x2xi32> = [[6, 2], [-27, -26], [1, 4]]

  - name: empty_index_vector
    source: numpy
    tags: [empty]
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[7, 6, 2, 13, 3], [8, 5, 16, 20, 1], [15, 10, 14, 19, 11], [12, 18, 17, 4, 9]]
      - tensor<2x0xi32> = []
      - tensor<2x2x3xi32> = [[[34, 39, 32], [37, 30, 41]], [[31, 38, 40], [33, 35, 36]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[-58, -71, -70, 13, 3], [-62, -60, -61, 20, 1], [15, 10, 14, 19, 11], [12, 18, 17, 4, 9]]

  - name: no_indices
    source: numpy
    tags: [empty]
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<0xi32> = []
      - tensor<0xi32> = []
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [2, 3, 5, 1, 4]

  - name: empty_window
    source: numpy
    tags: [empty]
    types: [i32]
    operands:
      - tensor<3x2xi32> = [[6, 2], [3, 5], [1, 4]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x0xi32> = []
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x2xi32> = [[6, 2], [3, 5], [1, 4]]

  - name: repeated_indices
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<4xi32> = [1, 3, 1, 1]
      - tensor<4xi32> = [32, 30, 31, 33]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [2, -93, 5, -29, 4]

  - name: out_of_bounds
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<5xi32> = [-1, 5, 2, -6, 100]
      - tensor<5xi32> = [34, 32, 30, 31, 33]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [2, 3, -25, 1, 4]

  - name: out_of_bounds_in_one_dimension
    source: numpy
    types: [i32]
    operands:
      - tensor<3x4xi32> = [[7, 6, 2, 3], [8, 5, 1, 10], [11, 12, 4, 9]]
      - tensor<3x2xi32> = [[0, 4], [1, -1], [1, 2]]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x4xi32> = [[7, 6, 2, 3], [8, 5, -30, 10], [11, 12, 4, 9]]

  - name: window_partly_out_of_bounds
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[7, 6, 2, 13, 3], [8, 5, 16, 20, 1], [15, 10, 14, 19, 11], [12, 18, 17, 4, 9]]
      - tensor<3x2xi32> = [[3, 1], [-1, 3], [1, -2]]
      - tensor<3x2x3xi32> = [[[46, 44, 34], [39, 32, 37]], [[43, 45, 30], [41, 31, 38]], [[40, 33, 47], [35, 36, 42]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[7, 6, 2, -28, -28], [-39, 5, 16, 20, 1], [-27, 10, 14, 19, 11], [12, -28, -27, -30, 9]]

  - name: batching
    source: numpy
    types: [i32]
    operands:
      - tensor<2x4xi32> = [[7, 6, 2, 3], [8, 5, 1, 4]]
      - tensor<2x3xi32> = [[3, 0, 1], [1, 2, 0]]
      - tensor<2x3xi32> = [[34, 32, 30], [31, 33, 35]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x4xi32> = [[-25, -24, 2, -31], [-27, -26, -32, 4]]

  - name: batching_out_of_bounds
    source: numpy
    types: [i32]
    operands:
      - tensor<2x4xi32> = [[7, 6, 2, 3], [8, 5, 1, 4]]
      - tensor<2x3xi32> = [[4, 0, -1], [-1, 3, 4]]
      - tensor<2x3xi32> = [[34, 32, 30], [31, 33, 35]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x4xi32> = [[-25, 6, 2, 3], [8, 5, 1, -29]]

  - name: batching_after_index_vector
    source: numpy
    types: [i32]
    operands:
      - tensor<4x2xi32> = [[7, 6], [2, 3], [8, 5], [1, 4]]
      - tensor<1x3x2xi32> = [[[2, 0], [1, 2], [0, 1]]]
      - tensor<3x2x2xi32> = [[[34, 39], [32, 37]], [[30, 41], [31, 38]], [[40, 33], [35, 36]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], input_batching_dims = [1], scatter_indices_batching_dims = [2], scatter_dims_to_operand_dims = [0], index_vector_dim = 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x2xi32> = [[-33, -33], [-63, -67], [-57, -72], [-31, -34]]

  - name: long
    source: numpy
    tags: [long]
    types: [i32]
    operands:
      - tensor<37xi32> = [7, 6, 2, 28, 29, 13, 34, 3, 35, 8, 33, 5, 16, 37, 26, 22, 30, 20, 1, 15, 21, 10, 14, 25, 36, 19, 11, 12, 27, 32, 24, 18, 17, 23, 4, 31, 9]
      - tensor<67xi32> = [13, 33, 13, 35, 3, 1, 8, 13, 9, 16, 12, 31, 29, 32, 12, 7, 3, 17, 12, 32, 26, 0, 31, 5, 24, 7, 3, 0, 8, 25, 3, 26, 27, 24, 30, 13, 0, 25, 16, 9, 10, 19, 25, 12, 30, 35, 27, 32, 33, 24, 36, 30, 22, 8, 26, 35, 14, 13, 12, 7, 27, 19, 13, 26, 35, 32, 7]
      - tensor<67xi32> = [69, 86, 65, 51, 46, 62, 84, 44, 61, 34, 71, 58, 92, 85, 73, 39, 32, 94, 55, 50, 37, 56, 72, 52, 76, 91, 48, 43, 68, 66, 45, 30, 63, 41, 53, 93, 31, 59, 38, 40, 33, 79, 95, 64, 67, 80, 87, 81, 54, 49, 88, 77, 47, 35, 57, 75, 83, 60, 82, 36, 96, 70, 89, 42, 74, 78, 90]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<37xi32> = [-123, -56, 2, -143, 29, -39, 34, -253, -152, -93, 0, 5, -329, -383, -57, 22, -42, -74, 1, -134, 21, 10, -33, 25, -130, -201, -155, -234, 27, -60, -173, -112, -277, -117, 4, -249, -79]

  - name: long_rows
    source: numpy
    tags: [long]
    types: [i32]
    operands:
      - tensor<3x35xi32> = [[68, 7, 6, 48, 2, 57, 28, 29, 13, 100, 34, 3, 35, 86, 105, 60, 38, 87, 88, 78, 44, 101, 8, 65, 59, 90, 84, 73, 42, 70, 33, 5, 16, 103, 69], [37, 41, 89, 47, 51, 26, 22, 62, 30, 20, 53, 1, 15, 21, 39, 74, 10, 91, 99, 14, 52, 25, 36, 77, 58, 61, 43, 92, 50, 79, 55, 94, 76, 19, 11], [66, 12, 49, 93, 81, 27, 97, 95, 104, 32, 24, 18, 72, 40, 83, 85, 56, 17, 23, 54, 80, 4, 45, 31, 98, 67, 64, 63, 102, 96, 75, 71, 82, 46, 9]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x35xi32> = [[69, 97, 86, 65, 51, 46, 62, 84, 99, 44, 61, 34, 71, 58, 92, 85, 73, 39, 32, 94, 55, 50, 37, 56, 72, 52, 76, 91, 48, 43, 68, 66, 45, 30, 63], [41, 53, 93, 31, 59, 38, 40, 33, 79, 95, 64, 67, 80, 87, 81, 54, 49, 88, 77, 47, 98, 35, 57, 75, 83, 60, 82, 36, 96, 70, 89, 42, 74, 78, 90]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x35xi32> = [[27, -46, -87, 17, -57, 19, -12, -4, -66, 5, -30, -64, -45, -1, 24, 6, -11, -1, 11, 31, -54, 66, -49, -10, -24, 30, 2, 37, -54, 0, -56, -37, -58, 25, -21], [37, 41, 89, 47, 51, 26, 22, 62, 30, 20, 53, 1, 15, 21, 39, 74, 10, 91, 99, 14, 52, 25, 36, 77, 58, 61, 43, 92, 50, 79, 55, 94, 76, 19, 11], [-3, -85, -37, 28, 30, -19, 35, 11, 5, -12, -37, -16, 1, -18, -9, 0, -17, -22, -9, -40, 25, -46, 8, -25, 26, 15, -12, -28, 54, 53, 7, 5, 37, 16, -54]]

  - name: mixed_0
    source: numpy
    types: [i32]
    operands:
      - tensor<3x2x4xi32> = [[[7, 6, 2, 13], [3, 8, 5, 16]], [[22, 20, 1, 15], [21, 10, 14, 19]], [[11, 12, 24, 18], [17, 23, 4, 9]]]
      - tensor<3xi32> = [0, 1, 1]
      - tensor<2x3x1x3xi32> = [[[[46, 44, 34]], [[39, 32, 37]], [[43, 45, 30]]], [[[41, 31, 38]], [[40, 33, 47]], [[35, 36, 42]]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0, 2, 3], scatter_dims_to_operand_dims = [2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x2x4xi32> = [[[-39, -120, -109, -54], [3, 8, 5, 16]], [[-19, -86, -106, -74], [21, 10, 14, 19]], [[11, 12, 24, 18], [17, 23, 4, 9]]]

  - name: mixed_1
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x4xi32> = [[[7, 6, 2, 13], [3, 8, 5, 16], [22, 20, 1, 15]], [[21, 10, 14, 19], [11, 12, 24, 18], [17, 23, 4, 9]]]
      - tensor<1x3xi32> = [[0, 0, 0]]
      - tensor<2x3x3x3xi32> = [[[[69, 65, 51], [46, 62, 44], [61, 34, 71]], [[58, 73, 39], [32, 55, 50], [37, 56, 72]], [[52, 76, 48], [43, 68, 66], [45, 30, 63]]], [[[41, 53, 31], [59, 38, 40], [33, 79, 64]], [[67, 80, 81], [54, 49, 77], [47, 35, 57]], [[75, 83, 60], [82, 36, 70], [42, 74, 78]]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0, 2, 3], scatter_dims_to_operand_dims = [0], index_vector_dim = 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x3x4xi32> = [[[-172, -208, -136, 13], [-118, -177, -155, 16], [-121, -100, -205, 15]], [[-162, -206, -158, 19], [-184, -111, -163, 18], [-105, -165, -195, 9]]]

  - name: mixed_2
    source: numpy
    types: [i32]
    operands:
      - tensor<3x2x4xi32> = [[[7, 6, 2, 13], [3, 8, 5, 16]], [[22, 20, 1, 15], [21, 10, 14, 19]], [[11, 12, 24, 18], [17, 23, 4, 9]]]
      - tensor<2x2x3xi32> = [[[6, 0, 1], [2, 1, 6]], [[0, 2, 1], [0, 1, 1]]]
      - tensor<2x3x1x2xi32> = [[[[34, 39]], [[32, 37]], [[30, 41]]], [[[31, 38]], [[40, 33]], [[35, 36]]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [2, 3], input_batching_dims = [1], scatter_indices_batching_dims = [1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x2x4xi32> = [[[7, 6, -30, -24], [3, 8, 5, 16]], [[22, -10, -40, 15], [21, -30, -19, 19]], [[11, 12, 24, 18], [-14, -15, 4, 9]]]

  - name: mixed_3
    source: numpy
    types: [i32]
    operands:
      - tensor<4x2x2x3xi32> = [[[[7, 6, 48], [2, 28, 29]], [[13, 34, 3], [35, 38, 44]]], [[[8, 42, 33], [5, 16, 37]], [[41, 47, 26], [22, 30, 20]]], [[[1, 15, 21], [39, 10, 14]], [[25, 36, 43], [19, 11, 12]]], [[[27, 32, 24], [18, 40, 17]], [[23, 4, 45], [31, 46, 9]]]]
      - tensor<3xi32> = [0, 0, 2]
      - tensor<3x1xi32> = [[32], [30], [31]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0, 1, 2], scatter_dims_to_operand_dims = [3], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x2x2x3xi32> = [[[[-55, 6, 17], [2, 28, 29]], [[13, 34, 3], [35, 38, 44]]], [[[8, 42, 33], [5, 16, 37]], [[41, 47, 26], [22, 30, 20]]], [[[1, 15, 21], [39, 10, 14]], [[25, 36, 43], [19, 11, 12]]], [[[27, 32, 24], [18, 40, 17]], [[23, 4, 45], [31, 46, 9]]]]

  - name: mixed_4
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3xi32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x1x3xi32> = [[[1, 1, 0]], [[0, 1, 1]]]
      - tensor<2x2x3xi32> = [[[34, 39, 32], [37, 30, 41]], [[31, 38, 40], [33, 35, 36]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x3xi32> = [[-26, -111, -66], [-32, -103, -67]]

  - name: mixed_5
    source: numpy
    types: [i32]
    operands:
      - tensor<3x2x4xi32> = [[[7, 6, 2, 13], [3, 8, 5, 16]], [[22, 20, 1, 15], [21, 10, 14, 19]], [[11, 12, 24, 18], [17, 23, 4, 9]]]
      - tensor<3xi32> = [6, 6, 0]
      - tensor<1x2x3x2xi32> = [[[[34, 39], [32, 37], [30, 41]], [[31, 38], [40, 33], [35, 36]]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0, 1, 3], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x2x4xi32> = [[[-23, -35, 2, 13], [-32, -28, 5, 16]], [[22, 20, 1, 15], [21, 10, 14, 19]], [[11, 12, 24, 18], [17, 23, 4, 9]]]

  - name: mixed_6
    source: numpy
    types: [i32]
    operands:
      - tensor<4x3x2xi32> = [[[7, 6], [2, 13], [3, 8]], [[5, 16], [22, 20], [1, 15]], [[21, 10], [14, 19], [11, 12]], [[24, 18], [17, 23], [4, 9]]]
      - tensor<3xi32> = [0, 0, 0]
      - tensor<3x2xi32> = [[34, 32], [30, 31], [33, 35]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x3x2xi32> = [[[-90, -92], [2, 13], [3, 8]], [[5, 16], [22, 20], [1, 15]], [[21, 10], [14, 19], [11, 12]], [[24, 18], [17, 23], [4, 9]]]

  - name: mixed_7
    source: numpy
    types: [i32]
    operands:
      - tensor<4x2x2x3xi32> = [[[[7, 6, 48], [2, 28, 29]], [[13, 34, 3], [35, 38, 44]]], [[[8, 42, 33], [5, 16, 37]], [[41, 47, 26], [22, 30, 20]]], [[[1, 15, 21], [39, 10, 14]], [[25, 36, 43], [19, 11, 12]]], [[[27, 32, 24], [18, 40, 17]], [[23, 4, 45], [31, 46, 9]]]]
      - tensor<3x3xi32> = [[1, 1, 0], [1, 0, 0], [1, 0, 0]]
      - tensor<3x2xi32> = [[34, 32], [30, 31], [33, 35]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0, 1, 2], scatter_dims_to_operand_dims = [1, 0, 2], index_vector_dim = 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x2x2x3xi32> = [[[[-26, -29, 48], [2, 28, 29]], [[-17, 3, 3], [35, 38, 44]]], [[[8, 42, 33], [5, 16, 37]], [[41, 47, 26], [-12, -2, 20]]], [[[1, 15, 21], [39, 10, 14]], [[25, 36, 43], [19, 11, 12]]], [[[27, 32, 24], [18, 40, 17]], [[23, 4, 45], [31, 46, 9]]]]

  - name: mixed_8
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3xi32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<3x2xi32> = [[6, 0], [0, 6], [0, 0]]
      - tensor<2x3x3xi32> = [[[46, 44, 34], [39, 32, 37], [43, 45, 30]], [[41, 31, 38], [40, 33, 47], [35, 36, 42]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x3xi32> = [[-28, -35, -27], [-33, -46, -38]]

  - name: mixed_9
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3xi32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xi32> = [[0, -5, 0], [0, -5, 0]]
      - tensor<1x3x3xi32> = [[[34, 32, 37], [30, 31, 38], [33, 35, 36]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x3xi32> = [[-65, -66, -66], [5, 1, 4]]

  - name: mixed_10
    source: numpy
    types: [i32]
    operands:
      - tensor<4x3x2x2xi32> = [[[[7, 6], [48, 2]], [[28, 29], [13, 34]], [[3, 35], [38, 44]]], [[[8, 42], [33, 5]], [[16, 37], [41, 47]], [[26, 22], [30, 20]]], [[[1, 15], [21, 39]], [[10, 14], [25, 36]], [[43, 19], [11, 12]]], [[[27, 32], [24, 18]], [[40, 17], [23, 4]], [[45, 31], [46, 9]]]]
      - tensor<2x2x3xi32> = [[[0, 2, 3], [0, 0, 0]], [[0, 0, 0], [1, -5, -5]]]
      - tensor<2x1x1x3xi32> = [[[[34, 32, 30]]], [[[31, 33, 35]]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0], input_batching_dims = [3], scatter_indices_batching_dims = [1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x3x2x2xi32> = [[[[-27, 6], [48, -29]], [[28, 29], [13, 34]], [[3, 35], [38, 44]]], [[[8, 42], [33, 5]], [[16, 37], [41, 47]], [[26, 22], [30, 20]]], [[[-31, 15], [21, 39]], [[10, 14], [25, 36]], [[43, 19], [11, 12]]], [[[-3, 32], [24, 18]], [[40, 17], [23, 4]], [[45, 31], [46, 9]]]]

  - name: mixed_11
    source: numpy
    types: [i32]
    operands:
      - tensor<3x4x2x2xi32> = [[[[7, 6], [48, 2]], [[28, 29], [13, 34]], [[3, 35], [38, 44]], [[8, 42], [33, 5]]], [[[16, 37], [41, 47]], [[26, 22], [30, 20]], [[1, 15], [21, 39]], [[10, 14], [25, 36]]], [[[43, 19], [11, 12]], [[27, 32], [24, 18]], [[40, 17], [23, 4]], [[45, 31], [46, 9]]]]
      - tensor<2x3x3xi32> = [[[0, 0, 0], [1, 0, 0], [1, 1, 0]], [[1, 0, 0], [0, 1, 0], [0, 1, -5]]]
      - tensor<3x3x2x1x3xi32> = [[[[[69, 65, 51]], [[46, 62, 44]]], [[[61, 34, 71]], [[58, 73, 39]]], [[[32, 55, 50]], [[37, 56, 72]]]], [[[[52, 76, 48]], [[43, 68, 66]]], [[[45, 30, 63]], [[41, 53, 31]]], [[[59, 38, 40]], [[33, 79, 64]]]], [[[[67, 80, 81]], [[54, 49, 77]]], [[[47, 35, 57]], [[75, 83, 60]]], [[[82, 36, 70]], [[42, 74, 78]]]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0, 1, 3], input_batching_dims = [2], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [3, 1, 0], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x4x2x2xi32> = [[[[-62, -59], [48, -44]], [[-33, -56], [-49, -24]], [[-29, -91], [-35, 7]], [[8, -8], [-23, 5]]], [[[-36, -39], [41, 4]], [[-19, -56], [-38, -21]], [[-58, -86], [-32, 6]], [[10, -26], [-54, 36]]], [[[-24, -61], [11, -42]], [[-20, -84], [-25, -57]], [[-42, -76], [-60, -38]], [[45, -39], [-28, 9]]]]

  - name: mixed_12
    source: numpy
    types: [i32]
    operands:
      - tensor<3x4x2xi32> = [[[7, 6], [2, 13], [3, 8], [5, 16]], [[22, 20], [1, 15], [21, 10], [14, 19]], [[11, 12], [24, 18], [17, 23], [4, 9]]]
      - tensor<3x2x3xi32> = [[[-5, 6, 1], [1, 2, 0]], [[0, 6, 1], [2, 2, 0]], [[0, 0, 1], [0, 1, 1]]]
      - tensor<2x3x3xi32> = [[[46, 44, 34], [39, 32, 37], [43, 45, 30]], [[41, 31, 38], [40, 33, 47], [35, 36, 42]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [2], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [2, 1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x4x2xi32> = [[[7, -28], [2, -25], [3, 8], [5, 16]], [[22, -17], [1, -32], [-18, 10], [-26, 19]], [[-32, 12], [-56, -12], [-19, -19], [4, 9]]]

  - name: mixed_13
    source: numpy
    types: [i32]
    operands:
      - tensor<4x2x3xi32> = [[[7, 6, 2], [13, 3, 8]], [[5, 16, 22], [20, 1, 15]], [[21, 10, 14], [19, 11, 12]], [[24, 18, 17], [23, 4, 9]]]
      - tensor<3xi32> = [0, 0, 0]
      - tensor<2x3x3xi32> = [[[46, 44, 34], [39, 32, 37], [43, 45, 30]], [[41, 31, 38], [40, 33, 47], [35, 36, 42]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0, 2], inserted_window_dims = [1], scatter_dims_to_operand_dims = [2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x2x3xi32> = [[[-121, -115, -99], [13, 3, 8]], [[-111, -84, -105], [20, 1, 15]], [[21, 10, 14], [19, 11, 12]], [[24, 18, 17], [23, 4, 9]]]

  - name: mixed_14
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x2x4xi32> = [[[[7, 6, 48, 2], [28, 29, 13, 34]], [[3, 35, 38, 44], [8, 42, 33, 5]], [[16, 37, 41, 47], [26, 22, 30, 20]]], [[[1, 15, 21, 39], [10, 14, 25, 36]], [[43, 19, 11, 12], [27, 32, 24, 18]], [[40, 17, 23, 4], [45, 31, 46, 9]]]]
      - tensor<3x3x4xi32> = [[[0, 0, 0, 0], [0, 6, 0, -5], [6, 1, 0, 0]], [[0, 0, 6, 0], [0, 0, -5, 0], [1, 0, 1, 2]], [[6, 0, 0, -5], [0, 0, 0, -5], [0, 1, 2, 2]]]
      - tensor<3x2x1x2x4xi32> = [[[[[69, 65, 51, 46], [62, 44, 61, 34]]], [[[71, 58, 73, 39], [32, 55, 50, 37]]]], [[[[56, 72, 52, 76], [48, 43, 68, 66]]], [[[45, 30, 63, 41], [53, 31, 59, 38]]]], [[[[40, 33, 64, 67], [54, 49, 77, 47]]], [[[35, 57, 75, 60], [36, 70, 42, 74]]]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2, 3], input_batching_dims = [3], scatter_indices_batching_dims = [2], scatter_dims_to_operand_dims = [2, 0, 1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x3x2x4xi32> = [[[[7, -66, -3, 2], [28, -14, -48, 34]], [[-53, 2, 38, 44], [-40, -7, 33, 5]], [[16, 37, -23, -29], [26, 22, -47, -46]]], [[[1, -15, -52, 39], [10, -17, -25, 36]], [[-2, -38, 11, 12], [-26, -38, 24, 18]], [[40, 17, -52, -37], [45, 31, 4, -29]]]]

  - name: mixed_15
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3xi32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xi32> = [[2, 2, 0], [6, 0, 1]]
      - tensor<2x1x3xi32> = [[[34, 32, 30]], [[31, 33, 35]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x3xi32> = [[-24, 2, -63], [-28, -34, 4]]

  - name: repeated_indices_add
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<5x$T> = [5, 1, 3, 2, 4]
      - tensor<4xi32> = [1, 3, 1, 1]
      - tensor<4x$T> = [-3, 9, 7, -2]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<5x$T> = [5, 3, 3, 11, 4]

  - name: repeated_indices_multiply
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<5x$T> = [5, 1, 3, 2, 4]
      - tensor<4xi32> = [1, 3, 1, 1]
      - tensor<4x$T> = [-3, 9, 7, -2]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.multiply %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<5x$T> = [5, 42, 3, 18, 4]

  - name: repeated_indices_maximum
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<5x$T> = [5, 1, 3, 2, 4]
      - tensor<4xi32> = [1, 3, 1, 1]
      - tensor<4x$T> = [-3, 9, 7, -2]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.maximum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<5x$T> = [5, 7, 3, 9, 4]

  - name: repeated_indices_minimum
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<5x$T> = [5, 1, 3, 2, 4]
      - tensor<4xi32> = [1, 3, 1, 1]
      - tensor<4x$T> = [-3, 9, 7, -2]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.minimum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<5x$T> = [5, -3, 3, 2, 4]

  - name: overlapping_windows
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[7, 6, 2, 13, 3], [8, 5, 16, 20, 1], [15, 10, 14, 19, 11], [12, 18, 17, 4, 9]]
      - tensor<3x2xi32> = [[0, 0], [1, 1], [1, 2]]
      - tensor<3x2x3xf32> = [[[46, 44, 34], [39, 32, 37]], [[43, 45, 30], [41, 31, 38]], [[40, 33, 47], [35, 36, 42]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[53, 50, 36, 13, 3], [47, 80, 138, 83, 48], [15, 51, 80, 93, 53], [12, 18, 17, 4, 9]]

  - name: update_minus_input
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xi32> = [3, 0, 4]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %b, %a : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [28, 3, 5, 31, 27]

  - name: keeps_input
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xi32> = [3, 0, 4]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          stablehlo.return %a : tensor<i32>
    results:
      - tensor<5xi32> = [2, 3, 5, 1, 4]

  - name: promotes
    source: numpy
    types: [i8]
    operands:
      - tensor<5xi8> = [2, 3, 5, 1, 4]
      - tensor<5xi32> = [1, 1, 1, 1, 3]
      - tensor<5xi8> = [34, 32, 30, 31, 33]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [2, 130, 5, 34, 4]

  - name: promotes
    source: numpy
    types: [bf16]
    operands:
      - tensor<5xbf16> = [2, 3, 5, 1, 4]
      - tensor<9xi32> = [1, 1, 1, 1, 1, 1, 1, 1, 1]
      - tensor<9xbf16> = [34, 32, 37, 30, 31, 38, 33, 35, 36]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<5xf32> = [2, 309, 5, 1, 4]

  - name: extreme_i2_indices
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xi2> = [-2, 1, 1]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [2, -58, 5, 1, 4]

  - name: extreme_i4_indices
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xi4> = [-8, 7, 1]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [2, -28, 5, 1, 4]

  - name: extreme_i8_indices
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xi8> = [-128, 127, 1]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [2, -28, 5, 1, 4]

  - name: extreme_i16_indices
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xi16> = [-32768, 32767, 1]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [2, -28, 5, 1, 4]

  - name: extreme_i32_indices
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xi32> = [-2147483648, 2147483647, 1]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [2, -28, 5, 1, 4]

  - name: extreme_i64_indices
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xi64> = [-9223372036854775808, 9223372036854775807, 1]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [2, -28, 5, 1, 4]

  - name: extreme_ui2_indices
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xui2> = [0, 3, 1]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [-30, -28, 5, -29, 4]

  - name: extreme_ui4_indices
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xui4> = [0, 15, 1]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [-30, -28, 5, 1, 4]

  - name: extreme_ui8_indices
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xui8> = [0, 255, 1]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [-30, -28, 5, 1, 4]

  - name: extreme_ui16_indices
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xui16> = [0, 65535, 1]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [-30, -28, 5, 1, 4]

  - name: extreme_ui32_indices
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xui32> = [0, 4294967295, 1]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [-30, -28, 5, 1, 4]

  - name: extreme_ui64_indices
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xui64> = [0, 18446744073709551615, 1]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [-30, -28, 5, 1, 4]

  - name: window_at_extreme_indices
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[7, 6, 2, 13, 3], [8, 5, 16, 20, 1], [15, 10, 14, 19, 11], [12, 18, 17, 4, 9]]
      - tensor<3x2xi64> = [[9223372036854775807, 0], [0, -9223372036854775808], [1, 1]]
      - tensor<3x2x3xi32> = [[[46, 44, 34], [39, 32, 37]], [[43, 45, 30], [41, 31, 38]], [[40, 33, 47], [35, 36, 42]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[7, 6, 2, 13, 3], [8, -35, -17, -27, 1], [15, -25, -22, -23, 11], [12, 18, 17, 4, 9]]

  - name: index_beyond_32_bits
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xi64> = [4294967297, -4294967294, 4]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [2, 3, 5, 1, -27]

  - name: size_beyond_the_index_type
    source: numpy
    tags: [long]
    types: [i32]
    operands:
      - tensor<260xi32> = [68, 7, 260, 130, 6, 221, 148, 48, 242, 165, 215, 2, 206, 156, 57, 28, 255, 208, 160, 238, 173, 29, 154, 13, 100, 34, 133, 123, 3, 227, 189, 35, 177, 86, 105, 60, 38, 192, 87, 88, 115, 236, 239, 78, 139, 44, 237, 121, 243, 129, 127, 203, 101, 225, 145, 8, 124, 251, 211, 198, 65, 59, 244, 233, 90, 84, 230, 250, 73, 234, 42, 224, 229, 247, 70, 33, 5, 16, 175, 103, 197, 107, 69, 204, 159, 37, 256, 41, 89, 128, 112, 246, 169, 47, 257, 171, 51, 144, 176, 26, 120, 22, 62, 252, 248, 190, 30, 193, 20, 155, 53, 146, 172, 108, 140, 153, 131, 1, 235, 15, 21, 194, 143, 39, 122, 74, 162, 137, 157, 10, 183, 163, 91, 180, 164, 202, 116, 135, 179, 99, 14, 195, 117, 185, 199, 52, 25, 232, 111, 36, 77, 186, 106, 209, 58, 126, 114, 61, 254, 109, 43, 182, 210, 222, 92, 125, 181, 216, 50, 79, 170, 207, 55, 142, 94, 167, 76, 241, 19, 11, 132, 141, 66, 12, 49, 93, 113, 81, 27, 147, 97, 95, 151, 104, 32, 188, 223, 24, 174, 200, 226, 119, 18, 72, 40, 83, 85, 184, 149, 56, 187, 168, 152, 17, 23, 150, 258, 54, 80, 4, 45, 212, 240, 31, 178, 98, 249, 67, 64, 201, 231, 253, 217, 214, 220, 63, 118, 191, 166, 134, 102, 110, 96, 75, 71, 245, 82, 136, 213, 228, 46, 259, 219, 158, 9, 138, 196, 161, 218, 205]
      - tensor<3xi8> = [127, -128, 100]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<260xi32> = [68, 7, 260, 130, 6, 221, 148, 48, 242, 165, 215, 2, 206, 156, 57, 28, 255, 208, 160, 238, 173, 29, 154, 13, 100, 34, 133, 123, 3, 227, 189, 35, 177, 86, 105, 60, 38, 192, 87, 88, 115, 236, 239, 78, 139, 44, 237, 121, 243, 129, 127, 203, 101, 225, 145, 8, 124, 251, 211, 198, 65, 59, 244, 233, 90, 84, 230, 250, 73, 234, 42, 224, 229, 247, 70, 33, 5, 16, 175, 103, 197, 107, 69, 204, 159, 37, 256, 41, 89, 128, 112, 246, 169, 47, 257, 171, 51, 144, 176, 26, 89, 22, 62, 252, 248, 190, 30, 193, 20, 155, 53, 146, 172, 108, 140, 153, 131, 1, 235, 15, 21, 194, 143, 39, 122, 74, 162, 105, 157, 10, 183, 163, 91, 180, 164, 202, 116, 135, 179, 99, 14, 195, 117, 185, 199, 52, 25, 232, 111, 36, 77, 186, 106, 209, 58, 126, 114, 61, 254, 109, 43, 182, 210, 222, 92, 125, 181, 216, 50, 79, 170, 207, 55, 142, 94, 167, 76, 241, 19, 11, 132, 141, 66, 12, 49, 93, 113, 81, 27, 147, 97, 95, 151, 104, 32, 188, 223, 24, 174, 200, 226, 119, 18, 72, 40, 83, 85, 184, 149, 56, 187, 168, 152, 17, 23, 150, 258, 54, 80, 4, 45, 212, 240, 31, 178, 98, 249, 67, 64, 201, 231, 253, 217, 214, 220, 63, 118, 191, 166, 134, 102, 110, 96, 75, 71, 245, 82, 136, 213, 228, 46, 259, 219, 158, 9, 138, 196, 161, 218, 205]

  - name: empty_input
    source: numpy
    tags: [empty]
    types: [i32]
    operands:
      - tensor<3x0xi32> = []
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x0xi32> = []
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x0xi32> = []

  - name: windows_dynamic
    source: numpy
    tags: [dynamic]
    types: [i32]
    operands:
      - tensor<4x5xi32> as tensor<?x?xi32> = [[7, 6, 2, 13, 3], [8, 5, 16, 20, 1], [15, 10, 14, 19, 11], [12, 18, 17, 4, 9]]
      - tensor<2x2xi32> = [[0, 2], [2, 0]]
      - tensor<2x2x3xi32> = [[[34, 39, 32], [37, 30, 41]], [[31, 38, 40], [33, 35, 36]]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> as tensor<?x?xi32> = [[7, 6, -32, -26, -29], [8, 5, -21, -10, -40], [-16, -28, -26, 19, 11], [-21, -17, -19, 4, 9]]

  - name: batching_dynamic
    source: numpy
    tags: [dynamic]
    types: [i32]
    operands:
      - tensor<2x4xi32> as tensor<?x?xi32> = [[7, 6, 2, 3], [8, 5, 1, 4]]
      - tensor<2x3xi32> as tensor<?x?xi32> = [[3, 0, 1], [1, 2, 0]]
      - tensor<2x3xi32> as tensor<?x?xi32> = [[34, 32, 30], [31, 33, 35]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x4xi32> as tensor<?x?xi32> = [[-25, -24, 2, -31], [-27, -26, -32, 4]]

  - name: sorted_and_unique
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xi32> = [0, 2, 3]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
      indices_are_sorted: 'true'
      unique_indices: 'true'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [-30, 3, -25, -30, 4]

  - name: special_values
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<5xf32> = [-0.0, 1, inf, nan, 2]
      - tensor<3xi32> = [3, 0, 4]
      - tensor<3xf32> = [3, 0, nan]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<5xf32> = [0, 1, inf, nan, nan]

  - name: two_inputs
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = [1, 5, 1, 7, 1]
      - tensor<5xi32> = [9, 9, 9, 9, 9]
      - tensor<4xi32> = [1, 3, 1, 1]
      - tensor<4xf32> = [6, 2, 8, 8]
      - tensor<4xi32> = [0, 1, 2, 3]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>, %j: tensor<i32>):
          %better = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %tie = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %earlier = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %first = stablehlo.and %tie, %earlier : tensor<i1>
          %left = stablehlo.or %better, %first : tensor<i1>
          %value = stablehlo.select %left, %a, %b : tensor<i1>, tensor<f32>
          %index = stablehlo.select %left, %i, %j : tensor<i1>, tensor<i32>
          stablehlo.return %value, %index : tensor<f32>, tensor<i32>
    results:
      - tensor<5xf32> = [1, 8, 1, 7, 1]
      - tensor<5xi32> = [9, 2, 9, 9, 9]

  - name: operand_survives
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xi32> = [3, 0, 4]
      - tensor<3xi32> = [32, 30, 31]
    body: |
      %r = "stablehlo.scatter"(%arg0, %arg1, %arg2) ({
      ^bb0(%a: tensor<i32>, %b: tensor<i32>):
        stablehlo.return %b : tensor<i32>
      }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
        : (tensor<5xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<5xi32>
      %old = stablehlo.optimization_barrier %arg0 : tensor<5xi32>
      return %r, %old : tensor<5xi32>, tensor<5xi32>
    results:
      - tensor<5xi32> = [30, 3, 5, 32, 31]
      - tensor<5xi32> = [2, 3, 5, 1, 4]

  - name: add_along_0_of_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x65xf32> = integers(9701, -7, 7)
      - tensor<4097xi32> = integers(9702, 0, 1024)
      - tensor<4097x65xf32> = integers(9703, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1025x65xf32> = digest(2b187d5921834fbe) +- 0

  - name: add_along_0_of_1025x65
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<1025x65xi32> = integers(9701, -7, 7)
      - tensor<4097xi32> = integers(9702, 0, 1024)
      - tensor<4097x65xi32> = integers(9703, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<1025x65xi32> = digest(8347984fc34068c7) +- 0

  - name: maximum_along_0_of_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x65xf32> = integers(9501, -7, 7)
      - tensor<4097xi32> = integers(9502, 0, 1024)
      - tensor<4097x65xf32> = integers(9503, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1025x65xf32> = digest(698c6b396c128ea4) +- 0

  - name: replace_along_0_of_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x65xf32> = integers(9101, -7, 7)
      - tensor<1025xi32> = shuffled(9102)
      - tensor<1025x65xf32> = integers(9103, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          stablehlo.return %b : tensor<f32>
    results:
      - tensor<1025x65xf32> = digest(883dd4553076f117)

  - name: replace_along_0_of_1025x65
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<1025x65xi8> = integers(9101, -7, 7)
      - tensor<1025xi32> = shuffled(9102)
      - tensor<1025x65xi8> = integers(9103, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          stablehlo.return %b : tensor<i8>
    results:
      - tensor<1025x65xi8> = digest(ec2dd46fbf365b96)

  - name: add_along_0_of_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = integers(6401, -7, 7)
      - tensor<65537xi32> = integers(6402, 0, 65538)
      - tensor<65537xf32> = integers(6403, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<65539xf32> = digest(4fcbd9cb3fe88324) +- 0

  - name: add_along_0_of_65539
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<65539xi32> = integers(6401, -7, 7)
      - tensor<65537xi32> = integers(6402, 0, 65538)
      - tensor<65537xi32> = integers(6403, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<65539xi32> = digest(396a1cb642aa830c) +- 0

  - name: maximum_along_0_of_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = integers(5201, -7, 7)
      - tensor<65537xi32> = integers(5202, 0, 65538)
      - tensor<65537xf32> = integers(5203, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<65539xf32> = digest(dc844d475da7bd55) +- 0

  - name: replace_along_0_of_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = integers(6801, -7, 7)
      - tensor<65537xi32> = shuffled(6802)
      - tensor<65537xf32> = integers(6803, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          stablehlo.return %b : tensor<f32>
    results:
      - tensor<65539xf32> = digest(c9e1b80804697e78)

  - name: replace_along_0_of_65539
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<65539xi8> = integers(6801, -7, 7)
      - tensor<65537xi32> = shuffled(6802)
      - tensor<65537xi8> = integers(6803, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          stablehlo.return %b : tensor<i8>
    results:
      - tensor<65539xi8> = digest(1738235edc35d1a3)

  - name: add_along_0_of_17
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17xf32> = integers(4001, -7, 7)
      - tensor<65539xi32> = integers(4002, 0, 16)
      - tensor<65539xf32> = integers(4003, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17xf32> = digest(f0e9ae4a3ef10332) +- 0

  - name: add_along_0_of_17
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<17xi32> = integers(4001, -7, 7)
      - tensor<65539xi32> = integers(4002, 0, 16)
      - tensor<65539xi32> = integers(4003, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<17xi32> = digest(3269cf05c07cfad1) +- 0

  - name: maximum_along_0_of_17
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17xf32> = integers(4401, -7, 7)
      - tensor<65539xi32> = integers(4402, 0, 16)
      - tensor<65539xf32> = integers(4403, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17xf32> = digest(84e4cc33341827dc) +- 0

  - name: replace_along_0_of_17
    source: numpy
    types: [f32]
    operands:
      - tensor<17xf32> = integers(1701, -7, 7)
      - tensor<17xi32> = shuffled(1702)
      - tensor<17xf32> = integers(1703, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          stablehlo.return %b : tensor<f32>
    results:
      - tensor<17xf32> = digest(393d789b1fd11e35)

  - name: replace_along_0_of_17
    source: numpy
    types: [i8]
    operands:
      - tensor<17xi8> = integers(1701, -7, 7)
      - tensor<17xi32> = shuffled(1702)
      - tensor<17xi8> = integers(1703, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          stablehlo.return %b : tensor<i8>
    results:
      - tensor<17xi8> = digest(19b567ff8be95b38)

  - name: add_along_0_of_33x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x4097xf32> = integers(5601, -7, 7)
      - tensor<65xi32> = integers(5602, 0, 32)
      - tensor<65x4097xf32> = integers(5603, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<33x4097xf32> = digest(a09162f30ee858a5) +- 0

  - name: add_along_0_of_33x4097
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<33x4097xi32> = integers(5601, -7, 7)
      - tensor<65xi32> = integers(5602, 0, 32)
      - tensor<65x4097xi32> = integers(5603, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<33x4097xi32> = digest(cffa3185651a26de) +- 0

  - name: maximum_along_0_of_33x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x4097xf32> = integers(8201, -7, 7)
      - tensor<65xi32> = integers(8202, 0, 32)
      - tensor<65x4097xf32> = integers(8203, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<33x4097xf32> = digest(d332420baf70fe71) +- 0

  - name: replace_along_0_of_33x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x4097xf32> = integers(1801, -7, 7)
      - tensor<33xi32> = shuffled(1802)
      - tensor<33x4097xf32> = integers(1803, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          stablehlo.return %b : tensor<f32>
    results:
      - tensor<33x4097xf32> = digest(fb5c0d0994eb11db)

  - name: replace_along_0_of_33x4097
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<33x4097xi8> = integers(1801, -7, 7)
      - tensor<33xi32> = shuffled(1802)
      - tensor<33x4097xi8> = integers(1803, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          stablehlo.return %b : tensor<i8>
    results:
      - tensor<33x4097xi8> = digest(eb9a42efaed270f4)

  - name: add_along_1_of_129x1023
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x1023xf32> = integers(3401, -7, 7)
      - tensor<257xi32> = integers(3402, 0, 1022)
      - tensor<129x257xf32> = integers(3403, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<129x1023xf32> = digest(448b859bb1cc7c6f) +- 0

  - name: add_along_1_of_129x1023
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x1023xi32> = integers(3401, -7, 7)
      - tensor<257xi32> = integers(3402, 0, 1022)
      - tensor<129x257xi32> = integers(3403, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<129x1023xi32> = digest(53d49884ddd07e54) +- 0

  - name: maximum_along_1_of_129x1023
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x1023xf32> = integers(301, -7, 7)
      - tensor<257xi32> = integers(302, 0, 1022)
      - tensor<129x257xf32> = integers(303, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<129x1023xf32> = digest(eb80814f06e5e07f) +- 0

  - name: replace_along_1_of_129x1023
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x1023xf32> = integers(8901, -7, 7)
      - tensor<257xi32> = shuffled(8902)
      - tensor<129x257xf32> = integers(8903, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          stablehlo.return %b : tensor<f32>
    results:
      - tensor<129x1023xf32> = digest(bfdd43ad418b3298)

  - name: replace_along_1_of_129x1023
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<129x1023xi8> = integers(8901, -7, 7)
      - tensor<257xi32> = shuffled(8902)
      - tensor<129x257xi8> = integers(8903, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          stablehlo.return %b : tensor<i8>
    results:
      - tensor<129x1023xi8> = digest(069474110f176f5a)

  - name: add_along_1_of_3x3x3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3x3xf32> = integers(8801, -7, 7)
      - tensor<3xi32> = integers(8802, 0, 2)
      - tensor<3x3x3xf32> = integers(8803, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0, 2], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x3x3xf32> = digest(75e6f4b85be29a4a) +- 0

  - name: add_along_1_of_3x3x3
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3x3xi32> = integers(8801, -7, 7)
      - tensor<3xi32> = integers(8802, 0, 2)
      - tensor<3x3x3xi32> = integers(8803, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0, 2], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x3x3xi32> = digest(cd97930b8ee0c53c) +- 0

  - name: maximum_along_1_of_3x3x3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3x3xf32> = integers(8001, -7, 7)
      - tensor<3xi32> = integers(8002, 0, 2)
      - tensor<3x3x3xf32> = integers(8003, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0, 2], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x3x3xf32> = digest(a91b3af01ca046c7) +- 0

  - name: replace_along_1_of_3x3x3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3x3xf32> = integers(3201, -7, 7)
      - tensor<3xi32> = shuffled(3202)
      - tensor<3x3x3xf32> = integers(3203, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0, 2], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          stablehlo.return %b : tensor<f32>
    results:
      - tensor<3x3x3xf32> = digest(2246537b66d2fb30)

  - name: replace_along_1_of_3x3x3
    source: numpy
    types: [i8]
    operands:
      - tensor<3x3x3xi8> = integers(3201, -7, 7)
      - tensor<3xi32> = shuffled(3202)
      - tensor<3x3x3xi8> = integers(3203, 8, 99)
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [0, 2], inserted_window_dims = [1], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          stablehlo.return %b : tensor<i8>
    results:
      - tensor<3x3x3xi8> = digest(87f98653d2fa8817)

  - name: i2_float_indices
    breaks: scatter.I2
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xf32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c1_input_shapes
    breaks: scatter.C1
    operands: [tensor<3x4x5x6xf32>, tensor<3x4x5x7xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<f32>, %a3: tensor<f32>):
          stablehlo.return %a0, %a0 : tensor<f32>, tensor<f32>
    results: [tensor<3x4x5x6xf32>, tensor<3x4x5x7xf32>]

  - name: c2_too_few_dimensions
    breaks: scatter.C2
    also: [scatter.C4]
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c2_too_many_dimensions
    breaks: scatter.C2
    also: [scatter.C4]
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1, 2], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c3_update_shapes
    breaks: scatter.C3
    operands: [tensor<3x4x5x6xf32>, tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>, tensor<7x2x3xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<f32>, %a3: tensor<f32>):
          stablehlo.return %a0, %a0 : tensor<f32>, tensor<f32>
    results: [tensor<3x4x5x6xf32>, tensor<3x4x5x6xf32>]

  - name: c4_update_count
    breaks: scatter.C4
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<6x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c4_window_too_large
    breaks: scatter.C4
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x7xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c4_update_rank
    breaks: scatter.C4
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2x1xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c5_no_inputs
    breaks: scatter.C5
    also: [scatter.C23]
    operands: [tensor<7x2xi32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>

  - name: c5_update_missing
    breaks: scatter.C5
    operands: [tensor<3x4x5x6xf32>, tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<f32>, %a3: tensor<f32>):
          stablehlo.return %a0, %a0 : tensor<f32>, tensor<f32>
    results: [tensor<3x4x5x6xf32>, tensor<3x4x5x6xf32>]

  - name: c6_update_type
    breaks: scatter.C6
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf16>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c7_repeated
    breaks: scatter.C7
    also: [scatter.C4]
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 1], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c7_unsorted
    breaks: scatter.C7
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [2, 1], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c8_negative
    breaks: scatter.C8
    also: [scatter.C4]
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [-1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c8_past_rank
    breaks: scatter.C8
    also: [scatter.C4]
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 3], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c9_inserted_twice
    breaks: scatter.C9
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 0], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c10_unsorted
    breaks: scatter.C10
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [1, 0], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c11_negative
    breaks: scatter.C11
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [-1, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c11_past_rank
    breaks: scatter.C11
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 4], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c19_map_too_short
    breaks: scatter.C19
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c19_map_too_long
    breaks: scatter.C19
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2, 1], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c19_implicit_index_vector
    breaks: scatter.C19
    operands: [tensor<3x4x5x6xf32>, tensor<7xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c20_mapped_twice
    breaks: scatter.C20
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [2, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c21_negative
    breaks: scatter.C21
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [-1, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c21_past_rank
    breaks: scatter.C21
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 4], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c22_negative
    breaks: scatter.C22
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = -1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c22_past_rank
    breaks: scatter.C22
    operands: [tensor<3x4x5x6xf32>, tensor<7xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c23_body_one_argument
    breaks: scatter.C23
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c23_body_three_arguments
    breaks: scatter.C23
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c23_body_no_result
    breaks: scatter.C23
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return
    results: [tensor<3x4x5x6xf32>]

  - name: c23_body_two_results
    breaks: scatter.C23
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return %a0, %a0 : tensor<f32>, tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c23_body_first_argument_differs
    breaks: scatter.C23
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f32>):
          stablehlo.return %a1 : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c23_body_second_argument_differs
    breaks: scatter.C23
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f64>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c23_body_result_differs
    breaks: scatter.C23
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f64>):
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<3x4x5x6xf32>]

  - name: c23_body_not_scalar
    breaks: scatter.C23
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a0: tensor<2xf32>, %a1: tensor<2xf32>):
          stablehlo.return %a0 : tensor<2xf32>
    results: [tensor<3x4x5x6xf32>]

  - name: c23_body_narrower
    breaks: scatter.C23
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f16>, %a1: tensor<f16>):
          stablehlo.return %a0 : tensor<f16>
    results: [tensor<3x4x5x6xf16>]

  - name: c23_body_of_another_kind
    breaks: scatter.C23
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %a1: tensor<i32>):
          stablehlo.return %a0 : tensor<i32>
    results: [tensor<3x4x5x6xi32>]

  - name: c24_shape
    breaks: scatter.C24
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x7xf32>]

  - name: c25_element_type
    breaks: scatter.C25
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4x5x6xf64>]

  - name: c25_not_promoted
    breaks: scatter.C25
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<7x2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1, 2], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 2], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f64>, %b: tensor<f64>):
          %r = stablehlo.add %a, %b : tensor<f64>
          stablehlo.return %r : tensor<f64>
    results: [tensor<3x4x5x6xf32>]

  - name: c9_inserted_and_batching
    breaks: scatter.C9
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>, tensor<2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x2x5xf32>]

  - name: c12_unsorted
    breaks: scatter.C12
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>, tensor<2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [1, 0], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x2x5xf32>]

  - name: c13_negative
    breaks: scatter.C13
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>, tensor<2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [-1, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x2x5xf32>]

  - name: c13_past_rank
    breaks: scatter.C13
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>, tensor<2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 3], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x2x5xf32>]

  - name: c14_repeated
    breaks: scatter.C14
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>, tensor<2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 0], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x2x5xf32>]

  - name: c15_negative
    breaks: scatter.C15
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>, tensor<2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [-1, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x2x5xf32>]

  - name: c15_past_rank
    breaks: scatter.C15
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>, tensor<2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 3], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x2x5xf32>]

  - name: c16_index_vector_batched
    breaks: scatter.C16
    operands: [tensor<2x1x5xf32>, tensor<2x2x1xi32>, tensor<2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 2], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x1x5xf32>]

  - name: c17_unpaired
    breaks: scatter.C17
    also: [scatter.C18]
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>, tensor<2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x2x5xf32>]

  - name: c18_sizes_differ
    breaks: scatter.C18
    operands: [tensor<2x3x5xf32>, tensor<2x2x1xi32>, tensor<2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [2], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x3x5xf32>]

  - name: c20_mapped_and_batching
    breaks: scatter.C20
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>, tensor<2x2xf32>]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [2], input_batching_dims = [0, 1], scatter_indices_batching_dims = [0, 1], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x2x5xf32>]

  - name: i1_per_axis
    breaks: scatter.I1
    also: [scatter.I3, scatter.C23]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<2xi32>
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.add %a, %b : tensor<!quant.uniform<i8:f32, 0.5:-3>>
          stablehlo.return %r : tensor<!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  # Add vectors below this line. The generators rewrite everything above it.
