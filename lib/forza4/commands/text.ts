import { t, type Text } from '../../basics/text';

export const commandsText = {
  convert: t('Convert between JSON and save.txt', 'Converti tra JSON e save.txt'),
  fileToWrite: t('The file to write', 'Il file da scrivere'),
  to: t('By default legacy if OUT ends in .txt', 'Predefinito: legacy se OUT finisce in .txt'),
  force: t('Replace OUT if it exists', 'Sostituisci OUT se esiste'),

  solve: t('Score the positions on standard input', 'Valuta le posizioni dallo standard input'),
  columns: t('Print a score for each column', 'Stampa un punteggio per ogni colonna'),
  noBook: t('Search without the opening book', 'Cerca senza il libro delle aperture'),
  threads: t('How many cores to use', 'Quanti core usare'),
  alreadyWon: t('the game is already won', 'la partita è già vinta'),
  notDigits: (moves: string): Text =>
    t(
      `"${moves}" is not a game: write its columns as 4453 or 4,4,5,3`,
      `"${moves}" non è una partita: scrivi le colonne come 4453 o 4,4,5,3`,
    ),
  widerBoard: t(
    '. For the grid of 7 columns, add --board 7x6',
    '. Per la griglia di 7 colonne aggiungi --board 7x6',
  ),
  readAs: (moves: string, meant: string): Text =>
    t(
      `read as ${moves ? `"${moves}"` : 'the empty grid'}, since what follows a space is ignored: for all the moves, write ${meant}`,
      `letta come ${moves ? `"${moves}"` : 'griglia vuota'}, perché ciò che segue uno spazio è ignorato: per tutte le mosse scrivi ${meant}`,
    ),
  solved: (count: number): Text => t(`Positions solved: ${count}`, `Posizioni risolte: ${count}`),

  legacyExample: t('Resume a game of the original', "Riprendi una partita dell'originale"),
  solveExample: t('Score a position', 'Valuta una posizione'),
};
