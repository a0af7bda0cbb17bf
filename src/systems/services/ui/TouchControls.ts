import Phaser from 'phaser';
import { keepOnlyTouches } from '../../engine/patches';
import { isReplayRunning } from '../../engine/replay';
import { stickLevels } from '../input';
import { pluginsOf } from '../plugins';
import { playedRun } from '../scenes';
import { gameOptions } from '../settings';
import { t } from '../words';
import { addButton, LEAST_TARGET, LEAST_TEXT } from './layout';
import { look, type Shape } from './look';
import { leftStick, takesTaps } from './stick';
import { theme } from './theme';
import { coversObject, coversPlayer, isOnObject } from './underControls';

const { Vector2 } = Phaser.Math;
type Vector2 = Phaser.Math.Vector2;
type Container = Phaser.GameObjects.Container;

const [STICK_RADIUS, BUTTON_RADIUS, PAUSE_RADIUS] = [140, 120, 70];
// Where a stick may rest, as heights above the foot of the screen.
const RESTING_HEIGHTS = [250, 600];
const WAYS: Record<string, Vector2> = {
  Left: Vector2.LEFT,
  Right: Vector2.RIGHT,
  Up: Vector2.UP,
  Down: Vector2.DOWN,
};

interface Stick {
  /** -1 for the left half of the screen, and 1 for the right. */
  side: number;
  /** Its directions, each with the action that it pushes. */
  pushes: string[][];
  /** A running scene reads it. If none does, its half of the screen is the pointer's. */
  isRead: boolean;
  base: Container;
  knob: Shape;
}

interface Finger {
  from: Vector2;
  at: Vector2;
  stick?: Stick;
  /** It came down while the controls were hidden, so Phaser has it for a pointer. */
  asPointer?: Touch;
}

/** A stick under a thumb on the left half, maybe one on the right, and buttons for actions marked `touch`. */
export class TouchControls extends Phaser.GameObjects.Container {
  private readonly sticks: Stick[] = [];
  private readonly buttons = new Map<string, Container>();
  private readonly pause: Container;
  /** Those that began on a stick or a button. */
  private readonly fingers = new Map<number, Finger>();
  /** The last frame was played by touch, so `visible` is up to date. */
  private wasTouch = false;

