"""The group `folded`: ops whose operands a compiler knows, and so folds or simplifies."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from . import models as m
from . import regions
from .document import case_name, case_type, tags
from .elements import BF16, F32, I1, I8, I32, UI32, Element, Integer
from .program import Program
from .recipes import SHUFFLED, choices, integers, reals
from .tensor import Tensor
from .vector import Vector, Vectors

GROUP = "folded"
# How many of an op's vectors are repeated, for each type.
REPEATED: dict[Element | None, int] = {F32: 3, I32: 3, BF16: 1, I8: 1, UI32: 1, I1: 1}


def with_constants(vectors: Iterable[Vector]) -> Vectors:
    """The first vectors of each op again: with each operand constant in turn, and with all."""
    counts: Counter[object] = Counter()
    for vector in vectors:
        operands = [operand for operand in vector.operands if isinstance(operand, Tensor)]
        is_plain = not (vector.body or vector.breaks or vector.grid or vector.infeed or vector.outfeed)
        is_usual = not {"optional", "dynamic", "empty", "scalar", "deprecated", "long"} & set(tags(vector))
        if not (is_plain and is_usual and operands and len(operands) == len(vector.operands)):
            continue
        key = vector.op, case_type(vector)
        counts[key] += 1
        if counts[key] > REPEATED.get(key[1], 0):
            continue
        free = [i for i, operand in enumerate(operands) if not operand.is_constant]
        some = [(f"constant_{i}", [i]) for i in free[:3]] if len(free) > 1 and key[1] in (F32, I32) else []
        for suffix, chosen in *some, ("constants", free):
            yield replace(
                vector,
                op=GROUP,
                applies=vector.op,
                name=f"{vector.op}_{case_name(vector)}_{suffix}",
                operands=[operand.constant() if i in chosen else operand for i, operand in enumerate(operands)],
                type=key[1],
            )


def word(number: float) -> str:
    return str(number).replace("-", "minus_").replace(".", "_")


def simplifications() -> Vectors:
    """The constants that rewrites look for, on the operands for which such a rewrite is wrong."""
    special = choices(math.nan, math.inf, -math.inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    numbers: dict[Element, dict[str, list[float]]] = {
        F32: {
            "add": [0.0, -0.0, 1],
            "subtract": [0.0, 1],
            "multiply": [0.0, 1, -1, 2],
            "maximum": [0.0, -math.inf, math.inf],
            "minimum": [0.0, math.inf, math.nan],
        },
        I32: {
            "subtract": [0, 1],
            "multiply": [-1, 8],
            "divide": [1, -1, 2, 8, -4, 3, 7],
            "remainder": [2, 8, -4, 7],
            "and": [-1, 7],
            "or": [0, -1],
            "xor": [-1],
        },
    }
    for element, table in numbers.items():
        for op, constants in table.items():
            for number, side in itertools.product(constants, ["lhs", "rhs"]):
                if side == "rhs" or op not in ("divide", "remainder"):
                    p = Program(GROUP, f"{op}_with_{side}_{word(number)}", element, tags=["special"])
                    x = p.argument([35], special if element == F32 else integers(-99, 99))
                    yield p.vector(m.each(op, x, number) if side == "rhs" else m.each(op, number, x))
    for op, amount in itertools.product(["shift_left", "shift_right_arithmetic"], [1, 9]):
        p = Program(GROUP, f"{op}_by_{amount}", I32)
        yield p.vector(m.each(op, p.argument([35], integers(-9999, 9999)), amount))
    for op, divisor in itertools.product(["divide", "remainder"], [7, 16]):
        p = Program(GROUP, f"{op}_with_rhs_{divisor}", UI32)
        yield p.vector(m.each(op, p.argument([35], integers(2**31, 2**32 - 1)), divisor))
    for op, number in *(("power", n) for n in (0, 1, 2, 3, -1, -2, 0.5)), ("divide", 3), ("divide", -0.25):
        p = Program(GROUP, f"{op}_with_rhs_{word(number)}", F32)
        x = p.argument([35], reals(0.25, 4) if number == 0.5 else choices(-2.5, -1.25, 0.75, 3.5, -7))
        yield p.vector(m.each(op, x, number))

    for element in F32, I32:
        for name, matrix in {
            "identity": np.eye(17),
            "permutation": np.eye(17)[::-1],
            "ones": np.ones([17, 17]),
        }.items():
            p = Program(GROUP, f"dot_general_with_{name}", element)
            yield p.vector(m.dot("mk,nk->mn", p.argument([5, 17]), p.constant(matrix)))
        for formula in "mk,kn->mn", "mk,nk->mn":
            p = Program(GROUP, f"dot_general_with_weights_{formula[3:5]}", element, tags=["large"])
            yield p.vector(m.dot(formula, p.argument([129, 35]), p.constant(integers(-7, 7), [35, 35])))
        p = Program(GROUP, "convolution_with_weights", element, tags=["large"])
        x, w = p.argument([1, 17, 19, 9]), p.constant(integers(-7, 7), [3, 3, 9, 17])
        yield p.vector(m.convolution("b01f 01io b01f", x, w, padding=1))
        for name, rows in {"in_order": np.arange(5), "reversed": np.arange(5)[::-1], "one_row": np.full(5, 2)}.items():
            p = Program(GROUP, f"gather_{name}", element)
            yield p.vector(m.take(p.argument([6, 4], SHUFFLED), p.constant(rows, None, I32), 0))
        for start in 1, 9, -2:
            p = Program(GROUP, f"dynamic_slice_from_{word(start)}", element)
            yield p.vector(m.dynamic_slice(p.argument([7], integers(1, 99)), [p.constant(start, [], I32)], [3]))


def shared_operands() -> Vectors:
    special = choices(math.nan, math.inf, -math.inf, 0.0, -0.0, 1.0, -1.5, 3.0)
    for element in F32, I32:
        recipe = special if element == F32 else integers(-99, 99)
        ops = ["add", "subtract", "multiply", "maximum", "minimum"]
        for op in ops + ["and", "or", "xor"] * isinstance(element, Integer):
            p = Program(
                GROUP, f"{op}_with_itself" + "_is_zero" * (element == I32 and op in ("subtract", "xor")), element
            )
            x = p.argument([35], recipe)
            yield p.vector(m.each(op, x, x))
        p = Program(GROUP, "compare_with_itself_or_zero", element)
        x = p.argument([35], recipe)
        yield p.vector(*(m.compare(direction, x, x) for direction in regions.DIRECTIONS))
        for name, formula in {"square": "mk,kn->mn", "gram": "km,kn->mn"}.items():
            p = Program(GROUP, f"dot_general_{name}_of_itself", element)
            x = p.argument([17, 17])
            yield p.vector(m.dot(formula, x, x))
        p = Program(GROUP, "concatenate_with_itself", element)
        x = p.argument([3, 4], SHUFFLED)
        yield p.vector(m.concatenate([x, x, x], 1))
        p = Program(GROUP, "sort_with_itself", element)
        x = p.argument([3, 9], SHUFFLED)
        yield p.vector(*m.sort([x, x], 1))
        p = Program(GROUP, "returns_one_value_twice", element)
        x = p.argument([5])
        y = m.each("add", x, 1)
        yield p.vector(y, x, y)

        for name in "argument", "constant":
            p = Program(GROUP, f"scatter_into_one_{name}_twice", element)
            x = p.argument([4]) if name == "argument" else p.constant(0, [4])
            at, updates = p.constant([2, 0], None, I32), [p.argument([2], integers(low, low + 9)) for low in (10, 30)]
            results = [(element, x.data + np.bincount(at.data, new.data, 4)) for new in updates]
            ops = [f"%{r} = stablehlo.add %{old}, %{new} : tensor<{element}>" for r, old, new in ("xac", "ybd")]
            body = regions.region(dict.fromkeys("abcd", element), ops, dict.fromkeys("xy", element))
            attributes = {"scatter_dimension_numbers": m.scatter_numbers(1, 0), "unique_indices": True}
            first, second = p.apply("scatter", [x, x, at, *updates], results, attributes, [body], signed_zeros=False)
            yield p.vector(m.each("subtract", second, first))


def folded(vectors: Iterable[Vector]) -> list[Vector]:
    return [*with_constants(vectors), *simplifications(), *shared_operands()]
