"""The briefing, board, roll call, after-action report, tag sheets and exports, as pure functions."""
