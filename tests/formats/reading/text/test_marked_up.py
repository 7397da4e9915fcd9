from tests.formats.reading.reader import ROOMS, cases, cause, offered, rooms
from webapp.formats.reading import read_level

ROWS = "<tr><td>4</td><td>-7</td><td>0</td></tr>\n<tr><td>-12</td><td>3</td><td>-1</td></tr>"

DRAWN = {
    "markdown": "| A | B | C |\n|---|:-:|--:|\n| 4 | -7 | 0 |\n| -12 | 3 | -1 |",
    "markdown, no frame": "A | B | C\n--- | --- | ---\n4 | -7 | 0\n-12 | 3 | -1",
    "markdown, blank header": "| | | |\n|-|-|-|\n|4|-7|0|\n|-12|3|-1|",
    "markdown, labels": "| | A | B | C |\n|-|-|-|-|\n| **1** |4|-7|0|\n| **2** |-12|3|-1|",
    "markdown, styled": "| **4 (K)** | `-7` | _0_ |\n|-|-|-|\n| \\-12 | $3$ | **-1** (P) |",
    "markdown in prose": (
        "## Level 2\n\nHe needs 4 health (see [the rules](rules.md)).\n\n"
        "| 4 | -7 | 0 |\n|---|---|---|\n| -12 | 3 | -1 |\n\nNotes:\n\n- 2 demons are strong\n"
    ),
    "markdown in a quote": "> | 4 | -7 | 0 |\n> |---|---|---|\n> | -12 | 3 | -1 |",
    "markdown in a comment": "# | 4 | -7 | 0 |\n# |---|---|---|\n# | -12 | 3 | -1 |",
    "pandas": "|    |   0 |   1 |   2 |\n|---:|--:|--:|--:|\n|  0 | 4 | -7 | 0 |\n| 1 |-12|3|-1|",
    "jira": "||A||B||C||\n|4|-7|0|\n|-12|3|-1|",
    "jira with labels": "|| ||A||B||C||\n|1|4|-7|0|\n|2|-12|3|-1|",
    "org": "| A | B | C |\n|---+---+---|\n| 4 | -7 | 0 |\n| -12 | 3 | -1 |",
    "mediawiki": '{| class="a"\n! A !! B !! C\n|-\n| 4 || -7 || 0\n|-\n| -12 || 3 || -1\n|}',
    "mediawiki, a cell a line": "{|\n|-\n| 4\n| -7\n| 0\n|-\n| -12\n| 3\n| -1\n|}",
    "asciidoc": "|===\n|4 |-7 |0\n|-12 |3 |-1\n|===",
    "rst": "===  ==  ==\n  A   B   C\n===  ==  ==\n  4  -7   0\n-12   3  -1\n===  ==  ==",
    "underlined": "  A    B    C\n---  ---  ---\n  4   -7    0\n-12    3   -1",
    "psql": "  a  | b  | c\n-----+----+----\n   4 | -7 |  0\n -12 |  3 | -1\n(2 rows)",
    "box": "┌───┬──┬──┐\n│  4│-7│ 0│\n├───┼──┼──┤\n│-12│ 3│-1│\n└───┴──┴──┘",
    "double box": "╔═══╦══╦══╗\n║  4║-7║ 0║\n╠═══╬══╬══╣\n║-12║ 3║-1║\n╚═══╩══╩══╝",
    "tall rooms": (
        "+---+---+---+\n|   |   |   |\n| 4 |-7 | 0 |\n+---+---+---+\n"
        "|   |   |   |\n|-12| 3 |-1 |\n+---+---+---+"
    ),
    "marks on their own line": (
        "+---+---+---+\n| 4 |-7 | 0 |\n|(K)|   |   |\n+---+---+---+\n"
        "|-12| 3 |-1 |\n|   |   |(P)|\n+---+---+---+"
    ),
    "labels outside": (
        "    A   B   C\n  +---+---+---+\n1 | 4 |-7 | 0 |\n  +---+---+---+\n"
        "2 |-12| 3 |-1 |\n  +---+---+---+"
    ),
    "numbers outside": (
        "    0   1   2\n  +---+---+---+\n0 | 4 |-7 | 0 |\n  +---+---+---+\n"
        "1 |-12| 3 |-1 |\n  +---+---+---+"
    ),
    "axes": "  |  A  B  C\n--+---------\n1 |  4 -7  0\n2 |-12  3 -1",
    "matrix bars": "|   4 -7  0 |\n| -12  3 -1 |",
    "matrix brackets": "⎡  4  -7  0 ⎤\n⎣-12   3  -1⎦",
    "boxed cells": "[  4][ -7][  0]\n[-12][  3][ -1]",
    "in a comment": "// +---+--+--+\n// |  4|-7| 0|\n// |-12| 3|-1|\n// +---+--+--+",
    "comment above code": (
        "/*\n * | 4 (K) | -7 | 0 |\n * | -12 | 3 | -1 (P) |\n */\n"
        "int solve(int** d, int n) {\n  int best = 1;\n  return max(1, best - d[0][0]);\n}"
    ),
}
HTML = {
    "plain": f"<table>{ROWS}</table>",
    "upper case": f"<TABLE BORDER=1>{ROWS.upper()}</TABLE>",
    "rows only": ROWS,
    "page": (
        "<!DOCTYPE html><html><head><title>2 rooms</title><style>td{width:3em}</style></head>"
        f"<body><script>var a=[[1,2]]</script><p>Level 2</p><table>{ROWS}</table></body></html>"
    ),
    "header": f"<table><thead><tr><th>A<th>B<th>C</thead><tbody>{ROWS}</tbody></table>",
    "merged title": f'<table><tr><td colspan="3">Level 2</td></tr>{ROWS}</table>',
    "pandas": (
        "<table><tr><th></th><th>0</th><th>1</th><th>2</th></tr>"
        "<tr><th>0</th><td>4</td><td>-7</td><td>0</td></tr>"
        "<tr><th>1</th><td>-12</td><td>3</td><td>-1</td></tr></table>"
    ),
    "styled": (
        '<table class="d"><tr><td style="a:b"><p><span>4</span> (K)</p></td><td>&#8722;7<td>0&nbsp;'
        '<tr><td title="a > b">&ndash;12<td>\n 3\n<td>-1<br>(P)</table>'
    ),
    "row in a comment": f"<table><!-- <tr><td>9<td>9<td>9 -->{ROWS}</table>",
    "in a layout table": f"<table><tr><td>Menu</td><td><table>{ROWS}</table></td></tr></table>",
    "in a comment": "/**\n * <table>\n * " + ROWS.replace("\n", "\n * ") + "\n * </table>\n */",
    "in a quote": "> <table>\n> " + ROWS.replace("\n", "\n> ") + "\n> </table>",
}
LATEX = {
    "matrix": r"$$\begin{bmatrix} 4 & -7 & 0 \\ -12 & 3 & -1 \end{bmatrix}$$",
    "array": r"\left(\begin{array}{rrr} 4&-7&0\\[2pt] -12&3&-1\\ \end{array}\right)",
    "tabular": (
        "\\begin{table}[h]\\centering\n\\begin{tabular}{|c|c|c|}\\hline\n"
        "\\textbf{4} (K) & $-7$ & 0 \\\\ \\hline % top\n--12 & \\cellcolor{red!20}3 & $-1$ (P) \\\\"
        "\n\\hline\n\\end{tabular}\\caption{Level 2}\\end{table}"
    ),
    "booktabs": (
        r"\begin{tabular}{@{}lrrr@{}} \toprule & A & B & C \\ \midrule 1 & 4 & -7 & 0 \\"
        r" 2 & -12 & 3 & -1 \\ \bottomrule \end{tabular}"
    ),
    "merged title": (
        r"\begin{tabular}{rrr} \multicolumn{3}{c}{Level 2} \\ 4&-7&0 \\ -12&3&-1 \end{tabular}"
    ),
    "longtable": r"\begin{longtable}{rrr} A&B&C \\ \endhead 4&-7&0 \\ -12&3&-1 \end{longtable}",
    "rows only": "4 & -7 & 0 \\\\\n-12 & 3 & -1 \\\\",
    "in a comment": "% \\begin{pmatrix}\n% 4 & -7 & 0 \\\\\n% -12 & 3 & -1\n% \\end{pmatrix}",
}
SHAPES = {
    "one room": ("| 5 |\n|---|", [[5]]),
    "one column": ("+---+\n| 1 |\n+---+\n| # |\n+---+\n| 3 |\n+---+", [[1], [None], [3]]),
    "blank cells": ("|1| |\n|-|-|\n| |4|", [[1, 0], [0, 4]]),
    "blank row": ("+-+-+\n|5|2|\n+-+-+\n| | |\n+-+-+\n|3|4|\n+-+-+", [[5, 2], [0, 0], [3, 4]]),
    "marks alone": ("| (K) | -2 |\n| 3 | (P) |", [[0, -2], [3, 0]]),
    "thousands": ("| 1,200 | -2 000 |\n| 3 | 4 |", [[1200, -2000], [3, 4]]),
    "html blank": ("<table><tr><td>1<td>&nbsp;<tr><td/><td>4</table>", [[1, 0], [0, 4]]),
    "latex wall": (r"\begin{matrix}1&\#\\1{,}000&2\,000\end{matrix}", [[1, None], [1000, 2000]]),
}
FAULTS = {
    "typo": ("| 5 | 2 |\n|---|---|\n| 3 | 4o |", "B2: “4o” is not a number"),
    "ragged": ("| 5 | 2 | 3 |\n| 4 | 5 |", "Row 2 has 2 rooms, not 3"),
    "word in a matrix": ("| 1 2 3 |\n| abc 5 6 |", "A2: “abc” is not a number"),
    "power": ("<table><tr><td>2<sup>3</sup><td>1</table>", "A1"),
    "two lines in a cell": ("<table><tr><td>2<br>300<td>1</table>", "A1"),
    "merged rows": ("<table><tr><td rowspan=2>1<td>2<tr><td>3</table>", "span"),
    "merged columns": ("<table><tr><td colspan=2>1<td>2<tr><td>3<td colspan=2>4</table>", "span"),
    "latex cut short": (r"\begin{matrix}1&2\\3&4", "cut short"),
    "latex fraction": (r"\begin{matrix}1&\frac{1}{2}\end{matrix}", "B1"),
    "latex groups": (r"\begin{matrix}1&2^{3}\end{matrix}", "B1"),
}


