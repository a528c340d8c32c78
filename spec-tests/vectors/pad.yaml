version: 2
op: pad
vectors:
  - name: around_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = shuffled(9001)
      - tensor<f32> = -5
    attributes:
      edge_padding_low: 'array<i64: 3>'
      edge_padding_high: 'array<i64: 2>'
      interior_padding: 'array<i64: 1>'
    results:
      - tensor<131082xf32> = digest(1fe5880de9545a67)

  - name: around_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x259xf32> = shuffled(5401)
      - tensor<f32> = -5
    attributes:
      edge_padding_low: 'array<i64: 1, 3>'
      edge_padding_high: 'array<i64: -1, 2>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<257x264xf32> = digest(f57e5d45898147e8)

  - name: around_257x259
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<257x259xi8> = integers(5401, -99, 99)
      - tensor<i8> = -5
    attributes:
      edge_padding_low: 'array<i64: 1, 3>'
      edge_padding_high: 'array<i64: -1, 2>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<257x264xi8> = digest(9106d46a463c1641)

  - name: around_257x259
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<257x259xbf16> = integers(5401, -99, 99)
      - tensor<bf16> = -5
    attributes:
      edge_padding_low: 'array<i64: 1, 3>'
      edge_padding_high: 'array<i64: -1, 2>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<257x264xbf16> = digest(395c9675a402138f)

  - name: around_257x259
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<257x259xi32> = shuffled(5401)
      - tensor<i32> = -5
    attributes:
      edge_padding_low: 'array<i64: 1, 3>'
      edge_padding_high: 'array<i64: -1, 2>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<257x264xi32> = digest(bfca54e7be76bc7c)

  - name: around_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = shuffled(6901)
      - tensor<f32> = -5
    attributes:
      edge_padding_low: 'array<i64: 1, 1, 3>'
      edge_padding_high: 'array<i64: -1, -1, 2>'
      interior_padding: 'array<i64: 0, 0, 1>'
    results:
      - tensor<33x31x134xf32> = digest(7466c29e104eeff4)

  - name: around_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x15x17x19xf32> = shuffled(801)
      - tensor<f32> = -5
    attributes:
      edge_padding_low: 'array<i64: 1, 1, 1, 3>'
      edge_padding_high: 'array<i64: -1, -1, -1, 2>'
      interior_padding: 'array<i64: 0, 0, 0, 0>'
    results:
      - tensor<17x15x17x24xf32> = digest(d85ddf3d9d348785)

  - name: around_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9x17x5x7x13xf32> = shuffled(8601)
      - tensor<f32> = -5
    attributes:
      edge_padding_low: 'array<i64: 1, 1, 1, 1, 3>'
      edge_padding_high: 'array<i64: -1, -1, -1, -1, 2>'
      interior_padding: 'array<i64: 0, 0, 0, 0, 1>'
    results:
      - tensor<9x17x5x7x30xf32> = digest(27eecd4e925e86f3)

  - name: around_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<7x5x9x6x5x7xf32> = shuffled(9101)
      - tensor<f32> = -5
    attributes:
      edge_padding_low: 'array<i64: 1, 1, 1, 1, 1, 3>'
      edge_padding_high: 'array<i64: -1, -1, -1, -1, -1, 2>'
      interior_padding: 'array<i64: 0, 0, 0, 0, 0, 0>'
    results:
      - tensor<7x5x9x6x5x12xf32> = digest(5cc15a8f08f2543d)

  - name: around_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = shuffled(8801)
      - tensor<f32> = -5
    attributes:
      edge_padding_low: 'array<i64: 1, 3>'
      edge_padding_high: 'array<i64: -1, 2>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<17x4102xf32> = digest(3f01612dc420f837)

  - name: around_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x65xf32> = shuffled(8601)
      - tensor<f32> = -5
    attributes:
      edge_padding_low: 'array<i64: 1, 3>'
      edge_padding_high: 'array<i64: -1, 2>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<1025x70xf32> = digest(e3daa4c1d17e6d45)

  - name: all_three
    source: numpy
    types: [i2]
    operands:
      - tensor<2x2xi2> = [[0, -2], [1, -1]]
      - tensor<i2> = 1
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 0, 1>'
    results:
      - tensor<3x5xi2> = [[1, 1, 1, 1, 1], [0, 1, -2, 1, 1], [1, 1, -1, 1, 1]]

  - name: all_three
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x2x$T> = [[2, 4], [3, 6]]
      - tensor<$T> = 1
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 0, 1>'
    results:
      - tensor<3x5x$T> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 6, 1, 1]]

  - name: all_three
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<2x2x$T> = [[2, 4], [3, 5]]
      - tensor<$T> = 1
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 0, 1>'
    results:
      - tensor<3x5x$T> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 5, 1, 1]]

  - name: all_three
    source: numpy
    types: [ui2]
    operands:
      - tensor<2x2xui2> = [[2, 0], [3, 1]]
      - tensor<ui2> = 1
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 0, 1>'
    results:
      - tensor<3x5xui2> = [[1, 1, 1, 1, 1], [2, 1, 0, 1, 1], [3, 1, 1, 1, 1]]

  - name: all_three
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<2x2xf8E8M0FNU> = [[4, 16], [8, 1]]
      - tensor<f8E8M0FNU> = 1
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 0, 1>'
    results:
      - tensor<3x5xf8E8M0FNU> = [[1, 1, 1, 1, 1], [4, 1, 16, 1, 1], [8, 1, 1, 1, 1]]

  - name: all_three
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<2x2x$T> = [[(2, -2.5), (4, -4.5)], [(3, -3.5), (5, -5.5)]]
      - tensor<$T> = (1, 0)
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 0, 1>'
    results:
      - tensor<3x5x$T> = [[(1, 0), (1, 0), (1, 0), (1, 0), (1, 0)], [(2, -2.5), (1, 0), (4, -4.5), (1, 0), (1, 0)], [(3, -3.5), (1, 0), (5, -5.5), (1, 0), (1, 0)]]

  - name: all_three
    source: numpy
    types: [i1]
    operands:
      - tensor<2x2xi1> = [[0, 0], [1, 1]]
      - tensor<i1> = 1
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 0, 1>'
    results:
      - tensor<3x5xi1> = [[1, 1, 1, 1, 1], [0, 1, 0, 1, 1], [1, 1, 1, 1, 1]]

  - name: all_three
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x2xtf32> = [[2, 4], [3, 5]]
      - tensor<tf32> = 1
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 0, 1>'
    results:
      - tensor<3x5xtf32> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 5, 1, 1]]

  - name: all_three_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[2, 4], [3, 5]]
      - tensor<!quant.uniform<i8:f32, 0.5:-3>> = 1
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 0, 1>'
    results:
      - tensor<3x5x!quant.uniform<i8:f32, 0.5:-3>> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 5, 1, 1]]

  - name: nothing
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: 0, 0>'
      edge_padding_high: 'array<i64: 0, 0>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]

  - name: low
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: 1, 2>'
      edge_padding_high: 'array<i64: 0, 0>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<4x6xf32> = [[-1, -1, -1, -1, -1, -1], [-1, -1, 6, 5, 7, 9], [-1, -1, 11, 1, 3, 8], [-1, -1, 10, 12, 2, 4]]

  - name: high
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: 0, 0>'
      edge_padding_high: 'array<i64: 2, 1>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<5x5xf32> = [[6, 5, 7, 9, -1], [11, 1, 3, 8, -1], [10, 12, 2, 4, -1], [-1, -1, -1, -1, -1], [-1, -1, -1, -1, -1]]

  - name: interior
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: 0, 0>'
      edge_padding_high: 'array<i64: 0, 0>'
      interior_padding: 'array<i64: 2, 1>'
    results:
      - tensor<7x7xf32> = [[6, -1, 5, -1, 7, -1, 9], [-1, -1, -1, -1, -1, -1, -1], [-1, -1, -1, -1, -1, -1, -1], [11, -1, 1, -1, 3, -1, 8], [-1, -1, -1, -1, -1, -1, -1], [-1, -1, -1, -1, -1, -1, -1], [10, -1, 12, -1, 2, -1, 4]]

  - name: negative_low
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: -1, -2>'
      edge_padding_high: 'array<i64: 0, 0>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<2x2xf32> = [[3, 8], [2, 4]]

  - name: negative_high
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: 0, 0>'
      edge_padding_high: 'array<i64: -1, -2>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<2x2xf32> = [[6, 5], [11, 1]]

  - name: shifts
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: -1, 2>'
      edge_padding_high: 'array<i64: 1, -2>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<3x4xf32> = [[-1, -1, 11, 1], [-1, -1, 10, 12], [-1, -1, -1, -1]]

  - name: crops_into_interior
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: -1, -2>'
      edge_padding_high: 'array<i64: -2, -1>'
      interior_padding: 'array<i64: 2, 2>'
    results:
      - tensor<4x7xf32> = [[-1, -1, -1, -1, -1, -1, -1], [-1, -1, -1, -1, -1, -1, -1], [-1, 1, -1, -1, 3, -1, -1], [-1, -1, -1, -1, -1, -1, -1]]

  - name: crops_onto_element
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: -2, -3>'
      edge_padding_high: 'array<i64: 0, -3>'
      interior_padding: 'array<i64: 1, 2>'
    results:
      - tensor<3x4xf32> = [[1, -1, -1, 3], [-1, -1, -1, -1], [12, -1, -1, 2]]

  - name: crops_everything
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: -3, 0>'
      edge_padding_high: 'array<i64: 0, 1>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<0x5xf32> = []

  - name: crops_past_the_operand
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: -5, 6>'
      edge_padding_high: 'array<i64: 4, -7>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<2x3xf32> = [[-1, -1, -1], [-1, -1, -1]]

  - name: mixed_0
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x2xi32> = [[[8, 7], [6, 10], [2, 1]], [[9, 12], [4, 3], [5, 11]]]
      - tensor<i32> = 0
    attributes:
      edge_padding_low: 'array<i64: 0, 2, 0>'
      edge_padding_high: 'array<i64: 1, -1, -1>'
      interior_padding: 'array<i64: 0, 0, 0>'
    results:
      - tensor<3x4x1xi32> = [[[0], [0], [8], [6]], [[0], [0], [9], [4]], [[0], [0], [0], [0]]]

  - name: mixed_1
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x2xi32> = [[[8, 12], [1, 10], [4, 11]], [[5, 7], [2, 3], [6, 9]]]
      - tensor<i32> = 0
    attributes:
      edge_padding_low: 'array<i64: 2, 0, 0>'
      edge_padding_high: 'array<i64: 0, 0, -1>'
      interior_padding: 'array<i64: 0, 1, 0>'
    results:
      - tensor<4x5x1xi32> = [[[0], [0], [0], [0], [0]], [[0], [0], [0], [0], [0]], [[8], [0], [1], [0], [4]], [[5], [0], [2], [0], [6]]]

  - name: mixed_2
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x2xi32> = [[[8, 6], [1, 12], [10, 5]], [[7, 3], [2, 11], [9, 4]]]
      - tensor<i32> = 0
    attributes:
      edge_padding_low: 'array<i64: 1, 1, 0>'
      edge_padding_high: 'array<i64: 0, -1, 1>'
      interior_padding: 'array<i64: 1, 0, 1>'
    results:
      - tensor<4x3x4xi32> = [[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], [[0, 0, 0, 0], [8, 0, 6, 0], [1, 0, 12, 0]], [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], [[0, 0, 0, 0], [7, 0, 3, 0], [2, 0, 11, 0]]]

  - name: mixed_3
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x2xi32> = [[[5, 4], [9, 6], [1, 11]], [[3, 2], [10, 7], [12, 8]]]
      - tensor<i32> = 0
    attributes:
      edge_padding_low: 'array<i64: 2, 1, 1>'
      edge_padding_high: 'array<i64: -1, -1, 0>'
      interior_padding: 'array<i64: 1, 1, 1>'
    results:
      - tensor<4x5x4xi32> = [[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], [[0, 0, 0, 0], [0, 5, 0, 4], [0, 0, 0, 0], [0, 9, 0, 6], [0, 0, 0, 0]], [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]

  - name: mixed_4
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x2xi32> = [[[1, 10], [2, 6], [5, 7]], [[8, 3], [12, 9], [4, 11]]]
      - tensor<i32> = 0
    attributes:
      edge_padding_low: 'array<i64: -1, 0, 1>'
      edge_padding_high: 'array<i64: 1, 0, 0>'
      interior_padding: 'array<i64: 0, 0, 1>'
    results:
      - tensor<2x3x4xi32> = [[[0, 8, 0, 3], [0, 12, 0, 9], [0, 4, 0, 11]], [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]]

  - name: mixed_5
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x2xi32> = [[[1, 10], [9, 7], [5, 3]], [[12, 11], [2, 6], [4, 8]]]
      - tensor<i32> = 0
    attributes:
      edge_padding_low: 'array<i64: 0, 2, 1>'
      edge_padding_high: 'array<i64: 1, -1, -1>'
      interior_padding: 'array<i64: 1, 1, 1>'
    results:
      - tensor<4x6x3xi32> = [[[0, 0, 0], [0, 0, 0], [0, 1, 0], [0, 0, 0], [0, 9, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0], [0, 12, 0], [0, 0, 0], [0, 2, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]]]

  - name: mixed_6
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x2xi32> = [[[9, 2], [5, 7], [8, 1]], [[12, 11], [10, 3], [4, 6]]]
      - tensor<i32> = 0
    attributes:
      edge_padding_low: 'array<i64: 0, 2, 0>'
      edge_padding_high: 'array<i64: -1, 0, 0>'
      interior_padding: 'array<i64: 1, 0, 1>'
    results:
      - tensor<2x5x3xi32> = [[[0, 0, 0], [0, 0, 0], [9, 0, 2], [5, 0, 7], [8, 0, 1]], [[0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]]]

  - name: mixed_7
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x2xi32> = [[[1, 3], [11, 7], [4, 10]], [[6, 8], [2, 12], [5, 9]]]
      - tensor<i32> = 0
    attributes:
      edge_padding_low: 'array<i64: 1, 2, 2>'
      edge_padding_high: 'array<i64: -1, 1, 0>'
      interior_padding: 'array<i64: 0, 0, 1>'
    results:
      - tensor<2x6x5xi32> = [[[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]], [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 1, 0, 3], [0, 0, 11, 0, 7], [0, 0, 4, 0, 10], [0, 0, 0, 0, 0]]]

  - name: empty_operand
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x2xf32> = []
      - tensor<f32> = 7
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 1, 0>'
      interior_padding: 'array<i64: 3, 1>'
    results:
      - tensor<2x3xf32> = [[7, 7, 7], [7, 7, 7]]

  - name: interior_of_one_element
    source: numpy
    types: [f32]
    operands:
      - tensor<1xf32> = [5]
      - tensor<f32> = 7
    attributes:
      edge_padding_low: 'array<i64: 0>'
      edge_padding_high: 'array<i64: 1>'
      interior_padding: 'array<i64: 4>'
    results:
      - tensor<2xf32> = [5, 7]

  - name: scalar
    source: numpy
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 5
      - tensor<f32> = 7
    attributes:
      edge_padding_low: 'array<i64>'
      edge_padding_high: 'array<i64>'
      interior_padding: 'array<i64>'
    results:
      - tensor<f32> = 5

  - name: special_values
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<2x6xf32> = [[0, -0.0, 1, -1, inf, -inf], [nan, 3.402823466e+38, -3.402823466e+38, 1.4e-45, -4.2e-45, 1.1754942e-38]]
      - tensor<f32> = -0.0
    attributes:
      edge_padding_low: 'array<i64: 0, 1>'
      edge_padding_high: 'array<i64: 1, 0>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<3x7xf32> = [[-0.0, 0, -0.0, 1, -1, inf, -inf], [-0.0, nan, 3.402823466e+38, -3.402823466e+38, 1.4e-45, -4.2e-45, 1.1754942e-38], [-0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0]]

  - name: long
    source: numpy
    tags: [long]
    types: [i8]
    operands:
      - tensor<35xi8> = [28, 22, 6, 27, 17, 5, 31, 24, 16, 26, 29, 7, 9, 15, 19, 11, 1, 3, 8, 10, 18, 34, 25, 30, 21, 32, 33, 13, 35, 23, 12, 14, 20, 2, 4]
      - tensor<i8> = -1
    attributes:
      edge_padding_low: 'array<i64: 33>'
      edge_padding_high: 'array<i64: 2>'
      interior_padding: 'array<i64: 1>'
    results:
      - tensor<104xi8> = [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 28, -1, 22, -1, 6, -1, 27, -1, 17, -1, 5, -1, 31, -1, 24, -1, 16, -1, 26, -1, 29, -1, 7, -1, 9, -1, 15, -1, 19, -1, 11, -1, 1, -1, 3, -1, 8, -1, 10, -1, 18, -1, 34, -1, 25, -1, 30, -1, 21, -1, 32, -1, 33, -1, 13, -1, 35, -1, 23, -1, 12, -1, 14, -1, 20, -1, 2, -1, 4, -1, -1]

  - name: mixed_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: 1, -1>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 1, 0>'
    results:
      - tensor<4x4xf32> as tensor<?x?xf32> = [[-1, -1, -1, -1], [5, 1, -1, -1], [-1, -1, -1, -1], [2, 4, -1, -1]]

  - name: all_three
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x2xf8E5M3FNU> = [[2, 4], [3, 6]]
      - tensor<f8E5M3FNU> = 1
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 0, 1>'
    results:
      - tensor<3x5xf8E5M3FNU> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 6, 1, 1]]

  - name: all_three
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<2x2x$T> = [[(2, -2.5), (4, -4.5)], [(3, -3.5), (5, -5.5)]]
      - tensor<$T> = (1, 0)
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 0, 1>'
    results:
      - tensor<3x5x$T> = [[(1, 0), (1, 0), (1, 0), (1, 0), (1, 0)], [(2, -2.5), (1, 0), (4, -4.5), (1, 0), (1, 0)], [(3, -3.5), (1, 0), (5, -5.5), (1, 0), (1, 0)]]

  - name: empty_operand
    source: numpy
    tags: [optional, newer, empty]
    types: [f8E5M3FNU]
    operands:
      - tensor<0x2xf8E5M3FNU> = []
      - tensor<f8E5M3FNU> = 7
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 1, 0>'
      interior_padding: 'array<i64: 3, 1>'
    results:
      - tensor<2x3xf8E5M3FNU> = [[7, 7, 7], [7, 7, 7]]

  - name: i1_per_axis
    breaks: pad.I1
    also: [pad.C1]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<!quant.uniform<i8:f32, 0.5:-3>>
    attributes:
      edge_padding_low: 'array<i64: 0>'
      edge_padding_high: 'array<i64: 0>'
      interior_padding: 'array<i64: 0>'
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: i2_padding_value_not_scalar
    breaks: pad.I2
    operands: [tensor<2x3xf32>, tensor<1xf32>]
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 1, 0>'
    results: [tensor<4x5xf32>]

  - name: c1_padding_value_type
    breaks: pad.C1
    operands: [tensor<2x3xf32>, tensor<f64>]
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 1, 0>'
    results: [tensor<4x5xf32>]

  - name: c1_padding_value_scale
    breaks: pad.C1
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>>
      - tensor<!quant.uniform<i8:f32, 1.0:0>>
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 1, 0>'
    results:
      - tensor<4x5x!quant.uniform<i8:f32, 0.5:-3>>

  - name: c1_result_type
    breaks: pad.C1
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 1, 0>'
    results: [tensor<4x5xf64>]

  - name: c2_edge_padding_low_too_short
    breaks: pad.C2
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      edge_padding_low: 'array<i64: 1>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 1, 0>'
    results: [tensor<4x5xf32>]

  - name: c2_edge_padding_low_too_long
    breaks: pad.C2
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      edge_padding_low: 'array<i64: 1, 0, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 1, 0>'
    results: [tensor<4x5xf32>]

  - name: c2_edge_padding_high_too_short
    breaks: pad.C2
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0>'
      interior_padding: 'array<i64: 1, 0>'
    results: [tensor<4x5xf32>]

  - name: c2_edge_padding_high_too_long
    breaks: pad.C2
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2, 0>'
      interior_padding: 'array<i64: 1, 0>'
    results: [tensor<4x5xf32>]

  - name: c2_interior_padding_too_short
    breaks: pad.C2
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 1>'
    results: [tensor<4x5xf32>]

  - name: c2_interior_padding_too_long
    breaks: pad.C2
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 1, 0, 0>'
    results: [tensor<4x5xf32>]

  - name: c2_all_too_short
    breaks: pad.C2
    operands: [tensor<2x3x1xf32>, tensor<f32>]
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 1, 0>'
    results: [tensor<4x5x1xf32>]

  - name: c3_negative_interior
    breaks: pad.C3
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: -1, 0>'
    results: [tensor<2x5xf32>]

  - name: c4_interior_after_last
    breaks: pad.C4
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 1, 0>'
    results: [tensor<5x5xf32>]

  - name: c4_negative_size
    breaks: pad.C4
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, -4>'
      interior_padding: 'array<i64: 1, 0>'
    results: [tensor<4x0xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
