// A move as text, such as `T 2 4`.
import { Refusal } from '../basics';
import { isPiece, ROTATIONS, type Move } from './pieces';
import { xtetrisText as text } from './text';

export function parseMove(input: string): Move {
  const parts = /^([a-z])[\s,]*(\d{1,6})[\s,]+(\d{1,6})$/i.exec(input);
  if (!parts) throw new Refusal(text.notAMove(input));
  const piece = parts[1].toUpperCase();
  const rotation = Number(parts[2]);
  if (!isPiece(piece)) throw new Refusal(text.noSuchPiece(piece));
  if (rotation >= ROTATIONS) throw new Refusal(text.noSuchRotation(rotation));
  return { piece, rotation, column: Number(parts[3]) - 1 };
}

export const formatMove = ({ piece, rotation, column }: Move): string => `${piece} ${rotation} ${column + 1}`;
