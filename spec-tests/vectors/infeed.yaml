version: 1
op: infeed
vectors:
  - name: one_tensor
    source: formula
    types: [i2]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:2 = "stablehlo.infeed"(%token) : (!stablehlo.token) -> (tensor<3xi2>, !stablehlo.token)
      return %r#0 : tensor<3xi2>
    infeed:
      - tensor<3xi2> = [-1, 1, 0]
    results:
      - tensor<3xi2> = [-1, 1, 0]

  - name: one_tensor
    source: formula
    types: [i4, i8, i16, i32, i64, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, bf16, f16, f32, f64]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:2 = "stablehlo.infeed"(%token) : (!stablehlo.token) -> (tensor<3x$T>, !stablehlo.token)
      return %r#0 : tensor<3x$T>
    infeed:
      - tensor<3x$T> = [1, 3, 2]
    results:
      - tensor<3x$T> = [1, 3, 2]

  - name: one_tensor
    source: formula
    types: [f8E8M0FNU]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:2 = "stablehlo.infeed"(%token) : (!stablehlo.token) -> (tensor<3xf8E8M0FNU>, !stablehlo.token)
      return %r#0 : tensor<3xf8E8M0FNU>
    infeed:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
    results:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]

  - name: one_tensor
    source: formula
    types: [complex<f32>, complex<f64>]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:2 = "stablehlo.infeed"(%token) : (!stablehlo.token) -> (tensor<3x$T>, !stablehlo.token)
      return %r#0 : tensor<3x$T>
    infeed:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
    results:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]

  - name: one_tensor
    source: formula
    types: [i1]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:2 = "stablehlo.infeed"(%token) : (!stablehlo.token) -> (tensor<3xi1>, !stablehlo.token)
      return %r#0 : tensor<3xi1>
    infeed:
      - tensor<3xi1> = [1, 1, 0]
    results:
      - tensor<3xi1> = [1, 1, 0]

  - name: one_tensor
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:2 = "stablehlo.infeed"(%token) : (!stablehlo.token) -> (tensor<3xtf32>, !stablehlo.token)
      return %r#0 : tensor<3xtf32>
    infeed:
      - tensor<3xtf32> = [1, 3, 2]
    results:
      - tensor<3xtf32> = [1, 3, 2]

  - name: one_tensor_quantized
    source: formula
    tags: [quantized]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:2 = "stablehlo.infeed"(%token) : (!stablehlo.token) -> (tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, !stablehlo.token)
      return %r#0 : tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
    infeed:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
    results:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]

  - name: one_tensor_per_axis_quantized
    source: formula
    tags: [quantized]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:2 = "stablehlo.infeed"(%token) : (!stablehlo.token) -> (tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, !stablehlo.token)
      return %r#0 : tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
    infeed:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]
    results:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]

  - name: two_tensors
    source: formula
    types: [i32]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:3 = "stablehlo.infeed"(%token) : (!stablehlo.token) -> (tensor<2xi32>, tensor<f32>, !stablehlo.token)
      return %r#0, %r#1 : tensor<2xi32>, tensor<f32>
    infeed:
      - tensor<2xi32> = [1, 2]
      - tensor<f32> = 2.5
    results:
      - tensor<2xi32> = [1, 2]
      - tensor<f32> = 2.5

  - name: in_token_order
    source: formula
    types: [i32]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %r:2 = "stablehlo.infeed"(%token) : (!stablehlo.token) -> (tensor<2xi32>, !stablehlo.token)
      %s:2 = "stablehlo.infeed"(%r#1) : (!stablehlo.token) -> (tensor<f32>, !stablehlo.token)
      return %r#0, %s#0 : tensor<2xi32>, tensor<f32>
    infeed:
      - tensor<2xi32> = [1, 2]
      - tensor<f32> = 2.5
    results:
      - tensor<2xi32> = [1, 2]
      - tensor<f32> = 2.5

  - name: i1_operand_not_a_token
    breaks: infeed.I1
    operands: [tensor<f32>]
    results:
      - tensor<f32>
      - '!stablehlo.token'

  - name: c1_no_results
    breaks: infeed.C1
    also: [infeed.C3]
    operands:
      - '!stablehlo.token'

  - name: c2_token_as_payload
    breaks: infeed.C2
    operands:
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'
      - '!stablehlo.token'

  - name: c3_token_missing
    breaks: infeed.C3
    operands:
      - '!stablehlo.token'
    results: [tensor<f32>]

  # Add vectors below this line. The generators rewrite everything above it.
