import type Phaser from 'phaser';

// In CSS pixels. A touch screen with a longer short side is a tablet, which may be held either way.
const PHONE_SIDE = 600;
// A phone that is turned on its side loses about this share of its height to the browser's bars.
const LEFT_BY_BARS = 0.85;

/** Whether this is a phone, held upright for a wide game or sideways for a tall one. */
export function isHeldWrong({ device, scale }: Phaser.Game): boolean {
  const { innerWidth, innerHeight } = window;
  const isPhone = device.input.touch && Math.min(screen.width, screen.height) < PHONE_SIDE;
  return isPhone && (innerWidth - innerHeight) * (scale.width - scale.height) < 0;
}

/** How many of the canvas's pixels a CSS pixel covers, once it is held the game's way. 0 with no touch screen. */
export function pixelUnderFinger(game: Phaser.Game): number {
  if (!game.device.input.touch) return 0;
  const { innerWidth, innerHeight } = window;
  const [width, height] = isHeldWrong(game)
    ? [innerHeight, innerWidth * LEFT_BY_BARS]
    : [innerWidth, innerHeight];
  return Math.max(game.scale.width / width, game.scale.height / height);
}
