"""Answers, labels, marks, code and sentences around the rooms."""

import pytest

from tests.formats.reading.reader import ROOMS, cases, cause, rooms
from webapp.formats import links
from webapp.formats.writing import FORMATS
from webapp.puzzle.level import Level
from webapp.puzzle.values import parse_value

LEVEL = Level.from_rows(ROOMS, "Crypt")
LINK = f"https://dungeons.invalid/p/{links.encode(LEVEL)}"
SPACED = "4 -7 0\n-12 3 -1\n"
SOLUTION = """
class Solution
{
public:
    int least(vector<vector<int>>& rooms)
    {
        vector<int> need(rooms[0].size() + 1, INT_MAX);
        for (int row = rooms.size() - 1; row >= 0; row--)
        {
            need[0] = max(1, need[0] - rooms[row][0]);
        }
        return need[0];
    }
};
"""

TEXTS = {
    "a solution after it": f"The knight starts at the top left.\n{SPACED}{SOLUTION}",
    "a solution before it": SOLUTION + SPACED.replace(" ", "\t"),
    "its answer": f"{SPACED}4",
    "any answer, set apart": f"{SPACED}\n9",
    "an arrow": f"{SPACED}=> 9",
    "a labelled answer": f"{SPACED}best:\n9",
    "an answer after each test": f"1\n2 3\n{SPACED}4",
    "a header of marks": "?,?,?\n4,-7,0\n-12,3,-1",
    "a header of dots": "… | … | …\n-|-|-\n4|-7|0\n-12|3|-1",
    "a header below": f"{SPACED}A B C",
    "names below": "4,-7,0\n-12,3,-1\nwest,hall,east",
    "labels on the right": "4,-7,0,row 1\n-12,3,-1,row 2",
    "labels on both sides": "A 4 -7 0 A\nB -12 3 -1 B",
    "one remark": "4 -7 0 <- start\n-12 3 -1",
    "marks before": "K4,-7,0\n-12,3,P-1",
    "marks apart": "4 K -7 0\n-12 3 -1 P",
    "Devanagari": "४ -७ ०\n-१२ ३ -१",
    "Arabic": "[[٤، -٧، ٠]، [-١٢، ٣، -١]]",
    "Thai": "๔\t-๗\t๐\n-๑๒\t๓\t-๑",
    "a link in brackets": f"({LINK})",
    "a link in Markdown": f"[{LINK}]({LINK})",
    "a link among numbers": f"Level 3 is {LINK}, 10:45\nI got 11",
    "a wrapped link in a reply": f"> {LINK[:35]}\n> {LINK[35:]}\n> thanks",
}
FAULTS = {
    "only code": (SOLUTION, "No rooms"),
    "a lone K": ("4K,-7\n-12,3", "“4K” is not a number"),
    "rooms with remarks in them": ("4,-7 hp\n-12,3 gold", "“-7 hp” is not a number"),
    "rows left out": ("4,-7\n...,...", "A2"),
    "a link cut short": (f"Try {LINK[:-2]} today", "cut short"),
}


@cases(TEXTS)
def test_the_rooms_are_found(case):
    assert rooms(case) == rooms(case, asks=True) == ROOMS


@cases(FAULTS)
def test_the_cause_is_named(case):
    text, expected = case
    assert expected in cause(text)


@pytest.mark.parametrize(("name", "expected"), [("svg", "SVG picture"), ("html", "offline game")])
def test_our_own_pictures_and_games_are_refused_by_name(name, expected):
    assert expected in cause(FORMATS[name].write(LEVEL))


def test_a_room_may_be_typed_in_any_digits():
    assert [parse_value(text) for text in ("-۱۲", "१२", "١٬٢٠٠")] == [-12, 12, 1200]
