version: 1
op: sqrt
vectors:
  - name: ordinary
    source: mpmath
    types: [f32, f64]
    operands:
      - tensor<4x$T> = [2, 9, -1, inf]
    results:
      - tensor<4x$T> ~ [1.4142135623730951, 3, nan, inf]

  - name: quantized
    source: mpmath
    tags: [quantized]
    operands:
      - 'tensor<2x!quant.uniform<i8:f32, 0.5:3>> = [7, 21]'
    results:
      - 'tensor<2x!quant.uniform<i8:f32, 0.25:-1>> = [5, 11] +- 1'
