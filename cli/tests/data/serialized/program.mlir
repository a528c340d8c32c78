// The other files here are this program as jaxlib 0.12.2 writes it, and `lambda w, unused, x: x @ w["a"] + w["b"]` as
// `jax.export` does, with a symbolic batch and two platforms.
func.func @main(%x: tensor<2x3xf32> loc("x")) -> (tensor<2x2xf32>, tensor<3xi1>, tensor<2xf32>, tensor<2x!quant.uniform<i8:f32, 0.5:1>>) {
  %w = stablehlo.constant dense<[[1.0, -2.0], [0.5, 4.0], [3.0, 0.25]]> : tensor<3x2xf32>
  %product = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0] : (tensor<2x3xf32>, tensor<3x2xf32>) -> tensor<2x2xf32> loc("layer"("model.py":12:4))
  %flags = stablehlo.constant dense<[true, false, true]> : tensor<3xi1>
  %indices = stablehlo.constant dense<[[1], [0]]> : tensor<2x1xi32>
  %rows = "stablehlo.gather"(%product, %indices) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>} : (tensor<2x2xf32>, tensor<2x1xi32>) -> tensor<2x2xf32>
  %sums = call @sum(%rows) : (tensor<2x2xf32>) -> tensor<2xf32>
  %stored = stablehlo.uniform_quantize %sums : (tensor<2xf32>) -> tensor<2x!quant.uniform<i8:f32, 0.5:1>>
  return %rows, %flags, %sums, %stored : tensor<2x2xf32>, tensor<3xi1>, tensor<2xf32>, tensor<2x!quant.uniform<i8:f32, 0.5:1>>
}
func.func private @sum(%x: tensor<2x2xf32>) -> tensor<2xf32> {
  %zero = stablehlo.constant dense<0.0> : tensor<f32>
  %sums = stablehlo.reduce(%x init: %zero) applies stablehlo.add across dimensions = [1] : (tensor<2x2xf32>, tensor<f32>) -> tensor<2xf32>
  return %sums : tensor<2xf32>
}
