"""The page's own styles for a scene, in CSS plain enough for any SVG viewer."""

import re
from functools import cache

from webapp.drawing.resources import STATIC

_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_RULE = re.compile(r"([^{}]+)\{([^{}]*)\}")
_PROPERTY = re.compile(r"--([\w-]+):\s*([^;]+);")
_VARIABLE = re.compile(r"var\(--([\w-]+)(?:,\s*([^()]+))?\)")
_CALCULATION = re.compile(r"calc\(([\d.]+)px ([+*]) ([\d.]+)(?:px)?\)")
_ANY_OF = re.compile(r"(.*):is\(([^()]*)\)(.*)")


@cache
def light_theme() -> dict[str, str]:
    """Colours by name, from the first rule of theme.css."""
    return dict(_PROPERTY.findall(_rules("shared/theme")[0][1]))


@cache
def scene_styles() -> str:
    """In the light theme, without variables, calc() or :is()."""
    rules = []
    for selector, declarations in _rules("shared/scene") + _rules("shared/figure"):
        if plain := _PROPERTY.sub("", declarations).strip():
            plain = _CALCULATION.sub(_calculated, _VARIABLE.sub(_looked_up, plain))
            rules.append(f"{_spelled_out(selector.strip())} {{ {plain} }}")
    return "\n".join(rules)


def _rules(sheet: str) -> list[tuple[str, str]]:
    text = (STATIC / "css" / f"{sheet}.css").read_text(encoding="utf-8")
    return _RULE.findall(_COMMENT.sub("", text))


def _looked_up(variable: re.Match[str]) -> str:
    name, fallback = variable.groups()
    return light_theme().get(name, fallback) if fallback else light_theme()[name]


def _calculated(calculation: re.Match[str]) -> str:
    left, right = float(calculation[1]), float(calculation[3])
    return f"{left + right if calculation[2] == '+' else left * right:.4g}px"


def _spelled_out(selector: str) -> str:
    any_of = _ANY_OF.fullmatch(selector)
    if not any_of:
        return selector
    return ", ".join(any_of[1] + part.strip() + any_of[3] for part in any_of[2].split(","))
