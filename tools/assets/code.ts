import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, urlOf } from './files.ts';

/** The text of the game's own scripts and pages. It tells what the owner sees to without us. */
export class GameCode {
  private readonly text: string;

  constructor(root: string) {
    const inSrc = listFiles(join(root, 'src')).filter((path) => !path.startsWith('systems/'));
    this.text = ['index.html', ...inSrc.map((path) => `src/${path}`)]
      .filter((path) => /\.([jt]s|html|css)$/.test(path) && existsSync(join(root, path)))
      .map((path) => readFileSync(join(root, path), 'utf8').normalize())
      .join('\n');
  }

  names(path: string): boolean {
    return this.text.includes(path) || this.text.includes(urlOf(path));
  }

  /** Whether a key is there in quotes, other than as the name of an animation or a state. */
  quotes(key: string): boolean {
    const before = [...`'"\``].flatMap((mark) => this.text.split(mark + key + mark).slice(0, -1));
    return before.some((text) => !/(play\(|exists\(|key:|case|==)\s*$/.test(text.slice(-20)));
  }

  /** As in `if (!this.anims.exists('run')) this.anims.create(…)`. */
  get createsAbsentAnimations(): boolean {
    return this.text.includes('anims.exists(') && this.text.includes('anims.create(');
  }
}
