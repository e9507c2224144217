// Shows each piece of Luck news once in a tab, for long enough to enjoy it, or until another's replaces it.
const SHOWN_FOR = 9000;
const OTHERS = "[data-luck-news]:not(.mine, .voided)";

document.getElementById("luck-news").addEventListener("live:swapped", ({ currentTarget }) => {
  for (const card of currentTarget.querySelectorAll("[data-luck-news]")) {
    if (sessionStorage.getItem(card.id)) continue;
    sessionStorage.setItem(card.id, "seen");
    if (!card.matches(".mine")) currentTarget.querySelectorAll(OTHERS).forEach((older) => (older.hidden = true));
    card.hidden = false;
    card.addEventListener("click", () => (card.hidden = true));
    setTimeout(() => (card.hidden = true), SHOWN_FOR);
  }
});
