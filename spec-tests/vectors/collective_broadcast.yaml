version: 1
op: collective_broadcast
vectors:
  - name: outsiders_get_zeros
    source: numpy
    types: [i2]
    grid: [3, 1]
    operands:
      - tensor<2xi2> = [-1, 0]
      - tensor<2xi2> = [0, -1]
      - tensor<2xi2> = [-1, 0]
    attributes:
      replica_groups: 'dense<[[2, 0]]> : tensor<1x2xi64>'
    results:
      - tensor<2xi2> = [-1, 0]
      - tensor<2xi2> = [0, 0]
      - tensor<2xi2> = [-1, 0]

  - name: outsiders_get_zeros
    source: numpy
    types: [i4, ui2, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    grid: [3, 1]
    operands:
      - tensor<2x$T> = [1, 2]
      - tensor<2x$T> = [2, 1]
      - tensor<2x$T> = [1, 2]
    attributes:
      replica_groups: 'dense<[[2, 0]]> : tensor<1x2xi64>'
    results:
      - tensor<2x$T> = [1, 2]
      - tensor<2x$T> = [0, 0]
      - tensor<2x$T> = [1, 2]

  - name: outsiders_get_zeros
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    grid: [3, 1]
    operands:
      - tensor<2x$T> = [1, 2]
      - tensor<2x$T> = [14, 13]
      - tensor<2x$T> = [25, 26]
    attributes:
      replica_groups: 'dense<[[2, 0]]> : tensor<1x2xi64>'
    results:
      - tensor<2x$T> = [25, 26]
      - tensor<2x$T> = [0, 0]
      - tensor<2x$T> = [25, 26]

  - name: outsiders_get_zeros
    source: numpy
    types: [f8E8M0FNU]
    grid: [3, 1]
    operands:
      - tensor<2xf8E8M0FNU> = [2, 4]
      - tensor<2xf8E8M0FNU> = [16, 8]
      - tensor<2xf8E8M0FNU> = [1, 2]
    attributes:
      replica_groups: 'dense<[[2, 0]]> : tensor<1x2xi64>'
    results:
      - tensor<2xf8E8M0FNU> = [1, 2]
      - tensor<2xf8E8M0FNU>
      - tensor<2xf8E8M0FNU> = [1, 2]

  - name: outsiders_get_zeros
    source: numpy
    types: [complex<f32>, complex<f64>]
    grid: [3, 1]
    operands:
      - tensor<2x$T> = [(1, -1.5), (2, -2.5)]
      - tensor<2x$T> = [(14, -14.5), (13, -13.5)]
      - tensor<2x$T> = [(25, -25.5), (26, -26.5)]
    attributes:
      replica_groups: 'dense<[[2, 0]]> : tensor<1x2xi64>'
    results:
      - tensor<2x$T> = [(25, -25.5), (26, -26.5)]
      - tensor<2x$T> = [(0, 0), (0, 0)]
      - tensor<2x$T> = [(25, -25.5), (26, -26.5)]

  - name: outsiders_get_zeros
    source: numpy
    types: [i1]
    grid: [3, 1]
    operands:
      - tensor<2xi1> = [1, 0]
      - tensor<2xi1> = [0, 1]
      - tensor<2xi1> = [1, 0]
    attributes:
      replica_groups: 'dense<[[2, 0]]> : tensor<1x2xi64>'
    results:
      - tensor<2xi1> = [1, 0]
      - tensor<2xi1> = [0, 0]
      - tensor<2xi1> = [1, 0]

  - name: outsiders_get_zeros
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    grid: [3, 1]
    operands:
      - tensor<2xtf32> = [1, 2]
      - tensor<2xtf32> = [14, 13]
      - tensor<2xtf32> = [25, 26]
    attributes:
      replica_groups: 'dense<[[2, 0]]> : tensor<1x2xi64>'
    results:
      - tensor<2xtf32> = [25, 26]
      - tensor<2xtf32> = [0, 0]
      - tensor<2xtf32> = [25, 26]

  - name: outsiders_get_zeros_quantized
    source: numpy
    tags: [quantized]
    grid: [3, 1]
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>> = [1, 2]
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>> = [14, 13]
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>> = [25, 26]
    attributes:
      replica_groups: 'dense<[[2, 0]]> : tensor<1x2xi64>'
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>> = [25, 26]
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>> = [-3, -3]
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>> = [25, 26]

  - name: one_process
    source: numpy
    types: [i32]
    grid: [1, 1]
    operands:
      - tensor<2xi32> = [1, 2]
    attributes:
      replica_groups: 'dense<[[0]]> : tensor<1x1xi64>'
    results:
      - tensor<2xi32> = [1, 2]

  - name: in_group_order
    source: numpy
    types: [i32]
    grid: [3, 1]
    operands:
      - tensor<2xi32> = [1, 2]
      - tensor<2xi32> = [14, 13]
      - tensor<2xi32> = [25, 26]
    attributes:
      replica_groups: 'dense<[[2, 0, 1]]> : tensor<1x3xi64>'
    results:
      - tensor<2xi32> = [25, 26]
      - tensor<2xi32> = [25, 26]
      - tensor<2xi32> = [25, 26]

  - name: two_groups
    source: numpy
    types: [i32]
    grid: [4, 1]
    operands:
      - tensor<2xi32> = [1, 2]
      - tensor<2xi32> = [14, 13]
      - tensor<2xi32> = [25, 26]
      - tensor<2xi32> = [38, 37]
    attributes:
      replica_groups: 'dense<[[3, 0], [1, 2]]> : tensor<2x2xi64>'
    results:
      - tensor<2xi32> = [38, 37]
      - tensor<2xi32> = [14, 13]
      - tensor<2xi32> = [14, 13]
      - tensor<2xi32> = [38, 37]

  - name: within_each_partition
    source: numpy
    types: [i32]
    grid: [2, 3]
    operands:
      - tensor<2xi32> = [1, 2]
      - tensor<2xi32> = [14, 13]
      - tensor<2xi32> = [25, 26]
      - tensor<2xi32> = [38, 37]
      - tensor<2xi32> = [49, 50]
      - tensor<2xi32> = [61, 62]
    attributes:
      replica_groups: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    results:
      - tensor<2xi32> = [38, 37]
      - tensor<2xi32> = [49, 50]
      - tensor<2xi32> = [61, 62]
      - tensor<2xi32> = [38, 37]
      - tensor<2xi32> = [49, 50]
      - tensor<2xi32> = [61, 62]

  - name: cross_partition
    source: numpy
    types: [i32]
    grid: [2, 3]
    operands:
      - tensor<2xi32> = [1, 2]
      - tensor<2xi32> = [14, 13]
      - tensor<2xi32> = [25, 26]
      - tensor<2xi32> = [38, 37]
      - tensor<2xi32> = [49, 50]
      - tensor<2xi32> = [61, 62]
    attributes:
      replica_groups: 'dense<[[1, 2, 0]]> : tensor<1x3xi64>'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
    results:
      - tensor<2xi32> = [14, 13]
      - tensor<2xi32> = [14, 13]
      - tensor<2xi32> = [14, 13]
      - tensor<2xi32> = [49, 50]
      - tensor<2xi32> = [49, 50]
      - tensor<2xi32> = [49, 50]

  - name: two_operands
    source: numpy
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<2xi32> = [1, 2]
      - tensor<f32> = 1
      - tensor<2xi32> = [14, 13]
      - tensor<f32> = 13
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2xi32> = [1, 2]
      - tensor<f32> = 1
      - tensor<2xi32> = [1, 2]
      - tensor<f32> = 1

  - name: dynamic_roots
    source: numpy
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<2xi32> = [1, 2]
      - tensor<f32> = 1
      - tensor<2xi32> = [1, 0]
      - tensor<2xi32> = [14, 13]
      - tensor<f32> = 13
      - tensor<2xi32> = [1, 0]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
      has_dynamic_root: 'unit'
    results:
      - tensor<2xi32> = [14, 13]
      - tensor<f32> = 1
      - tensor<2xi32> = [14, 13]
      - tensor<f32> = 1

  - name: outsiders_get_zeros
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    grid: [3, 1]
    operands:
      - tensor<2xf8E5M3FNU> = [1, 2]
      - tensor<2xf8E5M3FNU> = [2, 1]
      - tensor<2xf8E5M3FNU> = [1, 2]
    attributes:
      replica_groups: 'dense<[[2, 0]]> : tensor<1x2xi64>'
    results:
      - tensor<2xf8E5M3FNU> = [1, 2]
      - tensor<2xf8E5M3FNU> = [0, 0]
      - tensor<2xf8E5M3FNU> = [1, 2]

  - name: outsiders_get_zeros
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    grid: [3, 1]
    operands:
      - tensor<2x$T> = [(1, -1.5), (2, -2.5)]
      - tensor<2x$T> = [(14, -14.5), (13, -13.5)]
      - tensor<2x$T> = [(25, -25.5), (26, -26.5)]
    attributes:
      replica_groups: 'dense<[[2, 0]]> : tensor<1x2xi64>'
    results:
      - tensor<2x$T> = [(25, -25.5), (26, -26.5)]
      - tensor<2x$T> = [(0, 0), (0, 0)]
      - tensor<2x$T> = [(25, -25.5), (26, -26.5)]

  - name: two_operands
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    grid: [2, 1]
    operands:
      - tensor<2xi32> = [1, 2]
      - tensor<f8E5M3FNU> = 1
      - tensor<2xi32> = [14, 13]
      - tensor<f8E5M3FNU> = 13
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2xi32> = [1, 2]
      - tensor<f8E5M3FNU> = 1
      - tensor<2xi32> = [1, 2]
      - tensor<f8E5M3FNU> = 1

  - name: c1_repeated
    breaks: collective_broadcast.C1
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 0]]> : tensor<1x2xi64>'
    results: [tensor<4xf32>]

  - name: c1_repeated_across_groups
    breaks: collective_broadcast.C1
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1], [2, 1]]> : tensor<2x2xi64>'
    results: [tensor<4xf32>]

  - name: c2_negative
    breaks: collective_broadcast.C2
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, -2]]> : tensor<1x2xi64>'
    results: [tensor<4xf32>]

  - name: c2_outside_the_grid
    breaks: collective_broadcast.C2
    grid: [2, 1]
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 2]]> : tensor<1x2xi64>'
    results: [tensor<4xf32>]

  - name: c3_no_operands
    breaks: collective_broadcast.C3
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'

  - name: c3_shape
    breaks: collective_broadcast.C3
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<2xf32>]

  - name: c3_element_type
    breaks: collective_broadcast.C3
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<4xf64>]

  - name: c4_only_roots
    breaks: collective_broadcast.C4
    operands: [tensor<0xi32>]
    attributes:
      has_dynamic_root: 'unit'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'

  - name: c4_roots_not_i32
    breaks: collective_broadcast.C4
    operands: [tensor<4xf32>, tensor<1xi64>]
    attributes:
      has_dynamic_root: 'unit'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<4xf32>]

  - name: c4_root_count
    breaks: collective_broadcast.C4
    operands: [tensor<4xf32>, tensor<2xi32>]
    attributes:
      has_dynamic_root: 'unit'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<4xf32>]

  - name: c4_result_type
    breaks: collective_broadcast.C4
    operands: [tensor<4xf32>, tensor<1xi32>]
    attributes:
      has_dynamic_root: 'unit'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<4xf64>]

  - name: c5_extra_result
    breaks: collective_broadcast.C5
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<4xf32>, tensor<4xf32>]

  - name: c5_result_for_the_roots
    breaks: collective_broadcast.C5
    operands: [tensor<4xf32>, tensor<1xi32>]
    attributes:
      has_dynamic_root: 'unit'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<4xf32>, tensor<1xi32>]

  - name: c6_negative_root
    breaks: collective_broadcast.C6
    operands:
      - tensor<4xf32>
      - const tensor<1xi32> = [-1]
    attributes:
      has_dynamic_root: 'unit'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<4xf32>]

  - name: c6_root_past_the_group
    breaks: collective_broadcast.C6
    operands:
      - tensor<4xf32>
      - const tensor<1xi32> = [2]
    attributes:
      has_dynamic_root: 'unit'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<4xf32>]

  - name: i1_per_axis
    breaks: collective_broadcast.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  # Add vectors below this line. The generators rewrite everything above it.
