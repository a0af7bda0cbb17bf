import Phaser from 'phaser';
import { listen, outsideRun } from '../../../engine/loop';
import { pluginsOf } from '../../plugins';
import { paint } from '../layout';
import { asRecorded } from '../asRecorded';
import { look } from '../look';
import { theme } from '../theme';
import { onClick } from './click';
import { focusOf } from './Focus';
import { LetterGrid } from './LetterGrid';
import { PageInput } from './PageInput';
import { Plate } from './Plate';
import { addLabel, takeClicks } from './sizes';
import { routeEdits, type Edit } from './Typing';

const { PAUSE, SLEEP } = Phaser.Scenes.Events;

/** The options of a `TextField`. */
export interface TextFieldOptions {
  /** What it is for, such as "Your name". It shows while the field is empty, and screen readers say it. */
  label: string;
  /** Its text at first. */
  value?: string;
  /** The most letters that it takes. The default is 40. */
  maxLength?: number;
  /** Called at each change that the player makes. */
  onChange?: (value: string) => void;
  /** Called at Enter, or at Done on the letter grid. */
  onSubmit?: (value: string) => void;
}

/**
 * A line of text to type. A click, a tap or confirm opens it: for the device's own keyboard, or with a
 * grid of letters for a pad. In a run, the text is recorded as input. Its `x` and `y` are its middle.
 */
export class TextField extends Phaser.GameObjects.Container {
  /** True from when it is opened until the player submits it or leaves it. */
  isEditing = false;

  private text = '';
  private readonly shown: ReturnType<typeof addLabel>;
  private readonly sendEdit: (edit: Edit, text: string) => void;
  private pageInput?: PageInput;
  private grid?: LetterGrid;

  /** Adds itself to the scene. */
  constructor(
    scene: Phaser.Scene,
    x: number,
    y: number,
    width: number,
    height: number,
    private readonly options: TextFieldOptions,
  ) {
    super(scene, x, y);
    const fill = { color: theme.color.background, border: theme.color.muted };
    this.shown = addLabel(scene, height);
    this.add([new Plate(scene, theme.panel).draw(width, height, fill), this.shown.text]);
    scene.add.existing(this).setSize(width, height);
    takeClicks(this);
    onClick(this, () => this.open());
    focusOf(scene).add(this, {
      label: () => `${options.label}, ${this.text}`,
      // Only a pad gets here while the page's input has the keys.
      step: () => this.isEditing,
      confirm: () => (this.isEditing ? this.receive('submit', this.text) : this.open()),
    });
    this.sendEdit = routeEdits(this, (edit, text) => this.receive(edit, text));
    for (const event of [PAUSE, SLEEP]) listen(scene, scene.events, event, () => this.close());
    this.once(Phaser.GameObjects.Events.DESTROY, () => this.close());
    this.value = options.value ?? '';
  }

  /** Its text. */
  get value(): string {
    return this.text;
  }

  set value(value: string) {
    const { text, scale } = this.shown;
    this.text = [...value].slice(0, this.maxLength).join('');
    paint(text, this.text ? theme.color.text : theme.color.muted).setText(
      this.text || this.options.label,
    );
    const room = this.width - this.height / 2;
    text.setScale(look.scaleFor(text, Math.min(scale, room / text.width)));
  }

  /** Begins to edit. A phone shows its keyboard only if this is called from a tap. */
  open(): void {
    const { scene, text: value, maxLength } = this;
    if (this.isEditing) return;
    this.isEditing = true;
    focusOf(scene).moveTo(this);
    const { controls, replay } = pluginsOf(scene);
    if (asRecorded(scene, 'pad in use', controls.device === 'gamepad')) {
      this.grid = new LetterGrid(scene, {
        text: () => this.text,
        setText: (text) => this.receive('change', text),
        submit: () => this.receive('submit', this.text),
        leave: () => this.close(),
      });
    } else if (!replay.playing) {
      const contents = { value, maxLength, label: this.options.label };
      this.pageInput = outsideRun(() => new PageInput(this, contents, this.sendEdit));
    }
  }

  /** @internal */
  preUpdate(): void {
    this.pageInput?.place();
  }

  private get maxLength(): number {
    return this.options.maxLength ?? 40;
  }

  private receive(edit: Edit, text: string): void {
    const before = this.text;
    if (!this.isEditing) return;
    if (edit === 'change') this.value = text;
    else this.close();
    if (this.text !== before) this.options.onChange?.(this.text);
    if (edit === 'submit') this.options.onSubmit?.(this.text);
  }

  private close(): void {
    this.isEditing = false;
    this.pageInput?.destroy();
    this.grid?.destroy();
    this.pageInput = this.grid = undefined;
  }
}
