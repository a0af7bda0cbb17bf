import Phaser from 'phaser';
import { lastKeyEvent } from '../../engine/patches';
import { gameOptions, type ActionConfig } from '../settings';
import { t } from '../words';
import { MENU_BINDINGS, type Bindings, type Device } from './bindings';
import { isInField, shareKeysWithFields } from './fields';
import { Gamepads } from './Gamepads';
import { describeInputs } from './hints';
import { followMouse } from './mouse';
import { nameOf } from './names';
import { actionOf, forEachPlayer, playerOf, type Whose } from './players';

/** An analogue input counts as held from here up. */
export const HELD = 0.5;
// It has to fall this low to be pressed again, so that a trembling stick presses once.
const RELEASED = 0.3;

const SCROLL_KEYS = /^(Arrow|Page|Space|Home|End)/;

/**
 * The keyboard, the gamepads and the bindings of the whole game. Every scene has this as
 * `this.controls`. It outlives scenes, so a key that is held through a pause is still held.
 */
export class Controls extends Phaser.Plugins.BasePlugin {
  /**
   * Emits 'press' with the input's name and device, 'unplug' for a pad that was in use, and
   * 'change' when hints should be made again.
   */
  readonly events = new Phaser.Events.EventEmitter();
  /**
   * @internal Each action now. `presses` only ever grows, so a reader can tell what it has yet to
   * see.
   */
  readonly state = new Map<string, { strength: number; presses: number; down: boolean }>();
  /** `ACTIONS` for every player. The second player's 'jump' is '2:jump', here and in `bindings`. */
  actions: ActionConfig = {};
  /**
   * The keys and buttons that each action has now. They follow the save, so change them with
   * `save.update`.
   */
  bindings: Bindings = {};
  /** The device that the player used last. The mouse counts as 'keyboard'. */
  device: Device | 'touch' = 'keyboard';
  /**
   * How many people are playing, which decides how the gamepads are shared out. At first it is the
   * number of players who have keys in `ACTIONS`. Set it in `init` if fewer are playing.
   */
  players = 1;

  /** @internal The mouse or a finger was used last, and not a key or a pad. */
  isPointing = true;

  private readonly levels = new Map<string, number>();
  private readonly letters = new Map<string, string>();
  private readonly listening = new window.AbortController();
  private readonly gamepads = new Gamepads();
  /** The menus' actions, by their names in `state`. */
  private readonly fixed: Bindings = {};
  /** What each player last played with. */
  private readonly devices: Device[] = [];
  private padLevels = new Map<string, number>();
  private hasTyped = false;

  /** @internal */
  init(actions: ActionConfig): void {
    this.actions = forEachPlayer(actions);
    this.players = Math.max(1, ...Object.keys(this.actions).map(playerOf));
    for (const [name, inputs] of Object.entries(MENU_BINDINGS)) {
      this.fixed[name in actions ? actionOf(name, 'menu') : name] = inputs;
    }
    for (const action in { ...this.actions, ...this.fixed }) {
      this.state.set(action, { strength: 0, presses: 0, down: false });
    }
    this.bind({});

    const { events, input } = this.game;
    const { BLUR, HIDDEN, PRE_STEP } = Phaser.Core.Events;
    events.on(PRE_STEP, this.pollGamepads, this);
    events.on(BLUR, this.releaseAll, this).on(HIDDEN, this.releaseAll, this);
    // Scenes get the whole queue again with each new event. Only the last one is news.
    input.events.on(Phaser.Input.Events.MANAGER_PROCESS, () => this.onKey(lastKeyEvent(input)));
    const { signal } = this.listening;
    followMouse(this.game, signal);
    shareKeysWithFields(this.game, signal);
    const onPointer = ({ pointerType }: PointerEvent): void => {
      window.focus(); // Phaser cancels the touch that would give an iframe its keys back
      if (pointerType !== 'pen') this.use(pointerType === 'touch' ? 'touch' : 'keyboard');
    };
    // A stylus goes on to act as a finger on a tablet, and as a mouse at a desk.
    const onTouch = (): unknown => this.device === 'touch' || this.use('touch');
    window.addEventListener('pointerdown', onPointer, { capture: true, signal });
    for (const type of ['pointerdown', 'mousemove', 'touchstart'])
      window.addEventListener(type, () => (this.isPointing = true), { capture: true, signal });
    window.addEventListener('touchstart', onTouch, { capture: true, signal });
  }

  /**
   * Whether the player has a keyboard or a gamepad. On a phone or a tablet, it is false until one
   * is used or connected. Touch can steer only one player.
   */
  get hasKeysOrPad(): boolean {
    return (
      this.hasTyped || this.gamepads.count > 0 || !window.matchMedia('(pointer: coarse)').matches
    );
  }

  /** @internal */
  destroy(): void {
    this.listening.abort();
    super.destroy();
  }

  /** @internal Uses the player's own bindings, and the defaults for any action that they leave out. */
  bind(custom: Bindings): void {
    for (const action in this.actions)
      this.bindings[action] = custom[action] ?? this.actions[action];
    this.updateActions();
    this.events.emit('change');
  }

  /**
   * Sets an action's strength, from 0 to 1, as the touch controls and playtests do. It stays so
   * until you push 0.
   */
  push(action: string, strength: number, source: 'touch' | 'script' = 'script'): void {
    this.set(`${source}:${action}`, strength);
  }

