// Step through the explanation by key. A presenter's clicker sends PageUp and PageDown.
import { showAddress } from "../shared/address-bar.js";
import { announce, byId } from "../shared/dom.js";
import "../shared/errors.js";

const BUTTONS = {
  ArrowRight: "next",
  ArrowDown: "next",
  PageDown: "next",
  " ": "next",
  ArrowLeft: "previous",
  ArrowUp: "previous",
  PageUp: "previous",
  Home: "start",
  End: "skip",
  Escape: "back",
};

// The next step's address comes with this one, so a quick second press waits for it.
let presses = [];
let isBusy = false;

function pressNext() {
  if (isBusy || !presses.length) return;
  isBusy = true;
  byId(presses.shift()).click();
}

document.addEventListener("keydown", (event) => {
  // On a small screen the text scrolls, and then takes Up and Down while it has the focus.
  const { id, scrollHeight, clientHeight } = event.target;
  if (id === "telling" && scrollHeight > clientHeight && /^Arrow(Up|Down)$/.test(event.key)) return;
  // Space presses the button that has the focus. These are links, so the browser would not.
  const focused = event.key === " " && event.target.closest("a.button")?.id;
  const button = focused || BUTTONS[event.key];
  if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (button === "back") return byId(button).click();
  if (!(event.repeat && isBusy)) presses.push(button);
  pressNext();
});

document.addEventListener("htmx:finally:request", () =>
  setTimeout(() => {
    showAddress(document.querySelector("[data-address]").dataset.address);
    announce(byId("telling").textContent);
    if (byId("failure").firstChild) presses = [];
    isBusy = false;
    pressNext();
  }),
);

// htmx would start a moment later, and an early key would load a whole page.
htmx.process(byId("lesson"));
