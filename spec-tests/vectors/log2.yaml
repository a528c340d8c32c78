version: 1
op: log2
vectors:
  - name: ordinary
    source: mpmath
    types: [f4E2M1FN]
    operands:
      - tensor<6xf4E2M1FN> = [0.5, 1, 1.5, 2, 3, 4]
    results:
      - tensor<6xf4E2M1FN> ~ [-1, 0, 0.5, 1, 1.5, 2]

  - name: ordinary
    source: mpmath
    types: [f6E2M3FN]
    operands:
      - tensor<9xf6E2M3FN> = [0.5, 1, 1.5, 2, 3, 4, 0.125, 0.75, 2.5]
    results:
      - tensor<9xf6E2M3FN> ~ [-1, 0, 0.625, 1, 1.625, 2, -3, -0.375, 1.375]

  - name: ordinary
    source: mpmath
    types: [f6E3M2FN]
    operands:
      - tensor<10xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, 4, 0.125, 0.75, 2.5, 10]
    results:
      - tensor<10xf6E3M2FN> ~ [-1, 0, 0.625, 1, 1.5, 2, -3, -0.4375, 1.25, 3.5]

  - name: ordinary
    source: mpmath
    types: [f8E3M4]
    operands:
      - tensor<11xf8E3M4> = [0.5, 1, 1.5, 2, 3, 4, 0.09375, 0.6875, 2.625, 10, 0.015625]
    results:
      - tensor<11xf8E3M4> ~ [-1, 0, 0.59375, 1, 1.5625, 2, -3.375, -0.53125, 1.375, 3.375, -6]

  - name: ordinary
    source: mpmath
    types: [f8E4M3, f8E4M3FN]
    operands:
      - tensor<11x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.1015625, 0.6875, 2.5, 10, 0.013671875]
    results:
      - tensor<11x$T> ~ [-1, 0, 0.5625, 1, 1.625, 2, -3.25, -0.5625, 1.375, 3.25, -6]

  - name: ordinary
    source: mpmath
    types: [f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<11x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.1015625, 0.6875, 2.5, 10, 0.0126953125]
    results:
      - tensor<11x$T> ~ [-1, 0, 0.5625, 1, 1.625, 2, -3.25, -0.5625, 1.375, 3.25, -6.5]

  - name: ordinary
    source: mpmath
    types: [f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<11x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.09375, 0.75, 2.5, 10, 0.013671875]
    results:
      - tensor<11x$T> ~ [-1, 0, 0.625, 1, 1.5, 2, -3.5, -0.4375, 1.25, 3.5, -6]

  - name: ordinary
    source: mpmath
    types: [f8E8M0FNU]
    operands:
      - tensor<2xf8E8M0FNU> = [2, 4]
    results:
      - tensor<2xf8E8M0FNU> ~ [1, 2]

  - name: ordinary
    source: mpmath
    types: [bf16]
    operands:
      - tensor<11xbf16> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.69921875, 2.59375, 9.875, 0.013]
    results:
      - tensor<11xbf16> ~ [-1, 0, 0.5859375, 1, 1.5859375, 2, -3.328125, -0.515625, 1.375, 3.296875, -6.25]

  - name: ordinary
    source: mpmath
    types: [f16]
    operands:
      - tensor<11xf16> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7001953125, 2.599609375, 9.8984375, 0.013]
    results:
      - tensor<11xf16> ~ [-1, 0, 0.5849609375, 1, 1.5849609375, 2, -3.322265625, -0.514, 1.3779296875, 3.306640625, -6.265625]

  - name: ordinary
    source: mpmath
    types: [f32]
    operands:
      - tensor<11xf32> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7, 2.6, 9.9, 0.013]
    results:
      - tensor<11xf32> ~ [-1, 0, 0.5849625, 1, 1.5849625, 2, -3.321928, -0.5145732, 1.3785115, 3.3074284, -6.2653446]

  - name: ordinary
    source: mpmath
    types: [f64]
    operands:
      - tensor<11xf64> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7, 2.6, 9.9, 0.013]
    results:
      - tensor<11xf64> ~ [-1, 0, 0.5849625007211562, 1, 1.584962500721156, 2, -3.321928094887362, -0.5145731728297583, 1.3785116232537298, 3.3074285251922473, -6.265344566520995]

  - name: ordinary
    source: mpmath
    types: [complex<f32>]
    operands:
      - tensor<7xcomplex<f32>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f32>> ~ [(1.3219281, 1.3378042), (-0.14978014, 3.6840518), (0.35021985, -1.9813985), (1.0249243, -4.2649593), (0.85021985, -0.84830844), (1.5862137, 0.06007754), (1.3237292, 2.3382547)]

  - name: ordinary
    source: mpmath
    types: [complex<f64>]
    operands:
      - tensor<7xcomplex<f64>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f64>> ~ [(1.3219280948873624, 1.3378042124509761), (-0.1497801409294539, 3.684051701659319), (0.3502198590705461, -1.9813984756246734), (1.0249242747252807, -4.264959573529469), (0.8502198590705461, -0.8483084401678749), (1.5862137543227413, 0.06007754235535992), (1.32372921322746, 2.338254800672412)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FN]
    operands:
      - tensor<13xf8E4M3FN> = [1, -1, nan, 448, -448, 0.015625, -0.015625, 0.001953125, 0.875, 1.125, 28, 64, -28]
    results:
      - tensor<13xf8E4M3FN> ~ [0, nan, nan, 9, nan, -6, nan, -9, -0.1875, 0.171875, 5, 6, nan]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FNUZ]
    operands:
      - tensor<13xf8E4M3FNUZ> = [1, -1, nan, 240, -240, 0.0078125, -0.0078125, 0.0009765625, 0.875, 1.125, 28, 64, -28]
    results:
      - tensor<13xf8E4M3FNUZ> ~ [0, nan, nan, 8, nan, -7, nan, -10, -0.1875, 0.171875, 5, 6, nan]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E5M2]
    operands:
      - tensor<21xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 57344, -57344, 6.1e-05, -6.1e-05, 0, 0.0009765625, 0.875, 1, 28, 64, -28, 1024, inf, inf]
    results:
      - tensor<21xf8E5M2> ~ [-inf, -inf, 0, nan, inf, nan, nan, 16, nan, -14, nan, -inf, -10, -0.1875, 0, 5, 6, nan, 10, inf, inf]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [bf16]
    operands:
      - tensor<21xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38, 9.98e-31, 0.000999, 0.8984375, 1.1015625, 27, 64, -27, 1000, 9999220736, 1.0e+30]
    results:
      - tensor<21xbf16> ~ [-inf, -inf, 0, nan, inf, nan, nan, 128, nan, -126, nan, -99.5, -9.9375, -0.154296875, 0.1396484375, 4.75, 6, nan, 9.9375, 33.25, 99.5]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f16]
    operands:
      - tensor<21xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 6.104e-05, -6.104e-05, 0, 0.001, 0.9, 1.099609375, 27, 64, -27, 1000, inf, inf]
    results:
      - tensor<21xf16> ~ [-inf, -inf, 0, nan, inf, nan, nan, 16, nan, -14, nan, -inf, -9.96875, -0.1521, 0.137, 4.75390625, 6, nan, 9.96875, inf, inf]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - tensor<21xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 1.0e-30, 0.001, 0.9, 1.1, 27, 64, -27, 1000, 10000000000, 1.0e+30]
    results:
      - tensor<21xf32> ~ [-inf, -inf, 0, nan, inf, nan, nan, 128, nan, -126, nan, -99.657845, -9.965784, -0.15200312, 0.13750355, 4.7548876, 6, nan, 9.965784, 33.21928, 99.657845]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f64]
    operands:
      - tensor<21xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308, 1.0e-30, 0.001, 0.9, 1.1, 27, 64, -27, 1000, 10000000000, 1.0e+30]
    results:
      - tensor<21xf64> ~ [-inf, -inf, 0, nan, inf, nan, nan, 1024, nan, -1022, nan, -99.65784284662087, -9.965784284662087, -0.15200309344504995, 0.13750352374993502, 4.754887502163468, 6, nan, 9.965784284662087, 33.219280948873624, 99.65784284662087]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f32>]
    operands:
      - tensor<8xcomplex<f32>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (3.8029518e+30, 5.0706024e+30), (-3.8029518e+30, 1.2676506e+30), (2.3665827e-30, -3.1554436e-30), (-2, 0)]
    results:
      - tensor<8xcomplex<f32>> ~ [(1, 0), (-1, 2.26618), (0.32192808, -2.26618), (-2, 0), (102.32193, 1.3378042), (101.660965, 4.068172), (-97.67807, -1.3378042), (1, 4.53236)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f64>]
    operands:
      - tensor<8xcomplex<f64>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (2.0090786384742512e+300, 2.6787715179656683e+300), (-2.0090786384742512e+300, 6.696928794914171e+299), (4.4796653688154506e-300, -5.972887158420601e-300), (-2, 0)]
    results:
      - tensor<8xcomplex<f64>> ~ [(1, 0), (-1, 2.266180070913597), (0.32192809488736235, -2.266180070913597), (-2, 0), (998.3219280948873, 1.3378042124509761), (997.6609640474437, 4.068172212595884), (-993.6780719051127, -1.3378042124509761), (1, 4.532360141827194)]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f16]
    operands:
      - tensor<3xf16> = [5.96e-08, -1.79e-07, 6.1e-05]
    results:
      - tensor<3xf16> ~ [-24, nan, -14]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f32]
    operands:
      - tensor<3xf32> = [1.4e-45, -4.2e-45, 1.1754942e-38]
    results:
      - tensor<3xf32> ~ [-149, nan, -126]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f64]
    operands:
      - tensor<3xf64> = [5.0e-324, -1.5e-323, 2.225073858507201e-308]
    results:
      - tensor<3xf64> ~ [-1074, nan, -1022]

  - name: ordinary
    source: mpmath
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<11xtf32> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7001953125, 2.599609375, 9.8984375, 0.013]
    results:
      - tensor<11xtf32> ~ [-1, 0, 0.5849609375, 1, 1.5849609375, 2, -3.322265625, -0.514, 1.3779296875, 3.306640625, -6.265625]

  - name: long
    source: mpmath
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [3, 0.013, 2.6, 1, 0.7, 0.013, 3, 0.5, 2.6, 4, 0.013, 4, 9.9, 2.6, 1, 2.6, 0.1, 0.5, 2.6, 1.5, 2, 0.1, 2.6, 3, 9.9, 0.013, 0.013, 4, 1.5, 0.5, 0.1, 1, 3, 9.9, 0.013, 0.1, 3, 0.7, 2.6, 4, 0.013, 9.9, 3, 1, 4, 0.1, 4, 0.5, 0.013, 2.6, 2.6, 1.5, 4, 0.7, 4, 3, 0.013, 1.5, 2.6, 0.5, 0.013, 0.013, 1, 0.1, 0.1, 0.013, 0.5]
    results:
      - tensor<67xf32> ~ [1.5849625, -6.2653446, 1.3785115, 0, -0.5145732, -6.2653446, 1.5849625, -1, 1.3785115, 2, -6.2653446, 2, 3.3074284, 1.3785115, 0, 1.3785115, -3.321928, -1, 1.3785115, 0.5849625, 1, -3.321928, 1.3785115, 1.5849625, 3.3074284, -6.2653446, -6.2653446, 2, 0.5849625, -1, -3.321928, 0, 1.5849625, 3.3074284, -6.2653446, -3.321928, 1.5849625, -0.5145732, 1.3785115, 2, -6.2653446, 3.3074284, 1.5849625, 0, 2, -3.321928, 2, -1, -6.2653446, 1.3785115, 1.3785115, 0.5849625, 2, -0.5145732, 2, 1.5849625, -6.2653446, 0.5849625, 1.3785115, -1, -6.2653446, -6.2653446, 0, -3.321928, -3.321928, -6.2653446, -1]

  - name: long
    source: mpmath
    tags: [long]
    types: [f16]
    operands:
      - tensor<67xf16> = [3, 0.013, 2.599609375, 1, 0.7001953125, 0.013, 3, 0.5, 2.599609375, 4, 0.013, 4, 9.8984375, 2.599609375, 1, 2.599609375, 0.1, 0.5, 2.599609375, 1.5, 2, 0.1, 2.599609375, 3, 9.8984375, 0.013, 0.013, 4, 1.5, 0.5, 0.1, 1, 3, 9.8984375, 0.013, 0.1, 3, 0.7001953125, 2.599609375, 4, 0.013, 9.8984375, 3, 1, 4, 0.1, 4, 0.5, 0.013, 2.599609375, 2.599609375, 1.5, 4, 0.7001953125, 4, 3, 0.013, 1.5, 2.599609375, 0.5, 0.013, 0.013, 1, 0.1, 0.1, 0.013, 0.5]
    results:
      - tensor<67xf16> ~ [1.5849609375, -6.265625, 1.3779296875, 0, -0.514, -6.265625, 1.5849609375, -1, 1.3779296875, 2, -6.265625, 2, 3.306640625, 1.3779296875, 0, 1.3779296875, -3.322265625, -1, 1.3779296875, 0.5849609375, 1, -3.322265625, 1.3779296875, 1.5849609375, 3.306640625, -6.265625, -6.265625, 2, 0.5849609375, -1, -3.322265625, 0, 1.5849609375, 3.306640625, -6.265625, -3.322265625, 1.5849609375, -0.514, 1.3779296875, 2, -6.265625, 3.306640625, 1.5849609375, 0, 2, -3.322265625, 2, -1, -6.265625, 1.3779296875, 1.3779296875, 0.5849609375, 2, -0.514, 2, 1.5849609375, -6.265625, 0.5849609375, 1.3779296875, -1, -6.265625, -6.265625, 0, -3.322265625, -3.322265625, -6.265625, -1]

  - name: scalar
    source: mpmath
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 9.9
    results:
      - tensor<f32> ~ 3.3074284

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
      - tensor<2x1x3xf32> ~ [[[-0.5145732, 0, -3.321928]], [[-6.2653446, 1.3785115, 2]]]

  - name: matrix_dynamic
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[0.013, 1.5, 4], [1.5, 3, 1]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> ~ [[-6.2653446, 0.5849625, 2], [0.5849625, 1.5849625, 0]]

  - name: matrix_dynamic_operands
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[0.013, 1.5, 4], [1.5, 3, 1]]
    results:
      - tensor<2x3xf32> ~ [[-6.2653446, 0.5849625, 2], [0.5849625, 1.5849625, 0]]

  - name: quantized_i8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<7x!quant.uniform<i8:f32, 0.25:-3>> = [-1, 0, 4, 12, 3, 7, 127]
    results:
      - tensor<7x!quant.uniform<i8:f32, 0.0625:5>> = [-11, -2, 18, 36, 14, 26, 85] +- 1

  - name: quantized_u8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<4x!quant.uniform<u8:f32, 0.125:128>> = [132, 139, 255, 148]
    results:
      - tensor<4x!quant.uniform<u8:f32, 0.03125:130>> = [98, 145, 255, 172] +- 1

  - name: quantized_i16
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<4x!quant.uniform<i16:f64, 0.01:0>> = [263, 171, 13, 47]
    results:
      - tensor<4x!quant.uniform<i16:f64, 0.001:0>> = [1395, 774, -2943, -1089] +- 1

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
      - tensor<7xcomplex<f16>> ~ [(1.322265625, 1.337890625), (-0.1498, 3.68359375), (0.3503, -1.981), (1.025390625, -4.265625), (0.85, -0.848), (1.5859375, 0.0601), (1.3232421875, 2.337890625)]

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<bf16>]
    operands:
      - tensor<7xcomplex<bf16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<bf16>> ~ [(1.3203125, 1.3359375), (-0.149, 3.6875), (0.349609375, -1.984375), (1.0234375, -4.25), (0.8515625, -0.84765625), (1.5859375, 0.0601), (1.3203125, 2.34375)]

  - name: c1_result_shape
    breaks: log2.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c1_result_rank
    breaks: log2.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x1xf32>]

  - name: c1_result_element_type
    breaks: log2.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: i1_boolean
    breaks: log2.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_signed
    breaks: log2.I1
    operands: [tensor<2xi32>]
    results: [tensor<2xi32>]

  - name: i1_unsigned
    breaks: log2.I1
    operands: [tensor<2xui32>]
    results: [tensor<2xui32>]

  - name: i1_per_axis
    breaks: log2.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: log2
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  - name: c1_storage_type
    breaks: log2.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i16:f32, 0.5:0>>

  - name: c1_storage_range
    breaks: log2.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5:0>>

  - name: c1_expressed_type
    breaks: log2.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>

  - name: c1_result_not_quantized
    breaks: log2.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
