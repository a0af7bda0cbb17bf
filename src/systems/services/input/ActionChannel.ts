import type { Channel, Session } from '../../engine/replay';
import type { Controls } from './Controls';

type Details = [name: string, what: 'strength' | 'press' | 'aim'];

/** The actions as a run knows them: from the controls once a tick, or from a replay. */
export class ActionChannel implements Channel {
  readonly state = new Map<string, { strength: number; presses: number }>();
  /** What the run has asked about. A replay leaves out the rest. */
  readonly used = new Set<string>();
  /** A version 1 replay's pointer, which is a place in the world. */
  aim?: Record<string, number>;
  deliveries = 0;
  private readonly sentPresses = new Map<string, number>();

  constructor(
    private readonly session: Session,
    private readonly controls: Controls,
  ) {
    for (const action of controls.state.keys()) this.state.set(action, { strength: 0, presses: 0 });
  }

  poll(ticking: boolean): void {
    if (!ticking) return;
    for (const [action, { strength, presses }] of this.controls.state) {
      if (strength !== this.state.get(action)!.strength) {
        this.session.send(['action', action, 'strength'], [Math.round(strength * 100)]);
      }
      for (let sent = this.sentPresses.get(action)!; sent < presses; sent++) {
        this.session.send(['action', action, 'press']);
      }
    }
    this.skipPresses();
  }

  /** Presses until now are never sent. */
  skipPresses(): void {
    for (const [action, { presses }] of this.controls.state) this.sentPresses.set(action, presses);
  }

  takeOver(): void {
    this.skipPresses();
    if (this.aim) this.session.send(['action', '', 'aim']);
  }

  isUsed([name, what]: Details): boolean {
    return this.used.has(what === 'aim' ? 'pointer' : name);
  }

  deliver([name, what]: Details, [hundredths]: number[]): void {
    this.deliveries++;
    const state = this.state.get(name);
    if (what === 'aim')
      this.aim = name ? { x: 0, y: 0, ...this.aim, [name]: hundredths / 100 } : undefined;
    else if (state && what === 'press') state.presses++;
    else if (state) state.strength = hundredths / 100;
  }
}
