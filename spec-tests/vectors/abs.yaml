version: 2
op: abs
vectors:
  - name: ordinary
    source: formula
    types: [i2]
    operands:
      - tensor<3xi2> = [0, 1, -1]
    results:
      - tensor<3xi2> = [0, 1, 1]

  - name: ordinary
    source: formula
    types: [i4]
    operands:
      - tensor<11xi4> = [0, 1, 2, 3, 5, 6, 7, -1, -2, -3, -7]
    results:
      - tensor<11xi4> = [0, 1, 2, 3, 5, 6, 7, 1, 2, 3, 7]

  - name: ordinary
    source: formula
    types: [i8, i16, i32, i64]
    operands:
      - tensor<16x$T> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16x$T> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, 1, 2, 3, 7, 20, 85]

  - name: ordinary
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<10xf4E2M1FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, -6]
    results:
      - tensor<10xf4E2M1FN> = [0.5, 1, 1.5, 2, 3, 4, 0.5, 1.5, 2, 6]

  - name: ordinary
    source: formula
    types: [f6E2M3FN]
    operands:
      - tensor<14xf6E2M3FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.125, 0.75, -0.25, 2.5, -5.5]
    results:
      - tensor<14xf6E2M3FN> = [0.5, 1, 1.5, 2, 3, 4, 0.5, 1.5, 2, 0.125, 0.75, 0.25, 2.5, 5.5]

  - name: ordinary
    source: formula
    types: [f6E3M2FN]
    operands:
      - tensor<15xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.125, 0.75, -0.3125, 2.5, -5, 10]
    results:
      - tensor<15xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, 4, 0.5, 1.5, 2, 0.125, 0.75, 0.3125, 2.5, 5, 10]

  - name: ordinary
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<16xf8E3M4> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.09375, 0.6875, -0.296875, 2.625, -5.25, 10, 0.015625]
    results:
      - tensor<16xf8E3M4> = [0.5, 1, 1.5, 2, 3, 4, 0.5, 1.5, 2, 0.09375, 0.6875, 0.296875, 2.625, 5.25, 10, 0.015625]

  - name: ordinary
    source: formula
    types: [f8E4M3, f8E4M3FN]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 10, 0.013671875]
    results:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.5, 1.5, 2, 0.1015625, 0.6875, 0.3125, 2.5, 5.5, 10, 0.013671875]

  - name: ordinary
    source: formula
    types: [f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 10, 0.0126953125]
    results:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.5, 1.5, 2, 0.1015625, 0.6875, 0.3125, 2.5, 5.5, 10, 0.0126953125]

  - name: ordinary
    source: formula
    types: [f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.09375, 0.75, -0.3125, 2.5, -5, 10, 0.013671875]
    results:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.5, 1.5, 2, 0.09375, 0.75, 0.3125, 2.5, 5, 10, 0.013671875]

  - name: ordinary
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<7xf8E8M0FNU> = [0.5, 1, 2, 4, 0.125, 8, 0.015625]
    results:
      - tensor<7xf8E8M0FNU> = [0.5, 1, 2, 4, 0.125, 8, 0.015625]

  - name: ordinary
    source: formula
    types: [bf16]
    operands:
      - tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, 0.5, 1.5, 2, 0.1, 0.69921875, 0.30078125, 2.59375, 5.3125, 9.875, 0.013]

  - name: ordinary
    source: formula
    types: [f16]
    operands:
      - tensor<16xf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xf16> = [0.5, 1, 1.5, 2, 3, 4, 0.5, 1.5, 2, 0.1, 0.7001953125, 0.3, 2.599609375, 5.30078125, 9.8984375, 0.013]

  - name: ordinary
    source: formula
    types: [f32, f64]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.5, 1.5, 2, 0.1, 0.7, 0.3, 2.6, 5.3, 9.9, 0.013]

  - name: special_values
    source: formula
    tags: [special]
    types: [i2]
    operands:
      - tensor<3xi2> = [0, 1, -1]
    results:
      - tensor<3xi2> = [0, 1, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i4]
    operands:
      - tensor<6xi4> = [0, 1, -1, 7, 4, 5]
    results:
      - tensor<6xi4> = [0, 1, 1, 7, 4, 5]

  - name: special_values
    source: formula
    tags: [special]
    types: [i8]
    operands:
      - tensor<6xi8> = [0, 1, -1, 127, 64, -91]
    results:
      - tensor<6xi8> = [0, 1, 1, 127, 64, 91]

  - name: special_values
    source: formula
    tags: [special]
    types: [i16]
    operands:
      - tensor<6xi16> = [0, 1, -1, 32767, 16384, -23131]
    results:
      - tensor<6xi16> = [0, 1, 1, 32767, 16384, 23131]

  - name: special_values
    source: formula
    tags: [special]
    types: [f8E4M3FN]
    operands:
      - tensor<9xf8E4M3FN> = [0, -0.0, 1, -1, nan, 448, -448, 0.015625, -0.015625]
    results:
      - tensor<9xf8E4M3FN> = [0, 0, 1, 1, nan, 448, 448, 0.015625, 0.015625]

  - name: special_values
    source: formula
    tags: [special]
    types: [f8E4M3FNUZ]
    operands:
      - tensor<8xf8E4M3FNUZ> = [0, 1, -1, nan, 240, -240, 0.0078125, -0.0078125]
    results:
      - tensor<8xf8E4M3FNUZ> = [0, 1, 1, nan, 240, 240, 0.0078125, 0.0078125]

  - name: special_values
    source: formula
    tags: [special]
    types: [f8E5M2]
    operands:
      - tensor<11xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 57344, -57344, 6.1e-05, -6.1e-05]
    results:
      - tensor<11xf8E5M2> = [0, 0, 1, 1, inf, inf, nan, 57344, 57344, 6.1e-05, 6.1e-05]

  - name: special_values
    source: formula
    tags: [special]
    types: [bf16]
    operands:
      - tensor<11xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38]
    results:
      - tensor<11xbf16> = [0, 0, 1, 1, inf, inf, nan, 3.3895e+38, 3.3895e+38, 1.18e-38, 1.18e-38]

  - name: special_values
    source: formula
    tags: [special]
    types: [f16]
    operands:
      - tensor<11xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 6.104e-05, -6.104e-05]
    results:
      - tensor<11xf16> = [0, 0, 1, 1, inf, inf, nan, 65504, 65504, 6.104e-05, 6.104e-05]

  - name: special_values
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - tensor<11xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38]
    results:
      - tensor<11xf32> = [0, 0, 1, 1, inf, inf, nan, 3.402823466e+38, 3.402823466e+38, 1.1754944e-38, 1.1754944e-38]

  - name: special_values
    source: formula
    tags: [special]
    types: [f64]
    operands:
      - tensor<11xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308]
    results:
      - tensor<11xf64> = [0, 0, 1, 1, inf, inf, nan, 1.7976931348623157e+308, 1.7976931348623157e+308, 2.2250738585072014e-308, 2.2250738585072014e-308]

  - name: special_values
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - tensor<6xi32> = [0, 1, -1, 2147483647, 1073741824, -1515870811]
    results:
      - tensor<6xi32> = [0, 1, 1, 2147483647, 1073741824, 1515870811]

  - name: special_values
    source: formula
    tags: [special]
    types: [i64]
    operands:
      - tensor<6xi64> = [0, 1, -1, 9223372036854775807, 4611686018427387904, -6510615555426900571]
    results:
      - tensor<6xi64> = [0, 1, 1, 9223372036854775807, 4611686018427387904, 6510615555426900571]

  - name: overflow_wraps
    source: formula
    tags: [optional, overflow]
    types: [i2]
    operands:
      - tensor<1xi2> = [-2]
    results:
      - tensor<1xi2> = [-2]

  - name: overflow_wraps
    source: formula
    tags: [optional, overflow]
    types: [i4]
    operands:
      - tensor<1xi4> = [-8]
    results:
      - tensor<1xi4> = [-8]

  - name: overflow_wraps
    source: formula
    tags: [optional, overflow]
    types: [i8]
    operands:
      - tensor<1xi8> = [-128]
    results:
      - tensor<1xi8> = [-128]

  - name: overflow_wraps
    source: formula
    tags: [optional, overflow]
    types: [i16]
    operands:
      - tensor<1xi16> = [-32768]
    results:
      - tensor<1xi16> = [-32768]

  - name: overflow_wraps
    source: formula
    tags: [optional, overflow]
    types: [i32]
    operands:
      - tensor<1xi32> = [-2147483648]
    results:
      - tensor<1xi32> = [-2147483648]

  - name: overflow_wraps
    source: formula
    tags: [optional, overflow]
    types: [i64]
    operands:
      - tensor<1xi64> = [-9223372036854775808]
    results:
      - tensor<1xi64> = [-9223372036854775808]

  - name: subnormals
    source: formula
    tags: [optional, subnormal]
    types: [f16]
    operands:
      - tensor<3xf16> = [5.96e-08, -1.79e-07, 6.1e-05]
    results:
      - tensor<3xf16> = [5.96e-08, 1.79e-07, 6.1e-05]

  - name: subnormals
    source: formula
    tags: [optional, subnormal]
    types: [f32]
    operands:
      - tensor<3xf32> = [1.4e-45, -4.2e-45, 1.1754942e-38]
    results:
      - tensor<3xf32> = [1.4e-45, 4.2e-45, 1.1754942e-38]

  - name: subnormals
    source: formula
    tags: [optional, subnormal]
    types: [f64]
    operands:
      - tensor<3xf64> = [5.0e-324, -1.5e-323, 2.225073858507201e-308]
    results:
      - tensor<3xf64> = [5.0e-324, 1.5e-323, 2.225073858507201e-308]

  - name: ordinary
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<16xtf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xtf32> = [0.5, 1, 1.5, 2, 3, 4, 0.5, 1.5, 2, 0.1, 0.7001953125, 0.3, 2.599609375, 5.30078125, 9.8984375, 0.013]

  - name: ordinary
    source: mpmath
    types: [complex<f32>]
    operands:
      - tensor<7xcomplex<f32>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xf32> ~ [2.5, 0.9013878, 1.2747549, 2.0348525, 1.8027756, 3.002603, 2.503123]

  - name: ordinary
    source: mpmath
    types: [complex<f64>]
    operands:
      - tensor<7xcomplex<f64>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xf64> ~ [2.5, 0.9013878188659973, 1.2747548783981961, 2.0348525745124633, 1.8027756377319946, 3.0026030373660784, 2.5031230493125984]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f32>]
    operands:
      - tensor<3xcomplex<f32>> = [(3.8029518e+30, 5.0706024e+30), (-3.8029518e+30, 1.2676506e+30), (2.3665827e-30, -3.1554436e-30)]
    results:
      - tensor<3xf32> ~ [6.338253e+30, 4.0086632e+30, 3.9443045e-30]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f64>]
    operands:
      - tensor<3xcomplex<f64>> = [(2.0090786384742512e+300, 2.6787715179656683e+300), (-2.0090786384742512e+300, 6.696928794914171e+299), (4.4796653688154506e-300, -5.972887158420601e-300)]
    results:
      - tensor<3xf64> ~ [3.3484643974570854e+300, 2.117754831989543e+300, 7.466108948025751e-300]

  - name: long
    source: formula
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [4, 9.9, 2.6, 1, 0.7, 0.013, -0.5, 0.5, 2.6, -2, 0.013, -1.5, 9.9, 2.6, 1.5, 2.6, 0.7, 0.5, 2.6, 3, 4, 0.7, -0.3, -0.5, -5.3, 0.013, 9.9, -2, 3, 0.5, 0.1, 1, -1.5, -5.3, 0.013, 0.1, -0.5, 0.7, 2.6, -2, 0.013, -5.3, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.6, 2.6, 2, -2, 0.7, -1.5, -0.5, 9.9, 3, -0.3, 0.5, 0.013, 9.9, 1.5, 0.1, 0.1, 9.9, 0.5]
    results:
      - tensor<67xf32> = [4, 9.9, 2.6, 1, 0.7, 0.013, 0.5, 0.5, 2.6, 2, 0.013, 1.5, 9.9, 2.6, 1.5, 2.6, 0.7, 0.5, 2.6, 3, 4, 0.7, 0.3, 0.5, 5.3, 0.013, 9.9, 2, 3, 0.5, 0.1, 1, 1.5, 5.3, 0.013, 0.1, 0.5, 0.7, 2.6, 2, 0.013, 5.3, 0.5, 1.5, 1.5, 0.1, 1.5, 0.5, 0.013, 2.6, 2.6, 2, 2, 0.7, 1.5, 0.5, 9.9, 3, 0.3, 0.5, 0.013, 9.9, 1.5, 0.1, 0.1, 9.9, 0.5]

  - name: long
    source: formula
    tags: [long]
    types: [i8, i32]
    operands:
      - tensor<67x$T> = [6, -20, -3, 1, -1, -85, 7, 0, -3, 37, -85, 12, -20, -3, 2, -3, -1, 0, -3, 5, 6, -1, -2, 7, -7, -85, -20, 37, 5, 0, 90, 1, 12, -7, -85, 90, 7, -1, -3, 37, -85, -7, 7, 2, 12, 90, 12, 0, -85, -3, -3, 3, 37, -1, 12, 7, -20, 5, -2, 0, -85, -20, 2, 90, 90, -20, 0]
    results:
      - tensor<67x$T> = [6, 20, 3, 1, 1, 85, 7, 0, 3, 37, 85, 12, 20, 3, 2, 3, 1, 0, 3, 5, 6, 1, 2, 7, 7, 85, 20, 37, 5, 0, 90, 1, 12, 7, 85, 90, 7, 1, 3, 37, 85, 7, 7, 2, 12, 90, 12, 0, 85, 3, 3, 3, 37, 1, 12, 7, 20, 5, 2, 0, 85, 20, 2, 90, 90, 20, 0]

  - name: long
    source: formula
    tags: [long]
    types: [f16]
    operands:
      - tensor<67xf16> = [4, 9.8984375, 2.599609375, 1, 0.7001953125, 0.013, -0.5, 0.5, 2.599609375, -2, 0.013, -1.5, 9.8984375, 2.599609375, 1.5, 2.599609375, 0.7001953125, 0.5, 2.599609375, 3, 4, 0.7001953125, -0.3, -0.5, -5.30078125, 0.013, 9.8984375, -2, 3, 0.5, 0.1, 1, -1.5, -5.30078125, 0.013, 0.1, -0.5, 0.7001953125, 2.599609375, -2, 0.013, -5.30078125, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.599609375, 2.599609375, 2, -2, 0.7001953125, -1.5, -0.5, 9.8984375, 3, -0.3, 0.5, 0.013, 9.8984375, 1.5, 0.1, 0.1, 9.8984375, 0.5]
    results:
      - tensor<67xf16> = [4, 9.8984375, 2.599609375, 1, 0.7001953125, 0.013, 0.5, 0.5, 2.599609375, 2, 0.013, 1.5, 9.8984375, 2.599609375, 1.5, 2.599609375, 0.7001953125, 0.5, 2.599609375, 3, 4, 0.7001953125, 0.3, 0.5, 5.30078125, 0.013, 9.8984375, 2, 3, 0.5, 0.1, 1, 1.5, 5.30078125, 0.013, 0.1, 0.5, 0.7001953125, 2.599609375, 2, 0.013, 5.30078125, 0.5, 1.5, 1.5, 0.1, 1.5, 0.5, 0.013, 2.599609375, 2.599609375, 2, 2, 0.7001953125, 1.5, 0.5, 9.8984375, 3, 0.3, 0.5, 0.013, 9.8984375, 1.5, 0.1, 0.1, 9.8984375, 0.5]

  - name: scalar
    source: formula
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = -1.5
    results:
      - tensor<f32> = 1.5

  - name: empty
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - tensor<2x0x3xf32> = []
    results:
      - tensor<2x0x3xf32> = []

  - name: rank_three
    source: formula
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> = [[[0.7, 1, 2]], [[0.013, 2.6, 2]]]

  - name: matrix_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, 1.5], [2, 0.5, 1.5]]

  - name: matrix_dynamic_operands
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> = [[9.9, 2, 1.5], [2, 0.5, 1.5]]

  - name: quantized_i8
    source: formula
    tags: [quantized]
    operands:
      - tensor<12x!quant.uniform<i8:f32, 0.25:-3>> = [-1, -3, 0, 4, 12, -128, -9, 3, 7, 127, -13, -4]
    results:
      - tensor<12x!quant.uniform<i8:f32, 0.0625:5>> = [13, 5, 17, 33, 65, 127, 29, 29, 45, 127, 45, 9] +- 1

  - name: quantized_u8
    source: formula
    tags: [quantized]
    operands:
      - tensor<9x!quant.uniform<u8:f32, 0.125:128>> = [132, 128, 139, 255, 0, 117, 148, 108, 125]
    results:
      - tensor<9x!quant.uniform<u8:f32, 0.03125:130>> = [146, 130, 174, 255, 255, 174, 210, 210, 142] +- 1

  - name: quantized_i16
    source: formula
    tags: [quantized]
    operands:
      - tensor<6x!quant.uniform<i16:f64, 0.01:0>> = [263, 171, -333, 13, -71, 47]
    results:
      - tensor<6x!quant.uniform<i16:f64, 0.001:0>> = [2630, 1710, 3330, 130, 710, 470]

  - name: large_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9x17x5x7x13xf32> = reals(2401, -4, 4)
    results:
      - tensor<9x17x5x7x13xf32> = digest(36c985fd6a4ccdb0)

  - name: large_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f64]
    operands:
      - tensor<7x5x9x6x5x7xf64> = reals(2101, -4, 4)
    results:
      - tensor<7x5x9x6x5x7xf64> = digest(b43d2cbcc6fdec16)

  - name: large_17x4097
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<17x4097xbf16> = reals(6401, -4, 4)
    results:
      - tensor<17x4097xbf16> = digest(aa6ae6fa73b5699e)

  - name: large_1025x65
    source: numpy
    tags: [large]
    types: [f16]
    operands:
      - tensor<1025x65xf16> = reals(4601, -4, 4)
    results:
      - tensor<1025x65xf16> = digest(66b48e0684daccf2)

  - name: large_65539
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<65539xi32> = integers(3001, -1073741823, 1073741823)
    results:
      - tensor<65539xi32> = digest(6642e4ecbd2f58fe)

  - name: large_257x259
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<257x259xi8> = integers(1001, -63, 63)
    results:
      - tensor<257x259xi8> = digest(5dbd83245765c99c)

  - name: empty
    source: formula
    tags: [optional, newer, empty]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x0x3xf8E5M3FNU> = []
    results:
      - tensor<2x0x3xf8E5M3FNU> = []

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<f16>]
    operands:
      - tensor<7xcomplex<f16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xf16> ~ [2.5, 0.9013671875, 1.2744140625, 2.03515625, 1.802734375, 3.001953125, 2.50390625]

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<bf16>]
    operands:
      - tensor<7xcomplex<bf16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xbf16> ~ [2.5, 0.90234375, 1.2734375, 2.03125, 1.8046875, 3, 2.5]

  - name: c1_result_shape
    breaks: abs.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c1_result_rank
    breaks: abs.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x1xf32>]

  - name: c2_result_element_type
    breaks: abs.C2
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: c2_complex_result
    breaks: abs.C2
    operands: [tensor<2xcomplex<f32>>]
    results: [tensor<2xcomplex<f32>>]

  - name: c2_other_part_type
    breaks: abs.C2
    operands: [tensor<2xcomplex<f32>>]
    results: [tensor<2xf64>]

  - name: i1_boolean
    breaks: abs.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_unsigned
    breaks: abs.I1
    operands: [tensor<2xui32>]
    results: [tensor<2xui32>]

  - name: i1_per_axis
    breaks: abs.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: abs
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  - name: c2_storage_type
    breaks: abs.C2
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i16:f32, 0.5:0>>

  - name: c2_storage_range
    breaks: abs.C2
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5:0>>

  - name: c2_expressed_type
    breaks: abs.C2
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>

  - name: c2_result_not_quantized
    breaks: abs.C2
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
