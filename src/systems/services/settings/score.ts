import type Phaser from 'phaser';
import { gameOptions } from './options';

/** A scene's score, if it has one. */
export function scoreOf(scene: Phaser.Scene): number | undefined {
  const isPlay = scene.sys.settings.key === gameOptions.roles.play;
  const score: unknown =
    isPlay && gameOptions.scoreOf ? gameOptions.scoreOf(scene) : Reflect.get(scene, 'score');
  return Number.isFinite(score) ? (score as number) : undefined;
}

/** The greater this is, the better the score. */
export const meritOf = (score: number): number =>
  gameOptions.bestScore === 'lowest' ? -score : score;
