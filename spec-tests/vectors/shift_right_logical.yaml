version: 2
op: shift_right_logical
vectors:
  - name: ordinary
    source: formula
    types: [i2]
    operands:
      - tensor<8xi2> = [-1, -1, -2, 0, 1, -2, 0, 1]
      - tensor<8xi2> = [1, 0, 0, 0, 0, 1, 1, 1]
    results:
      - tensor<8xi2> = [1, -1, -2, 0, 1, 1, 0, 0]

  - name: ordinary
    source: formula
    types: [i4]
    operands:
      - tensor<16xi4> = [3, 3, 2, -1, -2, 3, 1, 6, 2, -1, 6, 1, 5, 0, 0, -1]
      - tensor<16xi4> = [3, 2, 0, 3, 2, 1, 0, 0, 2, 2, 3, 2, 3, 0, 2, 1]
    results:
      - tensor<16xi4> = [0, 0, 2, 1, 3, 1, 1, 6, 0, 3, 0, 0, 0, 0, 0, 7]

  - name: ordinary
    source: formula
    types: [i8]
    operands:
      - tensor<16xi8> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - tensor<16xi8> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16xi8> = [0, 0, 0, 0, 15, 0, 0, 2, 0, 0, 1, 2, 5, 3, 1, 59]

  - name: ordinary
    source: formula
    types: [i16]
    operands:
      - tensor<16xi16> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - tensor<16xi16> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16xi16> = [0, 0, 0, 0, 4095, 0, 0, 2, 0, 0, 511, 2, 5, 1023, 1, 16379]

  - name: ordinary
    source: formula
    types: [ui2]
    operands:
      - tensor<8xui2> = [1, 1, 2, 0, 2, 3, 3, 0]
      - tensor<8xui2> = [1, 0, 0, 0, 1, 0, 1, 1]
    results:
      - tensor<8xui2> = [0, 1, 2, 0, 1, 3, 1, 0]

  - name: ordinary
    source: formula
    types: [ui4]
    operands:
      - tensor<16xui4> = [3, 3, 2, 12, 3, 1, 6, 2, 12, 6, 1, 5, 0, 0, 12, 12]
      - tensor<16xui4> = [3, 2, 0, 3, 1, 0, 0, 2, 2, 3, 2, 3, 0, 2, 1, 0]
    results:
      - tensor<16xui4> = [0, 0, 2, 1, 1, 1, 6, 0, 3, 0, 0, 0, 0, 0, 6, 12]

  - name: ordinary
    source: formula
    types: [ui8, ui16, ui32, ui64]
    operands:
      - tensor<16x$T> = [5, 3, 2, 0, 3, 37, 2, 0, 3, 37, 90, 90, 2, 1, 12, 37]
      - tensor<16x$T> = [4, 3, 5, 5, 2, 7, 0, 4, 6, 4, 4, 6, 7, 7, 3, 2]
    results:
      - tensor<16x$T> = [0, 0, 0, 0, 0, 0, 2, 0, 0, 2, 5, 1, 0, 0, 1, 9]

  - name: ordinary
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - tensor<16xi32> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16xi32> = [0, 0, 0, 0, 268435455, 0, 0, 2, 0, 0, 33554431, 2, 5, 67108863, 1, 1073741819]

  - name: ordinary
    source: formula
    types: [i64]
    operands:
      - tensor<16xi64> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - tensor<16xi64> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16xi64> = [0, 0, 0, 0, 1152921504606846975, 0, 0, 2, 0, 0, 144115188075855871, 2, 5, 288230376151711743, 1, 4611686018427387899]

  - name: special_values
    source: formula
    tags: [special]
    types: [i2]
    operands:
      - tensor<8xi2> = [0, 0, 1, 1, -1, -1, -2, -2]
      - tensor<8xi2> = [0, 1, 0, 1, 0, 1, 0, 1]
    results:
      - tensor<8xi2> = [0, 0, 1, 0, -1, 1, -2, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i4]
    operands:
      - tensor<28xi4> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -8, -8, -8, -8, 7, 7, 7, 7, 4, 4, 4, 4, 5, 5, 5, 5]
      - tensor<28xi4> = [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3]
    results:
      - tensor<28xi4> = [0, 0, 0, 0, 1, 0, 0, 0, -1, 7, 3, 1, -8, 4, 2, 1, 7, 3, 1, 0, 4, 2, 1, 0, 5, 2, 1, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [i8]
    operands:
      - tensor<28xi8> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -128, -128, -128, -128, 127, 127, 127, 127, 64, 64, 64, 64, -91, -91, -91, -91]
      - tensor<28xi8> = [0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7]
    results:
      - tensor<28xi8> = [0, 0, 0, 0, 1, 0, 0, 0, -1, 127, 15, 1, -128, 64, 8, 1, 127, 63, 7, 0, 64, 32, 4, 0, -91, 82, 10, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i16]
    operands:
      - tensor<28xi16> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -32768, -32768, -32768, -32768, 32767, 32767, 32767, 32767, 16384, 16384, 16384, 16384, -23131, -23131, -23131, -23131]
      - tensor<28xi16> = [0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15]
    results:
      - tensor<28xi16> = [0, 0, 0, 0, 1, 0, 0, 0, -1, 32767, 255, 1, -32768, 16384, 128, 1, 32767, 16383, 127, 0, 16384, 8192, 64, 0, -23131, 21202, 165, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui2]
    operands:
      - tensor<8xui2> = [0, 0, 1, 1, 3, 3, 2, 2]
      - tensor<8xui2> = [0, 1, 0, 1, 0, 1, 0, 1]
    results:
      - tensor<8xui2> = [0, 0, 1, 0, 3, 1, 2, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui4]
    operands:
      - tensor<20xui4> = [0, 0, 0, 0, 1, 1, 1, 1, 15, 15, 15, 15, 8, 8, 8, 8, 5, 5, 5, 5]
      - tensor<20xui4> = [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3]
    results:
      - tensor<20xui4> = [0, 0, 0, 0, 1, 0, 0, 0, 15, 7, 3, 1, 8, 4, 2, 1, 5, 2, 1, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui8]
    operands:
      - tensor<20xui8> = [0, 0, 0, 0, 1, 1, 1, 1, 255, 255, 255, 255, 128, 128, 128, 128, 165, 165, 165, 165]
      - tensor<20xui8> = [0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7]
    results:
      - tensor<20xui8> = [0, 0, 0, 0, 1, 0, 0, 0, 255, 127, 15, 1, 128, 64, 8, 1, 165, 82, 10, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui16]
    operands:
      - tensor<20xui16> = [0, 0, 0, 0, 1, 1, 1, 1, 65535, 65535, 65535, 65535, 32768, 32768, 32768, 32768, 42405, 42405, 42405, 42405]
      - tensor<20xui16> = [0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15]
    results:
      - tensor<20xui16> = [0, 0, 0, 0, 1, 0, 0, 0, 65535, 32767, 255, 1, 32768, 16384, 128, 1, 42405, 21202, 165, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui32]
    operands:
      - tensor<20xui32> = [0, 0, 0, 0, 1, 1, 1, 1, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 2147483648, 2147483648, 2147483648, 2779096485, 2779096485, 2779096485, 2779096485]
      - tensor<20xui32> = [0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31]
    results:
      - tensor<20xui32> = [0, 0, 0, 0, 1, 0, 0, 0, 4294967295, 2147483647, 65535, 1, 2147483648, 1073741824, 32768, 1, 2779096485, 1389548242, 42405, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui64]
    operands:
      - tensor<20xui64> = [0, 0, 0, 0, 1, 1, 1, 1, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 9223372036854775808, 9223372036854775808, 9223372036854775808, 9223372036854775808, 11936128518282651045, 11936128518282651045, 11936128518282651045, 11936128518282651045]
      - tensor<20xui64> = [0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63]
    results:
      - tensor<20xui64> = [0, 0, 0, 0, 1, 0, 0, 0, 18446744073709551615, 9223372036854775807, 4294967295, 1, 9223372036854775808, 4611686018427387904, 2147483648, 1, 11936128518282651045, 5968064259141325522, 2779096485, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811]
      - tensor<28xi32> = [0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31]
    results:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 0, 0, 0, -1, 2147483647, 65535, 1, -2147483648, 1073741824, 32768, 1, 2147483647, 1073741823, 32767, 0, 1073741824, 536870912, 16384, 0, -1515870811, 1389548242, 42405, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i64]
    operands:
      - tensor<28xi64> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571]
      - tensor<28xi64> = [0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63]
    results:
      - tensor<28xi64> = [0, 0, 0, 0, 1, 0, 0, 0, -1, 9223372036854775807, 4294967295, 1, -9223372036854775808, 4611686018427387904, 2147483648, 1, 9223372036854775807, 4611686018427387903, 2147483647, 0, 4611686018427387904, 2305843009213693952, 1073741824, 0, -6510615555426900571, 5968064259141325522, 2779096485, 1]

  - name: long
    source: formula
    tags: [long]
    types: [i8]
    operands:
      - tensor<67xi8> = [0, 90, -1, 2, 12, -20, 6, 5, -20, 1, -2, -85, -85, 5, 0, -20, 0, 2, -3, 1, 3, 0, -7, -3, -2, -2, 90, 1, 1, 0, 6, 37, -85, -2, -20, 1, -3, 0, 2, 1, -85, -2, 1, 37, -3, 1, -3, 2, -2, -20, -20, -20, 2, 0, -85, -3, -2, 1, 5, 5, -2, -2, 3, 5, 0, -2, 3]
      - tensor<67xi8> = [6, 1, 3, 0, 6, 3, 0, 4, 4, 6, 1, 7, 1, 6, 4, 4, 2, 5, 0, 7, 4, 2, 5, 3, 4, 1, 1, 6, 7, 5, 3, 7, 7, 4, 3, 2, 3, 7, 1, 6, 4, 4, 0, 4, 6, 2, 6, 5, 1, 4, 4, 6, 2, 7, 7, 7, 5, 7, 6, 4, 1, 5, 6, 3, 0, 5, 3]
    results:
      - tensor<67xi8> = [0, 45, 31, 2, 0, 29, 6, 0, 14, 0, 127, 1, 85, 0, 0, 14, 0, 0, -3, 0, 0, 0, 7, 31, 15, 127, 45, 0, 0, 0, 0, 0, 1, 15, 29, 0, 31, 0, 1, 0, 10, 15, 1, 2, 3, 0, 3, 0, 127, 14, 14, 3, 0, 0, 1, 1, 7, 0, 0, 0, 127, 7, 0, 0, 0, 7, 0]

  - name: long
    source: formula
    tags: [long]
    types: [i32]
    operands:
      - tensor<67xi32> = [0, 90, -1, 2, 12, -20, 6, 5, -20, 1, -2, -85, -85, 5, 0, -20, 0, 2, -3, 1, 3, 0, -7, -3, -2, -2, 90, 1, 1, 0, 6, 37, -85, -2, -20, 1, -3, 0, 2, 1, -85, -2, 1, 37, -3, 1, -3, 2, -2, -20, -20, -20, 2, 0, -85, -3, -2, 1, 5, 5, -2, -2, 3, 5, 0, -2, 3]
      - tensor<67xi32> = [6, 1, 3, 0, 6, 3, 0, 4, 4, 6, 1, 7, 1, 6, 4, 4, 2, 5, 0, 7, 4, 2, 5, 3, 4, 1, 1, 6, 7, 5, 3, 7, 7, 4, 3, 2, 3, 7, 1, 6, 4, 4, 0, 4, 6, 2, 6, 5, 1, 4, 4, 6, 2, 7, 7, 7, 5, 7, 6, 4, 1, 5, 6, 3, 0, 5, 3]
    results:
      - tensor<67xi32> = [0, 45, 536870911, 2, 0, 536870909, 6, 0, 268435454, 0, 2147483647, 33554431, 2147483605, 0, 0, 268435454, 0, 0, -3, 0, 0, 0, 134217727, 536870911, 268435455, 2147483647, 45, 0, 0, 0, 0, 0, 33554431, 268435455, 536870909, 0, 536870911, 0, 1, 0, 268435450, 268435455, 1, 2, 67108863, 0, 67108863, 0, 2147483647, 268435454, 268435454, 67108863, 0, 0, 33554431, 33554431, 134217727, 0, 0, 0, 2147483647, 134217727, 0, 0, 0, 134217727, 0]

  - name: scalar
    source: formula
    tags: [scalar]
    types: [i32]
    operands:
      - tensor<i32> = -3
      - tensor<i32> = 1
    results:
      - tensor<i32> = 2147483646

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
      - tensor<2x1x3xi32> = [[[0, 2, 3]], [[2147483647, 0, 67108863]]]

  - name: matrix_dynamic
    source: formula
    tags: [dynamic]
    types: [i32]
    operands:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[90, -20, -7], [2, -3, 3]]
      - tensor<2x3xi32> as tensor<?x?xi32> = [[1, 2, 0], [7, 7, 6]]
    results:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[45, 1073741819, -7], [0, 33554431, 0]]

  - name: matrix_dynamic_operands
    source: formula
    tags: [dynamic]
    types: [i32]
    operands:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[90, -20, -7], [2, -3, 3]]
      - tensor<2x3xi32> = [[1, 2, 0], [7, 7, 6]]
    results:
      - tensor<2x3xi32> = [[45, 1073741819, -7], [0, 33554431, 0]]

  - name: large_33x31x65
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<33x31x65xi32> = integers(6201, 0, 1073741823)
      - tensor<33x31x65xi32> = integers(6202, 0, 4)
    results:
      - tensor<33x31x65xi32> = digest(a8cebfaef4afd928)

  - name: c1_result_shape
    breaks: shift_right_logical.C1
    operands: [tensor<2x3xi32>, tensor<2x3xi32>]
    results: [tensor<2x4xi32>]

  - name: c1_result_rank
    breaks: shift_right_logical.C1
    operands: [tensor<2x3xi32>, tensor<2x3xi32>]
    results: [tensor<2x3x1xi32>]

  - name: c1_result_element_type
    breaks: shift_right_logical.C1
    operands: [tensor<2x3xi32>, tensor<2x3xi32>]
    results: [tensor<2x3xi64>]

  - name: c1_lhs_shape
    breaks: shift_right_logical.C1
    operands: [tensor<3x3xi32>, tensor<2x3xi32>]
    results: [tensor<2x3xi32>]

  - name: c1_rhs_is_not_broadcast
    breaks: shift_right_logical.C1
    operands: [tensor<2x3xi32>, tensor<1x3xi32>]
    results: [tensor<2x3xi32>]

  - name: c1_rhs_is_scalar
    breaks: shift_right_logical.C1
    operands: [tensor<2x3xi32>, tensor<i32>]
    results: [tensor<2x3xi32>]

  - name: c1_rhs_element_type
    breaks: shift_right_logical.C1
    operands: [tensor<2x3xi32>, tensor<2x3xi64>]
    results: [tensor<2x3xi32>]

  - name: c1_static_sizes_beside_dynamic
    breaks: shift_right_logical.C1
    operands:
      - tensor<?x3xi32>
      - tensor<2x4xi32>
    results:
      - tensor<?x?xi32>

  - name: i1_boolean
    breaks: shift_right_logical.I1
    also: [shift_right_logical.I2]
    operands: [tensor<2xi1>, tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_float
    breaks: shift_right_logical.I1
    also: [shift_right_logical.I2]
    operands: [tensor<2xf32>, tensor<2xf32>]
    results: [tensor<2xf32>]

  - name: i1_complex
    breaks: shift_right_logical.I1
    also: [shift_right_logical.I2]
    operands: [tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>]
    results: [tensor<2xcomplex<f32>>]

  - name: i1_quantized
    breaks: shift_right_logical.I1
    also: [shift_right_logical.I2]
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>

  - name: i1_per_axis
    breaks: shift_right_logical.I1
    also: [shift_right_logical.I2]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: shift_right_logical
    operands:
      - '!stablehlo.token'
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  # Add vectors below this line. The generators rewrite everything above it.
