"""What every feature is built from: actions, subjects, statuses, clocks and the state. It imports no feature."""
