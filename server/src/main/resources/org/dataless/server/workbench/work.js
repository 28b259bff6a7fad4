// What the user has written, as an immutable value, and the edits that give the next one.
//
// labels:   each field as it was typed, with an id and a hue
// texts:    an id, which storage.js has the string for, and `answers`: the right labels as the user
//           or a file spelt them, [] for none, or null if they are not known
// settings: the fields of a request that are not at their defaults

import { keepString } from './storage.js';

export const MOST_TEXTS = 1000;

export const EMPTY_WORK = { labels: [], texts: [], settings: {} };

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
];

/** Returns an id that no other tab makes. */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** Makes a label from the form that the service gives it in. */
export function newLabel({ name = '', descriptions = [], examples = [], exclude = [], threshold = '', parent = '' }, index) {
  const hue = HUES[index % HUES.length];
  return { id: newId(), hue, name, descriptions, examples, exclude, threshold: String(threshold), parent };
}

export function newText(string, answers = null) {
  const id = newId();
  keepString(id, string);
  return { id, answers };
}

/** Returns the labels that the service was started with, or else a sample; the same each time. */
export const firstLabels = (started) =>
  (started.length ? started : SAMPLE_LABELS).map((label, i) => ({ ...newLabel(label, i), id: `first${i}` }));

export const firstWork = (started) => ({
  ...EMPTY_WORK,
  labels: firstLabels(started),
  texts: started.length ? [] : SAMPLE_TEXTS.map(([string, answer]) => newText(string, [answer])),
});

export const nameOf = (label) => label.name.trim();

export const oneLine = (string) => string.replace(/\s+/g, ' ').trim();

const patched = (items, id, fields) => items.map((item) => (item.id === id ? { ...item, ...fields } : item));

export const setLabels = (labels) => (work) => ({ ...work, labels });

export const addLabels = (labels) => (work) => ({ ...work, labels: [...work.labels, ...labels] });

export const removeLabel = (id) => (work) => ({ ...work, labels: work.labels.filter((label) => label.id !== id) });

export const editLabel = (id, fields) => (work) => ({ ...work, labels: patched(work.labels, id, fields) });

/** Carries a new name over to the label's children and to the answers that name it. */
export const renameLabel = (id, typed, answersOf) => (work) => {
  const renamed = editLabel(id, { name: typed })(work);
  const old = work.labels.find((label) => label.id === id)?.name.trim();
  const name = typed.trim();
  // A name that is blank, or that another label has, stands for nothing.
  const isOwn = (wanted) => wanted && !work.labels.some((label) => label.id !== id && nameOf(label) === wanted);
  if (!isOwn(old) || !isOwn(name) || old === name) return renamed;
  const labels = renamed.labels.map((label) => (label.parent.trim() === old ? { ...label, parent: name } : label));
  return replaceAnswer(old, name, answersOf)({ ...renamed, labels });
};

/** `answersOf` gives a text's answers as the service reads them: "a;b" is two. */
export const replaceAnswer = (old, name, answersOf) => (work) => ({
  ...work,
  texts: work.texts.map((text) => {
    const answers = answersOf(text);
    return answers?.includes(old) ? { ...text, answers: answers.map((one) => (one === old ? name : one)) } : text;
  }),
});

/** Makes a string an example of the labels with these names. */
export const addExample = (names, string) => (work) => ({
  ...work,
  labels: work.labels.map((label) =>
    names.includes(nameOf(label)) && !label.examples.includes(string)
      ? { ...label, examples: [...label.examples.filter(Boolean), string] }
      : label),
});

export const addTexts = (texts) => (work) => ({
  ...work,
  texts: [...texts.slice(0, MOST_TEXTS - work.texts.length), ...work.texts],
});

export const removeText = (id) => (work) => ({ ...work, texts: work.texts.filter((text) => text.id !== id) });

export const clearTexts = (work) => ({ ...work, texts: [] });

export const setAnswers = (id, answers) => (work) => ({ ...work, texts: patched(work.texts, id, { answers }) });

/** A value that is false, empty or 0 goes back to the default. */
export const setOption = (name, value) => (work) => ({
  ...work,
  settings: Object.fromEntries(Object.entries({ ...work.settings, [name]: value }).filter(([, kept]) => kept)),
});
