import type { Menu } from 'tickstart';
import type { Playtest } from 'tickstart/test';

/** Fires at the nearest enemy and clicks the top upgrade, until this wave begins. */
export function fightUntil(run: Playtest, wave: number): void {
  const { scene } = run;
  const upgrade = scene.scene.get('Upgrade');
  while (scene.wave < wave && scene.outcome === 'playing') {
    const menu = upgrade.children?.list.find((child) => 'items' in child) as Menu | undefined;
    const enemy = scene.physics.closest(scene.ships[0], scene.enemies.getChildren());
    if (menu) run.click({ x: 0, y: menu.y + 20 });
    else if (enemy) run.drag(enemy, enemy, 6);
    else run.wait(6);
  }
}
