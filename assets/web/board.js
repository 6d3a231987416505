// Draws a map or a fight's ground, keeps what matters in view, and finds the square under a finger.
import { faceOrIcon, icon } from "./art.js";
import { element, svg } from "./dom.js";

/** @param {import("./types").Blocks["board"]} block */
export function board({ key, label, box, style, tap, arrow, in_view, patches, tiles, shapes, pieces, tags }) {
  const [left, top, width, height] = box;
  /** @param {number[]} place */
  const at = ([x, y, across = 1, down = 1]) => `--x: ${x - left}; --y: ${y - top}; --w: ${across}; --h: ${down};`;
  /** @param {number[]} square */
  const edge = ([x, y]) => `${y === top ? "top" : ""} ${x - left < width / 8 ? "left" : x - left >= width * 0.875 ? "right" : ""}`;
  const sheet = element(
    "div",
    { class: "sheet", "data-tap": tap, "data-box": JSON.stringify(box), "aria-hidden": true },
    ...patches.map((patch) => element("img", { class: "patch", src: patch.image, alt: "", style: at(patch.box), draggable: "false" })),
    tiles && paint(tiles, key, width, height),
    svg("svg", { class: "marks", viewBox: box.join(" ") }, ...shapes.map((shape) => svg("path", { class: shape.style, d: shape.path }))),
    ...pieces.map((one) => piece(one, at(one.square))),
    ...tags.map((tag) =>
      element("span", { class: `tag ${tag.style} ${edge(tag.square)}`, style: at(tag.square), "data-key": tag.key || `${tag.square}` }, icon(tag.icon), tag.text),
    ),
  );
  const window = element(
    "div",
    { class: "window", tabindex: 0, role: arrow ? "application" : "img", "aria-label": label, "data-arrow": arrow, "data-in-view": JSON.stringify(in_view) },
    sheet,
  );
  return element("div", { class: `board ${style}`, style: `--columns: ${width}; --rows: ${height}`, "data-key": key }, window);
}

/** @type {(piece: import("./types").Piece, place: string) => HTMLElement} */
function piece({ key, style, face, drawing, health, badges, turn, ...rest }, place) {
  const symbol = `thing-${drawing.replaceAll(" ", "-")}`;
  const drawn = document.getElementById(symbol) && svg("svg", { class: "drawing" }, svg("use", { href: `#${symbol}` }));
  return element(
    "div",
    { class: `piece ${style}`, style: `${place} --turn: ${turn ?? 0}deg`, "data-key": key },
    drawn || element("span", { class: "token" }, faceOrIcon(face, rest.icon)),
    !drawn && turn !== null && element("span", { class: "shield" }),
    health !== null && element("span", { class: "share", style: `--share: ${health}` }),
    badges.length > 0 && element("span", { class: "badges" }, ...badges.map(icon)),
  );
}

/** @type {(tiles: import("./types").Tiles, key: string, width: number, height: number) => HTMLElement} */
function paint({ sheet, side, columns, layers }, key, width, height) {
  const made = element("canvas", { width: width * side, height: height * side, "data-key": key });
  const image = new Image();
  image.onload = () => {
    // If the page already had this ground, that canvas was kept and this one was not.
    const context = made.isConnected && /** @type {HTMLCanvasElement} */ (made).getContext("2d");
    for (const rows of context ? layers : []) {
      rows.forEach((row, y) =>
        row.forEach((tile, x) => {
          if (tile === null || !context) return;
          context.drawImage(image, (tile % columns) * side, Math.floor(tile / columns) * side, side, side, x * side, y * side, side, side);
        }),
      );
    }
  };
  image.src = sheet;
  return made;
}

/** @param {HTMLElement} sheet */
function measure(sheet) {
  const [left, top, width] = JSON.parse(sheet.dataset.box ?? "");
  const bounds = sheet.getBoundingClientRect();
  return { left, top, bounds, side: bounds.width / width };
}

/** @type {(sheet: HTMLElement, event: MouseEvent) => number[]} */
export function squareUnder(sheet, event) {
  const { left, top, bounds, side } = measure(sheet);
  /** @type {(offset: number, length: number) => number} */
  const count = (offset, length) => Math.floor(Math.max(0, Math.min(offset, length - 1)) / side);
  return [left + count(event.clientX - bounds.left, bounds.width), top + count(event.clientY - bounds.top, bounds.height)];
}

/** @type {WeakMap<Element, string>} */
const lastShown = new WeakMap();

/** Scrolls each board to the squares that matter, unless they are as they were. */
export function followBoards() {
  for (const window of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".board .window"))) {
    const sheet = /** @type {HTMLElement} */ (window.firstElementChild);
    const { left, top, side } = measure(sheet);
    const wanted = `${window.dataset.inView} ${side}`;
    /** @type {number[][]} */
    const squares = JSON.parse(window.dataset.inView ?? "");
    const isNew = !lastShown.get(window)?.endsWith(` ${side}`);
    if (lastShown.get(window) === wanted || !squares.length) continue;
    lastShown.set(window, wanted);
    /** @type {(places: number[], now: number, room: number) => number} */
    const scroll = (places, now, room) => {
      let to = isNew ? (Math.min(...places) + Math.max(...places) - room) / 2 : now;
      const margin = Math.min((places.length > 1 ? 1.4 : 4) * side, room / 2);
      for (const place of places) to = Math.max(place + margin - room, Math.min(to, place - margin));
      return to;
    };
    window.scrollTo({
      left: scroll(squares.map(([x]) => (x - left + 0.5) * side), window.scrollLeft, window.clientWidth),
      top: scroll(squares.map(([, y]) => (y - top + 0.5) * side), window.scrollTop, window.clientHeight),
      behavior: isNew ? "instant" : "auto",
    });
  }
}
