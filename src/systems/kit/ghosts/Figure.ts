import Phaser from 'phaser';
import { isSameLevel } from '../../engine/replay';
import { gameOptions } from '../../services/settings';
import type { Show } from '../effects';
import type { Player } from './Tracker';
import { lookAt, poseAt, type Look, type Trail } from './trail';

/** The picture of one ghost in one room. Like any effect, it is there only while a frame is drawn. */
export class Figure {
  private image?: Phaser.GameObjects.Image;

  constructor(
    private readonly trail: Trail,
    private readonly alpha: number,
  ) {}

  draw(show: Show, player: Player, room: string, ms: number): void {
    const [pose, look] = [poseAt(this.trail, ms), lookAt(this.trail, ms)];
    if (!pose || !look || !isSameLevel(look[0], room)) return;
    const { METER } = gameOptions;
    const image = (this.image ??= new Phaser.GameObjects.Image(show.scene, 0, 0, '__WHITE'));
    dress(image, player, look);
    image.setName('ghost').setAlpha(this.alpha).setAngle(pose.angle);
    image.setPosition(pose.x * METER, pose.y * METER).cameraFilter = player.cameraFilter;
    show.add(image, player, 'under');
  }

  end(): void {
    this.image?.destroy();
  }
}

function dress(image: Phaser.GameObjects.Image, player: Player, look: Look): void {
  const [, key, frame, flipX, flipY] = look;
  const { textures } = image.scene.sys;
  const { texture, scaleX = 1, scaleY = 1, originX = 0.5, originY = 0.5 } = player;
  image.setOrigin(originX, originY).setFlip(flipX, flipY);
  if (!texture) {
    const { METER } = gameOptions;
    image.setDisplaySize(player.displayWidth || METER, player.displayHeight || METER);
    return;
  }
  // An update of the game may have dropped the frame.
  const isThere = textures.exists(key) && textures.get(key).has(frame);
  image.setTexture(isThere ? key : texture.key, isThere ? frame : player.frame!.name);
  image.setScale(Math.abs(scaleX), Math.abs(scaleY));
}
