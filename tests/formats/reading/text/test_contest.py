from tests.formats.reading.reader import ROOMS, cases, cause, notes, offered, rooms

INPUTS = {
    "size": "2 3\n4 -7 0\n-12 3 -1\n",
    "size on two lines": "2\n3\n4 -7 0\n-12 3 -1",
    "count of rows": "2\n4 -7 0\n-12 3 -1",
    "rooms on one line": "2 3\n4 -7 0 -12 3 -1",
    "a room a line": "2 3\n4\n-7\n0\n-12\n3\n-1",
    "test count": "1\n2 3\n4 -7 0\n-12 3 -1",
    "test count, one line": "1\n2 3\n4 -7 0 -12 3 -1",
    "test count, then all on one line": "1\n2 3 4 -7 0 -12 3 -1",
    "empty lines": "1\n\n2 3\n\n4 -7 0 \n-12 3 -1 \n\n",
    "closing zeros": "2 3\n4 -7 0\n-12 3 -1\n0 0",
    "comment": "# level 2\n2 3\n4 -7 0\n-12 3 -1",
    "size with a cross": "2x3\n4 -7 0\n-12 3 -1",
    "size in letters": "M = 2, N = 3\n4 -7 0\n-12 3 -1",
    "sample": "Sample Input 1\n2 3\n4 -7 0\n-12 3 -1\nSample Output 1\n4\n",
    "sample with colons": "Sample Input 1 :\n1\n2 3\n4 -7 0\n-12 3 -1\nSample Output 1 :\n4\n",
    "codeforces": (
        "B. Dungeon\ntime limit per test\n2 seconds\nmemory limit per test\n256 megabytes\n"
        "Input\nThe first line contains n and m (1 ≤ n, m ≤ 500).\nOutput\nPrint one integer.\n"
        "Example\nInputCopy\n2 3\n4 -7 0\n-12 3 -1\nOutputCopy\n4\nNote\nHe starts at (1, 1).\n"
    ),
    "atcoder": "入力例 1\n2 3\n4 -7 0\n-12 3 -1\n出力例 1\n4\n",
    "luogu": "输入 #1\n2 3\n4 -7 0\n-12 3 -1\n输出 #1\n4\n",
    "russian": "Входные данные\n2 3\n4 -7 0\n-12 3 -1\nВыходные данные\n4\n",
    "spanish": "Entrada:\n2 3\n4 -7 0\n-12 3 -1\nSalida:\n4\n",
    "html": "<h3>Input</h3><pre>2 3<br>4 -7 0<br>-12 3 -1</pre><h3>Output</h3><pre>4</pre>",
}
SHAPES = {
    "square": ("3\n1 2 3\n4 5 6\n7 8 9", [[1, 2, 3], [4, 5, 6], [7, 8, 9]]),
    "one room": ("1 1\n-5", [[-5]]),
    "one row": ("1 3\n1 2 3", [[1, 2, 3]]),
    "one column": ("3 1\n1\n2\n3", [[1], [2], [3]]),
    "walls": ("2 3\n1 # 3\n# 5 6", [[1, None, 3], [None, 5, 6]]),
    "wall under one line": ("3 1\n1\n#\n3", [[1], [None], [3]]),
    "counted two by two": ("1\n2 2\n1 2\n3 4", [[1, 2], [3, 4]]),
    "no size in commas": ("2,2\n1,2\n3,4", [[2, 2], [1, 2], [3, 4]]),
    "no size in tabs": ("2\t2\n1\t2\n3\t4", [[2, 2], [1, 2], [3, 4]]),
}
FAULTS = {
    "row missing": ("3 3\n1 2 3\n4 5 6", "The size is given as 3 × 3, but 2 lines"),
    "room missing": ("2 3\n1 2 3\n4 5", "row 2 has 2 rooms, not 3"),
    "test missing": ("3\n1 3\n1 2 3\n1 3\n4 5 6", "gives 3 as the number of levels"),
    "typo": ("2 3\n1 2 3\n4 5 x", "C2: “x” is not a number"),
    "huge": ("5000 5000\n1 2 3", "at most 1,000"),
    "size over commas": ("2,3\n1,2,3\n4,5,6", "Row 1 has 2 rooms"),
}
QUESTIONS = {
    "size or row": (
        "2 2\n-1 5\n3 -4",
        {"size": [[-1, 5], [3, -4]], "rows": [[2, 2], [-1, 5], [3, -4]]},
    ),
    "all on one line": ("2 2 1 2 3 4", {"size": [[1, 2], [3, 4]], "rows": [[2, 2, 1, 2, 3, 4]]}),
    "width first": (
        "3 2\n4 -7 0\n-12 3 -1",
        {"columns-first": ROOMS, "size": [[4, -7], [0, -12], [3, -1]]},
    ),
    "two tests": ("2\n1 3\n1 2 3\n2 1\n4\n5", {"1": [[1, 2, 3]], "2": [[4], [5]]}),
    "two sizes": ("1 3\n1 2 3\n2 1\n4\n5", {"1": [[1, 2, 3]], "2": [[4], [5]]}),
    "two samples": (
        "Input\n1 3\n1 2 3\nOutput\n1\nInput\n1 1\n-4\nOutput\n5",
        {"1": [[1, 2, 3]], "2": [[-4]]},
    ),
}


@cases(INPUTS)
def test_contest_input(case):
    assert rooms(case) == ROOMS
    assert notes(case)


@cases(SHAPES)
def test_shapes(case):
    text, expected = case
    assert rooms(text) == expected


@cases(FAULTS)
def test_a_fault_is_named(case):
    text, expected = case
    assert expected in cause(text)


@cases(QUESTIONS)
def test_readings_and_levels_are_offered(case):
    text, expected = case
    assert offered(text) == expected


def test_a_fault_in_another_test_does_not_matter():
    assert rooms("2\n1 3\n1 2 x\n1 1\n-4", number=2) == [[-4]]
