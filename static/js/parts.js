// Live parts: <section id="log" data-live="URL"> is fetched again whenever something changed.
// The answer may be the part's contents, or anything that holds an element with the part's id.
// Afterwards the part gets a bubbling "live:swapped" event.
// A part that no action in play can change is marked data-calm, and is not fetched for one.
import { morph, morphChildren, rememberSent } from "./morph.js";
import { toast } from "./toast.js";

const LONGEST_WAIT = 1000;
const TIME_TO_LEAVE = 5000;
const lastShown = new WeakMap();
const gone = new WeakSet();
const sending = new WeakMap();
let swaps = 0;
let running;
let again = false;
let calmToo = false;
let ownPost;

/** Brings every part up to date, and resolves to whether the server answered. Calls never overlap. */
export function refreshParts({ onlyPlay = false } = {}) {
  again = true;
  calmToo ||= !onlyPlay;
  running ??= (async () => {
    let answered;
    do {
      await ownPost;
      const parts = [...document.querySelectorAll(calmToo ? "[data-live]" : "[data-live]:not([data-calm])")];
      again = calmToo = false;
      const results = await Promise.allSettled(parts.map(refresh));
      answered = results.every(({ status }) => status === "fulfilled");
    } while (again);
    running = undefined;
    return answered;
  })();
  return running;
}

async function refresh(part) {
  const swapsBefore = swaps;
  const url = part.dataset.live;
  const response = await fetch(url, {
    headers: { "HX-Request": "true", "HX-Target": part.id },
    cache: "no-store",
    signal: AbortSignal.timeout(15000),
  });
  if (response.status >= 500) throw new Error(`${url} answered ${response.status}`);
  if (response.headers.has("HX-Redirect")) return leave(() => location.assign(response.headers.get("HX-Redirect")));
  if (response.headers.has("HX-Refresh")) return leave(() => location.reload());
  if (response.status === 204) return;
  if (!response.ok) {
    if (!gone.has(part)) toast("Part of this page is no longer there. Reload it.", "warning");
    return gone.add(part);
  }
  const html = await response.text();
  // An answer to the person's own action arrived meanwhile, and may be newer than this.
  if (swaps !== swapsBefore) refreshParts({ onlyPlay: !part.matches("[data-calm]") });
  else if (part.isConnected && lastShown.get(part) !== html) show(part, html);
}

// Another fetch while the page leaves would be sent away too, and bring its message a second time.
function leave(go) {
  go();
  return new Promise((resolve) => setTimeout(resolve, TIME_TO_LEAVE));
}

function show(part, html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  const copy = part.id && template.content.getElementById(part.id);
  if (copy) morph(part, copy);
  else morphChildren(part, template.content);
  lastShown.set(part, html);
  htmx.process(part);
  part.dispatchEvent(new CustomEvent("live:swapped", { bubbles: true }));
}

// The stream tells of a post before its answer comes, and both ask for a refresh. One, afterwards, serves both.
document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
  if (requestConfig.verb === "get") return;
  ownPost = new Promise((resolve) => {
    xhr.addEventListener("loadend", () => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT);
  });
});

document.addEventListener("htmx:beforeRequest", ({ detail: { elt, xhr, requestConfig } }) => {
  const form = elt.closest("form");
  if (!form || requestConfig.verb === "get") return;
  const exceptFocused = !["submit", "click"].includes(requestConfig.triggeringEvent?.type);
  sending.set(xhr, rememberSent(form, { exceptFocused }));
});

document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, requestConfig } }) => {
  if (xhr.status < 300) sending.get(xhr)?.();
  if (requestConfig.verb === "get") return;
  swaps += 1;
  document.querySelectorAll("[data-live]").forEach((part) => lastShown.delete(part));
});
