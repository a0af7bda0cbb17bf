// What the player sees and hears. Effects leave no trace in play, so the tests watch their calls.
import { beforeEach, expect, test, vi } from 'vitest';
import { burst, css, flash, shake, squash, theme } from 'tickstart';
import { playtest } from 'tickstart/test';
import { METER } from '../../src/config';

vi.mock('tickstart', async (original) => {
  const real = await original<typeof import('tickstart')>();
  const watched = ['burst', 'flash', 'shake', 'squash'].map((name) => [name, vi.fn(real[name])]);
  return { ...real, ...Object.fromEntries(watched) };
});
beforeEach(() => void vi.clearAllMocks());

/** A room, with the player dropped at a place in metres. */
const startAt = (room, x, y) => playtest(room, { data: { at: { x: x * METER, y: y * METER } } });

test('a jump stretches the hero and a landing squashes them, each with dust', async () => {
  const run = (await playtest('1-summit')).wait(30);
  const { player } = run.scene;
  const feet = { x: player.x, y: expect.closeTo(player.body.bottom - 1) };
  expect(burst).not.toHaveBeenCalled();
  run.hold('jump', 60);
  const [[, jump], [, landing]] = vi.mocked(squash).mock.calls;
  expect(jump?.y).toBeGreaterThan(1);
  expect(landing?.y).toBeLessThan(1);
  expect(vi.mocked(burst).mock.calls.map(([, at]) => at)).toEqual([feet, feet]);
});

test('running kicks up dust', async () => {
  (await playtest('1-summit')).hold('right', 60);
  expect(vi.mocked(burst).mock.calls.length).toBeGreaterThan(3);
});

test('each room plays the music that its map names', async () => {
  const run = await playtest('1-summit');
  const music = vi.spyOn(run.scene.audio, 'music');
  for (const room of ['1-summit.cave', '1-summit.peak']) {
    run.scene.enter(room);
    run.wait(30);
  }
  expect(music.mock.calls.map(([track]) => track)).toEqual(['cave', 'outdoors']);
});

test('a death shakes and flashes, and the hero falls out of sight before the next try', async () => {
  const run = await startAt('1-summit', 23, 10.5);
  const { player, cameras, audio } = run.scene;
  const play = vi.spyOn(audio, 'play');
  run.wait(57);
  expect([run.scene.outcome, player.texture.key]).toEqual(['lost', 'hurt']);
  expect(player.y).toBeGreaterThan(cameras.main.worldView.bottom);
  expect(play).toHaveBeenCalledWith('hurt');
  for (const effect of [shake, flash, burst]) expect(effect).toHaveBeenCalled();
  expect(run.wait(20).scene.outcome).toBe('playing');
});

test('a win has a fanfare and fireworks, and then a result with the coins', async () => {
  const run = await startAt('1-summit.peak', 36.5, 6);
  const play = vi.spyOn(run.scene.audio, 'play');
  const result = run.scene.scene.get('Complete');
  run.wait(120);
  expect([run.scene.outcome, run.scene.player.texture.key]).toEqual(['won', 'cheer']);
  expect(play).toHaveBeenCalledWith('win');
  expect(vi.mocked(burst).mock.calls.length).toBeGreaterThan(5);
  expect(result.sys.isActive()).toBe(false);
  run.wait(30);
  expect(result.children.list).toContainEqual(expect.objectContaining({ text: '0/8' }));
});

test('the hints are on a plate, so that the sky does not show through', async () => {
  const run = (await playtest('1-summit')).wait(5);
  const hud = run.scene.scene.get('Hud');
  for (const hint of [hud['help'], hud['title']]) {
    const { color, backgroundColor } = hint.style;
    expect(hint.visible).toBe(true);
    expect([color, backgroundColor]).toEqual([theme.color.text, theme.color.background].map(css));
  }
});

test("the owl's box is clear of the clock, even with the hero low in the picture", async () => {
  const run = await startAt('1-summit', 6.5, 9.5);
  run.scene.cameras.main.stopFollow().setScroll(0, 0);
  run.wait(5).hold('up', 1).wait(200);
  const [hud, speech] = ['Hud', 'Dialogue'].map((key) => run.scene.scene.get(key));
  const tops = speech.children.list.filter((it) => 'text' in it).map((it) => it['y']);
  expect(tops).toHaveLength(2);
  expect(Math.min(...tops)).toBeGreaterThan(hud['timer'].getBounds().bottom + 200);
});
