import Phaser from 'phaser';
import type { Playtest } from 'tickstart/test';
import { METER } from '../../src/config';
import { ARENA } from '../../src/entities/arena';
import { Card } from '../../src/entities/Card';

type Thing = Phaser.Physics.Arcade.Image;

const { BetweenPoints: distance } = Phaser.Math.Distance;
/** The keys for each eighth of a turn, clockwise from the right. */
const WAYS = ['right', 'right down', 'down', 'left down', 'left', 'left up', 'up', 'right up'];

/** The cards that are on offer now. */
export function cardsOf(run: Playtest): Card[] {
  const shown = run.scene.scene.get('Upgrade').children?.list ?? [];
  return shown.filter((child): child is Card => child instanceof Card && child.input!.enabled);
}

/** Plays the first ship with the keys and the mouse, and takes the first card, until `isDone` or the game is lost. */
export function fightUntil(run: Playtest, isDone: () => boolean): void {
  const { scene } = run;
  while (!isDone() && scene.outcome === 'playing') {
    const [card] = cardsOf(run);
    const enemy = scene.physics.closest(scene.ships[0], scene.enemies.getChildren() as Thing[]);
    if (card) run.wait(60).click(card);
    else if (enemy) run.set(safestWay(run), []).drag(enemy, enemy, 8);
    else run.wait(8);
  }
}

/** The keys that lead away from where the dangers will soon be, and not into a corner. */
export function safestWay({ scene }: Playtest): string[] {
  const dangers = [...scene.enemies.getChildren(), ...scene.spit.getMatching('active', true)];
  const soon = (dangers as Thing[]).map((it) => it.body!.velocity.clone().scale(0.3).add(it));
  const risks = WAYS.map((_way, i) => {
    const step = new Phaser.Math.Vector2().setToPolar((i * Math.PI) / 4, 1.2 * METER);
    const place = step.add(scene.ships[0]);
    const nearness = soon.reduce((sum, danger) => sum + (METER / distance(place, danger)) ** 2, 0);
    const offCentre = (place.x - ARENA.centerX) / ARENA.width;
    const offMiddle = (place.y - ARENA.centerY) / ARENA.height;
    return nearness + offCentre ** 2 + offMiddle ** 2;
  });
  return WAYS[risks.indexOf(Math.min(...risks))].split(' ');
}
