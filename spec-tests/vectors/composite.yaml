version: 1
op: composite
vectors:
  - name: swaps
    source: formula
    types: [i2]
    operands:
      - tensor<3xi2> = [-1, 1, 0]
      - tensor<3xi2> = [0, 1, -1]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<3xi2>, %b: tensor<3xi2>) -> (tensor<3xi2>, tensor<3xi2>) {
        return %b, %a : tensor<3xi2>, tensor<3xi2>
      }
    results:
      - tensor<3xi2> = [0, 1, -1]
      - tensor<3xi2> = [-1, 1, 0]

  - name: swaps
    source: formula
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [0, 1, 6]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<3x$T>, %b: tensor<3x$T>) -> (tensor<3x$T>, tensor<3x$T>) {
        return %b, %a : tensor<3x$T>, tensor<3x$T>
      }
    results:
      - tensor<3x$T> = [0, 1, 6]
      - tensor<3x$T> = [1, 3, 2]

  - name: swaps
    source: formula
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [6, 7, 5]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<3x$T>, %b: tensor<3x$T>) -> (tensor<3x$T>, tensor<3x$T>) {
        return %b, %a : tensor<3x$T>, tensor<3x$T>
      }
    results:
      - tensor<3x$T> = [6, 7, 5]
      - tensor<3x$T> = [1, 3, 2]

  - name: swaps
    source: formula
    types: [ui2]
    operands:
      - tensor<3xui2> = [1, 3, 2]
      - tensor<3xui2> = [2, 3, 1]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<3xui2>, %b: tensor<3xui2>) -> (tensor<3xui2>, tensor<3xui2>) {
        return %b, %a : tensor<3xui2>, tensor<3xui2>
      }
    results:
      - tensor<3xui2> = [2, 3, 1]
      - tensor<3xui2> = [1, 3, 2]

  - name: swaps
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
      - tensor<3xf8E8M0FNU> = [2, 4, 1]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<3xf8E8M0FNU>, %b: tensor<3xf8E8M0FNU>) -> (tensor<3xf8E8M0FNU>, tensor<3xf8E8M0FNU>) {
        return %b, %a : tensor<3xf8E8M0FNU>, tensor<3xf8E8M0FNU>
      }
    results:
      - tensor<3xf8E8M0FNU> = [2, 4, 1]
      - tensor<3xf8E8M0FNU> = [2, 8, 4]

  - name: swaps
    source: formula
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
      - tensor<3x$T> = [(6, -6.5), (7, -7.5), (5, -5.5)]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<3x$T>, %b: tensor<3x$T>) -> (tensor<3x$T>, tensor<3x$T>) {
        return %b, %a : tensor<3x$T>, tensor<3x$T>
      }
    results:
      - tensor<3x$T> = [(6, -6.5), (7, -7.5), (5, -5.5)]
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]

  - name: swaps
    source: formula
    types: [i1]
    operands:
      - tensor<3xi1> = [1, 1, 0]
      - tensor<3xi1> = [0, 1, 1]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<3xi1>, %b: tensor<3xi1>) -> (tensor<3xi1>, tensor<3xi1>) {
        return %b, %a : tensor<3xi1>, tensor<3xi1>
      }
    results:
      - tensor<3xi1> = [0, 1, 1]
      - tensor<3xi1> = [1, 1, 0]

  - name: swaps
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<3xtf32> = [1, 3, 2]
      - tensor<3xtf32> = [6, 7, 5]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<3xtf32>, %b: tensor<3xtf32>) -> (tensor<3xtf32>, tensor<3xtf32>) {
        return %b, %a : tensor<3xtf32>, tensor<3xtf32>
      }
    results:
      - tensor<3xtf32> = [6, 7, 5]
      - tensor<3xtf32> = [1, 3, 2]

  - name: swaps_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [6, 7, 5]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<3x!quant.uniform<i8:f32, 0.5:-3>>) -> (tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, tensor<3x!quant.uniform<i8:f32, 0.5:-3>>) {
        return %b, %a : tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
      }
    results:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [6, 7, 5]
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]

  - name: swaps_per_axis_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [6, 7, 5]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, %b: tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>) -> (tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>) {
        return %b, %a : tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
      }
    results:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [6, 7, 5]
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]

  - name: attributes_and_version
    source: formula
    types: [f32]
    operands:
      - tensor<2xf32> = [5, 1]
      - tensor<2xf32> = [2, 7]
    attributes:
      name: '"example.v2.butterfly"'
      decomposition: '@expansion'
      composite_attributes: '{radix = 2 : i32}'
      version: '3 : i32'
    functions: |
      func.func private @expansion(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
        %sum = stablehlo.add %a, %b : tensor<2xf32>
        %difference = stablehlo.subtract %a, %b : tensor<2xf32>
        return %sum, %difference : tensor<2xf32>, tensor<2xf32>
      }
    results:
      - tensor<2xf32> = [7, 8]
      - tensor<2xf32> = [3, -6]

  - name: c1_no_namespace
    breaks: composite.C1
    operands: [tensor<f32>, tensor<f32>]
    attributes:
      name: '"swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
        return %b, %a : tensor<f32>, tensor<f32>
      }
    results: [tensor<f32>, tensor<f32>]

  - name: c1_empty_namespace
    breaks: composite.C1
    operands: [tensor<f32>, tensor<f32>]
    attributes:
      name: '".swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
        return %b, %a : tensor<f32>, tensor<f32>
      }
    results: [tensor<f32>, tensor<f32>]

  - name: c1_empty_name
    breaks: composite.C1
    operands: [tensor<f32>, tensor<f32>]
    attributes:
      name: '"example."'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
        return %b, %a : tensor<f32>, tensor<f32>
      }
    results: [tensor<f32>, tensor<f32>]

  - name: c1_leading_digit
    breaks: composite.C1
    operands: [tensor<f32>, tensor<f32>]
    attributes:
      name: '"1a.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
        return %b, %a : tensor<f32>, tensor<f32>
      }
    results: [tensor<f32>, tensor<f32>]

  - name: c1_space
    breaks: composite.C1
    operands: [tensor<f32>, tensor<f32>]
    attributes:
      name: '"example.a b"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
        return %b, %a : tensor<f32>, tensor<f32>
      }
    results: [tensor<f32>, tensor<f32>]

  - name: c2_undefined
    breaks: composite.C2
    operands: [tensor<f32>, tensor<f32>]
    attributes:
      name: '"example.swap"'
      decomposition: '@missing'
    functions: |
      func.func private @expansion(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
        return %b, %a : tensor<f32>, tensor<f32>
      }
    results: [tensor<f32>, tensor<f32>]

  - name: c3_input_count
    breaks: composite.C3
    operands: [tensor<f32>]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
        return %b, %a : tensor<f32>, tensor<f32>
      }
    results: [tensor<f32>, tensor<f32>]

  - name: c3_input_type
    breaks: composite.C3
    operands: [tensor<f32>, tensor<f64>]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
        return %b, %a : tensor<f32>, tensor<f32>
      }
    results: [tensor<f32>, tensor<f32>]

  - name: c4_result_count
    breaks: composite.C4
    operands: [tensor<f32>, tensor<f32>]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
        return %b, %a : tensor<f32>, tensor<f32>
      }
    results: [tensor<f32>]

  - name: c4_result_type
    breaks: composite.C4
    operands: [tensor<f32>, tensor<f32>]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>) {
        return %b, %a : tensor<f32>, tensor<f32>
      }
    results: [tensor<f32>, tensor<1xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
