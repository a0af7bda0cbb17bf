import { gameOptions } from '../../services/settings';
import { notify } from '../../services/storage';
import { addText, Menu, Screen } from '../../services/ui';
import { t } from '../../services/words';
import { textsIn } from '../attempts';
import type { Shared } from '../codes';
import { messageOf, MOST_IN_A_MESSAGE, saveCode } from './message';
import { addTextBox } from './textBox';

const KEY = 'Tickstart share';

interface Page {
  asker: Screen;
  heading: string;
  note: string;
  text: string;
  /** With this, the text is a thing to agree to. Without, it is the code, to be copied by hand. */
  answer?: { label: string; choose: () => void };
}

class ShareScene extends Screen {
  create({ asker, heading, note, text, answer }: Page): void {
    const leave = (): void => {
      this.scene.stop();
      asker.sys.wake();
    };
    this.addFrame(heading, leave);
    addText(this, 0, -300, note);
    const box = Object.assign(addTextBox(this, -230, 360, note), { value: text, readOnly: true });
    if (!answer) {
      box.focus({ preventScroll: true });
      box.select();
      new Menu(this, 170, [{ label: t('Done'), choose: leave }]);
      return;
    }
    const agree = (): void => {
      leave();
      answer.choose();
    };
    new Menu(this, 170, [
      { label: t('Cancel'), choose: leave },
      { label: answer.label, choose: agree },
    ]);
  }
}

/** Copies a code, or saves it if it is too long for a chat. It first shows any text of the player's that is in it. */
export function share(asker: Screen, shared: Shared): void {
  let message: string;
  try {
    message = messageOf(shared);
  } catch (error) {
    return notify((error as Error).message);
  }
  const heading = t(shared.sitting ? 'Send my playtest' : 'Share this run');
  const fitsMessage = message.length <= MOST_IN_A_MESSAGE;

  const save = (): void => {
    saveCode(shared);
    notify('It is too long for a message, so it is saved as a file. Send that.');
  };
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(message);
      notify('The code is copied. Paste it in a comment or a chat.');
    } catch {
      // A frame, as on itch.io, may refuse the clipboard, and a plain http page has none.
      showPage({
        asker,
        heading,
        note: t('Copy this, and paste it in a comment or a chat.'),
        text: message,
      });
    }
  };
  const choose = fitsMessage ? copy : save;

  const texts = new Set(shared.attempts.flatMap((attempt) => textsIn(asker.game, attempt)));
  if (texts.size === 0) return void choose();
  showPage({
    asker,
    heading,
    note: t('Whoever gets it can read this text:'),
    text: [...texts].join('\n'),
    answer: { label: t(fitsMessage ? 'Copy the code' : 'Save it as a file'), choose },
  });
}

function showPage(page: Page): void {
  const { scene, sys } = page.asker;
  if (!sys.isActive()) return;
  if (!scene.manager.getScene(KEY)) scene.manager.add(KEY, ShareScene);
  sys.sleep();
  scene.launch<string>(KEY, page).bringToTop(KEY).bringToTop(gameOptions.roles.overlay);
}
