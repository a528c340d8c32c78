version: 1
op: collective_reduce
vectors:
  - name: pair
    source: numpy
    types: [i2]
    grid: [2, 1]
    operands:
      - tensor<4xi2> = [0, 0, 0, 1]
      - tensor<4xi2> = [0, 1, 0, 0]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i2>, %b: tensor<i2>):
          %r = stablehlo.add %a, %b : tensor<i2>
          stablehlo.return %r : tensor<i2>
    results:
      - tensor<4xi2> = [0, 1, 0, 1]
      - tensor<4xi2> = [0, 0, 0, 0]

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
      - tensor<4x$T> = [0, 0, 0, 0]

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
      - tensor<4x$T> = [0, 0, 0, 0]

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
      - tensor<4xf8E8M0FNU>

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
      - tensor<4x$T> = [(0, 0), (0, 0), (0, 0), (0, 0)]

  - name: pair
    source: numpy
    types: [i1]
    grid: [2, 1]
    operands:
      - tensor<4xi1> = [1, 1, 1, 1]
      - tensor<4xi1> = [0, 0, 0, 1]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.add %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<4xi1> = [1, 1, 1, 1]
      - tensor<4xi1> = [0, 0, 0, 0]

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
      - tensor<4xtf32> = [0, 0, 0, 0]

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
      - tensor<4x!quant.uniform<i8:f32, 0.5:-3>> = [-3, -3, -3, -3]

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
      - tensor<6xi32> = [0, 0, 0, 0, 0, 0]
      - tensor<6xi32> = [0, 0, 0, 0, 0, 0]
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
      - tensor<6xi32> = [0, 0, 0, 0, 0, 0]
      - tensor<6xi32> = [47, 41, 40, 43, 41, 46]
      - tensor<6xi32> = [0, 0, 0, 0, 0, 0]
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
      - tensor<6xi32> = [0, 0, 0, 0, 0, 0]
      - tensor<6xi32> = [0, 0, 0, 0, 0, 0]
      - tensor<6xi32> = [0, 0, 0, 0, 0, 0]
      - tensor<6xi32> = [46, 46, 43, 41, 41, 41]
      - tensor<6xi32> = [67, 64, 69, 68, 66, 68]
      - tensor<6xi32> = [94, 93, 86, 89, 90, 94]

  - name: cross_partition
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
      replica_groups: 'dense<[[1, 2, 0]]> : tensor<1x3xi64>'
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<6xi32> = [0, 0, 0, 0, 0, 0]
      - tensor<6xi32> = [53, 46, 41, 46, 43, 50]
      - tensor<6xi32> = [0, 0, 0, 0, 0, 0]
      - tensor<6xi32> = [0, 0, 0, 0, 0, 0]
      - tensor<6xi32> = [154, 157, 157, 152, 154, 153]
      - tensor<6xi32> = [0, 0, 0, 0, 0, 0]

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
      - tensor<6xi32> = [0, 0, 0, 0, 0, 0]
      - tensor<6xi32> = [0, 0, 0, 0, 0, 0]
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
      - tensor<3x4xf32> = [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]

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
      - tensor<2xi32> = [0, 0]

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
      - tensor<2xf32> = [0, 0]

  - name: two_operands
    source: numpy
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<2xi32> = [1, 2]
      - tensor<3xi32> = [1, 3, 2]
      - tensor<2xi32> = [14, 13]
      - tensor<3xi32> = [14, 15, 13]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2xi32> = [15, 15]
      - tensor<3xi32> = [15, 18, 15]
      - tensor<2xi32> = [0, 0]
      - tensor<3xi32> = [0, 0, 0]

  - name: dynamic_roots
    source: numpy
    types: [i32]
    grid: [2, 1]
    operands:
      - tensor<2xi32> = [1, 2]
      - tensor<3xi32> = [1, 3, 2]
      - tensor<2xi32> = [1, 0]
      - tensor<2xi32> = [14, 13]
      - tensor<3xi32> = [14, 15, 13]
      - tensor<2xi32> = [1, 0]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
      has_dynamic_root: 'unit'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2xi32> = [0, 0]
      - tensor<3xi32> = [15, 18, 15]
      - tensor<2xi32> = [15, 15]
      - tensor<3xi32> = [0, 0, 0]

  - name: c1_repeated
    breaks: collective_reduce.C1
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
    breaks: collective_reduce.C1
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1], [2, 1]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4xf32>]

  - name: c2_negative
    breaks: collective_reduce.C2
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, -2]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4xf32>]

  - name: c2_outside_the_grid
    breaks: collective_reduce.C2
    grid: [2, 1]
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 2]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4xf32>]

  - name: c3_shape
    breaks: collective_reduce.C3
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2xf32>]

  - name: c3_root_count
    breaks: collective_reduce.C3
    operands: [tensor<4xf32>, tensor<2xi32>]
    attributes:
      has_dynamic_root: 'unit'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4xf32>]

  - name: c3_roots_not_a_vector
    breaks: collective_reduce.C3
    operands: [tensor<4xf32>, tensor<1x1xi32>]
    attributes:
      has_dynamic_root: 'unit'
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4xf32>]

  - name: c4_body_one_argument
    breaks: collective_reduce.C4
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<4xf32>]

  - name: c4_body_three_arguments
    breaks: collective_reduce.C4
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<4xf32>]

  - name: c4_body_no_result
    breaks: collective_reduce.C4
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return
    results: [tensor<4xf32>]

  - name: c4_body_two_results
    breaks: collective_reduce.C4
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return %a0, %a0 : tensor<f32>, tensor<f32>
    results: [tensor<4xf32>]

  - name: c4_body_first_argument_differs
    breaks: collective_reduce.C4
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f32>):
          stablehlo.return %a1 : tensor<f32>
    results: [tensor<4xf32>]

  - name: c4_body_second_argument_differs
    breaks: collective_reduce.C4
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f64>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<4xf32>]

  - name: c4_body_result_differs
    breaks: collective_reduce.C4
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f64>):
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<4xf32>]

  - name: c4_body_not_scalar
    breaks: collective_reduce.C4
    operands: [tensor<4xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a0: tensor<2xf32>, %a1: tensor<2xf32>):
          stablehlo.return %a0 : tensor<2xf32>
    results: [tensor<4xf32>]

  - name: i1_per_axis
    breaks: collective_reduce.I1
    also: [collective_reduce.C4]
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

  - name: i3_global_ids_without_channel
    breaks: collective_reduce.I3
    operands: [tensor<2xf32>]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
      use_global_device_ids: 'unit'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
