// The texts with their scores, their deciding words, and the reasons.

import { concept, make, number, signed } from './dom.js';
import { hueOf, state } from './state.js';

const EXCERPT = 400;
const SHOWN_REASONS = 6;

/** A word is marked from this part of the strongest word's share. */
const FAINTEST = 0.15;

const opened = new Set();

const spelling = (name) => name.toLowerCase().replace(/[\s_-]+/g, ' ').trim();

/** Returns whether a prediction has the expected label, or null if none is expected. */
export function isExpected(text, prediction) {
  if (!text.expected) return null;
  return [...prediction.labels, ...(prediction.path ?? [])].map(spelling).includes(spelling(text.expected));
}

function hued(selector, name, ...children) {
  const hue = hueOf(name);
  return make(hue === undefined ? selector : `${selector}.hued`, { style: { '--hue': hue ?? '' } }, ...children);
}

export const pill = (name) => hued('span.pill', name, name ?? 'no label');

/** Draws one text. `before` is its prediction from before the last change, if it had one. */
export function result({ text, prediction, before }, actions) {
  const open = opened.has(text.id);
  const verdict = isExpected(text, prediction);
  const why = make('button.quiet.why', {
    id: `why-${text.id}`,
    ariaExpanded: String(open),
    onclick: () => {
      if (!opened.delete(text.id)) opened.add(text.id);
      actions.redraw();
    },
  }, 'Why');
  const remove = make('button.icon.remove', {
    id: `remove-${text.id}`,
    title: 'Remove the text',
    ariaLabel: 'Remove the text',
    onclick: () => actions.remove(text),
  }, '×');
  const item = hued('li.result', prediction.explanation?.label,
    make('p.text', { dir: 'auto' }, marked(text.text, prediction.explanation, open)),
    scores(prediction, before),
    make('div.verdict', {},
      prediction.labels.length ? prediction.labels.map(pill) : pill(null),
      before && before.label !== prediction.label && make('span.was', {}, `was ${before.label ?? 'no label'}`),
      prediction.reason && make('span.reason', {}, prediction.reason),
      expectation(text, verdict, actions),
      prediction.explanation && why),
    open && prediction.explanation && reasons(prediction.explanation, text),
    remove);
  item.classList.toggle('miss', verdict === false);
  return item;
}

function marked(text, explanation, whole) {
  const words = explanation?.words ?? [];
  const strongest = Math.max(...words.map(({ share }) => Math.abs(share)));
  const marks = words
    .filter(({ share }) => Math.abs(share) >= FAINTEST * strongest)
    .flatMap(({ share, spans }) => spans.map(([start, end]) => ({ share, start, end })))
    .sort((a, b) => a.start - b.start);
  const length = whole ? text.length : Math.min(text.length, EXCERPT);
  const parts = [];
  let at = 0;
  for (const { share, start, end } of marks) {
    if (start < at || end > length) continue;
    const style = { '--strength': Math.abs(share) / strongest };
    parts.push(text.slice(at, start),
      make(share > 0 ? 'mark' : 'mark.against', { title: signed(share), style }, text.slice(start, end)));
    at = end;
  }
  return [...parts, text.slice(at, length), length < text.length && '…'];
}

/** Bars share one scale where scores have one, so that a weak winner looks weak. */
function fullScale(best) {
  return Math.max(best, { blend: 0.6, window: 1, ngram: 1, average: 0 }[state.method] ?? 0.25);
}

function scores(prediction, before) {
  const ranked = Object.entries(prediction.scores).sort((a, b) => b[1] - a[1]);
  return make('div.scores', {}, ranked.map(([name, score]) => {
    const earlier = before && Object.hasOwn(before.scores, name) ? before.scores[name] : score;
    const change = score - earlier;
    const width = (value) => `${(100 * Math.max(0, value)) / (fullScale(ranked[0][1]) || 1)}%`;
    return hued('div.score', name,
      make('span.name', { title: name }, name),
      make('span.track', {}, make('span.fill', { style: { width: width(score) } })),
      make('span.value', {}, number(score)),
      make(change > 0 ? 'span.change.up' : 'span.change', {},
        Math.abs(change) >= 0.005 && `${change > 0 ? '▲' : '▼'}${Math.abs(change).toFixed(2)}`));
  }));
}

function expectation(text, verdict, actions) {
  const option = (name) => make('option', { value: name, selected: name === text.expected }, name || '…');
  // Every text listing every label would be slow, so the list is made when it is wanted.
  const complete = ({ currentTarget }) => {
    const names = new Set(['', ...state.labels.map(({ name }) => name.trim()), text.expected]);
    if (currentTarget.length !== names.size) currentTarget.replaceChildren(...[...names].map(option));
  };
  const select = make('select', {
    id: `expected-${text.id}`,
    onfocus: complete,
    onpointerdown: complete,
    onchange: () => actions.expect(text, select.value),
  }, option(text.expected));
  const sign = verdict !== null && make(verdict ? 'b.good' : 'b.bad', {}, verdict ? '✓' : '✗');
  return make('label.expected', {}, sign, 'expected', select);
}

function reasons(explanation, text) {
  const row = (what, share) => make('li', {}, make('span', {}, what), make('span.value', {}, signed(share)));
  const column = (title, rows) => rows.length > 0 && make('div', {}, make('h3', {}, title), make('ul', {}, rows));
  const link = (title, id) => concept(title, state.model, { id: `concept-${text.id}-${id}` });
  const pair = ({ text_concept: own, label_concept: other, share }, i) =>
    row([link(own, i), ...(own === other ? [] : [' ≈ ', link(other, `${i}-label`)])], share);
  return make('div.reasons', {},
    column(`Words, for ${explanation.label}`,
      explanation.words.slice(0, SHOWN_REASONS).map(({ word, share }) => row(word, share))),
    column('Concepts shared with the label', explanation.concepts.slice(0, SHOWN_REASONS).map(pair)),
    column(`Parts of ${number(explanation.score)}`,
      Object.entries(explanation.parts).map(([part, share]) => row(part, share))));
}
