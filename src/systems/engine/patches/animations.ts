import Phaser from 'phaser';
import { wrap } from './wrap';

type Manager = Phaser.Animations.AnimationManager;
type Config = Phaser.Types.Animations.Animation;

const { AnimationState, Events } = Phaser.Animations;
const { globalRemove } = AnimationState.prototype;

/**
 * Every sprite listens for the removal of an animation, and Phaser copies the whole list of
 * listeners as each one is destroyed. This keeps them in a set, so that a crowd leaves quickly.
 */
export function lightenSprites(anims: Manager): void {
  const { on, off } = anims;
  const listening = new Set<Phaser.Animations.AnimationState>();
  anims.on(Events.REMOVE_ANIMATION, (key: string, animation: Phaser.Animations.Animation) => {
    for (const state of listening) state.globalRemove(key, animation);
  });
  anims.on = (event, listener, state) => {
    if (listener !== globalRemove) return on.call(anims, event, listener, state);
    listening.add(state);
    return anims;
  };
  anims.off = (event, listener, state, once) =>
    listening.delete(state) ? anims : off.call(anims, event, listener, state, once);
}

/**
 * How Tickstart lets a game make an animation under a key that it has already made from an asset.
 */
export interface ReadyMade {
  /** Whether `anims.exists` should say that this animation is not there. */
  isHidden(key: string): boolean;
  beforeCreate(key: string): void;
  /** The animations for `createFromAseprite` to make. With none, Phaser reads the file itself. */
  tagsOf(key: string): Config[];
}

export function offerReadyMade(anims: Manager, readyMade: ReadyMade): void {
  wrap(anims, 'exists', (_, exists, key: string) => exists() && !readyMade.isHidden(key));
  wrap(anims, 'create', (_, create, { key }: Config) => {
    readyMade.beforeCreate(key!);
    return create();
  });
  type Args = [key: string, tags?: string[], target?: Phaser.GameObjects.Sprite];
  wrap(anims, 'createFromAseprite', (_, readFile, ...[key, tags, target]: Args) => {
    const found = readyMade.tagsOf(key);
    if (found.length === 0) return readFile();
    return found
      .filter((config) => tags?.includes(config.key!) ?? true)
      .flatMap((config) => (target?.anims ?? anims).create(config) || []);
  });
}
