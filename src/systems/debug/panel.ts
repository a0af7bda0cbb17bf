import GUI, { type Controller } from 'lil-gui';
import Phaser from 'phaser';
import type { FixedStepScene } from '../loop';
import { matterWorld } from '../loop/internals';
import { decodeReplay, downloadReplay, refuseOversized, watchReplay } from '../replay';
import { currentRun, pluginsOf } from '../scenes';
import { FrameMeter } from './FrameMeter';
import { goTo } from './resume';
import { say } from './say';

const PANEL_KEY = 'Backquote';
/** Lower rates let fast bodies through walls: see docs/loop.md. */
const RATES = { min: 10, max: 240 };

export function addPanel(game: Phaser.Game): void {
  const panel = new GUI({ title: 'Debug' }).hide();
  panel.domElement.style.opacity = '0.92';
  const meter = new FrameMeter();
  let runControls: GUI | undefined;
  let shownRun: FixedStepScene | undefined;
  let divergence = '';

  readOut(panel.add(meter, 'framesPerSecond').name('frames a second'));
  readOut(panel.add(meter, 'ticksPerSecond').name('ticks a second'));
  panel.$children.append(meter.graph);
  const view = { bodies: false };
  panel
    .add(view, 'bodies')
    .name('physics bodies')
    .onChange(() => shownRun && drawBodies(shownRun, view.bodies));
  panel.add({ load: () => pickReplay(game) }, 'load').name('load a replay');

  // The panel keeps key events to itself, so it gives up the focus when it is done with.
  panel.domElement.addEventListener('click', () => {
    if (document.activeElement?.matches('button, [type=checkbox]'))
      (document.activeElement as HTMLElement).blur();
  });
  window.addEventListener(
    'keydown',
    ({ code, repeat }) => {
      if (code === PANEL_KEY && !repeat) panel.show(panel._hidden);
    },
    true,
  );

  game.events.on(Phaser.Core.Events.POST_STEP, () => {
    const run = currentRun(game);
    if (run && pluginsOf(run).replay.divergence !== divergence) {
      divergence = pluginsOf(run).replay.divergence;
      if (divergence) say(divergence, 8000);
    }
    if (run && view.bodies) drawBodies(run, true); // each run has new worlds
    if (panel._hidden) return;
    meter.add(game.loop.rawDelta, run?.loop.tick ?? 0);
    if (run === shownRun) return;
    runControls?.destroy();
    runControls = run && addRunControls(panel, run);
    shownRun = run;
  });
}

function addRunControls(panel: GUI, run: FixedStepScene): GUI {
  const { loop, game } = run;
  const { replay } = pluginsOf(run);
  const folder = panel.addFolder(run.scene.key);
  const tools = {
    rate: loop.rate,
    get tick(): number {
      return loop.tick;
    },
    rewindTo: 0,
    step(): void {
      loop.paused = true;
      loop.advance(1);
    },
    save: () => downloadReplay(replay.recording()),
  };

  readOut(folder.add(tools, 'tick'));
  readOut(folder.add(loop, 'droppedMs').name('dropped ms').decimals(0));
  folder.add(loop, 'slomo', 0.25, 10, 0.25).listen();
  folder
    .add(tools, 'rate', RATES.min, RATES.max, 5)
    .name('tick rate')
    .onFinishChange((rate: number) => {
      loop.options.rate = rate;
      void watchReplay(game, { ...replay.recording(), rate, ticks: 0 });
    });
  folder.add(loop, 'interpolate');
  folder.add(loop, 'paused').listen();
  folder.add(tools, 'step').name('single step');
  const rewind = folder.add(tools, 'rewindTo', 0, 1, 1).name('rewind to tick');
  rewind.onFinishChange(
    (tick: number) => void goTo(game, replay.recording(), Math.min(tick, loop.tick)),
  );
  for (const event of ['pointerenter', 'focusin']) {
    rewind.domElement.addEventListener(event, () =>
      rewind.max(Math.max(loop.tick, 1)).updateDisplay(),
    );
  }
  folder.add(tools, 'save').name('save the replay');
  return folder;
}

function drawBodies(run: FixedStepScene, on: boolean): void {
  for (const world of [run.physics?.world, matterWorld(run)]) {
    if (!world) continue;
    (world.debugGraphic ?? world.createDebugGraphic()).setVisible(on);
    world.drawDebug = on;
  }
}

function readOut(controller: Controller): void {
  controller.listen().disable().domElement.style.opacity = '1';
}

function pickReplay(game: Phaser.Game): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: '.json' });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    try {
      refuseOversized(file.name, file.size);
      await watchReplay(
        game,
        decodeReplay(file.name, await file.text(), game.registry.get('gameId')),
      );
    } catch (error) {
      say((error as Error).message, 8000);
    }
  };
  input.click();
}
