import { t, type Text } from './text';

const KINDS: Record<string, Text> = {
  human: t('human', 'umano'),
  easy: t('easy', 'facile'),
  medium: t('medium', 'medio'),
  hard: t('hard', 'difficile'),
  perfect: t('perfect', 'perfetto'),
  expert: t('expert', 'esperto'),
};

/** What both games say about players, turns and moves. */
export const sessionText = {
  kind: (kind: string): Text => KINDS[kind],
  defaultName: (number: number): Text => t(`Player ${number}`, `Giocatore ${number}`),
  sameNames: t('The two names must differ', 'I due nomi devono essere diversi'),
  versus: t(' vs ', ' contro '),
  toMove: (name: string): Text => t(`${name} to move`, `Tocca a ${name}`),
  gameOver: t('The game is over', 'La partita è finita'),
  nothingToUndo: t('There is no move to undo', 'Non ci sono mosse da annullare'),
  nothingToRedo: t('There is no move to redo', 'Non ci sono mosse da ripetere'),
  illegalMove: (number: number, move: string, reason: Text): Text =>
    t(
      `move ${number} (${move}) is illegal: ${reason.en}`,
      `la mossa ${number} (${move}) non è valida: ${reason.it}`,
    ),
  cpuFailed: (cause: string): Text => t(`The CPU failed: ${cause}`, `La CPU si è bloccata: ${cause}`),
  moves: t('Moves', 'Mosse'),
  noMoves: t('none yet', 'ancora nessuna'),
};
