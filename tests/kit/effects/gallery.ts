// A game for tests/browser/effects.test.ts and the benchmark: a red box on a blue ground.
import Phaser from 'phaser';
import {
  burst,
  createGame,
  fadeOut,
  fadeTo,
  FixedStepScene,
  flash,
  floatText,
  leaveBoot,
  shake,
  squash,
} from 'tickstart';

class Boot extends Phaser.Scene {
  create() {
    this.make
      .graphics({})
      .fillStyle(0xff0000)
      .fillCircle(20, 20, 20)
      .generateTexture('box', 40, 40);
    void leaveBoot(this, 'Game');
  }
}

class Game extends FixedStepScene {
  create() {
    this.box = this.physics.add.image(200, 150, 'box');
    this.cameras.main.setBounds(0, 0, 400, 300).startFollow(this.box);
  }
}

class Menu extends Phaser.Scene {
  create() {
    this.add.rectangle(200, 150, 400, 300, 0x00ff00);
  }
}

window.effects = { burst, fadeOut, fadeTo, flash, floatText, shake, squash };

export default createGame({
  TITLE: 'Effects',
  GAME_ID: 'effects',
  CANVAS: { width: 400, height: 300 },
  METER: 20,
  ACTIONS: {},
  theme: { color: { background: 0x0000ff } },
  phaser: { type: location.hash === '#canvas' ? Phaser.CANVAS : Phaser.WEBGL },
  scenes: { Boot, Game, Menu },
});
