// A result for each way of judging and of storing one.
func.func @main(%a: tensor<3x5xf32>, %b: tensor<5x2xf32>, %h: tensor<6xbf16>, %n: tensor<6xi64>)
    -> (tensor<3x2xf32>, tensor<3x2xf64>, tensor<6xbf16>, tensor<6xf16>, tensor<6xf8E4M3FN>, tensor<6xi64>,
        tensor<6xi4>, tensor<6xi1>, tensor<3x2xcomplex<f32>>, tensor<6x!quant.uniform<i8:bf16, 0.0625:1>>,
        tensor<2xf32>, tensor<0xf32>, tensor<4xf32>) {
  %dot = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<3x5xf32>, tensor<5x2xf32>) -> tensor<3x2xf32>
  %tanh = stablehlo.tanh %dot : tensor<3x2xf32>
  %wide = stablehlo.convert %tanh : (tensor<3x2xf32>) -> tensor<3x2xf64>
  %exp = stablehlo.exponential %h : tensor<6xbf16>
  %half = stablehlo.convert %h : (tensor<6xbf16>) -> tensor<6xf16>
  %byte = stablehlo.convert %h : (tensor<6xbf16>) -> tensor<6xf8E4M3FN>
  %large = stablehlo.constant dense<-4611686018427387905> : tensor<6xi64>
  %sum = stablehlo.add %n, %large : tensor<6xi64>
  %nibble = stablehlo.constant dense<[-8, -1, 0, 1, 2, 7]> : tensor<6xi4>
  %less = stablehlo.compare LT, %n, %sum : (tensor<6xi64>, tensor<6xi64>) -> tensor<6xi1>
  %complex = stablehlo.complex %dot, %tanh : tensor<3x2xcomplex<f32>>
  %steps = stablehlo.uniform_quantize %h : (tensor<6xbf16>) -> tensor<6x!quant.uniform<i8:bf16, 0.0625:1>>
  %low = stablehlo.constant dense<0.0> : tensor<f32>
  %high = stablehlo.constant dense<1.0> : tensor<f32>
  %shape = stablehlo.constant dense<2> : tensor<1xi64>
  %open = stablehlo.rng %low, %high, %shape, distribution = UNIFORM : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> tensor<2xf32>
  %empty = stablehlo.constant dense<> : tensor<0xf32>
  %special = stablehlo.constant dense<[0x7FC00000, 0x80000000, 0xFF800000, 0x00000001]> : tensor<4xf32>
  return %dot, %wide, %exp, %half, %byte, %sum, %nibble, %less, %complex, %steps, %open, %empty, %special
    : tensor<3x2xf32>, tensor<3x2xf64>, tensor<6xbf16>, tensor<6xf16>, tensor<6xf8E4M3FN>, tensor<6xi64>,
      tensor<6xi4>, tensor<6xi1>, tensor<3x2xcomplex<f32>>, tensor<6x!quant.uniform<i8:bf16, 0.0625:1>>,
      tensor<2xf32>, tensor<0xf32>, tensor<4xf32>
}
