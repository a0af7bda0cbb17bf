// Gives Node as much of a browser as Phaser needs. Import it before Phaser.
import * as skia from '@napi-rs/canvas';
import { JSDOM } from 'jsdom';
import { arrivals, ReadyBlob, Request } from './files.ts';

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

  /** Phaser gives its images data: addresses, and those of blobs. It decodes at once. */
  set src(url: string) {
    const pixels = new skia.Image();
    pixels.onerror = () => {};
    pixels.src = Buffer.from(url.split(',')[1] ?? '', 'base64');
    Object.assign(this, { pixels, width: pixels.width, height: pixels.height });
    arrivals.push(() => (pixels.width > 0 ? this.onload?.() : this.onerror?.()));
  }
}

const { createObjectURL } = URL;
URL.createObjectURL = (blob) =>
  blob instanceof ReadyBlob
    ? `data:;base64,${blob.ready.toString('base64')}`
    : createObjectURL(blob);

// jsdom lays nothing out, and Phaser finds the pointer by where the canvas is.
canvas.getBoundingClientRect = function (this: HTMLCanvasElement) {
  return new window.DOMRect(0, 0, this.width, this.height);
};

// No video plays here. A replay brings its events.
const idle = { load() {}, pause() {}, play: async () => {}, canPlayType: () => 'probably' };
Object.assign(window.HTMLVideoElement.prototype, idle, {
  requestVideoFrameCallback: () => 0,
  cancelVideoFrameCallback() {},
});

/** Text is measured with the system's fonts, so a web font has nothing to load. */
class FontFace {
  load = async (): Promise<this> => this;
}

Object.assign(window.document, { fonts: { add() {}, load: async () => [] } });
Object.assign(window, {
  Image,
  HTMLImageElement: Image,
  Blob: ReadyBlob,
  FontFace,
  XMLHttpRequest: Request,
  focus() {},
});
// Phaser looks for these before it will listen to fingers and gamepads.
Object.assign(window.navigator, { maxTouchPoints: 10, getGamepads: () => [] });
// The screen is a tablet's. A phone's would ask to be turned for a game of the other shape.
Object.defineProperties(window.screen, {
  width: { value: window.innerWidth, configurable: true },
  height: { value: window.innerHeight, configurable: true },
});
Object.assign(window, { matchMedia: () => ({ matches: false }) });
Object.assign(window, { CanvasRenderingContext2D: context.constructor });

for (const name of `window document navigator screen location localStorage sessionStorage Image
  FontFace XMLHttpRequest DOMParser Element HTMLElement HTMLCanvasElement HTMLVideoElement
  HTMLImageElement HTMLInputElement KeyboardEvent MouseEvent`.split(/\s+/)) {
  Object.defineProperty(globalThis, name, { value: window[name], configurable: true });
}
