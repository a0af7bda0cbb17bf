// Phaser needs a sound's samples before it can make the sound. This patch lets the samples arrive
// later.
import Phaser from 'phaser';

type Sound = Phaser.Sound.WebAudioSound;

/** A sound, with the steps by which it starts and stops its buffer. */
interface OpenSound extends Sound {
  duration: number;
  totalDuration: number;
  createAndStartBufferSource(): void;
  createAndStartLoopBufferSource(): void;
  stopAndRemoveBufferSource(): void;
  applyConfig(): void;
  getCurrentTime(): number;
  currentConfig: { seek: number };
}

const stock = Phaser.Sound.WebAudioSound.prototype as OpenSound;

/** Where a sound's samples come from. */
export interface LateSamples {
  buffer(): AudioBuffer | undefined;
  onStart(): void;
  onStop(): void;
}

/**
 * Lets a sound be played before it has samples. It stays at its start until there is a buffer and
 * `beginSamples` is called.
 */
export function useLateSamples(sound: Sound, samples: LateSamples): void {
  const open = sound as OpenSound;
  Object.defineProperty(open, 'audioBuffer', { get: samples.buffer, set() {} });
  open.createAndStartBufferSource = () => {
    samples.onStart();
    if (samples.buffer()) beginSamples(open);
    else open.applyConfig();
  };
  open.createAndStartLoopBufferSource = () => {
    if (open.source) stock.createAndStartLoopBufferSource.call(open);
  };
  open.getCurrentTime = () =>
    open.source ? stock.getCurrentTime.call(open) : open.currentConfig.seek;
  open.stopAndRemoveBufferSource = () => {
    stock.stopAndRemoveBufferSource.call(open);
    samples.onStop();
  };
}

export function beginSamples(sound: Sound): void {
  const open = sound as OpenSound;
  // The length in a file's header is too rough to loop by.
  open.totalDuration = open.audioBuffer.duration;
  if (!open.currentMarker) open.duration = open.totalDuration;
  stock.createAndStartBufferSource.call(open);
}
