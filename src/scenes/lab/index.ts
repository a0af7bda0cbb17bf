// The Loop Lab is fetched only when it is opened. To remove it, delete this folder, its tests and its line in MenuScene.
import type Phaser from 'phaser';
import { LabScene } from './LabScene';

export function openFrom(menu: Phaser.Scene): void {
  if (!menu.sys.isActive()) return; // the player moved on while this was loading
  if (!menu.scene.get('Lab')) menu.scene.add('Lab', LabScene);
  menu.sys.sleep();
  menu.scene.launch('Lab', { page: 0 });
}
