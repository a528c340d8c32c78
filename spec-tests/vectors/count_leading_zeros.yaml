version: 2
op: count_leading_zeros
vectors:
  - name: ordinary
    source: formula
    types: [i2]
    operands:
      - tensor<3xi2> = [1, -1, -2]
    results:
      - tensor<3xi2> = [1, 0, 0]

  - name: ordinary
    source: formula
    types: [i4]
    operands:
      - tensor<11xi4> = [0, 1, 2, 3, 5, 6, 7, -1, -2, -3, -7]
    results:
      - tensor<11xi4> = [4, 3, 2, 2, 1, 1, 1, 0, 0, 0, 0]

  - name: ordinary
    source: formula
    types: [i8]
    operands:
      - tensor<16xi8> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16xi8> = [8, 7, 6, 6, 5, 5, 5, 4, 2, 1, 0, 0, 0, 0, 0, 0]

  - name: ordinary
    source: formula
    types: [i16]
    operands:
      - tensor<16xi16> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16xi16> = [16, 15, 14, 14, 13, 13, 13, 12, 10, 9, 0, 0, 0, 0, 0, 0]

  - name: ordinary
    source: formula
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 2, 3]
    results:
      - tensor<4xui2> = [2, 1, 0, 0]

  - name: ordinary
    source: formula
    types: [ui4]
    operands:
      - tensor<8xui4> = [0, 1, 2, 3, 5, 6, 7, 12]
    results:
      - tensor<8xui4> = [4, 3, 2, 2, 1, 1, 1, 0]

  - name: ordinary
    source: formula
    types: [ui8]
    operands:
      - tensor<10xui8> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90]
    results:
      - tensor<10xui8> = [8, 7, 6, 6, 5, 5, 5, 4, 2, 1]

  - name: ordinary
    source: formula
    types: [ui16]
    operands:
      - tensor<10xui16> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90]
    results:
      - tensor<10xui16> = [16, 15, 14, 14, 13, 13, 13, 12, 10, 9]

  - name: ordinary
    source: formula
    types: [ui32]
    operands:
      - tensor<10xui32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90]
    results:
      - tensor<10xui32> = [32, 31, 30, 30, 29, 29, 29, 28, 26, 25]

  - name: ordinary
    source: formula
    types: [ui64]
    operands:
      - tensor<10xui64> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90]
    results:
      - tensor<10xui64> = [64, 63, 62, 62, 61, 61, 61, 60, 58, 57]

  - name: ordinary
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16xi32> = [32, 31, 30, 30, 29, 29, 29, 28, 26, 25, 0, 0, 0, 0, 0, 0]

  - name: ordinary
    source: formula
    types: [i64]
    operands:
      - tensor<16xi64> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16xi64> = [64, 63, 62, 62, 61, 61, 61, 60, 58, 57, 0, 0, 0, 0, 0, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [i2]
    operands:
      - tensor<3xi2> = [1, -1, -2]
    results:
      - tensor<3xi2> = [1, 0, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [i4]
    operands:
      - tensor<7xi4> = [0, 1, -1, -8, 7, 4, 5]
    results:
      - tensor<7xi4> = [4, 3, 0, 0, 1, 1, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i8]
    operands:
      - tensor<7xi8> = [0, 1, -1, -128, 127, 64, -91]
    results:
      - tensor<7xi8> = [8, 7, 0, 0, 1, 1, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [i16]
    operands:
      - tensor<7xi16> = [0, 1, -1, -32768, 32767, 16384, -23131]
    results:
      - tensor<7xi16> = [16, 15, 0, 0, 1, 1, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 3, 2]
    results:
      - tensor<4xui2> = [2, 1, 0, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui4]
    operands:
      - tensor<5xui4> = [0, 1, 15, 8, 5]
    results:
      - tensor<5xui4> = [4, 3, 0, 0, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui8]
    operands:
      - tensor<5xui8> = [0, 1, 255, 128, 165]
    results:
      - tensor<5xui8> = [8, 7, 0, 0, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui16]
    operands:
      - tensor<5xui16> = [0, 1, 65535, 32768, 42405]
    results:
      - tensor<5xui16> = [16, 15, 0, 0, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui32]
    operands:
      - tensor<5xui32> = [0, 1, 4294967295, 2147483648, 2779096485]
    results:
      - tensor<5xui32> = [32, 31, 0, 0, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui64]
    operands:
      - tensor<5xui64> = [0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045]
    results:
      - tensor<5xui64> = [64, 63, 0, 0, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - tensor<7xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
    results:
      - tensor<7xi32> = [32, 31, 0, 0, 1, 1, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [i64]
    operands:
      - tensor<7xi64> = [0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571]
    results:
      - tensor<7xi64> = [64, 63, 0, 0, 1, 1, 0]

  - name: overflow_wraps
    source: formula
    tags: [optional, overflow]
    types: [i2]
    operands:
      - tensor<1xi2> = [0]
    results:
      - tensor<1xi2> = [-2]

  - name: long
    source: formula
    tags: [long]
    types: [i8]
    operands:
      - tensor<67xi8> = [6, -20, -3, 1, -1, -85, 7, 0, -3, 37, -85, 12, -20, -3, 2, -3, -1, 0, -3, 5, 6, -1, -2, 7, -7, -85, -20, 37, 5, 0, 90, 1, 12, -7, -85, 90, 7, -1, -3, 37, -85, -7, 7, 2, 12, 90, 12, 0, -85, -3, -3, 3, 37, -1, 12, 7, -20, 5, -2, 0, -85, -20, 2, 90, 90, -20, 0]
    results:
      - tensor<67xi8> = [5, 0, 0, 7, 0, 0, 5, 8, 0, 2, 0, 4, 0, 0, 6, 0, 0, 8, 0, 5, 5, 0, 0, 5, 0, 0, 0, 2, 5, 8, 1, 7, 4, 0, 0, 1, 5, 0, 0, 2, 0, 0, 5, 6, 4, 1, 4, 8, 0, 0, 0, 6, 2, 0, 4, 5, 0, 5, 0, 8, 0, 0, 6, 1, 1, 0, 8]

  - name: long
    source: formula
    tags: [long]
    types: [i32]
    operands:
      - tensor<67xi32> = [6, -20, -3, 1, -1, -85, 7, 0, -3, 37, -85, 12, -20, -3, 2, -3, -1, 0, -3, 5, 6, -1, -2, 7, -7, -85, -20, 37, 5, 0, 90, 1, 12, -7, -85, 90, 7, -1, -3, 37, -85, -7, 7, 2, 12, 90, 12, 0, -85, -3, -3, 3, 37, -1, 12, 7, -20, 5, -2, 0, -85, -20, 2, 90, 90, -20, 0]
    results:
      - tensor<67xi32> = [29, 0, 0, 31, 0, 0, 29, 32, 0, 26, 0, 28, 0, 0, 30, 0, 0, 32, 0, 29, 29, 0, 0, 29, 0, 0, 0, 26, 29, 32, 25, 31, 28, 0, 0, 25, 29, 0, 0, 26, 0, 0, 29, 30, 28, 25, 28, 32, 0, 0, 0, 30, 26, 0, 28, 29, 0, 29, 0, 32, 0, 0, 30, 25, 25, 0, 32]

  - name: scalar
    source: formula
    tags: [scalar]
    types: [i32]
    operands:
      - tensor<i32> = 3
    results:
      - tensor<i32> = 30

  - name: empty
    source: formula
    tags: [empty]
    types: [i32]
    operands:
      - tensor<2x0x3xi32> = []
    results:
      - tensor<2x0x3xi32> = []

  - name: rank_three
    source: formula
    types: [i32]
    operands:
      - tensor<2x1x3xi32> = [[[-1, 1, 37]], [[-85, -3, 37]]]
    results:
      - tensor<2x1x3xi32> = [[[0, 31, 26]], [[0, 0, 26]]]

  - name: matrix_dynamic
    source: formula
    tags: [dynamic]
    types: [i32]
    operands:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[-20, 3, 12], [3, 7, 2]]
    results:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[0, 30, 28], [30, 29, 30]]

  - name: matrix_dynamic_operands
    source: formula
    tags: [dynamic]
    types: [i32]
    operands:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[-20, 3, 12], [3, 7, 2]]
    results:
      - tensor<2x3xi32> = [[0, 30, 28], [30, 29, 30]]

  - name: large_1025x65
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<1025x65xi32> = integers(4601, 0, 1073741823)
    results:
      - tensor<1025x65xi32> = digest(f86d8dc64fa89224)

  - name: c1_result_shape
    breaks: count_leading_zeros.C1
    operands: [tensor<2x3xi32>]
    results: [tensor<2x4xi32>]

  - name: c1_result_rank
    breaks: count_leading_zeros.C1
    operands: [tensor<2x3xi32>]
    results: [tensor<2x3x1xi32>]

  - name: c1_result_element_type
    breaks: count_leading_zeros.C1
    operands: [tensor<2x3xi32>]
    results: [tensor<2x3xi64>]

  - name: i1_boolean
    breaks: count_leading_zeros.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_float
    breaks: count_leading_zeros.I1
    operands: [tensor<2xf32>]
    results: [tensor<2xf32>]

  - name: i1_complex
    breaks: count_leading_zeros.I1
    operands: [tensor<2xcomplex<f32>>]
    results: [tensor<2xcomplex<f32>>]

  - name: i1_quantized
    breaks: count_leading_zeros.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>

  - name: i1_per_axis
    breaks: count_leading_zeros.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: count_leading_zeros
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  # Add vectors below this line. The generators rewrite everything above it.
