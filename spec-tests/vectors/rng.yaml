version: 1
op: rng
vectors:
  - name: upper_bound_is_excluded
    source: formula
    tags: [deprecated]
    types: [i2]
    operands:
      - tensor<i2> = -2
      - tensor<i2> = -1
      - const tensor<2xi64> = [2, 4]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution UNIFORM>'
    results:
      - tensor<2x4xi2> = [[-2, -2, -2, -2], [-2, -2, -2, -2]] +- 0

  - name: upper_bound_is_excluded
    source: formula
    tags: [deprecated]
    types: [i4, i8, i16, i32, i64, ui2, ui4, ui8, ui16, ui32, ui64]
    operands:
      - tensor<$T> = 2
      - tensor<$T> = 3
      - const tensor<2xi64> = [2, 4]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution UNIFORM>'
    results:
      - tensor<2x4x$T> = [[2, 2, 2, 2], [2, 2, 2, 2]] +- 0

  - name: upper_bound_is_excluded
    source: formula
    tags: [deprecated]
    types: [i1]
    operands:
      - tensor<i1> = 0
      - tensor<i1> = 1
      - const tensor<2xi64> = [2, 4]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution UNIFORM>'
    results:
      - tensor<2x4xi1> = [[0, 0, 0, 0], [0, 0, 0, 0]] +- 0

  - name: uniform
    source: formula
    tags: [deprecated]
    types: [f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, bf16, f16, f32, f64]
    operands:
      - tensor<$T> = 2
      - tensor<$T> = 4
      - const tensor<2xi64> = [2, 4]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution UNIFORM>'
    results:
      - tensor<2x4x$T> = [[3, 3, 3, 3], [3, 3, 3, 3]] +- 1

  - name: uniform
    source: formula
    tags: [deprecated]
    types: [f8E8M0FNU]
    operands:
      - tensor<f8E8M0FNU> = 2
      - tensor<f8E8M0FNU> = 4
      - const tensor<2xi64> = [2, 4]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution UNIFORM>'
    results:
      - tensor<2x4xf8E8M0FNU> = [[2, 2, 2, 2], [2, 2, 2, 2]] +- 2

  - name: no_deviation
    source: formula
    tags: [deprecated]
    types: [f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, bf16, f16, f32, f64]
    operands:
      - tensor<$T> = 2
      - tensor<$T> = 0
      - const tensor<1xi64> = [4]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution NORMAL>'
    results:
      - tensor<4x$T> = [2, 2, 2, 2] +- 0

  - name: uniform
    source: formula
    tags: [optional, dialect, deprecated]
    types: [tf32]
    operands:
      - tensor<tf32> = 2
      - tensor<tf32> = 4
      - const tensor<2xi64> = [2, 4]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution UNIFORM>'
    results:
      - tensor<2x4xtf32> = [[3, 3, 3, 3], [3, 3, 3, 3]] +- 1

  - name: no_deviation
    source: formula
    tags: [optional, dialect, deprecated]
    types: [tf32]
    operands:
      - tensor<tf32> = 2
      - tensor<tf32> = 0
      - const tensor<1xi64> = [4]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution NORMAL>'
    results:
      - tensor<4xtf32> = [2, 2, 2, 2] +- 0

  - name: negative_range
    source: formula
    tags: [long, deprecated]
    types: [i32]
    operands:
      - tensor<i32> = -7
      - tensor<i32> = -2
      - const tensor<1xi64> = [35]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution UNIFORM>'
    results:
      - tensor<35xi32> = [-5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5, -5] +- 2

  - name: narrow_range
    source: formula
    tags: [long, deprecated]
    types: [bf16, f32, f64]
    operands:
      - tensor<$T> = -3
      - tensor<$T> = -2
      - const tensor<1xi64> = [35]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution UNIFORM>'
    results:
      - tensor<35x$T> = [-2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5, -2.5] +- 0.5

  - name: within_eight_deviations
    source: formula
    tags: [long, deprecated]
    types: [bf16, f32, f64]
    operands:
      - tensor<$T> = 100
      - tensor<$T> = 0.5
      - const tensor<1xi64> = [35]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution NORMAL>'
    results:
      - tensor<35x$T> = [100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100] +- 4

  - name: uniform_moments
    source: formula
    tags: [scalar, deprecated]
    types: [f32]
    operands:
      - tensor<f32> = 5
      - tensor<f32> = 11
    body: |
      %shape = stablehlo.constant dense<2048> : tensor<1xi64>
      %sample = stablehlo.rng %arg0, %arg1, %shape, distribution = UNIFORM : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> tensor<2048xf32>
      %x = stablehlo.convert %sample : (tensor<2048xf32>) -> tensor<2048xf32>
      %mean = stablehlo.constant dense<8.0> : tensor<2048xf32>
      %deviations = stablehlo.subtract %x, %mean : tensor<2048xf32>
      %squares = stablehlo.multiply %deviations, %deviations : tensor<2048xf32>
      %zero = stablehlo.constant dense<0.0> : tensor<f32>
      %first = stablehlo.reduce(%deviations init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<2048xf32>, tensor<f32>) -> tensor<f32>
      %second = stablehlo.reduce(%squares init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<2048xf32>, tensor<f32>) -> tensor<f32>
      return %first, %second : tensor<f32>, tensor<f32>
    results:
      - tensor<f32> = 0 +- 549
      - tensor<f32> = 6144 +- 1344

  - name: uniform_moments
    source: formula
    tags: [scalar, deprecated]
    types: [i32]
    operands:
      - tensor<i32> = -2
      - tensor<i32> = 5
    body: |
      %shape = stablehlo.constant dense<2048> : tensor<1xi64>
      %sample = stablehlo.rng %arg0, %arg1, %shape, distribution = UNIFORM : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> tensor<2048xi32>
      %x = stablehlo.convert %sample : (tensor<2048xi32>) -> tensor<2048xf32>
      %mean = stablehlo.constant dense<1.0> : tensor<2048xf32>
      %deviations = stablehlo.subtract %x, %mean : tensor<2048xf32>
      %squares = stablehlo.multiply %deviations, %deviations : tensor<2048xf32>
      %zero = stablehlo.constant dense<0.0> : tensor<f32>
      %first = stablehlo.reduce(%deviations init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<2048xf32>, tensor<f32>) -> tensor<f32>
      %second = stablehlo.reduce(%squares init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<2048xf32>, tensor<f32>) -> tensor<f32>
      return %first, %second : tensor<f32>, tensor<f32>
    results:
      - tensor<f32> = 0 +- 634
      - tensor<f32> = 8192 +- 1792

  - name: normal_moments
    source: formula
    tags: [scalar, deprecated]
    types: [f32]
    operands:
      - tensor<f32> = -4
      - tensor<f32> = 3
    body: |
      %shape = stablehlo.constant dense<2048> : tensor<1xi64>
      %sample = stablehlo.rng %arg0, %arg1, %shape, distribution = NORMAL : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> tensor<2048xf32>
      %x = stablehlo.convert %sample : (tensor<2048xf32>) -> tensor<2048xf32>
      %mean = stablehlo.constant dense<-4.0> : tensor<2048xf32>
      %deviations = stablehlo.subtract %x, %mean : tensor<2048xf32>
      %squares = stablehlo.multiply %deviations, %deviations : tensor<2048xf32>
      %zero = stablehlo.constant dense<0.0> : tensor<f32>
      %first = stablehlo.reduce(%deviations init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<2048xf32>, tensor<f32>) -> tensor<f32>
      %second = stablehlo.reduce(%squares init: %zero) applies stablehlo.add across dimensions = [0] : (tensor<2048xf32>, tensor<f32>) -> tensor<f32>
      return %first, %second : tensor<f32>, tensor<f32>
    results:
      - tensor<f32> = 0 +- 951
      - tensor<f32> = 18432 +- 4032

  - name: scalar
    source: formula
    tags: [empty, deprecated]
    types: [f32]
    operands:
      - tensor<f32> = 1
      - tensor<f32> = 2
      - const tensor<0xi64> = 
    attributes:
      rng_distribution: '#stablehlo<rng_distribution UNIFORM>'
    results:
      - tensor<f32> = 1.5 +- 0.4999999403953552

  - name: empty
    source: formula
    tags: [empty, deprecated]
    types: [f32]
    operands:
      - tensor<f32> = 0
      - tensor<f32> = 1
      - const tensor<2xi64> = [0, 2]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution NORMAL>'
    results:
      - tensor<0x2xf32> = [] +- 0

  - name: i3_shape_of_floats
    breaks: rng.I3
    tags: [deprecated]
    operands: [tensor<f32>, tensor<f32>, tensor<1xf32>]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution UNIFORM>'
    results: [tensor<2xf32>]

  - name: i1_a_not_scalar
    breaks: rng.I1
    tags: [deprecated]
    operands:
      - tensor<1xf32>
      - tensor<f32>
      - const tensor<2xi64> = [2, 3]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution NORMAL>'
    results: [tensor<2x3xf32>]

  - name: i2_b_not_scalar
    breaks: rng.I2
    tags: [deprecated]
    operands:
      - tensor<f32>
      - tensor<1xf32>
      - const tensor<2xi64> = [2, 3]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution NORMAL>'
    results: [tensor<2x3xf32>]

  - name: i1_complex
    breaks: rng.I1
    also: [rng.I2, rng.C2]
    tags: [deprecated]
    operands:
      - tensor<complex<f32>>
      - tensor<complex<f32>>
      - const tensor<2xi64> = [2, 3]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution NORMAL>'
    results: [tensor<2x3xcomplex<f32>>]

  - name: c1_b_type
    breaks: rng.C1
    tags: [deprecated]
    operands:
      - tensor<f32>
      - tensor<f64>
      - const tensor<2xi64> = [2, 3]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution NORMAL>'
    results: [tensor<2x3xf32>]

  - name: c1_result_type
    breaks: rng.C1
    tags: [deprecated]
    operands:
      - tensor<f32>
      - tensor<f32>
      - const tensor<2xi64> = [2, 3]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution NORMAL>'
    results: [tensor<2x3xf64>]

  - name: c2_normal_integers
    breaks: rng.C2
    tags: [deprecated]
    operands:
      - tensor<i32>
      - tensor<i32>
      - const tensor<2xi64> = [2, 3]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution NORMAL>'
    results: [tensor<2x3xi32>]

  - name: c3_shape
    breaks: rng.C3
    tags: [deprecated]
    operands:
      - tensor<f32>
      - tensor<f32>
      - const tensor<2xi64> = [2, 3]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution NORMAL>'
    results: [tensor<3x2xf32>]

  - name: c3_rank
    breaks: rng.C3
    tags: [deprecated]
    operands:
      - tensor<f32>
      - tensor<f32>
      - const tensor<2xi64> = [2, 3]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution NORMAL>'
    results: [tensor<6xf32>]

  - name: c3_rank_of_unknown_shape
    breaks: rng.C3
    tags: [deprecated]
    operands: [tensor<f32>, tensor<f32>, tensor<2xi64>]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution NORMAL>'
    results: [tensor<6xf32>]

  - name: c3_negative_size
    breaks: rng.C3
    tags: [deprecated]
    operands:
      - tensor<f32>
      - tensor<f32>
      - const tensor<1xi64> = [-1]
    attributes:
      rng_distribution: '#stablehlo<rng_distribution NORMAL>'
    results:
      - tensor<?xf32>

  # Add vectors below this line. The generators rewrite everything above it.
