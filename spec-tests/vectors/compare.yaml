version: 2
op: compare
vectors:
  - name: eq_ordinary
    source: formula
    types: [i2]
    operands:
      - tensor<9xi2> = [1, 1, 1, -1, -1, -1, 0, 0, 0]
      - tensor<9xi2> = [1, -1, 0, 1, -1, 0, 1, -1, 0]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: eq_ordinary
    source: formula
    types: [i4, i8, i16, i32, i64]
    operands:
      - tensor<9x$T> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - tensor<9x$T> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: eq_ordinary
    source: formula
    types: [ui2, ui4, ui8, ui16, ui32, ui64]
    operands:
      - tensor<9x$T> = [1, 1, 1, 2, 2, 2, 0, 0, 0]
      - tensor<9x$T> = [1, 2, 0, 1, 2, 0, 1, 2, 0]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: eq_ordinary
    source: formula
    types: [f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, bf16, f16, f32, f64]
    operands:
      - tensor<9x$T> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - tensor<9x$T> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: eq_ordinary
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<4xf8E8M0FNU> = [1, 1, 2, 2]
      - tensor<4xf8E8M0FNU> = [1, 2, 1, 2]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<4xi1> = [1, 0, 0, 1]

  - name: eq_ordinary
    source: formula
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<9x$T> = [(1, 0), (1, 0), (1, 0), (2, 0), (2, 0), (2, 0), (-1, 0), (-1, 0), (-1, 0)]
      - tensor<9x$T> = [(1, 0), (2, 0), (-1, 0), (1, 0), (2, 0), (-1, 0), (1, 0), (2, 0), (-1, 0)]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: eq_ordinary
    source: formula
    types: [i1]
    operands:
      - tensor<4xi1> = [1, 1, 0, 0]
      - tensor<4xi1> = [1, 0, 1, 0]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<4xi1> = [1, 0, 0, 1]

  - name: lt_ordinary
    source: formula
    types: [i2]
    operands:
      - tensor<9xi2> = [1, 1, 1, -1, -1, -1, 0, 0, 0]
      - tensor<9xi2> = [1, -1, 0, 1, -1, 0, 1, -1, 0]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<9xi1> = [0, 0, 0, 1, 0, 1, 1, 0, 0]

  - name: lt_ordinary
    source: formula
    types: [i4, i8, i16, i32, i64]
    operands:
      - tensor<9x$T> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - tensor<9x$T> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<9xi1> = [0, 1, 0, 0, 0, 0, 1, 1, 0]

  - name: lt_ordinary
    source: formula
    types: [ui2, ui4, ui8, ui16, ui32, ui64]
    operands:
      - tensor<9x$T> = [1, 1, 1, 2, 2, 2, 0, 0, 0]
      - tensor<9x$T> = [1, 2, 0, 1, 2, 0, 1, 2, 0]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<9xi1> = [0, 1, 0, 0, 0, 0, 1, 1, 0]

  - name: lt_ordinary
    source: formula
    types: [f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E5M2, f8E5M2FNUZ, bf16, f16, f32, f64]
    operands:
      - tensor<9x$T> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - tensor<9x$T> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [0, 1, 0, 0, 0, 0, 1, 1, 0]

  - name: lt_ordinary
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<4xf8E8M0FNU> = [1, 1, 2, 2]
      - tensor<4xf8E8M0FNU> = [1, 2, 1, 2]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<4xi1> = [0, 1, 0, 0]

  - name: lt_ordinary
    source: formula
    types: [i1]
    operands:
      - tensor<4xi1> = [1, 1, 0, 0]
      - tensor<4xi1> = [1, 0, 1, 0]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<4xi1> = [0, 0, 1, 0]

  - name: eq_ordinary
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<9xtf32> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - tensor<9xtf32> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: lt_ordinary
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<9xtf32> = [1, 1, 1, 2, 2, 2, -1, -1, -1]
      - tensor<9xtf32> = [1, 2, -1, 1, 2, -1, 1, 2, -1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [0, 1, 0, 0, 0, 0, 1, 1, 0]

  - name: lt_ordinary
    source: formula
    tags: [deprecated]
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<9x$T> = [(1, 0), (1, 0), (1, 0), (2, 0), (2, 0), (2, 0), (-1, 0), (-1, 0), (-1, 0)]
      - tensor<9x$T> = [(1, 0), (2, 0), (-1, 0), (1, 0), (2, 0), (-1, 0), (1, 0), (2, 0), (-1, 0)]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [0, 1, 0, 0, 0, 0, 1, 1, 0]

  - name: eq_special_values
    source: formula
    tags: [special]
    types: [ui8]
    operands:
      - tensor<25xui8> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 255, 255, 255, 255, 255, 128, 128, 128, 128, 128, 165, 165, 165, 165, 165]
      - tensor<25xui8> = [0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1]

  - name: eq_special_values
    source: formula
    tags: [special]
    types: [ui32]
    operands:
      - tensor<25xui32> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 4294967295, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 2147483648, 2147483648, 2147483648, 2147483648, 2779096485, 2779096485, 2779096485, 2779096485, 2779096485]
      - tensor<25xui32> = [0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1]

  - name: eq_special_values
    source: formula
    tags: [special]
    types: [ui64]
    operands:
      - tensor<25xui64> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 9223372036854775808, 9223372036854775808, 9223372036854775808, 9223372036854775808, 9223372036854775808, 11936128518282651045, 11936128518282651045, 11936128518282651045, 11936128518282651045, 11936128518282651045]
      - tensor<25xui64> = [0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1]

  - name: eq_special_values
    source: formula
    tags: [special]
    types: [i1]
    operands:
      - tensor<4xi1> = [0, 0, 1, 1]
      - tensor<4xi1> = [0, 1, 0, 1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<4xi1> = [1, 0, 0, 1]

  - name: eq_special_values
    source: formula
    tags: [special, long]
    types: [i8]
    operands:
      - tensor<49xi8> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -128, -128, -128, -128, -128, -128, -128, 127, 127, 127, 127, 127, 127, 127, 64, 64, 64, 64, 64, 64, 64, -91, -91, -91, -91, -91, -91, -91]
      - tensor<49xi8> = [0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1]

  - name: eq_special_values
    source: formula
    tags: [special, long]
    types: [f8E5M2, bf16, f16, f32, f64]
    operands:
      - tensor<49x$T> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan]
      - tensor<49x$T> = [0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<49xi1> = [1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0]

  - name: eq_special_values
    source: formula
    tags: [special, long]
    types: [f8E4M3FN]
    operands:
      - tensor<49xf8E4M3FN> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 448, 448, 448, 448, 448, 448, 448, -448, -448, -448, -448, -448, -448, -448]
      - tensor<49xf8E4M3FN> = [0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<49xi1> = [1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1]

  - name: eq_special_values
    source: formula
    tags: [special, long]
    types: [i32]
    operands:
      - tensor<49xi32> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811]
      - tensor<49xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1]

  - name: eq_special_values
    source: formula
    tags: [special, long]
    types: [i64]
    operands:
      - tensor<49xi64> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571]
      - tensor<49xi64> = [0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1]

  - name: eq_total_order
    source: formula
    tags: [special, long]
    types: [f8E5M2, bf16, f16, f32, f64]
    operands:
      - tensor<45x$T> = [-nan, -nan, -nan, -nan, -nan, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, inf, inf, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan]
      - tensor<45x$T> = [-inf, -1, 0, 1, inf, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -inf, -1, 0, 1, inf]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type TOTALORDER>'
    results:
      - tensor<45xi1> = [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]

  - name: eq_by_parts
    source: formula
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<9x$T> = [(1, 2), (1, 2), (1, 2), (1, 3), (1, 3), (1, 3), (2, -1), (2, -1), (2, -1)]
      - tensor<9x$T> = [(1, 2), (1, 3), (2, -1), (1, 2), (1, 3), (2, -1), (1, 2), (1, 3), (2, -1)]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: eq_without_compare_type
    source: formula
    types: [ui32]
    operands:
      - tensor<16xui32> = [1, 1, 1, 1, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 2147483648, 2147483648, 2147483648, 2779096485, 2779096485, 2779096485, 2779096485]
      - tensor<16xui32> = [1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
    results:
      - tensor<16xi1> = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]

  - name: eq_without_compare_type
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [-0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, -1, -1, -1, -1, inf, inf, inf, inf]
      - tensor<16xf32> = [-0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
    results:
      - tensor<16xi1> = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]

  - name: eq_without_compare_type
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647]
      - tensor<16xi32> = [1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
    results:
      - tensor<16xi1> = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]

  - name: eq_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4x!quant.uniform<i8:f32, 0.5:2>> = [4, 4, 4, -128]
      - tensor<4x!quant.uniform<i8:f32, 0.25:-1>> = [2, 3, 4, 127]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<4xi1> = [0, 1, 0, 0]

  - name: ne_special_values
    source: formula
    tags: [special]
    types: [ui8]
    operands:
      - tensor<25xui8> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 255, 255, 255, 255, 255, 128, 128, 128, 128, 128, 165, 165, 165, 165, 165]
      - tensor<25xui8> = [0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0]

  - name: ne_special_values
    source: formula
    tags: [special]
    types: [ui32]
    operands:
      - tensor<25xui32> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 4294967295, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 2147483648, 2147483648, 2147483648, 2147483648, 2779096485, 2779096485, 2779096485, 2779096485, 2779096485]
      - tensor<25xui32> = [0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0]

  - name: ne_special_values
    source: formula
    tags: [special]
    types: [ui64]
    operands:
      - tensor<25xui64> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 9223372036854775808, 9223372036854775808, 9223372036854775808, 9223372036854775808, 9223372036854775808, 11936128518282651045, 11936128518282651045, 11936128518282651045, 11936128518282651045, 11936128518282651045]
      - tensor<25xui64> = [0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0]

  - name: ne_special_values
    source: formula
    tags: [special]
    types: [i1]
    operands:
      - tensor<4xi1> = [0, 0, 1, 1]
      - tensor<4xi1> = [0, 1, 0, 1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<4xi1> = [0, 1, 1, 0]

  - name: ne_special_values
    source: formula
    tags: [special, long]
    types: [i8]
    operands:
      - tensor<49xi8> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -128, -128, -128, -128, -128, -128, -128, 127, 127, 127, 127, 127, 127, 127, 64, 64, 64, 64, 64, 64, 64, -91, -91, -91, -91, -91, -91, -91]
      - tensor<49xi8> = [0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0]

  - name: ne_special_values
    source: formula
    tags: [special, long]
    types: [f8E5M2, bf16, f16, f32, f64]
    operands:
      - tensor<49x$T> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan]
      - tensor<49x$T> = [0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<49xi1> = [0, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1]

  - name: ne_special_values
    source: formula
    tags: [special, long]
    types: [f8E4M3FN]
    operands:
      - tensor<49xf8E4M3FN> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 448, 448, 448, 448, 448, 448, 448, -448, -448, -448, -448, -448, -448, -448]
      - tensor<49xf8E4M3FN> = [0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<49xi1> = [0, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0]

  - name: ne_special_values
    source: formula
    tags: [special, long]
    types: [i32]
    operands:
      - tensor<49xi32> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811]
      - tensor<49xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0]

  - name: ne_special_values
    source: formula
    tags: [special, long]
    types: [i64]
    operands:
      - tensor<49xi64> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571]
      - tensor<49xi64> = [0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0]

  - name: ne_total_order
    source: formula
    tags: [special, long]
    types: [f8E5M2, bf16, f16, f32, f64]
    operands:
      - tensor<45x$T> = [-nan, -nan, -nan, -nan, -nan, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, inf, inf, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan]
      - tensor<45x$T> = [-inf, -1, 0, 1, inf, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -inf, -1, 0, 1, inf]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
      compare_type: '#stablehlo<comparison_type TOTALORDER>'
    results:
      - tensor<45xi1> = [1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1]

  - name: ne_by_parts
    source: formula
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<9x$T> = [(1, 2), (1, 2), (1, 2), (1, 3), (1, 3), (1, 3), (2, -1), (2, -1), (2, -1)]
      - tensor<9x$T> = [(1, 2), (1, 3), (2, -1), (1, 2), (1, 3), (2, -1), (1, 2), (1, 3), (2, -1)]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [0, 1, 1, 1, 0, 1, 1, 1, 0]

  - name: ne_without_compare_type
    source: formula
    types: [ui32]
    operands:
      - tensor<16xui32> = [1, 1, 1, 1, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 2147483648, 2147483648, 2147483648, 2779096485, 2779096485, 2779096485, 2779096485]
      - tensor<16xui32> = [1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
    results:
      - tensor<16xi1> = [0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0]

  - name: ne_without_compare_type
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [-0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, -1, -1, -1, -1, inf, inf, inf, inf]
      - tensor<16xf32> = [-0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
    results:
      - tensor<16xi1> = [0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0]

  - name: ne_without_compare_type
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647]
      - tensor<16xi32> = [1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
    results:
      - tensor<16xi1> = [0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0]

  - name: ne_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4x!quant.uniform<i8:f32, 0.5:2>> = [4, 4, 4, -128]
      - tensor<4x!quant.uniform<i8:f32, 0.25:-1>> = [2, 3, 4, 127]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<4xi1> = [1, 0, 1, 1]

  - name: ge_special_values
    source: formula
    tags: [special]
    types: [ui8]
    operands:
      - tensor<25xui8> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 255, 255, 255, 255, 255, 128, 128, 128, 128, 128, 165, 165, 165, 165, 165]
      - tensor<25xui8> = [0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 0, 1, 1, 0, 1, 1]

  - name: ge_special_values
    source: formula
    tags: [special]
    types: [ui32]
    operands:
      - tensor<25xui32> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 4294967295, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 2147483648, 2147483648, 2147483648, 2147483648, 2779096485, 2779096485, 2779096485, 2779096485, 2779096485]
      - tensor<25xui32> = [0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 0, 1, 1, 0, 1, 1]

  - name: ge_special_values
    source: formula
    tags: [special]
    types: [ui64]
    operands:
      - tensor<25xui64> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 9223372036854775808, 9223372036854775808, 9223372036854775808, 9223372036854775808, 9223372036854775808, 11936128518282651045, 11936128518282651045, 11936128518282651045, 11936128518282651045, 11936128518282651045]
      - tensor<25xui64> = [0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 0, 1, 1, 0, 1, 1]

  - name: ge_special_values
    source: formula
    tags: [special]
    types: [i1]
    operands:
      - tensor<4xi1> = [0, 0, 1, 1]
      - tensor<4xi1> = [0, 1, 0, 1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<4xi1> = [1, 0, 1, 1]

  - name: ge_special_values
    source: formula
    tags: [special, long]
    types: [i8]
    operands:
      - tensor<49xi8> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -128, -128, -128, -128, -128, -128, -128, 127, 127, 127, 127, 127, 127, 127, 64, 64, 64, 64, 64, 64, 64, -91, -91, -91, -91, -91, -91, -91]
      - tensor<49xi8> = [0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [1, 0, 1, 1, 0, 0, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1]

  - name: ge_special_values
    source: formula
    tags: [special, long]
    types: [f8E5M2, bf16, f16, f32, f64]
    operands:
      - tensor<49x$T> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan]
      - tensor<49x$T> = [0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<49xi1> = [1, 1, 0, 1, 0, 1, 0, 1, 1, 0, 1, 0, 1, 0, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0]

  - name: ge_special_values
    source: formula
    tags: [special, long]
    types: [f8E4M3FN]
    operands:
      - tensor<49xf8E4M3FN> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 448, 448, 448, 448, 448, 448, 448, -448, -448, -448, -448, -448, -448, -448]
      - tensor<49xf8E4M3FN> = [0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<49xi1> = [1, 1, 0, 1, 0, 0, 1, 1, 1, 0, 1, 0, 0, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 1, 1, 0, 0, 0, 0, 0, 0, 1]

  - name: ge_special_values
    source: formula
    tags: [special, long]
    types: [i32]
    operands:
      - tensor<49xi32> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811]
      - tensor<49xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [1, 0, 1, 1, 0, 0, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1]

  - name: ge_special_values
    source: formula
    tags: [special, long]
    types: [i64]
    operands:
      - tensor<49xi64> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571]
      - tensor<49xi64> = [0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [1, 0, 1, 1, 0, 0, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1]

  - name: ge_total_order
    source: formula
    tags: [special, long]
    types: [f8E5M2, bf16, f16, f32, f64]
    operands:
      - tensor<45x$T> = [-nan, -nan, -nan, -nan, -nan, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, inf, inf, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan]
      - tensor<45x$T> = [-inf, -1, 0, 1, inf, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -inf, -1, 0, 1, inf]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
      compare_type: '#stablehlo<comparison_type TOTALORDER>'
    results:
      - tensor<45xi1> = [0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1]

  - name: ge_by_parts
    source: formula
    tags: [deprecated]
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<9x$T> = [(1, 2), (1, 2), (1, 2), (1, 3), (1, 3), (1, 3), (2, -1), (2, -1), (2, -1)]
      - tensor<9x$T> = [(1, 2), (1, 3), (2, -1), (1, 2), (1, 3), (2, -1), (1, 2), (1, 3), (2, -1)]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [1, 0, 0, 1, 1, 0, 1, 1, 1]

  - name: ge_without_compare_type
    source: formula
    types: [ui32]
    operands:
      - tensor<16xui32> = [1, 1, 1, 1, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 2147483648, 2147483648, 2147483648, 2779096485, 2779096485, 2779096485, 2779096485]
      - tensor<16xui32> = [1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
    results:
      - tensor<16xi1> = [1, 0, 0, 0, 1, 1, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1]

  - name: ge_without_compare_type
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [-0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, -1, -1, -1, -1, inf, inf, inf, inf]
      - tensor<16xf32> = [-0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
    results:
      - tensor<16xi1> = [1, 0, 1, 0, 1, 1, 1, 0, 0, 0, 1, 0, 1, 1, 1, 1]

  - name: ge_without_compare_type
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647]
      - tensor<16xi32> = [1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
    results:
      - tensor<16xi1> = [1, 1, 1, 0, 0, 1, 1, 0, 0, 0, 1, 0, 1, 1, 1, 1]

  - name: ge_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4x!quant.uniform<i8:f32, 0.5:2>> = [4, 4, 4, -128]
      - tensor<4x!quant.uniform<i8:f32, 0.25:-1>> = [2, 3, 4, 127]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<4xi1> = [1, 1, 0, 0]

  - name: gt_special_values
    source: formula
    tags: [special]
    types: [ui8]
    operands:
      - tensor<25xui8> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 255, 255, 255, 255, 255, 128, 128, 128, 128, 128, 165, 165, 165, 165, 165]
      - tensor<25xui8> = [0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0]

  - name: gt_special_values
    source: formula
    tags: [special]
    types: [ui32]
    operands:
      - tensor<25xui32> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 4294967295, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 2147483648, 2147483648, 2147483648, 2147483648, 2779096485, 2779096485, 2779096485, 2779096485, 2779096485]
      - tensor<25xui32> = [0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0]

  - name: gt_special_values
    source: formula
    tags: [special]
    types: [ui64]
    operands:
      - tensor<25xui64> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 9223372036854775808, 9223372036854775808, 9223372036854775808, 9223372036854775808, 9223372036854775808, 11936128518282651045, 11936128518282651045, 11936128518282651045, 11936128518282651045, 11936128518282651045]
      - tensor<25xui64> = [0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0]

  - name: gt_special_values
    source: formula
    tags: [special]
    types: [i1]
    operands:
      - tensor<4xi1> = [0, 0, 1, 1]
      - tensor<4xi1> = [0, 1, 0, 1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<4xi1> = [0, 0, 1, 0]

  - name: gt_special_values
    source: formula
    tags: [special, long]
    types: [i8]
    operands:
      - tensor<49xi8> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -128, -128, -128, -128, -128, -128, -128, 127, 127, 127, 127, 127, 127, 127, 64, 64, 64, 64, 64, 64, 64, -91, -91, -91, -91, -91, -91, -91]
      - tensor<49xi8> = [0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [0, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]

  - name: gt_special_values
    source: formula
    tags: [special, long]
    types: [f8E5M2, bf16, f16, f32, f64]
    operands:
      - tensor<49x$T> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan]
      - tensor<49x$T> = [0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<49xi1> = [0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 1, 1, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]

  - name: gt_special_values
    source: formula
    tags: [special, long]
    types: [f8E4M3FN]
    operands:
      - tensor<49xf8E4M3FN> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 448, 448, 448, 448, 448, 448, 448, -448, -448, -448, -448, -448, -448, -448]
      - tensor<49xf8E4M3FN> = [0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<49xi1> = [0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0]

  - name: gt_special_values
    source: formula
    tags: [special, long]
    types: [i32]
    operands:
      - tensor<49xi32> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811]
      - tensor<49xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [0, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]

  - name: gt_special_values
    source: formula
    tags: [special, long]
    types: [i64]
    operands:
      - tensor<49xi64> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571]
      - tensor<49xi64> = [0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [0, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]

  - name: gt_total_order
    source: formula
    tags: [special, long]
    types: [f8E5M2, bf16, f16, f32, f64]
    operands:
      - tensor<45x$T> = [-nan, -nan, -nan, -nan, -nan, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, inf, inf, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan]
      - tensor<45x$T> = [-inf, -1, 0, 1, inf, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -inf, -1, 0, 1, inf]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
      compare_type: '#stablehlo<comparison_type TOTALORDER>'
    results:
      - tensor<45xi1> = [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1]

  - name: gt_by_parts
    source: formula
    tags: [deprecated]
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<9x$T> = [(1, 2), (1, 2), (1, 2), (1, 3), (1, 3), (1, 3), (2, -1), (2, -1), (2, -1)]
      - tensor<9x$T> = [(1, 2), (1, 3), (2, -1), (1, 2), (1, 3), (2, -1), (1, 2), (1, 3), (2, -1)]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [0, 0, 0, 1, 0, 0, 1, 1, 0]

  - name: gt_without_compare_type
    source: formula
    types: [ui32]
    operands:
      - tensor<16xui32> = [1, 1, 1, 1, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 2147483648, 2147483648, 2147483648, 2779096485, 2779096485, 2779096485, 2779096485]
      - tensor<16xui32> = [1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
    results:
      - tensor<16xi1> = [0, 0, 0, 0, 1, 0, 1, 1, 1, 0, 0, 0, 1, 0, 1, 0]

  - name: gt_without_compare_type
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [-0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, -1, -1, -1, -1, inf, inf, inf, inf]
      - tensor<16xf32> = [-0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
    results:
      - tensor<16xi1> = [0, 0, 1, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 1, 1, 0]

  - name: gt_without_compare_type
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647]
      - tensor<16xi32> = [1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
    results:
      - tensor<16xi1> = [0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 1, 1, 0]

  - name: gt_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4x!quant.uniform<i8:f32, 0.5:2>> = [4, 4, 4, -128]
      - tensor<4x!quant.uniform<i8:f32, 0.25:-1>> = [2, 3, 4, 127]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<4xi1> = [1, 0, 0, 0]

  - name: le_special_values
    source: formula
    tags: [special]
    types: [ui8]
    operands:
      - tensor<25xui8> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 255, 255, 255, 255, 255, 128, 128, 128, 128, 128, 165, 165, 165, 165, 165]
      - tensor<25xui8> = [0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 1, 1, 1, 0, 0, 1, 0, 1]

  - name: le_special_values
    source: formula
    tags: [special]
    types: [ui32]
    operands:
      - tensor<25xui32> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 4294967295, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 2147483648, 2147483648, 2147483648, 2147483648, 2779096485, 2779096485, 2779096485, 2779096485, 2779096485]
      - tensor<25xui32> = [0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 1, 1, 1, 0, 0, 1, 0, 1]

  - name: le_special_values
    source: formula
    tags: [special]
    types: [ui64]
    operands:
      - tensor<25xui64> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 9223372036854775808, 9223372036854775808, 9223372036854775808, 9223372036854775808, 9223372036854775808, 11936128518282651045, 11936128518282651045, 11936128518282651045, 11936128518282651045, 11936128518282651045]
      - tensor<25xui64> = [0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 1, 1, 1, 0, 0, 1, 0, 1]

  - name: le_special_values
    source: formula
    tags: [special]
    types: [i1]
    operands:
      - tensor<4xi1> = [0, 0, 1, 1]
      - tensor<4xi1> = [0, 1, 0, 1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<4xi1> = [1, 1, 0, 1]

  - name: le_special_values
    source: formula
    tags: [special, long]
    types: [i8]
    operands:
      - tensor<49xi8> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -128, -128, -128, -128, -128, -128, -128, 127, 127, 127, 127, 127, 127, 127, 64, 64, 64, 64, 64, 64, 64, -91, -91, -91, -91, -91, -91, -91]
      - tensor<49xi8> = [0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [1, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1]

  - name: le_special_values
    source: formula
    tags: [special, long]
    types: [f8E5M2, bf16, f16, f32, f64]
    operands:
      - tensor<49x$T> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan]
      - tensor<49x$T> = [0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<49xi1> = [1, 1, 1, 0, 1, 0, 0, 1, 1, 1, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0]

  - name: le_special_values
    source: formula
    tags: [special, long]
    types: [f8E4M3FN]
    operands:
      - tensor<49xf8E4M3FN> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 448, 448, 448, 448, 448, 448, 448, -448, -448, -448, -448, -448, -448, -448]
      - tensor<49xf8E4M3FN> = [0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<49xi1> = [1, 1, 1, 0, 0, 1, 0, 1, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 1, 0, 1, 1]

  - name: le_special_values
    source: formula
    tags: [special, long]
    types: [i32]
    operands:
      - tensor<49xi32> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811]
      - tensor<49xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [1, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1]

  - name: le_special_values
    source: formula
    tags: [special, long]
    types: [i64]
    operands:
      - tensor<49xi64> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571]
      - tensor<49xi64> = [0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [1, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1]

  - name: le_total_order
    source: formula
    tags: [special, long]
    types: [f8E5M2, bf16, f16, f32, f64]
    operands:
      - tensor<45x$T> = [-nan, -nan, -nan, -nan, -nan, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, inf, inf, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan]
      - tensor<45x$T> = [-inf, -1, 0, 1, inf, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -inf, -1, 0, 1, inf]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
      compare_type: '#stablehlo<comparison_type TOTALORDER>'
    results:
      - tensor<45xi1> = [1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0]

  - name: le_by_parts
    source: formula
    tags: [deprecated]
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<9x$T> = [(1, 2), (1, 2), (1, 2), (1, 3), (1, 3), (1, 3), (2, -1), (2, -1), (2, -1)]
      - tensor<9x$T> = [(1, 2), (1, 3), (2, -1), (1, 2), (1, 3), (2, -1), (1, 2), (1, 3), (2, -1)]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [1, 1, 1, 0, 1, 1, 0, 0, 1]

  - name: le_without_compare_type
    source: formula
    types: [ui32]
    operands:
      - tensor<16xui32> = [1, 1, 1, 1, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 2147483648, 2147483648, 2147483648, 2779096485, 2779096485, 2779096485, 2779096485]
      - tensor<16xui32> = [1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
    results:
      - tensor<16xi1> = [1, 1, 1, 1, 0, 1, 0, 0, 0, 1, 1, 1, 0, 1, 0, 1]

  - name: le_without_compare_type
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [-0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, -1, -1, -1, -1, inf, inf, inf, inf]
      - tensor<16xf32> = [-0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
    results:
      - tensor<16xi1> = [1, 1, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1, 0, 0, 0, 1]

  - name: le_without_compare_type
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647]
      - tensor<16xi32> = [1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
    results:
      - tensor<16xi1> = [1, 0, 0, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 0, 0, 1]

  - name: le_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4x!quant.uniform<i8:f32, 0.5:2>> = [4, 4, 4, -128]
      - tensor<4x!quant.uniform<i8:f32, 0.25:-1>> = [2, 3, 4, 127]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<4xi1> = [0, 1, 1, 1]

  - name: lt_special_values
    source: formula
    tags: [special]
    types: [ui8]
    operands:
      - tensor<25xui8> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 255, 255, 255, 255, 255, 128, 128, 128, 128, 128, 165, 165, 165, 165, 165]
      - tensor<25xui8> = [0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165, 0, 1, 255, 128, 165]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [0, 1, 1, 1, 1, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0]

  - name: lt_special_values
    source: formula
    tags: [special]
    types: [ui32]
    operands:
      - tensor<25xui32> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 4294967295, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 2147483648, 2147483648, 2147483648, 2147483648, 2779096485, 2779096485, 2779096485, 2779096485, 2779096485]
      - tensor<25xui32> = [0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485, 0, 1, 4294967295, 2147483648, 2779096485]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [0, 1, 1, 1, 1, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0]

  - name: lt_special_values
    source: formula
    tags: [special]
    types: [ui64]
    operands:
      - tensor<25xui64> = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 18446744073709551615, 9223372036854775808, 9223372036854775808, 9223372036854775808, 9223372036854775808, 9223372036854775808, 11936128518282651045, 11936128518282651045, 11936128518282651045, 11936128518282651045, 11936128518282651045]
      - tensor<25xui64> = [0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045, 0, 1, 18446744073709551615, 9223372036854775808, 11936128518282651045]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<25xi1> = [0, 1, 1, 1, 1, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0]

  - name: lt_special_values
    source: formula
    tags: [special]
    types: [i1]
    operands:
      - tensor<4xi1> = [0, 0, 1, 1]
      - tensor<4xi1> = [0, 1, 0, 1]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results:
      - tensor<4xi1> = [0, 1, 0, 0]

  - name: lt_special_values
    source: formula
    tags: [special, long]
    types: [i8]
    operands:
      - tensor<49xi8> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -128, -128, -128, -128, -128, -128, -128, 127, 127, 127, 127, 127, 127, 127, 64, 64, 64, 64, 64, 64, 64, -91, -91, -91, -91, -91, -91, -91]
      - tensor<49xi8> = [0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91, 0, 1, -1, -128, 127, 64, -91]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0]

  - name: lt_special_values
    source: formula
    tags: [special, long]
    types: [f8E5M2, bf16, f16, f32, f64]
    operands:
      - tensor<49x$T> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, inf, inf, inf, inf, inf, inf, inf, -inf, -inf, -inf, -inf, -inf, -inf, -inf, nan, nan, nan, nan, nan, nan, nan]
      - tensor<49x$T> = [0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan, 0, -0.0, 1, -1, inf, -inf, nan]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<49xi1> = [0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]

  - name: lt_special_values
    source: formula
    tags: [special, long]
    types: [f8E4M3FN]
    operands:
      - tensor<49xf8E4M3FN> = [0, 0, 0, 0, 0, 0, 0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, nan, nan, nan, nan, nan, nan, nan, 448, 448, 448, 448, 448, 448, 448, -448, -448, -448, -448, -448, -448, -448]
      - tensor<49xf8E4M3FN> = [0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448, 0, -0.0, 1, -1, nan, 448, -448]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<49xi1> = [0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 1, 0]

  - name: lt_special_values
    source: formula
    tags: [special, long]
    types: [i32]
    operands:
      - tensor<49xi32> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 2147483647, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, 1073741824, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811, -1515870811]
      - tensor<49xi32> = [0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811, 0, 1, -1, -2147483648, 2147483647, 1073741824, -1515870811]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0]

  - name: lt_special_values
    source: formula
    tags: [special, long]
    types: [i64]
    operands:
      - tensor<49xi64> = [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, -9223372036854775808, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 9223372036854775807, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, 4611686018427387904, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571, -6510615555426900571]
      - tensor<49xi64> = [0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571, 0, 1, -1, -9223372036854775808, 9223372036854775807, 4611686018427387904, -6510615555426900571]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results:
      - tensor<49xi1> = [0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 1, 1, 0]

  - name: lt_total_order
    source: formula
    tags: [special, long]
    types: [f8E5M2, bf16, f16, f32, f64]
    operands:
      - tensor<45x$T> = [-nan, -nan, -nan, -nan, -nan, -inf, -inf, -inf, -inf, -inf, -inf, -inf, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, inf, inf, inf, inf, inf, inf, inf, nan, nan, nan, nan, nan]
      - tensor<45x$T> = [-inf, -1, 0, 1, inf, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -nan, -inf, -1, 0, 1, inf, nan, -inf, -1, 0, 1, inf]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type TOTALORDER>'
    results:
      - tensor<45xi1> = [1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0]

  - name: lt_by_parts
    source: formula
    tags: [deprecated]
    types: [complex<f32>, complex<f64>]
    operands:
      - tensor<9x$T> = [(1, 2), (1, 2), (1, 2), (1, 3), (1, 3), (1, 3), (2, -1), (2, -1), (2, -1)]
      - tensor<9x$T> = [(1, 2), (1, 3), (2, -1), (1, 2), (1, 3), (2, -1), (1, 2), (1, 3), (2, -1)]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [0, 1, 1, 0, 0, 1, 0, 0, 0]

  - name: lt_without_compare_type
    source: formula
    types: [ui32]
    operands:
      - tensor<16xui32> = [1, 1, 1, 1, 4294967295, 4294967295, 4294967295, 4294967295, 2147483648, 2147483648, 2147483648, 2147483648, 2779096485, 2779096485, 2779096485, 2779096485]
      - tensor<16xui32> = [1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485, 1, 4294967295, 2147483648, 2779096485]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
    results:
      - tensor<16xi1> = [0, 1, 1, 1, 0, 0, 0, 0, 0, 1, 0, 1, 0, 1, 0, 0]

  - name: lt_without_compare_type
    source: formula
    types: [f32]
    operands:
      - tensor<16xf32> = [-0.0, -0.0, -0.0, -0.0, 1, 1, 1, 1, -1, -1, -1, -1, inf, inf, inf, inf]
      - tensor<16xf32> = [-0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf, -0.0, 1, -1, inf]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
    results:
      - tensor<16xi1> = [0, 1, 0, 1, 0, 0, 0, 1, 1, 1, 0, 1, 0, 0, 0, 0]

  - name: lt_without_compare_type
    source: formula
    types: [i32]
    operands:
      - tensor<16xi32> = [1, 1, 1, 1, -1, -1, -1, -1, -2147483648, -2147483648, -2147483648, -2147483648, 2147483647, 2147483647, 2147483647, 2147483647]
      - tensor<16xi32> = [1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647, 1, -1, -2147483648, 2147483647]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
    results:
      - tensor<16xi1> = [0, 0, 0, 1, 1, 0, 0, 1, 1, 1, 0, 1, 0, 0, 0, 0]

  - name: lt_quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<4x!quant.uniform<i8:f32, 0.5:2>> = [4, 4, 4, -128]
      - tensor<4x!quant.uniform<i8:f32, 0.25:-1>> = [2, 3, 4, 127]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<4xi1> = [0, 0, 1, 1]

  - name: eq_complex_nan
    source: formula
    tags: [special]
    types: [complex<f32>]
    operands:
      - tensor<9xcomplex<f32>> = [(nan, 1), (nan, 1), (nan, 1), (1, 1), (1, 1), (1, 1), (1, 2), (1, 2), (1, 2)]
      - tensor<9xcomplex<f32>> = [(nan, 1), (1, 1), (1, 2), (nan, 1), (1, 1), (1, 2), (nan, 1), (1, 1), (1, 2)]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [0, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: ne_complex_nan
    source: formula
    tags: [special]
    types: [complex<f32>]
    operands:
      - tensor<9xcomplex<f32>> = [(nan, 1), (nan, 1), (nan, 1), (1, 1), (1, 1), (1, 1), (1, 2), (1, 2), (1, 2)]
      - tensor<9xcomplex<f32>> = [(nan, 1), (1, 1), (1, 2), (nan, 1), (1, 1), (1, 2), (nan, 1), (1, 1), (1, 2)]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction NE>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [1, 1, 1, 1, 0, 1, 1, 1, 0]

  - name: gt_subnormals
    source: formula
    tags: [optional, subnormal]
    types: [f32]
    operands:
      - tensor<25xf32> = [0, 0, 0, 0, 0, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, 1.4e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, -4.2e-45, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754942e-38, 1.1754944e-38, 1.1754944e-38, 1.1754944e-38, 1.1754944e-38, 1.1754944e-38]
      - tensor<25xf32> = [0, 1.4e-45, -4.2e-45, 1.1754942e-38, 1.1754944e-38, 0, 1.4e-45, -4.2e-45, 1.1754942e-38, 1.1754944e-38, 0, 1.4e-45, -4.2e-45, 1.1754942e-38, 1.1754944e-38, 0, 1.4e-45, -4.2e-45, 1.1754942e-38, 1.1754944e-38, 0, 1.4e-45, -4.2e-45, 1.1754942e-38, 1.1754944e-38]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<25xi1> = [0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 1, 1, 1, 1, 0]

  - name: ge_scalar
    source: formula
    tags: [scalar]
    types: [i8, f32]
    operands:
      - tensor<$T> = 1
      - tensor<$T> = 1
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
    results:
      - tensor<i1> = 1

  - name: ge_empty
    source: formula
    tags: [empty]
    types: [i8, f32]
    operands:
      - tensor<0x2x$T> = []
      - tensor<0x2x$T> = []
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
    results:
      - tensor<0x2xi1> = []

  - name: ge_long
    source: formula
    tags: [long]
    types: [i8, f32]
    operands:
      - tensor<67x$T> = [1, -3, -3, 3, -1, -3, -3, -2, 4, 1, 2, 2, -3, 2, 1, -1, 3, 3, 2, 1, 1, -1, 3, 3, 2, -1, 3, -3, -3, 1, 4, 3, -1, -3, -3, 2, -1, -2, 1, 3, -1, -2, 2, -2, 4, 4, -1, -3, 2, 2, -1, 2, 1, 3, 2, 3, -3, 2, -2, -2, 2, 1, 4, 4, -2, 2, 4]
      - tensor<67x$T> = [1, 2, -1, 2, -2, 3, 4, -1, 2, -1, 2, 2, 4, 1, -2, 1, -3, 3, 1, 3, -1, -3, -1, 2, 3, -1, -1, 3, -2, 2, 3, -2, -3, 1, 2, -3, 1, 2, 1, -3, 4, -2, -1, -1, 4, 3, 1, 3, 4, 2, 3, 3, 4, 3, -3, -2, -3, 3, 3, 4, 4, 1, -2, 2, -1, 2, 4]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
    results:
      - tensor<67xi1> = [1, 0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1, 0, 0, 0, 1, 1, 1, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 1, 1, 1, 0, 1, 1]

  - name: ge_matrix_dynamic
    source: formula
    tags: [dynamic]
    types: [i8, f32]
    operands:
      - tensor<2x3x$T> as tensor<?x?x$T> = [[1, -3, -3], [3, -1, -3]]
      - tensor<2x3x$T> as tensor<?x?x$T> = [[1, 2, -1], [2, -2, 3]]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
    results:
      - tensor<2x3xi1> as tensor<?x?xi1> = [[1, 0, 0], [1, 1, 0]]

  - name: large_65539
    source: numpy
    tags: [large]
    types: [f32]
    operands:
      - tensor<65539xf32> = integers(3001, -7, 7)
      - tensor<65539xf32> = integers(3002, -7, 7)
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
    results:
      - tensor<65539xi1> = digest(6a0973de604d7e19)

  - name: large_257x259
    source: numpy
    tags: [large]
    types: [i32]
    operands:
      - tensor<257x259xi32> = integers(1001, -7, 7)
      - tensor<257x259xi32> = integers(1002, -7, 7)
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
    results:
      - tensor<257x259xi1> = digest(4af5a38ca50c542d)

  - name: large_33x31x65
    source: numpy
    tags: [large]
    types: [bf16]
    operands:
      - tensor<33x31x65xbf16> = integers(6201, -7, 7)
      - tensor<33x31x65xbf16> = integers(6202, -7, 7)
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
    results:
      - tensor<33x31x65xi1> = digest(e82158c3832e7bd4)

  - name: large_17x15x17x19
    source: numpy
    tags: [large]
    types: [i8]
    operands:
      - tensor<17x15x17x19xi8> = integers(9801, -7, 7)
      - tensor<17x15x17x19xi8> = integers(9802, -7, 7)
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LE>'
    results:
      - tensor<17x15x17x19xi1> = digest(254727b8cff3ab05)

  - name: ge_scalar
    source: formula
    tags: [optional, newer, scalar]
    types: [f8E5M3FNU]
    operands:
      - tensor<f8E5M3FNU> = 1
      - tensor<f8E5M3FNU> = 1
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
    results:
      - tensor<i1> = 1

  - name: ge_empty
    source: formula
    tags: [optional, newer, empty]
    types: [f8E5M3FNU]
    operands:
      - tensor<0x2xf8E5M3FNU> = []
      - tensor<0x2xf8E5M3FNU> = []
    attributes:
      comparison_direction: '#stablehlo<comparison_direction GE>'
    results:
      - tensor<0x2xi1> = []

  - name: eq_ordinary
    source: formula
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<9x$T> = [(1, 0), (1, 0), (1, 0), (2, 0), (2, 0), (2, 0), (-1, 0), (-1, 0), (-1, 0)]
      - tensor<9x$T> = [(1, 0), (2, 0), (-1, 0), (1, 0), (2, 0), (-1, 0), (1, 0), (2, 0), (-1, 0)]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: eq_by_parts
    source: formula
    tags: [optional, newer]
    types: [complex<f16>, complex<bf16>]
    operands:
      - tensor<9x$T> = [(1, 2), (1, 2), (1, 2), (1, 3), (1, 3), (1, 3), (2, -1), (2, -1), (2, -1)]
      - tensor<9x$T> = [(1, 2), (1, 3), (2, -1), (1, 2), (1, 3), (2, -1), (1, 2), (1, 3), (2, -1)]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction EQ>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results:
      - tensor<9xi1> = [1, 0, 0, 0, 1, 0, 0, 0, 1]

  - name: c1_element_types
    breaks: compare.C1
    operands: [tensor<2x3xf32>, tensor<2x3xf64>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
    results: [tensor<2x3xi1>]

  - name: c1_signedness
    breaks: compare.C1
    operands: [tensor<2x3xi32>, tensor<2x3xui32>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
    results: [tensor<2x3xi1>]

  - name: c1_storage_types
    breaks: compare.C1
    operands:
      - tensor<2x3x!quant.uniform<i8:f32, 0.5:0>>
      - tensor<2x3x!quant.uniform<i16:f32, 0.5:0>>
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
    results: [tensor<2x3xi1>]

  - name: c2_rhs_shape
    breaks: compare.C2
    operands: [tensor<2x3xf32>, tensor<3x2xf32>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
    results: [tensor<2x3xi1>]

  - name: c2_result_shape
    breaks: compare.C2
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
    results: [tensor<2x4xi1>]

  - name: result_not_boolean
    breaks: compare
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
    results: [tensor<2x3xf32>]

  - name: i1_per_axis
    breaks: compare.I1
    also: [compare.I2]
    operands:
      - tensor<2x3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
      - tensor<2x3x!quant.uniform<i8:f32:0, {0.25:-1, 0.5:0}>>
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
    results: [tensor<2x3xi1>]

  - name: c3_float_on_i1
    breaks: compare.C3
    operands: [tensor<2x3xi1>, tensor<2x3xi1>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results: [tensor<2x3xi1>]

  - name: c3_signed_on_i1
    breaks: compare.C3
    operands: [tensor<2x3xi1>, tensor<2x3xi1>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results: [tensor<2x3xi1>]

  - name: c3_float_on_i32
    breaks: compare.C3
    operands: [tensor<2x3xi32>, tensor<2x3xi32>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results: [tensor<2x3xi1>]

  - name: c3_unsigned_on_i32
    breaks: compare.C3
    operands: [tensor<2x3xi32>, tensor<2x3xi32>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results: [tensor<2x3xi1>]

  - name: c3_float_on_ui32
    breaks: compare.C3
    operands: [tensor<2x3xui32>, tensor<2x3xui32>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type FLOAT>'
    results: [tensor<2x3xi1>]

  - name: c3_signed_on_ui32
    breaks: compare.C3
    operands: [tensor<2x3xui32>, tensor<2x3xui32>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results: [tensor<2x3xi1>]

  - name: c3_signed_on_f32
    breaks: compare.C3
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results: [tensor<2x3xi1>]

  - name: c3_unsigned_on_f32
    breaks: compare.C3
    operands: [tensor<2x3xf32>, tensor<2x3xf32>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results: [tensor<2x3xi1>]

  - name: c3_signed_on_complex
    breaks: compare.C3
    operands: [tensor<2x3xcomplex<f32>>, tensor<2x3xcomplex<f32>>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type SIGNED>'
    results: [tensor<2x3xi1>]

  - name: c3_totalorder_on_complex
    breaks: compare.C3
    operands: [tensor<2x3xcomplex<f32>>, tensor<2x3xcomplex<f32>>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type TOTALORDER>'
    results: [tensor<2x3xi1>]

  - name: c3_unsigned_on_complex
    breaks: compare.C3
    operands: [tensor<2x3xcomplex<f32>>, tensor<2x3xcomplex<f32>>]
    attributes:
      comparison_direction: '#stablehlo<comparison_direction LT>'
      compare_type: '#stablehlo<comparison_type UNSIGNED>'
    results: [tensor<2x3xi1>]

  # Add vectors below this line. The generators rewrite everything above it.
