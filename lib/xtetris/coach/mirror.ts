import { WIDTH } from '../field';
import { distinctRotations, isPiece, perPiece, shapeOf, type Move } from '../pieces';
import { MIRRORED, type State } from '../rules';

export function mirrorMove({ piece, rotation, column }: Move): Move {
  const image = MIRRORED[piece];
  const turns = distinctRotations(image).length;
  return {
    piece: image,
    // A turn to the right is a turn to the left in a mirror.
    rotation: (turns - (rotation % turns)) % turns,
    column: WIDTH - shapeOf(piece, rotation).width - column,
  };
}

const mirrorRow = (row: string): string =>
  [...row]
    .map((cell) => (isPiece(cell) ? MIRRORED[cell] : cell))
    .reverse()
    .join('');

export const mirrorState = (state: State): State => ({
  ...state,
  fields: state.fields.map((field) => field.map(mirrorRow)),
  stock: perPiece((piece) => state.stock[MIRRORED[piece]]),
  last: null,
});
