"""Two messages in a language with three plural forms. One of them is badly translated."""

from webapp.language import Language

POLISH = """
msgid ""
msgstr ""
"Language: pl\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n<12 || n>14) ? 1 : 2);\\n"
"Content-Type: text/plain; charset=utf-8\\n"

msgid "{count} room"
msgid_plural "{count} rooms"
msgstr[0] "jeden pokój"
msgstr[1] "{count} pokoje"
msgstr[2] "{count} pokoi"

msgid "Say <a>this</a>"
msgstr "<a>To</a> \\"</script><i onclick=x>"
"""


def a_little_polish(folder):
    (folder / "pl.po").write_text(POLISH, "utf-8")
    return Language("pl", folder / "pl.po")
