// A game in Node has no renderer. Phaser's Canvas renderer is made here, for one picture.
import * as skia from '@napi-rs/canvas';
import Phaser from 'phaser';
import type { RunDriver } from '../../../src/systems/engine/loop/index.ts';
import { sessionOf, type Replay } from '../../../src/systems/engine/replay/index.ts';
import type { Box } from '../findings.ts';
import type { Stage } from './Stage.ts';
import { boundsOf } from './Tracks.ts';

/** A picture has about this many pixels, in whatever shape its map has. */
const PIXELS = 1600 * 900;
const LONGEST_SIDE = 8000;
const QUALITY = 80;

/** Plays a run up to a tick, and draws this part of its scene as a `data:` address. */
export async function paint(
  stage: Stage,
  replay: Replay,
  tick: number,
  frame: Box,
): Promise<string> {
  let address = '';
  const thrown = await stage.play(replay, {
    look: (run: RunDriver) => sessionOf(run)!.played!.tick < tick,
    finish: ({ scene }) => void (address = draw(scene, frame)),
  });
  if (!address) throw thrown?.error;
  return address;
}

function draw(scene: Phaser.Scene, { x, y, width, height }: Box): string {
  const { sys } = scene;
  const zoom = Math.min(
    Math.sqrt(PIXELS / (width * height)),
    LONGEST_SIDE / Math.max(width, height),
  );
  const canvas = skia.createCanvas(Math.ceil(width * zoom), Math.ceil(height * zoom));
  const context = canvas.getContext('2d');
  context.fillStyle = sys.game.config.backgroundColor.rgba;
  context.fillRect(0, 0, canvas.width, canvas.height);

  const camera = new Phaser.Cameras.Scene2D.Camera(0, 0, canvas.width, canvas.height);
  camera
    .setScene(scene, false)
    .setZoom(zoom)
    .centerOn(x + width / 2, y + height / 2);
  camera.setBackgroundColor(sys.cameras.main.backgroundColor.rgba).preRender();

  // What is fixed to the screen, or scrolls at its own speed, has no place on a map.
  const hasMap = boundsOf(scene) !== undefined;
  const shown = sys.displayList.list.filter((object) => {
    const { scrollFactorX = 1, scrollFactorY = 1 } = object as Partial<Phaser.GameObjects.Image>;
    return object.willRender(camera) && (!hasMap || (scrollFactorX === 1 && scrollFactorY === 1));
  });

  const [ownContext, ownRenderer] = [sys.context, sys.game.renderer];
  const renderer = new Phaser.Renderer.Canvas.CanvasRenderer(sys.game);
  Object.assign(sys, { context });
  Object.assign(sys.game, { renderer });
  try {
    renderer.render(scene, shown, camera);
  } finally {
    Object.assign(sys, { context: ownContext });
    Object.assign(sys.game, { renderer: ownRenderer });
  }
  return `data:image/webp;base64,${canvas.encodeSync('webp', QUALITY).toString('base64')}`;
}
