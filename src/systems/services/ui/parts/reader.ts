// A screen reader cannot see into a canvas. It reads out what is written in these hidden parts of the page.
import Phaser from 'phaser';
import { withChildren } from '../../../engine/patches';
import { gameOptions } from '../../settings';

type Kind = 'focus' | 'notice';

const HIDDEN = 'position: fixed; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%)';

const regions = new WeakMap<Phaser.Game, Record<Kind, HTMLElement>>();

/** Call as the game boots, since a reader tells only of changes to what is there already. */
export function addReaderRegions(game: Phaser.Game): void {
  const { canvas } = game;
  // In an application, a reader leaves the arrow keys to the page.
  canvas.setAttribute('role', 'application');
  canvas.setAttribute('aria-label', gameOptions.TITLE);
  canvas.tabIndex = 0;
  canvas.style.outline = 'none';
  const add = (role: string): HTMLElement => {
    const region = document.createElement('div');
    region.setAttribute('role', role);
    region.style.cssText = HIDDEN;
    canvas.after(region);
    game.events.once(Phaser.Core.Events.DESTROY, () => region.remove());
    return region;
  };
  regions.set(game, { notice: add('alert'), focus: add('status') });
}

export function readOut(game: Phaser.Game, kind: Kind, text: string): void {
  const region = regions.get(game)?.[kind];
  if (region) region.textContent = text;
}

/** What is written on an object, or else its name. */
export function wordsOn(object: Phaser.GameObjects.GameObject): string {
  const texts = withChildren(object).map((it): unknown => Reflect.get(it, 'text'));
  return texts.filter((text) => typeof text === 'string' && text).join(', ') || object.name;
}
