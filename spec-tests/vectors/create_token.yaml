version: 1
op: create_token
vectors:
  - name: new_token
    source: formula
    tags: [scalar, deprecated]
    types: [i32]
    operands:
      - tensor<i32> = 7
    body: |
      %last = stablehlo.create_token : !stablehlo.token
      %r:2 = stablehlo.optimization_barrier %last, %arg0 : !stablehlo.token, tensor<i32>
      return %r#1 : tensor<i32>
    results:
      - tensor<i32> = 7

  - name: result_not_a_token
    breaks: create_token
    tags: [deprecated]
    results: [tensor<f32>]

  # Add vectors below this line. The generators rewrite everything above it.
