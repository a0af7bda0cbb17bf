import GUI from 'lil-gui';
import Phaser from 'phaser';
import type { FixedStepScene, RunDriver } from '../../engine/loop';
import { matterWorld } from '../../engine/patches';
import { decodeReplay, refuseOversized } from '../../engine/replay';
import { playedRun } from '../../services/scenes';
import { gameOptions } from '../../services/settings';
import { FrameMeter } from './FrameMeter';
import { watch } from './rewind';
import { addRunControls, readOut } from './runControls';
import { say } from './say';
import { numbersThatDiffer } from './tuning/replays';

const PANEL_KEY = 'Backquote';

export function addPanel(game: Phaser.Game): GUI {
  const panel = new GUI({ title: 'Debug', width: 300 }).hide();
  panel.domElement.style.opacity = '0.92';
  let isOpen = false;
  const meter = new FrameMeter();
  let runControls: GUI | undefined;
  let shown: FixedStepScene | undefined;

  readOut(panel.add(meter, 'framesPerSecond').name('frames a second'));
  readOut(panel.add(meter, 'ticksPerSecond').name('ticks a second'));
  panel.$children.append(meter.graph);
  const view = { bodies: false };
  panel
    .add(view, 'bodies')
    .name('physics bodies')
    .onChange(() => drawBodies(playedRun(game), view.bodies));
  panel.add({ load: () => pickReplay(game) }, 'load').name('load a replay');

  const followPlay = (): void => {
    const scene = playedRun(game)?.scene;
    if (scene === shown || !isOpen) return;
    runControls?.destroy();
    runControls = scene && addRunControls(panel, scene);
    shown = scene;
  };

  // The panel keeps key events to itself, so it gives up the focus when it is done with.
  panel.domElement.addEventListener('click', () => {
    if (document.activeElement?.matches('button, [type=checkbox]'))
      (document.activeElement as HTMLElement).blur();
  });
  window.addEventListener(
    'keydown',
    ({ code, repeat }) => {
      if (code === PANEL_KEY && !repeat) panel.show((isOpen = !isOpen));
      followPlay(); // after a crash there are no more frames
    },
    true,
  );

  game.events.on(Phaser.Core.Events.POST_STEP, () => {
    const run = playedRun(game);
    if (view.bodies) drawBodies(run, true); // each run has new worlds
    if (isOpen) meter.add(game.loop.rawDelta, run?.tick ?? 0);
    followPlay();
  });
  return panel;
}

function drawBodies(run: RunDriver | undefined, on: boolean): void {
  for (const { scene } of run?.drivers ?? []) {
    for (const world of [scene.physics?.world, matterWorld(scene)]) {
      if (!world) continue;
      (world.debugGraphic ?? world.createDebugGraphic()).setVisible(on);
      world.drawDebug = on;
    }
  }
}

function pickReplay(game: Phaser.Game): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    try {
      refuseOversized(file.name, file.size);
      const { GAME_ID, FORMER_GAME_ID } = gameOptions;
      const replay = decodeReplay(file.name, await file.text(), GAME_ID, FORMER_GAME_ID);
      await watch(game, replay);
      const others = numbersThatDiffer(replay);
      if (others.length > 0)
        say(`This replay plays with its own values of ${others.join(', ')}.`, 8000);
    } catch (error) {
      say((error as Error).message, 8000);
    }
  };
  input.click();
}
