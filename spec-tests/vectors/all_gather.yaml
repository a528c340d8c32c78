version: 1
op: all_gather
vectors:
  - name: columns
    source: numpy
    types: [i2]
    grid: [2, 1]
    operands:
      - tensor<2x1xi2> = [[-1], [0]]
      - tensor<2x1xi2> = [[0], [-1]]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2xi2> = [[-1, 0], [0, -1]]
      - tensor<2x2xi2> = [[-1, 0], [0, -1]]

  - name: columns
    source: numpy
    types: [i4, ui2, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    grid: [2, 1]
    operands:
      - tensor<2x1x$T> = [[1], [2]]
      - tensor<2x1x$T> = [[2], [1]]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2x$T> = [[1, 2], [2, 1]]
      - tensor<2x2x$T> = [[1, 2], [2, 1]]

  - name: columns
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    grid: [2, 1]
    operands:
      - tensor<2x1x$T> = [[1], [2]]
      - tensor<2x1x$T> = [[14], [13]]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2x$T> = [[1, 14], [2, 13]]
      - tensor<2x2x$T> = [[1, 14], [2, 13]]

  - name: columns
    source: numpy
    types: [f8E8M0FNU]
    grid: [2, 1]
    operands:
      - tensor<2x1xf8E8M0FNU> = [[2], [4]]
      - tensor<2x1xf8E8M0FNU> = [[16], [8]]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2xf8E8M0FNU> = [[2, 16], [4, 8]]
      - tensor<2x2xf8E8M0FNU> = [[2, 16], [4, 8]]

  - name: columns
    source: numpy
    types: [complex<f32>, complex<f64>]
    grid: [2, 1]
    operands:
      - tensor<2x1x$T> = [[(1, -1.5)], [(2, -2.5)]]
      - tensor<2x1x$T> = [[(14, -14.5)], [(13, -13.5)]]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2x$T> = [[(1, -1.5), (14, -14.5)], [(2, -2.5), (13, -13.5)]]
      - tensor<2x2x$T> = [[(1, -1.5), (14, -14.5)], [(2, -2.5), (13, -13.5)]]

  - name: columns
    source: numpy
    types: [i1]
    grid: [2, 1]
    operands:
      - tensor<2x1xi1> = [[1], [0]]
      - tensor<2x1xi1> = [[0], [1]]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2xi1> = [[1, 0], [0, 1]]
      - tensor<2x2xi1> = [[1, 0], [0, 1]]

  - name: columns
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    grid: [2, 1]
    operands:
      - tensor<2x1xtf32> = [[1], [2]]
      - tensor<2x1xtf32> = [[14], [13]]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2xtf32> = [[1, 14], [2, 13]]
      - tensor<2x2xtf32> = [[1, 14], [2, 13]]

  - name: columns_quantized
    source: numpy
    tags: [quantized]
    grid: [2, 1]
    operands:
      - tensor<2x1x!quant.uniform<i8:f32, 0.5:-3>> = [[1], [2]]
      - tensor<2x1x!quant.uniform<i8:f32, 0.5:-3>> = [[14], [13]]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[1, 14], [2, 13]]
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[1, 14], [2, 13]]

  - name: one_process
    source: numpy
    types: [i32]
    grid: [1, 1]
    operands:
      - tensor<1x2xi32> = [[1, 2]]
    attributes:
      all_gather_dim: '0 : i64'
      replica_groups: 'dense<[[0]]> : tensor<1x1xi64>'
    results:
      - tensor<1x2xi32> = [[1, 2]]

  - name: in_group_order
    source: numpy
    types: [i32]
    grid: [3, 1]
    operands:
      - tensor<1x2xi32> = [[1, 2]]
      - tensor<1x2xi32> = [[14, 13]]
      - tensor<1x2xi32> = [[25, 26]]
    attributes:
      all_gather_dim: '0 : i64'
      replica_groups: 'dense<[[2, 0, 1]]> : tensor<1x3xi64>'
    results:
      - tensor<3x2xi32> = [[25, 26], [1, 2], [14, 13]]
      - tensor<3x2xi32> = [[25, 26], [1, 2], [14, 13]]
      - tensor<3x2xi32> = [[25, 26], [1, 2], [14, 13]]

  - name: two_groups
    source: numpy
    types: [i32]
    grid: [4, 1]
    operands:
      - tensor<1x2xi32> = [[1, 2]]
      - tensor<1x2xi32> = [[14, 13]]
      - tensor<1x2xi32> = [[25, 26]]
      - tensor<1x2xi32> = [[38, 37]]
    attributes:
      all_gather_dim: '0 : i64'
      replica_groups: 'dense<[[3, 0], [1, 2]]> : tensor<2x2xi64>'
    results:
      - tensor<2x2xi32> = [[38, 37], [1, 2]]
      - tensor<2x2xi32> = [[14, 13], [25, 26]]
      - tensor<2x2xi32> = [[14, 13], [25, 26]]
      - tensor<2x2xi32> = [[38, 37], [1, 2]]

  - name: within_each_partition
    source: numpy
    types: [i32]
    grid: [2, 3]
    operands:
      - tensor<1x2xi32> = [[1, 2]]
      - tensor<1x2xi32> = [[14, 13]]
      - tensor<1x2xi32> = [[25, 26]]
      - tensor<1x2xi32> = [[38, 37]]
      - tensor<1x2xi32> = [[49, 50]]
      - tensor<1x2xi32> = [[61, 62]]
    attributes:
      all_gather_dim: '0 : i64'
      replica_groups: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2xi32> = [[38, 37], [1, 2]]
      - tensor<2x2xi32> = [[49, 50], [14, 13]]
      - tensor<2x2xi32> = [[61, 62], [25, 26]]
      - tensor<2x2xi32> = [[38, 37], [1, 2]]
      - tensor<2x2xi32> = [[49, 50], [14, 13]]
      - tensor<2x2xi32> = [[61, 62], [25, 26]]

  - name: cross_replica_and_partition
    source: numpy
    types: [i32]
    grid: [2, 3]
    operands:
      - tensor<1x2xi32> = [[1, 2]]
      - tensor<1x2xi32> = [[14, 13]]
      - tensor<1x2xi32> = [[25, 26]]
      - tensor<1x2xi32> = [[38, 37]]
      - tensor<1x2xi32> = [[49, 50]]
      - tensor<1x2xi32> = [[61, 62]]
    attributes:
      all_gather_dim: '0 : i64'
      replica_groups: 'dense<[[1, 0]]> : tensor<1x2xi64>'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
    results:
      - tensor<6x2xi32> = [[38, 37], [1, 2], [49, 50], [14, 13], [61, 62], [25, 26]]
      - tensor<6x2xi32> = [[38, 37], [1, 2], [49, 50], [14, 13], [61, 62], [25, 26]]
      - tensor<6x2xi32> = [[38, 37], [1, 2], [49, 50], [14, 13], [61, 62], [25, 26]]
      - tensor<6x2xi32> = [[38, 37], [1, 2], [49, 50], [14, 13], [61, 62], [25, 26]]
      - tensor<6x2xi32> = [[38, 37], [1, 2], [49, 50], [14, 13], [61, 62], [25, 26]]
      - tensor<6x2xi32> = [[38, 37], [1, 2], [49, 50], [14, 13], [61, 62], [25, 26]]

  - name: partitions_of_each_replica
    source: numpy
    types: [i32]
    grid: [2, 2]
    operands:
      - tensor<1x2xi32> = [[1, 2]]
      - tensor<1x2xi32> = [[14, 13]]
      - tensor<1x2xi32> = [[25, 26]]
      - tensor<1x2xi32> = [[38, 37]]
    attributes:
      all_gather_dim: '0 : i64'
      replica_groups: 'dense<[[0], [1]]> : tensor<2x1xi64>'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
    results:
      - tensor<2x2xi32> = [[1, 2], [14, 13]]
      - tensor<2x2xi32> = [[1, 2], [14, 13]]
      - tensor<2x2xi32> = [[25, 26], [38, 37]]
      - tensor<2x2xi32> = [[25, 26], [38, 37]]

  - name: flattened_ids
    source: numpy
    types: [i32]
    grid: [2, 3]
    operands:
      - tensor<1x2xi32> = [[1, 2]]
      - tensor<1x2xi32> = [[14, 13]]
      - tensor<1x2xi32> = [[25, 26]]
      - tensor<1x2xi32> = [[38, 37]]
      - tensor<1x2xi32> = [[49, 50]]
      - tensor<1x2xi32> = [[61, 62]]
    attributes:
      all_gather_dim: '0 : i64'
      replica_groups: 'dense<[[4, 0, 3], [1, 5, 2]]> : tensor<2x3xi64>'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      use_global_device_ids: 'unit'
    results:
      - tensor<3x2xi32> = [[49, 50], [1, 2], [38, 37]]
      - tensor<3x2xi32> = [[14, 13], [61, 62], [25, 26]]
      - tensor<3x2xi32> = [[14, 13], [61, 62], [25, 26]]
      - tensor<3x2xi32> = [[49, 50], [1, 2], [38, 37]]
      - tensor<3x2xi32> = [[49, 50], [1, 2], [38, 37]]
      - tensor<3x2xi32> = [[14, 13], [61, 62], [25, 26]]

  - name: two_operands
    source: numpy
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<2x2x2xi32> = [[[6, 5], [7, 1]], [[3, 8], [2, 4]]]
      - tensor<1x3xf32> = [[1, 3, 2]]
      - tensor<2x2x2xi32> = [[[19, 18], [14, 15]], [[20, 17], [13, 16]]]
      - tensor<1x3xf32> = [[14, 15, 13]]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x4x2xi32> = [[[6, 5], [7, 1], [19, 18], [14, 15]], [[3, 8], [2, 4], [20, 17], [13, 16]]]
      - tensor<1x6xf32> = [[1, 3, 2, 14, 15, 13]]
      - tensor<2x4x2xi32> = [[[6, 5], [7, 1], [19, 18], [14, 15]], [[3, 8], [2, 4], [20, 17], [13, 16]]]
      - tensor<1x6xf32> = [[1, 3, 2, 14, 15, 13]]

  - name: empty
    source: numpy
    tags: [empty]
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<0x2xi32> = []
      - tensor<0x2xi32> = []
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<0x4xi32> = []
      - tensor<0x4xi32> = []

  - name: rows_dynamic
    source: numpy
    tags: [dynamic]
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<1x2xi32> as tensor<?x?xi32> = [[1, 2]]
      - tensor<1x2xi32> as tensor<?x?xi32> = [[14, 13]]
    attributes:
      all_gather_dim: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2xi32> as tensor<?x?xi32> = [[1, 2], [14, 13]]
      - tensor<2x2xi32> as tensor<?x?xi32> = [[1, 2], [14, 13]]

  - name: columns
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    grid: [2, 1]
    operands:
      - tensor<2x1xf8E5M3FNU> = [[1], [2]]
      - tensor<2x1xf8E5M3FNU> = [[2], [1]]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2xf8E5M3FNU> = [[1, 2], [2, 1]]
      - tensor<2x2xf8E5M3FNU> = [[1, 2], [2, 1]]

  - name: columns
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    grid: [2, 1]
    operands:
      - tensor<2x1x$T> = [[(1, -1.5)], [(2, -2.5)]]
      - tensor<2x1x$T> = [[(14, -14.5)], [(13, -13.5)]]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x2x$T> = [[(1, -1.5), (14, -14.5)], [(2, -2.5), (13, -13.5)]]
      - tensor<2x2x$T> = [[(1, -1.5), (14, -14.5)], [(2, -2.5), (13, -13.5)]]

  - name: two_operands
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    grid: [2, 1]
    operands:
      - tensor<2x2x2xi32> = [[[6, 5], [7, 1]], [[3, 8], [2, 4]]]
      - tensor<1x3xf8E5M3FNU> = [[1, 3, 2]]
      - tensor<2x2x2xi32> = [[[19, 18], [14, 15]], [[20, 17], [13, 16]]]
      - tensor<1x3xf8E5M3FNU> = [[14, 15, 13]]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x4x2xi32> = [[[6, 5], [7, 1], [19, 18], [14, 15]], [[3, 8], [2, 4], [20, 17], [13, 16]]]
      - tensor<1x6xf8E5M3FNU> = [[1, 3, 2, 14, 15, 13]]
      - tensor<2x4x2xi32> = [[[6, 5], [7, 1], [19, 18], [14, 15]], [[3, 8], [2, 4], [20, 17], [13, 16]]]
      - tensor<1x6xf8E5M3FNU> = [[1, 3, 2, 14, 15, 13]]

  - name: c1_negative
    breaks: all_gather.C1
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '-1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<2x6xf32>]

  - name: c1_past_rank
    breaks: all_gather.C1
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<2x6xf32>]

  - name: c2_repeated
    breaks: all_gather.C2
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 0]]> : tensor<1x2xi64>'
    results: [tensor<2x6xf32>]

  - name: c2_repeated_across_groups
    breaks: all_gather.C2
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1], [2, 1]]> : tensor<2x2xi64>'
    results: [tensor<2x6xf32>]

  - name: c4_negative
    breaks: all_gather.C4
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, -2]]> : tensor<1x2xi64>'
    results: [tensor<2x6xf32>]

  - name: c4_id_past_the_count
    breaks: all_gather.C4
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 2]]> : tensor<1x2xi64>'
    results: [tensor<2x6xf32>]

  - name: c3_too_few_ids
    breaks: all_gather.C3
    grid: [4, 1]
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<2x6xf32>]

  - name: c3_too_many_ids
    breaks: all_gather.C3
    grid: [2, 1]
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>'
    results: [tensor<2x6xf32>]

  - name: c5_global_ids_without_channel
    breaks: all_gather.C5
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '1 : i64'
      use_global_device_ids: 'unit'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<2x6xf32>]

  - name: global_ids_without_groups
    breaks: all_gather
    tags: [optional, convention]
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '1 : i64'
      use_global_device_ids: 'unit'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      replica_groups: 'dense<> : tensor<0x0xi64>'
    results: [tensor<2x6xf32>]

  - name: c5_global_ids_on_channel_zero
    breaks: all_gather.C5
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '1 : i64'
      use_global_device_ids: 'unit'
      channel_handle: '#stablehlo.channel_handle<handle = 0, type = 1>'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<2x6xf32>]

  - name: c6_element_type
    breaks: all_gather.C6
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<2x6xf64>]

  - name: c6_other_dimension
    breaks: all_gather.C6
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<4x6xf32>]

  - name: c6_not_a_multiple
    breaks: all_gather.C6
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<2x7xf32>]

  - name: c6_rank
    breaks: all_gather.C6
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<2x6x1xf32>]

  - name: c6_another_multiple
    breaks: all_gather.C6
    grid: [2, 1]
    operands: [tensor<2x3xf32>]
    attributes:
      all_gather_dim: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<2x9xf32>]

  - name: empty_dimension
    breaks: all_gather
    tags: [optional, convention]
    operands: [tensor<0xf32>]
    attributes:
      all_gather_dim: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<0xf32>]

  - name: i1_per_axis
    breaks: all_gather.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    attributes:
      all_gather_dim: '0 : i64'
      replica_groups: 'dense<[[0]]> : tensor<1x1xi64>'
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  # Add vectors below this line. The generators rewrite everything above it.
