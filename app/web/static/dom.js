// Building elements. Strings only ever become text nodes, so a paper's words cannot turn into markup.

/** An element such as `h("a.button", {href, onclick}, "text", child)`. Children that are false or absent are skipped. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

/** Replaces an element's children. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

/** An address in this app. A list repeats its parameter, and an empty value is left out. */
export function address(path, parameters = {}) {
  const pairs = Object.entries(parameters).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
  const query = String(new URLSearchParams(pairs.filter(([, value]) => value != null && value !== "")));
  return query ? `${path}?${query}` : path;
}

/** A link to another site, or nothing if the address is not http(s): papers come from anywhere. */
export function outsideLink(href, label) {
  if (!/^https?:\/\//i.test(href)) return null;
  return h("a.outside", { href, target: "_blank", rel: "noopener noreferrer" }, label);
}

export const number = (value) => value.toLocaleString("en");
export const count = (value, noun) => `${number(value)} ${noun}${value === 1 ? "" : "s"}`;
export const percent = (share) => `${Math.round(share * 100)}%`;
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const dotted = (...parts) => parts.filter(Boolean).flatMap((part, place) => (place ? [" · ", part] : [part]));

/** A text as one phrase of a field query. */
export const quoted = (text) => `"${text.replace(/["“”„«»\\*]/g, "\\$&")}"`;

export const date = (time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });

/** A labelled drop-down of `[value, text]` options. */
export function choice(label, options, chosen, attributes = {}) {
  const option = ([value, text]) => h("option", { value, selected: String(value) === String(chosen ?? "") }, text);
  return h("label.stacked", h("span", label), h("select", attributes, options.map(option)));
}

/** A labelled box for text. */
export const textBox = (label, attributes) => h("label.stacked", h("span", label), h("input", attributes));

/** A labelled box to tick, on a line of its own. */
export const checkBox = (label, attributes) =>
  h("label.whole", h("input", { type: "checkbox", ...attributes }), " ", label);

/** A form's `onsubmit`, which hands over the values of its named fields. */
export const submitted = (take) => (event) => {
  event.preventDefault();
  take(Object.fromEntries(new FormData(event.target)), event.target);
};

/** A button's `onclick` that passes over the second click of a double click. */
export const once = (action) => (event) => event.detail > 1 || action();

/** A table with a row of headings. On a phone, each row becomes a block. */
export function table(headings, rows) {
  const heading = (text) => h("th", { scope: "col" }, text || h("span.unseen", "Actions"));
  const row = (cells) => h("tr", ...cells.map((cell) => h("td", cell)));
  return h("table.plain.wraps", h("thead", h("tr", headings.map(heading))), h("tbody", rows.map(row)));
}
