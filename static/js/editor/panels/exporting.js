// Download an export. It is fetched first, so that a refusal is a notice and not a page.

import { element } from "../../shared/dom.js";
import { causeOf } from "../../shared/errors.js";
import { state } from "../page.js";
import { dismissTopic, notify } from "./notices.js";

function fileName(response) {
  const disposition = response.headers.get("Content-Disposition");
  const [, encoded] = /filename\*=UTF-8''([^;]+)/.exec(disposition) ?? [];
  return encoded ? decodeURIComponent(encoded) : /filename="?([^";]+)/.exec(disposition)[1];
}

export async function download(format) {
  notify("Preparing the file…", { topic: "export", stays: true });
  const refuse = (cause) => notify(`Not exported. ${cause}`, { isUrgent: true });
  try {
    const query = new URLSearchParams({ source: state.source });
    const response = await fetch(`/export/${format}?${query}`, {
      headers: { "HX-Request": "true" },
    });
    if (!response.ok) return refuse(causeOf(response.status, await response.text()));
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download: fileName(response) }).click();
    const notice = response.headers.get("Dungeon-Notice");
    if (notice) notify(decodeURIComponent(notice), { isUrgent: true });
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch {
    refuse(causeOf(0));
  } finally {
    dismissTopic("export");
  }
}
