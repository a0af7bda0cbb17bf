/** Steers several passes through a story, so that between them they take each fork both ways. */
export class Branches {
  /** This pass has come to a fork that another has met, so it can find nothing new. */
  isRepeating = false;
  private readonly met = new Set<string>();
  /** For each pass that is still to come, the turns that lead it to new ground. */
  private readonly routes: boolean[][] = [[]];
  private route: boolean[] = [];
  private turnsTaken = 0;

  /** Begins a pass. False if none is left. */
  nextPass(): boolean {
    const route = this.routes.pop();
    this.route = route ?? [];
    this.turnsTaken = 0;
    this.isRepeating = false;
    return route !== undefined;
  }

  /** Which way this pass goes at the fork of that name. */
  turnAt(fork: string): boolean {
    if (this.turnsTaken === this.route.length) {
      if (this.met.has(fork)) this.isRepeating = true;
      else this.routes.push([...this.route, false]);
      this.met.add(fork);
      this.route.push(true);
    }
    return this.route[this.turnsTaken++];
  }
}
