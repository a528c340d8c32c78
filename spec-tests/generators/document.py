"""Writes an op's vectors as YAML, merging those that differ only in their element type."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from textwrap import indent
from typing import Any

from .attributes import attribute
from .elements import F8E5M3FNU, I1, I32, I64, NARROW_COMPLEXES, PLAIN, TF32, Element, Quantized
from .recipes import Described
from .tensor import Tensor
from .vector import Vector

LONG = 33
LARGE = 4096
HUGE = 1 << 22
DEPRECATED = {
    *("broadcast", "create_token", "cross-replica-sum", "dot", "einsum", "torch_index_select", "unary_einsum"),
    *("map", "rng", "tuple", "get_tuple_element"),
}


def tensors(vector: Vector) -> list[Tensor]:
    values = [*vector.operands, *vector.results, *vector.infeed, *vector.outfeed]
    return [value for value in values if isinstance(value, Tensor)]


def described(vector: Vector) -> list[Described]:
    return [value for value in [*vector.operands, *vector.results] if isinstance(value, Described)]


def is_quantized(vector: Vector) -> bool:
    return any(isinstance(element, Quantized) for element in [vector.type, *(t.element for t in tensors(vector))])


def case_type(vector: Vector) -> Element | None:
    if vector.breaks or is_quantized(vector):
        return None
    return vector.type or next((t.element for t in tensors(vector)), None)


def case_name(vector: Vector) -> str:
    return vector.name + "_quantized" * (is_quantized(vector) and "quantized" not in vector.name)


def tags(vector: Vector) -> list[str]:
    values = tensors(vector)
    most = max((math.prod(value.shape) for value in described(vector)), default=0)
    uses_tf32 = TF32 in [vector.type, *(t.element for t in values)]
    implied = {
        "optional": uses_tf32,
        "dialect": uses_tf32,
        "quantized": is_quantized(vector),
        "dynamic": any(t.declared for t in values),
        "empty": any(t.data.size == 0 for t in values),
        "scalar": bool(values) and not any(t.shape for t in values),
        "long": any(size >= LONG for t in values for size in t.shape),
        "large": most >= LARGE,
        "huge": most >= HUGE,
        "deprecated": vector.op in DEPRECATED,
    }
    return list(dict.fromkeys([*vector.tags, *(tag for tag, holds in implied.items() if holds)]))


def quoted(text: str) -> str:
    return f"'{text}'"


def block(text: str, depth: int) -> str:
    return "|\n" + indent(text.strip("\n"), " " * depth)


def values_entry(values: Sequence[Any]) -> str:
    texts = [str(value) for value in values]
    if all(re.fullmatch(r"tensor<[\w<>]*>", text) for text in texts):
        return f" [{', '.join(texts)}]"
    return "".join(f"\n      - {quoted(text) if re.search('^!|: | #', text) else text}" for text in texts)


def heading(vector: Vector) -> str:
    lines = [f"  - name: {case_name(vector)}"]
    if vector.applies:
        lines.append(f"    applies: {vector.applies}")
    if vector.breaks:
        lines.append(f"    breaks: {vector.breaks[0]}")
    else:
        lines.append(f"    source: {vector.source}")
    for key, words in ("also", vector.breaks[1:]), ("tags", tags(vector)):
        if words:
            lines.append(f"    {key}: [{', '.join(words)}]")
    return "".join(f"{line}\n" for line in lines)


def content(vector: Vector) -> str:
    attributes = {name: attribute(value) for name, value in vector.attributes.items() if value is not None}
    entries = {
        "grid": vector.grid and f" {list(vector.grid)}",
        "operands": vector.operands and values_entry(vector.operands),
        "attributes": "".join(f"\n      {name}: {quoted(text)}" for name, text in attributes.items()),
        "regions": "".join(f"\n      - {block(str(region), 8)}" for region in vector.regions),
        "body": vector.body and f" {block(vector.body, 6)}",
        "functions": vector.functions and f" {block(vector.functions, 6)}",
        "infeed": vector.infeed and values_entry(vector.infeed),
        "outfeed": vector.outfeed and values_entry(vector.outfeed),
        "results": vector.results and values_entry(vector.results),
    }
    return "".join(f"    {key}:{text}\n" for key, text in entries.items() if text)


def merged(cases: list[tuple[Element, str]]) -> list[str]:
    """Each distinct template, after the line that lists the types for which it gives the case's text."""
    templates: dict[str, list[Element]] = {}
    # Indices and predicates use these three whatever `$T` is, so a template is best cut from another type.
    for element, text in sorted(cases, key=lambda case: case[0] in (I1, I32, I64)):
        own = re.sub(rf"(?<=[<x])(?<!complex<)(?<!array<){element}(?=[>,])", "$T", text)
        template = next((t for t in templates if t.replace("$T", element.name) == text), own)
        templates.setdefault(template, []).append(element)
    order = [*PLAIN, F8E5M3FNU, *NARROW_COMPLEXES]
    return [
        f"    types: [{', '.join(element.name for element in order if element in elements)}]\n"
        + (template if len(elements) > 1 else template.replace("$T", elements[0].name))
        for template, elements in templates.items()
    ]


def document(op: str, vectors: list[Vector]) -> str:
    counts = Counter((case_name(vector), case_type(vector)) for vector in vectors)
    if repeated := [f"{name}/{element}" for (name, element), count in counts.items() if count > 1]:
        raise ValueError(f"{op} has several cases named {', '.join(repeated)}")

    groups: dict[str, list[Vector]] = {}
    for vector in sorted(vectors, key=lambda vector: bool(vector.breaks)):
        groups.setdefault(heading(vector), []).append(vector)
    entries = []
    for head, group in groups.items():
        typed = [(element, content(vector)) for vector in group if (element := case_type(vector))]
        untyped = [content(vector) for vector in group if not case_type(vector)]
        entries += [head + text for text in merged(typed) + untyped]
    version = 2 if any(vector.applies or described(vector) for vector in vectors) else 1
    return f"version: {version}\nop: {op}\nvectors:\n" + "\n".join(entries)
