version: 1
op: optimization_barrier
vectors:
  - name: pair
    source: formula
    types: [i2]
    operands:
      - tensor<3xi2> = [-1, 1, 0]
      - tensor<3xi2> = [0, 1, -1]
    results:
      - tensor<3xi2> = [-1, 1, 0]
      - tensor<3xi2> = [0, 1, -1]

  - name: pair
    source: formula
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [0, 1, 6]
    results:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [0, 1, 6]

  - name: pair
    source: formula
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [6, 7, 5]
    results:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [6, 7, 5]

  - name: pair
    source: formula
    types: [ui2]
    operands:
      - tensor<3xui2> = [1, 3, 2]
      - tensor<3xui2> = [2, 3, 1]
    results:
      - tensor<3xui2> = [1, 3, 2]
      - tensor<3xui2> = [2, 3, 1]

  - name: pair
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
      - tensor<3xf8E8M0FNU> = [2, 4, 1]
    results:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
      - tensor<3xf8E8M0FNU> = [2, 4, 1]

  - name: pair
    source: formula
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
      - tensor<3x$T> = [(6, -6.5), (7, -7.5), (5, -5.5)]
    results:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
      - tensor<3x$T> = [(6, -6.5), (7, -7.5), (5, -5.5)]

  - name: pair
    source: formula
    types: [i1]
    operands:
      - tensor<3xi1> = [1, 1, 0]
      - tensor<3xi1> = [0, 1, 1]
    results:
      - tensor<3xi1> = [1, 1, 0]
      - tensor<3xi1> = [0, 1, 1]

  - name: pair
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<3xtf32> = [1, 3, 2]
      - tensor<3xtf32> = [6, 7, 5]
    results:
      - tensor<3xtf32> = [1, 3, 2]
      - tensor<3xtf32> = [6, 7, 5]

  - name: pair_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [6, 7, 5]
    results:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [6, 7, 5]

  - name: mixed_types
    source: formula
    tags: [empty]
    types: [i32]
    operands:
      - tensor<i32> = 3
      - tensor<1x2xf32> = [[-0.0, 1]]
      - tensor<0xi1> = []
    results:
      - tensor<i32> = 3
      - tensor<1x2xf32> = [[-0.0, 1]]
      - tensor<0xi1> = []

  - name: token
    source: formula
    tags: [scalar]
    types: [i32]
    operands:
      - tensor<i32> = 3
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:2 = stablehlo.optimization_barrier %token, %arg0 : !stablehlo.token, tensor<i32>
      return %r#1 : tensor<i32>
    results:
      - tensor<i32> = 3

  - name: c1_element_type
    breaks: optimization_barrier.C1
    operands: [tensor<2xf32>, tensor<i32>]
    results: [tensor<2xf32>, tensor<i64>]

  - name: c1_shape
    breaks: optimization_barrier.C1
    operands: [tensor<2xf32>, tensor<i32>]
    results: [tensor<3xf32>, tensor<i32>]

  - name: c1_count
    breaks: optimization_barrier.C1
    operands: [tensor<2xf32>, tensor<i32>]
    results: [tensor<2xf32>]

  - name: i1_tuple
    breaks: optimization_barrier.I1
    operands:
      - tuple<tensor<f32>>
    results:
      - tuple<tensor<f32>>

  # Add vectors below this line. The generators rewrite everything above it.
