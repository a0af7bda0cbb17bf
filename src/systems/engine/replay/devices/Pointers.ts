import Phaser from 'phaser';
import { driverOf, type FixedStepScene } from '../../loop';
import {
  aroundCursorUpdates,
  deliverPointer,
  divertPointers,
  eventsOf,
  givePointers,
  inputOf,
  interactiveObjects,
  movePointer,
  POINTER_METHODS,
  pollInput,
  pollKeysAndPads,
  sortByDisplayList,
  type InputPlugin,
} from '../../patches';
import type { Channel } from '../Channel';
import type { Kind } from '../format';
import type { Session } from '../Session';
import { eventFor } from './events';
import { packFlags, unpackFlags } from './flags';
import { hitTextAsRecorded } from './hits';
import { stampForEachScene } from './stamps';

type Pointer = Phaser.Input.Pointer;
type InputManager = Phaser.Input.InputManager;
type Details = [type: Type, id: number, buttons: number, button: number, flags: number, off: 0 | 1];
/** One of POINTER_METHODS, or the canvas's 'gameout' or 'gameover', or 'is' for a change that no scene of the run heard. */
type Type = string;
type Place = { x: number; y: number };

const MOST_POINTERS = 11;
// On a canvas this wide or wider, places are recorded in whole pixels. On a narrow one, they are
// recorded in fractions of a pixel.
const WIDTH = 960;

/** The mouse and the fingers, in the canvas's own coordinates. Moves are sent once a tick. */
export class Pointers implements Channel {
  /** A recorded place is this many times the place on the canvas. */
  readonly grain: number;
  /** The run has listened to a pointer, or asked where one is. */
  private used = false;
  private active: Pointer;
  private captured = false;
  private leftDown: Pointer[] = [];
  private last?: { type: string; event: unknown };
  private readonly moved = new Map<Pointer, string>();
  /** Where each was as the last frame began, and as this one did. */
  private readonly frames = new Map<Pointer, [Place, Place]>();
  private readonly own: Pointer[];
  private readonly real: InputManager;

  constructor(
    private readonly session: Session,
    private readonly manager: InputManager,
  ) {
    const real = (this.real = Object.getPrototypeOf(manager));
    this.grain = Math.max(Math.round(WIDTH / real.scaleManager.width), 1);
    this.own = Array.from({ length: MOST_POINTERS }, (_, id) =>
      stampForEachScene(new Phaser.Input.Pointer(manager, id), session.run),
    );
    this.active = this.own[0];
    givePointers(
      manager,
      this.own,
      () => (this.used = true),
      () => this.active,
    );
    hitTextAsRecorded(manager, session.observed);
  }

  /** Takes over a scene's pointer events, which the game's real input manager goes on sending. */
  connect(input: InputPlugin): void {
    // A thumb on the touch controls, or a finger too many, comes with no pointer.
    divertPointers(
      input,
      (type, pointers) => pointers.length > 0 && input.isActive() && this.offer(type, pointers),
    );
    sortByDisplayList(input);
    aroundCursorUpdates(input, (update) => {
      const { used } = this;
      update();
      this.used = used;
    });
  }

  /**
   * Takes a pointer event. Every scene of the run passes on the same event, so only the first call
   * counts. Returns whether an object has taken it.
   */
  offer(type: Type, pointers: Pointer[], event: unknown = pointers[0].event): boolean {
    if (this.last?.type === type && this.last.event === event) return false;
    this.last = { type, event };
    this.captured = false;
    if (this.session.playback || this.session.run.loading) return false;
    // A locked mouse tells only how far it went since the last event, so none may be skipped.
    if (type.endsWith('move') && !pointers[0].locked) {
      // Until the run reads a pointer, its moves are not sent. `poll` only sends where it is.
      if (this.used || this.inputs.some(listens))
        for (const pointer of pointers) this.moved.set(pointer, type);
      return false;
    }
    this.sendMoves(pointers);
    this.captured = false;
    for (const pointer of pointers) {
      const { x, y } = pointer;
      this.frames.set(pointer, [
        { x, y },
        { x, y },
      ]);
      this.send(type, pointer);
    }
    return this.captured;
  }

  poll(ticking: boolean): void {
    if (!ticking && this.used) this.noteFrame();
    // What is dragged keeps up with a display that is faster than the ticks.
    const isDragging = (input: InputPlugin): boolean => input.getDragState(this.active) > 0;
    if (!ticking && !(this.moved.size > 0 && this.inputs.some(isDragging))) return;
    for (const { id, x, y } of this.leftDown.splice(0)) {
      this.session.send(
        ['pointer', id ? 'touchend' : 'up', id, 0, 0, 0, 1],
        [this.snap(x), this.snap(y)],
      );
    }
    this.sendMoves([], ticking ? this.session.run.clock.lateShare : 0);
    for (const pointer of this.real.pointers) {
      if (this.moved.has(pointer)) continue;
      const { x, y, isDown } = this.own[pointer.id];
      const isAsSent =
        x === this.snap(pointer.x) / this.grain && y === this.snap(pointer.y) / this.grain;
      const matters = isDown || pointer === this.real.activePointer;
      if (isDown !== pointer.isDown || (matters && !isAsSent)) this.send('is', pointer);
    }
  }

  /** Any button that the replay was holding is released at the player's first tick. */
  takeOver(): void {
    this.leftDown = this.own.filter(({ isDown }) => isDown);
  }

