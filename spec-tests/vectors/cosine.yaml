version: 2
op: cosine
vectors:
  - name: ordinary
    source: mpmath
    types: [f4E2M1FN]
    operands:
      - tensor<10xf4E2M1FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, -6]
    results:
      - tensor<10xf4E2M1FN> ~ [1, 0.5, 0, -0.5, -1, -0.5, 1, 0, -0.5, 1]

  - name: ordinary
    source: mpmath
    types: [f6E2M3FN]
    operands:
      - tensor<14xf6E2M3FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.125, 0.75, -0.25, 2.5, -5.5]
    results:
      - tensor<14xf6E2M3FN> ~ [0.875, 0.5, 0.125, -0.375, -1, -0.625, 0.875, 0.125, -0.375, 1, 0.75, 1, -0.75, 0.75]

  - name: ordinary
    source: mpmath
    types: [f6E3M2FN]
    operands:
      - tensor<15xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.125, 0.75, -0.3125, 2.5, -5, 10]
    results:
      - tensor<15xf6E3M2FN> ~ [0.875, 0.5, 0.0625, -0.4375, -1, -0.625, 0.875, 0.0625, -0.4375, 1, 0.75, 1, -0.75, 0.3125, -0.875]

  - name: ordinary
    source: mpmath
    types: [f8E3M4]
    operands:
      - tensor<16xf8E3M4> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.09375, 0.6875, -0.296875, 2.625, -5.25, 10, 0.015625]
    results:
      - tensor<16xf8E3M4> ~ [0.875, 0.53125, 0.078125, -0.421875, -1, -0.65625, 0.875, 0.078125, -0.421875, 1, 0.78125, 0.96875, -0.875, 0.5, -0.84375, 1]

  - name: ordinary
    source: mpmath
    types: [f8E4M3, f8E4M3FN]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 10, 0.013671875]
    results:
      - tensor<16x$T> ~ [0.875, 0.5625, 0.0703125, -0.40625, -1, -0.625, 0.875, 0.0703125, -0.40625, 1, 0.75, 0.9375, -0.8125, 0.6875, -0.8125, 1]

  - name: ordinary
    source: mpmath
    types: [f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 10, 0.0126953125]
    results:
      - tensor<16x$T> ~ [0.875, 0.5625, 0.0703125, -0.40625, -1, -0.625, 0.875, 0.0703125, -0.40625, 1, 0.75, 0.9375, -0.8125, 0.6875, -0.8125, 1]

  - name: ordinary
    source: mpmath
    types: [f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.09375, 0.75, -0.3125, 2.5, -5, 10, 0.013671875]
    results:
      - tensor<16x$T> ~ [0.875, 0.5, 0.078125, -0.4375, -1, -0.625, 0.875, 0.078125, -0.4375, 1, 0.75, 1, -0.75, 0.3125, -0.875, 1]

  - name: ordinary
    source: mpmath
    types: [f8E8M0FNU]
    operands:
      - tensor<4xf8E8M0FNU> = [0.5, 1, 0.125, 0.015625]
    results:
      - tensor<4xf8E8M0FNU> ~ [1, 0.5, 1, 1]

  - name: ordinary
    source: mpmath
    types: [bf16]
    operands:
      - tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> ~ [0.87890625, 0.5390625, 0.0708, -0.416015625, -0.98828125, -0.65234375, 0.87890625, 0.0708, -0.416015625, 0.99609375, 0.765625, 0.95703125, -0.85546875, 0.56640625, -0.8984375, 1]

  - name: ordinary
    source: mpmath
    types: [f16]
    operands:
      - tensor<16xf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xf16> ~ [0.8774, 0.5405, 0.07074, -0.4163, -0.990234375, -0.654, 0.8774, 0.07074, -0.4163, 0.9951171875, 0.7646484375, 0.955078125, -0.8564, 0.555, -0.89, 1]

  - name: ordinary
    source: mpmath
    types: [f32]
    operands:
      - tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> ~ [0.87758255, 0.5403023, 0.0707372, -0.41614684, -0.9899925, -0.6536436, 0.87758255, 0.0707372, -0.41614684, 0.9950042, 0.7648422, 0.9553365, -0.8568887, 0.5543745, -0.8891913, 0.9999155]

  - name: ordinary
    source: mpmath
    types: [f64]
    operands:
      - tensor<16xf64> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf64> ~ [0.8775825618903728, 0.5403023058681398, 0.0707372016677029, -0.4161468365471424, -0.9899924966004454, -0.6536436208636119, 0.8775825618903728, 0.0707372016677029, -0.4161468365471424, 0.9950041652780258, 0.7648421872844885, 0.955336489125606, -0.8568887533689473, 0.5543743361791608, -0.8891911526253609, 0.9999155011900349]

  - name: ordinary
    source: mpmath
    types: [complex<f32>]
    operands:
      - tensor<7xcomplex<f32>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f32>> ~ [(0.2661272, -3.617775), (0.8250714, 0.35519877), (1.8297174, 0.39632112), (-0.44575167, -0.3490348), (0.1091532, 1.1722573), (-0.9977369, -0.017685974), (6.084443, 0.7543076)]

  - name: ordinary
    source: mpmath
    types: [complex<f64>]
    operands:
      - tensor<7xcomplex<f64>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f64>> ~ [(0.2661271953135458, -3.6177750739401375), (0.8250713669946073, 0.35519875789073846), (1.829717352036285, 0.39632112287178833), (-0.4457516667791231, -0.3490347883381397), (0.10915320605445293, 1.1722572989107924), (-0.9977368889512219, -0.017685974412135323), (6.084443316497265, 0.7543076305997454)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FN]
    operands:
      - tensor<18xf8E4M3FN> = [0, -0.0, 1, -1, nan, 448, -448, 0.015625, -0.015625, 0.001953125, 0, 0.8125, 1.5, 3, -4.5, 6, 26, -96]
    results:
      - tensor<18xf8E4M3FN> ~ [1, 1, 0.5625, 0.5625, nan, -0.3125, -0.3125, 1, 1, 1, 1, 0.6875, 0.0703125, -1, -0.203125, 0.9375, 0.625, -0.1875]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FNUZ]
    operands:
      - tensor<17xf8E4M3FNUZ> = [0, 1, -1, nan, 240, -240, 0.0078125, -0.0078125, 0.0009765625, 0, 0.8125, 1.5, 3, -4.5, 6, 26, -96]
    results:
      - tensor<17xf8E4M3FNUZ> ~ [1, 0.5625, 0.5625, nan, 0.3125, 0.3125, 1, 1, 1, 1, 0.6875, 0.0703125, -1, -0.203125, 0.9375, 0.625, -0.1875]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E5M2]
    operands:
      - tensor<21xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 57344, -57344, 6.1e-05, -6.1e-05, 0.0009765625, 0, 0.75, 1.5, 3, -4, 6, 24, -96, 1024]
    results:
      - tensor<21xf8E5M2> ~ [1, 1, 0.5, 0.5, nan, nan, nan, -0.875, -0.875, 1, 1, 1, 1, 0.75, 0.078125, -1, -0.625, 1, 0.4375, -0.1875, 1]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [bf16]
    operands:
      - tensor<21xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38, 0.000999, 1.0e-10, 0.78515625, 1.5, 3, -4.5, 6, 25.5, -100, 1000]
    results:
      - tensor<21xbf16> ~ [1, 1, 0.5390625, 0.5390625, nan, nan, nan, 0.162109375, 0.162109375, 1, 1, 1, 1, 0.70703125, 0.0708, -0.98828125, -0.2109375, 0.9609375, 0.93359375, 0.86328125, 0.5625]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f16]
    operands:
      - tensor<21xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 6.104e-05, -6.104e-05, 0.001, 0, 0.78515625, 1.5, 3, -4.5, 6, 25.5, -100, 1000]
    results:
      - tensor<21xf16> ~ [1, 1, 0.5405, 0.5405, nan, nan, nan, -0.2206, -0.2206, 1, 1, 1, 1, 0.7075, 0.07074, -0.990234375, -0.2108, 0.9599609375, 0.933, 0.8623046875, 0.5625]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - tensor<21xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.001, 1.0e-10, 0.785, 1.5, 3, -4.5, 6, 25.5, -100, 1000]
    results:
      - tensor<21xf32> ~ [1, 1, 0.5403023, 0.5403023, nan, nan, nan, 0.853021, 0.853021, 1, 1, 0.9999995, 1, 0.7073882, 0.0707372, -0.9899925, -0.2107958, 0.96017027, 0.9333151, 0.8623189, 0.56237906]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f64]
    operands:
      - tensor<21xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308, 0.001, 1.0e-10, 0.785, 1.5, 3, -4.5, 6, 25.5, -100, 1000]
    results:
      - tensor<21xf64> ~ [1, 1, 0.5403023058681398, 0.5403023058681398, nan, nan, nan, -0.9999876894265599, -0.9999876894265599, 1, 1, 0.9999995000000417, 1, 0.7073882691671998, 0.0707372016677029, -0.9899924966004454, -0.2107957994307797, 0.960170286650366, 0.933315112063922, 0.8623188722876839, 0.5623790762907029]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f32>]
    operands:
      - tensor<6xcomplex<f32>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (12, 0.5), (-12, 1)]
    results:
      - tensor<6xcomplex<f32>> ~ [(-0.41614684, 0), (1.127626, 0), (1.8884239, 0), (0.9689124, 0), (0.9515516, 0.27960563), (1.3021348, -0.63058114)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f64>]
    operands:
      - tensor<6xcomplex<f64>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (12, 0.5), (-12, 1)]
    results:
      - tensor<6xcomplex<f64>> ~ [(-0.4161468365471424, 0), (1.1276259652063807, 0), (1.8884238771610158, 0), (0.9689124217106447, 0), (0.9515516347089519, 0.2796056286251081), (1.3021347023322905, -0.6305811337110487)]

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
      - tensor<16xtf32> ~ [0.8774, 0.5405, 0.07074, -0.4163, -0.990234375, -0.654, 0.8774, 0.07074, -0.4163, 0.9951171875, 0.7646484375, 0.955078125, -0.8564, 0.555, -0.89, 1]

  - name: long
    source: mpmath
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [4, 9.9, 2.6, 1, 0.7, 0.013, -0.5, 0.5, 2.6, -2, 0.013, -1.5, 9.9, 2.6, 1.5, 2.6, 0.7, 0.5, 2.6, 3, 4, 0.7, -0.3, -0.5, -5.3, 0.013, 9.9, -2, 3, 0.5, 0.1, 1, -1.5, -5.3, 0.013, 0.1, -0.5, 0.7, 2.6, -2, 0.013, -5.3, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.6, 2.6, 2, -2, 0.7, -1.5, -0.5, 9.9, 3, -0.3, 0.5, 0.013, 9.9, 1.5, 0.1, 0.1, 9.9, 0.5]
    results:
      - tensor<67xf32> ~ [-0.6536436, -0.8891913, -0.8568887, 0.5403023, 0.7648422, 0.9999155, 0.87758255, 0.87758255, -0.8568887, -0.41614684, 0.9999155, 0.0707372, -0.8891913, -0.8568887, 0.0707372, -0.8568887, 0.7648422, 0.87758255, -0.8568887, -0.9899925, -0.6536436, 0.7648422, 0.9553365, 0.87758255, 0.5543745, 0.9999155, -0.8891913, -0.41614684, -0.9899925, 0.87758255, 0.9950042, 0.5403023, 0.0707372, 0.5543745, 0.9999155, 0.9950042, 0.87758255, 0.7648422, -0.8568887, -0.41614684, 0.9999155, 0.5543745, 0.87758255, 0.0707372, 0.0707372, 0.9950042, 0.0707372, 0.87758255, 0.9999155, -0.8568887, -0.8568887, -0.41614684, -0.41614684, 0.7648422, 0.0707372, 0.87758255, -0.8891913, -0.9899925, 0.9553365, 0.87758255, 0.9999155, -0.8891913, 0.0707372, 0.9950042, 0.9950042, -0.8891913, 0.87758255]

  - name: long
    source: mpmath
    tags: [long]
    types: [f16]
    operands:
      - tensor<67xf16> = [4, 9.8984375, 2.599609375, 1, 0.7001953125, 0.013, -0.5, 0.5, 2.599609375, -2, 0.013, -1.5, 9.8984375, 2.599609375, 1.5, 2.599609375, 0.7001953125, 0.5, 2.599609375, 3, 4, 0.7001953125, -0.3, -0.5, -5.30078125, 0.013, 9.8984375, -2, 3, 0.5, 0.1, 1, -1.5, -5.30078125, 0.013, 0.1, -0.5, 0.7001953125, 2.599609375, -2, 0.013, -5.30078125, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.599609375, 2.599609375, 2, -2, 0.7001953125, -1.5, -0.5, 9.8984375, 3, -0.3, 0.5, 0.013, 9.8984375, 1.5, 0.1, 0.1, 9.8984375, 0.5]
    results:
      - tensor<67xf16> ~ [-0.654, -0.89, -0.8564, 0.5405, 0.7646484375, 1, 0.8774, 0.8774, -0.8564, -0.4163, 1, 0.07074, -0.89, -0.8564, 0.07074, -0.8564, 0.7646484375, 0.8774, -0.8564, -0.990234375, -0.654, 0.7646484375, 0.955078125, 0.8774, 0.555, 1, -0.89, -0.4163, -0.990234375, 0.8774, 0.9951171875, 0.5405, 0.07074, 0.555, 1, 0.9951171875, 0.8774, 0.7646484375, -0.8564, -0.4163, 1, 0.555, 0.8774, 0.07074, 0.07074, 0.9951171875, 0.07074, 0.8774, 1, -0.8564, -0.8564, -0.4163, -0.4163, 0.7646484375, 0.07074, 0.8774, -0.89, -0.990234375, 0.955078125, 0.8774, 1, -0.89, 0.07074, 0.9951171875, 0.9951171875, -0.89, 0.8774]

  - name: scalar
    source: mpmath
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 9.9
    results:
      - tensor<f32> ~ -0.8891913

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
      - tensor<2x1x3xf32> ~ [[[0.7648422, 0.5403023, -0.41614684]], [[0.9999155, -0.8568887, -0.41614684]]]

  - name: matrix_dynamic
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> ~ [[-0.8891913, -0.41614684, 0.0707372], [-0.41614684, 0.87758255, 0.0707372]]

  - name: matrix_dynamic_operands
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> ~ [[-0.8891913, -0.41614684, 0.0707372], [-0.41614684, 0.87758255, 0.0707372]]

  - name: quantized_i8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<12x!quant.uniform<i8:f32, 0.25:-3>> = [-1, -3, 0, 4, 12, -128, -9, 3, 7, 127, -13, -4]
    results:
      - tensor<12x!quant.uniform<i8:f32, 0.0625:5>> = [19, 21, 17, 2, -8, 21, 6, 6, -8, 12, -8, 21] +- 1

  - name: quantized_u8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<9x!quant.uniform<u8:f32, 0.125:128>> = [132, 128, 139, 255, 0, 117, 148, 108, 125]
    results:
      - tensor<9x!quant.uniform<u8:f32, 0.03125:130>> = [158, 162, 136, 98, 99, 136, 104, 104, 160] +- 1

  - name: quantized_i16
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<6x!quant.uniform<i16:f64, 0.01:0>> = [263, 171, -333, 13, -71, 47]
    results:
      - tensor<6x!quant.uniform<i16:f64, 0.001:0>> = [-872, -139, -982, 992, 758, 892] +- 1

  - name: large_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9x17x5x7x13xf32> = reals(2401, -4, 4)
    results:
      - tensor<9x17x5x7x13xf32> ~ checksum(98.556494)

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
      - tensor<7xcomplex<f16>> ~ [(0.266, -3.6171875), (0.8251953125, 0.3552), (1.830078125, 0.3962), (-0.4458, -0.349), (0.10913, 1.171875), (-0.9976, -0.01768), (6.0859375, 0.7544)]

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<bf16>]
    operands:
      - tensor<7xcomplex<bf16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<bf16>> ~ [(0.265625, -3.625), (0.82421875, 0.35546875), (1.828125, 0.396484375), (-0.4453125, -0.349609375), (0.109375, 1.171875), (-0.99609375, -0.0177), (6.09375, 0.75390625)]

  - name: c1_result_shape
    breaks: cosine.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c1_result_rank
    breaks: cosine.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x1xf32>]

  - name: c1_result_element_type
    breaks: cosine.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: i1_boolean
    breaks: cosine.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_signed
    breaks: cosine.I1
    operands: [tensor<2xi32>]
    results: [tensor<2xi32>]

  - name: i1_unsigned
    breaks: cosine.I1
    operands: [tensor<2xui32>]
    results: [tensor<2xui32>]

  - name: i1_per_axis
    breaks: cosine.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: cosine
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  - name: c1_storage_type
    breaks: cosine.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i16:f32, 0.5:0>>

  - name: c1_storage_range
    breaks: cosine.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5:0>>

  - name: c1_expressed_type
    breaks: cosine.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>

  - name: c1_result_not_quantized
    breaks: cosine.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
