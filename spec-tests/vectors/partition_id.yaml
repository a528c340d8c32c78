version: 1
op: partition_id
vectors:
  - name: grid_1_by_1
    source: formula
    tags: [scalar]
    types: [ui32]
    results:
      - tensor<ui32> = 0

  - name: grid_3_by_1
    source: formula
    tags: [scalar]
    types: [ui32]
    grid: [3, 1]
    results:
      - tensor<ui32> = 0
      - tensor<ui32> = 0
      - tensor<ui32> = 0

  - name: grid_1_by_3
    source: formula
    tags: [scalar]
    types: [ui32]
    grid: [1, 3]
    results:
      - tensor<ui32> = 0
      - tensor<ui32> = 1
      - tensor<ui32> = 2

  - name: grid_2_by_3
    source: formula
    tags: [scalar]
    types: [ui32]
    grid: [2, 3]
    results:
      - tensor<ui32> = 0
      - tensor<ui32> = 1
      - tensor<ui32> = 2
      - tensor<ui32> = 0
      - tensor<ui32> = 1
      - tensor<ui32> = 2

  - name: signed_result
    breaks: partition_id
    results: [tensor<i32>]

  - name: result_not_scalar
    breaks: partition_id
    results: [tensor<1xui32>]

  # Add vectors below this line. The generators rewrite everything above it.
