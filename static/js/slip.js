// The slip that shows what came of one's own action, until a tap, a key or an undo puts it away.
const SHOWN_FOR = 9000;
export const slip = document.getElementById("slip");
const putAway = () => slip.replaceChildren();
let timer;

export function showSlip(html) {
  slip.innerHTML = html;
  clearTimeout(timer);
  timer = setTimeout(putAway, SHOWN_FOR);
}

document.addEventListener("htmx:beforeRequest", ({ detail: { xhr } }) => {
  xhr.addEventListener("load", () => xhr.getResponseHeader("Slip") && showSlip(xhr.response));
});
document.addEventListener("live:swapped", () => {
  if (document.querySelector(`#step-${slip.firstElementChild?.dataset.step}.undone`)) putAway();
});
for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, putAway);
