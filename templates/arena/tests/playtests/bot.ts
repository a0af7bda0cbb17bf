import type Phaser from 'phaser';
import type { Menu } from 'tickstart';
import type { Playtest } from 'tickstart/test';

/** Fires at the nearest enemy and clicks the top upgrade, until this wave begins. */
export function fightUntil(run: Playtest, wave: number): void {
  const { scene } = run;
  const upgrade = scene.scene.get('Upgrade');
  while (scene.wave < wave && scene.outcome === 'playing') {
    const menu = upgrade.children?.list.find((child) => 'items' in child) as Menu | undefined;
    const enemies = scene.enemies.getChildren() as Phaser.GameObjects.Image[];
    const enemy = scene.physics.closest(scene.ships[0], enemies);
    if (menu) run.click({ x: 0, y: menu.y + 20 });
    else if (enemy) run.drag(enemy, enemy, 6);
    else run.wait(6);
  }
}
