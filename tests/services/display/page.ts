// A bare 320×180 game in a real page, for tests/browser/display.test.ts.
import Phaser from 'phaser';
import { FixedStepScene } from '../../../src/systems/engine/loop';
import { installPatches } from '../../../src/systems/engine/patches/install';
import { drawAtDisplayPixels } from '../../../src/systems/services/display/pixels';

const block = (s, x = 160, y = 90) => s.add.image(x, y, 'block');
const disc = (s) => s.make.graphics().fillStyle(0xffffff).fillCircle(170, 80, 25);
const label = (s, style) => s.add.text(20, 20, 'Settings', { fontSize: 8, ...style });
const sign = (s, style) => label(s, { fontSize: 30, backgroundColor: '#f00', ...style });

const RAMP = `#extension GL_OES_standard_derivatives : enable
precision mediump float;
void main() { gl_FragColor = vec4(gl_FragCoord.xy / vec2(320.0, 180.0), 0.0, 1.0); }`;

const SCENES = {
  'a geometry mask': (s) => block(s).setMask(disc(s).createGeometryMask()),
  'a render texture'(s) {
    const sheet = s.add.renderTexture(200, 100, 100, 70).fill(0x0000ff);
    sheet.draw(block(s, 30, 30), 30, 30).draw(sign(s), 0, 30);
    sheet.render?.();
  },
  'several cameras'(s) {
    block(s);
    sign(s);
    s.cameras.add(200, 10, 110, 60).setZoom(0.5).centerOn(120, 70).setBackgroundColor(0x0000ff);
  },
  'a fade': (s) => s.cameras.main.fade(0, 0, 0, 255),
  "a text's shadow": (s) => sign(s, { padding: { bottom: 40 } }).setShadow(0, 30, '#0f0'),
  'cropped text': (s) => sign(s).setCrop(10, 0, 60, 20),
  'right-to-left text': (s) => sign(s, { rtl: true, color: '#ff0' }).setX(200),
  'changed text in a container'(s) {
    const text = sign(s);
    s.add.container(30, 30, text).setScale(1.5);
    s.game.events.once('postrender', () => text.setText('On').setOrigin(0.5));
  },
  'a bitmap mask': (s) => block(s).setMask(s.add.bitmapMask(disc(s))),
  "a camera's post-FX": (s) => block(s) && s.cameras.main.postFX.addVignette(0.4, 0.5, 0.4),
  "an object's post-FX": (s) => block(s).postFX.addCircle(4, 0xff0000, 0x0000ff, 0.6),
  'pre-FX': (s) => block(s).preFX.addColorMatrix().negative(),
  lights(s) {
    block(s).setPipeline('Light2D');
    s.lights.enable().addLight(150, 80, 80, 0xffffff, 3);
    s.add.pointlight(60, 60, 0xff8000, 50, 0.5);
  },
  'a shader': (s) => s.add.shader(new Phaser.Display.BaseShader('ramp', RAMP), 160, 90, 200, 99),
  'a mask filter': (s) => block(s).enableFilters().filters.external.addMask(disc(s)),
  "a camera's filter": (s) =>
    block(s) && sign(s) && s.cameras.main.filters.internal.addVignette(0.4, 0.5, 0.6),
  lighting(s) {
    block(s).setLighting(true);
    s.lights.enable().addLight(150, 80, 80, 0xffffff, 3);
    s.add.pointlight(60, 60, 0xff8000, 50, 0.5);
  },
  text: (s) => s.physics.add.existing(label(s)),
  block,
  walker(s) {
    s.cameras.main.startFollow(s.physics.add.existing(block(s)), true, 0.2, 0.2);
    s.children.first.body.setVelocityX(83);
  },
};

/** Without `options`, it is drawn as stock Phaser draws it. */
window.start = (name, renderer, options, pixelArt) =>
  new Promise((resolve) => {
    window.game?.destroy(true);
    window.game?.step(0, 0);
    window.scene = Object.assign(new FixedStepScene('Test'), {
      create() {
        const art = this.make.graphics().fillStyle(0x00ff00).fillRect(0, 0, 80, 60);
        art.fillStyle(0xffffff).fillRect(0, 0, 40, 30).generateTexture('block', 80, 60);
        this.thing = SCENES[name](this);
        setTimeout(resolve);
      },
    });
    window.game = new Phaser.Game({
      type: Phaser[renderer],
      canvas: document.createElement('canvas'), // Phaser would use the last game's again
      pixelArt,
      banner: false,
      audio: { noAudio: true },
      physics: { default: 'arcade' },
      disablePreFX: name !== 'pre-FX' || !!options,
      maxTextures: 1,
      scale: { width: 320, height: 180, parent: 'stage', mode: Phaser.Scale.FIT },
      scene: window.scene,
      callbacks: {
        preBoot(game) {
          if (!options) return;
          installPatches();
          drawAtDisplayPixels(game, options);
        },
      },
    });
  });

window.picture = () => {
  window.step(50);
  return window.game.canvas.toDataURL();
};
