// Making a tournament on the full screen, and choosing who plays in it.
import { Choices, clockField } from '../../app';
import { join, present } from '../../basics';
import { numberField, textField, type FormField, type Scene } from '../../terminal';
import { CLUB_LIMITS } from '../limits';
import { casualField } from '../screens/forms';
import { asEntry } from '../screens/live-list';
import { askGame, openMenu, type ClubShell } from '../screens/shell';
import { screenText } from '../screens/text';
import { FORMATS, type Format, type Plan } from '../store/tournaments';
import { create, planOf, USUAL } from './actions';
import { playersScene, tournamentScene } from './scene';
import { tournamentText as text } from './text';

const LENGTHS = { swiss: ['3', '4', '5', '6', '7', '9'], arena: ['10', '15', '20', '30', '45', '60', '90'] };

/** Those who are here are entered at first, less organisers and programs. */
function choosePlayers(app: ClubShell, plan: Plan): Scene {
  const { club, organiser } = app.lobby;
  const { members } = club.store;
  const everyone = (): number[] =>
    members.active.flatMap(({ id, isOrganiser, isProgram }) => (isOrganiser || isProgram ? [] : id));
  let chosen = new Set(everyone().filter((id) => club.present.has(id)));
  const make = (): void => {
    const id = create(
      organiser,
      plan,
      [...chosen].filter((member) => !members.get(member).isRemoved),
    );
    app.toLobby();
    app.push(tournamentScene(app, id));
  };
  return playersScene(
    app,
    ({ id }) => chosen.has(id),
    ({ id }) => chosen.delete(id) || chosen.add(id),
    () => [
      { key: 'make', foundBy: '', label: text.makeWith(chosen.size), choose: make },
      asEntry({ label: text.enterAll, choose: () => (chosen = new Set([...chosen, ...everyone()])) }),
      asEntry({ label: text.enterNone, choose: () => chosen.clear() }),
    ],
  );
}

function openPlanForm(app: ClubShell, format: Format): void {
  const choices = new Choices(app, format);
  const lengthField = (kind: keyof typeof LENGTHS): FormField => {
    const name = kind === 'swiss' ? 'rounds' : 'minutes';
    choices.args[name] = choices.remembered[name] || String(USUAL[kind]);
    return numberField(text.lengths[kind], choices.value(name), LENGTHS[kind], (count) =>
      text[name](Number(count)),
    );
  };
  const fields = present(
    format !== 'league' && lengthField(format),
    clockField(
      choices,
      format === 'league' ? undefined : { usual: USUAL.clock, hasDays: format === 'swiss' },
    ),
    ...choices.setupFields(),
    casualField(choices),
    textField(text.title, choices.value('title'), () => '', CLUB_LIMITS.tournament.title),
  );
  choices.open(
    join([text.formats[format], app.game.title], ', '),
    fields,
    (flags) => app.push(choosePlayers(app, planOf(format, app.game, flags))),
    { verb: screenText.goOn },
  );
}

export const openTournamentForm = (app: ClubShell): void =>
  openMenu(
    app,
    text.newTournament,
    FORMATS.map((format) => ({
      label: text.formatHints[format],
      choose: () => askGame(app, text.formats[format], () => openPlanForm(app, format)),
    })),
  );
