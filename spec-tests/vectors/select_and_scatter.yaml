version: 2
op: select_and_scatter
vectors:
  - name: pairs
    source: numpy
    types: [i2]
    operands:
      - tensor<5xi2> = [-1, -1, 1, 0, -2]
      - tensor<4xi2> = [1, 0, 0, 1]
      - tensor<i2> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<i2>, %b: tensor<i2>):
          %r = stablehlo.compare GE, %a, %b : (tensor<i2>, tensor<i2>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i2>, %b: tensor<i2>):
          %r = stablehlo.add %a, %b : tensor<i2>
          stablehlo.return %r : tensor<i2>
    results:
      - tensor<5xi2> = [1, 0, 0, 1, 0]

  - name: pairs
    source: numpy
    types: [i4, ui4]
    operands:
      - tensor<5x$T> = [6, 1, 3, 2, 4]
      - tensor<4x$T> = [1, 2, 1, 2]
      - tensor<$T> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.compare GE, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<5x$T> = [1, 0, 3, 0, 2]

  - name: pairs
    source: numpy
    types: [i8, i16, i32, i64]
    operands:
      - tensor<5x$T> = [5, 1, 3, 2, 4]
      - tensor<4x$T> = [-1, 4, -1, 4]
      - tensor<$T> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.compare GE, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<5x$T> = [-1, 0, 3, 0, 4]

  - name: pairs
    source: numpy
    types: [ui2]
    operands:
      - tensor<5xui2> = [1, 1, 3, 2, 0]
      - tensor<4xui2> = [1, 2, 1, 2]
      - tensor<ui2> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<ui2>, %b: tensor<ui2>):
          %r = stablehlo.compare GE, %a, %b : (tensor<ui2>, tensor<ui2>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<ui2>, %b: tensor<ui2>):
          %r = stablehlo.add %a, %b : tensor<ui2>
          stablehlo.return %r : tensor<ui2>
    results:
      - tensor<5xui2> = [1, 0, 3, 2, 0]

  - name: pairs
    source: numpy
    types: [ui8, ui16, ui32, ui64]
    operands:
      - tensor<5x$T> = [5, 1, 3, 2, 4]
      - tensor<4x$T> = [1, 2, 1, 2]
      - tensor<$T> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.compare GE, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<5x$T> = [1, 0, 3, 0, 2]

  - name: pairs
    source: numpy
    types: [f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<5x$T> = [6, 1, 3, 2, 4]
      - tensor<4x$T> = [1, 2, 1, 2]
      - tensor<$T> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.compare GE, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<5x$T> = [1, 0, 3, 0, 2] +- 0

  - name: pairs
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<5xf8E8M0FNU> = [1, 2, 8, 4, 16]
      - tensor<4xf8E8M0FNU> = [1, 2, 1, 2]
      - tensor<f8E8M0FNU> = 0.25
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<f8E8M0FNU>, %b: tensor<f8E8M0FNU>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f8E8M0FNU>, tensor<f8E8M0FNU>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f8E8M0FNU>, %b: tensor<f8E8M0FNU>):
          %r = stablehlo.maximum %a, %b : tensor<f8E8M0FNU>
          stablehlo.return %r : tensor<f8E8M0FNU>
    results:
      - tensor<5xf8E8M0FNU> = [0.25, 1, 2, 0.25, 2]

  - name: pairs
    source: numpy
    types: [bf16, f16, f32, f64]
    operands:
      - tensor<5x$T> = [5, 1, 3, 2, 4]
      - tensor<4x$T> = [-1, 4, -1, 4]
      - tensor<$T> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.compare GE, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<5x$T> = [-1, 0, 3, 0, 4] +- 0

  - name: pairs
    source: numpy
    types: [complex<f32>]
    operands:
      - tensor<5xcomplex<f32>> = [(5, -5.5), (1, -1.5), (3, -3.5), (2, -2.5), (4, -4.5)]
      - tensor<4xcomplex<f32>> = [(-1, 0), (3, -1), (-1, 0), (3, 1)]
      - tensor<complex<f32>> = (0, 0)
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<complex<f32>>, %b: tensor<complex<f32>>):
          %ar = stablehlo.real %a : (tensor<complex<f32>>) -> tensor<f32>
          %br = stablehlo.real %b : (tensor<complex<f32>>) -> tensor<f32>
          %r = stablehlo.compare GE, %ar, %br : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<complex<f32>>, %b: tensor<complex<f32>>):
          %r = stablehlo.add %a, %b : tensor<complex<f32>>
          stablehlo.return %r : tensor<complex<f32>>
    results:
      - tensor<5xcomplex<f32>> = [(-1, 0), (0, 0), (2, -1), (0, 0), (3, 1)] +- 0

  - name: pairs
    source: numpy
    types: [complex<f64>]
    operands:
      - tensor<5xcomplex<f64>> = [(5, -5.5), (1, -1.5), (3, -3.5), (2, -2.5), (4, -4.5)]
      - tensor<4xcomplex<f64>> = [(-1, 0), (3, -1), (-1, 0), (3, 1)]
      - tensor<complex<f64>> = (0, 0)
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<complex<f64>>, %b: tensor<complex<f64>>):
          %ar = stablehlo.real %a : (tensor<complex<f64>>) -> tensor<f64>
          %br = stablehlo.real %b : (tensor<complex<f64>>) -> tensor<f64>
          %r = stablehlo.compare GE, %ar, %br : (tensor<f64>, tensor<f64>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<complex<f64>>, %b: tensor<complex<f64>>):
          %r = stablehlo.add %a, %b : tensor<complex<f64>>
          stablehlo.return %r : tensor<complex<f64>>
    results:
      - tensor<5xcomplex<f64>> = [(-1, 0), (0, 0), (2, -1), (0, 0), (3, 1)] +- 0

  - name: pairs
    source: numpy
    types: [i1]
    operands:
      - tensor<5xi1> = [1, 1, 1, 0, 0]
      - tensor<4xi1> = [1, 1, 1, 1]
      - tensor<i1> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.compare GE, %a, %b : (tensor<i1>, tensor<i1>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.add %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<5xi1> = [1, 1, 1, 1, 0]

  - name: pairs
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<5xtf32> = [5, 1, 3, 2, 4]
      - tensor<4xtf32> = [-1, 4, -1, 4]
      - tensor<tf32> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<tf32>, %b: tensor<tf32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<tf32>, tensor<tf32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<tf32>, %b: tensor<tf32>):
          %r = stablehlo.add %a, %b : tensor<tf32>
          stablehlo.return %r : tensor<tf32>
    results:
      - tensor<5xtf32> = [-1, 0, 3, 0, 4] +- 0

  - name: pairs_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<5x!quant.uniform<i8:f32, 0.5:-3>> = [5, 1, 3, 2, 4]
      - tensor<4x!quant.uniform<i8:f32, 0.5:-3>> = [-1, 4, -1, 4]
      - tensor<!quant.uniform<i8:f32, 0.5:-3>> = -128
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.compare GE, %a, %b : (tensor<!quant.uniform<i8:f32, 0.5:-3>>, tensor<!quant.uniform<i8:f32, 0.5:-3>>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.maximum %a, %b : tensor<!quant.uniform<i8:f32, 0.5:-3>>
          stablehlo.return %r : tensor<!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<5x!quant.uniform<i8:f32, 0.5:-3>> = [-1, -128, 4, -128, 4]

  - name: oblong
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<3x3xf32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, -5, 0, 0]] +- 0

  - name: single_elements
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<4x5xf32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1], [-2, -3, 1, -1, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1], [-2, -3, 1, -1, 4]]

  - name: whole
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<1x1xf32> = [[-1]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 4, 5>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, -1, 0, 0]] +- 0

  - name: strides
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<2x2xf32> = [[-1, 4], [-1, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      window_strides: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[0, -1, 0, 4, 0], [0, 0, 0, 0, 0], [0, 0, 0, 4, 0], [0, -1, 0, 0, 0]] +- 0

  - name: strides_leave_a_rest
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<2x2xf32> = [[-1, 4], [-1, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 2>'
      window_strides: 'array<i64: 2, 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[0, -1, 0, 4, 0], [0, 0, 0, 0, 0], [0, -1, 0, 4, 0], [0, 0, 0, 0, 0]] +- 0

  - name: padding
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<4x5xf32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1], [-2, -3, 1, -1, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      padding: 'dense<[[1, 0], [0, 2]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[0, 3, 0, 1, -2], [0, 0, -1, 0, 0], [0, 0, 0, 3, 3], [0, 0, -4, 0, 0]] +- 0

  - name: negative_padding
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<3x3xf32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[-1, 1], [1, -2]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[0, 0, 0, 0, 0], [-1, 4, -1, 0, 0], [0, 0, 0, 0, 0], [2, -4, -5, 0, 0]] +- 0

  - name: ties_ge
    source: numpy
    types: [i32]
    operands:
      - tensor<3x5xi32> = [[2, 3, 2, 3, 1], [1, 1, 2, 1, 2], [2, 3, 3, 3, 1]]
      - tensor<3x5xi32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[-1, 3, 0, 1, 0], [0, 0, 0, 0, 0], [-4, 3, 2, 0, 0]]

  - name: ties_gt
    source: numpy
    types: [i32]
    operands:
      - tensor<3x5xi32> = [[2, 3, 2, 3, 1], [1, 1, 2, 1, 2], [2, 3, 3, 3, 1]]
      - tensor<3x5xi32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[-1, 3, 0, 1, 0], [0, 0, 0, 0, 0], [-4, 1, 2, 2, 0]]

  - name: ties_le
    source: numpy
    types: [i32]
    operands:
      - tensor<3x5xi32> = [[2, 3, 2, 3, 1], [1, 1, 2, 1, 2], [2, 3, 3, 3, 1]]
      - tensor<3x5xi32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare LE, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[0, 0, 0, 0, -3], [-2, -2, 0, 3, 0], [2, 3, 4, 0, -1]]

  - name: ties_lt
    source: numpy
    types: [i32]
    operands:
      - tensor<3x5xi32> = [[2, 3, 2, 3, 1], [1, 1, 2, 1, 2], [2, 3, 3, 3, 1]]
      - tensor<3x5xi32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[0, 0, 0, 0, 0], [-4, 0, 0, -1, 0], [2, 0, 3, 4, 0]]

  - name: channels
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x4x3xf32> = [[[[21, 12, 6], [-10, 11, 1], [-11, 15, 8], [0, 10, 13]], [[-9, 24, -7], [25, -1, 3], [28, -5, 20], [-15, -13, -8]], [[-6, 23, 2], [26, 18, 9], [22, 27, 14], [5, 16, 31]], [[17, -3, 29], [19, 7, -4], [-2, 4, 32], [-14, -12, 30]]]]
      - tensor<1x2x2x3xf32> = [[[[-1, 4, -1], [4, -3, -3]], [[-2, -1, -2], [1, -1, 3]]]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 2, 3, 1>'
      window_strides: 'array<i64: 1, 2, 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1x4x4x3xf32> = [[[[0, 0, 0], [0, 0, 0], [0, -3, 0], [0, 0, 0]], [[0, 4, 0], [0, 0, 0], [3, 0, -4], [0, 0, 0]], [[0, 0, 0], [-1, 0, 0], [0, -2, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0], [0, 0, 1], [0, 0, 0]]]] +- 0

  - name: long
    source: numpy
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [21, 12, 6, -10, 11, 1, -11, 15, 8, 0, 44, 51, 10, 38, 13, -9, 24, -7, 25, -1, 3, 43, 28, -5, 20, -15, -13, 47, -8, 42, 41, -6, 23, 2, 26, 46, 37, 34, 18, 9, 22, 27, 14, 5, 48, 16, 39, 31, 45, 17, -3, 29, 36, 19, 7, -4, -2, 4, 50, 32, -14, 33, -12, 49, 40, 30, 35]
      - tensor<33xf32> = [-1, 4, -1, 4, -3, -3, -2, -1, -2, 1, -1, 3, 3, 4, -1, -2, -3, 1, -1, 4, 2, -3, 3, -2, 2, -2, -3, -3, -2, 2, -3, 3, 3]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 3>'
      window_strides: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<67xf32> = [-1, 0, 0, 0, 3, 0, 0, 4, 0, 0, -3, -3, 0, -2, 0, 0, -1, 0, -1, 0, 0, -1, 3, 0, 3, 0, 0, 4, 0, -1, -2, 0, 0, 0, -3, 1, -1, 0, 0, 0, 4, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 0, 0, 0, -3, 0, 3, 3, 0, 0] +- 0

  - name: scalar
    source: numpy
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = -15
      - tensor<f32> = -1
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<f32> = -1

  - name: empty
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x3xf32> = []
      - tensor<0x2xf32> = []
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<0x3xf32> = []

  - name: matrix_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<4x5xf32> as tensor<?x?xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<2x2xf32> as tensor<?x?xf32> = [[-1, 4], [-1, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      window_strides: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> as tensor<?x?xf32> = [[0, -1, 0, 4, 0], [0, 0, 0, 0, 0], [0, 0, 0, 4, 0], [0, -1, 0, 0, 0]] +- 0

  - name: no_windows
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<3x0xf32> = []
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 6>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]] +- 0

  - name: maximum_with_init
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<3x3xf32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<f32> = -9
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[-9, -9, -9, -9, -9], [-9, -9, 4, -9, -9], [-9, -9, -9, -9, -9], [-9, -9, -1, -9, -9]]

  - name: in_index_order
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<3x3xi32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<4x5xi32> = [[0, 0, 0, 0, 0], [0, 0, -3, 0, 0], [0, 0, 0, 0, 0], [0, 0, -2, 0, 0]]

  - name: promotes
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<3x3xf32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f64>, %b: tensor<f64>):
          %r = stablehlo.add %a, %b : tensor<f64>
          stablehlo.return %r : tensor<f64>
    results:
      - tensor<4x5xf64> = [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, -5, 0, 0]] +- 0

  - name: pool_gradient_2x66x34x17
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<2x66x34x17xf32> = shuffled(4501)
      - tensor<2x33x17x17xf32> = integers(4502, -7, 7)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 2, 2, 1>'
      window_strides: 'array<i64: 1, 2, 2, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<2x66x34x17xf32> = digest(c5afa09070c86f96) +- 0

  - name: pool_gradient_1x16x18x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1x16x18x257xf32> = shuffled(6301)
      - tensor<1x8x9x257xf32> = integers(6302, -7, 7)
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 2, 2, 1>'
      window_strides: 'array<i64: 1, 2, 2, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<1x16x18x257xf32> = digest(dacfb29b65034352) +- 0

  - name: i3_init_not_scalar
    breaks: select_and_scatter.I3
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<1xf32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c1_source_type
    breaks: select_and_scatter.C1
    operands: [tensor<4x5xf32>, tensor<3x3xf16>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c2_source_shape
    breaks: select_and_scatter.C2
    operands: [tensor<4x5xf32>, tensor<3x4xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c2_source_rank
    breaks: select_and_scatter.C2
    operands: [tensor<4x5xf32>, tensor<9xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c3_init_type
    breaks: select_and_scatter.C3
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f16>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c4_window_dimensions_too_short
    breaks: select_and_scatter.C4
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c4_window_dimensions_too_long
    breaks: select_and_scatter.C4
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 1, 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c5_window_dimensions_zero
    breaks: select_and_scatter.C5
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 1, 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c5_window_dimensions_negative
    breaks: select_and_scatter.C5
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: -1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c6_window_strides_too_short
    breaks: select_and_scatter.C6
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      window_strides: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c6_window_strides_too_long
    breaks: select_and_scatter.C6
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      window_strides: 'array<i64: 1, 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c7_window_strides_zero
    breaks: select_and_scatter.C7
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      window_strides: 'array<i64: 1, 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c7_window_strides_negative
    breaks: select_and_scatter.C7
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      window_strides: 'array<i64: -1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c8_too_few_rows
    breaks: select_and_scatter.C8
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      padding: 'dense<[[0, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c8_too_many_rows
    breaks: select_and_scatter.C8
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      padding: 'dense<[[0, 0], [0, 0], [0, 0]]> : tensor<3x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c8_three_columns
    breaks: select_and_scatter.C8
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      padding: 'dense<[[0, 0, 0], [0, 0, 0]]> : tensor<2x3xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c8_flat
    breaks: select_and_scatter.C8
    also: [select_and_scatter.I6]
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
      padding: 'dense<[0, 0, 0, 0]> : tensor<4xi64>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c9_one_argument
    breaks: select_and_scatter.C9
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c9_three_arguments
    breaks: select_and_scatter.C9
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c9_first_argument_type
    breaks: select_and_scatter.C9
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c9_second_argument_type
    breaks: select_and_scatter.C9
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f64>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c9_arguments_not_scalar
    breaks: select_and_scatter.C9
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<1xf32>, %a1: tensor<1xf32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c9_result_not_boolean
    breaks: select_and_scatter.C9
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c9_result_not_scalar
    breaks: select_and_scatter.C9
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<1xi1>
          stablehlo.return %r0 : tensor<1xi1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c9_two_results
    breaks: select_and_scatter.C9
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          %r1 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0, %r1 : tensor<i1>, tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c10_body_one_argument
    breaks: select_and_scatter.C10
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a0: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c10_body_three_arguments
    breaks: select_and_scatter.C10
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c10_body_no_result
    breaks: select_and_scatter.C10
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return
    results: [tensor<4x5xf32>]

  - name: c10_body_two_results
    breaks: select_and_scatter.C10
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return %a0, %a0 : tensor<f32>, tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c10_body_first_argument_differs
    breaks: select_and_scatter.C10
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f32>):
          stablehlo.return %a1 : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c10_body_second_argument_differs
    breaks: select_and_scatter.C10
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f64>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c10_body_result_differs
    breaks: select_and_scatter.C10
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f64>):
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<4x5xf32>]

  - name: c10_body_not_scalar
    breaks: select_and_scatter.C10
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a0: tensor<2xf32>, %a1: tensor<2xf32>):
          stablehlo.return %a0 : tensor<2xf32>
    results: [tensor<4x5xf32>]

  - name: c10_body_narrower
    breaks: select_and_scatter.C10
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a0: tensor<f16>, %a1: tensor<f16>):
          stablehlo.return %a0 : tensor<f16>
    results: [tensor<4x5xf16>]

  - name: c11_shape
    breaks: select_and_scatter.C11
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<3x3xf32>]

  - name: c12_element_type
    breaks: select_and_scatter.C12
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results: [tensor<4x5xf64>]

  - name: c12_not_promoted
    breaks: select_and_scatter.C12
    operands: [tensor<4x5xf32>, tensor<3x3xf32>, tensor<f32>]
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f64>, %b: tensor<f64>):
          %r = stablehlo.add %a, %b : tensor<f64>
          stablehlo.return %r : tensor<f64>
    results: [tensor<4x5xf32>]

  - name: i1_per_axis
    breaks: select_and_scatter.I1
    also: [select_and_scatter.I2, select_and_scatter.C3]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<!quant.uniform<i8:f32, 0.5:-3>>
    attributes:
      window_dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.compare LT, %a, %b : (tensor<!quant.uniform<i8:f32, 0.5:-3>>, tensor<!quant.uniform<i8:f32, 0.5:-3>>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.add %a, %b : tensor<!quant.uniform<i8:f32, 0.5:-3>>
          stablehlo.return %r : tensor<!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>>

  # Add vectors below this line. The generators rewrite everything above it.
