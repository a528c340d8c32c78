version: 2
op: exponential
vectors:
  - name: ordinary
    source: mpmath
    types: [f4E2M1FN]
    operands:
      - tensor<7xf4E2M1FN> = [0.5, 1, 1.5, -0.5, -1.5, -2, -6]
    results:
      - tensor<7xf4E2M1FN> ~ [1.5, 3, 4, 0.5, 0, 0, 0]

  - name: ordinary
    source: mpmath
    types: [f6E2M3FN]
    operands:
      - tensor<11xf6E2M3FN> = [0.5, 1, 1.5, 2, -0.5, -1.5, -2, 0.125, 0.75, -0.25, -5.5]
    results:
      - tensor<11xf6E2M3FN> ~ [1.625, 2.75, 4.5, 7.5, 0.625, 0.25, 0.125, 1.125, 2, 0.75, 0]

  - name: ordinary
    source: mpmath
    types: [f6E3M2FN]
    operands:
      - tensor<13xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, -0.5, -1.5, -2, 0.125, 0.75, -0.3125, 2.5, -5]
    results:
      - tensor<13xf6E3M2FN> ~ [1.75, 2.5, 4, 7, 20, 0.625, 0.25, 0.125, 1.25, 2, 0.75, 12, 0]

  - name: ordinary
    source: mpmath
    types: [f8E3M4]
    operands:
      - tensor<13xf8E3M4> = [0.5, 1, 1.5, 2, -0.5, -1.5, -2, 0.09375, 0.6875, -0.296875, 2.625, -5.25, 0.015625]
    results:
      - tensor<13xf8E3M4> ~ [1.625, 2.75, 4.5, 7.5, 0.59375, 0.21875, 0.140625, 1.125, 2, 0.75, 14, 0, 1]

  - name: ordinary
    source: mpmath
    types: [f8E4M3, f8E4M3FN]
    operands:
      - tensor<15x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 0.013671875]
    results:
      - tensor<15x$T> ~ [1.625, 2.75, 4.5, 7.5, 20, 56, 0.625, 0.21875, 0.140625, 1.125, 2, 0.75, 12, 0.00390625, 1]

  - name: ordinary
    source: mpmath
    types: [f8E4M3FNUZ]
    operands:
      - tensor<15xf8E4M3FNUZ> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 0.0126953125]
    results:
      - tensor<15xf8E4M3FNUZ> ~ [1.625, 2.75, 4.5, 7.5, 20, 56, 0.625, 0.21875, 0.140625, 1.125, 2, 0.75, 12, 0.00390625, 1]

  - name: ordinary
    source: mpmath
    types: [f8E4M3B11FNUZ]
    operands:
      - tensor<14xf8E4M3B11FNUZ> = [0.5, 1, 1.5, 2, 3, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 0.0126953125]
    results:
      - tensor<14xf8E4M3B11FNUZ> ~ [1.625, 2.75, 4.5, 7.5, 20, 0.625, 0.21875, 0.140625, 1.125, 2, 0.75, 12, 0.00390625, 1]

  - name: ordinary
    source: mpmath
    types: [f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.09375, 0.75, -0.3125, 2.5, -5, 10, 0.013671875]
    results:
      - tensor<16x$T> ~ [1.75, 2.5, 4, 7, 20, 56, 0.625, 0.21875, 0.125, 1, 2, 0.75, 12, 0.0068359375, 20480, 1]

  - name: ordinary
    source: mpmath
    types: [f8E8M0FNU]
    operands:
      - tensor<7xf8E8M0FNU> = [0.5, 1, 2, 4, 0.125, 8, 0.015625]
    results:
      - tensor<7xf8E8M0FNU> ~ [2, 2, 8, 64, 1, 2048, 1]

  - name: ordinary
    source: mpmath
    types: [bf16]
    operands:
      - tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> ~ [1.6484375, 2.71875, 4.46875, 7.375, 20.125, 54.5, 0.60546875, 0.22265625, 0.1357421875, 1.1015625, 2.015625, 0.7421875, 13.375, 0.00494, 19456, 1.015625]

  - name: ordinary
    source: mpmath
    types: [f16]
    operands:
      - tensor<16xf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xf16> ~ [1.6484375, 2.71875, 4.48046875, 7.390625, 20.078125, 54.59375, 0.6064453125, 0.2231, 0.1354, 1.10546875, 2.013671875, 0.7407, 13.4609375, 0.004986, 19904, 1.0126953125]

  - name: ordinary
    source: mpmath
    types: [f32]
    operands:
      - tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> ~ [1.6487212, 2.7182817, 4.481689, 7.389056, 20.085537, 54.59815, 0.60653067, 0.22313017, 0.13533528, 1.105171, 2.0137527, 0.7408182, 13.463737, 0.004991593, 19930.363, 1.0130849]

  - name: ordinary
    source: mpmath
    types: [f64]
    operands:
      - tensor<16xf64> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf64> ~ [1.6487212707001282, 2.718281828459045, 4.4816890703380645, 7.38905609893065, 20.085536923187668, 54.598150033144236, 0.6065306597126334, 0.22313016014842982, 0.1353352832366127, 1.1051709180756477, 2.0137527074704766, 0.7408182206817179, 13.463738035001692, 0.004991593906910217, 19930.370438230297, 1.0130848673598092]

  - name: ordinary
    source: mpmath
    types: [complex<f32>]
    operands:
      - tensor<7xcomplex<f32>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f32>> ~ [(-1.8650408, 4.075188), (0.41454065, 0.22646458), (0.40488192, -1.2185204), (0.12593052, -0.049569596), (2.4214668, -3.7712114), (19.928823, 2.504159), (-0.70700675, 0.52814984)]

  - name: ordinary
    source: mpmath
    types: [complex<f64>]
    operands:
      - tensor<7xcomplex<f64>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f64>> ~ [(-1.8650407290090891, 4.075188339491184), (0.41454064950578356, 0.22646458896647165), (0.4048819277655479, -1.2185203712983144), (0.12593051256532997, -0.049569596465650706), (2.4214669388876957, -3.7712113156201577), (19.92882288023536, 2.504158960797569), (-0.7070067592455929, 0.5281498134549032)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FN]
    operands:
      - tensor<17xf8E4M3FN> = [0, -0.0, 1, -1, nan, -448, 0.015625, -0.015625, 0.001953125, -0.001953125, 0, -0.0, 0, -8, -20, -48, -80]
    results:
      - tensor<17xf8E4M3FN> ~ [1, 1, 2.75, 0.375, nan, 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FNUZ]
    operands:
      - tensor<16xf8E4M3FNUZ> = [0, 1, -1, nan, -240, 0.0078125, -0.0078125, 0.0009765625, -0.000977, 0, 0, 0, -8, -20, -48, -80]
    results:
      - tensor<16xf8E4M3FNUZ> ~ [1, 2.75, 0.375, nan, 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E5M2]
    operands:
      - tensor<28xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 57344, -57344, 6.1e-05, -6.1e-05, 0.0009765625, -0.000977, 0, -0.0, 0, 8, -8, 20, -20, 48, -48, 80, -80, 96, 640, 1024, -1024]
    results:
      - tensor<28xf8E5M2> ~ [1, 1, 2.5, 0.375, inf, 0, nan, inf, 0, 1, 1, 1, 1, 1, 1, 1, 3072, 0.000305, inf, 0, inf, 0, inf, 0, inf, inf, inf, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [bf16]
    operands:
      - tensor<28xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38, 0.000999, -0.000999, 1.0e-10, -1.0e-10, 9.98e-31, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<28xbf16> ~ [1, 1, 2.71875, 0.3671875, inf, 0, nan, inf, 0, 1, 1, 1, 1, 1, 1, 1, 2976, 0.000336, 484442112, 2.07e-09, 5.2e+21, 1.93e-22, 5.55e+34, 1.81e-35, inf, inf, inf, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f16]
    operands:
      - tensor<28xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 6.104e-05, -6.104e-05, 0.001, -0.001, 0, -0.0, 0, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<28xf16> ~ [1, 1, 2.71875, 0.368, inf, 0, nan, inf, 0, 1, 1, 1.0009765625, 0.9990234375, 1, 1, 1, 2980, 0.0003355, inf, 0, inf, 0, inf, 0, inf, inf, inf, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - tensor<28xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.001, -0.001, 1.0e-10, -1.0e-10, 1.0e-30, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<28xf32> ~ [1, 1, 2.7182817, 0.36787945, inf, 0, nan, inf, 0, 1, 1, 1.0010005, 0.9990005, 1, 1, 1, 2980.958, 0.00033546262, 485165184, 2.0611537e-09, 5.1847055e+21, 1.9287499e-22, 5.5406225e+34, 1.8048513e-35, inf, inf, inf, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f64]
    operands:
      - tensor<28xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308, 0.001, -0.001, 1.0e-10, -1.0e-10, 1.0e-30, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<28xf64> ~ [1, 1, 2.718281828459045, 0.36787944117144233, inf, 0, nan, inf, 0, 1, 1, 1.0010005001667084, 0.999000499833375, 1.0000000001, 0.9999999999, 1, 2980.9579870417283, 0.00033546262790251185, 485165195.4097903, 2.061153622438558e-09, 5.184705528587072e+21, 1.9287498479639178e-22, 5.54062238439351e+34, 1.8048513878454153e-35, 2.6881171418161356e+43, 1.0142320547350045e+304, inf, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f32>]
    operands:
      - tensor<6xcomplex<f32>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (12, 0.5), (-12, 1)]
    results:
      - tensor<6xcomplex<f32>> ~ [(7.389056, 0), (0.87758255, 0.47942555), (0.31532237, -0.9489846), (1.2840254, 0), (142830.77, 78028.805), (3.319732e-06, 5.1701763e-06)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f64>]
    operands:
      - tensor<6xcomplex<f64>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (12, 0.5), (-12, 1)]
    results:
      - tensor<6xcomplex<f64>> ~ [(7.38905609893065, 0), (0.8775825618903728, 0.479425538604203), (0.3153223623952687, -0.9489846193555862), (1.2840254166877414, 0), (142830.7668134227, 78028.80353647067), (3.319732102246741e-06, 5.170176419823932e-06)]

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
      - tensor<16xtf32> ~ [1.6484375, 2.71875, 4.48046875, 7.390625, 20.078125, 54.59375, 0.6064453125, 0.2231, 0.1354, 1.10546875, 2.013671875, 0.7407, 13.4609375, 0.004986, 19904, 1.0126953125]

  - name: long
    source: mpmath
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [4, 9.9, 2.6, 1, 0.7, 0.013, -0.5, 0.5, 2.6, -2, 0.013, -1.5, 9.9, 2.6, 1.5, 2.6, 0.7, 0.5, 2.6, 3, 4, 0.7, -0.3, -0.5, -5.3, 0.013, 9.9, -2, 3, 0.5, 0.1, 1, -1.5, -5.3, 0.013, 0.1, -0.5, 0.7, 2.6, -2, 0.013, -5.3, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.6, 2.6, 2, -2, 0.7, -1.5, -0.5, 9.9, 3, -0.3, 0.5, 0.013, 9.9, 1.5, 0.1, 0.1, 9.9, 0.5]
    results:
      - tensor<67xf32> ~ [54.59815, 19930.363, 13.463737, 2.7182817, 2.0137527, 1.0130849, 0.60653067, 1.6487212, 13.463737, 0.13533528, 1.0130849, 0.22313017, 19930.363, 13.463737, 4.481689, 13.463737, 2.0137527, 1.6487212, 13.463737, 20.085537, 54.59815, 2.0137527, 0.7408182, 0.60653067, 0.004991593, 1.0130849, 19930.363, 0.13533528, 20.085537, 1.6487212, 1.105171, 2.7182817, 0.22313017, 0.004991593, 1.0130849, 1.105171, 0.60653067, 2.0137527, 13.463737, 0.13533528, 1.0130849, 0.004991593, 0.60653067, 4.481689, 0.22313017, 1.105171, 0.22313017, 1.6487212, 1.0130849, 13.463737, 13.463737, 7.389056, 0.13533528, 2.0137527, 0.22313017, 0.60653067, 19930.363, 20.085537, 0.7408182, 1.6487212, 1.0130849, 19930.363, 4.481689, 1.105171, 1.105171, 19930.363, 1.6487212]

  - name: long
    source: mpmath
    tags: [long]
    types: [f16]
    operands:
      - tensor<67xf16> = [4, 9.8984375, 2.599609375, 1, 0.7001953125, 0.013, -0.5, 0.5, 2.599609375, -2, 0.013, -1.5, 9.8984375, 2.599609375, 1.5, 2.599609375, 0.7001953125, 0.5, 2.599609375, 3, 4, 0.7001953125, -0.3, -0.5, -5.30078125, 0.013, 9.8984375, -2, 3, 0.5, 0.1, 1, -1.5, -5.30078125, 0.013, 0.1, -0.5, 0.7001953125, 2.599609375, -2, 0.013, -5.30078125, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.599609375, 2.599609375, 2, -2, 0.7001953125, -1.5, -0.5, 9.8984375, 3, -0.3, 0.5, 0.013, 9.8984375, 1.5, 0.1, 0.1, 9.8984375, 0.5]
    results:
      - tensor<67xf16> ~ [54.59375, 19904, 13.4609375, 2.71875, 2.013671875, 1.0126953125, 0.6064453125, 1.6484375, 13.4609375, 0.1354, 1.0126953125, 0.2231, 19904, 13.4609375, 4.48046875, 13.4609375, 2.013671875, 1.6484375, 13.4609375, 20.078125, 54.59375, 2.013671875, 0.7407, 0.6064453125, 0.004986, 1.0126953125, 19904, 0.1354, 20.078125, 1.6484375, 1.10546875, 2.71875, 0.2231, 0.004986, 1.0126953125, 1.10546875, 0.6064453125, 2.013671875, 13.4609375, 0.1354, 1.0126953125, 0.004986, 0.6064453125, 4.48046875, 0.2231, 1.10546875, 0.2231, 1.6484375, 1.0126953125, 13.4609375, 13.4609375, 7.390625, 0.1354, 2.013671875, 0.2231, 0.6064453125, 19904, 20.078125, 0.7407, 1.6484375, 1.0126953125, 19904, 4.48046875, 1.10546875, 1.10546875, 19904, 1.6484375]

  - name: scalar
    source: mpmath
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 9.9
    results:
      - tensor<f32> ~ 19930.363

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
      - tensor<2x1x3xf32> ~ [[[2.0137527, 2.7182817, 0.13533528]], [[1.0130849, 13.463737, 0.13533528]]]

  - name: matrix_dynamic
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> ~ [[19930.363, 7.389056, 0.22313017], [7.389056, 0.60653067, 4.481689]]

  - name: matrix_dynamic_operands
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> ~ [[19930.363, 7.389056, 0.22313017], [7.389056, 0.60653067, 4.481689]]

  - name: quantized_i8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<12x!quant.uniform<i8:f32, 0.25:-3>> = [-1, -3, 0, 4, 12, -128, -9, 3, 7, 127, -13, -4]
    results:
      - tensor<12x!quant.uniform<i8:f32, 0.0625:5>> = [31, 21, 39, 97, 127, 5, 9, 77, 127, 127, 6, 17] +- 1

  - name: quantized_u8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<9x!quant.uniform<u8:f32, 0.125:128>> = [132, 128, 139, 255, 0, 117, 148, 108, 125]
    results:
      - tensor<9x!quant.uniform<u8:f32, 0.03125:130>> = [183, 162, 255, 255, 130, 138, 255, 133, 152] +- 1

  - name: quantized_i16
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<6x!quant.uniform<i16:f64, 0.01:0>> = [263, 171, -333, 13, -71, 47]
    results:
      - tensor<6x!quant.uniform<i16:f64, 0.001:0>> = [13874, 5529, 36, 1139, 492, 1600] +- 1

  - name: large_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = reals(3001, -4, 4)
    results:
      - tensor<65539xf32> ~ checksum(-791.173631)

  - name: large_257x259
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<257x259xbf16> = reals(1001, -4, 4)
    results:
      - tensor<257x259xbf16> ~ checksum(-4532.21016)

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
      - tensor<7xcomplex<f16>> ~ [(-1.865234375, 4.07421875), (0.4146, 0.2264), (0.4048, -1.21875), (0.1259765625, -0.04956), (2.421875, -3.771484375), (19.921875, 2.50390625), (-0.70703125, 0.5283203125)]

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<bf16>]
    operands:
      - tensor<7xcomplex<bf16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<bf16>> ~ [(-1.8671875, 4.0625), (0.4140625, 0.2265625), (0.404296875, -1.21875), (0.1259765625, -0.0496), (2.421875, -3.765625), (19.875, 2.5), (-0.70703125, 0.52734375)]

  - name: c1_result_shape
    breaks: exponential.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c1_result_rank
    breaks: exponential.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x1xf32>]

  - name: c1_result_element_type
    breaks: exponential.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: i1_boolean
    breaks: exponential.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_signed
    breaks: exponential.I1
    operands: [tensor<2xi32>]
    results: [tensor<2xi32>]

  - name: i1_unsigned
    breaks: exponential.I1
    operands: [tensor<2xui32>]
    results: [tensor<2xui32>]

  - name: i1_per_axis
    breaks: exponential.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: exponential
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  - name: c1_storage_type
    breaks: exponential.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i16:f32, 0.5:0>>

  - name: c1_storage_range
    breaks: exponential.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5:0>>

  - name: c1_expressed_type
    breaks: exponential.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>

  - name: c1_result_not_quantized
    breaks: exponential.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
