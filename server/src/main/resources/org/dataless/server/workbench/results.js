// One text with its scores, its deciding words, and the answer that the user expects.

import { byId, make, number, once, percent, redraw, say, signed } from './dom.js';
import { hued, pill } from './names.js';
import { reasons } from './reasons.js';
import { answerReader, pathsByName, scored } from './scoring.js';
import { stringOf } from './storage.js';
import { change, work } from './store.js';
import { addExample, nameOf, oneLine, removeText, setAnswers } from './work.js';

const EXCERPT = 400;

/** A word is marked from this part of the strongest word's share. */
const FAINTEST = 0.15;

const LANGUAGES = new Intl.DisplayNames('en', { type: 'language' });

/** The ids of the texts whose reasons are shown. */
const opened = new Set();

/** Returns a text's card, which is the one on the page if that is still right. */
export function resultCard(text) {
  const card = byId(`text-${text.id}`) ?? make('li.result', { id: `text-${text.id}` });
  const result = scored.results.get(text.id);
  const before = scored.before.get(text.id);
  const answers = answerReader()(text);
  const open = opened.has(text.id);
  const teaches = work().labels.filter((label) => answers?.includes(nameOf(label)));
  const isExample = teaches.some(({ examples }) => examples.length && examples.includes(oneLine(stringOf(text))));
  card.classList.toggle('miss', result?.correct === false);
  card.onkeydown = (event) => {
    // In a list of answers the letter alone picks one, so there it takes Alt.
    const alone = !event.ctrlKey && !event.metaKey && event.target.tagName !== 'SELECT';
    if (!(event.altKey ? event.code === 'KeyE' : alone && event.key === 'e')) return;
    event.preventDefault();
    useAsExample(text);
  };
  redraw(card, [text, result, before?.scores, before?.label, open, teaches.map(({ hue }) => hue), isExample], () => [
    hued(open ? 'p.text.whole' : 'p.text', result?.explanation?.label, { dir: 'auto' }, marked(stringOf(text), result, open)),
    result && scores(result, before),
    make('div.verdict', {},
      result && decision(result, before),
      expectation(text, answers, result),
      result?.explanation && whyButton(text, open),
      isExample ? make('span.example', {}, 'an example') : teaches.length > 0 && exampleButton(text)),
    open && result?.explanation && reasons(result, text.id),
    make('button.icon.remove', {
      id: `remove-${text.id}`,
      title: 'Remove the text',
      ariaLabel: 'Remove the text',
      onclick: once(() => remove(text)),
    }, '×'),
  ]);
  return card;
}

function remove(text) {
  (byId(`text-${text.id}`).nextElementSibling?.querySelector('.remove') ?? byId('new-text')).focus();
  change('remove a text', removeText(text.id));
  say('Removed a text.');
}

function useAsExample(text) {
  const names = answerReader()(text) ?? [];
  byId(`expected-${text.id}`).focus();
  if (change('add an example', addExample(names, oneLine(stringOf(text))))) say(`It is now an example of ${names.join(' and ')}.`);
  else if (!names.length) say('First choose the label that you expect.');
}

const exampleButton = (text) => make('button.link.teach', {
  id: `teach-${text.id}`,
  title: 'Teach the expected label with this text (E)',
  onclick: once(() => useAsExample(text)),
}, 'Use as example');

const whyButton = (text, open) => make('button.link.why', {
  id: `why-${text.id}`,
  ariaExpanded: String(open),
  onclick: () => {
    if (!opened.delete(text.id)) opened.add(text.id);
    resultCard(text).scrollIntoView({ block: 'nearest' });
  },
}, 'Why');

function decision(result, before) {
  const paths = pathsByName();
  const assigned = (name, i) => [
    paths.get(name)?.length > 0 && make('span.path', {}, `${paths.get(name).join(' › ')} ›`),
    pill(name),
    i === 0 && make('span.confidence', { title: 'The chance that this label is right' }, `${percent(result.confidence)} sure`),
  ];
  return [
    ...(result.labels.length ? result.labels.flatMap(assigned) : [pill(null)]),
    result.language && result.label !== null && make('span.language', {}, LANGUAGES.of(result.language)),
    before && before.label !== result.label && make('span.was', {}, `was ${before.label ?? 'no label'}`),
    result.reason && make('span.reason', {}, result.reason),
  ];
}

