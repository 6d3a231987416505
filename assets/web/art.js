// Draws icons, pictures and dice.
import { element, svg } from "./dom.js";
import { download } from "./download.js";

/** @type {{icons: Record<string, string>, dice: Record<number, [string, string]>}} */
let art = { icons: {}, dice: {} };

/** @param {string} address */
export async function loadArt(address) {
  art = JSON.parse(new TextDecoder().decode(await download(address)));
}

/** @param {string} name */
export function icon(name) {
  const shape = art.icons[name];
  return shape ? svg("svg", { class: "icon", viewBox: "0 0 512 512", "aria-hidden": true }, svg("path", { d: shape })) : null;
}

/** @type {(address: string | null, style: string, description?: string) => HTMLElement | null} */
export function picture(address, style, description = "") {
  if (!address) return null;
  const classes = address.endsWith(".plate.png") ? `${style} plate` : style;
  return element("img", { class: classes, loading: "lazy", src: address, alt: description, "data-key": address });
}

/** @type {(face: string | null, name: string) => Element | null} */
export const faceOrIcon = (face, name) => (face ? element("span", { class: "face" }, picture(face, "")) : icon(name));

/** @param {{sides: number, face: string, style: string}} die */
export function die({ sides, face, style }) {
  const [outline, edges] = art.dice[sides] ?? art.dice[12];
  const shape = svg("svg", { viewBox: "0 0 100 100" }, svg("path", { d: outline }), svg("path", { class: "edges", d: edges }));
  return element("span", { class: `die ${style}` }, shape, element("b", {}, face));
}
