import Phaser from 'phaser';
import type { ImageKey } from '../assets';
import { gameOptions } from '../game/options';
import type { World } from '../game/types';
import type { FixedStepScene } from '../loop';

export type Point = { x: number; y: number };

/** A sprite with an Arcade body, `size` metres across, whose `update` runs once a tick. */
export class Entity extends Phaser.Physics.Arcade.Sprite {
  declare scene: World;
  declare body: Phaser.Physics.Arcade.Body;

  /** A static body never moves, and costs nothing each tick. It has no velocity to set. */
  constructor(
    scene: FixedStepScene,
    { x, y }: Point,
    image: ImageKey,
    size: number,
    isStatic = false,
  ) {
    super(scene, x, y, image);
    this.setScale((size * gameOptions.METER) / this.width);
    scene.add.existing(this);
    scene.physics.add.existing(this, isStatic);
    this.body.updateFromGameObject();
  }

  protected preUpdate(time: number, delta: number): void {
    super.preUpdate(time, delta);
    // The end of an animation may have destroyed it.
    if (this.scene && !updatedByGroups(this.scene)?.has(this)) this.update(time, delta);
  }

  /** Makes the body a circle, with a share of the image's width. */
  protected setRound(share: number): this {
    const [radius, half] = [(this.width * share) / 2, this.width / 2];
    this.body.setCircle(radius, half - radius, half - radius).updateFromGameObject();
    return this;
  }

  /** For what has no velocity and blocks nothing. Arcade skips its body; `touches` still works. */
  protected setSensor(): this {
    return this.disableBody();
  }

  protected touches(other: Entity): boolean {
    return other.body.enable && this.scene.physics.world.intersects(this.body, other.body);
  }
}

let known: { run?: object; tick?: number; scene?: object; members?: Set<object> } = {};

/** The members of groups with `runChildUpdate`, whose `update` Phaser calls itself. */
function updatedByGroups(scene: FixedStepScene): Set<object> | undefined {
  const { run } = scene.loop;
  if (known.scene !== scene || known.run !== run || known.tick !== run.tick) {
    const list: object[] = scene.sys.updateList.getActive();
    const groups = (list as Phaser.GameObjects.Group[]).filter(
      (it) => it.runChildUpdate && it.active,
    );
    const members = groups[0] && new Set(groups.flatMap((it) => it.getChildren()));
    known = { scene, run, tick: run.tick, members };
  }
  return known.members;
}
