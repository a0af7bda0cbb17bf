import Phaser from 'phaser';
import { FixedStepScene, listen, runOf } from '../../engine/loop';

type Drawn = Phaser.GameObjects.GameObject & Partial<Phaser.GameObjects.Image>;

const { CREATE, POST_UPDATE } = Phaser.Scenes.Events;
const { Body, StaticBody } = Phaser.Physics.Arcade;

/** How far down a thing stands, in its parent's pixels. */
function feetOf(drawn: Drawn): number {
  if (drawn instanceof Phaser.Tilemaps.TilemapLayer) return -Number.MAX_VALUE;
  const { body, y = 0, scaleY = 1, displayHeight = 0, originY = 1, displayOriginY = 0 } = drawn;
  const bottom = y + displayHeight * (1 - originY);
  // A body that is static or off stays behind when its sprite is moved, so only its shape is read.
  if (body instanceof Body) {
    return y + scaleY * (body.offset.y - displayOriginY) + Math.abs(scaleY) * body.sourceHeight;
  }
  if (body instanceof StaticBody) {
    // `refreshBody` makes it fill the picture, and leaves an offset that no longer counts.
    if (body.height === displayHeight) return bottom;
    return bottom - displayHeight + body.offset.y + body.height;
  }
  if (drawn instanceof Phaser.GameObjects.Container && drawn.height === 0) {
    const shown = (drawn.list as Drawn[]).filter((child) => child.visible);
    const lowest = shown.reduce((most, it) => Math.max(most, scaleY * feetOf(it)), -Infinity);
    return shown.length > 0 ? y + lowest : y;
  }
  return bottom;
}

/** The order of drawing decides what a click hits, so an older replay needs the order that it had. */
function formerFeetOf(drawn: Drawn): number {
  if (drawn instanceof Phaser.Tilemaps.TilemapLayer) return -Number.MAX_VALUE;
  const { body, y = 0, displayHeight = 0, originY = 1 } = drawn;
  return body && 'bottom' in body ? body.bottom : y + displayHeight * (1 - originY);
}

/**
 * Draws whatever stands lower in front, among things of one depth. Call it once, in `create`.
 * A thing's feet are the bottom of its hitbox, even a disabled one, or else of its picture. A
 * container with no size and no body stands on the lowest feet of its visible children.
 */
export function sortByFeet(scene: Phaser.Scene): void {
  const isFormer = scene instanceof FixedStepScene && !runOf(scene).features.feetFollowSprites;
  const feet = isFormer ? formerFeetOf : feetOf;
  const sort = (): void => {
    (scene.children.list as Drawn[]).sort((a, b) => a.depth! - b.depth! || feet(a) - feet(b));
  };
  for (const event of [CREATE, POST_UPDATE]) listen(scene, scene.events, event, sort);
}
