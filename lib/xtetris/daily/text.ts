import { t, type Text } from '../../basics/text';
import { points } from '../text';

export const dailyText = {
  against(score: number, par: number): Text {
    const { en, it } = points(score);
    if (score === par) return t(`${en}: you made par.`, `${it}: hai raggiunto il par.`);
    return score > par
      ? t(
          `${en}: ${score - par} more than the best game we found!`,
          `${it}: ${score - par} più della nostra partita migliore!`,
        )
      : t(`${en}, ${par - score} short of par.`, `${it}, ${par - score} meno del par.`);
  },
  noRoom: (score: number): Text =>
    t(`The field is full at ${points(score).en}.`, `Il campo è pieno a ${points(score).it}.`),
  streak: (days: number): Text => t(`streak ${days}`, `serie ${days}`),
  helped: t('with help', 'con aiuti'),
  overflowed: t('overflow', 'campo pieno'),
};
