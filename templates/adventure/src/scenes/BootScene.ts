import { addLoadingBar, finishAssets, leaveBoot, queueAssets, Screen } from 'tickstart';

export class BootScene extends Screen {
  preload(): void {
    addLoadingBar(this);
    queueAssets(this); // all that is in public/assets
  }

  async create(): Promise<void> {
    finishAssets(this);
    await leaveBoot(this, 'Menu');
  }
}
