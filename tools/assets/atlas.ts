import { posix } from 'node:path';
import * as v from 'valibot';
import { urlOf } from './files.ts';
import type { Size } from './images.ts';

const count = v.pipe(v.number(), v.minValue(0));
const Frame = v.looseObject({
  frame: v.object({ x: count, y: count, w: count, h: count }),
  rotated: v.optional(v.boolean()),
  duration: v.optional(count),
});
const Page = v.looseObject({
  image: v.string(),
  normalMap: v.optional(v.string()),
  frames: v.array(v.looseObject({ ...Frame.entries, filename: v.string() })),
});
const Tag = v.object({
  name: v.string(),
  from: count,
  to: count,
  direction: v.optional(
    v.picklist(['forward', 'reverse', 'pingpong', 'pingpong_reverse']),
    'forward',
  ),
  repeat: v.optional(v.pipe(v.unknown(), v.transform(Number), v.integer(), v.maxValue(65_535)), 0),
});
const Atlas = v.looseObject({
  textures: v.pipe(v.array(Page), v.nonEmpty()),
  meta: v.looseObject({ frameTags: v.optional(v.array(Tag), []) }),
});
type Page = v.InferOutput<typeof Page>;

/** What TexturePacker (hash, array or Phaser 3) and Aseprite write, before it is checked. */
interface Export {
  frames?: Record<string, { frame?: unknown }> | { frame?: unknown }[];
  textures?: { frames?: unknown }[];
  meta?: { image?: string; normalMap?: string };
}

export interface Animation {
  key: string;
  defaultTextureKey: string;
  frames: { frame: string; duration?: number }[];
  repeat: number;
}

export function isAtlas(json: unknown, address: string): json is Export {
  if (/^assets\/data\//i.test(address)) return false; // whatever its fields are called
  const { frames, textures, meta } = (json ?? {}) as Export;
  return Boolean(
    textures?.[0]?.frames || (frames && (meta?.image || Object.values(frames)[0]?.frame)),
  );
}

/** Brings every kind of atlas to the one form that Phaser's multiatlas loader reads. */
export function readAtlas(
  json: Export,
  address: string,
  sizes: Map<string, Size>,
): { json: string; images: string[]; animations: Animation[] } {
  const key = posix.parse(address).name;
  const { frames = [], meta = {} } = json;
  const list = Array.isArray(frames)
    ? frames
    : Object.entries(frames).map(([filename, frame]) => ({ ...frame, filename }));
  const onlyPage = { image: meta.image ?? `${key}.png`, normalMap: meta.normalMap, frames: list };
  const parsed = v.safeParse(Atlas, { textures: json.textures ?? [onlyPage], meta });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const place = v.getDotPath(issue)?.replace(json.textures ? '' : 'textures.0.', '');
    throw new Error(`has a fault at ${place} (${issue.message}). Export the atlas again.`);
  }

  const atlas = parsed.output;
  const images: string[] = [];
  for (const page of atlas.textures) {
    for (const role of ['image', 'normalMap'] as const) {
      if (!page[role]) continue;
      const image = findImage(page[role], address, sizes);
      checkFrames(page, image, sizes.get(image)!);
      images.push(image);
      page[role] = urlOf(image);
    }
  }
  const animations = atlas.meta.frameTags.map((tag) => animate(key, tag, atlas.textures[0].frames));
  return { json: JSON.stringify(atlas), images, animations };
}

function findImage(written: string, atlas: string, sizes: Map<string, Size>): string {
  const path = written.replaceAll('\\', '/').normalize();
  // Older Aseprites write the whole path on the artist's machine.
  const relative = /^([a-z]:)?\//i.test(path) ? posix.basename(path) : path;
  const wanted = posix.join(posix.dirname(atlas), relative);
  if (sizes.has(wanted)) return wanted;

  const near = [...sizes.keys()].find((image) => image.toLowerCase() === wanted.toLowerCase());
  throw new Error(
    near
      ? `names the image "${written}", but the file is public/${near}. Letter case counts on itch.io: rename one to match.`
      : `names the image "${written}", but there is no public/${wanted}. Put it there, or export the atlas again.`,
  );
}

function checkFrames({ frames }: Page, image: string, { width, height }: Size): void {
  const names = new Set<string>();
  for (const { filename, frame, rotated } of frames) {
    const [across, down] = rotated ? [frame.h, frame.w] : [frame.w, frame.h];
    if (frame.x + across > width || frame.y + down > height) {
      throw new Error(
        `puts the frame "${filename}" outside public/${image} (${width}×${height}). Export both again.`,
      );
    }
    if (names.has(filename)) {
      throw new Error(`has two frames named "${filename}". Export it with a name for each frame.`);
    }
    names.add(filename);
  }
}

/** Plays a tag as Aseprite does. Phaser's own reader needs frames named 0, 1, 2 and never loops. */
function animate(texture: string, tag: v.InferOutput<typeof Tag>, all: Page['frames']): Animation {
  if (tag.from > tag.to || tag.to >= all.length) {
    throw new Error(
      `has ${all.length} frames, but the tag "${tag.name}" runs from ${tag.from} to ${tag.to}. Export it again with every frame.`,
    );
  }
  let frames = all
    .slice(tag.from, tag.to + 1)
    .map(({ filename, duration }) => ({ frame: filename, duration }));
  let repeat = tag.repeat - 1; // no count means for ever, which is Phaser's -1

  if (tag.direction.endsWith('reverse')) frames.reverse();
  if (tag.direction.startsWith('pingpong') && frames.length > 1) {
    const cycle = [...frames, ...frames.slice(1, -1).reverse()];
    // Aseprite counts each way as one repeat.
    const length = tag.repeat ? tag.repeat * (frames.length - 1) + 1 : cycle.length;
    frames = Array.from({ length }, (_, n) => cycle[n % cycle.length]);
    repeat = Math.min(repeat, 0);
  }
  return { key: `${texture}/${tag.name}`, defaultTextureKey: texture, frames, repeat };
}
