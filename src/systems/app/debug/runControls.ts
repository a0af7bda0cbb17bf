import type GUI from 'lil-gui';
import type { Controller } from 'lil-gui';
import { runOf, type FixedStepScene } from '../../engine/loop';
import { closeScreens } from '../../services/scenes';
import { downloadReplay } from '../faults';
import { goTo, stepOnce, whereabouts } from './rewind';

/** Lower rates let fast bodies through walls: see docs/loop.md. */
const RATES = { min: 10, max: 240 };

export function readOut(controller: Controller): void {
  controller.listen().disable().domElement.style.opacity = '1';
}

/** The panel's folder for the scene being played. It follows the scene from run to run. */
export function addRunControls(panel: GUI, scene: FixedStepScene): GUI {
  const { loop, game } = scene;
  const folder = panel.addFolder(scene.scene.key);
  const tools = {
    get tick(): number {
      return loop.run.tick;
    },
    step: () => stepOnce(game, runOf(scene)),
    save: () => downloadReplay(whereabouts(game)!.replay),
  };

  /** Shows what is so now, except while it is being set, and acts when that is finished. */
  const addSlider = (now: () => number, act: (value: number) => void): Controller => {
    let wanted: number | undefined;
    const slider = {
      get value(): number {
        return wanted ?? now();
      },
      set value(value: number) {
        wanted = value;
      },
    };
    return folder
      .add(slider, 'value', 0, 1, 1)
      .listen()
      .onFinishChange((value: number) => {
        wanted = undefined;
        act(value);
      });
  };

  readOut(folder.add(tools, 'tick'));
  readOut(folder.add(loop, 'droppedMs').name('dropped ms').decimals(0));
  folder.add(loop, 'slomo', 0.25, 10, 0.25).listen();
  const setRate = (rate: number): void => {
    loop.options.rate = rate;
    closeScreens(game);
    scene.scene.restart();
  };
  addSlider(() => loop.rate, setRate)
    .name('tick rate')
    .min(RATES.min)
    .max(RATES.max)
    .step(5);
  folder.add(loop, 'interpolate');
  folder.add(loop, 'paused').listen();
  folder.add(tools, 'step').name('single step');
  const rewindTo = (tick: number): void => {
    const { replay } = whereabouts(game)!;
    void goTo(game, replay, Math.min(tick, replay.ticks));
  };
  const rewind = addSlider(() => loop.run.tick, rewindTo).name('rewind to tick');
  for (const event of ['pointerenter', 'pointerdown', 'focusin']) {
    const reachEnd = (): unknown => rewind.max(Math.max(whereabouts(game)?.replay.ticks ?? 0, 1));
    rewind.domElement.addEventListener(event, reachEnd, true);
  }
  folder.add(tools, 'save').name('save the replay');
  return folder;
}
