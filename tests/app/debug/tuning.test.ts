// The debug panel's tuning, less its sliders and the dev server: tests/browser/tuning.test.ts has those.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { goTo, offerToGoOn, whereabouts } from '../../../src/systems/app/debug/rewind';
import { valuesNow, withEdits } from '../../../src/systems/app/debug/tuning/replays';
import { Retakes } from '../../../src/systems/app/debug/tuning/Retakes';
import { Tuner } from '../../../src/systems/app/debug/tuning/Tuner';
import { decodeReplay, watchReplay, watchStranger } from '../../../src/systems/engine/replay';
import { PlayScene } from '../../../src/systems/kit/play';
import { closeScreens } from '../../../src/systems/services/scenes';
import { save } from '../../../src/systems/services/storage';
import { declaredNumbers, tunable } from '../../../src/systems/services/tuning';
import { bootGame, playBack } from '../../../tools/headless/playtest';
import { tap } from '../../probe';

const display = await bootGame();
const { game } = display;
const feel = tunable('hero', { jumpSpeed: 400, gravity: 1000 });

const [FLOOR, LEDGE] = [500, 380];

/** The hero runs right at 100 pixels a second. The floor ends at 600, where a ledge begins. */
class Course extends PlayScene {
  create() {
    const solid = (x, y, width) =>
      this.physics.add.existing(this.add.rectangle(x, y, width, 20).setOrigin(0), true);
    const ledge = solid(600, LEDGE, 2000);
    Object.assign(ledge.body.checkCollision, { down: false, left: false });
    this.player = this.physics.add.existing(this.add.rectangle(0, FLOOR, 20, 20).setOrigin(0.5, 1));
    this.physics.add.collider(this.player, [solid(-100, FLOOR, 700), ledge]);
    this.physics.world.gravity.y = feel.gravity;
    this.cameras.main.setZoom(2).startFollow(this.player);
    this.onCreate?.();
  }

  update() {
    const { body, y } = this.player;
    body.setVelocityX(100);
    if (this.actions.pressed('up') && body.blocked.down) body.setVelocityY(-feel.jumpSpeed);
    if (y > 900) this.lose();
    this.onUpdate?.();
  }
}

const scene = game.scene.add('Course', new Course('Course'));
const [tuner, retakes] = [new Tuner(), new Retakes(game)];
tuner.listeners.add((number) => retakes.change(number));
offerToGoOn(scene);

const set = (name, value) => tuner.set(declaredNumbers.get(`hero.${name}`), value);
const caption = () => document.querySelector('#path-caption')?.textContent;
const place = () => [scene.loop.run.tick, scene.player.x, scene.player.y];
const dots = (id) =>
  [
    ...document
      .querySelector(id)
      .getAttribute('d')
      .matchAll(/M(\S+) (\S+?)h/g),
  ].map(([, x, y]) => [Number(x), Number(y)]);

async function frames(count = 3) {
  for (let i = 0; i < count; i++) {
    await display.settle();
    display.frame();
  }
}

async function drag(name, ...values) {
  for (const value of values) set(name, value);
  await frames();
}

function runTo(tick) {
  while (scene.loop.run.tick < tick) display.frame();
}

function jumpAt(tick) {
  runTo(tick);
  tap(display, 'KeyW');
}

/** One jump for fun, and one at the ledge, which falls short. */
function missTheLedge(pausedAt = 390) {
  jumpAt(60);
  jumpAt(335);
  runTo(pausedAt);
  tap(display, 'Escape');
  expect(game.scene.isActive('Pause')).toBe(true);
}

async function start(hooks = {}) {
  closeScreens(game);
  await frames();
  set('jumpSpeed', 400);
  set('gravity', 1000);
  Object.assign(scene, { onCreate: undefined, onUpdate: undefined }, hooks);
  Reflect.deleteProperty(scene, 'retry');
  scene.scene.restart({});
  await display.settle();
}

const crashes = [];
vi.stubGlobal('reportError', (error) => crashes.push(error));
beforeEach(() => start());
afterEach(() => expect(crashes).toEqual([]));

test('a change in play takes effect at once, and the run replays and rewinds', async () => {
  jumpAt(60);
  runTo(84);
  const low = place();
  runTo(150);
  set('jumpSpeed', 600);
  jumpAt(160);
  runTo(184);
  const high = place();
  expect(FLOOR - high[2]).toBeGreaterThan(1.8 * (FLOOR - low[2]));

  const text = JSON.stringify(scene.replay.recording());
  const replay = decodeReplay('run', text, game.registry.get('gameId'));
  set('jumpSpeed', 100);
  expect((await playBack(replay)).divergence).toBe('');
  for (const then of [low, high]) {
    await Promise.all([goTo(game, replay, then[0]), frames()]);
    expect(place()).toEqual(then);
  }
});

test('in a pause, a change plays the last seconds again, and leaves the earlier jump alone', async () => {
  missTheLedge();
  const [tick, x, y] = place();
  expect(y).toBeGreaterThan(FLOOR);

  await drag('jumpSpeed', 450);
  const oldPath = retakes.retake.oldPath;
  expect(scene.player.y).toBeGreaterThan(LEDGE);
  await drag('jumpSpeed', 460, 500, 520);
  expect(place()).toEqual([tick, x, LEDGE]);
  expect(game.scene.isActive('Pause')).toBe(false);
  expect(caption()).toBe('The white path is as you played it. The yellow one has the new numbers.');
  expect(retakes.retake.oldPath).toEqual(oldPath);
  expect(scene.replay.recording().tuning['hero.jumpSpeed'].map((it) => it[2])).toEqual([400, 520]);

  // The camera has the hero in its middle, at a zoom of 2.
  const [oldEnd, newEnd] = [dots('#old-path').at(-1), dots('#new-path').at(-1)];
  expect(dots('#new-path').length).toBeCloseTo(180, -1);
  expect(newEnd[0]).toBeCloseTo(960, -1);
  expect(newEnd[1]).toBeCloseTo(540, -1);
  expect(oldEnd[1] - newEnd[1]).toBeCloseTo(2 * (y - LEDGE));

  await drag('jumpSpeed', 400);
  expect(place()).toEqual([tick, x, y]);
  expect(dots('#new-path')).toEqual(dots('#old-path'));
});

