version: 1
op: transpose
vectors:
  - name: swaps_rows_and_columns
    source: numpy
    types: [i8, i32, bf16, f32, complex<f32>]
    operands:
      - tensor<2x3x$T> = [[1, 2, 3], [4, 5, 6]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<3x2x$T> = [[1, 4], [2, 5], [3, 6]]

  - name: dynamic_rows
    source: numpy
    tags: [dynamic]
    operands:
      - tensor<1x2xf32> as tensor<?x2xf32> = [[-0.0, nan]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<2x1xf32> as tensor<2x?xf32> = [[-0.0], [nan]]

  - name: repeated_dimension
    breaks: transpose.C2
    operands: [tensor<2x2xf32>]
    attributes:
      permutation: 'array<i64: 0, 0>'
    results: [tensor<2x2xf32>]
