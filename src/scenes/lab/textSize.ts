import type Phaser from 'phaser';
import { layoutOf, theme } from 'tickstart';

// A page is one diagram, which cannot scroll. Its cards have room for text of this size.
const LARGEST = 42;

/** Small text grows on a phone, as on any screen, but only while it fits. */
export const textSize = (scene: Phaser.Scene): number =>
  Math.min(Math.max(theme.size.small, layoutOf(scene).leastText), LARGEST);
