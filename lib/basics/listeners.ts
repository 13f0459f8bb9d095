export type Listener<News> = (news: News) => void;

/** A set of callbacks, which are called in the order in which they were added. */
export class Listeners<News> {
  private readonly all = new Set<Listener<News>>();

  /** `onError` gets what a listener throws. By default that becomes an uncaught error, once all have been told. */
  constructor(private readonly onError = (error: unknown): void => void Promise.reject(error)) {}

  /** Returns a function that removes the listener. */
  add(listener: Listener<News>): () => void {
    this.all.add(listener);
    return () => void this.all.delete(listener);
  }

  tell(news: News): void {
    for (const listener of [...this.all]) {
      try {
        if (this.all.has(listener)) listener(news);
      } catch (error) {
        this.onError(error);
      }
    }
  }
}
