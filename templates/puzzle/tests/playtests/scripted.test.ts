import { beforeEach, expect, test } from 'vitest';
import { playBack, playtest } from 'tickstart/test';
import { METER } from '../../src/config';
import { newGame, tilesOf } from '../../src/rules';
import { games, scores } from '../../src/stores';
import { placeOf, playMoves } from './bot';

beforeEach(() => {
  games.update((data) => Object.assign(data, { free: [], daily: [] }));
  scores.update((data) => Object.assign(data, { best: [], lastName: '' }));
});

/** A game whose top row lacks its first tile, with three single tiles to play. */
async function nearlyALine() {
  const game = { ...newGame('test'), tray: [[[1]], [[2]], [[3]]] };
  game.board[0].fill(4, 1);
  games.update((data) => (data.free = [game]));
  return (await playtest()).wait(20);
}

test('the mouse drags a piece into a row, which clears', async () => {
  const run = await nearlyALine();
  run.drag(run.scene.pieces[0], placeOf(run, 0, { x: 0, y: 0 }));
  expect([run.scene.state.score, tilesOf(run.scene.state.board)]).toEqual([11, []]);
});

test('a piece that is let go on a tile goes back to the tray', async () => {
  const run = await nearlyALine();
  const [piece] = run.scene.pieces;
  const { x, y } = piece;
  run.drag(piece, placeOf(run, 0, { x: 3, y: 0 })).wait(20);
  expect([run.scene.state.score, piece.x, piece.y]).toEqual([0, x, y]);
});

test('a finger holds the piece from below', async () => {
  const run = await nearlyALine();
  const { x, y } = placeOf(run, 0, { x: 0, y: 0 });
  run.swipe(run.scene.pieces[0], { x, y: y + 1.3 * METER });
  expect(run.scene.state.score).toBe(11);
});

test('the keys pick a piece up, carry it and put it down', async () => {
  const run = await nearlyALine();
  run.press('ArrowLeft', 'Enter', ...Array(7).fill('ArrowUp'), 'ArrowLeft', 'ArrowUp', 'Enter');
  expect(run.scene.state.score).toBe(11);
});

test('an undo takes a move back, and costs a star', async () => {
  const run = await playtest();
  playMoves(run, 1);
  const before = run.scene.state;
  playMoves(run, 1);
  run.tap(run.scene.hud.undoButton);
  expect(run.scene.state).toEqual({ ...before, undos: 0 });
  run.hold('undo', 1);
  expect(run.scene.state.score).toBe(before.score);
});

test('a game goes on where it was left, beside the daily one', async () => {
  const run = await playtest();
  playMoves(run, 4);
  const { state } = run.scene;
  playMoves(await playtest({ data: { mode: 'daily' } }), 1);
  expect(games.data.daily[0].seed).toMatch(/^\d{4}-\d\d-\d\d$/);
  expect((await playtest({ seed: 'another' })).scene.state).toEqual(state);
});

test('a whole game ends in the top ten, and replays', async () => {
  const run = await playtest();
  playMoves(run);
  const { score } = run.scene.state;
  const { field, button } = run.scene.gameOver!;
  run.tap(field).type('Ada').click(button);
  expect(scores.data.best).toMatchObject([{ name: 'Ada', score }]);
  expect(games.data.free).toEqual([]);
  expect((await playBack(run.scene.replay.recording())).divergence).toBe('');
});
