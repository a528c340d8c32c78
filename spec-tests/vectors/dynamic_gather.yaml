version: 1
op: dynamic_gather
vectors:
  - name: rows
    source: numpy
    types: [i2]
    operands:
      - tensor<3x2xi2> = [[0, -1], [-1, 1], [0, -2]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x2xi2> = [[0, -2], [0, -1]]

  - name: rows
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<3x2x$T> = [[0, 6], [1, 3], [2, 4]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x2x$T> = [[2, 4], [0, 6]]

  - name: rows
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<3x2x$T> = [[6, 5], [1, 3], [2, 4]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x2x$T> = [[2, 4], [6, 5]]

  - name: rows
    source: numpy
    types: [ui2]
    operands:
      - tensor<3x2xui2> = [[2, 1], [1, 3], [2, 0]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x2xui2> = [[2, 0], [2, 1]]

  - name: rows
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<3x2xf8E8M0FNU> = [[2, 1], [2, 8], [4, 16]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x2xf8E8M0FNU> = [[4, 16], [2, 1]]

  - name: rows
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x2x$T> = [[(6, -6.5), (5, -5.5)], [(1, -1.5), (3, -3.5)], [(2, -2.5), (4, -4.5)]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x2x$T> = [[(2, -2.5), (4, -4.5)], [(6, -6.5), (5, -5.5)]]

  - name: rows
    source: numpy
    types: [i1]
    operands:
      - tensor<3x2xi1> = [[0, 1], [1, 1], [0, 0]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x2xi1> = [[0, 0], [0, 1]]

  - name: rows
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<3x2xtf32> = [[6, 5], [1, 3], [2, 4]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x2xtf32> = [[2, 4], [6, 5]]

  - name: rows_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5], [1, 3], [2, 4]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[2, 4], [6, 5]]

  - name: elements
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xi32> = [3, 0, 4]
      - const tensor<1xi64> = [1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<3xf32> = [2, 5, 4]

  - name: windows
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x2xi32> = [[0, 2], [2, 0]]
      - const tensor<2xi64> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
    results:
      - tensor<2x2x3xf32> = [[[5, 16, 7], [19, 11, 1]], [[3, 8, 10], [12, 14, 20]]]

  - name: columns
    source: numpy
    types: [f32]
    operands:
      - tensor<2x4xf32> = [[6, 5, 7, 1], [3, 8, 2, 4]]
      - tensor<3x1xi32> = [[3], [0], [2]]
      - const tensor<2xi64> = [2, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [1], start_index_map = [1], index_vector_dim = 1>'
    results:
      - tensor<2x3xf32> = [[1, 6, 7], [4, 3, 2]]

  - name: points
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<3x2xi32> = [[2, 1], [0, 3], [1, 0]]
      - const tensor<2xi64> = [1, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>'
    results:
      - tensor<3xf32> = [12, 9, 11]

  - name: index_map_swapped
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x2xi32> = [[1, 2], [2, 0]]
      - const tensor<2xi64> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [1, 0], index_vector_dim = 1>'
    results:
      - tensor<2x2x3xf32> = [[[8, 10, 18], [14, 20, 2]], [[5, 16, 7], [19, 11, 1]]]

  - name: index_vector_first
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x3xi32> = [[0, 2, 1], [1, 0, 2]]
      - const tensor<2xi64> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 0>'
    results:
      - tensor<3x2x3xf32> = [[[17, 5, 16], [15, 19, 11]], [[3, 8, 10], [12, 14, 20]], [[19, 11, 1], [10, 18, 13]]]

  - name: batch_between_offsets
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x2xi32> = [[0, 2], [2, 0]]
      - const tensor<2xi64> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 2], start_index_map = [0, 1], index_vector_dim = 1>'
    results:
      - tensor<2x2x3xf32> = [[[5, 16, 7], [3, 8, 10]], [[19, 11, 1], [12, 14, 20]]]

  - name: unmapped_dimension_starts_at_zero
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x1xi32> = [[2], [1]]
      - const tensor<2xi64> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [1], index_vector_dim = 1>'
    results:
      - tensor<2x2x3xf32> = [[[5, 16, 7], [19, 11, 1]], [[17, 5, 16], [15, 19, 11]]]

  - name: one_index_vector
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2xi32> = [1, 2]
      - const tensor<2xi64> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 0>'
    results:
      - tensor<2x3xf32> = [[19, 11, 1], [10, 18, 13]]

  - name: scalar_index
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2xf32> = [[6, 5], [1, 3], [2, 4]]
      - tensor<i32> = 1
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 0>'
    results:
      - tensor<2xf32> = [1, 3]

  - name: empty_index_vector
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x0xi32> = []
      - const tensor<2xi64> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], index_vector_dim = 1>'
    results:
      - tensor<2x2x3xf32> = [[[6, 17, 5], [9, 15, 19]], [[6, 17, 5], [9, 15, 19]]]

  - name: no_indices
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<0xi32> = []
      - const tensor<1xi64> = [1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<0xf32> = []

  - name: empty_window
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<3x2xf32> = [[6, 5], [1, 3], [2, 4]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 0]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x0xf32> = []

  - name: repeated_indices
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<4xi32> = [1, 3, 1, 1]
      - const tensor<1xi64> = [1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<4xf32> = [1, 2, 1, 1]

  - name: out_of_bounds
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<5xi32> = [-1, 5, 2, -6, 100]
      - const tensor<1xi64> = [1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<5xf32> = [5, 4, 3, 5, 4]

  - name: out_of_bounds_in_one_dimension
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<3x2xi32> = [[0, 4], [1, -1], [1, 2]]
      - const tensor<2xi64> = [1, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>'
    results:
      - tensor<3xf32> = [9, 11, 3]

  - name: window_partly_out_of_bounds
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<3x2xi32> = [[3, 1], [-1, 3], [1, -2]]
      - const tensor<2xi64> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
    results:
      - tensor<3x2x3xf32> = [[[8, 10, 18], [14, 20, 2]], [[5, 16, 7], [19, 11, 1]], [[9, 15, 19], [3, 8, 10]]]

  - name: long
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<37xf32> = [37, 28, 22, 6, 27, 17, 5, 31, 24, 16, 26, 29, 7, 9, 15, 19, 11, 36, 1, 3, 8, 10, 18, 34, 25, 30, 21, 32, 33, 13, 35, 23, 12, 14, 20, 2, 4]
      - tensor<67xi32> = [13, 33, 13, 35, 3, 1, 8, 13, 9, 16, 12, 31, 29, 32, 12, 7, 3, 17, 12, 32, 26, 0, 31, 5, 24, 7, 3, 0, 8, 25, 3, 26, 27, 24, 30, 13, 0, 25, 16, 9, 10, 19, 25, 12, 30, 35, 27, 32, 33, 24, 36, 30, 22, 8, 26, 35, 14, 13, 12, 7, 27, 19, 13, 26, 35, 32, 7]
      - const tensor<1xi64> = [1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<67xf32> = [9, 14, 9, 2, 6, 28, 24, 9, 16, 11, 7, 23, 13, 12, 7, 31, 6, 36, 7, 12, 21, 37, 23, 17, 25, 31, 6, 37, 24, 30, 6, 21, 32, 25, 35, 9, 37, 30, 11, 16, 26, 3, 30, 7, 35, 2, 32, 12, 14, 25, 4, 35, 18, 24, 21, 2, 15, 9, 7, 31, 32, 3, 9, 21, 2, 12, 31]

  - name: long_rows
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<3x35xf32> = [[37, 28, 22, 6, 85, 27, 72, 17, 5, 31, 69, 77, 79, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 104, 100, 41, 105, 103, 15, 19, 59, 44, 11, 36, 1], [3, 80, 63, 8, 58, 57, 10, 39, 84, 97, 18, 93, 76, 73, 42, 62, 94, 74, 90, 53, 96, 50, 81, 95, 34, 25, 83, 38, 43, 88, 30, 21, 64, 32, 55], [47, 86, 61, 33, 78, 99, 87, 98, 68, 13, 45, 71, 52, 35, 82, 91, 23, 12, 89, 14, 75, 20, 66, 48, 102, 2, 49, 70, 101, 4, 65, 56, 46, 92, 51]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 35]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x35xf32> = [[47, 86, 61, 33, 78, 99, 87, 98, 68, 13, 45, 71, 52, 35, 82, 91, 23, 12, 89, 14, 75, 20, 66, 48, 102, 2, 49, 70, 101, 4, 65, 56, 46, 92, 51], [37, 28, 22, 6, 85, 27, 72, 17, 5, 31, 69, 77, 79, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 104, 100, 41, 105, 103, 15, 19, 59, 44, 11, 36, 1]]

  - name: mixed_0
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<3xi32> = [0, 1, 1]
      - const tensor<3xi64> = [2, 1, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 2, 3], start_index_map = [2], index_vector_dim = 1>'
    results:
      - tensor<2x3x1x3xf32> = [[[[22, 6, 17]], [[6, 17, 5]], [[6, 17, 5]]], [[[15, 19, 11]], [[19, 11, 1]], [[19, 11, 1]]]]

  - name: mixed_1
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<1x3xi32> = [[0, 0, 0]]
      - const tensor<3xi64> = [2, 3, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 2, 3], start_index_map = [0], index_vector_dim = 0>'
    results:
      - tensor<2x3x3x3xf32> = [[[[22, 6, 17], [24, 16, 7], [15, 19, 11]], [[22, 6, 17], [24, 16, 7], [15, 19, 11]], [[22, 6, 17], [24, 16, 7], [15, 19, 11]]], [[[3, 8, 10], [21, 13, 23], [14, 20, 2]], [[3, 8, 10], [21, 13, 23], [14, 20, 2]], [[3, 8, 10], [21, 13, 23], [14, 20, 2]]]]

  - name: mixed_3
    source: numpy
    types: [f32]
    operands:
      - tensor<4x2x2x3xf32> = [[[[37, 28, 22], [6, 27, 17]], [[5, 31, 24], [16, 26, 29]]], [[[7, 40, 9], [41, 15, 19]], [[44, 11, 36], [1, 3, 8]]], [[[10, 39, 18], [42, 34, 25]], [[38, 43, 30], [21, 32, 47]]], [[[33, 13, 45], [35, 23, 12]], [[14, 20, 48], [2, 4, 46]]]]
      - tensor<3xi32> = [0, 0, 2]
      - const tensor<4xi64> = [1, 1, 1, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1, 2], start_index_map = [3], index_vector_dim = 1>'
    results:
      - tensor<3x1xf32> = [[37], [37], [22]]

  - name: mixed_5
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<3xi32> = [6, 6, 0]
      - const tensor<3xi64> = [1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 1, 3], start_index_map = [1], index_vector_dim = 1>'
    results:
      - tensor<1x2x3x2xf32> = [[[[22, 6], [22, 6], [22, 6]], [[24, 16], [24, 16], [24, 16]]]]

  - name: mixed_6
    source: numpy
    types: [f32]
    operands:
      - tensor<4x3x2xf32> = [[[22, 6], [17, 5], [24, 16]], [[7, 9], [15, 19], [11, 1]], [[3, 8], [10, 18], [21, 13]], [[23, 12], [14, 20], [2, 4]]]
      - tensor<3xi32> = [0, 0, 0]
      - const tensor<3xi64> = [1, 1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [2], index_vector_dim = 1>'
    results:
      - tensor<3x2xf32> = [[22, 6], [22, 6], [22, 6]]

  - name: mixed_7
    source: numpy
    types: [f32]
    operands:
      - tensor<4x2x2x3xf32> = [[[[37, 28, 22], [6, 27, 17]], [[5, 31, 24], [16, 26, 29]]], [[[7, 40, 9], [41, 15, 19]], [[44, 11, 36], [1, 3, 8]]], [[[10, 39, 18], [42, 34, 25]], [[38, 43, 30], [21, 32, 47]]], [[[33, 13, 45], [35, 23, 12]], [[14, 20, 48], [2, 4, 46]]]]
      - tensor<3x3xi32> = [[1, 1, 0], [1, 0, 0], [1, 0, 0]]
      - const tensor<4xi64> = [1, 1, 1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1, 2], start_index_map = [1, 0, 2], index_vector_dim = 0>'
    results:
      - tensor<3x2xf32> = [[1, 3], [5, 31], [37, 28]]

  - name: mixed_8
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<3x2xi32> = [[6, 0], [0, 6], [0, 0]]
      - const tensor<2xi64> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>'
    results:
      - tensor<2x3x3xf32> = [[[6, 6, 6], [5, 5, 5], [1, 1, 1]], [[3, 3, 3], [2, 2, 2], [4, 4, 4]]]

  - name: mixed_9
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<2x3xi32> = [[0, -5, 0], [0, -5, 0]]
      - const tensor<2xi64> = [1, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 0>'
    results:
      - tensor<1x3x3xf32> = [[[6, 6, 6], [5, 5, 5], [1, 1, 1]]]

  - name: mixed_13
    source: numpy
    types: [f32]
    operands:
      - tensor<4x2x3xf32> = [[[22, 6, 17], [5, 24, 16]], [[7, 9, 15], [19, 11, 1]], [[3, 8, 10], [18, 21, 13]], [[23, 12, 14], [20, 2, 4]]]
      - tensor<3xi32> = [0, 0, 0]
      - const tensor<3xi64> = [2, 1, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [0, 2], collapsed_slice_dims = [1], start_index_map = [2], index_vector_dim = 1>'
    results:
      - tensor<2x3x3xf32> = [[[22, 6, 17], [22, 6, 17], [22, 6, 17]], [[7, 9, 15], [7, 9, 15], [7, 9, 15]]]

  - name: sizes_of_i32_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<4x5xf32> as tensor<?x?xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x2xi32> = [[0, 2], [2, 0]]
      - tensor<2xi32> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
    results:
      - tensor<2x2x3xf32> as tensor<?x?x?xf32> = [[[5, 16, 7], [19, 11, 1]], [[3, 8, 10], [12, 14, 20]]]

  - name: sizes_of_ui8_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<4x5xf32> as tensor<?x?xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x2xi32> = [[0, 2], [2, 0]]
      - tensor<2xui8> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
    results:
      - tensor<2x2x3xf32> as tensor<?x?x?xf32> = [[[5, 16, 7], [19, 11, 1]], [[3, 8, 10], [12, 14, 20]]]

  - name: sizes_argument
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x2xi32> = [[0, 2], [2, 0]]
      - tensor<2xi64> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
    results:
      - tensor<2x2x3xf32> = [[[5, 16, 7], [19, 11, 1]], [[3, 8, 10], [12, 14, 20]]]

  - name: constant_data
    source: numpy
    types: [i32]
    operands:
      - const tensor<4x5xi32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<2x2xi32> = [[0, 2], [2, 0]]
      - tensor<2xi64> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
    results:
      - tensor<2x2x3xi32> = [[[5, 16, 7], [19, 11, 1]], [[3, 8, 10], [12, 14, 20]]]

  - name: rows
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<3x2xf8E5M3FNU> = [[0, 6], [1, 3], [2, 4]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x2xf8E5M3FNU> = [[2, 4], [0, 6]]

  - name: rows
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<3x2x$T> = [[(6, -6.5), (5, -5.5)], [(1, -1.5), (3, -3.5)], [(2, -2.5), (4, -4.5)]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x2x$T> = [[(2, -2.5), (4, -4.5)], [(6, -6.5), (5, -5.5)]]

  - name: elements
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<5xf8E5M3FNU> = [5, 1, 3, 2, 4]
      - tensor<3xi32> = [3, 0, 4]
      - const tensor<1xi64> = [1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<3xf8E5M3FNU> = [2, 5, 4]

  - name: i2_float_indices
    breaks: dynamic_gather.I2
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xf32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c1_too_few_dimensions
    breaks: dynamic_gather.C1
    also: [dynamic_gather.C13]
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2xf32>]

  - name: c1_too_many_dimensions
    breaks: dynamic_gather.C1
    also: [dynamic_gather.C13]
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2, 3], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2x1xf32>]

  - name: c2_negative
    breaks: dynamic_gather.C2
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = -1>'
    results: [tensor<7x2x2xf32>]

  - name: c2_past_rank
    breaks: dynamic_gather.C2
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0], index_vector_dim = 2>'
    results: [tensor<7x2x2xf32>]

  - name: c3_map_too_short
    breaks: dynamic_gather.C3
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c3_map_too_long
    breaks: dynamic_gather.C3
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2, 1], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c3_implicit_index_vector
    breaks: dynamic_gather.C3
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c4_repeated
    breaks: dynamic_gather.C4
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 1], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c4_unsorted
    breaks: dynamic_gather.C4
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [2, 1], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c5_negative
    breaks: dynamic_gather.C5
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [-1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c5_past_rank
    breaks: dynamic_gather.C5
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 3], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c6_collapsed_twice
    breaks: dynamic_gather.C6
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 0], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c6_collapsed_unsorted
    breaks: dynamic_gather.C6
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [1, 0], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c7_negative
    breaks: dynamic_gather.C7
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [-1, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c7_past_rank
    breaks: dynamic_gather.C7
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 4], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c8_collapsed_size
    breaks: dynamic_gather.C8
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 2, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c9_mapped_twice
    breaks: dynamic_gather.C9
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [2, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c10_negative
    breaks: dynamic_gather.C10
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [-1, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c10_past_rank
    breaks: dynamic_gather.C10
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 4], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c11_too_few_sizes
    breaks: dynamic_gather.C11
    also: [dynamic_gather.C13]
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<3xi64> = [1, 1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c11_too_many_sizes
    breaks: dynamic_gather.C11
    also: [dynamic_gather.C13]
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<5xi64> = [1, 1, 2, 2, 1]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c12_negative
    breaks: dynamic_gather.C12
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [-1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: c12_too_large
    breaks: dynamic_gather.C12
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 7]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x7xf32>]

  - name: c13_batch_size
    breaks: dynamic_gather.C13
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<6x2x2xf32>]

  - name: c13_offset_size
    breaks: dynamic_gather.C13
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x3xf32>]

  - name: c13_rank
    breaks: dynamic_gather.C13
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2x1xf32>]

  - name: c14_element_type
    breaks: dynamic_gather.C14
    operands:
      - tensor<3x4x5x6xf32>
      - tensor<7x2xi32>
      - const tensor<4xi64> = [1, 1, 2, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xi32>]

  - name: i3_float_sizes
    breaks: dynamic_gather.I3
    operands: [tensor<3x4x5x6xf32>, tensor<7x2xi32>, tensor<4xf32>]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], collapsed_slice_dims = [0, 1], start_index_map = [0, 2], index_vector_dim = 1>'
    results: [tensor<7x2x2xf32>]

  - name: i1_per_axis
    breaks: dynamic_gather.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<2xi32>
      - tensor<1xi32>
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  # Add vectors below this line. The generators rewrite everything above it.
