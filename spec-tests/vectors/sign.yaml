version: 2
op: sign
vectors:
  - name: ordinary
    source: formula
    types: [i2]
    operands:
      - tensor<4xi2> = [0, 1, -1, -2]
    results:
      - tensor<4xi2> = [0, 1, -1, -1]

  - name: ordinary
    source: formula
    types: [i4]
    operands:
      - tensor<11xi4> = [0, 1, 2, 3, 5, 6, 7, -1, -2, -3, -7]
    results:
      - tensor<11xi4> = [0, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1]

  - name: ordinary
    source: formula
    types: [i8, i16, i32, i64]
    operands:
      - tensor<16x$T> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16x$T> = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1]

  - name: ordinary
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<10xf4E2M1FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, -6]
    results:
      - tensor<10xf4E2M1FN> = [1, 1, 1, 1, 1, 1, -1, -1, -1, -1]

  - name: ordinary
    source: formula
    types: [f6E2M3FN]
    operands:
      - tensor<14xf6E2M3FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.125, 0.75, -0.25, 2.5, -5.5]
    results:
      - tensor<14xf6E2M3FN> = [1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1]

  - name: ordinary
    source: formula
    types: [f6E3M2FN]
    operands:
      - tensor<15xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.125, 0.75, -0.3125, 2.5, -5, 10]
    results:
      - tensor<15xf6E3M2FN> = [1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1]

  - name: ordinary
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<16xf8E3M4> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.09375, 0.6875, -0.296875, 2.625, -5.25, 10, 0.015625]
    results:
      - tensor<16xf8E3M4> = [1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1]

  - name: ordinary
    source: formula
    types: [f8E4M3, f8E4M3FN]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 10, 0.013671875]
    results:
      - tensor<16x$T> = [1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1]

  - name: ordinary
    source: formula
    types: [f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 10, 0.0126953125]
    results:
      - tensor<16x$T> = [1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1]

  - name: ordinary
    source: formula
    types: [f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.09375, 0.75, -0.3125, 2.5, -5, 10, 0.013671875]
    results:
      - tensor<16x$T> = [1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1]

  - name: ordinary
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<7xf8E8M0FNU> = [0.5, 1, 2, 4, 0.125, 8, 0.015625]
    results:
      - tensor<7xf8E8M0FNU> = [1, 1, 1, 1, 1, 1, 1]

  - name: ordinary
    source: formula
    types: [bf16]
    operands:
      - tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> = [1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1]

  - name: ordinary
    source: formula
    types: [f16]
    operands:
      - tensor<16xf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xf16> = [1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1]

  - name: ordinary
    source: formula
    types: [f32, f64]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16x$T> = [1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i2]
    operands:
      - tensor<4xi2> = [0, 1, -1, -2]
    results:
      - tensor<4xi2> = [0, 1, -1, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i4]
    operands:
      - tensor<7xi4> = [0, 1, -1, -8, 7, 4, 5]
    results:
      - tensor<7xi4> = [0, 1, -1, -1, 1, 1, 1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i8]
    operands:
      - tensor<7xi8> = [0, 1, -1, -128, 127, 64, -91]
    results:
      - tensor<7xi8> = [0, 1, -1, -1, 1, 1, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i16]
    operands:
      - tensor<7xi16> = [0, 1, -1, -32768, 32767, 16384, -23131]
    results:
      - tensor<7xi16> = [0, 1, -1, -1, 1, 1, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [f8E4M3FN]
    operands:
      - tensor<9xf8E4M3FN> = [0, -0.0, 1, -1, nan, 448, -448, 0.015625, -0.015625]
    results:
      - tensor<9xf8E4M3FN> = [0, -0.0, 1, -1, nan, 1, -1, 1, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [f8E4M3FNUZ]
    operands:
      - tensor<8xf8E4M3FNUZ> = [0, 1, -1, nan, 240, -240, 0.0078125, -0.0078125]
    results:
      - tensor<8xf8E4M3FNUZ> = [0, 1, -1, nan, 1, -1, 1, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [f8E5M2]
    operands:
      - tensor<11xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 57344, -57344, 6.1e-05, -6.1e-05]
    results:
      - tensor<11xf8E5M2> = [0, -0.0, 1, -1, 1, -1, nan, 1, -1, 1, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [bf16]
    operands:
      - tensor<11xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38]
    results:
      - tensor<11xbf16> = [0, -0.0, 1, -1, 1, -1, nan, 1, -1, 1, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [f16]
    operands:
      - tensor<11xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 6.104e-05, -6.104e-05]
    results:
      - tensor<11xf16> = [0, -0.0, 1, -1, 1, -1, nan, 1, -1, 1, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - tensor<11xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38]
    results:
      - tensor<11xf32> = [0, -0.0, 1, -1, 1, -1, nan, 1, -1, 1, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [f64]
    operands:
      - tensor<11xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308]
    results:
      - tensor<11xf64> = [0, -0.0, 1, -1, 1, -1, nan, 1, -1, 1, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - tensor<7xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
    results:
      - tensor<7xi32> = [0, 1, -1, -1, 1, 1, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [i64]
    operands:
      - tensor<7xi64> = [0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571]
    results:
      - tensor<7xi64> = [0, 1, -1, -1, 1, 1, -1]

  - name: subnormals
    source: formula
    tags: [optional, subnormal]
    types: [f16]
    operands:
      - tensor<3xf16> = [5.96e-08, -1.79e-07, 6.1e-05]
    results:
      - tensor<3xf16> = [1, -1, 1]

  - name: subnormals
    source: formula
    tags: [optional, subnormal]
    types: [f32]
    operands:
      - tensor<3xf32> = [1.4e-45, -4.2e-45, 1.1754942e-38]
    results:
      - tensor<3xf32> = [1, -1, 1]

  - name: subnormals
    source: formula
    tags: [optional, subnormal]
    types: [f64]
    operands:
      - tensor<3xf64> = [5.0e-324, -1.5e-323, 2.225073858507201e-308]
    results:
      - tensor<3xf64> = [1, -1, 1]

  - name: ordinary
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<16xtf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xtf32> = [1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1]

  - name: ordinary
    source: mpmath
    types: [complex<f32>]
    operands:
      - tensor<7xcomplex<f32>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f32>> ~ [(0.6, 0.8), (-0.8320503, 0.5547002), (0.19611613, -0.9805807), (-0.9828722, -0.18428853), (0.8320503, -0.5547002), (0.99913305, 0.041630544), (-0.049937617, 0.99875236)]

  - name: ordinary
    source: mpmath
    types: [complex<f64>]
    operands:
      - tensor<7xcomplex<f64>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f64>> ~ [(0.6, 0.8), (-0.8320502943378437, 0.5547001962252291), (0.19611613513818404, -0.9805806756909201), (-0.9828721869343219, -0.18428853505018536), (0.8320502943378437, -0.5547001962252291), (0.9991330730923519, 0.04163054471218133), (-0.04993761694389223, 0.9987523388778446)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<7x$T> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (0, 0), (nan, 1), (1, nan)]
    results:
      - tensor<7x$T> ~ [(1, 0), (0, 1), (0, -1), (1, 0), (0, 0), (nan, nan), (nan, nan)]

  - name: long
    source: formula
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [4, 9.9, 2.6, 1, 0.7, 0.013, -0.5, 0.5, 2.6, -2, 0.013, -1.5, 9.9, 2.6, 1.5, 2.6, 0.7, 0.5, 2.6, 3, 4, 0.7, -0.3, -0.5, -5.3, 0.013, 9.9, -2, 3, 0.5, 0.1, 1, -1.5, -5.3, 0.013, 0.1, -0.5, 0.7, 2.6, -2, 0.013, -5.3, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.6, 2.6, 2, -2, 0.7, -1.5, -0.5, 9.9, 3, -0.3, 0.5, 0.013, 9.9, 1.5, 0.1, 0.1, 9.9, 0.5]
    results:
      - tensor<67xf32> = [1, 1, 1, 1, 1, 1, -1, 1, 1, -1, 1, -1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, 1, 1, 1, 1, -1, -1, 1, 1, -1, 1, 1, -1, 1, -1, -1, 1, -1, 1, -1, 1, 1, 1, 1, 1, -1, 1, -1, -1, 1, 1, -1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: long
    source: formula
    tags: [long]
    types: [i8, i32]
    operands:
      - tensor<67x$T> = [6, -20, -3, 1, -1, -85, 7, 0, -3, 37, -85, 12, -20, -3, 2, -3, -1, 0, -3, 5, 6, -1, -2, 7, -7, -85, -20, 37, 5, 0, 90, 1, 12, -7, -85, 90, 7, -1, -3, 37, -85, -7, 7, 2, 12, 90, 12, 0, -85, -3, -3, 3, 37, -1, 12, 7, -20, 5, -2, 0, -85, -20, 2, 90, 90, -20, 0]
    results:
      - tensor<67x$T> = [1, -1, -1, 1, -1, -1, 1, 0, -1, 1, -1, 1, -1, -1, 1, -1, -1, 0, -1, 1, 1, -1, -1, 1, -1, -1, -1, 1, 1, 0, 1, 1, 1, -1, -1, 1, 1, -1, -1, 1, -1, -1, 1, 1, 1, 1, 1, 0, -1, -1, -1, 1, 1, -1, 1, 1, -1, 1, -1, 0, -1, -1, 1, 1, 1, -1, 0]

  - name: long
    source: formula
    tags: [long]
    types: [f16]
    operands:
      - tensor<67xf16> = [4, 9.8984375, 2.599609375, 1, 0.7001953125, 0.013, -0.5, 0.5, 2.599609375, -2, 0.013, -1.5, 9.8984375, 2.599609375, 1.5, 2.599609375, 0.7001953125, 0.5, 2.599609375, 3, 4, 0.7001953125, -0.3, -0.5, -5.30078125, 0.013, 9.8984375, -2, 3, 0.5, 0.1, 1, -1.5, -5.30078125, 0.013, 0.1, -0.5, 0.7001953125, 2.599609375, -2, 0.013, -5.30078125, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.599609375, 2.599609375, 2, -2, 0.7001953125, -1.5, -0.5, 9.8984375, 3, -0.3, 0.5, 0.013, 9.8984375, 1.5, 0.1, 0.1, 9.8984375, 0.5]
    results:
      - tensor<67xf16> = [1, 1, 1, 1, 1, 1, -1, 1, 1, -1, 1, -1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, 1, 1, 1, 1, -1, -1, 1, 1, -1, 1, 1, -1, 1, -1, -1, 1, -1, 1, -1, 1, 1, 1, 1, 1, -1, 1, -1, -1, 1, 1, -1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: scalar
    source: formula
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 9.9
    results:
      - tensor<f32> = 1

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
      - tensor<2x1x3xf32> = [[[1, 1, -1]], [[1, 1, -1]]]

  - name: matrix_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[1, 1, -1], [1, -1, 1]]

  - name: matrix_dynamic_operands
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> = [[1, 1, -1], [1, -1, 1]]

  - name: quantized_i8
    source: formula
    tags: [quantized]
    operands:
      - tensor<12x!quant.uniform<i8:f32, 0.25:-3>> = [-1, -3, 0, 4, 12, -128, -9, 3, 7, 127, -13, -4]
    results:
      - tensor<12x!quant.uniform<i8:f32, 0.0625:5>> = [21, 5, 21, 21, 21, -11, -11, 21, 21, 21, -11, -11]

  - name: quantized_u8
    source: formula
    tags: [quantized]
    operands:
      - tensor<9x!quant.uniform<u8:f32, 0.125:128>> = [132, 128, 139, 255, 0, 117, 148, 108, 125]
    results:
      - tensor<9x!quant.uniform<u8:f32, 0.03125:130>> = [162, 130, 162, 162, 98, 98, 162, 98, 98]

  - name: quantized_i16
    source: formula
    tags: [quantized]
    operands:
      - tensor<6x!quant.uniform<i16:f64, 0.01:0>> = [263, 171, -333, 13, -71, 47]
    results:
      - tensor<6x!quant.uniform<i16:f64, 0.001:0>> = [1000, 1000, -1000, 1000, -1000, 1000]

  - name: large_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = reals(6401, -4, 4)
    results:
      - tensor<17x4097xf32> = digest(b45f3430e48512bb)

  - name: large_1025x65
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<1025x65xi32> = integers(4601, -1073741823, 1073741823)
    results:
      - tensor<1025x65xi32> = digest(21503dca11c5741a)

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
      - tensor<7xcomplex<f16>> ~ [(0.6, 0.7998046875), (-0.83203125, 0.5546875), (0.1962, -0.98046875), (-0.983, -0.1843), (0.83203125, -0.5546875), (0.9990234375, 0.04163), (-0.04993, 0.9985)]

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<bf16>]
    operands:
      - tensor<7xcomplex<bf16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<bf16>> ~ [(0.6015625, 0.80078125), (-0.83203125, 0.5546875), (0.1962890625, -0.98046875), (-0.984375, -0.185), (0.83203125, -0.5546875), (1, 0.0417), (-0.05, 1)]

  - name: c1_result_shape
    breaks: sign.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c1_result_rank
    breaks: sign.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x1xf32>]

  - name: c1_result_element_type
    breaks: sign.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: i1_boolean
    breaks: sign.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_unsigned
    breaks: sign.I1
    operands: [tensor<2xui32>]
    results: [tensor<2xui32>]

  - name: i1_per_axis
    breaks: sign.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: sign
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  - name: c1_storage_type
    breaks: sign.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i16:f32, 0.5:0>>

  - name: c1_storage_range
    breaks: sign.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5:0>>

  - name: c1_expressed_type
    breaks: sign.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>

  - name: c1_result_not_quantized
    breaks: sign.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