@cases(DRAWN)
def test_drawn_tables(case):
    assert rooms(case) == ROOMS


@cases(HTML)
def test_html(case):
    assert rooms(case) == ROOMS


@cases(LATEX)
def test_latex(case):
    assert rooms(case) == ROOMS


@cases(SHAPES)
def test_shapes(case):
    text, expected = case
    assert rooms(text) == expected


@cases(FAULTS)
def test_a_fault_is_named(case):
    text, expected = case
    assert expected in cause(text)


@cases(
    {
        "markdown": "|A|B|\n|-|-|\n|5|6|\n\n|A|\n|-|\n|7|",
        "html": "<table><tr><td>5<td>6</table><table><tr><td>7</table>",
        "latex": r"\begin{matrix}5&6\end{matrix} and \begin{matrix}7\end{matrix}",
    }
)
def test_several_tables_are_offered(case):
    assert offered(case) == {"1": [[5, 6]], "2": [[7]]}


def test_a_markdown_header_that_counts_may_be_rooms():
    assert offered("| 1 | 2 |\n|---|---|\n| 5 | 6 |") == {
        "header": [[5, 6]],
        "no-header": [[1, 2], [5, 6]],
    }


def test_a_caption_is_the_title():
    assert read_level(f"<table><caption>Crypt</caption>{ROWS}</table>").level.title == "Crypt"
