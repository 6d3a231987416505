// Starts the engine's worker, and passes commands to it and frames from it.
import { loadArt } from "./art.js";
import { byId } from "./dom.js";
import { applyLook, justTurned, show, tell } from "./frame.js";
import { listen } from "./input.js";

/** @type {import("./types").Config} */
const config = JSON.parse(byId("config").textContent ?? "");
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
let [started, failed, unsaved] = [false, false, false];

/**
 * Reads a hint, or with a value writes one. The page can do without them, where the browser forbids them.
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} [value]
 */
function hint(where, value) {
  try {
    if (value !== undefined) window[where].setItem(config.storage, value);
    return window[where].getItem(config.storage) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} cause */
function fail(cause) {
  if (failed) return;
  failed = true;
  hint("sessionStorage", ""); // A reload then comes to the cover, and not to the same fault.
  /** @type {HTMLDialogElement} */ (byId("dialog")).close();
  for (const id of ["screen", "cover-buttons", "warning"]) byId(id).replaceChildren();
  byId("loading").hidden = true;
  byId("cover").hidden = false;
  const saved = unsaved ? "" : " Your game is saved, up to its last step.";
  byId("failure").textContent = started
    ? `Long Odds has gone wrong.${saved} Reload the page to go on. The cause was: ${cause}`
    : `The story could not start. ${cause} Then reload the page.`;
}

/** @param {boolean} busy */
const setBusy = (busy) => document.body.toggleAttribute("data-busy", busy);

/** @param {import("./types").Report} report */
async function receive(report) {
  if ("failure" in report) return fail(report.failure);
  if ("progress" in report) {
    progress.value = 0.85 * report.progress;
    if (report.progress >= 1) byId("stage").textContent = "Starting the game…";
    return;
  }
  await art;
  if (failed) return;
  /** @type {import("./types").Frame} */
  const frame = JSON.parse(report.frame);
  byId("loading").hidden = started = true;
  unsaved = frame.unsaved;
  show(frame, report.answered);
  hint("localStorage", JSON.stringify(frame.look));
  hint("sessionStorage", frame.playing);
  if (report.answered) setBusy(false);
}

/** @type {(act: string, ...values: (string | number)[]) => void} */
function send(act, ...values) {
  // A control of a frame that is about to be replaced may mean something else in the next.
  if (document.body.hasAttribute("data-busy")) return;
  setBusy(true);
  const boxes = /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("input[name]"));
  worker.postMessage({ act, arguments: values, fields: Object.fromEntries([...boxes].map((box) => [box.name, box.value])) });
}

setBusy(true);
/** @type {Worker} */
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const seed = /^-?\d{1,30}$/.exec(new URLSearchParams(location.search).get("seed") ?? "")?.[0] ?? "";
worker.postMessage({ config, site: document.baseURI, seed, playing: hint("sessionStorage") });
worker.onmessage = ({ data }) => receive(data).catch((error) => fail(String(error)));
worker.onerror = () => fail("Its worker did not load. Check your connection, or try a recent Chrome, Edge, Firefox or Safari.");
const art = loadArt(config.art).catch((error) => fail(error.message));
if (hint("localStorage")) applyLook(JSON.parse(hint("localStorage")));
listen(send, justTurned, (why) => tell(why, true));
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
