import {
  addLoadingBar,
  finishAssets,
  leaveBoot,
  Menu,
  nextUnfinished,
  queueAssets,
  Screen,
  t,
} from 'tickstart';

export class BootScene extends Screen {
  preload() {
    addLoadingBar(this);
    queueAssets(this);
  }

  async create() {
    finishAssets(this);
    await leaveBoot(this, 'Menu');
  }
}

export class MenuScene extends Screen {
  create() {
    this.addFrame('');
    new Menu(this, -140, [
      { label: t('Play'), choose: () => this.go('Game', { level: nextUnfinished() }) },
      { label: t('Levels'), choose: () => this.open('Levels') },
      { label: t('Settings'), choose: () => this.open('Settings') },
      { label: t('Credits'), choose: () => this.open('Credits') },
    ]);
  }
}
