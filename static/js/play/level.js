// The level, as webapp/formats/game.py packs it.

export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function readLevel({ rooms, shades, scale, ...facts }) {
  const { rows, columns } = facts;
  const bytes = bytesOf(rooms);
  const width = bytes.length / (rows * columns);
  const values = new { 1: Int8Array, 2: Int16Array, 4: Int32Array }[width](bytes.buffer);
  const wall = -(2 ** (8 * width - 1));
  const steps = shades.indexOf("empty");
  return {
    ...facts,
    /** Null for a wall, undefined beyond the edge. */
    valueAt(row, column) {
      const value = row < rows && column < columns ? values[row * columns + column] : undefined;
      return value === wall ? null : value;
    },
    /** As in webapp/drawing/shading.py. */
    shadeOf(value) {
      if (value === null) return "wall";
      return shades[
        steps + Math.sign(value) * Math.ceil(steps * Math.sqrt(Math.abs(value / scale)))
      ];
    },
  };
}
