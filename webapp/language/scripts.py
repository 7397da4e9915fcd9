"""Scripts are served translated, so a page loads just its own scripts' messages, in one language.

say("Saved")                                    becomes  say("已保存")
sayIn("a tool", "Select")                       becomes  sayIn("a tool", "选择")
sayCount("{count} room", "{count} rooms", 3)    becomes  sayCount("{count} 个房间", 3)
"""

import json
import re

from webapp.language.languages import ENGLISH, Language

LOCALE_SCRIPT = "js/shared/locale.js"

_TEXT = r'"(?:[^"\\\n]|\\.)*"'
CALL = re.compile(rf"\b(?:say\(\s*({_TEXT})|(sayIn|sayCount)\(\s*({_TEXT}),\s*({_TEXT}))")


def translated_script(name: str, source: str, language: Language) -> str:
    if language is ENGLISH:
        return source
    if name == LOCALE_SCRIPT:
        return (
            f'export const LOCALE = "{language.tag}";\n'
            f"export const pluralForm = (n) => Number({language.plural_rule});\n"
        )
    return CALL.sub(lambda call: _translated_call(call, language), source)


def _translated_call(call: re.Match[str], language: Language) -> str:
    only, function, first, second = call.groups()
    if function == "sayIn":
        forms, start = language.forms(json.loads(second), json.loads(first)), f"sayIn({first}, "
    else:
        forms, start = language.forms(json.loads(only or first)), f"{function or 'say'}("
    if function == "sayCount" and not forms:
        # The script will pick a form by this language's rule, so the English must fill them all.
        one = language.plural_form(1) if language.plural_forms > 1 else None
        forms = tuple(
            json.loads(first if n == one else second) for n in range(language.plural_forms)
        )
    return start + ", ".join(map(_literal, forms)) if forms else call[0]


def _literal(text: str) -> str:
    """An offline file has its scripts inside the page, where "</script>" would end one."""
    return json.dumps(text, ensure_ascii=False).replace("</", "<\\/")
