version: 2
op: gather
vectors:
  - name: rows
    source: numpy
    types: [i2]
    operands:
      - tensor<3x2xi2> = [[0, -1], [-1, 1], [0, -2]]
      - tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2xi2> = [[0, -2], [0, -1]]

  - name: rows
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<3x2x$T> = [[0, 6], [1, 3], [2, 4]]
      - tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x$T> = [[2, 4], [0, 6]]

  - name: rows
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<3x2x$T> = [[6, 5], [1, 3], [2, 4]]
      - tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x$T> = [[2, 4], [6, 5]]

  - name: rows
    source: numpy
    types: [ui2]
    operands:
      - tensor<3x2xui2> = [[2, 1], [1, 3], [2, 0]]
      - tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2xui2> = [[2, 0], [2, 1]]

  - name: rows
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<3x2xf8E8M0FNU> = [[2, 1], [2, 8], [4, 16]]
      - tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2xf8E8M0FNU> = [[4, 16], [2, 1]]

  - name: rows
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x2x$T> = [[(6, -6.5), (5, -5.5)], [(1, -1.5), (3, -3.5)], [(2, -2.5), (4, -4.5)]]
      - tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x$T> = [[(2, -2.5), (4, -4.5)], [(6, -6.5), (5, -5.5)]]

  - name: rows
    source: numpy
    types: [i1]
    operands:
      - tensor<3x2xi1> = [[0, 1], [1, 1], [0, 0]]
      - tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2xi1> = [[0, 0], [0, 1]]

  - name: rows
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<3x2xtf32> = [[6, 5], [1, 3], [2, 4]]
      - tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2xtf32> = [[2, 4], [6, 5]]

  - name: rows_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5], [1, 3], [2, 4]]
      - tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[2, 4], [6, 5]]

  - name: elements
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xi32> = [3, 0, 4]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [2, 5, 4]

  - name: windows
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x2xi32> = [[0, 2], [2, 0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x2x3xf32> = [[[5, 16, 7], [19, 11, 1]], [[3, 8, 10], [12, 14, 20]]]

  - name: columns
    source: numpy
    types: [f32]
    operands:
      - tensor<2x4xf32> = [[6, 5, 7, 1], [3, 8, 2, 4]]
      - tensor<3x1xi32> = [[3], [0], [2]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 2, 1>'
    results:
      - tensor<2x3xf32> = [[1, 6, 7], [4, 3, 2]]

  - name: points
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<3x2xi32> = [[2, 1], [0, 3], [1, 0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1>'
    results:
      - tensor<3xf32> = [12, 9, 11]

  - name: index_map_swapped
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x2xi32> = [[1, 2], [2, 0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [1, 0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x2x3xf32> = [[[8, 10, 18], [14, 20, 2]], [[5, 16, 7], [19, 11, 1]]]

  - name: index_vector_first
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x3xi32> = [[0, 2, 1], [1, 0, 2]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 0>'
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<3x2x3xf32> = [[[17, 5, 16], [15, 19, 11]], [[3, 8, 10], [12, 14, 20]], [[19, 11, 1], [10, 18, 13]]]

  - name: batch_between_offsets
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x2xi32> = [[0, 2], [2, 0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 2], start_index_map = [0, 1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x2x3xf32> = [[[5, 16, 7], [3, 8, 10]], [[19, 11, 1], [12, 14, 20]]]

  - name: unmapped_dimension_starts_at_zero
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x1xi32> = [[2], [1]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x2x3xf32> = [[[5, 16, 7], [19, 11, 1]], [[17, 5, 16], [15, 19, 11]]]

  - name: one_index_vector
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2xi32> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 0>'
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x3xf32> = [[19, 11, 1], [10, 18, 13]]

  - name: scalar_index
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2xf32> = [[6, 5], [1, 3], [2, 4]]
      - tensor<i32> = 1
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 0>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2xf32> = [1, 3]

  - name: empty_index_vector
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x0xi32> = []
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x2x3xf32> = [[[6, 17, 5], [9, 15, 19]], [[6, 17, 5], [9, 15, 19]]]

  - name: no_indices
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<0xi32> = []
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<0xf32> = []

  - name: empty_window
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<3x2xf32> = [[6, 5], [1, 3], [2, 4]]
      - tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 0>'
    results:
      - tensor<2x0xf32> = []

  - name: repeated_indices
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<4xi32> = [1, 3, 1, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<4xf32> = [1, 2, 1, 1]

  - name: out_of_bounds
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<5xi32> = [-1, 5, 2, -6, 100]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<5xf32> = [5, 4, 3, 5, 4]

  - name: out_of_bounds_in_one_dimension
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<3x2xi32> = [[0, 4], [1, -1], [1, 2]]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1>'
    results:
      - tensor<3xf32> = [9, 11, 3]

  - name: window_partly_out_of_bounds
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<3x2xi32> = [[3, 1], [-1, 3], [1, -2]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<3x2x3xf32> = [[[8, 10, 18], [14, 20, 2]], [[5, 16, 7], [19, 11, 1]], [[9, 15, 19], [3, 8, 10]]]

  - name: batching
    source: numpy
    types: [f32]
    operands:
      - tensor<2x4xf32> = [[6, 5, 7, 1], [3, 8, 2, 4]]
      - tensor<2x3xi32> = [[3, 0, 1], [1, 2, 0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1>'
    results:
      - tensor<2x3xf32> = [[1, 6, 5], [8, 2, 3]]

  - name: batching_out_of_bounds
    source: numpy
    types: [f32]
    operands:
      - tensor<2x4xf32> = [[6, 5, 7, 1], [3, 8, 2, 4]]
      - tensor<2x3xi32> = [[4, 0, -1], [-1, 3, 4]]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1>'
    results:
      - tensor<2x3xf32> = [[1, 6, 6], [3, 4, 4]]

  - name: batching_after_index_vector
    source: numpy
    types: [f32]
    operands:
      - tensor<4x2xf32> = [[6, 5], [7, 1], [3, 8], [2, 4]]
      - tensor<1x3x2xi32> = [[[2, 0], [1, 2], [0, 1]]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], operand_batching_dims = [1], start_indices_batching_dims = [2], start_index_map = [0], index_vector_dim = 0>'
      slice_sizes: 'array<i64: 2, 1>'
    results:
      - tensor<3x2x2xf32> = [[[3, 5], [2, 1]], [[7, 8], [3, 4]], [[6, 1], [7, 8]]]

  - name: long
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<37xf32> = [37, 28, 22, 6, 27, 17, 5, 31, 24, 16, 26, 29, 7, 9, 15, 19, 11, 36, 1, 3, 8, 10, 18, 34, 25, 30, 21, 32, 33, 13, 35, 23, 12, 14, 20, 2, 4]
      - tensor<67xi32> = [13, 33, 13, 35, 3, 1, 8, 13, 9, 16, 12, 31, 29, 32, 12, 7, 3, 17, 12, 32, 26, 0, 31, 5, 24, 7, 3, 0, 8, 25, 3, 26, 27, 24, 30, 13, 0, 25, 16, 9, 10, 19, 25, 12, 30, 35, 27, 32, 33, 24, 36, 30, 22, 8, 26, 35, 14, 13, 12, 7, 27, 19, 13, 26, 35, 32, 7]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<67xf32> = [9, 14, 9, 2, 6, 28, 24, 9, 16, 11, 7, 23, 13, 12, 7, 31, 6, 36, 7, 12, 21, 37, 23, 17, 25, 31, 6, 37, 24, 30, 6, 21, 32, 25, 35, 9, 37, 30, 11, 16, 26, 3, 30, 7, 35, 2, 32, 12, 14, 25, 4, 35, 18, 24, 21, 2, 15, 9, 7, 31, 32, 3, 9, 21, 2, 12, 31]

  - name: long_rows
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<3x35xf32> = [[37, 28, 22, 6, 85, 27, 72, 17, 5, 31, 69, 77, 79, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 104, 100, 41, 105, 103, 15, 19, 59, 44, 11, 36, 1], [3, 80, 63, 8, 58, 57, 10, 39, 84, 97, 18, 93, 76, 73, 42, 62, 94, 74, 90, 53, 96, 50, 81, 95, 34, 25, 83, 38, 43, 88, 30, 21, 64, 32, 55], [47, 86, 61, 33, 78, 99, 87, 98, 68, 13, 45, 71, 52, 35, 82, 91, 23, 12, 89, 14, 75, 20, 66, 48, 102, 2, 49, 70, 101, 4, 65, 56, 46, 92, 51]]
      - tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 35>'
    results:
      - tensor<2x35xf32> = [[47, 86, 61, 33, 78, 99, 87, 98, 68, 13, 45, 71, 52, 35, 82, 91, 23, 12, 89, 14, 75, 20, 66, 48, 102, 2, 49, 70, 101, 4, 65, 56, 46, 92, 51], [37, 28, 22, 6, 85, 27, 72, 17, 5, 31, 69, 77, 79, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 104, 100, 41, 105, 103, 15, 19, 59, 44, 11, 36, 1]]

  - name: mixed_0
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<3xi32> = [0, 1, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 2, 3], start_index_map = [2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 2, 1, 3>'
    results:
      - tensor<2x3x1x3xf32> = [[[[22, 6, 17]], [[6, 17, 5]], [[6, 17, 5]]], [[[15, 19, 11]], [[19, 11, 1]], [[19, 11, 1]]]]

  - name: mixed_1
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<1x3xi32> = [[0, 0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 2, 3], start_index_map = [0], index_vector_dim = 0>'
      slice_sizes: 'array<i64: 2, 3, 3>'
    results:
      - tensor<2x3x3x3xf32> = [[[[22, 6, 17], [24, 16, 7], [15, 19, 11]], [[22, 6, 17], [24, 16, 7], [15, 19, 11]], [[22, 6, 17], [24, 16, 7], [15, 19, 11]]], [[[3, 8, 10], [21, 13, 23], [14, 20, 2]], [[3, 8, 10], [21, 13, 23], [14, 20, 2]], [[3, 8, 10], [21, 13, 23], [14, 20, 2]]]]

  - name: mixed_2
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<2x2x3xi32> = [[[6, 0, 1], [2, 1, 6]], [[0, 2, 1], [0, 1, 1]]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [2, 3], operand_batching_dims = [1], start_indices_batching_dims = [1], start_index_map = [0, 2], index_vector_dim = 0>'
      slice_sizes: 'array<i64: 1, 1, 2>'
    results:
      - tensor<2x3x1x2xf32> = [[[[21, 13]], [[17, 5]], [[19, 11]]], [[[14, 20]], [[8, 10]], [[20, 2]]]]

  - name: mixed_3
    source: numpy
    types: [f32]
    operands:
      - tensor<4x2x2x3xf32> = [[[[37, 28, 22], [6, 27, 17]], [[5, 31, 24], [16, 26, 29]]], [[[7, 40, 9], [41, 15, 19]], [[44, 11, 36], [1, 3, 8]]], [[[10, 39, 18], [42, 34, 25]], [[38, 43, 30], [21, 32, 47]]], [[[33, 13, 45], [35, 23, 12]], [[14, 20, 48], [2, 4, 46]]]]
      - tensor<3xi32> = [0, 0, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1, 2], start_index_map = [3], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 1, 1>'
    results:
      - tensor<3x1xf32> = [[37], [37], [22]]

  - name: mixed_4
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<2x1x3xi32> = [[[1, 1, 0]], [[0, 1, 1]]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x3xf32> = [[[5, 5, 6], [3, 2, 2]], [[1, 1, 5], [2, 4, 4]]]

  - name: mixed_5
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<3xi32> = [6, 6, 0]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 1, 3], start_index_map = [1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2, 2>'
    results:
      - tensor<1x2x3x2xf32> = [[[[22, 6], [22, 6], [22, 6]], [[24, 16], [24, 16], [24, 16]]]]

  - name: mixed_6
    source: numpy
    types: [f32]
    operands:
      - tensor<4x3x2xf32> = [[[22, 6], [17, 5], [24, 16]], [[7, 9], [15, 19], [11, 1]], [[3, 8], [10, 18], [21, 13]], [[23, 12], [14, 20], [2, 4]]]
      - tensor<3xi32> = [0, 0, 0]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2>'
    results:
      - tensor<3x2xf32> = [[22, 6], [22, 6], [22, 6]]

  - name: mixed_7
    source: numpy
    types: [f32]
    operands:
      - tensor<4x2x2x3xf32> = [[[[37, 28, 22], [6, 27, 17]], [[5, 31, 24], [16, 26, 29]]], [[[7, 40, 9], [41, 15, 19]], [[44, 11, 36], [1, 3, 8]]], [[[10, 39, 18], [42, 34, 25]], [[38, 43, 30], [21, 32, 47]]], [[[33, 13, 45], [35, 23, 12]], [[14, 20, 48], [2, 4, 46]]]]
      - tensor<3x3xi32> = [[1, 1, 0], [1, 0, 0], [1, 0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1, 2], start_index_map = [1, 0, 2], index_vector_dim = 0>'
      slice_sizes: 'array<i64: 1, 1, 1, 2>'
    results:
      - tensor<3x2xf32> = [[1, 3], [5, 31], [37, 28]]

  - name: mixed_8
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<3x2xi32> = [[6, 0], [0, 6], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x3x3xf32> = [[[6, 6, 6], [5, 5, 5], [1, 1, 1]], [[3, 3, 3], [2, 2, 2], [4, 4, 4]]]

  - name: mixed_9
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<2x3xi32> = [[0, -5, 0], [0, -5, 0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 0>'
      slice_sizes: 'array<i64: 1, 3>'
    results:
      - tensor<1x3x3xf32> = [[[6, 6, 6], [5, 5, 5], [1, 1, 1]]]

  - name: mixed_10
    source: numpy
    types: [f32]
    operands:
      - tensor<4x3x2x2xf32> = [[[[37, 28], [22, 6]], [[27, 17], [5, 31]], [[24, 16], [26, 29]]], [[[7, 40], [9, 41]], [[15, 19], [44, 11]], [[36, 1], [3, 8]]], [[[10, 39], [18, 42]], [[34, 25], [38, 43]], [[30, 21], [32, 47]]], [[[33, 13], [45, 35]], [[23, 12], [14, 20]], [[48, 2], [4, 46]]]]
      - tensor<2x2x3xi32> = [[[0, 2, 3], [0, 0, 0]], [[0, 0, 0], [1, -5, -5]]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0], operand_batching_dims = [3], start_indices_batching_dims = [1], start_index_map = [0, 2], index_vector_dim = 0>'
      slice_sizes: 'array<i64: 1, 1, 1, 1>'
    results:
      - tensor<2x1x1x3xf32> = [[[[37, 10, 33]]], [[[6, 28, 28]]]]

  - name: mixed_11
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4x2x2xf32> = [[[[37, 28], [22, 6]], [[27, 17], [5, 31]], [[24, 16], [26, 29]], [[7, 40], [9, 41]]], [[[15, 19], [44, 11]], [[36, 1], [3, 8]], [[10, 39], [18, 42]], [[34, 25], [38, 43]]], [[[30, 21], [32, 47]], [[33, 13], [45, 35]], [[23, 12], [14, 20]], [[48, 2], [4, 46]]]]
      - tensor<2x3x3xi32> = [[[0, 0, 0], [1, 0, 0], [1, 1, 0]], [[1, 0, 0], [0, 1, 0], [0, 1, -5]]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 1, 3], operand_batching_dims = [2], start_indices_batching_dims = [0], start_index_map = [3, 1, 0], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 3, 3, 1, 1>'
    results:
      - tensor<3x3x2x1x3xf32> = [[[[[37, 28, 17]], [[6, 5, 5]]], [[[27, 17, 16]], [[31, 26, 26]]], [[[24, 16, 40]], [[29, 9, 9]]]], [[[[15, 19, 1]], [[11, 3, 3]]], [[[36, 1, 39]], [[8, 18, 18]]], [[[10, 39, 25]], [[42, 38, 38]]]], [[[[30, 21, 13]], [[47, 45, 45]]], [[[33, 13, 12]], [[35, 14, 14]]], [[[23, 12, 2]], [[20, 4, 4]]]]]

  - name: mixed_12
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4x2xf32> = [[[22, 6], [17, 5], [24, 16], [7, 9]], [[15, 19], [11, 1], [3, 8], [10, 18]], [[21, 13], [23, 12], [14, 20], [2, 4]]]
      - tensor<3x2x3xi32> = [[[-5, 6, 1], [1, 2, 0]], [[0, 6, 1], [2, 2, 0]], [[0, 0, 1], [0, 1, 1]]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [2], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [2, 1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2, 1>'
    results:
      - tensor<2x3x3xf32> = [[[17, 16, 6], [3, 8, 19], [21, 23, 12]], [[24, 9, 5], [10, 18, 1], [23, 14, 20]]]

  - name: mixed_13
    source: numpy
    types: [f32]
    operands:
      - tensor<4x2x3xf32> = [[[22, 6, 17], [5, 24, 16]], [[7, 9, 15], [19, 11, 1]], [[3, 8, 10], [18, 21, 13]], [[23, 12, 14], [20, 2, 4]]]
      - tensor<3xi32> = [0, 0, 0]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 2], collapsed_slice_dims = [1], start_index_map = [2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 2, 1, 3>'
    results:
      - tensor<2x3x3xf32> = [[[22, 6, 17], [22, 6, 17], [22, 6, 17]], [[7, 9, 15], [7, 9, 15], [7, 9, 15]]]

  - name: mixed_14
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x2x4xf32> = [[[[37, 28, 22, 6], [27, 17, 5, 31]], [[24, 16, 26, 29], [7, 40, 9, 41]], [[15, 19, 44, 11], [36, 1, 3, 8]]], [[[10, 39, 18, 42], [34, 25, 38, 43]], [[30, 21, 32, 47], [33, 13, 45, 35]], [[23, 12, 14, 20], [48, 2, 4, 46]]]]
      - tensor<3x3x4xi32> = [[[0, 0, 0, 0], [0, 6, 0, -5], [6, 1, 0, 0]], [[0, 0, 6, 0], [0, 0, -5, 0], [1, 0, 1, 2]], [[6, 0, 0, -5], [0, 0, 0, -5], [0, 1, 2, 2]]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2, 3], operand_batching_dims = [3], start_indices_batching_dims = [2], start_index_map = [2, 0, 1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 2, 1, 2, 1>'
    results:
      - tensor<3x2x1x2x4xf32> = [[[[[15, 16, 22, 6], [36, 40, 5, 31]]], [[[23, 21, 18, 42], [48, 13, 38, 43]]]], [[[[24, 28, 26, 11], [7, 17, 9, 8]]], [[[30, 39, 32, 20], [33, 25, 45, 46]]]], [[[[37, 16, 44, 11], [27, 40, 3, 8]]], [[[10, 21, 14, 20], [34, 13, 4, 46]]]]]

  - name: mixed_15
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<2x3xi32> = [[2, 2, 0], [6, 0, 1]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1>'
    results:
      - tensor<2x1x3xf32> = [[[1, 1, 6]], [[4, 3, 2]]]

  - name: extreme_i2_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xi2> = [-2, 1, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [5, 1, 1]

  - name: extreme_i4_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xi4> = [-8, 7, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [5, 4, 1]

  - name: extreme_i8_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xi8> = [-128, 127, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [5, 4, 1]

  - name: extreme_i16_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xi16> = [-32768, 32767, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [5, 4, 1]

  - name: extreme_i32_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xi32> = [-2147483648, 2147483647, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [5, 4, 1]

  - name: extreme_i64_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xi64> = [-9223372036854775808, 9223372036854775807, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [5, 4, 1]

  - name: extreme_ui2_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xui2> = [0, 3, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [5, 2, 1]

  - name: extreme_ui4_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xui4> = [0, 15, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [5, 4, 1]

  - name: extreme_ui8_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xui8> = [0, 255, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [5, 4, 1]

  - name: extreme_ui16_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xui16> = [0, 65535, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [5, 4, 1]

  - name: extreme_ui32_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xui32> = [0, 4294967295, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [5, 4, 1]

  - name: extreme_ui64_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xui64> = [0, 18446744073709551615, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [5, 4, 1]

  - name: index_beyond_32_bits
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<2xi64> = [4294967297, -4294967295]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<2xf32> = [4, 5]

  - name: size_beyond_the_index_type
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<260xf32> = [235, 37, 138, 28, 227, 144, 22, 6, 164, 183, 241, 137, 85, 167, 151, 27, 72, 163, 217, 17, 5, 31, 221, 177, 132, 112, 69, 77, 230, 119, 238, 223, 79, 255, 156, 190, 115, 24, 170, 219, 215, 16, 60, 67, 131, 244, 197, 187, 26, 186, 166, 157, 213, 199, 107, 54, 184, 29, 239, 7, 179, 176, 40, 9, 232, 161, 104, 140, 249, 100, 205, 174, 158, 41, 128, 105, 209, 139, 134, 126, 103, 15, 19, 59, 236, 44, 114, 203, 206, 11, 212, 195, 36, 1, 3, 80, 180, 63, 8, 58, 162, 171, 178, 259, 153, 202, 57, 110, 233, 175, 155, 10, 39, 150, 237, 250, 182, 84, 97, 117, 149, 231, 18, 201, 234, 93, 143, 260, 188, 258, 76, 154, 73, 160, 42, 62, 228, 122, 192, 94, 218, 242, 74, 125, 116, 254, 253, 90, 172, 252, 53, 129, 257, 147, 226, 135, 96, 159, 50, 222, 81, 95, 194, 34, 211, 25, 193, 207, 208, 83, 108, 130, 146, 38, 43, 225, 88, 30, 21, 109, 64, 204, 32, 123, 55, 47, 86, 196, 256, 200, 61, 210, 33, 78, 240, 99, 87, 214, 127, 98, 246, 68, 13, 133, 45, 71, 52, 120, 173, 35, 82, 121, 91, 23, 12, 191, 216, 89, 14, 111, 75, 20, 245, 66, 48, 224, 118, 102, 113, 243, 220, 2, 141, 165, 49, 124, 148, 181, 70, 248, 152, 101, 4, 65, 185, 229, 56, 136, 247, 46, 145, 106, 92, 51, 198, 169, 189, 251, 168, 142]
      - tensor<3xi8> = [127, -128, 100]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [260, 235, 162]

  - name: sorted_indices
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<4xi32> = [0, 2, 2, 4]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
      indices_are_sorted: 'true'
    results:
      - tensor<4xf32> = [5, 3, 3, 4]

  - name: windows_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<4x5xf32> as tensor<?x?xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x2xi32> as tensor<?x?xi32> = [[0, 2], [2, 0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x2x3xf32> as tensor<?x?x?xf32> = [[[5, 16, 7], [19, 11, 1]], [[3, 8, 10], [12, 14, 20]]]

  - name: batching_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x4xf32> as tensor<?x?xf32> = [[6, 5, 7, 1], [3, 8, 2, 4]]
      - tensor<2x3xi32> as tensor<?x?xi32> = [[3, 0, 1], [1, 2, 0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1>'
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[1, 6, 5], [8, 2, 3]]

  - name: slices_along_0_of_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x65xf32> = shuffled(2601)
      - tensor<4097xi32> = integers(2602, -2, 1026)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 65>'
    results:
      - tensor<4097x65xf32> = digest(12ae6d6566945bd9)

  - name: slices_along_0_of_1025x65
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<1025x65xbf16> = integers(2601, -99, 99)
      - tensor<4097xi32> = integers(2602, -2, 1026)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 65>'
    results:
      - tensor<4097x65xbf16> = digest(cfd0950d016e43d5)

  - name: slices_along_0_of_1025x65
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<1025x65xi8> = integers(2601, -99, 99)
      - tensor<4097xi32> = integers(2602, -2, 1026)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 65>'
    results:
      - tensor<4097x65xi8> = digest(b1f4d3884e986335)

  - name: slices_along_0_of_1025x65
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<1025x65xi32> = shuffled(2601)
      - tensor<4097xi32> = integers(2602, -2, 1026)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 65>'
    results:
      - tensor<4097x65xi32> = digest(d85b87702cfaf10e)

  - name: slices_along_0_of_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = shuffled(6901)
      - tensor<257x259xi32> = integers(6902, -2, 65540)
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<257x259xf32> = digest(6b7bf532ab1b57b6)

  - name: slices_along_0_of_65539
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<65539xbf16> = integers(6901, -99, 99)
      - tensor<257x259xi32> = integers(6902, -2, 65540)
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<257x259xbf16> = digest(df4a61d3f8935f94)

  - name: slices_along_0_of_65539
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<65539xi8> = integers(6901, -99, 99)
      - tensor<257x259xi32> = integers(6902, -2, 65540)
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<257x259xi8> = digest(a8bdb5f5d6073707)

  - name: slices_along_0_of_65539
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<65539xi32> = shuffled(6901)
      - tensor<257x259xi32> = integers(6902, -2, 65540)
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<257x259xi32> = digest(43c2ca0b1810cf28)

  - name: slices_along_0_of_33x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x4097xf32> = shuffled(7101)
      - tensor<17xi32> = integers(7102, -2, 34)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 4097>'
    results:
      - tensor<17x4097xf32> = digest(2b9bded39fa76200)

  - name: slices_along_0_of_33x4097
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<33x4097xbf16> = integers(7101, -99, 99)
      - tensor<17xi32> = integers(7102, -2, 34)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 4097>'
    results:
      - tensor<17x4097xbf16> = digest(d081f7f5131914ce)

  - name: slices_along_0_of_33x4097
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<33x4097xi8> = integers(7101, -99, 99)
      - tensor<17xi32> = integers(7102, -2, 34)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 4097>'
    results:
      - tensor<17x4097xi8> = digest(1ebdcae790e46719)

  - name: slices_along_0_of_33x4097
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<33x4097xi32> = shuffled(7101)
      - tensor<17xi32> = integers(7102, -2, 34)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 4097>'
    results:
      - tensor<17x4097xi32> = digest(7fe0f14c1847873b)

  - name: slices_along_1_of_129x1023
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x1023xf32> = shuffled(9601)
      - tensor<257xi32> = integers(9602, -2, 1024)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 129, 1>'
    results:
      - tensor<129x257xf32> = digest(be2cf6baf58284c9)

  - name: slices_along_1_of_129x1023
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<129x1023xbf16> = integers(9601, -99, 99)
      - tensor<257xi32> = integers(9602, -2, 1024)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 129, 1>'
    results:
      - tensor<129x257xbf16> = digest(b86988df8c4347b1)

  - name: slices_along_1_of_129x1023
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<129x1023xi8> = integers(9601, -99, 99)
      - tensor<257xi32> = integers(9602, -2, 1024)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 129, 1>'
    results:
      - tensor<129x257xi8> = digest(c7cf057e1fc28187)

  - name: slices_along_1_of_129x1023
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x1023xi32> = shuffled(9601)
      - tensor<257xi32> = integers(9602, -2, 1024)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 129, 1>'
    results:
      - tensor<129x257xi32> = digest(57094bd3f9b1dab8)

  - name: slices_along_1_of_17x300x15
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x300x15xf32> = shuffled(2801)
      - tensor<9x33xi32> = integers(2802, -2, 301)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 3], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 17, 1, 15>'
    results:
      - tensor<17x9x33x15xf32> = digest(11dfe82613e3c35a)

  - name: slices_along_1_of_17x300x15
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<17x300x15xbf16> = integers(2801, -99, 99)
      - tensor<9x33xi32> = integers(2802, -2, 301)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 3], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 17, 1, 15>'
    results:
      - tensor<17x9x33x15xbf16> = digest(0b605ab1b6a5e624)

  - name: slices_along_1_of_17x300x15
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<17x300x15xi8> = integers(2801, -99, 99)
      - tensor<9x33xi32> = integers(2802, -2, 301)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 3], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 17, 1, 15>'
    results:
      - tensor<17x9x33x15xi8> = digest(6d3116ab52fa200b)

  - name: slices_along_1_of_17x300x15
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<17x300x15xi32> = shuffled(2801)
      - tensor<9x33xi32> = integers(2802, -2, 301)
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 3], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 17, 1, 15>'
    results:
      - tensor<17x9x33x15xi32> = digest(d8ba298adae6e280)

  - name: points_of_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x259xf32> = shuffled(5101)
      - tensor<257x65x2xi32> = integers(5102, 0, 257)
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1>'
    results:
      - tensor<257x65xf32> = digest(2bfed64be96df7e2)

  - name: points_of_41x41x41
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<41x41x41xf32> = shuffled(1)
      - tensor<41x65x3xi32> = integers(2, 0, 41)
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0, 1, 2], start_index_map = [0, 1, 2], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1, 1>'
    results:
      - tensor<41x65xf32> = digest(646af85a7948a97b)

  - name: points_of_3x3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3xf32> = shuffled(4601)
      - tensor<3x65x2xi32> = integers(4602, 0, 3)
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1>'
    results:
      - tensor<3x65xf32> = digest(6db8be0a9cd80e0a)

  - name: in_rows_of_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x259xf32> = shuffled(1901)
      - tensor<257x259xi32> = integers(1902, 0, 258)
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1>'
    results:
      - tensor<257x259xf32> = digest(ddc2df60467a1d15)

  - name: in_rows_of_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = shuffled(8901)
      - tensor<17x4097xi32> = integers(8902, 0, 4096)
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1>'
    results:
      - tensor<17x4097xf32> = digest(ec678dd619534327)

  - name: in_rows_of_3x3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3xf32> = shuffled(5201)
      - tensor<3x3xi32> = integers(5202, 0, 2)
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1>'
    results:
      - tensor<3x3xf32> = digest(5935bbdf4b3fe015)

  - name: rows
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<3x2xf8E5M3FNU> = [[0, 6], [1, 3], [2, 4]]
      - tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2xf8E5M3FNU> = [[2, 4], [0, 6]]

  - name: rows
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<3x2x$T> = [[(6, -6.5), (5, -5.5)], [(1, -1.5), (3, -3.5)], [(2, -2.5), (4, -4.5)]]
      - tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x$T> = [[(2, -2.5), (4, -4.5)], [(6, -6.5), (5, -5.5)]]

  - name: elements
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<5xf8E5M3FNU> = [5, 1, 3, 2, 4]
      - tensor<3xi32> = [3, 0, 4]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf8E5M3FNU> = [2, 5, 4]

  - name: i2_float_indices
    breaks: gather.I2
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xf32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c1_too_few_dimensions
    breaks: gather.C1
    also: [gather.C22]
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2xf32>]

  - name: c1_too_many_dimensions
    breaks: gather.C1
    also: [gather.C22]
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2, 3], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2x1xf32>]

  - name: c2_negative
    breaks: gather.C2
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = -1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c2_past_rank
    breaks: gather.C2
    operands: [tensor<3x4x5x6xf32>, tensor<7xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c3_map_too_short
    breaks: gather.C3
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c3_map_too_long
    breaks: gather.C3
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2, 1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c3_implicit_index_vector
    breaks: gather.C3
    operands: [tensor<3x4x5x6xf32>, tensor<7xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c4_repeated
    breaks: gather.C4
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 1], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c4_unsorted
    breaks: gather.C4
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [2, 1], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c5_negative
    breaks: gather.C5
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [-1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c5_past_rank
    breaks: gather.C5
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 3], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c6_collapsed_twice
    breaks: gather.C6
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 0], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c7_collapsed_unsorted
    breaks: gather.C7
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [1, 0], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c8_negative
    breaks: gather.C8
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [-1, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c8_past_rank
    breaks: gather.C8
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 4], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c9_collapsed_size
    breaks: gather.C9
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c18_mapped_twice
    breaks: gather.C18
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [2, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c19_negative
    breaks: gather.C19
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [-1, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c19_past_rank
    breaks: gather.C19
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 4], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c20_too_few_sizes
    breaks: gather.C20
    also: [gather.C22]
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c20_too_many_sizes
    breaks: gather.C20
    also: [gather.C22]
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2, 1>'
    results: [tensor<7x2x2xf32>]

  - name: c21_negative
    breaks: gather.C21
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: -1, 1, 2, 2>'
    results: [tensor<7x2x2xf32>]

  - name: c21_too_large
    breaks: gather.C21
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 7>'
    results: [tensor<7x2x7xf32>]

  - name: c22_batch_size
    breaks: gather.C22
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<6x2x2xf32>]

  - name: c22_offset_size
    breaks: gather.C22
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x3xf32>]

  - name: c22_rank
    breaks: gather.C22
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2x1xf32>]

  - name: c23_element_type
    breaks: gather.C23
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 1, 2, 2>'
    results: [tensor<7x2x2xi32>]

  - name: c6_collapsed_and_batching
    breaks: gather.C6
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1, 1>'
    results: [tensor<2x2xf32>]

  - name: c10_unsorted
    breaks: gather.C10
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [1, 0], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1, 1>'
    results: [tensor<2x2xf32>]

  - name: c11_negative
    breaks: gather.C11
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [-1, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1, 1>'
    results: [tensor<2x2xf32>]

  - name: c11_past_rank
    breaks: gather.C11
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 3], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1, 1>'
    results: [tensor<2x2xf32>]

  - name: c12_batching_size
    breaks: gather.C12
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 2, 1>'
    results: [tensor<2x2xf32>]

  - name: c13_repeated
    breaks: gather.C13
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 0], start_index_map = [2], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1, 1>'
    results: [tensor<2x2xf32>]

  - name: c14_negative
    breaks: gather.C14
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [-1, 1], start_index_map = [2], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1, 1>'
    results: [tensor<2x2xf32>]

  - name: c14_past_rank
    breaks: gather.C14
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 3], start_index_map = [2], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1, 1>'
    results: [tensor<2x2xf32>]

  - name: c15_index_vector_batched
    breaks: gather.C15
    operands: [tensor<2x1x5xf32>, tensor<2x2x1xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 2], start_index_map = [2], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1, 1>'
    results: [tensor<2x2xf32>]

  - name: c16_unpaired
    breaks: gather.C16
    also: [gather.C17]
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0], start_index_map = [2], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1, 1>'
    results: [tensor<2x2xf32>]

  - name: c17_sizes_differ
    breaks: gather.C17
    operands: [tensor<2x3x5xf32>, tensor<2x2x1xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [2], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1, 1>'
    results: [tensor<2x2xf32>]

  - name: c18_mapped_and_batching
    breaks: gather.C18
    operands: [tensor<2x2x5xf32>, tensor<2x2x1xi32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [2], operand_batching_dims = [0, 1], start_indices_batching_dims = [0, 1], start_index_map = [1], index_vector_dim = 2>'
      slice_sizes: 'array<i64: 1, 1, 1>'
    results: [tensor<2x2xf32>]

  - name: i1_per_axis
    breaks: gather.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<2xi32>
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  # Add vectors below this line. The generators rewrite everything above it.
