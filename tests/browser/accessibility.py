"""axe-core on the page as it stands, in both themes."""

from axe_playwright_python.sync_playwright import Axe


def violations(page):
    found = []
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        for violation in Axe().run(page).response["violations"]:
            places = [node["target"] for node in violation["nodes"][:3]]
            found.append((theme, violation["id"], places))
    return found
