// The canvas has as many pixels as the display shows, but Phaser still draws in the game's own.
// These patches scale from one to the other.
import Phaser from 'phaser';
import { wrap } from './wrap';

type WebGL = Phaser.Renderer.WebGL.WebGLRenderer;
type Canvas = Phaser.Renderer.Canvas.CanvasRenderer;
type Box = [x: number, y: number, width: number, height: number];

/** The pixels that a canvas really has. */
export const pixelsOf = (canvas: HTMLCanvasElement, side: 'width' | 'height'): number =>
  Reflect.get(HTMLCanvasElement.prototype, side, canvas);

export const setPixels = (
  canvas: HTMLCanvasElement,
  side: 'width' | 'height',
  pixels: number,
): unknown => Reflect.set(HTMLCanvasElement.prototype, side, pixels, canvas);

/**
 * Makes `canvas.width` and `height` go on giving the game's size, since games lay themselves out by
 * them.
 */
export function keepCanvasSize(canvas: HTMLCanvasElement): void {
  for (const side of ['width', 'height'] as const) {
    let size = canvas[side];
    Object.defineProperty(canvas, side, {
      get: () => size,
      set: (value) => setPixels(canvas, side, (size = value)),
    });
  }
}

/** Only the canvas is scaled. Render textures and the buffers of effects keep their size. */
export function scaleWebGL(renderer: WebGL): void {
  const { gl, canvas } = renderer;
  const boxes = new Map<typeof gl.viewport, Box>();
  const uniforms = new WeakMap<WebGLProgram, WebGLUniformLocation | null>();

  // Phaser may set the viewport before or after it picks what to draw on, so all is applied again
  // after either.
  const apply = (): void => {
    const offscreen = gl.getParameter(gl.FRAMEBUFFER_BINDING);
    const across = offscreen ? 1 : pixelsOf(canvas, 'width') / renderer.width;
    const up = offscreen ? 1 : pixelsOf(canvas, 'height') / renderer.height;
    for (const [set, [x, y, width, height]] of boxes) {
      const [left, bottom, right, top] = [
        x * across,
        y * up,
        (x + width) * across,
        (y + height) * up,
      ].map(Math.round);
      set.call(gl, left, bottom, right - left, top - bottom);
    }
    const program: WebGLProgram | null = gl.getParameter(gl.CURRENT_PROGRAM);
    if (!program) return;
    if (!uniforms.has(program)) uniforms.set(program, gl.getUniformLocation(program, 'uDensity_'));
    gl.uniform4f(uniforms.get(program)!, across, up, 1, 1);
  };
  for (const name of ['viewport', 'scissor'] as const) {
    const set = gl[name];
    gl[name] = (...box: Box) => {
      boxes.set(set, box);
      apply();
    };
  }
  for (const name of ['bindFramebuffer', 'useProgram'] as const) {
    const pick = gl[name];
    gl[name] = (...args: unknown[]) => {
      Reflect.apply(pick, gl, args);
      apply();
    };
  }

  // The canvas may be resized in any frame, and Phaser does not set a viewport that it takes to be
  // unchanged.
  renderer.on(Phaser.Renderer.Events.PRE_RENDER_CLEAR, apply);

  // Lights, bitmap masks and a game's own shaders take gl_FragCoord to be in the game's pixels.
  const shaderSource = gl.shaderSource.bind(gl);
  gl.shaderSource = (shader, source) => {
    const scaled = source.replaceAll('gl_FragCoord', '(gl_FragCoord / uDensity_)');
    const directives = /^([^]*#(version|extension).*\n)?/;
    shaderSource(shader, scaled.replace(directives, '$&uniform mediump vec4 uDensity_;\n'));
  };
  Object.defineProperties(gl, {
    drawingBufferWidth: { get: () => renderer.width },
    drawingBufferHeight: { get: () => renderer.height },
  });
}

export function scaleCanvas(renderer: Canvas): void {
  const { gameContext: context, gameCanvas: canvas } = renderer;
  const setTransform = context.setTransform.bind(context);
  const drawImage = context.drawImage.bind(context);
  context.setTransform = (...matrix: unknown[]) => {
    const across = pixelsOf(canvas, 'width') / renderer.width;
    setTransform(across, 0, 0, pixelsOf(canvas, 'height') / renderer.height, 0, 0);
    Reflect.apply(context.transform, context, matrix);
  };
  // With `roundPixels`, Phaser makes each sprite half a pixel too large, which would now show.
  context.drawImage = (image, ...box: number[]) => {
    for (const side of [6, 7]) if (box[side] === box[side - 4] + 0.5) box[side] -= 0.5;
    drawImage(image, ...(box as Box));
  };
}

/** `snapshot` and its kin read a copy of the picture that has the game's size. */
export function snapshotAtGameSize(renderer: WebGL | Canvas): void {
  const { canvas, scale } = renderer.game;
  const copy = document.createElement('canvas');
  const resize = (): object => Object.assign(copy, { width: scale.width, height: scale.height });
  Object.assign(renderer, { gameCanvas: resize() }); // the Canvas renderer takes a snapshot's size from this
  renderer.on(Phaser.Renderer.Events.RESIZE, resize);
  renderer.on(Phaser.Renderer.Events.POST_RENDER, () => {
    const state = renderer.snapshotState;
    if (!state.callback) return;
    resize(); // which clears it
    copy.getContext('2d')!.drawImage(canvas, 0, 0, copy.width, copy.height);
    Phaser.Renderer.Snapshot.Canvas(copy, state);
    Object.assign(state, { callback: null });
  });
}

/** As a phone turns, Phaser fits the canvas to the page's old size and only then notes the new one. */
export function fitToPresentSize(scale: Phaser.Scale.ScaleManager): void {
  wrap(scale, 'updateScale', (_, updateScale) => {
    scale.getParentBounds();
    updateScale();
  });
}
