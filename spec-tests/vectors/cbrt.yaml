version: 2
op: cbrt
vectors:
  - name: ordinary
    source: mpmath
    types: [f4E2M1FN]
    operands:
      - tensor<10xf4E2M1FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, -6]
    results:
      - tensor<10xf4E2M1FN> ~ [1, 1, 1, 1.5, 1.5, 1.5, -1, -1, -1.5, -2]

  - name: ordinary
    source: mpmath
    types: [f6E2M3FN]
    operands:
      - tensor<14xf6E2M3FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.125, 0.75, -0.25, 2.5, -5.5]
    results:
      - tensor<14xf6E2M3FN> ~ [0.75, 1, 1.125, 1.25, 1.5, 1.625, -0.75, -1.125, -1.25, 0.5, 0.875, -0.625, 1.375, -1.75]

  - name: ordinary
    source: mpmath
    types: [f6E3M2FN]
    operands:
      - tensor<15xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.125, 0.75, -0.3125, 2.5, -5, 10]
    results:
      - tensor<15xf6E3M2FN> ~ [0.75, 1, 1.25, 1.25, 1.5, 1.5, -0.75, -1.25, -1.25, 0.5, 0.875, -0.625, 1.25, -1.75, 2]

  - name: ordinary
    source: mpmath
    types: [f8E3M4]
    operands:
      - tensor<16xf8E3M4> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.09375, 0.6875, -0.296875, 2.625, -5.25, 10, 0.015625]
    results:
      - tensor<16xf8E3M4> ~ [0.78125, 1, 1.125, 1.25, 1.4375, 1.5625, -0.78125, -1.125, -1.25, 0.453125, 0.875, -0.65625, 1.375, -1.75, 2.125, 0.25]

  - name: ordinary
    source: mpmath
    types: [f8E4M3, f8E4M3FN]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 10, 0.013671875]
    results:
      - tensor<16x$T> ~ [0.8125, 1, 1.125, 1.25, 1.5, 1.625, -0.8125, -1.125, -1.25, 0.46875, 0.875, -0.6875, 1.375, -1.75, 2.25, 0.234375]

  - name: ordinary
    source: mpmath
    types: [f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1015625, 0.6875, -0.3125, 2.5, -5.5, 10, 0.0126953125]
    results:
      - tensor<16x$T> ~ [0.8125, 1, 1.125, 1.25, 1.5, 1.625, -0.8125, -1.125, -1.25, 0.46875, 0.875, -0.6875, 1.375, -1.75, 2.25, 0.234375]

  - name: ordinary
    source: mpmath
    types: [f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<16x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.09375, 0.75, -0.3125, 2.5, -5, 10, 0.013671875]
    results:
      - tensor<16x$T> ~ [0.75, 1, 1.25, 1.25, 1.5, 1.5, -0.75, -1.25, -1.25, 0.4375, 0.875, -0.625, 1.25, -1.75, 2, 0.25]

  - name: ordinary
    source: mpmath
    types: [f8E8M0FNU]
    operands:
      - tensor<7xf8E8M0FNU> = [0.5, 1, 2, 4, 0.125, 8, 0.015625]
    results:
      - tensor<7xf8E8M0FNU> ~ [1, 1, 1, 2, 0.5, 2, 0.25]

  - name: ordinary
    source: mpmath
    types: [bf16]
    operands:
      - tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> ~ [0.79296875, 1, 1.1484375, 1.2578125, 1.4453125, 1.5859375, -0.79296875, -1.1484375, -1.2578125, 0.46484375, 0.88671875, -0.671875, 1.375, -1.7421875, 2.140625, 0.2353515625]

  - name: ordinary
    source: mpmath
    types: [f16]
    operands:
      - tensor<16xf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xf16> ~ [0.7935, 1, 1.14453125, 1.259765625, 1.4423828125, 1.5869140625, -0.7935, -1.14453125, -1.259765625, 0.464, 0.888, -0.6694, 1.375, -1.743, 2.146484375, 0.2351]

  - name: ordinary
    source: mpmath
    types: [f32]
    operands:
      - tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> ~ [0.7937005, 1, 1.1447142, 1.2599211, 1.4422495, 1.587401, -0.7937005, -1.1447142, -1.2599211, 0.4641589, 0.887904, -0.66943294, 1.3750689, -1.7435135, 2.1472292, 0.23513347]

  - name: ordinary
    source: mpmath
    types: [f64]
    operands:
      - tensor<16xf64> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf64> ~ [0.7937005259840998, 1, 1.1447142425533319, 1.2599210498948732, 1.4422495703074083, 1.5874010519681996, -0.7937005259840998, -1.1447142425533319, -1.2599210498948732, 0.4641588833612779, 0.8879040017426006, -0.6694329500821695, 1.375068867074141, -1.7435134012651283, 2.1472291690189413, 0.23513346877207575]

  - name: ordinary
    source: mpmath
    types: [complex<f32>]
    operands:
      - tensor<7xcomplex<f32>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f32>> ~ [(1.2928883, 0.41286278), (0.63666517, 0.7264883), (0.9726301, -0.47922653), (0.7001486, -1.0562109), (1.1937625, -0.23702145), (1.4425277, 0.02002481), (1.1643987, 0.6983733)]

  - name: ordinary
    source: mpmath
    types: [complex<f64>]
    operands:
      - tensor<7xcomplex<f64>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f64>> ~ [(1.2928882695134691, 0.41286277608263533), (0.6366651614857441, 0.7264883077893569), (0.9726300762283349, -0.4792265421243301), (0.7001486084355245, -1.056210915606533), (1.19376248323137, -0.23702145015369022), (1.4425276033157288, 0.020024809406029305), (1.164398654396077, 0.6983732946507248)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FN]
    operands:
      - tensor<16xf8E4M3FN> = [0, -0.0, 1, -1, nan, 448, -448, 0.015625, -0.015625, 0, 0.001953125, 0.875, 1.125, 28, 64, -28]
    results:
      - tensor<16xf8E4M3FN> ~ [0, -0.0, 1, -1, nan, 7.5, -7.5, 0.25, -0.25, 0, 0.125, 0.9375, 1, 3, 4, -3]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FNUZ]
    operands:
      - tensor<15xf8E4M3FNUZ> = [0, 1, -1, nan, 240, -240, 0.0078125, -0.0078125, 0, 0.0009765625, 0.875, 1.125, 28, 64, -28]
    results:
      - tensor<15xf8E4M3FNUZ> ~ [0, 1, -1, nan, 6, -6, 0.203125, -0.203125, 0, 0.1015625, 0.9375, 1, 3, 4, -3]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E5M2]
    operands:
      - tensor<21xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 57344, -57344, 6.1e-05, -6.1e-05, 0, 0.0009765625, 0.875, 1, 28, 64, -28, 1024, inf, inf]
    results:
      - tensor<21xf8E5M2> ~ [0, -0.0, 1, -1, inf, -inf, nan, 40, -40, 0.0390625, -0.0390625, 0, 0.09375, 1, 1, 3, 4, -3, 10, inf, inf]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [bf16]
    operands:
      - tensor<21xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38, 9.98e-31, 0.000999, 0.8984375, 1.1015625, 27, 64, -27, 1000, 9999220736, 1.0e+30]
    results:
      - tensor<21xbf16> ~ [0, -0.0, 1, -1, inf, -inf, nan, 6980000000000, -6980000000000, 2.27e-13, -2.27e-13, 1.0e-10, 0.1, 0.96484375, 1.03125, 3, 4, -3, 10, 2160, 9999220736]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f16]
    operands:
      - tensor<21xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 6.104e-05, -6.104e-05, 0, 0.001, 0.9, 1.099609375, 27, 64, -27, 1000, inf, inf]
    results:
      - tensor<21xf16> ~ [0, -0.0, 1, -1, inf, -inf, nan, 40.3125, -40.3125, 0.03937, -0.03937, 0, 0.10004, 0.9653, 1.0322265625, 3, 4, -3, 10, inf, inf]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - tensor<21xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 1.0e-30, 0.001, 0.9, 1.1, 27, 64, -27, 1000, 10000000000, 1.0e+30]
    results:
      - tensor<21xf32> ~ [0, -0.0, 1, -1, inf, -inf, nan, 6981463600000, -6981463600000, 2.2737368e-13, -2.2737368e-13, 1.0e-10, 0.1, 0.9654894, 1.0322801, 3, 4, -3, 10, 2154.4346, 10000000000]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f64]
    operands:
      - tensor<21xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308, 1.0e-30, 0.001, 0.9, 1.1, 27, 64, -27, 1000, 10000000000, 1.0e+30]
    results:
      - tensor<21xf64> ~ [0, -0.0, 1, -1, inf, -inf, nan, 5.643803094122362e+102, -5.643803094122362e+102, 2.812644285236262e-103, -2.812644285236262e-103, 1.0e-10, 0.1, 0.9654893846056297, 1.0322801154563672, 3, 4, -3, 10, 2154.4346900318837, 10000000000]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f32>]
    operands:
      - tensor<4xcomplex<f32>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0)]
    results:
      - tensor<4xcomplex<f32>> ~ [(1.2599211, 0), (0.6873648, 0.39685026), (0.93289757, -0.5386087), (0.62996054, 0)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f64>]
    operands:
      - tensor<4xcomplex<f64>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0)]
    results:
      - tensor<4xcomplex<f64>> ~ [(1.2599210498948732, 0), (0.6873648184993013, 0.3968502629920499), (0.932897586181032, -0.538608672507971), (0.6299605249474366, 0)]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f16]
    operands:
      - tensor<3xf16> = [5.96e-08, -1.79e-07, 6.1e-05]
    results:
      - tensor<3xf16> ~ [0.00390625, -0.005634, 0.03937]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f32]
    operands:
      - tensor<3xf32> = [1.4e-45, -4.2e-45, 1.1754942e-38]
    results:
      - tensor<3xf32> ~ [1.1190347e-15, -1.6139273e-15, 2.2737366e-13]

  - name: subnormals
    source: mpmath
    tags: [optional, subnormal]
    types: [f64]
    operands:
      - tensor<3xf64> = [5.0e-324, -1.5e-323, 2.225073858507201e-308]
    results:
      - tensor<3xf64> ~ [1.7031839360032603e-108, -2.4564162998551826e-108, 2.8126442852362615e-103]

  - name: ordinary
    source: mpmath
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<16xtf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7001953125, -0.3, 2.599609375, -5.30078125, 9.8984375, 0.013]
    results:
      - tensor<16xtf32> ~ [0.7935, 1, 1.14453125, 1.259765625, 1.4423828125, 1.5869140625, -0.7935, -1.14453125, -1.259765625, 0.464, 0.888, -0.6694, 1.375, -1.743, 2.146484375, 0.2351]

  - name: long
    source: mpmath
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [4, 9.9, 2.6, 1, 0.7, 0.013, -0.5, 0.5, 2.6, -2, 0.013, -1.5, 9.9, 2.6, 1.5, 2.6, 0.7, 0.5, 2.6, 3, 4, 0.7, -0.3, -0.5, -5.3, 0.013, 9.9, -2, 3, 0.5, 0.1, 1, -1.5, -5.3, 0.013, 0.1, -0.5, 0.7, 2.6, -2, 0.013, -5.3, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.6, 2.6, 2, -2, 0.7, -1.5, -0.5, 9.9, 3, -0.3, 0.5, 0.013, 9.9, 1.5, 0.1, 0.1, 9.9, 0.5]
    results:
      - tensor<67xf32> ~ [1.587401, 2.1472292, 1.3750689, 1, 0.887904, 0.23513347, -0.7937005, 0.7937005, 1.3750689, -1.2599211, 0.23513347, -1.1447142, 2.1472292, 1.3750689, 1.1447142, 1.3750689, 0.887904, 0.7937005, 1.3750689, 1.4422495, 1.587401, 0.887904, -0.66943294, -0.7937005, -1.7435135, 0.23513347, 2.1472292, -1.2599211, 1.4422495, 0.7937005, 0.4641589, 1, -1.1447142, -1.7435135, 0.23513347, 0.4641589, -0.7937005, 0.887904, 1.3750689, -1.2599211, 0.23513347, -1.7435135, -0.7937005, 1.1447142, -1.1447142, 0.4641589, -1.1447142, 0.7937005, 0.23513347, 1.3750689, 1.3750689, 1.2599211, -1.2599211, 0.887904, -1.1447142, -0.7937005, 2.1472292, 1.4422495, -0.66943294, 0.7937005, 0.23513347, 2.1472292, 1.1447142, 0.4641589, 0.4641589, 2.1472292, 0.7937005]

  - name: long
    source: mpmath
    tags: [long]
    types: [f16]
    operands:
      - tensor<67xf16> = [4, 9.8984375, 2.599609375, 1, 0.7001953125, 0.013, -0.5, 0.5, 2.599609375, -2, 0.013, -1.5, 9.8984375, 2.599609375, 1.5, 2.599609375, 0.7001953125, 0.5, 2.599609375, 3, 4, 0.7001953125, -0.3, -0.5, -5.30078125, 0.013, 9.8984375, -2, 3, 0.5, 0.1, 1, -1.5, -5.30078125, 0.013, 0.1, -0.5, 0.7001953125, 2.599609375, -2, 0.013, -5.30078125, -0.5, 1.5, -1.5, 0.1, -1.5, 0.5, 0.013, 2.599609375, 2.599609375, 2, -2, 0.7001953125, -1.5, -0.5, 9.8984375, 3, -0.3, 0.5, 0.013, 9.8984375, 1.5, 0.1, 0.1, 9.8984375, 0.5]
    results:
      - tensor<67xf16> ~ [1.5869140625, 2.146484375, 1.375, 1, 0.888, 0.2351, -0.7935, 0.7935, 1.375, -1.259765625, 0.2351, -1.14453125, 2.146484375, 1.375, 1.14453125, 1.375, 0.888, 0.7935, 1.375, 1.4423828125, 1.5869140625, 0.888, -0.6694, -0.7935, -1.743, 0.2351, 2.146484375, -1.259765625, 1.4423828125, 0.7935, 0.464, 1, -1.14453125, -1.743, 0.2351, 0.464, -0.7935, 0.888, 1.375, -1.259765625, 0.2351, -1.743, -0.7935, 1.14453125, -1.14453125, 0.464, -1.14453125, 0.7935, 0.2351, 1.375, 1.375, 1.259765625, -1.259765625, 0.888, -1.14453125, -0.7935, 2.146484375, 1.4423828125, -0.6694, 0.7935, 0.2351, 2.146484375, 1.14453125, 0.464, 0.464, 2.146484375, 0.7935]

  - name: scalar
    source: mpmath
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 9.9
    results:
      - tensor<f32> ~ 2.1472292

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
      - tensor<2x1x3xf32> ~ [[[0.887904, 1, -1.2599211]], [[0.23513347, 1.3750689, -1.2599211]]]

  - name: matrix_dynamic
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> ~ [[2.1472292, 1.2599211, -1.1447142], [1.2599211, -0.7937005, 1.1447142]]

  - name: matrix_dynamic_operands
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[9.9, 2, -1.5], [2, -0.5, 1.5]]
    results:
      - tensor<2x3xf32> ~ [[2.1472292, 1.2599211, -1.1447142], [1.2599211, -0.7937005, 1.1447142]]

  - name: quantized_i8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<12x!quant.uniform<i8:f32, 0.25:-3>> = [-1, -3, 0, 4, 12, -128, -9, 3, 7, 127, -13, -4]
    results:
      - tensor<12x!quant.uniform<i8:f32, 0.0625:5>> = [18, 5, 20, 24, 30, -45, -13, 23, 27, 56, -17, -5] +- 1

  - name: quantized_u8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<9x!quant.uniform<u8:f32, 0.125:128>> = [132, 128, 139, 255, 0, 117, 148, 108, 125]
    results:
      - tensor<9x!quant.uniform<u8:f32, 0.03125:130>> = [155, 130, 166, 210, 49, 94, 173, 87, 107] +- 1

  - name: quantized_i16
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<6x!quant.uniform<i16:f64, 0.01:0>> = [263, 171, -333, 13, -71, 47]
    results:
      - tensor<6x!quant.uniform<i16:f64, 0.001:0>> = [1380, 1196, -1493, 507, -892, 777] +- 1

  - name: large_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x65xf32> = reals(4601, -4, 4)
    results:
      - tensor<1025x65xf32> ~ checksum(131.976098)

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
      - tensor<7xcomplex<f16>> ~ [(1.29296875, 0.4128), (0.63671875, 0.7265625), (0.97265625, -0.4792), (0.7001953125, -1.056640625), (1.193359375, -0.237), (1.4423828125, 0.02002), (1.1640625, 0.6982421875)]

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<bf16>]
    operands:
      - tensor<7xcomplex<bf16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<bf16>> ~ [(1.2890625, 0.412109375), (0.63671875, 0.7265625), (0.97265625, -0.478515625), (0.69921875, -1.0546875), (1.1953125, -0.237), (1.4453125, 0.02), (1.1640625, 0.69921875)]

  - name: c1_result_shape
    breaks: cbrt.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c1_result_rank
    breaks: cbrt.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x1xf32>]

  - name: c1_result_element_type
    breaks: cbrt.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: i1_boolean
    breaks: cbrt.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_signed
    breaks: cbrt.I1
    operands: [tensor<2xi32>]
    results: [tensor<2xi32>]

  - name: i1_unsigned
    breaks: cbrt.I1
    operands: [tensor<2xui32>]
    results: [tensor<2xui32>]

  - name: i1_per_axis
    breaks: cbrt.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: cbrt
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  - name: c1_storage_type
    breaks: cbrt.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i16:f32, 0.5:0>>

  - name: c1_storage_range
    breaks: cbrt.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5:0>>

  - name: c1_expressed_type
    breaks: cbrt.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>

  - name: c1_result_not_quantized
    breaks: cbrt.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
