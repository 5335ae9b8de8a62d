"""The desk's pages for the day itself and after it: briefing, live board, roll call and report."""
