version: 1
op: complex
vectors:
  - name: ordinary
    source: formula
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xf32> = [[1, 2, -1], [2, -2, 3]]
    results:
      - tensor<2x3xcomplex<f32>> = [[(6, 1), (2, 2), (3, -1)], [(5, 2), (1, -2), (4, 3)]]

  - name: ordinary
    source: formula
    types: [f64]
    operands:
      - tensor<2x3xf64> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xf64> = [[1, 2, -1], [2, -2, 3]]
    results:
      - tensor<2x3xcomplex<f64>> = [[(6, 1), (2, 2), (3, -1)], [(5, 2), (1, -2), (4, 3)]]

  - name: ordinary_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xf32> as tensor<?x?xf32> = [[1, 2, -1], [2, -2, 3]]
    results:
      - tensor<2x3xcomplex<f32>> as tensor<?x?xcomplex<f32>> = [[(6, 1), (2, 2), (3, -1)], [(5, 2), (1, -2), (4, 3)]]

  - name: ordinary_dynamic
    source: formula
    tags: [dynamic]
    types: [f64]
    operands:
      - tensor<2x3xf64> as tensor<?x?xf64> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xf64> as tensor<?x?xf64> = [[1, 2, -1], [2, -2, 3]]
    results:
      - tensor<2x3xcomplex<f64>> as tensor<?x?xcomplex<f64>> = [[(6, 1), (2, 2), (3, -1)], [(5, 2), (1, -2), (4, 3)]]

  - name: scalar
    source: formula
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 1
      - tensor<f32> = 1
    results:
      - tensor<complex<f32>> = (1, 1)

  - name: scalar
    source: formula
    tags: [scalar]
    types: [f64]
    operands:
      - tensor<f64> = 1
      - tensor<f64> = 1
    results:
      - tensor<complex<f64>> = (1, 1)

  - name: empty
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0xf32> = []
      - tensor<0xf32> = []
    results:
      - tensor<0xcomplex<f32>> = []

  - name: empty
    source: formula
    tags: [empty]
    types: [f64]
    operands:
      - tensor<0xf64> = []
      - tensor<0xf64> = []
    results:
      - tensor<0xcomplex<f64>> = []

  - name: long
    source: formula
    tags: [long]
    types: [f32]
    operands:
      - tensor<35xf32> = [7, 6, 2, 28, 29, 13, 34, 3, 35, 8, 33, 5, 16, 26, 22, 30, 20, 1, 15, 21, 10, 14, 25, 19, 11, 12, 27, 32, 24, 18, 17, 23, 4, 31, 9]
      - tensor<35xf32> = [1, 2, -1, 2, -2, 3, 4, -1, 2, -1, 2, 2, 4, 1, -2, 1, -3, 3, 1, 3, -1, -3, -1, 2, 3, -1, -1, 3, -2, 2, 3, -2, -3, 1, 2]
    results:
      - tensor<35xcomplex<f32>> = [(7, 1), (6, 2), (2, -1), (28, 2), (29, -2), (13, 3), (34, 4), (3, -1), (35, 2), (8, -1), (33, 2), (5, 2), (16, 4), (26, 1), (22, -2), (30, 1), (20, -3), (1, 3), (15, 1), (21, 3), (10, -1), (14, -3), (25, -1), (19, 2), (11, 3), (12, -1), (27, -1), (32, 3), (24, -2), (18, 2), (17, 3), (23, -2), (4, -3), (31, 1), (9, 2)]

  - name: long
    source: formula
    tags: [long]
    types: [f64]
    operands:
      - tensor<35xf64> = [7, 6, 2, 28, 29, 13, 34, 3, 35, 8, 33, 5, 16, 26, 22, 30, 20, 1, 15, 21, 10, 14, 25, 19, 11, 12, 27, 32, 24, 18, 17, 23, 4, 31, 9]
      - tensor<35xf64> = [1, 2, -1, 2, -2, 3, 4, -1, 2, -1, 2, 2, 4, 1, -2, 1, -3, 3, 1, 3, -1, -3, -1, 2, 3, -1, -1, 3, -2, 2, 3, -2, -3, 1, 2]
    results:
      - tensor<35xcomplex<f64>> = [(7, 1), (6, 2), (2, -1), (28, 2), (29, -2), (13, 3), (34, 4), (3, -1), (35, 2), (8, -1), (33, 2), (5, 2), (16, 4), (26, 1), (22, -2), (30, 1), (20, -3), (1, 3), (15, 1), (21, 3), (10, -1), (14, -3), (25, -1), (19, 2), (11, 3), (12, -1), (27, -1), (32, 3), (24, -2), (18, 2), (17, 3), (23, -2), (4, -3), (31, 1), (9, 2)]

  - name: special_values
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - tensor<5xf32> = [-0.0, 1, inf, nan, 0]
      - tensor<5xf32> = [0, inf, -0.0, 2, nan]
    results:
      - tensor<5xcomplex<f32>> = [(-0.0, 0), (1, inf), (inf, -0.0), (nan, 2), (0, nan)]

  - name: special_values
    source: formula
    tags: [special]
    types: [f64]
    operands:
      - tensor<5xf64> = [-0.0, 1, inf, nan, 0]
      - tensor<5xf64> = [0, inf, -0.0, 2, nan]
    results:
      - tensor<5xcomplex<f64>> = [(-0.0, 0), (1, inf), (inf, -0.0), (nan, 2), (0, nan)]

  - name: ordinary
    source: formula
    tags: [optional, newer]
    types: [complex<f16>]
    operands:
      - tensor<2x3xf16> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xf16> = [[1, 2, -1], [2, -2, 3]]
    results:
      - tensor<2x3xcomplex<f16>> = [[(6, 1), (2, 2), (3, -1)], [(5, 2), (1, -2), (4, 3)]]

  - name: ordinary
    source: formula
    tags: [optional, newer]
    types: [complex<bf16>]
    operands:
      - tensor<2x3xbf16> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xbf16> = [[1, 2, -1], [2, -2, 3]]
    results:
      - tensor<2x3xcomplex<bf16>> = [[(6, 1), (2, 2), (3, -1)], [(5, 2), (1, -2), (4, 3)]]

  - name: scalar
    source: formula
    tags: [optional, newer, scalar]
    types: [complex<f16>]
    operands:
      - tensor<f16> = 1
      - tensor<f16> = 1
    results:
      - tensor<complex<f16>> = (1, 1)

  - name: scalar
    source: formula
    tags: [optional, newer, scalar]
    types: [complex<bf16>]
    operands:
      - tensor<bf16> = 1
      - tensor<bf16> = 1
    results:
      - tensor<complex<bf16>> = (1, 1)

  - name: i1_half_precision
    breaks: complex.I1
    also: [complex.I2, complex.C3]
    operands: [tensor<2xf16>, tensor<2xf16>]
    results: [tensor<2xcomplex<f32>>]

  - name: i1_integers
    breaks: complex.I1
    also: [complex.I2, complex.C3]
    operands: [tensor<2xi32>, tensor<2xi32>]
    results: [tensor<2xcomplex<f32>>]

  - name: c1_rhs_shape
    breaks: complex.C1
    operands: [tensor<2xf32>, tensor<3xf32>]
    results: [tensor<2xcomplex<f32>>]

  - name: c1_rhs_element_type
    breaks: complex.C1
    operands: [tensor<2xf32>, tensor<2xf64>]
    results: [tensor<2xcomplex<f32>>]

  - name: c2_result_shape
    breaks: complex.C2
    operands: [tensor<2xf32>, tensor<2xf32>]
    results: [tensor<3xcomplex<f32>>]

  - name: c3_result_part_type
    breaks: complex.C3
    operands: [tensor<2xf32>, tensor<2xf32>]
    results: [tensor<2xcomplex<f64>>]

  - name: c3_result_not_complex
    breaks: complex.C3
    operands: [tensor<2xf32>, tensor<2xf32>]
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
