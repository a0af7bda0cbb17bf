import type Phaser from 'phaser';
import { ACROSS, approach, grown, HAIR, overlaps, past } from './outlines';
import type { Axis, Outline } from './outlines';
import type { Box, Point } from './plan';

/** Rise over run. A little above 45°, so that a slope drawn by hand is still walked. */
const STEEPEST = 1.2;
/** A step this share of a tile high is no obstacle: shapes drawn by hand seldom meet exactly. */
const LIP = 1 / 8;
/** The least move that counts as one. */
const NUDGE = 10 * HAIR;
/** Steps only keep a fast body near its straight path. No length of step passes through a wall. */
const MAX_STEPS = 64;
/** In one step. A gap that takes more to wriggle through is too tight. */
const MAX_TURNS = 8;

export interface Solid {
  tile: Phaser.Tilemaps.Tile;
  outline: Outline;
  /** Whether it stops a body that goes this way. */
  stops(axis: Axis, way: number): boolean;
}

export interface Surroundings {
  solidsIn(area: Box): Solid[];
  tileSize: number;
  /** How far a body that starts inside a wall may be moved to get it out. */
  maxPush: number;
  /** Which way things fall: 1, -1, or 0 when seen from above. */
  down: number;
  bounce: Point;
}

interface Hit {
  solid: Solid;
  axis: Axis;
  way: number;
  lean: number;
  /** How much of the move it cuts off. */
  over: number;
}

const DIRECTIONS: [Axis, number][] = [
  ['y', 1],
  ['y', -1],
  ['x', 1],
  ['x', -1],
];

const isSteep = (hit?: Hit): boolean => Math.abs(hit?.lean ?? 0) > STEEPEST;

/**
 * Takes a box as far towards `end` as the solids allow. It only ever slides along one axis, as far
 * as the first solid in the way, so it cannot end up inside or beyond one. A slope is taken like a
 * stair: up, along, and down again.
 */
export class Mover {
  /** What stopped it. */
  readonly blocks: Pick<Hit, 'axis' | 'way'>[] = [];
  /** What stopped it, turned it aside or carried it. */
  readonly touched = new Set<Phaser.Tilemaps.Tile>();
  private solids: Solid[] = [];
  private readonly lip: number;

  constructor(
    readonly box: Box,
    private readonly end: Point,
    private readonly around: Surroundings,
  ) {
    this.lip = around.tileSize * LIP + HAIR;
    const distance = Math.max(Math.abs(end.x - box.x), Math.abs(end.y - box.y));
    const stride = Math.min(box.width, box.height, around.tileSize) / 2;
    const steps = Math.min(Math.ceil(distance / stride) || 1, MAX_STEPS);
    const reach = ((1 + 2 * STEEPEST) * distance) / steps + 3 * this.lip;
    for (let left = steps; left > 0; left--) {
      this.solids = around.solidsIn(grown(box, reach));
      if (left === steps && this.inside(box)) this.getOut(reach);
      this.step(1 - 1 / left);
    }
  }

  /** Moves on, leaving a share of the way for later steps. */
  private step(later: number): void {
    const { box, end, around } = this;
    const goal = (axis: Axis): number => end[axis] - (end[axis] - box[axis]) * later;
    const falls = around.down && around.down * (end.y - box.y) >= 0;
    const floor = falls ? this.cast(box, 'y', box.y + NUDGE * around.down) : undefined;
    if (floor && !isSteep(floor)) {
      const { x } = box;
      this.advance('x', goal('x'), true);
      if (box.x !== x) this.keepFooting(floor, Math.abs(box.x - x));
      this.advance('y', goal('y'));
    } else {
      const first = this.firstAxis({ x: goal('x'), y: goal('y') });
      for (const axis of [first, ACROSS[first]]) this.advance(axis, goal(axis));
    }
  }

  /** The free one. At a corner, as in Arcade, the body gives way where it overlaps least. */
  private firstAxis({ x, y }: Point): Axis {
    const { box } = this;
    if (this.cast(box, 'y', y)) return 'x';
    if (this.cast(box, 'x', x)) return 'y';
    const side = this.cast({ ...box, y }, 'x', x);
    return side && side.over < (this.cast({ ...box, x }, 'y', y)?.over ?? 0) ? 'y' : 'x';
  }

