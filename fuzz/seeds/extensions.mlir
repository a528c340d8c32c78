// Ops and syntax that the conformance suite lacks.
func.func @main(%a: tensor<2x3xf32>, %b: tensor<3xf32>) -> (tensor<2x2xf32>, tensor<2x2xi32>) {
  %0 = chlo.broadcast_add %a, %b {broadcast_dimensions = array<i64: 1>} : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  %1 = chlo.erf %0 : tensor<2x3xf32> -> tensor<2x3xf32> loc(#place)
  %2:2 = chlo.top_k(%1, k = 2) : tensor<2x3xf32> -> (tensor<2x2xf32>, tensor<2x2xi32>)
  return %2#0, %2#1 : tensor<2x2xf32>, tensor<2x2xi32>
}
#place = loc(callsite("f"("model.py":3:4) at unknown))

// -----

func.func @main(%a: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2xi32>) {
  %0:3 = stablehlo.custom_call @lapack_sgetrf_ffi(%a) {
    operand_layouts = [dense<[0, 1]> : tensor<2xindex>],
    result_layouts = [dense<[0, 1]> : tensor<2xindex>, dense<0> : tensor<1xindex>, dense<> : tensor<0xindex>]
  } : (tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2xi32>, tensor<i32>)
  return %0#0, %0#1 : tensor<2x2xf32>, tensor<2xi32>
}

// -----

func.func @main(%a: tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<3x1xf32>) {
  %0:2 = stablehlo.custom_call @Qr(%a) : (tensor<3x2xf32>) -> (tensor<3x2xf32>, tensor<2xf32>)
  %1 = stablehlo.custom_call @ProductOfElementaryHouseholderReflectors(%0#0, %0#1) : (tensor<3x2xf32>, tensor<2xf32>) -> tensor<3x2xf32>
  %2:2 = stablehlo.custom_call @mhlo.topk(%a) {mhlo.attributes = {k = 1 : i64, largest = true}} : (tensor<3x2xf32>) -> (tensor<3x1xf32>, tensor<3x1xi32>)
  return %1, %2#0 : tensor<3x2xf32>, tensor<3x1xf32>
}

// -----

!pair = tensor<2xi8>
func.func @main(%a: tensor<?xi8>) -> tensor<?xi8> {
  %weights = stablehlo.constant dense_resource<weights> : !pair
  %zero = arith.constant 0 : index
  %size = tensor.dim %a, %zero : tensor<?xi8>
  %twice = arith.addi %size, %size : index
  %shape = tensor.from_elements %twice : tensor<1xindex>
  %0 = stablehlo.dynamic_iota %shape, dim = 0 : (tensor<1xindex>) -> tensor<?xi8>
  %1 = stablehlo.concatenate %0, %weights, dim = 0 : (tensor<?xi8>, !pair) -> tensor<?xi8>
  return %1 : tensor<?xi8>
}
{-# dialect_resources: { builtin: { weights: "0x040000000709" } } #-}

// -----

module attributes {mhlo.num_partitions = 2 : i32} {
  sdy.mesh @mesh = <["x"=2]>
  func.func @main(%a: tensor<4xf32>) -> tensor<4xf32> {
    %0 = sdy.manual_computation(%a) in_shardings=[<@mesh, [{"x"}]>] out_shardings=[<@mesh, [{"x"}]>] manual_axes={"x"} (%part: tensor<2xf32>) {
      %1 = stablehlo.reverse %part, dims = [0] : tensor<2xf32>
      sdy.return %1 : tensor<2xf32>
    } : (tensor<4xf32>) -> tensor<4xf32>
    return %0 : tensor<4xf32>
  }
}
