// Ways to set a scene up for a test.
import { bootGame, playtest, type Playtest } from 'tickstart/test';
import { METER } from '../../src/config';
import type { HudScene } from '../../src/scenes/HudScene';
import type { Kind } from '../../src/waves';

/** A game whose first wave never comes. */
export async function emptyArena(players = 1): Promise<Playtest> {
  const run = await playtest({ data: { players } });
  run.scene.time.removeAllEvents();
  return run.wait(1);
}

/** Puts an enemy this many metres to the right of the first ship. */
export function addEnemy<K extends Kind>({ scene }: Playtest, Kind: K, metres: number) {
  const { x, y } = scene.ships[0];
  const place = { x: x + metres * METER, y };
  return new Kind({ scene, place, strength: { health: 1, speed: 1 } }) as InstanceType<K>;
}

/** The HUD goes by frames, and a playtest by ticks, so this shows one frame. */
export async function hudOf(run: Playtest): Promise<HudScene> {
  (await bootGame()).frame(0);
  return run.scene.scene.get<HudScene>('Hud');
}

/** All the text that can be seen in a scene. */
export function wordsIn(scene: Phaser.Scene): string[] {
  type Shown = { visible?: boolean; text?: string; list?: Shown[] };
  const wordsOn = ({ visible, text, list = [] }: Shown): string[] =>
    visible ? [text ?? '', ...list.flatMap(wordsOn)] : [];
  return (scene.children.list as Shown[]).flatMap(wordsOn).filter(Boolean);
}