  constructor(
    scene: Phaser.Scene,
    private readonly edges: Phaser.Geom.Rectangle,
  ) {
    super(scene);
    const { controls } = pluginsOf(scene);
    const aim: string[][] = [];
    for (const [action, { touch }] of Object.entries(controls.actions)) {
      if (typeof touch === 'string') aim.push([touch.replace('RightStick', ''), action]);
      else if (touch) this.buttons.set(action, addButton(scene, 0, 0, BUTTON_RADIUS, ''));
    }
    this.pause = addButton(scene, 0, 0, PAUSE_RADIUS, 'II');
    this.buttons.set(controls.find('pause', 'menu'), this.pause);
    if (gameOptions.stick) this.addStick(-1, leftStick());
    if (aim.length > 0) this.addStick(1, aim);
    scene.add.existing(this).add([...this.buttons.values()]);

    // On the window, since thumbs rest on the bars beside the canvas, and ahead of Phaser.
    const listening = new window.AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const) {
      window.addEventListener(type, (event) => this.track(event), options);
    }
    this.once(Phaser.GameObjects.Events.DESTROY, () => listening.abort());
  }

  preUpdate(): void {
    this.wasTouch = pluginsOf(this.scene).controls.device === 'touch';
    this.follow();
  }

  /** Takes from Phaser each finger that was waiting where a control has now appeared. */
  claimFingers(): void {
    for (const [id, finger] of [...this.fingers]) {
      const { asPointer, stick } = finger;
      if (!asPointer || !this.visible || stick?.isRead === false) continue;
      const cancel = Object.assign(new window.Event('touchcancel'), {
        changedTouches: [asPointer],
      });
      this.scene.game.canvas.dispatchEvent(cancel);
      this.fingers.set(id, { ...finger, asPointer: undefined }); // `track` has heard it too
    }
  }

  /** Where on the canvas a finger comes down to work an action now, and how far it then slides. */
  controlFor(action: string): { at: Vector2; push: Vector2 } | undefined {
    if (!this.visible) return undefined;
    const button = this.buttons.get(action);
    if (button?.visible) return { at: new Vector2(this.onCanvas(button, 0)), push: new Vector2() };
    for (const { pushes, base } of this.sticks) {
      const [way] = pushes.find(([, pushed]) => pushed === action) ?? [];
      if (!way || !base.visible) continue;
      const disc = this.onCanvas(base, STICK_RADIUS * base.scale);
      return { at: new Vector2(disc), push: WAYS[way].clone().scale(disc.radius) };
    }
    return undefined;
  }

  private addStick(side: number, pushes: string[][]): void {
    const base = addButton(this.scene, 0, 0, STICK_RADIUS, '').setAlpha(0.4);
    const knob = look.addDisc(this.scene, 64, theme.color.muted).setAlpha(0.7);
    this.add([base, knob]).sticks.push({ side, pushes, isRead: false, base, knob });
  }

  private track(event: TouchEvent): void {
    const { scale, cameras } = this.scene;
    const forPhaser = [...event.changedTouches].filter((touch) => {
      const { identifier, pageX, pageY } = touch;
      const onCanvas = new Vector2(scale.transformX(pageX), scale.transformY(pageY));
      const at = cameras.main.getWorldPoint(onCanvas.x, onCanvas.y);
      if (event.type === 'touchstart') return !this.take(touch, at, onCanvas);
      if (event.type === 'touchmove') this.fingers.get(identifier)?.at.copy(at);
      else this.fingers.delete(identifier);
      return true;
    });
    // Phaser never hears of a thumb on the controls, so it is no pointer, live or in a replay.
    if (forPhaser.length < event.changedTouches.length) keepOnlyTouches(event, forPhaser);
    this.follow(); // a tap may begin and end between two frames
  }

  /** Returns whether the finger is for the controls alone. */
  private take(touch: Touch, at: Vector2, onCanvas: Vector2): boolean {
    const isShown = this.wasTouch ? this.visible : Boolean(playedRun(this.scene.game)?.running);
    const button = [...this.buttons.values()].find((button) => isOn(button, at));
    // The game's objects come first, unless the player can see a button over them.
    const isOnDrawnButton =
      button && this.wasTouch && this.visible && at.distance(button) <= button.displayWidth / 2;
    if (!isOnDrawnButton && isOnObject(this.scene.game, onCanvas)) return false;
    const stick = button ? undefined : this.sticks.find(({ side }) => side * at.x > 0);
    if (!button && (!stick || this.thumbOn(stick))) return false;
    const isTaken = isShown && (!stick || stick.isRead);
    const asPointer = isTaken ? undefined : touch;
    this.fingers.set(touch.identifier, { from: at.clone(), at, stick, asPointer });
    return isTaken;
  }

  private thumbOn(stick: Stick): Finger | undefined {
    return [...this.fingers.values()].find((finger) => finger.stick === stick);
  }

  /** A circle of the layout, in the canvas's pixels. */
  private onCanvas({ x, y }: { x: number; y: number }, radius: number): Phaser.Geom.Circle {
    const { zoom } = this.scene.cameras.main;
    const { left, top } = this.edges;
    return new Phaser.Geom.Circle((x - left) * zoom, (y - top) * zoom, radius * zoom);
  }

  /** Places the controls, and pushes what the fingers are on. */
  private follow(): void {
    const { scale, cameras, game } = this.scene;
    const cssPixel = scale.displayScale.x / cameras.main.zoom;
    const least = Math.max(LEAST_TARGET / (2 * PAUSE_RADIUS), LEAST_TEXT / theme.size.body);
    const size = Math.max(1, least * cssPixel);
    const isLive = !isReplayRunning() && !game.scene.getScenes().some((it) => takesTaps.has(it));
    for (const stick of this.sticks) this.followStick(stick, size, isLive);
    this.followButtons(size, isLive);
  }

  private isRead(action: string): boolean {
    const scenes = this.scene.game.scene.getScenes();
    return scenes.some((scene) => pluginsOf(scene).actions.asked.has(action));
  }

  private followStick(stick: Stick, size: number, isLive: boolean): void {
    const { controls } = pluginsOf(this.scene);
    const { pushes, base, knob } = stick;
    stick.isRead = isLive && pushes.some(([, action]) => this.isRead(action));
    const thumb = this.visible ? this.thumbOn(stick) : undefined;
    const from = this.visible && stick.isRead && (thumb?.from ?? this.restingPlace(stick, size));
    const reach = STICK_RADIUS * size;
    const tilt = thumb ? thumb.at.clone().subtract(thumb.from).limit(reach) : Vector2.ZERO;
    for (const part of [base, knob]) part.setVisible(Boolean(from)).setScale(size);
    if (from) {
      base.copyPosition(from);
      knob.setPosition(from.x + tilt.x, from.y + tilt.y);
    }
    const levels: Record<string, number> = stickLevels(tilt.x / reach, tilt.y / reach);
    for (const [direction, action] of pushes) controls.push(action, levels[direction], 'touch');
  }

  /** A stick works anywhere on its half, so at rest it is drawn only where it hides nothing. */
  private restingPlace({ side }: Stick, size: number): Vector2 | undefined {
    const { game } = this.scene;
    const { right, bottom } = this.edges;
    const x = side * (right - 260 * size);
    return RESTING_HEIGHTS.map((height) => new Vector2(x, bottom - height * size)).find((place) => {
      const disc = this.onCanvas(place, STICK_RADIUS * size);
      return !coversPlayer(game, disc) && !coversObject(game, disc);
    });
  }

  private followButtons(size: number, isLive: boolean): void {
    const { controls } = pluginsOf(this.scene);
    const { right, top, bottom, width, height } = this.edges;
    const hasRightStick = this.sticks.some(({ side }) => side > 0);
    const fingers = [...this.fingers.values()].filter(({ stick }) => this.visible && !stick);
    [...this.buttons].forEach(([action, button], i) => {
      // A zigzag away from the corner, where itch.io puts its fullscreen button, and past a stick.
      const along = 240 * i + (hasRightStick ? 360 : 0);
      const across = i % 2 ? 170 : 330;
      const [x, y] = width > height ? [190 + along, across] : [500 - across, 250 + along];
      button.setScale(size);
      if (button === this.pause) {
        button.setPosition(right - 110 * size, top + 110 * size);
      } else {
        button.setPosition(right - x * size, bottom - y * size);
        button.setVisible(isLive && !this.makesWay(action, button));
        button.getAt<Phaser.GameObjects.Text>(1).setText(t(controls.actions[action].label));
      }
      const down = fingers.some(({ at }) => isOn(button, at));
      button.setAlpha(down ? 1 : 0.6);
      controls.push(action, Number(down), 'touch');
    });
  }

  /** Over a pop-up, a button stays only if the pop-up reads it and has nothing to tap under it. */
  private makesWay(action: string, button: Container): boolean {
    const { game } = this.scene;
    const run = playedRun(game);
    if (!run?.running || run.scene.sys.isActive()) return false;
    return (
      !this.isRead(action) || coversObject(game, this.onCanvas(button, button.displayWidth / 2))
    );
  }
}

/** With some room around it, since thumbs are not precise. */
function isOn(button: Container, at: Vector2): boolean {
  return button.visible && at.distance(button) < button.displayWidth * 0.6;
}
