const PATIENCE_MS = 30_000;

/** `status` is 0 without an answer. The request goes on if he leaves the page. */
export async function post(path, message) {
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(message),
      keepalive: true,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return { status: response.status, reply: await response.json().catch(() => null) };
  } catch {
    return { status: 0 };
  }
}

/** Any other failure would only repeat. A firewall on the way may answer 401, 403 or 407. */
export const isTransient = (status) => ![400, 404, 410, 413, 422].includes(status);
