version: 1
op: triangular_solve
vectors:
  - name: small
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<2x2xf4E2M1FN> = [[2, 4], [1, 2]]
      - tensor<2x1xf4E2M1FN> = [[4], [4]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1xf4E2M1FN> = [[2], [1]] +- 1.0

  - name: small
    source: formula
    types: [f6E2M3FN, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<2x2x$T> = [[2, 4], [1, 2]]
      - tensor<2x1x$T> = [[4], [4]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1x$T> = [[2], [1]] +- 0.25

  - name: small
    source: formula
    types: [f6E3M2FN, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x2x$T> = [[2, 4], [1, 2]]
      - tensor<2x1x$T> = [[4], [4]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1x$T> = [[2], [1]] +- 0.5

  - name: small
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<2x2xf8E3M4> = [[2, 4], [1, 2]]
      - tensor<2x1xf8E3M4> = [[4], [4]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1xf8E3M4> = [[2], [1]] +- 0.125

  - name: small
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<2x2xf8E8M0FNU> = [[2, 4], [1, 2]]
      - tensor<2x1xf8E8M0FNU> = [[4], [4]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1xf8E8M0FNU> = [[2], [1]] +- inf

  - name: small
    source: formula
    types: [bf16]
    operands:
      - tensor<2x2xbf16> = [[2, 4], [1, 2]]
      - tensor<2x1xbf16> = [[4], [4]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1xbf16> = [[2], [1]] +- 0.015625

  - name: small
    source: formula
    types: [f16]
    operands:
      - tensor<2x2xf16> = [[2, 4], [1, 2]]
      - tensor<2x1xf16> = [[4], [4]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1xf16> = [[2], [1]] +- 0.001953125

  - name: small
    source: formula
    types: [f32]
    operands:
      - tensor<2x2xf32> = [[2, 4], [1, 2]]
      - tensor<2x1xf32> = [[4], [4]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1xf32> = [[2], [1]] +- 8e-06

  - name: small
    source: formula
    types: [f64]
    operands:
      - tensor<2x2xf64> = [[2, 4], [1, 2]]
      - tensor<2x1xf64> = [[4], [4]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1xf64> = [[2], [1]] +- 1e-14

  - name: small
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<2x2xcomplex<f32>> = [[(2, 0), (4, 0)], [(1, 0), (2, 0)]]
      - tensor<2x1xcomplex<f32>> = [[(4, 0)], [(4, 0)]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1xcomplex<f32>> = [[(2, 0)], [(1, 0)]] +- 8e-06

  - name: small
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<2x2xcomplex<f64>> = [[(2, 0), (4, 0)], [(1, 0), (2, 0)]]
      - tensor<2x1xcomplex<f64>> = [[(4, 0)], [(4, 0)]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1xcomplex<f64>> = [[(2, 0)], [(1, 0)]] +- 1e-14

  - name: small
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x2xtf32> = [[2, 4], [1, 2]]
      - tensor<2x1xtf32> = [[4], [4]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1xtf32> = [[2], [1]] +- 0.06

  - name: small_quantized
    source: formula
    tags: [optional, dialect, quantized]
    operands:
      - tensor<2x2x!quant.uniform<i8:f32, 0.25:-3>> = [[5, 13], [1, 5]]
      - tensor<2x1x!quant.uniform<i8:f32, 0.25:-3>> = [[13], [13]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1x!quant.uniform<i8:f32, 0.25:-3>> = [[5], [1]] +- 1

  - name: left_lower_no_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[2, 4, 4], [0, 2, 4], [0, 1, 2]]
      - tensor<3x2xf32> = [[-2, -6], [-4, 4], [-4, -2]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<3x2xf32> = [[-1, -3], [-2, 2], [-1, -2]] +- 1e-05

  - name: left_lower_no_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(2, 2), (4, 0), (4, 0)], [(-1, 1), (2, 2), (4, 0)], [(-1, 1), (1, 0), (2, 2)]]
      - tensor<3x2xcomplex<f64>> = [[(0, -4), (-6, -6)], [(-8, 2), (11, -7)], [(0, -1), (-2, -8)]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<3x2xcomplex<f64>> = [[(-1, -1), (-3, 0)], [(-2, 3), (1, -3)], [(-1, -1), (-2, 1)]] +- 3e-14

  - name: left_lower_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[2, 4, 4], [-1, 2, 4], [1, -1, 3]]
      - tensor<3x2xf32> = [[10, 13], [-8, -6], [12, 12]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<3x2xf32> = [[2, 4], [-2, -1], [4, 4]] +- 2e-05

  - name: left_lower_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(2, 2), (4, 0), (4, 0)], [(0, 1), (2, 2), (4, 0)], [(1, 0), (0, 1), (0, 2)]]
      - tensor<3x2xcomplex<f64>> = [[(-1, 4), (4, 9)], [(-8, 3), (-10, 7)], [(0, 6), (-4, 6)]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<3x2xcomplex<f64>> = [[(1, 2), (3, 1)], [(-2, 2), (-1, 3)], [(3, 0), (3, 2)]] +- 3e-14

  - name: left_lower_adjoint
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[3, 4, 4], [0, -4, 4], [1, 0, 3]]
      - tensor<3x2xf32> = [[-3, 11], [-4, -8], [9, -3]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<3x2xf32> = [[-2, 4], [1, 2], [3, -1]] +- 2e-05

  - name: left_lower_adjoint
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(0, 2), (4, 0), (4, 0)], [(-1, 1), (-4, 0), (4, 0)], [(-1, 0), (-1, 1), (0, 2)]]
      - tensor<3x2xcomplex<f64>> = [[(2, 7), (2, -9)], [(-5, 1), (-3, -7)], [(-6, -4), (0, 2)]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<3x2xcomplex<f64>> = [[(-2, 2), (3, 0)], [(0, 0), (1, 2)], [(2, -3), (-1, 0)]] +- 3e-14

  - name: left_lower_unit_no_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[1, 4, 4], [0, 1, 4], [1, 0, 1]]
      - tensor<3x2xf32> = [[3, -2], [-3, 3], [4, -1]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<3x2xf32> = [[3, -2], [-3, 3], [1, 1]] +- 1e-05

  - name: left_lower_unit_no_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(1, 0), (4, 0), (4, 0)], [(-1, 1), (1, 0), (4, 0)], [(-1, 0), (0, 1), (1, 0)]]
      - tensor<3x2xcomplex<f64>> = [[(2, 3), (-2, 0)], [(-8, -3), (4, 0)], [(0, -8), (0, -1)]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<3x2xcomplex<f64>> = [[(2, 3), (-2, 0)], [(-3, -2), (2, 2)], [(0, -2), (0, -3)]] +- 3e-14

  - name: left_lower_unit_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[1, 4, 4], [1, 1, 4], [-1, 1, 1]]
      - tensor<3x2xf32> = [[6, 1], [0, -4], [-1, -1]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<3x2xf32> = [[4, 3], [1, -3], [-1, -1]] +- 2e-05

  - name: left_lower_unit_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(1, 0), (4, 0), (4, 0)], [(1, 0), (1, 0), (4, 0)], [(-1, 0), (1, 0), (1, 0)]]
      - tensor<3x2xcomplex<f64>> = [[(4, -6), (0, 0)], [(-1, 1), (-4, -3)], [(-1, 2), (-1, 0)]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<3x2xcomplex<f64>> = [[(3, -3), (2, 3)], [(0, -1), (-3, -3)], [(-1, 2), (-1, 0)]] +- 3e-14

  - name: left_lower_unit_adjoint
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[1, 4, 4], [1, 1, 4], [-1, 0, 1]]
      - tensor<3x2xf32> = [[7, 3], [3, 3], [-1, 2]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<3x2xf32> = [[3, 2], [3, 3], [-1, 2]] +- 1e-05

  - name: left_lower_unit_adjoint
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(1, 0), (4, 0), (4, 0)], [(1, 0), (1, 0), (4, 0)], [(0, 1), (0, 1), (1, 0)]]
      - tensor<3x2xcomplex<f64>> = [[(6, -5), (6, 0)], [(4, -2), (5, 1)], [(-1, 2), (1, 3)]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<3x2xcomplex<f64>> = [[(2, -3), (1, -1)], [(2, -3), (2, 2)], [(-1, 2), (1, 3)]] +- 3e-14

  - name: left_upper_no_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[3, -1, -1], [4, -4, -1], [4, 4, -4]]
      - tensor<3x2xf32> = [[-6, -6], [3, 6], [-4, -8]]
    attributes:
      left_side: 'true'
      lower: 'false'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<3x2xf32> = [[-2, -2], [-1, -2], [1, 2]] +- 8e-06

  - name: left_upper_no_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(0, 2), (0, 1), (-1, 0)], [(4, 0), (-4, 0), (0, 1)], [(4, 0), (4, 0), (-4, 0)]]
      - tensor<3x2xcomplex<f64>> = [[(1, -6), (-5, -9)], [(3, 12), (5, -7)], [(0, -4), (-4, -12)]]
    attributes:
      left_side: 'true'
      lower: 'false'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<3x2xcomplex<f64>> = [[(-2, 1), (-2, 1)], [(-1, -3), (-2, 2)], [(0, 1), (1, 3)]] +- 2e-14

  - name: left_upper_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[-4, 0, -1], [4, -4, 1], [4, 4, 2]]
      - tensor<3x2xf32> = [[-8, -4], [8, -12], [-6, 8]]
    attributes:
      left_side: 'true'
      lower: 'false'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<3x2xf32> = [[2, 1], [-2, 3], [-1, 3]] +- 1e-05

  - name: left_upper_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(-4, 0), (-1, 1), (0, 1)], [(4, 0), (-4, 0), (-1, 0)], [(4, 0), (4, 0), (2, 2)]]
      - tensor<3x2xcomplex<f64>> = [[(-4, -4), (0, -12)], [(6, -8), (-11, -11)], [(-3, -1), (1, 0)]]
    attributes:
      left_side: 'true'
      lower: 'false'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<3x2xcomplex<f64>> = [[(1, 1), (0, 3)], [(-2, 2), (2, 2)], [(-1, 1), (2, -1)]] +- 2e-14

  - name: left_upper_adjoint
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[3, 1, 0], [4, -4, 1], [4, 4, -4]]
      - tensor<3x2xf32> = [[6, 6], [-10, -14], [-1, 16]]
    attributes:
      left_side: 'true'
      lower: 'false'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<3x2xf32> = [[2, 2], [3, 4], [1, -3]] +- 2e-05

  - name: left_upper_adjoint
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(0, 2), (-1, 0), (-1, 1)], [(4, 0), (-4, 0), (1, 0)], [(4, 0), (4, 0), (-4, 0)]]
      - tensor<3x2xcomplex<f64>> = [[(6, -2), (2, -2)], [(-9, 9), (-13, -13)], [(4, -7), (15, -11)]]
    attributes:
      left_side: 'true'
      lower: 'false'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<3x2xcomplex<f64>> = [[(1, 3), (1, 1)], [(2, -3), (3, 3)], [(0, 0), (-3, 3)]] +- 3e-14

  - name: left_upper_unit_no_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[1, -1, 1], [4, 1, 0], [4, 4, 1]]
      - tensor<3x2xf32> = [[4, -5], [-3, -1], [-3, -3]]
    attributes:
      left_side: 'true'
      lower: 'false'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<3x2xf32> = [[4, -3], [-3, -1], [-3, -3]] +- 2e-05

  - name: left_upper_unit_no_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(1, 0), (-1, 0), (1, 0)], [(4, 0), (1, 0), (0, 1)], [(4, 0), (4, 0), (1, 0)]]
      - tensor<3x2xcomplex<f64>> = [[(3, -4), (-5, 6)], [(-2, -2), (-3, -4)], [(-3, -1), (-3, 2)]]
    attributes:
      left_side: 'true'
      lower: 'false'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<3x2xcomplex<f64>> = [[(3, -2), (-3, 3)], [(-3, 1), (-1, -1)], [(-3, -1), (-3, 2)]] +- 3e-14

  - name: left_upper_unit_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[1, -1, 1], [4, 1, 1], [4, 4, 1]]
      - tensor<3x2xf32> = [[3, -3], [-4, 7], [0, -1]]
    attributes:
      left_side: 'true'
      lower: 'false'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<3x2xf32> = [[3, -3], [-1, 4], [-2, -2]] +- 2e-05

  - name: left_upper_unit_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(1, 0), (-1, 0), (1, 0)], [(4, 0), (1, 0), (1, 0)], [(4, 0), (4, 0), (1, 0)]]
      - tensor<3x2xcomplex<f64>> = [[(2, -3), (-3, 3)], [(-3, 2), (6, -3)], [(-1, -5), (-2, 1)]]
    attributes:
      left_side: 'true'
      lower: 'false'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<3x2xcomplex<f64>> = [[(2, -3), (-3, 3)], [(-1, -1), (3, 0)], [(-2, -1), (-2, -2)]] +- 3e-14

  - name: left_upper_unit_adjoint
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[1, 0, -1], [4, 1, 1], [4, 4, 1]]
      - tensor<3x2xf32> = [[3, 3], [-2, 1], [-4, -4]]
    attributes:
      left_side: 'true'
      lower: 'false'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<3x2xf32> = [[3, 3], [-2, 1], [1, -2]] +- 1e-05

  - name: left_upper_unit_adjoint
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(1, 0), (-1, 1), (-1, 0)], [(4, 0), (1, 0), (1, 0)], [(4, 0), (4, 0), (1, 0)]]
      - tensor<3x2xcomplex<f64>> = [[(2, 3), (2, 0)], [(-1, -3), (-2, -5)], [(-4, -4), (-4, -2)]]
    attributes:
      left_side: 'true'
      lower: 'false'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<3x2xcomplex<f64>> = [[(2, 3), (2, 0)], [(-2, 2), (0, -3)], [(0, -3), (-2, 1)]] +- 3e-14

  - name: right_lower_no_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[3, 4, 4], [1, 3, 4], [0, 1, -4]]
      - tensor<2x3xf32> = [[5, 7, -4], [-8, -9, 12]]
    attributes:
      left_side: 'false'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x3xf32> = [[1, 2, 1], [-2, -2, -3]] +- 1e-05

  - name: right_lower_no_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(0, 2), (4, 0), (4, 0)], [(1, 0), (0, 2), (4, 0)], [(-1, 1), (-1, 0), (-4, 0)]]
      - tensor<2x3xcomplex<f64>> = [[(8, 2), (-2, 3), (0, 4)], [(5, -4), (-3, -4), (12, 0)]]
    attributes:
      left_side: 'false'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x3xcomplex<f64>> = [[(0, -3), (1, 1), (0, -1)], [(-2, -2), (-2, 3), (-3, 0)]] +- 3e-14

  - name: right_lower_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[2, 4, 4], [-1, -4, 4], [-1, 1, -4]]
      - tensor<2x3xf32> = [[-2, 5, -4], [-6, -1, -12]]
    attributes:
      left_side: 'false'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<2x3xf32> = [[-1, -1, 1], [-3, 1, 4]] +- 2e-05

  - name: right_lower_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(2, 2), (4, 0), (4, 0)], [(0, 1), (-4, 0), (4, 0)], [(-1, 0), (1, 0), (-4, 0)]]
      - tensor<2x3xcomplex<f64>> = [[(0, -4), (5, -5), (0, -10)], [(-10, -2), (-2, -11), (-9, 4)]]
    attributes:
      left_side: 'false'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<2x3xcomplex<f64>> = [[(-1, -1), (-1, 1), (0, 3)], [(-3, 2), (0, 2), (3, -1)]] +- 3e-14

  - name: right_lower_adjoint
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[2, 4, 4], [1, 2, 4], [0, 0, -4]]
      - tensor<2x3xf32> = [[6, -3, 4], [8, 10, -4]]
    attributes:
      left_side: 'false'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<2x3xf32> = [[3, -3, -1], [4, 3, 1]] +- 2e-05

  - name: right_lower_adjoint
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(2, 2), (4, 0), (4, 0)], [(1, 0), (2, 2), (4, 0)], [(-1, 1), (-1, 1), (-4, 0)]]
      - tensor<2x3xcomplex<f64>> = [[(0, -8), (-4, 4), (3, 3)], [(4, -8), (3, -9), (-8, -2)]]
    attributes:
      left_side: 'false'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<2x3xcomplex<f64>> = [[(2, -2), (-3, 0), (-1, 0)], [(3, -1), (2, -2), (0, 0)]] +- 2e-14

  - name: right_lower_unit_no_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[1, 4, 4], [0, 1, 4], [1, -1, 1]]
      - tensor<2x3xf32> = [[-2, 3, 1], [-1, -5, 2]]
    attributes:
      left_side: 'false'
      lower: 'true'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x3xf32> = [[-3, 4, 1], [-3, -3, 2]] +- 2e-05

  - name: right_lower_unit_no_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(1, 0), (4, 0), (4, 0)], [(-1, 1), (1, 0), (4, 0)], [(1, 0), (0, 1), (1, 0)]]
      - tensor<2x3xcomplex<f64>> = [[(-9, 0), (5, 3), (0, -2)], [(-1, -7), (-2, 3), (1, -1)]]
    attributes:
      left_side: 'false'
      lower: 'true'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x3xcomplex<f64>> = [[(-3, 2), (3, 3), (0, -2)], [(-3, -1), (-3, 2), (1, -1)]] +- 3e-14

  - name: right_lower_unit_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[1, 4, 4], [1, 1, 4], [0, 1, 1]]
      - tensor<2x3xf32> = [[2, 6, 1], [2, 1, -2]]
    attributes:
      left_side: 'false'
      lower: 'true'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<2x3xf32> = [[2, 4, -3], [2, -1, -1]] +- 2e-05

  - name: right_lower_unit_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(1, 0), (4, 0), (4, 0)], [(1, 0), (1, 0), (4, 0)], [(-1, 1), (1, 0), (1, 0)]]
      - tensor<2x3xcomplex<f64>> = [[(1, 2), (4, -1), (-3, -1)], [(1, 0), (0, -2), (-3, -1)]]
    attributes:
      left_side: 'false'
      lower: 'true'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<2x3xcomplex<f64>> = [[(1, 2), (3, -3), (-3, 3)], [(1, 0), (-1, -2), (-1, 0)]] +- 3e-14

  - name: right_lower_unit_adjoint
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[1, 4, 4], [1, 1, 4], [1, 0, 1]]
      - tensor<2x3xf32> = [[2, 0, 1], [4, 3, 8]]
    attributes:
      left_side: 'false'
      lower: 'true'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<2x3xf32> = [[2, -2, -1], [4, -1, 4]] +- 2e-05

  - name: right_lower_unit_adjoint
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(1, 0), (4, 0), (4, 0)], [(-1, 0), (1, 0), (4, 0)], [(1, 0), (0, 1), (1, 0)]]
      - tensor<2x3xcomplex<f64>> = [[(1, 0), (-3, -3), (-3, 5)], [(3, -2), (-4, 2), (6, 1)]]
    attributes:
      left_side: 'false'
      lower: 'true'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<2x3xcomplex<f64>> = [[(1, 0), (-2, -3), (-1, 3)], [(3, -2), (-1, 0), (3, 2)]] +- 3e-14

  - name: right_upper_no_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[2, -1, -1], [4, 2, 1], [4, 4, 3]]
      - tensor<2x3xf32> = [[-4, -2, -6], [8, -6, 7]]
    attributes:
      left_side: 'false'
      lower: 'false'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x3xf32> = [[-2, -2, -2], [4, -1, 4]] +- 2e-05

  - name: right_upper_no_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(2, 2), (0, 1), (0, 1)], [(4, 0), (2, 2), (1, 0)], [(4, 0), (4, 0), (0, 2)]]
      - tensor<2x3xcomplex<f64>> = [[(-10, 2), (-9, -4), (1, -5)], [(12, 0), (-5, 7), (-4, 12)]]
    attributes:
      left_side: 'false'
      lower: 'false'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x3xcomplex<f64>> = [[(-2, 3), (-2, 1), (-2, -3)], [(3, -3), (-1, 3), (3, 3)]] +- 3e-14

  - name: right_upper_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[3, 0, 1], [4, -4, -1], [4, 4, 2]]
      - tensor<2x3xf32> = [[2, -15, -2], [-5, -16, 8]]
    attributes:
      left_side: 'false'
      lower: 'false'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<2x3xf32> = [[1, 4, -1], [-3, 3, 4]] +- 2e-05

  - name: right_upper_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(0, 2), (-1, 1), (1, 0)], [(4, 0), (-4, 0), (0, 1)], [(4, 0), (4, 0), (2, 2)]]
      - tensor<2x3xcomplex<f64>> = [[(-2, 3), (-14, -9), (-6, 2)], [(2, -2), (-9, 7), (4, 8)]]
    attributes:
      left_side: 'false'
      lower: 'false'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<2x3xcomplex<f64>> = [[(0, -2), (3, 2), (-1, 2)], [(-3, 0), (2, -1), (3, 1)]] +- 3e-14

  - name: right_upper_adjoint
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[2, -1, -1], [4, 2, 1], [4, 4, -4]]
      - tensor<2x3xf32> = [[-3, 5, 12], [-2, 12, -16]]
    attributes:
      left_side: 'false'
      lower: 'false'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<2x3xf32> = [[-1, 4, -3], [3, 4, 4]] +- 2e-05

  - name: right_upper_adjoint
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(2, 2), (0, 1), (-1, 0)], [(4, 0), (2, 2), (1, 0)], [(4, 0), (4, 0), (-4, 0)]]
      - tensor<2x3xcomplex<f64>> = [[(6, 5), (5, -6), (12, 8)], [(-3, -8), (9, -9), (-12, 12)]]
    attributes:
      left_side: 'false'
      lower: 'false'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<2x3xcomplex<f64>> = [[(-1, 2), (3, 1), (-3, -2)], [(2, -2), (3, 0), (3, -3)]] +- 3e-14

  - name: right_upper_unit_no_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[1, 1, 0], [4, 1, -1], [4, 4, 1]]
      - tensor<2x3xf32> = [[4, 6, 0], [-2, -5, 6]]
    attributes:
      left_side: 'false'
      lower: 'false'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x3xf32> = [[4, 2, 2], [-2, -3, 3]] +- 2e-05

  - name: right_upper_unit_no_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(1, 0), (1, 0), (-1, 1)], [(4, 0), (1, 0), (0, 1)], [(4, 0), (4, 0), (1, 0)]]
      - tensor<2x3xcomplex<f64>> = [[(3, -3), (4, 0), (-2, 7)], [(-2, 0), (-5, -1), (5, -3)]]
    attributes:
      left_side: 'false'
      lower: 'false'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x3xcomplex<f64>> = [[(3, -3), (1, 3), (1, 0)], [(-2, 0), (-3, -1), (2, 2)]] +- 3e-14

  - name: right_upper_unit_transpose
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[1, 0, 0], [4, 1, 1], [4, 4, 1]]
      - tensor<2x3xf32> = [[-2, -4, -2], [1, 2, 3]]
    attributes:
      left_side: 'false'
      lower: 'false'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<2x3xf32> = [[-2, -2, -2], [1, -1, 3]] +- 1e-05

  - name: right_upper_unit_transpose
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(1, 0), (0, 1), (-1, 1)], [(4, 0), (1, 0), (1, 0)], [(4, 0), (4, 0), (1, 0)]]
      - tensor<2x3xcomplex<f64>> = [[(-4, -6), (-4, 4), (-2, 3)], [(-3, 2), (1, 1), (2, 1)]]
    attributes:
      left_side: 'false'
      lower: 'false'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<2x3xcomplex<f64>> = [[(-2, 1), (-2, 1), (-2, 3)], [(0, 2), (-1, 0), (2, 1)]] +- 3e-14

  - name: right_upper_unit_adjoint
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[1, -1, -1], [4, 1, 0], [4, 4, 1]]
      - tensor<2x3xf32> = [[2, -3, 3], [5, -1, -1]]
    attributes:
      left_side: 'false'
      lower: 'false'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<2x3xf32> = [[2, -3, 3], [3, -1, -1]] +- 1e-05

  - name: right_upper_unit_adjoint
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<3x3xcomplex<f64>> = [[(1, 0), (0, 1), (-1, 0)], [(4, 0), (1, 0), (0, 1)], [(4, 0), (4, 0), (1, 0)]]
      - tensor<2x3xcomplex<f64>> = [[(-4, -1), (-1, -5), (2, 2)], [(1, -1), (2, -1), (-1, 3)]]
    attributes:
      left_side: 'false'
      lower: 'false'
      unit_diagonal: 'true'
      transpose_a: '#stablehlo<transpose ADJOINT>'
    results:
      - tensor<2x3xcomplex<f64>> = [[(1, -2), (-3, -3), (2, 2)], [(2, 1), (-1, -2), (-1, 3)]] +- 3e-14

  - name: batched
    source: formula
    types: [f32]
    operands:
      - tensor<2x2x3x3xf32> = [[[[-4, 4, 4], [-1, 3, 4], [0, 1, -4]], [[2, 4, 4], [-1, -4, 4], [0, 1, 2]]], [[[3, 4, 4], [1, 3, 4], [0, 0, 2]], [[-4, 4, 4], [1, 3, 4], [1, 1, 3]]]]
      - tensor<2x2x3x2xf32> = [[[[8, -8], [8, -8], [-2, 10]], [[8, -2], [-12, -3], [-2, 9]]], [[[-9, -6], [3, 7], [8, 8]], [[8, -12], [4, 6], [3, 10]]]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x2x3x2xf32> = [[[[-2, 2], [2, -2], [1, -3]], [[4, -1], [2, 1], [-2, 4]]], [[[-3, -2], [2, 3], [4, 4]], [[-2, 3], [2, 1], [1, 2]]]] +- 2e-05

  - name: batched_right
    source: formula
    types: [f64]
    operands:
      - tensor<3x2x2xf64> = [[[-4, -1], [4, -4]], [[-4, 0], [4, -4]], [[2, 1], [4, -4]]]
      - tensor<3x3x2xf64> = [[[-16, 0], [8, 6], [12, 11]], [[8, 12], [4, -8], [12, -12]], [[8, 0], [8, 12], [2, -15]]]
    attributes:
      left_side: 'false'
      lower: 'false'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<3x3x2xf64> = [[[4, -1], [-2, -1], [-3, -2]], [[-2, -3], [-1, 2], [-3, 3]], [[4, 1], [4, -2], [1, 4]]] +- 3e-14

  - name: other_triangle_is_not_read
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[2, nan, nan], [1, -4, nan], [1, 1, 2]]
      - tensor<3x1xf32> = [[8], [8], [5]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<3x1xf32> = [[4], [-1], [1]] +- 2e-05

  - name: larger
    source: formula
    types: [f64]
    operands:
      - tensor<9x9xf64> = [[3, 4, 4, 4, 4, 4, 4, 4, 4], [-1, -4, 4, 4, 4, 4, 4, 4, 4], [0, 0, 3, 4, 4, 4, 4, 4, 4], [1, 1, 0, 3, 4, 4, 4, 4, 4], [0, 0, 0, -1, -4, 4, 4, 4, 4], [0, 1, 0, 1, 1, 2, 4, 4, 4], [0, 0, 0, 1, 0, 1, -4, 4, 4], [1, 1, 0, -1, -1, 0, 0, -4, 4], [0, 0, 0, 0, 0, 0, 0, 0, 2]]
      - tensor<9x5xf64> = [[-9, 3, 12, 6, -6], [11, 7, -16, 10, -2], [12, -3, 9, -9, 9], [-8, 11, 13, -10, 5], [13, 0, -18, 15, 6], [-10, 9, 17, -7, 5], [9, 12, -6, 2, 16], [3, -16, -7, -11, -9], [-4, -4, 4, 8, 6]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<9x5xf64> = [[-3, 1, 4, 2, -2], [-2, -2, 3, -3, 1], [4, -1, 3, -3, 3], [-1, 4, 2, -3, 2], [-3, -1, 4, -3, -2], [-2, 4, 4, 1, 2], [-3, -1, 3, -1, -3], [-1, 3, 2, 4, 2], [-2, -2, 2, 4, 3]] +- 3e-14

  - name: no_columns
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - tensor<2x2xf32> = [[3, 4], [-1, 3]]
      - tensor<2x0xf32> = []
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x0xf32> = [] +- 0.0

  - name: empty_matrix
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x0xf32> = []
      - tensor<0x2xf32> = []
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<0x2xf32> = [] +- 0.0

  - name: batched_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3x3xf32> as tensor<?x?x?xf32> = [[[3, 4, 4], [0, 2, 4], [1, 0, 3]], [[3, 4, 4], [0, -4, 4], [-1, 1, -4]]]
      - tensor<2x3x2xf32> as tensor<?x?x?xf32> = [[[-6, 6], [4, -4], [1, -7]], [[12, -3], [-8, -4], [6, -14]]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x3x2xf32> as tensor<?x?x?xf32> = [[[-2, 2], [2, -2], [1, -3]], [[4, -1], [2, 1], [-2, 4]]] +- 2e-05

  - name: i1_integers
    breaks: triangular_solve.I1
    also: [triangular_solve.I2]
    operands: [tensor<3x3xi32>, tensor<3x2xi32>]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results: [tensor<3x2xi32>]

  - name: c1_element_types
    breaks: triangular_solve.C1
    operands: [tensor<3x3xf64>, tensor<3x2xf32>]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results: [tensor<3x2xf32>]

  - name: c2_vectors
    breaks: triangular_solve.C2
    operands: [tensor<3xf32>, tensor<3xf32>]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results: [tensor<3xf32>]

  - name: c2_ranks_differ
    breaks: triangular_solve.C2
    operands: [tensor<1x3x3xf32>, tensor<3x2xf32>]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results: [tensor<3x2xf32>]

  - name: c3_a_not_square
    breaks: triangular_solve.C3
    operands: [tensor<3x2xf32>, tensor<3x2xf32>]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results: [tensor<3x2xf32>]

  - name: c3_rows_on_the_left
    breaks: triangular_solve.C3
    operands: [tensor<2x2xf32>, tensor<3x2xf32>]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results: [tensor<3x2xf32>]

  - name: c3_columns_on_the_right
    breaks: triangular_solve.C3
    operands: [tensor<3x3xf32>, tensor<3x2xf32>]
    attributes:
      left_side: 'false'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results: [tensor<3x2xf32>]

  - name: c3_batch_sizes
    breaks: triangular_solve.C3
    operands: [tensor<2x1x3x3xf32>, tensor<4x1x3x2xf32>]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results: [tensor<4x1x3x2xf32>]

  - name: c4_shape
    breaks: triangular_solve.C4
    operands: [tensor<3x3xf32>, tensor<3x2xf32>]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results: [tensor<2x3xf32>]

  - name: c4_element_type
    breaks: triangular_solve.C4
    operands: [tensor<3x3xf32>, tensor<3x2xf32>]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results: [tensor<3x2xf64>]

  - name: c3_oblong
    breaks: triangular_solve.C3
    operands: [tensor<3x4xf32>, tensor<3x2xf32>]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results: [tensor<3x2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
