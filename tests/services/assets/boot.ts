import { expect, onTestFinished } from 'vitest';
import { finishAssets, queueAssets } from '../../../src/systems/services/assets/load';
import * as keys from '../../../src/systems/services/assets/manifest';
import { Catalog } from '../../../tools/assets/catalog.ts';
import { VirtualDisplay } from '../../../tools/headless/display.ts';
import { files } from '../../../tools/headless/files.ts';
import { project } from '../../tools/assets/project.ts';

/** Boots real Phaser on these files. `damage` stands for a bad upload. */
export async function load(sources, { damage = () => {}, preload = queueAssets } = {}) {
  const catalog = await Catalog.scan(project(sources).root);
  expect(catalog.fault).toBeUndefined();
  keys.pack.splice(0, Infinity, ...catalog.pack);
  keys.animations.splice(0, Infinity, ...catalog.animations);
  files.clear();
  for (const [address, bytes] of catalog.files) files.set(address, bytes);
  damage();

  const display = await VirtualDisplay.open({
    scene: {
      preload() {
        preload(this);
      },
    },
  });
  onTestFinished(() => display.close());
  return { display, scene: display.game.scene.scenes[0], warnings: [...catalog.warnings] };
}

export async function boot(sources, options) {
  const booted = await load(sources, options);
  finishAssets(booted.scene);
  return booted;
}
