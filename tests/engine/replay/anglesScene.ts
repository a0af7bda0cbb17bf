/**
 * Methods for a scene that leans on angles, eases and the generator. Browser tests send this
 * function's text to the page, so it names nothing outside itself.
 * samples/replay-v1.json was recorded on it: do not change what it does.
 */
export function anglesScene() {
  return {
    create() {
      const box = (x, y) => this.physics.add.existing(this.add.rectangle(x, y, 20, 20));
      this.ship = box(900, 500);
      this.rocks = ['Sine.InOut', 'Expo.Out', 'Elastic.Out', 'Circ.In'].map((ease) => {
        const rock = box(this.loop.rng.between(0, 1800), this.loop.rng.between(0, 1000));
        this.tweens.add({ targets: rock, angle: 170, duration: 900, ease, yoyo: true, repeat: -1 });
        return rock;
      });
      this.score = 0;
    },
    update(time) {
      const { x, y } = this.actions.direction('left', 'right', 'up', 'down');
      this.ship.rotation += x * 0.07;
      this.physics.velocityFromRotation(this.ship.rotation, 100 - y * 200, this.ship.body.velocity);
      if (this.actions.pressed('rotate')) this.score += this.loop.rng.frac();
      for (const rock of this.rocks) {
        const [dx, dy] = [this.ship.x - rock.x, this.ship.y - rock.y];
        const speed = Math.pow(Math.hypot(dx, dy), 0.8) * Math.exp(Math.sin(time / 700));
        this.physics.velocityFromRotation(
          Math.atan2(dy, dx) + rock.rotation,
          speed,
          rock.body.velocity,
        );
      }
    },
    replayState() {
      return [this.score];
    },
  };
}
