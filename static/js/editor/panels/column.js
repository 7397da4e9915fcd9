// A panel that she opens stays in view as it fills, until she scrolls or clicks again.
import { narrow } from "../grid/board.js";

const column = document.querySelector(".panels");
const filling = new ResizeObserver(([{ target }]) => target.scrollIntoView({ block: "nearest" }));

for (const name of ["wheel", "pointerdown", "keydown"])
  addEventListener(name, () => filling.disconnect(), { passive: true });

column.addEventListener("click", ({ target }) => {
  if (target.closest("summary") && !narrow.matches) filling.observe(target.closest("details"));
});
