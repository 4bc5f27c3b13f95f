// The language besides English and the client's term base that a view works in. Both are part of its address and are
// kept nowhere else, so a link, Back and a second tab each mean what their address says.

import { address } from "./dom.js";

/** That of the view on show. `to` is null in a project of one language, and `termbase` for the project's decisions. */
export const scope = { to: null, termbase: null };

/** The address of a view or of a request, in the present scope unless `parameters` name another. */
export const scoped = (path, parameters = {}) => address(path, { ...parameters, ...scope, ...parameters });

/** The label of a button that writes decisions, which says where they go: "Accept for Acme", or just "Accept". */
export const forTermbase = (action, termbase = scope.termbase) => (termbase ? `${action} for ${termbase}` : action);
