version: 1
op: collective_permute
vectors:
  - name: non_targets_get_zeros
    source: numpy
    types: [i2]
    grid: [2, 1]
    operands:
      - tensor<3xi2> = [-1, 1, 0]
      - tensor<3xi2> = [0, 1, -1]
    attributes:
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<3xi2> = [0, 0, 0]
      - tensor<3xi2> = [-1, 1, 0]

  - name: non_targets_get_zeros
    source: numpy
    types: [i4, ui2, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    grid: [2, 1]
    operands:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [2, 3, 1]
    attributes:
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<3x$T> = [0, 0, 0]
      - tensor<3x$T> = [1, 3, 2]

  - name: non_targets_get_zeros
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    grid: [2, 1]
    operands:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [14, 15, 13]
    attributes:
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<3x$T> = [0, 0, 0]
      - tensor<3x$T> = [1, 3, 2]

  - name: non_targets_get_zeros
    source: numpy
    types: [f8E8M0FNU]
    grid: [2, 1]
    operands:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
      - tensor<3xf8E8M0FNU> = [16, 1, 8]
    attributes:
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<3xf8E8M0FNU>
      - tensor<3xf8E8M0FNU> = [2, 8, 4]

  - name: non_targets_get_zeros
    source: numpy
    types: [complex<f32>, complex<f64>]
    grid: [2, 1]
    operands:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
      - tensor<3x$T> = [(14, -14.5), (15, -15.5), (13, -13.5)]
    attributes:
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<3x$T> = [(0, 0), (0, 0), (0, 0)]
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]

  - name: non_targets_get_zeros
    source: numpy
    types: [i1]
    grid: [2, 1]
    operands:
      - tensor<3xi1> = [1, 1, 0]
      - tensor<3xi1> = [0, 1, 1]
    attributes:
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<3xi1> = [0, 0, 0]
      - tensor<3xi1> = [1, 1, 0]

  - name: non_targets_get_zeros
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    grid: [2, 1]
    operands:
      - tensor<3xtf32> = [1, 3, 2]
      - tensor<3xtf32> = [14, 15, 13]
    attributes:
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<3xtf32> = [0, 0, 0]
      - tensor<3xtf32> = [1, 3, 2]

  - name: non_targets_get_zeros_quantized
    source: numpy
    tags: [quantized]
    grid: [2, 1]
    operands:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [14, 15, 13]
    attributes:
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [-3, -3, -3]
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]

  - name: ring
    source: numpy
    types: [i32]
    grid: [3, 1]
    operands:
      - tensor<2xi32> = [1, 2]
      - tensor<2xi32> = [14, 13]
      - tensor<2xi32> = [25, 26]
    attributes:
      source_target_pairs: 'dense<[[0, 1], [1, 2], [2, 0]]> : tensor<3x2xi64>'
    results:
      - tensor<2xi32> = [25, 26]
      - tensor<2xi32> = [1, 2]
      - tensor<2xi32> = [14, 13]

  - name: to_itself
    source: numpy
    types: [i32]
    grid: [3, 1]
    operands:
      - tensor<2xi32> = [1, 2]
      - tensor<2xi32> = [14, 13]
      - tensor<2xi32> = [25, 26]
    attributes:
      source_target_pairs: 'dense<[[1, 1], [2, 0]]> : tensor<2x2xi64>'
    results:
      - tensor<2xi32> = [25, 26]
      - tensor<2xi32> = [14, 13]
      - tensor<2xi32> = [0, 0]

  - name: within_each_partition
    source: numpy
    tags: [scalar]
    types: [i32]
    grid: [2, 2]
    operands:
      - tensor<i32> = 1
      - tensor<i32> = 13
      - tensor<i32> = 25
      - tensor<i32> = 37
    attributes:
      source_target_pairs: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    results:
      - tensor<i32> = 25
      - tensor<i32> = 37
      - tensor<i32> = 0
      - tensor<i32> = 0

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
      source_target_pairs: 'dense<[[2, 0], [0, 1]]> : tensor<2x2xi64>'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
    results:
      - tensor<2xi32> = [25, 26]
      - tensor<2xi32> = [1, 2]
      - tensor<2xi32> = [0, 0]
      - tensor<2xi32> = [61, 62]
      - tensor<2xi32> = [38, 37]
      - tensor<2xi32> = [0, 0]

  - name: empty
    source: numpy
    tags: [empty]
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<0xi32> = []
      - tensor<0xi32> = []
    attributes:
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<0xi32> = []
      - tensor<0xi32> = []

  - name: non_targets_get_zeros
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    grid: [2, 1]
    operands:
      - tensor<3xf8E5M3FNU> = [1, 3, 2]
      - tensor<3xf8E5M3FNU> = [2, 3, 1]
    attributes:
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<3xf8E5M3FNU> = [0, 0, 0]
      - tensor<3xf8E5M3FNU> = [1, 3, 2]

  - name: non_targets_get_zeros
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    grid: [2, 1]
    operands:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
      - tensor<3x$T> = [(14, -14.5), (15, -15.5), (13, -13.5)]
    attributes:
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<3x$T> = [(0, 0), (0, 0), (0, 0)]
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]

  - name: c1_three_columns
    breaks: collective_permute.C1
    operands: [tensor<4xf32>]
    attributes:
      source_target_pairs: 'dense<[[0, 1, 2]]> : tensor<1x3xi64>'
    results: [tensor<4xf32>]

  - name: c1_one_column
    breaks: collective_permute.C1
    operands: [tensor<4xf32>]
    attributes:
      source_target_pairs: 'dense<[[0], [1]]> : tensor<2x1xi64>'
    results: [tensor<4xf32>]

  - name: c1_flat
    breaks: collective_permute.C1
    operands: [tensor<4xf32>]
    attributes:
      source_target_pairs: 'dense<[0, 1]> : tensor<2xi64>'
    results: [tensor<4xf32>]

  - name: c2_source_repeated
    breaks: collective_permute.C2
    operands: [tensor<4xf32>]
    attributes:
      source_target_pairs: 'dense<[[0, 1], [0, 2]]> : tensor<2x2xi64>'
    results: [tensor<4xf32>]

  - name: c3_target_repeated
    breaks: collective_permute.C3
    operands: [tensor<4xf32>]
    attributes:
      source_target_pairs: 'dense<[[0, 2], [1, 2]]> : tensor<2x2xi64>'
    results: [tensor<4xf32>]

  - name: c4_negative_source
    breaks: collective_permute.C4
    operands: [tensor<4xf32>]
    attributes:
      source_target_pairs: 'dense<[[-1, 0]]> : tensor<1x2xi64>'
    results: [tensor<4xf32>]

  - name: c4_negative_target
    breaks: collective_permute.C4
    operands: [tensor<4xf32>]
    attributes:
      source_target_pairs: 'dense<[[0, -1]]> : tensor<1x2xi64>'
    results: [tensor<4xf32>]

  - name: c4_outside_the_grid
    breaks: collective_permute.C4
    grid: [2, 2]
    operands: [tensor<4xf32>]
    attributes:
      source_target_pairs: 'dense<[[0, 2]]> : tensor<1x2xi64>'
    results: [tensor<4xf32>]

  - name: c5_shape
    breaks: collective_permute.C5
    operands: [tensor<4xf32>]
    attributes:
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<2xf32>]

  - name: c5_element_type
    breaks: collective_permute.C5
    operands: [tensor<4xf32>]
    attributes:
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<4xf64>]

  - name: i1_per_axis
    breaks: collective_permute.I1
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    attributes:
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  # Add vectors below this line. The generators rewrite everything above it.
