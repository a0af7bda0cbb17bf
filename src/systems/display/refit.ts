// As a phone turns, Phaser fits the canvas to the page's old size and only then notes the new one,
// so its later check finds nothing to do. Importing this makes it measure first.
import Phaser from 'phaser';

const { prototype } = Phaser.Scale.ScaleManager;
const { updateScale } = prototype;

prototype.updateScale = function () {
  this.getParentBounds();
  updateScale.call(this);
};
