import type Phaser from 'phaser';
import type { RunDriver } from '../../../src/systems/engine/loop/index.ts';
import {
  hostOf,
  readTape,
  sessionOf,
  type Replay,
} from '../../../src/systems/engine/replay/index.ts';
import { gameOptions } from '../../../src/systems/services/settings/index.ts';
import type { Box, Mark, Point, Track } from '../findings.ts';
import { around } from '../tally.ts';
import { mapOf } from './levels.ts';
import { distance, Pen } from './Pen.ts';
import type { Stints } from './Stints.ts';

/** A player who stays within half a metre for this long is stuck, or is reading. */
const STILL_MS = 5000;
/** In a game of clicks, thinking takes longer. */
const THINKING_MS = 20_000;
/** Of the game's own, in one map of one run. A game may mark something at every tick. */
const MOST_MARKS = 100;

type Draft = Omit<Track, 'path' | 'presses'> & { pen: Pen; stamp: Pen; isOfPointer: boolean };

/** Follows a run's player from map to map. In a scene with no `player`, it follows the pointer while that is down. */
export class Tracks {
  private readonly drafts = new Map<string, Draft>();
  private draft?: Draft;
  /** Where the player is, or the pointer last was. */
  private at?: Point;
  /** Where the player has stayed since which tick, and for how long. */
  private rest?: { at: Point; tick: number; ms: number };
  private readonly inputs: ReturnType<typeof readTape>;
  private nextInput = 0;

  constructor(replay: Replay) {
    this.inputs = replay.version === 1 ? [] : readTape(replay.input);
  }

  look(run: RunDriver, stints: Stints, tick: number): void {
    const { scene } = run;
    if (stints.hasBegunRoom) this.enter(scene, stints.now.level, tick);
    const draft = this.draft!;
    const player = placeOf(Reflect.get(scene, 'player'));
    if (player) draft.isOfPointer = false;

    if (stints.playedMs > 0 || stints.hasBegunRoom) {
      if (player) this.followPlayer(player, tick);
      else if (draft.isOfPointer) this.followPointer(run, tick);
      if (this.rest) this.rest.ms += stints.playedMs;
      if (this.at && !boundsOf(scene))
        draft.frame = around(draft.frame, { ...this.at, width: 0, height: 0 });
    }
    if (stints.hasDied) this.mark('died', tick);
    if (stints.standing !== 'playing') this.leave();
  }

  mark(kind: Mark['kind'], tick: number, name?: string): void {
    const marks = this.draft?.marks;
    if (marks && (kind !== 'own' || marks.length < MOST_MARKS))
      marks.push({ kind, name, tick, at: this.at });
  }

  finish(): Track[] {
    this.leave();
    return [...this.drafts.values()].map(({ pen, stamp, ...track }) => ({
      ...track,
      path: pen.path,
      presses: stamp.path,
    }));
  }

  private enter(scene: Phaser.Scene, level: string, tick: number): void {
    this.leave();
    this.at = undefined;
    const map = mapOf(scene);
    const key = JSON.stringify([level, map]);
    this.draft = this.drafts.get(key) ?? {
      level,
      map,
      version: hostOf(scene.sys.game).levelHashOf(scene),
      tick,
      frame: boundsOf(scene) ?? viewOf(scene),
      pen: new Pen(gameOptions.METER),
      stamp: new Pen(gameOptions.METER),
      isOfPointer: true,
      marks: [],
    };
    this.drafts.set(key, this.draft);
  }

  private leave(): void {
    this.endRest();
    this.draft?.pen.lift();
  }

  private followPlayer(at: Point, tick: number): void {
    this.at = at;
    this.draft!.pen.goTo(at);
    if (this.rest && distance(this.rest.at, at) > gameOptions.METER / 2) this.endRest();
    this.rest ??= { at, tick, ms: 0 };
  }

  /** It reads the replay, since a click may be over within one tick, and a listener would be part of play. */
  private followPointer(run: RunDriver, tick: number): void {
    const { pen, stamp } = this.draft!;
    const { grain } = sessionOf(run)!.devices.pointers;
    for (; this.inputs[this.nextInput]?.tick < tick; this.nextInput++) {
      const { kind, values } = this.inputs[this.nextInput];
      const [channel, type, , buttons] = kind;
      if (channel === 'key' || channel === 'action') this.endRest();
      if (channel !== 'pointer' || !/^(down|move|up|touch)/.test(`${type}`)) continue;
      const [isPress, isRelease] = [/down|start/.test(`${type}`), /up|end|cancel/.test(`${type}`)];
      if (!isPress && !isRelease && !buttons && type === 'move') continue;
      const at = placeOf(
        run.scene.sys.cameras.main?.getWorldPoint(values[0] / grain, values[1] / grain),
      );
      if (!at) continue;
      this.endRest();
      if (isPress) pen.lift();
      pen.lineTo((this.at = at));
      if (isRelease) pen.lift();
      if (isPress || isRelease) stamp.dot(at);
    }
    if (this.at) this.rest ??= { at: this.at, tick, ms: 0 };
  }

  private endRest(): void {
    const { rest, draft } = this;
    this.rest = undefined;
    if (!rest || rest.ms < (draft!.isOfPointer ? THINKING_MS : STILL_MS)) return;
    draft!.marks.push({
      kind: 'still',
      name: `${Math.round(rest.ms / 1000)} s`,
      tick: rest.tick,
      at: rest.at,
    });
  }
}

function placeOf(thing: unknown): Point | undefined {
  const { x, y } = Object(thing);
  return Number.isFinite(x) && Number.isFinite(y) ? { x, y } : undefined;
}

/** The area of the scene's map, if it has one. */
export function boundsOf(scene: Phaser.Scene): Box | undefined {
  const { x, y, width, height } = Object(Reflect.get(scene, 'level')?.bounds);
  return Number.isFinite(x + y + width + height) ? { x, y, width, height } : undefined;
}

function viewOf({ sys }: Phaser.Scene): Box {
  const { x, y, width, height } = sys.cameras.main?.worldView ?? {
    x: 0,
    y: 0,
    ...gameOptions.CANVAS,
  };
  return { x, y, width, height };
}
