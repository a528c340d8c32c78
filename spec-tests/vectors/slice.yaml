version: 2
op: slice
vectors:
  - name: inside_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = shuffled(5101)
    attributes:
      start_indices: 'array<i64: 2>'
      limit_indices: 'array<i64: 65538>'
      strides: 'array<i64: 2>'
    results:
      - tensor<32768xf32> = digest(1177b6c0c37299bc)

  - name: inside_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x259xf32> = shuffled(9801)
    attributes:
      start_indices: 'array<i64: 1, 2>'
      limit_indices: 'array<i64: 257, 258>'
      strides: 'array<i64: 1, 1>'
    results:
      - tensor<256x256xf32> = digest(82fba8abe401fced)

  - name: inside_257x259
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<257x259xi8> = integers(9801, -99, 99)
    attributes:
      start_indices: 'array<i64: 1, 2>'
      limit_indices: 'array<i64: 257, 258>'
      strides: 'array<i64: 1, 1>'
    results:
      - tensor<256x256xi8> = digest(e850ae6bf89b075f)

  - name: inside_257x259
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<257x259xbf16> = integers(9801, -99, 99)
    attributes:
      start_indices: 'array<i64: 1, 2>'
      limit_indices: 'array<i64: 257, 258>'
      strides: 'array<i64: 1, 1>'
    results:
      - tensor<256x256xbf16> = digest(57bace15bf4599b4)

  - name: inside_257x259
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<257x259xi32> = shuffled(9801)
    attributes:
      start_indices: 'array<i64: 1, 2>'
      limit_indices: 'array<i64: 257, 258>'
      strides: 'array<i64: 1, 1>'
    results:
      - tensor<256x256xi32> = digest(11c390be00f778d8)

  - name: inside_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = shuffled(3301)
    attributes:
      start_indices: 'array<i64: 1, 1, 2>'
      limit_indices: 'array<i64: 33, 31, 64>'
      strides: 'array<i64: 1, 1, 2>'
    results:
      - tensor<32x30x31xf32> = digest(2686d0c197154af5)

  - name: inside_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x15x17x19xf32> = shuffled(5901)
    attributes:
      start_indices: 'array<i64: 1, 1, 1, 2>'
      limit_indices: 'array<i64: 17, 15, 17, 18>'
      strides: 'array<i64: 1, 1, 1, 1>'
    results:
      - tensor<16x14x16x16xf32> = digest(105790c1f12f035f)

  - name: inside_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9x17x5x7x13xf32> = shuffled(1301)
    attributes:
      start_indices: 'array<i64: 1, 1, 1, 1, 2>'
      limit_indices: 'array<i64: 9, 17, 5, 7, 12>'
      strides: 'array<i64: 1, 1, 1, 1, 2>'
    results:
      - tensor<8x16x4x6x5xf32> = digest(38ad0aa14c2df8d6)

  - name: inside_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<7x5x9x6x5x7xf32> = shuffled(6801)
    attributes:
      start_indices: 'array<i64: 1, 1, 1, 1, 1, 2>'
      limit_indices: 'array<i64: 7, 5, 9, 6, 5, 6>'
      strides: 'array<i64: 1, 1, 1, 1, 1, 1>'
    results:
      - tensor<6x4x8x5x4x4xf32> = digest(93122dbeaf6b5d6b)

  - name: inside_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = shuffled(3201)
    attributes:
      start_indices: 'array<i64: 1, 2>'
      limit_indices: 'array<i64: 17, 4096>'
      strides: 'array<i64: 1, 1>'
    results:
      - tensor<16x4094xf32> = digest(d5d4e39fa9720e74)

  - name: inside_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x65xf32> = shuffled(5801)
    attributes:
      start_indices: 'array<i64: 1, 2>'
      limit_indices: 'array<i64: 1025, 64>'
      strides: 'array<i64: 1, 1>'
    results:
      - tensor<1024x62xf32> = digest(443404c0ac3a3c78)

  - name: strided
    source: numpy
    types: [i2]
    operands:
      - tensor<3x4xi2> = [[0, -1, 1, -1], [1, -1, 1, -2], [0, -2, 0, -2]]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x2xi2> = [[1, 1], [0, 0]]

  - name: strided
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<3x4x$T> = [[0, 6, 1, 3], [6, 1, 3, 2], [4, 0, 2, 4]]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x$T> = [[6, 3], [4, 2]]

  - name: strided
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<3x4x$T> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x$T> = [[11, 3], [10, 2]]

  - name: strided
    source: numpy
    types: [ui2]
    operands:
      - tensor<3x4xui2> = [[2, 1, 3, 1], [3, 1, 3, 0], [2, 0, 2, 0]]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x2xui2> = [[3, 3], [2, 2]]

  - name: strided
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<3x4xf8E8M0FNU> = [[2, 1, 4, 16], [2, 2, 8, 8], [1, 4, 4, 16]]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x2xf8E8M0FNU> = [[2, 8], [1, 4]]

  - name: strided
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x4x$T> = [[(6, -6.5), (5, -5.5), (7, -7.5), (9, -9.5)], [(11, -11.5), (1, -1.5), (3, -3.5), (8, -8.5)], [(10, -10.5), (12, -12.5), (2, -2.5), (4, -4.5)]]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x$T> = [[(11, -11.5), (3, -3.5)], [(10, -10.5), (2, -2.5)]]

  - name: strided
    source: numpy
    types: [i1]
    operands:
      - tensor<3x4xi1> = [[0, 1, 1, 1], [1, 1, 1, 0], [0, 0, 0, 0]]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x2xi1> = [[1, 1], [0, 0]]

  - name: strided
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<3x4xtf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x2xtf32> = [[11, 3], [10, 2]]

  - name: strided_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<3x4x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[11, 3], [10, 2]]

  - name: whole
    source: numpy
    types: [f32]
    operands:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
    attributes:
      start_indices: 'array<i64: 0, 0>'
      limit_indices: 'array<i64: 4, 7>'
      strides: 'array<i64: 1, 1>'
    results:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]

  - name: inner
    source: numpy
    types: [f32]
    operands:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
    attributes:
      start_indices: 'array<i64: 1, 2>'
      limit_indices: 'array<i64: 3, 6>'
      strides: 'array<i64: 1, 1>'
    results:
      - tensor<2x4xf32> = [[7, 9, 15, 19], [8, 10, 18, 25]]

  - name: whole_rows
    source: numpy
    types: [f32]
    operands:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 7>'
      strides: 'array<i64: 1, 1>'
    results:
      - tensor<2x7xf32> = [[16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21]]

  - name: stride_rounds_up
    source: numpy
    types: [f32]
    operands:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
    attributes:
      start_indices: 'array<i64: 0, 1>'
      limit_indices: 'array<i64: 4, 6>'
      strides: 'array<i64: 3, 2>'
    results:
      - tensor<2x3xf32> = [[22, 27, 5], [23, 14, 2]]

  - name: stride_past_limit
    source: numpy
    types: [f32]
    operands:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
    attributes:
      start_indices: 'array<i64: 2, 3>'
      limit_indices: 'array<i64: 4, 7>'
      strides: 'array<i64: 5, 100>'
    results:
      - tensor<1x1xf32> = [[10]]

  - name: empty
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
    attributes:
      start_indices: 'array<i64: 1, 3>'
      limit_indices: 'array<i64: 3, 3>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x0xf32> = []

  - name: empty_at_the_end
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
    attributes:
      start_indices: 'array<i64: 4, 7>'
      limit_indices: 'array<i64: 4, 7>'
      strides: 'array<i64: 1, 1>'
    results:
      - tensor<0x0xf32> = []

  - name: rank_three
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4x5xf32> = [[[37, 28, 22, 6, 27], [17, 5, 31, 24, 16], [60, 26, 54, 29, 7], [40, 9, 41, 15, 19]], [[59, 44, 11, 36, 1], [3, 8, 58, 57, 10], [39, 18, 42, 53, 50], [34, 25, 38, 43, 30]], [[21, 32, 55, 47, 33], [13, 45, 52, 35, 23], [12, 14, 20, 48, 2], [49, 4, 56, 46, 51]]]
    attributes:
      start_indices: 'array<i64: 1, 0, 2>'
      limit_indices: 'array<i64: 3, 4, 5>'
      strides: 'array<i64: 1, 3, 2>'
    results:
      - tensor<2x2x2xf32> = [[[11, 1], [38, 30]], [[55, 33], [56, 51]]]

  - name: scalar
    source: numpy
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 4
    attributes:
      start_indices: 'array<i64>'
      limit_indices: 'array<i64>'
      strides: 'array<i64>'
    results:
      - tensor<f32> = 4

  - name: special_values
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<2x6xf32> = [[0, -0.0, 1, -1, inf, -inf], [nan, 3.402823466e+38, -3.402823466e+38, 1.4e-45, -4.2e-45, 1.1754942e-38]]
    attributes:
      start_indices: 'array<i64: 0, 1>'
      limit_indices: 'array<i64: 2, 6>'
      strides: 'array<i64: 1, 1>'
    results:
      - tensor<2x5xf32> = [[-0.0, 1, -1, inf, -inf], [3.402823466e+38, -3.402823466e+38, 1.4e-45, -4.2e-45, 1.1754942e-38]]

  - name: long
    source: numpy
    tags: [long]
    types: [i8, bf16, f32, f64]
    operands:
      - tensor<75x$T> = [37, 28, 22, 6, 27, 72, 17, 5, 31, 69, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 41, 15, 19, 59, 44, 11, 36, 1, 3, 63, 8, 58, 57, 10, 39, 18, 73, 42, 62, 74, 53, 50, 34, 25, 38, 43, 30, 21, 64, 32, 55, 47, 61, 33, 68, 13, 45, 71, 52, 35, 23, 12, 14, 75, 20, 66, 48, 2, 49, 70, 4, 65, 56, 46, 51]
    attributes:
      start_indices: 'array<i64: 3>'
      limit_indices: 'array<i64: 74>'
      strides: 'array<i64: 2>'
    results:
      - tensor<36x$T> = [6, 72, 5, 69, 16, 67, 54, 7, 9, 15, 59, 11, 1, 63, 58, 10, 18, 42, 74, 50, 25, 43, 21, 32, 47, 33, 13, 71, 35, 12, 75, 66, 2, 70, 65, 46]

  - name: long
    source: numpy
    tags: [long]
    types: [complex<f64>]
    operands:
      - tensor<75xcomplex<f64>> = [(37, -37.5), (28, -28.5), (22, -22.5), (6, -6.5), (27, -27.5), (72, -72.5), (17, -17.5), (5, -5.5), (31, -31.5), (69, -69.5), (24, -24.5), (16, -16.5), (60, -60.5), (67, -67.5), (26, -26.5), (54, -54.5), (29, -29.5), (7, -7.5), (40, -40.5), (9, -9.5), (41, -41.5), (15, -15.5), (19, -19.5), (59, -59.5), (44, -44.5), (11, -11.5), (36, -36.5), (1, -1.5), (3, -3.5), (63, -63.5), (8, -8.5), (58, -58.5), (57, -57.5), (10, -10.5), (39, -39.5), (18, -18.5), (73, -73.5), (42, -42.5), (62, -62.5), (74, -74.5), (53, -53.5), (50, -50.5), (34, -34.5), (25, -25.5), (38, -38.5), (43, -43.5), (30, -30.5), (21, -21.5), (64, -64.5), (32, -32.5), (55, -55.5), (47, -47.5), (61, -61.5), (33, -33.5), (68, -68.5), (13, -13.5), (45, -45.5), (71, -71.5), (52, -52.5), (35, -35.5), (23, -23.5), (12, -12.5), (14, -14.5), (75, -75.5), (20, -20.5), (66, -66.5), (48, -48.5), (2, -2.5), (49, -49.5), (70, -70.5), (4, -4.5), (65, -65.5), (56, -56.5), (46, -46.5), (51, -51.5)]
    attributes:
      start_indices: 'array<i64: 3>'
      limit_indices: 'array<i64: 74>'
      strides: 'array<i64: 2>'
    results:
      - tensor<36xcomplex<f64>> = [(6, -6.5), (72, -72.5), (5, -5.5), (69, -69.5), (16, -16.5), (67, -67.5), (54, -54.5), (7, -7.5), (9, -9.5), (15, -15.5), (59, -59.5), (11, -11.5), (1, -1.5), (63, -63.5), (58, -58.5), (10, -10.5), (18, -18.5), (42, -42.5), (74, -74.5), (50, -50.5), (25, -25.5), (43, -43.5), (21, -21.5), (32, -32.5), (47, -47.5), (33, -33.5), (13, -13.5), (71, -71.5), (35, -35.5), (12, -12.5), (75, -75.5), (66, -66.5), (2, -2.5), (70, -70.5), (65, -65.5), (46, -46.5)]

  - name: corner_dynamic_operands
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<3x4xf32> as tensor<?x?xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
    attributes:
      start_indices: 'array<i64: 1, 1>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x2xf32> = [[1, 8], [12, 4]]

  - name: strided
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<3x4xf8E5M3FNU> = [[0, 6, 1, 3], [6, 1, 3, 2], [4, 0, 2, 4]]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x2xf8E5M3FNU> = [[6, 3], [4, 2]]

  - name: strided
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<3x4x$T> = [[(6, -6.5), (5, -5.5), (7, -7.5), (9, -9.5)], [(11, -11.5), (1, -1.5), (3, -3.5), (8, -8.5)], [(10, -10.5), (12, -12.5), (2, -2.5), (4, -4.5)]]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x$T> = [[(11, -11.5), (3, -3.5)], [(10, -10.5), (2, -2.5)]]

  - name: i1_per_axis
    breaks: slice.I1
    operands:
      - tensor<2x4x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    attributes:
      start_indices: 'array<i64: 0, 0>'
      limit_indices: 'array<i64: 2, 4>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: c1_element_type
    breaks: slice.C1
    operands: [tensor<3x4xf32>]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results: [tensor<2x2xi32>]

  - name: c2_start_indices_too_short
    breaks: slice.C2
    operands: [tensor<3x4xf32>]
    attributes:
      start_indices: 'array<i64: 1>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results: [tensor<2x2xf32>]

  - name: c2_start_indices_too_long
    breaks: slice.C2
    operands: [tensor<3x4xf32>]
    attributes:
      start_indices: 'array<i64: 1, 0, 1>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results: [tensor<2x2xf32>]

  - name: c2_limit_indices_too_short
    breaks: slice.C2
    operands: [tensor<3x4xf32>]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3>'
      strides: 'array<i64: 1, 2>'
    results: [tensor<2x2xf32>]

  - name: c2_limit_indices_too_long
    breaks: slice.C2
    operands: [tensor<3x4xf32>]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4, 1>'
      strides: 'array<i64: 1, 2>'
    results: [tensor<2x2xf32>]

  - name: c2_strides_too_short
    breaks: slice.C2
    operands: [tensor<3x4xf32>]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1>'
    results: [tensor<2x2xf32>]

  - name: c2_strides_too_long
    breaks: slice.C2
    operands: [tensor<3x4xf32>]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2, 1>'
    results: [tensor<2x2xf32>]

  - name: c2_all_too_short
    breaks: slice.C2
    operands: [tensor<3x4x1xf32>]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results: [tensor<2x2xf32>]

  - name: c3_negative_start
    breaks: slice.C3
    operands: [tensor<3x4xf32>]
    attributes:
      start_indices: 'array<i64: -1, 0>'
      limit_indices: 'array<i64: 1, 4>'
      strides: 'array<i64: 1, 2>'
    results: [tensor<2x2xf32>]

  - name: c3_start_past_limit
    breaks: slice.C3
    operands: [tensor<3x4xf32>]
    attributes:
      start_indices: 'array<i64: 3, 0>'
      limit_indices: 'array<i64: 2, 4>'
      strides: 'array<i64: 1, 2>'
    results: [tensor<0x2xf32>]

  - name: c3_limit_past_size
    breaks: slice.C3
    operands: [tensor<3x4xf32>]
    attributes:
      start_indices: 'array<i64: 2, 0>'
      limit_indices: 'array<i64: 4, 4>'
      strides: 'array<i64: 1, 2>'
    results: [tensor<2x2xf32>]

  - name: c4_zero_stride
    breaks: slice.C4
    operands: [tensor<3x4xf32>]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 0>'
    results: [tensor<2x2xf32>]

  - name: c4_negative_stride
    breaks: slice.C4
    operands: [tensor<3x4xf32>]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: -1, 2>'
    results: [tensor<2x2xf32>]

  - name: c5_rounds_down
    breaks: slice.C5
    operands: [tensor<3x4xf32>]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 3>'
    results: [tensor<2x1xf32>]

  - name: c5_ignores_stride
    breaks: slice.C5
    operands: [tensor<3x4xf32>]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results: [tensor<2x4xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
