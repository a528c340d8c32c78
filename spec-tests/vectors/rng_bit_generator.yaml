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
      %holds = stablehlo.compare EQ, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %holds : tensor<5xi1>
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
      %holds = stablehlo.compare NE, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %holds : tensor<5xi1>
    results:
      - tensor<5xi1> = [1, 1, 1, 1, 1]

  - name: three_fry_2_advances_the_state
    source: formula
    types: [ui64]
    operands:
      - tensor<2xui64> = [11, 22]
      - tensor<2xui64> = [12, 22]
    body: |
      %first:2 = stablehlo.rng_bit_generator %arg0, algorithm = THREE_FRY : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %second:2 = stablehlo.rng_bit_generator %first#0, algorithm = THREE_FRY : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %holds = stablehlo.compare NE, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %holds : tensor<5xi1>
    results:
      - tensor<5xi1> = [1, 1, 1, 1, 1]

  - name: philox_2_is_deterministic
    source: formula
    types: [ui64]
    operands:
      - tensor<2xui64> = [11, 22]
      - tensor<2xui64> = [11, 22]
    body: |
      %first:2 = stablehlo.rng_bit_generator %arg0, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %second:2 = stablehlo.rng_bit_generator %arg1, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %holds = stablehlo.compare EQ, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %holds : tensor<5xi1>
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
      %holds = stablehlo.compare NE, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %holds : tensor<5xi1>
    results:
      - tensor<5xi1> = [1, 1, 1, 1, 1]

  - name: philox_2_advances_the_state
    source: formula
    types: [ui64]
    operands:
      - tensor<2xui64> = [11, 22]
      - tensor<2xui64> = [12, 22]
    body: |
      %first:2 = stablehlo.rng_bit_generator %arg0, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %second:2 = stablehlo.rng_bit_generator %first#0, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<2xui64>, tensor<5xui64>)
      %holds = stablehlo.compare NE, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %holds : tensor<5xi1>
    results:
      - tensor<5xi1> = [1, 1, 1, 1, 1]

  - name: philox_3_is_deterministic
    source: formula
    types: [ui64]
    operands:
      - tensor<3xui64> = [11, 22, 33]
      - tensor<3xui64> = [11, 22, 33]
    body: |
      %first:2 = stablehlo.rng_bit_generator %arg0, algorithm = PHILOX : (tensor<3xui64>) -> (tensor<3xui64>, tensor<5xui64>)
      %second:2 = stablehlo.rng_bit_generator %arg1, algorithm = PHILOX : (tensor<3xui64>) -> (tensor<3xui64>, tensor<5xui64>)
      %holds = stablehlo.compare EQ, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %holds : tensor<5xi1>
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
      %holds = stablehlo.compare NE, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %holds : tensor<5xi1>
    results:
      - tensor<5xi1> = [1, 1, 1, 1, 1]

  - name: philox_3_advances_the_state
    source: formula
    types: [ui64]
    operands:
      - tensor<3xui64> = [11, 22, 33]
      - tensor<3xui64> = [12, 22, 33]
    body: |
      %first:2 = stablehlo.rng_bit_generator %arg0, algorithm = PHILOX : (tensor<3xui64>) -> (tensor<3xui64>, tensor<5xui64>)
      %second:2 = stablehlo.rng_bit_generator %first#0, algorithm = PHILOX : (tensor<3xui64>) -> (tensor<3xui64>, tensor<5xui64>)
      %holds = stablehlo.compare NE, %first#1, %second#1 : (tensor<5xui64>, tensor<5xui64>) -> tensor<5xi1>
      return %holds : tensor<5xi1>
    results:
      - tensor<5xi1> = [1, 1, 1, 1, 1]

  - name: three_fry_2_usual_bits_vector
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967294]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967297]
      - tensor<6xui32> = [3606077208, 2415015882, 183521293, 2925016947, 3124304064, 1381175464]

  - name: three_fry_2_usual_bits_odd
    source: numpy
    tags: [optional, convention]
    types: [ui8]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967294]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967297]
      - tensor<5xui8> = [24, 202, 13, 115, 192]

  - name: three_fry_2_usual_bits_odd
    source: numpy
    tags: [optional, convention]
    types: [ui16]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967294]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967297]
      - tensor<5xui16> = [24344, 14282, 20493, 14195, 6336]

  - name: three_fry_2_usual_bits_odd
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967294]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967297]
      - tensor<5xui32> = [3606077208, 2415015882, 183521293, 2925016947, 3124304064]

  - name: three_fry_2_usual_bits_odd
    source: numpy
    tags: [optional, convention]
    types: [ui64]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967294]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967299]
      - tensor<5xui64> = [10372414236116672280, 12562852127794286605, 5932103451041929408, 10047180861078900040, 13029283191835292255]

  - name: three_fry_2_usual_bits_scalar
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967294]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967295]
      - tensor<ui32> = 3606077208

  - name: three_fry_2_usual_bits_even_rows
    source: numpy
    tags: [optional, convention]
    types: [ui8]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967294]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967306]
      - tensor<3x4x2xui8> = [[[24, 13], [202, 115], [192, 72], [168, 194]], [[95, 132], [7, 50], [227, 136], [183, 23]], [[151, 160], [20, 236], [75, 128], [93, 244]]]

  - name: three_fry_2_usual_bits_even_rows
    source: numpy
    tags: [optional, convention]
    types: [ui16]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967294]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967306]
      - tensor<3x4x2xui16> = [[[24344, 20493], [14282, 14195], [6336, 3400], [4264, 49602]], [[29279, 62852], [20487, 61234], [23523, 22920], [62391, 64279]], [[20631, 40096], [65300, 29420], [6219, 10880], [38749, 49396]]]

  - name: three_fry_2_usual_bits_even_rows
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967294]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967306]
      - tensor<3x4x2xui32> = [[[3606077208, 183521293], [2415015882, 2925016947], [3124304064, 3400928584], [1381175464, 2339291586]], [[3880743519, 881325444], [3033616391, 2859003698], [3903871971, 3792263560], [3429299127, 2449210135]], [[2147242135, 2632817824], [2099642132, 1302622956], [920852555, 3040356992], [932878173, 1476182260]]]

  - name: three_fry_2_usual_bits_even_rows
    source: numpy
    tags: [optional, convention]
    types: [ui64]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967294]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967318]
      - tensor<3x4x2xui64> = [[[10372414236116672280, 12562852127794286605], [5932103451041929408, 10047180861078900040], [13029283191835292255, 12279327382934386052], [14728727602570222563, 10519277434649008520]], [[9017894292390957207, 5594722997671664800], [4006681245108082763, 6340154532675725952], [105889307808884456, 6525002089381056046], [6425706690143548141, 2180651993425734430]], [[14449129119921668050, 5440841839535329110], [10987402354593292863, 18135053737037249196], [16982052747140564165, 4222970864037316006], [82435380097558878, 2848427302992293207]]]

  - name: three_fry_2_usual_bits_all_odd
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967294]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967321]
      - tensor<3x5x3xui32> = [[[3606077208, 183521293, 3124304064], [2415015882, 2925016947, 1381175464], [3400928584, 3880743519, 881325444], [2339291586, 3033616391, 2859003698], [3903871971, 3792263560, 2147242135]], [[2632817824, 920852555, 3040356992], [1302622956, 932878173, 1476182260], [2977294056, 1346194990, 2564518637], [24654275, 1519220436, 1496101424], [920873758, 984547282, 2224426838]], [[1305666111, 1253685932, 2923594949], [2558203962, 4222396234, 3953942271], [1740948902, 2611194206, 1533095255], [983237024, 19193482, 663201162], [3170423836, 1688578754, 3146775853]]]

  - name: three_fry_2_usual_bits_last
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967294]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm THREE_FRY>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967297]
      - tensor<3x2xui32> = [[3606077208, 2415015882], [183521293, 2925016947], [3124304064, 1381175464]]

  - name: philox_2_usual_bits_vector
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967295]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967297]
      - tensor<6xui32> = [127858790, 802516200, 1143283081, 702175129, 3268907992, 2967648396]

  - name: philox_2_usual_bits_odd
    source: numpy
    tags: [optional, convention]
    types: [ui8]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967295]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967297]
      - tensor<5xui8> = [102, 232, 137, 153, 216]

  - name: philox_2_usual_bits_odd
    source: numpy
    tags: [optional, convention]
    types: [ui16]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967295]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967297]
      - tensor<5xui16> = [63590, 27880, 7561, 22425, 37848]

  - name: philox_2_usual_bits_odd
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967295]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967297]
      - tensor<5xui32> = [127858790, 802516200, 1143283081, 702175129, 3268907992]

  - name: philox_2_usual_bits_odd
    source: numpy
    tags: [optional, convention]
    types: [ui64]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967295]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967298]
      - tensor<5xui64> = [3446780833638053990, 3015819216262864265, 12745952810115765208, 12397012492689371418, 956118039826112239]

  - name: philox_2_usual_bits_scalar
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967295]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967296]
      - tensor<ui32> = 127858790

  - name: philox_2_usual_bits_even_rows
    source: numpy
    tags: [optional, convention]
    types: [ui8]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967295]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967301]
      - tensor<3x4x2xui8> = [[[102, 232], [137, 153], [216, 140], [26, 46]], [[239, 74], [240, 94], [205, 241], [75, 74]], [[153, 231], [237, 137], [15, 139], [108, 201]]]

  - name: philox_2_usual_bits_even_rows
    source: numpy
    tags: [optional, convention]
    types: [ui16]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967295]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967301]
      - tensor<3x4x2xui16> = [[[63590, 27880], [7561, 22425], [37848, 47244], [28954, 2350]], [[40687, 53322], [63216, 18782], [40653, 60913], [44363, 46154]], [[44953, 31719], [39661, 41865], [55311, 50315], [24428, 33225]]]

  - name: philox_2_usual_bits_even_rows
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967295]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967301]
      - tensor<3x4x2xui32> = [[[127858790, 802516200], [1143283081, 702175129], [3268907992, 2967648396], [248803610, 2886404398]], [[2670567151, 222613578], [2655844080, 4288170334], [2719915725, 3267882481], [861973835, 3079451722]], [[3582308249, 3295771623], [2701695725, 592749449], [827578383, 1237107851], [3176161132, 298090953]]]

  - name: philox_2_usual_bits_even_rows
    source: numpy
    tags: [optional, convention]
    types: [ui64]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967295]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967307]
      - tensor<3x4x2xui64> = [[[3446780833638053990, 3015819216262864265], [12745952810115765208, 12397012492689371418], [956118039826112239, 18417551346863240944], [14035448385786257101, 13226144436462857547]], [[14155231339452149657, 2545839500878715629], [5313337762497419279, 1280290897544634220], [1978603916233987901, 12684687879518754191], [6090347763321620997, 2497235355356363801]], [[49291329504559777, 5423298034999940137], [3228385233754670885, 15968182421379030046], [8170226587216501269, 10823883725219946354], [18291991655534566434, 17257881461035024119]]]

  - name: philox_2_usual_bits_all_odd
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967295]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967307]
      - tensor<3x5x3xui32> = [[[127858790, 802516200, 1143283081], [702175129, 3268907992, 2967648396], [248803610, 2886404398, 2670567151], [222613578, 2655844080, 4288170334], [2719915725, 3267882481, 861973835]], [[3079451722, 3582308249, 3295771623], [2701695725, 592749449, 827578383], [1237107851, 3176161132, 298090953], [1515378493, 460679623, 2305496463], [2953384043, 3479259653, 1418019589]], [[613415961, 581432915, 4188029601], [11476531, 926864425, 1262709972], [4027598629, 751667011, 653204510], [3717882191, 427678229, 1902279115], [2480791410, 2520131814, 3733724194]]]

  - name: philox_2_usual_bits_last
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<2xui64> = [81985529216486895, 4294967295]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<2xui64> = [81985529216486895, 4294967297]
      - tensor<3x2xui32> = [[127858790, 802516200], [1143283081, 702175129], [3268907992, 2967648396]]

  - name: philox_3_usual_bits_vector
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<3xui64> = [81985529216486895, 18446744073709551615, 7]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<3xui64> = [81985529216486895, 1, 8]
      - tensor<6xui32> = [3639791265, 4026419956, 3371458919, 2994632594, 2423524831, 96257625]

  - name: philox_3_usual_bits_odd
    source: numpy
    tags: [optional, convention]
    types: [ui8]
    operands:
      - tensor<3xui64> = [81985529216486895, 18446744073709551615, 7]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<3xui64> = [81985529216486895, 1, 8]
      - tensor<5xui8> = [161, 244, 103, 146, 223]

  - name: philox_3_usual_bits_odd
    source: numpy
    tags: [optional, convention]
    types: [ui16]
    operands:
      - tensor<3xui64> = [81985529216486895, 18446744073709551615, 7]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<3xui64> = [81985529216486895, 1, 8]
      - tensor<5xui16> = [52897, 19188, 24935, 30610, 3551]

  - name: philox_3_usual_bits_odd
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<3xui64> = [81985529216486895, 18446744073709551615, 7]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<3xui64> = [81985529216486895, 1, 8]
      - tensor<5xui32> = [3639791265, 4026419956, 3371458919, 2994632594, 2423524831]

  - name: philox_3_usual_bits_odd
    source: numpy
    tags: [optional, convention]
    types: [ui64]
    operands:
      - tensor<3xui64> = [81985529216486895, 18446744073709551615, 7]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<3xui64> = [81985529216486895, 2, 8]
      - tensor<5xui64> = [17293342034621550241, 12861849058137104743, 413423353789156831, 2262895820154730604, 1639946952417854947]

  - name: philox_3_usual_bits_scalar
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<3xui64> = [81985529216486895, 18446744073709551615, 7]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<3xui64> = [81985529216486895, 0, 8]
      - tensor<ui32> = 3639791265

  - name: philox_3_usual_bits_even_rows
    source: numpy
    tags: [optional, convention]
    types: [ui8]
    operands:
      - tensor<3xui64> = [81985529216486895, 18446744073709551615, 7]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<3xui64> = [81985529216486895, 5, 8]
      - tensor<3x4x2xui8> = [[[161, 244], [103, 146], [223, 89], [108, 194]], [[227, 16], [175, 215], [162, 10], [19, 6]], [[180, 138], [95, 86], [52, 131], [29, 246]]]

  - name: philox_3_usual_bits_even_rows
    source: numpy
    tags: [optional, convention]
    types: [ui16]
    operands:
      - tensor<3xui64> = [81985529216486895, 18446744073709551615, 7]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<3xui64> = [81985529216486895, 5, 8]
      - tensor<3x4x2xui16> = [[[52897, 19188], [24935, 30610], [3551, 50777], [63596, 27586]], [[50659, 17168], [60591, 39383], [20642, 31754], [38163, 57350]], [[55220, 32650], [52319, 36182], [28724, 44675], [59165, 21750]]]

  - name: philox_3_usual_bits_even_rows
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<3xui64> = [81985529216486895, 18446744073709551615, 7]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<3xui64> = [81985529216486895, 5, 8]
      - tensor<3x4x2xui32> = [[[3639791265, 4026419956], [3371458919, 2994632594], [2423524831, 96257625], [1409939564, 526871490]], [[2103035363, 381829904], [2061036719, 789682647], [2372227234, 2301328394], [3106772243, 1089200134]], [[4124956596, 3209723786], [3474443359, 3500576086], [3438178356, 3508842115], [1687742237, 3657061622]]]

  - name: philox_3_usual_bits_even_rows
    source: numpy
    tags: [optional, convention]
    types: [ui64]
    operands:
      - tensor<3xui64> = [81985529216486895, 18446744073709551615, 7]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<3xui64> = [81985529216486895, 11, 8]
      - tensor<3x4x2xui64> = [[[17293342034621550241, 12861849058137104743], [413423353789156831, 2262895820154730604], [1639946952417854947, 3391661145144749231], [9884130191958429858, 4678078957435589907]], [[13785658694188259252, 15034859810004126815], [15070362134190649396, 15706960067634456349], [14095701360060765536, 18007172883380929028], [6449023406286867625, 15847407867523072334]], [[15466819817180069078, 6732201379600000148], [4319540399530134871, 11832756113585419426], [7543237414902100618, 17572550273279505430], [3665414130699459633, 13439236723397618351]]]

  - name: philox_3_usual_bits_all_odd
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<3xui64> = [81985529216486895, 18446744073709551615, 7]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<3xui64> = [81985529216486895, 11, 8]
      - tensor<3x5x3xui32> = [[[3639791265, 4026419956, 3371458919], [2994632594, 2423524831, 96257625], [1409939564, 526871490, 2103035363], [381829904, 2061036719, 789682647], [2372227234, 2301328394, 3106772243]], [[1089200134, 4124956596, 3209723786], [3474443359, 3500576086, 3438178356], [3508842115, 1687742237, 3657061622], [1785304416, 3281911220, 3539436036], [4192621652, 2682817705, 1501530270]], [[175210830, 3689762174, 1342012630], [3601149613, 1802757268, 1567462780], [2196852055, 1005721371, 538391714], [2755028222, 2343367306, 1756296822], [3297031190, 4091428190, 1326046257]]]

  - name: philox_3_usual_bits_last
    source: numpy
    tags: [optional, convention]
    types: [ui32]
    operands:
      - tensor<3xui64> = [81985529216486895, 18446744073709551615, 7]
    attributes:
      rng_algorithm: '#stablehlo<rng_algorithm PHILOX>'
    results:
      - tensor<3xui64> = [81985529216486895, 1, 8]
      - tensor<3x2xui32> = [[3639791265, 4026419956], [3371458919, 2994632594], [2423524831, 96257625]]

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
