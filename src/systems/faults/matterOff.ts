// Phaser's Arcade build has no Matter. Reaching for it would only say "undefined".
import Phaser from 'phaser';

function refuse(): never {
  throw new Error('Matter physics is off. Set MATTER to true in src/config.ts.');
}

if (!('Matter' in Phaser.Physics)) {
  Object.defineProperty(Phaser.Physics, 'Matter', { get: refuse });
  Object.defineProperty(Phaser.Scene.prototype, 'matter', {
    get(this: Phaser.Scene) {
      return this.sys.settings.isBooted ? refuse() : undefined; // Scene's constructor reads it
    },
  });
}
