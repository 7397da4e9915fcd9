// The toolbar's menus: where they open, and the arrow keys inside them.
import { clamp } from "../../shared/addresses.js";
import { byId } from "../../shared/dom.js";

let point = null;
let isPressed = false;
addEventListener("pointerdown", () => (isPressed = true), true);
for (const name of ["pointerup", "pointercancel", "keydown"])
  addEventListener(name, () => (isPressed = false), true);

export function openMenu(name, { left, bottom }) {
  const show = () => {
    point = { left, bottom };
    byId(`${name}-menu`).showPopover();
  };
  // Where the menu comes with the press, the release would count as a click outside and close it.
  if (isPressed) addEventListener("pointerup", () => setTimeout(show), { once: true });
  else show();
}

for (const menu of document.querySelectorAll(".menu")) {
  const items = [...menu.querySelectorAll("button")];
  const opener = document.querySelector(`[popovertarget="${menu.id}"]`);

  menu.addEventListener("beforetoggle", ({ newState }) => {
    if (newState !== "open") return;
    const { left, bottom } = point ?? opener.getBoundingClientRect();
    point = null;
    // It has a size only once it is open, which is still before the next paint.
    requestAnimationFrame(() => {
      menu.style.left = `${clamp(left, 8, innerWidth - menu.offsetWidth - 8)}px`;
      menu.style.top = `${clamp(bottom + 4, 8, innerHeight - menu.offsetHeight - 8)}px`;
    });
  });
  items[0].autofocus = true;

  menu.addEventListener("keydown", (event) => {
    if (event.key === "Tab") return menu.hidePopover();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    items.at((items.indexOf(document.activeElement) + step) % items.length).focus();
  });
}
