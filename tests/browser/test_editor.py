from tests.browser.accessibility import violations


def test_smoke(editor):
    editor.expect_health(7)
    editor.type("B1", -12)
    assert editor.stored() == [[-2, -12, 3], [-5, -10, 1], [10, 30, -5]]
    assert violations(editor.page) == []
