import Phaser from 'phaser';
import { FixedStepScene, runOf } from '../../engine/loop';
import { sessionInside } from '../../engine/replay';
import { pluginsOf } from '../../services/plugins';
import { Menu, onClick, takesTaps, theme, useLayout } from '../../services/ui';
import { words } from '../../services/words';
import { buttonsPressedIn, isConfirming } from './buttons';
import { talks, type Conversation, type Line } from './conversation';
import { DialogueView } from './DialogueView';
import { aroundPlayer, inLayout } from './speakers';

/** So that a press that was meant to hurry the text makes no choice. */
const BEFORE_CHOICES_MS = 250;
const BLIP_EVERY_MS = 70;

/**
 * The box that `say` and `talk` open. List it in `createGame`'s `scenes`, after the HUD, as
 * `Dialogue: DialogueScene`. It is part of the run, and of its replay. To act on a story's tags,
 * list a subclass that has an `onLine`.
 */
export class DialogueScene extends FixedStepScene {
  /** The line that is on show. Read it only while the box is open. */
  line!: Line;
  /** The menu of the line's choices, from when the text has been typed until one is taken. */
  menu?: Menu;
  /** Draws the box. A subclass may add game objects of its own around it, after `super.create()`. */
  protected view!: DialogueView;
  private under!: FixedStepScene;
  private queue: Conversation[] = [];
  private openedBy: string[] = [];
  private anywhere!: Phaser.GameObjects.Zone;
  private wasClicked = false;
  private wentDown = false;
  private language = '';
  private page = 0;
  private pages = 1;
  /** How long a page takes to type, and how long this one has been going. */
  private typingMs = 0;
  private ageMs = 0;
  /** For each choice, the height that its words need if they wrap, and else 0. */
  private choiceHeights: number[] = [];

  /** Opens the box, and begins its first line. A subclass that overrides it must call it. */
  create(): void {
    const { run } = this.loop;
    const talk = talks.get(run);
    this.queue = talk?.queue ?? [];
    this.menu = undefined;
    this.wasClicked = this.wentDown = false;
    if (!talk) return void this.scene.stop(); // the run that asked for it has ended
    this.under = talk.under;
    this.openedBy = talk.openedBy;
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => {
      if (talks.get(run) === talk) talks.delete(run);
    });

