version: 2
op: not
vectors:
  - name: ordinary
    source: formula
    types: [i2]
    operands:
      - tensor<4xi2> = [0, 1, -1, -2]
    results:
      - tensor<4xi2> = [-1, -2, 0, 1]

  - name: ordinary
    source: formula
    types: [i4]
    operands:
      - tensor<11xi4> = [0, 1, 2, 3, 5, 6, 7, -1, -2, -3, -7]
    results:
      - tensor<11xi4> = [-1, -2, -3, -4, -6, -7, -8, 0, 1, 2, 6]

  - name: ordinary
    source: formula
    types: [i8, i16, i32, i64]
    operands:
      - tensor<16x$T> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16x$T> = [-1, -2, -3, -4, -6, -7, -8, -13, -38, -91, 0, 1, 2, 6, 19, 84]

  - name: ordinary
    source: formula
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 2, 3]
    results:
      - tensor<4xui2> = [3, 2, 1, 0]

  - name: ordinary
    source: formula
    types: [ui4]
    operands:
      - tensor<8xui4> = [0, 1, 2, 3, 5, 6, 7, 12]
    results:
      - tensor<8xui4> = [15, 14, 13, 12, 10, 9, 8, 3]

  - name: ordinary
    source: formula
    types: [ui8]
    operands:
      - tensor<10xui8> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90]
    results:
      - tensor<10xui8> = [255, 254, 253, 252, 250, 249, 248, 243, 218, 165]

  - name: ordinary
    source: formula
    types: [ui16]
    operands:
      - tensor<10xui16> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90]
    results:
      - tensor<10xui16> = [65535, 65534, 65533, 65532, 65530, 65529, 65528, 65523, 65498, 65445]

  - name: ordinary
    source: formula
    types: [ui32]
    operands:
      - tensor<10xui32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90]
    results:
      - tensor<10xui32> = [4294967295, 4294967294, 4294967293, 4294967292, 4294967290, 4294967289, 4294967288, 4294967283, 4294967258, 4294967205]

  - name: ordinary
    source: formula
    types: [ui64]
    operands:
      - tensor<10xui64> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90]
    results:
      - tensor<10xui64> = [18446744073709551615, 18446744073709551614, 18446744073709551613, 18446744073709551612, 18446744073709551610, 18446744073709551609, 18446744073709551608, 18446744073709551603, 18446744073709551578, 18446744073709551525]

  - name: ordinary
    source: formula
    types: [i1]
    operands:
      - tensor<2xi1> = [0, 1]
    results:
      - tensor<2xi1> = [1, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [i2]
    operands:
      - tensor<4xi2> = [0, 1, -1, -2]
    results:
      - tensor<4xi2> = [-1, -2, 0, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i4]
    operands:
      - tensor<7xi4> = [0, 1, -1, -8, 7, 4, 5]
    results:
      - tensor<7xi4> = [-1, -2, 0, 7, -8, -5, -6]

  - name: special_values
    source: formula
    tags: [special]
    types: [i8]
    operands:
      - tensor<7xi8> = [0, 1, -1, -128, 127, 64, -91]
    results:
      - tensor<7xi8> = [-1, -2, 0, 127, -128, -65, 90]

  - name: special_values
    source: formula
    tags: [special]
    types: [i16]
    operands:
      - tensor<7xi16> = [0, 1, -1, -32768, 32767, 16384, -23131]
    results:
      - tensor<7xi16> = [-1, -2, 0, 32767, -32768, -16385, 23130]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 3, 2]
    results:
      - tensor<4xui2> = [3, 2, 0, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui4]
    operands:
      - tensor<5xui4> = [0, 1, 15, 8, 5]
    results:
      - tensor<5xui4> = [15, 14, 0, 7, 10]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui8]
    operands:
      - tensor<5xui8> = [0, 1, 255, 128, 165]
    results:
      - tensor<5xui8> = [255, 254, 0, 127, 90]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui16]
    operands:
      - tensor<5xui16> = [0, 1, 65535, 32768, 42405]
    results:
      - tensor<5xui16> = [65535, 65534, 0, 32767, 23130]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui32]
    operands:
      - tensor<5xui32> = [0, 1, 4294967295, 2147483648, 2779096485]
    results:
      - tensor<5xui32> = [4294967295, 4294967294, 0, 2147483647, 1515870810]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui64]
    operands:
      - tensor<5xui64> = [0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045]
    results:
      - tensor<5xui64> = [18446744073709551615, 18446744073709551614, 0, 9223372036854775807, 6510615555426900570]

  - name: special_values
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - tensor<7xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
    results:
      - tensor<7xi32> = [-1, -2, 0, 2147483647, -2147483648, -1073741825, 1515870810]

  - name: special_values
    source: formula
    tags: [special]
    types: [i64]
    operands:
      - tensor<7xi64> = [0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571]
    results:
      - tensor<7xi64> = [-1, -2, 0, 9223372036854775807, -9223372036854775808, -4611686018427387905, 6510615555426900570]

  - name: long
    source: formula
    tags: [long]
    types: [i8, i32]
    operands:
      - tensor<67x$T> = [6, -20, -3, 1, -1, -85, 7, 0, -3, 37, -85, 12, -20, -3, 2, -3, -1, 0, -3, 5, 6, -1, -2, 7, -7, -85, -20, 37, 5, 0, 90, 1, 12, -7, -85, 90, 7, -1, -3, 37, -85, -7, 7, 2, 12, 90, 12, 0, -85, -3, -3, 3, 37, -1, 12, 7, -20, 5, -2, 0, -85, -20, 2, 90, 90, -20, 0]
    results:
      - tensor<67x$T> = [-7, 19, 2, -2, 0, 84, -8, -1, 2, -38, 84, -13, 19, 2, -3, 2, 0, -1, 2, -6, -7, 0, 1, -8, 6, 84, 19, -38, -6, -1, -91, -2, -13, 6, 84, -91, -8, 0, 2, -38, 84, 6, -8, -3, -13, -91, -13, -1, 84, 2, 2, -4, -38, 0, -13, -8, 19, -6, 1, -1, 84, 19, -3, -91, -91, 19, -1]

  - name: scalar
    source: formula
    tags: [scalar]
    types: [i32]
    operands:
      - tensor<i32> = -20
    results:
      - tensor<i32> = 19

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
      - tensor<2x1x3xi32> = [[[0, -2, -38]], [[84, 2, -38]]]

  - name: matrix_dynamic
    source: formula
    tags: [dynamic]
    types: [i32]
    operands:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[-20, 3, 12], [3, 7, 2]]
    results:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[19, -4, -13], [-4, -8, -3]]

  - name: matrix_dynamic_operands
    source: formula
    tags: [dynamic]
    types: [i32]
    operands:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[-20, 3, 12], [3, 7, 2]]
    results:
      - tensor<2x3xi32> = [[19, -4, -13], [-4, -8, -3]]

  - name: large_257x259
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<257x259xi32> = integers(1001, -1073741823, 1073741823)
    results:
      - tensor<257x259xi32> = digest(fe185c2a8f810a3a)

  - name: large_33x31x65
    source: numpy
    tags: [large]
    types: [i1]
    operands:
      - tensor<33x31x65xi1> = integers(6201, 0, 1)
    results:
      - tensor<33x31x65xi1> = digest(05a9470f969a3b5c)

  - name: c1_result_shape
    breaks: not.C1
    operands: [tensor<2x3xi32>]
    results: [tensor<2x4xi32>]

  - name: c1_result_rank
    breaks: not.C1
    operands: [tensor<2x3xi32>]
    results: [tensor<2x3x1xi32>]

  - name: c1_result_element_type
    breaks: not.C1
    operands: [tensor<2x3xi32>]
    results: [tensor<2x3xi64>]

  - name: i1_float
    breaks: not.I1
    operands: [tensor<2xf32>]
    results: [tensor<2xf32>]

  - name: i1_complex
    breaks: not.I1
    operands: [tensor<2xcomplex<f32>>]
    results: [tensor<2xcomplex<f32>>]

  - name: i1_quantized
    breaks: not.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>

  - name: i1_per_axis
    breaks: not.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: not
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  # Add vectors below this line. The generators rewrite everything above it.
