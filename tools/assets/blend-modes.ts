// The colour that each of Aseprite's blend modes makes of two opaque ones. Channels run to 255.

export type Rgb = number[];
export type BlendMode = (below: Rgb, above: Rgb) => Rgb;
type ChannelMode = (below: number, above: number) => number;

export const multiply: ChannelMode = (a, b) => Math.round((a * b) / 255);

const divide: ChannelMode = (a, b) => (a === 0 ? 0 : Math.min(255, Math.round((a * 255) / b)));

const screen: ChannelMode = (below, above) => below + above - multiply(below, above);

const hardLight: ChannelMode = (below, above) =>
  above < 128 ? multiply(below, 2 * above) : screen(below, 2 * above - 255);

const softLight: ChannelMode = (below, above) => {
  const base = below / 255;
  const strength = (2 * above) / 255 - 1;
  const lightest = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : Math.sqrt(base);
  const room = strength < 0 ? base * (1 - base) : lightest - base;
  return Math.round(255 * (base + strength * room));
};

const byChannel =
  (mode: ChannelMode): BlendMode =>
  (below, above) =>
    below.map((channel, n) => mode(channel, above[n]));

const luminosityOf = ([red, green, blue]: Rgb): number => 0.3 * red + 0.59 * green + 0.11 * blue;

const saturationOf = (colour: Rgb): number => Math.max(...colour) - Math.min(...colour);

function withSaturation(colour: Rgb, model: Rgb): Rgb {
  const least = Math.min(...colour);
  const stretch = saturationOf(model) / (saturationOf(colour) || Infinity);
  return colour.map((channel) => (channel - least) * stretch);
}

/** A colour that would leave the range is made greyer until it fits. */
function withLuminosity(colour: Rgb, model: Rgb): Rgb {
  const grey = luminosityOf(model);
  const offsets = colour.map((channel) => channel - luminosityOf(colour));
  const [rise, fall] = [Math.max(...offsets), -Math.min(...offsets)];
  const share = Math.min(rise > 0 ? (255 - grey) / rise : 1, fall > 0 ? grey / fall : 1, 1);
  return offsets.map((offset) => Math.trunc(grey + offset * share));
}

const MODES: Record<string, BlendMode> = {
  normal: (_below, above) => above,
  multiply: byChannel(multiply),
  screen: byChannel(screen),
  overlay: byChannel((below, above) => hardLight(above, below)),
  darken: byChannel(Math.min),
  lighten: byChannel(Math.max),
  colourDodge: byChannel((below, above) => divide(below, 255 - above)),
  colourBurn: byChannel((below, above) => 255 - divide(255 - below, above)),
  hardLight: byChannel(hardLight),
  softLight: byChannel(softLight),
  difference: byChannel((below, above) => Math.abs(below - above)),
  exclusion: byChannel((below, above) => below + above - 2 * multiply(below, above)),
  hue: (below, above) => withLuminosity(withSaturation(above, below), below),
  saturation: (below, above) => withLuminosity(withSaturation(below, above), below),
  colour: (below, above) => withLuminosity(above, below),
  luminosity: (below, above) => withLuminosity(below, above),
  addition: byChannel((below, above) => Math.min(255, below + above)),
  subtract: byChannel((below, above) => Math.max(0, below - above)),
  divide: byChannel(divide),
};

/** By Aseprite's number for each, which is the order above. */
export const BLEND_MODES = Object.values(MODES);
