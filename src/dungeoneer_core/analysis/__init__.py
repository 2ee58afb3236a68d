"""Questions about games: exact `odds`, `bots` that play, and `balance` runs."""
