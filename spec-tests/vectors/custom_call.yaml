version: 1
op: custom_call
vectors:
  - name: pin_and_unpin
    source: formula
    tags: [optional, convention]
    types: [i2]
    operands:
      - tensor<3xi2> = [-1, 1, 0]
    body: |
      %buffer = stablehlo.custom_call @Pin(%arg0) {api_version = 4 : i32} : (tensor<3xi2>) -> memref<3xi2>
      %r = stablehlo.custom_call @Unpin(%buffer) {api_version = 4 : i32} : (memref<3xi2>) -> tensor<3xi2>
      return %r : tensor<3xi2>
    results:
      - tensor<3xi2> = [-1, 1, 0]

  - name: pin_and_unpin
    source: formula
    tags: [optional, convention]
    types: [i4, i8, i16, i32, i64, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, bf16, f16, f32, f64]
    operands:
      - tensor<3x$T> = [1, 3, 2]
    body: |
      %buffer = stablehlo.custom_call @Pin(%arg0) {api_version = 4 : i32} : (tensor<3x$T>) -> memref<3x$T>
      %r = stablehlo.custom_call @Unpin(%buffer) {api_version = 4 : i32} : (memref<3x$T>) -> tensor<3x$T>
      return %r : tensor<3x$T>
    results:
      - tensor<3x$T> = [1, 3, 2]

  - name: pin_and_unpin
    source: formula
    tags: [optional, convention]
    types: [f8E8M0FNU]
    operands:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
    body: |
      %buffer = stablehlo.custom_call @Pin(%arg0) {api_version = 4 : i32} : (tensor<3xf8E8M0FNU>) -> memref<3xf8E8M0FNU>
      %r = stablehlo.custom_call @Unpin(%buffer) {api_version = 4 : i32} : (memref<3xf8E8M0FNU>) -> tensor<3xf8E8M0FNU>
      return %r : tensor<3xf8E8M0FNU>
    results:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]

  - name: pin_and_unpin
    source: formula
    tags: [optional, convention]
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
    body: |
      %buffer = stablehlo.custom_call @Pin(%arg0) {api_version = 4 : i32} : (tensor<3x$T>) -> memref<3x$T>
      %r = stablehlo.custom_call @Unpin(%buffer) {api_version = 4 : i32} : (memref<3x$T>) -> tensor<3x$T>
      return %r : tensor<3x$T>
    results:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]

  - name: pin_and_unpin
    source: formula
    tags: [optional, convention]
    types: [i1]
    operands:
      - tensor<3xi1> = [1, 1, 0]
    body: |
      %buffer = stablehlo.custom_call @Pin(%arg0) {api_version = 4 : i32} : (tensor<3xi1>) -> memref<3xi1>
      %r = stablehlo.custom_call @Unpin(%buffer) {api_version = 4 : i32} : (memref<3xi1>) -> tensor<3xi1>
      return %r : tensor<3xi1>
    results:
      - tensor<3xi1> = [1, 1, 0]

  - name: pin_and_unpin
    source: formula
    tags: [optional, convention, dialect]
    types: [tf32]
    operands:
      - tensor<3xtf32> = [1, 3, 2]
    body: |
      %buffer = stablehlo.custom_call @Pin(%arg0) {api_version = 4 : i32} : (tensor<3xtf32>) -> memref<3xtf32>
      %r = stablehlo.custom_call @Unpin(%buffer) {api_version = 4 : i32} : (memref<3xtf32>) -> tensor<3xtf32>
      return %r : tensor<3xtf32>
    results:
      - tensor<3xtf32> = [1, 3, 2]

  - name: pin_and_unpin_quantized
    source: formula
    tags: [optional, dialect, quantized]
    operands:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
    body: |
      %buffer = stablehlo.custom_call @Pin(%arg0) {api_version = 4 : i32} : (tensor<3x!quant.uniform<i8:f32, 0.5:-3>>) -> memref<3x!quant.uniform<i8:f32, 0.5:-3>>
      %r = stablehlo.custom_call @Unpin(%buffer) {api_version = 4 : i32} : (memref<3x!quant.uniform<i8:f32, 0.5:-3>>) -> tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
      return %r : tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]

  - name: pin_and_unpin_per_axis_quantized
    source: formula
    tags: [optional, dialect, quantized]
    operands:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]
    body: |
      %buffer = stablehlo.custom_call @Pin(%arg0) {api_version = 4 : i32} : (tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>) -> memref<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
      %r = stablehlo.custom_call @Unpin(%buffer) {api_version = 4 : i32} : (memref<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>) -> tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
      return %r : tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
    results:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]

  - name: alias_types_differ
    breaks: custom_call
    operands: [tensor<2xf32>, tensor<2xi32>]
    attributes:
      call_target_name: '"example"'
      output_operand_aliases: '[#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 1, operand_tuple_indices = []>]'
    results: [tensor<2xf32>]

  - name: alias_operand_past_the_end
    breaks: custom_call
    operands: [tensor<2xf32>, tensor<2xi32>]
    attributes:
      call_target_name: '"example"'
      output_operand_aliases: '[#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 2, operand_tuple_indices = []>]'
    results: [tensor<2xf32>]

  - name: alias_into_a_tensor
    breaks: custom_call
    operands: [tensor<2xf32>, tensor<2xi32>]
    attributes:
      call_target_name: '"example"'
      output_operand_aliases: '[#stablehlo.output_operand_alias<output_tuple_indices = [0], operand_index = 0, operand_tuple_indices = []>]'
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
