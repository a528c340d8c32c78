version: 2
op: shift_left
vectors:
  - name: ordinary
    source: formula
    types: [i2]
    operands:
      - tensor<8xi2> = [-1, -1, -2, 0, 1, -2, 0, 1]
      - tensor<8xi2> = [1, 0, 0, 0, 0, 1, 1, 1]
    results:
      - tensor<8xi2> = [-2, -1, -2, 0, 1, 0, 0, -2]

  - name: ordinary
    source: formula
    types: [i4]
    operands:
      - tensor<16xi4> = [3, 3, 2, -1, -2, 3, 1, 6, 2, -1, 6, 1, 5, 0, 0, -1]
      - tensor<16xi4> = [3, 2, 0, 3, 2, 1, 0, 0, 2, 2, 3, 2, 3, 0, 2, 1]
    results:
      - tensor<16xi4> = [-8, -4, 2, -8, -8, 6, 1, 6, -8, -4, 0, 4, -8, 0, 0, -2]

  - name: ordinary
    source: formula
    types: [i8]
    operands:
      - tensor<16xi8> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - tensor<16xi8> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16xi8> = [80, 24, 64, 0, -16, 12, -128, 2, 0, -64, -128, 80, -96, 0, -128, -80]

  - name: ordinary
    source: formula
    types: [i16, i32, i64]
    operands:
      - tensor<16x$T> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - tensor<16x$T> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16x$T> = [80, 24, 64, 0, -16, 12, 4736, 2, 0, 192, -896, 592, 1440, -1280, 5760, -80]

  - name: ordinary
    source: formula
    types: [ui2]
    operands:
      - tensor<8xui2> = [1, 1, 2, 0, 2, 3, 3, 0]
      - tensor<8xui2> = [1, 0, 0, 0, 1, 0, 1, 1]
    results:
      - tensor<8xui2> = [2, 1, 2, 0, 0, 3, 2, 0]

  - name: ordinary
    source: formula
    types: [ui4]
    operands:
      - tensor<16xui4> = [3, 3, 2, 12, 3, 1, 6, 2, 12, 6, 1, 5, 0, 0, 12, 12]
      - tensor<16xui4> = [3, 2, 0, 3, 1, 0, 0, 2, 2, 3, 2, 3, 0, 2, 1, 0]
    results:
      - tensor<16xui4> = [8, 12, 2, 0, 6, 1, 6, 8, 0, 0, 4, 8, 0, 0, 8, 12]

  - name: ordinary
    source: formula
    types: [ui8]
    operands:
      - tensor<16xui8> = [5, 3, 2, 0, 3, 37, 2, 0, 3, 37, 90, 90, 2, 1, 12, 37]
      - tensor<16xui8> = [4, 3, 5, 5, 2, 7, 0, 4, 6, 4, 4, 6, 7, 7, 3, 2]
    results:
      - tensor<16xui8> = [80, 24, 64, 0, 12, 128, 2, 0, 192, 80, 160, 128, 0, 128, 96, 148]

  - name: ordinary
    source: formula
    types: [ui16, ui32, ui64]
    operands:
      - tensor<16x$T> = [5, 3, 2, 0, 3, 37, 2, 0, 3, 37, 90, 90, 2, 1, 12, 37]
      - tensor<16x$T> = [4, 3, 5, 5, 2, 7, 0, 4, 6, 4, 4, 6, 7, 7, 3, 2]
    results:
      - tensor<16x$T> = [80, 24, 64, 0, 12, 4736, 2, 0, 192, 592, 1440, 5760, 256, 128, 96, 148]

  - name: special_values
    source: formula
    tags: [special]
    types: [i2]
    operands:
      - tensor<8xi2> = [0, 0, 1, 1, -1, -1, -2, -2]
      - tensor<8xi2> = [0, 1, 0, 1, 0, 1, 0, 1]
    results:
      - tensor<8xi2> = [0, 0, 1, -2, -1, -2, -2, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [i4]
    operands:
      - tensor<28xi4> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -8, -8, -8, -8, 7, 7, 7, 7, 4, 4, 4, 4, 5, 5, 5, 5]
      - tensor<28xi4> = [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3]
    results:
      - tensor<28xi4> = [0, 0, 0, 0, 1, 2, 4, -8, -1, -2, -4, -8, -8, 0, 0, 0, 7, -2, -4, -8, 4, -8, 0, 0, 5, -6, 4, -8]

  - name: special_values
    source: formula
    tags: [special]
    types: [i8]
    operands:
      - tensor<28xi8> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -128, -128, -128, -128, 127, 127, 127, 127, 64, 64, 64, 64, -91, -91, -91, -91]
      - tensor<28xi8> = [0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7]
    results:
      - tensor<28xi8> = [0, 0, 0, 0, 1, 2, 16, -128, -1, -2, -16, -128, -128, 0, 0, 0, 127, -2, -16, -128, 64, -128, 0, 0, -91, 74, 80, -128]

  - name: special_values
    source: formula
    tags: [special]
    types: [i16]
    operands:
      - tensor<28xi16> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -32768, -32768, -32768, -32768, 32767, 32767, 32767, 32767, 16384, 16384, 16384, 16384, -23131, -23131, -23131, -23131]
      - tensor<28xi16> = [0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15]
    results:
      - tensor<28xi16> = [0, 0, 0, 0, 1, 2, 256, -32768, -1, -2, -256, -32768, -32768, 0, 0, 0, 32767, -2, -256, -32768, 16384, -32768, 0, 0, -23131, 19274, -23296, -32768]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui2]
    operands:
      - tensor<8xui2> = [0, 0, 1, 1, 3, 3, 2, 2]
      - tensor<8xui2> = [0, 1, 0, 1, 0, 1, 0, 1]
    results:
      - tensor<8xui2> = [0, 0, 1, 2, 3, 2, 2, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui4]
    operands:
      - tensor<20xui4> = [0, 0, 0, 0, 1, 1, 1, 1, 15, 15, 15, 15, 8, 8, 8, 8, 5, 5, 5, 5]
      - tensor<20xui4> = [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3]
    results:
      - tensor<20xui4> = [0, 0, 0, 0, 1, 2, 4, 8, 15, 14, 12, 8, 8, 0, 0, 0, 5, 10, 4, 8]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui8]
    operands:
      - tensor<20xui8> = [0, 0, 0, 0, 1, 1, 1, 1, 255, 255, 255, 255, 128, 128, 128, 128, 165, 165, 165, 165]
      - tensor<20xui8> = [0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7]
    results:
      - tensor<20xui8> = [0, 0, 0, 0, 1, 2, 16, 128, 255, 254, 240, 128, 128, 0, 0, 0, 165, 74, 80, 128]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui16]
    operands:
      - tensor<20xui16> = [0, 0, 0, 0, 1, 1, 1, 1, 65535, 65535, 65535, 65535, 32768, 32768, 32768, 32768, 42405, 42405, 42405, 42405]
      - tensor<20xui16> = [0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15]
    results:
      - tensor<20xui16> = [0, 0, 0, 0, 1, 2, 256, 32768, 65535, 65534, 65280, 32768, 32768, 0, 0, 0, 42405, 19274, 42240, 32768]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui32]
    operands:
      - tensor<20xui32> = [0, 0, 0, 0, 1, 1, 1, 1, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 2147483648, 2147483648, 2147483648, 2779096485, 2779096485, 2779096485, 2779096485]
      - tensor<20xui32> = [0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31]
    results:
      - tensor<20xui32> = [0, 0, 0, 0, 1, 2, 65536, 2147483648, 4294967295, 4294967294, 4294901760, 2147483648, 2147483648, 0, 0, 0, 2779096485, 1263225674, 2779054080, 2147483648]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui64]
    operands:
      - tensor<20xui64> = [0, 0, 0, 0, 1, 1, 1, 1, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 9223372036854775808, 9223372036854775808, 9223372036854775808, 9223372036854775808, 11936128518282651045, 11936128518282651045, 11936128518282651045, 11936128518282651045]
      - tensor<20xui64> = [0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63]
    results:
      - tensor<20xui64> = [0, 0, 0, 0, 1, 2, 4294967296, 9223372036854775808, 18446744073709551615, 18446744073709551614, 18446744069414584320, 9223372036854775808, 9223372036854775808, 0, 0, 0, 11936128518282651045, 5425512962855750474, 11936128515503554560, 9223372036854775808]

  - name: special_values
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811]
      - tensor<28xi32> = [0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31]
    results:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 2, 65536, -2147483648, -1, -2, -65536, -2147483648, -2147483648, 0, 0, 0, 2147483647, -2, -65536, -2147483648, 1073741824, -2147483648, 0, 0, -1515870811, 1263225674, -1515913216, -2147483648]

  - name: special_values
    source: formula
    tags: [special]
    types: [i64]
    operands:
      - tensor<28xi64> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571]
      - tensor<28xi64> = [0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63]
    results:
      - tensor<28xi64> = [0, 0, 0, 0, 1, 2, 4294967296, -9223372036854775808, -1, -2, -4294967296, -9223372036854775808, -9223372036854775808, 0, 0, 0, 9223372036854775807, -2, -4294967296, -9223372036854775808, 4611686018427387904, -9223372036854775808, 0, 0, -6510615555426900571, 5425512962855750474, -6510615558205997056, -9223372036854775808]

  - name: long
    source: formula
    tags: [long]
    types: [i8]
    operands:
      - tensor<67xi8> = [0, 90, -1, 2, 12, -20, 6, 5, -20, 1, -2, -85, -85, 5, 0, -20, 0, 2, -3, 1, 3, 0, -7, -3, -2, -2, 90, 1, 1, 0, 6, 37, -85, -2, -20, 1, -3, 0, 2, 1, -85, -2, 1, 37, -3, 1, -3, 2, -2, -20, -20, -20, 2, 0, -85, -3, -2, 1, 5, 5, -2, -2, 3, 5, 0, -2, 3]
      - tensor<67xi8> = [6, 1, 3, 0, 6, 3, 0, 4, 4, 6, 1, 7, 1, 6, 4, 4, 2, 5, 0, 7, 4, 2, 5, 3, 4, 1, 1, 6, 7, 5, 3, 7, 7, 4, 3, 2, 3, 7, 1, 6, 4, 4, 0, 4, 6, 2, 6, 5, 1, 4, 4, 6, 2, 7, 7, 7, 5, 7, 6, 4, 1, 5, 6, 3, 0, 5, 3]
    results:
      - tensor<67xi8> = [0, -76, -8, 2, 0, 96, 6, 80, -64, 64, -4, -128, 86, 64, 0, -64, 0, 64, -3, -128, 48, 0, 32, -24, -32, -4, -76, 64, -128, 0, 48, -128, -128, -32, 96, 4, -24, 0, 4, 64, -80, -32, 1, 80, 64, 4, 64, 64, -4, -64, -64, 0, 8, 0, -128, -128, -64, -128, 64, 80, -4, -64, -64, 40, 0, -64, 24]

  - name: long
    source: formula
    tags: [long]
    types: [i32]
    operands:
      - tensor<67xi32> = [0, 90, -1, 2, 12, -20, 6, 5, -20, 1, -2, -85, -85, 5, 0, -20, 0, 2, -3, 1, 3, 0, -7, -3, -2, -2, 90, 1, 1, 0, 6, 37, -85, -2, -20, 1, -3, 0, 2, 1, -85, -2, 1, 37, -3, 1, -3, 2, -2, -20, -20, -20, 2, 0, -85, -3, -2, 1, 5, 5, -2, -2, 3, 5, 0, -2, 3]
      - tensor<67xi32> = [6, 1, 3, 0, 6, 3, 0, 4, 4, 6, 1, 7, 1, 6, 4, 4, 2, 5, 0, 7, 4, 2, 5, 3, 4, 1, 1, 6, 7, 5, 3, 7, 7, 4, 3, 2, 3, 7, 1, 6, 4, 4, 0, 4, 6, 2, 6, 5, 1, 4, 4, 6, 2, 7, 7, 7, 5, 7, 6, 4, 1, 5, 6, 3, 0, 5, 3]
    results:
      - tensor<67xi32> = [0, 180, -8, 2, 768, -160, 6, 80, -320, 64, -4, -10880, -170, 320, 0, -320, 0, 64, -3, 128, 48, 0, -224, -24, -32, -4, 180, 64, 128, 0, 48, 4736, -10880, -32, -160, 4, -24, 0, 4, 64, -1360, -32, 1, 592, -192, 4, -192, 64, -4, -320, -320, -1280, 8, 0, -10880, -384, -64, 128, 320, 80, -4, -64, 192, 40, 0, -64, 24]

  - name: scalar
    source: formula
    tags: [scalar]
    types: [i32]
    operands:
      - tensor<i32> = 12
      - tensor<i32> = 5
    results:
      - tensor<i32> = 384

  - name: empty
    source: formula
    tags: [empty]
    types: [i32]
    operands:
      - tensor<2x0x3xi32> = []
      - tensor<2x0x3xi32> = []
    results:
      - tensor<2x0x3xi32> = []

  - name: rank_three
    source: formula
    types: [i32]
    operands:
      - tensor<2x1x3xi32> = [[[90, 2, 12]], [[-2, 5, -3]]]
      - tensor<2x1x3xi32> = [[[7, 0, 2]], [[1, 6, 6]]]
    results:
      - tensor<2x1x3xi32> = [[[11520, 2, 48]], [[-4, 320, -192]]]

  - name: matrix_dynamic
    source: formula
    tags: [dynamic]
    types: [i32]
    operands:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[90, -20, -7], [2, -3, 3]]
      - tensor<2x3xi32> as tensor<?x?xi32> = [[1, 2, 0], [7, 7, 6]]
    results:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[180, -80, -7], [256, -384, 192]]

  - name: matrix_dynamic_operands
    source: formula
    tags: [dynamic]
    types: [i32]
    operands:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[90, -20, -7], [2, -3, 3]]
      - tensor<2x3xi32> = [[1, 2, 0], [7, 7, 6]]
    results:
      - tensor<2x3xi32> = [[180, -80, -7], [256, -384, 192]]

  - name: large_65539
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<65539xi32> = integers(3001, -67108863, 67108863)
      - tensor<65539xi32> = integers(3002, 0, 4)
    results:
      - tensor<65539xi32> = digest(baaf4a37c12c99e3)

  - name: c1_result_shape
    breaks: shift_left.C1
    operands: [tensor<2x3xi32>, tensor<2x3xi32>]
    results: [tensor<2x4xi32>]

  - name: c1_result_rank
    breaks: shift_left.C1
    operands: [tensor<2x3xi32>, tensor<2x3xi32>]
    results: [tensor<2x3x1xi32>]

  - name: c1_result_element_type
    breaks: shift_left.C1
    operands: [tensor<2x3xi32>, tensor<2x3xi32>]
    results: [tensor<2x3xi64>]

  - name: c1_lhs_shape
    breaks: shift_left.C1
    operands: [tensor<3x3xi32>, tensor<2x3xi32>]
    results: [tensor<2x3xi32>]

  - name: c1_rhs_is_not_broadcast
    breaks: shift_left.C1
    operands: [tensor<2x3xi32>, tensor<1x3xi32>]
    results: [tensor<2x3xi32>]

  - name: c1_rhs_is_scalar
    breaks: shift_left.C1
    operands: [tensor<2x3xi32>, tensor<i32>]
    results: [tensor<2x3xi32>]

  - name: c1_rhs_element_type
    breaks: shift_left.C1
    operands: [tensor<2x3xi32>, tensor<2x3xi64>]
    results: [tensor<2x3xi32>]

  - name: c1_static_sizes_beside_dynamic
    breaks: shift_left.C1
    operands:
      - tensor<?x3xi32>
      - tensor<2x4xi32>
    results:
      - tensor<?x?xi32>

  - name: i1_boolean
    breaks: shift_left.I1
    also: [shift_left.I2]
    operands: [tensor<2xi1>, tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_float
    breaks: shift_left.I1
    also: [shift_left.I2]
    operands: [tensor<2xf32>, tensor<2xf32>]
    results: [tensor<2xf32>]

  - name: i1_complex
    breaks: shift_left.I1
    also: [shift_left.I2]
    operands: [tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>]
    results: [tensor<2xcomplex<f32>>]

  - name: i1_quantized
    breaks: shift_left.I1
    also: [shift_left.I2]
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>

  - name: i1_per_axis
    breaks: shift_left.I1
    also: [shift_left.I2]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: shift_left
    operands:
      - '!stablehlo.token'
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  # Add vectors below this line. The generators rewrite everything above it.
