version: 1
op: bitcast_convert
vectors:
  - name: to_i1
    source: formula
    types: [i1]
    operands:
      - tensor<2xi1> = [0, 1]
    results:
      - tensor<2xi1> = [0, 1]

  - name: to_ui2
    source: formula
    types: [i2]
    operands:
      - tensor<4xi2> = [0, 1, -1, -2]
    results:
      - tensor<4xui2> = [0, 1, 3, 2]

  - name: to_ui4
    source: formula
    types: [i4]
    operands:
      - tensor<11xi4> = [0, 1, 2, 3, 5, 6, 7, -1, -2, -8, 4]
    results:
      - tensor<11xui4> = [0, 1, 2, 3, 5, 6, 7, 15, 14, 8, 4]

  - name: to_ui4
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<11xf4E2M1FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 6, -6]
    results:
      - tensor<11xui4> = [1, 2, 3, 4, 5, 6, 9, 11, 12, 7, 15]

  - name: to_ui8
    source: formula
    types: [i8]
    operands:
      - tensor<12xi8> = [0, 1, 2, 3, 5, 6, 7, 12, 37, -128, 127, 64]
    results:
      - tensor<12xui8> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 128, 127, 64]

  - name: to_ui8
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<13xf8E3M4> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 15.5, -15.5, 0.25, 1.0625]
    results:
      - tensor<13xui8> = [32, 48, 56, 64, 72, 80, 160, 184, 192, 111, 239, 16, 49]

  - name: to_ui8
    source: formula
    types: [f8E4M3]
    operands:
      - tensor<14xf8E4M3> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 240, -240, 0.015625, 1.125, 15]
    results:
      - tensor<14xui8> = [48, 56, 60, 64, 68, 72, 176, 188, 192, 119, 247, 8, 57, 87]

  - name: to_ui8
    source: formula
    types: [f8E4M3FN]
    operands:
      - tensor<14xf8E4M3FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 448, -448, 0.015625, 1.125, 15]
    results:
      - tensor<14xui8> = [48, 56, 60, 64, 68, 72, 176, 188, 192, 126, 254, 8, 57, 87]

  - name: to_ui8
    source: formula
    types: [f8E4M3FNUZ]
    operands:
      - tensor<14xf8E4M3FNUZ> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 240, -240, 0.0078125, 1.125, 15]
    results:
      - tensor<14xui8> = [56, 64, 68, 72, 76, 80, 184, 196, 200, 127, 255, 8, 65, 95]

  - name: to_ui8
    source: formula
    types: [f8E4M3B11FNUZ]
    operands:
      - tensor<14xf8E4M3B11FNUZ> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 30, -30, 0.0009765625, 1.125, 15]
    results:
      - tensor<14xui8> = [80, 88, 92, 96, 100, 104, 208, 220, 224, 127, 255, 8, 89, 119]

  - name: to_ui8
    source: formula
    types: [f8E5M2]
    operands:
      - tensor<14xf8E5M2> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 57344, -57344, 6.1e-05, 1.25, 7]
    results:
      - tensor<14xui8> = [56, 60, 62, 64, 66, 68, 184, 190, 192, 123, 251, 4, 61, 71]

  - name: to_ui8
    source: formula
    types: [f8E5M2FNUZ]
    operands:
      - tensor<14xf8E5M2FNUZ> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 57344, -57344, 3.05e-05, 1.25, 7]
    results:
      - tensor<14xui8> = [60, 64, 66, 68, 70, 72, 188, 194, 196, 127, 255, 4, 65, 75]

  - name: to_ui8
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<9xf8E8M0FNU> = [0.5, 1, 2, 4, 0.125, 8, 0.015625, 1.7e+38, 1.18e-38]
    results:
      - tensor<9xui8> = [126, 127, 128, 129, 124, 130, 121, 254, 1]

  - name: to_ui16
    source: formula
    types: [i16]
    operands:
      - tensor<12xi16> = [0, 1, 2, 3, 5, 6, 7, 12, 37, -32768, 32767, 16384]
    results:
      - tensor<12xui16> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 32768, 32767, 16384]

  - name: to_ui16
    source: formula
    types: [bf16]
    operands:
      - tensor<14xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 3.3895e+38, -3.3895e+38, 1.18e-38, 1.0078125, 255]
    results:
      - tensor<14xui16> = [16128, 16256, 16320, 16384, 16448, 16512, 48896, 49088, 49152, 32639, 65407, 128, 16257, 17279]

  - name: to_ui16
    source: formula
    types: [f16]
    operands:
      - tensor<14xf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 65504, -65504, 6.104e-05, 1.0009765625, 2047]
    results:
      - tensor<14xui16> = [14336, 15360, 15872, 16384, 16896, 17408, 47104, 48640, 49152, 31743, 64511, 1024, 15361, 26623]

  - name: to_ui32
    source: formula
    types: [f32]
    operands:
      - tensor<14xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, 1.0000001, 16777215]
    results:
      - tensor<14xui32> = [1056964608, 1065353216, 1069547520, 1073741824, 1077936128, 1082130432, 3204448256, 3217031168, 3221225472, 2139095039, 4286578687, 8388608, 1065353217, 1266679807]

  - name: to_ui32
    source: formula
    types: [i32]
    operands:
      - tensor<12xi32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, -2147483648, 2147483647, 1073741824]
    results:
      - tensor<12xui32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 2147483648, 2147483647, 1073741824]

  - name: to_ui64
    source: formula
    types: [f64]
    operands:
      - tensor<14xf64> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, 1.0000000000000002, 9007199254740991.0]
    results:
      - tensor<14xui64> = [4602678819172646912, 4607182418800017408, 4609434218613702656, 4611686018427387904, 4613937818241073152, 4616189618054758400, 13826050856027422720, 13832806255468478464, 13835058055282163712, 9218868437227405311, 18442240474082181119, 4503599627370496, 4607182418800017409, 4845873199050653695]

  - name: to_ui64
    source: formula
    types: [i64]
    operands:
      - tensor<12xi64> = [0, 1, 2, 3, 5, 6, 7, 12, 37, -9223372036854775808, 9223372036854775807, 4611686018427387904]
    results:
      - tensor<12xui64> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 9223372036854775808, 9223372036854775807, 4611686018427387904]

  - name: to_i2
    source: formula
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 2, 3]
    results:
      - tensor<4xi2> = [0, 1, -2, -1]

  - name: to_i4
    source: formula
    types: [ui4]
    operands:
      - tensor<10xui4> = [0, 1, 2, 3, 5, 6, 7, 12, 15, 8]
    results:
      - tensor<10xi4> = [0, 1, 2, 3, 5, 6, 7, -4, -1, -8]

  - name: to_i8
    source: formula
    types: [ui8]
    operands:
      - tensor<11xui8> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 255, 128]
    results:
      - tensor<11xi8> = [0, 1, 2, 3, 5, 6, 7, 12, 37, -1, -128]

  - name: to_i16
    source: formula
    types: [ui16]
    operands:
      - tensor<11xui16> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 65535, 32768]
    results:
      - tensor<11xi16> = [0, 1, 2, 3, 5, 6, 7, 12, 37, -1, -32768]

  - name: to_i32
    source: formula
    types: [ui32]
    operands:
      - tensor<11xui32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 4294967295, 2147483648]
    results:
      - tensor<11xi32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, -1, -2147483648]

  - name: to_i64
    source: formula
    types: [ui64]
    operands:
      - tensor<11xui64> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 18446744073709551615, 9223372036854775808]
    results:
      - tensor<11xi64> = [0, 1, 2, 3, 5, 6, 7, 12, 37, -1, -9223372036854775808]

  - name: to_f4E2M1FN
    source: formula
    types: [ui4]
    operands:
      - tensor<11xui4> = [1, 2, 3, 4, 5, 6, 9, 11, 12, 7, 15]
    results:
      - tensor<11xf4E2M1FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 6, -6]

  - name: to_f6E2M3FN
    source: formula
    types: [f6E2M3FN]
    operands:
      - tensor<12xf6E2M3FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 7.5, -7.5, 1.125]
    results:
      - tensor<12xf6E2M3FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 7.5, -7.5, 1.125]

  - name: to_f6E3M2FN
    source: formula
    types: [f6E3M2FN]
    operands:
      - tensor<14xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 28, -28, 0.25, 1.25, 7]
    results:
      - tensor<14xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 28, -28, 0.25, 1.25, 7]

  - name: to_f8E3M4
    source: formula
    types: [ui8]
    operands:
      - tensor<13xui8> = [32, 48, 56, 64, 72, 80, 160, 184, 192, 111, 239, 16, 49]
    results:
      - tensor<13xf8E3M4> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 15.5, -15.5, 0.25, 1.0625]

  - name: to_f8E4M3
    source: formula
    types: [ui8]
    operands:
      - tensor<14xui8> = [48, 56, 60, 64, 68, 72, 176, 188, 192, 119, 247, 8, 57, 87]
    results:
      - tensor<14xf8E4M3> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 240, -240, 0.015625, 1.125, 15]

  - name: to_f8E4M3FN
    source: formula
    types: [ui8]
    operands:
      - tensor<14xui8> = [48, 56, 60, 64, 68, 72, 176, 188, 192, 126, 254, 8, 57, 87]
    results:
      - tensor<14xf8E4M3FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 448, -448, 0.015625, 1.125, 15]

  - name: to_f8E4M3FNUZ
    source: formula
    types: [ui8]
    operands:
      - tensor<14xui8> = [56, 64, 68, 72, 76, 80, 184, 196, 200, 127, 255, 8, 65, 95]
    results:
      - tensor<14xf8E4M3FNUZ> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 240, -240, 0.0078125, 1.125, 15]

  - name: to_f8E4M3B11FNUZ
    source: formula
    types: [ui8]
    operands:
      - tensor<14xui8> = [80, 88, 92, 96, 100, 104, 208, 220, 224, 127, 255, 8, 89, 119]
    results:
      - tensor<14xf8E4M3B11FNUZ> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 30, -30, 0.0009765625, 1.125, 15]

  - name: to_f8E5M2
    source: formula
    types: [ui8]
    operands:
      - tensor<14xui8> = [56, 60, 62, 64, 66, 68, 184, 190, 192, 123, 251, 4, 61, 71]
    results:
      - tensor<14xf8E5M2> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 57344, -57344, 6.1e-05, 1.25, 7]

  - name: to_f8E5M2FNUZ
    source: formula
    types: [ui8]
    operands:
      - tensor<14xui8> = [60, 64, 66, 68, 70, 72, 188, 194, 196, 127, 255, 4, 65, 75]
    results:
      - tensor<14xf8E5M2FNUZ> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 57344, -57344, 3.05e-05, 1.25, 7]

  - name: to_f8E8M0FNU
    source: formula
    types: [ui8]
    operands:
      - tensor<9xui8> = [126, 127, 128, 129, 124, 130, 121, 254, 1]
    results:
      - tensor<9xf8E8M0FNU> = [0.5, 1, 2, 4, 0.125, 8, 0.015625, 1.7e+38, 1.18e-38]

  - name: to_bf16
    source: formula
    types: [ui16]
    operands:
      - tensor<14xui16> = [16128, 16256, 16320, 16384, 16448, 16512, 48896, 49088, 49152, 32639, 65407, 128, 16257, 17279]
    results:
      - tensor<14xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 3.3895e+38, -3.3895e+38, 1.18e-38, 1.0078125, 255]

  - name: to_f16
    source: formula
    types: [ui16]
    operands:
      - tensor<14xui16> = [14336, 15360, 15872, 16384, 16896, 17408, 47104, 48640, 49152, 31743, 64511, 1024, 15361, 26623]
    results:
      - tensor<14xf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 65504, -65504, 6.104e-05, 1.0009765625, 2047]

  - name: to_f32
    source: formula
    types: [ui32]
    operands:
      - tensor<14xui32> = [1056964608, 1065353216, 1069547520, 1073741824, 1077936128, 1082130432, 3204448256, 3217031168, 3221225472, 2139095039, 4286578687, 8388608, 1065353217, 1266679807]
    results:
      - tensor<14xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, 1.0000001, 16777215]

  - name: to_f64
    source: formula
    types: [ui64]
    operands:
      - tensor<14xui64> = [4602678819172646912, 4607182418800017408, 4609434218613702656, 4611686018427387904, 4613937818241073152, 4616189618054758400, 13826050856027422720, 13832806255468478464, 13835058055282163712, 9218868437227405311, 18442240474082181119, 4503599627370496, 4607182418800017409, 4845873199050653695]
    results:
      - tensor<14xf64> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, 1.0000000000000002, 9007199254740991.0]

  - name: to_tf32
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<14xtf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 3.401e+38, -3.401e+38, 1.175e-38, 1.0009765625, 2047]
    results:
      - tensor<14xtf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 3.401e+38, -3.401e+38, 1.175e-38, 1.0009765625, 2047]

  - name: to_itself
    source: formula
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
    results:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]

  - name: special_values
    source: formula
    tags: [special]
    types: [bf16]
    operands:
      - tensor<4xbf16> = [0, -0.0, inf, -inf]
    results:
      - tensor<4xui16> = [0, 32768, 32640, 65408]

  - name: special_values
    source: formula
    tags: [special]
    types: [f16]
    operands:
      - tensor<4xf16> = [0, -0.0, inf, -inf]
    results:
      - tensor<4xui16> = [0, 32768, 31744, 64512]

  - name: special_values
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - tensor<4xf32> = [0, -0.0, inf, -inf]
    results:
      - tensor<4xui32> = [0, 2147483648, 2139095040, 4286578688]

  - name: special_values
    source: formula
    tags: [special]
    types: [f64]
    operands:
      - tensor<4xf64> = [0, -0.0, inf, -inf]
    results:
      - tensor<4xui64> = [0, 9223372036854775808, 9218868437227405312, 18442240474082181120]

  - name: like_parts_to_ui8
    source: formula
    types: [ui32]
    operands:
      - tensor<3xui32> = [16843009, 0, 1263225675]
    results:
      - tensor<3x4xui8> = [[1, 1, 1, 1], [0, 0, 0, 0], [75, 75, 75, 75]]

  - name: like_parts_to_ui8
    source: formula
    types: [ui4]
    operands:
      - tensor<3x2xui4> = [[1, 1], [0, 0], [11, 11]]
    results:
      - tensor<3xui8> = [17, 0, 187]

  - name: like_parts_to_ui8
    source: formula
    types: [i1]
    operands:
      - tensor<3x8xi1> = [[1, 1, 1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1, 1, 1]]
    results:
      - tensor<3xui8> = [255, 0, 255]

  - name: like_parts_to_ui32
    source: formula
    types: [ui8]
    operands:
      - tensor<3x4xui8> = [[1, 1, 1, 1], [0, 0, 0, 0], [75, 75, 75, 75]]
    results:
      - tensor<3xui32> = [16843009, 0, 1263225675]

  - name: like_parts_to_ui32
    source: formula
    types: [ui64]
    operands:
      - tensor<3xui64> = [4294967297, 0, 322122547275]
    results:
      - tensor<3x2xui32> = [[1, 1], [0, 0], [75, 75]]

  - name: low_bits_first_to_ui8
    source: formula
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<2xui32> = [1235996143, 1323088536]
    results:
      - tensor<2x4xui8> = [[239, 205, 171, 73], [152, 186, 220, 78]]

  - name: low_bits_first_to_ui8
    source: formula
    tags: [optional, convention]
    types: [ui4]
    operands:
      - tensor<2x2xui4> = [[15, 14], [8, 9]]
    results:
      - tensor<2xui8> = [239, 152]

  - name: low_bits_first_to_ui8
    source: formula
    tags: [optional, convention]
    types: [i1]
    operands:
      - tensor<2x8xi1> = [[1, 1, 1, 1, 0, 1, 1, 1], [0, 0, 0, 1, 1, 0, 0, 1]]
    results:
      - tensor<2xui8> = [239, 152]

  - name: low_bits_first_to_ui32
    source: formula
    tags: [optional, convention]
    types: [ui8]
    operands:
      - tensor<2x4xui8> = [[239, 205, 171, 73], [152, 186, 220, 78]]
    results:
      - tensor<2xui32> = [1235996143, 1323088536]

  - name: low_bits_first_to_ui32
    source: formula
    tags: [optional, convention]
    types: [ui64]
    operands:
      - tensor<2xui64> = [81985528142745071, 9102955792446569112]
    results:
      - tensor<2x2xui32> = [[1235996143, 19088743], [1323088536, 2119447056]]

  - name: like_parts_to_i16
    source: formula
    types: [f32]
    operands:
      - tensor<3xf32> = [9.1837e-41, 0, 6.887767e-39]
    results:
      - tensor<3x2xi16> = [[1, 1], [0, 0], [75, 75]]

  - name: like_parts_to_i16
    source: formula
    types: [i64]
    operands:
      - tensor<3xi64> = [281479271743489, 0, 21110945380761675]
    results:
      - tensor<3x4xi16> = [[1, 1, 1, 1], [0, 0, 0, 0], [75, 75, 75, 75]]

  - name: like_parts_to_i64
    source: formula
    types: [i16]
    operands:
      - tensor<3x4xi16> = [[1, 1, 1, 1], [0, 0, 0, 0], [75, 75, 75, 75]]
    results:
      - tensor<3xi64> = [281479271743489, 0, 21110945380761675]

  - name: low_bits_first_to_i16
    source: formula
    tags: [optional, convention]
    types: [f32]
    operands:
      - tensor<2xf32> = [1407421.875, 1851608064]
    results:
      - tensor<2x2xi16> = [[-12817, 18859], [-17768, 20188]]

  - name: low_bits_first_to_i16
    source: formula
    tags: [optional, convention]
    types: [i64]
    operands:
      - tensor<2xi64> = [81985528142745071, 9102955792446569112]
    results:
      - tensor<2x4xi16> = [[-12817, 18859, 17767, 291], [-17768, 20188, 12816, 32340]]

  - name: low_bits_first_to_i64
    source: formula
    tags: [optional, convention]
    types: [i16]
    operands:
      - tensor<2x4xi16> = [[-12817, 18859, 17767, 291], [-17768, 20188, 12816, 32340]]
    results:
      - tensor<2xi64> = [81985528142745071, 9102955792446569112]

  - name: like_parts_to_ui64
    source: formula
    types: [ui32]
    operands:
      - tensor<3x2xui32> = [[1, 1], [0, 0], [75, 75]]
    results:
      - tensor<3xui64> = [4294967297, 0, 322122547275]

  - name: low_bits_first_to_ui64
    source: formula
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<2x2xui32> = [[1235996143, 19088743], [1323088536, 2119447056]]
    results:
      - tensor<2xui64> = [81985528142745071, 9102955792446569112]

  - name: like_parts_to_i8
    source: formula
    types: [ui16]
    operands:
      - tensor<3xui16> = [257, 0, 19275]
    results:
      - tensor<3x2xi8> = [[1, 1], [0, 0], [75, 75]]

  - name: like_parts_to_ui16
    source: formula
    types: [i8]
    operands:
      - tensor<3x2xi8> = [[1, 1], [0, 0], [75, 75]]
    results:
      - tensor<3xui16> = [257, 0, 19275]

  - name: low_bits_first_to_i8
    source: formula
    tags: [optional, convention]
    types: [ui16]
    operands:
      - tensor<2xui16> = [52719, 47768]
    results:
      - tensor<2x2xi8> = [[-17, -51], [-104, -70]]

  - name: low_bits_first_to_ui16
    source: formula
    tags: [optional, convention]
    types: [i8]
    operands:
      - tensor<2x2xi8> = [[-17, -51], [-104, -70]]
    results:
      - tensor<2xui16> = [52719, 47768]

  - name: like_parts_to_ui4
    source: formula
    types: [ui8]
    operands:
      - tensor<3xui8> = [17, 0, 187]
    results:
      - tensor<3x2xui4> = [[1, 1], [0, 0], [11, 11]]

  - name: low_bits_first_to_ui4
    source: formula
    tags: [optional, convention]
    types: [ui8]
    operands:
      - tensor<2xui8> = [239, 152]
    results:
      - tensor<2x2xui4> = [[15, 14], [8, 9]]

  - name: like_parts_to_i1
    source: formula
    types: [ui8]
    operands:
      - tensor<3xui8> = [255, 0, 255]
    results:
      - tensor<3x8xi1> = [[1, 1, 1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1, 1, 1]]

  - name: low_bits_first_to_i1
    source: formula
    tags: [optional, convention]
    types: [ui8]
    operands:
      - tensor<2xui8> = [239, 152]
    results:
      - tensor<2x8xi1> = [[1, 1, 1, 1, 0, 1, 1, 1], [0, 0, 0, 1, 1, 0, 0, 1]]

  - name: like_parts_to_i4
    source: formula
    types: [i32]
    operands:
      - tensor<3xi32> = [286331153, 0, -1145324613]
    results:
      - tensor<3x8xi4> = [[1, 1, 1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 0, 0, 0, 0], [-5, -5, -5, -5, -5, -5, -5, -5]]

  - name: like_parts_to_i32
    source: formula
    types: [i4]
    operands:
      - tensor<3x8xi4> = [[1, 1, 1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 0, 0, 0, 0], [-5, -5, -5, -5, -5, -5, -5, -5]]
    results:
      - tensor<3xi32> = [286331153, 0, -1145324613]

  - name: low_bits_first_to_i4
    source: formula
    tags: [optional, convention]
    types: [i32]
    operands:
      - tensor<2xi32> = [1235996143, 1323088536]
    results:
      - tensor<2x8xi4> = [[-1, -2, -3, -4, -5, -6, -7, 4], [-8, -7, -6, -5, -4, -3, -2, 4]]

  - name: low_bits_first_to_i32
    source: formula
    tags: [optional, convention]
    types: [i4]
    operands:
      - tensor<2x8xi4> = [[-1, -2, -3, -4, -5, -6, -7, 4], [-8, -7, -6, -5, -4, -3, -2, 4]]
    results:
      - tensor<2xi32> = [1235996143, 1323088536]

  - name: like_parts_to_f32
    source: formula
    types: [i16]
    operands:
      - tensor<3x2xi16> = [[1, 1], [0, 0], [75, 75]]
    results:
      - tensor<3xf32> = [9.1837e-41, 0, 6.887767e-39]

  - name: low_bits_first_to_f32
    source: formula
    tags: [optional, convention]
    types: [i16]
    operands:
      - tensor<2x2xi16> = [[-12817, 18859], [-17768, 20188]]
    results:
      - tensor<2xf32> = [1407421.875, 1851608064]

  - name: scalar
    source: formula
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 1.5
    results:
      - tensor<i32> = 1069547520

  - name: scalar_to_parts
    source: formula
    types: [i32]
    operands:
      - tensor<i32> = 84215045
    results:
      - tensor<4xi8> = [5, 5, 5, 5]

  - name: parts_to_scalar
    source: formula
    types: [i8]
    operands:
      - tensor<4xi8> = [5, 5, 5, 5]
    results:
      - tensor<i32> = 84215045

  - name: empty
    source: formula
    tags: [empty]
    types: [i32]
    operands:
      - tensor<0x3xi32> = []
    results:
      - tensor<0x3x4xi8> = []

  - name: matrix_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]
    results:
      - tensor<2x3xi32> as tensor<?x?xi32> = [[1086324736, 1084227584, 1065353216], [1077936128, 1073741824, 1082130432]]

  - name: quantized_to_storage
    source: formula
    tags: [quantized]
    operands:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [-128, 5, 127]
    results:
      - tensor<3xi8> = [-128, 5, 127]

  - name: quantized_per_axis_to_storage
    source: formula
    tags: [quantized]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>> = [-128, 5]
    results:
      - tensor<2xui8> = [128, 5]

  - name: storage_to_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<3xui8> = [128, 5, 127]
    results:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [-128, 5, 127]

  - name: c1_same_width_shape
    breaks: bitcast_convert.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<3x2xi32>]

  - name: c1_same_width_rank
    breaks: bitcast_convert.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x1xi32>]

  - name: c1_narrower_without_new_dimension
    breaks: bitcast_convert.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3xi8>]

  - name: c1_narrower_too_few_parts
    breaks: bitcast_convert.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x3xi8>]

  - name: c1_narrower_too_many_parts
    breaks: bitcast_convert.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x5xi8>]

  - name: c1_narrower_leading_dimensions
    breaks: bitcast_convert.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x2x4xi8>]

  - name: c1_wider_keeps_rank
    breaks: bitcast_convert.C1
    operands: [tensor<3x2xf32>]
    results: [tensor<3x1xi64>]

  - name: c1_wider_part_count
    breaks: bitcast_convert.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2xi64>]

  - name: c1_wider_leading_dimensions
    breaks: bitcast_convert.C1
    operands: [tensor<3x2xf32>]
    results: [tensor<2xi64>]

  - name: c1_wider_from_scalar
    breaks: bitcast_convert.C1
    operands: [tensor<f32>]
    results: [tensor<i64>]

  - name: c2_from_complex
    breaks: bitcast_convert.C2
    operands: [tensor<2xcomplex<f32>>]
    results: [tensor<2xi64>]

  - name: c2_to_complex
    breaks: bitcast_convert.C2
    operands: [tensor<2xf64>]
    results: [tensor<2xcomplex<f32>>]

  - name: index_result
    breaks: bitcast_convert
    operands: [tensor<2xi64>]
    results: [tensor<2xindex>]

  - name: c1_widths_do_not_divide
    breaks: bitcast_convert.C1
    operands: [tensor<2xi8>]
    results: [tensor<2x1xf6E2M3FN>]

  - name: i1_index_elements
    breaks: bitcast_convert.I1
    operands: [tensor<2xindex>]
    results: [tensor<2xi64>]

  # Add vectors below this line. The generators rewrite everything above it.
