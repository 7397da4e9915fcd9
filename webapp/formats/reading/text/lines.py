"""The lines of a delimited table, without comments, rules, bullets and other wrapping."""

import re

from webapp.formats.reading import doubts, skipped
from webapp.formats.reading.cells import LETTER, counts_up, is_number, is_phrase, is_rule
from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import MAX_LINES, filled, lines_of, split
from webapp.language import say
from webapp.puzzle.errors import quoted

_TOKEN = re.compile(r"[^\s,;|&│┃║]+")
_UNDERLINES = re.compile(r"(?=.{0,80}[-=─]{2}) *+[-=─]++(?> ++[-=─]++)++ *+")
_REMARK = re.compile(r" # ++[^\W\d_]{2}[^,;\t]*+$")
_SPREADSHEET_ERROR = re.compile(r"(?:#[A-Z][A-Z/0]*+[!?]?|##+)(?:[,;\t]|$)")
_NUMBERING = re.compile(
    r" *+(?:(?P<word>[^\W\d]{3,12}+ ?)|(?=\d++[.):]))(?P<number>\d{1,4}+)[.):]? ++"
    r"(?=[-+(]?\d++(?!\.(?!\d))|#)"
)
_HASH_HEADING = re.compile(
    r"#{1,6} (?P<word>(?:[^\W\d]{2,12} )?)(?P<number>\d{1,4})[).:]?[ ,;\t]*+"
)
_ESCAPED_ROWS = re.compile(r"""["']((?>[-+\d ,;#]++|\\[nrt])++)["']""")
_ONE_VALUE = re.compile(r"\W{0,2}\d++(?:(?>[ ,.]\d{3})*+(?:[.,]0++)?|,\d\d?)\W?")


def tokens_of(line: str) -> list[str]:
    """The first few pieces of a line, whatever separates them."""
    return _TOKEN.findall(line.strip(" \t,;|")[:120])


def is_mostly_numbers(line: str) -> bool:
    tokens = tokens_of(line)
    return 2 * sum(map(is_number, tokens)) > len(tokens)


def is_between_blocks(lines: list[str], at: int) -> bool:
    """Whether the two lines before this one and the two after it hold only numbers."""
    above, below = filled(lines[max(at - 3, 0) : at])[-2:], filled(lines[at + 1 : at + 4])[:2]
    around = [tokens_of(line)[:4] for line in above + below]
    return len(around) == 4 and all(tokens and all(map(is_number, tokens)) for tokens in around)


def table_lines(text: str, request: Request) -> list[str]:
    end = text.find("\n", len(text.rstrip(",;\t \n")))
    if end >= 0 and text[end:].strip(" \n"):
        request.note(say("Skipped blank rows or columns at the edges."))
        text = text[:end]
    lines = _with_headings_uncommented(lines_of(_unescaped(text, request)))
    lines = _without_rules(_without_comments(lines, request))
    for unwrap in _without_quotes, _without_bullets, _without_numbering, _split_into_rows:
        lines = unwrap(lines, request)
    return lines


def _unescaped(text: str, request: Request) -> str:
    """Rows in a string of source code, or under the [,1] [,2] that R prints."""
    strings = [s for s in _ESCAPED_ROWS.findall(text) if "\\n" in s] if "\\n" in text else []
    if len(strings) == 1:
        request.note(say("Only the text in quotes was read, with \\n as the end of a row."))
        return str(strings[0]).replace("\\r", "").replace("\\n", "\n").replace("\\t", "\t")
    if "[,1]" in text:
        return re.sub(r"\[(\d{1,4}),\]", r"\1:", re.sub(r"\[,(\d{1,4})\]", r"V\1", text))
    return text


def _with_headings_uncommented(lines: list[str]) -> list[str]:
    """Lines like "# Level 2" are no comments if they count blocks of several rows."""
    marks = {at: mark for at, line in enumerate(lines) if (mark := _HASH_HEADING.fullmatch(line))}
    rows = [at for at, line in enumerate(lines if marks else []) if is_mostly_numbers(line)]
    rows = [at for at in rows if at not in marks]
    if len(marks) < 2 or len(rows) <= len(marks) or rows[0] < min(marks):
        return lines
    words = {mark["word"] for mark in marks.values()}
    if len(words) > 1 or not counts_up([mark["number"] for mark in marks.values()]):
        return lines
    heading = "{word}{number}" if words != {""} else "#{number}"
    return [heading.format_map(marks[at]) if at in marks else line for at, line in enumerate(lines)]


