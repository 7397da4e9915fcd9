import re

import pytest

HOSTILE = "\"'><script>alert(1)</script>{{7*7}}"


def test_pages_carry_a_strict_policy_and_load_nothing_from_elsewhere(client):
    response = client.get("/")
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert response.headers["Cache-Control"] == "no-store"
    assert re.findall(r'(?:src|href)="(?:https?:)?//', response.text) == []


def test_the_cookie_is_renewed_and_never_replaced(client):
    first, second = (client.get("/").headers["Set-Cookie"] for _ in range(2))
    assert first.split(";")[0] == second.split(";")[0]
    assert "HttpOnly" in second and "SameSite=Lax" in second


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
    ],
)
def test_every_post_from_another_site_is_refused(app, client, headers):
    rules = [rule.rule for rule in app.url_map.iter_rules() if "POST" in rule.methods]
    paths = [re.sub("<.*?>", "x", rule) for rule in rules]
    assert "/edits" in paths
    assert {client.post(path, headers=headers).status_code for path in paths} == {403}


def test_users_text_stays_text(designer):
    for field in ("title", "author"):
        designer.edit("describe", field=field, text=HOSTILE)
    texts = [designer.html]
    designer.type("A1", HOSTILE)
    client, source = designer.client, {"source": designer.source}
    texts += [
        designer.html,
        designer.new_tab().html,
        client.post("/share", data=source).text,
        client.post("/form", data=source | {"A1": HOSTILE}).text,
        client.post("/import", data={"text": f"1,2\n3,{HOSTILE}"}).text,
        client.get("/new", query_string={"rows": HOSTILE}).text,
    ]
    assert designer.state["title"] == HOSTILE
    assert [text for text in texts if "<script>" in text] == []
