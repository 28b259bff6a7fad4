// The list of texts, with the counts above it.

import { comparison } from './compare.js';
import { byId, make, plural, redraw, refill } from './dom.js';
import { resultCard } from './results.js';
import { answerReader, scored } from './scoring.js';
import { change, work } from './store.js';
import { nameOf, replaceAnswer } from './work.js';

const PAGE = 50;
const SHOWN_UNKNOWN = 8;

let shownTexts = PAGE;
let comparedFrom;

export function showMoreTexts() {
  shownTexts += PAGE;
  drawTexts();
}

/** Draws the texts from the work, so that they show whether or not they could be scored. */
export function drawTexts() {
  const { texts } = work();
  const hasFocus = ({ id }) => byId(`text-${id}`)?.contains(document.activeElement);
  const isMiss = ({ id }) => scored.results.get(id)?.correct === false;
  // A miss that has just been mended stays while the user is at it.
  const listed = byId('only-misses').checked ? texts.filter((text) => isMiss(text) || hasFocus(text)) : texts;
  const shown = listed.slice(0, shownTexts);
  const compares = scored.methods && !scored.problem && scored.results.size > 0 && shown.length > 0;
  refill(byId('results'), compares ? [] : shown.map(resultCard));
  if (comparedFrom !== scored.methods) redraw(byId('comparison'), null, () => []);
  comparedFrom = scored.methods;
  redraw(byId('comparison'), compares && shown, () => (compares ? comparison(shown) : []));
  byId('more').hidden = shown.length === listed.length;
  byId('text-count').textContent = texts.length;
  Object.assign(byId('empty'), { hidden: shown.length > 0, textContent: whyEmpty(texts) });
  const results = texts.map(({ id }) => scored.results.get(id)).filter(Boolean);
  byId('summary').textContent = scored.problem ? '' : summary(results.filter(({ correct }) => correct !== undefined));
  drawUnknownAnswers(results.flatMap((result) => result.unknown_answers ?? []));
}

const whyEmpty = (texts) => (texts.length
  ? 'No text misses the label that you expect.'
  : 'Paste some texts above, or drop a spreadsheet, CSV, JSON Lines, mail or text file here.');

/** Counts the service's verdicts, which are those of `dataless evaluate`. */
function summary(judged) {
  if (!judged.length) return '';
  const count = (field) => judged.filter((result) => result[field]).length;
  return `${count('correct')} of ${judged.length} as expected${'exact' in judged[0] ? `, ${count('exact')} exactly` : ''}`;
}

/** Says which answers are no label's name, and lets the user say which label each one means. */
function drawUnknownAnswers(answers) {
  const unknown = [...new Set(answers)].sort();
  const names = unknown.length ? work().labels.map(nameOf).filter(Boolean) : [];
  const choice = (answer) => make('label', {}, `“${answer}” means`,
    make('select', {
      onchange: ({ target }) => change('replace an answer', replaceAnswer(answer, target.value, answerReader())),
    }, make('option', {}, '…'), names.map((value) => make('option', { value }, value))));
  redraw(byId('unknown-answers'), [answers.length, unknown, names], () => (unknown.length ? [
    make('p', {}, `${plural(answers.length, 'expected answer')} cannot be given, as no label in use has the name.`),
    ...unknown.slice(0, SHOWN_UNKNOWN).map(choice),
    unknown.length > SHOWN_UNKNOWN && make('span', {}, `and ${unknown.length - SHOWN_UNKNOWN} more`),
  ] : []));
}
