import { addText, CompleteScene, image, theme, type Result } from 'tickstart';
import { countTaken } from '../coins';
import type { GameScene } from './GameScene';

/** The stock screen after a win, which also says how many of the coins were found. */
export class ResultScene extends CompleteScene {
  create(result: Partial<Result>): void {
    super.create(result);
    const { coins } = this.scene.get<GameScene>('Game');
    const [taken, all] = [countTaken(coins), Object.keys(coins).length];
    this.add.image(560, -300, image('coin/1')).setScale(12);
    addText(this, 560, -190, `${taken}/${all}`, 'body', theme.color[taken < all ? 'text' : 'gold']);
  }
}
