version: 2
op: log_plus_one
vectors:
  - name: ordinary
    source: mpmath
    types: [f4E2M1FN]
    operands:
      - tensor<7xf4E2M1FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5]
    results:
      - tensor<7xf4E2M1FN> ~ [0.5, 0.5, 1, 1, 1.5, 1.5, -0.5]

  - name: ordinary
    source: mpmath
    types: [f6E2M3FN]
    operands:
      - tensor<11xf6E2M3FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, 0.125, 0.75, -0.25, 2.5]
    results:
      - tensor<11xf6E2M3FN> ~ [0.375, 0.75, 0.875, 1.125, 1.375, 1.625, -0.75, 0.125, 0.5, -0.25, 1.25]

  - name: ordinary
    source: mpmath
    types: [f6E3M2FN]
    operands:
      - tensor<12xf6E3M2FN> = [0.5, 1, 1.5, 2, 3, 4, -0.5, 0.125, 0.75, -0.3125, 2.5, 10]
    results:
      - tensor<12xf6E3M2FN> ~ [0.375, 0.75, 0.875, 1, 1.5, 1.5, -0.75, 0.125, 0.5, -0.375, 1.25, 2.5]

  - name: ordinary
    source: mpmath
    types: [f8E3M4]
    operands:
      - tensor<13xf8E3M4> = [0.5, 1, 1.5, 2, 3, 4, -0.5, 0.09375, 0.6875, -0.296875, 2.625, 10, 0.015625]
    results:
      - tensor<13xf8E3M4> ~ [0.40625, 0.6875, 0.90625, 1.125, 1.375, 1.625, -0.6875, 0.09375, 0.53125, -0.359375, 1.3125, 2.375, 0.015625]

  - name: ordinary
    source: mpmath
    types: [f8E4M3, f8E4M3FN]
    operands:
      - tensor<13x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, 0.1015625, 0.6875, -0.3125, 2.5, 10, 0.013671875]
    results:
      - tensor<13x$T> ~ [0.40625, 0.6875, 0.9375, 1.125, 1.375, 1.625, -0.6875, 0.09375, 0.5, -0.375, 1.25, 2.5, 0.013671875]

  - name: ordinary
    source: mpmath
    types: [f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<13x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, 0.1015625, 0.6875, -0.3125, 2.5, 10, 0.0126953125]
    results:
      - tensor<13x$T> ~ [0.40625, 0.6875, 0.9375, 1.125, 1.375, 1.625, -0.6875, 0.09375, 0.5, -0.375, 1.25, 2.5, 0.0126953125]

  - name: ordinary
    source: mpmath
    types: [f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<13x$T> = [0.5, 1, 1.5, 2, 3, 4, -0.5, 0.09375, 0.75, -0.3125, 2.5, 10, 0.013671875]
    results:
      - tensor<13x$T> ~ [0.375, 0.75, 0.875, 1, 1.5, 1.5, -0.75, 0.09375, 0.5, -0.375, 1.25, 2.5, 0.013671875]

  - name: ordinary
    source: mpmath
    types: [f8E8M0FNU]
    operands:
      - tensor<7xf8E8M0FNU> = [0.5, 1, 2, 4, 0.125, 8, 0.015625]
    results:
      - tensor<7xf8E8M0FNU> ~ [0.5, 0.5, 1, 2, 0.125, 2, 0.015625]

  - name: ordinary
    source: mpmath
    types: [bf16]
    operands:
      - tensor<13xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, 0.1, 0.69921875, -0.30078125, 2.59375, 9.875, 0.013]
    results:
      - tensor<13xbf16> ~ [0.40625, 0.69140625, 0.91796875, 1.1015625, 1.3828125, 1.609375, -0.69140625, 0.0952, 0.53125, -0.357421875, 1.28125, 2.390625, 0.01294]

  - name: ordinary
    source: mpmath
    types: [f16]
    operands:
      - tensor<13xf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, 0.1, 0.7001953125, -0.3, 2.599609375, 9.8984375, 0.013]
    results:
      - tensor<13xf16> ~ [0.4055, 0.693359375, 0.9165, 1.0986328125, 1.38671875, 1.609375, -0.693359375, 0.0953, 0.531, -0.3567, 1.28125, 2.388671875, 0.01292]

  - name: ordinary
    source: mpmath
    types: [f32]
    operands:
      - tensor<13xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, 0.1, 0.7, -0.3, 2.6, 9.9, 0.013]
    results:
      - tensor<13xf32> ~ [0.4054651, 0.6931472, 0.91629076, 1.0986123, 1.3862944, 1.609438, -0.6931472, 0.09531018, 0.53062826, -0.35667497, 1.2809339, 2.3887627, 0.012916226]

  - name: ordinary
    source: mpmath
    types: [f64]
    operands:
      - tensor<13xf64> = [0.5, 1, 1.5, 2, 3, 4, -0.5, 0.1, 0.7, -0.3, 2.6, 9.9, 0.013]
    results:
      - tensor<13xf64> ~ [0.4054651081081644, 0.6931471805599453, 0.9162907318741551, 1.0986122886681098, 1.3862943611198906, 1.6094379124341003, -0.6931471805599453, 0.09531017980432487, 0.5306282510621704, -0.35667494393873234, 1.2809338454620642, 2.388762789235098, 0.012916225266546328]

  - name: ordinary
    source: mpmath
    types: [complex<f32>]
    operands:
      - tensor<7xcomplex<f32>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f32>> ~ [(1.1636388, 0.67474097), (-0.5815754, 1.1071488), (0.56971717, -0.7853982), (0.06578818, -2.782822), (0.99050075, -0.38050637), (1.3867824, 0.031239834), (0.9740699, 1.2341216)]

  - name: ordinary
    source: mpmath
    types: [complex<f64>]
    operands:
      - tensor<7xcomplex<f64>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<f64>> ~ [(1.1636388527922086, 0.6747409422235526), (-0.5815754049028404, 1.1071487177940904), (0.5697171415941824, -0.7853981633974483), (0.06578817889435963, -2.782821983319221), (0.9905007344332917, -0.3805063771123649), (1.3867824041064183, 0.031239833430268277), (0.9740699021912912, 1.2341215074081695)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FN]
    operands:
      - tensor<13xf8E4M3FN> = [0, -0.0, 1, nan, 448, -448, 0.015625, -0.015625, 0.001953125, -0.001953125, 0, -0.0, 0]
    results:
      - tensor<13xf8E4M3FN> ~ [0, -0.0, 0.6875, nan, 6, nan, 0.015625, -0.015625, 0.001953125, -0.001953125, 0, -0.0, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E4M3FNUZ]
    operands:
      - tensor<12xf8E4M3FNUZ> = [0, 1, nan, 240, -240, 0.0078125, -0.0078125, 0.0009765625, -0.000977, 0, 0, 0]
    results:
      - tensor<12xf8E4M3FNUZ> ~ [0, 0.6875, nan, 5.5, nan, 0.0078125, -0.0078125, 0.0009765625, -0.000977, 0, 0, 0]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f8E5M2]
    operands:
      - tensor<18xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 57344, -57344, 6.1e-05, -6.1e-05, 0.0009765625, -0.000977, 0, -0.0, 0, -1, inf]
    results:
      - tensor<18xf8E5M2> ~ [0, -0.0, 0.75, -inf, inf, nan, nan, 10, nan, 6.1e-05, -6.1e-05, 0.0009765625, -0.000977, 0, -0.0, 0, -inf, inf]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [bf16]
    operands:
      - tensor<18xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, -1.18e-38, 0.000999, -0.000999, 1.0e-10, -1.0e-10, 9.98e-31, -1, 1.0e+30]
    results:
      - tensor<18xbf16> ~ [0, -0.0, 0.69140625, -inf, inf, nan, nan, 88.5, nan, 1.18e-38, -1.18e-38, 0.000999, -0.000999, 1.0e-10, -1.0e-10, 9.98e-31, -inf, 69]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f16]
    operands:
      - tensor<18xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 65504, -65504, 6.104e-05, -6.104e-05, 0.001, -0.001, 0, -0.0, 0, -0.999, inf]
    results:
      - tensor<18xf16> ~ [0, -0.0, 0.693359375, -inf, inf, nan, nan, 11.09375, nan, 6.104e-05, -6.104e-05, 0.000999, -0.001001, 0, -0.0, 0, -6.9296875, inf]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - tensor<18xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.001, -0.001, 1.0e-10, -1.0e-10, 1.0e-30, -0.999, 1.0e+30]
    results:
      - tensor<18xf32> ~ [0, -0.0, 0.6931472, -inf, inf, nan, nan, 88.72284, nan, 1.1754944e-38, -1.1754944e-38, 0.0009995004, -0.0010005004, 1.0e-10, -1.0e-10, 1.0e-30, -6.9077682, 69.07755]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [f64]
    operands:
      - tensor<18xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 1.7976931348623157e+308, -1.7976931348623157e+308, 2.2250738585072014e-308, -2.2250738585072014e-308, 0.001, -0.001, 1.0e-10, -1.0e-10, 1.0e-30, -0.999, 1.0e+30]
    results:
      - tensor<18xf64> ~ [0, -0.0, 0.6931471805599453, -inf, inf, nan, nan, 709.782712893384, nan, 2.2250738585072014e-308, -2.2250738585072014e-308, 0.0009995003330835331, -0.0010005003335835335, 9.999999999500001e-11, -1.00000000005e-10, 1.0e-30, -6.907755278982136, 69.07755278982137]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f32>]
    operands:
      - tensor<9xcomplex<f32>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (9.313226e-10, 4.656613e-10), (-0.00024414062, 6.1035156e-05), (3.8029518e+30, 5.0706024e+30), (-3.8029518e+30, 1.2676506e+30), (2.3665827e-30, -3.1554436e-30)]
    results:
      - tensor<9xcomplex<f32>> ~ [(1.0986123, 0), (0.111571774, 0.4636476), (0.47049168, -0.8960554), (0.22314355, 0), (9.313226e-10, 4.656613e-10), (-0.00024416856, 6.105006e-05), (70.92416, 0.9272952), (70.46601, 2.819842), (2.3665827e-30, -3.1554436e-30)]

  - name: special_values
    source: mpmath
    tags: [special]
    types: [complex<f64>]
    operands:
      - tensor<9xcomplex<f64>> = [(2, 0), (0, 0.5), (0, -1.25), (0.25, 0), (9.313225746154785e-10, 4.656612873077393e-10), (-0.000244140625, 6.103515625e-05), (2.0090786384742512e+300, 2.6787715179656683e+300), (-2.0090786384742512e+300, 6.696928794914171e+299), (4.4796653688154506e-300, -5.972887158420601e-300)]
    results:
      - tensor<9xcomplex<f64>> ~ [(1.0986122886681098, 0), (0.11157177565710488, 0.4636476090008061), (0.4704916722322633, -0.8960553845713439), (0.22314355131420976, 0), (9.313225742902179e-10, 4.656612868740584e-10), (-0.00024416856861894084, 6.105006097421429e-05), (691.9840297501396, 0.9272952180016122), (691.5258843842025, 2.819842099193151), (4.4796653688154506e-300, -5.972887158420601e-300)]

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
      - tensor<13xtf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, 0.1, 0.7001953125, -0.3, 2.599609375, 9.8984375, 0.013]
    results:
      - tensor<13xtf32> ~ [0.4055, 0.693359375, 0.9165, 1.0986328125, 1.38671875, 1.609375, -0.693359375, 0.0953, 0.531, -0.3567, 1.28125, 2.388671875, 0.01292]

  - name: long
    source: mpmath
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [3, 0.013, 2.6, 1, 0.7, 0.013, 4, 0.5, 2.6, -0.5, 0.013, 4, 9.9, -0.3, 1, 2.6, 0.7, 0.5, 2.6, 2, 3, 0.7, -0.3, 4, 2.6, 0.013, 0.013, -0.5, 2, 0.5, 0.1, 1, 4, 2.6, 0.013, 0.1, 4, 0.7, 2.6, -0.5, 0.013, 2.6, 4, 1.5, -0.5, 0.1, -0.5, 0.5, 0.013, 2.6, 2.6, 1.5, -0.5, 0.7, 4, 4, 9.9, 2, -0.3, 0.5, 0.013, 0.013, 1, 0.1, 0.7, 9.9, 0.5]
    results:
      - tensor<67xf32> ~ [1.3862944, 0.012916226, 1.2809339, 0.6931472, 0.53062826, 0.012916226, 1.609438, 0.4054651, 1.2809339, -0.6931472, 0.012916226, 1.609438, 2.3887627, -0.35667497, 0.6931472, 1.2809339, 0.53062826, 0.4054651, 1.2809339, 1.0986123, 1.3862944, 0.53062826, -0.35667497, 1.609438, 1.2809339, 0.012916226, 0.012916226, -0.6931472, 1.0986123, 0.4054651, 0.09531018, 0.6931472, 1.609438, 1.2809339, 0.012916226, 0.09531018, 1.609438, 0.53062826, 1.2809339, -0.6931472, 0.012916226, 1.2809339, 1.609438, 0.91629076, -0.6931472, 0.09531018, -0.6931472, 0.4054651, 0.012916226, 1.2809339, 1.2809339, 0.91629076, -0.6931472, 0.53062826, 1.609438, 1.609438, 2.3887627, 1.0986123, -0.35667497, 0.4054651, 0.012916226, 0.012916226, 0.6931472, 0.09531018, 0.53062826, 2.3887627, 0.4054651]

  - name: long
    source: mpmath
    tags: [long]
    types: [f16]
    operands:
      - tensor<67xf16> = [3, 0.013, 2.599609375, 1, 0.7001953125, 0.013, 4, 0.5, 2.599609375, -0.5, 0.013, 4, 9.8984375, -0.3, 1, 2.599609375, 0.7001953125, 0.5, 2.599609375, 2, 3, 0.7001953125, -0.3, 4, 2.599609375, 0.013, 0.013, -0.5, 2, 0.5, 0.1, 1, 4, 2.599609375, 0.013, 0.1, 4, 0.7001953125, 2.599609375, -0.5, 0.013, 2.599609375, 4, 1.5, -0.5, 0.1, -0.5, 0.5, 0.013, 2.599609375, 2.599609375, 1.5, -0.5, 0.7001953125, 4, 4, 9.8984375, 2, -0.3, 0.5, 0.013, 0.013, 1, 0.1, 0.7001953125, 9.8984375, 0.5]
    results:
      - tensor<67xf16> ~ [1.38671875, 0.01292, 1.28125, 0.693359375, 0.531, 0.01292, 1.609375, 0.4055, 1.28125, -0.693359375, 0.01292, 1.609375, 2.388671875, -0.3567, 0.693359375, 1.28125, 0.531, 0.4055, 1.28125, 1.0986328125, 1.38671875, 0.531, -0.3567, 1.609375, 1.28125, 0.01292, 0.01292, -0.693359375, 1.0986328125, 0.4055, 0.0953, 0.693359375, 1.609375, 1.28125, 0.01292, 0.0953, 1.609375, 0.531, 1.28125, -0.693359375, 0.01292, 1.28125, 1.609375, 0.9165, -0.693359375, 0.0953, -0.693359375, 0.4055, 0.01292, 1.28125, 1.28125, 0.9165, -0.693359375, 0.531, 1.609375, 1.609375, 2.388671875, 1.0986328125, -0.3567, 0.4055, 0.01292, 0.01292, 0.693359375, 0.0953, 0.531, 2.388671875, 0.4055]

  - name: scalar
    source: mpmath
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 9.9
    results:
      - tensor<f32> ~ 2.3887627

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
      - tensor<2x1x3xf32> = [[[0.7, 1, 0.1]], [[0.013, -0.3, -0.5]]]
    results:
      - tensor<2x1x3xf32> ~ [[[0.53062826, 0.6931472, 0.09531018]], [[0.012916226, -0.35667497, -0.6931472]]]

  - name: matrix_dynamic
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[0.013, 1.5, -0.5], [2, 4, 1]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> ~ [[0.012916226, 0.91629076, -0.6931472], [1.0986123, 1.609438, 0.6931472]]

  - name: matrix_dynamic_operands
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[0.013, 1.5, -0.5], [2, 4, 1]]
    results:
      - tensor<2x3xf32> ~ [[0.012916226, 0.91629076, -0.6931472], [1.0986123, 1.609438, 0.6931472]]

  - name: quantized_i8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<9x!quant.uniform<i8:f32, 0.25:-3>> = [-1, -3, 0, 4, 12, 3, 7, 127, -4]
    results:
      - tensor<9x!quant.uniform<i8:f32, 0.0625:5>> = [11, 5, 14, 21, 30, 20, 25, 61, 0] +- 1

  - name: quantized_u8
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<6x!quant.uniform<u8:f32, 0.125:128>> = [132, 128, 139, 255, 148, 125]
    results:
      - tensor<6x!quant.uniform<u8:f32, 0.03125:130>> = [143, 130, 158, 220, 170, 115] +- 1

  - name: quantized_i16
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<5x!quant.uniform<i16:f64, 0.01:0>> = [263, 171, 13, -71, 47]
    results:
      - tensor<5x!quant.uniform<i16:f64, 0.001:0>> = [1289, 997, 122, -1238, 385] +- 1

  - name: large_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = reals(6201, 0.125, 8)
    results:
      - tensor<33x31x65xf32> ~ checksum(-514.177726)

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
      - tensor<7xcomplex<f16>> ~ [(1.1640625, 0.6748046875), (-0.5815, 1.107421875), (0.57, -0.78515625), (0.0658, -2.783203125), (0.9907, -0.3806), (1.38671875, 0.03123), (0.974, 1.234375)]

  - name: ordinary
    source: mpmath
    tags: [optional, newer]
    types: [complex<bf16>]
    operands:
      - tensor<7xcomplex<bf16>> = [(1.5, 2), (-0.75, 0.5), (0.25, -1.25), (-2, -0.375), (1.5, -1), (3, 0.125), (-0.125, 2.5)]
    results:
      - tensor<7xcomplex<bf16>> ~ [(1.1640625, 0.67578125), (-0.58203125, 1.109375), (0.5703125, -0.78515625), (0.0659, -2.78125), (0.9921875, -0.380859375), (1.390625, 0.03125), (0.97265625, 1.234375)]

  - name: c1_result_shape
    breaks: log_plus_one.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c1_result_rank
    breaks: log_plus_one.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3x1xf32>]

  - name: c1_result_element_type
    breaks: log_plus_one.C1
    operands: [tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: i1_boolean
    breaks: log_plus_one.I1
    operands: [tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_signed
    breaks: log_plus_one.I1
    operands: [tensor<2xi32>]
    results: [tensor<2xi32>]

  - name: i1_unsigned
    breaks: log_plus_one.I1
    operands: [tensor<2xui32>]
    results: [tensor<2xui32>]

  - name: i1_per_axis
    breaks: log_plus_one.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: log_plus_one
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  - name: c1_storage_type
    breaks: log_plus_one.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i16:f32, 0.5:0>>

  - name: c1_storage_range
    breaks: log_plus_one.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5:0>>

  - name: c1_expressed_type
    breaks: log_plus_one.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>

  - name: c1_result_not_quantized
    breaks: log_plus_one.C1
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
