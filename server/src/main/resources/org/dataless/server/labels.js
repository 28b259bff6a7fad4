// The label editor.

import { byId, concept, make, number, plural } from './dom.js';
import { plain, state } from './state.js';
import { post } from './service.js';

const SHOWN_CONCEPTS = 4;

/** Draws the editor. Typing changes the state in place, so that it need not be drawn again. */
export function drawLabels(actions) {
  byId('labels').replaceChildren(...state.labels.map((label) => card(label, actions)));
  byId('label-count').textContent = state.labels.length;
}

function card(label, actions) {
  const field = (selector, key, properties, parse = (value) => value) =>
    make(selector, {
      id: `${key}-${label.id}`,
      value: [label[key] ?? ''].flat().join('\n'),
      oninput: ({ target }) => actions.edit(label, key, parse(target.value)),
      ...properties,
    });
  const lines = (value) => value.split('\n');
  const name = field('input.name', 'name', {
    ariaLabel: 'Name',
    placeholder: 'Name',
    autocomplete: 'off',
    spellcheck: false,
    onkeydown: (event) => {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      byId(`descriptions-${label.id}`).focus();
    },
  });
  const descriptions = field('textarea.descriptions', 'descriptions', {
    rows: 1,
    ariaLabel: 'Descriptions, one a line',
    placeholder: 'What is it about? A few words will do.',
  }, lines);
  const more = make('div.more', { hidden: !label.examples.length && !label.parent && label.threshold === undefined },
    make('label.examples', {}, 'Examples, one a line', field('textarea', 'examples', { rows: 1 }, lines)),
    make('label', {}, 'Threshold',
      field('input', 'threshold', { type: 'number', step: 'any' }, (value) => (value ? Number(value) : undefined))),
    make('label', {}, 'Parent', field('input', 'parent', { autocomplete: 'off' })),
  );
  const toggle = make('button.icon', {
    title: 'Examples, threshold and parent',
    ariaLabel: 'Examples, threshold and parent',
    ariaExpanded: String(!more.hidden),
    onclick: () => {
      more.hidden = !more.hidden;
      toggle.ariaExpanded = String(!more.hidden);
    },
  }, '⋯');
  const remove = make('button.icon.remove', {
    title: 'Remove the label',
    ariaLabel: 'Remove the label',
    onclick: () => actions.remove(label),
  }, '×');
  return make('li.label.hued', { style: { '--hue': label.hue } },
    name, make('span.tally', { id: `tally-${label.id}` }), descriptions,
    make('div.notes', { id: `notes-${label.id}` }), toggle, more, remove);
}

/** Shows how the model reads each label, and returns the labels that can be used as they are. */
export async function checkLabels(signal) {
  const named = new Map();
  for (const label of state.labels) {
    const { name, descriptions } = plain(label);
    if (name && !named.has(name)) named.set(name, label);
    else if (name) leaveOut(label, 'another label has this name');
    else if (descriptions.length) leaveOut(label, 'it needs a name');
    else note(label);
  }
  const cards = [...named.values()];
  const labels = cards.map(plain);
  const { reports } = labels.length ? await post('labels', { labels }, signal) : { reports: [] };
  const parents = new Set(labels.filter((_, i) => reports[i].evidence).map(({ parent }) => parent));
  return labels.filter((label, i) => {
    const usable = reports[i].evidence || parents.has(label.name);
    if (usable) describe(cards[i], reports[i]);
    else leaveOut(cards[i], 'the model knows none of its words');
    return usable;
  });
}

const note = (label, ...children) => byId(`notes-${label.id}`)?.replaceChildren(...children);

const warning = (text) => make('p.warning', {}, text);

const leaveOut = (label, why) => note(label, warning(`Left out: ${why}.`));

function describe(label, report) {
  const list = (entries, write) => Object.entries(entries).map(write).join(', ');
  const remarks = [
    ['Unknown words: ', report.unknown_words.join(', ')],
    ['Reads ', list(report.corrections, ([word, other]) => `“${word}” as “${other}”`)],
    ['Hard to tell from ', list(report.alike, ([other, score]) => `${other} (${number(score)})`)],
  ].filter(([, items]) => items);
  // Redrawing what has not changed would take the focus off a link.
  const notes = byId(`notes-${label.id}`);
  const shown = report.concepts.slice(0, SHOWN_CONCEPTS);
  const children = [
    make('p.concepts', {}, shown.map((title) => concept(title, state.model))),
    ...remarks.map((remark) => warning(remark.join(''))),
  ];
  if (notes?.textContent !== children.map((child) => child.textContent).join('')) note(label, ...children);
}

/** Shows how many texts each label has. */
export function drawTallies(predictions) {
  const counts = new Map();
  for (const name of predictions.flatMap(({ labels }) => labels)) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const label of state.labels) {
    const count = counts.get(label.name.trim()) ?? 0;
    byId(`tally-${label.id}`).textContent = predictions.length ? plural(count, 'text') : '';
  }
}
