// A replay must play as it did in the release that recorded it. So each change to how a run plays
// is listed here, with the first replay format that has it. A run that plays an older replay has
// that change turned off.

/** The format of the replays that this release records. */
export const LATEST_FORMAT = 4;

const FIRST_FORMAT_WITH = {
  /** A scene's clock starts where the run's has come to. Before, each scene's began at 0. */
  unbrokenClocks: 3,
  /** Inside a run, `Date`, `performance.now`, timers and promises go by its ticks. */
  ownPageClocks: 3,
  /** The events of sounds, videos and loads in play are recorded as input. */
  recordedEvents: 3,
  /** Data that the game has changed in the cache is recorded. */
  recordedCache: 3,
  /** Painting a texture for the first time uses up none of the run's random numbers. */
  freePainting: 3,
  /** A sensor's hitbox follows it. Before, it stayed where it was made. */
  movingSensors: 3,
  /** A trigger hears of a body that crosses it within one tick. */
  sweptTriggers: 4,
  /** `sortByFeet` looks into containers, and ignores a body that has not moved with its sprite. */
  feetFollowSprites: 4,
  /** Maps of a world that are less than a tile apart share an edge. */
  bridgedGaps: 4,
  /** A level's clock and checkpoint last through any change of room. Before, they lasted only through `goOn`. */
  carriedClock: 4,
  /** What `Date` says of the player's time zone is recorded. */
  recordedZone: 4,
  /**
   * The arrival of each file in `preload` is recorded, and listeners to the loader's `complete` run
   * inside the run.
   */
  recordedArrivals: 4,
  /** A texture or an animation that the run made takes the place of one that the page has already. */
  remadeKeys: 4,
  /** Matter's steps are no longer than its `runner.delta`. Before, the limit was a sixtieth of a second. */
  matterRunner: 4,
  /** A menu glides on after a swipe. */
  glidingMenus: 4,
  /** A menu opens on its first row that is not greyed out. Before, it opened on its first row. */
  firstOpenRow: 4,
  /** A player who arrives in a `Door` is put in front of it. */
  doorsteps: 4,
  /** Only an action that confirms, or the one that began the talk, takes a dialogue choice. Before, any did. */
  talkingKeyChooses: 4,
  /** Dialogue choices keep clear of the player. Before, they stood in the middle. */
  choicesAside: 4,
};

export type Features = Record<keyof typeof FIRST_FORMAT_WITH, boolean>;

export function featuresOf(format: number): Features {
  const entries = Object.entries(FIRST_FORMAT_WITH).map(([name, first]) => [name, format >= first]);
  return Object.fromEntries(entries);
}
