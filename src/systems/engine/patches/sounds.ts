import Phaser from 'phaser';
import { wrap } from './wrap';

type Manager = Phaser.Sound.BaseSoundManager;
type Sound = Phaser.Sound.BaseSound;

/** What to do with each new sound of one sound manager. */
interface Wishes {
  destinationOf?(key: string): AudioNode;
  listeners: ((sound: Sound) => void)[];
}

const wishes = new WeakMap<Manager, Wishes>();

/**
 * Phaser has no event for a new sound, so this wraps `add`. Every sound comes from there, even one
 * that `play` makes.
 */
function wishesOf(manager: Manager): Wishes {
  if (wishes.has(manager)) return wishes.get(manager)!;
  const own: Wishes = { listeners: [] };
  wishes.set(manager, own);
  wrap(manager as Phaser.Sound.WebAudioSoundManager, 'add', (self, add, key: string) => {
    const { destination } = self;
    self.destination = own.destinationOf?.(key) ?? destination; // a sound connects to it as it is made
    try {
      const sound = add() as Sound;
      for (const listener of own.listeners) listener(sound);
      return sound;
    } finally {
      self.destination = destination;
    }
  });
  return own;
}

export function onNewSound(manager: Manager, listener: (sound: Sound) => void): void {
  wishesOf(manager).listeners.push(listener);
}

/** Connects each new sound to the node that `destinationOf` gives for its key. */
export function routeSounds(manager: Manager, destinationOf: (key: string) => AudioNode): void {
  wishesOf(manager).destinationOf = destinationOf;
}

/**
 * Makes a sound's `isPlaying` read as whatever `answer` gives, except inside Phaser's own methods.
 */
export function answerIsPlaying(sound: Sound, answer: (isPlaying: boolean) => boolean): void {
  let { isPlaying } = sound;
  let ownCalls = 0;
  Object.defineProperty(sound, 'isPlaying', {
    get: () => (ownCalls > 0 ? isPlaying : answer(isPlaying)),
    set: (value) => (isPlaying = value),
  });
  for (const method of ['play', 'pause', 'resume', 'stop', 'destroy']) {
    wrap(sound, method, (_, call) => {
      ownCalls++;
      try {
        return call();
      } finally {
        ownCalls--;
      }
    });
  }
}

/**
 * Runs code without letting its sound effects be heard. A looping sound that it starts is heard
 * afterwards.
 */
export function inSilence({ sound, cache }: Phaser.Game, code: () => void): void {
  const { play, mute } = sound;
  const playing = (): Phaser.Sound.WebAudioSound[] =>
    sound instanceof Phaser.Sound.WebAudioSoundManager ? sound.getAllPlaying() : [];
  const before = playing();
  // A sound that is missing still throws, so that a replay repeats that crash.
  const skip = (key: string): boolean => !cache.audio.has(key) && play.call(sound, key);
  Object.assign(sound, { play: skip, mute: true });
  try {
    code();
  } finally {
    // Sounds that the scene keeps for itself do not go through play().
    for (const started of playing()) {
      if (!started.loop && !before.includes(started)) started.stop();
    }
    Object.assign(sound, { play, mute });
  }
}
