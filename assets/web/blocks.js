// Draws each kind of block that the engine sends.
import { die, faceOrIcon, icon, picture } from "./art.js";
import { board } from "./board.js";
import { element } from "./dom.js";

/** @typedef {import("./types").Blocks} Blocks */

/** @param {import("./types").Words} words */
function spans(words) {
  if (typeof words === "string") return [words];
  return words.map(({ text, italic, bold }) => {
    const inner = italic ? element("em", {}, text) : text;
    return bold ? element("strong", {}, inner) : inner;
  });
}

/** @type {(words: import("./types").Words, detail: string) => HTMLElement} */
const wording = (words, detail) =>
  element("span", { class: "words" }, element("span", { class: "label" }, ...spans(words)), detail && " ", detail && element("small", {}, detail));

/** @param {number | null} share */
const bar = (share) => share !== null && element("span", { class: "share", style: `--share: ${Math.max(0, Math.min(1, share))}` });

/** @param {Blocks["button"]} block */
function button({ label, act, detail, note, face, share, hotkey, pressed, style, more, ...rest }) {
  const name = typeof label === "string" ? label : label.map((span) => span.text).join("");
  const made = element(
    "button",
    {
      type: "button",
      class: style,
      title: style === "more" && name,
      "data-act": act,
      "data-key": act ?? name,
      "aria-disabled": !act && "true",
      "aria-pressed": pressed === null ? null : String(pressed),
      "aria-keyshortcuts": (act && hotkey) || null,
    },
    hotkey.length === 1 && element("kbd", { "aria-hidden": true }, hotkey),
    faceOrIcon(face, rest.icon),
    wording(label, detail),
    note && " ",
    note && element("span", { class: share === null ? "note" : "note odds" }, note, bar(share)),
  );
  if (!more) return made;
  const aside = element("button", { type: "button", class: "more", "data-act": more, "aria-label": `More about: ${name}` });
  return element("div", { class: "pair", "data-key": more }, made, aside);
}

/** @type {{[Type in keyof Blocks]: (block: Blocks[Type]) => Node | null}} */
const DRAW = {
  board,
  button,

  group: ({ style, blocks, label, key }) =>
    element(
      "div",
      { class: style, role: label ? "group" : null, "aria-label": label || null, tabindex: label ? 0 : null, "data-key": `${style.split(" ")[0]} ${key}` },
      ...draw(blocks),
    ),

  heading: ({ text, level }) => element(`h${level}`, {}, text),

  text({ words, style, face, aside, detail, ...rest }) {
    if (style === "divider") return element("hr", {});
    const mark = faceOrIcon(face, rest.icon);
    if (!(mark || aside || detail)) return element("p", { class: style }, ...spans(words));
    return element("p", { class: `fact ${style}` }, mark, wording(words, detail), " ", aside && element("span", { class: "note" }, aside));
  },

  picture: ({ image, description, style }) => picture(image, `picture ${style}`, description),

  dice: ({ dice, label }) =>
    element("span", label ? { class: "dice", role: "img", "aria-label": label, title: label } : { class: "dice", "aria-hidden": true }, ...dice.map(die)),

  meter: ({ label, text, share, style }) =>
    element("p", { class: `meter ${style}` }, element("span", {}, label), " ", text && element("b", {}, text), bar(share)),

  link: ({ label, address }) => element("a", { class: "link", href: address, target: "_blank" }, label),

  field: ({ key, label, longest, submit, value, hint }) =>
    element(
      "label",
      { class: "field", "data-key": key },
      element("span", {}, label),
      element("input", { name: key, value, placeholder: hint, maxlength: longest, autocomplete: "off", "data-submit": submit }),
    ),

  select: ({ label, options, chosen, act, help }) =>
    element(
      "label",
      { class: "select", "data-key": act },
      wording(label, help),
      element("select", { "data-choose": act }, ...options.map((text, index) => element("option", { selected: index === chosen }, text))),
    ),

  upload: ({ label, detail, act }) =>
    element(
      "label",
      { class: detail ? "upload" : "upload link" },
      element("input", { type: "file", class: "unseen", "data-upload": act }),
      detail && icon("scroll-quill"),
      wording(label, detail),
    ),

  table: ({ caption, head, rows }) =>
    element(
      "table",
      {},
      element("caption", {}, caption),
      element("thead", {}, element("tr", {}, ...head.map((text) => element("th", { scope: "col" }, text)))),
      element(
        "tbody",
        {},
        ...rows.map(([name, ...cells]) =>
          element("tr", {}, element("th", { scope: "row" }, name), ...cells.map((text) => element("td", {}, text))),
        ),
      ),
    ),

  chart: ({ description, bars }) =>
    element(
      "div",
      { class: "chart", role: "img", "aria-label": description },
      ...bars.map(({ label, height, style }) => element("span", { class: style, style: `--share: ${height}` }, element("small", {}, label))),
    ),
};

/**
 * @param {import("./types").Block[]} blocks
 * @returns {Node[]}
 */
export function draw(blocks) {
  return blocks.flatMap((block) => DRAW[block.type](/** @type {never} */ (block)) ?? []);
}
