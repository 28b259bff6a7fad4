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

/**
 * Gives an element these children. Those that it has already are left in place, and the focus
 * returns to the control with the same id.
 */
export function refill(element, children) {
  const focused = element.contains(document.activeElement) && document.activeElement.id;
  const wanted = new Set(children);
  [...element.childNodes].filter((child) => !wanted.has(child)).forEach((child) => child.remove());
  let next = element.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else element.insertBefore(child, next);
  }
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

const drawnFrom = new WeakMap();

/** Refills an element with what `draw` returns, unless `data` is what it was last drawn from. */
export function redraw(element, data, draw) {
  if (drawnFrom.get(element) === JSON.stringify(data)) return;
  drawnFrom.set(element, JSON.stringify(data));
  refill(element, draw().filter(Boolean));
}

/** Sets a field's value without moving the caret of somebody who has just typed it. */
export function fill(field, value) {
  if (field.value !== value) field.value = value;
}

/** Ignores the second click of a double click, which lands on whatever has moved under the pointer. */
export const once = (action) => (event) => {
  if (event.detail <= 1) action();
};

/** Shows a dialog, and returns the value of the button that closed it, or "". */
export function ask(dialog) {
  dialog.returnValue = '';
  for (const button of dialog.querySelectorAll('button')) button.onclick = () => dialog.close(button.value);
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

/** Shows a message in the status bar, until the next one or the next change. */
export function say(message, isProblem = false) {
  Object.assign(byId('message'), { textContent: message, className: isProblem ? 'bad' : '' });
}

/** On a narrow screen, which has room for one pane, shows "labels" or "texts". */
export function showPane(name) {
  document.body.dataset.pane = name;
  for (const pane of ['labels', 'texts']) byId(`show-${pane}`).ariaPressed = String(pane === name);
}

export function number(value) {
  const tiny = value !== 0 && Math.abs(value) < 1e-4;
  return (tiny ? value.toExponential(1) : value.toFixed(3)).replace(/^-/, '−');
}

export const signed = (value) => (value > 0 ? '+' : '') + number(value);

export const percent = (share) => `${Math.round(100 * share)}%`;

export const plural = (count, noun) => `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
