// A card game for the monkey. A card is played by dragging it on to the foe, and ten win the fight.
import { FixedStepScene, saves, Store } from 'tickstart';
import * as v from 'valibot';

const hero = new Store(saves, 'hero', { hearts: v.optional(v.number(), 12) });

export class Fight extends FixedStepScene {
  create({ blow = 1, isCursed = false }) {
    const fight = Number(localStorage.getItem('fights')) + 1;
    localStorage.setItem('fights', `${fight}`);
    const scars = this.registry.get('scars') ?? 0;
    const report = `The hero has ${hero.data.hearts} hearts and ${scars} scars in fight ${fight}`;
    this.time.delayedCall(0, () => console.log(report));

    let foeHearts = 10;
    this.add.zone(1500, 300, 200, 200).setRectangleDropZone(200, 200);
    const deck = Array.from({ length: 30 }, () =>
      this.add.rectangle(100, 900, 160, 240).setInteractive({ draggable: true }).setVisible(false),
    );
    const draw = (x) => deck.pop().setX(x).setVisible(true);
    [600, 800, 1000, 1200].forEach(draw);

    this.input.dragDistanceThreshold = 8;
    this.input.on('drop', (_pointer, card) => {
      if (foeHearts === 0) return;
      draw(card.setVisible(false).x);
      if (--foeHearts === 0) this.scene.start('Shop', { isCursed });
    });

    const strike = () => {
      hero.update((data) => (data.hearts -= blow));
      this.registry.inc('scars');
      if (hero.data.hearts <= 0) this.scene.restart();
    };
    this.time.addEvent({ delay: 1000, loop: true, callback: strike });
  }
}

export class Shop extends FixedStepScene {
  create({ isCursed }) {
    console.log(`The shop is open, with ${this.loop.rng.between(1, 1000)} for sale`);
    const leave = this.add.rectangle(960, 900, 200, 80).setInteractive();
    leave.on('pointerup', () => {
      if (isCursed) throw new Error('cursed');
      this.scene.start('Fight');
    });
  }
}

/** Nothing leads here. */
export class Vault extends FixedStepScene {}
