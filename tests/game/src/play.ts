import Phaser from 'phaser';
import {
  addHint,
  addText,
  buildLevel,
  caption,
  Entity,
  PlayScene,
  spawnEntities,
  t,
  useLayout,
  useLevelBounds,
} from 'tickstart';
import { METER } from './config';

const SPEED = 5 * METER; // per second

class Player extends Entity {
  constructor(scene, start) {
    super(scene, start, 'player', 0.7);
    this.setName('player').setCollideWorldBounds();
  }

  update() {
    const { actions } = this.scene;
    const { x, y } = actions.direction('left', 'right', 'up', 'down');
    this.setVelocity(x * SPEED, y * SPEED);
    this.setAngularVelocity(actions.held('rotate') ? 900 : 0);
  }
}

class Exit extends Entity {
  constructor(scene, at) {
    super(scene, at, 'gem', 1);
    this.setSensor();
  }

  update() {
    if (this.touches(this.scene.player)) this.scene.win();
  }
}

export class GameScene extends PlayScene {
  create() {
    this.level = buildLevel(this, this.levelName, METER);
    useLevelBounds(this, this.level);
    [this.player] = spawnEntities(this, this.level, { player: Player, exit: Exit }).player;
    this.physics.add.collider(this.player, this.level.walls);
    addHint(this, 4 * METER, METER, () => t('Go right'));
    this.cameras.main.startFollow(this.player, false, 0.1, 0.1);
    this.audio.music('tune');
    this.scene.launch('Hud');
  }

  onWin() {
    this.player.disableBody(true);
    this.audio.play('win');
  }
}

export class HudScene extends Phaser.Scene {
  create() {
    this.title = addText(this, 0, useLayout(this).bottom - 50, '', 'small');
  }

  update() {
    const { loop, replay, level } = this.scene.get('Game');
    if (loop.run.ended) this.scene.stop();
    this.cameras.main.setVisible(loop.run.running);
    this.title.setText(caption(this, level.name, replay.playing));
  }
}
