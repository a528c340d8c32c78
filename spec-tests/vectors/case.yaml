version: 1
op: case
vectors:
  - name: first_branch
    source: formula
    types: [i2]
    operands:
      - tensor<i32> = 0
      - tensor<3xi2> = [-1, 1, 0]
      - tensor<3xi2> = [0, 1, -1]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<3xi2>
      }, {
        stablehlo.return %arg2 : tensor<3xi2>
      }) : (tensor<i32>) -> tensor<3xi2>
      return %r : tensor<3xi2>
    results:
      - tensor<3xi2> = [-1, 1, 0]

  - name: first_branch
    source: formula
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<i32> = 0
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [0, 1, 6]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<3x$T>
      }, {
        stablehlo.return %arg2 : tensor<3x$T>
      }) : (tensor<i32>) -> tensor<3x$T>
      return %r : tensor<3x$T>
    results:
      - tensor<3x$T> = [1, 3, 2]

  - name: first_branch
    source: formula
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<i32> = 0
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [6, 7, 5]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<3x$T>
      }, {
        stablehlo.return %arg2 : tensor<3x$T>
      }) : (tensor<i32>) -> tensor<3x$T>
      return %r : tensor<3x$T>
    results:
      - tensor<3x$T> = [1, 3, 2]

  - name: first_branch
    source: formula
    types: [ui2]
    operands:
      - tensor<i32> = 0
      - tensor<3xui2> = [1, 3, 2]
      - tensor<3xui2> = [2, 3, 1]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<3xui2>
      }, {
        stablehlo.return %arg2 : tensor<3xui2>
      }) : (tensor<i32>) -> tensor<3xui2>
      return %r : tensor<3xui2>
    results:
      - tensor<3xui2> = [1, 3, 2]

  - name: first_branch
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<i32> = 0
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
      - tensor<3xf8E8M0FNU> = [2, 4, 1]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<3xf8E8M0FNU>
      }, {
        stablehlo.return %arg2 : tensor<3xf8E8M0FNU>
      }) : (tensor<i32>) -> tensor<3xf8E8M0FNU>
      return %r : tensor<3xf8E8M0FNU>
    results:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]

  - name: first_branch
    source: formula
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<i32> = 0
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
      - tensor<3x$T> = [(6, -6.5), (7, -7.5), (5, -5.5)]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<3x$T>
      }, {
        stablehlo.return %arg2 : tensor<3x$T>
      }) : (tensor<i32>) -> tensor<3x$T>
      return %r : tensor<3x$T>
    results:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]

  - name: first_branch
    source: formula
    types: [i1]
    operands:
      - tensor<i32> = 0
      - tensor<3xi1> = [1, 1, 0]
      - tensor<3xi1> = [0, 1, 1]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<3xi1>
      }, {
        stablehlo.return %arg2 : tensor<3xi1>
      }) : (tensor<i32>) -> tensor<3xi1>
      return %r : tensor<3xi1>
    results:
      - tensor<3xi1> = [1, 1, 0]

  - name: first_branch
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<i32> = 0
      - tensor<3xtf32> = [1, 3, 2]
      - tensor<3xtf32> = [6, 7, 5]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<3xtf32>
      }, {
        stablehlo.return %arg2 : tensor<3xtf32>
      }) : (tensor<i32>) -> tensor<3xtf32>
      return %r : tensor<3xtf32>
    results:
      - tensor<3xtf32> = [1, 3, 2]

  - name: first_branch_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<i32> = 0
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [6, 7, 5]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
      }, {
        stablehlo.return %arg2 : tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
      }) : (tensor<i32>) -> tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
      return %r : tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]

  - name: first_branch_per_axis_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<i32> = 0
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [6, 7, 5]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
      }, {
        stablehlo.return %arg2 : tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
      }) : (tensor<i32>) -> tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
      return %r : tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
    results:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]

  - name: index_middle
    source: formula
    types: [f32]
    operands:
      - tensor<i32> = 1
      - tensor<2xf32> = [1, -1]
      - tensor<2xf32> = [2, -2]
      - tensor<2xf32> = [3, -3]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<2xf32>
      }, {
        stablehlo.return %arg2 : tensor<2xf32>
      }, {
        stablehlo.return %arg3 : tensor<2xf32>
      }) : (tensor<i32>) -> tensor<2xf32>
      return %r : tensor<2xf32>
    results:
      - tensor<2xf32> = [2, -2]

  - name: index_last
    source: formula
    types: [f32]
    operands:
      - tensor<i32> = 2
      - tensor<2xf32> = [1, -1]
      - tensor<2xf32> = [2, -2]
      - tensor<2xf32> = [3, -3]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<2xf32>
      }, {
        stablehlo.return %arg2 : tensor<2xf32>
      }, {
        stablehlo.return %arg3 : tensor<2xf32>
      }) : (tensor<i32>) -> tensor<2xf32>
      return %r : tensor<2xf32>
    results:
      - tensor<2xf32> = [3, -3]

  - name: index_past_the_end
    source: formula
    types: [f32]
    operands:
      - tensor<i32> = 3
      - tensor<2xf32> = [1, -1]
      - tensor<2xf32> = [2, -2]
      - tensor<2xf32> = [3, -3]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<2xf32>
      }, {
        stablehlo.return %arg2 : tensor<2xf32>
      }, {
        stablehlo.return %arg3 : tensor<2xf32>
      }) : (tensor<i32>) -> tensor<2xf32>
      return %r : tensor<2xf32>
    results:
      - tensor<2xf32> = [3, -3]

  - name: index_negative
    source: formula
    types: [f32]
    operands:
      - tensor<i32> = -1
      - tensor<2xf32> = [1, -1]
      - tensor<2xf32> = [2, -2]
      - tensor<2xf32> = [3, -3]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<2xf32>
      }, {
        stablehlo.return %arg2 : tensor<2xf32>
      }, {
        stablehlo.return %arg3 : tensor<2xf32>
      }) : (tensor<i32>) -> tensor<2xf32>
      return %r : tensor<2xf32>
    results:
      - tensor<2xf32> = [3, -3]

  - name: index_minus_two
    source: formula
    types: [f32]
    operands:
      - tensor<i32> = -2
      - tensor<2xf32> = [1, -1]
      - tensor<2xf32> = [2, -2]
      - tensor<2xf32> = [3, -3]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<2xf32>
      }, {
        stablehlo.return %arg2 : tensor<2xf32>
      }, {
        stablehlo.return %arg3 : tensor<2xf32>
      }) : (tensor<i32>) -> tensor<2xf32>
      return %r : tensor<2xf32>
    results:
      - tensor<2xf32> = [3, -3]

  - name: index_least
    source: formula
    types: [f32]
    operands:
      - tensor<i32> = -2147483648
      - tensor<2xf32> = [1, -1]
      - tensor<2xf32> = [2, -2]
      - tensor<2xf32> = [3, -3]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<2xf32>
      }, {
        stablehlo.return %arg2 : tensor<2xf32>
      }, {
        stablehlo.return %arg3 : tensor<2xf32>
      }) : (tensor<i32>) -> tensor<2xf32>
      return %r : tensor<2xf32>
    results:
      - tensor<2xf32> = [3, -3]

  - name: one_branch
    source: formula
    types: [f32]
    operands:
      - tensor<i32> = 5
      - tensor<2xf32> = [1, -1]
    body: |
      %r = "stablehlo.case"(%arg0) ({
        stablehlo.return %arg1 : tensor<2xf32>
      }) : (tensor<i32>) -> tensor<2xf32>
      return %r : tensor<2xf32>
    results:
      - tensor<2xf32> = [1, -1]

  - name: several_results_first
    source: formula
    types: [f32]
    operands:
      - tensor<i32> = 0
      - tensor<2xi32> = [4, 5]
      - tensor<f32> = 1.5
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:3 = "stablehlo.case"(%arg0) ({
        %negated = stablehlo.negate %arg2 : tensor<f32>
        stablehlo.return %negated, %token, %arg1 : tensor<f32>, !stablehlo.token, tensor<2xi32>
      }, {
        %squared = stablehlo.multiply %arg1, %arg1 : tensor<2xi32>
        stablehlo.return %arg2, %token, %squared : tensor<f32>, !stablehlo.token, tensor<2xi32>
      }) : (tensor<i32>) -> (tensor<f32>, !stablehlo.token, tensor<2xi32>)
      return %r#0, %r#2 : tensor<f32>, tensor<2xi32>
    results:
      - tensor<f32> = -1.5
      - tensor<2xi32> = [4, 5]

  - name: several_results_second
    source: formula
    types: [f32]
    operands:
      - tensor<i32> = 1
      - tensor<2xi32> = [4, 5]
      - tensor<f32> = 1.5
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:3 = "stablehlo.case"(%arg0) ({
        %negated = stablehlo.negate %arg2 : tensor<f32>
        stablehlo.return %negated, %token, %arg1 : tensor<f32>, !stablehlo.token, tensor<2xi32>
      }, {
        %squared = stablehlo.multiply %arg1, %arg1 : tensor<2xi32>
        stablehlo.return %arg2, %token, %squared : tensor<f32>, !stablehlo.token, tensor<2xi32>
      }) : (tensor<i32>) -> (tensor<f32>, !stablehlo.token, tensor<2xi32>)
      return %r#0, %r#2 : tensor<f32>, tensor<2xi32>
    results:
      - tensor<f32> = 1.5
      - tensor<2xi32> = [16, 25]

  - name: i1_selector_type
    breaks: case.I1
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
    breaks: case.I1
    operands: [tensor<1xi32>]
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

  - name: c2_first_branch_takes_an_argument
    breaks: case.C2
    operands: [tensor<i32>]
    regions:
      - |
        ^bb0(%a0: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
    results: [tensor<f32>]

  - name: c2_second_branch_takes_an_argument
    breaks: case.C2
    operands: [tensor<i32>]
    regions:
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
      - |
        ^bb0(%a0: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<f32>]

  - name: c3_branch_types
    breaks: case.C3
    operands: [tensor<i32>]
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

  - name: c3_branch_shapes
    breaks: case.C3
    operands: [tensor<i32>]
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

  - name: c3_branch_result_counts
    breaks: case.C3
    operands: [tensor<i32>]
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

  - name: c4_result_type
    breaks: case.C4
    operands: [tensor<i32>]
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

  - name: c4_result_count
    breaks: case.C4
    operands: [tensor<i32>]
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

  - name: c1_no_branches
    breaks: case.C1
    operands: [tensor<i32>]
    results: [tensor<f32>]

  - name: c3_third_branch_type
    breaks: case.C3
    operands: [tensor<i32>]
    regions:
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0 : tensor<f32>
      - |
        ^bb0:
          %r0 = stablehlo.constant dense<0> : tensor<i32>
          stablehlo.return %r0 : tensor<i32>
    results: [tensor<f32>]

  # Add vectors below this line. The generators rewrite everything above it.
