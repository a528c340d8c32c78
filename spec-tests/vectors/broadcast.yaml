version: 1
op: broadcast
vectors:
  - name: rows
    source: numpy
    tags: [deprecated]
    types: [i2]
    operands:
      - tensor<3xi2> = [-1, 1, 0]
    attributes:
      broadcast_sizes: 'array<i64: 2>'
    results:
      - tensor<2x3xi2> = [[-1, 1, 0], [-1, 1, 0]]

  - name: rows
    source: numpy
    tags: [deprecated]
    types: [i4, i8, i16, i32, i64, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, bf16, f16, f32, f64]
    operands:
      - tensor<3x$T> = [1, 3, 2]
    attributes:
      broadcast_sizes: 'array<i64: 2>'
    results:
      - tensor<2x3x$T> = [[1, 3, 2], [1, 3, 2]]

  - name: rows
    source: numpy
    tags: [deprecated]
    types: [f8E8M0FNU]
    operands:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
    attributes:
      broadcast_sizes: 'array<i64: 2>'
    results:
      - tensor<2x3xf8E8M0FNU> = [[2, 8, 4], [2, 8, 4]]

  - name: rows
    source: numpy
    tags: [deprecated]
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
    attributes:
      broadcast_sizes: 'array<i64: 2>'
    results:
      - tensor<2x3x$T> = [[(1, -1.5), (3, -3.5), (2, -2.5)], [(1, -1.5), (3, -3.5), (2, -2.5)]]

  - name: rows
    source: numpy
    tags: [deprecated]
    types: [i1]
    operands:
      - tensor<3xi1> = [1, 1, 0]
    attributes:
      broadcast_sizes: 'array<i64: 2>'
    results:
      - tensor<2x3xi1> = [[1, 1, 0], [1, 1, 0]]

  - name: rows
    source: numpy
    tags: [optional, dialect, deprecated]
    types: [tf32]
    operands:
      - tensor<3xtf32> = [1, 3, 2]
    attributes:
      broadcast_sizes: 'array<i64: 2>'
    results:
      - tensor<2x3xtf32> = [[1, 3, 2], [1, 3, 2]]

  - name: rows_quantized
    source: numpy
    tags: [quantized, deprecated]
    operands:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
    attributes:
      broadcast_sizes: 'array<i64: 2>'
    results:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[1, 3, 2], [1, 3, 2]]

  - name: two_dimensions
    source: numpy
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<2x1xf32> = [[1], [2]]
    attributes:
      broadcast_sizes: 'array<i64: 3, 2>'
    results:
      - tensor<3x2x2x1xf32> = [[[[1], [2]], [[1], [2]]], [[[1], [2]], [[1], [2]]], [[[1], [2]], [[1], [2]]]]

  - name: nothing
    source: numpy
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<2x1xf32> = [[1], [2]]
    attributes:
      broadcast_sizes: 'array<i64>'
    results:
      - tensor<2x1xf32> = [[1], [2]]

  - name: empty
    source: numpy
    tags: [empty, deprecated]
    types: [f32]
    operands:
      - tensor<2x1xf32> = [[1], [2]]
    attributes:
      broadcast_sizes: 'array<i64: 0>'
    results:
      - tensor<0x2x1xf32> = []

  - name: from_scalar
    source: numpy
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<f32> = 2.5
    attributes:
      broadcast_sizes: 'array<i64: 3>'
    results:
      - tensor<3xf32> = [2.5, 2.5, 2.5]

  - name: rows
    source: numpy
    tags: [optional, newer, deprecated]
    types: [f8E5M3FNU]
    operands:
      - tensor<3xf8E5M3FNU> = [1, 3, 2]
    attributes:
      broadcast_sizes: 'array<i64: 2>'
    results:
      - tensor<2x3xf8E5M3FNU> = [[1, 3, 2], [1, 3, 2]]

  - name: rows
    source: numpy
    tags: [optional, newer, deprecated]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
    attributes:
      broadcast_sizes: 'array<i64: 2>'
    results:
      - tensor<2x3x$T> = [[(1, -1.5), (3, -3.5), (2, -2.5)], [(1, -1.5), (3, -3.5), (2, -2.5)]]

  - name: two_dimensions
    source: numpy
    tags: [optional, newer, deprecated]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x1xf8E5M3FNU> = [[1], [2]]
    attributes:
      broadcast_sizes: 'array<i64: 3, 2>'
    results:
      - tensor<3x2x2x1xf8E5M3FNU> = [[[[1], [2]], [[1], [2]]], [[[1], [2]], [[1], [2]]], [[[1], [2]], [[1], [2]]]]

  - name: sizes_appended
    breaks: broadcast
    tags: [deprecated]
    operands: [tensor<3xf32>]
    attributes:
      broadcast_sizes: 'array<i64: 2>'
    results: [tensor<3x2xf32>]

  - name: element_type
    breaks: broadcast
    tags: [deprecated]
    operands: [tensor<3xf32>]
    attributes:
      broadcast_sizes: 'array<i64: 2>'
    results: [tensor<2x3xi32>]

  - name: negative_size
    breaks: broadcast
    tags: [deprecated]
    operands: [tensor<3xf32>]
    attributes:
      broadcast_sizes: 'array<i64: -2>'
    results: [tensor<2x3xf32>]

  - name: negative_size_of_dynamic_result
    breaks: broadcast
    tags: [deprecated]
    operands: [tensor<3xf32>]
    attributes:
      broadcast_sizes: 'array<i64: -2>'
    results:
      - tensor<?x3xf32>

  # Add vectors below this line. The generators rewrite everything above it.
