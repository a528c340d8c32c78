version: 2
op: popcnt
vectors:
  - name: ordinary
    source: formula
    types: [i2]
    operands:
      - tensor<3xi2> = [0, 1, -2]
    results:
      - tensor<3xi2> = [0, 1, 1]

  - name: ordinary
    source: formula
    types: [i4]
    operands:
      - tensor<11xi4> = [0, 1, 2, 3, 5, 6, 7, -1, -2, -3, -7]
    results:
      - tensor<11xi4> = [0, 1, 1, 2, 2, 2, 3, 4, 3, 3, 2]

  - name: ordinary
    source: formula
    types: [i8]
    operands:
      - tensor<16xi8> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16xi8> = [0, 1, 1, 2, 2, 2, 3, 2, 3, 4, 8, 7, 7, 6, 5, 5]

  - name: ordinary
    source: formula
    types: [i16]
    operands:
      - tensor<16xi16> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16xi16> = [0, 1, 1, 2, 2, 2, 3, 2, 3, 4, 16, 15, 15, 14, 13, 13]

  - name: ordinary
    source: formula
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 2, 3]
    results:
      - tensor<4xui2> = [0, 1, 1, 2]

  - name: ordinary
    source: formula
    types: [ui4]
    operands:
      - tensor<8xui4> = [0, 1, 2, 3, 5, 6, 7, 12]
    results:
      - tensor<8xui4> = [0, 1, 1, 2, 2, 2, 3, 2]

  - name: ordinary
    source: formula
    types: [ui8, ui16, ui32, ui64]
    operands:
      - tensor<10x$T> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90]
    results:
      - tensor<10x$T> = [0, 1, 1, 2, 2, 2, 3, 2, 3, 4]

  - name: ordinary
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16xi32> = [0, 1, 1, 2, 2, 2, 3, 2, 3, 4, 32, 31, 31, 30, 29, 29]

  - name: ordinary
    source: formula
    types: [i64]
    operands:
      - tensor<16xi64> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16xi64> = [0, 1, 1, 2, 2, 2, 3, 2, 3, 4, 64, 63, 63, 62, 61, 61]

  - name: special_values
    source: formula
    tags: [special]
    types: [i2]
    operands:
      - tensor<3xi2> = [0, 1, -2]
    results:
      - tensor<3xi2> = [0, 1, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i4]
    operands:
      - tensor<7xi4> = [0, 1, -1, -8, 7, 4, 5]
    results:
      - tensor<7xi4> = [0, 1, 4, 1, 3, 1, 2]

  - name: special_values
    source: formula
    tags: [special]
    types: [i8]
    operands:
      - tensor<7xi8> = [0, 1, -1, -128, 127, 64, -91]
    results:
      - tensor<7xi8> = [0, 1, 8, 1, 7, 1, 4]

  - name: special_values
    source: formula
    tags: [special]
    types: [i16]
    operands:
      - tensor<7xi16> = [0, 1, -1, -32768, 32767, 16384, -23131]
    results:
      - tensor<7xi16> = [0, 1, 16, 1, 15, 1, 8]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 3, 2]
    results:
      - tensor<4xui2> = [0, 1, 2, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui4]
    operands:
      - tensor<5xui4> = [0, 1, 15, 8, 5]
    results:
      - tensor<5xui4> = [0, 1, 4, 1, 2]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui8]
    operands:
      - tensor<5xui8> = [0, 1, 255, 128, 165]
    results:
      - tensor<5xui8> = [0, 1, 8, 1, 4]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui16]
    operands:
      - tensor<5xui16> = [0, 1, 65535, 32768, 42405]
    results:
      - tensor<5xui16> = [0, 1, 16, 1, 8]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui32]
    operands:
      - tensor<5xui32> = [0, 1, 4294967295, 2147483648, 2779096485]
    results:
      - tensor<5xui32> = [0, 1, 32, 1, 16]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui64]
    operands:
      - tensor<5xui64> = [0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045]
    results:
      - tensor<5xui64> = [0, 1, 64, 1, 32]

  - name: special_values
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - tensor<7xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
    results:
      - tensor<7xi32> = [0, 1, 32, 1, 31, 1, 16]

  - name: special_values
    source: formula
    tags: [special]
    types: [i64]
    operands:
      - tensor<7xi64> = [0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571]
    results:
      - tensor<7xi64> = [0, 1, 64, 1, 63, 1, 32]

  - name: overflow_wraps
    source: formula
    tags: [optional, overflow]
    types: [i2]
    operands:
      - tensor<1xi2> = [-1]
    results:
      - tensor<1xi2> = [-2]

  - name: long
    source: formula
    tags: [long]
    types: [i8]
    operands:
      - tensor<67xi8> = [6, -20, -3, 1, -1, -85, 7, 0, -3, 37, -85, 12, -20, -3, 2, -3, -1, 0, -3, 5, 6, -1, -2, 7, -7, -85, -20, 37, 5, 0, 90, 1, 12, -7, -85, 90, 7, -1, -3, 37, -85, -7, 7, 2, 12, 90, 12, 0, -85, -3, -3, 3, 37, -1, 12, 7, -20, 5, -2, 0, -85, -20, 2, 90, 90, -20, 0]
    results:
      - tensor<67xi8> = [2, 5, 7, 1, 8, 5, 3, 0, 7, 3, 5, 2, 5, 7, 1, 7, 8, 0, 7, 2, 2, 8, 7, 3, 6, 5, 5, 3, 2, 0, 4, 1, 2, 6, 5, 4, 3, 8, 7, 3, 5, 6, 3, 1, 2, 4, 2, 0, 5, 7, 7, 2, 3, 8, 2, 3, 5, 2, 7, 0, 5, 5, 1, 4, 4, 5, 0]

  - name: long
    source: formula
    tags: [long]
    types: [i32]
    operands:
      - tensor<67xi32> = [6, -20, -3, 1, -1, -85, 7, 0, -3, 37, -85, 12, -20, -3, 2, -3, -1, 0, -3, 5, 6, -1, -2, 7, -7, -85, -20, 37, 5, 0, 90, 1, 12, -7, -85, 90, 7, -1, -3, 37, -85, -7, 7, 2, 12, 90, 12, 0, -85, -3, -3, 3, 37, -1, 12, 7, -20, 5, -2, 0, -85, -20, 2, 90, 90, -20, 0]
    results:
      - tensor<67xi32> = [2, 29, 31, 1, 32, 29, 3, 0, 31, 3, 29, 2, 29, 31, 1, 31, 32, 0, 31, 2, 2, 32, 31, 3, 30, 29, 29, 3, 2, 0, 4, 1, 2, 30, 29, 4, 3, 32, 31, 3, 29, 30, 3, 1, 2, 4, 2, 0, 29, 31, 31, 2, 3, 32, 2, 3, 29, 2, 31, 0, 29, 29, 1, 4, 4, 29, 0]

  - name: scalar
    source: formula
    tags: [scalar]
    types: [i32]
    operands:
      - tensor<i32> = -20
    results:
      - tensor<i32> = 29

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
      - tensor<2x1x3xi32> = [[[32, 1, 3]], [[29, 31, 3]]]

  - name: matrix_dynamic
    source: formula
    tags: [dynamic]
    types: [i32]
    operands:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[-20, 3, 12], [3, 7, 2]]
    results:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[29, 2, 2], [2, 3, 1]]

  - name: matrix_dynamic_operands
    source: formula
    tags: [dynamic]
    types: [i32]
    operands:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[-20, 3, 12], [3, 7, 2]]
    results:
      - tensor<2x3xi32> = [[29, 2, 2], [2, 3, 1]]

  - name: large_17x4097
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<17x4097xi32> = integers(6401, 0, 1073741823)
    results:
      - tensor<17x4097xi32> = digest(387eb05e35ba2c87)

  - name: c1_result_shape
    breaks: popcnt.C1
    operands: [tensor<2x3xi32>]
    results: [tensor<2x4xi32>]

  - name: c1_result_rank
    breaks: popcnt.C1
    operands: [tensor<2x3xi32>]
    results: [tensor<2x3x1xi32>]

  - name: c1_result_element_type
    breaks: popcnt.C1
    operands: [tensor<2x3xi32>]
    results: [tensor<2x3xi64>]

  - name: i1_boolean
    breaks: popcnt.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_float
    breaks: popcnt.I1
    operands: [tensor<2xf32>]
    results: [tensor<2xf32>]

  - name: i1_complex
    breaks: popcnt.I1
    operands: [tensor<2xcomplex<f32>>]
    results: [tensor<2xcomplex<f32>>]

  - name: i1_quantized
    breaks: popcnt.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>

  - name: i1_per_axis
    breaks: popcnt.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: popcnt
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  # Add vectors below this line. The generators rewrite everything above it.
