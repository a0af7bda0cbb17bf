import Phaser from 'phaser';
import { gameConfig } from './game';
import { showFaults } from './systems/faults';

window.game = new Phaser.Game(gameConfig);
showFaults(window.game);
