version: 2
op: log
vectors:
  - name: ordinary
    source: mpmath
    types: [f4E2M1FN]
    operands:
      - tensor<6xf4E2M1FN> = [0.5, 1, 1.5, 2, 3, 4]
    results:
      - tensor<6xf4E2M1FN> ~ [-0.5, 0, 0.5, 0.5, 1, 1.5]

  - name: ordinary
    source: mpmath
    types: [f6E2M3FN]
    operands:
      - tensor<9xf6E2M3FN> = [0.5, 1, 1.5, 2, 3, 4, 0.125, 0.75, 2.5]
    results:
      - tensor<9xf6E2M3FN> ~ [-0.75, 0, 0.375, 0.75, 1.125, 1.375, -2, -0.25, 0.875]

  - name: ordinary
    source: mpmath
    types: [f6E3M2FN]
    operands:
      - tensor<10xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, 4, 0.125, 0.75, 2.5, 10]
    results:
      - tensor<10xf6E3M2FN> ~ [-0.75, 0, 0.375, 0.75, 1, 1.5, -2, -0.3125, 0.875, 2.5]

  - name: ordinary
    source: mpmath
    types: [f8E3M4]
    operands:
      - tensor<11xf8E3M4> = [0.5, 1, 1.5, 2, 3, 4, 0.09375, 0.6875, 2.625, 10, 0.015625]
    results:
      - tensor<11xf8E3M4> ~ [-0.6875, 0, 0.40625, 0.6875, 1.125, 1.375, -2.375, -0.375, 0.96875, 2.25, -4.25]

  - name: ordinary
    source: mpmath
    types: [f8E4M3, f8E4M3FN]
    operands:
      - tensor<11x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.1015625, 0.6875, 2.5, 10, 0.013671875]
    results:
      - tensor<11x$T> ~ [-0.6875, 0, 0.40625, 0.6875, 1.125, 1.375, -2.25, -0.375, 0.9375, 2.25, -4.5]

  - name: ordinary
    source: mpmath
    types: [f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<11x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.1015625, 0.6875, 2.5, 10, 0.0126953125]
    results:
      - tensor<11x$T> ~ [-0.6875, 0, 0.40625, 0.6875, 1.125, 1.375, -2.25, -0.375, 0.9375, 2.25, -4.5]

  - name: ordinary
    source: mpmath
    types: [f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<11x$T> = [0.5, 1, 1.5, 2, 3, 4, 0.09375, 0.75, 2.5, 10, 0.013671875]
    results:
      - tensor<11x$T> ~ [-0.75, 0, 0.375, 0.75, 1, 1.5, -2.5, -0.3125, 0.875, 2.5, -4]

  - name: ordinary
    source: mpmath
    types: [f8E8M0FNU]
    operands:
      - tensor<3xf8E8M0FNU> = [2, 4, 8]
    results:
      - tensor<3xf8E8M0FNU> ~ [0.5, 1, 2]

  - name: ordinary
    source: mpmath
    types: [bf16]
    operands:
      - tensor<11xbf16> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.69921875, 2.59375, 9.875, 0.013]
    results:
      - tensor<11xbf16> ~ [-0.69140625, 0, 0.40625, 0.69140625, 1.1015625, 1.3828125, -2.296875, -0.357421875, 0.953125, 2.296875, -4.34375]

  - name: ordinary
    source: mpmath
    types: [f16]
    operands:
      - tensor<11xf16> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7001953125, 2.599609375, 9.8984375, 0.013]
    results:
      - tensor<11xf16> ~ [-0.693359375, 0, 0.4055, 0.693359375, 1.0986328125, 1.38671875, -2.302734375, -0.3564, 0.9556, 2.29296875, -4.34375]

  - name: ordinary
    source: mpmath
    types: [f32]
    operands:
      - tensor<11xf32> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7, 2.6, 9.9, 0.013]
    results:
      - tensor<11xf32> ~ [-0.6931472, 0, 0.4054651, 0.6931472, 1.0986123, 1.3862944, -2.3025851, -0.35667497, 0.9555114, 2.2925348, -4.342806]

  - name: ordinary
    source: mpmath
    types: [f64]
    operands:
      - tensor<11xf64> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7, 2.6, 9.9, 0.013]
    results:
      - tensor<11xf64> ~ [-0.6931471805599453, 0, 0.4054651081081644, 0.6931471805599453, 1.0986122886681098, 1.3862943611198906, -2.3025850929940455, -0.35667494393873245, 0.9555114450274363, 2.2925347571405443, -4.3428059215206005]

  - name: ordinary
    source: mpmath
    types: [complex<f32>]
    operands:
      - tensor<7xcomplex<f32>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f32>> ~ [(0.91629076, 0.9272952), (-0.10381968, 2.55359), (0.24275391, -1.3734008), (0.71042335, -2.9562447), (0.5893275, -0.5880026), (1.0994796, 0.04164258), (0.9175392, 1.6207547)]

  - name: ordinary
    source: mpmath
    types: [complex<f64>]
    operands:
      - tensor<7xcomplex<f64>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f64>> ~ [(0.9162907318741551, 0.9272952180016122), (-0.10381968238912224, 2.5535900500422257), (0.2427539078908504, -1.373400766945016), (0.7104233713132752, -2.9562447035940984), (0.5893274981708231, -0.5880026035475675), (1.099479591574214, 0.04164257909858842), (0.9175391719734487, 1.6207547225168393)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FN]
    operands:
      - tensor<13xf8E4M3FN> = [1, -1, nan, 448, -448, 0.015625, -0.015625, 0.001953125, 0.875, 1.125, 28, 64, -28]
    results:
      - tensor<13xf8E4M3FN> ~ [0, nan, nan, 6, nan, -4, nan, -6, -0.140625, 0.1171875, 3.25, 4, nan]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FNUZ]
    operands:
      - tensor<13xf8E4M3FNUZ> = [1, -1, nan, 240, -240, 0.0078125, -0.0078125, 0.0009765625, 0.875, 1.125, 28, 64, -28]
    results:
      - tensor<13xf8E4M3FNUZ> ~ [0, nan, nan, 5.5, nan, -5, nan, -7, -0.140625, 0.1171875, 3.25, 4, nan]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E5M2]
    operands:
      - tensor<21xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 57344, -57344, 6.1e-05, -6.1e-05, 0, 0.0009765625, 0.875, 1, 28, 64, -28, 1024, inf, inf]
    results:
      - tensor<21xf8E5M2> ~ [-inf, -inf, 0, nan, inf, nan, nan, 10, nan, -10, nan, -inf, -7, -0.125, 0, 3.5, 4, nan, 7, inf, inf]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [bf16]
    operands:
      - tensor<21xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38, 9.98e-31, 0.000999, 0.8984375, 1.1015625, 27, 64, -27, 1000, 9999220736, 1.0e+30]
    results:
      - tensor<21xbf16> ~ [-inf, -inf, 0, nan, inf, nan, nan, 88.5, nan, -87.5, nan, -69, -6.90625, -0.107, 0.0966796875, 3.296875, 4.15625, nan, 6.90625, 23, 69]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f16]
    operands:
      - tensor<21xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 6.104e-05, -6.104e-05, 0, 0.001, 0.9, 1.099609375, 27, 64, -27, 1000, inf, inf]
    results:
      - tensor<21xf16> ~ [-inf, -inf, 0, nan, inf, nan, nan, 11.09375, nan, -9.703125, nan, -inf, -6.90625, -0.10546875, 0.095, 3.294921875, 4.16015625, nan, 6.90625, inf, inf]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - tensor<21xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 1.0e-30, 0.001, 0.9, 1.1, 27, 64, -27, 1000, 10000000000, 1.0e+30]
    results:
      - tensor<21xf32> ~ [-inf, -inf, 0, nan, inf, nan, nan, 88.72284, nan, -87.33655, nan, -69.07755, -6.9077554, -0.105360545, 0.095310204, 3.295837, 4.158883, nan, 6.9077554, 23.02585, 69.07755]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f64]
    operands:
      - tensor<21xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308, 1.0e-30, 0.001, 0.9, 1.1, 27, 64, -27, 1000, 10000000000, 1.0e+30]
    results:
      - tensor<21xf64> ~ [-inf, -inf, 0, nan, inf, nan, nan, 709.782712893384, nan, -708.3964185322641, nan, -69.07755278982137, -6.907755278982137, -0.10536051565782628, 0.09531017980432493, 3.295836866004329, 4.1588830833596715, nan, 6.907755278982137, 23.025850929940457, 69.07755278982137]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f32>]
    operands:
      - tensor<8xcomplex<f32>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (3.8029518e+30, 5.0706024e+30), (-3.8029518e+30, 1.2676506e+30), (2.3665827e-30, -3.1554436e-30), (-2, 0)]
    results:
      - tensor<8xcomplex<f32>> ~ [(0.6931472, 0), (-0.6931472, 1.5707964), (0.22314355, -1.5707964), (-1.3862944, 0), (70.92416, 0.9272952), (70.46601, 2.819842), (-67.70528, -0.9272952), (0.6931472, 3.1415927)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f64>]
    operands:
      - tensor<8xcomplex<f64>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (2.0090786384742512e+300, 2.6787715179656683e+300), (-2.0090786384742512e+300, 6.696928794914171e+299), (4.4796653688154506e-300, -5.972887158420601e-300), (-2, 0)]
    results:
      - tensor<8xcomplex<f64>> ~ [(0.6931471805599453, 0), (-0.6931471805599453, 1.5707963267948966), (0.22314355131420976, -1.5707963267948966), (-1.3862943611198906, 0), (691.9840297501396, 0.9272952180016122), (691.5258843842025, 2.819842099193151), (-688.7651539252714, -0.9272952180016122), (0.6931471805599453, 3.141592653589793)]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f16]
    operands:
      - tensor<3xf16> = [5.96e-08, -1.79e-07, 6.1e-05]
    results:
      - tensor<3xf16> ~ [-16.640625, nan, -9.703125]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f32]
    operands:
      - tensor<3xf32> = [1.4e-45, -4.2e-45, 1.1754942e-38]
    results:
      - tensor<3xf32> ~ [-103.27893, nan, -87.33655]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f64]
    operands:
      - tensor<3xf64> = [5.0e-324, -1.5e-323, 2.225073858507201e-308]
    results:
      - tensor<3xf64> ~ [-744.4400719213812, nan, -708.3964185322641]

  - name: ordinary
    source: mpmath
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<11xtf32> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7001953125, 2.599609375, 9.8984375, 0.013]
    results:
      - tensor<11xtf32> ~ [-0.693359375, 0, 0.4055, 0.693359375, 1.0986328125, 1.38671875, -2.302734375, -0.3564, 0.9556, 2.29296875, -4.34375]

  - name: long
    source: mpmath
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [3, 0.013, 2.6, 1, 0.7, 0.013, 3, 0.5, 2.6, 4, 0.013, 4, 9.9, 2.6, 1, 2.6, 0.1, 0.5, 2.6, 1.5, 2, 0.1, 2.6, 3, 9.9, 0.013, 0.013, 4, 1.5, 0.5, 0.1, 1, 3, 9.9, 0.013, 0.1, 3, 0.7, 2.6, 4, 0.013, 9.9, 3, 1, 4, 0.1, 4, 0.5, 0.013, 2.6, 2.6, 1.5, 4, 0.7, 4, 3, 0.013, 1.5, 2.6, 0.5, 0.013, 0.013, 1, 0.1, 0.1, 0.013, 0.5]
    results:
      - tensor<67xf32> ~ [1.0986123, -4.342806, 0.9555114, 0, -0.35667497, -4.342806, 1.0986123, -0.6931472, 0.9555114, 1.3862944, -4.342806, 1.3862944, 2.2925348, 0.9555114, 0, 0.9555114, -2.3025851, -0.6931472, 0.9555114, 0.4054651, 0.6931472, -2.3025851, 0.9555114, 1.0986123, 2.2925348, -4.342806, -4.342806, 1.3862944, 0.4054651, -0.6931472, -2.3025851, 0, 1.0986123, 2.2925348, -4.342806, -2.3025851, 1.0986123, -0.35667497, 0.9555114, 1.3862944, -4.342806, 2.2925348, 1.0986123, 0, 1.3862944, -2.3025851, 1.3862944, -0.6931472, -4.342806, 0.9555114, 0.9555114, 0.4054651, 1.3862944, -0.35667497, 1.3862944, 1.0986123, -4.342806, 0.4054651, 0.9555114, -0.6931472, -4.342806, -4.342806, 0, -2.3025851, -2.3025851, -4.342806, -0.6931472]

  - name: long
    source: mpmath
    tags: [long]
    types: [f16]
    operands:
      - tensor<67xf16> = [3, 0.013, 2.599609375, 1, 0.7001953125, 0.013, 3, 0.5, 2.599609375, 4, 0.013, 4, 9.8984375, 2.599609375, 1, 2.599609375, 0.1, 0.5, 2.599609375, 1.5, 2, 0.1, 2.599609375, 3, 9.8984375, 0.013, 0.013, 4, 1.5, 0.5, 0.1, 1, 3, 9.8984375, 0.013, 0.1, 3, 0.7001953125, 2.599609375, 4, 0.013, 9.8984375, 3, 1, 4, 0.1, 4, 0.5, 0.013, 2.599609375, 2.599609375, 1.5, 4, 0.7001953125, 4, 3, 0.013, 1.5, 2.599609375, 0.5, 0.013, 0.013, 1, 0.1, 0.1, 0.013, 0.5]
    results:
      - tensor<67xf16> ~ [1.0986328125, -4.34375, 0.9556, 0, -0.3564, -4.34375, 1.0986328125, -0.693359375, 0.9556, 1.38671875, -4.34375, 1.38671875, 2.29296875, 0.9556, 0, 0.9556, -2.302734375, -0.693359375, 0.9556, 0.4055, 0.693359375, -2.302734375, 0.9556, 1.0986328125, 2.29296875, -4.34375, -4.34375, 1.38671875, 0.4055, -0.693359375, -2.302734375, 0, 1.0986328125, 2.29296875, -4.34375, -2.302734375, 1.0986328125, -0.3564, 0.9556, 1.38671875, -4.34375, 2.29296875, 1.0986328125, 0, 1.38671875, -2.302734375, 1.38671875, -0.693359375, -4.34375, 0.9556, 0.9556, 0.4055, 1.38671875, -0.3564, 1.38671875, 1.0986328125, -4.34375, 0.4055, 0.9556, -0.693359375, -4.34375, -4.34375, 0, -2.302734375, -2.302734375, -4.34375, -0.693359375]

  - name: scalar
    source: mpmath
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 9.9
    results:
      - tensor<f32> ~ 2.2925348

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
      - tensor<2x1x3xf32> ~ [[[-0.35667497, 0, -2.3025851]], [[-4.342806, 0.9555114, 1.3862944]]]

  - name: matrix_dynamic
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[0.013, 1.5, 4], [1.5, 3, 1]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> ~ [[-4.342806, 0.4054651, 1.3862944], [0.4054651, 1.0986123, 0]]

  - name: matrix_dynamic_operands
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[0.013, 1.5, 4], [1.5, 3, 1]]
    results:
      - tensor<2x3xf32> ~ [[-4.342806, 0.4054651, 1.3862944], [0.4054651, 1.0986123, 0]]

  - name: quantized_i8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<7x!quant.uniform<i8:f32, 0.25:-3>> = [-1, 0, 4, 12, 3, 7, 127]
    results:
      - tensor<7x!quant.uniform<i8:f32, 0.0625:5>> = [-6, 0, 14, 26, 11, 20, 61] +- 1

  - name: quantized_u8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<4x!quant.uniform<u8:f32, 0.125:128>> = [132, 139, 255, 148]
    results:
      - tensor<4x!quant.uniform<u8:f32, 0.03125:130>> = [108, 140, 218, 159] +- 1

  - name: quantized_i16
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<4x!quant.uniform<i16:f64, 0.01:0>> = [263, 171, 13, 47]
    results:
      - tensor<4x!quant.uniform<i16:f64, 0.001:0>> = [967, 536, -2040, -755] +- 1

  - name: large_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x259xf32> = reals(1001, 0.125, 8)
    results:
      - tensor<257x259xf32> ~ checksum(-466.870946)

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
      - tensor<7xcomplex<f16>> ~ [(0.9165, 0.9272), (-0.1038, 2.552734375), (0.2428, -1.373046875), (0.7104, -2.95703125), (0.5894, -0.587890625), (1.099609375, 0.04166), (0.9175, 1.62109375)]

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<bf16>]
    operands:
      - tensor<7xcomplex<bf16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<bf16>> ~ [(0.91796875, 0.92578125), (-0.104, 2.546875), (0.2431640625, -1.375), (0.7109375, -2.953125), (0.58984375, -0.58984375), (1.1015625, 0.0417), (0.91796875, 1.6171875)]

  - name: c1_result_shape
    breaks: log.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c1_result_rank
    breaks: log.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x1xf32>]

  - name: c1_result_element_type
    breaks: log.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: i1_boolean
    breaks: log.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_signed
    breaks: log.I1
    operands: [tensor<2xi32>]
    results: [tensor<2xi32>]

  - name: i1_unsigned
    breaks: log.I1
    operands: [tensor<2xui32>]
    results: [tensor<2xui32>]

  - name: i1_per_axis
    breaks: log.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: log
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  - name: c1_storage_type
    breaks: log.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i16:f32, 0.5:0>>

  - name: c1_storage_range
    breaks: log.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5:0>>

  - name: c1_expressed_type
    breaks: log.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>

  - name: c1_result_not_quantized
    breaks: log.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
