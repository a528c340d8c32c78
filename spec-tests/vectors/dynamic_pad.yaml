version: 1
op: dynamic_pad
vectors:
  - name: all_three
    source: numpy
    types: [i2]
    operands:
      - tensor<2x2xi2> = [[0, -2], [1, -1]]
      - tensor<i2> = 1
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [0, 2]
      - const tensor<2xi64> = [0, 1]
    results:
      - tensor<3x5xi2> = [[1, 1, 1, 1, 1], [0, 1, -2, 1, 1], [1, 1, -1, 1, 1]]

  - name: all_three
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x2x$T> = [[2, 4], [3, 6]]
      - tensor<$T> = 1
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [0, 2]
      - const tensor<2xi64> = [0, 1]
    results:
      - tensor<3x5x$T> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 6, 1, 1]]

  - name: all_three
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<2x2x$T> = [[2, 4], [3, 5]]
      - tensor<$T> = 1
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [0, 2]
      - const tensor<2xi64> = [0, 1]
    results:
      - tensor<3x5x$T> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 5, 1, 1]]

  - name: all_three
    source: numpy
    types: [ui2]
    operands:
      - tensor<2x2xui2> = [[2, 0], [3, 1]]
      - tensor<ui2> = 1
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [0, 2]
      - const tensor<2xi64> = [0, 1]
    results:
      - tensor<3x5xui2> = [[1, 1, 1, 1, 1], [2, 1, 0, 1, 1], [3, 1, 1, 1, 1]]

  - name: all_three
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<2x2xf8E8M0FNU> = [[4, 16], [8, 1]]
      - tensor<f8E8M0FNU> = 1
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [0, 2]
      - const tensor<2xi64> = [0, 1]
    results:
      - tensor<3x5xf8E8M0FNU> = [[1, 1, 1, 1, 1], [4, 1, 16, 1, 1], [8, 1, 1, 1, 1]]

  - name: all_three
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<2x2x$T> = [[(2, -2.5), (4, -4.5)], [(3, -3.5), (5, -5.5)]]
      - tensor<$T> = (1, 0)
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [0, 2]
      - const tensor<2xi64> = [0, 1]
    results:
      - tensor<3x5x$T> = [[(1, 0), (1, 0), (1, 0), (1, 0), (1, 0)], [(2, -2.5), (1, 0), (4, -4.5), (1, 0), (1, 0)], [(3, -3.5), (1, 0), (5, -5.5), (1, 0), (1, 0)]]

  - name: all_three
    source: numpy
    types: [i1]
    operands:
      - tensor<2x2xi1> = [[0, 0], [1, 1]]
      - tensor<i1> = 1
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [0, 2]
      - const tensor<2xi64> = [0, 1]
    results:
      - tensor<3x5xi1> = [[1, 1, 1, 1, 1], [0, 1, 0, 1, 1], [1, 1, 1, 1, 1]]

  - name: all_three
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x2xtf32> = [[2, 4], [3, 5]]
      - tensor<tf32> = 1
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [0, 2]
      - const tensor<2xi64> = [0, 1]
    results:
      - tensor<3x5xtf32> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 5, 1, 1]]

  - name: all_three_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[2, 4], [3, 5]]
      - tensor<!quant.uniform<i8:f32, 0.5:-3>> = 1
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [0, 2]
      - const tensor<2xi64> = [0, 1]
    results:
      - tensor<3x5x!quant.uniform<i8:f32, 0.5:-3>> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 5, 1, 1]]

  - name: nothing
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [0, 0]
    results:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]

  - name: low
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
      - const tensor<2xi64> = [1, 2]
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [0, 0]
    results:
      - tensor<4x6xf32> = [[-1, -1, -1, -1, -1, -1], [-1, -1, 6, 5, 7, 9], [-1, -1, 11, 1, 3, 8], [-1, -1, 10, 12, 2, 4]]

  - name: high
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [2, 1]
      - const tensor<2xi64> = [0, 0]
    results:
      - tensor<5x5xf32> = [[6, 5, 7, 9, -1], [11, 1, 3, 8, -1], [10, 12, 2, 4, -1], [-1, -1, -1, -1, -1], [-1, -1, -1, -1, -1]]

  - name: interior
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [2, 1]
    results:
      - tensor<7x7xf32> = [[6, -1, 5, -1, 7, -1, 9], [-1, -1, -1, -1, -1, -1, -1], [-1, -1, -1, -1, -1, -1, -1], [11, -1, 1, -1, 3, -1, 8], [-1, -1, -1, -1, -1, -1, -1], [-1, -1, -1, -1, -1, -1, -1], [10, -1, 12, -1, 2, -1, 4]]

  - name: negative_low
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
      - const tensor<2xi64> = [-1, -2]
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [0, 0]
    results:
      - tensor<2x2xf32> = [[3, 8], [2, 4]]

  - name: negative_high
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [-1, -2]
      - const tensor<2xi64> = [0, 0]
    results:
      - tensor<2x2xf32> = [[6, 5], [11, 1]]

  - name: shifts
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
      - const tensor<2xi64> = [-1, 2]
      - const tensor<2xi64> = [1, -2]
      - const tensor<2xi64> = [0, 0]
    results:
      - tensor<3x4xf32> = [[-1, -1, 11, 1], [-1, -1, 10, 12], [-1, -1, -1, -1]]

  - name: crops_into_interior
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
      - const tensor<2xi64> = [-1, -2]
      - const tensor<2xi64> = [-2, -1]
      - const tensor<2xi64> = [2, 2]
    results:
      - tensor<4x7xf32> = [[-1, -1, -1, -1, -1, -1, -1], [-1, -1, -1, -1, -1, -1, -1], [-1, 1, -1, -1, 3, -1, -1], [-1, -1, -1, -1, -1, -1, -1]]

  - name: crops_onto_element
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
      - const tensor<2xi64> = [-2, -3]
      - const tensor<2xi64> = [0, -3]
      - const tensor<2xi64> = [1, 2]
    results:
      - tensor<3x4xf32> = [[1, -1, -1, 3], [-1, -1, -1, -1], [12, -1, -1, 2]]

  - name: crops_everything
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
      - const tensor<2xi64> = [-3, 0]
      - const tensor<2xi64> = [0, 1]
      - const tensor<2xi64> = [0, 0]
    results:
      - tensor<0x5xf32> = []

  - name: crops_past_the_operand
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
      - const tensor<2xi64> = [-5, 6]
      - const tensor<2xi64> = [4, -7]
      - const tensor<2xi64> = [0, 0]
    results:
      - tensor<2x3xf32> = [[-1, -1, -1], [-1, -1, -1]]

  - name: empty_operand
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x2xf32> = []
      - tensor<f32> = 7
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 1]
    results:
      - tensor<2x3xf32> = [[7, 7, 7], [7, 7, 7]]

  - name: arguments_of_i8_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<f32> = -1
      - tensor<2xi8> = [1, -1]
      - tensor<2xi8> = [0, 2]
      - tensor<2xi8> = [1, 0]
    results:
      - tensor<4x4xf32> as tensor<?x?xf32> = [[-1, -1, -1, -1], [5, 1, -1, -1], [-1, -1, -1, -1], [2, 4, -1, -1]]

  - name: arguments_of_i64_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<f32> = -1
      - tensor<2xi64> = [1, -1]
      - tensor<2xi64> = [0, 2]
      - tensor<2xi64> = [1, 0]
    results:
      - tensor<4x4xf32> as tensor<?x?xf32> = [[-1, -1, -1, -1], [5, 1, -1, -1], [-1, -1, -1, -1], [2, 4, -1, -1]]

  - name: arguments
    source: numpy
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<f32> = -1
      - tensor<2xi32> = [1, -1]
      - tensor<2xi32> = [0, 2]
      - tensor<2xi32> = [1, 0]
    results:
      - tensor<4x4xf32> = [[-1, -1, -1, -1], [5, 1, -1, -1], [-1, -1, -1, -1], [2, 4, -1, -1]]

  - name: constant_data
    source: numpy
    types: [i32]
    operands:
      - const tensor<2x3xi32> = [[6, 5, 1], [3, 2, 4]]
      - const tensor<i32> = -1
      - tensor<2xi32> = [1, -1]
      - tensor<2xi32> = [0, 2]
      - tensor<2xi32> = [1, 0]
    results:
      - tensor<4x4xi32> = [[-1, -1, -1, -1], [5, 1, -1, -1], [-1, -1, -1, -1], [2, 4, -1, -1]]

  - name: all_three
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x2xf8E5M3FNU> = [[2, 4], [3, 6]]
      - tensor<f8E5M3FNU> = 1
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [0, 2]
      - const tensor<2xi64> = [0, 1]
    results:
      - tensor<3x5xf8E5M3FNU> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 6, 1, 1]]

  - name: all_three
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<2x2x$T> = [[(2, -2.5), (4, -4.5)], [(3, -3.5), (5, -5.5)]]
      - tensor<$T> = (1, 0)
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [0, 2]
      - const tensor<2xi64> = [0, 1]
    results:
      - tensor<3x5x$T> = [[(1, 0), (1, 0), (1, 0), (1, 0), (1, 0)], [(2, -2.5), (1, 0), (4, -4.5), (1, 0), (1, 0)], [(3, -3.5), (1, 0), (5, -5.5), (1, 0), (1, 0)]]

  - name: empty_operand
    source: numpy
    tags: [optional, newer, empty]
    types: [f8E5M3FNU]
    operands:
      - tensor<0x2xf8E5M3FNU> = []
      - tensor<f8E5M3FNU> = 7
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 1]
    results:
      - tensor<2x3xf8E5M3FNU> = [[7, 7, 7], [7, 7, 7]]

  - name: amounts_of_two_types
    breaks: dynamic_pad
    operands: [tensor<2xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi64>, tensor<1xi32>]
    results:
      - tensor<?xf32>

  - name: i1_per_axis
    breaks: dynamic_pad.I1
    also: [dynamic_pad.C1]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<!quant.uniform<i8:f32, 0.5:-3>>
      - tensor<1xi32>
      - tensor<1xi32>
      - tensor<1xi32>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: i3_amounts_of_floats
    breaks: dynamic_pad.I3
    operands: [tensor<2xf32>, tensor<f32>, tensor<1xf32>, tensor<1xi32>, tensor<1xi32>]
    results:
      - tensor<?xf32>

  - name: i4_amounts_of_floats
    breaks: dynamic_pad.I4
    operands: [tensor<2xf32>, tensor<f32>, tensor<1xi32>, tensor<1xf32>, tensor<1xi32>]
    results:
      - tensor<?xf32>

  - name: i5_amounts_of_floats
    breaks: dynamic_pad.I5
    operands: [tensor<2xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xf32>]
    results:
      - tensor<?xf32>

  - name: i2_padding_value_not_scalar
    breaks: dynamic_pad.I2
    operands: [tensor<2xf32>, tensor<1xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>]
    results:
      - tensor<?xf32>

  - name: c1_padding_value_type
    breaks: dynamic_pad.C1
    operands: [tensor<2xf32>, tensor<f64>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>]
    results:
      - tensor<?xf32>

  - name: c1_result_type
    breaks: dynamic_pad.C1
    operands: [tensor<2xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>]
    results:
      - tensor<?xf64>

  - name: c2_all_too_long
    breaks: dynamic_pad.C2
    operands: [tensor<2xf32>, tensor<f32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>]
    results:
      - tensor<?xf32>

  - name: c2_low_too_long
    breaks: dynamic_pad.C2
    operands: [tensor<2xf32>, tensor<f32>, tensor<2xi32>, tensor<1xi32>, tensor<1xi32>]
    results:
      - tensor<?xf32>

  - name: c2_high_too_long
    breaks: dynamic_pad.C2
    operands: [tensor<2xf32>, tensor<f32>, tensor<1xi32>, tensor<2xi32>, tensor<1xi32>]
    results:
      - tensor<?xf32>

  - name: c2_interior_too_long
    breaks: dynamic_pad.C2
    operands: [tensor<2xf32>, tensor<f32>, tensor<1xi32>, tensor<1xi32>, tensor<2xi32>]
    results:
      - tensor<?xf32>

  - name: c3_negative_interior
    breaks: dynamic_pad.C3
    operands:
      - tensor<2xf32>
      - tensor<f32>
      - const tensor<1xi64> = [1]
      - const tensor<1xi64> = [1]
      - const tensor<1xi64> = [-1]
    results: [tensor<3xf32>]

  - name: c4_result_size
    breaks: dynamic_pad.C4
    operands:
      - tensor<2xf32>
      - tensor<f32>
      - const tensor<1xi64> = [1]
      - const tensor<1xi64> = [1]
      - const tensor<1xi64> = [1]
    results: [tensor<6xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
