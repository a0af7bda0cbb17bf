import Phaser from 'phaser';
import {
  cameraPose,
  followTarget,
  guardedPose,
  hasPose,
  isMatterBody,
  liveParticles,
  matterPose,
  matterWorld,
  objectFade,
  objectPose,
  particlePose,
  plainFade,
  tilePose,
  type Faded,
  type Transformed,
  type TurnedCamera,
} from '../patches';
import { Fades } from './Fades';
import { Jumps } from './Jumps';
import { watchTeleports } from './teleports';
import { Track } from './Track';

const { Container, Layer, Particles, TileSprite } = Phaser.GameObjects;

/** Remembers where everything in a scene was before a tick, and poses it in between for a draw. */
export class Poses {
  private readonly objects = new Track(objectPose);
  private readonly guarded = new Track(guardedPose);
  private readonly fades = new Fades(objectFade);
  private readonly plainFades = new Fades(plainFade);
  private readonly matterSprites = new Track(matterPose);
  private readonly particles = new Track(particlePose);
  private readonly tilePositions = new Track(tilePose);
  private readonly cameras = new Track(cameraPose);
  private readonly tracks = [
    this.objects,
    this.guarded,
    this.fades,
    this.plainFades,
    this.matterSprites,
    this.particles,
    this.tilePositions,
    this.cameras,
  ];
  private readonly snapped = new Set<object>();
  private readonly jumps: Jumps;
  private drawn = false;

  constructor(private readonly scene: Phaser.Scene) {
    this.jumps = new Jumps(scene);
  }

  start(): void {
    watchTeleports(this.scene, (object) => this.snap(object));
  }

  /** A camera that follows the object jumps with it. */
  snap(object: object): void {
    this.snapped.add(object);
    const cameras = this.scene.sys.cameras.cameras;
    for (let i = 0; i < cameras.length; i++) {
      if (followTarget(cameras[i]) === object) this.snapped.add(cameras[i]);
    }
  }

  forget(): void {
    this.drawn = false;
    if (this.snapped.size > 0) this.snapped.clear();
    for (let i = 0; i < this.tracks.length; i++) this.tracks[i].forget();
  }

  remember(): void {
    this.forget();
    const { displayList, cameras } = this.scene.sys;
    this.rememberAll(displayList.list);
    for (let i = 0; i < cameras.cameras.length; i++) {
      const camera = cameras.cameras[i] as TurnedCamera;
      const { fadeEffect, flashEffect } = camera;
      this.cameras.remember(camera);
      this.fades.remember(camera);
      if (fadeEffect.isRunning) this.plainFades.remember(fadeEffect as object);
      if (flashEffect.isRunning) this.plainFades.remember(flashEffect);
    }
  }

  blend(alpha: number, stepMs: number): void {
    if (!this.drawn) this.jumps.begin(stepMs);
    this.drawn = true;
    for (let i = 0; i < this.tracks.length; i++)
      this.tracks[i].blend(alpha, this.snapped, this.jumps);
  }

  restore(): void {
    for (let i = 0; i < this.tracks.length; i++) this.tracks[i].restore();
  }

  private rememberAll(list: Phaser.GameObjects.GameObject[]): void {
    const hasMatter = matterWorld(this.scene) !== undefined;
    // Most objects in a crowd are of one class. Remembering that class saves the slow tests in
    // `rememberAny`.
    let plainClass: unknown;
    for (let i = 0; i < list.length; i++) {
      const object = list[i] as Transformed;
      if (!object.visible) continue;

      this.fades.remember(object as Faded);
      if (object.constructor === plainClass) this.objects.remember(object);
      else if (this.rememberAny(object, hasMatter)) plainClass = object.constructor;
    }
  }

  /**
   * Remembers an object of any kind. Returns true if others of its class can go straight into
   * `objects`.
   */
  private rememberAny(object: Transformed, hasMatter: boolean): boolean {
    const isPlaced = Object.hasOwn(object, 'x');
    if (hasMatter && isMatterBody(object.body)) this.matterSprites.remember(object);
    else if (hasPose(object)) (isPlaced ? this.objects : this.guarded).remember(object);

    if (object instanceof Container || object instanceof Layer) {
      this.rememberAll(object.list);
    } else if (object instanceof Particles.ParticleEmitter) {
      const particles = liveParticles(object);
      for (let n = 0; n < particles.length; n++) {
        this.particles.remember(particles[n]);
        this.plainFades.remember(particles[n]);
      }
    } else if (object instanceof TileSprite) {
      this.tilePositions.remember(object);
    } else {
      return !hasMatter && isPlaced && hasPose(object);
    }
    return false;
  }
}
