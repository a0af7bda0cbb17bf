import Phaser from 'phaser';
import { hooks } from './hooks';
import { wrap } from './wrap';

type File = Phaser.Loader.File;

/**
 * Tells `hooks.queueing` of each file that is asked for. Phaser's own `addfile` event never comes
 * for a file whose key is taken.
 */
export function patchLoader(): void {
  wrap(Phaser.Loader.LoaderPlugin.prototype, 'keyExists', (_, exists, file: Phaser.Loader.File) => {
    for (const listener of hooks.queueing) listener(file);
    return exists();
  });
}

/** Ends the load of a file whose content came from elsewhere. */
export function deliver(file: File, data: unknown): void {
  file.data = data;
  file.onProcess = file.onProcessComplete;
  file.loader.nextFile(file, true);
}

/** Takes a file's content from `fetchOwn`. If that gives nothing, Phaser downloads the file as usual. */
export function loadFrom(file: File, fetchOwn: () => Promise<unknown>): void {
  wrap(file, 'load', async (_, download) => {
    const data = await fetchOwn();
    if (data) deliver(file, data);
    else download();
  });
}

/** Loads a file although its key is taken. `onArrival` may clear the key before the file is cached. */
export function loadOverKey(file: File, onArrival: () => void): void {
  file.hasCacheConflict = () => false;
  wrap(file, 'onProcessComplete', (_, complete) => {
    onArrival();
    complete();
  });
}

/** If `keepsWaiting` says so, the loader is not told that the download failed, and can try it again. */
export function catchFailure(file: File, keepsWaiting: () => boolean): void {
  wrap(file, 'onError', (_, fail) => keepsWaiting() || fail());
}
