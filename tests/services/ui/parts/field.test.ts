import { describe, expect, test } from 'vitest';
import { FixedStepScene, TextField } from '../../../../src/systems';
import { Playtest } from '../../../../tools/headless';
import { click, display, keys, KINDS, log, open, pad, said, scene, textsOf, touch } from './stage';

let field;
const input = () => document.querySelector('input');

const openField = (Base) =>
  open(Base, (scene) => {
    scene.input.keyboard.on(
      'keydown',
      ({ key }) => key === 'Enter' && log.push('the game heard Enter'),
    );
    field = new TextField(scene, 0, 0, 600, 100, {
      label: 'Your name',
      value: 'Old',
      maxLength: 8,
      onChange: (value) => log.push(value),
      onSubmit: (value) => log.push(`submit ${value}`),
    });
  });

function paste(text) {
  input().value = text;
  input().dispatchEvent(new window.Event('input'));
  display.run(50);
}

describe.each(KINDS)('in %s,', (_kind, Base) => {
  test.each([
    ['a click', () => click(0, 0)],
    ['a tap', () => touch(0, 0)],
    ['confirm', () => keys('Enter', 'Enter')],
  ])("%s opens the page's own input, and Enter submits", async (_how, begin) => {
    await openField(Base);
    begin();
    expect([document.activeElement === input(), input().value]).toEqual([true, 'Old']);
    display.type('Zoë\n');
    display.run(50);
    expect([log, input(), textsOf(field)]).toEqual([
      ['Z', 'Zo', 'Zoë', 'submit Zoë'],
      null,
      ['Zoë'],
    ]);
  });

  test("an input method's Enter does not submit, and leaving keeps the text", async () => {
    await openField(Base);
    click(0, 0);
    paste('<b>狼</b> and more');
    input().dispatchEvent(
      new KeyboardEvent('keydown', { key: 'Enter', isComposing: true, bubbles: true }),
    );
    input().blur();
    display.run(50);
    expect([log, field.isEditing, input()]).toEqual([['<b>狼</b>'], false, null]);
  });

  test('a pad gets a grid of letters', async () => {
    await openField(Base);
    pad('A', 'A');
    expect([input(), said()]).toEqual([null, 'A']);
    pad('Right', 'A', 'Down', 'Down', 'Down', 'Down', 'A', 'Up', 'Up', 'Up', 'Up', 'A');
    expect(log).toEqual(['OldB', expect.stringMatching(/^OldB[ab]$/)]);
    pad('Down', 'Down', 'Down', 'Down', 'Right', 'Right', 'A', 'Right', 'A');
    expect([log.slice(2), said()]).toEqual([['OldB', 'submit OldB'], 'Your name, OldB']);
    pad('A', 'B');
    expect(field.isEditing).toBe(false);
  });

  test('the input goes when its scene is paused', async () => {
    await openField(Base);
    click(0, 0);
    scene.sys.pause();
    expect(input()).toBe(null);
    scene.sys.resume();
  });
});

test('a playtest can type, and is told if no field is open', async () => {
  await openField(FixedStepScene);
  const run = new Playtest(scene);
  expect(() => run.type('Ann')).toThrow('No text field is open');
  run.tap(field).type('Annabel Lee\n');
  expect(log.at(-1)).toBe('submit Annabel ');
});
