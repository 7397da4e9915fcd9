from tests.formats.reading.reader import ROOMS, cases, cause, notes, offered, rooms
from webapp.formats.reading import read_level

LANGUAGES = {
    "json": "[[4,-7,0],[-12,3,-1]]",
    "json indented": "[\n  [\n    4,\n    -7,\n    0\n  ],\n  [\n    -12,\n    3,\n    -1\n  ]\n]",
    "json strings": '[["4","-7","0"],["-12","3","-1"]]',
    "json floats": "[[4.0,-7.0,0.0],[-1.2e1,3.000,-1.0]]",
    "json in a string": '"[[4,-7,0],[-12,3,-1]]"',
    "json object": '{"dungeon": [[4,-7,0],[-12,3,-1]], "expected": 4}',
    "json other key": '{"id": 7, "size": [2, 3], "cells": [[4,-7,0],[-12,3,-1]]}',
    "json nested": '{"level": {"name": "Crypt #2 (old)", "map": [[4,-7,0],[-12,3,-1]]}}',
    "json url": '{"from": "http://example.org/a#b", "map": [[4,-7,0],[-12,3,-1]]}',
    "json test case": '[{"input": [[4,-7,0],[-12,3,-1]], "output": 4}]',
    "json records": '[{"A":4,"B":-7,"C":0},{"A":-12,"B":3,"C":-1}]',
    "json lines": "[4,-7,0]\n[-12,3,-1]\n",
    "json with a header": '[["A","B","C"],[4,-7,0],[-12,3,-1]]',
    "python": "dungeon = [\n    [4, -7, 0],  # row 1\n    [-12, 3, -1],  # [old: 5]\n]\n",
    "python typed": "grid: list[list[int]] = [[4, -7, 0], [-12, 3, -1]]",
    "python tuples": "GRID = ((4, -7, 0), (-12, 3, -1))",
    "python list of tuples": "[(4, -7, 0), (-12, 3, -1)]",
    "python assert": "assert Solution().calculateMinimumHP([[4,-7,0],[-12,3,-1]]) == 4",
    "python unittest": "self.assertEqual(solve([[4,-7,0],[-12,3,-1]]), 4)",
    "python doctest": ">>> solve([[4, -7, 0],\n...        [-12, 3, -1]])\n4\n",
    "python row out": "g = [\n  [4, -7, 0],\n  # [9, 9, 9],\n  [-12, 3, -1],\n]",
    "python program": (
        "def solve(d):\n    m, n = len(d), len(d[0])\n    dp = [[0] * (n + 1) for _ in range(m)]\n"
        "    return max(1, dp[0][0])\n\nprint(solve([[4, -7, 0], [-12, 3, -1]]))\n"
    ),
    "numpy": "array([[  4,  -7,   0],\n       [-12,   3,  -1]], dtype=int32)",
    "numpy floats": "[[  4.  -7.   0.]\n [-12.   3.  -1.]]",
    "numpy exponents": "[[ 4.0e+00 -7.0e+00  0.0e+00]\n [-1.2e+01  3.0e+00 -1.0e+00]]",
    "numpy call": "a = np.array([[4, -7, 0], [-12, 3, -1]], dtype=np.int64)",
    "numpy scalars": (
        "[[np.int64(4), np.int64(-7), np.int64(0)], [np.int64(-12), np.int64(3), np.int64(-1)]]"
    ),
    "ipython": "In [3]: a\nOut[3]:\narray([[  4,  -7,   0],\n       [-12,   3,  -1]])",
    "torch": "tensor([[  4,  -7,   0],\n        [-12,   3,  -1]])",
    "c": "int a[2][3] = { {4, -7, 0}, /* next */ {-12, 3, -1} };",
    "c flat": "int a[2][3] = {4, -7, 0, -12, 3, -1};",
    "c program": (
        "#include <stdio.h>\n#define N 3\nint main(void) {\n"
        '  int a[][N] = {{4,-7,0},{-12,3,-1}};\n  printf("%d\\n", f(a, 2, 3));\n  return 0;\n}'
    ),
    "c++": "vector<vector<int>> d = {{4, -7, 0}, {-12, 3, -1}};",
    "c++ braces": "std::vector<std::vector<long long>> d{{4LL, -7LL, 0LL}, {-12LL, 3LL, -1LL}};",
    "c++ array": "std::array<std::array<int, 3>, 2> d{{{4, -7, 0}, {-12, 3, -1}}};",
    "java": "int[][] d = new int[][]{{4, -7, 0}, {-12, 3, -1}};",
    "java lists": "List<List<Integer>> d = List.of(List.of(4, -7, 0), List.of(-12, 3, -1));",
    "java asList": "Arrays.asList(Arrays.asList(4, -7, 0), Arrays.asList(-12, 3, -1))",
    "java junit": "assertEquals(4, s.calculateMinimumHP(new int[][]{{4,-7,0},{-12,3,-1}}));",
    "javadoc": "/**\n * Example:\n * [[4, -7, 0],\n *  [-12, 3, -1]]\n */",
    "c#": "int[][] d = new int[][] { new int[] { 4, -7, 0 }, new int[] { -12, 3, -1 } };",
    "c# rectangular": "int[,] d = new int[2, 3] { { 4, -7, 0 }, { -12, 3, -1 } };",
    "c# implicit": "var d = new[] { new[] { 4, -7, 0 }, new[] { -12, 3, -1 } };",
    "c# lists": "new List<List<int>> { new() { 4, -7, 0 }, new List<int>() { -12, 3, -1 } };",
    "go": "d := [][]int{\n\t{4, -7, 0},\n\t{-12, 3, -1},\n}",
    "go sized": "var d = [2][3]int{[3]int{4, -7, 0}, [3]int{-12, 3, -1}}",
    "go printed": "[[4 -7 0] [-12 3 -1]]",
    "rust": "let d: Vec<Vec<i32>> = vec![vec![4, -7, 0], vec![-12, 3, -1]];",
    "rust array": "const D: [[i32; 3]; 2] = [[4i32, -7, 0], [-12, 3, -1]];",
    "rust test": "#[test]\nfn t() { assert_eq!(hp(vec![vec![4,-7,0], vec![-12,3,-1]]), 4); }",
    "kotlin": "val d = arrayOf(intArrayOf(4, -7, 0), intArrayOf(-12, 3, -1))",
    "scala": "val d: Array[Array[Int]] = Array(Array(4, -7, 0), Array(-12, 3, -1))",
    "swift": "let d: [[Int]] = [[4, -7, 0], [-12, 3, -1]]",
    "typescript": "export const d: number[][] = [[4, -7, 0], [-12, 3, -1]] as const;",
    "node": "[ [ 4, -7, 0 ], [ -12, 3, -1 ] ]",
    "browser console": "(2) [Array(3), Array(3)]\n0: (3) [4, -7, 0]\n1: (3) [-12, 3, -1]\n",
    "php": "<?php\n$d = array(array(4, -7, 0), array(-12, 3, -1));",
    "perl": "my @d = ([4, -7, 0], [-12, 3, -1]);",
    "ruby": "d = Matrix[[4, -7, 0], [-12, 3, -1]]",
    "lua": "local d = {\n  {4, -7, 0}, -- top\n  {-12, 3, -1}, --bottom 2\n}",
    "dart": "final d = <List<int>>[<int>[4, -7, 0], <int>[-12, 3, -1]];",
    "objective-c": "NSArray *d = @[@[@4, @-7, @0], @[@-12, @3, @-1]];",
    "powershell": "$d = @(@(4, -7, 0), @(-12, 3, -1))",
    "visual basic": "Dim d(,) As Integer = {{4, -7, 0}, {-12, 3, -1}}",
    "pascal": "const D: array[1..2, 1..3] of Integer = ((4, -7, 0), (-12, 3, -1));",
    "haskell": "d :: [[Int]]\nd = [[4,(-7),0],[(-12),3,(-1)]]",
    "ocaml": "let d = [| [|4; -7; 0|]; [|-12; 3; -1|] |];;",
    "f#": "let d = array2D [ [4; -7; 0]; [-12; 3; -1] ]",
    "lisp": "(define d '((4 -7 0) (-12 3 -1)))",
    "racket": "(list (list 4 -7 0) (list -12 3 -1))",
    "clojure": "(def d [[4 -7 0]\n        [-12 3 -1]]) ; 2 rows",
    "erlang": "D = [[4,-7,0],[-12,3,-1]]. % 2 rows",
    "matlab": "D = [4 -7 0; -12 3 -1];",
    "matlab commas": "D = [4, -7, 0;\n     -12, 3, -1]; % 2 by 3",
    "julia": "d = [4 -7 0\n     -12 3 -1]",
    "julia printed": "2×3 Matrix{Int64}:\n   4  -7   0\n -12   3  -1\n",
    "r": "d <- rbind(c(4, -7, 0), c(-12, 3, -1))",
    "r columns": "d <- cbind(c(4, -12), c(-7, 3), c(0, -1))",
    "r by row": "d <- matrix(c(4, -7, 0, -12, 3, -1), nrow = 2, byrow = TRUE)",
    "r by column": "d <- matrix(c(4, -12, -7, 3, 0, -1), ncol = 3)",
    "r printed": "     [,1] [,2] [,3]\n[1,]    4   -7    0\n[2,]  -12    3   -1\n",
    "numpy reshaped": "np.array([4, -7, 0, -12, 3, -1]).reshape(2, 3)",
    "mathematica": "d = {{4, -7, 0}, {-12, 3, -1}} (* 2 rows *)",
    "excel": "={4,-7,0;-12,3,-1}",
    "sql": "SELECT ARRAY[[4,-7,0],[-12,3,-1]];",
    "sql values": "INSERT INTO d VALUES (4, -7, 0), (-12, 3, -1);",
    "yaml": "title: Crypt\nrooms:\n  - [4, -7, 0]\n  - [-12, 3, -1]\n",
    "yaml with a number": "version: 2\nrooms:\n  - [4, -7, 0]\n  - [-12, 3, -1]\n",
    "yaml block": "rooms:\n- - 4\n  - -7\n  - 0\n- - -12\n  - 3\n  - -1\ntitle: Crypt\n",
    "toml": '[level]\ntitle = "Crypt"\nrooms = [\n  [4, -7, 0],\n  [-12, 3, -1],\n]\n',
    "full-width": "［［４，－７，０］，［−12，3，‐1］］",
}
JUDGES = {
    "leetcode": (
        "174. Dungeon Game\nHard\n\nThe demons had captured the princess in m x n rooms. If his "
        "health drops to 0 or below, he dies.\n\nExample 1:\n\n"
        "Input: dungeon = [[4,-7,0],[-12,3,-1]]\nOutput: 4\n"
        "Explanation: at least 4 if he follows: RIGHT-> RIGHT -> DOWN.\n\nConstraints:\n\n"
        "m == dungeon.length\n1 <= m, n <= 200\n-1000 <= dungeon[i][j] <= 1000\n"
    ),
    "console": "Wrong Answer\n41 / 45 testcases passed\nInput\ndungeon =\n[[4,-7,0],[-12,3,-1]]\n"
    "Output\n3\nExpected\n4\n",
    "one line": "Input: dungeon = [[4,-7,0],[-12,3,-1]] Output: 4",
    "with sizes": "Input: m = 2, n = 3, mat[][] = {{4,-7,0},{-12,3,-1}}\nOutput: 4",
    "chinese": "示例 1：\n输入：dungeon = [[4,-7,0],[-12,3,-1]]\n输出：4\n解释：右 -> 右 -> 下",
    "markdown": "**Input:** dungeon = `[[4,-7,0],[-12,3,-1]]`\n**Output:** 4",
    "escaped markdown": "**Input:** dungeon = \\[\\[4,-7,0\\],\\[-12,3,-1\\]\\]\n**Output:** 4",
    "html": "<pre><strong>Input:</strong> dungeon = [[4,-7,0],[-12,3,-1]]\n"
    "<strong>Output:</strong> 4\n</pre>",
    "forum": "Why does my code fail (2 of 45) on\n```python\n[[4,-7,0],[-12,3,-1]]\n```\nThanks :)",
    "quoted": "> Input: [[4,-7,0],\n> [-12,3,-1]]\n> Output: 4",
    "interviewbit": "Input 1:\n A = [\n   [4, -7, 0]\n   [-12, 3, -1]\n ]\nOutput 1:\n 4",
    "grid as the answer": "Input: [[4,-7,0],[-12,3,-1]]\nOutput: [[4,8,2],[13,1,2]]",
}
SHAPES = {
    "one room": ("[[0]]", [[0]]),
    "one row": ("[[1,-2,3]]", [[1, -2, 3]]),
    "one column": ("[[1],[-2],[3]]", [[1], [-2], [3]]),
    "flat": ("[1, -2, 3]", [[1, -2, 3]]),
    "one room in c": ("int a[1][1] = {{5}};", [[5]]),
    "one room in kotlin": ("arrayOf(intArrayOf(-5))", [[-5]]),
    "one column in kotlin": ("listOf(listOf(1), listOf(-2))", [[1], [-2]]),
    "one column of tuples": ("((1,), (-2,))", [[1], [-2]]),
    "null": ("[[1,null],[2,3]]", [[1, None], [2, 3]]),
    "None": ("[[1, None], [None, 3]]", [[1, None], [None, 3]]),
    "hash": ("[[1, #], [#, 3]]", [[1, None], [None, 3]]),
    "quoted hash": ("[[1, '#'], [\"#\", 3]]", [[1, None], [None, 3]]),
    "row of walls": ("[[1],[null],[3]]", [[1], [None], [3]]),
    "digit groups": ("[[1_000, -2'000]]", [[1000, -2000]]),
    "commas never group": ("[[1,000],[2,500]]", [[1, 0], [2, 500]]),
    "header-like rooms": ("[[0,1,2],[1,5,6],[2,7,8]]", [[0, 1, 2], [1, 5, 6], [2, 7, 8]]),
}
FAULTS = {
    "other json": ('{"name": "Crypt", "health": 7}', "This JSON holds no level"),
    "ragged": ("[[1,2,3],[4,5]]", "Row 2 has 2 rooms, not 3"),
    "empty row": ("[[1,2],[]]", "Row 2 has 0 rooms"),
    "no rows": ("[]", "at least one row"),
    "no rooms": ("[[]]", "at least one row"),
    "cut short": ("[[1,2],[3,4],[5,", "cut short"),
    "cut after a row": ("[[1,2],[3,4]", "cut short"),
    "start missing": ("1,2],[3,4],[5,6]]", "B1"),
    "closed early": ("[[1,2]],[3,4]]", "brackets"),
    "fraction": ("[[1,2],[3,4.5]]", "B2: “4.5” is not a whole number"),
    "word": ("[[1,2],[x,4]]", "A2: “x” is not a number"),
    "row of words": ("[[1,2],[a,b],[3,4]]", "A2: “a” is not a number"),
    "word in a tuple": ("(1, 2), (abc, 4)", "A2: “abc” is not a number"),
    "boolean": ("[[1,true],[3,4]]", "B1: “true” is not a number"),
    "nan": ("[[1,NaN],[3,4]]", "B1: “NaN” is not a number"),
    "sum": ("[[1,2-3],[3,4]]", "B1: “2-3” is not a number"),
    "missing comma": ("[[1,2 300],[3,4]]", "B1"),
    "too large": ("[[1,1000000001]]", "B1: “1000000001” is outside"),
    "stray number": ("[[1,2],3,[4,5]]", "something else"),
    "deeper room": ("[[1,2],[3,[4]]]", "something else"),
    "repeated": ("[[0] * 3] * 2", "something else"),
    "repeated rows": ("grid = [[1, 2]] * 3", "repeats or transposes"),
    "transposed": ("np.array([[1, 2], [3, 4]]).T", "repeats or transposes"),
    "too few for the size": ("int a[2][2] = {1, 2, 3};", "declares 2 × 2"),
    "repeated in rust": ("vec![vec![0; 3]; 2]", "something else"),
    "elided": ("[[1 2 ... 8 9]\n ...\n [1 2 ... 8 9]]", "something else"),
    "wall at the start": ("[[null,1],[2,3]]", "A1 is the knight's room"),
}


