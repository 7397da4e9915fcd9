import { attempt } from "./dom.js";
import { inPageLanguage } from "./language.js";

let retry;

/** Browsers allow as few as 100 changes in 10 s. After that WebKit throws, and Chromium ignores them. */
export function showAddress(bare) {
  const address = inPageLanguage(bare);
  clearTimeout(retry);
  attempt(() => history.replaceState(null, "", address));
  if (location.href !== new URL(address, location).href)
    retry = setTimeout(showAddress, 1000, address);
}
