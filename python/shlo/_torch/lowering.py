"""From a torch function to StableHLO, by `torch.export` and torch-mlir."""

import functools
import inspect
import operator
import os
import re
import subprocess
import sys
import traceback
import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import torch
from torch.export.graph_signature import InputKind, OutputKind
from torch.fx import traceback as fx_traceback

from .._errors import InvalidError, UnsupportedError
from .decompositions import TRUSTED, decompositions
from .tensors import by_path, replaced, tensors_in

_LIBRARIES = (*(path + os.sep for path in torch.__path__), str(Path(__file__).parent), "<")
Arguments = tuple[tuple[Any, ...], dict[str, Any]]


@dataclass(frozen=True)
class Lowered:
    text: str
    """Its arguments are the tensors of the call and then `state`. Its results are the call's and then `changed`."""
    names: list[str]
    """Of the call's tensors."""
    state: dict[str, Any]
    """The parameters, buffers and other tensors that it uses."""
    results: list[Any]
    """The call's, as meta tensors."""
    changed: list[int]
    """The tensors that the call writes to."""


class _Lines(torch.overrides.TorchFunctionMode):  # type: ignore[misc]
    """Gives each op the user's line. PyTorch itself records only the lines of methods called `forward`."""

    def __torch_function__(self, function: Any, _: Any, positional: Any = (), keywords: Any = None) -> Any:
        for frame, line in traceback.walk_stack(sys._getframe()):
            if frame.f_code is _OnTensors.forward.__code__:
                break
            if not frame.f_code.co_filename.startswith(_LIBRARIES):
                fx_traceback.set_stack_trace([f'File "{frame.f_code.co_filename}", line {line}, in f\n'])
                break
        return function(*positional, **keywords or {})


class _OnTensors(torch.nn.Module):  # type: ignore[misc]
    """A call as a function from tensors to tensors."""

    def __init__(self, function: Callable[..., Any], arguments: Arguments) -> None:
        super().__init__()
        self.function, self.rebuild = function, functools.partial(replaced, arguments)

    def forward(self, *tensors: Any) -> tuple[Any, ...]:
        positional, keywords = self.rebuild(tensors)
        with fx_traceback.preserve_node_meta(), _Lines():
            return tuple(tensors_in(self.function(*positional, **keywords)))


def blanks(function: Any, arguments: Arguments) -> list[Any]:
    """Tensors to trace with: distinct, dense, and on the device of a module's weights."""
    weights = [*function.parameters(), *function.buffers()] if isinstance(function, torch.nn.Module) else []
    return [
        torch.empty(x.shape, dtype=x.dtype, device=weights[0].device if weights else "cpu" if x.is_meta else x.device)
        for x in tensors_in(arguments)
    ]


def lower(function: Callable[..., Any], arguments: Arguments) -> Lowered:
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        try:
            exported = torch.export.export(_OnTensors(function, arguments), tuple(blanks(function, arguments)))
        except Exception as error:
            raise refusal(error) from error
        stored = {name.removeprefix("function."): x for name, x in (exported.state_dict | exported.constants).items()}
        traced = _Traced(exported, _names(function, arguments), set(stored))
        lowered = _lower_traced(traced)
        # The cache keeps this key, and must not keep the weights.
        del traced.exported
    return replace(lowered, state={name: stored[name] if x is None else x for name, x in lowered.state.items()})


class _Traced:
    """Equal for the same graph on other weights, as in the layers of a model."""

    def __init__(self, exported: Any, names: list[str], stored: set[str]) -> None:
        self.exported, self.names, self.stored = exported, names, stored
        lines = [node.meta.get("stack_trace") for node in exported.graph.nodes]
        self._key = repr((names, str(exported), lines))

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Traced) and self._key == other._key


@functools.lru_cache(32)
def _lower_traced(traced: _Traced) -> Lowered:
    """Its state has `None` for what the exported program stores."""
    try:
        exported = traced.exported.run_decompositions(decompositions())
    except Exception as error:
        raise refusal(error) from error
    graph, signature, names = exported.graph, exported.graph_signature, traced.names
    stored, state, weights = exported.state_dict | exported.constants, {}, []
    output = graph.output_node()
    outputs = list(zip(signature.output_specs, output.args[0], strict=True))
    results = [node for spec, node in outputs if spec.kind == OutputKind.USER_OUTPUT]
    written = {spec.target: node for spec, node in outputs if spec.kind == OutputKind.USER_INPUT_MUTATION}
    if not results and not written:
        raise InvalidError("the reference returns no tensor, and changes none")
    placeholders = list(zip(signature.input_specs, graph.find_nodes(op="placeholder"), strict=True))
    inputs = [node for spec, node in placeholders if spec.kind == InputKind.USER_INPUT]
    changed = [at for at, node in enumerate(inputs) if node.name in written]
    output.args = ((*results, *(written[inputs[at].name] for at in changed)),)
    graph.eliminate_dead_code(lambda node: node.op in ("placeholder", "output"))
    _check_ops(graph)
    _check_results(traced.exported, results)
    for spec, node in placeholders:
        if not node.users and spec.kind != InputKind.USER_INPUT:
            graph.erase_node(node)
        elif spec.kind != InputKind.USER_INPUT:
            name = spec.target.removeprefix("function.")
            state[name] = None if name in traced.stored else stored[spec.target]
            weights.append(node)
    for node in reversed(inputs if weights else []):
        next(iter(graph.nodes)).prepend(node)
    shapes = [torch.empty(node.meta["val"].shape, dtype=node.meta["val"].dtype, device="meta") for node in results]
    return Lowered(_to_stablehlo(exported.graph_module, [*names, *state]), names, state, shapes, changed)


