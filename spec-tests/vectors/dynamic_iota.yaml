version: 1
op: dynamic_iota
vectors:
  - name: columns
    source: formula
    types: [i2, i4, i8, i16, i32, i64, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, bf16, f16, f32, f64]
    operands:
      - const tensor<2xi32> = [3, 2]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<3x2x$T> = [[0, 1], [0, 1], [0, 1]]

  - name: columns
    source: formula
    types: [f8E8M0FNU]
    operands:
      - const tensor<1xi32> = [3]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<3xf8E8M0FNU> = [1, 1, 2] +- [inf, 0, 0]

  - name: columns
    source: formula
    types: [complex<f32>, complex<f64>]
    operands:
      - const tensor<2xi32> = [3, 2]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<3x2x$T> = [[(0, 0), (1, 0)], [(0, 0), (1, 0)], [(0, 0), (1, 0)]]

  - name: columns
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - const tensor<2xi32> = [3, 2]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<3x2xtf32> = [[0, 1], [0, 1], [0, 1]]

  - name: columns_quantized
    source: formula
    tags: [quantized]
    operands:
      - const tensor<2xi32> = [3, 2]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:-3>> = [[-3, -1], [-3, -1], [-3, -1]]

  - name: along_0
    source: formula
    types: [i32, f32]
    operands:
      - const tensor<3xi32> = [2, 3, 4]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<2x3x4x$T> = [[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], [[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]]

  - name: along_1
    source: formula
    types: [i32, f32]
    operands:
      - const tensor<3xi32> = [2, 3, 4]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<2x3x4x$T> = [[[0, 0, 0, 0], [1, 1, 1, 1], [2, 2, 2, 2]], [[0, 0, 0, 0], [1, 1, 1, 1], [2, 2, 2, 2]]]

  - name: along_2
    source: formula
    types: [i32, f32]
    operands:
      - const tensor<3xi32> = [2, 3, 4]
    attributes:
      iota_dimension: '2 : i64'
    results:
      - tensor<2x3x4x$T> = [[[0, 1, 2, 3], [0, 1, 2, 3], [0, 1, 2, 3]], [[0, 1, 2, 3], [0, 1, 2, 3], [0, 1, 2, 3]]]

  - name: empty
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - const tensor<2xi32> = [2, 0]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<2x0xf32> = []

  - name: shape_of_i32_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2xi32> = [3, 2]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<3x2xf32> as tensor<?x?xf32> = [[0, 0], [1, 1], [2, 2]]

  - name: shape_of_ui8_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2xui8> = [3, 2]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<3x2xf32> as tensor<?x?xf32> = [[0, 0], [1, 1], [2, 2]]

  - name: shape_of_ui64_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2xui64> = [3, 2]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<3x2xf32> as tensor<?x?xf32> = [[0, 0], [1, 1], [2, 2]]

  - name: shape_argument
    source: formula
    types: [f32]
    operands:
      - tensor<2xi32> = [3, 2]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<3x2xf32> = [[0, 0], [1, 1], [2, 2]]

  - name: columns
    source: formula
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - const tensor<2xi32> = [3, 2]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<3x2xf8E5M3FNU> = [[0, 1], [0, 1], [0, 1]]

  - name: columns
    source: formula
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - const tensor<2xi32> = [3, 2]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<3x2x$T> = [[(0, 0), (1, 0)], [(0, 0), (1, 0)], [(0, 0), (1, 0)]]

  - name: along_0
    source: formula
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - const tensor<3xi32> = [2, 3, 4]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<2x3x4xf8E5M3FNU> = [[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], [[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]]

  - name: c1_negative
    breaks: dynamic_iota.C1
    operands: [tensor<2xi32>]
    attributes:
      iota_dimension: '-1 : i64'
    results: [tensor<2x3xf32>]

  - name: c1_past_rank
    breaks: dynamic_iota.C1
    operands: [tensor<2xi32>]
    attributes:
      iota_dimension: '2 : i64'
    results: [tensor<2x3xf32>]

  - name: c2_shape_too_short
    breaks: dynamic_iota.C2
    operands: [tensor<1xi32>]
    attributes:
      iota_dimension: '0 : i64'
    results: [tensor<2x3xf32>]

  - name: c2_shape_too_long
    breaks: dynamic_iota.C2
    operands: [tensor<3xi32>]
    attributes:
      iota_dimension: '0 : i64'
    results: [tensor<2x3xf32>]

  - name: i1_shape_of_floats
    breaks: dynamic_iota.I1
    operands: [tensor<2xf32>]
    attributes:
      iota_dimension: '0 : i64'
    results: [tensor<2x3xf32>]

  - name: negative_size
    breaks: dynamic_iota
    operands:
      - const tensor<1xi64> = [-1]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<?xf32>

  # Add vectors below this line. The generators rewrite everything above it.
