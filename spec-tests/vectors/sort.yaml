version: 2
op: sort
vectors:
  - name: along_1_of_33x17
    source: numpy
    types: [f32]
    operands:
      - tensor<33x17xf32> = integers(9101, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x17xf32> = digest(ff6f5638d43d8df3)

  - name: along_1_of_33x17
    source: numpy
    types: [i32]
    operands:
      - tensor<33x17xi32> = integers(9101, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x17xi32> = digest(908e780b9ce0d05e)

  - name: stable_ties_along_1_of_33x17
    source: numpy
    types: [f32]
    operands:
      - tensor<33x17xf32> = integers(6601, -7, 7)
      - tensor<33x17xi32> = shuffled(6602)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x17xf32> = digest(f8f5000af92d953b)
      - tensor<33x17xi32> = digest(b34eedd0afe57936)

  - name: along_1_of_33x31
    source: numpy
    types: [f32]
    operands:
      - tensor<33x31xf32> = integers(3201, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x31xf32> = digest(e24c67383fbbcb52)

  - name: along_1_of_33x31
    source: numpy
    types: [i32]
    operands:
      - tensor<33x31xi32> = integers(3201, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x31xi32> = digest(d6c1b0106aae86b7)

  - name: stable_ties_along_1_of_33x31
    source: numpy
    types: [f32]
    operands:
      - tensor<33x31xf32> = integers(7301, -7, 7)
      - tensor<33x31xi32> = shuffled(7302)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x31xf32> = digest(65988d688d7303b9)
      - tensor<33x31xi32> = digest(9037ad568fca72c0)

  - name: along_1_of_33x33
    source: numpy
    types: [f32]
    operands:
      - tensor<33x33xf32> = integers(7201, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x33xf32> = digest(a7cc4e40fc377910)

  - name: along_1_of_33x33
    source: numpy
    types: [i32]
    operands:
      - tensor<33x33xi32> = integers(7201, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x33xi32> = digest(de6048a4549e6024)

  - name: stable_ties_along_1_of_33x33
    source: numpy
    types: [f32]
    operands:
      - tensor<33x33xf32> = integers(6901, -7, 7)
      - tensor<33x33xi32> = shuffled(6902)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x33xf32> = digest(81af33dbcb211b6b)
      - tensor<33x33xi32> = digest(186cee28162bf05c)

  - name: along_1_of_33x65
    source: numpy
    types: [f32]
    operands:
      - tensor<33x65xf32> = integers(1601, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x65xf32> = digest(ec4f50e9b76aeff8)

  - name: along_1_of_33x65
    source: numpy
    types: [i32]
    operands:
      - tensor<33x65xi32> = integers(1601, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x65xi32> = digest(0f6aba5286068c67)

  - name: stable_ties_along_1_of_33x65
    source: numpy
    types: [f32]
    operands:
      - tensor<33x65xf32> = integers(2501, -7, 7)
      - tensor<33x65xi32> = shuffled(2502)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x65xf32> = digest(f6e7203cebe7eb80)
      - tensor<33x65xi32> = digest(96332afdf35cbc8c)

  - name: along_1_of_33x127
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x127xf32> = integers(4601, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x127xf32> = digest(7d482aad66aba1a8)

  - name: along_1_of_33x127
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<33x127xi32> = integers(4601, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x127xi32> = digest(e107912a662d5673)

  - name: stable_ties_along_1_of_33x127
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x127xf32> = integers(1201, -7, 7)
      - tensor<33x127xi32> = shuffled(1202)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x127xf32> = digest(8ef299ee7b6281b9)
      - tensor<33x127xi32> = digest(c61a2f9bdd4fd465)

  - name: along_1_of_33x129
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x129xf32> = integers(6901, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x129xf32> = digest(9112524963367a2f)

  - name: along_1_of_33x129
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<33x129xi32> = integers(6901, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x129xi32> = digest(5d8519bf563da992)

  - name: stable_ties_along_1_of_33x129
    source: numpy
    tags: [large]
    types: [bf16, f32]
    operands:
      - tensor<33x129x$T> = integers(301, -7, 7)
      - tensor<33x129xi32> = shuffled(302)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<$T>, %b0: tensor<$T>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x129x$T> = digest(dcbd45a3fb6f7a70)
      - tensor<33x129xi32> = digest(43a4e30f52105f8b)

  - name: stable_ties_along_1_of_33x129
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<33x129xi8> = integers(301, -7, 7)
      - tensor<33x129xi32> = shuffled(302)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i8>, %b0: tensor<i8>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<i8>, tensor<i8>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x129xi8> = digest(d05522325a1d0132)
      - tensor<33x129xi32> = digest(43a4e30f52105f8b)

  - name: along_1_of_33x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x257xf32> = integers(4001, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x257xf32> = digest(ca4ff79effd4f2b7)

  - name: along_1_of_33x257
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<33x257xi32> = integers(4001, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x257xi32> = digest(4663ccf18695a2a7)

  - name: stable_ties_along_1_of_33x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x257xf32> = integers(601, -7, 7)
      - tensor<33x257xi32> = shuffled(602)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x257xf32> = digest(2ae13d2b20e604fd)
      - tensor<33x257xi32> = digest(9e5ddbc62cb93a56)

  - name: along_1_of_33x1023
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x1023xf32> = integers(2001, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x1023xf32> = digest(5f1b44029c7f6b49)

  - name: along_1_of_33x1023
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<33x1023xi32> = integers(2001, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x1023xi32> = digest(ecb05b907062a3c5)

  - name: stable_ties_along_1_of_33x1023
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x1023xf32> = integers(6701, -7, 7)
      - tensor<33x1023xi32> = shuffled(6702)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x1023xf32> = digest(36dd435aaeef6466)
      - tensor<33x1023xi32> = digest(0abab9f46fbce016)

  - name: along_1_of_33x1025
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x1025xf32> = integers(2501, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x1025xf32> = digest(2db8a028057cba34)

  - name: along_1_of_33x1025
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<33x1025xi32> = integers(2501, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x1025xi32> = digest(0072aa61ebd9229c)

  - name: stable_ties_along_1_of_33x1025
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<33x1025xf32> = integers(5801, -7, 7)
      - tensor<33x1025xi32> = shuffled(5802)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<33x1025xf32> = digest(7fd4156a1a8a1682)
      - tensor<33x1025xi32> = digest(dd3ed2f7d2970314)

  - name: along_0_of_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = integers(701, -99999, 99999)
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<65539xf32> = digest(3d151de6926507e6)

  - name: along_0_of_65539
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<65539xi32> = integers(701, -99999, 99999)
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<65539xi32> = digest(74031a46a343281f)

  - name: stable_ties_along_0_of_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = integers(2201, -7, 7)
      - tensor<65539xi32> = shuffled(2202)
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<65539xf32> = digest(d9ca17988f846e0a)
      - tensor<65539xi32> = digest(c46ebbda1a79e262)

  - name: along_1_of_17x4097
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x4097xf32> = integers(5501, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<17x4097xf32> = digest(1ec965ef79ed2fe4)

  - name: along_1_of_17x4097
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<17x4097xi32> = integers(5501, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<17x4097xi32> = digest(5cdc66d0c00d0f22)

  - name: stable_ties_along_1_of_17x4097
    source: numpy
    tags: [large]
    types: [bf16, f32]
    operands:
      - tensor<17x4097x$T> = integers(1601, -7, 7)
      - tensor<17x4097xi32> = shuffled(1602)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<$T>, %b0: tensor<$T>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<17x4097x$T> = digest(65dd4d47fb8e428f)
      - tensor<17x4097xi32> = digest(498f1cd8a3838551)

  - name: stable_ties_along_1_of_17x4097
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<17x4097xi8> = integers(1601, -7, 7)
      - tensor<17x4097xi32> = shuffled(1602)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i8>, %b0: tensor<i8>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<i8>, tensor<i8>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<17x4097xi8> = digest(58464e1d011fd2b6)
      - tensor<17x4097xi32> = digest(498f1cd8a3838551)

  - name: along_0_of_259x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<259x257xf32> = integers(401, -99999, 99999)
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<259x257xf32> = digest(9e4db857cdcc7915)

  - name: along_0_of_259x257
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<259x257xi32> = integers(401, -99999, 99999)
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<259x257xi32> = digest(6a791a6051d8365a)

  - name: stable_ties_along_0_of_259x257
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<259x257xf32> = integers(2701, -7, 7)
      - tensor<259x257xi32> = shuffled(2702)
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<259x257xf32> = digest(d6a94b65bc1acca8)
      - tensor<259x257xi32> = digest(542665fa0e01b48f)

  - name: along_1_of_17x65x63
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x65x63xf32> = integers(3601, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<17x65x63xf32> = digest(6a44026ad9d256ca)

  - name: along_1_of_17x65x63
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<17x65x63xi32> = integers(3601, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<17x65x63xi32> = digest(b1de66d2c1c310b3)

  - name: stable_ties_along_1_of_17x65x63
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<17x65x63xf32> = integers(6601, -7, 7)
      - tensor<17x65x63xi32> = shuffled(6602)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<17x65x63xf32> = digest(d418d02a278fc6d8)
      - tensor<17x65x63xi32> = digest(a12f63b8ce65536f)

  - name: along_1_of_3x3x3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3x3xf32> = integers(5501, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x3x3xf32> = digest(3c9f2a5b0f4fae01)

  - name: along_1_of_3x3x3
    source: numpy
    types: [i32]
    operands:
      - tensor<3x3x3xi32> = integers(5501, -99999, 99999)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<i32>, %b0: tensor<i32>):
          %r = stablehlo.compare LT, %a0, %b0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x3x3xi32> = digest(c8bbfcea2503e8b7)

  - name: stable_ties_along_1_of_3x3x3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x3x3xf32> = integers(9001, -7, 7)
      - tensor<3x3x3xi32> = shuffled(9002)
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %b0: tensor<f32>, %a1: tensor<i32>, %b1: tensor<i32>):
          %r = stablehlo.compare GT, %a0, %b0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x3x3xf32> = digest(f260e362529b743d)
      - tensor<3x3x3xi32> = digest(82540e96bc84dd7b)

  - name: ascending
    source: numpy
    types: [i2]
    operands:
      - tensor<2x4xi2> = [[0, -1, 1, -1], [1, -2, 0, -2]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<i2>, %b: tensor<i2>):
          %r = stablehlo.compare LT, %a, %b : (tensor<i2>, tensor<i2>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4xi2> = [[-1, -1, 0, 1], [-2, -2, 0, 1]]

  - name: ascending
    source: numpy
    types: [i4, ui4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<2x4x$T> = [[0, 6, 1, 1], [3, 2, 2, 4]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.compare LT, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4x$T> = [[0, 1, 1, 6], [2, 2, 3, 4]]

  - name: ascending
    source: numpy
    types: [i8, i16, i32, i64, ui8, ui16, ui32, ui64, bf16, f16, f32, f64]
    operands:
      - tensor<2x4x$T> = [[6, 5, 7, 1], [3, 8, 2, 4]]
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

  - name: ascending
    source: numpy
    types: [ui2]
    operands:
      - tensor<2x4xui2> = [[2, 1, 3, 1], [3, 0, 2, 0]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<ui2>, %b: tensor<ui2>):
          %r = stablehlo.compare LT, %a, %b : (tensor<ui2>, tensor<ui2>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4xui2> = [[1, 1, 2, 3], [0, 0, 2, 3]]

  - name: ascending
    source: numpy
    types: [f8E8M0FNU]
    operands:
      - tensor<2x4xf8E8M0FNU> = [[2, 1, 4, 2], [8, 8, 4, 16]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<f8E8M0FNU>, %b: tensor<f8E8M0FNU>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f8E8M0FNU>, tensor<f8E8M0FNU>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4xf8E8M0FNU> = [[1, 2, 2, 4], [4, 8, 8, 16]]

  - name: ascending
    source: numpy
    types: [complex<f32>]
    operands:
      - tensor<2x4xcomplex<f32>> = [[(6, -6.5), (5, -5.5), (7, -7.5), (1, -1.5)], [(3, -3.5), (8, -8.5), (2, -2.5), (4, -4.5)]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<complex<f32>>, %b: tensor<complex<f32>>):
          %ar = stablehlo.real %a : (tensor<complex<f32>>) -> tensor<f32>
          %br = stablehlo.real %b : (tensor<complex<f32>>) -> tensor<f32>
          %r = stablehlo.compare LT, %ar, %br : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4xcomplex<f32>> = [[(1, -1.5), (5, -5.5), (6, -6.5), (7, -7.5)], [(2, -2.5), (3, -3.5), (4, -4.5), (8, -8.5)]]

  - name: ascending
    source: numpy
    types: [complex<f64>]
    operands:
      - tensor<2x4xcomplex<f64>> = [[(6, -6.5), (5, -5.5), (7, -7.5), (1, -1.5)], [(3, -3.5), (8, -8.5), (2, -2.5), (4, -4.5)]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<complex<f64>>, %b: tensor<complex<f64>>):
          %ar = stablehlo.real %a : (tensor<complex<f64>>) -> tensor<f64>
          %br = stablehlo.real %b : (tensor<complex<f64>>) -> tensor<f64>
          %r = stablehlo.compare LT, %ar, %br : (tensor<f64>, tensor<f64>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4xcomplex<f64>> = [[(1, -1.5), (5, -5.5), (6, -6.5), (7, -7.5)], [(2, -2.5), (3, -3.5), (4, -4.5), (8, -8.5)]]

  - name: ascending
    source: numpy
    types: [i1]
    operands:
      - tensor<2x4xi1> = [[0, 1, 1, 1], [1, 0, 0, 0]]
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

  - name: ascending
    source: numpy
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<2x4xtf32> = [[6, 5, 7, 1], [3, 8, 2, 4]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<tf32>, %b: tensor<tf32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<tf32>, tensor<tf32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4xtf32> = [[1, 5, 6, 7], [2, 3, 4, 8]]

  - name: ascending_quantized
    source: numpy
    tags: [quantized]
    operands:
      - tensor<2x4x!quant.uniform<i8:f32, 0.5:-3>> = [[6, 5, 7, 1], [3, 8, 2, 4]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.compare LT, %a, %b : (tensor<!quant.uniform<i8:f32, 0.5:-3>>, tensor<!quant.uniform<i8:f32, 0.5:-3>>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x4x!quant.uniform<i8:f32, 0.5:-3>> = [[1, 5, 6, 7], [2, 3, 4, 8]]

  - name: along_minus_3
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimension: '-3 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[22, 19, 23, 12], [24, 20, 10, 18]], [[21, 13, 17, 5], [14, 16, 7, 9]], [[15, 6, 11, 1], [3, 8, 2, 4]]]

  - name: along_minus_2
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimension: '-2 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[24, 16, 17, 9], [22, 6, 7, 5]], [[15, 19, 11, 18], [3, 8, 10, 1]], [[21, 20, 23, 12], [14, 13, 2, 4]]]

  - name: along_minus_1
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimension: '-1 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[22, 17, 6, 5], [24, 16, 9, 7]], [[19, 15, 11, 1], [18, 10, 8, 3]], [[23, 21, 13, 12], [20, 14, 4, 2]]]

  - name: along_0
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[22, 19, 23, 12], [24, 20, 10, 18]], [[21, 13, 17, 5], [14, 16, 7, 9]], [[15, 6, 11, 1], [3, 8, 2, 4]]]

  - name: along_1
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimension: '1 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[24, 16, 17, 9], [22, 6, 7, 5]], [[15, 19, 11, 18], [3, 8, 10, 1]], [[21, 20, 23, 12], [14, 13, 2, 4]]]

  - name: along_2
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    attributes:
      dimension: '2 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[22, 17, 6, 5], [24, 16, 9, 7]], [[19, 15, 11, 1], [18, 10, 8, 3]], [[23, 21, 13, 12], [20, 14, 4, 2]]]

  - name: default_dimension
    source: numpy
    types: [f32]
    operands:
      - tensor<3x2x4xf32> = [[[22, 6, 17, 5], [24, 16, 7, 9]], [[15, 19, 11, 1], [3, 8, 10, 18]], [[21, 13, 23, 12], [14, 20, 2, 4]]]
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<3x2x4xf32> = [[[22, 17, 6, 5], [24, 16, 9, 7]], [[19, 15, 11, 1], [18, 10, 8, 3]], [[23, 21, 13, 12], [20, 14, 4, 2]]]

  - name: long
    source: numpy
    tags: [long]
    types: [i8, i32, f32, f64]
    operands:
      - tensor<67x$T> = [6, -3, -9, -25, -4, -14, -26, 0, -7, -15, 29, 36, -5, 23, -2, -24, 9, -22, 10, -16, -12, 28, 13, -20, 5, -30, -28, 32, -23, 27, 26, -21, 8, -13, 11, 31, 22, 19, 3, -6, 7, 12, -1, -10, 33, 1, 24, 16, 30, 2, -18, 14, 21, 4, -8, -19, -17, -11, 35, 17, -29, 18, -27, 34, 25, 15, 20]
    attributes:
      dimension: '0 : i64'
      is_stable: 'false'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.compare LT, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<67x$T> = [-30, -29, -28, -27, -26, -25, -24, -23, -22, -21, -20, -19, -18, -17, -16, -15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36]

  - name: stable_lt
    source: numpy
    tags: [long]
    types: [i8, i32, f32, f64]
    operands:
      - tensor<45x$T> = [-1, 3, -1, 3, -3, -3, -2, -1, -2, 0, -1, 2, 2, 3, -1, -2, -3, 0, -1, 3, 1, -3, 2, -2, 1, -2, -3, -3, -2, 1, -3, 2, 2, 1, 2, -1, -3, 1, 0, -2, -1, 0, 1, -1, 2]
      - tensor<45xi32> = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>, %i: tensor<i32>, %j: tensor<i32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<45x$T> = [-3, -3, -3, -3, -3, -3, -3, -3, -2, -2, -2, -2, -2, -2, -2, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3]
      - tensor<45xi32> = [4, 5, 16, 21, 26, 27, 30, 36, 6, 8, 15, 23, 25, 28, 39, 0, 2, 7, 10, 14, 18, 35, 40, 43, 9, 17, 38, 41, 20, 24, 29, 33, 37, 42, 11, 12, 22, 31, 32, 34, 44, 1, 3, 13, 19]

  - name: stable_gt
    source: numpy
    tags: [long]
    types: [i8, i32, f32, f64]
    operands:
      - tensor<45x$T> = [-1, 3, -1, 3, -3, -3, -2, -1, -2, 0, -1, 2, 2, 3, -1, -2, -3, 0, -1, 3, 1, -3, 2, -2, 1, -2, -3, -3, -2, 1, -3, 2, 2, 1, 2, -1, -3, 1, 0, -2, -1, 0, 1, -1, 2]
      - tensor<45xi32> = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>, %i: tensor<i32>, %j: tensor<i32>):
          %r = stablehlo.compare GT, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<45x$T> = [3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -2, -2, -2, -2, -2, -2, -2, -3, -3, -3, -3, -3, -3, -3, -3]
      - tensor<45xi32> = [1, 3, 13, 19, 11, 12, 22, 31, 32, 34, 44, 20, 24, 29, 33, 37, 42, 9, 17, 38, 41, 0, 2, 7, 10, 14, 18, 35, 40, 43, 6, 8, 15, 23, 25, 28, 39, 4, 5, 16, 21, 26, 27, 30, 36]

  - name: special_values
    source: numpy
    tags: [special]
    types: [i8]
    operands:
      - tensor<7xi8> = [0, 1, -1, -128, 127, 64, -91]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<i8>, %b: tensor<i8>):
          %r = stablehlo.compare LT, %a, %b : (tensor<i8>, tensor<i8>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<7xi8> = [-128, -91, -1, 0, 1, 64, 127]

  - name: special_values
    source: numpy
    tags: [special]
    types: [ui8]
    operands:
      - tensor<5xui8> = [0, 1, 255, 128, 165]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<ui8>, %b: tensor<ui8>):
          %r = stablehlo.compare LT, %a, %b : (tensor<ui8>, tensor<ui8>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<5xui8> = [0, 1, 128, 165, 255]

  - name: special_values
    source: numpy
    tags: [special]
    types: [ui32]
    operands:
      - tensor<5xui32> = [0, 1, 4294967295, 2147483648, 2779096485]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<ui32>, %b: tensor<ui32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<ui32>, tensor<ui32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<5xui32> = [0, 1, 2147483648, 2779096485, 4294967295]

  - name: special_values
    source: numpy
    tags: [special]
    types: [ui64]
    operands:
      - tensor<5xui64> = [0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<ui64>, %b: tensor<ui64>):
          %r = stablehlo.compare LT, %a, %b : (tensor<ui64>, tensor<ui64>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<5xui64> = [0, 1, 9223372036854775808, 11936128518282651045, 18446744073709551615]

  - name: special_values
    source: numpy
    tags: [special]
    types: [i32]
    operands:
      - tensor<7xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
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

  - name: special_values
    source: numpy
    tags: [special]
    types: [i64]
    operands:
      - tensor<7xi64> = [0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<i64>, %b: tensor<i64>):
          %r = stablehlo.compare LT, %a, %b : (tensor<i64>, tensor<i64>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<7xi64> = [-9223372036854775808, -6510615555426900571, -1, 0, 1, 4611686018427387904, 9223372036854775807]

  - name: total_order_lt
    source: numpy
    tags: [special]
    types: [bf16, f32, f64]
    operands:
      - tensor<8x$T> = [2, nan, -inf, 2, -nan, 0, inf, -1]
      - tensor<8xi32> = [0, 1, 2, 3, 4, 5, 6, 7]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>, %i: tensor<i32>, %j: tensor<i32>):
          %r = stablehlo.compare LT, %a, %b, TOTALORDER : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<8x$T> = [-nan, -inf, -1, 0, 2, 2, inf, nan]
      - tensor<8xi32> = [4, 2, 7, 5, 0, 3, 6, 1]

  - name: total_order_gt
    source: numpy
    tags: [special]
    types: [bf16, f32, f64]
    operands:
      - tensor<8x$T> = [2, nan, -inf, 2, -nan, 0, inf, -1]
      - tensor<8xi32> = [0, 1, 2, 3, 4, 5, 6, 7]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>, %i: tensor<i32>, %j: tensor<i32>):
          %r = stablehlo.compare GT, %a, %b, TOTALORDER : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<8x$T> = [nan, inf, 2, 2, 0, -1, -inf, -nan]
      - tensor<8xi32> = [1, 6, 0, 3, 5, 7, 2, 4]

  - name: zeros_are_equal
    source: numpy
    tags: [special]
    types: [bf16, f32, f64]
    operands:
      - tensor<6x$T> = [0, 1, -0.0, -1, 0, -0.0]
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.compare LT, %a, %b : (tensor<$T>, tensor<$T>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<6x$T> = [-1, 0, -0.0, 0, -0.0, 1]

  - name: two_keys
    source: numpy
    types: [f32]
    operands:
      - tensor<5x2xf32> = [[1, 2], [1, 2], [1, 1], [1, 1], [1, 1]]
      - tensor<5x2xi32> = [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]]
    attributes:
      dimension: '0 : i64'
      is_stable: 'false'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):
          %less = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %tie = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %greater = stablehlo.compare GT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %tie, %greater, %less : tensor<i1>, tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<5x2xf32> = [[1, 1], [1, 1], [1, 1], [1, 2], [1, 2]]
      - tensor<5x2xi32> = [[8, 9], [6, 7], [4, 5], [2, 3], [0, 1]]

  - name: computed_key
    source: numpy
    types: [i32]
    operands:
      - tensor<7xi32> = [3, -1, 2, 1, -3, -2, 0]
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

  - name: one_element
    source: numpy
    types: [f32]
    operands:
      - tensor<2x1xf32> = [[3], [1]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x1xf32> = [[3], [1]]

  - name: empty_along_0
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x3xf32> = []
    attributes:
      dimension: '0 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<0x3xf32> = []

  - name: empty_along_1
    source: numpy
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0x3xf32> = []
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<0x3xf32> = []

  - name: pairs_dynamic
    source: numpy
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[6, 5, 1], [3, 2, 4]]
      - tensor<2x3xi32> as tensor<?x?xi32> = [[0, 1, 2], [3, 4, 5]]
    attributes:
      dimension: '1 : i64'
      is_stable: 'true'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x3xf32> as tensor<?x?xf32> = [[1, 5, 6], [2, 3, 4]]
      - tensor<2x3xi32> as tensor<?x?xi32> = [[2, 1, 0], [4, 3, 5]]

  - name: operand_survives
    source: numpy
    types: [i32]
    operands:
      - tensor<3xi32> = [3, 1, 2]
    body: |
      %r = "stablehlo.sort"(%arg0) ({
      ^bb0(%a: tensor<i32>, %b: tensor<i32>):
        %r = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
        stablehlo.return %r : tensor<i1>
      }) : (tensor<3xi32>) -> tensor<3xi32>
      %old = stablehlo.negate %arg0 : tensor<3xi32>
      return %r, %old : tensor<3xi32>, tensor<3xi32>
    results:
      - tensor<3xi32> = [1, 2, 3]
      - tensor<3xi32> = [-3, -1, -2]

  - name: i1_index_elements
    breaks: sort.I1
    operands: [tensor<2xindex>]
    regions:
      - |
        ^bb0(%a0: tensor<index>, %a1: tensor<index>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
    results: [tensor<2xindex>]

  - name: i1_per_axis
    breaks: sort.I1
    also: [sort.C5]
    operands:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    regions:
      - |
        ^bb0(%a: tensor<!quant.uniform<i8:f32, 0.5:-3>>, %b: tensor<!quant.uniform<i8:f32, 0.5:-3>>):
          %r = stablehlo.compare LT, %a, %b : (tensor<!quant.uniform<i8:f32, 0.5:-3>>, tensor<!quant.uniform<i8:f32, 0.5:-3>>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results:
      - tensor<2x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>

  - name: c1_no_inputs
    breaks: sort.C1
    also: [sort.C5]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>

  - name: c2_element_type
    breaks: sort.C2
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results: [tensor<2x3xf64>]

  - name: c2_extra_result
    breaks: sort.C2
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results: [tensor<2x3xf32>, tensor<2x3xf32>]

  - name: c2_result_shape
    breaks: sort.C2
    also: [sort.C3]
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results: [tensor<3x2xf32>]

  - name: c3_input_shapes
    breaks: sort.C3
    operands: [tensor<2x3xf32>, tensor<2x4xi32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>, %i: tensor<i32>, %j: tensor<i32>):
          %less = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %tie = stablehlo.compare EQ, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          %greater = stablehlo.compare GT, %i, %j : (tensor<i32>, tensor<i32>) -> tensor<i1>
          %r = stablehlo.select %tie, %greater, %less : tensor<i1>, tensor<i1>
          stablehlo.return %r : tensor<i1>
    results: [tensor<2x3xf32>, tensor<2x4xi32>]

  - name: c4_past_rank
    breaks: sort.C4
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '2 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c4_before_minus_rank
    breaks: sort.C4
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '-3 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c4_scalar
    breaks: sort.C4
    operands: [tensor<f32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a: tensor<f32>, %b: tensor<f32>):
          %r = stablehlo.compare LT, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
          stablehlo.return %r : tensor<i1>
    results: [tensor<f32>]

  - name: c5_one_argument
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c5_three_arguments
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>, %a2: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c5_first_argument_type
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f64>, %a1: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c5_second_argument_type
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f64>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c5_arguments_not_scalar
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<1xf32>, %a1: tensor<1xf32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c5_result_not_boolean
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          stablehlo.return %a0 : tensor<f32>
    results: [tensor<2x3xf32>]

  - name: c5_result_not_scalar
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<1xi1>
          stablehlo.return %r0 : tensor<1xi1>
    results: [tensor<2x3xf32>]

  - name: c5_two_results
    breaks: sort.C5
    operands: [tensor<2x3xf32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<f32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          %r1 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0, %r1 : tensor<i1>, tensor<i1>
    results: [tensor<2x3xf32>]

  - name: c5_arguments_not_paired
    breaks: sort.C5
    operands: [tensor<2x3xf32>, tensor<2x3xi32>]
    attributes:
      dimension: '0 : i64'
    regions:
      - |
        ^bb0(%a0: tensor<f32>, %a1: tensor<i32>, %a2: tensor<f32>, %a3: tensor<i32>):
          %r0 = stablehlo.constant dense<false> : tensor<i1>
          stablehlo.return %r0 : tensor<i1>
    results: [tensor<2x3xf32>, tensor<2x3xi32>]

  # Add vectors below this line. The generators rewrite everything above it.
