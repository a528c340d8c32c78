"""MLIR's spelling of attributes."""

from typing import Any

from .tensor import array, nested, tensor_type


def attribute(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return f"{value} : i64"
    if isinstance(value, list | tuple):
        element = "i1" if value and isinstance(value[0], bool) else "i64"
        return f"array<{element}: {', '.join(str(v).lower() for v in value)}>" if value else "array<i64>"
    return str(value)


def i32(value: int) -> str:
    return f"{value} : i32"


def dense(values: Any) -> str | None:
    """A tensor of i64, such as a padding."""
    if values is None:
        return None
    data = array(values)
    return f"dense<{nested(data, str) if data.size else ''}> : {tensor_type(data.shape, 'i64')}"


def enum(kind: str, value: str) -> str:
    return f"#stablehlo<{kind} {value}>"


def precisions(names: list[str] | None) -> str | None:
    return None if names is None else f"[{', '.join(enum('precision', name) for name in names)}]"


def structure(kind: str, **fields: Any) -> str:
    """Such as `#stablehlo.dot<…>`, without the fields that are empty lists."""
    return f"#stablehlo.{kind}<{', '.join(f'{name} = {value}' for name, value in fields.items() if value != [])}>"


def channel(handle: int, kind: int = 1) -> str:
    return structure("channel_handle", handle=handle, type=kind)
