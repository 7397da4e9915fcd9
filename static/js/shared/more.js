// The menus of templates/more.html close on a choice, a click outside, Escape or Tab.
const openMenu = () => document.querySelector(".more[open]");

function close(menu) {
  if (menu.contains(document.activeElement)) menu.firstElementChild.focus({ preventScroll: true });
  menu.open = false;
}

document.addEventListener("click", ({ target }) => {
  const menu = openMenu();
  if (menu && !menu.firstElementChild.contains(target)) close(menu);
});
document.addEventListener("focusin", ({ target }) => {
  if (openMenu()?.contains(target) === false) close(openMenu());
});
document.addEventListener("keydown", (event) => {
  const [menu, step] = [openMenu(), { ArrowDown: 1, ArrowUp: -1 }[event.key]];
  if (menu && event.key === "Escape") close(menu);
  if (!menu || !step) return;
  event.preventDefault();
  const stops = [...menu.querySelectorAll("summary, a, button")].filter(
    (each) => each.offsetParent,
  );
  stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
});
document.addEventListener(
  "toggle",
  ({ target }) =>
    target === openMenu() && target.lastElementChild.scrollIntoView({ block: "nearest" }),
  true,
);
