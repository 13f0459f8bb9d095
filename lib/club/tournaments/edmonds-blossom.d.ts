declare module 'edmonds-blossom' {
  /** Each vertex's partner in a matching of greatest weight, or -1. */
  export default function blossom(edges: [number, number, number][], isLargest: boolean): number[];
}
