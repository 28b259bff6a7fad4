// Keeps the history in IndexedDB. A text's string is stored once, apart from the steps that name it,
// so that a keystroke does not write megabytes.

const strings = new Map();

export const stringOf = (text) => strings.get(text.id);

export const keepString = (id, string) => strings.set(id, string);

const answerTo = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

let connection;

async function connect() {
  const request = indexedDB.open('dataless');
  request.onupgradeneeded = () => ['history', 'strings'].forEach((name) => request.result.createObjectStore(name));
  const database = await answerTo(request);
  database.onclose = () => (connection = undefined);
  return database;
}

/**
 * Replaces the stored history, which may be undefined, by `update(stored)`, and returns that. It is
 * one transaction, so no other tab writes in between.
 */
export async function updateStored(update) {
  connection ??= await connect();
  const transaction = connection.transaction(['history', 'strings'], 'readwrite');
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [history] = await Promise.all([write(transaction, update), committed]);
  return history;
}

async function write(transaction, update) {
  const histories = transaction.objectStore('history');
  const table = transaction.objectStore('strings');
  const [stored, keys] = await Promise.all([answerTo(histories.get(0)), answerTo(table.getAllKeys())]);
  await Promise.all(keys.filter((id) => !strings.has(id)).map(async (id) => keepString(id, await answerTo(table.get(id)))));
  const history = update(stored);
  if (history !== stored) {
    histories.put(history, 0);
    const needed = new Set();
    for (const texts of new Set(history.steps.map(({ work }) => work.texts))) texts.forEach(({ id }) => needed.add(id));
    for (const id of keys) if (!needed.delete(id)) table.delete(id);
    for (const id of needed) table.put(strings.get(id), id);
  }
  return history;
}
