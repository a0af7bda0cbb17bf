// `npm run film` in laid-out games. What it writes is decoded, and set beside the game's own picture.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import sharp from 'sharp';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { gameFiles } from '../../tools/new-game/game.js';
import { writeAll } from '../../tools/new-game/write.js';
import { launchChromium } from './launch.ts';

const temp = mkdtempSync(join(tmpdir(), 'film-'));
const browser = await launchChromium();
afterAll(async () => {
  await browser.close();
  rmSync(temp, { recursive: true });
});

function lay(template, change = () => {}) {
  const cwd = join(temp, `${template ?? 'demo'} é`);
  const files = gameFiles({ folder: 'game', template, packed: ['vendor/none.tgz', ''] });
  change(files);
  writeAll(cwd, files);
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  const env = { ...process.env, NODE_ENV: undefined, TMPDIR: mkdtempSync(join(temp, 'temp-')) };
  const run = (command) =>
    new Promise((done) => {
      execFile(command, { cwd, env, shell: true }, (error, stdout, stderr) =>
        done({ status: error?.code ?? 0, stdout, stderr }),
      );
    });
  const replay = join(
    cwd,
    [...files.keys()].sort().find((path) => path.endsWith('.replay.json')),
  );
  const made = (name) => readFileSync(join(cwd, 'release/page', name));
  const strays = () => readdirSync(env.TMPDIR).filter((name) => /film|playwright/.test(name));
  return { cwd, env, run, replay, made, strays };
}

async function open(folder, viewport, path = 'index.html') {
  const page = await browser.newPage({ viewport });
  await page.route('http://localhost/**', (route) =>
    route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }),
  );
  await page.goto(`http://localhost/${path}`, { timeout: 0 });
  return page;
}

/** The window as a player has it at a tick, on the browser's own clock, with no HUD. */
async function ownPicture({ cwd, run, replay }, tick, viewport) {
  await run('npx vite build');
  const page = await open(join(cwd, 'dist'), viewport);
  await page.waitForFunction(() => window.game?.scene.isActive('Overlay'), null, { timeout: 0 });
  await page.evaluate(
    async ([text, tick]) => {
      const { scene: manager, loop: frames } = window.game;
      const { replay, loop } = manager.keys.Game;
      for (const { scene } of manager.getScenes()) scene.stop();
      await replay.play(JSON.parse(text));
      Object.assign(loop, { paused: true, interpolate: false });
      loop.run.advance(tick - loop.run.tick);
      manager.keys.Game.scene.stop('Hud');
      for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame);
      frames.sleep();
    },
    [readFileSync(replay, 'utf8'), tick],
  );
  return page.screenshot({ timeout: 0 }).finally(() => page.close());
}

const pixels = (image, options) =>
  sharp(image, options).removeAlpha().raw().toBuffer({ resolveWithObject: true });

/** The share of two pictures' values that plainly differ. */
async function unlike(one, other) {
  const [{ data: a }, { data: b }] = [await pixels(one), await pixels(other)];
  expect(a.length).toBe(b.length);
  let count = 0;
  for (let i = 0; i < a.length; i++) if (Math.abs(a[i] - b[i]) > 24) count++;
  return count / a.length;
}

const tickOf = (report, n) => Number(new RegExp(`screenshot-${n}.*tick (\\d+)`).exec(report)[1]);

