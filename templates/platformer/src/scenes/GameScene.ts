import {
  buildLevel,
  playerStart,
  PlayScene,
  spawnEntities,
  useLevelBounds,
  type Point,
} from 'tickstart';
import { METER, PIXEL_ART } from '../config';
import { entities, Player } from '../entities';

const GRAVITY = 55 * METER; // per second, per second

/** What one room tells the next. The player appears `at` a place, or at the door `from` a room. */
interface Arrival {
  at?: Point;
  from?: string;
  checkpoint?: GameScene['checkpoint'];
}

/** Your game goes here, and in src/entities. Write it as you would any Phaser scene. */
export class GameScene extends PlayScene {
  player!: Player;
  /** Where the player comes back to. */
  checkpoint!: { level: string; at?: Point };

  create({ at, from, checkpoint }: Arrival): void {
    this.level = buildLevel(this, this.levelName, METER);
    useLevelBounds(this, this.level);
    this.physics.world.gravity.y = GRAVITY;
    this.checkpoint = checkpoint ?? { level: this.level.name };

    const made = spawnEntities(this, this.level, entities);
    this.player = made.player[0] ?? new Player(this, playerStart(this.level, 'player'));
    const place = at ?? made.door.find((door) => door.to === from);
    if (place) this.player.body.reset(place.x, place.y);
    this.physics.add.collider(this.player, made.lift);
    this.physics.add.collider(this.player, this.level.walls);

    this.cameras.main.startFollow(this.player, PIXEL_ART).fadeIn(200);
    this.scene.launch('Hud');
  }

  enter(room: string): void {
    this.goOn({ level: room, from: this.level.name, checkpoint: this.checkpoint });
  }

  say(line: string): void {
    this.scene.pause().launch('Dialogue', { line });
  }

  protected retry(): void {
    this.goOn({ ...this.checkpoint, checkpoint: this.checkpoint });
  }

  protected onWin(): void {
    this.player.disableBody(true);
    this.audio.play('star');
  }

  protected onLose(): void {
    this.player.disableBody(true).setTintFill(0xffffff);
    this.audio.play('hurt');
  }
}
