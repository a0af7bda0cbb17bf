import type Phaser from 'phaser';
import { burst, fadeOut, fadeTo, RoomScene, say, sortByFeet, t, wait } from 'tickstart';
import type { Entity, MusicKey, Result } from 'tickstart';
import { entities, type Player } from '../entities';
import { item } from '../items';
import { has, journey, mostHearts } from '../journey';
import { addDusk, FIRE_COLORS } from '../light';

/** One room at a time. A story can call any method here that it declares as EXTERNAL. */
export class GameScene extends RoomScene {
  readonly journey = journey;
  readonly has = has;
  declare player: Player;
  /** Villagers, chests and all else that stands in the way. */
  fixtures!: Entity[];
  /** It shows over a map with the property `outdoors`, until the beacon is lit. */
  dusk!: Phaser.GameObjects.Rectangle;

  create(): void {
    this.fixtures = [];
    const { slime: slimes } = this.buildRoom(entities);
    sortByFeet(this);
    this.physics.add.collider([this.player, ...slimes], this.level.walls);
    this.physics.add.collider([this.player, ...slimes], this.fixtures);
    this.physics.add.collider(slimes, slimes);

    this.dusk = addDusk(this, this.level.bounds);
    this.dusk.setVisible(Boolean(this.level.properties.outdoors) && !journey.flags.lit);
    this.cameras.main.startFollow(this.player, true);
    this.audio.music((this.level.properties.music as MusicKey) ?? null, 0.6);
    this.scene.launch('Hud');
    journey.save();
  }

  update(): void {
    if (this.player.body.enable && this.actions.pressed('bag')) this.scene.pause().launch('Bag');
  }

  give(key: string): void {
    const { name, about, icon } = item(key);
    journey.data.items.push(key);
    this.audio.play('item');
    say(this, about, { speaker: name, portrait: icon });
  }

  take(key: string): void {
    if (has(key)) journey.data.items.splice(journey.data.items.indexOf(key), 1);
  }

  heal(): void {
    journey.data.hearts = mostHearts();
    this.audio.play('heal');
  }

  replayState(): (number | boolean)[] {
    return [...super.replayState(), journey.data.hearts, journey.data.items.length];
  }

  protected retry(): void {
    void this.faint();
  }

  protected showResult({ ms }: Result): void {
    fadeTo(this, 'Ending', { ms }, { ms: 800 });
  }

  protected onWin(): void {
    this.player.disableBody(true);
    burst(this, this.player, { color: FIRE_COLORS, count: 40, ms: 900 });
    this.audio.play('win');
  }

  protected onLose(): void {
    this.player.disableBody(true).setAngle(90);
    this.audio.play('faint');
  }

  private async faint(): Promise<void> {
    await wait(this, 400);
    await fadeOut(this, { ms: 500 });
    const wake = (): void => {
      this.heal();
      super.retry();
    };
    say(this, t('You faint, and wake where you came in.'), { onEnd: wake });
  }
}
