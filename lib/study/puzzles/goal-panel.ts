import type { Wording } from '../../basics';
import { BOLD, type Style, type Window } from '../../terminal';
import { puzzleText } from './text';

export interface GoalContent {
  readonly goal: Wording;
  readonly tone: Style;
  /** How the try ended, if it has. */
  readonly ending?: Wording;
  readonly reason?: Wording;
}

/** The box beside a puzzle's board. A long reason is shown here if it fits, since the status line would cover the board. */
export class GoalPanel {
  private inside: Window | undefined;

  /** Whether the panel, as large as it was last drawn, shows the reason. */
  shows({ ending = '', reason }: GoalContent): boolean {
    const { inside } = this;
    return (
      inside !== undefined &&
      reason !== undefined &&
      inside.wrap(ending).length + inside.wrap(reason).length <= inside.height
    );
  }

  draw(panel: Window, content: GoalContent): void {
    const { goal, tone, ending, reason = '' } = content;
    const inside = (this.inside = panel.box(puzzleText.goal, tone));
    if (!ending) return void inside.paragraph(0, goal);
    const showsReason = this.shows(content);
    const rows = inside.wrap(ending).length + (showsReason ? inside.wrap(reason).length : 0);
    // The goal is left out if there is no room for it as well.
    const top = inside.wrap(goal).length + 1 + rows <= inside.height ? inside.paragraph(0, goal) + 1 : 0;
    const next = inside.paragraph(top, ending, tone);
    if (showsReason) inside.paragraph(next, reason, BOLD);
  }
}
