// Phaser's private parts that assets need. tests/engine/patches/assets.test.ts watches each.
import type Phaser from 'phaser';

type File = Phaser.Loader.File;

/** Ends the load of a file whose content came from elsewhere. */
export function deliver(file: File, data: unknown): void {
  file.data = data;
  file.onProcess = file.onProcessComplete;
  file.loader.nextFile(file, true);
}

/** Gives a texture one more key. It is left out of listings, so that Phaser destroys it once. */
export function aliasTexture(
  textures: Phaser.Textures.TextureManager,
  key: string,
  alias: string,
): void {
  Object.defineProperty(textures.list, alias, { value: textures.get(key), configurable: true });
}

/** A sound, with the steps by which it starts and stops its buffer. */
export interface OpenSound extends Phaser.Sound.WebAudioSound {
  duration: number;
  totalDuration: number;
  createAndStartBufferSource(): void;
  createAndStartLoopBufferSource(): void;
  stopAndRemoveBufferSource(): void;
  applyConfig(): void;
  getCurrentTime(): number;
  currentConfig: { seek: number };
}
