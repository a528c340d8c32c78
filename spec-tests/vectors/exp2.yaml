version: 1
op: exp2
vectors:
  - name: ordinary
    source: mpmath
    types: [f4E2M1FN]
    operands:
      - tensor<8xf4E2M1FN> = [0.5, 1, 1.5, 2, -0.5, -1.5, -2, -6]
    results:
      - tensor<8xf4E2M1FN> ~ [1.5, 2, 3, 4, 0.5, 0.5, 0, 0]

  - name: ordinary
    source: mpmath
    types: [f6E2M3FN]
    operands:
      - tensor<12xf6E2M3FN> = [0.5, 1, 1.5, 2, -0.5, -1.5, -2, 0.125, 0.75, -0.25, 2.5, -5.5]
    results:
      - tensor<12xf6E2M3FN> ~ [1.375, 2, 2.75, 4, 0.75, 0.375, 0.25, 1.125, 1.625, 0.875, 5.5, 0]

  - name: ordinary
    source: mpmath
    types: [f6E3M2FN]
    operands:
      - tensor<14xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.125, 0.75, -0.3125, 2.5, -5]
    results:
      - tensor<14xf6E3M2FN> ~ [1.5, 2, 3, 4, 8, 16, 0.75, 0.375, 0.25, 1, 1.75, 0.75, 6, 0]

  - name: ordinary
    source: mpmath
    types: [f8E3M4]
    operands:
      - tensor<14xf8E3M4> = [0.5, 1, 1.5, 2, 3, -0.5, -1.5, -2, 0.09375, 0.6875, -0.296875, 2.625, -5.25, 0.015625]
    results:
      - tensor<14xf8E3M4> ~ [1.4375, 2, 2.875, 4, 8, 0.71875, 0.359375, 0.25, 1.0625, 1.625, 0.8125, 6.25, 0.03125, 1]

  - name: ordinary
    source: mpmath
    types: [f8E4M3, f8E4M3FN]
    operands:
      - tensor<15x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 0.013671875]
    results:
      - tensor<15x$T> ~ [1.375, 2, 2.75, 4, 8, 16, 0.6875, 0.34375, 0.25, 1.125, 1.625, 0.8125, 5.5, 0.021484375, 1]

  - name: ordinary
    source: mpmath
    types: [f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<15x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 0.0126953125]
    results:
      - tensor<15x$T> ~ [1.375, 2, 2.75, 4, 8, 16, 0.6875, 0.34375, 0.25, 1.125, 1.625, 0.8125, 5.5, 0.021484375, 1]

  - name: ordinary
    source: mpmath
    types: [f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.09375, 0.75, -0.3125, 2.5, -5, 10, 0.013671875]
    results:
      - tensor<16x$T> ~ [1.5, 2, 3, 4, 8, 16, 0.75, 0.375, 0.25, 1, 1.75, 0.75, 6, 0.03125, 1024, 1]

  - name: ordinary
    source: mpmath
    types: [f8E8M0FNU]
    operands:
      - tensor<7xf8E8M0FNU> = [0.5, 1, 2, 4, 0.125, 8, 0.015625]
    results:
      - tensor<7xf8E8M0FNU> ~ [1, 2, 4, 16, 1, 256, 1]

  - name: ordinary
    source: mpmath
    types: [bf16]
    operands:
      - tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> ~ [1.4140625, 2, 2.828125, 4, 8, 16, 0.70703125, 0.353515625, 0.25, 1.0703125, 1.625, 0.8125, 6.03125, 0.0251, 940, 1.0078125]

  - name: ordinary
    source: mpmath
    types: [f16]
    operands:
      - tensor<16xf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xf16> ~ [1.4140625, 2, 2.828125, 4, 8, 16, 0.70703125, 0.353515625, 0.25, 1.0712890625, 1.625, 0.812, 6.0625, 0.02538, 954.5, 1.0087890625]

  - name: ordinary
    source: mpmath
    types: [f32]
    operands:
      - tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> ~ [1.4142135, 2, 2.828427, 4, 8, 16, 0.70710677, 0.35355338, 0.25, 1.0717734, 1.6245048, 0.8122524, 6.0628657, 0.025382884, 955.42554, 1.0090517]

  - name: ordinary
    source: mpmath
    types: [f64]
    operands:
      - tensor<16xf64> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf64> ~ [1.4142135623730951, 2, 2.8284271247461903, 4, 8, 16, 0.7071067811865476, 0.3535533905932738, 0.25, 1.0717734625362931, 1.624504792712471, 0.8122523963562356, 6.062866266041593, 0.025382887386132362, 955.425783333691, 1.0090516338446813]

  - name: ordinary
    source: mpmath
    types: [complex<f32>]
    operands:
      - tensor<7xcomplex<f32>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f32>> ~ [(0.5188947, 2.7804222), (0.5592497, 0.20197323), (0.77006876, -0.9062051), (0.24160197, -0.06425327), (2.1757362, -1.8072554), (7.9699903, 0.69228023), (-0.14797054, 0.9049868)]

  - name: ordinary
    source: mpmath
    types: [complex<f64>]
    operands:
      - tensor<7xcomplex<f64>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f64>> ~ [(0.5188946835878312, 2.7804223253571183), (0.5592496814244738, 0.20197322698788142), (0.7700687567529688, -0.9062050939197108), (0.24160198046912654, -0.06425327255008728), (2.1757361740278176, -1.80725540558793), (7.969990467338372, 0.6922802543302009), (-0.1479705487468652, 0.904986813139985)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FN]
    operands:
      - tensor<18xf8E4M3FN> = [0, -0.0, 1, -1, nan, -448, 0.015625, -0.015625, 0.001953125, -0.001953125, 0, -0.0, 0, 8, -8, -20, -48, -80]
    results:
      - tensor<18xf8E4M3FN> ~ [1, 1, 2, 0.5, nan, 0, 1, 1, 1, 1, 1, 1, 1, 256, 0.00390625, 0, 0, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FNUZ]
    operands:
      - tensor<16xf8E4M3FNUZ> = [0, 1, -1, nan, -240, 0.0078125, -0.0078125, 0.0009765625, -0.000977, 0, 0, 0, -8, -20, -48, -80]
    results:
      - tensor<16xf8E4M3FNUZ> ~ [1, 2, 0.5, nan, 0, 1, 1, 1, 1, 1, 1, 1, 0.00390625, 0, 0, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E5M2]
    operands:
      - tensor<30xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 57344, -57344, 6.1e-05, -6.1e-05, 0.0009765625, -0.000977, 0, -0.0, 0, 8, -8, 20, -20, 48, -48, 80, -80, 96, 640, 1024, -1024, 128, 1024]
    results:
      - tensor<30xf8E5M2> ~ [1, 1, 2, 0.5, inf, 0, nan, inf, 0, 1, 1, 1, 1, 1, 1, 1, 256, 0.00390625, inf, 0, inf, 0, inf, 0, inf, inf, inf, 0, inf, inf]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [bf16]
    operands:
      - tensor<30xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38, 0.000999, -0.000999, 1.0e-10, -1.0e-10, 9.98e-31, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000, 127, 1024]
    results:
      - tensor<30xbf16> ~ [1, 1, 2, 0.5, inf, 0, nan, inf, 0, 1, 1, 1, 1, 1, 1, 1, 256, 0.00390625, 1048576, 9.54e-07, 1130000000000000.0, 8.88e-16, 1.21e+24, 8.27e-25, 1.27e+30, inf, inf, 0, 1.7e+38, inf]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f16]
    operands:
      - tensor<29xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 6.104e-05, -6.104e-05, 0.001, -0.001, 0, -0.0, 0, 8, -8, 20, 50, -50, 80, -80, 100, 700, 1000, -1000, 127, 1023]
    results:
      - tensor<29xf16> ~ [1, 1, 2, 0.5, inf, 0, nan, inf, 0, 1, 1, 1.0009765625, 0.9995, 1, 1, 1, 256, 0.00390625, inf, inf, 0, inf, 0, inf, inf, inf, 0, inf, inf]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - tensor<30xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.001, -0.001, 1.0e-10, -1.0e-10, 1.0e-30, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000, 127, 1023]
    results:
      - tensor<30xf32> ~ [1, 1, 2, 0.5, inf, 0, nan, inf, 0, 1, 1, 1.0006934, 0.9993071, 1, 1, 1, 256, 0.00390625, 1048576, 9.536743e-07, 1125899900000000.0, 8.881784e-16, 1.2089258e+24, 8.271806e-25, 1.2676506e+30, inf, inf, 0, 1.7014118e+38, inf]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f64]
    operands:
      - tensor<30xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308, 0.001, -0.001, 1.0e-10, -1.0e-10, 1.0e-30, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000, 127, 1023]
    results:
      - tensor<30xf64> ~ [1, 1, 2, 0.5, inf, 0, nan, inf, 0, 1, 1, 1.0006933874625807, 0.9993070929904525, 1.0000000000693148, 0.9999999999306853, 1, 256, 0.00390625, 1048576, 9.5367431640625e-07, 1125899906842624.0, 8.881784197001252e-16, 1.2089258196146292e+24, 8.271806125530277e-25, 1.2676506002282294e+30, 5.260135901548374e+210, 1.0715086071862673e+301, 9.332636185032189e-302, 1.7014118346046923e+38, 8.98846567431158e+307]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f32>]
    operands:
      - tensor<6xcomplex<f32>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (12, 0.5), (-12, 1)]
    results:
      - tensor<6xcomplex<f32>> ~ [(4, 0), (0.9405421, 0.33967713), (0.6475481, -0.76202464), (1.1892071, 0), (3852.4604, 1391.3175), (0.00018780246, 0.0001559964)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f64>]
    operands:
      - tensor<6xcomplex<f64>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (12, 0.5), (-12, 1)]
    results:
      - tensor<6xcomplex<f64>> ~ [(4, 0), (0.9405421046832438, 0.33967712510266856), (0.6475480570524562, -0.7620246149617406), (1.189207115002721, 0), (3852.4604607825668, 1391.3175044205304), (0.0001878024661533135, 0.00015599640535000848)]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f16]
    operands:
      - tensor<3xf16> = [5.96e-08, -1.79e-07, 6.1e-05]
    results:
      - tensor<3xf16> ~ [1, 1, 1]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f32]
    operands:
      - tensor<3xf32> = [1.4e-45, -4.2e-45, 1.1754942e-38]
    results:
      - tensor<3xf32> ~ [1, 1, 1]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f64]
    operands:
      - tensor<3xf64> = [5.0e-324, -1.5e-323, 2.225073858507201e-308]
    results:
      - tensor<3xf64> ~ [1, 1, 1]

  - name: ordinary
    source: mpmath
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<16xtf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xtf32> ~ [1.4140625, 2, 2.828125, 4, 8, 16, 0.70703125, 0.353515625, 0.25, 1.0712890625, 1.625, 0.812, 6.0625, 0.02538, 954.5, 1.0087890625]

  - name: long
    source: mpmath
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [4, 9.9, 2.6, 1, 0.7, 0.013, -0.5, 0.5, 2.6, -2, 0.013, -1.5, 9.9, 2.6, 1.5, 2.6, 0.7, 0.5, 2.6, 3, 4, 0.7, -0.3, -0.5, -5.3, 0.013, 9.9, -2, 3, 0.5, 0.1, 1, -1.5, -5.3, 0.013, 0.1, -0.5, 0.7, 2.6, -2, 0.013, -5.3, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.6, 2.6, 2, -2, 0.7, -1.5, -0.5, 9.9, 3, -0.3, 0.5, 0.013, 9.9, 1.5, 0.1, 0.1, 9.9, 0.5]
    results:
      - tensor<67xf32> ~ [16, 955.42554, 6.0628657, 2, 1.6245048, 1.0090517, 0.70710677, 1.4142135, 6.0628657, 0.25, 1.0090517, 0.35355338, 955.42554, 6.0628657, 2.828427, 6.0628657, 1.6245048, 1.4142135, 6.0628657, 8, 16, 1.6245048, 0.8122524, 0.70710677, 0.025382884, 1.0090517, 955.42554, 0.25, 8, 1.4142135, 1.0717734, 2, 0.35355338, 0.025382884, 1.0090517, 1.0717734, 0.70710677, 1.6245048, 6.0628657, 0.25, 1.0090517, 0.025382884, 0.70710677, 2.828427, 0.35355338, 1.0717734, 0.35355338, 1.4142135, 1.0090517, 6.0628657, 6.0628657, 4, 0.25, 1.6245048, 0.35355338, 0.70710677, 955.42554, 8, 0.8122524, 1.4142135, 1.0090517, 955.42554, 2.828427, 1.0717734, 1.0717734, 955.42554, 1.4142135]

  - name: long
    source: mpmath
    tags: [long]
    types: [f16]
    operands:
      - tensor<67xf16> = [4, 9.8984375, 2.599609375, 1, 0.7001953125, 0.013, -0.5, 0.5, 2.599609375, -2, 0.013, -1.5, 9.8984375, 2.599609375, 1.5, 2.599609375, 0.7001953125, 0.5, 2.599609375, 3, 4, 0.7001953125, -0.3, -0.5, -5.30078125, 0.013, 9.8984375, -2, 3, 0.5, 0.1, 1, -1.5, -5.30078125, 0.013, 0.1, -0.5, 0.7001953125, 2.599609375, -2, 0.013, -5.30078125, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.599609375, 2.599609375, 2, -2, 0.7001953125, -1.5, -0.5, 9.8984375, 3, -0.3, 0.5, 0.013, 9.8984375, 1.5, 0.1, 0.1, 9.8984375, 0.5]
    results:
      - tensor<67xf16> ~ [16, 954.5, 6.0625, 2, 1.625, 1.0087890625, 0.70703125, 1.4140625, 6.0625, 0.25, 1.0087890625, 0.353515625, 954.5, 6.0625, 2.828125, 6.0625, 1.625, 1.4140625, 6.0625, 8, 16, 1.625, 0.812, 0.70703125, 0.02538, 1.0087890625, 954.5, 0.25, 8, 1.4140625, 1.0712890625, 2, 0.353515625, 0.02538, 1.0087890625, 1.0712890625, 0.70703125, 1.625, 6.0625, 0.25, 1.0087890625, 0.02538, 0.70703125, 2.828125, 0.353515625, 1.0712890625, 0.353515625, 1.4140625, 1.0087890625, 6.0625, 6.0625, 4, 0.25, 1.625, 0.353515625, 0.70703125, 954.5, 8, 0.812, 1.4140625, 1.0087890625, 954.5, 2.828125, 1.0712890625, 1.0712890625, 954.5, 1.4140625]

  - name: scalar
    source: mpmath
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 9.9
    results:
      - tensor<f32> ~ 955.42554

  - name: empty
    source: mpmath
    tags: [empty]
    types: [f32]
    operands:
      - tensor<2x0x3xf32> = []
    results:
      - tensor<2x0x3xf32> ~ []

  - name: rank_three
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> ~ [[[1.6245048, 2, 0.25]], [[1.0090517, 6.0628657, 0.25]]]

  - name: matrix_dynamic
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> ~ [[955.42554, 4, 0.35355338], [4, 0.70710677, 2.828427]]

  - name: matrix_dynamic_operands
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> ~ [[955.42554, 4, 0.35355338], [4, 0.70710677, 2.828427]]

  - name: quantized_i8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<12x!quant.uniform<i8:f32, 0.25:-3>> = [-1, -3, 0, 4, 12, -128, -9, 3, 7, 127, -13, -4]
    results:
      - tensor<12x!quant.uniform<i8:f32, 0.0625:5>> = [28, 21, 32, 59, 127, 5, 11, 50, 96, 127, 8, 18] +- 1

  - name: quantized_u8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<9x!quant.uniform<u8:f32, 0.125:128>> = [132, 128, 139, 255, 0, 117, 148, 108, 125]
    results:
      - tensor<9x!quant.uniform<u8:f32, 0.03125:130>> = [175, 162, 213, 255, 130, 142, 255, 136, 155] +- 1

  - name: quantized_i16
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<6x!quant.uniform<i16:f64, 0.01:0>> = [263, 171, -333, 13, -71, 47]
    results:
      - tensor<6x!quant.uniform<i16:f64, 0.001:0>> = [6190, 3272, 99, 1094, 611, 1385] +- 1

  - name: empty
    source: mpmath
    tags: [optional, newer, empty]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x0x3xf8E5M3FNU> = []
    results:
      - tensor<2x0x3xf8E5M3FNU> ~ []

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<f16>]
    operands:
      - tensor<7xcomplex<f16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f16>> ~ [(0.519, 2.78125), (0.559, 0.202), (0.77, -0.90625), (0.2416, -0.0643), (2.17578125, -1.808), (7.96875, 0.6923828125), (-0.148, 0.905)]

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<bf16>]
    operands:
      - tensor<7xcomplex<bf16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<bf16>> ~ [(0.51953125, 2.78125), (0.55859375, 0.2021484375), (0.76953125, -0.90625), (0.2412109375, -0.064453125), (2.171875, -1.8046875), (7.96875, 0.69140625), (-0.1484375, 0.90625)]

  - name: c1_result_shape
    breaks: exp2.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c1_result_rank
    breaks: exp2.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x1xf32>]

  - name: c1_result_element_type
    breaks: exp2.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: i1_boolean
    breaks: exp2.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_signed
    breaks: exp2.I1
    operands: [tensor<2xi32>]
    results: [tensor<2xi32>]

  - name: i1_unsigned
    breaks: exp2.I1
    operands: [tensor<2xui32>]
    results: [tensor<2xui32>]

  - name: i1_per_axis
    breaks: exp2.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: exp2
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  - name: c1_storage_type
    breaks: exp2.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i16:f32, 0.5:0>>

  - name: c1_storage_range
    breaks: exp2.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5:0>>

  - name: c1_expressed_type
    breaks: exp2.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>

  - name: c1_result_not_quantized
    breaks: exp2.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
