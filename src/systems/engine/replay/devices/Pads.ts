import type Phaser from 'phaser';
import { padEvents, replacePads, stockOf } from '../../patches';
import type { Channel } from '../Channel';
import type { Session } from '../Session';

type Plugin = Phaser.Input.Gamepad.GamepadPlugin;
/**
 * A pad's index, and then one of three things: the number of a button or an axis that has moved,
 * the id and the sizes of a pad that has been connected, or nothing for one that has gone.
 */
type Details = [index: number, part?: number | string, buttons?: number, axes?: number];

interface Pad {
  id: string;
  index: number;
  connected: boolean;
  buttons: { value: number }[];
  axes: number[];
}

/** Phaser's gamepads, for a game that has turned them on. Each level is kept to a hundredth. */
export class Pads implements Channel {
  private readonly pads: Pad[] = [];

  constructor(private readonly session: Session) {}

  private get plugins(): Plugin[] {
    const all = this.session.run.drivers.flatMap(
      ({ scene }) => stockOf(scene).input?.gamepad ?? [],
    );
    return all.filter(({ enabled }) => enabled);
  }

  connect(plugin: Plugin | null): void {
    if (plugin?.enabled) replacePads(plugin, () => this.pads);
  }

  poll(ticking: boolean): void {
    if (!ticking || this.plugins.length === 0) return;
    const live = [...(navigator.getGamepads() ?? [])];
    for (let index = 0; index < Math.max(live.length, this.pads.length); index++) {
      const { id = '', connected, buttons = [], axes = [] } = live[index] ?? {};
      if (!connected) {
        if (this.pads[index]?.connected) this.session.send(['pad', index]);
        continue;
      }
      if (!this.pads[index]?.connected || this.pads[index].id !== id) {
        this.session.send(['pad', index, id, buttons.length, axes.length]);
      }
      const sent = this.pads[index] ? levelsOf(this.pads[index]) : [];
      levelsOf({ buttons, axes }).forEach((level, part) => {
        if (level !== sent[part]) this.session.send(['pad', index, part], [level]);
      });
    }
  }

  deliver([index, part, buttons = 0, axes = 0]: Details, [level]: number[]): void {
    if (typeof part === 'number') {
      const pad = this.pads[index];
      if (part < pad.buttons.length) pad.buttons[part].value = level / 100;
      else pad.axes[part - pad.buttons.length] = level / 100;
      return;
    }
    const connected = part !== undefined;
    const old = this.pads[index];
    const gamepad = (this.pads[index] = Object.assign(old ?? {}, {
      id: part ?? old.id,
      index,
      connected,
      buttons: Array.from({ length: connected ? buttons : old.buttons.length }, () => ({
        value: 0,
      })),
      axes: Array<number>(connected ? axes : old.axes.length).fill(0),
      vibrationActuator: navigator.getGamepads?.()?.[index]?.vibrationActuator, // some http pages have none
    }));
    const type = connected ? 'gamepadconnected' : 'gamepaddisconnected';
    for (const plugin of this.plugins)
      if (plugin.isActive()) padEvents(plugin).push({ type, gamepad });
  }
}

function levelsOf(pad: {
  buttons: readonly { value: number }[];
  axes: readonly number[];
}): number[] {
  const levels = [...pad.buttons.map(({ value }) => value), ...pad.axes];
  return levels.map((level) => Math.round(level * 100) || 0);
}
