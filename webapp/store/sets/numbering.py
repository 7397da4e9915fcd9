"""The numbered titles that a set gives its levels: "Tower 3", or "Level 3" if it has no title."""

import re
from collections import Counter

from webapp.language import languages, say_in, speaking, translated
from webapp.puzzle.caption import MAX_TEXT
from webapp.store.sets import WorkingSet

_NUMBER_SPACE = 8
_MOST_DIGITS = 6
_PLAIN = "Level"
"""The stem under which "Level 3" is counted, in whichever language it was written."""
_LAST_NUMBER = re.compile(r"([0-9]+)[^0-9]*$")


def numbered_title(working: WorkingSet, number: int) -> str:
    stem = _stem(working)
    return f"{stem} {number}" if stem else _plain_title(str(number))


def number_in(working: WorkingSet, title: str) -> int:
    """3 for "Tower 3" in the set "Tower", and 0 for a title that is not of that kind."""
    if stem := _stem(working):
        found = re.fullmatch(rf"{re.escape(stem)} ([0-9]+)", title)
        digits = found[1] if found else ""
    else:
        digits = _number_of_plain(title)
    return int(digits) if 0 < len(digits) <= _MOST_DIGITS else 0


def next_number(working: WorkingSet) -> int:
    """The position of a new last level, unless a title has that number or a higher one."""
    titles = (item.draft.title for item in working.items if item.draft)
    return 1 + max([len(working.items), *(number_in(working, title) for title in titles)])


def titles_in_order(working: WorkingSet) -> dict[str, str]:
    """By item, for each numbered title: the set's title with the level's position.

    A title such as "Catch 22" counts only if the set or another level has the same beginning.
    """
    stems = {item.id: _stem_of(item.draft.title) for item in working.items if item.draft}
    uses = Counter([*stems.values(), _stem(working) or _PLAIN])
    return {
        item.id: numbered_title(working, position)
        for position, item in enumerate(working.items, 1)
        if (stem := stems.get(item.id)) and uses[stem] > 1
    }


def _stem(working: WorkingSet) -> str:
    return working.details.title[: MAX_TEXT - _NUMBER_SPACE].rstrip()


def _stem_of(title: str) -> str:
    """Empty for a title without a number."""
    if _number_of_plain(title):
        return _PLAIN
    found = re.fullmatch(r"(.+) [0-9]+", title)
    return found[1] if found else ""


def _plain_title(digits: str) -> str:
    return translated(say_in("the title of a new level", "Level {number}", number=digits))


def _number_of_plain(title: str) -> str:
    """The 3 of "Level 3" in any language, since those who design together need not share one."""
    if found := _LAST_NUMBER.search(title):
        for language in languages().values():
            with speaking(language):
                if title == _plain_title(found[1]):
                    return found[1]
    return ""