  /**
   * @internal An action's name in `state`. The menus' is set apart only where the game has one so
   * named.
   */
  find(action: string, whose: Whose): string {
    const name = actionOf(action, whose);
    return whose === 'menu' && !this.state.has(name) ? action : name;
  }

  /**
   * Returns the name to show for a key or a button. A letter key is named by the letter that it
   * last typed, so the name fits the player's keyboard. Until it has been pressed once, it is named
   * as on a US keyboard.
   */
  nameOf(input: string): string {
    return this.letters.get(input) ?? t(nameOf(input));
  }

  /**
   * Replaces each action's name in braces with its key or button, on the device in use, as in 'Hold
   * {jump}' or '{up left down right} to move'. `whose` is the player's number, or 'menu'.
   */
  describe(template: string, whose: Whose = 1): string {
    return template.replace(/{(.+?)}/g, (whole, list: string) => {
      const actions = list.split(' ').map((action) => this.find(action, whose));
      if (!actions.every((action) => this.state.has(action))) return whole;
      return describeInputs(actions.map((action) => this.hintFor(action)));
    });
  }

  private hintFor(action: string): string {
    const device = this.deviceFor(action);
    if (device !== 'touch') {
      const [input = '?'] = this.boundTo(action)[device];
      return this.letters.get(input) ?? nameOf(input);
    }
    if (action in this.fixed) return action.endsWith('pause') ? 'II' : 'Tap';
    const { touch, label } = this.actions[action];
    if (typeof touch === 'string') return 'Right Stick';
    if (touch) return label;
    return gameOptions.stick ? 'Stick' : 'Tap';
  }

  private deviceFor(action: string): Controls['device'] {
    const player = playerOf(action);
    const isEveryones = this.players === 1 || action in this.fixed;
    if (player === 1 && (isEveryones || this.device === 'touch')) return this.device;
    return this.gamepads.has(player) ? (this.devices[player] ?? 'gamepad') : 'keyboard';
  }

  private boundTo(action: string): Bindings[string] {
    return this.fixed[action] ?? this.bindings[action];
  }

  private onKey(event: KeyboardEvent): void {
    const { code, key } = event;
    const down = event.type === 'keydown';
    if (!code) return; // a phone's keyboard has no positions
    if (down && isInField(event)) return;
    // macOS sends no key-up while Cmd is down.
    if (!down && code.startsWith('Meta')) this.releaseAll();
    if (!down || event.metaKey) return this.set(code, 0);

    this.hasTyped = true;
    const bound = Object.values(this.bindings).flatMap(({ keyboard }) => keyboard);
    // Ctrl and Alt make a shortcut of the browser's, unless the game plays with them.
    const isShortcut = (isDown: boolean, name: string): boolean =>
      isDown && !bound.some((input) => input.startsWith(name));
    const isOurs = bound.includes(code) && !isShortcut(event.ctrlKey, 'Control');
    if (!isShortcut(event.altKey, 'Alt') && (isOurs || SCROLL_KEYS.test(code)))
      event.preventDefault();
    if (/^[a-z]$/i.test(key)) this.letters.set(code, key.toUpperCase());
    // A key that has been held since before a blur is down again, but has not been pressed.
    this.set(code, 1, event.repeat ? undefined : 'keyboard', event);
  }

  private pollGamepads(): void {
    const { count } = this.gamepads;
    const levels = this.gamepads.read(this.players);
    if (this.gamepads.count < count) {
      const inUse = [this.device, ...this.devices.slice(1, this.players + 1)];
      if (inUse.includes('gamepad')) this.events.emit('unplug');
    }
    for (const input of this.padLevels.keys()) if (!levels.has(input)) this.set(input, 0);
    for (const [input, level] of levels) {
      this.set(input, level, input.includes(':') ? undefined : 'gamepad');
    }
    this.padLevels = levels;
  }

  /** @internal For when the page may have missed a key going up. */
  releaseAll(): void {
    // A pad goes on reporting, and would seem to be pressed anew.
    for (const input of this.levels.keys()) if (!this.padLevels.has(input)) this.set(input, 0);
  }

  private set(input: string, level: number, device?: Device, key?: KeyboardEvent): void {
    const before = this.levels.get(input) ?? 0;
    const rounded = Math.round(level * 100) / 100; // keeps replays short
    if (rounded === before) return;
    this.levels.set(input, rounded);
    this.updateActions(!key?.repeat);
    if (device && before < HELD && rounded >= HELD) {
      this.isPointing = false;
      this.use(device);
      this.events.emit('press', input, device, key);
    }
  }

  private updateActions(isPress = true): void {
    const strongest = (inputs: string[]): number =>
      Math.max(0, ...inputs.map((input) => this.levels.get(input) ?? 0));
    for (const [action, state] of this.state) {
      const { keyboard, gamepad } = this.boundTo(action);
      const player = action in this.fixed ? 0 : playerOf(action);
      const onPad = strongest(gamepad.map((input) => (player ? `${player}:${input}` : input)));
      const onKeys = strongest(keyboard);
      state.strength = Math.max(onPad, onKeys, strongest([`touch:${action}`, `script:${action}`]));
      const down = state.strength >= (state.down ? RELEASED : HELD);
      if (down && !state.down && isPress) {
        state.presses++;
        this.devices[player] = onPad > onKeys ? 'gamepad' : 'keyboard';
      }
      state.down = down;
    }
  }

  /** @internal Notes what the player has touched last. */
  use(device: Controls['device']): void {
    this.device = device;
    this.events.emit('change');
  }
}
