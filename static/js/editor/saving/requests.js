// Post through htmx, and learn how it went: htmx itself neither retries nor reports.
import { causeOf } from "../../shared/errors.js";

/**
 * Posts to the `hx-post` of `source`. `json` replaces the form body, and the reply is swapped in
 * only while `isWanted()` holds. The status is 0 without a reply.
 */
export async function post(source, { json, timeout = 60_000, isWanted, values }) {
  const job = { json, timeout, isWanted };
  await htmx.ajax("POST", source.getAttribute("hx-post"), { source, values, job });
  const { response, text, status: stage } = job.context ?? {};
  const status = text === undefined ? 0 : response.status;
  return {
    ok: status === 200 && stage === "swapped",
    status,
    cause: causeOf(status, text),
    retryAfter: 1000 * response?.headers.get("Retry-After") || 0,
  };
}

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (!ctx.job) return;
  ctx.job.context = ctx;
  ctx.request.timeout = ctx.job.timeout;
});

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  if (!ctx.job?.json) return;
  ctx.request.body = ctx.job.json;
  ctx.request.headers["Content-Type"] = "application/json";
});

document.addEventListener("htmx:before:swap", (event) => {
  if (event.detail.ctx.job?.isWanted?.() === false) event.preventDefault();
});
