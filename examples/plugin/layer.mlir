// A feed-forward layer with a residual: x + tanh(rms_norm(x) up) down.
func.func @main(%x: tensor<6x16xf32>, %up: tensor<16x37xf32>, %down: tensor<37x16xf32>) -> tensor<6x16xf32> {
  %normed = stablehlo.composite "example.rms_norm" %x {composite_attributes = {epsilon = 1.0e-5 : f32}, decomposition = @rms_norm} : (tensor<6x16xf32>) -> tensor<6x16xf32>
  %wide = stablehlo.dot_general %normed, %up, contracting_dims = [1] x [0] : (tensor<6x16xf32>, tensor<16x37xf32>) -> tensor<6x37xf32>
  %active = stablehlo.tanh %wide : tensor<6x37xf32>
  %narrow = stablehlo.dot_general %active, %down, contracting_dims = [1] x [0] : (tensor<6x37xf32>, tensor<37x16xf32>) -> tensor<6x16xf32>
  %out = stablehlo.add %x, %narrow : tensor<6x16xf32>
  return %out : tensor<6x16xf32>
}

func.func private @rms_norm(%x: tensor<6x16xf32>) -> tensor<6x16xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %width = stablehlo.constant dense<16.0> : tensor<6xf32>
  %epsilon = stablehlo.constant dense<1.0e-5> : tensor<6xf32>
  %squares = stablehlo.multiply %x, %x : tensor<6x16xf32>
  %sum = stablehlo.reduce(%squares init: %zero) applies stablehlo.add across dimensions = [1] : (tensor<6x16xf32>, tensor<f32>) -> tensor<6xf32>
  %mean = stablehlo.divide %sum, %width : tensor<6xf32>
  %padded = stablehlo.add %mean, %epsilon : tensor<6xf32>
  %scale = stablehlo.rsqrt %padded : tensor<6xf32>
  %scales = stablehlo.broadcast_in_dim %scale, dims = [0] : (tensor<6xf32>) -> tensor<6x16xf32>
  %out = stablehlo.multiply %x, %scales : tensor<6x16xf32>
  return %out : tensor<6x16xf32>
}
