// From the labels as they were typed to those that can be used. The page scores these and the
// label file holds these, so the two cannot disagree.

import { nameOf } from './work.js';

export const LISTS = ['descriptions', 'examples', 'exclude'];

/** Reads "0.3", "0,3" and "−.3" alike. Returns undefined for anything else. */
function parseNumber(typed) {
  const number = Number(typed.trim().replace(',', '.').replace('−', '-'));
  return /^[\d\s.,e+−-]+$/i.test(typed.trim()) && Number.isFinite(number) ? number : undefined;
}

/** Returns a label's name and lists, as a request or a label file has them. */
function plain(label) {
  const lists = LISTS.map((key) => [key, label[key].map((line) => line.trim()).filter(Boolean)]);
  return { name: nameOf(label), ...Object.fromEntries(lists.filter(([, lines]) => lines.length)) };
}

/** Returns the first label of each name, by that name. */
function byName(labels) {
  const named = new Map();
  for (const label of labels) if (nameOf(label) && !named.has(nameOf(label))) named.set(nameOf(label), label);
  return named;
}

/** Returns the labels to ask the service for reports on. */
export const toInspect = (labels) => [...byName(labels).values()].map(plain);

/**
 * Checks each label, given the service's reports by name. Returns for each
 *
 * - `written`: the label for a request or a file
 * - `leftOut`: why it cannot be used, if so
 * - `ignored`: remarks on the fields that `written` lacks
 * - `missingParent`: the parent's name, if no label has it
 * - `path`: the names above it, from the top down
 */
export function checkLabels(labels, reports) {
  const named = byName(labels);
  const parents = new Map();
  const pathTo = (name) => {
    const path = [];
    for (let above = parents.get(name); above; above = parents.get(above)) path.unshift(above);
    return path;
  };
  for (const [name, label] of named) {
    const parent = label.parent.trim();
    if (named.has(parent) && ![...pathTo(parent), parent].includes(name)) parents.set(name, parent);
  }
  // A parent needs no words of its own, as long as a label under it has some.
  const readable = [...named.keys()].filter((name) => reports.get(name)?.evidence !== false);
  const usable = new Set(readable.flatMap((name) => [...pathTo(name), name]));

  return labels.map((label) => {
    const name = nameOf(label);
    const isFirst = named.get(name) === label;
    const typedParent = label.parent.trim();
    const parent = isFirst ? parents.get(name) : typedParent || undefined;
    const written = { ...plain(label), threshold: parseNumber(label.threshold), parent };
    const missingParent = typedParent && !named.has(typedParent) ? typedParent : undefined;
    const ignored = [
      label.threshold.trim() && written.threshold === undefined && 'The threshold is not used: it is not a number.',
      missingParent && `The parent is not used: no label is named “${missingParent}”.`,
      typedParent && !missingParent && !parent && 'The parent is not used: a label cannot stand under itself.',
    ].filter(Boolean);
    const leftOut = (!name && 'it needs a name')
      || (!isFirst && 'another label has this name')
      || (!usable.has(name) && 'it has no word to go by');
    const isBlank = !name && LISTS.every((key) => !written[key]);
    return { label, written, leftOut, isBlank, ignored, missingParent, path: isFirst ? pathTo(name) : [] };
  });
}

export const usableLabels = (checks) => checks.filter(({ leftOut }) => !leftOut).map(({ written }) => written);

export const leftOutLabels = (checks) => checks.filter(({ leftOut, isBlank }) => leftOut && !isBlank);

/** Returns the label file, in YAML. The labels that are left out follow as comments. */
export function labelFile(checks) {
  const drafts = leftOutLabels(checks).flatMap(({ written, leftOut }) =>
    ['', `# Left out: ${leftOut}.`, ...yaml(written).map((line) => `#${line}`)]);
  return ['labels:', ...usableLabels(checks).flatMap(yaml), ...drafts, ''].join('\n');
}

function yaml(label) {
  // Every string is quoted, so that none passes for syntax.
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const quote = (text) => JSON.stringify(text).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g, escape);
  return [
    `  - name: ${quote(label.name)}`,
    ...LISTS.filter((key) => label[key]).flatMap((key) => [`    ${key}:`, ...label[key].map((text) => `      - ${quote(text)}`)]),
    ...(label.threshold === undefined ? [] : [`    threshold: ${label.threshold}`]),
    ...(label.parent ? [`    parent: ${quote(label.parent)}`] : []),
  ];
}
