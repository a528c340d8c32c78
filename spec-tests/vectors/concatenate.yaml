version: 2
op: concatenate
vectors:
  - name: columns
    source: numpy
    types: [i2]
    operands:
      - tensor<2x1xi2> = [[-1], [0]]
      - tensor<2x3xi2> = [[-1, -1, 0], [-2, -2, 1]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x4xi2> = [[-1, -1, -1, 0], [0, -2, -2, 1]]

  - name: columns
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x1x$T> = [[1], [2]]
      - tensor<2x3x$T> = [[3, 6, 0], [2, 4, 1]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x4x$T> = [[1, 3, 6, 0], [2, 2, 4, 1]]

  - name: columns
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<2x1x$T> = [[1], [2]]
      - tensor<2x3x$T> = [[21, 17, 18], [20, 16, 19]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x4x$T> = [[1, 21, 17, 18], [2, 20, 16, 19]]

  - name: columns
    source: numpy
    types: [ui2]
    operands:
      - tensor<2x1xui2> = [[1], [2]]
      - tensor<2x3xui2> = [[1, 1, 2], [0, 0, 3]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x4xui2> = [[1, 1, 1, 2], [2, 0, 0, 3]]

  - name: columns
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<2x1xf8E8M0FNU> = [[2], [4]]
      - tensor<2x3xf8E8M0FNU> = [[2, 4, 8], [1, 2, 16]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x4xf8E8M0FNU> = [[2, 2, 4, 8], [4, 1, 2, 16]]

  - name: columns
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<2x1x$T> = [[(1, -1.5)], [(2, -2.5)]]
      - tensor<2x3x$T> = [[(21, -21.5), (17, -17.5), (18, -18.5)], [(20, -20.5), (16, -16.5), (19, -19.5)]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x4x$T> = [[(1, -1.5), (21, -21.5), (17, -17.5), (18, -18.5)], [(2, -2.5), (20, -20.5), (16, -16.5), (19, -19.5)]]

  - name: columns
    source: numpy
    types: [i1]
    operands:
      - tensor<2x1xi1> = [[1], [0]]
      - tensor<2x3xi1> = [[1, 1, 0], [0, 0, 1]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x4xi1> = [[1, 1, 1, 0], [0, 0, 0, 1]]

  - name: columns
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x1xtf32> = [[1], [2]]
      - tensor<2x3xtf32> = [[21, 17, 18], [20, 16, 19]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x4xtf32> = [[1, 21, 17, 18], [2, 20, 16, 19]]

  - name: columns_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x1x!quant.uniform<i8:f32, 0.5:-3>> = [[1], [2]]
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> = [[21, 17, 18], [20, 16, 19]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x4x!quant.uniform<i8:f32, 0.5:-3>> = [[1, 21, 17, 18], [2, 20, 16, 19]]

  - name: three_along_0
    source: numpy
    types: [f32]
    operands:
      - tensor<1x2x2xf32> = [[[1, 3], [2, 4]]]
      - tensor<3x2x2xf32> = [[[22, 21], [17, 18]], [[23, 20], [16, 25]], [[26, 27], [19, 24]]]
      - tensor<2x2x2xf32> = [[[35, 33], [38, 31]], [[32, 34], [36, 37]]]
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<6x2x2xf32> = [[[1, 3], [2, 4]], [[22, 21], [17, 18]], [[23, 20], [16, 25]], [[26, 27], [19, 24]], [[35, 33], [38, 31]], [[32, 34], [36, 37]]]

  - name: three_along_1
    source: numpy
    types: [f32]
    operands:
      - tensor<2x1x2xf32> = [[[1, 3]], [[2, 4]]]
      - tensor<2x3x2xf32> = [[[22, 21], [17, 18], [23, 20]], [[16, 25], [26, 27], [19, 24]]]
      - tensor<2x2x2xf32> = [[[35, 33], [38, 31]], [[32, 34], [36, 37]]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x6x2xf32> = [[[1, 3], [22, 21], [17, 18], [23, 20], [35, 33], [38, 31]], [[2, 4], [16, 25], [26, 27], [19, 24], [32, 34], [36, 37]]]

  - name: three_along_2
    source: numpy
    types: [f32]
    operands:
      - tensor<2x2x1xf32> = [[[1], [3]], [[2], [4]]]
      - tensor<2x2x3xf32> = [[[22, 21, 17], [18, 23, 20]], [[16, 25, 26], [27, 19, 24]]]
      - tensor<2x2x2xf32> = [[[35, 33], [38, 31]], [[32, 34], [36, 37]]]
    attributes:
      dimension: '2 : i64'
    results:
      - tensor<2x2x6xf32> = [[[1, 22, 21, 17, 35, 33], [3, 18, 23, 20, 38, 31]], [[2, 16, 25, 26, 32, 34], [4, 27, 19, 24, 36, 37]]]

  - name: one_input
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 5, 1], [3, 2, 4]]
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<2x3xf32> = [[6, 5, 1], [3, 2, 4]]

  - name: empty_among_others
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<2x0xf32> = []
      - tensor<2x2xf32> = [[17, 18], [16, 19]]
      - tensor<2x0xf32> = []
      - tensor<2x1xf32> = [[47], [46]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x3xf32> = [[17, 18, 47], [16, 19, 46]]

  - name: all_empty
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x2xf32> = []
      - tensor<0x3xf32> = []
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<0x5xf32> = []

  - name: long
    source: numpy
    tags: [long]
    types: [i8]
    operands:
      - tensor<35xi8> = [28, 22, 6, 27, 17, 5, 31, 24, 16, 26, 29, 7, 9, 15, 19, 11, 1, 3, 8, 10, 18, 34, 25, 30, 21, 32, 33, 13, 35, 23, 12, 14, 20, 2, 4]
      - tensor<1xi8> = [16]
      - tensor<33xi8> = [52, 47, 63, 45, 62, 35, 59, 40, 33, 56, 51, 38, 57, 53, 49, 44, 46, 31, 42, 54, 32, 60, 39, 41, 34, 55, 50, 48, 36, 58, 61, 37, 43]
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<69xi8> = [28, 22, 6, 27, 17, 5, 31, 24, 16, 26, 29, 7, 9, 15, 19, 11, 1, 3, 8, 10, 18, 34, 25, 30, 21, 32, 33, 13, 35, 23, 12, 14, 20, 2, 4, 16, 52, 47, 63, 45, 62, 35, 59, 40, 33, 56, 51, 38, 57, 53, 49, 44, 46, 31, 42, 54, 32, 60, 39, 41, 34, 55, 50, 48, 36, 58, 61, 37, 43]

  - name: rows_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<1x3xf32> as tensor<?x?xf32> = [[1, 3, 2]]
      - tensor<2x3xf32> as tensor<?x?xf32> = [[21, 17, 18], [20, 16, 19]]
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<3x3xf32> as tensor<?x?xf32> = [[1, 3, 2], [21, 17, 18], [20, 16, 19]]

  - name: first_dynamic_operands
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<1x3xf32> as tensor<?x?xf32> = [[1, 3, 2]]
      - tensor<2x3xf32> = [[21, 17, 18], [20, 16, 19]]
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<3x3xf32> = [[1, 3, 2], [21, 17, 18], [20, 16, 19]]

  - name: second_dynamic_operands
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<1x3xf32> = [[1, 3, 2]]
      - tensor<2x3xf32> as tensor<?x?xf32> = [[21, 17, 18], [20, 16, 19]]
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<3x3xf32> = [[1, 3, 2], [21, 17, 18], [20, 16, 19]]

  - name: after_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = shuffled(2701)
      - tensor<3xf32> = integers(2702, -7, 7)
      - tensor<65539xf32> = integers(2703, -7, 7)
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<131081xf32> = digest(4d223ea0d0c278a7)

  - name: after_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x259xf32> = shuffled(2101)
      - tensor<257x3xf32> = integers(2102, -7, 7)
      - tensor<257x259xf32> = integers(2103, -7, 7)
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<257x521xf32> = digest(c24de99d3e77f0a1)

  - name: after_257x259
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<257x259xi8> = integers(2101, -99, 99)
      - tensor<257x3xi8> = integers(2102, -7, 7)
      - tensor<257x259xi8> = integers(2103, -7, 7)
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<257x521xi8> = digest(df655d463eddc430)

  - name: after_257x259
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<257x259xbf16> = integers(2101, -99, 99)
      - tensor<257x3xbf16> = integers(2102, -7, 7)
      - tensor<257x259xbf16> = integers(2103, -7, 7)
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<257x521xbf16> = digest(4f083a6f2eae7900)

  - name: after_257x259
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<257x259xi32> = shuffled(2101)
      - tensor<257x3xi32> = integers(2102, -7, 7)
      - tensor<257x259xi32> = integers(2103, -7, 7)
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<257x521xi32> = digest(1aa5ec1e7ec8ff12)

  - name: after_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = shuffled(4901)
      - tensor<33x31x3xf32> = integers(4902, -7, 7)
      - tensor<33x31x65xf32> = integers(4903, -7, 7)
    attributes:
      dimension: '2 : i64'
    results:
      - tensor<33x31x133xf32> = digest(be493ae3ec15e338)

  - name: after_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x15x17x19xf32> = shuffled(6401)
      - tensor<17x15x17x3xf32> = integers(6402, -7, 7)
      - tensor<17x15x17x19xf32> = integers(6403, -7, 7)
    attributes:
      dimension: '3 : i64'
    results:
      - tensor<17x15x17x41xf32> = digest(b8e527557f4ed46e)

  - name: after_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9x17x5x7x13xf32> = shuffled(3801)
      - tensor<9x17x5x7x3xf32> = integers(3802, -7, 7)
      - tensor<9x17x5x7x13xf32> = integers(3803, -7, 7)
    attributes:
      dimension: '4 : i64'
    results:
      - tensor<9x17x5x7x29xf32> = digest(290442449a3ca5e5)

  - name: after_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<7x5x9x6x5x7xf32> = shuffled(7501)
      - tensor<7x5x9x6x5x3xf32> = integers(7502, -7, 7)
      - tensor<7x5x9x6x5x7xf32> = integers(7503, -7, 7)
    attributes:
      dimension: '5 : i64'
    results:
      - tensor<7x5x9x6x5x17xf32> = digest(e8e38cfcdf1e08e6)

  - name: after_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = shuffled(3501)
      - tensor<17x3xf32> = integers(3502, -7, 7)
      - tensor<17x4097xf32> = integers(3503, -7, 7)
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<17x8197xf32> = digest(0697ac8ae21af626)

  - name: after_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x65xf32> = shuffled(4501)
      - tensor<1025x3xf32> = integers(4502, -7, 7)
      - tensor<1025x65xf32> = integers(4503, -7, 7)
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<1025x133xf32> = digest(fbfd6d4cec658b78)

  - name: columns
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x1xf8E5M3FNU> = [[1], [2]]
      - tensor<2x3xf8E5M3FNU> = [[3, 6, 0], [2, 4, 1]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x4xf8E5M3FNU> = [[1, 3, 6, 0], [2, 2, 4, 1]]

  - name: columns
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<2x1x$T> = [[(1, -1.5)], [(2, -2.5)]]
      - tensor<2x3x$T> = [[(21, -21.5), (17, -17.5), (18, -18.5)], [(20, -20.5), (16, -16.5), (19, -19.5)]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x4x$T> = [[(1, -1.5), (21, -21.5), (17, -17.5), (18, -18.5)], [(2, -2.5), (20, -20.5), (16, -16.5), (19, -19.5)]]

  - name: all_empty
    source: numpy
    tags: [optional, newer, empty]
    types: [f8E5M3FNU]
    operands:
      - tensor<0x2xf8E5M3FNU> = []
      - tensor<0x3xf8E5M3FNU> = []
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<0x5xf8E5M3FNU> = []

  - name: c1_element_types
    breaks: concatenate.C1
    operands: [tensor<2x3xf32>, tensor<2x4xf64>]
    attributes:
      dimension: '1 : i64'
    results: [tensor<2x7xf32>]

  - name: c2_other_dimension
    breaks: concatenate.C2
    operands: [tensor<2x3xf32>, tensor<3x4xf32>]
    attributes:
      dimension: '1 : i64'
    results: [tensor<2x7xf32>]

  - name: c2_rank
    breaks: concatenate.C2
    operands: [tensor<2x3xf32>, tensor<2x4x1xf32>]
    attributes:
      dimension: '1 : i64'
    results: [tensor<2x7xf32>]

  - name: c2_third_after_dynamic
    breaks: concatenate.C2
    operands:
      - tensor<?x3xf32>
      - tensor<2x3xf32>
      - tensor<3x1xf32>
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<?x7xf32>

  - name: c3_no_inputs
    breaks: concatenate.C3
    attributes:
      dimension: '1 : i64'
    results: [tensor<2x7xf32>]

  - name: c4_negative
    breaks: concatenate.C4
    operands: [tensor<2x3xf32>, tensor<2x4xf32>]
    attributes:
      dimension: '-1 : i64'
    results: [tensor<2x7xf32>]

  - name: c4_past_rank
    breaks: concatenate.C4
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      dimension: '2 : i64'
    results: [tensor<2x3xf32>]

  - name: c4_scalars
    breaks: concatenate.C4
    operands: [tensor<f32>, tensor<f32>]
    attributes:
      dimension: '0 : i64'
    results: [tensor<f32>]

  - name: c5_element_type
    breaks: concatenate.C5
    operands: [tensor<2x3xf32>, tensor<2x4xf32>]
    attributes:
      dimension: '1 : i64'
    results: [tensor<2x7xf64>]

  - name: c6_joined_size
    breaks: concatenate.C6
    operands: [tensor<2x3xf32>, tensor<2x4xf32>]
    attributes:
      dimension: '1 : i64'
    results: [tensor<2x6xf32>]

  - name: c6_other_size
    breaks: concatenate.C6
    operands: [tensor<2x3xf32>, tensor<2x4xf32>]
    attributes:
      dimension: '1 : i64'
    results: [tensor<4x7xf32>]

  - name: c6_size_known_from_second
    breaks: concatenate.C6
    operands:
      - tensor<?x3xf32>
      - tensor<2x4xf32>
    attributes:
      dimension: '1 : i64'
    results: [tensor<3x7xf32>]

  - name: i1_per_axis
    breaks: concatenate.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  # Add vectors below this line. The generators rewrite everything above it.
