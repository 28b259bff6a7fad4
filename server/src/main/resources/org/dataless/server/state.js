// What the user has written, and how it outlives a reload.

const HUES = [262, 152, 60, 320, 205, 5, 100, 290, 175, 35, 235, 128];

const SAMPLE_LABELS = [
  ['space', 'astronomy, rockets and planets'],
  ['health', 'medicine, doctors and disease'],
  ['business', 'companies, markets and finance'],
  ['sport', 'matches, teams and athletes'],
].map(([name, description]) => ({ name, descriptions: [description] }));

const SAMPLE_TEXTS = [
  ['The probe slipped into orbit around Jupiter and sent back its first pictures of the moons.', 'space'],
  ['A new vaccine halved the number of children taken to hospital with malaria.', 'health'],
  ['Shares fell sharply after the bank warned that its profits would miss the forecast.', 'business'],
  ['She saved two penalties in the final, and the keeper was carried off by her team.', 'sport'],
  ['Astronauts lose bone and muscle unless they exercise for two hours a day.', 'health'],
].map(([text, expected]) => ({ text, expected }));

export const state = {
  model: null,
  methods: [],
  /** The labels that the service was started with. */
  started: [],
  /** Each has id, hue, name, descriptions and examples, and perhaps a threshold and a parent. */
  labels: [],
  /** Each has id, text, and the label that the user expects, or "". */
  texts: [],
  method: 'blend',
  multiLabel: false,
};

let lastId = 0;

export function newLabel(label, index) {
  const hue = HUES[index % HUES.length];
  return { hue, name: '', descriptions: [], examples: [], ...label, id: ++lastId };
}

export const newText = (text) => ({ expected: '', ...text, id: ++lastId });

export const firstLabels = () => (state.started.length ? state.started : SAMPLE_LABELS).map(newLabel);

export const hueOf = (name) => state.labels.find((label) => label.name.trim() === name)?.hue;

/** Returns a label as a request or a label file has it. */
export function plain({ name, descriptions, examples, threshold, parent }) {
  const written = (lines) => lines.map((line) => line.trim()).filter(Boolean);
  return {
    name: name.trim(),
    descriptions: written(descriptions),
    examples: written(examples),
    threshold,
    parent: parent?.trim() || undefined,
  };
}

/** Returns the label file, in YAML. Every string is quoted, so that none passes for syntax. */
export function labelFile() {
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const quote = (text) =>
    JSON.stringify(text).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g, escape);
  const lines = ['labels:'];
  for (const label of state.labels.map(plain).filter(({ name }) => name)) {
    lines.push(`  - name: ${quote(label.name)}`);
    for (const list of ['descriptions', 'examples'].filter((key) => label[key].length)) {
      lines.push(`    ${list}:`, ...label[list].map((text) => `      - ${quote(text)}`));
    }
    if (label.threshold !== undefined) lines.push(`    threshold: ${label.threshold}`);
    if (label.parent) lines.push(`    parent: ${quote(label.parent)}`);
  }
  return `${lines.join('\n')}\n`;
}

/** Work that began from other labels is kept apart. */
function storageKey() {
  let hash = 0;
  for (const character of JSON.stringify(state.started)) hash = (hash * 31 + character.codePointAt(0)) | 0;
  return `dataless-${hash}`;
}

/** Keeps the labels in the browser, and the texts only in this tab. Returns whether they fitted. */
export function save() {
  try {
    const { labels, method, multiLabel } = state;
    localStorage.setItem(storageKey(), JSON.stringify({ labels, method, multiLabel }));
    sessionStorage.setItem(storageKey(), JSON.stringify(state.texts));
    return true;
  } catch {
    return false;
  }
}

export function restore() {
  state.labels = firstLabels();
  state.texts = state.started.length ? [] : SAMPLE_TEXTS.map(newText);
  try {
    const kept = JSON.parse(localStorage.getItem(storageKey()));
    if (kept) Object.assign(state, kept, { labels: kept.labels.map(newLabel) });
    state.texts = JSON.parse(sessionStorage.getItem(storageKey()))?.map(newText) ?? state.texts;
  } catch {
    // Storage is switched off, and the page works without it.
  }
}
