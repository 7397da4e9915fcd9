"""Finds the messages in the source. Babel's extractors lose one that has another inside."""

import ast
import json
import re
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, nodes

from webapp.language.messages import Wording
from webapp.language.scripts import CALL

ROOT = Path(__file__).parents[2]
_LEADING_TEXTS = {"say": 1, "say_count": 2, "say_in": 2}


class Use(NamedTuple):
    wording: Wording
    parameters: set[str] | None
    """The names that the call passes, where the source shows them."""


def source_files():
    patterns = "webapp/**/*.py", "templates/**/*.*", "static/js/**/*.js"
    return [path for pattern in patterns for path in sorted(ROOT.glob(pattern))]


def uses_in(path):
    """It raises a ValueError for a message whose text is not written out."""
    find = {".py": _in_python, ".js": _in_script}.get(path.suffix, _in_template)
    for function, texts, parameters in find(path.read_text("utf-8")):
        texts = texts[: _LEADING_TEXTS[function]]
        if len(texts) < _LEADING_TEXTS[function] or not all(type(text) is str for text in texts):
            raise ValueError(f"{path} calls {function} without a literal text: {texts}")
        wording = Wording(texts[1], context=texts[0]) if function == "say_in" else Wording(*texts)
        yield Use(wording, None if parameters is None or None in parameters else parameters)


def _in_python(source):
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: call.lineno):
        if getattr(call.func, "id", None) in _LEADING_TEXTS:
            texts = [each.value if isinstance(each, ast.Constant) else None for each in call.args]
            yield call.func.id, texts, {keyword.arg for keyword in call.keywords}


def _in_template(source):
    for call in Environment().parse(source).find_all(nodes.Call):
        if getattr(call.node, "name", None) in _LEADING_TEXTS:
            texts = [each.value if isinstance(each, nodes.Const) else None for each in call.args]
            names = None if call.dyn_kwargs else {keyword.key for keyword in call.kwargs}
            yield call.node.name, texts, names


def _in_script(source):
    """By the pattern with which the server translates them. say.js itself passes texts on."""
    for start in re.finditer(r"(?<!function )\bsay(?:In|Count)?\((?!text\b|given\b)", source):
        call = CALL.match(source, start.start())
        if not call or not re.match(r"\s*[,)]", source[call.end() :]):
            yield "say", [source[start.start() : start.end() + 60].split()], None
            continue
        only, function, *two = call.groups()
        name = {"sayIn": "say_in", "sayCount": "say_count", None: "say"}[function]
        yield name, list(map(json.loads, [only] if only else two)), None
