version: 1
op: batch_norm_grad
vectors:
  - name: exact
    source: mpmath
    types: [f4E2M1FN]
    operands:
      - tensor<2x1xf4E2M1FN> = [[2], [0]]
      - tensor<1xf4E2M1FN> = [2]
      - tensor<1xf4E2M1FN> = [1]
      - tensor<1xf4E2M1FN> = [0]
      - tensor<2x1xf4E2M1FN> = [[1], [2]]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf4E2M1FN> = [[0], [0]] +- 0.0
      - tensor<1xf4E2M1FN> = [-1] +- 0.5
      - tensor<1xf4E2M1FN> = [3] +- 1.5

  - name: exact
    source: mpmath
    types: [f6E2M3FN, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<2x1x$T> = [[2], [0]]
      - tensor<1x$T> = [2]
      - tensor<1x$T> = [1]
      - tensor<1x$T> = [0]
      - tensor<2x1x$T> = [[1], [2]]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1x$T> = [[0], [0]] +- 0.0
      - tensor<1x$T> = [-1] +- 0.125
      - tensor<1x$T> = [3] +- 0.375

  - name: exact
    source: mpmath
    types: [f6E3M2FN, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x1x$T> = [[2], [0]]
      - tensor<1x$T> = [2]
      - tensor<1x$T> = [1]
      - tensor<1x$T> = [0]
      - tensor<2x1x$T> = [[1], [2]]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1x$T> = [[0], [0]] +- 0.0
      - tensor<1x$T> = [-1] +- 0.25
      - tensor<1x$T> = [3] +- 0.75

  - name: exact
    source: mpmath
    types: [f8E3M4]
    operands:
      - tensor<2x1xf8E3M4> = [[2], [0]]
      - tensor<1xf8E3M4> = [2]
      - tensor<1xf8E3M4> = [1]
      - tensor<1xf8E3M4> = [0]
      - tensor<2x1xf8E3M4> = [[1], [2]]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf8E3M4> = [[0], [0]] +- 0.0
      - tensor<1xf8E3M4> = [-1] +- 0.0625
      - tensor<1xf8E3M4> = [3] +- 0.1875

  - name: exact
    source: mpmath
    types: [bf16]
    operands:
      - tensor<2x1xbf16> = [[2], [0]]
      - tensor<1xbf16> = [2]
      - tensor<1xbf16> = [1]
      - tensor<1xbf16> = [0]
      - tensor<2x1xbf16> = [[1], [2]]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xbf16> = [[0], [0]] +- 0.0
      - tensor<1xbf16> = [-1] +- 0.0078125
      - tensor<1xbf16> = [3] +- 0.0234375

  - name: exact
    source: mpmath
    types: [f16]
    operands:
      - tensor<2x1xf16> = [[2], [0]]
      - tensor<1xf16> = [2]
      - tensor<1xf16> = [1]
      - tensor<1xf16> = [0]
      - tensor<2x1xf16> = [[1], [2]]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf16> = [[0], [0]] +- 0.0
      - tensor<1xf16> = [-1] +- 0.0009765625
      - tensor<1xf16> = [3] +- 0.0029296875

  - name: exact
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x1xf32> = [[2], [0]]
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

  - name: exact
    source: mpmath
    types: [f64]
    operands:
      - tensor<2x1xf64> = [[2], [0]]
      - tensor<1xf64> = [2]
      - tensor<1xf64> = [1]
      - tensor<1xf64> = [0]
      - tensor<2x1xf64> = [[1], [2]]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xf64> = [[0], [0]] +- 0.0
      - tensor<1xf64> = [-1] +- 4e-15
      - tensor<1xf64> = [3] +- 1e-14

  - name: exact
    source: mpmath
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x1xtf32> = [[2], [0]]
      - tensor<1xtf32> = [2]
      - tensor<1xtf32> = [1]
      - tensor<1xtf32> = [0]
      - tensor<2x1xtf32> = [[1], [2]]
    attributes:
      epsilon: '1.0 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x1xtf32> = [[0], [0]] +- 0.0
      - tensor<1xtf32> = [-1] +- 0.02
      - tensor<1xtf32> = [3] +- 0.05

  - name: runs
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<1x1xf8E8M0FNU> = [[1]]
      - tensor<1xf8E8M0FNU> = [1]
      - tensor<1xf8E8M0FNU> = [1]
      - tensor<1xf8E8M0FNU> = [1]
      - tensor<1x1xf8E8M0FNU> = [[1]]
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
      - tensor<2xf32> = [1, 3]
      - tensor<2x3x4xf32> = [[[4, -3, 4, 2], [2, 1, 4, 4], [2, 2, 4, 2]], [[-1, 4, -1, -1], [2, -3, 4, 1], [1, 2, -1, 1]]]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf32> = [[[-50.339474, -5.3306684, -50.339474, -41.937412], [-73.140594, -53.337975, -39.93841, 1.665834], [-73.140594, -41.937412, -39.93841, -21.135288]], [[3.6075976, -3.6085594, 2.8862703, 1.443616], [-0.14503485, 7.0711217, -5.7725406, -3.4625626], [-2.0199084, -0.14503485, 3.6075976, -0.57725406]]] +- 0.0001
      - tensor<2xf32> = [124.937546, 8.658811] +- 0.0002
      - tensor<2xf32> = [28, 8] +- 5e-05

  - name: feature_index_0
    source: mpmath
    types: [f64]
    operands:
      - tensor<2x3x4xf64> = [[[2, -3, 2, 1], [4, 2, 1, -3], [4, 1, 1, -1]], [[2, 4, 1, -1], [4, 2, 1, -3], [-1, 4, 2, 1]]]
      - tensor<2xf64> = [1, -3]
      - tensor<2xf64> = [-3, 1]
      - tensor<2xf64> = [1, 3]
      - tensor<2x3x4xf64> = [[[4, -3, 4, 2], [2, 1, 4, 4], [2, 2, 4, 2]], [[-1, 4, -1, -1], [2, -3, 4, 1], [1, 2, -1, 1]]]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<2x3x4xf64> = [[[-50.33947191430416, -5.330668664874987, -50.33947191430416, -41.937411489216764], [-73.14059501246332, -53.33797303829634, -39.938410739888646, 1.6658339577734333], [-73.14059501246332, -41.937411489216764, -39.938410739888646, -21.135289140385726]], [[3.607597483793716, -3.6085592533631905, 2.8862703409488675, 1.4436160552591712], [-0.14503484422454943, 7.071121892932357, -5.772540681897735, -3.4625626395691667], [-2.01990835387947, -0.14503484422454943, 3.607597483793716, -0.5772540681897735]]] +- 3e-13
      - tensor<2xf64> = [124.9375468330075, 8.658811022846603] +- 4e-13
      - tensor<2xf64> = [28, 8] +- 1e-13

  - name: feature_index_1
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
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

  - name: feature_index_1
    source: mpmath
    types: [f64]
    operands:
      - tensor<2x3x4xf64> = [[[4, 1, 1, -3], [4, 2, -3, 4], [2, 4, 1, 1]], [[1, -3, 1, 2], [4, -1, -3, 1], [1, -1, -1, 2]]]
      - tensor<3xf64> = [-3, -1, -3]
      - tensor<3xf64> = [2, 4, -1]
      - tensor<3xf64> = [5, 5, 5]
      - tensor<2x3x4xf64> = [[[4, -1, 1, 2], [1, 4, -1, 2], [-1, -3, -3, -3]], [[2, -3, 2, 4], [2, 1, -3, 4], [1, 1, 1, -1]]]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x3x4xf64> = [[[-2.9178976589773122, 2.8842996371832745, 0.20128635211105148, -2.3473348457850216], [0.11179222021134264, -1.296776342066989, 0.7714132628043134, -0.3353766606340279], [-3.118379268013234, -2.514285494949833, 0.6040937730634006, 0.6040937730634006]], [[-1.14022029042506, 4.360198366895537, -1.14022029042506, -3.521454936657293], [-0.3353766606340279, -0.05586257914420757, 1.6657510244950544, -1.330307301938099], [-4.761932797081045, -2.683013285072223, -2.683013285072223, -3.118379268013234]]] +- 3e-14
      - tensor<3xf64> = [4.024519927608335, 1.3415066425361115, -13.862235306206486] +- 5e-14
      - tensor<3xf64> = [11, 10, -8] +- 4e-14

  - name: feature_index_2
    source: mpmath
    types: [f32]
    operands:
      - tensor<2x3x4xf32> = [[[1, 1, 1, -1], [-1, 1, 4, 2], [-1, -1, -3, 1]], [[4, -1, 4, 1], [4, -1, 2, 1], [4, 1, 1, -3]]]
      - tensor<4xf32> = [-1, 2, 4, -1]
      - tensor<4xf32> = [1, 4, 4, -3]
      - tensor<4xf32> = [5, 5, 2, 2]
      - tensor<2x3x4xf32> = [[[-1, -3, 1, 1], [4, -1, -1, -1], [-1, 4, -1, 2]], [[1, -1, -3, 1], [1, 4, 4, 4], [2, -1, -3, -3]]]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '2 : i64'
    results:
      - tensor<2x3x4xf32> = [[[0.8943378, -4.7694435, 7.774464, 2.7084265], [-1.5203384, -2.9807682, -1.4138601, 8.538392], [0.71550596, 0.2987087, 6.8295355, 4.9455667]], [[0.2682477, -4.1729803, -7.0693007, 5.6524963], [0.2682477, 0.2987087, 15.079997, 3.5317063], [-0.17892121, -2.9807682, -3.5364168, 2.592077]]] +- 3e-05
      - tensor<4xf32> = [2.6830132, -8.9433775, 3.5346503, 17.673252] +- 3e-05
      - tensor<4xf32> = [6, 2, -3, 4] +- 2e-05

  - name: feature_index_2
    source: mpmath
    types: [f64]
    operands:
      - tensor<2x3x4xf64> = [[[1, 1, 1, -1], [-1, 1, 4, 2], [-1, -1, -3, 1]], [[4, -1, 4, 1], [4, -1, 2, 1], [4, 1, 1, -3]]]
      - tensor<4xf64> = [-1, 2, 4, -1]
      - tensor<4xf64> = [1, 4, 4, -3]
      - tensor<4xf64> = [5, 5, 2, 2]
      - tensor<2x3x4xf64> = [[[-1, -3, 1, 1], [4, -1, -1, -1], [-1, 4, -1, 2]], [[1, -1, -3, 1], [1, 4, 4, 4], [2, -1, -3, -3]]]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '2 : i64'
    results:
      - tensor<2x3x4xf64> = [[[0.8943377616907411, -4.769443732095006, 7.774464336171886, 2.7084265694951735], [-1.5203384285153652, -2.9807682087135237, -1.4138601414930243, 8.538391600604214], [0.7155059757114876, 0.2987086932118247, 6.829535652456872, 4.945566425159339]], [[0.2682476789688803, -4.172980115241881, -7.069300707465122, 5.652496495905851], [0.2682476789688803, 0.2987086932118247, 15.079997214565761, 3.5317062836663147], [-0.17892120187649022, -2.9807682087135237, -3.536416795772309, 2.5920769260705447]]] +- 5e-14
      - tensor<4xf64> = [2.683013285072223, -8.94337761690741, 3.534650353732561, 17.673251768662805] +- 6e-14
      - tensor<4xf64> = [6, 2, -3, 4] +- 3e-14

  - name: large_epsilon
    source: mpmath
    types: [f32]
    operands:
      - tensor<3x2xf32> = [[1, 1], [2, -1], [-1, 2]]
      - tensor<2xf32> = [-3, -1]
      - tensor<2xf32> = [4, -3]
      - tensor<2xf32> = [1, 3]
      - tensor<3x2xf32> = [[-1, 4], [4, 4], [1, -3]]
    attributes:
      epsilon: '2.5 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<3x2xf32> = [[8.323278, -0.06460628], [-1.2217656, -0.5297715], [8.170558, 3.1527863]] +- 2e-05
      - tensor<2xf32> = [-5.345225, 3.8376129] +- 2e-05
      - tensor<2xf32> = [4, 5] +- 2e-05

  - name: only_features
    source: mpmath
    types: [f32]
    operands:
      - tensor<3xf32> = [4, -3, -3]
      - tensor<3xf32> = [1, 4, 4]
      - tensor<3xf32> = [-1, 1, 1]
      - tensor<3xf32> = [2, 3, 3]
      - tensor<3xf32> = [4, 4, 4]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '0 : i64'
    results:
      - tensor<3xf32> = [-25.298222, -39.0965, -39.0965] +- 7e-05
      - tensor<3xf32> = [12.649111, -8.55236, -8.55236] +- 2e-05
      - tensor<3xf32> = [4, 4, 4] +- 2e-05

  - name: long
    source: mpmath
    tags: [long]
    types: [f32]
    operands:
      - tensor<2x35xf32> = [[-1, 4, 2, -3, 2, 4, 1, -3, 4, 1, 4, 1, 4, 2, -3, 2, 2, -3, 2, -1, -1, 2, 2, 1, 4, 4, 4, 1, -1, -3, 1, -3, 1, 4, 4], [1, 1, 2, 4, 1, 4, 4, -1, -3, 1, 1, 1, -3, 4, 2, 4, -1, 1, 2, 1, 1, 4, -1, 2, -3, 4, 4, -3, 2, 2, 4, -3, -3, -3, 1]]
      - tensor<35xf32> = [2, 2, 2, 4, 4, -3, 2, -3, 2, -1, -1, -1, -3, -1, -1, 1, 4, 2, 2, -3, 2, -3, 4, -3, -1, -3, 1, 4, 4, -3, 4, 1, 1, -3, 1]
      - tensor<35xf32> = [2, -3, 2, -1, -3, -1, 2, 1, 1, -3, -3, -3, 2, -1, -3, 4, -3, 4, -3, 1, -3, -3, 4, -3, 4, 2, 4, 4, -1, 4, 4, -3, -3, 1, 2]
      - tensor<35xf32> = [5, 5, 2, 5, 5, 5, 1, 3, 5, 3, 5, 1, 3, 1, 3, 3, 3, 1, 3, 1, 5, 1, 2, 2, 5, 1, 2, 1, 3, 5, 5, 3, 3, 2, 5]
      - tensor<2x35xf32> = [[4, -1, -1, -1, 4, 1, 4, 4, -3, -3, -1, 4, -3, 4, 1, -3, -1, 1, 1, 1, 1, 2, 1, 1, 4, -1, 2, 1, -1, 1, -1, -3, 4, -1, 1], [2, -1, 2, -3, -3, -1, -3, -3, -3, 4, 1, 2, 2, 1, -3, 1, 2, -1, 1, 1, 1, 1, 1, -3, 1, 2, -1, 1, 2, 1, -3, -3, 2, 2, -3]]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<2x35xf32> = [[-2.4033535, 5.96962, -1.8973666, -2.325826, -0.2325826, -1.2792042, 0.27216554, 3.5507565, -0.6977478, 3.0925944, -0.38763767, 25.311394, -3.3216755, 12.655697, -1.069045, -0.1527207, -1.6799278, -13.608276, -7.6360354, 3.2659864, -0.9303304, 68.17747, -7.083502, -20.49156, -0.6396021, 6.940221, 0.9486833, -32.659863, -3.207135, 7.326352, 3.1011014, 0, -4.35254, -9.67657, 0.4651652], [-1.9381883, 3.4112115, 1.8973666, 8.372973, -10.931382, 1.2792042, 5.171145, 10.194107, 0.9303304, -0.649063, -0.89156663, 26.944387, 14.317567, 24.358814, -4.657982, 1.069045, 3.8180177, -8.164966, -7.6360354, 0, -1.8606608, 98.38784, -17.708755, -17.0763, 2.5390267, -0.4082483, -0.9486833, -76.206345, -2.2908106, 2.0932434, -1.7056057, 0, -0.5345225, 13.850776, -0.658984]] +- 0.0002
      - tensor<35xf32> = [-5.96962, -4.690416, 0, -5.5432186, 3.4112115, 0, -8.164966, -5.345225, 1.2792042, 2.13809, -1.2792042, 19.595919, -8.55236, 13.880442, -8.017838, 3.207135, -0.5345225, -3.2659864, 5.345225, -1.6329932, 2.5584085, 13.880442, -4.427189, -6.9570107, -2.98481, 1.6329932, 0, -8.164966, 3.207135, -3.8376129, 1.2792042, 0, 8.55236, -6.9570107, 2.1320071] +- 4e-05
      - tensor<35xf32> = [6, -2, 1, -4, 1, 0, 1, 1, -6, 1, 0, 6, -1, 5, -2, -2, 1, 0, 2, 2, 2, 3, 2, -2, 5, 1, 1, 2, 1, 2, -4, -6, 6, 1, -2] +- 2e-05

  - name: matrix_dynamic
    source: mpmath
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<3x2xf32> as tensor<?x?xf32> = [[4, -1], [1, -1], [1, -3]]
      - tensor<2xf32> as tensor<?xf32> = [2, 2]
      - tensor<2xf32> as tensor<?xf32> = [-1, 2]
      - tensor<2xf32> as tensor<?xf32> = [5, 2]
      - tensor<3x2xf32> as tensor<?x?xf32> = [[4, 2], [4, 2], [1, 1]]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<3x2xf32> as tensor<?x?xf32> = [[-8.047252, -11.540519], [-2.682298, -11.540519], [-5.365311, -20.96225]] +- 4e-05
      - tensor<2xf32> as tensor<?xf32> = [13.415067, -12.017811] +- 3e-05
      - tensor<2xf32> as tensor<?xf32> = [9, 5] +- 2e-05

  - name: quantized
    source: mpmath
    tags: [quantized]
    operands:
      - tensor<4x2x!quant.uniform<i8:f32, 0.25:-1>> = [[1, 2], [1, -3], [-1, -1], [1, -1]]
      - tensor<2x!quant.uniform<i8:f32, 0.25:-1>> = [2, 4]
      - tensor<2x!quant.uniform<i8:f32, 0.25:-1>> = [2, -1]
      - tensor<2x!quant.uniform<i8:f32, 0.25:-1>> = [3, 1]
      - tensor<4x2x!quant.uniform<i8:f32, 0.25:-1>> = [[4, 1], [1, 4], [2, -3], [-1, -3]]
    attributes:
      epsilon: '0.001 : f32'
      feature_index: '1 : i64'
    results:
      - tensor<4x2x!quant.uniform<i8:f32, 0.25:-1>> = [[1, 2], [-2, 6], [-1, -6], [-3, -6]] +- 1
      - tensor<2x!quant.uniform<i8:f32, 0.25:-1>> = [-5, -2] +- 1
      - tensor<2x!quant.uniform<i8:f32, 0.25:-1>> = [9, 2] +- 1

  - name: i1_integers
    breaks: batch_norm_grad.I1
    operands: [tensor<2x3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>, tensor<2x3xi32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xi32>, tensor<3xi32>, tensor<3xi32>]

  - name: i2_scale_is_a_matrix
    breaks: batch_norm_grad.I2
    also: [batch_norm_grad.C4, batch_norm_grad.C5]
    operands: [tensor<2x3xf32>, tensor<3x1xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: i3_mean_is_a_matrix
    breaks: batch_norm_grad.I3
    also: [batch_norm_grad.C4]
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3x1xf32>, tensor<3xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: i4_variance_is_a_matrix
    breaks: batch_norm_grad.I4
    also: [batch_norm_grad.C4]
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3x1xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c1_negative
    breaks: batch_norm_grad.C1
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '-1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c1_past_rank
    breaks: batch_norm_grad.C1
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '2 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c2_grad_output_type
    breaks: batch_norm_grad.C2
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf64>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c3_grad_output_shape
    breaks: batch_norm_grad.C3
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<4x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c2_grad_operand_type
    breaks: batch_norm_grad.C2
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf64>, tensor<3xf32>, tensor<3xf32>]

  - name: c3_grad_operand_shape
    breaks: batch_norm_grad.C3
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<4x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c2_mean_type
    breaks: batch_norm_grad.C2
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf64>, tensor<3xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c4_mean_shape
    breaks: batch_norm_grad.C4
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<2xf32>, tensor<3xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c2_variance_type
    breaks: batch_norm_grad.C2
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf64>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c4_variance_shape
    breaks: batch_norm_grad.C4
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c2_grad_scale_type
    breaks: batch_norm_grad.C2
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf64>, tensor<3xf32>]

  - name: c4_grad_scale_shape
    breaks: batch_norm_grad.C4
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<2xf32>, tensor<3xf32>]

  - name: c2_grad_offset_type
    breaks: batch_norm_grad.C2
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf64>]

  - name: c4_grad_offset_shape
    breaks: batch_norm_grad.C4
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<2xf32>]

  - name: c2_scale_type
    breaks: batch_norm_grad.C2
    operands: [tensor<2x3xf32>, tensor<3xf64>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c4_scale_shape
    breaks: batch_norm_grad.C4
    also: [batch_norm_grad.C5]
    operands: [tensor<2x3xf32>, tensor<2xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '1 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  - name: c5_feature_count
    breaks: batch_norm_grad.C5
    operands: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>]
    attributes:
      epsilon: '0.5 : f32'
      feature_index: '0 : i64'
    results: [tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
