// How the page shows the name of a label or a concept.

import { make } from './dom.js';
import { about } from './service.js';
import { work } from './store.js';
import { nameOf } from './work.js';

/** Makes an element in the colours of the label with this name. */
export function hued(selector, name, properties, ...children) {
  const hue = work().labels.find((label) => nameOf(label) === name)?.hue;
  if (hue === undefined) return make(selector, properties, ...children);
  return make(`${selector}.hued`, { ...properties, style: { ...properties.style, '--hue': hue } }, ...children);
}

export const pill = (name) => hued('span.pill', name, { title: name ?? '' }, name ?? 'no label');

/** Returns a concept's title, linked to its article if the model was built from a Wikipedia. */
export function concept(title, properties = {}) {
  if (!about.model.wiki) return make('span.concept', {}, title);
  const href = `https://${about.model.wiki}/wiki/${encodeURIComponent(title.replaceAll(' ', '_'))}`;
  return make('a.concept', { href, target: '_blank', rel: 'noreferrer', ...properties }, title);
}
