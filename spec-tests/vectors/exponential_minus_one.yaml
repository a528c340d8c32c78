version: 2
op: exponential_minus_one
vectors:
  - name: ordinary
    source: mpmath
    types: [f4E2M1FN]
    operands:
      - tensor<8xf4E2M1FN> = [0.5, 1, 1.5, 2, -0.5, -1.5, -2, -6]
    results:
      - tensor<8xf4E2M1FN> ~ [0.5, 1.5, 3, 6, -0.5, -1, -1, -1]

  - name: ordinary
    source: mpmath
    types: [f6E2M3FN]
    operands:
      - tensor<11xf6E2M3FN> = [0.5, 1, 1.5, 2, -0.5, -1.5, -2, 0.125, 0.75, -0.25, -5.5]
    results:
      - tensor<11xf6E2M3FN> ~ [0.625, 1.75, 3.5, 6.5, -0.375, -0.75, -0.875, 0.125, 1.125, -0.25, -1]

  - name: ordinary
    source: mpmath
    types: [f6E3M2FN]
    operands:
      - tensor<13xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, -0.5, -1.5, -2, 0.125, 0.75, -0.3125, 2.5, -5]
    results:
      - tensor<13xf6E3M2FN> ~ [0.625, 1.75, 3.5, 6, 20, -0.375, -0.75, -0.875, 0.125, 1, -0.25, 12, -1]

  - name: ordinary
    source: mpmath
    types: [f8E3M4]
    operands:
      - tensor<13xf8E3M4> = [0.5, 1, 1.5, 2, -0.5, -1.5, -2, 0.09375, 0.6875, -0.296875, 2.625, -5.25, 0.015625]
    results:
      - tensor<13xf8E3M4> ~ [0.65625, 1.6875, 3.5, 6.5, -0.390625, -0.78125, -0.875, 0.09375, 1, -0.25, 13, -1, 0.015625]

  - name: ordinary
    source: mpmath
    types: [f8E4M3, f8E4M3FN]
    operands:
      - tensor<15x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 0.013671875]
    results:
      - tensor<15x$T> ~ [0.625, 1.75, 3.5, 6.5, 20, 52, -0.40625, -0.75, -0.875, 0.109375, 1, -0.28125, 11, -1, 0.013671875]

  - name: ordinary
    source: mpmath
    types: [f8E4M3FNUZ]
    operands:
      - tensor<15xf8E4M3FNUZ> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 0.0126953125]
    results:
      - tensor<15xf8E4M3FNUZ> ~ [0.625, 1.75, 3.5, 6.5, 20, 52, -0.40625, -0.75, -0.875, 0.109375, 1, -0.28125, 11, -1, 0.0126953125]

  - name: ordinary
    source: mpmath
    types: [f8E4M3B11FNUZ]
    operands:
      - tensor<14xf8E4M3B11FNUZ> = [0.5, 1, 1.5, 2, 3, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 0.0126953125]
    results:
      - tensor<14xf8E4M3B11FNUZ> ~ [0.625, 1.75, 3.5, 6.5, 20, -0.40625, -0.75, -0.875, 0.109375, 1, -0.28125, 11, -1, 0.0126953125]

  - name: ordinary
    source: mpmath
    types: [f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.09375, 0.75, -0.3125, 2.5, -5, 10, 0.013671875]
    results:
      - tensor<16x$T> ~ [0.625, 1.75, 3.5, 6, 20, 56, -0.375, -0.75, -0.875, 0.09375, 1, -0.25, 12, -1, 20480, 0.013671875]

  - name: ordinary
    source: mpmath
    types: [f8E8M0FNU]
    operands:
      - tensor<7xf8E8M0FNU> = [0.5, 1, 2, 4, 0.125, 8, 0.015625]
    results:
      - tensor<7xf8E8M0FNU> ~ [0.5, 2, 8, 64, 0.125, 2048, 0.015625]

  - name: ordinary
    source: mpmath
    types: [bf16]
    operands:
      - tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> ~ [0.6484375, 1.71875, 3.484375, 6.375, 19.125, 53.5, -0.392578125, -0.77734375, -0.86328125, 0.10546875, 1.015625, -0.259765625, 12.375, -0.99609375, 19456, 0.01306]

  - name: ordinary
    source: mpmath
    types: [f16]
    operands:
      - tensor<16xf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xf16> ~ [0.649, 1.71875, 3.482421875, 6.390625, 19.078125, 53.59375, -0.3936, -0.777, -0.8647, 0.10516, 1.013671875, -0.2593, 12.4609375, -0.995, 19904, 0.013084]

  - name: ordinary
    source: mpmath
    types: [f32]
    operands:
      - tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> ~ [0.6487213, 1.7182819, 3.481689, 6.389056, 19.085537, 53.59815, -0.39346933, -0.77686983, -0.86466473, 0.10517092, 1.0137527, -0.2591818, 12.463737, -0.9950084, 19929.363, 0.013084868]

  - name: ordinary
    source: mpmath
    types: [f64]
    operands:
      - tensor<16xf64> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf64> ~ [0.6487212707001282, 1.7182818284590453, 3.481689070338065, 6.38905609893065, 19.085536923187668, 53.598150033144236, -0.3934693402873666, -0.7768698398515702, -0.8646647167633873, 0.10517091807564763, 1.0137527074704764, -0.2591817793182821, 12.463738035001692, -0.9950084060930898, 19929.370438230297, 0.013084867359809158]

  - name: ordinary
    source: mpmath
    types: [complex<f32>]
    operands:
      - tensor<7xcomplex<f32>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f32>> ~ [(-2.8650408, 4.075188), (-0.58545935, 0.22646458), (-0.59511805, -1.2185204), (-0.8740695, -0.049569596), (1.421467, -3.7712114), (18.928823, 2.504159), (-1.7070068, 0.52814984)]

  - name: ordinary
    source: mpmath
    types: [complex<f64>]
    operands:
      - tensor<7xcomplex<f64>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f64>> ~ [(-2.865040729009089, 4.075188339491184), (-0.5854593504942165, 0.22646458896647165), (-0.5951180722344521, -1.2185203712983144), (-0.8740694874346701, -0.049569596465650706), (1.421466938887696, -3.7712113156201577), (18.92882288023536, 2.504158960797569), (-1.7070067592455929, 0.5281498134549032)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FN]
    operands:
      - tensor<17xf8E4M3FN> = [0, -0.0, 1, -1, nan, -448, 0.015625, -0.015625, 0.001953125, -0.001953125, 0, -0.0, 0, -8, -20, -48, -80]
    results:
      - tensor<17xf8E4M3FN> ~ [0, -0.0, 1.75, -0.625, nan, -1, 0.015625, -0.015625, 0.001953125, -0.001953125, 0, -0.0, 0, -1, -1, -1, -1]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FNUZ]
    operands:
      - tensor<16xf8E4M3FNUZ> = [0, 1, -1, nan, -240, 0.0078125, -0.0078125, 0.0009765625, -0.000977, 0, 0, 0, -8, -20, -48, -80]
    results:
      - tensor<16xf8E4M3FNUZ> ~ [0, 1.75, -0.625, nan, -1, 0.0078125, -0.0078125, 0.0009765625, -0.000977, 0, 0, 0, -1, -1, -1, -1]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E5M2]
    operands:
      - tensor<28xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 57344, -57344, 6.1e-05, -6.1e-05, 0.0009765625, -0.000977, 0, -0.0, 0, 8, -8, 20, -20, 48, -48, 80, -80, 96, 640, 1024, -1024]
    results:
      - tensor<28xf8E5M2> ~ [0, -0.0, 1.75, -0.625, inf, -1, nan, inf, -1, 6.1e-05, -6.1e-05, 0.0009765625, -0.000977, 0, -0.0, 0, 3072, -1, inf, -1, inf, -1, inf, -1, inf, inf, inf, -1]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [bf16]
    operands:
      - tensor<28xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38, 0.000999, -0.000999, 1.0e-10, -1.0e-10, 9.98e-31, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<28xbf16> ~ [0, -0.0, 1.71875, -0.6328125, inf, -1, nan, inf, -1, 1.18e-38, -1.18e-38, 0.000999, -0.000999, 1.0e-10, -1.0e-10, 9.98e-31, 2976, -1, 484442112, -1, 5.2e+21, -1, 5.55e+34, -1, inf, inf, inf, -1]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f16]
    operands:
      - tensor<28xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 6.104e-05, -6.104e-05, 0.001, -0.001, 0, -0.0, 0, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<28xf16> ~ [0, -0.0, 1.71875, -0.6323, inf, -1, nan, inf, -1, 6.104e-05, -6.104e-05, 0.001001, -0.000999, 0, -0.0, 0, 2980, -0.9995, inf, -1, inf, -1, inf, -1, inf, inf, inf, -1]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - tensor<28xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.001, -0.001, 1.0e-10, -1.0e-10, 1.0e-30, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<28xf32> ~ [0, -0.0, 1.7182819, -0.63212055, inf, -1, nan, inf, -1, 1.1754944e-38, -1.1754944e-38, 0.0010005002, -0.0009995002, 1.0e-10, -1.0e-10, 1.0e-30, 2979.958, -0.99966455, 485165184, -1, 5.1847055e+21, -1, 5.5406225e+34, -1, inf, inf, inf, -1]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f64]
    operands:
      - tensor<28xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308, 0.001, -0.001, 1.0e-10, -1.0e-10, 1.0e-30, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<28xf64> ~ [0, -0.0, 1.7182818284590453, -0.6321205588285577, inf, -1, nan, inf, -1, 2.2250738585072014e-308, -2.2250738585072014e-308, 0.0010005001667083417, -0.0009995001666250085, 1.00000000005e-10, -9.999999999500001e-11, 1.0e-30, 2979.9579870417283, -0.9996645373720975, 485165194.4097903, -0.9999999979388464, 5.184705528587072e+21, -1, 5.54062238439351e+34, -1, 2.6881171418161356e+43, 1.0142320547350045e+304, inf, -1]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f32>]
    operands:
      - tensor<6xcomplex<f32>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (9.313226e-10, 4.656613e-10), (-0.00024414062, 6.1035156e-05)]
    results:
      - tensor<6xcomplex<f32>> ~ [(6.389056, 0), (-0.122417435, 0.47942555), (-0.68467766, -0.9489846), (0.28402543, 0), (9.313226e-10, 4.656613e-10), (-0.00024411269, 6.1020255e-05)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f64>]
    operands:
      - tensor<6xcomplex<f64>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (9.313225746154785e-10, 4.656612873077393e-10), (-0.000244140625, 6.103515625e-05)]
    results:
      - tensor<6xcomplex<f64>> ~ [(6.38905609893065, 0), (-0.12241743810962728, 0.479425538604203), (-0.6846776376047313, -0.9489846193555862), (0.2840254166877415, 0), (9.313225749407392e-10, 4.656612877414201e-10), (-0.0002441126872932403, 6.1020256869761174e-05)]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f16]
    operands:
      - tensor<3xf16> = [5.96e-08, -1.79e-07, 6.1e-05]
    results:
      - tensor<3xf16> ~ [5.96e-08, -1.79e-07, 6.1e-05]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f32]
    operands:
      - tensor<3xf32> = [1.4e-45, -4.2e-45, 1.1754942e-38]
    results:
      - tensor<3xf32> ~ [1.4e-45, -4.2e-45, 1.1754942e-38]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f64]
    operands:
      - tensor<3xf64> = [5.0e-324, -1.5e-323, 2.225073858507201e-308]
    results:
      - tensor<3xf64> ~ [5.0e-324, -1.5e-323, 2.225073858507201e-308]

  - name: ordinary
    source: mpmath
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<16xtf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xtf32> ~ [0.649, 1.71875, 3.482421875, 6.390625, 19.078125, 53.59375, -0.3936, -0.777, -0.8647, 0.10516, 1.013671875, -0.2593, 12.4609375, -0.995, 19904, 0.013084]

  - name: long
    source: mpmath
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [4, 9.9, 2.6, 1, 0.7, 0.013, -0.5, 0.5, 2.6, -2, 0.013, -1.5, 9.9, 2.6, 1.5, 2.6, 0.7, 0.5, 2.6, 3, 4, 0.7, -0.3, -0.5, -5.3, 0.013, 9.9, -2, 3, 0.5, 0.1, 1, -1.5, -5.3, 0.013, 0.1, -0.5, 0.7, 2.6, -2, 0.013, -5.3, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.6, 2.6, 2, -2, 0.7, -1.5, -0.5, 9.9, 3, -0.3, 0.5, 0.013, 9.9, 1.5, 0.1, 0.1, 9.9, 0.5]
    results:
      - tensor<67xf32> ~ [53.59815, 19929.363, 12.463737, 1.7182819, 1.0137527, 0.013084868, -0.39346933, 0.6487213, 12.463737, -0.86466473, 0.013084868, -0.77686983, 19929.363, 12.463737, 3.481689, 12.463737, 1.0137527, 0.6487213, 12.463737, 19.085537, 53.59815, 1.0137527, -0.2591818, -0.39346933, -0.9950084, 0.013084868, 19929.363, -0.86466473, 19.085537, 0.6487213, 0.10517092, 1.7182819, -0.77686983, -0.9950084, 0.013084868, 0.10517092, -0.39346933, 1.0137527, 12.463737, -0.86466473, 0.013084868, -0.9950084, -0.39346933, 3.481689, -0.77686983, 0.10517092, -0.77686983, 0.6487213, 0.013084868, 12.463737, 12.463737, 6.389056, -0.86466473, 1.0137527, -0.77686983, -0.39346933, 19929.363, 19.085537, -0.2591818, 0.6487213, 0.013084868, 19929.363, 3.481689, 0.10517092, 0.10517092, 19929.363, 0.6487213]

  - name: long
    source: mpmath
    tags: [long]
    types: [f16]
    operands:
      - tensor<67xf16> = [4, 9.8984375, 2.599609375, 1, 0.7001953125, 0.013, -0.5, 0.5, 2.599609375, -2, 0.013, -1.5, 9.8984375, 2.599609375, 1.5, 2.599609375, 0.7001953125, 0.5, 2.599609375, 3, 4, 0.7001953125, -0.3, -0.5, -5.30078125, 0.013, 9.8984375, -2, 3, 0.5, 0.1, 1, -1.5, -5.30078125, 0.013, 0.1, -0.5, 0.7001953125, 2.599609375, -2, 0.013, -5.30078125, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.599609375, 2.599609375, 2, -2, 0.7001953125, -1.5, -0.5, 9.8984375, 3, -0.3, 0.5, 0.013, 9.8984375, 1.5, 0.1, 0.1, 9.8984375, 0.5]
    results:
      - tensor<67xf16> ~ [53.59375, 19904, 12.4609375, 1.71875, 1.013671875, 0.013084, -0.3936, 0.649, 12.4609375, -0.8647, 0.013084, -0.777, 19904, 12.4609375, 3.482421875, 12.4609375, 1.013671875, 0.649, 12.4609375, 19.078125, 53.59375, 1.013671875, -0.2593, -0.3936, -0.995, 0.013084, 19904, -0.8647, 19.078125, 0.649, 0.10516, 1.71875, -0.777, -0.995, 0.013084, 0.10516, -0.3936, 1.013671875, 12.4609375, -0.8647, 0.013084, -0.995, -0.3936, 3.482421875, -0.777, 0.10516, -0.777, 0.649, 0.013084, 12.4609375, 12.4609375, 6.390625, -0.8647, 1.013671875, -0.777, -0.3936, 19904, 19.078125, -0.2593, 0.649, 0.013084, 19904, 3.482421875, 0.10516, 0.10516, 19904, 0.649]

  - name: scalar
    source: mpmath
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 9.9
    results:
      - tensor<f32> ~ 19929.363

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
      - tensor<2x1x3xf32> ~ [[[1.0137527, 1.7182819, -0.86466473]], [[0.013084868, 12.463737, -0.86466473]]]

  - name: matrix_dynamic
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> ~ [[19929.363, 6.389056, -0.77686983], [6.389056, -0.39346933, 3.481689]]

  - name: matrix_dynamic_operands
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> ~ [[19929.363, 6.389056, -0.77686983], [6.389056, -0.39346933, 3.481689]]

  - name: quantized_i8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<12x!quant.uniform<i8:f32, 0.25:-3>> = [-1, -3, 0, 4, 12, -128, -9, 3, 7, 127, -13, -4]
    results:
      - tensor<12x!quant.uniform<i8:f32, 0.0625:5>> = [15, 5, 23, 81, 127, -11, -7, 61, 127, 127, -10, 1] +- 1

  - name: quantized_u8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<9x!quant.uniform<u8:f32, 0.125:128>> = [132, 128, 139, 255, 0, 117, 148, 108, 125]
    results:
      - tensor<9x!quant.uniform<u8:f32, 0.03125:130>> = [151, 130, 225, 255, 98, 106, 255, 101, 120] +- 1

  - name: quantized_i16
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<6x!quant.uniform<i16:f64, 0.01:0>> = [263, 171, -333, 13, -71, 47]
    results:
      - tensor<6x!quant.uniform<i16:f64, 0.001:0>> = [12874, 4529, -964, 139, -508, 600] +- 1

  - name: large_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = reals(3001, -4, 4)
    results:
      - tensor<65539xf32> ~ checksum(-453.673074)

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
      - tensor<7xcomplex<f16>> ~ [(-2.865234375, 4.07421875), (-0.5854, 0.2264), (-0.595, -1.21875), (-0.874, -0.04956), (1.421875, -3.771484375), (18.921875, 2.50390625), (-1.70703125, 0.5283203125)]

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<bf16>]
    operands:
      - tensor<7xcomplex<bf16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<bf16>> ~ [(-2.859375, 4.0625), (-0.5859375, 0.2265625), (-0.59375, -1.21875), (-0.875, -0.0496), (1.421875, -3.765625), (18.875, 2.5), (-1.703125, 0.52734375)]

  - name: c1_result_shape
    breaks: exponential_minus_one.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c1_result_rank
    breaks: exponential_minus_one.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x1xf32>]

  - name: c1_result_element_type
    breaks: exponential_minus_one.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: i1_boolean
    breaks: exponential_minus_one.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_signed
    breaks: exponential_minus_one.I1
    operands: [tensor<2xi32>]
    results: [tensor<2xi32>]

  - name: i1_unsigned
    breaks: exponential_minus_one.I1
    operands: [tensor<2xui32>]
    results: [tensor<2xui32>]

  - name: i1_per_axis
    breaks: exponential_minus_one.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: exponential_minus_one
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  - name: c1_storage_type
    breaks: exponential_minus_one.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i16:f32, 0.5:0>>

  - name: c1_storage_range
    breaks: exponential_minus_one.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5:0>>

  - name: c1_expressed_type
    breaks: exponential_minus_one.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>

  - name: c1_result_not_quantized
    breaks: exponential_minus_one.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
