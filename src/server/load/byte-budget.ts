import type { GraphQLError } from 'graphql';
import { grouped } from '../../diagnostics/phrases';
import { overloaded } from '../errors';
import { type Client, Stalls } from './stalls';

/** A body must fit this many times into what is free, so that large ones always leave room for smaller ones and for replies. */
const HEADROOM = 3;
/** A smaller share frees next to nothing, so small requests are spared the watch. */
const LEAST_WATCHED = 4096;

/** One request's share of the budget: first its body, and then its reply. */
export interface Share {
  readonly client: Client;
  /** Undefined once it is released. */
  bytes?: number;
}

/**
 * The bytes of bodies and replies that the server holds, from a request's head until its reply has been read.
 * When room is short, clients that have stalled are cut off to make more.
 */
export class ByteBudget {
  held = 0;
  private readonly stalls = new Stalls<Share>();

  constructor(private readonly max: number) {}

  /** Counts these bytes in place of the share's earlier ones. */
  hold(share: Share, bytes: number): void {
    if (share.bytes === undefined) return;
    if (bytes >= LEAST_WATCHED) this.stalls.watch(share);
    else if (share.bytes >= LEAST_WATCHED) this.stalls.forget(share);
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

  private freeDownTo(most: number): boolean {
    for (const share of this.held > most ? this.stalls.stalled : []) {
      this.release(share);
      share.client.cutOff();
      if (this.held <= most) break;
    }
    return this.held <= most;
  }
}
