import Phaser from 'phaser';
import { decodeReplay } from '../../../src/systems/engine/replay';
import { VirtualDisplay } from '../../../tools/headless/display';
import { bareConfig, log } from './games';

export async function openBare(Main, ...others) {
  Phaser.Plugins.PluginCache.remove('Replayer'); // Phaser keeps it from the last game
  const display = await VirtualDisplay.open(bareConfig(Main, ...others));
  return { display, scene: display.game.scene.keys.Main };
}

export const throughFile = (replay) => decodeReplay('run', JSON.stringify(replay));

/** A frame of a player who uses every device at once. */
export function meddler(display, seed) {
  const rng = new Phaser.Math.RandomDataGenerator([seed]);
  const pad = { id: 'Pad', index: 0, connected: true, buttons: [{ value: 0 }], axes: [0, 0] };
  const down = {};
  const toggle = (name) => (down[name] = !down[name]);
  const [mouse, finger] = [0, 1].map(() => ({ x: 300, y: 300 }));
  const acts = [
    () => {
      const code = rng.pick('ArrowLeft ArrowRight ArrowUp Space KeyZ KeyH KeyA KeyD'.split(' '));
      display.key(code, toggle(code));
    },
    () => display.mouse(toggle('mouse') ? 'down' : 'up', mouse.x, mouse.y),
    () => display.touch(toggle('finger') ? 'start' : 'end', finger.x, finger.y),
    () => display.mouse('wheel', mouse.x, mouse.y, { deltaY: rng.realInRange(-99, 99) }),
    () => {
      Object.assign(pad, { buttons: [{ value: rng.between(0, 1) }], axes: [rng.normal(), 0] });
      navigator.getGamepads = () => [pad];
    },
  ];
  return () => {
    for (const place of [mouse, finger]) {
      place.x = Phaser.Math.Wrap(place.x + rng.realInRange(-30, 30), 0, 800);
      place.y = Phaser.Math.Wrap(place.y + rng.realInRange(-30, 30), 0, 600);
    }
    display.mouse('move', mouse.x, mouse.y);
    if (down.finger) display.touch('move', finger.x, finger.y);
    for (const act of [acts[0], ...acts]) if (rng.frac() < 0.08) act();
  };
}

export function playFor(display, frames, seed = 'player') {
  const meddle = meddler(display, seed);
  for (let frame = 0; frame < frames; frame++) {
    meddle();
    display.frame([7, 11, 16.7, 40][frame % 4]);
  }
}

/** Watches a replay on the display's own frames, and returns what the game logged. */
export async function watch(display, replay, hertz, onFrame) {
  const scene = display.game.scene.keys[replay.scene];
  log.length = 0;
  await Promise.all([scene.replay.play(replay), display.settle()]);
  let seen;
  const { session } = scene.replay;
  const { stopPlaying } = session;
  session.stopPlaying = () => {
    seen ??= [...log];
    stopPlaying.call(session);
  };
  for (let frames = 0; scene.replay.playing && frames < 50_000; frames++) {
    onFrame?.(frames);
    display.frame(1000 / hertz);
    display.finishLoading();
  }
  return { divergence: scene.replay.divergence, log: seen };
}
