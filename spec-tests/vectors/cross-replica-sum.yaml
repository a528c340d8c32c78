version: 1
op: cross-replica-sum
vectors:
  - name: pair
    source: numpy
    tags: [deprecated]
    types: [i1, i2]
    grid: [2, 1]
    operands:
      - tensor<4x$T> = [1, 0, 0, 1]
      - tensor<4x$T> = [0, 0, 0, 0]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<4x$T> = [1, 0, 0, 1]
      - tensor<4x$T> = [1, 0, 0, 1]

  - name: pair
    source: numpy
    tags: [deprecated]
    types: [i4, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    grid: [2, 1]
    operands:
      - tensor<4x$T> = [1, 2, 1, 2]
      - tensor<4x$T> = [0, 0, 0, 1]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<4x$T> = [1, 2, 1, 3]
      - tensor<4x$T> = [1, 2, 1, 3]

  - name: pair
    source: numpy
    tags: [deprecated]
    types: [i8, i16, i32, i64, bf16, f16, f32, f64]
    grid: [2, 1]
    operands:
      - tensor<4x$T> = [-1, 4, -1, 4]
      - tensor<4x$T> = [-3, -3, -2, -1]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<4x$T> = [-4, 1, -3, 3]
      - tensor<4x$T> = [-4, 1, -3, 3]

  - name: pair
    source: numpy
    tags: [deprecated]
    types: [f8E8M0FNU]
    grid: [2, 1]
    operands:
      - tensor<4xf8E8M0FNU> = [1, 1, 2, 1]
      - tensor<4xf8E8M0FNU> = [1, 1, 2, 1]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<4xf8E8M0FNU> = [2, 2, 4, 2]
      - tensor<4xf8E8M0FNU> = [2, 2, 4, 2]

  - name: pair
    source: numpy
    tags: [deprecated]
    types: [complex<f32>, complex<f64>]
    grid: [2, 1]
    operands:
      - tensor<4x$T> = [(-1, 0), (3, -1), (-1, 0), (3, 1)]
      - tensor<4x$T> = [(-3, 1), (-3, -2), (-2, 1), (-1, 1)]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<4x$T> = [(-4, 1), (0, -3), (-3, 1), (2, 2)] +- 0
      - tensor<4x$T> = [(-4, 1), (0, -3), (-3, 1), (2, 2)] +- 0

  - name: pair
    source: numpy
    tags: [optional, dialect, deprecated]
    types: [tf32]
    grid: [2, 1]
    operands:
      - tensor<4xtf32> = [-1, 4, -1, 4]
      - tensor<4xtf32> = [-3, -3, -2, -1]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<4xtf32> = [-4, 1, -3, 3]
      - tensor<4xtf32> = [-4, 1, -3, 3]

  - name: pair_quantized
    source: numpy
    tags: [quantized, deprecated]
    grid: [2, 1]
    operands:
      - tensor<4x!quant.uniform<i8:f32, 0.5:0>> = [-1, 4, -1, 4]
      - tensor<4x!quant.uniform<i8:f32, 0.5:0>> = [-3, -3, -2, -1]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<4x!quant.uniform<i8:f32, 0.5:0>> = [-4, 1, -3, 3]
      - tensor<4x!quant.uniform<i8:f32, 0.5:0>> = [-4, 1, -3, 3]

  - name: one_process
    source: numpy
    tags: [deprecated]
    types: [i32]
    grid: [1, 1]
    operands:
      - tensor<6xi32> = [6, 5, 1, 3, 2, 4]
    attributes:
      replica_groups: 'dense<[[0]]> : tensor<1x1xi64>'
    results:
      - tensor<6xi32> = [6, 5, 1, 3, 2, 4]

  - name: in_group_order
    source: numpy
    tags: [deprecated]
    types: [i32]
    grid: [3, 1]
    operands:
      - tensor<6xi32> = [6, 5, 1, 3, 2, 4]
      - tensor<6xi32> = [18, 14, 15, 17, 13, 16]
      - tensor<6xi32> = [29, 27, 25, 26, 28, 30]
    attributes:
      replica_groups: 'dense<[[2, 0, 1]]> : tensor<1x3xi64>'
    results:
      - tensor<6xi32> = [53, 46, 41, 46, 43, 50]
      - tensor<6xi32> = [53, 46, 41, 46, 43, 50]
      - tensor<6xi32> = [53, 46, 41, 46, 43, 50]

  - name: two_groups
    source: numpy
    tags: [deprecated]
    types: [i32]
    grid: [4, 1]
    operands:
      - tensor<6xi32> = [6, 5, 1, 3, 2, 4]
      - tensor<6xi32> = [18, 14, 15, 17, 13, 16]
      - tensor<6xi32> = [29, 27, 25, 26, 28, 30]
      - tensor<6xi32> = [40, 41, 42, 38, 39, 37]
    attributes:
      replica_groups: 'dense<[[3, 0], [1, 2]]> : tensor<2x2xi64>'
    results:
      - tensor<6xi32> = [46, 46, 43, 41, 41, 41]
      - tensor<6xi32> = [47, 41, 40, 43, 41, 46]
      - tensor<6xi32> = [47, 41, 40, 43, 41, 46]
      - tensor<6xi32> = [46, 46, 43, 41, 41, 41]

  - name: within_each_partition
    source: numpy
    tags: [deprecated]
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
    results:
      - tensor<6xi32> = [46, 46, 43, 41, 41, 41]
      - tensor<6xi32> = [67, 64, 69, 68, 66, 68]
      - tensor<6xi32> = [94, 93, 86, 89, 90, 94]
      - tensor<6xi32> = [46, 46, 43, 41, 41, 41]
      - tensor<6xi32> = [67, 64, 69, 68, 66, 68]
      - tensor<6xi32> = [94, 93, 86, 89, 90, 94]

  - name: empty
    source: numpy
    tags: [empty, deprecated]
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<2x0xi32> = []
      - tensor<2x0xi32> = []
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<2x0xi32> = []
      - tensor<2x0xi32> = []

  - name: pair
    source: numpy
    tags: [optional, newer, deprecated]
    types: [f8E5M3FNU]
    grid: [2, 1]
    operands:
      - tensor<4xf8E5M3FNU> = [1, 2, 1, 2]
      - tensor<4xf8E5M3FNU> = [0, 0, 0, 1]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<4xf8E5M3FNU> = [1, 2, 1, 3]
      - tensor<4xf8E5M3FNU> = [1, 2, 1, 3]

  - name: pair
    source: numpy
    tags: [optional, newer, deprecated]
    types: [complex<f16>, complex<bf16>]
    grid: [2, 1]
    operands:
      - tensor<4x$T> = [(-1, 0), (3, -1), (-1, 0), (3, 1)]
      - tensor<4x$T> = [(-3, 1), (-3, -2), (-2, 1), (-1, 1)]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - tensor<4x$T> = [(-4, 1), (0, -3), (-3, 1), (2, 2)] +- 0
      - tensor<4x$T> = [(-4, 1), (0, -3), (-3, 1), (2, 2)] +- 0

  - name: shape
    breaks: cross-replica-sum
    tags: [deprecated]
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
