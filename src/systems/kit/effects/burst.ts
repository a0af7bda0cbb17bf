import Phaser from 'phaser';
import type { ImageKey } from '../../services/assets';
import type { Point } from '../levels';
import { placeOf, toArtPixels, unitOfView } from './places';
import { Show } from './Show';
import { wantsCalm } from './wantsCalm';

/** What a burst looks like. The default sizes follow the size of the camera's view. */
export interface BurstOptions {
  /** The colour of the squares, or a list to take turns from. The default is white. */
  color?: number | number[];
  /** An image to draw in place of squares, in its own colours. */
  texture?: ImageKey;
  /** How many particles there are. The default is 12. */
  count?: number;
  /** How fast the fastest sets off, in pixels a second. They all slow to a stop. */
  speed?: number;
  /** How wide the largest is at first, in pixels. They all shrink to nothing. */
  size?: number;
  /** Pulls them down, in pixels a second squared. The default is 0. */
  gravity?: number;
  /** The direction that they fly in, in degrees: 0 is right, and -90 is up, which is the default. */
  angle?: number;
  /** How wide they fan out round `angle`, in degrees. The default is 360. */
  spread?: number;
  /** How long the last particle lasts. The default is 500. */
  ms?: number;
}

/** In hundredths of the view. */
const [SPEED, SIZE] = [55, 1.8];
const SHARE_WITH_REDUCED_MOTION = 0.25;

let random: Phaser.Math.RandomDataGenerator | undefined;

/** Throws particles out from a point or an object. With Reduced motion, there are fewer and slower ones. */
export function burst(scene: Phaser.Scene, at: Point, options: BurstOptions = {}): void {
  const { count = 12, gravity = 0, angle = -90, spread = 360, ms = 500, texture } = options;
  const { x, y, view } = placeOf(scene, at);
  const colors = [options.color ?? 0xffffff].flat();
  const rng = (random ??= new Phaser.Math.RandomDataGenerator(['burst']));
  const particles = Array.from({ length: count }, () => ({
    direction: Phaser.Math.DegToRad(angle + spread * rng.realInRange(-0.5, 0.5)),
    speedShare: rng.realInRange(0.3, 1),
    share: rng.realInRange(0.5, 1),
  }));
  const images: Phaser.GameObjects.Image[] = [];

  const draw = (progress: number, show: Show): void => {
    const unit = unitOfView(show.camera);
    const calm = wantsCalm() ? SHARE_WITH_REDUCED_MOTION : 1;
    const speed = (options.speed ?? SPEED * unit) * Math.sqrt(calm);
    const seconds = (progress * ms) / 1000;
    for (let n = 0; n < particles.length * calm; n++) {
      // A larger particle also lasts longer.
      const { direction, speedShare, share } = particles[n];
      const age = progress / share;
      if (age >= 1) continue;
      const distance = speed * speedShare * seconds * (1 - age / 2);
      const size = toArtPixels(scene, (options.size ?? SIZE * unit) * share * (1 - age * age));
      const left = toArtPixels(scene, x + distance * Math.cos(direction) - size / 2);
      const fall = (gravity * seconds * seconds) / 2;
      const top = toArtPixels(scene, y + distance * Math.sin(direction) + fall - size / 2);
      if (texture) {
        const image = (images[n] ??= new Phaser.GameObjects.Image(scene, 0, 0, texture));
        image.setPosition(left + size / 2, top + size / 2).setScale(size / image.width);
        show.add(Object.assign(image, view));
      } else {
        const pen = show.pen(view);
        pen.fillStyle(colors[n % colors.length]).fillRect(left, top, size, size);
      }
    }
  };
  Show.play(scene, { ms, draw, end: () => images.forEach((image) => image.destroy()) });
}
