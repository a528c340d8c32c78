version: 1
op: all_to_all
vectors:
  - name: columns_to_rows
    source: numpy
    types: [i2]
    grid: [2, 1]
    operands:
      - tensor<1x4xi2> = [[-1, 1, 0, -2]]
      - tensor<1x4xi2> = [[0, 1, -1, -2]]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2xi2> = [[-1, 1], [0, 1]]
      - tensor<2x2xi2> = [[0, -2], [-1, -2]]

  - name: columns_to_rows
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    grid: [2, 1]
    operands:
      - tensor<1x4x$T> = [[1, 3, 2, 4]]
      - tensor<1x4x$T> = [[2, 3, 1, 4]]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2x$T> = [[1, 3], [2, 3]]
      - tensor<2x2x$T> = [[2, 4], [1, 4]]

  - name: columns_to_rows
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    grid: [2, 1]
    operands:
      - tensor<1x4x$T> = [[1, 3, 2, 4]]
      - tensor<1x4x$T> = [[14, 15, 13, 16]]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2x$T> = [[1, 3], [14, 15]]
      - tensor<2x2x$T> = [[2, 4], [13, 16]]

  - name: columns_to_rows
    source: numpy
    types: [ui2]
    grid: [2, 1]
    operands:
      - tensor<1x4xui2> = [[1, 3, 2, 0]]
      - tensor<1x4xui2> = [[2, 3, 1, 0]]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2xui2> = [[1, 3], [2, 3]]
      - tensor<2x2xui2> = [[2, 0], [1, 0]]

  - name: columns_to_rows
    source: numpy
    types: [f8E8M0FNU]
    grid: [2, 1]
    operands:
      - tensor<1x4xf8E8M0FNU> = [[2, 8, 4, 16]]
      - tensor<1x4xf8E8M0FNU> = [[16, 1, 8, 2]]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2xf8E8M0FNU> = [[2, 8], [16, 1]]
      - tensor<2x2xf8E8M0FNU> = [[4, 16], [8, 2]]

  - name: columns_to_rows
    source: numpy
    types: [complex<f32>, complex<f64>]
    grid: [2, 1]
    operands:
      - tensor<1x4x$T> = [[(1, -1.5), (3, -3.5), (2, -2.5), (4, -4.5)]]
      - tensor<1x4x$T> = [[(14, -14.5), (15, -15.5), (13, -13.5), (16, -16.5)]]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2x$T> = [[(1, -1.5), (3, -3.5)], [(14, -14.5), (15, -15.5)]]
      - tensor<2x2x$T> = [[(2, -2.5), (4, -4.5)], [(13, -13.5), (16, -16.5)]]

  - name: columns_to_rows
    source: numpy
    types: [i1]
    grid: [2, 1]
    operands:
      - tensor<1x4xi1> = [[1, 1, 0, 0]]
      - tensor<1x4xi1> = [[0, 1, 1, 0]]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2xi1> = [[1, 1], [0, 1]]
      - tensor<2x2xi1> = [[0, 0], [1, 0]]

  - name: columns_to_rows
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    grid: [2, 1]
    operands:
      - tensor<1x4xtf32> = [[1, 3, 2, 4]]
      - tensor<1x4xtf32> = [[14, 15, 13, 16]]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2xtf32> = [[1, 3], [14, 15]]
      - tensor<2x2xtf32> = [[2, 4], [13, 16]]

  - name: columns_to_rows_quantized
    source: numpy
    tags: [quantized]
    grid: [2, 1]
    operands:
      - tensor<1x4x!quant.uniform<i8:f32, 0.5:-3>> = [[1, 3, 2, 4]]
      - tensor<1x4x!quant.uniform<i8:f32, 0.5:-3>> = [[14, 15, 13, 16]]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[1, 3], [14, 15]]
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[2, 4], [13, 16]]

  - name: one_process
    source: numpy
    types: [i32]
    grid: [1, 1]
    operands:
      - tensor<6x1xi32> = [[6], [5], [1], [3], [2], [4]]
    attributes:
      split_dimension: '0 : i64'
      concat_dimension: '1 : i64'
      split_count: '1 : i64'
      replica_groups: 'dense<[[0]]> : tensor<1x1xi64>'
    results:
      - tensor<6x1xi32> = [[6], [5], [1], [3], [2], [4]]

  - name: in_group_order
    source: numpy
    types: [i32]
    grid: [3, 1]
    operands:
      - tensor<6x1xi32> = [[6], [5], [1], [3], [2], [4]]
      - tensor<6x1xi32> = [[18], [14], [15], [17], [13], [16]]
      - tensor<6x1xi32> = [[29], [27], [25], [26], [28], [30]]
    attributes:
      split_dimension: '0 : i64'
      concat_dimension: '1 : i64'
      split_count: '3 : i64'
      replica_groups: 'dense<[[2, 0, 1]]> : tensor<1x3xi64>'
    results:
      - tensor<2x3xi32> = [[25, 1, 15], [26, 3, 17]]
      - tensor<2x3xi32> = [[28, 2, 13], [30, 4, 16]]
      - tensor<2x3xi32> = [[29, 6, 18], [27, 5, 14]]

  - name: two_groups
    source: numpy
    types: [i32]
    grid: [4, 1]
    operands:
      - tensor<6x1xi32> = [[6], [5], [1], [3], [2], [4]]
      - tensor<6x1xi32> = [[18], [14], [15], [17], [13], [16]]
      - tensor<6x1xi32> = [[29], [27], [25], [26], [28], [30]]
      - tensor<6x1xi32> = [[40], [41], [42], [38], [39], [37]]
    attributes:
      split_dimension: '0 : i64'
      concat_dimension: '1 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[3, 0], [1, 2]]> : tensor<2x2xi64>'
    results:
      - tensor<3x2xi32> = [[38, 3], [39, 2], [37, 4]]
      - tensor<3x2xi32> = [[18, 29], [14, 27], [15, 25]]
      - tensor<3x2xi32> = [[17, 26], [13, 28], [16, 30]]
      - tensor<3x2xi32> = [[40, 6], [41, 5], [42, 1]]

  - name: within_each_partition
    source: numpy
    types: [i32]
    grid: [2, 3]
    operands:
      - tensor<6x1xi32> = [[6], [5], [1], [3], [2], [4]]
      - tensor<6x1xi32> = [[18], [14], [15], [17], [13], [16]]
      - tensor<6x1xi32> = [[29], [27], [25], [26], [28], [30]]
      - tensor<6x1xi32> = [[40], [41], [42], [38], [39], [37]]
      - tensor<6x1xi32> = [[49], [50], [54], [51], [53], [52]]
      - tensor<6x1xi32> = [[65], [66], [61], [63], [62], [64]]
    attributes:
      split_dimension: '0 : i64'
      concat_dimension: '1 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    results:
      - tensor<3x2xi32> = [[38, 3], [39, 2], [37, 4]]
      - tensor<3x2xi32> = [[51, 17], [53, 13], [52, 16]]
      - tensor<3x2xi32> = [[63, 26], [62, 28], [64, 30]]
      - tensor<3x2xi32> = [[40, 6], [41, 5], [42, 1]]
      - tensor<3x2xi32> = [[49, 18], [50, 14], [54, 15]]
      - tensor<3x2xi32> = [[65, 29], [66, 27], [61, 25]]

  - name: cross_partition
    source: numpy
    types: [i32]
    grid: [2, 3]
    operands:
      - tensor<6x1xi32> = [[6], [5], [1], [3], [2], [4]]
      - tensor<6x1xi32> = [[18], [14], [15], [17], [13], [16]]
      - tensor<6x1xi32> = [[29], [27], [25], [26], [28], [30]]
      - tensor<6x1xi32> = [[40], [41], [42], [38], [39], [37]]
      - tensor<6x1xi32> = [[49], [50], [54], [51], [53], [52]]
      - tensor<6x1xi32> = [[65], [66], [61], [63], [62], [64]]
    attributes:
      split_dimension: '0 : i64'
      concat_dimension: '1 : i64'
      split_count: '3 : i64'
      replica_groups: 'dense<[[1, 2, 0]]> : tensor<1x3xi64>'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
    results:
      - tensor<2x3xi32> = [[13, 28, 2], [16, 30, 4]]
      - tensor<2x3xi32> = [[18, 29, 6], [14, 27, 5]]
      - tensor<2x3xi32> = [[15, 25, 1], [17, 26, 3]]
      - tensor<2x3xi32> = [[53, 62, 39], [52, 64, 37]]
      - tensor<2x3xi32> = [[49, 65, 40], [50, 66, 41]]
      - tensor<2x3xi32> = [[54, 61, 42], [51, 63, 38]]

  - name: same_dimension
    source: numpy
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<2x4xi32> = [[6, 5, 7, 1], [3, 8, 2, 4]]
      - tensor<2x4xi32> = [[19, 18, 14, 15], [20, 17, 13, 16]]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '1 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x4xi32> = [[6, 5, 19, 18], [3, 8, 20, 17]]
      - tensor<2x4xi32> = [[7, 1, 14, 15], [2, 4, 13, 16]]

  - name: two_operands
    source: numpy
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<1x2x4xi32> = [[[6, 5, 7, 1], [3, 8, 2, 4]]]
      - tensor<2x1x2xf32> = [[[1, 3]], [[2, 4]]]
      - tensor<1x2x4xi32> = [[[19, 18, 14, 15], [20, 17, 13, 16]]]
      - tensor<2x1x2xf32> = [[[14, 15]], [[13, 16]]]
    attributes:
      split_dimension: '2 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2x2xi32> = [[[6, 5], [3, 8]], [[19, 18], [20, 17]]]
      - tensor<4x1x1xf32> = [[[1]], [[2]], [[14]], [[13]]]
      - tensor<2x2x2xi32> = [[[7, 1], [2, 4]], [[14, 15], [13, 16]]]
      - tensor<4x1x1xf32> = [[[3]], [[4]], [[15]], [[16]]]

  - name: empty
    source: numpy
    tags: [empty]
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<0x2xi32> = []
      - tensor<0x2xi32> = []
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<0x1xi32> = []
      - tensor<0x1xi32> = []

  - name: rows_dynamic
    source: numpy
    tags: [dynamic]
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<2x2xi32> as tensor<?x?xi32> = [[1, 3], [2, 4]]
      - tensor<2x2xi32> as tensor<?x?xi32> = [[14, 15], [13, 16]]
    attributes:
      split_dimension: '0 : i64'
      concat_dimension: '1 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<1x4xi32> as tensor<?x?xi32> = [[1, 3, 14, 15]]
      - tensor<1x4xi32> as tensor<?x?xi32> = [[2, 4, 13, 16]]

  - name: columns_to_rows
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    grid: [2, 1]
    operands:
      - tensor<1x4xf8E5M3FNU> = [[1, 3, 2, 4]]
      - tensor<1x4xf8E5M3FNU> = [[2, 3, 1, 4]]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2xf8E5M3FNU> = [[1, 3], [2, 3]]
      - tensor<2x2xf8E5M3FNU> = [[2, 4], [1, 4]]

  - name: columns_to_rows
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    grid: [2, 1]
    operands:
      - tensor<1x4x$T> = [[(1, -1.5), (3, -3.5), (2, -2.5), (4, -4.5)]]
      - tensor<1x4x$T> = [[(14, -14.5), (15, -15.5), (13, -13.5), (16, -16.5)]]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2x$T> = [[(1, -1.5), (3, -3.5)], [(14, -14.5), (15, -15.5)]]
      - tensor<2x2x$T> = [[(2, -2.5), (4, -4.5)], [(13, -13.5), (16, -16.5)]]

  - name: two_operands
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    grid: [2, 1]
    operands:
      - tensor<1x2x4xi32> = [[[6, 5, 7, 1], [3, 8, 2, 4]]]
      - tensor<2x1x2xf8E5M3FNU> = [[[1, 3]], [[2, 4]]]
      - tensor<1x2x4xi32> = [[[19, 18, 14, 15], [20, 17, 13, 16]]]
      - tensor<2x1x2xf8E5M3FNU> = [[[14, 15]], [[13, 16]]]
    attributes:
      split_dimension: '2 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2x2xi32> = [[[6, 5], [3, 8]], [[19, 18], [20, 17]]]
      - tensor<4x1x1xf8E5M3FNU> = [[[1]], [[2]], [[14]], [[13]]]
      - tensor<2x2x2xi32> = [[[7, 1], [2, 4]], [[14, 15], [13, 16]]]
      - tensor<4x1x1xf8E5M3FNU> = [[[3]], [[4]], [[15]], [[16]]]

  - name: c1_negative
    breaks: all_to_all.C1
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '-1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<6x2xf32>]

  - name: c3_negative
    breaks: all_to_all.C3
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '-1 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<6x2xf32>]

  - name: c1_past_rank
    breaks: all_to_all.C1
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '2 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<6x2xf32>]

  - name: c3_past_rank
    breaks: all_to_all.C3
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '2 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<6x2xf32>]

  - name: c2_not_divisible
    breaks: all_to_all.C2
    operands: [tensor<3x5xf32>]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<6x2xf32>]

  - name: c4_zero
    breaks: all_to_all.C4
    also: [all_to_all.C8]
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<6x2xf32>]

  - name: c4_negative
    breaks: all_to_all.C4
    also: [all_to_all.C8]
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '-2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<6x2xf32>]

  - name: c5_repeated
    breaks: all_to_all.C5
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 0]]> : tensor<1x2xi64>'
    results: [tensor<6x2xf32>]

  - name: c5_repeated_across_groups
    breaks: all_to_all.C5
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1], [2, 1]]> : tensor<2x2xi64>'
    results: [tensor<6x2xf32>]

  - name: c7_negative
    breaks: all_to_all.C7
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, -2]]> : tensor<1x2xi64>'
    results: [tensor<6x2xf32>]

  - name: c7_id_past_the_count
    breaks: all_to_all.C7
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 2]]> : tensor<1x2xi64>'
    results: [tensor<6x2xf32>]

  - name: c6_too_few_ids
    breaks: all_to_all.C6
    grid: [4, 1]
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<6x2xf32>]

  - name: c6_too_many_ids
    breaks: all_to_all.C6
    grid: [2, 1]
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>'
    results: [tensor<6x2xf32>]

  - name: c8_group_size
    breaks: all_to_all.C8
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1, 2, 3]]> : tensor<1x4xi64>'
    results: [tensor<6x2xf32>]

  - name: c9_element_type
    breaks: all_to_all.C9
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<6x2xf64>]

  - name: c9_not_split
    breaks: all_to_all.C9
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<6x4xf32>]

  - name: c9_not_concatenated
    breaks: all_to_all.C9
    operands: [tensor<3x4xf32>]
    attributes:
      split_dimension: '1 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<3x2xf32>]

  - name: i1_per_axis
    breaks: all_to_all.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    attributes:
      split_dimension: '0 : i64'
      concat_dimension: '0 : i64'
      split_count: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  # Add vectors below this line. The generators rewrite everything above it.
