import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Accumulator } from '../../../src/systems/engine/loop';
import { FrameTimer } from '../../../src/systems/engine/loop/FrameTimer';

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 200 });
const frames = fc.array(fc.double({ min: 0, max: 300, noNaN: true }), { maxLength: 100 });
const steps = fc.integer({ min: 1, max: 1000 }).map((rate) => 1000 / rate);

function drain(accumulator) {
  let ticks = 0;
  while (accumulator.take()) ticks++;
  return ticks;
}

test('ticks and alpha account for all the time that was added', () => {
  check(steps, frames, (stepMs, lengths) => {
    const accumulator = new Accumulator(stepMs);
    let [ticks, totalMs] = [0, 0];
    for (const ms of lengths) {
      accumulator.add(ms);
      ticks += drain(accumulator);
      totalMs += ms;
      expect(accumulator.alpha >= 0 && accumulator.alpha < 1).toBe(true);
      expect((ticks + accumulator.alpha) * stepMs).toBeCloseTo(totalMs, 4);
    }
  });
});

test('frames that add up to a second give exactly a second of ticks', () => {
  check(fc.integer({ min: 1, max: 500 }), fc.integer({ min: 1, max: 500 }), (rate, hertz) => {
    const accumulator = new Accumulator(1000 / rate);
    for (let i = 0; i < hertz; i++) accumulator.add(1000 / hertz);
    expect(drain(accumulator)).toBe(rate);
  });
});

test('whole ticks are paid out, and the part of a tick that is left is kept', () => {
  check(steps, fc.double({ min: 0, max: 1000, noNaN: true }), (stepMs, ms) => {
    const accumulator = new Accumulator(stepMs);
    accumulator.add(ms);
    expect(accumulator.alpha).toBeLessThan(1);
    let ticks = 0;
    while (accumulator.take()) ticks++;
    expect((ticks + accumulator.alpha) * stepMs).toBeCloseTo(ms, 4);
  });
});

test('the timer never runs backwards, and stays within 2 ms of the clock', () => {
  const jittery = fc.array(fc.integer({ min: 0, max: 6 }), { maxLength: 300, size: 'max' });
  check(fc.oneof(frames, jittery), (lengths) => {
    const timer = new FrameTimer();
    let [now, measured] = [0, timer.measure(0, 1000)];
    for (const ms of lengths) {
      const frameMs = timer.measure((now += ms), 1000);
      expect(frameMs).toBeGreaterThanOrEqual(0);
      expect(Math.abs((measured += frameMs) - now)).toBeLessThanOrEqual(2);
    }
  });
});

test('a dropped frame is passed on whole, not smoothed over', () => {
  const timer = new FrameTimer();
  for (let i = 0; i <= 200; i++) timer.measure(i * 10, 1000);
  expect(timer.measure(2020, 1000)).toBeCloseTo(20);
  expect(timer.measure(2030, 1000)).toBeCloseTo(10);
});

test.each([60, 144, 240])('at %i Hz, frames stay even after a dropped one', (hertz) => {
  const timer = new FrameTimer();
  let frame = 0;
  const next = (frames) =>
    (timer.measure(Math.floor(((frame += frames) * 1000) / hertz), 1000) * hertz) / 1000;
  for (let i = 0; i < 200; i++) next(1);
  for (let i = 0; i < 200; i++) {
    const frames = i % 37 === 0 ? 2 : 1;
    expect(Math.abs(next(frames) - frames)).toBeLessThan(0.01);
  }
});
