version: 2
op: shift_right_arithmetic
vectors:
  - name: ordinary
    source: formula
    types: [i2]
    operands:
      - tensor<8xi2> = [-1, -1, -2, 0, 1, -2, 0, 1]
      - tensor<8xi2> = [1, 0, 0, 0, 0, 1, 1, 1]
    results:
      - tensor<8xi2> = [-1, -1, -2, 0, 1, -1, 0, 0]

  - name: ordinary
    source: formula
    types: [i4]
    operands:
      - tensor<16xi4> = [3, 3, 2, -1, -2, 3, 1, 6, 2, -1, 6, 1, 5, 0, 0, -1]
      - tensor<16xi4> = [3, 2, 0, 3, 2, 1, 0, 0, 2, 2, 3, 2, 3, 0, 2, 1]
    results:
      - tensor<16xi4> = [0, 0, 2, -1, -1, 1, 1, 6, 0, -1, 0, 0, 0, 0, 0, -1]

  - name: ordinary
    source: formula
    types: [i8, i16, i32, i64]
    operands:
      - tensor<16x$T> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - tensor<16x$T> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16x$T> = [0, 0, 0, 0, -1, 0, 0, 2, 0, 0, -1, 2, 5, -1, 1, -5]

  - name: ordinary
    source: formula
    types: [ui2]
    operands:
      - tensor<8xui2> = [1, 1, 2, 0, 2, 3, 3, 0]
      - tensor<8xui2> = [1, 0, 0, 0, 1, 0, 1, 1]
    results:
      - tensor<8xui2> = [0, 1, 2, 0, 3, 3, 3, 0]

  - name: ordinary
    source: formula
    types: [ui4]
    operands:
      - tensor<16xui4> = [3, 3, 2, 12, 3, 1, 6, 2, 12, 6, 1, 5, 0, 0, 12, 12]
      - tensor<16xui4> = [3, 2, 0, 3, 1, 0, 0, 2, 2, 3, 2, 3, 0, 2, 1, 0]
    results:
      - tensor<16xui4> = [0, 0, 2, 15, 1, 1, 6, 0, 15, 0, 0, 0, 0, 0, 14, 12]

  - name: ordinary
    source: formula
    types: [ui8, ui16, ui32, ui64]
    operands:
      - tensor<16x$T> = [5, 3, 2, 0, 3, 37, 2, 0, 3, 37, 90, 90, 2, 1, 12, 37]
      - tensor<16x$T> = [4, 3, 5, 5, 2, 7, 0, 4, 6, 4, 4, 6, 7, 7, 3, 2]
    results:
      - tensor<16x$T> = [0, 0, 0, 0, 0, 0, 2, 0, 0, 2, 5, 1, 0, 0, 1, 9]

  - name: special_values
    source: formula
    tags: [special]
    types: [i2]
    operands:
      - tensor<8xi2> = [0, 0, 1, 1, -1, -1, -2, -2]
      - tensor<8xi2> = [0, 1, 0, 1, 0, 1, 0, 1]
    results:
      - tensor<8xi2> = [0, 0, 1, 0, -1, -1, -2, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i4]
    operands:
      - tensor<28xi4> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -8, -8, -8, -8, 7, 7, 7, 7, 4, 4, 4, 4, 5, 5, 5, 5]
      - tensor<28xi4> = [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3]
    results:
      - tensor<28xi4> = [0, 0, 0, 0, 1, 0, 0, 0, -1, -1, -1, -1, -8, -4, -2, -1, 7, 3, 1, 0, 4, 2, 1, 0, 5, 2, 1, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [i8]
    operands:
      - tensor<28xi8> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -128, -128, -128, -128, 127, 127, 127, 127, 64, 64, 64, 64, -91, -91, -91, -91]
      - tensor<28xi8> = [0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7]
    results:
      - tensor<28xi8> = [0, 0, 0, 0, 1, 0, 0, 0, -1, -1, -1, -1, -128, -64, -8, -1, 127, 63, 7, 0, 64, 32, 4, 0, -91, -46, -6, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i16]
    operands:
      - tensor<28xi16> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -32768, -32768, -32768, -32768, 32767, 32767, 32767, 32767, 16384, 16384, 16384, 16384, -23131, -23131, -23131, -23131]
      - tensor<28xi16> = [0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15]
    results:
      - tensor<28xi16> = [0, 0, 0, 0, 1, 0, 0, 0, -1, -1, -1, -1, -32768, -16384, -128, -1, 32767, 16383, 127, 0, 16384, 8192, 64, 0, -23131, -11566, -91, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui2]
    operands:
      - tensor<8xui2> = [0, 0, 1, 1, 3, 3, 2, 2]
      - tensor<8xui2> = [0, 1, 0, 1, 0, 1, 0, 1]
    results:
      - tensor<8xui2> = [0, 0, 1, 0, 3, 3, 2, 3]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui4]
    operands:
      - tensor<20xui4> = [0, 0, 0, 0, 1, 1, 1, 1, 15, 15, 15, 15, 8, 8, 8, 8, 5, 5, 5, 5]
      - tensor<20xui4> = [0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3]
    results:
      - tensor<20xui4> = [0, 0, 0, 0, 1, 0, 0, 0, 15, 15, 15, 15, 8, 12, 14, 15, 5, 2, 1, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui8]
    operands:
      - tensor<20xui8> = [0, 0, 0, 0, 1, 1, 1, 1, 255, 255, 255, 255, 128, 128, 128, 128, 165, 165, 165, 165]
      - tensor<20xui8> = [0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7, 0, 1, 4, 7]
    results:
      - tensor<20xui8> = [0, 0, 0, 0, 1, 0, 0, 0, 255, 255, 255, 255, 128, 192, 248, 255, 165, 210, 250, 255]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui16]
    operands:
      - tensor<20xui16> = [0, 0, 0, 0, 1, 1, 1, 1, 65535, 65535, 65535, 65535, 32768, 32768, 32768, 32768, 42405, 42405, 42405, 42405]
      - tensor<20xui16> = [0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15, 0, 1, 8, 15]
    results:
      - tensor<20xui16> = [0, 0, 0, 0, 1, 0, 0, 0, 65535, 65535, 65535, 65535, 32768, 49152, 65408, 65535, 42405, 53970, 65445, 65535]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui32]
    operands:
      - tensor<20xui32> = [0, 0, 0, 0, 1, 1, 1, 1, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 2147483648, 2147483648, 2147483648, 2779096485, 2779096485, 2779096485, 2779096485]
      - tensor<20xui32> = [0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31]
    results:
      - tensor<20xui32> = [0, 0, 0, 0, 1, 0, 0, 0, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 3221225472, 4294934528, 4294967295, 2779096485, 3537031890, 4294944165, 4294967295]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui64]
    operands:
      - tensor<20xui64> = [0, 0, 0, 0, 1, 1, 1, 1, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 9223372036854775808, 9223372036854775808, 9223372036854775808, 9223372036854775808, 11936128518282651045, 11936128518282651045, 11936128518282651045, 11936128518282651045]
      - tensor<20xui64> = [0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63]
    results:
      - tensor<20xui64> = [0, 0, 0, 0, 1, 0, 0, 0, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 9223372036854775808, 13835058055282163712, 18446744071562067968, 18446744073709551615, 11936128518282651045, 15191436295996101330, 18446744072193680805, 18446744073709551615]

  - name: special_values
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811]
      - tensor<28xi32> = [0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31]
    results:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 0, 0, 0, -1, -1, -1, -1, -2147483648, -1073741824, -32768, -1, 2147483647, 1073741823, 32767, 0, 1073741824, 536870912, 16384, 0, -1515870811, -757935406, -23131, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i64]
    operands:
      - tensor<28xi64> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571]
      - tensor<28xi64> = [0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63, 0, 1, 32, 63]
    results:
      - tensor<28xi64> = [0, 0, 0, 0, 1, 0, 0, 0, -1, -1, -1, -1, -9223372036854775808, -4611686018427387904, -2147483648, -1, 9223372036854775807, 4611686018427387903, 2147483647, 0, 4611686018427387904, 2305843009213693952, 1073741824, 0, -6510615555426900571, -3255307777713450286, -1515870811, -1]

  - name: long
    source: formula
    tags: [long]
    types: [i8, i32]
    operands:
      - tensor<67x$T> = [0, 90, -1, 2, 12, -20, 6, 5, -20, 1, -2, -85, -85, 5, 0, -20, 0, 2, -3, 1, 3, 0, -7, -3, -2, -2, 90, 1, 1, 0, 6, 37, -85, -2, -20, 1, -3, 0, 2, 1, -85, -2, 1, 37, -3, 1, -3, 2, -2, -20, -20, -20, 2, 0, -85, -3, -2, 1, 5, 5, -2, -2, 3, 5, 0, -2, 3]
      - tensor<67x$T> = [6, 1, 3, 0, 6, 3, 0, 4, 4, 6, 1, 7, 1, 6, 4, 4, 2, 5, 0, 7, 4, 2, 5, 3, 4, 1, 1, 6, 7, 5, 3, 7, 7, 4, 3, 2, 3, 7, 1, 6, 4, 4, 0, 4, 6, 2, 6, 5, 1, 4, 4, 6, 2, 7, 7, 7, 5, 7, 6, 4, 1, 5, 6, 3, 0, 5, 3]
    results:
      - tensor<67x$T> = [0, 45, -1, 2, 0, -3, 6, 0, -2, 0, -1, -1, -43, 0, 0, -2, 0, 0, -3, 0, 0, 0, -1, -1, -1, -1, 45, 0, 0, 0, 0, 0, -1, -1, -3, 0, -1, 0, 1, 0, -6, -1, 1, 2, -1, 0, -1, 0, -1, -2, -2, -1, 0, 0, -1, -1, -1, 0, 0, 0, -1, -1, 0, 0, 0, -1, 0]

  - name: scalar
    source: formula
    tags: [scalar]
    types: [i32]
    operands:
      - tensor<i32> = -3
      - tensor<i32> = 1
    results:
      - tensor<i32> = -2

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
      - tensor<2x1x3xi32> = [[[0, 2, 3]], [[-1, 0, -1]]]

  - name: matrix_dynamic
    source: formula
    tags: [dynamic]
    types: [i32]
    operands:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[90, -20, -7], [2, -3, 3]]
      - tensor<2x3xi32> as tensor<?x?xi32> = [[1, 2, 0], [7, 7, 6]]
    results:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[45, -5, -7], [0, -1, 0]]

  - name: matrix_dynamic_operands
    source: formula
    tags: [dynamic]
    types: [i32]
    operands:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[90, -20, -7], [2, -3, 3]]
      - tensor<2x3xi32> = [[1, 2, 0], [7, 7, 6]]
    results:
      - tensor<2x3xi32> = [[45, -5, -7], [0, -1, 0]]

  - name: large_257x259
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<257x259xi32> = integers(1001, -1073741823, 1073741823)
      - tensor<257x259xi32> = integers(1002, 0, 4)
    results:
      - tensor<257x259xi32> = digest(25f0bea7ea6077f3)

  - name: c1_result_shape
    breaks: shift_right_arithmetic.C1
    operands: [tensor<2x3xi32>, tensor<2x3xi32>]
    results: [tensor<2x4xi32>]

  - name: c1_result_rank
    breaks: shift_right_arithmetic.C1
    operands: [tensor<2x3xi32>, tensor<2x3xi32>]
    results: [tensor<2x3x1xi32>]

  - name: c1_result_element_type
    breaks: shift_right_arithmetic.C1
    operands: [tensor<2x3xi32>, tensor<2x3xi32>]
    results: [tensor<2x3xi64>]

  - name: c1_lhs_shape
    breaks: shift_right_arithmetic.C1
    operands: [tensor<3x3xi32>, tensor<2x3xi32>]
    results: [tensor<2x3xi32>]

  - name: c1_rhs_is_not_broadcast
    breaks: shift_right_arithmetic.C1
    operands: [tensor<2x3xi32>, tensor<1x3xi32>]
    results: [tensor<2x3xi32>]

  - name: c1_rhs_is_scalar
    breaks: shift_right_arithmetic.C1
    operands: [tensor<2x3xi32>, tensor<i32>]
    results: [tensor<2x3xi32>]

  - name: c1_rhs_element_type
    breaks: shift_right_arithmetic.C1
    operands: [tensor<2x3xi32>, tensor<2x3xi64>]
    results: [tensor<2x3xi32>]

  - name: c1_static_sizes_beside_dynamic
    breaks: shift_right_arithmetic.C1
    operands:
      - tensor<?x3xi32>
      - tensor<2x4xi32>
    results:
      - tensor<?x?xi32>

  - name: i1_boolean
    breaks: shift_right_arithmetic.I1
    also: [shift_right_arithmetic.I2]
    operands: [tensor<2xi1>, tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_float
    breaks: shift_right_arithmetic.I1
    also: [shift_right_arithmetic.I2]
    operands: [tensor<2xf32>, tensor<2xf32>]
    results: [tensor<2xf32>]

  - name: i1_complex
    breaks: shift_right_arithmetic.I1
    also: [shift_right_arithmetic.I2]
    operands: [tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>]
    results: [tensor<2xcomplex<f32>>]

  - name: i1_quantized
    breaks: shift_right_arithmetic.I1
    also: [shift_right_arithmetic.I2]
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>

  - name: i1_per_axis
    breaks: shift_right_arithmetic.I1
    also: [shift_right_arithmetic.I2]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: shift_right_arithmetic
    operands:
      - '!stablehlo.token'
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  # Add vectors below this line. The generators rewrite everything above it.
