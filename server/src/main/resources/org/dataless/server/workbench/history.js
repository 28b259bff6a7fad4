// A history of the work, as an immutable value: its steps, and the position of the present one.

const MOST_STEPS = 100;

export const startHistory = (work) => ({ steps: [{ work }], position: 0 });

export const present = ({ steps, position }) => steps[position].work;

/**
 * Returns the history after `edit`, which is a function from the work to the next. An edit that
 * changes nothing leaves no step. Edits of one `burst`, such as the keys typed into a field, make a
 * single step: each is applied to the work as it was before the burst.
 */
export function record(history, name, edit, burst) {
  const continues = burst && history.position > 0 && history.steps[history.position].burst === burst;
  const kept = history.steps.slice(0, history.position + (continues ? 0 : 1));
  const before = kept.at(-1).work;
  const work = edit(before);
  const same = JSON.stringify(work) === JSON.stringify(before);
  if (same && !continues) return history;
  const steps = (same ? kept : [...kept, { work, name, burst }]).slice(-MOST_STEPS - 1);
  return { ...history, steps, position: steps.length - 1 };
}

/** Returns the history one step back (-1) or forward (1). */
export const move = (history, by) =>
  history.steps[history.position + by] ? { ...history, position: history.position + by } : history;

/** Returns the name of the step that a move would undo or redo, if there is one. */
export const stepName = ({ steps, position }, by) =>
  steps[position + by] && steps[Math.max(position, position + by)].name;
