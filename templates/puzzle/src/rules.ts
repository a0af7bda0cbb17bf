// The whole game, with no Phaser. Nothing here is changed in place: a move makes a new state.

/** Rows of tiles, for the board and for a piece. 0 is empty, 1 to 6 are colours, and 7 is a star. */
export type Grid = number[][];
export type Cell = { x: number; y: number };
export type Tile = Cell & { tile: number };

export interface State {
  seed: string;
  board: Grid;
  /** Three pieces. One that has been played is an empty grid. */
  tray: Grid[];
  deals: number;
  score: number;
  /** Clears in a row. It ends when three pieces running clear nothing. */
  streak: number;
  misses: number;
  undos: number;
}

export type Move = { next: State; landed: Tile[]; cleared: Tile[]; points: number };

export const SIZE = 8;
export const STAR = 7;
export const MOST_UNDOS = 3;

/** From easy to hard. The first deal draws on eight of them, and every second deal adds one. */
const SHAPES = `# ## ### ##/#. ##/## ###/#.. ###/..# ###/.#. #### ##./.## .##/##. ###/###
  ###/#../#.. ##### #./.# ###/#.# ###/###/### .#./###/.#.`.split(/\s+/);

export function newGame(seed: string): State {
  const board = Array.from({ length: SIZE }, () => Array<number>(SIZE).fill(0));
  return { seed, board, tray: deal(seed, 0), deals: 1, score: 0, streak: 0, misses: 0, undos: 1 };
}

export function cellsOf(grid: Grid): Tile[] {
  return grid.flatMap((row, y) => row.map((tile, x) => ({ x, y, tile })));
}

export const widthOf = (grid: Grid): number => grid[0]?.length ?? 0;

export const tilesOf = (grid: Grid): Tile[] => cellsOf(grid).filter(({ tile }) => tile > 0);

/** Whether there is room for a piece with its top left corner at this cell. */
export function fits(board: Grid, piece: Grid, at: Cell): boolean {
  return piece.length > 0 && tilesOf(piece).every(({ x, y }) => board[at.y + y]?.[at.x + x] === 0);
}

export const placesFor = (board: Grid, piece: Grid): Cell[] =>
  cellsOf(board).filter((at) => fits(board, piece, at));

export const isStuck = ({ board, tray }: State): boolean =>
  tray.every((piece) => placesFor(board, piece).length === 0);

/** Plays a piece from the tray. Returns nothing if it does not fit. */
export function play(state: State, slot: number, at: Cell): Move | undefined {
  const piece = state.tray[slot] ?? [];
  if (!fits(state.board, piece, at)) return undefined;
  const board = state.board.map((row) => [...row]);
  const landed = tilesOf(piece).map(({ x, y, tile }) => ({ x: at.x + x, y: at.y + y, tile }));
  for (const { x, y, tile } of landed) board[y]![x] = tile;

  const fullRows = board.map((row) => row.every(Boolean));
  const fullColumns = board.map((_row, x) => board.every((row) => row[x]));
  const lines = [...fullRows, ...fullColumns].filter(Boolean).length;
  const cleared = tilesOf(board).filter(({ x, y }) => fullRows[y] || fullColumns[x]);
  for (const { x, y } of cleared) board[y]![x] = 0;

  const stars = cleared.filter(({ tile }) => tile === STAR).length;
  const misses = lines > 0 ? 0 : state.misses + 1;
  const streak = misses >= 3 ? 0 : state.streak + Math.sign(lines);
  const points = landed.length + 10 * lines * lines * streak + 50 * stars;
  const undos = Math.min(state.undos + stars, MOST_UNDOS);
  const tray = state.tray.map((other, i) => (i === slot ? [] : other));
  const next: State = { ...state, board, tray, score: state.score + points, streak, misses, undos };
  if (tray.flat().length === 0) next.tray = deal(state.seed, next.deals++);
  return { next, landed, cleared, points };
}

/** Goes back a move. That costs an undo, besides any that the move had earned. */
export function undo(now: State, before: State): State {
  return { ...before, undos: Math.max(Math.min(now.undos, before.undos) - 1, 0) };
}

/** A seed deals the same pieces however they are played, so the daily game is fair. */
function deal(seed: string, round: number): Grid[] {
  const below = randomNumbers(`${round} ${seed}`);
  return [0, 1, 2].map(() => {
    const shape = below(Math.min(8 + Math.floor(round / 2), SHAPES.length));
    const rows = SHAPES[shape]!.split('/');
    let piece = rows.map((row) => [...row].map((mark) => (mark === '#' ? 1 + (shape % 6) : 0)));
    const star = tilesOf(piece)[below(45)]; // most draws miss the piece
    if (star) piece[star.y]![star.x] = STAR;
    for (let turns = below(4); turns > 0; turns--) {
      piece = piece[0]!.map((_tile, x) => piece.map((row) => row[x]!).reverse());
    }
    return piece;
  });
}

/** Returns a function that gives whole numbers below a limit, the same ones for the same seed. */
function randomNumbers(seed: string): (limit: number) => number {
  let state = 0;
  const stir = (by: number): number => (state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + by);
  for (const letter of seed) stir(letter.charCodeAt(0));
  return (limit) => Math.floor(((stir(1) >>> 0) / 2 ** 32) * limit);
}
