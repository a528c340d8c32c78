version: 1
op: uniform_quantize
vectors:
  - name: expressed_f4E2M1FN_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6xf4E2M1FN> = [-4, -1, 0, 1, 2, 3]
    results:
      - tensor<6x!quant.uniform<i4<-4:4>:f4E2M1FN, 1.0:0>> = [-4, -1, 0, 1, 2, 3]

  - name: expressed_f6E2M3FN_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6xf6E2M3FN> = [-4, -1, 0, 1, 2, 3]
    results:
      - tensor<6x!quant.uniform<i4<-4:4>:f6E2M3FN, 1.0:0>> = [-4, -1, 0, 1, 2, 3]

  - name: expressed_f6E3M2FN_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6xf6E3M2FN> = [-4, -1, 0, 1, 2, 3]
    results:
      - tensor<6x!quant.uniform<i4<-4:4>:f6E3M2FN, 1.0:0>> = [-4, -1, 0, 1, 2, 3]

  - name: expressed_f8E3M4_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6xf8E3M4> = [-2, -0.5, 0, 0.5, 1, 1.5]
    results:
      - tensor<6x!quant.uniform<i4<-4:4>:f8E3M4, 0.5:0>> = [-4, -1, 0, 1, 2, 3]

  - name: expressed_f8E4M3_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6xf8E4M3> = [-2, -0.5, 0, 0.5, 1, 1.5]
    results:
      - tensor<6x!quant.uniform<i4<-4:4>:f8E4M3, 0.5:0>> = [-4, -1, 0, 1, 2, 3]

  - name: expressed_f8E4M3FN_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6xf8E4M3FN> = [-2, -0.5, 0, 0.5, 1, 1.5]
    results:
      - tensor<6x!quant.uniform<i4<-4:4>:f8E4M3FN, 0.5:0>> = [-4, -1, 0, 1, 2, 3]

  - name: expressed_f8E4M3FNUZ_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6xf8E4M3FNUZ> = [-2, -0.5, 0, 0.5, 1, 1.5]
    results:
      - tensor<6x!quant.uniform<i4<-4:4>:f8E4M3FNUZ, 0.5:0>> = [-4, -1, 0, 1, 2, 3]

  - name: expressed_f8E4M3B11FNUZ_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6xf8E4M3B11FNUZ> = [-2, -0.5, 0, 0.5, 1, 1.5]
    results:
      - tensor<6x!quant.uniform<i4<-4:4>:f8E4M3B11FNUZ, 0.5:0>> = [-4, -1, 0, 1, 2, 3]

  - name: expressed_f8E5M2_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6xf8E5M2> = [-2, -0.5, 0, 0.5, 1, 1.5]
    results:
      - tensor<6x!quant.uniform<i4<-4:4>:f8E5M2, 0.5:0>> = [-4, -1, 0, 1, 2, 3]

  - name: expressed_f8E5M2FNUZ_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6xf8E5M2FNUZ> = [-2, -0.5, 0, 0.5, 1, 1.5]
    results:
      - tensor<6x!quant.uniform<i4<-4:4>:f8E5M2FNUZ, 0.5:0>> = [-4, -1, 0, 1, 2, 3]

  - name: expressed_bf16_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6xbf16> = [-2, -0.5, 0, 0.5, 1, 1.5]
    results:
      - tensor<6x!quant.uniform<i4<-4:4>:bf16, 0.5:0>> = [-4, -1, 0, 1, 2, 3]

  - name: expressed_f16_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6xf16> = [-2, -0.5, 0, 0.5, 1, 1.5]
    results:
      - tensor<6x!quant.uniform<i4<-4:4>:f16, 0.5:0>> = [-4, -1, 0, 1, 2, 3]

  - name: expressed_f32_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6xf32> = [-2, -0.5, 0, 0.5, 1, 1.5]
    results:
      - tensor<6x!quant.uniform<i4<-4:4>:f32, 0.5:0>> = [-4, -1, 0, 1, 2, 3]

  - name: expressed_f64_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6xf64> = [-2, -0.5, 0, 0.5, 1, 1.5]
    results:
      - tensor<6x!quant.uniform<i4<-4:4>:f64, 0.5:0>> = [-4, -1, 0, 1, 2, 3]

  - name: expressed_tf32_quantized
    source: formula
    tags: [optional, dialect, quantized]
    operands:
      - tensor<6xtf32> = [-2, -0.5, 0, 0.5, 1, 1.5]
    results:
      - tensor<6x!quant.uniform<i4<-4:4>:tf32, 0.5:0>> = [-4, -1, 0, 1, 2, 3]

  - name: expressed_f8E8M0FNU_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<2xf8E8M0FNU> = [2, 64]
    results:
      - tensor<2x!quant.uniform<i4<1:4>:f8E8M0FNU, 1.0:2>> = [4, 4]

  - name: storage_i2_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4xf32> = [0, 0, 0, -0.25]
    results:
      - tensor<4x!quant.uniform<i2:f32, 0.25:1>> = [1, 1, 1, 0]

  - name: saturates_i2_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<5xf32> = [-1099511600000, -0.75, 0, 0.25, 1099511600000]
    results:
      - tensor<5x!quant.uniform<i2:f32, 0.25:1>> = [-2, -2, 1, 1, 1]

  - name: storage_i4_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4xf32> = [0, 1.5, 0.75, -0.25]
    results:
      - tensor<4x!quant.uniform<i4:f32, 0.25:1>> = [1, 7, 4, 0]

  - name: saturates_i4_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<5xf32> = [-1099511600000, -0.75, 0, 0.25, 1099511600000]
    results:
      - tensor<5x!quant.uniform<i4:f32, 0.25:1>> = [-8, -2, 1, 2, 7]

  - name: storage_i8_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4xf32> = [0, 31.5, 15.75, -0.25]
    results:
      - tensor<4x!quant.uniform<i8:f32, 0.25:1>> = [1, 127, 64, 0]

  - name: saturates_i8_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<5xf32> = [-1099511600000, -0.75, 0, 0.25, 1099511600000]
    results:
      - tensor<5x!quant.uniform<i8:f32, 0.25:1>> = [-128, -2, 1, 2, 127]

  - name: storage_i16_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4xf32> = [0, 8191.5, 4095.75, -0.25]
    results:
      - tensor<4x!quant.uniform<i16:f32, 0.25:1>> = [1, 32767, 16384, 0]

  - name: saturates_i16_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<5xf32> = [-1099511600000, -0.75, 0, 0.25, 1099511600000]
    results:
      - tensor<5x!quant.uniform<i16:f32, 0.25:1>> = [-32768, -2, 1, 2, 32767]

  - name: storage_i32_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4xf64> = [0, 536870911.5, 268435455.75, -0.25]
    results:
      - tensor<4x!quant.uniform<i32:f64, 0.25:1>> = [1, 2147483647, 1073741824, 0]

  - name: saturates_i32_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<5xf64> = [-1099511627776, -0.75, 0, 0.25, 1099511627776]
    results:
      - tensor<5x!quant.uniform<i32:f64, 0.25:1>> = [-2147483648, -2, 1, 2, 2147483647]

  - name: storage_ui2_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4xf32> = [0, 0.5, 0.25, 0.25]
    results:
      - tensor<4x!quant.uniform<u2:f32, 0.25:1>> = [1, 3, 2, 2]

  - name: saturates_ui2_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<5xf32> = [-1099511600000, -0.75, 0, 0.25, 1099511600000]
    results:
      - tensor<5x!quant.uniform<u2:f32, 0.25:1>> = [0, 0, 1, 2, 3]

  - name: storage_ui4_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4xf32> = [0, 3.5, 1.75, 0.25]
    results:
      - tensor<4x!quant.uniform<u4:f32, 0.25:1>> = [1, 15, 8, 2]

  - name: saturates_ui4_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<5xf32> = [-1099511600000, -0.75, 0, 0.25, 1099511600000]
    results:
      - tensor<5x!quant.uniform<u4:f32, 0.25:1>> = [0, 0, 1, 2, 15]

  - name: storage_ui8_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4xf32> = [0, 63.5, 31.75, 0.25]
    results:
      - tensor<4x!quant.uniform<u8:f32, 0.25:1>> = [1, 255, 128, 2]

  - name: saturates_ui8_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<5xf32> = [-1099511600000, -0.75, 0, 0.25, 1099511600000]
    results:
      - tensor<5x!quant.uniform<u8:f32, 0.25:1>> = [0, 0, 1, 2, 255]

  - name: storage_ui16_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4xf32> = [0, 16383.5, 8191.75, 0.25]
    results:
      - tensor<4x!quant.uniform<u16:f32, 0.25:1>> = [1, 65535, 32768, 2]

  - name: saturates_ui16_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<5xf32> = [-1099511600000, -0.75, 0, 0.25, 1099511600000]
    results:
      - tensor<5x!quant.uniform<u16:f32, 0.25:1>> = [0, 0, 1, 2, 65535]

  - name: storage_ui32_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4xf64> = [0, 1073741823.5, 536870911.75, 0.25]
    results:
      - tensor<4x!quant.uniform<u32:f64, 0.25:1>> = [1, 4294967295, 2147483648, 2]

  - name: saturates_ui32_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<5xf64> = [-1099511627776, -0.75, 0, 0.25, 1099511627776]
    results:
      - tensor<5x!quant.uniform<u32:f64, 0.25:1>> = [0, 0, 1, 2, 4294967295]

  - name: below_zero_point_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<5xf32> = [-64, -63.5, -0.5, 0, 63.5]
    results:
      - tensor<5x!quant.uniform<u8:f32, 0.5:128>> = [0, 1, 127, 128, 255]

  - name: far_from_zero_point_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4xf32> = [-56, 0, 400, 454]
    results:
      - tensor<4x!quant.uniform<i8:f32, 2.0:-100>> = [-128, -100, 100, 127]

  - name: inexact_scale_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6xf32> = [-12.7, -1, 0, 0.1, 4.3, 12]
    results:
      - tensor<6x!quant.uniform<i8:f32, 0.1:7>> = [-120, -3, 7, 8, 50, 127]

  - name: per_axis_0_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<2x3x4xf32> = [[[3.25, -0.75, 2, -1], [3.75, 1.75, -0.5, 0], [1.5, 2.5, 0.5, -2]], [[-3.5, -1, 0, 4], [5.5, 1.5, 6.5, 1], [2, 5, -4, -3]]]
    results:
      - tensor<2x3x4x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>> = [[[12, -4, 7, -5], [14, 6, -3, -1], [5, 9, 1, -9]], [[-7, -2, 0, 8], [11, 3, 13, 2], [4, 10, -8, -6]]]

  - name: per_axis_1_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<2x3x4xf32> = [[[3.25, -0.75, 2, -1], [7, 3, -1.5, -0.5], [4, 8, 0, -10]], [[-1.5, -0.25, 0.25, 2.25], [5.5, 1.5, 6.5, 1], [3, 9, -9, -7]]]
    results:
      - tensor<2x3x4x!quant.uniform<i8:f32:1, {0.25:-1, 0.5:0, 1.0:1}>> = [[[12, -4, 7, -5], [14, 6, -3, -1], [5, 9, 1, -9]], [[-7, -2, 0, 8], [11, 3, 13, 2], [4, 10, -8, -6]]]

  - name: per_axis_2_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<2x3x4xf32> = [[[3.25, -2, 6, -14], [3.75, 3, -4, -6], [1.5, 4.5, 0, -22]], [[-1.5, -1, -1, 12], [3, 1.5, 12, 0], [1.25, 5, -9, -16]]]
    results:
      - tensor<2x3x4x!quant.uniform<i8:f32:2, {0.25:-1, 0.5:0, 1.0:1, 2.0:2}>> = [[[12, -4, 7, -5], [14, 6, -3, -1], [5, 9, 1, -9]], [[-7, -2, 0, 8], [11, 3, 13, 2], [4, 10, -8, -6]]]

  - name: scalar_quantized
    source: formula
    tags: [quantized, scalar]
    operands:
      - tensor<f32> = -8.5
    results:
      - tensor<!quant.uniform<i8:f32, 0.5:-3>> = -20

  - name: empty_quantized
    source: formula
    tags: [quantized, empty]
    operands:
      - tensor<2x0xf32> = []
    results:
      - tensor<2x0x!quant.uniform<i8:f32, 0.5:-3>> = []

  - name: long_quantized
    source: formula
    tags: [quantized, long]
    operands:
      - tensor<67xf32> = [9.5, 5, 2, -6, 4.5, -0.5, -6.5, 6.5, 3, -1, 21, 24.5, 4, 18, 5.5, -5.5, 11, -4.5, 11.5, -1.5, 0.5, 20.5, 13, -3.5, 9, -8.5, -7.5, 22.5, -5, 20, 19.5, -4, 10.5, 0, 12, 22, 17.5, 16, 8, 3.5, 10, 12.5, 6, 1.5, 23, 7, 18.5, 14.5, 21.5, 7.5, -2.5, 13.5, 17, 8.5, 2.5, -3, -2, 1, 24, 15, -8, 15.5, -7, 23.5, 19, 14, 16.5]
    results:
      - tensor<67x!quant.uniform<i8:f32, 0.5:-3>> = [16, 7, 1, -15, 6, -4, -16, 10, 3, -5, 39, 46, 5, 33, 8, -14, 19, -12, 20, -6, -2, 38, 23, -10, 15, -20, -18, 42, -13, 37, 36, -11, 18, -3, 21, 41, 32, 29, 13, 4, 17, 22, 9, 0, 43, 11, 34, 26, 40, 12, -8, 24, 31, 14, 2, -9, -7, -1, 45, 27, -19, 28, -17, 44, 35, 25, 30]

  - name: matrix_dynamic_quantized
    source: formula
    tags: [quantized, dynamic]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[4.5, 4, 2], [3, 2.5, 3.5]]
    results:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:-3>> as tensor<?x?x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5, 1], [3, 2, 4]]

  - name: ties_even_zero_point_bf16_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<15xbf16> = [-1.75, -1.5, -1.25, -1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75]
    results:
      - tensor<15x!quant.uniform<i8:bf16, 0.5:2>> = [-2, -1, 0, 0, 0, 1, 2, 2, 2, 3, 4, 4, 4, 5, 6]

  - name: ties_odd_zero_point_bf16_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<15xbf16> = [-1.75, -1.5, -1.25, -1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75]
    results:
      - tensor<15x!quant.uniform<i8:bf16, 0.5:3>> = [0, 0, 0, 1, 2, 2, 2, 3, 4, 4, 4, 5, 6, 6, 6]

  - name: ties_even_zero_point_f16_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<15xf16> = [-1.75, -1.5, -1.25, -1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75]
    results:
      - tensor<15x!quant.uniform<i8:f16, 0.5:2>> = [-2, -1, 0, 0, 0, 1, 2, 2, 2, 3, 4, 4, 4, 5, 6]

  - name: ties_odd_zero_point_f16_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<15xf16> = [-1.75, -1.5, -1.25, -1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75]
    results:
      - tensor<15x!quant.uniform<i8:f16, 0.5:3>> = [0, 0, 0, 1, 2, 2, 2, 3, 4, 4, 4, 5, 6, 6, 6]

  - name: ties_even_zero_point_f32_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<15xf32> = [-1.75, -1.5, -1.25, -1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75]
    results:
      - tensor<15x!quant.uniform<i8:f32, 0.5:2>> = [-2, -1, 0, 0, 0, 1, 2, 2, 2, 3, 4, 4, 4, 5, 6]

  - name: ties_odd_zero_point_f32_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<15xf32> = [-1.75, -1.5, -1.25, -1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75]
    results:
      - tensor<15x!quant.uniform<i8:f32, 0.5:3>> = [0, 0, 0, 1, 2, 2, 2, 3, 4, 4, 4, 5, 6, 6, 6]

  - name: ties_even_zero_point_f64_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<15xf64> = [-1.75, -1.5, -1.25, -1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75]
    results:
      - tensor<15x!quant.uniform<i8:f64, 0.5:2>> = [-2, -1, 0, 0, 0, 1, 2, 2, 2, 3, 4, 4, 4, 5, 6]

  - name: ties_odd_zero_point_f64_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<15xf64> = [-1.75, -1.5, -1.25, -1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75]
    results:
      - tensor<15x!quant.uniform<i8:f64, 0.5:3>> = [0, 0, 0, 1, 2, 2, 2, 3, 4, 4, 4, 5, 6, 6, 6]

  - name: narrowed_range_quantized
    source: formula
    tags: [special, quantized]
    operands:
      - tensor<10xf32> = [-inf, -51, -50, -49.3, -0.0, 0.3, 19.6, 20, 20.5, inf]
    results:
      - tensor<10x!quant.uniform<i8<-100:40>:f32, 0.5:0>> = [-100, -100, -100, -99, 0, 1, 39, 40, 40, 40]

  - name: requantized_finer
    source: formula
    tags: [quantized]
    operands:
      - tensor<2x5x!quant.uniform<i8:f32, 0.5:-3>> = [[-17, 48, -17, 53, -49], [-57, -32, -15, -29, -8]]
    results:
      - tensor<2x5x!quant.uniform<i8:f32, 0.125:5>> = [[-51, 127, -51, 127, -128], [-128, -111, -43, -99, -15]]

  - name: requantized_coarser
    source: formula
    tags: [quantized]
    operands:
      - tensor<2x5x!quant.uniform<i8:f32, 0.5:-3>> = [[-17, 48, -17, 53, -49], [-57, -32, -15, -29, -8]]
    results:
      - tensor<2x5x!quant.uniform<i8:f32, 2.0:1>> = [[-2, 14, -2, 15, -10], [-12, -6, -2, -6, 0]]

  - name: requantized_wider
    source: formula
    tags: [quantized]
    operands:
      - tensor<2x5x!quant.uniform<i8:f32, 0.5:-3>> = [[-17, 48, -17, 53, -49], [-57, -32, -15, -29, -8]]
    results:
      - tensor<2x5x!quant.uniform<i16:f32, 0.125:9>> = [[-47, 213, -47, 233, -175], [-207, -107, -39, -95, -11]]

  - name: requantized_per_axis
    source: formula
    tags: [quantized]
    operands:
      - tensor<2x5x!quant.uniform<i8:f32, 0.5:-3>> = [[-17, 48, -17, 53, -49], [-57, -32, -15, -29, -8]]
    results:
      - tensor<2x5x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>> = [[-29, 101, -29, 111, -93], [-54, -29, -12, -26, -5]]

  - name: requantized_from_per_axis
    source: formula
    tags: [quantized]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32:1, {0.25:-1, 0.5:0, 1.0:1}>> = [[6, 5, 1], [3, 2, 4]]
    results:
      - tensor<2x3x!quant.uniform<i8:f32, 0.25:3>> = [[10, 13, 3], [7, 7, 15]]

  - name: i1_integers
    breaks: uniform_quantize.I1
    operands: [tensor<2xi32>]
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>>

  - name: i1_integer_operand
    breaks: uniform_quantize.I1
    also: [uniform_quantize.C2]
    operands: [tensor<2xi32>]
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>>

  - name: c1_shape
    breaks: uniform_quantize.C1
    operands: [tensor<3xf32>]
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>>

  - name: c2_operand_type
    breaks: uniform_quantize.C2
    operands: [tensor<2xf64>]
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>>

  - name: c2_operand_expressed_type
    breaks: uniform_quantize.C2
    operands:
      - tensor<2x!quant.uniform<i8:f64, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:-3>>

  - name: result_not_quantized
    breaks: uniform_quantize
    operands: [tensor<2xf32>]
    results: [tensor<2xi8>]

  - name: scale_count
    breaks: uniform_quantize
    operands: [tensor<2xf32>]
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0, 1.0:1}>>

  - name: axis_past_rank
    breaks: uniform_quantize
    operands: [tensor<2xf32>]
    results:
      - tensor<2x!quant.uniform<i8:f32:1, {0.25:-1, 0.5:0}>>

  # Add vectors below this line. The generators rewrite everything above it.
