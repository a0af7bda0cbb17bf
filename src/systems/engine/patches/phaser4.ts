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
  clip(container, shape) {
    type Filtered = {
      enableFilters(): { filters: { external: { addMask(shape: object): void } } };
    };
    const { renderer } = container.scene.sys;
    if (!renderer || !('gl' in renderer)) container.setMask(shape.createGeometryMask());
    else (container as unknown as Filtered).enableFilters().filters.external.addMask(shape);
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
