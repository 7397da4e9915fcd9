"""Works in a set's workspace as its page does, through Flask's test client."""

import html
import io
import re


def words(markup):
    return " ".join(
        html.unescape(re.sub(r"</?bdi>", "", re.sub(r"<(?!/?bdi)[^>]*>", " ", markup))).split()
    )


def hidden_fields(markup):
    fields = {}
    for name, value in re.findall(r'type="hidden"\s+name="(\w+)"\s+value="([^"]*)"', markup):
        fields.setdefault(name, []).append(html.unescape(value))
    return fields


class Workspace:
    def __init__(self, client, code):
        self.client, self.code, self.path, self.link = client, code, f"/sets/{code}", f"/s/{code}"
        self.reply = ""

    def try_to(self, action, **form):
        response = self.client.post(f"{self.path}/{action}", data=form, headers={"HX-Request": "1"})
        self.reply = response.text
        return response

    def do(self, action, **form):
        """Returns what the page then tells her."""
        assert self.try_to(action, **form).status_code == 200, self.reply
        return words(self.reply.partition("<hx-partial")[2].partition(">")[2])

    def refusal(self, action, **form):
        assert 400 <= self.try_to(action, **form).status_code < 500, self.reply
        return words(self.reply)

    @property
    def page(self):
        return self.client.get(self.path).text

    @property
    def items(self):
        return re.findall(r'data-item="(\w+)"', self.page)

    @property
    def titles(self):
        return list(map(html.unescape, re.findall(r'aria-label="Move (.*?)"', self.page)))

    @property
    def addresses(self):
        return list(dict.fromkeys(re.findall(r'href="(/d/\w+)\?set', self.page)))

    @property
    def rows(self):
        found = re.findall(r'<div class="about">(.*?)</div>', self.page, re.DOTALL)
        return list(map(words, found))

    @property
    def standing(self):
        return re.search(r'id="publishing".*?<span.*?>(.*?)</span>', self.page, re.DOTALL)[1]

    @property
    def players_titles(self):
        entries = self.client.get(self.link).text.partition('class="entries"')[2]
        return list(map(html.unescape, re.findall(r"<bdi>(.*?)</bdi>", entries)))

    def describe(self, **fields):
        for field, value in fields.items():
            self.do("details", field=field, **{field: value})

    def arrange(self, **named):
        return self.do("arrange", **named)

    def undo(self):
        toast = self.reply.partition('"#done"')[2]
        action = re.search(r'hx-post="/sets/\w+/(\w+)', toast)[1]
        return self.do(action, **hidden_fields(toast), is_undo="")

    def publish(self):
        """Returns the list of changes that she confirmed, if there was one."""
        told = self.do("publish")
        if not (seen := hidden_fields(self.reply).get("seen")):
            return ""
        assert "Published." in self.do("publish", seen=seen)
        return told

    def add_file(self, data, **form):
        return self.do("import", file=(io.BytesIO(data), "levels"), **form)

    def begin_generating(self, count, first=(4, "gentle"), last=(5, "tricky")):
        form = {"count": count}
        for end, (side, grade) in {"first": first, "last": last}.items():
            form |= {f"{end}_rows": side, f"{end}_columns": side, f"{end}_grade": grade}
        return self.try_to("generate", **form)

    def generate(self, count, **ends):
        assert self.begin_generating(count, **ends).status_code == 200, self.reply
        while form := hidden_fields(self.reply):
            self.do("generate", **form)
