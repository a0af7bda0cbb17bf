// An effect exists only while a frame is being drawn. It is put on just before the draw and taken off
// just after, so play never sees it, and a replay is the same with it or without it.
import Phaser from 'phaser';
import { driverOf, FixedStepScene, listen, outsideRun } from '../../engine/loop';

type GameObject = Phaser.GameObjects.GameObject;

const { PRE_UPDATE, PRE_RENDER, RENDER, SHUTDOWN, DESTROY } = Phaser.Scenes.Events;

export interface Effect {
  ms: number;
  /** It stays as it is at its end, until the scene stops or another effect takes its place. */
  stays?: boolean;
  /** It changes how an object is drawn, so it goes on before any effect that copies that object. */
  isFirst?: boolean;
  /** Puts the effect on for one frame. `progress` goes from 0 to 1. */
  draw(progress: number, show: Show): void;
  /** Frees what `draw` has made. */
  end?(): void;
}

const shows = new WeakMap<Phaser.Scene, Show>();

/** The effects of one scene, from its start until it stops. They go by the scene's own time. */
export class Show {
  private nowMs = 0;
  /** The run's time at the last draw. */
  private runMs?: number;
  private readonly effects = new Map<unknown, { effect: Effect; startMs: number }>();
  private readonly undoings: (() => void)[] = [];
  private readonly pens = new Map<string, Phaser.GameObjects.Graphics>();
  private readonly pensInUse = new Set<Phaser.GameObjects.Graphics>();

  private constructor(readonly scene: Phaser.Scene) {
    const { events } = scene.sys;
    listen(scene, events, PRE_UPDATE, (_time: number, delta: number) => this.pass(delta));
    listen(scene, events, PRE_RENDER, () => this.putOn());
    listen(scene, events, RENDER, () => this.takeOff());
    const close = (): void => {
      events.off(SHUTDOWN, close).off(DESTROY, close);
      this.close();
    };
    events.on(SHUTDOWN, close).on(DESTROY, close);
  }

  /** Begins an effect. It takes the place of one that has the same `key`. */
  static play(scene: Phaser.Scene, effect: Effect, key: unknown = effect): void {
    if (!(effect.ms >= 0)) throw new RangeError(`An effect cannot last ${effect.ms} ms.`);
    if (hasStopped(scene)) return;
    const show = shows.get(scene) ?? outsideRun(() => new Show(scene));
    shows.set(scene, show);
    show.remove(key);
    show.effects.set(key, { effect, startMs: show.nowMs });
  }

  get camera(): Phaser.Cameras.Scene2D.Camera {
    return this.scene.sys.cameras.main;
  }

  /** How far the picture is behind the scene's last step. */
  get lagMs(): number {
    return this.scene instanceof FixedStepScene ? driverOf(this.scene).lagMs : 0;
  }

  /** Has something undone when this frame has been drawn. */
  afterDraw(undo: () => void): void {
    this.undoings.push(undo);
  }

  /** Draws an object in this frame: just over or under `beside`, or else over all of the scene. */
  add(object: GameObject, beside?: GameObject, side: 'over' | 'under' = 'over'): void {
    const list: GameObject[] =
      beside?.parentContainer?.list ?? (beside?.displayList ?? this.scene.sys.displayList).list;
    const found = beside ? list.indexOf(beside) : -1;
    const index = found < 0 ? list.length : found + Number(side === 'over');
    list.splice(index, 0, object);
    this.afterDraw(() => list.splice(index, 1));
  }

  /** A Graphics to draw on in this frame. Effects that are seen in the same way share one. */
  pen(view: View): Phaser.GameObjects.Graphics {
    const key = `${view.cameraFilter} ${view.scrollFactorX} ${view.scrollFactorY}`;
    const pen = this.pens.get(key) ?? new Phaser.GameObjects.Graphics(this.scene);
    this.pens.set(key, pen);
    if (!this.pensInUse.has(pen)) this.add(Object.assign(pen.clear(), view));
    this.pensInUse.add(pen);
    return pen;
  }

  private pass(ms: number): void {
    // The picture is up to a tick behind, so an effect is dropped a step after its end.
    for (const [key, { effect, startMs }] of this.effects)
      if (!effect.stays && this.nowMs - startMs >= effect.ms) this.remove(key);
    this.nowMs += ms;
  }

  /** A scene that a pop-up has paused takes no steps. Its effects go by the pop-up's, and so play out. */
  private followPopUp(): void {
    const { scene } = this;
    if (!(scene instanceof FixedStepScene)) return;
    const { ms } = scene.loop.run;
    if (scene.sys.isPaused()) this.pass(ms - (this.runMs ?? ms));
    this.runMs = ms;
  }

  private putOn(): void {
    this.followPopUp();
    const drawnMs = this.nowMs - this.lagMs;
    if (this.effects.size === 0) return;
    const all = [...this.effects.values()];
    all.sort((a, b) => Number(!a.effect.isFirst) - Number(!b.effect.isFirst));
    for (const { effect, startMs } of all) {
      const ageMs = Math.max(drawnMs - startMs, 0);
      if (ageMs < effect.ms) effect.draw(ageMs / effect.ms, this);
      else if (effect.stays) effect.draw(1, this);
    }
  }

  private takeOff(): void {
    while (this.undoings.length > 0) this.undoings.pop()!();
    this.pensInUse.clear();
  }

  private remove(key: unknown): void {
    this.effects.get(key)?.effect.end?.();
    this.effects.delete(key);
  }

  private close(): void {
    for (const key of this.effects.keys()) this.remove(key);
    for (const pen of this.pens.values()) pen.destroy();
    shows.delete(this.scene);
  }
}

/** Which cameras draw a thing, and how it scrolls. */
export interface View {
  cameraFilter: number;
  scrollFactorX: number;
  scrollFactorY: number;
}

export const hasStopped = ({ sys }: Phaser.Scene): boolean =>
  sys.getStatus() >= Phaser.Scenes.SHUTDOWN;
