import type Phaser from 'phaser';
import { METER, PIXEL_ART, TICK_RATE } from '../config';
import { entities, Ghost, Player, type World } from '../entities';
import { levelNames } from '../systems/assets';
import {
  buildLevel,
  playerStart,
  preloadLevel,
  spawnEntities,
  useLevelBounds,
  type Level,
} from '../systems/levels';
import { FixedStepScene } from '../systems/loop';
import type { Result } from './CompleteScene';
import { recordWin } from './progress';

/** Your game goes here, and in src/entities. Write it as you would any Phaser scene. */
export class GameScene extends FixedStepScene implements World {
  level!: Level;
  player!: Player;
  solids!: Phaser.GameObjects.Group;
  gems = { found: 0, total: 0 };
  outcome: World['outcome'] = 'playing';
  /** The run's time. It counts ticks, so slomo and pauses cost nothing. */
  elapsedMs = 0;

  private levelName = '';
  private ghost!: Ghost;

  constructor() {
    super({ key: 'Game', fixedStep: { rate: TICK_RATE } });
  }

  /** Phaser keeps one scene object across restarts, so each run's state is reset here. */
  init({ level = levelNames[0] }: { level?: string }): void {
    this.levelName = level;
    this.gems = { found: 0, total: 0 };
    this.outcome = 'playing';
    this.elapsedMs = 0;
  }

  preload(): void {
    preloadLevel(this, this.levelName);
  }

  create(): void {
    this.level = buildLevel(this, this.levelName, METER);
    useLevelBounds(this, this.level);
    this.solids = this.add.group();

    spawnEntities(this, this.level, entities);
    this.player =
      (this.children.getByName('player') as Player | null) ??
      new Player(this, playerStart(this.level, 'player'));
    this.physics.add.collider(this.player, this.solids);
    this.physics.add.collider(this.player, this.level.walls);
    this.ghost = new Ghost(this);

    this.cameras.main.startFollow(this.player, PIXEL_ART, 0.1, 0.1);
    this.audio.music('level');
    this.scene.launch('Hud');
  }

  /** Runs once a tick. Each entity has an `update` of its own, too. */
  update(time: number): void {
    if (this.outcome === 'playing') this.elapsedMs = time;
  }

  win(): void {
    if (this.outcome !== 'playing') return;
    this.outcome = 'won';
    const ms = this.elapsedMs;
    const result: Result = { level: this.levelName, ms, isBest: recordWin(this.levelName, ms) };
    this.ghost.offer(ms);
    this.audio.play('win');
    this.time.delayedCall(700, () => this.scene.pause().launch('Complete', result));
  }

  lose(): void {
    if (this.outcome !== 'playing') return;
    this.outcome = 'lost';
    this.player.shatter();
    this.time.delayedCall(250, () => this.scene.restart());
  }

  /** What a replay checks, besides the bodies and the random generator. */
  replayState(): (number | boolean)[] {
    return [this.gems.found, this.outcome === 'won', this.outcome === 'lost'];
  }
}
