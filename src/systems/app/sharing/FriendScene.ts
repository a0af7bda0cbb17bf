import Phaser from 'phaser';
import type { FixedStepScene } from '../../engine/loop';
import { MAX_REPLAY_BYTES, type Recording } from '../../engine/replay';
import type { Ghosts } from '../../kit/ghosts';
import { levelNames } from '../../services/assets';
import { gameOptions } from '../../services/settings';
import { notify, pickFile } from '../../services/storage';
import { addText, fit, Menu, paint, Screen, theme, type MenuItem } from '../../services/ui';
import { formatTime, t, titleOf } from '../../services/words';
import { levelOfRun } from '../codes';
import { friendsRun } from './friendsRun';
import { addTextBox } from './textBox';
import { watch } from './watch';

const KEY = 'Tickstart friend';
// A box that holds more is slow to lay out.
const MOST_SHOWN = 20_000;

interface Page {
  ghosts?: Ghosts;
  /** What the player has pasted or opened. */
  text?: string;
  /** What was wrong with the run as it was played. */
  notice?: string;
}

/** Takes a friend's code or file, and offers to watch the run or to race it. */
class FriendScene extends Screen {
  private page: Page = {};
  private found?: Recording;
  private status!: Phaser.GameObjects.Text;
  private box!: HTMLTextAreaElement;
  private menu?: Menu;

  create(page: Page): void {
    this.page = page;
    this.menu = undefined;
    this.addFrame(t("Friend's run"), () => this.toMenu());
    const label = t('Paste the code here');
    this.box = Object.assign(addTextBox(this, -320, 240, label), { placeholder: label });
    this.status = addText(this, 0, -20, '');
    this.box.addEventListener('input', () => this.take(this.box.value));

    // A paste is taken wherever the keys are, and then leaves them to the menu.
    const onPaste = (event: ClipboardEvent): void => {
      event.preventDefault();
      this.box.blur();
      this.show(event.clipboardData?.getData('text') ?? '');
    };
    document.addEventListener('paste', onPaste);
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () =>
      document.removeEventListener('paste', onPaste),
    );
    this.show(page.text ?? '', page.notice);
  }

  private show(text: string, notice?: string): void {
    this.box.value = text.slice(0, MOST_SHOWN);
    this.take(text, notice);
  }

  private take(text: string, notice?: string): void {
    this.page = { ...this.page, text, notice };
    const found = notice ?? (text.trim() && friendsRun(this.game, text));
    this.found = typeof found === 'string' ? undefined : found;
    const line = typeof found === 'string' ? found : this.describe(found);
    paint(this.status.setText(line), this.found ? theme.color.text : theme.color.danger);
    fit(this.status, theme.row.width);

    this.menu?.destroy();
    this.menu = new Menu(this, 50, this.rows());
  }

  /** It shows only the game's own words. What the code says of itself is not to be believed. */
  private describe(replay: Recording): string {
    const level = this.knownLevelOf(replay);
    return level ? t(titleOf(level)) : t('The run is ready.');
  }

  private rows(): MenuItem[] {
    const replay = this.found;
    const isLocked = replay && !this.page.ghosts?.startOfRace(this.game, this.knownLevelOf(replay));
    const race = {
      label: t('Race'),
      value: () => (isLocked ? t('Locked') : ''),
      choose: replay && !isLocked ? () => this.race(replay) : undefined,
    };
    return [
      { label: t('Watch'), choose: replay && (() => this.watch(replay)) },
      ...(this.page.ghosts ? [race] : []),
      { label: t('Open a file…'), choose: () => this.openFile() },
    ];
  }

  private watch(replay: Recording): void {
    const { game, page } = this;
    watch(game, replay, false, ({ notice }) => start(game, { ...page, notice }));
  }

  /** The ghost's trail is found by playing the run. */
  private race(replay: Recording): void {
    const { game, page } = this;
    const ghosts = page.ghosts!;
    ghosts.tracker = undefined;
    watch(game, replay, true, ({ isWhole, notice }) => {
      const { tracker } = ghosts;
      if (!isWhole) return start(game, { ...page, notice });
      if (!tracker?.trail.poses.length) {
        notify('That run begins in the middle of a game, so it can only be watched.');
        return start(game, page);
      }
      ghosts.race(game, tracker);
      if (tracker.isWon)
        notify(t('The time to beat is {{time}}.', { time: formatTime(tracker.trail.ms) }));
      const play = game.scene.getScene<FixedStepScene>(gameOptions.roles.play);
      // With the same random numbers, a level that is made by chance is the one that the friend had.
      play.loop.nextRun = { seed: replay.seed };
      game.scene.start(play, ghosts.startOfRace(game, this.knownLevelOf(replay)));
    });
  }

  private knownLevelOf(replay: Recording): string | undefined {
    return levelNames.find((name) => name === levelOfRun(this.game, replay));
  }

  private openFile(): void {
    pickFile('.txt,.json', async (file) => {
      const text = file.size > MAX_REPLAY_BYTES ? undefined : await file.text();
      if (this.sys.isActive())
        this.show(text ?? '', text === undefined ? t('That code is too large.') : undefined);
    });
  }
}

export function openFriendsRun(asker: Screen, ghosts?: Ghosts): void {
  addScene(asker.game);
  asker['go']<string>(KEY, { ghosts });
}

function start(game: Phaser.Game, page: Page): void {
  addScene(game);
  game.scene.start(KEY, page);
}

function addScene({ scene: manager }: Phaser.Game): void {
  if (manager.getScene(KEY)) return;
  manager.add(KEY, FriendScene);
  manager.bringToTop(gameOptions.roles.overlay);
}
