import Phaser from 'phaser';

const { AnimationState, Events } = Phaser.Animations;
const { globalRemove } = AnimationState.prototype;

/**
 * Every sprite listens for the removal of an animation, and Phaser copies the whole list of
 * listeners as each one is destroyed. This keeps them in a set, so that a crowd leaves quickly.
 */
export function lightenSprites(anims: Phaser.Animations.AnimationManager): void {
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
