version: 2
op: logistic
vectors:
  - name: ordinary
    source: mpmath
    types: [f4E2M1FN]
    operands:
      - tensor<8xf4E2M1FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5]
    results:
      - tensor<8xf4E2M1FN> ~ [0.5, 0.5, 1, 1, 1, 1, 0.5, 0]

  - name: ordinary
    source: mpmath
    types: [f6E2M3FN]
    operands:
      - tensor<13xf6E2M3FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.125, 0.75, -0.25, 2.5]
    results:
      - tensor<13xf6E2M3FN> ~ [0.625, 0.75, 0.875, 0.875, 1, 1, 0.375, 0.125, 0.125, 0.5, 0.625, 0.5, 0.875]

  - name: ordinary
    source: mpmath
    types: [f6E3M2FN]
    operands:
      - tensor<14xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.125, 0.75, -0.3125, 2.5, 10]
    results:
      - tensor<14xf6E3M2FN> ~ [0.625, 0.75, 0.875, 0.875, 1, 1, 0.375, 0.1875, 0.125, 0.5, 0.625, 0.4375, 0.875, 1]

  - name: ordinary
    source: mpmath
    types: [f8E3M4]
    operands:
      - tensor<16xf8E3M4> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.09375, 0.6875, -0.296875, 2.625, -5.25, 10, 0.015625]
    results:
      - tensor<16xf8E3M4> ~ [0.625, 0.71875, 0.8125, 0.875, 0.9375, 0.96875, 0.375, 0.1875, 0.125, 0.53125, 0.65625, 0.421875, 0.9375, 0, 1, 0.5]

  - name: ordinary
    source: mpmath
    types: [f8E4M3]
    operands:
      - tensor<15xf8E4M3> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, 10, 0.013671875]
    results:
      - tensor<15xf8E4M3> ~ [0.625, 0.75, 0.8125, 0.875, 0.9375, 1, 0.375, 0.1875, 0.1171875, 0.5, 0.6875, 0.4375, 0.9375, 1, 0.5]

  - name: ordinary
    source: mpmath
    types: [f8E4M3FN]
    operands:
      - tensor<16xf8E4M3FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 10, 0.013671875]
    results:
      - tensor<16xf8E4M3FN> ~ [0.625, 0.75, 0.8125, 0.875, 0.9375, 1, 0.375, 0.1875, 0.1171875, 0.5, 0.6875, 0.4375, 0.9375, 0.00390625, 1, 0.5]

  - name: ordinary
    source: mpmath
    types: [f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<15x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, 10, 0.0126953125]
    results:
      - tensor<15x$T> ~ [0.625, 0.75, 0.8125, 0.875, 0.9375, 1, 0.375, 0.1875, 0.1171875, 0.5, 0.6875, 0.4375, 0.9375, 1, 0.5]

  - name: ordinary
    source: mpmath
    types: [f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.09375, 0.75, -0.3125, 2.5, -5, 10, 0.013671875]
    results:
      - tensor<16x$T> ~ [0.625, 0.75, 0.875, 0.875, 1, 1, 0.375, 0.1875, 0.125, 0.5, 0.625, 0.4375, 0.875, 0.0068359375, 1, 0.5]

  - name: ordinary
    source: mpmath
    types: [f8E8M0FNU]
    operands:
      - tensor<7xf8E8M0FNU> = [0.5, 1, 2, 4, 0.125, 8, 0.015625]
    results:
      - tensor<7xf8E8M0FNU> ~ [0.5, 0.5, 1, 1, 0.5, 1, 0.5]

  - name: ordinary
    source: mpmath
    types: [bf16]
    operands:
      - tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> ~ [0.62109375, 0.73046875, 0.81640625, 0.87890625, 0.953125, 0.98046875, 0.376953125, 0.1826171875, 0.119140625, 0.5234375, 0.66796875, 0.42578125, 0.9296875, 0.00491, 1, 0.50390625]

  - name: ordinary
    source: mpmath
    types: [f16]
    operands:
      - tensor<16xf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xf16> ~ [0.6226, 0.731, 0.8173828125, 0.880859375, 0.9526, 0.982, 0.3774, 0.1824, 0.1192, 0.525, 0.6685, 0.4255, 0.9306640625, 0.004963, 1, 0.5034]

  - name: ordinary
    source: mpmath
    types: [f32]
    operands:
      - tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> ~ [0.62245935, 0.7310586, 0.8175745, 0.8807971, 0.95257413, 0.98201376, 0.37754068, 0.18242553, 0.11920292, 0.5249792, 0.6681878, 0.4255575, 0.9308616, 0.0049668006, 0.9999498, 0.50324994]

  - name: ordinary
    source: mpmath
    types: [f64]
    operands:
      - tensor<16xf64> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf64> ~ [0.6224593312018546, 0.7310585786300049, 0.8175744761936437, 0.8807970779778824, 0.9525741268224333, 0.9820137900379085, 0.37754066879814546, 0.18242552380635635, 0.11920292202211756, 0.52497918747894, 0.668187772168166, 0.425557483188341, 0.9308615796566532, 0.004966801650056961, 0.9999498278353163, 0.5032499542299402]

  - name: ordinary
    source: mpmath
    types: [complex<f32>]
    operands:
      - tensor<7xcomplex<f32>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f32>> ~ [(1.0498426, 0.23480734), (0.31072372, 0.11035149), (0.5937869, -0.35232776), (0.11356385, -0.03902575), (0.8680421, -0.14544673), (0.9528934, 0.0056363614), (0.19681066, 1.4478296)]

  - name: ordinary
    source: mpmath
    types: [complex<f64>]
    operands:
      - tensor<7xcomplex<f64>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f64>> ~ [(1.0498425829702442, 0.234807340416369), (0.31072373502641987, 0.11035148836912119), (0.593786910601384, -0.3523277755501464), (0.11356384945508784, -0.039025749621939075), (0.8680420852755955, -0.14544673091480906), (0.9528934015735112, 0.00563636145412579), (0.196810664178283, 1.4478296386324632)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FN]
    operands:
      - tensor<13xf8E4M3FN> = [0, -0.0, 1, -1, nan, 448, 0.015625, -0.015625, 8, 20, 48, 80, 96]
    results:
      - tensor<13xf8E4M3FN> ~ [0.5, 0.5, 0.75, 0.28125, nan, 1, 0.5, 0.5, 1, 1, 1, 1, 1]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FNUZ]
    operands:
      - tensor<12xf8E4M3FNUZ> = [0, 1, -1, nan, 240, 0.0078125, -0.0078125, 8, 20, 48, 80, 96]
    results:
      - tensor<12xf8E4M3FNUZ> ~ [0.5, 0.75, 0.28125, nan, 1, 0.5, 0.5, 1, 1, 1, 1, 1]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E5M2]
    operands:
      - tensor<23xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 57344, -57344, 6.1e-05, -6.1e-05, 8, -8, 20, -20, 48, -48, 80, -80, 96, 640, 1024, -1024]
    results:
      - tensor<23xf8E5M2> ~ [0.5, 0.5, 0.75, 0.25, 1, 0, nan, 1, 0, 0.5, 0.5, 1, 0.000305, 1, 0, 1, 0, 1, 0, 1, 1, 1, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [bf16]
    operands:
      - tensor<23xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<23xbf16> ~ [0.5, 0.5, 0.73046875, 0.26953125, 1, 0, nan, 1, 0, 0.5, 0.5, 1, 0.000336, 1, 2.07e-09, 1, 1.93e-22, 1, 1.81e-35, 1, 1, 1, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f16]
    operands:
      - tensor<23xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 6.104e-05, -6.104e-05, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<23xf16> ~ [0.5, 0.5, 0.731, 0.269, 1, 0, nan, 1, 0, 0.5, 0.5, 0.9995, 0.0003355, 1, 0, 1, 0, 1, 0, 1, 1, 1, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - tensor<23xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<23xf32> ~ [0.5, 0.5, 0.7310586, 0.26894143, 1, 0, nan, 1, 0, 0.5, 0.5, 0.99966466, 0.00033535014, 1, 2.0611537e-09, 1, 1.9287499e-22, 1, 1.8048513e-35, 1, 1, 1, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f64]
    operands:
      - tensor<23xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<23xf64> ~ [0.5, 0.5, 0.7310585786300049, 0.2689414213699951, 1, 0, nan, 1, 0, 0.5, 0.5, 0.9996646498695335, 0.0003353501304664781, 0.9999999979388464, 2.0611536181902037e-09, 1, 1.9287498479639178e-22, 1, 1.8048513878454153e-35, 1, 1, 1, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f32>]
    operands:
      - tensor<6xcomplex<f32>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (12, 0.5), (-12, 1)]
    results:
      - tensor<6xcomplex<f32>> ~ [(0.8807971, 0), (0.5, 0.12767096), (0.5, -0.3607422), (0.5621765, 0), (0.99999464, 2.9456605e-06), (3.3197477e-06, 5.1701422e-06)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f64>]
    operands:
      - tensor<6xcomplex<f64>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (12, 0.5), (-12, 1)]
    results:
      - tensor<6xcomplex<f64>> ~ [(0.8807970779778824, 0), (0.5, 0.12767096061051814), (0.5, -0.36074222049545224), (0.5621765008857981, 0), (0.9999946079667793, 2.945660550362517e-06), (3.3197478121200923e-06, 5.170142092655396e-06)]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f16]
    operands:
      - tensor<3xf16> = [5.96e-08, -1.79e-07, 6.1e-05]
    results:
      - tensor<3xf16> ~ [0.5, 0.5, 0.5]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f32]
    operands:
      - tensor<3xf32> = [1.4e-45, -4.2e-45, 1.1754942e-38]
    results:
      - tensor<3xf32> ~ [0.5, 0.5, 0.5]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f64]
    operands:
      - tensor<3xf64> = [5.0e-324, -1.5e-323, 2.225073858507201e-308]
    results:
      - tensor<3xf64> ~ [0.5, 0.5, 0.5]

  - name: ordinary
    source: mpmath
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<16xtf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xtf32> ~ [0.6226, 0.731, 0.8173828125, 0.880859375, 0.9526, 0.982, 0.3774, 0.1824, 0.1192, 0.525, 0.6685, 0.4255, 0.9306640625, 0.004963, 1, 0.5034]

  - name: long
    source: mpmath
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [4, 9.9, 2.6, 1, 0.7, 0.013, -0.5, 0.5, 2.6, -2, 0.013, -1.5, 9.9, 2.6, 1.5, 2.6, 0.7, 0.5, 2.6, 3, 4, 0.7, -0.3, -0.5, -5.3, 0.013, 9.9, -2, 3, 0.5, 0.1, 1, -1.5, -5.3, 0.013, 0.1, -0.5, 0.7, 2.6, -2, 0.013, -5.3, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.6, 2.6, 2, -2, 0.7, -1.5, -0.5, 9.9, 3, -0.3, 0.5, 0.013, 9.9, 1.5, 0.1, 0.1, 9.9, 0.5]
    results:
      - tensor<67xf32> ~ [0.98201376, 0.9999498, 0.9308616, 0.7310586, 0.6681878, 0.50324994, 0.37754068, 0.62245935, 0.9308616, 0.11920292, 0.50324994, 0.18242553, 0.9999498, 0.9308616, 0.8175745, 0.9308616, 0.6681878, 0.62245935, 0.9308616, 0.95257413, 0.98201376, 0.6681878, 0.4255575, 0.37754068, 0.0049668006, 0.50324994, 0.9999498, 0.11920292, 0.95257413, 0.62245935, 0.5249792, 0.7310586, 0.18242553, 0.0049668006, 0.50324994, 0.5249792, 0.37754068, 0.6681878, 0.9308616, 0.11920292, 0.50324994, 0.0049668006, 0.37754068, 0.8175745, 0.18242553, 0.5249792, 0.18242553, 0.62245935, 0.50324994, 0.9308616, 0.9308616, 0.8807971, 0.11920292, 0.6681878, 0.18242553, 0.37754068, 0.9999498, 0.95257413, 0.4255575, 0.62245935, 0.50324994, 0.9999498, 0.8175745, 0.5249792, 0.5249792, 0.9999498, 0.62245935]

  - name: long
    source: mpmath
    tags: [long]
    types: [f16]
    operands:
      - tensor<67xf16> = [4, 9.8984375, 2.599609375, 1, 0.7001953125, 0.013, -0.5, 0.5, 2.599609375, -2, 0.013, -1.5, 9.8984375, 2.599609375, 1.5, 2.599609375, 0.7001953125, 0.5, 2.599609375, 3, 4, 0.7001953125, -0.3, -0.5, -5.30078125, 0.013, 9.8984375, -2, 3, 0.5, 0.1, 1, -1.5, -5.30078125, 0.013, 0.1, -0.5, 0.7001953125, 2.599609375, -2, 0.013, -5.30078125, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.599609375, 2.599609375, 2, -2, 0.7001953125, -1.5, -0.5, 9.8984375, 3, -0.3, 0.5, 0.013, 9.8984375, 1.5, 0.1, 0.1, 9.8984375, 0.5]
    results:
      - tensor<67xf16> ~ [0.982, 1, 0.9306640625, 0.731, 0.6685, 0.5034, 0.3774, 0.6226, 0.9306640625, 0.1192, 0.5034, 0.1824, 1, 0.9306640625, 0.8173828125, 0.9306640625, 0.6685, 0.6226, 0.9306640625, 0.9526, 0.982, 0.6685, 0.4255, 0.3774, 0.004963, 0.5034, 1, 0.1192, 0.9526, 0.6226, 0.525, 0.731, 0.1824, 0.004963, 0.5034, 0.525, 0.3774, 0.6685, 0.9306640625, 0.1192, 0.5034, 0.004963, 0.3774, 0.8173828125, 0.1824, 0.525, 0.1824, 0.6226, 0.5034, 0.9306640625, 0.9306640625, 0.880859375, 0.1192, 0.6685, 0.1824, 0.3774, 1, 0.9526, 0.4255, 0.6226, 0.5034, 1, 0.8173828125, 0.525, 0.525, 1, 0.6226]

  - name: scalar
    source: mpmath
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 9.9
    results:
      - tensor<f32> ~ 0.9999498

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
      - tensor<2x1x3xf32> ~ [[[0.6681878, 0.7310586, 0.11920292]], [[0.50324994, 0.9308616, 0.11920292]]]

  - name: matrix_dynamic
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> ~ [[0.9999498, 0.8807971, 0.18242553], [0.8807971, 0.37754068, 0.8175745]]

  - name: matrix_dynamic_operands
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> ~ [[0.9999498, 0.8807971, 0.18242553], [0.8807971, 0.37754068, 0.8175745]]

  - name: quantized_i8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<12x!quant.uniform<i8:f32, 0.25:-3>> = [-1, -3, 0, 4, 12, -128, -9, 3, 7, 127, -13, -4]
    results:
      - tensor<12x!quant.uniform<i8:f32, 0.0625:5>> = [15, 13, 16, 19, 21, 5, 8, 18, 20, 21, 6, 12] +- 1

  - name: quantized_u8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<9x!quant.uniform<u8:f32, 0.125:128>> = [132, 128, 139, 255, 0, 117, 148, 108, 125]
    results:
      - tensor<9x!quant.uniform<u8:f32, 0.03125:130>> = [150, 146, 156, 162, 130, 136, 160, 132, 143] +- 1

  - name: quantized_i16
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<6x!quant.uniform<i16:f64, 0.01:0>> = [263, 171, -333, 13, -71, 47]
    results:
      - tensor<6x!quant.uniform<i16:f64, 0.001:0>> = [933, 847, 35, 532, 330, 615] +- 1

  - name: large_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9x17x5x7x13xf32> = reals(2401, -4, 4)
    results:
      - tensor<9x17x5x7x13xf32> ~ checksum(-31.5977102)

  - name: large_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<7x5x9x6x5x7xbf16> = reals(2101, -4, 4)
    results:
      - tensor<7x5x9x6x5x7xbf16> ~ checksum(-112.970026)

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
      - tensor<7xcomplex<f16>> ~ [(1.0498046875, 0.2349), (0.3108, 0.1103515625), (0.59375, -0.3523), (0.1136, -0.03903), (0.8681640625, -0.1454), (0.953125, 0.00564), (0.1968, 1.4482421875)]

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<bf16>]
    operands:
      - tensor<7xcomplex<bf16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<bf16>> ~ [(1.046875, 0.234375), (0.310546875, 0.1103515625), (0.59375, -0.3515625), (0.114, -0.0390625), (0.8671875, -0.1455), (0.953125, 0.00565), (0.197265625, 1.4453125)]

  - name: c1_result_shape
    breaks: logistic.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c1_result_rank
    breaks: logistic.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x1xf32>]

  - name: c1_result_element_type
    breaks: logistic.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: i1_boolean
    breaks: logistic.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_signed
    breaks: logistic.I1
    operands: [tensor<2xi32>]
    results: [tensor<2xi32>]

  - name: i1_unsigned
    breaks: logistic.I1
    operands: [tensor<2xui32>]
    results: [tensor<2xui32>]

  - name: i1_per_axis
    breaks: logistic.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: logistic
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  - name: c1_storage_type
    breaks: logistic.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i16:f32, 0.5:0>>

  - name: c1_storage_range
    breaks: logistic.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5:0>>

  - name: c1_expressed_type
    breaks: logistic.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>

  - name: c1_result_not_quantized
    breaks: logistic.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
