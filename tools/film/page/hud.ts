import type Phaser from 'phaser';
import type { RunDriver } from '../../../src/systems/engine/loop/index.ts';

type Thing = Partial<
  Pick<Phaser.GameObjects.Image, 'scrollFactorX' | 'scrollFactorY' | 'displayHeight' | 'visible'>
>;

/** Hides the HUD for each draw alone, so that play cannot tell. */
export function hideHud(game: Phaser.Game, run: RunDriver): void {
  let hidden: { visible?: boolean }[] = [];
  game.events.on('prerender', () => {
    hidden = hudOf(game, run).filter(({ visible }) => visible);
    for (const part of hidden) part.visible = false;
  });
  game.events.on('postrender', () => {
    for (const part of hidden) part.visible = true;
  });
}

/** The plain scenes over the play, and what the play has pinned to the screen, over its world. */
function hudOf({ scene: { scenes }, scale }: Phaser.Game, run: RunDriver): { visible?: boolean }[] {
  const isPlain = (scene: Phaser.Scene): boolean =>
    !run.drivers.some((driver) => driver.scene === scene);
  const over = scenes.slice(scenes.indexOf(run.scene)).filter(isPlain);

  const things = run.scene.children.list as Thing[];
  const isPinned = (thing: Thing): boolean =>
    thing.scrollFactorX === 0 && thing.scrollFactorY === 0;
  // A larger thing is scenery, such as fog or darkness.
  const isSmall = ({ displayHeight = 0 }: Thing): boolean => displayHeight < scale.height / 2;
  const overWorld = things.slice(things.findIndex((thing) => !isPinned(thing)));
  return [...over.map(({ sys }) => sys.settings), ...overWorld.filter(isPinned).filter(isSmall)];
}
