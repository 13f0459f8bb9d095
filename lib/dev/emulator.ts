import { Writable } from 'node:stream';
import { Terminal } from '@xterm/headless';
import type { Frame, Size } from '../terminal/drawing/frame';
import { bindTerminal, type Binding } from '../terminal/device/binding';
import type { ColorDepth } from '../terminal/device/depth';
import { Painter } from '../terminal/device/painter';

let binding: Binding | undefined;

/** The real painter, writing to memory. Returns the bytes that each frame takes. */
export function recordingPainter(depth: ColorDepth): (frame: Frame) => string {
  // One binding serves all, since each adds listeners to the process.
  const { str, optimized } = (binding ??= bindTerminal(new Writable()));
  let written = '';
  const painter = new Painter({ str, optimized, raw: (text) => (written += text) }, depth);
  return (frame) => {
    written = '';
    painter.paint(frame);
    return written;
  };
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
