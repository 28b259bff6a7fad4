// The controls of the settings. A control's `name` is its field in a request.

import { byId, fill, make, percent, redraw } from './dom.js';
import { about } from './service.js';
import { change, work } from './store.js';
import { newId, setOption } from './work.js';

const DEFAULT_METHOD = 'blend';

const controls = () => [...document.querySelectorAll('.option')];

/** The value that each control was last drawn with. Until that changes, what is being typed stays. */
const shown = new Map();

export const methodInUse = () => work().settings.method ?? DEFAULT_METHOD;

export const chooseMethod = (method) => change('choose a method', setOption('method', method !== DEFAULT_METHOD && method));

export function listenToOptions() {
  byId('method').onchange = ({ target }) => chooseMethod(target.value);
  byId('drop-glossary').onclick = () => change('remove the glossary', setOption('glossary', false));
  for (const control of controls()) {
    let burst = newId();
    control.onblur = () => (burst = newId());
    // Half of a language's code is an error, so that field waits until it is left.
    control[control.name === 'language' ? 'onchange' : 'oninput'] = () => {
      const value = { checkbox: control.checked, range: control.valueAsNumber }[control.type] ?? control.value.trim();
      change('change an option', setOption(control.name, value), control.type !== 'checkbox' && burst);
    };
  }
}

export function drawOptions() {
  const { settings } = work();
  redraw(byId('method'), about.methods, () => about.methods.map((method) => make('option', {}, method)));
  fill(byId('method'), methodInUse());
  for (const control of controls()) {
    const value = settings[control.name];
    if (control.type === 'checkbox') control.checked = Boolean(value);
    else if (shown.get(control) !== value && control.value.trim() !== (value ?? '')) control.value = value ?? control.defaultValue;
    shown.set(control, value);
  }
  byId('least-confidence').textContent = settings.min_confidence ? percent(settings.min_confidence) : 'any';
  byId('open-glossary').textContent = settings.glossary?.name ?? 'Open…';
  byId('drop-glossary').hidden = !settings.glossary;
  const folded = Object.keys(settings).filter((name) => name !== 'method' && name !== 'multi_label').length;
  byId('show-options').textContent = folded ? `Options (${folded})` : 'Options';
}

/** Returns the settings as the options of a command. */
export function commandOptions() {
  const quoted = (word) => (/^[\w.-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return Object.entries(work().settings)
    .map(([name, value]) => ` --${name.replace('_', '-')}${value === true ? '' : ` ${quoted(String(value.name ?? value))}`}`)
    .join('');
}
