// Ties the page together: what the user does changes the state, and the state is scored again.

import { compare, comparison } from './compare.js';
import { byId, make, plural, refill, toast } from './dom.js';
import { checkLabels, drawLabels, drawTallies } from './labels.js';
import { isExpected, result } from './results.js';
import { classify, get, read } from './service.js';
import { firstLabels, labelFile, newLabel, newText, restore, save, state } from './state.js';

const TYPING_PAUSE = 120;
const MOST_TEXTS = 1000;
const PAGE = 50;

let rows = [];
let columns = null;
let comparing = false;
let shownRows = PAGE;
let scoredWith = '';
let saved = true;
let pending = new AbortController();

/** Scores the state, in place of any scoring that is still under way. */
function update(delay = 0) {
  pending.abort();
  const { signal } = (pending = new AbortController());
  byId('output').ariaBusy = 'true';
  saved = save();
  setTimeout(async () => {
    let problem = '';
    try {
      signal.throwIfAborted();
      await score(signal);
    } catch (error) {
      problem = error.message;
    }
    if (signal.aborted) return;
    Object.assign(byId('problem'), { textContent: problem, hidden: !problem });
    byId('output').classList.toggle('stale', Boolean(problem));
    draw();
    byId('output').ariaBusy = 'false';
  }, delay);
}

async function score(signal) {
  const labels = await checkLabels(signal);
  const texts = labels.length ? state.texts : [];
  const strings = texts.map(({ text }) => text);
  const options = { labels, multi_label: state.multiLabel };
  const predictions = await classify(strings, { ...options, method: state.method, explain: true }, signal);
  const compared = comparing ? await compare(strings, options, signal) : null;
  signal.throwIfAborted();
  // Scores of two methods are not on one scale, so only a change of labels shows as a change.
  const setting = `${state.method} ${state.multiLabel}`;
  const earlier = new Map(setting === scoredWith ? rows.map((row) => [row.text.id, row.prediction]) : []);
  scoredWith = setting;
  rows = texts.map((text, index) => ({ text, index, prediction: predictions[index], before: earlier.get(text.id) }));
  columns = compared;
}

function draw() {
  const verdicts = rows.map(({ text, prediction }) => isExpected(text, prediction));
  const listed = rows.filter((_, i) => !byId('only-wrong').checked || verdicts[i] === false);
  const shown = listed.slice(0, shownRows);
  const table = columns && shown.length > 0;
  refill(byId('results'), columns ? [] : shown.map((row) => result(row, textActions)));
  refill(byId('comparison'), table ? [comparison(columns, rows, shown, chooseMethod)] : []);
  byId('comparison').hidden = !table;
  byId('more').hidden = shown.length === listed.length;
  byId('text-count').textContent = state.texts.length;
  Object.assign(byId('empty'), { hidden: shown.length > 0, textContent: whyEmpty() });
  const judged = verdicts.filter((verdict) => verdict !== null);
  byId('summary').textContent = judged.length ? `${judged.filter(Boolean).length} of ${judged.length} as expected` : '';
  drawTallies(rows.map(({ prediction }) => prediction));
}

function whyEmpty() {
  if (!state.texts.length) return 'Paste some texts above, or drop a CSV, JSON Lines, mail or text file here.';
  return rows.length ? 'No text misses the label that you expect.' : 'Name a label, and the scores appear here.';
}

/** Replaces the labels or the texts. With a message, it offers to undo that. */
function replace(key, items, message) {
  const earlier = state[key];
  state[key] = items;
  if (key === 'labels') drawLabels(labelActions);
  update();
  if (!message) return;
  // Whatever is added while the offer stands survives an undo.
  const known = new Set([...earlier, ...items]);
  toast(message, () => replace(key, [...earlier, ...state[key].filter((item) => !known.has(item))]));
}

const labelActions = {
  edit(label, key, value) {
    if (key === 'name') rename(label, value.trim());
    label[key] = value;
    update(TYPING_PAUSE);
  },
  remove(label) {
    const next = state.labels[state.labels.indexOf(label) + 1];
    replace('labels', state.labels.filter((other) => other !== label), `Removed ${label.name || 'a label'}.`);
    byId(next ? `name-${next.id}` : 'add-label').focus();
  },
};

/** Carries a new name over to the texts and labels that name this label. */
function rename(label, name) {
  const isTaken = (wanted) => state.labels.some((other) => other !== label && other.name.trim() === wanted);
  // While it is blank or another's, a name that is being typed stands for nothing.
  const old = label.name.trim() && !isTaken(label.name.trim()) ? label.name.trim() : label.knownAs;
  label.knownAs = old;
  if (!old || !name || isTaken(name)) return;
  for (const text of state.texts.filter(({ expected }) => expected === old)) text.expected = name;
  for (const child of state.labels.filter(({ parent }) => parent === old)) {
    child.parent = byId(`parent-${child.id}`).value = name;
  }
}

const textActions = {
  redraw: draw,
  expect(text, label) {
    text.expected = label;
    saved = save();
    draw();
  },
  remove(text) {
    const next = state.texts[state.texts.indexOf(text) + 1];
    (byId(`remove-${next?.id}`) ?? byId('new-text')).focus();
    replace('texts', state.texts.filter((other) => other !== text), 'Removed a text.');
  },
};

function chooseMethod(method) {
  state.method = byId('method').value = method;
  update();
}

function chooseView(methods) {
  comparing = methods;
  byId('show-scores').ariaPressed = String(!methods);
  byId('show-methods').ariaPressed = String(methods);
  update();
}

