import Phaser from 'phaser';
import { isKeysPointer } from './pointing';
import type { Point } from './places';

type Pointer = Phaser.Input.Pointer;

/** A flick loses about two thirds of its speed in this time. */
const GLIDE_MS = 325;
/** The speed of a swipe is averaged over about this long. */
const SMOOTHING_MS = 50;
/** In a layout's pixels a millisecond: the slowest swipe that glides on, and where a glide ends. */
const [LEAST_FLICK, LEAST_SPEED] = [0.4, 0.03];

/** What is scrolled. Its units are its own: pixels for a list, and rows for a menu. */
export interface Track {
  /** The length of all that there is, and of the part that shows. */
  lengths(): { total: number; shown: number };
  position(): number;
  /** It stops at either end. */
  scrollTo(position: number): void;
  /** How far down a pointer is: in units, in a layout's pixels, and as a share of the scrollbar. */
  placeOf(pointer: Pointer): { units: number; pixels: number; share: number };
  /** How many of a layout's pixels a unit has. */
  unitHeight: number;
  /** Whether the press that is down has gone too far to be a click. */
  isSwipe(pointer: Pointer, from: Point): boolean;
  /** How far a turn of the wheel scrolls. */
  wheel(deltaY: number): number;
  glides: boolean;
}

/** The one way to scroll: by the wheel, by the scrollbar, and by a swipe that glides on. */
export class Scroller {
  /** The press that is down has scrolled, or has stopped a glide, so it is no click. */
  hasSwiped = false;

  private grip?: { id: number; from: Point; position: number; units: number; pixels: number };
  /** While the scrollbar is held: by which pointer, and where along its thumb. */
  private barGrip?: { id: number; units: number };
  /** How far the finger has gone since the last step. */
  private movedPixels = 0;
  private speed = 0;
  /** Where a glide has come to, which may be between two rows. */
  private glidePosition?: number;

  constructor(
    owner: Phaser.GameObjects.GameObject,
    private readonly track: Track,
  ) {
    const { input } = owner.scene;
    // A swipe goes on outside what it began on.
    const listeners = {
      pointermove: this.drag,
      pointerup: this.letGo,
      pointerupoutside: this.letGo,
    };
    for (const [event, listener] of Object.entries(listeners)) {
      input.on(event, listener, this);
      owner.once(Phaser.GameObjects.Events.DESTROY, () => input.off(event, listener, this));
    }
    owner.on('wheel', (_pointer: Pointer, _deltaX: number, deltaY: number) => {
      this.stop();
      track.scrollTo(track.position() + track.wheel(deltaY));
    });
  }

  /** Whether this pointer has pressed what is scrolled, and has neither swiped nor stopped a glide. */
  isClick({ id }: Pointer): boolean {
    return this.grip?.id === id && !this.hasSwiped;
  }

  /** Call as a pointer goes down on what is scrolled. */
  grab(pointer: Pointer): void {
    const { id, x, y } = pointer;
    this.hasSwiped = this.glidePosition !== undefined && Math.abs(this.speed) > LEAST_FLICK;
    this.stop();
    this.grip = {
      id,
      from: { x, y },
      position: this.track.position(),
      ...this.track.placeOf(pointer),
    };
  }

  /** Call as a pointer goes down on the scrollbar. A press beside the thumb brings its middle there. */
  grabBar(pointer: Pointer): void {
    const { total, shown } = this.track.lengths();
    const onThumb = this.track.placeOf(pointer).share * total - this.track.position();
    this.stop();
    this.barGrip = {
      id: pointer.id,
      units: onThumb >= 0 && onThumb <= shown ? onThumb : shown / 2,
    };
    this.drag(pointer);
  }

  stop(): void {
    this.glidePosition = undefined;
    this.speed = this.movedPixels = 0;
  }

  /** Call once in each of the scene's steps. */
  update(delta: number): void {
    const { track } = this;
    if (this.grip && delta > 0) {
      this.speed += (this.movedPixels / delta - this.speed) * Math.min(delta / SMOOTHING_MS, 1);
      this.movedPixels = 0;
    }
    if (this.glidePosition === undefined) return;
    const kept = Math.exp(-delta / GLIDE_MS);
    this.glidePosition -= (this.speed * GLIDE_MS * (1 - kept)) / track.unitHeight;
    this.speed *= kept;
    track.scrollTo(this.glidePosition);
    const { total, shown } = track.lengths();
    const isAtEnd = this.speed > 0 ? track.position() <= 0 : track.position() >= total - shown;
    if (isAtEnd || Math.abs(this.speed) < LEAST_SPEED) this.stop();
  }

  private drag(pointer: Pointer): void {
    const { grip, barGrip, track } = this;
    if (!pointer.isDown) return;
    if (barGrip?.id === pointer.id)
      track.scrollTo(track.placeOf(pointer).share * track.lengths().total - barGrip.units);
    if (grip?.id !== pointer.id) return;
    const { units, pixels } = track.placeOf(pointer);
    this.movedPixels += pixels - grip.pixels;
    grip.pixels = pixels;
    this.hasSwiped ||= track.isSwipe(pointer, grip.from);
    if (this.hasSwiped) track.scrollTo(grip.position + grip.units - units);
  }

  private letGo(pointer: Pointer): void {
    if (isKeysPointer(pointer)) return;
    if (this.barGrip?.id === pointer.id) this.barGrip = undefined;
    if (this.grip?.id !== pointer.id) return;
    this.grip = undefined;
    const isFlick = this.hasSwiped && Math.abs(this.speed) > LEAST_FLICK;
    if (isFlick && this.track.glides) this.glidePosition = this.track.position();
  }
}
