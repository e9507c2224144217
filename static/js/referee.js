// Offers, questions and the slip: one-time tokens, live sums and the dialog.
const SLIP_SHOWN = 9000;
const dialog = document.getElementById("offer-dialog");
const slip = document.getElementById("slip");
const edited = new WeakSet();
const tokens = new Map();
let doubleTap = false;
let slipTimer;

// A page that shows the questions itself needs no tray.
if (document.querySelector("main .questions")) document.getElementById("tray")?.remove();

// crypto.randomUUID is missing on plain http://.
const newToken = () => crypto.getRandomValues(new BigUint64Array(2)).join("");

// A token is used again until the server has answered, and by the second tap of a double tap.
document.addEventListener("click", ({ detail }) => (doubleTap = detail > 1), true);
document.addEventListener("keydown", ({ repeat }) => (doubleTap = repeat), true);
document.addEventListener("htmx:configRequest", ({ detail: { elt, parameters, path, verb } }) => {
  if (verb !== "post" || !elt.matches("[data-once]")) return;
  const subject = [path, parameters._by, parameters._offer, parameters.text].join();
  let token = tokens.get(subject);
  if (!token || (token.answered && !doubleTap)) tokens.set(subject, (token = { value: newToken() }));
  parameters._token = token.value;
});

document.addEventListener("htmx:beforeRequest", ({ detail: { elt, xhr, requestConfig } }) => {
  const token = [...tokens.values()].find(({ value }) => value === requestConfig.parameters._token);
  xhr.addEventListener("load", () => {
    if (token && xhr.status < 500) token.answered = true;
    if (token && xhr.status < 300) taken(elt);
  });
});

function taken(element) {
  if (dialog.contains(element)) dialog.close();
  if (element.matches("form.say")) element.reset();
  element.querySelectorAll(".errorlist").forEach((list) => list.remove());
  edited.delete(element);
}

const preview = (form) => htmx.trigger(form.querySelector(".outlook"), "preview");

document.addEventListener("input", ({ target }) => {
  const form = target.closest("form.offer");
  if (!form) return;
  edited.add(form);
  narrow(form);
  preview(form);
});

// A choice that suits only some targets, such as a wound, is shown for those alone.
function narrow(form) {
  const target = new FormData(form).get("target");
  const chips = [...form.querySelectorAll("[data-targets]")];
  for (const chip of chips) chip.hidden = !chip.dataset.targets.split(" ").includes(target);
  if (chips.some((chip) => chip.hidden && chip.control.checked)) chips.find((chip) => !chip.hidden)?.click();
}

const narrowAll = () => document.querySelectorAll("form.offer").forEach(narrow);
for (const type of ["live:swapped", "htmx:afterSwap"]) document.addEventListener(type, narrowAll);
narrowAll();

// A fresh copy of the page has the sums of untouched forms, and does not reach into the dialog.
document.addEventListener("live:swapped", ({ target }) => {
  for (const form of document.querySelectorAll("form.offer")) {
    if (dialog.contains(form) ? dialog.open : target.contains(form) && edited.has(form)) preview(form);
  }
  if (document.querySelector(`#step-${slip.firstElementChild?.dataset.step}.undone`)) slip.replaceChildren();
  const typing = document.activeElement?.matches("input:not([type=radio], [type=checkbox]), textarea, select");
  if (!typing && !dialog.open) target.querySelector(".question.mine [name=typed]")?.focus();
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target === dialog && !dialog.open) dialog.showModal();
  if (target !== slip) return;
  clearTimeout(slipTimer);
  slipTimer = setTimeout(() => slip.replaceChildren(), SLIP_SHOWN);
});

dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());
dialog.addEventListener("pointerdown", ({ target, offsetX, offsetY }) => {
  const outside = offsetX < 0 || offsetY < 0 || offsetX > dialog.offsetWidth || offsetY > dialog.offsetHeight;
  if (target === dialog && outside) dialog.close();
});
for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, () => slip.replaceChildren());
