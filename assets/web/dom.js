// Makes elements, and brings those on the page up to date. Text is only ever added as text.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {Element} T
 * @param {T} made
 * @param {Attributes} attributes one that is false, null or undefined is left out
 * @param {Child[]} children
 */
function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined) made.setAttribute(name, String(value));
  }
  for (const child of children) if (child) made.append(child);
  return made;
}

/** @type {(name: string, attributes: Attributes, ...children: Child[]) => HTMLElement} */
export const element = (name, attributes, ...children) => fill(document.createElement(name), attributes, children);

/** @type {(name: string, attributes: Attributes, ...children: Child[]) => Element} */
export const svg = (name, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Node} node */
const identity = (node) =>
  node instanceof Element ? `${node.nodeName} ${node.getAttribute("data-key") ?? node.getAttribute("class")}` : "";

/**
 * Gives an element these children. Any that it has already are kept and changed in place, so that the focus,
 * what is typed and a screen reader's place all stay where they are.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function update(parent, children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const old of parent.childNodes) {
    const alike = spare.get(identity(old));
    if (alike) alike.push(old);
    else spare.set(identity(old), [old]);
  }
  const wanted = children.map((child) => {
    const kept = spare.get(identity(child))?.shift();
    if (kept instanceof Element && child instanceof Element) makeLike(kept, child);
    else if (kept && kept.nodeValue !== child.nodeValue) kept.nodeValue = child.nodeValue;
    return kept ?? child;
  });
  for (const old of [...spare.values()].flat()) old.remove();
  let place = parent.firstChild;
  for (const child of wanted) {
    if (child === place) place = place.nextSibling;
    else parent.insertBefore(child, place);
  }
}

/**
 * @param {Element} kept
 * @param {Element} fresh
 */
function makeLike(kept, fresh) {
  for (const name of kept.getAttributeNames()) if (!fresh.hasAttribute(name)) kept.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (kept.getAttribute(name) === value) continue;
    kept.setAttribute(name, value);
    if (name === "value" && kept instanceof HTMLInputElement) kept.value = value;
  }
  const chosen = fresh instanceof HTMLSelectElement ? fresh.selectedIndex : 0;
  update(kept, [...fresh.childNodes]);
  if (kept instanceof HTMLSelectElement) kept.selectedIndex = chosen;
}
