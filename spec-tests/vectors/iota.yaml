version: 2
op: iota
vectors:
  - name: columns
    source: formula
    types: [i2, i4, i8, i16, i32, i64, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, bf16, f16, f32, f64]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<3x2x$T> = [[0, 1], [0, 1], [0, 1]]

  - name: columns
    source: formula
    types: [f8E8M0FNU]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<3xf8E8M0FNU> = [1, 1, 2] +- [inf, 0, 0]

  - name: columns
    source: formula
    types: [complex<f32>, complex<f64>]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<3x2x$T> = [[(0, 0), (1, 0)], [(0, 0), (1, 0)], [(0, 0), (1, 0)]]

  - name: columns
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<3x2xtf32> = [[0, 1], [0, 1], [0, 1]]

  - name: columns_quantized
    source: formula
    tags: [quantized]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<3x2x!quant.uniform<i8:f32, 0.5:-3>> = [[-3, -1], [-3, -1], [-3, -1]]

  - name: along_0
    source: formula
    types: [i32, f32]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<2x3x4x$T> = [[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], [[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]]

  - name: along_1
    source: formula
    types: [i32, f32]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<2x3x4x$T> = [[[0, 0, 0, 0], [1, 1, 1, 1], [2, 2, 2, 2]], [[0, 0, 0, 0], [1, 1, 1, 1], [2, 2, 2, 2]]]

  - name: along_2
    source: formula
    types: [i32, f32]
    attributes:
      iota_dimension: '2 : i64'
    results:
      - tensor<2x3x4x$T> = [[[0, 1, 2, 3], [0, 1, 2, 3], [0, 1, 2, 3]], [[0, 1, 2, 3], [0, 1, 2, 3], [0, 1, 2, 3]]]

  - name: as_far_as_exact
    source: formula
    types: [i4]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<8xi4> = [0, 1, 2, 3, 4, 5, 6, 7]

  - name: as_far_as_exact
    source: formula
    types: [ui4]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<16xui4> = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]

  - name: as_far_as_exact
    source: formula
    types: [f8E4M3FN]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<17xf8E4M3FN> = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]

  - name: as_far_as_exact
    source: formula
    tags: [long]
    types: [i8]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<128xi8> = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127]

  - name: as_far_as_exact
    source: formula
    tags: [long]
    types: [ui8]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<256xui8> = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 153, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172, 173, 174, 175, 176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191, 192, 193, 194, 195, 196, 197, 198, 199, 200, 201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220, 221, 222, 223, 224, 225, 226, 227, 228, 229, 230, 231, 232, 233, 234, 235, 236, 237, 238, 239, 240, 241, 242, 243, 244, 245, 246, 247, 248, 249, 250, 251, 252, 253, 254, 255]

  - name: as_far_as_exact
    source: formula
    tags: [long]
    types: [bf16]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<257xbf16> = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146, 147, 148, 149, 150, 151, 152, 153, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172, 173, 174, 175, 176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191, 192, 193, 194, 195, 196, 197, 198, 199, 200, 201, 202, 203, 204, 205, 206, 207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220, 221, 222, 223, 224, 225, 226, 227, 228, 229, 230, 231, 232, 233, 234, 235, 236, 237, 238, 239, 240, 241, 242, 243, 244, 245, 246, 247, 248, 249, 250, 251, 252, 253, 254, 255, 256]

  - name: as_far_as_exact
    source: formula
    tags: [long]
    types: [f16, f32]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<67x$T> = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66]

  - name: empty
    source: formula
    tags: [empty]
    types: [f32]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<2x0xf32> = []

  - name: quantized_saturates
    source: formula
    tags: [quantized]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<6x!quant.uniform<i8:f32, 0.5:120>> = [120, 122, 124, 126, 127, 127] +- 1

  - name: overflow_wraps
    source: formula
    tags: [optional, overflow]
    types: [i4]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<18xi4> = [0, 1, 2, 3, 4, 5, 6, 7, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1]

  - name: last_of_65539
    source: numpy
    tags: [large]
    types: [f32]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<65539xf32> = digest(3b48cda980718b5a)

  - name: last_of_65539
    source: numpy
    tags: [large]
    types: [i32]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<65539xi32> = digest(1b8e2e4539be91a5)

  - name: last_of_33x31x65
    source: numpy
    tags: [large]
    types: [f32]
    attributes:
      iota_dimension: '2 : i64'
    results:
      - tensor<33x31x65xf32> = digest(01928de2a1e9f010)

  - name: last_of_33x31x65
    source: numpy
    tags: [large]
    types: [i32]
    attributes:
      iota_dimension: '2 : i64'
    results:
      - tensor<33x31x65xi32> = digest(f344cc8a96615769)

  - name: last_of_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<17x4097xf32> = digest(e9eb9567a9115614)

  - name: last_of_17x4097
    source: numpy
    tags: [large]
    types: [i32]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<17x4097xi32> = digest(5eb16a38cb23d97b)

  - name: columns
    source: formula
    tags: [optional, newer]
    types: [f8E5M3FNU]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<3x2xf8E5M3FNU> = [[0, 1], [0, 1], [0, 1]]

  - name: columns
    source: formula
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<3x2x$T> = [[(0, 0), (1, 0)], [(0, 0), (1, 0)], [(0, 0), (1, 0)]]

  - name: as_far_as_exact
    source: formula
    tags: [optional, newer]
    types: [f8E5M3FNU]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<17xf8E5M3FNU> = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]

  - name: c1_negative
    breaks: iota.C1
    attributes:
      iota_dimension: '-1 : i64'
    results: [tensor<2x3xf32>]

  - name: c1_past_rank
    breaks: iota.C1
    attributes:
      iota_dimension: '2 : i64'
    results: [tensor<2x3xf32>]

  - name: c1_scalar
    breaks: iota.C1
    attributes:
      iota_dimension: '0 : i64'
    results: [tensor<f32>]

  - name: boolean
    breaks: iota
    attributes:
      iota_dimension: '0 : i64'
    results: [tensor<2xi1>]

  - name: dynamic_result
    breaks: iota
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<?xf32>

  # Add vectors below this line. The generators rewrite everything above it.
