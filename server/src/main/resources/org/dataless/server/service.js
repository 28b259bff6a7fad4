// Calls the service. A refusal becomes an Error with the service's message.

const TEXTS_PER_CALL = 250;
const CHARACTERS_PER_CALL = 1_000_000;

async function call(path, options) {
  let response;
  try {
    response = await fetch(path, options);
  } catch (error) {
    if (error.name === 'AbortError') throw error;
    throw new Error('The service does not answer. Is dataless serve still running?');
  }
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export const get = (path) => call(path);

export const post = (path, body, signal) =>
  call(path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    signal,
  });

/** Has the service read a file or a string as the command line would. */
export const read = (kind, body, query) =>
  call(`read/${kind}?${new URLSearchParams(query)}`, { method: 'POST', body });

/** Returns a prediction for each text, asking in batches that are within the limits. */
export async function classify(texts, options, signal) {
  const results = [];
  while (results.length < texts.length) {
    let size = 0;
    const batch = texts
      .slice(results.length, results.length + TEXTS_PER_CALL)
      .filter((text, i) => (size += text.length) <= CHARACTERS_PER_CALL || i === 0);
    results.push(...(await post('classify', { ...options, texts: batch }, signal)).results);
  }
  return results;
}
