import Phaser from 'phaser';
import type { Drawing, Engine } from './engine';

export const phaser3: Engine = {
  listOf: (set) => Reflect.get(set, 'entries'),
  hasLazyTree: false,
  cursorKeepers: [],
  config: { disablePreFX: true },
  prepare: deferPreFX,
  drawingOf: (renderer, object, camera) => ({
    camera: camera as Drawing['camera'],
    isOffscreen: Boolean(
      Reflect.get(renderer, 'currentFramebuffer') || Reflect.get(object, 'hasPostPipeline'),
    ),
  }),
  clip: (container, shape) => container.setMask(shape.createGeometryMask()),
  copyTintMode(tile, copy) {
    type Tinted = { tintFill: boolean };
    (copy as Tinted).tintFill = (tile as Tinted).tintFill;
  },
  replacePicture(source, image) {
    const { renderer, glTexture, scaleMode } = source;
    source.image = source.source = image;
    if (!(renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer)) return;
    source.glTexture = renderer.createTextureFromSource(
      image,
      image.width,
      image.height,
      scaleMode,
    );
    renderer.deleteTexture(glTexture!);
  },
};

interface Pipelines {
  renderTargets: object[];
  frameInc: number;
  maxDimension: number;
  get(name: string): object | undefined;
  add(name: string, pipeline: object): object;
}

type Maker = new (...args: unknown[]) => object;

/**
 * At 1920×1080, Phaser sets 190 MB of video memory aside for `preFX`, used or not. So it boots
 * without, and this does the same work when a game first asks for an effect.
 */
function deferPreFX(renderer: Phaser.Renderer.WebGL.WebGLRenderer): void {
  const { game } = renderer;
  if (!Reflect.get(game.config, 'disablePreFX')) return;
  const { RenderTarget, Pipelines: stock } = Phaser.Renderer.WebGL as unknown as {
    RenderTarget: Maker;
    Pipelines: { FX_PIPELINE: string; FXPipeline: Maker };
  };
  const { pipelines } = renderer as unknown as { pipelines: Pipelines };
  const targets = pipelines.renderTargets;
  const addThree = (...shape: unknown[]): void => {
    for (let n = 0; n < 3; n++) targets.push(new RenderTarget(renderer, ...shape));
  };
  const renderTargets = (): object[] => {
    if (targets.length > 0) return targets;
    const { width, height } = renderer;
    for (
      let size = pipelines.frameInc;
      size < Math.min(width, height);
      size += pipelines.frameInc
    ) {
      addThree(size, size);
      pipelines.maxDimension = size;
    }
    addThree(width, height, 1, 0, true, true);
    return targets;
  };
  const pipeline = (): object =>
    pipelines.get(stock.FX_PIPELINE) ??
    pipelines.add(stock.FX_PIPELINE, new stock.FXPipeline({ game }));
  Object.defineProperties(pipelines, {
    renderTargets: { get: renderTargets, set() {} },
    FX_PIPELINE: { get: pipeline, set() {} },
  });
}
