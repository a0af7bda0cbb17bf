import Phaser from 'phaser';
import type { PackFile } from './manifest';

/** Phaser's own font loader counts a failure as a success. */
export function queueFont(load: Phaser.Loader.LoaderPlugin, font: PackFile): void {
  const url = font.url as string;
  const config = {
    type: 'font',
    cache: false,
    key: url,
    url,
    responseType: 'arraybuffer',
  } as const;
  const file = new Phaser.Loader.File(load, config);
  const addFace = async (key: string): Promise<unknown> =>
    document.fonts.add(await new FontFace(key, file.xhrLoader!.response, font.ranges).load());
  file.onProcess = () =>
    Promise.all(font.keys.map(addFace)).then(
      () => file.onProcessComplete(),
      () => file.onProcessError(),
    );
  load.addFile(file);
}

/** Makes a font of its XML and its image, once both have loaded. */
export function enterBitmapFont(
  { textures, cache }: Phaser.Scene,
  { keys: [key], url, image }: PackFile,
): void {
  const xml = textures.exists(image!) && cache.xml.get(url as string);
  if (!xml || cache.bitmapFont.has(key)) return;
  const frame = textures.getFrame(image!, '__BASE');
  const data = Phaser.GameObjects.BitmapText.ParseXMLBitmapFont(xml, frame);
  cache.bitmapFont.add(key, { data, texture: image, frame: '__BASE' });
}
