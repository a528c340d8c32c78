version: 2
op: sqrt
vectors:
  - name: ordinary
    source: mpmath
    types: [f4E2M1FN]
    operands:
      - tensor<6xf4E2M1FN> = [0.5, 1, 1.5, 2, 3, 4]
    results:
      - tensor<6xf4E2M1FN> ~ [0.5, 1, 1, 1.5, 1.5, 2]

  - name: ordinary
    source: mpmath
    types: [f6E2M3FN]
    operands:
      - tensor<9xf6E2M3FN> = [0.5, 1, 1.5, 2, 3, 4, 0.125, 0.75, 2.5]
    results:
      - tensor<9xf6E2M3FN> ~ [0.75, 1, 1.25, 1.375, 1.75, 2, 0.375, 0.875, 1.625]

  - name: ordinary
    source: mpmath
    types: [f6E3M2FN]
    operands:
      - tensor<10xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, 4, 0.125, 0.75, 2.5, 10]
    results:
      - tensor<10xf6E3M2FN> ~ [0.75, 1, 1.25, 1.5, 1.75, 2, 0.375, 0.875, 1.5, 3]

  - name: ordinary
    source: mpmath
    types: [f8E3M4]
    operands:
      - tensor<11xf8E3M4> = [0.5, 1, 1.5, 2, 3, 4, 0.09375, 0.6875, 2.625, 10, 0.015625]
    results:
      - tensor<11xf8E3M4> ~ [0.71875, 1, 1.25, 1.4375, 1.75, 2, 0.3125, 0.84375, 1.625, 3.125, 0.125]

  - name: ordinary
    source: mpmath
    types: [f8E4M3, f8E4M3FN]
    operands:
      - tensor<11x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.1015625, 0.6875, 2.5, 10, 0.013671875]
    results:
      - tensor<11x$T> ~ [0.6875, 1, 1.25, 1.375, 1.75, 2, 0.3125, 0.8125, 1.625, 3.25, 0.1171875]

  - name: ordinary
    source: mpmath
    types: [f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<11x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.1015625, 0.6875, 2.5, 10, 0.0126953125]
    results:
      - tensor<11x$T> ~ [0.6875, 1, 1.25, 1.375, 1.75, 2, 0.3125, 0.8125, 1.625, 3.25, 0.109375]

  - name: ordinary
    source: mpmath
    types: [f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<11x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.09375, 0.75, 2.5, 10, 0.013671875]
    results:
      - tensor<11x$T> ~ [0.75, 1, 1.25, 1.5, 1.75, 2, 0.3125, 0.875, 1.5, 3, 0.109375]

  - name: ordinary
    source: mpmath
    types: [f8E8M0FNU]
    operands:
      - tensor<7xf8E8M0FNU> = [0.5, 1, 2, 4, 0.125, 8, 0.015625]
    results:
      - tensor<7xf8E8M0FNU> ~ [0.5, 1, 1, 2, 0.25, 2, 0.125]

  - name: ordinary
    source: mpmath
    types: [bf16]
    operands:
      - tensor<11xbf16> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.69921875, 2.59375, 9.875, 0.013]
    results:
      - tensor<11xbf16> ~ [0.70703125, 1, 1.2265625, 1.4140625, 1.734375, 2, 0.31640625, 0.8359375, 1.609375, 3.140625, 0.1142578125]

  - name: ordinary
    source: mpmath
    types: [f16]
    operands:
      - tensor<11xf16> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7001953125, 2.599609375, 9.8984375, 0.013]
    results:
      - tensor<11xf16> ~ [0.70703125, 1, 1.224609375, 1.4140625, 1.732421875, 2, 0.3162, 0.8369140625, 1.6123046875, 3.146484375, 0.114]

  - name: ordinary
    source: mpmath
    types: [f32]
    operands:
      - tensor<11xf32> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7, 2.6, 9.9, 0.013]
    results:
      - tensor<11xf32> ~ [0.70710677, 1, 1.2247449, 1.4142135, 1.7320508, 2, 0.31622776, 0.83666, 1.6124516, 3.1464264, 0.114017546]

  - name: ordinary
    source: mpmath
    types: [f64]
    operands:
      - tensor<11xf64> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7, 2.6, 9.9, 0.013]
    results:
      - tensor<11xf64> ~ [0.7071067811865476, 1, 1.224744871391589, 1.4142135623730951, 1.7320508075688772, 2, 0.31622776601683794, 0.8366600265340756, 1.61245154965971, 3.146426544510455, 0.11401754250991379]

  - name: ordinary
    source: mpmath
    types: [complex<f32>]
    operands:
      - tensor<7xcomplex<f32>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f32>> ~ [(1.4142135, 0.70710677), (0.27512527, 0.908677), (0.8731423, -0.7158055), (0.13200866, -1.4203613), (1.2850634, -0.3890859), (1.7324265, 0.036076568), (1.090441, 1.1463252)]

  - name: ordinary
    source: mpmath
    types: [complex<f64>]
    operands:
      - tensor<7xcomplex<f64>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f64>> ~ [(1.4142135623730951, 0.7071067811865476), (0.27512526135016874, 0.9086770105119854), (0.8731422788979457, -0.7158054478691107), (0.13200866356505414, -1.420361322782422), (1.285063352082689, -0.38908587595285093), (1.7324264829085936, 0.03607656695195974), (1.0904409771538757, 1.1463252263892212)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FN]
    operands:
      - tensor<16xf8E4M3FN> = [0, -0.0, 1, -1, nan, 448, -448, 0.015625, -0.015625, 0, 0.001953125, 0.875, 1.125, 28, 64, -28]
    results:
      - tensor<16xf8E4M3FN> ~ [0, -0.0, 1, nan, nan, 22, nan, 0.125, nan, 0, 0.04296875, 0.9375, 1, 5.5, 8, nan]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FNUZ]
    operands:
      - tensor<15xf8E4M3FNUZ> = [0, 1, -1, nan, 240, -240, 0.0078125, -0.0078125, 0, 0.0009765625, 0.875, 1.125, 28, 64, -28]
    results:
      - tensor<15xf8E4M3FNUZ> ~ [0, 1, nan, nan, 15, nan, 0.0859375, nan, 0, 0.03125, 0.9375, 1, 5.5, 8, nan]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E5M2]
    operands:
      - tensor<21xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 57344, -57344, 6.1e-05, -6.1e-05, 0, 0.0009765625, 0.875, 1, 28, 64, -28, 1024, inf, inf]
    results:
      - tensor<21xf8E5M2> ~ [0, -0.0, 1, nan, inf, nan, nan, 224, nan, 0.0078125, nan, 0, 0.03125, 0.875, 1, 5, 8, nan, 32, inf, inf]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [bf16]
    operands:
      - tensor<21xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38, 9.98e-31, 0.000999, 0.8984375, 1.1015625, 27, 64, -27, 1000, 9999220736, 1.0e+30]
    results:
      - tensor<21xbf16> ~ [0, -0.0, 1, nan, inf, nan, nan, 1.84e+19, nan, 1.084e-19, nan, 9.99e-16, 0.0315, 0.94921875, 1.046875, 5.1875, 8, nan, 31.625, 99840, 998000000000000]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f16]
    operands:
      - tensor<21xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 6.104e-05, -6.104e-05, 0, 0.001, 0.9, 1.099609375, 27, 64, -27, 1000, inf, inf]
    results:
      - tensor<21xf16> ~ [0, -0.0, 1, nan, inf, nan, nan, 255.875, nan, 0.0078125, nan, 0, 0.03162, 0.9487, 1.048828125, 5.1953125, 8, nan, 31.625, inf, inf]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - tensor<21xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 1.0e-30, 0.001, 0.9, 1.1, 27, 64, -27, 1000, 10000000000, 1.0e+30]
    results:
      - tensor<21xf32> ~ [0, -0.0, 1, nan, inf, nan, nan, 1.8446743e+19, nan, 1.0842022e-19, nan, 1.0e-15, 0.03162278, 0.94868326, 1.0488088, 5.196152, 8, nan, 31.622776, 100000, 1000000000000000]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f64]
    operands:
      - tensor<21xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308, 1.0e-30, 0.001, 0.9, 1.1, 27, 64, -27, 1000, 10000000000, 1.0e+30]
    results:
      - tensor<21xf64> ~ [0, -0.0, 1, nan, inf, nan, nan, 1.3407807929942596e+154, nan, 1.4916681462400413e-154, nan, 1.0e-15, 0.03162277660168379, 0.9486832980505138, 1.0488088481701516, 5.196152422706632, 8, nan, 31.622776601683793, 100000, 1000000000000000]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f32>]
    operands:
      - tensor<9xcomplex<f32>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (3.8029518e+30, 5.0706024e+30), (-3.8029518e+30, 1.2676506e+30), (2.3665827e-30, -3.1554436e-30), (-4, 0), (0, 0)]
    results:
      - tensor<9xcomplex<f32>> ~ [(1.4142135, 0), (0.5, 0.5), (0.7905694, -0.7905694), (0.5, 0), (2251799800000000.0, 1125899900000000.0), (320711200000000, 1976311600000000.0), (1.7763568e-15, -8.881784e-16), (0, 2), (0, 0)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f64>]
    operands:
      - tensor<9xcomplex<f64>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (2.0090786384742512e+300, 2.6787715179656683e+300), (-2.0090786384742512e+300, 6.696928794914171e+299), (4.4796653688154506e-300, -5.972887158420601e-300), (-4, 0), (0, 0)]
    results:
      - tensor<9xcomplex<f64>> ~ [(1.4142135623730951, 0), (0.5, 0.5), (0.7905694150420949, -0.7905694150420949), (0.5, 0), (1.636695303948071e+150, 8.183476519740355e+149), (2.331053340394548e+149, 1.4364597924174199e+150), (2.443949090799684e-150, -1.221974545399842e-150), (0, 2), (0, 0)]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f16]
    operands:
      - tensor<3xf16> = [5.96e-08, -1.79e-07, 6.1e-05]
    results:
      - tensor<3xf16> ~ [0.0002441, nan, 0.00781]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f32]
    operands:
      - tensor<3xf32> = [1.4e-45, -4.2e-45, 1.1754942e-38]
    results:
      - tensor<3xf32> ~ [3.743392e-23, nan, 1.0842021e-19]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f64]
    operands:
      - tensor<3xf64> = [5.0e-324, -1.5e-323, 2.225073858507201e-308]
    results:
      - tensor<3xf64> ~ [2.2227587494850775e-162, nan, 1.4916681462400412e-154]

  - name: ordinary
    source: mpmath
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<11xtf32> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7001953125, 2.599609375, 9.8984375, 0.013]
    results:
      - tensor<11xtf32> ~ [0.70703125, 1, 1.224609375, 1.4140625, 1.732421875, 2, 0.3162, 0.8369140625, 1.6123046875, 3.146484375, 0.114]

  - name: long
    source: mpmath
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [3, 0.013, 2.6, 1, 0.7, 0.013, 3, 0.5, 2.6, 4, 0.013, 4, 9.9, 2.6, 1, 2.6, 0.1, 0.5, 2.6, 1.5, 2, 0.1, 2.6, 3, 9.9, 0.013, 0.013, 4, 1.5, 0.5, 0.1, 1, 3, 9.9, 0.013, 0.1, 3, 0.7, 2.6, 4, 0.013, 9.9, 3, 1, 4, 0.1, 4, 0.5, 0.013, 2.6, 2.6, 1.5, 4, 0.7, 4, 3, 0.013, 1.5, 2.6, 0.5, 0.013, 0.013, 1, 0.1, 0.1, 0.013, 0.5]
    results:
      - tensor<67xf32> ~ [1.7320508, 0.114017546, 1.6124516, 1, 0.83666, 0.114017546, 1.7320508, 0.70710677, 1.6124516, 2, 0.114017546, 2, 3.1464264, 1.6124516, 1, 1.6124516, 0.31622776, 0.70710677, 1.6124516, 1.2247449, 1.4142135, 0.31622776, 1.6124516, 1.7320508, 3.1464264, 0.114017546, 0.114017546, 2, 1.2247449, 0.70710677, 0.31622776, 1, 1.7320508, 3.1464264, 0.114017546, 0.31622776, 1.7320508, 0.83666, 1.6124516, 2, 0.114017546, 3.1464264, 1.7320508, 1, 2, 0.31622776, 2, 0.70710677, 0.114017546, 1.6124516, 1.6124516, 1.2247449, 2, 0.83666, 2, 1.7320508, 0.114017546, 1.2247449, 1.6124516, 0.70710677, 0.114017546, 0.114017546, 1, 0.31622776, 0.31622776, 0.114017546, 0.70710677]

  - name: long
    source: mpmath
    tags: [long]
    types: [f16]
    operands:
      - tensor<67xf16> = [3, 0.013, 2.599609375, 1, 0.7001953125, 0.013, 3, 0.5, 2.599609375, 4, 0.013, 4, 9.8984375, 2.599609375, 1, 2.599609375, 0.1, 0.5, 2.599609375, 1.5, 2, 0.1, 2.599609375, 3, 9.8984375, 0.013, 0.013, 4, 1.5, 0.5, 0.1, 1, 3, 9.8984375, 0.013, 0.1, 3, 0.7001953125, 2.599609375, 4, 0.013, 9.8984375, 3, 1, 4, 0.1, 4, 0.5, 0.013, 2.599609375, 2.599609375, 1.5, 4, 0.7001953125, 4, 3, 0.013, 1.5, 2.599609375, 0.5, 0.013, 0.013, 1, 0.1, 0.1, 0.013, 0.5]
    results:
      - tensor<67xf16> ~ [1.732421875, 0.114, 1.6123046875, 1, 0.8369140625, 0.114, 1.732421875, 0.70703125, 1.6123046875, 2, 0.114, 2, 3.146484375, 1.6123046875, 1, 1.6123046875, 0.3162, 0.70703125, 1.6123046875, 1.224609375, 1.4140625, 0.3162, 1.6123046875, 1.732421875, 3.146484375, 0.114, 0.114, 2, 1.224609375, 0.70703125, 0.3162, 1, 1.732421875, 3.146484375, 0.114, 0.3162, 1.732421875, 0.8369140625, 1.6123046875, 2, 0.114, 3.146484375, 1.732421875, 1, 2, 0.3162, 2, 0.70703125, 0.114, 1.6123046875, 1.6123046875, 1.224609375, 2, 0.8369140625, 2, 1.732421875, 0.114, 1.224609375, 1.6123046875, 0.70703125, 0.114, 0.114, 1, 0.3162, 0.3162, 0.114, 0.70703125]

  - name: scalar
    source: mpmath
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 9.9
    results:
      - tensor<f32> ~ 3.1464264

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
      - tensor<2x1x3xf32> = [[[0.7, 1, 0.1]], [[0.013, 2.6, 4]]]
    results:
      - tensor<2x1x3xf32> ~ [[[0.83666, 1, 0.31622776]], [[0.114017546, 1.6124516, 2]]]

  - name: matrix_dynamic
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[0.013, 1.5, 4], [1.5, 3, 1]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> ~ [[0.114017546, 1.2247449, 2], [1.2247449, 1.7320508, 1]]

  - name: matrix_dynamic_operands
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[0.013, 1.5, 4], [1.5, 3, 1]]
    results:
      - tensor<2x3xf32> ~ [[0.114017546, 1.2247449, 2], [1.2247449, 1.7320508, 1]]

  - name: quantized_i8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<8x!quant.uniform<i8:f32, 0.25:-3>> = [-1, -3, 0, 4, 12, 3, 7, 127]
    results:
      - tensor<8x!quant.uniform<i8:f32, 0.0625:5>> = [16, 5, 19, 26, 36, 25, 30, 96] +- 1

  - name: quantized_u8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<5x!quant.uniform<u8:f32, 0.125:128>> = [132, 128, 139, 255, 148]
    results:
      - tensor<5x!quant.uniform<u8:f32, 0.03125:130>> = [153, 130, 168, 255, 181] +- 1

  - name: quantized_i16
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<4x!quant.uniform<i16:f64, 0.01:0>> = [263, 171, 13, 47]
    results:
      - tensor<4x!quant.uniform<i16:f64, 0.001:0>> = [1622, 1308, 361, 686] +- 1

  - name: large_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = reals(6401, 0.125, 8)
    results:
      - tensor<17x4097xf32> ~ checksum(-608.448398)

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<11xf8E5M3FNU> = [0.5, 1, 1.5, 2, 3, 4, 0.1015625, 0.6875, 2.5, 10, 0.013671875]
    results:
      - tensor<11xf8E5M3FNU> ~ [0.6875, 1, 1.25, 1.375, 1.75, 2, 0.3125, 0.8125, 1.625, 3.25, 0.1171875]

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<f16>]
    operands:
      - tensor<7xcomplex<f16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f16>> ~ [(1.4140625, 0.70703125), (0.2751, 0.9087), (0.873046875, -0.716), (0.132, -1.419921875), (1.28515625, -0.3892), (1.732421875, 0.03607), (1.0908203125, 1.146484375)]

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<bf16>]
    operands:
      - tensor<7xcomplex<bf16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<bf16>> ~ [(1.4140625, 0.70703125), (0.275390625, 0.91015625), (0.875, -0.71484375), (0.1318359375, -1.421875), (1.28125, -0.388671875), (1.734375, 0.0361328125), (1.09375, 1.1484375)]

  - name: empty
    source: mpmath
    tags: [optional, newer, empty]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x0x3xf8E5M3FNU> = []
    results:
      - tensor<2x0x3xf8E5M3FNU> ~ []

  - name: c1_result_shape
    breaks: sqrt.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c1_result_rank
    breaks: sqrt.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x1xf32>]

  - name: c1_result_element_type
    breaks: sqrt.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: i1_boolean
    breaks: sqrt.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_signed
    breaks: sqrt.I1
    operands: [tensor<2xi32>]
    results: [tensor<2xi32>]

  - name: i1_unsigned
    breaks: sqrt.I1
    operands: [tensor<2xui32>]
    results: [tensor<2xui32>]

  - name: i1_per_axis
    breaks: sqrt.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: sqrt
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  - name: c1_storage_type
    breaks: sqrt.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i16:f32, 0.5:0>>

  - name: c1_storage_range
    breaks: sqrt.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5:0>>

  - name: c1_expressed_type
    breaks: sqrt.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>

  - name: c1_result_not_quantized
    breaks: sqrt.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
