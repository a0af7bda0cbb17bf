/** The ghost as a frame would draw it at the last tick, or undefined if none would be drawn. */
export function drawnGhost(scene) {
  scene.loop.interpolate = false;
  scene.events.emit('prerender');
  const ghost = scene.children.getByName('ghost');
  const isUnderPlayer =
    scene.children.getIndex(ghost) === scene.children.getIndex(scene.player) - 1;
  const { x, y, angle, flipX, texture, frame } = ghost ?? {};
  scene.events.emit('render');
  scene.loop.interpolate = true;
  return ghost
    ? { x, y, angle, flipX, texture: texture.key, frame: frame.name, isUnderPlayer }
    : undefined;
}
