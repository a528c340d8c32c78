version: 1
op: send
vectors:
  - name: exchange
    source: formula
    types: [i2]
    grid: [1, 2]
    operands:
      - tensor<3xi2> = [-1, 1, 0]
      - tensor<3xi2> = [0, 1, -1]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (tensor<3xi2>, !stablehlo.token) -> !stablehlo.token
      %r:2 = "stablehlo.recv"(%sent) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (!stablehlo.token) -> (tensor<3xi2>, !stablehlo.token)
      return %r#0 : tensor<3xi2>
    results:
      - tensor<3xi2> = [0, 1, -1]
      - tensor<3xi2> = [-1, 1, 0]

  - name: exchange
    source: formula
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    grid: [1, 2]
    operands:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [0, 1, 6]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (tensor<3x$T>, !stablehlo.token) -> !stablehlo.token
      %r:2 = "stablehlo.recv"(%sent) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (!stablehlo.token) -> (tensor<3x$T>, !stablehlo.token)
      return %r#0 : tensor<3x$T>
    results:
      - tensor<3x$T> = [0, 1, 6]
      - tensor<3x$T> = [1, 3, 2]

  - name: exchange
    source: formula
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    grid: [1, 2]
    operands:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [6, 7, 5]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (tensor<3x$T>, !stablehlo.token) -> !stablehlo.token
      %r:2 = "stablehlo.recv"(%sent) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (!stablehlo.token) -> (tensor<3x$T>, !stablehlo.token)
      return %r#0 : tensor<3x$T>
    results:
      - tensor<3x$T> = [6, 7, 5]
      - tensor<3x$T> = [1, 3, 2]

  - name: exchange
    source: formula
    types: [ui2]
    grid: [1, 2]
    operands:
      - tensor<3xui2> = [1, 3, 2]
      - tensor<3xui2> = [2, 3, 1]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (tensor<3xui2>, !stablehlo.token) -> !stablehlo.token
      %r:2 = "stablehlo.recv"(%sent) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (!stablehlo.token) -> (tensor<3xui2>, !stablehlo.token)
      return %r#0 : tensor<3xui2>
    results:
      - tensor<3xui2> = [2, 3, 1]
      - tensor<3xui2> = [1, 3, 2]

  - name: exchange
    source: formula
    types: [f8E8M0FNU]
    grid: [1, 2]
    operands:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
      - tensor<3xf8E8M0FNU> = [2, 4, 1]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (tensor<3xf8E8M0FNU>, !stablehlo.token) -> !stablehlo.token
      %r:2 = "stablehlo.recv"(%sent) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (!stablehlo.token) -> (tensor<3xf8E8M0FNU>, !stablehlo.token)
      return %r#0 : tensor<3xf8E8M0FNU>
    results:
      - tensor<3xf8E8M0FNU> = [2, 4, 1]
      - tensor<3xf8E8M0FNU> = [2, 8, 4]

  - name: exchange
    source: formula
    types: [complex<f32>, complex<f64>]
    grid: [1, 2]
    operands:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
      - tensor<3x$T> = [(6, -6.5), (7, -7.5), (5, -5.5)]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (tensor<3x$T>, !stablehlo.token) -> !stablehlo.token
      %r:2 = "stablehlo.recv"(%sent) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (!stablehlo.token) -> (tensor<3x$T>, !stablehlo.token)
      return %r#0 : tensor<3x$T>
    results:
      - tensor<3x$T> = [(6, -6.5), (7, -7.5), (5, -5.5)]
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]

  - name: exchange
    source: formula
    types: [i1]
    grid: [1, 2]
    operands:
      - tensor<3xi1> = [1, 1, 0]
      - tensor<3xi1> = [0, 1, 1]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (tensor<3xi1>, !stablehlo.token) -> !stablehlo.token
      %r:2 = "stablehlo.recv"(%sent) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (!stablehlo.token) -> (tensor<3xi1>, !stablehlo.token)
      return %r#0 : tensor<3xi1>
    results:
      - tensor<3xi1> = [0, 1, 1]
      - tensor<3xi1> = [1, 1, 0]

  - name: exchange
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    grid: [1, 2]
    operands:
      - tensor<3xtf32> = [1, 3, 2]
      - tensor<3xtf32> = [6, 7, 5]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (tensor<3xtf32>, !stablehlo.token) -> !stablehlo.token
      %r:2 = "stablehlo.recv"(%sent) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (!stablehlo.token) -> (tensor<3xtf32>, !stablehlo.token)
      return %r#0 : tensor<3xtf32>
    results:
      - tensor<3xtf32> = [6, 7, 5]
      - tensor<3xtf32> = [1, 3, 2]

  - name: exchange_quantized
    source: formula
    tags: [quantized]
    grid: [1, 2]
    operands:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [6, 7, 5]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, !stablehlo.token) -> !stablehlo.token
      %r:2 = "stablehlo.recv"(%sent) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (!stablehlo.token) -> (tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, !stablehlo.token)
      return %r#0 : tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [6, 7, 5]
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]

  - name: exchange_per_axis_quantized
    source: formula
    tags: [quantized]
    grid: [1, 2]
    operands:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [6, 7, 5]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, !stablehlo.token) -> !stablehlo.token
      %r:2 = "stablehlo.recv"(%sent) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>} : (!stablehlo.token) -> (tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, !stablehlo.token)
      return %r#0 : tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
    results:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [6, 7, 5]
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]

  - name: ring_of_three
    source: formula
    tags: [scalar]
    types: [ui32]
    grid: [1, 3]
    operands:
      - tensor<ui32> = 10
      - tensor<ui32> = 11
      - tensor<ui32> = 12
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %sent = "stablehlo.send"(%arg0, %token) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 2], [2, 0]]> : tensor<3x2xi64>} : (tensor<ui32>, !stablehlo.token) -> !stablehlo.token
      %r:2 = "stablehlo.recv"(%sent) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = false, source_target_pairs = dense<[[0, 1], [1, 2], [2, 0]]> : tensor<3x2xi64>} : (!stablehlo.token) -> (tensor<ui32>, !stablehlo.token)
      return %r#0 : tensor<ui32>
    results:
      - tensor<ui32> = 12
      - tensor<ui32> = 10
      - tensor<ui32> = 11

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

  # Add vectors below this line. The generators rewrite everything above it.
