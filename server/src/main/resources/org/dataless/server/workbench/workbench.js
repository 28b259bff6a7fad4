// Ties the page together. What the user does changes the work in the store, the work is scored
// again, and the page is drawn from the two.

import { ask, byId, once, plural, say, showPane } from './dom.js';
import { acceptFiles, addTyped, downloadLabels, openGlossary, openLabels, openTexts, saveTexts } from './files.js';
import { addLabel, drawLabels } from './label-editor.js';
import { drawOptions, listenToOptions } from './options.js';
import { compareMethods, rescore, scored, scoring } from './scoring.js';
import { about } from './service.js';
import { change, erase, noteOrigin, redo, redoName, saveState, store, sync, undo, undoName } from './store.js';
import { drawSuggestions, suggestLabels } from './suggestions.js';
import { drawTexts, showMoreTexts } from './text-list.js';
import { clearTexts, firstLabels, firstWork, newLabel, setLabels } from './work.js';

const SAVE_STATES = {
  saved: 'Kept in this browser',
  saving: 'Kept in this browser',
  failed: 'The browser cannot keep your work. Download it before you leave.',
};

function draw() {
  drawLabels();
  drawSuggestions();
  drawOptions();
  drawTexts();
  Object.assign(byId('problem'), { textContent: scored.problem, hidden: !scored.problem });
  byId('output').classList.toggle('stale', Boolean(scored.problem));
  byId('output').ariaBusy = String(scored.busy);
  Object.assign(byId('undo'), { disabled: !undoName(), title: `Undo: ${undoName() ?? 'nothing'} (Ctrl+Z)` });
  Object.assign(byId('redo'), { disabled: !redoName(), title: `Redo: ${redoName() ?? 'nothing'} (Ctrl+Shift+Z)` });
}

function drawSaveState() {
  Object.assign(byId('saved'), { className: saveState(), textContent: SAVE_STATES[saveState()] });
}

/** Opens the labels that the service was started with, if they are new to this browser. */
function onConnect() {
  const { model, started } = about;
  byId('model').textContent = plural(model.concepts, model.wikipedia ? 'Wikipedia concept' : 'concept');
  let origin = 0;
  for (const character of JSON.stringify(started)) origin = (origin * 31 + character.codePointAt(0)) | 0;
  const first = { ...firstWork(started), ...labelsInLocalStorage(origin) };
  const edit = started.length ? setLabels(firstLabels(started)) : (same) => same;
  if (noteOrigin(origin, first, 'open the service’s labels', edit)) {
    say('Opened the labels that the service was started with. Undo brings back the earlier ones.');
  }
}

/** Returns the labels that the first release of the page kept, so that an upgrade loses none. */
function labelsInLocalStorage(origin) {
  try {
    return { labels: JSON.parse(localStorage.getItem(`dataless-${origin}`)).labels.map(newLabel) };
  } catch {
    return {};
  }
}

function undoStep() {
  const name = undoName();
  if (undo()) say(`Undone: ${name}.`);
}

function redoStep() {
  const name = redoName();
  if (redo()) say(`Redone: ${name}.`);
}

async function eraseAll() {
  if (!await ask(byId('erase-dialog'))) return;
  erase(firstWork(about.started));
  localStorage.clear();
}

function chooseView(methods) {
  byId('show-scores').ariaPressed = String(!methods);
  byId('show-methods').ariaPressed = String(methods);
  compareMethods(methods);
}

function toggleOptions() {
  byId('options').hidden = !byId('options').hidden;
  byId('show-options').ariaExpanded = String(!byId('options').hidden);
}

function goToTextBox() {
  showPane('texts');
  byId('new-text').focus();
}

function onShortcut(event) {
  const withAlt = { KeyN: () => addLabel(), KeyT: goToTextBox, KeyZ: event.shiftKey ? redoStep : undoStep };
  // What is typed here is not yet work, so the browser's own undo is the right one.
  const isDraft = event.target.matches('#new-text, #label-search') && event.target.value;
  const withControl = { s: downloadLabels, ...(!isDraft && { z: withAlt.KeyZ, y: redoStep }) };
  // On a Mac, Alt and a letter types an accent.
  const alt = event.altKey && event.ctrlKey === navigator.platform.startsWith('Mac');
  const control = (event.ctrlKey || event.metaKey) && !event.altKey;
  const action = control ? withControl[event.key.toLowerCase()] : alt && withAlt[event.code];
  if (!action || document.querySelector('dialog[open]')) return;
  event.preventDefault();
  action();
}

const announced = (name, edit, message) => () => change(name, edit()) && say(message);

function listen() {
  const clicks = {
    'add-label': once(addLabel),
    'reset-labels': announced('start over', () => setLabels(firstLabels(about.started)), 'Back to the first labels.'),
    'clear-texts': announced('clear the texts', () => clearTexts, 'Cleared the texts.'),
    'add-texts': once(() => addTyped(false)),
    'add-whole': once(() => addTyped(true)),
    'save-texts': once(saveTexts),
    'show-labels': () => showPane('labels'),
    'show-texts': () => showPane('texts'),
    'show-scores': () => chooseView(false),
    'show-methods': () => chooseView(true),
    'show-options': toggleOptions,
    'only-misses': drawTexts,
    download: once(downloadLabels),
    suggest: once(suggestLabels),
    more: showMoreTexts,
    erase: once(eraseAll),
    undo: undoStep,
    redo: redoStep,
  };
  for (const [id, action] of Object.entries(clicks)) byId(id).addEventListener('click', action);
  byId('label-search').oninput = drawLabels;
  byId('new-text').oninput = ({ target }) => (byId('add-whole').hidden = !/[\n\t]/.test(target.value.trim()));
  byId('new-text').onkeydown = (event) => {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    addTyped(event.ctrlKey || event.metaKey);
  };
  acceptFiles(byId('open-labels'), byId('label-file'), openLabels, byId('label-pane'));
  acceptFiles(byId('open-texts'), byId('text-file'), openTexts, byId('text-pane'));
  acceptFiles(byId('open-glossary'), byId('glossary-file'), openGlossary);
  listenToOptions();
  document.onkeydown = onShortcut;
}

await sync();
listen();
drawSaveState();
store.addEventListener('save', drawSaveState);
store.addEventListener('change', () => {
  say('');
  rescore();
});
scoring.addEventListener('connect', onConnect);
scoring.addEventListener('change', draw);
rescore();
