// What the report calls a level, in games of each kind.
import type Phaser from 'phaser';
import { hostOf } from '../../../src/systems/engine/replay/index.ts';
import { Journey } from '../../../src/systems/kit/journey/index.ts';
import { levelOf, levels } from '../../../src/systems/kit/play/index.ts';
import { levelNames } from '../../../src/systems/services/assets/index.ts';
import { gameOptions } from '../../../src/systems/services/settings/index.ts';
import type { About } from '../findings.ts';

/** A journey is won once, so all of its rooms make one level. */
const JOURNEY = 'The journey';

export function journeyOf(scene?: Phaser.Scene): Journey<never> | undefined {
  const journey: unknown = scene && Reflect.get(scene, 'journey');
  return journey instanceof Journey ? (journey as Journey<never>) : undefined;
}

export function listLevels(game: Phaser.Game): About['levels'] {
  if (journeyOf(game.scene.getScene(gameOptions.roles.play))) return [[JOURNEY, [...levelNames]]];
  return levels().map((level) => [level, levelNames.filter((map) => levelOf(map) === level)]);
}

/** A scene with no map goes by its key, and by its level's number if it has one. */
export function mapOf(scene: Phaser.Scene): string {
  const { key, data } = scene.sys.settings;
  const number: unknown = Object(data)[gameOptions.levelField];
  const name = hostOf(scene.sys.game).levelNameOf(scene);
  return name ?? (typeof number === 'number' ? `${key} ${number}` : key);
}

export const levelIn = (scene: Phaser.Scene): string =>
  journeyOf(scene) ? JOURNEY : levelOf(mapOf(scene));
