version: 2
op: fused
vectors:
  - name: dense_relu
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = integers(701, -7, 7)
      - tensor<3x7xf32> = integers(702, -7, 7)
      - tensor<3xf32> = integers(703, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg1) {permutation = array<i64: 1, 0>} : (tensor<3x7xf32>) -> (tensor<7x3xf32>)
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xf32>, tensor<7x3xf32>) -> (tensor<5x3xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 1>} : (tensor<3xf32>) -> (tensor<5x3xf32>)
      %3 = "stablehlo.add"(%1, %2) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      %4 = stablehlo.constant dense<0.0> : tensor<5x3xf32>
      %5 = "stablehlo.maximum"(%3, %4) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      return %5 : tensor<5x3xf32>
    results:
      - tensor<5x3xf32> = digest(4894187aa0bc0a40) +- 0

  - name: dense_relu
    source: numpy
    types: [bf16]
    operands:
      - tensor<5x7xbf16> = integers(701, -7, 7)
      - tensor<3x7xbf16> = integers(702, -7, 7)
      - tensor<3xf32> = integers(703, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg1) {permutation = array<i64: 1, 0>} : (tensor<3x7xbf16>) -> (tensor<7x3xbf16>)
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xbf16>, tensor<7x3xbf16>) -> (tensor<5x3xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 1>} : (tensor<3xf32>) -> (tensor<5x3xf32>)
      %3 = "stablehlo.add"(%1, %2) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      %4 = stablehlo.constant dense<0.0> : tensor<5x3xf32>
      %5 = "stablehlo.maximum"(%3, %4) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      return %5 : tensor<5x3xf32>
    results:
      - tensor<5x3xf32> = digest(4894187aa0bc0a40) +- 0

  - name: dense_relu
    source: numpy
    types: [i32]
    operands:
      - tensor<5x7xi32> = integers(701, -7, 7)
      - tensor<3x7xi32> = integers(702, -7, 7)
      - tensor<3xi32> = integers(703, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg1) {permutation = array<i64: 1, 0>} : (tensor<3x7xi32>) -> (tensor<7x3xi32>)
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xi32>, tensor<7x3xi32>) -> (tensor<5x3xi32>)
      %2 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 1>} : (tensor<3xi32>) -> (tensor<5x3xi32>)
      %3 = "stablehlo.add"(%1, %2) : (tensor<5x3xi32>, tensor<5x3xi32>) -> (tensor<5x3xi32>)
      %4 = stablehlo.constant dense<0> : tensor<5x3xi32>
      %5 = "stablehlo.maximum"(%3, %4) : (tensor<5x3xi32>, tensor<5x3xi32>) -> (tensor<5x3xi32>)
      return %5 : tensor<5x3xi32>
    results:
      - tensor<5x3xi32> = digest(c640f9672ff9ed5c) +- 0

  - name: dense_relu_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = integers(9501, -7, 7)
      - tensor<67x131xf32> = integers(9502, -7, 7)
      - tensor<67xf32> = integers(9503, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg1) {permutation = array<i64: 1, 0>} : (tensor<67x131xf32>) -> (tensor<131x67xf32>)
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xf32>, tensor<131x67xf32>) -> (tensor<129x67xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 1>} : (tensor<67xf32>) -> (tensor<129x67xf32>)
      %3 = "stablehlo.add"(%1, %2) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      %4 = stablehlo.constant dense<0.0> : tensor<129x67xf32>
      %5 = "stablehlo.maximum"(%3, %4) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      return %5 : tensor<129x67xf32>
    results:
      - tensor<129x67xf32> = digest(62a0aa0698c9664d) +- 0

  - name: dense_relu_large
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<129x131xbf16> = integers(9501, -7, 7)
      - tensor<67x131xbf16> = integers(9502, -7, 7)
      - tensor<67xf32> = integers(9503, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg1) {permutation = array<i64: 1, 0>} : (tensor<67x131xbf16>) -> (tensor<131x67xbf16>)
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xbf16>, tensor<131x67xbf16>) -> (tensor<129x67xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 1>} : (tensor<67xf32>) -> (tensor<129x67xf32>)
      %3 = "stablehlo.add"(%1, %2) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      %4 = stablehlo.constant dense<0.0> : tensor<129x67xf32>
      %5 = "stablehlo.maximum"(%3, %4) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      return %5 : tensor<129x67xf32>
    results:
      - tensor<129x67xf32> = digest(62a0aa0698c9664d) +- 0

  - name: dense_relu_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x131xi32> = integers(9501, -7, 7)
      - tensor<67x131xi32> = integers(9502, -7, 7)
      - tensor<67xi32> = integers(9503, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg1) {permutation = array<i64: 1, 0>} : (tensor<67x131xi32>) -> (tensor<131x67xi32>)
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xi32>, tensor<131x67xi32>) -> (tensor<129x67xi32>)
      %2 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 1>} : (tensor<67xi32>) -> (tensor<129x67xi32>)
      %3 = "stablehlo.add"(%1, %2) : (tensor<129x67xi32>, tensor<129x67xi32>) -> (tensor<129x67xi32>)
      %4 = stablehlo.constant dense<0> : tensor<129x67xi32>
      %5 = "stablehlo.maximum"(%3, %4) : (tensor<129x67xi32>, tensor<129x67xi32>) -> (tensor<129x67xi32>)
      return %5 : tensor<129x67xi32>
    results:
      - tensor<129x67xi32> = digest(977137e1edba5413) +- 0

  - name: dense_gelu
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = reals(3801, -0.5, 0.5)
      - tensor<3x7xf32> = reals(3802, -0.5, 0.5)
      - tensor<3xf32> = reals(3803, -0.5, 0.5)
    body: |
      %0 = "stablehlo.transpose"(%arg1) {permutation = array<i64: 1, 0>} : (tensor<3x7xf32>) -> (tensor<7x3xf32>)
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xf32>, tensor<7x3xf32>) -> (tensor<5x3xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 1>} : (tensor<3xf32>) -> (tensor<5x3xf32>)
      %3 = "stablehlo.add"(%1, %2) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      %4 = "stablehlo.multiply"(%3, %3) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      %5 = "stablehlo.multiply"(%4, %3) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      %6 = stablehlo.constant dense<0.044715> : tensor<5x3xf32>
      %7 = "stablehlo.multiply"(%5, %6) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      %8 = "stablehlo.add"(%3, %7) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      %9 = stablehlo.constant dense<0.7978846> : tensor<5x3xf32>
      %10 = "stablehlo.multiply"(%8, %9) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      %11 = "stablehlo.tanh"(%10) : (tensor<5x3xf32>) -> (tensor<5x3xf32>)
      %12 = stablehlo.constant dense<1.0> : tensor<5x3xf32>
      %13 = "stablehlo.add"(%11, %12) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      %14 = stablehlo.constant dense<0.5> : tensor<5x3xf32>
      %15 = "stablehlo.multiply"(%13, %14) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      %16 = "stablehlo.multiply"(%3, %15) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      return %16 : tensor<5x3xf32>
    results:
      - tensor<5x3xf32> ~ checksum(0.00119843562)

  - name: dense_gelu_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = reals(3501, -0.5, 0.5)
      - tensor<67x131xf32> = reals(3502, -0.5, 0.5)
      - tensor<67xf32> = reals(3503, -0.5, 0.5)
    body: |
      %0 = "stablehlo.transpose"(%arg1) {permutation = array<i64: 1, 0>} : (tensor<67x131xf32>) -> (tensor<131x67xf32>)
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xf32>, tensor<131x67xf32>) -> (tensor<129x67xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 1>} : (tensor<67xf32>) -> (tensor<129x67xf32>)
      %3 = "stablehlo.add"(%1, %2) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      %4 = "stablehlo.multiply"(%3, %3) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      %5 = "stablehlo.multiply"(%4, %3) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      %6 = stablehlo.constant dense<0.044715> : tensor<129x67xf32>
      %7 = "stablehlo.multiply"(%5, %6) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      %8 = "stablehlo.add"(%3, %7) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      %9 = stablehlo.constant dense<0.7978846> : tensor<129x67xf32>
      %10 = "stablehlo.multiply"(%8, %9) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      %11 = "stablehlo.tanh"(%10) : (tensor<129x67xf32>) -> (tensor<129x67xf32>)
      %12 = stablehlo.constant dense<1.0> : tensor<129x67xf32>
      %13 = "stablehlo.add"(%11, %12) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      %14 = stablehlo.constant dense<0.5> : tensor<129x67xf32>
      %15 = "stablehlo.multiply"(%13, %14) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      %16 = "stablehlo.multiply"(%3, %15) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      return %16 : tensor<129x67xf32>
    results:
      - tensor<129x67xf32> ~ checksum(27.5500044)

  - name: gated_dense
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = reals(9901, -1, 1)
      - tensor<7x3xf32> = reals(9902, -0.25, 0.25)
      - tensor<7x3xf32> = reals(9903, -0.25, 0.25)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xf32>, tensor<7x3xf32>) -> (tensor<5x3xf32>)
      %1 = "stablehlo.dot_general"(%arg0, %arg2) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xf32>, tensor<7x3xf32>) -> (tensor<5x3xf32>)
      %2 = "stablehlo.logistic"(%0) : (tensor<5x3xf32>) -> (tensor<5x3xf32>)
      %3 = "stablehlo.multiply"(%0, %2) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      %4 = "stablehlo.multiply"(%3, %1) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      return %4 : tensor<5x3xf32>
    results:
      - tensor<5x3xf32> ~ checksum(0.0151000222)

  - name: gated_dense_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = reals(1601, -1, 1)
      - tensor<131x67xf32> = reals(1602, -0.25, 0.25)
      - tensor<131x67xf32> = reals(1603, -0.25, 0.25)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xf32>, tensor<131x67xf32>) -> (tensor<129x67xf32>)
      %1 = "stablehlo.dot_general"(%arg0, %arg2) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xf32>, tensor<131x67xf32>) -> (tensor<129x67xf32>)
      %2 = "stablehlo.logistic"(%0) : (tensor<129x67xf32>) -> (tensor<129x67xf32>)
      %3 = "stablehlo.multiply"(%0, %2) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      %4 = "stablehlo.multiply"(%3, %1) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      return %4 : tensor<129x67xf32>
    results:
      - tensor<129x67xf32> ~ checksum(-1.30520991)

  - name: square_dense_with_row_bias
    source: numpy
    types: [f32]
    operands:
      - tensor<5x5xf32> = integers(9101, -7, 7)
      - tensor<5x5xf32> = integers(9102, -7, 7)
      - tensor<5xf32> = integers(9103, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 1, 0>} : (tensor<5x5xf32>) -> (tensor<5x5xf32>)
      %1 = "stablehlo.dot_general"(%0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x5xf32>, tensor<5x5xf32>) -> (tensor<5x5xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x5xf32>)
      %3 = "stablehlo.add"(%1, %2) : (tensor<5x5xf32>, tensor<5x5xf32>) -> (tensor<5x5xf32>)
      %4 = "stablehlo.transpose"(%3) {permutation = array<i64: 1, 0>} : (tensor<5x5xf32>) -> (tensor<5x5xf32>)
      return %4 : tensor<5x5xf32>
    results:
      - tensor<5x5xf32> = digest(04e5e22f74a6e2a8) +- 0

  - name: square_dense_with_row_bias
    source: numpy
    types: [i32]
    operands:
      - tensor<5x5xi32> = integers(9101, -7, 7)
      - tensor<5x5xi32> = integers(9102, -7, 7)
      - tensor<5xi32> = integers(9103, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 1, 0>} : (tensor<5x5xi32>) -> (tensor<5x5xi32>)
      %1 = "stablehlo.dot_general"(%0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x5xi32>, tensor<5x5xi32>) -> (tensor<5x5xi32>)
      %2 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 0>} : (tensor<5xi32>) -> (tensor<5x5xi32>)
      %3 = "stablehlo.add"(%1, %2) : (tensor<5x5xi32>, tensor<5x5xi32>) -> (tensor<5x5xi32>)
      %4 = "stablehlo.transpose"(%3) {permutation = array<i64: 1, 0>} : (tensor<5x5xi32>) -> (tensor<5x5xi32>)
      return %4 : tensor<5x5xi32>
    results:
      - tensor<5x5xi32> = digest(6d981224683472ee) +- 0

  - name: square_dense_with_row_bias_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x129xf32> = integers(5901, -7, 7)
      - tensor<129x129xf32> = integers(5902, -7, 7)
      - tensor<129xf32> = integers(5903, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 1, 0>} : (tensor<129x129xf32>) -> (tensor<129x129xf32>)
      %1 = "stablehlo.dot_general"(%0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x129xf32>, tensor<129x129xf32>) -> (tensor<129x129xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x129xf32>)
      %3 = "stablehlo.add"(%1, %2) : (tensor<129x129xf32>, tensor<129x129xf32>) -> (tensor<129x129xf32>)
      %4 = "stablehlo.transpose"(%3) {permutation = array<i64: 1, 0>} : (tensor<129x129xf32>) -> (tensor<129x129xf32>)
      return %4 : tensor<129x129xf32>
    results:
      - tensor<129x129xf32> = digest(4a71a02017bb5495) +- 0

  - name: square_dense_with_row_bias_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x129xi32> = integers(5901, -7, 7)
      - tensor<129x129xi32> = integers(5902, -7, 7)
      - tensor<129xi32> = integers(5903, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 1, 0>} : (tensor<129x129xi32>) -> (tensor<129x129xi32>)
      %1 = "stablehlo.dot_general"(%0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x129xi32>, tensor<129x129xi32>) -> (tensor<129x129xi32>)
      %2 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 0>} : (tensor<129xi32>) -> (tensor<129x129xi32>)
      %3 = "stablehlo.add"(%1, %2) : (tensor<129x129xi32>, tensor<129x129xi32>) -> (tensor<129x129xi32>)
      %4 = "stablehlo.transpose"(%3) {permutation = array<i64: 1, 0>} : (tensor<129x129xi32>) -> (tensor<129x129xi32>)
      return %4 : tensor<129x129xi32>
    results:
      - tensor<129x129xi32> = digest(ab776fe909e32a93) +- 0

  - name: scaled_dot_with_residual
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = integers(3801, -7, 7)
      - tensor<7x3xf32> = integers(3802, -7, 7)
      - tensor<5x3xf32> = integers(3803, -7, 7)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xf32>, tensor<7x3xf32>) -> (tensor<5x3xf32>)
      %1 = stablehlo.constant dense<3.0> : tensor<5x3xf32>
      %2 = "stablehlo.multiply"(%0, %1) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      %3 = "stablehlo.subtract"(%arg2, %2) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      return %3, %0 : tensor<5x3xf32>, tensor<5x3xf32>
    results:
      - tensor<5x3xf32> = digest(38ca2d805129432d) +- 0
      - tensor<5x3xf32> = digest(a44e7b576ef57d0b) +- 0

  - name: scaled_dot_with_residual
    source: numpy
    types: [i32]
    operands:
      - tensor<5x7xi32> = integers(3801, -7, 7)
      - tensor<7x3xi32> = integers(3802, -7, 7)
      - tensor<5x3xi32> = integers(3803, -7, 7)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xi32>, tensor<7x3xi32>) -> (tensor<5x3xi32>)
      %1 = stablehlo.constant dense<3> : tensor<5x3xi32>
      %2 = "stablehlo.multiply"(%0, %1) : (tensor<5x3xi32>, tensor<5x3xi32>) -> (tensor<5x3xi32>)
      %3 = "stablehlo.subtract"(%arg2, %2) : (tensor<5x3xi32>, tensor<5x3xi32>) -> (tensor<5x3xi32>)
      return %3, %0 : tensor<5x3xi32>, tensor<5x3xi32>
    results:
      - tensor<5x3xi32> = digest(abf3b5c4f8f7e5e1) +- 0
      - tensor<5x3xi32> = digest(19e6f78be019ded8) +- 0

  - name: scaled_dot_with_residual_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = integers(201, -7, 7)
      - tensor<131x67xf32> = integers(202, -7, 7)
      - tensor<129x67xf32> = integers(203, -7, 7)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xf32>, tensor<131x67xf32>) -> (tensor<129x67xf32>)
      %1 = stablehlo.constant dense<3.0> : tensor<129x67xf32>
      %2 = "stablehlo.multiply"(%0, %1) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      %3 = "stablehlo.subtract"(%arg2, %2) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      return %3, %0 : tensor<129x67xf32>, tensor<129x67xf32>
    results:
      - tensor<129x67xf32> = digest(c4158f2ff9c23075) +- 0
      - tensor<129x67xf32> = digest(0f09d963212e5a91) +- 0

  - name: scaled_dot_with_residual_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x131xi32> = integers(201, -7, 7)
      - tensor<131x67xi32> = integers(202, -7, 7)
      - tensor<129x67xi32> = integers(203, -7, 7)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xi32>, tensor<131x67xi32>) -> (tensor<129x67xi32>)
      %1 = stablehlo.constant dense<3> : tensor<129x67xi32>
      %2 = "stablehlo.multiply"(%0, %1) : (tensor<129x67xi32>, tensor<129x67xi32>) -> (tensor<129x67xi32>)
      %3 = "stablehlo.subtract"(%arg2, %2) : (tensor<129x67xi32>, tensor<129x67xi32>) -> (tensor<129x67xi32>)
      return %3, %0 : tensor<129x67xi32>, tensor<129x67xi32>
    results:
      - tensor<129x67xi32> = digest(d5ee6e078ac6c845) +- 0
      - tensor<129x67xi32> = digest(888988bcfe2eb04b) +- 0

  - name: two_dots
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = integers(5401, -2, 2)
      - tensor<7x3xf32> = integers(5402, -2, 2)
      - tensor<3x7xf32> = integers(5403, -2, 2)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xf32>, tensor<7x3xf32>) -> (tensor<5x3xf32>)
      %1 = stablehlo.constant dense<0.0> : tensor<5x3xf32>
      %2 = "stablehlo.maximum"(%0, %1) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      %3 = "stablehlo.dot_general"(%2, %arg2) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x3xf32>, tensor<3x7xf32>) -> (tensor<5x7xf32>)
      return %3 : tensor<5x7xf32>
    results:
      - tensor<5x7xf32> = digest(e5742f225bf0da34) +- 0

  - name: two_dots
    source: numpy
    types: [i32]
    operands:
      - tensor<5x7xi32> = integers(5401, -2, 2)
      - tensor<7x3xi32> = integers(5402, -2, 2)
      - tensor<3x7xi32> = integers(5403, -2, 2)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xi32>, tensor<7x3xi32>) -> (tensor<5x3xi32>)
      %1 = stablehlo.constant dense<0> : tensor<5x3xi32>
      %2 = "stablehlo.maximum"(%0, %1) : (tensor<5x3xi32>, tensor<5x3xi32>) -> (tensor<5x3xi32>)
      %3 = "stablehlo.dot_general"(%2, %arg2) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x3xi32>, tensor<3x7xi32>) -> (tensor<5x7xi32>)
      return %3 : tensor<5x7xi32>
    results:
      - tensor<5x7xi32> = digest(4ff79d223d9a821e) +- 0

  - name: two_dots_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = integers(8801, -2, 2)
      - tensor<131x67xf32> = integers(8802, -2, 2)
      - tensor<67x131xf32> = integers(8803, -2, 2)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xf32>, tensor<131x67xf32>) -> (tensor<129x67xf32>)
      %1 = stablehlo.constant dense<0.0> : tensor<129x67xf32>
      %2 = "stablehlo.maximum"(%0, %1) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      %3 = "stablehlo.dot_general"(%2, %arg2) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x67xf32>, tensor<67x131xf32>) -> (tensor<129x131xf32>)
      return %3 : tensor<129x131xf32>
    results:
      - tensor<129x131xf32> = digest(e09d5a4ef0ba0d2e) +- 0

  - name: two_dots_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x131xi32> = integers(8801, -2, 2)
      - tensor<131x67xi32> = integers(8802, -2, 2)
      - tensor<67x131xi32> = integers(8803, -2, 2)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xi32>, tensor<131x67xi32>) -> (tensor<129x67xi32>)
      %1 = stablehlo.constant dense<0> : tensor<129x67xi32>
      %2 = "stablehlo.maximum"(%0, %1) : (tensor<129x67xi32>, tensor<129x67xi32>) -> (tensor<129x67xi32>)
      %3 = "stablehlo.dot_general"(%2, %arg2) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x67xi32>, tensor<67x131xi32>) -> (tensor<129x131xi32>)
      return %3 : tensor<129x131xi32>
    results:
      - tensor<129x131xi32> = digest(ee57ba1c5b2b9d6b) +- 0

  - name: gram_matrix
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = integers(4101, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 1, 0>} : (tensor<5x7xf32>) -> (tensor<7x5xf32>)
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xf32>, tensor<7x5xf32>) -> (tensor<5x5xf32>)
      return %1 : tensor<5x5xf32>
    results:
      - tensor<5x5xf32> = digest(34d0c76b59e49170) +- 0

  - name: gram_matrix
    source: numpy
    types: [i32]
    operands:
      - tensor<5x7xi32> = integers(4101, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 1, 0>} : (tensor<5x7xi32>) -> (tensor<7x5xi32>)
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xi32>, tensor<7x5xi32>) -> (tensor<5x5xi32>)
      return %1 : tensor<5x5xi32>
    results:
      - tensor<5x5xi32> = digest(6a53c9105b3703b1) +- 0

  - name: gram_matrix_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = integers(8901, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 1, 0>} : (tensor<129x131xf32>) -> (tensor<131x129xf32>)
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xf32>, tensor<131x129xf32>) -> (tensor<129x129xf32>)
      return %1 : tensor<129x129xf32>
    results:
      - tensor<129x129xf32> = digest(d3e181b404ee24eb) +- 0

  - name: gram_matrix_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x131xi32> = integers(8901, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 1, 0>} : (tensor<129x131xi32>) -> (tensor<131x129xi32>)
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xi32>, tensor<131x129xi32>) -> (tensor<129x129xi32>)
      return %1 : tensor<129x129xi32>
    results:
      - tensor<129x129xi32> = digest(73f793b9446a2990) +- 0

  - name: dot_then_sum_of_squares
    source: numpy
    types: [f32]
    operands:
      - tensor<65x3xf32> = integers(5101, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[0.0, 1.0, 0.0], [2.0, 0.0, 1.0], [0.0, -1.0, 3.0]]> : tensor<3x3xf32>
      %1 = "stablehlo.dot_general"(%0, %arg0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>} : (tensor<3x3xf32>, tensor<65x3xf32>) -> (tensor<3x65xf32>)
      %2 = "stablehlo.multiply"(%1, %1) : (tensor<3x65xf32>, tensor<3x65xf32>) -> (tensor<3x65xf32>)
      %3 = stablehlo.constant dense<0.0> : tensor<f32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 0>} : (tensor<3x65xf32>, tensor<f32>) -> (tensor<65xf32>)
      return %4 : tensor<65xf32>
    results:
      - tensor<65xf32> = digest(6e428a69573b1047) +- 0

  - name: dot_then_sum_of_squares
    source: numpy
    types: [i32]
    operands:
      - tensor<65x3xi32> = integers(5101, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[0, 1, 0], [2, 0, 1], [0, -1, 3]]> : tensor<3x3xi32>
      %1 = "stablehlo.dot_general"(%0, %arg0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>} : (tensor<3x3xi32>, tensor<65x3xi32>) -> (tensor<3x65xi32>)
      %2 = "stablehlo.multiply"(%1, %1) : (tensor<3x65xi32>, tensor<3x65xi32>) -> (tensor<3x65xi32>)
      %3 = stablehlo.constant dense<0> : tensor<i32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 0>} : (tensor<3x65xi32>, tensor<i32>) -> (tensor<65xi32>)
      return %4 : tensor<65xi32>
    results:
      - tensor<65xi32> = digest(f0dff32f248097cf) +- 0

  - name: dot_then_sum_of_squares_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<32769x3xf32> = integers(5601, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[0.0, 1.0, 0.0], [2.0, 0.0, 1.0], [0.0, -1.0, 3.0]]> : tensor<3x3xf32>
      %1 = "stablehlo.dot_general"(%0, %arg0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>} : (tensor<3x3xf32>, tensor<32769x3xf32>) -> (tensor<3x32769xf32>)
      %2 = "stablehlo.multiply"(%1, %1) : (tensor<3x32769xf32>, tensor<3x32769xf32>) -> (tensor<3x32769xf32>)
      %3 = stablehlo.constant dense<0.0> : tensor<f32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 0>} : (tensor<3x32769xf32>, tensor<f32>) -> (tensor<32769xf32>)
      return %4 : tensor<32769xf32>
    results:
      - tensor<32769xf32> = digest(604ad1e75b4e3ec1) +- 0

  - name: dot_then_sum_of_squares_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<32769x3xi32> = integers(5601, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[0, 1, 0], [2, 0, 1], [0, -1, 3]]> : tensor<3x3xi32>
      %1 = "stablehlo.dot_general"(%0, %arg0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>} : (tensor<3x3xi32>, tensor<32769x3xi32>) -> (tensor<3x32769xi32>)
      %2 = "stablehlo.multiply"(%1, %1) : (tensor<3x32769xi32>, tensor<3x32769xi32>) -> (tensor<3x32769xi32>)
      %3 = stablehlo.constant dense<0> : tensor<i32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 0>} : (tensor<3x32769xi32>, tensor<i32>) -> (tensor<32769xi32>)
      return %4 : tensor<32769xi32>
    results:
      - tensor<32769xi32> = digest(1a403d772f64a6f7) +- 0

  - name: product_summed
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = integers(6501, -7, 7)
      - tensor<7x3xf32> = integers(6502, -7, 7)
    body: |
      %0 = "stablehlo.broadcast_in_dim"(%arg0) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<5x7xf32>) -> (tensor<5x7x3xf32>)
      %1 = "stablehlo.broadcast_in_dim"(%arg1) {broadcast_dimensions = array<i64: 1, 2>} : (tensor<7x3xf32>) -> (tensor<5x7x3xf32>)
      %2 = "stablehlo.multiply"(%0, %1) : (tensor<5x7x3xf32>, tensor<5x7x3xf32>) -> (tensor<5x7x3xf32>)
      %3 = stablehlo.constant dense<0.0> : tensor<f32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7x3xf32>, tensor<f32>) -> (tensor<5x3xf32>)
      return %4 : tensor<5x3xf32>
    results:
      - tensor<5x3xf32> = digest(8bccf1d99af504bc) +- 0

  - name: product_summed
    source: numpy
    types: [i32]
    operands:
      - tensor<5x7xi32> = integers(6501, -7, 7)
      - tensor<7x3xi32> = integers(6502, -7, 7)
    body: |
      %0 = "stablehlo.broadcast_in_dim"(%arg0) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<5x7xi32>) -> (tensor<5x7x3xi32>)
      %1 = "stablehlo.broadcast_in_dim"(%arg1) {broadcast_dimensions = array<i64: 1, 2>} : (tensor<7x3xi32>) -> (tensor<5x7x3xi32>)
      %2 = "stablehlo.multiply"(%0, %1) : (tensor<5x7x3xi32>, tensor<5x7x3xi32>) -> (tensor<5x7x3xi32>)
      %3 = stablehlo.constant dense<0> : tensor<i32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7x3xi32>, tensor<i32>) -> (tensor<5x3xi32>)
      return %4 : tensor<5x3xi32>
    results:
      - tensor<5x3xi32> = digest(f0a8b011d7b79463) +- 0

  - name: product_summed_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = integers(8601, -7, 7)
      - tensor<131x9xf32> = integers(8602, -7, 7)
    body: |
      %0 = "stablehlo.broadcast_in_dim"(%arg0) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<129x131xf32>) -> (tensor<129x131x9xf32>)
      %1 = "stablehlo.broadcast_in_dim"(%arg1) {broadcast_dimensions = array<i64: 1, 2>} : (tensor<131x9xf32>) -> (tensor<129x131x9xf32>)
      %2 = "stablehlo.multiply"(%0, %1) : (tensor<129x131x9xf32>, tensor<129x131x9xf32>) -> (tensor<129x131x9xf32>)
      %3 = stablehlo.constant dense<0.0> : tensor<f32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131x9xf32>, tensor<f32>) -> (tensor<129x9xf32>)
      return %4 : tensor<129x9xf32>
    results:
      - tensor<129x9xf32> = digest(dc227e3c2dfdd23e) +- 0

  - name: product_summed_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x131xi32> = integers(8601, -7, 7)
      - tensor<131x9xi32> = integers(8602, -7, 7)
    body: |
      %0 = "stablehlo.broadcast_in_dim"(%arg0) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<129x131xi32>) -> (tensor<129x131x9xi32>)
      %1 = "stablehlo.broadcast_in_dim"(%arg1) {broadcast_dimensions = array<i64: 1, 2>} : (tensor<131x9xi32>) -> (tensor<129x131x9xi32>)
      %2 = "stablehlo.multiply"(%0, %1) : (tensor<129x131x9xi32>, tensor<129x131x9xi32>) -> (tensor<129x131x9xi32>)
      %3 = stablehlo.constant dense<0> : tensor<i32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131x9xi32>, tensor<i32>) -> (tensor<129x9xi32>)
      return %4 : tensor<129x9xi32>
    results:
      - tensor<129x9xi32> = digest(692e27c9395b3cab) +- 0

  - name: sum_and_sum_of_squares
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = integers(7801, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<f32>
      %1 = "stablehlo.reduce"(%arg0, %0) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %2 = "stablehlo.multiply"(%arg0, %arg0) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %3 = stablehlo.constant dense<0.0> : tensor<f32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %5 = stablehlo.constant dense<0.0> : tensor<f32>
      %6 = "stablehlo.reduce"(%arg0, %5) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 0>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<7xf32>)
      return %1, %4, %6 : tensor<5xf32>, tensor<5xf32>, tensor<7xf32>
    results:
      - tensor<5xf32> = digest(314814035b3dee46) +- 0
      - tensor<5xf32> = digest(3018bac6e44b0e1e) +- 0
      - tensor<7xf32> = digest(e7bc1ba8b2f97f46) +- 0

  - name: sum_and_sum_of_squares
    source: numpy
    types: [i32]
    operands:
      - tensor<5x7xi32> = integers(7801, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = "stablehlo.reduce"(%arg0, %0) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xi32>, tensor<i32>) -> (tensor<5xi32>)
      %2 = "stablehlo.multiply"(%arg0, %arg0) : (tensor<5x7xi32>, tensor<5x7xi32>) -> (tensor<5x7xi32>)
      %3 = stablehlo.constant dense<0> : tensor<i32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xi32>, tensor<i32>) -> (tensor<5xi32>)
      %5 = stablehlo.constant dense<0> : tensor<i32>
      %6 = "stablehlo.reduce"(%arg0, %5) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 0>} : (tensor<5x7xi32>, tensor<i32>) -> (tensor<7xi32>)
      return %1, %4, %6 : tensor<5xi32>, tensor<5xi32>, tensor<7xi32>
    results:
      - tensor<5xi32> = digest(927bc7016800888d) +- 0
      - tensor<5xi32> = digest(efae06234de553ff) +- 0
      - tensor<7xi32> = digest(9560243cea65b586) +- 0

  - name: sum_and_sum_of_squares_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = integers(3101, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<f32>
      %1 = "stablehlo.reduce"(%arg0, %0) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %2 = "stablehlo.multiply"(%arg0, %arg0) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %3 = stablehlo.constant dense<0.0> : tensor<f32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %5 = stablehlo.constant dense<0.0> : tensor<f32>
      %6 = "stablehlo.reduce"(%arg0, %5) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 0>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<131xf32>)
      return %1, %4, %6 : tensor<129xf32>, tensor<129xf32>, tensor<131xf32>
    results:
      - tensor<129xf32> = digest(832f9ecf48372357) +- 0
      - tensor<129xf32> = digest(adbc88c69363067f) +- 0
      - tensor<131xf32> = digest(0946ae5fbc361e8b) +- 0

  - name: sum_and_sum_of_squares_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x131xi32> = integers(3101, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = "stablehlo.reduce"(%arg0, %0) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xi32>, tensor<i32>) -> (tensor<129xi32>)
      %2 = "stablehlo.multiply"(%arg0, %arg0) : (tensor<129x131xi32>, tensor<129x131xi32>) -> (tensor<129x131xi32>)
      %3 = stablehlo.constant dense<0> : tensor<i32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xi32>, tensor<i32>) -> (tensor<129xi32>)
      %5 = stablehlo.constant dense<0> : tensor<i32>
      %6 = "stablehlo.reduce"(%arg0, %5) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 0>} : (tensor<129x131xi32>, tensor<i32>) -> (tensor<131xi32>)
      return %1, %4, %6 : tensor<129xi32>, tensor<129xi32>, tensor<131xi32>
    results:
      - tensor<129xi32> = digest(b1c397bd60077fd3) +- 0
      - tensor<129xi32> = digest(ee6f29988b2733a4) +- 0
      - tensor<131xi32> = digest(d0d5cedee52e3a4f) +- 0

  - name: transposed_sum_of_sums
    source: numpy
    types: [f32]
    operands:
      - tensor<5x5x7xf32> = integers(5501, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 2, 0, 1>} : (tensor<5x5x7xf32>) -> (tensor<7x5x5xf32>)
      %1 = stablehlo.constant dense<0.0> : tensor<f32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<7x5x5xf32>, tensor<f32>) -> (tensor<7x5xf32>)
      %3 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<7x5xf32>, tensor<f32>) -> (tensor<7xf32>)
      return %4 : tensor<7xf32>
    results:
      - tensor<7xf32> = digest(57bdcd5d0c0a6de8) +- 0

  - name: transposed_sum_of_sums
    source: numpy
    types: [i32]
    operands:
      - tensor<5x5x7xi32> = integers(5501, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 2, 0, 1>} : (tensor<5x5x7xi32>) -> (tensor<7x5x5xi32>)
      %1 = stablehlo.constant dense<0> : tensor<i32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<7x5x5xi32>, tensor<i32>) -> (tensor<7x5xi32>)
      %3 = stablehlo.constant dense<-2147483648> : tensor<i32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<7x5xi32>, tensor<i32>) -> (tensor<7xi32>)
      return %4 : tensor<7xi32>
    results:
      - tensor<7xi32> = digest(5c4e3afb4cea2e9e) +- 0

  - name: transposed_sum_of_sums_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x5x131xf32> = integers(6101, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 2, 0, 1>} : (tensor<129x5x131xf32>) -> (tensor<131x129x5xf32>)
      %1 = stablehlo.constant dense<0.0> : tensor<f32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<131x129x5xf32>, tensor<f32>) -> (tensor<131x5xf32>)
      %3 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<131x5xf32>, tensor<f32>) -> (tensor<131xf32>)
      return %4 : tensor<131xf32>
    results:
      - tensor<131xf32> = digest(c3db1934f4bc3829) +- 0

  - name: transposed_sum_of_sums_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x5x131xi32> = integers(6101, -7, 7)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 2, 0, 1>} : (tensor<129x5x131xi32>) -> (tensor<131x129x5xi32>)
      %1 = stablehlo.constant dense<0> : tensor<i32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<131x129x5xi32>, tensor<i32>) -> (tensor<131x5xi32>)
      %3 = stablehlo.constant dense<-2147483648> : tensor<i32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<131x5xi32>, tensor<i32>) -> (tensor<131xi32>)
      return %4 : tensor<131xi32>
    results:
      - tensor<131xi32> = digest(a8033ca6926e37e1) +- 0

  - name: arg_maximum
    source: numpy
    types: [f32]
    operands:
      - tensor<5x57xf32> = integers(7801, -9, 7)
    body: |
      %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<5x57xi32>)
      %1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %2 = stablehlo.constant dense<2147483647> : tensor<i32>
      %3:2 = "stablehlo.reduce"(%arg0, %0, %1, %2) ({
        ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>, %j: tensor<i32>):
          %beats = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %ties = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %leads = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %first = stablehlo.and %ties, %leads : tensor<i1>
          %wins = stablehlo.or %beats, %first : tensor<i1>
          %r = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<f32>
          %k = stablehlo.select %wins, %i, %j : tensor<i1>, tensor<i32>
          stablehlo.return %r, %k : tensor<f32>, tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<5x57xf32>, tensor<5x57xi32>, tensor<f32>, tensor<i32>) -> (tensor<5xf32>, tensor<5xi32>)
      return %3#0, %3#1 : tensor<5xf32>, tensor<5xi32>
    results:
      - tensor<5xf32> = digest(8fbac80da04d84d0)
      - tensor<5xi32> = digest(ab80e26f9c2198b0)

  - name: arg_maximum
    source: numpy
    types: [bf16]
    operands:
      - tensor<5x57xbf16> = integers(7801, -9, 7)
    body: |
      %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<5x57xi32>)
      %1 = stablehlo.constant dense<0xFF80> : tensor<bf16>
      %2 = stablehlo.constant dense<2147483647> : tensor<i32>
      %3:2 = "stablehlo.reduce"(%arg0, %0, %1, %2) ({
        ^bb0(%a: tensor<bf16>, %i: tensor<i32>, %b: tensor<bf16>, %j: tensor<i32>):
          %beats = stablehlo.compare GT, %a, %b : (tensor<bf16>, tensor<bf16>) -> tensor<i1>
          %ties = stablehlo.compare EQ, %a, %b : (tensor<bf16>, tensor<bf16>) -> tensor<i1>
          %leads = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %first = stablehlo.and %ties, %leads : tensor<i1>
          %wins = stablehlo.or %beats, %first : tensor<i1>
          %r = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<bf16>
          %k = stablehlo.select %wins, %i, %j : tensor<i1>, tensor<i32>
          stablehlo.return %r, %k : tensor<bf16>, tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<5x57xbf16>, tensor<5x57xi32>, tensor<bf16>, tensor<i32>) -> (tensor<5xbf16>, tensor<5xi32>)
      return %3#0, %3#1 : tensor<5xbf16>, tensor<5xi32>
    results:
      - tensor<5xbf16> = digest(8fbac80da04d84d0)
      - tensor<5xi32> = digest(ab80e26f9c2198b0)

  - name: arg_maximum
    source: numpy
    types: [i32]
    operands:
      - tensor<5x57xi32> = integers(7801, -9, 7)
    body: |
      %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<5x57xi32>)
      %1 = stablehlo.constant dense<-2147483648> : tensor<i32>
      %2 = stablehlo.constant dense<2147483647> : tensor<i32>
      %3:2 = "stablehlo.reduce"(%arg0, %0, %1, %2) ({
        ^bb0(%a: tensor<i32>, %i: tensor<i32>, %b: tensor<i32>, %j: tensor<i32>):
          %beats = stablehlo.compare GT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %ties = stablehlo.compare EQ, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %leads = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %first = stablehlo.and %ties, %leads : tensor<i1>
          %wins = stablehlo.or %beats, %first : tensor<i1>
          %r = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<i32>
          %k = stablehlo.select %wins, %i, %j : tensor<i1>, tensor<i32>
          stablehlo.return %r, %k : tensor<i32>, tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<5x57xi32>, tensor<5x57xi32>, tensor<i32>, tensor<i32>) -> (tensor<5xi32>, tensor<5xi32>)
      return %3#0, %3#1 : tensor<5xi32>, tensor<5xi32>
    results:
      - tensor<5xi32> = digest(234cc7e3724be0f0)
      - tensor<5xi32> = digest(ab80e26f9c2198b0)

  - name: arg_maximum_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x1049xf32> = integers(5601, -9, 99)
    body: |
      %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<129x1049xi32>)
      %1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %2 = stablehlo.constant dense<2147483647> : tensor<i32>
      %3:2 = "stablehlo.reduce"(%arg0, %0, %1, %2) ({
        ^bb0(%a: tensor<f32>, %i: tensor<i32>, %b: tensor<f32>, %j: tensor<i32>):
          %beats = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %ties = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %leads = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %first = stablehlo.and %ties, %leads : tensor<i1>
          %wins = stablehlo.or %beats, %first : tensor<i1>
          %r = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<f32>
          %k = stablehlo.select %wins, %i, %j : tensor<i1>, tensor<i32>
          stablehlo.return %r, %k : tensor<f32>, tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<129x1049xf32>, tensor<129x1049xi32>, tensor<f32>, tensor<i32>) -> (tensor<129xf32>, tensor<129xi32>)
      return %3#0, %3#1 : tensor<129xf32>, tensor<129xi32>
    results:
      - tensor<129xf32> = digest(726be23c06a76ac5)
      - tensor<129xi32> = digest(69eabf58afb16316)

  - name: arg_maximum_large
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<129x1049xbf16> = integers(5601, -9, 99)
    body: |
      %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<129x1049xi32>)
      %1 = stablehlo.constant dense<0xFF80> : tensor<bf16>
      %2 = stablehlo.constant dense<2147483647> : tensor<i32>
      %3:2 = "stablehlo.reduce"(%arg0, %0, %1, %2) ({
        ^bb0(%a: tensor<bf16>, %i: tensor<i32>, %b: tensor<bf16>, %j: tensor<i32>):
          %beats = stablehlo.compare GT, %a, %b : (tensor<bf16>, tensor<bf16>) -> tensor<i1>
          %ties = stablehlo.compare EQ, %a, %b : (tensor<bf16>, tensor<bf16>) -> tensor<i1>
          %leads = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %first = stablehlo.and %ties, %leads : tensor<i1>
          %wins = stablehlo.or %beats, %first : tensor<i1>
          %r = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<bf16>
          %k = stablehlo.select %wins, %i, %j : tensor<i1>, tensor<i32>
          stablehlo.return %r, %k : tensor<bf16>, tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<129x1049xbf16>, tensor<129x1049xi32>, tensor<bf16>, tensor<i32>) -> (tensor<129xbf16>, tensor<129xi32>)
      return %3#0, %3#1 : tensor<129xbf16>, tensor<129xi32>
    results:
      - tensor<129xbf16> = digest(726be23c06a76ac5)
      - tensor<129xi32> = digest(69eabf58afb16316)

  - name: arg_maximum_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x1049xi32> = integers(5601, -9, 99)
    body: |
      %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<129x1049xi32>)
      %1 = stablehlo.constant dense<-2147483648> : tensor<i32>
      %2 = stablehlo.constant dense<2147483647> : tensor<i32>
      %3:2 = "stablehlo.reduce"(%arg0, %0, %1, %2) ({
        ^bb0(%a: tensor<i32>, %i: tensor<i32>, %b: tensor<i32>, %j: tensor<i32>):
          %beats = stablehlo.compare GT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %ties = stablehlo.compare EQ, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %leads = stablehlo.compare LT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %first = stablehlo.and %ties, %leads : tensor<i1>
          %wins = stablehlo.or %beats, %first : tensor<i1>
          %r = stablehlo.select %wins, %a, %b : tensor<i1>, tensor<i32>
          %k = stablehlo.select %wins, %i, %j : tensor<i1>, tensor<i32>
          stablehlo.return %r, %k : tensor<i32>, tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<129x1049xi32>, tensor<129x1049xi32>, tensor<i32>, tensor<i32>) -> (tensor<129xi32>, tensor<129xi32>)
      return %3#0, %3#1 : tensor<129xi32>, tensor<129xi32>
    results:
      - tensor<129xi32> = digest(ff6bc2298e64923e)
      - tensor<129xi32> = digest(69eabf58afb16316)

  - name: top_k
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = integers(1201, -99, 99)
    body: |
      %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<5x7xi32>)
      %1:2 = "stablehlo.sort"(%arg0, %0) ({
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      }) {dimension = 1 : i64, is_stable = true} : (tensor<5x7xf32>, tensor<5x7xi32>) -> (tensor<5x7xf32>, tensor<5x7xi32>)
      %2 = "stablehlo.slice"(%1#0) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 5, 3>, strides = array<i64: 1, 1>} : (tensor<5x7xf32>) -> (tensor<5x3xf32>)
      %3 = "stablehlo.slice"(%1#1) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 5, 3>, strides = array<i64: 1, 1>} : (tensor<5x7xi32>) -> (tensor<5x3xi32>)
      return %2, %3 : tensor<5x3xf32>, tensor<5x3xi32>
    results:
      - tensor<5x3xf32> = digest(f6ae251a4476ce24)
      - tensor<5x3xi32> = digest(71f23ddec61acfd2)

  - name: top_k
    source: numpy
    types: [i32]
    operands:
      - tensor<5x7xi32> = integers(1201, -99, 99)
    body: |
      %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<5x7xi32>)
      %1:2 = "stablehlo.sort"(%arg0, %0) ({
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      }) {dimension = 1 : i64, is_stable = true} : (tensor<5x7xi32>, tensor<5x7xi32>) -> (tensor<5x7xi32>, tensor<5x7xi32>)
      %2 = "stablehlo.slice"(%1#0) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 5, 3>, strides = array<i64: 1, 1>} : (tensor<5x7xi32>) -> (tensor<5x3xi32>)
      %3 = "stablehlo.slice"(%1#1) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 5, 3>, strides = array<i64: 1, 1>} : (tensor<5x7xi32>) -> (tensor<5x3xi32>)
      return %2, %3 : tensor<5x3xi32>, tensor<5x3xi32>
    results:
      - tensor<5x3xi32> = digest(a73579f528f2f6b0)
      - tensor<5x3xi32> = digest(71f23ddec61acfd2)

  - name: top_k_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = integers(7701, -99, 99)
    body: |
      %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<129x131xi32>)
      %1:2 = "stablehlo.sort"(%arg0, %0) ({
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      }) {dimension = 1 : i64, is_stable = true} : (tensor<129x131xf32>, tensor<129x131xi32>) -> (tensor<129x131xf32>, tensor<129x131xi32>)
      %2 = "stablehlo.slice"(%1#0) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 129, 3>, strides = array<i64: 1, 1>} : (tensor<129x131xf32>) -> (tensor<129x3xf32>)
      %3 = "stablehlo.slice"(%1#1) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 129, 3>, strides = array<i64: 1, 1>} : (tensor<129x131xi32>) -> (tensor<129x3xi32>)
      return %2, %3 : tensor<129x3xf32>, tensor<129x3xi32>
    results:
      - tensor<129x3xf32> = digest(0a346f54913cee2e)
      - tensor<129x3xi32> = digest(fbb90ac4f186ee58)

  - name: top_k_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x131xi32> = integers(7701, -99, 99)
    body: |
      %0 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<129x131xi32>)
      %1:2 = "stablehlo.sort"(%arg0, %0) ({
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      }) {dimension = 1 : i64, is_stable = true} : (tensor<129x131xi32>, tensor<129x131xi32>) -> (tensor<129x131xi32>, tensor<129x131xi32>)
      %2 = "stablehlo.slice"(%1#0) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 129, 3>, strides = array<i64: 1, 1>} : (tensor<129x131xi32>) -> (tensor<129x3xi32>)
      %3 = "stablehlo.slice"(%1#1) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 129, 3>, strides = array<i64: 1, 1>} : (tensor<129x131xi32>) -> (tensor<129x3xi32>)
      return %2, %3 : tensor<129x3xi32>, tensor<129x3xi32>
    results:
      - tensor<129x3xi32> = digest(71078d45332c35ae)
      - tensor<129x3xi32> = digest(fbb90ac4f186ee58)

  - name: softmax
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = reals(8201, -4, 4)
    body: |
      %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %1 = "stablehlo.reduce"(%arg0, %0) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%1) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %3 = "stablehlo.subtract"(%arg0, %2) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %4 = "stablehlo.exponential"(%3) : (tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %5 = stablehlo.constant dense<0.0> : tensor<f32>
      %6 = "stablehlo.reduce"(%4, %5) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %7 = "stablehlo.broadcast_in_dim"(%6) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %8 = "stablehlo.divide"(%4, %7) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      return %8 : tensor<5x7xf32>
    results:
      - tensor<5x7xf32> ~ checksum(0.357109146)

  - name: softmax
    source: numpy
    types: [bf16]
    operands:
      - tensor<5x7xbf16> = reals(8201, -4, 4)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<5x7xbf16>) -> (tensor<5x7xf32>)
      %1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %3 = "stablehlo.broadcast_in_dim"(%2) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %4 = "stablehlo.subtract"(%0, %3) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %5 = "stablehlo.exponential"(%4) : (tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %6 = stablehlo.constant dense<0.0> : tensor<f32>
      %7 = "stablehlo.reduce"(%5, %6) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %8 = "stablehlo.broadcast_in_dim"(%7) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %9 = "stablehlo.divide"(%5, %8) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %10 = "stablehlo.convert"(%9) : (tensor<5x7xf32>) -> (tensor<5x7xbf16>)
      return %10 : tensor<5x7xbf16>
    results:
      - tensor<5x7xbf16> ~ checksum(0.359702507)

  - name: softmax
    source: numpy
    types: [f16]
    operands:
      - tensor<5x7xf16> = reals(8201, -4, 4)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<5x7xf16>) -> (tensor<5x7xf32>)
      %1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %3 = "stablehlo.broadcast_in_dim"(%2) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %4 = "stablehlo.subtract"(%0, %3) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %5 = "stablehlo.exponential"(%4) : (tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %6 = stablehlo.constant dense<0.0> : tensor<f32>
      %7 = "stablehlo.reduce"(%5, %6) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %8 = "stablehlo.broadcast_in_dim"(%7) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %9 = "stablehlo.divide"(%5, %8) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %10 = "stablehlo.convert"(%9) : (tensor<5x7xf32>) -> (tensor<5x7xf16>)
      return %10 : tensor<5x7xf16>
    results:
      - tensor<5x7xf16> ~ checksum(0.357431236)

  - name: softmax_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = reals(6701, -4, 4)
    body: |
      %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %1 = "stablehlo.reduce"(%arg0, %0) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%1) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %3 = "stablehlo.subtract"(%arg0, %2) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %4 = "stablehlo.exponential"(%3) : (tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %5 = stablehlo.constant dense<0.0> : tensor<f32>
      %6 = "stablehlo.reduce"(%4, %5) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %7 = "stablehlo.broadcast_in_dim"(%6) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %8 = "stablehlo.divide"(%4, %7) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      return %8 : tensor<129x131xf32>
    results:
      - tensor<129x131xf32> ~ checksum(-0.644409142)

  - name: softmax_large
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<129x131xbf16> = reals(6701, -4, 4)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<129x131xbf16>) -> (tensor<129x131xf32>)
      %1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %3 = "stablehlo.broadcast_in_dim"(%2) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %4 = "stablehlo.subtract"(%0, %3) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %5 = "stablehlo.exponential"(%4) : (tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %6 = stablehlo.constant dense<0.0> : tensor<f32>
      %7 = "stablehlo.reduce"(%5, %6) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %8 = "stablehlo.broadcast_in_dim"(%7) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %9 = "stablehlo.divide"(%5, %8) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %10 = "stablehlo.convert"(%9) : (tensor<129x131xf32>) -> (tensor<129x131xbf16>)
      return %10 : tensor<129x131xbf16>
    results:
      - tensor<129x131xbf16> ~ checksum(-0.64716784)

  - name: softmax_large
    source: numpy
    tags: [large]
    types: [f16]
    operands:
      - tensor<129x131xf16> = reals(6701, -4, 4)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<129x131xf16>) -> (tensor<129x131xf32>)
      %1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %3 = "stablehlo.broadcast_in_dim"(%2) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %4 = "stablehlo.subtract"(%0, %3) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %5 = "stablehlo.exponential"(%4) : (tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %6 = stablehlo.constant dense<0.0> : tensor<f32>
      %7 = "stablehlo.reduce"(%5, %6) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %8 = "stablehlo.broadcast_in_dim"(%7) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %9 = "stablehlo.divide"(%5, %8) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %10 = "stablehlo.convert"(%9) : (tensor<129x131xf32>) -> (tensor<129x131xf16>)
      return %10 : tensor<129x131xf16>
    results:
      - tensor<129x131xf16> ~ checksum(-0.644331429)

  - name: softmax_far_from_zero
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = reals(4601, 200, 208)
      - tensor<5x7xf32> = reals(4602, -208, -200)
    body: |
      %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %1 = "stablehlo.reduce"(%arg0, %0) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%1) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %3 = "stablehlo.subtract"(%arg0, %2) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %4 = "stablehlo.exponential"(%3) : (tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %5 = stablehlo.constant dense<0.0> : tensor<f32>
      %6 = "stablehlo.reduce"(%4, %5) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %7 = "stablehlo.broadcast_in_dim"(%6) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %8 = "stablehlo.divide"(%4, %7) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %9 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %10 = "stablehlo.reduce"(%arg1, %9) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %11 = "stablehlo.broadcast_in_dim"(%10) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %12 = "stablehlo.subtract"(%arg1, %11) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %13 = "stablehlo.exponential"(%12) : (tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %14 = stablehlo.constant dense<0.0> : tensor<f32>
      %15 = "stablehlo.reduce"(%13, %14) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %16 = "stablehlo.broadcast_in_dim"(%15) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %17 = "stablehlo.divide"(%13, %16) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      return %8, %17 : tensor<5x7xf32>, tensor<5x7xf32>
    results:
      - tensor<5x7xf32> ~ checksum(1.38329066)
      - tensor<5x7xf32> ~ checksum(-1.30414672)

  - name: softmax_far_from_zero_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = reals(9201, 200, 208)
      - tensor<129x131xf32> = reals(9202, -208, -200)
    body: |
      %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %1 = "stablehlo.reduce"(%arg0, %0) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%1) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %3 = "stablehlo.subtract"(%arg0, %2) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %4 = "stablehlo.exponential"(%3) : (tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %5 = stablehlo.constant dense<0.0> : tensor<f32>
      %6 = "stablehlo.reduce"(%4, %5) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %7 = "stablehlo.broadcast_in_dim"(%6) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %8 = "stablehlo.divide"(%4, %7) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %9 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %10 = "stablehlo.reduce"(%arg1, %9) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %11 = "stablehlo.broadcast_in_dim"(%10) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %12 = "stablehlo.subtract"(%arg1, %11) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %13 = "stablehlo.exponential"(%12) : (tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %14 = stablehlo.constant dense<0.0> : tensor<f32>
      %15 = "stablehlo.reduce"(%13, %14) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %16 = "stablehlo.broadcast_in_dim"(%15) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %17 = "stablehlo.divide"(%13, %16) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      return %8, %17 : tensor<129x131xf32>, tensor<129x131xf32>
    results:
      - tensor<129x131xf32> ~ checksum(2.83035631)
      - tensor<129x131xf32> ~ checksum(0.513478739)

  - name: log_softmax
    source: numpy
    types: [f32]
    operands:
      - tensor<5x8xf32> = reals(9301, -4, 4)
    body: |
      %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %1 = "stablehlo.reduce"(%arg0, %0) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x8xf32>, tensor<f32>) -> (tensor<5xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%1) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x8xf32>)
      %3 = "stablehlo.subtract"(%arg0, %2) : (tensor<5x8xf32>, tensor<5x8xf32>) -> (tensor<5x8xf32>)
      %4 = "stablehlo.exponential"(%3) : (tensor<5x8xf32>) -> (tensor<5x8xf32>)
      %5 = stablehlo.constant dense<0.0> : tensor<f32>
      %6 = "stablehlo.reduce"(%4, %5) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x8xf32>, tensor<f32>) -> (tensor<5xf32>)
      %7 = "stablehlo.broadcast_in_dim"(%6) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x8xf32>)
      %8 = "stablehlo.log"(%7) : (tensor<5x8xf32>) -> (tensor<5x8xf32>)
      %9 = "stablehlo.subtract"(%3, %8) : (tensor<5x8xf32>, tensor<5x8xf32>) -> (tensor<5x8xf32>)
      return %9 : tensor<5x8xf32>
    results:
      - tensor<5x8xf32> ~ checksum(-25.0071764)

  - name: log_softmax_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<5x4224xf32> = reals(8401, -4, 4)
    body: |
      %0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %1 = "stablehlo.reduce"(%arg0, %0) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x4224xf32>, tensor<f32>) -> (tensor<5xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%1) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x4224xf32>)
      %3 = "stablehlo.subtract"(%arg0, %2) : (tensor<5x4224xf32>, tensor<5x4224xf32>) -> (tensor<5x4224xf32>)
      %4 = "stablehlo.exponential"(%3) : (tensor<5x4224xf32>) -> (tensor<5x4224xf32>)
      %5 = stablehlo.constant dense<0.0> : tensor<f32>
      %6 = "stablehlo.reduce"(%4, %5) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x4224xf32>, tensor<f32>) -> (tensor<5xf32>)
      %7 = "stablehlo.broadcast_in_dim"(%6) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x4224xf32>)
      %8 = "stablehlo.log"(%7) : (tensor<5x4224xf32>) -> (tensor<5x4224xf32>)
      %9 = "stablehlo.subtract"(%3, %8) : (tensor<5x4224xf32>, tensor<5x4224xf32>) -> (tensor<5x4224xf32>)
      return %9 : tensor<5x4224xf32>
    results:
      - tensor<5x4224xf32> ~ checksum(248.133743)

  - name: layer_norm
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = reals(3001, 63, 65)
      - tensor<7xf32> = reals(3002, -1, 1)
      - tensor<7xf32> = reals(3003, -1, 1)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<f32>
      %1 = "stablehlo.reduce"(%arg0, %0) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%1) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %3 = stablehlo.constant dense<7.0> : tensor<5x7xf32>
      %4 = "stablehlo.divide"(%2, %3) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %5 = "stablehlo.subtract"(%arg0, %4) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %6 = "stablehlo.multiply"(%5, %5) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %7 = stablehlo.constant dense<0.0> : tensor<f32>
      %8 = "stablehlo.reduce"(%6, %7) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %9 = "stablehlo.broadcast_in_dim"(%8) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %10 = stablehlo.constant dense<7.0> : tensor<5x7xf32>
      %11 = "stablehlo.divide"(%9, %10) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %12 = stablehlo.constant dense<1.0e-05> : tensor<5x7xf32>
      %13 = "stablehlo.add"(%11, %12) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %14 = "stablehlo.rsqrt"(%13) : (tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %15 = "stablehlo.multiply"(%5, %14) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %16 = "stablehlo.broadcast_in_dim"(%arg1) {broadcast_dimensions = array<i64: 1>} : (tensor<7xf32>) -> (tensor<5x7xf32>)
      %17 = "stablehlo.multiply"(%15, %16) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %18 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 1>} : (tensor<7xf32>) -> (tensor<5x7xf32>)
      %19 = "stablehlo.add"(%17, %18) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      return %19 : tensor<5x7xf32>
    results:
      - tensor<5x7xf32> ~ checksum(-2.68866352)

  - name: layer_norm
    source: numpy
    types: [bf16]
    operands:
      - tensor<5x7xbf16> = reals(3001, 63, 65)
      - tensor<7xbf16> = reals(3002, -1, 1)
      - tensor<7xbf16> = reals(3003, -1, 1)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<5x7xbf16>) -> (tensor<5x7xf32>)
      %1 = stablehlo.constant dense<0.0> : tensor<f32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %3 = "stablehlo.broadcast_in_dim"(%2) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %4 = stablehlo.constant dense<7.0> : tensor<5x7xf32>
      %5 = "stablehlo.divide"(%3, %4) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %6 = "stablehlo.subtract"(%0, %5) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %7 = "stablehlo.multiply"(%6, %6) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %8 = stablehlo.constant dense<0.0> : tensor<f32>
      %9 = "stablehlo.reduce"(%7, %8) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %10 = "stablehlo.broadcast_in_dim"(%9) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %11 = stablehlo.constant dense<7.0> : tensor<5x7xf32>
      %12 = "stablehlo.divide"(%10, %11) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %13 = stablehlo.constant dense<1.0e-05> : tensor<5x7xf32>
      %14 = "stablehlo.add"(%12, %13) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %15 = "stablehlo.rsqrt"(%14) : (tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %16 = "stablehlo.multiply"(%6, %15) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %17 = "stablehlo.convert"(%arg1) : (tensor<7xbf16>) -> (tensor<7xf32>)
      %18 = "stablehlo.broadcast_in_dim"(%17) {broadcast_dimensions = array<i64: 1>} : (tensor<7xf32>) -> (tensor<5x7xf32>)
      %19 = "stablehlo.multiply"(%16, %18) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %20 = "stablehlo.convert"(%arg2) : (tensor<7xbf16>) -> (tensor<7xf32>)
      %21 = "stablehlo.broadcast_in_dim"(%20) {broadcast_dimensions = array<i64: 1>} : (tensor<7xf32>) -> (tensor<5x7xf32>)
      %22 = "stablehlo.add"(%19, %21) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %23 = "stablehlo.convert"(%22) : (tensor<5x7xf32>) -> (tensor<5x7xbf16>)
      return %23 : tensor<5x7xbf16>
    results:
      - tensor<5x7xbf16> ~ checksum(-2.42617416)

  - name: layer_norm_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = reals(4301, 63, 65)
      - tensor<131xf32> = reals(4302, -1, 1)
      - tensor<131xf32> = reals(4303, -1, 1)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<f32>
      %1 = "stablehlo.reduce"(%arg0, %0) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %2 = "stablehlo.broadcast_in_dim"(%1) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %3 = stablehlo.constant dense<131.0> : tensor<129x131xf32>
      %4 = "stablehlo.divide"(%2, %3) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %5 = "stablehlo.subtract"(%arg0, %4) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %6 = "stablehlo.multiply"(%5, %5) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %7 = stablehlo.constant dense<0.0> : tensor<f32>
      %8 = "stablehlo.reduce"(%6, %7) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %9 = "stablehlo.broadcast_in_dim"(%8) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %10 = stablehlo.constant dense<131.0> : tensor<129x131xf32>
      %11 = "stablehlo.divide"(%9, %10) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %12 = stablehlo.constant dense<1.0e-05> : tensor<129x131xf32>
      %13 = "stablehlo.add"(%11, %12) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %14 = "stablehlo.rsqrt"(%13) : (tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %15 = "stablehlo.multiply"(%5, %14) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %16 = "stablehlo.broadcast_in_dim"(%arg1) {broadcast_dimensions = array<i64: 1>} : (tensor<131xf32>) -> (tensor<129x131xf32>)
      %17 = "stablehlo.multiply"(%15, %16) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %18 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 1>} : (tensor<131xf32>) -> (tensor<129x131xf32>)
      %19 = "stablehlo.add"(%17, %18) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      return %19 : tensor<129x131xf32>
    results:
      - tensor<129x131xf32> ~ checksum(-85.3100496)

  - name: layer_norm_large
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<129x131xbf16> = reals(4301, 63, 65)
      - tensor<131xbf16> = reals(4302, -1, 1)
      - tensor<131xbf16> = reals(4303, -1, 1)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<129x131xbf16>) -> (tensor<129x131xf32>)
      %1 = stablehlo.constant dense<0.0> : tensor<f32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %3 = "stablehlo.broadcast_in_dim"(%2) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %4 = stablehlo.constant dense<131.0> : tensor<129x131xf32>
      %5 = "stablehlo.divide"(%3, %4) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %6 = "stablehlo.subtract"(%0, %5) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %7 = "stablehlo.multiply"(%6, %6) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %8 = stablehlo.constant dense<0.0> : tensor<f32>
      %9 = "stablehlo.reduce"(%7, %8) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %10 = "stablehlo.broadcast_in_dim"(%9) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %11 = stablehlo.constant dense<131.0> : tensor<129x131xf32>
      %12 = "stablehlo.divide"(%10, %11) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %13 = stablehlo.constant dense<1.0e-05> : tensor<129x131xf32>
      %14 = "stablehlo.add"(%12, %13) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %15 = "stablehlo.rsqrt"(%14) : (tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %16 = "stablehlo.multiply"(%6, %15) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %17 = "stablehlo.convert"(%arg1) : (tensor<131xbf16>) -> (tensor<131xf32>)
      %18 = "stablehlo.broadcast_in_dim"(%17) {broadcast_dimensions = array<i64: 1>} : (tensor<131xf32>) -> (tensor<129x131xf32>)
      %19 = "stablehlo.multiply"(%16, %18) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %20 = "stablehlo.convert"(%arg2) : (tensor<131xbf16>) -> (tensor<131xf32>)
      %21 = "stablehlo.broadcast_in_dim"(%20) {broadcast_dimensions = array<i64: 1>} : (tensor<131xf32>) -> (tensor<129x131xf32>)
      %22 = "stablehlo.add"(%19, %21) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %23 = "stablehlo.convert"(%22) : (tensor<129x131xf32>) -> (tensor<129x131xbf16>)
      return %23 : tensor<129x131xbf16>
    results:
      - tensor<129x131xbf16> ~ checksum(-98.9454841)

  - name: rms_norm
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = reals(801, -0.01, 0.01)
      - tensor<7xf32> = reals(802, -1, 1)
    body: |
      %0 = "stablehlo.multiply"(%arg0, %arg0) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %1 = stablehlo.constant dense<0.0> : tensor<f32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %3 = "stablehlo.broadcast_in_dim"(%2) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %4 = stablehlo.constant dense<7.0> : tensor<5x7xf32>
      %5 = "stablehlo.divide"(%3, %4) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %6 = stablehlo.constant dense<1.0e-05> : tensor<5x7xf32>
      %7 = "stablehlo.add"(%5, %6) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %8 = "stablehlo.rsqrt"(%7) : (tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %9 = "stablehlo.multiply"(%arg0, %8) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %10 = "stablehlo.broadcast_in_dim"(%arg1) {broadcast_dimensions = array<i64: 1>} : (tensor<7xf32>) -> (tensor<5x7xf32>)
      %11 = "stablehlo.multiply"(%9, %10) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      return %11 : tensor<5x7xf32>
    results:
      - tensor<5x7xf32> ~ checksum(-2.55482154)

  - name: rms_norm
    source: numpy
    types: [bf16]
    operands:
      - tensor<5x7xbf16> = reals(801, -0.01, 0.01)
      - tensor<7xbf16> = reals(802, -1, 1)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<5x7xbf16>) -> (tensor<5x7xf32>)
      %1 = "stablehlo.multiply"(%0, %0) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %2 = stablehlo.constant dense<0.0> : tensor<f32>
      %3 = "stablehlo.reduce"(%1, %2) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5xf32>)
      %4 = "stablehlo.broadcast_in_dim"(%3) {broadcast_dimensions = array<i64: 0>} : (tensor<5xf32>) -> (tensor<5x7xf32>)
      %5 = stablehlo.constant dense<7.0> : tensor<5x7xf32>
      %6 = "stablehlo.divide"(%4, %5) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %7 = stablehlo.constant dense<1.0e-05> : tensor<5x7xf32>
      %8 = "stablehlo.add"(%6, %7) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %9 = "stablehlo.rsqrt"(%8) : (tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %10 = "stablehlo.multiply"(%0, %9) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %11 = "stablehlo.convert"(%arg1) : (tensor<7xbf16>) -> (tensor<7xf32>)
      %12 = "stablehlo.broadcast_in_dim"(%11) {broadcast_dimensions = array<i64: 1>} : (tensor<7xf32>) -> (tensor<5x7xf32>)
      %13 = "stablehlo.multiply"(%10, %12) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %14 = "stablehlo.convert"(%13) : (tensor<5x7xf32>) -> (tensor<5x7xbf16>)
      return %14 : tensor<5x7xbf16>
    results:
      - tensor<5x7xbf16> ~ checksum(-2.55294237)

  - name: rms_norm_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = reals(5401, -0.01, 0.01)
      - tensor<131xf32> = reals(5402, -1, 1)
    body: |
      %0 = "stablehlo.multiply"(%arg0, %arg0) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %1 = stablehlo.constant dense<0.0> : tensor<f32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %3 = "stablehlo.broadcast_in_dim"(%2) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %4 = stablehlo.constant dense<131.0> : tensor<129x131xf32>
      %5 = "stablehlo.divide"(%3, %4) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %6 = stablehlo.constant dense<1.0e-05> : tensor<129x131xf32>
      %7 = "stablehlo.add"(%5, %6) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %8 = "stablehlo.rsqrt"(%7) : (tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %9 = "stablehlo.multiply"(%arg0, %8) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %10 = "stablehlo.broadcast_in_dim"(%arg1) {broadcast_dimensions = array<i64: 1>} : (tensor<131xf32>) -> (tensor<129x131xf32>)
      %11 = "stablehlo.multiply"(%9, %10) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      return %11 : tensor<129x131xf32>
    results:
      - tensor<129x131xf32> ~ checksum(-29.7681495)

  - name: rms_norm_large
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<129x131xbf16> = reals(5401, -0.01, 0.01)
      - tensor<131xbf16> = reals(5402, -1, 1)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<129x131xbf16>) -> (tensor<129x131xf32>)
      %1 = "stablehlo.multiply"(%0, %0) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %2 = stablehlo.constant dense<0.0> : tensor<f32>
      %3 = "stablehlo.reduce"(%1, %2) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129xf32>)
      %4 = "stablehlo.broadcast_in_dim"(%3) {broadcast_dimensions = array<i64: 0>} : (tensor<129xf32>) -> (tensor<129x131xf32>)
      %5 = stablehlo.constant dense<131.0> : tensor<129x131xf32>
      %6 = "stablehlo.divide"(%4, %5) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %7 = stablehlo.constant dense<1.0e-05> : tensor<129x131xf32>
      %8 = "stablehlo.add"(%6, %7) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %9 = "stablehlo.rsqrt"(%8) : (tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %10 = "stablehlo.multiply"(%0, %9) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %11 = "stablehlo.convert"(%arg1) : (tensor<131xbf16>) -> (tensor<131xf32>)
      %12 = "stablehlo.broadcast_in_dim"(%11) {broadcast_dimensions = array<i64: 1>} : (tensor<131xf32>) -> (tensor<129x131xf32>)
      %13 = "stablehlo.multiply"(%10, %12) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %14 = "stablehlo.convert"(%13) : (tensor<129x131xf32>) -> (tensor<129x131xbf16>)
      return %14 : tensor<129x131xbf16>
    results:
      - tensor<129x131xbf16> ~ checksum(-29.5883395)

  - name: attention
    source: numpy
    types: [f32]
    operands:
      - tensor<2x5x32xf32> = reals(6901, -2, 2)
      - tensor<2x7x32xf32> = reals(6902, -2, 2)
      - tensor<2x7x32xf32> = reals(6903, -2, 2)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [2]>} : (tensor<2x5x32xf32>, tensor<2x7x32xf32>) -> (tensor<2x5x7xf32>)
      %1 = stablehlo.constant dense<0.17677669> : tensor<2x5x7xf32>
      %2 = "stablehlo.multiply"(%0, %1) : (tensor<2x5x7xf32>, tensor<2x5x7xf32>) -> (tensor<2x5x7xf32>)
      %3 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 2>} : (tensor<2x5x7xf32>, tensor<f32>) -> (tensor<2x5xf32>)
      %5 = "stablehlo.broadcast_in_dim"(%4) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<2x5xf32>) -> (tensor<2x5x7xf32>)
      %6 = "stablehlo.subtract"(%2, %5) : (tensor<2x5x7xf32>, tensor<2x5x7xf32>) -> (tensor<2x5x7xf32>)
      %7 = "stablehlo.exponential"(%6) : (tensor<2x5x7xf32>) -> (tensor<2x5x7xf32>)
      %8 = stablehlo.constant dense<0.0> : tensor<f32>
      %9 = "stablehlo.reduce"(%7, %8) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 2>} : (tensor<2x5x7xf32>, tensor<f32>) -> (tensor<2x5xf32>)
      %10 = "stablehlo.broadcast_in_dim"(%9) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<2x5xf32>) -> (tensor<2x5x7xf32>)
      %11 = "stablehlo.divide"(%7, %10) : (tensor<2x5x7xf32>, tensor<2x5x7xf32>) -> (tensor<2x5x7xf32>)
      %12 = "stablehlo.dot_general"(%11, %arg2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x5x7xf32>, tensor<2x7x32xf32>) -> (tensor<2x5x32xf32>)
      return %12 : tensor<2x5x32xf32>
    results:
      - tensor<2x5x32xf32> ~ checksum(-11.6176711)

  - name: attention
    source: numpy
    types: [bf16]
    operands:
      - tensor<2x5x32xbf16> = reals(6901, -2, 2)
      - tensor<2x7x32xbf16> = reals(6902, -2, 2)
      - tensor<2x7x32xbf16> = reals(6903, -2, 2)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<2x5x32xbf16>) -> (tensor<2x5x32xf32>)
      %1 = "stablehlo.convert"(%arg1) : (tensor<2x7x32xbf16>) -> (tensor<2x7x32xf32>)
      %2 = "stablehlo.convert"(%arg2) : (tensor<2x7x32xbf16>) -> (tensor<2x7x32xf32>)
      %3 = "stablehlo.dot_general"(%0, %1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [2]>} : (tensor<2x5x32xf32>, tensor<2x7x32xf32>) -> (tensor<2x5x7xf32>)
      %4 = stablehlo.constant dense<0.17677669> : tensor<2x5x7xf32>
      %5 = "stablehlo.multiply"(%3, %4) : (tensor<2x5x7xf32>, tensor<2x5x7xf32>) -> (tensor<2x5x7xf32>)
      %6 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %7 = "stablehlo.reduce"(%5, %6) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 2>} : (tensor<2x5x7xf32>, tensor<f32>) -> (tensor<2x5xf32>)
      %8 = "stablehlo.broadcast_in_dim"(%7) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<2x5xf32>) -> (tensor<2x5x7xf32>)
      %9 = "stablehlo.subtract"(%5, %8) : (tensor<2x5x7xf32>, tensor<2x5x7xf32>) -> (tensor<2x5x7xf32>)
      %10 = "stablehlo.exponential"(%9) : (tensor<2x5x7xf32>) -> (tensor<2x5x7xf32>)
      %11 = stablehlo.constant dense<0.0> : tensor<f32>
      %12 = "stablehlo.reduce"(%10, %11) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 2>} : (tensor<2x5x7xf32>, tensor<f32>) -> (tensor<2x5xf32>)
      %13 = "stablehlo.broadcast_in_dim"(%12) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<2x5xf32>) -> (tensor<2x5x7xf32>)
      %14 = "stablehlo.divide"(%10, %13) : (tensor<2x5x7xf32>, tensor<2x5x7xf32>) -> (tensor<2x5x7xf32>)
      %15 = "stablehlo.dot_general"(%14, %2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x5x7xf32>, tensor<2x7x32xf32>) -> (tensor<2x5x32xf32>)
      %16 = "stablehlo.convert"(%15) : (tensor<2x5x32xf32>) -> (tensor<2x5x32xbf16>)
      return %16 : tensor<2x5x32xbf16>
    results:
      - tensor<2x5x32xbf16> ~ checksum(-11.6258763)

  - name: attention_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<2x129x32xf32> = reals(1701, -2, 2)
      - tensor<2x131x32xf32> = reals(1702, -2, 2)
      - tensor<2x131x32xf32> = reals(1703, -2, 2)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [2]>} : (tensor<2x129x32xf32>, tensor<2x131x32xf32>) -> (tensor<2x129x131xf32>)
      %1 = stablehlo.constant dense<0.17677669> : tensor<2x129x131xf32>
      %2 = "stablehlo.multiply"(%0, %1) : (tensor<2x129x131xf32>, tensor<2x129x131xf32>) -> (tensor<2x129x131xf32>)
      %3 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %4 = "stablehlo.reduce"(%2, %3) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 2>} : (tensor<2x129x131xf32>, tensor<f32>) -> (tensor<2x129xf32>)
      %5 = "stablehlo.broadcast_in_dim"(%4) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<2x129xf32>) -> (tensor<2x129x131xf32>)
      %6 = "stablehlo.subtract"(%2, %5) : (tensor<2x129x131xf32>, tensor<2x129x131xf32>) -> (tensor<2x129x131xf32>)
      %7 = "stablehlo.exponential"(%6) : (tensor<2x129x131xf32>) -> (tensor<2x129x131xf32>)
      %8 = stablehlo.constant dense<0.0> : tensor<f32>
      %9 = "stablehlo.reduce"(%7, %8) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 2>} : (tensor<2x129x131xf32>, tensor<f32>) -> (tensor<2x129xf32>)
      %10 = "stablehlo.broadcast_in_dim"(%9) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<2x129xf32>) -> (tensor<2x129x131xf32>)
      %11 = "stablehlo.divide"(%7, %10) : (tensor<2x129x131xf32>, tensor<2x129x131xf32>) -> (tensor<2x129x131xf32>)
      %12 = "stablehlo.dot_general"(%11, %arg2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x129x131xf32>, tensor<2x131x32xf32>) -> (tensor<2x129x32xf32>)
      return %12 : tensor<2x129x32xf32>
    results:
      - tensor<2x129x32xf32> ~ checksum(17.8385683)

  - name: attention_large
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<2x129x32xbf16> = reals(1701, -2, 2)
      - tensor<2x131x32xbf16> = reals(1702, -2, 2)
      - tensor<2x131x32xbf16> = reals(1703, -2, 2)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<2x129x32xbf16>) -> (tensor<2x129x32xf32>)
      %1 = "stablehlo.convert"(%arg1) : (tensor<2x131x32xbf16>) -> (tensor<2x131x32xf32>)
      %2 = "stablehlo.convert"(%arg2) : (tensor<2x131x32xbf16>) -> (tensor<2x131x32xf32>)
      %3 = "stablehlo.dot_general"(%0, %1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [2]>} : (tensor<2x129x32xf32>, tensor<2x131x32xf32>) -> (tensor<2x129x131xf32>)
      %4 = stablehlo.constant dense<0.17677669> : tensor<2x129x131xf32>
      %5 = "stablehlo.multiply"(%3, %4) : (tensor<2x129x131xf32>, tensor<2x129x131xf32>) -> (tensor<2x129x131xf32>)
      %6 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %7 = "stablehlo.reduce"(%5, %6) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 2>} : (tensor<2x129x131xf32>, tensor<f32>) -> (tensor<2x129xf32>)
      %8 = "stablehlo.broadcast_in_dim"(%7) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<2x129xf32>) -> (tensor<2x129x131xf32>)
      %9 = "stablehlo.subtract"(%5, %8) : (tensor<2x129x131xf32>, tensor<2x129x131xf32>) -> (tensor<2x129x131xf32>)
      %10 = "stablehlo.exponential"(%9) : (tensor<2x129x131xf32>) -> (tensor<2x129x131xf32>)
      %11 = stablehlo.constant dense<0.0> : tensor<f32>
      %12 = "stablehlo.reduce"(%10, %11) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 2>} : (tensor<2x129x131xf32>, tensor<f32>) -> (tensor<2x129xf32>)
      %13 = "stablehlo.broadcast_in_dim"(%12) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<2x129xf32>) -> (tensor<2x129x131xf32>)
      %14 = "stablehlo.divide"(%10, %13) : (tensor<2x129x131xf32>, tensor<2x129x131xf32>) -> (tensor<2x129x131xf32>)
      %15 = "stablehlo.dot_general"(%14, %2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x129x131xf32>, tensor<2x131x32xf32>) -> (tensor<2x129x32xf32>)
      %16 = "stablehlo.convert"(%15) : (tensor<2x129x32xf32>) -> (tensor<2x129x32xbf16>)
      return %16 : tensor<2x129x32xbf16>
    results:
      - tensor<2x129x32xbf16> ~ checksum(17.8408496)

  - name: causal_attention
    source: numpy
    types: [f32]
    operands:
      - tensor<2x5x32xf32> = reals(301, -2, 2)
      - tensor<2x5x32xf32> = reals(302, -2, 2)
      - tensor<2x5x32xf32> = reals(303, -2, 2)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [2]>} : (tensor<2x5x32xf32>, tensor<2x5x32xf32>) -> (tensor<2x5x5xf32>)
      %1 = stablehlo.constant dense<0.17677669> : tensor<2x5x5xf32>
      %2 = "stablehlo.multiply"(%0, %1) : (tensor<2x5x5xf32>, tensor<2x5x5xf32>) -> (tensor<2x5x5xf32>)
      %3 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<2x5x5xi32>)
      %4 = "stablehlo.iota"() {iota_dimension = 2 : i64} : () -> (tensor<2x5x5xi32>)
      %5 = "stablehlo.compare"(%3, %4) {comparison_direction = #stablehlo<comparison_direction GE>} : (tensor<2x5x5xi32>, tensor<2x5x5xi32>) -> (tensor<2x5x5xi1>)
      %6 = stablehlo.constant dense<-1.0e+30> : tensor<2x5x5xf32>
      %7 = "stablehlo.select"(%5, %2, %6) : (tensor<2x5x5xi1>, tensor<2x5x5xf32>, tensor<2x5x5xf32>) -> (tensor<2x5x5xf32>)
      %8 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %9 = "stablehlo.reduce"(%7, %8) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 2>} : (tensor<2x5x5xf32>, tensor<f32>) -> (tensor<2x5xf32>)
      %10 = "stablehlo.broadcast_in_dim"(%9) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<2x5xf32>) -> (tensor<2x5x5xf32>)
      %11 = "stablehlo.subtract"(%7, %10) : (tensor<2x5x5xf32>, tensor<2x5x5xf32>) -> (tensor<2x5x5xf32>)
      %12 = "stablehlo.exponential"(%11) : (tensor<2x5x5xf32>) -> (tensor<2x5x5xf32>)
      %13 = stablehlo.constant dense<0.0> : tensor<f32>
      %14 = "stablehlo.reduce"(%12, %13) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 2>} : (tensor<2x5x5xf32>, tensor<f32>) -> (tensor<2x5xf32>)
      %15 = "stablehlo.broadcast_in_dim"(%14) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<2x5xf32>) -> (tensor<2x5x5xf32>)
      %16 = "stablehlo.divide"(%12, %15) : (tensor<2x5x5xf32>, tensor<2x5x5xf32>) -> (tensor<2x5x5xf32>)
      %17 = "stablehlo.dot_general"(%16, %arg2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x5x5xf32>, tensor<2x5x32xf32>) -> (tensor<2x5x32xf32>)
      return %17 : tensor<2x5x32xf32>
    results:
      - tensor<2x5x32xf32> ~ checksum(-2.28399002)

  - name: causal_attention_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<2x129x32xf32> = reals(3701, -2, 2)
      - tensor<2x129x32xf32> = reals(3702, -2, 2)
      - tensor<2x129x32xf32> = reals(3703, -2, 2)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [2]>} : (tensor<2x129x32xf32>, tensor<2x129x32xf32>) -> (tensor<2x129x129xf32>)
      %1 = stablehlo.constant dense<0.17677669> : tensor<2x129x129xf32>
      %2 = "stablehlo.multiply"(%0, %1) : (tensor<2x129x129xf32>, tensor<2x129x129xf32>) -> (tensor<2x129x129xf32>)
      %3 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<2x129x129xi32>)
      %4 = "stablehlo.iota"() {iota_dimension = 2 : i64} : () -> (tensor<2x129x129xi32>)
      %5 = "stablehlo.compare"(%3, %4) {comparison_direction = #stablehlo<comparison_direction GE>} : (tensor<2x129x129xi32>, tensor<2x129x129xi32>) -> (tensor<2x129x129xi1>)
      %6 = stablehlo.constant dense<-1.0e+30> : tensor<2x129x129xf32>
      %7 = "stablehlo.select"(%5, %2, %6) : (tensor<2x129x129xi1>, tensor<2x129x129xf32>, tensor<2x129x129xf32>) -> (tensor<2x129x129xf32>)
      %8 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %9 = "stablehlo.reduce"(%7, %8) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 2>} : (tensor<2x129x129xf32>, tensor<f32>) -> (tensor<2x129xf32>)
      %10 = "stablehlo.broadcast_in_dim"(%9) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<2x129xf32>) -> (tensor<2x129x129xf32>)
      %11 = "stablehlo.subtract"(%7, %10) : (tensor<2x129x129xf32>, tensor<2x129x129xf32>) -> (tensor<2x129x129xf32>)
      %12 = "stablehlo.exponential"(%11) : (tensor<2x129x129xf32>) -> (tensor<2x129x129xf32>)
      %13 = stablehlo.constant dense<0.0> : tensor<f32>
      %14 = "stablehlo.reduce"(%12, %13) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 2>} : (tensor<2x129x129xf32>, tensor<f32>) -> (tensor<2x129xf32>)
      %15 = "stablehlo.broadcast_in_dim"(%14) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<2x129xf32>) -> (tensor<2x129x129xf32>)
      %16 = "stablehlo.divide"(%12, %15) : (tensor<2x129x129xf32>, tensor<2x129x129xf32>) -> (tensor<2x129x129xf32>)
      %17 = "stablehlo.dot_general"(%16, %arg2) {dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>} : (tensor<2x129x129xf32>, tensor<2x129x32xf32>) -> (tensor<2x129x32xf32>)
      return %17 : tensor<2x129x32xf32>
    results:
      - tensor<2x129x32xf32> ~ checksum(1.63975061)

  - name: rotary_halves
    source: numpy
    types: [f32]
    operands:
      - tensor<5x14xf32> = integers(2201, -7, 7)
      - tensor<5x14xf32> = integers(2202, -7, 7)
      - tensor<5x14xf32> = integers(2203, -7, 7)
    body: |
      %0 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 0, 7>, limit_indices = array<i64: 5, 14>, strides = array<i64: 1, 1>} : (tensor<5x14xf32>) -> (tensor<5x7xf32>)
      %1 = "stablehlo.negate"(%0) : (tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %2 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 5, 7>, strides = array<i64: 1, 1>} : (tensor<5x14xf32>) -> (tensor<5x7xf32>)
      %3 = "stablehlo.concatenate"(%1, %2) {dimension = 1 : i64} : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x14xf32>)
      %4 = "stablehlo.multiply"(%arg0, %arg1) : (tensor<5x14xf32>, tensor<5x14xf32>) -> (tensor<5x14xf32>)
      %5 = "stablehlo.multiply"(%3, %arg2) : (tensor<5x14xf32>, tensor<5x14xf32>) -> (tensor<5x14xf32>)
      %6 = "stablehlo.add"(%4, %5) : (tensor<5x14xf32>, tensor<5x14xf32>) -> (tensor<5x14xf32>)
      return %6 : tensor<5x14xf32>
    results:
      - tensor<5x14xf32> = digest(0cf2e1b2fa595b0e)

  - name: rotary_halves
    source: numpy
    types: [i32]
    operands:
      - tensor<5x14xi32> = integers(2201, -7, 7)
      - tensor<5x14xi32> = integers(2202, -7, 7)
      - tensor<5x14xi32> = integers(2203, -7, 7)
    body: |
      %0 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 0, 7>, limit_indices = array<i64: 5, 14>, strides = array<i64: 1, 1>} : (tensor<5x14xi32>) -> (tensor<5x7xi32>)
      %1 = "stablehlo.negate"(%0) : (tensor<5x7xi32>) -> (tensor<5x7xi32>)
      %2 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 5, 7>, strides = array<i64: 1, 1>} : (tensor<5x14xi32>) -> (tensor<5x7xi32>)
      %3 = "stablehlo.concatenate"(%1, %2) {dimension = 1 : i64} : (tensor<5x7xi32>, tensor<5x7xi32>) -> (tensor<5x14xi32>)
      %4 = "stablehlo.multiply"(%arg0, %arg1) : (tensor<5x14xi32>, tensor<5x14xi32>) -> (tensor<5x14xi32>)
      %5 = "stablehlo.multiply"(%3, %arg2) : (tensor<5x14xi32>, tensor<5x14xi32>) -> (tensor<5x14xi32>)
      %6 = "stablehlo.add"(%4, %5) : (tensor<5x14xi32>, tensor<5x14xi32>) -> (tensor<5x14xi32>)
      return %6 : tensor<5x14xi32>
    results:
      - tensor<5x14xi32> = digest(b1ee154f713b1835)

  - name: rotary_halves_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x262xf32> = integers(101, -7, 7)
      - tensor<129x262xf32> = integers(102, -7, 7)
      - tensor<129x262xf32> = integers(103, -7, 7)
    body: |
      %0 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 0, 131>, limit_indices = array<i64: 129, 262>, strides = array<i64: 1, 1>} : (tensor<129x262xf32>) -> (tensor<129x131xf32>)
      %1 = "stablehlo.negate"(%0) : (tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %2 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 129, 131>, strides = array<i64: 1, 1>} : (tensor<129x262xf32>) -> (tensor<129x131xf32>)
      %3 = "stablehlo.concatenate"(%1, %2) {dimension = 1 : i64} : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x262xf32>)
      %4 = "stablehlo.multiply"(%arg0, %arg1) : (tensor<129x262xf32>, tensor<129x262xf32>) -> (tensor<129x262xf32>)
      %5 = "stablehlo.multiply"(%3, %arg2) : (tensor<129x262xf32>, tensor<129x262xf32>) -> (tensor<129x262xf32>)
      %6 = "stablehlo.add"(%4, %5) : (tensor<129x262xf32>, tensor<129x262xf32>) -> (tensor<129x262xf32>)
      return %6 : tensor<129x262xf32>
    results:
      - tensor<129x262xf32> = digest(272ee5ebf0ae5c32)

  - name: rotary_halves_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x262xi32> = integers(101, -7, 7)
      - tensor<129x262xi32> = integers(102, -7, 7)
      - tensor<129x262xi32> = integers(103, -7, 7)
    body: |
      %0 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 0, 131>, limit_indices = array<i64: 129, 262>, strides = array<i64: 1, 1>} : (tensor<129x262xi32>) -> (tensor<129x131xi32>)
      %1 = "stablehlo.negate"(%0) : (tensor<129x131xi32>) -> (tensor<129x131xi32>)
      %2 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 129, 131>, strides = array<i64: 1, 1>} : (tensor<129x262xi32>) -> (tensor<129x131xi32>)
      %3 = "stablehlo.concatenate"(%1, %2) {dimension = 1 : i64} : (tensor<129x131xi32>, tensor<129x131xi32>) -> (tensor<129x262xi32>)
      %4 = "stablehlo.multiply"(%arg0, %arg1) : (tensor<129x262xi32>, tensor<129x262xi32>) -> (tensor<129x262xi32>)
      %5 = "stablehlo.multiply"(%3, %arg2) : (tensor<129x262xi32>, tensor<129x262xi32>) -> (tensor<129x262xi32>)
      %6 = "stablehlo.add"(%4, %5) : (tensor<129x262xi32>, tensor<129x262xi32>) -> (tensor<129x262xi32>)
      return %6 : tensor<129x262xi32>
    results:
      - tensor<129x262xi32> = digest(ccb8a02fadc20902)

  - name: convolution_bias_relu_pool
    source: numpy
    types: [f32]
    operands:
      - tensor<1x3x4x3xf32> = integers(9801, -7, 7)
      - tensor<3x3x3x5xf32> = integers(9802, -7, 7)
      - tensor<5xf32> = integers(9803, -7, 7)
    body: |
      %0 = "stablehlo.convolution"(%arg0, %arg1) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 1, 1>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x3x4x3xf32>, tensor<3x3x3x5xf32>) -> (tensor<1x3x4x5xf32>)
      %1 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 3>} : (tensor<5xf32>) -> (tensor<1x3x4x5xf32>)
      %2 = "stablehlo.add"(%0, %1) : (tensor<1x3x4x5xf32>, tensor<1x3x4x5xf32>) -> (tensor<1x3x4x5xf32>)
      %3 = stablehlo.constant dense<0.0> : tensor<1x3x4x5xf32>
      %4 = "stablehlo.maximum"(%2, %3) : (tensor<1x3x4x5xf32>, tensor<1x3x4x5xf32>) -> (tensor<1x3x4x5xf32>)
      %5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %6 = "stablehlo.reduce_window"(%4, %5) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>, padding = dense<[[0, 0], [0, 0], [0, 0], [0, 0]]> : tensor<4x2xi64>} : (tensor<1x3x4x5xf32>, tensor<f32>) -> (tensor<1x1x2x5xf32>)
      return %6 : tensor<1x1x2x5xf32>
    results:
      - tensor<1x1x2x5xf32> = digest(965098ba6c5805e0) +- 0

  - name: convolution_bias_relu_pool
    source: numpy
    types: [i32]
    operands:
      - tensor<1x3x4x3xi32> = integers(9801, -7, 7)
      - tensor<3x3x3x5xi32> = integers(9802, -7, 7)
      - tensor<5xi32> = integers(9803, -7, 7)
    body: |
      %0 = "stablehlo.convolution"(%arg0, %arg1) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 1, 1>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x3x4x3xi32>, tensor<3x3x3x5xi32>) -> (tensor<1x3x4x5xi32>)
      %1 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 3>} : (tensor<5xi32>) -> (tensor<1x3x4x5xi32>)
      %2 = "stablehlo.add"(%0, %1) : (tensor<1x3x4x5xi32>, tensor<1x3x4x5xi32>) -> (tensor<1x3x4x5xi32>)
      %3 = stablehlo.constant dense<0> : tensor<1x3x4x5xi32>
      %4 = "stablehlo.maximum"(%2, %3) : (tensor<1x3x4x5xi32>, tensor<1x3x4x5xi32>) -> (tensor<1x3x4x5xi32>)
      %5 = stablehlo.constant dense<-2147483648> : tensor<i32>
      %6 = "stablehlo.reduce_window"(%4, %5) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>, padding = dense<[[0, 0], [0, 0], [0, 0], [0, 0]]> : tensor<4x2xi64>} : (tensor<1x3x4x5xi32>, tensor<i32>) -> (tensor<1x1x2x5xi32>)
      return %6 : tensor<1x1x2x5xi32>
    results:
      - tensor<1x1x2x5xi32> = digest(b65c87bc42855aea) +- 0

  - name: convolution_bias_relu_pool_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1x19x20x67xf32> = integers(7701, -7, 7)
      - tensor<3x3x67x69xf32> = integers(7702, -7, 7)
      - tensor<69xf32> = integers(7703, -7, 7)
    body: |
      %0 = "stablehlo.convolution"(%arg0, %arg1) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 1, 1>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x19x20x67xf32>, tensor<3x3x67x69xf32>) -> (tensor<1x19x20x69xf32>)
      %1 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 3>} : (tensor<69xf32>) -> (tensor<1x19x20x69xf32>)
      %2 = "stablehlo.add"(%0, %1) : (tensor<1x19x20x69xf32>, tensor<1x19x20x69xf32>) -> (tensor<1x19x20x69xf32>)
      %3 = stablehlo.constant dense<0.0> : tensor<1x19x20x69xf32>
      %4 = "stablehlo.maximum"(%2, %3) : (tensor<1x19x20x69xf32>, tensor<1x19x20x69xf32>) -> (tensor<1x19x20x69xf32>)
      %5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %6 = "stablehlo.reduce_window"(%4, %5) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>, padding = dense<[[0, 0], [0, 0], [0, 0], [0, 0]]> : tensor<4x2xi64>} : (tensor<1x19x20x69xf32>, tensor<f32>) -> (tensor<1x9x10x69xf32>)
      return %6 : tensor<1x9x10x69xf32>
    results:
      - tensor<1x9x10x69xf32> = digest(1f73206e67d140f4) +- 0

  - name: convolution_bias_relu_pool_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<1x19x20x67xi32> = integers(7701, -7, 7)
      - tensor<3x3x67x69xi32> = integers(7702, -7, 7)
      - tensor<69xi32> = integers(7703, -7, 7)
    body: |
      %0 = "stablehlo.convolution"(%arg0, %arg1) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 1, 1>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x19x20x67xi32>, tensor<3x3x67x69xi32>) -> (tensor<1x19x20x69xi32>)
      %1 = "stablehlo.broadcast_in_dim"(%arg2) {broadcast_dimensions = array<i64: 3>} : (tensor<69xi32>) -> (tensor<1x19x20x69xi32>)
      %2 = "stablehlo.add"(%0, %1) : (tensor<1x19x20x69xi32>, tensor<1x19x20x69xi32>) -> (tensor<1x19x20x69xi32>)
      %3 = stablehlo.constant dense<0> : tensor<1x19x20x69xi32>
      %4 = "stablehlo.maximum"(%2, %3) : (tensor<1x19x20x69xi32>, tensor<1x19x20x69xi32>) -> (tensor<1x19x20x69xi32>)
      %5 = stablehlo.constant dense<-2147483648> : tensor<i32>
      %6 = "stablehlo.reduce_window"(%4, %5) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>, padding = dense<[[0, 0], [0, 0], [0, 0], [0, 0]]> : tensor<4x2xi64>} : (tensor<1x19x20x69xi32>, tensor<i32>) -> (tensor<1x9x10x69xi32>)
      return %6 : tensor<1x9x10x69xi32>
    results:
      - tensor<1x9x10x69xi32> = digest(d19d203f34fc0b53) +- 0

  - name: convolution_batch_norm
    source: numpy
    types: [f32]
    operands:
      - tensor<1x3x4x3xf32> = reals(6801, -0.5, 0.5)
      - tensor<3x3x3x5xf32> = reals(6802, -0.5, 0.5)
    body: |
      %0 = "stablehlo.convolution"(%arg0, %arg1) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 1, 1>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x3x4x3xf32>, tensor<3x3x3x5xf32>) -> (tensor<1x3x4x5xf32>)
      %1 = stablehlo.constant dense<[1.5408546, 1.9051644, 0.7194939, 1.1736823, 1.0000968]> : tensor<5xf32>
      %2 = stablehlo.constant dense<[1.4336157, 1.9586726, 1.5360796, 1.205458, 1.6387045]> : tensor<5xf32>
      %3 = stablehlo.constant dense<[1.0792828, 1.3602751, 0.8653818, 0.56614226, 1.509381]> : tensor<5xf32>
      %4 = stablehlo.constant dense<[1.8867877, 1.0629295, 1.2976075, 1.2700528, 1.3588821]> : tensor<5xf32>
      %5 = "stablehlo.batch_norm_inference"(%0, %1, %2, %3, %4) {epsilon = 0.001 : f32, feature_index = 3 : i64} : (tensor<1x3x4x5xf32>, tensor<5xf32>, tensor<5xf32>, tensor<5xf32>, tensor<5xf32>) -> (tensor<1x3x4x5xf32>)
      return %5 : tensor<1x3x4x5xf32>
    results:
      - tensor<1x3x4x5xf32> ~ checksum(4.50055955)

  - name: convolution_batch_norm_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1x19x20x67xf32> = reals(3501, -0.5, 0.5)
      - tensor<3x3x67x69xf32> = reals(3502, -0.5, 0.5)
    body: |
      %0 = "stablehlo.convolution"(%arg0, %arg1) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 1, 1>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x19x20x67xf32>, tensor<3x3x67x69xf32>) -> (tensor<1x19x20x69xf32>)
      %1 = stablehlo.constant dense<[0.83782685, 1.0712947, 0.8104514, 1.7484114, 0.08989696, 1.8154677, 0.57236844, 0.50716186, 1.784543, 1.6795782, 1.1499412, 0.15400955, 1.7486525, 1.3181813, 1.966762, 0.863477, 0.85770744, 0.28888905, 0.46168292, 0.63412243, 1.4743174, 1.8828498, 0.70067644, 1.9467353, 1.1040897, 0.7132406, 1.9966233, 0.27757907, 0.8546646, 1.1517537, 0.21880576, 1.7919986, 0.77972776, 0.57510716, 1.2107605, 0.22250985, 0.9274761, 1.0016577, 1.464928, 1.0537992, 0.14361954, 1.173676, 1.1772943, 1.9538517, 1.3420243, 1.2739025, 1.5366609, 1.1324694, 1.2451519, 1.9423709, 0.6651388, 0.8936635, 0.04705135, 1.3812546, 1.1973737, 1.9454155, 1.2632695, 1.7277672, 0.14384992, 0.75959784, 0.15562278, 1.9406152, 1.111232, 0.34251222, 0.21931173, 1.0798028, 1.5369072, 1.9533652, 1.1786017]> : tensor<69xf32>
      %2 = stablehlo.constant dense<[0.51554585, 1.0215669, 1.1801393, 0.4388612, 0.116886675, 0.79194105, 0.37489322, 1.4225266, 1.7695731, 0.19112544, 0.8529788, 0.42190635, 1.4786054, 1.7743709, 0.029443167, 1.8463697, 0.26916394, 1.4193076, 0.74015766, 1.4347715, 0.13623941, 1.6420069, 1.8904278, 0.6339275, 0.5310668, 0.24844992, 0.9435459, 0.12299062, 0.97881925, 1.5478567, 1.2560446, 1.0017546, 1.8081262, 1.9624356, 0.45758277, 0.5000712, 0.050493803, 0.8287454, 1.9239413, 0.84813046, 0.036051292, 1.996107, 0.49784842, 0.43000817, 0.79997885, 1.9272584, 1.4808646, 1.5250996, 0.5267789, 0.8892451, 0.16810554, 1.8221699, 0.13283424, 1.2682331, 1.6864064, 0.9739337, 0.37933418, 0.51587296, 1.0501924, 1.2083457, 1.4788443, 0.25241157, 1.658527, 0.75613666, 1.0164175, 1.1995884, 1.8368204, 1.6534678, 1.1136937]> : tensor<69xf32>
      %3 = stablehlo.constant dense<[1.8276019, 1.9427656, 0.6839836, 0.8633505, 0.06482004, 0.18195936, 1.9419141, 1.9955224, 0.18624374, 0.23494059, 0.92554533, 1.9201072, 1.2223667, 1.562362, 1.9792713, 1.3259017, 1.5984591, 0.52365583, 0.75750077, 0.3545569, 0.8629873, 0.7100747, 0.57132334, 1.436449, 0.6404644, 0.4544269, 1.7088606, 0.73512644, 1.6186211, 0.52389556, 0.8543347, 1.1619042, 0.8071874, 1.730587, 0.2801203, 1.2505817, 0.583894, 1.0238576, 1.6529398, 0.33604494, 0.3880404, 1.8253628, 0.1444707, 0.18496998, 1.8004304, 0.9793852, 1.623317, 0.69522977, 0.13645278, 0.70647943, 0.66408354, 1.8901625, 1.0492344, 1.1490111, 0.8902195, 0.4179657, 0.5408248, 0.85468817, 0.14050972, 1.1129698, 0.7736896, 0.8528109, 0.08965005, 0.43013316, 1.877604, 0.7737118, 1.8061107, 0.7966336, 0.18718092]> : tensor<69xf32>
      %4 = stablehlo.constant dense<[0.430174, 0.29888675, 1.9863367, 0.8956556, 1.7707863, 1.8975593, 1.7270659, 0.92100155, 0.54754025, 1.177894, 1.3941094, 0.56791365, 0.19270115, 1.1409786, 1.209341, 1.8296179, 0.4491417, 0.49840307, 1.0260988, 0.93271744, 0.5634395, 0.70163, 1.0521525, 1.432805, 0.32254666, 1.7782673, 1.2140832, 0.35551074, 0.6432146, 0.56235963, 1.2611735, 0.086642295, 1.1659259, 0.06204888, 0.48187423, 0.4898793, 1.3577149, 1.314168, 1.1442093, 0.7947334, 1.9400761, 1.9943879, 0.4750586, 1.5154656, 1.657349, 0.11202414, 0.5174881, 1.0236135, 0.4381307, 1.8273441, 1.0888447, 1.0852528, 0.2598477, 1.5726161, 1.9996878, 0.4390379, 1.6604362, 0.7576146, 1.0038401, 1.1702019, 0.1504417, 0.8723594, 0.5505051, 0.46125644, 0.669049, 1.9959233, 0.8675142, 0.67189616, 1.8826557]> : tensor<69xf32>
      %5 = "stablehlo.batch_norm_inference"(%0, %1, %2, %3, %4) {epsilon = 0.001 : f32, feature_index = 3 : i64} : (tensor<1x19x20x69xf32>, tensor<69xf32>, tensor<69xf32>, tensor<69xf32>, tensor<69xf32>) -> (tensor<1x19x20x69xf32>)
      return %5 : tensor<1x19x20x69xf32>
    results:
      - tensor<1x19x20x69xf32> ~ checksum(254.864823)

  - name: pad_then_convolution
    source: numpy
    types: [f32]
    operands:
      - tensor<1x3x4x3xf32> = integers(3401, -7, 7)
      - tensor<3x3x3x5xf32> = integers(3402, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<f32>
      %1 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 0, 2, 0, 0>, edge_padding_high = array<i64: 0, -1, 1, 0>, interior_padding = array<i64: 0, 0, 0, 0>} : (tensor<1x3x4x3xf32>, tensor<f32>) -> (tensor<1x4x5x3xf32>)
      %2 = "stablehlo.convolution"(%1, %arg1) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 2, 2>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x4x5x3xf32>, tensor<3x3x3x5xf32>) -> (tensor<1x2x3x5xf32>)
      %3 = stablehlo.constant dense<3.0> : tensor<f32>
      %4 = "stablehlo.pad"(%arg0, %3) {edge_padding_low = array<i64: 0, 2, 0, 0>, edge_padding_high = array<i64: 0, -1, 1, 0>, interior_padding = array<i64: 0, 0, 0, 0>} : (tensor<1x3x4x3xf32>, tensor<f32>) -> (tensor<1x4x5x3xf32>)
      %5 = "stablehlo.convolution"(%4, %arg1) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 2, 2>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x4x5x3xf32>, tensor<3x3x3x5xf32>) -> (tensor<1x2x3x5xf32>)
      return %2, %5 : tensor<1x2x3x5xf32>, tensor<1x2x3x5xf32>
    results:
      - tensor<1x2x3x5xf32> = digest(739d691d5196ff53) +- 0
      - tensor<1x2x3x5xf32> = digest(719b8e1e5c6095a6) +- 0

  - name: pad_then_convolution
    source: numpy
    types: [i32]
    operands:
      - tensor<1x3x4x3xi32> = integers(3401, -7, 7)
      - tensor<3x3x3x5xi32> = integers(3402, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 0, 2, 0, 0>, edge_padding_high = array<i64: 0, -1, 1, 0>, interior_padding = array<i64: 0, 0, 0, 0>} : (tensor<1x3x4x3xi32>, tensor<i32>) -> (tensor<1x4x5x3xi32>)
      %2 = "stablehlo.convolution"(%1, %arg1) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 2, 2>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x4x5x3xi32>, tensor<3x3x3x5xi32>) -> (tensor<1x2x3x5xi32>)
      %3 = stablehlo.constant dense<3> : tensor<i32>
      %4 = "stablehlo.pad"(%arg0, %3) {edge_padding_low = array<i64: 0, 2, 0, 0>, edge_padding_high = array<i64: 0, -1, 1, 0>, interior_padding = array<i64: 0, 0, 0, 0>} : (tensor<1x3x4x3xi32>, tensor<i32>) -> (tensor<1x4x5x3xi32>)
      %5 = "stablehlo.convolution"(%4, %arg1) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 2, 2>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x4x5x3xi32>, tensor<3x3x3x5xi32>) -> (tensor<1x2x3x5xi32>)
      return %2, %5 : tensor<1x2x3x5xi32>, tensor<1x2x3x5xi32>
    results:
      - tensor<1x2x3x5xi32> = digest(9ee436e180f9c350) +- 0
      - tensor<1x2x3x5xi32> = digest(51868bcb0048623f) +- 0

  - name: pad_then_convolution_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1x19x20x67xf32> = integers(6701, -7, 7)
      - tensor<3x3x67x5xf32> = integers(6702, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<f32>
      %1 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 0, 2, 0, 0>, edge_padding_high = array<i64: 0, -1, 1, 0>, interior_padding = array<i64: 0, 0, 0, 0>} : (tensor<1x19x20x67xf32>, tensor<f32>) -> (tensor<1x20x21x67xf32>)
      %2 = "stablehlo.convolution"(%1, %arg1) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 2, 2>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x20x21x67xf32>, tensor<3x3x67x5xf32>) -> (tensor<1x10x11x5xf32>)
      %3 = stablehlo.constant dense<3.0> : tensor<f32>
      %4 = "stablehlo.pad"(%arg0, %3) {edge_padding_low = array<i64: 0, 2, 0, 0>, edge_padding_high = array<i64: 0, -1, 1, 0>, interior_padding = array<i64: 0, 0, 0, 0>} : (tensor<1x19x20x67xf32>, tensor<f32>) -> (tensor<1x20x21x67xf32>)
      %5 = "stablehlo.convolution"(%4, %arg1) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 2, 2>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x20x21x67xf32>, tensor<3x3x67x5xf32>) -> (tensor<1x10x11x5xf32>)
      return %2, %5 : tensor<1x10x11x5xf32>, tensor<1x10x11x5xf32>
    results:
      - tensor<1x10x11x5xf32> = digest(2e41d7328bd0cb7d) +- 0
      - tensor<1x10x11x5xf32> = digest(8b6c7dffa6cb8e3d) +- 0

  - name: pad_then_convolution_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<1x19x20x67xi32> = integers(6701, -7, 7)
      - tensor<3x3x67x5xi32> = integers(6702, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 0, 2, 0, 0>, edge_padding_high = array<i64: 0, -1, 1, 0>, interior_padding = array<i64: 0, 0, 0, 0>} : (tensor<1x19x20x67xi32>, tensor<i32>) -> (tensor<1x20x21x67xi32>)
      %2 = "stablehlo.convolution"(%1, %arg1) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 2, 2>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x20x21x67xi32>, tensor<3x3x67x5xi32>) -> (tensor<1x10x11x5xi32>)
      %3 = stablehlo.constant dense<3> : tensor<i32>
      %4 = "stablehlo.pad"(%arg0, %3) {edge_padding_low = array<i64: 0, 2, 0, 0>, edge_padding_high = array<i64: 0, -1, 1, 0>, interior_padding = array<i64: 0, 0, 0, 0>} : (tensor<1x19x20x67xi32>, tensor<i32>) -> (tensor<1x20x21x67xi32>)
      %5 = "stablehlo.convolution"(%4, %arg1) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 2, 2>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x20x21x67xi32>, tensor<3x3x67x5xi32>) -> (tensor<1x10x11x5xi32>)
      return %2, %5 : tensor<1x10x11x5xi32>, tensor<1x10x11x5xi32>
    results:
      - tensor<1x10x11x5xi32> = digest(dbf72ca07b1da36c) +- 0
      - tensor<1x10x11x5xi32> = digest(f3479b98432fb66c) +- 0

  - name: pad_then_reductions
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = integers(9301, -9, -1)
    body: |
      %0 = stablehlo.constant dense<2.0> : tensor<f32>
      %1 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 1, 0>, edge_padding_high = array<i64: 0, 3>, interior_padding = array<i64: 0, 1>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<6x16xf32>)
      %2 = stablehlo.constant dense<0.0> : tensor<f32>
      %3 = stablehlo.constant dense<0.0> : tensor<f32>
      %4 = "stablehlo.reduce"(%1, %3) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<6x16xf32>, tensor<f32>) -> (tensor<6xf32>)
      %5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %6 = "stablehlo.reduce"(%1, %5) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 0>} : (tensor<6x16xf32>, tensor<f32>) -> (tensor<16xf32>)
      %7 = "stablehlo.reduce_window"(%1, %2) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {window_dimensions = array<i64: 2, 3>, window_strides = array<i64: 1, 2>, padding = dense<[[1, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<6x16xf32>, tensor<f32>) -> (tensor<6x8xf32>)
      return %4, %6, %7 : tensor<6xf32>, tensor<16xf32>, tensor<6x8xf32>
    results:
      - tensor<6xf32> = digest(f1ed5df5d40af4c5) +- 0
      - tensor<16xf32> = digest(e8faa8d2a05ee113) +- 0
      - tensor<6x8xf32> = digest(93135af60b9dc8af) +- 0

  - name: pad_then_reductions
    source: numpy
    types: [i32]
    operands:
      - tensor<5x7xi32> = integers(9301, -9, -1)
    body: |
      %0 = stablehlo.constant dense<2> : tensor<i32>
      %1 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 1, 0>, edge_padding_high = array<i64: 0, 3>, interior_padding = array<i64: 0, 1>} : (tensor<5x7xi32>, tensor<i32>) -> (tensor<6x16xi32>)
      %2 = stablehlo.constant dense<0> : tensor<i32>
      %3 = stablehlo.constant dense<0> : tensor<i32>
      %4 = "stablehlo.reduce"(%1, %3) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<6x16xi32>, tensor<i32>) -> (tensor<6xi32>)
      %5 = stablehlo.constant dense<-2147483648> : tensor<i32>
      %6 = "stablehlo.reduce"(%1, %5) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 0>} : (tensor<6x16xi32>, tensor<i32>) -> (tensor<16xi32>)
      %7 = "stablehlo.reduce_window"(%1, %2) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {window_dimensions = array<i64: 2, 3>, window_strides = array<i64: 1, 2>, padding = dense<[[1, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<6x16xi32>, tensor<i32>) -> (tensor<6x8xi32>)
      return %4, %6, %7 : tensor<6xi32>, tensor<16xi32>, tensor<6x8xi32>
    results:
      - tensor<6xi32> = digest(0cf2509c7c8cdbad) +- 0
      - tensor<16xi32> = digest(289b0313d309dbcb) +- 0
      - tensor<6x8xi32> = digest(2d7d673ce7d1c60d) +- 0

  - name: pad_then_reductions_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = integers(5201, -9, -1)
    body: |
      %0 = stablehlo.constant dense<2.0> : tensor<f32>
      %1 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 1, 0>, edge_padding_high = array<i64: 0, 3>, interior_padding = array<i64: 0, 1>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<130x264xf32>)
      %2 = stablehlo.constant dense<0.0> : tensor<f32>
      %3 = stablehlo.constant dense<0.0> : tensor<f32>
      %4 = "stablehlo.reduce"(%1, %3) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<130x264xf32>, tensor<f32>) -> (tensor<130xf32>)
      %5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
      %6 = "stablehlo.reduce"(%1, %5) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.maximum %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 0>} : (tensor<130x264xf32>, tensor<f32>) -> (tensor<264xf32>)
      %7 = "stablehlo.reduce_window"(%1, %2) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {window_dimensions = array<i64: 2, 3>, window_strides = array<i64: 1, 2>, padding = dense<[[1, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<130x264xf32>, tensor<f32>) -> (tensor<130x132xf32>)
      return %4, %6, %7 : tensor<130xf32>, tensor<264xf32>, tensor<130x132xf32>
    results:
      - tensor<130xf32> = digest(a091da59b3e47776) +- 0
      - tensor<264xf32> = digest(58aa759c4f7c01f5) +- 0
      - tensor<130x132xf32> = digest(64111dd46e249409) +- 0

  - name: pad_then_reductions_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x131xi32> = integers(5201, -9, -1)
    body: |
      %0 = stablehlo.constant dense<2> : tensor<i32>
      %1 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 1, 0>, edge_padding_high = array<i64: 0, 3>, interior_padding = array<i64: 0, 1>} : (tensor<129x131xi32>, tensor<i32>) -> (tensor<130x264xi32>)
      %2 = stablehlo.constant dense<0> : tensor<i32>
      %3 = stablehlo.constant dense<0> : tensor<i32>
      %4 = "stablehlo.reduce"(%1, %3) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<130x264xi32>, tensor<i32>) -> (tensor<130xi32>)
      %5 = stablehlo.constant dense<-2147483648> : tensor<i32>
      %6 = "stablehlo.reduce"(%1, %5) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 0>} : (tensor<130x264xi32>, tensor<i32>) -> (tensor<264xi32>)
      %7 = "stablehlo.reduce_window"(%1, %2) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {window_dimensions = array<i64: 2, 3>, window_strides = array<i64: 1, 2>, padding = dense<[[1, 0], [0, 1]]> : tensor<2x2xi64>} : (tensor<130x264xi32>, tensor<i32>) -> (tensor<130x132xi32>)
      return %4, %6, %7 : tensor<130xi32>, tensor<264xi32>, tensor<130x132xi32>
    results:
      - tensor<130xi32> = digest(91cb3f3aaf880012) +- 0
      - tensor<264xi32> = digest(97d8e149883e69de) +- 0
      - tensor<130x132xi32> = digest(9a254e7689c06733) +- 0

  - name: slices_of_a_dot
    source: numpy
    types: [f32]
    operands:
      - tensor<7x10xf32> = integers(1601, -7, 7)
      - tensor<14x3xf32> = integers(1602, -7, 7)
    body: |
      %0 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 1, 3>, limit_indices = array<i64: 6, 10>, strides = array<i64: 1, 1>} : (tensor<7x10xf32>) -> (tensor<5x7xf32>)
      %1 = "stablehlo.slice"(%arg1) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 14, 3>, strides = array<i64: 2, 1>} : (tensor<14x3xf32>) -> (tensor<7x3xf32>)
      %2 = "stablehlo.dot_general"(%0, %1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xf32>, tensor<7x3xf32>) -> (tensor<5x3xf32>)
      %3 = "stablehlo.slice"(%2) {start_indices = array<i64: 1, 1>, limit_indices = array<i64: 5, 3>, strides = array<i64: 1, 2>} : (tensor<5x3xf32>) -> (tensor<4x1xf32>)
      return %3 : tensor<4x1xf32>
    results:
      - tensor<4x1xf32> = digest(9183510bc4197aba) +- 0

  - name: slices_of_a_dot
    source: numpy
    types: [i32]
    operands:
      - tensor<7x10xi32> = integers(1601, -7, 7)
      - tensor<14x3xi32> = integers(1602, -7, 7)
    body: |
      %0 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 1, 3>, limit_indices = array<i64: 6, 10>, strides = array<i64: 1, 1>} : (tensor<7x10xi32>) -> (tensor<5x7xi32>)
      %1 = "stablehlo.slice"(%arg1) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 14, 3>, strides = array<i64: 2, 1>} : (tensor<14x3xi32>) -> (tensor<7x3xi32>)
      %2 = "stablehlo.dot_general"(%0, %1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xi32>, tensor<7x3xi32>) -> (tensor<5x3xi32>)
      %3 = "stablehlo.slice"(%2) {start_indices = array<i64: 1, 1>, limit_indices = array<i64: 5, 3>, strides = array<i64: 1, 2>} : (tensor<5x3xi32>) -> (tensor<4x1xi32>)
      return %3 : tensor<4x1xi32>
    results:
      - tensor<4x1xi32> = digest(ad9547ad8ca32b5a) +- 0

  - name: slices_of_a_dot_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<131x134xf32> = integers(801, -7, 7)
      - tensor<262x67xf32> = integers(802, -7, 7)
    body: |
      %0 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 1, 3>, limit_indices = array<i64: 130, 134>, strides = array<i64: 1, 1>} : (tensor<131x134xf32>) -> (tensor<129x131xf32>)
      %1 = "stablehlo.slice"(%arg1) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 262, 67>, strides = array<i64: 2, 1>} : (tensor<262x67xf32>) -> (tensor<131x67xf32>)
      %2 = "stablehlo.dot_general"(%0, %1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xf32>, tensor<131x67xf32>) -> (tensor<129x67xf32>)
      %3 = "stablehlo.slice"(%2) {start_indices = array<i64: 1, 1>, limit_indices = array<i64: 129, 67>, strides = array<i64: 1, 2>} : (tensor<129x67xf32>) -> (tensor<128x33xf32>)
      return %3 : tensor<128x33xf32>
    results:
      - tensor<128x33xf32> = digest(bb203b15990795fd) +- 0

  - name: slices_of_a_dot_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<131x134xi32> = integers(801, -7, 7)
      - tensor<262x67xi32> = integers(802, -7, 7)
    body: |
      %0 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 1, 3>, limit_indices = array<i64: 130, 134>, strides = array<i64: 1, 1>} : (tensor<131x134xi32>) -> (tensor<129x131xi32>)
      %1 = "stablehlo.slice"(%arg1) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 262, 67>, strides = array<i64: 2, 1>} : (tensor<262x67xi32>) -> (tensor<131x67xi32>)
      %2 = "stablehlo.dot_general"(%0, %1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xi32>, tensor<131x67xi32>) -> (tensor<129x67xi32>)
      %3 = "stablehlo.slice"(%2) {start_indices = array<i64: 1, 1>, limit_indices = array<i64: 129, 67>, strides = array<i64: 1, 2>} : (tensor<129x67xi32>) -> (tensor<128x33xi32>)
      return %3 : tensor<128x33xi32>
    results:
      - tensor<128x33xi32> = digest(5c3f1872c1d164b5) +- 0

  - name: slices_of_slices_and_pads
    source: numpy
    types: [f32]
    operands:
      - tensor<5x21xf32> = shuffled(1701)
    body: |
      %0 = stablehlo.constant dense<-1.0> : tensor<f32>
      %1 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 1, 0>, edge_padding_high = array<i64: 0, 2>, interior_padding = array<i64: 0, 1>} : (tensor<5x21xf32>, tensor<f32>) -> (tensor<6x43xf32>)
      %2 = stablehlo.constant dense<-2.0> : tensor<f32>
      %3 = "stablehlo.pad"(%1, %2) {edge_padding_low = array<i64: 0, 1>, edge_padding_high = array<i64: 1, -1>, interior_padding = array<i64: 0, 0>} : (tensor<6x43xf32>, tensor<f32>) -> (tensor<7x43xf32>)
      %4 = "stablehlo.reverse"(%arg0) {dimensions = array<i64: 1>} : (tensor<5x21xf32>) -> (tensor<5x21xf32>)
      %5 = "stablehlo.concatenate"(%arg0, %4, %arg0) {dimension = 1 : i64} : (tensor<5x21xf32>, tensor<5x21xf32>, tensor<5x21xf32>) -> (tensor<5x63xf32>)
      %6 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 1, 1>, limit_indices = array<i64: 5, 21>, strides = array<i64: 1, 2>} : (tensor<5x21xf32>) -> (tensor<4x10xf32>)
      %7 = "stablehlo.slice"(%6) {start_indices = array<i64: 0, 1>, limit_indices = array<i64: 4, 10>, strides = array<i64: 1, 3>} : (tensor<4x10xf32>) -> (tensor<4x3xf32>)
      %8 = "stablehlo.slice"(%3) {start_indices = array<i64: 0, 1>, limit_indices = array<i64: 6, 43>, strides = array<i64: 1, 3>} : (tensor<7x43xf32>) -> (tensor<6x14xf32>)
      %9 = "stablehlo.slice"(%5) {start_indices = array<i64: 0, 19>, limit_indices = array<i64: 5, 43>, strides = array<i64: 1, 1>} : (tensor<5x63xf32>) -> (tensor<5x24xf32>)
      %10 = stablehlo.constant dense<7.0> : tensor<f32>
      %11 = "stablehlo.pad"(%arg0, %10) {edge_padding_low = array<i64: 2, 1>, edge_padding_high = array<i64: 1, 2>, interior_padding = array<i64: 0, 0>} : (tensor<5x21xf32>, tensor<f32>) -> (tensor<8x24xf32>)
      %12 = "stablehlo.slice"(%11) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 8, 23>, strides = array<i64: 1, 1>} : (tensor<8x24xf32>) -> (tensor<7x23xf32>)
      return %7, %8, %9, %12 : tensor<4x3xf32>, tensor<6x14xf32>, tensor<5x24xf32>, tensor<7x23xf32>
    results:
      - tensor<4x3xf32> = digest(fe592a5a90031a10)
      - tensor<6x14xf32> = digest(4040516a5e92a7cd)
      - tensor<5x24xf32> = digest(a747a54e6f095886)
      - tensor<7x23xf32> = digest(124531aefe2ceec8)

  - name: slices_of_slices_and_pads
    source: numpy
    types: [i32]
    operands:
      - tensor<5x21xi32> = shuffled(1701)
    body: |
      %0 = stablehlo.constant dense<-1> : tensor<i32>
      %1 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 1, 0>, edge_padding_high = array<i64: 0, 2>, interior_padding = array<i64: 0, 1>} : (tensor<5x21xi32>, tensor<i32>) -> (tensor<6x43xi32>)
      %2 = stablehlo.constant dense<-2> : tensor<i32>
      %3 = "stablehlo.pad"(%1, %2) {edge_padding_low = array<i64: 0, 1>, edge_padding_high = array<i64: 1, -1>, interior_padding = array<i64: 0, 0>} : (tensor<6x43xi32>, tensor<i32>) -> (tensor<7x43xi32>)
      %4 = "stablehlo.reverse"(%arg0) {dimensions = array<i64: 1>} : (tensor<5x21xi32>) -> (tensor<5x21xi32>)
      %5 = "stablehlo.concatenate"(%arg0, %4, %arg0) {dimension = 1 : i64} : (tensor<5x21xi32>, tensor<5x21xi32>, tensor<5x21xi32>) -> (tensor<5x63xi32>)
      %6 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 1, 1>, limit_indices = array<i64: 5, 21>, strides = array<i64: 1, 2>} : (tensor<5x21xi32>) -> (tensor<4x10xi32>)
      %7 = "stablehlo.slice"(%6) {start_indices = array<i64: 0, 1>, limit_indices = array<i64: 4, 10>, strides = array<i64: 1, 3>} : (tensor<4x10xi32>) -> (tensor<4x3xi32>)
      %8 = "stablehlo.slice"(%3) {start_indices = array<i64: 0, 1>, limit_indices = array<i64: 6, 43>, strides = array<i64: 1, 3>} : (tensor<7x43xi32>) -> (tensor<6x14xi32>)
      %9 = "stablehlo.slice"(%5) {start_indices = array<i64: 0, 19>, limit_indices = array<i64: 5, 43>, strides = array<i64: 1, 1>} : (tensor<5x63xi32>) -> (tensor<5x24xi32>)
      %10 = stablehlo.constant dense<7> : tensor<i32>
      %11 = "stablehlo.pad"(%arg0, %10) {edge_padding_low = array<i64: 2, 1>, edge_padding_high = array<i64: 1, 2>, interior_padding = array<i64: 0, 0>} : (tensor<5x21xi32>, tensor<i32>) -> (tensor<8x24xi32>)
      %12 = "stablehlo.slice"(%11) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 8, 23>, strides = array<i64: 1, 1>} : (tensor<8x24xi32>) -> (tensor<7x23xi32>)
      return %7, %8, %9, %12 : tensor<4x3xi32>, tensor<6x14xi32>, tensor<5x24xi32>, tensor<7x23xi32>
    results:
      - tensor<4x3xi32> = digest(ed951621dbc775bd)
      - tensor<6x14xi32> = digest(8a08d49e01e9dcf5)
      - tensor<5x24xi32> = digest(137674f1b9065ae6)
      - tensor<7x23xi32> = digest(292c97159984ac6f)

  - name: slices_of_slices_and_pads_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x393xf32> = shuffled(9801)
    body: |
      %0 = stablehlo.constant dense<-1.0> : tensor<f32>
      %1 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 1, 0>, edge_padding_high = array<i64: 0, 2>, interior_padding = array<i64: 0, 1>} : (tensor<129x393xf32>, tensor<f32>) -> (tensor<130x787xf32>)
      %2 = stablehlo.constant dense<-2.0> : tensor<f32>
      %3 = "stablehlo.pad"(%1, %2) {edge_padding_low = array<i64: 0, 1>, edge_padding_high = array<i64: 1, -1>, interior_padding = array<i64: 0, 0>} : (tensor<130x787xf32>, tensor<f32>) -> (tensor<131x787xf32>)
      %4 = "stablehlo.reverse"(%arg0) {dimensions = array<i64: 1>} : (tensor<129x393xf32>) -> (tensor<129x393xf32>)
      %5 = "stablehlo.concatenate"(%arg0, %4, %arg0) {dimension = 1 : i64} : (tensor<129x393xf32>, tensor<129x393xf32>, tensor<129x393xf32>) -> (tensor<129x1179xf32>)
      %6 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 1, 1>, limit_indices = array<i64: 129, 393>, strides = array<i64: 1, 2>} : (tensor<129x393xf32>) -> (tensor<128x196xf32>)
      %7 = "stablehlo.slice"(%6) {start_indices = array<i64: 0, 1>, limit_indices = array<i64: 128, 196>, strides = array<i64: 1, 3>} : (tensor<128x196xf32>) -> (tensor<128x65xf32>)
      %8 = "stablehlo.slice"(%3) {start_indices = array<i64: 0, 1>, limit_indices = array<i64: 130, 787>, strides = array<i64: 1, 3>} : (tensor<131x787xf32>) -> (tensor<130x262xf32>)
      %9 = "stablehlo.slice"(%5) {start_indices = array<i64: 0, 391>, limit_indices = array<i64: 129, 787>, strides = array<i64: 1, 1>} : (tensor<129x1179xf32>) -> (tensor<129x396xf32>)
      %10 = stablehlo.constant dense<7.0> : tensor<f32>
      %11 = "stablehlo.pad"(%arg0, %10) {edge_padding_low = array<i64: 2, 1>, edge_padding_high = array<i64: 1, 2>, interior_padding = array<i64: 0, 0>} : (tensor<129x393xf32>, tensor<f32>) -> (tensor<132x396xf32>)
      %12 = "stablehlo.slice"(%11) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 132, 395>, strides = array<i64: 1, 1>} : (tensor<132x396xf32>) -> (tensor<131x395xf32>)
      return %7, %8, %9, %12 : tensor<128x65xf32>, tensor<130x262xf32>, tensor<129x396xf32>, tensor<131x395xf32>
    results:
      - tensor<128x65xf32> = digest(60687d44869787fd)
      - tensor<130x262xf32> = digest(f82631bc7a59554f)
      - tensor<129x396xf32> = digest(eae82f5e7303b8c2)
      - tensor<131x395xf32> = digest(7de4f096373b4207)

  - name: slices_of_slices_and_pads_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x393xi32> = shuffled(9801)
    body: |
      %0 = stablehlo.constant dense<-1> : tensor<i32>
      %1 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 1, 0>, edge_padding_high = array<i64: 0, 2>, interior_padding = array<i64: 0, 1>} : (tensor<129x393xi32>, tensor<i32>) -> (tensor<130x787xi32>)
      %2 = stablehlo.constant dense<-2> : tensor<i32>
      %3 = "stablehlo.pad"(%1, %2) {edge_padding_low = array<i64: 0, 1>, edge_padding_high = array<i64: 1, -1>, interior_padding = array<i64: 0, 0>} : (tensor<130x787xi32>, tensor<i32>) -> (tensor<131x787xi32>)
      %4 = "stablehlo.reverse"(%arg0) {dimensions = array<i64: 1>} : (tensor<129x393xi32>) -> (tensor<129x393xi32>)
      %5 = "stablehlo.concatenate"(%arg0, %4, %arg0) {dimension = 1 : i64} : (tensor<129x393xi32>, tensor<129x393xi32>, tensor<129x393xi32>) -> (tensor<129x1179xi32>)
      %6 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 1, 1>, limit_indices = array<i64: 129, 393>, strides = array<i64: 1, 2>} : (tensor<129x393xi32>) -> (tensor<128x196xi32>)
      %7 = "stablehlo.slice"(%6) {start_indices = array<i64: 0, 1>, limit_indices = array<i64: 128, 196>, strides = array<i64: 1, 3>} : (tensor<128x196xi32>) -> (tensor<128x65xi32>)
      %8 = "stablehlo.slice"(%3) {start_indices = array<i64: 0, 1>, limit_indices = array<i64: 130, 787>, strides = array<i64: 1, 3>} : (tensor<131x787xi32>) -> (tensor<130x262xi32>)
      %9 = "stablehlo.slice"(%5) {start_indices = array<i64: 0, 391>, limit_indices = array<i64: 129, 787>, strides = array<i64: 1, 1>} : (tensor<129x1179xi32>) -> (tensor<129x396xi32>)
      %10 = stablehlo.constant dense<7> : tensor<i32>
      %11 = "stablehlo.pad"(%arg0, %10) {edge_padding_low = array<i64: 2, 1>, edge_padding_high = array<i64: 1, 2>, interior_padding = array<i64: 0, 0>} : (tensor<129x393xi32>, tensor<i32>) -> (tensor<132x396xi32>)
      %12 = "stablehlo.slice"(%11) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 132, 395>, strides = array<i64: 1, 1>} : (tensor<132x396xi32>) -> (tensor<131x395xi32>)
      return %7, %8, %9, %12 : tensor<128x65xi32>, tensor<130x262xi32>, tensor<129x396xi32>, tensor<131x395xi32>
    results:
      - tensor<128x65xi32> = digest(ec1399d6712fedb9)
      - tensor<130x262xi32> = digest(546ff5399cca9cf7)
      - tensor<129x396xi32> = digest(f3c01f4c24d61563)
      - tensor<131x395xi32> = digest(53e41ee9ff15c328)

  - name: stencil
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = integers(4201, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<f32>
      %1 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 5, 7>, strides = array<i64: 1, 1>} : (tensor<5x7xf32>) -> (tensor<4x7xf32>)
      %2 = "stablehlo.pad"(%1, %0) {edge_padding_low = array<i64: 0, 0>, edge_padding_high = array<i64: 1, 0>, interior_padding = array<i64: 0, 0>} : (tensor<4x7xf32>, tensor<f32>) -> (tensor<5x7xf32>)
      %3 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 0, 1>, edge_padding_high = array<i64: 0, -1>, interior_padding = array<i64: 0, 0>} : (tensor<5x7xf32>, tensor<f32>) -> (tensor<5x7xf32>)
      %4 = stablehlo.constant dense<2.0> : tensor<5x7xf32>
      %5 = "stablehlo.multiply"(%arg0, %4) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %6 = "stablehlo.add"(%2, %3) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %7 = "stablehlo.subtract"(%5, %6) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      return %7 : tensor<5x7xf32>
    results:
      - tensor<5x7xf32> = digest(e3614c231cfb86a0)

  - name: stencil
    source: numpy
    types: [i32]
    operands:
      - tensor<5x7xi32> = integers(4201, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 5, 7>, strides = array<i64: 1, 1>} : (tensor<5x7xi32>) -> (tensor<4x7xi32>)
      %2 = "stablehlo.pad"(%1, %0) {edge_padding_low = array<i64: 0, 0>, edge_padding_high = array<i64: 1, 0>, interior_padding = array<i64: 0, 0>} : (tensor<4x7xi32>, tensor<i32>) -> (tensor<5x7xi32>)
      %3 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 0, 1>, edge_padding_high = array<i64: 0, -1>, interior_padding = array<i64: 0, 0>} : (tensor<5x7xi32>, tensor<i32>) -> (tensor<5x7xi32>)
      %4 = stablehlo.constant dense<2> : tensor<5x7xi32>
      %5 = "stablehlo.multiply"(%arg0, %4) : (tensor<5x7xi32>, tensor<5x7xi32>) -> (tensor<5x7xi32>)
      %6 = "stablehlo.add"(%2, %3) : (tensor<5x7xi32>, tensor<5x7xi32>) -> (tensor<5x7xi32>)
      %7 = "stablehlo.subtract"(%5, %6) : (tensor<5x7xi32>, tensor<5x7xi32>) -> (tensor<5x7xi32>)
      return %7 : tensor<5x7xi32>
    results:
      - tensor<5x7xi32> = digest(bc8fefa41411967f)

  - name: stencil_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = integers(9901, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<f32>
      %1 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 129, 131>, strides = array<i64: 1, 1>} : (tensor<129x131xf32>) -> (tensor<128x131xf32>)
      %2 = "stablehlo.pad"(%1, %0) {edge_padding_low = array<i64: 0, 0>, edge_padding_high = array<i64: 1, 0>, interior_padding = array<i64: 0, 0>} : (tensor<128x131xf32>, tensor<f32>) -> (tensor<129x131xf32>)
      %3 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 0, 1>, edge_padding_high = array<i64: 0, -1>, interior_padding = array<i64: 0, 0>} : (tensor<129x131xf32>, tensor<f32>) -> (tensor<129x131xf32>)
      %4 = stablehlo.constant dense<2.0> : tensor<129x131xf32>
      %5 = "stablehlo.multiply"(%arg0, %4) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %6 = "stablehlo.add"(%2, %3) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %7 = "stablehlo.subtract"(%5, %6) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      return %7 : tensor<129x131xf32>
    results:
      - tensor<129x131xf32> = digest(20acc334835b1343)

  - name: stencil_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x131xi32> = integers(9901, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = "stablehlo.slice"(%arg0) {start_indices = array<i64: 1, 0>, limit_indices = array<i64: 129, 131>, strides = array<i64: 1, 1>} : (tensor<129x131xi32>) -> (tensor<128x131xi32>)
      %2 = "stablehlo.pad"(%1, %0) {edge_padding_low = array<i64: 0, 0>, edge_padding_high = array<i64: 1, 0>, interior_padding = array<i64: 0, 0>} : (tensor<128x131xi32>, tensor<i32>) -> (tensor<129x131xi32>)
      %3 = "stablehlo.pad"(%arg0, %0) {edge_padding_low = array<i64: 0, 1>, edge_padding_high = array<i64: 0, -1>, interior_padding = array<i64: 0, 0>} : (tensor<129x131xi32>, tensor<i32>) -> (tensor<129x131xi32>)
      %4 = stablehlo.constant dense<2> : tensor<129x131xi32>
      %5 = "stablehlo.multiply"(%arg0, %4) : (tensor<129x131xi32>, tensor<129x131xi32>) -> (tensor<129x131xi32>)
      %6 = "stablehlo.add"(%2, %3) : (tensor<129x131xi32>, tensor<129x131xi32>) -> (tensor<129x131xi32>)
      %7 = "stablehlo.subtract"(%5, %6) : (tensor<129x131xi32>, tensor<129x131xi32>) -> (tensor<129x131xi32>)
      return %7 : tensor<129x131xi32>
    results:
      - tensor<129x131xi32> = digest(b1ba51978a135c5e)

  - name: transposes_and_reshapes
    source: numpy
    types: [f32]
    operands:
      - tensor<4x4x4x3xf32> = shuffled(801)
      - tensor<4x4xf32> = shuffled(802)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 1, 2, 0, 3>} : (tensor<4x4x4x3xf32>) -> (tensor<4x4x4x3xf32>)
      %1 = "stablehlo.transpose"(%0) {permutation = array<i64: 0, 2, 1, 3>} : (tensor<4x4x4x3xf32>) -> (tensor<4x4x4x3xf32>)
      %2 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 2, 0, 1, 3>} : (tensor<4x4x4x3xf32>) -> (tensor<4x4x4x3xf32>)
      %3 = "stablehlo.reshape"(%2) : (tensor<4x4x4x3xf32>) -> (tensor<2x8x4x3xf32>)
      %4 = "stablehlo.transpose"(%3) {permutation = array<i64: 1, 0, 3, 2>} : (tensor<2x8x4x3xf32>) -> (tensor<8x2x3x4xf32>)
      %5 = "stablehlo.broadcast_in_dim"(%arg1) {broadcast_dimensions = array<i64: 2, 0>} : (tensor<4x4xf32>) -> (tensor<4x4x4xf32>)
      %6 = "stablehlo.transpose"(%5) {permutation = array<i64: 1, 2, 0>} : (tensor<4x4x4xf32>) -> (tensor<4x4x4xf32>)
      %7 = "stablehlo.subtract"(%1, %arg0) : (tensor<4x4x4x3xf32>, tensor<4x4x4x3xf32>) -> (tensor<4x4x4x3xf32>)
      return %7, %4, %6 : tensor<4x4x4x3xf32>, tensor<8x2x3x4xf32>, tensor<4x4x4xf32>
    results:
      - tensor<4x4x4x3xf32> = digest(0d7055e52663e757)
      - tensor<8x2x3x4xf32> = digest(74c7be2cce23a465)
      - tensor<4x4x4xf32> = digest(4497f90c31e1f571)

  - name: transposes_and_reshapes
    source: numpy
    types: [i32]
    operands:
      - tensor<4x4x4x3xi32> = shuffled(801)
      - tensor<4x4xi32> = shuffled(802)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 1, 2, 0, 3>} : (tensor<4x4x4x3xi32>) -> (tensor<4x4x4x3xi32>)
      %1 = "stablehlo.transpose"(%0) {permutation = array<i64: 0, 2, 1, 3>} : (tensor<4x4x4x3xi32>) -> (tensor<4x4x4x3xi32>)
      %2 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 2, 0, 1, 3>} : (tensor<4x4x4x3xi32>) -> (tensor<4x4x4x3xi32>)
      %3 = "stablehlo.reshape"(%2) : (tensor<4x4x4x3xi32>) -> (tensor<2x8x4x3xi32>)
      %4 = "stablehlo.transpose"(%3) {permutation = array<i64: 1, 0, 3, 2>} : (tensor<2x8x4x3xi32>) -> (tensor<8x2x3x4xi32>)
      %5 = "stablehlo.broadcast_in_dim"(%arg1) {broadcast_dimensions = array<i64: 2, 0>} : (tensor<4x4xi32>) -> (tensor<4x4x4xi32>)
      %6 = "stablehlo.transpose"(%5) {permutation = array<i64: 1, 2, 0>} : (tensor<4x4x4xi32>) -> (tensor<4x4x4xi32>)
      %7 = "stablehlo.subtract"(%1, %arg0) : (tensor<4x4x4x3xi32>, tensor<4x4x4x3xi32>) -> (tensor<4x4x4x3xi32>)
      return %7, %4, %6 : tensor<4x4x4x3xi32>, tensor<8x2x3x4xi32>, tensor<4x4x4xi32>
    results:
      - tensor<4x4x4x3xi32> = digest(e6c8e01c3429ecc2)
      - tensor<8x2x3x4xi32> = digest(555c94ccb38fa9c8)
      - tensor<4x4x4xi32> = digest(75fcb97b4d558eba)

  - name: transposes_and_reshapes_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<4x4x4x1057xf32> = shuffled(1301)
      - tensor<4x4xf32> = shuffled(1302)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 1, 2, 0, 3>} : (tensor<4x4x4x1057xf32>) -> (tensor<4x4x4x1057xf32>)
      %1 = "stablehlo.transpose"(%0) {permutation = array<i64: 0, 2, 1, 3>} : (tensor<4x4x4x1057xf32>) -> (tensor<4x4x4x1057xf32>)
      %2 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 2, 0, 1, 3>} : (tensor<4x4x4x1057xf32>) -> (tensor<4x4x4x1057xf32>)
      %3 = "stablehlo.reshape"(%2) : (tensor<4x4x4x1057xf32>) -> (tensor<2x8x4x1057xf32>)
      %4 = "stablehlo.transpose"(%3) {permutation = array<i64: 1, 0, 3, 2>} : (tensor<2x8x4x1057xf32>) -> (tensor<8x2x1057x4xf32>)
      %5 = "stablehlo.broadcast_in_dim"(%arg1) {broadcast_dimensions = array<i64: 2, 0>} : (tensor<4x4xf32>) -> (tensor<4x4x4xf32>)
      %6 = "stablehlo.transpose"(%5) {permutation = array<i64: 1, 2, 0>} : (tensor<4x4x4xf32>) -> (tensor<4x4x4xf32>)
      %7 = "stablehlo.subtract"(%1, %arg0) : (tensor<4x4x4x1057xf32>, tensor<4x4x4x1057xf32>) -> (tensor<4x4x4x1057xf32>)
      return %7, %4, %6 : tensor<4x4x4x1057xf32>, tensor<8x2x1057x4xf32>, tensor<4x4x4xf32>
    results:
      - tensor<4x4x4x1057xf32> = digest(5124b266b2bd455e)
      - tensor<8x2x1057x4xf32> = digest(2d2a2885dcb2fa4c)
      - tensor<4x4x4xf32> = digest(a59014054b09410f)

  - name: transposes_and_reshapes_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<4x4x4x1057xi32> = shuffled(1301)
      - tensor<4x4xi32> = shuffled(1302)
    body: |
      %0 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 1, 2, 0, 3>} : (tensor<4x4x4x1057xi32>) -> (tensor<4x4x4x1057xi32>)
      %1 = "stablehlo.transpose"(%0) {permutation = array<i64: 0, 2, 1, 3>} : (tensor<4x4x4x1057xi32>) -> (tensor<4x4x4x1057xi32>)
      %2 = "stablehlo.transpose"(%arg0) {permutation = array<i64: 2, 0, 1, 3>} : (tensor<4x4x4x1057xi32>) -> (tensor<4x4x4x1057xi32>)
      %3 = "stablehlo.reshape"(%2) : (tensor<4x4x4x1057xi32>) -> (tensor<2x8x4x1057xi32>)
      %4 = "stablehlo.transpose"(%3) {permutation = array<i64: 1, 0, 3, 2>} : (tensor<2x8x4x1057xi32>) -> (tensor<8x2x1057x4xi32>)
      %5 = "stablehlo.broadcast_in_dim"(%arg1) {broadcast_dimensions = array<i64: 2, 0>} : (tensor<4x4xi32>) -> (tensor<4x4x4xi32>)
      %6 = "stablehlo.transpose"(%5) {permutation = array<i64: 1, 2, 0>} : (tensor<4x4x4xi32>) -> (tensor<4x4x4xi32>)
      %7 = "stablehlo.subtract"(%1, %arg0) : (tensor<4x4x4x1057xi32>, tensor<4x4x4x1057xi32>) -> (tensor<4x4x4x1057xi32>)
      return %7, %4, %6 : tensor<4x4x4x1057xi32>, tensor<8x2x1057x4xi32>, tensor<4x4x4xi32>
    results:
      - tensor<4x4x4x1057xi32> = digest(0355ca3b34882071)
      - tensor<8x2x1057x4xi32> = digest(f5e5ee021c0ece2b)
      - tensor<4x4x4xi32> = digest(9f108bab6f563db2)

  - name: embedding_bag
    source: numpy
    types: [f32]
    operands:
      - tensor<7x3xf32> = integers(7501, -7, 7)
      - tensor<5x5xi32> = integers(7502, 0, 6)
    body: |
      %0 = "stablehlo.gather"(%arg0, %arg1) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 3>} : (tensor<7x3xf32>, tensor<5x5xi32>) -> (tensor<5x5x3xf32>)
      %1 = stablehlo.constant dense<0.0> : tensor<f32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<5x5x3xf32>, tensor<f32>) -> (tensor<5x3xf32>)
      return %2 : tensor<5x3xf32>
    results:
      - tensor<5x3xf32> = digest(8a8110c26fd9c753) +- 0

  - name: embedding_bag
    source: numpy
    types: [i32]
    operands:
      - tensor<7x3xi32> = integers(7501, -7, 7)
      - tensor<5x5xi32> = integers(7502, 0, 6)
    body: |
      %0 = "stablehlo.gather"(%arg0, %arg1) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 3>} : (tensor<7x3xi32>, tensor<5x5xi32>) -> (tensor<5x5x3xi32>)
      %1 = stablehlo.constant dense<0> : tensor<i32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<5x5x3xi32>, tensor<i32>) -> (tensor<5x3xi32>)
      return %2 : tensor<5x3xi32>
    results:
      - tensor<5x3xi32> = digest(fd80defb4199fd21) +- 0

  - name: embedding_bag_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<131x67xf32> = integers(1901, -7, 7)
      - tensor<129x5xi32> = integers(1902, 0, 130)
    body: |
      %0 = "stablehlo.gather"(%arg0, %arg1) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 67>} : (tensor<131x67xf32>, tensor<129x5xi32>) -> (tensor<129x5x67xf32>)
      %1 = stablehlo.constant dense<0.0> : tensor<f32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {dimensions = array<i64: 1>} : (tensor<129x5x67xf32>, tensor<f32>) -> (tensor<129x67xf32>)
      return %2 : tensor<129x67xf32>
    results:
      - tensor<129x67xf32> = digest(5b3a50e7bf0bf73a) +- 0

  - name: embedding_bag_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<131x67xi32> = integers(1901, -7, 7)
      - tensor<129x5xi32> = integers(1902, 0, 130)
    body: |
      %0 = "stablehlo.gather"(%arg0, %arg1) {dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 2>, slice_sizes = array<i64: 1, 67>} : (tensor<131x67xi32>, tensor<129x5xi32>) -> (tensor<129x5x67xi32>)
      %1 = stablehlo.constant dense<0> : tensor<i32>
      %2 = "stablehlo.reduce"(%0, %1) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {dimensions = array<i64: 1>} : (tensor<129x5x67xi32>, tensor<i32>) -> (tensor<129x67xi32>)
      return %2 : tensor<129x67xi32>
    results:
      - tensor<129x67xi32> = digest(2e5afb06ec3a44ee) +- 0

  - name: one_hot_dot
    source: numpy
    types: [f32]
    operands:
      - tensor<5xi32> = integers(701, -1, 7)
      - tensor<7x3xf32> = integers(702, -7, 7)
    body: |
      %0 = "stablehlo.broadcast_in_dim"(%arg0) {broadcast_dimensions = array<i64: 0>} : (tensor<5xi32>) -> (tensor<5x7xi32>)
      %1 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<5x7xi32>)
      %2 = "stablehlo.compare"(%0, %1) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<5x7xi32>, tensor<5x7xi32>) -> (tensor<5x7xi1>)
      %3 = "stablehlo.convert"(%2) : (tensor<5x7xi1>) -> (tensor<5x7xf32>)
      %4 = "stablehlo.dot_general"(%3, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xf32>, tensor<7x3xf32>) -> (tensor<5x3xf32>)
      return %4 : tensor<5x3xf32>
    results:
      - tensor<5x3xf32> = digest(1e066292084a06e6) +- 0

  - name: one_hot_dot
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = integers(701, -1, 7)
      - tensor<7x3xi32> = integers(702, -7, 7)
    body: |
      %0 = "stablehlo.broadcast_in_dim"(%arg0) {broadcast_dimensions = array<i64: 0>} : (tensor<5xi32>) -> (tensor<5x7xi32>)
      %1 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<5x7xi32>)
      %2 = "stablehlo.compare"(%0, %1) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<5x7xi32>, tensor<5x7xi32>) -> (tensor<5x7xi1>)
      %3 = "stablehlo.convert"(%2) : (tensor<5x7xi1>) -> (tensor<5x7xi32>)
      %4 = "stablehlo.dot_general"(%3, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xi32>, tensor<7x3xi32>) -> (tensor<5x3xi32>)
      return %4 : tensor<5x3xi32>
    results:
      - tensor<5x3xi32> = digest(42b299cca36c4b5c) +- 0

  - name: one_hot_dot_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129xi32> = integers(9301, -1, 131)
      - tensor<131x67xf32> = integers(9302, -7, 7)
    body: |
      %0 = "stablehlo.broadcast_in_dim"(%arg0) {broadcast_dimensions = array<i64: 0>} : (tensor<129xi32>) -> (tensor<129x131xi32>)
      %1 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<129x131xi32>)
      %2 = "stablehlo.compare"(%0, %1) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<129x131xi32>, tensor<129x131xi32>) -> (tensor<129x131xi1>)
      %3 = "stablehlo.convert"(%2) : (tensor<129x131xi1>) -> (tensor<129x131xf32>)
      %4 = "stablehlo.dot_general"(%3, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xf32>, tensor<131x67xf32>) -> (tensor<129x67xf32>)
      return %4 : tensor<129x67xf32>
    results:
      - tensor<129x67xf32> = digest(88a09509525b0c56) +- 0

  - name: one_hot_dot_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129xi32> = integers(9301, -1, 131)
      - tensor<131x67xi32> = integers(9302, -7, 7)
    body: |
      %0 = "stablehlo.broadcast_in_dim"(%arg0) {broadcast_dimensions = array<i64: 0>} : (tensor<129xi32>) -> (tensor<129x131xi32>)
      %1 = "stablehlo.iota"() {iota_dimension = 1 : i64} : () -> (tensor<129x131xi32>)
      %2 = "stablehlo.compare"(%0, %1) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<129x131xi32>, tensor<129x131xi32>) -> (tensor<129x131xi1>)
      %3 = "stablehlo.convert"(%2) : (tensor<129x131xi1>) -> (tensor<129x131xi32>)
      %4 = "stablehlo.dot_general"(%3, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xi32>, tensor<131x67xi32>) -> (tensor<129x67xi32>)
      return %4 : tensor<129x67xi32>
    results:
      - tensor<129x67xi32> = digest(8ed048a34020c1b0) +- 0

  - name: quantize_dot_dequantize
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = integers(7401, -600, 600)
      - tensor<7x3xi8> = integers(7402, -128, 127)
    body: |
      %0 = stablehlo.constant dense<0.25> : tensor<5x7xf32>
      %1 = "stablehlo.multiply"(%arg0, %0) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %2 = "stablehlo.round_nearest_even"(%1) : (tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %3 = stablehlo.constant dense<-128.0> : tensor<5x7xf32>
      %4 = stablehlo.constant dense<127.0> : tensor<5x7xf32>
      %5 = "stablehlo.clamp"(%3, %2, %4) : (tensor<5x7xf32>, tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %6 = "stablehlo.convert"(%5) : (tensor<5x7xf32>) -> (tensor<5x7xi8>)
      %7 = "stablehlo.dot_general"(%6, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xi8>, tensor<7x3xi8>) -> (tensor<5x3xi32>)
      %8 = "stablehlo.convert"(%7) : (tensor<5x3xi32>) -> (tensor<5x3xf32>)
      %9 = stablehlo.constant dense<[1.0, 0.5, 0.25]> : tensor<3xf32>
      %10 = "stablehlo.broadcast_in_dim"(%9) {broadcast_dimensions = array<i64: 1>} : (tensor<3xf32>) -> (tensor<5x3xf32>)
      %11 = "stablehlo.multiply"(%8, %10) : (tensor<5x3xf32>, tensor<5x3xf32>) -> (tensor<5x3xf32>)
      return %11 : tensor<5x3xf32>
    results:
      - tensor<5x3xf32> = digest(c83b315f82dfd14e) +- 0

  - name: quantize_dot_dequantize_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = integers(9401, -600, 600)
      - tensor<131x67xi8> = integers(9402, -128, 127)
    body: |
      %0 = stablehlo.constant dense<0.25> : tensor<129x131xf32>
      %1 = "stablehlo.multiply"(%arg0, %0) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %2 = "stablehlo.round_nearest_even"(%1) : (tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %3 = stablehlo.constant dense<-128.0> : tensor<129x131xf32>
      %4 = stablehlo.constant dense<127.0> : tensor<129x131xf32>
      %5 = "stablehlo.clamp"(%3, %2, %4) : (tensor<129x131xf32>, tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %6 = "stablehlo.convert"(%5) : (tensor<129x131xf32>) -> (tensor<129x131xi8>)
      %7 = "stablehlo.dot_general"(%6, %arg1) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xi8>, tensor<131x67xi8>) -> (tensor<129x67xi32>)
      %8 = "stablehlo.convert"(%7) : (tensor<129x67xi32>) -> (tensor<129x67xf32>)
      %9 = stablehlo.constant dense<[1.0, 0.5, 0.25, 0.125, 0.0625, 1.0, 0.5, 0.25, 0.125, 0.0625, 1.0, 0.5, 0.25, 0.125, 0.0625, 1.0, 0.5, 0.25, 0.125, 0.0625, 1.0, 0.5, 0.25, 0.125, 0.0625, 1.0, 0.5, 0.25, 0.125, 0.0625, 1.0, 0.5, 0.25, 0.125, 0.0625, 1.0, 0.5, 0.25, 0.125, 0.0625, 1.0, 0.5, 0.25, 0.125, 0.0625, 1.0, 0.5, 0.25, 0.125, 0.0625, 1.0, 0.5, 0.25, 0.125, 0.0625, 1.0, 0.5, 0.25, 0.125, 0.0625, 1.0, 0.5, 0.25, 0.125, 0.0625, 1.0, 0.5]> : tensor<67xf32>
      %10 = "stablehlo.broadcast_in_dim"(%9) {broadcast_dimensions = array<i64: 1>} : (tensor<67xf32>) -> (tensor<129x67xf32>)
      %11 = "stablehlo.multiply"(%8, %10) : (tensor<129x67xf32>, tensor<129x67xf32>) -> (tensor<129x67xf32>)
      return %11 : tensor<129x67xf32>
    results:
      - tensor<129x67xf32> = digest(3b09b531b232a074) +- 0

  - name: dot_with_dequantized_weights
    source: numpy
    types: [f32]
    operands:
      - tensor<7x3xi8> = integers(6901, -128, 127)
      - tensor<3xf32> = integers(6902, -7, 7)
      - tensor<5x7xf32> = integers(6903, -7, 7)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<7x3xi8>) -> (tensor<7x3xf32>)
      %1 = "stablehlo.broadcast_in_dim"(%arg1) {broadcast_dimensions = array<i64: 1>} : (tensor<3xf32>) -> (tensor<7x3xf32>)
      %2 = "stablehlo.subtract"(%0, %1) : (tensor<7x3xf32>, tensor<7x3xf32>) -> (tensor<7x3xf32>)
      %3 = stablehlo.constant dense<2.0> : tensor<7x3xf32>
      %4 = "stablehlo.multiply"(%2, %3) : (tensor<7x3xf32>, tensor<7x3xf32>) -> (tensor<7x3xf32>)
      %5 = "stablehlo.dot_general"(%arg2, %4) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xf32>, tensor<7x3xf32>) -> (tensor<5x3xf32>)
      return %5 : tensor<5x3xf32>
    results:
      - tensor<5x3xf32> = digest(7fae78e4ca60d9c8) +- 0

  - name: dot_with_dequantized_weights_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<131x67xi8> = integers(9901, -128, 127)
      - tensor<67xf32> = integers(9902, -7, 7)
      - tensor<129x131xf32> = integers(9903, -7, 7)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<131x67xi8>) -> (tensor<131x67xf32>)
      %1 = "stablehlo.broadcast_in_dim"(%arg1) {broadcast_dimensions = array<i64: 1>} : (tensor<67xf32>) -> (tensor<131x67xf32>)
      %2 = "stablehlo.subtract"(%0, %1) : (tensor<131x67xf32>, tensor<131x67xf32>) -> (tensor<131x67xf32>)
      %3 = stablehlo.constant dense<2.0> : tensor<131x67xf32>
      %4 = "stablehlo.multiply"(%2, %3) : (tensor<131x67xf32>, tensor<131x67xf32>) -> (tensor<131x67xf32>)
      %5 = "stablehlo.dot_general"(%arg2, %4) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xf32>, tensor<131x67xf32>) -> (tensor<129x67xf32>)
      return %5 : tensor<129x67xf32>
    results:
      - tensor<129x67xf32> = digest(78bbf99cc731c4af) +- 0

  - name: quantized_types_around_a_dot
    source: numpy
    tags: [quantized]
    types: [f32]
    operands:
      - tensor<5x7xf32> = integers(2101, -7, 7)
      - tensor<7x3xf32> = integers(2102, -7, 7)
    body: |
      %0 = stablehlo.uniform_quantize %arg0 : (tensor<5x7xf32>) -> tensor<5x7x!quant.uniform<i8:f32, 0.5:-3>>
      %back0 = stablehlo.uniform_dequantize %0 : (tensor<5x7x!quant.uniform<i8:f32, 0.5:-3>>) -> tensor<5x7xf32>
      %2 = stablehlo.uniform_quantize %arg1 : (tensor<7x3xf32>) -> tensor<7x3x!quant.uniform<i8:f32, 0.25:0>>
      %back2 = stablehlo.uniform_dequantize %2 : (tensor<7x3x!quant.uniform<i8:f32, 0.25:0>>) -> tensor<7x3xf32>
      %4 = "stablehlo.dot_general"(%back0, %back2) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<5x7xf32>, tensor<7x3xf32>) -> (tensor<5x3xf32>)
      return %4 : tensor<5x3xf32>
    results:
      - tensor<5x3xf32> = digest(2ffb121852bbd681) +- 0

  - name: quantized_types_around_a_dot_large
    source: numpy
    tags: [large, quantized]
    types: [f32]
    operands:
      - tensor<129x131xf32> = integers(601, -7, 7)
      - tensor<131x67xf32> = integers(602, -7, 7)
    body: |
      %0 = stablehlo.uniform_quantize %arg0 : (tensor<129x131xf32>) -> tensor<129x131x!quant.uniform<i8:f32, 0.5:-3>>
      %back0 = stablehlo.uniform_dequantize %0 : (tensor<129x131x!quant.uniform<i8:f32, 0.5:-3>>) -> tensor<129x131xf32>
      %2 = stablehlo.uniform_quantize %arg1 : (tensor<131x67xf32>) -> tensor<131x67x!quant.uniform<i8:f32, 0.25:0>>
      %back2 = stablehlo.uniform_dequantize %2 : (tensor<131x67x!quant.uniform<i8:f32, 0.25:0>>) -> tensor<131x67xf32>
      %4 = "stablehlo.dot_general"(%back0, %back2) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x131xf32>, tensor<131x67xf32>) -> (tensor<129x67xf32>)
      return %4 : tensor<129x67xf32>
    results:
      - tensor<129x67xf32> = digest(a13de106ef13efbd) +- 0

  - name: loop_that_updates_rows
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = integers(8201, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = stablehlo.constant dense<0> : tensor<i32>
      %2 = stablehlo.constant dense<4> : tensor<i32>
      %3 = stablehlo.constant dense<1> : tensor<i32>
      %4:2 = "stablehlo.while"(%1, %arg0) ({
        ^bb0(%count: tensor<i32>, %state: tensor<5x7xf32>):
          %more = stablehlo.compare LT, %count, %2 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %more : tensor<i1>
      }, {
        ^bb0(%count: tensor<i32>, %state: tensor<5x7xf32>):
          %in4 = "stablehlo.dynamic_slice"(%state, %count, %0) {slice_sizes = array<i64: 1, 7>} : (tensor<5x7xf32>, tensor<i32>, tensor<i32>) -> (tensor<1x7xf32>)
          %in5 = "stablehlo.dynamic_slice"(%arg0, %count, %0) {slice_sizes = array<i64: 1, 7>} : (tensor<5x7xf32>, tensor<i32>, tensor<i32>) -> (tensor<1x7xf32>)
          %in6 = "stablehlo.add"(%in4, %in5) : (tensor<1x7xf32>, tensor<1x7xf32>) -> (tensor<1x7xf32>)
          %in7 = stablehlo.constant dense<1> : tensor<i32>
          %in8 = "stablehlo.add"(%count, %in7) : (tensor<i32>, tensor<i32>) -> (tensor<i32>)
          %in9 = "stablehlo.dynamic_update_slice"(%state, %in6, %in8, %0) : (tensor<5x7xf32>, tensor<1x7xf32>, tensor<i32>, tensor<i32>) -> (tensor<5x7xf32>)
          %innext = stablehlo.add %count, %3 : tensor<i32>
          stablehlo.return %innext, %in9 : tensor<i32>, tensor<5x7xf32>
      }) : (tensor<i32>, tensor<5x7xf32>) -> (tensor<i32>, tensor<5x7xf32>)
      return %4#1, %arg0 : tensor<5x7xf32>, tensor<5x7xf32>
    results:
      - tensor<5x7xf32> = digest(0b320b456f35577d)
      - tensor<5x7xf32> = digest(cbadf9fe44059046)

  - name: loop_that_updates_rows
    source: numpy
    types: [i32]
    operands:
      - tensor<5x7xi32> = integers(8201, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = stablehlo.constant dense<0> : tensor<i32>
      %2 = stablehlo.constant dense<4> : tensor<i32>
      %3 = stablehlo.constant dense<1> : tensor<i32>
      %4:2 = "stablehlo.while"(%1, %arg0) ({
        ^bb0(%count: tensor<i32>, %state: tensor<5x7xi32>):
          %more = stablehlo.compare LT, %count, %2 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %more : tensor<i1>
      }, {
        ^bb0(%count: tensor<i32>, %state: tensor<5x7xi32>):
          %in4 = "stablehlo.dynamic_slice"(%state, %count, %0) {slice_sizes = array<i64: 1, 7>} : (tensor<5x7xi32>, tensor<i32>, tensor<i32>) -> (tensor<1x7xi32>)
          %in5 = "stablehlo.dynamic_slice"(%arg0, %count, %0) {slice_sizes = array<i64: 1, 7>} : (tensor<5x7xi32>, tensor<i32>, tensor<i32>) -> (tensor<1x7xi32>)
          %in6 = "stablehlo.add"(%in4, %in5) : (tensor<1x7xi32>, tensor<1x7xi32>) -> (tensor<1x7xi32>)
          %in7 = stablehlo.constant dense<1> : tensor<i32>
          %in8 = "stablehlo.add"(%count, %in7) : (tensor<i32>, tensor<i32>) -> (tensor<i32>)
          %in9 = "stablehlo.dynamic_update_slice"(%state, %in6, %in8, %0) : (tensor<5x7xi32>, tensor<1x7xi32>, tensor<i32>, tensor<i32>) -> (tensor<5x7xi32>)
          %innext = stablehlo.add %count, %3 : tensor<i32>
          stablehlo.return %innext, %in9 : tensor<i32>, tensor<5x7xi32>
      }) : (tensor<i32>, tensor<5x7xi32>) -> (tensor<i32>, tensor<5x7xi32>)
      return %4#1, %arg0 : tensor<5x7xi32>, tensor<5x7xi32>
    results:
      - tensor<5x7xi32> = digest(b23f6e85c041051e)
      - tensor<5x7xi32> = digest(cb5a1468b2169264)

  - name: loop_that_updates_rows_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = integers(3301, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = stablehlo.constant dense<0> : tensor<i32>
      %2 = stablehlo.constant dense<128> : tensor<i32>
      %3 = stablehlo.constant dense<1> : tensor<i32>
      %4:2 = "stablehlo.while"(%1, %arg0) ({
        ^bb0(%count: tensor<i32>, %state: tensor<129x131xf32>):
          %more = stablehlo.compare LT, %count, %2 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %more : tensor<i1>
      }, {
        ^bb0(%count: tensor<i32>, %state: tensor<129x131xf32>):
          %in4 = "stablehlo.dynamic_slice"(%state, %count, %0) {slice_sizes = array<i64: 1, 131>} : (tensor<129x131xf32>, tensor<i32>, tensor<i32>) -> (tensor<1x131xf32>)
          %in5 = "stablehlo.dynamic_slice"(%arg0, %count, %0) {slice_sizes = array<i64: 1, 131>} : (tensor<129x131xf32>, tensor<i32>, tensor<i32>) -> (tensor<1x131xf32>)
          %in6 = "stablehlo.add"(%in4, %in5) : (tensor<1x131xf32>, tensor<1x131xf32>) -> (tensor<1x131xf32>)
          %in7 = stablehlo.constant dense<1> : tensor<i32>
          %in8 = "stablehlo.add"(%count, %in7) : (tensor<i32>, tensor<i32>) -> (tensor<i32>)
          %in9 = "stablehlo.dynamic_update_slice"(%state, %in6, %in8, %0) : (tensor<129x131xf32>, tensor<1x131xf32>, tensor<i32>, tensor<i32>) -> (tensor<129x131xf32>)
          %innext = stablehlo.add %count, %3 : tensor<i32>
          stablehlo.return %innext, %in9 : tensor<i32>, tensor<129x131xf32>
      }) : (tensor<i32>, tensor<129x131xf32>) -> (tensor<i32>, tensor<129x131xf32>)
      return %4#1, %arg0 : tensor<129x131xf32>, tensor<129x131xf32>
    results:
      - tensor<129x131xf32> = digest(ae58a9868546c7fb)
      - tensor<129x131xf32> = digest(8daa68558d66224e)

  - name: loop_that_updates_rows_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x131xi32> = integers(3301, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = stablehlo.constant dense<0> : tensor<i32>
      %2 = stablehlo.constant dense<128> : tensor<i32>
      %3 = stablehlo.constant dense<1> : tensor<i32>
      %4:2 = "stablehlo.while"(%1, %arg0) ({
        ^bb0(%count: tensor<i32>, %state: tensor<129x131xi32>):
          %more = stablehlo.compare LT, %count, %2 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %more : tensor<i1>
      }, {
        ^bb0(%count: tensor<i32>, %state: tensor<129x131xi32>):
          %in4 = "stablehlo.dynamic_slice"(%state, %count, %0) {slice_sizes = array<i64: 1, 131>} : (tensor<129x131xi32>, tensor<i32>, tensor<i32>) -> (tensor<1x131xi32>)
          %in5 = "stablehlo.dynamic_slice"(%arg0, %count, %0) {slice_sizes = array<i64: 1, 131>} : (tensor<129x131xi32>, tensor<i32>, tensor<i32>) -> (tensor<1x131xi32>)
          %in6 = "stablehlo.add"(%in4, %in5) : (tensor<1x131xi32>, tensor<1x131xi32>) -> (tensor<1x131xi32>)
          %in7 = stablehlo.constant dense<1> : tensor<i32>
          %in8 = "stablehlo.add"(%count, %in7) : (tensor<i32>, tensor<i32>) -> (tensor<i32>)
          %in9 = "stablehlo.dynamic_update_slice"(%state, %in6, %in8, %0) : (tensor<129x131xi32>, tensor<1x131xi32>, tensor<i32>, tensor<i32>) -> (tensor<129x131xi32>)
          %innext = stablehlo.add %count, %3 : tensor<i32>
          stablehlo.return %innext, %in9 : tensor<i32>, tensor<129x131xi32>
      }) : (tensor<i32>, tensor<129x131xi32>) -> (tensor<i32>, tensor<129x131xi32>)
      return %4#1, %arg0 : tensor<129x131xi32>, tensor<129x131xi32>
    results:
      - tensor<129x131xi32> = digest(0f8977f80178f2bf)
      - tensor<129x131xi32> = digest(87b0e60f70db8867)

  - name: loop_that_shifts_in_place
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = shuffled(7401)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = stablehlo.constant dense<1> : tensor<i32>
      %2 = stablehlo.constant dense<0> : tensor<i32>
      %3 = stablehlo.constant dense<3> : tensor<i32>
      %4 = stablehlo.constant dense<1> : tensor<i32>
      %5:2 = "stablehlo.while"(%2, %arg0) ({
        ^bb0(%count: tensor<i32>, %state: tensor<5x7xf32>):
          %more = stablehlo.compare LT, %count, %3 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %more : tensor<i1>
      }, {
        ^bb0(%count: tensor<i32>, %state: tensor<5x7xf32>):
          %in5 = "stablehlo.slice"(%state) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 4, 6>, strides = array<i64: 1, 1>} : (tensor<5x7xf32>) -> (tensor<4x6xf32>)
          %in6 = "stablehlo.reverse"(%in5) {dimensions = array<i64: 1>} : (tensor<4x6xf32>) -> (tensor<4x6xf32>)
          %in7 = "stablehlo.dynamic_update_slice"(%state, %in6, %1, %0) : (tensor<5x7xf32>, tensor<4x6xf32>, tensor<i32>, tensor<i32>) -> (tensor<5x7xf32>)
          %innext = stablehlo.add %count, %4 : tensor<i32>
          stablehlo.return %innext, %in7 : tensor<i32>, tensor<5x7xf32>
      }) : (tensor<i32>, tensor<5x7xf32>) -> (tensor<i32>, tensor<5x7xf32>)
      return %5#1 : tensor<5x7xf32>
    results:
      - tensor<5x7xf32> = digest(4e1360712b8d34bf)

  - name: loop_that_shifts_in_place
    source: numpy
    types: [i32]
    operands:
      - tensor<5x7xi32> = shuffled(7401)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = stablehlo.constant dense<1> : tensor<i32>
      %2 = stablehlo.constant dense<0> : tensor<i32>
      %3 = stablehlo.constant dense<3> : tensor<i32>
      %4 = stablehlo.constant dense<1> : tensor<i32>
      %5:2 = "stablehlo.while"(%2, %arg0) ({
        ^bb0(%count: tensor<i32>, %state: tensor<5x7xi32>):
          %more = stablehlo.compare LT, %count, %3 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %more : tensor<i1>
      }, {
        ^bb0(%count: tensor<i32>, %state: tensor<5x7xi32>):
          %in5 = "stablehlo.slice"(%state) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 4, 6>, strides = array<i64: 1, 1>} : (tensor<5x7xi32>) -> (tensor<4x6xi32>)
          %in6 = "stablehlo.reverse"(%in5) {dimensions = array<i64: 1>} : (tensor<4x6xi32>) -> (tensor<4x6xi32>)
          %in7 = "stablehlo.dynamic_update_slice"(%state, %in6, %1, %0) : (tensor<5x7xi32>, tensor<4x6xi32>, tensor<i32>, tensor<i32>) -> (tensor<5x7xi32>)
          %innext = stablehlo.add %count, %4 : tensor<i32>
          stablehlo.return %innext, %in7 : tensor<i32>, tensor<5x7xi32>
      }) : (tensor<i32>, tensor<5x7xi32>) -> (tensor<i32>, tensor<5x7xi32>)
      return %5#1 : tensor<5x7xi32>
    results:
      - tensor<5x7xi32> = digest(c2a43c12f7fd1efc)

  - name: loop_that_shifts_in_place_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = shuffled(501)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = stablehlo.constant dense<1> : tensor<i32>
      %2 = stablehlo.constant dense<0> : tensor<i32>
      %3 = stablehlo.constant dense<3> : tensor<i32>
      %4 = stablehlo.constant dense<1> : tensor<i32>
      %5:2 = "stablehlo.while"(%2, %arg0) ({
        ^bb0(%count: tensor<i32>, %state: tensor<129x131xf32>):
          %more = stablehlo.compare LT, %count, %3 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %more : tensor<i1>
      }, {
        ^bb0(%count: tensor<i32>, %state: tensor<129x131xf32>):
          %in5 = "stablehlo.slice"(%state) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 128, 130>, strides = array<i64: 1, 1>} : (tensor<129x131xf32>) -> (tensor<128x130xf32>)
          %in6 = "stablehlo.reverse"(%in5) {dimensions = array<i64: 1>} : (tensor<128x130xf32>) -> (tensor<128x130xf32>)
          %in7 = "stablehlo.dynamic_update_slice"(%state, %in6, %1, %0) : (tensor<129x131xf32>, tensor<128x130xf32>, tensor<i32>, tensor<i32>) -> (tensor<129x131xf32>)
          %innext = stablehlo.add %count, %4 : tensor<i32>
          stablehlo.return %innext, %in7 : tensor<i32>, tensor<129x131xf32>
      }) : (tensor<i32>, tensor<129x131xf32>) -> (tensor<i32>, tensor<129x131xf32>)
      return %5#1 : tensor<129x131xf32>
    results:
      - tensor<129x131xf32> = digest(d20a57292e80de22)

  - name: loop_that_shifts_in_place_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x131xi32> = shuffled(501)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = stablehlo.constant dense<1> : tensor<i32>
      %2 = stablehlo.constant dense<0> : tensor<i32>
      %3 = stablehlo.constant dense<3> : tensor<i32>
      %4 = stablehlo.constant dense<1> : tensor<i32>
      %5:2 = "stablehlo.while"(%2, %arg0) ({
        ^bb0(%count: tensor<i32>, %state: tensor<129x131xi32>):
          %more = stablehlo.compare LT, %count, %3 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %more : tensor<i1>
      }, {
        ^bb0(%count: tensor<i32>, %state: tensor<129x131xi32>):
          %in5 = "stablehlo.slice"(%state) {start_indices = array<i64: 0, 0>, limit_indices = array<i64: 128, 130>, strides = array<i64: 1, 1>} : (tensor<129x131xi32>) -> (tensor<128x130xi32>)
          %in6 = "stablehlo.reverse"(%in5) {dimensions = array<i64: 1>} : (tensor<128x130xi32>) -> (tensor<128x130xi32>)
          %in7 = "stablehlo.dynamic_update_slice"(%state, %in6, %1, %0) : (tensor<129x131xi32>, tensor<128x130xi32>, tensor<i32>, tensor<i32>) -> (tensor<129x131xi32>)
          %innext = stablehlo.add %count, %4 : tensor<i32>
          stablehlo.return %innext, %in7 : tensor<i32>, tensor<129x131xi32>
      }) : (tensor<i32>, tensor<129x131xi32>) -> (tensor<i32>, tensor<129x131xi32>)
      return %5#1 : tensor<129x131xi32>
    results:
      - tensor<129x131xi32> = digest(c01959d54296125a)

  - name: loop_that_transposes_its_state
    source: numpy
    types: [f32]
    operands:
      - tensor<5x5xf32> = integers(5201, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = stablehlo.constant dense<3> : tensor<i32>
      %2 = stablehlo.constant dense<1> : tensor<i32>
      %3:2 = "stablehlo.while"(%0, %arg0) ({
        ^bb0(%count: tensor<i32>, %state: tensor<5x5xf32>):
          %more = stablehlo.compare LT, %count, %1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %more : tensor<i1>
      }, {
        ^bb0(%count: tensor<i32>, %state: tensor<5x5xf32>):
          %in3 = "stablehlo.transpose"(%state) {permutation = array<i64: 1, 0>} : (tensor<5x5xf32>) -> (tensor<5x5xf32>)
          %in4 = "stablehlo.reverse"(%state) {dimensions = array<i64: 0>} : (tensor<5x5xf32>) -> (tensor<5x5xf32>)
          %in5 = "stablehlo.subtract"(%in3, %in4) : (tensor<5x5xf32>, tensor<5x5xf32>) -> (tensor<5x5xf32>)
          %innext = stablehlo.add %count, %2 : tensor<i32>
          stablehlo.return %innext, %in5 : tensor<i32>, tensor<5x5xf32>
      }) : (tensor<i32>, tensor<5x5xf32>) -> (tensor<i32>, tensor<5x5xf32>)
      return %3#1 : tensor<5x5xf32>
    results:
      - tensor<5x5xf32> = digest(295a18c62012e158)

  - name: loop_that_transposes_its_state
    source: numpy
    types: [i32]
    operands:
      - tensor<5x5xi32> = integers(5201, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = stablehlo.constant dense<3> : tensor<i32>
      %2 = stablehlo.constant dense<1> : tensor<i32>
      %3:2 = "stablehlo.while"(%0, %arg0) ({
        ^bb0(%count: tensor<i32>, %state: tensor<5x5xi32>):
          %more = stablehlo.compare LT, %count, %1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %more : tensor<i1>
      }, {
        ^bb0(%count: tensor<i32>, %state: tensor<5x5xi32>):
          %in3 = "stablehlo.transpose"(%state) {permutation = array<i64: 1, 0>} : (tensor<5x5xi32>) -> (tensor<5x5xi32>)
          %in4 = "stablehlo.reverse"(%state) {dimensions = array<i64: 0>} : (tensor<5x5xi32>) -> (tensor<5x5xi32>)
          %in5 = "stablehlo.subtract"(%in3, %in4) : (tensor<5x5xi32>, tensor<5x5xi32>) -> (tensor<5x5xi32>)
          %innext = stablehlo.add %count, %2 : tensor<i32>
          stablehlo.return %innext, %in5 : tensor<i32>, tensor<5x5xi32>
      }) : (tensor<i32>, tensor<5x5xi32>) -> (tensor<i32>, tensor<5x5xi32>)
      return %3#1 : tensor<5x5xi32>
    results:
      - tensor<5x5xi32> = digest(11dfb1718cd104cb)

  - name: loop_that_transposes_its_state_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x129xf32> = integers(1701, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = stablehlo.constant dense<3> : tensor<i32>
      %2 = stablehlo.constant dense<1> : tensor<i32>
      %3:2 = "stablehlo.while"(%0, %arg0) ({
        ^bb0(%count: tensor<i32>, %state: tensor<129x129xf32>):
          %more = stablehlo.compare LT, %count, %1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %more : tensor<i1>
      }, {
        ^bb0(%count: tensor<i32>, %state: tensor<129x129xf32>):
          %in3 = "stablehlo.transpose"(%state) {permutation = array<i64: 1, 0>} : (tensor<129x129xf32>) -> (tensor<129x129xf32>)
          %in4 = "stablehlo.reverse"(%state) {dimensions = array<i64: 0>} : (tensor<129x129xf32>) -> (tensor<129x129xf32>)
          %in5 = "stablehlo.subtract"(%in3, %in4) : (tensor<129x129xf32>, tensor<129x129xf32>) -> (tensor<129x129xf32>)
          %innext = stablehlo.add %count, %2 : tensor<i32>
          stablehlo.return %innext, %in5 : tensor<i32>, tensor<129x129xf32>
      }) : (tensor<i32>, tensor<129x129xf32>) -> (tensor<i32>, tensor<129x129xf32>)
      return %3#1 : tensor<129x129xf32>
    results:
      - tensor<129x129xf32> = digest(c5797d8f6ab14852)

  - name: loop_that_transposes_its_state_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x129xi32> = integers(1701, -7, 7)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<i32>
      %1 = stablehlo.constant dense<3> : tensor<i32>
      %2 = stablehlo.constant dense<1> : tensor<i32>
      %3:2 = "stablehlo.while"(%0, %arg0) ({
        ^bb0(%count: tensor<i32>, %state: tensor<129x129xi32>):
          %more = stablehlo.compare LT, %count, %1 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %more : tensor<i1>
      }, {
        ^bb0(%count: tensor<i32>, %state: tensor<129x129xi32>):
          %in3 = "stablehlo.transpose"(%state) {permutation = array<i64: 1, 0>} : (tensor<129x129xi32>) -> (tensor<129x129xi32>)
          %in4 = "stablehlo.reverse"(%state) {dimensions = array<i64: 0>} : (tensor<129x129xi32>) -> (tensor<129x129xi32>)
          %in5 = "stablehlo.subtract"(%in3, %in4) : (tensor<129x129xi32>, tensor<129x129xi32>) -> (tensor<129x129xi32>)
          %innext = stablehlo.add %count, %2 : tensor<i32>
          stablehlo.return %innext, %in5 : tensor<i32>, tensor<129x129xi32>
      }) : (tensor<i32>, tensor<129x129xi32>) -> (tensor<i32>, tensor<129x129xi32>)
      return %3#1 : tensor<129x129xi32>
    results:
      - tensor<129x129xi32> = digest(b27d926459f07a6a)

  - name: update_beside_its_operand
    source: numpy
    types: [f32]
    operands:
      - tensor<5x7xf32> = integers(3701, -7, 7)
      - tensor<3x6xf32> = integers(3702, -7, 7)
      - tensor<i32> = 1
      - tensor<i32> = 1
      - tensor<5xi32> = integers(3703, 0, 4)
    body: |
      %0 = "stablehlo.negate"(%arg0) : (tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %1 = "stablehlo.dynamic_update_slice"(%0, %arg1, %arg2, %arg3) : (tensor<5x7xf32>, tensor<3x6xf32>, tensor<i32>, tensor<i32>) -> (tensor<5x7xf32>)
      %2 = "stablehlo.scatter"(%0, %arg4, %0) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<5x7xf32>, tensor<5xi32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %3 = "stablehlo.subtract"(%1, %0) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      %4 = "stablehlo.add"(%3, %2) : (tensor<5x7xf32>, tensor<5x7xf32>) -> (tensor<5x7xf32>)
      return %4 : tensor<5x7xf32>
    results:
      - tensor<5x7xf32> = digest(2fba07b1728cf559) +- 0

  - name: update_beside_its_operand
    source: numpy
    types: [i32]
    operands:
      - tensor<5x7xi32> = integers(3701, -7, 7)
      - tensor<3x6xi32> = integers(3702, -7, 7)
      - tensor<i32> = 1
      - tensor<i32> = 1
      - tensor<5xi32> = integers(3703, 0, 4)
    body: |
      %0 = "stablehlo.negate"(%arg0) : (tensor<5x7xi32>) -> (tensor<5x7xi32>)
      %1 = "stablehlo.dynamic_update_slice"(%0, %arg1, %arg2, %arg3) : (tensor<5x7xi32>, tensor<3x6xi32>, tensor<i32>, tensor<i32>) -> (tensor<5x7xi32>)
      %2 = "stablehlo.scatter"(%0, %arg4, %0) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<5x7xi32>, tensor<5xi32>, tensor<5x7xi32>) -> (tensor<5x7xi32>)
      %3 = "stablehlo.subtract"(%1, %0) : (tensor<5x7xi32>, tensor<5x7xi32>) -> (tensor<5x7xi32>)
      %4 = "stablehlo.add"(%3, %2) : (tensor<5x7xi32>, tensor<5x7xi32>) -> (tensor<5x7xi32>)
      return %4 : tensor<5x7xi32>
    results:
      - tensor<5x7xi32> = digest(1af2b5877b67285b) +- 0

  - name: update_beside_its_operand_large
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x131xf32> = integers(6201, -7, 7)
      - tensor<127x130xf32> = integers(6202, -7, 7)
      - tensor<i32> = 1
      - tensor<i32> = 1
      - tensor<129xi32> = integers(6203, 0, 128)
    body: |
      %0 = "stablehlo.negate"(%arg0) : (tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %1 = "stablehlo.dynamic_update_slice"(%0, %arg1, %arg2, %arg3) : (tensor<129x131xf32>, tensor<127x130xf32>, tensor<i32>, tensor<i32>) -> (tensor<129x131xf32>)
      %2 = "stablehlo.scatter"(%0, %arg4, %0) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
      }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<129x131xf32>, tensor<129xi32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %3 = "stablehlo.subtract"(%1, %0) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      %4 = "stablehlo.add"(%3, %2) : (tensor<129x131xf32>, tensor<129x131xf32>) -> (tensor<129x131xf32>)
      return %4 : tensor<129x131xf32>
    results:
      - tensor<129x131xf32> = digest(6fad0691b1d633b9) +- 0

  - name: update_beside_its_operand_large
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x131xi32> = integers(6201, -7, 7)
      - tensor<127x130xi32> = integers(6202, -7, 7)
      - tensor<i32> = 1
      - tensor<i32> = 1
      - tensor<129xi32> = integers(6203, 0, 128)
    body: |
      %0 = "stablehlo.negate"(%arg0) : (tensor<129x131xi32>) -> (tensor<129x131xi32>)
      %1 = "stablehlo.dynamic_update_slice"(%0, %arg1, %arg2, %arg3) : (tensor<129x131xi32>, tensor<127x130xi32>, tensor<i32>, tensor<i32>) -> (tensor<129x131xi32>)
      %2 = "stablehlo.scatter"(%0, %arg4, %0) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
      }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<129x131xi32>, tensor<129xi32>, tensor<129x131xi32>) -> (tensor<129x131xi32>)
      %3 = "stablehlo.subtract"(%1, %0) : (tensor<129x131xi32>, tensor<129x131xi32>) -> (tensor<129x131xi32>)
      %4 = "stablehlo.add"(%3, %2) : (tensor<129x131xi32>, tensor<129x131xi32>) -> (tensor<129x131xi32>)
      return %4 : tensor<129x131xi32>
    results:
      - tensor<129x131xi32> = digest(a9878d51aba9daac) +- 0

  - name: type_only_inside
    source: numpy
    types: [i2, i4, i8, i16, i32, i64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, bf16, f16, f32, f64]
    operands:
      - tensor<35xf32> = integers(4201, -1, 1)
      - tensor<35xf32> = integers(4202, -1, 0)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<35xf32>) -> (tensor<35x$T>)
      %1 = "stablehlo.convert"(%arg1) : (tensor<35xf32>) -> (tensor<35x$T>)
      %2 = "stablehlo.add"(%0, %1) : (tensor<35x$T>, tensor<35x$T>) -> (tensor<35x$T>)
      %3 = "stablehlo.multiply"(%0, %1) : (tensor<35x$T>, tensor<35x$T>) -> (tensor<35x$T>)
      %4 = "stablehlo.maximum"(%2, %3) : (tensor<35x$T>, tensor<35x$T>) -> (tensor<35x$T>)
      %5 = "stablehlo.convert"(%4) : (tensor<35x$T>) -> (tensor<35xf32>)
      return %5 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(7b7ae5df9da71da6) +- 0

  - name: type_only_inside
    source: numpy
    types: [ui2, ui4, ui8, ui16, ui32, ui64]
    operands:
      - tensor<35xf32> = integers(4201, 0, 1)
      - tensor<35xf32> = integers(4202, 0, 0)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<35xf32>) -> (tensor<35x$T>)
      %1 = "stablehlo.convert"(%arg1) : (tensor<35xf32>) -> (tensor<35x$T>)
      %2 = "stablehlo.add"(%0, %1) : (tensor<35x$T>, tensor<35x$T>) -> (tensor<35x$T>)
      %3 = "stablehlo.multiply"(%0, %1) : (tensor<35x$T>, tensor<35x$T>) -> (tensor<35x$T>)
      %4 = "stablehlo.maximum"(%2, %3) : (tensor<35x$T>, tensor<35x$T>) -> (tensor<35x$T>)
      %5 = "stablehlo.convert"(%4) : (tensor<35x$T>) -> (tensor<35xf32>)
      return %5 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(ab1855e2d53cb210) +- 0

  - name: rounds_on_the_way
    source: numpy
    types: [f4E2M1FN]
    operands:
      - tensor<35xf32> = reals(8401, 1, 3)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<35xf32>) -> (tensor<35xf4E2M1FN>)
      %1 = "stablehlo.convert"(%0) : (tensor<35xf4E2M1FN>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(ded04d2bab8c0271) +- 0

  - name: rounds_on_the_way
    source: numpy
    types: [f6E2M3FN, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<35xf32> = reals(8401, 1, 3)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<35xf32>) -> (tensor<35x$T>)
      %1 = "stablehlo.convert"(%0) : (tensor<35x$T>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(6e13a52dfc57360b) +- 0

  - name: rounds_on_the_way
    source: numpy
    types: [f6E3M2FN, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<35xf32> = reals(8401, 1, 3)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<35xf32>) -> (tensor<35x$T>)
      %1 = "stablehlo.convert"(%0) : (tensor<35x$T>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(b339e9c9d3130d23) +- 0

  - name: rounds_on_the_way
    source: numpy
    types: [f8E3M4]
    operands:
      - tensor<35xf32> = reals(8401, 1, 3)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<35xf32>) -> (tensor<35xf8E3M4>)
      %1 = "stablehlo.convert"(%0) : (tensor<35xf8E3M4>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(6f99440437e150e5) +- 0

  - name: rounds_on_the_way
    source: numpy
    types: [bf16]
    operands:
      - tensor<35xf32> = reals(8401, 1, 3)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<35xf32>) -> (tensor<35xbf16>)
      %1 = "stablehlo.convert"(%0) : (tensor<35xbf16>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(3f8097889e55f6fe) +- 0

  - name: rounds_on_the_way
    source: numpy
    types: [f16]
    operands:
      - tensor<35xf32> = reals(8401, 1, 3)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<35xf32>) -> (tensor<35xf16>)
      %1 = "stablehlo.convert"(%0) : (tensor<35xf16>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(a5f9ff814a365cdd) +- 0

  - name: needs_its_inner_type
    source: numpy
    types: [f64]
    operands:
      - tensor<35xf32> = integers(1201, -99, 99)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<35xf32>) -> (tensor<35xf64>)
      %1 = stablehlo.constant dense<1073741824.0> : tensor<35xf64>
      %2 = "stablehlo.add"(%0, %1) : (tensor<35xf64>, tensor<35xf64>) -> (tensor<35xf64>)
      %3 = stablehlo.constant dense<1000.0> : tensor<35xf64>
      %4 = "stablehlo.remainder"(%2, %3) : (tensor<35xf64>, tensor<35xf64>) -> (tensor<35xf64>)
      %5 = "stablehlo.convert"(%4) : (tensor<35xf64>) -> (tensor<35xf32>)
      return %5 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(46d126c60cdd6636) +- 0

  - name: needs_its_inner_type
    source: numpy
    types: [i64]
    operands:
      - tensor<35xi32> = integers(1201, -99, 99)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<35xi32>) -> (tensor<35xi64>)
      %1 = stablehlo.constant dense<1099511627776> : tensor<35xi64>
      %2 = "stablehlo.add"(%0, %1) : (tensor<35xi64>, tensor<35xi64>) -> (tensor<35xi64>)
      %3 = stablehlo.constant dense<1000> : tensor<35xi64>
      %4 = "stablehlo.remainder"(%2, %3) : (tensor<35xi64>, tensor<35xi64>) -> (tensor<35xi64>)
      %5 = "stablehlo.convert"(%4) : (tensor<35xi64>) -> (tensor<35xi32>)
      return %5 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(4cda3a60cffb86ce) +- 0

  - name: wraps_on_the_way
    source: numpy
    tags: [optional, overflow]
    types: [i8]
    operands:
      - tensor<35xi32> = integers(901, -999, 999)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<35xi32>) -> (tensor<35xi8>)
      %1 = "stablehlo.convert"(%0) : (tensor<35xi8>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(46e60fead520d388) +- 0

  - name: wraps_on_the_way
    source: numpy
    tags: [optional, overflow]
    types: [i2]
    operands:
      - tensor<35xi32> = integers(901, -999, 999)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<35xi32>) -> (tensor<35xi2>)
      %1 = "stablehlo.convert"(%0) : (tensor<35xi2>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(ef6ea175f8c8c96e) +- 0

  - name: wraps_on_the_way
    source: numpy
    tags: [optional, overflow]
    types: [i4]
    operands:
      - tensor<35xi32> = integers(901, -999, 999)
    body: |
      %0 = "stablehlo.convert"(%arg0) : (tensor<35xi32>) -> (tensor<35xi4>)
      %1 = "stablehlo.convert"(%0) : (tensor<35xi4>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(8a04232a03fed42c) +- 0

  # Add vectors below this line. The generators rewrite everything above it.
