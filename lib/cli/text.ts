import { join, t, type Text } from '../basics/text';
import { choicesOf, rangeOf, type Option } from '../game/options';

export const cliText = {
  usage: (command: string): Text =>
    t(`Usage: ${command} [command] [options]`, `Uso: ${command} [comando] [opzioni]`),
  textValue: t('text', 'testo'),
  savedGame: t('A saved game', 'Una partita salvata'),
  puzzleId: t('An ID, a date as YYYY-MM-DD, or daily', 'Un ID, una data come AAAA-MM-GG, o daily'),
  shell: t('bash or zsh; by default that of $SHELL', 'bash o zsh; predefinita: quella di $SHELL'),
  commands: {
    play: t('Play a new game, or the one in FILE', 'Gioca una nuova partita, o quella in FILE'),
    puzzle: t('Solve a puzzle', 'Risolvi un problema'),
    show: t('Print a position', 'Mostra una posizione'),
    replay: t('Step through a game, with the coach', 'Rivedi una partita mossa per mossa'),
    analyze: t('Compare every move with the best one', 'Confronta ogni mossa con la migliore'),
    stats: t('Print your results and progress', 'Mostra i tuoi risultati e progressi'),
    completion: t('Print a completion script', 'Stampa lo script di completamento'),
  },
  options: {
    plain: t('Text lines instead of the full screen', 'Righe di testo invece dello schermo intero'),
    json: t('One JSON object per line', 'Un oggetto JSON per riga'),
    lang: t('Language', 'Lingua'),
    ascii: t('Use only ASCII characters', 'Usa solo caratteri ASCII'),
    noColor: t('Use no colours', 'Non usare colori'),
    help: t('Show this help', 'Mostra questo aiuto'),
    version: t('Show the version', 'Mostra la versione'),
    kind: (number: number): Text => t(`Player ${number}`, `Giocatore ${number}`),
    name: (number: number): Text => t(`Name of player ${number}`, `Nome del giocatore ${number}`),
    first: t('Who starts; random, or 1 with --moves', 'Chi inizia; a sorte, o 1 con --moves'),
    moves: t('A game so far, instead of FILE', 'Le mosse già giocate, al posto di FILE'),
    seed: t('The same seed and input give the same game', 'Stesso seme e stesso input, stessa partita'),
    fair: t('No hints and no undo', 'Senza consigli e senza annullare'),
    firstTo: t('A series, won by the first to N games', 'Una serie, vinta da chi arriva a N partite'),
    level: t('1 to 5; by default what suits your record', 'Da 1 a 5; predefinito: adatto ai tuoi risultati'),
  },
  examples: {
    menu: t('Open the menu', 'Apri il menu'),
    cpu: t('Play against the CPU', 'Gioca contro la CPU'),
    daily: t("Solve today's puzzle", 'Risolvi il problema del giorno'),
  },

  /** yargs' own strings, by their keys. `%s` stands for a value; a pair is a singular and a plural. */
  yargs: {
    'Commands:': t('Commands:', 'Comandi:'),
    'Options:': t('Options:', 'Opzioni:'),
    'Examples:': t('Examples:', 'Esempi:'),
    'Positionals:': t('Arguments:', 'Argomenti:'),
    default: t('default', 'predefinito'),
    'Did you mean %s?': t('Unknown command. Did you mean %s?', 'Comando sconosciuto. Forse intendevi %s?'),
    'Not enough arguments following: %s': t('--%s needs a value', '--%s richiede un valore'),
  },
  yargsCounted: {
    'Unknown argument: %s': t(
      'Unknown option or extra word: %s',
      'Opzione sconosciuta o parola di troppo: %s',
    ),
    'Unknown command: %s': t('Unknown command: %s', 'Comando sconosciuto: %s'),
    'Not enough non-option arguments: got %s, need at least %s': t(
      'A file name is missing: got %s of %s',
      'Manca il nome di un file: ricevuti %s su %s',
    ),
  },
  seeHelp: (problem: string, command: string): Text =>
    t(`${problem} (see ${command} --help)`, `${problem} (vedi ${command} --help)`),
  unknownOption: (flag: string): Text => t(`Unknown option ${flag}`, `Opzione sconosciuta ${flag}`),
  takesNoValue: (flag: string): Text => t(`${flag} takes no value`, `${flag} non accetta un valore`),
  badValue(flag: string, value: string, option: Option): Text {
    const range = rangeOf(option);
    const numbers =
      range &&
      t(
        `a whole number from ${range.low} to ${range.high}`,
        `un numero intero da ${range.low} a ${range.high}`,
      );
    const { en, it } = join([choicesOf(option)?.join(', ') ?? [], numbers ?? []].flat(), t(' or ', ' o '));
    return t(`${flag} takes ${en}, not "${value}"`, `${flag} accetta ${it}, non "${value}"`);
  },
  emptyOperand: (name: string): Text => t(`${name} is empty`, `${name} è vuoto`),
  unknownShell: (name: string): Text =>
    t(
      `There is completion for bash and zsh, not for "${name}"`,
      `Il completamento esiste per bash e zsh, non per "${name}"`,
    ),
  needsGame: t(
    'A file name is missing: give FILE or --moves',
    'Manca il nome di un file: indica FILE o --moves',
  ),
  fileOrMoves: t('Give FILE or --moves, not both', 'Indica FILE o --moves, non entrambi'),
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
  lineTooLong: (start: string, limit: number): Text =>
    t(
      `A line is longer than ${limit} characters: "${start}"`,
      `Una riga supera i ${limit} caratteri: "${start}"`,
    ),
  crashed: (cause: string): Text => t(`Unexpected error: ${cause}`, `Errore imprevisto: ${cause}`),
  output: t('standard output', 'standard output'),
};
