"""Programs on seeded operands, written as MLIR and computed with NumPy at once."""

import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from textwrap import indent
from typing import Any

import numpy as np

from .attributes import attribute
from .elements import I1, Complex, Element, Float, Integer
from .recipes import Described, Recipe, checksum, digest, held, integers, numbers_of
from .tensor import Array, Shape, array, nested, tensor_type
from .vector import Attributes, Vector

# One of these alone has a single right answer, even if it rounds.
CORRECTLY_ROUNDED = {"add", "subtract", "multiply", "convert"}


@dataclass(frozen=True)
class Value:
    program: "Program"
    name: str
    element: Element
    data: Array
    """Not rounded, unless a conversion gave it."""
    is_exact: bool = True
    signed_zeros: bool = True

    @property
    def shape(self) -> tuple[int, ...]:
        return self.data.shape

    @property
    def type(self) -> str:
        return tensor_type(self.shape, self.element)


@dataclass
class Program:
    op: str
    """The op or the group that it is filed under."""
    name: str
    element: Element
    operands: list[Described] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    applied: list[tuple[str, list[str], Attributes, Sequence[object]]] = field(default_factory=list)
    count: int = 0

    def seed(self) -> int:
        self.count += 1
        return zlib.crc32(self.name.encode()) % 100 * 100 + self.count

    def argument(self, shape: Shape, recipe: Recipe | None = None, element: Element | None = None) -> Value:
        element, seed = element or self.element, self.seed()
        recipe = recipe or small(element)
        self.operands.append(Described(element, tuple(shape), f"= {recipe.text(seed)}"))
        return Value(self, f"%arg{len(self.operands) - 1}", element, recipe.values(seed, element, shape))

    def scalar(self, value: Any, element: Element | None = None) -> Value:
        """An argument of rank 0."""
        element = element or self.element
        self.operands.append(Described(element, (), f"= {value}"))
        return Value(self, f"%arg{len(self.operands) - 1}", element, held(element, np.array(value)))

    def constant(self, values: Any, shape: Shape | None = None, element: Element | None = None) -> Value:
        """`values` is a recipe, one number for all elements, or an array."""
        element = element or self.element
        if isinstance(values, Recipe):
            values = values.values(self.seed(), element, shape or [])
        data = held(element, np.asarray(values))
        literal = nested(array(data), lambda number: spelled(element, number))
        value = Value(self, f"%{len(self.lines)}", element, np.broadcast_to(data, shape or data.shape))
        self.lines.append(f"{value.name} = stablehlo.constant dense<{literal}> : {value.type}")
        return value

    def apply(
        self,
        op: str,
        operands: Sequence[Value],
        results: Sequence[tuple[Element, Array]],
        attributes: Attributes | None = None,
        regions: Sequence[object] = (),
        rounds: bool = False,
        signed_zeros: bool = True,
    ) -> list[Value]:
        """With `rounds`, implementations may differ even where the results can be held."""
        name, values = f"%{len(self.lines)}", []
        for number, (element, data) in enumerate(results):
            data = np.asarray(data)
            kept = held(element, data)
            fits = np.array_equal(kept, data, equal_nan=kept.dtype.kind == "f")
            if isinstance(element, Integer) and not fits and element != I1:
                self.tags += ["optional", "overflow"]
            is_exact = (fits or isinstance(element, Integer)) and not rounds and all(v.is_exact for v in operands)
            own = f"{name}#{number}" if len(results) > 1 else name
            signed = signed_zeros and all(v.signed_zeros for v in operands)
            values.append(Value(self, own, element, kept if isinstance(element, Integer) else data, is_exact, signed))

        given = {key: value for key, value in (attributes or {}).items() if value is not None}
        names = [value.name for value in operands]
        text = f"{name}:{len(results)}" if len(results) > 1 else name
        text += f' = "stablehlo.{op}"({", ".join(names)})'
        if regions:
            text += " (" + ", ".join("{\n" + indent(str(region), "  ") + "\n}" for region in regions) + ")"
        if given:
            text += " {" + ", ".join(f"{key} = {attribute(value)}" for key, value in given.items()) + "}"
        self.lines.append(f"{text} : ({types(operands)}) -> ({types(values)})")
        self.applied.append((op, names, given, regions))
        return values

    def vector(self, *results: Value) -> Vector:
        op, names, attributes, regions = self.applied[0] if self.applied else ("", [], {}, [])
        if len(self.applied) == 1 and op in CORRECTLY_ROUNDED:
            results = tuple(replace(r, data=held(r.element, r.data), is_exact=True) for r in results)
        expected = [
            Described(r.element, r.shape, digest(r.data, r.signed_zeros) if r.is_exact else checksum(r.data))
            for r in results
        ]
        assert all(r.is_exact or np.isfinite(numbers_of(r.data)).all() for r in results), self.name
        assert all(np.any(r.data) for r in results) or "zero" in self.name, f"{self.name} is all zeros"
        vector = Vector(self.op, self.name, self.operands, expected, tags=self.tags, type=self.element)
        if op == self.op and len(self.lines) == 1 and names == [f"%arg{i}" for i in range(len(self.operands))]:
            return replace(vector, attributes=attributes, regions=regions)
        returned = f"return {', '.join(r.name for r in results)} : {types(results)}"
        return replace(vector, body="\n".join([*self.lines, returned]))


def types(values: Sequence[Value]) -> str:
    return ", ".join(value.type for value in values)


def small(element: Element, most: int = 7) -> Recipe:
    """Whole numbers that `element` holds, whose sums are exact."""
    if element == I1:
        return integers(0, 1)
    high = next(n for n in range(most, 0, -1) if all(element.holds(k) for k in range(n + 1)))
    return integers(-high if element.holds(-high) else 0, high)


def spelled(element: Element, number: Any) -> str:
    """As MLIR reads it."""
    if isinstance(element, Complex):
        return f"({spelled(element.part, number.real)}, {spelled(element.part, number.imag)})"
    if isinstance(element, Float):
        if not math.isfinite(number):
            return f"0x{element.encode(float(number)):X}"
        text = element.spell(float(number))
        return text if "." in text else f"{text}.0"
    return str(number).lower()
