import type Phaser from 'phaser';
import { focusedField } from '../input';

// In CSS pixels. A touch screen with a longer short side is a tablet, which may be held either way.
const PHONE_SIDE = 600;
// A phone that is turned on its side loses about this share of its height to the browser's bars.
const LEFT_BY_BARS = 0.85;
// A page that is left with less than this share of its height has a keyboard over the rest.
const LEFT_BY_KEYBOARD = 0.75;

/** The tallest that the page has been since its width last changed. */
let tallest = { width: 0, height: 0 };

/** The page's size without an on-screen keyboard, which changes its height and never its width. */
function pageSize(): { width: number; height: number } {
  const now = { width: window.innerWidth, height: window.innerHeight };
  if (now.width !== tallest.width || now.height > tallest.height) tallest = now;
  return now.height < tallest.height * LEFT_BY_KEYBOARD ? tallest : now;
}

/** Whether this is a phone, held upright for a wide game or sideways for a tall one. */
export function isHeldWrong({ device, scale }: Phaser.Game): boolean {
  const { width, height } = pageSize();
  const isPhone = device.input.touch && Math.min(screen.width, screen.height) < PHONE_SIDE;
  // A phone that is turned with its keyboard up has never shown its full height.
  return isPhone && (width - height) * (scale.width - scale.height) < 0 && !focusedField();
}

/** How many of the canvas's pixels a CSS pixel covers, once it is held the game's way. 0 with no touch screen. */
export function pixelUnderFinger(game: Phaser.Game): number {
  if (!game.device.input.touch) return 0;
  const page = pageSize();
  const [width, height] = isHeldWrong(game)
    ? [page.height, page.width * LEFT_BY_BARS]
    : [page.width, page.height];
  return Math.max(game.scale.width / width, game.scale.height / height);
}
