version: 2
op: folded
vectors:
  - name: cholesky_small_constants
    applies: cholesky
    source: formula
    types: [bf16]
    operands:
      - const tensor<2x2xbf16> = [[4, 2], [2, 2]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2xbf16> = [[2, 1], [1, 1]] +- [[0.015625, inf], [0.015625, 0.015625]]

  - name: cholesky_small_constants
    applies: cholesky
    source: formula
    types: [f32]
    operands:
      - const tensor<2x2xf32> = [[4, 2], [2, 2]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x2xf32> = [[2, 1], [1, 1]] +- [[4e-06, inf], [4e-06, 4e-06]]

  - name: cholesky_lower_constants
    applies: cholesky
    source: formula
    types: [f32]
    operands:
      - const tensor<4x4xf32> = [[16, -4, 0, 4], [-4, 17, 0, -1], [0, 0, 16, -4], [4, -1, -4, 11]]
    attributes:
      lower: 'true'
    results:
      - tensor<4x4xf32> = [[4, 1, 1, 1], [-1, 4, 1, 1], [0, 0, 4, 1], [1, 0, -1, 3]] +- [[8e-06, inf, inf, inf], [8e-06, 8e-06, inf, inf], [8e-06, 8e-06, 8e-06, inf], [8e-06, 8e-06, 8e-06, 8e-06]]

  - name: cholesky_lower_batched_constants
    applies: cholesky
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3x3xf32> = [[[[9, -3, 0], [-3, 17, -4], [0, -4, 10]]], [[[4, 0, -2], [0, 9, 3], [-2, 3, 11]]]]
    attributes:
      lower: 'true'
    results:
      - tensor<2x1x3x3xf32> = [[[[3, 1, 1], [-1, 4, 1], [0, -1, 3]]], [[[2, 1, 1], [0, 3, 1], [-1, 1, 3]]]] +- [[[[8e-06, inf, inf], [8e-06, 8e-06, inf], [8e-06, 8e-06, 8e-06]]], [[[8e-06, inf, inf], [8e-06, 8e-06, inf], [8e-06, 8e-06, 8e-06]]]]

  - name: triangular_solve_small_constants
    applies: triangular_solve
    source: formula
    types: [bf16]
    operands:
      - const tensor<2x2xbf16> = [[2, 4], [1, 2]]
      - const tensor<2x1xbf16> = [[4], [4]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1xbf16> = [[2], [1]] +- 0.015625

  - name: triangular_solve_small_constants
    applies: triangular_solve
    source: formula
    types: [f32]
    operands:
      - const tensor<2x2xf32> = [[2, 4], [1, 2]]
      - const tensor<2x1xf32> = [[4], [4]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1xf32> = [[2], [1]] +- 8e-06

  - name: triangular_solve_small_constant_0
    applies: triangular_solve
    source: formula
    types: [f32]
    operands:
      - const tensor<2x2xf32> = [[2, 4], [1, 2]]
      - tensor<2x1xf32> = [[4], [4]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1xf32> = [[2], [1]] +- 8e-06

  - name: triangular_solve_small_constant_1
    applies: triangular_solve
    source: formula
    types: [f32]
    operands:
      - tensor<2x2xf32> = [[2, 4], [1, 2]]
      - const tensor<2x1xf32> = [[4], [4]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<2x1xf32> = [[2], [1]] +- 8e-06

  - name: triangular_solve_left_lower_no_transpose_constant_0
    applies: triangular_solve
    source: formula
    types: [f32]
    operands:
      - const tensor<3x3xf32> = [[2, 4, 4], [0, 2, 4], [0, 1, 2]]
      - tensor<3x2xf32> = [[-2, -6], [-4, 4], [-4, -2]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<3x2xf32> = [[-1, -3], [-2, 2], [-1, -2]] +- 1e-05

  - name: triangular_solve_left_lower_no_transpose_constant_1
    applies: triangular_solve
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[2, 4, 4], [0, 2, 4], [0, 1, 2]]
      - const tensor<3x2xf32> = [[-2, -6], [-4, 4], [-4, -2]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<3x2xf32> = [[-1, -3], [-2, 2], [-1, -2]] +- 1e-05

  - name: triangular_solve_left_lower_no_transpose_constants
    applies: triangular_solve
    source: formula
    types: [f32]
    operands:
      - const tensor<3x3xf32> = [[2, 4, 4], [0, 2, 4], [0, 1, 2]]
      - const tensor<3x2xf32> = [[-2, -6], [-4, 4], [-4, -2]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose NO_TRANSPOSE>'
    results:
      - tensor<3x2xf32> = [[-1, -3], [-2, 2], [-1, -2]] +- 1e-05

  - name: triangular_solve_left_lower_transpose_constant_0
    applies: triangular_solve
    source: formula
    types: [f32]
    operands:
      - const tensor<3x3xf32> = [[2, 4, 4], [-1, 2, 4], [1, -1, 3]]
      - tensor<3x2xf32> = [[10, 13], [-8, -6], [12, 12]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<3x2xf32> = [[2, 4], [-2, -1], [4, 4]] +- 2e-05

  - name: triangular_solve_left_lower_transpose_constant_1
    applies: triangular_solve
    source: formula
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[2, 4, 4], [-1, 2, 4], [1, -1, 3]]
      - const tensor<3x2xf32> = [[10, 13], [-8, -6], [12, 12]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<3x2xf32> = [[2, 4], [-2, -1], [4, 4]] +- 2e-05

  - name: triangular_solve_left_lower_transpose_constants
    applies: triangular_solve
    source: formula
    types: [f32]
    operands:
      - const tensor<3x3xf32> = [[2, 4, 4], [-1, 2, 4], [1, -1, 3]]
      - const tensor<3x2xf32> = [[10, 13], [-8, -6], [12, 12]]
    attributes:
      left_side: 'true'
      lower: 'true'
      unit_diagonal: 'false'
      transpose_a: '#stablehlo<transpose TRANSPOSE>'
    results:
      - tensor<3x2xf32> = [[2, 4], [-2, -1], [4, 4]] +- 2e-05

  - name: fft_rfft_of_1_constants
    applies: fft
    source: mpmath
    types: [f32]
    operands:
      - const tensor<1xf32> = [-1]
    attributes:
      fft_type: '#stablehlo<fft_type RFFT>'
      fft_length: 'array<i64: 1>'
    results:
      - tensor<1xcomplex<f32>> = [(-1, 0)] +- 4e-06

  - name: fft_rfft_of_2_constants
    applies: fft
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2xf32> = [4, 4]
    attributes:
      fft_type: '#stablehlo<fft_type RFFT>'
      fft_length: 'array<i64: 2>'
    results:
      - tensor<2xcomplex<f32>> = [(8, 0), (0, 0)] +- 3e-05

  - name: fft_rfft_of_3_constants
    applies: fft
    source: mpmath
    types: [f32]
    operands:
      - const tensor<3xf32> = [3, -1, -3]
    attributes:
      fft_type: '#stablehlo<fft_type RFFT>'
      fft_length: 'array<i64: 3>'
    results:
      - tensor<2xcomplex<f32>> = [(-1, 0), (5, -1.7320508)] +- 2e-05

  - name: batch_norm_inference_exact_constants
    applies: batch_norm_inference
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<2x1xbf16> = [[3], [2]]
      - const tensor<1xbf16> = [2]
      - const tensor<1xbf16> = [2]
      - const tensor<1xbf16> = [1]
      - const tensor<1xbf16> = [3]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xbf16> = [[4], [3]] +- 0.03125

  - name: batch_norm_inference_exact_constants
    applies: batch_norm_inference
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1xf32> = [[3], [2]]
      - const tensor<1xf32> = [2]
      - const tensor<1xf32> = [2]
      - const tensor<1xf32> = [1]
      - const tensor<1xf32> = [3]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf32> = [[4], [3]] +- 8e-06

  - name: batch_norm_inference_exact_constant_0
    applies: batch_norm_inference
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1xf32> = [[3], [2]]
      - tensor<1xf32> = [2]
      - tensor<1xf32> = [2]
      - tensor<1xf32> = [1]
      - tensor<1xf32> = [3]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf32> = [[4], [3]] +- 8e-06

  - name: batch_norm_inference_exact_constant_1
    applies: batch_norm_inference
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x1xf32> = [[3], [2]]
      - const tensor<1xf32> = [2]
      - tensor<1xf32> = [2]
      - tensor<1xf32> = [1]
      - tensor<1xf32> = [3]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf32> = [[4], [3]] +- 8e-06

  - name: batch_norm_inference_exact_constant_2
    applies: batch_norm_inference
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x1xf32> = [[3], [2]]
      - tensor<1xf32> = [2]
      - const tensor<1xf32> = [2]
      - tensor<1xf32> = [1]
      - tensor<1xf32> = [3]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf32> = [[4], [3]] +- 8e-06

  - name: batch_norm_inference_feature_index_0_constant_0
    applies: batch_norm_inference
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - tensor<2xf32> = [1, -3]
      - tensor<2xf32> = [-3, 1]
      - tensor<2xf32> = [-1, 1]
      - tensor<2xf32> = [5, 1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-1.6584934, -3.8943377, -1.6584934, -2.1056623], [-0.76415557, -1.6584934, -2.1056623, -3.8943377], [-0.76415557, -2.1056623, -2.1056623, -3]], [[-1.9985012, -7.9955034, 1, 6.997002], [-7.9955034, -1.9985012, 1, 12.994004], [6.997002, -7.9955034, -1.9985012, 1]]] +- 2e-05

  - name: batch_norm_inference_feature_index_0_constant_1
    applies: batch_norm_inference
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - const tensor<2xf32> = [1, -3]
      - tensor<2xf32> = [-3, 1]
      - tensor<2xf32> = [-1, 1]
      - tensor<2xf32> = [5, 1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-1.6584934, -3.8943377, -1.6584934, -2.1056623], [-0.76415557, -1.6584934, -2.1056623, -3.8943377], [-0.76415557, -2.1056623, -2.1056623, -3]], [[-1.9985012, -7.9955034, 1, 6.997002], [-7.9955034, -1.9985012, 1, 12.994004], [6.997002, -7.9955034, -1.9985012, 1]]] +- 2e-05

  - name: batch_norm_inference_feature_index_0_constant_2
    applies: batch_norm_inference
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - tensor<2xf32> = [1, -3]
      - const tensor<2xf32> = [-3, 1]
      - tensor<2xf32> = [-1, 1]
      - tensor<2xf32> = [5, 1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-1.6584934, -3.8943377, -1.6584934, -2.1056623], [-0.76415557, -1.6584934, -2.1056623, -3.8943377], [-0.76415557, -2.1056623, -2.1056623, -3]], [[-1.9985012, -7.9955034, 1, 6.997002], [-7.9955034, -1.9985012, 1, 12.994004], [6.997002, -7.9955034, -1.9985012, 1]]] +- 2e-05

  - name: batch_norm_inference_feature_index_0_constants
    applies: batch_norm_inference
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - const tensor<2xf32> = [1, -3]
      - const tensor<2xf32> = [-3, 1]
      - const tensor<2xf32> = [-1, 1]
      - const tensor<2xf32> = [5, 1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-1.6584934, -3.8943377, -1.6584934, -2.1056623], [-0.76415557, -1.6584934, -2.1056623, -3.8943377], [-0.76415557, -2.1056623, -2.1056623, -3]], [[-1.9985012, -7.9955034, 1, 6.997002], [-7.9955034, -1.9985012, 1, 12.994004], [6.997002, -7.9955034, -1.9985012, 1]]] +- 2e-05

  - name: batch_norm_inference_feature_index_1_constant_0
    applies: batch_norm_inference
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - tensor<3xf32> = [-3, -1, -3]
      - tensor<3xf32> = [2, 4, -1]
      - tensor<3xf32> = [4, 4, 2]
      - tensor<3xf32> = [5, 2, 2]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf32> = [[[2, 6.02452, 6.02452, 11.390547], [4, 5.4138603, 8.94851, 4], [-1, -5.2415805, 1.1207902, 1.1207902]], [[6.02452, 11.390547, 6.02452, 4.6830134], [4, 7.5346503, 8.94851, 6.12079], [1.1207902, 5.3623705, 5.3623705, -1]]] +- 2e-05

  - name: batch_norm_inference_feature_index_1_constant_1
    applies: batch_norm_inference
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - const tensor<3xf32> = [-3, -1, -3]
      - tensor<3xf32> = [2, 4, -1]
      - tensor<3xf32> = [4, 4, 2]
      - tensor<3xf32> = [5, 2, 2]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf32> = [[[2, 6.02452, 6.02452, 11.390547], [4, 5.4138603, 8.94851, 4], [-1, -5.2415805, 1.1207902, 1.1207902]], [[6.02452, 11.390547, 6.02452, 4.6830134], [4, 7.5346503, 8.94851, 6.12079], [1.1207902, 5.3623705, 5.3623705, -1]]] +- 2e-05

  - name: batch_norm_inference_feature_index_1_constant_2
    applies: batch_norm_inference
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - tensor<3xf32> = [-3, -1, -3]
      - const tensor<3xf32> = [2, 4, -1]
      - tensor<3xf32> = [4, 4, 2]
      - tensor<3xf32> = [5, 2, 2]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf32> = [[[2, 6.02452, 6.02452, 11.390547], [4, 5.4138603, 8.94851, 4], [-1, -5.2415805, 1.1207902, 1.1207902]], [[6.02452, 11.390547, 6.02452, 4.6830134], [4, 7.5346503, 8.94851, 6.12079], [1.1207902, 5.3623705, 5.3623705, -1]]] +- 2e-05

  - name: batch_norm_inference_feature_index_1_constants
    applies: batch_norm_inference
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - const tensor<3xf32> = [-3, -1, -3]
      - const tensor<3xf32> = [2, 4, -1]
      - const tensor<3xf32> = [4, 4, 2]
      - const tensor<3xf32> = [5, 2, 2]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf32> = [[[2, 6.02452, 6.02452, 11.390547], [4, 5.4138603, 8.94851, 4], [-1, -5.2415805, 1.1207902, 1.1207902]], [[6.02452, 11.390547, 6.02452, 4.6830134], [4, 7.5346503, 8.94851, 6.12079], [1.1207902, 5.3623705, 5.3623705, -1]]] +- 2e-05

  - name: batch_norm_training_exact_constants
    applies: batch_norm_training
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<2x1xbf16> = [[0], [2]]
      - const tensor<1xbf16> = [2]
      - const tensor<1xbf16> = [3]
    attributes:
      epsilon: '3.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xbf16> = [[2], [4]] +- 0.03125
      - tensor<1xbf16> = [1] +- 0.0078125
      - tensor<1xbf16> = [1] +- 0.0078125

  - name: batch_norm_training_exact_constants
    applies: batch_norm_training
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1xf32> = [[0], [2]]
      - const tensor<1xf32> = [2]
      - const tensor<1xf32> = [3]
    attributes:
      epsilon: '3.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf32> = [[2], [4]] +- 8e-06
      - tensor<1xf32> = [1] +- 2e-06
      - tensor<1xf32> = [1] +- 2e-06

  - name: batch_norm_training_exact_constant_0
    applies: batch_norm_training
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1xf32> = [[0], [2]]
      - tensor<1xf32> = [2]
      - tensor<1xf32> = [3]
    attributes:
      epsilon: '3.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf32> = [[2], [4]] +- 8e-06
      - tensor<1xf32> = [1] +- 2e-06
      - tensor<1xf32> = [1] +- 2e-06

  - name: batch_norm_training_exact_constant_1
    applies: batch_norm_training
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x1xf32> = [[0], [2]]
      - const tensor<1xf32> = [2]
      - tensor<1xf32> = [3]
    attributes:
      epsilon: '3.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf32> = [[2], [4]] +- 8e-06
      - tensor<1xf32> = [1] +- 2e-06
      - tensor<1xf32> = [1] +- 2e-06

  - name: batch_norm_training_exact_constant_2
    applies: batch_norm_training
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x1xf32> = [[0], [2]]
      - tensor<1xf32> = [2]
      - const tensor<1xf32> = [3]
    attributes:
      epsilon: '3.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf32> = [[2], [4]] +- 8e-06
      - tensor<1xf32> = [1] +- 2e-06
      - tensor<1xf32> = [1] +- 2e-06

  - name: batch_norm_training_feature_index_0_constant_0
    applies: batch_norm_training
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - tensor<2xf32> = [1, -3]
      - tensor<2xf32> = [-3, 1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-2.5026212, -4.7982154, -2.5026212, -2.96174], [-1.5843836, -2.5026212, -2.96174, -4.7982154], [-1.5843836, -2.96174, -2.96174, -3.8799777]], [[0.04544, -2.81824, 1.47728, 4.34096], [-2.81824, 0.04544, 1.47728, 7.20464], [4.34096, -2.81824, 0.04544, 1.47728]]] +- 2e-05
      - tensor<2xf32> = [0.9166667, 1.3333334] +- 2e-05
      - tensor<2xf32> = [4.7430553, 4.388889] +- 2e-05

  - name: batch_norm_training_feature_index_0_constant_1
    applies: batch_norm_training
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - const tensor<2xf32> = [1, -3]
      - tensor<2xf32> = [-3, 1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-2.5026212, -4.7982154, -2.5026212, -2.96174], [-1.5843836, -2.5026212, -2.96174, -4.7982154], [-1.5843836, -2.96174, -2.96174, -3.8799777]], [[0.04544, -2.81824, 1.47728, 4.34096], [-2.81824, 0.04544, 1.47728, 7.20464], [4.34096, -2.81824, 0.04544, 1.47728]]] +- 2e-05
      - tensor<2xf32> = [0.9166667, 1.3333334] +- 2e-05
      - tensor<2xf32> = [4.7430553, 4.388889] +- 2e-05

  - name: batch_norm_training_feature_index_0_constant_2
    applies: batch_norm_training
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - tensor<2xf32> = [1, -3]
      - const tensor<2xf32> = [-3, 1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-2.5026212, -4.7982154, -2.5026212, -2.96174], [-1.5843836, -2.5026212, -2.96174, -4.7982154], [-1.5843836, -2.96174, -2.96174, -3.8799777]], [[0.04544, -2.81824, 1.47728, 4.34096], [-2.81824, 0.04544, 1.47728, 7.20464], [4.34096, -2.81824, 0.04544, 1.47728]]] +- 2e-05
      - tensor<2xf32> = [0.9166667, 1.3333334] +- 2e-05
      - tensor<2xf32> = [4.7430553, 4.388889] +- 2e-05

  - name: batch_norm_training_feature_index_0_constants
    applies: batch_norm_training
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - const tensor<2xf32> = [1, -3]
      - const tensor<2xf32> = [-3, 1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-2.5026212, -4.7982154, -2.5026212, -2.96174], [-1.5843836, -2.5026212, -2.96174, -4.7982154], [-1.5843836, -2.96174, -2.96174, -3.8799777]], [[0.04544, -2.81824, 1.47728, 4.34096], [-2.81824, 0.04544, 1.47728, 7.20464], [4.34096, -2.81824, 0.04544, 1.47728]]] +- 2e-05
      - tensor<2xf32> = [0.9166667, 1.3333334] +- 2e-05
      - tensor<2xf32> = [4.7430553, 4.388889] +- 2e-05

  - name: batch_norm_training_feature_index_1_constant_0
    applies: batch_norm_training
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - tensor<3xf32> = [-3, -1, -3]
      - tensor<3xf32> = [2, 4, -1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-2.6952732, 1.3292466, 1.3292466, 6.6952734], [2.9394062, 3.6464686, 5.414125, 2.9394062], [-2.7085936, -6.6139507, -0.75591516, -0.75591516]], [[1.3292466, 6.6952734, 1.3292466, -0.012259964], [2.9394062, 4.7070627, 5.414125, 4], [-0.75591516, 3.149442, 3.149442, -2.7085936]]] +- 2e-05
      - tensor<3xf32> = [0.5, 1, 1.125] +- 2e-05
      - tensor<3xf32> = [5, 8, 2.359375] +- 2e-05

  - name: batch_norm_training_feature_index_1_constant_1
    applies: batch_norm_training
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - const tensor<3xf32> = [-3, -1, -3]
      - tensor<3xf32> = [2, 4, -1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-2.6952732, 1.3292466, 1.3292466, 6.6952734], [2.9394062, 3.6464686, 5.414125, 2.9394062], [-2.7085936, -6.6139507, -0.75591516, -0.75591516]], [[1.3292466, 6.6952734, 1.3292466, -0.012259964], [2.9394062, 4.7070627, 5.414125, 4], [-0.75591516, 3.149442, 3.149442, -2.7085936]]] +- 2e-05
      - tensor<3xf32> = [0.5, 1, 1.125] +- 2e-05
      - tensor<3xf32> = [5, 8, 2.359375] +- 2e-05

  - name: batch_norm_training_feature_index_1_constant_2
    applies: batch_norm_training
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - tensor<3xf32> = [-3, -1, -3]
      - const tensor<3xf32> = [2, 4, -1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-2.6952732, 1.3292466, 1.3292466, 6.6952734], [2.9394062, 3.6464686, 5.414125, 2.9394062], [-2.7085936, -6.6139507, -0.75591516, -0.75591516]], [[1.3292466, 6.6952734, 1.3292466, -0.012259964], [2.9394062, 4.7070627, 5.414125, 4], [-0.75591516, 3.149442, 3.149442, -2.7085936]]] +- 2e-05
      - tensor<3xf32> = [0.5, 1, 1.125] +- 2e-05
      - tensor<3xf32> = [5, 8, 2.359375] +- 2e-05

  - name: batch_norm_training_feature_index_1_constants
    applies: batch_norm_training
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - const tensor<3xf32> = [-3, -1, -3]
      - const tensor<3xf32> = [2, 4, -1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-2.6952732, 1.3292466, 1.3292466, 6.6952734], [2.9394062, 3.6464686, 5.414125, 2.9394062], [-2.7085936, -6.6139507, -0.75591516, -0.75591516]], [[1.3292466, 6.6952734, 1.3292466, -0.012259964], [2.9394062, 4.7070627, 5.414125, 4], [-0.75591516, 3.149442, 3.149442, -2.7085936]]] +- 2e-05
      - tensor<3xf32> = [0.5, 1, 1.125] +- 2e-05
      - tensor<3xf32> = [5, 8, 2.359375] +- 2e-05

  - name: batch_norm_grad_exact_constants
    applies: batch_norm_grad
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<2x1xbf16> = [[2], [0]]
      - const tensor<1xbf16> = [2]
      - const tensor<1xbf16> = [1]
      - const tensor<1xbf16> = [0]
      - const tensor<2x1xbf16> = [[1], [2]]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xbf16> = [[0], [0]] +- 0.0
      - tensor<1xbf16> = [-1] +- 0.0078125
      - tensor<1xbf16> = [3] +- 0.0234375

  - name: batch_norm_grad_exact_constants
    applies: batch_norm_grad
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1xf32> = [[2], [0]]
      - const tensor<1xf32> = [2]
      - const tensor<1xf32> = [1]
      - const tensor<1xf32> = [0]
      - const tensor<2x1xf32> = [[1], [2]]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf32> = [[0], [0]] +- 0.0
      - tensor<1xf32> = [-1] +- 2e-06
      - tensor<1xf32> = [3] +- 6e-06

  - name: batch_norm_grad_exact_constant_0
    applies: batch_norm_grad
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1xf32> = [[2], [0]]
      - tensor<1xf32> = [2]
      - tensor<1xf32> = [1]
      - tensor<1xf32> = [0]
      - tensor<2x1xf32> = [[1], [2]]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf32> = [[0], [0]] +- 0.0
      - tensor<1xf32> = [-1] +- 2e-06
      - tensor<1xf32> = [3] +- 6e-06

  - name: batch_norm_grad_exact_constant_1
    applies: batch_norm_grad
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x1xf32> = [[2], [0]]
      - const tensor<1xf32> = [2]
      - tensor<1xf32> = [1]
      - tensor<1xf32> = [0]
      - tensor<2x1xf32> = [[1], [2]]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf32> = [[0], [0]] +- 0.0
      - tensor<1xf32> = [-1] +- 2e-06
      - tensor<1xf32> = [3] +- 6e-06

  - name: batch_norm_grad_exact_constant_2
    applies: batch_norm_grad
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x1xf32> = [[2], [0]]
      - tensor<1xf32> = [2]
      - const tensor<1xf32> = [1]
      - tensor<1xf32> = [0]
      - tensor<2x1xf32> = [[1], [2]]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf32> = [[0], [0]] +- 0.0
      - tensor<1xf32> = [-1] +- 2e-06
      - tensor<1xf32> = [3] +- 6e-06

  - name: batch_norm_grad_feature_index_0_constant_0
    applies: batch_norm_grad
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - tensor<2xf32> = [1, -3]
      - tensor<2xf32> = [-3, 1]
      - tensor<2xf32> = [1, 3]
      - tensor<2x3x4xf32> = [[[4, -3, 4, 2], [2, 1, 4, 4], [2, 2, 4, 2]], [[-1, 4, -1, -1], [2, -3, 4, 1], [1, 2, -1, 1]]]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-50.339474, -5.3306684, -50.339474, -41.937412], [-73.140594, -53.337975, -39.93841, 1.665834], [-73.140594, -41.937412, -39.93841, -21.135288]], [[3.6075976, -3.6085594, 2.8862703, 1.443616], [-0.14503485, 7.0711217, -5.7725406, -3.4625626], [-2.0199084, -0.14503485, 3.6075976, -0.57725406]]] +- 0.0001
      - tensor<2xf32> = [124.937546, 8.658811] +- 0.0002
      - tensor<2xf32> = [28, 8] +- 5e-05

  - name: batch_norm_grad_feature_index_0_constant_1
    applies: batch_norm_grad
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - const tensor<2xf32> = [1, -3]
      - tensor<2xf32> = [-3, 1]
      - tensor<2xf32> = [1, 3]
      - tensor<2x3x4xf32> = [[[4, -3, 4, 2], [2, 1, 4, 4], [2, 2, 4, 2]], [[-1, 4, -1, -1], [2, -3, 4, 1], [1, 2, -1, 1]]]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-50.339474, -5.3306684, -50.339474, -41.937412], [-73.140594, -53.337975, -39.93841, 1.665834], [-73.140594, -41.937412, -39.93841, -21.135288]], [[3.6075976, -3.6085594, 2.8862703, 1.443616], [-0.14503485, 7.0711217, -5.7725406, -3.4625626], [-2.0199084, -0.14503485, 3.6075976, -0.57725406]]] +- 0.0001
      - tensor<2xf32> = [124.937546, 8.658811] +- 0.0002
      - tensor<2xf32> = [28, 8] +- 5e-05

  - name: batch_norm_grad_feature_index_0_constant_2
    applies: batch_norm_grad
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - tensor<2xf32> = [1, -3]
      - const tensor<2xf32> = [-3, 1]
      - tensor<2xf32> = [1, 3]
      - tensor<2x3x4xf32> = [[[4, -3, 4, 2], [2, 1, 4, 4], [2, 2, 4, 2]], [[-1, 4, -1, -1], [2, -3, 4, 1], [1, 2, -1, 1]]]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-50.339474, -5.3306684, -50.339474, -41.937412], [-73.140594, -53.337975, -39.93841, 1.665834], [-73.140594, -41.937412, -39.93841, -21.135288]], [[3.6075976, -3.6085594, 2.8862703, 1.443616], [-0.14503485, 7.0711217, -5.7725406, -3.4625626], [-2.0199084, -0.14503485, 3.6075976, -0.57725406]]] +- 0.0001
      - tensor<2xf32> = [124.937546, 8.658811] +- 0.0002
      - tensor<2xf32> = [28, 8] +- 5e-05

  - name: batch_norm_grad_feature_index_0_constants
    applies: batch_norm_grad
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - const tensor<2xf32> = [1, -3]
      - const tensor<2xf32> = [-3, 1]
      - const tensor<2xf32> = [1, 3]
      - const tensor<2x3x4xf32> = [[[4, -3, 4, 2], [2, 1, 4, 4], [2, 2, 4, 2]], [[-1, 4, -1, -1], [2, -3, 4, 1], [1, 2, -1, 1]]]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-50.339474, -5.3306684, -50.339474, -41.937412], [-73.140594, -53.337975, -39.93841, 1.665834], [-73.140594, -41.937412, -39.93841, -21.135288]], [[3.6075976, -3.6085594, 2.8862703, 1.443616], [-0.14503485, 7.0711217, -5.7725406, -3.4625626], [-2.0199084, -0.14503485, 3.6075976, -0.57725406]]] +- 0.0001
      - tensor<2xf32> = [124.937546, 8.658811] +- 0.0002
      - tensor<2xf32> = [28, 8] +- 5e-05

  - name: batch_norm_grad_feature_index_1_constant_0
    applies: batch_norm_grad
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - tensor<3xf32> = [-3, -1, -3]
      - tensor<3xf32> = [2, 4, -1]
      - tensor<3xf32> = [5, 5, 5]
      - tensor<2x3x4xf32> = [[[4, -1, 1, 2], [1, 4, -1, 2], [-1, -3, -3, -3]], [[2, -3, 2, 4], [2, 1, -3, 4], [1, 1, 1, -1]]]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-2.9178977, 2.8842998, 0.20128635, -2.3473349], [0.11179222, -1.2967763, 0.77141327, -0.33537665], [-3.1183794, -2.5142856, 0.6040938, 0.6040938]], [[-1.1402203, 4.3601985, -1.1402203, -3.521455], [-0.33537665, -0.05586258, 1.665751, -1.3303072], [-4.761933, -2.6830132, -2.6830132, -3.1183794]]] +- 2e-05
      - tensor<3xf32> = [4.02452, 1.3415066, -13.862235] +- 3e-05
      - tensor<3xf32> = [11, 10, -8] +- 2e-05

  - name: batch_norm_grad_feature_index_1_constant_1
    applies: batch_norm_grad
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - const tensor<3xf32> = [-3, -1, -3]
      - tensor<3xf32> = [2, 4, -1]
      - tensor<3xf32> = [5, 5, 5]
      - tensor<2x3x4xf32> = [[[4, -1, 1, 2], [1, 4, -1, 2], [-1, -3, -3, -3]], [[2, -3, 2, 4], [2, 1, -3, 4], [1, 1, 1, -1]]]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-2.9178977, 2.8842998, 0.20128635, -2.3473349], [0.11179222, -1.2967763, 0.77141327, -0.33537665], [-3.1183794, -2.5142856, 0.6040938, 0.6040938]], [[-1.1402203, 4.3601985, -1.1402203, -3.521455], [-0.33537665, -0.05586258, 1.665751, -1.3303072], [-4.761933, -2.6830132, -2.6830132, -3.1183794]]] +- 2e-05
      - tensor<3xf32> = [4.02452, 1.3415066, -13.862235] +- 3e-05
      - tensor<3xf32> = [11, 10, -8] +- 2e-05

  - name: batch_norm_grad_feature_index_1_constant_2
    applies: batch_norm_grad
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - tensor<3xf32> = [-3, -1, -3]
      - const tensor<3xf32> = [2, 4, -1]
      - tensor<3xf32> = [5, 5, 5]
      - tensor<2x3x4xf32> = [[[4, -1, 1, 2], [1, 4, -1, 2], [-1, -3, -3, -3]], [[2, -3, 2, 4], [2, 1, -3, 4], [1, 1, 1, -1]]]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-2.9178977, 2.8842998, 0.20128635, -2.3473349], [0.11179222, -1.2967763, 0.77141327, -0.33537665], [-3.1183794, -2.5142856, 0.6040938, 0.6040938]], [[-1.1402203, 4.3601985, -1.1402203, -3.521455], [-0.33537665, -0.05586258, 1.665751, -1.3303072], [-4.761933, -2.6830132, -2.6830132, -3.1183794]]] +- 2e-05
      - tensor<3xf32> = [4.02452, 1.3415066, -13.862235] +- 3e-05
      - tensor<3xf32> = [11, 10, -8] +- 2e-05

  - name: batch_norm_grad_feature_index_1_constants
    applies: batch_norm_grad
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - const tensor<3xf32> = [-3, -1, -3]
      - const tensor<3xf32> = [2, 4, -1]
      - const tensor<3xf32> = [5, 5, 5]
      - const tensor<2x3x4xf32> = [[[4, -1, 1, 2], [1, 4, -1, 2], [-1, -3, -3, -3]], [[2, -3, 2, 4], [2, 1, -3, 4], [1, 1, 1, -1]]]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-2.9178977, 2.8842998, 0.20128635, -2.3473349], [0.11179222, -1.2967763, 0.77141327, -0.33537665], [-3.1183794, -2.5142856, 0.6040938, 0.6040938]], [[-1.1402203, 4.3601985, -1.1402203, -3.521455], [-0.33537665, -0.05586258, 1.665751, -1.3303072], [-4.761933, -2.6830132, -2.6830132, -3.1183794]]] +- 2e-05
      - tensor<3xf32> = [4.02452, 1.3415066, -13.862235] +- 3e-05
      - tensor<3xf32> = [11, 10, -8] +- 2e-05

  - name: compare_eq_ordinary_constants
    applies: compare
    source: formula
    types: [i8, i32]
    operands:
      - const tensor<9x$T> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - const tensor<9x$T> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: compare_eq_ordinary_constants
    applies: compare
    source: formula
    types: [ui32]
    operands:
      - const tensor<9xui32> = [1, 1, 1, 2, 2, 2, 0, 0, 0]
      - const tensor<9xui32> = [1, 2, 0, 1, 2, 0, 1, 2, 0]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: compare_eq_ordinary_constants
    applies: compare
    source: formula
    types: [bf16, f32]
    operands:
      - const tensor<9x$T> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - const tensor<9x$T> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: compare_eq_ordinary_constants
    applies: compare
    source: formula
    types: [i1]
    operands:
      - const tensor<4xi1> = [1, 1, 0, 0]
      - const tensor<4xi1> = [1, 0, 1, 0]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<4xi1> = [1, 0, 0, 1]

  - name: compare_eq_ordinary_constant_0
    applies: compare
    source: formula
    types: [f32]
    operands:
      - const tensor<9xf32> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - tensor<9xf32> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: compare_eq_ordinary_constant_0
    applies: compare
    source: formula
    types: [i32]
    operands:
      - const tensor<9xi32> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - tensor<9xi32> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: compare_eq_ordinary_constant_1
    applies: compare
    source: formula
    types: [f32]
    operands:
      - tensor<9xf32> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - const tensor<9xf32> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: compare_eq_ordinary_constant_1
    applies: compare
    source: formula
    types: [i32]
    operands:
      - tensor<9xi32> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - const tensor<9xi32> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: compare_lt_ordinary_constant_0
    applies: compare
    source: formula
    types: [f32]
    operands:
      - const tensor<9xf32> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - tensor<9xf32> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [0, 1, 0, 0, 0, 0, 1, 1, 0]

  - name: compare_lt_ordinary_constant_0
    applies: compare
    source: formula
    types: [i32]
    operands:
      - const tensor<9xi32> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - tensor<9xi32> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<9xi1> = [0, 1, 0, 0, 0, 0, 1, 1, 0]

  - name: compare_lt_ordinary_constant_1
    applies: compare
    source: formula
    types: [f32]
    operands:
      - tensor<9xf32> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - const tensor<9xf32> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [0, 1, 0, 0, 0, 0, 1, 1, 0]

  - name: compare_lt_ordinary_constant_1
    applies: compare
    source: formula
    types: [i32]
    operands:
      - tensor<9xi32> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - const tensor<9xi32> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<9xi1> = [0, 1, 0, 0, 0, 0, 1, 1, 0]

  - name: compare_lt_ordinary_constants
    applies: compare
    source: formula
    types: [f32]
    operands:
      - const tensor<9xf32> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - const tensor<9xf32> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [0, 1, 0, 0, 0, 0, 1, 1, 0]

  - name: compare_lt_ordinary_constants
    applies: compare
    source: formula
    types: [i32]
    operands:
      - const tensor<9xi32> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - const tensor<9xi32> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<9xi1> = [0, 1, 0, 0, 0, 0, 1, 1, 0]

  - name: compare_eq_without_compare_type_constant_0
    applies: compare
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [-0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, -1, -1, -1, -1, inf, inf, inf, inf]
      - tensor<16xf32> = [-0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
    results:
      - tensor<16xi1> = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]

  - name: compare_eq_without_compare_type_constant_0
    applies: compare
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647]
      - tensor<16xi32> = [1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
    results:
      - tensor<16xi1> = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]

  - name: compare_eq_without_compare_type_constant_1
    applies: compare
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [-0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, -1, -1, -1, -1, inf, inf, inf, inf]
      - const tensor<16xf32> = [-0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
    results:
      - tensor<16xi1> = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]

  - name: compare_eq_without_compare_type_constant_1
    applies: compare
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647]
      - const tensor<16xi32> = [1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
    results:
      - tensor<16xi1> = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]

  - name: compare_eq_without_compare_type_constants
    applies: compare
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [-0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, -1, -1, -1, -1, inf, inf, inf, inf]
      - const tensor<16xf32> = [-0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
    results:
      - tensor<16xi1> = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]

  - name: compare_eq_without_compare_type_constants
    applies: compare
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647]
      - const tensor<16xi32> = [1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
    results:
      - tensor<16xi1> = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]

  - name: select_ordinary_constants
    applies: select
    source: formula
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - const tensor<2x3x$T> = [[6, 2, 3], [5, 1, 4]]
      - const tensor<2x3x$T> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3x$T> = [[6, 22, 20], [5, 1, 25]]

  - name: select_ordinary_constants
    applies: select
    source: formula
    types: [i1]
    operands:
      - const tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - const tensor<2x3xi1> = [[0, 0, 1], [1, 1, 0]]
      - const tensor<2x3xi1> = [[0, 0, 0], [1, 1, 1]]
    results:
      - tensor<2x3xi1> = [[0, 0, 0], [1, 1, 1]]

  - name: select_ordinary_constant_0
    applies: select
    source: formula
    types: [i32, f32]
    operands:
      - const tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3x$T> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3x$T> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3x$T> = [[6, 22, 20], [5, 1, 25]]

  - name: select_ordinary_constant_1
    applies: select
    source: formula
    types: [i32, f32]
    operands:
      - tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - const tensor<2x3x$T> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3x$T> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3x$T> = [[6, 22, 20], [5, 1, 25]]

  - name: select_ordinary_constant_2
    applies: select
    source: formula
    types: [i32, f32]
    operands:
      - tensor<2x3xi1> = [[1, 0, 0], [1, 1, 0]]
      - tensor<2x3x$T> = [[6, 2, 3], [5, 1, 4]]
      - const tensor<2x3x$T> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3x$T> = [[6, 22, 20], [5, 1, 25]]

  - name: select_scalar_true_constant_0
    applies: select
    source: formula
    types: [f32]
    operands:
      - const tensor<i1> = 1
      - tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xf32> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]

  - name: select_scalar_true_constant_1
    applies: select
    source: formula
    types: [f32]
    operands:
      - tensor<i1> = 1
      - const tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xf32> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]

  - name: select_scalar_true_constant_2
    applies: select
    source: formula
    types: [f32]
    operands:
      - tensor<i1> = 1
      - tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]
      - const tensor<2x3xf32> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]

  - name: select_scalar_true_constants
    applies: select
    source: formula
    types: [f32]
    operands:
      - const tensor<i1> = 1
      - const tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]
      - const tensor<2x3xf32> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]

  - name: select_scalar_false_constant_0
    applies: select
    source: formula
    types: [f32]
    operands:
      - const tensor<i1> = 0
      - tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xf32> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3xf32> = [[24, 22, 20], [21, 23, 25]]

  - name: select_scalar_false_constant_1
    applies: select
    source: formula
    types: [f32]
    operands:
      - tensor<i1> = 0
      - const tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xf32> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3xf32> = [[24, 22, 20], [21, 23, 25]]

  - name: select_scalar_false_constant_2
    applies: select
    source: formula
    types: [f32]
    operands:
      - tensor<i1> = 0
      - tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]
      - const tensor<2x3xf32> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3xf32> = [[24, 22, 20], [21, 23, 25]]

  - name: select_scalar_false_constants
    applies: select
    source: formula
    types: [f32]
    operands:
      - const tensor<i1> = 0
      - const tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]
      - const tensor<2x3xf32> = [[24, 22, 20], [21, 23, 25]]
    results:
      - tensor<2x3xf32> = [[24, 22, 20], [21, 23, 25]]

  - name: clamp_ordinary_constants
    applies: clamp
    source: formula
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<8x$T> = [6, 5, 7, 1, 3, 8, 2, 4]
      - const tensor<8x$T> = [7, 6, 2, 3, 8, 5, 1, 4]
      - const tensor<8x$T> = [5, 3, 8, 1, 2, 4, 6, 7]
    results:
      - tensor<8x$T> = [5, 3, 7, 1, 2, 4, 2, 4]

  - name: clamp_ordinary_constants
    applies: clamp
    source: formula
    types: [i1]
    operands:
      - const tensor<8xi1> = [0, 1, 1, 1, 1, 0, 0, 0]
      - const tensor<8xi1> = [1, 0, 0, 1, 0, 1, 1, 0]
      - const tensor<8xi1> = [1, 1, 0, 1, 0, 0, 0, 1]
    results:
      - tensor<8xi1> = [1, 1, 0, 1, 0, 0, 0, 0]

  - name: clamp_ordinary_constant_0
    applies: clamp
    source: formula
    types: [i32, f32]
    operands:
      - const tensor<8x$T> = [6, 5, 7, 1, 3, 8, 2, 4]
      - tensor<8x$T> = [7, 6, 2, 3, 8, 5, 1, 4]
      - tensor<8x$T> = [5, 3, 8, 1, 2, 4, 6, 7]
    results:
      - tensor<8x$T> = [5, 3, 7, 1, 2, 4, 2, 4]

  - name: clamp_ordinary_constant_1
    applies: clamp
    source: formula
    types: [i32, f32]
    operands:
      - tensor<8x$T> = [6, 5, 7, 1, 3, 8, 2, 4]
      - const tensor<8x$T> = [7, 6, 2, 3, 8, 5, 1, 4]
      - tensor<8x$T> = [5, 3, 8, 1, 2, 4, 6, 7]
    results:
      - tensor<8x$T> = [5, 3, 7, 1, 2, 4, 2, 4]

  - name: clamp_ordinary_constant_2
    applies: clamp
    source: formula
    types: [i32, f32]
    operands:
      - tensor<8x$T> = [6, 5, 7, 1, 3, 8, 2, 4]
      - tensor<8x$T> = [7, 6, 2, 3, 8, 5, 1, 4]
      - const tensor<8x$T> = [5, 3, 8, 1, 2, 4, 6, 7]
    results:
      - tensor<8x$T> = [5, 3, 7, 1, 2, 4, 2, 4]

  - name: clamp_scalar_bounds_constant_0
    applies: clamp
    source: formula
    types: [i32, f32]
    operands:
      - const tensor<$T> = 3
      - tensor<2x4x$T> = [[6, 5, 7, 1], [3, 8, 2, 4]]
      - tensor<$T> = 6
    results:
      - tensor<2x4x$T> = [[6, 5, 6, 3], [3, 6, 3, 4]]

  - name: clamp_scalar_bounds_constant_1
    applies: clamp
    source: formula
    types: [i32, f32]
    operands:
      - tensor<$T> = 3
      - const tensor<2x4x$T> = [[6, 5, 7, 1], [3, 8, 2, 4]]
      - tensor<$T> = 6
    results:
      - tensor<2x4x$T> = [[6, 5, 6, 3], [3, 6, 3, 4]]

  - name: clamp_scalar_bounds_constant_2
    applies: clamp
    source: formula
    types: [i32, f32]
    operands:
      - tensor<$T> = 3
      - tensor<2x4x$T> = [[6, 5, 7, 1], [3, 8, 2, 4]]
      - const tensor<$T> = 6
    results:
      - tensor<2x4x$T> = [[6, 5, 6, 3], [3, 6, 3, 4]]

  - name: clamp_scalar_bounds_constants
    applies: clamp
    source: formula
    types: [i32, f32]
    operands:
      - const tensor<$T> = 3
      - const tensor<2x4x$T> = [[6, 5, 7, 1], [3, 8, 2, 4]]
      - const tensor<$T> = 6
    results:
      - tensor<2x4x$T> = [[6, 5, 6, 3], [3, 6, 3, 4]]

  - name: clamp_scalar_min_constant_0
    applies: clamp
    source: formula
    types: [i32, f32]
    operands:
      - const tensor<$T> = 3
      - tensor<2x4x$T> = [[6, 5, 7, 1], [3, 8, 2, 4]]
      - tensor<2x4x$T> = [[6, 6, 5, 6], [5, 6, 6, 5]]
    results:
      - tensor<2x4x$T> = [[6, 5, 5, 3], [3, 6, 3, 4]]

  - name: clamp_scalar_min_constant_1
    applies: clamp
    source: formula
    types: [i32, f32]
    operands:
      - tensor<$T> = 3
      - const tensor<2x4x$T> = [[6, 5, 7, 1], [3, 8, 2, 4]]
      - tensor<2x4x$T> = [[6, 6, 5, 6], [5, 6, 6, 5]]
    results:
      - tensor<2x4x$T> = [[6, 5, 5, 3], [3, 6, 3, 4]]

  - name: clamp_scalar_min_constant_2
    applies: clamp
    source: formula
    types: [i32, f32]
    operands:
      - tensor<$T> = 3
      - tensor<2x4x$T> = [[6, 5, 7, 1], [3, 8, 2, 4]]
      - const tensor<2x4x$T> = [[6, 6, 5, 6], [5, 6, 6, 5]]
    results:
      - tensor<2x4x$T> = [[6, 5, 5, 3], [3, 6, 3, 4]]

  - name: clamp_scalar_min_constants
    applies: clamp
    source: formula
    types: [i32, f32]
    operands:
      - const tensor<$T> = 3
      - const tensor<2x4x$T> = [[6, 5, 7, 1], [3, 8, 2, 4]]
      - const tensor<2x4x$T> = [[6, 6, 5, 6], [5, 6, 6, 5]]
    results:
      - tensor<2x4x$T> = [[6, 5, 5, 3], [3, 6, 3, 4]]

  - name: optimization_barrier_pair_constants
    applies: optimization_barrier
    source: formula
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<3x$T> = [1, 3, 2]
      - const tensor<3x$T> = [6, 7, 5]
    results:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [6, 7, 5]

  - name: optimization_barrier_pair_constants
    applies: optimization_barrier
    source: formula
    types: [i1]
    operands:
      - const tensor<3xi1> = [1, 1, 0]
      - const tensor<3xi1> = [0, 1, 1]
    results:
      - tensor<3xi1> = [1, 1, 0]
      - tensor<3xi1> = [0, 1, 1]

  - name: optimization_barrier_pair_constant_0
    applies: optimization_barrier
    source: formula
    types: [i32, f32]
    operands:
      - const tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [6, 7, 5]
    results:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [6, 7, 5]

  - name: optimization_barrier_pair_constant_1
    applies: optimization_barrier
    source: formula
    types: [i32, f32]
    operands:
      - tensor<3x$T> = [1, 3, 2]
      - const tensor<3x$T> = [6, 7, 5]
    results:
      - tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [6, 7, 5]

  - name: composite_swaps_constants
    applies: composite
    source: formula
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<3x$T> = [1, 3, 2]
      - const tensor<3x$T> = [6, 7, 5]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<3x$T>, %b: tensor<3x$T>) -> (tensor<3x$T>, tensor<3x$T>) {
        return %b, %a : tensor<3x$T>, tensor<3x$T>
      }
    results:
      - tensor<3x$T> = [6, 7, 5]
      - tensor<3x$T> = [1, 3, 2]

  - name: composite_swaps_constants
    applies: composite
    source: formula
    types: [i1]
    operands:
      - const tensor<3xi1> = [1, 1, 0]
      - const tensor<3xi1> = [0, 1, 1]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<3xi1>, %b: tensor<3xi1>) -> (tensor<3xi1>, tensor<3xi1>) {
        return %b, %a : tensor<3xi1>, tensor<3xi1>
      }
    results:
      - tensor<3xi1> = [0, 1, 1]
      - tensor<3xi1> = [1, 1, 0]

  - name: composite_swaps_constant_0
    applies: composite
    source: formula
    types: [i32, f32]
    operands:
      - const tensor<3x$T> = [1, 3, 2]
      - tensor<3x$T> = [6, 7, 5]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<3x$T>, %b: tensor<3x$T>) -> (tensor<3x$T>, tensor<3x$T>) {
        return %b, %a : tensor<3x$T>, tensor<3x$T>
      }
    results:
      - tensor<3x$T> = [6, 7, 5]
      - tensor<3x$T> = [1, 3, 2]

  - name: composite_swaps_constant_1
    applies: composite
    source: formula
    types: [i32, f32]
    operands:
      - tensor<3x$T> = [1, 3, 2]
      - const tensor<3x$T> = [6, 7, 5]
    attributes:
      name: '"example.swap"'
      decomposition: '@expansion'
    functions: |
      func.func private @expansion(%a: tensor<3x$T>, %b: tensor<3x$T>) -> (tensor<3x$T>, tensor<3x$T>) {
        return %b, %a : tensor<3x$T>, tensor<3x$T>
      }
    results:
      - tensor<3x$T> = [6, 7, 5]
      - tensor<3x$T> = [1, 3, 2]

  - name: composite_attributes_and_version_constant_0
    applies: composite
    source: formula
    types: [f32]
    operands:
      - const tensor<2xf32> = [5, 1]
      - tensor<2xf32> = [2, 7]
    attributes:
      name: '"example.v2.butterfly"'
      decomposition: '@expansion'
      composite_attributes: '{radix = 2 : i32}'
      version: '3 : i32'
    functions: |
      func.func private @expansion(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
        %sum = stablehlo.add %a, %b : tensor<2xf32>
        %difference = stablehlo.subtract %a, %b : tensor<2xf32>
        return %sum, %difference : tensor<2xf32>, tensor<2xf32>
      }
    results:
      - tensor<2xf32> = [7, 8]
      - tensor<2xf32> = [3, -6]

  - name: composite_attributes_and_version_constant_1
    applies: composite
    source: formula
    types: [f32]
    operands:
      - tensor<2xf32> = [5, 1]
      - const tensor<2xf32> = [2, 7]
    attributes:
      name: '"example.v2.butterfly"'
      decomposition: '@expansion'
      composite_attributes: '{radix = 2 : i32}'
      version: '3 : i32'
    functions: |
      func.func private @expansion(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
        %sum = stablehlo.add %a, %b : tensor<2xf32>
        %difference = stablehlo.subtract %a, %b : tensor<2xf32>
        return %sum, %difference : tensor<2xf32>, tensor<2xf32>
      }
    results:
      - tensor<2xf32> = [7, 8]
      - tensor<2xf32> = [3, -6]

  - name: composite_attributes_and_version_constants
    applies: composite
    source: formula
    types: [f32]
    operands:
      - const tensor<2xf32> = [5, 1]
      - const tensor<2xf32> = [2, 7]
    attributes:
      name: '"example.v2.butterfly"'
      decomposition: '@expansion'
      composite_attributes: '{radix = 2 : i32}'
      version: '3 : i32'
    functions: |
      func.func private @expansion(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
        %sum = stablehlo.add %a, %b : tensor<2xf32>
        %difference = stablehlo.subtract %a, %b : tensor<2xf32>
        return %sum, %difference : tensor<2xf32>, tensor<2xf32>
      }
    results:
      - tensor<2xf32> = [7, 8]
      - tensor<2xf32> = [3, -6]

  - name: convert_to_i1_constants
    applies: convert
    source: formula
    types: [i8]
    operands:
      - const tensor<9xi8> = [0, 1, 2, -1, 6, 100, -128, 127, 64]
    results:
      - tensor<9xi1> = [0, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: convert_to_i1_constants
    applies: convert
    source: formula
    types: [ui32]
    operands:
      - const tensor<8xui32> = [0, 1, 2, 6, 100, 256, 4294967295, 2147483648]
    results:
      - tensor<8xi1> = [0, 1, 1, 1, 1, 1, 1, 1]

  - name: convert_to_i1_constants
    applies: convert
    source: formula
    types: [bf16]
    operands:
      - const tensor<20xbf16> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.3895e+38, -3.3895e+38, 1.18e-38, 1.0078125, 255]
    results:
      - tensor<20xi1> = [0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: convert_to_i1_constants
    applies: convert
    source: formula
    types: [f32]
    operands:
      - const tensor<20xf32> = [0, 1, 2, -1, 6, 100, -0.0, 0.5, -0.75, 2.75, -3.5, 256, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, 1.0000001, 16777215]
    results:
      - tensor<20xi1> = [0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: convert_to_i1_constants
    applies: convert
    source: formula
    types: [i1]
    operands:
      - const tensor<2xi1> = [0, 1]
    results:
      - tensor<2xi1> = [0, 1]

  - name: convert_to_i1_constants
    applies: convert
    source: formula
    types: [i32]
    operands:
      - const tensor<10xi32> = [0, 1, 2, -1, 6, 100, 256, -2147483648, 2147483647, 1073741824]
    results:
      - tensor<10xi1> = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: convert_to_i2_constants
    applies: convert
    source: formula
    types: [f32]
    operands:
      - const tensor<9xf32> = [0, 1, -1, -0.0, 0.5, -0.75, 1.1754944e-38, 1.0000001, -2]
    results:
      - tensor<9xi2> = [0, 1, -1, 0, 0, 0, 0, 1, -2]

  - name: convert_to_i2_constants
    applies: convert
    source: formula
    types: [i32]
    operands:
      - const tensor<4xi32> = [0, 1, -1, -2]
    results:
      - tensor<4xi2> = [0, 1, -1, -2]

  - name: convert_to_i4_constants
    applies: convert
    source: formula
    types: [f32]
    operands:
      - const tensor<15xf32> = [0, 1, 2, -1, 6, -0.0, 0.5, -0.75, 2.75, -3.5, 1.1754944e-38, 1.0000001, -8, 7, 4]
    results:
      - tensor<15xi4> = [0, 1, 2, -1, 6, 0, 0, 0, 2, -3, 0, 1, -8, 7, 4]

  - name: convert_to_i4_constants
    applies: convert
    source: formula
    types: [i32]
    operands:
      - const tensor<8xi32> = [0, 1, 2, -1, 6, -8, 7, 4]
    results:
      - tensor<8xi4> = [0, 1, 2, -1, 6, -8, 7, 4]

  - name: bitcast_convert_to_i1_constants
    applies: bitcast_convert
    source: formula
    types: [i1]
    operands:
      - const tensor<2xi1> = [0, 1]
    results:
      - tensor<2xi1> = [0, 1]

  - name: bitcast_convert_to_ui8_constants
    applies: bitcast_convert
    source: formula
    types: [i8]
    operands:
      - const tensor<12xi8> = [0, 1, 2, 3, 5, 6, 7, 12, 37, -128, 127, 64]
    results:
      - tensor<12xui8> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 128, 127, 64]

  - name: bitcast_convert_to_ui32_constants
    applies: bitcast_convert
    source: formula
    types: [f32]
    operands:
      - const tensor<14xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, 1.0000001, 16777215]
    results:
      - tensor<14xui32> = [1056964608, 1065353216, 1069547520, 1073741824, 1077936128, 1082130432, 3204448256, 3217031168, 3221225472, 2139095039, 4286578687, 8388608, 1065353217, 1266679807]

  - name: bitcast_convert_to_ui32_constants
    applies: bitcast_convert
    source: formula
    types: [i32]
    operands:
      - const tensor<12xi32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, -2147483648, 2147483647, 1073741824]
    results:
      - tensor<12xui32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 2147483648, 2147483647, 1073741824]

  - name: bitcast_convert_to_i32_constants
    applies: bitcast_convert
    source: formula
    types: [ui32]
    operands:
      - const tensor<11xui32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 4294967295, 2147483648]
    results:
      - tensor<11xi32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, -1, -2147483648]

  - name: bitcast_convert_to_ui16_constants
    applies: bitcast_convert
    source: formula
    types: [bf16]
    operands:
      - const tensor<14xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 3.3895e+38, -3.3895e+38, 1.18e-38, 1.0078125, 255]
    results:
      - tensor<14xui16> = [16128, 16256, 16320, 16384, 16448, 16512, 48896, 49088, 49152, 32639, 65407, 128, 16257, 17279]

  - name: bitcast_convert_special_values_constants
    applies: bitcast_convert
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - const tensor<4xf32> = [0, -0.0, inf, -inf]
    results:
      - tensor<4xui32> = [0, 2147483648, 2139095040, 4286578688]

  - name: bitcast_convert_like_parts_to_i4_constants
    applies: bitcast_convert
    source: formula
    types: [i32]
    operands:
      - const tensor<3xi32> = [286331153, 0, -1145324613]
    results:
      - tensor<3x8xi4> = [[1, 1, 1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 0, 0, 0, 0], [-5, -5, -5, -5, -5, -5, -5, -5]]

  - name: bitcast_convert_like_parts_to_i16_constants
    applies: bitcast_convert
    source: formula
    types: [f32]
    operands:
      - const tensor<3xf32> = [9.1837e-41, 0, 6.887767e-39]
    results:
      - tensor<3x2xi16> = [[1, 1], [0, 0], [75, 75]]

  - name: bitcast_convert_scalar_to_parts_constants
    applies: bitcast_convert
    source: formula
    types: [i32]
    operands:
      - const tensor<i32> = 84215045
    results:
      - tensor<4xi8> = [5, 5, 5, 5]

  - name: reduce_precision_one_mantissa_bit_constants
    applies: reduce_precision
    source: formula
    types: [bf16, f32]
    operands:
      - const tensor<9x$T> = [1, 1.25, 1.75, 1.375, 2.5, 3.5, -1.125, -2.75, 0]
    attributes:
      exponent_bits: '8 : i32'
      mantissa_bits: '1 : i32'
    results:
      - tensor<9x$T> = [1, 1, 2, 1.5, 2, 4, -1, -3, 0]

  - name: reduce_precision_to_bfloat_constants
    applies: reduce_precision
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - const tensor<29xf32> = [1.00390625, -1.00390625, 1.0039064, -1.0039064, 1.0039061, -1.0039061, 1.01171875, -1.01171875, 1.0117189, -1.0117189, 1.0117186, -1.0117186, 1.7014118e+38, -1.7014118e+38, 3.3895314e+38, -3.3895314e+38, 3.3995006e+38, -3.3995006e+38, inf, -inf, 1.1754944e-38, -1.1754944e-38, 0, -0.0, 0.1, -0.1, 3.402823466e+38, -3.402823466e+38, nan]
    attributes:
      exponent_bits: '8 : i32'
      mantissa_bits: '7 : i32'
    results:
      - tensor<29xf32> = [1, -1, 1.0078125, -1.0078125, 1, -1, 1.015625, -1.015625, 1.015625, -1.015625, 1.0078125, -1.0078125, 1.7014118e+38, -1.7014118e+38, 3.3895314e+38, -3.3895314e+38, inf, -inf, inf, -inf, 1.1754944e-38, -1.1754944e-38, 0, -0.0, 0.100097656, -0.100097656, inf, -inf, nan]

  - name: reduce_precision_to_e2m0_constants
    applies: reduce_precision
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - const tensor<24xf32> = [1.5000001, -1.5000001, 1.4999999, -1.4999999, 2.5, -2.5, 2, -2, 3.5, -3.5, 4, -4, 1, -1, 4.656613e-10, -4.656613e-10, 0.1, -0.1, 0, -0.0, 3.402823466e+38, -3.402823466e+38, inf, -inf]
    attributes:
      exponent_bits: '2 : i32'
      mantissa_bits: '0 : i32'
    results:
      - tensor<24xf32> = [2, -2, 1, -1, 2, -2, 2, -2, inf, -inf, inf, -inf, 1, -1, 0, -0.0, 0, -0.0, 0, -0.0, inf, -inf, inf, -inf]

  - name: complex_ordinary_constant_0
    applies: complex
    source: formula
    types: [f32]
    operands:
      - const tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]
      - tensor<2x3xf32> = [[1, 2, -1], [2, -2, 3]]
    results:
      - tensor<2x3xcomplex<f32>> = [[(6, 1), (2, 2), (3, -1)], [(5, 2), (1, -2), (4, 3)]]

  - name: complex_ordinary_constant_1
    applies: complex
    source: formula
    types: [f32]
    operands:
      - tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]
      - const tensor<2x3xf32> = [[1, 2, -1], [2, -2, 3]]
    results:
      - tensor<2x3xcomplex<f32>> = [[(6, 1), (2, 2), (3, -1)], [(5, 2), (1, -2), (4, 3)]]

  - name: complex_ordinary_constants
    applies: complex
    source: formula
    types: [f32]
    operands:
      - const tensor<2x3xf32> = [[6, 2, 3], [5, 1, 4]]
      - const tensor<2x3xf32> = [[1, 2, -1], [2, -2, 3]]
    results:
      - tensor<2x3xcomplex<f32>> = [[(6, 1), (2, 2), (3, -1)], [(5, 2), (1, -2), (4, 3)]]

  - name: complex_special_values_constant_0
    applies: complex
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - const tensor<5xf32> = [-0.0, 1, inf, nan, 0]
      - tensor<5xf32> = [0, inf, -0.0, 2, nan]
    results:
      - tensor<5xcomplex<f32>> = [(-0.0, 0), (1, inf), (inf, -0.0), (nan, 2), (0, nan)]

  - name: complex_special_values_constant_1
    applies: complex
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - tensor<5xf32> = [-0.0, 1, inf, nan, 0]
      - const tensor<5xf32> = [0, inf, -0.0, 2, nan]
    results:
      - tensor<5xcomplex<f32>> = [(-0.0, 0), (1, inf), (inf, -0.0), (nan, 2), (0, nan)]

  - name: complex_special_values_constants
    applies: complex
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - const tensor<5xf32> = [-0.0, 1, inf, nan, 0]
      - const tensor<5xf32> = [0, inf, -0.0, 2, nan]
    results:
      - tensor<5xcomplex<f32>> = [(-0.0, 0), (1, inf), (inf, -0.0), (nan, 2), (0, nan)]

  - name: dot_general_matrices_constants
    applies: dot_general
    source: numpy
    types: [i8, i32, bf16, f32]
    operands:
      - const tensor<2x2x$T> = [[-1, 4], [-1, 4]]
      - const tensor<2x2x$T> = [[-3, -3], [-2, -1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2x$T> = [[-5, -1], [-5, -1]]

  - name: dot_general_matrices_constants
    applies: dot_general
    source: numpy
    types: [ui32]
    operands:
      - const tensor<2x2xui32> = [[1, 2], [1, 2]]
      - const tensor<2x2xui32> = [[0, 0], [0, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2xui32> = [[0, 2], [0, 2]]

  - name: dot_general_matrices_constants
    applies: dot_general
    source: numpy
    types: [i1]
    operands:
      - const tensor<2x2xi1> = [[1, 1], [1, 1]]
      - const tensor<2x2xi1> = [[0, 0], [0, 1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2xi1> = [[0, 1], [0, 1]]

  - name: dot_general_matrices_constant_0
    applies: dot_general
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<2x2x$T> = [[-1, 4], [-1, 4]]
      - tensor<2x2x$T> = [[-3, -3], [-2, -1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2x$T> = [[-5, -1], [-5, -1]]

  - name: dot_general_matrices_constant_1
    applies: dot_general
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<2x2x$T> = [[-1, 4], [-1, 4]]
      - const tensor<2x2x$T> = [[-3, -3], [-2, -1]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x2x$T> = [[-5, -1], [-5, -1]]

  - name: dot_general_oblong_constant_0
    applies: dot_general
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<2x3x$T> = [[3, 4, 4], [1, 2, 1]]
      - tensor<3x4x$T> = [[1, -1, 4, 3], [-3, 1, 1, 1], [2, 2, 4, 4]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x$T> = [[-1, 9, 32, 29], [-3, 3, 10, 9]]

  - name: dot_general_oblong_constant_1
    applies: dot_general
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<2x3x$T> = [[3, 4, 4], [1, 2, 1]]
      - const tensor<3x4x$T> = [[1, -1, 4, 3], [-3, 1, 1, 1], [2, 2, 4, 4]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x$T> = [[-1, 9, 32, 29], [-3, 3, 10, 9]]

  - name: dot_general_oblong_constants
    applies: dot_general
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<2x3x$T> = [[3, 4, 4], [1, 2, 1]]
      - const tensor<3x4x$T> = [[1, -1, 4, 3], [-3, 1, 1, 1], [2, 2, 4, 4]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x$T> = [[-1, 9, 32, 29], [-3, 3, 10, 9]]

  - name: dot_general_lhs_transposed_constant_0
    applies: dot_general
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<3x2x$T> = [[-2, -3], [-2, -2], [-3, 4]]
      - tensor<3x4x$T> = [[4, 2, -1, 4], [3, 3, -3, -1], [-2, 4, 4, 4]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x$T> = [[-8, -22, -4, -18], [-26, 4, 25, 6]]

  - name: dot_general_lhs_transposed_constant_1
    applies: dot_general
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x2x$T> = [[-2, -3], [-2, -2], [-3, 4]]
      - const tensor<3x4x$T> = [[4, 2, -1, 4], [3, 3, -3, -1], [-2, 4, 4, 4]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x$T> = [[-8, -22, -4, -18], [-26, 4, 25, 6]]

  - name: dot_general_lhs_transposed_constants
    applies: dot_general
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<3x2x$T> = [[-2, -3], [-2, -2], [-3, 4]]
      - const tensor<3x4x$T> = [[4, 2, -1, 4], [3, 3, -3, -1], [-2, 4, 4, 4]]
    attributes:
      dot_dimension_numbers: '#stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>'
    results:
      - tensor<2x4x$T> = [[-8, -22, -4, -18], [-26, 4, 25, 6]]

  - name: reduce_rows_constants
    applies: reduce
    source: numpy
    types: [i8, i32, bf16, f32]
    operands:
      - const tensor<3x2x$T> = [[-1, 4], [-1, 4], [-3, -3]]
      - const tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [3, 3, -6]

  - name: reduce_rows_constants
    applies: reduce
    source: numpy
    types: [ui32]
    operands:
      - const tensor<3x2xui32> = [[1, 2], [1, 2], [0, 0]]
      - const tensor<ui32> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.add %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<3xui32> = [3, 3, 0]

  - name: reduce_rows_constants
    applies: reduce
    source: numpy
    types: [i1]
    operands:
      - const tensor<3x2xi1> = [[1, 1], [1, 1], [0, 0]]
      - const tensor<i1> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.add %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3xi1> = [1, 1, 0]

  - name: reduce_rows_constant_0
    applies: reduce
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<3x2x$T> = [[-1, 4], [-1, 4], [-3, -3]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [3, 3, -6]

  - name: reduce_rows_constant_1
    applies: reduce
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x2x$T> = [[-1, 4], [-1, 4], [-3, -3]]
      - const tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [3, 3, -6]

  - name: reduce_add_along_0_constant_0
    applies: reduce
    source: numpy
    types: [f32]
    operands:
      - const tensor<3x3xf32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3xf32> = [1, 0, -6] +- 0

  - name: reduce_add_along_0_constant_0
    applies: reduce
    source: numpy
    types: [i32]
    operands:
      - const tensor<3x3xi32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3xi32> = [1, 0, -6]

  - name: reduce_add_along_0_constant_1
    applies: reduce
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3xf32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - const tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3xf32> = [1, 0, -6] +- 0

  - name: reduce_add_along_0_constant_1
    applies: reduce
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3xi32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - const tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3xi32> = [1, 0, -6]

  - name: reduce_add_along_0_constants
    applies: reduce
    source: numpy
    types: [f32]
    operands:
      - const tensor<3x3xf32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - const tensor<f32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3xf32> = [1, 0, -6] +- 0

  - name: reduce_add_along_0_constants
    applies: reduce
    source: numpy
    types: [i32]
    operands:
      - const tensor<3x3xi32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - const tensor<i32> = 0
    attributes:
      dimensions: 'array<i64: 0>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3xi32> = [1, 0, -6]

  - name: reduce_add_along_1_constant_0
    applies: reduce
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [2, -2, -5]

  - name: reduce_add_along_1_constant_1
    applies: reduce
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - const tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [2, -2, -5]

  - name: reduce_add_along_1_constants
    applies: reduce
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<3x3x$T> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - const tensor<$T> = 0
    attributes:
      dimensions: 'array<i64: 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x$T> = [2, -2, -5]

  - name: reduce_window_pairs_constants
    applies: reduce_window
    source: numpy
    types: [i8, i32, bf16, f32]
    operands:
      - const tensor<4x$T> = [-1, 4, -1, 4]
      - const tensor<$T> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
      padding: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<4x$T> = [-1, 3, 3, 3]

  - name: reduce_window_pairs_constants
    applies: reduce_window
    source: numpy
    types: [ui32]
    operands:
      - const tensor<4xui32> = [1, 2, 1, 2]
      - const tensor<ui32> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
      padding: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.add %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<4xui32> = [1, 3, 3, 3]

  - name: reduce_window_pairs_constants
    applies: reduce_window
    source: numpy
    types: [i1]
    operands:
      - const tensor<4xi1> = [1, 0, 0, 1]
      - const tensor<i1> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
      padding: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.add %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<4xi1> = [1, 1, 0, 1]

  - name: reduce_window_pairs_constant_0
    applies: reduce_window
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<4x$T> = [-1, 4, -1, 4]
      - tensor<$T> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
      padding: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<4x$T> = [-1, 3, 3, 3]

  - name: reduce_window_pairs_constant_1
    applies: reduce_window
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<4x$T> = [-1, 4, -1, 4]
      - const tensor<$T> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
      padding: 'dense<[[1, 0]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<4x$T> = [-1, 3, 3, 3]

  - name: reduce_window_sum_oblong_constant_0
    applies: reduce_window
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x3xf32> = [[71, 83, 59], [64, 81, 72], [67, 72, 67]]

  - name: reduce_window_sum_oblong_constant_1
    applies: reduce_window
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x3xf32> = [[71, 83, 59], [64, 81, 72], [67, 72, 67]]

  - name: reduce_window_sum_oblong_constants
    applies: reduce_window
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<3x3xf32> = [[71, 83, 59], [64, 81, 72], [67, 72, 67]]

  - name: reduce_window_maximum_oblong_constant_0
    applies: reduce_window
    source: numpy
    types: [i32]
    operands:
      - const tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x3xi32> = [[3, 3, 3], [3, 3, 3], [4, 4, 4]]

  - name: reduce_window_maximum_oblong_constant_1
    applies: reduce_window
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - const tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x3xi32> = [[3, 3, 3], [3, 3, 3], [4, 4, 4]]

  - name: reduce_window_maximum_oblong_constants
    applies: reduce_window
    source: numpy
    types: [i32]
    operands:
      - const tensor<4x5xi32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - const tensor<i32> = -2147483648
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.maximum %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x3xi32> = [[3, 3, 3], [3, 3, 3], [4, 4, 4]]

  - name: reduce_window_in_index_order_oblong_constant_0
    applies: reduce_window
    source: numpy
    types: [i32]
    operands:
      - const tensor<4x5xi32> = [[6, 9, 9, 1, 4], [1, 1, 0, 9, 7], [0, 2, 2, 1, 4], [4, 9, 8, 2, 7]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x3xi32> = [[1, 9, 7], [2, 1, 4], [8, 2, 7]]

  - name: reduce_window_in_index_order_oblong_constant_1
    applies: reduce_window
    source: numpy
    types: [i32]
    operands:
      - tensor<4x5xi32> = [[6, 9, 9, 1, 4], [1, 1, 0, 9, 7], [0, 2, 2, 1, 4], [4, 9, 8, 2, 7]]
      - const tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x3xi32> = [[1, 9, 7], [2, 1, 4], [8, 2, 7]]

  - name: reduce_window_in_index_order_oblong_constants
    applies: reduce_window
    source: numpy
    types: [i32]
    operands:
      - const tensor<4x5xi32> = [[6, 9, 9, 1, 4], [1, 1, 0, 9, 7], [0, 2, 2, 1, 4], [4, 9, 8, 2, 7]]
      - const tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %zero = stablehlo.constant dense<0> : tensor<i32>
          %skip = stablehlo.compare EQ, %b, %zero : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %skip, %a, %b : tensor<i1>, tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x3xi32> = [[1, 9, 7], [2, 1, 4], [8, 2, 7]]

  - name: reduce_window_sum_single_elements_constant_0
    applies: reduce_window
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]

  - name: reduce_window_sum_single_elements_constant_1
    applies: reduce_window
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]

  - name: reduce_window_sum_single_elements_constants
    applies: reduce_window
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]

  - name: select_and_scatter_pairs_constants
    applies: select_and_scatter
    source: numpy
    types: [i8, i32]
    operands:
      - const tensor<5x$T> = [5, 1, 3, 2, 4]
      - const tensor<4x$T> = [-1, 4, -1, 4]
      - const tensor<$T> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.compare GE, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<5x$T> = [-1, 0, 3, 0, 4]

  - name: select_and_scatter_pairs_constants
    applies: select_and_scatter
    source: numpy
    types: [ui32]
    operands:
      - const tensor<5xui32> = [5, 1, 3, 2, 4]
      - const tensor<4xui32> = [1, 2, 1, 2]
      - const tensor<ui32> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<ui32>, tensor<ui32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.add %a, %b : tensor<ui32>
          stablehlo.return %r : tensor<ui32>
    results:
      - tensor<5xui32> = [1, 0, 3, 0, 2]

  - name: select_and_scatter_pairs_constants
    applies: select_and_scatter
    source: numpy
    types: [bf16, f32]
    operands:
      - const tensor<5x$T> = [5, 1, 3, 2, 4]
      - const tensor<4x$T> = [-1, 4, -1, 4]
      - const tensor<$T> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.compare GE, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<5x$T> = [-1, 0, 3, 0, 4] +- 0

  - name: select_and_scatter_pairs_constants
    applies: select_and_scatter
    source: numpy
    types: [i1]
    operands:
      - const tensor<5xi1> = [1, 1, 1, 0, 0]
      - const tensor<4xi1> = [1, 1, 1, 1]
      - const tensor<i1> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.compare GE, %a, %b : (tensor<i1>, tensor<i1>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          %r = stablehlo.add %a, %b : tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<5xi1> = [1, 1, 1, 1, 0]

  - name: select_and_scatter_pairs_constant_0
    applies: select_and_scatter
    source: numpy
    types: [f32]
    operands:
      - const tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<4xf32> = [-1, 4, -1, 4]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<5xf32> = [-1, 0, 3, 0, 4] +- 0

  - name: select_and_scatter_pairs_constant_0
    applies: select_and_scatter
    source: numpy
    types: [i32]
    operands:
      - const tensor<5xi32> = [5, 1, 3, 2, 4]
      - tensor<4xi32> = [-1, 4, -1, 4]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [-1, 0, 3, 0, 4]

  - name: select_and_scatter_pairs_constant_1
    applies: select_and_scatter
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - const tensor<4xf32> = [-1, 4, -1, 4]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<5xf32> = [-1, 0, 3, 0, 4] +- 0

  - name: select_and_scatter_pairs_constant_1
    applies: select_and_scatter
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = [5, 1, 3, 2, 4]
      - const tensor<4xi32> = [-1, 4, -1, 4]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [-1, 0, 3, 0, 4]

  - name: select_and_scatter_pairs_constant_2
    applies: select_and_scatter
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<4xf32> = [-1, 4, -1, 4]
      - const tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<5xf32> = [-1, 0, 3, 0, 4] +- 0

  - name: select_and_scatter_pairs_constant_2
    applies: select_and_scatter
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = [5, 1, 3, 2, 4]
      - tensor<4xi32> = [-1, 4, -1, 4]
      - const tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [-1, 0, 3, 0, 4]

  - name: select_and_scatter_oblong_constant_0
    applies: select_and_scatter
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<3x3xf32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, -5, 0, 0]] +- 0

  - name: select_and_scatter_oblong_constant_1
    applies: select_and_scatter
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - const tensor<3x3xf32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, -5, 0, 0]] +- 0

  - name: select_and_scatter_oblong_constant_2
    applies: select_and_scatter
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<3x3xf32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - const tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, -5, 0, 0]] +- 0

  - name: select_and_scatter_oblong_constants
    applies: select_and_scatter
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - const tensor<3x3xf32> = [[-1, 4, -1], [4, -3, -3], [-2, -1, -2]]
      - const tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 3>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, -5, 0, 0]] +- 0

  - name: select_and_scatter_single_elements_constant_0
    applies: select_and_scatter
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<4x5xf32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1], [-2, -3, 1, -1, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1], [-2, -3, 1, -1, 4]]

  - name: select_and_scatter_single_elements_constant_1
    applies: select_and_scatter
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - const tensor<4x5xf32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1], [-2, -3, 1, -1, 4]]
      - tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1], [-2, -3, 1, -1, 4]]

  - name: select_and_scatter_single_elements_constant_2
    applies: select_and_scatter
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - tensor<4x5xf32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1], [-2, -3, 1, -1, 4]]
      - const tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1], [-2, -3, 1, -1, 4]]

  - name: select_and_scatter_single_elements_constants
    applies: select_and_scatter
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[-10, 1, -11, 0, -9], [-7, -1, 3, -5, -15], [-13, -8, -6, 2, -3], [-4, -2, 4, -14, -12]]
      - const tensor<4x5xf32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1], [-2, -3, 1, -1, 4]]
      - const tensor<f32> = 0
    attributes:
      window_dimensions: 'array<i64: 1, 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<4x5xf32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1], [-2, -3, 1, -1, 4]]

  - name: select_and_scatter_ties_ge_constant_0
    applies: select_and_scatter
    source: numpy
    types: [i32]
    operands:
      - const tensor<3x5xi32> = [[2, 3, 2, 3, 1], [1, 1, 2, 1, 2], [2, 3, 3, 3, 1]]
      - tensor<3x5xi32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[-1, 3, 0, 1, 0], [0, 0, 0, 0, 0], [-4, 3, 2, 0, 0]]

  - name: select_and_scatter_ties_ge_constant_1
    applies: select_and_scatter
    source: numpy
    types: [i32]
    operands:
      - tensor<3x5xi32> = [[2, 3, 2, 3, 1], [1, 1, 2, 1, 2], [2, 3, 3, 3, 1]]
      - const tensor<3x5xi32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[-1, 3, 0, 1, 0], [0, 0, 0, 0, 0], [-4, 3, 2, 0, 0]]

  - name: select_and_scatter_ties_ge_constant_2
    applies: select_and_scatter
    source: numpy
    types: [i32]
    operands:
      - tensor<3x5xi32> = [[2, 3, 2, 3, 1], [1, 1, 2, 1, 2], [2, 3, 3, 3, 1]]
      - tensor<3x5xi32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1]]
      - const tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[-1, 3, 0, 1, 0], [0, 0, 0, 0, 0], [-4, 3, 2, 0, 0]]

  - name: select_and_scatter_ties_ge_constants
    applies: select_and_scatter
    source: numpy
    types: [i32]
    operands:
      - const tensor<3x5xi32> = [[2, 3, 2, 3, 1], [1, 1, 2, 1, 2], [2, 3, 3, 3, 1]]
      - const tensor<3x5xi32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1]]
      - const tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare GE, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[-1, 3, 0, 1, 0], [0, 0, 0, 0, 0], [-4, 3, 2, 0, 0]]

  - name: select_and_scatter_ties_gt_constant_0
    applies: select_and_scatter
    source: numpy
    types: [i32]
    operands:
      - const tensor<3x5xi32> = [[2, 3, 2, 3, 1], [1, 1, 2, 1, 2], [2, 3, 3, 3, 1]]
      - tensor<3x5xi32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[-1, 3, 0, 1, 0], [0, 0, 0, 0, 0], [-4, 1, 2, 2, 0]]

  - name: select_and_scatter_ties_gt_constant_1
    applies: select_and_scatter
    source: numpy
    types: [i32]
    operands:
      - tensor<3x5xi32> = [[2, 3, 2, 3, 1], [1, 1, 2, 1, 2], [2, 3, 3, 3, 1]]
      - const tensor<3x5xi32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1]]
      - tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[-1, 3, 0, 1, 0], [0, 0, 0, 0, 0], [-4, 1, 2, 2, 0]]

  - name: select_and_scatter_ties_gt_constant_2
    applies: select_and_scatter
    source: numpy
    types: [i32]
    operands:
      - tensor<3x5xi32> = [[2, 3, 2, 3, 1], [1, 1, 2, 1, 2], [2, 3, 3, 3, 1]]
      - tensor<3x5xi32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1]]
      - const tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[-1, 3, 0, 1, 0], [0, 0, 0, 0, 0], [-4, 1, 2, 2, 0]]

  - name: select_and_scatter_ties_gt_constants
    applies: select_and_scatter
    source: numpy
    types: [i32]
    operands:
      - const tensor<3x5xi32> = [[2, 3, 2, 3, 1], [1, 1, 2, 1, 2], [2, 3, 3, 3, 1]]
      - const tensor<3x5xi32> = [[-1, 4, -1, 4, -3], [-3, -2, -1, -2, 1], [-1, 3, 3, 4, -1]]
      - const tensor<i32> = 0
    attributes:
      window_dimensions: 'array<i64: 2, 2>'
      padding: 'dense<[[0, 1], [1, 0]]> : tensor<2x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.add %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<3x5xi32> = [[-1, 3, 0, 1, 0], [0, 0, 0, 0, 0], [-4, 1, 2, 2, 0]]

  - name: convolution_pairs_constants
    applies: convolution
    source: numpy
    types: [i8, i32, bf16, f32]
    operands:
      - const tensor<1x1x6x$T> = [[[-1, 4, -1, 4, -3, -3]]]
      - const tensor<1x1x2x$T> = [[[-2, -1]]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3x$T> = [[[-2, -2, 9]]]

  - name: convolution_pairs_constants
    applies: convolution
    source: numpy
    types: [ui32]
    operands:
      - const tensor<1x1x6xui32> = [[[1, 2, 1, 2, 0, 0]]]
      - const tensor<1x1x2xui32> = [[[0, 1]]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3xui32> = [[[2, 2, 0]]]

  - name: convolution_pairs_constants
    applies: convolution
    source: numpy
    types: [i1]
    operands:
      - const tensor<1x1x6xi1> = [[[1, 1, 1, 1, 0, 0]]]
      - const tensor<1x1x2xi1> = [[[0, 1]]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3xi1> = [[[1, 1, 0]]]

  - name: dynamic_conv_pairs_constants
    applies: dynamic_conv
    source: numpy
    types: [i8, i32, bf16, f32]
    operands:
      - const tensor<1x1x6x$T> = [[[-1, 4, -1, 4, -3, -3]]]
      - const tensor<1x1x2x$T> = [[[-2, -1]]]
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3x$T> = [[[-2, -2, 9]]]

  - name: dynamic_conv_pairs_constants
    applies: dynamic_conv
    source: numpy
    types: [ui32]
    operands:
      - const tensor<1x1x6xui32> = [[[1, 2, 1, 2, 0, 0]]]
      - const tensor<1x1x2xui32> = [[[0, 1]]]
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3xui32> = [[[2, 2, 0]]]

  - name: dynamic_conv_pairs_constants
    applies: dynamic_conv
    source: numpy
    types: [i1]
    operands:
      - const tensor<1x1x6xi1> = [[[1, 1, 1, 1, 0, 0]]]
      - const tensor<1x1x2xi1> = [[[0, 1]]]
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3xi1> = [[[1, 1, 0]]]

  - name: convolution_pairs_constant_0
    applies: convolution
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<1x1x6x$T> = [[[-1, 4, -1, 4, -3, -3]]]
      - tensor<1x1x2x$T> = [[[-2, -1]]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3x$T> = [[[-2, -2, 9]]]

  - name: convolution_pairs_constant_1
    applies: convolution
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<1x1x6x$T> = [[[-1, 4, -1, 4, -3, -3]]]
      - const tensor<1x1x2x$T> = [[[-2, -1]]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3x$T> = [[[-2, -2, 9]]]

  - name: dynamic_conv_pairs_constant_0
    applies: dynamic_conv
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<1x1x6x$T> = [[[-1, 4, -1, 4, -3, -3]]]
      - tensor<1x1x2x$T> = [[[-2, -1]]]
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3x$T> = [[[-2, -2, 9]]]

  - name: dynamic_conv_pairs_constant_1
    applies: dynamic_conv
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<1x1x6x$T> = [[[-1, 4, -1, 4, -3, -3]]]
      - const tensor<1x1x2x$T> = [[[-2, -1]]]
      - const tensor<1x2xi64> = [[0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2>'
    results:
      - tensor<1x1x3x$T> = [[[-2, -2, 9]]]

  - name: convolution_defaults_constant_0
    applies: convolution
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<1x4x5x2x$T> = [[[[3, 2], [3, 4], [-3, -3], [1, -3], [4, 3]], [[3, 4], [4, 1], [-1, 3], [3, -2], [-2, -1]], [[1, 4], [1, -1], [-3, 2], [1, 1], [-2, 1]], [[-1, -2], [-1, -1], [-3, -3], [-2, -3], [3, 2]]]]
      - tensor<2x3x2x2x$T> = [[[[2, 4], [-3, 3]], [[-3, -2], [-2, 3]], [[4, 3], [1, 1]]], [[[2, 3], [4, -2]], [[-3, 1], [-3, -1]], [[-2, 2], [1, -2]]]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<1x3x3x2x$T> = [[[[-20, 8], [8, 37], [35, -23]], [[5, 6], [12, 37], [-24, -33]], [[-22, 5], [28, 18], [-31, -10]]]]

  - name: convolution_defaults_constant_1
    applies: convolution
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<1x4x5x2x$T> = [[[[3, 2], [3, 4], [-3, -3], [1, -3], [4, 3]], [[3, 4], [4, 1], [-1, 3], [3, -2], [-2, -1]], [[1, 4], [1, -1], [-3, 2], [1, 1], [-2, 1]], [[-1, -2], [-1, -1], [-3, -3], [-2, -3], [3, 2]]]]
      - const tensor<2x3x2x2x$T> = [[[[2, 4], [-3, 3]], [[-3, -2], [-2, 3]], [[4, 3], [1, 1]]], [[[2, 3], [4, -2]], [[-3, 1], [-3, -1]], [[-2, 2], [1, -2]]]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<1x3x3x2x$T> = [[[[-20, 8], [8, 37], [35, -23]], [[5, 6], [12, 37], [-24, -33]], [[-22, 5], [28, 18], [-31, -10]]]]

  - name: convolution_defaults_constants
    applies: convolution
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<1x4x5x2x$T> = [[[[3, 2], [3, 4], [-3, -3], [1, -3], [4, 3]], [[3, 4], [4, 1], [-1, 3], [3, -2], [-2, -1]], [[1, 4], [1, -1], [-3, 2], [1, 1], [-2, 1]], [[-1, -2], [-1, -1], [-3, -3], [-2, -3], [3, 2]]]]
      - const tensor<2x3x2x2x$T> = [[[[2, 4], [-3, 3]], [[-3, -2], [-2, 3]], [[4, 3], [1, 1]]], [[[2, 3], [4, -2]], [[-3, 1], [-3, -1]], [[-2, 2], [1, -2]]]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<1x3x3x2x$T> = [[[[-20, 8], [8, 37], [35, -23]], [[5, 6], [12, 37], [-24, -33]], [[-22, 5], [28, 18], [-31, -10]]]]

  - name: dynamic_conv_defaults_constant_0
    applies: dynamic_conv
    source: numpy
    types: [f32]
    operands:
      - const tensor<1x4x5x2xf32> = [[[[3, 2], [3, 4], [-3, -3], [1, -3], [4, 3]], [[3, 4], [4, 1], [-1, 3], [3, -2], [-2, -1]], [[1, 4], [1, -1], [-3, 2], [1, 1], [-2, 1]], [[-1, -2], [-1, -1], [-3, -3], [-2, -3], [3, 2]]]]
      - tensor<2x3x2x2xf32> = [[[[2, 4], [-3, 3]], [[-3, -2], [-2, 3]], [[4, 3], [1, 1]]], [[[2, 3], [4, -2]], [[-3, 1], [-3, -1]], [[-2, 2], [1, -2]]]]
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<1x3x3x2xf32> = [[[[-20, 8], [8, 37], [35, -23]], [[5, 6], [12, 37], [-24, -33]], [[-22, 5], [28, 18], [-31, -10]]]]

  - name: dynamic_conv_defaults_constant_1
    applies: dynamic_conv
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x5x2xf32> = [[[[3, 2], [3, 4], [-3, -3], [1, -3], [4, 3]], [[3, 4], [4, 1], [-1, 3], [3, -2], [-2, -1]], [[1, 4], [1, -1], [-3, 2], [1, 1], [-2, 1]], [[-1, -2], [-1, -1], [-3, -3], [-2, -3], [3, 2]]]]
      - const tensor<2x3x2x2xf32> = [[[[2, 4], [-3, 3]], [[-3, -2], [-2, 3]], [[4, 3], [1, 1]]], [[[2, 3], [4, -2]], [[-3, 1], [-3, -1]], [[-2, 2], [1, -2]]]]
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<1x3x3x2xf32> = [[[[-20, 8], [8, 37], [35, -23]], [[5, 6], [12, 37], [-24, -33]], [[-22, 5], [28, 18], [-31, -10]]]]

  - name: dynamic_conv_defaults_constants
    applies: dynamic_conv
    source: numpy
    types: [f32]
    operands:
      - const tensor<1x4x5x2xf32> = [[[[3, 2], [3, 4], [-3, -3], [1, -3], [4, 3]], [[3, 4], [4, 1], [-1, 3], [3, -2], [-2, -1]], [[1, 4], [1, -1], [-3, 2], [1, 1], [-2, 1]], [[-1, -2], [-1, -1], [-3, -3], [-2, -3], [3, 2]]]]
      - const tensor<2x3x2x2xf32> = [[[[2, 4], [-3, 3]], [[-3, -2], [-2, 3]], [[4, 3], [1, 1]]], [[[2, 3], [4, -2]], [[-3, 1], [-3, -1]], [[-2, 2], [1, -2]]]]
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<1x3x3x2xf32> = [[[[-20, 8], [8, 37], [35, -23]], [[5, 6], [12, 37], [-24, -33]], [[-22, 5], [28, 18], [-31, -10]]]]

  - name: convolution_strides_constant_0
    applies: convolution
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<1x4x5x2x$T> = [[[[2, 4], [-3, 3], [3, -3], [4, -1], [-1, 2]], [[1, 1], [4, 4], [4, 2], [-1, -2], [2, -3]], [[2, -2], [3, -1], [-1, 4], [-1, -1], [2, -2]], [[-1, -1], [3, -3], [-1, 3], [2, 1], [3, 2]]]]
      - tensor<2x3x2x2x$T> = [[[[-1, 2], [3, -3]], [[-1, 1], [1, 4]], [[-2, 3], [3, 2]]], [[[2, -3], [4, 2]], [[4, -2], [-2, 1]], [[2, 4], [-1, -3]]]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2, 3>'
    results:
      - tensor<1x2x1x2x$T> = [[[[21, 9]], [[9, -7]]]]

  - name: convolution_strides_constant_1
    applies: convolution
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<1x4x5x2x$T> = [[[[2, 4], [-3, 3], [3, -3], [4, -1], [-1, 2]], [[1, 1], [4, 4], [4, 2], [-1, -2], [2, -3]], [[2, -2], [3, -1], [-1, 4], [-1, -1], [2, -2]], [[-1, -1], [3, -3], [-1, 3], [2, 1], [3, 2]]]]
      - const tensor<2x3x2x2x$T> = [[[[-1, 2], [3, -3]], [[-1, 1], [1, 4]], [[-2, 3], [3, 2]]], [[[2, -3], [4, 2]], [[4, -2], [-2, 1]], [[2, 4], [-1, -3]]]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2, 3>'
    results:
      - tensor<1x2x1x2x$T> = [[[[21, 9]], [[9, -7]]]]

  - name: convolution_strides_constants
    applies: convolution
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<1x4x5x2x$T> = [[[[2, 4], [-3, 3], [3, -3], [4, -1], [-1, 2]], [[1, 1], [4, 4], [4, 2], [-1, -2], [2, -3]], [[2, -2], [3, -1], [-1, 4], [-1, -1], [2, -2]], [[-1, -1], [3, -3], [-1, 3], [2, 1], [3, 2]]]]
      - const tensor<2x3x2x2x$T> = [[[[-1, 2], [3, -3]], [[-1, 1], [1, 4]], [[-2, 3], [3, 2]]], [[[2, -3], [4, 2]], [[4, -2], [-2, 1]], [[2, 4], [-1, -3]]]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2, 3>'
    results:
      - tensor<1x2x1x2x$T> = [[[[21, 9]], [[9, -7]]]]

  - name: dynamic_conv_strides_constant_0
    applies: dynamic_conv
    source: numpy
    types: [f32]
    operands:
      - const tensor<1x4x5x2xf32> = [[[[2, 4], [-3, 3], [3, -3], [4, -1], [-1, 2]], [[1, 1], [4, 4], [4, 2], [-1, -2], [2, -3]], [[2, -2], [3, -1], [-1, 4], [-1, -1], [2, -2]], [[-1, -1], [3, -3], [-1, 3], [2, 1], [3, 2]]]]
      - tensor<2x3x2x2xf32> = [[[[-1, 2], [3, -3]], [[-1, 1], [1, 4]], [[-2, 3], [3, 2]]], [[[2, -3], [4, 2]], [[4, -2], [-2, 1]], [[2, 4], [-1, -3]]]]
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2, 3>'
    results:
      - tensor<1x2x1x2xf32> = [[[[21, 9]], [[9, -7]]]]

  - name: dynamic_conv_strides_constant_1
    applies: dynamic_conv
    source: numpy
    types: [f32]
    operands:
      - tensor<1x4x5x2xf32> = [[[[2, 4], [-3, 3], [3, -3], [4, -1], [-1, 2]], [[1, 1], [4, 4], [4, 2], [-1, -2], [2, -3]], [[2, -2], [3, -1], [-1, 4], [-1, -1], [2, -2]], [[-1, -1], [3, -3], [-1, 3], [2, 1], [3, 2]]]]
      - const tensor<2x3x2x2xf32> = [[[[-1, 2], [3, -3]], [[-1, 1], [1, 4]], [[-2, 3], [3, 2]]], [[[2, -3], [4, 2]], [[4, -2], [-2, 1]], [[2, 4], [-1, -3]]]]
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2, 3>'
    results:
      - tensor<1x2x1x2xf32> = [[[[21, 9]], [[9, -7]]]]

  - name: dynamic_conv_strides_constants
    applies: dynamic_conv
    source: numpy
    types: [f32]
    operands:
      - const tensor<1x4x5x2xf32> = [[[[2, 4], [-3, 3], [3, -3], [4, -1], [-1, 2]], [[1, 1], [4, 4], [4, 2], [-1, -2], [2, -3]], [[2, -2], [3, -1], [-1, 4], [-1, -1], [2, -2]], [[-1, -1], [3, -3], [-1, 3], [2, 1], [3, 2]]]]
      - const tensor<2x3x2x2xf32> = [[[[-1, 2], [3, -3]], [[-1, 1], [1, 4]], [[-2, 3], [3, 2]]], [[[2, -3], [4, 2]], [[4, -2], [-2, 1]], [[2, 4], [-1, -3]]]]
      - const tensor<2x2xi64> = [[0, 0], [0, 0]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
      window_strides: 'array<i64: 2, 3>'
    results:
      - tensor<1x2x1x2xf32> = [[[[21, 9]], [[9, -7]]]]

  - name: dynamic_conv_constant_data_constants
    applies: dynamic_conv
    source: numpy
    types: [i32]
    operands:
      - const tensor<2x2x4xi32> = [[[2, 2, 4, -1], [1, -1, -2, 2]], [[1, -1, 4, 1], [4, 2, 4, 3]]]
      - const tensor<3x2x2xi32> = [[[4, -1], [1, -3]], [[-2, -3], [1, -2]], [[-2, 4], [-2, -3]]]
      - const tensor<1x2xi32> = [[2, -1]]
    attributes:
      dimension_numbers: '#stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>'
      feature_group_count: '1 : i64'
      batch_group_count: '1 : i64'
    results:
      - tensor<2x3x4xi32> = [[[0, -5, 10, 9], [0, -8, -7, -13], [0, 5, 5, 20]], [[0, -13, 3, -18], [0, -11, 1, -16], [0, -8, -20, 2]]]

  - name: transpose_matrix_constants
    applies: transpose
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<2x3x$T> = [[6, 5, 1], [3, 2, 4]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<3x2x$T> = [[6, 3], [5, 2], [1, 4]]

  - name: transpose_matrix_constants
    applies: transpose
    source: numpy
    types: [i1]
    operands:
      - const tensor<2x3xi1> = [[0, 1, 1], [1, 0, 0]]
    attributes:
      permutation: 'array<i64: 1, 0>'
    results:
      - tensor<3x2xi1> = [[0, 1], [1, 0], [1, 0]]

  - name: transpose_order_012_constants
    applies: transpose
    source: numpy
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      permutation: 'array<i64: 0, 1, 2>'
    results:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]

  - name: transpose_order_021_constants
    applies: transpose
    source: numpy
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      permutation: 'array<i64: 0, 2, 1>'
    results:
      - tensor<2x4x3xf32> = [[[22, 24, 15], [6, 16, 19], [17, 7, 11], [5, 9, 1]], [[3, 21, 14], [8, 13, 20], [10, 23, 2], [18, 12, 4]]]

  - name: reshape_matrix_constants
    applies: reshape
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<2x3x$T> = [[6, 5, 1], [3, 2, 4]]
    results:
      - tensor<3x2x$T> = [[6, 5], [1, 3], [2, 4]]

  - name: reshape_matrix_constants
    applies: reshape
    source: numpy
    types: [i1]
    operands:
      - const tensor<2x3xi1> = [[0, 1, 1], [1, 0, 0]]
    results:
      - tensor<3x2xi1> = [[0, 1], [1, 1], [0, 0]]

  - name: dynamic_reshape_matrix_constants
    applies: dynamic_reshape
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<2x3x$T> = [[6, 5, 1], [3, 2, 4]]
      - const tensor<2xi32> = [3, 2]
    results:
      - tensor<3x2x$T> = [[6, 5], [1, 3], [2, 4]]

  - name: dynamic_reshape_matrix_constants
    applies: dynamic_reshape
    source: numpy
    types: [i1]
    operands:
      - const tensor<2x3xi1> = [[0, 1, 1], [1, 0, 0]]
      - const tensor<2xi32> = [3, 2]
    results:
      - tensor<3x2xi1> = [[0, 1], [1, 1], [0, 0]]

  - name: reshape_flatten_constants
    applies: reshape
    source: numpy
    types: [f32]
    operands:
      - const tensor<2x3x2xf32> = [[[6, 5], [7, 9], [11, 1]], [[3, 8], [10, 12], [2, 4]]]
    results:
      - tensor<12xf32> = [6, 5, 7, 9, 11, 1, 3, 8, 10, 12, 2, 4]

  - name: dynamic_reshape_flatten_constants
    applies: dynamic_reshape
    source: numpy
    types: [f32]
    operands:
      - const tensor<2x3x2xf32> = [[[6, 5], [7, 9], [11, 1]], [[3, 8], [10, 12], [2, 4]]]
      - const tensor<1xi32> = [12]
    results:
      - tensor<12xf32> = [6, 5, 7, 9, 11, 1, 3, 8, 10, 12, 2, 4]

  - name: reshape_split_constants
    applies: reshape
    source: numpy
    types: [f32]
    operands:
      - const tensor<12xf32> = [6, 5, 7, 9, 11, 1, 3, 8, 10, 12, 2, 4]
    results:
      - tensor<2x1x6xf32> = [[[6, 5, 7, 9, 11, 1]], [[3, 8, 10, 12, 2, 4]]]

  - name: dynamic_reshape_split_constants
    applies: dynamic_reshape
    source: numpy
    types: [f32]
    operands:
      - const tensor<12xf32> = [6, 5, 7, 9, 11, 1, 3, 8, 10, 12, 2, 4]
      - const tensor<3xi32> = [2, 1, 6]
    results:
      - tensor<2x1x6xf32> = [[[6, 5, 7, 9, 11, 1]], [[3, 8, 10, 12, 2, 4]]]

  - name: dynamic_reshape_constant_data_constants
    applies: dynamic_reshape
    source: numpy
    types: [i32]
    operands:
      - const tensor<2x3xi32> = [[6, 5, 1], [3, 2, 4]]
      - const tensor<3xi32> = [3, 1, 2]
    results:
      - tensor<3x1x2xi32> = [[[6, 5]], [[1, 3]], [[2, 4]]]

  - name: broadcast_in_dim_columns_constants
    applies: broadcast_in_dim
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<3x$T> = [1, 3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2x$T> = [[1, 1], [3, 3], [2, 2]]

  - name: broadcast_in_dim_columns_constants
    applies: broadcast_in_dim
    source: numpy
    types: [i1]
    operands:
      - const tensor<3xi1> = [1, 1, 0]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2xi1> = [[1, 1], [1, 1], [0, 0]]

  - name: dynamic_broadcast_in_dim_columns_constants
    applies: dynamic_broadcast_in_dim
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<3x$T> = [1, 3, 2]
      - const tensor<2xi32> = [3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2x$T> = [[1, 1], [3, 3], [2, 2]]

  - name: dynamic_broadcast_in_dim_columns_constants
    applies: dynamic_broadcast_in_dim
    source: numpy
    types: [i1]
    operands:
      - const tensor<3xi1> = [1, 1, 0]
      - const tensor<2xi32> = [3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 0>'
    results:
      - tensor<3x2xi1> = [[1, 1], [1, 1], [0, 0]]

  - name: broadcast_in_dim_rows_constants
    applies: broadcast_in_dim
    source: numpy
    types: [f32]
    operands:
      - const tensor<3xf32> = [1, 3, 2]
    attributes:
      broadcast_dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3xf32> = [[1, 3, 2], [1, 3, 2]]

  - name: dynamic_broadcast_in_dim_rows_constants
    applies: dynamic_broadcast_in_dim
    source: numpy
    types: [f32]
    operands:
      - const tensor<3xf32> = [1, 3, 2]
      - const tensor<2xi32> = [2, 3]
    attributes:
      broadcast_dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3xf32> = [[1, 3, 2], [1, 3, 2]]

  - name: broadcast_in_dim_from_scalar_constants
    applies: broadcast_in_dim
    source: numpy
    types: [f32]
    operands:
      - const tensor<f32> = 1
    attributes:
      broadcast_dimensions: 'array<i64>'
    results:
      - tensor<2x3xf32> = [[1, 1, 1], [1, 1, 1]]

  - name: dynamic_broadcast_in_dim_from_scalar_constants
    applies: dynamic_broadcast_in_dim
    source: numpy
    types: [f32]
    operands:
      - const tensor<f32> = 1
      - const tensor<2xi32> = [2, 3]
    attributes:
      broadcast_dimensions: 'array<i64>'
    results:
      - tensor<2x3xf32> = [[1, 1, 1], [1, 1, 1]]

  - name: dynamic_broadcast_in_dim_constant_data_constants
    applies: dynamic_broadcast_in_dim
    source: numpy
    types: [i32]
    operands:
      - const tensor<1x3xi32> = [[1, 3, 2]]
      - const tensor<3xi32> = [2, 2, 3]
    attributes:
      broadcast_dimensions: 'array<i64: 0, 2>'
    results:
      - tensor<2x2x3xi32> = [[[1, 3, 2], [1, 3, 2]], [[1, 3, 2], [1, 3, 2]]]

  - name: reverse_columns_constants
    applies: reverse
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<2x3x$T> = [[6, 5, 1], [3, 2, 4]]
    attributes:
      dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3x$T> = [[1, 5, 6], [4, 2, 3]]

  - name: reverse_columns_constants
    applies: reverse
    source: numpy
    types: [i1]
    operands:
      - const tensor<2x3xi1> = [[0, 1, 1], [1, 0, 0]]
    attributes:
      dimensions: 'array<i64: 1>'
    results:
      - tensor<2x3xi1> = [[1, 1, 0], [0, 0, 1]]

  - name: reverse_along_none_constants
    applies: reverse
    source: numpy
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimensions: 'array<i64>'
    results:
      - tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]

  - name: reverse_along_0_constants
    applies: reverse
    source: numpy
    types: [f32]
    operands:
      - const tensor<2x3x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]], [[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimensions: 'array<i64: 0>'
    results:
      - tensor<2x3x4xf32> = [[[3, 8, 10, 18], [21, 13, 23, 12], [14, 20, 2, 4]], [[22, 6, 17, 5], [24, 16, 7, 9], [15, 19, 11, 1]]]

  - name: concatenate_columns_constants
    applies: concatenate
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<2x1x$T> = [[1], [2]]
      - const tensor<2x3x$T> = [[21, 17, 18], [20, 16, 19]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x4x$T> = [[1, 21, 17, 18], [2, 20, 16, 19]]

  - name: concatenate_columns_constants
    applies: concatenate
    source: numpy
    types: [i1]
    operands:
      - const tensor<2x1xi1> = [[1], [0]]
      - const tensor<2x3xi1> = [[1, 1, 0], [0, 0, 1]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x4xi1> = [[1, 1, 1, 0], [0, 0, 0, 1]]

  - name: concatenate_columns_constant_0
    applies: concatenate
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<2x1x$T> = [[1], [2]]
      - tensor<2x3x$T> = [[21, 17, 18], [20, 16, 19]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x4x$T> = [[1, 21, 17, 18], [2, 20, 16, 19]]

  - name: concatenate_columns_constant_1
    applies: concatenate
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<2x1x$T> = [[1], [2]]
      - const tensor<2x3x$T> = [[21, 17, 18], [20, 16, 19]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x4x$T> = [[1, 21, 17, 18], [2, 20, 16, 19]]

  - name: concatenate_three_along_0_constant_0
    applies: concatenate
    source: numpy
    types: [f32]
    operands:
      - const tensor<1x2x2xf32> = [[[1, 3], [2, 4]]]
      - tensor<3x2x2xf32> = [[[22, 21], [17, 18]], [[23, 20], [16, 25]], [[26, 27], [19, 24]]]
      - tensor<2x2x2xf32> = [[[35, 33], [38, 31]], [[32, 34], [36, 37]]]
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<6x2x2xf32> = [[[1, 3], [2, 4]], [[22, 21], [17, 18]], [[23, 20], [16, 25]], [[26, 27], [19, 24]], [[35, 33], [38, 31]], [[32, 34], [36, 37]]]

  - name: concatenate_three_along_0_constant_1
    applies: concatenate
    source: numpy
    types: [f32]
    operands:
      - tensor<1x2x2xf32> = [[[1, 3], [2, 4]]]
      - const tensor<3x2x2xf32> = [[[22, 21], [17, 18]], [[23, 20], [16, 25]], [[26, 27], [19, 24]]]
      - tensor<2x2x2xf32> = [[[35, 33], [38, 31]], [[32, 34], [36, 37]]]
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<6x2x2xf32> = [[[1, 3], [2, 4]], [[22, 21], [17, 18]], [[23, 20], [16, 25]], [[26, 27], [19, 24]], [[35, 33], [38, 31]], [[32, 34], [36, 37]]]

  - name: concatenate_three_along_0_constant_2
    applies: concatenate
    source: numpy
    types: [f32]
    operands:
      - tensor<1x2x2xf32> = [[[1, 3], [2, 4]]]
      - tensor<3x2x2xf32> = [[[22, 21], [17, 18]], [[23, 20], [16, 25]], [[26, 27], [19, 24]]]
      - const tensor<2x2x2xf32> = [[[35, 33], [38, 31]], [[32, 34], [36, 37]]]
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<6x2x2xf32> = [[[1, 3], [2, 4]], [[22, 21], [17, 18]], [[23, 20], [16, 25]], [[26, 27], [19, 24]], [[35, 33], [38, 31]], [[32, 34], [36, 37]]]

  - name: concatenate_three_along_0_constants
    applies: concatenate
    source: numpy
    types: [f32]
    operands:
      - const tensor<1x2x2xf32> = [[[1, 3], [2, 4]]]
      - const tensor<3x2x2xf32> = [[[22, 21], [17, 18]], [[23, 20], [16, 25]], [[26, 27], [19, 24]]]
      - const tensor<2x2x2xf32> = [[[35, 33], [38, 31]], [[32, 34], [36, 37]]]
    attributes:
      dimension: '0 : i64'
    results:
      - tensor<6x2x2xf32> = [[[1, 3], [2, 4]], [[22, 21], [17, 18]], [[23, 20], [16, 25]], [[26, 27], [19, 24]], [[35, 33], [38, 31]], [[32, 34], [36, 37]]]

  - name: concatenate_three_along_1_constant_0
    applies: concatenate
    source: numpy
    types: [f32]
    operands:
      - const tensor<2x1x2xf32> = [[[1, 3]], [[2, 4]]]
      - tensor<2x3x2xf32> = [[[22, 21], [17, 18], [23, 20]], [[16, 25], [26, 27], [19, 24]]]
      - tensor<2x2x2xf32> = [[[35, 33], [38, 31]], [[32, 34], [36, 37]]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x6x2xf32> = [[[1, 3], [22, 21], [17, 18], [23, 20], [35, 33], [38, 31]], [[2, 4], [16, 25], [26, 27], [19, 24], [32, 34], [36, 37]]]

  - name: concatenate_three_along_1_constant_1
    applies: concatenate
    source: numpy
    types: [f32]
    operands:
      - tensor<2x1x2xf32> = [[[1, 3]], [[2, 4]]]
      - const tensor<2x3x2xf32> = [[[22, 21], [17, 18], [23, 20]], [[16, 25], [26, 27], [19, 24]]]
      - tensor<2x2x2xf32> = [[[35, 33], [38, 31]], [[32, 34], [36, 37]]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x6x2xf32> = [[[1, 3], [22, 21], [17, 18], [23, 20], [35, 33], [38, 31]], [[2, 4], [16, 25], [26, 27], [19, 24], [32, 34], [36, 37]]]

  - name: concatenate_three_along_1_constant_2
    applies: concatenate
    source: numpy
    types: [f32]
    operands:
      - tensor<2x1x2xf32> = [[[1, 3]], [[2, 4]]]
      - tensor<2x3x2xf32> = [[[22, 21], [17, 18], [23, 20]], [[16, 25], [26, 27], [19, 24]]]
      - const tensor<2x2x2xf32> = [[[35, 33], [38, 31]], [[32, 34], [36, 37]]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x6x2xf32> = [[[1, 3], [22, 21], [17, 18], [23, 20], [35, 33], [38, 31]], [[2, 4], [16, 25], [26, 27], [19, 24], [32, 34], [36, 37]]]

  - name: concatenate_three_along_1_constants
    applies: concatenate
    source: numpy
    types: [f32]
    operands:
      - const tensor<2x1x2xf32> = [[[1, 3]], [[2, 4]]]
      - const tensor<2x3x2xf32> = [[[22, 21], [17, 18], [23, 20]], [[16, 25], [26, 27], [19, 24]]]
      - const tensor<2x2x2xf32> = [[[35, 33], [38, 31]], [[32, 34], [36, 37]]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<2x6x2xf32> = [[[1, 3], [22, 21], [17, 18], [23, 20], [35, 33], [38, 31]], [[2, 4], [16, 25], [26, 27], [19, 24], [32, 34], [36, 37]]]

  - name: dynamic_iota_columns_constants
    applies: dynamic_iota
    source: formula
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<2xi32> = [3, 2]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<3x2x$T> = [[0, 1], [0, 1], [0, 1]]

  - name: dynamic_iota_along_0_constants
    applies: dynamic_iota
    source: formula
    types: [i32, f32]
    operands:
      - const tensor<3xi32> = [2, 3, 4]
    attributes:
      iota_dimension: '0 : i64'
    results:
      - tensor<2x3x4x$T> = [[[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], [[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]]

  - name: dynamic_iota_along_1_constants
    applies: dynamic_iota
    source: formula
    types: [i32, f32]
    operands:
      - const tensor<3xi32> = [2, 3, 4]
    attributes:
      iota_dimension: '1 : i64'
    results:
      - tensor<2x3x4x$T> = [[[0, 0, 0, 0], [1, 1, 1, 1], [2, 2, 2, 2]], [[0, 0, 0, 0], [1, 1, 1, 1], [2, 2, 2, 2]]]

  - name: get_dimension_size_columns_constants
    applies: get_dimension_size
    source: formula
    types: [i1, i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<2x3x$T> = [[1, 1, 1], [1, 1, 1]]
    attributes:
      dimension: '1 : i64'
    results:
      - tensor<i32> = 3

  - name: add_ordinary_constants
    applies: add
    source: formula
    types: [i8, i32]
    operands:
      - const tensor<16x$T> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16x$T> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16x$T> = [-21, 7, 127, -1, -18, -48, 7, 6, 2, 5, -85, 74, 11, 6, 97, 0]

  - name: add_ordinary_constants
    applies: add
    source: formula
    types: [ui32]
    operands:
      - const tensor<16xui32> = [3, 2, 2, 0, 37, 2, 12, 1, 0, 3, 7, 12, 12, 2, 1, 6]
      - const tensor<16xui32> = [7, 12, 1, 6, 5, 7, 1, 7, 5, 0, 37, 7, 37, 3, 6, 90]
    results:
      - tensor<16xui32> = [10, 14, 3, 6, 42, 9, 13, 8, 5, 3, 44, 19, 49, 5, 7, 96]

  - name: add_ordinary_constants
    applies: add
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [9.875, 1.5, -2, 1, 9.875, -2, 1, 0.5, 0.69921875, -0.30078125, 0.013, -2, 4, 0.69921875, 0.1, 1]
      - const tensor<16xbf16> = [0.69921875, 3, 0.1, -0.30078125, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.69921875]
    results:
      - tensor<16xbf16> = [10.5625, 4.5, -1.8984375, 0.69921875, 11.375, -1.984375, 5, 4.5, 2.703125, -0.80078125, 0.51171875, -4, 7, 0.19921875, -0.400390625, 1.703125]

  - name: add_ordinary_constants
    applies: add
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [10.599999, 4.5, -1.9, 0.7, 11.4, -1.987, 5, 4.5, 2.7, -0.8, 0.513, -4, 7, 0.19999999, -0.4, 1.7]

  - name: add_ordinary_constants
    applies: add
    source: formula
    types: [i1]
    operands:
      - const tensor<4xi1> = [0, 1, 0, 1]
      - const tensor<4xi1> = [0, 0, 1, 1]
    results:
      - tensor<4xi1> = [0, 1, 1, 1]

  - name: add_ordinary_constant_0
    applies: add
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [10.599999, 4.5, -1.9, 0.7, 11.4, -1.987, 5, 4.5, 2.7, -0.8, 0.513, -4, 7, 0.19999999, -0.4, 1.7]

  - name: add_ordinary_constant_0
    applies: add
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [-21, 7, 127, -1, -18, -48, 7, 6, 2, 5, -85, 74, 11, 6, 97, 0]

  - name: add_ordinary_constant_1
    applies: add
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [10.599999, 4.5, -1.9, 0.7, 11.4, -1.987, 5, 4.5, 2.7, -0.8, 0.513, -4, 7, 0.19999999, -0.4, 1.7]

  - name: add_ordinary_constant_1
    applies: add
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [-21, 7, 127, -1, -18, -48, 7, 6, 2, 5, -85, 74, 11, 6, 97, 0]

  - name: add_rank_three_constant_0
    applies: add
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[4.5, 4.5, 0]], [[1.2, 4.7, 9.912999]]]

  - name: add_rank_three_constant_1
    applies: add
    source: formula
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[4.5, 4.5, 0]], [[1.2, 4.7, 9.912999]]]

  - name: add_rank_three_constants
    applies: add
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[4.5, 4.5, 0]], [[1.2, 4.7, 9.912999]]]

  - name: subtract_ordinary_constants
    applies: subtract
    source: formula
    types: [i8, i32]
    operands:
      - const tensor<16x$T> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16x$T> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16x$T> = [-19, -3, -53, 3, -22, 122, -5, -6, -4, -9, -85, 0, 1, -8, 83, 2]

  - name: subtract_ordinary_constants
    applies: subtract
    source: formula
    types: [ui32]
    operands:
      - const tensor<16xui32> = [2, 37, 12, 3, 12, 7, 6, 90, 5, 5, 1, 0, 7, 37, 90, 90]
      - const tensor<16xui32> = [1, 5, 1, 0, 7, 7, 3, 90, 0, 3, 0, 0, 2, 3, 7, 2]
    results:
      - tensor<16xui32> = [1, 32, 11, 3, 5, 0, 3, 0, 5, 2, 1, 0, 5, 34, 83, 88]

  - name: subtract_ordinary_constants
    applies: subtract
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [9.875, 1.5, -2, 1, 9.875, -2, 1, 0.5, 0.69921875, -0.30078125, 0.013, -2, 4, 0.69921875, 0.1, 1]
      - const tensor<16xbf16> = [0.69921875, 3, 0.1, -0.30078125, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.69921875]
    results:
      - tensor<16xbf16> = [9.1875, -1.5, -2.09375, 1.296875, 8.375, -2.015625, -3, -3.5, -1.296875, 0.19921875, -0.486328125, 0, 1, 1.203125, 0.6015625, 0.30078125]

  - name: subtract_ordinary_constants
    applies: subtract
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [9.2, -1.5, -2.1, 1.3, 8.4, -2.013, -3, -3.5, -1.3, 0.19999999, -0.487, 0, 1, 1.2, 0.6, 0.3]

  - name: subtract_ordinary_constant_0
    applies: subtract
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [9.2, -1.5, -2.1, 1.3, 8.4, -2.013, -3, -3.5, -1.3, 0.19999999, -0.487, 0, 1, 1.2, 0.6, 0.3]

  - name: subtract_ordinary_constant_0
    applies: subtract
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [-19, -3, -53, 3, -22, 122, -5, -6, -4, -9, -85, 0, 1, -8, 83, 2]

  - name: subtract_ordinary_constant_1
    applies: subtract
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [9.2, -1.5, -2.1, 1.3, 8.4, -2.013, -3, -3.5, -1.3, 0.19999999, -0.487, 0, 1, 1.2, 0.6, 0.3]

  - name: subtract_ordinary_constant_1
    applies: subtract
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [-19, -3, -53, 3, -22, 122, -5, -6, -4, -9, -85, 0, 1, -8, 83, 2]

  - name: subtract_rank_three_constant_0
    applies: subtract
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[1.5, -3.5, -3]], [[0.19999999, -3.3, -9.887]]]

  - name: subtract_rank_three_constant_1
    applies: subtract
    source: formula
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[1.5, -3.5, -3]], [[0.19999999, -3.3, -9.887]]]

  - name: subtract_rank_three_constants
    applies: subtract
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[1.5, -3.5, -3]], [[0.19999999, -3.3, -9.887]]]

  - name: multiply_ordinary_constants
    applies: multiply
    source: formula
    types: [i8]
    operands:
      - const tensor<16xi8> = [-20, 2, 1, -20, 1, 0, -1, -2, -85, 6, -1, 1, 5, -1, 1, 0]
      - const tensor<16xi8> = [-1, 5, -2, 2, 6, 6, 3, 7, 0, 5, 7, -1, 12, 2, 0, 5]
    results:
      - tensor<16xi8> = [20, 10, -2, -40, 6, 0, -3, -14, 0, 30, -7, -1, 60, -2, 0, 0]

  - name: multiply_ordinary_constants
    applies: multiply
    source: formula
    types: [ui32]
    operands:
      - const tensor<16xui32> = [3, 2, 2, 0, 37, 2, 12, 1, 0, 3, 7, 12, 12, 2, 1, 6]
      - const tensor<16xui32> = [7, 12, 1, 6, 5, 7, 1, 7, 5, 0, 37, 7, 37, 3, 6, 90]
    results:
      - tensor<16xui32> = [21, 24, 2, 0, 185, 14, 12, 7, 0, 0, 259, 84, 444, 6, 6, 540]

  - name: multiply_ordinary_constants
    applies: multiply
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [9.875, 1.5, -2, 1, 9.875, -2, 1, 0.5, 0.69921875, -0.30078125, 0.013, -2, 4, 0.69921875, 0.1, 1]
      - const tensor<16xbf16> = [0.69921875, 3, 0.1, -0.30078125, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.69921875]
    results:
      - tensor<16xbf16> = [6.90625, 4.5, -0.2, -0.30078125, 14.8125, -0.026, 4, 2, 1.3984375, 0.150390625, 0.0065, 4, 12, -0.349609375, -0.05, 0.69921875]

  - name: multiply_ordinary_constants
    applies: multiply
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [6.93, 4.5, -0.2, -0.3, 14.849999, -0.026, 4, 2, 1.4, 0.15, 0.0065, 4, 12, -0.35, -0.05, 0.7]

  - name: multiply_ordinary_constants
    applies: multiply
    source: formula
    types: [i1]
    operands:
      - const tensor<4xi1> = [0, 1, 0, 1]
      - const tensor<4xi1> = [0, 0, 1, 1]
    results:
      - tensor<4xi1> = [0, 0, 0, 1]

  - name: multiply_ordinary_constants
    applies: multiply
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [20, 10, 3330, -2, -40, -3145, 6, 0, -3, -14, 0, 1369, 30, -7, 630, -1]

  - name: multiply_ordinary_constant_0
    applies: multiply
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [6.93, 4.5, -0.2, -0.3, 14.849999, -0.026, 4, 2, 1.4, 0.15, 0.0065, 4, 12, -0.35, -0.05, 0.7]

  - name: multiply_ordinary_constant_0
    applies: multiply
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [20, 10, 3330, -2, -40, -3145, 6, 0, -3, -14, 0, 1369, 30, -7, 630, -1]

  - name: multiply_ordinary_constant_1
    applies: multiply
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [6.93, 4.5, -0.2, -0.3, 14.849999, -0.026, 4, 2, 1.4, 0.15, 0.0065, 4, 12, -0.35, -0.05, 0.7]

  - name: multiply_ordinary_constant_1
    applies: multiply
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [20, 10, 3330, -2, -40, -3145, 6, 0, -3, -14, 0, 1369, 30, -7, 630, -1]

  - name: multiply_special_values_constant_0
    applies: multiply
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<31xi32> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811]
      - tensor<31xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, 2147483647, 1073741824, -1515870811, 0, 1, 0, 1, -1, 0, 1, -1, 0, 1, -1]
    results:
      - tensor<31xi32> = [0, 0, 0, 0, 0, 0, 0, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, -1, 1, -2147483647, -1073741824, 1515870811, 0, -2147483648, 0, 2147483647, -2147483647, 0, 1073741824, -1073741824, 0, -1515870811, 1515870811]

  - name: multiply_special_values_constant_1
    applies: multiply
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - tensor<31xi32> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811]
      - const tensor<31xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, 2147483647, 1073741824, -1515870811, 0, 1, 0, 1, -1, 0, 1, -1, 0, 1, -1]
    results:
      - tensor<31xi32> = [0, 0, 0, 0, 0, 0, 0, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, -1, 1, -2147483647, -1073741824, 1515870811, 0, -2147483648, 0, 2147483647, -2147483647, 0, 1073741824, -1073741824, 0, -1515870811, 1515870811]

  - name: multiply_special_values_constants
    applies: multiply
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<31xi32> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811]
      - const tensor<31xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, 2147483647, 1073741824, -1515870811, 0, 1, 0, 1, -1, 0, 1, -1, 0, 1, -1]
    results:
      - tensor<31xi32> = [0, 0, 0, 0, 0, 0, 0, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, -1, 1, -2147483647, -1073741824, 1515870811, 0, -2147483648, 0, 2147483647, -2147483647, 0, 1073741824, -1073741824, 0, -1515870811, 1515870811]

  - name: multiply_rank_three_constant_0
    applies: multiply
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[4.5, 2, -2.25]], [[0.35, 2.8, 0.1287]]]

  - name: multiply_rank_three_constant_1
    applies: multiply
    source: formula
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[4.5, 2, -2.25]], [[0.35, 2.8, 0.1287]]]

  - name: multiply_rank_three_constants
    applies: multiply
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[4.5, 2, -2.25]], [[0.35, 2.8, 0.1287]]]

  - name: divide_ordinary_constants
    applies: divide
    source: formula
    types: [i8, i32]
    operands:
      - const tensor<16x$T> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, 37, 6, -1, 90, 1, 5]
      - const tensor<16x$T> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 37, 5, 7, 7, -1, 12]
    results:
      - tensor<16x$T> = [20, 0, 0, 0, -10, 0, 0, 0, 0, 0, 1, 1, 0, 12, -1, 0]

  - name: divide_ordinary_constants
    applies: divide
    source: formula
    types: [ui32]
    operands:
      - const tensor<16xui32> = [3, 2, 2, 0, 37, 2, 12, 1, 0, 7, 12, 12, 2, 1, 6, 7]
      - const tensor<16xui32> = [7, 12, 1, 6, 5, 7, 1, 7, 5, 37, 7, 37, 3, 6, 90, 7]
    results:
      - tensor<16xui32> = [0, 0, 2, 0, 7, 0, 12, 0, 0, 0, 1, 0, 0, 0, 0, 1]

  - name: divide_ordinary_constant_0
    applies: divide
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, 37, 6, -1, 90, 1, 5]
      - tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 37, 5, 7, 7, -1, 12]
    results:
      - tensor<16xi32> = [20, 0, 0, 0, -10, 0, 0, 0, 0, 0, 1, 1, 0, 12, -1, 0]

  - name: divide_ordinary_constant_1
    applies: divide
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, 37, 6, -1, 90, 1, 5]
      - const tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 37, 5, 7, 7, -1, 12]
    results:
      - tensor<16xi32> = [20, 0, 0, 0, -10, 0, 0, 0, 0, 0, 1, 1, 0, 12, -1, 0]

  - name: divide_ordinary_constants
    applies: divide
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [9.875, 1.5, -2, 1, 9.875, -2, 1, 0.5, 0.69921875, -0.30078125, 0.013, -2, 4, 0.69921875, 0.1, 1]
      - const tensor<16xbf16> = [0.69921875, 3, 0.1, -0.30078125, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.69921875]
    results:
      - tensor<16xbf16> ~ [14.125, 0.5, -20, -3.328125, 6.59375, -154, 0.25, 0.125, 0.349609375, 0.6015625, 0.026, 1, 1.3359375, -1.3984375, -0.2, 1.4296875]

  - name: divide_ordinary_constants
    applies: divide
    source: mpmath
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> ~ [14.142857, 0.5, -20, -3.3333333, 6.6, -153.84615, 0.25, 0.125, 0.35, 0.6, 0.026, 1, 1.3333334, -1.4, -0.2, 1.4285715]

  - name: divide_ordinary_constant_0
    applies: divide
    source: mpmath
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> ~ [14.142857, 0.5, -20, -3.3333333, 6.6, -153.84615, 0.25, 0.125, 0.35, 0.6, 0.026, 1, 1.3333334, -1.4, -0.2, 1.4285715]

  - name: divide_ordinary_constant_1
    applies: divide
    source: mpmath
    types: [f32]
    operands:
      - tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> ~ [14.142857, 0.5, -20, -3.3333333, 6.6, -153.84615, 0.25, 0.125, 0.35, 0.6, 0.026, 1, 1.3333334, -1.4, -0.2, 1.4285715]

  - name: divide_rank_three_constant_0
    applies: divide
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> ~ [[[2, 0.125, -1]], [[1.4, 0.175, 0.0013131314]]]

  - name: divide_rank_three_constant_1
    applies: divide
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> ~ [[[2, 0.125, -1]], [[1.4, 0.175, 0.0013131314]]]

  - name: divide_rank_three_constants
    applies: divide
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> ~ [[[2, 0.125, -1]], [[1.4, 0.175, 0.0013131314]]]

  - name: remainder_ordinary_constants
    applies: remainder
    source: formula
    types: [i8, i32]
    operands:
      - const tensor<16x$T> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, 37, 6, -1, 90, 1, 5]
      - const tensor<16x$T> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 37, 5, 7, 7, -1, 12]
    results:
      - tensor<16x$T> = [0, 2, 37, 1, 0, 37, 1, 0, -1, -2, 0, 1, -1, 6, 0, 5]

  - name: remainder_ordinary_constants
    applies: remainder
    source: formula
    types: [ui32]
    operands:
      - const tensor<16xui32> = [3, 2, 2, 0, 37, 2, 12, 1, 0, 7, 12, 12, 2, 1, 6, 7]
      - const tensor<16xui32> = [7, 12, 1, 6, 5, 7, 1, 7, 5, 37, 7, 37, 3, 6, 90, 7]
    results:
      - tensor<16xui32> = [3, 2, 0, 0, 2, 2, 0, 1, 0, 7, 5, 12, 2, 1, 6, 0]

  - name: remainder_ordinary_constants
    applies: remainder
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [9.875, 1.5, -2, 1, 9.875, -2, 1, 0.5, 0.69921875, -0.30078125, 0.013, -2, 4, 0.69921875, 0.1, 1]
      - const tensor<16xbf16> = [0.69921875, 3, 0.1, -0.30078125, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.69921875]
    results:
      - tensor<16xbf16> = [0.0859375, 1.5, -0.0981, 0.09765625, 0.875, -0.0109, 1, 0.5, 0.69921875, -0.30078125, 0.013, -0.0, 1, 0.19921875, 0.1, 0.30078125]

  - name: remainder_ordinary_constants
    applies: remainder
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [0.099999785, 1.5, -0.09999997, 0.099999964, 0.8999996, -0.010999959, 1, 0.5, 0.7, -0.3, 0.013, -0.0, 1, 0.19999999, 0.1, 0.3]

  - name: remainder_ordinary_constant_0
    applies: remainder
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [0.099999785, 1.5, -0.09999997, 0.099999964, 0.8999996, -0.010999959, 1, 0.5, 0.7, -0.3, 0.013, -0.0, 1, 0.19999999, 0.1, 0.3]

  - name: remainder_ordinary_constant_0
    applies: remainder
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, 37, 6, -1, 90, 1, 5]
      - tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 37, 5, 7, 7, -1, 12]
    results:
      - tensor<16xi32> = [0, 2, 37, 1, 0, 37, 1, 0, -1, -2, 0, 1, -1, 6, 0, 5]

  - name: remainder_ordinary_constant_1
    applies: remainder
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [0.099999785, 1.5, -0.09999997, 0.099999964, 0.8999996, -0.010999959, 1, 0.5, 0.7, -0.3, 0.013, -0.0, 1, 0.19999999, 0.1, 0.3]

  - name: remainder_ordinary_constant_1
    applies: remainder
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, 37, 6, -1, 90, 1, 5]
      - const tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 37, 5, 7, 7, -1, 12]
    results:
      - tensor<16xi32> = [0, 2, 37, 1, 0, 37, 1, 0, -1, -2, 0, 1, -1, 6, 0, 5]

  - name: remainder_rank_three_constant_0
    applies: remainder
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[0, 0.5, -0.0]], [[0.19999999, 0.7, 0.013]]]

  - name: remainder_rank_three_constant_1
    applies: remainder
    source: formula
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[0, 0.5, -0.0]], [[0.19999999, 0.7, 0.013]]]

  - name: remainder_rank_three_constants
    applies: remainder
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[0, 0.5, -0.0]], [[0.19999999, 0.7, 0.013]]]

  - name: power_ordinary_constants
    applies: power
    source: formula
    types: [i8]
    operands:
      - const tensor<16xi8> = [3, 2, 0, -1, 3, 2, 0, 1, 3, -7, 3, 0, 1, -3, 6, -7]
      - const tensor<16xi8> = [3, 5, 5, 4, 2, 0, 4, 7, 1, 2, 4, 6, 0, 3, 0, 0]
    results:
      - tensor<16xi8> = [27, 32, 0, 1, 9, 1, 0, 1, 3, 49, 81, 0, 1, -27, 1, 1]

  - name: power_ordinary_constants
    applies: power
    source: formula
    types: [ui32]
    operands:
      - const tensor<16xui32> = [5, 3, 2, 0, 3, 2, 0, 3, 37, 90, 2, 1, 12, 37, 3, 7]
      - const tensor<16xui32> = [4, 3, 5, 5, 2, 0, 4, 6, 4, 4, 7, 7, 3, 2, 1, 5]
    results:
      - tensor<16xui32> = [625, 27, 32, 0, 9, 1, 0, 729, 1874161, 65610000, 128, 1, 1728, 1369, 3, 16807]

  - name: power_ordinary_constants
    applies: power
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [5, 3, 2, 0, -1, 3, 2, 0, 3, -7, 37, 90, -20, -20, 2, 1]
      - const tensor<16xi32> = [4, 3, 5, 5, 4, 2, 0, 4, 6, 7, 4, 4, 6, 2, 7, 7]
    results:
      - tensor<16xi32> = [625, 27, 32, 0, 1, 9, 1, 0, 729, -823543, 1874161, 65610000, 64000000, 400, 128, 1]

  - name: power_ordinary_constant_0
    applies: power
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [5, 3, 2, 0, -1, 3, 2, 0, 3, -7, 37, 90, -20, -20, 2, 1]
      - tensor<16xi32> = [4, 3, 5, 5, 4, 2, 0, 4, 6, 7, 4, 4, 6, 2, 7, 7]
    results:
      - tensor<16xi32> = [625, 27, 32, 0, 1, 9, 1, 0, 729, -823543, 1874161, 65610000, 64000000, 400, 128, 1]

  - name: power_ordinary_constant_1
    applies: power
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [5, 3, 2, 0, -1, 3, 2, 0, 3, -7, 37, 90, -20, -20, 2, 1]
      - const tensor<16xi32> = [4, 3, 5, 5, 4, 2, 0, 4, 6, 7, 4, 4, 6, 2, 7, 7]
    results:
      - tensor<16xi32> = [625, 27, 32, 0, 1, 9, 1, 0, 729, -823543, 1874161, 65610000, 64000000, 400, 128, 1]

  - name: power_special_values_constant_0
    applies: power
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<26xi32> = [0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -2147483648, -2147483648, 2147483647, 2147483647, 1073741824, 1073741824, -1515870811, -1515870811]
      - tensor<26xi32> = [0, 1, 2147483647, 1073741824, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, 0, 1, 0, 1, 0, 1]
    results:
      - tensor<26xi32> = [1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, 1, -1, 1, -1, 1, -2147483648, 1, 2147483647, 1, 1073741824, 1, -1515870811]

  - name: power_special_values_constant_1
    applies: power
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - tensor<26xi32> = [0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -2147483648, -2147483648, 2147483647, 2147483647, 1073741824, 1073741824, -1515870811, -1515870811]
      - const tensor<26xi32> = [0, 1, 2147483647, 1073741824, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, 0, 1, 0, 1, 0, 1]
    results:
      - tensor<26xi32> = [1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, 1, -1, 1, -1, 1, -2147483648, 1, 2147483647, 1, 1073741824, 1, -1515870811]

  - name: power_special_values_constants
    applies: power
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<26xi32> = [0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -2147483648, -2147483648, 2147483647, 2147483647, 1073741824, 1073741824, -1515870811, -1515870811]
      - const tensor<26xi32> = [0, 1, 2147483647, 1073741824, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, 0, 1, 0, 1, 0, 1]
    results:
      - tensor<26xi32> = [1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, 1, -1, 1, -1, 1, -2147483648, 1, 2147483647, 1, 1073741824, 1, -1515870811]

  - name: power_ordinary_constants
    applies: power
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [9.875, 1.5, 1, 9.875, 1, 0.5, 0.69921875, 0.013, -2, 4, 0.69921875, 0.1, 1, 3, 0.69921875, -5.3125]
      - const tensor<16xbf16> = [0.69921875, 3, -0.30078125, 1.5, 4, 4, 2, 0.5, -2, 3, -0.5, -0.5, 0.69921875, -1.5, 1.5, -2]
    results:
      - tensor<16xbf16> ~ [4.96875, 3.375, 1, 31, 1, 0.0625, 0.48828125, 0.1142578125, 0.25, 64, 1.1953125, 3.15625, 1, 0.1923828125, 0.5859375, 0.0354]

  - name: power_ordinary_constants
    applies: power
    source: mpmath
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, 1, 9.9, 1, 0.5, 0.7, 0.013, -2, 4, 0.7, 0.1, 1, 3, 0.7, -5.3]
      - const tensor<16xf32> = [0.7, 3, -0.3, 1.5, 4, 4, 2, 0.5, -2, 3, -0.5, -0.5, 0.7, -1.5, 1.5, -2]
    results:
      - tensor<16xf32> ~ [4.976736, 3.375, 1, 31.14962, 1, 0.0625, 0.48999998, 0.114017546, 0.25, 64, 1.1952286, 3.1622777, 1, 0.19245009, 0.585662, 0.035599854]

  - name: power_ordinary_constant_0
    applies: power
    source: mpmath
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, 1, 9.9, 1, 0.5, 0.7, 0.013, -2, 4, 0.7, 0.1, 1, 3, 0.7, -5.3]
      - tensor<16xf32> = [0.7, 3, -0.3, 1.5, 4, 4, 2, 0.5, -2, 3, -0.5, -0.5, 0.7, -1.5, 1.5, -2]
    results:
      - tensor<16xf32> ~ [4.976736, 3.375, 1, 31.14962, 1, 0.0625, 0.48999998, 0.114017546, 0.25, 64, 1.1952286, 3.1622777, 1, 0.19245009, 0.585662, 0.035599854]

  - name: power_ordinary_constant_1
    applies: power
    source: mpmath
    types: [f32]
    operands:
      - tensor<16xf32> = [9.9, 1.5, 1, 9.9, 1, 0.5, 0.7, 0.013, -2, 4, 0.7, 0.1, 1, 3, 0.7, -5.3]
      - const tensor<16xf32> = [0.7, 3, -0.3, 1.5, 4, 4, 2, 0.5, -2, 3, -0.5, -0.5, 0.7, -1.5, 1.5, -2]
    results:
      - tensor<16xf32> ~ [4.976736, 3.375, 1, 31.14962, 1, 0.0625, 0.48999998, 0.114017546, 0.25, 64, 1.1952286, 3.1622777, 1, 0.19245009, 0.585662, 0.035599854]

  - name: power_rank_three_constant_0
    applies: power
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 0.013, 0.1]], [[-5.3, 2.6, 2.6]]]
      - tensor<2x1x3xf32> = [[[0.013, 0.5, 2.6]], [[2, 2.6, 3]]]
    results:
      - tensor<2x1x3xf32> ~ [[[0.99537396, 0.114017546, 0.002511887]], [[28.090002, 11.993077, 17.575998]]]

  - name: power_rank_three_constant_1
    applies: power
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[0.7, 0.013, 0.1]], [[-5.3, 2.6, 2.6]]]
      - const tensor<2x1x3xf32> = [[[0.013, 0.5, 2.6]], [[2, 2.6, 3]]]
    results:
      - tensor<2x1x3xf32> ~ [[[0.99537396, 0.114017546, 0.002511887]], [[28.090002, 11.993077, 17.575998]]]

  - name: power_rank_three_constants
    applies: power
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 0.013, 0.1]], [[-5.3, 2.6, 2.6]]]
      - const tensor<2x1x3xf32> = [[[0.013, 0.5, 2.6]], [[2, 2.6, 3]]]
    results:
      - tensor<2x1x3xf32> ~ [[[0.99537396, 0.114017546, 0.002511887]], [[28.090002, 11.993077, 17.575998]]]

  - name: atan2_ordinary_constants
    applies: atan2
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [9.875, 1.5, -2, 1, 9.875, -2, 1, 0.5, 0.69921875, -0.30078125, 0.013, -2, 4, 0.69921875, 0.1, 1]
      - const tensor<16xbf16> = [0.69921875, 3, 0.1, -0.30078125, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.69921875]
    results:
      - tensor<16xbf16> ~ [1.5, 0.462890625, -1.5234375, 1.859375, 1.421875, -1.5625, 0.2451171875, 0.1245, 0.3359375, -2.59375, 0.026, -2.359375, 0.92578125, 2.1875, 2.9375, 0.9609375]

  - name: atan2_ordinary_constants
    applies: atan2
    source: mpmath
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> ~ [1.5002067, 0.4636476, -1.5208379, 1.8622532, 1.4204249, -1.5642964, 0.24497867, 0.124354996, 0.3366748, -2.6011732, 0.025994144, -2.3561945, 0.9272952, 2.1910458, 2.9441972, 0.9600704]

  - name: atan2_ordinary_constant_0
    applies: atan2
    source: mpmath
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> ~ [1.5002067, 0.4636476, -1.5208379, 1.8622532, 1.4204249, -1.5642964, 0.24497867, 0.124354996, 0.3366748, -2.6011732, 0.025994144, -2.3561945, 0.9272952, 2.1910458, 2.9441972, 0.9600704]

  - name: atan2_ordinary_constant_1
    applies: atan2
    source: mpmath
    types: [f32]
    operands:
      - tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> ~ [1.5002067, 0.4636476, -1.5208379, 1.8622532, 1.4204249, -1.5642964, 0.24497867, 0.124354996, 0.3366748, -2.6011732, 0.025994144, -2.3561945, 0.9272952, 2.1910458, 2.9441972, 0.9600704]

  - name: atan2_rank_three_constant_0
    applies: atan2
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> ~ [[[1.1071488, 0.124354996, -0.7853982]], [[0.95054686, 0.17324567, 0.0013131306]]]

  - name: atan2_rank_three_constant_1
    applies: atan2
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> ~ [[[1.1071488, 0.124354996, -0.7853982]], [[0.95054686, 0.17324567, 0.0013131306]]]

  - name: atan2_rank_three_constants
    applies: atan2
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> ~ [[[1.1071488, 0.124354996, -0.7853982]], [[0.95054686, 0.17324567, 0.0013131306]]]

  - name: fma_ordinary_constants
    applies: fma
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [-5.3125, 0.5, 3, 0.013, 1, 2.59375, 4, -2, 0.69921875, 0.5, 1.5, 1, 2, 2.59375, 3, -0.30078125]
      - const tensor<16xbf16> = [1.5, 9.875, -2, 3, 9.875, 2.59375, 2, 2, 1.5, 1.5, 4, 3, 2, -1.5, 0.5, 0.69921875]
      - const tensor<16xbf16> = [2, 0.69921875, 9.875, 0.1, 1, 0.013, 1.5, 0.013, 2.59375, 3, -1.5, -0.30078125, 4, -2, 1.5, -2]
    results:
      - tensor<16xbf16> = [-5.96875, 5.625, 3.875, 0.138671875, 10.875, 6.75, 9.5, -3.984375, 3.640625, 3.75, 4.5, 2.703125, 8, -5.875, 3, -2.203125]

  - name: fma_ordinary_constants
    applies: fma
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [-5.3, 0.5, 3, 0.013, 1, 2.6, 4, -2, 0.7, 0.5, 1.5, 1, 2, 2.6, 3, -0.3]
      - const tensor<16xf32> = [1.5, 9.9, -2, 3, 9.9, 2.6, 2, 2, 1.5, 1.5, 4, 3, 2, -1.5, 0.5, 0.7]
      - const tensor<16xf32> = [2, 0.7, 9.9, 0.1, 1, 0.013, 1.5, 0.013, 2.6, 3, -1.5, -0.3, 4, -2, 1.5, -2]
    results:
      - tensor<16xf32> = [-5.9500003, 5.6499996, 3.8999996, 0.139, 10.9, 6.7729993, 9.5, -3.987, 3.6499999, 3.75, 4.5, 2.7, 8, -5.8999996, 3, -2.21]

  - name: fma_ordinary_constant_0
    applies: fma
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [-5.3, 0.5, 3, 0.013, 1, 2.6, 4, -2, 0.7, 0.5, 1.5, 1, 2, 2.6, 3, -0.3]
      - tensor<16xf32> = [1.5, 9.9, -2, 3, 9.9, 2.6, 2, 2, 1.5, 1.5, 4, 3, 2, -1.5, 0.5, 0.7]
      - tensor<16xf32> = [2, 0.7, 9.9, 0.1, 1, 0.013, 1.5, 0.013, 2.6, 3, -1.5, -0.3, 4, -2, 1.5, -2]
    results:
      - tensor<16xf32> = [-5.9500003, 5.6499996, 3.8999996, 0.139, 10.9, 6.7729993, 9.5, -3.987, 3.6499999, 3.75, 4.5, 2.7, 8, -5.8999996, 3, -2.21]

  - name: fma_ordinary_constant_1
    applies: fma
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [-5.3, 0.5, 3, 0.013, 1, 2.6, 4, -2, 0.7, 0.5, 1.5, 1, 2, 2.6, 3, -0.3]
      - const tensor<16xf32> = [1.5, 9.9, -2, 3, 9.9, 2.6, 2, 2, 1.5, 1.5, 4, 3, 2, -1.5, 0.5, 0.7]
      - tensor<16xf32> = [2, 0.7, 9.9, 0.1, 1, 0.013, 1.5, 0.013, 2.6, 3, -1.5, -0.3, 4, -2, 1.5, -2]
    results:
      - tensor<16xf32> = [-5.9500003, 5.6499996, 3.8999996, 0.139, 10.9, 6.7729993, 9.5, -3.987, 3.6499999, 3.75, 4.5, 2.7, 8, -5.8999996, 3, -2.21]

  - name: fma_ordinary_constant_2
    applies: fma
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [-5.3, 0.5, 3, 0.013, 1, 2.6, 4, -2, 0.7, 0.5, 1.5, 1, 2, 2.6, 3, -0.3]
      - tensor<16xf32> = [1.5, 9.9, -2, 3, 9.9, 2.6, 2, 2, 1.5, 1.5, 4, 3, 2, -1.5, 0.5, 0.7]
      - const tensor<16xf32> = [2, 0.7, 9.9, 0.1, 1, 0.013, 1.5, 0.013, 2.6, 3, -1.5, -0.3, 4, -2, 1.5, -2]
    results:
      - tensor<16xf32> = [-5.9500003, 5.6499996, 3.8999996, 0.139, 10.9, 6.7729993, 9.5, -3.987, 3.6499999, 3.75, 4.5, 2.7, 8, -5.8999996, 3, -2.21]

  - name: fma_rank_three_constant_0
    applies: fma
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.1, -2, 1]], [[2.6, -2, 3]]]
      - tensor<2x1x3xf32> = [[[9.9, 2, 0.1]], [[9.9, 2.6, -2]]]
      - tensor<2x1x3xf32> = [[[0.013, 0.013, 2.6]], [[2, -2, 0.7]]]
    results:
      - tensor<2x1x3xf32> = [[[1.003, -3.987, 2.6999998]], [[27.739998, -7.2, -5.3]]]

  - name: fma_rank_three_constant_1
    applies: fma
    source: formula
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[0.1, -2, 1]], [[2.6, -2, 3]]]
      - const tensor<2x1x3xf32> = [[[9.9, 2, 0.1]], [[9.9, 2.6, -2]]]
      - tensor<2x1x3xf32> = [[[0.013, 0.013, 2.6]], [[2, -2, 0.7]]]
    results:
      - tensor<2x1x3xf32> = [[[1.003, -3.987, 2.6999998]], [[27.739998, -7.2, -5.3]]]

  - name: fma_rank_three_constant_2
    applies: fma
    source: formula
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[0.1, -2, 1]], [[2.6, -2, 3]]]
      - tensor<2x1x3xf32> = [[[9.9, 2, 0.1]], [[9.9, 2.6, -2]]]
      - const tensor<2x1x3xf32> = [[[0.013, 0.013, 2.6]], [[2, -2, 0.7]]]
    results:
      - tensor<2x1x3xf32> = [[[1.003, -3.987, 2.6999998]], [[27.739998, -7.2, -5.3]]]

  - name: fma_rank_three_constants
    applies: fma
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.1, -2, 1]], [[2.6, -2, 3]]]
      - const tensor<2x1x3xf32> = [[[9.9, 2, 0.1]], [[9.9, 2.6, -2]]]
      - const tensor<2x1x3xf32> = [[[0.013, 0.013, 2.6]], [[2, -2, 0.7]]]
    results:
      - tensor<2x1x3xf32> = [[[1.003, -3.987, 2.6999998]], [[27.739998, -7.2, -5.3]]]

  - name: maximum_ordinary_constants
    applies: maximum
    source: formula
    types: [i8, i32]
    operands:
      - const tensor<16x$T> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16x$T> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16x$T> = [-1, 5, 90, 1, 2, 37, 6, 6, 3, 7, 0, 37, 6, 7, 90, 1]

  - name: maximum_ordinary_constants
    applies: maximum
    source: formula
    types: [ui32]
    operands:
      - const tensor<16xui32> = [3, 2, 2, 0, 37, 2, 12, 1, 0, 3, 7, 12, 12, 2, 1, 6]
      - const tensor<16xui32> = [7, 12, 1, 6, 5, 7, 1, 7, 5, 0, 37, 7, 37, 3, 6, 90]
    results:
      - tensor<16xui32> = [7, 12, 2, 6, 37, 7, 12, 7, 5, 3, 37, 12, 37, 3, 6, 90]

  - name: maximum_ordinary_constants
    applies: maximum
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [9.875, 1.5, -2, 1, 9.875, -2, 1, 0.5, 0.69921875, -0.30078125, 0.013, -2, 4, 0.69921875, 0.1, 1]
      - const tensor<16xbf16> = [0.69921875, 3, 0.1, -0.30078125, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.69921875]
    results:
      - tensor<16xbf16> = [9.875, 3, 0.1, 1, 9.875, 0.013, 4, 4, 2, -0.30078125, 0.5, -2, 4, 0.69921875, 0.1, 1]

  - name: maximum_ordinary_constants
    applies: maximum
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [9.9, 3, 0.1, 1, 9.9, 0.013, 4, 4, 2, -0.3, 0.5, -2, 4, 0.7, 0.1, 1]

  - name: maximum_ordinary_constants
    applies: maximum
    source: formula
    types: [i1]
    operands:
      - const tensor<4xi1> = [0, 1, 0, 1]
      - const tensor<4xi1> = [0, 0, 1, 1]
    results:
      - tensor<4xi1> = [0, 1, 1, 1]

  - name: maximum_ordinary_constant_0
    applies: maximum
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [9.9, 3, 0.1, 1, 9.9, 0.013, 4, 4, 2, -0.3, 0.5, -2, 4, 0.7, 0.1, 1]

  - name: maximum_ordinary_constant_0
    applies: maximum
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [-1, 5, 90, 1, 2, 37, 6, 6, 3, 7, 0, 37, 6, 7, 90, 1]

  - name: maximum_ordinary_constant_1
    applies: maximum
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [9.9, 3, 0.1, 1, 9.9, 0.013, 4, 4, 2, -0.3, 0.5, -2, 4, 0.7, 0.1, 1]

  - name: maximum_ordinary_constant_1
    applies: maximum
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [-1, 5, 90, 1, 2, 37, 6, 6, 3, 7, 0, 37, 6, 7, 90, 1]

  - name: maximum_rank_three_constant_0
    applies: maximum
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[3, 4, 1.5]], [[0.7, 4, 9.9]]]

  - name: maximum_rank_three_constant_1
    applies: maximum
    source: formula
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[3, 4, 1.5]], [[0.7, 4, 9.9]]]

  - name: maximum_rank_three_constants
    applies: maximum
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[3, 4, 1.5]], [[0.7, 4, 9.9]]]

  - name: minimum_ordinary_constants
    applies: minimum
    source: formula
    types: [i8, i32]
    operands:
      - const tensor<16x$T> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16x$T> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16x$T> = [-20, 2, 37, -2, -20, -85, 1, 0, -1, -2, -85, 37, 5, -1, 7, -1]

  - name: minimum_ordinary_constants
    applies: minimum
    source: formula
    types: [ui32]
    operands:
      - const tensor<16xui32> = [3, 2, 2, 0, 37, 2, 12, 1, 0, 3, 7, 12, 12, 2, 1, 6]
      - const tensor<16xui32> = [7, 12, 1, 6, 5, 7, 1, 7, 5, 0, 37, 7, 37, 3, 6, 90]
    results:
      - tensor<16xui32> = [3, 2, 1, 0, 5, 2, 1, 1, 0, 0, 7, 7, 12, 2, 1, 6]

  - name: minimum_ordinary_constants
    applies: minimum
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [9.875, 1.5, -2, 1, 9.875, -2, 1, 0.5, 0.69921875, -0.30078125, 0.013, -2, 4, 0.69921875, 0.1, 1]
      - const tensor<16xbf16> = [0.69921875, 3, 0.1, -0.30078125, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.69921875]
    results:
      - tensor<16xbf16> = [0.69921875, 1.5, -2, -0.30078125, 1.5, -2, 1, 0.5, 0.69921875, -0.5, 0.013, -2, 3, -0.5, -0.5, 0.69921875]

  - name: minimum_ordinary_constants
    applies: minimum
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [0.7, 1.5, -2, -0.3, 1.5, -2, 1, 0.5, 0.7, -0.5, 0.013, -2, 3, -0.5, -0.5, 0.7]

  - name: minimum_ordinary_constants
    applies: minimum
    source: formula
    types: [i1]
    operands:
      - const tensor<4xi1> = [0, 1, 0, 1]
      - const tensor<4xi1> = [0, 0, 1, 1]
    results:
      - tensor<4xi1> = [0, 0, 0, 1]

  - name: minimum_ordinary_constant_0
    applies: minimum
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [0.7, 1.5, -2, -0.3, 1.5, -2, 1, 0.5, 0.7, -0.5, 0.013, -2, 3, -0.5, -0.5, 0.7]

  - name: minimum_ordinary_constant_0
    applies: minimum
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [-20, 2, 37, -2, -20, -85, 1, 0, -1, -2, -85, 37, 5, -1, 7, -1]

  - name: minimum_ordinary_constant_1
    applies: minimum
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [9.9, 1.5, -2, 1, 9.9, -2, 1, 0.5, 0.7, -0.3, 0.013, -2, 4, 0.7, 0.1, 1]
      - const tensor<16xf32> = [0.7, 3, 0.1, -0.3, 1.5, 0.013, 4, 4, 2, -0.5, 0.5, -2, 3, -0.5, -0.5, 0.7]
    results:
      - tensor<16xf32> = [0.7, 1.5, -2, -0.3, 1.5, -2, 1, 0.5, 0.7, -0.5, 0.013, -2, 3, -0.5, -0.5, 0.7]

  - name: minimum_ordinary_constant_1
    applies: minimum
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [-20, 2, 37, -2, -20, -85, 1, 0, -1, -2, -85, 37, 5, -1, 7, -1]

  - name: minimum_rank_three_constant_0
    applies: minimum
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[1.5, 0.5, -1.5]], [[0.5, 0.7, 0.013]]]

  - name: minimum_rank_three_constant_1
    applies: minimum
    source: formula
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[1.5, 0.5, -1.5]], [[0.5, 0.7, 0.013]]]

  - name: minimum_rank_three_constants
    applies: minimum
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[3, 0.5, -1.5]], [[0.7, 0.7, 0.013]]]
      - const tensor<2x1x3xf32> = [[[1.5, 4, 1.5]], [[0.5, 4, 9.9]]]
    results:
      - tensor<2x1x3xf32> = [[[1.5, 0.5, -1.5]], [[0.5, 0.7, 0.013]]]

  - name: abs_ordinary_constants
    applies: abs
    source: formula
    types: [i8, i32]
    operands:
      - const tensor<16x$T> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16x$T> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, 1, 2, 3, 7, 20, 85]

  - name: abs_ordinary_constants
    applies: abs
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, 0.5, 1.5, 2, 0.1, 0.69921875, 0.30078125, 2.59375, 5.3125, 9.875, 0.013]

  - name: abs_ordinary_constants
    applies: abs
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, 0.5, 1.5, 2, 0.1, 0.7, 0.3, 2.6, 5.3, 9.9, 0.013]

  - name: abs_special_values_constants
    applies: abs
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - const tensor<11xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38]
    results:
      - tensor<11xf32> = [0, 0, 1, 1, inf, inf, nan, 3.402823466e+38, 3.402823466e+38, 1.1754944e-38, 1.1754944e-38]

  - name: abs_special_values_constants
    applies: abs
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<6xi32> = [0, 1, -1, 2147483647, 1073741824, -1515870811]
    results:
      - tensor<6xi32> = [0, 1, 1, 2147483647, 1073741824, 1515870811]

  - name: abs_rank_three_constants
    applies: abs
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> = [[[0.7, 1, 2]], [[0.013, 2.6, 2]]]

  - name: negate_ordinary_constants
    applies: negate
    source: formula
    types: [i8, i32]
    operands:
      - const tensor<16x$T> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16x$T> = [0, -1, -2, -3, -5, -6, -7, -12, -37, -90, 1, 2, 3, 7, 20, 85]

  - name: negate_ordinary_constants
    applies: negate
    source: formula
    types: [ui32]
    operands:
      - const tensor<10xui32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90]
    results:
      - tensor<10xui32> = [0, 4294967295, 4294967294, 4294967293, 4294967291, 4294967290, 4294967289, 4294967284, 4294967259, 4294967206]

  - name: negate_ordinary_constants
    applies: negate
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> = [-0.5, -1, -1.5, -2, -3, -4, 0.5, 1.5, 2, -0.1, -0.69921875, 0.30078125, -2.59375, 5.3125, -9.875, -0.013]

  - name: negate_ordinary_constants
    applies: negate
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> = [-0.5, -1, -1.5, -2, -3, -4, 0.5, 1.5, 2, -0.1, -0.7, 0.3, -2.6, 5.3, -9.9, -0.013]

  - name: negate_special_values_constants
    applies: negate
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - const tensor<11xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38]
    results:
      - tensor<11xf32> = [-0.0, 0, -1, 1, -inf, inf, -nan, -3.402823466e+38, 3.402823466e+38, -1.1754944e-38, 1.1754944e-38]

  - name: negate_special_values_constants
    applies: negate
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<6xi32> = [0, 1, -1, 2147483647, 1073741824, -1515870811]
    results:
      - tensor<6xi32> = [0, -1, 1, -2147483647, -1073741824, 1515870811]

  - name: negate_rank_three_constants
    applies: negate
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> = [[[-0.7, -1, 2]], [[-0.013, -2.6, 2]]]

  - name: sign_ordinary_constants
    applies: sign
    source: formula
    types: [i8, i32]
    operands:
      - const tensor<16x$T> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16x$T> = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1]

  - name: sign_ordinary_constants
    applies: sign
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> = [1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1]

  - name: sign_ordinary_constants
    applies: sign
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> = [1, 1, 1, 1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1]

  - name: sign_special_values_constants
    applies: sign
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - const tensor<11xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38]
    results:
      - tensor<11xf32> = [0, -0.0, 1, -1, 1, -1, nan, 1, -1, 1, -1]

  - name: sign_special_values_constants
    applies: sign
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<7xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
    results:
      - tensor<7xi32> = [0, 1, -1, -1, 1, 1, -1]

  - name: sign_rank_three_constants
    applies: sign
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> = [[[1, 1, -1]], [[1, 1, -1]]]

  - name: real_ordinary_constants
    applies: real
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]

  - name: real_ordinary_constants
    applies: real
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]

  - name: real_special_values_constants
    applies: real
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - const tensor<11xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38]
    results:
      - tensor<11xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38]

  - name: real_rank_three_constants
    applies: real
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]

  - name: imag_ordinary_constants
    applies: imag
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]

  - name: imag_ordinary_constants
    applies: imag
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]

  - name: imag_special_values_constants
    applies: imag
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - const tensor<11xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38]
    results:
      - tensor<11xf32> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]

  - name: imag_rank_three_constants
    applies: imag
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> = [[[0, 0, 0]], [[0, 0, 0]]]

  - name: is_finite_ordinary_constants
    applies: is_finite
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xi1> = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: is_finite_ordinary_constants
    applies: is_finite
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xi1> = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: is_finite_special_values_constants
    applies: is_finite
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - const tensor<11xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38]
    results:
      - tensor<11xi1> = [1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1]

  - name: is_finite_rank_three_constants
    applies: is_finite
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xi1> = [[[1, 1, 1]], [[1, 1, 1]]]

  - name: ceil_ordinary_constants
    applies: ceil
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> = [1, 1, 2, 2, 3, 4, -0.0, -1, -2, 1, 1, -0.0, 3, -5, 10, 1]

  - name: ceil_ordinary_constants
    applies: ceil
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> = [1, 1, 2, 2, 3, 4, -0.0, -1, -2, 1, 1, -0.0, 3, -5, 10, 1]

  - name: ceil_special_values_constants
    applies: ceil
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - const tensor<31xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.5, -0.5, 1.5, -1.5, 2.5, -2.5, 3.5, -3.5, 0.49999997, -0.49999997, 0.50000006, -0.50000006, 8388607.5, -8388607.5, 8388609, -8388609, 0.25, -0.25, 3000000000, -3000000000]
    results:
      - tensor<31xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1, -0.0, 1, -0.0, 2, -1, 3, -2, 4, -3, 1, -0.0, 1, -0.0, 8388608, -8388607, 8388609, -8388609, 1, -0.0, 3000000000, -3000000000]

  - name: ceil_rank_three_constants
    applies: ceil
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> = [[[1, 1, -2]], [[1, 3, -2]]]

  - name: floor_ordinary_constants
    applies: floor
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> = [0, 1, 1, 2, 3, 4, -1, -2, -2, 0, 0, -1, 2, -6, 9, 0]

  - name: floor_ordinary_constants
    applies: floor
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> = [0, 1, 1, 2, 3, 4, -1, -2, -2, 0, 0, -1, 2, -6, 9, 0]

  - name: floor_special_values_constants
    applies: floor
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - const tensor<31xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.5, -0.5, 1.5, -1.5, 2.5, -2.5, 3.5, -3.5, 0.49999997, -0.49999997, 0.50000006, -0.50000006, 8388607.5, -8388607.5, 8388609, -8388609, 0.25, -0.25, 3000000000, -3000000000]
    results:
      - tensor<31xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 0, -1, 0, -1, 1, -2, 2, -3, 3, -4, 0, -1, 0, -1, 8388607, -8388608, 8388609, -8388609, 0, -1, 3000000000, -3000000000]

  - name: floor_rank_three_constants
    applies: floor
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> = [[[0, 1, -2]], [[0, 2, -2]]]

  - name: round_nearest_even_ordinary_constants
    applies: round_nearest_even
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> = [0, 1, 2, 2, 3, 4, -0.0, -2, -2, 0, 1, -0.0, 3, -5, 10, 0]

  - name: round_nearest_even_ordinary_constants
    applies: round_nearest_even
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> = [0, 1, 2, 2, 3, 4, -0.0, -2, -2, 0, 1, -0.0, 3, -5, 10, 0]

  - name: round_nearest_even_special_values_constants
    applies: round_nearest_even
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - const tensor<31xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.5, -0.5, 1.5, -1.5, 2.5, -2.5, 3.5, -3.5, 0.49999997, -0.49999997, 0.50000006, -0.50000006, 8388607.5, -8388607.5, 8388609, -8388609, 0.25, -0.25, 3000000000, -3000000000]
    results:
      - tensor<31xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 0, -0.0, 0, -0.0, 2, -2, 2, -2, 4, -4, 0, -0.0, 1, -1, 8388608, -8388608, 8388609, -8388609, 0, -0.0, 3000000000, -3000000000]

  - name: round_nearest_even_rank_three_constants
    applies: round_nearest_even
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> = [[[1, 1, -2]], [[0, 3, -2]]]

  - name: round_nearest_afz_ordinary_constants
    applies: round_nearest_afz
    source: formula
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> = [1, 1, 2, 2, 3, 4, -1, -2, -2, 0, 1, -0.0, 3, -5, 10, 0]

  - name: round_nearest_afz_ordinary_constants
    applies: round_nearest_afz
    source: formula
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> = [1, 1, 2, 2, 3, 4, -1, -2, -2, 0, 1, -0.0, 3, -5, 10, 0]

  - name: round_nearest_afz_special_values_constants
    applies: round_nearest_afz
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - const tensor<31xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.5, -0.5, 1.5, -1.5, 2.5, -2.5, 3.5, -3.5, 0.49999997, -0.49999997, 0.50000006, -0.50000006, 8388607.5, -8388607.5, 8388609, -8388609, 0.25, -0.25, 3000000000, -3000000000]
    results:
      - tensor<31xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 0, -0.0, 1, -1, 2, -2, 3, -3, 4, -4, 0, -0.0, 1, -1, 8388608, -8388608, 8388609, -8388609, 0, -0.0, 3000000000, -3000000000]

  - name: round_nearest_afz_rank_three_constants
    applies: round_nearest_afz
    source: formula
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> = [[[1, 1, -2]], [[0, 3, -2]]]

  - name: sqrt_ordinary_constants
    applies: sqrt
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<11xbf16> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.69921875, 2.59375, 9.875, 0.013]
    results:
      - tensor<11xbf16> ~ [0.70703125, 1, 1.2265625, 1.4140625, 1.734375, 2, 0.31640625, 0.8359375, 1.609375, 3.140625, 0.1142578125]

  - name: sqrt_ordinary_constants
    applies: sqrt
    source: mpmath
    types: [f32]
    operands:
      - const tensor<11xf32> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7, 2.6, 9.9, 0.013]
    results:
      - tensor<11xf32> ~ [0.70710677, 1, 1.2247449, 1.4142135, 1.7320508, 2, 0.31622776, 0.83666, 1.6124516, 3.1464264, 0.114017546]

  - name: sqrt_special_values_constants
    applies: sqrt
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - const tensor<21xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 1.0e-30, 0.001, 0.9, 1.1, 27, 64, -27, 1000, 10000000000, 1.0e+30]
    results:
      - tensor<21xf32> ~ [0, -0.0, 1, nan, inf, nan, nan, 1.8446743e+19, nan, 1.0842022e-19, nan, 1.0e-15, 0.03162278, 0.94868326, 1.0488088, 5.196152, 8, nan, 31.622776, 100000, 1000000000000000]

  - name: sqrt_rank_three_constants
    applies: sqrt
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, 0.1]], [[0.013, 2.6, 4]]]
    results:
      - tensor<2x1x3xf32> ~ [[[0.83666, 1, 0.31622776]], [[0.114017546, 1.6124516, 2]]]

  - name: rsqrt_ordinary_constants
    applies: rsqrt
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<11xbf16> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.69921875, 2.59375, 9.875, 0.013]
    results:
      - tensor<11xbf16> ~ [1.4140625, 1, 0.81640625, 0.70703125, 0.578125, 0.5, 3.15625, 1.1953125, 0.62109375, 0.318359375, 8.75]

  - name: rsqrt_ordinary_constants
    applies: rsqrt
    source: mpmath
    types: [f32]
    operands:
      - const tensor<11xf32> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7, 2.6, 9.9, 0.013]
    results:
      - tensor<11xf32> ~ [1.4142135, 1, 0.8164966, 0.70710677, 0.57735026, 0.5, 3.1622777, 1.1952286, 0.6201737, 0.31782088, 8.77058]

  - name: rsqrt_special_values_constants
    applies: rsqrt
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - const tensor<21xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 1.0e-30, 0.001, 0.9, 1.1, 27, 64, -27, 1000, 10000000000, 1.0e+30]
    results:
      - tensor<21xf32> ~ [inf, -inf, 1, nan, 0, nan, nan, 5.421011e-20, nan, 9.223372e+18, nan, 1000000000000000, 31.622776, 1.0540925, 0.9534626, 0.19245009, 0.125, nan, 0.031622775, 1.0e-05, 1.0e-15]

  - name: rsqrt_rank_three_constants
    applies: rsqrt
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, 0.1]], [[0.013, 2.6, 4]]]
    results:
      - tensor<2x1x3xf32> ~ [[[1.1952286, 1, 3.1622777]], [[8.77058, 0.6201737, 0.5]]]

  - name: cbrt_ordinary_constants
    applies: cbrt
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> ~ [0.79296875, 1, 1.1484375, 1.2578125, 1.4453125, 1.5859375, -0.79296875, -1.1484375, -1.2578125, 0.46484375, 0.88671875, -0.671875, 1.375, -1.7421875, 2.140625, 0.2353515625]

  - name: cbrt_ordinary_constants
    applies: cbrt
    source: mpmath
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> ~ [0.7937005, 1, 1.1447142, 1.2599211, 1.4422495, 1.587401, -0.7937005, -1.1447142, -1.2599211, 0.4641589, 0.887904, -0.66943294, 1.3750689, -1.7435135, 2.1472292, 0.23513347]

  - name: cbrt_special_values_constants
    applies: cbrt
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - const tensor<21xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 1.0e-30, 0.001, 0.9, 1.1, 27, 64, -27, 1000, 10000000000, 1.0e+30]
    results:
      - tensor<21xf32> ~ [0, -0.0, 1, -1, inf, -inf, nan, 6981463600000, -6981463600000, 2.2737368e-13, -2.2737368e-13, 1.0e-10, 0.1, 0.9654894, 1.0322801, 3, 4, -3, 10, 2154.4346, 10000000000]

  - name: cbrt_rank_three_constants
    applies: cbrt
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> ~ [[[0.887904, 1, -1.2599211]], [[0.23513347, 1.3750689, -1.2599211]]]

  - name: exp2_ordinary_constants
    applies: exp2
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> ~ [1.4140625, 2, 2.828125, 4, 8, 16, 0.70703125, 0.353515625, 0.25, 1.0703125, 1.625, 0.8125, 6.03125, 0.0251, 940, 1.0078125]

  - name: exp2_ordinary_constants
    applies: exp2
    source: mpmath
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> ~ [1.4142135, 2, 2.828427, 4, 8, 16, 0.70710677, 0.35355338, 0.25, 1.0717734, 1.6245048, 0.8122524, 6.0628657, 0.025382884, 955.42554, 1.0090517]

  - name: exp2_special_values_constants
    applies: exp2
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - const tensor<30xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.001, -0.001, 1.0e-10, -1.0e-10, 1.0e-30, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000, 127, 1023]
    results:
      - tensor<30xf32> ~ [1, 1, 2, 0.5, inf, 0, nan, inf, 0, 1, 1, 1.0006934, 0.9993071, 1, 1, 1, 256, 0.00390625, 1048576, 9.536743e-07, 1125899900000000.0, 8.881784e-16, 1.2089258e+24, 8.271806e-25, 1.2676506e+30, inf, inf, 0, 1.7014118e+38, inf]

  - name: exp2_rank_three_constants
    applies: exp2
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> ~ [[[1.6245048, 2, 0.25]], [[1.0090517, 6.0628657, 0.25]]]

  - name: exponential_ordinary_constants
    applies: exponential
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> ~ [1.6484375, 2.71875, 4.46875, 7.375, 20.125, 54.5, 0.60546875, 0.22265625, 0.1357421875, 1.1015625, 2.015625, 0.7421875, 13.375, 0.00494, 19456, 1.015625]

  - name: exponential_ordinary_constants
    applies: exponential
    source: mpmath
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> ~ [1.6487212, 2.7182817, 4.481689, 7.389056, 20.085537, 54.59815, 0.60653067, 0.22313017, 0.13533528, 1.105171, 2.0137527, 0.7408182, 13.463737, 0.004991593, 19930.363, 1.0130849]

  - name: exponential_special_values_constants
    applies: exponential
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - const tensor<28xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.001, -0.001, 1.0e-10, -1.0e-10, 1.0e-30, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<28xf32> ~ [1, 1, 2.7182817, 0.36787945, inf, 0, nan, inf, 0, 1, 1, 1.0010005, 0.9990005, 1, 1, 1, 2980.958, 0.00033546262, 485165184, 2.0611537e-09, 5.1847055e+21, 1.9287499e-22, 5.5406225e+34, 1.8048513e-35, inf, inf, inf, 0]

  - name: exponential_rank_three_constants
    applies: exponential
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> ~ [[[2.0137527, 2.7182817, 0.13533528]], [[1.0130849, 13.463737, 0.13533528]]]

  - name: exponential_minus_one_ordinary_constants
    applies: exponential_minus_one
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> ~ [0.6484375, 1.71875, 3.484375, 6.375, 19.125, 53.5, -0.392578125, -0.77734375, -0.86328125, 0.10546875, 1.015625, -0.259765625, 12.375, -0.99609375, 19456, 0.01306]

  - name: exponential_minus_one_ordinary_constants
    applies: exponential_minus_one
    source: mpmath
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> ~ [0.6487213, 1.7182819, 3.481689, 6.389056, 19.085537, 53.59815, -0.39346933, -0.77686983, -0.86466473, 0.10517092, 1.0137527, -0.2591818, 12.463737, -0.9950084, 19929.363, 0.013084868]

  - name: exponential_minus_one_special_values_constants
    applies: exponential_minus_one
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - const tensor<28xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.001, -0.001, 1.0e-10, -1.0e-10, 1.0e-30, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<28xf32> ~ [0, -0.0, 1.7182819, -0.63212055, inf, -1, nan, inf, -1, 1.1754944e-38, -1.1754944e-38, 0.0010005002, -0.0009995002, 1.0e-10, -1.0e-10, 1.0e-30, 2979.958, -0.99966455, 485165184, -1, 5.1847055e+21, -1, 5.5406225e+34, -1, inf, inf, inf, -1]

  - name: exponential_minus_one_rank_three_constants
    applies: exponential_minus_one
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> ~ [[[1.0137527, 1.7182819, -0.86466473]], [[0.013084868, 12.463737, -0.86466473]]]

  - name: log_ordinary_constants
    applies: log
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<11xbf16> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.69921875, 2.59375, 9.875, 0.013]
    results:
      - tensor<11xbf16> ~ [-0.69140625, 0, 0.40625, 0.69140625, 1.1015625, 1.3828125, -2.296875, -0.357421875, 0.953125, 2.296875, -4.34375]

  - name: log_ordinary_constants
    applies: log
    source: mpmath
    types: [f32]
    operands:
      - const tensor<11xf32> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7, 2.6, 9.9, 0.013]
    results:
      - tensor<11xf32> ~ [-0.6931472, 0, 0.4054651, 0.6931472, 1.0986123, 1.3862944, -2.3025851, -0.35667497, 0.9555114, 2.2925348, -4.342806]

  - name: log_special_values_constants
    applies: log
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - const tensor<21xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 1.0e-30, 0.001, 0.9, 1.1, 27, 64, -27, 1000, 10000000000, 1.0e+30]
    results:
      - tensor<21xf32> ~ [-inf, -inf, 0, nan, inf, nan, nan, 88.72284, nan, -87.33655, nan, -69.07755, -6.9077554, -0.105360545, 0.095310204, 3.295837, 4.158883, nan, 6.9077554, 23.02585, 69.07755]

  - name: log_rank_three_constants
    applies: log
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, 0.1]], [[0.013, 2.6, 4]]]
    results:
      - tensor<2x1x3xf32> ~ [[[-0.35667497, 0, -2.3025851]], [[-4.342806, 0.9555114, 1.3862944]]]

  - name: log2_ordinary_constants
    applies: log2
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<11xbf16> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.69921875, 2.59375, 9.875, 0.013]
    results:
      - tensor<11xbf16> ~ [-1, 0, 0.5859375, 1, 1.5859375, 2, -3.328125, -0.515625, 1.375, 3.296875, -6.25]

  - name: log2_ordinary_constants
    applies: log2
    source: mpmath
    types: [f32]
    operands:
      - const tensor<11xf32> = [0.5, 1, 1.5, 2, 3, 4, 0.1, 0.7, 2.6, 9.9, 0.013]
    results:
      - tensor<11xf32> ~ [-1, 0, 0.5849625, 1, 1.5849625, 2, -3.321928, -0.5145732, 1.3785115, 3.3074284, -6.2653446]

  - name: log2_special_values_constants
    applies: log2
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - const tensor<21xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 1.0e-30, 0.001, 0.9, 1.1, 27, 64, -27, 1000, 10000000000, 1.0e+30]
    results:
      - tensor<21xf32> ~ [-inf, -inf, 0, nan, inf, nan, nan, 128, nan, -126, nan, -99.657845, -9.965784, -0.15200312, 0.13750355, 4.7548876, 6, nan, 9.965784, 33.21928, 99.657845]

  - name: log2_rank_three_constants
    applies: log2
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, 0.1]], [[0.013, 2.6, 4]]]
    results:
      - tensor<2x1x3xf32> ~ [[[-0.5145732, 0, -3.321928]], [[-6.2653446, 1.3785115, 2]]]

  - name: log_plus_one_ordinary_constants
    applies: log_plus_one
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<13xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, 0.1, 0.69921875, -0.30078125, 2.59375, 9.875, 0.013]
    results:
      - tensor<13xbf16> ~ [0.40625, 0.69140625, 0.91796875, 1.1015625, 1.3828125, 1.609375, -0.69140625, 0.0952, 0.53125, -0.357421875, 1.28125, 2.390625, 0.01294]

  - name: log_plus_one_ordinary_constants
    applies: log_plus_one
    source: mpmath
    types: [f32]
    operands:
      - const tensor<13xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, 0.1, 0.7, -0.3, 2.6, 9.9, 0.013]
    results:
      - tensor<13xf32> ~ [0.4054651, 0.6931472, 0.91629076, 1.0986123, 1.3862944, 1.609438, -0.6931472, 0.09531018, 0.53062826, -0.35667497, 1.2809339, 2.3887627, 0.012916226]

  - name: log_plus_one_special_values_constants
    applies: log_plus_one
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - const tensor<18xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.001, -0.001, 1.0e-10, -1.0e-10, 1.0e-30, -0.999, 1.0e+30]
    results:
      - tensor<18xf32> ~ [0, -0.0, 0.6931472, -inf, inf, nan, nan, 88.72284, nan, 1.1754944e-38, -1.1754944e-38, 0.0009995004, -0.0010005004, 1.0e-10, -1.0e-10, 1.0e-30, -6.9077682, 69.07755]

  - name: log_plus_one_rank_three_constants
    applies: log_plus_one
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, 0.1]], [[0.013, -0.3, -0.5]]]
    results:
      - tensor<2x1x3xf32> ~ [[[0.53062826, 0.6931472, 0.09531018]], [[0.012916226, -0.35667497, -0.6931472]]]

  - name: logistic_ordinary_constants
    applies: logistic
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> ~ [0.62109375, 0.73046875, 0.81640625, 0.87890625, 0.953125, 0.98046875, 0.376953125, 0.1826171875, 0.119140625, 0.5234375, 0.66796875, 0.42578125, 0.9296875, 0.00491, 1, 0.50390625]

  - name: logistic_ordinary_constants
    applies: logistic
    source: mpmath
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> ~ [0.62245935, 0.7310586, 0.8175745, 0.8807971, 0.95257413, 0.98201376, 0.37754068, 0.18242553, 0.11920292, 0.5249792, 0.6681878, 0.4255575, 0.9308616, 0.0049668006, 0.9999498, 0.50324994]

  - name: logistic_special_values_constants
    applies: logistic
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - const tensor<23xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<23xf32> ~ [0.5, 0.5, 0.7310586, 0.26894143, 1, 0, nan, 1, 0, 0.5, 0.5, 0.99966466, 0.00033535014, 1, 2.0611537e-09, 1, 1.9287499e-22, 1, 1.8048513e-35, 1, 1, 1, 0]

  - name: logistic_rank_three_constants
    applies: logistic
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> ~ [[[0.6681878, 0.7310586, 0.11920292]], [[0.50324994, 0.9308616, 0.11920292]]]

  - name: sine_ordinary_constants
    applies: sine
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> ~ [0.478515625, 0.83984375, 0.99609375, 0.91015625, 0.1416015625, -0.7578125, -0.478515625, -0.99609375, -0.91015625, 0.1, 0.64453125, -0.296875, 0.51953125, 0.82421875, -0.435546875, 0.013]

  - name: sine_ordinary_constants
    applies: sine
    source: mpmath
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> ~ [0.47942555, 0.84147096, 0.997495, 0.9092974, 0.14112, -0.7568025, -0.47942555, -0.997495, -0.9092974, 0.09983342, 0.64421767, -0.29552022, 0.51550144, 0.83226734, -0.45753556, 0.012999634]

  - name: sine_special_values_constants
    applies: sine
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - const tensor<21xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.001, 1.0e-10, 0.785, 1.5, 3, -4.5, 6, 25.5, -100, 1000]
    results:
      - tensor<21xf32> ~ [0, -0.0, 0.84147096, -0.84147096, nan, nan, nan, -0.5218765, 0.5218765, 1.1754944e-38, -1.1754944e-38, 0.0009999999, 1.0e-10, 0.7068252, 0.997495, 0.14112, 0.9775301, -0.2794155, 0.35905835, 0.50636566, 0.82687956]

  - name: sine_rank_three_constants
    applies: sine
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> ~ [[[0.64421767, 0.84147096, -0.9092974]], [[0.012999634, 0.51550144, -0.9092974]]]

  - name: cosine_ordinary_constants
    applies: cosine
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> ~ [0.87890625, 0.5390625, 0.0708, -0.416015625, -0.98828125, -0.65234375, 0.87890625, 0.0708, -0.416015625, 0.99609375, 0.765625, 0.95703125, -0.85546875, 0.56640625, -0.8984375, 1]

  - name: cosine_ordinary_constants
    applies: cosine
    source: mpmath
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> ~ [0.87758255, 0.5403023, 0.0707372, -0.41614684, -0.9899925, -0.6536436, 0.87758255, 0.0707372, -0.41614684, 0.9950042, 0.7648422, 0.9553365, -0.8568887, 0.5543745, -0.8891913, 0.9999155]

  - name: cosine_special_values_constants
    applies: cosine
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - const tensor<21xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.001, 1.0e-10, 0.785, 1.5, 3, -4.5, 6, 25.5, -100, 1000]
    results:
      - tensor<21xf32> ~ [1, 1, 0.5403023, 0.5403023, nan, nan, nan, 0.853021, 0.853021, 1, 1, 0.9999995, 1, 0.7073882, 0.0707372, -0.9899925, -0.2107958, 0.96017027, 0.9333151, 0.8623189, 0.56237906]

  - name: cosine_rank_three_constants
    applies: cosine
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> ~ [[[0.7648422, 0.5403023, -0.41614684]], [[0.9999155, -0.8568887, -0.41614684]]]

  - name: tan_ordinary_constants
    applies: tan
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> ~ [0.546875, 1.5546875, 14.125, -2.1875, -0.142578125, 1.15625, -0.546875, -14.125, 2.1875, 0.1005859375, 0.83984375, -0.310546875, -0.609375, 1.4609375, 0.482421875, 0.013]

  - name: tan_ordinary_constants
    applies: tan
    source: mpmath
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> ~ [0.5463025, 1.5574077, 14.10142, -2.1850398, -0.14254655, 1.1578213, -0.5463025, -14.10142, 2.1850398, 0.100334674, 0.8422884, -0.30933627, -0.6015968, 1.5012728, 0.5145524, 0.013000732]

  - name: tan_special_values_constants
    applies: tan
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - const tensor<21xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.001, 1.0e-10, 0.785, 1.5, 3, -4.5, 6, 25.5, -100, 1000]
    results:
      - tensor<21xf32> ~ [0, -0.0, 1.5574077, -1.5574077, nan, nan, nan, -0.6117979, 0.6117979, 1.1754944e-38, -1.1754944e-38, 0.0010000004, 1.0e-10, 0.99920404, 14.10142, -0.14254655, -4.637332, -0.29100618, 0.3847129, 0.58721393, 1.4703242]

  - name: tan_rank_three_constants
    applies: tan
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> ~ [[[0.8422884, 1.5574077, 2.1850398]], [[0.013000732, -0.6015968, 2.1850398]]]

  - name: tanh_ordinary_constants
    applies: tanh
    source: mpmath
    types: [bf16]
    operands:
      - const tensor<16xbf16> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.69921875, -0.30078125, 2.59375, -5.3125, 9.875, 0.013]
    results:
      - tensor<16xbf16> ~ [0.462890625, 0.76171875, 0.90625, 0.96484375, 0.99609375, 1, -0.462890625, -0.90625, -0.96484375, 0.099609375, 0.60546875, -0.29296875, 0.98828125, -1, 1, 0.013]

  - name: tanh_ordinary_constants
    applies: tanh
    source: mpmath
    types: [f32]
    operands:
      - const tensor<16xf32> = [0.5, 1, 1.5, 2, 3, 4, -0.5, -1.5, -2, 0.1, 0.7, -0.3, 2.6, -5.3, 9.9, 0.013]
    results:
      - tensor<16xf32> ~ [0.46211717, 0.7615942, 0.90514827, 0.9640276, 0.9950548, 0.9993293, -0.46211717, -0.90514827, -0.9640276, 0.099667996, 0.6043678, -0.29131263, 0.9890274, -0.9999502, 1, 0.012999268]

  - name: tanh_special_values_constants
    applies: tanh
    source: mpmath
    tags: [special]
    types: [f32]
    operands:
      - const tensor<28xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 3.402823466e+38, -3.402823466e+38, 1.1754944e-38, -1.1754944e-38, 0.001, -0.001, 1.0e-10, -1.0e-10, 1.0e-30, 8, -8, 20, -20, 50, -50, 80, -80, 100, 700, 1000, -1000]
    results:
      - tensor<28xf32> ~ [0, -0.0, 0.7615942, -0.7615942, 1, -1, nan, 1, -1, 1.1754944e-38, -1.1754944e-38, 0.0009999997, -0.0009999997, 1.0e-10, -1.0e-10, 1.0e-30, 0.99999976, -0.99999976, 1, -1, 1, -1, 1, -1, 1, 1, 1, -1]

  - name: tanh_rank_three_constants
    applies: tanh
    source: mpmath
    types: [f32]
    operands:
      - const tensor<2x1x3xf32> = [[[0.7, 1, -2]], [[0.013, 2.6, -2]]]
    results:
      - tensor<2x1x3xf32> ~ [[[0.6043678, 0.7615942, -0.9640276]], [[0.012999268, 0.9890274, -0.9640276]]]

  - name: and_ordinary_constants
    applies: and
    source: formula
    types: [i8, i32]
    operands:
      - const tensor<16x$T> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16x$T> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16x$T> = [-20, 0, 0, 0, 0, 33, 0, 0, 3, 6, 0, 37, 4, 7, 2, 1]

  - name: and_ordinary_constants
    applies: and
    source: formula
    types: [ui32]
    operands:
      - const tensor<16xui32> = [3, 2, 2, 0, 37, 2, 12, 1, 0, 3, 7, 12, 12, 2, 1, 6]
      - const tensor<16xui32> = [7, 12, 1, 6, 5, 7, 1, 7, 5, 0, 37, 7, 37, 3, 6, 90]
    results:
      - tensor<16xui32> = [3, 0, 0, 0, 5, 2, 0, 1, 0, 0, 5, 4, 4, 2, 0, 2]

  - name: and_ordinary_constants
    applies: and
    source: formula
    types: [i1]
    operands:
      - const tensor<4xi1> = [0, 1, 0, 1]
      - const tensor<4xi1> = [0, 0, 1, 1]
    results:
      - tensor<4xi1> = [0, 0, 0, 1]

  - name: and_ordinary_constant_0
    applies: and
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [-20, 0, 0, 0, 0, 33, 0, 0, 3, 6, 0, 37, 4, 7, 2, 1]

  - name: and_ordinary_constant_1
    applies: and
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [-20, 0, 0, 0, 0, 33, 0, 0, 3, 6, 0, 37, 4, 7, 2, 1]

  - name: and_rank_three_constant_0
    applies: and
    source: formula
    types: [i32]
    operands:
      - const tensor<2x1x3xi32> = [[[5, 0, 12]], [[-1, -1, -85]]]
      - tensor<2x1x3xi32> = [[[2, 6, 2]], [[0, 6, -20]]]
    results:
      - tensor<2x1x3xi32> = [[[0, 0, 0]], [[0, 6, -88]]]

  - name: and_rank_three_constant_1
    applies: and
    source: formula
    types: [i32]
    operands:
      - tensor<2x1x3xi32> = [[[5, 0, 12]], [[-1, -1, -85]]]
      - const tensor<2x1x3xi32> = [[[2, 6, 2]], [[0, 6, -20]]]
    results:
      - tensor<2x1x3xi32> = [[[0, 0, 0]], [[0, 6, -88]]]

  - name: and_rank_three_constants
    applies: and
    source: formula
    types: [i32]
    operands:
      - const tensor<2x1x3xi32> = [[[5, 0, 12]], [[-1, -1, -85]]]
      - const tensor<2x1x3xi32> = [[[2, 6, 2]], [[0, 6, -20]]]
    results:
      - tensor<2x1x3xi32> = [[[0, 0, 0]], [[0, 6, -88]]]

  - name: or_ordinary_constants
    applies: or
    source: formula
    types: [i8, i32]
    operands:
      - const tensor<16x$T> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16x$T> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16x$T> = [-1, 7, 127, -1, -18, -81, 7, 6, -1, -1, -85, 37, 7, -1, 95, -1]

  - name: or_ordinary_constants
    applies: or
    source: formula
    types: [ui32]
    operands:
      - const tensor<16xui32> = [3, 2, 2, 0, 37, 2, 12, 1, 0, 3, 7, 12, 12, 2, 1, 6]
      - const tensor<16xui32> = [7, 12, 1, 6, 5, 7, 1, 7, 5, 0, 37, 7, 37, 3, 6, 90]
    results:
      - tensor<16xui32> = [7, 14, 3, 6, 37, 7, 13, 7, 5, 3, 39, 15, 45, 3, 7, 94]

  - name: or_ordinary_constants
    applies: or
    source: formula
    types: [i1]
    operands:
      - const tensor<4xi1> = [0, 1, 0, 1]
      - const tensor<4xi1> = [0, 0, 1, 1]
    results:
      - tensor<4xi1> = [0, 1, 1, 1]

  - name: or_ordinary_constant_0
    applies: or
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [-1, 7, 127, -1, -18, -81, 7, 6, -1, -1, -85, 37, 7, -1, 95, -1]

  - name: or_ordinary_constant_1
    applies: or
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [-1, 7, 127, -1, -18, -81, 7, 6, -1, -1, -85, 37, 7, -1, 95, -1]

  - name: or_rank_three_constant_0
    applies: or
    source: formula
    types: [i32]
    operands:
      - const tensor<2x1x3xi32> = [[[5, 0, 12]], [[-1, -1, -85]]]
      - tensor<2x1x3xi32> = [[[2, 6, 2]], [[0, 6, -20]]]
    results:
      - tensor<2x1x3xi32> = [[[7, 6, 14]], [[-1, -1, -17]]]

  - name: or_rank_three_constant_1
    applies: or
    source: formula
    types: [i32]
    operands:
      - tensor<2x1x3xi32> = [[[5, 0, 12]], [[-1, -1, -85]]]
      - const tensor<2x1x3xi32> = [[[2, 6, 2]], [[0, 6, -20]]]
    results:
      - tensor<2x1x3xi32> = [[[7, 6, 14]], [[-1, -1, -17]]]

  - name: or_rank_three_constants
    applies: or
    source: formula
    types: [i32]
    operands:
      - const tensor<2x1x3xi32> = [[[5, 0, 12]], [[-1, -1, -85]]]
      - const tensor<2x1x3xi32> = [[[2, 6, 2]], [[0, 6, -20]]]
    results:
      - tensor<2x1x3xi32> = [[[7, 6, 14]], [[-1, -1, -17]]]

  - name: xor_ordinary_constants
    applies: xor
    source: formula
    types: [i8, i32]
    operands:
      - const tensor<16x$T> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16x$T> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16x$T> = [19, 7, 127, -1, -18, -114, 7, 6, -4, -7, -85, 0, 3, -8, 93, -2]

  - name: xor_ordinary_constants
    applies: xor
    source: formula
    types: [ui32]
    operands:
      - const tensor<16xui32> = [3, 2, 2, 0, 37, 2, 12, 1, 0, 3, 7, 12, 12, 2, 1, 6]
      - const tensor<16xui32> = [7, 12, 1, 6, 5, 7, 1, 7, 5, 0, 37, 7, 37, 3, 6, 90]
    results:
      - tensor<16xui32> = [4, 14, 3, 6, 32, 5, 13, 6, 5, 3, 34, 11, 41, 1, 7, 92]

  - name: xor_ordinary_constants
    applies: xor
    source: formula
    types: [i1]
    operands:
      - const tensor<4xi1> = [0, 1, 0, 1]
      - const tensor<4xi1> = [0, 0, 1, 1]
    results:
      - tensor<4xi1> = [0, 1, 1, 0]

  - name: xor_ordinary_constant_0
    applies: xor
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [19, 7, 127, -1, -18, -114, 7, 6, -4, -7, -85, 0, 3, -8, 93, -2]

  - name: xor_ordinary_constant_1
    applies: xor
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [-20, 2, 37, 1, -20, 37, 1, 0, -1, -2, -85, 37, 6, -1, 90, 1]
      - const tensor<16xi32> = [-1, 5, 90, -2, 2, -85, 6, 6, 3, 7, 0, 37, 5, 7, 7, -1]
    results:
      - tensor<16xi32> = [19, 7, 127, -1, -18, -114, 7, 6, -4, -7, -85, 0, 3, -8, 93, -2]

  - name: xor_rank_three_constant_0
    applies: xor
    source: formula
    types: [i32]
    operands:
      - const tensor<2x1x3xi32> = [[[5, 0, 12]], [[-1, -1, -85]]]
      - tensor<2x1x3xi32> = [[[2, 6, 2]], [[0, 6, -20]]]
    results:
      - tensor<2x1x3xi32> = [[[7, 6, 14]], [[-1, -7, 71]]]

  - name: xor_rank_three_constant_1
    applies: xor
    source: formula
    types: [i32]
    operands:
      - tensor<2x1x3xi32> = [[[5, 0, 12]], [[-1, -1, -85]]]
      - const tensor<2x1x3xi32> = [[[2, 6, 2]], [[0, 6, -20]]]
    results:
      - tensor<2x1x3xi32> = [[[7, 6, 14]], [[-1, -7, 71]]]

  - name: xor_rank_three_constants
    applies: xor
    source: formula
    types: [i32]
    operands:
      - const tensor<2x1x3xi32> = [[[5, 0, 12]], [[-1, -1, -85]]]
      - const tensor<2x1x3xi32> = [[[2, 6, 2]], [[0, 6, -20]]]
    results:
      - tensor<2x1x3xi32> = [[[7, 6, 14]], [[-1, -7, 71]]]

  - name: not_ordinary_constants
    applies: not
    source: formula
    types: [i8, i32]
    operands:
      - const tensor<16x$T> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16x$T> = [-1, -2, -3, -4, -6, -7, -8, -13, -38, -91, 0, 1, 2, 6, 19, 84]

  - name: not_ordinary_constants
    applies: not
    source: formula
    types: [ui32]
    operands:
      - const tensor<10xui32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90]
    results:
      - tensor<10xui32> = [4294967295, 4294967294, 4294967293, 4294967292, 4294967290, 4294967289, 4294967288, 4294967283, 4294967258, 4294967205]

  - name: not_ordinary_constants
    applies: not
    source: formula
    types: [i1]
    operands:
      - const tensor<2xi1> = [0, 1]
    results:
      - tensor<2xi1> = [1, 0]

  - name: not_special_values_constants
    applies: not
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<7xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
    results:
      - tensor<7xi32> = [-1, -2, 0, 2147483647, -2147483648, -1073741825, 1515870810]

  - name: not_rank_three_constants
    applies: not
    source: formula
    types: [i32]
    operands:
      - const tensor<2x1x3xi32> = [[[-1, 1, 37]], [[-85, -3, 37]]]
    results:
      - tensor<2x1x3xi32> = [[[0, -2, -38]], [[84, 2, -38]]]

  - name: popcnt_ordinary_constants
    applies: popcnt
    source: formula
    types: [i8]
    operands:
      - const tensor<16xi8> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16xi8> = [0, 1, 1, 2, 2, 2, 3, 2, 3, 4, 8, 7, 7, 6, 5, 5]

  - name: popcnt_ordinary_constants
    applies: popcnt
    source: formula
    types: [ui32]
    operands:
      - const tensor<10xui32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90]
    results:
      - tensor<10xui32> = [0, 1, 1, 2, 2, 2, 3, 2, 3, 4]

  - name: popcnt_ordinary_constants
    applies: popcnt
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16xi32> = [0, 1, 1, 2, 2, 2, 3, 2, 3, 4, 32, 31, 31, 30, 29, 29]

  - name: popcnt_special_values_constants
    applies: popcnt
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<7xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
    results:
      - tensor<7xi32> = [0, 1, 32, 1, 31, 1, 16]

  - name: popcnt_rank_three_constants
    applies: popcnt
    source: formula
    types: [i32]
    operands:
      - const tensor<2x1x3xi32> = [[[-1, 1, 37]], [[-85, -3, 37]]]
    results:
      - tensor<2x1x3xi32> = [[[32, 1, 3]], [[29, 31, 3]]]

  - name: count_leading_zeros_ordinary_constants
    applies: count_leading_zeros
    source: formula
    types: [i8]
    operands:
      - const tensor<16xi8> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16xi8> = [8, 7, 6, 6, 5, 5, 5, 4, 2, 1, 0, 0, 0, 0, 0, 0]

  - name: count_leading_zeros_ordinary_constants
    applies: count_leading_zeros
    source: formula
    types: [ui32]
    operands:
      - const tensor<10xui32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90]
    results:
      - tensor<10xui32> = [32, 31, 30, 30, 29, 29, 29, 28, 26, 25]

  - name: count_leading_zeros_ordinary_constants
    applies: count_leading_zeros
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [0, 1, 2, 3, 5, 6, 7, 12, 37, 90, -1, -2, -3, -7, -20, -85]
    results:
      - tensor<16xi32> = [32, 31, 30, 30, 29, 29, 29, 28, 26, 25, 0, 0, 0, 0, 0, 0]

  - name: count_leading_zeros_special_values_constants
    applies: count_leading_zeros
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<7xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
    results:
      - tensor<7xi32> = [32, 31, 0, 0, 1, 1, 0]

  - name: count_leading_zeros_rank_three_constants
    applies: count_leading_zeros
    source: formula
    types: [i32]
    operands:
      - const tensor<2x1x3xi32> = [[[-1, 1, 37]], [[-85, -3, 37]]]
    results:
      - tensor<2x1x3xi32> = [[[0, 31, 26]], [[0, 0, 26]]]

  - name: shift_left_ordinary_constants
    applies: shift_left
    source: formula
    types: [i8]
    operands:
      - const tensor<16xi8> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - const tensor<16xi8> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16xi8> = [80, 24, 64, 0, -16, 12, -128, 2, 0, -64, -128, 80, -96, 0, -128, -80]

  - name: shift_left_ordinary_constants
    applies: shift_left
    source: formula
    types: [ui32]
    operands:
      - const tensor<16xui32> = [5, 3, 2, 0, 3, 37, 2, 0, 3, 37, 90, 90, 2, 1, 12, 37]
      - const tensor<16xui32> = [4, 3, 5, 5, 2, 7, 0, 4, 6, 4, 4, 6, 7, 7, 3, 2]
    results:
      - tensor<16xui32> = [80, 24, 64, 0, 12, 4736, 2, 0, 192, 592, 1440, 5760, 256, 128, 96, 148]

  - name: shift_left_ordinary_constants
    applies: shift_left
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - const tensor<16xi32> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16xi32> = [80, 24, 64, 0, -16, 12, 4736, 2, 0, 192, -896, 592, 1440, -1280, 5760, -80]

  - name: shift_left_ordinary_constant_0
    applies: shift_left
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - tensor<16xi32> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16xi32> = [80, 24, 64, 0, -16, 12, 4736, 2, 0, 192, -896, 592, 1440, -1280, 5760, -80]

  - name: shift_left_ordinary_constant_1
    applies: shift_left
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - const tensor<16xi32> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16xi32> = [80, 24, 64, 0, -16, 12, 4736, 2, 0, 192, -896, 592, 1440, -1280, 5760, -80]

  - name: shift_left_special_values_constant_0
    applies: shift_left
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<28xi32> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811]
      - tensor<28xi32> = [0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31]
    results:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 2, 65536, -2147483648, -1, -2, -65536, -2147483648, -2147483648, 0, 0, 0, 2147483647, -2, -65536, -2147483648, 1073741824, -2147483648, 0, 0, -1515870811, 1263225674, -1515913216, -2147483648]

  - name: shift_left_special_values_constant_1
    applies: shift_left
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811]
      - const tensor<28xi32> = [0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31]
    results:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 2, 65536, -2147483648, -1, -2, -65536, -2147483648, -2147483648, 0, 0, 0, 2147483647, -2, -65536, -2147483648, 1073741824, -2147483648, 0, 0, -1515870811, 1263225674, -1515913216, -2147483648]

  - name: shift_left_special_values_constants
    applies: shift_left
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<28xi32> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811]
      - const tensor<28xi32> = [0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31]
    results:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 2, 65536, -2147483648, -1, -2, -65536, -2147483648, -2147483648, 0, 0, 0, 2147483647, -2, -65536, -2147483648, 1073741824, -2147483648, 0, 0, -1515870811, 1263225674, -1515913216, -2147483648]

  - name: shift_left_rank_three_constant_0
    applies: shift_left
    source: formula
    types: [i32]
    operands:
      - const tensor<2x1x3xi32> = [[[90, 2, 12]], [[-2, 5, -3]]]
      - tensor<2x1x3xi32> = [[[7, 0, 2]], [[1, 6, 6]]]
    results:
      - tensor<2x1x3xi32> = [[[11520, 2, 48]], [[-4, 320, -192]]]

  - name: shift_left_rank_three_constant_1
    applies: shift_left
    source: formula
    types: [i32]
    operands:
      - tensor<2x1x3xi32> = [[[90, 2, 12]], [[-2, 5, -3]]]
      - const tensor<2x1x3xi32> = [[[7, 0, 2]], [[1, 6, 6]]]
    results:
      - tensor<2x1x3xi32> = [[[11520, 2, 48]], [[-4, 320, -192]]]

  - name: shift_left_rank_three_constants
    applies: shift_left
    source: formula
    types: [i32]
    operands:
      - const tensor<2x1x3xi32> = [[[90, 2, 12]], [[-2, 5, -3]]]
      - const tensor<2x1x3xi32> = [[[7, 0, 2]], [[1, 6, 6]]]
    results:
      - tensor<2x1x3xi32> = [[[11520, 2, 48]], [[-4, 320, -192]]]

  - name: shift_right_logical_ordinary_constants
    applies: shift_right_logical
    source: formula
    types: [i8]
    operands:
      - const tensor<16xi8> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - const tensor<16xi8> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16xi8> = [0, 0, 0, 0, 15, 0, 0, 2, 0, 0, 1, 2, 5, 3, 1, 59]

  - name: shift_right_logical_ordinary_constants
    applies: shift_right_logical
    source: formula
    types: [ui32]
    operands:
      - const tensor<16xui32> = [5, 3, 2, 0, 3, 37, 2, 0, 3, 37, 90, 90, 2, 1, 12, 37]
      - const tensor<16xui32> = [4, 3, 5, 5, 2, 7, 0, 4, 6, 4, 4, 6, 7, 7, 3, 2]
    results:
      - tensor<16xui32> = [0, 0, 0, 0, 0, 0, 2, 0, 0, 2, 5, 1, 0, 0, 1, 9]

  - name: shift_right_logical_ordinary_constants
    applies: shift_right_logical
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - const tensor<16xi32> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16xi32> = [0, 0, 0, 0, 268435455, 0, 0, 2, 0, 0, 33554431, 2, 5, 67108863, 1, 1073741819]

  - name: shift_right_logical_ordinary_constant_0
    applies: shift_right_logical
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - tensor<16xi32> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16xi32> = [0, 0, 0, 0, 268435455, 0, 0, 2, 0, 0, 33554431, 2, 5, 67108863, 1, 1073741819]

  - name: shift_right_logical_ordinary_constant_1
    applies: shift_right_logical
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - const tensor<16xi32> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16xi32> = [0, 0, 0, 0, 268435455, 0, 0, 2, 0, 0, 33554431, 2, 5, 67108863, 1, 1073741819]

  - name: shift_right_logical_special_values_constant_0
    applies: shift_right_logical
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<28xi32> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811]
      - tensor<28xi32> = [0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31]
    results:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 0, 0, 0, -1, 2147483647, 65535, 1, -2147483648, 1073741824, 32768, 1, 2147483647, 1073741823, 32767, 0, 1073741824, 536870912, 16384, 0, -1515870811, 1389548242, 42405, 1]

  - name: shift_right_logical_special_values_constant_1
    applies: shift_right_logical
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811]
      - const tensor<28xi32> = [0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31]
    results:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 0, 0, 0, -1, 2147483647, 65535, 1, -2147483648, 1073741824, 32768, 1, 2147483647, 1073741823, 32767, 0, 1073741824, 536870912, 16384, 0, -1515870811, 1389548242, 42405, 1]

  - name: shift_right_logical_special_values_constants
    applies: shift_right_logical
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<28xi32> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811]
      - const tensor<28xi32> = [0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31]
    results:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 0, 0, 0, -1, 2147483647, 65535, 1, -2147483648, 1073741824, 32768, 1, 2147483647, 1073741823, 32767, 0, 1073741824, 536870912, 16384, 0, -1515870811, 1389548242, 42405, 1]

  - name: shift_right_logical_rank_three_constant_0
    applies: shift_right_logical
    source: formula
    types: [i32]
    operands:
      - const tensor<2x1x3xi32> = [[[90, 2, 12]], [[-2, 5, -3]]]
      - tensor<2x1x3xi32> = [[[7, 0, 2]], [[1, 6, 6]]]
    results:
      - tensor<2x1x3xi32> = [[[0, 2, 3]], [[2147483647, 0, 67108863]]]

  - name: shift_right_logical_rank_three_constant_1
    applies: shift_right_logical
    source: formula
    types: [i32]
    operands:
      - tensor<2x1x3xi32> = [[[90, 2, 12]], [[-2, 5, -3]]]
      - const tensor<2x1x3xi32> = [[[7, 0, 2]], [[1, 6, 6]]]
    results:
      - tensor<2x1x3xi32> = [[[0, 2, 3]], [[2147483647, 0, 67108863]]]

  - name: shift_right_logical_rank_three_constants
    applies: shift_right_logical
    source: formula
    types: [i32]
    operands:
      - const tensor<2x1x3xi32> = [[[90, 2, 12]], [[-2, 5, -3]]]
      - const tensor<2x1x3xi32> = [[[7, 0, 2]], [[1, 6, 6]]]
    results:
      - tensor<2x1x3xi32> = [[[0, 2, 3]], [[2147483647, 0, 67108863]]]

  - name: shift_right_arithmetic_ordinary_constants
    applies: shift_right_arithmetic
    source: formula
    types: [i8, i32]
    operands:
      - const tensor<16x$T> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - const tensor<16x$T> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16x$T> = [0, 0, 0, 0, -1, 0, 0, 2, 0, 0, -1, 2, 5, -1, 1, -5]

  - name: shift_right_arithmetic_ordinary_constants
    applies: shift_right_arithmetic
    source: formula
    types: [ui32]
    operands:
      - const tensor<16xui32> = [5, 3, 2, 0, 3, 37, 2, 0, 3, 37, 90, 90, 2, 1, 12, 37]
      - const tensor<16xui32> = [4, 3, 5, 5, 2, 7, 0, 4, 6, 4, 4, 6, 7, 7, 3, 2]
    results:
      - tensor<16xui32> = [0, 0, 0, 0, 0, 0, 2, 0, 0, 2, 5, 1, 0, 0, 1, 9]

  - name: shift_right_arithmetic_ordinary_constant_0
    applies: shift_right_arithmetic
    source: formula
    types: [i32]
    operands:
      - const tensor<16xi32> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - tensor<16xi32> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16xi32> = [0, 0, 0, 0, -1, 0, 0, 2, 0, 0, -1, 2, 5, -1, 1, -5]

  - name: shift_right_arithmetic_ordinary_constant_1
    applies: shift_right_arithmetic
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [5, 3, 2, 0, -1, 3, 37, 2, 0, 3, -7, 37, 90, -20, 90, -20]
      - const tensor<16xi32> = [4, 3, 5, 5, 4, 2, 7, 0, 4, 6, 7, 4, 4, 6, 6, 2]
    results:
      - tensor<16xi32> = [0, 0, 0, 0, -1, 0, 0, 2, 0, 0, -1, 2, 5, -1, 1, -5]

  - name: shift_right_arithmetic_special_values_constant_0
    applies: shift_right_arithmetic
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<28xi32> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811]
      - tensor<28xi32> = [0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31]
    results:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 0, 0, 0, -1, -1, -1, -1, -2147483648, -1073741824, -32768, -1, 2147483647, 1073741823, 32767, 0, 1073741824, 536870912, 16384, 0, -1515870811, -757935406, -23131, -1]

  - name: shift_right_arithmetic_special_values_constant_1
    applies: shift_right_arithmetic
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811]
      - const tensor<28xi32> = [0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31]
    results:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 0, 0, 0, -1, -1, -1, -1, -2147483648, -1073741824, -32768, -1, 2147483647, 1073741823, 32767, 0, 1073741824, 536870912, 16384, 0, -1515870811, -757935406, -23131, -1]

  - name: shift_right_arithmetic_special_values_constants
    applies: shift_right_arithmetic
    source: formula
    tags: [special]
    types: [i32]
    operands:
      - const tensor<28xi32> = [0, 0, 0, 0, 1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811]
      - const tensor<28xi32> = [0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31, 0, 1, 16, 31]
    results:
      - tensor<28xi32> = [0, 0, 0, 0, 1, 0, 0, 0, -1, -1, -1, -1, -2147483648, -1073741824, -32768, -1, 2147483647, 1073741823, 32767, 0, 1073741824, 536870912, 16384, 0, -1515870811, -757935406, -23131, -1]

  - name: shift_right_arithmetic_rank_three_constant_0
    applies: shift_right_arithmetic
    source: formula
    types: [i32]
    operands:
      - const tensor<2x1x3xi32> = [[[90, 2, 12]], [[-2, 5, -3]]]
      - tensor<2x1x3xi32> = [[[7, 0, 2]], [[1, 6, 6]]]
    results:
      - tensor<2x1x3xi32> = [[[0, 2, 3]], [[-1, 0, -1]]]

  - name: shift_right_arithmetic_rank_three_constant_1
    applies: shift_right_arithmetic
    source: formula
    types: [i32]
    operands:
      - tensor<2x1x3xi32> = [[[90, 2, 12]], [[-2, 5, -3]]]
      - const tensor<2x1x3xi32> = [[[7, 0, 2]], [[1, 6, 6]]]
    results:
      - tensor<2x1x3xi32> = [[[0, 2, 3]], [[-1, 0, -1]]]

  - name: shift_right_arithmetic_rank_three_constants
    applies: shift_right_arithmetic
    source: formula
    types: [i32]
    operands:
      - const tensor<2x1x3xi32> = [[[90, 2, 12]], [[-2, 5, -3]]]
      - const tensor<2x1x3xi32> = [[[7, 0, 2]], [[1, 6, 6]]]
    results:
      - tensor<2x1x3xi32> = [[[0, 2, 3]], [[-1, 0, -1]]]

  - name: gather_rows_constants
    applies: gather
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<3x2x$T> = [[6, 5], [1, 3], [2, 4]]
      - const tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x$T> = [[2, 4], [6, 5]]

  - name: gather_rows_constants
    applies: gather
    source: numpy
    types: [i1]
    operands:
      - const tensor<3x2xi1> = [[0, 1], [1, 1], [0, 0]]
      - const tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2xi1> = [[0, 0], [0, 1]]

  - name: dynamic_gather_rows_constants
    applies: dynamic_gather
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<3x2x$T> = [[6, 5], [1, 3], [2, 4]]
      - const tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x2x$T> = [[2, 4], [6, 5]]

  - name: dynamic_gather_rows_constants
    applies: dynamic_gather
    source: numpy
    types: [i1]
    operands:
      - const tensor<3x2xi1> = [[0, 1], [1, 1], [0, 0]]
      - const tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x2xi1> = [[0, 0], [0, 1]]

  - name: gather_rows_constant_0
    applies: gather
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<3x2x$T> = [[6, 5], [1, 3], [2, 4]]
      - tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x$T> = [[2, 4], [6, 5]]

  - name: gather_rows_constant_1
    applies: gather
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x2x$T> = [[6, 5], [1, 3], [2, 4]]
      - const tensor<2x1xi32> = [[2], [0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x$T> = [[2, 4], [6, 5]]

  - name: dynamic_gather_rows_constant_0
    applies: dynamic_gather
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<3x2x$T> = [[6, 5], [1, 3], [2, 4]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x2x$T> = [[2, 4], [6, 5]]

  - name: dynamic_gather_rows_constant_1
    applies: dynamic_gather
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x2x$T> = [[6, 5], [1, 3], [2, 4]]
      - const tensor<2x1xi32> = [[2], [0]]
      - const tensor<2xi64> = [1, 2]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<2x2x$T> = [[2, 4], [6, 5]]

  - name: gather_elements_constant_0
    applies: gather
    source: numpy
    types: [f32]
    operands:
      - const tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xi32> = [3, 0, 4]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [2, 5, 4]

  - name: gather_elements_constant_1
    applies: gather
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - const tensor<3xi32> = [3, 0, 4]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [2, 5, 4]

  - name: gather_elements_constants
    applies: gather
    source: numpy
    types: [f32]
    operands:
      - const tensor<5xf32> = [5, 1, 3, 2, 4]
      - const tensor<3xi32> = [3, 0, 4]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 1>'
    results:
      - tensor<3xf32> = [2, 5, 4]

  - name: dynamic_gather_elements_constant_0
    applies: dynamic_gather
    source: numpy
    types: [f32]
    operands:
      - const tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<3xi32> = [3, 0, 4]
      - const tensor<1xi64> = [1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<3xf32> = [2, 5, 4]

  - name: dynamic_gather_elements_constant_1
    applies: dynamic_gather
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - const tensor<3xi32> = [3, 0, 4]
      - const tensor<1xi64> = [1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<3xf32> = [2, 5, 4]

  - name: dynamic_gather_elements_constants
    applies: dynamic_gather
    source: numpy
    types: [f32]
    operands:
      - const tensor<5xf32> = [5, 1, 3, 2, 4]
      - const tensor<3xi32> = [3, 0, 4]
      - const tensor<1xi64> = [1]
    attributes:
      dimension_numbers: '#stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>'
    results:
      - tensor<3xf32> = [2, 5, 4]

  - name: gather_windows_constant_0
    applies: gather
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x2xi32> = [[0, 2], [2, 0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x2x3xf32> = [[[5, 16, 7], [19, 11, 1]], [[3, 8, 10], [12, 14, 20]]]

  - name: gather_windows_constant_1
    applies: gather
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<2x2xi32> = [[0, 2], [2, 0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x2x3xf32> = [[[5, 16, 7], [19, 11, 1]], [[3, 8, 10], [12, 14, 20]]]

  - name: gather_windows_constants
    applies: gather
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<2x2xi32> = [[0, 2], [2, 0]]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x2x3xf32> = [[[5, 16, 7], [19, 11, 1]], [[3, 8, 10], [12, 14, 20]]]

  - name: dynamic_gather_windows_constant_0
    applies: dynamic_gather
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x2xi32> = [[0, 2], [2, 0]]
      - const tensor<2xi64> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
    results:
      - tensor<2x2x3xf32> = [[[5, 16, 7], [19, 11, 1]], [[3, 8, 10], [12, 14, 20]]]

  - name: dynamic_gather_windows_constant_1
    applies: dynamic_gather
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<2x2xi32> = [[0, 2], [2, 0]]
      - const tensor<2xi64> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
    results:
      - tensor<2x2x3xf32> = [[[5, 16, 7], [19, 11, 1]], [[3, 8, 10], [12, 14, 20]]]

  - name: dynamic_gather_windows_constants
    applies: dynamic_gather
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<2x2xi32> = [[0, 2], [2, 0]]
      - const tensor<2xi64> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
    results:
      - tensor<2x2x3xf32> = [[[5, 16, 7], [19, 11, 1]], [[3, 8, 10], [12, 14, 20]]]

  - name: dynamic_gather_constant_data_constants
    applies: dynamic_gather
    source: numpy
    types: [i32]
    operands:
      - const tensor<4x5xi32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<2x2xi32> = [[0, 2], [2, 0]]
      - const tensor<2xi64> = [2, 3]
    attributes:
      dimension_numbers: '#stablehlo.gather<offset_dims = [1, 2], start_index_map = [0, 1], index_vector_dim = 1>'
    results:
      - tensor<2x2x3xi32> = [[[5, 16, 7], [19, 11, 1]], [[3, 8, 10], [12, 14, 20]]]

  - name: scatter_replaces_rows_constants
    applies: scatter
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<3x2x$T> = [[6, 2], [3, 5], [1, 4]]
      - const tensor<2x1xi32> = [[2], [0]]
      - const tensor<2x2x$T> = [[32, 30], [31, 33]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          stablehlo.return %b : tensor<$T>
    results:
      - tensor<3x2x$T> = [[31, 33], [3, 5], [32, 30]]

  - name: scatter_replaces_rows_constants
    applies: scatter
    source: numpy
    types: [i1]
    operands:
      - const tensor<3x2xi1> = [[0, 0], [1, 1], [1, 0]]
      - const tensor<2x1xi32> = [[2], [0]]
      - const tensor<2x2xi1> = [[0, 0], [1, 1]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i1>, %b: tensor<i1>):
          stablehlo.return %b : tensor<i1>
    results:
      - tensor<3x2xi1> = [[1, 1], [1, 1], [0, 0]]

  - name: scatter_replaces_rows_constant_0
    applies: scatter
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<3x2x$T> = [[6, 2], [3, 5], [1, 4]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2x$T> = [[32, 30], [31, 33]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          stablehlo.return %b : tensor<$T>
    results:
      - tensor<3x2x$T> = [[31, 33], [3, 5], [32, 30]]

  - name: scatter_replaces_rows_constant_1
    applies: scatter
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x2x$T> = [[6, 2], [3, 5], [1, 4]]
      - const tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2x$T> = [[32, 30], [31, 33]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          stablehlo.return %b : tensor<$T>
    results:
      - tensor<3x2x$T> = [[31, 33], [3, 5], [32, 30]]

  - name: scatter_replaces_rows_constant_2
    applies: scatter
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x2x$T> = [[6, 2], [3, 5], [1, 4]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2x2x$T> = [[32, 30], [31, 33]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          stablehlo.return %b : tensor<$T>
    results:
      - tensor<3x2x$T> = [[31, 33], [3, 5], [32, 30]]

  - name: scatter_accumulates_constant_0
    applies: scatter
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<3x2x$T> = [[-1, 4], [-1, 4], [-3, -3]]
      - tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2x$T> = [[-2, -1], [-2, 1]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x2x$T> = [[-3, 5], [-1, 4], [-5, -4]]

  - name: scatter_accumulates_constant_1
    applies: scatter
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x2x$T> = [[-1, 4], [-1, 4], [-3, -3]]
      - const tensor<2x1xi32> = [[2], [0]]
      - tensor<2x2x$T> = [[-2, -1], [-2, 1]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x2x$T> = [[-3, 5], [-1, 4], [-5, -4]]

  - name: scatter_accumulates_constant_2
    applies: scatter
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x2x$T> = [[-1, 4], [-1, 4], [-3, -3]]
      - tensor<2x1xi32> = [[2], [0]]
      - const tensor<2x2x$T> = [[-2, -1], [-2, 1]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x2x$T> = [[-3, 5], [-1, 4], [-5, -4]]

  - name: scatter_accumulates_constants
    applies: scatter
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<3x2x$T> = [[-1, 4], [-1, 4], [-3, -3]]
      - const tensor<2x1xi32> = [[2], [0]]
      - const tensor<2x2x$T> = [[-2, -1], [-2, 1]]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<3x2x$T> = [[-3, 5], [-1, 4], [-5, -4]]

  - name: scatter_elements_constant_0
    applies: scatter
    source: numpy
    types: [i32]
    operands:
      - const tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xi32> = [3, 0, 4]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [-28, 3, 5, -31, -27]

  - name: scatter_elements_constant_1
    applies: scatter
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - const tensor<3xi32> = [3, 0, 4]
      - tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [-28, 3, 5, -31, -27]

  - name: scatter_elements_constant_2
    applies: scatter
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = [2, 3, 5, 1, 4]
      - tensor<3xi32> = [3, 0, 4]
      - const tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [-28, 3, 5, -31, -27]

  - name: scatter_elements_constants
    applies: scatter
    source: numpy
    types: [i32]
    operands:
      - const tensor<5xi32> = [2, 3, 5, 1, 4]
      - const tensor<3xi32> = [3, 0, 4]
      - const tensor<3xi32> = [32, 30, 31]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<i32>, %b: tensor<i32>):
          %r = stablehlo.subtract %a, %b : tensor<i32>
          stablehlo.return %r : tensor<i32>
    results:
      - tensor<5xi32> = [-28, 3, 5, -31, -27]

  - name: scatter_repeated_indices_add_constant_0
    applies: scatter
    source: numpy
    types: [f32]
    operands:
      - const tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<4xi32> = [1, 3, 1, 1]
      - tensor<4xf32> = [-3, 9, 7, -2]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<5xf32> = [5, 3, 3, 11, 4]

  - name: scatter_repeated_indices_add_constant_1
    applies: scatter
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - const tensor<4xi32> = [1, 3, 1, 1]
      - tensor<4xf32> = [-3, 9, 7, -2]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<5xf32> = [5, 3, 3, 11, 4]

  - name: scatter_repeated_indices_add_constant_2
    applies: scatter
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = [5, 1, 3, 2, 4]
      - tensor<4xi32> = [1, 3, 1, 1]
      - const tensor<4xf32> = [-3, 9, 7, -2]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<5xf32> = [5, 3, 3, 11, 4]

  - name: scatter_repeated_indices_add_constants
    applies: scatter
    source: numpy
    types: [f32]
    operands:
      - const tensor<5xf32> = [5, 1, 3, 2, 4]
      - const tensor<4xi32> = [1, 3, 1, 1]
      - const tensor<4xf32> = [-3, 9, 7, -2]
    attributes:
      scatter_dimension_numbers: '#stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.add %a, %b : tensor<f32>
          stablehlo.return %r : tensor<f32>
    results:
      - tensor<5xf32> = [5, 3, 3, 11, 4]

  - name: rng_bit_generator_philox_constants
    applies: rng_bit_generator
    source: formula
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<2xui64> = [11, 22]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results: [tensor<2xui64>, tensor<2x3x$T>]

  - name: slice_strided_constants
    applies: slice
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<3x4x$T> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x2x$T> = [[11, 3], [10, 2]]

  - name: slice_strided_constants
    applies: slice
    source: numpy
    types: [i1]
    operands:
      - const tensor<3x4xi1> = [[0, 1, 1, 1], [1, 1, 1, 0], [0, 0, 0, 0]]
    attributes:
      start_indices: 'array<i64: 1, 0>'
      limit_indices: 'array<i64: 3, 4>'
      strides: 'array<i64: 1, 2>'
    results:
      - tensor<2x2xi1> = [[1, 1], [0, 0]]

  - name: real_dynamic_slice_strided_constants
    applies: real_dynamic_slice
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<3x4x$T> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 4]
      - const tensor<2xi64> = [1, 2]
    results:
      - tensor<2x2x$T> = [[11, 3], [10, 2]]

  - name: real_dynamic_slice_strided_constants
    applies: real_dynamic_slice
    source: numpy
    types: [i1]
    operands:
      - const tensor<3x4xi1> = [[0, 1, 1, 1], [1, 1, 1, 0], [0, 0, 0, 0]]
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [3, 4]
      - const tensor<2xi64> = [1, 2]
    results:
      - tensor<2x2xi1> = [[1, 1], [0, 0]]

  - name: slice_whole_constants
    applies: slice
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
    attributes:
      start_indices: 'array<i64: 0, 0>'
      limit_indices: 'array<i64: 4, 7>'
      strides: 'array<i64: 1, 1>'
    results:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]

  - name: real_dynamic_slice_whole_constants
    applies: real_dynamic_slice
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [4, 7]
      - const tensor<2xi64> = [1, 1]
    results:
      - tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]

  - name: slice_inner_constants
    applies: slice
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
    attributes:
      start_indices: 'array<i64: 1, 2>'
      limit_indices: 'array<i64: 3, 6>'
      strides: 'array<i64: 1, 1>'
    results:
      - tensor<2x4xf32> = [[7, 9, 15, 19], [8, 10, 18, 25]]

  - name: real_dynamic_slice_inner_constants
    applies: real_dynamic_slice
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x7xf32> = [[28, 22, 6, 27, 17, 5, 24], [16, 26, 7, 9, 15, 19, 11], [1, 3, 8, 10, 18, 25, 21], [13, 23, 12, 14, 20, 2, 4]]
      - const tensor<2xi64> = [1, 2]
      - const tensor<2xi64> = [3, 6]
      - const tensor<2xi64> = [1, 1]
    results:
      - tensor<2x4xf32> = [[7, 9, 15, 19], [8, 10, 18, 25]]

  - name: real_dynamic_slice_constant_data_constant_1
    applies: real_dynamic_slice
    source: numpy
    types: [i32]
    operands:
      - const tensor<3x4xi32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<2xi32> = [1, 1]
      - tensor<2xi32> = [3, 4]
      - tensor<2xi32> = [1, 2]
    results:
      - tensor<2x2xi32> = [[1, 8], [12, 4]]

  - name: real_dynamic_slice_constant_data_constant_2
    applies: real_dynamic_slice
    source: numpy
    types: [i32]
    operands:
      - const tensor<3x4xi32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<2xi32> = [1, 1]
      - const tensor<2xi32> = [3, 4]
      - tensor<2xi32> = [1, 2]
    results:
      - tensor<2x2xi32> = [[1, 8], [12, 4]]

  - name: real_dynamic_slice_constant_data_constant_3
    applies: real_dynamic_slice
    source: numpy
    types: [i32]
    operands:
      - const tensor<3x4xi32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<2xi32> = [1, 1]
      - tensor<2xi32> = [3, 4]
      - const tensor<2xi32> = [1, 2]
    results:
      - tensor<2x2xi32> = [[1, 8], [12, 4]]

  - name: real_dynamic_slice_constant_data_constants
    applies: real_dynamic_slice
    source: numpy
    types: [i32]
    operands:
      - const tensor<3x4xi32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<2xi32> = [1, 1]
      - const tensor<2xi32> = [3, 4]
      - const tensor<2xi32> = [1, 2]
    results:
      - tensor<2x2xi32> = [[1, 8], [12, 4]]

  - name: pad_all_three_constants
    applies: pad
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<2x2x$T> = [[2, 4], [3, 5]]
      - const tensor<$T> = 1
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 0, 1>'
    results:
      - tensor<3x5x$T> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 5, 1, 1]]

  - name: pad_all_three_constants
    applies: pad
    source: numpy
    types: [i1]
    operands:
      - const tensor<2x2xi1> = [[0, 0], [1, 1]]
      - const tensor<i1> = 1
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 0, 1>'
    results:
      - tensor<3x5xi1> = [[1, 1, 1, 1, 1], [0, 1, 0, 1, 1], [1, 1, 1, 1, 1]]

  - name: dynamic_pad_all_three_constants
    applies: dynamic_pad
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<2x2x$T> = [[2, 4], [3, 5]]
      - const tensor<$T> = 1
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [0, 2]
      - const tensor<2xi64> = [0, 1]
    results:
      - tensor<3x5x$T> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 5, 1, 1]]

  - name: dynamic_pad_all_three_constants
    applies: dynamic_pad
    source: numpy
    types: [i1]
    operands:
      - const tensor<2x2xi1> = [[0, 0], [1, 1]]
      - const tensor<i1> = 1
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [0, 2]
      - const tensor<2xi64> = [0, 1]
    results:
      - tensor<3x5xi1> = [[1, 1, 1, 1, 1], [0, 1, 0, 1, 1], [1, 1, 1, 1, 1]]

  - name: pad_all_three_constant_0
    applies: pad
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<2x2x$T> = [[2, 4], [3, 5]]
      - tensor<$T> = 1
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 0, 1>'
    results:
      - tensor<3x5x$T> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 5, 1, 1]]

  - name: pad_all_three_constant_1
    applies: pad
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<2x2x$T> = [[2, 4], [3, 5]]
      - const tensor<$T> = 1
    attributes:
      edge_padding_low: 'array<i64: 1, 0>'
      edge_padding_high: 'array<i64: 0, 2>'
      interior_padding: 'array<i64: 0, 1>'
    results:
      - tensor<3x5x$T> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 5, 1, 1]]

  - name: dynamic_pad_all_three_constant_0
    applies: dynamic_pad
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<2x2x$T> = [[2, 4], [3, 5]]
      - tensor<$T> = 1
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [0, 2]
      - const tensor<2xi64> = [0, 1]
    results:
      - tensor<3x5x$T> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 5, 1, 1]]

  - name: dynamic_pad_all_three_constant_1
    applies: dynamic_pad
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<2x2x$T> = [[2, 4], [3, 5]]
      - const tensor<$T> = 1
      - const tensor<2xi64> = [1, 0]
      - const tensor<2xi64> = [0, 2]
      - const tensor<2xi64> = [0, 1]
    results:
      - tensor<3x5x$T> = [[1, 1, 1, 1, 1], [2, 1, 4, 1, 1], [3, 1, 5, 1, 1]]

  - name: pad_nothing_constant_0
    applies: pad
    source: numpy
    types: [f32]
    operands:
      - const tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: 0, 0>'
      edge_padding_high: 'array<i64: 0, 0>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]

  - name: pad_nothing_constant_1
    applies: pad
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: 0, 0>'
      edge_padding_high: 'array<i64: 0, 0>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]

  - name: pad_nothing_constants
    applies: pad
    source: numpy
    types: [f32]
    operands:
      - const tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: 0, 0>'
      edge_padding_high: 'array<i64: 0, 0>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]

  - name: dynamic_pad_nothing_constant_0
    applies: dynamic_pad
    source: numpy
    types: [f32]
    operands:
      - const tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [0, 0]
    results:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]

  - name: dynamic_pad_nothing_constant_1
    applies: dynamic_pad
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<f32> = -1
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [0, 0]
    results:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]

  - name: dynamic_pad_nothing_constants
    applies: dynamic_pad
    source: numpy
    types: [f32]
    operands:
      - const tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<f32> = -1
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [0, 0]
    results:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]

  - name: pad_low_constant_0
    applies: pad
    source: numpy
    types: [f32]
    operands:
      - const tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: 1, 2>'
      edge_padding_high: 'array<i64: 0, 0>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<4x6xf32> = [[-1, -1, -1, -1, -1, -1], [-1, -1, 6, 5, 7, 9], [-1, -1, 11, 1, 3, 8], [-1, -1, 10, 12, 2, 4]]

  - name: pad_low_constant_1
    applies: pad
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: 1, 2>'
      edge_padding_high: 'array<i64: 0, 0>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<4x6xf32> = [[-1, -1, -1, -1, -1, -1], [-1, -1, 6, 5, 7, 9], [-1, -1, 11, 1, 3, 8], [-1, -1, 10, 12, 2, 4]]

  - name: pad_low_constants
    applies: pad
    source: numpy
    types: [f32]
    operands:
      - const tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<f32> = -1
    attributes:
      edge_padding_low: 'array<i64: 1, 2>'
      edge_padding_high: 'array<i64: 0, 0>'
      interior_padding: 'array<i64: 0, 0>'
    results:
      - tensor<4x6xf32> = [[-1, -1, -1, -1, -1, -1], [-1, -1, 6, 5, 7, 9], [-1, -1, 11, 1, 3, 8], [-1, -1, 10, 12, 2, 4]]

  - name: dynamic_pad_low_constant_0
    applies: dynamic_pad
    source: numpy
    types: [f32]
    operands:
      - const tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<f32> = -1
      - const tensor<2xi64> = [1, 2]
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [0, 0]
    results:
      - tensor<4x6xf32> = [[-1, -1, -1, -1, -1, -1], [-1, -1, 6, 5, 7, 9], [-1, -1, 11, 1, 3, 8], [-1, -1, 10, 12, 2, 4]]

  - name: dynamic_pad_low_constant_1
    applies: dynamic_pad
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<f32> = -1
      - const tensor<2xi64> = [1, 2]
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [0, 0]
    results:
      - tensor<4x6xf32> = [[-1, -1, -1, -1, -1, -1], [-1, -1, 6, 5, 7, 9], [-1, -1, 11, 1, 3, 8], [-1, -1, 10, 12, 2, 4]]

  - name: dynamic_pad_low_constants
    applies: dynamic_pad
    source: numpy
    types: [f32]
    operands:
      - const tensor<3x4xf32> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<f32> = -1
      - const tensor<2xi64> = [1, 2]
      - const tensor<2xi64> = [0, 0]
      - const tensor<2xi64> = [0, 0]
    results:
      - tensor<4x6xf32> = [[-1, -1, -1, -1, -1, -1], [-1, -1, 6, 5, 7, 9], [-1, -1, 11, 1, 3, 8], [-1, -1, 10, 12, 2, 4]]

  - name: pad_mixed_0_constant_0
    applies: pad
    source: numpy
    types: [i32]
    operands:
      - const tensor<2x3x2xi32> = [[[8, 7], [6, 10], [2, 1]], [[9, 12], [4, 3], [5, 11]]]
      - tensor<i32> = 0
    attributes:
      edge_padding_low: 'array<i64: 0, 2, 0>'
      edge_padding_high: 'array<i64: 1, -1, -1>'
      interior_padding: 'array<i64: 0, 0, 0>'
    results:
      - tensor<3x4x1xi32> = [[[0], [0], [8], [6]], [[0], [0], [9], [4]], [[0], [0], [0], [0]]]

  - name: pad_mixed_0_constant_1
    applies: pad
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x2xi32> = [[[8, 7], [6, 10], [2, 1]], [[9, 12], [4, 3], [5, 11]]]
      - const tensor<i32> = 0
    attributes:
      edge_padding_low: 'array<i64: 0, 2, 0>'
      edge_padding_high: 'array<i64: 1, -1, -1>'
      interior_padding: 'array<i64: 0, 0, 0>'
    results:
      - tensor<3x4x1xi32> = [[[0], [0], [8], [6]], [[0], [0], [9], [4]], [[0], [0], [0], [0]]]

  - name: pad_mixed_0_constants
    applies: pad
    source: numpy
    types: [i32]
    operands:
      - const tensor<2x3x2xi32> = [[[8, 7], [6, 10], [2, 1]], [[9, 12], [4, 3], [5, 11]]]
      - const tensor<i32> = 0
    attributes:
      edge_padding_low: 'array<i64: 0, 2, 0>'
      edge_padding_high: 'array<i64: 1, -1, -1>'
      interior_padding: 'array<i64: 0, 0, 0>'
    results:
      - tensor<3x4x1xi32> = [[[0], [0], [8], [6]], [[0], [0], [9], [4]], [[0], [0], [0], [0]]]

  - name: pad_mixed_1_constant_0
    applies: pad
    source: numpy
    types: [i32]
    operands:
      - const tensor<2x3x2xi32> = [[[8, 12], [1, 10], [4, 11]], [[5, 7], [2, 3], [6, 9]]]
      - tensor<i32> = 0
    attributes:
      edge_padding_low: 'array<i64: 2, 0, 0>'
      edge_padding_high: 'array<i64: 0, 0, -1>'
      interior_padding: 'array<i64: 0, 1, 0>'
    results:
      - tensor<4x5x1xi32> = [[[0], [0], [0], [0], [0]], [[0], [0], [0], [0], [0]], [[8], [0], [1], [0], [4]], [[5], [0], [2], [0], [6]]]

  - name: pad_mixed_1_constant_1
    applies: pad
    source: numpy
    types: [i32]
    operands:
      - tensor<2x3x2xi32> = [[[8, 12], [1, 10], [4, 11]], [[5, 7], [2, 3], [6, 9]]]
      - const tensor<i32> = 0
    attributes:
      edge_padding_low: 'array<i64: 2, 0, 0>'
      edge_padding_high: 'array<i64: 0, 0, -1>'
      interior_padding: 'array<i64: 0, 1, 0>'
    results:
      - tensor<4x5x1xi32> = [[[0], [0], [0], [0], [0]], [[0], [0], [0], [0], [0]], [[8], [0], [1], [0], [4]], [[5], [0], [2], [0], [6]]]

  - name: pad_mixed_1_constants
    applies: pad
    source: numpy
    types: [i32]
    operands:
      - const tensor<2x3x2xi32> = [[[8, 12], [1, 10], [4, 11]], [[5, 7], [2, 3], [6, 9]]]
      - const tensor<i32> = 0
    attributes:
      edge_padding_low: 'array<i64: 2, 0, 0>'
      edge_padding_high: 'array<i64: 0, 0, -1>'
      interior_padding: 'array<i64: 0, 1, 0>'
    results:
      - tensor<4x5x1xi32> = [[[0], [0], [0], [0], [0]], [[0], [0], [0], [0], [0]], [[8], [0], [1], [0], [4]], [[5], [0], [2], [0], [6]]]

  - name: dynamic_pad_constant_data_constant_2
    applies: dynamic_pad
    source: numpy
    types: [i32]
    operands:
      - const tensor<2x3xi32> = [[6, 5, 1], [3, 2, 4]]
      - const tensor<i32> = -1
      - const tensor<2xi32> = [1, -1]
      - tensor<2xi32> = [0, 2]
      - tensor<2xi32> = [1, 0]
    results:
      - tensor<4x4xi32> = [[-1, -1, -1, -1], [5, 1, -1, -1], [-1, -1, -1, -1], [2, 4, -1, -1]]

  - name: dynamic_pad_constant_data_constant_3
    applies: dynamic_pad
    source: numpy
    types: [i32]
    operands:
      - const tensor<2x3xi32> = [[6, 5, 1], [3, 2, 4]]
      - const tensor<i32> = -1
      - tensor<2xi32> = [1, -1]
      - const tensor<2xi32> = [0, 2]
      - tensor<2xi32> = [1, 0]
    results:
      - tensor<4x4xi32> = [[-1, -1, -1, -1], [5, 1, -1, -1], [-1, -1, -1, -1], [2, 4, -1, -1]]

  - name: dynamic_pad_constant_data_constant_4
    applies: dynamic_pad
    source: numpy
    types: [i32]
    operands:
      - const tensor<2x3xi32> = [[6, 5, 1], [3, 2, 4]]
      - const tensor<i32> = -1
      - tensor<2xi32> = [1, -1]
      - tensor<2xi32> = [0, 2]
      - const tensor<2xi32> = [1, 0]
    results:
      - tensor<4x4xi32> = [[-1, -1, -1, -1], [5, 1, -1, -1], [-1, -1, -1, -1], [2, 4, -1, -1]]

  - name: dynamic_pad_constant_data_constants
    applies: dynamic_pad
    source: numpy
    types: [i32]
    operands:
      - const tensor<2x3xi32> = [[6, 5, 1], [3, 2, 4]]
      - const tensor<i32> = -1
      - const tensor<2xi32> = [1, -1]
      - const tensor<2xi32> = [0, 2]
      - const tensor<2xi32> = [1, 0]
    results:
      - tensor<4x4xi32> = [[-1, -1, -1, -1], [5, 1, -1, -1], [-1, -1, -1, -1], [2, 4, -1, -1]]

  - name: dynamic_slice_inner_constants
    applies: dynamic_slice
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<3x4x$T> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<i32> = 1
      - const tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2x$T> = [[1, 3], [12, 2]]

  - name: dynamic_slice_inner_constants
    applies: dynamic_slice
    source: numpy
    types: [i1]
    operands:
      - const tensor<3x4xi1> = [[0, 1, 1, 1], [1, 1, 1, 0], [0, 0, 0, 0]]
      - const tensor<i32> = 1
      - const tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2xi1> = [[1, 1], [0, 0]]

  - name: dynamic_update_slice_inner_constants
    applies: dynamic_update_slice
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<3x4x$T> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<2x2x$T> = [[51, 52], [50, 53]]
      - const tensor<i32> = 1
      - const tensor<i32> = 1
    results:
      - tensor<3x4x$T> = [[6, 5, 7, 9], [11, 51, 52, 8], [10, 50, 53, 4]]

  - name: dynamic_update_slice_inner_constants
    applies: dynamic_update_slice
    source: numpy
    types: [i1]
    operands:
      - const tensor<3x4xi1> = [[0, 1, 1, 1], [1, 1, 1, 0], [0, 0, 0, 0]]
      - const tensor<2x2xi1> = [[1, 0], [0, 1]]
      - const tensor<i32> = 1
      - const tensor<i32> = 1
    results:
      - tensor<3x4xi1> = [[0, 1, 1, 1], [1, 1, 0, 0], [0, 0, 1, 0]]

  - name: dynamic_slice_inner_constant_0
    applies: dynamic_slice
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<3x4x$T> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<i32> = 1
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2x$T> = [[1, 3], [12, 2]]

  - name: dynamic_slice_inner_constant_1
    applies: dynamic_slice
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x4x$T> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<i32> = 1
      - tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2x$T> = [[1, 3], [12, 2]]

  - name: dynamic_slice_inner_constant_2
    applies: dynamic_slice
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x4x$T> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<i32> = 1
      - const tensor<i32> = 1
    attributes:
      slice_sizes: 'array<i64: 2, 2>'
    results:
      - tensor<2x2x$T> = [[1, 3], [12, 2]]

  - name: dynamic_update_slice_inner_constant_0
    applies: dynamic_update_slice
    source: numpy
    types: [i32, f32]
    operands:
      - const tensor<3x4x$T> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<2x2x$T> = [[51, 52], [50, 53]]
      - tensor<i32> = 1
      - tensor<i32> = 1
    results:
      - tensor<3x4x$T> = [[6, 5, 7, 9], [11, 51, 52, 8], [10, 50, 53, 4]]

  - name: dynamic_update_slice_inner_constant_1
    applies: dynamic_update_slice
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x4x$T> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - const tensor<2x2x$T> = [[51, 52], [50, 53]]
      - tensor<i32> = 1
      - tensor<i32> = 1
    results:
      - tensor<3x4x$T> = [[6, 5, 7, 9], [11, 51, 52, 8], [10, 50, 53, 4]]

  - name: dynamic_update_slice_inner_constant_2
    applies: dynamic_update_slice
    source: numpy
    types: [i32, f32]
    operands:
      - tensor<3x4x$T> = [[6, 5, 7, 9], [11, 1, 3, 8], [10, 12, 2, 4]]
      - tensor<2x2x$T> = [[51, 52], [50, 53]]
      - const tensor<i32> = 1
      - tensor<i32> = 1
    results:
      - tensor<3x4x$T> = [[6, 5, 7, 9], [11, 51, 52, 8], [10, 50, 53, 4]]

  - name: dynamic_slice_origin_constant_0
    applies: dynamic_slice
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i32> = 0
      - tensor<i32> = 0
    attributes:
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x3xf32> = [[6, 17, 5], [9, 15, 19]]

  - name: dynamic_slice_origin_constant_1
    applies: dynamic_slice
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<i32> = 0
      - tensor<i32> = 0
    attributes:
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x3xf32> = [[6, 17, 5], [9, 15, 19]]

  - name: dynamic_slice_origin_constant_2
    applies: dynamic_slice
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i32> = 0
      - const tensor<i32> = 0
    attributes:
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x3xf32> = [[6, 17, 5], [9, 15, 19]]

  - name: dynamic_slice_origin_constants
    applies: dynamic_slice
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<i32> = 0
      - const tensor<i32> = 0
    attributes:
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x3xf32> = [[6, 17, 5], [9, 15, 19]]

  - name: dynamic_update_slice_origin_constant_0
    applies: dynamic_update_slice
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x3xf32> = [[55, 51, 52], [54, 50, 53]]
      - tensor<i32> = 0
      - tensor<i32> = 0
    results:
      - tensor<4x5xf32> = [[55, 51, 52, 16, 7], [54, 50, 53, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]

  - name: dynamic_update_slice_origin_constant_1
    applies: dynamic_update_slice
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<2x3xf32> = [[55, 51, 52], [54, 50, 53]]
      - tensor<i32> = 0
      - tensor<i32> = 0
    results:
      - tensor<4x5xf32> = [[55, 51, 52, 16, 7], [54, 50, 53, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]

  - name: dynamic_update_slice_origin_constant_2
    applies: dynamic_update_slice
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x3xf32> = [[55, 51, 52], [54, 50, 53]]
      - const tensor<i32> = 0
      - tensor<i32> = 0
    results:
      - tensor<4x5xf32> = [[55, 51, 52, 16, 7], [54, 50, 53, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]

  - name: dynamic_update_slice_origin_constants
    applies: dynamic_update_slice
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<2x3xf32> = [[55, 51, 52], [54, 50, 53]]
      - const tensor<i32> = 0
      - const tensor<i32> = 0
    results:
      - tensor<4x5xf32> = [[55, 51, 52, 16, 7], [54, 50, 53, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]

  - name: dynamic_slice_last_position_constant_0
    applies: dynamic_slice
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i32> = 2
      - tensor<i32> = 2
    attributes:
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x3xf32> = [[10, 18, 13], [20, 2, 4]]

  - name: dynamic_slice_last_position_constant_1
    applies: dynamic_slice
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<i32> = 2
      - tensor<i32> = 2
    attributes:
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x3xf32> = [[10, 18, 13], [20, 2, 4]]

  - name: dynamic_slice_last_position_constant_2
    applies: dynamic_slice
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<i32> = 2
      - const tensor<i32> = 2
    attributes:
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x3xf32> = [[10, 18, 13], [20, 2, 4]]

  - name: dynamic_slice_last_position_constants
    applies: dynamic_slice
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<i32> = 2
      - const tensor<i32> = 2
    attributes:
      slice_sizes: 'array<i64: 2, 3>'
    results:
      - tensor<2x3xf32> = [[10, 18, 13], [20, 2, 4]]

  - name: dynamic_update_slice_last_position_constant_0
    applies: dynamic_update_slice
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x3xf32> = [[55, 51, 52], [54, 50, 53]]
      - tensor<i32> = 2
      - tensor<i32> = 2
    results:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 55, 51, 52], [12, 14, 54, 50, 53]]

  - name: dynamic_update_slice_last_position_constant_1
    applies: dynamic_update_slice
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<2x3xf32> = [[55, 51, 52], [54, 50, 53]]
      - tensor<i32> = 2
      - tensor<i32> = 2
    results:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 55, 51, 52], [12, 14, 54, 50, 53]]

  - name: dynamic_update_slice_last_position_constant_2
    applies: dynamic_update_slice
    source: numpy
    types: [f32]
    operands:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - tensor<2x3xf32> = [[55, 51, 52], [54, 50, 53]]
      - const tensor<i32> = 2
      - tensor<i32> = 2
    results:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 55, 51, 52], [12, 14, 54, 50, 53]]

  - name: dynamic_update_slice_last_position_constants
    applies: dynamic_update_slice
    source: numpy
    types: [f32]
    operands:
      - const tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 10, 18, 13], [12, 14, 20, 2, 4]]
      - const tensor<2x3xf32> = [[55, 51, 52], [54, 50, 53]]
      - const tensor<i32> = 2
      - const tensor<i32> = 2
    results:
      - tensor<4x5xf32> = [[6, 17, 5, 16, 7], [9, 15, 19, 11, 1], [3, 8, 55, 51, 52], [12, 14, 54, 50, 53]]

  - name: dynamic_slice_rank_three_constant_0
    applies: dynamic_slice
    source: numpy
    types: [i32]
    operands:
      - const tensor<3x2x4xi32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<i32> = 1
      - tensor<i32> = 1
      - tensor<i32> = 2
    attributes:
      slice_sizes: 'array<i64: 2, 1, 2>'
    results:
      - tensor<2x1x2xi32> = [[[10, 18]], [[2, 4]]]

  - name: dynamic_slice_rank_three_constant_1
    applies: dynamic_slice
    source: numpy
    types: [i32]
    operands:
      - tensor<3x2x4xi32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
      - const tensor<i32> = 1
      - tensor<i32> = 1
      - tensor<i32> = 2
    attributes:
      slice_sizes: 'array<i64: 2, 1, 2>'
    results:
      - tensor<2x1x2xi32> = [[[10, 18]], [[2, 4]]]

  - name: dynamic_slice_rank_three_constant_2
    applies: dynamic_slice
    source: numpy
    types: [i32]
    operands:
      - tensor<3x2x4xi32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<i32> = 1
      - const tensor<i32> = 1
      - tensor<i32> = 2
    attributes:
      slice_sizes: 'array<i64: 2, 1, 2>'
    results:
      - tensor<2x1x2xi32> = [[[10, 18]], [[2, 4]]]

  - name: dynamic_slice_rank_three_constants
    applies: dynamic_slice
    source: numpy
    types: [i32]
    operands:
      - const tensor<3x2x4xi32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
      - const tensor<i32> = 1
      - const tensor<i32> = 1
      - const tensor<i32> = 2
    attributes:
      slice_sizes: 'array<i64: 2, 1, 2>'
    results:
      - tensor<2x1x2xi32> = [[[10, 18]], [[2, 4]]]

  - name: dynamic_update_slice_rank_three_constant_0
    applies: dynamic_update_slice
    source: numpy
    types: [i32]
    operands:
      - const tensor<3x2x4xi32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<2x1x2xi32> = [[[51, 52]], [[50, 53]]]
      - tensor<i32> = 1
      - tensor<i32> = 1
      - tensor<i32> = 2
    results:
      - tensor<3x2x4xi32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 51, 52]], [[21, 13, 23, 12], [14, 20, 50, 53]]]

  - name: dynamic_update_slice_rank_three_constant_1
    applies: dynamic_update_slice
    source: numpy
    types: [i32]
    operands:
      - tensor<3x2x4xi32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
      - const tensor<2x1x2xi32> = [[[51, 52]], [[50, 53]]]
      - tensor<i32> = 1
      - tensor<i32> = 1
      - tensor<i32> = 2
    results:
      - tensor<3x2x4xi32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 51, 52]], [[21, 13, 23, 12], [14, 20, 50, 53]]]

  - name: dynamic_update_slice_rank_three_constant_2
    applies: dynamic_update_slice
    source: numpy
    types: [i32]
    operands:
      - tensor<3x2x4xi32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
      - tensor<2x1x2xi32> = [[[51, 52]], [[50, 53]]]
      - const tensor<i32> = 1
      - tensor<i32> = 1
      - tensor<i32> = 2
    results:
      - tensor<3x2x4xi32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 51, 52]], [[21, 13, 23, 12], [14, 20, 50, 53]]]

  - name: dynamic_update_slice_rank_three_constants
    applies: dynamic_update_slice
    source: numpy
    types: [i32]
    operands:
      - const tensor<3x2x4xi32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
      - const tensor<2x1x2xi32> = [[[51, 52]], [[50, 53]]]
      - const tensor<i32> = 1
      - const tensor<i32> = 1
      - const tensor<i32> = 2
    results:
      - tensor<3x2x4xi32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 51, 52]], [[21, 13, 23, 12], [14, 20, 50, 53]]]

  - name: sort_ascending_constants
    applies: sort
    source: numpy
    types: [i8, i32, ui32, bf16, f32]
    operands:
      - const tensor<2x4x$T> = [[6, 5, 7, 1], [3, 8, 2, 4]]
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

  - name: sort_ascending_constants
    applies: sort
    source: numpy
    types: [i1]
    operands:
      - const tensor<2x4xi1> = [[0, 1, 1, 1], [1, 0, 0, 0]]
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

  - name: sort_along_minus_3_constants
    applies: sort
    source: numpy
    types: [f32]
    operands:
      - const tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimension: '-3 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[22, 19, 23, 12], [24, 20, 10, 18]], [[21, 13, 17, 5], [14, 16, 7, 9]], [[15, 6, 11, 1], [3, 8, 2, 4]]]

  - name: sort_along_minus_2_constants
    applies: sort
    source: numpy
    types: [f32]
    operands:
      - const tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimension: '-2 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[24, 16, 17, 9], [22, 6, 7, 5]], [[15, 19, 11, 18], [3, 8, 10, 1]], [[21, 20, 23, 12], [14, 13, 2, 4]]]

  - name: sort_special_values_constants
    applies: sort
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - const tensor<7xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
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

  - name: sort_computed_key_constants
    applies: sort
    source: numpy
    types: [i32]
    operands:
      - const tensor<7xi32> = [3, -1, 2, 1, -3, -2, 0]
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

  - name: add_with_lhs_0_0
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(4501, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<35xf32>
      %1 = "stablehlo.add"(%0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(0dc1d89be02c0546)

  - name: add_with_rhs_0_0
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(201, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<35xf32>
      %1 = "stablehlo.add"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(74a5736b6f94f633)

  - name: add_with_lhs_minus_0_0
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(5701, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<-0.0> : tensor<35xf32>
      %1 = "stablehlo.add"(%0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(14ee442f570ac9f2)

  - name: add_with_rhs_minus_0_0
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(1501, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<-0.0> : tensor<35xf32>
      %1 = "stablehlo.add"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(a08451bf8ff3280f)

  - name: add_with_lhs_1
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(8501, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<1.0> : tensor<35xf32>
      %1 = "stablehlo.add"(%0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(1b2ebade949ab1cd)

  - name: add_with_rhs_1
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(9001, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<1.0> : tensor<35xf32>
      %1 = "stablehlo.add"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(ba6e2a796d9304a3)

  - name: subtract_with_lhs_0_0
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(9901, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<35xf32>
      %1 = "stablehlo.subtract"(%0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(6cea7507acca4233)

  - name: subtract_with_rhs_0_0
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(1201, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<35xf32>
      %1 = "stablehlo.subtract"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(1f42f795e13d95c9)

  - name: subtract_with_lhs_1
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(5901, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<1.0> : tensor<35xf32>
      %1 = "stablehlo.subtract"(%0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(8f034c4a67e99298)

  - name: subtract_with_lhs_1
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(5901, -99, 99)
    body: |
      %0 = stablehlo.constant dense<1> : tensor<35xi32>
      %1 = "stablehlo.subtract"(%0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(0535d4fb022d1e95)

  - name: subtract_with_rhs_1
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(9601, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<1.0> : tensor<35xf32>
      %1 = "stablehlo.subtract"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(79119e824e007655)

  - name: subtract_with_rhs_1
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(9601, -99, 99)
    body: |
      %0 = stablehlo.constant dense<1> : tensor<35xi32>
      %1 = "stablehlo.subtract"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(975b44573f6e6901)

  - name: multiply_with_lhs_0_0
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(7901, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<35xf32>
      %1 = "stablehlo.multiply"(%0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(4040a42b70e14a65)

  - name: multiply_with_rhs_0_0
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(4001, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<35xf32>
      %1 = "stablehlo.multiply"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(bee0571b2a7271e7)

  - name: multiply_with_lhs_1
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(7301, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<1.0> : tensor<35xf32>
      %1 = "stablehlo.multiply"(%0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(babfdec345f3a63c)

  - name: multiply_with_rhs_1
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(6201, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<1.0> : tensor<35xf32>
      %1 = "stablehlo.multiply"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(11bb06ab430d1085)

  - name: multiply_with_lhs_minus_1
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(9301, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<-1.0> : tensor<35xf32>
      %1 = "stablehlo.multiply"(%0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(67fd4f73a86882eb)

  - name: multiply_with_lhs_minus_1
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(9301, -99, 99)
    body: |
      %0 = stablehlo.constant dense<-1> : tensor<35xi32>
      %1 = "stablehlo.multiply"(%0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(5d6e30dd2a8b93d1)

  - name: multiply_with_rhs_minus_1
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(401, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<-1.0> : tensor<35xf32>
      %1 = "stablehlo.multiply"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(66d0bbe88a5c4de1)

  - name: multiply_with_rhs_minus_1
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(401, -99, 99)
    body: |
      %0 = stablehlo.constant dense<-1> : tensor<35xi32>
      %1 = "stablehlo.multiply"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(0722f13aeb1f63e1)

  - name: multiply_with_lhs_2
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(1501, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<2.0> : tensor<35xf32>
      %1 = "stablehlo.multiply"(%0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(8fd9d67006cb4a4d)

  - name: multiply_with_rhs_2
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(7601, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<2.0> : tensor<35xf32>
      %1 = "stablehlo.multiply"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(ab5b9eec46cc814e)

  - name: maximum_with_lhs_0_0
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(6901, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<35xf32>
      %1 = "stablehlo.maximum"(%0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(577d07d6037c2345) +- 0

  - name: maximum_with_rhs_0_0
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(9801, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<35xf32>
      %1 = "stablehlo.maximum"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(81de220633544ca2) +- 0

  - name: maximum_with_lhs_minus_inf
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(2301, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0xFF800000> : tensor<35xf32>
      %1 = "stablehlo.maximum"(%0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(7b659a386f8b0d75) +- 0

  - name: maximum_with_rhs_minus_inf
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(5701, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0xFF800000> : tensor<35xf32>
      %1 = "stablehlo.maximum"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(19e502168a514677) +- 0

  - name: maximum_with_lhs_inf
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(5701, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0x7F800000> : tensor<35xf32>
      %1 = "stablehlo.maximum"(%0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(efa64916275fb399) +- 0

  - name: maximum_with_rhs_inf
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(5801, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0x7F800000> : tensor<35xf32>
      %1 = "stablehlo.maximum"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(fc41d8e72bf1c500) +- 0

  - name: minimum_with_lhs_0_0
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(6501, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<35xf32>
      %1 = "stablehlo.minimum"(%0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(94e16fa9f85a397e) +- 0

  - name: minimum_with_rhs_0_0
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(601, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<35xf32>
      %1 = "stablehlo.minimum"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(919fc6fee28d4ddb) +- 0

  - name: minimum_with_lhs_inf
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(101, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0x7F800000> : tensor<35xf32>
      %1 = "stablehlo.minimum"(%0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(ec04774b9df8c483) +- 0

  - name: minimum_with_rhs_inf
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(9401, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0x7F800000> : tensor<35xf32>
      %1 = "stablehlo.minimum"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(ae163bd488f5b2f0) +- 0

  - name: minimum_with_lhs_nan
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(101, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0x7FC00000> : tensor<35xf32>
      %1 = "stablehlo.minimum"(%0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(eaf587fd8373e602) +- 0

  - name: minimum_with_rhs_nan
    source: numpy
    tags: [special]
    types: [f32]
    operands:
      - tensor<35xf32> = choices(5001, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = stablehlo.constant dense<0x7FC00000> : tensor<35xf32>
      %1 = "stablehlo.minimum"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(eaf587fd8373e602) +- 0

  - name: subtract_with_lhs_0
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(4101, -99, 99)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<35xi32>
      %1 = "stablehlo.subtract"(%0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(ad32754ed2c61e00)

  - name: subtract_with_rhs_0
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(4201, -99, 99)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<35xi32>
      %1 = "stablehlo.subtract"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(1c69d0023e841806)

  - name: multiply_with_lhs_8
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(101, -99, 99)
    body: |
      %0 = stablehlo.constant dense<8> : tensor<35xi32>
      %1 = "stablehlo.multiply"(%0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(b7352f42af4935b7)

  - name: multiply_with_rhs_8
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(5801, -99, 99)
    body: |
      %0 = stablehlo.constant dense<8> : tensor<35xi32>
      %1 = "stablehlo.multiply"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(fd149d4c3a1b01be)

  - name: divide_with_rhs_1
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(301, -99, 99)
    body: |
      %0 = stablehlo.constant dense<1> : tensor<35xi32>
      %1 = "stablehlo.divide"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(c46427f9002cfee9)

  - name: divide_with_rhs_minus_1
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(8901, -99, 99)
    body: |
      %0 = stablehlo.constant dense<-1> : tensor<35xi32>
      %1 = "stablehlo.divide"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(226fa94fa44204ba)

  - name: divide_with_rhs_2
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(4501, -99, 99)
    body: |
      %0 = stablehlo.constant dense<2> : tensor<35xi32>
      %1 = "stablehlo.divide"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(541625a8d37a39c0)

  - name: divide_with_rhs_8
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(1501, -99, 99)
    body: |
      %0 = stablehlo.constant dense<8> : tensor<35xi32>
      %1 = "stablehlo.divide"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(0a08b14df940c948)

  - name: divide_with_rhs_minus_4
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(2601, -99, 99)
    body: |
      %0 = stablehlo.constant dense<-4> : tensor<35xi32>
      %1 = "stablehlo.divide"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(58fd1118a1730d95)

  - name: divide_with_rhs_3
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(1901, -99, 99)
    body: |
      %0 = stablehlo.constant dense<3> : tensor<35xi32>
      %1 = "stablehlo.divide"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(36ef9d3bc1becd57)

  - name: divide_with_rhs_7
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(1401, -99, 99)
    body: |
      %0 = stablehlo.constant dense<7> : tensor<35xi32>
      %1 = "stablehlo.divide"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(d49f4b94fee7fed7)

  - name: remainder_with_rhs_2
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(5301, -99, 99)
    body: |
      %0 = stablehlo.constant dense<2> : tensor<35xi32>
      %1 = "stablehlo.remainder"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(b2a010553f260a57)

  - name: remainder_with_rhs_8
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(5901, -99, 99)
    body: |
      %0 = stablehlo.constant dense<8> : tensor<35xi32>
      %1 = "stablehlo.remainder"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(dc911ddd2fd4c164)

  - name: remainder_with_rhs_minus_4
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(6401, -99, 99)
    body: |
      %0 = stablehlo.constant dense<-4> : tensor<35xi32>
      %1 = "stablehlo.remainder"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(92dc5bac4ed1a679)

  - name: remainder_with_rhs_7
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(5001, -99, 99)
    body: |
      %0 = stablehlo.constant dense<7> : tensor<35xi32>
      %1 = "stablehlo.remainder"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(de5e3e85bc7c18ee)

  - name: and_with_lhs_minus_1
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(9001, -99, 99)
    body: |
      %0 = stablehlo.constant dense<-1> : tensor<35xi32>
      %1 = "stablehlo.and"(%0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(8c11877d7ca69efd)

  - name: and_with_rhs_minus_1
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(5901, -99, 99)
    body: |
      %0 = stablehlo.constant dense<-1> : tensor<35xi32>
      %1 = "stablehlo.and"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(90f6f4cdf32c4ef9)

  - name: and_with_lhs_7
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(3401, -99, 99)
    body: |
      %0 = stablehlo.constant dense<7> : tensor<35xi32>
      %1 = "stablehlo.and"(%0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(16a9602042e45ce1)

  - name: and_with_rhs_7
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(4901, -99, 99)
    body: |
      %0 = stablehlo.constant dense<7> : tensor<35xi32>
      %1 = "stablehlo.and"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(15bf8b6645407f28)

  - name: or_with_lhs_0
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(7401, -99, 99)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<35xi32>
      %1 = "stablehlo.or"(%0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(a9c0b8fb01dbe8fa)

  - name: or_with_rhs_0
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(7701, -99, 99)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<35xi32>
      %1 = "stablehlo.or"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(c7e7fff6695d70ee)

  - name: or_with_lhs_minus_1
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(4201, -99, 99)
    body: |
      %0 = stablehlo.constant dense<-1> : tensor<35xi32>
      %1 = "stablehlo.or"(%0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(1bd9ae482f6b7896)

  - name: or_with_rhs_minus_1
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(1501, -99, 99)
    body: |
      %0 = stablehlo.constant dense<-1> : tensor<35xi32>
      %1 = "stablehlo.or"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(1bd9ae482f6b7896)

  - name: xor_with_lhs_minus_1
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(201, -99, 99)
    body: |
      %0 = stablehlo.constant dense<-1> : tensor<35xi32>
      %1 = "stablehlo.xor"(%0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(e27022d2359d7dea)

  - name: xor_with_rhs_minus_1
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<35xi32> = integers(1101, -99, 99)
    body: |
      %0 = stablehlo.constant dense<-1> : tensor<35xi32>
      %1 = "stablehlo.xor"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(3a75664659485888)

  - name: shift_left_by_1
    source: numpy
    types: [i32]
    operands:
      - tensor<35xi32> = integers(8001, -9999, 9999)
    body: |
      %0 = stablehlo.constant dense<1> : tensor<35xi32>
      %1 = "stablehlo.shift_left"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(eece4fda75fafea2)

  - name: shift_left_by_9
    source: numpy
    types: [i32]
    operands:
      - tensor<35xi32> = integers(2601, -9999, 9999)
    body: |
      %0 = stablehlo.constant dense<9> : tensor<35xi32>
      %1 = "stablehlo.shift_left"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(0d3ed51d5a73d7f5)

  - name: shift_right_arithmetic_by_1
    source: numpy
    types: [i32]
    operands:
      - tensor<35xi32> = integers(1001, -9999, 9999)
    body: |
      %0 = stablehlo.constant dense<1> : tensor<35xi32>
      %1 = "stablehlo.shift_right_arithmetic"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(cafc344f82e13c33)

  - name: shift_right_arithmetic_by_9
    source: numpy
    types: [i32]
    operands:
      - tensor<35xi32> = integers(4801, -9999, 9999)
    body: |
      %0 = stablehlo.constant dense<9> : tensor<35xi32>
      %1 = "stablehlo.shift_right_arithmetic"(%arg0, %0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %1 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(de93ee89ba139c4e)

  - name: divide_with_rhs_7
    source: numpy
    types: [ui32]
    operands:
      - tensor<35xui32> = integers(1401, 2147483648, 4294967295)
    body: |
      %0 = stablehlo.constant dense<7> : tensor<35xui32>
      %1 = "stablehlo.divide"(%arg0, %0) : (tensor<35xui32>, tensor<35xui32>) -> (tensor<35xui32>)
      return %1 : tensor<35xui32>
    results:
      - tensor<35xui32> = digest(40f46e1bded6e8e1)

  - name: divide_with_rhs_16
    source: numpy
    types: [ui32]
    operands:
      - tensor<35xui32> = integers(201, 2147483648, 4294967295)
    body: |
      %0 = stablehlo.constant dense<16> : tensor<35xui32>
      %1 = "stablehlo.divide"(%arg0, %0) : (tensor<35xui32>, tensor<35xui32>) -> (tensor<35xui32>)
      return %1 : tensor<35xui32>
    results:
      - tensor<35xui32> = digest(5a09e98c6a32e7bf)

  - name: remainder_with_rhs_7
    source: numpy
    types: [ui32]
    operands:
      - tensor<35xui32> = integers(5001, 2147483648, 4294967295)
    body: |
      %0 = stablehlo.constant dense<7> : tensor<35xui32>
      %1 = "stablehlo.remainder"(%arg0, %0) : (tensor<35xui32>, tensor<35xui32>) -> (tensor<35xui32>)
      return %1 : tensor<35xui32>
    results:
      - tensor<35xui32> = digest(5dd4508df7d13811)

  - name: remainder_with_rhs_16
    source: numpy
    types: [ui32]
    operands:
      - tensor<35xui32> = integers(3901, 2147483648, 4294967295)
    body: |
      %0 = stablehlo.constant dense<16> : tensor<35xui32>
      %1 = "stablehlo.remainder"(%arg0, %0) : (tensor<35xui32>, tensor<35xui32>) -> (tensor<35xui32>)
      return %1 : tensor<35xui32>
    results:
      - tensor<35xui32> = digest(18d7969edcab76ec)

  - name: power_with_rhs_0
    source: numpy
    types: [f32]
    operands:
      - tensor<35xf32> = choices(6601, -2.5, -1.25, 0.75, 3.5, -7)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<35xf32>
      %1 = "stablehlo.power"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> ~ checksum(2.44890896)

  - name: power_with_rhs_1
    source: numpy
    types: [f32]
    operands:
      - tensor<35xf32> = choices(1, -2.5, -1.25, 0.75, 3.5, -7)
    body: |
      %0 = stablehlo.constant dense<1.0> : tensor<35xf32>
      %1 = "stablehlo.power"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> ~ checksum(-7.23212705)

  - name: power_with_rhs_2
    source: numpy
    types: [f32]
    operands:
      - tensor<35xf32> = choices(8601, -2.5, -1.25, 0.75, 3.5, -7)
    body: |
      %0 = stablehlo.constant dense<2.0> : tensor<35xf32>
      %1 = "stablehlo.power"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> ~ checksum(-1.50372392)

  - name: power_with_rhs_3
    source: numpy
    types: [f32]
    operands:
      - tensor<35xf32> = choices(7601, -2.5, -1.25, 0.75, 3.5, -7)
    body: |
      %0 = stablehlo.constant dense<3.0> : tensor<35xf32>
      %1 = "stablehlo.power"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> ~ checksum(-337.189416)

  - name: power_with_rhs_minus_1
    source: numpy
    types: [f32]
    operands:
      - tensor<35xf32> = choices(901, -2.5, -1.25, 0.75, 3.5, -7)
    body: |
      %0 = stablehlo.constant dense<-1.0> : tensor<35xf32>
      %1 = "stablehlo.power"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> ~ checksum(3.39572339)

  - name: power_with_rhs_minus_2
    source: numpy
    types: [f32]
    operands:
      - tensor<35xf32> = choices(1901, -2.5, -1.25, 0.75, 3.5, -7)
    body: |
      %0 = stablehlo.constant dense<-2.0> : tensor<35xf32>
      %1 = "stablehlo.power"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> ~ checksum(3.69546734)

  - name: power_with_rhs_0_5
    source: numpy
    types: [f32]
    operands:
      - tensor<35xf32> = reals(4601, 0.25, 4)
    body: |
      %0 = stablehlo.constant dense<0.5> : tensor<35xf32>
      %1 = "stablehlo.power"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> ~ checksum(4.11589557)

  - name: divide_with_rhs_3
    source: numpy
    types: [f32]
    operands:
      - tensor<35xf32> = choices(1901, -2.5, -1.25, 0.75, 3.5, -7)
    body: |
      %0 = stablehlo.constant dense<3.0> : tensor<35xf32>
      %1 = "stablehlo.divide"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> ~ checksum(-1.35249168)

  - name: divide_with_rhs_minus_0_25
    source: numpy
    types: [f32]
    operands:
      - tensor<35xf32> = choices(3101, -2.5, -1.25, 0.75, 3.5, -7)
    body: |
      %0 = stablehlo.constant dense<-0.25> : tensor<35xf32>
      %1 = "stablehlo.divide"(%arg0, %0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %1 : tensor<35xf32>
    results:
      - tensor<35xf32> ~ checksum(34.4252632)

  - name: dot_general_with_identity
    source: numpy
    types: [f32]
    operands:
      - tensor<5x17xf32> = integers(4401, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0]]> : tensor<17x17xf32>
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>} : (tensor<5x17xf32>, tensor<17x17xf32>) -> (tensor<5x17xf32>)
      return %1 : tensor<5x17xf32>
    results:
      - tensor<5x17xf32> = digest(febb41a7c2a6640a) +- 0

  - name: dot_general_with_identity
    source: numpy
    types: [i32]
    operands:
      - tensor<5x17xi32> = integers(4401, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]]> : tensor<17x17xi32>
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>} : (tensor<5x17xi32>, tensor<17x17xi32>) -> (tensor<5x17xi32>)
      return %1 : tensor<5x17xi32>
    results:
      - tensor<5x17xi32> = digest(0b6c0c29f294cc6a) +- 0

  - name: dot_general_with_permutation
    source: numpy
    types: [f32]
    operands:
      - tensor<5x17xf32> = integers(8001, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]]> : tensor<17x17xf32>
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>} : (tensor<5x17xf32>, tensor<17x17xf32>) -> (tensor<5x17xf32>)
      return %1 : tensor<5x17xf32>
    results:
      - tensor<5x17xf32> = digest(f68b1652500caadf) +- 0

  - name: dot_general_with_permutation
    source: numpy
    types: [i32]
    operands:
      - tensor<5x17xi32> = integers(8001, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]]> : tensor<17x17xi32>
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>} : (tensor<5x17xi32>, tensor<17x17xi32>) -> (tensor<5x17xi32>)
      return %1 : tensor<5x17xi32>
    results:
      - tensor<5x17xi32> = digest(3dac6c9462978921) +- 0

  - name: dot_general_with_ones
    source: numpy
    types: [f32]
    operands:
      - tensor<5x17xf32> = integers(3501, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]]> : tensor<17x17xf32>
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>} : (tensor<5x17xf32>, tensor<17x17xf32>) -> (tensor<5x17xf32>)
      return %1 : tensor<5x17xf32>
    results:
      - tensor<5x17xf32> = digest(c0c4de99b8a85429) +- 0

  - name: dot_general_with_ones
    source: numpy
    types: [i32]
    operands:
      - tensor<5x17xi32> = integers(3501, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]]> : tensor<17x17xi32>
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>} : (tensor<5x17xi32>, tensor<17x17xi32>) -> (tensor<5x17xi32>)
      return %1 : tensor<5x17xi32>
    results:
      - tensor<5x17xi32> = digest(04762cbc6e9220a8) +- 0

  - name: dot_general_with_weights_kn
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x35xf32> = integers(5401, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[-7.0, 4.0, 1.0, -3.0, -6.0, -5.0, 6.0, 1.0, -6.0, -1.0, 5.0, 2.0, 3.0, -7.0, 3.0, -5.0, -5.0, 7.0, -5.0, -2.0, -1.0, -6.0, -7.0, 7.0, -5.0, 2.0, -3.0, 1.0, -2.0, -5.0, 5.0, -1.0, 0.0, 1.0, 6.0], [6.0, 0.0, -7.0, 5.0, -5.0, 7.0, 0.0, -5.0, 0.0, 2.0, -1.0, 4.0, 2.0, -7.0, -2.0, -7.0, -7.0, 2.0, -1.0, 6.0, 1.0, 4.0, 6.0, -2.0, 2.0, -4.0, 3.0, -2.0, 5.0, -4.0, 5.0, -5.0, -6.0, -7.0, -1.0], [2.0, 6.0, -7.0, -3.0, -5.0, 4.0, -6.0, -3.0, 5.0, 0.0, -2.0, -4.0, -6.0, -6.0, -6.0, -7.0, 4.0, -3.0, -5.0, 5.0, -5.0, 2.0, 0.0, 3.0, 1.0, -7.0, 0.0, 1.0, -5.0, 6.0, -4.0, 2.0, 2.0, -1.0, 0.0], [5.0, -6.0, 7.0, 3.0, -2.0, -4.0, 0.0, 0.0, -3.0, -5.0, 2.0, -1.0, 5.0, 3.0, 1.0, -1.0, 2.0, 7.0, -3.0, 4.0, 6.0, 6.0, -2.0, -6.0, -2.0, 2.0, 7.0, 4.0, 2.0, -4.0, -7.0, 5.0, 5.0, -5.0, -3.0], [-5.0, 5.0, 5.0, 6.0, -1.0, 3.0, -3.0, 0.0, -4.0, -6.0, -3.0, 3.0, 1.0, -2.0, -2.0, 5.0, 3.0, -6.0, 7.0, 7.0, 0.0, -3.0, -4.0, -4.0, 4.0, 6.0, -1.0, 4.0, -4.0, 4.0, -1.0, -7.0, -5.0, 7.0, 6.0], [-5.0, 1.0, 2.0, 5.0, -7.0, -3.0, -1.0, 6.0, 0.0, 1.0, 6.0, 5.0, -3.0, 2.0, -2.0, -6.0, 7.0, 4.0, -7.0, -2.0, 6.0, 2.0, 0.0, 2.0, 6.0, -4.0, -2.0, 1.0, -2.0, -6.0, -7.0, -7.0, -1.0, -7.0, 6.0], [0.0, -5.0, -2.0, -5.0, 1.0, -5.0, 6.0, -2.0, -7.0, -6.0, 4.0, 1.0, 4.0, -4.0, -1.0, -3.0, 5.0, 6.0, 5.0, -6.0, 5.0, 4.0, -2.0, 3.0, -7.0, -6.0, -2.0, 5.0, 6.0, 7.0, 5.0, -1.0, 6.0, 4.0, 3.0], [7.0, -2.0, -4.0, 0.0, 1.0, 2.0, -5.0, -7.0, -6.0, -3.0, -6.0, 3.0, 7.0, -2.0, 6.0, 3.0, 0.0, 7.0, -5.0, -6.0, -5.0, 7.0, 2.0, 1.0, 6.0, 7.0, -5.0, -3.0, 7.0, 7.0, 0.0, 1.0, -3.0, 4.0, -7.0], [-5.0, -7.0, 6.0, -5.0, 5.0, 5.0, 2.0, -1.0, 2.0, 0.0, 3.0, -3.0, 6.0, 3.0, -3.0, -7.0, 6.0, -2.0, -7.0, 2.0, -5.0, 2.0, -4.0, 6.0, -2.0, -3.0, -1.0, 7.0, 2.0, -3.0, 5.0, 0.0, -2.0, -5.0, 1.0], [0.0, 2.0, -7.0, -3.0, 1.0, 2.0, 5.0, 6.0, -7.0, 3.0, -7.0, 2.0, 0.0, -7.0, -3.0, -4.0, -2.0, 1.0, -2.0, 4.0, -2.0, 1.0, 0.0, -4.0, 2.0, 7.0, 3.0, -2.0, -3.0, -6.0, 1.0, 1.0, -3.0, -5.0, -5.0], [7.0, -3.0, 7.0, -7.0, 5.0, 5.0, -6.0, 5.0, 2.0, 3.0, 5.0, -2.0, -6.0, -4.0, 6.0, 0.0, -7.0, 4.0, 3.0, 0.0, 7.0, -3.0, -3.0, -1.0, -7.0, -7.0, 0.0, -3.0, 1.0, 2.0, 0.0, 6.0, -1.0, 5.0, -5.0], [-3.0, 0.0, -2.0, 7.0, 3.0, -7.0, -2.0, -5.0, -5.0, 2.0, -6.0, -5.0, -1.0, 2.0, -4.0, -5.0, 5.0, 6.0, 4.0, -6.0, -7.0, -1.0, -7.0, 3.0, -4.0, 0.0, 4.0, 3.0, 6.0, 7.0, 7.0, 0.0, -2.0, 7.0, 5.0], [-2.0, -4.0, -1.0, 4.0, 7.0, 3.0, -4.0, -1.0, 0.0, 2.0, -7.0, -7.0, 5.0, -1.0, 6.0, -7.0, -2.0, 7.0, 2.0, -2.0, 2.0, -2.0, 2.0, -4.0, -4.0, 3.0, 1.0, 4.0, 7.0, 4.0, -6.0, -6.0, -2.0, -2.0, -3.0], [-7.0, 3.0, -4.0, -1.0, 6.0, 6.0, 5.0, 5.0, 0.0, 2.0, -6.0, -2.0, 5.0, -5.0, 3.0, -3.0, 0.0, 4.0, -5.0, 6.0, 0.0, 5.0, 5.0, 5.0, -3.0, 0.0, 2.0, -4.0, 5.0, -6.0, -5.0, -5.0, 3.0, 1.0, 2.0], [4.0, -5.0, -5.0, 6.0, 6.0, 3.0, -6.0, -4.0, -3.0, 6.0, 3.0, -1.0, 7.0, 0.0, 7.0, 3.0, -7.0, 0.0, -2.0, 0.0, 5.0, 7.0, 7.0, -6.0, 5.0, 2.0, -4.0, 4.0, -4.0, -4.0, 6.0, -5.0, 7.0, 6.0, -4.0], [-6.0, -4.0, 3.0, -4.0, -2.0, -6.0, 2.0, 2.0, -1.0, -2.0, -5.0, 7.0, -2.0, -7.0, 5.0, 3.0, -1.0, 5.0, 3.0, 2.0, -2.0, -1.0, 5.0, -2.0, 6.0, 1.0, 0.0, 4.0, 2.0, -6.0, -2.0, -4.0, 3.0, -5.0, 4.0], [-5.0, -7.0, 0.0, 3.0, 4.0, 0.0, -6.0, 5.0, 2.0, 3.0, 1.0, 4.0, 0.0, 1.0, 6.0, 7.0, -4.0, -7.0, -3.0, -5.0, 5.0, -1.0, 1.0, -2.0, 6.0, 2.0, 2.0, 0.0, 3.0, -1.0, -6.0, 0.0, -6.0, -7.0, 7.0], [0.0, 3.0, 2.0, -4.0, 3.0, 6.0, -7.0, -2.0, 7.0, -2.0, -5.0, 5.0, -3.0, 7.0, 3.0, -1.0, -5.0, -7.0, -5.0, 4.0, -5.0, 7.0, -3.0, -1.0, -2.0, 0.0, 6.0, 1.0, 4.0, -5.0, -7.0, 7.0, -1.0, 0.0, -7.0], [-5.0, -7.0, 4.0, -6.0, 5.0, 5.0, -3.0, -2.0, -2.0, 1.0, -6.0, -2.0, -4.0, 7.0, -3.0, -6.0, 4.0, 5.0, -2.0, 5.0, -3.0, -5.0, 1.0, -6.0, -6.0, 2.0, -6.0, -7.0, 4.0, -3.0, 3.0, -1.0, 1.0, -4.0, 2.0], [5.0, -6.0, 6.0, 4.0, 1.0, -2.0, 7.0, 6.0, -5.0, 4.0, -2.0, 2.0, -4.0, 4.0, 0.0, 0.0, -7.0, -6.0, -1.0, 3.0, -6.0, 7.0, 4.0, 4.0, 6.0, 3.0, 6.0, 0.0, -7.0, -6.0, 1.0, 0.0, 1.0, 1.0, 0.0], [0.0, -7.0, 4.0, 6.0, -3.0, 1.0, 3.0, -3.0, -1.0, -3.0, -3.0, 1.0, -7.0, -7.0, 6.0, 2.0, -3.0, 5.0, 5.0, -4.0, -1.0, 4.0, -6.0, -4.0, 7.0, 2.0, 4.0, -7.0, 1.0, -2.0, 0.0, -6.0, -7.0, -5.0, 6.0], [-4.0, 1.0, -5.0, 1.0, 5.0, 6.0, -6.0, 0.0, -1.0, -4.0, 7.0, 2.0, 6.0, 0.0, 5.0, 3.0, 4.0, 4.0, 0.0, 2.0, 6.0, 3.0, 0.0, 4.0, 3.0, 7.0, -5.0, -1.0, -7.0, -5.0, 2.0, -2.0, 7.0, -1.0, 2.0], [-1.0, -1.0, 5.0, -4.0, -1.0, 4.0, 6.0, 3.0, 2.0, -4.0, -3.0, 6.0, 3.0, 0.0, -3.0, -6.0, -4.0, 5.0, 3.0, 3.0, 4.0, 7.0, -1.0, 5.0, 1.0, 7.0, -6.0, -4.0, -7.0, -6.0, 0.0, 4.0, -7.0, -1.0, 2.0], [1.0, 7.0, 5.0, 0.0, -2.0, 4.0, 4.0, -4.0, 2.0, 6.0, 2.0, 2.0, 4.0, -2.0, -7.0, 7.0, 5.0, -7.0, -3.0, -4.0, 0.0, 3.0, 5.0, 0.0, 5.0, 4.0, 4.0, -6.0, 4.0, 1.0, 5.0, -1.0, 2.0, -6.0, -6.0], [2.0, 2.0, 1.0, 4.0, 5.0, 6.0, -4.0, -5.0, 7.0, -5.0, 5.0, 4.0, -7.0, -5.0, 1.0, -7.0, 1.0, -6.0, 3.0, -6.0, -5.0, 1.0, -7.0, -3.0, -5.0, 2.0, 6.0, -2.0, -2.0, -2.0, 3.0, 7.0, -5.0, -7.0, -3.0], [-5.0, -6.0, -4.0, 2.0, 6.0, -7.0, 5.0, 4.0, 5.0, -6.0, 2.0, 0.0, 3.0, 3.0, -6.0, -2.0, -6.0, 6.0, 1.0, 7.0, 5.0, -4.0, -5.0, 1.0, -1.0, 5.0, -2.0, -4.0, 3.0, -2.0, -2.0, -3.0, -7.0, -5.0, -1.0], [-2.0, -2.0, 5.0, 0.0, -7.0, 5.0, -7.0, 6.0, 7.0, 3.0, 6.0, -6.0, -5.0, 7.0, -6.0, 2.0, -2.0, -1.0, -3.0, 4.0, 3.0, 7.0, 2.0, 3.0, 3.0, -1.0, -5.0, 5.0, 4.0, 6.0, 0.0, -3.0, 7.0, 7.0, -5.0], [7.0, -7.0, -1.0, 6.0, -1.0, 5.0, 6.0, 5.0, -2.0, -7.0, -6.0, -1.0, -5.0, -1.0, 6.0, 5.0, -3.0, -6.0, 3.0, -2.0, 4.0, 4.0, 4.0, -2.0, -3.0, -6.0, -4.0, 4.0, 5.0, 2.0, -1.0, -4.0, -5.0, -7.0, 4.0], [-4.0, 7.0, 7.0, 6.0, 6.0, 2.0, 4.0, 1.0, 5.0, -1.0, 4.0, -1.0, -3.0, 1.0, -1.0, 1.0, 5.0, -4.0, 4.0, 1.0, -1.0, -4.0, 5.0, -5.0, -6.0, 5.0, 4.0, 0.0, -3.0, -7.0, -2.0, 7.0, -1.0, 5.0, 4.0], [1.0, 7.0, 1.0, 0.0, 7.0, -5.0, 7.0, -4.0, -3.0, 0.0, -4.0, -4.0, -2.0, 2.0, -7.0, -4.0, 1.0, 0.0, 0.0, 5.0, -6.0, -1.0, -3.0, -4.0, 2.0, 2.0, 0.0, 2.0, 6.0, 3.0, 0.0, 5.0, -7.0, -1.0, -2.0], [-4.0, 0.0, 6.0, -3.0, 3.0, 6.0, 5.0, -7.0, -2.0, 1.0, 1.0, -7.0, -1.0, 6.0, 5.0, 3.0, 1.0, 6.0, -6.0, 4.0, 7.0, -1.0, -5.0, 2.0, -3.0, 1.0, 3.0, 6.0, 4.0, 6.0, 4.0, -3.0, 4.0, -3.0, -5.0], [-3.0, 7.0, -6.0, 6.0, 0.0, 6.0, -1.0, -7.0, -4.0, 3.0, 0.0, 0.0, 7.0, -4.0, 5.0, -3.0, 5.0, 2.0, 3.0, -7.0, 4.0, -2.0, 5.0, -5.0, -2.0, -4.0, -3.0, 3.0, -5.0, -1.0, -6.0, -1.0, 5.0, 7.0, -7.0], [2.0, -2.0, 7.0, 4.0, 3.0, -5.0, -7.0, 1.0, -7.0, 0.0, 0.0, -5.0, 4.0, 4.0, 7.0, -6.0, 5.0, -6.0, -3.0, -6.0, 5.0, -5.0, -4.0, 0.0, -7.0, 0.0, -6.0, 4.0, 5.0, 7.0, 6.0, 6.0, -7.0, 1.0, -3.0], [4.0, 6.0, -7.0, 3.0, 6.0, -5.0, -2.0, 3.0, 1.0, -1.0, 5.0, 3.0, 5.0, 1.0, 4.0, 2.0, -7.0, 0.0, -6.0, 2.0, -4.0, 5.0, -7.0, 0.0, 5.0, 7.0, -2.0, 4.0, 3.0, 4.0, -5.0, -3.0, -6.0, -7.0, 6.0], [-2.0, 1.0, 0.0, 2.0, -5.0, 7.0, -7.0, -3.0, -3.0, -6.0, -1.0, 4.0, 2.0, -2.0, 0.0, -4.0, 0.0, 7.0, -4.0, 5.0, 6.0, -2.0, 4.0, 0.0, 7.0, 3.0, -1.0, 2.0, -5.0, 7.0, -4.0, -5.0, -3.0, 0.0, 0.0]]> : tensor<35x35xf32>
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x35xf32>, tensor<35x35xf32>) -> (tensor<129x35xf32>)
      return %1 : tensor<129x35xf32>
    results:
      - tensor<129x35xf32> = digest(854af23b2ac88f1e) +- 0

  - name: dot_general_with_weights_kn
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x35xi32> = integers(5401, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[-7, 4, 1, -3, -6, -5, 6, 1, -6, -1, 5, 2, 3, -7, 3, -5, -5, 7, -5, -2, -1, -6, -7, 7, -5, 2, -3, 1, -2, -5, 5, -1, 0, 1, 6], [6, 0, -7, 5, -5, 7, 0, -5, 0, 2, -1, 4, 2, -7, -2, -7, -7, 2, -1, 6, 1, 4, 6, -2, 2, -4, 3, -2, 5, -4, 5, -5, -6, -7, -1], [2, 6, -7, -3, -5, 4, -6, -3, 5, 0, -2, -4, -6, -6, -6, -7, 4, -3, -5, 5, -5, 2, 0, 3, 1, -7, 0, 1, -5, 6, -4, 2, 2, -1, 0], [5, -6, 7, 3, -2, -4, 0, 0, -3, -5, 2, -1, 5, 3, 1, -1, 2, 7, -3, 4, 6, 6, -2, -6, -2, 2, 7, 4, 2, -4, -7, 5, 5, -5, -3], [-5, 5, 5, 6, -1, 3, -3, 0, -4, -6, -3, 3, 1, -2, -2, 5, 3, -6, 7, 7, 0, -3, -4, -4, 4, 6, -1, 4, -4, 4, -1, -7, -5, 7, 6], [-5, 1, 2, 5, -7, -3, -1, 6, 0, 1, 6, 5, -3, 2, -2, -6, 7, 4, -7, -2, 6, 2, 0, 2, 6, -4, -2, 1, -2, -6, -7, -7, -1, -7, 6], [0, -5, -2, -5, 1, -5, 6, -2, -7, -6, 4, 1, 4, -4, -1, -3, 5, 6, 5, -6, 5, 4, -2, 3, -7, -6, -2, 5, 6, 7, 5, -1, 6, 4, 3], [7, -2, -4, 0, 1, 2, -5, -7, -6, -3, -6, 3, 7, -2, 6, 3, 0, 7, -5, -6, -5, 7, 2, 1, 6, 7, -5, -3, 7, 7, 0, 1, -3, 4, -7], [-5, -7, 6, -5, 5, 5, 2, -1, 2, 0, 3, -3, 6, 3, -3, -7, 6, -2, -7, 2, -5, 2, -4, 6, -2, -3, -1, 7, 2, -3, 5, 0, -2, -5, 1], [0, 2, -7, -3, 1, 2, 5, 6, -7, 3, -7, 2, 0, -7, -3, -4, -2, 1, -2, 4, -2, 1, 0, -4, 2, 7, 3, -2, -3, -6, 1, 1, -3, -5, -5], [7, -3, 7, -7, 5, 5, -6, 5, 2, 3, 5, -2, -6, -4, 6, 0, -7, 4, 3, 0, 7, -3, -3, -1, -7, -7, 0, -3, 1, 2, 0, 6, -1, 5, -5], [-3, 0, -2, 7, 3, -7, -2, -5, -5, 2, -6, -5, -1, 2, -4, -5, 5, 6, 4, -6, -7, -1, -7, 3, -4, 0, 4, 3, 6, 7, 7, 0, -2, 7, 5], [-2, -4, -1, 4, 7, 3, -4, -1, 0, 2, -7, -7, 5, -1, 6, -7, -2, 7, 2, -2, 2, -2, 2, -4, -4, 3, 1, 4, 7, 4, -6, -6, -2, -2, -3], [-7, 3, -4, -1, 6, 6, 5, 5, 0, 2, -6, -2, 5, -5, 3, -3, 0, 4, -5, 6, 0, 5, 5, 5, -3, 0, 2, -4, 5, -6, -5, -5, 3, 1, 2], [4, -5, -5, 6, 6, 3, -6, -4, -3, 6, 3, -1, 7, 0, 7, 3, -7, 0, -2, 0, 5, 7, 7, -6, 5, 2, -4, 4, -4, -4, 6, -5, 7, 6, -4], [-6, -4, 3, -4, -2, -6, 2, 2, -1, -2, -5, 7, -2, -7, 5, 3, -1, 5, 3, 2, -2, -1, 5, -2, 6, 1, 0, 4, 2, -6, -2, -4, 3, -5, 4], [-5, -7, 0, 3, 4, 0, -6, 5, 2, 3, 1, 4, 0, 1, 6, 7, -4, -7, -3, -5, 5, -1, 1, -2, 6, 2, 2, 0, 3, -1, -6, 0, -6, -7, 7], [0, 3, 2, -4, 3, 6, -7, -2, 7, -2, -5, 5, -3, 7, 3, -1, -5, -7, -5, 4, -5, 7, -3, -1, -2, 0, 6, 1, 4, -5, -7, 7, -1, 0, -7], [-5, -7, 4, -6, 5, 5, -3, -2, -2, 1, -6, -2, -4, 7, -3, -6, 4, 5, -2, 5, -3, -5, 1, -6, -6, 2, -6, -7, 4, -3, 3, -1, 1, -4, 2], [5, -6, 6, 4, 1, -2, 7, 6, -5, 4, -2, 2, -4, 4, 0, 0, -7, -6, -1, 3, -6, 7, 4, 4, 6, 3, 6, 0, -7, -6, 1, 0, 1, 1, 0], [0, -7, 4, 6, -3, 1, 3, -3, -1, -3, -3, 1, -7, -7, 6, 2, -3, 5, 5, -4, -1, 4, -6, -4, 7, 2, 4, -7, 1, -2, 0, -6, -7, -5, 6], [-4, 1, -5, 1, 5, 6, -6, 0, -1, -4, 7, 2, 6, 0, 5, 3, 4, 4, 0, 2, 6, 3, 0, 4, 3, 7, -5, -1, -7, -5, 2, -2, 7, -1, 2], [-1, -1, 5, -4, -1, 4, 6, 3, 2, -4, -3, 6, 3, 0, -3, -6, -4, 5, 3, 3, 4, 7, -1, 5, 1, 7, -6, -4, -7, -6, 0, 4, -7, -1, 2], [1, 7, 5, 0, -2, 4, 4, -4, 2, 6, 2, 2, 4, -2, -7, 7, 5, -7, -3, -4, 0, 3, 5, 0, 5, 4, 4, -6, 4, 1, 5, -1, 2, -6, -6], [2, 2, 1, 4, 5, 6, -4, -5, 7, -5, 5, 4, -7, -5, 1, -7, 1, -6, 3, -6, -5, 1, -7, -3, -5, 2, 6, -2, -2, -2, 3, 7, -5, -7, -3], [-5, -6, -4, 2, 6, -7, 5, 4, 5, -6, 2, 0, 3, 3, -6, -2, -6, 6, 1, 7, 5, -4, -5, 1, -1, 5, -2, -4, 3, -2, -2, -3, -7, -5, -1], [-2, -2, 5, 0, -7, 5, -7, 6, 7, 3, 6, -6, -5, 7, -6, 2, -2, -1, -3, 4, 3, 7, 2, 3, 3, -1, -5, 5, 4, 6, 0, -3, 7, 7, -5], [7, -7, -1, 6, -1, 5, 6, 5, -2, -7, -6, -1, -5, -1, 6, 5, -3, -6, 3, -2, 4, 4, 4, -2, -3, -6, -4, 4, 5, 2, -1, -4, -5, -7, 4], [-4, 7, 7, 6, 6, 2, 4, 1, 5, -1, 4, -1, -3, 1, -1, 1, 5, -4, 4, 1, -1, -4, 5, -5, -6, 5, 4, 0, -3, -7, -2, 7, -1, 5, 4], [1, 7, 1, 0, 7, -5, 7, -4, -3, 0, -4, -4, -2, 2, -7, -4, 1, 0, 0, 5, -6, -1, -3, -4, 2, 2, 0, 2, 6, 3, 0, 5, -7, -1, -2], [-4, 0, 6, -3, 3, 6, 5, -7, -2, 1, 1, -7, -1, 6, 5, 3, 1, 6, -6, 4, 7, -1, -5, 2, -3, 1, 3, 6, 4, 6, 4, -3, 4, -3, -5], [-3, 7, -6, 6, 0, 6, -1, -7, -4, 3, 0, 0, 7, -4, 5, -3, 5, 2, 3, -7, 4, -2, 5, -5, -2, -4, -3, 3, -5, -1, -6, -1, 5, 7, -7], [2, -2, 7, 4, 3, -5, -7, 1, -7, 0, 0, -5, 4, 4, 7, -6, 5, -6, -3, -6, 5, -5, -4, 0, -7, 0, -6, 4, 5, 7, 6, 6, -7, 1, -3], [4, 6, -7, 3, 6, -5, -2, 3, 1, -1, 5, 3, 5, 1, 4, 2, -7, 0, -6, 2, -4, 5, -7, 0, 5, 7, -2, 4, 3, 4, -5, -3, -6, -7, 6], [-2, 1, 0, 2, -5, 7, -7, -3, -3, -6, -1, 4, 2, -2, 0, -4, 0, 7, -4, 5, 6, -2, 4, 0, 7, 3, -1, 2, -5, 7, -4, -5, -3, 0, 0]]> : tensor<35x35xi32>
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<129x35xi32>, tensor<35x35xi32>) -> (tensor<129x35xi32>)
      return %1 : tensor<129x35xi32>
    results:
      - tensor<129x35xi32> = digest(77eeeb21539a75f9) +- 0

  - name: dot_general_with_weights_nk
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<129x35xf32> = integers(8801, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[4.0, -7.0, -7.0, -2.0, -5.0, -6.0, 0.0, 3.0, 7.0, 3.0, 0.0, 1.0, 7.0, -6.0, 2.0, 4.0, -1.0, -5.0, -5.0, 3.0, 0.0, -7.0, -6.0, 0.0, 6.0, 7.0, 6.0, -2.0, -4.0, -7.0, 6.0, 5.0, -7.0, 6.0, 1.0], [-3.0, 1.0, -6.0, -4.0, 1.0, -2.0, 2.0, -5.0, 6.0, -3.0, 2.0, -4.0, 0.0, 0.0, 4.0, -5.0, -6.0, -2.0, 3.0, -5.0, 2.0, -5.0, -2.0, -2.0, -2.0, 0.0, 5.0, 6.0, -2.0, -2.0, 6.0, -1.0, 2.0, 2.0, 5.0], [3.0, 0.0, 3.0, 5.0, 4.0, -4.0, 5.0, 2.0, -3.0, 7.0, 3.0, -4.0, 1.0, 7.0, -5.0, 4.0, -4.0, -1.0, 6.0, -4.0, -2.0, 7.0, 4.0, -1.0, 5.0, 1.0, 2.0, 3.0, 6.0, -2.0, -2.0, -5.0, 7.0, -1.0, 5.0], [-1.0, 4.0, 2.0, -4.0, -3.0, -2.0, 7.0, 5.0, -2.0, 7.0, -1.0, -1.0, -4.0, 6.0, -6.0, -6.0, 4.0, 0.0, 0.0, 7.0, 7.0, 5.0, -1.0, -5.0, -6.0, -3.0, -4.0, 5.0, -1.0, -4.0, 6.0, 2.0, 2.0, -7.0, -5.0], [-1.0, -2.0, -2.0, 3.0, 4.0, -2.0, 0.0, -7.0, -2.0, 6.0, 6.0, 4.0, 7.0, 7.0, 1.0, -7.0, -4.0, 6.0, 0.0, -5.0, -6.0, -2.0, -2.0, 1.0, -7.0, 4.0, -2.0, 2.0, 6.0, 4.0, 7.0, 3.0, 6.0, -4.0, -3.0], [0.0, 4.0, 1.0, -7.0, 6.0, 4.0, 0.0, 7.0, -3.0, -2.0, 5.0, 4.0, -3.0, -1.0, 6.0, -6.0, 1.0, 2.0, 0.0, -5.0, -2.0, -7.0, 7.0, 4.0, -7.0, -2.0, 4.0, 0.0, -5.0, -6.0, 0.0, 2.0, 1.0, -5.0, -5.0], [-2.0, -6.0, -3.0, 2.0, -3.0, 4.0, -5.0, -3.0, 0.0, 0.0, -7.0, -5.0, -5.0, -1.0, -4.0, -7.0, 6.0, -6.0, 1.0, 7.0, -7.0, 6.0, -2.0, 4.0, 3.0, 3.0, -2.0, 0.0, -5.0, -4.0, 5.0, 2.0, -1.0, 1.0, -5.0], [2.0, 7.0, 1.0, 4.0, 2.0, 6.0, -7.0, 3.0, -3.0, -2.0, -5.0, 1.0, 6.0, -6.0, 5.0, 0.0, -6.0, 0.0, -5.0, -2.0, 2.0, 1.0, 6.0, -2.0, 2.0, -6.0, 7.0, 6.0, 0.0, 3.0, 0.0, -4.0, 4.0, 3.0, 2.0], [-5.0, 7.0, 1.0, 6.0, 1.0, -3.0, 5.0, -2.0, -1.0, 0.0, -7.0, -7.0, 7.0, 0.0, 2.0, 0.0, 6.0, 1.0, 2.0, 4.0, 6.0, -2.0, -3.0, 7.0, -6.0, 4.0, -3.0, -6.0, 7.0, 6.0, 1.0, -3.0, 3.0, 6.0, -1.0], [-6.0, -2.0, 1.0, -6.0, 6.0, -5.0, -1.0, 0.0, -7.0, 3.0, -4.0, 5.0, -2.0, 4.0, 2.0, -1.0, 3.0, -4.0, -7.0, 4.0, -4.0, 2.0, 2.0, 6.0, 7.0, -3.0, 4.0, 6.0, -5.0, 4.0, 0.0, 2.0, -4.0, -7.0, -7.0], [-2.0, -6.0, -6.0, -7.0, 6.0, 5.0, 2.0, -5.0, 1.0, -7.0, 1.0, -5.0, 2.0, -1.0, -3.0, -7.0, -2.0, -4.0, -2.0, 6.0, -2.0, 0.0, -5.0, 6.0, 1.0, -3.0, -6.0, -3.0, 7.0, -5.0, 7.0, 4.0, -4.0, -6.0, -6.0], [-7.0, 0.0, -2.0, 6.0, 4.0, 5.0, -4.0, -5.0, 3.0, -1.0, -5.0, 1.0, 2.0, -2.0, 6.0, -7.0, 5.0, 3.0, -2.0, 6.0, 3.0, -2.0, 1.0, -6.0, 0.0, -2.0, -4.0, 3.0, 7.0, -3.0, 7.0, 0.0, 4.0, 2.0, -4.0], [-2.0, 2.0, -6.0, 2.0, -7.0, -3.0, 7.0, 7.0, 2.0, -7.0, -3.0, 2.0, 7.0, 1.0, 0.0, 4.0, 0.0, 4.0, 3.0, 6.0, -3.0, 5.0, 2.0, -6.0, 2.0, 7.0, 6.0, 6.0, 0.0, 3.0, 1.0, -4.0, 3.0, 0.0, -3.0], [1.0, 4.0, -5.0, -1.0, -1.0, 6.0, -4.0, 7.0, 4.0, 0.0, 5.0, 6.0, -1.0, -2.0, -3.0, 4.0, 2.0, -2.0, 0.0, 1.0, 4.0, 7.0, 2.0, -6.0, -3.0, -3.0, 3.0, 2.0, -5.0, -2.0, -6.0, 4.0, -1.0, -5.0, -2.0], [2.0, 0.0, 1.0, -5.0, 7.0, 4.0, -2.0, 4.0, 0.0, 2.0, 7.0, 6.0, -1.0, -5.0, -1.0, 6.0, 1.0, 7.0, 0.0, 1.0, 2.0, 6.0, 5.0, 7.0, -1.0, 1.0, -6.0, 1.0, -1.0, 5.0, -6.0, -3.0, -7.0, -3.0, -5.0], [0.0, 1.0, -1.0, -1.0, -1.0, -3.0, -6.0, 6.0, 0.0, -1.0, 1.0, -2.0, 6.0, -6.0, -1.0, 1.0, -4.0, -1.0, 6.0, 7.0, -7.0, 7.0, 2.0, 0.0, 6.0, 1.0, 4.0, 0.0, -4.0, -6.0, 7.0, -4.0, -1.0, -7.0, -1.0], [-5.0, 0.0, 2.0, 4.0, 6.0, -4.0, -5.0, 2.0, -3.0, -2.0, -7.0, 4.0, 3.0, -5.0, 3.0, 7.0, -5.0, 4.0, -1.0, -3.0, -3.0, -1.0, 2.0, 2.0, -7.0, 1.0, -5.0, -3.0, 6.0, 7.0, 7.0, -2.0, 0.0, -4.0, -1.0], [2.0, -3.0, 5.0, -3.0, 6.0, 6.0, 3.0, 0.0, 2.0, 5.0, -2.0, 1.0, -4.0, 0.0, -4.0, -5.0, -7.0, 2.0, 2.0, 3.0, 0.0, -7.0, 5.0, -7.0, -1.0, 2.0, -2.0, -7.0, -7.0, 4.0, 1.0, 4.0, -1.0, -4.0, -4.0], [6.0, 6.0, -5.0, 2.0, -5.0, 1.0, -6.0, 7.0, 2.0, 0.0, 2.0, 0.0, 5.0, -3.0, -7.0, -2.0, 2.0, 2.0, 1.0, 3.0, 1.0, 5.0, -2.0, 0.0, 2.0, 0.0, 1.0, -6.0, -7.0, 1.0, 5.0, 2.0, -2.0, -4.0, -6.0], [-1.0, 6.0, -5.0, 1.0, 6.0, 6.0, 7.0, 4.0, -3.0, -2.0, 7.0, -6.0, -1.0, -6.0, -5.0, 5.0, -7.0, -2.0, 5.0, -3.0, 4.0, 5.0, 4.0, -2.0, -7.0, 5.0, 2.0, -4.0, -5.0, -7.0, 7.0, 0.0, 2.0, 3.0, 0.0], [-4.0, 0.0, 1.0, 0.0, 7.0, 4.0, 6.0, 0.0, 5.0, -2.0, 1.0, -1.0, -1.0, 7.0, 7.0, 4.0, 5.0, 2.0, 3.0, 4.0, -4.0, -6.0, -5.0, 0.0, 1.0, -4.0, 3.0, -6.0, -3.0, -1.0, 0.0, 4.0, 3.0, 6.0, 3.0], [1.0, -6.0, -4.0, -7.0, 2.0, 7.0, 4.0, 6.0, -3.0, 3.0, 6.0, -3.0, 5.0, 4.0, 5.0, 0.0, 4.0, -3.0, 3.0, -3.0, 7.0, 3.0, 5.0, -6.0, -1.0, -5.0, -4.0, 7.0, -6.0, -3.0, 0.0, 5.0, 2.0, -1.0, 5.0], [-6.0, -5.0, 1.0, 4.0, 5.0, 3.0, -5.0, 3.0, -4.0, -5.0, -1.0, 5.0, -2.0, -7.0, 3.0, 3.0, 7.0, -7.0, -7.0, -1.0, -1.0, 6.0, 7.0, 5.0, -7.0, 7.0, -2.0, -3.0, 3.0, 0.0, -1.0, 1.0, 0.0, 3.0, 1.0], [7.0, 0.0, 7.0, -5.0, 4.0, -2.0, 5.0, 2.0, -6.0, 1.0, -5.0, -5.0, -1.0, -4.0, 1.0, -1.0, -5.0, 3.0, -5.0, 5.0, 7.0, 5.0, 2.0, -1.0, 0.0, -3.0, -1.0, -7.0, -2.0, 7.0, 3.0, -6.0, -2.0, 5.0, -4.0], [-3.0, 3.0, 3.0, -5.0, -2.0, 5.0, 4.0, -1.0, 4.0, 5.0, -6.0, -2.0, 3.0, 6.0, -6.0, 0.0, 5.0, 7.0, -2.0, 6.0, -3.0, -1.0, -3.0, 4.0, -1.0, -6.0, -7.0, 1.0, -7.0, 4.0, -5.0, 3.0, 2.0, 2.0, 7.0], [-2.0, 4.0, 3.0, 1.0, -7.0, 1.0, 7.0, -7.0, -3.0, -2.0, -6.0, 4.0, -3.0, -1.0, -5.0, -3.0, -5.0, -4.0, 0.0, -1.0, -4.0, -3.0, -4.0, -1.0, -6.0, -1.0, 1.0, 1.0, 0.0, 2.0, -1.0, -6.0, 1.0, 3.0, -4.0], [2.0, -1.0, -4.0, 3.0, 6.0, -4.0, 1.0, 6.0, 6.0, -2.0, 7.0, 1.0, -1.0, -7.0, -4.0, 1.0, -1.0, -5.0, 5.0, 4.0, -7.0, 0.0, -4.0, 4.0, -5.0, 0.0, 4.0, -1.0, -2.0, -6.0, 0.0, 0.0, -7.0, 6.0, 6.0], [3.0, 3.0, 6.0, 7.0, 1.0, -5.0, 3.0, -6.0, -7.0, -7.0, 3.0, -3.0, 2.0, -2.0, 0.0, 2.0, -5.0, 1.0, -4.0, 5.0, -1.0, 4.0, 5.0, -5.0, -3.0, -7.0, -1.0, 6.0, 2.0, 4.0, -3.0, -2.0, 2.0, 7.0, 1.0], [6.0, 2.0, 5.0, -4.0, -6.0, -5.0, 4.0, -4.0, -3.0, 0.0, -7.0, -6.0, 3.0, 6.0, 1.0, 4.0, -6.0, 2.0, 7.0, 2.0, 3.0, -2.0, -5.0, -5.0, -1.0, -6.0, -7.0, 5.0, 2.0, 4.0, 5.0, -5.0, 2.0, 6.0, 3.0], [-1.0, 6.0, -5.0, -7.0, 7.0, -3.0, -6.0, -4.0, -5.0, 2.0, -7.0, 4.0, 1.0, 5.0, -6.0, 4.0, -2.0, 7.0, 1.0, 0.0, -4.0, 0.0, 5.0, -3.0, -1.0, 1.0, 3.0, 5.0, 3.0, 5.0, 1.0, 3.0, -5.0, 0.0, 6.0], [1.0, 5.0, 7.0, 3.0, -4.0, 3.0, 1.0, 6.0, 3.0, 4.0, 2.0, -5.0, 3.0, 1.0, 1.0, 4.0, 1.0, 2.0, 4.0, 1.0, 7.0, -7.0, -3.0, 0.0, 5.0, 6.0, -6.0, 5.0, -1.0, 4.0, 5.0, -1.0, 6.0, 5.0, 7.0], [-5.0, -2.0, 2.0, -2.0, -6.0, -3.0, -4.0, -4.0, -2.0, -5.0, 5.0, -4.0, -1.0, 7.0, -7.0, 3.0, 7.0, 5.0, 3.0, -4.0, 1.0, 5.0, 2.0, 0.0, 6.0, 0.0, -1.0, -4.0, 6.0, 3.0, 6.0, 0.0, -2.0, 1.0, 2.0], [6.0, 2.0, 0.0, -1.0, 4.0, 6.0, 3.0, -7.0, 2.0, -2.0, 3.0, -4.0, -7.0, -5.0, -2.0, 2.0, 2.0, -1.0, -5.0, 6.0, -2.0, 7.0, 2.0, -2.0, 4.0, -5.0, -3.0, 6.0, -3.0, 6.0, 6.0, -2.0, -5.0, -1.0, -5.0], [7.0, 5.0, -7.0, 2.0, 5.0, -3.0, -7.0, 5.0, 5.0, 4.0, 5.0, 5.0, -7.0, 5.0, -7.0, -7.0, -2.0, 5.0, 0.0, 5.0, 7.0, -4.0, -1.0, -1.0, 3.0, 6.0, 2.0, 3.0, 6.0, 0.0, -6.0, -1.0, -7.0, 2.0, 4.0], [2.0, -7.0, 1.0, -3.0, -2.0, 0.0, -4.0, 4.0, 6.0, -7.0, -1.0, -5.0, -3.0, -1.0, -5.0, -7.0, -4.0, -7.0, 6.0, -2.0, 5.0, -4.0, -4.0, -1.0, -3.0, 5.0, -7.0, -2.0, 4.0, -4.0, 0.0, 0.0, 2.0, -1.0, -4.0]]> : tensor<35x35xf32>
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>} : (tensor<129x35xf32>, tensor<35x35xf32>) -> (tensor<129x35xf32>)
      return %1 : tensor<129x35xf32>
    results:
      - tensor<129x35xf32> = digest(2bed62e3f0d6c9d4) +- 0

  - name: dot_general_with_weights_nk
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<129x35xi32> = integers(8801, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[4, -7, -7, -2, -5, -6, 0, 3, 7, 3, 0, 1, 7, -6, 2, 4, -1, -5, -5, 3, 0, -7, -6, 0, 6, 7, 6, -2, -4, -7, 6, 5, -7, 6, 1], [-3, 1, -6, -4, 1, -2, 2, -5, 6, -3, 2, -4, 0, 0, 4, -5, -6, -2, 3, -5, 2, -5, -2, -2, -2, 0, 5, 6, -2, -2, 6, -1, 2, 2, 5], [3, 0, 3, 5, 4, -4, 5, 2, -3, 7, 3, -4, 1, 7, -5, 4, -4, -1, 6, -4, -2, 7, 4, -1, 5, 1, 2, 3, 6, -2, -2, -5, 7, -1, 5], [-1, 4, 2, -4, -3, -2, 7, 5, -2, 7, -1, -1, -4, 6, -6, -6, 4, 0, 0, 7, 7, 5, -1, -5, -6, -3, -4, 5, -1, -4, 6, 2, 2, -7, -5], [-1, -2, -2, 3, 4, -2, 0, -7, -2, 6, 6, 4, 7, 7, 1, -7, -4, 6, 0, -5, -6, -2, -2, 1, -7, 4, -2, 2, 6, 4, 7, 3, 6, -4, -3], [0, 4, 1, -7, 6, 4, 0, 7, -3, -2, 5, 4, -3, -1, 6, -6, 1, 2, 0, -5, -2, -7, 7, 4, -7, -2, 4, 0, -5, -6, 0, 2, 1, -5, -5], [-2, -6, -3, 2, -3, 4, -5, -3, 0, 0, -7, -5, -5, -1, -4, -7, 6, -6, 1, 7, -7, 6, -2, 4, 3, 3, -2, 0, -5, -4, 5, 2, -1, 1, -5], [2, 7, 1, 4, 2, 6, -7, 3, -3, -2, -5, 1, 6, -6, 5, 0, -6, 0, -5, -2, 2, 1, 6, -2, 2, -6, 7, 6, 0, 3, 0, -4, 4, 3, 2], [-5, 7, 1, 6, 1, -3, 5, -2, -1, 0, -7, -7, 7, 0, 2, 0, 6, 1, 2, 4, 6, -2, -3, 7, -6, 4, -3, -6, 7, 6, 1, -3, 3, 6, -1], [-6, -2, 1, -6, 6, -5, -1, 0, -7, 3, -4, 5, -2, 4, 2, -1, 3, -4, -7, 4, -4, 2, 2, 6, 7, -3, 4, 6, -5, 4, 0, 2, -4, -7, -7], [-2, -6, -6, -7, 6, 5, 2, -5, 1, -7, 1, -5, 2, -1, -3, -7, -2, -4, -2, 6, -2, 0, -5, 6, 1, -3, -6, -3, 7, -5, 7, 4, -4, -6, -6], [-7, 0, -2, 6, 4, 5, -4, -5, 3, -1, -5, 1, 2, -2, 6, -7, 5, 3, -2, 6, 3, -2, 1, -6, 0, -2, -4, 3, 7, -3, 7, 0, 4, 2, -4], [-2, 2, -6, 2, -7, -3, 7, 7, 2, -7, -3, 2, 7, 1, 0, 4, 0, 4, 3, 6, -3, 5, 2, -6, 2, 7, 6, 6, 0, 3, 1, -4, 3, 0, -3], [1, 4, -5, -1, -1, 6, -4, 7, 4, 0, 5, 6, -1, -2, -3, 4, 2, -2, 0, 1, 4, 7, 2, -6, -3, -3, 3, 2, -5, -2, -6, 4, -1, -5, -2], [2, 0, 1, -5, 7, 4, -2, 4, 0, 2, 7, 6, -1, -5, -1, 6, 1, 7, 0, 1, 2, 6, 5, 7, -1, 1, -6, 1, -1, 5, -6, -3, -7, -3, -5], [0, 1, -1, -1, -1, -3, -6, 6, 0, -1, 1, -2, 6, -6, -1, 1, -4, -1, 6, 7, -7, 7, 2, 0, 6, 1, 4, 0, -4, -6, 7, -4, -1, -7, -1], [-5, 0, 2, 4, 6, -4, -5, 2, -3, -2, -7, 4, 3, -5, 3, 7, -5, 4, -1, -3, -3, -1, 2, 2, -7, 1, -5, -3, 6, 7, 7, -2, 0, -4, -1], [2, -3, 5, -3, 6, 6, 3, 0, 2, 5, -2, 1, -4, 0, -4, -5, -7, 2, 2, 3, 0, -7, 5, -7, -1, 2, -2, -7, -7, 4, 1, 4, -1, -4, -4], [6, 6, -5, 2, -5, 1, -6, 7, 2, 0, 2, 0, 5, -3, -7, -2, 2, 2, 1, 3, 1, 5, -2, 0, 2, 0, 1, -6, -7, 1, 5, 2, -2, -4, -6], [-1, 6, -5, 1, 6, 6, 7, 4, -3, -2, 7, -6, -1, -6, -5, 5, -7, -2, 5, -3, 4, 5, 4, -2, -7, 5, 2, -4, -5, -7, 7, 0, 2, 3, 0], [-4, 0, 1, 0, 7, 4, 6, 0, 5, -2, 1, -1, -1, 7, 7, 4, 5, 2, 3, 4, -4, -6, -5, 0, 1, -4, 3, -6, -3, -1, 0, 4, 3, 6, 3], [1, -6, -4, -7, 2, 7, 4, 6, -3, 3, 6, -3, 5, 4, 5, 0, 4, -3, 3, -3, 7, 3, 5, -6, -1, -5, -4, 7, -6, -3, 0, 5, 2, -1, 5], [-6, -5, 1, 4, 5, 3, -5, 3, -4, -5, -1, 5, -2, -7, 3, 3, 7, -7, -7, -1, -1, 6, 7, 5, -7, 7, -2, -3, 3, 0, -1, 1, 0, 3, 1], [7, 0, 7, -5, 4, -2, 5, 2, -6, 1, -5, -5, -1, -4, 1, -1, -5, 3, -5, 5, 7, 5, 2, -1, 0, -3, -1, -7, -2, 7, 3, -6, -2, 5, -4], [-3, 3, 3, -5, -2, 5, 4, -1, 4, 5, -6, -2, 3, 6, -6, 0, 5, 7, -2, 6, -3, -1, -3, 4, -1, -6, -7, 1, -7, 4, -5, 3, 2, 2, 7], [-2, 4, 3, 1, -7, 1, 7, -7, -3, -2, -6, 4, -3, -1, -5, -3, -5, -4, 0, -1, -4, -3, -4, -1, -6, -1, 1, 1, 0, 2, -1, -6, 1, 3, -4], [2, -1, -4, 3, 6, -4, 1, 6, 6, -2, 7, 1, -1, -7, -4, 1, -1, -5, 5, 4, -7, 0, -4, 4, -5, 0, 4, -1, -2, -6, 0, 0, -7, 6, 6], [3, 3, 6, 7, 1, -5, 3, -6, -7, -7, 3, -3, 2, -2, 0, 2, -5, 1, -4, 5, -1, 4, 5, -5, -3, -7, -1, 6, 2, 4, -3, -2, 2, 7, 1], [6, 2, 5, -4, -6, -5, 4, -4, -3, 0, -7, -6, 3, 6, 1, 4, -6, 2, 7, 2, 3, -2, -5, -5, -1, -6, -7, 5, 2, 4, 5, -5, 2, 6, 3], [-1, 6, -5, -7, 7, -3, -6, -4, -5, 2, -7, 4, 1, 5, -6, 4, -2, 7, 1, 0, -4, 0, 5, -3, -1, 1, 3, 5, 3, 5, 1, 3, -5, 0, 6], [1, 5, 7, 3, -4, 3, 1, 6, 3, 4, 2, -5, 3, 1, 1, 4, 1, 2, 4, 1, 7, -7, -3, 0, 5, 6, -6, 5, -1, 4, 5, -1, 6, 5, 7], [-5, -2, 2, -2, -6, -3, -4, -4, -2, -5, 5, -4, -1, 7, -7, 3, 7, 5, 3, -4, 1, 5, 2, 0, 6, 0, -1, -4, 6, 3, 6, 0, -2, 1, 2], [6, 2, 0, -1, 4, 6, 3, -7, 2, -2, 3, -4, -7, -5, -2, 2, 2, -1, -5, 6, -2, 7, 2, -2, 4, -5, -3, 6, -3, 6, 6, -2, -5, -1, -5], [7, 5, -7, 2, 5, -3, -7, 5, 5, 4, 5, 5, -7, 5, -7, -7, -2, 5, 0, 5, 7, -4, -1, -1, 3, 6, 2, 3, 6, 0, -6, -1, -7, 2, 4], [2, -7, 1, -3, -2, 0, -4, 4, 6, -7, -1, -5, -3, -1, -5, -7, -4, -7, 6, -2, 5, -4, -4, -1, -3, 5, -7, -2, 4, -4, 0, 0, 2, -1, -4]]> : tensor<35x35xi32>
      %1 = "stablehlo.dot_general"(%arg0, %0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1]>} : (tensor<129x35xi32>, tensor<35x35xi32>) -> (tensor<129x35xi32>)
      return %1 : tensor<129x35xi32>
    results:
      - tensor<129x35xi32> = digest(16593de99caedb0f) +- 0

  - name: convolution_with_weights
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<1x17x19x9xf32> = integers(1401, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[[[-5.0, 5.0, 2.0, -1.0, 1.0, 1.0, -2.0, 0.0, -7.0, -3.0, 6.0, 5.0, 0.0, 6.0, 4.0, -4.0, -5.0], [0.0, -1.0, 1.0, 0.0, 6.0, 3.0, 0.0, -4.0, 2.0, -1.0, 1.0, 2.0, -7.0, -2.0, 5.0, 0.0, -3.0], [4.0, -4.0, 7.0, -7.0, -7.0, 7.0, -7.0, -4.0, 5.0, -2.0, 6.0, -5.0, -6.0, 3.0, 4.0, 5.0, -1.0], [-5.0, -4.0, -4.0, -4.0, 7.0, -5.0, 0.0, -1.0, -5.0, -5.0, 5.0, 2.0, -7.0, -1.0, -6.0, 3.0, 4.0], [-2.0, 1.0, 2.0, -2.0, 3.0, 5.0, 2.0, 2.0, -5.0, -3.0, -5.0, 6.0, 7.0, -6.0, 6.0, 4.0, -1.0], [-4.0, 6.0, 7.0, -1.0, -6.0, -5.0, 7.0, -4.0, 3.0, -6.0, 2.0, -2.0, 5.0, -1.0, 6.0, 1.0, 7.0], [0.0, 5.0, -1.0, 2.0, 6.0, 1.0, -7.0, -5.0, 2.0, -1.0, -3.0, -3.0, 3.0, 6.0, 7.0, -1.0, -2.0], [-3.0, 4.0, 3.0, -6.0, 7.0, -3.0, 1.0, -2.0, -2.0, 0.0, 7.0, 4.0, -3.0, 7.0, 6.0, 1.0, -6.0], [1.0, 7.0, 0.0, -5.0, -6.0, 3.0, -4.0, 0.0, -2.0, 2.0, -6.0, 6.0, -5.0, 0.0, 1.0, 7.0, 2.0]], [[5.0, 1.0, 4.0, 3.0, -4.0, -7.0, 0.0, -5.0, -7.0, 0.0, -3.0, -6.0, -1.0, 7.0, -4.0, 6.0, -4.0], [-2.0, 1.0, -3.0, 1.0, 2.0, -1.0, -1.0, -4.0, -6.0, 6.0, -7.0, 7.0, 3.0, 2.0, 6.0, -1.0, -1.0], [-3.0, 2.0, 2.0, -7.0, -7.0, 3.0, -7.0, 5.0, 1.0, 5.0, 0.0, 2.0, -7.0, 5.0, 5.0, 5.0, 6.0], [-5.0, 3.0, 7.0, 1.0, 2.0, 4.0, 6.0, 1.0, 1.0, -6.0, -3.0, -7.0, -2.0, -1.0, -4.0, -3.0, 6.0], [-5.0, -3.0, 2.0, 7.0, -4.0, -7.0, 4.0, -3.0, -1.0, 0.0, -3.0, -6.0, 4.0, 0.0, -2.0, -1.0, 5.0], [3.0, 0.0, -7.0, 2.0, 2.0, 5.0, -5.0, 2.0, -6.0, -2.0, 2.0, 1.0, -1.0, -4.0, 3.0, 5.0, 4.0], [6.0, 3.0, 4.0, 2.0, 5.0, -7.0, 2.0, -3.0, 2.0, -4.0, -7.0, -7.0, 7.0, -3.0, -2.0, -3.0, 7.0], [4.0, -1.0, 4.0, -3.0, 7.0, 6.0, 6.0, 5.0, -5.0, -2.0, 2.0, -7.0, 2.0, -5.0, 1.0, -7.0, -3.0], [-2.0, 6.0, 4.0, 3.0, -7.0, 5.0, -3.0, 4.0, 3.0, 4.0, -1.0, 2.0, -1.0, 1.0, 0.0, 5.0, 3.0]], [[5.0, -4.0, 4.0, -4.0, 5.0, 4.0, 5.0, -1.0, -1.0, 5.0, 5.0, -1.0, -5.0, -1.0, 2.0, -2.0, 2.0], [-2.0, -3.0, -4.0, 7.0, 7.0, -1.0, 2.0, 0.0, 7.0, -6.0, -6.0, 2.0, 2.0, 1.0, -5.0, 4.0, 3.0], [7.0, 7.0, -2.0, -2.0, -5.0, -5.0, 5.0, 7.0, 5.0, 1.0, 2.0, 4.0, -4.0, -7.0, -7.0, -3.0, -7.0], [-7.0, 7.0, -3.0, 1.0, 3.0, -4.0, 7.0, -7.0, -2.0, -6.0, 1.0, 3.0, -7.0, 1.0, -1.0, -4.0, 2.0], [-3.0, 6.0, 2.0, 1.0, 3.0, 2.0, -6.0, -3.0, 6.0, -7.0, -5.0, 1.0, -2.0, 0.0, -6.0, 1.0, -5.0], [5.0, 7.0, -2.0, -5.0, 5.0, -6.0, -1.0, -5.0, 4.0, -6.0, -4.0, 1.0, 0.0, -4.0, -3.0, 6.0, 0.0], [2.0, -5.0, -2.0, 6.0, -5.0, -2.0, 5.0, -1.0, -4.0, -5.0, -4.0, -3.0, -2.0, -4.0, 7.0, -4.0, -7.0], [-6.0, -2.0, -4.0, 2.0, 7.0, 3.0, 6.0, -1.0, 7.0, -4.0, -2.0, 4.0, -6.0, -7.0, -6.0, 0.0, -1.0], [-1.0, 1.0, 2.0, -2.0, -2.0, 7.0, -4.0, -7.0, -3.0, -1.0, 2.0, 1.0, -1.0, -3.0, -1.0, -5.0, 5.0]]], [[[7.0, 1.0, 1.0, 5.0, 3.0, -1.0, 0.0, -3.0, 3.0, 1.0, 5.0, 1.0, 2.0, -2.0, 0.0, 1.0, 1.0], [2.0, 2.0, 1.0, -6.0, 2.0, -3.0, 2.0, 1.0, -5.0, 0.0, 2.0, 3.0, 3.0, 6.0, 0.0, 4.0, -3.0], [3.0, 1.0, -6.0, 3.0, -5.0, 0.0, -4.0, -5.0, -4.0, -2.0, 7.0, -2.0, 2.0, 1.0, -7.0, 1.0, -4.0], [7.0, -6.0, 1.0, 2.0, -6.0, -2.0, -5.0, -1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 3.0, -6.0, -7.0, -2.0], [-4.0, 3.0, -1.0, 2.0, -6.0, 2.0, -2.0, -4.0, 0.0, 2.0, 6.0, -4.0, 6.0, -4.0, -2.0, 6.0, -4.0], [7.0, -3.0, -1.0, -7.0, -3.0, -5.0, -2.0, 3.0, -6.0, 7.0, 0.0, -3.0, -6.0, 5.0, 1.0, -3.0, 7.0], [2.0, 2.0, 1.0, -2.0, 5.0, 3.0, -4.0, 6.0, -7.0, 4.0, -4.0, 3.0, 3.0, 6.0, 6.0, 4.0, 4.0], [-1.0, 2.0, -3.0, 0.0, 4.0, 0.0, 4.0, -1.0, -6.0, 3.0, -5.0, 1.0, 2.0, -4.0, -1.0, -7.0, 0.0], [-4.0, -1.0, 1.0, 7.0, -1.0, -1.0, 1.0, -7.0, 2.0, -4.0, -6.0, 5.0, 4.0, -4.0, -7.0, -4.0, -2.0]], [[3.0, 5.0, 7.0, -1.0, -1.0, 4.0, -3.0, 5.0, 4.0, 7.0, -7.0, 0.0, 6.0, 4.0, 1.0, -4.0, -4.0], [-1.0, -7.0, 5.0, 6.0, 0.0, -4.0, -3.0, -4.0, 4.0, 7.0, -6.0, 2.0, 3.0, 4.0, -1.0, -6.0, -3.0], [6.0, -1.0, 1.0, 2.0, 5.0, 5.0, 2.0, 2.0, 1.0, -5.0, 0.0, -2.0, 7.0, 1.0, -3.0, -1.0, 7.0], [6.0, 5.0, 1.0, 3.0, 6.0, 4.0, 6.0, -1.0, 0.0, -1.0, -6.0, -1.0, 4.0, -6.0, -4.0, -4.0, 1.0], [2.0, 5.0, -5.0, 1.0, -5.0, 4.0, -2.0, -1.0, -5.0, 4.0, -6.0, 4.0, -4.0, -2.0, -7.0, 7.0, -7.0], [-7.0, -2.0, 5.0, 6.0, 2.0, 2.0, -1.0, -2.0, 1.0, 6.0, -1.0, -5.0, 5.0, 1.0, 5.0, 6.0, -3.0], [-3.0, -5.0, -1.0, 2.0, -4.0, -3.0, -1.0, -2.0, 0.0, 1.0, -2.0, -5.0, 7.0, -5.0, 6.0, -7.0, 6.0], [7.0, 4.0, -4.0, 5.0, 6.0, 1.0, 4.0, 5.0, -5.0, -4.0, -5.0, -2.0, 4.0, -5.0, 6.0, 2.0, 7.0], [4.0, 1.0, 1.0, 5.0, 1.0, -6.0, 3.0, 0.0, -4.0, 3.0, -2.0, 3.0, -4.0, 5.0, 5.0, -1.0, -6.0]], [[-5.0, 6.0, 4.0, 7.0, 7.0, -4.0, 3.0, 2.0, 5.0, -7.0, 3.0, -5.0, -2.0, 6.0, -1.0, -3.0, 7.0], [3.0, -1.0, -7.0, -2.0, -1.0, -2.0, 2.0, -6.0, -3.0, -2.0, 2.0, -7.0, 2.0, 0.0, 4.0, 7.0, 7.0], [5.0, -7.0, 1.0, -3.0, 1.0, -1.0, 1.0, 2.0, -4.0, 5.0, -4.0, 0.0, 3.0, 4.0, -7.0, 3.0, 2.0], [-6.0, 0.0, 4.0, -4.0, -3.0, 4.0, -3.0, -1.0, 7.0, -2.0, -4.0, -7.0, 3.0, 6.0, -4.0, 1.0, -6.0], [-7.0, 3.0, -1.0, 0.0, -4.0, 6.0, -4.0, 0.0, 3.0, -5.0, 5.0, -2.0, 5.0, 1.0, 3.0, -7.0, -3.0], [-7.0, -6.0, -2.0, 2.0, -1.0, -7.0, 2.0, 0.0, -7.0, -6.0, 3.0, -2.0, 7.0, 5.0, -7.0, 5.0, -3.0], [5.0, 5.0, 3.0, 6.0, 0.0, 7.0, 2.0, 1.0, -2.0, 3.0, 5.0, 4.0, 5.0, 5.0, -7.0, -3.0, -4.0], [-4.0, -2.0, -2.0, 0.0, 2.0, 4.0, -5.0, 5.0, 0.0, -6.0, -2.0, 5.0, -2.0, -3.0, -3.0, 0.0, -3.0], [5.0, -6.0, 7.0, 1.0, 2.0, 1.0, -5.0, 5.0, -7.0, -4.0, -3.0, -6.0, -5.0, 0.0, -1.0, 0.0, 2.0]]], [[[-7.0, 5.0, -5.0, 7.0, 0.0, -7.0, 3.0, 5.0, 7.0, 0.0, -2.0, -7.0, 7.0, -6.0, -2.0, -2.0, -7.0], [-2.0, 3.0, 6.0, 2.0, 7.0, 5.0, 6.0, 5.0, -6.0, 3.0, 5.0, -4.0, -6.0, 7.0, 6.0, 0.0, -6.0], [2.0, 7.0, 0.0, 2.0, 7.0, 7.0, -5.0, -2.0, -1.0, -7.0, 1.0, 4.0, 6.0, -2.0, -2.0, -3.0, -7.0], [-5.0, -2.0, -5.0, 1.0, -6.0, -2.0, 0.0, 0.0, 7.0, 5.0, 0.0, 1.0, -3.0, 6.0, -4.0, 0.0, 5.0], [-1.0, -7.0, 5.0, -4.0, 6.0, 4.0, 4.0, -5.0, -7.0, 2.0, 4.0, -6.0, -3.0, 3.0, 6.0, -7.0, -6.0], [-1.0, 2.0, -2.0, -6.0, 3.0, 6.0, 4.0, -5.0, -6.0, 0.0, 4.0, -2.0, 2.0, -5.0, -4.0, -1.0, -3.0], [1.0, 7.0, 2.0, 7.0, 2.0, 7.0, 0.0, -3.0, 3.0, -4.0, 1.0, 7.0, 7.0, -5.0, -5.0, 0.0, 4.0], [7.0, 5.0, -1.0, 4.0, 2.0, 5.0, 5.0, -1.0, 4.0, -7.0, 6.0, 7.0, -4.0, 4.0, 5.0, -5.0, 6.0], [0.0, -7.0, -4.0, 6.0, 1.0, 6.0, 6.0, -4.0, 0.0, -5.0, 3.0, -2.0, -5.0, -5.0, 3.0, 7.0, -2.0]], [[1.0, -4.0, -5.0, 5.0, 4.0, -3.0, 2.0, -6.0, -6.0, 2.0, -4.0, -3.0, -6.0, 2.0, -6.0, 7.0, -7.0], [-6.0, -3.0, -5.0, -2.0, 3.0, 6.0, 6.0, 2.0, 7.0, -7.0, -4.0, 1.0, -2.0, 1.0, -6.0, -4.0, 5.0], [-2.0, 5.0, 0.0, 6.0, 1.0, -5.0, 6.0, 4.0, 7.0, 3.0, -1.0, -6.0, 4.0, 3.0, 4.0, -5.0, 5.0], [-3.0, -3.0, 2.0, 3.0, 2.0, 0.0, 1.0, 7.0, 1.0, -6.0, 7.0, -6.0, 2.0, 2.0, 5.0, 5.0, 5.0], [-3.0, -7.0, 5.0, -7.0, -3.0, 5.0, 7.0, 1.0, -5.0, 1.0, 4.0, 5.0, 0.0, 2.0, 7.0, -3.0, -7.0], [5.0, 1.0, -3.0, 2.0, 2.0, 1.0, -1.0, 5.0, 5.0, -3.0, -3.0, -5.0, -5.0, -2.0, -1.0, 5.0, 3.0], [-5.0, 0.0, -6.0, 1.0, 2.0, -2.0, -7.0, 7.0, 5.0, 3.0, 5.0, -6.0, -5.0, -7.0, 3.0, 7.0, -5.0], [-1.0, 4.0, -7.0, 7.0, -6.0, -7.0, -7.0, -1.0, 0.0, 3.0, -5.0, 2.0, -6.0, -4.0, -3.0, 6.0, 1.0], [-7.0, 0.0, 6.0, 1.0, 1.0, 4.0, -3.0, 0.0, 6.0, -5.0, -5.0, -6.0, 1.0, -5.0, 5.0, -2.0, 0.0]], [[1.0, -3.0, -5.0, 7.0, -3.0, 6.0, -1.0, 4.0, -3.0, 6.0, 6.0, 0.0, 4.0, 2.0, 0.0, -6.0, 6.0], [6.0, -7.0, 4.0, -5.0, -5.0, -4.0, -3.0, -5.0, 0.0, 5.0, -5.0, -5.0, 0.0, 1.0, 5.0, -2.0, 0.0], [-2.0, 5.0, -4.0, 1.0, -1.0, 0.0, -3.0, 7.0, 1.0, 3.0, 5.0, -5.0, 0.0, 0.0, 5.0, 6.0, 0.0], [-6.0, 3.0, 4.0, -2.0, 2.0, -6.0, -7.0, -7.0, -4.0, -3.0, 6.0, -5.0, -1.0, -7.0, -3.0, 4.0, 3.0], [-1.0, -7.0, 4.0, 3.0, 7.0, 5.0, 2.0, -7.0, 6.0, -5.0, 7.0, -3.0, -4.0, 0.0, 3.0, 6.0, 1.0], [-2.0, -3.0, 7.0, 5.0, -4.0, 4.0, 0.0, 4.0, 4.0, 7.0, -1.0, -7.0, 0.0, 6.0, 1.0, 6.0, -3.0], [7.0, -3.0, 6.0, 2.0, -4.0, -4.0, -7.0, -6.0, -5.0, 4.0, 3.0, -4.0, 6.0, 0.0, 3.0, -5.0, 4.0], [5.0, 5.0, 7.0, 7.0, -5.0, -2.0, 2.0, 1.0, -4.0, -5.0, -6.0, -1.0, -3.0, 6.0, 6.0, -2.0, 0.0], [-7.0, 0.0, 2.0, 5.0, 1.0, 6.0, 6.0, -1.0, -2.0, 1.0, -2.0, 5.0, -2.0, -2.0, 1.0, 2.0, 6.0]]]]> : tensor<3x3x9x17xf32>
      %1 = "stablehlo.convolution"(%arg0, %0) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 1, 1>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x17x19x9xf32>, tensor<3x3x9x17xf32>) -> (tensor<1x17x19x17xf32>)
      return %1 : tensor<1x17x19x17xf32>
    results:
      - tensor<1x17x19x17xf32> = digest(6a1d3a13fc3ba72e) +- 0

  - name: convolution_with_weights
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<1x17x19x9xi32> = integers(1401, -7, 7)
    body: |
      %0 = stablehlo.constant dense<[[[[-5, 5, 2, -1, 1, 1, -2, 0, -7, -3, 6, 5, 0, 6, 4, -4, -5], [0, -1, 1, 0, 6, 3, 0, -4, 2, -1, 1, 2, -7, -2, 5, 0, -3], [4, -4, 7, -7, -7, 7, -7, -4, 5, -2, 6, -5, -6, 3, 4, 5, -1], [-5, -4, -4, -4, 7, -5, 0, -1, -5, -5, 5, 2, -7, -1, -6, 3, 4], [-2, 1, 2, -2, 3, 5, 2, 2, -5, -3, -5, 6, 7, -6, 6, 4, -1], [-4, 6, 7, -1, -6, -5, 7, -4, 3, -6, 2, -2, 5, -1, 6, 1, 7], [0, 5, -1, 2, 6, 1, -7, -5, 2, -1, -3, -3, 3, 6, 7, -1, -2], [-3, 4, 3, -6, 7, -3, 1, -2, -2, 0, 7, 4, -3, 7, 6, 1, -6], [1, 7, 0, -5, -6, 3, -4, 0, -2, 2, -6, 6, -5, 0, 1, 7, 2]], [[5, 1, 4, 3, -4, -7, 0, -5, -7, 0, -3, -6, -1, 7, -4, 6, -4], [-2, 1, -3, 1, 2, -1, -1, -4, -6, 6, -7, 7, 3, 2, 6, -1, -1], [-3, 2, 2, -7, -7, 3, -7, 5, 1, 5, 0, 2, -7, 5, 5, 5, 6], [-5, 3, 7, 1, 2, 4, 6, 1, 1, -6, -3, -7, -2, -1, -4, -3, 6], [-5, -3, 2, 7, -4, -7, 4, -3, -1, 0, -3, -6, 4, 0, -2, -1, 5], [3, 0, -7, 2, 2, 5, -5, 2, -6, -2, 2, 1, -1, -4, 3, 5, 4], [6, 3, 4, 2, 5, -7, 2, -3, 2, -4, -7, -7, 7, -3, -2, -3, 7], [4, -1, 4, -3, 7, 6, 6, 5, -5, -2, 2, -7, 2, -5, 1, -7, -3], [-2, 6, 4, 3, -7, 5, -3, 4, 3, 4, -1, 2, -1, 1, 0, 5, 3]], [[5, -4, 4, -4, 5, 4, 5, -1, -1, 5, 5, -1, -5, -1, 2, -2, 2], [-2, -3, -4, 7, 7, -1, 2, 0, 7, -6, -6, 2, 2, 1, -5, 4, 3], [7, 7, -2, -2, -5, -5, 5, 7, 5, 1, 2, 4, -4, -7, -7, -3, -7], [-7, 7, -3, 1, 3, -4, 7, -7, -2, -6, 1, 3, -7, 1, -1, -4, 2], [-3, 6, 2, 1, 3, 2, -6, -3, 6, -7, -5, 1, -2, 0, -6, 1, -5], [5, 7, -2, -5, 5, -6, -1, -5, 4, -6, -4, 1, 0, -4, -3, 6, 0], [2, -5, -2, 6, -5, -2, 5, -1, -4, -5, -4, -3, -2, -4, 7, -4, -7], [-6, -2, -4, 2, 7, 3, 6, -1, 7, -4, -2, 4, -6, -7, -6, 0, -1], [-1, 1, 2, -2, -2, 7, -4, -7, -3, -1, 2, 1, -1, -3, -1, -5, 5]]], [[[7, 1, 1, 5, 3, -1, 0, -3, 3, 1, 5, 1, 2, -2, 0, 1, 1], [2, 2, 1, -6, 2, -3, 2, 1, -5, 0, 2, 3, 3, 6, 0, 4, -3], [3, 1, -6, 3, -5, 0, -4, -5, -4, -2, 7, -2, 2, 1, -7, 1, -4], [7, -6, 1, 2, -6, -2, -5, -1, 1, 1, 0, 0, 0, 3, -6, -7, -2], [-4, 3, -1, 2, -6, 2, -2, -4, 0, 2, 6, -4, 6, -4, -2, 6, -4], [7, -3, -1, -7, -3, -5, -2, 3, -6, 7, 0, -3, -6, 5, 1, -3, 7], [2, 2, 1, -2, 5, 3, -4, 6, -7, 4, -4, 3, 3, 6, 6, 4, 4], [-1, 2, -3, 0, 4, 0, 4, -1, -6, 3, -5, 1, 2, -4, -1, -7, 0], [-4, -1, 1, 7, -1, -1, 1, -7, 2, -4, -6, 5, 4, -4, -7, -4, -2]], [[3, 5, 7, -1, -1, 4, -3, 5, 4, 7, -7, 0, 6, 4, 1, -4, -4], [-1, -7, 5, 6, 0, -4, -3, -4, 4, 7, -6, 2, 3, 4, -1, -6, -3], [6, -1, 1, 2, 5, 5, 2, 2, 1, -5, 0, -2, 7, 1, -3, -1, 7], [6, 5, 1, 3, 6, 4, 6, -1, 0, -1, -6, -1, 4, -6, -4, -4, 1], [2, 5, -5, 1, -5, 4, -2, -1, -5, 4, -6, 4, -4, -2, -7, 7, -7], [-7, -2, 5, 6, 2, 2, -1, -2, 1, 6, -1, -5, 5, 1, 5, 6, -3], [-3, -5, -1, 2, -4, -3, -1, -2, 0, 1, -2, -5, 7, -5, 6, -7, 6], [7, 4, -4, 5, 6, 1, 4, 5, -5, -4, -5, -2, 4, -5, 6, 2, 7], [4, 1, 1, 5, 1, -6, 3, 0, -4, 3, -2, 3, -4, 5, 5, -1, -6]], [[-5, 6, 4, 7, 7, -4, 3, 2, 5, -7, 3, -5, -2, 6, -1, -3, 7], [3, -1, -7, -2, -1, -2, 2, -6, -3, -2, 2, -7, 2, 0, 4, 7, 7], [5, -7, 1, -3, 1, -1, 1, 2, -4, 5, -4, 0, 3, 4, -7, 3, 2], [-6, 0, 4, -4, -3, 4, -3, -1, 7, -2, -4, -7, 3, 6, -4, 1, -6], [-7, 3, -1, 0, -4, 6, -4, 0, 3, -5, 5, -2, 5, 1, 3, -7, -3], [-7, -6, -2, 2, -1, -7, 2, 0, -7, -6, 3, -2, 7, 5, -7, 5, -3], [5, 5, 3, 6, 0, 7, 2, 1, -2, 3, 5, 4, 5, 5, -7, -3, -4], [-4, -2, -2, 0, 2, 4, -5, 5, 0, -6, -2, 5, -2, -3, -3, 0, -3], [5, -6, 7, 1, 2, 1, -5, 5, -7, -4, -3, -6, -5, 0, -1, 0, 2]]], [[[-7, 5, -5, 7, 0, -7, 3, 5, 7, 0, -2, -7, 7, -6, -2, -2, -7], [-2, 3, 6, 2, 7, 5, 6, 5, -6, 3, 5, -4, -6, 7, 6, 0, -6], [2, 7, 0, 2, 7, 7, -5, -2, -1, -7, 1, 4, 6, -2, -2, -3, -7], [-5, -2, -5, 1, -6, -2, 0, 0, 7, 5, 0, 1, -3, 6, -4, 0, 5], [-1, -7, 5, -4, 6, 4, 4, -5, -7, 2, 4, -6, -3, 3, 6, -7, -6], [-1, 2, -2, -6, 3, 6, 4, -5, -6, 0, 4, -2, 2, -5, -4, -1, -3], [1, 7, 2, 7, 2, 7, 0, -3, 3, -4, 1, 7, 7, -5, -5, 0, 4], [7, 5, -1, 4, 2, 5, 5, -1, 4, -7, 6, 7, -4, 4, 5, -5, 6], [0, -7, -4, 6, 1, 6, 6, -4, 0, -5, 3, -2, -5, -5, 3, 7, -2]], [[1, -4, -5, 5, 4, -3, 2, -6, -6, 2, -4, -3, -6, 2, -6, 7, -7], [-6, -3, -5, -2, 3, 6, 6, 2, 7, -7, -4, 1, -2, 1, -6, -4, 5], [-2, 5, 0, 6, 1, -5, 6, 4, 7, 3, -1, -6, 4, 3, 4, -5, 5], [-3, -3, 2, 3, 2, 0, 1, 7, 1, -6, 7, -6, 2, 2, 5, 5, 5], [-3, -7, 5, -7, -3, 5, 7, 1, -5, 1, 4, 5, 0, 2, 7, -3, -7], [5, 1, -3, 2, 2, 1, -1, 5, 5, -3, -3, -5, -5, -2, -1, 5, 3], [-5, 0, -6, 1, 2, -2, -7, 7, 5, 3, 5, -6, -5, -7, 3, 7, -5], [-1, 4, -7, 7, -6, -7, -7, -1, 0, 3, -5, 2, -6, -4, -3, 6, 1], [-7, 0, 6, 1, 1, 4, -3, 0, 6, -5, -5, -6, 1, -5, 5, -2, 0]], [[1, -3, -5, 7, -3, 6, -1, 4, -3, 6, 6, 0, 4, 2, 0, -6, 6], [6, -7, 4, -5, -5, -4, -3, -5, 0, 5, -5, -5, 0, 1, 5, -2, 0], [-2, 5, -4, 1, -1, 0, -3, 7, 1, 3, 5, -5, 0, 0, 5, 6, 0], [-6, 3, 4, -2, 2, -6, -7, -7, -4, -3, 6, -5, -1, -7, -3, 4, 3], [-1, -7, 4, 3, 7, 5, 2, -7, 6, -5, 7, -3, -4, 0, 3, 6, 1], [-2, -3, 7, 5, -4, 4, 0, 4, 4, 7, -1, -7, 0, 6, 1, 6, -3], [7, -3, 6, 2, -4, -4, -7, -6, -5, 4, 3, -4, 6, 0, 3, -5, 4], [5, 5, 7, 7, -5, -2, 2, 1, -4, -5, -6, -1, -3, 6, 6, -2, 0], [-7, 0, 2, 5, 1, 6, 6, -1, -2, 1, -2, 5, -2, -2, 1, 2, 6]]]]> : tensor<3x3x9x17xi32>
      %1 = "stablehlo.convolution"(%arg0, %0) {dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64, window_strides = array<i64: 1, 1>, padding = dense<[[1, 1], [1, 1]]> : tensor<2x2xi64>, lhs_dilation = array<i64: 1, 1>, rhs_dilation = array<i64: 1, 1>} : (tensor<1x17x19x9xi32>, tensor<3x3x9x17xi32>) -> (tensor<1x17x19x17xi32>)
      return %1 : tensor<1x17x19x17xi32>
    results:
      - tensor<1x17x19x17xi32> = digest(a8b6f385da290cb0) +- 0

  - name: gather_in_order
    source: numpy
    types: [f32]
    operands:
      - tensor<6x4xf32> = shuffled(7001)
    body: |
      %0 = stablehlo.constant dense<[0, 1, 2, 3, 4]> : tensor<5xi32>
      %1 = "stablehlo.gather"(%arg0, %0) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 4>} : (tensor<6x4xf32>, tensor<5xi32>) -> (tensor<5x4xf32>)
      return %1 : tensor<5x4xf32>
    results:
      - tensor<5x4xf32> = digest(721f43ea4e7594f2)

  - name: gather_in_order
    source: numpy
    types: [i32]
    operands:
      - tensor<6x4xi32> = shuffled(7001)
    body: |
      %0 = stablehlo.constant dense<[0, 1, 2, 3, 4]> : tensor<5xi32>
      %1 = "stablehlo.gather"(%arg0, %0) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 4>} : (tensor<6x4xi32>, tensor<5xi32>) -> (tensor<5x4xi32>)
      return %1 : tensor<5x4xi32>
    results:
      - tensor<5x4xi32> = digest(3979122dd31351ee)

  - name: gather_reversed
    source: numpy
    types: [f32]
    operands:
      - tensor<6x4xf32> = shuffled(601)
    body: |
      %0 = stablehlo.constant dense<[4, 3, 2, 1, 0]> : tensor<5xi32>
      %1 = "stablehlo.gather"(%arg0, %0) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 4>} : (tensor<6x4xf32>, tensor<5xi32>) -> (tensor<5x4xf32>)
      return %1 : tensor<5x4xf32>
    results:
      - tensor<5x4xf32> = digest(370e45833ce3bdec)

  - name: gather_reversed
    source: numpy
    types: [i32]
    operands:
      - tensor<6x4xi32> = shuffled(601)
    body: |
      %0 = stablehlo.constant dense<[4, 3, 2, 1, 0]> : tensor<5xi32>
      %1 = "stablehlo.gather"(%arg0, %0) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 4>} : (tensor<6x4xi32>, tensor<5xi32>) -> (tensor<5x4xi32>)
      return %1 : tensor<5x4xi32>
    results:
      - tensor<5x4xi32> = digest(d467057ee7430252)

  - name: gather_one_row
    source: numpy
    types: [f32]
    operands:
      - tensor<6x4xf32> = shuffled(801)
    body: |
      %0 = stablehlo.constant dense<[2, 2, 2, 2, 2]> : tensor<5xi32>
      %1 = "stablehlo.gather"(%arg0, %0) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 4>} : (tensor<6x4xf32>, tensor<5xi32>) -> (tensor<5x4xf32>)
      return %1 : tensor<5x4xf32>
    results:
      - tensor<5x4xf32> = digest(b6cf038883d5ecdd)

  - name: gather_one_row
    source: numpy
    types: [i32]
    operands:
      - tensor<6x4xi32> = shuffled(801)
    body: |
      %0 = stablehlo.constant dense<[2, 2, 2, 2, 2]> : tensor<5xi32>
      %1 = "stablehlo.gather"(%arg0, %0) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 4>} : (tensor<6x4xi32>, tensor<5xi32>) -> (tensor<5x4xi32>)
      return %1 : tensor<5x4xi32>
    results:
      - tensor<5x4xi32> = digest(9d1490efe4abff03)

  - name: dynamic_slice_from_1
    source: numpy
    types: [f32]
    operands:
      - tensor<7xf32> = integers(7201, 1, 99)
    body: |
      %0 = stablehlo.constant dense<1> : tensor<i32>
      %1 = "stablehlo.dynamic_slice"(%arg0, %0) {slice_sizes = array<i64: 3>} : (tensor<7xf32>, tensor<i32>) -> (tensor<3xf32>)
      return %1 : tensor<3xf32>
    results:
      - tensor<3xf32> = digest(4b3f26f924e67e99)

  - name: dynamic_slice_from_1
    source: numpy
    types: [i32]
    operands:
      - tensor<7xi32> = integers(7201, 1, 99)
    body: |
      %0 = stablehlo.constant dense<1> : tensor<i32>
      %1 = "stablehlo.dynamic_slice"(%arg0, %0) {slice_sizes = array<i64: 3>} : (tensor<7xi32>, tensor<i32>) -> (tensor<3xi32>)
      return %1 : tensor<3xi32>
    results:
      - tensor<3xi32> = digest(6c9616682dc2f1b1)

  - name: dynamic_slice_from_9
    source: numpy
    types: [f32]
    operands:
      - tensor<7xf32> = integers(6201, 1, 99)
    body: |
      %0 = stablehlo.constant dense<9> : tensor<i32>
      %1 = "stablehlo.dynamic_slice"(%arg0, %0) {slice_sizes = array<i64: 3>} : (tensor<7xf32>, tensor<i32>) -> (tensor<3xf32>)
      return %1 : tensor<3xf32>
    results:
      - tensor<3xf32> = digest(6fd06ea3ceae0872)

  - name: dynamic_slice_from_9
    source: numpy
    types: [i32]
    operands:
      - tensor<7xi32> = integers(6201, 1, 99)
    body: |
      %0 = stablehlo.constant dense<9> : tensor<i32>
      %1 = "stablehlo.dynamic_slice"(%arg0, %0) {slice_sizes = array<i64: 3>} : (tensor<7xi32>, tensor<i32>) -> (tensor<3xi32>)
      return %1 : tensor<3xi32>
    results:
      - tensor<3xi32> = digest(cd28e68dfeefd282)

  - name: dynamic_slice_from_minus_2
    source: numpy
    types: [f32]
    operands:
      - tensor<7xf32> = integers(3601, 1, 99)
    body: |
      %0 = stablehlo.constant dense<-2> : tensor<i32>
      %1 = "stablehlo.dynamic_slice"(%arg0, %0) {slice_sizes = array<i64: 3>} : (tensor<7xf32>, tensor<i32>) -> (tensor<3xf32>)
      return %1 : tensor<3xf32>
    results:
      - tensor<3xf32> = digest(3399d9bf62f00fce)

  - name: dynamic_slice_from_minus_2
    source: numpy
    types: [i32]
    operands:
      - tensor<7xi32> = integers(3601, 1, 99)
    body: |
      %0 = stablehlo.constant dense<-2> : tensor<i32>
      %1 = "stablehlo.dynamic_slice"(%arg0, %0) {slice_sizes = array<i64: 3>} : (tensor<7xi32>, tensor<i32>) -> (tensor<3xi32>)
      return %1 : tensor<3xi32>
    results:
      - tensor<3xi32> = digest(83ffc4f7a6001a71)

  - name: add_with_itself
    source: numpy
    types: [f32]
    operands:
      - tensor<35xf32> = choices(1401, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = "stablehlo.add"(%arg0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %0 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(ec2d5b6e2d2a759a)

  - name: add_with_itself
    source: numpy
    types: [i32]
    operands:
      - tensor<35xi32> = integers(1401, -99, 99)
    body: |
      %0 = "stablehlo.add"(%arg0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %0 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(1d1b2ee9ed2d992d)

  - name: subtract_with_itself
    source: numpy
    types: [f32]
    operands:
      - tensor<35xf32> = choices(7701, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = "stablehlo.subtract"(%arg0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %0 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(0cc4e2294fd56e89)

  - name: multiply_with_itself
    source: numpy
    types: [f32]
    operands:
      - tensor<35xf32> = choices(5001, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = "stablehlo.multiply"(%arg0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %0 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(01533586f7cd94dc)

  - name: multiply_with_itself
    source: numpy
    types: [i32]
    operands:
      - tensor<35xi32> = integers(5001, -99, 99)
    body: |
      %0 = "stablehlo.multiply"(%arg0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %0 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(9ac465bf5098c49c)

  - name: maximum_with_itself
    source: numpy
    types: [f32]
    operands:
      - tensor<35xf32> = choices(5801, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = "stablehlo.maximum"(%arg0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %0 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(13641c11d038b757) +- 0

  - name: maximum_with_itself
    source: numpy
    types: [i32]
    operands:
      - tensor<35xi32> = integers(5801, -99, 99)
    body: |
      %0 = "stablehlo.maximum"(%arg0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %0 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(fa5e3da72829dd3d) +- 0

  - name: minimum_with_itself
    source: numpy
    types: [f32]
    operands:
      - tensor<35xf32> = choices(6701, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = "stablehlo.minimum"(%arg0, %arg0) : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xf32>)
      return %0 : tensor<35xf32>
    results:
      - tensor<35xf32> = digest(ae91a60696a795dd) +- 0

  - name: minimum_with_itself
    source: numpy
    types: [i32]
    operands:
      - tensor<35xi32> = integers(6701, -99, 99)
    body: |
      %0 = "stablehlo.minimum"(%arg0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %0 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(e040a49728ec7a8d) +- 0

  - name: compare_with_itself_or_zero
    source: numpy
    types: [f32]
    operands:
      - tensor<35xf32> = choices(8301, nan, inf, -inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    body: |
      %0 = "stablehlo.compare"(%arg0, %arg0) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xi1>)
      %1 = "stablehlo.compare"(%arg0, %arg0) {comparison_direction = #stablehlo<comparison_direction NE>} : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xi1>)
      %2 = "stablehlo.compare"(%arg0, %arg0) {comparison_direction = #stablehlo<comparison_direction GE>} : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xi1>)
      %3 = "stablehlo.compare"(%arg0, %arg0) {comparison_direction = #stablehlo<comparison_direction GT>} : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xi1>)
      %4 = "stablehlo.compare"(%arg0, %arg0) {comparison_direction = #stablehlo<comparison_direction LE>} : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xi1>)
      %5 = "stablehlo.compare"(%arg0, %arg0) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<35xf32>, tensor<35xf32>) -> (tensor<35xi1>)
      return %0, %1, %2, %3, %4, %5 : tensor<35xi1>, tensor<35xi1>, tensor<35xi1>, tensor<35xi1>, tensor<35xi1>, tensor<35xi1>
    results:
      - tensor<35xi1> = digest(1bf78c655c8a71de)
      - tensor<35xi1> = digest(3fd85256b36b8156)
      - tensor<35xi1> = digest(1bf78c655c8a71de)
      - tensor<35xi1> = digest(bb57f154f115bb4a)
      - tensor<35xi1> = digest(1bf78c655c8a71de)
      - tensor<35xi1> = digest(bb57f154f115bb4a)

  - name: compare_with_itself_or_zero
    source: numpy
    types: [i32]
    operands:
      - tensor<35xi32> = integers(8301, -99, 99)
    body: |
      %0 = "stablehlo.compare"(%arg0, %arg0) {comparison_direction = #stablehlo<comparison_direction EQ>} : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi1>)
      %1 = "stablehlo.compare"(%arg0, %arg0) {comparison_direction = #stablehlo<comparison_direction NE>} : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi1>)
      %2 = "stablehlo.compare"(%arg0, %arg0) {comparison_direction = #stablehlo<comparison_direction GE>} : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi1>)
      %3 = "stablehlo.compare"(%arg0, %arg0) {comparison_direction = #stablehlo<comparison_direction GT>} : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi1>)
      %4 = "stablehlo.compare"(%arg0, %arg0) {comparison_direction = #stablehlo<comparison_direction LE>} : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi1>)
      %5 = "stablehlo.compare"(%arg0, %arg0) {comparison_direction = #stablehlo<comparison_direction LT>} : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi1>)
      return %0, %1, %2, %3, %4, %5 : tensor<35xi1>, tensor<35xi1>, tensor<35xi1>, tensor<35xi1>, tensor<35xi1>, tensor<35xi1>
    results:
      - tensor<35xi1> = digest(a077ed671ee037ea)
      - tensor<35xi1> = digest(bb57f154f115bb4a)
      - tensor<35xi1> = digest(a077ed671ee037ea)
      - tensor<35xi1> = digest(bb57f154f115bb4a)
      - tensor<35xi1> = digest(a077ed671ee037ea)
      - tensor<35xi1> = digest(bb57f154f115bb4a)

  - name: dot_general_square_of_itself
    source: numpy
    types: [f32]
    operands:
      - tensor<17x17xf32> = integers(1401, -7, 7)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<17x17xf32>, tensor<17x17xf32>) -> (tensor<17x17xf32>)
      return %0 : tensor<17x17xf32>
    results:
      - tensor<17x17xf32> = digest(6ffe32aee0bbb9df) +- 0

  - name: dot_general_square_of_itself
    source: numpy
    types: [i32]
    operands:
      - tensor<17x17xi32> = integers(1401, -7, 7)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0]>} : (tensor<17x17xi32>, tensor<17x17xi32>) -> (tensor<17x17xi32>)
      return %0 : tensor<17x17xi32>
    results:
      - tensor<17x17xi32> = digest(5ff43a14d60cbe7b) +- 0

  - name: dot_general_gram_of_itself
    source: numpy
    types: [f32]
    operands:
      - tensor<17x17xf32> = integers(1301, -7, 7)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>} : (tensor<17x17xf32>, tensor<17x17xf32>) -> (tensor<17x17xf32>)
      return %0 : tensor<17x17xf32>
    results:
      - tensor<17x17xf32> = digest(1ea0329f71393ae2) +- 0

  - name: dot_general_gram_of_itself
    source: numpy
    types: [i32]
    operands:
      - tensor<17x17xi32> = integers(1301, -7, 7)
    body: |
      %0 = "stablehlo.dot_general"(%arg0, %arg0) {dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [0]>} : (tensor<17x17xi32>, tensor<17x17xi32>) -> (tensor<17x17xi32>)
      return %0 : tensor<17x17xi32>
    results:
      - tensor<17x17xi32> = digest(9db64620af2cc991) +- 0

  - name: concatenate_with_itself
    source: numpy
    types: [f32]
    operands:
      - tensor<3x4xf32> = shuffled(4701)
    body: |
      %0 = "stablehlo.concatenate"(%arg0, %arg0, %arg0) {dimension = 1 : i64} : (tensor<3x4xf32>, tensor<3x4xf32>, tensor<3x4xf32>) -> (tensor<3x12xf32>)
      return %0 : tensor<3x12xf32>
    results:
      - tensor<3x12xf32> = digest(a3502ff856eb71d1)

  - name: concatenate_with_itself
    source: numpy
    types: [i32]
    operands:
      - tensor<3x4xi32> = shuffled(4701)
    body: |
      %0 = "stablehlo.concatenate"(%arg0, %arg0, %arg0) {dimension = 1 : i64} : (tensor<3x4xi32>, tensor<3x4xi32>, tensor<3x4xi32>) -> (tensor<3x12xi32>)
      return %0 : tensor<3x12xi32>
    results:
      - tensor<3x12xi32> = digest(bbccbdfa82a4553c)

  - name: sort_with_itself
    source: numpy
    types: [f32]
    operands:
      - tensor<3x9xf32> = shuffled(3001)
    body: |
      %0:2 = "stablehlo.sort"(%arg0, %arg0) ({
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<f32>, %b1: tensor<f32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      }) {dimension = 1 : i64, is_stable = true} : (tensor<3x9xf32>, tensor<3x9xf32>) -> (tensor<3x9xf32>, tensor<3x9xf32>)
      return %0#0, %0#1 : tensor<3x9xf32>, tensor<3x9xf32>
    results:
      - tensor<3x9xf32> = digest(33df82409b4378a6)
      - tensor<3x9xf32> = digest(33df82409b4378a6)

  - name: sort_with_itself
    source: numpy
    types: [i32]
    operands:
      - tensor<3x9xi32> = shuffled(3001)
    body: |
      %0:2 = "stablehlo.sort"(%arg0, %arg0) ({
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
      }) {dimension = 1 : i64, is_stable = true} : (tensor<3x9xi32>, tensor<3x9xi32>) -> (tensor<3x9xi32>, tensor<3x9xi32>)
      return %0#0, %0#1 : tensor<3x9xi32>, tensor<3x9xi32>
    results:
      - tensor<3x9xi32> = digest(49078a63d8d94afb)
      - tensor<3x9xi32> = digest(49078a63d8d94afb)

  - name: returns_one_value_twice
    source: numpy
    types: [f32]
    operands:
      - tensor<5xf32> = integers(7201, -7, 7)
    body: |
      %0 = stablehlo.constant dense<1.0> : tensor<5xf32>
      %1 = "stablehlo.add"(%arg0, %0) : (tensor<5xf32>, tensor<5xf32>) -> (tensor<5xf32>)
      return %1, %arg0, %1 : tensor<5xf32>, tensor<5xf32>, tensor<5xf32>
    results:
      - tensor<5xf32> = digest(8b22a6db4339b298)
      - tensor<5xf32> = digest(4174e6a1215a47f9)
      - tensor<5xf32> = digest(8b22a6db4339b298)

  - name: returns_one_value_twice
    source: numpy
    types: [i32]
    operands:
      - tensor<5xi32> = integers(7201, -7, 7)
    body: |
      %0 = stablehlo.constant dense<1> : tensor<5xi32>
      %1 = "stablehlo.add"(%arg0, %0) : (tensor<5xi32>, tensor<5xi32>) -> (tensor<5xi32>)
      return %1, %arg0, %1 : tensor<5xi32>, tensor<5xi32>, tensor<5xi32>
    results:
      - tensor<5xi32> = digest(6d994ba209cca9b2)
      - tensor<5xi32> = digest(aedb50a4953c24e3)
      - tensor<5xi32> = digest(6d994ba209cca9b2)

  - name: scatter_into_one_argument_twice
    source: numpy
    types: [f32]
    operands:
      - tensor<4xf32> = integers(1, -7, 7)
      - tensor<2xf32> = integers(2, 10, 19)
      - tensor<2xf32> = integers(3, 30, 39)
    body: |
      %0 = stablehlo.constant dense<[2, 0]> : tensor<2xi32>
      %1:2 = "stablehlo.scatter"(%arg0, %arg0, %0, %arg1, %arg2) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>, %c: tensor<f32>, %d: tensor<f32>):
          %x = stablehlo.add %a, %c : tensor<f32>
          %y = stablehlo.add %b, %d : tensor<f32>
          stablehlo.return %x, %y : tensor<f32>, tensor<f32>
      }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true} : (tensor<4xf32>, tensor<4xf32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4xf32>, tensor<4xf32>)
      %2 = "stablehlo.subtract"(%1#1, %1#0) : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>)
      return %2 : tensor<4xf32>
    results:
      - tensor<4xf32> = digest(3f22d35a633cc166) +- 0

  - name: scatter_into_one_argument_twice
    source: numpy
    types: [i32]
    operands:
      - tensor<4xi32> = integers(1, -7, 7)
      - tensor<2xi32> = integers(2, 10, 19)
      - tensor<2xi32> = integers(3, 30, 39)
    body: |
      %0 = stablehlo.constant dense<[2, 0]> : tensor<2xi32>
      %1:2 = "stablehlo.scatter"(%arg0, %arg0, %0, %arg1, %arg2) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<i32>, %d: tensor<i32>):
          %x = stablehlo.add %a, %c : tensor<i32>
          %y = stablehlo.add %b, %d : tensor<i32>
          stablehlo.return %x, %y : tensor<i32>, tensor<i32>
      }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true} : (tensor<4xi32>, tensor<4xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<4xi32>, tensor<4xi32>)
      %2 = "stablehlo.subtract"(%1#1, %1#0) : (tensor<4xi32>, tensor<4xi32>) -> (tensor<4xi32>)
      return %2 : tensor<4xi32>
    results:
      - tensor<4xi32> = digest(0ceed94b3ce9a170) +- 0

  - name: scatter_into_one_constant_twice
    source: numpy
    types: [f32]
    operands:
      - tensor<2xf32> = integers(501, 10, 19)
      - tensor<2xf32> = integers(502, 30, 39)
    body: |
      %0 = stablehlo.constant dense<0.0> : tensor<4xf32>
      %1 = stablehlo.constant dense<[2, 0]> : tensor<2xi32>
      %2:2 = "stablehlo.scatter"(%0, %0, %1, %arg0, %arg1) ({
        ^bb0(%a: tensor<f32>, %b: tensor<f32>, %c: tensor<f32>, %d: tensor<f32>):
          %x = stablehlo.add %a, %c : tensor<f32>
          %y = stablehlo.add %b, %d : tensor<f32>
          stablehlo.return %x, %y : tensor<f32>, tensor<f32>
      }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true} : (tensor<4xf32>, tensor<4xf32>, tensor<2xi32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<4xf32>, tensor<4xf32>)
      %3 = "stablehlo.subtract"(%2#1, %2#0) : (tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>)
      return %3 : tensor<4xf32>
    results:
      - tensor<4xf32> = digest(ef77a98d355c1b28) +- 0

  - name: scatter_into_one_constant_twice
    source: numpy
    types: [i32]
    operands:
      - tensor<2xi32> = integers(501, 10, 19)
      - tensor<2xi32> = integers(502, 30, 39)
    body: |
      %0 = stablehlo.constant dense<0> : tensor<4xi32>
      %1 = stablehlo.constant dense<[2, 0]> : tensor<2xi32>
      %2:2 = "stablehlo.scatter"(%0, %0, %1, %arg0, %arg1) ({
        ^bb0(%a: tensor<i32>, %b: tensor<i32>, %c: tensor<i32>, %d: tensor<i32>):
          %x = stablehlo.add %a, %c : tensor<i32>
          %y = stablehlo.add %b, %d : tensor<i32>
          stablehlo.return %x, %y : tensor<i32>, tensor<i32>
      }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true} : (tensor<4xi32>, tensor<4xi32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> (tensor<4xi32>, tensor<4xi32>)
      %3 = "stablehlo.subtract"(%2#1, %2#0) : (tensor<4xi32>, tensor<4xi32>) -> (tensor<4xi32>)
      return %3 : tensor<4xi32>
    results:
      - tensor<4xi32> = digest(6062c98caa7f9f36) +- 0

  - name: subtract_with_itself_is_zero
    source: numpy
    types: [i32]
    operands:
      - tensor<35xi32> = integers(6101, -99, 99)
    body: |
      %0 = "stablehlo.subtract"(%arg0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %0 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(bb57f154f115bb4a)

  - name: and_with_itself
    source: numpy
    types: [i32]
    operands:
      - tensor<35xi32> = integers(501, -99, 99)
    body: |
      %0 = "stablehlo.and"(%arg0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %0 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(ef0ada21ee663ce5)

  - name: or_with_itself
    source: numpy
    types: [i32]
    operands:
      - tensor<35xi32> = integers(7901, -99, 99)
    body: |
      %0 = "stablehlo.or"(%arg0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %0 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(7f58a0fe0a0b5f43)

  - name: xor_with_itself_is_zero
    source: numpy
    types: [i32]
    operands:
      - tensor<35xi32> = integers(2901, -99, 99)
    body: |
      %0 = "stablehlo.xor"(%arg0, %arg0) : (tensor<35xi32>, tensor<35xi32>) -> (tensor<35xi32>)
      return %0 : tensor<35xi32>
    results:
      - tensor<35xi32> = digest(bb57f154f115bb4a)

  # Add vectors below this line. The generators rewrite everything above it.
