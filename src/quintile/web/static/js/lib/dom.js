// Builds elements. Strings only ever become text nodes, so users' text stays text.

/**
 * `h("p.small.soft", {title: "…"}, "text", child)`. The attributes are optional. Among them,
 * `on…` adds a listener and `style` is an object. Children may be nested arrays, null or false.
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag), classes, rest);
}

export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, rest);
}

function build(element, classes, rest) {
  const { style = {}, class: more, ...attributes } = isAttributes(rest[0]) ? rest.shift() : {};
  element.classList.add(...[classes, more].flat().filter(Boolean));
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value != null && value !== false)
      element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(rest));
  return element;
}

const isAttributes = (value) => value?.constructor === Object;

const nodes = (children) =>
  children.flat(Infinity).filter((child) => child != null && child !== false);

/** Replaces the children. If the focus was on one with a `data-key`, its successor gets it. */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...nodes(children));
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return element;
}

/** Tells screen readers what just changed. */
export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

export const range = (count) => Array.from({ length: Math.max(count, 0) }, (_, index) => index);