    takesTaps.add(this);
    const { width, height } = useLayout(this);
    this.anywhere = onClick(this.add.zone(0, 0, width, height), () => (this.wasClicked = true));
    this.input.on('pointerdown', () => (this.wentDown = true));
    this.view = new DialogueView(this, this.goesOnTop());
    this.advance();
  }

  /** Types the text and answers presses. A subclass that overrides it must call it. */
  update(_time: number, delta: number): void {
    const { under, line, menu, typingMs, ageMs } = this;
    if (this.queue.length === 0) return;
    if (under.sys.isActive()) under.scene.pause(); // a door has started it again
    if (this.language !== words.code) this.setOut();

    // The press that made a choice has been spent.
    const isPressed = this.isPressed() && ageMs > 0;
    const hasChoices = this.page === this.pages - 1 && Boolean(line.choices?.length);
    this.ageMs += delta;
    if (ageMs < typingMs) {
      if (isPressed) this.ageMs = typingMs;
      if (ageMs % BLIP_EVERY_MS < delta) pluginsOf(this).audio.play(theme.typeSound);
    } else if (hasChoices) {
      if (!menu && ageMs >= typingMs + BEFORE_CHOICES_MS) this.offerChoices();
      else if (menu && isPressed) this.choose(menu);
    } else if (isPressed) {
      this.ageMs = 0;
      if (++this.page === this.pages) return this.advance();
    }
    this.view.type(this.page, this.typingMs ? this.ageMs / this.typingMs : 1, !hasChoices);
  }

  /**
   * Define this in a subclass to act on a story's tags. It is called as each line begins. Tags that
   * no text follows, as before choices or at the end, come in a line whose `text` is empty. The
   * box does not show that line.
   */
  protected onLine?(line: Line): void;

  /**
   * Whether the box opens at the top of the screen. By default it does when the paused scene has a
   * `player` who is low in the camera's view. Override it to return `false` for a box that stays down.
   */
  protected goesOnTop(): boolean {
    const { cameras, player } = this.under as FixedStepScene & { player?: { y: number } };
    const { y, height } = cameras.main.worldView;
    return player !== undefined && player.y > y + 0.62 * height;
  }

  /**
   * The part of the paused scene's world that choices must not cover. By default it is the scene's
   * `player` and whoever stands next to them. Override it for a speaker who stands somewhere else.
   * The choices go to one side of it or, on a narrow screen, above or below. In a scene with no
   * `player`, they stand in the middle.
   */
  protected keepInView(): Phaser.Geom.Rectangle | undefined {
    return aroundPlayer(this.under);
  }

  /** A click, `confirm`, or an action of the game's that counts now. */
  private isPressed(): boolean {
    const { actions } = pluginsOf(this);
    const { wasClicked, wentDown } = this;
    this.wasClicked = this.wentDown = false;
    const isButton = buttonsPressedIn(this).some((action) => !this.menu || this.mayChoose(action));
    // An action may share its input with the menu's arrows, or with the click itself.
    const isForMenu = ['menuUp', 'menuDown'].some((action) => actions.menu.pressed(action));
    const isShared = (this.menu && isForMenu) || wentDown;
    return wasClicked || actions.menu.pressed('confirm') || (isButton && !isShared);
  }

  /** Any button turns a page. A choice cannot be undone, so a key that opens a bag must not take one. */
  private mayChoose(action: string): boolean {
    if (!runOf(this).features.talkingKeyChooses) return true;
    return this.openedBy.includes(action) || isConfirming(action);
  }

  private advance(choice?: number): void {
    this.menu?.destroy();
    this.menu = undefined;
    this.anywhere.setInteractive();
    const [conversation] = this.queue;
    const goesOn = conversation.next(choice);
    const { looseTags = [] } = conversation;
    if (looseTags.length > 0) this.onLine?.({ text: '', tags: looseTags });
    if (!goesOn) return this.finish();
    this.page = this.ageMs = this.pages = 0;
    this.setOut();
    // These follow from the language and from how this browser measures text, so a replay keeps them.
    const { isOld, text, choices = [] } = this.line;
    const speakers = runOf(this).features.choicesAside ? this.keepInView() : undefined;
    this.view.speakers = speakers && inLayout(speakers, this.under, this);
    const heights = choices.map((choice) => this.view.heightOf(choice));
    const wrapped = heights.some(Boolean) ? heights : [];
    const live = [this.view.pages, isOld ? 0 : text.length, ...wrapped].join(' ');
    const recorded = sessionInside()?.observed.read('dialogue', live) ?? live;
    const [pages, letters, ...kept] = recorded.split(' ').map(Number);
    this.choiceHeights = choices.map((_choice, i) => kept[i] ?? 0);
    this.pages = this.view.pages = pages;
    this.typingMs = (1000 * letters) / pages / theme.lettersPerSecond;
    if (isOld) this.page = pages - 1;
    this.view.type(this.page, this.typingMs ? 0 : 1, false);
    if (!isOld) this.onLine?.(this.line);
  }

  /** `onEnd` comes after the orders that close the box, so that it may open another pop-up. */
  private finish(): void {
    const ended = this.queue.shift()!;
    if (this.queue.length === 0) {
      talks.delete(this.loop.run);
      this.scene.stop().resume(this.under);
    }
    ended.onEnd?.();
    if (this.queue.length > 0) this.advance();
  }

  private setOut(): void {
    const { menu, view } = this;
    const line = (this.line = this.queue[0].line());
    this.language = words.code;
    view.show(line);
    view.pages = this.pages || view.pages;
    menu?.items.forEach((item, i) => (item.label = line.choices![i]));
    menu?.redraw();
  }

  private offerChoices(): void {
    const rows = this.line.choices!.map((label, i) => ({
      label,
      height: this.choiceHeights[i],
      choose: () => this.advance(i),
    }));
    const { top, mostRows } = this.view.roomFor(this.choiceHeights);
    this.menu = new Menu(this, top, rows, mostRows, this.view.column);
    this.anywhere.disableInteractive();
  }

  private choose({ selected }: Menu): void {
    pluginsOf(this).audio.play(theme.chooseSound);
    this.advance(selected);
  }
}
