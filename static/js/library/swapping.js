// After htmx has swapped part of a page: keep its address, focus and announcements in step.
import { showAddress } from "../shared/address-bar.js";
import { announce, byId } from "../shared/dom.js";
import "../shared/errors.js";
import "../shared/fresh.js";
import "../shared/times.js";

const swapped = document.querySelector("[data-swapped]");

function followAddress() {
  const address = swapped.querySelector("[data-address]")?.dataset.address;
  if (address) showAddress(address);
}

new MutationObserver(() => {
  followAddress();
  // biome-ignore lint/performance/useDomNodeTextContent: it is read aloud, so as it is shown.
  announce(swapped.querySelector("[data-announce]")?.innerText ?? "");
  swapped.querySelector("[data-focus]")?.focus({ preventScroll: true });
  swapped.querySelector("[data-reveal]")?.scrollIntoView({ block: "nearest" });
}).observe(swapped, { childList: true });

document.addEventListener("click", (event) => {
  byId("failure").replaceChildren();
  event.target.closest("[data-dismiss]")?.parentElement.remove();
});
// Not on toggle, which comes later and would select what has been typed meanwhile.
document.addEventListener(
  "focusin",
  ({ target }) => target.matches(".rename input") && target.select(),
);

followAddress();
