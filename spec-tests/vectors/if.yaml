version: 1
op: if
vectors:
  - name: false_branch
    source: formula
    types: [i2]
    operands:
      - tensor<i1> = 0
      - tensor<3xi2> = [-1, 1, 0]
      - tensor<3xi2> = [0, 1, -1]
    body: |
      %r = "stablehlo.if"(%arg0) ({
        stablehlo.return %arg1 : tensor<3xi2>
      }, {
        stablehlo.return %arg2 : tensor<3xi2>
      }) : (tensor<i1>) -> tensor<3xi2>
      return %r : tensor<3xi2>
    results:
      - tensor<3xi2> = [0, 1, -1]

  - name: false_branch
    source: formula
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<i1> = 0
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [0, 1, 6]
    body: |
      %r = "stablehlo.if"(%arg0) ({
        stablehlo.return %arg1 : tensor<3x$T>
      }, {
        stablehlo.return %arg2 : tensor<3x$T>
      }) : (tensor<i1>) -> tensor<3x$T>
      return %r : tensor<3x$T>
    results:
      - tensor<3x$T> = [0, 1, 6]

  - name: false_branch
    source: formula
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<i1> = 0
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [6, 7, 5]
    body: |
      %r = "stablehlo.if"(%arg0) ({
        stablehlo.return %arg1 : tensor<3x$T>
      }, {
        stablehlo.return %arg2 : tensor<3x$T>
      }) : (tensor<i1>) -> tensor<3x$T>
      return %r : tensor<3x$T>
    results:
      - tensor<3x$T> = [6, 7, 5]

  - name: false_branch
    source: formula
    types: [ui2]
    operands:
      - tensor<i1> = 0
      - tensor<3xui2> = [1, 3, 2]
      - tensor<3xui2> = [2, 3, 1]
    body: |
      %r = "stablehlo.if"(%arg0) ({
        stablehlo.return %arg1 : tensor<3xui2>
      }, {
        stablehlo.return %arg2 : tensor<3xui2>
      }) : (tensor<i1>) -> tensor<3xui2>
      return %r : tensor<3xui2>
    results:
      - tensor<3xui2> = [2, 3, 1]

  - name: false_branch
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<i1> = 0
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
      - tensor<3xf8E8M0FNU> = [2, 4, 1]
    body: |
      %r = "stablehlo.if"(%arg0) ({
        stablehlo.return %arg1 : tensor<3xf8E8M0FNU>
      }, {
        stablehlo.return %arg2 : tensor<3xf8E8M0FNU>
      }) : (tensor<i1>) -> tensor<3xf8E8M0FNU>
      return %r : tensor<3xf8E8M0FNU>
    results:
      - tensor<3xf8E8M0FNU> = [2, 4, 1]

  - name: false_branch
    source: formula
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<i1> = 0
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
      - tensor<3x$T> = [(6, -6.5), (7, -7.5), (5, -5.5)]
    body: |
      %r = "stablehlo.if"(%arg0) ({
        stablehlo.return %arg1 : tensor<3x$T>
      }, {
        stablehlo.return %arg2 : tensor<3x$T>
      }) : (tensor<i1>) -> tensor<3x$T>
      return %r : tensor<3x$T>
    results:
      - tensor<3x$T> = [(6, -6.5), (7, -7.5), (5, -5.5)]

  - name: false_branch
    source: formula
    types: [i1]
    operands:
      - tensor<i1> = 0
      - tensor<3xi1> = [1, 1, 0]
      - tensor<3xi1> = [0, 1, 1]
    body: |
      %r = "stablehlo.if"(%arg0) ({
        stablehlo.return %arg1 : tensor<3xi1>
      }, {
        stablehlo.return %arg2 : tensor<3xi1>
      }) : (tensor<i1>) -> tensor<3xi1>
      return %r : tensor<3xi1>
    results:
      - tensor<3xi1> = [0, 1, 1]

  - name: false_branch
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<i1> = 0
      - tensor<3xtf32> = [1, 3, 2]
      - tensor<3xtf32> = [6, 7, 5]
    body: |
      %r = "stablehlo.if"(%arg0) ({
        stablehlo.return %arg1 : tensor<3xtf32>
      }, {
        stablehlo.return %arg2 : tensor<3xtf32>
      }) : (tensor<i1>) -> tensor<3xtf32>
      return %r : tensor<3xtf32>
    results:
      - tensor<3xtf32> = [6, 7, 5]

  - name: false_branch_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<i1> = 0
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [6, 7, 5]
    body: |
      %r = "stablehlo.if"(%arg0) ({
        stablehlo.return %arg1 : tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
      }, {
        stablehlo.return %arg2 : tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
      }) : (tensor<i1>) -> tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
      return %r : tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [6, 7, 5]

  - name: false_branch_per_axis_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<i1> = 0
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [6, 7, 5]
    body: |
      %r = "stablehlo.if"(%arg0) ({
        stablehlo.return %arg1 : tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
      }, {
        stablehlo.return %arg2 : tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
      }) : (tensor<i1>) -> tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
      return %r : tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
    results:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [6, 7, 5]

  - name: true_branch
    source: formula
    types: [f32]
    operands:
      - tensor<i1> = 1
      - tensor<2xf32> = [1, -1]
      - tensor<2xf32> = [2, -2]
    body: |
      %r = "stablehlo.if"(%arg0) ({
        stablehlo.return %arg1 : tensor<2xf32>
      }, {
        stablehlo.return %arg2 : tensor<2xf32>
      }) : (tensor<i1>) -> tensor<2xf32>
      return %r : tensor<2xf32>
    results:
      - tensor<2xf32> = [1, -1]

  - name: several_results_first
    source: formula
    types: [f32]
    operands:
      - tensor<i1> = 1
      - tensor<2xi32> = [4, 5]
      - tensor<f32> = 1.5
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:3 = "stablehlo.if"(%arg0) ({
        %negated = stablehlo.negate %arg2 : tensor<f32>
        stablehlo.return %negated, %token, %arg1 : tensor<f32>, !stablehlo.token, tensor<2xi32>
      }, {
        %squared = stablehlo.multiply %arg1, %arg1 : tensor<2xi32>
        stablehlo.return %arg2, %token, %squared : tensor<f32>, !stablehlo.token, tensor<2xi32>
      }) : (tensor<i1>) -> (tensor<f32>, !stablehlo.token, tensor<2xi32>)
      return %r#0, %r#2 : tensor<f32>, tensor<2xi32>
    results:
      - tensor<f32> = -1.5
      - tensor<2xi32> = [4, 5]

  - name: several_results_second
    source: formula
    types: [f32]
    operands:
      - tensor<i1> = 0
      - tensor<2xi32> = [4, 5]
      - tensor<f32> = 1.5
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:3 = "stablehlo.if"(%arg0) ({
        %negated = stablehlo.negate %arg2 : tensor<f32>
        stablehlo.return %negated, %token, %arg1 : tensor<f32>, !stablehlo.token, tensor<2xi32>
      }, {
        %squared = stablehlo.multiply %arg1, %arg1 : tensor<2xi32>
        stablehlo.return %arg2, %token, %squared : tensor<f32>, !stablehlo.token, tensor<2xi32>
      }) : (tensor<i1>) -> (tensor<f32>, !stablehlo.token, tensor<2xi32>)
      return %r#0, %r#2 : tensor<f32>, tensor<2xi32>
    results:
      - tensor<f32> = 1.5
      - tensor<2xi32> = [16, 25]

  - name: i1_selector_type
    breaks: if.I1
    operands: [tensor<i64>]
    regions:
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<f32>]

  - name: i1_selector_not_scalar
    breaks: if.I1
    operands: [tensor<1xi1>]
    regions:
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<f32>]

  - name: c1_first_branch_takes_an_argument
    breaks: if.C1
    operands: [tensor<i1>]
    regions:
      - |
        ^bb0(%a0: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<f32>]

  - name: c1_second_branch_takes_an_argument
    breaks: if.C1
    operands: [tensor<i1>]
    regions:
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
      - |
        ^bb0(%a0: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<f32>]

  - name: c2_branch_types
    breaks: if.C2
    operands: [tensor<i1>]
    regions:
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0> : tensor<i32>
          stablehlo.return %r0 : tensor<i32>
    results: [tensor<f32>]

  - name: c2_branch_shapes
    breaks: if.C2
    operands: [tensor<i1>]
    regions:
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<2xf32>
          stablehlo.return %r0 : tensor<2xf32>
    results: [tensor<f32>]

  - name: c2_branch_result_counts
    breaks: if.C2
    operands: [tensor<i1>]
    regions:
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          %r1 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0, %r1 : tensor<f32>, tensor<f32>
    results: [tensor<f32>]

  - name: c3_result_type
    breaks: if.C3
    operands: [tensor<i1>]
    regions:
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<f64>]

  - name: c3_result_count
    breaks: if.C3
    operands: [tensor<i1>]
    regions:
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<f32>, tensor<f32>]

  # Add vectors below this line. The generators rewrite everything above it.
