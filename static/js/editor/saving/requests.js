// Post through htmx, and learn how it went: htmx itself neither retries nor reports.

/**
 * `json` replaces the form body. The reply is swapped in only while `isWanted()` holds.
 * Resolves to { ok, status, cause, retryAfter, isOutdated }; the status is 0 without a reply.
 */
export async function post(source, url, { json, timeout = 60_000, isWanted, ...options } = {}) {
  const job = { json, timeout, isWanted };
  await htmx.ajax("POST", url, { source, swap: "none", ...options, job });
  const { response, text, status: stage } = job.context ?? {};
  const status = text === undefined ? 0 : response.status;
  return {
    ok: status === 200 && stage === "swapped" && !job.isOutdated,
    status,
    cause: causeOf(status, text),
    retryAfter: 1000 * response?.headers.get("Retry-After") || 0,
    isOutdated: isWanted?.() === false,
  };
}

export function causeOf(status, text) {
  if (!status) return "The server cannot be reached.";
  const reply = status === 200 ? null : new DOMParser().parseFromString(text, "text/html");
  if (status === 413 && !reply.querySelector(".error")) return "It is larger than this site accepts.";
  return reply?.querySelector(".error")?.textContent ?? `The server gave an unexpected answer (${status}).`;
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
  const { job } = event.detail.ctx;
  if (job?.isWanted?.() !== false) return;
  job.isOutdated = true;
  event.preventDefault();
});
