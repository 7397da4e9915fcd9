import { byId } from "./shared/dom.js";

byId("print").addEventListener("click", () => print());
byId("print-choices")?.addEventListener("change", ({ target }) => target.form.submit());
