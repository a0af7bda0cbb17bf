import Phaser from 'phaser';
import { t } from '../../words';
import { addText, fit, unitOf } from '../layout';
import { recordedText } from '../asRecorded';
import { theme } from '../theme';
import { Button } from './Button';
import { focusOf } from './Focus';
import { Panel } from './Panel';

const COLUMNS = 10;
/** In a layout's pixels. */
const [CELL, GAP, MARGIN] = [104, 12, 30];

/** What the grid's keys do to a field. */
interface Keys {
  text(): string;
  setText(text: string): void;
  submit(): void;
  leave(): void;
}

/** Letters to pick with a pad, on a panel in the middle of the screen. */
export class LetterGrid extends Panel {
  constructor(scene: Phaser.Scene, keys: Keys) {
    // A replay must have the letters of its own language.
    const letters = [
      ...recordedText(scene, 'letters', t('ABCDEFGHIJKLMNOPQRSTUVWXYZ') + "0123456789-.'!"),
    ];
    const rows = Math.ceil(letters.length / COLUMNS) + 2;
    const { centerX, centerY } = scene.cameras.main.worldView;
    const unit = unitOf(scene);
    const [cell, gap, margin] = [CELL * unit, GAP * unit, MARGIN * unit];
    super(scene, centerX, centerY, COLUMNS * cell + 2 * margin, rows * cell + 2 * margin);
    this.setDepth(Number.MAX_SAFE_INTEGER - 2);

    const yOf = (row: number): number => (row + 0.5 - rows / 2) * cell;
    const addKey = (
      column: number,
      row: number,
      span: number,
      label: string,
      onClick: () => void,
    ): Button => {
      const x = (column + span / 2 - COLUMNS / 2) * cell;
      const key = new Button(scene, x, yOf(row), span * cell - gap, cell - gap, { label, onClick });
      this.add(key);
      return key;
    };
    const shown = addText(scene, 0, yOf(0), '', 'body', theme.color.gold);
    const write = (text: string): void => {
      keys.setText(text);
      fit(shown.setText(`${keys.text()}_`), COLUMNS * CELL);
      shown.scale *= unit;
    };
    this.add(shown);
    write(keys.text());

    let isSmall = false;
    const inCase = (letter: string): string => (isSmall ? letter.toLowerCase() : letter);
    const letterKeys = letters.map((letter, i) =>
      addKey(i % COLUMNS, 1 + Math.floor(i / COLUMNS), 1, letter, () =>
        write(keys.text() + inCase(letter)),
      ),
    );
    addKey(0, rows - 1, 2, 'Aa', () => {
      isSmall = !isSmall;
      letterKeys.forEach((key, i) => key.setLabel(inCase(letters[i])));
    });
    addKey(2, rows - 1, 3, t('Space'), () => write(`${keys.text()} `));
    addKey(5, rows - 1, 2, t('Erase'), () => write([...keys.text()].slice(0, -1).join('')));
    addKey(7, rows - 1, 3, t('Done'), keys.submit);
    focusOf(scene).confineTo(this, keys.leave);
  }
}
