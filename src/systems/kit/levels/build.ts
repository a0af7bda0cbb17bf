import Phaser from 'phaser';
import { setTilesetImage } from '../../engine/patches';
import { hasImageLayers, hasMapTexts, hasProps } from '../../services/assets';
import { animateTiles } from './animation';
import { joinArcade } from './arcade';
import type { Level } from './level';
import { addMapText } from './mapText';
import { buildObjects, scaled } from './objects';
import { parseLevel, type ParsedLevel } from './parse';
import type { Look, Point } from './plan';
import { Props } from './props';
import { Shapes } from './shapes';
import { drawLikeTiled } from './tiles';
import { addTiles } from './walls';

type Layer = Phaser.Tilemaps.TilemapLayer;

type Drawn = Phaser.GameObjects.Image | Phaser.GameObjects.Text | Phaser.Tilemaps.TilemapLayer;

/** Art enlarged this much is taken for pixel art, and keeps its hard edges. */
const PIXEL_ART_SCALE = 2;

/**
 * Draws a level as its editor does, and returns it. Call it in `create`, after `preloadLevel` in
 * `preload`. `meter` is the width of one tile in world pixels. It makes no entities: call
 * `spawnEntities` for those.
 *
 * The build converts each map to `dist/assets/levels/NAME.json`, which is fetched when the level is
 * played. The build does not need the editor. It stops at a damaged or missing file, a path in the
 * wrong letter case, or a tile that is in no tileset.
 *
 * These hold for both editors:
 *
 * - A map may have 16 million cells over all its layers. The build warns past one million tiles.
 * - Art that is enlarged twice or more keeps its hard pixels.
 * - A tileset's image may be an `.aseprite` file. Its first frame is used, with the visible layers
 *   merged.
 * - Without WebGL there is no tint, and Firefox shows faint seams in art that is drawn below its
 *   own size.
 *
 * These hold for Tiled:
 *
 * - Any compression works, and so do infinite maps, image collections and templates. The build
 *   warns of a stray tile that stretches an infinite map.
 * - Groups, offsets, opacity, tint, parallax and flips are drawn as in Tiled. Groups may be nested
 *   about 250 deep.
 * - Isometric, staggered, hexagonal and oblique maps are drawn, but have no walls.
 * - A layer's blend mode, a tileset's "Tile Render Size", and lines under or through text are
 *   ignored, with a warning.
 * - Automapping's rule maps are not levels. Those are the maps that a `rules.txt` in `levels/`
 *   lists, and any with both `input_` and `output_` layers.
 *
 * These hold for LDtk:
 *
 * - Separate level files and multiple worlds work. Backups, and LDtk's Tiled and simplified
 *   exports, are left out.
 * - If another file has a level of the same name, the project's name is added to it:
 *   `world/Level_0`.
 * - In a project with no IntGrid layer, one cell of the lowest layer is `meter` wide.
 * - Stacked and off-grid tiles, flips, alpha, layer offsets and opacity are drawn as in LDtk.
 * - An entity's tile is drawn until an entity of yours replaces it. LDtk's own icons are never
 *   drawn.
 * - A tile's enum tags become ticked properties, and its custom data becomes the property `data`.
 * - A layer with parallax has no walls, and parallax scaling does not shrink an Entities layer.
 * - A repeating background goes on beyond the level's edge. A missing background image is only a
 *   warning.
 * - Renaming an IntGrid value changes the level's `version`, so its old ghosts no longer show.
 */
export function buildLevel(scene: Phaser.Scene, name: string, meter: number): Level {
  return drawLevel(scene, parseLevel(scene, name), meter);
}

