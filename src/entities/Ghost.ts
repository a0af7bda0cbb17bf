import Phaser from 'phaser';
import {
  formatTime,
  image,
  isSameLevel,
  LevelStores,
  saves,
  t,
  type Data,
  type World,
} from 'tickstart';
import * as v from 'valibot';
import { METER } from '../config';

const SAMPLE_MS = 100;

const fields = {
  levelHash: v.optional(v.string(), ''),
  ms: v.optional(v.number(), 0),
  /** x and y in centimetres, and the angle in degrees, every SAMPLE_MS. */
  poses: v.optional(v.array(v.tuple([v.number(), v.number(), v.number()])), []),
};

const ghosts = new LevelStores(saves, 'ghost', fields, {
  describe: ({ ms }, level) => (ms ? { [t('{{level}}: ghost', { level })]: formatTime(ms) } : {}),
  // The faster one stays, unless it ran on a level that has changed since.
  join: (held, arrived) =>
    isSameLevel(held.levelHash, arrived.levelHash) && held.ms <= arrived.ms ? held : arrived,
  levelVersionOf: ({ levelHash }) => levelHash,
  isForShow: true,
});

/** Shows the player's best run of this level, and notes down the present one. It has no body. */
export class Ghost extends Phaser.GameObjects.Image {
  declare scene: World;
  private readonly best?: Data<typeof fields>;
  private readonly poses: [number, number, number][] = [];

  constructor(scene: World) {
    super(scene, 0, 0, image('player'));
    const { data } = ghosts.of(scene.level.name);
    if (isSameLevel(data.levelHash, scene.level.version)) this.best = data;
    scene.add
      .existing(this)
      .setName('ghost')
      .setScale(scene.player.scale)
      .setAlpha(0.3)
      .preUpdate();
  }

  /** Keeps the present run, if it is the best on the level as it now is. */
  offer(ms: number): void {
    const { name, version } = this.scene.level;
    ghosts.of(name).offer({ levelHash: version, ms, poses: this.poses });
  }

  preUpdate(): void {
    const { x, y, angle } = this.scene.player;
    const position = this.scene.loop.ms / SAMPLE_MS;
    while (this.poses.length <= position) {
      this.poses.push([
        Math.round((100 * x) / METER),
        Math.round((100 * y) / METER),
        Math.round(angle),
      ]);
    }

    const [from, to] = this.best?.poses.slice(position, position + 2) ?? [];
    this.setVisible(to !== undefined);
    if (!from || !to) return;
    const mix = (i: 0 | 1): number =>
      (Phaser.Math.Linear(from[i], to[i], position % 1) * METER) / 100;
    this.setPosition(mix(0), mix(1));
    this.angle = from[2] + Phaser.Math.Angle.ShortestBetween(from[2], to[2]) * (position % 1);
  }
}
