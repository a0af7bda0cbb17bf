import type Phaser from 'phaser';
import { FixedStepScene, floatText, focusable, mark, shake, t, theme, useLayout } from 'tickstart';
import { METER } from '../config';
import { Board } from '../entities/Board';
import { GameOver } from '../entities/GameOver';
import { Hud } from '../entities/Hud';
import { Piece } from '../entities/Piece';
import * as rules from '../rules';
import { games, scores, topTen, type Mode } from '../stores';

type Pointer = Phaser.Input.Pointer;
type Zone = Phaser.GameObjects.Zone;

const CHIMES = ['clear-1', 'clear-2'] as const;

/** The game in progress lives in a store. This scene draws what is there, and turns drags into moves. */
export class GameScene extends FixedStepScene {
  board!: Board;
  hud!: Hud;
  pieces: Piece[] = [];
  gameOver?: GameOver;
  private mode: Mode = 'free';
  /** The game until its first move is saved. */
  private opening!: rules.State;
  private drawn?: rules.State;
  private held: Piece | undefined;
  /** How many moves still have tiles popping. Play goes on meanwhile, but the game's end waits. */
  private clearing = 0;

  get state(): rules.State {
    return this.history[0]!;
  }

  get outcome(): string {
    return this.gameOver?.active ? 'lost' : 'playing';
  }

  private get history(): rules.State[] {
    const saved = games.data[this.mode];
    return saved.length > 0 ? saved : [this.opening];
  }

  private get canUndo(): boolean {
    return this.state.undos > 0 && this.history.length > 1 && !this.held;
  }

  create({ mode = 'free' }: { mode?: Mode }): void {
    this.mode = mode;
    this.held = undefined;
    this.clearing = 0;
    // The date is Greenwich's, so that the whole world has the same daily game.
    const today = new Date().toISOString().slice(0, 10);
    this.opening = rules.newGame(mode === 'daily' ? today : this.loop.seed);

    theme.addBackdrop(this, useLayout(this));
    this.board = new Board(this, this.state.board);
    this.pieces = [-360, 0, 360].map((x, slot) => this.addPiece(x, slot));
    this.hud = new Hud(this, () => this.undo());
    this.audio.music('calm');
    this.redraw();
  }

  update(): void {
    if (this.actions.pressed('undo')) this.undo();
    if (this.state !== this.drawn) this.redraw(); // as when another tab has moved
  }

  /** What a replay checks, besides where the pieces and the buttons are. */
  replayState(): number[] {
    return [this.state.score, this.state.undos, ...this.state.board.flat()];
  }

  /** These are Phaser's own drag events. `focusable` has the keys and a pad send them too. */
  private addPiece(x: number, slot: number): Piece {
    const piece = focusable(new Piece(this, x, 630), { label: t('Piece {{n}}', { n: slot + 1 }) });
    // A finger would hide the piece, so it holds it from below.
    const reach = ({ wasTouch }: Pointer): number =>
      wasTouch ? (piece.grid.length / 2 + 0.8) * METER : 0;
    const follow = (pointer: Pointer): Piece =>
      piece.setPosition(Math.round(pointer.worldX), Math.round(pointer.worldY - reach(pointer)));

    piece.on('dragstart', (pointer: Pointer) => {
      follow(pointer).lift();
      this.board.openZones(this.state.board, piece.grid, reach(pointer));
      this.audio.play('lift');
      this.hold(piece);
    });
    piece.on('drag', follow);
    piece.on('dragenter', (_: Pointer, zone: Zone) => this.preview(slot, zone.getData('cell')));
    piece.on('dragleave', () => this.board.hint());
    piece.on('drop', (_: Pointer, zone: Zone) => this.move(slot, zone.getData('cell')));
    piece.on('dragend', () => {
      piece.goHome();
      this.board.hint();
      this.hold(undefined);
    });
    return piece;
  }

  private preview(slot: number, at: rules.Cell): void {
    const move = rules.play(this.state, slot, at);
    this.board.hint(move?.landed, move?.cleared);
  }

  private async move(slot: number, at: rules.Cell): Promise<void> {
    const move = rules.play(this.state, slot, at);
    if (!move) return;
    const { next, cleared, points } = move;
    this.save([next, ...this.history.slice(0, rules.MOST_UNDOS)]);
    this.audio.play('place');
    if (cleared.length === 0) return;

    this.audio.play(CHIMES[next.streak - 1] ?? 'clear-3');
    if (cleared.length > rules.SIZE) shake(this);
    floatText(this, this.pieces[slot]!, `+${points}`, { size: theme.size.heading, ms: 1100 });
    this.clearing++;
    await this.board.pop(cleared, at);
    this.clearing--;
    this.redraw();
  }

  private undo(): void {
    if (!this.canUndo) return;
    const [now, before, ...earlier] = this.history;
    this.save([rules.undo(now!, before!), ...earlier]);
    this.audio.play('undo');
    mark(this, 'Undid a move'); // for `npm run report`
  }

  private finish(name: string): void {
    const { score, seed } = this.state;
    const last = { name: name || t('Nameless'), score, seed, isDaily: this.mode === 'daily' };
    scores.update((data) =>
      Object.assign(data, { best: topTen([...data.best, last]), lastName: name }),
    );
    this.save([]);
    this.scene.start('Scores', { last });
  }

  private save(history: rules.State[]): void {
    games.update((data) => (data[this.mode] = history));
  }

  private hold(piece?: Piece): void {
    this.held = piece;
    this.redraw();
  }

  private redraw(): void {
    const { state, held } = this;
    if (state !== this.drawn) this.gameOver?.destroy();
    this.drawn = state;
    this.board.show(state.board);
    this.hud.show(state, this.mode === 'daily');
    this.hud.undoButton.setEnabled(this.canUndo);
    this.pieces.forEach((piece, slot) => {
      piece.show(state.tray[slot]!);
      const hasRoom = rules.placesFor(state.board, piece.grid).length > 0;
      piece.setAlpha(hasRoom ? 1 : 0.35).input!.enabled = held ? piece === held : hasRoom;
    });
    if (rules.isStuck(state) && this.clearing === 0 && !this.gameOver?.active) {
      this.gameOver = new GameOver(this, state.score, (name) => this.finish(name));
      this.audio.play('stuck');
    }
  }
}
