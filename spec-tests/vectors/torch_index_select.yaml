version: 1
op: torch_index_select
vectors:
  - name: rows
    source: numpy
    tags: [deprecated]
    types: [i2]
    operands:
      - tensor<3x2xi2> = [[0, -1], [-1, 1], [0, -2]]
      - tensor<2xi32> = [2, 0]
    attributes:
      dim: '0 : i64'
      batch_dims: '0 : i64'
    results:
      - tensor<2x2xi2> = [[0, -2], [0, -1]]

  - name: rows
    source: numpy
    tags: [deprecated]
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<3x2x$T> = [[0, 6], [1, 3], [2, 4]]
      - tensor<2xi32> = [2, 0]
    attributes:
      dim: '0 : i64'
      batch_dims: '0 : i64'
    results:
      - tensor<2x2x$T> = [[2, 4], [0, 6]]

  - name: rows
    source: numpy
    tags: [deprecated]
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<3x2x$T> = [[6, 5], [1, 3], [2, 4]]
      - tensor<2xi32> = [2, 0]
    attributes:
      dim: '0 : i64'
      batch_dims: '0 : i64'
    results:
      - tensor<2x2x$T> = [[2, 4], [6, 5]]

  - name: rows
    source: numpy
    tags: [deprecated]
    types: [ui2]
    operands:
      - tensor<3x2xui2> = [[2, 1], [1, 3], [2, 0]]
      - tensor<2xi32> = [2, 0]
    attributes:
      dim: '0 : i64'
      batch_dims: '0 : i64'
    results:
      - tensor<2x2xui2> = [[2, 0], [2, 1]]

  - name: rows
    source: numpy
    tags: [deprecated]
    types: [f8E8M0FNU]
    operands:
      - tensor<3x2xf8E8M0FNU> = [[2, 1], [2, 8], [4, 16]]
      - tensor<2xi32> = [2, 0]
    attributes:
      dim: '0 : i64'
      batch_dims: '0 : i64'
    results:
      - tensor<2x2xf8E8M0FNU> = [[4, 16], [2, 1]]

  - name: rows
    source: numpy
    tags: [deprecated]
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x2x$T> = [[(6, -6.5), (5, -5.5)], [(1, -1.5), (3, -3.5)], [(2, -2.5), (4, -4.5)]]
      - tensor<2xi32> = [2, 0]
    attributes:
      dim: '0 : i64'
      batch_dims: '0 : i64'
    results:
      - tensor<2x2x$T> = [[(2, -2.5), (4, -4.5)], [(6, -6.5), (5, -5.5)]]

  - name: rows
    source: numpy
    tags: [deprecated]
    types: [i1]
    operands:
      - tensor<3x2xi1> = [[0, 1], [1, 1], [0, 0]]
      - tensor<2xi32> = [2, 0]
    attributes:
      dim: '0 : i64'
      batch_dims: '0 : i64'
    results:
      - tensor<2x2xi1> = [[0, 0], [0, 1]]

  - name: rows
    source: numpy
    tags: [optional, dialect, deprecated]
    types: [tf32]
    operands:
      - tensor<3x2xtf32> = [[6, 5], [1, 3], [2, 4]]
      - tensor<2xi32> = [2, 0]
    attributes:
      dim: '0 : i64'
      batch_dims: '0 : i64'
    results:
      - tensor<2x2xtf32> = [[2, 4], [6, 5]]

  - name: rows_quantized
    source: numpy
    tags: [quantized, deprecated]
    operands:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5], [1, 3], [2, 4]]
      - tensor<2xi32> = [2, 0]
    attributes:
      dim: '0 : i64'
      batch_dims: '0 : i64'
    results:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[2, 4], [6, 5]]

  - name: middle
    source: numpy
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<2x2xi64> = [[2, 0], [1, 1]]
    attributes:
      dim: '1 : i64'
      batch_dims: '0 : i64'
    results:
      - tensor<2x2x2x4xf32> = [[[[15, 19, 11, 1], [22, 6, 17, 5]], [[24, 16, 7, 9], [24, 16, 7, 9]]], [[[14, 20, 2, 4], [3, 8, 10, 18]], [[21, 13, 23, 12], [21, 13, 23, 12]]]]

  - name: scalar_index
    source: numpy
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<i32> = 3
    attributes:
      dim: '2 : i64'
      batch_dims: '0 : i64'
    results:
      - tensor<2x3xf32> = [[5, 9, 1], [18, 12, 4]]

  - name: batched
    source: numpy
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<2x2xi32> = [[2, 0], [1, 2]]
    attributes:
      dim: '1 : i64'
      batch_dims: '1 : i64'
    results:
      - tensor<2x2x4xf32> = [[[15, 19, 11, 1], [22, 6, 17, 5]], [[21, 13, 23, 12], [14, 20, 2, 4]]]

  - name: batched_with_a_gap
    source: numpy
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<2x2xi32> = [[3, 0], [1, 2]]
    attributes:
      dim: '2 : i64'
      batch_dims: '1 : i64'
    results:
      - tensor<2x3x2xf32> = [[[5, 22], [9, 24], [1, 15]], [[8, 10], [13, 23], [20, 2]]]

  - name: negative_dimensions
    source: numpy
    tags: [optional, convention, deprecated]
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<2x2xi32> = [[3, 0], [1, 2]]
    attributes:
      dim: '-1 : i64'
      batch_dims: '-1 : i64'
    results:
      - tensor<2x3x2xf32> = [[[5, 22], [9, 24], [1, 15]], [[8, 10], [13, 23], [20, 2]]]

  - name: no_indices
    source: numpy
    tags: [empty, deprecated]
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<0xi32> = []
    attributes:
      dim: '1 : i64'
      batch_dims: '0 : i64'
    results:
      - tensor<2x0x4xf32> = []

  - name: rows
    source: numpy
    tags: [optional, newer, deprecated]
    types: [f8E5M3FNU]
    operands:
      - tensor<3x2xf8E5M3FNU> = [[0, 6], [1, 3], [2, 4]]
      - tensor<2xi32> = [2, 0]
    attributes:
      dim: '0 : i64'
      batch_dims: '0 : i64'
    results:
      - tensor<2x2xf8E5M3FNU> = [[2, 4], [0, 6]]

  - name: rows
    source: numpy
    tags: [optional, newer, deprecated]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<3x2x$T> = [[(6, -6.5), (5, -5.5)], [(1, -1.5), (3, -3.5)], [(2, -2.5), (4, -4.5)]]
      - tensor<2xi32> = [2, 0]
    attributes:
      dim: '0 : i64'
      batch_dims: '0 : i64'
    results:
      - tensor<2x2x$T> = [[(2, -2.5), (4, -4.5)], [(6, -6.5), (5, -5.5)]]

  - name: dim_past_rank
    breaks: torch_index_select
    tags: [deprecated]
    operands: [tensor<3x2xf32>, tensor<4xi32>]
    attributes:
      dim: '2 : i64'
      batch_dims: '0 : i64'
    results: [tensor<4x2xf32>]

  - name: result_shape
    breaks: torch_index_select
    tags: [deprecated]
    operands: [tensor<3x2xf32>, tensor<4xi32>]
    attributes:
      dim: '0 : i64'
      batch_dims: '0 : i64'
    results: [tensor<3x2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
