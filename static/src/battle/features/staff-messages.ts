/** Notices to staff. The code calls them messages, because a notice here is a soft conflict. */

import { type Feature, withId } from "../core";

export const feature: Feature<"staff_messages"> = {
  effects: {
    staff_message_sent({ state, id, at, device, action }) {
      state.staff_messages.push({ id, at, device, to: action.audience ?? null, text: action.text, seen_by: [] });
    },
    staff_message_seen({ state, device, action }) {
      const seen = withId(state.staff_messages, action.message)?.seen_by;
      if (device && seen && !seen.includes(device)) seen.push(device);
    },
  },
};
