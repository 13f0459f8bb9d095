import { join, Refusal, t, type Text, type Wording } from '../basics';
import { savesText } from '../storage';

const text = {
  noSimd: t(
    'This processor lacks SSE4.1, which hints, reviews, puzzles and the stronger CPU players need',
    'Questo processore non ha SSE4.1, che serve per consigli, analisi, problemi e per le CPU più forti',
  ),
  noMemory: t(
    'There is not enough memory to search: it takes 130 MB, and 11 GB of address space (see ulimit -v)',
    'La memoria non basta per la ricerca: servono 130 MB, e 11 GB di spazio di indirizzi (vedi ulimit -v)',
  ),
  failed: (cause: Wording): Text => join([t('The CPU failed: ', 'La CPU si è bloccata: '), cause]),
};

/**
 * What this machine lacks, if that is why a search failed. V8's errors are told by their messages,
 * since an error loses its class on the way out of a thread.
 */
export function machineLack({ code, message = '' }: NodeJS.ErrnoException): Text | undefined {
  if (/^WebAssembly\..*simd/i.test(message)) return text.noSimd;
  const starved = /^WebAssembly\..*(allocate|out of memory)/i.test(message);
  return starved || code === 'ERR_WORKER_OUT_OF_MEMORY' ? text.noMemory : undefined;
}

/** Says why a search could not run, in words if the cause is one that we know. */
export function searchFailure(error: NodeJS.ErrnoException): Refusal {
  const cause = error.code === 'ERR_WORKER_INIT_FAILED' ? savesText.systemError('EAGAIN') : error.message;
  return new Refusal(machineLack(error) ?? text.failed(cause));
}
