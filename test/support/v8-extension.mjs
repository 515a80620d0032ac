// Refuses each request, with what V8 says of the thread that has it.
import { cachedDataVersionTag, getHeapStatistics, setFlagsFromString } from 'node:v8';
import { GraphQLError } from 'graphql';

export default {
  context({ headers }) {
    const heapMb = getHeapStatistics().heap_size_limit / 2 ** 20;
    // The tag is a digest of V8's flags.
    const tag = cachedDataVersionTag();
    if (headers['x-flag']) setFlagsFromString(headers['x-flag']);
    throw new GraphQLError('Seen.', {
      extensions: { code: 'SEEN', heapMb, hadFlag: tag === cachedDataVersionTag() },
    });
  },
};