describe('the platformer, at half speed, with a tinted mark that moves 2 pixels a tick', () => {
  const BEEP = 48;
  const STRETCH = '--from 0.7 --to 0.9 --slomo 2';
  const added = `$&
    const mark = this.add.image(0, 100, '__WHITE').setOrigin(0).setDisplaySize(8, 8).setTint(0xff00ff);
    mark.setScrollFactor(0).setDepth(1000);
    this.tweens.add({ targets: mark, angle: 0, loop: -1, onUpdate: () => mark.setX(2 * this.loop.tick) });
    this.events.on('update', () => this.loop.tick === ${BEEP} && this.sound.play('beep'));`;
  const game = lay('platformer', (files) => {
    const edit = (path, from, to) => files.set(path, String(files.get(path)).replace(from, to));
    edit('src/scenes/GameScene.ts', "this.scene.launch('Hud');", added);
    // A HUD that would spoil the film if it took it for a replay, and no sound but the beep.
    edit(
      'src/scenes/HudScene.ts',
      'update(): void {',
      "$& if (this.play.replay.playing) throw new Error('Marked');",
    );
    edit(
      'src/scenes/BootScene.ts',
      'finishAssets(this);',
      '$& this.audio.play = this.audio.music = () => {};',
    );
    files.set('public/assets/audio/sfx/beep.wav', beep());
  });
  let report;
  beforeAll(async () => {
    report = await game.run(`npm run -s film -- ${STRETCH} --video-size 640`);
    expect(report).toMatchObject({ status: 0, stderr: '' });
  }, 1_200_000);

  function beep() {
    const header =
      '524946460000000057415645666d7420100000000100010080bb000000770100020010006461746180250000';
    const wave = Int16Array.from({ length: 4800 }, (_, i) => 20_000 * Math.sin(i / 4));
    const file = Buffer.concat([Buffer.from(header, 'hex'), Buffer.from(wave.buffer)]);
    file.writeUInt32LE(file.length - 8, 4);
    return file;
  }

  /** The tick that a picture shows, by the mark's left edge. */
  async function shownTick(image, options) {
    const { data, info } = await pixels(image, options);
    const zoom = info.width / 320;
    const row = data.subarray(3 * info.width * 104 * zoom).subarray(0, 3 * info.width);
    const at = row.findIndex(
      (red, i) => i % 3 === 0 && red > 170 && row[i + 1] < 90 && row[i + 2] > 170,
    );
    return at / 3 / zoom / 2;
  }

  test('writes nine files and a page that shows each, and leaves nothing else', async () => {
    expect(readdirSync(join(game.cwd, 'release'))).toEqual(['page']);
    expect(game.strays()).toEqual([]);
    const page = await open(join(game.cwd, 'release/page'));
    await page.waitForFunction(() => document.querySelector('video').videoWidth);
    const shown = await page.$$eval('img, video', (all) =>
      all.map(
        (it) =>
          `${it.getAttribute('src')} ${it.naturalWidth ?? it.videoWidth}×${it.naturalHeight ?? it.videoHeight}`,
      ),
    );
    await page.close();
    expect(shown).toEqual([
      'cover.png 630×500',
      'cover.gif 630×500',
      ...[1, 2, 3, 4, 5].map((n) => `screenshot-${n}.png 1280×720`),
      'play.gif 640×360',
      'trailer.mp4 640×360',
    ]);
    expect(readdirSync(join(game.cwd, 'release/page'))).toHaveLength(10);
  });

  test("each screenshot is of the tick that it names, and is the game's own picture", async () => {
    for (const n of [1, 2, 3, 4, 5]) {
      expect(await shownTick(game.made(`screenshot-${n}.png`))).toBe(tickOf(report.stdout, n));
    }
    const own = await ownPicture(game, tickOf(report.stdout, 3), { width: 1280, height: 720 });
    const below = (image) =>
      sharp(image).extract({ left: 0, top: 200, width: 1280, height: 440 }).toBuffer();
    const apart = async (n) =>
      unlike(await below(own), await below(game.made(`screenshot-${n}.png`)));
    expect(await apart(3)).toBeLessThan(0.0001);
    expect(await apart(4)).toBeGreaterThan(0.0002);
  });

  test("the GIF loops, with each frame at its time and the mark's edge hard", async () => {
    const gif = game.made('play.gif');
    expect(await sharp(gif).metadata()).toMatchObject({ loop: 0, delay: Array(10).fill(40) });
    for (let page = 0; page < 10; page++) {
      expect(Math.abs((await shownTick(gif, { page })) - (42 + 1.2 * page))).toBeLessThan(0.26);
    }
  });

  test('the cover has the logo and title, and no HUD', async () => {
    const count = async (region, isIt) => {
      const { data } = await pixels(await sharp(game.made('cover.png')).extract(region).toBuffer());
      return data.filter((_, i) => i % 3 === 0 && isIt(data[i], data[i + 1], data[i + 2])).length;
    };
    const isText = (r, g, b) => r === 0xf6 && g === 0xf2 && b === 0xe6;
    const isMark = (r, g, b) => r === 255 && g === 0 && b === 255;
    expect(await count({ left: 0, top: 0, width: 630, height: 112 }, isText)).toBeGreaterThan(500);
    expect(await count({ left: 0, top: 0, width: 630, height: 500 }, isMark)).toBe(0);
  });

  test('the video has each frame at its time, and the beep at its tick', async () => {
    const page = await open(join(game.cwd, 'release/page'));
    await page.addScriptTag({ path: 'node_modules/mediabunny/dist/bundles/mediabunny.cjs' });
    const { frames, onset } = await page.evaluate(async () => {
      const { Input, BufferSource, MP4, CanvasSink } = window.Mediabunny;
      const bytes = await (await fetch('trailer.mp4')).arrayBuffer();
      const input = new Input({ source: new BufferSource(bytes), formats: [MP4] });
      const frames = [];
      for await (const { canvas, timestamp } of new CanvasSink(
        await input.getPrimaryVideoTrack(),
      ).canvases()) {
        frames.push({ timestamp, png: canvas.toDataURL().split(',')[1] });
      }
      const sound = await new OfflineAudioContext(2, 1, 48_000).decodeAudioData(bytes);
      return { frames, onset: sound.getChannelData(0).findIndex((it) => it > 0.1) / 48_000 };
    });
    await page.close();
    expect(frames).toHaveLength(23);
    for (const [i, { timestamp, png }] of frames.entries()) {
      expect(timestamp).toBeCloseTo(i / 60, 4);
      expect(Math.abs((await shownTick(Buffer.from(png, 'base64'))) - (42 + i / 2))).toBeLessThan(
        0.26,
      );
    }
    // A tick runs as the picture sets off from the one before: here, a frame before it gets there.
    expect(Math.abs(onset - (2 * (BEEP - 42) - 1) / 60)).toBeLessThan(1 / 120);
  });

  test('the video is H.264 with AAC, and its sound is as long as its picture', () => {
    const file = join(game.cwd, 'release/page/trailer.mp4');
    const words = ['-v', 'error', '-show_streams', '-of', 'json', file];
    const [picture, sound] = JSON.parse(execFileSync('ffprobe', words)).streams;
    expect(picture).toMatchObject({ codec_name: 'h264', nb_frames: '23' });
    expect(sound).toMatchObject({ codec_name: 'aac', profile: 'LC', channels: 2 });
    expect(Math.abs(sound.duration - picture.duration)).toBeLessThan(0.05);
  });

  test('the still cover can be made alone, and is the same picture', async () => {
    const before = game.made('cover.png');
    rmSync(join(game.cwd, 'release/page/cover.png'));
    const { stdout } = await game.run(`npm run -s film -- ${STRETCH} --only still`);
    expect(stdout.match(/cover\.\w+/g)).toEqual(['cover.png']);
    expect(await unlike(before, game.made('cover.png'))).toBe(0);
  });

  test('a film that is stopped leaves no folder behind', async () => {
    const { cwd, env } = game;
    const film = spawn(resolve('node_modules/.bin/tickstart'), ['--run', 'film'], { cwd, env });
    await new Promise((done) =>
      film.stdout.on('data', (text) => text.includes('Checking the replay') && done()),
    );
    expect(game.strays().length).toBeGreaterThan(1);
    film.kill('SIGTERM');
    expect(await once(film, 'exit')).toEqual([143, null]);
    expect(game.strays()).toEqual([]);
    expect(readdirSync(join(cwd, 'release'))).toEqual(['page']);
  });

  test('a replay that no longer holds is refused by name, and the page stays', async () => {
    const before = game.made('play.gif');
    const replay = JSON.parse(readFileSync(game.replay, 'utf8'));
    replay.checksums[3] = replay.checksums[2];
    writeFileSync(join(game.cwd, 'old.json'), `\uFEFF${JSON.stringify(replay)}`);
    const { status, stderr } = await game.run('npm run -s film -- old.json --to 1');
    expect(stderr).toMatch(/old\.json was not filmed.*\nDiverged between ticks 180 and 240/);
    expect(status).toBe(1);
    expect(game.made('play.gif').equals(before)).toBe(true);
    expect(readdirSync(join(game.cwd, 'release'))).toEqual(['page']);
    expect(game.strays()).toEqual([]);
  });
});

