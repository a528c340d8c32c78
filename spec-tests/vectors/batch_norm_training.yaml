version: 1
op: batch_norm_training
vectors:
  - name: exact
    source: mpmath
    types: [f4E2M1FN]
    operands:
      - tensor<2x1xf4E2M1FN> = [[0], [2]]
      - tensor<1xf4E2M1FN> = [2]
      - tensor<1xf4E2M1FN> = [3]
    attributes:
      epsilon: '3.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf4E2M1FN> = [[2], [4]] +- 2.0
      - tensor<1xf4E2M1FN> = [1] +- 0.5
      - tensor<1xf4E2M1FN> = [1] +- 0.5

  - name: exact
    source: mpmath
    types: [f6E2M3FN, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<2x1x$T> = [[0], [2]]
      - tensor<1x$T> = [2]
      - tensor<1x$T> = [3]
    attributes:
      epsilon: '3.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1x$T> = [[2], [4]] +- 0.5
      - tensor<1x$T> = [1] +- 0.125
      - tensor<1x$T> = [1] +- 0.125

  - name: exact
    source: mpmath
    types: [f6E3M2FN, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x1x$T> = [[0], [2]]
      - tensor<1x$T> = [2]
      - tensor<1x$T> = [3]
    attributes:
      epsilon: '3.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1x$T> = [[2], [4]] +- 1.0
      - tensor<1x$T> = [1] +- 0.25
      - tensor<1x$T> = [1] +- 0.25

  - name: exact
    source: mpmath
    types: [f8E3M4]
    operands:
      - tensor<2x1xf8E3M4> = [[0], [2]]
      - tensor<1xf8E3M4> = [2]
      - tensor<1xf8E3M4> = [3]
    attributes:
      epsilon: '3.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf8E3M4> = [[2], [4]] +- 0.25
      - tensor<1xf8E3M4> = [1] +- 0.0625
      - tensor<1xf8E3M4> = [1] +- 0.0625

  - name: exact
    source: mpmath
    types: [bf16]
    operands:
      - tensor<2x1xbf16> = [[0], [2]]
      - tensor<1xbf16> = [2]
      - tensor<1xbf16> = [3]
    attributes:
      epsilon: '3.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xbf16> = [[2], [4]] +- 0.03125
      - tensor<1xbf16> = [1] +- 0.0078125
      - tensor<1xbf16> = [1] +- 0.0078125

  - name: exact
    source: mpmath
    types: [f16]
    operands:
      - tensor<2x1xf16> = [[0], [2]]
      - tensor<1xf16> = [2]
      - tensor<1xf16> = [3]
    attributes:
      epsilon: '3.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf16> = [[2], [4]] +- 0.00390625
      - tensor<1xf16> = [1] +- 0.0009765625
      - tensor<1xf16> = [1] +- 0.0009765625

  - name: exact
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x1xf32> = [[0], [2]]
      - tensor<1xf32> = [2]
      - tensor<1xf32> = [3]
    attributes:
      epsilon: '3.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf32> = [[2], [4]] +- 8e-06
      - tensor<1xf32> = [1] +- 2e-06
      - tensor<1xf32> = [1] +- 2e-06

  - name: exact
    source: mpmath
    types: [f64]
    operands:
      - tensor<2x1xf64> = [[0], [2]]
      - tensor<1xf64> = [2]
      - tensor<1xf64> = [3]
    attributes:
      epsilon: '3.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf64> = [[2], [4]] +- 1e-14
      - tensor<1xf64> = [1] +- 4e-15
      - tensor<1xf64> = [1] +- 4e-15

  - name: exact
    source: mpmath
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x1xtf32> = [[0], [2]]
      - tensor<1xtf32> = [2]
      - tensor<1xtf32> = [3]
    attributes:
      epsilon: '3.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xtf32> = [[2], [4]] +- 0.06
      - tensor<1xtf32> = [1] +- 0.02
      - tensor<1xtf32> = [1] +- 0.02

  - name: runs
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<1x1xf8E8M0FNU> = [[1]]
      - tensor<1xf8E8M0FNU> = [1]
      - tensor<1xf8E8M0FNU> = [1]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results: [tensor<1x1xf8E8M0FNU>, tensor<1xf8E8M0FNU>, tensor<1xf8E8M0FNU>]

  - name: feature_index_0
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - tensor<2xf32> = [1, -3]
      - tensor<2xf32> = [-3, 1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-2.5026212, -4.7982154, -2.5026212, -2.96174], [-1.5843836, -2.5026212, -2.96174, -4.7982154], [-1.5843836, -2.96174, -2.96174, -3.8799777]], [[0.04544, -2.81824, 1.47728, 4.34096], [-2.81824, 0.04544, 1.47728, 7.20464], [4.34096, -2.81824, 0.04544, 1.47728]]] +- 2e-05
      - tensor<2xf32> = [0.9166667, 1.3333334] +- 2e-05
      - tensor<2xf32> = [4.7430553, 4.388889] +- 2e-05

  - name: feature_index_0
    source: mpmath
    types: [f64]
    operands:
      - tensor<2x3x4xf64> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - tensor<2xf64> = [1, -3]
      - tensor<2xf64> = [-3, 1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf64> = [[[-2.5026212538863617, -4.7982154667185375, -2.5026212538863617, -2.961740096452797], [-1.5843835687534915, -2.5026212538863617, -2.961740096452797, -4.7982154667185375], [-1.5843835687534915, -2.961740096452797, -2.961740096452797, -3.8799777815856675]], [[0.045440000142281285, -2.8182399994308747, 1.4772799999288593, 4.340959999502015], [-2.8182399994308747, 0.045440000142281285, 1.4772799999288593, 7.204639999075171], [4.340959999502015, -2.8182399994308747, 0.045440000142281285, 1.4772799999288593]]] +- 3e-14
      - tensor<2xf64> = [0.9166666666666666, 1.3333333333333333] +- 3e-14
      - tensor<2xf64> = [4.743055555555555, 4.388888888888889] +- 3e-14

  - name: feature_index_1
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - tensor<3xf32> = [-3, -1, -3]
      - tensor<3xf32> = [2, 4, -1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-2.6952732, 1.3292466, 1.3292466, 6.6952734], [2.9394062, 3.6464686, 5.414125, 2.9394062], [-2.7085936, -6.6139507, -0.75591516, -0.75591516]], [[1.3292466, 6.6952734, 1.3292466, -0.012259964], [2.9394062, 4.7070627, 5.414125, 4], [-0.75591516, 3.149442, 3.149442, -2.7085936]]] +- 2e-05
      - tensor<3xf32> = [0.5, 1, 1.125] +- 2e-05
      - tensor<3xf32> = [5, 8, 2.359375] +- 2e-05

  - name: feature_index_1
    source: mpmath
    types: [f64]
    operands:
      - tensor<2x3x4xf64> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - tensor<3xf64> = [-3, -1, -3]
      - tensor<3xf64> = [2, 4, -1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf64> = [[[-2.6952732488763904, 1.3292466787319441, 1.3292466787319441, 6.695273248876391], [2.9394061132699045, 3.6464687044233015, 5.414125182306794, 2.9394061132699045], [-2.7085937156754083, -6.613950780076341, -0.7559151834749417, -0.7559151834749417]], [[1.3292466787319441, 6.695273248876391, 1.3292466787319441, -0.012259963804167358], [2.9394061132699045, 4.707062591153397, 5.414125182306794, 4], [-0.7559151834749417, 3.149441880925991, 3.149441880925991, -2.7085937156754083]]] +- 3e-14
      - tensor<3xf64> = [0.5, 1, 1.125] +- 3e-14
      - tensor<3xf64> = [5, 8, 2.359375] +- 3e-14

  - name: feature_index_2
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[1, 1, 1, -1], [-1, 1, 4, 2], [-1, -1, -3, 1]], [[4, -1, 4, 1], [4, -1, 2, 1], [4, 1, 1, -3]]]
      - tensor<4xf32> = [-1, 2, 4, -1]
      - tensor<4xf32> = [1, 4, 4, -3]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '2 : i64'
    results:
      - tensor<2x3x4xf32> = [[[1.3675716, 5.9990005, 3.153661, -2.3035982], [2.2497432, 5.9990005, 8.231695, -4.094346], [2.2497432, 2.0009992, -3.6170506, -3.4974298]], [[0.04431397, 2.0009992, 8.231695, -3.4974298], [0.04431397, 2.0009992, 4.8463387, -3.4974298], [0.04431397, 5.9990005, 3.153661, -1.1097661]]] +- 2e-05
      - tensor<4xf32> = [1.8333334, 0, 1.5, 0.16666667] +- 2e-05
      - tensor<4xf32> = [5.138889, 1, 5.5833335, 2.8055556] +- 2e-05

  - name: feature_index_2
    source: mpmath
    types: [f64]
    operands:
      - tensor<2x3x4xf64> = [[[1, 1, 1, -1], [-1, 1, 4, 2], [-1, -1, -3, 1]], [[4, -1, 4, 1], [4, -1, 2, 1], [4, 1, 1, -3]]]
      - tensor<4xf64> = [-1, 2, 4, -1]
      - tensor<4xf64> = [1, 4, 4, -3]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '2 : i64'
    results:
      - tensor<2x3x4xf64> = [[[1.3675715490666052, 5.99900074932812, 3.1536610491277735, -2.3035980670370324], [2.2497432668264574, 5.99900074932812, 8.231694754361133, -4.094345894656092], [2.2497432668264574, 2.00099925067188, -3.617050557850039, -3.497429952116405]], [[0.044313972426826755, 2.00099925067188, 8.231694754361133, -3.497429952116405], [0.044313972426826755, 2.00099925067188, 4.8463389508722265, -3.497429952116405], [0.044313972426826755, 5.99900074932812, 3.1536610491277735, -1.1097661819576599]]] +- 3e-14
      - tensor<4xf64> = [1.8333333333333333, 0, 1.5, 0.16666666666666666] +- 3e-14
      - tensor<4xf64> = [5.138888888888889, 1, 5.583333333333333, 2.8055555555555554] +- 3e-14

  - name: large_epsilon
    source: mpmath
    types: [f32]
    operands:
      - tensor<3x2xf32> = [[1, 1], [2, -1], [-1, 2]]
      - tensor<2xf32> = [-3, -1]
      - tensor<2xf32> = [4, -3]
    attributes:
      epsilon: '2.5 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<3x2xf32> = [[3.5034366, -3.1655211], [2.0137458, -2.172394], [6.4828176, -3.6620848]] +- 2e-05
      - tensor<2xf32> = [0.6666667, 0.6666667] +- 2e-05
      - tensor<2xf32> = [1.5555556, 1.5555556] +- 2e-05

  - name: only_features
    source: mpmath
    types: [f32]
    operands:
      - tensor<3xf32> = [4, -3, -3]
      - tensor<3xf32> = [1, 4, 4]
      - tensor<3xf32> = [-1, 1, 1]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<3xf32> = [-1, 1, 1] +- 2e-05
      - tensor<3xf32> = [4, -3, -3] +- 2e-05
      - tensor<3xf32> = [0, 0, 0] +- 2e-05

  - name: long
    source: mpmath
    tags: [long]
    types: [f32]
    operands:
      - tensor<2x35xf32> = [[-1, 4, 2, -3, 2, 4, 1, -3, 4, 1, 4, 1, 4, 2, -3, 2, 2, -3, 2, -1, -1, 2, 2, 1, 4, 4, 4, 1, -1, -3, 1, -3, 1, 4, 4], [1, 1, 2, 4, 1, 4, 4, -1, -3, 1, 1, 1, -3, 4, 2, 4, -1, 1, 2, 1, 1, 4, -1, 2, -3, 4, 4, -3, 2, 2, 4, -3, -3, -3, 1]]
      - tensor<35xf32> = [2, 2, 2, 4, 4, -3, 2, -3, 2, -1, -1, -1, -3, -1, -1, 1, 4, 2, 2, -3, 2, -3, 4, -3, -1, -3, 1, 4, 4, -3, 4, 1, 1, -3, 1]
      - tensor<35xf32> = [2, -3, 2, -1, -3, -1, 2, 1, 1, -3, -3, -3, 2, -1, -3, 4, -3, 4, -3, 1, -3, -3, 4, -3, 4, 2, 4, 4, -1, 4, 4, -3, -3, 1, 2]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x35xf32> = [[0.36700684, -1.1909319, 2, -4.9207845, -0.6905989, -1, 0.19093193, 3.4494898, 2.9603922, -3, -3.904534, -3, -0.9405882, -0.18350342, -2.0377495, 3.1835034, 0.6181361, 2.114382, -3, 3.4494898, -4.632993, -0.5505102, 7.618136, -1.2679492, 3.019804, 2, 4, 7.771236, -4.618136, 6.886751, 0.38186386, -3, -2.057191, -1.9405882, 2.904534], [3.6329932, -4.809068, 2, 2.9207842, -5.309401, -1, 3.809068, -1.4494897, -0.9603921, -3, -2.095466, -3, 4.940588, -1.8164966, -3.9622505, 4.8164964, -6.618136, 5.885618, -3, -1.4494897, -1.3670068, -5.4494896, 0.38186386, -4.732051, 4.980196, 2, 4, 0.22876383, 2.6181362, 1.1132487, 7.618136, -3, -3.942809, 3.9405882, 1.095466]] +- 2e-05
      - tensor<35xf32> = [0, 2.5, 2, 0.5, 1.5, 4, 2.5, -2, 0.5, 1, 2.5, 1, 0.5, 3, -0.5, 3, 0.5, -1, 2, 0, 0, 3, 0.5, 1.5, 0.5, 4, 4, -1, 0.5, -0.5, 2.5, -3, -1, 0.5, 2.5] +- 2e-05
      - tensor<35xf32> = [1, 2.25, 0, 12.25, 0.25, 0, 2.25, 1, 12.25, 0, 2.25, 0, 12.25, 1, 6.25, 1, 2.25, 4, 0, 1, 1, 1, 2.25, 0.25, 12.25, 0, 0, 4, 2.25, 6.25, 2.25, 0, 4, 12.25, 2.25] +- 2e-05

  - name: matrix_dynamic
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<3x2xf32> as tensor<?x?xf32> = [[4, -1], [1, -1], [1, -3]]
      - tensor<2xf32> as tensor<?xf32> = [2, 2]
      - tensor<2xf32> as tensor<?xf32> = [-1, 2]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<3x2xf32> as tensor<?x?xf32> = [[1.8277203, 3.4134188], [-2.41386, 3.4134188], [-2.41386, -0.8268375]] +- 2e-05
      - tensor<2xf32> as tensor<?xf32> = [2, -1.6666666] +- 2e-05
      - tensor<2xf32> as tensor<?xf32> = [2, 0.8888889] +- 2e-05

  - name: quantized
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<4x2x!quant.uniform<i8:f32, 0.25:-1>> = [[1, 2], [1, -3], [-1, -1], [1, -1]]
      - tensor<2x!quant.uniform<i8:f32, 0.25:-1>> = [2, 4]
      - tensor<2x!quant.uniform<i8:f32, 0.25:-1>> = [2, -1]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<4x2x!quant.uniform<i8:f32, 0.25:-1>> = [[4, 7], [4, -7], [-3, -2], [4, -2]] +- 1
      - tensor<2x!quant.uniform<i8:f32, 0.25:-1>> = [0, -1] +- 1
      - tensor<2x!quant.uniform<i8:f32, 0.25:-1>> = [-1, 0] +- 1

  - name: i1_integers
    breaks: batch_norm_training.I1
    operands: [tensor<2x3xi32>, tensor<3xi32>, tensor<3xi32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xi32>, tensor<3xi32>, tensor<3xi32>]

  - name: i2_scale_is_a_matrix
    breaks: batch_norm_training.I2
    also: [batch_norm_training.C3]
    operands: [tensor<2x3xf32>, tensor<3x1xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: i3_offset_is_a_matrix
    breaks: batch_norm_training.I3
    also: [batch_norm_training.C4]
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3x1xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c1_negative
    breaks: batch_norm_training.C1
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '-1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c1_past_rank
    breaks: batch_norm_training.C1
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '2 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c2_scale_type
    breaks: batch_norm_training.C2
    operands: [tensor<2x3xf32>, tensor<3xf64>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c3_scale_shape
    breaks: batch_norm_training.C3
    operands: [tensor<2x3xf32>, tensor<2xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c2_offset_type
    breaks: batch_norm_training.C2
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf64>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c4_offset_shape
    breaks: batch_norm_training.C4
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<2xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c2_batch_mean_type
    breaks: batch_norm_training.C2
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf64>, tensor<3xf32>]

  - name: c5_batch_mean_shape
    breaks: batch_norm_training.C5
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<2xf32>, tensor<3xf32>]

  - name: c2_batch_var_type
    breaks: batch_norm_training.C2
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf64>]

  - name: c6_batch_var_shape
    breaks: batch_norm_training.C6
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<2xf32>]

  - name: c2_output_type
    breaks: batch_norm_training.C2
    also: [batch_norm_training.C7]
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf64>, tensor<3xf32>, tensor<3xf32>]

  - name: c7_output_shape
    breaks: batch_norm_training.C7
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<4x3xf32>, tensor<3xf32>, tensor<3xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
