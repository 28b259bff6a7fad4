// Has the service score and judge the work. All that is here follows from the work, so none of it
// is saved. While the service is away, it keeps the last scores and tries again.

import { checkLabels, toInspect, usableLabels } from './label-set.js';
import { about, askAbout, post } from './service.js';
import { stringOf } from './storage.js';
import { work } from './store.js';

const TYPING_PAUSE = 120;
const RETRY_PAUSE = 1500;
const TEXTS_PER_CALL = 250;
const CHARACTERS_PER_CALL = 1_000_000;

/** Fires "connect" when the service is first or again reached, and "change" when `scored` has. */
export const scoring = new EventTarget();

export const scored = {
  busy: true,
  problem: '',
  /** The service's report on each label, by name. */
  reports: new Map(),
  /** By a text's id: its result, and its result before the labels last changed. */
  results: new Map(),
  before: new Map(),
  /** Under "Compare methods", each method with its results or its error. */
  methods: null,
};

let comparing = false;
let connected = false;
let pending = new AbortController();
let finished = Promise.resolve();
let last = {};

/** The results of the requests of the last scoring: by request, then by `keyOf` a text. */
let known = new Map();

const keyOf = (text) => JSON.stringify(text);

export const labelChecks = () => checkLabels(work().labels, scored.reports);

/** Returns the names above each label that is in use. */
export const pathsByName = () =>
  new Map(labelChecks().filter(({ leftOut }) => !leftOut).map(({ written, path }) => [written.name, path]));

/** Returns a function that gives a text's answers as the service has read them by now. */
export function answerReader() {
  const { results } = scored;
  return (text) => (results.get(text.id)?.key === keyOf(text) && results.get(text.id).right) || text.answers;
}

/** Returns the fields of a request that classifies as the page does. */
export function classifierFields() {
  const { glossary, ...settings } = work().settings;
  return { ...settings, glossary: glossary?.terms, labels: usableLabels(labelChecks()) };
}

export function compareMethods(wanted) {
  comparing = wanted;
  rescore();
}

/** Waits until the scores are those of the present work, or have failed. */
export async function settled() {
  while (scored.busy) await finished;
}

/** Scores the work, in place of any scoring that is still under way. */
export function rescore() {
  pending.abort();
  pending = new AbortController();
  scored.busy = true;
  finished = attempt(pending.signal, TYPING_PAUSE);
  scoring.dispatchEvent(new Event('change'));
}

async function attempt(signal, pause) {
  await new Promise((resume) => setTimeout(resume, pause));
  let failure;
  try {
    signal.throwIfAborted();
    await score(signal);
  } catch (error) {
    failure = error;
  }
  if (signal.aborted) return;
  Object.assign(scored, { busy: false, problem: failure?.message ?? '' });
  scoring.dispatchEvent(new Event('change'));
  if (failure?.passing) {
    connected = false;
    attempt(signal, RETRY_PAUSE);
  }
}

async function score(signal) {
  if (!connected) {
    // The service may have come back with another model or other labels.
    await askAbout(signal);
    [connected, known, last] = [true, new Map(), {}];
    scoring.dispatchEvent(new Event('connect'));
    signal.throwIfAborted();
  }
  await inspect(signal);
  const fields = classifierFields();
  const texts = fields.labels.length ? work().texts : [];
  const used = new Map();
  const results = await evaluate(texts, { ...fields, explain: true }, used, signal);
  const methods = comparing ? await evaluateMethods(texts, fields, used, signal) : null;
  signal.throwIfAborted();
  // Scores under other settings are on another scale, so only a change of labels shows as a change.
  const [labels, settings] = [fields.labels, work().settings].map((value) => JSON.stringify(value));
  if (settings !== last.settings) scored.before = new Map();
  else if (labels !== last.labels) scored.before = scored.results;
  Object.assign(last, { labels, settings });
  Object.assign(scored, { results, methods });
  known = used;
}

async function inspect(signal) {
  const { glossary, raw, language } = classifierFields();
  const request = { labels: toInspect(work().labels), glossary, raw, language };
  if (JSON.stringify(request) === last.inspected) return;
  const { reports } = request.labels.length ? await post('labels', request, signal) : { reports: [] };
  scored.reports = new Map(reports.map((report) => [report.label, report]));
  last.inspected = JSON.stringify(request);
}

async function evaluateMethods(texts, fields, used, signal) {
  const methods = [];
  for (const method of about.methods) {
    try {
      methods.push({ method, results: await evaluate(texts, { ...fields, method, top: 1 }, used, signal) });
    } catch (error) {
      if (signal.aborted || error.passing) throw error;
      methods.push({ method, error: error.message });
    }
  }
  return methods;
}

/** Returns each text's result by its id. It asks, in batches, only for those that are not known. */
async function evaluate(texts, fields, used, signal) {
  const request = JSON.stringify(fields);
  const results = known.get(request) ?? new Map();
  used.set(request, results);
  const missing = texts.filter((text) => !results.has(keyOf(text)));
  while (missing.length) {
    let size = 0;
    const fits = (text, i) => (size += stringOf(text).length) <= CHARACTERS_PER_CALL || i === 0;
    const batch = missing.splice(0, missing.slice(0, TEXTS_PER_CALL).filter(fits).length);
    const body = { ...fields, texts: batch.map(stringOf), answers: batch.map(({ answers }) => answers) };
    const answer = await post('evaluate', body, signal);
    batch.forEach((text, i) => results.set(keyOf(text), { ...answer.results[i], key: keyOf(text) }));
  }
  return new Map(texts.map((text) => [text.id, results.get(keyOf(text))]));
}