def _without_comments(lines: list[str], request: Request) -> list[str]:
    kept, comments = [], []
    for line in lines:
        if _is_comment(line.lstrip(" ")):
            comments.append(line)
            kept.append("")  # It may head another level.
        elif " # " in line and (remark := _REMARK.search(line, max(len(line) - 200, 0))):
            comments.append(remark[0])
            kept.append(line[: remark.start()])
        else:
            kept.append(line)
    request.skip(skipped.comments, comments)
    return kept


def _is_comment(line: str) -> bool:
    """Whether the line is a comment whatever the separator. "# 3 -1" is left for later."""
    if not line.startswith("#") or re.match(r"# *+(?:[,;\t]|$)", line):
        return False
    if _SPREADSHEET_ERROR.match(line) or re.fullmatch(r"##++(?> ++[-#\d]++){2,}+ *+", line):
        return False
    if line[1] != " ":
        return not re.match(r"#[-+.:\d]", line) or any(map(is_phrase, tokens_of(line)))
    has_numbers = any(map(is_number, tokens_of(line[1:])))
    return not has_numbers or bool(re.match(r"# [^,;\t]*+(?:[;\t]|,(?!\d{3}\b.* ))", line))


def _without_rules(lines: list[str]) -> list[str]:
    """A rule under every row is drawing. Fewer rules stay, since they may part levels."""
    lines = [
        "---" if is_underlines else line
        for at, line in enumerate(lines)
        if not (is_underlines := _UNDERLINES.fullmatch(line)) or is_between_blocks(lines, at)
    ]
    if len(lines) > 2 and lines[0] == lines[-1] and re.fullmatch(r"[-=][-= ]*+", lines[0]):
        lines = lines[1:-1]
    unruled = [line for line in lines if not is_rule(line)]
    return unruled if len(lines) - len(unruled) >= len(filled(unruled)) - 1 else lines


def _without_quotes(lines: list[str], request: Request) -> list[str]:
    """A spreadsheet that took each row for one cell saves it in quotes."""
    used = filled(lines)
    if not all(re.fullmatch(r'"[^"]*+"', line) for line in used) or any(map(is_number, used)):
        return lines
    request.note(say("Skipped the quotes around each line."))
    return [line[1:-1] for line in lines]


def _without_bullets(lines: list[str], request: Request) -> list[str]:
    rows = _ending_in_rooms(lines)
    if len(rows) < 2 or not all(re.match(r" *+- ++[-+#\d]", row) for row in rows):
        return lines
    has_negatives = any(re.search(r"-\d", row) for row in rows)
    if not has_negatives and request.choose(doubts.DASHES) == "minus":
        return [re.sub(r"^ *+- ++", "-", line) for line in lines]
    request.note(say("Skipped the bullets."))
    return [line.lstrip(" ").removeprefix("- ") for line in lines]


def _without_numbering(lines: list[str], request: Request) -> list[str]:
    """Take "1." or "Row 1" off the rows, if it counts them all."""
    rows = _ending_in_rooms(lines)
    marks = {row: mark for row in rows if (mark := _NUMBERING.match(row))}
    numbers = [mark["number"] for mark in marks.values()]
    words = {mark["word"] for mark in marks.values()}
    if len(marks) < max(len(rows), 2) or len(words) > 1 or not counts_up(numbers):
        return lines
    request.skip(skipped.row_labels, [mark[0] for mark in marks.values()])
    return [line[marks[line].end() :] if line in marks else line for line in lines]


def _split_into_rows(lines: list[str], request: Request) -> list[str]:
    """Rows on one line, as in "1 2; 3 4". In "1,0;2,0" the semicolons part rooms."""
    used = filled(lines)
    if len(used) != 1 or '"' in used[0]:
        return lines
    for mark in ";", " / ":
        parts = filled([part.strip() for part in used[0].split(mark, 9)[:9]])
        starts = [tokens_of(part)[:4] for part in parts]
        are_rows = all(len(start) > 1 and all(map(is_number, start)) for start in starts)
        if len(parts) > 1 and are_rows and not _are_values(parts, request):
            request.note(
                say("Each {mark} was read as the end of a row.", mark=quoted(mark.strip()))
            )
            return split(used[0], mark, MAX_LINES)
    return lines


def _are_values(parts: list[str], request: Request) -> bool:
    if not all(map(_ONE_VALUE.fullmatch, parts)):
        return False
    default = "thousands" if all(re.search(r",00?\W?$", part) for part in parts) else None
    return request.choose(doubts.row_or_room(parts[0]), default) != "rows"


def _ending_in_rooms(lines: list[str]) -> list[str]:
    """The lines without a word among their last two pieces, unlike titles and headers."""
    ends = ((line, tokens_of(line[-40:])[-2:]) for line in lines)
    return [line for line, end in ends if end and not any(LETTER.match(each) for each in end)]
