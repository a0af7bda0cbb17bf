import { expect, test } from 'vitest';
import { fits, isStuck, newGame, placesFor, play, STAR, undo, type State } from '../src/rules';

const grid = (...rows: string[]) => rows.map((row) => [...row].map((tile) => Number(tile) || 0));
const DOT = grid('1');

/** A game whose board begins with these rows, and that has three single tiles to play. */
function gameWith(...rows: string[]): State {
  const game = newGame('test');
  return { ...game, board: [...grid(...rows), ...game.board].slice(0, 8), tray: [DOT, DOT, DOT] };
}

test('a piece fits only on empty cells of the board', () => {
  const { board } = gameWith('1.......');
  expect(fits(board, grid('11'), { x: 0, y: 0 })).toBe(false);
  expect(fits(board, grid('.1', '11'), { x: 0, y: 0 })).toBe(true);
  expect(fits(board, grid('11'), { x: 7, y: 0 })).toBe(false);
  expect(play(gameWith('1.......'), 0, { x: 0, y: 0 })).toBeUndefined();
  expect(placesFor(board, DOT)).toHaveLength(63);
});

test('a row and a column clear together, for four times the points of one line', () => {
  const game = gameWith('.1111111', ...Array(7).fill('1.......'));
  const { next, cleared, points } = play(game, 0, { x: 0, y: 0 })!;
  expect([cleared.length, points]).toEqual([15, 41]);
  expect(next.board).toEqual(newGame('test').board);
  expect(game.board[0][1]).toBe(1);
});

test('a streak multiplies the points, and ends after three misses', () => {
  const first = play(gameWith('.1111111', '.1111111'), 0, { x: 0, y: 0 })!;
  const second = play(first.next, 1, { x: 0, y: 1 })!;
  expect([first.points, second.points]).toEqual([11, 21]);
  let game = second.next;
  const streaks = [0, 1, 2].map((x) => {
    game = play({ ...game, tray: [DOT, DOT, DOT] }, 0, { x, y: 0 })!.next;
    return game.streak;
  });
  expect(streaks).toEqual([2, 2, 0]);
});

test('a star earns an undo, which is gone again if that move is undone', () => {
  const game = { ...gameWith(`.111111${STAR}`), undos: 2 };
  const { next } = play(game, 0, { x: 0, y: 0 })!;
  expect([next.score, next.undos]).toEqual([61, 3]);
  expect(undo(next, game)).toEqual({ ...game, undos: 1 });
});

test('a seed deals the same pieces however they are played', () => {
  const secondDeal = (seed: string, pick: number) => {
    let game = newGame(seed);
    for (const slot of [0, 1, 2]) {
      game = play(game, slot, placesFor(game.board, game.tray[slot]).at(pick)!)!.next;
    }
    return game.tray;
  };
  expect(secondDeal('2030-01-01', 0)).toEqual(secondDeal('2030-01-01', -1));
  expect(secondDeal('2030-01-01', 0)).not.toEqual(secondDeal('2030-01-02', 0));
});

test('the game is stuck when no piece that is left has room', () => {
  const game = gameWith(...Array(4).fill(['1.1.1.1.', '.1.1.1.1']).flat());
  expect(isStuck({ ...game, tray: [grid('11'), [], DOT] })).toBe(false);
  expect(isStuck({ ...game, tray: [grid('11'), [], []] })).toBe(true);
});
