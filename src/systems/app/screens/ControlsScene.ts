import type Phaser from 'phaser';
import { listen } from '../../engine/loop';
import { actionOf, playerOf, rebind, refusal, type Device } from '../../services/input';
import { save } from '../../services/storage';
import { addText, Menu, paint, Screen, theme, type MenuItem } from '../../services/ui';
import { t } from '../../services/words';

/** The start data of the Controls screen. */
interface Page {
  /** The device whose bindings are shown. */
  device?: Device;
  /** The player whose bindings are shown, from 1. */
  player?: number;
  /** Whether the screen is asking if the bindings should be reset. */
  asking?: boolean;
}

/**
 * The stock screen on which a player rebinds keys or buttons. Open it with `{ device: 'keyboard' }`
 * or `'gamepad'`.
 */
export class ControlsScene extends Screen {
  private device!: Device;
  private player!: number;
  private menu!: Menu;
  private note!: Phaser.GameObjects.Text;
  /** The action that the next press is for. */
  private waiting?: string;

  /** Lists the actions of one device, for one player at a time. */
  create({ device = 'keyboard', player = 1, asking }: Page): void {
    this.device = device;
    this.player = player;
    this.waiting = undefined;
    if (asking) this.askToReset();
    else this.listActions();
  }

  private listActions(): void {
    const { controls, device } = this;
    this.addFrame(device === 'keyboard' ? t('Keyboard') : t('Gamepad'), () => this.close());

    const actions = Object.keys(controls.actions);
    const items = actions.filter((action) => playerOf(action) === 1).map((name) => this.row(name));
    const players = Math.max(...actions.map(playerOf));
    if (players > 1) {
      items.unshift({
        label: t('Player'),
        value: () => `${this.player} / ${players}`,
        choose: () => (this.player = (this.player % players) + 1),
      });
    }
    items.push({ label: t('Reset'), choose: () => this.show({ asking: true }) });
    this.menu = new Menu(this, -290, items);
    this.note = addText(this, 0, this.menu.y + this.menu.height + 56, '', 'small');
    this.stopWaiting();

    this.input.on('pointerdown', () => this.stopWaiting());
    listen(this, controls.events, 'press', this.onPress.bind(this));
  }

  private row(name: string): MenuItem {
    const { controls, device } = this;
    const action = (): string => actionOf(name, this.player);
    const prompt = device === 'keyboard' ? t('Press a key, or Esc') : t('Press a button, or Start');
    const inputs = (): string[] => controls.bindings[action()][device];
    const bound = (): string[] => inputs().map((input) => controls.nameOf(input));
    return {
      label: t(controls.actions[name].label),
      value: () => (this.waiting === action() ? prompt : bound().join('  /  ')),
      choose: () => (this.waiting = action()),
    };
  }

  /** Esc, Start, or anything on the other device, cancels. */
  private onPress(input: string, device: Device, event?: KeyboardEvent): void {
    const action = this.waiting;
    if (action === undefined) return;
    // This press was not meant for the menu, or for the browser.
    this.actions.skipPresses();
    event?.preventDefault();
    this.stopWaiting();
    if (device !== this.device || input === 'Escape' || input === 'Start') return;

    const { bindings } = this.controls;
    const key = this.controls.nameOf(input);
    const refused = refusal(bindings, action, device, input);
    if (refused === 'pauses') this.say(t('{{key}} is kept for pausing.', { key }));
    else if (refused === 'browser') this.say(t('{{key}} is kept for the browser.', { key }));
    else if (refused) this.say(t('{{key}} is all that another action has.', { key }));
    else save.update((data) => (data.bindings = rebind(bindings, action, device, input)));
    this.menu.redraw();
  }

  private stopWaiting(): void {
    this.waiting = undefined;
    this.say(t('An input that is in use changes places.'), theme.color.muted);
    this.menu.redraw();
  }

  private say(text: string, color: number = theme.color.gold): void {
    paint(this.note, color).setText(text);
  }

  private askToReset(): void {
    const keep = (): void => this.show({});
    const reset = (): void => {
      save.update(({ bindings }) => {
        for (const [action, defaults] of Object.entries(this.controls.actions)) {
          if (bindings[action]) bindings[action][this.device] = defaults[this.device];
        }
      });
      this.show({});
    };
    this.addFrame(
      this.device === 'keyboard' ? t('Reset all keys?') : t('Reset all buttons?'),
      keep,
    );
    // The top row is never where Reset was, so a double click cannot say yes.
    new Menu(this, -290, [
      { label: t('Reset'), choose: reset },
      { label: t('Cancel'), choose: keep },
    ]).select(1);
  }

  private show(page: Page): void {
    this.scene.restart({ device: this.device, player: this.player, ...page });
  }
}
