import { posix } from 'node:path';
import * as v from 'valibot';
import { urlOf } from './files.ts';
import type { Size } from './images.ts';
import { stemOf } from './names.ts';
import { cutSlices, Slice } from './slices.ts';
import { readTags, Tag, type Clip } from './tags.ts';
import { setUpright } from './upright.ts';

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
const Atlas = v.looseObject({
  textures: v.pipe(v.array(Page), v.nonEmpty()),
  meta: v.looseObject({
    frameTags: v.optional(v.array(Tag), []),
    slices: v.optional(v.array(Slice)),
  }),
});
export type Page = v.InferOutput<typeof Page>;

/** What TexturePacker (hash, array or Phaser 3) and Aseprite write, before it is checked. */
export interface Export {
  frames?: Record<string, { frame?: unknown }> | { frame?: unknown }[];
  textures?: { frames?: unknown }[];
  meta?: { image?: string; normalMap?: string; frameTags?: unknown; slices?: unknown };
}

export function isAtlas(json: unknown, address: string): json is Export {
  if (/^assets\/data\//i.test(address)) return false; // whatever its fields are called
  const { frames, textures, meta } = (json ?? {}) as Export;
  return Boolean(
    textures?.[0]?.frames || (frames && (meta?.image || Object.values(frames)[0]?.frame)),
  );
}

export interface ReadAtlas {
  /** Where Phaser loads it from. */
  address: string;
  files: Map<string, Uint8Array>;
  images: string[];
  clips: Clip[];
  warnings: string[];
}

/** Brings every kind of atlas to the one form that Phaser's multiatlas loader reads. */
export async function readAtlas(
  json: Export,
  address: string,
  sources: Map<string, Uint8Array>,
  sizes: Map<string, Size>,
): Promise<ReadAtlas> {
  const key = posix.parse(address).name;
  const { frames = [], meta = {} } = json;
  const list = Array.isArray(frames) ? frames : inOrder(frames);
  const onlyPage = { image: meta.image ?? `${key}.png`, normalMap: meta.normalMap, frames: list };
  const parsed = v.safeParse(Atlas, { textures: json.textures ?? [onlyPage], meta });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    const place = v.getDotPath(issue)?.replace(json.textures ? '' : 'textures.0.', '');
    throw new Error(`has a fault at ${place} (${issue.message}). Export the atlas again.`);
  }

  const atlas = parsed.output;
  const images: string[] = [];
  // What is made ships beside its source, which the owner may load by address.
  const files = new Map<string, Uint8Array>();
  for (const [n, page] of atlas.textures.entries()) {
    const roles = (['image', 'normalMap'] as const).filter((role) => page[role]);
    const twin = atlas.textures.length === 1 ? twinOf(address, sizes) : undefined;
    let shown = roles.map((role) =>
      findImage(page[role]!, address, sizes, role === 'image' ? twin : undefined),
    );
    for (const image of shown) checkFrames(page, image, sizes.get(image)!);
    images.push(...shown);
    if (page.frames.some(({ rotated }) => rotated)) {
      const upright = await setUpright(
        page,
        shown.map((image) => sources.get(image)!),
      );
      shown = roles.map((role) => `${address}.${role}${n}.png`);
      shown.forEach((image, i) => files.set(image, upright[i]));
    }
    roles.forEach((role, i) => (page[role] = urlOf(shown[i])));
  }
  const warnings: string[] = [];
  const warn = (message: string): unknown => warnings.push(message);
  const clips = readTags(atlas.meta.frameTags, atlas.textures[0].frames, warn);
  cutSlices(atlas.meta.slices ?? [], atlas.textures[0], warn);
  const made = `${address}.atlas.json`;
  files.set(made, Buffer.from(JSON.stringify(atlas)));
  return { address: made, files, images, clips, warnings };
}

/** JavaScript lists the key "10" before "09", wherever they stand in the file. */
function inOrder(frames: Record<string, object>): object[] {
  const list = Object.entries(frames).map(([filename, frame]) => ({ ...frame, filename }));
  const numbered = list.every(({ filename }) => /^\d+$/.test(filename));
  return numbered ? list.sort((a, b) => Number(a.filename) - Number(b.filename)) : list;
}

/** The image that has a file's own name. Packs rename both, and leave the old name inside. */
export const twinOf = (address: string, sizes: Map<string, Size>): string | undefined =>
  [...sizes.keys()].find((image) => stemOf(image) === stemOf(address) && !/\.svg$/i.test(image));

export function findImage(
  written: string,
  atlas: string,
  sizes: Map<string, Size>,
  twin?: string,
): string {
  const path = written.replaceAll('\\', '/').normalize();
  // Older Aseprites write the whole path on the artist's machine.
  const relative = /^([a-z]:)?\//i.test(path) ? posix.basename(path) : path;
  const wanted = posix.join(posix.dirname(atlas), relative);
  const beside = posix.join(posix.dirname(atlas), posix.basename(path));
  const found = sizes.has(wanted) ? wanted : (twin ?? beside);
  if (sizes.has(found)) return found;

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
