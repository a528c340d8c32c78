version: 1
op: fma
vectors:
  - name: ordinary
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<16xf4E2M1FN> = [1.5, 3, 0.5, 2, -2, 1.5, 1, -0.5, 3, -2, 2, -1.5, -2, 0.5, -1.5, -1.5]
      - tensor<16xf4E2M1FN> = [2, -2, 2, 2, 1.5, -0.5, 2, 0.5, 1, -2, 0.5, 0.5, 1, 1.5, 0.5, -1.5]
      - tensor<16xf4E2M1FN> = [3, 1, -0.5, 1, 1, -2, -1.5, 3, 1.5, 1.5, 2, -0.5, 4, -1.5, 0.5, 4]
    results:
      - tensor<16xf4E2M1FN> = [6, -4, 0.5, 4, -2, -3, 0.5, 3, 4, 6, 3, -1, 2, -1, -0.0, 6]

  - name: ordinary
    source: formula
    types: [f6E2M3FN]
    operands:
      - tensor<16xf6E2M3FN> = [1, 1.5, -0.5, 0.75, 0.5, 2, 1, 3, 1, -5.5, 0.5, 2, 2.5, 0.75, -1.5, 3]
      - tensor<16xf6E2M3FN> = [1.5, -0.5, -0.25, 0.75, 1.5, 0.5, 0.125, 1.5, 4, 0.5, 0.125, 1, -0.5, 3, 2.5, -0.25]
      - tensor<16xf6E2M3FN> = [0.75, 4, 0.5, -0.25, -2, -0.25, 0.125, 0.125, 1.5, -2, -0.25, 1.5, 3, 2.5, -0.25, 0.5]
    results:
      - tensor<16xf6E2M3FN> = [2.25, 3.25, 0.625, 0.25, -1.25, 0.75, 0.25, 4.5, 5.5, -5, -0.25, 3.5, 1.75, 5, -4, -0.25]

  - name: ordinary
    source: formula
    types: [f6E3M2FN]
    operands:
      - tensor<16xf6E3M2FN> = [1, 4, 1.5, 10, 4, 0.125, -0.3125, 0.5, 1.5, 1, 2, 10, 3, -5, 2.5, 1]
      - tensor<16xf6E3M2FN> = [0.5, 1.5, 1.5, -2, -5, 4, -2, 1.5, 0.125, -1.5, 0.125, 1.5, -2, 2, 3, 1.5]
      - tensor<16xf6E3M2FN> = [0.125, -0.3125, 1, 0.125, 0.75, -0.3125, 0.125, -0.5, 10, 1, -0.3125, 2.5, -0.5, 10, 1.5, -5]
    results:
      - tensor<16xf6E3M2FN> = [0.625, 6, 3, -20, -20, 0.1875, 0.75, 0.25, 10, -0.5, -0.0625, 16, -6, 0, 8, -3.5]

  - name: ordinary
    source: formula
    types: [f8E3M4]
    operands:
      - tensor<16xf8E3M4> = [-5.25, 0.5, 3, 0.015625, 1, 2.625, 4, -2, 0.6875, 0.5, 1.5, 1, 2, 2.625, 3, -0.296875]
      - tensor<16xf8E3M4> = [1.5, 10, -2, 3, 10, 2.625, 2, 2, 1.5, 1.5, 4, 3, 2, -1.5, 0.5, 0.6875]
      - tensor<16xf8E3M4> = [2, 0.6875, 10, 0.09375, 1, 0.015625, 1.5, 0.015625, 2.625, 3, -1.5, -0.296875, 4, -2, 1.5, -2]
    results:
      - tensor<16xf8E3M4> = [-6, 5.75, 4, 0.140625, 11, 7, 9.5, -4, 3.625, 3.75, 4.5, 2.75, 8, -6, 3, -2.25]

  - name: ordinary
    source: formula
    types: [f8E4M3, f8E4M3FN]
    operands:
      - tensor<16x$T> = [-5.5, 0.5, 3, 0.013671875, 1, 2.5, 4, -2, 0.6875, 0.5, 1.5, 1, 2, 2.5, 3, -0.3125]
      - tensor<16x$T> = [1.5, 10, -2, 3, 10, 2.5, 2, 2, 1.5, 1.5, 4, 3, 2, -1.5, 0.5, 0.6875]
      - tensor<16x$T> = [2, 0.6875, 10, 0.1015625, 1, 0.013671875, 1.5, 0.013671875, 2.5, 3, -1.5, -0.3125, 4, -2, 1.5, -2]
    results:
      - tensor<16x$T> = [-6, 5.5, 4, 0.140625, 11, 6.5, 10, -4, 3.5, 3.75, 4.5, 2.75, 8, -6, 3, -2.25]

  - name: ordinary
    source: formula
    types: [f8E4M3FNUZ, f8E4M3B11FNUZ]
    operands:
      - tensor<16x$T> = [-5.5, 0.5, 3, 0.0126953125, 1, 2.5, 4, -2, 0.6875, 0.5, 1.5, 1, 2, 2.5, 3, -0.3125]
      - tensor<16x$T> = [1.5, 10, -2, 3, 10, 2.5, 2, 2, 1.5, 1.5, 4, 3, 2, -1.5, 0.5, 0.6875]
      - tensor<16x$T> = [2, 0.6875, 10, 0.1015625, 1, 0.0126953125, 1.5, 0.0126953125, 2.5, 3, -1.5, -0.3125, 4, -2, 1.5, -2]
    results:
      - tensor<16x$T> = [-6, 5.5, 4, 0.140625, 11, 6.5, 10, -4, 3.5, 3.75, 4.5, 2.75, 8, -6, 3, -2.25]

  - name: ordinary
    source: formula
    types: [f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<16x$T> = [-5, 0.5, 3, 0.013671875, 1, 2.5, 4, -2, 0.75, 0.5, 1.5, 1, 2, 2.5, 3, -0.3125]
      - tensor<16x$T> = [1.5, 10, -2, 3, 10, 2.5, 2, 2, 1.5, 1.5, 4, 3, 2, -1.5, 0.5, 0.75]
      - tensor<16x$T> = [2, 0.75, 10, 0.09375, 1, 0.013671875, 1.5, 0.013671875, 2.5, 3, -1.5, -0.3125, 4, -2, 1.5, -2]
    results:
      - tensor<16x$T> = [-6, 6, 4, 0.125, 12, 6, 10, -4, 3.5, 4, 4, 2.5, 8, -6, 3, -2]

  - name: ordinary
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<16xf8E8M0FNU> = [0.125, 0.5, 0.015625, 8, 2, 0.015625, 0.5, 0.015625, 0.125, 2, 0.5, 0.5, 4, 4, 0.125, 8]
      - tensor<16xf8E8M0FNU> = [8, 8, 8, 4, 8, 1, 4, 0.125, 0.125, 0.015625, 4, 0.5, 2, 8, 0.015625, 4]
      - tensor<16xf8E8M0FNU> = [4, 1, 2, 2, 0.125, 2, 0.015625, 0.125, 2, 4, 0.5, 8, 2, 0.5, 2, 0.015625]
    results:
      - tensor<16xf8E8M0FNU> = [4, 4, 2, 32, 16, 2, 2, 0.125, 2, 4, 2, 8, 8, 32, 2, 32]

  - name: ordinary
    source: formula
    types: [bf16]
    operands:
      - tensor<16xbf16> = [-5.3125, 0.5, 3, 0.013, 1, 2.59375, 4, -2, 0.69921875, 0.5, 1.5, 1, 2, 2.59375, 3, -0.30078125]
      - tensor<16xbf16> = [1.5, 9.875, -2, 3, 9.875, 2.59375, 2, 2, 1.5, 1.5, 4, 3, 2, -1.5, 0.5, 0.69921875]
      - tensor<16xbf16> = [2, 0.69921875, 9.875, 0.1, 1, 0.013, 1.5, 0.013, 2.59375, 3, -1.5, -0.30078125, 4, -2, 1.5, -2]
    results:
      - tensor<16xbf16> = [-5.96875, 5.625, 3.875, 0.138671875, 10.875, 6.75, 9.5, -3.984375, 3.640625, 3.75, 4.5, 2.703125, 8, -5.875, 3, -2.203125]

  - name: ordinary
    source: formula
    types: [f16]
    operands:
      - tensor<16xf16> = [-5.30078125, 0.5, 3, 0.013, 1, 2.599609375, 4, -2, 0.7001953125, 0.5, 1.5, 1, 2, 2.599609375, 3, -0.3]
      - tensor<16xf16> = [1.5, 9.8984375, -2, 3, 9.8984375, 2.599609375, 2, 2, 1.5, 1.5, 4, 3, 2, -1.5, 0.5, 0.7001953125]
      - tensor<16xf16> = [2, 0.7001953125, 9.8984375, 0.1, 1, 0.013, 1.5, 0.013, 2.599609375, 3, -1.5, -0.3, 4, -2, 1.5, -2]
    results:
      - tensor<16xf16> = [-5.953125, 5.6484375, 3.8984375, 0.1389, 10.8984375, 6.76953125, 9.5, -3.986328125, 3.650390625, 3.75, 4.5, 2.69921875, 8, -5.8984375, 3, -2.2109375]

  - name: ordinary
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [-5.3, 0.5, 3, 0.013, 1, 2.6, 4, -2, 0.7, 0.5, 1.5, 1, 2, 2.6, 3, -0.3]
      - tensor<16xf32> = [1.5, 9.9, -2, 3, 9.9, 2.6, 2, 2, 1.5, 1.5, 4, 3, 2, -1.5, 0.5, 0.7]
      - tensor<16xf32> = [2, 0.7, 9.9, 0.1, 1, 0.013, 1.5, 0.013, 2.6, 3, -1.5, -0.3, 4, -2, 1.5, -2]
    results:
      - tensor<16xf32> = [-5.9500003, 5.6499996, 3.8999996, 0.139, 10.9, 6.7729993, 9.5, -3.987, 3.6499999, 3.75, 4.5, 2.7, 8, -5.8999996, 3, -2.21]

  - name: ordinary
    source: formula
    types: [f64]
    operands:
      - tensor<16xf64> = [-5.3, 0.5, 3, 0.013, 1, 2.6, 4, -2, 0.7, 0.5, 1.5, 1, 2, 2.6, 3, -0.3]
      - tensor<16xf64> = [1.5, 9.9, -2, 3, 9.9, 2.6, 2, 2, 1.5, 1.5, 4, 3, 2, -1.5, 0.5, 0.7]
      - tensor<16xf64> = [2, 0.7, 9.9, 0.1, 1, 0.013, 1.5, 0.013, 2.6, 3, -1.5, -0.3, 4, -2, 1.5, -2]
    results:
      - tensor<16xf64> = [-5.949999999999999, 5.65, 3.9000000000000004, 0.139, 10.9, 6.773000000000001, 9.5, -3.987, 3.65, 3.75, 4.5, 2.7, 8, -5.9, 3, -2.21]

  - name: special_values
    source: formula
    tags: [special, long]
    types: [f8E4M3FN]
    operands:
      - tensor<315xf8E4M3FN> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, 448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, -448, 1.125, 1.125, 448, 3]
      - tensor<315xf8E4M3FN> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 448, 448, 448, 448, 448, 448, 448, -448, -448, -448, -448, -448, -448, -448, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 448, 448, 448, 448, 448, 448, 448, -448, -448, -448, -448, -448, -448, -448, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 448, 448, 448, 448, 448, 448, -448, -448, -448, -448, -448, -448, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 448, 448, 448, 448, 448, 448, -448, -448, -448, -448, -448, -448, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 448, 448, 448, 448, 448, 448, 448, -448, -448, -448, -448, -448, -448, -448, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 448, -448, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 448, -448, 1.125, 0.875, 2, -2]
      - tensor<315xf8E4M3FN> = [0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, -448, 0, -0.0, 1, -1, nan, 448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, 0, -0.0, 1, -1, nan, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, -448, 0, -0.0, 1, -1, nan, 448, 0, -0.0, 1, -1, nan, 448, -448, nan, nan, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, 0, -0.0, 1, -1, nan, -448, 0, -0.0, 1, -1, nan, 448, -448, nan, nan, -1.25, -1, -448, 6]
    results:
      - tensor<315xf8E4M3FN> = [0, 0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, 0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, nan, nan, nan, nan, nan, nan, nan, 0, 0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, 0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, 0, 1, -1, nan, 448, -448, nan, nan, nan, nan, nan, nan, nan, 0, -0.0, 1, -1, nan, 448, -448, 0, 0, 1, -1, nan, 448, -448, 0, 0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 1, 1, 2, 0, nan, 448, -448, -1, -1, 0, -2, nan, 448, -448, nan, nan, nan, nan, nan, nan, nan, 448, 448, 448, 448, nan, 0, -448, -448, -448, -448, nan, 0, 0, -0.0, 1, -1, nan, 448, -448, 0, 0, 1, -1, nan, 448, -448, -1, -1, 0, -2, nan, 448, -448, 1, 1, 2, 0, nan, 448, -448, nan, nan, nan, nan, nan, nan, nan, -448, -448, -448, -448, nan, 0, 448, 448, 448, 448, nan, 0, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0, 0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 448, 448, 448, 448, nan, 0, -448, -448, -448, -448, nan, 0, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0, -0.0, 1, -1, nan, 448, -448, 0, 0, 1, -1, nan, 448, -448, -448, -448, -448, -448, nan, 0, 448, 448, 448, 448, nan, 0, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0.015625, -0.015625, 448, 0]

  - name: special_values
    source: formula
    tags: [special, long]
    types: [f8E4M3FNUZ]
    operands:
      - tensor<315xf8E4M3FNUZ> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, 240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, -240, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 1.125, 1.125, 240, 3]
      - tensor<315xf8E4M3FNUZ> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 240, 240, 240, 240, 240, 240, 240, -240, -240, -240, -240, -240, -240, -240, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 240, 240, 240, 240, 240, 240, -240, -240, -240, -240, -240, -240, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 240, 240, 240, 240, 240, 240, -240, -240, -240, -240, -240, -240, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 240, 240, 240, 240, 240, 240, 240, -240, -240, -240, -240, -240, -240, -240, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 240, -240, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 240, -240, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 240, 240, 240, 240, 240, 240, 240, -240, -240, -240, -240, -240, -240, -240, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 0.0078125, 1.125, 0.875, 2, -2]
      - tensor<315xf8E4M3FNUZ> = [0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, -240, 0.0078125, 0, 1, -1, nan, 240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, 0.0078125, 0, 1, -1, nan, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, -240, 0.0078125, 0, 1, -1, nan, 240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, nan, nan, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, 0.0078125, 0, 1, -1, nan, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, nan, nan, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, -1.25, -1, -240, 6]
    results:
      - tensor<315xf8E4M3FNUZ> = [0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, nan, nan, nan, nan, nan, nan, nan, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 0, 1, -1, nan, 240, -240, 0.0078125, 1, 2, 0, nan, 240, -240, 1, -1, 0, -2, nan, 240, -240, -1, nan, nan, nan, nan, nan, nan, nan, 240, 240, 240, nan, 0, 240, -240, -240, -240, nan, 0, -240, 0.0078125, 1, -1, nan, 240, -240, 0.015625, 0, 1, -1, nan, 240, -240, 0.0078125, -1, 0, -2, nan, 240, -240, -1, 1, 2, 0, nan, 240, -240, 1, nan, nan, nan, nan, nan, nan, nan, -240, -240, -240, nan, 0, -240, 240, 240, 240, nan, 0, 240, -0.0078125, 1, -1, nan, 240, -240, 0, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0, 1, -1, nan, 240, -240, 0.0078125, 240, 240, 240, nan, 0, 240, -240, -240, -240, nan, 0, -240, nan, nan, nan, nan, nan, nan, nan, nan, nan, 1.875, 3, 0.875, nan, 240, -240, 1.875, 0, 1, -1, nan, 240, -240, 0.0078125, -240, -240, -240, nan, 0, -240, 240, 240, 240, nan, 0, 240, nan, nan, nan, nan, nan, nan, nan, nan, nan, -1.875, -0.875, -3, nan, 240, -240, -1.875, 0, 1, -1, nan, 240, -240, 0.0078125, 0.0078125, 1, -1, nan, 240, -240, 0.015625, -0.0078125, 1, -1, nan, 240, -240, 0, nan, nan, nan, nan, nan, nan, nan, 1.875, 3, 0.875, nan, 240, -240, 1.875, -1.875, -0.875, -3, nan, 240, -240, -1.875, 0, 1, -1, nan, 240, -240, 0.0078125, 0.015625, -0.015625, 240, 0]

  - name: special_values
    source: formula
    tags: [special, long]
    types: [f8E5M2]
    operands:
      - tensor<347xf8E5M2> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 1.25, 1.25, 57344, 3]
      - tensor<347xf8E5M2> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 1.25, 0.75, 2, -2]
      - tensor<347xf8E5M2> = [0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, -1.5, -1, -57344, 6]
    results:
      - tensor<347xf8E5M2> = [0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 1, 1, 2, 0, inf, -inf, nan, -1, -1, 0, -2, inf, -inf, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, nan, nan, nan, nan, nan, nan, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, -1, -1, 0, -2, inf, -inf, nan, 1, 1, 2, 0, inf, -inf, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0.0625, -0.0625, 57344, 0]

  - name: special_values
    source: formula
    tags: [special, long]
    types: [bf16]
    operands:
      - tensor<347xbf16> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 1.0078125, 1.0078125, 3.3895e+38, 3]
      - tensor<347xbf16> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 1.0078125, 0.9921875, 2, -2]
      - tensor<347xbf16> = [0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, -1.015625, -1, -3.3895e+38, 6]
    results:
      - tensor<347xbf16> = [0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 1, 1, 2, 0, inf, -inf, nan, -1, -1, 0, -2, inf, -inf, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, nan, nan, nan, nan, nan, nan, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, -1, -1, 0, -2, inf, -inf, nan, 1, 1, 2, 0, inf, -inf, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 6.1e-05, -6.1e-05, 3.3895e+38, 0]

  - name: special_values
    source: formula
    tags: [special, long]
    types: [f16]
    operands:
      - tensor<345xf16> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 65504, 3]
      - tensor<345xf16> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 2, -2]
      - tensor<345xf16> = [0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, -65504, 6]
    results:
      - tensor<345xf16> = [0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 1, 1, 2, 0, inf, -inf, nan, -1, -1, 0, -2, inf, -inf, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, nan, nan, nan, nan, nan, nan, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, -1, -1, 0, -2, inf, -inf, nan, 1, 1, 2, 0, inf, -inf, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 65504, 0]

  - name: special_values
    source: formula
    tags: [special, long]
    types: [f32]
    operands:
      - tensor<347xf32> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 1.0000001, 1.0000001, 3.402823466e+38, 3]
      - tensor<347xf32> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 1.0000001, 0.9999999, 2, -2]
      - tensor<347xf32> = [0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, -1.0000002, -1, -3.402823466e+38, 6]
    results:
      - tensor<347xf32> = [0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 1, 1, 2, 0, inf, -inf, nan, -1, -1, 0, -2, inf, -inf, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, nan, nan, nan, nan, nan, nan, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, -1, -1, 0, -2, inf, -inf, nan, 1, 1, 2, 0, inf, -inf, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 1.4210855e-14, -1.4210855e-14, 3.402823466e+38, 0]

  - name: special_values
    source: formula
    tags: [special, long]
    types: [f64]
    operands:
      - tensor<347xf64> = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 1.0000000000000002, 1.0000000000000002, 1.7976931348623157e+308, 3]
      - tensor<347xf64> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan, 1.0000000000000002, 0.9999999999999998, 2, -2]
      - tensor<347xf64> = [0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, -1.0000000000000004, -1, -1.7976931348623157e+308, 6]
    results:
      - tensor<347xf64> = [0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 0, 0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 1, 1, 2, 0, inf, -inf, nan, -1, -1, 0, -2, inf, -inf, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, nan, nan, nan, nan, nan, nan, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, 0, 1, -1, inf, -inf, nan, -1, -1, 0, -2, inf, -inf, nan, 1, 1, 2, 0, inf, -inf, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, -inf, -inf, -inf, -inf, nan, -inf, nan, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, nan, 4.930380657631324e-32, -4.930380657631324e-32, 1.7976931348623157e+308, 0]

  - name: subnormals
    source: formula
    tags: [optional, subnormal, long]
    types: [f16]
    operands:
      - tensor<60xf16> = [5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.1e-05, 6.104e-05, 6.104e-05, 6.104e-05, 6.104e-05, 6.104e-05, 6.104e-05, 6.104e-05, 6.104e-05, 6.104e-05, 6.104e-05, 6.104e-05, 6.104e-05]
      - tensor<60xf16> = [5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, 0.5, 0.5, 0.5, 0.5, 4, 4, 4, 4, 5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, 0.5, 0.5, 0.5, 0.5, 4, 4, 4, 4, 5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, 0.5, 0.5, 0.5, 0.5, 4, 4, 4, 4, 5.96e-08, 5.96e-08, 5.96e-08, 5.96e-08, -1.79e-07, -1.79e-07, -1.79e-07, -1.79e-07, 0.5, 0.5, 4, 4]
      - tensor<60xf16> = [5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 5.96e-08, -1.79e-07]
    results:
      - tensor<60xf16> = [5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 1.19e-07, -1.19e-07, 0.5, 4, 2.98e-07, 5.96e-08, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, -0.0, -2.38e-07, 0.5, 4, -6.56e-07, -8.94e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 3.05e-05, 3.03e-05, 0.5, 4, 0.0002439, 0.0002437, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 5.96e-08, -1.79e-07, 0.5, 4, 3.06e-05, 3.034e-05, 0.0002441, 0.0002439]

  - name: subnormals
    source: formula
    tags: [optional, subnormal, long]
    types: [f32]
    operands:
      - tensor<60xf32> = [1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754944e-38, 1.1754944e-38, 1.1754944e-38, 1.1754944e-38, 1.1754944e-38, 1.1754944e-38, 1.1754944e-38, 1.1754944e-38, 1.1754944e-38, 1.1754944e-38, 1.1754944e-38, 1.1754944e-38]
      - tensor<60xf32> = [1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, 0.5, 0.5, 0.5, 0.5, 4, 4, 4, 4, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, 0.5, 0.5, 0.5, 0.5, 4, 4, 4, 4, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, 0.5, 0.5, 0.5, 0.5, 4, 4, 4, 4, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, 0.5, 0.5, 4, 4]
      - tensor<60xf32> = [1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 1.4e-45, -4.2e-45]
    results:
      - tensor<60xf32> = [1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 2.8e-45, -2.8e-45, 0.5, 4, 7.01e-45, 1.4e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, -0.0, -5.61e-45, 0.5, 4, -1.54e-44, -2.1e-44, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 5.877472e-39, 5.877466e-39, 0.5, 4, 4.7019768e-38, 4.7019763e-38, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 1.4e-45, -4.2e-45, 0.5, 4, 5.877473e-39, 5.877468e-39, 4.7019774e-38, 4.7019768e-38]

  - name: subnormals
    source: formula
    tags: [optional, subnormal, long]
    types: [f64]
    operands:
      - tensor<60xf64> = [5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, 2.225073858507201e-308, 2.225073858507201e-308, 2.225073858507201e-308, 2.225073858507201e-308, 2.225073858507201e-308, 2.225073858507201e-308, 2.225073858507201e-308, 2.225073858507201e-308, 2.225073858507201e-308, 2.225073858507201e-308, 2.225073858507201e-308, 2.225073858507201e-308, 2.225073858507201e-308, 2.225073858507201e-308, 2.225073858507201e-308, 2.225073858507201e-308, 2.2250738585072014e-308, 2.2250738585072014e-308, 2.2250738585072014e-308, 2.2250738585072014e-308, 2.2250738585072014e-308, 2.2250738585072014e-308, 2.2250738585072014e-308, 2.2250738585072014e-308, 2.2250738585072014e-308, 2.2250738585072014e-308, 2.2250738585072014e-308, 2.2250738585072014e-308]
      - tensor<60xf64> = [5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, 0.5, 0.5, 0.5, 0.5, 4, 4, 4, 4, 5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, 0.5, 0.5, 0.5, 0.5, 4, 4, 4, 4, 5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, 0.5, 0.5, 0.5, 0.5, 4, 4, 4, 4, 5.0e-324, 5.0e-324, 5.0e-324, 5.0e-324, -1.5e-323, -1.5e-323, -1.5e-323, -1.5e-323, 0.5, 0.5, 4, 4]
      - tensor<60xf64> = [5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 5.0e-324, -1.5e-323]
    results:
      - tensor<60xf64> = [5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 1.0e-323, -1.0e-323, 0.5, 4, 2.5e-323, 5.0e-324, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, -0.0, -2.0e-323, 0.5, 4, -5.4e-323, -7.4e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 1.1125369292536007e-308, 1.1125369292535987e-308, 0.5, 4, 8.900295434028804e-308, 8.900295434028802e-308, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 5.0e-324, -1.5e-323, 0.5, 4, 1.112536929253601e-308, 1.112536929253599e-308, 8.900295434028806e-308, 8.900295434028804e-308]

  - name: ordinary
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<16xtf32> = [-5.30078125, 0.5, 3, 0.013, 1, 2.599609375, 4, -2, 0.7001953125, 0.5, 1.5, 1, 2, 2.599609375, 3, -0.3]
      - tensor<16xtf32> = [1.5, 9.8984375, -2, 3, 9.8984375, 2.599609375, 2, 2, 1.5, 1.5, 4, 3, 2, -1.5, 0.5, 0.7001953125]
      - tensor<16xtf32> = [2, 0.7001953125, 9.8984375, 0.1, 1, 0.013, 1.5, 0.013, 2.599609375, 3, -1.5, -0.3, 4, -2, 1.5, -2]
    results:
      - tensor<16xtf32> = [-5.953125, 5.6484375, 3.8984375, 0.1389, 10.8984375, 6.76953125, 9.5, -3.986328125, 3.650390625, 3.75, 4.5, 2.69921875, 8, -5.8984375, 3, -2.2109375]

  - name: long
    source: formula
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [1.5, -0.3, -1.5, -2, -0.3, 9.9, 2, -5.3, 4, 0.1, 2.6, -0.5, 0.1, -2, 0.7, 4, -2, 3, 1, 0.7, 9.9, -2, -1.5, -0.5, 1.5, 2.6, -0.3, 0.1, 0.7, 0.013, -0.3, 4, -0.5, 1.5, 9.9, 3, -0.5, -2, 9.9, 0.1, 4, 1.5, -1.5, 1, 3, 3, 3, 3, 2.6, 4, 4, 2.6, 2.6, -2, -0.5, 2.6, -5.3, 0.7, -2, -5.3, 2.6, -5.3, 0.5, 3, -1.5, -5.3, 0.5]
      - tensor<67xf32> = [4, 0.7, -0.5, 2, -5.3, -5.3, 0.7, 1.5, 1.5, -0.5, 9.9, 0.013, 9.9, 2.6, 1.5, 1.5, 9.9, -2, 1.5, 2.6, 0.013, 9.9, 2.6, 0.5, 2.6, 9.9, 0.7, -0.5, 2.6, 3, 3, 2, 0.013, 2.6, -5.3, -0.3, 0.5, 3, -2, -0.5, 0.013, 2.6, 9.9, 3, -2, -0.3, -2, -2, 9.9, 1.5, 1.5, -1.5, -0.3, 3, 0.013, 0.7, 0.5, 2.6, 2.6, 1.5, 9.9, 0.5, 1.5, 9.9, -0.5, 0.5, 9.9]
      - tensor<67xf32> = [2.6, 4, 4, 0.013, 0.7, 1, 0.7, 2, 3, -5.3, 2, 2.6, -5.3, -2, 2.6, 3, 4, 9.9, 0.013, 0.7, 2, 4, -1.5, 0.013, 1.5, 2, 4, -5.3, 0.7, 0.1, 4, 1.5, 2.6, 1.5, 1, 2.6, 0.013, 3, 0.5, -5.3, 0.5, 1.5, 2.6, -0.3, 0.7, 2.6, 0.7, 9.9, 2, 3, 3, -2, 2.6, 3, 2.6, 2, 1.5, 0.7, -2, 2, 2, 1.5, 3, -1.5, 3, 1.5, 0.7]
    results:
      - tensor<67xf32> = [8.6, 3.79, 4.75, -3.987, 2.2900002, -51.47, 2.1, -5.9500003, 9, -5.3500004, 27.739998, 2.5935, -4.3100004, -7.2, 3.6499999, 9, -15.799999, 3.8999996, 1.513, 2.52, 2.1287, -15.799999, -5.3999996, -0.237, 5.3999996, 27.739998, 3.79, -5.3500004, 2.52, 0.139, 3.1, 9.5, 2.5935, 5.3999996, -51.47, 1.6999998, -0.237, -3, -19.3, -5.3500004, 0.552, 5.3999996, -12.25, 2.7, -5.3, 1.6999998, -5.3, 3.8999996, 27.739998, 9, 9, -5.8999996, 1.8199999, -3, 2.5935, 3.82, -1.1500001, 2.52, -7.2, -5.9500003, 27.739998, -1.1500001, 3.75, 28.199999, 3.75, -1.1500001, 5.6499996]

  - name: long
    source: formula
    tags: [long]
    types: [f16]
    operands:
      - tensor<67xf16> = [1.5, -0.3, -1.5, -2, -0.3, 9.8984375, 2, -5.30078125, 4, 0.1, 2.599609375, -0.5, 0.1, -2, 0.7001953125, 4, -2, 3, 1, 0.7001953125, 9.8984375, -2, -1.5, -0.5, 1.5, 2.599609375, -0.3, 0.1, 0.7001953125, 0.013, -0.3, 4, -0.5, 1.5, 9.8984375, 3, -0.5, -2, 9.8984375, 0.1, 4, 1.5, -1.5, 1, 3, 3, 3, 3, 2.599609375, 4, 4, 2.599609375, 2.599609375, -2, -0.5, 2.599609375, -5.30078125, 0.7001953125, -2, -5.30078125, 2.599609375, -5.30078125, 0.5, 3, -1.5, -5.30078125, 0.5]
      - tensor<67xf16> = [4, 0.7001953125, -0.5, 2, -5.30078125, -5.30078125, 0.7001953125, 1.5, 1.5, -0.5, 9.8984375, 0.013, 9.8984375, 2.599609375, 1.5, 1.5, 9.8984375, -2, 1.5, 2.599609375, 0.013, 9.8984375, 2.599609375, 0.5, 2.599609375, 9.8984375, 0.7001953125, -0.5, 2.599609375, 3, 3, 2, 0.013, 2.599609375, -5.30078125, -0.3, 0.5, 3, -2, -0.5, 0.013, 2.599609375, 9.8984375, 3, -2, -0.3, -2, -2, 9.8984375, 1.5, 1.5, -1.5, -0.3, 3, 0.013, 0.7001953125, 0.5, 2.599609375, 2.599609375, 1.5, 9.8984375, 0.5, 1.5, 9.8984375, -0.5, 0.5, 9.8984375]
      - tensor<67xf16> = [2.599609375, 4, 4, 0.013, 0.7001953125, 1, 0.7001953125, 2, 3, -5.30078125, 2, 2.599609375, -5.30078125, -2, 2.599609375, 3, 4, 9.8984375, 0.013, 0.7001953125, 2, 4, -1.5, 0.013, 1.5, 2, 4, -5.30078125, 0.7001953125, 0.1, 4, 1.5, 2.599609375, 1.5, 1, 2.599609375, 0.013, 3, 0.5, -5.30078125, 0.5, 1.5, 2.599609375, -0.3, 0.7001953125, 2.599609375, 0.7001953125, 9.8984375, 2, 3, 3, -2, 2.599609375, 3, 2.599609375, 2, 1.5, 0.7001953125, -2, 2, 2, 1.5, 3, -1.5, 3, 1.5, 0.7001953125]
    results:
      - tensor<67xf16> = [8.6015625, 3.7890625, 4.75, -3.986328125, 2.291015625, -51.46875, 2.1015625, -5.953125, 9, -5.3515625, 27.734375, 2.59375, -4.3125, -7.19921875, 3.650390625, 9, -15.796875, 3.8984375, 1.5126953125, 2.51953125, 2.12890625, -15.796875, -5.3984375, -0.237, 5.3984375, 27.734375, 3.7890625, -5.3515625, 2.51953125, 0.1389, 3.099609375, 9.5, 2.59375, 5.3984375, -51.46875, 1.69921875, -0.237, -3, -19.296875, -5.3515625, 0.5517578125, 5.3984375, -12.25, 2.69921875, -5.30078125, 1.69921875, -5.30078125, 3.8984375, 27.734375, 9, 9, -5.8984375, 1.8193359375, -3, 2.59375, 3.8203125, -1.150390625, 2.51953125, -7.19921875, -5.953125, 27.734375, -1.150390625, 3.75, 28.1875, 3.75, -1.150390625, 5.6484375]

  - name: scalar
    source: formula
    tags: [scalar]
    types: [f32]
    operands:
      - tensor<f32> = 1
      - tensor<f32> = 4
      - tensor<f32> = 9.9
    results:
      - tensor<f32> = 13.9

  - name: empty
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - tensor<2x0x3xf32> = []
      - tensor<2x0x3xf32> = []
      - tensor<2x0x3xf32> = []
    results:
      - tensor<2x0x3xf32> = []

  - name: rank_three
    source: formula
    types: [f32]
    operands:
      - tensor<2x1x3xf32> = [[[0.1, -2, 1]], [[2.6, -2, 3]]]
      - tensor<2x1x3xf32> = [[[9.9, 2, 0.1]], [[9.9, 2.6, -2]]]
      - tensor<2x1x3xf32> = [[[0.013, 0.013, 2.6]], [[2, -2, 0.7]]]
    results:
      - tensor<2x1x3xf32> = [[[1.003, -3.987, 2.6999998]], [[27.739998, -7.2, -5.3]]]

  - name: matrix_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[-0.3, -0.3, 0.1], [0.013, 2.6, 0.5]]
      - tensor<2x3xf32> as tensor<?x?xf32> = [[0.7, 0.7, -0.5], [0.013, 0.7, 1.5]]
      - tensor<2x3xf32> as tensor<?x?xf32> = [[4, -2, 9.9], [4, 2, 3]]
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[3.79, -2.21, 9.849999], [4.000169, 3.82, 3.75]]

  - name: matrix_dynamic_operands
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[-0.3, -0.3, 0.1], [0.013, 2.6, 0.5]]
      - tensor<2x3xf32> = [[0.7, 0.7, -0.5], [0.013, 0.7, 1.5]]
      - tensor<2x3xf32> = [[4, -2, 9.9], [4, 2, 3]]
    results:
      - tensor<2x3xf32> = [[3.79, -2.21, 9.849999], [4.000169, 3.82, 3.75]]

  - name: empty
    source: formula
    tags: [optional, newer, empty]
    types: [f8E5M3FNU]
    operands:
      - tensor<2x0x3xf8E5M3FNU> = []
      - tensor<2x0x3xf8E5M3FNU> = []
      - tensor<2x0x3xf8E5M3FNU> = []
    results:
      - tensor<2x0x3xf8E5M3FNU> = []

  - name: c1_result_shape
    breaks: fma.C1
    operands: [tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>]
    results: [tensor<2x4xf32>]

  - name: c1_result_rank
    breaks: fma.C1
    operands: [tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>]
    results: [tensor<2x3x1xf32>]

  - name: c1_result_element_type
    breaks: fma.C1
    operands: [tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf32>]
    results: [tensor<2x3xf64>]

  - name: c1_addend_is_scalar
    breaks: fma.C1
    operands: [tensor<2x3xf32>, tensor<2x3xf32>, tensor<f32>]
    results: [tensor<2x3xf32>]

  - name: c1_addend_element_type
    breaks: fma.C1
    operands: [tensor<2x3xf32>, tensor<2x3xf32>, tensor<2x3xf64>]
    results: [tensor<2x3xf32>]

  - name: i1_boolean
    breaks: fma.I1
    also: [fma.I2, fma.I3]
    operands: [tensor<2xi1>, tensor<2xi1>, tensor<2xi1>]
    results: [tensor<2xi1>]

  - name: i1_signed
    breaks: fma.I1
    also: [fma.I2, fma.I3]
    operands: [tensor<2xi32>, tensor<2xi32>, tensor<2xi32>]
    results: [tensor<2xi32>]

  - name: i1_unsigned
    breaks: fma.I1
    also: [fma.I2, fma.I3]
    operands: [tensor<2xui32>, tensor<2xui32>, tensor<2xui32>]
    results: [tensor<2xui32>]

  - name: i1_complex
    breaks: fma.I1
    also: [fma.I2, fma.I3]
    operands: [tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>, tensor<2xcomplex<f32>>]
    results: [tensor<2xcomplex<f32>>]

  - name: i1_quantized
    breaks: fma.I1
    also: [fma.I2, fma.I3]
    operands:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>
    results:
      - tensor<2x!quant.uniform<i8:f32, 0.5:0>>

  - name: i1_per_axis
    breaks: fma.I1
    also: [fma.I2, fma.I3]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: token
    breaks: fma
    operands:
      - '!stablehlo.token'
      - '!stablehlo.token'
      - '!stablehlo.token'
    results:
      - '!stablehlo.token'

  # Add vectors below this line. The generators rewrite everything above it.
