/** A row that is on show, measured from the top of its menu. */
export interface Row {
  top: number;
  height: number;
}

/** Which of a menu's rows fit in it at once, and where they lie. Rows may differ in height. */
export class MenuRows {
  /** The height of the menu. */
  readonly height: number;
  /** No more than this many rows ever show at once. */
  readonly most: number;
  private readonly heights: number[];

  /** No row is lower than `leastHeight`, and the menu has room for `room` rows of that height. */
  constructor(
    wantedHeights: number[],
    readonly leastHeight: number,
    room: number,
  ) {
    const tallest = room * leastHeight;
    this.heights = wantedHeights.map((it) => Math.min(Math.max(it, leastHeight), tallest));
    this.height = Math.min(sum(this.heights), tallest);
    this.most = Math.min(wantedHeights.length, room);
  }

  /** The rows that show while item `first` is at the top. They stretch to fill the menu. */
  from(first: number): Row[] {
    const heights = this.fitting(this.heights.slice(first, first + this.most));
    const stretch = this.height / sum(heights);
    return heights.map((height, row) => ({
      top: stretch * sum(heights.slice(0, row)),
      height: stretch * height,
    }));
  }

  /** The earliest item that can be at the top while item `index` shows. */
  firstToShow(index: number): number {
    return index + 1 - this.fitting(this.heights.slice(0, index + 1).reverse()).length;
  }

  /** The item that shows at `y`, or else the nearest that does. */
  indexAt(first: number, y: number): number {
    return first + Math.max(this.from(first).filter(({ top }) => top <= y).length - 1, 0);
  }

  private fitting(heights: number[]): number[] {
    let used = 0;
    return heights.filter((height) => (used += height) <= this.height);
  }
}

const sum = (heights: number[]): number => heights.reduce((total, height) => total + height, 0);
