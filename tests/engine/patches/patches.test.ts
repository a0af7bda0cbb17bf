import Phaser from 'phaser';
import { expect, test } from 'vitest';

/** Every own property of the globals, of Phaser's namespaces and classes, and of their prototypes. */
function survey() {
  const found = new Map();
  const seen = new Set();
  const visit = (owner, path, isDeep) => {
    if (Object(owner) !== owner || seen.has(owner)) return;
    seen.add(owner);
    for (const [name, { value, get }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (get || typeof value === 'function') found.set(`${path}.${name}`, get ?? value);
      if (isDeep && /^[A-Z]|^prototype$/.test(name))
        visit(value, `${path}.${name}`, name !== 'prototype');
    }
  };
  visit(Phaser, 'Phaser', true);
  const Emitter = Object.getPrototypeOf(Phaser.Events.EventEmitter.prototype);
  const globals = {
    Emitter,
    globalThis,
    window,
    Math,
    Date,
    dates: Date.prototype,
    formats: Intl.DateTimeFormat.prototype,
    Storage: window.Storage.prototype,
    performance,
    Element: Element.prototype,
  };
  for (const [name, owner] of Object.entries(globals)) visit(owner, name);
  return found;
}

const changes = (before) =>
  [...survey()].filter(([name, now]) => before.get(name) !== now).map(([name]) => name);

test('importing changes nothing, and one call makes just these changes', async () => {
  Element.prototype.requestFullscreen = async () => {};
  Math.sin = (x) => x; // the tests' set-up has made the maths portable already
  const [before, page] = [survey(), document.documentElement.outerHTML];
  const { installPatches } = await import('tickstart');
  expect([changes(before), document.documentElement.outerHTML, localStorage.length]).toEqual([
    [],
    page,
    0,
  ]);

  installPatches();
  expect(
    changes(before)
      .filter((name) => !name.startsWith('window.')) // in a browser, these are the globals
      .map((name) => name.replace('.prototype', '').split('.').slice(-2).join('.'))
      .sort(),
  ).toEqual([
    'Body.reset',
    'Date.now',
    'Date.parse',
    'Element.requestFullscreen',
    'Emitter.addListener',
    'Emitter.on',
    'Emitter.once',
    'GameObject.setActive',
    'GameObjectCreator.text',
    'GameObjectFactory.text',
    'LoaderPlugin.keyExists',
    'Math.RandomDataGenerator',
    'Math.random',
    'Math.sin',
    'ParticleEmitter.emitParticle',
    'ParticleEmitter.preUpdate',
    'Shake.update',
    'StaticBody.reset',
    ...'clear getItem key removeItem setItem'.split(' ').map((name) => `Storage.${name}`),
    'Text.renderCanvas',
    'Text.renderWebGL',
    'Text.updateText',
    ...`constructor getDate getDay getFullYear getHours getMinutes getMonth getTimezoneOffset
      setDate setFullYear setHours setMinutes setMonth toDateString toLocaleDateString
      toLocaleString toLocaleTimeString toString toTimeString`
      .split(/\s+/)
      .map((name) => `dates.${name}`),
    ...['format', 'formatToParts', 'resolvedOptions'].map((name) => `formats.${name}`),
    ...'Date Promise clearInterval clearTimeout localStorage sessionStorage setInterval setTimeout'
      .split(' ')
      .map((name) => `globalThis.${name}`),
    'performance.now',
  ]);
  const once = survey();
  installPatches();
  expect(changes(once)).toEqual([]);
});
