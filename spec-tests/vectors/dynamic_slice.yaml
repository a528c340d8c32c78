version: 2
op: dynamic_slice
vectors:
  - name: inside_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = shuffled(5101)
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 65537>'
    results:
      - tensor<65537xf32> = digest(7cf82716cbc17b00)

  - name: inside_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x259xf32> = shuffled(9801)
      - tensor<i32> = 1
      - tensor<i32> = 10
    attributes:
      slice_sizes: 'array<i64: 255, 257>'
    results:
      - tensor<255x257xf32> = digest(2ea6b783900c76a0)

  - name: inside_257x259
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<257x259xi8> = integers(9801, -99, 99)
      - tensor<i32> = 1
      - tensor<i32> = 10
    attributes:
      slice_sizes: 'array<i64: 255, 257>'
    results:
      - tensor<255x257xi8> = digest(ea4ea6a0aacf054b)

  - name: inside_257x259
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<257x259xbf16> = integers(9801, -99, 99)
      - tensor<i32> = 1
      - tensor<i32> = 10
    attributes:
      slice_sizes: 'array<i64: 255, 257>'
    results:
      - tensor<255x257xbf16> = digest(b592113be59b7107)

  - name: inside_257x259
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<257x259xi32> = shuffled(9801)
      - tensor<i32> = 1
      - tensor<i32> = 10
    attributes:
      slice_sizes: 'array<i64: 255, 257>'
    results:
      - tensor<255x257xi32> = digest(fc040f4cd2675102)

  - name: inside_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = shuffled(3301)
      - tensor<i32> = 1
      - tensor<i32> = 10
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 31, 29, 63>'
    results:
      - tensor<31x29x63xf32> = digest(bbb3b7151555850f)

  - name: inside_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x15x17x19xf32> = shuffled(5901)
      - tensor<i32> = 1
      - tensor<i32> = 10
      - tensor<i32> = 1
      - tensor<i32> = 10
    attributes:
      slice_sizes: 'array<i64: 15, 13, 15, 17>'
    results:
      - tensor<15x13x15x17xf32> = digest(fdfe112e30db7499)

  - name: inside_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9x17x5x7x13xf32> = shuffled(1301)
      - tensor<i32> = 1
      - tensor<i32> = 10
      - tensor<i32> = 1
      - tensor<i32> = 10
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 7, 15, 3, 5, 11>'
    results:
      - tensor<7x15x3x5x11xf32> = digest(e944e91097d5bf9d)

  - name: inside_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<7x5x9x6x5x7xf32> = shuffled(6801)
      - tensor<i32> = 1
      - tensor<i32> = 10
      - tensor<i32> = 1
      - tensor<i32> = 10
      - tensor<i32> = 1
      - tensor<i32> = 10
    attributes:
      slice_sizes: 'array<i64: 5, 3, 7, 4, 3, 5>'
    results:
      - tensor<5x3x7x4x3x5xf32> = digest(72d8795c59962014)

  - name: inside_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = shuffled(3201)
      - tensor<i32> = 1
      - tensor<i32> = 10
    attributes:
      slice_sizes: 'array<i64: 15, 4095>'
    results:
      - tensor<15x4095xf32> = digest(e3dcf1957bc51f27)

  - name: inside_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x65xf32> = shuffled(5801)
      - tensor<i32> = 1
      - tensor<i32> = 10
    attributes:
      slice_sizes: 'array<i64: 1023, 63>'
    results:
      - tensor<1023x63xf32> = digest(01bcc589333d1d64)

  - name: inner
    source: numpy
    types: [i2]
    operands:
      - tensor<3x4xi2> = [[0, -1, 1, -1], [1, -1, 1, -2], [0, -2, 0, -2]]
      - tensor<i32> = 1
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xi2> = [[-1, 1], [-2, 0]]

  - name: inner
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<3x4x$T> = [[0, 6, 1, 3], [6, 1, 3, 2], [4, 0, 2, 4]]
      - tensor<i32> = 1
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2x$T> = [[1, 3], [0, 2]]

  - name: inner
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<3x4x$T> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<i32> = 1
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2x$T> = [[1, 3], [12, 2]]

  - name: inner
    source: numpy
    types: [ui2]
    operands:
      - tensor<3x4xui2> = [[2, 1, 3, 1], [3, 1, 3, 0], [2, 0, 2, 0]]
      - tensor<i32> = 1
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xui2> = [[1, 3], [0, 2]]

  - name: inner
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<3x4xf8E8M0FNU> = [[2, 1, 4, 16], [2, 2, 8, 8], [1, 4, 4, 16]]
      - tensor<i32> = 1
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf8E8M0FNU> = [[2, 8], [4, 4]]

  - name: inner
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x4x$T> = [[(6, -6.5), (5, -5.5), (7, -7.5), (9, -9.5)], [(11, -11.5), (1, -1.5), (3, -3.5), (8, -8.5)], [(10, -10.5), (12, -12.5), (2, -2.5), (4, -4.5)]]
      - tensor<i32> = 1
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2x$T> = [[(1, -1.5), (3, -3.5)], [(12, -12.5), (2, -2.5)]]

  - name: inner
    source: numpy
    types: [i1]
    operands:
      - tensor<3x4xi1> = [[0, 1, 1, 1], [1, 1, 1, 0], [0, 0, 0, 0]]
      - tensor<i32> = 1
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xi1> = [[1, 1], [0, 0]]

  - name: inner
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<3x4xtf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<i32> = 1
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xtf32> = [[1, 3], [12, 2]]

  - name: inner_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<3x4x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<i32> = 1
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[1, 3], [12, 2]]

  - name: origin
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i32> = 0
      - tensor<i32> = 0
    attributes:
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x3xf32> = [[6, 17, 5], [9, 15, 19]]

  - name: last_position
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i32> = 2
      - tensor<i32> = 2
    attributes:
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x3xf32> = [[10, 18, 13], [20, 2, 4]]

  - name: one_past_the_last_clamps
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i32> = 3
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x3xf32> = [[8, 10, 18], [14, 20, 2]]

  - name: negative_clamps
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i32> = 1
      - tensor<i32> = -1
    attributes:
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x3xf32> = [[9, 15, 19], [3, 8, 10]]

  - name: whole
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i32> = 2
      - tensor<i32> = -2
    attributes:
      slice_sizes: 'array<i64: 4, 5>'
    results:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]

  - name: whole_rows
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i32> = 1
      - tensor<i32> = 3
    attributes:
      slice_sizes: 'array<i64: 2, 5>'
    results:
      - tensor<2x5xf32> = [[9, 15, 19, 11, 1], [3, 8, 10, 18, 13]]

  - name: nothing
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i32> = 9
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 0, 2>'
    results:
      - tensor<0x2xf32> = []

  - name: extreme_i2_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i2> = -2
      - tensor<i2> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf32> = [[17, 5], [15, 19]]

  - name: extreme_i4_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i4> = -8
      - tensor<i4> = 7
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf32> = [[16, 7], [11, 1]]

  - name: extreme_i8_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i8> = -128
      - tensor<i8> = 127
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf32> = [[16, 7], [11, 1]]

  - name: extreme_i16_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i16> = -32768
      - tensor<i16> = 32767
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf32> = [[16, 7], [11, 1]]

  - name: extreme_i32_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i32> = -2147483648
      - tensor<i32> = 2147483647
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf32> = [[16, 7], [11, 1]]

  - name: extreme_i64_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i64> = -9223372036854775808
      - tensor<i64> = 9223372036854775807
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf32> = [[16, 7], [11, 1]]

  - name: extreme_ui2_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<ui2> = 0
      - tensor<ui2> = 3
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf32> = [[16, 7], [11, 1]]

  - name: extreme_ui4_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<ui4> = 0
      - tensor<ui4> = 15
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf32> = [[16, 7], [11, 1]]

  - name: extreme_ui8_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<ui8> = 0
      - tensor<ui8> = 255
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf32> = [[16, 7], [11, 1]]

  - name: extreme_ui16_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<ui16> = 0
      - tensor<ui16> = 65535
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf32> = [[16, 7], [11, 1]]

  - name: extreme_ui32_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<ui32> = 0
      - tensor<ui32> = 4294967295
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf32> = [[16, 7], [11, 1]]

  - name: extreme_ui64_indices
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<ui64> = 0
      - tensor<ui64> = 18446744073709551615
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf32> = [[16, 7], [11, 1]]

  - name: index_beyond_32_bits
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i64> = 4294967296
      - tensor<i64> = -4294967295
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf32> = [[3, 8], [12, 14]]

  - name: size_beyond_the_index_type
    source: numpy
    tags: [long]
    types: [i32]
    operands:
      - tensor<260xi32> = [235, 37, 138, 28, 227, 144, 22, 6, 164, 183, 241, 137, 85, 167, 151, 27, 72, 163, 217, 17, 5, 31, 221, 177, 132, 112, 69, 77, 230, 119, 238, 223, 79, 255, 156, 190, 115, 24, 170, 219, 215, 16, 60, 67, 131, 244, 197, 187, 26, 186, 166, 157, 213, 199, 107, 54, 184, 29, 239, 7, 179, 176, 40, 9, 232, 161, 104, 140, 249, 100, 205, 174, 158, 41, 128, 105, 209, 139, 134, 126, 103, 15, 19, 59, 236, 44, 114, 203, 206, 11, 212, 195, 36, 1, 3, 80, 180, 63, 8, 58, 162, 171, 178, 259, 153, 202, 57, 110, 233, 175, 155, 10, 39, 150, 237, 250, 182, 84, 97, 117, 149, 231, 18, 201, 234, 93, 143, 260, 188, 258, 76, 154, 73, 160, 42, 62, 228, 122, 192, 94, 218, 242, 74, 125, 116, 254, 253, 90, 172, 252, 53, 129, 257, 147, 226, 135, 96, 159, 50, 222, 81, 95, 194, 34, 211, 25, 193, 207, 208, 83, 108, 130, 146, 38, 43, 225, 88, 30, 21, 109, 64, 204, 32, 123, 55, 47, 86, 196, 256, 200, 61, 210, 33, 78, 240, 99, 87, 214, 127, 98, 246, 68, 13, 133, 45, 71, 52, 120, 173, 35, 82, 121, 91, 23, 12, 191, 216, 89, 14, 111, 75, 20, 245, 66, 48, 224, 118, 102, 113, 243, 220, 2, 141, 165, 49, 124, 148, 181, 70, 248, 152, 101, 4, 65, 185, 229, 56, 136, 247, 46, 145, 106, 92, 51, 198, 169, 189, 251, 168, 142]
      - tensor<i8> = 120
    attributes:
      slice_sizes: 'array<i64: 3>'
    results:
      - tensor<3xi32> = [149, 231, 18]

  - name: rank_three
    source: numpy
    types: [i32]
    operands:
      - tensor<3x2x4xi32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<i32> = 1
      - tensor<i32> = 1
      - tensor<i32> = 2
    attributes:
      slice_sizes: 'array<i64: 2, 1, 2>'
    results:
      - tensor<2x1x2xi32> = [[[10, 18]], [[2, 4]]]

  - name: scalar
    source: numpy
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 3
    attributes:
      slice_sizes: 'array<i64>'
    results:
      - tensor<f32> = 3

  - name: empty
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x3xf32> = []
      - tensor<i32> = 1
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 0, 2>'
    results:
      - tensor<0x2xf32> = []

  - name: inner_dynamic_operands
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<4x5xf32> as tensor<?x?xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i32> = 1
      - tensor<i32> = 4
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf32> = [[11, 1], [18, 13]]

  - name: inner
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<3x4xf8E5M3FNU> = [[0, 6, 1, 3], [6, 1, 3, 2], [4, 0, 2, 4]]
      - tensor<i32> = 1
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xf8E5M3FNU> = [[1, 3], [0, 2]]

  - name: inner
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<3x4x$T> = [[(6, -6.5), (5, -5.5), (7, -7.5), (9, -9.5)], [(11, -11.5), (1, -1.5), (3, -3.5), (8, -8.5)], [(10, -10.5), (12, -12.5), (2, -2.5), (4, -4.5)]]
      - tensor<i32> = 1
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2x$T> = [[(1, -1.5), (3, -3.5)], [(12, -12.5), (2, -2.5)]]

  - name: empty
    source: numpy
    tags: [optional, newer, empty]
    types: [f8E5M3FNU]
    operands:
      - tensor<0x3xf8E5M3FNU> = []
      - tensor<i32> = 1
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 0, 2>'
    results:
      - tensor<0x2xf8E5M3FNU> = []

  - name: i1_per_axis
    breaks: dynamic_slice.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<i32>
    attributes:
      slice_sizes: 'array<i64: 2>'
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: i2_float_indices
    breaks: dynamic_slice.I2
    operands: [tensor<3x4xf32>, tensor<f32>, tensor<f32>]
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results: [tensor<2x2xf32>]

  - name: i2_indices_not_scalar
    breaks: dynamic_slice.I2
    operands: [tensor<3x4xf32>, tensor<1xi32>, tensor<1xi32>]
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results: [tensor<2x2xf32>]

  - name: c1_element_type
    breaks: dynamic_slice.C1
    operands: [tensor<3x4xf32>, tensor<i32>, tensor<i32>]
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results: [tensor<2x2xi32>]

  - name: c2_too_few_indices
    breaks: dynamic_slice.C2
    operands: [tensor<3x4xf32>, tensor<i32>]
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results: [tensor<2x2xf32>]

  - name: c2_too_many_indices
    breaks: dynamic_slice.C2
    operands: [tensor<3x4xf32>, tensor<i32>, tensor<i32>, tensor<i32>]
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results: [tensor<2x2xf32>]

  - name: c2_too_few_sizes
    breaks: dynamic_slice.C2
    operands: [tensor<3x4xf32>, tensor<i32>, tensor<i32>]
    attributes:
      slice_sizes: 'array<i64: 2>'
    results: [tensor<2xf32>]

  - name: c2_too_few_of_both
    breaks: dynamic_slice.C2
    operands: [tensor<3x4x2xf32>, tensor<i32>, tensor<i32>]
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results: [tensor<2x2xf32>]

  - name: c3_index_types
    breaks: dynamic_slice.C3
    operands: [tensor<3x4xf32>, tensor<i32>, tensor<i64>]
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results: [tensor<2x2xf32>]

  - name: c4_negative_size
    breaks: dynamic_slice.C4
    also: [dynamic_slice.C5]
    operands: [tensor<3x4xf32>, tensor<i32>, tensor<i32>]
    attributes:
      slice_sizes: 'array<i64: 2, -1>'
    results: [tensor<2x2xf32>]

  - name: c4_too_large
    breaks: dynamic_slice.C4
    operands: [tensor<3x4xf32>, tensor<i32>, tensor<i32>]
    attributes:
      slice_sizes: 'array<i64: 4, 2>'
    results: [tensor<4x2xf32>]

  - name: c5_shape
    breaks: dynamic_slice.C5
    operands: [tensor<3x4xf32>, tensor<i32>, tensor<i32>]
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results: [tensor<2x3xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
