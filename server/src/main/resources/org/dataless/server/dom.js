// Builds elements. A string only ever becomes a text node or a property, never markup.

export const byId = (id) => document.getElementById(id);

/** Makes an element from "tag.class.class", its properties, and its children. */
export function make(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  const { style = {}, ...rest } = properties;
  const element = Object.assign(document.createElement(tag), rest);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, value);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

/** Replaces an element's children, and returns the focus to the control with the same id. */
export function refill(element, children) {
  const focused = element.contains(document.activeElement) && document.activeElement.id;
  element.replaceChildren(...children);
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

/** Returns a concept's title, linked to its article if the model was built from Wikipedia. */
export function concept(title, model, properties = {}) {
  if (!model.wikipedia) return make('span.concept', {}, title);
  const article = encodeURIComponent(title.replaceAll(' ', '_'));
  const href = `https://${model.language.match(/^[a-z]*/)[0]}.wikipedia.org/wiki/${article}`;
  return make('a.concept', { href, target: '_blank', rel: 'noreferrer', ...properties }, title);
}

export function number(value) {
  const tiny = value !== 0 && Math.abs(value) < 1e-4;
  return (tiny ? value.toExponential(1) : value.toFixed(3)).replace(/^-/, '−');
}

export const signed = (value) => (value > 0 ? '+' : '') + number(value);

export const plural = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

let toastTimer;

/** Shows a passing message, with an Undo button if there is something to undo. */
export function toast(message, undo) {
  const close = () => byId('toast').replaceChildren();
  const onclick = () => {
    close();
    undo();
  };
  byId('toast').replaceChildren(
    make('span', {}, message),
    undo ? make('button', { id: 'undo', title: 'Alt+Z', onclick }, 'Undo') : '',
  );
  clearTimeout(toastTimer);
  toastTimer = setTimeout(close, undo ? 20_000 : 8_000);
}
