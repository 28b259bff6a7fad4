// Every method's label for every text, side by side.

import { make, number } from './dom.js';
import { isExpected, pill } from './results.js';
import { classify } from './service.js';
import { state } from './state.js';

const EXCERPT = 120;

/** Returns each method with its predictions, or with the reason why it has none. */
export async function compare(texts, options, signal) {
  const columns = [];
  for (const method of state.methods) {
    try {
      columns.push({ method, predictions: await classify(texts, { ...options, method, top: 1 }, signal) });
    } catch (error) {
      signal.throwIfAborted();
      columns.push({ method, error: error.message });
    }
  }
  return columns;
}

/** Draws the `shown` ones of `rows`. The totals are over all of them. */
export function comparison(columns, rows, shown, choose) {
  const heading = ({ method }) =>
    make('th', { scope: 'col' }, make('button.quiet', {
      id: `use-${method}`,
      title: `Use ${method}`,
      ariaPressed: String(method === state.method),
      onclick: () => choose(method),
    }, method));
  const line = ({ text, index }) =>
    make('tr', {},
      make('th', { scope: 'row', dir: 'auto' }, make('span', {}, text.text.slice(0, EXCERPT))),
      columns.map(({ predictions }) => cell(text, predictions?.[index])));
  const judged = rows.filter(({ text }) => text.expected);
  return make('table', {},
    make('thead', {},
      make('tr', {}, make('td'), columns.map(heading)),
      make('tr.totals', {},
        make('th', { scope: 'row' }, judged.length ? 'As expected' : `The same as ${state.method}`),
        columns.map((column) => total(column, judged, rows)))),
    make('tbody', {}, shown.map(line)));
}

function total({ predictions, error }, judged, rows) {
  if (error) return make('td.warning', {}, error);
  const hits = judged.length
    ? judged.filter(({ text, index }) => isExpected(text, predictions[index]))
    : rows.filter(({ prediction, index }) => prediction.label === predictions[index].label);
  return make('td', {}, `${hits.length} of ${judged.length || rows.length}`);
}

function cell(text, prediction) {
  if (!prediction) return make('td');
  const miss = isExpected(text, prediction) === false;
  return make(miss ? 'td.miss' : 'td', {},
    pill(prediction.label),
    make('span.value', {},
      miss && make('b.bad', {}, '✗ '),
      prediction.label !== null && number(prediction.scores[prediction.label])));
}
