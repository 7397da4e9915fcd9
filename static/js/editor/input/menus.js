// @ts-check
// The toolbar's menus: where they open, and the arrow keys inside them.
import { clamp } from "../../shared/addresses.js";
import { all, focused, part } from "../page.js";

/** @type {{ left: number, bottom: number } | null} */
let point = null;
let isPressed = false;
for (const name of ["pointerdown", "pointerup", "pointercancel", "keydown"])
  addEventListener(name, () => (isPressed = name === "pointerdown"), true);

/**
 * Open the Grid menu at a point of the screen.
 * @type {(at: typeof point) => void}
 */
export function openMenu(at) {
  const show = () => {
    point = at;
    part("grid-menu").showPopover();
  };
  // Where the menu comes with the press, the release would count as a click outside and close it.
  if (isPressed) addEventListener("pointerup", () => setTimeout(show), { once: true });
  else show();
}

for (const menu of all(".menu")) {
  const items = all(`#${menu.id} button`);
  items[0].autofocus = true;

  menu.addEventListener("beforetoggle", ({ newState }) => {
    if (newState !== "open") return;
    const { left, bottom } =
      point ?? all(`[popovertarget="${menu.id}"]`)[0].getBoundingClientRect();
    point = null;
    // It has a size only once it is open, which is still before the next paint.
    requestAnimationFrame(() => {
      menu.style.left = `${clamp(left, 8, innerWidth - menu.offsetWidth - 8)}px`;
      menu.style.top = `${clamp(bottom + 4, 8, innerHeight - menu.offsetHeight - 8)}px`;
    });
  });
  menu.addEventListener("keydown", (event) => {
    if (event.key === "Tab") return menu.hidePopover();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    items.at((items.indexOf(focused()) + step) % items.length)?.focus();
  });
}