  /** Moves along an axis, and round whatever slants enough. */
  private advance(axis: Axis, to: number, walking = false): void {
    const { box, end } = this;
    const across = ACROSS[axis];
    let hit = this.slide(axis, to);
    for (let turns = 1; hit; turns++) {
      const from = { ...box };
      let aside = walking ? -this.around.down * this.lip : 0;
      if (this.slants(hit)) aside = Math.sign(hit.lean) * (STEEPEST * hit.over + this.lip);
      this.slide(across, from[across] + aside);
      const next = this.slide(axis, to);
      const surface = this.slide(across, from[across]);
      const stuck = next && (turns === MAX_TURNS || Math.abs(box[axis] - from[axis]) < NUDGE);
      if (stuck || isSteep(surface)) {
        Object.assign(box, from);
        end[axis] = box[axis];
        return this.block(hit);
      }
      this.touched.add(hit.solid.tile);
      end[across] += box[across] - from[across];
      hit = next;
    }
  }

  /** A falling body stays on a slope that it can walk. Seen from above, a bouncy one rebounds. */
  private slants(hit: Hit): boolean {
    const { down, bounce } = this.around;
    if (down && hit.axis === 'y') return isSteep(hit);
    return Math.abs(hit.lean) * STEEPEST >= 1 && Boolean(down || !bounce[hit.axis]);
  }

  /** Keeps a walking body on ground that falls away, where it would otherwise hop down. */
  private keepFooting(floor: Hit, walked: number): void {
    const { box, lip } = this;
    const { down } = this.around;
    const { y } = box;
    this.slide('y', y - down * lip); // a one-way ledge has no side that would have lifted it
    const ground = this.slide('y', y + down * (STEEPEST * walked + lip));
    if (ground && !isSteep(ground) && (ground.lean || floor.lean || down * (box.y - y) <= lip)) {
      this.touched.add(ground.solid.tile);
      this.end.y += box.y - y;
    } else box.y = y;
  }

  /** Takes the shortest way out of a wall. With none near, the body is left to move out itself. */
  private getOut(reach: number): void {
    const { box, end, around } = this;
    this.solids = around.solidsIn(grown(box, around.maxPush + reach));
    let best: Omit<Hit, 'lean'> | undefined;
    for (const [axis, way] of DIRECTIONS) {
      const tried = { ...box };
      let [solid, over] = [this.inside(box)!, 0];
      for (let next: Solid | undefined = solid; next; next = this.inside(tried)) {
        solid = next;
        const edge = approach(solid.outline, tried, axis, way)?.edge ?? tried[axis];
        over += Math.max(past(edge, tried, axis, way), HAIR);
        tried[axis] = box[axis] - way * over;
      }
      if (over < (best?.over ?? around.maxPush) - HAIR) best = { solid, axis, way, over };
    }
    if (!best) return;
    box[best.axis] -= best.way * best.over;
    end[best.axis] -= best.way * best.over;
    this.block(best);
  }

  /** A body may be inside what is open on any side, such as a one-way ledge. */
  private inside(box: Box): Solid | undefined {
    return this.solids.find(
      (solid) => overlaps(solid.outline, box) && DIRECTIONS.every((it) => solid.stops(...it)),
    );
  }

  private block(hit: Omit<Hit, 'lean'>): void {
    this.blocks.push(hit);
    this.touched.add(hit.solid.tile);
  }

  private slide(axis: Axis, to: number): Hit | undefined {
    const hit = this.cast(this.box, axis, to);
    const stop = hit ? to - hit.way * hit.over : to;
    // In a wedge, backing a hair out of one side would be backing into the other.
    if (!hit || hit.way * (this.box[axis] - stop) < HAIR / 1000) this.box[axis] = stop;
    return hit;
  }

  /** The first solid that a box would meet on its way to a place on an axis. */
  private cast(box: Box, axis: Axis, to: number): Hit | undefined {
    const way = Math.sign(to - box[axis]);
    let first: Hit | undefined;
    for (const solid of way ? this.solids : []) {
      const met = approach(solid.outline, box, axis, way);
      if (!met || past(met.edge, box, axis, way) > HAIR) continue;
      const over = past(met.edge, box, axis, way, to);
      const { lean } = met;
      if (over <= (first?.over ?? 0)) continue;
      // Whichever way it is met, a slope is its tile's top or bottom.
      const stops = axis === 'x' && lean ? solid.stops('y', -lean) : solid.stops(axis, way);
      if (stops) first = { solid, axis, way, lean, over };
    }
    return first;
  }
}
