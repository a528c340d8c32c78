version: 1
op: cholesky
vectors:
  - name: small
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<2x2xf4E2M1FN> = [[4, 2], [2, 2]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2xf4E2M1FN> = [[2, 1], [1, 1]] +- [[1.0, inf], [1.0, 1.0]]

  - name: small
    source: formula
    types: [f6E2M3FN, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<2x2x$T> = [[4, 2], [2, 2]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2x$T> = [[2, 1], [1, 1]] +- [[0.25, inf], [0.25, 0.25]]

  - name: small
    source: formula
    types: [f6E3M2FN, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x2x$T> = [[4, 2], [2, 2]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2x$T> = [[2, 1], [1, 1]] +- [[0.5, inf], [0.5, 0.5]]

  - name: small
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<2x2xf8E3M4> = [[4, 2], [2, 2]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2xf8E3M4> = [[2, 1], [1, 1]] +- [[0.125, inf], [0.125, 0.125]]

  - name: small
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<2x2xf8E8M0FNU> = [[4, 2], [2, 2]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2xf8E8M0FNU> = [[2, 1], [1, 1]] +- [[inf, inf], [inf, inf]]

  - name: small
    source: formula
    types: [bf16]
    operands:
      - tensor<2x2xbf16> = [[4, 2], [2, 2]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2xbf16> = [[2, 1], [1, 1]] +- [[0.015625, inf], [0.015625, 0.015625]]

  - name: small
    source: formula
    types: [f16]
    operands:
      - tensor<2x2xf16> = [[4, 2], [2, 2]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2xf16> = [[2, 1], [1, 1]] +- [[0.001953125, inf], [0.001953125, 0.001953125]]

  - name: small
    source: formula
    types: [f32]
    operands:
      - tensor<2x2xf32> = [[4, 2], [2, 2]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2xf32> = [[2, 1], [1, 1]] +- [[4e-06, inf], [4e-06, 4e-06]]

  - name: small
    source: formula
    types: [f64]
    operands:
      - tensor<2x2xf64> = [[4, 2], [2, 2]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2xf64> = [[2, 1], [1, 1]] +- [[7e-15, inf], [7e-15, 7e-15]]

  - name: small
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<2x2xcomplex<f32>> = [[(4, 0), (2, 0)], [(2, 0), (2, 0)]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2xcomplex<f32>> = [[(2, 0), (1, 0)], [(1, 0), (1, 0)]] +- [[4e-06, inf], [4e-06, 4e-06]]

  - name: small
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<2x2xcomplex<f64>> = [[(4, 0), (2, 0)], [(2, 0), (2, 0)]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2xcomplex<f64>> = [[(2, 0), (1, 0)], [(1, 0), (1, 0)]] +- [[7e-15, inf], [7e-15, 7e-15]]

  - name: small
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x2xtf32> = [[4, 2], [2, 2]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2xtf32> = [[2, 1], [1, 1]] +- [[0.03, inf], [0.03, 0.03]]

  - name: small_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<2x2x!quant.uniform<i8:f32, 0.25:-3>> = [[13, 5], [5, 5]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2x!quant.uniform<i8:f32, 0.25:-3>> = [[5, 1], [1, 1]] +- [[1, inf], [1, 1]]

  - name: lower
    source: formula
    types: [f32]
    operands:
      - tensor<4x4xf32> = [[16, -4, 0, 4], [-4, 17, 0, -1], [0, 0, 16, -4], [4, -1, -4, 11]]
    attributes:
      lower: 'true'
    results:
      - tensor<4x4xf32> = [[4, 1, 1, 1], [-1, 4, 1, 1], [0, 0, 4, 1], [1, 0, -1, 3]] +- [[8e-06, inf, inf, inf], [8e-06, 8e-06, inf, inf], [8e-06, 8e-06, 8e-06, inf], [8e-06, 8e-06, 8e-06, 8e-06]]

  - name: lower
    source: formula
    types: [f64]
    operands:
      - tensor<4x4xf64> = [[16, -4, 0, 4], [-4, 17, 0, -1], [0, 0, 16, -4], [4, -1, -4, 11]]
    attributes:
      lower: 'true'
    results:
      - tensor<4x4xf64> = [[4, 1, 1, 1], [-1, 4, 1, 1], [0, 0, 4, 1], [1, 0, -1, 3]] +- [[1e-14, inf, inf, inf], [1e-14, 1e-14, inf, inf], [1e-14, 1e-14, 1e-14, inf], [1e-14, 1e-14, 1e-14, 1e-14]]

  - name: lower
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<4x4xcomplex<f32>> = [[(16, 0), (-4, 0), (-4, -4), (4, 0)], [(-4, 0), (17, 0), (1, -3), (-1, -4)], [(-4, 4), (1, 3), (19, 0), (-4, 1)], [(4, 0), (-1, 4), (-4, -1), (12, 0)]]
    attributes:
      lower: 'true'
    results:
      - tensor<4x4xcomplex<f32>> = [[(4, 0), (1, 0), (1, 0), (1, 0)], [(-1, 0), (4, 0), (1, 0), (1, 0)], [(-1, 1), (0, 1), (4, 0), (1, 0)], [(1, 0), (0, 1), (-1, 0), (3, 0)]] +- [[8e-06, inf, inf, inf], [8e-06, 8e-06, inf, inf], [8e-06, 8e-06, 8e-06, inf], [8e-06, 8e-06, 8e-06, 8e-06]]

  - name: lower
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<4x4xcomplex<f64>> = [[(16, 0), (-4, 0), (-4, -4), (4, 0)], [(-4, 0), (17, 0), (1, -3), (-1, -4)], [(-4, 4), (1, 3), (19, 0), (-4, 1)], [(4, 0), (-1, 4), (-4, -1), (12, 0)]]
    attributes:
      lower: 'true'
    results:
      - tensor<4x4xcomplex<f64>> = [[(4, 0), (1, 0), (1, 0), (1, 0)], [(-1, 0), (4, 0), (1, 0), (1, 0)], [(-1, 1), (0, 1), (4, 0), (1, 0)], [(1, 0), (0, 1), (-1, 0), (3, 0)]] +- [[1e-14, inf, inf, inf], [1e-14, 1e-14, inf, inf], [1e-14, 1e-14, 1e-14, inf], [1e-14, 1e-14, 1e-14, 1e-14]]

  - name: lower_batched
    source: formula
    types: [f32]
    operands:
      - tensor<2x1x3x3xf32> = [[[[9, -3, 0], [-3, 17, -4], [0, -4, 10]]], [[[4, 0, -2], [0, 9, 3], [-2, 3, 11]]]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x1x3x3xf32> = [[[[3, 1, 1], [-1, 4, 1], [0, -1, 3]]], [[[2, 1, 1], [0, 3, 1], [-1, 1, 3]]]] +- [[[[8e-06, inf, inf], [8e-06, 8e-06, inf], [8e-06, 8e-06, 8e-06]]], [[[8e-06, inf, inf], [8e-06, 8e-06, inf], [8e-06, 8e-06, 8e-06]]]]

  - name: lower_batched
    source: formula
    types: [f64]
    operands:
      - tensor<2x1x3x3xf64> = [[[[9, -3, 0], [-3, 17, -4], [0, -4, 10]]], [[[4, 0, -2], [0, 9, 3], [-2, 3, 11]]]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x1x3x3xf64> = [[[[3, 1, 1], [-1, 4, 1], [0, -1, 3]]], [[[2, 1, 1], [0, 3, 1], [-1, 1, 3]]]] +- [[[[1e-14, inf, inf], [1e-14, 1e-14, inf], [1e-14, 1e-14, 1e-14]]], [[[1e-14, inf, inf], [1e-14, 1e-14, inf], [1e-14, 1e-14, 1e-14]]]]

  - name: lower_batched
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<2x1x3x3xcomplex<f32>> = [[[[(9, 0), (0, -3), (-3, -3)], [(0, 3), (17, 0), (-3, -1)], [(-3, 3), (-3, 1), (12, 0)]]], [[[(4, 0), (-2, -2), (0, -2)], [(-2, 2), (11, 0), (4, 1)], [(0, 2), (4, -1), (11, 0)]]]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x1x3x3xcomplex<f32>> = [[[[(3, 0), (1, 0), (1, 0)], [(0, 1), (4, 0), (1, 0)], [(-1, 1), (-1, 0), (3, 0)]]], [[[(2, 0), (1, 0), (1, 0)], [(-1, 1), (3, 0), (1, 0)], [(0, 1), (1, 0), (3, 0)]]]] +- [[[[8e-06, inf, inf], [8e-06, 8e-06, inf], [8e-06, 8e-06, 8e-06]]], [[[8e-06, inf, inf], [8e-06, 8e-06, inf], [8e-06, 8e-06, 8e-06]]]]

  - name: lower_batched
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<2x1x3x3xcomplex<f64>> = [[[[(9, 0), (0, -3), (-3, -3)], [(0, 3), (17, 0), (-3, -1)], [(-3, 3), (-3, 1), (12, 0)]]], [[[(4, 0), (-2, -2), (0, -2)], [(-2, 2), (11, 0), (4, 1)], [(0, 2), (4, -1), (11, 0)]]]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x1x3x3xcomplex<f64>> = [[[[(3, 0), (1, 0), (1, 0)], [(0, 1), (4, 0), (1, 0)], [(-1, 1), (-1, 0), (3, 0)]]], [[[(2, 0), (1, 0), (1, 0)], [(-1, 1), (3, 0), (1, 0)], [(0, 1), (1, 0), (3, 0)]]]] +- [[[[1e-14, inf, inf], [1e-14, 1e-14, inf], [1e-14, 1e-14, 1e-14]]], [[[1e-14, inf, inf], [1e-14, 1e-14, inf], [1e-14, 1e-14, 1e-14]]]]

  - name: upper
    source: formula
    types: [f32]
    operands:
      - tensor<4x4xf32> = [[16, -4, 0, 4], [-4, 17, 0, -1], [0, 0, 16, -4], [4, -1, -4, 11]]
    attributes:
      lower: 'false'
    results:
      - tensor<4x4xf32> = [[4, -1, 0, 1], [1, 4, 0, 0], [1, 1, 4, -1], [1, 1, 1, 3]] +- [[8e-06, 8e-06, 8e-06, 8e-06], [inf, 8e-06, 8e-06, 8e-06], [inf, inf, 8e-06, 8e-06], [inf, inf, inf, 8e-06]]

  - name: upper
    source: formula
    types: [f64]
    operands:
      - tensor<4x4xf64> = [[16, -4, 0, 4], [-4, 17, 0, -1], [0, 0, 16, -4], [4, -1, -4, 11]]
    attributes:
      lower: 'false'
    results:
      - tensor<4x4xf64> = [[4, -1, 0, 1], [1, 4, 0, 0], [1, 1, 4, -1], [1, 1, 1, 3]] +- [[1e-14, 1e-14, 1e-14, 1e-14], [inf, 1e-14, 1e-14, 1e-14], [inf, inf, 1e-14, 1e-14], [inf, inf, inf, 1e-14]]

  - name: upper
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<4x4xcomplex<f32>> = [[(16, 0), (-4, 0), (-4, -4), (4, 0)], [(-4, 0), (17, 0), (1, -3), (-1, -4)], [(-4, 4), (1, 3), (19, 0), (-4, 1)], [(4, 0), (-1, 4), (-4, -1), (12, 0)]]
    attributes:
      lower: 'false'
    results:
      - tensor<4x4xcomplex<f32>> = [[(4, -0.0), (-1, -0.0), (-1, -1), (1, -0.0)], [(1, 0), (4, -0.0), (0, -1), (0, -1)], [(1, 0), (1, 0), (4, -0.0), (-1, -0.0)], [(1, 0), (1, 0), (1, 0), (3, -0.0)]] +- [[8e-06, 8e-06, 8e-06, 8e-06], [inf, 8e-06, 8e-06, 8e-06], [inf, inf, 8e-06, 8e-06], [inf, inf, inf, 8e-06]]

  - name: upper
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<4x4xcomplex<f64>> = [[(16, 0), (-4, 0), (-4, -4), (4, 0)], [(-4, 0), (17, 0), (1, -3), (-1, -4)], [(-4, 4), (1, 3), (19, 0), (-4, 1)], [(4, 0), (-1, 4), (-4, -1), (12, 0)]]
    attributes:
      lower: 'false'
    results:
      - tensor<4x4xcomplex<f64>> = [[(4, -0.0), (-1, -0.0), (-1, -1), (1, -0.0)], [(1, 0), (4, -0.0), (0, -1), (0, -1)], [(1, 0), (1, 0), (4, -0.0), (-1, -0.0)], [(1, 0), (1, 0), (1, 0), (3, -0.0)]] +- [[1e-14, 1e-14, 1e-14, 1e-14], [inf, 1e-14, 1e-14, 1e-14], [inf, inf, 1e-14, 1e-14], [inf, inf, inf, 1e-14]]

  - name: upper_batched
    source: formula
    types: [f32]
    operands:
      - tensor<2x1x3x3xf32> = [[[[9, -3, 0], [-3, 17, -4], [0, -4, 10]]], [[[4, 0, -2], [0, 9, 3], [-2, 3, 11]]]]
    attributes:
      lower: 'false'
    results:
      - tensor<2x1x3x3xf32> = [[[[3, -1, 0], [1, 4, -1], [1, 1, 3]]], [[[2, 0, -1], [1, 3, 1], [1, 1, 3]]]] +- [[[[8e-06, 8e-06, 8e-06], [inf, 8e-06, 8e-06], [inf, inf, 8e-06]]], [[[8e-06, 8e-06, 8e-06], [inf, 8e-06, 8e-06], [inf, inf, 8e-06]]]]

  - name: upper_batched
    source: formula
    types: [f64]
    operands:
      - tensor<2x1x3x3xf64> = [[[[9, -3, 0], [-3, 17, -4], [0, -4, 10]]], [[[4, 0, -2], [0, 9, 3], [-2, 3, 11]]]]
    attributes:
      lower: 'false'
    results:
      - tensor<2x1x3x3xf64> = [[[[3, -1, 0], [1, 4, -1], [1, 1, 3]]], [[[2, 0, -1], [1, 3, 1], [1, 1, 3]]]] +- [[[[1e-14, 1e-14, 1e-14], [inf, 1e-14, 1e-14], [inf, inf, 1e-14]]], [[[1e-14, 1e-14, 1e-14], [inf, 1e-14, 1e-14], [inf, inf, 1e-14]]]]

  - name: upper_batched
    source: formula
    types: [complex<f32>]
    operands:
      - tensor<2x1x3x3xcomplex<f32>> = [[[[(9, 0), (0, -3), (-3, -3)], [(0, 3), (17, 0), (-3, -1)], [(-3, 3), (-3, 1), (12, 0)]]], [[[(4, 0), (-2, -2), (0, -2)], [(-2, 2), (11, 0), (4, 1)], [(0, 2), (4, -1), (11, 0)]]]]
    attributes:
      lower: 'false'
    results:
      - tensor<2x1x3x3xcomplex<f32>> = [[[[(3, -0.0), (0, -1), (-1, -1)], [(1, 0), (4, -0.0), (-1, -0.0)], [(1, 0), (1, 0), (3, -0.0)]]], [[[(2, -0.0), (-1, -1), (0, -1)], [(1, 0), (3, -0.0), (1, -0.0)], [(1, 0), (1, 0), (3, -0.0)]]]] +- [[[[8e-06, 8e-06, 8e-06], [inf, 8e-06, 8e-06], [inf, inf, 8e-06]]], [[[8e-06, 8e-06, 8e-06], [inf, 8e-06, 8e-06], [inf, inf, 8e-06]]]]

  - name: upper_batched
    source: formula
    types: [complex<f64>]
    operands:
      - tensor<2x1x3x3xcomplex<f64>> = [[[[(9, 0), (0, -3), (-3, -3)], [(0, 3), (17, 0), (-3, -1)], [(-3, 3), (-3, 1), (12, 0)]]], [[[(4, 0), (-2, -2), (0, -2)], [(-2, 2), (11, 0), (4, 1)], [(0, 2), (4, -1), (11, 0)]]]]
    attributes:
      lower: 'false'
    results:
      - tensor<2x1x3x3xcomplex<f64>> = [[[[(3, -0.0), (0, -1), (-1, -1)], [(1, 0), (4, -0.0), (-1, -0.0)], [(1, 0), (1, 0), (3, -0.0)]]], [[[(2, -0.0), (-1, -1), (0, -1)], [(1, 0), (3, -0.0), (1, -0.0)], [(1, 0), (1, 0), (3, -0.0)]]]] +- [[[[1e-14, 1e-14, 1e-14], [inf, 1e-14, 1e-14], [inf, inf, 1e-14]]], [[[1e-14, 1e-14, 1e-14], [inf, 1e-14, 1e-14], [inf, inf, 1e-14]]]]

  - name: upper_by_default
    source: formula
    types: [f32]
    operands:
      - tensor<2x2xf32> = [[4, 2], [2, 10]]
    results:
      - tensor<2x2xf32> = [[2, 1], [1, 3]] +- [[6e-06, 6e-06], [inf, 6e-06]]

  - name: larger
    source: formula
    types: [f32]
    operands:
      - tensor<9x9xf32> = [[25, 0, -5, 5, 5, 0, 0, 0, 0], [0, 25, 0, -5, 0, 0, 0, 0, 0], [-5, 0, 17, -1, -1, 0, 0, 0, 0], [5, -5, -1, 18, -3, 0, 0, -4, 0], [5, 0, -1, -3, 27, 0, -5, 1, 5], [0, 0, 0, 0, 0, 25, -5, 5, 0], [0, 0, 0, 0, -5, -5, 27, -1, 4], [0, 0, 0, -4, 1, 5, -1, 27, 0], [0, 0, 0, 0, 5, 0, 4, 0, 27]]
    attributes:
      lower: 'true'
    results:
      - tensor<9x9xf32> = [[5, 1, 1, 1, 1, 1, 1, 1, 1], [0, 5, 1, 1, 1, 1, 1, 1, 1], [-1, 0, 4, 1, 1, 1, 1, 1, 1], [1, -1, 0, 4, 1, 1, 1, 1, 1], [1, 0, 0, -1, 5, 1, 1, 1, 1], [0, 0, 0, 0, 0, 5, 1, 1, 1], [0, 0, 0, 0, -1, -1, 5, 1, 1], [0, 0, 0, -1, 0, 1, 0, 5, 1], [0, 0, 0, 0, 1, 0, 1, 0, 5]] +- [[1e-05, inf, inf, inf, inf, inf, inf, inf, inf], [1e-05, 1e-05, inf, inf, inf, inf, inf, inf, inf], [1e-05, 1e-05, 1e-05, inf, inf, inf, inf, inf, inf], [1e-05, 1e-05, 1e-05, 1e-05, inf, inf, inf, inf, inf], [1e-05, 1e-05, 1e-05, 1e-05, 1e-05, inf, inf, inf, inf], [1e-05, 1e-05, 1e-05, 1e-05, 1e-05, 1e-05, inf, inf, inf], [1e-05, 1e-05, 1e-05, 1e-05, 1e-05, 1e-05, 1e-05, inf, inf], [1e-05, 1e-05, 1e-05, 1e-05, 1e-05, 1e-05, 1e-05, 1e-05, inf], [1e-05, 1e-05, 1e-05, 1e-05, 1e-05, 1e-05, 1e-05, 1e-05, 1e-05]]

  - name: one_element
    source: formula
    types: [f32]
    operands:
      - tensor<1x1xf32> = [[2.25]]
    attributes:
      lower: 'true'
    results:
      - tensor<1x1xf32> = [[1.5]] +- [[3e-06]]

  - name: empty_batch
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x2x2xf32> = []
    attributes:
      lower: 'true'
    results:
      - tensor<0x2x2xf32> = []

  - name: empty_matrix
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - tensor<2x0x0xf32> = []
    attributes:
      lower: 'true'
    results:
      - tensor<2x0x0xf32> = []

  - name: matrix_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x2xf32> as tensor<?x?xf32> = [[4, 2], [2, 10]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2xf32> as tensor<?x?xf32> = [[2, 1], [1, 3]] +- [[6e-06, inf], [6e-06, 6e-06]]

  - name: i1_integers
    breaks: cholesky.I1
    operands: [tensor<3x3xi32>]
    attributes:
      lower: 'true'
    results: [tensor<3x3xi32>]

  - name: c1_shape
    breaks: cholesky.C1
    operands: [tensor<3x3xf32>]
    attributes:
      lower: 'true'
    results: [tensor<2x2xf32>]

  - name: c1_element_type
    breaks: cholesky.C1
    operands: [tensor<3x3xf32>]
    attributes:
      lower: 'true'
    results: [tensor<3x3xf64>]

  - name: c2_vector
    breaks: cholesky.C2
    operands: [tensor<3xf32>]
    attributes:
      lower: 'true'
    results: [tensor<3xf32>]

  - name: c3_wide
    breaks: cholesky.C3
    operands: [tensor<2x3xf32>]
    attributes:
      lower: 'true'
    results: [tensor<2x3xf32>]

  - name: c3_tall_in_a_batch
    breaks: cholesky.C3
    operands: [tensor<3x3x2xf32>]
    attributes:
      lower: 'true'
    results: [tensor<3x3x2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
