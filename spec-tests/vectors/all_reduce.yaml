version: 1
op: all_reduce
vectors:
  - name: pair
    source: numpy
    types: [i1, i2]
    grid: [2, 1]
    operands:
      - tensor<4x$T> = [1, 0, 0, 1]
      - tensor<4x$T> = [0, 0, 0, 0]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<4x$T> = [1, 0, 0, 1]
      - tensor<4x$T> = [1, 0, 0, 1]

  - name: pair
    source: numpy
    types: [i4, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    grid: [2, 1]
    operands:
      - tensor<4x$T> = [1, 2, 1, 2]
      - tensor<4x$T> = [0, 0, 0, 1]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<4x$T> = [1, 2, 1, 3]
      - tensor<4x$T> = [1, 2, 1, 3]

  - name: pair
    source: numpy
    types: [i8, i16, i32, i64, bf16, f16, f32, f64]
    grid: [2, 1]
    operands:
      - tensor<4x$T> = [-1, 4, -1, 4]
      - tensor<4x$T> = [-3, -3, -2, -1]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<4x$T> = [-4, 1, -3, 3]
      - tensor<4x$T> = [-4, 1, -3, 3]

  - name: pair
    source: numpy
    types: [f8E8M0FNU]
    grid: [2, 1]
    operands:
      - tensor<4xf8E8M0FNU> = [1, 2, 1, 2]
      - tensor<4xf8E8M0FNU> = [1, 1, 1, 1]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f8E8M0FNU>, %b: tensor<f8E8M0FNU>):
          %r = stablehlo.maximum %a, %b : tensor<f8E8M0FNU>
          stablehlo.return %r : tensor<f8E8M0FNU>
    results:
      - tensor<4xf8E8M0FNU> = [1, 2, 1, 2]
      - tensor<4xf8E8M0FNU> = [1, 2, 1, 2]

  - name: pair
    source: numpy
    types: [complex<f32>, complex<f64>]
    grid: [2, 1]
    operands:
      - tensor<4x$T> = [(-1, 0), (3, -1), (-1, 0), (3, 1)]
      - tensor<4x$T> = [(-3, 1), (-3, -2), (-2, 1), (-1, 1)]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<4x$T> = [(-4, 1), (0, -3), (-3, 1), (2, 2)] +- 0
      - tensor<4x$T> = [(-4, 1), (0, -3), (-3, 1), (2, 2)] +- 0

  - name: pair
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    grid: [2, 1]
    operands:
      - tensor<4xtf32> = [-1, 4, -1, 4]
      - tensor<4xtf32> = [-3, -3, -2, -1]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<tf32>, %b: tensor<tf32>):
          %r = stablehlo.add %a, %b : tensor<tf32>
          stablehlo.return %r : tensor<tf32>
    results:
      - tensor<4xtf32> = [-4, 1, -3, 3]
      - tensor<4xtf32> = [-4, 1, -3, 3]

  - name: pair_quantized
    source: numpy
    tags: [quantized]
    grid: [2, 1]
    operands:
      - tensor<4x!quant.uniform<i8:f32, 0.5:-3>> = [-1, 4, -1, 4]
      - tensor<4x!quant.uniform<i8:f32, 0.5:-3>> = [-3, -3, -2, -1]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.maximum %a, %b : tensor<!quant.uniform<i8:f32, 0.5:-3>>
          stablehlo.return %r : tensor<!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<4x!quant.uniform<i8:f32, 0.5:-3>> = [-1, 4, -1, 4]
      - tensor<4x!quant.uniform<i8:f32, 0.5:-3>> = [-1, 4, -1, 4]

  - name: one_process
    source: numpy
    types: [i32]
    grid: [1, 1]
    operands:
      - tensor<6xi32> = [6, 5, 1, 3, 2, 4]
    attributes:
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
      replica_groups: 'dense<[[2, 0, 1]]> : tensor<1x3xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<6xi32> = [53, 46, 41, 46, 43, 50]
      - tensor<6xi32> = [53, 46, 41, 46, 43, 50]
      - tensor<6xi32> = [53, 46, 41, 46, 43, 50]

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
      replica_groups: 'dense<[[3, 0], [1, 2]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<6xi32> = [46, 46, 43, 41, 41, 41]
      - tensor<6xi32> = [47, 41, 40, 43, 41, 46]
      - tensor<6xi32> = [47, 41, 40, 43, 41, 46]
      - tensor<6xi32> = [46, 46, 43, 41, 41, 41]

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
      replica_groups: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<6xi32> = [46, 46, 43, 41, 41, 41]
      - tensor<6xi32> = [67, 64, 69, 68, 66, 68]
      - tensor<6xi32> = [94, 93, 86, 89, 90, 94]
      - tensor<6xi32> = [46, 46, 43, 41, 41, 41]
      - tensor<6xi32> = [67, 64, 69, 68, 66, 68]
      - tensor<6xi32> = [94, 93, 86, 89, 90, 94]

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
      replica_groups: 'dense<[[1, 0]]> : tensor<1x2xi64>'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<6xi32> = [207, 203, 198, 198, 197, 203]
      - tensor<6xi32> = [207, 203, 198, 198, 197, 203]
      - tensor<6xi32> = [207, 203, 198, 198, 197, 203]
      - tensor<6xi32> = [207, 203, 198, 198, 197, 203]
      - tensor<6xi32> = [207, 203, 198, 198, 197, 203]
      - tensor<6xi32> = [207, 203, 198, 198, 197, 203]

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
      replica_groups: 'dense<[[0], [1]]> : tensor<2x1xi64>'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<6xi32> = [24, 19, 16, 20, 15, 20]
      - tensor<6xi32> = [24, 19, 16, 20, 15, 20]
      - tensor<6xi32> = [69, 68, 67, 64, 67, 67]
      - tensor<6xi32> = [69, 68, 67, 64, 67, 67]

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
      replica_groups: 'dense<[[4, 0, 3], [1, 5, 2]]> : tensor<2x3xi64>'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      use_global_device_ids: 'unit'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<6xi32> = [95, 96, 97, 92, 94, 93]
      - tensor<6xi32> = [112, 107, 101, 106, 103, 110]
      - tensor<6xi32> = [112, 107, 101, 106, 103, 110]
      - tensor<6xi32> = [95, 96, 97, 92, 94, 93]
      - tensor<6xi32> = [95, 96, 97, 92, 94, 93]
      - tensor<6xi32> = [112, 107, 101, 106, 103, 110]

  - name: empty
    source: numpy
    tags: [empty]
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<2x0xi32> = []
      - tensor<2x0xi32> = []
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x0xi32> = []
      - tensor<2x0xi32> = []

  - name: body_does_not_commute
    source: numpy
    types: [i32]
    grid: [3, 1]
    operands:
      - tensor<6xi32> = [1, 1, 1, 1, 0, 0]
      - tensor<6xi32> = [2, 0, 0, 2, 0, 0]
      - tensor<6xi32> = [3, 3, 0, 3, 0, 3]
    attributes:
      replica_groups: 'dense<[[2, 0, 1]]> : tensor<1x3xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<6xi32> = [2, 1, 1, 2, 0, 3]
      - tensor<6xi32> = [2, 1, 1, 2, 0, 3]
      - tensor<6xi32> = [2, 1, 1, 2, 0, 3]

  - name: maximum
    source: numpy
    types: [f32]
    grid: [2, 1]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<3x4xf32> = [[19, 18, 14, 15], [20, 17, 13, 22], [23, 24, 16, 21]]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x4xf32> = [[19, 18, 14, 15], [20, 17, 13, 22], [23, 24, 16, 21]]
      - tensor<3x4xf32> = [[19, 18, 14, 15], [20, 17, 13, 22], [23, 24, 16, 21]]

  - name: promotes
    source: numpy
    types: [i8]
    grid: [2, 1]
    operands:
      - tensor<2xi8> = [100, -128]
      - tensor<2xi8> = [100, -1]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2xi32> = [200, -129]
      - tensor<2xi32> = [200, -129]

  - name: promotes
    source: numpy
    types: [bf16]
    grid: [2, 1]
    operands:
      - tensor<2xbf16> = [256, 1]
      - tensor<2xbf16> = [1, 512]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2xf32> = [257, 513]
      - tensor<2xf32> = [257, 513]

  - name: scalar
    source: numpy
    tags: [scalar]
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<i32> = 1
      - tensor<i32> = 13
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<i32> = 14
      - tensor<i32> = 14

  - name: two_operands
    source: numpy
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<2xi32> = [1, 2]
      - tensor<3x1xi32> = [[1], [3], [2]]
      - tensor<2xi32> = [14, 13]
      - tensor<3x1xi32> = [[14], [15], [13]]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2xi32> = [15, 15]
      - tensor<3x1xi32> = [[15], [18], [15]]
      - tensor<2xi32> = [15, 15]
      - tensor<3x1xi32> = [[15], [18], [15]]

  - name: vector_dynamic
    source: numpy
    tags: [dynamic]
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<2xi32> as tensor<?xi32> = [1, 2]
      - tensor<2xi32> as tensor<?xi32> = [14, 13]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2xi32> as tensor<?xi32> = [15, 15]
      - tensor<2xi32> as tensor<?xi32> = [15, 15]

  - name: c1_repeated
    breaks: all_reduce.C1
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4xf32>]

  - name: c1_repeated_across_groups
    breaks: all_reduce.C1
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1], [2, 1]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4xf32>]

  - name: c3_negative
    breaks: all_reduce.C3
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, -2]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4xf32>]

  - name: c3_id_past_the_count
    breaks: all_reduce.C3
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 2]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4xf32>]

  - name: c2_too_few_ids
    breaks: all_reduce.C2
    grid: [4, 1]
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4xf32>]

  - name: c2_too_many_ids
    breaks: all_reduce.C2
    grid: [2, 1]
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4xf32>]

  - name: c4_global_ids_without_channel
    breaks: all_reduce.C4
    operands: [tensor<4xf32>]
    attributes:
      use_global_device_ids: 'unit'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4xf32>]

  - name: global_ids_without_groups
    breaks: all_reduce
    tags: [optional, convention]
    operands: [tensor<4xf32>]
    attributes:
      use_global_device_ids: 'unit'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      replica_groups: 'dense<> : tensor<0x0xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4xf32>]

  - name: c4_global_ids_on_channel_zero
    breaks: all_reduce.C4
    operands: [tensor<4xf32>]
    attributes:
      use_global_device_ids: 'unit'
      channel_handle: '#stablehlo.channel_handle<handle = 0, type = 1>'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4xf32>]

  - name: c5_body_one_argument
    breaks: all_reduce.C5
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<4xf32>]

  - name: c5_body_three_arguments
    breaks: all_reduce.C5
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<4xf32>]

  - name: c5_body_no_result
    breaks: all_reduce.C5
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return
    results: [tensor<4xf32>]

  - name: c5_body_two_results
    breaks: all_reduce.C5
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return %a0, %a0 : tensor<f32>, tensor<f32>
    results: [tensor<4xf32>]

  - name: c5_body_first_argument_differs
    breaks: all_reduce.C5
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f32>):
          stablehlo.return %a1 : tensor<f32>
    results: [tensor<4xf32>]

  - name: c5_body_second_argument_differs
    breaks: all_reduce.C5
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f64>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<4xf32>]

  - name: c5_body_result_differs
    breaks: all_reduce.C5
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f64>):
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<4xf32>]

  - name: c5_body_not_scalar
    breaks: all_reduce.C5
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<2xf32>, %a1: tensor<2xf32>):
          stablehlo.return %a0 : tensor<2xf32>
    results: [tensor<4xf32>]

  - name: c5_body_narrower
    breaks: all_reduce.C5
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f16>, %a1: tensor<f16>):
          stablehlo.return %a0 : tensor<f16>
    results: [tensor<4xf16>]

  - name: c7_element_type
    breaks: all_reduce.C7
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4xf64>]

  - name: c7_not_promoted
    breaks: all_reduce.C7
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f64>, %b: tensor<f64>):
          %r = stablehlo.add %a, %b : tensor<f64>
          stablehlo.return %r : tensor<f64>
    results: [tensor<4xf32>]

  - name: c6_shape
    breaks: all_reduce.C6
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2xf32>]

  - name: groups_not_a_matrix
    breaks: all_reduce
    tags: [optional, convention]
    operands: [tensor<2xf32>]
    attributes:
      replica_groups: 'dense<[0, 1]> : tensor<2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2xf32>]

  - name: i1_per_axis
    breaks: all_reduce.I1
    also: [all_reduce.C5]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.add %a, %b : tensor<!quant.uniform<i8:f32, 0.5:-3>>
          stablehlo.return %r : tensor<!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>>

  # Add vectors below this line. The generators rewrite everything above it.
