version: 1
op: all_reduce
vectors:
  - name: two_replicas
    source: numpy
    types: [i32, f32]
    grid: [2, 1]
    operands:
      - tensor<2x$T> = [1, 2]
      - tensor<2x$T> = [10, 20]
    attributes:
      replica_groups: 'dense<[[0, 1]]> : tensor<1x2xi64>'
    regions:
      - |
        ^bb0(%a: tensor<$T>, %b: tensor<$T>):
          %r = stablehlo.add %a, %b : tensor<$T>
          stablehlo.return %r : tensor<$T>
    results:
      - tensor<2x$T> = [11, 22]
      - tensor<2x$T> = [11, 22]
