import type { Playtest } from 'tickstart/test';
import { middleOf } from '../../src/entities/Board';
import { placesFor, play, type Cell, type Move, type State } from '../../src/rules';

/** Where the mouse must let go for a piece's top left corner to land on this cell. */
export function placeOf(run: Playtest, slot: number, at: Cell): Cell {
  const [x, y] = middleOf(at, run.scene.state.tray[slot]);
  return { x, y };
}

/** Every move that there is, with the most points first. */
export function movesIn(state: State): { slot: number; at: Cell; move: Move }[] {
  const moves = state.tray.flatMap((piece, slot) =>
    placesFor(state.board, piece).map((at) => ({ slot, at, move: play(state, slot, at)! })),
  );
  return moves.sort((a, b) => b.move.points - a.move.points);
}

/** Drags pieces with the mouse until it has made this many moves, or there are none. */
export function playMoves(run: Playtest, count = Infinity): void {
  for (let made = 0; made < count; made++) {
    const [best] = movesIn(run.scene.state);
    if (!best) break;
    run.wait(20).drag(run.scene.pieces[best.slot], placeOf(run, best.slot, best.at));
    if (run.scene.state.score !== best.move.next.score) throw new Error('The piece did not land.');
  }
  run.wait(60);
}
