version: 1
op: while
vectors:
  - name: three_swaps
    source: formula
    types: [i2]
    operands:
      - tensor<i32> = 0
      - tensor<i32> = 3
      - tensor<i32> = 1
      - tensor<3xi2> = [-1, 1, 0]
      - tensor<3xi2> = [0, 1, -1]
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<3xi2>, %b: tensor<3xi2>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<3xi2>, %b: tensor<3xi2>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<3xi2>, tensor<3xi2>
      }) : (tensor<i32>, tensor<3xi2>, tensor<3xi2>) -> (tensor<i32>, tensor<3xi2>, tensor<3xi2>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<3xi2>, tensor<3xi2>
    results:
      - tensor<i32> = 3
      - tensor<3xi2> = [0, 1, -1]
      - tensor<3xi2> = [-1, 1, 0]

  - name: three_swaps
    source: formula
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<i32> = 0
      - tensor<i32> = 3
      - tensor<i32> = 1
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [0, 1, 6]
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<3x$T>, %b: tensor<3x$T>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<3x$T>, %b: tensor<3x$T>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<3x$T>, tensor<3x$T>
      }) : (tensor<i32>, tensor<3x$T>, tensor<3x$T>) -> (tensor<i32>, tensor<3x$T>, tensor<3x$T>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<3x$T>, tensor<3x$T>
    results:
      - tensor<i32> = 3
      - tensor<3x$T> = [0, 1, 6]
      - tensor<3x$T> = [1, 3, 2]

  - name: three_swaps
    source: formula
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<i32> = 0
      - tensor<i32> = 3
      - tensor<i32> = 1
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [6, 7, 5]
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<3x$T>, %b: tensor<3x$T>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<3x$T>, %b: tensor<3x$T>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<3x$T>, tensor<3x$T>
      }) : (tensor<i32>, tensor<3x$T>, tensor<3x$T>) -> (tensor<i32>, tensor<3x$T>, tensor<3x$T>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<3x$T>, tensor<3x$T>
    results:
      - tensor<i32> = 3
      - tensor<3x$T> = [6, 7, 5]
      - tensor<3x$T> = [1, 3, 2]

  - name: three_swaps
    source: formula
    types: [ui2]
    operands:
      - tensor<i32> = 0
      - tensor<i32> = 3
      - tensor<i32> = 1
      - tensor<3xui2> = [1, 3, 2]
      - tensor<3xui2> = [2, 3, 1]
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<3xui2>, %b: tensor<3xui2>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<3xui2>, %b: tensor<3xui2>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<3xui2>, tensor<3xui2>
      }) : (tensor<i32>, tensor<3xui2>, tensor<3xui2>) -> (tensor<i32>, tensor<3xui2>, tensor<3xui2>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<3xui2>, tensor<3xui2>
    results:
      - tensor<i32> = 3
      - tensor<3xui2> = [2, 3, 1]
      - tensor<3xui2> = [1, 3, 2]

  - name: three_swaps
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<i32> = 0
      - tensor<i32> = 3
      - tensor<i32> = 1
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
      - tensor<3xf8E8M0FNU> = [2, 4, 1]
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<3xf8E8M0FNU>, %b: tensor<3xf8E8M0FNU>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<3xf8E8M0FNU>, %b: tensor<3xf8E8M0FNU>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<3xf8E8M0FNU>, tensor<3xf8E8M0FNU>
      }) : (tensor<i32>, tensor<3xf8E8M0FNU>, tensor<3xf8E8M0FNU>) -> (tensor<i32>, tensor<3xf8E8M0FNU>, tensor<3xf8E8M0FNU>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<3xf8E8M0FNU>, tensor<3xf8E8M0FNU>
    results:
      - tensor<i32> = 3
      - tensor<3xf8E8M0FNU> = [2, 4, 1]
      - tensor<3xf8E8M0FNU> = [2, 8, 4]

  - name: three_swaps
    source: formula
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<i32> = 0
      - tensor<i32> = 3
      - tensor<i32> = 1
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
      - tensor<3x$T> = [(6, -6.5), (7, -7.5), (5, -5.5)]
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<3x$T>, %b: tensor<3x$T>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<3x$T>, %b: tensor<3x$T>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<3x$T>, tensor<3x$T>
      }) : (tensor<i32>, tensor<3x$T>, tensor<3x$T>) -> (tensor<i32>, tensor<3x$T>, tensor<3x$T>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<3x$T>, tensor<3x$T>
    results:
      - tensor<i32> = 3
      - tensor<3x$T> = [(6, -6.5), (7, -7.5), (5, -5.5)]
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]

  - name: three_swaps
    source: formula
    types: [i1]
    operands:
      - tensor<i32> = 0
      - tensor<i32> = 3
      - tensor<i32> = 1
      - tensor<3xi1> = [1, 1, 0]
      - tensor<3xi1> = [0, 1, 1]
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<3xi1>, %b: tensor<3xi1>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<3xi1>, %b: tensor<3xi1>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<3xi1>, tensor<3xi1>
      }) : (tensor<i32>, tensor<3xi1>, tensor<3xi1>) -> (tensor<i32>, tensor<3xi1>, tensor<3xi1>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<3xi1>, tensor<3xi1>
    results:
      - tensor<i32> = 3
      - tensor<3xi1> = [0, 1, 1]
      - tensor<3xi1> = [1, 1, 0]

  - name: three_swaps
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<i32> = 0
      - tensor<i32> = 3
      - tensor<i32> = 1
      - tensor<3xtf32> = [1, 3, 2]
      - tensor<3xtf32> = [6, 7, 5]
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<3xtf32>, %b: tensor<3xtf32>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<3xtf32>, %b: tensor<3xtf32>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<3xtf32>, tensor<3xtf32>
      }) : (tensor<i32>, tensor<3xtf32>, tensor<3xtf32>) -> (tensor<i32>, tensor<3xtf32>, tensor<3xtf32>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<3xtf32>, tensor<3xtf32>
    results:
      - tensor<i32> = 3
      - tensor<3xtf32> = [6, 7, 5]
      - tensor<3xtf32> = [1, 3, 2]

  - name: three_swaps_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<i32> = 0
      - tensor<i32> = 3
      - tensor<i32> = 1
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [6, 7, 5]
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<3x!quant.uniform<i8:f32, 0.5:-3>>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<3x!quant.uniform<i8:f32, 0.5:-3>>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
      }) : (tensor<i32>, tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, tensor<3x!quant.uniform<i8:f32, 0.5:-3>>) -> (tensor<i32>, tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, tensor<3x!quant.uniform<i8:f32, 0.5:-3>>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<i32> = 3
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [6, 7, 5]
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]

  - name: three_swaps_per_axis_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<i32> = 0
      - tensor<i32> = 3
      - tensor<i32> = 1
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [6, 7, 5]
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, %b: tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, %b: tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
      }) : (tensor<i32>, tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>) -> (tensor<i32>, tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
    results:
      - tensor<i32> = 3
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [6, 7, 5]
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]

  - name: no_trips
    source: formula
    types: [f32]
    operands:
      - tensor<i32> = 5
      - tensor<i32> = 5
      - tensor<i32> = 1
      - tensor<2xf32> = [1, 2]
      - tensor<2xf32> = [3, 4]
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<2xf32>, %b: tensor<2xf32>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<2xf32>, %b: tensor<2xf32>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<2xf32>, tensor<2xf32>
      }) : (tensor<i32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<i32>, tensor<2xf32>, tensor<2xf32>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<2xf32>, tensor<2xf32>
    results:
      - tensor<i32> = 5
      - tensor<2xf32> = [1, 2]
      - tensor<2xf32> = [3, 4]

  - name: starts_past_the_limit
    source: formula
    types: [f32]
    operands:
      - tensor<i32> = 9
      - tensor<i32> = 2
      - tensor<i32> = 1
      - tensor<2xf32> = [1, 2]
      - tensor<2xf32> = [3, 4]
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<2xf32>, %b: tensor<2xf32>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<2xf32>, %b: tensor<2xf32>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<2xf32>, tensor<2xf32>
      }) : (tensor<i32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<i32>, tensor<2xf32>, tensor<2xf32>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<2xf32>, tensor<2xf32>
    results:
      - tensor<i32> = 9
      - tensor<2xf32> = [1, 2]
      - tensor<2xf32> = [3, 4]

  - name: one_trip
    source: formula
    types: [f32]
    operands:
      - tensor<i32> = 0
      - tensor<i32> = 1
      - tensor<i32> = 1
      - tensor<2xf32> = [1, 2]
      - tensor<2xf32> = [3, 4]
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<2xf32>, %b: tensor<2xf32>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<2xf32>, %b: tensor<2xf32>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<2xf32>, tensor<2xf32>
      }) : (tensor<i32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<i32>, tensor<2xf32>, tensor<2xf32>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<2xf32>, tensor<2xf32>
    results:
      - tensor<i32> = 1
      - tensor<2xf32> = [3, 4]
      - tensor<2xf32> = [1, 2]

  - name: overshoots
    source: formula
    types: [f32]
    operands:
      - tensor<i32> = -3
      - tensor<i32> = 8
      - tensor<i32> = 3
      - tensor<2xf32> = [1, 2]
      - tensor<2xf32> = [3, 4]
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<2xf32>, %b: tensor<2xf32>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<2xf32>, %b: tensor<2xf32>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<2xf32>, tensor<2xf32>
      }) : (tensor<i32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<i32>, tensor<2xf32>, tensor<2xf32>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<2xf32>, tensor<2xf32>
    results:
      - tensor<i32> = 9
      - tensor<2xf32> = [1, 2]
      - tensor<2xf32> = [3, 4]

  - name: many_trips
    source: formula
    types: [f32]
    operands:
      - tensor<i32> = 0
      - tensor<i32> = 1001
      - tensor<i32> = 1
      - tensor<2xf32> = [1, 2]
      - tensor<2xf32> = [3, 4]
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<2xf32>, %b: tensor<2xf32>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<2xf32>, %b: tensor<2xf32>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<2xf32>, tensor<2xf32>
      }) : (tensor<i32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<i32>, tensor<2xf32>, tensor<2xf32>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<2xf32>, tensor<2xf32>
    results:
      - tensor<i32> = 1001
      - tensor<2xf32> = [3, 4]
      - tensor<2xf32> = [1, 2]

  - name: empty_state
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - tensor<i32> = 0
      - tensor<i32> = 3
      - tensor<i32> = 1
      - tensor<0xf32> = []
      - tensor<0xf32> = []
    body: |
      %r:3 = "stablehlo.while"(%arg0, %arg3, %arg4) ({
      ^bb0(%i: tensor<i32>, %a: tensor<0xf32>, %b: tensor<0xf32>):
        %more = stablehlo.compare LT, %i, %arg1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      }, {
      ^bb0(%i: tensor<i32>, %a: tensor<0xf32>, %b: tensor<0xf32>):
        %next = stablehlo.add %i, %arg2 : tensor<i32>
        stablehlo.return %next, %b, %a : tensor<i32>, tensor<0xf32>, tensor<0xf32>
      }) : (tensor<i32>, tensor<0xf32>, tensor<0xf32>) -> (tensor<i32>, tensor<0xf32>, tensor<0xf32>)
      return %r#0, %r#1, %r#2 : tensor<i32>, tensor<0xf32>, tensor<0xf32>
    results:
      - tensor<i32> = 3
      - tensor<0xf32> = []
      - tensor<0xf32> = []

  - name: nested_loops_read_the_original
    source: formula
    types: [i32]
    operands:
      - tensor<i32> = 4
      - tensor<5xi32> = [3, 1, 4, 1, 5]
    body: |
      %zero = stablehlo.constant dense<0> : tensor<i32>
      %one = stablehlo.constant dense<1> : tensor<i32>
      %r:2 = stablehlo.while(%i = %zero, %row = %arg1) : tensor<i32>, tensor<5xi32>
      cond {
        %more = stablehlo.compare LT, %i, %arg0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %more : tensor<i1>
      } do {
        %inner:2 = stablehlo.while(%j = %zero, %sum = %zero) : tensor<i32>, tensor<i32>
        cond {
          %again = stablehlo.compare LE, %j, %i : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %again : tensor<i1>
        } do {
          %item = stablehlo.dynamic_slice %arg1, %j, sizes = [1] : (tensor<5xi32>, tensor<i32>) -> tensor<1xi32>
          %term = stablehlo.reshape %item : (tensor<1xi32>) -> tensor<i32>
          %added = stablehlo.add %sum, %term : tensor<i32>
          %k = stablehlo.add %j, %one : tensor<i32>
          stablehlo.return %k, %added : tensor<i32>, tensor<i32>
        }
        %cell = stablehlo.reshape %inner#1 : (tensor<i32>) -> tensor<1xi32>
        %written = stablehlo.dynamic_update_slice %row, %cell, %i
          : (tensor<5xi32>, tensor<1xi32>, tensor<i32>) -> tensor<5xi32>
        %next = stablehlo.add %i, %one : tensor<i32>
        stablehlo.return %next, %written : tensor<i32>, tensor<5xi32>
      }
      return %r#1 : tensor<5xi32>
    results:
      - tensor<5xi32> = [3, 4, 8, 9, 5]

  - name: c1_argument_count
    breaks: while.C1
    operands: [tensor<f32>, tensor<i32>]
    regions:
      - |
        ^bb0(%a0: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          stablehlo.return %a0, %a1 : tensor<f32>, tensor<i32>
    results: [tensor<f32>, tensor<i32>]

  - name: c1_argument_type
    breaks: while.C1
    operands: [tensor<f32>, tensor<i32>]
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i64>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          stablehlo.return %a0, %a1 : tensor<f32>, tensor<i32>
    results: [tensor<f32>, tensor<i32>]

  - name: c1_result_not_boolean
    breaks: while.C1
    operands: [tensor<f32>, tensor<i32>]
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          stablehlo.return %a1 : tensor<i32>
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          stablehlo.return %a0, %a1 : tensor<f32>, tensor<i32>
    results: [tensor<f32>, tensor<i32>]

  - name: c1_result_not_scalar
    breaks: while.C1
    operands: [tensor<f32>, tensor<i32>]
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          %r0 = stablehlo.constant dense<false> : tensor<1xi1>
          stablehlo.return %r0 : tensor<1xi1>
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          stablehlo.return %a0, %a1 : tensor<f32>, tensor<i32>
    results: [tensor<f32>, tensor<i32>]

  - name: c1_two_results
    breaks: while.C1
    operands: [tensor<f32>, tensor<i32>]
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          %r1 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0, %r1 : tensor<i1>, tensor<i1>
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          stablehlo.return %a0, %a1 : tensor<f32>, tensor<i32>
    results: [tensor<f32>, tensor<i32>]

  - name: c2_argument_count
    breaks: while.C2
    operands: [tensor<f32>, tensor<i32>]
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
      - |
        ^bb0(%a0: tensor<f32>):
          %r1 = stablehlo.constant dense<0> : tensor<i32>
          stablehlo.return %a0, %r1 : tensor<f32>, tensor<i32>
    results: [tensor<f32>, tensor<i32>]

  - name: c2_argument_type
    breaks: while.C2
    operands: [tensor<f32>, tensor<i32>]
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<i32>):
          %r0 = stablehlo.constant dense<0.0> : tensor<f32>
          stablehlo.return %r0, %a1 : tensor<f32>, tensor<i32>
    results: [tensor<f32>, tensor<i32>]

  - name: c2_result_count
    breaks: while.C2
    operands: [tensor<f32>, tensor<i32>]
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<f32>, tensor<i32>]

  - name: c2_results_swapped
    breaks: while.C2
    operands: [tensor<f32>, tensor<i32>]
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          stablehlo.return %a1, %a0 : tensor<i32>, tensor<f32>
    results: [tensor<f32>, tensor<i32>]

  - name: c2_result_shape
    breaks: while.C2
    operands: [tensor<f32>, tensor<i32>]
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          %r1 = stablehlo.constant dense<0> : tensor<2xi32>
          stablehlo.return %a0, %r1 : tensor<f32>, tensor<2xi32>
    results: [tensor<f32>, tensor<i32>]

  - name: c3_result_type
    breaks: while.C3
    operands: [tensor<f32>, tensor<i32>]
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          stablehlo.return %a0, %a1 : tensor<f32>, tensor<i32>
    results: [tensor<f32>, tensor<i64>]

  - name: c3_result_count
    breaks: while.C3
    operands: [tensor<f32>, tensor<i32>]
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>):
          stablehlo.return %a0, %a1 : tensor<f32>, tensor<i32>
    results: [tensor<f32>]

  # Add vectors below this line. The generators rewrite everything above it.
