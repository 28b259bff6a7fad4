// Every method's label for every text, side by side. The cells wrap, so that none is cut off.

import { make } from './dom.js';
import { pill } from './names.js';
import { chooseMethod, methodInUse } from './options.js';
import { scored } from './scoring.js';
import { stringOf } from './storage.js';

const EXCERPT = 160;

/** Returns the totals over all texts, and a row for each of those `shown`. */
export function comparison(shown) {
  const row = (text) => make('li', {},
    make('p', { dir: 'auto' }, stringOf(text).slice(0, EXCERPT)),
    make('div.cells', {}, scored.methods.map(({ method, results }) => cell(method, results?.get(text.id)))));
  return [totals(), make('ol', {}, shown.map(row))];
}

function totals() {
  const judged = [...scored.results.values()].filter(({ correct }) => correct !== undefined).length;
  const isHit = ([id, { correct, label }]) => (judged ? correct : label === scored.results.get(id)?.label);
  const hits = scored.methods.map(({ results }) => [...results ?? []].filter(isHit).length);
  const most = Math.max(...hits);
  const total = ({ method, error }, i) => {
    const isBest = judged > 0 && most > 0 && hits[i] === most;
    return make(isBest ? 'button.best' : 'button', {
      id: `use-${method}`,
      title: error ?? `Use ${method}`,
      disabled: Boolean(error),
      ariaPressed: String(method === methodInUse()),
      onclick: () => chooseMethod(method),
    }, make('span', {}, method), make('b', {}, error ? 'not possible' : `${isBest ? '★ ' : ''}${hits[i]}`));
  };
  return make('div.totals', {},
    make('p', {}, judged
      ? `As expected, of ${judged}. A star marks the best.`
      : `The same as ${methodInUse()}, of ${scored.results.size}. Give expected labels to see which is best.`),
    make('div.cells', {}, scored.methods.map(total)));
}

const cell = (method, result) => make(result?.correct === false ? 'div.miss' : 'div', {},
  make('small', {}, result?.correct === false && make('b.bad', {}, '✗ '), method),
  result && pill(result.label));
