version: 1
op: after_all
vectors:
  - name: no_inputs
    source: formula
    tags: [scalar]
    types: [i32]
    operands:
      - tensor<i32> = 7
    body: |
      %last = stablehlo.after_all : !stablehlo.token
      %r:2 = stablehlo.optimization_barrier %last, %arg0 : !stablehlo.token, tensor<i32>
      return %r#1 : tensor<i32>
    results:
      - tensor<i32> = 7

  - name: joins_two
    source: formula
    tags: [scalar]
    types: [i32]
    operands:
      - tensor<i32> = 7
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %last = stablehlo.after_all %token, %token : !stablehlo.token
      %r:2 = stablehlo.optimization_barrier %last, %arg0 : !stablehlo.token, tensor<i32>
      return %r#1 : tensor<i32>
    results:
      - tensor<i32> = 7

  - name: i1_input_not_a_token
    breaks: after_all.I1
    operands:
      - '!stablehlo.token'
      - tensor<f32>
    results:
      - '!stablehlo.token'

  - name: result_not_a_token
    breaks: after_all
    operands:
      - '!stablehlo.token'
    results: [tensor<f32>]

  # Add vectors below this line. The generators rewrite everything above it.
