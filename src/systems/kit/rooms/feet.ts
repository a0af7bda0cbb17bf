import Phaser from 'phaser';
import { listen } from '../../engine/loop';

type Drawn = Phaser.GameObjects.GameObject & Partial<Phaser.GameObjects.Image>;

const { CREATE, POST_UPDATE } = Phaser.Scenes.Events;

function feetOf(drawn: Drawn): number {
  if (drawn instanceof Phaser.Tilemaps.TilemapLayer) return -Number.MAX_VALUE;
  const { body, y = 0, displayHeight = 0, originY = 1 } = drawn;
  return body && 'bottom' in body ? body.bottom : y + displayHeight * (1 - originY);
}

/** Call in `create`. Of things at one depth, those that stand lower are drawn in front. */
export function sortByFeet(scene: Phaser.Scene): void {
  const sort = (): void => {
    (scene.children.list as Drawn[]).sort((a, b) => a.depth! - b.depth! || feetOf(a) - feetOf(b));
  };
  for (const event of [CREATE, POST_UPDATE]) listen(scene, scene.events, event, sort);
}
