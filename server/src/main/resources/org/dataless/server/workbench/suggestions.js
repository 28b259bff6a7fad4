// Labels that the service proposes for the texts that the present ones miss.

import { byId, make, once, percent, redraw, say } from './dom.js';
import { classifierFields, settled } from './scoring.js';
import { post } from './service.js';
import { stringOf } from './storage.js';
import { change, work } from './store.js';
import { addLabels, nameOf, newLabel } from './work.js';

/** With this much of each text, in any script, all of them fit in one request. */
const CHARACTERS = 2000;
const EXCERPT = 140;

/** The proposals, and the ids of the texts that they were made for. */
let topics = [];
let madeFor = '';

const textIds = () => work().texts.map(({ id }) => id).join();

export async function suggestLabels() {
  byId('suggest').disabled = true;
  try {
    await settled();
    const fields = classifierFields();
    const ids = textIds();
    const texts = work().texts.map((text) => stringOf(text).slice(0, CHARACTERS).toWellFormed());
    ({ topics } = await post('discover', { ...fields, texts }));
    madeFor = ids;
    drawSuggestions();
    say(topics.length ? 'Add the suggestions that you like.' : 'No group of texts is clearly missed by the labels.');
    byId('suggestions').scrollIntoView({ block: 'nearest' });
  } catch (error) {
    say(error.message, true);
  }
  byId('suggest').disabled = false;
}

export function drawSuggestions() {
  const names = work().labels.map(nameOf);
  const open = madeFor === textIds() ? topics.filter(({ name }) => !names.includes(name)) : [];
  redraw(byId('suggestions'), open, () => open.map(card));
}

const card = ({ name, descriptions, share, typical_texts: typical }) => make('li.suggestion', {},
  make('b', {}, name),
  make('span.tally', {}, `${percent(share)} of the texts`),
  make('button.link', {
    onclick: once(() => change(`add ${name}`, addLabels([newLabel({ name, descriptions }, work().labels.length)]))),
  }, 'Add'),
  make('p', {}, descriptions.join('; ')),
  make('q', { dir: 'auto' }, typical[0]?.slice(0, EXCERPT)));
