import { excerpt, plural, t, type Text } from '../basics';

const KINDS: Record<string, Text> = {
  human: t('human', 'umano'),
  remote: t('online', 'in rete'),
  easy: t('easy', 'facile'),
  medium: t('medium', 'medio'),
  hard: t('hard', 'difficile'),
  perfect: t('perfect', 'perfetto'),
  expert: t('expert', 'esperto'),
};

/** What both games say about players, turns and moves. */
export const sessionText = {
  kind: (kind: string): Text => KINDS[kind] ?? t(kind, kind),
  robot: (rating: number): Text => t(`robot ${rating}`, `robot ${rating}`),
  unknownKind: (seat: number, kinds: readonly string[]): Text =>
    t(
      `field "players[${seat}].kind" must be ${kinds.join(' | ')}`,
      `il campo "players[${seat}].kind" deve essere ${kinds.join(' | ')}`,
    ),
  defaultName: (number: number): Text => t(`Player ${number}`, `Giocatore ${number}`),
  sameNames: t('The two names must differ', 'I due nomi devono essere diversi'),
  robotKeepsName: t('A robot keeps its own name', 'Un robot tiene il suo nome'),
  soloHasOnePlayer: t('A solo game has no player 2', 'In solitario non esiste il giocatore 2'),
  ratingNeedsTwo: t(
    'A robot, or a CPU with a rating, plays only in versus',
    'Un robot, o una CPU con un Elo, gioca solo nella sfida a due',
  ),
  versus: t(' vs ', ' contro '),
  toMove: (name: string): Text => t(`${name} to move`, `Tocca a ${name}`),
  gameOver: t('The game is over', 'La partita è finita', 'game-over'),
  nothingToUndo: t('There is no move to undo', 'Non ci sono mosse da annullare', 'not-now'),
  nothingToRedo: t('There is no move to redo', 'Non ci sono mosse da ripetere', 'not-now'),
  illegalMove: (number: number, move: string, reason: Text): Text =>
    t(
      `move ${number} (${excerpt(move)}) is illegal: ${reason.en}`,
      `la mossa ${number} (${excerpt(move)}) non è valida: ${reason.it}`,
      'illegal-move',
    ),
  cancelled: t('The search was cancelled', 'La ricerca è stata annullata', 'cpu-failed'),
  notOverYet: t('The game is not over yet', 'La partita non è ancora finita', 'not-now'),
  puzzleOver: t(
    'This try is over: undo to try again',
    'Questo tentativo è finito: annulla per riprovare',
    'game-over',
  ),
  puzzleNotSaved: t(
    'A puzzle is kept by its ID, or in a file that you name',
    'Un problema si conserva con il suo ID, o in un file a tua scelta',
    'not-allowed',
  ),
  notYourTurn: t('It is not your turn', 'Non è il tuo turno', 'not-your-turn'),
  tooLate: t('The game has moved on meanwhile', 'Nel frattempo la partita è andata avanti', 'too-late'),
  notHere: t(
    'That cannot be done in this kind of game',
    'In questo tipo di partita non si può',
    'not-allowed',
  ),
  fairGame: t(
    'This game is played without hints and undo',
    'Questa partita si gioca senza consigli e senza annullare',
    'not-allowed',
  ),
  timedGame: t(
    'A game with a clock has no hints and no undo',
    "Con l'orologio non ci sono consigli e non si annulla",
    'not-allowed',
  ),
  endStands: t(
    'Undo takes back moves, not a resignation or an agreed draw',
    'Si annullano le mosse, non un abbandono o un pareggio concordato',
    'not-allowed',
  ),
  drawNeedsTwo: t(
    'Only two people can agree on a draw',
    'Solo due persone possono concordare un pareggio',
    'not-allowed',
  ),
  clockNeedsTwo: t(
    'A clock is for a person who plays against another, or against the CPU',
    "L'orologio è per chi gioca contro un'altra persona, o contro la CPU",
  ),
  outOfTime: (name: string): Text => t(`${name} ran out of time`, `${name} ha finito il tempo`),
  aborted: t('The game is called off, and does not count', 'La partita è annullata, e non conta'),
  drawAgreed: t('The players agreed on a draw', 'Pareggio concordato'),
  noHintsOnline: t('There are no hints in an online game', 'In rete non ci sono consigli', 'not-allowed'),
  onlyWatching: t('You are only watching', 'Stai solo guardando', 'not-allowed'),
  nothingAsked: t('There is no request to answer', 'Non ci sono richieste a cui rispondere', 'not-now'),
  awaitingAnswer: t(
    'A request is still waiting for its answer',
    'Una richiesta aspetta ancora risposta',
    'not-now',
  ),
  asks: {
    undo: (name: string): Text =>
      t(`${name} asks to take a move back`, `${name} chiede di ritirare una mossa`),
    rematch: (name: string): Text => t(`${name} asks for a rematch`, `${name} chiede la rivincita`),
    draw: (name: string): Text => t(`${name} offers a draw`, `${name} propone il pareggio`),
  },
  moveFirst: t(
    'After a no, make a move before you ask again',
    'Dopo un no, fai una mossa prima di richiederlo',
    'not-now',
  ),
  withdrawn: {
    undo: t('The request to take a move back is withdrawn', 'La richiesta di ritirare una mossa è decaduta'),
    rematch: t('The request for a rematch is withdrawn', 'La richiesta di rivincita è decaduta'),
    draw: t('The offer of a draw is withdrawn', 'La proposta di pareggio è decaduta'),
  },
  askedOther: t('You have asked: waiting for the answer', 'Richiesta inviata: aspetto la risposta'),
  declined: (name: string): Text => t(`${name} said no`, `${name} ha detto di no`),
  left: (name: string): Text => t(`${name} has left`, `${name} ha lasciato la partita`),
  goesOnLater: t('the game can go on later', 'si può riprendere più tardi'),
  clocksGoOn: t('the game and its clocks go on', 'il gioco e gli orologi vanno avanti'),
  took: (name: string, seat: string): Text =>
    t(`${name} has come in, and plays on for ${seat}`, `${name} entra e continua al posto di ${seat}`),
  hint: (move: string): Text => t(`Hint: ${move}`, `Consiglio: ${move}`),
  resigned: (name: string): Text => t(`${name} resigned`, `${name} ha abbandonato`),
  wins: (name: string): Text => t(`${name} wins`, `vince ${name}`),
  moves: t('Moves', 'Mosse'),
  watchers: (count: number): Text => t(`${count} watching`, plural(count, 'spettatore', 'spettatori')),
  noMoves: t('none yet', 'ancora nessuna'),
};