  isUsed(): boolean {
    return this.used;
  }

  replaces([, type, id]: Kind, [, lastType, lastId]: Kind): boolean {
    return !this.used && type === 'is' && lastType === 'is' && id === lastId;
  }

  /** A button has gone down or up, and no tick has run since. */
  get hasJustClicked(): boolean {
    return Math.max(this.active.downTime, this.active.upTime) === this.manager.time;
  }

  deliver([type, id, buttons, button, flags, off]: Details, values: number[], live?: Event): void {
    const { manager } = this;
    const pointer = this.own[id];
    const [pageX, pageY, deltaX, deltaY] = values.map((n, i) => n / (i < 2 ? this.grain : 100));
    const known = {
      ...{ pageX, pageY, deltaX, deltaY, deltaZ: 0, movementX: deltaX, movementY: deltaY },
      ...{ buttons, button, identifier: id, target: off ? null : manager.canvas },
      timeStamp: manager.time,
    };
    const observe = (own: string[] = []): object =>
      eventFor(known, this.session.observed, live, own);
    if (type === 'is') {
      const isDown = buttons > 0;
      const state = { buttons, isDown, primaryDown: buttons % 2 === 1, wasTouch: id > 0 };
      Object.assign(pointer, state, { x: pageX, y: pageY, active: isDown || id === 0 });
      if (isDown || id === 0) this.active = pointer;
      return;
    }
    if (this.inputs.some(listens)) this.used = true;
    if (type.startsWith('game')) {
      Object.assign(manager, { isOver: type === Phaser.Input.Events.GAME_OVER });
      manager.events.emit(type, observe());
      return;
    }

    Object.assign(pointer, { locked: type === 'move' && deltaX !== undefined });
    movePointer(pointer, POINTER_METHODS.indexOf(type), known);
    Object.assign(known, unpackFlags(flags)); // only now, or a Mac would take Ctrl for a right click again
    Object.assign(pointer, { event: observe(['pageX', 'pageY']) });
    if (!/end|cancel/.test(type)) this.active = pointer;
    for (const input of this.inputs) {
      this.session.run.as(driverOf(input.scene as FixedStepScene), () => {
        this.captured = deliverPointer(input, type, pointer);
      });
      if (this.captured) return;
    }
  }

  /** Polls a scene's input, as Phaser would once a frame. */
  beforeTick(input: InputPlugin): void {
    const { time } = this.manager;
    const { stepMs } = this.session.run.main.pace;
    if (input.cameras.main) this.active.updateWorldPoint(input.cameras.main);
    if (this.used || listens(input)) pollInput(input, time, stepMs);
    else pollKeysAndPads(input, time, stepMs);
  }

  /** The input plugins of the run's scenes, from the top scene down. */
  private get inputs(): InputPlugin[] {
    const { drivers, scene } = this.session.run;
    const scenes = scene.sys.game.scene.getScenes(false, true);
    return scenes
      .filter((one) => drivers.some((driver) => driver.scene === one))
      .flatMap((one) => inputOf(one) ?? []);
  }

  private noteFrame(): void {
    for (const pointer of this.real.pointers) {
      const now = { x: pointer.x, y: pointer.y };
      this.frames.set(pointer, [this.frames.get(pointer)?.[1] ?? now, now]);
    }
  }

  /**
   * Sends the moves that are waiting. An `outdated` pointer has been pressed or released since it
   * moved. A tick that was due part of the way through the frame gets the place where the pointer
   * was then, so that the pointer moves evenly from tick to tick.
   */
  private sendMoves(outdated: Pointer[] = [], lateShare = 0): void {
    for (const [pointer, type] of [...this.moved]) {
      const [from = pointer] = this.frames.get(pointer) ?? [];
      const [x, y] = (['x', 'y'] as const).map(
        (it) => pointer[it] + (from[it] - pointer[it]) * lateShare,
      );
      if (x === pointer.x && y === pointer.y) this.moved.delete(pointer);
      this.send(type, pointer, outdated.includes(pointer), { x, y });
    }
  }

  private send(type: Type, pointer: Pointer, isOutdated = false, { x, y }: Place = pointer): void {
    const { id, event, locked } = pointer;
    const { buttons } = isOutdated ? this.own[id] : pointer;
    const values = [this.snap(x), this.snap(y)];
    if (type === 'wheel') values.push(pointer.deltaX * 100, pointer.deltaY * 100);
    if (type === 'move' && locked) values.push(pointer.movementX * 100, pointer.movementY * 100);
    const isPress = /^(down|up|touch[^m])/.test(type);
    const element = /down|start/.test(type) ? pointer.downElement : pointer.upElement;
    const off = Number(isPress && element !== this.real.canvas);
    const details = [type, id, buttons, isPress ? pointer.button : 0, packFlags(event ?? {}), off];
    this.session.send(
      ['pointer', ...details],
      values.map((n) => Math.round(n) || 0),
      event,
    );
  }

  private snap(place: number): number {
    return Number.isFinite(place) ? Math.round(place * this.grain) : 0;
  }
}

/**
 * Tickstart's own pointer listeners. They do not count as a sign that the game uses the pointer.
 */
export const passive = new WeakSet<object>();

function listens(input: InputPlugin): boolean {
  for (const name in eventsOf(input)) {
    if (input.listeners(name).some((one) => !passive.has(one))) return true;
  }
  return interactiveObjects(input).length > 0;
}
