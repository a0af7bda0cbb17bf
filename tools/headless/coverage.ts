import Phaser from 'phaser';
import type { RunDriver } from '../../src/systems/engine/loop/index.ts';
import { RoomScene } from '../../src/systems/kit/rooms/index.ts';
import { levelNames } from '../../src/systems/services/assets/index.ts';
import { screens } from '../../src/systems/services/scenes/index.ts';
import { gameOptions } from '../../src/systems/services/settings/index.ts';

/** Which of a game's scenes and levels have been played. */
export class Coverage {
  private readonly levels = new Set<string>();

  constructor(private readonly game: Phaser.Game) {}

  /** Call after each tick. */
  note({ drivers }: RunDriver): void {
    for (const { scene } of drivers) {
      const started: unknown = Object(scene.sys.settings.data)[gameOptions.levelField];
      const level = 'levelName' in scene ? scene.levelName : started;
      if (typeof level === 'string') this.levels.add(level);
    }
  }

  /** A line for the scenes that were never reached, and one for the levels, where there are any. */
  report(): string[] {
    const all = this.game.scene.scenes;
    const scenes = all
      .filter((scene) => !screens.has(scene) && scene.sys.getStatus() <= Phaser.Scenes.INIT)
      .map(({ scene }) => scene.key);
    const levels = levelNames.filter((name) => !this.levels.has(name));
    const kind = all.some((scene) => scene instanceof RoomScene) ? 'Rooms' : 'Levels';
    const line = (what: string, names: string[]): string[] =>
      names.length > 0 ? [`${what} that it never reached: ${names.join(', ')}`] : [];
    return [...line('Scenes', scenes), ...line(kind, levels)];
  }
}
