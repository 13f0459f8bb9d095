// `npm run pictures` redraws the README's pictures. With a folder as its argument, it draws
// every screen there instead, at several sizes and in several looks, with a page that shows each set.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { ColorDepth } from '../../terminal/device/depth';
import { createEmulator, feed, recordingPainter } from '../emulator';
import type { Conditions } from '../simulator';
import { EVERY_SCREEN } from './gallery';
import { BACKDROPS, toSvg, type Backdrop } from './svg';

interface Variant extends Omit<Conditions, 'folder'> {
  readonly depth: ColorDepth;
  readonly backdrop: Backdrop;
}

const IN_README = ['forza4-review', 'xtetris-versus', 'xtetris-puzzle', 'online-game'];
const LOOKS: Record<string, Variant> = {
  dark: { depth: 'true', backdrop: BACKDROPS.dark },
  light: { depth: '256', backdrop: BACKDROPS.light, language: 'it' },
  basic: { depth: '16', backdrop: BACKDROPS.dark, ascii: true, language: 'it' },
  mono: { depth: 'none', backdrop: BACKDROPS.dark },
};
const SIZES = [
  { width: 40, height: 24 },
  { width: 46, height: 38 },
  { width: 80, height: 24 },
  { width: 120, height: 35 },
  { width: 200, height: 55 },
];

async function draw(
  screen: string,
  { depth, backdrop, ...conditions }: Variant,
  file: string,
): Promise<void> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pictures-'));
  const { frame, close } = await EVERY_SCREEN[screen]({ ...conditions, folder, depth });
  await close?.();
  fs.rmSync(folder, { recursive: true });
  const emulator = createEmulator(frame);
  await feed(emulator, recordingPainter(depth)(frame));
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, toSvg(emulator, backdrop));
}

async function drawEverything(folder: string): Promise<void> {
  const screens = Object.keys(EVERY_SCREEN);
  for (const [look, variant] of Object.entries(LOOKS)) {
    for (const size of SIZES) {
      const set = `${look}-${size.width}x${size.height}`;
      for (const screen of screens)
        await draw(screen, { ...variant, size }, path.join(folder, set, `${screen}.svg`));
      const images = screens.map((screen) => `<img src="${set}/${screen}.svg" title="${screen}">`);
      fs.writeFileSync(
        path.join(folder, `${set}.html`),
        `<body style="background:#777">\n${images.join('\n')}\n`,
      );
    }
  }
}

async function main(folder: string | undefined): Promise<void> {
  if (folder) return drawEverything(folder);
  for (const screen of IN_README) await draw(screen, LOOKS.dark, `docs/pictures/${screen}.svg`);
}

void main(process.argv[2]);
