version: 1
op: constant
vectors:
  - name: matrix
    source: formula
    types: [i2]
    attributes:
      value: 'dense<[[0, -1, -1], [1, 0, -2]]> : tensor<2x3xi2>'
    results:
      - tensor<2x3xi2> = [[0, -1, -1], [1, 0, -2]]

  - name: matrix
    source: formula
    types: [i4, ui4]
    attributes:
      value: 'dense<[[0, 6, 1], [3, 2, 4]]> : tensor<2x3x$T>'
    results:
      - tensor<2x3x$T> = [[0, 6, 1], [3, 2, 4]]

  - name: matrix
    source: formula
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64]
    attributes:
      value: 'dense<[[6, 5, 1], [3, 2, 4]]> : tensor<2x3x$T>'
    results:
      - tensor<2x3x$T> = [[6, 5, 1], [3, 2, 4]]

  - name: matrix
    source: formula
    types: [ui2]
    attributes:
      value: 'dense<[[2, 1, 1], [3, 2, 0]]> : tensor<2x3xui2>'
    results:
      - tensor<2x3xui2> = [[2, 1, 1], [3, 2, 0]]

  - name: matrix
    source: formula
    types: [f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    attributes:
      value: 'dense<[[0.0, 6.0, 1.0], [3.0, 2.0, 4.0]]> : tensor<2x3x$T>'
    results:
      - tensor<2x3x$T> = [[0, 6, 1], [3, 2, 4]]

  - name: matrix
    source: formula
    types: [f8E8M0FNU]
    attributes:
      value: 'dense<[[2.0, 1.0, 2.0], [8.0, 4.0, 16.0]]> : tensor<2x3xf8E8M0FNU>'
    results:
      - tensor<2x3xf8E8M0FNU> = [[2, 1, 2], [8, 4, 16]]

  - name: matrix
    source: formula
    types: [bf16, f16, f32, f64]
    attributes:
      value: 'dense<[[6.0, 5.0, 1.0], [3.0, 2.0, 4.0]]> : tensor<2x3x$T>'
    results:
      - tensor<2x3x$T> = [[6, 5, 1], [3, 2, 4]]

  - name: matrix
    source: formula
    types: [complex<f32>, complex<f64>]
    attributes:
      value: 'dense<[[(6.0, -6.5), (5.0, -5.5), (1.0, -1.5)], [(3.0, -3.5), (2.0, -2.5), (4.0, -4.5)]]> : tensor<2x3x$T>'
    results:
      - tensor<2x3x$T> = [[(6, -6.5), (5, -5.5), (1, -1.5)], [(3, -3.5), (2, -2.5), (4, -4.5)]]

  - name: matrix
    source: formula
    types: [i1]
    attributes:
      value: 'dense<[[false, true, true], [true, false, false]]> : tensor<2x3xi1>'
    results:
      - tensor<2x3xi1> = [[0, 1, 1], [1, 0, 0]]

  - name: matrix
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    attributes:
      value: 'dense<[[6.0, 5.0, 1.0], [3.0, 2.0, 4.0]]> : tensor<2x3xtf32>'
    results:
      - tensor<2x3xtf32> = [[6, 5, 1], [3, 2, 4]]

  - name: matrix_quantized
    source: formula
    tags: [quantized]
    attributes:
      value: 'dense<[[6, 5, 1], [3, 2, 4]]> : tensor<2x3xi8>'
    results:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5, 1], [3, 2, 4]]

  - name: special_values
    source: formula
    tags: [special]
    types: [i2]
    attributes:
      value: 'dense<[0, 1, -1, -2]> : tensor<4xi2>'
    results:
      - tensor<4xi2> = [0, 1, -1, -2]

  - name: special_values
    source: formula
    tags: [special]
    types: [i4]
    attributes:
      value: 'dense<[0, 1, -1, -8, 7, 4, 5]> : tensor<7xi4>'
    results:
      - tensor<7xi4> = [0, 1, -1, -8, 7, 4, 5]

  - name: special_values
    source: formula
    tags: [special]
    types: [i8]
    attributes:
      value: 'dense<[0, 1, -1, -128, 127, 64, -91]> : tensor<7xi8>'
    results:
      - tensor<7xi8> = [0, 1, -1, -128, 127, 64, -91]

  - name: special_values
    source: formula
    tags: [special]
    types: [i16]
    attributes:
      value: 'dense<[0, 1, -1, -32768, 32767, 16384, -23131]> : tensor<7xi16>'
    results:
      - tensor<7xi16> = [0, 1, -1, -32768, 32767, 16384, -23131]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui2]
    attributes:
      value: 'dense<[0, 1, 3, 2]> : tensor<4xui2>'
    results:
      - tensor<4xui2> = [0, 1, 3, 2]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui4]
    attributes:
      value: 'dense<[0, 1, 15, 8, 5]> : tensor<5xui4>'
    results:
      - tensor<5xui4> = [0, 1, 15, 8, 5]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui8]
    attributes:
      value: 'dense<[0, 1, 255, 128, 165]> : tensor<5xui8>'
    results:
      - tensor<5xui8> = [0, 1, 255, 128, 165]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui16]
    attributes:
      value: 'dense<[0, 1, 65535, 32768, 42405]> : tensor<5xui16>'
    results:
      - tensor<5xui16> = [0, 1, 65535, 32768, 42405]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui32]
    attributes:
      value: 'dense<[0, 1, 4294967295, 2147483648, 2779096485]> : tensor<5xui32>'
    results:
      - tensor<5xui32> = [0, 1, 4294967295, 2147483648, 2779096485]

  - name: special_values
    source: formula
    tags: [special]
    types: [ui64]
    attributes:
      value: 'dense<[0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045]> : tensor<5xui64>'
    results:
      - tensor<5xui64> = [0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045]

  - name: special_values
    source: formula
    tags: [special]
    types: [bf16]
    attributes:
      value: 'dense<[0.0, -0.0, 1.0, -1.0, 0x7F80, 0xFF80, 0x7FC0, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38]> : tensor<11xbf16>'
    results:
      - tensor<11xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38]

  - name: special_values
    source: formula
    tags: [special]
    types: [f16]
    attributes:
      value: 'dense<[0.0, -0.0, 1.0, -1.0, 0x7C00, 0xFC00, 0x7E00, 65504.0, -65504.0, 6.104e-05, -6.104e-05]> : tensor<11xf16>'
    results:
      - tensor<11xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 6.104e-05, -6.104e-05]

  - name: special_values
    source: formula
    tags: [special]
    types: [f32]
    attributes:
      value: 'dense<[0.0, -0.0, 1.0, -1.0, 0x7F800000, 0xFF800000, 0x7FC00000, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38]> : tensor<11xf32>'
    results:
      - tensor<11xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38]

  - name: special_values
    source: formula
    tags: [special]
    types: [f64]
    attributes:
      value: 'dense<[0.0, -0.0, 1.0, -1.0, 0x7FF0000000000000, 0xFFF0000000000000, 0x7FF8000000000000, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308]> : tensor<11xf64>'
    results:
      - tensor<11xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308]

  - name: special_values
    source: formula
    tags: [special]
    types: [i32]
    attributes:
      value: 'dense<[0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]> : tensor<7xi32>'
    results:
      - tensor<7xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]

  - name: special_values
    source: formula
    tags: [special]
    types: [i64]
    attributes:
      value: 'dense<[0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571]> : tensor<7xi64>'
    results:
      - tensor<7xi64> = [0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571]

  - name: scalar
    source: formula
    tags: [scalar]
    types: [f32]
    attributes:
      value: 'dense<-2.5> : tensor<f32>'
    results:
      - tensor<f32> = -2.5

  - name: empty
    source: formula
    tags: [empty]
    types: [f32]
    attributes:
      value: 'dense<> : tensor<0x2xf32>'
    results:
      - tensor<0x2xf32> = []

  - name: splat
    source: formula
    tags: [long]
    types: [i32]
    attributes:
      value: 'dense<7> : tensor<2x35xi32>'
    results:
      - tensor<2x35xi32> = [[7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7], [7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7]]

  - name: hexadecimal_string
    source: formula
    types: [i32]
    attributes:
      value: 'dense<"0x01000000FEFFFFFF"> : tensor<2xi32>'
    results:
      - tensor<2xi32> = [1, -2]

  - name: per_axis_quantized
    source: formula
    tags: [quantized]
    attributes:
      value: 'dense<[[6, 5, 1], [3, 2, 4]]> : tensor<2x3xi8>'
    results:
      - tensor<2x3x!quant.uniform<i8:f32:1, {0.25:-1, 0.5:0, 1.0:1}>> = [[6, 5, 1], [3, 2, 4]]

  - name: c1_shape
    breaks: constant.C1
    attributes:
      value: 'dense<1.0> : tensor<2xf32>'
    results: [tensor<3xf32>]

  - name: c1_element_type
    breaks: constant.C1
    attributes:
      value: 'dense<1.0> : tensor<2xf32>'
    results: [tensor<2xf64>]

  - name: c1_storage_type
    breaks: constant.C1
    attributes:
      value: 'dense<1> : tensor<2xi16>'
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>>

  # Add vectors below this line. The generators rewrite everything above it.
