version: 2
op: floor
vectors:
  - name: ordinary
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<10xf4E2M1FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, -6]
    results:
      - tensor<10xf4E2M1FN> = [0, 1, 1, 2, 3, 4, -1, -2, -2, -6]

  - name: ordinary
    source: formula
    types: [f6E2M3FN]
    operands:
      - tensor<14xf6E2M3FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.125, 0.75, -0.25, 2.5, -5.5]
    results:
      - tensor<14xf6E2M3FN> = [0, 1, 1, 2, 3, 4, -1, -2, -2, 0, 0, -1, 2, -6]

  - name: ordinary
    source: formula
    types: [f6E3M2FN]
    operands:
      - tensor<15xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.125, 0.75, -0.3125, 2.5, -5, 10]
    results:
      - tensor<15xf6E3M2FN> = [0, 1, 1, 2, 3, 4, -1, -2, -2, 0, 0, -1, 2, -5, 10]

  - name: ordinary
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<16xf8E3M4> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.09375, 0.6875, -0.296875, 2.625, -5.25, 10, 0.015625]
    results:
      - tensor<16xf8E3M4> = [0, 1, 1, 2, 3, 4, -1, -2, -2, 0, 0, -1, 2, -6, 10, 0]

  - name: ordinary
    source: formula
    types: [f8E4M3, f8E4M3FN]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 10, 0.013671875]
    results:
      - tensor<16x$T> = [0, 1, 1, 2, 3, 4, -1, -2, -2, 0, 0, -1, 2, -6, 10, 0]

  - name: ordinary
    source: formula
    types: [f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 10, 0.0126953125]
    results:
      - tensor<16x$T> = [0, 1, 1, 2, 3, 4, -1, -2, -2, 0, 0, -1, 2, -6, 10, 0]

  - name: ordinary
    source: formula
    types: [f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.09375, 0.75, -0.3125, 2.5, -5, 10, 0.013671875]
    results:
      - tensor<16x$T> = [0, 1, 1, 2, 3, 4, -1, -2, -2, 0, 0, -1, 2, -5, 10, 0]

  - name: ordinary
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<4xf8E8M0FNU> = [1, 2, 4, 8]
    results:
      - tensor<4xf8E8M0FNU> = [1, 2, 4, 8]

  - name: ordinary
    source: formula
    types: [bf16]
    operands:
      - tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> = [0, 1, 1, 2, 3, 4, -1, -2, -2, 0, 0, -1, 2, -6, 9, 0]

  - name: ordinary
    source: formula
    types: [f16]
    operands:
      - tensor<16xf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xf16> = [0, 1, 1, 2, 3, 4, -1, -2, -2, 0, 0, -1, 2, -6, 9, 0]

  - name: ordinary
    source: formula
    types: [f32, f64]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16x$T> = [0, 1, 1, 2, 3, 4, -1, -2, -2, 0, 0, -1, 2, -6, 9, 0]

  - name: special_values
    source: formula
    tags: [special]
    types: [f8E4M3FN]
    operands:
      - tensor<27xf8E4M3FN> = [0, -0.0, 1, -1, nan, 448, -448, 0.015625, -0.015625, 0.5, -0.5, 1.5, -1.5, 2.5, -2.5, 3.5, -3.5, 0.46875, -0.46875, 0.5625, -0.5625, 7.5, -7.5, 9, -9, 0.25, -0.25]
    results:
      - tensor<27xf8E4M3FN> = [0, -0.0, 1, -1, nan, 448, -448, 0, -1, 0, -1, 1, -2, 2, -3, 3, -4, 0, -1, 0, -1, 7, -8, 9, -9, 0, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [f8E4M3FNUZ]
    operands:
      - tensor<26xf8E4M3FNUZ> = [0, 1, -1, nan, 240, -240, 0.0078125, -0.0078125, 0.5, -0.5, 1.5, -1.5, 2.5, -2.5, 3.5, -3.5, 0.46875, -0.46875, 0.5625, -0.5625, 7.5, -7.5, 9, -9, 0.25, -0.25]
    results:
      - tensor<26xf8E4M3FNUZ> = [0, 1, -1, nan, 240, -240, 0, -1, 0, -1, 1, -2, 2, -3, 3, -4, 0, -1, 0, -1, 7, -8, 9, -9, 0, -1]

  - name: special_values
    source: formula
    tags: [special]
    types: [f8E5M2]
    operands:
      - tensor<31xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 57344, -57344, 6.1e-05, -6.1e-05, 0.5, -0.5, 1.5, -1.5, 2.5, -2.5, 3.5, -3.5, 0.4375, -0.4375, 0.625, -0.625, 3.5, -3.5, 5, -5, 0.25, -0.25, inf, -inf]
    results:
      - tensor<31xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 57344, -57344, 0, -1, 0, -1, 1, -2, 2, -3, 3, -4, 0, -1, 0, -1, 3, -4, 5, -5, 0, -1, inf, -inf]

  - name: special_values
    source: formula
    tags: [special]
    types: [bf16]
    operands:
      - tensor<31xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38, 0.5, -0.5, 1.5, -1.5, 2.5, -2.5, 3.5, -3.5, 0.498046875, -0.498046875, 0.50390625, -0.50390625, 127.5, -127.5, 129, -129, 0.25, -0.25, 3003121664, -3000000000]
    results:
      - tensor<31xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 0, -1, 0, -1, 1, -2, 2, -3, 3, -4, 0, -1, 0, -1, 127, -128, 129, -129, 0, -1, 3003121664, -3000000000]

  - name: special_values
    source: formula
    tags: [special]
    types: [f16]
    operands:
      - tensor<31xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 6.104e-05, -6.104e-05, 0.5, -0.5, 1.5, -1.5, 2.5, -2.5, 3.5, -3.5, 0.4998, -0.4998, 0.5005, -0.5005, 1023.5, -1023.5, 1025, -1025, 0.25, -0.25, inf, -inf]
    results:
      - tensor<31xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 0, -1, 0, -1, 1, -2, 2, -3, 3, -4, 0, -1, 0, -1, 1023, -1024, 1025, -1025, 0, -1, inf, -inf]

  - name: special_values
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - tensor<31xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.5, -0.5, 1.5, -1.5, 2.5, -2.5, 3.5, -3.5, 0.49999997, -0.49999997, 0.50000006, -0.50000006, 8388607.5, -8388607.5, 8388609, -8388609, 0.25, -0.25, 3000000000, -3000000000]
    results:
      - tensor<31xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 0, -1, 0, -1, 1, -2, 2, -3, 3, -4, 0, -1, 0, -1, 8388607, -8388608, 8388609, -8388609, 0, -1, 3000000000, -3000000000]

  - name: special_values
    source: formula
    tags: [special]
    types: [f64]
    operands:
      - tensor<31xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308, 0.5, -0.5, 1.5, -1.5, 2.5, -2.5, 3.5, -3.5, 0.49999999999999994, -0.49999999999999994, 0.5000000000000001, -0.5000000000000001, 4503599627370495.5, -4503599627370495.5, 4503599627370497.0, -4503599627370497.0, 0.25, -0.25, 3000000000, -3000000000]
    results:
      - tensor<31xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 0, -1, 0, -1, 1, -2, 2, -3, 3, -4, 0, -1, 0, -1, 4503599627370495.0, -4503599627370496.0, 4503599627370497.0, -4503599627370497.0, 0, -1, 3000000000, -3000000000]

  - name: subnormals
    source: formula
    tags: [optional, subnormal]
    types: [f16]
    operands:
      - tensor<3xf16> = [5.96e-08, -1.79e-07, 6.1e-05]
    results:
      - tensor<3xf16> = [0, -1, 0]

  - name: subnormals
    source: formula
    tags: [optional, subnormal]
    types: [f32]
    operands:
      - tensor<3xf32> = [1.4e-45, -4.2e-45, 1.1754942e-38]
    results:
      - tensor<3xf32> = [0, -1, 0]

  - name: subnormals
    source: formula
    tags: [optional, subnormal]
    types: [f64]
    operands:
      - tensor<3xf64> = [5.0e-324, -1.5e-323, 2.225073858507201e-308]
    results:
      - tensor<3xf64> = [0, -1, 0]

  - name: ordinary
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<16xtf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xtf32> = [0, 1, 1, 2, 3, 4, -1, -2, -2, 0, 0, -1, 2, -6, 9, 0]

  - name: long
    source: formula
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [4, 9.9, 2.6, 1, 0.7, 0.013, -0.5, 0.5, 2.6, -2, 0.013, -1.5, 9.9, 2.6, 1.5, 2.6, 0.7, 0.5, 2.6, 3, 4, 0.7, -0.3, -0.5, -5.3, 0.013, 9.9, -2, 3, 0.5, 0.1, 1, -1.5, -5.3, 0.013, 0.1, -0.5, 0.7, 2.6, -2, 0.013, -5.3, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.6, 2.6, 2, -2, 0.7, -1.5, -0.5, 9.9, 3, -0.3, 0.5, 0.013, 9.9, 1.5, 0.1, 0.1, 9.9, 0.5]
    results:
      - tensor<67xf32> = [4, 9, 2, 1, 0, 0, -1, 0, 2, -2, 0, -2, 9, 2, 1, 2, 0, 0, 2, 3, 4, 0, -1, -1, -6, 0, 9, -2, 3, 0, 0, 1, -2, -6, 0, 0, -1, 0, 2, -2, 0, -6, -1, 1, -2, 0, -2, 0, 0, 2, 2, 2, -2, 0, -2, -1, 9, 3, -1, 0, 0, 9, 1, 0, 0, 9, 0]

  - name: long
    source: formula
    tags: [long]
    types: [f16]
    operands:
      - tensor<67xf16> = [4, 9.8984375, 2.599609375, 1, 0.7001953125, 0.013, -0.5, 0.5, 2.599609375, -2, 0.013, -1.5, 9.8984375, 2.599609375, 1.5, 2.599609375, 0.7001953125, 0.5, 2.599609375, 3, 4, 0.7001953125, -0.3, -0.5, -5.30078125, 0.013, 9.8984375, -2, 3, 0.5, 0.1, 1, -1.5, -5.30078125, 0.013, 0.1, -0.5, 0.7001953125, 2.599609375, -2, 0.013, -5.30078125, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.599609375, 2.599609375, 2, -2, 0.7001953125, -1.5, -0.5, 9.8984375, 3, -0.3, 0.5, 0.013, 9.8984375, 1.5, 0.1, 0.1, 9.8984375, 0.5]
    results:
      - tensor<67xf16> = [4, 9, 2, 1, 0, 0, -1, 0, 2, -2, 0, -2, 9, 2, 1, 2, 0, 0, 2, 3, 4, 0, -1, -1, -6, 0, 9, -2, 3, 0, 0, 1, -2, -6, 0, 0, -1, 0, 2, -2, 0, -6, -1, 1, -2, 0, -2, 0, 0, 2, 2, 2, -2, 0, -2, -1, 9, 3, -1, 0, 0, 9, 1, 0, 0, 9, 0]

  - name: scalar
    source: formula
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 9.9
    results:
      - tensor<f32> = 9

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
      - tensor<2x1x3xf32> = [[[0, 1, -2]], [[0, 2, -2]]]

  - name: matrix_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9, 2, -2], [2, -1, 1]]

  - name: matrix_dynamic_operands
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> = [[9, 2, -2], [2, -1, 1]]

  - name: quantized_i8
    source: formula
    tags: [quantized]
    operands:
      - tensor<12x!quant.uniform<i8:f32, 0.25:-3>> = [-1, -3, 0, 4, 12, -128, -9, 3, 7, 127, -13, -4]
    results:
      - tensor<12x!quant.uniform<i8:f32, 0.0625:5>> = [5, 5, 5, 21, 53, -128, -27, 21, 37, 127, -43, -11] +- 1

  - name: quantized_u8
    source: formula
    tags: [quantized]
    operands:
      - tensor<9x!quant.uniform<u8:f32, 0.125:128>> = [132, 128, 139, 255, 0, 117, 148, 108, 125]
    results:
      - tensor<9x!quant.uniform<u8:f32, 0.03125:130>> = [130, 130, 162, 255, 0, 66, 194, 34, 98] +- 1

  - name: quantized_i16
    source: formula
    tags: [quantized]
    operands:
      - tensor<6x!quant.uniform<i16:f64, 0.01:0>> = [263, 171, -333, 13, -71, 47]
    results:
      - tensor<6x!quant.uniform<i16:f64, 0.001:0>> = [2000, 1000, -4000, 0, -1000, 0]

  - name: large_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = reals(3001, -4, 4)
    results:
      - tensor<65539xf32> = digest(a18140748d79aaf2)

  - name: empty
    source: formula
    tags: [optional, newer, empty]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x0x3xf8E5M3FNU> = []
    results:
      - tensor<2x0x3xf8E5M3FNU> = []

  - name: c1_result_shape
    breaks: floor.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c1_result_rank
    breaks: floor.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x1xf32>]

  - name: c1_result_element_type
    breaks: floor.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: i1_boolean
    breaks: floor.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_signed
    breaks: floor.I1
    operands: [tensor<2xi32>]
    results: [tensor<2xi32>]

  - name: i1_unsigned
    breaks: floor.I1
    operands: [tensor<2xui32>]
    results: [tensor<2xui32>]

  - name: i1_complex
    breaks: floor.I1
    operands: [tensor<2xcomplex<f32>>]
    results: [tensor<2xcomplex<f32>>]

  - name: i1_per_axis
    breaks: floor.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: floor
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  - name: c1_storage_type
    breaks: floor.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i16:f32, 0.5:0>>

  - name: c1_storage_range
    breaks: floor.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5:0>>

  - name: c1_expressed_type
    breaks: floor.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>

  - name: c1_result_not_quantized
    breaks: floor.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
