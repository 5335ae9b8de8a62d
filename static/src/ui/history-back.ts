/** Back, for a screen that can be reached from any other. With no step to retrace, it leads to `otherwise`. */
export const retrace = (otherwise: string) => (history.length > 1 ? () => history.back() : otherwise);
