version: 1
op: reduce_precision
vectors:
  - name: one_mantissa_bit
    source: formula
    types: [f4E2M1FN]
    operands:
      - tensor<7xf4E2M1FN> = [1, 2, 1.5, 4, -1, -3, 0]
    attributes:
      exponent_bits: '8 : i32'
      mantissa_bits: '1 : i32'
    results:
      - tensor<7xf4E2M1FN> = [1, 2, 1.5, 4, -1, -3, 0]

  - name: one_mantissa_bit
    source: formula
    types: [f6E2M3FN, f8E3M4, f8E4M3, f8E4M3FN, f8E4M3FNUZ, f8E4M3B11FNUZ, bf16, f16, f32, f64]
    operands:
      - tensor<9x$T> = [1, 1.25, 1.75, 1.375, 2.5, 3.5, -1.125, -2.75, 0]
    attributes:
      exponent_bits: '8 : i32'
      mantissa_bits: '1 : i32'
    results:
      - tensor<9x$T> = [1, 1, 2, 1.5, 2, 4, -1, -3, 0]

  - name: one_mantissa_bit
    source: formula
    types: [f6E3M2FN, f8E5M2, f8E5M2FNUZ]
    operands:
      - tensor<9x$T> = [1, 1.25, 1.75, 1.5, 2.5, 3.5, -1, -3, 0]
    attributes:
      exponent_bits: '8 : i32'
      mantissa_bits: '1 : i32'
    results:
      - tensor<9x$T> = [1, 1, 2, 1.5, 2, 4, -1, -3, 0]

  - name: one_mantissa_bit
    source: formula
    types: [f8E8M0FNU]
    operands:
      - tensor<3xf8E8M0FNU> = [1, 2, 4]
    attributes:
      exponent_bits: '8 : i32'
      mantissa_bits: '1 : i32'
    results:
      - tensor<3xf8E8M0FNU> = [1, 2, 4]

  - name: one_mantissa_bit
    source: formula
    tags: [optional, dialect]
    types: [tf32]
    operands:
      - tensor<9xtf32> = [1, 1.25, 1.75, 1.375, 2.5, 3.5, -1.125, -2.75, 0]
    attributes:
      exponent_bits: '8 : i32'
      mantissa_bits: '1 : i32'
    results:
      - tensor<9xtf32> = [1, 1, 2, 1.5, 2, 4, -1, -3, 0]

  - name: to_half
    source: formula
    tags: [special]
    types: [bf16]
    operands:
      - tensor<23xbf16> = [1, -1, 1.0078125, -1.0078125, 0.9921875, -0.9921875, 32768, -32768, 65536, -65536, 6.1e-05, -6.1e-05, 2.84e-14, -2.84e-14, 0.1, -0.1, 0, -0.0, 3.3895e+38, -3.3895e+38, inf, -inf, nan]
    attributes:
      exponent_bits: '5 : i32'
      mantissa_bits: '10 : i32'
    results:
      - tensor<23xbf16> = [1, -1, 1.0078125, -1.0078125, 0.9921875, -0.9921875, 32768, -32768, inf, -inf, 6.1e-05, -6.1e-05, 0, -0.0, 0.1, -0.1, 0, -0.0, inf, -inf, inf, -inf, nan]

  - name: to_half
    source: formula
    tags: [special]
    types: [f16]
    operands:
      - tensor<19xf16> = [1, -1, 1.001953125, -1.001953125, 0.9995, -0.9995, 32768, -32768, 65504, -65504, inf, -inf, 6.104e-05, -6.104e-05, 0, -0.0, 0.1, -0.1, nan]
    attributes:
      exponent_bits: '5 : i32'
      mantissa_bits: '10 : i32'
    results:
      - tensor<19xf16> = [1, -1, 1.001953125, -1.001953125, 0.9995, -0.9995, 32768, -32768, 65504, -65504, inf, -inf, 6.104e-05, -6.104e-05, 0, -0.0, 0.1, -0.1, nan]

  - name: to_bfloat
    source: formula
    tags: [special]
    types: [bf16]
    operands:
      - tensor<19xbf16> = [1, -1, 1.015625, -1.015625, 0.99609375, -0.99609375, 1.7e+38, -1.7e+38, 3.3895e+38, -3.3895e+38, inf, -inf, 1.18e-38, -1.18e-38, 0, -0.0, 0.1, -0.1, nan]
    attributes:
      exponent_bits: '8 : i32'
      mantissa_bits: '7 : i32'
    results:
      - tensor<19xbf16> = [1, -1, 1.015625, -1.015625, 0.99609375, -0.99609375, 1.7e+38, -1.7e+38, 3.3895e+38, -3.3895e+38, inf, -inf, 1.18e-38, -1.18e-38, 0, -0.0, 0.1, -0.1, nan]

  - name: to_bfloat
    source: formula
    tags: [special]
    types: [f16]
    operands:
      - tensor<21xf16> = [1.00390625, -1.00390625, 1.0048828125, -1.005, 1.0029296875, -1.003, 1.01171875, -1.01171875, 1.0126953125, -1.013, 1.0107421875, -1.011, inf, -inf, 0, -0.0, 0.1, -0.1, 65504, -65504, nan]
    attributes:
      exponent_bits: '8 : i32'
      mantissa_bits: '7 : i32'
    results:
      - tensor<21xf16> = [1, -1, 1.0078125, -1.0078125, 1, -1, 1.015625, -1.015625, 1.015625, -1.015625, 1.0078125, -1.0078125, inf, -inf, 0, -0.0, 0.1001, -0.1001, inf, -inf, nan]

  - name: to_bfloat
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - tensor<29xf32> = [1.00390625, -1.00390625, 1.0039064, -1.0039064, 1.0039061, -1.0039061, 1.01171875, -1.01171875, 1.0117189, -1.0117189, 1.0117186, -1.0117186, 1.7014118e+38, -1.7014118e+38, 3.3895314e+38, -3.3895314e+38, 3.3995006e+38, -3.3995006e+38, inf, -inf, 1.1754944e-38, -1.1754944e-38, 0, -0.0, 0.1, -0.1, 3.402823466e+38, -3.402823466e+38, nan]
    attributes:
      exponent_bits: '8 : i32'
      mantissa_bits: '7 : i32'
    results:
      - tensor<29xf32> = [1, -1, 1.0078125, -1.0078125, 1, -1, 1.015625, -1.015625, 1.015625, -1.015625, 1.0078125, -1.0078125, 1.7014118e+38, -1.7014118e+38, 3.3895314e+38, -3.3895314e+38, inf, -inf, inf, -inf, 1.1754944e-38, -1.1754944e-38, 0, -0.0, 0.100097656, -0.100097656, inf, -inf, nan]

  - name: to_e4m3
    source: formula
    tags: [special, long]
    types: [bf16]
    operands:
      - tensor<33xbf16> = [1.0625, -1.0625, 1.0703125, -1.0703125, 1.0546875, -1.0546875, 1.1875, -1.1875, 1.1953125, -1.1953125, 1.1796875, -1.1796875, 128, -128, 240, -240, 252, -252, 256, -256, 0.015625, -0.015625, 7.28e-12, -7.28e-12, 0.1, -0.1, 0, -0.0, 3.3895e+38, -3.3895e+38, inf, -inf, nan]
    attributes:
      exponent_bits: '4 : i32'
      mantissa_bits: '3 : i32'
    results:
      - tensor<33xbf16> = [1, -1, 1.125, -1.125, 1, -1, 1.25, -1.25, 1.25, -1.25, 1.125, -1.125, 128, -128, 240, -240, inf, -inf, inf, -inf, 0.015625, -0.015625, 0, -0.0, 0.1015625, -0.1015625, 0, -0.0, inf, -inf, inf, -inf, nan]

  - name: to_e4m3
    source: formula
    tags: [special, long]
    types: [f32]
    operands:
      - tensor<33xf32> = [1.0625, -1.0625, 1.0625001, -1.0625001, 1.0624999, -1.0624999, 1.1875, -1.1875, 1.1875001, -1.1875001, 1.1874999, -1.1874999, 128, -128, 240, -240, 252, -252, 256, -256, 0.015625, -0.015625, 7.275958e-12, -7.275958e-12, 0.1, -0.1, 0, -0.0, 3.402823466e+38, -3.402823466e+38, inf, -inf, nan]
    attributes:
      exponent_bits: '4 : i32'
      mantissa_bits: '3 : i32'
    results:
      - tensor<33xf32> = [1, -1, 1.125, -1.125, 1, -1, 1.25, -1.25, 1.25, -1.25, 1.125, -1.125, 128, -128, 240, -240, inf, -inf, inf, -inf, 0.015625, -0.015625, 0, -0.0, 0.1015625, -0.1015625, 0, -0.0, inf, -inf, inf, -inf, nan]

  - name: to_e4m3
    source: formula
    tags: [special, long]
    types: [f64]
    operands:
      - tensor<33xf64> = [1.0625, -1.0625, 1.0625000000000002, -1.0625000000000002, 1.0624999999999998, -1.0624999999999998, 1.1875, -1.1875, 1.1875000000000002, -1.1875000000000002, 1.1874999999999998, -1.1874999999999998, 128, -128, 240, -240, 252, -252, 256, -256, 0.015625, -0.015625, 7.275957614183426e-12, -7.275957614183426e-12, 0.1, -0.1, 0, -0.0, 1.7976931348623157e+308, -1.7976931348623157e+308, inf, -inf, nan]
    attributes:
      exponent_bits: '4 : i32'
      mantissa_bits: '3 : i32'
    results:
      - tensor<33xf64> = [1, -1, 1.125, -1.125, 1, -1, 1.25, -1.25, 1.25, -1.25, 1.125, -1.125, 128, -128, 240, -240, inf, -inf, inf, -inf, 0.015625, -0.015625, 0, -0.0, 0.1015625, -0.1015625, 0, -0.0, inf, -inf, inf, -inf, nan]

  - name: to_e2m0
    source: formula
    tags: [special]
    types: [bf16]
    operands:
      - tensor<24xbf16> = [1.5078125, -1.5078125, 1.4921875, -1.4921875, 2.5, -2.5, 2, -2, 3.5, -3.5, 4, -4, 1, -1, 4.66e-10, -4.66e-10, 0.1, -0.1, 0, -0.0, 3.3895e+38, -3.3895e+38, inf, -inf]
    attributes:
      exponent_bits: '2 : i32'
      mantissa_bits: '0 : i32'
    results:
      - tensor<24xbf16> = [2, -2, 1, -1, 2, -2, 2, -2, inf, -inf, inf, -inf, 1, -1, 0, -0.0, 0, -0.0, 0, -0.0, inf, -inf, inf, -inf]

  - name: to_e2m0
    source: formula
    tags: [special]
    types: [f16]
    operands:
      - tensor<22xf16> = [1.5009765625, -1.501, 1.4990234375, -1.499, 2.5, -2.5, 2, -2, 3.5, -3.5, 4, -4, 1, -1, 0, -0.0, 0.1, -0.1, 65504, -65504, inf, -inf]
    attributes:
      exponent_bits: '2 : i32'
      mantissa_bits: '0 : i32'
    results:
      - tensor<22xf16> = [2, -2, 1, -1, 2, -2, 2, -2, inf, -inf, inf, -inf, 1, -1, 0, -0.0, 0, -0.0, inf, -inf, inf, -inf]

  - name: to_e2m0
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - tensor<24xf32> = [1.5000001, -1.5000001, 1.4999999, -1.4999999, 2.5, -2.5, 2, -2, 3.5, -3.5, 4, -4, 1, -1, 4.656613e-10, -4.656613e-10, 0.1, -0.1, 0, -0.0, 3.402823466e+38, -3.402823466e+38, inf, -inf]
    attributes:
      exponent_bits: '2 : i32'
      mantissa_bits: '0 : i32'
    results:
      - tensor<24xf32> = [2, -2, 1, -1, 2, -2, 2, -2, inf, -inf, inf, -inf, 1, -1, 0, -0.0, 0, -0.0, 0, -0.0, inf, -inf, inf, -inf]

  - name: to_e2m0
    source: formula
    tags: [special]
    types: [f64]
    operands:
      - tensor<24xf64> = [1.5000000000000002, -1.5000000000000002, 1.4999999999999998, -1.4999999999999998, 2.5, -2.5, 2, -2, 3.5, -3.5, 4, -4, 1, -1, 4.656612873077393e-10, -4.656612873077393e-10, 0.1, -0.1, 0, -0.0, 1.7976931348623157e+308, -1.7976931348623157e+308, inf, -inf]
    attributes:
      exponent_bits: '2 : i32'
      mantissa_bits: '0 : i32'
    results:
      - tensor<24xf64> = [2, -2, 1, -1, 2, -2, 2, -2, inf, -inf, inf, -inf, 1, -1, 0, -0.0, 0, -0.0, 0, -0.0, inf, -inf, inf, -inf]

  - name: to_single
    source: formula
    tags: [special]
    types: [bf16]
    operands:
      - tensor<19xbf16> = [1, -1, 1.0078125, -1.0078125, 0.9921875, -0.9921875, 1.7e+38, -1.7e+38, inf, -inf, 1.18e-38, -1.18e-38, 0, -0.0, 0.1, -0.1, 3.3895e+38, -3.3895e+38, nan]
    attributes:
      exponent_bits: '8 : i32'
      mantissa_bits: '23 : i32'
    results:
      - tensor<19xbf16> = [1, -1, 1.0078125, -1.0078125, 0.9921875, -0.9921875, 1.7e+38, -1.7e+38, inf, -inf, 1.18e-38, -1.18e-38, 0, -0.0, 0.1, -0.1, 3.3895e+38, -3.3895e+38, nan]

  - name: to_single
    source: formula
    tags: [special]
    types: [f16]
    operands:
      - tensor<15xf16> = [1, -1, 1.0009765625, -1.001, 0.9990234375, -0.999, inf, -inf, 0, -0.0, 0.1, -0.1, 65504, -65504, nan]
    attributes:
      exponent_bits: '8 : i32'
      mantissa_bits: '23 : i32'
    results:
      - tensor<15xf16> = [1, -1, 1.0009765625, -1.001, 0.9990234375, -0.999, inf, -inf, 0, -0.0, 0.1, -0.1, 65504, -65504, nan]

  - name: to_single
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - tensor<19xf32> = [1, -1, 1.0000002, -1.0000002, 0.99999994, -0.99999994, 1.7014118e+38, -1.7014118e+38, 3.402823466e+38, -3.402823466e+38, inf, -inf, 1.1754944e-38, -1.1754944e-38, 0, -0.0, 0.1, -0.1, nan]
    attributes:
      exponent_bits: '8 : i32'
      mantissa_bits: '23 : i32'
    results:
      - tensor<19xf32> = [1, -1, 1.0000002, -1.0000002, 0.99999994, -0.99999994, 1.7014118e+38, -1.7014118e+38, 3.402823466e+38, -3.402823466e+38, inf, -inf, 1.1754944e-38, -1.1754944e-38, 0, -0.0, 0.1, -0.1, nan]

  - name: to_wider
    source: formula
    tags: [special]
    types: [bf16]
    operands:
      - tensor<15xbf16> = [1, -1, 1.0078125, -1.0078125, 0.9921875, -0.9921875, inf, -inf, 0, -0.0, 0.1, -0.1, 3.3895e+38, -3.3895e+38, nan]
    attributes:
      exponent_bits: '12 : i32'
      mantissa_bits: '60 : i32'
    results:
      - tensor<15xbf16> = [1, -1, 1.0078125, -1.0078125, 0.9921875, -0.9921875, inf, -inf, 0, -0.0, 0.1, -0.1, 3.3895e+38, -3.3895e+38, nan]

  - name: to_wider
    source: formula
    tags: [special]
    types: [f16]
    operands:
      - tensor<15xf16> = [1, -1, 1.0009765625, -1.001, 0.9990234375, -0.999, inf, -inf, 0, -0.0, 0.1, -0.1, 65504, -65504, nan]
    attributes:
      exponent_bits: '12 : i32'
      mantissa_bits: '60 : i32'
    results:
      - tensor<15xf16> = [1, -1, 1.0009765625, -1.001, 0.9990234375, -0.999, inf, -inf, 0, -0.0, 0.1, -0.1, 65504, -65504, nan]

  - name: to_wider
    source: formula
    tags: [special]
    types: [f32]
    operands:
      - tensor<15xf32> = [1, -1, 1.0000001, -1.0000001, 0.9999999, -0.9999999, inf, -inf, 0, -0.0, 0.1, -0.1, 3.402823466e+38, -3.402823466e+38, nan]
    attributes:
      exponent_bits: '12 : i32'
      mantissa_bits: '60 : i32'
    results:
      - tensor<15xf32> = [1, -1, 1.0000001, -1.0000001, 0.9999999, -0.9999999, inf, -inf, 0, -0.0, 0.1, -0.1, 3.402823466e+38, -3.402823466e+38, nan]

  - name: to_wider
    source: formula
    tags: [special]
    types: [f64]
    operands:
      - tensor<21xf64> = [1, -1, 1.0000000000000002, -1.0000000000000002, 0.9999999999999998, -0.9999999999999998, 1.0715086071862673e+301, -1.0715086071862673e+301, 2.1430172143725346e+301, -2.1430172143725346e+301, 1.8665272370064378e-301, -1.8665272370064378e-301, 0.1, -0.1, 0, -0.0, 1.7976931348623157e+308, -1.7976931348623157e+308, inf, -inf, nan]
    attributes:
      exponent_bits: '12 : i32'
      mantissa_bits: '60 : i32'
    results:
      - tensor<21xf64> = [1, -1, 1.0000000000000002, -1.0000000000000002, 0.9999999999999998, -0.9999999999999998, 1.0715086071862673e+301, -1.0715086071862673e+301, 2.1430172143725346e+301, -2.1430172143725346e+301, 1.8665272370064378e-301, -1.8665272370064378e-301, 0.1, -0.1, 0, -0.0, 1.7976931348623157e+308, -1.7976931348623157e+308, inf, -inf, nan]

  - name: to_e4m3
    source: formula
    tags: [special]
    types: [f16]
    operands:
      - tensor<31xf16> = [1.0625, -1.0625, 1.0634765625, -1.063, 1.0615234375, -1.062, 1.1875, -1.1875, 1.1884765625, -1.188, 1.1865234375, -1.187, 128, -128, 240, -240, 252, -252, 256, -256, 0.015625, -0.015625, 0, -0.0, 0.1, -0.1, 65504, -65504, inf, -inf, nan]
    attributes:
      exponent_bits: '4 : i32'
      mantissa_bits: '3 : i32'
    results:
      - tensor<31xf16> = [1, -1, 1.125, -1.125, 1, -1, 1.25, -1.25, 1.25, -1.25, 1.125, -1.125, 128, -128, 240, -240, inf, -inf, inf, -inf, 0.015625, -0.015625, 0, -0.0, 0.1015625, -0.1015625, inf, -inf, inf, -inf, nan]

  - name: to_half
    source: formula
    tags: [special, long]
    types: [f32]
    operands:
      - tensor<33xf32> = [1.0004883, -1.0004883, 1.0004884, -1.0004884, 1.0004882, -1.0004882, 1.0014648, -1.0014648, 1.001465, -1.001465, 1.0014647, -1.0014647, 32768, -32768, 65504, -65504, 65528, -65528, 65536, -65536, 6.1035156e-05, -6.1035156e-05, 2.842171e-14, -2.842171e-14, 0.1, -0.1, 0, -0.0, 3.402823466e+38, -3.402823466e+38, inf, -inf, nan]
    attributes:
      exponent_bits: '5 : i32'
      mantissa_bits: '10 : i32'
    results:
      - tensor<33xf32> = [1, -1, 1.0009765625, -1.0009766, 1, -1, 1.001953125, -1.001953125, 1.001953125, -1.001953125, 1.0009765625, -1.0009766, 32768, -32768, 65504, -65504, inf, -inf, inf, -inf, 6.1035156e-05, -6.1035156e-05, 0, -0.0, 0.099975586, -0.099975586, 0, -0.0, inf, -inf, inf, -inf, nan]

  - name: to_half
    source: formula
    tags: [special, long]
    types: [f64]
    operands:
      - tensor<33xf64> = [1.00048828125, -1.00048828125, 1.0004882812500002, -1.0004882812500002, 1.0004882812499998, -1.0004882812499998, 1.00146484375, -1.00146484375, 1.0014648437500002, -1.0014648437500002, 1.0014648437499998, -1.0014648437499998, 32768, -32768, 65504, -65504, 65528, -65528, 65536, -65536, 6.103515625e-05, -6.103515625e-05, 2.842170943040401e-14, -2.842170943040401e-14, 0.1, -0.1, 0, -0.0, 1.7976931348623157e+308, -1.7976931348623157e+308, inf, -inf, nan]
    attributes:
      exponent_bits: '5 : i32'
      mantissa_bits: '10 : i32'
    results:
      - tensor<33xf64> = [1, -1, 1.0009765625, -1.0009765625, 1, -1, 1.001953125, -1.001953125, 1.001953125, -1.001953125, 1.0009765625, -1.0009765625, 32768, -32768, 65504, -65504, inf, -inf, inf, -inf, 6.103515625e-05, -6.103515625e-05, 0, -0.0, 0.0999755859375, -0.0999755859375, 0, -0.0, inf, -inf, inf, -inf, nan]

  - name: to_bfloat
    source: formula
    tags: [special, long]
    types: [f64]
    operands:
      - tensor<33xf64> = [1.00390625, -1.00390625, 1.0039062500000002, -1.0039062500000002, 1.0039062499999998, -1.0039062499999998, 1.01171875, -1.01171875, 1.0117187500000002, -1.0117187500000002, 1.0117187499999998, -1.0117187499999998, 1.7014118346046923e+38, -1.7014118346046923e+38, 3.3895313892515355e+38, -3.3895313892515355e+38, 3.3995005992199223e+38, -3.3995005992199223e+38, 3.402823669209385e+38, -3.402823669209385e+38, 1.1754943508222875e-38, -1.1754943508222875e-38, 5.473822126268817e-48, -5.473822126268817e-48, 0.1, -0.1, 0, -0.0, 1.7976931348623157e+308, -1.7976931348623157e+308, inf, -inf, nan]
    attributes:
      exponent_bits: '8 : i32'
      mantissa_bits: '7 : i32'
    results:
      - tensor<33xf64> = [1, -1, 1.0078125, -1.0078125, 1, -1, 1.015625, -1.015625, 1.015625, -1.015625, 1.0078125, -1.0078125, 1.7014118346046923e+38, -1.7014118346046923e+38, 3.3895313892515355e+38, -3.3895313892515355e+38, inf, -inf, inf, -inf, 1.1754943508222875e-38, -1.1754943508222875e-38, 0, -0.0, 0.10009765625, -0.10009765625, 0, -0.0, inf, -inf, inf, -inf, nan]

  - name: to_single
    source: formula
    tags: [special, long]
    types: [f64]
    operands:
      - tensor<33xf64> = [1.0000000596046448, -1.0000000596046448, 1.000000059604645, -1.000000059604645, 1.0000000596046446, -1.0000000596046446, 1.0000001788139343, -1.0000001788139343, 1.0000001788139345, -1.0000001788139345, 1.000000178813934, -1.000000178813934, 1.7014118346046923e+38, -1.7014118346046923e+38, 3.4028234663852886e+38, -3.4028234663852886e+38, 3.4028236185033606e+38, -3.4028236185033606e+38, 3.402823669209385e+38, -3.402823669209385e+38, 1.1754943508222875e-38, -1.1754943508222875e-38, 5.473822126268817e-48, -5.473822126268817e-48, 0.1, -0.1, 0, -0.0, 1.7976931348623157e+308, -1.7976931348623157e+308, inf, -inf, nan]
    attributes:
      exponent_bits: '8 : i32'
      mantissa_bits: '23 : i32'
    results:
      - tensor<33xf64> = [1, -1, 1.0000001192092896, -1.0000001192092896, 1, -1, 1.000000238418579, -1.000000238418579, 1.000000238418579, -1.000000238418579, 1.0000001192092896, -1.0000001192092896, 1.7014118346046923e+38, -1.7014118346046923e+38, 3.4028234663852886e+38, -3.4028234663852886e+38, inf, -inf, inf, -inf, 1.1754943508222875e-38, -1.1754943508222875e-38, 0, -0.0, 0.10000000149011612, -0.10000000149011612, 0, -0.0, inf, -inf, inf, -inf, nan]

  - name: one_exponent_bit
    source: formula
    types: [f32]
    operands:
      - tensor<5xf32> = [0, 8, -8, 9.536743e-07, -9.536743e-07]
    attributes:
      exponent_bits: '1 : i32'
      mantissa_bits: '2 : i32'
    results:
      - tensor<5xf32> = [0, inf, -inf, 0, -0.0]

  - name: long
    source: formula
    tags: [long]
    types: [f32]
    operands:
      - tensor<67xf32> = [1, 1.03125, 1.0625, 1.09375, 1.125, 1.15625, 1.1875, 1.21875, 1.25, 1.28125, 1.3125, 1.34375, 1.375, 1.40625, 1.4375, 1.46875, 1.5, 1.53125, 1.5625, 1.59375, 1.625, 1.65625, 1.6875, 1.71875, 1.75, 1.78125, 1.8125, 1.84375, 1.875, 1.90625, 1.9375, 1.96875, 2, 2.03125, 2.0625, 2.09375, 2.125, 2.15625, 2.1875, 2.21875, 2.25, 2.28125, 2.3125, 2.34375, 2.375, 2.40625, 2.4375, 2.46875, 2.5, 2.53125, 2.5625, 2.59375, 2.625, 2.65625, 2.6875, 2.71875, 2.75, 2.78125, 2.8125, 2.84375, 2.875, 2.90625, 2.9375, 2.96875, 3, 3.03125, 3.0625]
    attributes:
      exponent_bits: '5 : i32'
      mantissa_bits: '3 : i32'
    results:
      - tensor<67xf32> = [1, 1, 1, 1.125, 1.125, 1.125, 1.25, 1.25, 1.25, 1.25, 1.25, 1.375, 1.375, 1.375, 1.5, 1.5, 1.5, 1.5, 1.5, 1.625, 1.625, 1.625, 1.75, 1.75, 1.75, 1.75, 1.75, 1.875, 1.875, 1.875, 2, 2, 2, 2, 2, 2, 2, 2.25, 2.25, 2.25, 2.25, 2.25, 2.25, 2.25, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.5, 2.75, 2.75, 2.75, 2.75, 2.75, 2.75, 2.75, 3, 3, 3, 3, 3, 3, 3]

  - name: empty
    source: formula
    tags: [empty]
    types: [f32]
    operands:
      - tensor<0xf32> = []
    attributes:
      exponent_bits: '5 : i32'
      mantissa_bits: '3 : i32'
    results:
      - tensor<0xf32> = []

  - name: vector_dynamic
    source: formula
    tags: [dynamic]
    types: [f32]
    operands:
      - tensor<2xf32> as tensor<?xf32> = [1.3, -2.7]
    attributes:
      exponent_bits: '5 : i32'
      mantissa_bits: '3 : i32'
    results:
      - tensor<2xf32> as tensor<?xf32> = [1.25, -2.75]

  - name: quantized
    source: formula
    tags: [quantized]
    operands:
      - tensor<6x!quant.uniform<i8:f32, 0.5:-3>> = [-3, 2, 4, 8, 20, -14]
    attributes:
      exponent_bits: '5 : i32'
      mantissa_bits: '1 : i32'
    results:
      - tensor<6x!quant.uniform<i8:f32, 0.25:1>> = [1, 9, 17, 25, 49, -23]

  - name: i1_integer
    breaks: reduce_precision.I1
    operands: [tensor<2xi32>]
    attributes:
      exponent_bits: '5 : i32'
      mantissa_bits: '1 : i32'
    results: [tensor<2xi32>]

  - name: i1_complex
    breaks: reduce_precision.I1
    operands: [tensor<2xcomplex<f32>>]
    attributes:
      exponent_bits: '5 : i32'
      mantissa_bits: '1 : i32'
    results: [tensor<2xcomplex<f32>>]

  - name: c1_result_shape
    breaks: reduce_precision.C1
    operands: [tensor<2xf32>]
    attributes:
      exponent_bits: '5 : i32'
      mantissa_bits: '1 : i32'
    results: [tensor<3xf32>]

  - name: c1_result_element_type
    breaks: reduce_precision.C1
    operands: [tensor<2xf32>]
    attributes:
      exponent_bits: '5 : i32'
      mantissa_bits: '1 : i32'
    results: [tensor<2xf16>]

  - name: c2_no_exponent_bits
    breaks: reduce_precision.C2
    operands: [tensor<2xf32>]
    attributes:
      exponent_bits: '0 : i32'
      mantissa_bits: '1 : i32'
    results: [tensor<2xf32>]

  - name: c2_negative_exponent_bits
    breaks: reduce_precision.C2
    operands: [tensor<2xf32>]
    attributes:
      exponent_bits: '-1 : i32'
      mantissa_bits: '1 : i32'
    results: [tensor<2xf32>]

  - name: c3_negative_mantissa_bits
    breaks: reduce_precision.C3
    operands: [tensor<2xf32>]
    attributes:
      exponent_bits: '5 : i32'
      mantissa_bits: '-1 : i32'
    results: [tensor<2xf32>]

  # Add vectors below this line. The generators rewrite everything above it.
