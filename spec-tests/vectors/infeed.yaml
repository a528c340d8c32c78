version: 1
op: infeed
vectors:
  - name: one_tensor
    source: formula
    types: [i32, f32]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:2 = "stablehlo.infeed"(%token) : (!stablehlo.token) -> (tensor<2x$T>, !stablehlo.token)
      return %r#0 : tensor<2x$T>
    infeed:
      - tensor<2x$T> = [3, 4]
    results:
      - tensor<2x$T> = [3, 4]
