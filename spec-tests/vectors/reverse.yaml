version: 2
op: reverse
vectors:
  - name: columns
    source: numpy
    types: [i2]
    operands:
      - tensor<2x3xi2> = [[0, -1, -1], [1, 0, -2]]
    attributes:
      dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3xi2> = [[-1, -1, 0], [-2, 0, 1]]

  - name: columns
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x3x$T> = [[0, 6, 1], [3, 2, 4]]
    attributes:
      dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3x$T> = [[1, 6, 0], [4, 2, 3]]

  - name: columns
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<2x3x$T> = [[6, 5, 1], [3, 2, 4]]
    attributes:
      dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3x$T> = [[1, 5, 6], [4, 2, 3]]

  - name: columns
    source: numpy
    types: [ui2]
    operands:
      - tensor<2x3xui2> = [[2, 1, 1], [3, 2, 0]]
    attributes:
      dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3xui2> = [[1, 1, 2], [0, 2, 3]]

  - name: columns
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<2x3xf8E8M0FNU> = [[2, 1, 2], [8, 4, 16]]
    attributes:
      dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3xf8E8M0FNU> = [[2, 1, 2], [16, 4, 8]]

  - name: columns
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<2x3x$T> = [[(6, -6.5), (5, -5.5), (1, -1.5)], [(3, -3.5), (2, -2.5), (4, -4.5)]]
    attributes:
      dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3x$T> = [[(1, -1.5), (5, -5.5), (6, -6.5)], [(4, -4.5), (2, -2.5), (3, -3.5)]]

  - name: columns
    source: numpy
    types: [i1]
    operands:
      - tensor<2x3xi1> = [[0, 1, 1], [1, 0, 0]]
    attributes:
      dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3xi1> = [[1, 1, 0], [0, 0, 1]]

  - name: columns
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x3xtf32> = [[6, 5, 1], [3, 2, 4]]
    attributes:
      dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3xtf32> = [[1, 5, 6], [4, 2, 3]]

  - name: columns_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5, 1], [3, 2, 4]]
    attributes:
      dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[1, 5, 6], [4, 2, 3]]

  - name: along_none
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimensions: 'array<i64>'
    results:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]

  - name: along_0
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimensions: 'array<i64: 0>'
    results:
      - tensor<2x3x4xf32> = [[[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]], [[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]]]

  - name: along_1
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3x4xf32> = [[[15, 19, 11, 1], [24, 16, 7, 9], [22, 6, 17, 5]], [[14, 20, 2, 4], [21, 13, 23, 12], [3, 8, 10, 18]]]

  - name: along_2
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimensions: 'array<i64: 2>'
    results:
      - tensor<2x3x4xf32> = [[[5, 17, 6, 22], [9, 7, 16, 24], [1, 11, 19, 15]], [[18, 10, 8, 3], [12, 23, 13, 21], [4, 2, 20, 14]]]

  - name: along_20
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimensions: 'array<i64: 2, 0>'
    results:
      - tensor<2x3x4xf32> = [[[18, 10, 8, 3], [12, 23, 13, 21], [4, 2, 20, 14]], [[5, 17, 6, 22], [9, 7, 16, 24], [1, 11, 19, 15]]]

  - name: along_01
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<2x3x4xf32> = [[[14, 20, 2, 4], [21, 13, 23, 12], [3, 8, 10, 18]], [[15, 19, 11, 1], [24, 16, 7, 9], [22, 6, 17, 5]]]

  - name: along_120
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimensions: 'array<i64: 1, 2, 0>'
    results:
      - tensor<2x3x4xf32> = [[[4, 2, 20, 14], [12, 23, 13, 21], [18, 10, 8, 3]], [[1, 11, 19, 15], [9, 7, 16, 24], [5, 17, 6, 22]]]

  - name: long
    source: numpy
    tags: [long]
    types: [i8, bf16, f32, f64]
    operands:
      - tensor<67x$T> = [37, 28, 22, 6, 27, 17, 5, 31, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 41, 15, 19, 59, 44, 11, 36, 1, 3, 63, 8, 58, 57, 10, 39, 18, 42, 62, 53, 50, 34, 25, 38, 43, 30, 21, 64, 32, 55, 47, 61, 33, 13, 45, 52, 35, 23, 12, 14, 20, 66, 48, 2, 49, 4, 65, 56, 46, 51]
    attributes:
      dimensions: 'array<i64: 0>'
    results:
      - tensor<67x$T> = [51, 46, 56, 65, 4, 49, 2, 48, 66, 20, 14, 12, 23, 35, 52, 45, 13, 33, 61, 47, 55, 32, 64, 21, 30, 43, 38, 25, 34, 50, 53, 62, 42, 18, 39, 10, 57, 58, 8, 63, 3, 1, 36, 11, 44, 59, 19, 15, 41, 9, 40, 7, 29, 54, 26, 67, 60, 16, 24, 31, 5, 17, 27, 6, 22, 28, 37]

  - name: long
    source: numpy
    tags: [long]
    types: [complex<f64>]
    operands:
      - tensor<67xcomplex<f64>> = [(37, -37.5), (28, -28.5), (22, -22.5), (6, -6.5), (27, -27.5), (17, -17.5), (5, -5.5), (31, -31.5), (24, -24.5), (16, -16.5), (60, -60.5), (67, -67.5), (26, -26.5), (54, -54.5), (29, -29.5), (7, -7.5), (40, -40.5), (9, -9.5), (41, -41.5), (15, -15.5), (19, -19.5), (59, -59.5), (44, -44.5), (11, -11.5), (36, -36.5), (1, -1.5), (3, -3.5), (63, -63.5), (8, -8.5), (58, -58.5), (57, -57.5), (10, -10.5), (39, -39.5), (18, -18.5), (42, -42.5), (62, -62.5), (53, -53.5), (50, -50.5), (34, -34.5), (25, -25.5), (38, -38.5), (43, -43.5), (30, -30.5), (21, -21.5), (64, -64.5), (32, -32.5), (55, -55.5), (47, -47.5), (61, -61.5), (33, -33.5), (13, -13.5), (45, -45.5), (52, -52.5), (35, -35.5), (23, -23.5), (12, -12.5), (14, -14.5), (20, -20.5), (66, -66.5), (48, -48.5), (2, -2.5), (49, -49.5), (4, -4.5), (65, -65.5), (56, -56.5), (46, -46.5), (51, -51.5)]
    attributes:
      dimensions: 'array<i64: 0>'
    results:
      - tensor<67xcomplex<f64>> = [(51, -51.5), (46, -46.5), (56, -56.5), (65, -65.5), (4, -4.5), (49, -49.5), (2, -2.5), (48, -48.5), (66, -66.5), (20, -20.5), (14, -14.5), (12, -12.5), (23, -23.5), (35, -35.5), (52, -52.5), (45, -45.5), (13, -13.5), (33, -33.5), (61, -61.5), (47, -47.5), (55, -55.5), (32, -32.5), (64, -64.5), (21, -21.5), (30, -30.5), (43, -43.5), (38, -38.5), (25, -25.5), (34, -34.5), (50, -50.5), (53, -53.5), (62, -62.5), (42, -42.5), (18, -18.5), (39, -39.5), (10, -10.5), (57, -57.5), (58, -58.5), (8, -8.5), (63, -63.5), (3, -3.5), (1, -1.5), (36, -36.5), (11, -11.5), (44, -44.5), (59, -59.5), (19, -19.5), (15, -15.5), (41, -41.5), (9, -9.5), (40, -40.5), (7, -7.5), (29, -29.5), (54, -54.5), (26, -26.5), (67, -67.5), (60, -60.5), (16, -16.5), (24, -24.5), (31, -31.5), (5, -5.5), (17, -17.5), (27, -27.5), (6, -6.5), (22, -22.5), (28, -28.5), (37, -37.5)]

  - name: scalar
    source: numpy
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 2
    attributes:
      dimensions: 'array<i64>'
    results:
      - tensor<f32> = 2

  - name: empty
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x2xf32> = []
    attributes:
      dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<0x2xf32> = []

  - name: special_values
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<2x6xf32> = [[0, -0.0, 1, -1, inf, -inf], [nan, 3.402823466e+38, -3.402823466e+38, 1.4e-45, -4.2e-45, 1.1754942e-38]]
    attributes:
      dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<2x6xf32> = [[1.1754942e-38, -4.2e-45, 1.4e-45, -3.402823466e+38, 3.402823466e+38, nan], [-inf, inf, -1, 1, -0.0, 0]]

  - name: rows_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<3x2xf32> as tensor<?x?xf32> = [[6, 5], [1, 3], [2, 4]]
    attributes:
      dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2xf32> as tensor<?x?xf32> = [[2, 4], [1, 3], [6, 5]]

  - name: ends_of_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = shuffled(9101)
    attributes:
      dimensions: 'array<i64: 0>'
    results:
      - tensor<65539xf32> = digest(d8180bb0e154998f)

  - name: ends_of_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x259xf32> = shuffled(901)
    attributes:
      dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<257x259xf32> = digest(1de32a0314304ba0)

  - name: ends_of_257x259
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<257x259xi8> = integers(901, -99, 99)
    attributes:
      dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<257x259xi8> = digest(e88a73d97a2f1b22)

  - name: ends_of_257x259
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<257x259xbf16> = integers(901, -99, 99)
    attributes:
      dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<257x259xbf16> = digest(134738420640c7f4)

  - name: ends_of_257x259
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<257x259xi32> = shuffled(901)
    attributes:
      dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<257x259xi32> = digest(2339b10517e719a3)

  - name: ends_of_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = shuffled(5601)
    attributes:
      dimensions: 'array<i64: 0, 2>'
    results:
      - tensor<33x31x65xf32> = digest(d1aa1f69b51047ef)

  - name: ends_of_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x15x17x19xf32> = shuffled(8201)
    attributes:
      dimensions: 'array<i64: 0, 3>'
    results:
      - tensor<17x15x17x19xf32> = digest(d556f114a2c97a68)

  - name: ends_of_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9x17x5x7x13xf32> = shuffled(9601)
    attributes:
      dimensions: 'array<i64: 0, 4>'
    results:
      - tensor<9x17x5x7x13xf32> = digest(cbdbe70d3d709692)

  - name: ends_of_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<7x5x9x6x5x7xf32> = shuffled(1701)
    attributes:
      dimensions: 'array<i64: 0, 5>'
    results:
      - tensor<7x5x9x6x5x7xf32> = digest(5acb00593005320d)

  - name: ends_of_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = shuffled(7101)
    attributes:
      dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<17x4097xf32> = digest(45c86588ba1570d9)

  - name: ends_of_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x65xf32> = shuffled(501)
    attributes:
      dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<1025x65xf32> = digest(2970d6eedeb1dfb3)

  - name: columns
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x3xf8E5M3FNU> = [[0, 6, 1], [3, 2, 4]]
    attributes:
      dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3xf8E5M3FNU> = [[1, 6, 0], [4, 2, 3]]

  - name: columns
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<2x3x$T> = [[(6, -6.5), (5, -5.5), (1, -1.5)], [(3, -3.5), (2, -2.5), (4, -4.5)]]
    attributes:
      dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3x$T> = [[(1, -1.5), (5, -5.5), (6, -6.5)], [(4, -4.5), (2, -2.5), (3, -3.5)]]

  - name: empty
    source: numpy
    tags: [optional, newer, empty]
    types: [f8E5M3FNU]
    operands:
      - tensor<0x2xf8E5M3FNU> = []
    attributes:
      dimensions: 'array<i64: 0, 1>'
    results:
      - tensor<0x2xf8E5M3FNU> = []

  - name: i1_per_axis
    breaks: reverse.I1
    operands:
      - tensor<2x3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    attributes:
      dimensions: 'array<i64: 0>'
    results:
      - tensor<2x3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: c1_shape
    breaks: reverse.C1
    operands: [tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 0>'
    results: [tensor<3x2xf32>]

  - name: c1_element_type
    breaks: reverse.C1
    operands: [tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 0>'
    results: [tensor<2x3xi32>]

  - name: c2_repeated
    breaks: reverse.C2
    operands: [tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 1, 0, 1>'
    results: [tensor<2x3xf32>]

  - name: c3_negative
    breaks: reverse.C3
    operands: [tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: -1>'
    results: [tensor<2x3xf32>]

  - name: c3_past_rank
    breaks: reverse.C3
    operands: [tensor<2x3xf32>]
    attributes:
      dimensions: 'array<i64: 2>'
    results: [tensor<2x3xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
