version: 1
op: batch_norm_inference
vectors:
  - name: exact
    source: mpmath
    types: [f4E2M1FN]
    operands:
      - tensor<2x1xf4E2M1FN> = [[3], [2]]
      - tensor<1xf4E2M1FN> = [2]
      - tensor<1xf4E2M1FN> = [2]
      - tensor<1xf4E2M1FN> = [1]
      - tensor<1xf4E2M1FN> = [3]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf4E2M1FN> = [[4], [3]] +- 2.0

  - name: exact
    source: mpmath
    types: [f6E2M3FN, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<2x1x$T> = [[3], [2]]
      - tensor<1x$T> = [2]
      - tensor<1x$T> = [2]
      - tensor<1x$T> = [1]
      - tensor<1x$T> = [3]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1x$T> = [[4], [3]] +- 0.5

  - name: exact
    source: mpmath
    types: [f6E3M2FN, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x1x$T> = [[3], [2]]
      - tensor<1x$T> = [2]
      - tensor<1x$T> = [2]
      - tensor<1x$T> = [1]
      - tensor<1x$T> = [3]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1x$T> = [[4], [3]] +- 1.0

  - name: exact
    source: mpmath
    types: [f8E3M4]
    operands:
      - tensor<2x1xf8E3M4> = [[3], [2]]
      - tensor<1xf8E3M4> = [2]
      - tensor<1xf8E3M4> = [2]
      - tensor<1xf8E3M4> = [1]
      - tensor<1xf8E3M4> = [3]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf8E3M4> = [[4], [3]] +- 0.25

  - name: exact
    source: mpmath
    types: [bf16]
    operands:
      - tensor<2x1xbf16> = [[3], [2]]
      - tensor<1xbf16> = [2]
      - tensor<1xbf16> = [2]
      - tensor<1xbf16> = [1]
      - tensor<1xbf16> = [3]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xbf16> = [[4], [3]] +- 0.03125

  - name: exact
    source: mpmath
    types: [f16]
    operands:
      - tensor<2x1xf16> = [[3], [2]]
      - tensor<1xf16> = [2]
      - tensor<1xf16> = [2]
      - tensor<1xf16> = [1]
      - tensor<1xf16> = [3]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf16> = [[4], [3]] +- 0.00390625

  - name: exact
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x1xf32> = [[3], [2]]
      - tensor<1xf32> = [2]
      - tensor<1xf32> = [2]
      - tensor<1xf32> = [1]
      - tensor<1xf32> = [3]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf32> = [[4], [3]] +- 8e-06

  - name: exact
    source: mpmath
    types: [f64]
    operands:
      - tensor<2x1xf64> = [[3], [2]]
      - tensor<1xf64> = [2]
      - tensor<1xf64> = [2]
      - tensor<1xf64> = [1]
      - tensor<1xf64> = [3]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf64> = [[4], [3]] +- 1e-14

  - name: exact
    source: mpmath
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x1xtf32> = [[3], [2]]
      - tensor<1xtf32> = [2]
      - tensor<1xtf32> = [2]
      - tensor<1xtf32> = [1]
      - tensor<1xtf32> = [3]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xtf32> = [[4], [3]] +- 0.06

  - name: runs
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<1x1xf8E8M0FNU> = [[1]]
      - tensor<1xf8E8M0FNU> = [1]
      - tensor<1xf8E8M0FNU> = [1]
      - tensor<1xf8E8M0FNU> = [1]
      - tensor<1xf8E8M0FNU> = [1]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results: [tensor<1x1xf8E8M0FNU>]

  - name: feature_index_0
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - tensor<2xf32> = [1, -3]
      - tensor<2xf32> = [-3, 1]
      - tensor<2xf32> = [-1, 1]
      - tensor<2xf32> = [5, 1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-1.6584934, -3.8943377, -1.6584934, -2.1056623], [-0.76415557, -1.6584934, -2.1056623, -3.8943377], [-0.76415557, -2.1056623, -2.1056623, -3]], [[-1.9985012, -7.9955034, 1, 6.997002], [-7.9955034, -1.9985012, 1, 12.994004], [6.997002, -7.9955034, -1.9985012, 1]]] +- 2e-05

  - name: feature_index_0
    source: mpmath
    types: [f64]
    operands:
      - tensor<2x3x4xf64> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - tensor<2xf64> = [1, -3]
      - tensor<2xf64> = [-3, 1]
      - tensor<2xf64> = [-1, 1]
      - tensor<2xf64> = [5, 1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf64> = [[[-1.6584933574638885, -3.894337761690741, -1.6584933574638885, -2.105662238309259], [-0.7641555957731474, -1.6584933574638885, -2.105662238309259, -3.894337761690741], [-0.7641555957731474, -2.105662238309259, -2.105662238309259, -3]], [[-1.9985011239921802, -7.9955033719765405, 1, 6.99700224798436], [-7.9955033719765405, -1.9985011239921802, 1, 12.99400449596872], [6.99700224798436, -7.9955033719765405, -1.9985011239921802, 1]]] +- 5e-14

  - name: feature_index_1
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - tensor<3xf32> = [-3, -1, -3]
      - tensor<3xf32> = [2, 4, -1]
      - tensor<3xf32> = [4, 4, 2]
      - tensor<3xf32> = [5, 2, 2]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf32> = [[[2, 6.02452, 6.02452, 11.390547], [4, 5.4138603, 8.94851, 4], [-1, -5.2415805, 1.1207902, 1.1207902]], [[6.02452, 11.390547, 6.02452, 4.6830134], [4, 7.5346503, 8.94851, 6.12079], [1.1207902, 5.3623705, 5.3623705, -1]]] +- 2e-05

  - name: feature_index_1
    source: mpmath
    types: [f64]
    operands:
      - tensor<2x3x4xf64> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - tensor<3xf64> = [-3, -1, -3]
      - tensor<3xf64> = [2, 4, -1]
      - tensor<3xf64> = [4, 4, 2]
      - tensor<3xf64> = [5, 2, 2]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf64> = [[[2, 6.024519927608335, 6.024519927608335, 11.390546497752782], [4, 5.413860141493024, 8.948510495225586, 4], [-1, -5.241580424479073, 1.1207902122395366, 1.1207902122395366]], [[6.024519927608335, 11.390546497752782, 6.024519927608335, 4.6830132850722235], [4, 7.534650353732561, 8.948510495225586, 6.120790212239537], [1.1207902122395366, 5.36237063671861, 5.36237063671861, -1]]] +- 4e-14

  - name: feature_index_2
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[1, 1, 1, -1], [-1, 1, 4, 2], [-1, -1, -3, 1]], [[4, -1, 4, 1], [4, -1, 2, 1], [4, 1, 1, -3]]]
      - tensor<4xf32> = [-1, 2, 4, -1]
      - tensor<4xf32> = [1, 4, 4, -3]
      - tensor<4xf32> = [4, 4, -1, -1]
      - tensor<4xf32> = [2, 1, 3, 2]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '2 : i64'
    results:
      - tensor<2x3x4xf32> = [[[3.1207902, -1.9970022, 8.618032, -3], [4.5346503, -1.9970022, 15.545081, -5.12079], [4.5346503, -5.9950037, -0.6180326, -4.4138603]], [[1, -5.9950037, 15.545081, -4.4138603], [1, -5.9950037, 10.927049, -4.4138603], [1, -1.9970022, 8.618032, -1.5861399]]] +- 3e-05

  - name: feature_index_2
    source: mpmath
    types: [f64]
    operands:
      - tensor<2x3x4xf64> = [[[1, 1, 1, -1], [-1, 1, 4, 2], [-1, -1, -3, 1]], [[4, -1, 4, 1], [4, -1, 2, 1], [4, 1, 1, -3]]]
      - tensor<4xf64> = [-1, 2, 4, -1]
      - tensor<4xf64> = [1, 4, 4, -3]
      - tensor<4xf64> = [4, 4, -1, -1]
      - tensor<4xf64> = [2, 1, 3, 2]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '2 : i64'
    results:
      - tensor<2x3x4xf64> = [[[3.1207902122395366, -1.9970022479843603, 8.618032545518188, -3], [4.534650353732561, -1.9970022479843603, 15.54508136379547, -5.120790212239537], [4.534650353732561, -5.9950037466406005, -0.6180325455181883, -4.413860141493024]], [[1, -5.9950037466406005, 15.54508136379547, -4.413860141493024], [1, -5.9950037466406005, 10.927048818277282, -4.413860141493024], [1, -1.9970022479843603, 8.618032545518188, -1.5861398585069757]]] +- 6e-14

  - name: large_epsilon
    source: mpmath
    types: [f32]
    operands:
      - tensor<3x2xf32> = [[1, 1], [2, -1], [-1, 2]]
      - tensor<2xf32> = [-3, -1]
      - tensor<2xf32> = [4, -3]
      - tensor<2xf32> = [-3, 2]
      - tensor<2xf32> = [2, 5]
    attributes:
      epsilon: '2.5 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<3x2xf32> = [[-1.6568543, -2.6348517], [-3.0710678, -1.9045548], [1.1715729, -3]] +- 2e-05

  - name: only_features
    source: mpmath
    types: [f32]
    operands:
      - tensor<3xf32> = [4, -3, -3]
      - tensor<3xf32> = [1, 4, 4]
      - tensor<3xf32> = [-1, 1, 1]
      - tensor<3xf32> = [-1, 2, 1]
      - tensor<3xf32> = [5, 5, 5]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<3xf32> = [1.1320071, -7.5280285, -5.822423] +- 2e-05

  - name: long
    source: mpmath
    tags: [long]
    types: [f32]
    operands:
      - tensor<2x35xf32> = [[-1, 4, 2, -3, 2, 4, 1, -3, 4, 1, 4, 1, 4, 2, -3, 2, 2, -3, 2, -1, -1, 2, 2, 1, 4, 4, 4, 1, -1, -3, 1, -3, 1, 4, 4], [1, 1, 2, 4, 1, 4, 4, -1, -3, 1, 1, 1, -3, 4, 2, 4, -1, 1, 2, 1, 1, 4, -1, 2, -3, 4, 4, -3, 2, 2, 4, -3, -3, -3, 1]]
      - tensor<35xf32> = [2, 2, 2, 4, 4, -3, 2, -3, 2, -1, -1, -1, -3, -1, -1, 1, 4, 2, 2, -3, 2, -3, 4, -3, -1, -3, 1, 4, 4, -3, 4, 1, 1, -3, 1]
      - tensor<35xf32> = [2, -3, 2, -1, -3, -1, 2, 1, 1, -3, -3, -3, 2, -1, -3, 4, -3, 4, -3, 1, -3, -3, 4, -3, 4, 2, 4, 4, -1, 4, 4, -3, -3, 1, 2]
      - tensor<35xf32> = [4, 4, -1, 4, 4, 2, -3, 2, 4, 2, 4, -3, 2, -3, 2, 1, 2, -3, 2, -3, 4, -3, -1, 1, 4, -3, -1, -3, 1, 4, 4, 2, 1, -1, 2]
      - tensor<35xf32> = [5, 2, 2, 1, 5, 3, 5, 5, 1, 1, 2, 5, 1, 5, 3, 1, 1, 2, 3, 3, 2, 3, 2, 3, 5, 2, 3, 2, 1, 2, 2, 1, 5, 2, 3]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x35xf32> = [[-2.2640142, -3, 5.794733, -23.861904, -6.4112115, -4.2071347, 5.4112115, 7.3960214, 1, -2.1835034, -3, -4.7056055, -2.8989794, -3.1320071, -0.32738757, 4.8164964, -3, 4, -3, -2.207135, -9.324555, -11.017838, 11.589466, -3, 4, -11.281567, 6.672612, 14.119288, -7.531973, 17.281567, -3.5894663, -7.082483, -3, -8.486833, 3.069045], [-0.5584086, -6.794733, 5.794733, -1, -8.116817, -4.2071347, 7.96962, 4.837613, -10.430952, -2.1835034, -1.1026334, -4.7056055, 14.247449, -3.98481, -3, 6.4494896, -12.797959, 9.059645, -3, -5.41427, -6.794733, -14.224972, 4, -4.6035676, 6.98481, -11.281567, 6.672612, 4, 2.2659864, 7.794733, 4, -7.082483, -4.7056055, 4.794733, 1.4654775]] +- 5e-05

  - name: matrix_dynamic
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<3x2xf32> as tensor<?x?xf32> = [[4, -1], [1, -1], [1, -3]]
      - tensor<2xf32> as tensor<?xf32> = [2, 2]
      - tensor<2xf32> as tensor<?xf32> = [-1, 2]
      - tensor<2xf32> as tensor<?xf32> = [2, -1]
      - tensor<2xf32> as tensor<?xf32> = [5, 3]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<3x2xf32> as tensor<?x?xf32> = [[0.78867555, 2], [-1.8943378, 2], [-1.8943378, -0.3090163]] +- 2e-05

  - name: quantized
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<4x2x!quant.uniform<i8:f32, 0.25:-1>> = [[1, 2], [1, -3], [-1, -1], [1, -1]]
      - tensor<2x!quant.uniform<i8:f32, 0.25:-1>> = [2, 4]
      - tensor<2x!quant.uniform<i8:f32, 0.25:-1>> = [2, -1]
      - tensor<2x!quant.uniform<i8:f32, 0.25:-1>> = [1, -3]
      - tensor<2x!quant.uniform<i8:f32, 0.25:-1>> = [5, 2]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<4x2x!quant.uniform<i8:f32, 0.25:-1>> = [[2, 6], [2, -1], [1, 2], [2, 2]] +- 1

  - name: empty
    source: mpmath
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x2xf32> = []
      - tensor<2xf32> = [1, 2]
      - tensor<2xf32> = [1, 2]
      - tensor<2xf32> = [1, 2]
      - tensor<2xf32> = [1, 2]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<0x2xf32> = [] +- 2e-05

  - name: i1_integers
    breaks: batch_norm_inference.I1
    operands: [tensor<2x3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xi32>]

  - name: i2_scale_is_a_matrix
    breaks: batch_norm_inference.I2
    also: [batch_norm_inference.C3]
    operands: [tensor<2x3xf32>, tensor<3x1xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>]

  - name: i3_offset_is_a_matrix
    breaks: batch_norm_inference.I3
    also: [batch_norm_inference.C4]
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3x1xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>]

  - name: i4_mean_is_a_matrix
    breaks: batch_norm_inference.I4
    also: [batch_norm_inference.C5]
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3x1xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>]

  - name: i5_variance_is_a_matrix
    breaks: batch_norm_inference.I5
    also: [batch_norm_inference.C6]
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3x1xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>]

  - name: c1_negative
    breaks: batch_norm_inference.C1
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '-1 : i64'
    results: [tensor<2x3xf32>]

  - name: c1_past_rank
    breaks: batch_norm_inference.C1
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '2 : i64'
    results: [tensor<2x3xf32>]

  - name: c2_scale_type
    breaks: batch_norm_inference.C2
    operands: [tensor<2x3xf32>, tensor<3xf64>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>]

  - name: c3_scale_shape
    breaks: batch_norm_inference.C3
    operands: [tensor<2x3xf32>, tensor<2xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>]

  - name: c2_offset_type
    breaks: batch_norm_inference.C2
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf64>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>]

  - name: c4_offset_shape
    breaks: batch_norm_inference.C4
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<2xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>]

  - name: c2_mean_type
    breaks: batch_norm_inference.C2
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf64>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>]

  - name: c5_mean_shape
    breaks: batch_norm_inference.C5
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>]

  - name: c2_variance_type
    breaks: batch_norm_inference.C2
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf64>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>]

  - name: c6_variance_shape
    breaks: batch_norm_inference.C6
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>]

  - name: c2_result_type
    breaks: batch_norm_inference.C2
    also: [batch_norm_inference.C7]
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf64>]

  - name: c7_result_shape
    breaks: batch_norm_inference.C7
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<4x3xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
