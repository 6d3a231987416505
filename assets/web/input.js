// Turns clicks, keys, choices and picked files into commands.
import { squareUnder } from "./board.js";
import { byId } from "./dom.js";
import { allowSound } from "./sound.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], Enter: [0, 0], " ": [0, 0] };
const LARGEST_FILE = 50_000_000; // bytes

/**
 * @param {(act: string, ...values: (string | number)[]) => void} send
 * @param {() => boolean} justTurned whether the page has only just been turned
 * @param {(why: string) => void} refuse
 */
export function listen(send, justTurned, refuse) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));

  document.addEventListener("click", (event) => {
    allowSound();
    const target = /** @type {HTMLElement} */ (event.target);
    const control = /** @type {HTMLElement | null} */ (target.closest("[data-act], [data-tap]"));
    // The second half of a double click must not take a choice that nobody has read.
    if (event.detail > 1 && justTurned()) return;
    if (target === dialog) send("close");
    else if (control?.dataset.tap) send(control.dataset.tap, ...squareUnder(control, event));
    else if (control?.dataset.act) send(control.dataset.act);
    if (control?.classList.contains("to-board")) /** @type {HTMLElement} */ (document.querySelector("[data-arrow]"))?.focus();
  });

  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    allowSound();
    const target = /** @type {HTMLElement} */ (event.target);
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const steered = target.matches("main, body") && key.startsWith("Arrow") ? document.querySelector(".fight [data-arrow]") : target;
    if (steered instanceof HTMLElement && steered.dataset.arrow && key in ARROWS) {
      steered.focus();
      if (!event.repeat || key.startsWith("Arrow")) send(steered.dataset.arrow, ...ARROWS[key]);
    } else if (key === "Escape" && dialog.open) {
      send("close");
    } else if (key === "Enter" && target.dataset.submit) {
      send(target.dataset.submit);
    } else if (!(key === "Enter" && event.repeat)) {
      const controls = (dialog.open ? dialog : document).querySelectorAll("[aria-keyshortcuts]");
      const control = [...controls].find((one) => one.getAttribute("aria-keyshortcuts") === key);
      if (target.matches("input, select") || event.repeat || !(control instanceof HTMLElement)) return;
      if (control.matches("[aria-pressed]")) control.focus();
      control.click();
    }
    event.preventDefault();
  });

  // A phone's Back button closes the dialog too.
  dialog.addEventListener("cancel", (event) => {
    if (event.target !== dialog) return;
    event.preventDefault();
    send("close");
  });

  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.dataset.choose) send(target.dataset.choose, target.selectedIndex);
    if (!(target instanceof HTMLInputElement && target.files?.length)) return;
    const [file, act, reader] = [target.files[0], target.dataset.upload ?? "", new FileReader()];
    target.value = "";
    if (file.size > LARGEST_FILE) return refuse(`${file.name} is larger than the limit, 50 MB.`);
    reader.onload = () => send(act, file.name, String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => refuse(`${file.name} cannot be read.`);
    reader.readAsDataURL(file);
  });
}
