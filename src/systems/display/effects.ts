import Phaser from 'phaser';

const { RenderTarget, Pipelines } = Phaser.Renderer.WebGL;

/**
 * At 1920×1080, Phaser sets 190 MB of video memory aside for `preFX`, used or not. So it boots
 * without, and this does the same work when a game first asks for an effect.
 */
export function preFXOnDemand(game: Phaser.Game): void {
  game.events.once(Phaser.Core.Events.BOOT, () => {
    if (game.renderer && 'gl' in game.renderer) deferPreFX(game.renderer);
  });
}

function deferPreFX(renderer: Phaser.Renderer.WebGL.WebGLRenderer): void {
  const { pipelines, game } = renderer;
  const targets = pipelines.renderTargets;
  const makeTargets = (): void => {
    const { width, height } = renderer;
    const step = pipelines.frameInc;
    const addThree = (make: () => (typeof targets)[0]): unknown =>
      targets.push(make(), make(), make());
    for (let size = step; size < Math.min(width, height); size += step) {
      addThree(() => new RenderTarget(renderer, size, size));
      pipelines.maxDimension = size;
    }
    addThree(() => new RenderTarget(renderer, width, height, 1, 0, true, true));
  };
  Object.defineProperties(pipelines, {
    renderTargets: { get: () => (targets.length > 0 || makeTargets(), targets), set() {} },
    FX_PIPELINE: {
      get: () =>
        pipelines.get(Pipelines.FX_PIPELINE) ??
        pipelines.add(Pipelines.FX_PIPELINE, Reflect.construct(Pipelines.FXPipeline, [{ game }])),
      set() {},
    },
  });
}