function addLabel() {
  const label = newLabel({}, state.labels.length);
  replace('labels', [...state.labels, label]);
  byId(`name-${label.id}`).focus();
}

/** Adds as many texts as there is room for, and returns whether that was all of them. */
function addTexts(texts, more = false, remark = '') {
  const kept = texts.slice(0, MOST_TEXTS - state.texts.length).map(newText);
  const all = !more && kept.length === texts.length;
  byId('only-wrong').checked = false;
  replace('texts', [...kept, ...state.texts]);
  if (!all) toast(`Added the first ${kept.length}: the workbench holds ${plural(MOST_TEXTS, 'text')}. ${remark}`);
  else if (kept.length !== 1 || remark) toast(`Added ${plural(kept.length, 'text')}. ${remark}`);
  return all;
}

function addTyped(whole) {
  const box = byId('new-text');
  const texts = (whole ? [box.value] : box.value.split('\n')).filter((text) => text.trim());
  if (texts.length && addTexts(texts.map((text) => ({ text: text.trim() })))) box.value = '';
  byId('add-whole').hidden = true;
  box.focus();
}

async function openTexts(file, query = { name: file.name }) {
  try {
    const { texts, more } = await read('texts', file, query);
    const bad = texts.filter(({ error }) => error);
    const good = texts
      .filter(({ error }) => !error)
      .map(({ text, labels }) => ({ text: text.trim(), expected: labels[0]?.trim() ?? '' }));
    addTexts(good, more, bad.length ? `Skipped ${plural(bad.length, 'record')}, such as ${bad[0].error}` : '');
  } catch (error) {
    // The command line would ask for an option here.
    const [, question, kind] = error.message.match(/^(.*)\. [^.]*--(text|label)-field/s) ?? [];
    const field = kind && prompt(`${question}. Which column has the ${kind}s?`);
    if (field) await openTexts(file, { ...query, [`${kind}_field`]: field });
    else toast(question ?? error.message);
  }
}

async function openLabels(file) {
  try {
    const { labels } = await read('labels', file, { name: file.name });
    replace('labels', labels.map(newLabel), `Opened ${plural(labels.length, 'label')}.`);
  } catch (error) {
    toast(error.message);
  }
}

function download() {
  const href = URL.createObjectURL(new Blob([labelFile()], { type: 'application/yaml' }));
  make('a', { href, download: 'labels.yaml' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const method = state.method === 'blend' ? '' : ` --method ${state.method}`;
  toast(`Next: dataless classify --labels labels.yaml${method}${state.multiLabel ? ' --multi-label' : ''} FILE`);
}

function acceptFiles(pane, button, input, open) {
  const openAll = async (files) => {
    for (const file of [...files]) await open(file);
  };
  const hasFiles = (event) => event.dataTransfer.types.includes('Files');
  button.onclick = () => input.click();
  input.onchange = () => openAll(input.files).then(() => (input.value = ''));
  pane.ondragover = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    pane.classList.add('dropping');
  };
  pane.ondragleave = () => pane.classList.remove('dropping');
  pane.ondrop = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    pane.classList.remove('dropping');
    openAll(event.dataTransfer.files);
  };
}

function onShortcut(event) {
  const withAlt = { KeyN: addLabel, KeyT: () => byId('new-text').focus(), KeyZ: () => byId('undo')?.click() };
  const saves = (event.ctrlKey || event.metaKey) && !event.altKey && event.key === 's';
  // On a Mac, Alt and a letter types an accent.
  const alt = event.altKey && event.ctrlKey === navigator.platform.startsWith('Mac');
  const action = saves ? download : alt && withAlt[event.code];
  if (!action) return;
  event.preventDefault();
  action();
}

function listen() {
  const clicks = {
    'add-label': addLabel,
    'reset-labels': () => replace('labels', firstLabels(), 'Back to the first labels.'),
    'clear-texts': () => replace('texts', [], 'Cleared the texts.'),
    'add-texts': () => addTyped(false),
    'add-whole': () => addTyped(true),
    'show-scores': () => chooseView(false),
    'show-methods': () => chooseView(true),
    'only-wrong': draw,
    download,
    more() {
      shownRows += PAGE;
      draw();
    },
  };
  for (const [id, onclick] of Object.entries(clicks)) byId(id).onclick = onclick;
  byId('method').onchange = ({ target }) => chooseMethod(target.value);
  byId('multi-label').onchange = ({ target }) => {
    state.multiLabel = target.checked;
    update();
  };
  byId('new-text').oninput = ({ target }) => (byId('add-whole').hidden = !target.value.trim().includes('\n'));
  byId('new-text').onkeydown = (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    addTyped(event.ctrlKey || event.metaKey);
  };
  acceptFiles(byId('label-pane'), byId('open-labels'), byId('label-file'), openLabels);
  acceptFiles(byId('text-pane'), byId('open-texts'), byId('text-file'), openTexts);
  document.onkeydown = onShortcut;
  window.onbeforeunload = (event) => (saved ? undefined : event.preventDefault());
}

try {
  const [{ model, methods }, { labels }] = await Promise.all([get('health'), get('labels')]);
  Object.assign(state, { model, methods, started: labels });
  restore();
  byId('model').textContent = plural(model.concepts, model.wikipedia ? 'Wikipedia concept' : 'concept');
  byId('method').append(...methods.map((method) => make('option', { selected: method === state.method }, method)));
  byId('multi-label').checked = state.multiLabel;
  listen();
  drawLabels(labelActions);
  update();
} catch (error) {
  Object.assign(byId('problem'), { textContent: error.message, hidden: false });
}
