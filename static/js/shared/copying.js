import { say } from "./say.js";

// Put text on the clipboard. Resolves to false if the browser would not allow it just now.
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Pages served over plain HTTP have no navigator.clipboard.
    const supply = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
      event.stopPropagation();
    };
    addEventListener("copy", supply, true);
    const copied = document.execCommand("copy");
    removeEventListener("copy", supply, true);
    return copied;
  }
}

// A button with data-copy="ID" copies the value of that input.
document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const input = document.getElementById(button.dataset.copy);
  input.select();
  button.textContent = (await copyText(input.value)) ? say("Copied") : say("Press Ctrl+C");
  setTimeout(() => (button.textContent = say("Copy")), 2000);
});
