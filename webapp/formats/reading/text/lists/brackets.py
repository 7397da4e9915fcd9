"""Source code as a tree of brackets, without its comments and declared dimensions."""

import re
from dataclasses import dataclass, field

from webapp.formats.reading.cells import MARK
from webapp.formats.reading.table import check_count
from webapp.language import say
from webapp.puzzle.errors import Refusal

MAX_DEPTH = 40
MAX_LISTS = 100_000
TOO_DEEP = say("The lists are nested too deeply: a level is a list of rows")

_CLOSER = {"[": "]", "{": "}", "(": ")"}
_BRACKET = re.compile(r"[\[\]{}()]")
# A # is a wall if a separator or the end of its row follows, and Scheme writes vectors as #(…).
_HASH = re.compile(r"""("[^"\n]{0,200}+"|#(?:["'(]|[ \t]*+[,;]|[-\d #\t]*+[\])}]))|#.*""")
_DIMENSION = r"\[[\w +]{0,20}\]"
_DIMENSIONS = re.compile(
    r"(?=[\[(])(?:"  # Failing early here makes a large level several times quicker.
    rf"(?<=[\w>])(?>{_DIMENSION}){{1,4}}+|(?>{_DIMENSION}){{1,4}}+(?=[a-z])|(?<=[\w>])\(\)"
    r"|(?<=\w)\[[\d, ]{1,20}\](?=\s{0,20}[{=a-z])|(?<=new )\[,?\]|\[\.\.\.\](?=\w|\[)"
    r"|\[\[[a-z]\w{0,9}; ?\w{1,9}\]; ?\w{1,9}\])"  # A type in Rust.
)
_WRAPPED_VALUE = re.compile(r"\b(?:Some|Just|np\.(?:int|float)\d\d) ?\( ?(-?[\d.]{1,14}) ?\)")
_CONSOLE_LENGTHS = re.compile(r"\(\d{1,4}\) (?:\[(?>Array\(\d{1,4}\)(?:, )?)++\]|(?=\[))")
_BRACKETED_NEGATIVE = re.compile(r"(?<![\w>])\((-\d{1,12})\)")


@dataclass(slots=True)
class Group:
    """A pair of brackets. `gaps` are the texts before, between and after its `children`."""

    opener: str
    lead: str
    """The end of the text just before it, such as "listOf"."""
    trail: str = ""
    """The start of the text just after it."""
    gaps: list[str] = field(default_factory=list)
    children: list["Group"] = field(default_factory=list)
    is_closed: bool = False


def bracket_tree(text: str) -> Group:
    """The whole text as a group without an opener."""
    text = _simplified(text)
    stack = [Group("", "")]
    start = 0
    for count, match in enumerate(_BRACKET.finditer(text)):
        check_count(count, 2 * MAX_LISTS)
        group, bracket = stack[-1], match[0]
        if bracket == ")" and group.opener in ("", "{"):
            continue  # As in "1) …" or a smiley.
        gap = text[start : match.start()]
        if bracket in _CLOSER:
            group.gaps.append(gap)
            group.children.append(Group(bracket, gap[-80:].rstrip()))
            stack.append(group.children[-1])
            if len(stack) > MAX_DEPTH:
                raise Refusal(TOO_DEEP)
        elif group.opener:
            group.gaps.append(gap)
            group.is_closed = bracket == _CLOSER[group.opener]
            group.trail = text[match.end() : match.end() + 16]
            stack.pop()
        else:
            if group.children and not gap.strip() and _CLOSER[group.children[-1].opener] == bracket:
                group.is_closed = bracket == "]" or not gap
            continue
        start = match.end()
    for group in reversed(stack):
        group.gaps.append(text[start:] if group is stack[-1] else "")
    return stack[0]


def _simplified(text: str) -> str:
    if "\\[\\[" in text:  # Markdown escapes its brackets.
        text = text.replace("\\[", "[").replace("\\]", "]")
    if "#" in text:
        text = _HASH.sub(r"\1", text)
    if "(" in text:
        text = _WRAPPED_VALUE.sub(r"\1", _CONSOLE_LENGTHS.sub("", MARK.sub("", text)))
        if re.search(r"\[[\s|@]{0,40}\[", text):
            text = _BRACKETED_NEGATIVE.sub(r"\1", text)
    check_count(sum(map(text.count, "[{(")), 4 * MAX_LISTS)
    return _DIMENSIONS.sub(" ", text) if re.search(r"[A-Za-z]", text) else text
