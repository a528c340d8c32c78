"""A vector for one element type, and the builder of invalid ones."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from .elements import I32, Element
from .recipes import Described
from .tensor import Tensor, tensor

Attributes = Mapping[str, Any]
"""`bool`, `int` (an i64), a list (an i64 array), MLIR text, or `None` for an attribute that is left out."""

TOKEN = "!stablehlo.token"


@dataclass(frozen=True)
class Vector:
    """The keys of docs/vectors.md. `type` is what `$T` will stand for, by default the first value's element type."""

    op: str
    name: str
    operands: Sequence[Tensor | Described | str]
    results: Sequence[Tensor | Described | str]
    attributes: Attributes = field(default_factory=dict)
    regions: Sequence[object] = ()
    source: str = "numpy"
    tags: Sequence[str] = ()
    type: Element | None = None
    body: str = ""
    functions: str = ""
    grid: tuple[int, int] | None = None
    infeed: Sequence[Tensor] = ()
    outfeed: Sequence[Tensor] = ()
    breaks: Sequence[str] = ()
    applies: str = ""

    def named(self, name: str) -> "Vector":
        return replace(self, name=name)

    def tagged(self, *tags: str) -> "Vector":
        return replace(self, tags=[*self.tags, *tags])

    def optional(self, reason: str) -> "Vector":
        return self.tagged("optional", reason)

    def constant_data(self, count: int) -> "Vector":
        """The same on i32, with constants for the first `count` operands: only the shape operands are arguments."""

        def integers(values: Sequence[Tensor | Described | str]) -> list[Tensor]:
            return [tensor(I32, value.data) for value in values if isinstance(value, Tensor)]

        operands = [*(value.constant() for value in integers(self.operands[:count])), *self.operands[count:]]
        return replace(self, name="constant_data", operands=operands, results=integers(self.results), type=I32)

    def dynamic(self, operands: Sequence[int] | None = None, results: bool = True) -> "Vector":
        """The same, with `?` for every dimension of `operands` (by default all) and of the results."""

        def loosened(
            values: Sequence[Tensor | Described | str], which: Sequence[int] | None
        ) -> list[Tensor | Described | str]:
            return [
                value.dynamic() if isinstance(value, Tensor) and (which is None or i in which) else value
                for i, value in enumerate(values)
            ]

        return replace(
            self,
            name=f"{self.name}_dynamic" if results else f"{self.name}_dynamic_operands",
            operands=loosened(self.operands, operands),
            results=loosened(self.results, None if results else []),
        )


Vectors = Iterator[Vector]
GENERATORS: list[Callable[[], Vectors]] = []


def generator(function: Callable[[], Vectors]) -> Callable[[], Vectors]:
    GENERATORS.append(function)
    return function


def value_types(text: str) -> list[str]:
    """Reads `2x3xf32; i1; !stablehlo.token`, in which `tensor<>` is left out."""
    items = [item.strip() for item in text.split(";") if item.strip()]
    whole = ("!stablehlo", "tuple<", "memref<", "const ")
    return [item if item.startswith(whole) else f"tensor<{item}>" for item in items]


class Breaker:
    """Makes invalid vectors, each by changing a little in one valid op.

    A signature reads `2x3xf32; f32 -> 3xf32`; a side that is `_` stays as it was. `pack` turns the spec's
    inputs into attributes, where several share one.
    """

    def __init__(
        self,
        op: str,
        signature: str,
        regions: Sequence[object] = (),
        pack: Callable[..., Attributes] = dict,
        **inputs: Any,
    ) -> None:
        self.op, self.sides, self.regions, self.pack, self.inputs = op, signature.split("->"), regions, pack, inputs

    def __call__(
        self,
        labels: str,
        what: str,
        signature: str = "_ -> _",
        /,
        regions: Any = None,
        **changes: Any,
    ) -> Vector:
        """`labels` is the constraint to break, then any that break with it; empty for a rule without a number."""
        operands, results = (
            value_types(old if new.strip() == "_" else new)
            for old, new in zip(self.sides, signature.split("->"), strict=True)
        )
        return Vector(
            self.op,
            "_".join([*labels.lower().split()[:1], what]),
            operands,
            results,
            self.pack(**{**self.inputs, **changes}),
            self.regions if regions is None else regions,
            breaks=[f"{self.op}.{label}" for label in labels.split()] or [self.op],
        )
