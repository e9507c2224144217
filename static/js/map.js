// The map's pointer and keys. It only names squares: the server says what a move costs, and redraws.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TURNS = { "[": -1, "]": 1 };
const EIGHTHS = 8;
let hand; // The token or area being aimed: { board, token, from, to, facing, pressed, grip }
let aimedAt; // Another's token that is under a finger.

const mapOf = (element) => element.closest(".map");
const toolOf = (board) => mapOf(board).querySelector("[name=tool]:checked")?.value ?? "move";
const paints = (board) => toolOf(board).endsWith("cover");
const squareOf = ({ dataset }) => [Number(dataset.x), Number(dataset.y)];
const same = (one, other) => one.every((value, index) => value === other[index]);

function onBoard(board, square) {
  const { width, height } = board.viewBox.baseVal;
  return square.map((value, index) => Math.max(0, Math.min([width, height][index] - 1, Math.floor(value))));
}

function squareAt(board, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM().inverse());
  return onBoard(board, [x, y]);
}

// By its square, since a browser bends a touch towards the nearest button.
function tokenOn(board, square) {
  const there = [...board.querySelectorAll(".token")].filter((token) => same(squareOf(token), square));
  return there.find((token) => token.matches(".movable")) ?? there.at(-1);
}

// On a phone a square is far smaller than a fingertip, so an empty one beside the acting token counts as it.
function besideFinger(board, square) {
  const isBeside = (token) => squareOf(token).every((value, index) => Math.abs(value - square[index]) <= 1);
  return [...board.querySelectorAll(".token.movable.acting")].find(isBeside);
}

function pickUp(board, token, square) {
  const from = token ? squareOf(token) : square;
  hand = { board, token, from, to: from, facing: Number(token?.dataset.facing ?? 0) };
}

function aim(square) {
  hand.to = square;
  const { board, token, from, to } = hand;
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  if (token && (across || down)) {
    hand.facing = (Math.round((Math.atan2(across, -down) / Math.PI) * (EIGHTHS / 2)) + EIGHTHS) % EIGHTHS;
  }
  const corner = token ? to : [Math.min(from[0], to[0]), Math.min(from[1], to[1])];
  const size = token ? [1, 1] : [Math.abs(across) + 1, Math.abs(down) + 1];
  const trail = token ? `M${from[0] + 0.5} ${from[1] + 0.5}l${across} ${down}` : "";
  board.querySelector(".aim").setAttribute("d", `M${corner.join(" ")}h${size[0]}v${size[1]}h${-size[0]}z${trail}`);
  say(board, `Column ${to[0] + 1}, row ${to[1] + 1}`);
}

function say(board, text) {
  mapOf(board).querySelector(".map-says").textContent = text;
}

function letGo() {
  if (!hand) return;
  hand.board.querySelector(".aim").removeAttribute("d");
  say(hand.board, "");
  hand = undefined;
}

function send(board, route, values) {
  htmx.ajax("POST", board.dataset[route], { source: board, swap: "none", values });
}

function moveToken(board, token, [x, y], facing) {
  const freely = toolOf(board) === "place";
  send(board, "moveUrl", { fighter: token.dataset.fighter, x, y, facing, freely, token: Math.random().toString(36).slice(2) });
}

function putDown() {
  const { board, token, from, to, facing } = hand;
  letGo();
  if (token) moveToken(board, token, to, facing);
  else send(board, "coverUrl", { x: from[0], y: from[1], to_x: to[0], to_y: to[1], cover: toolOf(board) === "cover" });
}

function turn(board, token, by) {
  moveToken(board, token, squareOf(token), (Number(token.dataset.facing) + by + EIGHTHS) % EIGHTHS);
}

// A token is dragged, or tapped and then its square is tapped.
document.addEventListener("pointerdown", (event) => {
  const board = event.target.closest(".board[data-move-url]");
  if (!board || event.button) return event.target.closest("[data-turn-by]") || letGo();
  const square = squareAt(board, event);
  const byTouch = event.pointerType === "touch";
  const touched = (byTouch ? tokenOn(board, square) : event.target.closest(".token")) ?? undefined;
  const reached = touched ?? (byTouch && !hand?.token ? besideFinger(board, square) : undefined);
  const token = reached?.matches(".movable") ? reached : undefined;
  aimedAt = byTouch && !token ? touched : undefined;
  if (paints(board)) pickUp(board, undefined, square);
  else if (token) pickUp(board, token);
  else if (touched || !hand?.token) return letGo();
  Object.assign(hand, { pressed: true, grip: token && square });
  follow(event);
});

// Until the pointer leaves the square in which it took hold of a token, the token stays put.
function follow(event) {
  const square = squareAt(hand.board, event);
  if (hand.grip && !same(hand.grip, square)) hand.grip = undefined;
  aim(hand.grip ? hand.from : square);
}

document.addEventListener("pointermove", (event) => hand?.pressed && follow(event));
document.addEventListener("pointercancel", letGo);

document.addEventListener("pointerup", ({ target }) => {
  if (target.closest(".board")) aimedAt?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  aimedAt = undefined;
  if (!hand?.pressed) return;
  hand.pressed = false;
  if (hand.token && same(hand.from, hand.to)) say(hand.board, "Now tap a square.");
  else putDown();
});

document.addEventListener("click", ({ target }) => {
  const { turnBy, whole } = target.closest(".map button")?.dataset ?? {};
  const board = mapOf(target)?.querySelector(".board");
  if (turnBy) {
    const token = hand?.token ?? board.querySelector(".token.movable.chosen");
    if (token) turn(board, token, Number(turnBy));
    else say(board, "Tap a token first.");
  } else if (whole) {
    const { width, height } = board.viewBox.baseVal;
    send(board, "coverUrl", { x: 0, y: 0, to_x: width - 1, to_y: height - 1, cover: whole === "cover" });
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.name !== "larger") return;
  mapOf(target).querySelector(".token.chosen")?.scrollIntoView({ block: "center", inline: "center" });
});

// Arrows aim and Enter moves. With a cover tool they move a cursor, which Shift stretches.
document.addEventListener("keydown", (event) => {
  const board = event.target.closest?.(".board[data-move-url]");
  if (!board) return;
  const token = paints(board) ? undefined : event.target.closest(".token.movable");
  const { key } = event;
  if (key in ARROWS && (token || paints(board))) {
    if (!hand || hand.token !== token) pickUp(board, token, [0, 0]);
    const square = onBoard(board, hand.to.map((value, index) => value + ARROWS[key][index]));
    if (!token && !event.shiftKey) hand.from = square;
    aim(square);
  } else if (key in TURNS && token) turn(board, token, TURNS[key]);
  else if (key === "Enter" && hand) {
    const cursor = !hand.token && hand.to;
    putDown();
    if (cursor) pickUp(board, undefined, cursor);
  } else if (key === "Escape" && hand) letGo();
  else return;
  event.preventDefault();
});
