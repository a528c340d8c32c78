version: 1
op: unary_einsum
vectors:
  - name: small
    source: numpy
    tags: [deprecated]
    types: [i2]
    operands:
      - tensor<2x2xi2> = [[0, 0], [1, 0]]
    attributes:
      einsum_config: '"ik->i"'
    results:
      - tensor<2xi2> = [0, 1]

  - name: small
    source: numpy
    tags: [deprecated]
    types: [i4, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x2x$T> = [[1, 0], [0, 2]]
    attributes:
      einsum_config: '"ik->i"'
    results:
      - tensor<2x$T> = [1, 2]

  - name: small
    source: numpy
    tags: [deprecated]
    types: [i8, i16, i32, i64]
    operands:
      - tensor<2x2x$T> = [[1, -3], [-3, 3]]
    attributes:
      einsum_config: '"ik->i"'
    results:
      - tensor<2x$T> = [-2, 0]

  - name: small
    source: numpy
    tags: [deprecated]
    types: [f8E8M0FNU]
    operands:
      - tensor<2x2xf8E8M0FNU> = [[1, 1], [2, 2]]
    attributes:
      einsum_config: '"ik->i"'
    results:
      - tensor<2xf8E8M0FNU> = [2, 4]

  - name: small
    source: numpy
    tags: [deprecated]
    types: [bf16, f16, f32, f64]
    operands:
      - tensor<2x2x$T> = [[1, -3], [-3, 3]]
    attributes:
      einsum_config: '"ik->i"'
    results:
      - tensor<2x$T> = [-2, 0] +- 0

  - name: small
    source: numpy
    tags: [deprecated]
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<2x2x$T> = [[(-1, 0), (3, -1)], [(-1, 0), (3, 1)]]
    attributes:
      einsum_config: '"ik->i"'
    results:
      - tensor<2x$T> = [(2, -1), (2, 1)] +- 0

  - name: small
    source: numpy
    tags: [deprecated]
    types: [i1]
    operands:
      - tensor<2x2xi1> = [[0, 0], [1, 1]]
    attributes:
      einsum_config: '"ik->i"'
    results:
      - tensor<2xi1> = [0, 1]

  - name: small
    source: numpy
    tags: [optional, dialect, deprecated]
    types: [tf32]
    operands:
      - tensor<2x2xtf32> = [[1, -3], [-3, 3]]
    attributes:
      einsum_config: '"ik->i"'
    results:
      - tensor<2xtf32> = [-2, 0] +- 0

  - name: small_quantized
    source: numpy
    tags: [quantized, deprecated]
    operands:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[1, -3], [-3, 3]]
    attributes:
      einsum_config: '"ik->i"'
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3]

  - name: row_sums
    source: numpy
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[-1, 4, -1], [4, -3, -3]]
    attributes:
      einsum_config: '"ik->i"'
    results:
      - tensor<2xf32> = [2, -2]

  - name: transpose
    source: numpy
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<2x4x3xf32> = [[[-1, 4, -1], [4, -3, -3], [-2, -1, -2], [1, -1, 3]], [[3, 4, -1], [-2, -3, 1], [-1, 4, 2], [-3, 3, -2]]]
    attributes:
      einsum_config: '"ijk->kij"'
    results:
      - tensor<3x2x4xf32> = [[[-1, 4, -2, 1], [3, -2, -1, -3]], [[4, -3, -1, -1], [4, -3, 4, 3]], [[-1, -3, -2, 3], [-1, 1, 2, -2]]]

  - name: sum_and_transpose
    source: numpy
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<2x4x3xf32> = [[[-1, 4, -1], [4, -3, -3], [-2, -1, -2], [1, -1, 3]], [[3, 4, -1], [-2, -3, 1], [-1, 4, 2], [-3, 3, -2]]]
    attributes:
      einsum_config: '"ijk->ki"'
    results:
      - tensor<3x2xf32> = [[2, -3], [-1, 8], [-3, 0]] +- 0

  - name: total
    source: numpy
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<2x4xf32> = [[-1, 4, -1, 4], [-3, -3, -2, -1]]
    attributes:
      einsum_config: '"ij->"'
    results:
      - tensor<f32> = -3

  - name: empty_sum
    source: numpy
    tags: [empty, deprecated]
    types: [f32]
    operands:
      - tensor<2x0xf32> = []
    attributes:
      einsum_config: '"ik->i"'
    results:
      - tensor<2xf32> = [0, 0] +- 0

  - name: transpose_keeps_zeros
    source: numpy
    tags: [optional, convention, deprecated]
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[-0.0, 1, 0], [2, -0.0, 3]]
    attributes:
      einsum_config: '"ij->ji"'
    results:
      - tensor<3x2xf32> = [[-0.0, 2], [1, -0.0], [0, 3]]

  - name: small
    source: numpy
    tags: [optional, newer, deprecated]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x2xf8E5M3FNU> = [[1, 0], [0, 2]]
    attributes:
      einsum_config: '"ik->i"'
    results:
      - tensor<2xf8E5M3FNU> = [1, 2]

  - name: small
    source: numpy
    tags: [optional, newer, deprecated]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<2x2x$T> = [[(-1, 0), (3, -1)], [(-1, 0), (3, 1)]]
    attributes:
      einsum_config: '"ik->i"'
    results:
      - tensor<2x$T> = [(2, -1), (2, 1)] +- 0

  - name: too_many_letters
    breaks: unary_einsum
    tags: [deprecated]
    operands: [tensor<2x3xf32>]
    attributes:
      einsum_config: '"ijk->i"'
    results: [tensor<2xf32>]

  - name: result_shape
    breaks: unary_einsum
    tags: [deprecated]
    operands: [tensor<2x3xf32>]
    attributes:
      einsum_config: '"ik->i"'
    results: [tensor<3xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
