version: 2
op: reduce
vectors:
  - name: rows
    source: numpy
    types: [i2]
    operands:
      - tensor<3x2xi2> = [[1, 0], [0, 1], [0, 0]]
      - tensor<i2> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i2>, %b: tensor<i2>):
          %r = stablehlo.add %a, %b : tensor<i2>
          stablehlo.return %r : tensor<i2>
    results:
      - tensor<3xi2> = [1, 1, 0]

  - name: rows
    source: numpy
    types: [i4, ui2, ui4, ui8, ui16, ui32, ui64]
    operands:
      - tensor<3x2x$T> = [[1, 2], [1, 2], [0, 0]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [3, 3, 0]

  - name: rows
    source: numpy
    types: [i8, i16, i32, i64, bf16, f16, f32, f64]
    operands:
      - tensor<3x2x$T> = [[-1, 4], [-1, 4], [-3, -3]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [3, 3, -6]

  - name: rows
    source: numpy
    types: [f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<3x2x$T> = [[1, 2], [1, 2], [0, 0]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [3, 3, 0] +- 0

  - name: rows
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<3x2xf8E8M0FNU> = [[1, 2], [1, 2], [1, 1]]
      - tensor<f8E8M0FNU> = 0.25
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f8E8M0FNU>, %b: tensor<f8E8M0FNU>):
          %r = stablehlo.maximum %a, %b : tensor<f8E8M0FNU>
          stablehlo.return %r : tensor<f8E8M0FNU>
    results:
      - tensor<3xf8E8M0FNU> = [2, 2, 1]

  - name: rows
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x2x$T> = [[(-1, 0), (3, -1)], [(-1, 0), (3, 1)], [(-3, 1), (-3, -2)]]
      - tensor<$T> = (0, 0)
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [(2, -1), (2, 1), (-6, -1)] +- 0

  - name: rows
    source: numpy
    types: [i1]
    operands:
      - tensor<3x2xi1> = [[1, 1], [1, 1], [0, 0]]
      - tensor<i1> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.add %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [1, 1, 0]

  - name: rows
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<3x2xtf32> = [[-1, 4], [-1, 4], [-3, -3]]
      - tensor<tf32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<tf32>, %b: tensor<tf32>):
          %r = stablehlo.add %a, %b : tensor<tf32>
          stablehlo.return %r : tensor<tf32>
    results:
      - tensor<3xtf32> = [3, 3, -6]

  - name: rows_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:-3>> = [[-1, 4], [-1, 4], [-3, -3]]
      - tensor<!quant.uniform<i8:f32, 0.5:-3>> = -128
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.maximum %a, %b : tensor<!quant.uniform<i8:f32, 0.5:-3>>
          stablehlo.return %r : tensor<!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [4, 4, -3]

  - name: add_along_0
    source: numpy
    types: [i8, i32, i64]
    operands:
      - tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [1, 0, -6]

  - name: add_along_0
    source: numpy
    types: [ui32]
    operands:
      - tensor<3x3xui32> = [[1, 2, 1], [2, 0, 0], [0, 1, 1]]
      - tensor<ui32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.add %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<3xui32> = [3, 3, 2]

  - name: add_along_0
    source: numpy
    types: [bf16, f32, f64]
    operands:
      - tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [1, 0, -6] +- 0

  - name: add_along_0
    source: numpy
    types: [i1]
    operands:
      - tensor<3x3xi1> = [[1, 0, 0], [1, 0, 0], [0, 0, 1]]
      - tensor<i1> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.add %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [1, 0, 1]

  - name: add_along_1
    source: numpy
    types: [i8, i32, i64, bf16, f32, f64]
    operands:
      - tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [2, -2, -5]

  - name: add_along_1
    source: numpy
    types: [ui32]
    operands:
      - tensor<3x3xui32> = [[1, 2, 1], [2, 0, 0], [0, 1, 1]]
      - tensor<ui32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.add %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<3xui32> = [4, 2, 2]

  - name: add_along_1
    source: numpy
    types: [i1]
    operands:
      - tensor<3x3xi1> = [[0, 0, 1], [0, 0, 0], [0, 1, 0]]
      - tensor<i1> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.add %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [1, 0, 1]

  - name: multiply_along_0
    source: numpy
    types: [i8, i32, i64, bf16, f32, f64]
    operands:
      - tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<$T> = 1
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.multiply %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [8, 12, -6]

  - name: multiply_along_0
    source: numpy
    types: [ui32]
    operands:
      - tensor<3x3xui32> = [[1, 1, 1], [1, 0, 2], [2, 1, 1]]
      - tensor<ui32> = 1
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.multiply %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<3xui32> = [2, 0, 2]

  - name: multiply_along_0
    source: numpy
    types: [i1]
    operands:
      - tensor<3x3xi1> = [[1, 1, 0], [1, 0, 1], [1, 1, 1]]
      - tensor<i1> = 1
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.multiply %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [1, 0, 0]

  - name: multiply_along_1
    source: numpy
    types: [i8, i32, i64, bf16, f32, f64]
    operands:
      - tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<$T> = 1
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.multiply %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [4, 36, -4]

  - name: multiply_along_1
    source: numpy
    types: [ui32]
    operands:
      - tensor<3x3xui32> = [[1, 2, 1], [2, 0, 0], [0, 1, 1]]
      - tensor<ui32> = 1
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.multiply %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<3xui32> = [2, 0, 0]

  - name: multiply_along_1
    source: numpy
    types: [i1]
    operands:
      - tensor<3x3xi1> = [[1, 1, 1], [1, 0, 0], [0, 1, 0]]
      - tensor<i1> = 1
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.multiply %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [1, 0, 0]

  - name: maximum_along_0
    source: numpy
    types: [i8]
    operands:
      - tensor<3x3xi8> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<i8> = -128
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          %r = stablehlo.maximum %a, %b : tensor<i8>
          stablehlo.return %r : tensor<i8>
    results:
      - tensor<3xi8> = [4, 4, -1]

  - name: maximum_along_0
    source: numpy
    types: [ui32]
    operands:
      - tensor<3x3xui32> = [[1, 2, 1], [2, 0, 0], [0, 1, 1]]
      - tensor<ui32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.maximum %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<3xui32> = [2, 2, 1]

  - name: maximum_along_0
    source: numpy
    types: [bf16, f32, f64]
    operands:
      - tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<$T> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.maximum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [4, 4, -1]

  - name: maximum_along_0
    source: numpy
    types: [i1]
    operands:
      - tensor<3x3xi1> = [[1, 0, 0], [1, 0, 0], [0, 0, 1]]
      - tensor<i1> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.maximum %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [1, 0, 1]

  - name: maximum_along_0
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3xi32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<i32> = -2147483648
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3xi32> = [4, 4, -1]

  - name: maximum_along_0
    source: numpy
    types: [i64]
    operands:
      - tensor<3x3xi64> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<i64> = -9223372036854775808
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i64>, %b: tensor<i64>):
          %r = stablehlo.maximum %a, %b : tensor<i64>
          stablehlo.return %r : tensor<i64>
    results:
      - tensor<3xi64> = [4, 4, -1]

  - name: maximum_along_1
    source: numpy
    types: [i8]
    operands:
      - tensor<3x3xi8> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<i8> = -128
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          %r = stablehlo.maximum %a, %b : tensor<i8>
          stablehlo.return %r : tensor<i8>
    results:
      - tensor<3xi8> = [4, 4, -1]

  - name: maximum_along_1
    source: numpy
    types: [ui32]
    operands:
      - tensor<3x3xui32> = [[1, 2, 1], [2, 0, 0], [0, 1, 1]]
      - tensor<ui32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.maximum %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<3xui32> = [2, 2, 1]

  - name: maximum_along_1
    source: numpy
    types: [bf16, f32, f64]
    operands:
      - tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<$T> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.maximum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [4, 4, -1]

  - name: maximum_along_1
    source: numpy
    types: [i1]
    operands:
      - tensor<3x3xi1> = [[0, 0, 1], [0, 0, 0], [0, 1, 0]]
      - tensor<i1> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.maximum %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [1, 0, 1]

  - name: maximum_along_1
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3xi32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<i32> = -2147483648
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3xi32> = [4, 4, -1]

  - name: maximum_along_1
    source: numpy
    types: [i64]
    operands:
      - tensor<3x3xi64> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<i64> = -9223372036854775808
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i64>, %b: tensor<i64>):
          %r = stablehlo.maximum %a, %b : tensor<i64>
          stablehlo.return %r : tensor<i64>
    results:
      - tensor<3xi64> = [4, 4, -1]

  - name: minimum_along_0
    source: numpy
    types: [i8]
    operands:
      - tensor<3x3xi8> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<i8> = 127
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          %r = stablehlo.minimum %a, %b : tensor<i8>
          stablehlo.return %r : tensor<i8>
    results:
      - tensor<3xi8> = [-2, -3, -3]

  - name: minimum_along_0
    source: numpy
    types: [ui32]
    operands:
      - tensor<3x3xui32> = [[1, 1, 1], [1, 0, 2], [2, 1, 1]]
      - tensor<ui32> = 4294967295
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.minimum %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<3xui32> = [1, 0, 1]

  - name: minimum_along_0
    source: numpy
    types: [bf16, f32, f64]
    operands:
      - tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<$T> = inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.minimum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [-2, -3, -3]

  - name: minimum_along_0
    source: numpy
    types: [i1]
    operands:
      - tensor<3x3xi1> = [[1, 1, 0], [1, 0, 1], [1, 1, 1]]
      - tensor<i1> = 1
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.minimum %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [1, 0, 0]

  - name: minimum_along_0
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3xi32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.minimum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3xi32> = [-2, -3, -3]

  - name: minimum_along_0
    source: numpy
    types: [i64]
    operands:
      - tensor<3x3xi64> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<i64> = 9223372036854775807
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i64>, %b: tensor<i64>):
          %r = stablehlo.minimum %a, %b : tensor<i64>
          stablehlo.return %r : tensor<i64>
    results:
      - tensor<3xi64> = [-2, -3, -3]

  - name: minimum_along_1
    source: numpy
    types: [i8]
    operands:
      - tensor<3x3xi8> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<i8> = 127
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          %r = stablehlo.minimum %a, %b : tensor<i8>
          stablehlo.return %r : tensor<i8>
    results:
      - tensor<3xi8> = [-1, -3, -2]

  - name: minimum_along_1
    source: numpy
    types: [ui32]
    operands:
      - tensor<3x3xui32> = [[1, 2, 1], [2, 0, 0], [0, 1, 1]]
      - tensor<ui32> = 4294967295
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.minimum %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<3xui32> = [1, 0, 0]

  - name: minimum_along_1
    source: numpy
    types: [bf16, f32, f64]
    operands:
      - tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<$T> = inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.minimum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [-1, -3, -2]

  - name: minimum_along_1
    source: numpy
    types: [i1]
    operands:
      - tensor<3x3xi1> = [[1, 1, 1], [1, 0, 0], [0, 1, 0]]
      - tensor<i1> = 1
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.minimum %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [1, 0, 0]

  - name: minimum_along_1
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3xi32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.minimum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3xi32> = [-1, -3, -2]

  - name: minimum_along_1
    source: numpy
    types: [i64]
    operands:
      - tensor<3x3xi64> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<i64> = 9223372036854775807
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i64>, %b: tensor<i64>):
          %r = stablehlo.minimum %a, %b : tensor<i64>
          stablehlo.return %r : tensor<i64>
    results:
      - tensor<3xi64> = [-1, -3, -2]

  - name: and_along_0
    source: numpy
    types: [i8, i32, i64]
    operands:
      - tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<$T> = -1
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.and %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [4, 4, -4]

  - name: and_along_0
    source: numpy
    types: [ui32]
    operands:
      - tensor<3x3xui32> = [[2, 1, 1], [0, 1, 1], [1, 1, 2]]
      - tensor<ui32> = 4294967295
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.and %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<3xui32> = [0, 1, 0]

  - name: and_along_0
    source: numpy
    types: [i1]
    operands:
      - tensor<3x3xi1> = [[1, 1, 0], [1, 0, 1], [1, 1, 1]]
      - tensor<i1> = 1
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.and %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [1, 0, 0]

  - name: and_along_1
    source: numpy
    types: [i8, i32, i64]
    operands:
      - tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<$T> = -1
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.and %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [4, 4, -2]

  - name: and_along_1
    source: numpy
    types: [ui32]
    operands:
      - tensor<3x3xui32> = [[1, 1, 1], [1, 0, 2], [2, 1, 1]]
      - tensor<ui32> = 4294967295
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.and %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<3xui32> = [1, 0, 0]

  - name: and_along_1
    source: numpy
    types: [i1]
    operands:
      - tensor<3x3xi1> = [[1, 1, 1], [1, 0, 0], [0, 1, 0]]
      - tensor<i1> = 1
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.and %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [1, 0, 0]

  - name: or_along_0
    source: numpy
    types: [i8, i32, i64]
    operands:
      - tensor<3x3x$T> = [[1, -3, -3], [3, -1, -3], [-3, -2, 4]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.or %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [-1, -1, -3]

  - name: or_along_0
    source: numpy
    types: [ui32]
    operands:
      - tensor<3x3xui32> = [[1, 2, 1], [2, 0, 0], [0, 1, 1]]
      - tensor<ui32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.or %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<3xui32> = [3, 3, 1]

  - name: or_along_0
    source: numpy
    types: [i1]
    operands:
      - tensor<3x3xi1> = [[1, 0, 0], [1, 0, 0], [0, 0, 1]]
      - tensor<i1> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.or %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [1, 0, 1]

  - name: or_along_1
    source: numpy
    types: [i8, i32, i64]
    operands:
      - tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.or %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [-1, -3, -1]

  - name: or_along_1
    source: numpy
    types: [ui32]
    operands:
      - tensor<3x3xui32> = [[1, 2, 1], [2, 0, 0], [0, 1, 1]]
      - tensor<ui32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.or %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<3xui32> = [3, 2, 1]

  - name: or_along_1
    source: numpy
    types: [i1]
    operands:
      - tensor<3x3xi1> = [[0, 0, 1], [0, 0, 0], [0, 1, 0]]
      - tensor<i1> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.or %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [1, 0, 1]

  - name: xor_along_0
    source: numpy
    types: [i8, i32, i64]
    operands:
      - tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.xor %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [5, 6, -4]

  - name: xor_along_0
    source: numpy
    types: [ui32]
    operands:
      - tensor<3x3xui32> = [[1, 2, 1], [2, 0, 0], [0, 1, 1]]
      - tensor<ui32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.xor %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<3xui32> = [3, 3, 0]

  - name: xor_along_0
    source: numpy
    types: [i1]
    operands:
      - tensor<3x3xi1> = [[1, 1, 1], [1, 0, 0], [0, 1, 0]]
      - tensor<i1> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.xor %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [0, 0, 1]

  - name: xor_along_1
    source: numpy
    types: [i8, i32, i64]
    operands:
      - tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.xor %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [4, 4, -1]

  - name: xor_along_1
    source: numpy
    types: [ui32]
    operands:
      - tensor<3x3xui32> = [[1, 2, 1], [2, 0, 0], [0, 1, 1]]
      - tensor<ui32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.xor %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<3xui32> = [2, 2, 0]

  - name: xor_along_1
    source: numpy
    types: [i1]
    operands:
      - tensor<3x3xi1> = [[1, 1, 0], [1, 0, 1], [1, 1, 1]]
      - tensor<i1> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.xor %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [0, 0, 1]

  - name: sum_over_none
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]

  - name: in_index_order_over_none
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x4xi32> = [[[0, 2, 0, 0], [0, 0, 8, 5], [8, 2, 7, 0]], [[0, 0, 7, 4], [5, 8, 1, 0], [0, 0, 4, 0]]]
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x3x4xi32> = [[[0, 2, 0, 0], [0, 0, 8, 5], [8, 2, 7, 0]], [[0, 0, 7, 4], [5, 8, 1, 0], [0, 0, 4, 0]]]

  - name: sum_over_0
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x4xf32> = [[25, 14, 27, 23], [45, 29, 30, 21], [29, 39, 13, 5]]

  - name: in_index_order_over_0
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x4xi32> = [[[0, 8, 0, 9], [0, 0, 0, 0], [0, 0, 0, 7]], [[6, 7, 0, 0], [0, 0, 0, 7], [4, 0, 7, 0]]]
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x4xi32> = [[6, 7, 0, 9], [0, 0, 0, 7], [4, 0, 7, 7]]

  - name: sum_over_1
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2x4xf32> = [[61, 41, 35, 15], [38, 41, 35, 34]]

  - name: in_index_order_over_1
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x4xi32> = [[[0, 0, 0, 7], [0, 0, 0, 0], [9, 1, 4, 4]], [[0, 2, 0, 0], [7, 6, 4, 0], [0, 0, 7, 5]]]
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x4xi32> = [[9, 1, 4, 4], [7, 6, 7, 5]]

  - name: sum_over_2
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2x3xf32> = [[50, 56, 46], [39, 69, 40]]

  - name: in_index_order_over_2
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x4xi32> = [[[2, 3, 0, 3], [0, 6, 8, 0], [3, 0, 3, 2]], [[9, 0, 0, 1], [0, 6, 0, 5], [0, 0, 0, 3]]]
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2x3xi32> = [[3, 8, 2], [1, 5, 3]]

  - name: sum_over_01
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4xf32> = [99, 82, 70, 49]

  - name: in_index_order_over_01
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x4xi32> = [[[1, 6, 9, 3], [7, 0, 8, 1], [7, 4, 4, 0]], [[0, 0, 1, 9], [0, 6, 0, 0], [0, 4, 4, 7]]]
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4xi32> = [7, 4, 4, 7]

  - name: sum_over_20
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 2, 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3xf32> = [89, 125, 86]

  - name: in_index_order_over_20
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x4xi32> = [[[3, 0, 0, 6], [0, 0, 7, 3], [0, 6, 4, 8]], [[3, 5, 3, 0], [8, 0, 8, 0], [0, 0, 6, 0]]]
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 2, 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3xi32> = [3, 8, 6]

  - name: sum_over_12
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1, 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2xf32> = [152, 148]

  - name: in_index_order_over_12
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x4xi32> = [[[2, 5, 0, 0], [3, 8, 0, 4], [0, 3, 3, 1]], [[7, 0, 2, 0], [0, 9, 0, 0], [9, 2, 0, 0]]]
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 1, 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2xi32> = [1, 2]

  - name: sum_over_120
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1, 2, 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = 300

  - name: in_index_order_over_120
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x4xi32> = [[[0, 1, 0, 9], [0, 0, 0, 8], [6, 0, 0, 0]], [[0, 0, 0, 1], [7, 1, 0, 0], [2, 0, 3, 5]]]
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 1, 2, 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<i32> = 5

  - name: add_long_row
    source: numpy
    tags: [long]
    types: [i32, f32, f64]
    operands:
      - tensor<2x67x$T> = [[37, 28, 22, 6, 85, 27, 72, 17, 5, 31, 132, 112, 69, 77, 119, 79, 115, 24, 16, 60, 67, 131, 26, 107, 54, 29, 7, 40, 9, 104, 100, 41, 128, 105, 134, 126, 103, 15, 19, 59, 44, 114, 11, 36, 1, 3, 80, 63, 8, 58, 57, 110, 10, 39, 84, 97, 117, 18, 93, 76, 73, 42, 62, 122, 94, 74, 125], [116, 90, 53, 129, 96, 50, 81, 95, 34, 25, 83, 108, 130, 38, 43, 88, 30, 21, 109, 64, 32, 123, 55, 47, 86, 61, 33, 78, 99, 87, 127, 98, 68, 13, 133, 45, 71, 52, 120, 35, 82, 121, 91, 23, 12, 89, 14, 111, 75, 20, 66, 48, 118, 102, 113, 2, 49, 124, 70, 101, 4, 65, 56, 46, 106, 92, 51]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<2x$T> = [4248, 4797]

  - name: add_long_column
    source: numpy
    tags: [long]
    types: [i32, f32, f64]
    operands:
      - tensor<3x35x$T> = [[37, 28, 22, 6, 85, 27, 72, 17, 5, 31, 69, 77, 79, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 104, 100, 41, 105, 103, 15, 19, 59, 44, 11, 36, 1], [3, 80, 63, 8, 58, 57, 10, 39, 84, 97, 18, 93, 76, 73, 42, 62, 94, 74, 90, 53, 96, 50, 81, 95, 34, 25, 83, 38, 43, 88, 30, 21, 64, 32, 55], [47, 86, 61, 33, 78, 99, 87, 98, 68, 13, 45, 71, 52, 35, 82, 91, 23, 12, 89, 14, 75, 20, 66, 48, 102, 2, 49, 70, 101, 4, 65, 56, 46, 92, 51]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<35x$T> = [87, 194, 146, 47, 221, 183, 169, 154, 157, 141, 132, 241, 207, 132, 140, 213, 184, 112, 233, 96, 178, 110, 156, 247, 236, 68, 237, 211, 159, 111, 154, 121, 121, 160, 107]

  - name: add_long_tall
    source: numpy
    tags: [long]
    types: [i32, f32, f64]
    operands:
      - tensor<35x2x$T> = [[37, 28], [22, 6], [27, 17], [5, 31], [69, 24], [16, 60], [67, 26], [54, 29], [7, 40], [9, 41], [15, 19], [59, 44], [11, 36], [1, 3], [63, 8], [58, 57], [10, 39], [18, 42], [62, 53], [50, 34], [25, 38], [43, 30], [21, 64], [32, 55], [47, 61], [33, 68], [13, 45], [52, 35], [23, 12], [14, 20], [66, 48], [2, 49], [70, 4], [65, 56], [46, 51]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<2x$T> = [1212, 1273]

  - name: maximum_long_row
    source: numpy
    tags: [long]
    types: [f32, f64]
    operands:
      - tensor<2x67x$T> = [[37, 28, 22, 6, 85, 27, 72, 17, 5, 31, 132, 112, 69, 77, 119, 79, 115, 24, 16, 60, 67, 131, 26, 107, 54, 29, 7, 40, 9, 104, 100, 41, 128, 105, 134, 126, 103, 15, 19, 59, 44, 114, 11, 36, 1, 3, 80, 63, 8, 58, 57, 110, 10, 39, 84, 97, 117, 18, 93, 76, 73, 42, 62, 122, 94, 74, 125], [116, 90, 53, 129, 96, 50, 81, 95, 34, 25, 83, 108, 130, 38, 43, 88, 30, 21, 109, 64, 32, 123, 55, 47, 86, 61, 33, 78, 99, 87, 127, 98, 68, 13, 133, 45, 71, 52, 120, 35, 82, 121, 91, 23, 12, 89, 14, 111, 75, 20, 66, 48, 118, 102, 113, 2, 49, 124, 70, 101, 4, 65, 56, 46, 106, 92, 51]]
      - tensor<$T> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.maximum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<2x$T> = [134, 133]

  - name: maximum_long_row
    source: numpy
    tags: [long]
    types: [i32]
    operands:
      - tensor<2x67xi32> = [[37, 28, 22, 6, 85, 27, 72, 17, 5, 31, 132, 112, 69, 77, 119, 79, 115, 24, 16, 60, 67, 131, 26, 107, 54, 29, 7, 40, 9, 104, 100, 41, 128, 105, 134, 126, 103, 15, 19, 59, 44, 114, 11, 36, 1, 3, 80, 63, 8, 58, 57, 110, 10, 39, 84, 97, 117, 18, 93, 76, 73, 42, 62, 122, 94, 74, 125], [116, 90, 53, 129, 96, 50, 81, 95, 34, 25, 83, 108, 130, 38, 43, 88, 30, 21, 109, 64, 32, 123, 55, 47, 86, 61, 33, 78, 99, 87, 127, 98, 68, 13, 133, 45, 71, 52, 120, 35, 82, 121, 91, 23, 12, 89, 14, 111, 75, 20, 66, 48, 118, 102, 113, 2, 49, 124, 70, 101, 4, 65, 56, 46, 106, 92, 51]]
      - tensor<i32> = -2147483648
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2xi32> = [134, 133]

  - name: maximum_long_column
    source: numpy
    tags: [long]
    types: [f32, f64]
    operands:
      - tensor<3x35x$T> = [[37, 28, 22, 6, 85, 27, 72, 17, 5, 31, 69, 77, 79, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 104, 100, 41, 105, 103, 15, 19, 59, 44, 11, 36, 1], [3, 80, 63, 8, 58, 57, 10, 39, 84, 97, 18, 93, 76, 73, 42, 62, 94, 74, 90, 53, 96, 50, 81, 95, 34, 25, 83, 38, 43, 88, 30, 21, 64, 32, 55], [47, 86, 61, 33, 78, 99, 87, 98, 68, 13, 45, 71, 52, 35, 82, 91, 23, 12, 89, 14, 75, 20, 66, 48, 102, 2, 49, 70, 101, 4, 65, 56, 46, 92, 51]]
      - tensor<$T> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.maximum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<35x$T> = [47, 86, 63, 33, 85, 99, 87, 98, 84, 97, 69, 93, 79, 73, 82, 91, 94, 74, 90, 53, 96, 50, 81, 104, 102, 41, 105, 103, 101, 88, 65, 56, 64, 92, 55]

  - name: maximum_long_column
    source: numpy
    tags: [long]
    types: [i32]
    operands:
      - tensor<3x35xi32> = [[37, 28, 22, 6, 85, 27, 72, 17, 5, 31, 69, 77, 79, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 104, 100, 41, 105, 103, 15, 19, 59, 44, 11, 36, 1], [3, 80, 63, 8, 58, 57, 10, 39, 84, 97, 18, 93, 76, 73, 42, 62, 94, 74, 90, 53, 96, 50, 81, 95, 34, 25, 83, 38, 43, 88, 30, 21, 64, 32, 55], [47, 86, 61, 33, 78, 99, 87, 98, 68, 13, 45, 71, 52, 35, 82, 91, 23, 12, 89, 14, 75, 20, 66, 48, 102, 2, 49, 70, 101, 4, 65, 56, 46, 92, 51]]
      - tensor<i32> = -2147483648
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<35xi32> = [47, 86, 63, 33, 85, 99, 87, 98, 84, 97, 69, 93, 79, 73, 82, 91, 94, 74, 90, 53, 96, 50, 81, 104, 102, 41, 105, 103, 101, 88, 65, 56, 64, 92, 55]

  - name: maximum_long_tall
    source: numpy
    tags: [long]
    types: [f32, f64]
    operands:
      - tensor<35x2x$T> = [[37, 28], [22, 6], [27, 17], [5, 31], [69, 24], [16, 60], [67, 26], [54, 29], [7, 40], [9, 41], [15, 19], [59, 44], [11, 36], [1, 3], [63, 8], [58, 57], [10, 39], [18, 42], [62, 53], [50, 34], [25, 38], [43, 30], [21, 64], [32, 55], [47, 61], [33, 68], [13, 45], [52, 35], [23, 12], [14, 20], [66, 48], [2, 49], [70, 4], [65, 56], [46, 51]]
      - tensor<$T> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.maximum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<2x$T> = [70, 68]

  - name: maximum_long_tall
    source: numpy
    tags: [long]
    types: [i32]
    operands:
      - tensor<35x2xi32> = [[37, 28], [22, 6], [27, 17], [5, 31], [69, 24], [16, 60], [67, 26], [54, 29], [7, 40], [9, 41], [15, 19], [59, 44], [11, 36], [1, 3], [63, 8], [58, 57], [10, 39], [18, 42], [62, 53], [50, 34], [25, 38], [43, 30], [21, 64], [32, 55], [47, 61], [33, 68], [13, 45], [52, 35], [23, 12], [14, 20], [66, 48], [2, 49], [70, 4], [65, 56], [46, 51]]
      - tensor<i32> = -2147483648
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2xi32> = [70, 68]

  - name: minimum_long_row
    source: numpy
    tags: [long]
    types: [f32, f64]
    operands:
      - tensor<2x67x$T> = [[37, 28, 22, 6, 85, 27, 72, 17, 5, 31, 132, 112, 69, 77, 119, 79, 115, 24, 16, 60, 67, 131, 26, 107, 54, 29, 7, 40, 9, 104, 100, 41, 128, 105, 134, 126, 103, 15, 19, 59, 44, 114, 11, 36, 1, 3, 80, 63, 8, 58, 57, 110, 10, 39, 84, 97, 117, 18, 93, 76, 73, 42, 62, 122, 94, 74, 125], [116, 90, 53, 129, 96, 50, 81, 95, 34, 25, 83, 108, 130, 38, 43, 88, 30, 21, 109, 64, 32, 123, 55, 47, 86, 61, 33, 78, 99, 87, 127, 98, 68, 13, 133, 45, 71, 52, 120, 35, 82, 121, 91, 23, 12, 89, 14, 111, 75, 20, 66, 48, 118, 102, 113, 2, 49, 124, 70, 101, 4, 65, 56, 46, 106, 92, 51]]
      - tensor<$T> = inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.minimum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<2x$T> = [1, 2]

  - name: minimum_long_row
    source: numpy
    tags: [long]
    types: [i32]
    operands:
      - tensor<2x67xi32> = [[37, 28, 22, 6, 85, 27, 72, 17, 5, 31, 132, 112, 69, 77, 119, 79, 115, 24, 16, 60, 67, 131, 26, 107, 54, 29, 7, 40, 9, 104, 100, 41, 128, 105, 134, 126, 103, 15, 19, 59, 44, 114, 11, 36, 1, 3, 80, 63, 8, 58, 57, 110, 10, 39, 84, 97, 117, 18, 93, 76, 73, 42, 62, 122, 94, 74, 125], [116, 90, 53, 129, 96, 50, 81, 95, 34, 25, 83, 108, 130, 38, 43, 88, 30, 21, 109, 64, 32, 123, 55, 47, 86, 61, 33, 78, 99, 87, 127, 98, 68, 13, 133, 45, 71, 52, 120, 35, 82, 121, 91, 23, 12, 89, 14, 111, 75, 20, 66, 48, 118, 102, 113, 2, 49, 124, 70, 101, 4, 65, 56, 46, 106, 92, 51]]
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.minimum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2xi32> = [1, 2]

  - name: minimum_long_column
    source: numpy
    tags: [long]
    types: [f32, f64]
    operands:
      - tensor<3x35x$T> = [[37, 28, 22, 6, 85, 27, 72, 17, 5, 31, 69, 77, 79, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 104, 100, 41, 105, 103, 15, 19, 59, 44, 11, 36, 1], [3, 80, 63, 8, 58, 57, 10, 39, 84, 97, 18, 93, 76, 73, 42, 62, 94, 74, 90, 53, 96, 50, 81, 95, 34, 25, 83, 38, 43, 88, 30, 21, 64, 32, 55], [47, 86, 61, 33, 78, 99, 87, 98, 68, 13, 45, 71, 52, 35, 82, 91, 23, 12, 89, 14, 75, 20, 66, 48, 102, 2, 49, 70, 101, 4, 65, 56, 46, 92, 51]]
      - tensor<$T> = inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.minimum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<35x$T> = [3, 28, 22, 6, 58, 27, 10, 17, 5, 13, 18, 71, 52, 24, 16, 60, 23, 12, 54, 14, 7, 20, 9, 48, 34, 2, 49, 38, 15, 4, 30, 21, 11, 32, 1]

  - name: minimum_long_column
    source: numpy
    tags: [long]
    types: [i32]
    operands:
      - tensor<3x35xi32> = [[37, 28, 22, 6, 85, 27, 72, 17, 5, 31, 69, 77, 79, 24, 16, 60, 67, 26, 54, 29, 7, 40, 9, 104, 100, 41, 105, 103, 15, 19, 59, 44, 11, 36, 1], [3, 80, 63, 8, 58, 57, 10, 39, 84, 97, 18, 93, 76, 73, 42, 62, 94, 74, 90, 53, 96, 50, 81, 95, 34, 25, 83, 38, 43, 88, 30, 21, 64, 32, 55], [47, 86, 61, 33, 78, 99, 87, 98, 68, 13, 45, 71, 52, 35, 82, 91, 23, 12, 89, 14, 75, 20, 66, 48, 102, 2, 49, 70, 101, 4, 65, 56, 46, 92, 51]]
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.minimum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<35xi32> = [3, 28, 22, 6, 58, 27, 10, 17, 5, 13, 18, 71, 52, 24, 16, 60, 23, 12, 54, 14, 7, 20, 9, 48, 34, 2, 49, 38, 15, 4, 30, 21, 11, 32, 1]

  - name: minimum_long_tall
    source: numpy
    tags: [long]
    types: [f32, f64]
    operands:
      - tensor<35x2x$T> = [[37, 28], [22, 6], [27, 17], [5, 31], [69, 24], [16, 60], [67, 26], [54, 29], [7, 40], [9, 41], [15, 19], [59, 44], [11, 36], [1, 3], [63, 8], [58, 57], [10, 39], [18, 42], [62, 53], [50, 34], [25, 38], [43, 30], [21, 64], [32, 55], [47, 61], [33, 68], [13, 45], [52, 35], [23, 12], [14, 20], [66, 48], [2, 49], [70, 4], [65, 56], [46, 51]]
      - tensor<$T> = inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.minimum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<2x$T> = [1, 3]

  - name: minimum_long_tall
    source: numpy
    tags: [long]
    types: [i32]
    operands:
      - tensor<35x2xi32> = [[37, 28], [22, 6], [27, 17], [5, 31], [69, 24], [16, 60], [67, 26], [54, 29], [7, 40], [9, 41], [15, 19], [59, 44], [11, 36], [1, 3], [63, 8], [58, 57], [10, 39], [18, 42], [62, 53], [50, 34], [25, 38], [43, 30], [21, 64], [32, 55], [47, 61], [33, 68], [13, 45], [52, 35], [23, 12], [14, 20], [66, 48], [2, 49], [70, 4], [65, 56], [46, 51]]
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.minimum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<2xi32> = [1, 3]

  - name: sum_of_a_thousand
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<1027xf32> = [-1, 4, -1, 4, -3, -3, -2, -1, -2, 1, -1, 3, 3, 4, -1, -2, -3, 1, -1, 4, 2, -3, 3, -2, 2, -2, -3, -3, -2, 2, -3, 3, 3, 2, 3, -1, -3, 2, 1, -2, -1, 1, 2, -1, 3, 4, 3, 4, 4, 2, 4, 3, 2, -2, 3, 4, -1, -1, -1, -2, 3, 1, -1, 2, 4, 4, -2, 3, -3, 4, 3, -3, 1, 2, 4, 1, -3, 3, -2, -1, 2, 3, 2, 1, -3, 3, 3, 2, 4, 2, 3, 4, 1, 2, 2, 2, 1, 3, 3, -1, 4, 4, -1, -2, -1, 4, -2, 2, 2, -1, 4, -3, 4, -1, -2, 2, 1, 4, -3, 3, 3, 1, 3, 4, 2, -1, 3, -1, 2, 2, -2, -3, 3, -1, 2, 4, -3, -3, -1, -2, 4, 4, 1, -3, 4, 2, 2, 4, 1, 1, -3, 4, -1, 1, -1, -2, -2, -1, 2, 1, -2, -1, -3, -3, 4, -2, -3, 4, 4, -2, -1, 2, 3, -1, -1, -2, -3, -1, -2, -1, 4, 1, -3, -2, 4, -2, -2, 1, 4, -2, 3, 2, 2, 2, -1, 3, -2, 4, -2, 3, 1, -1, -1, 3, -1, -1, 2, 2, -1, 3, 2, -1, -2, 3, -2, 3, -3, 2, -2, 4, -3, 2, -3, 4, 2, 2, -3, 1, 4, -3, 1, -2, -1, 1, -3, -1, 1, -3, -2, 3, -3, 2, 4, -2, 4, 3, 4, 4, -1, 1, 4, 2, 2, 2, -2, 3, 2, 1, -1, 1, 2, 4, 2, -3, 2, -2, 4, 1, -3, -3, 1, -2, -3, -3, 1, 3, -2, -1, 2, 3, 4, -3, 4, 3, -1, 4, 1, 3, 2, -2, -3, 2, 1, 3, -1, -3, -2, -3, -3, 4, 1, -2, -1, -3, -3, -3, -2, 1, 4, 2, 1, 4, 2, 2, 1, 4, 4, -2, 1, 3, -1, 4, -1, -3, 4, 1, -3, 1, 2, 1, -1, -3, 2, 3, 3, 1, 4, 2, 2, 4, 4, 2, 4, 4, 1, 4, 3, 4, 1, 2, -3, 1, 1, -2, 4, 2, 1, 1, 3, 3, -2, 4, -1, -2, -3, 2, -2, 4, -3, 4, 4, -2, 4, 4, 1, -2, -1, -3, 1, 2, 4, 4, -2, -2, 3, 2, 1, 3, 4, -2, -3, -2, 2, 1, 3, 1, 1, 4, -2, 3, 2, 2, 3, 3, 1, 2, 3, 2, 4, -2, 1, -1, -3, 4, 1, 1, -1, -1, 1, -2, 4, 3, 2, 2, 1, -1, 4, 1, 3, 4, 2, -3, 1, 2, 1, -1, -1, 2, 2, 3, 1, 1, 3, -3, -3, -1, 4, 1, -1, -2, -3, -1, 4, -3, -1, -1, 3, -3, -3, -2, 4, -3, 2, 4, -1, 4, 3, 1, -1, 1, 2, 4, 3, -2, 1, -2, -1, 4, -3, 2, 3, -3, 2, -1, -2, 3, 2, 2, -3, 3, 3, -1, 4, 2, -3, 2, -1, -2, -1, -1, 2, 3, 2, -3, 1, -1, 4, 1, -3, -3, -1, -2, 4, -1, 3, -2, 2, 1, -3, 4, -3, 4, 1, -2, -3, -2, -3, 1, 3, -2, 2, -1, 2, 1, 3, 4, -1, 3, -1, 2, -1, 2, -1, 1, 3, -3, 4, -1, 2, -2, 4, 3, 3, 4, 2, -1, 2, -1, 4, 1, -3, 3, -1, 1, -3, -3, 4, -3, 1, -1, 1, -1, 2, 1, 1, 1, 1, 4, -2, -2, -3, 3, -2, 1, 2, 4, -1, 2, -2, -1, -3, -2, -2, -1, -1, -1, -2, -1, 2, -3, 1, -3, -3, -3, -3, 2, -1, 4, 3, -2, 3, 4, -1, 2, -1, 3, -1, -2, 3, 4, 4, 3, -1, 1, -1, 2, -1, -2, 3, 2, 4, -1, 3, -1, -1, 4, 3, 2, 3, 1, 2, -3, 3, 2, -1, 3, 3, -3, -3, -2, 3, 2, 4, -2, 3, -1, -3, -1, 4, -3, 4, 4, 4, -1, 4, 2, -2, -3, 1, 4, 2, -1, -2, -2, -2, 4, -1, 3, -2, -1, 3, 2, 4, 2, -3, 3, 2, -1, -2, -2, 3, -2, 1, -3, -1, -1, -2, -3, -1, -1, -3, 3, 1, -2, -1, 4, -3, 2, 3, 4, 2, -3, 4, 3, 4, 3, -1, 3, -3, 4, 1, 3, 1, -2, 2, 3, 3, 4, 3, 4, -3, -3, 3, 2, 1, 2, 1, -1, -2, -2, -2, -2, -2, -1, -3, 1, -1, -3, 4, 1, -3, 4, 4, 4, -2, 3, -2, 2, 4, -1, 3, -3, 4, -1, 1, 4, -1, -1, -2, 2, 3, -2, 3, -1, 4, -3, 3, 3, 4, 4, 3, 2, 4, 4, -1, -1, -1, -3, -1, 3, 4, 2, -3, -2, -3, -1, 4, 3, 2, 4, 4, -3, -2, 2, 3, -3, -2, -2, -3, -2, 1, 2, 1, -1, 1, -3, -2, 1, 2, -1, 2, -3, -3, 2, 3, 2, 3, -3, 2, 4, 3, -3, -3, 3, 2, 1, -1, -3, 2, 3, -1, 1, -2, 2, 1, 2, -1, -1, 4, -3, -2, 2, -3, 2, -3, 3, 2, 1, 1, 3, 3, 1, 1, -3, 1, -1, 3, 3, 1, 4, -2, -2, 3, 4, 2, 3, 4, 4, -2, 1, 3, 3, -3, -1, -3, -2, -2, 1, 2, -3, -3, 4, -1, 1, 1, 1, -1, 4, 2, -1, 4, -3, 1, -1, 1, 2, -3, -1, 2, -1, 2, 4, 3, 1, 2, 4, -3, -2, 1, -1, -2, -3, -1, 2, -1, -2, -3, -2, -1, -2, 4, 2, -3, -2, -1, 1, 2, -1, -3, -3, 4, -2, -3, 4, 4, -2, -3, 3, 1, 3, -2, -1, -2, 4, -3, -1, 3, 1, 1, -2, 1, 2, 1, 3, 2, 4, 1, 4, -3, 2, 4, 3, -3, -1, 1, -3, -3, 4, -1, 2, 2, 2, -1, -1, 1, 1, 1, 3, 2, -3, 1, -3, -2, -2, -1, 2, 1, -1, -3, -2, 3, -2, 1, -2, 1, -2, 4, -3, -1, -3, 4, 1, 1, 1, -1, -1, 2, 4, 2, 3, 4, -2, -3, 4, -3, -3, -3]
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = 620

  - name: sum_over_alternate_dimensions
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3x2x3xf32> = [[[[28, 22, 6], [27, 17, 5]], [[31, 24, 16], [26, 29, 7]], [[9, 15, 19], [11, 36, 1]]], [[[3, 8, 10], [18, 34, 25]], [[30, 21, 32], [33, 13, 35]], [[23, 12, 14], [20, 2, 4]]]]
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2x2xf32> = [[170, 159], [153, 184]]

  - name: scalar
    source: numpy
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 2.5
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = 2.5

  - name: empty_result
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x3xf32> = []
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<0xf32> = []

  - name: add_of_nothing_is_init
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<2x0xf32> = []
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2xf32> = [0, 0] +- 0

  - name: multiply_of_nothing_is_init
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<2x0xf32> = []
      - tensor<f32> = 1
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.multiply %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2xf32> = [1, 1]

  - name: maximum_of_nothing_is_init
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<2x0xf32> = []
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2xf32> = [-inf, -inf]

  - name: minimum_of_nothing_is_init
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<2x0xf32> = []
      - tensor<f32> = inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.minimum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2xf32> = [inf, inf]

  - name: add_special_values
    source: numpy
    tags: [special]
    types: [bf16, f16, f32, f64]
    operands:
      - tensor<6x3x$T> = [[nan, 1, 2], [1, nan, 2], [1, 2, nan], [-0.0, 0, -0.0], [0, -0.0, 0], [inf, 1, -inf]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<6x$T> = [nan, nan, nan, 0, 0, -nan] +- 0

  - name: maximum_special_values
    source: numpy
    tags: [special]
    types: [bf16, f16, f32, f64]
    operands:
      - tensor<6x3x$T> = [[nan, 1, 2], [1, nan, 2], [1, 2, nan], [-0.0, 0, -0.0], [0, -0.0, 0], [inf, 1, -inf]]
      - tensor<$T> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.maximum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<6x$T> = [nan, nan, nan, 0, 0, inf]

  - name: maximum_special_values
    source: numpy
    tags: [special]
    types: [i8]
    operands:
      - tensor<2x7xi8> = [[0, 1, -1, -128, 127, 64, -91], [3, 3, 3, 3, 3, 3, 3]]
      - tensor<i8> = -128
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          %r = stablehlo.maximum %a, %b : tensor<i8>
          stablehlo.return %r : tensor<i8>
    results:
      - tensor<2xi8> = [127, 3]

  - name: maximum_special_values
    source: numpy
    tags: [special]
    types: [ui8]
    operands:
      - tensor<2x5xui8> = [[0, 1, 255, 128, 165], [3, 3, 3, 3, 3]]
      - tensor<ui8> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<ui8>, %b: tensor<ui8>):
          %r = stablehlo.maximum %a, %b : tensor<ui8>
          stablehlo.return %r : tensor<ui8>
    results:
      - tensor<2xui8> = [255, 3]

  - name: maximum_special_values
    source: numpy
    tags: [special]
    types: [i64]
    operands:
      - tensor<2x7xi64> = [[0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571], [3, 3, 3, 3, 3, 3, 3]]
      - tensor<i64> = -9223372036854775808
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i64>, %b: tensor<i64>):
          %r = stablehlo.maximum %a, %b : tensor<i64>
          stablehlo.return %r : tensor<i64>
    results:
      - tensor<2xi64> = [9223372036854775807, 3]

  - name: minimum_special_values
    source: numpy
    tags: [special]
    types: [bf16, f16, f32, f64]
    operands:
      - tensor<6x3x$T> = [[nan, 1, 2], [1, nan, 2], [1, 2, nan], [-0.0, 0, -0.0], [0, -0.0, 0], [inf, 1, -inf]]
      - tensor<$T> = inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.minimum %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<6x$T> = [nan, nan, nan, -0.0, -0.0, -inf]

  - name: minimum_special_values
    source: numpy
    tags: [special]
    types: [i8]
    operands:
      - tensor<2x7xi8> = [[0, 1, -1, -128, 127, 64, -91], [3, 3, 3, 3, 3, 3, 3]]
      - tensor<i8> = 127
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          %r = stablehlo.minimum %a, %b : tensor<i8>
          stablehlo.return %r : tensor<i8>
    results:
      - tensor<2xi8> = [-128, 3]

  - name: minimum_special_values
    source: numpy
    tags: [special]
    types: [ui8]
    operands:
      - tensor<2x5xui8> = [[0, 1, 255, 128, 165], [3, 3, 3, 3, 3]]
      - tensor<ui8> = 255
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<ui8>, %b: tensor<ui8>):
          %r = stablehlo.minimum %a, %b : tensor<ui8>
          stablehlo.return %r : tensor<ui8>
    results:
      - tensor<2xui8> = [0, 3]

  - name: minimum_special_values
    source: numpy
    tags: [special]
    types: [i64]
    operands:
      - tensor<2x7xi64> = [[0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571], [3, 3, 3, 3, 3, 3, 3]]
      - tensor<i64> = 9223372036854775807
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i64>, %b: tensor<i64>):
          %r = stablehlo.minimum %a, %b : tensor<i64>
          stablehlo.return %r : tensor<i64>
    results:
      - tensor<2xi64> = [-9223372036854775808, 3]

  - name: promotes
    source: numpy
    types: [i8]
    operands:
      - tensor<5xi8> = [100, 1, 100, 1, 1]
      - tensor<i8> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<i32> = 203

  - name: promotes
    source: numpy
    types: [ui8]
    operands:
      - tensor<5xui8> = [200, 1, 200, 1, 1]
      - tensor<ui8> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.add %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<ui32> = 403

  - name: promotes
    source: numpy
    types: [f8E4M3FN]
    operands:
      - tensor<5xf8E4M3FN> = [448, 1, 448, 1, 1]
      - tensor<f8E4M3FN> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = 899

  - name: promotes
    source: numpy
    types: [bf16]
    operands:
      - tensor<5xbf16> = [256, 1, 256, 1, 1]
      - tensor<bf16> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = 515

  - name: promotes
    source: numpy
    types: [f16]
    operands:
      - tensor<5xf16> = [2048, 1, 2048, 1, 1]
      - tensor<f16> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f64>, %b: tensor<f64>):
          %r = stablehlo.add %a, %b : tensor<f64>
          stablehlo.return %r : tensor<f64>
    results:
      - tensor<f64> = 4099

  - name: promotes
    source: numpy
    types: [complex<f32>]
    operands:
      - tensor<4xcomplex<f32>> = [(16777216, 0), (0, 1), (1, 0), (0, 16777216)]
      - tensor<complex<f32>> = (0, 0)
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<complex<f64>>, %b: tensor<complex<f64>>):
          %r = stablehlo.add %a, %b : tensor<complex<f64>>
          stablehlo.return %r : tensor<complex<f64>>
    results:
      - tensor<complex<f64>> = (16777217, 16777217) +- 0

  - name: promotes_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [5, -7, 30]
      - tensor<!quant.uniform<i8:f32, 0.5:-3>> = -128
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i16:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i16:f32, 0.5:-3>>):
          %r = stablehlo.maximum %a, %b : tensor<!quant.uniform<i16:f32, 0.5:-3>>
          stablehlo.return %r : tensor<!quant.uniform<i16:f32, 0.5:-3>>
    results:
      - tensor<!quant.uniform<i16:f32, 0.5:-3>> = 30

  - name: argmax_along_0
    source: numpy
    types: [f32]
    operands:
      - tensor<4x9xf32> = [[0, 3, 0, 3, -2, -2, -1, 0, -1], [0, 0, 3, 2, 3, -1, -1, -2, 0], [-1, 3, 2, -2, 3, -2, 2, -1, -2], [-2, -1, 2, -2, 2, 2, 1, 2, 0]]
      - tensor<4x9xi32> = [[0, 0, 0, 0, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1, 1, 1, 1], [2, 2, 2, 2, 2, 2, 2, 2, 2], [3, 3, 3, 3, 3, 3, 3, 3, 3]]
      - tensor<f32> = -inf
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 0>'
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
      - tensor<9xf32> = [0, 3, 3, 3, 3, 2, 2, 2, 0]
      - tensor<9xi32> = [0, 0, 1, 0, 1, 3, 2, 3, 1]

  - name: argmax_along_0
    source: numpy
    types: [i32]
    operands:
      - tensor<4x9xi32> = [[0, 3, 0, 3, -2, -2, -1, 0, -1], [0, 0, 3, 2, 3, -1, -1, -2, 0], [-1, 3, 2, -2, 3, -2, 2, -1, -2], [-2, -1, 2, -2, 2, 2, 1, 2, 0]]
      - tensor<4x9xi32> = [[0, 0, 0, 0, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1, 1, 1, 1], [2, 2, 2, 2, 2, 2, 2, 2, 2], [3, 3, 3, 3, 3, 3, 3, 3, 3]]
      - tensor<i32> = -2147483648
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %i: tensor<i32>, %b: tensor<i32>, %j: tensor<i32>):
          %better = stablehlo.compare GT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %tie = stablehlo.compare EQ, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %earlier = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %first = stablehlo.and %tie, %earlier : tensor<i1>
          %left = stablehlo.or %better, %first : tensor<i1>
          %value = stablehlo.select %left, %a, %b : tensor<i1>, tensor<i32>
          %index = stablehlo.select %left, %i, %j : tensor<i1>, tensor<i32>
          stablehlo.return %value, %index : tensor<i32>, tensor<i32>
    results:
      - tensor<9xi32> = [0, 3, 3, 3, 3, 2, 2, 2, 0]
      - tensor<9xi32> = [0, 0, 1, 0, 1, 3, 2, 3, 1]

  - name: argmax_along_1
    source: numpy
    types: [f32]
    operands:
      - tensor<4x9xf32> = [[0, -2, -2, 3, -1, -2, -2, -1, 3], [1, 2, 2, -2, 1, 0, -1, 3, 2], [2, 0, 0, 0, 3, 2, 1, 0, 2], [-2, -2, 0, 3, 2, -1, -2, -2, 1]]
      - tensor<4x9xi32> = [[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5, 6, 7, 8]]
      - tensor<f32> = -inf
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 1>'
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
      - tensor<4xf32> = [3, 3, 3, 3]
      - tensor<4xi32> = [3, 7, 4, 3]

  - name: argmax_along_1
    source: numpy
    types: [i32]
    operands:
      - tensor<4x9xi32> = [[0, -2, -2, 3, -1, -2, -2, -1, 3], [1, 2, 2, -2, 1, 0, -1, 3, 2], [2, 0, 0, 0, 3, 2, 1, 0, 2], [-2, -2, 0, 3, 2, -1, -2, -2, 1]]
      - tensor<4x9xi32> = [[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5, 6, 7, 8]]
      - tensor<i32> = -2147483648
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %i: tensor<i32>, %b: tensor<i32>, %j: tensor<i32>):
          %better = stablehlo.compare GT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %tie = stablehlo.compare EQ, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %earlier = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %first = stablehlo.and %tie, %earlier : tensor<i1>
          %left = stablehlo.or %better, %first : tensor<i1>
          %value = stablehlo.select %left, %a, %b : tensor<i1>, tensor<i32>
          %index = stablehlo.select %left, %i, %j : tensor<i1>, tensor<i32>
          stablehlo.return %value, %index : tensor<i32>, tensor<i32>
    results:
      - tensor<4xi32> = [3, 3, 3, 3]
      - tensor<4xi32> = [3, 7, 4, 3]

  - name: argmin_along_0
    source: numpy
    types: [f32]
    operands:
      - tensor<4x9xf32> = [[0, 3, 0, 3, -2, -2, -1, 0, -1], [0, 0, 3, 2, 3, -1, -1, -2, 0], [-1, 3, 2, -2, 3, -2, 2, -1, -2], [-2, -1, 2, -2, 2, 2, 1, 2, 0]]
      - tensor<4x9xi32> = [[0, 0, 0, 0, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1, 1, 1, 1], [2, 2, 2, 2, 2, 2, 2, 2, 2], [3, 3, 3, 3, 3, 3, 3, 3, 3]]
      - tensor<f32> = inf
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>, %j: tensor<i32>):
          %better = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %tie = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %earlier = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %first = stablehlo.and %tie, %earlier : tensor<i1>
          %left = stablehlo.or %better, %first : tensor<i1>
          %value = stablehlo.select %left, %a, %b : tensor<i1>, tensor<f32>
          %index = stablehlo.select %left, %i, %j : tensor<i1>, tensor<i32>
          stablehlo.return %value, %index : tensor<f32>, tensor<i32>
    results:
      - tensor<9xf32> = [-2, -1, 0, -2, -2, -2, -1, -2, -2]
      - tensor<9xi32> = [3, 3, 0, 2, 0, 0, 0, 1, 2]

  - name: argmin_along_0
    source: numpy
    types: [i32]
    operands:
      - tensor<4x9xi32> = [[0, 3, 0, 3, -2, -2, -1, 0, -1], [0, 0, 3, 2, 3, -1, -1, -2, 0], [-1, 3, 2, -2, 3, -2, 2, -1, -2], [-2, -1, 2, -2, 2, 2, 1, 2, 0]]
      - tensor<4x9xi32> = [[0, 0, 0, 0, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1, 1, 1, 1], [2, 2, 2, 2, 2, 2, 2, 2, 2], [3, 3, 3, 3, 3, 3, 3, 3, 3]]
      - tensor<i32> = 2147483647
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %i: tensor<i32>, %b: tensor<i32>, %j: tensor<i32>):
          %better = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %tie = stablehlo.compare EQ, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %earlier = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %first = stablehlo.and %tie, %earlier : tensor<i1>
          %left = stablehlo.or %better, %first : tensor<i1>
          %value = stablehlo.select %left, %a, %b : tensor<i1>, tensor<i32>
          %index = stablehlo.select %left, %i, %j : tensor<i1>, tensor<i32>
          stablehlo.return %value, %index : tensor<i32>, tensor<i32>
    results:
      - tensor<9xi32> = [-2, -1, 0, -2, -2, -2, -1, -2, -2]
      - tensor<9xi32> = [3, 3, 0, 2, 0, 0, 0, 1, 2]

  - name: argmin_along_1
    source: numpy
    types: [f32]
    operands:
      - tensor<4x9xf32> = [[0, -2, -2, 3, -1, -2, -2, -1, 3], [1, 2, 2, -2, 1, 0, -1, 3, 2], [2, 0, 0, 0, 3, 2, 1, 0, 2], [-2, -2, 0, 3, 2, -1, -2, -2, 1]]
      - tensor<4x9xi32> = [[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5, 6, 7, 8]]
      - tensor<f32> = inf
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>, %j: tensor<i32>):
          %better = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %tie = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %earlier = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %first = stablehlo.and %tie, %earlier : tensor<i1>
          %left = stablehlo.or %better, %first : tensor<i1>
          %value = stablehlo.select %left, %a, %b : tensor<i1>, tensor<f32>
          %index = stablehlo.select %left, %i, %j : tensor<i1>, tensor<i32>
          stablehlo.return %value, %index : tensor<f32>, tensor<i32>
    results:
      - tensor<4xf32> = [-2, -2, 0, -2]
      - tensor<4xi32> = [1, 3, 1, 0]

  - name: argmin_along_1
    source: numpy
    types: [i32]
    operands:
      - tensor<4x9xi32> = [[0, -2, -2, 3, -1, -2, -2, -1, 3], [1, 2, 2, -2, 1, 0, -1, 3, 2], [2, 0, 0, 0, 3, 2, 1, 0, 2], [-2, -2, 0, 3, 2, -1, -2, -2, 1]]
      - tensor<4x9xi32> = [[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 3, 4, 5, 6, 7, 8]]
      - tensor<i32> = 2147483647
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %i: tensor<i32>, %b: tensor<i32>, %j: tensor<i32>):
          %better = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %tie = stablehlo.compare EQ, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %earlier = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %first = stablehlo.and %tie, %earlier : tensor<i1>
          %left = stablehlo.or %better, %first : tensor<i1>
          %value = stablehlo.select %left, %a, %b : tensor<i1>, tensor<i32>
          %index = stablehlo.select %left, %i, %j : tensor<i1>, tensor<i32>
          stablehlo.return %value, %index : tensor<i32>, tensor<i32>
    results:
      - tensor<4xi32> = [-2, -2, 0, -2]
      - tensor<4xi32> = [1, 3, 1, 0]

  - name: composes_in_order
    source: numpy
    types: [i32]
    operands:
      - tensor<2x5xi32> = [[2, -1, -1, 3, -1], [-1, -1, -1, 3, 2]]
      - tensor<2x5xi32> = [[1, 2, -1, 2, -2], [3, 4, -1, 2, -1]]
      - tensor<i32> = 1
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%m0: tensor<i32>, %c0: tensor<i32>, %m1: tensor<i32>, %c1: tensor<i32>):
          %m = stablehlo.multiply %m0, %m1 : tensor<i32>
          %scaled = stablehlo.multiply %c0, %m1 : tensor<i32>
          %c = stablehlo.add %scaled, %c1 : tensor<i32>
          stablehlo.return %m, %c : tensor<i32>, tensor<i32>
    results:
      - tensor<2xi32> = [-6, -6]
      - tensor<2xi32> = [2, -9]

  - name: matrix_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2xf32> as tensor<?xf32> = [12, 9]

  - name: two_inputs_dynamic_operands
    source: numpy
    tags: [dynamic]
    types: [i32]
    operands:
      - tensor<2x5xi32> as tensor<?x?xi32> = [[2, -1, -1, 3, -1], [-1, -1, -1, 3, 2]]
      - tensor<2x5xi32> = [[1, 2, -1, 2, -2], [3, 4, -1, 2, -1]]
      - tensor<i32> = 1
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%m0: tensor<i32>, %c0: tensor<i32>, %m1: tensor<i32>, %c1: tensor<i32>):
          %m = stablehlo.multiply %m0, %m1 : tensor<i32>
          %scaled = stablehlo.multiply %c0, %m1 : tensor<i32>
          %c = stablehlo.add %scaled, %c1 : tensor<i32>
          stablehlo.return %m, %c : tensor<i32>, tensor<i32>
    results:
      - tensor<2xi32> = [-6, -6]
      - tensor<2xi32> = [2, -9]

  - name: add_over_0_of_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = integers(1601, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = digest(ecc1a40c60306697) +- 0

  - name: add_over_0_of_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x259xf32> = integers(8701, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<259xf32> = digest(51be1695f3844b01) +- 0

  - name: add_over_0_of_257x259
    source: numpy
    tags: [large]
    types: [f64]
    operands:
      - tensor<257x259xf64> = integers(8701, -7, 7)
      - tensor<f64> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f64>, %b: tensor<f64>):
          %r = stablehlo.add %a, %b : tensor<f64>
          stablehlo.return %r : tensor<f64>
    results:
      - tensor<259xf64> = digest(4155bd608d750bae) +- 0

  - name: add_over_0_of_257x259
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<257x259xbf16> = integers(8701, -1, 1, 3)
      - tensor<bf16> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<bf16>, %b: tensor<bf16>):
          %r = stablehlo.add %a, %b : tensor<bf16>
          stablehlo.return %r : tensor<bf16>
    results:
      - tensor<259xbf16> = digest(43534c7aa23a1953) +- 0

  - name: add_over_0_of_257x259
    source: numpy
    tags: [large]
    types: [f16]
    operands:
      - tensor<257x259xf16> = integers(8701, -1, 1)
      - tensor<f16> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f16>, %b: tensor<f16>):
          %r = stablehlo.add %a, %b : tensor<f16>
          stablehlo.return %r : tensor<f16>
    results:
      - tensor<259xf16> = digest(d2f4661f03a15a4b) +- 0

  - name: add_over_0_of_257x259
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<257x259xi8> = integers(8701, -1, 1, 5)
      - tensor<i8> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          %r = stablehlo.add %a, %b : tensor<i8>
          stablehlo.return %r : tensor<i8>
    results:
      - tensor<259xi8> = digest(16da6afe2efa5149) +- 0

  - name: add_over_0_of_257x259
    source: numpy
    tags: [large]
    types: [i32, i64]
    operands:
      - tensor<257x259x$T> = integers(8701, -7, 7)
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<259x$T> = digest(dd33a21c7cedab79) +- 0

  - name: add_over_01_of_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x259xf32> = integers(4501, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = digest(ccdf825614565bd2) +- 0

  - name: add_over_1_of_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x259xf32> = integers(6801, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<257xf32> = digest(aba7586b262d9a2b) +- 0

  - name: add_over_0_of_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = integers(1101, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<31x65xf32> = digest(edc03bc4a828ab00) +- 0

  - name: add_over_012_of_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = integers(7701, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0, 1, 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = digest(367062e5a811d783) +- 0

  - name: add_over_1_of_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = integers(3401, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<33x65xf32> = digest(39ccf74baeb88692) +- 0

  - name: add_over_2_of_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x31x65xf32> = integers(5201, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<33x31xf32> = digest(8f1933562199632c) +- 0

  - name: add_over_0_of_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x15x17x19xf32> = integers(7301, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<15x17x19xf32> = digest(4f637403cbce20ce) +- 0

  - name: add_over_0123_of_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x15x17x19xf32> = integers(2201, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0, 1, 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = digest(ce2f82a330fe3711) +- 0

  - name: add_over_02_of_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x15x17x19xf32> = integers(4401, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0, 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<15x19xf32> = digest(0c7541b4232323ea) +- 0

  - name: add_over_3_of_17x15x17x19
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x15x17x19xf32> = integers(1101, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x15x17xf32> = digest(5aab6b5eac1cd93d) +- 0

  - name: add_over_0_of_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9x17x5x7x13xf32> = integers(2301, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17x5x7x13xf32> = digest(c057bd3fc4c52fff) +- 0

  - name: add_over_01234_of_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9x17x5x7x13xf32> = integers(4201, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0, 1, 2, 3, 4>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = digest(19ce98c81a2b62f0) +- 0

  - name: add_over_13_of_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9x17x5x7x13xf32> = integers(3201, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<9x5x13xf32> = digest(5ed568db762e7ea3) +- 0

  - name: add_over_4_of_9x17x5x7x13
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<9x17x5x7x13xf32> = integers(5601, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 4>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<9x17x5x7xf32> = digest(ef09a24fb98efdee) +- 0

  - name: add_over_0_of_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<7x5x9x6x5x7xf32> = integers(7001, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<5x9x6x5x7xf32> = digest(938a58aec947445d) +- 0

  - name: add_over_012345_of_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<7x5x9x6x5x7xf32> = integers(301, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0, 1, 2, 3, 4, 5>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = digest(1be86a0441c86794) +- 0

  - name: add_over_024_of_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<7x5x9x6x5x7xf32> = integers(3601, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0, 2, 4>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<5x6x7xf32> = digest(25a7eb8a68705d75) +- 0

  - name: add_over_5_of_7x5x9x6x5x7
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<7x5x9x6x5x7xf32> = integers(8801, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 5>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<7x5x9x6x5xf32> = digest(54b7c7f1317b489a) +- 0

  - name: add_over_0_of_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = integers(501, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4097xf32> = digest(f68c074c2759ae24) +- 0

  - name: add_over_01_of_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = integers(1901, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = digest(ce313a0faf10c25a) +- 0

  - name: add_over_1_of_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = integers(2601, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17xf32> = digest(3e054c621ab915d8) +- 0

  - name: add_over_0_of_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x65xf32> = integers(3501, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<65xf32> = digest(fea292021a5d3927) +- 0

  - name: add_over_01_of_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x65xf32> = integers(3701, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = digest(673867706b35f0e6) +- 0

  - name: add_over_1_of_1025x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x65xf32> = integers(401, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1025xf32> = digest(3e48010a2dc61949) +- 0

  - name: add_over_0_of_15x15
    source: numpy
    types: [f32]
    operands:
      - tensor<15x15xf32> = integers(5001, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<15xf32> = digest(9ab9f027a4e15adc) +- 0

  - name: maximum_over_0_of_15x300
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<15x300xf32> = reals(3801, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(9defc41ecf9952c5) +- 0

  - name: add_over_1_of_15x15
    source: numpy
    types: [f32]
    operands:
      - tensor<15x15xf32> = integers(9201, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<15xf32> = digest(b9dacd38c3fb1f72) +- 0

  - name: maximum_over_1_of_300x15
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<300x15xf32> = reals(6401, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(e1f60d4c2810d075) +- 0

  - name: add_over_0_of_16x16
    source: numpy
    types: [f32]
    operands:
      - tensor<16x16xf32> = integers(601, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<16xf32> = digest(a86e9a00aed58742) +- 0

  - name: add_over_1_of_16x16
    source: numpy
    types: [f32]
    operands:
      - tensor<16x16xf32> = integers(2401, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<16xf32> = digest(364b5446827cc7e3) +- 0

  - name: add_over_0_of_17x17
    source: numpy
    types: [f32]
    operands:
      - tensor<17x17xf32> = integers(4101, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17xf32> = digest(4d8a2618072482f1) +- 0

  - name: maximum_over_0_of_17x300
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x300xf32> = reals(8201, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(bbca495cf829fbd3) +- 0

  - name: add_over_1_of_17x17
    source: numpy
    types: [f32]
    operands:
      - tensor<17x17xf32> = integers(7901, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<17xf32> = digest(9e0b0f85837d87ed) +- 0

  - name: maximum_over_1_of_300x17
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<300x17xf32> = reals(2001, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(aedcc3f9ed063a8b) +- 0

  - name: add_over_0_of_31x31
    source: numpy
    types: [f32]
    operands:
      - tensor<31x31xf32> = integers(6201, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<31xf32> = digest(fd0dda3e3281e797) +- 0

  - name: maximum_over_0_of_31x300
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<31x300xf32> = reals(3301, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(8769eae6fd324c4d) +- 0

  - name: add_over_1_of_31x31
    source: numpy
    types: [f32]
    operands:
      - tensor<31x31xf32> = integers(7601, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<31xf32> = digest(c1a36be0c519d04b) +- 0

  - name: maximum_over_1_of_300x31
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<300x31xf32> = reals(5501, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(38df069dd1fca468) +- 0

  - name: add_over_0_of_32x32
    source: numpy
    types: [f32]
    operands:
      - tensor<32x32xf32> = integers(1401, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<32xf32> = digest(2cbd4c99262056b9) +- 0

  - name: add_over_1_of_32x32
    source: numpy
    types: [f32]
    operands:
      - tensor<32x32xf32> = integers(7601, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<32xf32> = digest(9bc85a17e937732e) +- 0

  - name: add_over_0_of_33x33
    source: numpy
    types: [f32]
    operands:
      - tensor<33x33xf32> = integers(1701, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<33xf32> = digest(8474aca65cb27611) +- 0

  - name: maximum_over_0_of_33x300
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x300xf32> = reals(4501, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(960106383c17545b) +- 0

  - name: add_over_1_of_33x33
    source: numpy
    types: [f32]
    operands:
      - tensor<33x33xf32> = integers(4301, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<33xf32> = digest(c64a369f821c41d7) +- 0

  - name: maximum_over_1_of_300x33
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<300x33xf32> = reals(9501, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(3965678a5ed41b17) +- 0

  - name: add_over_0_of_63x63
    source: numpy
    types: [f32]
    operands:
      - tensor<63x63xf32> = integers(5601, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<63xf32> = digest(44d3c05d3ce6559d) +- 0

  - name: maximum_over_0_of_63x300
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<63x300xf32> = reals(8601, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(5943283cc596f621) +- 0

  - name: add_over_1_of_63x63
    source: numpy
    types: [f32]
    operands:
      - tensor<63x63xf32> = integers(9401, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<63xf32> = digest(299e7be2e6507eff) +- 0

  - name: maximum_over_1_of_300x63
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<300x63xf32> = reals(9401, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(ab1b72f3b9e3e75b) +- 0

  - name: add_over_0_of_64x64
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<64x64xf32> = integers(3401, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<64xf32> = digest(b4085501a2be4bd1) +- 0

  - name: add_over_1_of_64x64
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<64x64xf32> = integers(1201, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<64xf32> = digest(14f7c908f4a05d9b) +- 0

  - name: add_over_0_of_65x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65x65xf32> = integers(501, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<65xf32> = digest(c0af1343931defc6) +- 0

  - name: maximum_over_0_of_65x300
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65x300xf32> = reals(3401, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(db20d71927a674cb) +- 0

  - name: add_over_1_of_65x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65x65xf32> = integers(7901, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<65xf32> = digest(409850a2ddda8778) +- 0

  - name: maximum_over_1_of_300x65
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<300x65xf32> = reals(8701, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(9c2f0b1ef20287ad) +- 0

  - name: add_over_0_of_127x127
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<127x127xf32> = integers(6301, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<127xf32> = digest(484ac14dc888a1c9) +- 0

  - name: maximum_over_0_of_127x300
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<127x300xf32> = reals(8201, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(36cf86c322de4f2b) +- 0

  - name: add_over_1_of_127x127
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<127x127xf32> = integers(8001, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<127xf32> = digest(681768fdaf9e3dfa) +- 0

  - name: maximum_over_1_of_300x127
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<300x127xf32> = reals(2801, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(b8a609620b29c11d) +- 0

  - name: add_over_0_of_128x128
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<128x128xf32> = integers(9901, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<128xf32> = digest(a6b3cf16cd605e6c) +- 0

  - name: add_over_1_of_128x128
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<128x128xf32> = integers(6401, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<128xf32> = digest(b4091e55d313f5fc) +- 0

  - name: add_over_0_of_129x129
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x129xf32> = integers(101, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<129xf32> = digest(34f1c66540ef3428) +- 0

  - name: maximum_over_0_of_129x300
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x300xf32> = reals(5901, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(c2aed5ac968f1d0a) +- 0

  - name: add_over_1_of_129x129
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x129xf32> = integers(7001, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<129xf32> = digest(47c1fac57c5f3eca) +- 0

  - name: maximum_over_1_of_300x129
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<300x129xf32> = reals(5501, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(df8d3b73502883a7) +- 0

  - name: add_over_0_of_255x255
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<255x255xf32> = integers(3201, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<255xf32> = digest(248c00f35aff6ac2) +- 0

  - name: maximum_over_0_of_255x300
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<255x300xf32> = reals(9501, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(556b662f0bd9850b) +- 0

  - name: add_over_1_of_255x255
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<255x255xf32> = integers(5501, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<255xf32> = digest(7a9c4f902e2aeca1) +- 0

  - name: maximum_over_1_of_300x255
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<300x255xf32> = reals(7801, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(20dd1c6418dc80de) +- 0

  - name: add_over_0_of_256x256
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<256x256xf32> = integers(8201, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<256xf32> = digest(5f322c3d10c60f9b) +- 0

  - name: add_over_1_of_256x256
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<256x256xf32> = integers(501, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<256xf32> = digest(b3c0f3b02560f622) +- 0

  - name: add_over_0_of_257x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x257xf32> = integers(8001, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<257xf32> = digest(4c15c8a08e45088a) +- 0

  - name: maximum_over_0_of_257x300
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x300xf32> = reals(5101, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(40639f6cb63fe01b) +- 0

  - name: add_over_1_of_257x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x257xf32> = integers(9501, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<257xf32> = digest(f5d2b3ff7e1296a8) +- 0

  - name: maximum_over_1_of_300x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<300x257xf32> = reals(7001, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(a14e5b633d4f581f) +- 0

  - name: add_over_0_of_1023x1023
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1023x1023xf32> = integers(601, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1023xf32> = digest(3d2d27bbcb6647d7) +- 0

  - name: maximum_over_0_of_1023x300
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1023x300xf32> = reals(7201, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(d286eda0e61bcf0f) +- 0

  - name: add_over_1_of_1023x1023
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1023x1023xf32> = integers(7601, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1023xf32> = digest(5de26605e8764678) +- 0

  - name: maximum_over_1_of_300x1023
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<300x1023xf32> = reals(5301, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(bff93b4304febb59) +- 0

  - name: add_over_0_of_1025x1025
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x1025xf32> = integers(8201, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1025xf32> = digest(2191364f9cf153bf) +- 0

  - name: maximum_over_0_of_1025x300
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x300xf32> = reals(2001, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(2b54b73a5ba747d7) +- 0

  - name: add_over_1_of_1025x1025
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1025x1025xf32> = integers(2401, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1025xf32> = digest(dff8c879d477e898) +- 0

  - name: maximum_over_1_of_300x1025
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<300x1025xf32> = reals(2801, -9, -1)
      - tensor<f32> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<300xf32> = digest(0aec94f51ac7f531) +- 0

  - name: add_over_0_of_4097x4099
    source: numpy
    tags: [large, huge]
    types: [f32]
    operands:
      - tensor<4097x4099xf32> = integers(2601, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4099xf32> = digest(ccd9869b0e1a8d27) +- 0

  - name: add_over_1_of_4097x4099
    source: numpy
    tags: [large, huge]
    types: [f32]
    operands:
      - tensor<4097x4099xf32> = integers(9201, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4097xf32> = digest(4be520d3de75fdc6) +- 0

  - name: add_over_0_of_1048579
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1048579xf32> = integers(301, 1, 9)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = digest(9d6704c36191503f) +- 0

  - name: minimum_over_0_of_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x259xf32> = shuffled(8501)
      - tensor<f32> = inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.minimum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<259xf32> = digest(fb0920471b06e187) +- 0

  - name: minimum_over_0_of_257x259
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<257x259xi32> = shuffled(8501)
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.minimum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<259xi32> = digest(4acc46ec6209f3d7) +- 0

  - name: maximum_over_0_of_257x259
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<257x259xbf16> = integers(8501, -99, 99, 50)
      - tensor<bf16> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<bf16>, %b: tensor<bf16>):
          %r = stablehlo.maximum %a, %b : tensor<bf16>
          stablehlo.return %r : tensor<bf16>
    results:
      - tensor<259xbf16> = digest(91abbf13c0159313) +- 0

  - name: or_over_0_of_257x259
    source: numpy
    tags: [large]
    types: [i1]
    operands:
      - tensor<257x259xi1> = integers(4301, 1, 1, 257)
      - tensor<i1> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.or %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<259xi1> = digest(3644f7ba2407fcf8) +- 0

  - name: xor_over_0_of_257x259
    source: numpy
    tags: [large]
    types: [ui32]
    operands:
      - tensor<257x259xui32> = integers(5001, 0, 4294967295)
      - tensor<ui32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.xor %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<259xui32> = digest(51a72183d6562817) +- 0

  - name: multiply_over_0_of_257x259
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<257x259xi32> = choices(8301, 1, -1)
      - tensor<i32> = 1
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.multiply %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<259xi32> = digest(7fff535e9dba9761) +- 0

  - name: inexact_over_0_of_257x259
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<257x259xf32> = reals(4501, -1, 1)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<259xf32> ~ checksum(-108.732559)

  - name: add_over_1_of_259x257
    source: numpy
    tags: [large]
    types: [f64]
    operands:
      - tensor<259x257xf64> = integers(7401, -7, 7)
      - tensor<f64> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f64>, %b: tensor<f64>):
          %r = stablehlo.add %a, %b : tensor<f64>
          stablehlo.return %r : tensor<f64>
    results:
      - tensor<259xf64> = digest(e7e62fedfac14c7b) +- 0

  - name: add_over_1_of_259x257
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<259x257xbf16> = integers(7401, -1, 1, 3)
      - tensor<bf16> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<bf16>, %b: tensor<bf16>):
          %r = stablehlo.add %a, %b : tensor<bf16>
          stablehlo.return %r : tensor<bf16>
    results:
      - tensor<259xbf16> = digest(c1d7548a1f07f7a0) +- 0

  - name: add_over_1_of_259x257
    source: numpy
    tags: [large]
    types: [f16]
    operands:
      - tensor<259x257xf16> = integers(7401, -1, 1)
      - tensor<f16> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f16>, %b: tensor<f16>):
          %r = stablehlo.add %a, %b : tensor<f16>
          stablehlo.return %r : tensor<f16>
    results:
      - tensor<259xf16> = digest(708c68f7e83763c5) +- 0

  - name: add_over_1_of_259x257
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<259x257xi8> = integers(7401, -1, 1, 5)
      - tensor<i8> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          %r = stablehlo.add %a, %b : tensor<i8>
          stablehlo.return %r : tensor<i8>
    results:
      - tensor<259xi8> = digest(8d87a0e6bb853951) +- 0

  - name: add_over_1_of_259x257
    source: numpy
    tags: [large]
    types: [i32, i64]
    operands:
      - tensor<259x257x$T> = integers(7401, -7, 7)
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<259x$T> = digest(da7f3577e858794b) +- 0

  - name: minimum_over_1_of_259x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<259x257xf32> = shuffled(7601)
      - tensor<f32> = inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.minimum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<259xf32> = digest(bc9a7ae2637ebba6) +- 0

  - name: minimum_over_1_of_259x257
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<259x257xi32> = shuffled(7601)
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.minimum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<259xi32> = digest(998844f6dd61b2ce) +- 0

  - name: maximum_over_1_of_259x257
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<259x257xbf16> = integers(8401, -99, 99, 50)
      - tensor<bf16> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<bf16>, %b: tensor<bf16>):
          %r = stablehlo.maximum %a, %b : tensor<bf16>
          stablehlo.return %r : tensor<bf16>
    results:
      - tensor<259xbf16> = digest(7ec0b0bbe09ac280) +- 0

  - name: or_over_1_of_259x257
    source: numpy
    tags: [large]
    types: [i1]
    operands:
      - tensor<259x257xi1> = integers(9801, 1, 1, 257)
      - tensor<i1> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.or %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<259xi1> = digest(fd2a737331d7c8ae) +- 0

  - name: xor_over_1_of_259x257
    source: numpy
    tags: [large]
    types: [ui32]
    operands:
      - tensor<259x257xui32> = integers(2301, 0, 4294967295)
      - tensor<ui32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.xor %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<259xui32> = digest(f750771f506d2867) +- 0

  - name: multiply_over_1_of_259x257
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<259x257xi32> = choices(3001, 1, -1)
      - tensor<i32> = 1
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.multiply %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<259xi32> = digest(b22028c2fb0af05c) +- 0

  - name: inexact_over_1_of_259x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<259x257xf32> = reals(4801, -1, 1)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<259xf32> ~ checksum(42.1743375)

  - name: add_over_1_of_33x4097
    source: numpy
    tags: [large]
    types: [f64]
    operands:
      - tensor<33x4097xf64> = integers(4501, -7, 7)
      - tensor<f64> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f64>, %b: tensor<f64>):
          %r = stablehlo.add %a, %b : tensor<f64>
          stablehlo.return %r : tensor<f64>
    results:
      - tensor<33xf64> = digest(ac95055400e1fcd5) +- 0

  - name: add_over_1_of_33x4097
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<33x4097xbf16> = integers(4501, -1, 1, 33)
      - tensor<bf16> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<bf16>, %b: tensor<bf16>):
          %r = stablehlo.add %a, %b : tensor<bf16>
          stablehlo.return %r : tensor<bf16>
    results:
      - tensor<33xbf16> = digest(a3618b8574e70ded) +- 0

  - name: add_over_1_of_33x4097
    source: numpy
    tags: [large]
    types: [f16]
    operands:
      - tensor<33x4097xf16> = integers(4501, -1, 1, 5)
      - tensor<f16> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f16>, %b: tensor<f16>):
          %r = stablehlo.add %a, %b : tensor<f16>
          stablehlo.return %r : tensor<f16>
    results:
      - tensor<33xf16> = digest(8d23fb22db3a7fd5) +- 0

  - name: add_over_1_of_33x4097
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<33x4097xi8> = integers(4501, -1, 1, 65)
      - tensor<i8> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          %r = stablehlo.add %a, %b : tensor<i8>
          stablehlo.return %r : tensor<i8>
    results:
      - tensor<33xi8> = digest(3ec334691468c9a3) +- 0

  - name: add_over_1_of_33x4097
    source: numpy
    tags: [large]
    types: [i32, i64]
    operands:
      - tensor<33x4097x$T> = integers(4501, -7, 7)
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<33x$T> = digest(0311679e9a58122b) +- 0

  - name: minimum_over_1_of_33x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x4097xf32> = shuffled(5501)
      - tensor<f32> = inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.minimum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<33xf32> = digest(c14ebc4dd3ba1766) +- 0

  - name: minimum_over_1_of_33x4097
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<33x4097xi32> = shuffled(5501)
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.minimum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<33xi32> = digest(c40170bf94955070) +- 0

  - name: maximum_over_1_of_33x4097
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<33x4097xbf16> = integers(1101, -99, 99, 50)
      - tensor<bf16> = -inf
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<bf16>, %b: tensor<bf16>):
          %r = stablehlo.maximum %a, %b : tensor<bf16>
          stablehlo.return %r : tensor<bf16>
    results:
      - tensor<33xbf16> = digest(a1ca03eba06e3423) +- 0

  - name: or_over_1_of_33x4097
    source: numpy
    tags: [large]
    types: [i1]
    operands:
      - tensor<33x4097xi1> = integers(2501, 1, 1, 4097)
      - tensor<i1> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.or %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33xi1> = digest(584917138c17ddfa) +- 0

  - name: xor_over_1_of_33x4097
    source: numpy
    tags: [large]
    types: [ui32]
    operands:
      - tensor<33x4097xui32> = integers(801, 0, 4294967295)
      - tensor<ui32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.xor %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<33xui32> = digest(ecab7f420c980e5d) +- 0

  - name: multiply_over_1_of_33x4097
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<33x4097xi32> = choices(8501, 1, -1)
      - tensor<i32> = 1
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.multiply %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<33xi32> = digest(d68aa5384d4cf480) +- 0

  - name: inexact_over_1_of_33x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x4097xf32> = reals(4301, -1, 1)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<33xf32> ~ checksum(8.30861689)

  - name: add_over_0_of_4097x33
    source: numpy
    tags: [large]
    types: [f64]
    operands:
      - tensor<4097x33xf64> = integers(601, -7, 7)
      - tensor<f64> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f64>, %b: tensor<f64>):
          %r = stablehlo.add %a, %b : tensor<f64>
          stablehlo.return %r : tensor<f64>
    results:
      - tensor<33xf64> = digest(e39ca2ed149055c7) +- 0

  - name: add_over_0_of_4097x33
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<4097x33xbf16> = integers(601, -1, 1, 33)
      - tensor<bf16> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<bf16>, %b: tensor<bf16>):
          %r = stablehlo.add %a, %b : tensor<bf16>
          stablehlo.return %r : tensor<bf16>
    results:
      - tensor<33xbf16> = digest(8e624ad1e252b538) +- 0

  - name: add_over_0_of_4097x33
    source: numpy
    tags: [large]
    types: [f16]
    operands:
      - tensor<4097x33xf16> = integers(601, -1, 1, 5)
      - tensor<f16> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f16>, %b: tensor<f16>):
          %r = stablehlo.add %a, %b : tensor<f16>
          stablehlo.return %r : tensor<f16>
    results:
      - tensor<33xf16> = digest(1357ffa0b69944eb) +- 0

  - name: add_over_0_of_4097x33
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<4097x33xi8> = integers(601, -1, 1, 65)
      - tensor<i8> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          %r = stablehlo.add %a, %b : tensor<i8>
          stablehlo.return %r : tensor<i8>
    results:
      - tensor<33xi8> = digest(d805d8370e75f41f) +- 0

  - name: add_over_0_of_4097x33
    source: numpy
    tags: [large]
    types: [i32, i64]
    operands:
      - tensor<4097x33x$T> = integers(601, -7, 7)
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<33x$T> = digest(1496708e3a00b534) +- 0

  - name: minimum_over_0_of_4097x33
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<4097x33xf32> = shuffled(7201)
      - tensor<f32> = inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.minimum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<33xf32> = digest(f8fd9010729f0ee7) +- 0

  - name: minimum_over_0_of_4097x33
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<4097x33xi32> = shuffled(7201)
      - tensor<i32> = 2147483647
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.minimum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<33xi32> = digest(c1ec1a70ebb2067b) +- 0

  - name: maximum_over_0_of_4097x33
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<4097x33xbf16> = integers(9201, -99, 99, 50)
      - tensor<bf16> = -inf
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<bf16>, %b: tensor<bf16>):
          %r = stablehlo.maximum %a, %b : tensor<bf16>
          stablehlo.return %r : tensor<bf16>
    results:
      - tensor<33xbf16> = digest(906167433ee612d2) +- 0

  - name: or_over_0_of_4097x33
    source: numpy
    tags: [large]
    types: [i1]
    operands:
      - tensor<4097x33xi1> = integers(5801, 1, 1, 4097)
      - tensor<i1> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.or %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33xi1> = digest(4362b5917ab32cee) +- 0

  - name: xor_over_0_of_4097x33
    source: numpy
    tags: [large]
    types: [ui32]
    operands:
      - tensor<4097x33xui32> = integers(2701, 0, 4294967295)
      - tensor<ui32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.xor %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<33xui32> = digest(dcdc3a65bbde4613) +- 0

  - name: multiply_over_0_of_4097x33
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<4097x33xi32> = choices(3001, 1, -1)
      - tensor<i32> = 1
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.multiply %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<33xi32> = digest(a79c77af2087878b) +- 0

  - name: inexact_over_0_of_4097x33
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<4097x33xf32> = reals(801, -1, 1)
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<33xf32> ~ checksum(-110.036462)

  - name: add_over_0_of_3x3x3
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3x3xi32> = shuffled(8201)
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x3xi32> = digest(e814af68f9eb821b) +- 0

  - name: add_over_1_of_3x3x3
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3x3xi32> = shuffled(7201)
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x3xi32> = digest(8afc27bb94928ff9) +- 0

  - name: add_over_2_of_3x3x3
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3x3xi32> = shuffled(9501)
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x3xi32> = digest(b78f3e8fda3922e7) +- 0

  - name: add_over_02_of_3x3x3
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3x3xi32> = shuffled(1101)
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 0, 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3xi32> = digest(ccbe3795162bcc8b) +- 0

  - name: extremes_over_1_of_3x66
    source: numpy
    tags: [optional, overflow, special]
    types: [i8]
    operands:
      - tensor<3x66xi8> = choices(6301, -128, 127)
      - tensor<i8> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          %r = stablehlo.add %a, %b : tensor<i8>
          stablehlo.return %r : tensor<i8>
    results:
      - tensor<3xi8> = digest(9446bf3596c7c26d) +- 0

  - name: extremes_over_1_of_3x66
    source: numpy
    tags: [optional, overflow, special]
    types: [i32]
    operands:
      - tensor<3x66xi32> = choices(6301, -2147483648, 2147483647)
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3xi32> = digest(9446bf3596c7c26d) +- 0

  - name: i2_init_not_scalar
    breaks: reduce.I2
    operands: [tensor<2x3xf32>, tensor<1xf32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2xf32>]

  - name: c1_input_shapes
    breaks: reduce.C1
    operands: [tensor<2x3xf32>, tensor<2x4xi32>, tensor<f32>, tensor<i32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>, %a2: tensor<f32>, %a3: tensor<i32>):
          stablehlo.return %a0, %a1 : tensor<f32>, tensor<i32>
    results: [tensor<2xf32>, tensor<2xi32>]

  - name: c2_init_type
    breaks: reduce.C2
    operands: [tensor<2x3xf32>, tensor<f16>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2xf32>]

  - name: c2_second_init_type
    breaks: reduce.C2
    operands: [tensor<2x3xf32>, tensor<2x3xi32>, tensor<f32>, tensor<i16>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>, %a2: tensor<f32>, %a3: tensor<i32>):
          stablehlo.return %a0, %a1 : tensor<f32>, tensor<i32>
    results: [tensor<2xf32>, tensor<2xi32>]

  - name: c3_no_inputs
    breaks: reduce.C3
    also: [reduce.C6]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>

  - name: c3_init_missing
    breaks: reduce.C3
    operands: [tensor<2x3xf32>, tensor<2x3xi32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>, %a2: tensor<f32>, %a3: tensor<i32>):
          stablehlo.return %a0, %a1 : tensor<f32>, tensor<i32>
    results: [tensor<2xf32>, tensor<2xi32>]

  - name: c3_extra_result
    breaks: reduce.C3
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2xf32>, tensor<2xf32>]

  - name: c4_negative
    breaks: reduce.C4
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: -1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2xf32>]

  - name: c4_past_rank
    breaks: reduce.C4
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x3xf32>]

  - name: c5_repeated
    breaks: reduce.C5
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2xf32>]

  - name: c6_body_one_argument
    breaks: reduce.C6
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<2xf32>]

  - name: c6_body_three_arguments
    breaks: reduce.C6
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<2xf32>]

  - name: c6_body_no_result
    breaks: reduce.C6
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return
    results: [tensor<2xf32>]

  - name: c6_body_two_results
    breaks: reduce.C6
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return %a0, %a0 : tensor<f32>, tensor<f32>
    results: [tensor<2xf32>]

  - name: c6_body_first_argument_differs
    breaks: reduce.C6
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f32>):
          stablehlo.return %a1 : tensor<f32>
    results: [tensor<2xf32>]

  - name: c6_body_second_argument_differs
    breaks: reduce.C6
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f64>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<2xf32>]

  - name: c6_body_result_differs
    breaks: reduce.C6
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f64>):
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<2xf32>]

  - name: c6_body_not_scalar
    breaks: reduce.C6
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<2xf32>, %a1: tensor<2xf32>):
          stablehlo.return %a0 : tensor<2xf32>
    results: [tensor<2xf32>]

  - name: c6_body_on_longer_vectors
    breaks: reduce.C6
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<5xf32>, %a1: tensor<5xf32>):
          stablehlo.return %a0 : tensor<5xf32>
    results: [tensor<2xf32>]

  - name: c6_narrower_float
    breaks: reduce.C6
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f16>, %a1: tensor<f16>):
          stablehlo.return %a0 : tensor<f16>
    results: [tensor<2xf16>]

  - name: c6_narrower_integer
    breaks: reduce.C6
    operands: [tensor<2x3xi32>, tensor<i32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<i16>, %a1: tensor<i16>):
          stablehlo.return %a0 : tensor<i16>
    results: [tensor<2xi16>]

  - name: c6_narrower_complex
    breaks: reduce.C6
    operands: [tensor<2x3xcomplex<f64>>, tensor<complex<f64>>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<complex<f32>>, %a1: tensor<complex<f32>>):
          stablehlo.return %a0 : tensor<complex<f32>>
    results: [tensor<2xcomplex<f32>>]

  - name: c6_narrower_storage
    breaks: reduce.C6
    operands:
      - tensor<2x3x!quant.uniform<i16:f32, 0.5:0>>
      - tensor<!quant.uniform<i16:f32, 0.5:0>>
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %a1: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          stablehlo.return %a0 : tensor<!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>>

  - name: c6_other_expressed_type
    breaks: reduce.C6
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>>
      - tensor<!quant.uniform<i8:f32, 0.5:-3>>
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<!quant.uniform<i8:f64, 0.5:0>>, %a1: tensor<!quant.uniform<i8:f64, 0.5:0>>):
          stablehlo.return %a0 : tensor<!quant.uniform<i8:f64, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>

  - name: c6_integer_to_float
    breaks: reduce.C6
    operands: [tensor<2x3xi32>, tensor<i32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<2xf32>]

  - name: c6_boolean_to_integer
    breaks: reduce.C6
    operands: [tensor<2x3xi1>, tensor<i1>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %a1: tensor<i32>):
          stablehlo.return %a0 : tensor<i32>
    results: [tensor<2xi32>]

  - name: c6_float_to_complex
    breaks: reduce.C6
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<complex<f32>>, %a1: tensor<complex<f32>>):
          stablehlo.return %a0 : tensor<complex<f32>>
    results: [tensor<2xcomplex<f32>>]

  - name: c6_arguments_interleaved
    breaks: reduce.C6
    operands: [tensor<2x3xf32>, tensor<2x3xi32>, tensor<f32>, tensor<i32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<i32>, %a3: tensor<i32>):
          stablehlo.return %a0, %a2 : tensor<f32>, tensor<i32>
    results: [tensor<2xf32>, tensor<2xi32>]

  - name: c7_wrong_dimension_kept
    breaks: reduce.C7
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3xf32>]

  - name: c7_dimension_kept_as_one
    breaks: reduce.C7
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2x1xf32>]

  - name: c8_element_type
    breaks: reduce.C8
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<2xf64>]

  - name: c8_not_promoted
    breaks: reduce.C8
    operands: [tensor<2x3xf32>, tensor<f32>]
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f64>, %b: tensor<f64>):
          %r = stablehlo.add %a, %b : tensor<f64>
          stablehlo.return %r : tensor<f64>
    results: [tensor<2xf32>]

  - name: i1_per_axis
    breaks: reduce.I1
    also: [reduce.C2]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<!quant.uniform<i8:f32, 0.5:-3>>
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.add %a, %b : tensor<!quant.uniform<i8:f32, 0.5:-3>>
          stablehlo.return %r : tensor<!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<!quant.uniform<i8:f32, 0.5:-3>>

  # Add vectors below this line. The generators rewrite everything above it.
