// The form that makes or edits a character. Its requests go one at a time, each with what the last one brought
// back, and every answer is the whole form again. data-saves says when it saves without being asked.
import { morphChildren, rememberSent } from "./morph.js";
import { toast } from "./toast.js";

const PAUSE = 300;
const RETRY = 3000;
const PATIENCE = 15000;
const form = document.getElementById("worksheet");
const saves = form?.dataset.saves;
let queue = Promise.resolve();
let timer;
let unanswered;
let unsaved = false;
let leaving = false;

const isTicked = (field) => field.type === "checkbox" || field.type === "radio";
const valueOf = (field) => (isTicked(field) ? field.checked : field.value);
const fields = () => [...form.elements].filter((field) => field.matches("input:not([type=hidden]), textarea, select"));
const adds = (field) => field?.name?.startsWith("add:");
const say = (text) => (document.getElementById("saved").textContent = text);

function save({ button, committed = false } = {}) {
  clearTimeout(timer);
  const pressed = button?.name ? [button.name, button.value] : undefined;
  queue = queue.then(() => leaving || send(pressed, committed)).catch(() => {
    unsaved = true;
    say("Not saved yet");
    if (committed) unanswered = toast("The server did not answer. What you typed is still here.", "error");
    if (saves) timer = setTimeout(save, RETRY);
  });
}

function payload(committed) {
  const data = new URLSearchParams(new FormData(form));
  // Half a name is not yet something to add.
  if (!committed && adds(document.activeElement)) data.delete(document.activeElement.name);
  return data;
}

async function send(pressed, committed) {
  const body = payload(committed);
  if (pressed) body.set(...pressed);
  const sent = new Map(fields().map((field) => [field, valueOf(field)]));
  unsaved = false;
  const signal = AbortSignal.timeout(PATIENCE);
  const response = await fetch(form.action, { method: "POST", body, headers: { "HX-Request": "true" }, signal });
  if (response.status >= 500) throw new Error(response.statusText);
  unanswered?.remove();
  if (response.headers.has("HX-Redirect")) {
    leaving = true;
    return location.assign(response.headers.get("HX-Redirect"));
  }
  const text = await response.text();
  if (!response.ok && response.status !== 422) return toast(text.length < 300 ? text : "Reload the page.", "error");
  show(text, sent, committed);
  if (!response.ok && committed) form.querySelector(".clash, [aria-invalid]")?.scrollIntoView({ block: "center" });
}

function show(html, sent, committed) {
  const since = fields().filter((field) => sent.get(field) !== valueOf(field)).map((field) => [field, valueOf(field)]);
  const focused = document.activeElement;
  // The server tidies text, which must not move under a typing hand.
  const typing = since.some(([field]) => field === focused) || (!committed && focused.matches("textarea, input:not([type])"));
  rememberSent(form, { exceptFocused: typing })();
  morphChildren(form, Object.assign(document.createElement("template"), { innerHTML: html }).content);
  for (const [field, value] of since) {
    if (valueOf(field) !== value) field[isTicked(field) ? "checked" : "value"] = value;
  }
  form.querySelectorAll("details[data-trouble]").forEach((drawer) => (drawer.open = true));
  htmx.process(form);
  // A choice that reshapes the page, such as an occupation, has taken its own button away.
  if (focused.type === "radio" && !focused.isConnected) scrollTo(0, 0);
}

function edited({ type, target }) {
  if (target.form !== form) return;
  if (type === "change" && adds(target)) return save({ committed: true });
  if (type === "change" && saves) return save();
  unsaved = true;
  say(saves ? "Saving…" : "Not saved yet");
  if (saves === "while-typing" || (saves && target.matches("textarea"))) {
    clearTimeout(timer);
    timer = setTimeout(save, target.closest(".points") ? PAUSE : 3 * PAUSE);
  }
}

function step({ target }) {
  const button = target.closest("[data-step]");
  if (!button) return;
  const field = button.parentElement.querySelector("input");
  const points = (Number.parseInt(field.value, 10) || 0) + Number(button.dataset.step);
  field.value = Math.min(Math.max(points, 0), Number(field.dataset.most)) || "";
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

if (form) {
  form.addEventListener("input", edited);
  form.addEventListener("change", edited);
  form.addEventListener("click", step);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    // Enter in a box of real dice records them.
    const record = event.submitter?.hidden && document.activeElement.closest(".throw")?.querySelector("[name=_type]");
    save({ button: record || event.submitter, committed: true });
  });

  const pulse = document.getElementById("pulse");
  let beat = pulse?.textContent;
  pulse?.addEventListener("live:swapped", () => {
    if (beat !== (beat = pulse.textContent)) save();
  });

  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && saves && unsaved && !leaving) navigator.sendBeacon(form.action, payload(false));
  });
  addEventListener("beforeunload", (event) => {
    if (unsaved && !leaving && !(saves && navigator.onLine)) event.preventDefault();
  });
}
