import type { ResolverData } from 'type-graphql';

/** The rule for `@Authorized()`: the context must have a `user`, whose `roles` hold one of the roles named, if any. */
export function checkUser({ context }: ResolverData, roles: string[]): boolean {
  const user = (context as { user?: { roles?: unknown } } | undefined)?.user;
  const held: unknown[] = Array.isArray(user?.roles) ? user.roles : [];
  return Boolean(user) && (roles.length === 0 || roles.some((role) => held.includes(role)));
}
