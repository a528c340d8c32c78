version: 2
op: rsqrt
vectors:
  - name: ordinary
    source: mpmath
    types: [f4E2M1FN]
    operands:
      - tensor<6xf4E2M1FN> = [0.5, 1, 1.5, 2, 3, 4]
    results:
      - tensor<6xf4E2M1FN> ~ [1.5, 1, 1, 0.5, 0.5, 0.5]

  - name: ordinary
    source: mpmath
    types: [f6E2M3FN]
    operands:
      - tensor<9xf6E2M3FN> = [0.5, 1, 1.5, 2, 3, 4, 0.125, 0.75, 2.5]
    results:
      - tensor<9xf6E2M3FN> ~ [1.375, 1, 0.875, 0.75, 0.625, 0.5, 2.75, 1.125, 0.625]

  - name: ordinary
    source: mpmath
    types: [f6E3M2FN]
    operands:
      - tensor<10xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, 4, 0.125, 0.75, 2.5, 10]
    results:
      - tensor<10xf6E3M2FN> ~ [1.5, 1, 0.875, 0.75, 0.625, 0.5, 3, 1.25, 0.625, 0.3125]

  - name: ordinary
    source: mpmath
    types: [f8E3M4]
    operands:
      - tensor<11xf8E3M4> = [0.5, 1, 1.5, 2, 3, 4, 0.09375, 0.6875, 2.625, 10, 0.015625]
    results:
      - tensor<11xf8E3M4> ~ [1.4375, 1, 0.8125, 0.71875, 0.5625, 0.5, 3.25, 1.1875, 0.625, 0.3125, 8]

  - name: ordinary
    source: mpmath
    types: [f8E4M3, f8E4M3FN]
    operands:
      - tensor<11x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.1015625, 0.6875, 2.5, 10, 0.013671875]
    results:
      - tensor<11x$T> ~ [1.375, 1, 0.8125, 0.6875, 0.5625, 0.5, 3.25, 1.25, 0.625, 0.3125, 9]

  - name: ordinary
    source: mpmath
    types: [f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<11x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.1015625, 0.6875, 2.5, 10, 0.0126953125]
    results:
      - tensor<11x$T> ~ [1.375, 1, 0.8125, 0.6875, 0.5625, 0.5, 3.25, 1.25, 0.625, 0.3125, 9]

  - name: ordinary
    source: mpmath
    types: [f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<11x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.09375, 0.75, 2.5, 10, 0.013671875]
    results:
      - tensor<11x$T> ~ [1.5, 1, 0.875, 0.75, 0.625, 0.5, 3.5, 1.25, 0.625, 0.3125, 8]

  - name: ordinary
    source: mpmath
    types: [f8E8M0FNU]
    operands:
      - tensor<7xf8E8M0FNU> = [0.5, 1, 2, 4, 0.125, 8, 0.015625]
    results:
      - tensor<7xf8E8M0FNU> ~ [1, 1, 0.5, 0.5, 2, 0.25, 8]

  - name: ordinary
    source: mpmath
    types: [bf16]
    operands:
      - tensor<11xbf16> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.69921875, 2.59375, 9.875, 0.013]
    results:
      - tensor<11xbf16> ~ [1.4140625, 1, 0.81640625, 0.70703125, 0.578125, 0.5, 3.15625, 1.1953125, 0.62109375, 0.318359375, 8.75]

  - name: ordinary
    source: mpmath
    types: [f16]
    operands:
      - tensor<11xf16> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7001953125, 2.599609375, 9.8984375, 0.013]
    results:
      - tensor<11xf16> ~ [1.4140625, 1, 0.81640625, 0.70703125, 0.5771484375, 0.5, 3.162109375, 1.1953125, 0.6201171875, 0.3179, 8.7734375]

  - name: ordinary
    source: mpmath
    types: [f32]
    operands:
      - tensor<11xf32> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7, 2.6, 9.9, 0.013]
    results:
      - tensor<11xf32> ~ [1.4142135, 1, 0.8164966, 0.70710677, 0.57735026, 0.5, 3.1622777, 1.1952286, 0.6201737, 0.31782088, 8.77058]

  - name: ordinary
    source: mpmath
    types: [f64]
    operands:
      - tensor<11xf64> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7, 2.6, 9.9, 0.013]
    results:
      - tensor<11xf64> ~ [1.4142135623730951, 1, 0.816496580927726, 0.7071067811865476, 0.5773502691896257, 0.5, 3.162277660168379, 1.1952286093343938, 0.6201736729460423, 0.3178208630818641, 8.770580193070293]

  - name: ordinary
    source: mpmath
    types: [complex<f32>]
    operands:
      - tensor<7xcomplex<f32>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f32>> ~ [(0.56568545, -0.28284273), (0.30522406, -1.0080867), (0.68494916, 0.561524), (0.06487382, 0.6980168), (0.7128249, 0.215826), (0.57697487, -0.012015097), (0.4356322, -0.457958)]

  - name: ordinary
    source: mpmath
    types: [complex<f64>]
    operands:
      - tensor<7xcomplex<f64>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f64>> ~ [(0.565685424949238, -0.282842712474619), (0.3052240729149121, -1.0080866320727058), (0.6849491566528461, 0.5615239917877874), (0.06487382192623095, 0.6980168197800427), (0.7128248935621183, 0.21582601173951158), (0.576974865258346, -0.012015097068444504), (0.4356321905362703, -0.45795800038836376)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FN]
    operands:
      - tensor<13xf8E4M3FN> = [1, -1, nan, 448, -448, 0.015625, -0.015625, 0.001953125, 0.875, 1.125, 28, 64, -28]
    results:
      - tensor<13xf8E4M3FN> ~ [1, nan, nan, 0.046875, nan, 8, nan, 22, 1.125, 0.9375, 0.1875, 0.125, nan]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FNUZ]
    operands:
      - tensor<13xf8E4M3FNUZ> = [1, -1, nan, 240, -240, 0.0078125, -0.0078125, 0.0009765625, 0.875, 1.125, 28, 64, -28]
    results:
      - tensor<13xf8E4M3FNUZ> ~ [1, nan, nan, 0.0625, nan, 11, nan, 32, 1.125, 0.9375, 0.1875, 0.125, nan]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E5M2]
    operands:
      - tensor<21xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 57344, -57344, 6.1e-05, -6.1e-05, 0, 0.0009765625, 0.875, 1, 28, 64, -28, 1024, inf, inf]
    results:
      - tensor<21xf8E5M2> ~ [inf, -inf, 1, nan, 0, nan, nan, 0.00390625, nan, 128, nan, inf, 32, 1, 1, 0.1875, 0.125, nan, 0.03125, 0, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [bf16]
    operands:
      - tensor<21xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38, 9.98e-31, 0.000999, 0.8984375, 1.1015625, 27, 64, -27, 1000, 9999220736, 1.0e+30]
    results:
      - tensor<21xbf16> ~ [inf, -inf, 1, nan, 0, nan, nan, 5.42e-20, nan, 9.22e+18, nan, 1003000000000000.0, 31.625, 1.0546875, 0.953125, 0.1923828125, 0.125, nan, 0.0317, 1.0e-05, 9.99e-16]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f16]
    operands:
      - tensor<21xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 6.104e-05, -6.104e-05, 0, 0.001, 0.9, 1.099609375, 27, 64, -27, 1000, inf, inf]
    results:
      - tensor<21xf16> ~ [inf, -inf, 1, nan, 0, nan, nan, 0.00390625, nan, 128, nan, inf, 31.609375, 1.0537109375, 0.9536, 0.1925, 0.125, nan, 0.03162, 0, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - tensor<21xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 1.0e-30, 0.001, 0.9, 1.1, 27, 64, -27, 1000, 10000000000, 1.0e+30]
    results:
      - tensor<21xf32> ~ [inf, -inf, 1, nan, 0, nan, nan, 5.421011e-20, nan, 9.223372e+18, nan, 1000000000000000, 31.622776, 1.0540925, 0.9534626, 0.19245009, 0.125, nan, 0.031622775, 1.0e-05, 1.0e-15]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f64]
    operands:
      - tensor<21xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308, 1.0e-30, 0.001, 0.9, 1.1, 27, 64, -27, 1000, 10000000000, 1.0e+30]
    results:
      - tensor<21xf64> ~ [inf, -inf, 1, nan, 0, nan, nan, 7.458340731200207e-155, nan, 6.703903964971299e+153, nan, 1000000000000000, 31.622776601683793, 1.0540925533894598, 0.9534625892455922, 0.19245008972987526, 0.125, nan, 0.03162277660168379, 1.0e-05, 1.0e-15]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f32>]
    operands:
      - tensor<7xcomplex<f32>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (3.8029518e+30, 5.0706024e+30), (-3.8029518e+30, 1.2676506e+30), (2.3665827e-30, -3.1554436e-30)]
    results:
      - tensor<7xcomplex<f32>> ~ [(0.70710677, 0), (1, -1), (0.6324555, 0.6324555), (2, 0), (3.5527137e-16, -1.7763569e-16), (8.000453e-17, -4.9301013e-16), (450359970000000, 225179980000000)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f64>]
    operands:
      - tensor<7xcomplex<f64>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (2.0090786384742512e+300, 2.6787715179656683e+300), (-2.0090786384742512e+300, 6.696928794914171e+299), (4.4796653688154506e-300, -5.972887158420601e-300)]
    results:
      - tensor<7xcomplex<f64>> ~ [(0.7071067811865476, 0), (1, -1), (0.6324555320336759, 0.6324555320336759), (2, 0), (4.887898181599368e-151, -2.443949090799684e-151), (1.1007191697466793e-151, -6.782937149849047e-151), (3.273390607896142e+149, 1.636695303948071e+149)]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f16]
    operands:
      - tensor<3xf16> = [5.96e-08, -1.79e-07, 6.1e-05]
    results:
      - tensor<3xf16> ~ [4096, nan, 128.125]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f32]
    operands:
      - tensor<3xf32> = [1.4e-45, -4.2e-45, 1.1754942e-38]
    results:
      - tensor<3xf32> ~ [2.6713738e+22, nan, 9.223373e+18]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f64]
    operands:
      - tensor<3xf64> = [5.0e-324, -1.5e-323, 2.225073858507201e-308]
    results:
      - tensor<3xf64> ~ [4.4989137945431964e+161, nan, 6.7039039649713e+153]

  - name: ordinary
    source: mpmath
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<11xtf32> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7001953125, 2.599609375, 9.8984375, 0.013]
    results:
      - tensor<11xtf32> ~ [1.4140625, 1, 0.81640625, 0.70703125, 0.5771484375, 0.5, 3.162109375, 1.1953125, 0.6201171875, 0.3179, 8.7734375]

  - name: long
    source: mpmath
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [3, 0.013, 2.6, 1, 0.7, 0.013, 3, 0.5, 2.6, 4, 0.013, 4, 9.9, 2.6, 1, 2.6, 0.1, 0.5, 2.6, 1.5, 2, 0.1, 2.6, 3, 9.9, 0.013, 0.013, 4, 1.5, 0.5, 0.1, 1, 3, 9.9, 0.013, 0.1, 3, 0.7, 2.6, 4, 0.013, 9.9, 3, 1, 4, 0.1, 4, 0.5, 0.013, 2.6, 2.6, 1.5, 4, 0.7, 4, 3, 0.013, 1.5, 2.6, 0.5, 0.013, 0.013, 1, 0.1, 0.1, 0.013, 0.5]
    results:
      - tensor<67xf32> ~ [0.57735026, 8.77058, 0.6201737, 1, 1.1952286, 8.77058, 0.57735026, 1.4142135, 0.6201737, 0.5, 8.77058, 0.5, 0.31782088, 0.6201737, 1, 0.6201737, 3.1622777, 1.4142135, 0.6201737, 0.8164966, 0.70710677, 3.1622777, 0.6201737, 0.57735026, 0.31782088, 8.77058, 8.77058, 0.5, 0.8164966, 1.4142135, 3.1622777, 1, 0.57735026, 0.31782088, 8.77058, 3.1622777, 0.57735026, 1.1952286, 0.6201737, 0.5, 8.77058, 0.31782088, 0.57735026, 1, 0.5, 3.1622777, 0.5, 1.4142135, 8.77058, 0.6201737, 0.6201737, 0.8164966, 0.5, 1.1952286, 0.5, 0.57735026, 8.77058, 0.8164966, 0.6201737, 1.4142135, 8.77058, 8.77058, 1, 3.1622777, 3.1622777, 8.77058, 1.4142135]

  - name: long
    source: mpmath
    tags: [long]
    types: [f16]
    operands:
      - tensor<67xf16> = [3, 0.013, 2.599609375, 1, 0.7001953125, 0.013, 3, 0.5, 2.599609375, 4, 0.013, 4, 9.8984375, 2.599609375, 1, 2.599609375, 0.1, 0.5, 2.599609375, 1.5, 2, 0.1, 2.599609375, 3, 9.8984375, 0.013, 0.013, 4, 1.5, 0.5, 0.1, 1, 3, 9.8984375, 0.013, 0.1, 3, 0.7001953125, 2.599609375, 4, 0.013, 9.8984375, 3, 1, 4, 0.1, 4, 0.5, 0.013, 2.599609375, 2.599609375, 1.5, 4, 0.7001953125, 4, 3, 0.013, 1.5, 2.599609375, 0.5, 0.013, 0.013, 1, 0.1, 0.1, 0.013, 0.5]
    results:
      - tensor<67xf16> ~ [0.5771484375, 8.7734375, 0.6201171875, 1, 1.1953125, 8.7734375, 0.5771484375, 1.4140625, 0.6201171875, 0.5, 8.7734375, 0.5, 0.3179, 0.6201171875, 1, 0.6201171875, 3.162109375, 1.4140625, 0.6201171875, 0.81640625, 0.70703125, 3.162109375, 0.6201171875, 0.5771484375, 0.3179, 8.7734375, 8.7734375, 0.5, 0.81640625, 1.4140625, 3.162109375, 1, 0.5771484375, 0.3179, 8.7734375, 3.162109375, 0.5771484375, 1.1953125, 0.6201171875, 0.5, 8.7734375, 0.3179, 0.5771484375, 1, 0.5, 3.162109375, 0.5, 1.4140625, 8.7734375, 0.6201171875, 0.6201171875, 0.81640625, 0.5, 1.1953125, 0.5, 0.5771484375, 8.7734375, 0.81640625, 0.6201171875, 1.4140625, 8.7734375, 8.7734375, 1, 3.162109375, 3.162109375, 8.7734375, 1.4140625]

  - name: scalar
    source: mpmath
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 9.9
    results:
      - tensor<f32> ~ 0.31782088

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
      - tensor<2x1x3xf32> ~ [[[1.1952286, 1, 3.1622777]], [[8.77058, 0.6201737, 0.5]]]

  - name: matrix_dynamic
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[0.013, 1.5, 4], [1.5, 3, 1]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> ~ [[8.77058, 0.8164966, 0.5], [0.8164966, 0.57735026, 1]]

  - name: matrix_dynamic_operands
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[0.013, 1.5, 4], [1.5, 3, 1]]
    results:
      - tensor<2x3xf32> ~ [[8.77058, 0.8164966, 0.5], [0.8164966, 0.57735026, 1]]

  - name: quantized_i8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<7x!quant.uniform<i8:f32, 0.25:-3>> = [-1, 0, 4, 12, 3, 7, 127]
    results:
      - tensor<7x!quant.uniform<i8:f32, 0.0625:5>> = [28, 23, 17, 13, 18, 15, 8] +- 1

  - name: quantized_u8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<4x!quant.uniform<u8:f32, 0.125:128>> = [132, 139, 255, 148]
    results:
      - tensor<4x!quant.uniform<u8:f32, 0.03125:130>> = [175, 157, 138, 150] +- 1

  - name: quantized_i16
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<4x!quant.uniform<i16:f64, 0.01:0>> = [263, 171, 13, 47]
    results:
      - tensor<4x!quant.uniform<i16:f64, 0.001:0>> = [617, 765, 2774, 1459] +- 1

  - name: large_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = reals(6401, 0.125, 8)
    results:
      - tensor<17x4097xf32> ~ checksum(-190.462045)

  - name: large_1025x65
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<1025x65xbf16> = reals(4601, 0.125, 8)
    results:
      - tensor<1025x65xbf16> ~ checksum(-208.194726)

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<11xf8E5M3FNU> = [0.5, 1, 1.5, 2, 3, 4, 0.1015625, 0.6875, 2.5, 10, 0.013671875]
    results:
      - tensor<11xf8E5M3FNU> ~ [1.375, 1, 0.8125, 0.6875, 0.5625, 0.5, 3.25, 1.25, 0.625, 0.3125, 9]

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<f16>]
    operands:
      - tensor<7xcomplex<f16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f16>> ~ [(0.566, -0.283), (0.3052, -1.0078125), (0.685, 0.5615234375), (0.0649, 0.6982421875), (0.712890625, 0.2158203125), (0.5771484375, -0.01202), (0.435546875, -0.458)]

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<bf16>]
    operands:
      - tensor<7xcomplex<bf16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<bf16>> ~ [(0.56640625, -0.283203125), (0.3046875, -1.0078125), (0.68359375, 0.5625), (0.0649, 0.69921875), (0.7109375, 0.2158203125), (0.578125, -0.012), (0.435546875, -0.45703125)]

  - name: empty
    source: mpmath
    tags: [optional, newer, empty]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x0x3xf8E5M3FNU> = []
    results:
      - tensor<2x0x3xf8E5M3FNU> ~ []

  - name: c1_result_shape
    breaks: rsqrt.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c1_result_rank
    breaks: rsqrt.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x1xf32>]

  - name: c1_result_element_type
    breaks: rsqrt.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: i1_boolean
    breaks: rsqrt.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_signed
    breaks: rsqrt.I1
    operands: [tensor<2xi32>]
    results: [tensor<2xi32>]

  - name: i1_unsigned
    breaks: rsqrt.I1
    operands: [tensor<2xui32>]
    results: [tensor<2xui32>]

  - name: i1_per_axis
    breaks: rsqrt.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: rsqrt
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  - name: c1_storage_type
    breaks: rsqrt.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i16:f32, 0.5:0>>

  - name: c1_storage_range
    breaks: rsqrt.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5:0>>

  - name: c1_expressed_type
    breaks: rsqrt.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>

  - name: c1_result_not_quantized
    breaks: rsqrt.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
