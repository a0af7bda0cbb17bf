// Gives Node as much of a browser as Phaser needs. Import it before Phaser.
import * as skia from '@napi-rs/canvas';
import { JSDOM } from 'jsdom';
import { resolveObjectURL } from 'node:buffer';
import { arrivals, Request } from './files.ts';

const { window } = new JSDOM('<!doctype html>', { url: 'http://localhost/' });

// jsdom's canvases are blank elements, so each gets a real one behind it.
const surfaces = new WeakMap<object, skia.Canvas>();

function surfaceOf(element: HTMLCanvasElement): skia.Canvas {
  const surface = surfaces.get(element) ?? skia.createCanvas(300, 150);
  surfaces.set(element, surface);
  return surface;
}

const canvas = window.HTMLCanvasElement.prototype;
for (const side of ['width', 'height'] as const) {
  Object.defineProperty(canvas, side, {
    get(this: HTMLCanvasElement) {
      return surfaceOf(this)[side];
    },
    set(this: HTMLCanvasElement, pixels: number) {
      surfaceOf(this)[side] = Math.max(1, Math.floor(pixels));
    },
  });
}
Object.assign(canvas, {
  getContext(this: HTMLCanvasElement, kind: string) {
    return kind === '2d' ? surfaceOf(this).getContext('2d') : null;
  },
});

const context = Object.getPrototypeOf(skia.createCanvas(1, 1).getContext('2d'));
for (const method of ['drawImage', 'createPattern']) {
  const original = context[method];
  context[method] = function (source: Image | HTMLCanvasElement, ...rest: unknown[]) {
    return original.call(
      this,
      source instanceof Image ? source.pixels : surfaceOf(source),
      ...rest,
    );
  };
}

class Image {
  width = 0;
  height = 0;
  pixels?: skia.Image;
  onload?: () => void;
  onerror?: () => void;

  /** Phaser gives its images blob: and data: addresses. */
  set src(url: string) {
    Promise.resolve(resolveObjectURL(url) ?? fetch(url))
      .then(async (source) => skia.loadImage(Buffer.from(await source.arrayBuffer())))
      .then(
        (pixels) => Object.assign(this, { pixels, width: pixels.width, height: pixels.height }),
        () => undefined,
      )
      .then((decoded) => arrivals.push(() => (decoded ? this.onload?.() : this.onerror?.())));
  }
}

/** Text is measured with the system's fonts, so a web font has nothing to load. */
class FontFace {
  load = async (): Promise<this> => this;
}

Object.assign(window.document, { fonts: { add() {}, load: async () => [] } });
Object.assign(window, { Image, Blob, FontFace, XMLHttpRequest: Request, focus() {} });
Object.assign(window, { matchMedia: () => ({ matches: false }) });
Object.assign(window, { CanvasRenderingContext2D: context.constructor });

for (const name of `window document navigator screen location localStorage sessionStorage Image
  FontFace XMLHttpRequest DOMParser Element HTMLElement HTMLCanvasElement HTMLVideoElement
  HTMLInputElement KeyboardEvent MouseEvent`.split(/\s+/)) {
  Object.defineProperty(globalThis, name, { value: window[name], configurable: true });
}
