"""Reads a page through WebDriver, and works it with real keys, buttons and clipboard."""

import json
import subprocess
from urllib.request import urlopen

from selenium.webdriver.support.wait import WebDriverWait


class Window:
    def __init__(self, driver, url, env):
        self.driver, self.url, self.env = driver, url, env

    def open(self, path):
        self.driver.get(self.url + path)
        self.wait_for("document.querySelector('.board.sized, .paper, .library')")

    def value(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def wait_for(self, expression):
        WebDriverWait(self.driver, 20, 0.05).until(lambda _: self.value(expression), expression)

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.env, check=True, timeout=20)

    def press(self, *keys):
        self.xdotool("key", "--delay", 30, *keys)

    def click(self, selector, button=1):
        """Held for a moment, as by a finger."""
        self.wait_for(f"document.querySelector({selector!r})?.offsetWidth")
        self._focus_window()
        x, y = self.value(f"""(({{ x, y, width, height }}) =>
          [x + width / 2 + offset.x, y + height / 2 + offset.y].map(Math.round)
        )(document.querySelector({selector!r}).getBoundingClientRect())""")
        self.xdotool("mousemove", x, y, "mousedown", button, "sleep", 0.2, "mouseup", button)

    def drag(self, selector, down):
        self.click(selector)
        self.xdotool("sleep", 0.6, "mousedown", 1)
        for _ in range(down // 10):
            self.xdotool("mousemove_relative", 0, 10, "sleep", 0.05)
        self.xdotool("sleep", 0.3, "mouseup", 1)

    def _focus_window(self):
        """No window manager does it. Also learns where on the screen the page begins."""
        if self.value("window.offset"):
            return
        self.value("""addEventListener("mousemove", (move) => {
          window.offset = { x: move.screenX - move.clientX, y: move.screenY - move.clientY };
        })""")
        self.xdotool("mousemove", 600, 400, "mousemove", 602, 402, "sleep", 0.1)
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "Dungeon Studio", "windowfocus")
        self.wait_for("window.offset && document.hasFocus()")

    def paste(self, text):
        xclip = ["xclip", "-selection", "clipboard"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(xclip, input=text.encode(), env=self.env, check=True, **quiet)
        self.press("ctrl+v")

    def expect_stored(self, rooms):
        """On the screen and on the server."""
        texts = json.dumps(" ".join(str(value) for row in rooms for value in row))
        self.wait_for(f"""document.querySelector("#save-state").dataset.state === "saved" &&
          [...document.querySelectorAll("#rooms input")].map((at) => at.value).join(" ") === {texts}
        """)
        with urlopen(f"{self.url}/export/json?source={self.value('source.value')}") as reply:
            assert json.load(reply) == rooms
