version: 1
op: send
vectors:
  - name: forwards
    source: formula
    tags: [optional, convention]
    types: [i2]
    grid: [1, 2]
    operands:
      - tensor<3xi2> = [-1, 1, 0]
      - tensor<3xi2> = [0, 1, -1]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %id = stablehlo.partition_id : tensor<ui32>
      %source = stablehlo.constant dense<0> : tensor<ui32>
      %sends = stablehlo.compare EQ, %id, %source : (tensor<ui32>, tensor<ui32>) -> tensor<i1>
      %r:2 = "stablehlo.if"(%sends) ({
        %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<3xi2>, !stablehlo.token) -> !stablehlo.token
        stablehlo.return %arg0, %sent : tensor<3xi2>, !stablehlo.token
      }, {
        %got:2 = "stablehlo.recv"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (!stablehlo.token) -> (tensor<3xi2>, !stablehlo.token)
        stablehlo.return %got#0, %got#1 : tensor<3xi2>, !stablehlo.token
      }) : (tensor<i1>) -> (tensor<3xi2>, !stablehlo.token)
      return %r#0 : tensor<3xi2>
    results:
      - tensor<3xi2> = [-1, 1, 0]
      - tensor<3xi2> = [-1, 1, 0]

  - name: forwards
    source: formula
    tags: [optional, convention]
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    grid: [1, 2]
    operands:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [0, 1, 6]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %id = stablehlo.partition_id : tensor<ui32>
      %source = stablehlo.constant dense<0> : tensor<ui32>
      %sends = stablehlo.compare EQ, %id, %source : (tensor<ui32>, tensor<ui32>) -> tensor<i1>
      %r:2 = "stablehlo.if"(%sends) ({
        %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<3x$T>, !stablehlo.token) -> !stablehlo.token
        stablehlo.return %arg0, %sent : tensor<3x$T>, !stablehlo.token
      }, {
        %got:2 = "stablehlo.recv"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (!stablehlo.token) -> (tensor<3x$T>, !stablehlo.token)
        stablehlo.return %got#0, %got#1 : tensor<3x$T>, !stablehlo.token
      }) : (tensor<i1>) -> (tensor<3x$T>, !stablehlo.token)
      return %r#0 : tensor<3x$T>
    results:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [1, 3, 2]

  - name: forwards
    source: formula
    tags: [optional, convention]
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    grid: [1, 2]
    operands:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [6, 7, 5]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %id = stablehlo.partition_id : tensor<ui32>
      %source = stablehlo.constant dense<0> : tensor<ui32>
      %sends = stablehlo.compare EQ, %id, %source : (tensor<ui32>, tensor<ui32>) -> tensor<i1>
      %r:2 = "stablehlo.if"(%sends) ({
        %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<3x$T>, !stablehlo.token) -> !stablehlo.token
        stablehlo.return %arg0, %sent : tensor<3x$T>, !stablehlo.token
      }, {
        %got:2 = "stablehlo.recv"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (!stablehlo.token) -> (tensor<3x$T>, !stablehlo.token)
        stablehlo.return %got#0, %got#1 : tensor<3x$T>, !stablehlo.token
      }) : (tensor<i1>) -> (tensor<3x$T>, !stablehlo.token)
      return %r#0 : tensor<3x$T>
    results:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [1, 3, 2]

  - name: forwards
    source: formula
    tags: [optional, convention]
    types: [ui2]
    grid: [1, 2]
    operands:
      - tensor<3xui2> = [1, 3, 2]
      - tensor<3xui2> = [2, 3, 1]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %id = stablehlo.partition_id : tensor<ui32>
      %source = stablehlo.constant dense<0> : tensor<ui32>
      %sends = stablehlo.compare EQ, %id, %source : (tensor<ui32>, tensor<ui32>) -> tensor<i1>
      %r:2 = "stablehlo.if"(%sends) ({
        %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<3xui2>, !stablehlo.token) -> !stablehlo.token
        stablehlo.return %arg0, %sent : tensor<3xui2>, !stablehlo.token
      }, {
        %got:2 = "stablehlo.recv"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (!stablehlo.token) -> (tensor<3xui2>, !stablehlo.token)
        stablehlo.return %got#0, %got#1 : tensor<3xui2>, !stablehlo.token
      }) : (tensor<i1>) -> (tensor<3xui2>, !stablehlo.token)
      return %r#0 : tensor<3xui2>
    results:
      - tensor<3xui2> = [1, 3, 2]
      - tensor<3xui2> = [1, 3, 2]

  - name: forwards
    source: formula
    tags: [optional, convention]
    types: [f8E8M0FNU]
    grid: [1, 2]
    operands:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
      - tensor<3xf8E8M0FNU> = [2, 4, 1]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %id = stablehlo.partition_id : tensor<ui32>
      %source = stablehlo.constant dense<0> : tensor<ui32>
      %sends = stablehlo.compare EQ, %id, %source : (tensor<ui32>, tensor<ui32>) -> tensor<i1>
      %r:2 = "stablehlo.if"(%sends) ({
        %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<3xf8E8M0FNU>, !stablehlo.token) -> !stablehlo.token
        stablehlo.return %arg0, %sent : tensor<3xf8E8M0FNU>, !stablehlo.token
      }, {
        %got:2 = "stablehlo.recv"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (!stablehlo.token) -> (tensor<3xf8E8M0FNU>, !stablehlo.token)
        stablehlo.return %got#0, %got#1 : tensor<3xf8E8M0FNU>, !stablehlo.token
      }) : (tensor<i1>) -> (tensor<3xf8E8M0FNU>, !stablehlo.token)
      return %r#0 : tensor<3xf8E8M0FNU>
    results:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
      - tensor<3xf8E8M0FNU> = [2, 8, 4]

  - name: forwards
    source: formula
    tags: [optional, convention]
    types: [complex<f32>, complex<f64>]
    grid: [1, 2]
    operands:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
      - tensor<3x$T> = [(6, -6.5), (7, -7.5), (5, -5.5)]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %id = stablehlo.partition_id : tensor<ui32>
      %source = stablehlo.constant dense<0> : tensor<ui32>
      %sends = stablehlo.compare EQ, %id, %source : (tensor<ui32>, tensor<ui32>) -> tensor<i1>
      %r:2 = "stablehlo.if"(%sends) ({
        %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<3x$T>, !stablehlo.token) -> !stablehlo.token
        stablehlo.return %arg0, %sent : tensor<3x$T>, !stablehlo.token
      }, {
        %got:2 = "stablehlo.recv"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (!stablehlo.token) -> (tensor<3x$T>, !stablehlo.token)
        stablehlo.return %got#0, %got#1 : tensor<3x$T>, !stablehlo.token
      }) : (tensor<i1>) -> (tensor<3x$T>, !stablehlo.token)
      return %r#0 : tensor<3x$T>
    results:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]

  - name: forwards
    source: formula
    tags: [optional, convention]
    types: [i1]
    grid: [1, 2]
    operands:
      - tensor<3xi1> = [1, 1, 0]
      - tensor<3xi1> = [0, 1, 1]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %id = stablehlo.partition_id : tensor<ui32>
      %source = stablehlo.constant dense<0> : tensor<ui32>
      %sends = stablehlo.compare EQ, %id, %source : (tensor<ui32>, tensor<ui32>) -> tensor<i1>
      %r:2 = "stablehlo.if"(%sends) ({
        %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<3xi1>, !stablehlo.token) -> !stablehlo.token
        stablehlo.return %arg0, %sent : tensor<3xi1>, !stablehlo.token
      }, {
        %got:2 = "stablehlo.recv"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (!stablehlo.token) -> (tensor<3xi1>, !stablehlo.token)
        stablehlo.return %got#0, %got#1 : tensor<3xi1>, !stablehlo.token
      }) : (tensor<i1>) -> (tensor<3xi1>, !stablehlo.token)
      return %r#0 : tensor<3xi1>
    results:
      - tensor<3xi1> = [1, 1, 0]
      - tensor<3xi1> = [1, 1, 0]

  - name: forwards
    source: formula
    tags: [optional, convention, dialect]
    types: [tf32]
    grid: [1, 2]
    operands:
      - tensor<3xtf32> = [1, 3, 2]
      - tensor<3xtf32> = [6, 7, 5]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %id = stablehlo.partition_id : tensor<ui32>
      %source = stablehlo.constant dense<0> : tensor<ui32>
      %sends = stablehlo.compare EQ, %id, %source : (tensor<ui32>, tensor<ui32>) -> tensor<i1>
      %r:2 = "stablehlo.if"(%sends) ({
        %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<3xtf32>, !stablehlo.token) -> !stablehlo.token
        stablehlo.return %arg0, %sent : tensor<3xtf32>, !stablehlo.token
      }, {
        %got:2 = "stablehlo.recv"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (!stablehlo.token) -> (tensor<3xtf32>, !stablehlo.token)
        stablehlo.return %got#0, %got#1 : tensor<3xtf32>, !stablehlo.token
      }) : (tensor<i1>) -> (tensor<3xtf32>, !stablehlo.token)
      return %r#0 : tensor<3xtf32>
    results:
      - tensor<3xtf32> = [1, 3, 2]
      - tensor<3xtf32> = [1, 3, 2]

  - name: forwards_quantized
    source: formula
    tags: [optional, convention, quantized]
    grid: [1, 2]
    operands:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [6, 7, 5]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %id = stablehlo.partition_id : tensor<ui32>
      %source = stablehlo.constant dense<0> : tensor<ui32>
      %sends = stablehlo.compare EQ, %id, %source : (tensor<ui32>, tensor<ui32>) -> tensor<i1>
      %r:2 = "stablehlo.if"(%sends) ({
        %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, !stablehlo.token) -> !stablehlo.token
        stablehlo.return %arg0, %sent : tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, !stablehlo.token
      }, {
        %got:2 = "stablehlo.recv"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (!stablehlo.token) -> (tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, !stablehlo.token)
        stablehlo.return %got#0, %got#1 : tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, !stablehlo.token
      }) : (tensor<i1>) -> (tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, !stablehlo.token)
      return %r#0 : tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]

  - name: forwards_per_axis_quantized
    source: formula
    tags: [optional, convention, quantized]
    grid: [1, 2]
    operands:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [6, 7, 5]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %id = stablehlo.partition_id : tensor<ui32>
      %source = stablehlo.constant dense<0> : tensor<ui32>
      %sends = stablehlo.compare EQ, %id, %source : (tensor<ui32>, tensor<ui32>) -> tensor<i1>
      %r:2 = "stablehlo.if"(%sends) ({
        %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, !stablehlo.token) -> !stablehlo.token
        stablehlo.return %arg0, %sent : tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, !stablehlo.token
      }, {
        %got:2 = "stablehlo.recv"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>} : (!stablehlo.token) -> (tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, !stablehlo.token)
        stablehlo.return %got#0, %got#1 : tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, !stablehlo.token
      }) : (tensor<i1>) -> (tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, !stablehlo.token)
      return %r#0 : tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
    results:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]

  - name: backwards
    source: formula
    tags: [optional, convention, scalar]
    types: [f32]
    grid: [1, 2]
    operands:
      - tensor<f32> = 10
      - tensor<f32> = 11
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %id = stablehlo.partition_id : tensor<ui32>
      %source = stablehlo.constant dense<1> : tensor<ui32>
      %sends = stablehlo.compare EQ, %id, %source : (tensor<ui32>, tensor<ui32>) -> tensor<i1>
      %r:2 = "stablehlo.if"(%sends) ({
        %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[1, 0]]> : tensor<1x2xi64>} : (tensor<f32>, !stablehlo.token) -> !stablehlo.token
        stablehlo.return %arg0, %sent : tensor<f32>, !stablehlo.token
      }, {
        %got:2 = "stablehlo.recv"(%token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[1, 0]]> : tensor<1x2xi64>} : (!stablehlo.token) -> (tensor<f32>, !stablehlo.token)
        stablehlo.return %got#0, %got#1 : tensor<f32>, !stablehlo.token
      }) : (tensor<i1>) -> (tensor<f32>, !stablehlo.token)
      return %r#0 : tensor<f32>
    results:
      - tensor<f32> = 11
      - tensor<f32> = 11

  - name: c1_three_columns
    breaks: send.C1
    operands:
      - tensor<f32>
      - '!stablehlo.token'
    attributes:
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      is_host_transfer: 'false'
      source_target_pairs: 'dense<[[0, 1, 2]]> : tensor<1x3xi64>'
    results:
      - '!stablehlo.token'

  - name: c1_one_column
    breaks: send.C1
    operands:
      - tensor<f32>
      - '!stablehlo.token'
    attributes:
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      is_host_transfer: 'false'
      source_target_pairs: 'dense<[[0], [1]]> : tensor<2x1xi64>'
    results:
      - '!stablehlo.token'

  - name: c1_flat
    breaks: send.C1
    operands:
      - tensor<f32>
      - '!stablehlo.token'
    attributes:
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      is_host_transfer: 'false'
      source_target_pairs: 'dense<[0, 1]> : tensor<2xi64>'
    results:
      - '!stablehlo.token'

  - name: c2_source_repeated
    breaks: send.C2
    operands:
      - tensor<f32>
      - '!stablehlo.token'
    attributes:
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      is_host_transfer: 'false'
      source_target_pairs: 'dense<[[0, 1], [0, 2]]> : tensor<2x2xi64>'
    results:
      - '!stablehlo.token'

  - name: c3_target_repeated
    breaks: send.C3
    operands:
      - tensor<f32>
      - '!stablehlo.token'
    attributes:
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      is_host_transfer: 'false'
      source_target_pairs: 'dense<[[0, 2], [1, 2]]> : tensor<2x2xi64>'
    results:
      - '!stablehlo.token'

  - name: c4_negative_source
    breaks: send.C4
    operands:
      - tensor<f32>
      - '!stablehlo.token'
    attributes:
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      is_host_transfer: 'false'
      source_target_pairs: 'dense<[[-1, 0]]> : tensor<1x2xi64>'
    results:
      - '!stablehlo.token'

  - name: c4_negative_target
    breaks: send.C4
    operands:
      - tensor<f32>
      - '!stablehlo.token'
    attributes:
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      is_host_transfer: 'false'
      source_target_pairs: 'dense<[[0, -1]]> : tensor<1x2xi64>'
    results:
      - '!stablehlo.token'

  - name: c4_outside_the_grid
    breaks: send.C4
    grid: [2, 2]
    operands:
      - tensor<f32>
      - '!stablehlo.token'
    attributes:
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      is_host_transfer: 'false'
      source_target_pairs: 'dense<[[0, 2]]> : tensor<1x2xi64>'
    results:
      - '!stablehlo.token'

  - name: c5_host_transfer_between_devices
    breaks: send.C5
    operands:
      - tensor<f32>
      - '!stablehlo.token'
    attributes:
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      is_host_transfer: 'true'
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - '!stablehlo.token'

  - name: c5_device_transfer_with_the_host
    breaks: send.C5
    operands:
      - tensor<f32>
      - '!stablehlo.token'
    attributes:
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 2>'
      is_host_transfer: 'false'
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - '!stablehlo.token'

  - name: i1_token_as_payload
    breaks: send.I1
    operands:
      - '!stablehlo.token'
      - '!stablehlo.token'
    attributes:
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      is_host_transfer: 'false'
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - '!stablehlo.token'

  - name: i2_token_missing
    breaks: send.I2
    operands: [tensor<f32>, tensor<f32>]
    attributes:
      channel_handle: '#stablehlo.channel_handle<handle = 1, type = 1>'
      is_host_transfer: 'false'
      source_target_pairs: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    results:
      - '!stablehlo.token'

  # Add vectors below this line. The generators rewrite everything above it.
