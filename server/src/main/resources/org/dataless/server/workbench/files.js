// Brings labels and texts in, from files and the clipboard, and saves them. The service reads and
// writes the formats, as the command does.

import { ask, byId, make, plural, refill, say } from './dom.js';
import { labelFile, leftOutLabels, usableLabels } from './label-set.js';
import { commandOptions } from './options.js';
import { answerReader, labelChecks, scored, settled } from './scoring.js';
import { read, write } from './service.js';
import { stringOf } from './storage.js';
import { change, work } from './store.js';
import { addLabels, addTexts, MOST_TEXTS, newLabel, newText, removeLabel, setLabels, setOption } from './work.js';

/** The most that the service takes of a file. */
const MOST_BYTES = 32 << 20;
const LONGEST_TEXT = 1_000_000;

/** The options that an error can ask for, which the dialog about a file has controls for. */
const FILE_OPTIONS = /--(text-field|label-field|header|no-header|sheet)/;

/** Shows a failure of an action, in place of throwing it. */
const reporting = (action) => async (...values) => {
  try {
    return await action(...values);
  } catch (error) {
    return say(error.message, true);
  }
};

/** Reads a file. Where the command would need an option, it asks. Returns null if the user gives up. */
async function readAsking(kind, content, query) {
  const dialog = byId('file-dialog');
  const controls = [...dialog.querySelectorAll('[name]')];
  for (const control of controls) {
    control.value = '';
    control.parentElement.hidden = kind !== 'texts' && control.name.endsWith('_field');
  }
  for (;;) {
    try {
      const chosen = controls.filter(({ value }) => value).map(({ name, value }) => [name, value]);
      return await read(kind, content, { ...query, ...Object.fromEntries(chosen) });
    } catch (error) {
      const isAnswered = controls.some(({ value }) => value);
      if (error.passing || !(isAnswered || FILE_OPTIONS.test(error.message))) throw error;
      byId('file-question').textContent = error.message;
      refill(byId('file-names'), [...error.message.matchAll(/'([^']+)'/g)].map(([, value]) => make('option', { value })));
      if (!await ask(dialog)) return null;
    }
  }
}

/** Adds as many records as there is room for, says so, and returns how many it has dealt with. */
function addRecords(records, goesOn = false) {
  const faultOf = ({ error, text }) => error ?? (text.length > LONGEST_TEXT && `a text of over ${plural(LONGEST_TEXT, 'character')}`);
  const faults = records.map(faultOf).filter(Boolean);
  const good = records.filter((record) => !faultOf(record));
  const kept = good.slice(0, MOST_TEXTS - work().texts.length);
  byId('only-misses').checked = false;
  change('add texts', addTexts(kept.map(({ text, labels, answered }) => newText(text.trim(), answered ? labels : null))));
  const isAll = !goesOn && kept.length === good.length;
  const limit = work().texts.length === MOST_TEXTS ? plural(MOST_TEXTS, 'text') : 'only the start of a file this large';
  say([
    isAll ? `Added ${plural(kept.length, 'text')}.` : `Added the first ${plural(kept.length, 'text')}: the workbench holds ${limit}.`,
    faults.length ? `Skipped ${plural(faults.length, 'record')}, such as ${faults[0]}` : '',
  ].join(' ').trim(), faults.length > 0 || !kept.length);
  return kept.length;
}

export const openTexts = reporting(async (file) => {
  const query = file.size > MOST_BYTES ? { name: file.name, partial: true } : { name: file.name };
  const answer = await readAsking('texts', file.slice(0, MOST_BYTES), query);
  if (answer) addRecords(answer.texts, answer.more);
  return answer?.texts.length;
});

/** Adds what is in the text box: as one text, as a text a line, or as a table if it has tabs. */
export async function addTyped(asOne) {
  const box = byId('new-text');
  const typed = box.value;
  const lines = (asOne ? [typed] : typed.split('\n')).filter((text) => text.trim());
  const room = MOST_TEXTS - work().texts.length;
  if (!asOne && /\S\t/.test(typed)) {
    const count = await openTexts(new File([typed], 'pasted.tsv'));
    if (count <= room && box.value === typed) box.value = '';
  } else if (lines.length && addRecords(lines.map((text) => ({ text })))) {
    // What there was no room for stays in the box.
    box.value = lines.slice(room).join('\n');
  }
  byId('add-whole').hidden = true;
  box.focus();
}

export const openLabels = reporting(async (file) => {
  const answer = await readAsking('labels', file, { name: file.name });
  if (!answer) return;
  change('open labels', setLabels(answer.labels.map(newLabel)));
  say(`Opened ${plural(answer.labels.length, 'label')}.`);
});

/** Takes rows or columns that are pasted into a label's name as labels of their own. */
export const pasteLabels = reporting(async (event, id) => {
  const pasted = event.clipboardData.getData('text').trim();
  if (!/[\t\n]/.test(pasted)) return;
  event.preventDefault();
  const answer = await readAsking('labels', pasted, { name: 'pasted.tsv' });
  if (!answer) return;
  const isBlank = labelChecks().some((check) => check.label.id === id && check.isBlank);
  const add = addLabels(answer.labels.map((label, i) => newLabel(label, work().labels.length + i)));
  change('paste labels', (before) => add(isBlank ? removeLabel(id)(before) : before));
  say(`Added ${plural(answer.labels.length, 'label')}.`);
});

export const openGlossary = reporting(async (file) => {
  const { glossary } = await read('glossary', file, { name: file.name });
  change('open a glossary', setOption('glossary', { name: file.name, terms: glossary }));
  say(`Opened ${plural(Object.keys(glossary).length, 'term')}.`);
});

function download(name, blob) {
  const href = URL.createObjectURL(blob);
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function downloadLabels() {
  await settled();
  const checks = labelChecks();
  download('labels.yaml', new Blob([labelFile(checks)], { type: 'application/yaml' }));
  const leftOut = leftOutLabels(checks).map(({ written }) => written.name || 'a label with no name');
  const incomplete = checks.filter((check) => !check.leftOut && check.ignored.length).map(({ written }) => written.name);
  say([
    `Saved ${plural(usableLabels(checks).length, 'label')}.`,
    leftOut.length && `Left out, and kept as comments: ${leftOut.join(', ')}.`,
    incomplete.length && `Without the threshold or parent that is not used: ${incomplete.join(', ')}.`,
    `Next: dataless classify --labels labels.yaml${commandOptions()} FILE`,
  ].filter(Boolean).join(' '));
}

/**
 * In a file, an empty label means that no label fits. So a text without an answer is either left
 * out, or saved with the page's label and marked as such.
 */
export const saveTexts = reporting(async () => {
  const answered = work().texts.filter(({ answers }) => answers).length;
  byId('answered-count').textContent = plural(answered, 'text');
  byId('all-count').textContent = plural(work().texts.length, 'text');
  byId('save-answered').disabled = !answered;
  byId(answered ? 'save-answered' : 'save-all').checked = true;
  const format = await ask(byId('save-dialog'));
  if (!format) return;
  await settled();
  const all = byId('save-all').checked;
  const texts = work().texts.filter(({ answers }) => all || answers);
  if (texts.some(({ id, answers }) => !answers && (scored.problem || !scored.results.has(id)))) {
    throw new Error(`Nothing was saved, as the texts have no labels yet. ${scored.problem}`);
  }
  const answersOf = answerReader();
  const name = `${all ? 'labelled' : 'answers'}.${format}`;
  download(name, await write(name, {
    texts: texts.map(stringOf),
    answers: texts.map((text) => answersOf(text) ?? scored.results.get(text.id).labels),
    sources: all ? texts.map(({ answers }) => (answers ? 'answer' : 'prediction')) : undefined,
  }));
  say(`Saved ${plural(texts.length, 'text')}. Next: dataless evaluate --labels labels.yaml${commandOptions()} ${name}`);
});

/** Opens the files that are chosen with a button, or dropped on a pane. */
export function acceptFiles(button, input, open, pane) {
  const openAll = async (files) => {
    for (const file of [...files]) await open(file);
  };
  button.onclick = () => input.click();
  input.onchange = () => openAll(input.files).then(() => (input.value = ''));
  if (!pane) return;
  pane.ondragover = (event) => pane.classList.toggle('dropping', hasFiles(event));
  pane.ondragleave = () => pane.classList.remove('dropping');
  pane.ondrop = (event) => {
    pane.classList.remove('dropping');
    openAll(event.dataTransfer.files);
  };
}

const hasFiles = (event) => event.dataTransfer.types.includes('Files');

// Wherever a file is dropped, the browser must not leave the page to show it.
document.ondragover = document.ondrop = (event) => (hasFiles(event) ? event.preventDefault() : undefined);
