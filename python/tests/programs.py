"""Small programs for the tests."""

FOREVER = """
func.func @main() -> tensor<i1> {
  %true = stablehlo.constant dense<true> : tensor<i1>
  %0 = stablehlo.while(%x = %true) : tensor<i1> cond { stablehlo.return %x : tensor<i1> } do {
    %1 = stablehlo.or %x, %x : tensor<i1>
    stablehlo.return %1 : tensor<i1>
  }
  return %0 : tensor<i1>
}"""


def identity(type: str) -> str:
    return f"func.func @main(%x: {type}) -> {type} {{ return %x : {type} }}"


def unary(op: str, type: str, result: str | None = None) -> str:
    return f"""func.func @main(%x: {type}) -> {result or type} {{
  %0 = stablehlo.{op} %x : ({type}) -> {result or type}
  return %0 : {result or type}
}}"""


def binary(op: str, type: str) -> str:
    return f"""func.func @main(%x: {type}, %y: {type}) -> {type} {{
  %0 = stablehlo.{op} %x, %y : {type}
  return %0 : {type}
}}"""


def custom_call(target: str, type: str, attributes: str = "") -> str:
    return f"""func.func @main(%x: {type}) -> {type} {{
  %0 = stablehlo.custom_call @{target}(%x) {{{attributes}}} : ({type}) -> {type}
  return %0 : {type}
}}"""
