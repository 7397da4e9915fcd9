import pytest

from tests.formats.reading.reader import ROOMS, cases, cause, notes, rooms


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *((name, "Höhle\n4,−7,0\n−12,3,−1") for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
        *((name, "4\t-7\t0\r\n-12\t3\t-1\r\n") for name in ("utf-16-le", "utf-16-be")),
        ("gb18030", "地下城\n４，－７，０\n－１２，３，－１"),
        ("gb18030", "4,−7,0\n−12,3,−1"),
        ("gb18030", "4,–7,0\n–12,3,–1"),
        ("gbk", "4，-7，0\n-12，3，-1"),
        ("cp1252", "Château d’été;;\n4;–7;0\n–12;3;–1"),
        ("cp1252", "Größe\n4;-7;0\n-12;3;-1"),
        ("cp1252", "4\u00a0–7\u00a00\n–12\u00a03\u00a0–1"),
        ("cp1251", "Уровень;;\n4;-7;0\n-12;3;-1"),
        ("cp1250", "Ťažká úroveň;;\n4;-7;0\n-12;3;-1"),
        ("shift_jis", "ダンジョン,,\n4,-7,0\n-12,3,-1"),
    ],
)
def test_encodings(encoding, text):
    assert rooms(text.encode(encoding)) == ROOMS


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["地下城\n４，－７，０\n－１２，３，－１", "4,−7", "4,－7"])
def test_utf_16_beyond_ascii_needs_its_byte_order_mark(encoding, text):
    assert "UTF-16 without a byte-order mark" in cause(text.encode(encoding))


@pytest.mark.parametrize(
    ("text", "expected"),
    [("−7", [[-7]]), ("−18", [[-18]]), ("Höhle\n−4;−6\n−16;7", [[-4, -6], [-16, 7]])],
)
def test_utf_8_is_utf_8_however_short(text, expected):
    assert rooms(text.encode()) == expected


def test_a_guessed_encoding_is_noted():
    assert "Windows-1252" in notes("4;–7\n1;2".encode("cp1252"))
    assert "UTF" not in notes("4;–7\n1;2".encode("utf-16"))


@cases(
    {
        "xls": (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as .xlsx, without a password"),
        "pdf": (b"%PDF-1.7\n1 0 obj", "PDF"),
        "png": (b"\x89PNG\r\n", "picture"),
        "rtf": (rb"{\rtf1\ansi 1 2\par 3 4\par}", "plain text"),
        "a stray NUL": (b"1\x002,3\n4,5", "control characters"),
        "binary": (bytes(range(256)), "does not look like text"),
    }
)
def test_other_files_are_named(case):
    data, expected = case
    assert expected in cause(data)
