version: 2
op: convert
vectors:
  - name: to_i1
    source: formula
    types: [i2]
    operands:
      - tensor<4xi2> = [0, 1, -1, -2]
    results:
      - tensor<4xi1> = [0, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [i4]
    operands:
      - tensor<8xi4> = [0, 1, 2, -1, 6, -8, 7, 4]
    results:
      - tensor<8xi1> = [0, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [i8]
    operands:
      - tensor<9xi8> = [0, 1, 2, -1, 6, 100, -128, 127, 64]
    results:
      - tensor<9xi1> = [0, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [i16]
    operands:
      - tensor<10xi16> = [0, 1, 2, -1, 6, 100, 256, -32768, 32767, 16384]
    results:
      - tensor<10xi1> = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 2, 3]
    results:
      - tensor<4xi1> = [0, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [ui4]
    operands:
      - tensor<6xui4> = [0, 1, 2, 6, 15, 8]
    results:
      - tensor<6xi1> = [0, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [ui8]
    operands:
      - tensor<7xui8> = [0, 1, 2, 6, 100, 255, 128]
    results:
      - tensor<7xi1> = [0, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [ui16]
    operands:
      - tensor<8xui16> = [0, 1, 2, 6, 100, 256, 65535, 32768]
    results:
      - tensor<8xi1> = [0, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [ui32]
    operands:
      - tensor<8xui32> = [0, 1, 2, 6, 100, 256, 4294967295, 2147483648]
    results:
      - tensor<8xi1> = [0, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [ui64]
    operands:
      - tensor<8xui64> = [0, 1, 2, 6, 100, 256, 18446744073709551615, 9223372036854775808]
    results:
      - tensor<8xi1> = [0, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<10xf4E2M1FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -6, 1.5, 3]
    results:
      - tensor<10xi1> = [0, 1, 1, 1, 1, 0, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [f6E2M3FN]
    operands:
      - tensor<13xf6E2M3FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 7.5, -7.5, 1.125]
    results:
      - tensor<13xi1> = [0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [f6E3M2FN]
    operands:
      - tensor<14xf6E3M2FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 28, -28, 0.25, 1.25, 7]
    results:
      - tensor<14xi1> = [0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<17xf8E3M4> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 15.5, -15.5, 0.25, 1.0625]
    results:
      - tensor<17xi1> = [0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [f8E4M3]
    operands:
      - tensor<18xf8E4M3> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 240, -240, 0.015625, 1.125, 15]
    results:
      - tensor<18xi1> = [0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [f8E4M3FN]
    operands:
      - tensor<17xf8E4M3FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 256, nan, 448, -448, 0.015625, 1.125, 15]
    results:
      - tensor<17xi1> = [0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [f8E4M3FNUZ]
    operands:
      - tensor<15xf8E4M3FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 240, -240, 0.0078125, 1.125, 15]
    results:
      - tensor<15xi1> = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [f8E4M3B11FNUZ]
    operands:
      - tensor<15xf8E4M3B11FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 30, -30, 0.0009765625, 1.125, 15]
    results:
      - tensor<15xi1> = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [f8E5M2]
    operands:
      - tensor<18xf8E5M2> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 256, inf, -inf, nan, 57344, -57344, 6.1e-05, 1.25, 7]
    results:
      - tensor<18xi1> = [0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [f8E5M2FNUZ]
    operands:
      - tensor<15xf8E5M2FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, -3.5, 256, nan, 57344, -57344, 3.05e-05, 1.25, 7]
    results:
      - tensor<15xi1> = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<7xf8E8M0FNU> = [1, 2, 0.5, 256, nan, 1.7e+38, 1.18e-38]
    results:
      - tensor<7xi1> = [1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [bf16]
    operands:
      - tensor<20xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, 1.0078125, 255]
    results:
      - tensor<20xi1> = [0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [f16]
    operands:
      - tensor<20xf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 65504, -65504, 6.104e-05, 1.0009765625, 2047]
    results:
      - tensor<20xi1> = [0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [f32]
    operands:
      - tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, 1.0000001, 16777215]
    results:
      - tensor<20xi1> = [0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [f64]
    operands:
      - tensor<20xf64> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, 1.0000000000000002, 9007199254740991.0]
    results:
      - tensor<20xi1> = [0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<20xcomplex<f32>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (inf, 1.5), (-inf, 1.5), (nan, 1.5), (3.402823466e+38, 1.5), (-3.402823466e+38, 1.5), (1.1754944e-38, 1.5), (1.0000001, 1.5), (16777215, 1.5)]
    results:
      - tensor<20xi1> = [0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<20xcomplex<f64>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (inf, 1.5), (-inf, 1.5), (nan, 1.5), (1.7976931348623157e+308, 1.5), (-1.7976931348623157e+308, 1.5), (2.2250738585072014e-308, 1.5), (1.0000000000000002, 1.5), (9007199254740991.0, 1.5)]
    results:
      - tensor<20xi1> = [0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [i1]
    operands:
      - tensor<2xi1> = [0, 1]
    results:
      - tensor<2xi1> = [0, 1]

  - name: to_i1
    source: formula
    types: [i32]
    operands:
      - tensor<10xi32> = [0, 1, 2, -1, 6, 100, 256, -2147483648, 2147483647, 1073741824]
    results:
      - tensor<10xi1> = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i1
    source: formula
    types: [i64]
    operands:
      - tensor<10xi64> = [0, 1, 2, -1, 6, 100, 256, -9223372036854775808, 9223372036854775807, 4611686018427387904]
    results:
      - tensor<10xi1> = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i8
    source: formula
    types: [i2]
    operands:
      - tensor<4xi2> = [0, 1, -1, -2]
    results:
      - tensor<4xi8> = [0, 1, -1, -2]

  - name: to_i8
    source: formula
    types: [i4]
    operands:
      - tensor<8xi4> = [0, 1, 2, -1, 6, -8, 7, 4]
    results:
      - tensor<8xi8> = [0, 1, 2, -1, 6, -8, 7, 4]

  - name: to_i8
    source: formula
    types: [i8]
    operands:
      - tensor<9xi8> = [0, 1, 2, -1, 6, 100, -128, 127, 64]
    results:
      - tensor<9xi8> = [0, 1, 2, -1, 6, 100, -128, 127, 64]

  - name: to_i8
    source: formula
    types: [i16, i32, i64]
    operands:
      - tensor<9x$T> = [0, 1, 2, -1, 6, 100, -128, 127, 64]
    results:
      - tensor<9xi8> = [0, 1, 2, -1, 6, 100, -128, 127, 64]

  - name: to_i8
    source: formula
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 2, 3]
    results:
      - tensor<4xi8> = [0, 1, 2, 3]

  - name: to_i8
    source: formula
    types: [ui4]
    operands:
      - tensor<6xui4> = [0, 1, 2, 6, 15, 8]
    results:
      - tensor<6xi8> = [0, 1, 2, 6, 15, 8]

  - name: to_i8
    source: formula
    types: [ui8, ui16, ui32, ui64]
    operands:
      - tensor<7x$T> = [0, 1, 2, 6, 100, 127, 64]
    results:
      - tensor<7xi8> = [0, 1, 2, 6, 100, 127, 64]

  - name: to_i8
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<10xf4E2M1FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -6, 1.5, 3]
    results:
      - tensor<10xi8> = [0, 1, 2, -1, 6, 0, 0, -6, 1, 3]

  - name: to_i8
    source: formula
    types: [f6E2M3FN]
    operands:
      - tensor<13xf6E2M3FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 7.5, -7.5, 1.125]
    results:
      - tensor<13xi8> = [0, 1, 2, -1, 6, 0, 0, 0, 2, -3, 7, -7, 1]

  - name: to_i8
    source: formula
    types: [f6E3M2FN]
    operands:
      - tensor<14xf6E3M2FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 28, -28, 0.25, 1.25, 7]
    results:
      - tensor<14xi8> = [0, 1, 2, -1, 6, 0, 0, 0, -3, 28, -28, 0, 1, 7]

  - name: to_i8
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<14xf8E3M4> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 15.5, -15.5, 0.25, 1.0625]
    results:
      - tensor<14xi8> = [0, 1, 2, -1, 6, 0, 0, 0, 2, -3, 15, -15, 0, 1]

  - name: to_i8
    source: formula
    types: [f8E4M3, f8E4M3FN]
    operands:
      - tensor<15x$T> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 0.015625, 1.125, 15, -128, 64]
    results:
      - tensor<15xi8> = [0, 1, 2, -1, 6, 0, 0, 0, 2, -3, 0, 1, 15, -128, 64]

  - name: to_i8
    source: formula
    types: [f8E4M3FNUZ]
    operands:
      - tensor<14xf8E4M3FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, 0.0078125, 1.125, 15, -128, 64]
    results:
      - tensor<14xi8> = [0, 1, 2, -1, 6, 0, 0, 2, -3, 0, 1, 15, -128, 64]

  - name: to_i8
    source: formula
    types: [f8E4M3B11FNUZ]
    operands:
      - tensor<14xf8E4M3B11FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, 30, -30, 0.0009765625, 1.125, 15]
    results:
      - tensor<14xi8> = [0, 1, 2, -1, 6, 0, 0, 2, -3, 30, -30, 0, 1, 15]

  - name: to_i8
    source: formula
    types: [f8E5M2]
    operands:
      - tensor<14xf8E5M2> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 6.1e-05, 1.25, 7, -128, 64]
    results:
      - tensor<14xi8> = [0, 1, 2, -1, 6, 0, 0, 0, -3, 0, 1, 7, -128, 64]

  - name: to_i8
    source: formula
    types: [f8E5M2FNUZ]
    operands:
      - tensor<13xf8E5M2FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, -3.5, 3.05e-05, 1.25, 7, -128, 64]
    results:
      - tensor<13xi8> = [0, 1, 2, -1, 6, 0, 0, -3, 0, 1, 7, -128, 64]

  - name: to_i8
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<5xf8E8M0FNU> = [1, 2, 0.5, 1.18e-38, 64]
    results:
      - tensor<5xi8> = [1, 2, 0, 0, 64]

  - name: to_i8
    source: formula
    types: [bf16]
    operands:
      - tensor<16xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 1.18e-38, 1.0078125, -128, 127, 64]
    results:
      - tensor<16xi8> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 0, 1, -128, 127, 64]

  - name: to_i8
    source: formula
    types: [f16]
    operands:
      - tensor<16xf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 6.104e-05, 1.0009765625, -128, 127, 64]
    results:
      - tensor<16xi8> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 0, 1, -128, 127, 64]

  - name: to_i8
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 1.1754944e-38, 1.0000001, -128, 127, 64]
    results:
      - tensor<16xi8> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 0, 1, -128, 127, 64]

  - name: to_i8
    source: formula
    types: [f64]
    operands:
      - tensor<16xf64> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 2.2250738585072014e-308, 1.0000000000000002, -128, 127, 64]
    results:
      - tensor<16xi8> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 0, 1, -128, 127, 64]

  - name: to_i8
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<16xcomplex<f32>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (1.1754944e-38, 1.5), (1.0000001, 1.5), (-128, 1.5), (127, 1.5), (64, 1.5)]
    results:
      - tensor<16xi8> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 0, 1, -128, 127, 64]

  - name: to_i8
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<16xcomplex<f64>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (2.2250738585072014e-308, 1.5), (1.0000000000000002, 1.5), (-128, 1.5), (127, 1.5), (64, 1.5)]
    results:
      - tensor<16xi8> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 0, 1, -128, 127, 64]

  - name: to_i8
    source: formula
    types: [i1]
    operands:
      - tensor<2xi1> = [0, 1]
    results:
      - tensor<2xi8> = [0, 1]

  - name: to_i32
    source: formula
    types: [i2]
    operands:
      - tensor<4xi2> = [0, 1, -1, -2]
    results:
      - tensor<4xi32> = [0, 1, -1, -2]

  - name: to_i32
    source: formula
    types: [i4]
    operands:
      - tensor<8xi4> = [0, 1, 2, -1, 6, -8, 7, 4]
    results:
      - tensor<8xi32> = [0, 1, 2, -1, 6, -8, 7, 4]

  - name: to_i32
    source: formula
    types: [i8]
    operands:
      - tensor<9xi8> = [0, 1, 2, -1, 6, 100, -128, 127, 64]
    results:
      - tensor<9xi32> = [0, 1, 2, -1, 6, 100, -128, 127, 64]

  - name: to_i32
    source: formula
    types: [i16]
    operands:
      - tensor<10xi16> = [0, 1, 2, -1, 6, 100, 256, -32768, 32767, 16384]
    results:
      - tensor<10xi32> = [0, 1, 2, -1, 6, 100, 256, -32768, 32767, 16384]

  - name: to_i32
    source: formula
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 2, 3]
    results:
      - tensor<4xi32> = [0, 1, 2, 3]

  - name: to_i32
    source: formula
    types: [ui4]
    operands:
      - tensor<6xui4> = [0, 1, 2, 6, 15, 8]
    results:
      - tensor<6xi32> = [0, 1, 2, 6, 15, 8]

  - name: to_i32
    source: formula
    types: [ui8]
    operands:
      - tensor<7xui8> = [0, 1, 2, 6, 100, 255, 128]
    results:
      - tensor<7xi32> = [0, 1, 2, 6, 100, 255, 128]

  - name: to_i32
    source: formula
    types: [ui16]
    operands:
      - tensor<8xui16> = [0, 1, 2, 6, 100, 256, 65535, 32768]
    results:
      - tensor<8xi32> = [0, 1, 2, 6, 100, 256, 65535, 32768]

  - name: to_i32
    source: formula
    types: [ui32, ui64]
    operands:
      - tensor<8x$T> = [0, 1, 2, 6, 100, 256, 2147483647, 1073741824]
    results:
      - tensor<8xi32> = [0, 1, 2, 6, 100, 256, 2147483647, 1073741824]

  - name: to_i32
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<10xf4E2M1FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -6, 1.5, 3]
    results:
      - tensor<10xi32> = [0, 1, 2, -1, 6, 0, 0, -6, 1, 3]

  - name: to_i32
    source: formula
    types: [f6E2M3FN]
    operands:
      - tensor<13xf6E2M3FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 7.5, -7.5, 1.125]
    results:
      - tensor<13xi32> = [0, 1, 2, -1, 6, 0, 0, 0, 2, -3, 7, -7, 1]

  - name: to_i32
    source: formula
    types: [f6E3M2FN]
    operands:
      - tensor<14xf6E3M2FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 28, -28, 0.25, 1.25, 7]
    results:
      - tensor<14xi32> = [0, 1, 2, -1, 6, 0, 0, 0, -3, 28, -28, 0, 1, 7]

  - name: to_i32
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<14xf8E3M4> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 15.5, -15.5, 0.25, 1.0625]
    results:
      - tensor<14xi32> = [0, 1, 2, -1, 6, 0, 0, 0, 2, -3, 15, -15, 0, 1]

  - name: to_i32
    source: formula
    types: [f8E4M3]
    operands:
      - tensor<15xf8E4M3> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 240, -240, 0.015625, 1.125, 15]
    results:
      - tensor<15xi32> = [0, 1, 2, -1, 6, 0, 0, 0, 2, -3, 240, -240, 0, 1, 15]

  - name: to_i32
    source: formula
    types: [f8E4M3FN]
    operands:
      - tensor<16xf8E4M3FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 256, 448, -448, 0.015625, 1.125, 15]
    results:
      - tensor<16xi32> = [0, 1, 2, -1, 6, 0, 0, 0, 2, -3, 256, 448, -448, 0, 1, 15]

  - name: to_i32
    source: formula
    types: [f8E4M3FNUZ]
    operands:
      - tensor<14xf8E4M3FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, 240, -240, 0.0078125, 1.125, 15]
    results:
      - tensor<14xi32> = [0, 1, 2, -1, 6, 0, 0, 2, -3, 240, -240, 0, 1, 15]

  - name: to_i32
    source: formula
    types: [f8E4M3B11FNUZ]
    operands:
      - tensor<14xf8E4M3B11FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, 30, -30, 0.0009765625, 1.125, 15]
    results:
      - tensor<14xi32> = [0, 1, 2, -1, 6, 0, 0, 2, -3, 30, -30, 0, 1, 15]

  - name: to_i32
    source: formula
    types: [f8E5M2]
    operands:
      - tensor<15xf8E5M2> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 256, 57344, -57344, 6.1e-05, 1.25, 7]
    results:
      - tensor<15xi32> = [0, 1, 2, -1, 6, 0, 0, 0, -3, 256, 57344, -57344, 0, 1, 7]

  - name: to_i32
    source: formula
    types: [f8E5M2FNUZ]
    operands:
      - tensor<14xf8E5M2FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, -3.5, 256, 57344, -57344, 3.05e-05, 1.25, 7]
    results:
      - tensor<14xi32> = [0, 1, 2, -1, 6, 0, 0, -3, 256, 57344, -57344, 0, 1, 7]

  - name: to_i32
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<6xf8E8M0FNU> = [1, 2, 0.5, 256, 1.18e-38, 1073741824]
    results:
      - tensor<6xi32> = [1, 2, 0, 256, 0, 1073741824]

  - name: to_i32
    source: formula
    types: [bf16]
    operands:
      - tensor<17xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, 1.18e-38, 1.0078125, 255, -2150000000, 1073741824]
    results:
      - tensor<17xi32> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 256, 0, 1, 255, -2147483648, 1073741824]

  - name: to_i32
    source: formula
    types: [f16]
    operands:
      - tensor<17xf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, 65504, -65504, 6.104e-05, 1.0009765625, 2047]
    results:
      - tensor<17xi32> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 256, 65504, -65504, 0, 1, 2047]

  - name: to_i32
    source: formula
    types: [f32]
    operands:
      - tensor<17xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, 1.1754944e-38, 1.0000001, 16777215, -2147483600, 1073741824]
    results:
      - tensor<17xi32> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 256, 0, 1, 16777215, -2147483648, 1073741824]

  - name: to_i32
    source: formula
    types: [f64]
    operands:
      - tensor<17xf64> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, 2.2250738585072014e-308, 1.0000000000000002, -2147483648, 2147483647, 1073741824]
    results:
      - tensor<17xi32> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 256, 0, 1, -2147483648, 2147483647, 1073741824]

  - name: to_i32
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<17xcomplex<f32>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (1.1754944e-38, 1.5), (1.0000001, 1.5), (16777215, 1.5), (-2147483600, 1.5), (1073741824, 1.5)]
    results:
      - tensor<17xi32> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 256, 0, 1, 16777215, -2147483648, 1073741824]

  - name: to_i32
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<17xcomplex<f64>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (2.2250738585072014e-308, 1.5), (1.0000000000000002, 1.5), (-2147483648, 1.5), (2147483647, 1.5), (1073741824, 1.5)]
    results:
      - tensor<17xi32> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 256, 0, 1, -2147483648, 2147483647, 1073741824]

  - name: to_i32
    source: formula
    types: [i1]
    operands:
      - tensor<2xi1> = [0, 1]
    results:
      - tensor<2xi32> = [0, 1]

  - name: to_i32
    source: formula
    types: [i32]
    operands:
      - tensor<10xi32> = [0, 1, 2, -1, 6, 100, 256, -2147483648, 2147483647, 1073741824]
    results:
      - tensor<10xi32> = [0, 1, 2, -1, 6, 100, 256, -2147483648, 2147483647, 1073741824]

  - name: to_i32
    source: formula
    types: [i64]
    operands:
      - tensor<10xi64> = [0, 1, 2, -1, 6, 100, 256, -2147483648, 2147483647, 1073741824]
    results:
      - tensor<10xi32> = [0, 1, 2, -1, 6, 100, 256, -2147483648, 2147483647, 1073741824]

  - name: to_ui8
    source: formula
    types: [i1, i2]
    operands:
      - tensor<2x$T> = [0, 1]
    results:
      - tensor<2xui8> = [0, 1]

  - name: to_ui8
    source: formula
    types: [i4]
    operands:
      - tensor<6xi4> = [0, 1, 2, 6, 7, 4]
    results:
      - tensor<6xui8> = [0, 1, 2, 6, 7, 4]

  - name: to_ui8
    source: formula
    types: [i8]
    operands:
      - tensor<7xi8> = [0, 1, 2, 6, 100, 127, 64]
    results:
      - tensor<7xui8> = [0, 1, 2, 6, 100, 127, 64]

  - name: to_ui8
    source: formula
    types: [i16, i32, i64, ui8, ui16, ui32, ui64]
    operands:
      - tensor<7x$T> = [0, 1, 2, 6, 100, 255, 128]
    results:
      - tensor<7xui8> = [0, 1, 2, 6, 100, 255, 128]

  - name: to_ui8
    source: formula
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 2, 3]
    results:
      - tensor<4xui8> = [0, 1, 2, 3]

  - name: to_ui8
    source: formula
    types: [ui4]
    operands:
      - tensor<6xui4> = [0, 1, 2, 6, 15, 8]
    results:
      - tensor<6xui8> = [0, 1, 2, 6, 15, 8]

  - name: to_ui8
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<8xf4E2M1FN> = [0, 1, 2, 6, -0.0, 0.5, 1.5, 3]
    results:
      - tensor<8xui8> = [0, 1, 2, 6, 0, 0, 1, 3]

  - name: to_ui8
    source: formula
    types: [f6E2M3FN]
    operands:
      - tensor<10xf6E2M3FN> = [0, 1, 2, 6, -0.0, 0.5, -0.75, 2.75, 7.5, 1.125]
    results:
      - tensor<10xui8> = [0, 1, 2, 6, 0, 0, 0, 2, 7, 1]

  - name: to_ui8
    source: formula
    types: [f6E3M2FN]
    operands:
      - tensor<11xf6E3M2FN> = [0, 1, 2, 6, -0.0, 0.5, -0.75, 28, 0.25, 1.25, 7]
    results:
      - tensor<11xui8> = [0, 1, 2, 6, 0, 0, 0, 28, 0, 1, 7]

  - name: to_ui8
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<11xf8E3M4> = [0, 1, 2, 6, -0.0, 0.5, -0.75, 2.75, 15.5, 0.25, 1.0625]
    results:
      - tensor<11xui8> = [0, 1, 2, 6, 0, 0, 0, 2, 15, 0, 1]

  - name: to_ui8
    source: formula
    types: [f8E4M3]
    operands:
      - tensor<13xf8E4M3> = [0, 1, 2, 6, -0.0, 0.5, -0.75, 2.75, 240, 0.015625, 1.125, 15, 128]
    results:
      - tensor<13xui8> = [0, 1, 2, 6, 0, 0, 0, 2, 240, 0, 1, 15, 128]

  - name: to_ui8
    source: formula
    types: [f8E4M3FN]
    operands:
      - tensor<12xf8E4M3FN> = [0, 1, 2, 6, -0.0, 0.5, -0.75, 2.75, 0.015625, 1.125, 15, 128]
    results:
      - tensor<12xui8> = [0, 1, 2, 6, 0, 0, 0, 2, 0, 1, 15, 128]

  - name: to_ui8
    source: formula
    types: [f8E4M3FNUZ]
    operands:
      - tensor<12xf8E4M3FNUZ> = [0, 1, 2, 6, 0.5, -0.75, 2.75, 240, 0.0078125, 1.125, 15, 128]
    results:
      - tensor<12xui8> = [0, 1, 2, 6, 0, 0, 2, 240, 0, 1, 15, 128]

  - name: to_ui8
    source: formula
    types: [f8E4M3B11FNUZ]
    operands:
      - tensor<11xf8E4M3B11FNUZ> = [0, 1, 2, 6, 0.5, -0.75, 2.75, 30, 0.0009765625, 1.125, 15]
    results:
      - tensor<11xui8> = [0, 1, 2, 6, 0, 0, 2, 30, 0, 1, 15]

  - name: to_ui8
    source: formula
    types: [f8E5M2]
    operands:
      - tensor<11xf8E5M2> = [0, 1, 2, 6, -0.0, 0.5, -0.75, 6.1e-05, 1.25, 7, 128]
    results:
      - tensor<11xui8> = [0, 1, 2, 6, 0, 0, 0, 0, 1, 7, 128]

  - name: to_ui8
    source: formula
    types: [f8E5M2FNUZ]
    operands:
      - tensor<10xf8E5M2FNUZ> = [0, 1, 2, 6, 0.5, -0.75, 3.05e-05, 1.25, 7, 128]
    results:
      - tensor<10xui8> = [0, 1, 2, 6, 0, 0, 0, 1, 7, 128]

  - name: to_ui8
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<5xf8E8M0FNU> = [1, 2, 0.5, 1.18e-38, 128]
    results:
      - tensor<5xui8> = [1, 2, 0, 0, 128]

  - name: to_ui8
    source: formula
    types: [bf16]
    operands:
      - tensor<13xbf16> = [0, 1, 2, 6, 100, -0.0, 0.5, -0.75, 2.75, 1.18e-38, 1.0078125, 255, 128]
    results:
      - tensor<13xui8> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 0, 1, 255, 128]

  - name: to_ui8
    source: formula
    types: [f16]
    operands:
      - tensor<13xf16> = [0, 1, 2, 6, 100, -0.0, 0.5, -0.75, 2.75, 6.104e-05, 1.0009765625, 255, 128]
    results:
      - tensor<13xui8> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 0, 1, 255, 128]

  - name: to_ui8
    source: formula
    types: [f32]
    operands:
      - tensor<13xf32> = [0, 1, 2, 6, 100, -0.0, 0.5, -0.75, 2.75, 1.1754944e-38, 1.0000001, 255, 128]
    results:
      - tensor<13xui8> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 0, 1, 255, 128]

  - name: to_ui8
    source: formula
    types: [f64]
    operands:
      - tensor<13xf64> = [0, 1, 2, 6, 100, -0.0, 0.5, -0.75, 2.75, 2.2250738585072014e-308, 1.0000000000000002, 255, 128]
    results:
      - tensor<13xui8> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 0, 1, 255, 128]

  - name: to_ui8
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<13xcomplex<f32>> = [(0, 0), (1, 1.5), (2, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (1.1754944e-38, 1.5), (1.0000001, 1.5), (255, 1.5), (128, 1.5)]
    results:
      - tensor<13xui8> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 0, 1, 255, 128]

  - name: to_ui8
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<13xcomplex<f64>> = [(0, 0), (1, 1.5), (2, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (2.2250738585072014e-308, 1.5), (1.0000000000000002, 1.5), (255, 1.5), (128, 1.5)]
    results:
      - tensor<13xui8> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 0, 1, 255, 128]

  - name: to_ui64
    source: formula
    types: [i1, i2]
    operands:
      - tensor<2x$T> = [0, 1]
    results:
      - tensor<2xui64> = [0, 1]

  - name: to_ui64
    source: formula
    types: [i4]
    operands:
      - tensor<6xi4> = [0, 1, 2, 6, 7, 4]
    results:
      - tensor<6xui64> = [0, 1, 2, 6, 7, 4]

  - name: to_ui64
    source: formula
    types: [i8]
    operands:
      - tensor<7xi8> = [0, 1, 2, 6, 100, 127, 64]
    results:
      - tensor<7xui64> = [0, 1, 2, 6, 100, 127, 64]

  - name: to_ui64
    source: formula
    types: [i16]
    operands:
      - tensor<8xi16> = [0, 1, 2, 6, 100, 256, 32767, 16384]
    results:
      - tensor<8xui64> = [0, 1, 2, 6, 100, 256, 32767, 16384]

  - name: to_ui64
    source: formula
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 2, 3]
    results:
      - tensor<4xui64> = [0, 1, 2, 3]

  - name: to_ui64
    source: formula
    types: [ui4]
    operands:
      - tensor<6xui4> = [0, 1, 2, 6, 15, 8]
    results:
      - tensor<6xui64> = [0, 1, 2, 6, 15, 8]

  - name: to_ui64
    source: formula
    types: [ui8]
    operands:
      - tensor<7xui8> = [0, 1, 2, 6, 100, 255, 128]
    results:
      - tensor<7xui64> = [0, 1, 2, 6, 100, 255, 128]

  - name: to_ui64
    source: formula
    types: [ui16]
    operands:
      - tensor<8xui16> = [0, 1, 2, 6, 100, 256, 65535, 32768]
    results:
      - tensor<8xui64> = [0, 1, 2, 6, 100, 256, 65535, 32768]

  - name: to_ui64
    source: formula
    types: [ui32]
    operands:
      - tensor<8xui32> = [0, 1, 2, 6, 100, 256, 4294967295, 2147483648]
    results:
      - tensor<8xui64> = [0, 1, 2, 6, 100, 256, 4294967295, 2147483648]

  - name: to_ui64
    source: formula
    types: [ui64]
    operands:
      - tensor<8xui64> = [0, 1, 2, 6, 100, 256, 18446744073709551615, 9223372036854775808]
    results:
      - tensor<8xui64> = [0, 1, 2, 6, 100, 256, 18446744073709551615, 9223372036854775808]

  - name: to_ui64
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<8xf4E2M1FN> = [0, 1, 2, 6, -0.0, 0.5, 1.5, 3]
    results:
      - tensor<8xui64> = [0, 1, 2, 6, 0, 0, 1, 3]

  - name: to_ui64
    source: formula
    types: [f6E2M3FN]
    operands:
      - tensor<10xf6E2M3FN> = [0, 1, 2, 6, -0.0, 0.5, -0.75, 2.75, 7.5, 1.125]
    results:
      - tensor<10xui64> = [0, 1, 2, 6, 0, 0, 0, 2, 7, 1]

  - name: to_ui64
    source: formula
    types: [f6E3M2FN]
    operands:
      - tensor<11xf6E3M2FN> = [0, 1, 2, 6, -0.0, 0.5, -0.75, 28, 0.25, 1.25, 7]
    results:
      - tensor<11xui64> = [0, 1, 2, 6, 0, 0, 0, 28, 0, 1, 7]

  - name: to_ui64
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<11xf8E3M4> = [0, 1, 2, 6, -0.0, 0.5, -0.75, 2.75, 15.5, 0.25, 1.0625]
    results:
      - tensor<11xui64> = [0, 1, 2, 6, 0, 0, 0, 2, 15, 0, 1]

  - name: to_ui64
    source: formula
    types: [f8E4M3]
    operands:
      - tensor<12xf8E4M3> = [0, 1, 2, 6, -0.0, 0.5, -0.75, 2.75, 240, 0.015625, 1.125, 15]
    results:
      - tensor<12xui64> = [0, 1, 2, 6, 0, 0, 0, 2, 240, 0, 1, 15]

  - name: to_ui64
    source: formula
    types: [f8E4M3FN]
    operands:
      - tensor<13xf8E4M3FN> = [0, 1, 2, 6, -0.0, 0.5, -0.75, 2.75, 256, 448, 0.015625, 1.125, 15]
    results:
      - tensor<13xui64> = [0, 1, 2, 6, 0, 0, 0, 2, 256, 448, 0, 1, 15]

  - name: to_ui64
    source: formula
    types: [f8E4M3FNUZ]
    operands:
      - tensor<11xf8E4M3FNUZ> = [0, 1, 2, 6, 0.5, -0.75, 2.75, 240, 0.0078125, 1.125, 15]
    results:
      - tensor<11xui64> = [0, 1, 2, 6, 0, 0, 2, 240, 0, 1, 15]

  - name: to_ui64
    source: formula
    types: [f8E4M3B11FNUZ]
    operands:
      - tensor<11xf8E4M3B11FNUZ> = [0, 1, 2, 6, 0.5, -0.75, 2.75, 30, 0.0009765625, 1.125, 15]
    results:
      - tensor<11xui64> = [0, 1, 2, 6, 0, 0, 2, 30, 0, 1, 15]

  - name: to_ui64
    source: formula
    types: [f8E5M2]
    operands:
      - tensor<12xf8E5M2> = [0, 1, 2, 6, -0.0, 0.5, -0.75, 256, 57344, 6.1e-05, 1.25, 7]
    results:
      - tensor<12xui64> = [0, 1, 2, 6, 0, 0, 0, 256, 57344, 0, 1, 7]

  - name: to_ui64
    source: formula
    types: [f8E5M2FNUZ]
    operands:
      - tensor<11xf8E5M2FNUZ> = [0, 1, 2, 6, 0.5, -0.75, 256, 57344, 3.05e-05, 1.25, 7]
    results:
      - tensor<11xui64> = [0, 1, 2, 6, 0, 0, 256, 57344, 0, 1, 7]

  - name: to_ui64
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<6xf8E8M0FNU> = [1, 2, 0.5, 256, 1.18e-38, 9.22e+18]
    results:
      - tensor<6xui64> = [1, 2, 0, 256, 0, 9223372036854775808]

  - name: to_ui64
    source: formula
    types: [bf16]
    operands:
      - tensor<14xbf16> = [0, 1, 2, 6, 100, -0.0, 0.5, -0.75, 2.75, 256, 1.18e-38, 1.0078125, 255, 9.22e+18]
    results:
      - tensor<14xui64> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 256, 0, 1, 255, 9223372036854775808]

  - name: to_ui64
    source: formula
    types: [f16]
    operands:
      - tensor<14xf16> = [0, 1, 2, 6, 100, -0.0, 0.5, -0.75, 2.75, 256, 65504, 6.104e-05, 1.0009765625, 2047]
    results:
      - tensor<14xui64> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 256, 65504, 0, 1, 2047]

  - name: to_ui64
    source: formula
    types: [f32]
    operands:
      - tensor<14xf32> = [0, 1, 2, 6, 100, -0.0, 0.5, -0.75, 2.75, 256, 1.1754944e-38, 1.0000001, 16777215, 9.223372e+18]
    results:
      - tensor<14xui64> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 256, 0, 1, 16777215, 9223372036854775808]

  - name: to_ui64
    source: formula
    types: [f64]
    operands:
      - tensor<14xf64> = [0, 1, 2, 6, 100, -0.0, 0.5, -0.75, 2.75, 256, 2.2250738585072014e-308, 1.0000000000000002, 9007199254740991.0, 9.223372036854776e+18]
    results:
      - tensor<14xui64> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 256, 0, 1, 9007199254740991, 9223372036854775808]

  - name: to_ui64
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<14xcomplex<f32>> = [(0, 0), (1, 1.5), (2, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (256, 1.5), (1.1754944e-38, 1.5), (1.0000001, 1.5), (16777215, 1.5), (9.223372e+18, 1.5)]
    results:
      - tensor<14xui64> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 256, 0, 1, 16777215, 9223372036854775808]

  - name: to_ui64
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<14xcomplex<f64>> = [(0, 0), (1, 1.5), (2, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (256, 1.5), (2.2250738585072014e-308, 1.5), (1.0000000000000002, 1.5), (9007199254740991.0, 1.5), (9.223372036854776e+18, 1.5)]
    results:
      - tensor<14xui64> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 256, 0, 1, 9007199254740991, 9223372036854775808]

  - name: to_ui64
    source: formula
    types: [i32]
    operands:
      - tensor<8xi32> = [0, 1, 2, 6, 100, 256, 2147483647, 1073741824]
    results:
      - tensor<8xui64> = [0, 1, 2, 6, 100, 256, 2147483647, 1073741824]

  - name: to_ui64
    source: formula
    types: [i64]
    operands:
      - tensor<8xi64> = [0, 1, 2, 6, 100, 256, 9223372036854775807, 4611686018427387904]
    results:
      - tensor<8xui64> = [0, 1, 2, 6, 100, 256, 9223372036854775807, 4611686018427387904]

  - name: to_bf16
    source: formula
    types: [i2]
    operands:
      - tensor<4xi2> = [0, 1, -1, -2]
    results:
      - tensor<4xbf16> = [0, 1, -1, -2]

  - name: to_bf16
    source: formula
    types: [i4]
    operands:
      - tensor<8xi4> = [0, 1, 2, -1, 6, -8, 7, 4]
    results:
      - tensor<8xbf16> = [0, 1, 2, -1, 6, -8, 7, 4]

  - name: to_bf16
    source: formula
    types: [i8]
    operands:
      - tensor<9xi8> = [0, 1, 2, -1, 6, 100, -128, 127, 64]
    results:
      - tensor<9xbf16> = [0, 1, 2, -1, 6, 100, -128, 127, 64]

  - name: to_bf16
    source: formula
    types: [i16]
    operands:
      - tensor<10xi16> = [0, 1, 2, -1, 6, 100, 256, -32768, 16384, 255]
    results:
      - tensor<10xbf16> = [0, 1, 2, -1, 6, 100, 256, -32768, 16384, 255]

  - name: to_bf16
    source: formula
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 2, 3]
    results:
      - tensor<4xbf16> = [0, 1, 2, 3]

  - name: to_bf16
    source: formula
    types: [ui4]
    operands:
      - tensor<6xui4> = [0, 1, 2, 6, 15, 8]
    results:
      - tensor<6xbf16> = [0, 1, 2, 6, 15, 8]

  - name: to_bf16
    source: formula
    types: [ui8]
    operands:
      - tensor<7xui8> = [0, 1, 2, 6, 100, 255, 128]
    results:
      - tensor<7xbf16> = [0, 1, 2, 6, 100, 255, 128]

  - name: to_bf16
    source: formula
    types: [ui16]
    operands:
      - tensor<8xui16> = [0, 1, 2, 6, 100, 256, 32768, 255]
    results:
      - tensor<8xbf16> = [0, 1, 2, 6, 100, 256, 32768, 255]

  - name: to_bf16
    source: formula
    types: [ui32]
    operands:
      - tensor<8xui32> = [0, 1, 2, 6, 100, 256, 2147483648, 255]
    results:
      - tensor<8xbf16> = [0, 1, 2, 6, 100, 256, 2147483648, 255]

  - name: to_bf16
    source: formula
    types: [ui64]
    operands:
      - tensor<8xui64> = [0, 1, 2, 6, 100, 256, 9223372036854775808, 255]
    results:
      - tensor<8xbf16> = [0, 1, 2, 6, 100, 256, 9.22e+18, 255]

  - name: to_bf16
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<10xf4E2M1FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -6, 1.5, 3]
    results:
      - tensor<10xbf16> = [0, 1, 2, -1, 6, -0.0, 0.5, -6, 1.5, 3]

  - name: to_bf16
    source: formula
    types: [f6E2M3FN]
    operands:
      - tensor<13xf6E2M3FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 7.5, -7.5, 1.125]
    results:
      - tensor<13xbf16> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 7.5, -7.5, 1.125]

  - name: to_bf16
    source: formula
    types: [f6E3M2FN]
    operands:
      - tensor<14xf6E3M2FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 28, -28, 0.25, 1.25, 7]
    results:
      - tensor<14xbf16> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 28, -28, 0.25, 1.25, 7]

  - name: to_bf16
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<17xf8E3M4> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 15.5, -15.5, 0.25, 1.0625]
    results:
      - tensor<17xbf16> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 15.5, -15.5, 0.25, 1.0625]

  - name: to_bf16
    source: formula
    types: [f8E4M3]
    operands:
      - tensor<18xf8E4M3> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 240, -240, 0.015625, 1.125, 15]
    results:
      - tensor<18xbf16> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 240, -240, 0.015625, 1.125, 15]

  - name: to_bf16
    source: formula
    types: [f8E4M3FN]
    operands:
      - tensor<17xf8E4M3FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 256, nan, 448, -448, 0.015625, 1.125, 15]
    results:
      - tensor<17xbf16> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 256, nan, 448, -448, 0.015625, 1.125, 15]

  - name: to_bf16
    source: formula
    types: [f8E4M3FNUZ]
    operands:
      - tensor<15xf8E4M3FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 240, -240, 0.0078125, 1.125, 15]
    results:
      - tensor<15xbf16> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 240, -240, 0.0078125, 1.125, 15]

  - name: to_bf16
    source: formula
    types: [f8E4M3B11FNUZ]
    operands:
      - tensor<15xf8E4M3B11FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 30, -30, 0.0009765625, 1.125, 15]
    results:
      - tensor<15xbf16> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 30, -30, 0.0009765625, 1.125, 15]

  - name: to_bf16
    source: formula
    types: [f8E5M2]
    operands:
      - tensor<18xf8E5M2> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 256, inf, -inf, nan, 57344, -57344, 6.1e-05, 1.25, 7]
    results:
      - tensor<18xbf16> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 256, inf, -inf, nan, 57344, -57344, 6.1e-05, 1.25, 7]

  - name: to_bf16
    source: formula
    types: [f8E5M2FNUZ]
    operands:
      - tensor<15xf8E5M2FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, -3.5, 256, nan, 57344, -57344, 3.05e-05, 1.25, 7]
    results:
      - tensor<15xbf16> = [0, 1, 2, -1, 6, 0.5, -0.75, -3.5, 256, nan, 57344, -57344, 3.05e-05, 1.25, 7]

  - name: to_bf16
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<7xf8E8M0FNU> = [1, 2, 0.5, 256, nan, 1.7e+38, 1.18e-38]
    results:
      - tensor<7xbf16> = [1, 2, 0.5, 256, nan, 1.7e+38, 1.18e-38]

  - name: to_bf16
    source: formula
    types: [bf16]
    operands:
      - tensor<20xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, 1.0078125, 255]
    results:
      - tensor<20xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, 1.0078125, 255]

  - name: to_bf16
    source: formula
    types: [f16]
    operands:
      - tensor<18xf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 6.104e-05, 1.0078125, 255]
    results:
      - tensor<18xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 6.1e-05, 1.0078125, 255]

  - name: to_bf16
    source: formula
    types: [f32]
    operands:
      - tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 1.1754944e-38, 3.3895314e+38, -3.3895314e+38, 1.0078125, 255]
    results:
      - tensor<20xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 1.18e-38, 3.3895e+38, -3.3895e+38, 1.0078125, 255]

  - name: to_bf16
    source: formula
    types: [f64]
    operands:
      - tensor<20xf64> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.3895313892515355e+38, -3.3895313892515355e+38, 1.1754943508222875e-38, 1.0078125, 255]
    results:
      - tensor<20xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, 1.0078125, 255]

  - name: to_bf16
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<20xcomplex<f32>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (inf, 1.5), (-inf, 1.5), (nan, 1.5), (1.1754944e-38, 1.5), (3.3895314e+38, 1.5), (-3.3895314e+38, 1.5), (1.0078125, 1.5), (255, 1.5)]
    results:
      - tensor<20xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 1.18e-38, 3.3895e+38, -3.3895e+38, 1.0078125, 255]

  - name: to_bf16
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<20xcomplex<f64>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (inf, 1.5), (-inf, 1.5), (nan, 1.5), (3.3895313892515355e+38, 1.5), (-3.3895313892515355e+38, 1.5), (1.1754943508222875e-38, 1.5), (1.0078125, 1.5), (255, 1.5)]
    results:
      - tensor<20xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, 1.0078125, 255]

  - name: to_bf16
    source: formula
    types: [i1]
    operands:
      - tensor<2xi1> = [0, 1]
    results:
      - tensor<2xbf16> = [0, 1]

  - name: to_bf16
    source: formula
    types: [i32]
    operands:
      - tensor<10xi32> = [0, 1, 2, -1, 6, 100, 256, -2147483648, 1073741824, 255]
    results:
      - tensor<10xbf16> = [0, 1, 2, -1, 6, 100, 256, -2150000000, 1073741824, 255]

  - name: to_bf16
    source: formula
    types: [i64]
    operands:
      - tensor<10xi64> = [0, 1, 2, -1, 6, 100, 256, -9223372036854775808, 4611686018427387904, 255]
    results:
      - tensor<10xbf16> = [0, 1, 2, -1, 6, 100, 256, -9.22e+18, 4.61e+18, 255]

  - name: to_f32
    source: formula
    types: [i2]
    operands:
      - tensor<4xi2> = [0, 1, -1, -2]
    results:
      - tensor<4xf32> = [0, 1, -1, -2]

  - name: to_f32
    source: formula
    types: [i4]
    operands:
      - tensor<8xi4> = [0, 1, 2, -1, 6, -8, 7, 4]
    results:
      - tensor<8xf32> = [0, 1, 2, -1, 6, -8, 7, 4]

  - name: to_f32
    source: formula
    types: [i8]
    operands:
      - tensor<9xi8> = [0, 1, 2, -1, 6, 100, -128, 127, 64]
    results:
      - tensor<9xf32> = [0, 1, 2, -1, 6, 100, -128, 127, 64]

  - name: to_f32
    source: formula
    types: [i16]
    operands:
      - tensor<10xi16> = [0, 1, 2, -1, 6, 100, 256, -32768, 32767, 16384]
    results:
      - tensor<10xf32> = [0, 1, 2, -1, 6, 100, 256, -32768, 32767, 16384]

  - name: to_f32
    source: formula
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 2, 3]
    results:
      - tensor<4xf32> = [0, 1, 2, 3]

  - name: to_f32
    source: formula
    types: [ui4]
    operands:
      - tensor<6xui4> = [0, 1, 2, 6, 15, 8]
    results:
      - tensor<6xf32> = [0, 1, 2, 6, 15, 8]

  - name: to_f32
    source: formula
    types: [ui8]
    operands:
      - tensor<7xui8> = [0, 1, 2, 6, 100, 255, 128]
    results:
      - tensor<7xf32> = [0, 1, 2, 6, 100, 255, 128]

  - name: to_f32
    source: formula
    types: [ui16]
    operands:
      - tensor<8xui16> = [0, 1, 2, 6, 100, 256, 65535, 32768]
    results:
      - tensor<8xf32> = [0, 1, 2, 6, 100, 256, 65535, 32768]

  - name: to_f32
    source: formula
    types: [ui32]
    operands:
      - tensor<8xui32> = [0, 1, 2, 6, 100, 256, 2147483648, 16777215]
    results:
      - tensor<8xf32> = [0, 1, 2, 6, 100, 256, 2147483648, 16777215]

  - name: to_f32
    source: formula
    types: [ui64]
    operands:
      - tensor<8xui64> = [0, 1, 2, 6, 100, 256, 9223372036854775808, 16777215]
    results:
      - tensor<8xf32> = [0, 1, 2, 6, 100, 256, 9.223372e+18, 16777215]

  - name: to_f32
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<10xf4E2M1FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -6, 1.5, 3]
    results:
      - tensor<10xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -6, 1.5, 3]

  - name: to_f32
    source: formula
    types: [f6E2M3FN]
    operands:
      - tensor<13xf6E2M3FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 7.5, -7.5, 1.125]
    results:
      - tensor<13xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 7.5, -7.5, 1.125]

  - name: to_f32
    source: formula
    types: [f6E3M2FN]
    operands:
      - tensor<14xf6E3M2FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 28, -28, 0.25, 1.25, 7]
    results:
      - tensor<14xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 28, -28, 0.25, 1.25, 7]

  - name: to_f32
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<17xf8E3M4> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 15.5, -15.5, 0.25, 1.0625]
    results:
      - tensor<17xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 15.5, -15.5, 0.25, 1.0625]

  - name: to_f32
    source: formula
    types: [f8E4M3]
    operands:
      - tensor<18xf8E4M3> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 240, -240, 0.015625, 1.125, 15]
    results:
      - tensor<18xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 240, -240, 0.015625, 1.125, 15]

  - name: to_f32
    source: formula
    types: [f8E4M3FN]
    operands:
      - tensor<17xf8E4M3FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 256, nan, 448, -448, 0.015625, 1.125, 15]
    results:
      - tensor<17xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 256, nan, 448, -448, 0.015625, 1.125, 15]

  - name: to_f32
    source: formula
    types: [f8E4M3FNUZ]
    operands:
      - tensor<15xf8E4M3FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 240, -240, 0.0078125, 1.125, 15]
    results:
      - tensor<15xf32> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 240, -240, 0.0078125, 1.125, 15]

  - name: to_f32
    source: formula
    types: [f8E4M3B11FNUZ]
    operands:
      - tensor<15xf8E4M3B11FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 30, -30, 0.0009765625, 1.125, 15]
    results:
      - tensor<15xf32> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 30, -30, 0.0009765625, 1.125, 15]

  - name: to_f32
    source: formula
    types: [f8E5M2]
    operands:
      - tensor<18xf8E5M2> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 256, inf, -inf, nan, 57344, -57344, 6.1e-05, 1.25, 7]
    results:
      - tensor<18xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 256, inf, -inf, nan, 57344, -57344, 6.1035156e-05, 1.25, 7]

  - name: to_f32
    source: formula
    types: [f8E5M2FNUZ]
    operands:
      - tensor<15xf8E5M2FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, -3.5, 256, nan, 57344, -57344, 3.05e-05, 1.25, 7]
    results:
      - tensor<15xf32> = [0, 1, 2, -1, 6, 0.5, -0.75, -3.5, 256, nan, 57344, -57344, 3.0517578e-05, 1.25, 7]

  - name: to_f32
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<7xf8E8M0FNU> = [1, 2, 0.5, 256, nan, 1.7e+38, 1.18e-38]
    results:
      - tensor<7xf32> = [1, 2, 0.5, 256, nan, 1.7014118e+38, 1.1754944e-38]

  - name: to_f32
    source: formula
    types: [bf16]
    operands:
      - tensor<20xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, 1.0078125, 255]
    results:
      - tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.3895314e+38, -3.3895314e+38, 1.1754944e-38, 1.0078125, 255]

  - name: to_f32
    source: formula
    types: [f16]
    operands:
      - tensor<20xf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 65504, -65504, 6.104e-05, 1.0009765625, 2047]
    results:
      - tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 65504, -65504, 6.1035156e-05, 1.0009765625, 2047]

  - name: to_f32
    source: formula
    types: [f32]
    operands:
      - tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, 1.0000001, 16777215]
    results:
      - tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, 1.0000001, 16777215]

  - name: to_f32
    source: formula
    types: [f64]
    operands:
      - tensor<20xf64> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.4028234663852886e+38, -3.4028234663852886e+38, 1.1754943508222875e-38, 1.0000001192092896, 16777215]
    results:
      - tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, 1.0000001, 16777215]

  - name: to_f32
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<20xcomplex<f32>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (inf, 1.5), (-inf, 1.5), (nan, 1.5), (3.402823466e+38, 1.5), (-3.402823466e+38, 1.5), (1.1754944e-38, 1.5), (1.0000001, 1.5), (16777215, 1.5)]
    results:
      - tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, 1.0000001, 16777215]

  - name: to_f32
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<20xcomplex<f64>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (inf, 1.5), (-inf, 1.5), (nan, 1.5), (3.4028234663852886e+38, 1.5), (-3.4028234663852886e+38, 1.5), (1.1754943508222875e-38, 1.5), (1.0000001192092896, 1.5), (16777215, 1.5)]
    results:
      - tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, 1.0000001, 16777215]

  - name: to_f32
    source: formula
    types: [i1]
    operands:
      - tensor<2xi1> = [0, 1]
    results:
      - tensor<2xf32> = [0, 1]

  - name: to_f32
    source: formula
    types: [i32]
    operands:
      - tensor<10xi32> = [0, 1, 2, -1, 6, 100, 256, -2147483648, 1073741824, 16777215]
    results:
      - tensor<10xf32> = [0, 1, 2, -1, 6, 100, 256, -2147483600, 1073741824, 16777215]

  - name: to_f32
    source: formula
    types: [i64]
    operands:
      - tensor<10xi64> = [0, 1, 2, -1, 6, 100, 256, -9223372036854775808, 4611686018427387904, 16777215]
    results:
      - tensor<10xf32> = [0, 1, 2, -1, 6, 100, 256, -9.223372e+18, 4.611686e+18, 16777215]

  - name: to_f64
    source: formula
    types: [i2]
    operands:
      - tensor<4xi2> = [0, 1, -1, -2]
    results:
      - tensor<4xf64> = [0, 1, -1, -2]

  - name: to_f64
    source: formula
    types: [i4]
    operands:
      - tensor<8xi4> = [0, 1, 2, -1, 6, -8, 7, 4]
    results:
      - tensor<8xf64> = [0, 1, 2, -1, 6, -8, 7, 4]

  - name: to_f64
    source: formula
    types: [i8]
    operands:
      - tensor<9xi8> = [0, 1, 2, -1, 6, 100, -128, 127, 64]
    results:
      - tensor<9xf64> = [0, 1, 2, -1, 6, 100, -128, 127, 64]

  - name: to_f64
    source: formula
    types: [i16]
    operands:
      - tensor<10xi16> = [0, 1, 2, -1, 6, 100, 256, -32768, 32767, 16384]
    results:
      - tensor<10xf64> = [0, 1, 2, -1, 6, 100, 256, -32768, 32767, 16384]

  - name: to_f64
    source: formula
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 2, 3]
    results:
      - tensor<4xf64> = [0, 1, 2, 3]

  - name: to_f64
    source: formula
    types: [ui4]
    operands:
      - tensor<6xui4> = [0, 1, 2, 6, 15, 8]
    results:
      - tensor<6xf64> = [0, 1, 2, 6, 15, 8]

  - name: to_f64
    source: formula
    types: [ui8]
    operands:
      - tensor<7xui8> = [0, 1, 2, 6, 100, 255, 128]
    results:
      - tensor<7xf64> = [0, 1, 2, 6, 100, 255, 128]

  - name: to_f64
    source: formula
    types: [ui16]
    operands:
      - tensor<8xui16> = [0, 1, 2, 6, 100, 256, 65535, 32768]
    results:
      - tensor<8xf64> = [0, 1, 2, 6, 100, 256, 65535, 32768]

  - name: to_f64
    source: formula
    types: [ui32]
    operands:
      - tensor<8xui32> = [0, 1, 2, 6, 100, 256, 4294967295, 2147483648]
    results:
      - tensor<8xf64> = [0, 1, 2, 6, 100, 256, 4294967295, 2147483648]

  - name: to_f64
    source: formula
    types: [ui64]
    operands:
      - tensor<8xui64> = [0, 1, 2, 6, 100, 256, 9223372036854775808, 9007199254740991]
    results:
      - tensor<8xf64> = [0, 1, 2, 6, 100, 256, 9.223372036854776e+18, 9007199254740991.0]

  - name: to_f64
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<10xf4E2M1FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -6, 1.5, 3]
    results:
      - tensor<10xf64> = [0, 1, 2, -1, 6, -0.0, 0.5, -6, 1.5, 3]

  - name: to_f64
    source: formula
    types: [f6E2M3FN]
    operands:
      - tensor<13xf6E2M3FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 7.5, -7.5, 1.125]
    results:
      - tensor<13xf64> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 7.5, -7.5, 1.125]

  - name: to_f64
    source: formula
    types: [f6E3M2FN]
    operands:
      - tensor<14xf6E3M2FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 28, -28, 0.25, 1.25, 7]
    results:
      - tensor<14xf64> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 28, -28, 0.25, 1.25, 7]

  - name: to_f64
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<17xf8E3M4> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 15.5, -15.5, 0.25, 1.0625]
    results:
      - tensor<17xf64> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 15.5, -15.5, 0.25, 1.0625]

  - name: to_f64
    source: formula
    types: [f8E4M3]
    operands:
      - tensor<18xf8E4M3> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 240, -240, 0.015625, 1.125, 15]
    results:
      - tensor<18xf64> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 240, -240, 0.015625, 1.125, 15]

  - name: to_f64
    source: formula
    types: [f8E4M3FN]
    operands:
      - tensor<17xf8E4M3FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 256, nan, 448, -448, 0.015625, 1.125, 15]
    results:
      - tensor<17xf64> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 256, nan, 448, -448, 0.015625, 1.125, 15]

  - name: to_f64
    source: formula
    types: [f8E4M3FNUZ]
    operands:
      - tensor<15xf8E4M3FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 240, -240, 0.0078125, 1.125, 15]
    results:
      - tensor<15xf64> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 240, -240, 0.0078125, 1.125, 15]

  - name: to_f64
    source: formula
    types: [f8E4M3B11FNUZ]
    operands:
      - tensor<15xf8E4M3B11FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 30, -30, 0.0009765625, 1.125, 15]
    results:
      - tensor<15xf64> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 30, -30, 0.0009765625, 1.125, 15]

  - name: to_f64
    source: formula
    types: [f8E5M2]
    operands:
      - tensor<18xf8E5M2> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 256, inf, -inf, nan, 57344, -57344, 6.1e-05, 1.25, 7]
    results:
      - tensor<18xf64> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 256, inf, -inf, nan, 57344, -57344, 6.103515625e-05, 1.25, 7]

  - name: to_f64
    source: formula
    types: [f8E5M2FNUZ]
    operands:
      - tensor<15xf8E5M2FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, -3.5, 256, nan, 57344, -57344, 3.05e-05, 1.25, 7]
    results:
      - tensor<15xf64> = [0, 1, 2, -1, 6, 0.5, -0.75, -3.5, 256, nan, 57344, -57344, 3.0517578125e-05, 1.25, 7]

  - name: to_f64
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<7xf8E8M0FNU> = [1, 2, 0.5, 256, nan, 1.7e+38, 1.18e-38]
    results:
      - tensor<7xf64> = [1, 2, 0.5, 256, nan, 1.7014118346046923e+38, 1.1754943508222875e-38]

  - name: to_f64
    source: formula
    types: [bf16]
    operands:
      - tensor<20xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, 1.0078125, 255]
    results:
      - tensor<20xf64> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.3895313892515355e+38, -3.3895313892515355e+38, 1.1754943508222875e-38, 1.0078125, 255]

  - name: to_f64
    source: formula
    types: [f16]
    operands:
      - tensor<20xf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 65504, -65504, 6.104e-05, 1.0009765625, 2047]
    results:
      - tensor<20xf64> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 65504, -65504, 6.103515625e-05, 1.0009765625, 2047]

  - name: to_f64
    source: formula
    types: [f32]
    operands:
      - tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, 1.0000001, 16777215]
    results:
      - tensor<20xf64> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.4028234663852886e+38, -3.4028234663852886e+38, 1.1754943508222875e-38, 1.0000001192092896, 16777215]

  - name: to_f64
    source: formula
    types: [f64]
    operands:
      - tensor<20xf64> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, 1.0000000000000002, 9007199254740991.0]
    results:
      - tensor<20xf64> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, 1.0000000000000002, 9007199254740991.0]

  - name: to_f64
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<20xcomplex<f32>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (inf, 1.5), (-inf, 1.5), (nan, 1.5), (3.402823466e+38, 1.5), (-3.402823466e+38, 1.5), (1.1754944e-38, 1.5), (1.0000001, 1.5), (16777215, 1.5)]
    results:
      - tensor<20xf64> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.4028234663852886e+38, -3.4028234663852886e+38, 1.1754943508222875e-38, 1.0000001192092896, 16777215]

  - name: to_f64
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<20xcomplex<f64>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (inf, 1.5), (-inf, 1.5), (nan, 1.5), (1.7976931348623157e+308, 1.5), (-1.7976931348623157e+308, 1.5), (2.2250738585072014e-308, 1.5), (1.0000000000000002, 1.5), (9007199254740991.0, 1.5)]
    results:
      - tensor<20xf64> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, 1.0000000000000002, 9007199254740991.0]

  - name: to_f64
    source: formula
    types: [i1]
    operands:
      - tensor<2xi1> = [0, 1]
    results:
      - tensor<2xf64> = [0, 1]

  - name: to_f64
    source: formula
    types: [i32]
    operands:
      - tensor<10xi32> = [0, 1, 2, -1, 6, 100, 256, -2147483648, 2147483647, 1073741824]
    results:
      - tensor<10xf64> = [0, 1, 2, -1, 6, 100, 256, -2147483648, 2147483647, 1073741824]

  - name: to_f64
    source: formula
    types: [i64]
    operands:
      - tensor<10xi64> = [0, 1, 2, -1, 6, 100, 256, -9223372036854775808, 4611686018427387904, 9007199254740991]
    results:
      - tensor<10xf64> = [0, 1, 2, -1, 6, 100, 256, -9.223372036854776e+18, 4.611686018427388e+18, 9007199254740991.0]

  - name: to_complex_f32
    source: formula
    types: [i2]
    operands:
      - tensor<4xi2> = [0, 1, -1, -2]
    results:
      - tensor<4xcomplex<f32>> = [(0, 0), (1, 0), (-1, 0), (-2, 0)]

  - name: to_complex_f32
    source: formula
    types: [i4]
    operands:
      - tensor<8xi4> = [0, 1, 2, -1, 6, -8, 7, 4]
    results:
      - tensor<8xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (-8, 0), (7, 0), (4, 0)]

  - name: to_complex_f32
    source: formula
    types: [i8]
    operands:
      - tensor<9xi8> = [0, 1, 2, -1, 6, 100, -128, 127, 64]
    results:
      - tensor<9xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (100, 0), (-128, 0), (127, 0), (64, 0)]

  - name: to_complex_f32
    source: formula
    types: [i16]
    operands:
      - tensor<10xi16> = [0, 1, 2, -1, 6, 100, 256, -32768, 32767, 16384]
    results:
      - tensor<10xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (100, 0), (256, 0), (-32768, 0), (32767, 0), (16384, 0)]

  - name: to_complex_f32
    source: formula
    types: [ui2]
    operands:
      - tensor<4xui2> = [0, 1, 2, 3]
    results:
      - tensor<4xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (3, 0)]

  - name: to_complex_f32
    source: formula
    types: [ui4]
    operands:
      - tensor<6xui4> = [0, 1, 2, 6, 15, 8]
    results:
      - tensor<6xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (6, 0), (15, 0), (8, 0)]

  - name: to_complex_f32
    source: formula
    types: [ui8]
    operands:
      - tensor<7xui8> = [0, 1, 2, 6, 100, 255, 128]
    results:
      - tensor<7xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (6, 0), (100, 0), (255, 0), (128, 0)]

  - name: to_complex_f32
    source: formula
    types: [ui16]
    operands:
      - tensor<8xui16> = [0, 1, 2, 6, 100, 256, 65535, 32768]
    results:
      - tensor<8xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (6, 0), (100, 0), (256, 0), (65535, 0), (32768, 0)]

  - name: to_complex_f32
    source: formula
    types: [ui32]
    operands:
      - tensor<8xui32> = [0, 1, 2, 6, 100, 256, 2147483648, 16777215]
    results:
      - tensor<8xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (6, 0), (100, 0), (256, 0), (2147483648, 0), (16777215, 0)]

  - name: to_complex_f32
    source: formula
    types: [ui64]
    operands:
      - tensor<8xui64> = [0, 1, 2, 6, 100, 256, 9223372036854775808, 16777215]
    results:
      - tensor<8xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (6, 0), (100, 0), (256, 0), (9.223372e+18, 0), (16777215, 0)]

  - name: to_complex_f32
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<10xf4E2M1FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -6, 1.5, 3]
    results:
      - tensor<10xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (-0.0, 0), (0.5, 0), (-6, 0), (1.5, 0), (3, 0)]

  - name: to_complex_f32
    source: formula
    types: [f6E2M3FN]
    operands:
      - tensor<13xf6E2M3FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 7.5, -7.5, 1.125]
    results:
      - tensor<13xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (-0.0, 0), (0.5, 0), (-0.75, 0), (2.75, 0), (-3.5, 0), (7.5, 0), (-7.5, 0), (1.125, 0)]

  - name: to_complex_f32
    source: formula
    types: [f6E3M2FN]
    operands:
      - tensor<14xf6E3M2FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 28, -28, 0.25, 1.25, 7]
    results:
      - tensor<14xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (-0.0, 0), (0.5, 0), (-0.75, 0), (-3.5, 0), (28, 0), (-28, 0), (0.25, 0), (1.25, 0), (7, 0)]

  - name: to_complex_f32
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<17xf8E3M4> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 15.5, -15.5, 0.25, 1.0625]
    results:
      - tensor<17xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (-0.0, 0), (0.5, 0), (-0.75, 0), (2.75, 0), (-3.5, 0), (inf, 0), (-inf, 0), (nan, 0), (15.5, 0), (-15.5, 0), (0.25, 0), (1.0625, 0)]

  - name: to_complex_f32
    source: formula
    types: [f8E4M3]
    operands:
      - tensor<18xf8E4M3> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 240, -240, 0.015625, 1.125, 15]
    results:
      - tensor<18xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (-0.0, 0), (0.5, 0), (-0.75, 0), (2.75, 0), (-3.5, 0), (inf, 0), (-inf, 0), (nan, 0), (240, 0), (-240, 0), (0.015625, 0), (1.125, 0), (15, 0)]

  - name: to_complex_f32
    source: formula
    types: [f8E4M3FN]
    operands:
      - tensor<17xf8E4M3FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 256, nan, 448, -448, 0.015625, 1.125, 15]
    results:
      - tensor<17xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (-0.0, 0), (0.5, 0), (-0.75, 0), (2.75, 0), (-3.5, 0), (256, 0), (nan, 0), (448, 0), (-448, 0), (0.015625, 0), (1.125, 0), (15, 0)]

  - name: to_complex_f32
    source: formula
    types: [f8E4M3FNUZ]
    operands:
      - tensor<15xf8E4M3FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 240, -240, 0.0078125, 1.125, 15]
    results:
      - tensor<15xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (0.5, 0), (-0.75, 0), (2.75, 0), (-3.5, 0), (nan, 0), (240, 0), (-240, 0), (0.0078125, 0), (1.125, 0), (15, 0)]

  - name: to_complex_f32
    source: formula
    types: [f8E4M3B11FNUZ]
    operands:
      - tensor<15xf8E4M3B11FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, 2.75, -3.5, nan, 30, -30, 0.0009765625, 1.125, 15]
    results:
      - tensor<15xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (0.5, 0), (-0.75, 0), (2.75, 0), (-3.5, 0), (nan, 0), (30, 0), (-30, 0), (0.0009765625, 0), (1.125, 0), (15, 0)]

  - name: to_complex_f32
    source: formula
    types: [f8E5M2]
    operands:
      - tensor<18xf8E5M2> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 256, inf, -inf, nan, 57344, -57344, 6.1e-05, 1.25, 7]
    results:
      - tensor<18xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (-0.0, 0), (0.5, 0), (-0.75, 0), (-3.5, 0), (256, 0), (inf, 0), (-inf, 0), (nan, 0), (57344, 0), (-57344, 0), (6.1035156e-05, 0), (1.25, 0), (7, 0)]

  - name: to_complex_f32
    source: formula
    types: [f8E5M2FNUZ]
    operands:
      - tensor<15xf8E5M2FNUZ> = [0, 1, 2, -1, 6, 0.5, -0.75, -3.5, 256, nan, 57344, -57344, 3.05e-05, 1.25, 7]
    results:
      - tensor<15xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (0.5, 0), (-0.75, 0), (-3.5, 0), (256, 0), (nan, 0), (57344, 0), (-57344, 0), (3.0517578e-05, 0), (1.25, 0), (7, 0)]

  - name: to_complex_f32
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<7xf8E8M0FNU> = [1, 2, 0.5, 256, nan, 1.7e+38, 1.18e-38]
    results:
      - tensor<7xcomplex<f32>> = [(1, 0), (2, 0), (0.5, 0), (256, 0), (nan, 0), (1.7014118e+38, 0), (1.1754944e-38, 0)]

  - name: to_complex_f32
    source: formula
    types: [bf16]
    operands:
      - tensor<20xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, 1.0078125, 255]
    results:
      - tensor<20xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (100, 0), (-0.0, 0), (0.5, 0), (-0.75, 0), (2.75, 0), (-3.5, 0), (256, 0), (inf, 0), (-inf, 0), (nan, 0), (3.3895314e+38, 0), (-3.3895314e+38, 0), (1.1754944e-38, 0), (1.0078125, 0), (255, 0)]

  - name: to_complex_f32
    source: formula
    types: [f16]
    operands:
      - tensor<20xf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 65504, -65504, 6.104e-05, 1.0009765625, 2047]
    results:
      - tensor<20xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (100, 0), (-0.0, 0), (0.5, 0), (-0.75, 0), (2.75, 0), (-3.5, 0), (256, 0), (inf, 0), (-inf, 0), (nan, 0), (65504, 0), (-65504, 0), (6.1035156e-05, 0), (1.0009765625, 0), (2047, 0)]

  - name: to_complex_f32
    source: formula
    types: [f32]
    operands:
      - tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, 1.0000001, 16777215]
    results:
      - tensor<20xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (100, 0), (-0.0, 0), (0.5, 0), (-0.75, 0), (2.75, 0), (-3.5, 0), (256, 0), (inf, 0), (-inf, 0), (nan, 0), (3.402823466e+38, 0), (-3.402823466e+38, 0), (1.1754944e-38, 0), (1.0000001, 0), (16777215, 0)]

  - name: to_complex_f32
    source: formula
    types: [f64]
    operands:
      - tensor<20xf64> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.4028234663852886e+38, -3.4028234663852886e+38, 1.1754943508222875e-38, 1.0000001192092896, 16777215]
    results:
      - tensor<20xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (100, 0), (-0.0, 0), (0.5, 0), (-0.75, 0), (2.75, 0), (-3.5, 0), (256, 0), (inf, 0), (-inf, 0), (nan, 0), (3.402823466e+38, 0), (-3.402823466e+38, 0), (1.1754944e-38, 0), (1.0000001, 0), (16777215, 0)]

  - name: to_complex_f32
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<20xcomplex<f32>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (inf, 1.5), (-inf, 1.5), (nan, 1.5), (3.402823466e+38, 1.5), (-3.402823466e+38, 1.5), (1.1754944e-38, 1.5), (1.0000001, 1.5), (16777215, 1.5)]
    results:
      - tensor<20xcomplex<f32>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (inf, 1.5), (-inf, 1.5), (nan, 1.5), (3.402823466e+38, 1.5), (-3.402823466e+38, 1.5), (1.1754944e-38, 1.5), (1.0000001, 1.5), (16777215, 1.5)]

  - name: to_complex_f32
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<20xcomplex<f64>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (inf, 1.5), (-inf, 1.5), (nan, 1.5), (3.4028234663852886e+38, 1.5), (-3.4028234663852886e+38, 1.5), (1.1754943508222875e-38, 1.5), (1.0000001192092896, 1.5), (16777215, 1.5)]
    results:
      - tensor<20xcomplex<f32>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (inf, 1.5), (-inf, 1.5), (nan, 1.5), (3.402823466e+38, 1.5), (-3.402823466e+38, 1.5), (1.1754944e-38, 1.5), (1.0000001, 1.5), (16777215, 1.5)]

  - name: to_complex_f32
    source: formula
    types: [i1]
    operands:
      - tensor<2xi1> = [0, 1]
    results:
      - tensor<2xcomplex<f32>> = [(0, 0), (1, 0)]

  - name: to_complex_f32
    source: formula
    types: [i32]
    operands:
      - tensor<10xi32> = [0, 1, 2, -1, 6, 100, 256, -2147483648, 1073741824, 16777215]
    results:
      - tensor<10xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (100, 0), (256, 0), (-2147483600, 0), (1073741824, 0), (16777215, 0)]

  - name: to_complex_f32
    source: formula
    types: [i64]
    operands:
      - tensor<10xi64> = [0, 1, 2, -1, 6, 100, 256, -9223372036854775808, 4611686018427387904, 16777215]
    results:
      - tensor<10xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (100, 0), (256, 0), (-9.223372e+18, 0), (4.611686e+18, 0), (16777215, 0)]

  - name: to_ui4
    source: formula
    types: [i4]
    operands:
      - tensor<6xi4> = [0, 1, 2, 6, 7, 4]
    results:
      - tensor<6xui4> = [0, 1, 2, 6, 7, 4]

  - name: to_ui4
    source: formula
    types: [f32]
    operands:
      - tensor<12xf32> = [0, 1, 2, 6, -0.0, 0.5, -0.75, 2.75, 1.1754944e-38, 1.0000001, 15, 8]
    results:
      - tensor<12xui4> = [0, 1, 2, 6, 0, 0, 0, 2, 0, 1, 15, 8]

  - name: to_ui4
    source: formula
    types: [i32]
    operands:
      - tensor<6xi32> = [0, 1, 2, 6, 15, 8]
    results:
      - tensor<6xui4> = [0, 1, 2, 6, 15, 8]

  - name: to_i2
    source: formula
    types: [f32]
    operands:
      - tensor<9xf32> = [0, 1, -1, -0.0, 0.5, -0.75, 1.1754944e-38, 1.0000001, -2]
    results:
      - tensor<9xi2> = [0, 1, -1, 0, 0, 0, 0, 1, -2]

  - name: to_i2
    source: formula
    types: [i32]
    operands:
      - tensor<4xi32> = [0, 1, -1, -2]
    results:
      - tensor<4xi2> = [0, 1, -1, -2]

  - name: to_i4
    source: formula
    types: [f32]
    operands:
      - tensor<15xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 1.1754944e-38, 1.0000001, -8, 7, 4]
    results:
      - tensor<15xi4> = [0, 1, 2, -1, 6, 0, 0, 0, 2, -3, 0, 1, -8, 7, 4]

  - name: to_i4
    source: formula
    types: [i32]
    operands:
      - tensor<8xi32> = [0, 1, 2, -1, 6, -8, 7, 4]
    results:
      - tensor<8xi4> = [0, 1, 2, -1, 6, -8, 7, 4]

  - name: to_i16
    source: formula
    types: [f32]
    operands:
      - tensor<17xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, 1.1754944e-38, 1.0000001, -32768, 32767, 16384]
    results:
      - tensor<17xi16> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 256, 0, 1, -32768, 32767, 16384]

  - name: to_i16
    source: formula
    types: [i32]
    operands:
      - tensor<10xi32> = [0, 1, 2, -1, 6, 100, 256, -32768, 32767, 16384]
    results:
      - tensor<10xi16> = [0, 1, 2, -1, 6, 100, 256, -32768, 32767, 16384]

  - name: to_i64
    source: formula
    types: [f32]
    operands:
      - tensor<17xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, 1.1754944e-38, 1.0000001, 16777215, -9.223372e+18, 4.611686e+18]
    results:
      - tensor<17xi64> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 256, 0, 1, 16777215, -9223372036854775808, 4611686018427387904]

  - name: to_i64
    source: formula
    types: [i32]
    operands:
      - tensor<10xi32> = [0, 1, 2, -1, 6, 100, 256, -2147483648, 2147483647, 1073741824]
    results:
      - tensor<10xi64> = [0, 1, 2, -1, 6, 100, 256, -2147483648, 2147483647, 1073741824]

  - name: to_ui2
    source: formula
    types: [f32]
    operands:
      - tensor<10xf32> = [0, 1, 2, -0.0, 0.5, -0.75, 2.75, 1.1754944e-38, 1.0000001, 3]
    results:
      - tensor<10xui2> = [0, 1, 2, 0, 0, 0, 2, 0, 1, 3]

  - name: to_ui2
    source: formula
    types: [i32]
    operands:
      - tensor<4xi32> = [0, 1, 2, 3]
    results:
      - tensor<4xui2> = [0, 1, 2, 3]

  - name: to_ui16
    source: formula
    types: [f32]
    operands:
      - tensor<14xf32> = [0, 1, 2, 6, 100, -0.0, 0.5, -0.75, 2.75, 256, 1.1754944e-38, 1.0000001, 65535, 32768]
    results:
      - tensor<14xui16> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 256, 0, 1, 65535, 32768]

  - name: to_ui16
    source: formula
    types: [i32]
    operands:
      - tensor<8xi32> = [0, 1, 2, 6, 100, 256, 65535, 32768]
    results:
      - tensor<8xui16> = [0, 1, 2, 6, 100, 256, 65535, 32768]

  - name: to_ui32
    source: formula
    types: [f32]
    operands:
      - tensor<14xf32> = [0, 1, 2, 6, 100, -0.0, 0.5, -0.75, 2.75, 256, 1.1754944e-38, 1.0000001, 16777215, 2147483648]
    results:
      - tensor<14xui32> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 256, 0, 1, 16777215, 2147483648]

  - name: to_ui32
    source: formula
    types: [i32]
    operands:
      - tensor<8xi32> = [0, 1, 2, 6, 100, 256, 2147483647, 1073741824]
    results:
      - tensor<8xui32> = [0, 1, 2, 6, 100, 256, 2147483647, 1073741824]

  - name: to_ui32
    source: formula
    types: [i64]
    operands:
      - tensor<8xi64> = [0, 1, 2, 6, 100, 256, 4294967295, 2147483648]
    results:
      - tensor<8xui32> = [0, 1, 2, 6, 100, 256, 4294967295, 2147483648]

  - name: to_f4E2M1FN
    source: formula
    types: [f32]
    operands:
      - tensor<10xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -6, 1.5, 3]
    results:
      - tensor<10xf4E2M1FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -6, 1.5, 3]

  - name: to_f4E2M1FN
    source: formula
    types: [i32]
    operands:
      - tensor<7xi32> = [0, 1, 2, -1, 6, -6, 3]
    results:
      - tensor<7xf4E2M1FN> = [0, 1, 2, -1, 6, -6, 3]

  - name: to_f6E2M3FN
    source: formula
    types: [f32]
    operands:
      - tensor<13xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 7.5, -7.5, 1.125]
    results:
      - tensor<13xf6E2M3FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 7.5, -7.5, 1.125]

  - name: to_f6E2M3FN
    source: formula
    types: [i32]
    operands:
      - tensor<5xi32> = [0, 1, 2, -1, 6]
    results:
      - tensor<5xf6E2M3FN> = [0, 1, 2, -1, 6]

  - name: to_f6E3M2FN
    source: formula
    types: [f32]
    operands:
      - tensor<14xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 28, -28, 0.25, 1.25, 7]
    results:
      - tensor<14xf6E3M2FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 28, -28, 0.25, 1.25, 7]

  - name: to_f6E3M2FN
    source: formula
    types: [i32]
    operands:
      - tensor<8xi32> = [0, 1, 2, -1, 6, 28, -28, 7]
    results:
      - tensor<8xf6E3M2FN> = [0, 1, 2, -1, 6, 28, -28, 7]

  - name: to_f8E3M4
    source: formula
    types: [f32]
    operands:
      - tensor<17xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 15.5, -15.5, 0.25, 1.0625]
    results:
      - tensor<17xf8E3M4> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 15.5, -15.5, 0.25, 1.0625]

  - name: to_f8E3M4
    source: formula
    types: [i32]
    operands:
      - tensor<5xi32> = [0, 1, 2, -1, 6]
    results:
      - tensor<5xf8E3M4> = [0, 1, 2, -1, 6]

  - name: to_f8E4M3
    source: formula
    types: [f32]
    operands:
      - tensor<18xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 240, -240, 0.015625, 1.125, 15]
    results:
      - tensor<18xf8E4M3> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, inf, -inf, nan, 240, -240, 0.015625, 1.125, 15]

  - name: to_f8E4M3
    source: formula
    types: [i32]
    operands:
      - tensor<8xi32> = [0, 1, 2, -1, 6, 240, -240, 15]
    results:
      - tensor<8xf8E4M3> = [0, 1, 2, -1, 6, 240, -240, 15]

  - name: to_f8E4M3FN
    source: formula
    types: [f32]
    operands:
      - tensor<17xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 256, nan, 448, -448, 0.015625, 1.125, 15]
    results:
      - tensor<17xf8E4M3FN> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 256, nan, 448, -448, 0.015625, 1.125, 15]

  - name: to_f8E4M3FN
    source: formula
    types: [i32]
    operands:
      - tensor<9xi32> = [0, 1, 2, -1, 6, 256, 448, -448, 15]
    results:
      - tensor<9xf8E4M3FN> = [0, 1, 2, -1, 6, 256, 448, -448, 15]

  - name: to_f8E4M3FNUZ
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, nan, 240, -240, 0.0078125, 1.125, 15]
    results:
      - tensor<16xf8E4M3FNUZ> = [0, 1, 2, -1, 6, 0, 0.5, -0.75, 2.75, -3.5, nan, 240, -240, 0.0078125, 1.125, 15]

  - name: to_f8E4M3FNUZ
    source: formula
    types: [i32]
    operands:
      - tensor<8xi32> = [0, 1, 2, -1, 6, 240, -240, 15]
    results:
      - tensor<8xf8E4M3FNUZ> = [0, 1, 2, -1, 6, 240, -240, 15]

  - name: to_f8E4M3B11FNUZ
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, nan, 30, -30, 0.0009765625, 1.125, 15]
    results:
      - tensor<16xf8E4M3B11FNUZ> = [0, 1, 2, -1, 6, 0, 0.5, -0.75, 2.75, -3.5, nan, 30, -30, 0.0009765625, 1.125, 15]

  - name: to_f8E4M3B11FNUZ
    source: formula
    types: [i32]
    operands:
      - tensor<8xi32> = [0, 1, 2, -1, 6, 30, -30, 15]
    results:
      - tensor<8xf8E4M3B11FNUZ> = [0, 1, 2, -1, 6, 30, -30, 15]

  - name: to_f8E5M2
    source: formula
    types: [f32]
    operands:
      - tensor<18xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 256, inf, -inf, nan, 57344, -57344, 6.1035156e-05, 1.25, 7]
    results:
      - tensor<18xf8E5M2> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 256, inf, -inf, nan, 57344, -57344, 6.1e-05, 1.25, 7]

  - name: to_f8E5M2
    source: formula
    types: [i32]
    operands:
      - tensor<9xi32> = [0, 1, 2, -1, 6, 256, 57344, -57344, 7]
    results:
      - tensor<9xf8E5M2> = [0, 1, 2, -1, 6, 256, 57344, -57344, 7]

  - name: to_f8E5M2FNUZ
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, -3.5, 256, nan, 57344, -57344, 3.0517578e-05, 1.25, 7]
    results:
      - tensor<16xf8E5M2FNUZ> = [0, 1, 2, -1, 6, 0, 0.5, -0.75, -3.5, 256, nan, 57344, -57344, 3.05e-05, 1.25, 7]

  - name: to_f8E5M2FNUZ
    source: formula
    types: [i32]
    operands:
      - tensor<9xi32> = [0, 1, 2, -1, 6, 256, 57344, -57344, 7]
    results:
      - tensor<9xf8E5M2FNUZ> = [0, 1, 2, -1, 6, 256, 57344, -57344, 7]

  - name: to_f8E8M0FNU
    source: formula
    types: [f32]
    operands:
      - tensor<7xf32> = [1, 2, 0.5, 256, nan, 1.1754944e-38, 1.7014118e+38]
    results:
      - tensor<7xf8E8M0FNU> = [1, 2, 0.5, 256, nan, 1.18e-38, 1.7e+38]

  - name: to_f8E8M0FNU
    source: formula
    types: [i32]
    operands:
      - tensor<4xi32> = [1, 2, 256, 1073741824]
    results:
      - tensor<4xf8E8M0FNU> = [1, 2, 256, 1073741824]

  - name: to_f16
    source: formula
    types: [f32]
    operands:
      - tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 65504, -65504, 6.1035156e-05, 1.0009765625, 2047]
    results:
      - tensor<20xf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 65504, -65504, 6.104e-05, 1.0009765625, 2047]

  - name: to_f16
    source: formula
    types: [i32]
    operands:
      - tensor<10xi32> = [0, 1, 2, -1, 6, 100, 256, 65504, -65504, 2047]
    results:
      - tensor<10xf16> = [0, 1, 2, -1, 6, 100, 256, 65504, -65504, 2047]

  - name: to_tf32
    source: formula
    tags: [optional, dialect]
    types: [f32]
    operands:
      - tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 1.1754944e-38, 3.4011621e+38, -3.4011621e+38, 1.0009765625, 2047]
    results:
      - tensor<20xtf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 1.175e-38, 3.401e+38, -3.401e+38, 1.0009765625, 2047]

  - name: to_tf32
    source: formula
    tags: [optional, dialect]
    types: [i32]
    operands:
      - tensor<10xi32> = [0, 1, 2, -1, 6, 100, 256, -2147483648, 1073741824, 2047]
    results:
      - tensor<10xtf32> = [0, 1, 2, -1, 6, 100, 256, -2147000000, 1073741824, 2047]

  - name: to_complex_f64
    source: formula
    types: [f32]
    operands:
      - tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, 1.0000001, 16777215]
    results:
      - tensor<20xcomplex<f64>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (100, 0), (-0.0, 0), (0.5, 0), (-0.75, 0), (2.75, 0), (-3.5, 0), (256, 0), (inf, 0), (-inf, 0), (nan, 0), (3.4028234663852886e+38, 0), (-3.4028234663852886e+38, 0), (1.1754943508222875e-38, 0), (1.0000001192092896, 0), (16777215, 0)]

  - name: to_complex_f64
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<20xcomplex<f32>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (inf, 1.5), (-inf, 1.5), (nan, 1.5), (3.402823466e+38, 1.5), (-3.402823466e+38, 1.5), (1.1754944e-38, 1.5), (1.0000001, 1.5), (16777215, 1.5)]
    results:
      - tensor<20xcomplex<f64>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (inf, 1.5), (-inf, 1.5), (nan, 1.5), (3.4028234663852886e+38, 1.5), (-3.4028234663852886e+38, 1.5), (1.1754943508222875e-38, 1.5), (1.0000001192092896, 1.5), (16777215, 1.5)]

  - name: to_complex_f64
    source: formula
    types: [i32]
    operands:
      - tensor<10xi32> = [0, 1, 2, -1, 6, 100, 256, -2147483648, 2147483647, 1073741824]
    results:
      - tensor<10xcomplex<f64>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (100, 0), (256, 0), (-2147483648, 0), (2147483647, 0), (1073741824, 0)]

  - name: to_i1
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<20xtf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.401e+38, -3.401e+38, 1.175e-38, 1.0009765625, 2047]
    results:
      - tensor<20xi1> = [0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: to_i8
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<16xtf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 1.175e-38, 1.0009765625, -128, 127, 64]
    results:
      - tensor<16xi8> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 0, 1, -128, 127, 64]

  - name: to_i32
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<17xtf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, 1.175e-38, 1.0009765625, 2047, -2147000000, 1073741824]
    results:
      - tensor<17xi32> = [0, 1, 2, -1, 6, 100, 0, 0, 0, 2, -3, 256, 0, 1, 2047, -2147483648, 1073741824]

  - name: to_ui8
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<13xtf32> = [0, 1, 2, 6, 100, -0.0, 0.5, -0.75, 2.75, 1.175e-38, 1.0009765625, 255, 128]
    results:
      - tensor<13xui8> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 0, 1, 255, 128]

  - name: to_ui64
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<14xtf32> = [0, 1, 2, 6, 100, -0.0, 0.5, -0.75, 2.75, 256, 1.175e-38, 1.0009765625, 2047, 9.223e+18]
    results:
      - tensor<14xui64> = [0, 1, 2, 6, 100, 0, 0, 0, 2, 256, 0, 1, 2047, 9223372036854775808]

  - name: to_bf16
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<20xtf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 1.175e-38, 3.39e+38, -3.39e+38, 1.0078125, 255]
    results:
      - tensor<20xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 1.18e-38, 3.3895e+38, -3.3895e+38, 1.0078125, 255]

  - name: to_f32
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<20xtf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.401e+38, -3.401e+38, 1.175e-38, 1.0009765625, 2047]
    results:
      - tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.4011621e+38, -3.4011621e+38, 1.1754944e-38, 1.0009765625, 2047]

  - name: to_f64
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<20xtf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.401e+38, -3.401e+38, 1.175e-38, 1.0009765625, 2047]
    results:
      - tensor<20xf64> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.4011621342146535e+38, -3.4011621342146535e+38, 1.1754943508222875e-38, 1.0009765625, 2047]

  - name: to_complex_f32
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<20xtf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.401e+38, -3.401e+38, 1.175e-38, 1.0009765625, 2047]
    results:
      - tensor<20xcomplex<f32>> = [(0, 0), (1, 0), (2, 0), (-1, 0), (6, 0), (100, 0), (-0.0, 0), (0.5, 0), (-0.75, 0), (2.75, 0), (-3.5, 0), (256, 0), (inf, 0), (-inf, 0), (nan, 0), (3.4011621e+38, 0), (-3.4011621e+38, 0), (1.1754944e-38, 0), (1.0009765625, 0), (2047, 0)]

  - name: rounds_once_to_f4E2M1FN
    source: formula
    tags: [optional, convention]
    types: [f32]
    operands:
      - tensor<12xf32> = [2.5, -2.5, 2.5000002, -2.5000002, 2.4999998, -2.4999998, 3.5, -3.5, 3.5000002, -3.5000002, 3.4999998, -3.4999998]
    results:
      - tensor<12xf4E2M1FN> = [2, -2, 3, -3, 2, -2, 4, -4, 4, -4, 3, -3]

  - name: rounds_once_to_f4E2M1FN
    source: formula
    tags: [optional, convention]
    types: [f64]
    operands:
      - tensor<12xf64> = [2.5, -2.5, 2.5000000000000004, -2.5000000000000004, 2.4999999999999996, -2.4999999999999996, 3.5, -3.5, 3.5000000000000004, -3.5000000000000004, 3.4999999999999996, -3.4999999999999996]
    results:
      - tensor<12xf4E2M1FN> = [2, -2, 3, -3, 2, -2, 4, -4, 4, -4, 3, -3]

  - name: rounds_once_to_f6E2M3FN
    source: formula
    tags: [optional, convention]
    types: [f32]
    operands:
      - tensor<12xf32> = [2.125, -2.125, 2.1250002, -2.1250002, 2.1249998, -2.1249998, 2.375, -2.375, 2.3750002, -2.3750002, 2.3749998, -2.3749998]
    results:
      - tensor<12xf6E2M3FN> = [2, -2, 2.25, -2.25, 2, -2, 2.5, -2.5, 2.5, -2.5, 2.25, -2.25]

  - name: rounds_once_to_f6E2M3FN
    source: formula
    tags: [optional, convention]
    types: [f64]
    operands:
      - tensor<12xf64> = [2.125, -2.125, 2.1250000000000004, -2.1250000000000004, 2.1249999999999996, -2.1249999999999996, 2.375, -2.375, 2.3750000000000004, -2.3750000000000004, 2.3749999999999996, -2.3749999999999996]
    results:
      - tensor<12xf6E2M3FN> = [2, -2, 2.25, -2.25, 2, -2, 2.5, -2.5, 2.5, -2.5, 2.25, -2.25]

  - name: rounds_once_to_f6E3M2FN
    source: formula
    tags: [optional, convention]
    types: [f32]
    operands:
      - tensor<12xf32> = [2.25, -2.25, 2.2500002, -2.2500002, 2.2499998, -2.2499998, 2.75, -2.75, 2.7500002, -2.7500002, 2.7499998, -2.7499998]
    results:
      - tensor<12xf6E3M2FN> = [2, -2, 2.5, -2.5, 2, -2, 3, -3, 3, -3, 2.5, -2.5]

  - name: rounds_once_to_f6E3M2FN
    source: formula
    tags: [optional, convention]
    types: [f64]
    operands:
      - tensor<12xf64> = [2.25, -2.25, 2.2500000000000004, -2.2500000000000004, 2.2499999999999996, -2.2499999999999996, 2.75, -2.75, 2.7500000000000004, -2.7500000000000004, 2.7499999999999996, -2.7499999999999996]
    results:
      - tensor<12xf6E3M2FN> = [2, -2, 2.5, -2.5, 2, -2, 3, -3, 3, -3, 2.5, -2.5]

  - name: rounds_once_to_f8E3M4
    source: formula
    tags: [optional, convention]
    types: [f32]
    operands:
      - tensor<14xf32> = [2.0625, -2.0625, 2.0625002, -2.0625002, 2.0624998, -2.0624998, 2.1875, -2.1875, 2.1875002, -2.1875002, 2.1874998, -2.1874998, 16.46875, 15.62109375]
    results:
      - tensor<14xf8E3M4> = [2, -2, 2.125, -2.125, 2, -2, 2.25, -2.25, 2.25, -2.25, 2.125, -2.125, inf, 15.5]

  - name: rounds_once_to_f8E3M4
    source: formula
    tags: [optional, convention]
    types: [f64]
    operands:
      - tensor<14xf64> = [2.0625, -2.0625, 2.0625000000000004, -2.0625000000000004, 2.0624999999999996, -2.0624999999999996, 2.1875, -2.1875, 2.1875000000000004, -2.1875000000000004, 2.1874999999999996, -2.1874999999999996, 16.46875, 15.62109375]
    results:
      - tensor<14xf8E3M4> = [2, -2, 2.125, -2.125, 2, -2, 2.25, -2.25, 2.25, -2.25, 2.125, -2.125, inf, 15.5]

  - name: rounds_once_to_f8E4M3
    source: formula
    tags: [optional, convention]
    types: [f32]
    operands:
      - tensor<14xf32> = [2.125, -2.125, 2.1250002, -2.1250002, 2.1249998, -2.1249998, 2.375, -2.375, 2.3750002, -2.3750002, 2.3749998, -2.3749998, 270, 243.75]
    results:
      - tensor<14xf8E4M3> = [2, -2, 2.25, -2.25, 2, -2, 2.5, -2.5, 2.5, -2.5, 2.25, -2.25, inf, 240]

  - name: rounds_once_to_f8E4M3
    source: formula
    tags: [optional, convention]
    types: [f64]
    operands:
      - tensor<14xf64> = [2.125, -2.125, 2.1250000000000004, -2.1250000000000004, 2.1249999999999996, -2.1249999999999996, 2.375, -2.375, 2.3750000000000004, -2.3750000000000004, 2.3749999999999996, -2.3749999999999996, 270, 243.75]
    results:
      - tensor<14xf8E4M3> = [2, -2, 2.25, -2.25, 2, -2, 2.5, -2.5, 2.5, -2.5, 2.25, -2.25, inf, 240]

  - name: rounds_once_to_f8E4M3FN
    source: formula
    tags: [optional, convention]
    types: [f32]
    operands:
      - tensor<12xf32> = [2.125, -2.125, 2.1250002, -2.1250002, 2.1249998, -2.1249998, 2.375, -2.375, 2.3750002, -2.3750002, 2.3749998, -2.3749998]
    results:
      - tensor<12xf8E4M3FN> = [2, -2, 2.25, -2.25, 2, -2, 2.5, -2.5, 2.5, -2.5, 2.25, -2.25]

  - name: rounds_once_to_f8E4M3FN
    source: formula
    tags: [optional, convention]
    types: [f64]
    operands:
      - tensor<12xf64> = [2.125, -2.125, 2.1250000000000004, -2.1250000000000004, 2.1249999999999996, -2.1249999999999996, 2.375, -2.375, 2.3750000000000004, -2.3750000000000004, 2.3749999999999996, -2.3749999999999996]
    results:
      - tensor<12xf8E4M3FN> = [2, -2, 2.25, -2.25, 2, -2, 2.5, -2.5, 2.5, -2.5, 2.25, -2.25]

  - name: rounds_once_to_f8E4M3FNUZ
    source: formula
    tags: [optional, convention]
    types: [f32]
    operands:
      - tensor<12xf32> = [2.125, -2.125, 2.1250002, -2.1250002, 2.1249998, -2.1249998, 2.375, -2.375, 2.3750002, -2.3750002, 2.3749998, -2.3749998]
    results:
      - tensor<12xf8E4M3FNUZ> = [2, -2, 2.25, -2.25, 2, -2, 2.5, -2.5, 2.5, -2.5, 2.25, -2.25]

  - name: rounds_once_to_f8E4M3FNUZ
    source: formula
    tags: [optional, convention]
    types: [f64]
    operands:
      - tensor<12xf64> = [2.125, -2.125, 2.1250000000000004, -2.1250000000000004, 2.1249999999999996, -2.1249999999999996, 2.375, -2.375, 2.3750000000000004, -2.3750000000000004, 2.3749999999999996, -2.3749999999999996]
    results:
      - tensor<12xf8E4M3FNUZ> = [2, -2, 2.25, -2.25, 2, -2, 2.5, -2.5, 2.5, -2.5, 2.25, -2.25]

  - name: rounds_once_to_f8E4M3B11FNUZ
    source: formula
    tags: [optional, convention]
    types: [f32]
    operands:
      - tensor<12xf32> = [2.125, -2.125, 2.1250002, -2.1250002, 2.1249998, -2.1249998, 2.375, -2.375, 2.3750002, -2.3750002, 2.3749998, -2.3749998]
    results:
      - tensor<12xf8E4M3B11FNUZ> = [2, -2, 2.25, -2.25, 2, -2, 2.5, -2.5, 2.5, -2.5, 2.25, -2.25]

  - name: rounds_once_to_f8E4M3B11FNUZ
    source: formula
    tags: [optional, convention]
    types: [f64]
    operands:
      - tensor<12xf64> = [2.125, -2.125, 2.1250000000000004, -2.1250000000000004, 2.1249999999999996, -2.1249999999999996, 2.375, -2.375, 2.3750000000000004, -2.3750000000000004, 2.3749999999999996, -2.3749999999999996]
    results:
      - tensor<12xf8E4M3B11FNUZ> = [2, -2, 2.25, -2.25, 2, -2, 2.5, -2.5, 2.5, -2.5, 2.25, -2.25]

  - name: rounds_once_to_f8E5M2
    source: formula
    tags: [optional, convention]
    types: [f32]
    operands:
      - tensor<14xf32> = [2.25, -2.25, 2.2500002, -2.2500002, 2.2499998, -2.2499998, 2.75, -2.75, 2.7500002, -2.7500002, 2.7499998, -2.7499998, 71680, 59136]
    results:
      - tensor<14xf8E5M2> = [2, -2, 2.5, -2.5, 2, -2, 3, -3, 3, -3, 2.5, -2.5, inf, 57344]

  - name: rounds_once_to_f8E5M2
    source: formula
    tags: [optional, convention]
    types: [f64]
    operands:
      - tensor<14xf64> = [2.25, -2.25, 2.2500000000000004, -2.2500000000000004, 2.2499999999999996, -2.2499999999999996, 2.75, -2.75, 2.7500000000000004, -2.7500000000000004, 2.7499999999999996, -2.7499999999999996, 71680, 59136]
    results:
      - tensor<14xf8E5M2> = [2, -2, 2.5, -2.5, 2, -2, 3, -3, 3, -3, 2.5, -2.5, inf, 57344]

  - name: rounds_once_to_f8E5M2FNUZ
    source: formula
    tags: [optional, convention]
    types: [f32]
    operands:
      - tensor<12xf32> = [2.25, -2.25, 2.2500002, -2.2500002, 2.2499998, -2.2499998, 2.75, -2.75, 2.7500002, -2.7500002, 2.7499998, -2.7499998]
    results:
      - tensor<12xf8E5M2FNUZ> = [2, -2, 2.5, -2.5, 2, -2, 3, -3, 3, -3, 2.5, -2.5]

  - name: rounds_once_to_f8E5M2FNUZ
    source: formula
    tags: [optional, convention]
    types: [f64]
    operands:
      - tensor<12xf64> = [2.25, -2.25, 2.2500000000000004, -2.2500000000000004, 2.2499999999999996, -2.2499999999999996, 2.75, -2.75, 2.7500000000000004, -2.7500000000000004, 2.7499999999999996, -2.7499999999999996]
    results:
      - tensor<12xf8E5M2FNUZ> = [2, -2, 2.5, -2.5, 2, -2, 3, -3, 3, -3, 2.5, -2.5]

  - name: rounds_once_to_bf16
    source: formula
    tags: [optional, convention]
    types: [f32]
    operands:
      - tensor<13xf32> = [2.0078125, -2.0078125, 2.0078127, -2.0078127, 2.0078123, -2.0078123, 2.0234375, -2.0234375, 2.0234377, -2.0234377, 2.0234373, -2.0234373, 3.3928415e+38]
    results:
      - tensor<13xbf16> = [2, -2, 2.015625, -2.015625, 2, -2, 2.03125, -2.03125, 2.03125, -2.03125, 2.015625, -2.015625, 3.3895e+38]

  - name: rounds_once_to_bf16
    source: formula
    tags: [optional, convention]
    types: [f64]
    operands:
      - tensor<14xf64> = [2.0078125, -2.0078125, 2.0078125000000004, -2.0078125000000004, 2.0078124999999996, -2.0078124999999996, 2.0234375, -2.0234375, 2.0234375000000004, -2.0234375000000004, 2.0234374999999996, -2.0234374999999996, 3.416012103230063e+38, 3.3928414784988514e+38]
    results:
      - tensor<14xbf16> = [2, -2, 2.015625, -2.015625, 2, -2, 2.03125, -2.03125, 2.03125, -2.03125, 2.015625, -2.015625, inf, 3.3895e+38]

  - name: rounds_once_to_bf16
    source: formula
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<6xui32> = [1077936128, 1077936129, 1077936127, 1086324736, 1086324737, 1086324735]
    results:
      - tensor<6xbf16> = [1073741824, 1082130432, 1073741824, 1090519040, 1090519040, 1082130432]

  - name: rounds_once_to_bf16
    source: formula
    tags: [optional, convention]
    types: [ui64]
    operands:
      - tensor<6xui64> = [4629700416936869888, 4629700416936869889, 4629700416936869887, 4665729213955833856, 4665729213955833857, 4665729213955833855]
    results:
      - tensor<6xbf16> = [4.61e+18, 4.65e+18, 4.61e+18, 4.68e+18, 4.68e+18, 4.65e+18]

  - name: rounds_once_to_bf16
    source: formula
    tags: [optional, convention]
    types: [i32]
    operands:
      - tensor<12xi32> = [1077936128, -1077936128, 1077936129, -1077936129, 1077936127, -1077936127, 1086324736, -1086324736, 1086324737, -1086324737, 1086324735, -1086324735]
    results:
      - tensor<12xbf16> = [1073741824, -1074000000, 1082130432, -1080000000, 1073741824, -1074000000, 1090519040, -1090000000, 1090519040, -1090000000, 1082130432, -1080000000]

  - name: rounds_once_to_bf16
    source: formula
    tags: [optional, convention]
    types: [i64]
    operands:
      - tensor<12xi64> = [4629700416936869888, -4629700416936869888, 4629700416936869889, -4629700416936869889, 4629700416936869887, -4629700416936869887, 4665729213955833856, -4665729213955833856, 4665729213955833857, -4665729213955833857, 4665729213955833855, -4665729213955833855]
    results:
      - tensor<12xbf16> = [4.61e+18, -4.61e+18, 4.65e+18, -4.65e+18, 4.61e+18, -4.61e+18, 4.68e+18, -4.68e+18, 4.68e+18, -4.68e+18, 4.65e+18, -4.65e+18]

  - name: rounds_once_to_f16
    source: formula
    tags: [optional, convention]
    types: [f32]
    operands:
      - tensor<14xf32> = [2.0009765625, -2.0009766, 2.0009768, -2.0009768, 2.0009763, -2.0009763, 2.0029296875, -2.0029297, 2.00293, -2.00293, 2.0029294, -2.0029294, 65567.96875, 65511.996]
    results:
      - tensor<14xf16> = [2, -2, 2.001953125, -2.001953125, 2, -2, 2.00390625, -2.00390625, 2.00390625, -2.00390625, 2.001953125, -2.001953125, inf, 65504]

  - name: rounds_once_to_f16
    source: formula
    tags: [optional, convention]
    types: [f64]
    operands:
      - tensor<14xf64> = [2.0009765625, -2.0009765625, 2.0009765625000004, -2.0009765625000004, 2.0009765624999996, -2.0009765624999996, 2.0029296875, -2.0029296875, 2.0029296875000004, -2.0029296875000004, 2.0029296874999996, -2.0029296874999996, 65567.96875, 65511.99609375]
    results:
      - tensor<14xf16> = [2, -2, 2.001953125, -2.001953125, 2, -2, 2.00390625, -2.00390625, 2.00390625, -2.00390625, 2.001953125, -2.001953125, inf, 65504]

  - name: rounds_once_to_f16
    source: formula
    tags: [optional, convention]
    types: [i16]
    operands:
      - tensor<12xi16> = [16392, -16392, 16393, -16393, 16391, -16391, 16408, -16408, 16409, -16409, 16407, -16407]
    results:
      - tensor<12xf16> = [16384, -16384, 16400, -16400, 16384, -16384, 16416, -16416, 16416, -16416, 16400, -16400]

  - name: rounds_once_to_f32
    source: formula
    tags: [optional, convention]
    types: [f64]
    operands:
      - tensor<14xf64> = [2.0000001192092896, -2.0000001192092896, 2.00000011920929, -2.00000011920929, 2.000000119209289, -2.000000119209289, 2.0000003576278687, -2.0000003576278687, 2.000000357627869, -2.000000357627869, 2.000000357627868, -2.000000357627868, 3.4028238720334565e+38, 3.4028235170913096e+38]
    results:
      - tensor<14xf32> = [2, -2, 2.0000002, -2.0000002, 2, -2, 2.0000005, -2.0000005, 2.0000005, -2.0000005, 2.0000002, -2.0000002, inf, 3.402823466e+38]

  - name: rounds_once_to_f32
    source: formula
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<6xui32> = [1073741888, 1073741889, 1073741887, 1073742016, 1073742017, 1073742015]
    results:
      - tensor<6xf32> = [1073741824, 1073741952, 1073741824, 1073742080, 1073742080, 1073741952]

  - name: rounds_once_to_f32
    source: formula
    tags: [optional, convention]
    types: [ui64]
    operands:
      - tensor<6xui64> = [4611686293305294848, 4611686293305294849, 4611686293305294847, 4611686843061108736, 4611686843061108737, 4611686843061108735]
    results:
      - tensor<6xf32> = [4.611686e+18, 4.6116866e+18, 4.611686e+18, 4.611687e+18, 4.611687e+18, 4.6116866e+18]

  - name: rounds_once_to_f32
    source: formula
    tags: [optional, convention]
    types: [i32]
    operands:
      - tensor<12xi32> = [1073741888, -1073741888, 1073741889, -1073741889, 1073741887, -1073741887, 1073742016, -1073742016, 1073742017, -1073742017, 1073742015, -1073742015]
    results:
      - tensor<12xf32> = [1073741824, -1073741800, 1073741952, -1073742000, 1073741824, -1073741800, 1073742080, -1073742100, 1073742080, -1073742100, 1073741952, -1073742000]

  - name: rounds_once_to_f32
    source: formula
    tags: [optional, convention]
    types: [i64]
    operands:
      - tensor<12xi64> = [4611686293305294848, -4611686293305294848, 4611686293305294849, -4611686293305294849, 4611686293305294847, -4611686293305294847, 4611686843061108736, -4611686843061108736, 4611686843061108737, -4611686843061108737, 4611686843061108735, -4611686843061108735]
    results:
      - tensor<12xf32> = [4.611686e+18, -4.611686e+18, 4.6116866e+18, -4.6116866e+18, 4.611686e+18, -4.611686e+18, 4.611687e+18, -4.611687e+18, 4.611687e+18, -4.611687e+18, 4.6116866e+18, -4.6116866e+18]

  - name: rounds_once_to_tf32
    source: formula
    tags: [optional, convention, dialect]
    types: [f32]
    operands:
      - tensor<13xf32> = [2.0009765625, -2.0009766, 2.0009768, -2.0009768, 2.0009763, -2.0009763, 2.0029296875, -2.0029297, 2.00293, -2.00293, 2.0029294, -2.0029294, 3.4015773e+38]
    results:
      - tensor<13xtf32> = [2, -2, 2.001953125, -2.001953125, 2, -2, 2.00390625, -2.00390625, 2.00390625, -2.00390625, 2.001953125, -2.001953125, 3.401e+38]

  - name: rounds_once_to_tf32
    source: formula
    tags: [optional, convention, dialect]
    types: [f64]
    operands:
      - tensor<14xf64> = [2.0009765625, -2.0009765625, 2.0009765625000004, -2.0009765625000004, 2.0009765624999996, -2.0009765624999996, 2.0029296875, -2.0029296875, 2.0029296875000004, -2.0029296875000004, 2.0029296874999996, -2.0029296874999996, 3.4044835816113475e+38, 3.4015773151392402e+38]
    results:
      - tensor<14xtf32> = [2, -2, 2.001953125, -2.001953125, 2, -2, 2.00390625, -2.00390625, 2.00390625, -2.00390625, 2.001953125, -2.001953125, inf, 3.401e+38]

  - name: rounds_once_to_f64
    source: formula
    tags: [optional, convention]
    types: [ui64]
    operands:
      - tensor<6xui64> = [4611686018427388416, 4611686018427388417, 4611686018427388415, 4611686018427389440, 4611686018427389441, 4611686018427389439]
    results:
      - tensor<6xf64> = [4.611686018427388e+18, 4.611686018427389e+18, 4.611686018427388e+18, 4.61168601842739e+18, 4.61168601842739e+18, 4.611686018427389e+18]

  - name: rounds_once_to_f64
    source: formula
    tags: [optional, convention]
    types: [i64]
    operands:
      - tensor<12xi64> = [4611686018427388416, -4611686018427388416, 4611686018427388417, -4611686018427388417, 4611686018427388415, -4611686018427388415, 4611686018427389440, -4611686018427389440, 4611686018427389441, -4611686018427389441, 4611686018427389439, -4611686018427389439]
    results:
      - tensor<12xf64> = [4.611686018427388e+18, -4.611686018427388e+18, 4.611686018427389e+18, -4.611686018427389e+18, 4.611686018427388e+18, -4.611686018427388e+18, 4.61168601842739e+18, -4.61168601842739e+18, 4.61168601842739e+18, -4.61168601842739e+18, 4.611686018427389e+18, -4.611686018427389e+18]

  - name: subnormals_to_f32
    source: formula
    tags: [optional, subnormal]
    types: [f16]
    operands:
      - tensor<4xf16> = [5.96e-08, -1.79e-07, 6.1e-05, 6.104e-05]
    results:
      - tensor<4xf32> = [5.9604645e-08, -1.7881393e-07, 6.097555e-05, 6.1035156e-05]

  - name: subnormals_to_f32
    source: formula
    tags: [optional, subnormal]
    types: [bf16]
    operands:
      - tensor<4xbf16> = [9.18e-41, -2.76e-40, 1.17e-38, 1.18e-38]
    results:
      - tensor<4xf32> = [9.1835e-41, -2.75506e-40, 1.1663108e-38, 1.1754944e-38]

  - name: subnormals_to_f32
    source: formula
    tags: [optional, subnormal]
    types: [f64]
    operands:
      - tensor<4xf64> = [1.401298464324817e-45, -4.203895392974451e-45, 1.1754942106924411e-38, 1.1754943508222875e-38]
    results:
      - tensor<4xf32> = [1.4e-45, -4.2e-45, 1.1754942e-38, 1.1754944e-38]

  - name: subnormals_to_f16
    source: formula
    tags: [optional, subnormal]
    types: [f32]
    operands:
      - tensor<4xf32> = [5.9604645e-08, -1.7881393e-07, 6.097555e-05, 6.1035156e-05]
    results:
      - tensor<4xf16> = [5.96e-08, -1.79e-07, 6.1e-05, 6.104e-05]

  - name: subnormals_to_bf16
    source: formula
    tags: [optional, subnormal]
    types: [f32]
    operands:
      - tensor<4xf32> = [9.1835e-41, -2.75506e-40, 1.1663108e-38, 1.1754944e-38]
    results:
      - tensor<4xbf16> = [9.18e-41, -2.76e-40, 1.17e-38, 1.18e-38]

  - name: subnormals_to_f64
    source: formula
    tags: [optional, subnormal]
    types: [f32]
    operands:
      - tensor<4xf32> = [1.4e-45, -4.2e-45, 1.1754942e-38, 1.1754944e-38]
    results:
      - tensor<4xf64> = [1.401298464324817e-45, -4.203895392974451e-45, 1.1754942106924411e-38, 1.1754943508222875e-38]

  - name: scalar_to_f32
    source: formula
    tags: [scalar]
    types: [i32, f16]
    operands:
      - tensor<$T> = 1
    results:
      - tensor<f32> = 1

  - name: scalar_to_bf16
    source: formula
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 1
    results:
      - tensor<bf16> = 1

  - name: scalar_to_i8
    source: formula
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 1
    results:
      - tensor<i8> = 1

  - name: empty_to_f32
    source: formula
    tags: [empty]
    types: [i32, f16]
    operands:
      - tensor<0x3x$T> = []
    results:
      - tensor<0x3xf32> = []

  - name: empty_to_bf16
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x3xf32> = []
    results:
      - tensor<0x3xbf16> = []

  - name: empty_to_i8
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x3xf32> = []
    results:
      - tensor<0x3xi8> = []

  - name: long_to_f32
    source: formula
    tags: [long]
    types: [i32, f16]
    operands:
      - tensor<67x$T> = [37, 28, 22, 6, 27, 17, 5, 31, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 41, 15, 19, 59, 44, 11, 36, 1, 3, 63, 8, 58, 57, 10, 39, 18, 42, 62, 53, 50, 34, 25, 38, 43, 30, 21, 64, 32, 55, 47, 61, 33, 13, 45, 52, 35, 23, 12, 14, 20, 66, 48, 2, 49, 4, 65, 56, 46, 51]
    results:
      - tensor<67xf32> = [37, 28, 22, 6, 27, 17, 5, 31, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 41, 15, 19, 59, 44, 11, 36, 1, 3, 63, 8, 58, 57, 10, 39, 18, 42, 62, 53, 50, 34, 25, 38, 43, 30, 21, 64, 32, 55, 47, 61, 33, 13, 45, 52, 35, 23, 12, 14, 20, 66, 48, 2, 49, 4, 65, 56, 46, 51]

  - name: long_to_bf16
    source: formula
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [37, 28, 22, 6, 27, 17, 5, 31, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 41, 15, 19, 59, 44, 11, 36, 1, 3, 63, 8, 58, 57, 10, 39, 18, 42, 62, 53, 50, 34, 25, 38, 43, 30, 21, 64, 32, 55, 47, 61, 33, 13, 45, 52, 35, 23, 12, 14, 20, 66, 48, 2, 49, 4, 65, 56, 46, 51]
    results:
      - tensor<67xbf16> = [37, 28, 22, 6, 27, 17, 5, 31, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 41, 15, 19, 59, 44, 11, 36, 1, 3, 63, 8, 58, 57, 10, 39, 18, 42, 62, 53, 50, 34, 25, 38, 43, 30, 21, 64, 32, 55, 47, 61, 33, 13, 45, 52, 35, 23, 12, 14, 20, 66, 48, 2, 49, 4, 65, 56, 46, 51]

  - name: long_to_i8
    source: formula
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [37, 28, 22, 6, 27, 17, 5, 31, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 41, 15, 19, 59, 44, 11, 36, 1, 3, 63, 8, 58, 57, 10, 39, 18, 42, 62, 53, 50, 34, 25, 38, 43, 30, 21, 64, 32, 55, 47, 61, 33, 13, 45, 52, 35, 23, 12, 14, 20, 66, 48, 2, 49, 4, 65, 56, 46, 51]
    results:
      - tensor<67xi8> = [37, 28, 22, 6, 27, 17, 5, 31, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 41, 15, 19, 59, 44, 11, 36, 1, 3, 63, 8, 58, 57, 10, 39, 18, 42, 62, 53, 50, 34, 25, 38, 43, 30, 21, 64, 32, 55, 47, 61, 33, 13, 45, 52, 35, 23, 12, 14, 20, 66, 48, 2, 49, 4, 65, 56, 46, 51]

  - name: matrix_to_f32_dynamic
    source: formula
    tags: [dynamic]
    types: [i32, f16]
    operands:
      - tensor<2x3x$T> as tensor<?x?x$T> = [[6, 5, 1], [3, 2, 4]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]

  - name: matrix_to_bf16_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]
    results:
      - tensor<2x3xbf16> as tensor<?x?xbf16> = [[6, 5, 1], [3, 2, 4]]

  - name: matrix_to_i8_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]
    results:
      - tensor<2x3xi8> as tensor<?x?xi8> = [[6, 5, 1], [3, 2, 4]]

  - name: to_bf16_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = reals(1501, -99, 99)
    results:
      - tensor<65539xbf16> = digest(ddd9622f35a00b67) +- 0

  - name: to_f16_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x259xf32> = reals(5201, -99, 99)
    results:
      - tensor<257x259xf16> = digest(abfc72e09b92313b) +- 0

  - name: to_f8E4M3FN_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = reals(2501, -99, 99)
    results:
      - tensor<33x31x65xf8E4M3FN> = digest(0a59dabc73078b6d) +- 0

  - name: to_i32_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x15x17x19xf32> = reals(6201, -99, 99)
    results:
      - tensor<17x15x17x19xi32> = digest(4c02d316c5354c8e) +- 0

  - name: to_i8_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9x17x5x7x13xf32> = reals(6901, -99, 99)
    results:
      - tensor<9x17x5x7x13xi8> = digest(2579575409690023) +- 0

  - name: to_f32_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<7x5x9x6x5x7xbf16> = reals(7601, -99, 99)
    results:
      - tensor<7x5x9x6x5x7xf32> = digest(62c4ff5e70b9ae0f) +- 0

  - name: to_f32_17x4097
    source: numpy
    tags: [large]
    types: [f64]
    operands:
      - tensor<17x4097xf64> = reals(8301, -99, 99)
    results:
      - tensor<17x4097xf32> = digest(9d3bf3c3fda9222d) +- 0

  - name: to_f32_1025x65
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<1025x65xi32> = integers(5301, -99, 99)
    results:
      - tensor<1025x65xf32> = digest(3b78cb3502bfdef6) +- 0

  - name: to_f32_65539
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<65539xi8> = integers(2001, -99, 99)
    results:
      - tensor<65539xf32> = digest(115ef2d9bce2325b) +- 0

  - name: to_i1_257x259
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<257x259xi32> = integers(3401, -99, 99)
    results:
      - tensor<257x259xi1> = digest(ec9ff6ea46a29240) +- 0

  - name: scalar_to_bf16
    source: formula
    tags: [optional, newer, scalar]
    types: [f8E5M3FNU]
    operands:
      - tensor<f8E5M3FNU> = 1
    results:
      - tensor<bf16> = 1

  - name: scalar_to_i8
    source: formula
    tags: [optional, newer, scalar]
    types: [f8E5M3FNU]
    operands:
      - tensor<f8E5M3FNU> = 1
    results:
      - tensor<i8> = 1

  - name: to_complex_f32
    source: formula
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<2xi1> = [0, 1]
    results:
      - tensor<2x$T> = [(0, 0), (1, 0)]

  - name: to_bf16
    source: formula
    tags: [optional, newer]
    types: [complex<bf16>]
    operands:
      - tensor<20xcomplex<bf16>> = [(0, 0), (1, 1.5), (2, 1.5), (-1, 1.5), (6, 1.5), (100, 1.5), (-0.0, 0), (0.5, 1.5), (-0.75, 1.5), (2.75, 1.5), (-3.5, 1.5), (256, 1.5), (inf, 1.5), (-inf, 1.5), (nan, 1.5), (1.18e-38, 1.5), (3.3895e+38, 1.5), (-3.3895e+38, 1.5), (1.0078125, 1.5), (255, 1.5)]
    results:
      - tensor<20xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 1.18e-38, 3.3895e+38, -3.3895e+38, 1.0078125, 255]

  - name: rounds_to_f8E5M3FNU
    source: formula
    tags: [optional, newer]
    types: [f32]
    operands:
      - tensor<7xf32> = [0, 7.6293945e-06, 1.1444092e-05, 1.0625, 1.1875, 114688, 118000]
    results:
      - tensor<7xf8E5M3FNU> = [0, 7.63e-06, 1.53e-05, 1, 1.25, 114688, 114688]

  - name: c1_shape
    breaks: convert.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<3x2xi32>]

  - name: c1_rank
    breaks: convert.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<6xi32>]

  # Add vectors below this line. The generators rewrite everything above it.
