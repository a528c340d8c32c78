version: 1
op: outfeed
vectors:
  - name: one_tensor
    source: formula
    types: [i2]
    operands:
      - tensor<3xi2> = [-1, 1, 0]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %done = "stablehlo.outfeed"(%arg0, %token) : (tensor<3xi2>, !stablehlo.token) -> !stablehlo.token
      return %arg0 : tensor<3xi2>
    outfeed:
      - tensor<3xi2> = [-1, 1, 0]
    results:
      - tensor<3xi2> = [-1, 1, 0]

  - name: one_tensor
    source: formula
    types: [i4, i8, i16, i32, i64, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, bf16, f16, f32, f64]
    operands:
      - tensor<3x$T> = [1, 3, 2]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %done = "stablehlo.outfeed"(%arg0, %token) : (tensor<3x$T>, !stablehlo.token) -> !stablehlo.token
      return %arg0 : tensor<3x$T>
    outfeed:
      - tensor<3x$T> = [1, 3, 2]
    results:
      - tensor<3x$T> = [1, 3, 2]

  - name: one_tensor
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %done = "stablehlo.outfeed"(%arg0, %token) : (tensor<3xf8E8M0FNU>, !stablehlo.token) -> !stablehlo.token
      return %arg0 : tensor<3xf8E8M0FNU>
    outfeed:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
    results:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]

  - name: one_tensor
    source: formula
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %done = "stablehlo.outfeed"(%arg0, %token) : (tensor<3x$T>, !stablehlo.token) -> !stablehlo.token
      return %arg0 : tensor<3x$T>
    outfeed:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
    results:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]

  - name: one_tensor
    source: formula
    types: [i1]
    operands:
      - tensor<3xi1> = [1, 1, 0]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %done = "stablehlo.outfeed"(%arg0, %token) : (tensor<3xi1>, !stablehlo.token) -> !stablehlo.token
      return %arg0 : tensor<3xi1>
    outfeed:
      - tensor<3xi1> = [1, 1, 0]
    results:
      - tensor<3xi1> = [1, 1, 0]

  - name: one_tensor
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<3xtf32> = [1, 3, 2]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %done = "stablehlo.outfeed"(%arg0, %token) : (tensor<3xtf32>, !stablehlo.token) -> !stablehlo.token
      return %arg0 : tensor<3xtf32>
    outfeed:
      - tensor<3xtf32> = [1, 3, 2]
    results:
      - tensor<3xtf32> = [1, 3, 2]

  - name: one_tensor_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %done = "stablehlo.outfeed"(%arg0, %token) : (tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, !stablehlo.token) -> !stablehlo.token
      return %arg0 : tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
    outfeed:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
    results:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]

  - name: one_tensor_per_axis_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %done = "stablehlo.outfeed"(%arg0, %token) : (tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, !stablehlo.token) -> !stablehlo.token
      return %arg0 : tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
    outfeed:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]
    results:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]

  - name: two_tensors
    source: formula
    types: [f32]
    operands:
      - tensor<2xi32> = [1, 2]
      - tensor<f32> = 2.5
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %done = "stablehlo.outfeed"(%arg0, %arg1, %token) : (tensor<2xi32>, tensor<f32>, !stablehlo.token) -> !stablehlo.token
      return %arg0 : tensor<2xi32>
    outfeed:
      - tensor<2xi32> = [1, 2]
      - tensor<f32> = 2.5
    results:
      - tensor<2xi32> = [1, 2]

  - name: in_token_order
    source: formula
    types: [f32]
    operands:
      - tensor<2xi32> = [1, 2]
      - tensor<f32> = 2.5
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %first = "stablehlo.outfeed"(%arg1, %token) : (tensor<f32>, !stablehlo.token) -> !stablehlo.token
      %done = "stablehlo.outfeed"(%arg0, %first) : (tensor<2xi32>, !stablehlo.token) -> !stablehlo.token
      return %arg0 : tensor<2xi32>
    outfeed:
      - tensor<f32> = 2.5
      - tensor<2xi32> = [1, 2]
    results:
      - tensor<2xi32> = [1, 2]

  - name: i1_token_as_payload
    breaks: outfeed.I1
    operands:
      - '!stablehlo.token'
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  - name: i2_token_missing
    breaks: outfeed.I2
    operands: [tensor<f32>, tensor<f32>]
    results:
      - '!stablehlo.token'

  - name: result_not_a_token
    breaks: outfeed
    operands:
      - tensor<f32>
      - '!stablehlo.token'
    results: [tensor<f32>]

  # Add vectors below this line. The generators rewrite everything above it.
