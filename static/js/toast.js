export function toast(text, level = "success") {
  const tray = document.getElementById("toasts");
  [...tray.children].find((shown) => shown.textContent === text)?.remove();
  const note = Object.assign(document.createElement("p"), { className: `toast ${level}`, textContent: text });
  tray.append(note);
  // Only the top layer is above an open dialog's shade, and there the latest to be shown is uppermost.
  tray.popover = "manual";
  tray.togglePopover(false);
  tray.togglePopover(true);
  dismissLater(note);
  return note;
}

export function dismissLater(note) {
  note.addEventListener("click", () => note.remove());
  setTimeout(() => note.remove(), note.matches(".error, .warning") ? 12000 : 5000);
}
