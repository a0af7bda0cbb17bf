// Small games as Phaser's tutorials would write them, with only the base class changed.
// Each notes in `log` what it has seen, beyond what a checksum covers.
import Phaser from 'phaser';
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { Replayer } from '../../../src/systems/engine/replay';

export const log = [];
const { Between, FloatBetween } = Phaser.Math;

class MatchThree extends FixedStepScene {
  create() {
    this.score = 0;
    this.picked = null;
    this.gems = [];
    for (let i = 0; i < 64; i++) {
      const gem = this.add.rectangle(100 + (i % 8) * 60, 60 + (i >> 3) * 60, 56, 56);
      this.gems.push(gem.setInteractive().setData('kind', Phaser.Math.RND.between(0, 3)));
    }
    this.input.on('gameobjectdown', (pointer, gem) => this.pick(gem));
  }
  pick(gem) {
    const other = this.picked;
    this.picked = other ? null : gem;
    if (!other) return;
    this.tweens.add({ targets: gem, x: other.x, y: other.y, duration: 150 });
    this.tweens.add({ targets: other, x: gem.x, y: gem.y, duration: 150 });
    this.time.delayedCall(170, () => this.clearRuns());
  }
  clearRuns() {
    const rows = this.gems.toSorted((a, b) => a.y - b.y || a.x - b.x);
    const kinds = rows.map((gem) => gem.getData('kind'));
    rows.forEach((gem, i) => {
      if (kinds[i] !== kinds[i + 1] || kinds[i] !== kinds[i + 2]) return;
      this.score++;
      gem.setData('kind', Phaser.Utils.Array.GetRandom([0, 1, 2, 3]));
      new Phaser.GameObjects.Text(this, gem.x, gem.y, '+1', {}); // leaked, with its texture
    });
    log.push([this.loop.tick, this.score, kinds.join('')]);
  }
}

class Asteroids extends FixedStepScene {
  create() {
    this.ship = this.physics.add.image(400, 300, '__WHITE').setDrag(40).setMaxVelocity(400);
    this.cursors = this.input.keyboard.createCursorKeys();
    this.fire = this.input.keyboard.addKey('Z');
    this.shots = this.physics.add.group();
    this.rocks = this.physics.add.group();
    for (let i = 0; i < 12; i++) {
      const rock = this.rocks.create(Between(0, 800), Between(0, 600), '__WHITE').setScale(14);
      rock.setVelocity(FloatBetween(-90, 90), Math.random() * 90);
    }
    this.sparks = this.add.particles(0, 0, '__WHITE', {
      speed: { min: 9, max: 99 },
      emitting: false,
    });
    this.physics.add.overlap(this.shots, this.rocks, (shot, rock) => {
      shot.destroy();
      rock.setPosition(Between(0, 800), 0);
    });
    this.cameras.main.startFollow(this.ship, false, 0.2, 0.2);
    this.input.keyboard.on('keydown-H', () => this.ship.setRandomPosition());
    this.input.keyboard.on('keyup-Z', () => log.push(['held for', this.fire.duration]));
    this.input.gamepad.on('down', (pad, button) => log.push(['pad', button.index, this.loop.tick]));
    this.input.gamepad.on('connected', (pad) => log.push(['connected', pad.id]));
  }
  update() {
    const { ship, cursors, input } = this;
    const stick = input.gamepad.pad1?.leftStick.x ?? 0;
    ship.setAngularVelocity(200 * (cursors.right.isDown - cursors.left.isDown + stick));
    const thrust = cursors.up.getDuration() / 2;
    this.physics.velocityFromRotation(ship.rotation, thrust, ship.body.acceleration);
    const { worldX, worldY, isDown } = this.game.input.activePointer;
    const isAimed = isDown && this.loop.tick % 5 === 0;
    if (
      Phaser.Input.Keyboard.JustDown(cursors.space) ||
      input.keyboard.checkDown(this.fire, 120) ||
      isAimed
    ) {
      const angle = isAimed
        ? Phaser.Math.Angle.Between(ship.x, ship.y, worldX, worldY)
        : ship.rotation;
      const shot = this.shots.create(ship.x, ship.y, '__WHITE');
      this.physics.velocityFromRotation(angle + FloatBetween(-0.1, 0.1), 500, shot.body.velocity);
      log.push(['shot', this.loop.tick, shot.body.velocity.x]);
      if (settings.effects) {
        this.sparks.explode(9, ship.x, ship.y);
        this.cameras.main.shake(300, 0.05);
        this.add.text(0, 0, 'Pew');
      }
    }
    this.physics.world.wrap(ship);
    this.physics.world.wrap(this.rocks);
  }
}