/** Returns the text, with its events' triggers marked, or else its words by their shares. */
function marked(string, result, whole) {
  const marks = result?.events?.length ? triggerMarks(result.events) : wordMarks(result?.explanation?.words ?? []);
  const length = whole ? string.length : Math.min(string.length, EXCERPT);
  const parts = [];
  let at = 0;
  for (const { start, end, draw } of marks.sort((a, b) => a.start - b.start)) {
    if (start < at || end > length) continue;
    parts.push(string.slice(at, start), draw(string.slice(start, end)));
    at = end;
  }
  return [...parts, string.slice(at, length), length < string.length && '…'];
}

function wordMarks(words) {
  const strongest = Math.max(...words.map(({ share }) => Math.abs(share)));
  return words.filter(({ share }) => Math.abs(share) >= FAINTEST * strongest).flatMap(({ share, spans }) => {
    const properties = { title: signed(share), style: { '--strength': Math.abs(share) / strongest } };
    const draw = (word) => make(share > 0 ? 'mark' : 'mark.against', properties, word);
    return spans.map(([start, end]) => ({ start, end, draw }));
  });
}

const triggerMarks = (events) => events.map(({ label, start, end, score }) => ({
  start,
  end,
  draw: (words) => hued('mark.trigger', label, { title: `${label} ${number(score)}` }, words, make('small', {}, label)),
}));

/** Bars share one scale where scores have one, so that a weak winner looks weak. */
function fullScale(best) {
  return Math.max(best, { blend: 0.6, window: 1, ngram: 1, average: 0 }[work().settings.method ?? 'blend'] ?? 0.25);
}

function scores(result, before) {
  const ranked = Object.entries(result.scores).sort((a, b) => b[1] - a[1]);
  return make('div.scores', {}, ranked.map(([name, score]) => {
    const gain = before && Object.hasOwn(before.scores, name) ? score - before.scores[name] : 0;
    const width = `${(100 * Math.max(0, score)) / (fullScale(ranked[0][1]) || 1)}%`;
    return hued('div.score', name, {},
      make('span.name', { title: name }, name),
      make('span.track', {}, make('span.fill', { style: { width } })),
      make('span.value', {}, number(score)),
      make(gain > 0 ? 'span.change.up' : 'span.change', {},
        Math.abs(gain) >= 0.005 && `${gain > 0 ? '▲' : '▼'}${Math.abs(gain).toFixed(2)}`));
  }));
}

/** Returns the list of answers to choose from. With several labels, a choice is added or taken away. */
function expectation(text, answers, result) {
  const describe = (choice) => (choice === null ? '…' : choice.join(', ') || 'no label');
  const option = (choice, caption = describe(choice)) => make('option', { value: JSON.stringify(choice) }, caption);
  const toggle = (name) => (answers?.includes(name)
    ? option(answers.filter((other) => other !== name), `− ${name}`)
    : option([...answers ?? [], name], answers?.length ? `+ ${name}` : name));
  const choices = () => {
    const { labels, settings } = work();
    const names = [...new Set([...labels.map(nameOf), settings.other].filter(Boolean))];
    const isSet = settings.multi_label || settings.events;
    return [option(null), ...names.map(isSet ? toggle : (name) => option([name])), option([])];
  };
  // Every text listing every label would be slow, so the list is made when it is wanted.
  const complete = () => {
    const options = choices();
    const isListed = options.some(({ value }) => value === JSON.stringify(answers));
    select.replaceChildren(...(isListed ? [] : [option(answers)]), ...options);
    select.value = JSON.stringify(answers);
  };
  const select = make('select', {
    id: `expected-${text.id}`,
    title: answers?.join(', ') ?? '',
    onfocus: complete,
    onpointerdown: ({ target }) => {
      if (target === select && document.activeElement !== select) complete();
    },
    onchange: () => change('give an answer', setAnswers(text.id, JSON.parse(select.value))),
  }, option(answers));
  const sign = result?.correct !== undefined && make(result.correct ? 'b.good' : 'b.bad', {}, result.correct ? '✓' : '✗');
  return make('label.expected', {}, sign, 'expected', select);
}
