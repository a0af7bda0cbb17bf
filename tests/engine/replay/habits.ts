// Scenes with the habits of ordinary games, which reach past Phaser to the page.
// Each notes in `log` what it has seen, and puts all of that in its checksum.
import Phaser from 'phaser';
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { log } from './games';

class Habit extends FixedStepScene {
  init() {
    this.hash = 0;
  }
  note(...seen) {
    log.push([this.loop.tick, ...seen]);
    for (const letter of JSON.stringify(log.at(-1)))
      this.hash = (Math.imul(this.hash, 31) + letter.charCodeAt(0)) | 0;
  }
  replayState() {
    return [this.hash];
  }
}

class Clocks extends Habit {
  nextShot = 0;
  create() {
    this.born = Date.now();
    this.input.on('pointerup', (pointer) =>
      this.note(pointer.getDuration(), pointer.event.clientX),
    );
    this.input.keyboard.on('keydown', (event) => this.note(event.timeStamp, event.isComposing));
  }
  update(time) {
    if (time <= this.nextShot) return;
    this.nextShot = time + 250;
    const { loop } = this.game;
    this.note(Date.now() - this.born, +new Date(), performance.now(), window.performance.now());
    this.note(loop.time, loop.delta, loop.frame, loop.actualFps, this.game.getTime(), time ** 1.37);
  }
}

class Timers extends Habit {
  create() {
    const spawner = setInterval(() => this.note('wave', Math.random()), 330);
    this.events.once('shutdown', () => clearInterval(spawner));
    this.input.keyboard.on('keydown-SPACE', () => {
      clearTimeout(this.fuse);
      this.fuse = window.setTimeout((what) => this.note(what, Math.random()), 120, 'bang');
    });
    this.input.keyboard.on('keydown-Z', () => {
      setTimeout(() => this.scene.resume(), 100);
      this.scene.pause();
    });
  }
}

class Cutscene extends Habit {
  async create() {
    const hero = this.add.rectangle(0, 0, 9, 9);
    const wait = (ms) => new Promise((done) => this.time.delayedCall(ms, done));
    for (;;) {
      await Promise.all([wait(100), new Promise((done) => setTimeout(done, 50))]);
      const x = Phaser.Math.Between(0, 800);
      await new Promise((onComplete) =>
        this.tweens.add({ targets: hero, x, duration: 90, onComplete }),
      );
      const pressed = new Promise((done) => this.input.keyboard.once('keydown', done));
      const key = await Promise.race([pressed, wait(400)]).finally(() => this.note('asked'));
      try {
        await Promise.reject(new Error(key?.code));
      } catch (error) {
        this.note(hero.x, error.message, Math.random());
      }
    }
  }
}

class Shop extends Habit {
  create() {
    this.gold = Number(localStorage.getItem('gold') ?? 100);
    this.input.on('pointerdown', () => {
      localStorage.setItem('gold', (this.gold -= 10));
      localStorage.visits = Number(localStorage.visits ?? 0) + 1;
      this.note(localStorage.getItem('gold'), window.localStorage.visits);
    });
  }
}

/** All that differs between a page's first run and its later ones. */
class Again extends Habit {
  lives = 3;
  best = Infinity;
  init() {
    super.init();
    this.time.addEvent({ delay: 200, loop: true, callback: () => this.events.emit('coin') });
    if (!this.cache.json.has('deck')) this.cache.json.add('deck', [...'abcdefgh']);
  }
  create() {
    if (!this.textures.exists('sky')) {
      const pen = this.make.graphics();
      for (let i = 0; i < 20; i++)
        pen.fillPoint(Phaser.Math.Between(0, 63), Phaser.Math.RND.between(0, 63));
      pen.generateTexture('sky', 64, 64);
    }
    this.note(Math.random(), Phaser.Math.RND.frac(), `${this.best}`, this.lives--, this.title);
    this.note(Phaser.Utils.Array.Shuffle(this.cache.json.get('deck')).join(''));
    this.title = `Life ${this.lives}`;
    this.data.inc('deaths');
    this.coins = 0;
    this.events.on('coin', () => this.note((this.best = ++this.coins), this.data.get('deaths')));
  }
}

export const HABITS = { Clocks, Timers, Cutscene, Shop, Again };

/** Its first `create` follows a download, and its later ones do not. */
export class Wired extends FixedStepScene {
  preload() {
    this.load.text('page', 'index.html');
  }
  create() {
    if (!this.isWired) this.events.on('coin', this.once.bind(this));
    this.isWired = true;
    this.events.on('coin', this.each.bind(this));
    for (const name of ['a', 'b']) this.game.events.on('gem', () => log.push(name));
  }
  once() {
    log.push('once');
  }
  each() {
    log.push('each');
  }
}

/** What format 4 added: plain data in its fields, the local date, and a file's arrival. */
export class Hoard extends Habit {
  bag = { coins: [], seen: new Map() };
  preload() {
    this.load.on('filecomplete', (key) => this.note(key, Math.random()));
    this.load.text(`page ${this.bag.coins.length}`, 'index.html');
  }
  create() {
    this.keys ??= new Set();
    this.keys.add(this.bag.coins.push(Math.random()));
    this.bag.seen.set(this.keys.size, new Date().toString());
    this.note(this.bag.coins, [...this.keys]);
    this.note([...this.bag.seen]);
  }
}
