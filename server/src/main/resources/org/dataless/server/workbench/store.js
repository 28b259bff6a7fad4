// The one owner of the user's work, its history and its saving. Every change passes through here,
// and all tabs share one history.

import { move, present, record, startHistory, stepName } from './history.js';
import { updateStored } from './storage.js';
import { EMPTY_WORK, newId } from './work.js';

const otherTabs = new BroadcastChannel('dataless');

let history = startHistory(EMPTY_WORK);
let storedRevision;
let lastSync = Promise.resolve();
let saveFailed = false;

/** The actions, each a function from a history to the next, that storage does not have yet. */
const unsaved = [];

/** Fires "change" when the work is another, and "save" when `saveState` may be. */
export const store = new EventTarget();

export const work = () => present(history);

export const saveState = () => (saveFailed ? 'failed' : unsaved.length ? 'saving' : 'saved');

export const undoName = () => stepName(history, -1);

export const redoName = () => stepName(history, 1);

/** Edits the work as one step, which Undo calls `name`. Returns whether anything changed. */
export const change = (name, edit, burst) => dispatch((before) => record(before, name, edit, burst));

export const undo = () => dispatch((before) => move(before, -1));

export const redo = () => dispatch((before) => move(before, 1));

/** Forgets all work and history, and begins again. */
export const erase = (first) => dispatch(({ origin }) => ({ ...startHistory(first), origin }));

/**
 * Notes what the service was started with, as a number, `origin`. A first visit begins with the work
 * `first`. When the service has been started with something else, `edit` is made as a step. Returns
 * whether it was.
 */
export function noteOrigin(origin, first, name, edit) {
  const before = history;
  dispatch((current) => {
    if (current.origin === origin) return current;
    return { ...(current.origin === undefined ? startHistory(first) : record(current, name, edit)), origin };
  });
  return before.origin !== undefined && present(before) !== work();
}

function dispatch(action) {
  const next = action(history);
  if (next === history) return false;
  unsaved.push(action);
  show(next);
  store.dispatchEvent(new Event('save'));
  sync();
  return true;
}

function show(next) {
  history = next;
  store.dispatchEvent(new Event('change'));
}

/** Stores this tab's changes, and takes in those of the other tabs. */
export const sync = () => (lastSync = lastSync.then(exchange));

async function exchange() {
  const actions = [...unsaved];
  const own = history;
  const replay = (from, list) => list.reduce((before, action) => action(before), from);
  let behind = false;
  try {
    const next = await updateStored((stored) => {
      // If another tab has written meanwhile, this tab's changes are made again on top of that.
      behind = stored !== undefined && stored.revision !== storedRevision;
      if (stored && !actions.length) return stored;
      return { ...(behind ? replay(stored, actions) : own), revision: newId() };
    });
    storedRevision = next.revision;
    unsaved.splice(0, actions.length);
    saveFailed = false;
    if (behind) show(replay(next, unsaved));
    if (actions.length) otherTabs.postMessage('saved');
  } catch {
    // Storage is full or switched off. The work stays in memory, and the next change tries again.
    saveFailed = true;
  }
  store.dispatchEvent(new Event('save'));
}

otherTabs.onmessage = sync;

// A tab that was asleep has missed those messages.
document.addEventListener('visibilitychange', sync);

window.onbeforeunload = (event) => (unsaved.length ? event.preventDefault() : undefined);
