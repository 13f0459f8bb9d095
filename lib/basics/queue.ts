/** Runs asynchronous jobs one at a time, in the order in which they were added. */
export class Queue {
  /** The jobs that have not ended, the running one included. */
  length = 0;
  private last: Promise<unknown> = Promise.resolve();

  /** A job that fails does not stop the later ones. */
  add<T>(job: () => T | Promise<T>): Promise<T> {
    this.length++;
    const result = this.last.then(job).finally(() => this.length--);
    this.last = result.catch(() => undefined);
    return result;
  }

  async drained(): Promise<void> {
    while (this.length > 0) await this.last;
  }
}
