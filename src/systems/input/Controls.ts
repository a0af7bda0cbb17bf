import Phaser from 'phaser';
import { MENU_BINDINGS, type Bindings, type Device } from './bindings';
import { readGamepads } from './gamepad';
import { keyQueue } from './internals';
import type { ActionConfig } from './names';

/** An analogue input counts as held from here up. */
export const HELD = 0.5;
// It has to fall this low to be pressed again, so that a trembling stick presses once.
const RELEASED = 0.3;

const SCROLL_KEYS = /^(Arrow|Page|Space|Home|End)/;

/**
 * The game's one view of its devices: `this.controls` in any scene. It outlives scenes, so a key
 * held through a pause is still held. Emits 'press' (input, device) and, for hints, 'change'.
 */
export class Controls extends Phaser.Plugins.BasePlugin {
  readonly events = new Phaser.Events.EventEmitter();
  /** Each action now. `presses` only ever grows, so a reader can tell what it has yet to see. */
  readonly state = new Map<string, { strength: number; presses: number; down: boolean }>();
  actions: ActionConfig = {};
  bindings: Bindings = {};
  /** What the player touched last. */
  device: Device | 'touch' = 'keyboard';

  private readonly levels = new Map<string, number>();
  private readonly letters = new Map<string, string>();
  private readonly listening = new window.AbortController();
  private padLevels = new Map<string, number>();

  init(actions: ActionConfig): void {
    this.actions = actions;
    for (const action of Object.keys({ ...actions, ...MENU_BINDINGS })) {
      this.state.set(action, { strength: 0, presses: 0, down: false });
    }
    this.bind({});

    const { events, input } = this.game;
    const { BLUR, HIDDEN, PRE_STEP } = Phaser.Core.Events;
    events.on(PRE_STEP, this.pollGamepads, this);
    events.on(BLUR, this.releaseAll, this).on(HIDDEN, this.releaseAll, this);
    // Scenes get the whole queue again with each new event. Only the last one is news.
    input.events.on(Phaser.Input.Events.MANAGER_PROCESS, () => {
      this.onKey(keyQueue(input.keyboard!).at(-1)!);
    });
    const onPointer = (event: PointerEvent): void => {
      window.focus(); // Phaser cancels the click that would give an iframe its keys back
      this.use(event.pointerType === 'touch' ? 'touch' : 'keyboard');
    };
    window.addEventListener('pointerdown', onPointer, { signal: this.listening.signal });
  }

  destroy(): void {
    this.listening.abort();
    super.destroy();
  }

  /** Uses the player's own bindings, and the defaults for any action that they leave out. */
  bind(custom: Bindings): void {
    for (const action in this.actions)
      this.bindings[action] = custom[action] ?? this.actions[action];
    this.updateActions();
    this.events.emit('change');
  }

  /** Drives an action directly, as the touch controls and playtests do. */
  push(action: string, strength: number, source: 'touch' | 'script' = 'script'): void {
    this.set(`${source}:${action}`, strength);
  }

  /** What to call an input on screen. A letter key takes the letter it was last seen to type. */
  nameOf(input: string): string {
    const name = input.replace(/^(Key|Digit|Arrow)/, '').replace('Escape', 'Esc');
    return this.letters.get(input) ?? name.replace(/([a-z])([A-Z\d])/g, '$1 $2');
  }

  /** Fills in 'Hold {slomo}' or '{up left down right} to move' for the device in use. */
  describe(template: string): string {
    return template.replace(/{(.+?)}/g, (whole, list: string) => {
      const actions = list.split(' ');
      if (!actions.every((action) => this.state.has(action))) return whole;
      const names = actions.map((action) => this.hintFor(action));
      const firstWords = new Set(names.map((name) => name.split(' ')[0]));
      return names.length > 1 && firstWords.size === 1 ? [...firstWords][0] : names.join(' ');
    });
  }

  private hintFor(action: string): string {
    if (this.device !== 'touch') return this.nameOf(this.boundTo(action)[this.device][0] ?? '?');
    const config = this.actions[action];
    if (config) return config.touch ? config.label : 'Stick';
    return action === 'pause' ? 'II' : 'Tap';
  }

  private boundTo(action: string): Bindings[string] {
    return this.bindings[action] ?? (MENU_BINDINGS as Bindings)[action];
  }

  private onKey(event: KeyboardEvent): void {
    const { code, key, target } = event;
    const down = event.type === 'keydown';
    if (!code) return; // a phone's keyboard has no positions
    if (down && target instanceof Element && target.matches('input, textarea, select')) return;
    // macOS sends no key-up while Cmd is down.
    if (!down && code.startsWith('Meta')) this.releaseAll();
    if (!down || event.metaKey) return this.set(code, 0);

    const bound = Object.values(this.bindings).some(({ keyboard }) => keyboard.includes(code));
    if (!event.altKey && (SCROLL_KEYS.test(code) || (bound && !event.ctrlKey))) {
      event.preventDefault();
    }
    if (/^[a-z]$/i.test(key)) this.letters.set(code, key.toUpperCase());
    this.set(code, 1, event.repeat ? undefined : 'keyboard');
  }

  private pollGamepads(): void {
    const levels = readGamepads();
    for (const input of this.padLevels.keys()) if (!levels.has(input)) this.set(input, 0);
    for (const [input, level] of levels) this.set(input, level, 'gamepad');
    this.padLevels = levels;
  }

  private releaseAll(): void {
    // A pad goes on reporting, and would seem to be pressed anew.
    for (const input of this.levels.keys()) if (!this.padLevels.has(input)) this.set(input, 0);
  }

  private set(input: string, level: number, device?: Device): void {
    const before = this.levels.get(input) ?? 0;
    const rounded = Math.round(level * 100) / 100; // keeps replays short
    if (rounded === before) return;
    this.levels.set(input, rounded);
    this.updateActions();
    if (device && before < HELD && rounded >= HELD) {
      this.use(device);
      this.events.emit('press', input, device);
    }
  }

  private updateActions(): void {
    for (const [action, state] of this.state) {
      const { keyboard, gamepad } = this.boundTo(action);
      const inputs = [...keyboard, ...gamepad, `touch:${action}`, `script:${action}`];
      state.strength = Math.max(...inputs.map((input) => this.levels.get(input) ?? 0));
      const down = state.strength >= (state.down ? RELEASED : HELD);
      if (down && !state.down) state.presses++;
      state.down = down;
    }
  }

  private use(device: Controls['device']): void {
    this.device = device;
    this.events.emit('change');
  }
}
