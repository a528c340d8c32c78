version: 1
op: reduce_scatter
vectors:
  - name: pair
    source: numpy
    types: [i1, i2]
    grid: [2, 1]
    operands:
      - tensor<4x$T> = [1, 0, 0, 1]
      - tensor<4x$T> = [0, 0, 0, 0]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<2x$T> = [1, 0]
      - tensor<2x$T> = [0, 1]

  - name: pair
    source: numpy
    types: [i4, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    grid: [2, 1]
    operands:
      - tensor<4x$T> = [1, 2, 1, 2]
      - tensor<4x$T> = [0, 0, 0, 1]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<2x$T> = [1, 2]
      - tensor<2x$T> = [1, 3]

  - name: pair
    source: numpy
    types: [i8, i16, i32, i64, bf16, f16, f32, f64]
    grid: [2, 1]
    operands:
      - tensor<4x$T> = [-1, 4, -1, 4]
      - tensor<4x$T> = [-3, -3, -2, -1]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<2x$T> = [-4, 1]
      - tensor<2x$T> = [-3, 3]

  - name: pair
    source: numpy
    types: [f8E8M0FNU]
    grid: [2, 1]
    operands:
      - tensor<4xf8E8M0FNU> = [1, 2, 1, 2]
      - tensor<4xf8E8M0FNU> = [1, 1, 1, 1]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f8E8M0FNU>, %b: tensor<f8E8M0FNU>):
          %r = stablehlo.maximum %a, %b : tensor<f8E8M0FNU>
          stablehlo.return %r : tensor<f8E8M0FNU>
    results:
      - tensor<2xf8E8M0FNU> = [1, 2]
      - tensor<2xf8E8M0FNU> = [1, 2]

  - name: pair
    source: numpy
    types: [complex<f32>, complex<f64>]
    grid: [2, 1]
    operands:
      - tensor<4x$T> = [(-1, 0), (3, -1), (-1, 0), (3, 1)]
      - tensor<4x$T> = [(-3, 1), (-3, -2), (-2, 1), (-1, 1)]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<2x$T> = [(-4, 1), (0, -3)] +- 0
      - tensor<2x$T> = [(-3, 1), (2, 2)] +- 0

  - name: pair
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    grid: [2, 1]
    operands:
      - tensor<4xtf32> = [-1, 4, -1, 4]
      - tensor<4xtf32> = [-3, -3, -2, -1]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<tf32>, %b: tensor<tf32>):
          %r = stablehlo.add %a, %b : tensor<tf32>
          stablehlo.return %r : tensor<tf32>
    results:
      - tensor<2xtf32> = [-4, 1]
      - tensor<2xtf32> = [-3, 3]

  - name: pair_quantized
    source: numpy
    tags: [quantized]
    grid: [2, 1]
    operands:
      - tensor<4x!quant.uniform<i8:f32, 0.5:-3>> = [-1, 4, -1, 4]
      - tensor<4x!quant.uniform<i8:f32, 0.5:-3>> = [-3, -3, -2, -1]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.maximum %a, %b : tensor<!quant.uniform<i8:f32, 0.5:-3>>
          stablehlo.return %r : tensor<!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>> = [-1, 4]
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>> = [-1, 4]

  - name: one_process
    source: numpy
    types: [i32]
    grid: [1, 1]
    operands:
      - tensor<6xi32> = [6, 5, 1, 3, 2, 4]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[0]]> : tensor<1x1xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<6xi32> = [6, 5, 1, 3, 2, 4]

  - name: in_group_order
    source: numpy
    types: [i32]
    grid: [3, 1]
    operands:
      - tensor<6xi32> = [6, 5, 1, 3, 2, 4]
      - tensor<6xi32> = [18, 14, 15, 17, 13, 16]
      - tensor<6xi32> = [29, 27, 25, 26, 28, 30]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[2, 0, 1]]> : tensor<1x3xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2xi32> = [41, 46]
      - tensor<2xi32> = [43, 50]
      - tensor<2xi32> = [53, 46]

  - name: two_groups
    source: numpy
    types: [i32]
    grid: [4, 1]
    operands:
      - tensor<6xi32> = [6, 5, 1, 3, 2, 4]
      - tensor<6xi32> = [18, 14, 15, 17, 13, 16]
      - tensor<6xi32> = [29, 27, 25, 26, 28, 30]
      - tensor<6xi32> = [40, 41, 42, 38, 39, 37]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[3, 0], [1, 2]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3xi32> = [41, 41, 41]
      - tensor<3xi32> = [47, 41, 40]
      - tensor<3xi32> = [43, 41, 46]
      - tensor<3xi32> = [46, 46, 43]

  - name: within_each_partition
    source: numpy
    types: [i32]
    grid: [2, 3]
    operands:
      - tensor<6xi32> = [6, 5, 1, 3, 2, 4]
      - tensor<6xi32> = [18, 14, 15, 17, 13, 16]
      - tensor<6xi32> = [29, 27, 25, 26, 28, 30]
      - tensor<6xi32> = [40, 41, 42, 38, 39, 37]
      - tensor<6xi32> = [49, 50, 54, 51, 53, 52]
      - tensor<6xi32> = [65, 66, 61, 63, 62, 64]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3xi32> = [41, 41, 41]
      - tensor<3xi32> = [68, 66, 68]
      - tensor<3xi32> = [89, 90, 94]
      - tensor<3xi32> = [46, 46, 43]
      - tensor<3xi32> = [67, 64, 69]
      - tensor<3xi32> = [94, 93, 86]

  - name: cross_replica_and_partition
    source: numpy
    types: [i32]
    grid: [2, 3]
    operands:
      - tensor<6xi32> = [6, 5, 1, 3, 2, 4]
      - tensor<6xi32> = [18, 14, 15, 17, 13, 16]
      - tensor<6xi32> = [29, 27, 25, 26, 28, 30]
      - tensor<6xi32> = [40, 41, 42, 38, 39, 37]
      - tensor<6xi32> = [49, 50, 54, 51, 53, 52]
      - tensor<6xi32> = [65, 66, 61, 63, 62, 64]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[1, 0]]> : tensor<1x2xi64>'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<1xi32> = [203]
      - tensor<1xi32> = [198]
      - tensor<1xi32> = [203]
      - tensor<1xi32> = [207]
      - tensor<1xi32> = [198]
      - tensor<1xi32> = [197]

  - name: partitions_of_each_replica
    source: numpy
    types: [i32]
    grid: [2, 2]
    operands:
      - tensor<6xi32> = [6, 5, 1, 3, 2, 4]
      - tensor<6xi32> = [18, 14, 15, 17, 13, 16]
      - tensor<6xi32> = [29, 27, 25, 26, 28, 30]
      - tensor<6xi32> = [40, 41, 42, 38, 39, 37]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[0], [1]]> : tensor<2x1xi64>'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3xi32> = [24, 19, 16]
      - tensor<3xi32> = [20, 15, 20]
      - tensor<3xi32> = [69, 68, 67]
      - tensor<3xi32> = [64, 67, 67]

  - name: flattened_ids
    source: numpy
    types: [i32]
    grid: [2, 3]
    operands:
      - tensor<6xi32> = [6, 5, 1, 3, 2, 4]
      - tensor<6xi32> = [18, 14, 15, 17, 13, 16]
      - tensor<6xi32> = [29, 27, 25, 26, 28, 30]
      - tensor<6xi32> = [40, 41, 42, 38, 39, 37]
      - tensor<6xi32> = [49, 50, 54, 51, 53, 52]
      - tensor<6xi32> = [65, 66, 61, 63, 62, 64]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[4, 0, 3], [1, 5, 2]]> : tensor<2x3xi64>'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      use_global_device_ids: 'unit'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2xi32> = [97, 92]
      - tensor<2xi32> = [112, 107]
      - tensor<2xi32> = [103, 110]
      - tensor<2xi32> = [94, 93]
      - tensor<2xi32> = [95, 96]
      - tensor<2xi32> = [101, 106]

  - name: empty
    source: numpy
    tags: [empty]
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<2x0xi32> = []
      - tensor<2x0xi32> = []
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<1x0xi32> = []
      - tensor<1x0xi32> = []

  - name: body_does_not_commute
    source: numpy
    types: [i32]
    grid: [3, 1]
    operands:
      - tensor<6xi32> = [1, 1, 1, 1, 0, 0]
      - tensor<6xi32> = [2, 0, 0, 2, 0, 0]
      - tensor<6xi32> = [3, 3, 0, 3, 0, 3]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[2, 0, 1]]> : tensor<1x3xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2xi32> = [1, 2]
      - tensor<2xi32> = [0, 3]
      - tensor<2xi32> = [2, 1]

  - name: maximum
    source: numpy
    types: [f32]
    grid: [2, 1]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<3x4xf32> = [[19, 18, 14, 15], [20, 17, 13, 22], [23, 24, 16, 21]]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x2xf32> = [[19, 18], [20, 17], [23, 24]]
      - tensor<3x2xf32> = [[14, 15], [13, 22], [16, 21]]

  - name: promotes
    source: numpy
    types: [i8]
    grid: [2, 1]
    operands:
      - tensor<2xi8> = [100, -128]
      - tensor<2xi8> = [100, -1]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<1xi32> = [200]
      - tensor<1xi32> = [-129]

  - name: promotes
    source: numpy
    types: [bf16]
    grid: [2, 1]
    operands:
      - tensor<2xbf16> = [256, 1]
      - tensor<2xbf16> = [1, 512]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1xf32> = [257]
      - tensor<1xf32> = [513]

  - name: vector_dynamic
    source: numpy
    tags: [dynamic]
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<4xi32> as tensor<?xi32> = [1, 3, 2, 4]
      - tensor<4xi32> as tensor<?xi32> = [14, 15, 13, 16]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2xi32> as tensor<?xi32> = [15, 18]
      - tensor<2xi32> as tensor<?xi32> = [15, 20]

  - name: c1_not_divisible
    breaks: reduce_scatter.C1
    also: [reduce_scatter.C8]
    grid: [2, 1]
    operands: [tensor<3x5xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c2_negative
    breaks: reduce_scatter.C2
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '-1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c2_past_rank
    breaks: reduce_scatter.C2
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '2 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c3_repeated
    breaks: reduce_scatter.C3
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c3_repeated_across_groups
    breaks: reduce_scatter.C3
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1], [2, 1]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c5_negative
    breaks: reduce_scatter.C5
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, -2]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c5_id_past_the_count
    breaks: reduce_scatter.C5
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 2]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c4_too_few_ids
    breaks: reduce_scatter.C4
    grid: [4, 1]
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c4_too_many_ids
    breaks: reduce_scatter.C4
    grid: [2, 1]
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c6_global_ids_without_channel
    breaks: reduce_scatter.C6
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      use_global_device_ids: 'unit'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: global_ids_without_groups
    breaks: reduce_scatter
    tags: [optional, convention]
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      use_global_device_ids: 'unit'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      replica_groups: 'dense<> : tensor<0x0xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c6_global_ids_on_channel_zero
    breaks: reduce_scatter.C6
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      use_global_device_ids: 'unit'
      channel_handle: '#stablehlo.channel_handle<handle = 0, type = 1>'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c7_body_one_argument
    breaks: reduce_scatter.C7
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c7_body_three_arguments
    breaks: reduce_scatter.C7
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c7_body_no_result
    breaks: reduce_scatter.C7
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return
    results: [tensor<3x2xf32>]

  - name: c7_body_two_results
    breaks: reduce_scatter.C7
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return %a0, %a0 : tensor<f32>, tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c7_body_first_argument_differs
    breaks: reduce_scatter.C7
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f32>):
          stablehlo.return %a1 : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c7_body_second_argument_differs
    breaks: reduce_scatter.C7
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f64>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c7_body_result_differs
    breaks: reduce_scatter.C7
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f64>):
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<3x2xf32>]

  - name: c7_body_not_scalar
    breaks: reduce_scatter.C7
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<2xf32>, %a1: tensor<2xf32>):
          stablehlo.return %a0 : tensor<2xf32>
    results: [tensor<3x2xf32>]

  - name: c7_body_narrower
    breaks: reduce_scatter.C7
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f16>, %a1: tensor<f16>):
          stablehlo.return %a0 : tensor<f16>
    results: [tensor<3x2xf16>]

  - name: c9_element_type
    breaks: reduce_scatter.C9
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x2xf64>]

  - name: c9_not_promoted
    breaks: reduce_scatter.C9
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f64>, %b: tensor<f64>):
          %r = stablehlo.add %a, %b : tensor<f64>
          stablehlo.return %r : tensor<f64>
    results: [tensor<3x2xf32>]

  - name: c8_other_dimension
    breaks: reduce_scatter.C8
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x2xf32>]

  - name: c8_rank
    breaks: reduce_scatter.C8
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x2x1xf32>]

  - name: c8_no_divisor
    breaks: reduce_scatter.C8
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<> : tensor<0x0xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c8_another_divisor
    breaks: reduce_scatter.C8
    grid: [2, 1]
    operands: [tensor<3x4xf32>]
    attributes:
      scatter_dimension: '1 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x1xf32>]

  - name: empty_dimension
    breaks: reduce_scatter
    tags: [optional, convention]
    operands: [tensor<0xf32>]
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<?xf32>

  - name: i1_per_axis
    breaks: reduce_scatter.I1
    also: [reduce_scatter.C7]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    attributes:
      scatter_dimension: '0 : i64'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.add %a, %b : tensor<!quant.uniform<i8:f32, 0.5:-3>>
          stablehlo.return %r : tensor<!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<1x!quant.uniform<i8:f32, 0.5:-3>>

  # Add vectors below this line. The generators rewrite everything above it.
