version: 2
op: select
vectors:
  - name: ordinary
    source: formula
    types: [i2]
    operands:
      - tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3xi2> = [[0, 0, 1], [-1, -1, -2]]
      - tensor<2x3xi2> = [[-2, 0, -2], [-1, 1, -1]]
    results:
      - tensor<2x3xi2> = [[0, 0, -2], [-1, -1, -1]]

  - name: ordinary
    source: formula
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3x$T> = [[0, 2, 3], [6, 1, 4]]
      - tensor<2x3x$T> = [[0, 4, 2], [3, 6, 1]]
    results:
      - tensor<2x3x$T> = [[0, 4, 2], [6, 1, 1]]

  - name: ordinary
    source: formula
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3x$T> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3x$T> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3x$T> = [[6, 22, 20], [5, 1, 25]]

  - name: ordinary
    source: formula
    types: [ui2]
    operands:
      - tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3xui2> = [[2, 2, 3], [1, 1, 0]]
      - tensor<2x3xui2> = [[0, 2, 0], [1, 3, 1]]
    results:
      - tensor<2x3xui2> = [[2, 2, 0], [1, 1, 1]]

  - name: ordinary
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3xf8E8M0FNU> = [[2, 4, 8], [1, 2, 16]]
      - tensor<2x3xf8E8M0FNU> = [[16, 4, 1], [2, 8, 1]]
    results:
      - tensor<2x3xf8E8M0FNU> = [[2, 4, 1], [1, 2, 1]]

  - name: ordinary
    source: formula
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3x$T> = [[(6, -6.5), (2, -2.5), (3, -3.5)], [(5, -5.5), (1, -1.5), (4, -4.5)]]
      - tensor<2x3x$T> = [[(24, -24.5), (22, -22.5), (20, -20.5)], [(21, -21.5), (23, -23.5), (25, -25.5)]]
    results:
      - tensor<2x3x$T> = [[(6, -6.5), (22, -22.5), (20, -20.5)], [(5, -5.5), (1, -1.5), (25, -25.5)]]

  - name: ordinary
    source: formula
    types: [i1]
    operands:
      - tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3xi1> = [[0, 0, 1], [1, 1, 0]]
      - tensor<2x3xi1> = [[0, 0, 0], [1, 1, 1]]
    results:
      - tensor<2x3xi1> = [[0, 0, 0], [1, 1, 1]]

  - name: ordinary
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3xtf32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xtf32> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3xtf32> = [[6, 22, 20], [5, 1, 25]]

  - name: ordinary_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 22, 20], [5, 1, 25]]

  - name: scalar_true
    source: formula
    types: [i8, i64, bf16, f32]
    operands:
      - tensor<i1> = 1
      - tensor<2x3x$T> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3x$T> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3x$T> = [[6, 2, 3], [5, 1, 4]]

  - name: scalar_false
    source: formula
    types: [i8, i64, bf16, f32]
    operands:
      - tensor<i1> = 0
      - tensor<2x3x$T> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3x$T> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3x$T> = [[24, 22, 20], [21, 23, 25]]

  - name: long
    source: formula
    tags: [long]
    types: [i8, i64, bf16, f32]
    operands:
      - tensor<67xi1> = [0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0]
      - tensor<67x$T> = [7, 6, 48, 2, 57, 28, 29, 13, 34, 3, 35, 60, 38, 44, 8, 65, 59, 42, 33, 5, 16, 37, 41, 47, 51, 26, 22, 62, 30, 20, 53, 1, 15, 21, 39, 10, 14, 52, 25, 36, 58, 61, 43, 50, 55, 19, 11, 66, 12, 49, 27, 32, 24, 18, 40, 56, 17, 23, 54, 4, 45, 31, 67, 64, 63, 46, 9]
      - tensor<67x$T> = [59, 76, 55, 41, 36, 52, 74, 34, 51, 24, 61, 48, 82, 75, 63, 29, 22, 84, 45, 40, 27, 46, 62, 42, 66, 81, 38, 33, 58, 56, 35, 20, 53, 31, 43, 83, 21, 49, 28, 30, 23, 69, 85, 54, 57, 70, 77, 71, 44, 39, 78, 67, 37, 25, 47, 65, 73, 50, 72, 26, 86, 60, 79, 32, 64, 68, 80]
    results:
      - tensor<67x$T> = [59, 6, 55, 2, 36, 52, 74, 34, 51, 24, 61, 60, 38, 44, 63, 29, 22, 84, 45, 5, 16, 46, 41, 42, 51, 81, 38, 33, 58, 20, 35, 1, 15, 21, 39, 83, 21, 52, 28, 30, 23, 61, 43, 54, 55, 19, 11, 66, 12, 49, 27, 32, 24, 25, 40, 56, 73, 50, 72, 26, 45, 31, 79, 64, 63, 46, 80]

  - name: scalar
    source: formula
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<i1> = 0
      - tensor<f32> = 1
      - tensor<f32> = 20
    results:
      - tensor<f32> = 20

  - name: empty
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x2xi1> = []
      - tensor<0x2xf32> = []
      - tensor<0x2xf32> = []
    results:
      - tensor<0x2xf32> = []

  - name: matrix_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xi1> as tensor<?x?xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xf32> as tensor<?x?xf32> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 22, 20], [5, 1, 25]]

  - name: scalar_pred_dynamic_operands
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<i1> = 1
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xf32> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]

  - name: unselected_nan_stays_out
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3xf32> = [[-0.0, nan, inf], [nan, 1, -inf]]
      - tensor<2x3xf32> = [[nan, -0.0, 2], [inf, nan, 0]]
    results:
      - tensor<2x3xf32> = [[-0.0, -0.0, 2], [nan, 1, 0]]

  - name: requantized
    source: formula
    tags: [optional, dialect, quantized]
    operands:
      - tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:1>> = [[1, -3, -3], [3, -1, -3]]
      - tensor<2x3x!quant.uniform<i8:f32, 0.25:2>> = [[1, 2, -1], [2, -2, 3]]
    results:
      - tensor<2x3x!quant.uniform<i8:f32, 0.125:-5>> = [[-5, -5, -11], [3, -13, -3]]

  - name: large_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xi1> = integers(3001, 0, 1)
      - tensor<65539xf32> = integers(3002, -7, 7)
      - tensor<65539xf32> = integers(3003, -7, 7)
    results:
      - tensor<65539xf32> = digest(e72f22fbf67915a4)

  - name: large_257x259
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<257x259xi1> = integers(1001, 0, 1)
      - tensor<257x259xi32> = integers(1002, -7, 7)
      - tensor<257x259xi32> = integers(1003, -7, 7)
    results:
      - tensor<257x259xi32> = digest(7f1031e205621c43)

  - name: large_33x31x65
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<33x31x65xi1> = integers(6201, 0, 1)
      - tensor<33x31x65xbf16> = integers(6202, -7, 7)
      - tensor<33x31x65xbf16> = integers(6203, -7, 7)
    results:
      - tensor<33x31x65xbf16> = digest(f099726e0025dc99)

  - name: large_17x15x17x19
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<17x15x17x19xi1> = integers(9801, 0, 1)
      - tensor<17x15x17x19xi8> = integers(9802, -7, 7)
      - tensor<17x15x17x19xi8> = integers(9803, -7, 7)
    results:
      - tensor<17x15x17x19xi8> = digest(4b1979886dd4c358)

  - name: ordinary
    source: formula
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3xf8E5M3FNU> = [[0, 2, 3], [6, 1, 4]]
      - tensor<2x3xf8E5M3FNU> = [[0, 4, 2], [3, 6, 1]]
    results:
      - tensor<2x3xf8E5M3FNU> = [[0, 4, 2], [6, 1, 1]]

  - name: ordinary
    source: formula
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3x$T> = [[(6, -6.5), (2, -2.5), (3, -3.5)], [(5, -5.5), (1, -1.5), (4, -4.5)]]
      - tensor<2x3x$T> = [[(24, -24.5), (22, -22.5), (20, -20.5)], [(21, -21.5), (23, -23.5), (25, -25.5)]]
    results:
      - tensor<2x3x$T> = [[(6, -6.5), (22, -22.5), (20, -20.5)], [(5, -5.5), (1, -1.5), (25, -25.5)]]

  - name: scalar
    source: formula
    tags: [optional, newer, scalar]
    types: [f8E5M3FNU]
    operands:
      - tensor<i1> = 0
      - tensor<f8E5M3FNU> = 1
      - tensor<f8E5M3FNU> = 20
    results:
      - tensor<f8E5M3FNU> = 20

  - name: i1_pred_not_boolean
    breaks: select.I1
    operands: [tensor<2x3xi32>, tensor<2x3xf32>, tensor<2x3xf32>]
    results: [tensor<2x3xf32>]

  - name: c1_pred_shape
    breaks: select.C1
    operands: [tensor<2x4xi1>, tensor<2x3xf32>, tensor<2x3xf32>]
    results: [tensor<2x3xf32>]

  - name: c1_pred_of_one_element
    breaks: select.C1
    operands: [tensor<1xi1>, tensor<2x3xf32>, tensor<2x3xf32>]
    results: [tensor<2x3xf32>]

  - name: c2_on_false_shape
    breaks: select.C2
    operands: [tensor<i1>, tensor<2x3xf32>, tensor<3x2xf32>]
    results: [tensor<2x3xf32>]

  - name: c2_on_false_element_type
    breaks: select.C2
    operands: [tensor<i1>, tensor<2x3xf32>, tensor<2x3xf64>]
    results: [tensor<2x3xf32>]

  - name: c2_result_shape
    breaks: select.C2
    operands: [tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c2_result_element_type
    breaks: select.C2
    operands: [tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: i2_per_axis
    breaks: select.I2
    also: [select.I3]
    operands:
      - tensor<i1>
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: i3_per_axis
    breaks: select.I3
    also: [select.C2]
    operands:
      - tensor<i1>
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>>
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>>

  # Add vectors below this line. The generators rewrite everything above it.
