// A panel or figure that she opens stays in view as it fills, until she scrolls or clicks again.
import { narrow } from "../grid/board.js";

const column = document.querySelector(".panels");
const filling = new ResizeObserver(([{ target }]) => target.scrollIntoView({ block: "nearest" }));

for (const name of ["wheel", "pointerdown", "keydown"])
  addEventListener(name, () => filling.disconnect(), { passive: true });

column.addEventListener("click", ({ target }) => {
  const filled = target.closest("summary, [data-show]")?.closest("details, .figure");
  if (filled && !narrow.matches) filling.observe(filled);
});
