import { join, t, type Text } from '../basics/text';

export const cliText = {
  puzzleId: t('An ID, a date as YYYY-MM-DD, or daily', 'Un ID, una data come AAAA-MM-GG, o daily'),
  commands: {
    play: t('Play a new game, or the one in FILE', 'Gioca una nuova partita, o quella in FILE'),
    puzzle: t('Solve a puzzle', 'Risolvi un problema'),
    show: t('Print a position', 'Mostra una posizione'),
    replay: t('Step through a game, with the coach', 'Rivedi una partita mossa per mossa'),
    analyze: t('Compare every move with the best one', 'Confronta ogni mossa con la migliore'),
    stats: t('Print your results and progress', 'Mostra i tuoi risultati e progressi'),
  },
  options: {
    kind: (number: number): Text => t(`Player ${number}`, `Giocatore ${number}`),
    name: (number: number): Text => t(`Name of player ${number}`, `Nome del giocatore ${number}`),
    fair: t('No hints and no undo', 'Senza consigli e senza annullare'),
    level: t('1 to 5; by default what suits your record', 'Da 1 a 5; predefinito: adatto ai tuoi risultati'),
  },
  examples: {
    menu: t('Open the menu', 'Apri il menu'),
    cpu: t('Play against the CPU', 'Gioca contro la CPU'),
    daily: t("Solve today's puzzle", 'Risolvi il problema del giorno'),
  },

  fixedByFile: (flag: string): Text =>
    t(`${flag} cannot change a saved game`, `${flag} non può cambiare una partita salvata`),
  fixedById: (flag: string): Text =>
    t(
      `${flag} cannot change the puzzle that an ID or a date names`,
      `${flag} non può cambiare il problema di un ID o di una data`,
    ),
  unsoundPuzzle: (file: string): Text =>
    join(
      [
        file,
        t(
          'the goal of this puzzle is not true of its position',
          "l'obiettivo di questo problema non vale per la sua posizione",
        ),
      ],
      ': ',
    ),
};
