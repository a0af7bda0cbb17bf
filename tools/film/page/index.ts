// Runs in the game's page, ahead of the game. studio.ts calls what `crew` has.
import type { Point, Replay } from '../../../src/systems/index.ts';
import { FPS, FRAME_MS, type Moment } from '../moments.ts';
import { drawBanner } from './banner.ts';
import { hideHud } from './hud.ts';
import { Projector } from './Projector.ts';
import { SAMPLE_RATE, SoundDesk } from './SoundDesk.ts';
import { openVideo, type Video } from './video.ts';
import { Watcher } from './Watcher.ts';

// A sound counts for as much as this many frames in which nothing happens.
const SOUND_SCORE = 10;

declare function writeVideo(position: number, data: Uint8Array): Promise<void>;

const projector = new Projector();
const desk = new SoundDesk();
const watcher = new Watcher();
const picture = document.createElement('canvas');
let video: Video;

/** Copies the game's canvas, at the window's size. */
function copy(): void {
  const { canvas, config } = projector.game;
  const pen = picture.getContext('2d', { alpha: false, willReadFrequently: true })!;
  pen.imageSmoothingEnabled = !config.pixelArt;
  pen.imageSmoothingQuality = 'high';
  pen.fillStyle = getComputedStyle(canvas.parentElement!).backgroundColor; // it may be see-through
  pen.fillRect(0, 0, picture.width, picture.height);
  pen.drawImage(canvas, 0, 0, picture.width, picture.height);
}

const png = (canvas: HTMLCanvasElement): string => canvas.toDataURL().split(',')[1];

const crew = {
  /** Returns whether the game is drawn with WebGL. */
  async start(replay: string, hud: boolean): Promise<boolean> {
    Object.assign(picture, { width: innerWidth, height: innerHeight });
    await projector.start(JSON.parse(replay) as Replay);
    if (!hud) hideHud(projector.game, projector.run);
    return 'gl' in projector.game.renderer;
  },

  /** Plays up to so many frames without drawing them. Throws if the replay does not hold. */
  async skim(frames: number): Promise<Moment[]> {
    const moments: Moment[] = [];
    while (moments.length < frames && projector.isPlaying) {
      const { started } = desk;
      await projector.frame(FRAME_MS);
      desk.play(1 / FPS);
      if (!projector.isPlaying) break; // the HUD has gone, or the next screen has come
      const seen = watcher.look(projector.run);
      const score = seen && seen + SOUND_SCORE * Math.min(desk.started - started, 1);
      moments.push({ tick: projector.tick, ms: projector.run.ms, score });
    }
    if (!projector.isPlaying && projector.divergence)
      throw new Error(`${projector.divergence} To learn why, give the file to npm run replay.`);
    return moments;
  },

  /** Plays the frame `ms` after the last. Only with `read` is it drawn. */
  async pass(ms: number, read?: () => void): Promise<void> {
    await projector.frame(ms, read);
    desk.play(ms / 1000);
    watcher.look(projector.run);
  },

  /** Draws the frame `ms` after the last, as a PNG. */
  async shoot(ms: number): Promise<string> {
    await crew.pass(ms, copy);
    return png(picture);
  },

  focus: (): Point => watcher.focus,

  banner: (title: string, width: number): string => png(drawBanner(projector.game, title, width)),

  async openVideo(): Promise<void> {
    video = await openVideo(picture, ({ position, data }) => writeVideo(position, data));
  },

  /** Adds the frame `ms` after the last to the video. Its sound is lowered as under `loop.slomo`. */
  async record(ms: number, slomo: number): Promise<void> {
    await projector.frame(ms, copy);
    await video.add(desk.play(1 / FPS / Math.sqrt(slomo), SAMPLE_RATE / FPS));
  },

  finishVideo: async (): Promise<{ codecs: string[]; unheard: string[] }> => ({
    codecs: await video.finish(),
    unheard: [...desk.unheard],
  }),
};

export type Crew = typeof crew;
Object.assign(window, { crew });
