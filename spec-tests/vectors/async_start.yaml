version: 1
op: async_start
vectors:
  - name: slice
    source: formula
    types: [i2]
    operands:
      - tensor<4xi2> = [-1, 1, 0, -2]
    body: |
      %future = "stablehlo.async_start"(%arg0) ({
      ^bb0(%a0: tensor<4xi2>):
        %r = stablehlo.slice %a0 [1:3] : (tensor<4xi2>) -> tensor<2xi2>
        stablehlo.return %r : tensor<2xi2>
      }) : (tensor<4xi2>) -> !stablehlo.future<tensor<2xi2>>
      %done = "stablehlo.async_done"(%future) : (!stablehlo.future<tensor<2xi2>>) -> tensor<2xi2>
      return %done : tensor<2xi2>
    results:
      - tensor<2xi2> = [1, 0]

  - name: slice
    source: formula
    types: [i4, i8, i16, i32, i64, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, bf16, f16, f32, f64]
    operands:
      - tensor<4x$T> = [1, 3, 2, 4]
    body: |
      %future = "stablehlo.async_start"(%arg0) ({
      ^bb0(%a0: tensor<4x$T>):
        %r = stablehlo.slice %a0 [1:3] : (tensor<4x$T>) -> tensor<2x$T>
        stablehlo.return %r : tensor<2x$T>
      }) : (tensor<4x$T>) -> !stablehlo.future<tensor<2x$T>>
      %done = "stablehlo.async_done"(%future) : (!stablehlo.future<tensor<2x$T>>) -> tensor<2x$T>
      return %done : tensor<2x$T>
    results:
      - tensor<2x$T> = [3, 2]

  - name: slice
    source: formula
    types: [ui2]
    operands:
      - tensor<4xui2> = [1, 3, 2, 0]
    body: |
      %future = "stablehlo.async_start"(%arg0) ({
      ^bb0(%a0: tensor<4xui2>):
        %r = stablehlo.slice %a0 [1:3] : (tensor<4xui2>) -> tensor<2xui2>
        stablehlo.return %r : tensor<2xui2>
      }) : (tensor<4xui2>) -> !stablehlo.future<tensor<2xui2>>
      %done = "stablehlo.async_done"(%future) : (!stablehlo.future<tensor<2xui2>>) -> tensor<2xui2>
      return %done : tensor<2xui2>
    results:
      - tensor<2xui2> = [3, 2]

  - name: slice
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<4xf8E8M0FNU> = [2, 8, 4, 16]
    body: |
      %future = "stablehlo.async_start"(%arg0) ({
      ^bb0(%a0: tensor<4xf8E8M0FNU>):
        %r = stablehlo.slice %a0 [1:3] : (tensor<4xf8E8M0FNU>) -> tensor<2xf8E8M0FNU>
        stablehlo.return %r : tensor<2xf8E8M0FNU>
      }) : (tensor<4xf8E8M0FNU>) -> !stablehlo.future<tensor<2xf8E8M0FNU>>
      %done = "stablehlo.async_done"(%future) : (!stablehlo.future<tensor<2xf8E8M0FNU>>) -> tensor<2xf8E8M0FNU>
      return %done : tensor<2xf8E8M0FNU>
    results:
      - tensor<2xf8E8M0FNU> = [8, 4]

  - name: slice
    source: formula
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<4x$T> = [(1, -1.5), (3, -3.5), (2, -2.5), (4, -4.5)]
    body: |
      %future = "stablehlo.async_start"(%arg0) ({
      ^bb0(%a0: tensor<4x$T>):
        %r = stablehlo.slice %a0 [1:3] : (tensor<4x$T>) -> tensor<2x$T>
        stablehlo.return %r : tensor<2x$T>
      }) : (tensor<4x$T>) -> !stablehlo.future<tensor<2x$T>>
      %done = "stablehlo.async_done"(%future) : (!stablehlo.future<tensor<2x$T>>) -> tensor<2x$T>
      return %done : tensor<2x$T>
    results:
      - tensor<2x$T> = [(3, -3.5), (2, -2.5)]

  - name: slice
    source: formula
    types: [i1]
    operands:
      - tensor<4xi1> = [1, 1, 0, 0]
    body: |
      %future = "stablehlo.async_start"(%arg0) ({
      ^bb0(%a0: tensor<4xi1>):
        %r = stablehlo.slice %a0 [1:3] : (tensor<4xi1>) -> tensor<2xi1>
        stablehlo.return %r : tensor<2xi1>
      }) : (tensor<4xi1>) -> !stablehlo.future<tensor<2xi1>>
      %done = "stablehlo.async_done"(%future) : (!stablehlo.future<tensor<2xi1>>) -> tensor<2xi1>
      return %done : tensor<2xi1>
    results:
      - tensor<2xi1> = [1, 0]

  - name: slice
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<4xtf32> = [1, 3, 2, 4]
    body: |
      %future = "stablehlo.async_start"(%arg0) ({
      ^bb0(%a0: tensor<4xtf32>):
        %r = stablehlo.slice %a0 [1:3] : (tensor<4xtf32>) -> tensor<2xtf32>
        stablehlo.return %r : tensor<2xtf32>
      }) : (tensor<4xtf32>) -> !stablehlo.future<tensor<2xtf32>>
      %done = "stablehlo.async_done"(%future) : (!stablehlo.future<tensor<2xtf32>>) -> tensor<2xtf32>
      return %done : tensor<2xtf32>
    results:
      - tensor<2xtf32> = [3, 2]

  - name: slice_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2, 4]
    body: |
      %future = "stablehlo.async_start"(%arg0) ({
      ^bb0(%a0: tensor<4x!quant.uniform<i8:f32, 0.5:-3>>):
        %r = stablehlo.slice %a0 [1:3] : (tensor<4x!quant.uniform<i8:f32, 0.5:-3>>) -> tensor<2x!quant.uniform<i8:f32, 0.5:-3>>
        stablehlo.return %r : tensor<2x!quant.uniform<i8:f32, 0.5:-3>>
      }) : (tensor<4x!quant.uniform<i8:f32, 0.5:-3>>) -> !stablehlo.future<tensor<2x!quant.uniform<i8:f32, 0.5:-3>>>
      %done = "stablehlo.async_done"(%future) : (!stablehlo.future<tensor<2x!quant.uniform<i8:f32, 0.5:-3>>>) -> tensor<2x!quant.uniform<i8:f32, 0.5:-3>>
      return %done : tensor<2x!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>> = [3, 2]

  - name: dynamic_slice
    source: formula
    types: [f32]
    operands:
      - tensor<4xf32> = [1, 2, 3, 4]
      - tensor<i32> = 2
    body: |
      %future = "stablehlo.async_start"(%arg0, %arg1) ({
      ^bb0(%a0: tensor<4xf32>, %a1: tensor<i32>):
        %r = stablehlo.dynamic_slice %a0, %a1, sizes = [2] : (tensor<4xf32>, tensor<i32>) -> tensor<2xf32>
        stablehlo.return %r : tensor<2xf32>
      }) : (tensor<4xf32>, tensor<i32>) -> !stablehlo.future<tensor<2xf32>>
      %done = "stablehlo.async_done"(%future) : (!stablehlo.future<tensor<2xf32>>) -> tensor<2xf32>
      return %done : tensor<2xf32>
    results:
      - tensor<2xf32> = [3, 4]

  - name: dynamic_update_slice
    source: formula
    types: [f32]
    operands:
      - tensor<4xf32> = [1, 2, 3, 4]
      - tensor<1xf32> = [9]
      - tensor<i32> = 1
    body: |
      %future = "stablehlo.async_start"(%arg0, %arg1, %arg2) ({
      ^bb0(%a0: tensor<4xf32>, %a1: tensor<1xf32>, %a2: tensor<i32>):
        %r = stablehlo.dynamic_update_slice %a0, %a1, %a2 : (tensor<4xf32>, tensor<1xf32>, tensor<i32>) -> tensor<4xf32>
        stablehlo.return %r : tensor<4xf32>
      }) : (tensor<4xf32>, tensor<1xf32>, tensor<i32>) -> !stablehlo.future<tensor<4xf32>>
      %done = "stablehlo.async_done"(%future) : (!stablehlo.future<tensor<4xf32>>) -> tensor<4xf32>
      return %done : tensor<4xf32>
    results:
      - tensor<4xf32> = [1, 9, 3, 4]

  - name: all_gather
    source: formula
    types: [f32]
    grid: [2, 1]
    operands:
      - tensor<2xf32> = [1, 2]
      - tensor<2xf32> = [3, 4]
    body: |
      %future = "stablehlo.async_start"(%arg0) ({
      ^bb0(%a0: tensor<2xf32>):
        %r = "stablehlo.all_gather"(%a0) {all_gather_dim = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<2xf32>) -> tensor<4xf32>
        stablehlo.return %r : tensor<4xf32>
      }) : (tensor<2xf32>) -> !stablehlo.future<tensor<4xf32>>
      %done = "stablehlo.async_done"(%future) : (!stablehlo.future<tensor<4xf32>>) -> tensor<4xf32>
      return %done : tensor<4xf32>
    results:
      - tensor<4xf32> = [1, 2, 3, 4]
      - tensor<4xf32> = [1, 2, 3, 4]

  - name: c1_two_ops
    breaks: async_start.C1
    operands: [tensor<4xf32>]
    regions:
      - |
        ^bb0(%a: tensor<4xf32>):
          %s = stablehlo.slice %a [0:2] : (tensor<4xf32>) -> tensor<2xf32>
          %r = stablehlo.slice %a [0:2] : (tensor<4xf32>) -> tensor<2xf32>
          stablehlo.return %r : tensor<2xf32>
    results:
      - '!stablehlo.future<tensor<2xf32>>'

  - name: c1_no_op
    breaks: async_start.C1
    operands: [tensor<2xf32>]
    regions:
      - |
        ^bb0(%a: tensor<2xf32>):
          stablehlo.return %a : tensor<2xf32>
    results:
      - '!stablehlo.future<tensor<2xf32>>'

  - name: c2_elementwise_op
    breaks: async_start.C2
    operands: [tensor<2xf32>]
    regions:
      - |
        ^bb0(%a: tensor<2xf32>):
          %r = stablehlo.negate %a : tensor<2xf32>
          stablehlo.return %r : tensor<2xf32>
    results:
      - '!stablehlo.future<tensor<2xf32>>'

  - name: c3_operand_type
    breaks: async_start.C3
    operands: [tensor<5xf32>]
    regions:
      - |
        ^bb0(%a: tensor<4xf32>):
          %r = stablehlo.slice %a [0:2] : (tensor<4xf32>) -> tensor<2xf32>
          stablehlo.return %r : tensor<2xf32>
    results:
      - '!stablehlo.future<tensor<2xf32>>'

  - name: c3_operand_count
    breaks: async_start.C3
    operands: [tensor<4xf32>, tensor<4xf32>]
    regions:
      - |
        ^bb0(%a: tensor<4xf32>):
          %r = stablehlo.slice %a [0:2] : (tensor<4xf32>) -> tensor<2xf32>
          stablehlo.return %r : tensor<2xf32>
    results:
      - '!stablehlo.future<tensor<2xf32>>'

  - name: c4_future_of_another_type
    breaks: async_start.C4
    operands: [tensor<4xf32>]
    regions:
      - |
        ^bb0(%a: tensor<4xf32>):
          %r = stablehlo.slice %a [0:2] : (tensor<4xf32>) -> tensor<2xf32>
          stablehlo.return %r : tensor<2xf32>
    results:
      - '!stablehlo.future<tensor<3xf32>>'

  - name: c4_result_not_a_future
    breaks: async_start.C4
    operands: [tensor<4xf32>]
    regions:
      - |
        ^bb0(%a: tensor<4xf32>):
          %r = stablehlo.slice %a [0:2] : (tensor<4xf32>) -> tensor<2xf32>
          stablehlo.return %r : tensor<2xf32>
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
