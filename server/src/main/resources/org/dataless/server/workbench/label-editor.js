// The cards in which labels are written.

import { byId, fill, make, number, once, plural, redraw, refill, say, showPane } from './dom.js';
import { pasteLabels } from './files.js';
import { LISTS } from './label-set.js';
import { concept } from './names.js';
import { answerReader, labelChecks, pathsByName, scored } from './scoring.js';
import { change, work } from './store.js';
import { addLabels, editLabel, nameOf, newId, newLabel, removeLabel, renameLabel } from './work.js';

const SHOWN_CONCEPTS = 4;
const FEWEST_TO_SEARCH = 9;
const FIELDS = ['name', ...LISTS, 'threshold', 'parent'];

/** The fields that show nowhere on a folded card. */
const FOLDED_FIELDS = ['examples', 'exclude', 'threshold'];

/** The cards on the page, by their label's id. A card stays, so that typing in it is not disturbed. */
let cards = new Map();

const typed = (label, key) => [label[key]].flat().join('\n');

export function drawLabels() {
  const { labels } = work();
  const counts = new Map();
  const paths = pathsByName();
  for (const result of scored.results.values()) {
    const names = new Set(result.labels.flatMap((name) => [...paths.get(name) ?? [], name]));
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const search = byId('label-search');
  search.hidden = labels.length < FEWEST_TO_SEARCH && !search.value;
  const sought = search.value.trim().toLowerCase();
  cards = new Map(labels.map(({ id }) => [id, cards.get(id) ?? newCard(id)]));
  for (const check of labelChecks()) {
    const { label } = check;
    const card = cards.get(label.id);
    update(card, check, scored.results.size && !check.leftOut ? plural(counts.get(nameOf(label)) ?? 0, 'text') : '');
    const matches = FIELDS.some((key) => typed(label, key).toLowerCase().includes(sought));
    card.element.hidden = !matches && !card.element.contains(document.activeElement);
  }
  const elements = [...cards.values()].map(({ element }) => element);
  refill(byId('labels'), elements);
  byId('label-count').textContent = (sought ? `${elements.filter(({ hidden }) => !hidden).length} of ` : '') + labels.length;
  const names = labels.map(nameOf).filter(Boolean);
  redraw(byId('label-names'), names, () => names.map((value) => make('option', { value })));
}

/** Adds a label, and puts the caret in its first empty field. */
export function addLabel(fields = {}) {
  const label = newLabel(fields, work().labels.length);
  byId('label-search').value = '';
  showPane('labels');
  change('add a label', addLabels([label]));
  byId(`${fields.name ? 'descriptions' : 'name'}-${label.id}`).focus();
}

function remove(id) {
  const { labels } = work();
  const index = labels.findIndex((label) => label.id === id);
  const name = nameOf(labels[index]) || 'a label';
  change(`remove ${name}`, removeLabel(id));
  say(`Removed ${name}.`);
  byId(labels[index + 1] ? `name-${labels[index + 1].id}` : 'add-label').focus();
}

/** Makes a field. All that is typed while it has the focus is one step of the history. */
function newField(id, key, selector, properties) {
  let burst;
  let answersOf;
  const oninput = ({ target: { value } }) => {
    if (!burst) [burst, answersOf] = [newId(), answerReader()];
    if (key === 'name') change('rename a label', renameLabel(id, value, answersOf), burst);
    else change('edit a label', editLabel(id, { [key]: LISTS.includes(key) ? value.split('\n') : value }), burst);
  };
  return make(selector, { id: `${key}-${id}`, autocomplete: 'off', oninput, onblur: () => (burst = undefined), ...properties });
}

function newCard(id) {
  const fields = {
    name: newField(id, 'name', 'input.name', {
      ariaLabel: 'Name',
      placeholder: 'Name',
      spellcheck: false,
      onpaste: (event) => pasteLabels(event, id),
      onkeydown: (event) => {
        if (event.key !== 'Enter' || event.isComposing) return;
        event.preventDefault();
        fields.descriptions.focus();
      },
    }),
    descriptions: newField(id, 'descriptions', 'textarea.descriptions', {
      rows: 1,
      ariaLabel: 'Descriptions, one a line',
      placeholder: 'What is it about? A few words will do.',
    }),
    examples: newField(id, 'examples', 'textarea', { rows: 1 }),
    exclude: newField(id, 'exclude', 'textarea', { rows: 1 }),
    threshold: newField(id, 'threshold', 'input', {}),
    parent: newField(id, 'parent', 'input', {}),
  };
  fields.parent.setAttribute('list', 'label-names');
  const more = make('div.more', { hidden: true },
    make('label.whole', {}, 'Examples, one a line', fields.examples),
    make('label.whole', {}, 'Not about, one a line', fields.exclude),
    make('label', {}, 'Threshold', fields.threshold),
    make('label', {}, 'Parent', fields.parent));
  const icon = (selector, title, onclick, sign) => make(selector, { title, ariaLabel: title, onclick }, sign);
  const toggle = icon('button.icon.unfold', 'Examples, exclusions, threshold and parent', () => unfold(more.hidden), '⋯');
  const unfold = (open) => {
    more.hidden = !open;
    toggle.ariaExpanded = String(open);
  };
  unfold(false);
  const [tally, notes] = [make('span.tally'), make('div.notes')];
  const element = make('li.label.hued', {}, fields.name, tally, fields.descriptions, notes, toggle, more,
    icon('button.icon.remove', 'Remove the label', once(() => remove(id)), '×'));
  return { element, fields, tally, notes, unfold };
}

function update(card, { label, ...check }, tally) {
  for (const key of FIELDS) {
    // What changes from elsewhere, as by an undo, must not change out of sight.
    if (FOLDED_FIELDS.includes(key) && card.fields[key].value !== typed(label, key)) card.unfold(true);
    fill(card.fields[key], typed(label, key));
  }
  card.element.style.setProperty('--hue', label.hue);
  card.fields.name.title = label.name;
  card.tally.textContent = tally;
  const report = scored.reports.get(nameOf(label));
  if (report || check.leftOut) redraw(card.notes, [check, report], () => notes(check, report));
}

function notes({ leftOut, isBlank, ignored, missingParent, path, written }, report) {
  const warning = (text) => make('p.warning', {}, text);
  if (leftOut) return isBlank ? [] : [warning(`Left out: ${leftOut}.`)];
  const list = (entries, write) => Object.entries(entries ?? {}).map(write).join(', ');
  const remarks = [
    ['Can only match themselves: ', report.unknown_words.join(', ')],
    ['Reads ', list(report.corrections, ([word, other]) => `“${word}” as “${other}”`)],
    ['Hard to tell from ', list(report.alike, ([other, score]) => `${other} (${number(score)})`)],
  ].filter(([, items]) => items);
  return [
    path.length && make('p.path', {}, [...path, written.name].join(' › ')),
    make('p.concepts', {}, report.concepts.slice(0, SHOWN_CONCEPTS).map((title) => concept(title))),
    ...remarks.map((remark) => warning(remark.join(''))),
    ...ignored.map(warning),
    missingParent && make('button.link.add-parent', { onclick: () => addLabel({ name: missingParent }) }, 'Add it as a label'),
  ];
}
