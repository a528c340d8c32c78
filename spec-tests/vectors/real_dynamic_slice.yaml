version: 1
op: real_dynamic_slice
vectors:
  - name: strided
    source: numpy
    types: [i2]
    operands:
      - tensor<3x4xi2> = [[0, -1, 1, -1], [1, -1, 1, -2], [0, -2, 0, -2]]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 4]
      - const tensor<2xi64> = [1, 2]
    results:
      - tensor<2x2xi2> = [[1, 1], [0, 0]]

  - name: strided
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<3x4x$T> = [[0, 6, 1, 3], [6, 1, 3, 2], [4, 0, 2, 4]]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 4]
      - const tensor<2xi64> = [1, 2]
    results:
      - tensor<2x2x$T> = [[6, 3], [4, 2]]

  - name: strided
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<3x4x$T> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 4]
      - const tensor<2xi64> = [1, 2]
    results:
      - tensor<2x2x$T> = [[11, 3], [10, 2]]

  - name: strided
    source: numpy
    types: [ui2]
    operands:
      - tensor<3x4xui2> = [[2, 1, 3, 1], [3, 1, 3, 0], [2, 0, 2, 0]]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 4]
      - const tensor<2xi64> = [1, 2]
    results:
      - tensor<2x2xui2> = [[3, 3], [2, 2]]

  - name: strided
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<3x4xf8E8M0FNU> = [[2, 1, 4, 16], [2, 2, 8, 8], [1, 4, 4, 16]]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 4]
      - const tensor<2xi64> = [1, 2]
    results:
      - tensor<2x2xf8E8M0FNU> = [[2, 8], [1, 4]]

  - name: strided
    source: numpy
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<3x4x$T> = [[(6, -6.5), (5, -5.5), (7, -7.5), (9, -9.5)], [(11, -11.5), (1, -1.5), (3, -3.5), (8, -8.5)], [(10, -10.5), (12, -12.5), (2, -2.5), (4, -4.5)]]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 4]
      - const tensor<2xi64> = [1, 2]
    results:
      - tensor<2x2x$T> = [[(11, -11.5), (3, -3.5)], [(10, -10.5), (2, -2.5)]]

  - name: strided
    source: numpy
    types: [i1]
    operands:
      - tensor<3x4xi1> = [[0, 1, 1, 1], [1, 1, 1, 0], [0, 0, 0, 0]]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 4]
      - const tensor<2xi64> = [1, 2]
    results:
      - tensor<2x2xi1> = [[1, 1], [0, 0]]

  - name: strided
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<3x4xtf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 4]
      - const tensor<2xi64> = [1, 2]
    results:
      - tensor<2x2xtf32> = [[11, 3], [10, 2]]

  - name: strided_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<3x4x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 4]
      - const tensor<2xi64> = [1, 2]
    results:
      - tensor<2x2x!quant.uniform<i8:f32, 0.5:-3>> = [[11, 3], [10, 2]]

  - name: whole
    source: numpy
    types: [f32]
    operands:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [4, 7]
      - const tensor<2xi64> = [1, 1]
    results:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]

  - name: inner
    source: numpy
    types: [f32]
    operands:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
      - const tensor<2xi64> = [1, 2]
      - const tensor<2xi64> = [3, 6]
      - const tensor<2xi64> = [1, 1]
    results:
      - tensor<2x4xf32> = [[7, 9, 15, 19], [8, 10, 18, 25]]

  - name: whole_rows
    source: numpy
    types: [f32]
    operands:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 7]
      - const tensor<2xi64> = [1, 1]
    results:
      - tensor<2x7xf32> = [[16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21]]

  - name: stride_rounds_up
    source: numpy
    types: [f32]
    operands:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
      - const tensor<2xi64> = [0, 1]
      - const tensor<2xi64> = [4, 6]
      - const tensor<2xi64> = [3, 2]
    results:
      - tensor<2x3xf32> = [[22, 27, 5], [23, 14, 2]]

  - name: stride_past_limit
    source: numpy
    types: [f32]
    operands:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
      - const tensor<2xi64> = [2, 3]
      - const tensor<2xi64> = [4, 7]
      - const tensor<2xi64> = [5, 100]
    results:
      - tensor<1x1xf32> = [[10]]

  - name: empty
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
      - const tensor<2xi64> = [1, 3]
      - const tensor<2xi64> = [3, 3]
      - const tensor<2xi64> = [1, 2]
    results:
      - tensor<2x0xf32> = []

  - name: empty_at_the_end
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
      - const tensor<2xi64> = [4, 7]
      - const tensor<2xi64> = [4, 7]
      - const tensor<2xi64> = [1, 1]
    results:
      - tensor<0x0xf32> = []

  - name: arguments_of_i32_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<3x4xf32> as tensor<?x?xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<2xi32> = [1, 1]
      - tensor<2xi32> = [3, 4]
      - tensor<2xi32> = [1, 2]
    results:
      - tensor<2x2xf32> as tensor<?x?xf32> = [[1, 8], [12, 4]]

  - name: arguments_of_ui8_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<3x4xf32> as tensor<?x?xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<2xui8> = [1, 1]
      - tensor<2xui8> = [3, 4]
      - tensor<2xui8> = [1, 2]
    results:
      - tensor<2x2xf32> as tensor<?x?xf32> = [[1, 8], [12, 4]]

  - name: arguments
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<2xi32> = [1, 1]
      - tensor<2xi32> = [3, 4]
      - tensor<2xi32> = [1, 2]
    results:
      - tensor<2x2xf32> = [[1, 8], [12, 4]]

  - name: constant_data
    source: numpy
    types: [i32]
    operands:
      - const tensor<3x4xi32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<2xi32> = [1, 1]
      - tensor<2xi32> = [3, 4]
      - tensor<2xi32> = [1, 2]
    results:
      - tensor<2x2xi32> = [[1, 8], [12, 4]]

  - name: strided
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<3x4xf8E5M3FNU> = [[0, 6, 1, 3], [6, 1, 3, 2], [4, 0, 2, 4]]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 4]
      - const tensor<2xi64> = [1, 2]
    results:
      - tensor<2x2xf8E5M3FNU> = [[6, 3], [4, 2]]

  - name: strided
    source: numpy
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<3x4x$T> = [[(6, -6.5), (5, -5.5), (7, -7.5), (9, -9.5)], [(11, -11.5), (1, -1.5), (3, -3.5), (8, -8.5)], [(10, -10.5), (12, -12.5), (2, -2.5), (4, -4.5)]]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 4]
      - const tensor<2xi64> = [1, 2]
    results:
      - tensor<2x2x$T> = [[(11, -11.5), (3, -3.5)], [(10, -10.5), (2, -2.5)]]

  - name: arguments
    source: numpy
    tags: [optional, newer]
    types: [f8E5M3FNU]
    operands:
      - tensor<3x4xf8E5M3FNU> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<2xi32> = [1, 1]
      - tensor<2xi32> = [3, 4]
      - tensor<2xi32> = [1, 2]
    results:
      - tensor<2x2xf8E5M3FNU> = [[1, 8], [12, 4]]

  - name: too_few_starts
    breaks: real_dynamic_slice
    operands: [tensor<3x4xf32>, tensor<1xi32>, tensor<2xi32>, tensor<2xi32>]
    results:
      - tensor<?x?xf32>

  - name: too_many_limits
    breaks: real_dynamic_slice
    operands: [tensor<3x4xf32>, tensor<2xi32>, tensor<3xi32>, tensor<2xi32>]
    results:
      - tensor<?x?xf32>

  - name: too_few_strides
    breaks: real_dynamic_slice
    operands: [tensor<3x4xf32>, tensor<2xi32>, tensor<2xi32>, tensor<1xi32>]
    results:
      - tensor<?x?xf32>

  # Add vectors below this line. The generators rewrite everything above it.
