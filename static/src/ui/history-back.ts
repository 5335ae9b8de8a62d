/** Back, for a screen that can be reached from any other. With no earlier page, it leads to `otherwise`. */
export const historyBackOr = (otherwise: string) => (history.length > 1 ? () => history.back() : otherwise);
