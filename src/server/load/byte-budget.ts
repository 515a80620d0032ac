import type { GraphQLError } from 'graphql';
import { grouped } from '../../diagnostics/phrases';
import { overloaded } from '../errors';
import type { Pace } from './pace';

/** A body must fit this many times into what is free, so that large ones always leave room for smaller ones and for replies. */
const HEADROOM = 3;
/** A smaller share frees next to nothing, and to watch them all would cost small requests a tenth of their speed. */
const LEAST_WATCHED = 4096;

/** One request's share of the budget: first its body, and then its reply. */
export interface Share {
  readonly pace: Pace;
  /** Closes the client's connection. */
  readonly cutOff: () => void;
  /** Undefined once it is released. */
  bytes?: number;
}

/**
 * The bytes of bodies and replies that the server holds, from a request's head until its reply has been read.
 * When room is short, clients that have stalled are cut off to make more.
 */
export class ByteBudget {
  held = 0;
  private readonly watched = new Set<Share>();

  constructor(private readonly max: number) {}

  /** Counts these bytes in place of the share's earlier ones. */
  hold(share: Share, bytes: number): void {
    if (share.bytes === undefined) return;
    if (bytes >= LEAST_WATCHED) this.watched.add(share);
    else this.watched.delete(share);
    this.held += bytes - share.bytes;
    share.bytes = bytes;
  }

  /** Nothing is counted for the share afterwards. */
  release(share: Share): void {
    this.hold(share, 0);
    share.bytes = undefined;
  }

  /** Says whether a body may be this large. Alone, any is taken. @param own What its request holds already. */
  makeRoomForBody(bytes: number, own = 0): boolean {
    return this.freeDownTo(own + Math.max(0, this.max - HEADROOM * bytes));
  }

  /** Says whether a reply of any size may be added. */
  makeRoomForReply(): boolean {
    return this.freeDownTo(this.max);
  }

  refusal(): GraphQLError {
    return overloaded(
      `Other requests and replies fill the ${grouped(this.max)} bytes that MAX_BUFFERED_BYTES allows.`,
    );
  }

  /** Cuts off stalled clients, the oldest first, until no more than this is held. Says whether that was enough. */
  freeDownTo(most: number): boolean {
    for (const share of this.watched) {
      if (this.held <= most) break;
      if (!share.pace.isStalled) continue;
      this.release(share);
      share.cutOff();
    }
    return this.held <= most;
  }
}
