/** The system refused the solver its memory. Know it by its `name`: a class does not survive leaving a thread. */
export class SolverMemoryError extends Error {
  override readonly name = 'SolverMemoryError';

  constructor(options?: ErrorOptions) {
    super('The solver cannot get its memory: it needs 11 GB of address space for each thread.', options);
  }
}
