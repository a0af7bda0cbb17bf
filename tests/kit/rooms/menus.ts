// Works whatever menu is on show, as a player would.
import { Menu } from '../../../src/systems';
import { bootGame } from '../../../tools/headless';

const display = await bootGame();

const items = () =>
  display.game.scene
    .getScenes()
    .flatMap(({ children }) => children.list.find((it) => it instanceof Menu)?.items ?? []);

/** Each row as its label, its value, and 'off' if it cannot be chosen. */
export async function shown() {
  await display.settle();
  return items().map((it) =>
    [it.label, it.value?.(), !it.choose && 'off'].filter(Boolean).join(' '),
  );
}

/** Picks a row, and returns what shows next. */
export function choose(label) {
  items()
    .find((it) => it.label === label)
    .choose();
  return shown();
}

export function pause() {
  display.game.events.emit('blur');
  display.game.events.emit('focus');
  return shown();
}