class Cards extends FixedStepScene {
  create() {
    const deck = Phaser.Utils.Array.Shuffle([...'ABCDEFGHIJKL']);
    const hand = this.add.container(60, 0);
    deck.forEach((name, i) => {
      const card = this.add.rectangle(i * 55, 300, 200, 560).setName(name);
      hand.add(card.setInteractive({ draggable: true }));
    });
    this.add.zone(400, 100, 800, 200).setRectangleDropZone(800, 200).setDepth(-1);
    this.input.on('dragstart', (pointer, card) => hand.bringToTop(card));
    this.input.on('drag', (pointer, card, x, y) => card.setPosition(x, y));
    this.input.on('drop', (pointer, card) => log.push(['drop', card.name, pointer.getDuration()]));
    this.input.on('dragend', (pointer, card) =>
      log.push([card.name, card.x, pointer.velocity.x, pointer.id]),
    );
    this.input.on('gameobjectover', (pointer, card) => log.push(['over', card.name]));
    this.input.on('wheel', (pointer, over, x, y) => (this.cameras.main.zoom += y / 5000));
  }
}

/** samples/replay-v2.json was recorded on this and the next two: do not change what they do. */
class Waves extends FixedStepScene {
  create() {
    this.hero = this.physics.add.image(400, 300, '__WHITE');
    this.speed = 100 + (this.registry.get('boots') ?? 0);
    this.keys = this.input.keyboard.addKeys('A,D');
    this.time.addEvent({ delay: 900, loop: true, callback: () => this.scene.pause().run('Shop') });
    const buy = (sys, item) => (this.speed += item?.speed ?? 1);
    this.events.on('resume', buy).once('shutdown', () => this.events.off('resume', buy));
    this.scene.launch('Weather');
  }
  update() {
    const { wind } = this.scene.get('Weather');
    this.hero.setVelocityX((this.keys.D.isDown - this.keys.A.isDown) * this.speed + wind);
    if (this.loop.tick % 70 === 0) this.loop.freeze(45);
    this.loop.slomo = this.keys.A.isDown ? 1.7 : 1;
  }
}

class Weather extends FixedStepScene {
  constructor() {
    super({ key: 'Weather', fixedStep: { rate: 25 } });
  }
  create() {
    this.wind = 0;
  }
  update() {
    this.wind += Math.random() - 0.5 + this.scene.get('Main').hero.x / 1e4;
  }
}

class Shop extends FixedStepScene {
  constructor() {
    super('Shop');
  }
  create() {
    [100, 300, 500].forEach((y) => {
      const item = { speed: Between(1, 50) };
      const button = this.add.text(0, y - 100, 'WWWW', { fontSize: settings.fontSize });
      button.setInteractive().on('pointerup', () => {
        log.push(['bought', item.speed, this.registry.inc('boots').get('boots')]);
        this.scene.sleep().resume('Main', item);
      });
    });
  }
}

/** What differs from one player's machine to the next. */
export const settings = { effects: true, fontSize: 190 };

export const GAMES = { MatchThree, Asteroids, Cards, Waves };

/** All that a bare game has of Tickstart is the loop and this plugin. */
export function bareConfig(Main, ...others) {
  return {
    width: 800,
    height: 600,
    banner: false,
    audio: { noAudio: true },
    input: { gamepad: true, activePointers: 2 },
    physics: { default: 'arcade' },
    plugins: { scene: [{ key: 'Replayer', plugin: Replayer, mapping: 'replay' }] },
    scene: [new Main('Main'), Weather, Shop, ...others],
  };
}
