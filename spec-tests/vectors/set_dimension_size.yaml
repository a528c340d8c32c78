version: 1
op: set_dimension_size
vectors:
  - name: fewer_columns
    source: numpy
    tags: [dynamic]
    types: [i2]
    operands:
      - tensor<2x3xi2> = [[0, -1, -1], [1, 0, -2]]
      - tensor<i32> = 2
    attributes:
      dimension: '1 : i64'
    results:
      - 'tensor<2x2xi2> as tensor<2x?xi2, #stablehlo.bounds<?, 3>> = [[0, -1], [1, 0]]'

  - name: fewer_columns
    source: numpy
    tags: [dynamic]
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x3x$T> = [[0, 6, 1], [3, 2, 4]]
      - tensor<i32> = 2
    attributes:
      dimension: '1 : i64'
    results:
      - 'tensor<2x2x$T> as tensor<2x?x$T, #stablehlo.bounds<?, 3>> = [[0, 6], [3, 2]]'

  - name: fewer_columns
    source: numpy
    tags: [dynamic]
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<2x3x$T> = [[6, 5, 1], [3, 2, 4]]
      - tensor<i32> = 2
    attributes:
      dimension: '1 : i64'
    results:
      - 'tensor<2x2x$T> as tensor<2x?x$T, #stablehlo.bounds<?, 3>> = [[6, 5], [3, 2]]'

  - name: fewer_columns
    source: numpy
    tags: [dynamic]
    types: [ui2]
    operands:
      - tensor<2x3xui2> = [[2, 1, 1], [3, 2, 0]]
      - tensor<i32> = 2
    attributes:
      dimension: '1 : i64'
    results:
      - 'tensor<2x2xui2> as tensor<2x?xui2, #stablehlo.bounds<?, 3>> = [[2, 1], [3, 2]]'

  - name: fewer_columns
    source: numpy
    tags: [dynamic]
    types: [f8E8M0FNU]
    operands:
      - tensor<2x3xf8E8M0FNU> = [[2, 1, 2], [8, 4, 16]]
      - tensor<i32> = 2
    attributes:
      dimension: '1 : i64'
    results:
      - 'tensor<2x2xf8E8M0FNU> as tensor<2x?xf8E8M0FNU, #stablehlo.bounds<?, 3>> = [[2, 1], [8, 4]]'

  - name: fewer_columns
    source: numpy
    tags: [dynamic]
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<2x3x$T> = [[(6, -6.5), (5, -5.5), (1, -1.5)], [(3, -3.5), (2, -2.5), (4, -4.5)]]
      - tensor<i32> = 2
    attributes:
      dimension: '1 : i64'
    results:
      - 'tensor<2x2x$T> as tensor<2x?x$T, #stablehlo.bounds<?, 3>> = [[(6, -6.5), (5, -5.5)], [(3, -3.5), (2, -2.5)]]'

  - name: fewer_columns
    source: numpy
    tags: [dynamic]
    types: [i1]
    operands:
      - tensor<2x3xi1> = [[0, 1, 1], [1, 0, 0]]
      - tensor<i32> = 2
    attributes:
      dimension: '1 : i64'
    results:
      - 'tensor<2x2xi1> as tensor<2x?xi1, #stablehlo.bounds<?, 3>> = [[0, 1], [1, 0]]'

  - name: fewer_columns
    source: numpy
    tags: [optional, dialect, dynamic]
    types: [tf32]
    operands:
      - tensor<2x3xtf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<i32> = 2
    attributes:
      dimension: '1 : i64'
    results:
      - 'tensor<2x2xtf32> as tensor<2x?xtf32, #stablehlo.bounds<?, 3>> = [[6, 5], [3, 2]]'

  - name: fewer_columns_quantized
    source: numpy
    tags: [quantized, dynamic]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5, 1], [3, 2, 4]]
      - tensor<i32> = 2
    attributes:
      dimension: '1 : i64'
    results:
      - 'tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> as tensor<2x?x!quant.uniform<i8:f32, 0.5:-3>, #stablehlo.bounds<?, 3>> = [[6, 5], [3, 2]]'

  - name: fewer_rows
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<3x2xf32> = [[6, 5], [1, 3], [2, 4]]
      - tensor<i32> = 1
    attributes:
      dimension: '0 : i64'
    results:
      - 'tensor<1x2xf32> as tensor<?x2xf32, #stablehlo.bounds<3, ?>> = [[6, 5]]'

  - name: all_rows
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<3x2xf32> = [[6, 5], [1, 3], [2, 4]]
      - tensor<i32> = 3
    attributes:
      dimension: '0 : i64'
    results:
      - 'tensor<3x2xf32> as tensor<?x2xf32, #stablehlo.bounds<3, ?>> = [[6, 5], [1, 3], [2, 4]]'

  - name: no_rows
    source: numpy
    tags: [dynamic, empty]
    types: [f32]
    operands:
      - tensor<3x2xf32> = [[6, 5], [1, 3], [2, 4]]
      - tensor<i32> = 0
    attributes:
      dimension: '0 : i64'
    results:
      - 'tensor<0x2xf32> as tensor<?x2xf32, #stablehlo.bounds<3, ?>> = []'

  - name: negative
    breaks: set_dimension_size
    operands: [tensor<2x3xf32>, tensor<i32>]
    attributes:
      dimension: '-1 : i64'
    results: [tensor<2x3xf32>]

  - name: past_rank
    breaks: set_dimension_size
    operands: [tensor<2x3xf32>, tensor<i32>]
    attributes:
      dimension: '2 : i64'
    results: [tensor<2x3xf32>]

  - name: size_not_scalar
    breaks: set_dimension_size
    operands: [tensor<2x3xf32>, tensor<1xi32>]
    attributes:
      dimension: '0 : i64'
    results: [tensor<2x3xf32>]

  - name: size_not_i32
    breaks: set_dimension_size
    operands: [tensor<2x3xf32>, tensor<i64>]
    attributes:
      dimension: '0 : i64'
    results: [tensor<2x3xf32>]

  - name: negative_size
    breaks: set_dimension_size
    operands:
      - tensor<?xf32>
      - const tensor<i32> = -1
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<?xf32>

  # Add vectors below this line. The generators rewrite everything above it.
