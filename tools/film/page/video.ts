import { registerAacEncoder } from '@mediabunny/aac-encoder';
import {
  AudioSample,
  AudioSampleSource,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  StreamTarget,
  type StreamTargetChunk,
} from 'mediabunny';
import { FPS } from '../moments.ts';
import { SAMPLE_RATE } from './SoundDesk.ts';

// About what YouTube asks for. Less smears hard edges as the camera moves.
const BITS_A_PIXEL = 0.15;
const CHUNK_BYTES = 2 ** 20;

export interface Video {
  /** Takes the canvas as it is now, and the sound until the next frame. */
  add(sound: Float32Array): Promise<void>;
  /** Returns the names of its codecs. */
  finish(): Promise<string[]>;
}

/** Begins an MP4, which goes to `write` as it is made. */
export async function openVideo(
  canvas: HTMLCanvasElement,
  write: (chunk: StreamTargetChunk) => Promise<void>,
): Promise<Video> {
  const { width, height } = canvas;
  const quality = new Quality({ bitrate: Math.round(width * height * FPS * BITS_A_PIXEL) });
  const stereo = { numberOfChannels: 2, sampleRate: SAMPLE_RATE };
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9'], { width, height, quality });
  if (!codec) throw new Error(`This browser cannot write a ${width}×${height} video.`);
  registerAacEncoder(); // not every browser has its own

  const output = new Output({
    format: new Mp4OutputFormat({ fastStart: false }),
    target: new StreamTarget(new WritableStream({ write }), {
      chunked: true,
      chunkSize: CHUNK_BYTES,
    }),
  });
  const pictures = new CanvasSource(canvas, { codec, quality });
  const sounds = new AudioSampleSource({
    codec: 'aac',
    quality: new Quality({ bitrate: 192_000 }),
  });
  output.addVideoTrack(pictures, { frameRate: FPS });
  output.addAudioTrack(sounds);
  await output.start();

  let frames = 0;
  return {
    async add(data) {
      const timestamp = frames++ / FPS;
      const sample = new AudioSample({ ...stereo, format: 'f32-planar', data, timestamp });
      await Promise.all([pictures.add(timestamp, 1 / FPS), sounds.add(sample)]);
      sample.close();
    },
    async finish() {
      await output.finalize();
      return [codec === 'avc' ? 'H.264' : 'VP9', 'AAC'];
    },
  };
}
