import { expect, test } from 'vitest';
import { bootGame, playBack, playtest } from 'tickstart/test';

test.each([
  ['audio.play', ({ audio }, key) => audio.play(key)],
  ['audio.music', ({ audio }, key) => audio.music(key)],
  ['sound.play', ({ sound }, key) => sound.play(key)],
  ['sound.add', ({ sound }, key) => sound.add(key)],
])(
  '%s of a missing sound stops a playtest and its replay, as it does a browser',
  async (_, play) => {
    const run = await playtest('1-first-steps');
    const { scene } = run;
    const update = () => scene.loop.tick > 5 && play(scene, scene.loop.tick < 9 ? 'gem' : 'gong');
    scene.events.on('update', update);
    try {
      expect(() => run.wait(20)).toThrow('Audio key "gong" not found');
      await expect(playBack(scene.replay.recording())).rejects.toThrow('"gong" not found');
    } finally {
      scene.events.off('update', update);
    }
  },
);

test("a game's own sound is there only if its file is", async () => {
  const run = await playtest('1-first-steps');
  const { load, sound } = run.scene;
  load.audio('found', 'assets/audio/sfx/gem.mp3').audio('lost', 'assets/audio/sfx/lost.mp3');
  load.start();
  await (await bootGame()).settle();
  run.wait(5);
  expect(sound.add('found').key).toBe('found');
  expect(() => sound.add('lost')).toThrow('"lost" not found');
});

test('a sound ends in a playtest when its file does, and its replay agrees', async () => {
  const run = await playtest('1-first-steps');
  const { scene } = run;
  const ends = [];
  let voice;
  const update = () => {
    if (scene.loop.tick === 1) {
      voice = scene.sound.add('win').on('complete', () => ends.push(scene.loop.tick));
      voice.play();
    }
    if (voice.isPlaying) scene.loop.rng.frac();
  };
  scene.events.on('update', update);
  const { divergence } = await playBack(run.wait(180).scene.replay.recording());
  scene.events.off('update', update);
  expect(voice.duration).toBeGreaterThan(0.2);
  expect([divergence, ends]).toEqual(['', Array(2).fill(Math.ceil(voice.duration * 60))]);
});

test('a .sfxr file plays in a playtest, for as long as its sound lasts', async () => {
  const { scene } = await playtest('1-first-steps');
  scene.audio.play('beep');
  expect(scene.sound.add('beep').duration).toBeCloseTo(1);
});
