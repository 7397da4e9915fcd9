"""A cell's value, however its file spells numbers."""

import re
from decimal import Decimal
from functools import cached_property

from webapp.formats.reading import doubts
from webapp.formats.reading.cells import LONGEST_NUMBER, MARK
from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import DATE, NO_RESULT, NO_VALUE, Table
from webapp.language import say
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import MAX_VALUE, WALL, out_of_range
from webapp.puzzle.values import not_a_number, not_whole

_PLAIN = re.compile(r"-?[0-9]{1,9}")
_LITERAL = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,3})?", re.ASCII | re.IGNORECASE)
_QUOTED = re.compile(r"""=?"(.*)"|'(.*?)'?""")
_NEGATIVE = re.compile(r"\( ?([0-9][^()]*?) ?\)|([0-9][^-]*)-")
_GROUPED_OR_DECIMAL = re.compile(r"[+-]? ?[1-9][0-9]{0,2}([.,])[0-9]{3}")
_MOST_REMEMBERED = 50_000
_NO_NUMBERS = {
    NO_RESULT: say(
        "This formula has no saved result. Recalculate the workbook (Ctrl+Alt+F9 in Excel, "
        "Ctrl+Shift+F9 in LibreOffice) and save it again"
    ),
    NO_VALUE: say("This tile has no value"),
    DATE: say("This is a date, not a number"),
}


def _spelling(point: str, group: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?:[{group} '’_]\d{{3}})+|[1-9]\d?(?:,\d\d)+,\d{{3}}|\d+"
    return re.compile(
        rf"([+-]?) ?({whole}|(?=[.]\d))(?:[{point}](\d+)|[.])?(e[+-]?\d{{1,3}})?",
        re.ASCII | re.IGNORECASE,
    )


_BY_DECIMAL_MARK = {".": _spelling(".", ","), ",": _spelling(",", ".")}


class Values(dict[str, int]):
    """Maps the cells of one table to values. Looking up a bad one raises a Refusal."""

    def __init__(self, table: Table, request: Request) -> None:
        super().__init__({"": 0, "#": WALL})
        self._table, self._request = table, request
        self._groups: dict[str, bool] = {}
        self.has_marks = False
        self.notes: dict[str, str] = {}
        """By kind, so that each assumption is reported once."""

    def __missing__(self, cell: str) -> int:
        value = int(cell) if _PLAIN.fullmatch(cell) else self._unusual(cell)
        if len(self) < _MOST_REMEMBERED:
            self[cell] = value
        return value

    def _unusual(self, cell: str) -> int:
        if cell in _NO_NUMBERS:
            raise Refusal(_NO_NUMBERS[cell])
        if len(cell) > LONGEST_NUMBER:
            digits = cell.lstrip("+-").isdecimal()
            raise Refusal(out_of_range(quoted(cell)) if digits else not_a_number(cell))
        text, marks = MARK.subn("", cell)
        self.has_marks |= bool(marks)
        text = text.strip()
        is_code = self._table.is_code
        if match := _QUOTED.fullmatch(text):
            text, is_code = (match[1] or match[2] or "").strip(), False
        if text == "#":
            return WALL
        if not text or (text == "-" and self._is_accounting):
            if "empty" not in self.notes:
                self.notes["empty"] = say("{text} was read as an empty room.", text=quoted(cell))
            return 0
        if not is_code and (match := _NEGATIVE.fullmatch(text)):
            text = f"-{match[1] or match[2]}"
            if "negative" not in self.notes:
                self.notes["negative"] = say(
                    "Numbers like {text} were read as negative.", text=quoted(cell)
                )
        literal = text if is_code else self._literal(text)
        if not _LITERAL.fullmatch(literal):
            raise Refusal(not_a_number(cell))
        number = Decimal(literal)
        if number != number.to_integral_value():
            raise Refusal(not_whole(cell))
        if abs(number) > MAX_VALUE:
            raise Refusal(out_of_range(quoted(cell)))
        return int(number)

    def _literal(self, text: str) -> str:
        marks = ".,"
        if doubtful := _GROUPED_OR_DECIMAL.fullmatch(text):
            groups = self._groups_thousands(doubtful[1], text)
            marks = marks.replace(doubtful[1], "") if groups else doubtful[1]
        for mark in marks:
            if match := _BY_DECIMAL_MARK[mark].fullmatch(text):
                sign, whole, decimals, exponent = match.groups("")
                digits = re.sub(r"\D", "", whole)
                is_worth_noting = digits != whole and not (doubtful and text.endswith("000"))
                if is_worth_noting and "thousands" not in self.notes:
                    self.notes["thousands"] = say(
                        "{text} was read as {number}.", text=quoted(text), number=sign + digits
                    )
                return f"{sign}0{digits}.{decimals}{exponent}"
        return ""

    def _groups_thousands(self, mark: str, text: str) -> bool:
        """Whether the mark in "1.000" or "1,000" groups thousands or begins the decimals."""
        if mark not in self._groups:
            default = None
            if len(self._decimal_marks) == 1:
                default = "decimals" if mark in self._decimal_marks else "thousands"
            elif self._has_three_decimals if self._table.either_decimal_mark else mark == ",":
                default = "thousands"
            large, small = text.replace(mark, ""), text.replace(mark, ".").rstrip("0").rstrip(".")
            doubt = doubts.thousands_or_decimals(text, large, small)
            # A fraction is no alternative worth a note.
            request = self._request.aside() if "." in small else self._request
            self._groups[mark] = request.choose(doubt, default) == "thousands"
        return self._groups[mark]

    @cached_property
    def _all_cells(self) -> str:
        return "\n".join(["", *map("\n".join, self._table.rows), ""])

    @cached_property
    def _decimal_marks(self) -> list[str]:
        """The marks that some other cell proves to be the decimal mark."""
        proof = r"[{0}](?:\d\d?(?![\d,])|\d{{4}})|[\n(-]0[{0}]|\d{{4}}[{0}]|[{1}]\d{{3}}[.,]\d"
        pairs = (".", ","), (",", ".")
        return [pair[0] for pair in pairs if re.search(proof.format(*pair), self._all_cells)]

    @cached_property
    def _has_three_decimals(self) -> bool:
        """Whether some cell is a whole number only if its mark groups thousands."""
        return bool(re.search(r"[.,](?!000)\d{3}", self._all_cells))

    @cached_property
    def _is_accounting(self) -> bool:
        """Accountants bracket what is negative, and write a dash for 0."""
        return bool(re.search(r"\n\( ?\d", self._all_cells))
