/** Standard deviations on each side of a 95% interval. */
const Z = 1.96;

/** Wilson's 95% interval for a rate. Unlike the normal one, it still says something when every game is won. */
export function wilsonInterval(wins: number, games: number): [low: number, high: number] {
  const centre = wins + Z ** 2 / 2;
  const spread = Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4);
  return [(centre - spread) / (games + Z ** 2), (centre + spread) / (games + Z ** 2)];
}
