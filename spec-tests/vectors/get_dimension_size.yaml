version: 1
op: get_dimension_size
vectors:
  - name: columns
    source: formula
    types: [i1, i2, i4, i8, i16, i32, i64, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, f8E8M0FNU, bf16, f16, f32, f64]
    operands:
      - tensor<2x3x$T> = [[1, 1, 1], [1, 1, 1]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<i32> = 3

  - name: columns
    source: formula
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<2x3x$T> = [[(1, 0), (1, 0), (1, 0)], [(1, 0), (1, 0), (1, 0)]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<i32> = 3

  - name: columns
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x3xtf32> = [[1, 1, 1], [1, 1, 1]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<i32> = 3

  - name: columns_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[1, 1, 1], [1, 1, 1]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<i32> = 3

  - name: empty_along_0
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - tensor<5x0x7xf32> = []
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<i32> = 5

  - name: empty_along_1
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - tensor<5x0x7xf32> = []
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<i32> = 0

  - name: empty_along_2
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - tensor<5x0x7xf32> = []
    attributes:
      dimension: '2 : i64'
    results:
      - tensor<i32> = 7

  - name: rows_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<i32> = 2

  - name: bounded
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - 'tensor<3xf32> as tensor<?xf32, #stablehlo.bounds<5>> = [1, 3, 2]'
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<i32> = 3

  - name: per_axis_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>> = [[6, 5, 1], [3, 2, 4]]
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<i32> = 2

  - name: columns
    source: formula
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x3xf8E5M3FNU> = [[1, 1, 1], [1, 1, 1]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<i32> = 3

  - name: columns
    source: formula
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<2x3x$T> = [[(1, 0), (1, 0), (1, 0)], [(1, 0), (1, 0), (1, 0)]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<i32> = 3

  - name: empty_along_0
    source: formula
    tags: [optional, newer, empty]
    types: [f8E5M3FNU]
    operands:
      - tensor<5x0x7xf8E5M3FNU> = []
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<i32> = 5

  - name: c1_negative
    breaks: get_dimension_size.C1
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '-1 : i64'
    results: [tensor<i32>]

  - name: c1_past_rank
    breaks: get_dimension_size.C1
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '2 : i64'
    results: [tensor<i32>]

  - name: result_not_i32
    breaks: get_dimension_size
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    results: [tensor<i64>]

  # Add vectors below this line. The generators rewrite everything above it.
