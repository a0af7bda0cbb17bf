import Phaser from 'phaser';
import { addText, unitOf } from '../layout';
import { theme } from '../theme';
import { boundsOf, isAvailable } from './places';
import { Plate } from './Plate';
import { isKeysPointer, longPressed } from './pointing';
import { readOut } from './reader';

type GameObject = Phaser.GameObjects.GameObject;
type Pointer = Phaser.Input.Pointer;

const DELAY_MS = 500;
/** In a layout's pixels. */
const [WIDEST, PADDING, GAP] = [640, 24, 20];

/**
 * Shows a text beside an object, once the mouse, a finger or the focus has rested on it. Give a
 * function for a text that changes. Returns the object.
 */
export function tooltip<Thing extends GameObject>(
  object: Thing,
  text: string | (() => string),
): Thing {
  const { scene } = object;
  let wait: Phaser.Time.TimerEvent | undefined;
  let tip: Tip | undefined;
  const hide = (): void => {
    wait?.remove();
    tip?.destroy();
    longPressed.delete(object);
  };
  const show = (pointer: Pointer): void => {
    const words = typeof text === 'function' ? text() : text;
    tip = new Tip(object, words);
    if (pointer.wasTouch) longPressed.add(object);
    if (isKeysPointer(pointer)) readOut(scene.game, 'notice', words);
  };

  if (!object.input) object.setInteractive();
  // Phaser sends these for a finger as it lands and lifts, and the focus sends them too.
  object.on('pointerover', (pointer: Pointer) => {
    hide();
    wait = scene.time.delayedCall(DELAY_MS, show, [pointer]);
  });
  for (const event of ['pointerout', 'drag', Phaser.GameObjects.Events.DESTROY])
    object.on(event, hide);
  return object;
}

class Tip extends Phaser.GameObjects.Container {
  constructor(
    private readonly subject: GameObject,
    words: string,
  ) {
    const { scene } = subject;
    super(scene);
    const unit = unitOf(scene);
    const widest = Math.min(
      WIDEST,
      scene.cameras.main.worldView.width / unit - 2 * (PADDING + GAP),
    );
    const text = addText(scene, 0, 0, words, 'small').setWordWrapWidth(widest).setScale(unit);
    // Phaser's other way of wrapping breaks a word that is too wide.
    if (text.width > widest) text.setWordWrapWidth(widest, true);
    this.setSize(text.displayWidth + 2 * PADDING * unit, text.displayHeight + 2 * PADDING * unit);
    const fill = { color: theme.color.background, border: theme.color.muted };
    this.add([new Plate(scene, theme.panel).draw(this.width, this.height, fill), text]);
    scene.add.existing(this).setDepth(Number.MAX_SAFE_INTEGER).preUpdate();
  }

  /** It stands above its subject, where no finger hides it, or else below. */
  preUpdate(): void {
    const { scene, subject } = this;
    if (!isAvailable(subject)) return this.destroy();
    const view = scene.cameras.main.worldView;
    const gap = GAP * unitOf(scene);
    this.setScale(Math.min(1, (view.height - 2 * gap) / this.height));
    const [halfWidth, halfHeight] = [this.displayWidth / 2 + gap, this.displayHeight / 2 + gap];
    const { centerX, top, bottom } = boundsOf(subject);
    const y = top - 2 * halfHeight >= view.top ? top - halfHeight : bottom + halfHeight;
    this.setPosition(
      Phaser.Math.Clamp(centerX, view.left + halfWidth, view.right - halfWidth),
      Phaser.Math.Clamp(y, view.top + halfHeight, view.bottom - halfHeight),
    );
  }
}
