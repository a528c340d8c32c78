version: 1
op: dot
vectors:
  - name: small
    source: numpy
    tags: [deprecated]
    types: [i1, i2]
    operands:
      - tensor<2x2x$T> = [[1, 1], [1, 1]]
      - tensor<2x2x$T> = [[0, 0], [0, 1]]
    results:
      - tensor<2x2x$T> = [[0, 1], [0, 1]]

  - name: small
    source: numpy
    tags: [deprecated]
    types: [i4, ui2, ui4, ui8, ui16, ui32, ui64]
    operands:
      - tensor<2x2x$T> = [[1, 2], [1, 2]]
      - tensor<2x2x$T> = [[0, 0], [0, 1]]
    results:
      - tensor<2x2x$T> = [[0, 2], [0, 2]]

  - name: small
    source: numpy
    tags: [deprecated]
    types: [i8, i16, i32, i64, bf16, f16, f32, f64]
    operands:
      - tensor<2x2x$T> = [[-1, 4], [-1, 4]]
      - tensor<2x2x$T> = [[-3, -3], [-2, -1]]
    results:
      - tensor<2x2x$T> = [[-5, -1], [-5, -1]]

  - name: small
    source: numpy
    tags: [deprecated]
    types: [f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x2x$T> = [[1, 2], [1, 2]]
      - tensor<2x2x$T> = [[0, 0], [0, 1]]
    results:
      - tensor<2x2x$T> = [[0, 2], [0, 2]] +- 0

  - name: small
    source: numpy
    tags: [deprecated]
    types: [f8E8M0FNU]
    operands:
      - tensor<2x2xf8E8M0FNU> = [[1, 1], [1, 1]]
      - tensor<2x2xf8E8M0FNU> = [[1, 2], [1, 2]]
    results:
      - tensor<2x2xf8E8M0FNU> = [[2, 4], [2, 4]]

  - name: small
    source: numpy
    tags: [deprecated]
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<2x2x$T> = [[(-1, 0), (3, -1)], [(-1, 0), (3, 1)]]
      - tensor<2x2x$T> = [[(-3, 1), (-3, -2)], [(-2, 1), (-1, 1)]]
    results:
      - tensor<2x2x$T> = [[(-2, 4), (1, 6)], [(-4, 0), (-1, 4)]] +- 0

  - name: small
    source: numpy
    tags: [optional, dialect, deprecated]
    types: [tf32]
    operands:
      - tensor<2x2xtf32> = [[-1, 4], [-1, 4]]
      - tensor<2x2xtf32> = [[-3, -3], [-2, -1]]
    results:
      - tensor<2x2xtf32> = [[-5, -1], [-5, -1]]

  - name: small_quantized
    source: numpy
    tags: [quantized, deprecated]
    operands:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[-1, 4], [-1, 4]]
      - tensor<2x2x!quant.uniform<i8:f32, 0.25:0>> = [[-3, -3], [-2, -1]]
    results:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[-8, -6], [-8, -6]] +- 1

  - name: matrices
    source: numpy
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x4xf32> = [[-2, -1, -2, 1], [-1, 3, 3, 4], [-1, -2, -3, 1]]
    results:
      - tensor<2x4xf32> = [[-1, 15, 17, 14], [-2, -7, -8, -11]]

  - name: matrix_vector
    source: numpy
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3xf32> = [-2, -1, -2]
    results:
      - tensor<2xf32> = [0, 1] +- 0

  - name: vector_matrix
    source: numpy
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<3xf32> = [-1, 4, -1]
      - tensor<3x4xf32> = [[4, -3, -3, -2], [-1, -2, 1, -1], [3, 3, 4, -1]]
    results:
      - tensor<4xf32> = [-11, -8, 3, -1]

  - name: inner
    source: numpy
    tags: [deprecated]
    types: [f32]
    operands:
      - tensor<3xf32> = [-1, 4, -1]
      - tensor<3xf32> = [4, -3, -3]
    results:
      - tensor<f32> = -13

  - name: empty_sum
    source: numpy
    tags: [empty, deprecated]
    types: [f32]
    operands:
      - tensor<2x0xf32> = []
      - tensor<0x4xf32> = []
    results:
      - tensor<2x4xf32> = [[0, 0, 0, 0], [0, 0, 0, 0]] +- 0

  - name: quantized_hybrid_per_axis
    source: numpy
    tags: [quantized, deprecated]
    operands:
      - tensor<2x3xf32> = [[-1, 4, -1], [4, -3, -3]]
      - tensor<3x2x!quant.uniform<i8:f32:1, {0.25:0, 0.5:0}>> = [[-1, 4], [-1, 4], [-3, -3]]
    results:
      - tensor<2x2xf32> = [[0, 7.5], [2, 6.5]] +- 0

  - name: small
    source: numpy
    tags: [optional, newer, deprecated]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x2xf8E5M3FNU> = [[1, 2], [1, 2]]
      - tensor<2x2xf8E5M3FNU> = [[0, 0], [0, 1]]
    results:
      - tensor<2x2xf8E5M3FNU> = [[0, 2], [0, 2]] +- 0

  - name: small
    source: numpy
    tags: [optional, newer, deprecated]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<2x2x$T> = [[(-1, 0), (3, -1)], [(-1, 0), (3, 1)]]
      - tensor<2x2x$T> = [[(-3, 1), (-3, -2)], [(-2, 1), (-1, 1)]]
    results:
      - tensor<2x2x$T> = [[(-2, 4), (1, 6)], [(-4, 0), (-1, 4)]] +- 0

  - name: contracted_sizes
    breaks: dot
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<2x4xf32>]
    results: [tensor<2x4xf32>]

  - name: rank_three
    breaks: dot
    tags: [deprecated]
    operands: [tensor<1x2x3xf32>, tensor<3x4xf32>]
    results: [tensor<1x2x4xf32>]

  - name: result_shape
    breaks: dot
    tags: [deprecated]
    operands: [tensor<2x3xf32>, tensor<3x4xf32>]
    results: [tensor<4x2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
