// Puts a frame from the engine on the page, and takes the reader to what is new in it.
import { draw } from "./blocks.js";
import { followBoards } from "./board.js";
import { byId, element, update } from "./dom.js";
import { playMusic, playSounds } from "./sound.js";

const MESSAGE_SECONDS = 8;
const title = document.title;
const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const [message, spoken] = [byId("message"), byId("spoken")];
let [screenKey, dialogKey, turnedAt, messageTimer] = ["cover", "", 0, 0];

export const justTurned = () => performance.now() - turnedAt < 400;

/** @param {import("./types").Look} look */
export function applyLook({ theme, typeface, text_size, reduce_motion }) {
  const root = document.documentElement;
  Object.assign(root.dataset, { theme, typeface, still: reduce_motion });
  root.style.fontSize = `${text_size}%`;
}

/** @type {(text: string, refused?: boolean) => void} */
export function tell(text, refused = false) {
  message.textContent = text;
  message.className = refused ? "refused" : "";
  clearTimeout(messageTimer);
  if (text && !refused) messageTimer = window.setTimeout(() => tell(""), 1000 * MESSAGE_SECONDS);
}

/** @type {(frame: import("./types").Frame, answered: boolean) => void} */
export function show(frame, answered) {
  const focused = document.activeElement;
  applyLook(frame.look);
  update(byId("warning"), draw(frame.warning));
  const main = showScreen(frame.screen);
  const body = showDialog(frame.dialog);
  const turned = frame.screen.key !== screenKey;
  if (turned) {
    screenKey = frame.screen.key;
    turnedAt = performance.now();
    scrollTo(0, 0);
  }
  const lostFocus = focused !== document.body && document.activeElement === document.body;
  if (lostFocus || (body ? frame.dialog?.key !== dialogKey : turned)) (body ?? main).focus({ preventScroll: true });
  dialogKey = frame.dialog?.key ?? "";
  followBoards();
  if (answered || frame.message) tell(frame.message, frame.refused);
  if (frame.spoken) spoken.replaceChildren(element("span", {}, frame.spoken));
  playMusic(frame.music);
  playSounds(frame.sounds);
  if (frame.download) offer(frame.download);
}

/** @param {import("./types").Page} page */
function showScreen(page) {
  const onCover = page.layout === "cover";
  document.title = page.title && page.title !== title ? `${page.title} · ${title}` : title;
  byId("cover").hidden = !onCover;
  update(byId("cover-buttons"), onCover ? draw(page.blocks) : []);
  const parts = () => [
    element("header", {}, element("h1", { class: "unseen" }, title), ...draw(page.bar)),
    element("main", { class: page.layout, tabindex: -1, "aria-label": page.title || null, "data-key": page.key }, ...draw(page.blocks)),
  ];
  update(byId("screen"), onCover ? [] : parts());
  return onCover ? byId("cover") : /** @type {HTMLElement} */ (byId("screen").lastElementChild);
}

/** @param {import("./types").Page | null} page */
function showDialog(page) {
  // A dialog covers the rest of the page, for a screen reader too, so the messages go in it.
  const home = page ? dialog : document.body;
  if (message.parentNode !== home) home.append(message, spoken);
  if (!page) {
    dialog.close();
    dialog.replaceChildren();
    return null;
  }
  const close = element("button", { type: "button", class: "link", "data-act": "close" }, "Close");
  const body = element("div", { class: "body", tabindex: 0, role: "group", "aria-labelledby": "dialog-title", "data-key": page.key }, ...draw(page.blocks));
  const frame = dialog.querySelector(".frame") ?? dialog.insertBefore(element("div", { class: "frame" }), message);
  dialog.className = page.layout;
  update(frame, [element("div", { class: "head" }, element("h2", { id: "dialog-title" }, page.title), close), body]);
  if (!dialog.open) dialog.showModal();
  return /** @type {HTMLElement} */ (frame.lastElementChild);
}

/** @param {{name: string, text: string}} file */
function offer({ name, text }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

addEventListener("resize", followBoards);
