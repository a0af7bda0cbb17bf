// A browser plays sound only in real time, or offline into one buffer as long as the whole run.
// So the game's Web Audio graph is noted down here instead, and mixed a frame at a time.

export const SAMPLE_RATE = 48_000;

/** For each channel that comes out, how much it has of each of the source's. */
type Mix = number[][];

interface Voice {
  from: number;
  to: number;
  /** In its buffer's seconds. */
  position: number;
  left: number;
}

/** Make it before the game's scripts run. */
export class SoundDesk {
  /** How many sounds have been started. */
  started = 0;
  /** What the game has used of Web Audio that is not mixed here. */
  readonly unheard = new Set<string>();
  private seconds = 0;
  private readonly voices = new Map<AudioBufferSourceNode, Voice>();
  private readonly wires = new WeakMap<AudioNode, AudioNode[]>();

  constructor() {
    const { voices, wires, unheard } = this;
    const start = (source: AudioBufferSourceNode, voice: Voice): void => {
      voices.set(source, voice);
      this.started++;
    };
    Object.defineProperties(BaseAudioContext.prototype, {
      currentTime: { get: () => this.seconds },
      state: { value: 'running' },
    });
    Object.assign(AudioNode.prototype, {
      connect(this: AudioNode, to: AudioNode) {
        wires.set(this, [...(wires.get(this) ?? []), to]);
        return to;
      },
      disconnect(this: AudioNode, from?: AudioNode) {
        wires.set(this, wires.get(this)?.filter((to) => from && to !== from) ?? []);
      },
    });
    AudioBufferSourceNode.prototype.start = function (from = 0, position = 0, left = Infinity) {
      start(this, { from, to: Infinity, position, left });
    };
    AudioBufferSourceNode.prototype.stop = function (to = 0) {
      Object.assign(voices.get(this) ?? {}, { to });
    };
    AudioScheduledSourceNode.prototype.stop = () => {};
    AudioScheduledSourceNode.prototype.start = function () {
      unheard.add(this.constructor.name);
    };
    AudioParam.prototype.setValueAtTime = function (value) {
      return Object.assign(this, { value });
    };
    for (const ramp of ['linearRampToValueAtTime', 'exponentialRampToValueAtTime'] as const) {
      AudioParam.prototype[ramp] = function () {
        unheard.add(ramp);
        return this;
      };
    }
  }

  /** Lets time pass, and returns it as so many samples: the left channel's, and then the right's. */
  play(seconds: number, samples = 0): Float32Array {
    const heard = new Float32Array(2 * samples);
    const [from, to] = [this.seconds, (this.seconds += seconds)];
    const sampleAt = (time: number): number => Math.round(((time - from) / seconds) * samples);

    for (const [source, voice] of this.voices) {
      const { buffer, playbackRate, detune, loop } = source;
      const rate = playbackRate.value * 2 ** (detune.value / 1200);
      const left = Math.min(voice.left, loop ? Infinity : (buffer?.duration ?? 0) - voice.position);
      const begins = Math.max(voice.from, from);
      const ends = Math.min(voice.to, begins + left / rate);
      const span = Math.max(Math.min(ends, to) - begins, 0);
      if (buffer && samples > 0 && span > 0) {
        const channels = Math.min(buffer.numberOfChannels, 2);
        const stride = (seconds / samples) * rate * buffer.sampleRate;
        const [first, last] = [sampleAt(begins), sampleAt(begins + span)];
        for (const mix of this.mixes(source, channels === 1 ? [[1]] : STEREO)) {
          for (const [side, shares] of [mix[0], mix.at(-1)!].entries()) {
            const into = heard.subarray(side * samples + first, side * samples + last);
            for (const [channel, share] of shares.entries()) {
              const data = buffer.getChannelData(channel);
              add(into, data, voice.position * buffer.sampleRate, stride, share);
            }
          }
        }
      }
      voice.position += span * rate;
      voice.left -= span * rate;
      if (ends > to) continue;
      this.voices.delete(source);
      source.dispatchEvent(new Event('ended'));
    }
    return heard;
  }

  /** One for each way from this node to the speakers. */
  private mixes(node: AudioNode, mix: Mix, passed: AudioNode[] = []): Mix[] {
    if (node instanceof AudioDestinationNode) return [mix];
    if (passed.includes(node)) return [];
    if (node instanceof GainNode) mix = scale(mix, node.gain.value);
    else if (node instanceof StereoPannerNode) mix = pan(mix, node.pan.value);
    else if (node instanceof PannerNode) mix = place(mix, node);
    else if (passed.length > 0) this.unheard.add(node.constructor.name);
    return this.wires.get(node)?.flatMap((to) => this.mixes(to, mix, [...passed, node])) ?? [];
  }
}

const STEREO: Mix = [
  [1, 0],
  [0, 1],
];

function add(
  into: Float32Array,
  data: Float32Array,
  at: number,
  stride: number,
  share: number,
): void {
  for (let i = 0; i < into.length && share !== 0; i++, at += stride) {
    const whole = Math.floor(at);
    const [before, after] = [data[whole % data.length], data[(whole + 1) % data.length]];
    into[i] += share * (before + (after - before) * (at - whole));
  }
}

const scale = (mix: Mix, gain: number): Mix => mix.map((shares) => shares.map((it) => it * gain));

/** Equal-power panning, as the Web Audio specification has it. -1 is left. */
function pan([left, right]: Mix, side: number): Mix {
  const angle = (Math.PI / 2) * (!right ? (side + 1) / 2 : side <= 0 ? side + 1 : side);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  if (!right) return [[left[0] * cos], [left[0] * sin]];
  return side <= 0
    ? [left.map((it, i) => it + right[i] * cos), right.map((it) => it * sin)]
    : [left.map((it) => it * cos), right.map((it, i) => it + left[i] * sin)];
}

/** Phaser's spatial sound, whose listener always faces the screen. */
function place(mix: Mix, panner: PannerNode): Mix {
  const { context, refDistance: near, maxDistance: far, rolloffFactor: rolloff } = panner;
  const [x, y, z] = (['positionX', 'positionY', 'positionZ'] as const).map(
    (axis) => panner[axis].value - context.listener[axis].value,
  );
  const distance = Math.max(Math.hypot(x, y, z), near);
  const gain = {
    linear: 1 - (Math.min(rolloff, 1) * (Math.min(distance, far) - near)) / (far - near),
    inverse: near / (near + rolloff * (distance - near)),
    exponential: (distance / near) ** -rolloff,
  }[panner.distanceModel];
  return scale(pan(mix, Math.atan2(x, Math.abs(z)) / (Math.PI / 2)), gain || 0);
}
