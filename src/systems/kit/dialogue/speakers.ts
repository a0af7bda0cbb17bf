// Where those who are talking stand, so that the choices can keep clear of them.
import Phaser from 'phaser';
import { gameOptions } from '../../services/settings';
import { layoutOf } from '../../services/ui';

type Player = { x: number; y: number; displayWidth?: number; displayHeight?: number };

const { Rectangle } = Phaser.Geom;

/** Metres. A speaker's picture is taken to end this far from the player's. */
const BESIDE = 1.5;

/** The scene's `player`, if it has one, and the room that a speaker takes on any side of them. */
export function aroundPlayer(scene: Phaser.Scene): Phaser.Geom.Rectangle | undefined {
  const { player } = scene as Phaser.Scene & { player?: Player };
  if (!Number.isFinite(player?.x)) return;
  const { x, y, displayWidth = 0, displayHeight = 0 } = player!;
  const own = new Rectangle(
    x - displayWidth / 2,
    y - displayHeight / 2,
    displayWidth,
    displayHeight,
  );
  return Rectangle.Inflate(own, BESIDE * gameOptions.METER, BESIDE * gameOptions.METER);
}

/** Where a part of one scene's world shows, in the layout of another. */
export function inLayout(
  area: Phaser.Geom.Rectangle,
  world: Phaser.Scene,
  screen: Phaser.Scene,
): Phaser.Geom.Rectangle {
  const { x, y, zoomX, zoomY, worldView } = world.cameras.main;
  const { edges } = layoutOf(screen);
  const scale = edges.width / screen.scale.width;
  return new Rectangle(
    edges.x + scale * (x + zoomX * (area.x - worldView.x)),
    edges.y + scale * (y + zoomY * (area.y - worldView.y)),
    scale * zoomX * area.width,
    scale * zoomY * area.height,
  );
}
