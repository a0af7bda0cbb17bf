import type Phaser from 'phaser';
import type { Drawing, Engine } from './engine';

export const phaser4: Engine = {
  listOf: <Item>(set: object) => [...(set as Set<Item>)],
  hasLazyTree: true,
  cursorKeepers: ['onScenePause', 'onSceneResume'],
  config: {},
  drawingOf(_renderer, _object, context) {
    const { camera, useCanvas } = context as Pick<Drawing, 'camera'> & { useCanvas: boolean };
    return { camera, isOffscreen: !useCanvas };
  },
  clip(container, shape, boxOnCanvas) {
    const { renderer } = container.scene.sys;
    if (renderer && 'gl' in renderer) cutWithScissor(container, boxOnCanvas);
    // A playtest has no renderer, and setMask would throw.
    else if (renderer) container.setMask(shape.createGeometryMask());
  },
  copyTintMode(tile, copy) {
    type Tinted = { tintMode: number; tint2: number };
    (copy as Tinted).tintMode = (tile as Tinted).tintMode;
    (copy as Tinted).tint2 = (tile as Tinted).tint2;
  },
  replacePicture(source, image) {
    source.image = source.source = image;
    if (source.renderer) source.update();
  },
};

interface Context {
  getClone(): Context;
  setScissorEnable(isOn: boolean): void;
  setScissorBox(x: number, y: number, width: number, height: number): void;
  use(): void;
  release(): void;
}

type Step = (
  renderer: object,
  object: Stepped,
  context: Context,
  parent: object,
  step?: number,
) => void;
type Stepped = { addRenderStep(step: Step, index: number): void; renderWebGLStep: Step };

/** In WebGL, Phaser 4 has a mask only as a filter, which draws the whole screen twice more. */
function cutWithScissor(container: object, boxOnCanvas: () => Phaser.Geom.Rectangle): void {
  const drawCut: Step = (renderer, object, context, parent, step = 0) => {
    const { x, y, width, height } = boxOnCanvas();
    const cut = context.getClone();
    cut.setScissorEnable(true);
    cut.setScissorBox(x, y, width, height);
    cut.use();
    object.renderWebGLStep(renderer, object, cut, parent, step + 1);
    cut.release();
  };
  (container as Stepped).addRenderStep(drawCut, 0);
}
