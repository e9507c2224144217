// What the GM shows stays on this screen until its reader puts it away.
const part = document.getElementById("showing");
// By address, so that the GM's own window does not put it away for the shared screen.
const PUT_AWAY = `put away ${part.dataset.live}`;
const shown = () => part.querySelector("[data-shown]")?.dataset.shown;

function putAway() {
  localStorage.setItem(PUT_AWAY, shown());
  part.hidden = true;
}

part.addEventListener("live:swapped", () => (part.hidden = !shown() || shown() === localStorage.getItem(PUT_AWAY)));
part.addEventListener("click", ({ target }) => target.closest("[data-put-away]") && putAway());
// The GM has read it, and it should not follow them to the next page.
addEventListener("pagehide", () => part.querySelector("[name=down]") && putAway());
document.addEventListener("keydown", ({ key }) => key === "Escape" && !part.hidden && putAway());
