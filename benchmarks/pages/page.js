// What generated pages do. A handler's first argument is its element, whose own properties hide these names.
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const one = selector => document.querySelector(selector);
const report = state => fetch('/state', {method: 'POST', body: JSON.stringify(state)});
const add = (html, parent = document.body, place = 'beforeend') =>
  parent.insertAdjacentElement(place, document.createRange().createContextualFragment(html).firstElementChild);

const clicks = [];
const record = name => { clicks.push(name); report({clicks}) };
let swallowing = false;
// As in many apps, the first tap outside a field only ends the editing.
addEventListener('mousedown', ({target}) => {
  swallowing = target.matches('.swallows') && document.activeElement.matches('input');
}, true);
addEventListener('click', event => {
  record(swallowing ? '' : event.target.closest('[data-name]')?.dataset.name ?? '');
  if (swallowing) { event.stopPropagation(); document.activeElement.blur() }
  else if (!event.target.closest('.field:has(.menu:not([hidden]))')) closeMenus();
}, true);

// Layers: Back closes them, as on Android.
function openLayer(_, id) { one(`#${id}`).hidden = false; history.pushState(null, '') }
function closeLayers() {
  for (const layer of all('.closable:not([hidden])')) { layer.hidden = true; report({uncovered: true}) }
}
function closeMenus() {
  for (const menu of all('.menu:not([hidden])')) { menu.hidden = true; report({uncovered: true}) }
}
addEventListener('popstate', () => { closeLayers(); closeMenus() });
addEventListener('keydown', ({key}) => key === 'Enter' && closeMenus());
addEventListener('click', ({target}) => target.matches('.scrim.closable') && closeLayers());

// Answers: `reply` is a Reply of replies.py. Nothing is disabled meanwhile, so that a second tap is recorded.
function answer(button, reply, state) {
  const label = button.innerHTML;
  let sign;
  if (reply.busy === 'label') button.textContent = reply.busy_text;
  if (reply.busy === 'spinner') sign = add('<span class="spinner"></span>', button, 'afterend');
  if (reply.busy === 'line') sign = add(`<p><span class="spinner"></span> ${reply.busy_text}</p>`, one('main'));
  if (reply.busy === 'veil') sign = add('<div class="scrim veil"><span class="spinner"></span></div>');
  setTimeout(() => {
    sign?.remove();
    button.innerHTML = label;
    if (!reply.bad) report(state);
    tell(reply);
  }, reply.delay);
}

function tell({form, text, bad, lasts, title, ok}) {
  const tone = bad ? 'bad' : '';
  all('.told').forEach(old => old.remove());
  if (form === 'page') {
    all('body > :not(h1, main)').forEach(layer => layer.remove());
    one('h1').textContent = title || one('h1').textContent;
    one('main').innerHTML = `<p>${text}</p>`;
  } else if (form === 'banner') add(`<div class="told banner ${tone}">${text}</div>`, one('main'), 'afterbegin');
  else if (form === 'inline') add(`<p class="told inline ${tone}">${text}</p>`, one('main > .actions'), 'beforebegin');
  else if (form === 'dialog') {
    add(`<div class="told scrim closable"><div class="dialog" role="dialog"><p>${text}</p><div class="actions">
      <button data-name="dismiss" onclick="closeLayers()">${ok}</button></div></div></div>`);
  } else {
    const toast = add(`<div class="told toast ${form}">${text}</div>`);
    setTimeout(() => toast.remove(), lasts);
  }
}

function save(button, reply) {
  const value = field => {
    const text = all('input', field).map(input => input.value).join('');
    return field.matches('.number') && text ? String(Number(text)) : text;
  };
  answer(button, reply, {saved: Object.fromEntries(all('.field').map(f => [f.firstChild.textContent, value(f)]))});
}
const focusLast = () => all('input').at(-1).focus();

// Fields that rewrite what is typed.
const digitsOf = input => input.value.replace(/\D/g, '');
function fillFromRight(input, places) { input.value &&= (digitsOf(input) / 10 ** places).toFixed(places) }
function dropPoint(input) { input.value = digitsOf(input) }
function groupThousands(input) { input.value = digitsOf(input).replace(/\B(?=(\d{3})+$)/g, ',') }
function cut(input, length) { input.value = input.value.slice(0, length) }
function addPrefix(input, start) {
  if (start.startsWith(input.value)) input.value = '';
  else if (!input.value.startsWith(start)) input.value = start + input.value;
}
function mask(input, pattern) {
  const digits = [...digitsOf(input)];
  input.value = [...pattern].map(mark => !digits.length ? '' : mark === '#' ? digits.shift() : mark).join('');
}
function nextBox(input) { if (input.value) input.nextElementSibling?.focus() }
function openMenu(input) { input.nextElementSibling.hidden = false; history.pushState(null, '') }
function suggest(input) { input.value ? openMenu(input) : closeMenus() }
function choose(option, id) { one(`#${id}`).value = option.textContent; closeMenus(); closeLayers() }

function count(button, id, change, delay) {
  setTimeout(() => report({[id]: one(`#${id}`).textContent = Number(one(`#${id}`).textContent) + change}), delay);
}

function showSection(option, text) {
  all('.chosen').forEach(old => old.classList.remove('chosen'));
  option.classList.add('chosen');
  one('#section').textContent = text;
  report({opened: option.textContent});
}

const deleted = [];
let doomed;
function aim(_, number, layer) {
  doomed = number;
  one(`#${layer} .subject`).textContent = one(`#entry${number}`).dataset.title;
  openLayer(_, layer);
}
function confirmFirst(_) { aim(_, doomed, 'question') }
function erase(_, text, number = doomed) {
  closeLayers();
  one(`#entry${number}`).remove();
  deleted.push(number);
  report({deleted});
  if (text) tell({form: 'toast', text, lasts: 2000});
}

function slide(slider, name, wanted, tolerance) {
  record(name);
  if (wanted !== null) report({level: Number(slider.value), set: Math.abs(slider.value - wanted) <= tolerance});
}

addEventListener('DOMContentLoaded', () => {
  if (one('.closable:not([hidden])')) history.pushState(null, '');
  // A chip that the edge cuts is what tells a person that a strip goes on.
  const isCut = chip => chip.offsetLeft + 26 < innerWidth && chip.offsetLeft + chip.offsetWidth - 20 > innerWidth;
  for (let gap = 6; gap < 40 && one('.strip') && !all('.chip').some(isCut); gap++) one('.strip').style.gap = `${gap}px`;
});
