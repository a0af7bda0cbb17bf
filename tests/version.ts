import Phaser from 'phaser';

/** For what Phaser itself does in another way from version 4 on. */
export const isPhaser3 = Phaser.VERSION.startsWith('3.');
