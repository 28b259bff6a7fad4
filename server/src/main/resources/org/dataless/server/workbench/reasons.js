// "Why": a score taken apart into columns that add up as they are shown.

import { make, number } from './dom.js';
import { concept } from './names.js';

const SHOWN_ROWS = 6;

/** Returns the reasons for a result's labels and, for a miss, why the expected label lost. */
export function reasons(result, id) {
  const { explanation, right_explanation: expected } = result;
  return make('div.reasons', {},
    (result.explanations ?? [explanation]).map((one, i) => columns(one, `${id}-${i}`)),
    result.correct === false && make('p.lost', {}, whyLost(result)),
    expected && expected.label !== explanation.label && columns(expected, `${id}-expected`));
}

function whyLost({ label, right, unknown_answers: unknown, reason, explanation: best, right_explanation: expected }) {
  if (!expected && unknown) return `No label that is in use is named “${unknown[0]}”.`;
  if (!expected) return `${right[0] ?? 'No label'} was expected, but ${best.label} scored ${number(best.score)}.`;
  const lead = best.score - expected.score;
  const scored = `${expected.label} scored ${number(expected.score)}`;
  if (lead <= 0) return `${scored}, and was not given: ${reason ?? `a threshold, the hierarchy or a poor fit led to ${label}`}.`;
  const shareFor = (word) => expected.words.find((other) => other.word === word)?.share ?? 0;
  const [decisive] = best.words.toSorted((a, b) => b.share - shareFor(b.word) - (a.share - shareFor(a.word)));
  return `${scored}, which is ${number(lead)} behind ${best.label}.`
    + (decisive ? ` The word “${decisive.word}” did most for that lead.` : '');
}

function columns({ label, score, parts, words, concepts }, id) {
  const link = (title, place) => concept(title, { id: `concept-${id}-${place}` });
  const pair = ({ text_concept: own, label_concept: other, share }, i) =>
    [[link(own, i), ...(own === other ? [] : [' ≈ ', link(other, `${i}-label`)])], share];
  // A score under a hundredth, as some methods give, needs more decimals.
  const decimals = Math.min(9, Math.max(3, 1 - Math.floor(Math.log10(Math.abs(score) || 1))));
  const units = (share) => Math.round(share * 10 ** decimals);
  const rounded = (rows) => rows.map(([what, share]) => [what, units(share)]);
  const strongest = new Set(words.toSorted((a, b) => Math.abs(b.share) - Math.abs(a.share)).slice(0, SHOWN_ROWS));
  const wordRows = rounded(words.filter((word) => strongest.has(word)).map(({ word, share }) => [word, share]));
  const conceptRows = rounded(concepts.slice(0, SHOWN_ROWS).map(pair));
  const partRows = rounded(Object.entries(parts));
  // Rounding can leave the parts a unit from the score. The largest part takes that up.
  const largest = partRows.toSorted((a, b) => Math.abs(b[1]) - Math.abs(a[1]))[0];
  if (largest) largest[1] += units(score) - sum(partRows);
  const conceptPart = partRows.find(([part]) => part === 'concepts');
  return make('div.columns', {},
    column(`Words, for ${label}`, wordRows, units(score), 'all else', decimals),
    conceptPart && conceptRows.length > 0 && column('Concepts shared with the label', conceptRows, conceptPart[1], 'other concepts', decimals),
    column('Parts of the score', partRows, units(score), 'all else', decimals));
}

const sum = (rows) => rows.reduce((total, [, units]) => total + units, 0);

/** Returns rows under their total. What they leave of it is a last row, named `rest`. */
function column(title, rows, total, rest, decimals) {
  const figure = (units, plus) =>
    make('span.value', {}, (units < 0 ? '−' : plus) + (Math.abs(units) / 10 ** decimals).toFixed(decimals));
  const row = (selector, what, units) => make(selector, {}, make('span', {}, what), figure(units, '+'));
  return make('div.column', {},
    make('h3', {}, make('span', {}, title), figure(total, '')),
    make('ul', {}, rows.map(([what, units]) => row('li', what, units)), total !== sum(rows) && row('li.rest', rest, total - sum(rows))));
}
