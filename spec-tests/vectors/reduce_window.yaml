version: 2
op: reduce_window
vectors:
  - name: pairs
    source: numpy
    types: [i1, i2]
    operands:
      - tensor<4x$T> = [1, 0, 0, 1]
      - tensor<$T> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
      padding: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<4x$T> = [1, 1, 0, 1]

  - name: pairs
    source: numpy
    types: [i4, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<4x$T> = [1, 2, 1, 2]
      - tensor<$T> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
      padding: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<4x$T> = [1, 3, 3, 3]

  - name: pairs
    source: numpy
    types: [i8, i16, i32, i64, bf16, f16, f32, f64]
    operands:
      - tensor<4x$T> = [-1, 4, -1, 4]
      - tensor<$T> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
      padding: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<4x$T> = [-1, 3, 3, 3]

  - name: pairs
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<4xf8E8M0FNU> = [1, 2, 1, 2]
      - tensor<f8E8M0FNU> = 0.25
    attributes:
      window_dimensions: 'array<i64: 2>'
      padding: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f8E8M0FNU>, %b: tensor<f8E8M0FNU>):
          %r = stablehlo.maximum %a, %b : tensor<f8E8M0FNU>
          stablehlo.return %r : tensor<f8E8M0FNU>
    results:
      - tensor<4xf8E8M0FNU> = [1, 2, 2, 2]

  - name: pairs
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<4x$T> = [(-1, 0), (3, -1), (-1, 0), (3, 1)]
      - tensor<$T> = (0, 0)
    attributes:
      window_dimensions: 'array<i64: 2>'
      padding: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<4x$T> = [(-1, 0), (2, -1), (2, -1), (2, 1)] +- 0

  - name: pairs
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<4xtf32> = [-1, 4, -1, 4]
      - tensor<tf32> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
      padding: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<tf32>, %b: tensor<tf32>):
          %r = stablehlo.add %a, %b : tensor<tf32>
          stablehlo.return %r : tensor<tf32>
    results:
      - tensor<4xtf32> = [-1, 3, 3, 3]

  - name: pairs_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<4x!quant.uniform<i8:f32, 0.5:-3>> = [-1, 4, -1, 4]
      - tensor<!quant.uniform<i8:f32, 0.5:-3>> = -128
    attributes:
      window_dimensions: 'array<i64: 2>'
      padding: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.maximum %a, %b : tensor<!quant.uniform<i8:f32, 0.5:-3>>
          stablehlo.return %r : tensor<!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<4x!quant.uniform<i8:f32, 0.5:-3>> = [-1, 4, 4, 4]

  - name: sum_oblong
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x3xf32> = [[71, 83, 59], [64, 81, 72], [67, 72, 67]]

  - name: maximum_oblong
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x3xi32> = [[3, 3, 3], [3, 3, 3], [4, 4, 4]]

  - name: in_index_order_oblong
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[6, 9, 9, 1, 4], [1, 1, 0, 9, 7], [0, 2, 2, 1, 4], [4, 9, 8, 2, 7]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x3xi32> = [[1, 9, 7], [2, 1, 4], [8, 2, 7]]

  - name: sum_single_elements
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]

  - name: maximum_single_elements
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]

  - name: in_index_order_single_elements
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[0, 0, 0, 6, 6], [9, 0, 8, 1, 9], [9, 0, 7, 1, 0], [2, 5, 8, 0, 9]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[0, 0, 0, 6, 6], [9, 0, 8, 1, 9], [9, 0, 7, 1, 0], [2, 5, 8, 0, 9]]

  - name: sum_whole
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 4, 5>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1x1xf32> = [[210]]

  - name: maximum_whole
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 4, 5>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<1x1xi32> = [[4]]

  - name: in_index_order_whole
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[7, 8, 0, 9, 0], [1, 5, 3, 0, 0], [6, 0, 6, 0, 5], [0, 3, 6, 9, 0]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 4, 5>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<1x1xi32> = [[9]]

  - name: sum_too_large
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 6>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x0xf32> = []

  - name: maximum_too_large
    source: numpy
    tags: [empty]
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 2, 6>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x0xi32> = []

  - name: in_index_order_too_large
    source: numpy
    tags: [empty]
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[8, 9, 0, 9, 0], [4, 1, 6, 0, 0], [6, 2, 0, 4, 0], [1, 3, 3, 1, 0]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 6>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x0xi32> = []

  - name: sum_strides
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      window_strides: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2x2xf32> = [[47, 35], [37, 37]]

  - name: maximum_strides
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      window_strides: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x2xi32> = [[1, 0], [-2, 2]]

  - name: in_index_order_strides
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[4, 8, 0, 6, 5], [0, 9, 0, 0, 5], [2, 1, 9, 8, 9], [5, 0, 0, 3, 0]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      window_strides: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x2xi32> = [[9, 5], [5, 3]]

  - name: sum_strides_leave_a_rest
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 2>'
      window_strides: 'array<i64: 2, 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2x2xf32> = [[23, 21], [11, 28]]

  - name: maximum_strides_leave_a_rest
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 1, 2>'
      window_strides: 'array<i64: 2, 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x2xi32> = [[1, 0], [-8, 2]]

  - name: in_index_order_strides_leave_a_rest
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[2, 0, 7, 5, 9], [2, 0, 1, 5, 3], [0, 1, 2, 1, 0], [0, 0, 1, 2, 0]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 2>'
      window_strides: 'array<i64: 2, 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x2xi32> = [[2, 5], [1, 1]]

  - name: sum_padding
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      padding: 'dense<[[1, 0], [0, 2]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[28, 38, 28, 23, 7], [71, 83, 59, 35, 8], [64, 81, 72, 43, 14], [67, 72, 67, 37, 17]]

  - name: maximum_padding
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      padding: 'dense<[[1, 0], [0, 2]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[1, 1, 0, 0, -9], [3, 3, 3, 0, -9], [3, 3, 3, 2, -3], [4, 4, 4, 2, -3]]

  - name: in_index_order_padding
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[9, 9, 0, 0, 0], [4, 0, 0, 0, 5], [8, 8, 5, 0, 9], [3, 6, 0, 2, 6]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      padding: 'dense<[[1, 0], [0, 2]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[9, 9, 0, 0, 0], [4, 9, 5, 5, 5], [5, 5, 9, 9, 9], [6, 2, 6, 6, 6]]

  - name: sum_only_padding
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 2>'
      window_strides: 'array<i64: 3, 2>'
      padding: 'dense<[[1, 2], [2, 3]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x5xf32> = [[0, 0, 0, 0, 0], [0, 11, 28, 13, 0], [0, 0, 0, 0, 0]] +- 0

  - name: maximum_only_padding
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 1, 2>'
      window_strides: 'array<i64: 3, 2>'
      padding: 'dense<[[1, 2], [2, 3]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[-2147483648, -2147483648, -2147483648, -2147483648, -2147483648], [-2147483648, -8, 2, -3, -2147483648], [-2147483648, -2147483648, -2147483648, -2147483648, -2147483648]]

  - name: in_index_order_only_padding
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[0, 0, 0, 7, 0], [7, 0, 3, 5, 1], [4, 0, 0, 4, 2], [4, 0, 2, 0, 0]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 2>'
      window_strides: 'array<i64: 3, 2>'
      padding: 'dense<[[1, 2], [2, 3]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[0, 0, 0, 0, 0], [0, 4, 4, 2, 0], [0, 0, 0, 0, 0]]

  - name: sum_negative_padding
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[-1, 1], [1, -2]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x3xf32> = [[12, 35, 52], [15, 37, 52], [12, 26, 34]]

  - name: maximum_negative_padding
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[-1, 1], [1, -2]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x3xi32> = [[-7, -1, 3], [-4, -2, 4], [-4, -2, 4]]

  - name: in_index_order_negative_padding
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[1, 8, 7, 0, 5], [7, 0, 3, 2, 0], [0, 0, 0, 0, 0], [8, 0, 0, 0, 9]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[-1, 1], [1, -2]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x3xi32> = [[7, 7, 3], [8, 8, 0], [8, 8, 0]]

  - name: sum_base_dilations
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 3, 2>'
      window_strides: 'array<i64: 2, 3>'
      base_dilations: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x4xf32> = [[15, 32, 24, 27], [12, 23, 29, 29], [15, 22, 30, 20]]

  - name: maximum_base_dilations
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 3, 2>'
      window_strides: 'array<i64: 2, 3>'
      base_dilations: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x4xi32> = [[-7, 1, 3, 0], [-7, -1, 3, 2], [-4, -2, 4, 2]]

  - name: in_index_order_base_dilations
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[3, 4, 0, 0, 1], [5, 6, 0, 2, 3], [1, 9, 9, 1, 0], [0, 4, 0, 9, 0]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 3, 2>'
      window_strides: 'array<i64: 2, 3>'
      base_dilations: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x4xi32> = [[5, 6, 0, 2], [1, 9, 9, 1], [1, 4, 9, 9]]

  - name: sum_base_dilation_of_unit_window
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 4>'
      base_dilations: 'array<i64: 2, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<7x2xf32> = [[44, 45], [0, 0], [54, 46], [0, 0], [39, 49], [0, 0], [48, 40]] +- 0

  - name: maximum_base_dilation_of_unit_window
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 1, 4>'
      base_dilations: 'array<i64: 2, 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<7x2xi32> = [[1, 1], [-2147483648, -2147483648], [3, 3], [-2147483648, -2147483648], [2, 2], [-2147483648, -2147483648], [4, 4]]

  - name: in_index_order_base_dilation_of_unit_window
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[2, 1, 5, 0, 0], [4, 1, 1, 2, 9], [5, 0, 2, 4, 0], [9, 1, 9, 8, 6]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 4>'
      base_dilations: 'array<i64: 2, 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<7x2xi32> = [[5, 5], [0, 0], [2, 9], [0, 0], [4, 4], [0, 0], [8, 6]]

  - name: sum_window_dilations
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      window_dilations: 'array<i64: 3, 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1x3xf32> = [[43, 49, 36]]

  - name: maximum_window_dilations
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      window_dilations: 'array<i64: 3, 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<1x3xi32> = [[4, 1, 4]]

  - name: in_index_order_window_dilations
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[1, 0, 0, 7, 0], [0, 0, 1, 6, 0], [9, 2, 6, 0, 3], [0, 4, 0, 0, 0]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      window_dilations: 'array<i64: 3, 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<1x3xi32> = [[1, 4, 0]]

  - name: sum_cumulative_rows
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      padding: 'dense<[[0, 0], [4, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[6, 23, 28, 44, 51], [9, 24, 43, 54, 55], [3, 11, 21, 39, 52], [12, 26, 46, 48, 52]]

  - name: maximum_cumulative_rows
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      padding: 'dense<[[0, 0], [4, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[-10, 1, 1, 1, 1], [-7, -1, 3, 3, 3], [-13, -8, -6, 2, 2], [-4, -2, 4, 4, 4]]

  - name: in_index_order_cumulative_rows
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[0, 6, 8, 0, 2], [3, 0, 7, 0, 5], [6, 4, 3, 1, 5], [7, 6, 0, 0, 0]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      padding: 'dense<[[0, 0], [4, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[0, 6, 8, 8, 2], [3, 3, 7, 7, 5], [6, 4, 3, 1, 5], [7, 6, 6, 6, 6]]

  - name: sum_cumulative_columns_backwards
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 4, 1>'
      padding: 'dense<[[0, 3], [0, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[30, 54, 54, 47, 25], [24, 37, 49, 31, 18], [15, 22, 30, 20, 17], [12, 14, 20, 2, 4]]

  - name: maximum_cumulative_columns_backwards
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 4, 1>'
      padding: 'dense<[[0, 3], [0, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[-4, 1, 4, 2, -3], [-4, -1, 4, 2, -3], [-4, -2, 4, 2, -3], [-4, -2, 4, -14, -12]]

  - name: in_index_order_cumulative_columns_backwards
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[0, 7, 4, 8, 0], [4, 0, 0, 3, 0], [0, 0, 7, 0, 9], [0, 9, 0, 0, 4]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 4, 1>'
      padding: 'dense<[[0, 3], [0, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[4, 9, 7, 3, 4], [4, 9, 7, 3, 4], [0, 9, 7, 0, 4], [0, 9, 0, 0, 4]]

  - name: sum_whole_rows
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x1xf32> = [[51], [55], [52], [52]]

  - name: maximum_whole_rows
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x1xi32> = [[1], [3], [2], [4]]

  - name: in_index_order_whole_rows
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[6, 6, 9, 0, 0], [0, 0, 8, 0, 0], [0, 6, 4, 2, 0], [1, 0, 8, 0, 3]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x1xi32> = [[9], [8], [2], [3]]

  - name: sum_nearly_cumulative_short
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 4>'
      padding: 'dense<[[0, 0], [3, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[6, 23, 28, 44, 45], [9, 24, 43, 54, 46], [3, 11, 21, 39, 49], [12, 26, 46, 48, 40]]

  - name: maximum_nearly_cumulative_short
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 1, 4>'
      padding: 'dense<[[0, 0], [3, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[-10, 1, 1, 1, 1], [-7, -1, 3, 3, 3], [-13, -8, -6, 2, 2], [-4, -2, 4, 4, 4]]

  - name: in_index_order_nearly_cumulative_short
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[5, 0, 1, 5, 9], [5, 0, 0, 0, 6], [1, 1, 0, 7, 0], [2, 0, 0, 4, 3]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 4>'
      padding: 'dense<[[0, 0], [3, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[5, 5, 1, 5, 9], [5, 5, 5, 5, 6], [1, 1, 1, 7, 7], [2, 2, 2, 4, 3]]

  - name: sum_nearly_cumulative_more_padding
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      padding: 'dense<[[0, 0], [6, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x7xf32> = [[0, 0, 6, 23, 28, 44, 51], [0, 0, 9, 24, 43, 54, 55], [0, 0, 3, 11, 21, 39, 52], [0, 0, 12, 26, 46, 48, 52]] +- 0

  - name: maximum_nearly_cumulative_more_padding
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      padding: 'dense<[[0, 0], [6, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x7xi32> = [[-2147483648, -2147483648, -10, 1, 1, 1, 1], [-2147483648, -2147483648, -7, -1, 3, 3, 3], [-2147483648, -2147483648, -13, -8, -6, 2, 2], [-2147483648, -2147483648, -4, -2, 4, 4, 4]]

  - name: in_index_order_nearly_cumulative_more_padding
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[9, 0, 0, 6, 0], [0, 0, 2, 0, 1], [5, 2, 0, 8, 6], [0, 7, 1, 0, 3]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      padding: 'dense<[[0, 0], [6, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x7xi32> = [[0, 0, 9, 9, 9, 6, 6], [0, 0, 0, 0, 2, 2, 1], [0, 0, 5, 2, 2, 8, 6], [0, 0, 0, 7, 1, 1, 3]]

  - name: sum_nearly_cumulative_exclusive
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      padding: 'dense<[[0, 0], [5, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x6xf32> = [[0, 6, 23, 28, 44, 51], [0, 9, 24, 43, 54, 55], [0, 3, 11, 21, 39, 52], [0, 12, 26, 46, 48, 52]] +- 0

  - name: maximum_nearly_cumulative_exclusive
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      padding: 'dense<[[0, 0], [5, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x6xi32> = [[-2147483648, -10, 1, 1, 1, 1], [-2147483648, -7, -1, 3, 3, 3], [-2147483648, -13, -8, -6, 2, 2], [-2147483648, -4, -2, 4, 4, 4]]

  - name: in_index_order_nearly_cumulative_exclusive
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[0, 7, 3, 6, 1], [1, 7, 6, 0, 0], [9, 0, 0, 3, 0], [0, 0, 9, 2, 1]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      padding: 'dense<[[0, 0], [5, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x6xi32> = [[0, 0, 7, 3, 6, 1], [0, 1, 7, 6, 6, 6], [0, 9, 9, 9, 3, 3], [0, 0, 0, 9, 2, 1]]

  - name: sum_nearly_cumulative_both_ends
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      padding: 'dense<[[0, 0], [4, 4]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x9xf32> = [[6, 23, 28, 44, 51, 45, 28, 23, 7], [9, 24, 43, 54, 55, 46, 31, 12, 1], [3, 11, 21, 39, 52, 49, 41, 31, 13], [12, 26, 46, 48, 52, 40, 26, 6, 4]]

  - name: maximum_nearly_cumulative_both_ends
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      padding: 'dense<[[0, 0], [4, 4]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x9xi32> = [[-10, 1, 1, 1, 1, 1, 0, 0, -9], [-7, -1, 3, 3, 3, 3, 3, -5, -15], [-13, -8, -6, 2, 2, 2, 2, 2, -3], [-4, -2, 4, 4, 4, 4, 4, -12, -12]]

  - name: in_index_order_nearly_cumulative_both_ends
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[4, 2, 0, 0, 0], [0, 0, 0, 4, 0], [0, 0, 3, 0, 0], [9, 3, 3, 6, 0]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      padding: 'dense<[[0, 0], [4, 4]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x9xi32> = [[4, 2, 2, 2, 2, 2, 0, 0, 0], [0, 0, 0, 4, 4, 4, 4, 4, 0], [0, 0, 3, 3, 3, 3, 3, 0, 0], [9, 3, 3, 6, 6, 6, 6, 6, 0]]

  - name: sum_nearly_cumulative_two_rows
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 5>'
      padding: 'dense<[[0, 0], [4, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x5xf32> = [[15, 47, 71, 98, 106], [12, 35, 64, 93, 107], [15, 37, 67, 87, 104]]

  - name: maximum_nearly_cumulative_two_rows
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 2, 5>'
      padding: 'dense<[[0, 0], [4, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[-7, 1, 3, 3, 3], [-7, -1, 3, 3, 3], [-4, -2, 4, 4, 4]]

  - name: in_index_order_nearly_cumulative_two_rows
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[6, 0, 0, 0, 0], [0, 2, 8, 7, 5], [0, 0, 0, 6, 0], [0, 5, 4, 0, 9]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 5>'
      padding: 'dense<[[0, 0], [4, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[6, 2, 8, 7, 5], [0, 2, 8, 6, 6], [0, 5, 4, 4, 9]]

  - name: sum_nearly_cumulative_padded_rows
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      padding: 'dense<[[1, 0], [4, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<5x5xf32> = [[0, 0, 0, 0, 0], [6, 23, 28, 44, 51], [9, 24, 43, 54, 55], [3, 11, 21, 39, 52], [12, 26, 46, 48, 52]] +- 0

  - name: maximum_nearly_cumulative_padded_rows
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      padding: 'dense<[[1, 0], [4, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5x5xi32> = [[-2147483648, -2147483648, -2147483648, -2147483648, -2147483648], [-10, 1, 1, 1, 1], [-7, -1, 3, 3, 3], [-13, -8, -6, 2, 2], [-4, -2, 4, 4, 4]]

  - name: in_index_order_nearly_cumulative_padded_rows
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[0, 5, 0, 2, 0], [0, 0, 0, 7, 8], [6, 9, 6, 0, 3], [0, 0, 6, 0, 2]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      padding: 'dense<[[1, 0], [4, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5x5xi32> = [[0, 0, 0, 0, 0], [0, 5, 5, 2, 2], [0, 0, 0, 7, 8], [6, 9, 6, 6, 3], [0, 0, 6, 6, 2]]

  - name: sum_nearly_cumulative_stride
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      window_strides: 'array<i64: 1, 2>'
      padding: 'dense<[[0, 0], [4, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x3xf32> = [[6, 28, 51], [9, 43, 55], [3, 21, 52], [12, 46, 52]]

  - name: maximum_nearly_cumulative_stride
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      window_strides: 'array<i64: 1, 2>'
      padding: 'dense<[[0, 0], [4, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x3xi32> = [[-10, 1, 1], [-7, 3, 3], [-13, -6, 2], [-4, 4, 4]]

  - name: in_index_order_nearly_cumulative_stride
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[9, 0, 6, 0, 4], [0, 7, 3, 8, 0], [0, 2, 5, 2, 4], [0, 8, 0, 6, 0]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 5>'
      window_strides: 'array<i64: 1, 2>'
      padding: 'dense<[[0, 0], [4, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x3xi32> = [[9, 6, 4], [0, 3, 8], [0, 5, 4], [0, 8, 6]]

  - name: mixed_0
    source: numpy
    types: [f32]
    operands:
      - tensor<3x5x4xf32> = [[[19, 10, 4, 9], [54, 13, 51, 59], [6, 42, 49, 8], [36, 11, 22, 23], [1, 41, 26, 18]], [[45, 40, 39, 21], [58, 55, 24, 44], [56, 35, 32, 16], [7, 20, 25, 12], [3, 46, 14, 37]], [[29, 43, 15, 60], [50, 27, 53, 34], [17, 5, 57, 2], [48, 30, 31, 52], [47, 38, 28, 33]]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 2, 1>'
      window_strides: 'array<i64: 2, 1, 1>'
      window_dilations: 'array<i64: 1, 1, 1>'
      base_dilations: 'array<i64: 1, 1, 2>'
      padding: 'dense<[[1, 1], [-1, -1], [-1, 0]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x2x6xf32> = [[[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]], [[0, 90, 0, 56, 0, 60], [0, 55, 0, 57, 0, 28]], [[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]]] +- 0

  - name: mixed_1
    source: numpy
    types: [f32]
    operands:
      - tensor<3x5x4xf32> = [[[50, 30, 39, 10], [11, 16, 17, 42], [20, 60, 26, 47], [41, 55, 24, 52], [15, 51, 19, 23]], [[29, 33, 8, 4], [44, 12, 2, 35], [3, 21, 56, 34], [7, 18, 59, 40], [43, 25, 32, 37]], [[58, 1, 48, 31], [9, 14, 6, 54], [22, 38, 5, 36], [27, 13, 49, 46], [45, 57, 53, 28]]]
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 1, 1>'
      window_strides: 'array<i64: 2, 1, 1>'
      window_dilations: 'array<i64: 1, 1, 2>'
      base_dilations: 'array<i64: 1, 1, 2>'
      padding: 'dense<[[0, 1], [0, -1], [1, 1]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2x4x9xf32> = [[[-inf, 50, -inf, 30, -inf, 39, -inf, 10, -inf], [-inf, 11, -inf, 16, -inf, 17, -inf, 42, -inf], [-inf, 20, -inf, 60, -inf, 26, -inf, 47, -inf], [-inf, 41, -inf, 55, -inf, 24, -inf, 52, -inf]], [[-inf, 58, -inf, 1, -inf, 48, -inf, 31, -inf], [-inf, 9, -inf, 14, -inf, 6, -inf, 54, -inf], [-inf, 22, -inf, 38, -inf, 5, -inf, 36, -inf], [-inf, 27, -inf, 13, -inf, 49, -inf, 46, -inf]]]

  - name: mixed_2
    source: numpy
    types: [f32]
    operands:
      - tensor<3x5x4xf32> = [[[22, 50, 39, 18], [4, 56, 15, 60], [37, 58, 52, 57], [14, 24, 11, 45], [38, 26, 47, 8]], [[3, 9, 53, 25], [5, 29, 44, 1], [55, 21, 19, 16], [6, 46, 12, 32], [48, 17, 20, 33]], [[40, 34, 7, 59], [2, 41, 30, 51], [10, 28, 36, 13], [35, 54, 49, 23], [42, 27, 31, 43]]]
      - tensor<f32> = inf
    attributes:
      window_dimensions: 'array<i64: 2, 2, 1>'
      window_strides: 'array<i64: 2, 1, 2>'
      window_dilations: 'array<i64: 2, 1, 2>'
      base_dilations: 'array<i64: 1, 2, 1>'
      padding: 'dense<[[1, 0], [-1, 0], [-1, 1]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.minimum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1x7x2xf32> = [[[29, 1], [29, 1], [21, 16], [21, 16], [46, 32], [46, 32], [17, 33]]]

  - name: mixed_3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x5x4xf32> = [[[7, 59, 58, 38], [17, 23, 10, 21], [45, 60, 27, 26], [44, 31, 51, 24], [33, 40, 2, 15]], [[42, 32, 29, 57], [25, 47, 55, 22], [14, 43, 9, 6], [50, 39, 1, 18], [5, 30, 34, 11]], [[20, 48, 4, 49], [19, 35, 3, 56], [41, 46, 54, 53], [12, 52, 37, 16], [13, 28, 8, 36]]]
      - tensor<f32> = inf
    attributes:
      window_dimensions: 'array<i64: 2, 2, 2>'
      window_strides: 'array<i64: 1, 1, 1>'
      window_dilations: 'array<i64: 2, 2, 2>'
      base_dilations: 'array<i64: 1, 2, 1>'
      padding: 'dense<[[0, 0], [-1, 1], [1, -1]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.minimum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1x7x2xf32> = [[[inf, inf], [23, 3], [inf, inf], [31, 12], [inf, inf], [28, 2], [inf, inf]]]

  - name: mixed_4
    source: numpy
    types: [f32]
    operands:
      - tensor<3x5x4xf32> = [[[43, 27, 16, 1], [6, 37, 54, 45], [17, 15, 51, 12], [32, 53, 33, 34], [21, 38, 25, 14]], [[47, 48, 5, 44], [28, 19, 8, 49], [36, 57, 18, 41], [39, 52, 55, 3], [35, 29, 23, 13]], [[4, 24, 26, 9], [58, 11, 40, 31], [56, 50, 22, 10], [46, 7, 60, 59], [30, 2, 20, 42]]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1, 2>'
      window_strides: 'array<i64: 2, 2, 2>'
      window_dilations: 'array<i64: 1, 1, 2>'
      base_dilations: 'array<i64: 1, 1, 2>'
      padding: 'dense<[[1, 0], [0, 0], [0, 0]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2x3x3xf32> = [[[0, 0, 0], [0, 0, 0], [0, 0, 0]], [[95, 53, 49], [93, 75, 59], [64, 52, 36]]] +- 0

  - name: mixed_5
    source: numpy
    types: [f32]
    operands:
      - tensor<3x5x4xf32> = [[[40, 30, 56, 50], [24, 27, 52, 11], [1, 18, 29, 44], [53, 33, 16, 48], [42, 55, 10, 59]], [[45, 22, 47, 21], [39, 57, 17, 20], [28, 7, 41, 46], [58, 13, 25, 26], [9, 19, 15, 3]], [[4, 36, 8, 5], [43, 35, 37, 54], [49, 2, 6, 51], [34, 23, 12, 14], [32, 60, 38, 31]]]
      - tensor<f32> = inf
    attributes:
      window_dimensions: 'array<i64: 1, 2, 2>'
      window_strides: 'array<i64: 2, 1, 1>'
      window_dilations: 'array<i64: 2, 2, 2>'
      base_dilations: 'array<i64: 1, 2, 1>'
      padding: 'dense<[[1, 1], [1, -1], [1, -1]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.minimum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x7x2xf32> = [[[inf, inf], [inf, inf], [inf, inf], [inf, inf], [inf, inf], [inf, inf], [inf, inf]], [[inf, inf], [22, 17], [inf, inf], [7, 17], [inf, inf], [7, 25], [inf, inf]], [[inf, inf], [inf, inf], [inf, inf], [inf, inf], [inf, inf], [inf, inf], [inf, inf]]]

  - name: mixed_6
    source: numpy
    types: [f32]
    operands:
      - tensor<3x5x4xf32> = [[[31, 30, 23, 38], [58, 7, 36, 20], [17, 10, 22, 43], [19, 45, 12, 27], [4, 8, 5, 21]], [[37, 18, 15, 28], [41, 50, 35, 39], [9, 59, 24, 16], [46, 33, 40, 55], [14, 3, 13, 54]], [[52, 48, 2, 11], [1, 42, 6, 53], [29, 34, 44, 57], [47, 32, 25, 56], [49, 51, 60, 26]]]
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 2, 1>'
      window_strides: 'array<i64: 1, 2, 1>'
      window_dilations: 'array<i64: 2, 1, 2>'
      base_dilations: 'array<i64: 1, 1, 2>'
      padding: 'dense<[[1, 0], [1, 0], [0, -1]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x3x6xf32> = [[[-inf, -inf, -inf, -inf, -inf, -inf], [-inf, -inf, -inf, -inf, -inf, -inf], [-inf, -inf, -inf, -inf, -inf, -inf]], [[31, -inf, 30, -inf, 23, -inf], [58, -inf, 10, -inf, 36, -inf], [19, -inf, 45, -inf, 12, -inf]], [[37, -inf, 18, -inf, 15, -inf], [41, -inf, 59, -inf, 35, -inf], [46, -inf, 33, -inf, 40, -inf]], [[52, -inf, 48, -inf, 2, -inf], [29, -inf, 42, -inf, 44, -inf], [49, -inf, 51, -inf, 60, -inf]]]

  - name: mixed_7
    source: numpy
    types: [f32]
    operands:
      - tensor<3x5x4xf32> = [[[46, 50, 11, 41], [17, 38, 58, 42], [48, 37, 5, 32], [60, 2, 35, 10], [26, 21, 52, 36]], [[23, 47, 13, 24], [40, 51, 57, 56], [59, 29, 1, 55], [44, 4, 53, 43], [3, 39, 20, 34]], [[6, 31, 19, 33], [18, 49, 25, 12], [14, 27, 28, 16], [30, 22, 7, 9], [45, 8, 15, 54]]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2, 2>'
      window_strides: 'array<i64: 1, 2, 1>'
      window_dilations: 'array<i64: 1, 1, 2>'
      base_dilations: 'array<i64: 1, 2, 1>'
      padding: 'dense<[[0, 1], [0, -1], [0, 1]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x4x3xf32> = [[[93, 162, 24], [172, 187, 115], [113, 153, 6], [192, 59, 88]], [[61, 135, 32], [140, 168, 82], [102, 127, 29], [134, 78, 60]], [[25, 64, 19], [43, 61, 25], [42, 43, 28], [37, 31, 7]]]

  - name: mixed_8
    source: numpy
    types: [f32]
    operands:
      - tensor<3x5x4xf32> = [[[53, 31, 58, 11], [28, 26, 30, 12], [13, 48, 23, 60], [3, 33, 19, 22], [21, 44, 47, 59]], [[16, 55, 2, 40], [39, 54, 38, 49], [57, 14, 46, 50], [25, 42, 29, 43], [32, 52, 34, 6]], [[18, 41, 17, 45], [37, 15, 4, 8], [51, 7, 36, 20], [35, 24, 5, 56], [9, 10, 1, 27]]]
      - tensor<f32> = inf
    attributes:
      window_dimensions: 'array<i64: 1, 2, 2>'
      window_strides: 'array<i64: 1, 2, 2>'
      window_dilations: 'array<i64: 2, 2, 1>'
      base_dilations: 'array<i64: 1, 2, 1>'
      padding: 'dense<[[0, 1], [0, 1], [-1, 1]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.minimum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x4x2xf32> = [[[26, 11], [23, 12], [19, 22], [19, 22]], [[2, 40], [14, 49], [14, 43], [29, 6]], [[4, 8], [4, 8], [5, 20], [1, 27]], [[inf, inf], [inf, inf], [inf, inf], [inf, inf]]]

  - name: mixed_9
    source: numpy
    types: [f32]
    operands:
      - tensor<3x5x4xf32> = [[[19, 2, 23, 50], [12, 26, 34, 30], [45, 42, 20, 10], [24, 33, 36, 29], [27, 43, 57, 1]], [[22, 28, 21, 51], [14, 25, 54, 53], [46, 16, 40, 52], [60, 48, 8, 58], [11, 39, 7, 44]], [[9, 18, 35, 17], [5, 3, 47, 59], [15, 37, 13, 41], [4, 49, 56, 38], [31, 6, 32, 55]]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1, 2>'
      window_strides: 'array<i64: 1, 1, 1>'
      window_dilations: 'array<i64: 1, 2, 1>'
      base_dilations: 'array<i64: 1, 2, 1>'
      padding: 'dense<[[1, 0], [-1, 1], [-1, -1]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x9x1xf32> = [[[0], [0], [0], [0], [0], [0], [0], [0], [0]], [[0], [60], [0], [62], [0], [69], [0], [100], [0]], [[0], [79], [0], [56], [0], [56], [0], [46], [0]], [[0], [50], [0], [50], [0], [105], [0], [38], [0]]] +- 0

  - name: mixed_10
    source: numpy
    types: [f32]
    operands:
      - tensor<3x5x4xf32> = [[[38, 30, 14, 13], [18, 41, 56, 58], [46, 35, 15, 4], [59, 48, 8, 1], [20, 7, 47, 29]], [[36, 3, 22, 37], [12, 42, 34, 31], [33, 45, 32, 17], [51, 53, 9, 21], [24, 39, 40, 6]], [[11, 55, 23, 49], [44, 28, 19, 26], [57, 10, 27, 54], [50, 25, 52, 2], [60, 43, 5, 16]]]
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 2, 2, 1>'
      window_strides: 'array<i64: 1, 1, 1>'
      window_dilations: 'array<i64: 1, 2, 2>'
      base_dilations: 'array<i64: 1, 1, 2>'
      padding: 'dense<[[0, 0], [1, 0], [0, 0]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2x4x7xf32> = [[[18, -inf, 42, -inf, 56, -inf, 58], [46, -inf, 45, -inf, 32, -inf, 37], [59, -inf, 53, -inf, 56, -inf, 58], [46, -inf, 45, -inf, 47, -inf, 29]], [[44, -inf, 42, -inf, 34, -inf, 31], [57, -inf, 55, -inf, 32, -inf, 54], [51, -inf, 53, -inf, 52, -inf, 31], [60, -inf, 45, -inf, 40, -inf, 54]]]

  - name: mixed_11
    source: numpy
    types: [f32]
    operands:
      - tensor<3x5x4xf32> = [[[31, 26, 51, 42], [24, 21, 49, 60], [39, 41, 38, 14], [36, 6, 15, 2], [23, 8, 13, 19]], [[28, 30, 55, 9], [40, 47, 10, 12], [52, 34, 48, 4], [25, 50, 59, 58], [43, 11, 35, 56]], [[45, 37, 27, 33], [18, 54, 17, 44], [16, 20, 29, 5], [22, 3, 53, 32], [46, 1, 57, 7]]]
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 2, 2, 1>'
      window_strides: 'array<i64: 1, 2, 2>'
      window_dilations: 'array<i64: 1, 1, 2>'
      base_dilations: 'array<i64: 2, 1, 1>'
      padding: 'dense<[[1, 1], [0, 0], [-1, -1]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<6x2x1xf32> = [[[26], [41]], [[26], [41]], [[47], [50]], [[47], [50]], [[54], [20]], [[54], [20]]]

  - name: maximum_of_channels
    source: numpy
    types: [i8]
    operands:
      - tensor<1x4x3x9xi8> = [[[[-14, -23, -29, -45, 34, -24, 21, -34, -46], [-20, 18, 26, 28, -27, -35, 9, 16, -25], [56, 3, -22, -44, -11, -42, 53, 49, -10]], [[54, 52, -36, -32, 8, -7, -40, -15, -50], [-48, 29, 12, -43, 7, 6, -41, -12, 33], [46, -33, 42, 25, 22, -9, 11, 43, 23]], [[39, 2, 45, -1, 30, 44, -17, -26, 32], [57, -13, -8, 37, -21, -30, 13, -19, 4], [-4, 35, 10, -18, 27, 48, 36, 47, 17]], [[-38, -6, 20, 1, -16, 31, 40, -28, -39], [38, -37, 24, -31, 15, -3, 51, -49, -2], [19, 50, -47, 14, 5, -5, 55, 41, 0]]]]
      - tensor<i8> = -128
    attributes:
      window_dimensions: 'array<i64: 1, 3, 2, 1>'
      window_strides: 'array<i64: 1, 2, 2, 1>'
      padding: 'dense<[[0, 0], [0, 1], [1, 1], [0, 0]]> : tensor<4x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          %r = stablehlo.maximum %a, %b : tensor<i8>
          stablehlo.return %r : tensor<i8>
    results:
      - tensor<1x2x2x9xi8> = [[[[54, 52, 45, -1, 34, 44, 21, -15, 32], [57, 35, 42, 37, 27, 48, 53, 49, 33]], [[39, 2, 45, 1, 30, 44, 40, -26, 32], [57, 50, 24, 37, 27, 48, 55, 47, 17]]]]

  - name: maximum_of_channels
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x3x9xf32> = [[[[-14, -23, -29, -45, 34, -24, 21, -34, -46], [-20, 18, 26, 28, -27, -35, 9, 16, -25], [56, 3, -22, -44, -11, -42, 53, 49, -10]], [[54, 52, -36, -32, 8, -7, -40, -15, -50], [-48, 29, 12, -43, 7, 6, -41, -12, 33], [46, -33, 42, 25, 22, -9, 11, 43, 23]], [[39, 2, 45, -1, 30, 44, -17, -26, 32], [57, -13, -8, 37, -21, -30, 13, -19, 4], [-4, 35, 10, -18, 27, 48, 36, 47, 17]], [[-38, -6, 20, 1, -16, 31, 40, -28, -39], [38, -37, 24, -31, 15, -3, 51, -49, -2], [19, 50, -47, 14, 5, -5, 55, 41, 0]]]]
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 3, 2, 1>'
      window_strides: 'array<i64: 1, 2, 2, 1>'
      padding: 'dense<[[0, 0], [0, 1], [1, 1], [0, 0]]> : tensor<4x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1x2x2x9xf32> = [[[[54, 52, 45, -1, 34, 44, 21, -15, 32], [57, 35, 42, 37, 27, 48, 53, 49, 33]], [[39, 2, 45, 1, 30, 44, 40, -26, 32], [57, 50, 24, 37, 27, 48, 55, 47, 17]]]]

  - name: minimum_of_channels
    source: numpy
    types: [i8]
    operands:
      - tensor<1x4x3x9xi8> = [[[[-14, -23, -29, -45, 34, -24, 21, -34, -46], [-20, 18, 26, 28, -27, -35, 9, 16, -25], [56, 3, -22, -44, -11, -42, 53, 49, -10]], [[54, 52, -36, -32, 8, -7, -40, -15, -50], [-48, 29, 12, -43, 7, 6, -41, -12, 33], [46, -33, 42, 25, 22, -9, 11, 43, 23]], [[39, 2, 45, -1, 30, 44, -17, -26, 32], [57, -13, -8, 37, -21, -30, 13, -19, 4], [-4, 35, 10, -18, 27, 48, 36, 47, 17]], [[-38, -6, 20, 1, -16, 31, 40, -28, -39], [38, -37, 24, -31, 15, -3, 51, -49, -2], [19, 50, -47, 14, 5, -5, 55, 41, 0]]]]
      - tensor<i8> = 127
    attributes:
      window_dimensions: 'array<i64: 1, 3, 2, 1>'
      window_strides: 'array<i64: 1, 2, 2, 1>'
      padding: 'dense<[[0, 0], [0, 1], [1, 1], [0, 0]]> : tensor<4x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          %r = stablehlo.minimum %a, %b : tensor<i8>
          stablehlo.return %r : tensor<i8>
    results:
      - tensor<1x2x2x9xi8> = [[[[-14, -23, -36, -45, 8, -24, -40, -34, -50], [-48, -33, -22, -44, -27, -42, -41, -19, -25]], [[-38, -6, 20, -1, -16, 31, -17, -28, -39], [-4, -37, -47, -31, -21, -30, 13, -49, -2]]]]

  - name: minimum_of_channels
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x3x9xf32> = [[[[-14, -23, -29, -45, 34, -24, 21, -34, -46], [-20, 18, 26, 28, -27, -35, 9, 16, -25], [56, 3, -22, -44, -11, -42, 53, 49, -10]], [[54, 52, -36, -32, 8, -7, -40, -15, -50], [-48, 29, 12, -43, 7, 6, -41, -12, 33], [46, -33, 42, 25, 22, -9, 11, 43, 23]], [[39, 2, 45, -1, 30, 44, -17, -26, 32], [57, -13, -8, 37, -21, -30, 13, -19, 4], [-4, 35, 10, -18, 27, 48, 36, 47, 17]], [[-38, -6, 20, 1, -16, 31, 40, -28, -39], [38, -37, 24, -31, 15, -3, 51, -49, -2], [19, 50, -47, 14, 5, -5, 55, 41, 0]]]]
      - tensor<f32> = inf
    attributes:
      window_dimensions: 'array<i64: 1, 3, 2, 1>'
      window_strides: 'array<i64: 1, 2, 2, 1>'
      padding: 'dense<[[0, 0], [0, 1], [1, 1], [0, 0]]> : tensor<4x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.minimum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1x2x2x9xf32> = [[[[-14, -23, -36, -45, 8, -24, -40, -34, -50], [-48, -33, -22, -44, -27, -42, -41, -19, -25]], [[-38, -6, 20, -1, -16, 31, -17, -28, -39], [-4, -37, -47, -31, -21, -30, 13, -49, -2]]]]

  - name: long_cumulative_add
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<37xf32> = [-6, 16, -6, 17, -17, -19, -11, -5, -10, -3, -7, 13, 12, 14, -7, -13, -17, -1, -7, 15, 8, -19, 13, -14, 6, -12, -17, -20, -11, 8, -16, 8, 9, 6, 13, -6, -20]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 37>'
      padding: 'dense<[[36, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<37xf32> = [-6, 10, 4, 21, 4, -15, -26, -31, -41, -44, -51, -38, -26, -12, -19, -32, -49, -50, -57, -42, -34, -53, -40, -54, -48, -60, -77, -97, -108, -100, -116, -108, -99, -93, -80, -86, -106]

  - name: long_cumulative_multiply
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<37xf32> = [1, 0.5, 1, 0.5, 1, 1, 1, 1, 1, -1, 1, 0.5, 0.5, 0.5, 1, 1, 1, -1, 1, 0.5, 2, 1, 0.5, 1, 2, 1, 1, 1, 1, 2, 1, 2, 2, 2, 0.5, 1, 1]
      - tensor<f32> = 1
    attributes:
      window_dimensions: 'array<i64: 37>'
      padding: 'dense<[[36, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.multiply %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<37xf32> = [1, 0.5, 0.5, 0.25, 0.25, 0.25, 0.25, 0.25, 0.25, -0.25, -0.25, -0.125, -0.0625, -0.03125, -0.03125, -0.03125, -0.03125, 0.03125, 0.03125, 0.015625, 0.03125, 0.03125, 0.015625, 0.015625, 0.03125, 0.03125, 0.03125, 0.03125, 0.03125, 0.0625, 0.0625, 0.125, 0.25, 0.5, 0.25, 0.25, 0.25]

  - name: long_cumulative_maximum
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<37xf32> = [-6, 16, -6, 17, -17, -19, -11, -5, -10, -3, -7, 13, 12, 14, -7, -13, -17, -1, -7, 15, 8, -19, 13, -14, 6, -12, -17, -20, -11, 8, -16, 8, 9, 6, 13, -6, -20]
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 37>'
      padding: 'dense<[[36, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<37xf32> = [-6, 16, 16, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17, 17]

  - name: long_cumulative_minimum
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<37xf32> = [-6, 16, -6, 17, -17, -19, -11, -5, -10, -3, -7, 13, 12, 14, -7, -13, -17, -1, -7, 15, 8, -19, 13, -14, 6, -12, -17, -20, -11, 8, -16, 8, 9, 6, 13, -6, -20]
      - tensor<f32> = inf
    attributes:
      window_dimensions: 'array<i64: 37>'
      padding: 'dense<[[36, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.minimum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<37xf32> = [-6, -6, -6, -6, -17, -19, -19, -19, -19, -19, -19, -19, -19, -19, -19, -19, -19, -19, -19, -19, -19, -19, -19, -19, -19, -19, -19, -20, -20, -20, -20, -20, -20, -20, -20, -20, -20]

  - name: init_is_no_identity
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = [4, 8, 16, 32, 64]
      - tensor<i32> = 1
    attributes:
      window_dimensions: 'array<i64: 5>'
      padding: 'dense<[[0, 4]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.xor %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [125, 120, 113, 96, 65] +- 1

  - name: long
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<70xf32> = [37, 28, 22, 6, 27, 17, 5, 31, 69, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 41, 15, 19, 59, 44, 11, 36, 1, 3, 63, 8, 58, 57, 10, 39, 18, 42, 62, 53, 50, 34, 25, 38, 43, 30, 21, 64, 32, 55, 47, 61, 33, 68, 13, 45, 52, 35, 23, 12, 14, 20, 66, 48, 2, 49, 70, 4, 65, 56, 46, 51]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 4>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<67xf32> = [93, 83, 72, 55, 80, 122, 129, 140, 169, 167, 169, 207, 176, 116, 130, 85, 97, 105, 84, 134, 137, 133, 150, 92, 51, 103, 75, 132, 186, 133, 164, 124, 109, 161, 175, 207, 199, 162, 147, 140, 136, 132, 158, 147, 172, 198, 195, 196, 209, 175, 159, 178, 145, 155, 122, 84, 69, 112, 148, 136, 165, 169, 125, 188, 195, 171, 218]

  - name: scalar
    source: numpy
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 3
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = 3

  - name: empty
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x3xf32> = []
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 2>'
      base_dilations: 'array<i64: 2, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<0x2xf32> = []

  - name: empty_but_padded
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0xf32> = []
      - tensor<f32> = inf
    attributes:
      window_dimensions: 'array<i64: 2>'
      base_dilations: 'array<i64: 3>'
      padding: 'dense<[[2, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.minimum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2xf32> = [inf, inf]

  - name: maximum_special_values
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<8xf32> = [1, nan, 2, -0.0, 0, -0.0, inf, -inf]
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<7xf32> = [nan, nan, 2, 0, 0, inf, inf]

  - name: minimum_special_values
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<8xf32> = [1, nan, 2, -0.0, 0, -0.0, inf, -inf]
      - tensor<f32> = inf
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.minimum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<7xf32> = [nan, nan, -0.0, -0.0, -0.0, -0.0, -inf]

  - name: promotes
    source: numpy
    types: [i8]
    operands:
      - tensor<4xi8> = [100, 100, -128, -128]
      - tensor<i8> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3xi32> = [200, -28, -256]

  - name: promotes
    source: numpy
    types: [bf16]
    operands:
      - tensor<4xbf16> = [256, 1, 1, 512]
      - tensor<bf16> = 0
    attributes:
      window_dimensions: 'array<i64: 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2xf32> = [258, 514]

  - name: argmax
    source: numpy
    types: [f32]
    operands:
      - tensor<7xf32> = [1, 3, 1, 3, 0, 0, 0]
      - tensor<7xi32> = [0, 1, 2, 3, 4, 5, 6]
      - tensor<f32> = -inf
      - tensor<i32> = 2147483647
    attributes:
      window_dimensions: 'array<i64: 3>'
      padding: 'dense<[[1, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>, %j: tensor<i32>):
          %better = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %tie = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %earlier = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %first = stablehlo.and %tie, %earlier : tensor<i1>
          %left = stablehlo.or %better, %first : tensor<i1>
          %value = stablehlo.select %left, %a, %b : tensor<i1>, tensor<f32>
          %index = stablehlo.select %left, %i, %j : tensor<i1>, tensor<i32>
          stablehlo.return %value, %index : tensor<f32>, tensor<i32>
    results:
      - tensor<7xf32> = [3, 3, 3, 3, 3, 0, 0]
      - tensor<7xi32> = [1, 1, 1, 3, 3, 4, 5]

  - name: scan_in_order
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = [2, -1, -1, 3, -1]
      - tensor<5xi32> = [1, 2, -1, 2, -2]
      - tensor<i32> = 1
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 5>'
      padding: 'dense<[[0, 4]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%m0: tensor<i32>, %c0: tensor<i32>, %m1: tensor<i32>, %c1: tensor<i32>):
          %m = stablehlo.multiply %m0, %m1 : tensor<i32>
          %scaled = stablehlo.multiply %c0, %m1 : tensor<i32>
          %c = stablehlo.add %scaled, %c1 : tensor<i32>
          stablehlo.return %m, %c : tensor<i32>, tensor<i32>
    results:
      - tensor<5xi32> = [-6, -3, 3, -3, -1]
      - tensor<5xi32> = [2, 5, -1, -4, -2]

  - name: matrix_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<4x5xf32> as tensor<?x?xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      window_strides: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2x2xf32> as tensor<?x?xf32> = [[47, 35], [37, 37]]

  - name: maximum_pool_3x3_strided
    source: numpy
    tags: [large]
    types: [bf16, f32]
    operands:
      - tensor<2x65x67x17x$T> = integers(9801, -99, 9)
      - tensor<$T> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 3, 3, 1>'
      window_strides: 'array<i64: 1, 2, 2, 1>'
      padding: 'dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.maximum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<2x33x34x17x$T> = digest(00c09f5687ffd398) +- 0

  - name: add_pool_3x3_strided
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<2x65x67x17xf32> = integers(8601, -99, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 3, 3, 1>'
      window_strides: 'array<i64: 1, 2, 2, 1>'
      padding: 'dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2x33x34x17xf32> = digest(884069e26dffda6e) +- 0

  - name: add_pool_3x3_strided
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<2x65x67x17xi32> = integers(8601, -99, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 3, 3, 1>'
      window_strides: 'array<i64: 1, 2, 2, 1>'
      padding: 'dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x33x34x17xi32> = digest(5c382da9aae16096) +- 0

  - name: maximum_pool_2x2
    source: numpy
    tags: [large]
    types: [bf16, f32]
    operands:
      - tensor<1x33x64x66x$T> = integers(3001, -99, 9)
      - tensor<$T> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 1, 2, 2>'
      window_strides: 'array<i64: 1, 1, 2, 2>'
      padding: 'dense<[[0, 0], [0, 0], [0, 0], [0, 0]]> : tensor<4x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.maximum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<1x33x32x33x$T> = digest(41356a6db1692cdb) +- 0

  - name: add_pool_2x2
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1x33x64x66xf32> = integers(8401, -99, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1, 2, 2>'
      window_strides: 'array<i64: 1, 1, 2, 2>'
      padding: 'dense<[[0, 0], [0, 0], [0, 0], [0, 0]]> : tensor<4x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1x33x32x33xf32> = digest(109333e0471189cf) +- 0

  - name: add_pool_2x2
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<1x33x64x66xi32> = integers(8401, -99, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1, 2, 2>'
      window_strides: 'array<i64: 1, 1, 2, 2>'
      padding: 'dense<[[0, 0], [0, 0], [0, 0], [0, 0]]> : tensor<4x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<1x33x32x33xi32> = digest(9c5a0a37820506b3) +- 0

  - name: maximum_pool_7x7
    source: numpy
    tags: [large]
    types: [bf16, f32]
    operands:
      - tensor<1x17x19x257x$T> = integers(201, -99, 9)
      - tensor<$T> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 7, 7, 1>'
      window_strides: 'array<i64: 1, 1, 1, 1>'
      padding: 'dense<[[0, 0], [3, 3], [3, 3], [0, 0]]> : tensor<4x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.maximum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<1x17x19x257x$T> = digest(7bd64bb4db0c981d) +- 0

  - name: add_pool_7x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1x17x19x257xf32> = integers(4401, -99, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 7, 7, 1>'
      window_strides: 'array<i64: 1, 1, 1, 1>'
      padding: 'dense<[[0, 0], [3, 3], [3, 3], [0, 0]]> : tensor<4x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1x17x19x257xf32> = digest(0c295e6154a29d88) +- 0

  - name: add_pool_7x7
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<1x17x19x257xi32> = integers(4401, -99, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 7, 7, 1>'
      window_strides: 'array<i64: 1, 1, 1, 1>'
      padding: 'dense<[[0, 0], [3, 3], [3, 3], [0, 0]]> : tensor<4x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<1x17x19x257xi32> = digest(70fbbba152be3521) +- 0

  - name: maximum_pool_long_window
    source: numpy
    tags: [large]
    types: [bf16, f32]
    operands:
      - tensor<17x4099x$T> = integers(1, -99, 9)
      - tensor<$T> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 129>'
      window_strides: 'array<i64: 1, 31>'
      padding: 'dense<[[0, 0], [5, 5]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.maximum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<17x129x$T> = digest(0a48c2fb459a1112) +- 0

  - name: add_pool_long_window
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4099xf32> = integers(6801, -99, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 129>'
      window_strides: 'array<i64: 1, 31>'
      padding: 'dense<[[0, 0], [5, 5]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x129xf32> = digest(58086357e33de447) +- 0

  - name: add_pool_long_window
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<17x4099xi32> = integers(6801, -99, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 129>'
      window_strides: 'array<i64: 1, 31>'
      padding: 'dense<[[0, 0], [5, 5]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<17x129xi32> = digest(d91db1c211652eef) +- 0

  - name: maximum_scan_along_1_of_17x31
    source: numpy
    types: [f32]
    operands:
      - tensor<17x31xf32> = shuffled(6501)
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 31>'
      padding: 'dense<[[0, 0], [30, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x31xf32> = digest(ab9b8168d0dff18f) +- 0

  - name: add_scan_along_1_of_17x31
    source: numpy
    types: [f32]
    operands:
      - tensor<17x31xf32> = integers(9901, 1, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 31>'
      padding: 'dense<[[0, 0], [30, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x31xf32> = digest(f1dfac129c591677) +- 0

  - name: add_scan_along_1_of_17x31
    source: numpy
    types: [i32]
    operands:
      - tensor<17x31xi32> = integers(9901, 1, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 31>'
      padding: 'dense<[[0, 0], [30, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<17x31xi32> = digest(1cf748e4eb47b1fd) +- 0

  - name: maximum_scan_along_1_of_17x33
    source: numpy
    types: [f32]
    operands:
      - tensor<17x33xf32> = shuffled(2501)
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 33>'
      padding: 'dense<[[0, 0], [32, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x33xf32> = digest(15ce18ef6b8c6fd1) +- 0

  - name: add_scan_along_1_of_17x33
    source: numpy
    types: [f32]
    operands:
      - tensor<17x33xf32> = integers(7501, 1, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 33>'
      padding: 'dense<[[0, 0], [32, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x33xf32> = digest(ee050ea12d0867eb) +- 0

  - name: add_scan_along_1_of_17x33
    source: numpy
    types: [i32]
    operands:
      - tensor<17x33xi32> = integers(7501, 1, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 33>'
      padding: 'dense<[[0, 0], [32, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<17x33xi32> = digest(1dd9f9b2661d8c20) +- 0

  - name: maximum_scan_along_1_of_17x127
    source: numpy
    types: [f32]
    operands:
      - tensor<17x127xf32> = shuffled(9901)
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 127>'
      padding: 'dense<[[0, 0], [126, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x127xf32> = digest(bfa4d4cf5d0ff0bb) +- 0

  - name: add_scan_along_1_of_17x127
    source: numpy
    types: [f32]
    operands:
      - tensor<17x127xf32> = integers(8301, 1, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 127>'
      padding: 'dense<[[0, 0], [126, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x127xf32> = digest(330c41511be441fc) +- 0

  - name: add_scan_along_1_of_17x127
    source: numpy
    types: [i32]
    operands:
      - tensor<17x127xi32> = integers(8301, 1, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 127>'
      padding: 'dense<[[0, 0], [126, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<17x127xi32> = digest(e44dc0a19350e33a) +- 0

  - name: maximum_scan_along_1_of_17x129
    source: numpy
    types: [f32]
    operands:
      - tensor<17x129xf32> = shuffled(8001)
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 129>'
      padding: 'dense<[[0, 0], [128, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x129xf32> = digest(1659e45563f1773f) +- 0

  - name: add_scan_along_1_of_17x129
    source: numpy
    types: [f32]
    operands:
      - tensor<17x129xf32> = integers(1201, 1, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 129>'
      padding: 'dense<[[0, 0], [128, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x129xf32> = digest(d3402f9e41b16df6) +- 0

  - name: add_scan_along_1_of_17x129
    source: numpy
    types: [i32]
    operands:
      - tensor<17x129xi32> = integers(1201, 1, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 129>'
      padding: 'dense<[[0, 0], [128, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<17x129xi32> = digest(1b061cad1e4c5898) +- 0

  - name: maximum_scan_along_1_of_17x255
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x255xf32> = shuffled(1301)
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 255>'
      padding: 'dense<[[0, 0], [254, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x255xf32> = digest(89a54ec8dcce4529) +- 0

  - name: add_scan_along_1_of_17x255
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x255xf32> = integers(501, 1, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 255>'
      padding: 'dense<[[0, 0], [254, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x255xf32> = digest(922f7cbeedd873e3) +- 0

  - name: add_scan_along_1_of_17x255
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<17x255xi32> = integers(501, 1, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 255>'
      padding: 'dense<[[0, 0], [254, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<17x255xi32> = digest(384322beebaa530b) +- 0

  - name: maximum_scan_along_1_of_17x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x257xf32> = shuffled(8501)
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 257>'
      padding: 'dense<[[0, 0], [256, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x257xf32> = digest(91308098031cc96e) +- 0

  - name: maximum_reverse_scan_along_1_of_17x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x257xf32> = shuffled(7801)
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 257>'
      padding: 'dense<[[0, 0], [0, 256]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x257xf32> = digest(21032fbf30b74a5b) +- 0

  - name: add_scan_along_1_of_17x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x257xf32> = integers(4901, 1, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 257>'
      padding: 'dense<[[0, 0], [256, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x257xf32> = digest(c46bdbbd53d84ec6) +- 0

  - name: add_scan_along_1_of_17x257
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<17x257xi32> = integers(4901, 1, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 257>'
      padding: 'dense<[[0, 0], [256, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<17x257xi32> = digest(a54730ff03066df8) +- 0

  - name: add_reverse_scan_along_1_of_17x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x257xf32> = integers(3301, 1, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 257>'
      padding: 'dense<[[0, 0], [0, 256]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x257xf32> = digest(52d68eee085cbcda) +- 0

  - name: add_reverse_scan_along_1_of_17x257
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<17x257xi32> = integers(3301, 1, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 257>'
      padding: 'dense<[[0, 0], [0, 256]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<17x257xi32> = digest(5efce6bb0a01a910) +- 0

  - name: maximum_scan_along_1_of_17x1025
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x1025xf32> = shuffled(7801)
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 1025>'
      padding: 'dense<[[0, 0], [1024, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x1025xf32> = digest(990fd3da39de8ecf) +- 0

  - name: add_scan_along_1_of_17x1025
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x1025xf32> = integers(6101, 1, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1025>'
      padding: 'dense<[[0, 0], [1024, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x1025xf32> = digest(7b8b93c031dec429) +- 0

  - name: add_scan_along_1_of_17x1025
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<17x1025xi32> = integers(6101, 1, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1025>'
      padding: 'dense<[[0, 0], [1024, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<17x1025xi32> = digest(0437bc6548cb5eab) +- 0

  - name: maximum_scan_along_1_of_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = shuffled(3501)
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 4097>'
      padding: 'dense<[[0, 0], [4096, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x4097xf32> = digest(d8dbc645a2f64f57) +- 0

  - name: add_scan_along_1_of_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = integers(2001, 1, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 4097>'
      padding: 'dense<[[0, 0], [4096, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x4097xf32> = digest(d2d5a7d2f9ba5c14) +- 0

  - name: add_scan_along_1_of_17x4097
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<17x4097xi32> = integers(2001, 1, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 4097>'
      padding: 'dense<[[0, 0], [4096, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<17x4097xi32> = digest(493f00fa793f2ec0) +- 0

  - name: maximum_scan_along_0_of_259x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<259x257xf32> = shuffled(801)
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 259, 1>'
      padding: 'dense<[[258, 0], [0, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<259x257xf32> = digest(4a24a4c17eb01441) +- 0

  - name: maximum_reverse_scan_along_0_of_259x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<259x257xf32> = shuffled(7201)
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 259, 1>'
      padding: 'dense<[[0, 258], [0, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<259x257xf32> = digest(ce0ad49e4c65c007) +- 0

  - name: add_scan_along_0_of_259x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<259x257xf32> = integers(7501, 1, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 259, 1>'
      padding: 'dense<[[258, 0], [0, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<259x257xf32> = digest(6927ab6c74b73421) +- 0

  - name: add_scan_along_0_of_259x257
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<259x257xi32> = integers(7501, 1, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 259, 1>'
      padding: 'dense<[[258, 0], [0, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<259x257xi32> = digest(e9cb43a84affb14b) +- 0

  - name: add_reverse_scan_along_0_of_259x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<259x257xf32> = integers(3401, 1, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 259, 1>'
      padding: 'dense<[[0, 258], [0, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<259x257xf32> = digest(32b91f11148a2f00) +- 0

  - name: add_reverse_scan_along_0_of_259x257
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<259x257xi32> = integers(3401, 1, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 259, 1>'
      padding: 'dense<[[0, 258], [0, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<259x257xi32> = digest(16fb92392219b694) +- 0

  - name: maximum_scan_along_1_of_17x65x63
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x65x63xf32> = shuffled(601)
      - tensor<f32> = -inf
    attributes:
      window_dimensions: 'array<i64: 1, 65, 1>'
      padding: 'dense<[[0, 0], [64, 0], [0, 0]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x65x63xf32> = digest(3c2e40ba8b34bf51) +- 0

  - name: add_scan_along_1_of_17x65x63
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x65x63xf32> = integers(5301, 1, 9)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 65, 1>'
      padding: 'dense<[[0, 0], [64, 0], [0, 0]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x65x63xf32> = digest(388818267769b2d5) +- 0

  - name: add_scan_along_1_of_17x65x63
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<17x65x63xi32> = integers(5301, 1, 9)
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 65, 1>'
      padding: 'dense<[[0, 0], [64, 0], [0, 0]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<17x65x63xi32> = digest(fd8361ab04c3410a) +- 0

  - name: i2_init_not_scalar
    breaks: reduce_window.I2
    operands: [tensor<4x5xf32>, tensor<1xf32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c1_no_inputs
    breaks: reduce_window.C1
    also: [reduce_window.C13]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>

  - name: c1_init_missing
    breaks: reduce_window.C1
    operands: [tensor<4x5xf32>, tensor<4x5xi32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>, %a2: tensor<f32>, %a3: tensor<i32>):
          stablehlo.return %a0, %a1 : tensor<f32>, tensor<i32>
    results: [tensor<3x3xf32>, tensor<3x3xi32>]

  - name: c1_extra_result
    breaks: reduce_window.C1
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>, tensor<3x3xf32>]

  - name: c2_input_shapes
    breaks: reduce_window.C2
    operands: [tensor<4x5xf32>, tensor<4x6xi32>, tensor<f32>, tensor<i32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>, %a2: tensor<f32>, %a3: tensor<i32>):
          stablehlo.return %a0, %a1 : tensor<f32>, tensor<i32>
    results: [tensor<3x3xf32>, tensor<3x3xi32>]

  - name: c3_init_type
    breaks: reduce_window.C3
    operands: [tensor<4x5xf32>, tensor<f16>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c4_window_dimensions_too_short
    breaks: reduce_window.C4
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c4_window_dimensions_too_long
    breaks: reduce_window.C4
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 1, 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c5_window_dimensions_zero
    breaks: reduce_window.C5
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 1, 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c5_window_dimensions_negative
    breaks: reduce_window.C5
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: -1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c6_window_strides_too_short
    breaks: reduce_window.C6
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      window_strides: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c6_window_strides_too_long
    breaks: reduce_window.C6
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      window_strides: 'array<i64: 1, 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c7_window_strides_zero
    breaks: reduce_window.C7
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      window_strides: 'array<i64: 1, 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c7_window_strides_negative
    breaks: reduce_window.C7
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      window_strides: 'array<i64: -1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c8_base_dilations_too_short
    breaks: reduce_window.C8
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      base_dilations: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c8_base_dilations_too_long
    breaks: reduce_window.C8
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      base_dilations: 'array<i64: 1, 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c9_base_dilations_zero
    breaks: reduce_window.C9
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      base_dilations: 'array<i64: 1, 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c9_base_dilations_negative
    breaks: reduce_window.C9
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      base_dilations: 'array<i64: -1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c10_window_dilations_too_short
    breaks: reduce_window.C10
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      window_dilations: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c10_window_dilations_too_long
    breaks: reduce_window.C10
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      window_dilations: 'array<i64: 1, 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c11_window_dilations_zero
    breaks: reduce_window.C11
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      window_dilations: 'array<i64: 1, 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c11_window_dilations_negative
    breaks: reduce_window.C11
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      window_dilations: 'array<i64: -1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c12_too_few_rows
    breaks: reduce_window.C12
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      padding: 'dense<[[0, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c12_too_many_rows
    breaks: reduce_window.C12
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      padding: 'dense<[[0, 0], [0, 0], [0, 0]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c12_three_columns
    breaks: reduce_window.C12
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      padding: 'dense<[[0, 0, 0], [0, 0, 0]]> : tensor<2x3xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c12_flat
    breaks: reduce_window.C12
    also: [reduce_window.I7]
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      padding: 'dense<[0, 0, 0, 0]> : tensor<4xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c13_body_one_argument
    breaks: reduce_window.C13
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c13_body_three_arguments
    breaks: reduce_window.C13
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c13_body_no_result
    breaks: reduce_window.C13
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return
    results: [tensor<3x3xf32>]

  - name: c13_body_two_results
    breaks: reduce_window.C13
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return %a0, %a0 : tensor<f32>, tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c13_body_first_argument_differs
    breaks: reduce_window.C13
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f32>):
          stablehlo.return %a1 : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c13_body_second_argument_differs
    breaks: reduce_window.C13
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f64>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c13_body_result_differs
    breaks: reduce_window.C13
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f64>):
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c13_body_not_scalar
    breaks: reduce_window.C13
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<2xf32>, %a1: tensor<2xf32>):
          stablehlo.return %a0 : tensor<2xf32>
    results: [tensor<3x3xf32>]

  - name: c13_body_narrower
    breaks: reduce_window.C13
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f16>, %a1: tensor<f16>):
          stablehlo.return %a0 : tensor<f16>
    results: [tensor<3x3xf16>]

  - name: c14_result_shapes
    breaks: reduce_window.C14
    operands: [tensor<4x5xf32>, tensor<4x5xi32>, tensor<f32>, tensor<i32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>, %a2: tensor<f32>, %a3: tensor<i32>):
          stablehlo.return %a0, %a1 : tensor<f32>, tensor<i32>
    results: [tensor<3x3xf32>, tensor<3x4xi32>]

  - name: c15_window_count
    breaks: reduce_window.C15
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x4xf32>]

  - name: c15_partial_window_counted
    breaks: reduce_window.C15
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      window_strides: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x2xf32>]

  - name: c16_element_type
    breaks: reduce_window.C16
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf64>]

  - name: c16_not_promoted
    breaks: reduce_window.C16
    operands: [tensor<4x5xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f64>, %b: tensor<f64>):
          %r = stablehlo.add %a, %b : tensor<f64>
          stablehlo.return %r : tensor<f64>
    results: [tensor<3x3xf32>]

  - name: i1_per_axis
    breaks: reduce_window.I1
    also: [reduce_window.C3]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<!quant.uniform<i8:f32, 0.5:-3>>
    attributes:
      window_dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.add %a, %b : tensor<!quant.uniform<i8:f32, 0.5:-3>>
          stablehlo.return %r : tensor<!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>>

  # Add vectors below this line. The generators rewrite everything above it.
