"""What stands around a level in text: quotes, comments, code fences and a judge's headings."""

import re
from itertools import islice

from webapp.formats.reading import skipped
from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import MAX_LINES, check_count
from webapp.language import say

_MOST_SECTIONS = 5_000

_QUOTE = re.compile(r"^ *+>[> ]*+", re.M)
_COMMENTS = {
    "/": r"/(?:\*(?s:.*?)(?:\*/|\Z)|(?<![:/]/)/.*)",
    "<!--": r"<!--(?s:.*?)(?:-->|\Z)",
    "%": r"^[ \t]*+%.*|(?<=[;,.\]] )%.*",
    "--": r"^[ \t]*+-- (?![-= ]*+\d*+$).*| -- ?[^\W\d].*",
    "; ": r"^[ \t]*+;++ (?! *+[-#\d]*+ *+$)[^;\n]*+$",
    "' ": r"^[ \t]*+' .*",
    "REM ": r"^[ \t]*+REM .*",
}
"""By a text that each holds, so that a large level is searched only for those it may have."""
_COMMENT_MARK = re.compile(
    r"^[ \t]*+(?:/\*+|//+!?|\*+(?=[ \t]|$)|%+|--(?=[ \t]|$)|;++(?= [^;\n]*+$)|' |REM "
    r"|#++(?! *+[,;\t]))|/\*|\*/|<!--|-->",
    re.M,
)
_BULLET = re.compile(r"^[ \t]*+[*•](?! \* \*)(?=[ \t]|$)", re.M)
_HASH_LINE = re.compile(r"^[ \t]*+#(?! *+[,;\t]).*", re.M)
_INPUT = re.compile(r"(?:^|[\[{(|=,])[^\w\n]{0,9}\d", re.M)
_LONE_VALUE = re.compile(r" *+\d++ *+\n")
_FENCE = r"""(?P<fence>(?:`{3,}+|~~~(?!~)|"{3}|'{3})[\w+#-]{0,20}[ ]*+$)"""
_HEADING = re.compile(
    rf"""^[ \t]*+(?:{_FENCE}|[#*_ ]{{0,8}}(?:(?:sample|example|your|my|test|custom|expected)[ ])?
    (?:(?P<input>input|stdin|entrada|eingabe|entrée|входные[ ]данные|ввод
        |输入样例|样例输入|输入|入力例?|(?:예제[ ])?입력)
      |(?P<answer>output|expected|stdout|answer|result|explanation|constraints
        |salida|saída|ausgabe|sortie|выходные[ ]данные|вывод
        |输出样例|样例输出|输出|预期结果|解释|提示|出力例?|(?:예제[ ])?출력)
      |example|sample|case|示例)
    [ ]?\#?\d{{0,4}}[*_ ]{{0,3}}(?::[*_]{{0,2}}(?![,;])|(?:[ ]?copy)?[ ]*+$))""",
    re.M | re.I | re.X,
)


def without_quote_marks(text: str, request: Request) -> str:
    if ">>> " in text:  # Python's prompt goes on with dots.
        text = text.replace("\n... ", "\n")
    text, quoted_lines = _QUOTE.subn("", text) if ">" in text else (text, 0)
    if quoted_lines:
        request.note(say("Skipped the quote marks (>)."))
    return text


def split_comments(text: str) -> tuple[str, list[str]]:
    """The text without comments, and those. Lines that start with # stay: they may be walls."""
    comments: list[str] = []

    def take(match: re.Match[str]) -> str:
        comments.append(match[0])
        check_count(len(comments), MAX_LINES)
        return ""

    if patterns := [pattern for mark, pattern in _COMMENTS.items() if mark in text]:
        text = re.sub("|".join(patterns), take, text, flags=re.M)
    if "*" in text or "•" in text:
        text = _BULLET.sub("", text)
    return text, comments


def split_hash_lines(code: str, comments: list[str]) -> tuple[str, str]:
    """What is left without the lines that start with #, and the words of those and the comments."""
    check_count(code.count("\n#"), MAX_LINES)
    inside = _COMMENT_MARK.sub("", "\n".join(comments + _HASH_LINE.findall(code)))
    return _HASH_LINE.sub("", code), inside


def sections_of(text: str, request: Request) -> list[tuple[str, bool]]:
    """The parts between headings and fences, and whether each is marked as input. No answers."""
    headings = list(islice(_HEADING.finditer(text), _MOST_SECTIONS + 1))
    check_count(len(headings), _MOST_SECTIONS)
    sections = [(text[: headings[0].start()] if headings else text, False)]
    dropped = []
    role, fenced = None, False
    ends = [*(heading.start() for heading in headings[1:]), len(text)]
    has_input = any(heading["input"] for heading in headings)
    for heading, end in zip(headings, ends, strict=False):
        if heading["fence"]:
            fenced = not fenced
        else:
            role = heading.lastgroup
        # A title such as "Result" comes before any input, and so is no judge's answer.
        if role == "answer" and any(_INPUT.search(part) for part, _ in sections[-3:]):
            # If each level has the same line under it, as "Answer: 7", the next level follows.
            value = _LONE_VALUE.match(text, heading.end(), end)
            if value and not has_input and text.startswith(heading[0], end):
                sections.append((text[value.end() : end], fenced))
                dropped.append(text[heading.start() : value.end()])
            else:
                dropped.append(text[heading.start() : end])
        else:
            sections.append((text[heading.end() : end], fenced or role == "input"))
            dropped.append(heading[0])
    request.skip(skipped.surroundings, dropped)
    return sections