export function drawLevel(scene: Phaser.Scene, parsed: ParsedLevel, meter: number): Level {
  const { name, map, cells, plan, tilesets } = parsed;
  const scale = meter / map.tileWidth;
  const camera = scene.cameras.main;
  if (plan.background) camera.setBackgroundColor(plan.background);
  if (scale >= PIXEL_ART_SCALE) {
    for (const image in plan.sheets) {
      scene.textures.get(image).setFilter(Phaser.Textures.FilterMode.NEAREST);
    }
  }

  // Tiled measures parallax from the middle of the view, and Phaser from its corner.
  const place = (
    drawn: Drawn,
    { x, y }: Point,
    { parallax, depth, alpha, visible }: Look,
  ): void => {
    drawn.x = x * scale + (camera.width / 2 - plan.parallaxOrigin.x * scale) * (1 - parallax.x);
    drawn.y = y * scale + (camera.height / 2 - plan.parallaxOrigin.y * scale) * (1 - parallax.y);
    drawn.setScrollFactor(parallax.x, parallax.y);
    Object.assign(drawn, { depth, alpha, visible });
  };

  const offsets = new Map<Phaser.Tilemaps.Tileset, Point>();
  map.tilesets.forEach((set, index) => {
    const { image, tileoffset } = tilesets[index];
    setTilesetImage(set, scene.textures.get(image));
    set.tileOffset.reset(); // each of Phaser's renderers gets this wrong in its own way
    offsets.set(set, tileoffset);
  });

  const showing = new Map<number, number>();
  const layers = map.layers.map(({ name }, n) =>
    (map.createLayer(n, map.tilesets) as Layer).setName(name),
  );
  const walls = addTiles(map, plan, cells);
  new Shapes(map, plan);
  if (scene.physics?.world) joinArcade(scene.physics.world);

  plan.tileLayers.forEach((planned, index) => {
    const layer = layers[index];
    const { cell, nudged = [], stretch = Phaser.Math.Vector2.ONE } = planned;
    const steps = cell ? { across: { x: cell, y: 0 }, down: { x: 0, y: cell } } : {};
    const nudges = new Map<Phaser.Tilemaps.Tile, Point>();
    place(layer.setScale(scale * stretch.x, scale * stretch.y), planned, planned);
    drawLikeTiled(layer, { ...plan.grid, ...planned, ...steps, showing, offsets, nudges });
    for (const [column, row, x, y, alpha] of nudged) {
      nudges.set(layer.layer.data[row][column].setAlpha(alpha), { x, y });
    }
    for (const [column, row, angle, flipX, flipY] of planned.turned) {
      layer.layer.data[row][column].setFlip(flipX, flipY).rotation = Phaser.Math.DegToRad(angle);
    }
  });

  // An image layer is a map of one tile, which repeats without end if asked to.
  if (hasImageLayers)
    for (const planned of plan.imageLayers) {
      const { width, height, stretch } = planned;
      const single = scene.make.tilemap({ data: [[0]], tileWidth: width, tileHeight: height });
      const layer = single.createLayer(0, single.addTilesetImage(planned.image)!) as Layer;
      place(layer.setScale(scale * stretch.x, scale * stretch.y), planned, planned);
      const steps = { across: { x: width, y: 0 }, down: { x: 0, y: height }, reach: 0 };
      drawLikeTiled(layer, { ...plan.grid, ...planned, ...steps });
    }

  const contents = buildObjects(plan, scale, meter);
  const scenery: Level['scenery'] = new Map();
  const painters: Record<number, ((gid: number) => void)[]> = {};
  let props: Props | undefined;
  for (const picture of plan.pictures) {
    const { tile, outlines } = picture;
    const object = contents.objects[picture.object];
    const { width, height } = scaled(picture, scale);
    let drawn;
    if (tile) {
      const image = (drawn = scene.add.image(0, 0, '').setFlip(tile.flipX, tile.flipY));
      const paint = (gid: number): void => {
        const set = map.tilesets.findLast((set) => set.firstgid <= gid)!;
        if (!image.active) return; // an entity has taken its place
        image.setTexture(set.image!.key, gid - set.firstgid).setDisplaySize(width, height);
      };
      paint(tile.gid);
      (painters[tile.gid] ??= []).push(paint);
    } else if (hasMapTexts) {
      drawn = addMapText(scene, picture, scale);
    } else continue;
    place(drawn, picture, picture);
    drawn.setName(object.name).setAngle(object.angle).setTint(picture.tint);
    scenery.set(object, drawn);
    if (!hasProps || !outlines) continue;
    const inWorld = outlines.map((it) => it.map(({ x, y }) => ({ x: x * scale, y: y * scale })));
    (props ??= new Props(scene.make.tilemap(), plan, meter)).add(drawn, tile!.gid, inWorld);
  }
  if (props) walls.push(props.layer);

  animateTiles(scene, plan.animations, (gid, frame) => {
    showing.set(gid, frame);
    painters[gid]?.forEach((paint) => paint(frame));
  });

  const { x, y, width, height } = scaled(plan.bounds, scale);
  const bounds = new Phaser.Geom.Rectangle(x, y, width, height);
  const { hash, detailHash, editor, doors } = plan;
  const version = `${hash}+${detailHash}`;
  return { name, version, hash, bounds, map, walls, scenery, editor, doors, ...contents };
}
