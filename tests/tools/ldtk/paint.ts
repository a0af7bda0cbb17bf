import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';

/** Paints a level the plain way, tile after tile, with nothing of the converter's. */
export async function paint(file, identifier) {
  const near = (name) => path.resolve(path.dirname(file), name);
  const { defs, levels } = JSON.parse(readFileSync(file, 'utf8'));
  let level = levels.find((it) => it.identifier === identifier);
  if (level.externalRelPath) level = JSON.parse(readFileSync(near(level.externalRelPath), 'utf8'));

  const canvas = createCanvas(level.pxWid, level.pxHei);
  const pen = canvas.getContext('2d');
  pen.imageSmoothingEnabled = false;
  pen.fillStyle = level.__bgColor;
  pen.fillRect(0, 0, level.pxWid, level.pxHei);
  if (level.bgRelPath && existsSync(near(level.bgRelPath))) {
    const { cropRect, topLeftPx, scale } = level.__bgPos;
    const size = [cropRect[2] * scale[0], cropRect[3] * scale[1]];
    pen.drawImage(await loadImage(near(level.bgRelPath)), ...cropRect, ...topLeftPx, ...size);
  }
  for (const layer of level.layerInstances.toReversed().filter((it) => it.visible !== false)) {
    const {
      __gridSize: grid,
      __opacity: opacity = 1,
      intGridCsv = [],
      gridTiles = [],
      autoLayerTiles = [],
    } = layer;
    const [left, top] = [layer.__pxTotalOffsetX ?? 0, layer.__pxTotalOffsetY ?? 0];
    const tileset = defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid);
    if (!tileset) {
      const { intGridValues } = defs.layers.find(({ uid }) => uid === layer.layerDefUid);
      pen.resetTransform();
      pen.globalAlpha = opacity;
      intGridCsv.forEach((value, i) => {
        if (!value) return;
        pen.fillStyle = intGridValues.find((it) => it.value === value).color;
        pen.fillRect(
          left + (i % layer.__cWid) * grid,
          top + Math.floor(i / layer.__cWid) * grid,
          grid,
          grid,
        );
      });
      continue;
    }
    const [image, size] = [await loadImage(near(tileset.relPath)), tileset.tileGridSize];
    for (const { px, src, f = 0, a = 1 } of [...autoLayerTiles, ...gridTiles]) {
      const [flipX, flipY] = [f & 1, f >> 1];
      pen.setTransform(
        1 - 2 * flipX,
        0,
        0,
        1 - 2 * flipY,
        left + px[0] + flipX * grid,
        top + px[1] + flipY * grid,
      );
      pen.globalAlpha = opacity * a;
      pen.drawImage(image, ...src, size, size, 0, 0, size, size);
    }
  }
  return canvas.encode('png');
}
