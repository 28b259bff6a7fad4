// Calls the service. A refusal becomes an Error with the service's message, and with `passing` set
// if the same call may work later.

/** What the service says of itself: its model and methods, and the labels given at start. */
export const about = { model: {}, methods: [], started: [] };

async function send(path, options, read = (response) => response.json()) {
  let response;
  let answer;
  try {
    response = await fetch(path, options);
    answer = await (response.ok ? read(response) : response.json());
  } catch (error) {
    if (error.name === 'AbortError') throw error;
    throw Object.assign(new Error('The service does not answer. Is dataless serve still running?'), { passing: true });
  }
  if (!response.ok) throw Object.assign(new Error(answer.error), { passing: response.status === 503 });
  return answer;
}

const asJson = (body, signal) =>
  ({ method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body), signal });

export const post = (path, body, signal) => send(path, asJson(body, signal));

export async function askAbout(signal) {
  const [health, { labels }] = await Promise.all([send('health', { signal }), send('labels', { signal })]);
  Object.assign(about, health, { started: labels });
}

/** Has the service read a file or a string as the command line would. */
export const read = (kind, body, query) => send(`read/${kind}?${new URLSearchParams(query)}`, { method: 'POST', body });

/** Has the service write a file of texts and their labels. */
export const write = (name, body) =>
  send(`write/texts?${new URLSearchParams({ name })}`, asJson(body), (response) => response.blob());
