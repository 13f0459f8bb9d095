export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** `value` brought into 0..length-1, going round at both ends. */
export const wrapAround = (value: number, length: number): number => ((value % length) + length) % length;
