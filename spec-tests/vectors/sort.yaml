version: 1
op: sort
vectors:
  - name: ascending
    source: numpy
    types: [i2]
    operands:
      - tensor<2x4xi2> = [[0, -1, 1, -1], [1, -2, 0, -2]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<i2>, %b: tensor<i2>):
          %r = stablehlo.compare LT, %a, %b : (tensor<i2>, tensor<i2>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4xi2> = [[-1, -1, 0, 1], [-2, -2, 0, 1]]

  - name: ascending
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x4x$T> = [[0, 6, 1, 1], [3, 2, 2, 4]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.compare LT, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4x$T> = [[0, 1, 1, 6], [2, 2, 3, 4]]

  - name: ascending
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<2x4x$T> = [[6, 5, 7, 1], [3, 8, 2, 4]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.compare LT, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4x$T> = [[1, 5, 6, 7], [2, 3, 4, 8]]

  - name: ascending
    source: numpy
    types: [ui2]
    operands:
      - tensor<2x4xui2> = [[2, 1, 3, 1], [3, 0, 2, 0]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<ui2>, %b: tensor<ui2>):
          %r = stablehlo.compare LT, %a, %b : (tensor<ui2>, tensor<ui2>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4xui2> = [[1, 1, 2, 3], [0, 0, 2, 3]]

  - name: ascending
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<2x4xf8E8M0FNU> = [[2, 1, 4, 2], [8, 8, 4, 16]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<f8E8M0FNU>, %b: tensor<f8E8M0FNU>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f8E8M0FNU>, tensor<f8E8M0FNU>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4xf8E8M0FNU> = [[1, 2, 2, 4], [4, 8, 8, 16]]

  - name: ascending
    source: numpy
    types: [complex<f32>]
    operands:
      - tensor<2x4xcomplex<f32>> = [[(6, -6.5), (5, -5.5), (7, -7.5), (1, -1.5)], [(3, -3.5), (8, -8.5), (2, -2.5), (4, -4.5)]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<complex<f32>>, %b: tensor<complex<f32>>):
          %ar = stablehlo.real %a : (tensor<complex<f32>>) -> tensor<f32>
          %br = stablehlo.real %b : (tensor<complex<f32>>) -> tensor<f32>
          %r = stablehlo.compare LT, %ar, %br : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4xcomplex<f32>> = [[(1, -1.5), (5, -5.5), (6, -6.5), (7, -7.5)], [(2, -2.5), (3, -3.5), (4, -4.5), (8, -8.5)]]

  - name: ascending
    source: numpy
    types: [complex<f64>]
    operands:
      - tensor<2x4xcomplex<f64>> = [[(6, -6.5), (5, -5.5), (7, -7.5), (1, -1.5)], [(3, -3.5), (8, -8.5), (2, -2.5), (4, -4.5)]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<complex<f64>>, %b: tensor<complex<f64>>):
          %ar = stablehlo.real %a : (tensor<complex<f64>>) -> tensor<f64>
          %br = stablehlo.real %b : (tensor<complex<f64>>) -> tensor<f64>
          %r = stablehlo.compare LT, %ar, %br : (tensor<f64>, tensor<f64>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4xcomplex<f64>> = [[(1, -1.5), (5, -5.5), (6, -6.5), (7, -7.5)], [(2, -2.5), (3, -3.5), (4, -4.5), (8, -8.5)]]

  - name: ascending
    source: numpy
    types: [i1]
    operands:
      - tensor<2x4xi1> = [[0, 1, 1, 1], [1, 0, 0, 0]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.compare LT, %a, %b : (tensor<i1>, tensor<i1>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4xi1> = [[0, 1, 1, 1], [0, 0, 0, 1]]

  - name: ascending
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x4xtf32> = [[6, 5, 7, 1], [3, 8, 2, 4]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<tf32>, %b: tensor<tf32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<tf32>, tensor<tf32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4xtf32> = [[1, 5, 6, 7], [2, 3, 4, 8]]

  - name: ascending_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x4x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5, 7, 1], [3, 8, 2, 4]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.compare LT, %a, %b : (tensor<!quant.uniform<i8:f32, 0.5:-3>>, tensor<!quant.uniform<i8:f32, 0.5:-3>>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4x!quant.uniform<i8:f32, 0.5:-3>> = [[1, 5, 6, 7], [2, 3, 4, 8]]

  - name: along_minus_3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimension: '-3 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[22, 19, 23, 12], [24, 20, 10, 18]], [[21, 13, 17, 5], [14, 16, 7, 9]], [[15, 6, 11, 1], [3, 8, 2, 4]]]

  - name: along_minus_2
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimension: '-2 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[24, 16, 17, 9], [22, 6, 7, 5]], [[15, 19, 11, 18], [3, 8, 10, 1]], [[21, 20, 23, 12], [14, 13, 2, 4]]]

  - name: along_minus_1
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimension: '-1 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[22, 17, 6, 5], [24, 16, 9, 7]], [[19, 15, 11, 1], [18, 10, 8, 3]], [[23, 21, 13, 12], [20, 14, 4, 2]]]

  - name: along_0
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[22, 19, 23, 12], [24, 20, 10, 18]], [[21, 13, 17, 5], [14, 16, 7, 9]], [[15, 6, 11, 1], [3, 8, 2, 4]]]

  - name: along_1
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimension: '1 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[24, 16, 17, 9], [22, 6, 7, 5]], [[15, 19, 11, 18], [3, 8, 10, 1]], [[21, 20, 23, 12], [14, 13, 2, 4]]]

  - name: along_2
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimension: '2 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[22, 17, 6, 5], [24, 16, 9, 7]], [[19, 15, 11, 1], [18, 10, 8, 3]], [[23, 21, 13, 12], [20, 14, 4, 2]]]

  - name: default_dimension
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[22, 17, 6, 5], [24, 16, 9, 7]], [[19, 15, 11, 1], [18, 10, 8, 3]], [[23, 21, 13, 12], [20, 14, 4, 2]]]

  - name: long
    source: numpy
    tags: [long]
    types: [i8, i32, f32, f64]
    operands:
      - tensor<67x$T> = [6, -3, -9, -25, -4, -14, -26, 0, -7, -15, 29, 36, -5, 23, -2, -24, 9, -22, 10, -16, -12, 28, 13, -20, 5, -30, -28, 32, -23, 27, 26, -21, 8, -13, 11, 31, 22, 19, 3, -6, 7, 12, -1, -10, 33, 1, 24, 16, 30, 2, -18, 14, 21, 4, -8, -19, -17, -11, 35, 17, -29, 18, -27, 34, 25, 15, 20]
    attributes:
      dimension: '0 : i64'
      is_stable: 'false'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.compare LT, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<67x$T> = [-30, -29, -28, -27, -26, -25, -24, -23, -22, -21, -20, -19, -18, -17, -16, -15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36]

  - name: stable_lt
    source: numpy
    tags: [long]
    types: [i8, i32, f32, f64]
    operands:
      - tensor<45x$T> = [-1, 3, -1, 3, -3, -3, -2, -1, -2, 0, -1, 2, 2, 3, -1, -2, -3, 0, -1, 3, 1, -3, 2, -2, 1, -2, -3, -3, -2, 1, -3, 2, 2, 1, 2, -1, -3, 1, 0, -2, -1, 0, 1, -1, 2]
      - tensor<45xi32> = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>, %i: tensor<i32>, %j: tensor<i32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<45x$T> = [-3, -3, -3, -3, -3, -3, -3, -3, -2, -2, -2, -2, -2, -2, -2, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3]
      - tensor<45xi32> = [4, 5, 16, 21, 26, 27, 30, 36, 6, 8, 15, 23, 25, 28, 39, 0, 2, 7, 10, 14, 18, 35, 40, 43, 9, 17, 38, 41, 20, 24, 29, 33, 37, 42, 11, 12, 22, 31, 32, 34, 44, 1, 3, 13, 19]

  - name: stable_gt
    source: numpy
    tags: [long]
    types: [i8, i32, f32, f64]
    operands:
      - tensor<45x$T> = [-1, 3, -1, 3, -3, -3, -2, -1, -2, 0, -1, 2, 2, 3, -1, -2, -3, 0, -1, 3, 1, -3, 2, -2, 1, -2, -3, -3, -2, 1, -3, 2, 2, 1, 2, -1, -3, 1, 0, -2, -1, 0, 1, -1, 2]
      - tensor<45xi32> = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>, %i: tensor<i32>, %j: tensor<i32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<45x$T> = [3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -2, -2, -2, -2, -2, -2, -2, -3, -3, -3, -3, -3, -3, -3, -3]
      - tensor<45xi32> = [1, 3, 13, 19, 11, 12, 22, 31, 32, 34, 44, 20, 24, 29, 33, 37, 42, 9, 17, 38, 41, 0, 2, 7, 10, 14, 18, 35, 40, 43, 6, 8, 15, 23, 25, 28, 39, 4, 5, 16, 21, 26, 27, 30, 36]

  - name: special_values
    source: numpy
    tags: [special]
    types: [i8]
    operands:
      - tensor<7xi8> = [0, 1, -1, -128, 127, 64, -91]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          %r = stablehlo.compare LT, %a, %b : (tensor<i8>, tensor<i8>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<7xi8> = [-128, -91, -1, 0, 1, 64, 127]

  - name: special_values
    source: numpy
    tags: [special]
    types: [ui8]
    operands:
      - tensor<5xui8> = [0, 1, 255, 128, 165]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<ui8>, %b: tensor<ui8>):
          %r = stablehlo.compare LT, %a, %b : (tensor<ui8>, tensor<ui8>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<5xui8> = [0, 1, 128, 165, 255]

  - name: special_values
    source: numpy
    tags: [special]
    types: [ui32]
    operands:
      - tensor<5xui32> = [0, 1, 4294967295, 2147483648, 2779096485]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<ui32>, tensor<ui32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<5xui32> = [0, 1, 2147483648, 2779096485, 4294967295]

  - name: special_values
    source: numpy
    tags: [special]
    types: [ui64]
    operands:
      - tensor<5xui64> = [0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<ui64>, %b: tensor<ui64>):
          %r = stablehlo.compare LT, %a, %b : (tensor<ui64>, tensor<ui64>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<5xui64> = [0, 1, 9223372036854775808, 11936128518282651045, 18446744073709551615]

  - name: special_values
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<7xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<7xi32> = [-2147483648, -1515870811, -1, 0, 1, 1073741824, 2147483647]

  - name: special_values
    source: numpy
    tags: [special]
    types: [i64]
    operands:
      - tensor<7xi64> = [0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<i64>, %b: tensor<i64>):
          %r = stablehlo.compare LT, %a, %b : (tensor<i64>, tensor<i64>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<7xi64> = [-9223372036854775808, -6510615555426900571, -1, 0, 1, 4611686018427387904, 9223372036854775807]

  - name: total_order_lt
    source: numpy
    tags: [special]
    types: [bf16, f32, f64]
    operands:
      - tensor<8x$T> = [2, nan, -inf, 2, -nan, 0, inf, -1]
      - tensor<8xi32> = [0, 1, 2, 3, 4, 5, 6, 7]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>, %i: tensor<i32>, %j: tensor<i32>):
          %r = stablehlo.compare LT, %a, %b, TOTALORDER : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<8x$T> = [-nan, -inf, -1, 0, 2, 2, inf, nan]
      - tensor<8xi32> = [4, 2, 7, 5, 0, 3, 6, 1]

  - name: total_order_gt
    source: numpy
    tags: [special]
    types: [bf16, f32, f64]
    operands:
      - tensor<8x$T> = [2, nan, -inf, 2, -nan, 0, inf, -1]
      - tensor<8xi32> = [0, 1, 2, 3, 4, 5, 6, 7]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>, %i: tensor<i32>, %j: tensor<i32>):
          %r = stablehlo.compare GT, %a, %b, TOTALORDER : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<8x$T> = [nan, inf, 2, 2, 0, -1, -inf, -nan]
      - tensor<8xi32> = [1, 6, 0, 3, 5, 7, 2, 4]

  - name: zeros_are_equal
    source: numpy
    tags: [special]
    types: [bf16, f32, f64]
    operands:
      - tensor<6x$T> = [0, 1, -0.0, -1, 0, -0.0]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.compare LT, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<6x$T> = [-1, 0, -0.0, 0, -0.0, 1]

  - name: two_keys
    source: numpy
    types: [f32]
    operands:
      - tensor<5x2xf32> = [[1, 2], [1, 2], [1, 1], [1, 1], [1, 1]]
      - tensor<5x2xi32> = [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]]
    attributes:
      dimension: '0 : i64'
      is_stable: 'false'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):
          %less = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %tie = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %greater = stablehlo.compare GT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %tie, %greater, %less : tensor<i1>, tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<5x2xf32> = [[1, 1], [1, 1], [1, 1], [1, 2], [1, 2]]
      - tensor<5x2xi32> = [[8, 9], [6, 7], [4, 5], [2, 3], [0, 1]]

  - name: computed_key
    source: numpy
    types: [i32]
    operands:
      - tensor<7xi32> = [3, -1, 2, 1, -3, -2, 0]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %am = stablehlo.abs %a : tensor<i32>
          %bm = stablehlo.abs %b : tensor<i32>
          %r = stablehlo.compare LT, %am, %bm : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<7xi32> = [0, -1, 1, 2, -2, 3, -3]

  - name: one_element
    source: numpy
    types: [f32]
    operands:
      - tensor<2x1xf32> = [[3], [1]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x1xf32> = [[3], [1]]

  - name: empty_along_0
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x3xf32> = []
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<0x3xf32> = []

  - name: empty_along_1
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x3xf32> = []
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<0x3xf32> = []

  - name: pairs_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<2x3xi32> as tensor<?x?xi32> = [[0, 1, 2], [3, 4, 5]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[1, 5, 6], [2, 3, 4]]
      - tensor<2x3xi32> as tensor<?x?xi32> = [[2, 1, 0], [4, 3, 5]]

  - name: operand_survives
    source: numpy
    types: [i32]
    operands:
      - tensor<3xi32> = [3, 1, 2]
    body: |
      %r = "stablehlo.sort"(%arg0) ({
      ^bb0(%a: tensor<i32>, %b: tensor<i32>):
        %r = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %r : tensor<i1>
      }) : (tensor<3xi32>) -> tensor<3xi32>
      %old = stablehlo.negate %arg0 : tensor<3xi32>
      return %r, %old : tensor<3xi32>, tensor<3xi32>
    results:
      - tensor<3xi32> = [1, 2, 3]
      - tensor<3xi32> = [-3, -1, -2]

  - name: i1_index_elements
    breaks: sort.I1
    operands: [tensor<2xindex>]
    regions:
      - |
        ^bb0(%a0: tensor<index>, %a1: tensor<index>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
    results: [tensor<2xindex>]

  - name: i1_per_axis
    breaks: sort.I1
    also: [sort.C5]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.compare LT, %a, %b : (tensor<!quant.uniform<i8:f32, 0.5:-3>>, tensor<!quant.uniform<i8:f32, 0.5:-3>>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: c1_no_inputs
    breaks: sort.C1
    also: [sort.C5]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>

  - name: c2_element_type
    breaks: sort.C2
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results: [tensor<2x3xf64>]

  - name: c2_extra_result
    breaks: sort.C2
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results: [tensor<2x3xf32>, tensor<2x3xf32>]

  - name: c2_result_shape
    breaks: sort.C2
    also: [sort.C3]
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results: [tensor<3x2xf32>]

  - name: c3_input_shapes
    breaks: sort.C3
    operands: [tensor<2x3xf32>, tensor<2x4xi32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):
          %less = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %tie = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %greater = stablehlo.compare GT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %tie, %greater, %less : tensor<i1>, tensor<i1>
          stablehlo.return %r : tensor<i1>
    results: [tensor<2x3xf32>, tensor<2x4xi32>]

  - name: c4_past_rank
    breaks: sort.C4
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '2 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c4_before_minus_rank
    breaks: sort.C4
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '-3 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c4_scalar
    breaks: sort.C4
    operands: [tensor<f32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results: [tensor<f32>]

  - name: c5_one_argument
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c5_three_arguments
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c5_first_argument_type
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c5_second_argument_type
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f64>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c5_arguments_not_scalar
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<1xf32>, %a1: tensor<1xf32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c5_result_not_boolean
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<2x3xf32>]

  - name: c5_result_not_scalar
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<1xi1>
          stablehlo.return %r0 : tensor<1xi1>
    results: [tensor<2x3xf32>]

  - name: c5_two_results
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          %r1 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0, %r1 : tensor<i1>, tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c5_arguments_not_paired
    breaks: sort.C5
    operands: [tensor<2x3xf32>, tensor<2x3xi32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>, %a2: tensor<f32>, %a3: tensor<i32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
    results: [tensor<2x3xf32>, tensor<2x3xi32>]

  # Add vectors below this line. The generators rewrite everything above it.