def _names(function: Any, arguments: Arguments) -> list[str]:
    positional, keywords = arguments
    try:
        named = inspect.signature(getattr(function, "forward", function)).bind(*positional).arguments
    except (TypeError, ValueError):
        named = {"input": positional}
    paths = ((name + path, leaf) for name, value in (named | keywords).items() for path, leaf in by_path(value).items())
    return [path for path, leaf in paths if isinstance(leaf, torch.Tensor)]


def _to_stablehlo(module: Any, names: list[str]) -> str:
    try:
        from torch_mlir import ir
        from torch_mlir._mlir_libs._mlir import globals as mlir
        from torch_mlir._mlir_libs._torchMlir import register_dialect
        from torch_mlir.extras.fx_importer import FxImporter
    except ImportError:
        raise UnsupportedError("a torch program needs torch-mlir: pip install 'shlo[torch]'") from None
    register_dialect(context := ir.Context())
    # Where it finds them, MLIR loads a class for every op, in over 100 MB. So does `torch_mlir.fx`.
    searched, mlir.dialect_search_modules = mlir.dialect_search_modules, []
    try:
        importer = FxImporter(context=context)
        importer.import_stateless_graph(module.graph)
    except Exception as error:
        raise _unlowered(module.graph, str(error)) from error
    finally:
        mlir.dialect_search_modules = searched
    raw = importer.module
    with context:
        attributes = [ir.DictAttr.get({"shlo.name": ir.StringAttr.get(name)}) for name in names]
        raw.body.operations[0].attributes["arg_attrs"] = ir.ArrayAttr.get(attributes)
    done = _run_passes(raw.operation.get_asm(enable_debug_info=True))
    if done.returncode:
        raise _unlowered(module.graph, done.stderr or f"it ended with status {done.returncode}")
    return done.stdout


def _run_passes(text: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-P", str(Path(__file__).with_name("passes.py"))]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    return subprocess.run(command, input=text, env=environment, capture_output=True, encoding="utf-8", check=False)


def _users_frame(frames: list[tuple[str, Any]]) -> str:
    """The innermost place that is not in PyTorch or shlo."""
    own = [f"\n  at {file}:{line}" for file, line in frames if not file.startswith(_LIBRARIES)]
    return own[-1] if own else ""


def refusal(error: Exception) -> Exception:
    frames = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    cause = str(error).strip().partition("\n")[0]
    return UnsupportedError(
        f"PyTorch cannot export the reference: {type(error).__name__}: {cause}{_users_frame(frames)}"
    )


def _unsupported(node: Any, message: str) -> Exception:
    frames = re.findall(r'File "(.*?)", line (\d+)', node.meta.get("stack_trace") or "")
    return UnsupportedError(message.format(str(node.target).removesuffix(".default")) + _users_frame(frames))


def _check_ops(graph: Any) -> None:
    for node in graph.nodes:
        # Python's operators pick results, and compute with what `item` gives.
        if node.op != "call_function" or inspect.isbuiltin(node.target):
            continue
        if any(isinstance(size, torch.SymInt) for x in tensors_in(node.meta.get("val")) for size in x.shape):
            raise _unsupported(node, "the shape that {} gives depends on a tensor's values")
        if str(getattr(node.target, "overloadpacket", None)) not in TRUSTED:
            raise _unsupported(node, "shlo cannot lower {} to StableHLO")


def _check_results(exported: Any, decomposed: list[Any]) -> None:
    """PyTorch's decomposition of attention gives the probabilities in place of their log-sum-exp."""
    for node, result in zip(exported.graph.output_node().args[0], decomposed, strict=True):
        if node.meta["val"].shape != result.meta["val"].shape:
            raise _unsupported(
                node.args[0] if node.target is operator.getitem else node, "PyTorch decomposes {} wrongly"
            )


def _unlowered(graph: Any, diagnostics: str) -> Exception:
    """Names the first op of the graph that torch-mlir's diagnostics mention."""
    for node in graph.nodes:
        name = str(node.target).removesuffix(".default")
        if node.op == "call_function" and re.search(rf"torch\.{re.escape(name)}\b(?!\.)", diagnostics):
            return _unsupported(node, "torch-mlir cannot lower {} to StableHLO")
    cause = diagnostics.partition("\n")[0].rpartition("error: ")[2]
    return UnsupportedError(f"torch-mlir cannot lower the reference to StableHLO: {cause:.300}")