@cases(LANGUAGES | JUDGES)
def test_nested_lists(case):
    assert rooms(case) == ROOMS


@cases(SHAPES)
def test_shapes_and_walls(case):
    text, expected = case
    assert rooms(text) == expected


@cases(FAULTS)
def test_a_fault_is_named(case):
    text, expected = case
    assert expected in cause(text)


@cases(
    {
        "examples": "Example 1:\nInput: d = [[1,2]]\nOutput: 1\nExample 2:\nInput: d = [[-3]]",
        "lines": "[[1,2]]\n[[-3]]",
        "list of levels": "[[[1,2]], [[-3]]]",
        "variables": "a = [[1, 2]]\nb = [[-3]]",
        "records": '[{"rooms": [[1,2]], "health": 1}, {"rooms": [[-3]], "health": 4}]',
        "parametrised": "CASES = [([[1, 2]], 1), ([[-3]], 4)]",
    }
)
def test_several_levels_are_offered(case):
    assert offered(case) == {"1": [[1, 2]], "2": [[-3]]}


def test_named_lists_may_be_rows_or_columns():
    assert offered('{"A": [1, 2], "B": [3, 4]}') == {
        "rows": [[1, 2], [3, 4]],
        "columns-first": [[1, 3], [2, 4]],
    }


def test_plain_json_needs_no_note_and_code_gets_one():
    assert notes(LANGUAGES["json"]) == ""
    assert "Skipped the code" in notes(LANGUAGES["java"])


def test_a_json_object_gives_its_title_and_author():
    level = read_level('{"title": "Crypt", "author": "Ann", "rooms": [[1, null, 2]]}').level
    assert (level.title, level.author, level.to_rows()) == ("Crypt", "Ann", [[1, None, 2]])
