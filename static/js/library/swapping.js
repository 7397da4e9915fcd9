// After htmx has swapped part of a page: keep its address, focus and announcements in step.
import { localiseTimes } from "../shared/times.js";

const swapped = document.querySelector("[data-swapped]");
const failure = document.getElementById("failure");

function settle() {
  localiseTimes(swapped);
  const address = swapped.querySelector("[data-address]")?.dataset.address;
  if (address) history.replaceState(null, "", address);
}

function fail(reply) {
  const cause = new DOMParser().parseFromString(reply ?? "", "text/html").querySelector(".error");
  failure.textContent = cause?.textContent ?? "The server cannot be reached. Try again in a moment.";
  failure.hidden = false;
}

new MutationObserver(() => {
  settle();
  failure.hidden = true;
  document.getElementById("announcer").textContent = swapped.querySelector("[data-announce]")?.innerText ?? "";
  swapped.querySelector("[data-focus]")?.focus({ preventScroll: true });
  swapped.querySelector("[data-reveal]")?.scrollIntoView({ block: "nearest" });
}).observe(swapped, { childList: true });

document.addEventListener("htmx:response:error", ({ detail }) => fail(detail.ctx.text));
document.addEventListener("htmx:error", ({ detail }) => {
  // A search that a newer one replaced is no failure.
  if (detail.error?.name !== "AbortError") fail();
});

document.addEventListener("click", (event) => {
  failure.hidden = true;
  event.target.closest("[data-dismiss]")?.parentElement.remove();
  // By the second half of a double click on Delete, the next level has moved under the pointer.
  if (event.detail > 1 && event.target.closest(".actions")) event.preventDefault();
});
// Not on toggle, which comes later and would select what has been typed meanwhile.
document.addEventListener("focusin", ({ target }) => target.matches(".rename input") && target.select());
// Back from the editor, a page kept in memory would show the level as it was.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

settle();
