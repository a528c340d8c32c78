version: 1
op: rng_bit_generator
vectors:
  - name: philox
    source: formula
    types: [i2, i4, i8, i16, i32, i64, ui2, ui4, ui8, ui16, ui32, ui64, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, f8E8M0FNU, bf16, f16, f32, f64]
    operands:
      - tensor<2xui64> = [11, 22]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results: [tensor<2xui64>, tensor<2x3x$T>]

  - name: philox
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2xui64> = [11, 22]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results: [tensor<2xui64>, tensor<2x3xtf32>]

  - name: three_fry_odd_size
    source: formula
    types: [ui32]
    operands:
      - tensor<2xui64> = [11, 22]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results: [tensor<2xui64>, tensor<3x3xui32>]

  - name: philox_odd_size
    source: formula
    types: [ui32]
    operands:
      - tensor<2xui64> = [11, 22]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results: [tensor<2xui64>, tensor<3x3xui32>]

  - name: three_fry_scalar
    source: formula
    types: [ui32]
    operands:
      - tensor<2xui64> = [11, 22]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results: [tensor<2xui64>, tensor<ui32>]

  - name: philox_scalar
    source: formula
    types: [ui32]
    operands:
      - tensor<2xui64> = [11, 22]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results: [tensor<2xui64>, tensor<ui32>]

  - name: three_fry_empty
    source: formula
    tags: [empty]
    types: [ui32]
    operands:
      - tensor<2xui64> = [11, 22]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results: [tensor<2xui64>, tensor<0x2xui32>]

  - name: philox_empty
    source: formula
    tags: [empty]
    types: [ui32]
    operands:
      - tensor<2xui64> = [11, 22]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results: [tensor<2xui64>, tensor<0x2xui32>]

  - name: three_fry_2_is_deterministic
    source: formula
    types: [ui64]
    operands:
      - tensor<2xui64> = [11, 22]
      - tensor<2xui64> = [11, 22]
    body: |
      %first:2 = stablehlo.rng_bit_generator %arg0, algorithm = THREE_FRY : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %second:2 = stablehlo.rng_bit_generator %arg1, algorithm = THREE_FRY : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %same = stablehlo.compare EQ, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %same : tensor<5xi1>
    results:
      - tensor<5xi1> = [1, 1, 1, 1, 1]

  - name: three_fry_2_depends_on_the_state
    source: formula
    types: [ui64]
    operands:
      - tensor<2xui64> = [11, 22]
      - tensor<2xui64> = [12, 22]
    body: |
      %first:2 = stablehlo.rng_bit_generator %arg0, algorithm = THREE_FRY : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %second:2 = stablehlo.rng_bit_generator %arg1, algorithm = THREE_FRY : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %same = stablehlo.compare EQ, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %same : tensor<5xi1>
    results:
      - tensor<5xi1> = [0, 0, 0, 0, 0]

  - name: three_fry_2_advances_the_state
    source: formula
    types: [ui64]
    operands:
      - tensor<2xui64> = [11, 22]
      - tensor<2xui64> = [12, 22]
    body: |
      %first:2 = stablehlo.rng_bit_generator %arg0, algorithm = THREE_FRY : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %second:2 = stablehlo.rng_bit_generator %first#0, algorithm = THREE_FRY : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %same = stablehlo.compare EQ, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %same : tensor<5xi1>
    results:
      - tensor<5xi1> = [0, 0, 0, 0, 0]

  - name: philox_2_is_deterministic
    source: formula
    types: [ui64]
    operands:
      - tensor<2xui64> = [11, 22]
      - tensor<2xui64> = [11, 22]
    body: |
      %first:2 = stablehlo.rng_bit_generator %arg0, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %second:2 = stablehlo.rng_bit_generator %arg1, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %same = stablehlo.compare EQ, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %same : tensor<5xi1>
    results:
      - tensor<5xi1> = [1, 1, 1, 1, 1]

  - name: philox_2_depends_on_the_state
    source: formula
    types: [ui64]
    operands:
      - tensor<2xui64> = [11, 22]
      - tensor<2xui64> = [12, 22]
    body: |
      %first:2 = stablehlo.rng_bit_generator %arg0, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %second:2 = stablehlo.rng_bit_generator %arg1, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %same = stablehlo.compare EQ, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %same : tensor<5xi1>
    results:
      - tensor<5xi1> = [0, 0, 0, 0, 0]

  - name: philox_2_advances_the_state
    source: formula
    types: [ui64]
    operands:
      - tensor<2xui64> = [11, 22]
      - tensor<2xui64> = [12, 22]
    body: |
      %first:2 = stablehlo.rng_bit_generator %arg0, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %second:2 = stablehlo.rng_bit_generator %first#0, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %same = stablehlo.compare EQ, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %same : tensor<5xi1>
    results:
      - tensor<5xi1> = [0, 0, 0, 0, 0]

  - name: philox_3_is_deterministic
    source: formula
    types: [ui64]
    operands:
      - tensor<3xui64> = [11, 22, 33]
      - tensor<3xui64> = [11, 22, 33]
    body: |
      %first:2 = stablehlo.rng_bit_generator %arg0, algorithm = PHILOX : (tensor<3xui64>) -> (tensor<3xui64>, tensor<5xui64>)
      %second:2 = stablehlo.rng_bit_generator %arg1, algorithm = PHILOX : (tensor<3xui64>) -> (tensor<3xui64>, tensor<5xui64>)
      %same = stablehlo.compare EQ, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %same : tensor<5xi1>
    results:
      - tensor<5xi1> = [1, 1, 1, 1, 1]

  - name: philox_3_depends_on_the_state
    source: formula
    types: [ui64]
    operands:
      - tensor<3xui64> = [11, 22, 33]
      - tensor<3xui64> = [12, 22, 33]
    body: |
      %first:2 = stablehlo.rng_bit_generator %arg0, algorithm = PHILOX : (tensor<3xui64>) -> (tensor<3xui64>, tensor<5xui64>)
      %second:2 = stablehlo.rng_bit_generator %arg1, algorithm = PHILOX : (tensor<3xui64>) -> (tensor<3xui64>, tensor<5xui64>)
      %same = stablehlo.compare EQ, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %same : tensor<5xi1>
    results:
      - tensor<5xi1> = [0, 0, 0, 0, 0]

  - name: philox_3_advances_the_state
    source: formula
    types: [ui64]
    operands:
      - tensor<3xui64> = [11, 22, 33]
      - tensor<3xui64> = [12, 22, 33]
    body: |
      %first:2 = stablehlo.rng_bit_generator %arg0, algorithm = PHILOX : (tensor<3xui64>) -> (tensor<3xui64>, tensor<5xui64>)
      %second:2 = stablehlo.rng_bit_generator %first#0, algorithm = PHILOX : (tensor<3xui64>) -> (tensor<3xui64>, tensor<5xui64>)
      %same = stablehlo.compare EQ, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %same : tensor<5xi1>
    results:
      - tensor<5xi1> = [0, 0, 0, 0, 0]

  - name: c1_state_size
    breaks: rng_bit_generator.C1
    operands: [tensor<2xui64>]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results: [tensor<3xui64>, tensor<4xui32>]

  - name: c1_state_type
    breaks: rng_bit_generator.C1
    operands: [tensor<2xui64>]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results: [tensor<2xui32>, tensor<4xui32>]

  - name: c2_three_fry_1_words
    breaks: rng_bit_generator.C2
    operands: [tensor<1xui64>]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results: [tensor<1xui64>, tensor<4xui32>]

  - name: c2_three_fry_3_words
    breaks: rng_bit_generator.C2
    operands: [tensor<3xui64>]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results: [tensor<3xui64>, tensor<4xui32>]

  - name: c2_philox_1_words
    breaks: rng_bit_generator.C2
    operands: [tensor<1xui64>]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results: [tensor<1xui64>, tensor<4xui32>]

  - name: c2_philox_4_words
    breaks: rng_bit_generator.C2
    operands: [tensor<4xui64>]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results: [tensor<4xui64>, tensor<4xui32>]

  - name: boolean_output
    breaks: rng_bit_generator
    operands: [tensor<2xui64>]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results: [tensor<2xui64>, tensor<4xi1>]

  # Add vectors below this line. The generators rewrite everything above it.