test('play goes on from the end of the new path, and the whole run replays', async () => {
  missTheLedge();
  await drag('jumpSpeed', 520);
  const standing = whereabouts(game).replay;
  tap(display, 'KeyD');
  runTo(480);
  expect([scene.player.y, scene.replay.playing, caption()]).toEqual([LEDGE, false, undefined]);
  for (const replay of [scene.replay.recording(), standing]) {
    const text = JSON.stringify(replay);
    const played = await playBack(decodeReplay('run', text, replay.game));
    expect([played.divergence, scene.player.y]).toEqual(['', LEDGE]);
  }
});

test.each([
  ['a restart', undefined],
  ['a checkpoint', () => scene.goOn({ level: '1-first-steps' })],
])('a jump that was lost just before %s is the one played again', async (_name, retry) => {
  if (retry) scene.retry = retry;
  jumpAt(335);
  while (scene.outcome !== 'lost') display.frame();
  display.run(1000);
  tap(display, 'Escape');
  expect(scene.player.x).toBeLessThan(100);

  await drag('jumpSpeed', 410);
  expect([scene.outcome, scene.player.x > 600]).toEqual(['lost', true]);
  await drag('jumpSpeed', 520);
  expect([scene.outcome, scene.player.y]).toEqual(['playing', LEDGE]);
});

test('a new path that restarts the scene stands just before that, and can be tuned on', async () => {
  await start({ onUpdate: () => scene.player.y < 200 && scene.scene.restart() });
  missTheLedge();
  await drag('jumpSpeed', 1000);
  expect(scene.player.y).toBeCloseTo(205, -1.5);
  await drag('jumpSpeed', 520);
  expect(scene.player.y).toBe(LEDGE);
});

test('nothing that is played again is saved: not a win, nor what a scene saves as it stops', async () => {
  const isHigh = () => scene.player.y <= LEDGE;
  const saveHeight = () => isHigh() && save.update((data) => (data.bestMs.high = 1));
  await start({
    onCreate: () => scene.events.once('shutdown', saveHeight),
    onUpdate() {
      saveHeight();
      if (scene.player.y < 200) scene.win();
    },
  });
  missTheLedge();
  const before = { ...localStorage };
  await drag('jumpSpeed', 520);
  expect(scene.player.y).toBe(LEDGE);
  await drag('jumpSpeed', 1000);
  expect(scene.outcome).toBe('won');
  await drag('jumpSpeed', 520);
  expect([{ ...localStorage }, save.data.bestMs]).toEqual([before, {}]);

  tap(display, 'KeyD');
  expect(save.data.bestMs).toEqual({ high: 1 });
});

test('the length of the path can be changed', async () => {
  missTheLedge();
  await drag('jumpSpeed', 520);
  retakes.seconds = 10;
  retakes.playAgain();
  await frames();
  retakes.seconds = 3;
  expect(dots('#new-path').length).toBe(scene.loop.run.tick);
  expect(scene.replay.recording().tuning['hero.jumpSpeed'].map((it) => it[2])).toEqual([520]);
});

test('a number that is read only in create is said to wait for the next start', async () => {
  runTo(30);
  set('gravity', 500);
  expect(document.querySelector('output').textContent).toContain('hero.gravity has been read only');
  missTheLedge();
  await drag('gravity', 600);
  expect(caption()).toContain('hero.gravity has been read only');
});

test('a run that does not replay is said not to', async () => {
  let starts = 0;
  await start({ onCreate: () => (scene.player.x += starts++) });
  missTheLedge();
  await drag('jumpSpeed', 520);
  expect(caption()).toContain('does not replay');
});

test('after a value that crashes the game, the next one is played', async () => {
  await start({
    onUpdate() {
      if (scene.player.y < 200) throw new Error('too high');
    },
  });
  missTheLedge();
  set('jumpSpeed', 1000);
  await display.settle();
  expect(crashes.splice(0)).toEqual([new Error('too high')]);
  await drag('jumpSpeed', 520);
  expect(scene.player.y).toBe(LEDGE);
});

test('a shared run brings no numbers of its own, and is not played again in a pause', async () => {
  jumpAt(60);
  runTo(84);
  const honest = place();
  runTo(120);
  const shared = { ...scene.replay.recording(), tuning: { 'hero.jumpSpeed': [[0, 0, 900]] } };
  watchStranger(shared);
  await Promise.all([watchReplay(game, shared), display.settle()]);
  runTo(84);
  expect(place()).toEqual(honest);
  scene.loop.paused = true;
  await drag('jumpSpeed', 520);
  watchStranger();
  expect([place(), caption()]).toEqual([honest, undefined]);
});

test('after a reload, the whole run gets a number that was edited, and keeps the others', () => {
  jumpAt(60);
  const [replay, before] = [scene.replay.recording(), valuesNow()];
  set('jumpSpeed', 520);
  expect(withEdits(replay, before).tuning).toEqual({ 'hero.gravity': [[0, 0, 1000]] });
});
