// The switch that hides the route and the answer, for a class or a stream.
import { byId } from "../../shared/dom.js";

export const isAnswerHidden = () => byId("hide-answer").checked;

byId("hide-answer").addEventListener("change", () => {
  document.body.classList.toggle("answer-hidden", isAnswerHidden());
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs HTTPS.
  document.cookie = `dungeon_answer=hidden; path=/; samesite=lax${isAnswerHidden() ? "" : "; max-age=0"}`;
});
