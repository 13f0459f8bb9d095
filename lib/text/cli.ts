import { join, t, type Text } from './text';

export const cliText = {
  usage: (command: string): Text =>
    t(`Usage: ${command} [command] [options]`, `Uso: ${command} [comando] [opzioni]`),
  files: t('Files:', 'File:'),
  textValue: t('text', 'testo'),
  savedGame: t('A saved game', 'Una partita salvata'),
  fileToWrite: t('The file to write', 'Il file da scrivere'),
  commands: {
    play: t('Play a new game, or the one in FILE', 'Gioca una nuova partita, o quella in FILE'),
    show: t('Print the position in FILE', 'Mostra la posizione in FILE'),
    replay: t('Step through the game in FILE', 'Rivedi la partita in FILE mossa per mossa'),
    analyze: t('Compare every move with the best one', 'Confronta ogni mossa con la migliore'),
    convert: t('Convert between JSON and save.txt', 'Converti tra JSON e save.txt'),
    solve: t('Score the positions on standard input', 'Valuta le posizioni dallo standard input'),
    scores: t('Print the best solo scores', 'Mostra i record in solitario'),
    completion: t('Print a bash or zsh completion script', 'Stampa lo script di completamento bash o zsh'),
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
    first: t('Who starts; random by default', 'Chi inizia; predefinito: random'),
    seed: t('The same seed and input give the same game', 'Stesso seme e stesso input, stessa partita'),
    board: t('Columns x rows; 6x7 by default', 'Colonne x righe; predefinito: 6x7'),
    mode: t('Solo by default; versus if --p2 is given', 'Predefinito: solo, o versus con --p2'),
    pieces: t('Pieces of each kind, 1 to 999; 20 by default', 'Pezzi per tipo, da 1 a 999; predefinito: 20'),
    to: t('By default legacy if OUT ends in .txt', 'Predefinito: legacy se OUT finisce in .txt'),
    force: t('Replace OUT if it exists', 'Sostituisci OUT se esiste'),
    columns: t('Print a score for each column', 'Stampa un punteggio per ogni colonna'),
    noBook: t('Search without the opening book', 'Cerca senza il libro delle aperture'),
    threads: t('How many cores to use', 'Quanti core usare'),
  },
  examples: {
    menu: t('Open the menu', 'Apri il menu'),
    cpu: t('Play against the CPU', 'Gioca contro la CPU'),
    legacy: t('Resume a game of the original', "Riprendi una partita dell'originale"),
    solve: t('Score a position', 'Valuta una posizione'),
    short: t('Play a short solo game', 'Gioca un solitario breve'),
    watch: t('Watch the expert play', "Guarda giocare l'esperto"),
  },

  didYouMean: (problem: Text, suggestion: string | undefined): Text =>
    suggestion
      ? join([problem, t(`. Did you mean ${suggestion}?`, `. Forse intendevi ${suggestion}?`)])
      : problem,
  unknownCommand: (word: string): Text => t(`Unknown command "${word}"`, `Comando sconosciuto "${word}"`),
  unknownOption: (flag: string): Text => t(`Unknown option ${flag}`, `Opzione sconosciuta ${flag}`),
  optionOf: (flag: string, command: string): Text =>
    t(`${flag} is an option of ${command}`, `${flag} è un'opzione di ${command}`),
  badChoice: (flag: string, value: string, choices: string): Text =>
    t(`${flag} takes ${choices}, not "${value}"`, `${flag} accetta ${choices}, non "${value}"`),
  badNumber: (flag: string, value: string, low: number, high: number): Text =>
    t(
      `${flag} takes a whole number from ${low} to ${high}, not "${value}"`,
      `${flag} accetta un numero intero da ${low} a ${high}, non "${value}"`,
    ),
  missingValue: (flag: string): Text => t(`${flag} needs a value`, `${flag} richiede un valore`),
  missingFile: (usage: string): Text =>
    t(`A file name is missing: ${usage}`, `Manca il nome di un file: ${usage}`),
  extraWord: (word: string, usage: string): Text =>
    t(`"${word}" is one word too many: ${usage}`, `"${word}" è di troppo: ${usage}`),
  fixedByFile: (flag: string): Text =>
    t(`${flag} cannot change a saved game`, `${flag} non può cambiare una partita salvata`),
  soloHasOnePlayer: t('A solo game has no player 2', 'In solitario non esiste il giocatore 2'),
  crashed: (cause: string): Text => t(`Unexpected error: ${cause}`, `Errore imprevisto: ${cause}`),
  output: t('standard output', 'standard output'),
  alreadyWon: t('the game is already won', 'la partita è già vinta'),
  solved: (count: number): Text => t(`Positions solved: ${count}`, `Posizioni risolte: ${count}`),
};
