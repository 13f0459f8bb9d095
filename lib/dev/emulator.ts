import { Terminal } from '@xterm/headless';
import type { Frame, Size } from '../terminal';
import type { ColorDepth } from '../terminal/device/depth';
import { Painter } from '../terminal/device/painter';

/** Returns the bytes that each frame takes, after the frames before it. */
export function recordingPainter(depth: ColorDepth): (frame: Frame) => string {
  const painter = new Painter(depth);
  return (frame) => painter.paint(frame);
}

export const createEmulator = ({ width, height }: Size): Terminal =>
  new Terminal({ cols: width, rows: height, allowProposedApi: true });

export const feed = (emulator: Terminal, bytes: string): Promise<void> =>
  new Promise((resolve) => emulator.write(bytes, resolve));

export function screenText(emulator: Terminal): string {
  const { active } = emulator.buffer;
  const row = (_: unknown, y: number): string => active.getLine(active.baseY + y)?.translateToString() ?? '';
  return Array.from({ length: emulator.rows }, row)
    .map((line) => `${line.trimEnd()}\n`)
    .join('');
}