test("the demo's screenshots, with no HUD, differ, and are the game's own picture", async () => {
  const game = lay();
  const { stdout } = await game.run('npm run -s film -- --only screenshots --no-hud');
  const own = await ownPicture(game, tickOf(stdout, 2), { width: 1920, height: 1080 });
  expect(await unlike(own, game.made('screenshot-2.png'))).toBeLessThan(0.0005);
  for (const n of [1, 3, 4, 5]) {
    expect(await unlike(own, game.made(`screenshot-${n}.png`))).toBeGreaterThan(0.01);
  }
});

test("the film's sound is what Web Audio would play", async () => {
  const lib = { entry: 'tools/film/page/SoundDesk.ts', formats: ['iife'], name: 'film' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib },
  });
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  const { loudest, furthest, ended, unheard } = await page.evaluate(async () => {
    let ended = 0;
    const wire = (context) => {
      const play = (channels, options, times, ...nodes) => {
        const buffer = context.createBuffer(channels, 4410, 44_100);
        for (let c = 0; c < channels; c++) {
          buffer.copyToChannel(
            Float32Array.from({ length: 4410 }, (_, i) =>
              Math.sin((Math.PI * i * (4 + 2 * c)) / 4410),
            ),
            c,
          );
        }
        const source = new AudioBufferSourceNode(context, { buffer, ...options });
        [source, ...nodes, context.destination].reduce((from, to) => from.connect(to));
        source.onended = () => ended++;
        source.start(...times);
      };
      play(
        1,
        { playbackRate: 0.5 },
        [0.01],
        new GainNode(context, { gain: 0.5 }),
        new PannerNode(context),
      );
      play(1, { loop: true, detune: 700 }, [0], new StereoPannerNode(context, { pan: -0.4 }));
      play(2, {}, [0.1, 0.025, 0.075], new StereoPannerNode(context, { pan: 0.7 }));
      play(2, {}, [0.05], new PannerNode(context, { positionX: -3, positionZ: 2 }));
    };
    const offline = new OfflineAudioContext(2, 12_000, 48_000);
    wire(offline);
    const real = await offline.startRendering();

    const desk = new window.film.SoundDesk();
    const context = new AudioContext();
    wire(context);
    context.createOscillator().start();
    await new Promise((done) => setTimeout(done, 100));
    ended = 0;
    let [loudest, furthest] = [0, 0];
    for (let frame = 0; frame < 15; frame++) {
      for (const [i, heard] of desk.play(1 / 60, 800).entries()) {
        const wanted = real.getChannelData(Math.floor(i / 800))[800 * frame + (i % 800)];
        loudest = Math.max(loudest, Math.abs(wanted));
        // A stereo sound that starts in mid-wave may do so a sample apart.
        if (i % 800 > 1) furthest = Math.max(furthest, Math.abs(heard - wanted));
      }
    }
    return { loudest, furthest, ended, unheard: [...desk.unheard] };
  });
  expect(loudest).toBeGreaterThan(1);
  expect(furthest).toBeLessThan(0.02);
  expect({ ended, unheard }).toEqual({ ended: 3, unheard: ['OscillatorNode'] });
});
