import type Phaser from 'phaser';
import { addText, theme, useLayout } from 'tickstart';
import { Knobs } from './Knobs';
import { textSize } from './textSize';

/** The Lab's pages need all of a wide layout. */
export const WIDTH = 1920;

export interface Experiment {
  about: () => [heading: string, sentence: string];
  build: (bench: Bench) => void;
}

/** What an experiment is built on. Cards and labels stay put; what moves has a scene of its own. */
export class Bench {
  readonly knobs: Knobs;
  readonly scenes: Phaser.Scene[] = [];
  onFrame?: () => void;
  private readonly lab: Phaser.Scene;

  constructor(lab: Phaser.Scene) {
    this.lab = lab;
    this.knobs = new Knobs(lab);
  }

  /** Starts a scene over the page, with the page's coordinates. */
  run<Scene extends Phaser.Scene>(scene: Scene): Scene {
    const key = (scene.sys.settings.key = `Lab${this.scenes.push(scene)}`);
    this.lab.scene.add(key, scene, true);
    useLayout(scene, WIDTH);
    return scene;
  }

  /** Starts every scene again at the same moment. */
  restart(): void {
    for (const scene of this.scenes) {
      this.lab.scene.manager.start(scene);
      useLayout(scene, WIDTH);
    }
  }

  /** A backdrop, placed by its middle. */
  card(x: number, y: number, width: number, height: number): void {
    this.lab.add
      .graphics()
      .fillStyle(theme.color.panel)
      .fillRoundedRect(x - width / 2, y - height / 2, width, height, theme.row.radius);
  }

  label(x: number, y: number, text: string, color?: number): Phaser.GameObjects.Text {
    return addText(this.lab, x, y, text, 'small', color).setFontSize(textSize(this.lab));
  }

  destroy(): void {
    this.knobs.destroy();
    for (const scene of this.scenes) this.lab.scene.manager.stop(scene).remove(scene.scene.key);
  }
}
