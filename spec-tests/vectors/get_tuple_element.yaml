version: 1
op: get_tuple_element
vectors:
  - name: pair
    source: formula
    tags: [deprecated]
    types: [i2]
    operands:
      - tensor<3xi2> = [-1, 1, 0]
      - tensor<3xi2> = [0, 1, -1]
    body: |
      %pair = stablehlo.tuple %arg0, %arg1 : tuple<tensor<3xi2>, tensor<3xi2>>
      %r = stablehlo.get_tuple_element %pair[1] : (tuple<tensor<3xi2>, tensor<3xi2>>) -> tensor<3xi2>
      return %r : tensor<3xi2>
    results:
      - tensor<3xi2> = [0, 1, -1]

  - name: pair
    source: formula
    tags: [deprecated]
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [0, 1, 6]
    body: |
      %pair = stablehlo.tuple %arg0, %arg1 : tuple<tensor<3x$T>, tensor<3x$T>>
      %r = stablehlo.get_tuple_element %pair[1] : (tuple<tensor<3x$T>, tensor<3x$T>>) -> tensor<3x$T>
      return %r : tensor<3x$T>
    results:
      - tensor<3x$T> = [0, 1, 6]

  - name: pair
    source: formula
    tags: [deprecated]
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [6, 7, 5]
    body: |
      %pair = stablehlo.tuple %arg0, %arg1 : tuple<tensor<3x$T>, tensor<3x$T>>
      %r = stablehlo.get_tuple_element %pair[1] : (tuple<tensor<3x$T>, tensor<3x$T>>) -> tensor<3x$T>
      return %r : tensor<3x$T>
    results:
      - tensor<3x$T> = [6, 7, 5]

  - name: pair
    source: formula
    tags: [deprecated]
    types: [ui2]
    operands:
      - tensor<3xui2> = [1, 3, 2]
      - tensor<3xui2> = [2, 3, 1]
    body: |
      %pair = stablehlo.tuple %arg0, %arg1 : tuple<tensor<3xui2>, tensor<3xui2>>
      %r = stablehlo.get_tuple_element %pair[1] : (tuple<tensor<3xui2>, tensor<3xui2>>) -> tensor<3xui2>
      return %r : tensor<3xui2>
    results:
      - tensor<3xui2> = [2, 3, 1]

  - name: pair
    source: formula
    tags: [deprecated]
    types: [f8E8M0FNU]
    operands:
      - tensor<3xf8E8M0FNU> = [2, 8, 4]
      - tensor<3xf8E8M0FNU> = [2, 4, 1]
    body: |
      %pair = stablehlo.tuple %arg0, %arg1 : tuple<tensor<3xf8E8M0FNU>, tensor<3xf8E8M0FNU>>
      %r = stablehlo.get_tuple_element %pair[1] : (tuple<tensor<3xf8E8M0FNU>, tensor<3xf8E8M0FNU>>) -> tensor<3xf8E8M0FNU>
      return %r : tensor<3xf8E8M0FNU>
    results:
      - tensor<3xf8E8M0FNU> = [2, 4, 1]

  - name: pair
    source: formula
    tags: [deprecated]
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x$T> = [(1, -1.5), (3, -3.5), (2, -2.5)]
      - tensor<3x$T> = [(6, -6.5), (7, -7.5), (5, -5.5)]
    body: |
      %pair = stablehlo.tuple %arg0, %arg1 : tuple<tensor<3x$T>, tensor<3x$T>>
      %r = stablehlo.get_tuple_element %pair[1] : (tuple<tensor<3x$T>, tensor<3x$T>>) -> tensor<3x$T>
      return %r : tensor<3x$T>
    results:
      - tensor<3x$T> = [(6, -6.5), (7, -7.5), (5, -5.5)]

  - name: pair
    source: formula
    tags: [deprecated]
    types: [i1]
    operands:
      - tensor<3xi1> = [1, 1, 0]
      - tensor<3xi1> = [0, 1, 1]
    body: |
      %pair = stablehlo.tuple %arg0, %arg1 : tuple<tensor<3xi1>, tensor<3xi1>>
      %r = stablehlo.get_tuple_element %pair[1] : (tuple<tensor<3xi1>, tensor<3xi1>>) -> tensor<3xi1>
      return %r : tensor<3xi1>
    results:
      - tensor<3xi1> = [0, 1, 1]

  - name: pair
    source: formula
    tags: [optional, dialect, deprecated]
    types: [tf32]
    operands:
      - tensor<3xtf32> = [1, 3, 2]
      - tensor<3xtf32> = [6, 7, 5]
    body: |
      %pair = stablehlo.tuple %arg0, %arg1 : tuple<tensor<3xtf32>, tensor<3xtf32>>
      %r = stablehlo.get_tuple_element %pair[1] : (tuple<tensor<3xtf32>, tensor<3xtf32>>) -> tensor<3xtf32>
      return %r : tensor<3xtf32>
    results:
      - tensor<3xtf32> = [6, 7, 5]

  - name: pair_quantized
    source: formula
    tags: [quantized, deprecated]
    operands:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [6, 7, 5]
    body: |
      %pair = stablehlo.tuple %arg0, %arg1 : tuple<tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, tensor<3x!quant.uniform<i8:f32, 0.5:-3>>>
      %r = stablehlo.get_tuple_element %pair[1] : (tuple<tensor<3x!quant.uniform<i8:f32, 0.5:-3>>, tensor<3x!quant.uniform<i8:f32, 0.5:-3>>>) -> tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
      return %r : tensor<3x!quant.uniform<i8:f32, 0.5:-3>>
    results:
      - tensor<3x!quant.uniform<i8:f32, 0.5:-3>> = [6, 7, 5]

  - name: pair_per_axis_quantized
    source: formula
    tags: [quantized, deprecated]
    operands:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [1, 3, 2]
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [6, 7, 5]
    body: |
      %pair = stablehlo.tuple %arg0, %arg1 : tuple<tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>>
      %r = stablehlo.get_tuple_element %pair[1] : (tuple<tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>, tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>>) -> tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
      return %r : tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>
    results:
      - tensor<3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>> = [6, 7, 5]

  - name: nested
    source: formula
    tags: [deprecated]
    types: [i32]
    operands:
      - tensor<f32> = 2.5
      - tensor<2xi32> = [3, 4]
    body: |
      %token = stablehlo.after_all : !stablehlo.token
      %none = "stablehlo.tuple"() : () -> tuple<>
      %inner = stablehlo.tuple %arg1, %token : tuple<tensor<2xi32>, !stablehlo.token>
      %outer = stablehlo.tuple %none, %arg0, %inner : tuple<tuple<>, tensor<f32>, tuple<tensor<2xi32>, !stablehlo.token>>
      %a = stablehlo.get_tuple_element %outer[1] : (tuple<tuple<>, tensor<f32>, tuple<tensor<2xi32>, !stablehlo.token>>) -> tensor<f32>
      %again = stablehlo.get_tuple_element %outer[2] : (tuple<tuple<>, tensor<f32>, tuple<tensor<2xi32>, !stablehlo.token>>) -> tuple<tensor<2xi32>, !stablehlo.token>
      %b = stablehlo.get_tuple_element %again[0] : (tuple<tensor<2xi32>, !stablehlo.token>) -> tensor<2xi32>
      return %a, %b : tensor<f32>, tensor<2xi32>
    results:
      - tensor<f32> = 2.5
      - tensor<2xi32> = [3, 4]

  - name: i1_operand_not_a_tuple
    breaks: get_tuple_element.I1
    tags: [deprecated]
    operands: [tensor<2xi32>]
    attributes:
      index: '1 : i32'
    results: [tensor<i32>]

  - name: c1_negative
    breaks: get_tuple_element.C1
    tags: [deprecated]
    operands:
      - tuple<tensor<f32>, tensor<i32>>
    attributes:
      index: '-1 : i32'
    results: [tensor<i32>]

  - name: c1_past_the_end
    breaks: get_tuple_element.C1
    tags: [deprecated]
    operands:
      - tuple<tensor<f32>, tensor<i32>>
    attributes:
      index: '2 : i32'
    results: [tensor<i32>]

  - name: c2_other_element
    breaks: get_tuple_element.C2
    tags: [deprecated]
    operands:
      - tuple<tensor<f32>, tensor<i32>>
    attributes:
      index: '0 : i32'
    results: [tensor<i32>]

  # Add vectors below this line. The generators rewrite everything above it.
